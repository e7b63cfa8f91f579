<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Fleets">
  <enum id="ship-class" name="Type">
    <value id="cv" name="CV"/>
    <value id="cvl" name="CVL"/>
    <value id="cve" name="CVE"/>
    <value id="bb" name="BB"/>
    <value id="bbcv" name="BBCV"/>
    <value id="ca" name="CA"/>
    <value id="raider" name="Auxiliary cruiser"/>
    <value id="cl" name="CL"/>
    <value id="dd" name="DD"/>
    <value id="de" name="DE"/>
    <value id="pt" name="PT"/>
    <value id="ss" name="SS"/>
    <value id="stp" name="Transport point"/>
  </enum>
  <enum id="ship-state" name="State">
    <value id="full" name="Full strength"/>
    <value id="damaged" name="Damaged"/>
    <value id="building" name="Building"/>
    <value id="sunk-in-port" name="Sunk in port"/>
    <value id="sunk" name="Sunk"/>
  </enum>

  <log id="ships" name="Ships" rule="3.17" key="name" group="Navy" core="true" secret-to="side"
       help="Copy from the counters only the ratings that you want the program to use.">
    <column id="name" name="Ship" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="class" name="Type" type="ship-class"/>
    <column id="state" name="State" type="ship-state" default="'full'"/>
    <column id="force" name="Task force" type="task-forces?"/>
    <column id="hex" name="Hex" type="hex?" default="force.hex"/>
    <column id="gunnery" name="Gunnery" type="int?" min="0" max="6" help="Blank for X."/>
    <column id="torpedo" name="Torpedo" type="int" min="0" max="6" default="0"/>
    <column id="armor" name="Armor" type="int?" min="1" max="16"/>
    <column id="speed" name="Speed" type="int?" min="1" max="60"/>
    <column id="capacity" name="Air capacity" type="int?" min="0" max="12" rule="4.4"/>
    <column id="back-gunnery" name="Gunnery on back" type="int?" min="0" max="6" hidden="true"/>
    <column id="back-torpedo" name="Torpedo on back" type="int?" min="0" max="6" hidden="true"/>
    <column id="back-armor" name="Armor on back" type="int?" min="1" max="16" hidden="true"/>
    <column id="back-speed" name="Speed on back" type="int?" min="1" max="60" hidden="true"/>
    <column id="one-step" name="Blank back" type="bool" default="class = 'stp'" hidden="true"/>
    <column id="ready" name="Built or repaired by" type="turn?"/>
    <column id="transfers" name="Leaves the theater" type="turn?" rule="vii" hidden="true"/>
    <column id="sought" name="Last attempt to intercept it" type="turn?" rule="2.22" hidden="true" help="Kept for auxiliary cruisers."/>
    <column id="afloat" name="In service" hidden="true">state at-most 'damaged'</column>
    <column id="is-damaged" name="Damaged" hidden="true">state = 'damaged'</column>
    <column id="speed-now" name="Speed now" hidden="true">if(state = 'damaged', otherwise(back-speed, speed), speed)</column>
    <column id="docked" name="In port" hidden="true">otherwise(force.in-port, hex in port-hexes)</column>
    <column id="air-group" name="Air aboard" rule="4.4">[a for a in air-units where a.carrier = this]</column>
    <column id="air-load" name="Capacity used" rule="4.6" hidden="true">sum([if(a.kind >= 'naval', a.strength-now, 1) for a in air-group])</column>
    <column id="firepower" name="Guns, torpedoes and ready air" rule="3.14" hidden="true">
      <case when="class = 'ss' or not afloat">0</case>
      <case when="state = 'damaged'">sum(otherwise(back-gunnery, gunnery), otherwise(back-torpedo, torpedo))</case>
      <case>sum(gunnery, torpedo, [a.strength-now for a in air-group where a.kind = 'naval'])</case>
    </column>
    <warn when="capacity != blank and air-load > capacity" rule="4.4">{name} carries {air-load} points of aircraft and has room for {capacity}</warn>
    <due on="ready" lead="1">{name} is ready</due>
    <due on="transfers" when="afloat" lead="1" rule="vii">{name} must leave the theater</due>
    <view kind="timeline" name="Shipyards">
      <show id="label">name</show>
      <show id="from">today</show>
      <show id="to">ready</show>
    </view>
  </log>
  <unit-type id="ship" name="Ship" log="ships" domain="sea" symbol="{class}" front="{gunnery} {armor} {speed}" back="damaged" flipped="is-damaged"/>

  <action id="damage-ship" name="Damage a ship" rule="3.17" log="ships" title="{ship} is hit" secret-to="ship.side">
    <input id="ship" name="Ship" type="ships" where="ship.afloat"/>
    <input id="outright" name="Sunk outright" type="bool"/>
    <require test="ship.afloat">{ship} is not in service</require>
    <let id="sinks" name="It sinks">outright or ship.one-step or ship.state = 'damaged'</let>
    <output id="state" name="State" type="ship-state" headline="true">if(not sinks, 'damaged', ship.docked, 'sunk-in-port', 'sunk')</output>
    <note when="count(ship.air-group) > 0" rule="4.4">Its aircraft can no longer operate from it: {ship.air-group}</note>
    <note when="ship in admirals.ship" rule="3.20">Roll for the admiral aboard</note>
    <set cell="ship.state">state</set>
    <set cell="ship.force" when="sinks">blank</set>
    <set cell="ship.hex" when="state = 'sunk'">blank</set>
  </action>

  <action id="repair-ship" name="Repair, salvage or build a ship" rule="viii" log="ships" title="Work begins on {ship}" secret-to="ship.side"
          help="The price and the time are in Booklet 2.">
    <input id="ship" name="Ship" type="ships" where="ship.state != 'full' and ship.state != 'sunk'"/>
    <input id="payer" name="Paid for by" type="treasury" where="payer.side = ship.side" default="find(treasury, if(ship.side = 'japan', 'japan', 'us'))"/>
    <input id="points" name="Price in EP" type="int" min="0" max="999"/>
    <input id="seasons" name="Seasons that it takes" type="int" min="0" max="20" default="0"/>
    <require test="ship.state != 'full' and ship.state != 'sunk'">There is no work to do on {ship}</require>
    <warn when="not seasonal">Ships are repaired in a Seasonal Turn</warn>
    <do>spend(payer: payer, points: points, purpose: 'a ship')</do>
    <set cell="ship.state" when="seasons = 0">'full'</set>
    <set cell="ship.ready" when="seasons > 0">later(next-season, 4 * (seasons - 1), 'box')</set>
  </action>

  <action id="complete-ship" name="A ship is ready" rule="viii" log="ships" at="construction" internal="true" title="{ship} is ready"
          for="ship in ships where ship.ready != blank and today >= ship.ready" secret-to="ship.side">
    <input id="ship" type="ships"/>
    <set cell="ship.state" when="ship.state != 'sunk'">'full'</set>
    <set cell="ship.ready">blank</set>
  </action>

  <log id="task-forces" name="Task forces" rule="3.1" key="name" group="Navy" core="true">
    <column id="name" name="Task force" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="hex" name="Hex" type="hex"/>
    <column id="in-port" name="In port" type="bool" default="hex in port-hexes"/>
    <column id="size" name="Chits in all" secret-to="side" hidden="true">count(members) + others</column>
    <column id="speed" name="Slowest speed" secret-to="side" help="Type over it if the ships' speeds are not entered.">min(members.speed-now)</column>
    <column id="firepower" name="Guns, torpedoes and ready air" rule="3.14" secret-to="side" hidden="true">if(supplied, sum(members.firepower), 0)</column>
    <column id="dummy" name="Dummy" type="bool" secret-to="side" hidden="true"/>
    <column id="spent" name="MP spent" type="number" min="0" default="0" rule="3.4"/>
    <column id="status" name="Status" type="one of ready standby active" default="'ready'" rule="3.4"/>
    <column id="supplied" name="In supply" type="bool" default="true" rule="3.14"/>
    <column id="refuelled" name="Refuelled" type="bool" rule="3.14" hidden="true"/>
    <column id="located" name="Located" type="bool" rule="4.10"/>
    <column id="members" name="Ships" secret-to="side">[s for s in ships where s.force = this and s.afloat]</column>
    <column id="others" name="Other chits" type="int" min="0" max="200" default="0" help="Those that are not in the Ships log." secret-to="side"/>
    <column id="intercepted" name="Has intercepted" type="bool" rule="3.6" hidden="true"/>
    <column id="evaded" name="Has evaded" type="bool" rule="3.8" hidden="true"/>
    <column id="raided" name="Raided this month" type="bool" rule="2.21" hidden="true"/>
    <column id="barred" name="Moved in the last End Phase" type="bool" rule="3.14" hidden="true"/>
    <column id="disguised" name="Only auxiliary cruisers" rule="2.22" secret-to="side" hidden="true">
      others = 0 and count(members) > 0 and all([s.class = 'raider' for s in members])
    </column>
    <column id="needs-fuel" name="Needs refuelling" rule="3.14" hidden="true">supplied and not (in-port or raided or refuelled or disguised)</column>
    <warn when="size = 0 and not (dummy and dummy-task-forces and side = 'allies')">{name} has no ships</warn>
    <warn when="not supplied" rule="3.14">{name} is out of supply and must return to port</warn>
    <view kind="map" name="Task forces">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="side">side</show>
    </view>
  </log>

  <action id="form-task-force" name="Form or reinforce a task force" rule="3.1" log="task-forces" title="{members} join {name}"
          secret-to="first(members).side">
    <input id="name" name="Task force" type="text"/>
    <input id="members" name="Ships" type="list of ships" min-count="1" distinct="true"/>
    <let id="existing" quiet="true">find(task-forces, name)</let>
    <let id="hex" name="Where">otherwise(existing.hex, first(members).hex)</let>
    <require test="hex != blank">{first(members)} is not on the map</require>
    <require test="count(unique(join(members.side, [otherwise(existing.side, first(members).side)]))) = 1">A task force belongs to one side</require>
    <warn when="any([s.hex != hex for s in members])">The ships are not all at {hex}</warn>
    <warn when="'ss' in members.class and count(members) > 1" rule="3.0">A submarine stacks with other ships only in port</warn>
    <insert log="task-forces" id="force" existing="keep">
      <set cell="name">name</set>
      <set cell="side">first(members).side</set>
      <set cell="hex">hex</set>
    </insert>
    <repeat for="ship in members" quiet="true">
      <set cell="ship.force">force</set>
      <set cell="ship.hex">hex</set>
    </repeat>
  </action>

  <action id="move-task-force" name="Move a task force" rule="3.2" log="task-forces" title="{force} sails to {spot(destination)}">
    <input id="force" name="Task force" type="task-forces"/>
    <input id="destination" name="Destination" type="hex"/>
    <input id="step" name="When" type="one of naval-phase sea-offensive end-phase" default="'naval-phase'"/>
    <input id="dock" name="Enter port there" type="bool" default="destination in [b.hex for b in bases where b.side = force.side and b.port != 'none']"/>
    <input id="embarking" name="It loads units in another port on the way" type="bool" rare="true"/>
    <input id="mp" name="MP, if your map gives another figure" type="int?" min="0" max="99" rare="true"/>
    <output id="cost" name="Movement points" headline="true">otherwise(mp, naval-move(force.hex, side: force.side, destination: destination).cost)</output>
    <let id="used" quiet="true">otherwise(cost, 0) + if(embarking, otherwise(force.speed, 0) / 2, 0) + if(step = 'naval-phase', force.spent, 0)</let>
    <let id="allowance" quiet="true">if(step = 'sea-offensive' and force.speed != blank, if(force.speed >= 30, 6, 3), force.speed)</let>
    <let id="one-area" quiet="true">step != 'sea-offensive' and force.spent = 0 and destination in neighbours(force.hex)</let>
    <warn when="cost = blank">{force} has no route to {spot(destination)}</warn>
    <warn when="allowance != blank and used > allowance and not one-area">{force} has too few movement points</warn>
    <warn when="step = 'sea-offensive' and force.status != 'standby'" rule="3.12">{force} is not on Standby</warn>
    <warn when="step = 'end-phase' and force.in-port" rule="3.14">A force in port does not move in the End Phase</warn>
    <warn when="force.disguised and force.raided" rule="2.22">{force} raided convoys this month, and may not move</warn>
    <set cell="force.hex">destination</set>
    <set cell="force.in-port">dock</set>
    <set cell="force.located" rule="4.10">false</set>
    <set cell="force.spent" when="step = 'naval-phase'">used</set>
    <set cell="force.barred" when="step = 'end-phase'" rule="3.14">true</set>
    <set cell="force.status" rule="3.4">if(step = 'naval-phase' and (force.speed = blank or used at-most force.speed / 2), 'standby', 'active')</set>
    <repeat for="ship in force.members" quiet="true">
      <set cell="ship.hex">destination</set>
    </repeat>
    <repeat for="unit in air-units where unit.carrier.force = force" quiet="true">
      <set cell="unit.commitment" when="step = 'naval-phase' and unit.commitment != 'previous'">'free'</set>
    </repeat>
  </action>

  <action id="intercept-force" name="Intercept a task force" rule="3.6" log="task-forces" title="{searcher} searches for {quarry}">
    <input id="searcher" name="Searcher" type="task-forces"/>
    <input id="quarry" name="Target" type="task-forces" where="quarry.side != searcher.side"/>
    <input id="mode" name="Kind of interception" type="one of active reactive automatic" default="'active'"/>
    <input id="search-groups" name="Search groups in the attempt" type="int" min="1" max="10" default="1"/>
    <input id="target" name="The target is" type="one of force single-ship submarine" default="'force'"/>
    <input id="searcher-submarine" name="The searcher is a submarine" type="bool"/>
    <input id="air-in-range" name="Friendly combat air is in range" type="bool"/>
    <input id="target-assault" name="Landing planned this month" type="one of none elsewhere this-hex" default="'none'" rare="true"/>
    <input id="admiral-locator" name="Searching admiral's L rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <input id="admiral-evasion" name="Target admiral's E rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <warn when="searcher.intercepted">{searcher} has made its interception in this phase</warn>
    <warn when="mode = 'reactive' and not reaction-range(searcher.hex, destination: quarry.hex).reached">{quarry} is out of reaction range</warn>
    <warn when="searcher.disguised and searcher.raided" rule="2.22">{searcher} raided convoys this month, and may not intercept</warn>
    <warn when="quarry.disguised and all([s.sought = today for s in quarry.members])" rule="2.22">
      An auxiliary cruiser faces one attempt a month, and {quarry} has faced it
    </warn>
    <let id="attempt" name="Attempt">
      naval-interception(mp-moved: down(searcher.spent), approach-distance: otherwise(distance(searcher.hex, quarry.hex), 3),
                         started-in-port: searcher.in-port, coastal-hex: quarry.hex.land, reconnoitered: quarry.located,
                         area-penalty: otherwise(find(sea-areas, quarry.hex).penalty, 0), target-raided-convoy: quarry.raided,
                         target-leaving-port: quarry.in-port and quarry.hex = searcher.hex,
                         weather: otherwise(situation.weather, 'fair'), zone: quarry.hex.weather,
                         air-weather-effect: air-effect-in(quarry.hex.weather) != 'none', ...)
    </let>
    <output id="intercepted" name="Intercepted" headline="true">attempt.intercepted</output>
    <note when="intercepted and mode != 'automatic' and target-assault = 'none' and not quarry.evaded" rule="3.8">{quarry} may evade if it is the faster</note>
    <set cell="searcher.intercepted" when="intercepted">true</set>
    <repeat for="ship in quarry.members where quarry.disguised" quiet="true">
      <set cell="ship.sought">today</set>
    </repeat>
  </action>

  <action id="evade" name="Evade an interception" rule="3.8" log="task-forces" title="{force} evades">
    <input id="force" name="Task force" type="task-forces"/>
    <warn when="force.evaded">{force} has evaded once in this phase</warn>
    <set cell="force.evaded">true</set>
  </action>

  <action id="refuel" name="Refuel at sea" rule="3.14" log="task-forces" title="{payer} pays {cost} EP to refuel {forces}">
    <input id="payer" name="Paid for by" type="treasury"/>
    <input id="forces" name="Task forces" type="list of task-forces" min-count="1" distinct="true"
           default="[f for f in task-forces where f.needs-fuel and f.side = payer.side]"/>
    <input id="bluff" name="EP overpaid as a bluff" type="int" min="0" max="20" default="0" rare="true" />
    <warn when="not all(forces.supplied)">A force that is out of supply must return to port</warn>
    <let id="areas" quiet="true">[otherwise(f.hex.sea-area, f.hex.label) for f in forces]</let>
    <let id="units" quiet="true">[sum([max(1, f.size) for f in forces with at in areas where at = area]) for area in unique(areas)]</let>
    <let id="owed" quiet="true">refuel-at-sea(units).ep-cost + bluff</let>
    <output id="cost" name="EP paid" headline="true">owed</output>
    <do>spend(payer: payer, points: cost, purpose: 'fuel')</do>
    <repeat for="force in forces" quiet="true">
      <set cell="force.refuelled">true</set>
    </repeat>
  </action>

  <action id="supply-at-sea" name="Supply at sea" rule="3.14" log="task-forces" at="supply" internal="true"
          for="force in task-forces where force.needs-fuel or (force.in-port and not force.supplied)" title="{force} is {outcome}">
    <input id="force" type="task-forces"/>
    <let id="supplied" name="In a supplied port">force.in-port and not force.hex in [b.hex for b in bases where not b.supplied]</let>
    <let id="outcome" quiet="true">if(supplied, 'back in supply', 'out of supply')</let>
    <set cell="force.supplied">supplied</set>
  </action>

  <action id="clear-contacts" name="Contacts lapse" rule="3.6" log="task-forces" at="offensive" internal="true"
          when="any([f.intercepted or f.evaded for f in task-forces])">
    <repeat for="force in task-forces" quiet="true">
      <set cell="force.intercepted">false</set>
      <set cell="force.evaded">false</set>
    </repeat>
  </action>

  <action id="free-raiders" name="Forces may raid again" rule="3.14" log="task-forces" at="naval-and-air" internal="true" when="any(task-forces.barred)">
    <repeat for="force in task-forces" quiet="true">
      <set cell="force.barred">false</set>
    </repeat>
  </action>

  <action id="clear-naval-markers" name="Naval markers are cleared" rule="viii" log="task-forces" at="end-of-turn" internal="true"
          when="any([f.status != 'ready' or f.spent > 0 or f.refuelled or f.raided or f.located or f.intercepted or f.evaded for f in task-forces])">
    <do>clear-contacts()</do>
    <repeat for="force in task-forces" quiet="true">
      <set cell="force.status">'ready'</set>
      <set cell="force.spent">0</set>
      <set cell="force.refuelled">false</set>
      <set cell="force.raided">false</set>
      <set cell="force.located">false</set>
    </repeat>
  </action>
</ruleset>
