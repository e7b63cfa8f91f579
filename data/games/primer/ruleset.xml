<?xml version="1.0" encoding="UTF-8"?>
<!-- The root file of a game: its sides, calendar and sequence of play, and the files it includes.
     To make a game of your own, copy this folder and change the id below. -->
<ruleset format="1" id="primer" name="Primer: The Narrow Sea">
  <about>A small, complete game made for learning Hexledger. Blue and Red fight for the towns of a
    divided coast. Every chart is filled in, so you can try everything without owning a game.</about>

  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>
  <include file="rules/supply.xml"/>
  <include file="rules/combat.xml"/>
  <include file="rules/naval.xml"/>
  <include file="rules/repair.xml"/>
  <include file="rules/attrition.xml"/>
  <include file="rules/victory.xml"/>

  <side id="blue" name="Blue" colour="#3465a4"/>
  <side id="red" name="Red" colour="#c01c28"/>

  <function id="enemy-of" name="The other side">
    <input id="side" name="Side" type="side"/>
    <output id="enemy" name="Enemy" type="side">if(side = 'blue', 'red', 'blue')</output>
  </function>

  <enum id="month" name="Month">
    <value id="april" name="April"/>
    <value id="may" name="May"/>
    <value id="june" name="June"/>
    <value id="july" name="July"/>
    <value id="august" name="August"/>
    <value id="september" name="September"/>
  </enum>
  <calendar format="{month} week {week}" rule="1.1">
    <unit id="month" name="Month" type="month"/>
    <unit id="week" name="Week" from="1" to="4"/>
  </calendar>

  <!-- The steps make the checklist on the Today page. Actions with at="PHASE" run in that phase. -->
  <sequence rule="1.2">
    <phase id="supply-check" name="Supply">
      <step rule="4.1">See which units are cut off; that lasts for the whole turn.</step>
    </phase>
    <phase id="blue-operations" name="Blue operations" side="blue">
      <step rule="3.2">Move Blue's units and ships.</step>
      <step rule="5.1">Make Blue's attacks, on land and at sea.</step>
      <step rule="7.1">Put damaged ships in port under repair.</step>
    </phase>
    <phase id="red-operations" name="Red operations" side="red">
      <step rule="3.2">Move Red's units and ships.</step>
      <step rule="5.1">Make Red's attacks, on land and at sea.</step>
      <step rule="7.1">Put damaged ships in port under repair.</step>
    </phase>
    <phase id="wear" name="Wear and tear" when="today.week = 4">
      <step rule="8.1">Each side draws one chit from its cup.</step>
    </phase>
    <phase id="end-of-turn" name="End of turn">
      <step rule="7.3">Ships whose repairs are finished rejoin the fleet.</step>
      <step rule="9.1">Each side scores the towns it holds.</step>
    </phase>
  </sequence>
</ruleset>
