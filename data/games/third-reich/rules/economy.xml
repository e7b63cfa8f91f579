<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Economy">
  <enum id="income-nation" name="Nation">
    <value id="britain"/>
    <value id="france"/>
    <value id="germany"/>
    <value id="italy"/>
    <value id="japan"/>
    <value id="soviet-union" name="Soviet Union"/>
    <value id="united-states" name="United States"/>
    <value id="turkey"/>
    <value id="minor" name="Another minor country"/>
  </enum>

  <procedure id="spring-income" name="Spring income" rule="14.2" keywords="brp production year stockpile">
    <input id="nation" name="Nation" type="income-nation" default="'germany'"/>
    <input id="base" name="BRP base, after growth" type="int" min="0" max="999" default="100"/>
    <input id="conquests" name="Yearly value of each conquest" rule="14.6" type="list of int" min="0" max="200" default="[]" group="Gains"/>
    <input id="minor-allies" name="Value of each warring ally with no stockpile" rule="14.52" type="list of int" min="0" max="50" default="[]"
           group="Gains" when="nation in ['britain', 'germany']"/>
    <input id="key-cities-held" name="Of Paris, Moscow and Leningrad, those taken" rule="14.63" type="int" min="0" max="3" default="0" group="Gains"/>
    <input id="other-cities-held" name="Other French or Soviet cities taken" rule="14.63" type="int" min="0" max="60" default="0" group="Gains"/>
    <input id="turkish-cities-held" name="Turkish cities taken" rule="26.7" type="int" min="0" max="20" default="0" group="Gains" rare="true"/>
    <input id="territories-lost" name="Value of each territory lost" rule="14.7" type="list of int" min="0" max="200" default="[]" group="Losses"/>
    <input id="deficit" name="Last Winter's shortfall" rule="14.14" type="int" min="0" max="999" default="0" group="Losses"/>
    <input id="key-cities-lost" name="Of Paris, Moscow and Leningrad, those lost" rule="22.1" type="int" min="0" max="2" default="0" group="Losses"
           when="nation in ['france', 'soviet-union']"/>
    <input id="other-cities-lost" name="Other home cities lost" rule="14.63" type="int" min="0" max="60" default="0" group="Losses"
           when="nation in ['france', 'soviet-union', 'turkey']"/>
    <input id="suez-denied" name="Suez is denied" rule="18.1" type="bool" group="Losses" when="nation in ['britain', 'italy']"
           help="Britain: the enemy holds it. Italy: at war with Britain, and neither Italy nor an ally holds it."/>
    <input id="gibraltar-lost" name="The enemy holds Gibraltar" rule="18.1" type="bool" group="Losses" when="nation = 'britain'"/>
    <input id="trade-detour" name="Trade goes round Africa" rule="18.2" type="bool" group="Losses" when="nation = 'britain'"/>
    <input id="iron-ore-cut" name="Swedish ore is cut off" rule="21.2" type="bool" group="Losses" when="nation = 'germany'"/>
    <input id="embargoes" name="Embargo chits drawn" rule="24.2" type="int" min="0" max="9" default="0" group="Losses" when="nation = 'japan'"
           help="Enter 0 once at war with the United States."/>
    <input id="other-adjustment" name="Other gain or loss" type="int" min="-200" max="200" default="0" rare="true"
           help="From chits and scenario rules, or 14.82, 14.83 and 18.45."/>
    <output id="gains" name="Gains">
      <add name="Conquests" rule="14.6">sum(conquests)</add>
      <add name="Minor allies" rule="14.52" when="nation in ['britain', 'germany']">sum(minor-allies)</add>
      <add name="French and Soviet cities" rule="14.63" when="key-cities-held + other-cities-held > 0">
        up((10 * key-cities-held + 3 * other-cities-held) / 2)
      </add>
      <add name="Turkish cities" rule="26.7" when="turkish-cities-held > 0">turkish-cities-held</add>
    </output>
    <output id="losses" name="Losses">
      <add name="Territories" rule="14.7">sum(territories-lost)</add>
      <add name="Last Winter's shortfall" rule="14.14" when="deficit > 0">deficit</add>
      <add name="Home cities" rule="14.63" when="nation in ['france', 'soviet-union']">10 * key-cities-lost + 3 * other-cities-lost</add>
      <add name="Home cities" rule="26.7" when="nation = 'turkey'">2 * other-cities-lost</add>
      <add name="Suez" rule="18.1" when="nation = 'britain' and suez-denied">10</add>
      <add name="Gibraltar" rule="18.1" when="nation = 'britain' and gibraltar-lost">10</add>
      <add name="Trade round Africa" rule="18.2" when="nation = 'britain' and trade-detour and (detour-adds-up or not (suez-denied or gibraltar-lost))">
        10
      </add>
      <add name="Suez" rule="20.1" when="nation = 'italy' and suez-denied">3</add>
      <add name="Iron ore" rule="21.2" when="nation = 'germany' and iron-ore-cut">10</add>
      <add name="Embargoes" rule="24.2" when="nation = 'japan' and embargoes > 0">if(embargoes = 1, 10, embargoes = 2, 25, 45)</add>
    </output>
    <output id="income" name="BRPs for the year" headline="true">base + gains - losses + other-adjustment</output>
  </procedure>

  <enum id="growth-nation" name="Nation">
    <value id="britain"/>
    <value id="france"/>
    <value id="germany"/>
    <value id="italy"/>
    <value id="japan"/>
    <value id="soviet-union" name="Soviet Union"/>
    <value id="united-states" name="United States"/>
    <value id="minor" name="A minor country"/>
  </enum>

  <chart id="base-ceiling" name="Ceilings of BRP bases" rule="14.35" type="int?"
         help="The United States has none. A minor country's is half as much again as its 1939 base.">
    <key id="nation" name="Nation" type="growth-nation"/>
    <row at="britain">200</row>
    <row at="france">150</row>
    <row at="germany">300</row>
    <row at="italy">150</row>
    <row at="japan">150</row>
    <row at="soviet-union">250</row>
    <row at="united-states">-</row>
    <row at="minor">-</row>
  </chart>

  <procedure id="economic-growth" name="Economic growth" rule="14.3" keywords="winter base ceiling deficit">
    <input id="nation" name="Nation" type="growth-nation" default="'germany'"/>
    <input id="base" name="BRP base" type="int" min="1" max="999" default="100"/>
    <input id="stockpile" name="Stockpile at the end of Winter" type="int" min="-999" max="999" default="0"/>
    <input id="rate" name="Growth rate, per cent" type="int" min="0" max="100" default="0"
           help="From the national display card. Enter 0 where 14.34 bars growth."/>
    <input id="year" name="Year of that Winter" type="int" min="1938" max="1950" default="1940" shared="true"/>
    <input id="neutral" name="Neutral" rule="14.33" type="bool" when="nation in ['minor', 'united-states']"
           help="For the United States: at war with no major power."/>
    <input id="german-ally" name="Allied to Germany" rule="14.32" type="bool" when="nation = 'minor'"/>
    <input id="base-1939" name="BRP base in 1939, if different" rule="14.35" type="int" min="0" max="99" default="0" when="nation = 'minor'"/>
    <let id="rate-used" name="Rate that applies">
      <case when="year under 1940 or (neutral and nation in ['minor', 'united-states'])">0</case>
      <case rule="14.32" when="nation = 'minor' and german-ally">min(rate, 10)</case>
      <case>rate</case>
    </let>
    <let id="ceiling" name="Ceiling" rule="14.35">if(nation = 'minor', down(3 * if(base-1939 = 0, base, base-1939) / 2), base-ceiling(nation))</let>
    <output id="growth" name="Growth" headline="true">max(0, min(up(stockpile * rate-used / 100), ceiling - base))</output>
    <output id="new-base" name="New base">base + growth</output>
    <output id="deficit" name="Shortfall carried into Spring" rule="14.14">max(0, 0 - stockpile)</output>
  </procedure>

  <enum id="conquest-kind" name="What was conquered">
    <value id="major-power" name="A major power other than Britain"/>
    <value id="britain" name="Britain"/>
    <value id="minor-with-track" name="A minor country with a BRP track"/>
    <value id="minor-without-track" name="A minor country without one"/>
  </enum>

  <procedure id="conquest-income" name="Income from a conquest" rule="14.62" keywords="14.61 18.46 plunder surrender">
    <input id="conquered" name="What was conquered" type="conquest-kind" default="'major-power'"/>
    <input id="value" name="Starting base, or a minor's value on the map" type="int" min="0" max="999" default="0" when="conquered != 'britain'"/>
    <input id="growth" name="Growth before it fell" type="int" min="0" max="999" default="0" when="conquered != 'minor-without-track'"/>
    <input id="deductions" name="Its colonies, overseas and sea zone values, and mainland Vichy" type="list of int" min="0" max="200" default="[]"
           when="conquered = 'major-power'"/>
    <input id="stockpile" name="Stockpile when it first surrendered" type="int" min="-999" max="999" default="0"
           when="conquered != 'minor-without-track'"/>
    <output id="plunder" name="BRPs taken at once">if(conquered = 'minor-without-track', 0, up(max(0, stockpile) / 2))</output>
    <output id="yearly" name="BRPs each Spring" headline="true">
      <case when="conquered = 'major-power'">max(0, up((value + growth - sum(deductions)) / 2))</case>
      <case rule="18.46" when="conquered = 'britain'">33 + up(growth / 2)</case>
      <case rule="14.61" when="conquered = 'minor-with-track'">value + growth</case>
      <case rule="14.61">value</case>
    </output>
  </procedure>

  <procedure id="china-income" name="Income from China" rule="25.21" keywords="province nationalist communist">
    <input id="provinces" name="Value of each province controlled" type="list of int" min="0" max="50" max-count="30" default="[]"
           help="A major power counts one only if it holds the capital and has more ground factors there than the enemy."/>
    <input id="capitals" name="Provincial capitals held on the map" rule="25.22" type="int" min="0" max="30" default="0"/>
    <output id="income" name="BRPs for the year" headline="true">sum(provinces, capitals)</output>
  </procedure>

  <enum id="transfer-route" name="Kind of transfer">
    <value id="direct" name="Between allies"/>
    <value id="convoy" name="Across the Atlantic"/>
    <value id="middle-east" name="Through the Middle East"/>
    <value id="china" name="American aid to China"/>
    <value id="tribute" name="Tribute from a minor ally"/>
  </enum>

  <enum id="transfer-verdict" name="Verdict">
    <value id="allowed" name="Allowed"/>
    <value id="no-route" name="No route or alliance"/>
    <value id="reversed" name="The giver once received from this nation"/>
    <value id="same-turn" name="Giving and receiving in one turn"/>
    <value id="outcry" name="The neutral U.S. shuns an aggressor"/>
    <value id="cannot-pay" name="The giver lacks the BRPs"/>
    <value id="wrong-amount" name="A convoy is exactly 20"/>
    <value id="turn-limit" name="Over the turn's limit"/>
    <value id="year-limit" name="Over the year's limit"/>
    <value id="no-escort" name="Too few escorts"/>
  </enum>

  <procedure id="transfer-check" name="BRP transfer" rule="14.9" keywords="lend lease convoy tribute murmansk aid china">
    <input id="route" name="Kind of transfer" type="transfer-route" default="'direct'"/>
    <input id="amount" name="BRPs sent" type="int" min="1" max="200" default="20"/>
    <input id="stockpile" name="The giver's stockpile" type="int" min="-999" max="999" default="100"/>
    <input id="receiver-base" name="The receiver's BRP base" rule="14.91" type="int" min="0" max="999" default="100"
           when="not route in ['convoy', 'middle-east']"/>
    <input id="received-this-year" name="BRPs it has received this year from anyone" rule="14.91" type="int" min="0" max="999" default="0"
           when="not route in ['convoy', 'middle-east']"/>
    <input id="sent-this-turn" name="BRPs already sent between them this turn" type="int" min="0" max="200" default="0" rare="true"/>
    <input id="sent-this-year" name="BRPs from this giver this year" rule="14.92" type="int" min="0" max="200" default="0"
           when="route in ['convoy', 'middle-east']"/>
    <input id="escort-surf" name="SURF factors free to escort" rule="14.92" type="int" min="0" max="199" default="9"
           when="route in ['convoy', 'middle-east', 'china']"/>
    <input id="china-limit" name="Present limit on aid to China" rule="23.48" type="int" min="0" max="10" default="10" when="route = 'china'"/>
    <input id="straits-lost" name="The enemy holds three of the four hexes of the Straits" rule="14.93" type="bool" when="route = 'middle-east'"/>
    <input id="route-open" name="They may exchange BRPs and the route is open" rule="14.91" type="bool" default="true" rare="true"/>
    <input id="gave-before" name="The receiver has ever sent BRPs to the giver" rule="14.96" type="bool" rare="true"/>
    <input id="both-ways" name="This turn the giver has received, or the receiver has given" rule="14.91" type="bool" rare="true"/>
    <input id="outcry" name="From the neutral U.S. to a power that began a war in the last four turns" rule="14.94" type="bool" rare="true"/>
    <let id="by-convoy" name="By convoy" quiet="true">route in ['convoy', 'middle-east']</let>
    <let id="turn-limit" name="Most in one turn">
      <case rule="14.92" when="by-convoy">20</case>
      <case rule="23.48" when="route = 'china'">china-limit</case>
      <case rule="14.95" when="route = 'tribute'">down((stockpile + sent-this-turn) / 2)</case>
      <case rule="14.91">40</case>
    </let>
    <output id="surf" name="SURF factors used" rule="14.92">if(by-convoy or route = 'china', 9, 0)</output>
    <output id="verdict" name="Verdict" type="transfer-verdict" headline="true">
      <case when="not route-open">'no-route'</case>
      <case when="gave-before">'reversed'</case>
      <case when="both-ways">'same-turn'</case>
      <case when="outcry">'outcry'</case>
      <case when="amount > stockpile">'cannot-pay'</case>
      <case when="by-convoy and amount != 20">'wrong-amount'</case>
      <case when="amount + sent-this-turn > turn-limit">'turn-limit'</case>
      <case when="by-convoy and amount + sent-this-year > 40">'year-limit'</case>
      <case when="route in ['direct', 'tribute'] and amount + received-this-year > receiver-base">'year-limit'</case>
      <case when="surf > escort-surf">'no-escort'</case>
      <case>'allowed'</case>
    </output>
    <output id="arrives" name="BRPs that arrive" rule="23.48">if(route = 'china', down(amount / 2), amount)</output>
    <output id="turns" name="Turns taken, counting this one" rule="14.93">if(route = 'middle-east' and straits-lost, 2, 1)</output>
    <output id="srs" name="SRs that each nation spends">turns</output>
  </procedure>
</ruleset>
