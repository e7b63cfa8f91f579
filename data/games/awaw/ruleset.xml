<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" id="awaw" name="A World at War">
  <about>Research, production, diplomacy, tensions and mobilization in A World at War (GMT Games, 2003), model-compiled from its
    booklet of tables. The main rules were not available: combat, supply and the BRP economy stay on the table, and so
    do the values of RPs and DPs until you enter them. You need the game to play.</about>

  <include file="rules/readings.xml"/>
  <include file="rules/research-tables.xml"/>
  <include file="rules/research.xml"/>
  <include file="rules/production-tables.xml"/>
  <include file="rules/production.xml"/>
  <include file="rules/weapons.xml"/>
  <include file="rules/diplomatic-points.xml"/>
  <include file="rules/diplomacy-roll.xml"/>
  <include file="rules/diplomacy-results.xml"/>
  <include file="rules/tensions.xml"/>
  <include file="rules/mobilization.xml"/>

  <include file="logs/world.xml"/>
  <include file="logs/tensions.xml"/>
  <include file="logs/budgets.xml"/>
  <include file="logs/research.xml"/>
  <include file="logs/production.xml"/>
  <include file="logs/diplomacy.xml"/>
  <include file="logs/mobilization.xml"/>
  <include file="logs/weapons.xml"/>
  <include file="logs/ranges.xml"/>

  <side id="european-axis" name="European Axis" colour="#5e5c64"/>
  <side id="western-allies" name="Western Allies" colour="#3465a4"/>
  <side id="russia" name="Russia" colour="#a51d2d"/>
  <side id="japan" name="Japan" colour="#e5a50a"/>

  <enum id="power" name="Power">
    <value id="germany"/>
    <value id="italy"/>
    <value id="japan"/>
    <value id="russia"/>
    <value id="britain"/>
    <value id="france"/>
    <value id="usa" name="United States"/>
  </enum>
  <enum id="theater" name="Theater">europe pacific</enum>
  <enum id="season" name="Season">spring summer fall winter</enum>

  <function id="faction-of" name="A power's faction">
    <input id="power" type="power"/>
    <output id="faction" type="side" quiet="true">
      if(power in ['germany', 'italy'], 'european-axis', power = 'japan', 'japan', power = 'russia', 'russia', 'western-allies')
    </output>
  </function>

  <calendar format="{season} {year}">
    <unit id="year" from="1939" to="1946"/>
    <unit id="season" type="season"/>
  </calendar>

  <let id="opening-turn" name="It is Fall 1939">today.year = 1939 and today.season = 'fall'</let>

  <sequence>
    <phase id="turn-start" name="Start of the turn"/>
    <phase id="year-start" name="Year start" when="today.season = 'spring' or opening-turn">
      <step rule="41.2" when="not opening-turn">Enter each power's BRPs and growth, to count its RPs and DPs.</step>
      <step rule="41.3">Each faction secretly places RPs on its research and production sheets.</step>
      <step rule="49.2">Each faction secretly places DPs.</step>
    </phase>
    <phase id="research-phase" name="Research">
      <step rule="41">Each faction rolls for the projects that it chooses, and triggers production.</step>
      <step rule="48.11">Place new interceptors and bombers, announce codebreaking results, and draw Ultra and Magic cards.</step>
    </phase>
    <phase id="axis-diplomacy" name="Axis diplomacy">
      <step rule="49">The Axis name their targets, which reveals their DPs there, and may trigger a DP for USAT.</step>
      <step rule="49">The Allies reveal their DPs in those targets. Declare subversion and covert operations, then roll.</step>
    </phase>
    <phase id="axis-turn" name="Axis player turn">
      <step>Play the Axis turn on the table.</step>
      <step rule="Tensions">Record declarations of war, cities taken, BRPs spent on offensives and any new fact. The tensions follow.</step>
    </phase>
    <phase id="allied-diplomacy" name="Allied diplomacy">
      <step rule="49">The Allies name their targets, which reveals their DPs there, and may trigger a DP for USAT.</step>
      <step rule="49">The Axis reveal their DPs in those targets. Declare subversion and covert operations, then roll.</step>
    </phase>
    <phase id="tension-rolls" name="Tension rolls and mobilization">
      <step rule="49.851">Roll for each effective American tension level. Mobilizations follow from the rolls.</step>
      <step rule="36.11">Assign each mobilization's BRPs to units.</step>
    </phase>
    <phase id="allied-turn" name="Allied player turn">
      <step>Play the Allied turn on the table, and record what changes.</step>
      <step when="garrison-applies">At its end, check the Russian garrison.</step>
      <step when="today.season = 'winter'">DPs placed in the U.S., and RPs in submarines and transports, must be used this turn.</step>
    </phase>
  </sequence>
</ruleset>
