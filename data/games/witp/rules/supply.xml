<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Supply">
  <enum id="ucs-area">
    <value id="other" name="Any other source"/>
    <value id="us-5" name="US 5"/>
    <value id="us-6" name="US 6"/>
    <value id="af-7" name="Africa 7"/>
    <value id="af-8" name="Africa 8"/>
  </enum>
  <enum id="builder">
    <value id="us" name="United States"/>
    <value id="other-allied" name="Another Ally"/>
    <value id="japan" name="Japan"/>
  </enum>

  <chart id="supply-bands" name="Supply Penalty Categories" type="category" rule="32.2.1"
         help="The text shows only that a total under 1500 has no penalty and that 1786 is category A.">
    <key id="total" name="Total supply distance" type="int"/>
    <row at="..1499">none</row>
    <row at="1500..1786">a</row>
  </chart>
  <chart id="relief-loads" name="Relief Shipping" type="int" min="1" max="99" rule="32.4.1"
         help="The load that improves a linked base by one category.">
    <key id="distance" name="Distance to the supply base" type="int"/>
  </chart>
  <chart id="supply-base-costs" name="Supply Base Construction: CP cost" type="int" min="1" max="999" rule="32.5.1">
    <key id="distance" name="Distance to the command source" type="int"/>
  </chart>
  <chart id="supply-base-delays" name="Supply Base Construction: cycles" type="int" min="1" max="30" rule="32.5.1">
    <key id="distance" name="Distance to the command source" type="int"/>
  </chart>

  <enum id="penalty">
    <value id="basing" name="Airfield levels lost"/>
    <value id="aa" name="AA levels lost"/>
    <value id="search" name="Air search modifier"/>
    <value id="torpedo" name="Torpedo modifier"/>
    <value id="attrition" name="Air attrition weight"/>
    <value id="transfer" name="Extra CPs to transfer"/>
    <value id="port-limit" name="Port limit, percent"/>
    <value id="ship-cost" name="Ship cost multiple"/>
    <value id="building" name="Extra turns to build"/>
    <value id="repair" name="Facility repair modifier"/>
  </enum>
  <chart id="supply-penalties" name="Supply Penalties" type="int" rule="32.2.2">
    <key id="penalty" name="Effect" type="penalty"/>
    <key id="category" name="Category" type="category">none | a | b | c | d | e | f</key>
    <row at="basing">       0 |  1 |  1 |   1 |   2 |   3 |   3</row>
    <row at="aa">           0 |  0 |  1 |   1 |   2 |   2 |   2</row>
    <row at="search">       0 | -5 | -5 | -10 | -10 | -15 | -15</row>
    <row at="torpedo">      0 | -1 | -1 |  -2 |  -2 |  -3 |  -3</row>
    <row at="attrition">    1 |  1 |  2 |   2 |   2 |   3 |   3</row>
    <row at="transfer">     0 |  0 |  0 |   1 |   1 |   2 |   2</row>
    <row at="port-limit"> 100 | 80 | 70 |  60 |  50 |  40 |  30</row>
    <row at="ship-cost">    1 |  1 |  2 |   2 |   2 |   3 |   3</row>
    <row at="building">     0 |  0 |  1 |   2 |   3 |   4 |   5</row>
    <row at="repair">       0 |  0 | -1 |  -1 |  -1 |  -2 |  -2</row>
  </chart>

  <function id="supplied-cost" name="Cost after the supply penalty" rule="32.2.4">
    <input id="printed-cost" type="int"/>
    <input id="category" type="category"/>
    <output id="cost" quiet="true">if(category >= 'd', printed-cost * 2, category >= 'b', printed-cost + 1, printed-cost)</output>
  </function>
  <function id="allows-refit" name="The port allows a refit" rule="32.2.3">
    <input id="port" type="port"/>
    <input id="category" type="category"/>
    <output id="allowed" quiet="true">
      <case when="category = 'none'">port >= 'anchorage'</case>
      <case when="category = 'a'">port >= 'minor'</case>
      <case>category = 'b' and port = 'major'</case>
    </output>
  </function>

  <procedure id="supply-distance" name="Total supply distance" rule="32.1.1" keywords="base log ucs gazetteer 2yx line"
             help="Twice the distance to the ultimate command source, times the distance to the nearest supply base.">
    <input id="ucs-sea-hexes" name="Sea hexes" type="int" min="0" max="300" default="0" group="To the ultimate command source"/>
    <input id="ucs-overland-mp" name="Overland MPs" type="int" min="0" max="99" default="0" group="To the ultimate command source" rule="32.3"/>
    <input id="ucs-rail-hexes" name="Rail hexes" type="int" min="0" max="200" default="0" group="To the ultimate command source" rule="32.3"/>
    <input id="ucs-area" name="Map-edge area" type="ucs-area" default="'other'" group="To the ultimate command source" rule="32.9"
           help="Four areas count as further away. A gazetteer figure already allows for that."/>
    <input id="supply-sea-hexes" name="Sea hexes" type="int" min="0" max="300" default="0" group="To the supply base"/>
    <input id="supply-overland-mp" name="Overland MPs" type="int" min="0" max="99" default="0" group="To the supply base" rule="32.3"/>
    <input id="supply-rail-hexes" name="Rail hexes" type="int" min="0" max="200" default="0" group="To the supply base" rule="32.3"/>
    <output id="ucs-distance" name="Distance to the command source (y)" rule="32.3.2">
      <add name="By sea">ucs-sea-hexes</add>
      <add name="Overland, tripled" when="ucs-overland-mp > 0">3 * ucs-overland-mp</add>
      <add name="By rail, halved" when="ucs-rail-hexes > 0">up(ucs-rail-hexes * if(triple-rail, 3, 1) / 2)</add>
      <add name="A distant map-edge area" rule="32.9" when="ucs-area != 'other'">if(ucs-area = 'us-5', 10, ucs-area = 'af-8', 20, 15)</add>
    </output>
    <output id="supply-distance" name="Distance to the supply base (x)" rule="32.3.1">
      <add name="By sea">supply-sea-hexes</add>
      <add name="Overland, tripled" when="supply-overland-mp > 0">3 * supply-overland-mp</add>
      <add name="By rail, halved" when="supply-rail-hexes > 0">up(supply-rail-hexes * if(triple-rail, 3, 1) / 2)</add>
    </output>
    <output id="total" name="Total supply distance" headline="true">2 * ucs-distance * supply-distance</output>
    <output id="penalised" name="The base is penalised">total >= 1500</output>
  </procedure>

  <procedure id="supply-category" name="Supply category" rule="32.2.1" keywords="penalty letter band base">
    <input id="total" name="Total supply distance" type="int" min="0" max="999999"/>
    <output id="category" name="Category" type="category" headline="true">supply-bands(total)</output>
  </procedure>

  <procedure id="supply-relief" name="Relief shipping" rule="32.4" keywords="merchant msu mitigate penalty load"
             help="Shipping tied to a base for a cycle improves its supply category.">
    <inputs from="supply-penalty"/>
    <input id="distance" name="Distance to the supply base" type="int?" min="0" max="999"
           help="Give this to read the required load from your chart."/>
    <input id="required-load" name="Load required for one step" type="int" min="1" max="99" default="relief-loads(distance)" rule="32.4.1"
           help="From the chart, before any tripling."/>
    <input id="assigned-load" name="Load assigned" type="int" min="0" max="999" default="0"/>
    <input id="isolated" name="The base is isolated" type="bool"/>
    <input id="mobile-service-base" name="A mobile service base works here" type="bool" rule="60.14" rare="true"
           help="It counts only under the optional port activation limits."/>
    <let id="after-base" name="Category before shipping" type="category" rule="60.14">shift(category, -ones(mobile-service-base))</let>
    <let id="step-load" name="Load for each step">required-load * if(isolated, 3, 1)</let>
    <output id="final-category" name="Category in force" type="category" headline="true">shift(after-base, -down(assigned-load / step-load))</output>
    <output id="load-to-clear" name="Load that lifts the whole penalty">step-load * (rank(after-base) - 1)</output>
  </procedure>

  <procedure id="supply-effects" name="Effects of a supply category" rule="32.2" keywords="penalty basing search torpedo refit aa">
    <inputs from="supply-penalty"/>
    <input id="airfield-level" name="Airfield level" type="int" min="0" max="13" default="0" help="0 if there is none."/>
    <input id="port" name="Port" type="port" default="'none'"/>
    <input id="port-limits-option" name="Playing with port activation limits" type="bool" default="port-limits" rule="38.4" shared="true"/>
    <output id="basing-level" name="Airfield level for basing" rule="32.2.2" headline="true">min(airfield-level, max(1, airfield-level - supply-penalties('basing', category)))</output>
    <output id="aa-level" name="Airfield level for AA" rule="32.2.2">min(airfield-level, max(1, airfield-level - supply-penalties('aa', category)))</output>
    <output id="search-drm" name="Air search modifier" rule="32.2.2">supply-penalties('search', category)</output>
    <output id="torpedo-drm" name="Torpedo availability modifier" rule="32.2.2">supply-penalties('torpedo', category)</output>
    <output id="attrition-multiplier" name="Air attrition weight" rule="32.2.2">supply-penalties('attrition', category)</output>
    <output id="transfer-surcharge" name="Extra CPs for an air transfer" rule="32.2.2">supply-penalties('transfer', category)</output>
    <output id="availability-roll" name="Every strike and CAP rolls for availability" rule="32.2.2">category >= 'c'</output>
    <output id="port-limit-percent" name="Port activation limit, percent" rule="32.2.3">if(port-limits-option, supply-penalties('port-limit', category), 100)</output>
    <output id="ship-cost-multiplier" name="Ship activation cost multiple" rule="32.2.3">if(port-limits-option, 1, supply-penalties('ship-cost', category))</output>
    <output id="refit-allowed" name="Ships may refit" rule="32.2.3">allows-refit(port, category)</output>
  </procedure>

  <procedure id="supply-base-construction" name="Building a supply base" rule="32.5" keywords="construction cost delay down payment">
    <input id="distance" name="Distance to the command source" type="int?" min="0" max="999"
           help="Give this to read the cost and delay from your chart."/>
    <input id="listed-cost" name="Listed CP cost" type="int" min="1" max="999" default="supply-base-costs(distance)" rule="32.5.1"/>
    <input id="listed-delay" name="Listed delay in cycles" type="int" min="1" max="30" default="supply-base-delays(distance)" rule="32.5.1"/>
    <input id="builder" name="Builder" type="builder" default="'us'"/>
    <input id="engineers" name="Engineer units" type="int" min="0" max="10" default="1" help="For a US base, count US engineers."/>
    <input id="port" name="Port" type="port" default="'minor'" group="The site"/>
    <input id="airfield-level" name="Airfield level" type="int" min="0" max="13" default="1" group="The site"/>
    <input id="captured-supply-base" name="A captured supply base is here" type="bool" group="The site" rule="32.8"/>
    <input id="isolated" name="Isolated" type="bool" group="The site"/>
    <input id="mobile-service-base" name="A mobile service base is here" type="bool" group="The site" rule="60.14" rare="true"/>
    <let id="site-multiple" name="Cost multiple for the port">if(port = 'major', 3/4, port = 'anchorage', 3/2, port = 'none', 2, 1)</let>
    <let id="airfield-multiple" name="Cost multiple for the airfield">if(airfield-level = 0, 3/2, airfield-level >= 3, 3/4, 1)</let>
    <let id="builder-multiple" name="Cost multiple for the builder">if(builder = 'us', 1/2, builder = 'other-allied', 3/4, 1)</let>
    <let id="other-multiple" name="Cost multiple for capture and isolation">if(captured-supply-base, 3/4, 1) * if(isolated, 2, 1)</let>
    <output id="cp-cost" name="CP cost" rule="32.5.1" headline="true">up(listed-cost * site-multiple * airfield-multiple * builder-multiple * other-multiple)</output>
    <output id="down-payment" name="Down payment" rule="32.5.2">up(cp-cost / 10)</output>
    <let id="least" name="Shortest delay allowed" quiet="true">if(mobile-service-base, 0, 1)</let>
    <let id="basic-delay" name="Delay before doubling">
      <add name="Listed">listed-delay</add>
      <add name="No engineer" when="engineers = 0">if(builder = 'japan', 6, 3)</add>
      <add name="Major port" when="port = 'major'">-1</add>
      <add name="Only an anchorage" when="port = 'anchorage'">1</add>
    </let>
    <let id="site-delay" name="Doubled for no airfield, and for no port">max(least, basic-delay) * if(airfield-level = 0, 2, 1) * if(port = 'none', 2, 1)</let>
    <let id="saved" name="Cycles saved by US builders">if(builder = 'us', max(1, engineers), 0)</let>
    <output id="cycles" name="Cycles to build" rule="32.5.1">max(least, site-delay - saved)</output>
  </procedure>
</ruleset>
