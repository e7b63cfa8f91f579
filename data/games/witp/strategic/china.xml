<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="China and Manchuria">
  <enum id="chinese-faction" name="Faction">
    <value id="kmt" name="KMT"/>
    <value id="ccp" name="CCP"/>
  </enum>
  <enum id="china-power" name="Power">
    <value id="kmt" name="KMT" colour="#3465a4"/>
    <value id="ccp" name="CCP" colour="#e5a50a"/>
    <value id="japan" name="Japan" colour="#c01c28"/>
  </enum>
  <enum id="chinese-loss" name="Loss">
    <value id="army" name="An army is eliminated"/>
    <value id="corps" name="A corps is eliminated"/>
    <value id="city" name="A city is lost"/>
  </enum>
  <enum id="china-air-hq" name="Air HQ">
    <value id="none" name="None"/>
    <value id="catf" name="China Air Task Force"/>
    <value id="fourteenth" name="14th Air Force"/>
  </enum>

  <procedure id="china-cp-delivery" name="CPs sent to China" rule="47.2.2" keywords="burma road hump kunming">
    <input id="cp-sent" name="CPs sent" type="int" min="0"/>
    <input id="land-route-open" name="A road or railway joins Kunming to Allied Burma or India" type="bool"/>
    <input id="cargo-aircraft-in-range" name="A linked cargo air point can reach Kunming" type="bool"/>
    <output id="received" name="CPs received" headline="true">down(cp-sent * if(land-route-open or cargo-aircraft-in-range, 2/3, 1/3))</output>
    <output id="lost" name="CPs lost">cp-sent - received</output>
  </procedure>

  <procedure id="chinese-replacement-steps" name="Chinese replacements" rule="47.6" keywords="kmt ccp provincial points 47.7.2">
    <input id="province-values" name="Value of each province that the faction holds" type="list of int" min="1" max="20"
           help="For the KMT, add Chungking's 20 to the list."/>
    <input id="corps-built" name="KMT corps ordered this cycle" type="int" min="0" default="0" rule="47.7.2"/>
    <output id="points" name="Provincial points">max(0, sum(province-values) - 5 * corps-built)</output>
    <output id="steps" name="Replacement steps" rule="47.6.2" headline="true">nearest(points / 10)</output>
  </procedure>

  <procedure id="china-activation-cost" name="Activating a ground unit in China" rule="47.3" keywords="kmt ccp truce ncac 47.16 47.19">
    <input id="cost" name="Printed activation cost" type="int" min="0" max="99"/>
    <input id="power" name="Whose unit" type="china-power" default="'kmt'"/>
    <input id="isolated" name="It has no line of communication" type="bool" when="power != 'japan'"/>
    <input id="truce" name="The truce is in force" type="bool" rule="47.19" when="power = 'ccp'"/>
    <input id="third-abroad" name="Outside China, and NCAC already links two others there" type="bool" rule="47.3.2"
           when="power != 'japan' and not isolated"/>
    <let id="multiple" name="Multiple">
      <case when="power = 'japan'" rule="47.16">3</case>
      <case>if(isolated, 2, third-abroad, 3, 1) * if(power = 'ccp' and truce, 2, 1)</case>
    </let>
    <output id="cp" name="Command points" headline="true">cost * multiple</output>
  </procedure>

  <procedure id="chinese-construction-points" name="Chinese construction" rule="47.9" keywords="airfield provincial points chungking 47.10">
    <input id="faction" name="Who holds the province" type="chinese-faction" default="'kmt'"/>
    <input id="province-value" name="The province's points used" type="int" min="0" max="20"/>
    <input id="chungking-points" name="Points lent by Chungking" type="int" min="0" max="20" default="0" when="faction = 'kmt'" rule="47.9.4"/>
    <input id="cp" name="China CPs spent" type="int" min="0" max="999" default="0"/>
    <let id="provincial" name="Provincial points">province-value + if(faction = 'kmt', chungking-points, 0)</let>
    <let id="bought" name="Points from CPs" rule="47.9.4">if(faction = 'kmt', cp, down(cp / 2))</let>
    <output id="points" name="Points for construction" rule="47.9.2">provincial + bought</output>
    <output id="airfield-weeks" name="Weeks of airfield work, each needing both kinds of point" rule="47.10" headline="true">
      if(faction = 'kmt', min(down(points / 3), provincial, bought), 0)
    </output>
  </procedure>

  <procedure id="chinese-unit-return" name="A Chinese corps comes back" rule="47.7" keywords="army eliminated reinforcement city 47.7.1 47.8">
    <input id="loss" name="Loss" type="chinese-loss" default="'corps'"/>
    <input id="printed-steps" name="Printed steps of the corps drawn" type="int" min="1" max="20" default="6" when="loss != 'corps'"/>
    <let id="timing" name="Roll for the delay">roll(if(loss = 'corps', 2, 1), 6)</let>
    <output id="returns" name="A corps arrives">loss != 'city' or timing at-most 4</output>
    <output id="cycles" name="Cycles from now" headline="true">if(not returns, 0, loss = 'city', 1, timing)</output>
    <output id="week" name="In week" rule="47.8">if(returns and loss = 'city', timing, 0)</output>
    <output id="steps" name="Its steps">
      <case when="loss = 'army'">min(printed-steps, roll(1, 6))</case>
      <case when="loss = 'corps'" rule="47.7.1">2</case>
      <case rule="47.8">if(returns, up(printed-steps / 2), 0)</case>
    </output>
  </procedure>

  <procedure id="ccp-truce-check" name="Does the CCP truce hold?" rule="47.19" keywords="communist">
    <input id="hexes" name="Hexes newly taken in CCP provinces" type="int" min="0" max="30" default="1"/>
    <input id="attacked" name="Japan attacked a CCP unit" type="bool"/>
    <repeat for="taken in range(1, hexes)" while="not broken" name="Hex">
      <carry id="broken" name="Broken on 1 to 3" start="attacked">roll(1, 6) at-most 3</carry>
    </repeat>
    <output id="ended" name="The truce ends for good" headline="true">broken</output>
  </procedure>

  <procedure id="china-air-basing-cost" name="Basing Allied aircraft in China" rule="47.21" keywords="catf 14th air force engines"
             help="The usual cost of rebasing comes on top. An HQ needs at least one CP from each of the Allied and China pools.">
    <input id="air-points" name="Air points moving in" type="int" min="0" max="99" default="0"/>
    <input id="engines" name="Engines on each" type="int" min="1" max="4" default="1" when="air-points > 0"/>
    <input id="hq" name="HQ deployed now" type="china-air-hq" default="'none'"/>
    <input id="replaces-catf" name="It replaces the CATF" type="bool" when="hq = 'fourteenth'"/>
    <output id="cp" name="Command points" headline="true">
      <add name="One an engine" when="air-points > 0">air-points * engines</add>
      <add name="The HQ" when="hq != 'none'">if(hq = 'fourteenth' and replaces-catf, roll(1, 6), 5)</add>
    </output>
  </procedure>

  <procedure id="china-occupation-points" name="Garrison of a conquered China" rule="47.17" keywords="surrender 216">
    <input id="qualities" name="Troop quality of each ground unit" type="list of int" min="1" max="9" default="[]"/>
    <input id="steps" name="Their steps in all" type="int" min="0" max="999" default="0"/>
    <input id="air-points" name="Fighter and bomber air points, outside Manchuria" type="int" min="0" max="999" default="0"/>
    <output id="points" name="Garrison points" headline="true">sum(qualities) + steps + air-points</output>
    <output id="short" name="Short of 216 by">max(0, 216 - points)</output>
  </procedure>

  <procedure id="manchuria-withdrawal-cost" name="Drawing on the Kwantung Army" rule="48.5.2" keywords="manchukuo garrison replacements dairen">
    <input id="year" name="Year" type="int" min="1941" max="1952" default="1942"/>
    <input id="air-points" name="Air points flown out" type="int" min="0" max="99" default="0"/>
    <input id="steps" name="Ground steps turned into replacements" type="int" min="0" max="999" default="0"
           help="Once the initiative has first come back to neutral."/>
    <input id="unit" name="A whole unit leaves by Dairen" type="bool" help="One a cycle, while the initiative favours the Allies."/>
    <output id="cp" name="Command points" headline="true">
      <add name="Air points" when="air-points > 0">air-points * clamp(1945 - year, 1, 3)</add>
      <add name="A unit" when="unit">10</add>
    </output>
    <output id="replacements" name="Replacement steps gained">2 * down(steps / 3)</output>
  </procedure>
</ruleset>
