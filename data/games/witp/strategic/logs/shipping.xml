<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Merchant shipping logs">
  <log id="submarine-war" name="Submarine war" rule="57.3" single="true" group="Merchant shipping">
    <column id="submarines" name="Strategic submarine points" type="int" min="0" max="999" default="0" rule="57.2"
            help="US fleet boats and Commonwealth T class only."/>
    <column id="priority" name="Priority" type="submarine-priority" default="'merchants'" rule="57.2" secret-to="'allies'"/>
    <column id="last-level" name="Allied intelligence last cycle" type="int?" min="1" max="4" refresh="merchant-shipping" secret-to="'allies'">intelligence.allied-level</column>
    <column id="each" name="Points in each subron" rule="57.7.1">
      if(count(strategic-subrons) = 0, blank, strategic-subron-strength(submarines, count(strategic-subrons), today).effective)
    </column>
    <column id="escort-steps" name="Japanese escort steps" rule="57.1">sum(convoy-escorts.steps) + sum(air-escorts.worth)</column>
    <column id="escort-losses" name="Escort steps still to lose" type="int" min="0" default="0" rule="57.4"/>
    <column id="last-sunk" name="Shipping sunk last time" type="int" min="0" default="0"/>
    <column id="resolved" name="Last resolved" type="turn?" hidden="true"/>
    <warn when="escort-losses > 0" rule="57.4">Japan must still take {escort-losses} escort steps as damage</warn>
    <view kind="plot" name="Submarine war">
      <show id="value" name="Submarine points">submarines</show>
      <show id="value" name="Shipping sunk">last-sunk</show>
    </view>
  </log>

  <action id="sink-shipping" name="Japan loses shipping" rule="57.6" internal="true">
    <input id="points" type="int"/>
    <adjust cell="japan-economy.shipping" when="japan-economy.shipping != blank" quiet="true">-min(points, japan-economy.shipping)</adjust>
    <adjust cell="japan-economy.shipping-sunk" quiet="true">points</adjust>
  </action>

  <action id="attack-shipping" name="Merchant shipping attrition" rule="57.3" log="submarine-war" at="merchant-shipping"
          when="submarine-war.submarines > 0 and submarine-war.resolved != today" title="Submarines attack Japan's shipping">
    <input id="intelligence" name="Allied intelligence level last cycle" type="int" min="1" max="4" default="submarine-war.last-level"/>
    <warn when="submarine-war.resolved = this-cycle">This cycle's attrition has been resolved</warn>
    <let id="attack" name="Attrition">
      merchant-shipping-attrition(submarine-war.submarines, submarine-war.escort-steps, intelligence, submarine-war.priority, this-cycle)
    </let>
    <output id="shipping-lost" name="Shipping points lost" headline="true">attack.shipping-lost</output>
    <output id="escorts-lost" name="Escort steps lost" rule="57.1.1">min(attack.escorts-lost, up(2 * sum(convoy-escorts.counters)))</output>
    <output id="submarines-lost" name="Submarine points lost">attack.submarines-lost</output>
    <do>sink-shipping(points: shipping-lost)</do>
    <adjust cell="submarine-war.submarines">-submarines-lost</adjust>
    <adjust cell="submarine-war.escort-losses">escorts-lost</adjust>
    <set cell="submarine-war.last-sunk" quiet="true">shipping-lost</set>
    <set cell="submarine-war.resolved" quiet="true">this-cycle</set>
  </action>

  <log id="convoy-escorts" name="Japanese convoy escorts" rule="57.1" key="class" group="Merchant shipping" secret-to="'japan'">
    <column id="class" name="Type" type="escort-class"/>
    <column id="counters" name="Counters" type="number" min="0" max="200" default="0" help="A counter at D2 is a half."/>
    <column id="steps" name="Escort steps">if(counters = 0, 0, counters * escort-step-values(this-cycle, class))</column>
    <row class="dd"/>
    <row class="de"/>
    <row class="cd"/>
  </log>

  <action id="take-escort-loss" name="Take an escort loss" rule="57.4" log="convoy-escorts" secret-to="'japan'" title="Escorts lose {steps} steps of {escort}">
    <input id="escort" name="Type" type="convoy-escorts" where="escort.counters > 0"/>
    <input id="steps" name="Steps, each a D2" type="int" min="1" max="99" default="max(1, min(submarine-war.escort-losses, down(2 * escort.counters)))"/>
    <require test="steps at-most 2 * escort.counters">There are only {escort.counters} counters of {escort}</require>
    <adjust cell="escort.counters">-steps / 2</adjust>
    <adjust cell="submarine-war.escort-losses">-min(steps, submarine-war.escort-losses)</adjust>
  </action>

  <log id="air-escorts" name="Japanese air escorts" rule="57.1.1" key="name" group="Merchant shipping" secret-to="'japan'"
       help="One row for each trained G4M or H8K air point, up to eight.">
    <column id="name" name="Air point" type="text"/>
    <column id="subron" name="Set against" type="strategic-subrons"/>
    <column id="base" name="Base" type="hex?"/>
    <column id="range" name="Normal range" type="int?" min="1" max="99"/>
    <column id="penalties" name="Penalties at its base" type="int" min="0" max="2" default="0" help="One for a supply penalty, and one for any damage."/>
    <column id="worth" name="Escort steps">if(this = first([a for a in air-escorts where a.subron = subron]), 2, 1/2) / power(2, penalties)</column>
    <warn when="today under turn('0/11/43')">Aircraft cannot escort convoys before 0/11/43</warn>
    <warn when="position(this, air-escorts) > 8">{name} is beyond the limit of eight air escorts</warn>
    <warn when="otherwise(distance(base, subron.hex) > range, false)">{name} cannot reach {subron}</warn>
  </log>

  <trace id="sea-passage" name="Sea hexes between subrons" rule="57.7.3" limit="7" internal="true">
    <input id="destination" name="Destination" type="hex"/>
    <goal at="destination"/>
    <leg id="sea" when="edge.water and not edge.off-map">1</leg>
  </trace>

  <log id="strategic-subrons" name="Strategic subrons" rule="57.7" key="name" group="Merchant shipping">
    <column id="name" name="Subron" type="text"/>
    <column id="hex" name="Hex" type="hex"/>
    <column id="sited" name="Near a resource or a home port" rule="57.7.3">
      any([otherwise(distance(hex, c.hex) at-most 3, false) for c in centers where c.kind = 'co-prosperity-resource'])
      or any([h.country = 'japan' and h.linked-harbour = true for h in within(hex, 2)])
    </column>
    <column id="crowded" name="Too near" rule="57.7.3">
      [s for s in strategic-subrons where s != this and otherwise(distance(hex, s.hex), 99) at-most 7 and sea-passage(hex, destination: s.hex).reached]
    </column>
    <warn when="hex.land" rule="57.7.3">{name} may not lie in a coastal hex</warn>
    <warn when="not sited" rule="57.7.3">{name} must be within 3 hexes of a Co-Prosperity resource or 2 of a port in Japan</warn>
    <warn when="count(crowded) > 0" rule="57.7.3">{name} is within 7 sea hexes of {crowded}</warn>
    <warn when="position(this, strategic-subrons) > 30">{name} is beyond the 30 markers</warn>
    <view kind="map" name="Strategic subrons">
      <show id="hex">hex</show>
      <show id="label">name</show>
    </view>
  </log>

  <log id="shipping-arrivals" name="Japanese shipping due" rule="57.5" title="{source}" group="Merchant shipping" secret-to="'japan'"
       help="A captured port stays here when it has paid, because it pays only once.">
    <column id="source" name="From" type="text"/>
    <column id="port" name="A captured port" type="bool" rule="60.3" hidden="true"/>
    <column id="points" name="Shipping points each time" type="int" min="0" max="999" default="0"/>
    <column id="load" name="MSU load capacity" type="int" min="0" max="999" default="0" rule="57.5.2"/>
    <column id="next" name="Next" type="turn" default="later(today, 1, 'cycle')"/>
    <column id="left" name="Instalments left" type="int" min="0" max="9" default="1"/>
    <due on="next" when="left > 0 and load > 0" lead="1">Place MSUs of load capacity {load}</due>
  </log>

  <action id="capture-shipping" name="Shipping captured with a port" rule="60.3" log="shipping-arrivals" secret-to="'japan'" title="Japan seizes the shipping at {name}">
    <input id="name" name="Port" type="text"/>
    <input id="size" name="Its size" type="one of minor major" default="if(find(bases, name).port = 'major', 'major', 'minor')"/>
    <warn when="any([a.port and a.source = name for a in shipping-arrivals])">{name} has been captured before</warn>
    <output id="total" name="Shipping points in all" headline="true">captured-shipping-schedule(size, today).total</output>
    <insert log="shipping-arrivals" quiet="true">
      <set cell="source">name</set>
      <set cell="port">true</set>
      <set cell="points">2</set>
      <set cell="left">down(total / 2)</set>
    </insert>
  </action>

  <action id="convert-to-shipping" name="Turn ships into shipping points" rule="57.5.1" log="shipping-arrivals" secret-to="'japan'"
          title="Ships are turned into {points} shipping points">
    <input id="transport-loads" name="Load capacity of each MSU or APB" type="list of int" min="1" max="99" default="[]"/>
    <input id="oiler-loads" name="Fuelling capacity of each AO" type="list of int" min="1" max="99" default="[]" rule="57.5.4"/>
    <output id="points" name="Shipping points next cycle" headline="true">japanese-shipping-conversion(...).shipping-points</output>
    <require test="points > 0">That is too little for one shipping point</require>
    <warn when="not strategic">Ships are converted in a Strategic turn</warn>
    <insert log="shipping-arrivals" quiet="true">
      <set cell="source">'Converted ships'</set>
      <set cell="points">points</set>
    </insert>
  </action>

  <action id="convert-to-ships" name="Turn shipping points into ships" rule="57.5.2" log="shipping-arrivals" secret-to="'japan'"
          title="{points} shipping points are turned into MSUs">
    <input id="points" name="Shipping points" type="int" min="1" max="999"/>
    <require test="points at-most otherwise(japan-economy.shipping, 0)">Japan has too few shipping points</require>
    <warn when="not strategic">Ships are converted in a Strategic turn</warn>
    <output id="load" name="Load capacity next cycle" headline="true">shipping-points-to-counters(points, this-cycle).load</output>
    <adjust cell="japan-economy.shipping">-points</adjust>
    <insert log="shipping-arrivals" quiet="true">
      <set cell="source">'Converted shipping points'</set>
      <set cell="load">load</set>
    </insert>
  </action>

  <action id="receive-shipping" name="Shipping arrives" rule="53.9.1" log="shipping-arrivals" at="reinforcement" internal="true" secret-to="'japan'"
          for="arrival in shipping-arrivals where arrival.left > 0 and today >= arrival.next" title="Shipping arrives: {arrival}">
    <input id="arrival" type="shipping-arrivals"/>
    <adjust cell="japan-economy.shipping" when="japan-economy.shipping != blank">arrival.points</adjust>
    <note when="arrival.load > 0" rule="57.5.2">Place MSUs of load capacity {arrival.load}</note>
    <adjust cell="arrival.left" quiet="true">-1</adjust>
    <set cell="arrival.next" quiet="true">later(today, 1, 'cycle')</set>
    <delete row="arrival" when="arrival.left = 1 and not arrival.port"/>
  </action>

  <action id="repair-japanese-apb" name="Restore a Japanese APB" rule="60.2.1" log="japan-economy" secret-to="'japan'" title="APBs regain {levels} levels">
    <input id="levels" name="Damage levels removed" type="int" min="1" max="99" default="1"/>
    <inputs from="cp-payer"/>
    <require test="levels at-most otherwise(japan-economy.shipping, 0)">Japan has too few shipping points</require>
    <output id="cp" name="CPs, at 3 a level" headline="true">3 * levels</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <adjust cell="japan-economy.shipping">-levels</adjust>
  </action>

  <log id="allied-shipping" name="Allied shipping duties" rule="60.11" single="true" group="Merchant shipping" secret-to="'allies'">
    <column id="commonwealth-sunk" name="Commonwealth load sunk" type="int" min="0" max="9999" default="0" rule="52.6.3"/>
    <column id="us-owed" name="US load to withdraw" type="int" min="0" max="9999" default="0"/>
    <column id="commonwealth-owed" name="Commonwealth load to withdraw" type="int" min="0" max="9999" default="0"/>
    <column id="escorts" name="US counters on escort" type="number?" min="0" max="99" rule="60.1.1"/>
    <column id="escorts-required" name="US escorts required" rule="60.1.1">known(us-escort-quotas(this-cycle))</column>
    <column id="apa-repairs" name="APA repairs bought" type="list of turn" rule="60.2.1" hidden="true"/>
    <warn when="us-owed + commonwealth-owed > 0">Shipping is still to be withdrawn: {us-owed} US and {commonwealth-owed} Commonwealth load points</warn>
    <warn when="otherwise(escorts under escorts-required, false)" rule="60.1.1">The US must keep {escorts-required} counters on convoy escort</warn>
  </log>

  <action id="malaya-shipping" name="Shipping leaves after Malaya" rule="44.9.3" log="allied-shipping" at="merchant-shipping" internal="true"
          when="today = turn('0/2/42')" secret-to="'allies'">
    <adjust cell="allied-shipping.commonwealth-owed">max(0, 25 - allied-shipping.commonwealth-sunk)</adjust>
  </action>

  <action id="roll-shipping-removal" name="Roll for a shipping withdrawal" rule="60.11" log="allied-shipping" at="merchant-shipping" secret-to="'allies'"
          when="today in [turn('0/7/42'), turn('0/3/43'), turn('0/6/43')]" title="Allied shipping is called to other theaters">
    <input id="date" name="Withdrawal" type="removal-date"
           default="if(today under turn('0/3/43'), 'first', today under turn('0/6/43'), 'second', today.year = 43, 'third', 'fourth')"/>
    <input id="us-load" name="US load capacity in play" type="int" min="0" max="9999"/>
    <input id="commonwealth-load" name="Commonwealth load capacity in play" type="int" min="0" max="9999" default="0" when="date = 'fourth'"/>
    <let id="removal" name="Removal">allied-shipping-removal(...)</let>
    <output id="us-removed" name="US load" headline="true">removal.us-removed</output>
    <output id="commonwealth-removed" name="Commonwealth load">removal.commonwealth-removed</output>
    <adjust cell="allied-shipping.us-owed">us-removed</adjust>
    <adjust cell="allied-shipping.commonwealth-owed">commonwealth-removed</adjust>
  </action>

  <action id="withdraw-shipping" name="Withdraw shipping" rule="60.11" log="allied-shipping" secret-to="'allies'" title="Shipping is withdrawn">
    <input id="navy" name="Whose" type="one of us commonwealth" default="if(allied-shipping.us-owed > 0, 'us', 'commonwealth')"/>
    <input id="load" name="Load capacity of MSUs" type="int" min="0" max="9999" default="0"/>
    <input id="apa-load" name="Load capacity of APAs, which counts double" type="int" min="0" max="9999" default="0"/>
    <output id="credited" name="Load credited" headline="true">load + 2 * apa-load</output>
    <adjust cell="allied-shipping.us-owed" when="navy = 'us'">-min(credited, allied-shipping.us-owed)</adjust>
    <adjust cell="allied-shipping.commonwealth-owed" when="navy = 'commonwealth'">-min(credited, allied-shipping.commonwealth-owed)</adjust>
  </action>

  <action id="lend-shipping" name="Give new US shipping to the Commonwealth" rule="52.6.2" log="allied-shipping" secret-to="'allies'"
          title="The Commonwealth receives {load} load points">
    <input id="load" name="Load capacity" type="int" min="1" max="999"/>
    <inputs from="cp-payer"/>
    <let id="free" name="Replacing losses" rule="52.6.3">min(load, allied-shipping.commonwealth-sunk)</let>
    <output id="cp" name="CPs, at 1 a point beyond that" headline="true">load - free</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <adjust cell="allied-shipping.commonwealth-sunk">-free</adjust>
  </action>

  <action id="repair-allied-apa" name="Restore an Allied APA" rule="60.2.1" log="allied-shipping" secret-to="'allies'" title="An APA regains a level">
    <inputs from="cp-payer"/>
    <let id="bought" quiet="true">[t for t in allied-shipping.apa-repairs where t = this-cycle]</let>
    <warn when="count(bought) >= 3">Only three such repairs may be bought in a Strategic turn</warn>
    <do>spend-cp(payer: payer, points: 3)</do>
    <set cell="allied-shipping.apa-repairs" quiet="true">join(bought, [this-cycle])</set>
  </action>
</ruleset>
