<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Command point logs">
  <enum id="pool-kind" name="Kind">
    <value id="reserve" name="Reserve" rule="28.6"/>
    <value id="china" name="China" rule="28.3"/>
    <value id="strategic" name="Strategic reserve" rule="28.1.1"/>
    <value id="fuel" name="Naval fuel reserve" rule="28.1.2"/>
  </enum>
  <enum id="cp-source" name="Paid from">
    <value id="hq" name="The HQ"/>
    <value id="reserve" name="The reserve"/>
    <value id="hq-then-reserve" name="The HQ, then the reserve"/>
    <value id="fuel" name="Japan's naval fuel reserve"/>
    <value id="overdraft" name="The HQ, even below zero"/>
  </enum>

  <log id="treasury" name="Command points" rule="28.0" key="side" group="Command" secret-to="side"
       help="Once a side has taken its income here, actions charge its HQs. Each HQ's own CPs are in the Headquarters log.">
    <column id="side" name="Side" type="side"/>
    <column id="cycle" name="Last income" type="turn?"/>
    <column id="income" name="Income" type="int" min="0" max="9999" default="0"/>
    <column id="unallocated" name="To allocate" type="int" min="0" max="9999" default="0" rule="28.4.1"/>
    <column id="in-hqs" name="In HQs">sum([h.balance for h in hqs where h.side = side])</column>
    <column id="in-pools" name="In pools">sum([p.available for p in cp-pools where p.side = side])</column>
    <column id="debt" name="Debt" type="int" min="0" max="9999" default="0" rule="33.1.5" help="Taken from the next income."/>
    <due on="cycle" when="strategic and unallocated > 0" rule="28.4.1">Allocate the last {unallocated} CPs of {side}, or they lapse</due>
    <view kind="plot" name="Over time">
      <show id="value" name="Income">income</show>
      <show id="value" name="In HQs">in-hqs</show>
      <show id="value" name="In pools">in-pools</show>
    </view>
    <row side="allies"/>
    <row side="japan"/>
  </log>

  <log id="cp-pools" name="CP reserves and pools" rule="28.6" key="name" group="Command" secret-to="side">
    <column id="name" name="Pool" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'" hidden="true"/>
    <column id="kind" name="Kind" type="pool-kind" default="'reserve'" hidden="true"/>
    <column id="available" name="Available" type="int" min="0" max="9999" default="0"/>
    <column id="arriving" name="Arriving next cycle" type="int" min="0" max="9999" default="0" rule="28.6"/>
    <column id="deposited" name="Put in this cycle" type="int" min="0" max="9999" default="0"/>
    <column id="previous" name="Put in last cycle" type="int" min="0" max="9999" default="0" rule="28.6.2"/>
    <column id="rolled" name="Last China roll" type="turn?" hidden="true"/>
    <row name="US reserve"/>
    <row name="Commonwealth reserve"/>
    <row name="Allies in China" kind="china"/>
    <row name="Japanese reserve" side="japan"/>
    <row name="Japan in China" side="japan" kind="china"/>
    <row name="Strategic reserve" side="japan" kind="strategic" available="200"/>
    <row name="Naval fuel reserve" side="japan" kind="fuel" available="50"/>
  </log>

  <log id="future-operations" name="Future operations" rule="28.5" key="side" group="Command" secret-to="side">
    <column id="side" name="Side" type="side"/>
    <column id="total" name="CPs" type="int" min="0" max="9999" default="0"/>
    <column id="due" name="Due" type="turn"/>
    <column id="added" name="Last added" type="int" min="0" max="9999" default="0"/>
    <column id="added-in" name="Added on" type="turn?"/>
    <due on="due">Allocate all {total} CPs of the future operation of {side}</due>
  </log>

  <function id="keeps-cps" name="The side keeps its CPs here">
    <input id="side" type="side"/>
    <output id="kept" quiet="true">find(treasury, side).cycle != blank</output>
  </function>
  <function id="usual-payer" name="The nearest linked HQ, if CPs are kept here" rule="30.0">
    <input id="hex" type="hex"/>
    <input id="side" type="side"/>
    <let id="able" quiet="true">[h for h in otherwise(find(fronts, side).ground-hqs, []) where keeps-cps(side) and h.linked]</let>
    <output id="hq" type="hqs?" quiet="true">first(sort(able, [otherwise(distance(hex, h.hex), 999) for h in able]))</output>
  </function>
  <function id="pool-of" name="A side's pool">
    <input id="side" type="side"/>
    <input id="kind" type="pool-kind"/>
    <output id="pool" type="cp-pools?" quiet="true">first([p for p in cp-pools where p.side = side and p.kind = kind])</output>
  </function>
  <function id="reserve-of" name="An HQ's reserve" rule="28.6">
    <input id="hq" type="hqs"/>
    <output id="pool" type="cp-pools?" quiet="true">find(cp-pools, if(hq.side = 'japan', 'Japanese reserve', hq.nation = 'us', 'US reserve', 'Commonwealth reserve'))</output>
  </function>
  <function id="cp-at-hand" name="CPs in an HQ and its reserves" rule="36.4.3">
    <input id="hq" type="hqs"/>
    <output id="points" quiet="true">sum(max(0, hq.balance), pool-of(hq.side, 'strategic').available,
      if(hq.in-china, pool-of(hq.side, 'china').available, down(reserve-of(hq).available / if(hq.linked, 1, 2))))</output>
  </function>

  <action id="spend-cp" name="Pay CPs" rule="28.0" internal="true" help="With no payer it does nothing: the CPs are kept on paper.">
    <input id="payer" type="hqs?"/>
    <input id="points" type="int"/>
    <input id="source" type="cp-source" default="'hq'"/>
    <when test="payer != blank and points > 0">
      <let id="first-pool" quiet="true">pool-of(payer.side, 'strategic')</let>
      <let id="paid-first" quiet="true">min(points, otherwise(first-pool.available, 0))</let>
      <let id="pool" quiet="true">if(source = 'fuel', pool-of(payer.side, 'fuel'), payer.in-china, pool-of(payer.side, 'china'), reserve-of(payer))</let>
      <let id="from-hq" quiet="true">
        <case when="source in ['reserve', 'fuel']">0</case>
        <case when="source = 'hq-then-reserve' or payer.in-china">clamp(payer.balance, 0, points - paid-first)</case>
        <case>points - paid-first</case>
      </let>
      <let id="from-pool" quiet="true">(points - paid-first - from-hq) * if(pool.kind = 'reserve' and not payer.linked, 2, 1)</let>
      <require test="from-pool = 0 or pool != blank">{payer} has no such pool to draw on</require>
      <warn when="source != 'overdraft' and from-hq > max(0, payer.balance)">{payer} needs {from-hq} CPs and has {payer.balance}</warn>
      <warn when="from-pool > otherwise(pool.available, 0)">{pool} needs {from-pool} CPs and has {pool.available}</warn>
      <adjust cell="first-pool.available" name="The strategic reserve is spent first" rule="28.1.1" when="paid-first > 0">-paid-first</adjust>
      <adjust cell="payer.balance" when="from-hq > 0">-from-hq</adjust>
      <adjust cell="pool.available" name="From the pool; double through an isolated HQ" rule="28.6.3" when="from-pool > 0">-min(from-pool, pool.available)</adjust>
    </when>
  </action>

  <action id="spend-points" name="Spend CPs" rule="28.0" log="treasury" secret-to="hq.side" keywords="pay command points" title="{hq} spends {points} CPs{if(purpose = blank, '', text(' on ', purpose))}">
    <input id="hq" name="HQ" type="hqs" where="hq.hex != blank"/>
    <input id="points" name="CPs" type="int" min="1" max="2000"/>
    <input id="source" name="Paid from" type="cp-source" default="'hq'"/>
    <input id="purpose" name="On" type="text?"/>
    <do>spend-cp(payer: hq, ...)</do>
  </action>

  <action id="allocate-cps" name="Allocate CPs to an HQ" rule="28.4" log="treasury" secret-to="hq.side" keywords="gearing" title="{hq} is given {points} CPs">
    <input id="hq" name="HQ" type="hqs" where="hq.hex != blank"/>
    <input id="points" name="CPs" type="int" min="1" max="2000"/>
    <warn when="not hq.linked" rule="28.4.1">{hq} is not linked</warn>
    <warn when="hq.allocated + points > hq.limit">{hq} may be given at most {hq.limit} new CPs this cycle, and has had {hq.allocated}</warn>
    <do>draw-income(side: hq.side, points: points)</do>
    <adjust cell="hq.balance">points</adjust>
    <adjust cell="hq.allocated">points</adjust>
  </action>

  <action id="close-cp-cycle" name="The cycle's allocations are recorded" rule="28.4" log="treasury" internal="true" secret-to="side"
          at="end-of-cycle" for="side in choices('side') where keeps-cps(side)" title="The allocations of {side} set next cycle's gearing limits">
    <input id="side" type="side"/>
    <repeat for="hq in hqs where hq.side = side and hq.hex != blank" quiet="true">
      <set cell="hq.previous">hq.allocated</set>
      <set cell="hq.allocated">0</set>
    </repeat>
    <repeat for="pool in cp-pools where pool.side = side" quiet="true">
      <set cell="pool.previous">pool.deposited</set>
      <set cell="pool.deposited">0</set>
    </repeat>
  </action>

  <action id="carry-over-cps" name="Carry over CPs" rule="28.9" log="treasury" internal="true" secret-to="books.side"
          at="command" for="books in treasury where books.cycle != blank and books.cycle under this-cycle" title="{books}: unspent CPs are carried over">
    <input id="books" type="treasury"/>
    <set cell="books.unallocated" quiet="true">0</set>
    <repeat for="hq in hqs where hq.side = books.side and hq.balance != 0">
      <let id="china" quiet="true">pool-of(books.side, 'china')</let>
      <set cell="hq.balance" rule="28.9.2">if(hq.in-china, 0, hq-cp-rollover(max(0, hq.balance)).carried-over)</set>
      <adjust cell="china.available" when="hq.in-china and hq.balance > 0 and china != blank" rule="28.9.3">hq.balance</adjust>
      <adjust cell="books.debt" when="hq.balance under 0" rule="36.4.3">-hq.balance</adjust>
    </repeat>
    <repeat for="pool in cp-pools where pool.side = books.side and pool.kind = 'reserve' and pool.available + pool.arriving > 0">
      <set cell="pool.available" rule="28.9.1">reserve-share(pool.available) + pool.arriving</set>
      <set cell="pool.arriving" quiet="true">0</set>
    </repeat>
  </action>

  <action id="take-china-income" name="Roll for CPs in China" rule="28.3" log="cp-pools" secret-to="pool.side" keywords="carry over"
          at="command-income" for="pool in cp-pools where pool.kind = 'china' and pool.rolled != this-cycle" title="{pool} keeps {kept} CPs and gains {gained}">
    <input id="pool" name="Pool" type="cp-pools" where="pool.kind = 'china'"/>
    <input id="listed-kept" name="CPs carried over" type="int?" min="0" max="2000" when="pool.available != 0" help="Leave blank to roll on your chart."/>
    <input id="listed-gain" name="New CPs" type="int?" min="0" max="2000" help="Leave blank to roll on your chart."/>
    <inputs from="unstated-dice"/>
    <require test="pool.kind = 'china'">{pool} is not a China pool</require>
    <warn when="pool.rolled = this-cycle">{pool} has already rolled this cycle</warn>
    <output id="kept" name="Carried over" rule="28.3.1">min(pool.available, otherwise(listed-kept,
      china-cp-carry-over(unspent: pool.available, japan-in-1944: pool.side = 'japan' and today.year = 44, ...).carried-over))</output>
    <output id="gained" name="New CPs" headline="true">otherwise(listed-gain, cp-income(source: if(pool.side = 'japan', 'japan-in-china', 'allies-in-china'), cycle: this-cycle).points)</output>
    <set cell="pool.available">kept + gained</set>
    <set cell="pool.rolled" quiet="true">this-cycle</set>
  </action>

  <action id="book-income" name="Book a cycle's income" rule="28.0" internal="true">
    <input id="side" type="side"/>
    <input id="points" type="int"/>
    <let id="books" quiet="true">find(treasury, side)</let>
    <require test="books != blank">The Command points log has no row for {side}</require>
    <warn when="books.cycle = this-cycle">{side} has already taken this cycle's CPs</warn>
    <let id="repaid" name="Debt repaid" rule="33.1.5">min(points, books.debt)</let>
    <set cell="books.cycle" quiet="true">this-cycle</set>
    <set cell="books.income">points</set>
    <set cell="books.unallocated">points - repaid</set>
    <set cell="books.debt" when="repaid > 0">books.debt - repaid</set>
  </action>

  <action id="take-allied-income" name="Take the Allied CPs" rule="28.2" log="treasury" secret-to="'allies'" keywords="income allotment"
          at="command-income" when="find(treasury, 'allies').cycle != this-cycle" title="The Allies receive {income} CPs">
    <input id="points" name="CPs from the table" type="int?" min="0" max="2000" help="Leave blank to roll on your chart."/>
    <input id="modifier" name="Modifier to the roll" type="int" min="-12" max="12" default="0" when="points = blank"
           help="Your table lists modifiers for intelligence, initiative and earlier rolls."/>
    <output id="income" name="Command points" headline="true">otherwise(points, cp-income(source: 'allies', cycle: this-cycle, modifier: modifier).points)</output>
    <do>book-income(side: 'allies', points: income)</do>
  </action>

  <action id="take-japanese-income" name="Take Japan's CPs" rule="28.1" log="treasury" secret-to="'japan'" keywords="income allotment fuel"
          at="command-income" when="find(treasury, 'japan').cycle != this-cycle" title="Japan receives {income} CPs">
    <input id="shipping" name="Merchant shipping points" type="int" min="0" max="9999" default="japan-economy.shipping"/>
    <input id="resources" name="The lower of the two resource levels" type="int?" min="0" max="999"
           default="if(japan-economy.homeland = blank or japan-economy.sphere = blank, blank, min(japan-economy.homeland, japan-economy.sphere))"/>
    <input id="points" name="CPs from the table" type="int" min="0" max="2000" default="known(japanese-command-points(resources, shipping))"/>
    <let id="fuel" quiet="true">pool-of('japan', 'fuel')</let>
    <output id="income" name="Command points" headline="true">points</output>
    <do>book-income(side: 'japan', points: income)</do>
    <adjust cell="fuel.available" name="1% of the shipping goes to the naval fuel reserve" rule="28.1.2" when="fuel != blank">nearest(shipping / 100)</adjust>
  </action>

  <action id="draw-income" name="Take CPs from the cycle's income" rule="28.4.1" internal="true">
    <input id="side" type="side"/>
    <input id="points" type="int"/>
    <let id="books" quiet="true">find(treasury, side)</let>
    <require test="books.cycle = this-cycle">{side} has not yet taken this cycle's CPs</require>
    <require test="points at-most books.unallocated">{side} has only {books.unallocated} CPs left to allocate</require>
    <warn when="not strategic">CPs are allocated in a Strategic turn</warn>
    <adjust cell="books.unallocated">-points</adjust>
  </action>

  <action id="deposit-cps" name="Put CPs into a reserve, or China" rule="28.6" log="treasury" secret-to="pool.side" keywords="exchange rate"
          title="{points} CPs go to {pool}, which receives {received}">
    <input id="pool" name="Pool" type="cp-pools" where="pool.kind in ['reserve', 'china']"/>
    <input id="points" name="CPs" type="int" min="1" max="2000"/>
    <input id="shipping" name="Merchant shipping points" type="int?" min="0" max="9999" default="japan-economy.shipping" when="pool.name = 'Japanese reserve'"/>
    <input id="rate" name="CPs paid for each one received" type="number" min="1" max="20" rule="28.6.1" when="pool.name in ['Japanese reserve', 'Allies in China']"
           help="CPs reach China at 3:2 by an open road or cargo aircraft, and otherwise at 3:1 (47.2.2)."
           default="if(pool.name = 'Allies in China', if(china-war.cargo-aircraft > 0 or china-war.road-open, 3/2, 3),
                       pool.kind = 'china', 1, pool.side = 'allies', 4/3, japanese-reserve-rates(shipping))"/>
    <require test="pool.kind in ['reserve', 'china']" rule="28.1.1">No CPs can be put into {pool}</require>
    <when test="pool.kind = 'reserve' and pool.side = 'allies'" rule="28.6.2">
      <warn when="pool.deposited + points > gearing-limit(pool.previous)" rule="28.6.2">{pool} may be given at most {gearing-limit(pool.previous)} CPs this cycle</warn>
      <warn when="2 * sum(points, [p.deposited for p in cp-pools where p.side = 'allies' and p.kind = 'reserve']) > otherwise(find(treasury, 'allies').income, 0)"
            rule="28.6.2">At most half of the Allied income may go into reserve</warn>
    </when>
    <output id="received" name="CPs received" headline="true" rule="28.6.1">down(points / rate)</output>
    <do>draw-income(side: pool.side, points: points)</do>
    <adjust cell="pool.deposited" quiet="true">points</adjust>
    <adjust cell="pool.arriving" when="pool.kind = 'reserve'">received</adjust>
    <adjust cell="pool.available" when="pool.kind = 'china'" rule="28.3.1">received</adjust>
  </action>

  <action id="plan-future-operation" name="Save CPs for a future operation" rule="28.5" log="treasury" secret-to="side" title="{side} saves {points} CPs for {due}">
    <input id="side" name="Side" type="side"/>
    <input id="points" name="CPs" type="int" min="1" max="2000"/>
    <input id="due" name="Strategic turn of the operation" type="turn" default="find(future-operations, side).due"/>
    <let id="plan" quiet="true">find(future-operations, side)</let>
    <let id="added" quiet="true">points + if(plan.added-in = this-cycle, otherwise(plan.added, 0), 0)</let>
    <require test="due.week = 0 and due > today">A future operation falls on a later Strategic turn, such as {later(today, 1, 'cycle')}</require>
    <warn when="plan != blank and plan.due != due">{side} already has a future operation, due on {plan.due}</warn>
    <warn when="due > later(today, 6, 'cycle')">A future operation is at most 6 cycles ahead</warn>
    <warn when="added > 50">At most 50 CPs a cycle may go to a future operation</warn>
    <do>draw-income(...)</do>
    <insert log="future-operations" existing="update">
      <set cell="side">side</set>
      <set cell="total">otherwise(plan.total, 0) + points</set>
      <set cell="due">due</set>
      <set cell="added">added</set>
      <set cell="added-in">this-cycle</set>
    </insert>
  </action>

  <action id="launch-future-operation" name="Allocate a future operation's CPs" rule="28.5" log="treasury" secret-to="hq.side"
          title="{hq} receives {points} CPs of the future operation" help="They do not count against gearing limits.">
    <input id="hq" name="HQ" type="hqs" where="hq.hex != blank"/>
    <input id="points" name="CPs" type="int" min="1" max="2000" default="find(future-operations, hq.side).total"/>
    <let id="plan" quiet="true">find(future-operations, hq.side)</let>
    <require test="plan != blank and points at-most plan.total">{hq.side} has only {otherwise(plan.total, 0)} CPs in a future operation</require>
    <warn when="today under plan.due">These CPs are locked until {plan.due}</warn>
    <adjust cell="hq.balance">points</adjust>
    <adjust cell="plan.total">-points</adjust>
    <delete row="plan" when="points = plan.total"/>
  </action>

  <action id="lend-cps" name="Lend CPs to another HQ" rule="28.8" log="treasury" secret-to="lender.side" keywords="transfer borrow"
          title="{lender} lends {points} CPs, and {borrower} receives {received}">
    <input id="lender" name="From" type="hqs" where="lender.balance > 0"/>
    <input id="borrower" name="To" type="hqs" where="borrower.hex != blank and borrower != lender"/>
    <input id="points" name="CPs" type="int" min="1" max="2000"/>
    <let id="reach" quiet="true">max(lender.radius, borrower.radius)</let>
    <require test="lender != borrower and lender.side = borrower.side">CPs are lent to another HQ of the same side</require>
    <require test="points at-most lender.balance">{lender} has only {lender.balance} CPs</require>
    <warn when="not lender.linked or not borrower.linked">Both HQs must be linked</warn>
    <warn when="lender.kind != borrower.kind">The HQs must be of the same type</warn>
    <warn when="(lender.nation = 'us') != (borrower.nation = 'us')">US and Commonwealth HQs may not lend to each other</warn>
    <warn when="lender.in-china or borrower.in-china" rule="28.3.1">No CPs may be lent into or out of China</warn>
    <warn when="reach != blank and otherwise(sea-route(lender.hex, lender.side, borrower.hex).cost, 999) > reach">Neither HQ is within the other's radius</warn>
    <output id="received" name="CPs received" headline="true">allied-reserve(loan: points).loan-received</output>
    <adjust cell="lender.balance">-points</adjust>
    <adjust cell="borrower.balance">received</adjust>
  </action>

  <action id="assign-tankers" name="Use oilers as fleet tankers" rule="28.7" log="treasury" secret-to="hq.side" keywords="ao" title="Fleet tankers bring {hq} {points} CPs"
          help="Do this after the carry-over, so that the CPs are not halved.">
    <input id="hq" name="HQ" type="hqs" where="hq.kind in ['fleet', 'combined']"/>
    <input id="capacities" name="Fuel capacity of each oiler" type="list of int" min="1" max="200" min-count="2" max-count="40"/>
    <input id="base" name="Port of the HQ or its OSB" type="bases" default="base-at(hq.hex)" where="base.port != 'none'"/>
    <require test="base.port != 'none'">{base} has no port or anchorage</require>
    <warn when="not hq.linked or not hq.kind in ['fleet', 'combined'] or not hq.nation in ['us', 'japan']">Tankers serve a linked US or Japanese Fleet or Combined HQ</warn>
    <output id="points" name="CPs gained" headline="true">otherwise(fleet-tankers(capacities: capacities, port: as(base.port, 'harbour'), category: otherwise(base.category, 'none'),
      supply-base: find(supply, base).state = 'functioning', mobile-service-base: base.mobile-base).points, 0)</output>
    <adjust cell="hq.balance">points</adjust>
  </action>

  <action id="activate-ships" name="Activate ships" rule="33.0" log="treasury" secret-to="port.side" keywords="task force sortie cost"
          title="{count(listed-costs)} ships are activated at {port} for {cp-cost} CPs">
    <input id="port" name="Port" type="bases" where="port.port != 'none'"/>
    <input id="listed-costs" name="Listed cost of each ship" type="list of int" min="0" max="50" min-count="1" max-count="60"/>
    <input id="hq" name="HQ" type="hqs" where="hq.kind in ['fleet', 'combined'] and hq.hex != blank"/>
    <input id="source" name="Paid from" type="cp-source" default="'hq'"/>
    <input id="under-general" name="A general commands this US Combined HQ" type="bool" rule="29.2.8" rare="true"/>
    <input id="allied-hq" name="British ships under a US HQ, or the reverse" type="bool" rule="33.2" rare="true"/>
    <input id="allied-port" name="At the other ally's restricted port" type="bool" rule="38.2" rare="true"/>
    <require test="hq.side = port.side">{hq} and {port} belong to different sides</require>
    <warn when="hq.kind = 'army'" rule="29.2">An Army HQ cannot activate ships</warn>
    <output id="cp-cost" name="CP cost" headline="true">sum([ship-activation-cost(listed-cost: listed, category: otherwise(port.category, 'none'), isolated: port.link = 'isolated',
      no-commander: hq.leaderless, under-general: under-general, allied-hq: allied-hq, allied-port: allied-port).cp-cost for listed in listed-costs])</output>
    <do>spend-cp(payer: hq, points: cp-cost, source: source)</do>
  </action>

  <action id="make-emergency-sortie" name="Pay for an emergency sortie" rule="33.1" log="treasury" secret-to="hq.side" keywords="deficit debt reaction"
          title="An emergency sortie costs {hq} {cp-cost} CPs, and leaves a debt of {debt}">
    <input id="hq" name="HQ" type="hqs" where="hq.kind in ['fleet', 'combined']"/>
    <input id="ships-cost" name="Usual cost of the ships" type="int" min="0" max="500"/>
    <input id="spotted-at" name="Range at which the enemy was first found" type="range-band" default="'long'" rule="33.1.4"/>
    <input id="intelligence-level" name="Your intelligence level" type="int" min="1" max="4" rule="33.1.5" default="if(hq.side = 'allies', intelligence.allied-level, blank)"/>
    <let id="books" quiet="true">find(treasury, hq.side)</let>
    <let id="terms" name="Cost">emergency-sortie(hq-active: hq.activated, cp-available: cp-at-hand(hq), ...)</let>
    <output id="cp-cost" name="CP cost" headline="true">terms.cp-cost</output>
    <output id="debt" name="Taken from next cycle's income">terms.debt</output>
    <do>spend-cp(payer: hq, points: terms.paid-now, source: 'hq-then-reserve')</do>
    <adjust cell="books.debt" when="debt > 0">debt</adjust>
  </action>
</ruleset>
