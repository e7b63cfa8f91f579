<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval operations">
  <action id="bring-to-battle" name="Set up a naval battle" rule="3.17" log="task-forces" title="{forces} join battle"
          help="Copies the ships into the Naval battle log, where both sides can see them.">
    <input id="forces" name="Task forces" type="list of task-forces" min-count="1" distinct="true"/>
    <let id="present" name="Surface ships">[s for s in flatten(forces.members) where s.class != 'ss']</let>
    <let id="unrated" quiet="true">[s for s in present where s.armor = blank]</let>
    <require test="count(unrated) = 0">Enter the armor of {unrated} in the Ships log first</require>
    <repeat for="ship in present" quiet="true">
      <insert log="battle-ships" existing="keep">
        <set cell="name">ship.name</set>
        <set cell="side">ship.side</set>
        <set cell="kind">if(ship.class at-most 'raider', 'named', ship.class = 'pt' and ship.force.hex.land, 'pt-boat', 'unnamed')</set>
        <set cell="gunnery">ship.gunnery</set>
        <set cell="torpedo">if(ship.class = 'pt' and not ship.force.hex.land, 0, ship.torpedo)</set>
        <set cell="armor">ship.armor</set>
        <set cell="back-gunnery">ship.back-gunnery</set>
        <set cell="back-torpedo">ship.back-torpedo</set>
        <set cell="back-armor">ship.back-armor</set>
        <set cell="one-step">ship.one-step</set>
        <set cell="state">if(ship.state = 'damaged', 'damaged', 'unharmed')</set>
      </insert>
    </repeat>
  </action>

  <action id="record-battle" name="End the battle and record its damage" rule="3.17" log="battle-ships" title="The battle's damage is recorded">
    <repeat for="fought in battle-ships where fought.state != 'unharmed' and find(ships, fought.name) != blank" quiet="true">
      <let id="ship">find(ships, fought.name)</let>
      <do when="ship.afloat and (fought.state = 'sunk' or ship.state = 'full')">damage-ship(ship: ship, outright: fought.state = 'sunk')</do>
    </repeat>
    <do>clear-naval-battle()</do>
    <do>rest-admirals(ratings: ['defense', 'gunnery'])</do>
  </action>

  <log id="withdrawals" name="Written withdrawals" rule="3.17" key="side" group="Battles" secret-to="side">
    <column id="side" name="Side" type="side"/>
    <column id="ships" name="Ships leaving after Round 1" type="list of battle-ships"/>
  </log>

  <action id="write-withdrawal" name="Write down a withdrawal" rule="3.17" log="withdrawals" secret-to="side" title="{side} writes its withdrawal">
    <input id="side" name="Side" type="side"/>
    <input id="leaving" name="Ships leaving" type="list of battle-ships" default="[]" distinct="true"/>
    <require test="all([s.side = side for s in leaving])">A side withdraws only its own ships</require>
    <insert log="withdrawals" existing="update">
      <set cell="side">side</set>
      <set cell="ships">leaving</set>
    </insert>
  </action>

  <action id="reveal-withdrawals" name="Reveal the withdrawals" rule="3.17" log="withdrawals" title="Withdrawals are revealed">
    <input id="pursuit" name="Pursue a fleet that leaves altogether" type="bool"/>
    <warn when="count(withdrawals) under 2">Both sides must write theirs first</warn>
    <output id="withdrawn" name="Ships withdrawing" headline="true">flatten(withdrawals.ships)</output>
    <do>naval-round-two(withdrawn: withdrawn, pursuit: pursuit)</do>
    <repeat for="order in withdrawals" quiet="true">
      <delete row="order"/>
    </repeat>
  </action>

  <enum id="admiral-rating" name="Rating">
    <value id="locator" name="L: locator"/>
    <value id="evasion" name="E: evasion"/>
    <value id="assault" name="A: amphibious assault"/>
    <value id="defense" name="D: defense"/>
    <value id="gunnery" name="S: surface gunnery"/>
  </enum>
  <log id="admirals" name="Admirals" rule="3.19" key="name" group="Navy">
    <column id="name" name="Admiral" type="text"/>
    <column id="power" name="Power" type="power"/>
    <column id="ship" name="Aboard" type="ships?" secret-to="side-of(power)"/>
    <column id="locator" name="L" type="int" min="0" max="3" default="0"/>
    <column id="evasion" name="E" type="int" min="0" max="3" default="0"/>
    <column id="assault" name="A" type="int" min="0" max="3" default="0"/>
    <column id="defense" name="D" type="int" min="0" max="3" default="0"/>
    <column id="gunnery" name="S" type="int" min="0" max="3" default="0"/>
    <column id="used" name="Ratings used" type="list of admiral-rating" help="L and E come back each phase, A each month, D and S each battle."/>
    <column id="dead" name="Dead" type="bool" rule="3.20"/>
    <column id="returns" name="Returns" type="turn?" rule="3.20"/>
    <due on="returns" when="not dead" rule="3.20">{name} may be posted to a ship again</due>
  </log>

  <action id="post-admiral" name="Post an admiral" rule="3.19" log="admirals" secret-to="side-of(admiral.power)" title="{admiral} goes aboard {ship}">
    <input id="admiral" name="Admiral" type="admirals" where="not admiral.dead"/>
    <input id="ship" name="Ship" type="ships" where="ship.afloat and ship.side = side-of(admiral.power)"/>
    <require test="not admiral.dead">{admiral} is dead</require>
    <warn when="not seasonal">Admirals are posted in a Seasonal Turn</warn>
    <warn when="not ship.docked">{ship} is not in port</warn>
    <warn when="(ship.class at-most 'raider') = (admiral.name = 'Tanaka')">Tanaka needs an unnamed ship, and every other admiral a named one</warn>
    <set cell="admiral.ship">ship</set>
    <set cell="admiral.returns">blank</set>
  </action>

  <action id="use-admiral" name="Use an admiral's rating" rule="3.19" log="admirals" title="{admiral} uses {rating}">
    <input id="admiral" name="Admiral" type="admirals" where="not admiral.dead"/>
    <input id="rating" name="Rating" type="admiral-rating"/>
    <warn when="rating in admiral.used">{admiral} has used that rating already</warn>
    <output id="bonus" name="Modifier" headline="true">[admiral.locator, admiral.evasion, admiral.assault, admiral.defense, admiral.gunnery][rank(rating)]</output>
    <set cell="admiral.used" when="rating at-most 'assault' or count(battle-ships) > 0">unique(join(admiral.used, [rating]))</set>
  </action>

  <action id="rest-admirals" name="Admirals' ratings come back" log="admirals" rule="3.19" internal="true">
    <input id="ratings" type="list of admiral-rating"/>
    <repeat for="admiral in admirals where count(admiral.used) > 0" quiet="true">
      <set cell="admiral.used">without(admiral.used, ratings)</set>
    </repeat>
  </action>
  <action id="rest-admirals-for-phase" name="Admirals' L and E ratings come back" log="admirals" rule="3.19" at="offensive" internal="true"
          when="count(flatten(admirals.used)) > 0">
    <do>rest-admirals(ratings: ['locator', 'evasion'])</do>
  </action>
  <action id="rest-admirals-for-month" name="Admirals' ratings come back" log="admirals" rule="3.19" at="end-of-turn" internal="true"
          when="count(flatten(admirals.used)) > 0">
    <do>rest-admirals(ratings: choices('admiral-rating'))</do>
  </action>

  <action id="admiral-hit" name="Roll for an admiral whose ship is hit" rule="3.20" log="admirals" title="{admiral}'s ship is hit">
    <input id="admiral" name="Admiral" type="admirals" where="not admiral.dead"/>
    <input id="ship" name="His ship is" type="one of damaged sunk sunk-by-doubles" default="'damaged'"/>
    <input id="alone" name="No friendly surface ship or working port is in the hex" type="bool"/>
    <output id="killed" name="Killed" headline="true">admiral-casualty(dutch-or-japanese: admiral.power in ['japan', 'netherlands'], ...).killed</output>
    <set cell="admiral.dead">killed</set>
    <set cell="admiral.ship">blank</set>
    <set cell="admiral.returns">if(killed, blank, next-season)</set>
  </action>

  <log id="cargo" name="Cargo at sea" rule="3.23" key="name" group="Navy" secret-to="force.side">
    <column id="name" name="Load" type="text"/>
    <column id="force" name="Task force" type="task-forces"/>
    <column id="kind" name="Kind" type="cargo-kind" default="'infantry'"/>
    <column id="full-units" name="Full units" type="int" min="0" max="20" default="1"/>
    <column id="half-units" name="Half units" type="int" min="0" max="20" default="0"/>
    <column id="mission" name="Mission" type="lift-mission" default="'port-to-port'"/>
    <column id="embarked" name="Embarked at" type="hex" default="force.hex"/>
    <column id="bound-for" name="Bound for" type="hex?"/>
    <column id="express" name="Aboard a CL and a DD" type="bool" rule="3.27"/>
    <column id="hexes" name="Hexes from embarkation">distance(embarked, bound-for)</column>
    <column id="allowed" name="Allowed" hidden="true">sea-lift(kind, full-units, half-units, mission, otherwise(hexes, 1)).allowed</column>
    <column id="points" name="Transport points">if(express, 0, sea-lift(kind, full-units, half-units, mission, otherwise(hexes, 1)).transport-points)</column>
    <column id="short" name="The force is short by" rule="3.18">
      max(0, sum([c.points for c in cargo where c.force = force]) - count([s for s in force.members where s.class = 'stp']) - force.others)
    </column>
    <warn when="not allowed">{name} cannot be carried on that mission</warn>
    <warn when="short > 0" rule="3.18">{force} is {short} transport points short of its cargo</warn>
    <warn when="express and not ('cl' in force.members.class and 'dd' in force.members.class)" rule="3.27">{name} needs a CL and a DD in {force}</warn>
  </log>

  <log id="sightings" name="Sightings" rule="4.10" title="{force}, {turn}" group="Navy" core="true">
    <column id="turn" name="Month" type="turn" default="today"/>
    <column id="force" name="Task force" type="text"/>
    <column id="side" name="Its side" type="side"/>
    <column id="hex" name="Where" type="hex"/>
    <column id="located" name="Located" type="bool"/>
    <column id="report" name="What its owner reported" type="text?"/>
    <column id="detail" name="Must be told" type="report-detail?" secret-to="side"/>
    <column id="lowest" name="Fewest to claim" type="int?" secret-to="side"/>
    <column id="highest" name="Most to claim" type="int?" secret-to="side"/>
  </log>

  <action id="search-for-force" name="Search for a task force from the air" rule="4.10" log="sightings" title="Air search for {force}"
          keywords="reconnaissance locate">
    <input id="force" name="Task force" type="task-forces"/>
    <input id="base" name="Nearest searching base" type="hex"/>
    <input id="air-units" name="Air units taking part" type="int" min="1" max="30" default="1"/>
    <input id="friendly-nearby" name="A friendly unit in that coastal hex, or a ship within 2 hexes" type="bool"/>
    <input id="located-before" name="Located earlier in this phase" type="bool"/>
    <input id="hexes" name="Range, with a large sea area's MP" type="int" min="0" max="60" default="up(air-range(base, destination: force.hex).cost)"/>
    <warn when="any([s.turn = today and s.force = force.name and s.hex = force.hex for s in sightings])">
      {force} has been searched for there this month; one attempt is allowed in each phase
    </warn>
    <output id="located" name="Located" headline="true">sea-reconnaissance(target-in-port: force.in-port, coastal-hex: force.hex.land, ...).located</output>
    <set cell="force.located" when="located">true</set>
    <insert log="sightings" quiet="true">
      <set cell="force">force.name</set>
      <set cell="side">force.side</set>
      <set cell="hex">force.hex</set>
      <set cell="located">located</set>
    </insert>
  </action>

  <action id="roll-report" name="Roll for the sighting report" rule="4.10" log="sightings" secret-to="sighting.side" title="Report on {sighting}">
    <input id="sighting" name="Sighting" type="sightings" where="sighting.located and sighting.detail = blank"
           default="last([s for s in sightings where s.located and s.detail = blank])"/>
    <input id="chits" name="True number of chits" type="int" min="1" max="200" default="max(1, find(task-forces, sighting.force).size)"/>
    <let id="rolled" name="Report">sighting-report(chits)</let>
    <output id="detail" name="Must be told" headline="true">rolled.detail</output>
    <set cell="sighting.detail">detail</set>
    <set cell="sighting.lowest">rolled.lowest</set>
    <set cell="sighting.highest">rolled.highest</set>
  </action>
</ruleset>
