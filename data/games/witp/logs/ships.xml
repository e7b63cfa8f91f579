<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Ships">
  <enum id="ship-fate">
    <value id="afloat" name="Afloat"/>
    <value id="wreck" name="Awaiting salvage"/>
    <value id="sunk" name="Sunk"/>
  </enum>

  <log id="ships" name="Ships" key="name" group="Ships" core="true" secret-to="side"
       help="Carriers, battleships and heavy cruisers join the refit and yard logs at the start of the next turn.">
    <column id="name" name="Ship" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="navy" name="Navy" type="navy" default="if(side = 'japan', 'japan', 'us')"/>
    <column id="class" name="Class" type="ship-class" default="'other'"/>
    <column id="damage" name="Damage" type="int" min="0" max="4" default="0"/>
    <column id="status" name="Status">
      <case when="fate = 'sunk'">'Sunk'</case>
      <case when="fate = 'wreck'">'Awaiting salvage'</case>
      <case when="find(repair, this).withdrawn = false">'In repair'</case>
      <case when="find(yard, this).port != blank">'In the yard'</case>
      <case when="find(yard, this).overdue = true" rule="36.5.4">'Unsupplied'</case>
      <case>'In service'</case>
    </column>
    <column id="formation" name="Formation" type="text?"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="activation-cost" name="Activation cost" type="int?" min="0" max="50" hidden="true" help="From its counter."/>
    <column id="arrived" name="Arrived" type="turn?" hidden="true" rule="36.5.6" help="Blank for a ship that began the war in play."/>
    <column id="fate" name="Fate" type="ship-fate" default="'afloat'" hidden="true"/>
    <column id="refits" name="Needs refits and yard periods" hidden="true" rule="36.6.1">fate = 'afloat' and class in ['cv', 'cvl', 'cve', 'bb', 'bc', 'ca']</column>
    <column id="paired" name="The counter is two ships" hidden="true" rule="36.2.4">class in ['dd', 'de', 'apd']</column>
    <column id="at-large" name="Neither in repair nor in the yard" hidden="true" rule="37.2.4">fate = 'afloat' and find(repair, this).withdrawn != false and find(yard, this).port = blank</column>
  </log>
  <unit-type id="ship" name="Ship" log="ships" domain="sea" symbol="{class}" front="{class}"/>

  <function id="unlogged-ships" name="Ships missing from the refit or yard log">
    <input id="side" type="side"/>
    <output id="missing" quiet="true">[s for s in ships where s.side = side and s.refits and (find(refit, s) = blank or find(yard, s) = blank)]</output>
  </function>

  <action id="enrol-ship" name="Open a ship's refit and yard rows" rule="36.6.2" internal="true">
    <input id="ship" type="ships"/>
    <insert log="refit" existing="keep" quiet="true">
      <set cell="ship">ship</set>
    </insert>
    <insert log="yard" existing="keep" quiet="true">
      <set cell="ship">ship</set>
    </insert>
  </action>

  <action id="enrol-ships" name="New ships join the logs" rule="36.6.2" log="ships" internal="true" secret-to="side"
          at="turn-start" for="side in choices('side') where count(unlogged-ships(side)) > 0" title="Joining the refit and yard logs: {some-of(joining.name)}">
    <input id="side" type="side"/>
    <let id="joining" quiet="true">unlogged-ships(side)</let>
    <repeat for="ship in joining" quiet="true">
      <do>enrol-ship(ship: ship)</do>
    </repeat>
  </action>

  <action id="damage-ship" name="Record damage to a ship" rule="36.1.4" log="ships" secret-to="ship.side" keywords="hit further more"
          title="{ship} is now at D{damage}" help="If its repair has been rolled for, the new levels come from the same row of the table.">
    <input id="ship" name="Ship" type="ships" where="ship.fate = 'afloat'"/>
    <input id="damage" name="Damage level now" type="int" min="1" max="4" default="min(4, ship.damage + 1)"/>
    <input id="turns" name="Turns for each new level, worst first" type="list of int" min="1" max="200" max-count="4" default="[]" rare="true"
           help="Leave this empty to read your chart."/>
    <let id="job" quiet="true">find(repair, ship)</let>
    <require test="ship.fate = 'afloat'">{ship} has been sunk</require>
    <require test="job = blank or damage > job.damage">{ship} is already at D{job.damage}; to correct that, amend its repair</require>
    <set cell="ship.damage">damage</set>
    <when test="job != blank">
      <let id="floor" name="Least damage it can be repaired to" rule="36.2.4">if(ship.paired and damage >= 2, 2, 0)</let>
      <require test="damage = floor or count(turns) > 0 or job.roll != blank">The repair of {ship} has no roll on record, so give the turns for each new level</require>
      <let id="added" name="Turns for the new levels">
        <case when="damage = floor">[]</case>
        <case when="count(turns) > 0">turns</case>
        <case>repair-levels(repair-tables(ship.class), job.roll, damage, max(floor, job.damage) + 1)</case>
      </let>
      <set cell="job.damage">damage</set>
      <set cell="job.turns-left">if(floor >= job.damage, added, join(added, job.turns-left))</set>
      <delete row="job" when="damage = floor"/>
    </when>
  </action>

  <action id="sink-ship" name="Sink a ship" rule="36.2" log="ships" secret-to="ship.side" keywords="salvage lost wreck sunk"
          title="{ship} is sunk{if(raised = blank, '', text(', and can be raised on ', raised))}">
    <input id="ship" name="Ship" type="ships" where="ship.fate = 'afloat'"/>
    <input id="port" name="Sunk in port at" type="bases?" where="port.port != 'none'" help="Leave blank if it sank at sea. In port it rolls for salvage."/>
    <require test="ship.fate = 'afloat'">{ship} has already been sunk</require>
    <require test="port.port != 'none'">{port} has no port or anchorage</require>
    <let id="cycles" name="Cycles until it is raised">if(port = blank, 0, salvage(as(port.port, 'harbour')).cycles)</let>
    <output id="raised" name="Raised on" headline="true">if(cycles = 0, blank, later(today, cycles, 'cycle'))</output>
    <set cell="ship.fate">if(raised = blank, 'sunk', 'wreck')</set>
    <set cell="ship.hex">if(raised = blank, blank, port.hex)</set>
    <delete row="find(refit, ship)" when="find(refit, ship) != blank"/>
    <delete row="find(yard, ship)" when="find(yard, ship) != blank"/>
    <delete row="find(repair, ship)" when="raised = blank and find(repair, ship) != blank"/>
    <insert log="repair" existing="update" when="raised != blank">
      <set cell="ship">ship</set>
      <set cell="port">blank</set>
      <set cell="damage">4</set>
      <set cell="roll">blank</set>
      <set cell="turns-left">[]</set>
      <set cell="begun">today</set>
      <set cell="raised">raised</set>
    </insert>
  </action>

  <action id="add-ship" name="Add a ship" log="ships" secret-to="side-of(if(navy = 'japan', 'japan', 'us'))" keywords="new reinforcement" title="{name} joins the fleet">
    <input id="name" name="Name" type="text"/>
    <input id="navy" name="Navy" type="navy"/>
    <input id="class" name="Class" type="ship-class"/>
    <input id="arrived" name="Arrived as a reinforcement" type="turn?" default="today" rule="36.5.6" help="It owes no yard period in that year."/>
    <require test="find(ships, name) = blank">There is already a ship called {name}</require>
    <insert log="ships">
      <set cell="name">name</set>
      <set cell="side">if(navy = 'japan', 'japan', 'allies')</set>
      <set cell="navy">navy</set>
      <set cell="class">class</set>
      <set cell="arrived">arrived</set>
    </insert>
  </action>
</ruleset>
