<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Terrain">
  <enum id="terrain" name="Terrain">
    <value id="clear" name="Clear"/>
    <value id="forest" name="Forest"/>
    <value id="hills" name="Hills"/>
    <value id="marsh" name="Marsh"/>
    <value id="sea" name="Sea"/>
  </enum>

  <!-- A chart is called like a function: march-cost('hills') is 2. -->
  <chart id="march-cost" name="Movement costs" rule="2.1" type="int?" min="1">
    <key id="terrain" name="Terrain entered" type="terrain"/>
    <row at="clear">1</row>
    <row at="forest">2</row>
    <row at="hills">2</row>
    <row at="marsh">3</row>
    <row at="sea">-</row>
  </chart>

  <chart id="terrain-shift" name="Terrain in combat" rule="2.1" type="int" help="Columns by which the defender's terrain moves the odds.">
    <key id="terrain" name="Defender's terrain" type="terrain"/>
    <row at="clear">0</row>
    <row at="forest">-1</row>
    <row at="hills">-2</row>
    <row at="marsh">-1</row>
    <row at="sea">0</row>
  </chart>

  <!-- What formulas may ask of a hex or a hexside. Fields with "from" are read off the map. -->
  <map>
    <field id="terrain" name="Terrain" type="terrain" from="terrain" default="'clear'"/>
    <field id="homeland" name="Homeland" type="side?" from="region"/>
    <field id="port" name="Port" type="bool" from="place" default="false"/>
    <field id="controller" name="Held by" type="side?">otherwise(find(control, hex).side, hex.homeland)</field>
    <edge id="river" name="River"/>
    <edge id="road" name="Road"/>
  </map>

  <function id="step-cost" name="Cost of one hex" rule="2.2">
    <input id="terrain" name="Terrain" type="terrain"/>
    <input id="road" name="Road" type="bool"/>
    <input id="river" name="River" type="bool"/>
    <output id="cost" name="Cost" type="number">if(road, 1/2, otherwise(march-cost(terrain), 1) + ones(river))</output>
  </function>

  <!-- Only hexes that have changed hands need a row; the rest belong to their homeland. -->
  <log id="control" name="Captured hexes" rule="2.3" key="hex" group="Campaign" core="true">
    <column id="hex" name="Hex" type="hex"/>
    <column id="side" name="Held by" type="side"/>
    <view kind="control">
      <show id="hex">hex</show>
      <show id="side">side</show>
    </view>
  </log>
</ruleset>
