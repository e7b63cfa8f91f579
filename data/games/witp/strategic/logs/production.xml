<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Production logs">
  <enum id="product-kind" name="Kind">
    <value id="ship" name="Ship"/>
    <value id="submarine" name="Submarine points"/>
    <value id="merchant" name="MSU"/>
    <value id="coastal" name="CD unit"/>
    <value id="air" name="Air block"/>
    <value id="ground" name="Ground unit"/>
  </enum>

  <log id="production" name="Production Record" rule="52.1" key="producer" group="Production" secret-to="side"
       help="New points are bound by the shares of 52.4.2. Saved points and rebates are free of them.">
    <column id="producer" name="Producer" type="producer"/>
    <column id="side" name="Side" type="side" hidden="true">if(producer = 'us', 'allies', 'japan')</column>
    <column id="received" name="Received" type="int" min="0" max="999" default="0"/>
    <column id="unspent" name="Unspent" type="int" min="0" max="999" default="0"/>
    <column id="saved" name="Saved" type="int" min="0" max="9999" default="0" rule="52.4.3"/>
    <column id="on-air" name="New points on air" type="int" min="0" default="0" hidden="true"/>
    <column id="on-ships" name="New points on ships" type="int" min="0" default="0" hidden="true"/>
    <column id="air-owed" name="Owed to air" rule="52.4.2">max(0, production-spending-limits(received, producer, 1900 + today.year).air-minimum - on-air)</column>
    <column id="air-room" name="Room for air" rule="52.4.2">clamp(production-spending-limits(received, producer, 1900 + today.year).air-maximum - on-air, 0, unspent)</column>
    <column id="ship-room" name="Room for ships" rule="52.4.2">
      clamp(production-spending-limits(received, producer, 1900 + today.year).ship-maximum - on-ships, 0, max(0, unspent - air-owed))
    </column>
    <column id="may-save" name="Would save" rule="52.4.3">min(unspent, up(received / 4))</column>
    <column id="paid" name="Last income" type="turn?" hidden="true"/>
    <column id="carriers" name="CVs ordered in 1942" type="int" min="0" default="0" hidden="true" rule="52.4.1"/>
    <column id="carrier-rolls" name="Carrier gearing rolls" type="list of turn" hidden="true" rule="52.4.1"/>
    <column id="carriers-stopped" name="No more CVs in 1942" type="bool" hidden="true" rule="52.4.1"/>
    <column id="carrier-roll-due" name="A carrier gearing roll is due" hidden="true" rule="52.4.1">
      us-carrier-gearing and today.year = 42 and strategic and carriers >= 4 and not carriers-stopped and not today in carrier-rolls
    </column>
    <warn when="unspent > may-save" rule="52.4.3">{producer} has {unspent} new production points, and can save only {may-save}</warn>
    <warn when="unspent > 0 and air-owed > 0" rule="52.4.2">{producer} must spend {air-owed} more on air blocks</warn>
    <view kind="plot" name="Production points">
      <show id="value" name="Received">received</show>
      <show id="value" name="Saved">saved</show>
    </view>
    <row producer="us"/>
    <row producer="japan"/>
  </log>

  <action id="receive-production" name="Receive production points" rule="52.1" internal="true">
    <input id="record" type="production"/>
    <input id="points" type="int"/>
    <warn when="record.paid = this-cycle">{record} has had this cycle's production points</warn>
    <let id="net" name="After any disruption" rule="34.2.7">points - down(points * production-cut(record.side) / 100)</let>
    <adjust cell="record.saved" when="record.may-save > 0">record.may-save</adjust>
    <set cell="record.received">net</set>
    <set cell="record.unspent" quiet="true">net</set>
    <set cell="record.on-air" quiet="true">0</set>
    <set cell="record.on-ships" quiet="true">0</set>
    <set cell="record.paid" quiet="true">this-cycle</set>
  </action>

  <action id="us-production" name="US production points" rule="52.2" log="production" at="production" secret-to="'allies'"
          when="find(production, 'us').paid != this-cycle" title="US production for the cycle">
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0" when="not fixed-us-production"/>
    <output id="points" name="Production points" headline="true">us-production-points(cycle: this-cycle, modifier: modifier).points</output>
    <do>receive-production(record: find(production, 'us'), points: points)</do>
  </action>

  <action id="japanese-production" name="Japanese production points" rule="53.1" log="production" at="production" secret-to="'japan'"
          when="find(production, 'japan').paid != this-cycle" title="Japanese production for the cycle" keywords="economic multiple imports">
    <input id="sphere" name="Co-Prosperity Sphere level" type="int" min="0" max="999" default="japan-economy.sphere"/>
    <input id="shipping" name="Merchant shipping points" type="int" min="0" max="9999" default="japan-economy.shipping"/>
    <input id="draw" name="Points drawn from the stockpile and import reserve" type="int?" min="0" max="999" rule="53.3"
           help="Leave it blank to draw just enough for 70, if there is enough."/>
    <let id="held" name="Points that can be drawn">japan-economy.stockpile + japan-economy.import-reserve</let>
    <require test="otherwise(draw, 0) at-most held">Japan has only {held} points to draw on</require>
    <let id="imports" name="Imports">japanese-import-level(sphere, shipping)</let>
    <output id="drawn" name="Points drawn" rule="53.3">otherwise(draw, if(imports.shortfall at-most held, imports.shortfall, 0))</output>
    <output id="multiple" name="Economic multiple" rule="53.6.1">
      japanese-economic-multiple(japan-economy.multiple, drawn >= imports.shortfall, this-cycle).new-multiple
    </output>
    <output id="points" name="Production points" headline="true">japanese-production-points(multiple, japan-economy.industry, imports.shipping-multiple).points</output>
    <let id="from-stockpile" quiet="true">min(drawn, japan-economy.stockpile)</let>
    <adjust cell="japan-economy.stockpile">-from-stockpile</adjust>
    <adjust cell="japan-economy.import-reserve">from-stockpile - drawn</adjust>
    <set cell="japan-economy.multiple">multiple</set>
    <set cell="japan-economy.shipping" when="japan-economy.shipping = blank">shipping</set>
    <do>receive-production(record: find(production, 'japan'), points: points)</do>
  </action>

  <action id="close-production" name="Unspent production points lapse" rule="52.4.3" log="production" at="weather" internal="true"
          for="record in production where record.unspent > 0" secret-to="record.side" title="{record} saves {saved} production points and loses {lost}">
    <input id="record" type="production"/>
    <output id="saved" name="Saved">record.may-save</output>
    <output id="lost" name="Lost">record.unspent - saved</output>
    <adjust cell="record.saved">saved</adjust>
    <set cell="record.unspent">0</set>
  </action>

  <action id="roll-carrier-gearing" name="Roll for US carrier gearing" rule="52.4.1" log="production" at="production" secret-to="'allies'"
          when="find(production, 'us').carrier-roll-due = true" title="US carrier gearing roll">
    <let id="record" quiet="true">find(production, 'us')</let>
    <warn when="not record.carrier-roll-due">No carrier gearing roll is due</warn>
    <output id="stopped" name="No more CVs this year" headline="true">us-carrier-gearing-roll(count(record.carrier-rolls)).stopped</output>
    <set cell="record.carriers-stopped">stopped</set>
    <set cell="record.carrier-rolls" quiet="true">join(record.carrier-rolls, [today])</set>
  </action>

  <log id="production-queue" name="In production" rule="52.5" key="name" group="Production" secret-to="producer.side">
    <column id="name" name="Order" type="text"/>
    <column id="producer" name="Producer" type="production"/>
    <column id="kind" name="Kind" type="product-kind" default="'ship'"/>
    <column id="item" name="Type" type="text" default="name"/>
    <column id="quantity" name="How many" type="int" min="1" max="99" default="1"/>
    <column id="cost" name="Cost" type="int" min="0" max="999" default="0"/>
    <column id="ordered" name="Ordered" type="turn" default="this-cycle"/>
    <column id="arrives" name="Arrives" type="turn"/>
    <column id="block" name="Air block" type="air-attrition?" rule="58.3"/>
    <column id="delivered" name="Delivered" type="bool"/>
    <due on="arrives" lead="1" when="not delivered or today = arrives">{name} is complete</due>
    <view kind="timeline" name="Production">
      <show id="label">name</show>
      <show id="from">ordered</show>
      <show id="to">arrives</show>
    </view>
  </log>

  <action id="order-unit" name="Order a unit" rule="52.5" log="production-queue" secret-to="producer.side" keywords="build produce 53.8 ship air block"
          title="{producer} orders {name}">
    <input id="producer" name="Producer" type="production"/>
    <input id="kind" name="Kind" type="product-kind" default="'ship'"/>
    <input id="block" name="Air block" type="air-attrition?" where="block.side = producer.side" when="kind = 'air'"/>
    <input id="item" name="Type, as on your chart" type="text" default="block.name"
           help="Such as CV. Japan takes the lowest pennant number, and the US follows its printed list."/>
    <input id="quantity" name="How many" type="int" min="1" max="99" default="1" when="kind != 'air'"/>
    <input id="name" name="Name" type="text" default="text(producer, ' ', item, ' ', this-cycle, ' no. ', 1 + count([o for o in production-queue
           where o.producer = producer and o.item = item and o.ordered = this-cycle]))"/>
    <input id="price" name="Points for each" type="int?" min="0" max="999" help="Leave this and the delay blank to read your chart."/>
    <input id="delay" name="Cycles of delay" type="int?" min="1" max="99"/>
    <require test="kind != 'air' or (block != blank and quantity = 1)">Order air blocks one at a time, and say which block</require>
    <output id="cost" name="Production points" headline="true">quantity * otherwise(price, production-costs(producer.producer, item))</output>
    <output id="arrives" name="Arrives">later(this-cycle, otherwise(delay, production-delays(producer.producer, item)), 'cycle')</output>
    <let id="japan" quiet="true">producer.producer = 'japan'</let>
    <let id="placed" quiet="true">[o for o in production-queue where o.producer = producer and o.ordered = this-cycle]</let>
    <let id="last-cycle" name="Ordered last cycle" rule="52.4.1">
      sum([o.quantity for o in production-queue where o.producer = producer and o.item = item and between(o.ordered, this-cycle, 'cycle') = 1])
    </let>
    <let id="hulls" quiet="true">sum([o.quantity for o in placed where o.kind = 'ship']) + if(kind = 'ship', quantity, 0)
      + up((sum([o.quantity for o in placed where o.kind = 'submarine']) + if(kind = 'submarine', quantity, 0)) / 4)</let>
    <let id="carrier" quiet="true">not japan and today.year = 42 and item in ['CV', 'CVB']</let>
    <let id="room" name="New points that may go on it" rule="52.4.2">
      <case when="kind = 'air' and not 'air' in placed.kind and (not japan or japan-economy.multiple > 0)" name="One air block is always allowed">producer.unspent</case>
      <case when="kind = 'air'">producer.air-room</case>
      <case when="kind = 'ground'">max(0, producer.unspent - producer.air-owed)</case>
      <case>producer.ship-room</case>
    </let>
    <warn when="not strategic">Units are ordered in a Strategic turn</warn>
    <warn when="cost > room + producer.saved" rule="52.4.2">{producer} has only {room + producer.saved} points for this</warn>
    <warn when="(not japan or japanese-gearing) and sum([o.quantity for o in placed where o.item = item]) + quantity > last-cycle + 1" rule="52.4.1">
      Gearing allows only {last-cycle + 1} of {item} this cycle
    </warn>
    <warn when="carrier and us-carrier-gearing and producer.carriers-stopped" rule="52.4.1">No more CVs may be ordered in 1942</warn>
    <warn when="carrier and producer.carrier-roll-due" rule="52.4.1">Roll for US carrier gearing first</warn>
    <warn when="japan and kind at-most 'submarine' and hulls > 1" rule="53.7.1">Japan may order one ship a cycle, or four submarine points</warn>
    <warn when="japan and kind = 'coastal' and (quantity > 1 or 'coastal' in placed.kind)" rule="53.7.2">Japan may order one CD unit a cycle</warn>
    <warn when="japan and kind = 'merchant' and quantity > japan-economy.buildable" rule="53.10">Japan can build only {japan-economy.buildable} more MSUs</warn>
    <let id="from-saved" name="Paid from savings">clamp(cost - room, 0, producer.saved)</let>
    <let id="from-new" name="Paid from new points">min(cost - from-saved, producer.unspent)</let>
    <adjust cell="producer.saved">-from-saved</adjust>
    <adjust cell="producer.unspent">-from-new</adjust>
    <adjust cell="producer.on-air" when="kind = 'air'" quiet="true">from-new</adjust>
    <adjust cell="producer.on-ships" when="kind under 'air'" quiet="true">from-new</adjust>
    <adjust cell="producer.carriers" when="carrier" quiet="true">quantity</adjust>
    <adjust cell="japan-economy.buildable" when="japan and kind = 'merchant'">-min(quantity, japan-economy.buildable)</adjust>
    <insert log="production-queue" quiet="true">
      <set cell="name">name</set>
      <set cell="producer">producer</set>
      <set cell="kind">kind</set>
      <set cell="item">item</set>
      <set cell="quantity">quantity</set>
      <set cell="cost">cost</set>
      <set cell="arrives">arrives</set>
      <set cell="block">if(kind = 'air', block, blank)</set>
    </insert>
  </action>

  <action id="deliver-order" name="New units arrive" rule="52.6" log="production-queue" at="reinforcement" internal="true" secret-to="order.producer.side"
          for="order in production-queue where order.block = blank and not order.delivered and today >= order.arrives" title="{order} is delivered">
    <input id="order" type="production-queue"/>
    <note when="order.producer.side = 'allies'" rule="52.6.1">Place it on the West Coast or the East Coast</note>
    <note when="order.producer.side = 'japan'" rule="53.9.4">Place it in Japan, spreading arrivals evenly over the major ports or cities</note>
    <set cell="order.delivered">true</set>
  </action>

  <!-- A delivered order stays for a cycle, because the gearing limit counts it. -->
  <action id="file-orders" name="Delivered orders are filed" rule="52.4.1" log="production-queue" at="end-of-cycle" internal="true" secret-to="record.side"
          for="record in unique([o.producer for o in production-queue where o.delivered and this-cycle > o.ordered])">
    <input id="record" type="production"/>
    <repeat for="order in production-queue where order.producer = record and order.delivered and this-cycle > order.ordered" quiet="true">
      <delete row="order"/>
    </repeat>
  </action>

  <action id="receive-air-block" name="Take an air block" rule="58.3" log="production-queue" at="reinforcement" secret-to="order.producer.side"
          for="order in production-queue where order.block != blank and not order.delivered and today >= order.arrives"
          keywords="early withdrawal rebate replacements 58.4 58.5" title="{order} is taken as {level}">
    <input id="order" name="Order" type="production-queue" where="order.block != blank and not order.delivered"/>
    <input id="level" name="Training level" type="training-level" default="'trained-units'"/>
    <input id="air-points" name="Air points in the block" type="int?" min="0" max="99" help="Leave this and the rebate blank to read your charts."/>
    <input id="rebate" name="Rebate" type="int?" min="0" max="99" when="order.arrives > today"/>
    <require test="order.block != blank and not order.delivered">{order} is not an air block in production</require>
    <let id="earliest" name="First turn at that level" rule="58.4">
      if(today >= order.arrives, blank, later(order.ordered, known(training-cycles(order.block.name, order.ordered, level)), 'cycle'))
    </let>
    <warn when="earliest != blank and earliest > today" rule="58.4">{order} does not reach that level until {earliest}</warn>
    <output id="returned" name="Production points returned" rule="58.4.1">
      if(today >= order.arrives, 0, otherwise(rebate, training-rebates(order.block.name, order.ordered, level)))
    </output>
    <let id="size" name="Air points in the block">otherwise(air-points, air-block-sizes(this-cycle, order.block.name))</let>
    <let id="replacing" quiet="true">level at-most 'carrier-replacements'</let>
    <output id="gained" name="Air points gained" rule="58.5.2" headline="true">if(replacing, min(size, order.block.to-replace), size)</output>
    <note when="level in ['untrained-replacements', 'untrained-units']" rule="58.1">They are green: enter them in the Green aircrew log</note>
    <adjust cell="order.producer.saved">returned</adjust>
    <adjust cell="order.block.deployed">gained</adjust>
    <adjust cell="order.block.to-replace" when="replacing">-gained</adjust>
    <set cell="order.delivered">true</set>
  </action>

  <action id="lose-air-points" name="Record air losses" rule="58.5" log="air-attrition" secret-to="block.side" title="{block} loses {points} air points">
    <input id="block" name="Block" type="air-attrition"/>
    <input id="points" name="Air points lost" type="int" min="1" max="999"/>
    <input id="kamikaze" name="Kamikazes, which cannot be replaced" type="bool" rule="58.5.5" when="block.side = 'japan'"/>
    <adjust cell="block.deployed">-min(points, block.deployed)</adjust>
    <adjust cell="block.to-replace" when="not kamikaze">points</adjust>
  </action>

  <log id="green-aircrew" name="Green aircrew" rule="58.1" key="name" group="Production" secret-to="side"
       help="One row for each aircraft type at each base.">
    <column id="name" name="Type and base" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="green" name="Green air points" type="int" min="0" max="999"/>
    <column id="weeks" name="Weeks trained" type="int" min="0" max="99" default="0"/>
    <column id="training" name="In training" type="bool" default="true"/>
    <column id="abroad" name="Japanese, outside Japan" type="bool"/>
    <column id="interrupted" name="Lost this week" type="bool" help="It transferred, or a point of its type was lost in combat."/>
  </log>

  <action id="train-aircrew" name="A week of training" rule="58.1" log="green-aircrew" at="end-of-turn" secret-to="crew.side"
          for="crew in green-aircrew where crew.training and crew.green > 0" title="{crew} trains">
    <input id="crew" name="Aircrew" type="green-aircrew" where="crew.green > 0"/>
    <output id="weeks" name="Weeks trained">crew.weeks + ones(not crew.interrupted)</output>
    <output id="upgraded" name="Air points now trained" headline="true">
      if(weeks under 2 or crew.green = 0, 0, green-air-training(weeks, crew.green, crew.abroad).upgraded)
    </output>
    <set cell="crew.weeks">weeks</set>
    <set cell="crew.interrupted" quiet="true">false</set>
    <adjust cell="crew.green">-upgraded</adjust>
    <delete row="crew" when="upgraded = crew.green"/>
  </action>

  <action id="blood-aircrew" name="Green aircrew in combat" rule="58.1.1" log="green-aircrew" secret-to="crew.side" title="{crew} sees combat">
    <input id="crew" name="Aircrew" type="green-aircrew" where="crew.green > 0"/>
    <input id="damage" name="Damage done" type="mission-damage"/>
    <input id="opposed" name="Opposed in the air" type="bool"/>
    <input id="mostly-trained" name="Most of the mission was trained" type="bool"/>
    <output id="upgraded" name="Air points now trained" headline="true">green-air-combat-upgrade(green-air-points: crew.green, ...).upgraded</output>
    <adjust cell="crew.green">-upgraded</adjust>
    <delete row="crew" when="upgraded = crew.green"/>
  </action>
</ruleset>
