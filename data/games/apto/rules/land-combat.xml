<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Land combat and air support">
  <enum id="land-result" name="Combat result">
    <value id="ae" name="AE"/>
    <value id="attacker-3" name="3/-"/>
    <value id="attacker-2" name="2/-"/>
    <value id="attacker-1" name="1/-"/>
    <value id="defender-1" name="[-/1]"/>
    <value id="defender-2" name="-/2"/>
    <value id="defender-3" name="-/3"/>
    <value id="de" name="DE"/>
    <value id="other" name="Another result: see the table"/>
  </enum>
  <enum id="air-superiority" name="Air superiority">
    <value id="none" name="Neither side"/>
    <value id="attacker" name="Attacker"/>
    <value id="defender" name="Defender"/>
  </enum>

  <chart id="combat-results" name="Combat Results Table" rule="5.14" type="land-result"
         help="Printed on the map; Booklet 1 gives neither its columns nor its cells. Odds round down to a column.">
    <key id="die" name="Modified die" type="int"/>
    <key id="odds" name="Odds" type="number" match="down" clamp="true"/>
  </chart>

  <procedure id="land-combat" name="Land combat" rule="5.14" keywords="3.25 ground attack CRT odds amphibious assault d8"
             help="The rule is in Booklet 2. This reads your copy of the table with the few modifiers that Booklet 1 gives; add the rest yourself.">
    <input id="attack" name="Attack strength, with support" type="number" min="0.25" max="999"/>
    <input id="defense" name="Defense strength, with support" type="number" min="0.25" max="999" default="1"
           help="An empty hex has a garrison of 1 against a landing."/>
    <input id="superiority" name="Air superiority" type="air-superiority" default="'none'" rule="4.22"/>
    <input id="other-modifiers" name="Other modifiers from the Land Combat Modifiers Table" type="int" min="-20" max="20" default="0"/>
    <input id="column-shifts" name="Columns to the right" type="int" min="-10" max="10" default="0" rare="true"/>
    <input id="paradrop" name="Paratroopers landed intact" type="bool" rule="4.24" rare="true"/>
    <input id="admiral-assault" name="Admiral's A rating, in a landing" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <inputs from="weather-here"/>
    <output id="modifier" name="Modifier">
      <add name="Air superiority" rule="4.22" when="superiority != 'none'">if(superiority = 'attacker', 1, -1)</add>
      <add name="Wet, severe zone" rule="1.3" when="weather = 'wet' and zone = 'severe'">-1</add>
      <add name="Paradrop" rule="4.24" when="paradrop">1</add>
      <add name="Admiral" rule="3.19" when="admiral-assault > 0">admiral-assault</add>
      <add name="Other modifiers" when="other-modifiers != 0">other-modifiers</add>
    </output>
    <let id="column" name="Odds column, to 1">shift(attack / defense, column-shifts, combat-results.odds)</let>
    <output id="modified-roll" name="Modified die" rule="3.25">roll(1, 8) + modifier</output>
    <output id="result" name="Result" headline="true">combat-results(modified-roll, column)</output>
  </procedure>

  <procedure id="amphibious-result" name="Outcome of a landing" rule="3.25" keywords="amphibious assault invasion beach">
    <input id="result" name="Result on the table" type="land-result"/>
    <input id="attacker-steps" name="Steps landing" type="int" min="1" max="40"/>
    <input id="empty-hex" name="Only the hex's own garrison defends" type="bool"/>
    <input id="fortified" name="Fortified hex" type="bool" when="not empty-hex"/>
    <input id="cleared" name="Every defender is eliminated or retreats" type="bool" default="true"
           when="not empty-hex and result in ['defender-1', 'defender-2', 'defender-3']"/>
    <require test="result != 'other'">Booklet 1 does not describe that result</require>
    <let id="applied" name="Result applied" type="land-result">if(result = 'defender-1' and fortified and not empty-hex, 'attacker-1', result)</let>
    <output id="success" name="The assault succeeds">applied = 'de' or (applied >= 'defender-1' and (cleared or empty-hex))</output>
    <output id="steps-lost" name="Attacking steps lost">
      <case when="applied = 'ae'">attacker-steps</case>
      <case when="applied at-most 'attacker-1'">min(attacker-steps, 5 - rank(applied))</case>
      <case when="success and applied != 'de'" name="The price of advancing">1</case>
      <case>0</case>
    </output>
    <output id="ashore" name="Troops stay ashore" headline="true">(success or empty-hex) and steps-lost under attacker-steps</output>
    <output id="supply-lands" name="A sea supply chit lands">success</output>
  </procedure>

  <procedure id="ground-support" name="Ground support" rule="4.22" keywords="air superiority bombers land combat"
             help="One side's air in one land combat, after air combat.">
    <input id="land-strength" name="Land strength, with generals, after any river" type="int" min="1" max="200"/>
    <input id="side" name="Supporting the" type="one of attacker defender" default="'attacker'"/>
    <input id="bombers" name="Strength of each unit flying as a bomber" type="list of int" min="0" max="20" default="[]"/>
    <input id="heavy-bombers" name="Strength of each heavy bomber" type="list of int" min="0" max="20" default="[]"/>
    <input id="fighter-strength" name="Strength of all friendly fighters" type="int" min="0" max="99" default="0"/>
    <input id="close-terrain" name="Forest, jungle or swamp" type="bool"/>
    <input id="fortified" name="A fort counts against the attack" type="bool" when="side = 'attacker'"/>
    <input id="weather-halved" name="Any air weather effect" type="bool"/>
    <input id="enemy-air-present" name="Enemy combat air remains" type="bool"/>
    <let id="hampered" name="Bombers are halved">close-terrain or weather-halved or (fortified and side = 'attacker')</let>
    <let id="flown" name="Bomber strength">
      <add name="Bombers">sum([halved(s, hampered) for s in bombers])</add>
      <add name="Heavy bombers, always halved" when="count(heavy-bombers) > 0">sum([down(s / 2) for s in heavy-bombers])</add>
    </let>
    <output id="added-strength" name="Strength added">min(flown, land-strength)</output>
    <output id="total-strength" name="Total strength" headline="true">land-strength + added-strength</output>
    <let id="superior" name="Air superiority">
      sum(bombers, heavy-bombers, fighter-strength) >= 2 and not enemy-air-present and not weather-halved
    </let>
    <output id="die-modifier" name="Modifier to the combat die">if(not superior, 0, side = 'attacker', 1, -1)</output>
  </procedure>

  <procedure id="paradrop" name="Paradrop" rule="4.24" keywords="paratrooper airborne glider">
    <input id="superiority" name="Air superiority" type="air-superiority" default="'none'"/>
    <input id="rough-terrain" name="Jungle, forest, swamp or mountain" type="bool"/>
    <input id="weather-effect" name="Any air weather effect" type="bool"/>
    <input id="friend-adjacent" name="A friendly land unit is adjacent, or landing there" type="bool" default="true"/>
    <input id="gliders" name="Gliders" type="bool" help="UK and US, and Soviets from 1943. They cost the transport point."/>
    <input id="sneak-attack" name="Sneak attack bonus" type="bool" rare="true"/>
    <output id="modifier" name="Modifier">
      <add name="Sneak attack" when="sneak-attack">1</add>
      <add name="Gliders" when="gliders">1</add>
      <add name="Air superiority" rule="4.22" when="superiority != 'none' and not weather-effect">if(superiority = 'attacker', 2, -2)</add>
      <add name="Terrain" when="rough-terrain">-1</add>
      <add name="Weather" when="weather-effect">-1</add>
      <add name="No friend adjacent" when="not friend-adjacent">-1</add>
    </output>
    <let id="total" name="Modified drop die">roll(1, 6) + modifier</let>
    <output id="result" name="Result" type="one of eliminated depleted intact" headline="true">
      if(total at-most 2, 'eliminated', total at-most 4, 'depleted', 'intact')
    </output>
    <output id="combat-bonus" name="Bonus to the land attack">if(result = 'intact', 1, 0)</output>
    <output id="transport-lost" name="The transport point is lost">gliders</output>
  </procedure>
</ruleset>
