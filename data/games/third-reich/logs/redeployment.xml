<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Redeployment and transfers">
  <enum id="sr-special" name="Special limit">
    <value id="none"/>
    <value id="africa" name="Overland in Africa"/>
    <value id="japanese-land" name="Japanese, overland outside Japan, Manchukuo and Chosen"/>
    <value id="soviet-pacific" name="Soviet, outside its borders in the Pacific"/>
    <value id="us-box" name="To or from a U.S. box"/>
  </enum>

  <log id="redeployments" name="Redeployments" rule="7.5" title="{nation}, {turn}: {what}" group="Economy" core="true">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="nation" name="Nation" type="nation"/>
    <column id="map" name="Map" type="theater" default="'europe'"/>
    <column id="srs" name="SRs" type="int" min="0" max="99" default="1"/>
    <column id="what" name="What" type="text" default="''"/>
    <column id="special" name="Special limit" type="sr-special" default="'none'"/>
  </log>

  <function id="srs-of" name="A nation's SRs" rule="7.5">
    <input id="nation" type="nation"/>
    <input id="map" type="sr-scope"/>
    <let id="enemies" name="Enemies" quiet="true">enemies-of(nation)</let>
    <let id="seat" name="Its capital" quiet="true">first([h for h in atlas.capitals where as(h.country, 'nation') = nation])</let>
    <let id="ploesti" name="Ploesti" quiet="true">place('Ploesti')</let>
    <output id="srs" name="SRs">sr-limit(if(nation in ['nationalist-china', 'communist-china'], 'china', otherwise(as(nation, 'sr-nation'), 'minor')), map,
      capital-lost: seat.controller != blank and seat.controller in enemies,
      pearl-harbor: game = 'third-reich' and in-force('Pearl Harbor'),
      ploesti-denied: (ploesti.controller != blank and ploesti.controller in enemies) or any([m.minor = 'romania' and m.power = 'germany' and m.box = 1 for m in markers]),
      oil-hexes: count([label for label in ['4510', '4320', '3712'] where place(label).controller = nation]),
      ploesti-hits: otherwise(find(bombing, ploesti).total, 0),
      oil-strike: in-force('Oil Strike') and holder-of('Tripoli') = 'italy',
      caucasus-lost: all([holder-of(name) != blank and holder-of(name) in enemies for name in ['Maikop', 'Grozny']])).srs</output>
  </function>
  <let id="main-map" name="The map in play" type="theater">if(game = 'great-pacific-war', 'pacific', 'europe')</let>

  <extend log="nations">
    <column id="srs" name="SRs a turn" rule="7.5" hidden="true">srs-of(nation, if(game = 'second-world-war', 'both', main-map))</column>
    <column id="srs-left" name="SRs left" rule="7.5">srs - sum([r.srs for r in redeployments where r.nation = nation and r.turn = today])</column>
  </extend>

  <action id="use-srs" name="Use SRs" rule="7.5" log="redeployments" title="{nation} uses {srs} SRs: {what}" keywords="strategic redeployment">
    <input id="nation" name="Nation" type="nations"/>
    <input id="srs" name="SRs" type="int" min="1" max="30" default="1"/>
    <input id="what" name="For what" type="text" default="'units'"/>
    <input id="map" name="Map on which they start" type="theater" default="main-map" when="game = 'second-world-war'"/>
    <input id="special" name="Special limit" type="sr-special" default="'none'" rare="true"/>
    <let id="earlier" name="Its moves this turn" quiet="true">[r for r in redeployments where r.nation = nation.nation and r.turn = today and r.map = map]</let>
    <let id="left" name="SRs left">min(nation.srs-left, srs-of(nation.nation, map) - sum(earlier.srs))</let>
    <let id="cap" name="Special limit" quiet="true">if(special = 'us-box', if(map = 'europe', 6, 5), 1)</let>
    <warn when="srs > left">{nation} has only {left} SRs left</warn>
    <warn when="special != 'none' and srs + sum([r.srs for r in earlier where r.special = special]) > cap" rule="7.56">{special}: at most {cap} a turn</warn>
    <insert log="redeployments">
      <set cell="nation">nation.nation</set>
      <set cell="map">map</set>
      <set cell="srs">srs</set>
      <set cell="what">what</set>
      <set cell="special">special</set>
    </insert>
  </action>

  <action id="redeploy" name="Redeploy a ground unit" rule="7.11" log="units" title="{unit} redeploys to {destination}" keywords="strategic sr">
    <input id="unit" name="Unit" type="units" where="unit.hex != blank"/>
    <input id="destination" name="Destination" type="hex"/>
    <input id="srs" name="SRs" type="int" min="1" max="4" default="1" rare="true" help="2 beyond the ships' range, round the Cape or across Siberia."/>
    <require test="unit.hex != blank and find(nations, unit.nation) != blank">{unit} must be on the map, and its nation in the log of nations</require>
    <let id="path" name="Route">ground-sr(unit.hex, destination, unit.nation)</let>
    <warn when="path.reached != true" rule="7.12">{unit} has no route to {destination}: {path.blocked-by}</warn>
    <warn when="unit.activated" rule="3.0">{unit} has already been activated this turn</warn>
    <warn when="stack-size(unique(join([unit], [u for u in atlas.fielded where u.hex = destination]))) > 2" rule="8.4">{destination} would be overstacked</warn>
    <note when="otherwise(path.cost, 0) > 0" rule="7.22">The route crosses the sea: activate 9 SURF or 1 LC, or twice that in contested waters.</note>
    <do>use-srs(find(nations, unit.nation), srs, unit.name, special: if(unit.hex.off-map or destination.off-map, if(unit.nation = 'united-states', 'us-box', 'none'),
      any([h.african and not h.harbor for h in [unit.hex, destination]]) or (path.cost = 0 and destination.african), 'africa', 'none'))</do>
    <set cell="unit.hex">destination</set>
    <do>activate([unit])</do>
  </action>

  <action id="redeploy-force" name="Redeploy an air or naval unit" rule="7.21" log="forces" title="{force} redeploys to {destination}" keywords="7.31 strategic sr">
    <input id="force" name="Unit" type="forces" where="force.hex != blank"/>
    <input id="destination" name="Destination" type="hex"/>
    <require test="force.hex != blank and find(nations, force.nation) != blank">{force} must be on the map, and its nation in the log of nations</require>
    <let id="ship" name="Type of ship" type="ship-type" quiet="true">otherwise(as(force.kind, 'ship-type'), 'surf')</let>
    <let id="trains" name="Fleet trains" quiet="true">otherwise(find(bases, force.hex).trains, 0)</let>
    <let id="reached" name="There is a route">
      <case when="force.air">air-sr(force.hex, destination, force.nation, otherwise(force.range, 4)).reached = true</case>
      <case>sea-route(force.hex, destination, force.nation, ship, 'redeploy', trains).reached = true</case>
    </let>
    <warn when="not reached">{force} has no route to {destination}</warn>
    <warn when="force.activated" rule="3.0">{force} has already been activated this turn</warn>
    <output id="srs" name="SRs" headline="true">
      <case when="force.air or not reached">1</case>
      <case>voyage-srs(force, destination, ship, trains)</case>
    </output>
    <do>use-srs(find(nations, force.nation), srs, force.name)</do>
    <set cell="force.hex">destination</set>
    <do>activate([], [force])</do>
  </action>

  <function id="voyage-srs" name="SRs for a voyage" rule="7.21">
    <input id="force" type="forces"/>
    <input id="destination" type="hex"/>
    <input id="ship" type="ship-type"/>
    <input id="trains" type="int"/>
    <let id="path" name="Route" quiet="true">sea-route(force.hex, destination, force.nation, ship, 'redeploy', trains)</let>
    <let id="crossed" name="Zones crossed" type="list of text">unique(otherwise(path.route.sea-zone, []))</let>
    <output id="srs" name="SRs" type="int">otherwise(sr-cost('ships', 1, ship, otherwise(up(path.cost), 1), trains,
      any([z.region in crossed and any([n in enemies-of(force.nation) for n in z.controllers]) for z in zones])).srs, 1)</output>
  </function>

  <log id="transfers" name="BRP transfers" rule="14.9" title="{giver} to {receiver}, {turn}" group="Economy" core="true">
    <column id="turn" name="Sent" type="turn" default="today"/>
    <column id="giver" name="From" type="nation"/>
    <column id="receiver" name="To" type="nation"/>
    <column id="route" name="Kind" type="transfer-route" default="'direct'"/>
    <column id="amount" name="BRPs sent" type="int" min="1" max="200"/>
    <column id="received" name="BRPs that arrive" type="int" min="0" max="200" default="amount"/>
    <column id="under-way" name="Arrives next turn" rule="14.93" type="bool"/>
    <column id="year-total" name="Received that year">sum([t.received for t in transfers where t.receiver = receiver and t.turn.year = turn.year])</column>
  </log>

  <action id="transfer" name="Transfer BRPs" rule="14.9" log="transfers" title="{giver} sends {amount} BRPs to {receiver}" keywords="lend lease convoy tribute aid">
    <input id="giver" name="From" type="nations" where="giver.has-track"/>
    <input id="receiver" name="To" type="nations" where="receiver.has-track and receiver != giver"/>
    <input id="amount" name="BRPs" type="int" min="1" max="200" default="20"/>
    <input id="route" name="Kind of transfer" type="transfer-route"
           default="if(not giver.major, 'tribute', giver.nation = 'united-states', if(receiver.nation = 'nationalist-china', 'china', 'convoy'),
                    giver.nation in ['britain', 'france'] and receiver.nation = 'soviet-union', 'convoy', 'direct')"/>
    <input id="straits-lost" name="The enemy holds three of the four hexes of the Straits" rule="14.93" type="bool" when="route = 'middle-east'"/>
    <require test="giver != receiver and giver.has-track and receiver.has-track">Choose two nations that have stockpiles</require>
    <let id="source" name="Giver" quiet="true">giver.nation</let>
    <let id="target" name="Receiver" quiet="true">receiver.nation</let>
    <let id="this-year" name="Transfers to it this year" quiet="true">[t for t in transfers where t.receiver = target and t.turn.year = today.year]</let>
    <let id="neutral-us" name="From the neutral U.S." quiet="true">source = 'united-states' and not us-at-war</let>
    <let id="closed" name="Enemy sea zones" quiet="true">receiver.closed-zones</let>
    <let id="way-open" name="The way is open">
      <case rule="23.48" when="route = 'china'">trade.china-open</case>
      <case rule="14.93" when="route = 'middle-east'">not any([z in closed for z in ['eastern-atlantic', 'western-med', 'central-med', 'eastern-med', 'aegean-sea']])</case>
      <case rule="14.92" when="route = 'convoy' and target = 'soviet-union'">
        not 'norwegian-sea' in closed and (holder-of('Gorki') = blank or not holder-of('Gorki') in receiver.enemies)
      </case>
      <case rule="14.92" when="route = 'convoy'">target != 'britain' or not ('north-atlantic' in closed and 'western-approaches' in closed)</case>
      <case rule="14.91">ground-sr(first([h for h in atlas.capitals where as(h.country, 'nation') = source]),
        first([h for h in atlas.capitals where as(h.country, 'nation') = target]), source).reached != false</case>
    </let>
    <let id="check" name="Transfer">transfer-check(route, amount, giver.stockpile, receiver.base, sum(this-year.received),
      sum([t.amount for t in this-year where t.giver = source and t.turn = today]), sum([t.amount for t in this-year where t.giver = source]),
      china-limit: trade.china-limit, straits-lost: straits-lost,
      route-open: way-open and if(neutral-us, 'germany' in receiver.enemies or 'japan' in receiver.enemies,
        target in giver.friends and any([e in receiver.enemies for e in giver.enemies])),
      gave-before: any([t.giver = target and t.receiver = source for t in transfers]),
      both-ways: any([t.turn = today and (t.receiver = source or t.giver = target) for t in transfers]),
      outcry: neutral-us and any([w.a = target and w.on-neutral and between(w.since, today, 'season') at-most 3 for w in wars]))</let>
    <warn when="check.verdict != 'allowed'">{check.verdict}</warn>
    <note when="check.surf > 0" rule="14.92">{giver} activates {check.surf} SURF factors as escorts.</note>
    <output id="arrives" name="BRPs that arrive" headline="true">check.arrives</output>
    <do>book-brps(giver, 0 - amount, text('sent to ', receiver))</do>
    <do when="check.turns = 1">book-brps(receiver, arrives, text('received from ', giver))</do>
    <do>use-srs(giver, check.srs, 'BRP transfer', if(route = 'china', 'pacific', main-map))</do>
    <do>use-srs(receiver, check.srs, 'BRP transfer', if(route = 'china', 'pacific', main-map))</do>
    <insert log="transfers">
      <set cell="giver">source</set>
      <set cell="receiver">target</set>
      <set cell="route">route</set>
      <set cell="amount">amount</set>
      <set cell="received">arrives</set>
      <set cell="under-way">check.turns > 1</set>
    </insert>
  </action>

  <action id="deliver" name="A transfer arrives" rule="14.93" log="transfers" at="redeployment" internal="true" title="{t} arrives"
          for="t in transfers where t.under-way and today > t.turn">
    <input id="t" name="Transfer" type="transfers"/>
    <do>pay(t.receiver, 0 - t.received, text('received from ', t.giver))</do>
    <set cell="t.under-way">false</set>
  </action>
</ruleset>
