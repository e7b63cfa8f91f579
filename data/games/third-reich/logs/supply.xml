<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Supply">
  <enum id="supply-state" name="Supply">
    <value id="supplied" name="Supplied" colour="#2ec27e"/>
    <value id="unsupplied" name="Unsupplied" colour="#e66100"/>
  </enum>

  <extend log="nations">
    <column id="closed-zones" name="Sea zones that only enemies control" rule="12.42" type="list of text" hidden="true">
      [z.region for z in zones where any([n in enemies for n in z.controllers]) and not any([n in friends for n in z.controllers])]
    </column>
  </extend>

  <function id="zone-of-control" name="Neighbours that armor could enter" rule="8.5">
    <input id="hex" type="hex"/>
    <output id="hexes" type="list of hex" quiet="true">
      [h for h in neighbours(hex) where h.land and h.terrain != 'qattara' and (not (h.water and hex.water) or land-step(h, hex).reached)]
    </output>
  </function>

  <trace id="land-step" name="One hex by land" internal="true" limit="1">
    <input id="target" type="hex"/>
    <goal at="target"/>
    <leg id="step" when="edge.land or edge.strait">1</leg>
  </trace>

  <trace id="dry-approach" name="One hex by land, across no river or strait" internal="true" limit="1">
    <input id="target" type="hex"/>
    <goal at="target"/>
    <leg id="step" when="edge.land and not edge.river and not edge.strait">1</leg>
  </trace>

  <function id="hosts-of" name="A nation, its allies and its clients" rule="16.34">
    <input id="nation" type="nation"/>
    <output id="hosts" type="list of nation" quiet="true">join(friends-of(nation), otherwise(find(nations, nation).clients, []))</output>
  </function>

  <function id="among" name="One of these nations is one of those">
    <input id="these" type="list of nation?"/>
    <input id="those" type="list of nation"/>
    <output id="answer" quiet="true">any([n != blank and n in those for n in these])</output>
  </function>

  <log id="sources" name="Other supply sources" rule="12.22" key="hex" group="Territory"
       help="Sources that the map does not show, such as the U.S. boxes, Indian objectives and Australian major ports.">
    <column id="hex" name="Hex or box" type="hex"/>
    <column id="serves" name="Supplies" type="list of nation"/>
  </log>

  <enum id="supply-use" name="Supply for">
    <value id="own" name="Its own sources only"/>
    <value id="any" name="Any source, allies' capitals too"/>
    <value id="repair" name="Repair"/>
    <value id="repair-by-suez" name="Repair, allowing Suez"/>
  </enum>

  <function id="sources-of" name="Supply sources" rule="12.2">
    <input id="nation" type="nation"/>
    <input id="use" type="supply-use"/>
    <let id="patron" name="Whose sources it uses" rule="12.24" type="nation" quiet="true">
      if(nation = 'nationalist-china', 'united-states', nation = 'communist-china', 'soviet-union', nation)
    </let>
    <let id="friends" name="Friends" quiet="true">join([patron], friends-of(nation))</let>
    <let id="enemies" name="Enemies" quiet="true">enemies-of(nation)</let>
    <let id="western" name="British or American" quiet="true">patron in ['britain', 'united-states']</let>
    <let id="repairing" name="For repair" quiet="true">use >= 'repair'</let>
    <let id="fallen" name="Its homeland has surrendered" quiet="true">find(nations, patron).surrendered != blank</let>
    <let id="cities-and-edges" name="Sources on land" type="list of hex" quiet="true">join(
      [h for h in atlas.landmarks where h.home = patron and (h.city = 'capital' or (patron = 'turkey' and h.city != 'none')
        or (patron = 'soviet-union' and game = 'great-pacific-war' and h.city != 'none'))],
      [c.hex for c in cities where c.objective and c.home = patron and c.hex != blank and as(c.hex.country, 'nation') = patron],
      [h for h in atlas.landmarks where use = 'any' and h.city = 'capital' and h.home != blank and h.home in friends and h.territory.kind != 'colony'],
      [h for h in atlas.map-edge where h.land and ((patron = 'soviet-union' and h.country = 'soviet-union') or (patron = 'finland' and h.country = 'finland'))],
      [h for h in [place('Suez')] where western and h != blank],
      [h for h in [place('Tripoli')] where patron in ['germany', 'italy'] and h != blank],
      [s.hex for s in sources where patron in s.serves])</let>
    <let id="held-zones" name="Sea zones that it or a friend controls" quiet="true">[z.region for z in zones where any([n in friends for n in z.controllers])]</let>
    <output id="hexes" type="list of hex" quiet="true">join(
      [h for h in unique(cities-and-edges) where (h.controller = blank or not h.controller in enemies)
        and not (fallen and as(h.country, 'nation') = patron)
        and not (repairing and (h.country = 'malta' or (h.african and not (use = 'repair-by-suez' and western and h = place('Suez')))))],
      [h for h in atlas.west-edge where western and game = 'third-reich' and h.sea-zone in held-zones])</output>
  </function>

  <inputs id="supplied-nation">
    <input id="nation" name="Nation" type="nation"/>
    <input id="use" name="Supply for" type="supply-use" default="'any'"/>
  </inputs>

  <!-- Distance is free and only jungle hexes count, so a route's cost is the jungle that it crosses. -->
  <trace id="direct-supply" name="Supply line without an HQ relay" rule="12.1" limit="3" internal="true">
    <inputs from="supplied-nation"/>
    <let id="me" name="Its row" quiet="true">find(nations, nation)</let>
    <let id="friends" name="Friends">friends-of(nation)</let>
    <let id="open" name="Nations whose land is open">otherwise(me.supply-through, friends)</let>
    <let id="enemies" name="Enemies">enemies-of(nation)</let>
    <let id="closed-zones" name="Enemy sea zones">otherwise(me.closed-zones, [])</let>
    <let id="hosts" name="Friends and clients">hosts-of(nation)</let>
    <goal for="h in sources-of(nation, use)" at="h"/>
    <block name="Enemy ground units" when="among([to.occupant], enemies)" legs="overland ashore"/>
    <block name="An enemy zone of control" rule="8.5" when="among(to.zoc-of, enemies) and not among([to.occupant], friends)" legs="overland ashore"/>
    <block name="A neutral or hostile country" rule="16.32" when="to.controller != blank and not to.controller in open" legs="overland ashore"/>
    <block name="A sea zone that only the enemy controls" rule="12.42" when="to.sea-zone in closed-zones and not (to.harbor and not from.sea-zone in closed-zones)" legs="sea"/>
    <block name="Narrow Seas with no friendly coast" rule="13.4" when="to.narrows and not among(to.shore-of, hosts)" legs="sea"/>
    <leg id="overland" name="Overland" when="(edge.land or edge.strait) and to.terrain != 'qattara'">ones(to.terrain = 'jungle')</leg>
    <leg id="sea" name="By sea" rule="12.41" when="edge.water and not from.off-map and (to.harbor or to.city = 'none')"
         starts="from.harbor and among([from.controller], friends)">0</leg>
    <leg id="ashore" name="Overland from the port" when="(edge.land or edge.strait) and to.terrain != 'qattara'" starts="false">ones(to.terrain = 'jungle')</leg>
    <change from="overland" to="sea" when="from.harbor and among([from.controller], friends)"/>
    <change from="sea" to="ashore" when="from.harbor and among([from.controller], friends)"/>
  </trace>

  <!-- An HQ whose own line crosses no jungle adds nothing as a relay. -->
  <trace id="supply-line" name="Supply line" rule="12.1" limit="3" keywords="12.4 12.7 overseas jungle zoc repair"
         help="Of any length. Its cost is the jungle hexes that it enters.">
    <inputs from="supplied-nation"/>
    <let id="me" name="Its row" quiet="true">find(nations, nation)</let>
    <let id="friends" name="Friends">friends-of(nation)</let>
    <let id="open" name="Nations whose land is open">otherwise(me.supply-through, friends)</let>
    <let id="enemies" name="Enemies">enemies-of(nation)</let>
    <let id="closed-zones" name="Enemy sea zones">otherwise(me.closed-zones, [])</let>
    <let id="hosts" name="Friends and clients">hosts-of(nation)</let>
    <goal for="h in sources-of(nation, use)" at="h"/>
    <block name="Enemy ground units" when="among([to.occupant], enemies)" legs="overland ashore"/>
    <block name="An enemy zone of control" rule="8.5" when="among(to.zoc-of, enemies) and not among([to.occupant], friends)" legs="overland ashore"/>
    <block name="A neutral or hostile country" rule="16.32" when="to.controller != blank and not to.controller in open" legs="overland ashore"/>
    <block name="A sea zone that only the enemy controls" rule="12.42" when="to.sea-zone in closed-zones and not (to.harbor and not from.sea-zone in closed-zones)" legs="sea"/>
    <block name="Narrow Seas with no friendly coast" rule="13.4" when="to.narrows and not among(to.shore-of, hosts)" legs="sea"/>
    <leg id="overland" name="Overland" when="(edge.land or edge.strait) and to.terrain != 'qattara'">ones(to.terrain = 'jungle')</leg>
    <leg id="sea" name="By sea" rule="12.41" when="edge.water and not from.off-map and (to.harbor or to.city = 'none')"
         starts="from.harbor and among([from.controller], friends)">0</leg>
    <leg id="ashore" name="Overland from the port" when="(edge.land or edge.strait) and to.terrain != 'qattara'" starts="false">ones(to.terrain = 'jungle')</leg>
    <change from="overland" to="sea" when="from.harbor and among([from.controller], friends)"/>
    <change from="sea" to="ashore" when="from.harbor and among([from.controller], friends)"/>
    <goal for="hq in atlas.fielded where atlas.has-jungle and hq.kind = 'hq' and hq.nation in friends" at="hq.hex" name="A supplied HQ" rule="12.7"
          when="hq.hex.terrain = 'jungle' and direct-supply(hq.hex, nation, use).reached or otherwise(direct-supply(hq.hex, nation, use).cost, 0) > 0"/>
  </trace>

  <trace id="china-river" name="Japanese supply in China, by river" rule="12.5">
    <let id="enemies" name="Enemies">enemies-of('japan')</let>
    <let id="closed-zones" name="Enemy sea zones">otherwise(find(nations, 'japan').closed-zones, [])</let>
    <goal for="h in sources-of('japan', 'own')" at="h"/>
    <block name="Enemy units or zones of control" when="bars-supply(to.occupant, to.zoc-of, enemies)" legs="to-river river"/>
    <block name="An enemy sea zone" when="to.sea-zone in closed-zones" legs="sea"/>
    <leg id="to-river" name="To the river" when="edge.land" limit="2">1</leg>
    <leg id="river" name="Along the river" when="edge.land and to.river-bank != blank" starts="from.river-bank != blank">1</leg>
    <leg id="sea" name="By sea" when="edge.water" starts="from.river-bank != blank and from.sea-zone in ['yellow-sea', 'east-china-sea']">1</leg>
    <leg id="at-home" name="Overland, outside China" when="edge.land and to.country != 'china' and not bars-supply(to.occupant, to.zoc-of, enemies)" starts="false">1</leg>
    <change from="to-river" to="river" when="from.river-bank != blank"/>
    <change from="to-river river" to="sea" when="from.river-bank != blank and from.sea-zone in ['yellow-sea', 'east-china-sea']"/>
    <change from="sea" to="at-home" when="from.harbor and from.controller = 'japan'"/>
  </trace>

  <!-- The three ranges share one limit of 4, so a goal with a shorter reach starts with a cost. -->
  <trace id="china-depot" name="Japanese supply in China, from a capital or beachhead" rule="12.5" limit="4">
    <let id="enemies" name="Enemies">enemies-of('japan')</let>
    <goal for="h in atlas.landmarks where h.city >= 'provincial-capital' and h.country = 'china' and h.controller = 'japan'" at="h" cost="1" name="A provincial capital"/>
    <goal for="b in bases where b.beachhead and b.nation = 'japan'" at="b.hex" when="direct-supply(b.hex, 'japan', 'own').reached" name="A supplied beachhead"/>
    <block name="Enemy units or zones of control" when="bars-supply(to.occupant, to.zoc-of, enemies)"/>
    <leg id="overland" name="Overland" when="edge.land">1</leg>
  </trace>

  <trace id="china-hq" name="Japanese supply in China, from an HQ" rule="12.5" limit="2">
    <let id="enemies" name="Enemies">enemies-of('japan')</let>
    <goal for="hq in atlas.fielded where hq.kind = 'hq' and hq.nation = 'japan'" at="hq.hex" when="china-river(hq.hex).reached or china-depot(hq.hex).reached"/>
    <block name="Enemy units or zones of control" when="bars-supply(to.occupant, to.zoc-of, enemies)"/>
    <leg id="overland" name="Overland" when="edge.land">1</leg>
  </trace>

  <function id="bars-supply" name="Enemy units, or an empty hex in their zone of control" rule="12.1">
    <input id="occupant" type="nation?"/>
    <input id="zoc-of" type="list of nation"/>
    <input id="enemies" type="list of nation"/>
    <output id="answer" quiet="true">among(if(occupant = blank, zoc-of, [occupant]), enemies)</output>
  </function>

  <function id="in-supply" name="A hex is supplied" rule="12.0">
    <input id="hex" type="hex"/>
    <input id="nation" type="nation"/>
    <output id="answer" name="Supplied" type="bool">
      <case name="Off the map" when="hex.off-map">true</case>
      <case name="In a fortress" rule="12.6" when="hex.fortified and hex.controller != blank and hex.controller in friends-of(nation)">true</case>
      <case name="Chinese at home" rule="12.24" when="hex.country = 'china' and nation in ['nationalist-china', 'communist-china']">true</case>
      <case rule="12.5" when="hex.country = 'china' and nation = 'japan'">china-river(hex).reached or china-depot(hex).reached or china-hq(hex).reached</case>
      <case>supply-line(hex, nation).reached</case>
    </output>
  </function>

  <function id="repair-line" name="A unit can trace supply for repair" rule="15.32">
    <input id="unit" type="units"/>
    <input id="by-suez" type="bool"/>
    <output id="answer" type="bool" quiet="true">
      unit.hex != blank and (unit.hex.off-map or (unit.hex.country = 'china' and unit.supply = 'supplied')
        or supply-line(unit.hex, unit.nation, if(by-suez, 'repair-by-suez', 'repair')).reached = true)
    </output>
  </function>

  <extend log="units">
    <column id="supplied-in" name="Dropped or carried by sea in" rule="12.29" type="turn?" hidden="true"/>
    <column id="supply" name="Supply" rule="12.1" type="supply-state?">
      <case when="hex = blank">blank</case>
      <case when="supplied-in = today or in-supply(hex, nation) = true">'supplied'</case>
      <case>'unsupplied'</case>
    </column>
    <column id="worn-in" name="Last worn down" rule="12.32" type="turn?" hidden="true"/>
    <warn when="supply = 'unsupplied'" rule="12.3">{name} is unsupplied</warn>
    <view kind="map" name="Supply">
      <show id="hex">hex</show>
      <show id="side">side</show>
      <show id="shade">supply</show>
      <show id="route" name="Supply line">supply-line(hex, nation).route</show>
    </view>
  </extend>

  <extend log="forces">
    <column id="supplied-in" name="Carried by sea in" rule="12.29" type="turn?" hidden="true"/>
    <column id="supply" name="Supply" rule="12.1" type="supply-state?">
      <case when="hex = blank or not air or factors = 0">blank</case>
      <case when="supplied-in = today or in-supply(hex, nation) = true">'supplied'</case>
      <case>'unsupplied'</case>
    </column>
    <warn when="supply = 'unsupplied'" rule="12.32">{name} is unsupplied</warn>
  </extend>

  <!-- One entry for all, so that no unit's loss changes the supply of another. -->
  <action id="wear-down" name="Attrition of unsupplied units" rule="12.32" log="units" at="supply"
          when="'unsupplied' in atlas.fielded.supply or 'unsupplied' in forces.supply">
    <repeat for="u in atlas.fielded where u.supply = 'unsupplied' and u.worn-in != today" name="Each unsupplied unit">
      <let id="spared" name="A Japanese unit holds out" rule="12.33">
        u.nation = 'japan' and supply-attrition(one-step-units: 1, japanese: true, jungle-or-island: u.hex.terrain = 'jungle' or u.hex.island = true).removed = 0
      </let>
      <do when="not spared">flip(u)</do>
      <set cell="u.worn-in" quiet="true">today</set>
    </repeat>
    <let id="cut-off" name="Unsupplied air units" quiet="true">[f for f in forces where f.supply = 'unsupplied']</let>
    <repeat for="base in unique(cut-off.hex)" name="Each unsupplied airbase">
      <let id="group" name="Units there">[f for f in cut-off where f.hex = base]</let>
      <do>share-losses(group, ['tac', 'sac', 'lsac'], sum(supply-attrition(air-factors: [sum(group.factors)]).air-lost))</do>
    </repeat>
  </action>
</ruleset>
