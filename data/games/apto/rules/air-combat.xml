<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air combat">
  <procedure id="air-combat" name="Air combat and strafing" rule="4.16" keywords="4.8 4.14 4.17 4.18 dogfight fighter abort strafe"
             help="One fighter's attack on one air unit.">
    <input id="strength" name="Fighter's strength" type="int" min="0" max="10"/>
    <input id="quality" name="Fighter's quality" type="int" min="0" max="6" default="0"/>
    <input id="target-quality" name="Target's quality" type="int" min="0" max="6" default="0"/>
    <input id="target-steps" name="Target's steps left" type="int" min="1" max="2" default="2"/>
    <input id="weather-halved" name="Halved by weather" type="bool" rule="1.5"/>
    <input id="strafing" name="Strafing a unit on the ground" type="bool" rule="4.14"/>
    <input id="strafing-penalty-waived" name="Target out of supply, or in Hawaii in December 1941" type="bool" rule="4.14" when="strafing"/>
    <input id="over-own-base" name="Over its own airbase" type="bool" rule="4.18" when="not strafing"
           help="Not a carrier or airstrip, in the Strategic Warfare Phase, after a failed evacuation, or for the US in Hawaii in December 1941."/>
    <input id="free-escort" name="Untargeted, and firing at one that attacks a bomber" type="bool" rule="4.18" when="not strafing"/>
    <input id="sneak-attack" name="Sneak attack bonus" type="bool" rule="4.18" when="not strafing" rare="true"/>
    <input id="elite-pilots" name="Elite pilots" type="bool" rule="4.18" rare="true"/>
    <input id="target-kamikaze" name="The target is a kamikaze" type="bool" rare="true"/>
    <input id="target-over-stacked" name="The target is over-stacked" type="bool" rule="4.8" rare="true"/>
    <output id="target-number" name="Air target number">
      <add name="Strength">halved(strength, weather-halved)</add>
      <add name="Quality">quality</add>
      <add name="Elite pilots" rule="4.18" when="elite-pilots">1</add>
      <add name="Over its own base" rule="4.18" when="over-own-base and not strafing">1</add>
      <add name="Free escort" rule="4.18" when="free-escort and not strafing">1</add>
      <add name="Target's quality" when="not target-over-stacked">-target-quality</add>
    </output>
    <let id="die" name="Air combat die">roll(1, 6)</let>
    <let id="net" name="Modified die">
      <add name="Die">die</add>
      <add name="Sneak attack" rule="4.18" when="die under 5 and sneak-attack and not strafing">-1</add>
      <add name="Strafing" rule="4.14" when="die under 5 and strafing and not strafing-penalty-waived">1</add>
    </let>
    <let id="aborts" name="Good enough to abort" quiet="true">
      net at-most target-number or die = 1 or net = 1 or (die = 5 and five-always-aborts)
    </let>
    <output id="result" name="Result" type="one of miss abort depleted eliminated" headline="true">
      <case when="net = 6" name="A 6 always misses">'miss'</case>
      <case when="net under target-number and net != 5" name="Under the target number">if(target-steps = 2, 'depleted', 'eliminated')</case>
      <case when="aborts and (strafing or target-kamikaze or target-over-stacked)" name="This target ignores aborts">'miss'</case>
      <case when="aborts">'abort'</case>
      <case>'miss'</case>
    </output>
  </procedure>

  <procedure id="bomber-return-fire" name="Heavy bomber's return fire" rule="4.19" keywords="B-17 B-29 defensive guns"
             help="Rolled when a heavy bomber is hit in the air.">
    <input id="bomber-quality" name="Bomber's circled quality" type="int" min="0" max="6"/>
    <input id="fighter-quality" name="Fighter's quality" type="int" min="0" max="6" default="0"/>
    <let id="die" name="Return fire die">roll(1, 6)</let>
    <output id="total" name="Total">die + bomber-quality - if(return-fire-quality-once, 0, fighter-quality)</output>
    <output id="result" name="Result" type="one of miss abort hit" headline="true">
      <case when="die = 6" name="A 6 always hits">'hit'</case>
      <case when="die = 1" name="A 1 always misses">'miss'</case>
      <case>if(total > fighter-quality, 'hit', total = fighter-quality, 'abort', 'miss')</case>
    </output>
  </procedure>

  <procedure id="air-engagement" name="Spreading a round of air attacks" rule="4.16" keywords="4.13 4.23 air battle targeting ATP escort"
             help="How one side's attacks may fall. Resolve the last interception declared first. To fight it out, use the air battle worksheet.">
    <input id="round" name="Round" type="int" min="1" max="2" default="1"/>
    <input id="fighters" name="Units flying as fighters" type="int" min="0" max="40"/>
    <input id="half-step-naval" name="Naval air with a blank back among them" type="int" min="0" max="40" default="0" when="round = 2"/>
    <input id="enemy-fighters" name="Enemy fighters" type="int" min="0" max="40" default="0"/>
    <input id="enemy-bombers" name="Enemy bombers" type="int" min="0" max="40" default="0"/>
    <input id="enemy-transports" name="Enemy transport chits" type="int" min="0" max="20" default="0"/>
    <let id="targets" name="Enemy units">enemy-fighters + enemy-bombers + enemy-transports</let>
    <require test="targets > 0">There must be an enemy unit to attack</require>
    <output id="attacks" name="Attacks" headline="true">max(0, fighters - if(round = 2, half-step-naval, 0))</output>
    <output id="least-each" name="Fewest attacks on each enemy">down(attacks / targets)</output>
    <output id="most-each" name="Most attacks on any one">up(attacks / targets)</output>
    <output id="transports-exposed" name="Transport chits that can be attacked" rule="4.23">clamp(attacks - enemy-fighters, 0, enemy-transports)</output>
  </procedure>
</ruleset>
