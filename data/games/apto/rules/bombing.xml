<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Bombing">
  <enum id="bombing-target" name="Target">
    <value id="city" name="City"/>
    <value id="resource" name="Resource"/>
    <value id="city-resource" name="City with a resource"/>
    <value id="oil" name="Indonesian oil field"/>
    <value id="rail" name="Rail capacity"/>
    <value id="convoy" name="Convoy route"/>
    <value id="installation" name="Installation"/>
  </enum>
  <enum id="bombing-column" name="Column">
    <value id="no-attack" name="Too weak to attack"/>
    <value id="col-2-5" name="2-5"/>
    <value id="col-12-16" name="12-16"/>
    <value id="col-17-24" name="17-24"/>
    <value id="col-25-39" name="25-39"/>
    <value id="col-40-59" name="40-59"/>
    <value id="see-chart" name="Find it on the Bombing Table"/>
  </enum>
  <enum id="installation-kind" name="Installation">
    <value id="airstrip" name="Dirt airstrip"/>
    <value id="small-airbase" name="Small airbase"/>
    <value id="large-airbase" name="Large airbase"/>
    <value id="coastal-fort" name="Coastal fort"/>
    <value id="fort" name="Fort"/>
    <value id="permanent-fort" name="Permanent fort"/>
    <value id="port" name="Port"/>
    <value id="major-port" name="Major port"/>
    <value id="burma-railway" name="Burma Railway"/>
  </enum>
  <!-- Each number and then its starred form, so that a cell's place gives both facts. -->
  <enum id="bombing-cell" name="Bombing result">
    <value id="0"/><value id="0-flak" name="0*"/><value id="1"/><value id="1-flak" name="1*"/><value id="2"/><value id="2-flak" name="2*"/>
    <value id="3"/><value id="3-flak" name="3*"/><value id="4"/><value id="4-flak" name="4*"/><value id="5"/><value id="5-flak" name="5*"/>
    <value id="6"/><value id="6-flak" name="6*"/><value id="7"/><value id="7-flak" name="7*"/><value id="8"/><value id="8-flak" name="8*"/>
    <value id="9"/><value id="9-flak" name="9*"/><value id="10"/><value id="10-flak" name="10*"/><value id="11"/><value id="11-flak" name="11*"/>
    <value id="12"/><value id="12-flak" name="12*"/><value id="13"/><value id="13-flak" name="13*"/><value id="14"/><value id="14-flak" name="14*"/>
    <value id="15"/><value id="15-flak" name="15*"/><value id="16"/><value id="16-flak" name="16*"/><value id="17"/><value id="17-flak" name="17*"/>
    <value id="18"/><value id="18-flak" name="18*"/><value id="19"/><value id="19-flak" name="19*"/><value id="20"/><value id="20-flak" name="20*"/>
    <value id="21"/><value id="21-flak" name="21*"/><value id="22"/><value id="22-flak" name="22*"/><value id="23"/><value id="23-flak" name="23*"/>
    <value id="24"/><value id="24-flak" name="24*"/><value id="25"/><value id="25-flak" name="25*"/><value id="26"/><value id="26-flak" name="26*"/>
    <value id="27"/><value id="27-flak" name="27*"/><value id="28"/><value id="28-flak" name="28*"/><value id="29"/><value id="29-flak" name="29*"/>
    <value id="30"/><value id="30-flak" name="30*"/>
  </enum>

  <chart id="bombing-cells" name="Bombing Table" rule="2.5" type="bombing-cell"
         help="Printed on the map. Enter 0 for a dash, and keep the asterisk, as in 3*. Add the columns that are missing here.">
    <key id="roll" name="Two dice" type="int"/>
    <key id="strength" name="Strength" type="int">2..5 | 12..16 | 17..24 | 25..39 | 40..59</key>
  </chart>

  <chart id="bombing-shifts" name="Bombing Table: the column after a shift" rule="2.3" type="int" min="0"
         help="The lowest strength in the column that a shift reaches, or 0 if there is then no attack.">
    <key id="strength" name="Strength" type="int"/>
    <key id="shift" name="Columns to the right" type="int">-1 | 1 | 2</key>
    <row at="12..16">  ? | 17 | 25</row>
    <row at="17..24"> 12 | 25 | 40</row>
    <row at="25..39"> 17 | 40 |  ?</row>
    <row at="40..59"> 25 |  ? |  ?</row>
  </chart>

  <inputs id="raid">
    <input id="strengths" name="Strength of each bomber" type="list of int" min="1" max="20" min-count="1"
           help="Those not aborted. For a naval bombardment, each ship's gunnery."/>
    <input id="target" name="Target" type="bombing-target" default="'city'"/>
    <input id="capital" name="Unconquered national capital" type="bool" rule="2.3" when="target in ['city', 'city-resource']"/>
    <input id="non-home" name="Occupied, or in a minor nation or colony" type="bool" rule="2.4" when="target under 'oil'"/>
    <input id="bombed-this-season" name="Hit in an earlier month of this season" type="bool" rule="2.4" when="target under 'oil'"/>
    <input id="weather-halved" name="Halved by weather" type="bool" rule="1.5"/>
    <input id="night" name="Night raid" type="bool" rule="2.8" when="target at-most 'oil'" rare="true" help="Never US bombers."/>
    <input id="b29-units" name="Full-strength B-29s among them" type="int" min="0" max="10" default="0" rule="2.7"
           when="target at-most 'oil'"/>
    <input id="b29-waived" name="Iwo Jima airbase held, and the modifier declined" type="bool" rule="2.7" when="b29-units > 0"/>
  </inputs>

  <procedure id="bombing-attack" name="Bombing attack: column and roll" rule="2.5"
             keywords="2.3 2.4 2.7 2.8 2.9 strategic raid B-29 night oil shift"
             help="One group's attack, up to the cell that you then read on the map.">
    <inputs from="raid"/>
    <let id="economic" name="Economic target" quiet="true">target at-most 'oil'</let>
    <let id="halvings" name="Times halved">
      <add name="Weather" rule="1.5" when="weather-halved">1</add>
      <add name="Not a home target" rule="2.4" when="non-home and target under 'oil'">1</add>
      <add name="Already hit this season" rule="2.4" when="bombed-this-season and target under 'oil'">1</add>
    </let>
    <output id="net-strength" name="Strength" rule="2.4" type="int">
      <case when="halve-bomber-total">down(sum(strengths) / power(2, halvings))</case>
      <case>sum([down(s / power(2, halvings)) for s in strengths])</case>
    </output>
    <let id="shifted" name="Shifts apply" quiet="true">net-strength >= 2 and not night</let>
    <output id="column-shift" name="Columns to the right" rule="2.3">
      <add name="Resource without a city" when="shifted and target = 'resource'">-1</add>
      <add name="City with a resource" when="shifted and target = 'city-resource'">1</add>
      <add name="Capital" when="shifted and capital and target in ['city', 'city-resource']">1</add>
      <add name="Oil field" rule="2.9" when="shifted and target = 'oil'">2</add>
    </output>
    <output id="table-roll" name="Roll on the table">
      <add name="Dice" when="net-strength >= 2">roll(2, 6)</add>
      <add name="B-29 operational losses" rule="2.7"
           when="net-strength >= 2 and economic and b29-units > 0 and not b29-waived">b29-units</add>
    </output>
    <let id="start" name="Place among the four known columns" quiet="true">
      ones(net-strength >= 12, net-strength >= 17, net-strength >= 25, net-strength >= 40, net-strength >= 60)
    </let>
    <output id="column" name="Column" type="bombing-column" headline="true">
      <case when="net-strength under 2">'no-attack'</case>
      <case when="night and economic" rule="2.8">'col-2-5'</case>
      <case when="net-strength at-most 5 and column-shift = 0">'col-2-5'</case>
      <case when="start in range(1, 4) and (start + column-shift) in range(1, 4)">choices('bombing-column')[start + column-shift + 2]</case>
      <case>'see-chart'</case>
    </output>
  </procedure>

  <procedure id="bombing-table" name="Bombing attack: full result" rule="2.5"
             keywords="strategic raid EP loss flak anti-aircraft asterisk 2.13 3.28 4.26"
             help="One group's attack, read from your copy of the Bombing Table.">
    <inputs from="raid"/>
    <let id="attack" name="Column and roll">bombing-attack(...)</let>
    <output id="table-roll" name="Roll on the table">attack.table-roll</output>
    <let id="strength" name="Strength at which the table is read" rule="2.3">
      <case when="attack.column = 'no-attack'">0</case>
      <case when="attack.column = 'col-2-5'">2</case>
      <case when="attack.column-shift = 0">attack.net-strength</case>
      <case>bombing-shifts(attack.net-strength, attack.column-shift)</case>
    </let>
    <let id="cell" name="Cell" type="bombing-cell">if(strength under 2, '0', bombing-cells(table-roll, strength))</let>
    <output id="result" name="Number scored" headline="true">down((rank(cell) - 1) / 2)</output>
    <output id="bomber-hit" name="Flak takes a bomber step">mod(rank(cell), 2) = 0</output>
    <note when="bomber-hit">The side with the Initiative picks the bomber; against a convoy the Allies do</note>
  </procedure>

  <procedure id="rail-damage" name="Rail capacity lost to bombing" rule="2.6" keywords="railway railroad">
    <input id="table-result" name="Number on the Bombing Table" type="int" min="0" max="30" help="A dash is 0."/>
    <input id="capacity" name="Rail capacity now" type="int" min="0" max="99"/>
    <output id="lost" name="Capacity lost this month" headline="true">min(capacity, up(table-result / 2))</output>
    <output id="left" name="Capacity left">capacity - lost</output>
    <output id="closed" name="Closed even to through traffic">left = 0</output>
  </procedure>

  <procedure id="installation-attack" name="Bombing or shelling an installation" rule="4.26"
             keywords="3.28 bombardment airbase port fort destroy collateral target computation">
    <input id="installation" name="Installation" type="installation-kind" help="A major port that is already reduced counts as a port."/>
    <input id="table-result" name="Number on the Bombing Table" type="int" min="0" max="30" help="A dash is 0."/>
    <input id="table-roll" name="Natural roll that gave it" type="int" min="2" max="12" default="7"
           when="installation at-most 'large-airbase'"/>
    <input id="airbase-capacity" name="Airbase capacity of the hex" type="int" min="0" max="12" default="0"
           when="installation > 'large-airbase' and installation != 'burma-railway'"/>
    <input id="fortified" name="Fortified hex" type="bool" when="not installation in ['coastal-fort', 'fort', 'permanent-fort']"/>
    <input id="under-construction" name="Under construction" type="bool"/>
    <input id="pay-to-save" name="Owner spends 1 EP of reserve to save it" type="bool"
           when="under-construction and installation != 'airstrip'"/>
    <let id="is-fort" name="Target is a fort" quiet="true">installation in ['coastal-fort', 'fort', 'permanent-fort']</let>
    <output id="needed" name="Number needed">
      <add name="Airstrip, small airbase or coastal fort" when="installation in ['airstrip', 'small-airbase', 'coastal-fort']">1</add>
      <add name="Large airbase, fort or railway" when="installation in ['large-airbase', 'fort', 'burma-railway']">2</add>
      <add name="Permanent fort" when="installation = 'permanent-fort'">4</add>
      <add name="Airbase capacity around the fort" when="is-fort">airbase-capacity</add>
      <add name="Port" when="installation in ['port', 'major-port']">max(1, airbase-capacity)</add>
      <add name="Fortified hex" when="fortified and not is-fort">2</add>
    </output>
    <let id="success" name="Number reached">table-result >= needed</let>
    <let id="site-lost" name="Doubles wreck the building site">
      success and under-construction and installation != 'airstrip' and not pay-to-save and roll(1, 6) = roll(1, 6)
    </let>
    <output id="result" name="Result" type="one of no-effect reduced destroyed removed" headline="true">
      <case when="not success">'no-effect'</case>
      <case when="installation = 'airstrip' or site-lost">'removed'</case>
      <case when="under-construction">'no-effect'</case>
      <case when="installation = 'major-port'">'reduced'</case>
      <case>'destroyed'</case>
    </output>
    <output id="air-steps-lost" name="Air steps lost on the ground">
      if(success and not under-construction and installation at-most 'large-airbase', max(0, table-roll - 9), 0)
    </output>
  </procedure>
</ruleset>
