<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Ships">
  <enum id="ship-class" name="Class of ship">
    <value id="destroyer" name="Destroyer"/>
    <value id="cruiser" name="Cruiser"/>
    <value id="battleship" name="Battleship"/>
  </enum>

  <log id="ships" name="Ships" rule="6.1" key="name" group="Forces" core="true">
    <column id="name" name="Ship" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="class" name="Class" type="ship-class" default="'destroyer'"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="guns" name="Guns" type="int" min="1" max="12" default="2"/>
    <column id="hull" name="Hull" type="int" min="1" max="4" default="2"/>
    <column id="damage" name="Damage" type="int" min="0" max="4" default="0"/>
    <column id="sunk" name="Sunk">damage >= hull</column>
  </log>
  <unit-type id="ship" name="Ship" log="ships" domain="sea" symbol="{class}" front="{guns}-{hull}"/>

  <!-- pool(n, target) rolls n dice and counts those that reach the target. -->
  <procedure id="gunfire" name="Naval gunfire" rule="6.2" keywords="ship sea battle shoot">
    <input id="guns" name="Guns firing" type="int" min="1" max="60"/>
    <input id="target-class" name="Class of the target" type="ship-class" default="'cruiser'"/>
    <input id="hull-left" name="Hull that the target has left" type="int" min="1" max="4" default="3"/>
    <let id="needed" name="Roll needed to hit">if(target-class = 'battleship', 6, 5)</let>
    <output id="hits" name="Hits" headline="true">pool(guns, needed)</output>
    <output id="sunk" name="Sunk" rule="6.3">hits >= hull-left</output>
  </procedure>

  <action id="fire-guns" name="Fire on a ship" rule="6.2" log="ships" title="{firer} fires on {target}; hits: {hits}">
    <input id="firer" name="Firing ship" type="ships" where="not firer.sunk"/>
    <input id="target" name="Target" type="ships" where="not target.sunk"/>
    <require test="firer.side != target.side">{firer} and {target} are on the same side</require>
    <warn when="firer.hex != blank and target.hex != blank and distance(firer.hex, target.hex) > 1">{target} is out of range</warn>
    <warn when="find(repair, firer) != blank" rule="7.1">{firer} is under repair</warn>
    <let id="salvo" name="Salvo">gunfire(guns: max(1, firer.guns - firer.damage), target-class: target.class, hull-left: target.hull - target.damage)</let>
    <output id="hits" name="Hits" headline="true">salvo.hits</output>
    <do when="hits > 0">damage-ship(ship: target, hits: hits)</do>
  </action>

  <action id="damage-ship" name="Damage a ship" rule="6.3" log="ships" title="{ship} is damaged">
    <input id="ship" name="Ship" type="ships" where="not ship.sunk"/>
    <input id="hits" name="Hits" type="int" min="1" max="4" default="1"/>
    <let id="damage" name="Damage now">min(ship.hull, ship.damage + hits)</let>
    <set cell="ship.damage">damage</set>
    <set cell="ship.hex" when="damage = ship.hull">blank</set>
    <repeat for="job in repair where job.ship = ship" name="Work lost" rule="7.3">
      <delete row="job"/>
    </repeat>
    <note when="damage = ship.hull">{ship} sinks.</note>
  </action>

  <action id="sail" name="Move a ship" rule="6.1" log="ships" title="{ship} sails to {destination}">
    <input id="ship" name="Ship" type="ships" where="not ship.sunk"/>
    <input id="destination" name="Destination" type="hex"/>
    <warn when="destination.land and not (destination.port and destination.controller = ship.side)">{destination} is neither sea nor a friendly port</warn>
    <warn when="find(repair, ship) != blank" rule="7.1">{ship} is under repair</warn>
    <set cell="ship.hex">destination</set>
  </action>
</ruleset>
