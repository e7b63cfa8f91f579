<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Treasury and Offensives">
  <enum id="power" name="Power">
    <value id="japan" name="Japan"/>
    <value id="us" name="United States"/>
    <value id="uk" name="United Kingdom"/>
    <value id="australia" name="Australia"/>
    <value id="china" name="China"/>
    <value id="netherlands" name="Netherlands"/>
    <value id="france" name="France"/>
    <value id="ussr" name="Soviet Union"/>
  </enum>
  <function id="side-of" name="Side">
    <input id="power" type="power"/>
    <output id="side" type="side" quiet="true">if(power = 'japan', 'japan', 'allies')</output>
  </function>

  <log id="treasury" name="Treasury" rule="vi" key="power" group="Economy" core="true">
    <column id="power" name="Power" type="power"/>
    <column id="side" name="Side" hidden="true">side-of(power)</column>
    <column id="ep" name="EP" type="int" min="0" default="0"/>
    <column id="reserve" name="Reserve" type="int" min="0" default="0" rule="Part 2"/>
    <column id="income" name="Income" type="int" min="0" default="0" help="From the income sheet. Change it as territory changes hands."/>
    <column id="lost" name="Lost this season" type="int" min="0" default="0" rule="Part 2"/>
    <column id="owed" name="To come off the next income" type="int" min="0" default="0" rule="Part 2"/>
    <column id="collected" name="Last net income" type="int" min="0" default="0" hidden="true"/>
    <warn when="reserve > 20" rule="Part 2">{power} has more than 20 EP in reserve</warn>
    <view kind="plot" name="Economic points">
      <show id="value" name="EP with the reserve">ep + reserve</show>
      <show id="value" name="Income">income</show>
    </view>
    <row power="japan"/>
    <row power="us"/>
    <row power="uk"/>
    <row power="australia"/>
    <row power="china"/>
    <row power="ussr"/>
  </log>

  <action id="spend" name="Spend EP" rule="viii" log="treasury" title="{payer} spends {points} EP on {purpose}" keywords="build repair salvage buy">
    <input id="payer" name="Power" type="treasury"/>
    <input id="points" name="EP" type="int" min="0" max="999"/>
    <input id="purpose" name="On" type="text" default="'construction'"/>
    <warn when="points > payer.ep">{payer} has only {payer.ep} EP</warn>
    <adjust cell="payer.ep">-min(points, payer.ep)</adjust>
  </action>

  <action id="set-reserve" name="Set the reserve" rule="Part 2" log="treasury" title="{holder} holds {points} EP in reserve">
    <input id="holder" name="Power" type="treasury"/>
    <input id="points" name="EP in reserve" type="int" min="0" max="20" default="min(20, holder.ep + holder.reserve)"/>
    <require test="points at-most holder.ep + holder.reserve">{holder} has only {holder.ep + holder.reserve} EP</require>
    <warn when="points > holder.reserve and not seasonal" rule="viii">EP go into reserve in a Seasonal Turn</warn>
    <set cell="holder.reserve">points</set>
    <adjust cell="holder.ep">holder.reserve - points</adjust>
  </action>

  <action id="collect-income" name="Collect income" rule="viii" log="treasury" at="income" internal="true">
    <repeat for="earner in treasury">
      <let id="net" name="Income less losses">max(0, earner.income - earner.owed)</let>
      <adjust cell="earner.ep">net</adjust>
      <set cell="earner.collected" quiet="true">net</set>
      <set cell="earner.lost" quiet="true">0</set>
      <set cell="earner.owed" quiet="true">0</set>
    </repeat>
    <set cell="situation.indian-ocean-open" rule="2.12">false</set>
  </action>

  <log id="lend-lease" name="Lend-lease" rule="viii" title="{giver} to {receiver}, {turn}" group="Economy">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="giver" name="From" type="power"/>
    <column id="receiver" name="To" type="power"/>
    <column id="ep" name="EP" type="int" min="0"/>
  </log>

  <action id="send-lend-lease" name="Send lend-lease" rule="2.12" log="treasury" title="{giver} sends {receiver} {points} EP">
    <input id="giver" name="From" type="treasury" where="giver.side = 'allies'"/>
    <input id="receiver" name="To" type="treasury" where="receiver.side = 'allies'"/>
    <input id="points" name="EP" type="int" min="1" max="999"/>
    <input id="port-open" name="Australia has a working home port that is not isolated" type="bool" default="true" rare="true"/>
    <require test="giver != receiver">A power cannot lend to itself</require>
    <require test="points at-most giver.ep">{giver} has only {giver.ep} EP</require>
    <let id="by-indian-ocean" name="It goes by the Indian Ocean">giver.power = 'uk' and receiver.power = 'australia'</let>
    <let id="sent" quiet="true">sum([l.ep for l in lend-lease where l.turn = today and l.giver = 'uk' and l.receiver = 'australia'])</let>
    <let id="limit" quiet="true">lend-lease-limit(giver.collected, port-open).limit</let>
    <warn when="not seasonal" rule="viii">Lend-lease is sent in a Seasonal Turn</warn>
    <warn when="by-indian-ocean and sent + points > limit">The UK may send Australia only {limit} EP this season</warn>
    <adjust cell="giver.ep">-points</adjust>
    <adjust cell="receiver.ep">points</adjust>
    <set cell="situation.indian-ocean-open" when="by-indian-ocean">true</set>
    <insert log="lend-lease" quiet="true">
      <set cell="giver">giver.power</set>
      <set cell="receiver">receiver.power</set>
      <set cell="ep">points</set>
    </insert>
  </action>

  <enum id="offensive-account" name="Account">
    <value id="japanese-army" name="Japanese Army"/>
    <value id="japanese-navy" name="Japanese Navy"/>
    <value id="us" name="United States"/>
    <value id="uk" name="United Kingdom"/>
    <value id="australia" name="Australia"/>
    <value id="china" name="China"/>
    <value id="ussr" name="Soviet Union"/>
  </enum>
  <log id="offensives" name="Offensives" rule="viii" key="account" group="Economy" core="true">
    <column id="account" name="Whose" type="offensive-account"/>
    <column id="payer" name="Paid for by" hidden="true">find(treasury, otherwise(as(account, 'power'), 'japan'))</column>
    <column id="left" name="Left" type="int" min="0" default="0"/>
    <column id="bought" name="Bought this season" type="int" min="0" default="0"/>
    <!-- The price is paid only when the orders are revealed, or the Treasury would give them away. -->
    <column id="ordered" name="Ordered in secret" type="int" min="0" default="0" secret-to="payer.side"/>
    <column id="price" name="EP to pay" type="int" min="0" default="0" secret-to="payer.side"/>
    <row account="japanese-army"/>
    <row account="japanese-navy"/>
    <row account="us"/>
    <row account="uk"/>
    <row account="australia"/>
    <row account="china"/>
    <row account="ussr"/>
  </log>

  <action id="buy-offensives" name="Buy Offensives" rule="viii" log="offensives" secret-to="buyer.payer.side"
          title="{buyer} orders {number} Offensives">
    <input id="buyer" name="Whose" type="offensives"/>
    <input id="number" name="Offensives" type="int" min="0" max="99"/>
    <input id="price" name="EP in all" type="int?" min="0" max="999" help="Leave it blank to use the price on your chart."/>
    <output id="cost" name="EP to pay" headline="true">otherwise(price, if(number = 0, 0, number * ep-costs('offensive')))</output>
    <let id="promised" quiet="true">sum([o.price for o in offensives where o.payer = buyer.payer and o != buyer])</let>
    <warn when="not seasonal or situation.fixed = next-season">Offensives are bought in a Seasonal Turn, before they are revealed</warn>
    <warn when="cost + promised > buyer.payer.ep">{buyer.payer} has only {buyer.payer.ep - promised} EP for this</warn>
    <set cell="buyer.ordered">number</set>
    <set cell="buyer.price">cost</set>
  </action>

  <action id="reveal-offensives" name="Reveal Offensives and fix the Initiative" rule="viii" log="offensives" at="season-initiative"
          when="situation.fixed != next-season" title="Offensives are revealed">
    <warn when="situation.fixed = next-season">This season's Offensives have been revealed already</warn>
    <output id="allied" name="Allied Offensives">sum([o.ordered for o in offensives where o.payer.side = 'allies'])</output>
    <output id="japanese" name="Japanese Offensives">sum([o.ordered for o in offensives where o.payer.side = 'japan'])</output>
    <output id="holder" name="Initiative" headline="true">initiative(allied, japanese).holder</output>
    <set cell="situation.initiative">holder</set>
    <set cell="situation.fixed" quiet="true">next-season</set>
    <repeat for="payer in treasury" quiet="true">
      <adjust cell="payer.ep">-min(payer.ep, sum([o.price for o in offensives where o.payer = payer]))</adjust>
    </repeat>
    <repeat for="buyer in offensives" quiet="true">
      <adjust cell="buyer.left">buyer.ordered</adjust>
      <set cell="buyer.bought">buyer.ordered</set>
      <set cell="buyer.ordered">0</set>
      <set cell="buyer.price">0</set>
    </repeat>
  </action>

  <action id="lapse-offensives" name="Unused Offensives lapse" rule="viii" log="offensives" at="construction" internal="true"
          when="sum(offensives.left) > 0">
    <repeat for="buyer in offensives" quiet="true">
      <set cell="buyer.left">0</set>
    </repeat>
  </action>

  <action id="launch-offensive" name="Launch an Offensive" rule="viii" log="offensives" title="{buyer} spends an Offensive">
    <input id="buyer" name="Whose" type="offensives" where="buyer.left > 0"/>
    <input id="extra" name="EP for a Combined, Joint or Impromptu Offensive" type="int" min="0" max="99" default="0" rare="true"/>
    <warn when="buyer.left = 0">{buyer} has no Offensive left</warn>
    <adjust cell="buyer.left">-min(1, buyer.left)</adjust>
    <do when="extra > 0">spend(payer: buyer.payer, points: extra, purpose: 'an Offensive')</do>
  </action>

  <log id="force-pool" name="Force pool" rule="vii" key="name" group="Economy" secret-to="if(hidden-force-pools, side-of(power), blank)">
    <column id="name" name="Unit" type="text"/>
    <column id="power" name="Power" type="power"/>
    <column id="year" name="Can be built from" type="int" min="1937" max="1945" default="today.year"/>
    <column id="arrives" name="Arrives free" type="turn?"/>
    <column id="place" name="At" type="hex?"/>
    <column id="leaves" name="Is removed" type="turn?"/>
    <column id="fate" name="Status" type="one of waiting in-play gone" default="'waiting'"/>
    <column id="buildable" name="Can be built now">fate = 'waiting' and arrives = blank and today.year >= year</column>
    <due on="arrives" when="fate = 'waiting'" lead="1">{name} arrives</due>
    <due on="leaves" when="fate = 'in-play'" lead="1">{name} must be removed</due>
  </log>

  <action id="build-unit" name="Build a unit" rule="viii" log="force-pool" title="{unit} is built for {points} EP">
    <input id="unit" name="Unit" type="force-pool" where="unit.buildable"/>
    <input id="points" name="Price in EP" type="int" min="0" max="999"/>
    <require test="find(treasury, unit.power) != blank">{unit.power} has no row in the Treasury</require>
    <warn when="not unit.buildable" rule="vii">{unit} is not in the force pool</warn>
    <warn when="not seasonal">Units are built in a Seasonal Turn</warn>
    <do>spend(payer: find(treasury, unit.power), points: points, purpose: unit.name)</do>
    <set cell="unit.fate">'in-play'</set>
  </action>

  <action id="scheduled-arrival" name="Arrival" rule="vii" log="force-pool" at="construction" internal="true" title="{unit} {outcome}"
          for="unit in force-pool where unit.fate = 'waiting' and unit.arrives != blank and today >= unit.arrives">
    <input id="unit" type="force-pool"/>
    <let id="conquered" name="Its place is in enemy hands">otherwise(unit.place.controller, side-of(unit.power)) != side-of(unit.power)</let>
    <let id="outcome" quiet="true">if(conquered, 'is lost: its place of arrival has fallen', 'arrives')</let>
    <set cell="unit.fate">if(conquered, 'gone', 'in-play')</set>
  </action>

  <action id="scheduled-removal" name="Removal" rule="vii" log="force-pool" at="construction" internal="true" title="{unit} is removed"
          for="unit in force-pool where unit.fate = 'in-play' and unit.leaves != blank and today >= unit.leaves">
    <input id="unit" type="force-pool"/>
    <set cell="unit.fate">'gone'</set>
  </action>
</ruleset>
