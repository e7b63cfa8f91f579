<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Economy and supply">
  <enum id="purchase">
    <value id="offensive" name="One Offensive"/>
    <value id="airstrip" name="Building a dirt airstrip"/>
    <value id="airstrip-demolition" name="Demolishing a dirt airstrip"/>
    <value id="port-repair" name="Repairing a port"/>
    <value id="airbase-repair" name="Repairing an airbase"/>
    <value id="fort-repair" name="Repairing a fort"/>
    <value id="railway-repair" name="Repairing the Burma Railway"/>
  </enum>

  <chart id="ep-costs" name="Costs in economic points" rule="8.6" type="int" min="0" help="The empty cells are in Booklet 2.">
    <key id="item" name="Item" type="purchase"/>
    <row at="airstrip">1</row>
    <row at="airstrip-demolition">1</row>
    <row at="port-repair">1</row>
  </chart>

  <procedure id="seasonal-economy" name="A season's budget" rule="viii" keywords="income EP construction reserve offensives Part 8"
             help="Income and the price of units are in Booklet 2 and on the income sheets, so type them in.">
    <input id="income" name="Income on the sheet" type="int" min="0" max="999"/>
    <input id="losses" name="Strategic warfare losses" type="int" min="0" max="999" default="0"/>
    <input id="carried" name="EP in hand, with the reserve" type="int" min="0" max="999" default="0"/>
    <input id="lend-lease" name="Lend-lease received, or sent if negative" type="int" min="-999" max="999" default="0"/>
    <input id="purchases" name="Price of each build, repair and salvage" type="list of int" min="0" max="999" default="[]"/>
    <input id="offensives" name="Offensives bought" type="int" min="0" max="99" default="0"/>
    <output id="net-income" name="Income after losses" rule="Part 2">max(0, income - losses)</output>
    <output id="spent" name="EP spent">
      <add name="Purchases">sum(purchases)</add>
      <add name="Offensives" when="offensives > 0">offensives * ep-costs('offensive')</add>
    </output>
    <output id="left" name="EP left" headline="true">carried + net-income + lend-lease - spent</output>
    <output id="affordable" name="Within the budget">left >= 0</output>
    <output id="safe" name="EP that the reserve can shelter" rule="Part 2">clamp(left, 0, 20)</output>
  </procedure>

  <procedure id="lend-lease-limit" name="Lend-lease from the UK to Australia" rule="2.12" keywords="Indian Ocean convoy">
    <input id="net-income" name="UK net income, before building" type="int" min="0" max="999"/>
    <input id="port-open" name="Australia has a working home port that is not isolated" type="bool" default="true"/>
    <output id="limit" name="Most EP that may be sent">if(port-open, down(net-income / 4), 0)</output>
  </procedure>

  <procedure id="initiative" name="The season's Initiative" rule="viii" keywords="3.4 offensives tie">
    <input id="allied-offensives" name="Offensives bought by the Allies" type="int" min="0" max="99"
           help="Leave out those that minor nations get for nothing."/>
    <input id="japanese-offensives" name="Offensives bought by Japan" type="int" min="0" max="99"/>
    <output id="holder" name="Initiative" type="side">
      <case when="allied-offensives > japanese-offensives">'allies'</case>
      <case when="japanese-offensives > allied-offensives">'japan'</case>
      <case name="A tie: the Allies on 1 to 3">if(roll(1, 6) at-most 3, 'allies', 'japan')</case>
    </output>
  </procedure>

  <chart id="depletion-table" name="Depletion out of supply" rule="Part 7" type="bool"
         help="Whether each modified roll depletes the unit. From Booklet 2.">
    <key id="roll" name="Modified roll" type="int"/>
  </chart>

  <procedure id="supply-attrition" name="Depletion of a land unit out of supply" rule="Part 7" keywords="attrition isolated"
             help="Booklet 1 says only when the check is due. Take its dice, modifiers and results from Booklet 2.">
    <input id="months" name="Months running out of supply" type="int" min="0" max="108" default="2"/>
    <input id="dice" name="Dice that Booklet 2 asks for" type="int" min="1" max="2" default="1"/>
    <input id="modifier" name="Modifier" type="int" min="-20" max="20" default="0"/>
    <output id="check-due" name="A check is due" rule="viii">months >= 2</output>
    <output id="depleted" name="Depleted" headline="true">check-due and depletion-table(roll(dice, 6) + modifier)</output>
  </procedure>
</ruleset>
