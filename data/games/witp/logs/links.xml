<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Command link logs">
  <log id="air-cover" name="Air cover" rule="29.8.1" key="name" group="Command"
       help="Aircraft that can block a command link or hold one open. Enter only the bases that matter, and leave out isolated or inoperable strike points.">
    <column id="name" name="Based at" type="text"/>
    <column id="side" name="Side" type="side" default="otherwise(find(bases, name).side, 'allies')"/>
    <column id="hex" name="Hex" type="hex?" default="otherwise(find(bases, name).hex, place(name))"/>
    <column id="strikers" name="Strike points" type="int" min="0" max="200" default="0" help="Fighter-bombers, and D, T or B points with anti-ship 3 or more."/>
    <column id="weak-strikers" name="Weak bombers" type="int" min="0" max="200" default="0" help="D, T or B points with anti-ship under 3."/>
    <column id="strike-range" name="Their range, up to 4" type="int" min="0" max="4" default="4"/>
    <column id="fighters" name="Fighters" type="int" min="0" max="200" default="0"/>
    <column id="fighter-range" name="Their normal range" type="int" min="0" max="30" default="0"/>
    <warn when="hex = blank">The air cover at {name} needs its hex</warn>
  </log>

  <function id="blockade-zone" name="Hexes that enemy aircraft close to a side" rule="29.8.1">
    <input id="side" type="side"/>
    <let id="enemies" quiet="true">[a for a in air-cover where a.side != side and a.hex != blank and a.strikers + a.weak-strikers > 0]</let>
    <let id="friends" quiet="true">[a for a in air-cover where a.side = side and a.hex != blank and a.fighters > 0]</let>
    <output id="hexes" type="list of hex" quiet="true">[h for h in unique(flatten([within(a.hex, a.strike-range) for a in enemies])) where air-blockade(
      strikers-near: sum([a.strikers for a in enemies where a.hex != h and otherwise(distance(a.hex, h), 99) at-most a.strike-range]),
      strikers-in-hex: sum([a.strikers for a in enemies where a.hex = h]), weak-strikers: 1,
      fighters-near: sum([a.fighters for a in friends where a.hex != h and otherwise(distance(a.hex, h), 99) at-most a.fighter-range]),
      fighters-in-hex: sum([a.fighters for a in friends where a.hex = h])).blocked]</output>
  </function>
  <extend log="fronts">
    <column id="blockade" name="Hexes closed by aircraft" rule="29.8.1">blockade-zone(side)</column>
  </extend>
  <function id="hex-blockaded" name="Enemy aircraft block the hex" rule="29.8.1">
    <input id="hex" type="hex"/>
    <input id="side" type="side"/>
    <output id="blocked" quiet="true">hex in otherwise(find(fronts, side).blockade, [])</output>
  </function>

  <trace id="hq-link" name="An HQ's link to a command source" rule="29.0" keywords="ucs sea">
    <input id="side" name="Side" type="side"/>
    <goal for="s in open-sources where s.side = side" at="s.hex"/>
    <block name="Air blockade" rule="29.8.1" when="if(side = 'japan', to.japan-blockaded, to.allies-blockaded)"/>
    <leg id="sea" name="By sea" when="edge.water">edge.cost</leg>
  </trace>

  <trace id="us-tether" name="A US HQ's distance from the West Coast" rule="29.2.8" limit="100">
    <goal for="s in open-sources where s.serves-us" at="s.hex"/>
    <leg id="sea" name="By sea" when="edge.water">edge.cost</leg>
  </trace>

  <trace id="sea-route" name="Sea route clear of blockade" rule="29.6" keywords="radius lending osb" limit="100">
    <input id="side" name="Side" type="side"/>
    <input id="destination" name="To" type="hex"/>
    <goal at="destination"/>
    <block name="Air blockade" rule="29.8.1" when="if(side = 'japan', to.japan-blockaded, to.allies-blockaded)"/>
    <leg id="sea" name="By sea" when="edge.water">edge.cost</leg>
  </trace>

  <trace id="express-route" name="Tokyo Express run" rule="31.1.1" limit="13" help="Nothing can block it.">
    <input id="destination" name="To" type="hex"/>
    <goal at="destination"/>
    <leg id="sea" name="By sea" when="edge.water">edge.cost</leg>
  </trace>

  <trace id="march-route" name="Overland route of up to 16 MPs" rule="29.7" limit="16" keywords="ground emergency osb">
    <input id="side" name="Side" type="side"/>
    <input id="destination" name="To" type="hex"/>
    <goal at="destination"/>
    <block name="Enemy troops" rule="29.8.2" when="to.closed-to = side"/>
    <leg id="overland" name="Overland" when="edge.land and (edge.pass or not edge.mountain)">march-cost(to.terrain, edge.road or edge.along-river)</leg>
  </trace>

  <function id="links-for" name="The HQ can be the end of this link" rule="29.2.5">
    <input id="hq" type="hqs"/>
    <input id="ground" type="bool"/>
    <inputs from="troop-kind"/>
    <output id="able" quiet="true">not (ground or troops != blank) or terms-of(...) != 'never'</output>
  </function>

  <!-- Sources differ in range, so each starts at the limit less its range, and one search serves them all. -->
  <trace id="sea-link" name="Command link by sea" rule="29.6" limit="100" keywords="hq radius osb isolated"
         help="The cost is 100 less the hexes of radius to spare.">
    <input id="side" name="Side" type="side"/>
    <input id="ground" name="For a ground unit" type="bool" rule="29.2.5" help="Only an HQ able to activate it can link one."/>
    <inputs from="troop-kind"/>
    <goal for="h in hqs where h.side = side and h.linked and links-for(hq: h, ...)" at="h.hex" cost="100 - otherwise(h.radius, 0)" rule="29.1"/>
    <goal for="o in osbs where o.side = side and o.linked and o.sea-range > 0 and links-for(hq: o.hq, ...)" at="o.hex" cost="100 - o.sea-range" rule="29.5"/>
    <block name="Air blockade" rule="29.8.1" when="if(side = 'japan', to.japan-blockaded, to.allies-blockaded)"/>
    <leg id="sea" name="By sea" when="edge.water">edge.cost</leg>
  </trace>

  <function id="sea-linked-ports" name="Undamaged ports that are linked by sea" rule="29.7">
    <input id="side" type="side"/>
    <input id="ground" type="bool"/>
    <inputs from="troop-kind"/>
    <output id="ports" type="list of bases" quiet="true">[b for b in bases where b.side = side and b.hex != blank and b.port >= 'minor' and b.port-damage under 'd1'
      and not b.cut-off and not hex-blockaded(b.hex, side) and sea-link(b.hex, side, ground, troops, engineer, division).reached = true]</output>
  </function>

  <trace id="overland-link" name="Command link overland" rule="29.7" limit="16" keywords="hq osb port isolated">
    <input id="side" name="Side" type="side"/>
    <input id="ground" name="For a ground unit" type="bool" rule="29.2.5"/>
    <inputs from="troop-kind"/>
    <goal for="h in hqs where h.side = side and h.linked and links-for(hq: h, ...)" at="h.hex"/>
    <goal for="o in osbs where o.side = side and o.linked and links-for(hq: o.hq, ...)" at="o.hex" cost="16 - o.land-range" rule="29.5"/>
    <goal for="b in sea-linked-ports(...)" at="b.hex"/>
    <block name="Air blockade" rule="29.8.1" when="if(side = 'japan', to.japan-blockaded, to.allies-blockaded)"/>
    <block name="Enemy troops" rule="29.8.2" when="to.closed-to = side"/>
    <leg id="overland" name="Overland" when="edge.land and (edge.pass or not edge.mountain)">march-cost(to.terrain, edge.road or edge.along-river)</leg>
  </trace>

  <trace id="rail-link" name="Command link by rail" rule="29.7.1" keywords="railway port isolated">
    <input id="side" name="Side" type="side"/>
    <input id="ground" name="For a ground unit" type="bool" rule="29.2.5"/>
    <inputs from="troop-kind"/>
    <goal for="b in sea-linked-ports(...)" at="b.hex"/>
    <block name="Enemy troops" rule="29.8.2" when="to.closed-to = side"/>
    <block name="Damaged railway" rule="35.3.3" when="to.rail-cut"/>
    <leg id="rail" name="By rail" when="edge.rail or edge.land and (from.new-rail or to.new-rail)">1</leg>
  </trace>

  <function id="link-broken" name="No ordinary command link reaches the hex" rule="28.10">
    <input id="hex" type="hex"/>
    <input id="side" type="side"/>
    <input id="ground" type="bool"/>
    <inputs from="troop-kind"/>
    <output id="broken" quiet="true">
      <case when="find(osbs, hex).beachhead = true and find(osbs, hex).side = side" rule="29.5">false</case>
      <case when="hex-blockaded(hex, side)" rule="29.8.1">true</case>
      <case when="command-links = 'declared'">false</case>
      <case when="sea-link(hex, side, ground, troops, engineer, division).reached or overland-link(hex, side, ground, troops, engineer, division).reached">false</case>
      <case rule="29.7.1">not (base-at(hex) != blank and rail-link(hex, side, ground, troops, engineer, division).reached)</case>
    </output>
  </function>

  <extend log="bases">
    <view kind="map" name="Command links">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="side">side</show>
      <show id="shade">link</show>
      <show id="route" name="By sea">sea-link(hex, side, false).route</show>
      <show id="route" name="Overland">overland-link(hex, side, false).route</show>
    </view>
  </extend>

  <enum id="emergency-kind" name="Kind" rule="31.0">
    <value id="tokyo-express" name="Tokyo Express"/>
    <value id="air-transport" name="Air transport"/>
  </enum>

  <log id="emergency-links" name="Emergency links" rule="31.0" key="name" group="Command"
       help="A link covers the isolated units in its reach, first those marked as first in line. It lapses unless paid for in each Command Phase.">
    <column id="name" name="Link" type="text"/>
    <column id="kind" name="Kind" type="emergency-kind" default="'air-transport'"/>
    <column id="side" name="Side" type="side" default="if(kind = 'tokyo-express', 'japan', 'allies')"/>
    <column id="start" name="From" type="hex?"/>
    <column id="end" name="To" type="hex?"/>
    <column id="steps" name="Steps" type="int" min="0" max="300" default="0"/>
    <column id="covered" name="Units covered" type="list of ground-units">steps-covered([u for u in ground-units where u.side = side and u.unlinked
      and otherwise(march-route(u.hex, side, end).cost, 99) at-most if(kind = 'tokyo-express', 16, 8)], steps)</column>
    <column id="assets" name="Ties up" type="text" default="''"/>
    <column id="paid" name="Paid for" type="turn" default="this-cycle"/>
    <due on="this-cycle" when="strategic and paid under this-cycle" rule="31.4">Pay 2 CPs for {name}, or it lapses</due>
  </log>

  <function id="steps-covered" name="The units that an emergency link covers" rule="31.1.5">
    <input id="units" type="list of ground-units"/>
    <input id="steps" type="int"/>
    <repeat for="unit in sort(units, [ones(not u.first-in-line) for u in units])" quiet="true">
      <carry id="taken" start="[]" type="list of ground-units">if(sum(taken.steps, unit.steps) at-most steps, join(taken, [unit]), taken)</carry>
    </repeat>
    <output id="covered" type="list of ground-units" quiet="true">taken</output>
  </function>

  <action id="open-tokyo-express" name="Open a Tokyo Express" rule="31.1" log="emergency-links" keywords="destroyers" title="A Tokyo Express runs from {start} to {end}, linking {steps} steps">
    <input id="start" name="From" type="bases" where="start.side = 'japan' and start.port != 'none'"/>
    <input id="end" name="To" type="hex"/>
    <input id="e-rating" name="The admiral's E rating" type="int" min="-5" max="-1"/>
    <input id="admiral" name="Admiral" type="text" default="'an admiral'" rare="true"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(start.hex, 'japan')" where="payer.side = 'japan'" rare="true"/>
    <warn when="not strategic">An emergency link opens in a Strategic turn</warn>
    <warn when="count([e for e in emergency-links where e.kind = 'tokyo-express']) >= 2">Japan has only two Tokyo Express markers</warn>
    <warn when="start.side != 'japan' or start.port = 'none' or start.link != 'linked'" rule="31.1.1">{start} is not a linked Japanese port or anchorage</warn>
    <warn when="express-route(start.hex, end).reached != true" rule="31.1.1">{end} is not within 13 sea hexes of {start}</warn>
    <let id="terms" name="The run">tokyo-express(e-rating: e-rating)</let>
    <output id="cp-cost" name="CP cost">terms.cp-cost</output>
    <output id="steps" name="Steps linked" headline="true">terms.steps</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <insert log="emergency-links">
      <set cell="name">text('Express to ', name-of(end))</set>
      <set cell="kind">'tokyo-express'</set>
      <set cell="start">start.hex</set>
      <set cell="end">end</set>
      <set cell="steps">steps</set>
      <set cell="assets">text('4 DDs and ', admiral)</set>
    </insert>
  </action>

  <action id="open-air-transport" name="Open an air transport link" rule="31.3" log="emergency-links" keywords="airlift cargo" title="An airlift runs from {start} to {end}">
    <input id="start" name="From" type="bases" where="start.airfield > 0"/>
    <input id="end" name="To" type="bases" where="end.airfield > 0"/>
    <input id="steps" name="Ground steps to link" type="int" min="0" max="300" default="0"/>
    <input id="bombers" name="Strategic bombers to link" type="int" min="0" max="200" default="0" rule="31.3.4" rare="true"/>
    <input id="monsoon" name="Either airfield is in the monsoon" type="bool" default="in-monsoon(start.hex) or in-monsoon(end.hex)"/>
    <input id="cargo" name="Cargo air points removed" type="int" min="0" max="400" default="air-transport(...).cargo-points"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(start.hex, start.side)" where="payer.side = start.side" rare="true"/>
    <let id="in-reach" quiet="true">[a for a in air-cover where a.fighters > 0 and otherwise(distance(a.hex, end.hex), 99) at-most if(a.side = start.side, a.fighter-range, 4)]</let>
    <warn when="not strategic">An emergency link opens in a Strategic turn</warn>
    <warn when="count([e for e in emergency-links where e.kind = 'air-transport' and e.side = start.side]) >= if(start.side = 'japan', 1, 2)">{start.side} has no air transport marker left</warn>
    <warn when="start.link = 'isolated' or start.side != end.side" rule="31.3.1">The airlift must run from a linked airfield to a friendly one</warn>
    <warn when="any([b.airfield = 0 or b.airfield-damage >= 'd1' for b in [start, end]])" rule="31.3.1">Both ends need an undamaged airfield</warn>
    <warn when="otherwise(distance(start.hex, end.hex), 99) > 9" rule="31.3.1">{end} is over 9 hexes from {start}</warn>
    <warn when="count(in-reach) > 0 and not start.side in in-reach.side" rule="31.3.2">Enemy fighters are within 4 hexes of {end}, and no friendly one reaches it</warn>
    <output id="cp-cost" name="CP cost" headline="true">5</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <insert log="emergency-links">
      <set cell="name">text('Airlift to ', end.name)</set>
      <set cell="side">start.side</set>
      <set cell="start">start.hex</set>
      <set cell="end">end.hex</set>
      <set cell="steps">steps</set>
      <set cell="assets">text(cargo, ' cargo points until ', later(today, 1, 'cycle'))</set>
    </insert>
  </action>

  <action id="keep-emergency-link" name="Keep an emergency link" rule="31.4" log="emergency-links" keywords="maintain upkeep" title="{link} is kept, and links {steps} steps">
    <input id="link" name="Link" type="emergency-links" where="link.paid under this-cycle"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(link.start, link.side)" where="payer.side = link.side" rare="true"/>
    <require test="link.paid under this-cycle">{link} is already paid for this cycle</require>
    <output id="steps" name="Steps linked" headline="true">if(link.kind = 'tokyo-express', tokyo-express(running: true).steps, link.steps)</output>
    <do>spend-cp(payer: payer, points: 2)</do>
    <set cell="link.steps">steps</set>
    <set cell="link.paid">this-cycle</set>
  </action>

  <action id="close-emergency-link" name="Close an emergency link" rule="31.4" log="emergency-links"
          at="attrition" for="link in emergency-links where link.paid under this-cycle" title="{link} is removed">
    <input id="link" name="Link" type="emergency-links"/>
    <delete row="link"/>
  </action>
</ruleset>
