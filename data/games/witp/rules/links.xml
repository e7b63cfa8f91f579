<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Command links and isolation">
  <chart id="submarine-transport-rolls" name="Submarine Transport" type="int" min="2" max="13" rule="31.2.5"
         help="The least 2D6 that links the unit.">
    <key id="port" name="The unit holds a port or anchorage" type="bool"/>
    <key id="units" name="Units in the hex" type="int"/>
    <key id="steps" name="Steps in the unit" type="int"/>
    <key id="points" name="Submarine points" type="int"/>
  </chart>
  <chart id="air-transport-cargo" name="Air Transport" type="int" min="1" max="20" rule="31.3.1"
         help="Cargo air points for up to 30 steps. The printed example fixes only the last row.">
    <key id="steps" name="Ground steps" type="int"/>
    <row at="30">6</row>
  </chart>

  <inputs id="air-count">
    <input id="strikers-near" name="Strike points based elsewhere" type="int" min="0" max="200" default="0" group="Enemy, within 4 hexes and normal range"
           help="Fighter-bombers, and D, T or B points with an anti-ship rating of 3 or more, that are operable and not isolated."/>
    <input id="strikers-in-hex" name="Strike points based in the hex" type="int" min="0" max="200" default="0" group="Enemy, within 4 hexes and normal range"/>
    <input id="weak-strikers" name="Bombers with anti-ship under 3" type="int" min="0" max="200" default="0" group="Enemy, within 4 hexes and normal range"
           help="They block a hex that no fighter covers, but add nothing to the count."/>
    <input id="fighters-near" name="Fighters based elsewhere" type="int" min="0" max="200" default="0" group="Friendly, within normal range"/>
    <input id="fighters-in-hex" name="Fighters based in the hex" type="int" min="0" max="200" default="0" group="Friendly, within normal range"/>
  </inputs>

  <procedure id="air-blockade" name="Air blockade" rule="29.8.1" keywords="isolation command link blocked count fighters">
    <inputs from="air-count"/>
    <output id="isolation-value" name="Isolating side's value">strikers-near + 2 * strikers-in-hex</output>
    <output id="counter-value" name="Defending side's value">fighters-near + 2 * fighters-in-hex</output>
    <output id="blocked" name="The hex is blocked" headline="true">(isolation-value > 0 or weak-bombers-block and weak-strikers > 0) and counter-value at-most isolation-value</output>
  </procedure>

  <procedure id="beachhead-upkeep" name="Beachhead upkeep" rule="29.5" keywords="osb offensive support base maintenance">
    <input id="blocked" name="Its link is blocked" type="bool" rule="29.8"/>
    <output id="cp-cost" name="CPs this Ground Phase" headline="true">if(blocked, max(1, 2 * difference-of-dice()), 1)</output>
  </procedure>

  <procedure id="osb-range" name="Range of an offensive support base" rule="29.5" keywords="osb damage link">
    <input id="damage" name="Damage" type="harm" default="'none'"/>
    <input id="linked" name="It is linked" type="bool" default="true"/>
    <input id="engineer" name="An unbroken engineer is present" type="bool"/>
    <let id="quarters" name="Quarters of its range left">max(0, 4 - levels-of(damage))</let>
    <output id="sea-hexes" name="Range by sea, in hexes" headline="true">5 * quarters</output>
    <output id="overland-mp" name="Range overland, in MPs">4 * quarters</output>
    <output id="cleared" name="The next Engineering Segment clears the damage">linked and engineer and damage != 'none' and damage at-most 'd2'</output>
  </procedure>

  <procedure id="isolation-attrition" name="Attrition of an isolated unit" rule="30.1" keywords="tq check broken step loss ground">
    <input id="pass-number" name="Highest roll that passes" type="int" min="0" max="9"
           help="Usually the unit's effective troop quality. The check itself is defined in Rule Book I."/>
    <input id="steps" name="Steps" type="int" min="1" max="30"/>
    <input id="broken" name="Broken" type="bool"/>
    <input id="other-drm" name="Other modifiers" type="int" min="-3" max="3" default="0" rare="true"/>
    <let id="die" name="Troop quality check">d10()</let>
    <let id="modified" name="Modified roll">
      <add name="Die">die</add>
      <add name="A broken unit's last step" rule="30.1.1" when="broken and steps = 1">-1</add>
      <add name="Other modifiers" when="other-drm != 0">other-drm</add>
    </let>
    <output id="passed" name="Passes" headline="true">die = 0 or modified at-most pass-number</output>
    <output id="now-broken" name="Is now broken" rule="30.1.2">broken or not passed</output>
    <output id="steps-left" name="Steps left" rule="30.1.1">steps - ones(broken and not passed)</output>
  </procedure>

  <procedure id="tokyo-express" name="Tokyo Express" rule="31.1" keywords="emergency link destroyers">
    <input id="running" name="It is already running" type="bool" rule="31.1.4"/>
    <input id="e-rating" name="The admiral's E rating" type="int" min="-5" max="-1" default="-1" when="not running"/>
    <output id="cp-cost" name="CP cost">if(running, 2, up(5 / abs(e-rating)))</output>
    <output id="steps" name="Steps linked this cycle" rule="31.1.5" headline="true">roll(2, 6)</output>
  </procedure>

  <procedure id="submarine-transport" name="Submarine transport" rule="31.2" keywords="emergency link i-boat subron"
             help="Roll once for each unit in the hex.">
    <input id="points" name="Submarine points" type="int" min="1" max="99"/>
    <input id="units" name="Units in the hex" type="int" min="1" max="30" default="1"/>
    <input id="steps" name="Steps in this unit" type="int" min="1" max="30"/>
    <input id="port" name="It holds a port or anchorage" type="bool" rule="31.2.4"/>
    <let id="needed" name="Roll needed">submarine-transport-rolls(port, units, steps, points)</let>
    <output id="linked" name="Linked for the cycle" rule="31.2.5" headline="true">roll(2, 6) >= needed</output>
  </procedure>

  <procedure id="air-transport" name="Air transport link" rule="31.3" keywords="emergency cargo airlift">
    <input id="steps" name="Ground steps to link" type="int" min="0" max="300" default="0"/>
    <input id="bombers" name="Strategic bombers to link" type="int" min="0" max="200" default="0" rule="31.3.4"/>
    <input id="monsoon" name="Either airfield is in the monsoon" type="bool"/>
    <input id="running" name="It is already running" type="bool" rule="31.4"/>
    <let id="for-steps" name="Cargo points for the ground steps" rule="31.3.1">if(steps = 0, 0, air-transport-cargo(min(steps, 30)) + up(max(0, steps - 30) / 3))</let>
    <output id="cargo-points" name="Cargo air points removed" headline="true">for-steps * if(monsoon, 2, 1) + bombers</output>
    <output id="cp-cost" name="CP cost">if(running, 2, 5)</output>
  </procedure>
</ruleset>
