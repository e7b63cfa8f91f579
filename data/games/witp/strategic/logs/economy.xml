<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Japan's economy">
  <log id="japan-economy" name="Japanese economy" rule="53.1" single="true" group="Production" secret-to="'japan'"
       help="The resource levels are added up from the Centers log. Type over them if you keep them on the track instead.">
    <column id="multiple" name="Multiple" type="int" min="0" max="99" default="2" rule="53.6.1"/>
    <column id="industry" name="Industry" rule="53.5">count([c for c in centers where c.kind = 'industrial-center' and c.working])</column>
    <column id="homeland" name="Homeland" rule="53.2">resource-level('homeland-resource')</column>
    <column id="sphere" name="Sphere" rule="53.2">resource-level('co-prosperity-resource')</column>
    <column id="import-reserve" name="Import reserve" type="int" min="0" max="999" default="75" rule="53.3"/>
    <column id="stockpile" name="Stockpile" type="int" min="0" max="999" default="0" rule="53.2.3"/>
    <column id="shipping" name="Shipping points" type="int?" min="0" max="9999" rule="57.6"/>
    <column id="buildable" name="Buildable MSUs" type="int" min="0" max="999" default="13" rule="53.10"/>
    <column id="shipping-sunk" name="Shipping points sunk" type="int" min="0" default="0" rule="53.10" hidden="true"/>
    <warn when="shipping != blank and shipping under 350" rule="60.13">Japan has under 350 shipping points, so fuel shortages slow its task forces</warn>
    <view kind="plot" name="Merchant shipping">
      <show id="value" name="Shipping points">shipping</show>
      <show id="value" name="Co-Prosperity resources">sphere</show>
    </view>
  </log>

  <function id="resource-level" name="Resource level, or blank until its centers have values" rule="53.2.1">
    <input id="kind" type="center-kind"/>
    <let id="values" quiet="true">[c.value for c in centers where c.kind = kind and c.working]</let>
    <output id="level" type="int?" quiet="true">if(any([v = blank for v in values]), blank, sum(values))</output>
  </function>

  <action id="stockpile-resources" name="Stockpile resources" rule="53.2.3" log="japan-economy" secret-to="'japan'"
          title="Japan stockpiles {points} resource points">
    <input id="points" name="Resource points" type="int" min="1" max="200"/>
    <inputs from="cp-payer"/>
    <warn when="not strategic">Resources are stockpiled in a Strategic turn</warn>
    <output id="cp" name="CPs, at 5 a point" headline="true">5 * points</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <adjust cell="japan-economy.stockpile">points</adjust>
  </action>

  <log id="centers" name="Industrial and resource centers" rule="53.2" key="name" group="Production"
       help="Copy each resource value from your map. A center follows the base or hex control at its place.">
    <column id="name" name="Center" type="text"/>
    <column id="kind" name="Kind" type="center-kind" default="'co-prosperity-resource'"/>
    <column id="value" name="Value" type="int?" min="0" max="99"/>
    <column id="holder" name="Held by">otherwise(hex.holder, first-holder)</column>
    <column id="damage" name="Damage" type="center-damage" default="'none'" rule="55.3.2"/>
    <column id="fire" name="Fire damage" type="bool" rule="55.5"/>
    <column id="working" name="Works for Japan" rule="53.2.1">holder = 'japan' and damage = 'none'</column>
    <column id="red" name="Printed in red" type="bool" rule="55.3" hidden="true"/>
    <column id="at" name="Place" type="text" default="name" hidden="true"/>
    <column id="hex" name="Hex" hidden="true">place(at)</column>
    <column id="first-holder" name="Held at the start by" type="side" default="if(kind = 'co-prosperity-resource', 'allies', 'japan')" hidden="true"/>
    <column id="rolled" name="Last repair roll" type="turn?" hidden="true" rule="55.4"/>
    <column id="rolls" name="Repair rolls in that turn" type="int" min="0" default="0" hidden="true" rule="55.4"/>
    <view kind="map" name="Centers">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="shade">damage</show>
    </view>
    <row name="Nagasaki industry" at="Nagasaki" kind="industrial-center"/>
    <row name="Hiroshima industry" at="Hiroshima" kind="industrial-center"/>
    <row name="Kobe industry" at="Kobe" kind="industrial-center"/>
    <row name="Kyoto industry" at="Kyoto" kind="industrial-center"/>
    <row name="Osaka industry 1" at="Osaka" kind="industrial-center"/>
    <row name="Osaka industry 2" at="Osaka" kind="industrial-center"/>
    <row name="Nagoya industry" at="Nagoya" kind="industrial-center"/>
    <row name="Yokohama industry" at="Yokohama" kind="industrial-center"/>
    <row name="Tokyo industry 1" at="Tokyo" kind="industrial-center"/>
    <row name="Tokyo industry 2" at="Tokyo" kind="industrial-center"/>
    <row name="Tokyo" kind="homeland-resource"/>
    <row name="Nagoya" kind="homeland-resource"/>
    <row name="Sasebo" kind="homeland-resource"/>
    <row name="Fukuoka" kind="homeland-resource"/>
    <row name="Kamaishi" kind="homeland-resource"/>
    <row name="Chitose" kind="homeland-resource"/>
    <row name="Kure" at="Hiroshima" kind="homeland-resource"/>
    <row name="Yokohama" kind="homeland-resource"/>
    <row name="Harbin" first-holder="japan"/>
    <row name="Mukden" first-holder="japan"/>
    <row name="Formosa" first-holder="japan"/>
    <row name="Saigon" first-holder="japan"/>
    <row name="Chinwangtao" first-holder="japan"/>
    <row name="Fusan" first-holder="japan"/>
    <row name="Chenchiang" first-holder="japan"/>
    <row name="Hangchow" first-holder="japan"/>
    <row name="Palembang"/>
    <row name="Balikpapan"/>
    <row name="Brunei" value="9"/>
    <row name="Soerabaja"/>
    <row name="Tarakan"/>
    <row name="Bangka"/>
    <row name="Medan"/>
    <row name="Kuala Lumpur"/>
    <row name="Rangoon"/>
    <row name="Bangkok"/>
    <row name="Bintan"/>
    <row name="Yenangyuang"/>
    <row name="Batavia"/>
    <row name="Miri"/>
    <row name="Penang"/>
    <row name="Sorong"/>
    <row name="Parepare"/>
    <row name="Kendari"/>
    <row name="Kuching"/>
    <row name="Manokwari"/>
  </log>

  <action id="repair-center" name="Repair a center" rule="55.4" log="centers" at="production" title="Repairs at {center}"
          for="center in centers where center.damage != 'none' and center.holder = 'japan'"
          help="Each roll in a turn is one worse than the last, so begin with the center that matters most.">
    <input id="center" name="Center" type="centers" where="center.damage != 'none' and center.holder = 'japan'"/>
    <input id="engineer-present" name="An engineer is there" type="bool" when="center.kind = 'co-prosperity-resource'"/>
    <require test="center.damage != 'none'">{center} is not damaged</require>
    <warn when="not strategic">Centers are repaired in a Strategic turn</warn>
    <let id="attempt" name="Place among this turn's rolls">1 + sum([c.rolls for c in centers where c.rolled = today])</let>
    <let id="harmed" type="list of one of suppressed d1 d2 d3 d4" quiet="true">['suppressed', 'd1', 'd2', 'd3', 'd4']</let>
    <output id="damage" name="Damage left" headline="true">
      center-damage-repair(harmed[rank(center.damage) - 1], attempt, center.fire, center.kind = 'co-prosperity-resource', engineer-present).damage-after
    </output>
    <set cell="center.damage">damage</set>
    <set cell="center.fire" when="damage = 'none'" quiet="true">false</set>
    <set cell="center.rolls" quiet="true">if(center.rolled = today, center.rolls + 1, 1)</set>
    <set cell="center.rolled" quiet="true">today</set>
  </action>
</ruleset>
