<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Sequence of play">
  <let id="this-month" name="The present month, or blank in a Seasonal Turn">as(today.box, 'month')</let>
  <let id="seasonal" name="This is a Seasonal Turn">this-month = blank</let>
  <let id="next-season" name="The next Seasonal Turn, or the last turn">if(today >= turn(1945, 'autumn'), turn(1945, 'december'), later(today, 4 - mod(rank(today.box) - 1, 4), 'box'))</let>

  <sequence rule="viii">
    <phase id="income-review" name="Economic Income Phase: review" when="seasonal">
      <step>Bring each power's income in the Treasury up to date; the next phase collects it</step>
      <step rule="vi" when="today = turn(1941, 'summer')">Indochina becomes a Japanese colony</step>
      <step rule="3.32" when="today = turn(1944, 'summer')">Japan receives the Kaiten</step>
    </phase>
    <phase id="income" name="Economic Income Phase" when="seasonal">
      <step rule="2.12">The UK may send Australia up to {down(find(treasury, 'uk').collected / 4)} EP, which opens the Indian Ocean route</step>
      <step>Record any other lend-lease</step>
    </phase>
    <phase id="construction" name="Construction Phase" when="seasonal">
      <step rule="vii" when="today.box = 'winter'">Add the units of {today.year} to the force pools</step>
      <step>Place arrivals, take away removals, and check for the removal of naval mines</step>
      <step>Build, repair, salvage and scrap, starting with the side that lacked the Initiative</step>
      <step rule="3.19">Redeploy HQs and generals, and post admirals to ships in port</step>
      <step rule="Part 2">Put up to 20 EP into reserve</step>
      <step>Each power buys its Offensives in secret; Japan splits them between Army and Navy</step>
    </phase>
    <phase id="season-initiative" name="Initiative Step" when="seasonal"/>

    <phase id="weather" name="Weather Phase" rule="1.0" when="not seasonal">
      <step>Find the month's weather, and the air effect in each zone that it touches</step>
      <step rule="4.14" when="today = turn(1941, 'december')">This month Hawaii gives strafers no penalty and US fighters no own-base bonus</step>
      <step rule="4.24" when="today = turn(1943, 'january')">Soviet paratroopers may now use gliders</step>
      <step rule="2.26" when="today = turn(1943, 'july')">Each submarine now costs Japan 2 EP, and PT boat torpedoes become sound</step>
      <step rule="2.26" when="today = turn(1944, 'january')">Each submarine now costs Japan 4 EP, and US flak gains 1</step>
      <step rule="2.26" when="today = turn(1945, 'january')">Each submarine now costs Japan 5 EP</step>
    </phase>
    <phase id="strategic-warfare" name="Strategic Warfare Phase" rule="Part 2" when="not seasonal">
      <step rule="2.5">Fly bombing raids on cities and railways, the Allies first</step>
      <step rule="2.13">Japanese bombers, raiders and auxiliary cruisers attack convoy routes</step>
      <step rule="2.26">Allied submarines and bombers attack Japan's merchant routes</step>
    </phase>
    <phase id="naval-and-air" name="Naval and Air Phase" rule="3.4" when="not seasonal">
      <step rule="3.4">Move one naval force at a time, in turn; who starts is up to {otherwise(situation.initiative, 'the Initiative')}</step>
      <step rule="4.1">Each side attacks ships, then airbases, then changes base, then flies transports</step>
      <step>Land sea supply</step>
    </phase>
    <phase id="offensive" name="Offensive Phase" when="not seasonal">
      <step>Take turns to launch Land, Air and Sea Offensives until both sides pass</step>
    </phase>
    <phase id="movement" name="Movement Phase" when="not seasonal">
      <step>Move land units that were not activated, then move by rail; the Initiative goes first</step>
    </phase>
    <phase id="end-phase" name="End Phase: naval movement" rule="3.14" when="not seasonal">
      <step rule="3.14">Bring ships at sea back to port, the Initiative first</step>
      <step rule="3.14">Pay to refuel those that stay out; the rest go out of supply</step>
      <step>Mark the land units that are out of supply</step>
    </phase>
    <phase id="supply" name="End Phase: supply" when="not seasonal">
      <step>Spend supply chits, and check units out of supply for two months or more for depletion</step>
      <step>Replenish units, recover pilots, repair installations and roll for partisans</step>
      <step>Turn HQs and generals face up</step>
    </phase>
    <phase id="end-of-turn" name="End of the turn" when="not seasonal"/>
  </sequence>

  <log id="situation" name="Weather and Initiative" rule="1.0" single="true" group="Campaign" core="true">
    <column id="initiative" name="Initiative" type="side?" rule="viii"/>
    <column id="fixed" name="Initiative fixed until" type="turn?" rule="viii" hidden="true"/>
    <column id="weather" name="Weather" type="weather-letter?"/>
    <column id="severe" name="Air in the severe zone" type="air-effect" default="'none'" rule="1.3"/>
    <column id="moderate" name="Air in the moderate zone" type="air-effect" default="'none'" rule="1.4"/>
    <column id="indian-ocean-open" name="Indian Ocean route open" type="bool" rule="2.12"/>
  </log>

  <function id="air-effect-in" name="Air weather in a zone" rule="1.5">
    <input id="zone" type="weather-zone"/>
    <output id="effect" type="air-effect" quiet="true">if(zone = 'severe', situation.severe, zone = 'moderate', situation.moderate, 'none')</output>
  </function>

  <!-- A month's weather holds for that month only (1.0). The roll is due for a row that closes with the month, and so lapses with it. -->
  <log id="open-months" name="Months whose weather is still to be found" internal="true" key="month">
    <column id="month" type="turn"/>
  </log>

  <action id="open-month" name="The month's weather is due" rule="1.0" log="situation" at="weather" internal="true">
    <insert log="open-months" existing="keep"><set cell="month">today</set></insert>
  </action>

  <action id="roll-weather" name="Find the month's weather" rule="1.0" log="situation" at="weather" title="The month's weather"
          for="month in open-months">
    <input id="letter" name="Letter on the Turn Track" type="weather-letter?" help="Leave it blank to roll on your copy of the track."/>
    <input id="month" name="Month" type="open-months?" default="first(open-months)" when="false"/>
    <require test="not seasonal">A Seasonal Turn has no weather</require>
    <output id="weather" name="Weather" headline="true">otherwise(letter, month-weather(this-month).weather)</output>
    <output id="severe" name="Air in the severe zone">zone-air-effect(weather, 'severe')</output>
    <output id="moderate" name="Air in the moderate zone">zone-air-effect(weather, 'moderate')</output>
    <let id="stands" quiet="true">letter = blank and situation.weather != blank</let>
    <note when="stands">This month's weather was already found, and stands. Give the letter to change it</note>
    <when test="not stands">
      <set cell="situation.weather">weather</set>
      <set cell="situation.severe">severe</set>
      <set cell="situation.moderate">moderate</set>
    </when>
    <repeat for="open in open-months" quiet="true"><delete row="open"/></repeat>
  </action>

  <action id="clear-weather" name="The month's weather ends" rule="viii" log="situation" at="end-of-turn" internal="true"
          when="situation.weather != blank or count(open-months) > 0">
    <repeat for="open in open-months" quiet="true"><delete row="open"/></repeat>
    <set cell="situation.weather">blank</set>
    <set cell="situation.severe">'none'</set>
    <set cell="situation.moderate">'none'</set>
  </action>
</ruleset>
