<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Railways">
  <enum id="rail-load">
    <value id="small" name="Up to a brigade"/>
    <value id="large" name="Larger than a brigade"/>
    <value id="heavy" name="Mechanised, engineer or cavalry"/>
  </enum>
  <enum id="rail-repair-method">
    <value id="unit" name="A ground unit in the hex"/>
    <value id="engineer" name="An engineer in a rail centre"/>
    <value id="points" name="CPs alone"/>
  </enum>

  <chart id="air-point-bombardment" name="Bombardment of Air Points" type="int" min="0" max="100" rule="35.6.1"
         help="Each cell is a percentage. The text gives only the cell of its example.">
    <key id="roll" name="Modified 2D6" type="int"/>
    <key id="strength" name="Strength" type="int"/>
    <row at="13 176..">100</row>
  </chart>

  <inputs id="rail-move">
    <input id="steps" name="Steps" type="int" min="1" max="200"/>
    <input id="load" name="Kind of unit" type="rail-load" default="'small'"/>
    <input id="entrains" name="Entrains this turn" type="bool" default="true"/>
    <input id="detrains" name="Detrains this turn" type="bool" default="true"/>
    <input id="hexes" name="Rail hexes travelled" type="int" min="0" max="48" default="0"/>
  </inputs>
  <procedure id="rail-cost" name="Rail movement" rule="35.1" keywords="railcap entrain detrain capacity 35.2">
    <inputs from="rail-move"/>
    <input id="movement-points" name="MPs it has to spend" type="int" min="0" max="8" default="6" rule="35.2.3" rare="true"/>
    <let id="handling" name="Cost to entrain or detrain" rule="35.1.1">steps * if(load = 'heavy', 3, load = 'large', 2, 1)</let>
    <output id="railcap" name="Rail capacity used" rule="35.1.1" headline="true">
      <add name="Entraining" when="entrains">handling</add>
      <add name="Detraining" when="detrains">handling</add>
      <add name="Half the steps aboard">up(steps / 2)</add>
      <add name="Hexes">hexes</add>
    </output>
    <warn when="hexes > 6 * movement-points" rule="35.2.3">{movement-points} MPs carry a unit only {6 * movement-points} hexes by rail</warn>
    <output id="mp-left" name="MPs left" rule="35.2.3">max(0, movement-points - up(hexes / 6))</output>
  </procedure>

  <inputs id="rail-repairers">
    <input id="method" name="Repaired by" type="rail-repair-method" default="'engineer'"/>
    <input id="unit-cost" name="The unit's activation cost" type="int" min="1" max="40" default="1" when="method = 'unit'"/>
  </inputs>
  <procedure id="rail-repair" name="Rail repair" rule="35.3.4" keywords="railway line damage">
    <input id="damage" name="Damage level" type="int" min="1" max="30"/>
    <inputs from="rail-repairers"/>
    <let id="first-die" name="Cost die">if(method = 'points', roll(1, 6), 0)</let>
    <output id="levels-repaired" name="Levels repaired" headline="true">if(method = 'points', min(damage, abs(first-die - roll(1, 6))), damage)</output>
    <output id="cp-cost" name="CP cost">if(method = 'points', first-die, method = 'unit', 2 * unit-cost * damage, damage)</output>
  </procedure>

  <procedure id="railcap-capture" name="Capturing or demolishing rail capacity" rule="35.6" keywords="railcap centre center 35.7">
    <input id="capacity" name="Capacity of the rail centre" type="int" min="0" max="999" rule="35.4.1"/>
    <input id="cp-spent" name="CPs spent on the roll" type="int" min="0" max="99" default="0"/>
    <input id="demolition" name="The owner is demolishing it" type="bool" rule="35.7" help="His lead unit must first pass a troop quality check."/>
    <input id="broken-units" name="His broken units in the country" type="int" min="0" max="99" default="0" when="demolition"/>
    <let id="modified" name="Modified roll">
      <add name="Dice">roll(2, 6)</add>
      <add name="Always">1</add>
      <add name="CPs spent" when="cp-spent > 0">cp-spent</add>
      <add name="Broken units" rule="35.7.1" when="demolition and broken-units > 0">-broken-units</add>
    </let>
    <output id="percent" name="Percent">air-point-bombardment(modified, 176)</output>
    <output id="points" name="Capacity taken or destroyed" headline="true">if(demolition, down(capacity * percent / 100), up(capacity * percent / 100))</output>
  </procedure>
</ruleset>
