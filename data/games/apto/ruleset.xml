<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" id="apto" name="Advanced Pacific Theater of Operations">
  <about>Weather, strategic warfare, naval and air operations (Rules Booklet 1, Parts 1 to 4) of Eric Harvey's game, published
    by Decision Games. Land combat, supply and construction are in Booklet 2, which is not covered: their tables ship
    empty for the owner to fill in, as does the Bombing Table. Unofficial; you need the game to play.</about>

  <side id="allies" name="Allies" colour="#3465a4"/>
  <side id="japan" name="Japan" colour="#cc0000"/>

  <enum id="weather-letter" name="Weather">
    <value id="fair" name="Fair (F)"/>
    <value id="wet" name="Wet (W)"/>
    <value id="monsoon" name="Monsoon (M)"/>
  </enum>
  <enum id="weather-zone" name="Weather zone">
    <value id="severe" name="Severe"/>
    <value id="moderate" name="Moderate"/>
    <value id="mild" name="Mild"/>
  </enum>
  <enum id="fate">
    <value id="unharmed" name="Unharmed"/>
    <value id="damaged" name="Damaged"/>
    <value id="sunk" name="Sunk"/>
  </enum>
  <enum id="month">
    <value id="january" name="January"/>
    <value id="february" name="February"/>
    <value id="march" name="March"/>
    <value id="april" name="April"/>
    <value id="may" name="May"/>
    <value id="june" name="June"/>
    <value id="july" name="July"/>
    <value id="august" name="August"/>
    <value id="september" name="September"/>
    <value id="october" name="October"/>
    <value id="november" name="November"/>
    <value id="december" name="December"/>
  </enum>

  <!-- The boxes of the Turn Track: a Seasonal Turn stands before every third month. -->
  <enum id="box">
    <value id="winter" name="Winter"/>
    <value id="january" name="January"/>
    <value id="february" name="February"/>
    <value id="march" name="March"/>
    <value id="spring" name="Spring"/>
    <value id="april" name="April"/>
    <value id="may" name="May"/>
    <value id="june" name="June"/>
    <value id="summer" name="Summer"/>
    <value id="july" name="July"/>
    <value id="august" name="August"/>
    <value id="september" name="September"/>
    <value id="autumn" name="Autumn"/>
    <value id="october" name="October"/>
    <value id="november" name="November"/>
    <value id="december" name="December"/>
  </enum>
  <calendar format="{box} {year}" rule="viii">
    <unit id="year" name="Year" from="1937" to="1945"/>
    <unit id="box" name="Turn" type="box"/>
  </calendar>

  <include file="rules/readings.xml"/>
  <include file="rules/weather.xml"/>
  <include file="rules/bombing.xml"/>
  <include file="rules/interdiction.xml"/>
  <include file="rules/economy.xml"/>
  <include file="rules/naval-movement.xml"/>
  <include file="rules/interception.xml"/>
  <include file="rules/naval-combat.xml"/>
  <include file="rules/naval-battle.xml"/>
  <include file="rules/submarines.xml"/>
  <include file="rules/transport.xml"/>
  <include file="rules/land-combat.xml"/>
  <include file="rules/air-basing.xml"/>
  <include file="rules/reconnaissance.xml"/>
  <include file="rules/air-combat.xml"/>
  <include file="rules/air-battle.xml"/>
  <include file="rules/air-naval.xml"/>

  <include file="campaign/sequence.xml"/>
  <include file="campaign/treasury.xml"/>
  <include file="campaign/warfare.xml"/>
  <include file="campaign/fleets.xml"/>
  <include file="campaign/operations.xml"/>
  <include file="campaign/bases.xml"/>
  <include file="campaign/air-and-land.xml"/>
  <include file="campaign/attacks.xml"/>
  <include file="campaign/map.xml"/>
</ruleset>
