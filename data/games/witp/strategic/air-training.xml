<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air blocks and training">
  <enum id="training-level" name="Training level" rule="58.0">
    <value id="untrained-replacements" name="Untrained replacements"/>
    <value id="trained-replacements" name="Trained replacements"/>
    <value id="carrier-replacements" name="Carrier-trained replacements"/>
    <value id="untrained-units" name="Untrained units"/>
    <value id="trained-units" name="Trained units"/>
    <value id="carrier-units" name="Carrier-trained units"/>
  </enum>
  <enum id="mission-damage" name="Damage done">
    <value id="suppressed" name="Suppressed"/>
    <value id="d1" name="D1, or one air point destroyed"/>
    <value id="d2" name="D2, or two"/>
    <value id="d3" name="D3, or three"/>
    <value id="d4" name="D4, or four"/>
    <value id="sunk" name="A ship sunk"/>
  </enum>
  <enum id="replacement-base" name="Base">
    <value id="ordinary" name="An ordinary base or carrier"/>
    <value id="exempt" name="A home area"/>
    <value id="cbi-foreign" name="An ally's base in China, Burma or India"/>
  </enum>

  <chart id="training-cycles" name="Air Point Training Schedules: cycles" type="int" min="0" max="99" rule="58.4"
         help="Name each block as the Air Attrition Log does, such as US fighter.">
    <key id="block" name="Block" type="text"/>
    <key id="ordered" name="Ordered in" type="turn"/>
    <key id="level" name="Training level" type="training-level"/>
  </chart>
  <chart id="training-rebates" name="Air Point Training Schedules: rebate" type="int" min="0" max="99" rule="58.4"
         help="The figure in brackets.">
    <key id="block" name="Block" type="text"/>
    <key id="ordered" name="Ordered in" type="turn"/>
    <key id="level" name="Training level" type="training-level"/>
  </chart>
  <chart id="air-block-sizes" name="Air Block Composition: air points in all" type="int" min="0" max="99" rule="58.3">
    <key id="received" name="Received in" type="turn"/>
    <key id="block" name="Block" type="text">US fighter</key>
    <row at="0/2/42">14</row>
    <row at="0/8/42">14</row>
  </chart>
  <chart id="mission-upgrades" name="Air Point Mission Upgrade" type="int" min="1" max="9" rule="58.1"
         help="The lowest roll that succeeds. Enter 1 where it is automatic.">
    <key id="damage" name="Damage done" type="mission-damage"/>
    <row at="sunk">1</row>
  </chart>

  <procedure id="air-block-early-withdrawal" name="Taking an air block early" rule="58.4" keywords="rebate training schedule 58.3 58.4.5">
    <input id="block" name="Block, as on your chart" type="text"/>
    <input id="ordered" name="Ordered in" type="turn" help="The schedule in force then governs it."/>
    <inputs from="strategic-date"/>
    <input id="level" name="Training level wanted" type="training-level" default="'untrained-replacements'"/>
    <output id="earliest" name="First turn at that level">later(ordered, training-cycles(block, ordered, level), 'cycle')</output>
    <output id="allowed" name="It has reached that level" headline="true">cycle >= earliest</output>
    <output id="rebate" name="Production points returned" rule="58.4.1">if(allowed, training-rebates(block, ordered, level), 0)</output>
    <output id="air-points" name="Air points" rule="58.3">if(allowed, air-block-sizes(cycle, block), 0)</output>
  </procedure>

  <procedure id="air-replacement-cp-cost" name="CPs for air replacements at a base" rule="58.5.9" keywords="cbi cost">
    <input id="air-points" name="Replacements of each aircraft type" type="list of int" min="1" help="On a carrier, of each block type."/>
    <input id="base" name="Base" type="replacement-base" default="'ordinary'"
           help="Home areas are Japan, the US coasts, the African Coast and, for ANZAC aircraft, Australia and New Zealand."/>
    <output id="cp" name="Command points" headline="true">
      <case when="base = 'exempt'">0</case>
      <case when="base = 'cbi-foreign'" name="One for every two">up(sum(air-points) / 2)</case>
      <case name="One for every two beyond two of a type">sum([up(max(0, n - 2) / 2) for n in air-points])</case>
    </output>
  </procedure>

  <procedure id="green-air-training" name="Training green aircrew" rule="58.1" keywords="untrained upgrade weeks">
    <input id="weeks" name="Weeks on the training marker" type="int" min="1"/>
    <input id="green-air-points" name="Green air points of one type at the base" type="int" min="1"/>
    <input id="japanese-abroad" name="Japanese, outside Japan" type="bool"/>
    <input id="percent-per-pip" name="Percent trained for each pip" type="int" min="1" max="10" default="training-percent" rare="true"/>
    <let id="penalty" name="Penalty abroad">if(japanese-abroad, difference-of-dice(), 0)</let>
    <output id="modified-roll" name="Training roll">roll(2, 6) + penalty</output>
    <output id="passed" name="No more than the weeks trained">modified-roll at-most weeks</output>
    <output id="upgraded" name="Air points now trained" headline="true">if(passed, up(green-air-points * roll(1, 10) * percent-per-pip / 100), 0)</output>
  </procedure>

  <procedure id="green-air-combat-upgrade" name="Green aircrew in combat" rule="58.1.1" keywords="untrained mission upgrade 58.1.2 58.1.3">
    <input id="damage" name="Damage done" type="mission-damage"/>
    <input id="green-air-points" name="Green air points that took part" type="int" min="1" max="999"/>
    <input id="opposed" name="Opposed in the air" type="bool"/>
    <input id="mostly-trained" name="Most of the mission was trained" type="bool"/>
    <let id="needed" name="Roll needed">mission-upgrades(damage)</let>
    <let id="modifier" name="Modifier">
      <add name="Opposed" when="opposed">1</add>
      <add name="Mostly trained" when="mostly-trained">-2</add>
    </let>
    <output id="passed" name="The mission counts">needed = 1 or roll(1, 6) + modifier >= needed</output>
    <output id="upgraded" name="Air points now trained" headline="true">if(passed, min(green-air-points, roll(1, 6)), 0)</output>
  </procedure>

  <procedure id="green-air-strength" name="Ratings of green aircrew" rule="58.2.1" keywords="untrained halved">
    <input id="air-combat" name="Air combat" type="int" min="0" max="99" default="0"/>
    <input id="kind" name="Kind of rating" type="one of fighter bomber bracketed" default="'fighter'"/>
    <input id="bombardment" name="Bombardment" type="int" min="0" max="99" default="0"/>
    <input id="anti-ship" name="Anti-ship" type="int" min="0" max="99" default="0"/>
    <input id="load" name="Load capacity" type="number" min="0" max="99" default="0"/>
    <output id="air-combat" name="Air combat" headline="true">max(up(air-combat / 2), if(kind = 'bomber', min(2, air-combat), 0))</output>
    <output id="bombardment" name="Bombardment">up(bombardment / 2)</output>
    <output id="anti-ship" name="Anti-ship">up(anti-ship / 2)</output>
    <output id="load" name="Load capacity">load / 2</output>
  </procedure>
</ruleset>
