<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Movement and ranges">
  <trace id="activation" name="Activation range" rule="4.1" limit="if(chit = 'hq', 4, 3)" keywords="4.33 hq attrition">
    <input id="center" name="Hex of the HQ or the Attrition chit" type="hex"/>
    <input id="chit" name="Chit" type="one of hq attrition" default="'hq'"/>
    <goal at="center"/>
    <leg id="direct" name="Direct" when="not edge.off-map">1</leg>
  </trace>

  <function id="allowance-of" name="Movement allowance" rule="8.0">
    <input id="unit" type="units"/>
    <input id="exploiting" type="bool"/>
    <let id="weather" name="Weather where it starts" type="weather">if(unit.hex.wintry = true, weather-now, 'clear')</let>
    <output id="points" name="Movement points">
      <case rule="22.43" when="exploiting and (weather in ['severe', 'extreme'] or (weather = 'mud' and unit.kind = 'arm'))">0</case>
      <case rule="9.61" when="exploiting">if(unit.kind = 'arm', 3, unit.kind = 'cav', 2, 0)</case>
      <case rule="22.42" when="weather in ['russian-winter', 'severe', 'extreme']">min(unit.movement, if(unit.kind in ['arm', 'cav'], 3, 2))</case>
      <case rule="22.45" when="weather = 'mud' and unit.kind = 'arm'">max(1, unit.movement - 2)</case>
      <case>unit.movement</case>
    </output>
  </function>

  <trace id="ground-move" name="Ground movement" rule="8.1" keywords="march path mp">
    <input id="destination" name="Destination" type="hex"/>
    <input id="nation" name="Nation" type="nation"/>
    <input id="armor" name="An ARM unit" type="bool"/>
    <let id="me" name="Its row" quiet="true">find(nations, nation)</let>
    <let id="open" name="Nations whose land it may enter">otherwise(join(me.friends, me.enemies, me.clients), [nation])</let>
    <let id="enemies" name="Enemies">enemies-of(nation)</let>
    <goal at="destination"/>
    <block name="Enemy ground units" rule="8.2" when="among([to.occupant], enemies)"/>
    <block name="A closed country" rule="8.21" when="to.controller != blank and not to.controller in open"/>
    <block name="Soviet soil" rule="8.21" when="to.controller = 'soviet-union' and to.country = 'soviet-union' and nation != 'soviet-union' and 'soviet-union' in friends-of(nation)"/>
    <leg id="overland" name="Overland" when="(edge.land or edge.strait) and to.terrain != 'qattara'">
      <add name="The hex">if(armor and to.terrain in ['mountain', 'swamp'], 2, 1)</add>
      <add name="Leaving an enemy zone of control" rule="8.5" when="among(from.zoc-of, enemies)">1</add>
    </leg>
  </trace>

  <function id="may-serve" name="A minor country's units may enter a hex" rule="26.1">
    <input id="nation" type="nation"/>
    <input id="hex" type="hex"/>
    <let id="enemies" name="Enemies" quiet="true">enemies-of(nation)</let>
    <let id="countries" name="Countries open to it" type="list of text" quiet="true">
      <case when="nation = 'bulgaria'">['greece', 'romania', 'turkey', 'yugoslavia']</case>
      <case when="nation = 'croatia'">['germany', 'hungary', 'yugoslavia']</case>
      <case when="nation = 'finland'">['sweden', 'estonia', 'soviet-union']</case>
      <case when="nation = 'greece'">['hungary', 'romania', 'soviet-union', 'germany', 'yugoslavia', 'rhodes', 'cyprus', if('turkey' in enemies, 'turkey', 'greece')]</case>
      <case when="nation = 'hungary'">['romania', 'poland', 'east-poland', 'slovakia', 'soviet-union', 'yugoslavia']</case>
      <case when="nation = 'poland'">['germany', 'latvia', 'lithuania', 'estonia', 'soviet-union', 'hungary', 'slovakia', 'romania']</case>
      <case when="nation = 'romania'">['bulgaria', 'soviet-union', 'yugoslavia', 'turkey', if('hungary' in enemies, 'hungary', 'romania')]</case>
      <case when="nation = 'slovakia'">['germany', 'poland', 'east-poland', 'yugoslavia', 'soviet-union', 'hungary']</case>
      <case when="nation = 'spain'">['france', 'germany', 'poland', 'east-poland', 'portugal', 'soviet-union', 'morocco', 'algeria', 'tunisia']</case>
      <case when="nation = 'sweden'">['finland', 'norway', 'germany', 'denmark', 'soviet-union']</case>
      <case when="nation = 'switzerland'">['france', 'germany', 'italy']</case>
      <case when="nation = 'turkey'">
        ['hungary', 'romania', 'syria', 'soviet-union', 'trans-jordan', 'palestine', 'bulgaria', 'egypt', 'libya', 'rhodes', 'cyprus',
         if('greece' in enemies, 'greece', 'turkey')]
      </case>
      <case when="nation = 'yugoslavia'">['hungary', 'romania', 'poland', 'east-poland', 'soviet-union', 'germany', 'greece', 'turkey']</case>
      <case when="nation = 'siam'">['burma', 'malaya', 'indochina']</case>
      <case>[]</case>
    </let>
    <output id="answer" quiet="true">
      <case when="nation at-most 'communist-china' or hex.home = nation or (nation = 'netherlands' and count(enemies) > 0)">true</case>
      <case when="count(countries) = 0">among([hex.controller], enemies) or hex.controller = nation</case>
      <case>hex.country in countries and (nation != 'finland' or 'finland' in within(hex, 3).country)</case>
    </output>
  </function>

  <action id="move" name="Move units" rule="8.0" log="units" title="{movers} to {destination}" keywords="march exploit">
    <input id="movers" name="Units" type="list of units" min-count="1" distinct="true" where="movers.hex != blank"/>
    <input id="destination" name="Destination" type="hex"/>
    <input id="exploiting" name="Exploitation movement" rule="9.61" type="bool"/>
    <input id="free" name="An advance after combat" rule="9.5" type="bool"/>
    <require test="not blank in movers.hex">Only units on the map can move</require>
    <let id="paths" name="Routes" quiet="true">[ground-move(u.hex, destination, u.nation, u.kind = 'arm') for u in movers]</let>
    <repeat for="u in movers with path in paths">
      <let id="points" name="Movement points">allowance-of(u, exploiting)</let>
      <let id="spent" name="Cost of the cheapest route">path.cost</let>
      <warn when="spent = blank">{u} has no route to {destination}: {path.blocked-by}</warn>
      <warn rule="8.3" when="not free and spent != blank and spent > points and (points = 0 or distance(u.hex, destination) != 1)">
        {u} needs {spent} movement points and has {points}
      </warn>
      <warn rule="9.5" when="free and distance(u.hex, destination) > 2">An advance is at most two hexes</warn>
      <warn rule="3.0" when="u.activated and not exploiting and not free">{u} has already been activated this turn</warn>
      <warn rule="26.1" when="not may-serve(u.nation, destination)">Units of {u.nation} may not go to {destination}</warn>
      <set cell="u.hex">destination</set>
    </repeat>
    <warn when="stack-size(unique(join(movers, [u for u in atlas.fielded where u.hex = destination]))) > 2" rule="8.4">{destination} would be overstacked</warn>
    <let id="nation" name="Nation" quiet="true">movers[1].nation</let>
    <do>take-hexes([h for h in join(otherwise(paths[1].route, []), [destination]) where h.controller != blank and h.controller in enemies-of(nation)], nation)</do>
    <do>activate(movers)</do>
  </action>

  <trace id="retreat-path" name="Retreat" rule="9.43">
    <input id="unit" name="Unit" type="units"/>
    <let id="me" name="Its nation" quiet="true">find(nations, unit.nation)</let>
    <let id="open" name="Nations whose land it may enter">otherwise(join(me.friends, me.enemies, me.clients), [unit.nation])</let>
    <let id="enemies" name="Enemies">enemies-of(unit.nation)</let>
    <let id="enemy-bases" name="Enemy air and naval units">[f.hex for f in forces where f.factors > 0 and f.nation in enemies-of(unit.nation)]</let>
    <goal for="h in otherwise(within(unit.hex, 8), []) where h != unit.hex and h.land" at="h"
          when="if(h.occupant != blank, stack-size(join([unit], [u for u in atlas.fielded where u.hex = h])) at-most 2, not among(neighbours(h).occupant, enemies))"/>
    <block name="Enemy units" rule="9.44" when="among([to.occupant], enemies) or to in enemy-bases"/>
    <block name="An enemy zone of control" rule="9.44" when="to.occupant = blank and among(to.zoc-of, enemies)"/>
    <block name="A closed country" when="to.controller != blank and not to.controller in open"/>
    <leg id="overland" name="Overland" when="(edge.land or edge.strait) and to.terrain != 'qattara'">1</leg>
  </trace>

  <trace id="ground-sr" name="Redeployment by land and sea" rule="7.11" keywords="strategic sr transfer">
    <input id="destination" name="Destination" type="hex"/>
    <input id="nation" name="Nation" type="nation"/>
    <input id="by-sea" name="Ships are at hand" rule="7.22" type="bool" default="true"/>
    <let id="me" name="Its row" quiet="true">find(nations, nation)</let>
    <let id="open" name="Friends and clients">[n for n in otherwise(join(me.friends, me.clients), [nation]) where n != 'soviet-union' or n = nation]</let>
    <let id="front" name="Hexes with or next to enemy units">
      unique(flatten([otherwise(join([u.hex], zone-of-control(u.hex)), []) for u in atlas.fielded where u.nation in enemies-of(nation)]))
    </let>
    <let id="closed-zones" name="Enemy sea zones">otherwise(me.closed-zones, [])</let>
    <let id="ice" name="Ice">atlas.iced</let>
    <goal at="destination"/>
    <block name="Land that is not friendly" rule="7.12" when="to.controller = blank or not to.controller in open" legs="overland"/>
    <block name="Next to enemy ground units" rule="7.12" when="to in front or from in front" legs="overland"/>
    <block name="Desert or mountain" rule="7.12" when="to.terrain in ['desert', 'mountain', 'qattara']" legs="overland"/>
    <block name="A sea zone that only the enemy controls" rule="7.24" when="to.sea-zone in closed-zones" legs="sea"/>
    <block name="Ice or Narrow Seas" rule="7.24" when="to in ice or (to.narrows and not among(to.shore-of, open))" legs="sea"/>
    <leg id="overland" name="Overland" when="edge.land or edge.strait">0</leg>
    <leg id="sea" name="By sea" when="by-sea and edge.water and (to != destination or to.harbor)"
         starts="from.harbor and among([from.controller], open)">1</leg>
    <change from="overland" to="sea" when="from.harbor and among([from.controller], open)"/>
    <change from="sea" to="overland" when="from.harbor and among([from.controller], open)"/>
  </trace>

  <enum id="voyage" name="Kind of voyage">
    <value id="move" name="Movement in an impulse"/>
    <value id="redeploy" name="Redeployment"/>
    <value id="box" name="To or from a sea zone box"/>
    <value id="evicted" name="Driven out of port"/>
  </enum>

  <function id="closed-canal" name="A canal's port, unless friends hold all its hexes" rule="6.22">
    <input id="nation" type="nation"/>
    <input id="port" type="text"/>
    <input id="banks" type="list of text"/>
    <output id="hex" type="hex?" quiet="true">
      if(game = 'great-pacific-war' or all([among([place(label).controller], friends-of(nation)) for label in banks]), blank, place(port))
    </output>
  </function>

  <!-- The first zone counts, hence the goal's cost. -->
  <trace id="sea-route" name="Naval range in sea zones" rule="6.72" limit="reach" keywords="6.41 6.71 6.9 7.21 naval move sr box placement eviction">
    <input id="destination" name="Destination, or any hex of the zone" type="hex"/>
    <input id="nation" name="Nation" type="nation"/>
    <input id="ship" name="Type of ship" type="ship-type" default="'surf'"/>
    <input id="voyage" name="Kind of voyage" type="voyage" default="'move'"/>
    <input id="trains" name="Idle fleet trains in its port" rule="6.73" type="int" min="0" max="4" default="0"/>
    <let id="reach" name="Most zones">
      <case rule="7.24" when="voyage = 'redeploy'">2 * (naval-range(ship) + trains)</case>
      <case rule="6.41" when="voyage = 'box'">if(ship = 'sub', 4, 1) + trains</case>
      <case rule="6.71" when="voyage = 'evicted'">3</case>
      <case>naval-range(ship) + trains</case>
    </let>
    <let id="closed-zones" name="Closed sea zones">if(voyage = 'redeploy', otherwise(find(nations, nation).closed-zones, []), [])</let>
    <let id="hosts" name="Friends and clients">hosts-of(nation)</let>
    <let id="ice" name="Ice">atlas.iced</let>
    <let id="kiel" name="Kiel, if its canal is closed" rule="6.22">closed-canal(nation, '1412', ['1313', '1314', '1412', '1413'])</let>
    <let id="suez" name="Suez, if its canal is closed" rule="6.22">closed-canal(nation, '4227', ['4127', '4226', '4227', '4327', '4328'])</let>
    <goal at="destination" cost="1"/>
    <block name="A closed canal" rule="6.22"
           when="to = suez or from = suez or (from = kiel and to.sea-zone = 'north-sea') or (to = kiel and from.sea-zone = 'north-sea')"/>
    <block name="A sea zone that only the enemy controls" rule="7.24" when="to.sea-zone in closed-zones"/>
    <block name="Narrow Seas with no friendly coast" rule="13.4" when="ship != 'sub' and to.narrows and not among(to.shore-of, hosts)"/>
    <block name="Baltic ice" rule="22.41" when="to in ice or from in ice"/>
    <leg id="sea" name="By sea" when="edge.water">if(edge.off-map, edge.cost, ones(to.sea-zone != from.sea-zone))</leg>
  </trace>

  <function id="long-ranged" name="Its range is doubled" rule="13.5">
    <input id="force" type="forces"/>
    <output id="answer" quiet="true">
      (force.kind = 'sac' and force.nation in ['britain', 'united-states'] and today.year >= 1943) or (force.kind = 'lsac' and today.year >= 1944)
    </output>
  </function>

  <enum id="flight" name="Mission">
    <value id="attack" name="Strike, bombing or offensive support"/>
    <value id="rebase" name="Change of base, or escape"/>
    <value id="defend" name="Defensive support"/>
    <value id="airdrop" name="Airdrop"/>
  </enum>

  <trace id="air-range" name="Air range" rule="11.21" limit="reach" keywords="13.1 13.5 flight bomber airdrop">
    <input id="target" name="Target" type="hex"/>
    <input id="range" name="Printed range" type="int" min="1" max="40" default="4" help="TAC 4, CV 2."/>
    <input id="mission" name="Mission" type="flight" default="'attack'"/>
    <input id="doubled" name="A long-range bomber" rule="13.5" type="bool"/>
    <input id="nation" name="Nation" type="nation?" help="Give it to keep out of neutral air space."/>
    <let id="reach" name="Range">if(mission = 'defend', 2, mission = 'airdrop', 4, range * if(doubled, 2, 1) * if(mission = 'rebase', 2, 1))</let>
    <let id="open" name="Nations that it may fly over">otherwise(find(nations, nation).supply-through, choices('nation'))</let>
    <goal at="target"/>
    <block name="Neutral air space" rule="11.23" when="not to.water and to.controller != blank and not to.controller in open"/>
    <leg id="flight" name="In flight">edge.cost</leg>
  </trace>

  <trace id="air-sr" name="Redeployment by air" rule="7.31" keywords="strategic sr stage">
    <input id="destination" name="Destination" type="hex"/>
    <input id="nation" name="Nation" type="nation"/>
    <input id="range" name="Printed range" type="int" min="1" max="40" default="4" help="4 for TAC and PARA."/>
    <let id="me" name="Its row" quiet="true">find(nations, nation)</let>
    <let id="open" name="Nations that it may fly over">otherwise(me.supply-through, [nation])</let>
    <let id="hosts" name="Nations whose airbases it may use">hosts-of(nation)</let>
    <goal at="destination" when="destination.air-capacity > 0 and among([destination.controller], hosts)"/>
    <block name="Neutral air space" rule="7.32" when="not to.water and to.controller != blank and not to.controller in open"/>
    <leg id="stage" name="One stage" when="not to.off-map" limit="2 * range">edge.cost</leg>
    <change from="stage" to="stage" when="from.air-capacity > 0 and among([from.controller], hosts)"/>
  </trace>

  <trace id="interception" name="Interception range" rule="11.8" limit="2">
    <input id="path" name="Hexes of the flight path" type="list of hex" min-count="1"/>
    <goal for="h in path" at="h"/>
    <leg id="flight" name="In flight" when="not edge.off-map">1</leg>
  </trace>
</ruleset>
