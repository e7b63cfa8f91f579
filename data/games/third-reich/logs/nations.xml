<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Economy">
  <enum id="nation" name="Nation">
    <value id="germany"/>
    <value id="italy"/>
    <value id="britain"/>
    <value id="france"/>
    <value id="soviet-union" name="Soviet Union"/>
    <value id="united-states" name="United States"/>
    <value id="japan"/>
    <value id="nationalist-china" name="Nationalist China"/>
    <value id="communist-china" name="Communist China"/>
    <value id="albania"/>
    <value id="arabia"/>
    <value id="austria"/>
    <value id="belgium"/>
    <value id="bulgaria"/>
    <value id="croatia"/>
    <value id="czechoslovakia"/>
    <value id="denmark"/>
    <value id="estonia"/>
    <value id="finland"/>
    <value id="greece"/>
    <value id="hungary"/>
    <value id="iraq"/>
    <value id="ireland"/>
    <value id="latvia"/>
    <value id="lithuania"/>
    <value id="luxembourg"/>
    <value id="netherlands"/>
    <value id="norway"/>
    <value id="persia"/>
    <value id="philippines"/>
    <value id="poland"/>
    <value id="portugal"/>
    <value id="romania"/>
    <value id="siam"/>
    <value id="slovakia"/>
    <value id="spain"/>
    <value id="sweden"/>
    <value id="switzerland"/>
    <value id="turkey"/>
    <value id="ukraine"/>
    <value id="vichy" name="Vichy France"/>
    <value id="yugoslavia"/>
  </enum>

  <log id="nations" name="Nations and BRPs" rule="14.1" key="nation" group="Economy" core="true">
    <column id="nation" name="Nation" type="nation"/>
    <column id="major" name="Major power" hidden="true">nation at-most 'japan'</column>
    <column id="side" name="Seat" type="side" hidden="true">otherwise(as(nation, 'side'), 'minors')</column>
    <column id="has-track" name="Has a stockpile" rule="14.51" type="bool" default="nation at-most 'communist-china'" hidden="true"/>
    <column id="stockpile" name="Stockpile" type="int" min="-999" max="9999" default="0"/>
    <column id="base" name="BRP base" type="int" min="0" max="999" default="0" help="With its growth. For a minor country with no stockpile, its value on the map."/>
    <column id="grown" name="Growth so far" rule="14.3" type="int" min="0" max="999" default="0" hidden="true"/>
    <column id="rate" name="Growth %" rule="14.3" type="int?" min="0" max="100"/>
    <column id="ceiling" name="Ceiling" rule="14.35" hidden="true">if(major, base-ceiling(as(nation, 'growth-nation')), down(3 * (base - grown) / 2))</column>
    <column id="leftover" name="Left last Winter" rule="14.13" type="int" min="-999" max="9999" default="0" hidden="true"/>
    <column id="paid" name="Last year paid" type="int" min="1937" max="1950" default="today.year" hidden="true"/>
    <column id="adjustment" name="Other yearly BRPs" type="int" min="-200" max="200" default="0" hidden="true" help="From chits and scenario rules, 14.82 and China."/>
    <column id="income" name="Next income" help="If Spring came now." rule="14.2" type="int?">if(has-track, income-of(this, max(0, 0 - stockpile)), blank)</column>
    <warn when="major and base = 0 and surrendered = blank and count(enemies) > 0">Enter the BRP base of {nation}, from your scenario book</warn>
    <warn rule="9.36" when="has-track and stockpile at-most 0 and base > 0 and count(enemies) > 0 and surrendered = blank">
      {nation} has no BRPs, so its units get no quarter
    </warn>
    <view kind="plot" name="Treasuries">
      <show id="value" name="Stockpile">if(has-track, stockpile, blank)</show>
      <show id="value" name="BRP base">if(has-track, base, blank)</show>
    </view>
  </log>

  <let id="by-stockpile" name="Major powers in play, poorest first">
    sort([n for n in nations where n.major], [1000 * n.stockpile + n.base for n in nations where n.major])
  </let>
  <let id="order-now" name="Order of play" rule="1.2" type="list of nation">by-stockpile.nation</let>

  <log id="ledger" name="BRP ledger" rule="14.1" title="{nation}, {turn}: {reason}" group="Economy" core="true">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="nation" name="Nation" type="nation"/>
    <column id="amount" name="BRPs" type="int" min="-9999" max="9999"/>
    <column id="reason" name="Reason" type="text" default="''"/>
  </log>

  <function id="purse-of" name="Whose stockpile a nation uses" rule="14.52">
    <input id="nation" type="nation"/>
    <let id="own" name="Its row" quiet="true">find(nations, nation)</let>
    <output id="purse" type="nations?" quiet="true">if(own.has-track = true, own, find(nations, otherwise(own.ally-of, own.controller)))</output>
  </function>

  <action id="book-brps" name="Gain or lose BRPs" rule="14.1" log="nations" title="{nation}: {amount} BRPs, {reason}" keywords="spend pay damage treasury">
    <input id="nation" name="Nation" type="nations" where="nation.has-track"/>
    <input id="amount" name="BRPs gained; negative for a loss" type="int" min="-999" max="999"/>
    <input id="reason" name="Reason" type="text" default="'other'"/>
    <adjust cell="nation.stockpile" when="amount != 0">amount</adjust>
    <insert log="ledger" when="amount != 0" quiet="true">
      <set cell="nation">nation.nation</set>
      <set cell="amount">amount</set>
      <set cell="reason">reason</set>
    </insert>
  </action>

  <action id="pay" name="Pay" rule="14.14" log="nations" internal="true">
    <input id="nation" type="nation"/>
    <input id="cost" type="int"/>
    <input id="reason" type="text"/>
    <let id="purse" name="Paid by" quiet="true">purse-of(nation)</let>
    <warn when="cost > 0 and purse = blank">No stockpile pays for {nation}</warn>
    <warn when="cost > 0 and purse != blank and cost > purse.stockpile">That costs {cost} BRPs, and {purse} has {purse.stockpile}</warn>
    <do when="purse != blank">book-brps(purse, 0 - cost, reason)</do>
  </action>

  <action id="suffer" name="Lose BRPs to the enemy" rule="14.14" log="nations" internal="true">
    <input id="nation" type="nation"/>
    <input id="loss" type="int"/>
    <input id="reason" type="text"/>
    <do when="loss != 0 and purse-of(nation) != blank">book-brps(purse-of(nation), 0 - loss, reason)</do>
  </action>

  <log id="trade" name="Trade and embargoes" rule="18.2" single="true" group="Economy">
    <column id="cape-detour" name="British trade goes round Africa" rule="18.2" type="bool"/>
    <column id="ore-cut" name="Germany's Swedish ore is cut off" rule="21.2" type="bool"/>
    <column id="embargoes" name="Embargo chits drawn" rule="24.2">count([c for c in political where c.embargo and c.drawn != blank and not c.void])</column>
    <column id="in-cup" name="Embargo chits in the cup" rule="24.2">count([c for c in political where c.embargo and c.in-cup])</column>
    <column id="china-limit" name="Most U.S. aid to China in a turn" rule="23.48" type="int" min="0" max="10" default="10"/>
    <column id="rangoon-lost" name="Japan holds Rangoon" rule="23.48" type="bool"/>
    <column id="calcutta" name="The Calcutta route was paid for in" rule="23.48" type="turn?"/>
    <column id="china-open" name="Aid can reach China" rule="23.48">not rangoon-lost or (calcutta != blank and today > calcutta)</column>
  </log>

  <action id="open-calcutta" name="Open the Calcutta route" rule="23.48" log="trade">
    <warn when="trade.calcutta != blank">The route has already been paid for</warn>
    <do>pay('united-states', 10, 'Calcutta route')</do>
    <set cell="trade.calcutta">today</set>
  </action>

  <function id="income-of" name="Spring income" rule="14.2">
    <input id="n" name="Nation" type="nations"/>
    <input id="deficit" type="int"/>
    <let id="mine" name="Nation" quiet="true">n.nation</let>
    <let id="taken" name="Enemy cities held" quiet="true">[c for c in cities where c.holder = mine and c.occupied]</let>
    <let id="lost" name="Home cities lost" quiet="true">[c for c in cities where c.home = mine and c.occupied]</let>
    <let id="suez" name="Holder of Suez" quiet="true">holder-of('Suez')</let>
    <let id="gibraltar" name="Holder of Gibraltar" quiet="true">holder-of('Gibraltar')</let>
    <output id="income" name="Income" type="int">
      <case name="Conquered" rule="14.62" when="n.surrendered != blank and mine != 'britain'">n.kept</case>
      <case>spring-income(otherwise(as(mine, 'income-nation'), 'minor'), n.base,
        conquests: [t.yield for t in territories where t.holder = mine and t.owner != mine],
        minor-allies: [m.base for m in nations where m.ally-of = mine and not m.has-track and m.surrendered = blank and count(m.enemies) > 0],
        key-cities-held: count([c for c in taken where c.key]),
        other-cities-held: count([c for c in taken where not c.key and c.home in ['france', 'soviet-union']]),
        turkish-cities-held: count([c for c in taken where c.home = 'turkey']),
        territories-lost: [t.base-loss for t in territories where t.owner = mine and t.base-loss > 0],
        deficit: deficit,
        key-cities-lost: count([c for c in lost where c.key]), other-cities-lost: count([c for c in lost where not c.key]),
        suez-denied: suez != blank and if(mine = 'italy', 'britain' in n.enemies and not suez in n.friends, suez in n.enemies),
        gibraltar-lost: gibraltar != blank and gibraltar in n.enemies,
        trade-detour: trade.cape-detour, iron-ore-cut: trade.ore-cut,
        embargoes: if('united-states' in n.enemies, 0, trade.embargoes),
        other-adjustment: n.adjustment).income</case>
    </output>
  </function>

  <action id="swiss-penalty" name="The fall of Switzerland shrinks every base" rule="26.8" log="nations" at="turn-start" internal="true"
          when="today.season = 'spring' and find(nations, 'switzerland').surrendered.year = today.year - 1">
    <repeat for="n in nations where n.has-track and not n.nation in ['soviet-union', 'switzerland']">
      <adjust cell="n.base">0 - up(n.base / 10)</adjust>
    </repeat>
  </action>

  <action id="pay-income" name="Pay the Spring income" rule="14.2" log="nations" at="turn-start" when="today.season = 'spring'" internal="true"
          for="n in nations where n.has-track and n.paid under today.year" title="{n} receives {income} BRPs">
    <input id="n" name="Nation" type="nations"/>
    <output id="income" name="Income" headline="true">income-of(n, max(0, 0 - n.leftover))</output>
    <do>book-brps(n, income, 'Spring income')</do>
    <set cell="n.paid" quiet="true">today.year</set>
  </action>

  <action id="empty-stockpiles" name="Empty the stockpiles" rule="14.13" log="nations" at="year-end" internal="true">
    <repeat for="n in nations where n.has-track">
      <set cell="n.leftover">n.stockpile</set>
      <do>book-brps(n, 0 - n.stockpile, 'end of the year')</do>
    </repeat>
  </action>

  <!-- If the rate is missing this waits as a task, and so may run after the income that it should have raised. -->
  <action id="grow" name="Work out growth" rule="14.3" log="nations" at="year-end" when="today.year >= 1940" title="{n} grows by {growth}"
          for="n in nations where n.leftover > 0 and n.nation != 'nationalist-china' and n.nation != 'communist-china'
               and (count(n.enemies) > 0 or (n.major and n.nation != 'united-states')) and (n.nation != 'united-states' or us-at-war)">
    <input id="n" name="Nation" type="nations" where="n.leftover > 0"/>
    <input id="rate" name="Growth rate, per cent" type="int" min="0" max="100" default="n.rate" help="From the national display card."/>
    <output id="growth" name="Growth" headline="true">economic-growth(otherwise(as(n.nation, 'growth-nation'), 'minor'), n.base, n.leftover, rate, 1940,
      german-ally: n.ally-of = 'germany', base-1939: n.base - n.grown).growth</output>
    <adjust cell="n.base">growth</adjust>
    <adjust cell="n.grown">growth</adjust>
    <set cell="n.rate" quiet="true">rate</set>
    <set cell="n.leftover" quiet="true">min(0, n.leftover)</set>
    <do when="today.season != 'winter'">book-brps(n, growth, 'Spring income from growth')</do>
  </action>
</ruleset>
