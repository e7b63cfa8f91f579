<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Strategic bombing and mining">
  <enum id="center-kind" name="Center">
    <value id="industrial-center" name="Industrial center"/>
    <value id="homeland-resource" name="Homeland resource"/>
    <value id="co-prosperity-resource" name="Co-Prosperity Sphere resource"/>
  </enum>
  <enum id="center-damage" name="Damage" rule="55.3.2">
    <value id="none" name="Undamaged" colour="#2ec27e"/>
    <value id="suppressed" name="Suppressed" colour="#f6d32d"/>
    <value id="d1" name="D1" colour="#ffa348"/>
    <value id="d2" name="D2" colour="#ff7800"/>
    <value id="d3" name="D3" colour="#e01b24"/>
    <value id="d4" name="D4" colour="#813d9c"/>
  </enum>
  <enum id="mine-target" name="Mined off">
    <value id="co-prosperity-resource" name="A Co-Prosperity Sphere resource"/>
    <value id="major-port" name="A major port in Japan"/>
    <value id="minor-port" name="A minor port in Japan"/>
  </enum>

  <chart id="later-bomb-effects" name="Third and fourth atomic bombs" type="int" min="-20" max="20" rule="55.6.4"
         help="The modifier to Japan's surrender roll.">
    <key id="die" name="D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
    <row>-5 | -5 | 0 | 0 | ? | ?</row>
  </chart>
  <chart id="mine-damage" name="Submarine Damage, for mines" type="text" rule="56.2.4">
    <key id="roll" name="Modified roll" type="int"/>
  </chart>
  <chart id="doolittle-miss-shifts" name="Doolittle Raid without a hit" type="int" min="0" max="3" rule="60.21"
         help="The boxes of initiative that the Allies gain.">
    <key id="die" name="D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>

  <function id="center-levels" name="Damage levels, not counting suppression">
    <input id="damage" type="harm"/>
    <output id="levels" quiet="true">max(0, rank(damage) - 2)</output>
  </function>

  <procedure id="strategic-target-aa" name="Anti-aircraft fire over a center" rule="55.3.1" keywords="aa flak strategic strike">
    <input id="target" name="Target" type="center-kind" default="'industrial-center'"/>
    <input id="resource-value" name="Resource value" type="int" min="0" default="0" when="target != 'industrial-center'"/>
    <input id="port-aa" name="AA of the port" type="int" min="0" default="0" when="target != 'co-prosperity-resource'"/>
    <input id="airfield-aa" name="AA of the airfield" type="int" min="0" default="0" when="target != 'co-prosperity-resource'"/>
    <input id="industrial-centers" name="Industrial centers in the hex" type="int" min="0" max="2" default="1"
           when="target != 'co-prosperity-resource'"/>
    <require test="target != 'industrial-center' or industrial-centers > 0">Count the target among the industrial centers in the hex</require>
    <let id="homeland" quiet="true">target != 'co-prosperity-resource'</let>
    <output id="aa" name="AA value" headline="true">
      <add name="Resource value" when="target != 'industrial-center'">resource-value</add>
      <add name="Half the port and airfield" when="homeland">(port-aa + airfield-aa) / 2</add>
      <add name="Industrial centers" when="homeland">10 * industrial-centers</add>
    </output>
  </procedure>

  <procedure id="strategic-cap-availability" name="Fighters that meet a strategic strike" rule="55.2" keywords="cap cover availability">
    <input id="air-points" name="Fighter air points" type="int" min="1" max="999"/>
    <input id="own-base" name="They defend their own base" type="bool"/>
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0" when="not own-base"/>
    <inputs from="unstated-dice"/>
    <output id="percent" name="Percent available">if(own-base, 100, air-point-availability(table-roll(dice) + modifier, air-points))</output>
    <output id="available" name="Air points that fight" headline="true">nearest(air-points * percent / 100)</output>
  </procedure>

  <inputs id="strategic-strike">
    <input id="strength" name="Bombardment strength left after fighters and AA" type="int" min="1" max="1760"/>
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0"/>
    <input id="carrier-raid" name="Flown from carriers" type="bool" rule="55.3.4"/>
  </inputs>
  <procedure id="strategic-strike-damage" name="Strategic strike on a center" rule="55.3" keywords="b-29 bombing industrial resource carrier raid">
    <inputs from="strategic-strike"/>
    <input id="red-center" name="An industrial center printed in red" type="bool"/>
    <input id="damage" name="Damage that it already has" type="center-damage" default="'none'"/>
    <repeat for="wave in range(1, up(strength / 176))" name="Attack of up to 176" rule="55.3.3">
      <let id="part" name="Strength">min(176, strength - 176 * (wave - 1))</let>
      <let id="left" name="Columns to the left" rule="55.3.4">if(carrier-raid, difference-of-dice(), 0)</let>
      <let id="bonus" name="Red center's die">if(red-center, roll(1, 6), 0)</let>
      <let id="result" name="Bombardment roll">
        port-bombardment(roll(2, 6) + bonus + modifier, if(left = 0, part, shift(part, -left, port-bombardment.strength)))
      </let>
      <carry id="levels" start="center-levels(damage)" quiet="true">min(4, levels + center-levels(result))</carry>
      <carry id="struck" start="damage != 'none'" quiet="true">struck or result != 'none'</carry>
    </repeat>
    <output id="levels-added" name="Damage levels added">levels - center-levels(damage)</output>
    <output id="damage-after" name="Damage" type="center-damage" rule="55.3.2" headline="true">
      if(struck, choices('center-damage')[levels + 2], 'none')
    </output>
  </procedure>

  <procedure id="center-damage-repair" name="Repairing a center" rule="55.4" keywords="bomb damage industrial resource fire 55.5">
    <input id="damage" name="Damage" type="one of suppressed d1 d2 d3 d4"/>
    <input id="attempt" name="Place among this turn's repair rolls" type="int" min="1" default="1"/>
    <input id="fire-bombed" name="Fire-bombed" type="bool" rule="55.5"/>
    <input id="outside-japan" name="Outside Japan" type="bool"/>
    <input id="engineer-present" name="An engineer is there" type="bool" when="outside-japan"/>
    <let id="levels" quiet="true">rank(damage) - 1</let>
    <output id="modified-roll" name="Modified roll">
      <add name="Repair die">roll(1, 6)</add>
      <add name="Earlier attempts" when="attempt > 1">1 - attempt</add>
      <add name="Abroad without an engineer" when="outside-japan and not engineer-present">-1</add>
    </output>
    <output id="success" name="The roll beats the damage level" headline="true">modified-roll > levels</output>
    <output id="damage-after" name="Damage left" type="center-damage">
      <case when="not success">choices('center-damage')[levels + 2]</case>
      <case when="fire-bombed and levels > 1" name="Fire damage falls one level" rule="55.5">choices('center-damage')[levels + 1]</case>
      <case>'none'</case>
    </output>
  </procedure>

  <procedure id="fire-bombing-initiative" name="Initiative from a fire raid" rule="55.5.4" keywords="incendiary shift">
    <input id="damage-levels" name="Damage levels that the raid added" type="int" min="1" max="4"/>
    <input id="allied-initiative" name="Allied initiative level" type="int" min="0" max="5" default="0"
           help="0 if the track is neutral or favours Japan."/>
    <output id="modified-roll" name="Modified roll">d10() - damage-levels</output>
    <output id="shift" name="The Allies gain a box" headline="true">modified-roll at-most allied-initiative</output>
  </procedure>

  <procedure id="railcap-bombing-loss" name="Bombing a rail center" rule="55.7" keywords="railcap capacity strategic">
    <input id="railcap" name="The country's railcap" type="int" min="0" max="999"/>
    <input id="strength" name="Bombardment strength" type="int" min="1" max="176"/>
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0"/>
    <output id="percent" name="Percent" rule="55.7.1">air-point-bombardment(roll(2, 6) + modifier, strength)</output>
    <output id="lost" name="Railcap lost for the cycle" headline="true">up(railcap * percent / 100)</output>
  </procedure>

  <procedure id="atomic-bomb-drop" name="Dropping an atomic bomb" rule="55.6.1" keywords="a-bomb dud 55.6.2">
    <input id="first-bomb" name="It is the first bomb" type="bool" default="true"/>
    <input id="replacements" name="Japan's ground replacements" type="int" min="0" max="999" default="6"/>
    <input id="reserve" name="Japan's reserve CPs" type="int" min="0" max="9999" default="6"/>
    <output id="dud" name="A dud (00 on two D10s)" headline="true">first-bomb and roll(2, 10) = 20</output>
    <output id="replacements-lost" name="Replacements lost" rule="55.6.2">if(dud, 0, min(replacements, roll(1, 6)))</output>
    <output id="reserve-lost" name="Reserve CPs lost" rule="55.6.2">if(dud, 0, min(reserve, roll(1, 6)))</output>
    <note when="not dud" rule="55.6.2">Mark the hex's port, airfield and rail line D4</note>
  </procedure>

  <procedure id="atomic-bomb-availability" name="A third or fourth atomic bomb" rule="55.6.3" keywords="a-bomb"
             help="Only if the first two were used in 0/8/45.">
    <input id="cycle" name="Strategic turn" type="turn" default="turn('0/9/45')"/>
    <require test="cycle >= turn('0/9/45')">The first roll is in 0/9/45</require>
    <output id="modified-roll" name="Modified roll">roll(1, 10) + between(turn('0/9/45'), cycle, 'cycle')</output>
    <output id="available" name="A bomb is ready (on 10 or more)" headline="true">modified-roll >= 10</output>
  </procedure>

  <procedure id="atomic-bomb-later-effects" name="Effect of a third or fourth atomic bomb" rule="55.6.4" keywords="a-bomb surrender">
    <let id="die" name="Effect die">roll(1, 6)</let>
    <output id="surrender-modifier" name="Modifier to Japan's surrender roll" headline="true">later-bomb-effects(die)</output>
    <output id="backlash" name="Troops in Japan gain 1 TQ, and no more bombs may be used">die = 1</output>
  </procedure>

  <inputs id="mining-flight">
    <input id="extended-range" name="Flown at extended range" type="bool"/>
    <input id="night" name="Flown at night" type="bool"/>
  </inputs>
  <procedure id="mine-shipping-loss" name="Shipping lost to mines" rule="56.4" keywords="mining msp 56.4.2 56.4.3">
    <input id="target" name="Mined off" type="mine-target"/>
    <input id="air-points" name="Air points left after fighters and AA" type="int" min="1"/>
    <input id="resource-value" name="Resource value" type="int" min="1" default="1" when="target = 'co-prosperity-resource'"/>
    <inputs from="mining-flight"/>
    <input id="japanese-initiative" name="Japanese initiative level" type="int" min="0" max="5" default="0"
           help="0 unless the track favours Japan."/>
    <let id="modified" name="Modified roll">
      <add name="Mining die">roll(1, 6)</add>
      <add name="Extended range" when="extended-range">-1</add>
      <add name="Night" when="night">-1</add>
      <add name="Japanese initiative" when="japanese-initiative > 0">-japanese-initiative</add>
    </let>
    <output id="percent" name="Percent">10 * max(0, modified)</output>
    <let id="worth" name="Worth of the target">if(target = 'major-port', 5, target = 'minor-port', 3, resource-value)</let>
    <output id="shipping-lost" name="Shipping points lost" headline="true">up(air-points * worth * percent / 100 - 1/2)</output>
  </procedure>

  <procedure id="minefield-attack" name="A task force enters a minefield" rule="56.2.4" keywords="mines ship">
    <input id="ships" name="Ships in the task force" type="int" min="1" max="99" default="1"/>
    <input id="modifier" name="Modifier on the Submarine Damage Table" type="int" min="-12" max="12" default="0" rare="true"/>
    <inputs from="unstated-dice"/>
    <output id="hit" name="A ship strikes a mine (on a 6)" headline="true">roll(1, 6) = 6</output>
    <output id="ship" name="Which ship, counting down the list">if(hit, draw(range(1, ships)), blank)</output>
    <output id="damage" name="Damage">if(hit, mine-damage(table-roll(dice) + modifier), blank)</output>
  </procedure>

  <procedure id="minefield-removal" name="Clearing a minefield" rule="56.2.5" keywords="mines sweep 56.3">
    <input id="night" name="Laid at night" type="bool" rule="56.3"/>
    <output id="removed" name="Removed (on 1 to 5)" headline="true">night or roll(1, 6) at-most 5</output>
  </procedure>

  <procedure id="doolittle-raid-result" name="The Doolittle Raid" rule="60.21" keywords="b-25 tokyo initiative intelligence">
    <input id="strength" name="Bombardment strength" type="int" min="1" max="176"/>
    <input id="modifier" name="Other modifiers" type="int" min="-12" max="12" default="0"/>
    <input id="red-center" name="An industrial center printed in red" type="bool" rule="55.3"/>
    <let id="bonus" name="Red center's die">if(red-center, roll(1, 6), 0)</let>
    <output id="success" name="Suppressed or better, at +3" headline="true">port-bombardment(roll(2, 6) + 3 + bonus + modifier, strength) != 'none'</output>
    <let id="die" name="Effect die">roll(1, 6)</let>
    <output id="initiative-boxes" name="Boxes of initiative for the Allies">if(success, 3, doolittle-miss-shifts(die))</output>
    <output id="intelligence-cycles" name="Cycles of +1 Allied intelligence">if(success, die, 0)</output>
    <note rule="48.1.2">Hit or miss, Japan's fighter garrison rises to 20</note>
  </procedure>
</ruleset>
