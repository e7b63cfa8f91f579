<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Reconnaissance">
  <enum id="report-detail" name="Report">
    <value id="count-only" name="Number of ships only"/>
    <value id="by-type" name="Numbers by type"/>
    <value id="by-name" name="Types and names"/>
  </enum>

  <chart id="search-numbers" name="Air search at sea" rule="4.10" type="int">
    <key id="range" name="Range" type="int">..1 | 2 | 3 | 4 | 5..6 | 7..8 | 9..10 | 11..12 | 13..</key>
    <row>2 | 6 | 8 | 10 | 12 | 14 | 16 | 18 | 20</row>
  </chart>

  <inputs id="search-help">
    <input id="air-units" name="Air units taking part" type="int" min="1" max="30" default="1" when="not target-in-port"/>
    <input id="friendly-nearby" name="A friendly unit in that coastal hex, or a ship within 2 hexes" type="bool" when="not target-in-port"/>
  </inputs>

  <procedure id="sea-reconnaissance" name="Air search at sea" rule="4.10" keywords="recon locate spot task force">
    <input id="hexes" name="Hexes to the target, or to its large sea area" type="int" min="0" max="30"/>
    <input id="target-in-port" name="The target is in port" type="bool"/>
    <input id="area-mp" name="That large sea area's MP cost" type="int" min="0" max="30" default="0" when="not target-in-port"/>
    <inputs from="search-help"/>
    <input id="coastal-hex" name="In a coastal hex" type="bool" when="not target-in-port"/>
    <input id="located-before" name="Located earlier in this phase" type="bool" when="not target-in-port"/>
    <output id="needed" name="Roll needed">if(target-in-port, 0, search-numbers(hexes + area-mp))</output>
    <output id="modifier" name="Modifier">
      <add name="Further air units" when="not target-in-port and air-units > 1">air-units - 1</add>
      <add name="Coastal hex" when="not target-in-port and coastal-hex">1</add>
      <add name="Friend nearby" when="not target-in-port and friendly-nearby">1</add>
      <add name="Located before" when="not target-in-port and located-before">1</add>
    </output>
    <output id="located" name="Located" headline="true">target-in-port or roll(2, 6) + modifier >= needed</output>
  </procedure>

  <procedure id="sighting-report" name="Flotilla sighting report" rule="4.10" keywords="recon lie bluff contact"
             help="The owner of the located force rolls in secret.">
    <input id="chits" name="True number of chits" type="int" min="1" max="200" help="The whole force, or one type in it."/>
    <let id="die" name="Secret die">roll(1, 6)</let>
    <output id="detail" name="Must be told" type="report-detail" headline="true">
      if(die at-most 2, 'count-only', die at-most 5, 'by-type', 'by-name')
    </output>
    <let id="leeway" name="Share by which it may be wrong">if(die in [1, 3], 1/2, die in [2, 4], 1/4, 0)</let>
    <output id="lowest" name="Fewest that may be claimed">max(1, down(chits * (1 - leeway)))</output>
    <output id="highest" name="Most that may be claimed">up(chits * (1 + leeway))</output>
  </procedure>

  <procedure id="land-reconnaissance" name="Air reconnaissance of a land hex" rule="4.11" keywords="recon inspect stack">
    <input id="terrain" name="Terrain" type="one of clear forest jungle jungle-mountain mountain swamp" default="'clear'"/>
    <input id="built-up" name="City or resource hex" type="bool"/>
    <input id="weather-effect" name="Inclement weather" type="bool"/>
    <input id="fighter" name="Flown by a fighter" type="bool" help="Not a fighter-bomber."/>
    <input id="enemy-fighters" name="Enemy fighters are in range" type="bool"/>
    <output id="modifier" name="Modifier">
      <add name="Forest or jungle" when="terrain in ['forest', 'jungle', 'jungle-mountain']">-2</add>
      <add name="Mountain" when="terrain = 'mountain'">-1</add>
      <add name="City or resource" when="built-up">-1</add>
      <add name="Weather" when="weather-effect">-2</add>
      <add name="Flown by a fighter" when="fighter">-1</add>
      <add name="Enemy fighters" when="enemy-fighters">-1</add>
    </output>
    <output id="success" name="The hex may be inspected (on 2 or more)" headline="true">roll(1, 6) + modifier >= 2</output>
  </procedure>
</ruleset>
