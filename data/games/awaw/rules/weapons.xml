<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Atomic bombs and harbor attacks">
  <enum id="material" name="Material">uranium plutonium</enum>

  <chart id="plant-timing" name="Output of atomic plants" rule="43.12" type="int" min="0" help="In turns.">
    <key id="material" name="Material" type="material"/>
    <key id="bomb" name="Time to" type="one of first next"/>
    <key id="level" name="Research level" type="int" clamp="true">1 | 2 | 3 | 4 | 5</key>
    <row at="uranium first">   3 | 2 | 1 | 0 | 0 </row>
    <row at="uranium next">    4 | 4 | 4 | 3 | 2 </row>
    <row at="plutonium first"> 3 | 2 | 1 | 0 | 0 </row>
    <row at="plutonium next">  2 | 2 | 2 | 2 | 2 </row>
  </chart>

  <procedure id="fissile-material" name="Material for atomic bombs" rule="43.12" keywords="uranium plutonium plant reactor">
    <input id="material" name="Material" type="material" default="'uranium'"/>
    <input id="level" name="Research level" type="int" min="1" max="5" default="1" help="1 for a roll of 8, 2 for a 9, and so on."/>
    <input id="turns-running" name="Turns that each plant has run" type="list of int" min="0" max="16" min-count="1" max-count="5" default="[0]"
           help="0 in the first turn in which both the plant and the research result exist."/>
    <let id="delay" name="Turns to the first bomb">plant-timing(material, 'first', level)</let>
    <let id="interval" name="Turns to each later one">plant-timing(material, 'next', level)</let>
    <output id="bombs" name="Bombs' worth made so far" headline="true">sum([1 + down((t - delay) / interval) for t in turns-running where t >= delay])</output>
    <output id="next-in" name="Turns to each plant's next">[if(t under delay, delay - t, interval - mod(t - delay, interval)) for t in turns-running]</output>
  </procedure>

  <procedure id="plutonium-detonation" name="Does a plutonium bomb go off?" rule="43.11" keywords="atomic dud implosion">
    <input id="bombs" name="Bombs used this turn" type="int" min="1" max="4" default="1"/>
    <input id="turns-available" name="Turns since the first was available" type="int" min="0" max="8" default="0" when="not proven"/>
    <input id="earlier-failures" name="Earlier failures" type="int" min="0" max="5" default="0" when="not proven"/>
    <input id="proven" name="One has been tested, or has gone off" type="bool"/>
    <repeat name="Each bomb until one goes off" for="bomb in range(1, bombs)" while="not works">
      <let id="die" name="Detonation die">roll(1, 6)</let>
      <carry id="works" name="It goes off" start="proven">die + turns-available + earlier-failures + duds >= 6</carry>
      <carry id="duds" name="Failures this turn" start="0">duds + ones(not works)</carry>
    </repeat>
    <output id="detonated" name="Bombs that go off" headline="true">bombs - duds</output>
    <output id="wasted" name="Bombs wasted">duds</output>
    <output id="proven-after" name="No more rolls are needed">works</output>
  </procedure>

  <enum id="harbor-method" name="Made by">submarine advanced-submarine carrier</enum>
  <enum id="advantage" name="Advantage">
    <value id="none" name="Neither side"/>
    <value id="attacker"/>
    <value id="defender"/>
  </enum>

  <chart id="harbor-table" name="Harbor Attack Table" rule="Harbor Attack" type="int" min="0">
    <key id="total" name="Modified roll" type="int" clamp="true"/>
    <row at="2..3">0</row>
    <row at="4..5">1</row>
    <row at="6..7">2</row>
    <row at="8..9">3</row>
    <row at="10..12">4</row>
    <row at="13">5</row>
    <row at="14">6</row>
  </chart>

  <procedure id="harbor-attack" name="Harbor attack" rule="Harbor Attack" keywords="port scapa taranto pearl submarine carrier">
    <input id="method" name="Made by" type="harbor-method" default="'submarine'"/>
    <input id="targets" name="Targets" type="int" min="1" max="3" default="1"/>
    <input id="earlier-attacks" name="Earlier harbor attacks by anyone" type="int" min="0" max="6" default="0"
           when="method != 'advanced-submarine' or advanced-submarine-adds" help="Leave out Germany's opening attack."/>
    <input id="counter-intelligence" name="The defender uses counter-intelligence" type="bool" when="method != 'advanced-submarine' or advanced-submarine-adds"/>
    <input id="codebreaking" name="Tactical codebreaking advantage" rule="48.51" type="advantage" default="'none'"
           when="method != 'advanced-submarine' or advanced-submarine-adds"/>
    <input id="defender-naval-drm" name="Defender's Naval Nationality DRM" type="int" min="0" max="5" default="0"
           when="method != 'advanced-submarine' or advanced-submarine-adds"/>
    <input id="attacker-naval-drm" name="Attacker's Naval Nationality DRM" type="int" min="0" max="5" default="0"
           when="method = 'submarine' or (method != 'carrier' and advanced-submarine-adds)"/>
    <input id="torpedo-level" name="Attacker's torpedo results" type="int" min="0" max="6" default="0"
           when="method = 'submarine' or (method != 'carrier' and advanced-submarine-adds)"/>
    <input id="asw-level" name="Defender's ASW level" type="int" min="0" max="6" default="0"
           when="method = 'submarine' or (method != 'carrier' and advanced-submarine-adds)"/>
    <input id="attacker-air-drm" name="Attacker's Air Nationality DRM" type="int" min="0" max="5" default="0" when="method = 'carrier'"/>
    <input id="air-defense-level" name="Air defense level of the hex" type="int" min="0" max="8" default="0" when="method = 'carrier'"/>
    <input id="defending-air" name="Uninverted army air factors, or equivalent, in the hex" type="int" min="0" max="10" default="0" when="method = 'carrier'"/>
    <let id="modified" name="The usual modifiers apply" quiet="true">method != 'advanced-submarine' or advanced-submarine-adds</let>
    <output id="modifier" name="Modifier">
      <add name="Advanced submarine" when="method = 'advanced-submarine'">1</add>
      <add name="Earlier attacks" when="modified and earlier-attacks > 0">0 - earlier-attacks</add>
      <add name="Counter-intelligence" when="modified and counter-intelligence">-2</add>
      <add name="Codebreaking" when="modified and codebreaking != 'none'">if(codebreaking = 'attacker', 1, -1)</add>
      <add name="Attacker's DRM" when="modified">if(method = 'carrier', attacker-air-drm, attacker-naval-drm)</add>
      <add name="Defender's DRM" when="modified">0 - defender-naval-drm</add>
      <add name="Torpedoes less ASW" when="modified and method != 'carrier'">torpedo-level - asw-level</add>
      <add name="Air defense and aircraft" when="method = 'carrier'">0 - air-defense-level - defending-air</add>
    </output>
    <repeat name="Each target" for="target in range(1, targets)">
      <let id="total" name="Attack dice">roll(if(method = 'carrier', 3, 2), 6) + modifier</let>
      <carry id="figures" name="Results so far" type="list of int" start="[]">join(figures, [harbor-table(total)])</carry>
      <carry id="lost" name="The carrier is lost" start="false" quiet="true">lost or (method = 'carrier' and total at-most 2)</carry>
    </repeat>
    <output id="results" name="Result against each target" headline="true">figures</output>
    <output id="carrier-lost" name="The carrier is lost">lost</output>
  </procedure>
</ruleset>
