<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Command points">
  <enum id="income-source">
    <value id="allies" name="Allies"/>
    <value id="japan" name="Japan"/>
    <value id="allies-in-china" name="Allies in China"/>
    <value id="japan-in-china" name="Japan in China"/>
  </enum>

  <chart id="japanese-command-points" name="Japanese Command Points" type="int" min="0" max="2000" rule="28.1">
    <key id="resources" name="The lower resource level" type="int"/>
    <key id="shipping" name="Merchant shipping points" type="int"/>
  </chart>
  <chart id="allied-command-points" name="Allied Command Points" type="int" min="0" max="2000" rule="28.2">
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="roll" name="Modified 2D6" type="int"/>
  </chart>
  <chart id="china-command-points" name="China Theater Command Points" type="int" min="0" max="2000" rule="28.3">
    <key id="side" name="Side" type="side"/>
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="roll" name="2D6" type="int"/>
  </chart>
  <chart id="air-point-availability" name="Air Point Availability" type="int" min="0" max="100" rule="28.3.1"
         help="Each cell is the percentage that is available.">
    <key id="roll" name="Modified roll" type="int"/>
    <key id="points" name="Points" type="int"/>
  </chart>
  <chart id="japanese-reserve-rates" name="Japanese Reserve Exchange Rates" type="number" min="1" rule="28.6.1"
         help="CPs paid for each one that reaches the reserve, such as 3:2.">
    <key id="shipping" name="Merchant shipping points" type="int"/>
  </chart>

  <function id="gearing-limit" name="Gearing limit" rule="28.4">
    <input id="previous" type="int"/>
    <output id="limit" quiet="true">max(20, down(previous * 3/2))</output>
  </function>
  <function id="reserve-share" name="Three CPs for every four" rule="28.6.1">
    <input id="points" type="int"/>
    <output id="kept" quiet="true">down(points * 3/4)</output>
  </function>

  <procedure id="cp-income" name="Command points for the cycle" rule="28.1" keywords="cp income allotment china 28.2 28.3">
    <input id="source" name="Whose" type="income-source" default="'allies'"/>
    <input id="cycle" name="Strategic turn" type="turn" default="turn('0/13/41')" when="source != 'japan'" shared="true"/>
    <input id="modifier" name="Modifier to the roll" type="int" min="-12" max="12" default="0" when="source = 'allies'" rule="28.2"
           help="Your table lists modifiers for intelligence, initiative and earlier rolls."/>
    <input id="homeland" name="Homeland resource level" type="int" min="0" max="999" default="0" when="source = 'japan'"/>
    <input id="sphere" name="Co-Prosperity Sphere resource level" type="int" min="0" max="999" default="0" when="source = 'japan'"/>
    <input id="shipping" name="Merchant shipping points" type="int" min="0" max="9999" default="0" when="source = 'japan'"/>
    <let id="rolled" name="Income roll">if(source = 'japan', 0, roll(2, 6))</let>
    <output id="points" name="Command points" headline="true">
      <case when="source = 'japan'" rule="28.1">japanese-command-points(min(homeland, sphere), shipping)</case>
      <case when="source = 'allies'" rule="28.2">allied-command-points(cycle, rolled + modifier)</case>
      <case rule="28.3">china-command-points(if(source = 'japan-in-china', 'japan', 'allies'), cycle, rolled)</case>
    </output>
    <output id="fuel-reserve-gain" name="Added to Japan's naval fuel reserve" rule="28.1.2">if(source = 'japan', nearest(shipping / 100), 0)</output>
  </procedure>

  <procedure id="china-cp-carry-over" name="CPs carried over in China" rule="28.3.1" keywords="cef availability">
    <input id="unspent" name="CPs left in China" type="int" min="0" max="2000"/>
    <input id="japan-in-1944" name="Japan, in 1944" type="bool"/>
    <inputs from="unstated-dice"/>
    <let id="bonus" name="Japan's bonus die">if(japan-in-1944 and unspent > 0, roll(1, 6), 0)</let>
    <let id="percent" name="Percent kept">if(unspent = 0, 0, air-point-availability(table-roll(dice) + bonus, unspent))</let>
    <output id="carried-over" name="CPs carried over" headline="true">nearest(unspent * percent / 100)</output>
  </procedure>

  <procedure id="hq-cp-rollover" name="An HQ's carry-over and gearing limit" rule="28.4" keywords="cp allocation 28.9.2"
             help="Not for HQs in China.">
    <input id="unspent" name="CPs left unspent" type="int" min="0" max="2000" default="0"/>
    <input id="newly-deployed" name="The HQ is newly deployed" type="bool"/>
    <input id="previous-allocation" name="New CPs it was given last cycle" type="int" min="0" max="2000" default="0" when="not newly-deployed"/>
    <input id="side-allotment" name="The side's CPs this cycle" type="int" min="0" max="2000" default="0" when="newly-deployed"/>
    <output id="carried-over" name="CPs carried over" rule="28.9.2">down(unspent / 2)</output>
    <output id="allocation-limit" name="Most new CPs it may be given" rule="28.4" headline="true">if(newly-deployed, down(side-allotment / 2), gearing-limit(previous-allocation))</output>
  </procedure>

  <procedure id="allied-reserve" name="Reserve deposits, carry-over and loans" rule="28.6" keywords="cp lending transfer exchange 28.8 28.9.1"
             help="The deposit figures are the Allies'. Carry-over and loans work alike for both sides.">
    <input id="deposit" name="CPs put into reserve" type="int" min="0" max="2000" default="0" group="Deposit"/>
    <input id="previous-deposit" name="CPs put in last cycle" type="int" min="0" max="2000" default="0" group="Deposit"/>
    <input id="income" name="Allied CPs this cycle" type="int" min="0" max="2000" default="0" group="Deposit"/>
    <input id="unspent" name="CPs left in the reserve" type="int" min="0" max="2000" default="0" group="Carry-over"/>
    <input id="loan" name="CPs lent to another HQ" type="int" min="0" max="2000" default="0" group="Loan"/>
    <output id="deposit-limit" name="Largest deposit allowed" rule="28.6.2">min(gearing-limit(previous-deposit), down(income / 2))</output>
    <output id="arriving" name="Reaches the reserve next cycle" rule="28.6.1" headline="true">reserve-share(deposit)</output>
    <output id="carried-over" name="Carried over in the reserve" rule="28.9.1">reserve-share(unspent)</output>
    <output id="loan-received" name="Reaches the borrowing HQ" rule="28.8">loan - down(loan / 4)</output>
  </procedure>

  <procedure id="japanese-reserve" name="Japanese reserve deposit" rule="28.6.1" keywords="cp exchange rate">
    <input id="deposit" name="CPs put into reserve" type="int" min="0" max="2000"/>
    <input id="shipping" name="Merchant shipping points" type="int" min="0" max="9999"/>
    <output id="arriving" name="Reaches the reserve next cycle" headline="true">down(deposit / japanese-reserve-rates(shipping))</output>
  </procedure>

  <procedure id="fleet-tankers" name="Oilers as fleet tankers" rule="28.7" keywords="ao cp fuel">
    <input id="capacities" name="Fuel capacity of each oiler" type="list of int" min="1" max="200" min-count="2" max-count="40"
           help="They are paired from the largest down, which gives the most."/>
    <input id="port" name="Port" type="harbour" default="'major'"/>
    <input id="supply-base" name="A supply base is here" type="bool"/>
    <input id="mobile-service-base" name="A mobile service base is here" type="bool"/>
    <inputs from="supply-penalty"/>
    <let id="largest-first" quiet="true">reverse(sort(capacities))</let>
    <let id="pairs" name="The smaller oiler of each pair">[c for c in largest-first with n in range(1, count(capacities)) where mod(n, 2) = 0]</let>
    <let id="fuel" name="The first pair in full, the others halved">sum(take(pairs, 1), [down(c / 2) for c in drop(pairs, 1)])</let>
    <let id="port-share" name="Share for the port">min(1, if(port = 'major', 1, port = 'minor', 3/4, 1/2) + ones(supply-base, mobile-service-base) / 4)</let>
    <let id="supply-share" name="Share for the supply category">if(category >= 'e', 1/4, category >= 'c', 1/2, category >= 'a', 3/4, 1)</let>
    <output id="points" name="CPs added to the HQ" headline="true">down(fuel * port-share * supply-share)</output>
  </procedure>
</ruleset>
