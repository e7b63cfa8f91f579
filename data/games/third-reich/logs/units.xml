<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Units and building">
  <enum id="ground-type" name="Type">
    <value id="inf" name="INF"/>
    <value id="cav" name="CAV"/>
    <value id="gar" name="GAR"/>
    <value id="arm" name="ARM"/>
    <value id="para" name="PARA"/>
    <value id="mar" name="MAR"/>
    <value id="hq" name="HQ"/>
  </enum>
  <enum id="whereabouts" name="Where">
    <value id="map" name="In play"/>
    <value id="pool" name="Force pool"/>
    <value id="track" name="Turn track"/>
    <value id="set-aside" name="Set aside"/>
    <value id="gone" name="Out of the game"/>
  </enum>

  <log id="units" name="Ground units" rule="15.11" key="name" group="Forces" core="true" help="A unit with no hex is in the force pool.">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Seat" type="side" default="'minors'" hidden="true"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="nation" name="Nation" type="nation" default="as(side, 'nation')"/>
    <column id="kind" name="Type" type="ground-type" default="'inf'"/>
    <column id="strength" name="Strength" type="int" min="0" max="9" default="if(kind = 'hq', 0, 3)"/>
    <column id="weak-strength" name="Back" type="int" min="0" max="8" default="0" help="The strength of its weaker side; 0 if it has none."/>
    <column id="movement" name="Move" type="int" min="0" max="9" default="3"/>
    <column id="division" name="Division" rule="13.7" type="bool" hidden="true"/>
    <column id="reduced" name="Reduced" type="bool"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="status" name="Where" type="whereabouts">
      if(hex != blank, 'map', gone, 'gone', set-aside, 'set-aside', arrives != blank, 'track', 'pool')
    </column>
    <column id="now" name="Strength now" hidden="true">if(reduced, weak-strength, strength)</column>
    <column id="two-step" name="Has a weaker side left" hidden="true">weak-strength > 0 and not reduced</column>
    <column id="activated-in" name="Last activated" rule="3.0" type="turn?" hidden="true"/>
    <column id="activated" name="Used" rule="3.0">activated-in = today</column>
    <column id="irreplaceable" name="Never rebuilt or repaired" rule="15.42" type="bool" hidden="true"/>
    <column id="gone" name="Out of the game" rule="12.33" type="bool" hidden="true"/>
    <column id="set-aside" name="Set aside" type="bool" hidden="true" help="Not yet in the force pool, broken down into divisions, or of a conquered country."/>
    <column id="arrives" name="Built, and arrives in" rule="15.22" type="turn?" hidden="true"/>
    <column id="available" name="May be built from" rule="12.33" type="turn?" hidden="true"/>
    <due on="arrives" rule="15.22">Place {name}</due>
    <due on="available" when="available = today and status = 'pool'">{name} may be built</due>
  </log>
  <unit-type id="ground" name="Ground unit" log="units" domain="land" stacking="4" symbol="{kind}" front="{strength}-{movement}" back="{weak-strength}-{movement}" flipped="reduced"/>

  <function id="stack-size" name="Stacking points" rule="8.4">
    <input id="stack" type="list of units"/>
    <let id="paras" name="PARA units" quiet="true">count([u for u in stack where u.kind = 'para'])</let>
    <let id="hqs" name="HQs" quiet="true">count([u for u in stack where u.kind = 'hq'])</let>
    <output id="size" type="number" quiet="true">
      sum([if(u.division, 1/2, 1) for u in stack where not u.kind in ['para', 'hq']]) + max(0, paras - 1) + max(0, hqs - 1)
    </output>
  </function>

  <log id="losses" name="Permanent losses" rule="12.33" title="{unit}" group="Forces">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="nation" name="Nation" type="nation"/>
    <column id="unit" name="Unit" type="text"/>
    <column id="strength" name="Full strength" type="int" min="0" max="99" default="0" help="0 for ships: only ground units count towards a surrender."/>
    <column id="cause" name="Cause" type="text" default="''"/>
  </log>

  <action id="eliminate" name="Eliminate a unit" rule="12.33" log="units" title="{unit} is eliminated" keywords="remove voluntary">
    <input id="unit" name="Unit" type="units" where="unit.hex != blank"/>
    <input id="unsupplied" name="It is unsupplied" type="bool" default="unit.supply = 'unsupplied'"/>
    <let id="for-good" name="It leaves the game">(unsupplied and unit.kind != 'hq') or unit.irreplaceable</let>
    <set cell="unit.hex">blank</set>
    <set cell="unit.reduced" quiet="true">false</set>
    <set cell="unit.gone" when="for-good">true</set>
    <set cell="unit.available" when="unsupplied and unit.kind = 'hq'">later(today, 4, 'season')</set>
    <insert log="losses" when="for-good">
      <set cell="nation">unit.nation</set>
      <set cell="unit">unit.name</set>
      <set cell="strength">unit.strength</set>
      <set cell="cause">if(unsupplied, 'unsupplied', 'irreplaceable')</set>
    </insert>
  </action>

  <action id="flip" name="Reduce a unit" rule="9.31" log="units" title="{unit} loses a step" keywords="flip loss">
    <input id="unit" name="Unit" type="units" where="unit.hex != blank"/>
    <set cell="unit.reduced" when="unit.two-step">true</set>
    <do when="not unit.two-step">eliminate(unit)</do>
  </action>

  <let id="us-peacetime" name="American peacetime limits apply" rule="23.5">game = 'second-world-war' and not us-at-war</let>

  <action id="build-unit" name="Build a ground unit" rule="15.12" log="units" title="{unit} is built for {cost} BRPs">
    <input id="unit" name="Unit" type="units" where="unit.status = 'pool'"/>
    <input id="hex" name="Placed at" type="hex?" help="Leave blank if there is no room: it then arrives next turn."/>
    <require test="unit.hex = blank">{unit} is already in play</require>
    <warn when="unit.status != 'pool'" rule="15.14">{unit} is not in the force pool</warn>
    <warn when="unit.available != blank and unit.available > today" rule="12.33">{unit} may not be built before {unit.available}</warn>
    <warn when="hex != blank and (hex.city = 'none' or hex.controller != unit.nation or hex.home != unit.nation)" rule="15.21">
      {hex} is not a home city that {unit.nation} holds
    </warn>
    <warn when="hex != blank and stack-size(join([unit], [u for u in atlas.fielded where u.hex = hex])) > 2" rule="8.4">{hex} would be overstacked</warn>
    <warn rule="23.5" when="us-peacetime and unit.nation = 'united-states' and unit.kind != 'mar' and not in-force('Conscription')
                            and any([b.nation = 'united-states' and b.turn = today and b.type in ['inf', 'arm', 'para', 'hq'] for b in builds])">
      Before war or Conscription, the U.S. builds only one such unit a turn
    </warn>
    <output id="cost" name="BRPs" headline="true">unit-cost('build', unit.kind, unit.strength, soviet-or-turkish: unit.nation in ['soviet-union', 'turkey']).cost</output>
    <do>pay(unit.nation, cost, text('built ', unit))</do>
    <do>note-build(unit.nation, unit.kind, 1)</do>
    <set cell="unit.hex">hex</set>
    <set cell="unit.arrives" when="hex = blank" rule="15.22">later(today, 1, 'season')</set>
  </action>

  <log id="builds" name="Builds" internal="true" title="{nation} {type}">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="nation" name="Nation" type="nation"/>
    <column id="type" name="Type" type="piece"/>
    <column id="number" name="Units or factors" type="int" default="1"/>
  </log>

  <action id="note-build" name="Count a build" rule="23.5" internal="true">
    <input id="nation" type="nation"/>
    <input id="type" type="piece"/>
    <input id="number" type="int"/>
    <insert log="builds" when="nation = 'united-states' and us-peacetime" quiet="true">
      <set cell="nation">nation</set>
      <set cell="type">type</set>
      <set cell="number">number</set>
    </insert>
  </action>

  <action id="place-unit" name="Place a unit, free of charge" rule="15.2" log="units" title="{unit} is placed at {hex}" keywords="arrive set up">
    <input id="unit" name="Unit" type="units"/>
    <input id="hex" name="Hex" type="hex"/>
    <set cell="unit.hex">hex</set>
    <set cell="unit.arrives">blank</set>
    <set cell="unit.set-aside">false</set>
  </action>

  <action id="repair-unit" name="Repair a unit" rule="15.3" log="units" title="{unit} is repaired for {cost} BRPs">
    <input id="unit" name="Unit" type="units" where="unit.reduced and unit.hex != blank"/>
    <require test="unit.reduced and unit.hex != blank">{unit} is not a reduced unit in play</require>
    <let id="line" name="It can trace repair supply" rule="15.32">unit.supply = 'supplied' and repair-line(unit, false)</let>
    <let id="via-suez" name="It can only by way of Suez" rule="12.28">not line and repair-line(unit, true)</let>
    <warn when="not line and not via-suez" rule="15.32">{unit} has no supply line that allows repair</warn>
    <warn when="unit.irreplaceable" rule="15.42">{unit} may never be repaired</warn>
    <output id="cost" name="BRPs" headline="true">unit-cost('repair', unit.kind, unit.strength, unit.weak-strength, via-suez: via-suez).cost</output>
    <do>pay(unit.nation, cost, text('repaired ', unit))</do>
    <set cell="unit.reduced">false</set>
  </action>

  <action id="break-down" name="Exchange units for others" rule="13.72" log="units" title="{outgoing} for {incoming}" keywords="division breakdown combine upgrade">
    <input id="outgoing" name="Units set aside" type="list of units" min-count="1" distinct="true"/>
    <input id="incoming" name="Units that take their place" type="list of units" min-count="1" distinct="true"/>
    <require test="count(without(incoming, outgoing)) = count(incoming)">A unit cannot replace itself</require>
    <repeat for="u in outgoing">
      <set cell="u.hex">blank</set>
      <set cell="u.set-aside">true</set>
    </repeat>
    <repeat for="u in incoming">
      <set cell="u.hex">outgoing[1].hex</set>
      <set cell="u.set-aside">false</set>
      <set cell="u.activated-in">max(outgoing.activated-in)</set>
    </repeat>
  </action>

  <enum id="factor-type" name="Type">
    <value id="tac" name="TAC"/>
    <value id="sac" name="SAC"/>
    <value id="lsac" name="LSAC"/>
    <value id="surf" name="SURF"/>
    <value id="cv" name="CV"/>
    <value id="sub" name="SUB"/>
    <value id="lc" name="LC"/>
  </enum>

  <log id="forces" name="Air and naval units" rule="15.11" key="name" group="Forces" core="true">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Seat" type="side" default="'minors'" hidden="true"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="nation" name="Nation" type="nation" default="as(side, 'nation')"/>
    <column id="kind" name="Type" type="factor-type" default="'tac'"/>
    <column id="factors" name="Factors" type="int" min="0" max="99" default="1"/>
    <column id="range" name="Printed range" rule="11.21" type="int?" min="1" max="40" default="if(kind = 'tac', 4, kind = 'cv', 2, blank)"/>
    <column id="hex" name="Base" type="hex?"/>
    <column id="air" name="Aircraft" hidden="true">kind at-most 'lsac'</column>
    <column id="activated-in" name="Last activated" rule="3.0" type="turn?" hidden="true"/>
    <column id="activated" name="Used" rule="3.0">activated-in = today</column>
    <column id="air-hits" name="Carrier air hits this impulse" rule="11.91" type="int" min="0" max="99" default="0" hidden="true"/>
    <column id="present" name="Such factors at its base" hidden="true">
      sum([f.factors for f in forces where f.hex = hex and if(air, f.air, f.kind = kind)])
    </column>
    <column id="capacity" name="Room at its base" rule="6.21" type="int?">
      <case when="hex = blank or hex.off-map">blank</case>
      <case when="air">hex.air-capacity</case>
      <case when="not hex.harbor">0</case>
      <case when="hex.port >= 'major' or find(bases, hex).train-port = true">if(kind = 'surf', 36, blank)</case>
      <case>if(kind = 'surf', 18, kind = 'lc', blank, 6)</case>
    </column>
    <warn when="factors > 0 and capacity != blank and present > capacity" rule="6.21">The base of {name} holds {present} such factors, and has room for {capacity}</warn>
  </log>
  <unit-type id="air" name="Air unit" log="forces" domain="air" symbol="{kind}" front="{factors}-{range}"/>
  <unit-type id="naval" name="Naval unit" log="forces" domain="sea" symbol="{kind}" front="{factors}"/>

  <log id="pools" name="Air and naval force pools" rule="15.11" key="nation" group="Forces" core="true" help="Factors that may be built.">
    <column id="nation" name="Nation" type="nation"/>
    <column id="tac" name="TAC" type="int" min="0" max="999" default="0"/>
    <column id="sac" name="SAC" type="int" min="0" max="999" default="0"/>
    <column id="lsac" name="LSAC" type="int" min="0" max="999" default="0"/>
    <column id="surf" name="SURF" type="int" min="0" max="999" default="0"/>
    <column id="cv" name="CV" type="int" min="0" max="999" default="0"/>
    <column id="sub" name="SUB" type="int" min="0" max="999" default="0"/>
    <column id="lc" name="LC" type="int" min="0" max="999" default="0"/>
    <column id="airbases" name="Airbase counters" rule="15.14" type="int?" min="0" max="99" help="The counter mix, if you want it checked."/>
    <column id="beachheads" name="Beachhead counters" rule="15.14" type="int?" min="0" max="99"/>
  </log>

  <action id="add-to-pool" name="Add factors to a force pool" rule="15.11" log="pools" title="{nation} adds {factors} {type} to its pool">
    <input id="nation" name="Nation" type="nation"/>
    <input id="type" name="Type" type="factor-type"/>
    <input id="factors" name="Factors" type="int" min="-99" max="99"/>
    <let id="pool" name="Its pool" quiet="true">find(pools, nation)</let>
    <repeat for="p in [pool] where p != blank and factors != 0" quiet="true">
      <adjust cell="p.tac" when="type = 'tac'">max(factors, 0 - p.tac)</adjust>
      <adjust cell="p.sac" when="type = 'sac'">max(factors, 0 - p.sac)</adjust>
      <adjust cell="p.lsac" when="type = 'lsac'">max(factors, 0 - p.lsac)</adjust>
      <adjust cell="p.surf" when="type = 'surf'">max(factors, 0 - p.surf)</adjust>
      <adjust cell="p.cv" when="type = 'cv'">max(factors, 0 - p.cv)</adjust>
      <adjust cell="p.sub" when="type = 'sub'">max(factors, 0 - p.sub)</adjust>
      <adjust cell="p.lc" when="type = 'lc'">max(factors, 0 - p.lc)</adjust>
    </repeat>
    <note when="pool = blank and factors > 0">{nation} has no row in the force pools, so {factors} {type} go unrecorded.</note>
  </action>

  <action id="lose-factors" name="Lose air or naval factors" rule="15.11" log="forces" title="{force} loses {factors} factors" keywords="sunk shot down">
    <input id="force" name="Unit" type="forces" where="force.factors > 0"/>
    <input id="factors" name="Factors" type="int" min="1" max="99" default="1"/>
    <require test="force.factors >= factors">{force} has only {force.factors} factors</require>
    <adjust cell="force.factors" when="factors > 0">0 - factors</adjust>
    <do when="factors > 0">add-to-pool(force.nation, force.kind, factors)</do>
  </action>

  <log id="arrivals" name="Ships being built" rule="15.13" title="{factors} {type} of {nation}, {due}" group="Forces" core="true">
    <column id="nation" name="Nation" type="nation"/>
    <column id="type" name="Type" type="factor-type" default="'surf'"/>
    <column id="factors" name="Factors" type="int" min="1" max="99" default="1"/>
    <column id="built" name="Built" type="turn" default="today"/>
    <column id="due" name="Arrives">later(built, 3, 'season')</column>
    <due on="due" lead="1">{nation} launches {factors} {type} at a shipyard</due>
    <view kind="timeline" name="Shipyards">
      <show id="label">text(nation, ': ', factors, ' ', type)</show>
      <show id="from">built</show>
      <show id="to">due</show>
    </view>
  </log>

  <action id="build-factors" name="Build air or naval factors" rule="15.12" log="forces" title="{force.nation} builds {factors} {force.kind} for {cost} BRPs">
    <input id="force" name="Unit that they join" type="forces" help="For a new unit, first add a row with no factors."/>
    <input id="factors" name="Factors" type="int" min="1" max="99" default="1"/>
    <input id="at-once" name="One joins this unit at once" rule="15.13" type="bool" when="force.kind in ['surf', 'cv']"
           default="force.hex.port = 'shipyard' and force.factors > 0 and force.factors under if(force.kind = 'surf', 9, 2)"
           help="It must be an under-strength unit in a shipyard. Some nations' CV units may grow to 4."/>
    <let id="nation" name="Nation" quiet="true">force.nation</let>
    <let id="type" name="Type" quiet="true">force.kind</let>
    <let id="pool" name="Its pool" quiet="true">find(pools, nation)</let>
    <let id="in-pool" name="Factors in the pool">otherwise([pool.tac, pool.sac, pool.lsac, pool.surf, pool.cv, pool.sub, pool.lc][rank(type)], 0)</let>
    <let id="terms" name="Price">unit-cost('build', type, factors, yard-slots: ones(at-once))</let>
    <warn when="factors > in-pool" rule="15.14">{nation} has only {in-pool} {type} in its force pool</warn>
    <warn when="type = 'lsac' and nation != 'united-states'" rule="15.5">Only the U.S. builds LSAC</warn>
    <warn when="type = 'sac' and not nation in ['britain', 'united-states', 'japan', 'italy']" rule="15.5">{nation} needs an ally's permission to build SAC</warn>
    <warn rule="23.5" when="us-peacetime and nation = 'united-states' and type in ['surf', 'cv', 'lc'] and not in-force('Two Ocean Navy')
          and factors + sum([b.number for b in builds where b.turn = today and b.type = type]) > if(type = 'surf', 5, type = 'cv', 2, 0)">
      Before war or Two Ocean Navy, the U.S. builds at most 5 SURF and 2 CV a turn, and no LC
    </warn>
    <output id="cost" name="BRPs" headline="true">terms.cost</output>
    <do>pay(nation, cost, text('built ', factors, ' ', type))</do>
    <do>add-to-pool(nation, type, 0 - factors)</do>
    <do>note-build(nation, type, factors)</do>
    <adjust cell="force.factors">factors - terms.factors-delayed</adjust>
    <insert log="arrivals" when="terms.factors-delayed > 0">
      <set cell="nation">nation</set>
      <set cell="type">type</set>
      <set cell="factors">terms.factors-delayed</set>
    </insert>
  </action>

  <action id="launch" name="Launch ships" rule="15.13" log="arrivals" title="{ships} join {force}">
    <input id="ships" name="Ships" type="arrivals"/>
    <input id="force" name="Unit that they join" type="forces" where="force.nation = ships.nation and force.kind = ships.type"
           default="first([f for f in forces where f.nation = ships.nation and f.kind = ships.type and f.hex.port = 'shipyard'])"/>
    <require test="force.nation = ships.nation and force.kind = ships.type">{force} is of another nation or type</require>
    <warn when="ships.due = blank or ships.due > today">They are not ready before {ships.due}</warn>
    <warn when="force.hex != blank and not force.hex.off-map and force.hex.port != 'shipyard'">{force} is not at a shipyard</warn>
    <adjust cell="force.factors">ships.factors</adjust>
    <delete row="ships"/>
  </action>

  <action id="scrap" name="Scrap ships in port" rule="15.61" log="forces" title="{force} scraps {factors} factors for {refund} BRPs">
    <input id="force" name="Unit" type="forces" where="not force.air and force.factors > 0"/>
    <input id="factors" name="Factors" type="int" min="1" max="99" default="max(1, force.factors)"/>
    <require test="force.factors >= factors">{force} has only {force.factors} factors</require>
    <warn when="force.kind != 'lc' and force.hex != blank and (force.hex.port != 'shipyard' or force.hex.home != force.nation)" rule="15.62">
      {force} is not at a shipyard in its home nation
    </warn>
    <output id="refund" name="BRPs returned" headline="true">unit-cost('scrap-from-map', force.kind, factors).refund</output>
    <do>pay(force.nation, 0 - refund, 'scrapped ships')</do>
    <adjust cell="force.factors">0 - factors</adjust>
    <insert log="losses">
      <set cell="nation">force.nation</set>
      <set cell="unit">text(factors, ' ', force.kind)</set>
      <set cell="cause">'scrapped'</set>
    </insert>
  </action>

  <action id="scrap-unfinished" name="Scrap ships on the turn track" rule="15.61" log="arrivals" title="{ships} are scrapped for {refund} BRPs">
    <input id="ships" name="Ships" type="arrivals"/>
    <output id="refund" name="BRPs returned" headline="true">unit-cost('scrap-from-track', ships.type, ships.factors).refund</output>
    <do>pay(ships.nation, 0 - refund, 'scrapped ships')</do>
    <delete row="ships"/>
    <insert log="losses">
      <set cell="nation">ships.nation</set>
      <set cell="unit">text(ships.factors, ' ', ships.type)</set>
      <set cell="cause">'scrapped'</set>
    </insert>
  </action>

  <log id="bases" name="Base markers" rule="11.11" key="hex" group="Forces" help="Airbase markers, beachheads and fleet trains. Cities and ports come from the map.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="nation" name="Nation" type="nation?" default="hex.controller"/>
    <column id="airbase" name="Airbase" type="bool"/>
    <column id="beachhead" name="Beachhead" rule="10.28" type="bool"/>
    <column id="trains" name="Fleet trains" rule="13.3" type="int" min="0" max="9" default="0"/>
    <column id="train-port" name="One is on its Major Port side" rule="13.32" type="bool"/>
    <column id="air" name="Air factors here">sum([f.factors for f in forces where f.hex = hex and f.air])</column>
    <column id="air-room" name="Air capacity">hex.air-capacity</column>
    <column id="ships" name="Naval factors here">sum([f.factors for f in forces where f.hex = hex and not f.air])</column>
  </log>

  <enum id="marker" name="Marker">airbase beachhead fleet-train fortress</enum>

  <action id="build-marker" name="Build an airbase, beachhead, fleet train or fortress" rule="15.29" log="nations" title="{nation}: {marker} at {hex}">
    <input id="nation" name="Nation" type="nations" where="nation.has-track"/>
    <input id="marker" name="Marker" type="marker" default="'airbase'"/>
    <input id="hex" name="Hex" type="hex"/>
    <let id="mine" name="Nation" quiet="true">nation.nation</let>
    <let id="base" name="Markers there" quiet="true">find(bases, hex)</let>
    <let id="mix" name="Counters in the mix" quiet="true">if(marker = 'airbase', find(pools, mine).airbases, marker = 'beachhead', find(pools, mine).beachheads, blank)</let>
    <warn when="hex.controller != mine">{nation} does not hold {hex}</warn>
    <warn when="marker != 'fleet-train' and not supply-line(hex, mine).reached">{hex} is not supplied</warn>
    <warn when="(marker = 'airbase' and base.airbase = true) or (marker = 'beachhead' and hex.harbor)">{hex} has one already</warn>
    <warn when="mix != blank and count([b for b in bases where b.nation = mine and if(marker = 'airbase', b.airbase, b.beachhead)]) >= mix" rule="15.14">
      All {mix} such counters are on the map
    </warn>
    <warn when="marker = 'fortress' and today.year under 1944" rule="13.62">Fortresses may not be built before Spring 1944</warn>
    <output id="cost" name="BRPs" headline="true">
      unit-cost('build', otherwise(as(marker, 'piece'), if(hex.home = mine and hex.territory = blank, 'fortress-home', 'fortress-abroad'))).cost
    </output>
    <do>pay(mine, cost, text('built ', marker))</do>
    <insert log="fortresses" existing="update" when="marker = 'fortress'">
      <set cell="hex">hex</set>
      <set cell="intact">true</set>
    </insert>
    <insert log="bases" existing="update" when="marker != 'fortress'">
      <set cell="hex">hex</set>
      <set cell="nation">mine</set>
      <set cell="airbase">marker = 'airbase' or base.airbase = true</set>
      <set cell="beachhead">marker = 'beachhead' or base.beachhead = true</set>
      <set cell="trains">sum(base.trains, ones(marker = 'fleet-train'))</set>
    </insert>
  </action>

  <enum id="limited-minor" name="Minor country">bulgaria greece hungary poland romania spain sweden switzerland turkey yugoslavia</enum>

  <chart id="abroad-limit" name="Minor country units abroad" rule="26.1" type="int">
    <key id="minor" name="Minor country" type="limited-minor"/>
    <row at="bulgaria">1</row>
    <row at="greece">2</row>
    <row at="hungary">3</row>
    <row at="poland">5</row>
    <row at="romania">7</row>
    <row at="spain">2</row>
    <row at="sweden">3</row>
    <row at="switzerland">2</row>
    <row at="turkey">7</row>
    <row at="yugoslavia">2</row>
  </chart>

  <log id="abroad" name="Minor units abroad" rule="26.1" key="minor" group="Forces">
    <column id="minor" name="Minor country" type="limited-minor"/>
    <column id="exempt" name="Neighbour where any number may fight" type="nation?" hidden="true">
      first([n for n in enemies-of(minor) where n = if(minor = 'greece', 'turkey', minor = 'hungary', 'romania', minor = 'romania', 'hungary', blank)])
    </column>
    <column id="out" name="Units abroad">count([h for h in join([u.hex for u in atlas.fielded where u.nation = minor],
      [f.hex for f in forces where f.nation = minor and f.air and f.factors > 0]) where h != blank and h.home != minor and (exempt = blank or h.home != exempt)])</column>
    <column id="limit" name="Limit">
      max(0, abroad-limit(minor) - if(minor = 'romania', max(0, today.year - 1942), 0) - count([l for l in losses where l.nation = minor and l.strength > 0]))
    </column>
    <warn when="out > limit">{minor} has {out} units abroad, and may have {limit}</warn>
    <row minor="bulgaria"/>
    <row minor="greece"/>
    <row minor="hungary"/>
    <row minor="poland"/>
    <row minor="romania"/>
    <row minor="spain"/>
    <row minor="sweden"/>
    <row minor="switzerland"/>
    <row minor="turkey"/>
    <row minor="yugoslavia"/>
  </log>
</ruleset>
