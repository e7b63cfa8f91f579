<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Weather">
  <enum id="air-effect" name="Air weather effect">
    <value id="none" name="No effect"/>
    <value id="half-strength" name="Half strength"/>
    <value id="half-strength-and-range" name="Half strength and range"/>
    <value id="grounded" name="Grounded"/>
  </enum>

  <inputs id="weather-here">
    <input id="weather" name="Month's weather" type="weather-letter" default="'fair'" shared="true" group="Weather"/>
    <input id="zone" name="Weather zone" type="weather-zone" default="'mild'" shared="true" group="Weather"
           when="weather != 'fair'"/>
  </inputs>

  <chart id="weather-track" name="Weather on the Turn Track" rule="1.0" type="weather-letter"
         help="The letter that each die gives in each month. Where the track prints one letter, enter it for all six.">
    <key id="month" name="Month" type="month"/>
    <key id="die" name="Die" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>

  <chart id="air-weather" name="Air weather effects" rule="1.3" type="air-effect">
    <key id="where" name="Weather and zone" type="one of wet-severe monsoon-severe monsoon-moderate"/>
    <key id="roll" name="Two dice" type="int">2..6 | 7 | 8 | 9 | 10 | 11 | 12</key>
    <row at="wet-severe">none | none | half-strength | half-strength | half-strength-and-range | half-strength-and-range | grounded</row>
    <row at="monsoon-severe">none | half-strength | half-strength | half-strength-and-range | half-strength-and-range | grounded | grounded</row>
    <row at="monsoon-moderate">none | none | none | half-strength | half-strength | half-strength-and-range | grounded</row>
  </chart>

  <procedure id="month-weather" name="The month's weather" rule="1.0" keywords="fair wet monsoon turn track">
    <input id="month" name="Month" type="month"/>
    <output id="weather" name="Weather" headline="true">weather-track(month, roll(1, 6))</output>
  </procedure>

  <function id="zone-air-effect" name="Air weather in one zone" rule="1.3">
    <input id="weather" type="weather-letter"/>
    <input id="zone" type="weather-zone"/>
    <output id="effect" name="Air weather effect" type="air-effect">
      <case when="weather = 'wet' and zone = 'severe'" rule="1.3">air-weather('wet-severe', roll(2, 6))</case>
      <case when="weather = 'monsoon' and zone = 'severe'" rule="1.4">air-weather('monsoon-severe', roll(2, 6))</case>
      <case when="weather = 'monsoon' and zone = 'moderate'" rule="1.4">air-weather('monsoon-moderate', roll(2, 6))</case>
      <case>'none'</case>
    </output>
  </function>

  <function id="range-in-weather" name="Range left by the weather" rule="1.3">
    <input id="printed" type="int"/>
    <input id="effect" type="air-effect"/>
    <output id="hexes">if(effect = 'grounded', 0, effect = 'half-strength-and-range', down(printed / 2), printed)</output>
  </function>

  <function id="halved" name="Halved, rounding down">
    <input id="value" type="int"/>
    <input id="halve" type="bool"/>
    <output id="result" quiet="true">if(halve, down(value / 2), value)</output>
  </function>

  <procedure id="weather-air-effect" name="Weather effect on air units" rule="1.3"
             keywords="1.4 4.13 grounded monsoon wet interception range">
    <input id="weather" name="Month's weather" type="weather-letter" shared="true"/>
    <input id="zone" name="Weather zone" type="weather-zone" shared="true"/>
    <input id="strength" name="Printed strength" type="int" min="0" max="20" default="4"/>
    <input id="range" name="Printed range" type="int" min="1" max="30" default="4"/>
    <output id="effect" name="Effect" headline="true">zone-air-effect(weather, zone)</output>
    <output id="net-strength" name="Strength">if(effect = 'grounded', 0, halved(strength, effect != 'none'))</output>
    <output id="net-range" name="Range">range-in-weather(range, effect)</output>
    <output id="interception-range" name="Interception range" rule="4.13">
      if(effect = 'grounded', 0, max(2, down(net-range / 2)))
    </output>
  </procedure>

  <procedure id="weather-land-effect" name="Weather effect on land units" rule="1.3"
             keywords="1.4 1.7 movement breakthrough exploitation mud"
             help="A unit that touches an affected zone is affected for its whole move. Rail movement never is.">
    <input id="weather" name="Month's weather" type="weather-letter" shared="true"/>
    <input id="zone" name="Worst zone touched" type="weather-zone" shared="true"/>
    <input id="movement" name="Printed movement" type="int" min="0" max="20" default="4"/>
    <output id="condition" name="Condition on the ground" type="weather-letter" rule="1.4">
      <case when="zone = 'severe'">weather</case>
      <case when="zone = 'moderate' and weather = 'monsoon'">'wet'</case>
      <case>'fair'</case>
    </output>
    <output id="net-movement" name="Movement" headline="true">
      <case when="condition = 'wet'" rule="1.3">down(movement / 2)</case>
      <case when="condition = 'monsoon'" rule="1.4">up(movement / 2)</case>
      <case>movement</case>
    </output>
    <output id="attack-modifier" name="Modifier to land attacks">if(weather = 'wet' and zone = 'severe', -1, 0)</output>
    <output id="may-break-through" name="Breakthrough allowed">condition != 'wet'</output>
    <output id="may-exploit" name="Exploitation allowed">condition = 'fair'</output>
  </procedure>
</ruleset>
