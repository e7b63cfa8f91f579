<?xml version="1.0" encoding="UTF-8"?>
<!-- A tiny game that uses each thing a running game can do. The tests of src/game play it. -->
<ruleset format="1" id="engine" name="Engine trials">
  <side id="blue" name="Blue"/>
  <side id="red" name="Red"/>
  <enum id="terrain">clear forest</enum>
  <option id="range" type="int" min="1" max="20" default="6"/>
  <calendar format="{week}/{year}">
    <unit id="year" from="1" to="40"/>
    <unit id="week" from="1" to="4"/>
  </calendar>
  <sequence>
    <phase id="review" when="today.week = 1"/>
    <phase id="orders"><step rule="1">Give orders for week {today.week}</step></phase>
    <phase id="storms" when="today.week = 3"/>
    <phase id="end"/>
  </sequence>
  <map>
    <field id="terrain" type="terrain" from="terrain" default="'clear'"/>
    <field id="holder">find(control, hex).side</field>
  </map>

  <log id="purse" name="Purse" single="true" core="true">
    <column id="coins" type="int" default="10"/>
  </log>
  <log id="control" name="Control" key="hex" core="true">
    <column id="hex" type="hex"/>
    <column id="side" type="side"/>
    <view kind="control"><show id="hex">hex</show><show id="side">side</show></view>
  </log>

  <log id="ships" name="Ships" key="name" core="true">
    <column id="name" type="text"/>
    <column id="side" type="side"/>
    <column id="hex" type="hex?"/>
    <column id="damage" type="int" min="0" max="9" default="0"/>
    <column id="speed" type="number" default="3/2"/>
    <column id="escort" type="ships?"/>
    <column id="orders" type="text?" secret-to="side"/>
    <column id="orders-given">orders != blank</column>
    <warn when="orders != blank and damage > 0">{name} cannot carry out {orders}</warn>
  </log>
  <unit-type id="ship" log="ships" domain="sea"/>

  <chart id="weeks" name="Repair weeks" rule="2" type="int" min="1">
    <key id="die" type="int"/>
    <key id="damage" type="int">1 | 2 | 3</key>
    <row at="1..3">1 | 2 | 3</row>
    <row at="4..5">2 | 4 | 6</row>
  </chart>
  <log id="repair" name="Repairs" key="ship" core="true" secret-to="ship.side">
    <column id="ship" type="ships"/>
    <column id="left" type="int" min="1" default="1"/>
    <column id="ready">later(today, left - 1, 'week')</column>
    <warn when="left > 5">{ship} is laid up for long</warn>
    <due on="ready" lead="1">{ship} is repaired</due>
  </log>
  <action id="begin-repair" rule="2" log="repair" secret-to="ship.side" title="{ship} docks">
    <input id="ship" type="ships" where="ship.hex != blank"/>
    <input id="damage" type="int" min="1" max="3" default="1"/>
    <warn when="ship.hex = blank">{ship} is not in port</warn>
    <let id="die">roll(1, 6)</let>
    <output id="time">weeks(die, damage)</output>
    <set cell="ship.damage">damage</set>
    <adjust cell="purse.coins">0 - damage</adjust>
    <insert log="repair"><set cell="ship">ship</set><set cell="left">time</set></insert>
  </action>
  <action id="hurry" rule="2" log="repair" title="{job} is hurried">
    <input id="job" type="repair"/>
    <require test="job.left > 1">{job} is nearly done</require>
    <adjust cell="job.left">-1</adjust>
  </action>
  <action id="work" rule="2" log="repair" at="end" for="job in repair" internal="true">
    <input id="job" type="repair"/>
    <set cell="job.left">job.left - 1</set>
    <set cell="job.ship.damage" when="job.left = 1">0</set>
    <delete row="job" when="job.left = 1"/>
  </action>

  <log id="weather" name="Weather" single="true">
    <column id="storms" type="int" default="0"/>
  </log>
  <action id="storm" rule="3" log="weather" at="storms" title="A storm of force {force}">
    <output id="force">roll(1, 6)</output>
    <adjust cell="weather.storms">force</adjust>
  </action>
  <action id="raid" rule="4" title="A raid">
    <let id="loot">roll(1, 6)</let>
    <ask id="share" type="bool" when="loot >= 4"/>
    <output id="gain">if(share = true, 1, loot)</output>
    <adjust cell="purse.coins">gain</adjust>
  </action>

  <log id="depots" name="Depots" key="name" core="true" secret-to="side">
    <column id="name" type="text"/>
    <column id="side" type="side"/>
    <column id="hex" type="hex" default="place(name)"/>
    <column id="working" type="bool" default="true"/>
  </log>
  <trace id="supply" rule="5" limit="range">
    <input id="side" type="side"/>
    <goal for="d in depots where d.side = side and d.working" at="d.hex"/>
    <block name="Enemy ground" when="to.holder != blank and to.holder != side"/>
    <leg id="overland" when="edge.land">if(to.terrain = 'forest', 3/2, 1)</leg>
  </trace>
  <!-- "state" comes before the column that it rests on, to try the order of a refresh. -->
  <log id="posts" name="Posts" key="name" core="true">
    <column id="name" type="text"/>
    <column id="side" type="side"/>
    <column id="hex" type="hex" default="place(name)"/>
    <column id="state" type="one of near far cut" refresh="review" watch="true">if(doubled = blank, 'cut', doubled > 6, 'far', 'near')</column>
    <column id="doubled">2 * length</column>
    <column id="length" refresh="review">supply(hex, side: side).cost</column>
  </log>
</ruleset>
