<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Countries">
  <inputs id="surrender-spending">
    <input id="japanese-cp" name="CPs spent by Japan" type="int" min="0" default="0"/>
    <input id="allied-cp" name="CPs spent by the Allies" type="int" min="0" default="0"/>
    <input id="key-ports-held" name="Japan holds the key ports" type="bool"
           help="Any major port in Australia; for India, both Colombo and Trincomalee."/>
  </inputs>
  <procedure id="country-surrender-roll" name="Surrender of Australia or India" rule="44.1.5" keywords="44.4.4">
    <input id="country" name="Country" type="one of australia india"/>
    <input id="states-held" name="States held by Japan" type="int" min="0" max="6" default="4" when="country = 'australia'"/>
    <input id="rail-centers-held" name="Rail centers held by Japan" type="int" min="0" max="3" default="2" when="country = 'india'"/>
    <input id="cities-held" name="Cities held by Japan, with the rail centers" type="int" min="0" default="12" when="country = 'india'"/>
    <inputs from="surrender-spending"/>
    <output id="eligible" name="Japan holds enough">if(country = 'australia', states-held >= 4, rail-centers-held >= 2 and cities-held >= 12)</output>
    <output id="modified-roll" name="Modified roll">
      <add name="Surrender roll" when="eligible">roll(2, 6)</add>
      <add name="Japanese CPs" when="eligible and japanese-cp >= 10">down(japanese-cp / 10)</add>
      <add name="Allied CPs" when="eligible and allied-cp >= 10">-down(allied-cp / 10)</add>
      <add name="Key ports" when="eligible and key-ports-held">2</add>
    </output>
    <output id="surrenders" name="Surrenders (on 8 or more)" headline="true">modified-roll >= 8</output>
    <note when="surrenders and country = 'australia'">Half the Australian ground units, rounded down and drawn at random, are eliminated</note>
  </procedure>

  <procedure id="java-surrender-points" name="Surrender of Java" rule="44.5.5" keywords="dutch east indies">
    <input id="major-ports" name="Major ports held by Japan" type="int" min="0" max="9" default="0"/>
    <input id="minor-ports" name="Minor ports held" type="int" min="0" max="20" default="0"/>
    <input id="airfields" name="Level of each airfield held" type="list of int" min="1" max="14" default="[]"/>
    <output id="points" name="Points">3 * major-ports + 2 * minor-ports + sum(airfields)</output>
    <output id="surrenders" name="Surrenders (at 12)" headline="true">points >= 12</output>
  </procedure>

  <procedure id="australian-militia-arrival" name="An Australian militia division" rule="44.1.3" keywords="invasion"
             help="Roll for each of up to four divisions when Japanese troops first enter Australia.">
    <input id="wanted-in" name="Cycles until it is wanted, if it is to be hurried" type="int?" min="0" max="12"/>
    <output id="cycles" name="Cycles until it is at full strength" headline="true">roll(2, 6)</output>
    <output id="steps-lost" name="Steps lost by hurrying">max(0, cycles - otherwise(wanted-in, cycles))</output>
  </procedure>

  <procedure id="australian-activation-penalty" name="Australian losses and activation" rule="44.1" keywords="replacement pool multiple">
    <input id="year" name="Year" type="int" min="1941" max="1952" default="1942"/>
    <input id="replacements" name="Australian ground replacements" type="int" min="0" max="999"/>
    <input id="exhausted-before" name="The pool has been too low before" type="bool"/>
    <output id="exhausted" name="The pool is too low">(year > 1941 and replacements = 0) or (year > 1943 and replacements under 10)</output>
    <output id="multiple" name="Activation multiple" headline="true">if(exhausted, 5, exhausted-before, 3, 1)</output>
  </procedure>

  <procedure id="cadre-early-release" name="Releasing a cadre early" rule="44.4.5" keywords="indian australian division">
    <input id="troop-quality" name="Printed troop quality" type="int" min="1" max="9"/>
    <input id="steps" name="Printed steps" type="int" min="1"/>
    <input id="years-early" name="Years before its release" type="int" min="0" max="3"/>
    <require test="troop-quality > years-early">A troop quality of {troop-quality} cannot lose {years-early}</require>
    <let id="steps-lost" name="Steps lost, a quarter a year">down(steps * years-early / 4)</let>
    <output id="quality-after" name="Troop quality">troop-quality - years-early</output>
    <output id="steps-after" name="Steps">steps - steps-lost</output>
    <output id="cp" name="Command points" headline="true">(steps-lost + years-early) * years-early</output>
  </procedure>

  <procedure id="soviet-entry-roll" name="Soviet declaration of war" rule="49.1.2" keywords="ussr russia">
    <input id="cycle" name="Strategic turn" type="turn" default="turn('0/9/45')"/>
    <input id="bomb-dropped" name="An atomic bomb has been dropped" type="bool"/>
    <output id="declares" name="The USSR declares war" headline="true">
      <case when="cycle under turn('0/9/45')" name="Not before 9/45">false</case>
      <case when="bomb-dropped">true</case>
      <case name="On 6 or more, with +1 a cycle">roll(1, 6) + between(turn('0/9/45'), cycle, 'cycle') >= 6</case>
    </output>
  </procedure>

  <procedure id="vichy-regiment-return" name="Return of the New Caledonia regiment" rule="49.4" keywords="vichy noumea">
    <input id="eliminated" name="Turn in which it was eliminated" type="turn" default="turn('1/13/41')"/>
    <output id="cycles" name="Cycles away" headline="true">roll(1, 6)</output>
    <output id="arrives" name="Returns at an Allied major port">later(eliminated, cycles, 'cycle')</output>
  </procedure>
</ruleset>
