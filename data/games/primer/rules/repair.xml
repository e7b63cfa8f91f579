<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Repair">
  <!-- A heading may be a band, such as 2..5, or open at one end, such as 10.. -->
  <chart id="repair-weeks" name="Repair times" rule="7.2" type="int" min="1">
    <key id="roll" name="Two dice" type="int"/>
    <key id="damage" name="Damage" type="int">1 | 2 | 3</key>
    <row at="..5">  1 | 2 | 3 </row>
    <row at="6..9"> 2 | 3 | 5 </row>
    <row at="10.."> 3 | 5 | 7 </row>
  </chart>

  <procedure id="repair-time" name="Repair time" rule="7.2" keywords="dockyard damage">
    <input id="damage" name="Damage" type="int" min="1" max="3"/>
    <input id="depot" name="The port is one of its side's depots" type="bool"/>
    <let id="dice" name="Repair dice">roll(2, 6)</let>
    <let id="modified-roll" name="Modified roll">
      <add name="Dice">dice</add>
      <add name="At a depot" when="depot">-2</add>
    </let>
    <output id="weeks" name="Weeks in dock" headline="true">repair-weeks(modified-roll, damage)</output>
  </procedure>

  <!-- secret-to hides each row from the other side. "due" puts it on the Today page. -->
  <log id="repair" name="Repairs" rule="7.1" key="ship" group="Forces" core="true" secret-to="ship.side">
    <column id="ship" name="Ship" type="ships"/>
    <column id="port" name="Port" type="towns"/>
    <column id="damage" name="Damage">ship.damage</column>
    <column id="begun" name="Begun" type="turn" default="today"/>
    <column id="weeks" name="Weeks" type="int" min="1" max="24" default="1"/>
    <column id="ready" name="Ready at the end of">later(begun, weeks - 1, 'week')</column>
    <warn when="port.holder != ship.side">{ship} is in dock at {port}, which the enemy has taken</warn>
    <due on="ready" lead="1">{ship} finishes repairs at {port}</due>
    <view kind="timeline" name="Dockyards">
      <show id="label">ship.name</show>
      <show id="from">begun</show>
      <show id="to">ready</show>
    </view>
  </log>

  <action id="begin-repair" name="Begin a repair" rule="7.1" log="repair" secret-to="ship.side" title="{ship} docks at {port}">
    <input id="ship" name="Ship" type="ships" where="ship.damage > 0 and not ship.sunk"/>
    <input id="port" name="Port" type="towns" where="port.hex.port"/>
    <require test="ship.damage > 0 and not ship.sunk">{ship} has nothing that can be repaired</require>
    <warn when="not port.hex.port or port.holder != ship.side">{port} is not a friendly port</warn>
    <output id="weeks" name="Weeks in dock" headline="true">repair-time(damage: ship.damage, depot: port.depot = ship.side).weeks</output>
    <set cell="ship.hex">port.hex</set>
    <insert log="repair">
      <set cell="ship">ship</set>
      <set cell="port">port</set>
      <set cell="weeks">weeks</set>
    </insert>
  </action>

  <!-- With "at" and "for", the program runs this by itself, once for each finished job. -->
  <action id="finish-repair" name="Finish a repair" rule="7.3" log="repair" at="end-of-turn"
          for="job in repair where job.ready != blank and today >= job.ready" secret-to="job.ship.side" title="{job} is repaired">
    <input id="job" name="Repair" type="repair"/>
    <set cell="job.ship.damage">0</set>
    <delete row="job"/>
  </action>
</ruleset>
