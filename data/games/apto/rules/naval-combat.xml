<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval combat">
  <enum id="shot-result" name="Result">
    <value id="miss" name="Miss"/>
    <value id="damaged" name="Damaged"/>
    <value id="sunk" name="Sunk"/>
  </enum>

  <inputs id="shot-target">
    <input id="target-armor" name="Target's armor" type="int" min="1" max="16"/>
    <input id="target-steps" name="Target's steps left" type="int" min="1" max="2" default="2"
           help="1 if the next hit sinks it: already damaged, a blank back, or a transport point."/>
  </inputs>

  <function id="sinks-outright" name="Doubles sink outright" rule="3.17">
    <input id="first-die" type="int"/>
    <input id="second-die" type="int"/>
    <input id="modifier" type="int"/>
    <input id="armor" type="int"/>
    <output id="sinks" name="Doubles that reach the armor">
      first-die = second-die and 2 * first-die + if(doubles-sink = 'modified', modifier, 0) >= armor
    </output>
  </function>

  <function id="armor-showing" name="Armor now showing">
    <input id="front" type="int"/>
    <input id="back" type="int"/>
    <input id="flipped" type="bool"/>
    <output id="armor" quiet="true">if(flipped and back > 0, back, front)</output>
  </function>

  <function id="fate-of" name="What became of the ship">
    <input id="steps-before" type="int"/>
    <input id="steps-after" type="int"/>
    <output id="fate" type="fate" quiet="true">if(steps-after = 0, 'sunk', steps-after under steps-before, 'damaged', 'unharmed')</output>
  </function>

  <procedure id="naval-shot" name="One shot at a ship" rule="3.17" internal="true">
    <input id="modifier" type="int"/>
    <input id="armor" type="int"/>
    <input id="steps" type="int"/>
    <let id="first-die" name="Shot, first die">roll(1, 6)</let>
    <let id="second-die" name="Shot, second die">roll(1, 6)</let>
    <let id="natural" name="Natural roll" quiet="true">first-die + second-die</let>
    <output id="total">natural + modifier</output>
    <output id="hit">
      <case when="natural = 2" name="A natural 2 misses">false</case>
      <case when="natural = 12" name="A natural 12 hits">true</case>
      <case when="heavy-armor-needs-twelve and armor >= 13">false</case>
      <case>total >= armor</case>
    </output>
    <output id="outright" name="Sunk outright">hit and sinks-outright(first-die, second-die, modifier, armor)</output>
    <output id="steps-after" name="Steps left">if(outright, 0, hit, steps - 1, steps)</output>
    <output id="result" type="shot-result" quiet="true">if(not hit, 'miss', steps-after = 0, 'sunk', 'damaged')</output>
  </procedure>

  <procedure id="naval-gunnery" name="Naval gunfire" rule="3.17" keywords="3.18 3.19 shot surface battle armor doubles">
    <input id="gunnery" name="Gunnery" type="int" min="0" max="6"/>
    <inputs from="shot-target"/>
    <input id="admiral-gunnery" name="Firing admiral's S rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <input id="admiral-defense" name="Target admiral's D rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <let id="modifier">
      <add name="Gunnery">gunnery</add>
      <add name="Firing admiral" rule="3.19" when="admiral-gunnery > 0">admiral-gunnery</add>
      <add name="Target's admiral" rule="3.19" when="admiral-defense > 0">-admiral-defense</add>
    </let>
    <let id="shot">naval-shot(modifier, target-armor, target-steps)</let>
    <output id="total" name="Total">shot.total</output>
    <output id="result" name="Result" headline="true">shot.result</output>
  </procedure>

  <procedure id="naval-torpedo" name="Torpedo attack" rule="3.17" keywords="destroyer DD PT boat"
             help="Defective torpedoes (10.37) are in Booklet 2 and are not applied.">
    <input id="torpedo" name="Torpedo rating" type="int" min="1" max="6"/>
    <inputs from="shot-target"/>
    <input id="target-named" name="The target is a named ship" type="bool" default="true"/>
    <input id="pt-boat" name="Fired by a PT boat" type="bool"/>
    <input id="coastal-hex" name="In a coastal hex" type="bool" when="pt-boat"/>
    <input id="admiral-defense" name="Target admiral's D rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <let id="allowed" name="May fire">if(pt-boat, coastal-hex, target-named)</let>
    <let id="shot">if(allowed, naval-shot(torpedo - admiral-defense, target-armor, target-steps), blank)</let>
    <output id="total" name="Total">otherwise(shot.total, 0)</output>
    <output id="result" name="Result" type="one of not-allowed miss damaged sunk" headline="true">
      <case when="not allowed">'not-allowed'</case>
      <case when="shot.result = 'miss'">'miss'</case>
      <case when="shot.result = 'sunk'">'sunk'</case>
      <case>'damaged'</case>
    </output>
  </procedure>

  <procedure id="coastal-battery" name="Coastal battery" rule="3.16" keywords="Corregidor Singapore fortress guns"
             help="One shot a round at any surface ship off the fortress, screened or not, before a landing there.">
    <input id="battery" name="Battery" type="one of corregidor singapore"/>
    <inputs from="shot-target"/>
    <input id="admiral-defense" name="Target admiral's D rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <let id="gunnery" name="Battery's gunnery">if(battery = 'corregidor', 3, 4)</let>
    <let id="shot">naval-shot(gunnery - admiral-defense, target-armor, target-steps)</let>
    <output id="total" name="Total">shot.total</output>
    <output id="result" name="Result" headline="true">shot.result</output>
  </procedure>

  <procedure id="naval-engagement" name="Screening, withdrawal and pursuit" rule="3.17" keywords="naval battle round 2"
             help="Who fights Round 2. To fight a whole battle shot by shot, use the naval battle worksheet.">
    <input id="allied-ships" name="Allied ships afloat" type="int" min="1" max="99"/>
    <input id="japanese-ships" name="Japanese ships afloat" type="int" min="1" max="99"/>
    <input id="allied-withdrawn" name="Allied ships withdrawing" type="int" min="0" max="99" default="0"/>
    <input id="japanese-withdrawn" name="Japanese ships withdrawing" type="int" min="0" max="99" default="0"/>
    <input id="pursuit" name="The side that stays pursues" type="bool"
           when="(allied-withdrawn = allied-ships) != (japanese-withdrawn = japanese-ships)"/>
    <input id="in-port" name="The battle is inside a port" type="bool" rare="true"/>
    <require test="allied-withdrawn at-most allied-ships and japanese-withdrawn at-most japanese-ships">
      A side cannot withdraw more ships than it has
    </require>
    <output id="legal" name="Both withdrawals are allowed">
      may-withdraw(allied-withdrawn, allied-ships, in-port) and may-withdraw(japanese-withdrawn, japanese-ships, in-port)
    </output>
    <let id="sides-leaving" name="Sides leaving altogether">ones(allied-withdrawn = allied-ships, japanese-withdrawn = japanese-ships)</let>
    <output id="second-round" name="Round 2 is fought" headline="true">sides-leaving = 0 or (sides-leaving = 1 and pursuit)</output>
    <output id="allied-engaged" name="Allied ships in it">
      if(not second-round, 0, allied-withdrawn = allied-ships, allied-ships, allied-ships - allied-withdrawn)
    </output>
    <output id="japanese-engaged" name="Japanese ships in it">
      if(not second-round, 0, japanese-withdrawn = japanese-ships, japanese-ships, japanese-ships - japanese-withdrawn)
    </output>
    <output id="allies-may-screen" name="Ships the Allies may screen">max(0, allied-engaged - japanese-engaged)</output>
    <output id="japan-may-screen" name="Ships Japan may screen">max(0, japanese-engaged - allied-engaged)</output>
  </procedure>

  <function id="may-withdraw" name="Up to half may leave, or all" rule="3.17">
    <input id="leaving" type="int"/>
    <input id="ships" type="int"/>
    <input id="in-port" type="bool"/>
    <output id="allowed">leaving = 0 or (not in-port and (leaving = ships or leaving at-most up(ships / 2)))</output>
  </function>

  <procedure id="admiral-casualty" name="Fate of an admiral whose ship is hit" rule="3.20" keywords="killed flagship">
    <input id="ship" name="His ship is" type="one of damaged sunk sunk-by-doubles" default="'damaged'"/>
    <input id="dutch-or-japanese" name="He is Dutch or Japanese" type="bool"/>
    <input id="alone" name="No friendly surface ship or working port is in the hex" type="bool"/>
    <output id="modifier" name="Modifier">
      <add name="Ship sunk" when="ship != 'damaged'">-1</add>
      <add name="Sunk by doubles" when="ship = 'sunk-by-doubles'">-2</add>
      <add name="Dutch or Japanese" when="dutch-or-japanese">-1</add>
      <add name="Nobody to pick him up" when="alone">-3</add>
    </output>
    <output id="killed" name="Killed" headline="true">roll(1, 6) + modifier at-most 2</output>
    <note when="not killed">He goes to the force pool and may return at the next Seasonal Turn</note>
  </procedure>
</ruleset>
