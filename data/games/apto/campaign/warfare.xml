<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Strategic warfare">
  <log id="warfare-losses" name="Strategic warfare losses" rule="Part 2" title="{power}: {cause}, {turn}" group="Economy" core="true">
    <column id="turn" name="Month" type="turn" default="today"/>
    <column id="power" name="Power" type="power"/>
    <column id="cause" name="Cause" type="text"/>
    <column id="scored" name="EP scored" type="int" min="0"/>
    <column id="ep" name="EP lost" type="int" min="0" help="A season's losses stop at the next income."/>
  </log>

  <action id="lose-ep" name="Record a loss" rule="Part 2" log="warfare-losses" title="{victim} loses {lost} EP to {cause}">
    <input id="victim" name="Power" type="treasury"/>
    <input id="points" name="EP scored" type="int" min="0" max="999"/>
    <input id="cause" name="Cause" type="text" default="'strategic warfare'"/>
    <output id="lost" name="EP lost, up to the next income" headline="true">clamp(victim.income - victim.lost, 0, points)</output>
    <note when="victim.income = 0">{victim} has no income in the Treasury, so it loses nothing</note>
    <let id="now" name="Taken from the EP track">if(losses-fall = 'at-once', min(lost, victim.ep), 0)</let>
    <adjust cell="victim.lost">lost</adjust>
    <adjust cell="victim.ep">-now</adjust>
    <adjust cell="victim.owed">lost - now</adjust>
    <insert log="warfare-losses" when="points > 0" quiet="true">
      <set cell="power">victim.power</set>
      <set cell="cause">cause</set>
      <set cell="scored">points</set>
      <set cell="ep">lost</set>
    </insert>
  </action>

  <log id="bombed-targets" name="Targets bombed this season" rule="2.4" key="hex" group="Economy" core="true">
    <column id="hex" name="Target" type="hex"/>
    <column id="first-hit" name="First hit" type="turn?"/>
    <column id="ep" name="EP scored" type="int" min="0" default="0"/>
    <column id="rail-raid" name="Last raid on its railway" type="turn?" rule="2.6"/>
    <column id="halved" name="Raids are halved">first-hit != blank and today > first-hit and not hex.oil</column>
  </log>

  <action id="bomb-target" name="Bomb a city or resource" rule="2.5" log="bombed-targets" title="Raid on {spot(hex)}" keywords="strategic raid B-29">
    <input id="hex" name="Target hex" type="hex"/>
    <input id="victim" name="Power that loses the EP" type="treasury" default="find(treasury, 'japan')"/>
    <input id="strengths" name="Strength of each bomber" type="list of int" min="1" max="20" min-count="1"/>
    <input id="target" name="What is there" type="one of city resource city-resource oil"
           default="if(hex.oil, 'oil', hex.resource, 'city-resource', 'city')"/>
    <input id="capital" name="Unconquered national capital" type="bool" default="hex.capital and hex.controller = hex.homeland" rule="2.3"/>
    <input id="non-home" name="Occupied, or in a minor nation or colony" type="bool" rule="2.4"/>
    <input id="yield" name="If conquered, the EP that its nation yields" type="int?" min="0" max="99" rule="2.4"/>
    <input id="weather-halved" name="Halved by weather" type="bool" default="hex != blank and air-effect-in(hex.weather) != 'none'" rule="1.5"/>
    <input id="night" name="Night raid" type="bool" rule="2.8" rare="true"/>
    <input id="b29-units" name="Full-strength B-29s among them" type="int" min="0" max="10" default="0" rule="2.7"/>
    <input id="b29-waived" name="Iwo Jima airbase held, and the modifier declined" type="bool" rule="2.7" when="b29-units > 0"/>
    <let id="record" quiet="true">find(bombed-targets, hex)</let>
    <let id="bombed-this-season" name="Hit in an earlier month of this season" rule="2.4">otherwise(record.halved, false)</let>
    <warn when="air-effect-in(hex.weather) = 'grounded'" rule="1.5">Aircraft are grounded over {spot(hex)}</warn>
    <let id="raid" name="Raid">bombing-table(...)</let>
    <output id="scored" name="EP scored" rule="2.4" headline="true">max(0, min(raid.result, yield - otherwise(record.ep, 0)))</output>
    <output id="bomber-hit" name="Flak takes a bomber step">raid.bomber-hit</output>
    <do>lose-ep(victim: victim, points: scored, cause: text('a raid on ', spot(hex)))</do>
    <insert log="bombed-targets" when="raid.result > 0" existing="update" quiet="true">
      <set cell="hex">hex</set>
      <set cell="first-hit">otherwise(record.first-hit, today)</set>
      <set cell="ep">otherwise(record.ep, 0) + scored</set>
    </insert>
  </action>

  <action id="clear-bombed-targets" name="The season's bombing record is cleared" rule="2.4" log="bombed-targets" at="income" internal="true"
          when="count(bombed-targets) > 0">
    <repeat for="target in bombed-targets" quiet="true">
      <delete row="target"/>
    </repeat>
  </action>

  <action id="raid-convoys" name="Attack a convoy route" rule="2.23" log="warfare-losses" title="Attack on the {route} convoys"
          keywords="raider interdiction">
    <input id="route" name="Route" type="convoy-route" default="'united-states'"/>
    <input id="forces" name="Task forces raiding" type="list of task-forces" default="[]" distinct="true"
           help="They need no refuelling this month."/>
    <inputs from="convoy-attackers"/>
    <let id="route-open" quiet="true">situation.indian-ocean-open</let>
    <warn when="any(forces.barred)" rule="3.14">A force that moved in the last End Phase may not raid</warn>
    <let id="attack" name="Attack">convoy-interdiction(...)</let>
    <output id="scored" name="EP scored" headline="true">attack.ep-loss</output>
    <do>lose-ep(victim: find(treasury, as(attack.borne-by, 'power')), points: scored, cause: 'convoy raids')</do>
    <repeat for="force in forces" quiet="true">
      <set cell="force.raided">true</set>
    </repeat>
  </action>

  <action id="attack-merchant-routes" name="Attack Japan's merchant routes" rule="2.26" log="warfare-losses" keywords="submarine interdiction"
          title="Attack on Japan's merchant routes">
    <inputs from="merchant-attackers"/>
    <require test="not seasonal">Merchant routes are attacked in a monthly turn</require>
    <warn when="any([l.turn = today and l.cause = 'merchant losses' for l in warfare-losses])">They have been attacked this month already</warn>
    <output id="scored" name="EP scored" headline="true">merchant-interdiction(year: today.year, month: rank(this-month), ...).ep-loss</output>
    <do>lose-ep(victim: find(treasury, 'japan'), points: scored, cause: 'merchant losses')</do>
  </action>

  <log id="rail-capacity" name="Rail capacity" rule="2.6" key="nation" group="Economy">
    <column id="nation" name="Nation or colony" type="text"/>
    <column id="printed" name="Printed capacity" type="int" min="0" max="99"/>
    <column id="lost" name="Lost this month" type="int" min="0" default="0"/>
    <column id="left" name="Capacity now">max(0, printed - lost)</column>
    <warn when="lost > 0 and left = 0">No unit may move by rail in or through {nation} this month</warn>
  </log>

  <action id="bomb-railway" name="Bomb rail capacity" rule="2.6" log="rail-capacity" title="Raid on the railways of {nation}">
    <input id="nation" name="Nation" type="rail-capacity"/>
    <input id="hex" name="Target hex" type="hex"/>
    <input id="strengths" name="Strength of each bomber" type="list of int" min="1" max="20" min-count="1"/>
    <input id="weather-halved" name="Halved by weather" type="bool" default="hex != blank and air-effect-in(hex.weather) != 'none'" rule="1.5"/>
    <warn when="find(bombed-targets, hex).rail-raid = today">The railway at {spot(hex)} has been attacked this month already</warn>
    <let id="raid" name="Raid">bombing-table(strengths: strengths, target: 'rail', weather-halved: weather-halved)</let>
    <output id="lost" name="Capacity lost" headline="true">rail-damage(raid.result, nation.left).lost</output>
    <output id="bomber-hit" name="Flak takes a bomber step">raid.bomber-hit</output>
    <adjust cell="nation.lost">lost</adjust>
    <insert log="bombed-targets" existing="update" quiet="true">
      <set cell="hex">hex</set>
      <set cell="rail-raid">today</set>
    </insert>
  </action>

  <action id="restore-railways" name="Rail capacity is restored" rule="2.6" log="rail-capacity" at="end-of-turn" internal="true"
          when="sum(rail-capacity.lost) > 0">
    <repeat for="nation in rail-capacity" quiet="true">
      <set cell="nation.lost">0</set>
    </repeat>
  </action>
</ruleset>
