<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Supply">
  <enum id="supply-state" name="Supply">
    <value id="supplied" name="Supplied" colour="#2ec27e"/>
    <value id="cut-off" name="Cut off" colour="#e66100"/>
  </enum>

  <!-- An option is a setting of one game, which any formula may read. -->
  <option id="supply-range" name="Length of a supply line" rule="4.1" type="int" min="1" max="30" default="6"
          help="In movement points. Lower it for a harder campaign."/>

  <trace id="supply-line" name="Supply line" rule="4.1" limit="supply-range" keywords="depot cut off">
    <input id="side" name="Side" type="side"/>
    <goal for="town in towns where town.depot = side and town.holder = side" at="town.hex"/>
    <block name="Enemy-held hex" when="to.controller = enemy-of(side)" legs="overland"/>
    <leg id="overland" name="Overland" when="edge.land">step-cost(to.terrain, edge.road, edge.river)</leg>
    <leg id="by-sea" name="By sea" rule="4.2" when="edge.water and (not to.land or (to.port and to.controller = side))"
         starts="from.port and from.controller = side">1/2</leg>
    <change from="overland" to="by-sea" when="from.port and from.controller = side"/>
    <change from="by-sea" to="overland" when="from.port"/>
  </trace>

  <!-- "extend" adds to a log declared elsewhere. A column with "refresh" is held between phases. -->
  <extend log="units">
    <column id="supply-distance" name="Supply distance" rule="4.1">supply-line(hex, side: side).cost</column>
    <column id="supply" name="Supply" rule="4.1" type="supply-state" refresh="supply-check" watch="true">
      <case when="hex != blank and supply-distance = blank">'cut-off'</case>
      <case>'supplied'</case>
    </column>
    <warn when="supply = 'cut-off'" rule="4.3">{name} is cut off</warn>
    <view kind="map" name="Supply">
      <show id="hex">hex</show>
      <show id="side">side</show>
      <show id="shade">supply</show>
      <show id="route" name="Supply line">supply-line(hex, side: side).route</show>
    </view>
  </extend>
</ruleset>
