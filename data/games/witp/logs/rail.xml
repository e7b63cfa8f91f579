<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Railway logs">
  <log id="railcap" name="Rail capacity" rule="35.1" key="name" group="Ground"
       help="A captor's share is a row of its own. For China and Manchuria, add a row with the capacity of the provinces held.">
    <column id="name" name="Country" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="initial" name="Initial" type="int" min="0" max="999" default="0"/>
    <column id="maximum" name="Maximum" type="int" min="0" max="999" default="initial"/>
    <column id="capacity" name="Capacity" type="int" min="0" max="999" default="initial"/>
    <column id="left" name="Left this turn">capacity - if(used-on = today, used, 0) - if(bombed-in = this-cycle, bombed, 0)</column>
    <column id="centres" name="Rail centres" type="int" min="0" max="99" default="1" rule="35.4.1"/>
    <column id="demolition-tried" name="Demolition tried" type="bool" rule="35.7.1"/>
    <column id="used" name="Last used" type="int" min="0" max="9999" default="0" hidden="true"/>
    <column id="used-on" name="Used on" type="turn?" hidden="true"/>
    <column id="bombed" name="Lost to bombing" type="int" min="0" max="999" default="0" hidden="true" rule="55.7"/>
    <column id="bombed-in" name="Bombed on" type="turn?" hidden="true" rule="55.7"/>
    <row name="Australia" initial="55" maximum="125" centres="6"/>
    <row name="Burma" initial="20"/>
    <row name="Ceylon" initial="3" maximum="10"/>
    <row name="India" initial="60" maximum="120" centres="3"/>
    <row name="Java" initial="5" maximum="10"/>
    <row name="Sumatra" initial="5" maximum="10"/>
    <row name="New Zealand" initial="20" maximum="40"/>
    <row name="Malaya" initial="10" maximum="15"/>
    <row name="Philippines" initial="5"/>
    <row name="USSR" initial="200" centres="2"/>
    <row name="Japan" side="japan" initial="600" centres="6"/>
    <row name="Formosa" side="japan" initial="10"/>
    <row name="Indo-China" side="japan" initial="10" maximum="20"/>
    <row name="Korea" side="japan" initial="25"/>
    <row name="Thailand" side="japan" initial="15"/>
  </log>

  <log id="rail-hexes" name="Damaged and new railways" rule="35.3" key="hex" group="Ground" help="Supply lines and command links follow these changes to the map.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="damage" name="Damage" type="int" min="0" max="30" default="0" rule="35.3.3"/>
    <column id="built" name="Built in play" type="bool" rule="39.3.1"/>
  </log>

  <trace id="rail-route" name="Rail movement" rule="35.2" keywords="railway entrain">
    <input id="side" name="Side" type="side"/>
    <input id="destination" name="To" type="hex"/>
    <goal at="destination"/>
    <block name="Enemy-held hex" rule="35.3" when="to.closed-to = side"/>
    <block name="Damaged railway" rule="35.3.3" when="to.rail-cut"/>
    <leg id="rail" name="By rail" when="edge.rail or edge.land and (from.new-rail or to.new-rail)">1</leg>
  </trace>

  <action id="move-by-rail" name="Move by rail" rule="35.1" log="railcap" keywords="entrain detrain" title="{steps} steps use {used} of the rail capacity of {country}">
    <input id="country" name="Country" type="railcap"/>
    <inputs from="rail-move"/>
    <output id="used" name="Capacity used" headline="true">rail-cost(...).railcap</output>
    <warn when="used > country.left" rule="35.1.2">{country} has only {country.left} rail capacity left this turn</warn>
    <set cell="country.used" quiet="true">country.capacity - country.left + used</set>
    <set cell="country.used-on" quiet="true">today</set>
  </action>

  <action id="raise-railcap" name="Restore or raise rail capacity" rule="35.5" log="railcap" title="The rail capacity of {country} rises by {points}, for {cp-cost} CPs">
    <input id="country" name="Country" type="railcap" where="country.capacity under country.maximum"/>
    <input id="points" name="Points added" type="int" min="1" max="999"/>
    <input id="engineer" name="An unbroken engineer is at a rail centre" type="bool"/>
    <input id="payer" name="Paid by" type="hqs?" where="payer.side = country.side"/>
    <warn when="country.capacity + points > country.maximum" rule="35.5.3">{country} cannot exceed {country.maximum}</warn>
    <warn when="country.capacity + points > country.initial and not engineer" rule="35.5.2">Only an engineer can raise it above {country.initial}</warn>
    <output id="cp-cost" name="CP cost" headline="true">points * if(engineer, 1, 2)</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <adjust cell="country.capacity">points</adjust>
  </action>

  <action id="capture-rail-centre" name="Capture a rail centre" rule="35.6" log="railcap" keywords="center railcap" title="A rail centre of {country} falls, and yields {points} capacity">
    <input id="country" name="Country" type="railcap" where="country.centres > 0"/>
    <input id="cp-spent" name="CPs spent on the roll" type="int" min="0" max="99" default="0"/>
    <input id="share" name="Capacity of that centre" type="int" min="0" max="999" default="down(country.capacity / max(1, country.centres))" rule="35.4.1"/>
    <input id="payer" name="Paid by" type="hqs?" when="cp-spent > 0" where="payer.side != country.side"/>
    <require test="country.centres > 0 and share at-most country.capacity">{country} has no such rail centre left</require>
    <let id="captor" type="side" quiet="true">enemy-of(country.side)</let>
    <let id="name" quiet="true">text(country.name, if(captor = 'japan', ' (Japanese)', ' (Allied)'))</let>
    <let id="held" quiet="true">find(railcap, name)</let>
    <output id="points" name="Capacity taken" headline="true">railcap-capture(capacity: share, cp-spent: cp-spent).points</output>
    <do>spend-cp(payer: payer, points: cp-spent)</do>
    <adjust cell="country.capacity">-share</adjust>
    <adjust cell="country.centres">-1</adjust>
    <insert log="railcap" existing="update">
      <set cell="name">name</set>
      <set cell="side">captor</set>
      <set cell="initial">country.initial</set>
      <set cell="maximum">country.maximum</set>
      <set cell="capacity">otherwise(held.capacity, 0) + points</set>
      <set cell="centres">otherwise(held.centres, 0) + 1</set>
    </insert>
  </action>

  <action id="demolish-railcap" name="Demolish rail capacity" rule="35.7" log="railcap" title="Demolition destroys {points} of the rail capacity of {country}">
    <input id="country" name="Country" type="railcap" where="not country.demolition-tried"/>
    <input id="tq" name="Troop quality of the lead unit" type="int" min="0" max="8"/>
    <input id="cp-spent" name="CPs spent on the roll" type="int" min="0" max="99" default="0"/>
    <input id="broken-units" name="Its side's broken units in the country" type="int" min="0" max="99" default="0"/>
    <input id="payer" name="Paid by" type="hqs?" when="cp-spent > 0" where="payer.side = country.side"/>
    <warn when="country.demolition-tried" rule="35.7.1">{country} has had its one demolition attempt</warn>
    <let id="passed" name="The lead unit passes its check">tq-check(tq).passed</let>
    <output id="points" name="Capacity destroyed" headline="true">if(passed, railcap-capture(capacity: down(country.capacity / max(1, country.centres)), demolition: true, ...).points, 0)</output>
    <do when="passed">spend-cp(payer: payer, points: cp-spent)</do>
    <adjust cell="country.capacity">-points</adjust>
    <set cell="country.demolition-tried">true</set>
  </action>

  <action id="repair-railway" name="Repair a railway" rule="35.3.4" log="rail-hexes" title="{levels} levels of rail damage are repaired at {line}">
    <input id="line" name="Rail hex" type="rail-hexes" where="line.damage > 0"/>
    <inputs from="rail-repairers"/>
    <input id="payer" name="Paid by" type="hqs?"/>
    <require test="line.damage > 0">The railway at {line} is undamaged</require>
    <let id="work" name="The repair">rail-repair(damage: line.damage, ...)</let>
    <output id="levels" name="Levels repaired" headline="true">work.levels-repaired</output>
    <output id="cp-cost" name="CP cost">work.cp-cost</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <adjust cell="line.damage">-levels</adjust>
    <delete row="line" when="levels = line.damage and not line.built"/>
  </action>
</ruleset>
