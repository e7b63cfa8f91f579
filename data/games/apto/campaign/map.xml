<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="The map and its routes">
  <enum id="terrain" name="Terrain">
    <value id="clear" name="Clear"/>
    <value id="forest" name="Forest"/>
    <value id="jungle" name="Jungle"/>
    <value id="swamp" name="Swamp"/>
    <value id="mountain" name="Mountain"/>
    <value id="jungle-mountain" name="Jungle mountain"/>
    <value id="sea" name="Sea"/>
  </enum>

  <map>
    <field id="terrain" name="Terrain" type="terrain" from="terrain" default="'clear'"/>
    <field id="country" name="Country" type="text?" from="region"/>
    <field id="weather" name="Weather zone" type="weather-zone" from="region" default="'mild'"/>
    <field id="sea-area" name="Sea area" type="text?" from="region"/>
    <field id="port" name="Port" type="port-kind" from="place" default="'none'"/>
    <field id="resource" name="Resource" type="bool" from="place" default="false"/>
    <field id="oil" name="Oil field" type="bool" from="place" default="false"/>
    <field id="capital" name="Capital" type="bool" from="place" default="false"/>
    <field id="homeland" name="Side at the start" type="side?">
      if(not hex.land, blank, hex.country in japanese-lands, 'japan', 'allies')
    </field>
    <field id="controller" name="Held by" type="side?">otherwise(find(control, hex).side, hex.homeland)</field>
    <field id="area-mp" name="MP to enter a box or large sea area" type="int?">
      <case when="not hex.off-map">blank</case>
      <case when="hex.name in ['United States', 'India']" rule="3.3">0</case>
      <case when="hex.name = 'Panama Canal'" rule="3.3">1</case>
      <case>find(sea-areas, hex).mp</case>
    </field>
    <field id="mined" name="A strait closed to the Allies">hex in closed-straits</field>
  </map>

  <let id="japanese-lands" name="Japan and its colonies" rule="vi">['japan', 'korea', 'manchukuo', 'formosa', 'mandates']</let>

  <function id="spot" name="A hex's place name, or else its label">
    <input id="hex" type="hex"/>
    <output id="name" quiet="true">otherwise(hex.name, hex.label)</output>
  </function>

  <log id="control" name="Captured hexes" rule="vi" key="hex" group="Campaign" core="true">
    <column id="hex" name="Hex" type="hex"/>
    <column id="side" name="Held by" type="side"/>
    <view kind="control">
      <show id="hex">hex</show>
      <show id="side">side</show>
    </view>
  </log>

  <log id="sea-areas" name="Large sea areas" rule="3.2" key="hex" group="Campaign" core="true"
       help="Copy each area's two figures from your map. Without an MP figure, routes use the bundled map's estimate.">
    <column id="hex" name="Sea area" type="hex"/>
    <column id="mp" name="MP" type="int?" min="1" max="30"/>
    <column id="penalty" name="INT, without its sign" type="int?" min="0" max="3" rule="3.6"/>
  </log>

  <log id="straits" name="Straits" rule="3.3" key="name" group="Campaign">
    <column id="name" name="Strait" type="text"/>
    <column id="hexes" name="Hexes" type="list of hex"/>
    <column id="guard" name="Controlled from" type="hex"/>
    <column id="closed" name="Closed to the Allies">guard.controller = 'japan'</column>
  </log>
  <let id="closed-straits" name="Hexes of closed straits">flatten([s.hexes for s in straits where s.closed])</let>

  <function id="sailing-cost" name="Cost of one move at sea" rule="3.2">
    <input id="box" type="bool"/>
    <input id="coast" type="bool"/>
    <input id="area-mp" type="number"/>
    <input id="same-area" type="bool"/>
    <output id="cost" type="number">if(box, area-mp, coast, 1, same-area, 0, 3)</output>
  </function>

  <trace id="naval-move" name="Naval movement" rule="3.2" keywords="sail route mp 3.3 3.12">
    <input id="side" name="Side" type="side"/>
    <input id="destination" name="Destination" type="hex"/>
    <input id="allowance" name="Most MP" type="int" min="0" max="999" default="999" help="In a Sea Offensive, 6 at speed 30 or more and 3 otherwise."/>
    <goal at="destination"/>
    <block name="A strait held by Japan" rule="3.3" when="side = 'allies' and to.mined and to != destination"/>
    <block name="A nation box" rule="3.3" when="side = 'japan' and to.off-map and to.land and to.controller != 'japan'"/>
    <leg id="sailing" name="At sea" when="edge.water" limit="allowance">
      sailing-cost(to.off-map, to.land, otherwise(to.area-mp, edge.cost), not (from.land or from.off-map) and from.sea-area = to.sea-area)
    </leg>
  </trace>

  <function id="areas-watched" name="Hexed sea areas within reaction range" rule="3.6">
    <input id="hex" type="hex"/>
    <output id="areas">unique([h.sea-area for h in if(hex.land, neighbours(hex), [hex]) where not (h.land or h.off-map) and h.sea-area != blank])</output>
  </function>

  <trace id="return-to-port" name="End Phase return to port" rule="3.14" keywords="outgun nearest port 3.26 evacuation">
    <input id="side" name="Side" type="side"/>
    <input id="allowance" name="Most MP" type="int" min="0" max="999" default="999" help="The printed speed, or 8 for an evacuation (3.26)."/>
    <input id="strength" name="Gunnery, torpedoes and ready naval air" type="int?" min="0" max="999"
           help="Give it to keep out of sea areas watched by a stronger enemy. Leave it blank for a submarine or an evacuation."/>
    <let id="enemies">[f for f in task-forces where f.side != side and strength != blank and f.firepower > 0]</let>
    <let id="shut" name="Sea areas that are shut">
      [area for area in unique(flatten([areas-watched(f.hex) for f in enemies]))
         where not end-phase-entry(strength, sum([f.firepower for f in enemies where area in areas-watched(f.hex)])).may-enter]
    </let>
    <goal for="base in bases where base.side = side and base.port != 'none' and base.supplied" at="base.hex"/>
    <block name="A strait held by Japan" rule="3.3" when="side = 'allies' and to.mined"/>
    <block name="A stronger enemy" when="not to.land and to.sea-area in shut and (from.land or from.sea-area != to.sea-area)"/>
    <leg id="sailing" name="At sea" when="edge.water" limit="allowance">
      sailing-cost(to.off-map, to.land, otherwise(to.area-mp, edge.cost), not (from.land or from.off-map) and from.sea-area = to.sea-area)
    </leg>
  </trace>

  <trace id="reaction-range" name="Reactive interception range" rule="3.6" keywords="command agent 3.12">
    <input id="destination" name="Where the enemy is" type="hex"/>
    <goal at="destination"/>
    <leg id="along-the-coast" name="Along the coast" starts="from.land" when="edge.water and from.land and to.land" limit="3">1</leg>
    <leg id="putting-out" name="Into an adjacent sea area" starts="from.land" when="edge.water and from.land and not to.land">1</leg>
    <leg id="next-area" name="Across that area" starts="false" when="edge.water and not (from.land or to.land or edge.off-map) and from.sea-area = to.sea-area">1</leg>
    <leg id="own-area" name="Across its own area" starts="not from.land" when="edge.water and not (from.land or to.land or edge.off-map) and from.sea-area = to.sea-area">1</leg>
    <leg id="inshore" name="To the area's coast" starts="not from.land" when="edge.water and to.land and not from.land">1</leg>
    <change from="putting-out" to="next-area"/>
    <change from="own-area" to="inshore"/>
  </trace>

  <trace id="air-range" name="Air range" rule="4.12" keywords="flight interception reconnaissance 4.10 4.13">
    <input id="destination" name="Target" type="hex"/>
    <input id="range" name="Range" type="int" min="0" max="999" default="999" help="To intercept, half the printed range and at least 2."/>
    <input id="neutrals" name="Neutral countries" type="list of text" default="[]" rare="true"/>
    <goal at="destination"/>
    <block name="Neutral territory" when="not edge.water and to.country in neutrals"/>
    <leg id="flight" name="Flight" limit="range">if(to.off-map, otherwise(to.area-mp, edge.cost), 1)</leg>
  </trace>

  <trace id="air-transfer" name="Change of base" rule="4.1" keywords="hop rebase">
    <input id="side" name="Side" type="side"/>
    <input id="destination" name="New base" type="hex"/>
    <input id="range" name="Range, after weather" type="int" min="1" max="30"/>
    <input id="hops" name="Most hops" type="int" min="1" max="3" default="3"/>
    <let id="stops" name="Friendly bases">
      join([b.hex for b in bases where b.side = side and b.air-capacity != 0],
           [i.hex for i in installations where i.side = side and i.kind at-most 'large-airbase' and i.state = 'working'])
    </let>
    <goal at="destination"/>
    <leg id="first-hop" name="First hop" limit="2 * range">if(to.off-map, otherwise(to.area-mp, edge.cost), 1)</leg>
    <leg id="second-hop" name="Second hop" starts="false" limit="2 * range">if(to.off-map, otherwise(to.area-mp, edge.cost), 1)</leg>
    <leg id="third-hop" name="Third hop" starts="false" limit="2 * range">if(to.off-map, otherwise(to.area-mp, edge.cost), 1)</leg>
    <change from="first-hop" to="second-hop" when="hops >= 2 and from in stops"/>
    <change from="second-hop" to="third-hop" when="hops = 3 and from in stops"/>
  </trace>

  <trace id="forced-rebase" name="Nearest base for a forced rebase" rule="4.7" keywords="lost airbase carrier">
    <input id="side" name="Side" type="side"/>
    <input id="range" name="Range, after weather" type="int" min="1" max="30"/>
    <input id="lost" name="The base that is lost" type="bases?"/>
    <input id="flown" name="Hexes already flown from a carrier" type="int" min="0" max="60" default="0"/>
    <input id="over-stack" name="A full base will do" type="bool"/>
    <goal for="base in bases where base.side = side and base != lost and base.air-capacity != 0 and air-effect-in(base.hex.weather) != 'grounded'"
          when="over-stack or base.air-capacity = blank or base.air-chits under base.air-capacity" at="base.hex"/>
    <leg id="flight" name="Flight" limit="max(0, 2 * range - flown)">if(to.off-map, otherwise(to.area-mp, edge.cost), 1)</leg>
  </trace>
</ruleset>
