<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Forts and batteries">
  <chart id="surface-damage" name="Surface/Surface Damage" type="text" rule="40.2.2">
    <key id="roll" name="Modified roll" type="int"/>
    <key id="strength" name="Attack strength" type="int"/>
  </chart>
  <enum id="map-scale">
    <value id="main" name="The main map"/>
    <value id="a" name="Tactical, scale A"/>
    <value id="b" name="Tactical, scale B"/>
    <value id="c-to-f" name="Tactical, scales C to F"/>
  </enum>

  <procedure id="fort-strength" name="Strength of a crowded fort" rule="39.7.3" keywords="fortification size 27.17">
    <input id="strength" name="Strength level" type="int" min="0" max="14"/>
    <input id="size" name="Size level" type="int" min="1" max="99"/>
    <input id="defending-steps" name="Defending steps" type="int" min="1" max="200"/>
    <let id="excess" name="Steps beyond its size">max(0, defending-steps - size)</let>
    <output id="effective-strength" name="Strength in combat" headline="true">min(strength, max(1, strength - excess))</output>
  </procedure>

  <inputs id="fortifying">
    <input id="listed-drm" name="Modifiers for troop quality, terrain, engineers and weather" type="int" min="-12" max="12" default="0"
           help="These are listed only on the Engineering Tasks Summary."/>
    <input id="general" name="A general with a fortification rating is here" type="bool" rule="26.2.8"/>
    <input id="lead-cost" name="Activation cost of the lead unit" type="int" min="1" max="20" default="1"/>
    <input id="extra-cost" name="Activation cost of the other units that help" type="int" min="0" max="99" default="0"/>
  </inputs>
  <procedure id="fort-upgrade" name="Fortifying" rule="39.7.2" keywords="fortification dig in level">
    <input id="strength" name="Present strength level" type="int" min="0" max="14"/>
    <input id="japanese" name="Japanese units" type="bool"/>
    <inputs from="fortifying"/>
    <output id="drm" name="Modifier">
      <add name="From the summary" when="listed-drm != 0">listed-drm</add>
      <add name="General" rule="26.2.8" when="general">1</add>
      <add name="Helping units" when="extra-cost > 0">down(extra-cost / lead-cost)</add>
    </output>
    <output id="upgraded" name="Gains a level of strength or of size" headline="true">strength = 0 or roll(2, 6) + drm >= if(japanese, 7, 8)</output>
  </procedure>

  <procedure id="fort-capture" name="Capturing a fort" rule="39.7.4" keywords="fortification" help="The fort keeps its size.">
    <input id="strength" name="Strength level" type="int" min="1" max="14"/>
    <input id="damage" name="Damage on it" type="int" min="0" max="30" default="0"/>
    <output id="strength-kept" name="Strength for the captor" headline="true">max(0, strength - damage - roll(1, 6))</output>
  </procedure>

  <procedure id="fort-reduction" name="Reducing a fort by assault" rule="39.7.6" keywords="fortification step loss combat">
    <input id="defender-loss" name="Steps the defender lost" type="int" min="0" max="99"/>
    <input id="attacker-loss" name="Steps the attacker lost" type="int" min="0" max="99"/>
    <input id="retreated" name="The attacker retreated" type="bool"/>
    <input id="strength" name="Strength level of the fort" type="int" min="1" max="14" default="14"/>
    <let id="margin" name="Defender's loss less the attacker's">defender-loss - attacker-loss</let>
    <output id="levels" name="Levels he may remove, at a step each" headline="true">clamp(margin + if(retreated, margin, defender-loss), 0, strength)</output>
  </procedure>

  <procedure id="fort-repair" name="Repairing a fort or battery" rule="39.7.8" keywords="fortification coastal damage 40.1.3">
    <inputs from="damaged-installation"/>
    <input id="unit-cost" name="Activation cost of the largest unit" type="int" min="1" max="40"/>
    <input id="engineers" name="Unbroken engineers present" type="int" min="0" max="10" default="0"/>
    <input id="enemy-present" name="Enemy ground units are in the hex" type="bool"/>
    <input id="tactical-map" name="On a tactical map" type="bool" when="enemy-present" rule="27.17"/>
    <inputs from="supply-penalty"/>
    <output id="cp-cost" name="CP cost">unit-cost * if(isolated, 3, 1)</output>
    <let id="drm" name="Modifier">
      <add name="Engineers" when="engineers > 0">engineers</add>
      <add name="Isolated" when="isolated">-1</add>
      <add name="Enemy in the hex" when="enemy-present">if(tactical-map, -2, -1)</add>
      <add name="Supply penalty" rule="32.2.4" when="category >= 'b'">supply-penalties('repair', category)</add>
    </let>
    <output id="levels-repaired" name="Levels repaired" headline="true">min(damage-levels, repair-dice(1, drm))</output>
    <output id="levels-left" name="Levels left">damage-levels - levels-repaired</output>
  </procedure>

  <procedure id="battery-fire" name="Coastal battery fire" rule="40.2" keywords="guns ships bombardment range 40.1">
    <input id="strength" name="Battery strength" type="int" min="2" max="12"/>
    <input id="damage" name="Damage on it" type="int" min="0" max="30" default="0" rule="40.1.2"/>
    <input id="suppressed" name="Suppressed this phase" type="bool" rule="40.1.2"/>
    <input id="ships-strength" name="Surface strength of the bombarding ships" type="int" min="0" max="999" default="0"/>
    <input id="scale" name="Map" type="map-scale" default="'main'"/>
    <inputs from="unstated-dice"/>
    <output id="effective-strength" name="Strength after damage" rule="40.1.2">max(0, strength - damage)</output>
    <output id="range" name="Range in hexes">if(scale = 'a', 6, scale = 'b', 3, scale = 'main', 0, 1)</output>
    <output id="fires-first" name="Fires before the ships" rule="40.2.2">effective-strength > 0 and effective-strength >= ships-strength</output>
    <output id="result" name="Result" headline="true">if(effective-strength = 0, 'Silenced', surface-damage(table-roll(dice) + ones(suppressed), effective-strength))</output>
  </procedure>

  <procedure id="corregidor-ferry" name="Ferrying to and from Corregidor" rule="40.3.4" keywords="bataan manila">
    <input id="shore-lost" name="Japan holds one of Manila and Bataan" type="bool"/>
    <output id="steps" name="Steps that may cross this Ground Phase" headline="true">roll(if(shore-lost, 1, 2), 6)</output>
  </procedure>

  <procedure id="captured-guns" name="Guns captured at Singapore or Corregidor" rule="40.4.1" keywords="coastal battery">
    <output id="points" name="Battery points gained" headline="true">2 * down(roll(2, 6) / 2)</output>
    <output id="cycles" name="Cycles over which they arrive, 2 a cycle">down(points / 2)</output>
  </procedure>
</ruleset>
