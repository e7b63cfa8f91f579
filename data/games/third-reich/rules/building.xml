<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Building, supply and redeployment">
  <enum id="piece" name="Type">
    <value id="inf" name="INF"/>
    <value id="cav" name="CAV"/>
    <value id="gar" name="GAR"/>
    <value id="arm" name="ARM"/>
    <value id="para" name="PARA"/>
    <value id="mar" name="MAR"/>
    <value id="sub" name="SUB"/>
    <value id="tac" name="TAC"/>
    <value id="sac" name="SAC"/>
    <value id="lc" name="LC"/>
    <value id="surf" name="SURF"/>
    <value id="cv" name="CV"/>
    <value id="lsac" name="LSAC"/>
    <value id="hq" name="HQ"/>
    <value id="airbase" name="Airbase"/>
    <value id="beachhead" name="Beachhead"/>
    <value id="fleet-train" name="Fleet train"/>
    <value id="fortress-home" name="Fortress at home"/>
    <value id="fortress-abroad" name="Fortress abroad"/>
  </enum>

  <enum id="unit-work" name="What is done">
    <value id="build" name="Build"/>
    <value id="repair" name="Repair"/>
    <value id="scrap-from-map" name="Scrap from the map"/>
    <value id="scrap-from-track" name="Scrap from the turn track"/>
  </enum>

  <chart id="piece-price" name="Construction costs" rule="15.12" type="int">
    <key id="type" name="Type" type="piece"/>
    <key id="part" name="Charged for each" type="one of factor piece">factor | piece</key>
    <row at="inf">1 | 1</row>
    <row at="cav">1 | 1</row>
    <row at="gar">1 | 1</row>
    <row at="arm">2 | 1</row>
    <row at="para">2 | 1</row>
    <row at="mar">2 | 1</row>
    <row at="sub">2 | 0</row>
    <row at="tac">3 | 0</row>
    <row at="sac">3 | 0</row>
    <row at="lc">3 | 0</row>
    <row at="surf">4 | 0</row>
    <row at="cv">4 | 0</row>
    <row at="lsac">4 | 0</row>
    <row at="hq">0 | 5</row>
    <row at="airbase">0 | 5</row>
    <row at="beachhead">0 | 5</row>
    <row at="fleet-train">0 | 15</row>
    <row at="fortress-home">0 | 15</row>
    <row at="fortress-abroad">0 | 20</row>
  </chart>

  <procedure id="unit-cost" name="Cost to build, repair or scrap" rule="15.12" keywords="15.31 15.61 construction price shipyard">
    <input id="action" name="What is done" type="unit-work" default="'build'"/>
    <input id="type" name="Type" type="piece" default="'inf'"/>
    <input id="strength" name="Full strength, or factors" type="int" min="1" max="99" default="1" when="type under 'hq'"/>
    <input id="reduced-strength" name="Strength of the reduced side" rule="15.31" type="int" min="0" max="99" default="0" when="action = 'repair'"/>
    <input id="soviet-or-turkish" name="Soviet or Turkish" rule="15.15" type="bool" when="action = 'build' and type = 'inf'"/>
    <input id="via-suez" name="Supplied from Suez" rule="15.32" type="bool" when="action = 'repair'"/>
    <input id="yard-slots" name="Shipyards with an under-strength unit of this type" rule="15.13" type="int" min="0" max="20" default="0"
           when="action = 'build' and type in ['surf', 'cv']"/>
    <require test="action != 'repair' or type at-most 'mar'">Only ground combat units are repaired</require>
    <require test="action != 'repair' or strength >= reduced-strength">The reduced side cannot be stronger than the full one</require>
    <require test="action != 'scrap-from-map' or type in ['sub', 'lc', 'surf', 'cv', 'fleet-train']">Only naval units are scrapped</require>
    <require test="action != 'scrap-from-track' or type in ['surf', 'cv']">Only SURF and CV wait on the turn track</require>
    <let id="price" name="Price to build">
      <add name="By strength">strength * piece-price(type, 'factor')</add>
      <add name="For the piece">piece-price(type, 'piece')</add>
      <add name="Soviet or Turkish infantry" rule="15.15" when="soviet-or-turkish and type = 'inf'">-1</add>
    </let>
    <output id="cost" name="BRPs paid" headline="true">
      <case when="action = 'build'">price</case>
      <case rule="15.31" when="action = 'repair'">(strength - reduced-strength) * piece-price(type, 'factor') * if(via-suez, 2, 1)</case>
      <case>0</case>
    </output>
    <output id="refund" name="BRPs returned" rule="15.61">if(action = 'scrap-from-map', down(price / 3), action = 'scrap-from-track', down(price / 2), 0)</output>
    <output id="factors-delayed" name="Factors that arrive in three turns" rule="15.13">
      if(action = 'build' and type in ['surf', 'cv'], max(0, strength - yard-slots), 0)
    </output>
  </procedure>

  <procedure id="supply-attrition" name="Attrition of unsupplied units" rule="12.32" keywords="12.33 out of supply cut off last stand">
    <input id="two-step-units" name="Units with a weaker side left" type="int" min="0" max="30" default="0"/>
    <input id="one-step-units" name="Units without one" type="int" min="0" max="30" default="0"/>
    <input id="hqs" name="HQs" type="int" min="0" max="30" default="0"/>
    <input id="air-factors" name="Factors at each unsupplied airbase" type="list of int" min="1" max="15" max-count="20" default="[]"/>
    <input id="japanese" name="Japanese" rule="12.33" type="bool"/>
    <input id="jungle-or-island" name="In jungle or on a one-hex island" rule="12.33" type="bool" when="japanese"/>
    <let id="needed" name="Roll that spares a Japanese unit" rule="12.33" quiet="true">if(jungle-or-island, 4, 3)</let>
    <let id="two-step-spared" name="Two-step units spared" rule="12.33">pool(if(japanese, two-step-units, 0), needed)</let>
    <let id="one-step-spared" name="One-step units spared" rule="12.33">pool(if(japanese, one-step-units, 0), needed)</let>
    <let id="hqs-spared" name="HQs spared" rule="12.33">pool(if(japanese, hqs, 0), needed)</let>
    <output id="reduced" name="Units reduced">two-step-units - two-step-spared</output>
    <output id="removed" name="Units gone for good" rule="12.33" headline="true">one-step-units - one-step-spared</output>
    <output id="hqs-lost" name="HQs lost for four turns" rule="12.33">hqs - hqs-spared</output>
    <output id="air-lost" name="Air factors lost at each base">[up(factors / 2) for factors in air-factors]</output>
  </procedure>

  <enum id="sr-route" name="Way of redeploying">
    <value id="land" name="By land or air"/>
    <value id="ships" name="Ships alone"/>
    <value id="by-surf" name="Carried by SURF"/>
    <value id="by-lc" name="Carried by LC"/>
    <value id="cape" name="Round the Cape"/>
    <value id="siberia" name="Across Siberia"/>
    <value id="america" name="Between the U.S. coasts"/>
  </enum>

  <enum id="ship-type" name="Type of ship">
    <value id="surf" name="SURF"/>
    <value id="cv" name="CV"/>
    <value id="sub" name="SUB"/>
    <value id="lc" name="LC"/>
  </enum>

  <chart id="naval-range" name="Naval movement range" rule="6.72" type="int">
    <key id="type" name="Type" type="ship-type"/>
    <row at="surf">9</row>
    <row at="cv">9</row>
    <row at="sub">5</row>
    <row at="lc">3</row>
  </chart>

  <procedure id="sr-cost" name="Cost of a redeployment" rule="7.2" keywords="7.13 7.21 7.23 7.26 strategic sr cape siberia">
    <input id="route" name="Way of redeploying" type="sr-route" default="'land'"/>
    <input id="units" name="Units" type="int" min="1" max="30" default="1"/>
    <input id="ship" name="Type of ship" type="ship-type" default="'surf'" when="route = 'ships'"/>
    <input id="zones" name="Sea zones, counting the first" type="int" min="1" max="40" default="1" when="route in ['ships', 'by-surf', 'by-lc']"/>
    <input id="fleet-trains" name="Idle fleet trains that help" rule="7.21" type="int" min="0" max="4" default="0" rare="true"
           when="route in ['ships', 'by-surf', 'by-lc']"/>
    <input id="contested" name="An enemy shares control of a zone on the way" type="bool" when="route in ['ships', 'by-surf', 'by-lc', 'cape']"/>
    <input id="extreme-winter" name="Extreme Russian Winter" rule="7.13" type="bool" shared="true" when="route = 'siberia'"/>
    <let id="by-sea" name="Counted in sea zones" quiet="true">route in ['ships', 'by-surf', 'by-lc']</let>
    <let id="reach" name="Movement range" rule="6.72">naval-range(if(route = 'ships', ship, route = 'by-lc', 'lc', 'surf'))</let>
    <let id="longest" name="Most zones allowed" rule="7.24">2 * reach + fleet-trains * if(route = 'ships', 2, 1)</let>
    <output id="allowed" name="Allowed" rule="7.24">not (by-sea and zones > longest) and not (route = 'siberia' and extreme-winter)</output>
    <let id="doublings" name="Times that the cost doubles">
      <add name="Beyond movement range" rule="7.23" when="by-sea and zones > reach + fleet-trains">1</add>
      <add name="Ships in contested waters" rule="7.21" when="contested and route in ['ships', 'cape']">1</add>
      <add name="Round the Cape or across Siberia" rule="7.26" when="route in ['cape', 'siberia']">1</add>
    </let>
    <output id="srs" name="SRs spent" headline="true">if(allowed, units * [1, 2, 4][doublings + 1], 0)</output>
    <output id="lift" name="Factors needed to carry them" rule="7.22">if(route = 'by-surf', 9, route = 'by-lc', 1, 0) * if(contested, 2, 1)</output>
  </procedure>

  <enum id="sr-nation" name="Nation">
    <value id="britain"/>
    <value id="france"/>
    <value id="germany"/>
    <value id="italy"/>
    <value id="japan"/>
    <value id="soviet-union" name="Soviet Union"/>
    <value id="united-states" name="United States"/>
    <value id="poland"/>
    <value id="romania"/>
    <value id="spain"/>
    <value id="turkey"/>
    <value id="china" name="Either Chinese faction"/>
    <value id="minor" name="Another minor country"/>
  </enum>

  <enum id="sr-scope" name="Map">
    <value id="europe" name="Europe"/>
    <value id="pacific" name="Pacific"/>
    <value id="both" name="Both together"/>
  </enum>

  <chart id="sr-allowance" name="SRs in a turn" rule="7.5" type="int">
    <key id="nation" name="Nation" type="sr-nation"/>
    <key id="map" name="Map" type="sr-scope">europe | pacific | both</key>
    <row at="britain">6 | 4 | 9</row>
    <row at="france">5 | 1 | 5</row>
    <row at="germany">8 | 0 | 8</row>
    <row at="italy">5 | 0 | 5</row>
    <row at="japan">0 | 6 | 6</row>
    <row at="soviet-union">6 | 2 | 7</row>
    <row at="united-states">9 | 7 | 12</row>
    <row at="poland">2 | 2 | 2</row>
    <row at="romania">2 | 2 | 2</row>
    <row at="spain">2 | 2 | 2</row>
    <row at="turkey">2 | 2 | 2</row>
    <row at="china">0 | 1 | 1</row>
    <row at="minor">1 | 1 | 1</row>
  </chart>

  <procedure id="sr-limit" name="SRs that a nation has" rule="7.5" keywords="7.54 7.55 28.3 strategic redeployment oil">
    <input id="nation" name="Nation" type="sr-nation" default="'germany'"/>
    <input id="map" name="Map" type="sr-scope" default="'europe'"/>
    <input id="capital-lost" name="The enemy holds its capital" rule="7.54" type="bool"/>
    <input id="pearl-harbor" name="Third Reich only: Pearl Harbor has been drawn" rule="7.55" type="bool" when="nation = 'britain'"/>
    <input id="oil" name="Optional oil rule" rule="28.3" type="bool" default="oil-rules" rare="true"
           when="nation in ['germany', 'italy', 'soviet-union']"/>
    <input id="ploesti-denied" name="The enemy holds Ploesti, or Romania is hostile" rule="28.31" type="bool" when="oil and nation = 'germany'"/>
    <input id="oil-hexes" name="Of hexes 4510, 4320 and 3712, those held" rule="28.31" type="int" min="0" max="3" default="0"
           when="oil and nation = 'germany'"/>
    <input id="ploesti-hits" name="Bombing hits on Ploesti so far" rule="28.31" type="int" min="0" max="99" default="0"
           when="oil and nation = 'germany'"/>
    <input id="oil-strike" name="Oil Strike has paid and Tripoli is safe" rule="28.32" type="bool" when="oil and nation = 'italy'"/>
    <input id="caucasus-lost" name="The enemy holds Maikop and Grozny" rule="28.33" type="bool" when="oil and nation = 'soviet-union'"/>
    <let id="usual" name="With its capital">
      <add name="Allowance">sr-allowance(nation, map)</add>
      <add name="Ploesti denied" rule="28.31" when="oil and nation = 'germany' and ploesti-denied">-2</add>
      <add name="Oil fields held" rule="28.31" when="oil and nation = 'germany'">2 * oil-hexes</add>
      <add name="Ploesti bombed" rule="28.31" when="oil and nation = 'germany'">0 - min(2, ploesti-hits)</add>
      <add name="Oil strike" rule="28.32" when="oil and nation = 'italy' and oil-strike">1</add>
      <add name="Caucasus lost" rule="28.33" when="oil and nation = 'soviet-union' and caucasus-lost">-1</add>
    </let>
    <output id="srs" name="SRs this turn" headline="true">
      <case rule="7.51" when="sr-allowance(nation, map) = 0">0</case>
      <case rule="7.55" when="nation = 'britain' and pearl-harbor">if(capital-lost, 3, 5)</case>
      <case when="not capital-lost or nation = 'china'">usual</case>
      <case rule="7.54" when="nation = 'japan'">1</case>
      <case rule="7.54">down(usual / 2)</case>
    </output>
  </procedure>
</ruleset>
