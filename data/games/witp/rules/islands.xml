<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Island combat">
  <enum id="division-army">
    <value id="army" name="US or Commonwealth army"/>
    <value id="usmc" name="US marines"/>
    <value id="anzac" name="ANZAC"/>
    <value id="japan" name="Japanese"/>
  </enum>

  <chart id="partial-hex-limits" name="Stacking in Partial Hexes" type="int" rule="27.0">
    <key id="full" name="Limit in a full hex" type="int">6 | 16 | 32 | 42 | 64 | 90 | 120</key>
    <key id="eighths" name="Eighths of land" type="int">1 | 2 | 3 | 4 | 5 | 6 | 7</key>
    <row at="6">    1 |  2 |  2 |  3 |  4 |  5 |   5</row>
    <row at="16">   2 |  4 |  6 |  8 | 10 | 12 |  14</row>
    <row at="32">   4 |  8 | 12 | 16 | 20 | 24 |  28</row>
    <row at="42">   5 | 10 | 16 | 21 | 26 | 31 |  36</row>
    <row at="64">   8 | 16 | 24 | 32 | 40 | 48 |  56</row>
    <row at="90">  11 | 22 | 34 | 45 | 56 | 68 |  78</row>
    <row at="120"> 15 | 30 | 45 | 60 | 75 | 90 | 105</row>
  </chart>
  <chart id="division-activation-rolls" name="Division Activation" type="int" min="0" max="12" rule="27.11"
         help="The least D10 that activates the division; 0 where no roll is needed.">
    <key id="army" name="Division" type="division-army"/>
    <key id="steps" name="Steps present (Japanese: steps lost)" type="int"/>
  </chart>
  <chart id="ground-bombardment" name="Bombardment of Ground Units" type="int" min="0" max="30" rule="27.18"
         help="Enter the damage level of each cell.">
    <key id="roll" name="Roll" type="int"/>
    <key id="strength" name="Strength, by the least of each column" type="int" match="down" clamp="true"/>
  </chart>

  <procedure id="partial-hex-stacking" name="Stacking in a partial hex" rule="27.0" keywords="tactical map limit land">
    <input id="full-limit" name="Limit in a full hex" type="int" min="6" max="120"/>
    <input id="eighths" name="Eighths of the hex that are land" type="int" min="1" max="8" default="4"/>
    <require test="full-limit in [6, 16, 32, 42, 64, 90, 120]">A full hex holds 6, 16, 32, 42, 64, 90 or 120 steps</require>
    <output id="limit" name="Steps each side may stack" headline="true">if(eighths = 8, full-limit, partial-hex-limits(full-limit, eighths))</output>
  </procedure>

  <procedure id="tactical-combat" name="Combat on a tactical map" rule="27.1" keywords="island attack river crossing arrow monsoon 27.12 39.7.5"
             help="Reads your own copy of the ground combat table. Enter the effects of forts as shifts and modifiers.">
    <input id="attacking-steps" name="Attacking steps" type="int" min="1" max="999"/>
    <input id="defending-steps" name="Defending steps" type="int" min="1" max="999"/>
    <input id="river" name="Across a river" type="bool" rule="27.1.7"/>
    <input id="crossing-arrow" name="Across a crossing arrow" type="bool" rule="27.1.8"/>
    <input id="monsoon" name="Into jungle or mixed terrain in the monsoon" type="bool" rule="27.12"/>
    <input id="other-shifts" name="Other column shifts" type="int" min="-12" max="12" default="0"/>
    <input id="drm" name="Die modifiers" type="int" min="-12" max="12" default="0"/>
    <inputs from="unstated-dice"/>
    <output id="steps-counted" name="Attacking steps that count" rule="27.1.7">if(river, down(attacking-steps / 2), attacking-steps)</output>
    <require test="steps-counted > 0">A single step counts for nothing across a river</require>
    <output id="shifts" name="Column shifts">
      <add name="Crossing arrow" rule="27.1.8" when="crossing-arrow">-1</add>
      <add name="Monsoon" rule="27.12" when="monsoon">-1</add>
      <add name="Other shifts" when="other-shifts != 0">other-shifts</add>
    </output>
    <output id="result" name="Result" headline="true">ground-combat(attack: steps-counted, defense: defending-steps, ...).result</output>
  </procedure>

  <procedure id="last-man-defense" name="Defense to the last man" rule="27.8" keywords="japanese minimum casualties island defence">
    <input id="allied-odds" name="Allied side of the odds" type="int" min="1" max="200" default="1"/>
    <input id="japanese-odds" name="Japanese side of the odds" type="int" min="1" max="200" default="1"/>
    <input id="japanese-steps" name="Japanese steps" type="int" min="1" max="200"/>
    <input id="points-on-japanese-die" name="On the Japanese loss die" type="int" min="0" max="20" default="0" group="Points placed by the side with the better odds"/>
    <input id="points-on-allied-die" name="On the Allied loss die" type="int" min="0" max="20" default="0" group="Points placed by the side with the better odds"
           help="Points left over go to the combat roll."/>
    <output id="allowance" name="Points to place" rule="27.8.1">down(max(allied-odds, japanese-odds) / min(allied-odds, japanese-odds)) - 1</output>
    <let id="placed" quiet="true">fill(allowance, [points-on-japanese-die, points-on-allied-die])</let>
    <let id="favour" quiet="true">if(allied-odds >= japanese-odds, 1, -1)</let>
    <output id="combat-drm" name="Modifier to the combat roll" rule="27.8.1">
      <add name="To the last man">-1</add>
      <add name="Points left over">favour * (allowance - sum(placed))</add>
    </output>
    <output id="japanese-minimum" name="Least Japanese loss" rule="27.8.2" headline="true">clamp(roll(1, 6) + favour * placed[1], 0, japanese-steps)</output>
    <output id="allied-minimum" name="Least Allied loss" rule="27.8.2">clamp(roll(1, 6) - favour * placed[2], 0, 2 * japanese-steps)</output>
  </procedure>

  <procedure id="banzai-charge" name="Banzai charge" rule="27.9" keywords="japanese attack losses"
             help="For a unit no larger than a brigade, on a tactical map.">
    <input id="drm" name="Modifier taken on the combat roll" type="int" min="1" max="3" default="1"/>
    <input id="table-loss" name="Attacker's loss on the combat table" type="int" min="0" max="30" default="0"/>
    <input id="pursuit-hexes" name="Hexes entered in pursuit" type="int" min="0" max="30" default="0" rule="27.9.4"/>
    <output id="steps-lost" name="Steps lost" rule="27.9.3" headline="true">
      <add name="One for each point of modifier">drm</add>
      <add name="The table's loss, multiplied">(drm + 1) * table-loss</add>
      <add name="Pursuit" rule="27.9.4" when="pursuit-hexes > 0">pursuit-hexes</add>
    </output>
  </procedure>

  <procedure id="division-activation" name="Activating a worn division" rule="27.11" keywords="casualties tactical 27.13">
    <input id="army" name="Division" type="division-army" default="'army'"/>
    <input id="steps" name="Steps present (Japanese: steps lost)" type="int" min="0" max="30"/>
    <input id="failures" name="Earlier failed attempts" type="int" min="0" max="12" default="0"/>
    <input id="general" name="The general's activation rating" type="int" min="-1" max="2" default="0" rule="27.13"/>
    <let id="needed" name="Roll needed">division-activation-rolls(army, steps)</let>
    <output id="activates" name="May be activated" headline="true">needed = 0 or d10() + failures + general >= needed</output>
    <output id="new-failures" name="Bonus on its next attempt">if(activates, 0, failures + 1)</output>
  </procedure>

  <procedure id="tactical-bombardment" name="Bombarding forts on a tactical map" rule="27.18" keywords="naval air damage hits island">
    <input id="strength" name="Bombardment strength" type="int" min="1" max="999"/>
    <input id="terrain-shifts" name="Further columns left for terrain" type="int" min="0" max="6" default="0"/>
    <input id="fort-level" name="Level of the intact fort in the target hex" type="int" min="0" max="14" default="1"/>
    <input id="other-forts" name="Another fort is visible on the map" type="bool"/>
    <inputs from="unstated-dice"/>
    <let id="column" name="Column, one left on a tactical map">shift(strength, -1 - terrain-shifts, ground-bombardment.strength)</let>
    <let id="listed" name="Damage listed">ground-bombardment(table-roll(dice), column)</let>
    <let id="hits" name="Hits, halved if under the fort's level">if(fort-level = 0, 0, listed under fort-level, up(listed / 2), listed)</let>
    <output id="target-hits" name="Hits on the target fort" headline="true">if(other-forts, up(hits / 2), hits)</output>
    <output id="other-hits" name="Hits shared among the other forts">hits - target-hits</output>
  </procedure>
</ruleset>
