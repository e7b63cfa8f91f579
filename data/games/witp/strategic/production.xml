<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Production">
  <enum id="producer" name="Producer">
    <value id="us" name="United States"/>
    <value id="japan" name="Japan"/>
  </enum>

  <chart id="us-production-availability" name="US Production Point Availability" type="int" min="0" max="999" rule="52.2">
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="roll" name="Modified 2D6" type="int"/>
  </chart>
  <chart id="production-costs" name="Production Cost: points" type="int" min="0" max="999" rule="52.5"
         help="Name each item as you like, and use the same name when you order it.">
    <key id="side" name="Producer" type="producer"/>
    <key id="item" name="Item" type="text"/>
    <row at="us KMT-corps">1</row>
    <row at="japan XCV">2</row>
  </chart>
  <chart id="production-delays" name="Production Cost: cycles of delay" type="int" min="0" max="99" rule="52.5">
    <key id="side" name="Producer" type="producer"/>
    <key id="item" name="Item" type="text"/>
    <row at="us KMT-corps">8</row>
    <row at="japan XCV">7</row>
  </chart>
  <chart id="import-levels" name="Japanese Command Points: resources imported" type="int" min="0" max="999" rule="53.1"
         help="The Co-Prosperity Sphere level that counts for the economic multiple, once shipping is allowed for.">
    <key id="sphere" name="Co-Prosperity Sphere level" type="int"/>
    <key id="shipping" name="Merchant shipping points" type="int"/>
  </chart>
  <chart id="shipping-multiples" name="Japanese Command Points: production multiple" type="number" min="0.6" max="1.1" rule="53.6">
    <key id="shipping" name="Merchant shipping points" type="int"/>
  </chart>
  <chart id="economic-multiple-changes" name="Economic Multiple" type="bool" rule="53.6.1"
         help="Whether the roll moves the multiple: up with sufficient imports, down without.">
    <key id="sufficient" name="Sufficient imports" type="bool"/>
    <key id="multiple" name="Present multiple" type="int"/>
    <key id="roll" name="2D6" type="int"/>
  </chart>
  <chart id="economic-multiple-ceilings" name="Economic Multiple: maximum" type="int" min="0" max="99" rule="53.6.6">
    <key id="cycle" name="Strategic turn" type="turn"/>
  </chart>

  <procedure id="us-production-points" name="US production points" rule="52.2" keywords="pp income availability fixed 52.3">
    <inputs from="strategic-date"/>
    <input id="fixed" name="Fixed production" type="bool" default="fixed-us-production" rule="52.3" rare="true"/>
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0" when="not fixed"/>
    <output id="points" name="Production points" headline="true">
      <case when="cycle >= turn('0/10/44')" name="A flat 30 from 0/10/44" rule="52.3">30</case>
      <case when="fixed" rule="52.3">us-production-availability(cycle, 7)</case>
      <case>us-production-availability(cycle, roll(2, 6) + modifier)</case>
    </output>
  </procedure>

  <procedure id="japanese-import-level" name="Japan's imports" rule="53.1" keywords="resources sufficient stockpile reserve 53.2 53.3">
    <input id="sphere" name="Co-Prosperity Sphere level" type="int" min="0" max="999"/>
    <input id="shipping" name="Merchant shipping points" type="int" min="0" max="9999"/>
    <input id="drawn" name="Points drawn from the stockpile and import reserve" type="int" min="0" max="999" default="0" rule="53.3"/>
    <output id="level" name="Resources imported">import-levels(sphere, shipping) + drawn</output>
    <output id="sufficient" name="Sufficient (70 or more)" headline="true">level >= 70</output>
    <output id="shortfall" name="Points short">max(0, 70 - level)</output>
    <output id="shipping-multiple" name="Production multiple" rule="53.6">shipping-multiples(shipping)</output>
  </procedure>

  <procedure id="japanese-economic-multiple" name="Japan's economic multiple" rule="53.6.1" keywords="em mobilization">
    <input id="multiple" name="Present multiple" type="int" min="0" max="99" default="2"/>
    <input id="sufficient" name="Imports are sufficient" type="bool" rule="53.2.2"/>
    <inputs from="strategic-date"/>
    <let id="rolled" name="Economic multiple roll">roll(2, 6)</let>
    <let id="moves" name="The roll moves it">(sufficient or multiple > 0) and economic-multiple-changes(sufficient, multiple, rolled)</let>
    <output id="new-multiple" name="New multiple" headline="true">
      <case when="not moves">multiple</case>
      <case when="not sufficient" rule="53.6.5">multiple - 1</case>
      <case when="multiple >= economic-multiple-ceilings(cycle)" name="Already at its maximum" rule="53.6.6">multiple</case>
      <case rule="53.6.4">multiple + 1</case>
    </output>
  </procedure>

  <procedure id="japanese-production-points" name="Japanese production points" rule="53.6" keywords="pp income industrial centers 53.1">
    <input id="economic-multiple" name="Economic multiple" type="int" min="0" default="2"/>
    <input id="industrial-centers" name="Industrial centers working" type="int" min="0" max="10" default="10"/>
    <input id="shipping-multiple" name="Production multiple for shipping" type="number" min="0.6" max="1.1" default="1"
           help="From the Japanese Command Points Table."/>
    <output id="exact" name="Before rounding">economic-multiple * industrial-centers * shipping-multiple</output>
    <output id="points" name="Production points" headline="true">nearest(exact)</output>
  </procedure>

  <procedure id="production-spending-limits" name="Limits on spending production points" rule="52.4.2"
             keywords="pp air ships stockpile share 52.4.3 53.7"
             help="They bind only this cycle's new points. One air block may always be ordered, whatever it costs.">
    <input id="points-received" name="New points this cycle" type="int" min="0"/>
    <input id="side" name="Producer" type="producer" default="'us'"/>
    <input id="year" name="Year" type="int" min="1941" max="1946" default="1942" when="side = 'us'"/>
    <let id="lifted" name="The shares are lifted">side = 'us' and year >= 1944</let>
    <output id="air-minimum" name="Least on air blocks" headline="true">if(lifted, 0, up(points-received * 3/10))</output>
    <output id="air-maximum" name="Most on air blocks">if(lifted, points-received, up(points-received / 2))</output>
    <output id="ship-maximum" name="Most on ships">air-maximum</output>
    <output id="stockpile-maximum" name="Most that may be saved" rule="52.4.3">up(points-received / 4)</output>
  </procedure>

  <procedure id="production-gearing-limit" name="Gearing limit on new orders" rule="52.4.1" keywords="starts type">
    <input id="previous" name="Units of this type ordered last cycle" type="int" min="0" max="999" default="0"/>
    <input id="planned" name="Wanted this cycle" type="int" min="0" max="999" default="1"/>
    <output id="limit" name="Most that may be ordered" headline="true">previous + 1</output>
    <output id="allowed" name="Allowed">planned at-most limit</output>
  </procedure>

  <procedure id="production-cost-and-delay" name="Price and arrival of a new unit" rule="52.5" keywords="pp build order 53.8">
    <input id="side" name="Producer" type="producer" default="'us'"/>
    <input id="item" name="Item, as on your chart" type="text"/>
    <input id="quantity" name="How many" type="int" min="1" max="99" default="1"/>
    <inputs from="strategic-date"/>
    <output id="cost" name="Production points" headline="true">quantity * production-costs(side, item)</output>
    <output id="arrives" name="Arrives">later(cycle, production-delays(side, item), 'cycle')</output>
  </procedure>

  <procedure id="us-carrier-gearing-roll" name="Stop on US carrier orders in 1942" rule="52.4.1" keywords="cv gearing optional"
             help="Optional rule. Roll when the fourth CV is ordered, and in each later Strategic turn of 1942.">
    <input id="earlier-rolls" name="Rolls already made" type="int" min="0" max="12" default="0"/>
    <output id="modified-roll" name="Modified roll">roll(1, 6) + earlier-rolls</output>
    <output id="stopped" name="No more CVs this year" headline="true">modified-roll >= 6</output>
  </procedure>

  <procedure id="random-division-draw" name="Drawing a division at random" rule="54.2" keywords="force pool infantry build">
    <input id="divisions" name="Divisions that can be built" type="list of text" min-count="1" max-count="100" distinct="true"/>
    <output id="division" name="Division built" headline="true">draw(divisions)</output>
    <output id="remaining" name="Left in the pool">without(divisions, [division])</output>
  </procedure>
</ruleset>
