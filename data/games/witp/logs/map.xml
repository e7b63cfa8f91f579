<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="The map">
  <enum id="going">
    <value id="clear" name="Clear"/>
    <value id="jungle" name="Jungle"/>
    <value id="rough" name="Rough"/>
    <value id="road" name="Road"/>
  </enum>
  <enum id="terrain" name="Terrain">
    <value id="sea" name="Sea"/>
    <value id="clear" name="Clear"/>
    <value id="jungle" name="Jungle"/>
    <value id="rough" name="Rough"/>
    <value id="atoll" name="Atoll"/>
  </enum>

  <chart id="march-costs" name="Ground Movement" type="number" min="0" max="99" rule="26.2.3"
         help="MPs for a non-mechanised unit to enter a main-map hex. The text gives only the jungle of its example.">
    <key id="terrain" name="Terrain" type="going"/>
    <row at="jungle">4</row>
  </chart>
  <option id="unlisted-march-cost" name="MPs assumed where the Ground Movement chart is empty" type="int" min="1" max="20" default="1" rule="32.3"
          help="A stand-in, so that overland lines can be traced before you have filled in the chart."/>

  <function id="march-cost" name="MPs to enter a hex" rule="32.3.1">
    <input id="terrain" type="terrain"/>
    <input id="road" type="bool"/>
    <let id="off-road" quiet="true">otherwise(known(march-costs(if(terrain = 'jungle', 'jungle', terrain = 'rough', 'rough', 'clear'))), unlisted-march-cost)</let>
    <output id="cost" quiet="true">if(road, min(off-road, otherwise(known(march-costs('road')), unlisted-march-cost)), off-road)</output>
  </function>

  <log id="control" name="Hex control" rule="35.3" key="hex" group="Ground"
       help="Hexes without a base that one side holds. Railways and overland lines cannot pass the enemy's.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="side" name="Held by" type="side"/>
    <view kind="control" name="Control">
      <show id="hex">hex</show>
      <show id="side">side</show>
    </view>
  </log>

  <!-- Lists that every hex or row consults. A column is computed once and kept, while a named formula runs at each use. -->
  <log id="fronts" name="Each side's lists" key="side" internal="true" secret-to="side">
    <column id="side" name="Side" type="side"/>
    <column id="base-hexes" name="Base hexes">[b.hex for b in bases where b.side = side and b.hex != blank]</column>
    <column id="troop-hexes" name="Hexes with troops">[u.hex for u in ground-units where u.side = side and u.hex != blank]</column>
    <column id="harbours" name="Linked ports and anchorages">[b.hex for b in bases where b.side = side and b.port != 'none' and b.link != 'isolated']</column>
    <row side="allies"/>
    <row side="japan"/>
  </log>
  <let id="allied-base-hexes" name="Allied base hexes">otherwise(find(fronts, 'allies').base-hexes, [])</let>
  <let id="japanese-base-hexes" name="Japanese base hexes">otherwise(find(fronts, 'japan').base-hexes, [])</let>
  <let id="allied-troop-hexes" name="Hexes with Allied troops">otherwise(find(fronts, 'allies').troop-hexes, [])</let>
  <let id="japanese-troop-hexes" name="Hexes with Japanese troops">otherwise(find(fronts, 'japan').troop-hexes, [])</let>

  <map>
    <field id="terrain" type="terrain" from="terrain" default="'clear'"/>
    <field id="country" type="text?" from="region"/>
    <field id="holder" name="Held by" type="side?">
      <case when="not hex.land">blank</case>
      <case when="hex in allied-base-hexes">'allies'</case>
      <case when="hex in japanese-base-hexes">'japan'</case>
      <case>find(control, hex).side</case>
    </field>
    <field id="closed-to" name="Closed to the links of" type="side?" rule="29.8.2">
      <case when="not hex.land">blank</case>
      <case when="hex in allied-troop-hexes and hex in japanese-troop-hexes">blank</case>
      <case when="hex in allied-troop-hexes">'japan'</case>
      <case when="hex in japanese-troop-hexes">'allies'</case>
      <case>enemy-of(hex.holder)</case>
    </field>
    <field id="linked-harbour" name="Has a linked port or anchorage">hex.holder != blank and hex in otherwise(find(fronts, hex.holder).harbours, [])</field>
    <field id="rail-cut" name="Its railway is damaged" rule="35.3.3">otherwise(find(rail-hexes, hex).damage, 0) > 0</field>
    <field id="new-rail" name="Has a railway built in play" rule="39.4.2">find(rail-hexes, hex).built = true</field>
    <field id="allies-blockaded" name="Japanese aircraft block it" rule="29.8.1">hex in otherwise(find(fronts, 'allies').blockade, [])</field>
    <field id="japan-blockaded" name="Allied aircraft block it" rule="29.8.1">hex in otherwise(find(fronts, 'japan').blockade, [])</field>
    <edge id="rail"/>
    <edge id="road"/>
    <edge id="river"/>
    <edge id="along-river" name="Along a river" rule="29.7"/>
    <edge id="mountain"/>
    <edge id="pass"/>
  </map>

  <function id="base-at" name="The base in a hex">
    <input id="hex" type="hex"/>
    <output id="base" type="bases?" quiet="true">first([b for b in bases where b.hex = hex])</output>
  </function>
  <function id="name-of" name="A hex's name, or else its number">
    <input id="hex" type="hex"/>
    <output id="name" quiet="true">if(otherwise(hex.name, '') = '', hex.label, hex.name)</output>
  </function>
  <function id="some-of" name="The first names of a long list">
    <input id="names" type="list of text"/>
    <output id="line" quiet="true">if(count(names) at-most 20, text(names), text(take(names, 20), ' and ', count(names) - 20, ' more'))</output>
  </function>

  <log id="command-sources" name="Ultimate command sources" rule="28.10" key="name" group="Supply"
       help="Japan's homeland resource hexes and the ports that rail joins to them, and the Allied map-edge areas.">
    <column id="name" name="Place" type="text"/>
    <column id="side" name="Side" type="side" default="'japan'"/>
    <column id="serves-us" name="Serves US bases" type="bool" rule="32.1.2"/>
    <column id="extra" name="Extra hexes" type="int" min="0" max="99" default="0" rule="32.9"/>
    <column id="hex" name="Hex">place(name)</column>
    <row name="Tokyo"/>
    <row name="Yokohama"/>
    <row name="Nagoya"/>
    <row name="Osaka"/>
    <row name="Kobe"/>
    <row name="Hiroshima"/>
    <row name="Fukuoka"/>
    <row name="Sasebo"/>
    <row name="Nagasaki"/>
    <row name="Kagoshima"/>
    <row name="Maizuru"/>
    <row name="Kamaishi"/>
    <row name="Ominato"/>
    <row name="Chitose"/>
    <row name="US 1" side="allies" serves-us="true"/>
    <row name="US 2" side="allies" serves-us="true"/>
    <row name="US 3" side="allies" serves-us="true"/>
    <row name="US 4" side="allies" serves-us="true"/>
    <row name="US 5" side="allies" serves-us="true" extra="10"/>
    <row name="US 6" side="allies" serves-us="true" extra="15"/>
    <row name="Africa 5" side="allies"/>
    <row name="Africa 6" side="allies"/>
    <row name="Africa 7" side="allies" extra="15"/>
    <row name="Africa 8" side="allies" extra="20"/>
  </log>
  <let id="open-sources" name="Command sources not in enemy hands">[s for s in command-sources where s.hex != blank and s.hex.holder != enemy-of(s.side)]</let>
</ruleset>
