<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Activation">
  <enum id="rating-dice">
    <value id="none" name="No dice"/>
    <value id="one-die" name="1D6"/>
    <value id="two-dice" name="2D6"/>
    <value id="difference" name="Difference of two dice"/>
  </enum>
  <enum id="range-band">
    <value id="short" name="Short"/>
    <value id="medium" name="Medium"/>
    <value id="long" name="Long or extended"/>
  </enum>

  <chart id="ship-activation-costs" name="Activation Costs: ships" type="int" min="0" max="50" rule="33.0">
    <key id="class" name="Class" type="ship-class"/>
    <key id="port" name="Port" type="harbour"/>
  </chart>

  <procedure id="ground-activation-cost" name="Activating a ground unit" rule="30.0" keywords="cp cost isolated emergency weather tactical 27.1.9 31.5 32.2.4">
    <input id="printed-cost" name="Printed cost" type="int" min="1" max="20"/>
    <inputs from="supply-penalty"/>
    <input id="link" name="Command link" type="link-status" default="'linked'"/>
    <input id="army-under-admiral" name="Japanese army unit under an admiral's Combined HQ" type="bool" rule="29.2.2" rare="true"/>
    <input id="bad-weather" name="Arctic winter, or monsoon jungle" type="bool" rule="59.1"/>
    <input id="tactical-map" name="On a tactical map" type="bool" rule="27.1.9"/>
    <let id="supplied" name="Cost after the supply penalty" rule="32.2.4">supplied-cost(printed-cost, category)</let>
    <let id="link-multiple" name="Multiple for the link" rule="30.0">if(link = 'isolated', 3, link = 'emergency', 2, 1)</let>
    <let id="full-cost" name="Cost after all multiples">supplied * link-multiple * if(army-under-admiral, 2, 1) * if(bad-weather, 2, 1)</let>
    <output id="cp-cost" name="CP cost" headline="true">if(tactical-map, up(full-cost / 2), full-cost)</output>
  </procedure>

  <procedure id="hq-activation-cost" name="Activating an HQ" rule="29.3" keywords="headquarters cp rebate commander 26.2.6">
    <input id="printed-cost" name="Printed cost" type="int" min="1" max="30"/>
    <inputs from="supply-penalty"/>
    <input id="has-commander" name="It has a commander" type="bool" default="true" rule="29.3.7"/>
    <input id="from-reserve" name="Paid from the reserve or a loan" type="bool" rule="29.3.2"/>
    <input id="rating-dice" name="Dice in his HQ rating" type="rating-dice" default="'none'" when="has-commander" rule="26.2.6"/>
    <input id="rating-bonus" name="Fixed part of his HQ rating" type="int" min="-10" max="10" default="0" when="has-commander" rule="26.2.6"
           help="Where the rating says Yr, add the last digit of the year."/>
    <let id="supplied" name="Cost after the supply penalty" rule="32.2.4">supplied-cost(printed-cost, category)</let>
    <let id="commanded" name="A quarter more with no commander" rule="29.3.7">if(has-commander, supplied, up(supplied * 5/4))</let>
    <output id="cp-cost" name="CP cost" rule="29.3.2">if(from-reserve, down(commanded * 3/2), commanded)</output>
    <output id="rebate" name="Commander's rebate" rule="26.2.6">
      <case when="not has-commander">0</case>
      <case when="rating-dice = 'one-die'">roll(1, 6) + rating-bonus</case>
      <case when="rating-dice = 'two-dice'">roll(2, 6) + rating-bonus</case>
      <case when="rating-dice = 'difference'">difference-of-dice() + rating-bonus</case>
      <case>rating-bonus</case>
    </output>
    <output id="net-cost" name="Net cost" headline="true">cp-cost - rebate</output>
  </procedure>

  <procedure id="ship-activation-cost" name="Activating a ship" rule="33.0" keywords="cp cost combined task force fuel 33.2 38.2">
    <input id="class" name="Class" type="ship-class?" help="Give this to read the cost from your chart."/>
    <input id="port" name="Port" type="harbour" default="'major'" when="class != blank"/>
    <input id="listed-cost" name="Listed cost" type="int" min="0" max="50" default="ship-activation-costs(class, port)"/>
    <inputs from="supply-penalty"/>
    <input id="isolated" name="Isolated" type="bool" rule="30.0"/>
    <input id="no-commander" name="Its HQ has no commander" type="bool" rule="29.3.7" rare="true"/>
    <input id="under-general" name="Under a general's US Combined HQ" type="bool" rule="29.2.8" rare="true"/>
    <input id="allied-hq" name="British ship under a US HQ, or the reverse" type="bool" rule="33.2" rare="true"/>
    <input id="allied-port" name="At the other ally's restricted port" type="bool" rule="38.2" rare="true"
           help="A US ship in India, Ceylon or Africa, or a Commonwealth ship at a US port outside Australia."/>
    <let id="basic" name="Half as much again with no commander" rule="29.3.7">if(no-commander, up(listed-cost * 3/2), listed-cost)</let>
    <let id="supply-multiple" name="Multiple for supply" rule="32.2.3">if(port-limits, 1, supply-penalties('ship-cost', category))</let>
    <let id="command-multiple" name="Multiple for command and fuelling">power(2, ones(under-general, allied-hq, allied-port))</let>
    <output id="cp-cost" name="CP cost" headline="true">basic * supply-multiple * command-multiple * if(isolated, 3, 1)</output>
  </procedure>

  <procedure id="emergency-sortie" name="Emergency sortie" rule="33.1" keywords="reaction task force deficit debt"
             help="The rule names no rounding; fractions of a CP are rounded up.">
    <input id="ships-cost" name="Usual cost of the ships" type="int" min="0" max="500"/>
    <input id="spotted-at" name="Range at which the enemy was first found" type="range-band" default="'long'" rule="33.1.4"/>
    <input id="hq-active" name="The HQ was already activated" type="bool" rule="33.1.5"/>
    <input id="cp-available" name="CPs available" type="int" min="0" max="2000" default="0"/>
    <input id="intelligence-level" name="Your intelligence level" type="int" min="1" max="4" default="1" rule="33.1.5"/>
    <let id="percent" name="Percent of the usual cost">
      <add name="Usual cost">100</add>
      <add name="Found at short range" rule="33.1.4" when="spotted-at = 'short'">30</add>
      <add name="Found at medium range" rule="33.1.4" when="spotted-at = 'medium'">20</add>
      <add name="HQ already activated" rule="33.1.5" when="hq-active">-10</add>
    </let>
    <output id="cp-cost" name="CP cost" headline="true">up(ships-cost * percent / 100)</output>
    <output id="paid-now" name="Paid now">min(cp-cost, cp-available)</output>
    <let id="rate" name="CPs owed for each one short" rule="33.1.5">if(intelligence-level = 4, 1, intelligence-level = 3, 3/2, 2)</let>
    <output id="debt" name="Taken from next cycle's income" rule="33.1.5">up((cp-cost - paid-now) * rate)</output>
    <note rule="33.1.6">Draw up to two admirals at random; one of them must lead the task force</note>
  </procedure>
</ruleset>
