<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval interception">
  <procedure id="search-groups" name="Forming search groups" rule="3.6" keywords="interception split task force">
    <input id="sizes" name="Surface ships in each group" type="list of int" min="1" max="99" min-count="1" max-count="10"
           help="Transports do not count. Each group needs a ship with a gunnery rating, unless it hunts a submarine."/>
    <input id="speeds" name="Slowest speed in each group" type="list of int" min="1" max="60" default="[]"/>
    <output id="legal" name="The grouping is allowed" headline="true">count(sizes) = 1 or min(sizes) >= 3</output>
    <output id="most-groups" name="Most groups that these ships could form">max(1, down(sum(sizes) / 3))</output>
    <output id="modifier" name="Bonus to each roll">if(search-groups-once, 1, count(sizes))</output>
    <output id="order" name="Groups in order of rolling">
      sort(range(1, count(sizes)), [0 - otherwise(speeds[n], 0) for n in range(1, count(sizes))])
    </output>
  </procedure>

  <procedure id="naval-interception" name="Naval interception" rule="3.6" keywords="3.7 3.8 search contact evade evasion reactive"
             help="One search group's attempt.">
    <input id="mode" name="Kind of interception" type="one of active reactive automatic" default="'active'"/>
    <input id="search-groups" name="Search groups in the attempt" type="int" min="1" max="10" default="1"
           when="mode != 'automatic'" group="Searcher"/>
    <input id="searcher-submarine" name="The searcher is a submarine" type="bool" when="mode != 'automatic'" group="Searcher"/>
    <input id="mp-moved" name="MP spent to get there" type="int" min="0" max="60" default="0" when="mode = 'active'" group="Searcher"/>
    <input id="approach-distance" name="Hexes by which the target passed" type="int" min="0" max="99" default="3"
           when="mode = 'reactive'" group="Searcher"/>
    <input id="started-in-port" name="The searcher began in port" type="bool" when="mode = 'reactive'" group="Searcher"/>
    <input id="air-in-range" name="Friendly combat air is in range" type="bool" when="mode != 'automatic'" group="Searcher"/>
    <input id="target" name="Target" type="one of force single-ship submarine" default="'force'" when="mode != 'automatic'" group="Target"
           help="Only an active interception can find a submarine."/>
    <input id="coastal-hex" name="In a coastal hex" type="bool" when="mode != 'automatic'" group="Target"/>
    <input id="area-penalty" name="INT figure of a large sea area, without its sign" type="int" min="0" max="3" default="0"
           when="mode != 'automatic'" group="Target"/>
    <input id="reconnoitered" name="Already located here from the air" type="bool" when="mode != 'automatic'" group="Target"/>
    <input id="target-assault" name="Landing planned this month" type="one of none elsewhere this-hex" default="'none'"
           when="mode != 'automatic'" group="Target"/>
    <input id="target-raided-convoy" name="It raided a convoy route this month" type="bool" when="mode = 'active'" rare="true"/>
    <input id="target-leaving-port" name="It is leaving a port in the searcher's hex" type="bool" when="mode = 'reactive'" rare="true"/>
    <inputs from="weather-here"/>
    <input id="air-weather-effect" name="The zone's air roll gave an effect" type="bool" group="Weather"
           when="mode != 'automatic' and weather != 'fair'"/>
    <input id="admiral-locator" name="Searching admiral's L rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <input id="admiral-evasion" name="Target admiral's E rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <input id="searcher-speed" name="Searcher's slowest speed" type="int" min="0" max="60" default="0" rule="3.8"
           when="mode != 'automatic'" group="Evasion"/>
    <input id="target-speed" name="Target's slowest speed" type="int" min="0" max="60" default="0" rule="3.8"
           when="mode != 'automatic'" group="Evasion"/>
    <input id="already-evaded" name="It has evaded once in this phase" type="bool" rule="3.8"
           when="target-speed > searcher-speed" group="Evasion"/>
    <let id="rolled" name="A die is needed" quiet="true">mode != 'automatic'</let>
    <output id="modifier" name="Modifier">
      <add name="Search groups" when="rolled">if(search-groups-once, 1, search-groups)</add>
      <add name="Submarine searching" when="rolled and searcher-submarine">1</add>
      <add name="Single ship" when="rolled and target = 'single-ship'">-1</add>
      <add name="Submarine hunted" when="rolled and target = 'submarine'">if(submarine-not-single-ship, -1, -2)</add>
      <add name="Coastal hex" when="rolled and coastal-hex">2</add>
      <add name="Landing planned here" when="rolled and target-assault = 'this-hex'">2</add>
      <add name="Air in range" when="rolled and air-in-range">1</add>
      <add name="Already located" when="rolled and reconnoitered">1</add>
      <add name="Large sea area" when="rolled and area-penalty > 0">-area-penalty</add>
      <add name="Wet, severe zone" rule="1.3" when="rolled and zone = 'severe' and weather = 'wet'">-1</add>
      <add name="Monsoon, severe zone" rule="1.4" when="rolled and zone = 'severe' and weather = 'monsoon'">-2</add>
      <add name="Air weather effect" when="rolled and air-weather-effect">-1</add>
      <add name="Searching admiral" rule="3.19" when="rolled and admiral-locator > 0">admiral-locator</add>
      <add name="Evading admiral" rule="3.19" when="rolled and admiral-evasion > 0">-admiral-evasion</add>
      <add name="Target raided a convoy" when="mode = 'active' and target-raided-convoy">1</add>
      <add name="Long approach" when="mode = 'active' and mp-moved >= 10">if(mp-moved >= 17, -3, mp-moved >= 14, -2, -1)</add>
      <add name="Target passed close" when="mode = 'reactive' and approach-distance at-most 2">if(approach-distance = 2, 1, 2)</add>
      <add name="Target leaving port" when="mode = 'reactive' and target-leaving-port">2</add>
      <add name="Searcher began in port" when="mode = 'reactive' and started-in-port">-1</add>
    </output>
    <let id="die" name="Interception die">if(rolled, roll(1, 6), 0)</let>
    <output id="intercepted" name="Intercepted" headline="true">not rolled or die = 6 or (die != 1 and die + modifier >= 7)</output>
    <output id="may-evade" name="The target may evade" rule="3.8">
      rolled and intercepted and target-speed > searcher-speed and target-assault = 'none' and not already-evaded
    </output>
  </procedure>
</ruleset>
