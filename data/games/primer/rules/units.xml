<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Units and movement">
  <enum id="arm" name="Arm">
    <value id="infantry" name="Infantry"/>
    <value id="armour" name="Armour"/>
    <value id="artillery" name="Artillery"/>
    <value id="cavalry" name="Cavalry"/>
  </enum>

  <!-- A column with a type is stored; one with a formula is computed, as in a spreadsheet. -->
  <log id="units" name="Land units" rule="3.1" key="name" group="Forces" core="true">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="arm" name="Arm" type="arm" default="'infantry'"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="strength" name="Full strength" type="int" min="1" max="20" default="4"/>
    <column id="movement" name="Movement" type="int" min="1" max="20" default="4"/>
    <column id="reduced" name="Reduced" type="bool"/>
    <column id="fights-with" name="Strength now">if(reduced, up(strength / 2), strength)</column>
  </log>

  <!-- This makes the log hold units: they come from the order of battle and get counters. -->
  <unit-type id="land-unit" name="Land unit" log="units" domain="land" stacking="3" symbol="{arm}" front="{strength}-{movement}" back="reduced" flipped="reduced"/>

  <let id="blue-hexes" name="Hexes with Blue units">[u.hex for u in units where u.side = 'blue']</let>
  <let id="red-hexes" name="Hexes with Red units">[u.hex for u in units where u.side = 'red']</let>

  <!-- A trace finds the cheapest route to a goal. "from", "to" and "edge" describe one move. -->
  <trace id="march" name="March route" rule="3.2" keywords="move movement path">
    <input id="side" name="Side" type="side"/>
    <input id="destination" name="Destination" type="hex"/>
    <let id="enemies" name="Hexes with enemy units">if(side = 'blue', red-hexes, blue-hexes)</let>
    <goal at="destination"/>
    <block name="Enemy units" when="to in enemies"/>
    <leg id="overland" name="Overland" when="edge.land">step-cost(to.terrain, edge.road, edge.river)</leg>
  </trace>

  <!-- An action reads the game and writes to it. A "warn" is a rule that the table may overrule. -->
  <action id="move-unit" name="Move a unit" rule="3.2" log="units" title="{unit} marches to {destination}">
    <input id="unit" name="Unit" type="units" where="unit.hex != blank"/>
    <input id="destination" name="Destination" type="hex"/>
    <let id="path" name="Cheapest route">march(unit.hex, side: unit.side, destination: destination)</let>
    <output id="cost" name="Movement points spent">path.cost</output>
    <let id="allowance" name="Movement points available" rule="4.3">if(unit.supply = 'cut-off', up(unit.movement / 2), unit.movement)</let>
    <warn when="cost = blank">{unit} has no route to {destination}</warn>
    <warn when="cost != blank and cost > allowance">{unit} needs {cost} movement points and has {allowance}</warn>
    <warn when="count([u for u in units where u.hex = destination and u != unit]) >= 3" rule="3.3">{destination} already holds three units</warn>
    <set cell="unit.hex">destination</set>
    <repeat for="entered in unique(join(path.route, [destination])) where entered.controller != unit.side" name="Hexes taken" rule="2.3">
      <insert log="control" existing="update">
        <set cell="hex">entered</set>
        <set cell="side">unit.side</set>
      </insert>
    </repeat>
  </action>

  <action id="take-loss" name="Take a loss" rule="5.4" log="units" title="{unit} takes a loss" keywords="reduce eliminate step">
    <input id="unit" name="Unit" type="units"/>
    <set cell="unit.reduced" when="not unit.reduced">true</set>
    <delete row="unit" when="unit.reduced"/>
  </action>
</ruleset>
