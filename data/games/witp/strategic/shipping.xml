<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Merchant shipping">
  <enum id="escort-class" name="Escort">
    <value id="dd" name="DD or APD"/>
    <value id="de" name="DE"/>
    <value id="cd" name="CD"/>
  </enum>
  <enum id="submarine-priority" name="Priority">
    <value id="merchants" name="Merchant ships"/>
    <value id="escorts" name="Escorts"/>
  </enum>
  <enum id="attrition-letter" name="Letter">a b c d e f g h i j k</enum>
  <enum id="fuel-schedule" name="Schedule">none a b c d</enum>
  <enum id="removal-date" name="Withdrawal">
    <value id="first" name="Cycle 7/42"/>
    <value id="second" name="Cycle 3/43"/>
    <value id="third" name="Cycle 6/43"/>
    <value id="fourth" name="The last one"/>
  </enum>

  <chart id="escort-step-values" name="Japanese MS Escort Steps" type="number" min="0" max="99" rule="57.1"
         help="The steps that one full-strength counter is worth.">
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="class" name="Type" type="escort-class"/>
  </chart>
  <chart id="shipping-attrition-letters" name="Merchant Shipping Attrition: letter" type="attrition-letter" rule="57.3">
    <key id="intelligence" name="Allied intelligence level" type="int"/>
    <key id="die" name="D10, read 0 to 9" type="int"/>
    <key id="ratio" name="Escort steps for each submarine point" type="number" match="down" clamp="true"/>
  </chart>
  <chart id="shipping-attrition-merchants" name="Merchant Shipping Attrition: shipping lost" type="int" min="0" max="999" rule="57.3"
         help="The figure before the slash.">
    <key id="priority" name="Priority" type="submarine-priority"/>
    <key id="letter" name="Letter" type="attrition-letter"/>
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="submarines" name="Submarine points" type="int"/>
  </chart>
  <chart id="shipping-attrition-escorts" name="Merchant Shipping Attrition: escort steps lost" type="int" min="0" max="99" rule="57.3"
         help="The figure after the slash.">
    <key id="priority" name="Priority" type="submarine-priority"/>
    <key id="letter" name="Letter" type="attrition-letter"/>
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="submarines" name="Submarine points" type="int"/>
  </chart>
  <chart id="shipping-attrition-submarines" name="Merchant Shipping Attrition: submarines lost" type="int" min="0" max="99" rule="57.3">
    <key id="letter" name="Letter" type="attrition-letter"/>
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="submarines" name="Submarine points" type="int"/>
  </chart>
  <chart id="shipping-point-loads" name="Shipping points as load capacity" type="int" min="0" max="999" rule="57.5.2">
    <key id="points" name="Merchant shipping points" type="int"/>
  </chart>
  <chart id="fuel-schedules" name="Fuel shortage schedules" type="fuel-schedule" rule="60.13" help="Add the bands for A, B and C.">
    <key id="shipping" name="Merchant shipping points" type="int"/>
    <row at="..199">d</row>
    <row at="350..">none</row>
  </chart>
  <chart id="fuel-allowances" name="Fuel shortage: movement points" type="int" min="0" max="126" rule="60.13">
    <key id="schedule" name="Schedule" type="fuel-schedule"/>
    <key id="speed-class" name="Speed class" type="int">1 | 2 | 3</key>
    <row at="none">84 | 126 | 126</row>
  </chart>
  <chart id="fuel-submarine-modifiers" name="Fuel shortage: submarine modifier" type="int" min="-9" max="9" rule="60.13">
    <key id="schedule" name="Schedule" type="fuel-schedule"/>
    <row at="none">0</row>
  </chart>
  <chart id="allied-shipping-removals" name="Allied MS Removal" type="int" min="0" max="100" rule="60.11" help="Each cell is a percentage.">
    <key id="date" name="Withdrawal" type="removal-date"/>
    <key id="roll" name="2D6" type="int"/>
  </chart>
  <chart id="us-escort-quotas" name="US MS Escort Allocation" type="int" min="0" max="99" rule="60.1.1">
    <key id="cycle" name="Strategic turn" type="turn"/>
  </chart>

  <procedure id="convoy-ship-escort-steps" name="Escort steps from ships" rule="57.1" keywords="japanese convoy dd de cd">
    <input id="destroyers" name="DD and APD counters" type="number" min="0" max="200" default="0" help="A counter at D2 is a half."/>
    <input id="escorts" name="DE counters" type="number" min="0" max="200" default="0"/>
    <input id="coastal" name="CD counters" type="number" min="0" max="10" default="0"/>
    <inputs from="strategic-date"/>
    <output id="escort-steps" name="Escort steps" headline="true">
      <add name="DDs and APDs" when="destroyers > 0">destroyers * escort-step-values(cycle, 'dd')</add>
      <add name="DEs" when="escorts > 0">escorts * escort-step-values(cycle, 'de')</add>
      <add name="CDs" when="coastal > 0">coastal * escort-step-values(cycle, 'cd')</add>
    </output>
  </procedure>

  <procedure id="convoy-air-escort-steps" name="Escort steps from aircraft" rule="57.1.1" keywords="901st g4m h8k betty emily convoy"
             help="Trained G4Ms and H8Ks, from 0/11/43.">
    <input id="subrons" name="Subron that each air point is set against" type="list of int" min="1" max="30" min-count="1" max-count="8"/>
    <input id="base-penalties" name="Penalties at each one's base" type="list of int" min="0" max="2" max-count="8" default="[]"
           help="In the same order: one for a supply penalty, and one for any damage."/>
    <let id="worth" name="Worth of each air point">
      [if(position(s, subrons) = n, 2, 1/2) / power(2, otherwise(base-penalties[n], 0)) for s in subrons with n in range(1, count(subrons))]
    </let>
    <output id="escort-steps" name="Escort steps" headline="true">sum(worth)</output>
  </procedure>

  <procedure id="merchant-shipping-attrition" name="Merchant shipping attrition" rule="57.3" keywords="submarine war msp escorts 57.4">
    <input id="submarines" name="Submarine points in strategic subrons" type="int" min="0" max="999"/>
    <input id="escort-steps" name="Japanese escort steps" type="number" min="0" max="999" default="0"/>
    <input id="intelligence" name="Allied intelligence level last cycle" type="int" min="1" max="4" default="1"/>
    <input id="priority" name="Priority" type="submarine-priority" default="'merchants'" rule="57.2"/>
    <inputs from="strategic-date"/>
    <output id="ratio" name="Escort steps for each submarine point">if(escort-steps = 0 or submarines = 0, 1/4, escort-steps / submarines)</output>
    <output id="letter" name="Letter">if(submarines = 0, blank, shipping-attrition-letters(intelligence, d10(), ratio))</output>
    <output id="shipping-lost" name="Shipping points lost" headline="true">
      if(submarines = 0, 0, shipping-attrition-merchants(priority, letter, cycle, submarines))
    </output>
    <output id="escorts-lost" name="Escort steps lost, each a D2" rule="57.4">
      if(submarines = 0 or escort-steps = 0, 0, min(up(escort-steps), shipping-attrition-escorts(priority, letter, cycle, submarines)))
    </output>
    <output id="submarines-lost" name="Submarine points lost">
      if(submarines = 0, 0, min(submarines, shipping-attrition-submarines(letter, cycle, submarines)))
    </output>
  </procedure>

  <procedure id="japanese-shipping-conversion" name="Turning ships into shipping points" rule="57.5.1"
             keywords="msu apb ao msp 57.5.3 57.5.4" help="The points arrive a cycle later.">
    <input id="transport-loads" name="Load capacity of each MSU or APB" type="list of int" min="1" default="[]"/>
    <input id="oiler-loads" name="Fuelling capacity of each AO" type="list of int" min="1" default="[]" rule="57.5.4"/>
    <output id="shipping-points" name="Shipping points" headline="true">
      <add name="Transports">down(sum(transport-loads) / 2)</add>
      <add name="Oilers" rule="57.5.4" when="count(oiler-loads) > 0">down(sum(oiler-loads) / 2)</add>
    </output>
  </procedure>

  <procedure id="shipping-points-to-counters" name="Turning shipping points into ships" rule="57.5.2" keywords="msp msu conversion">
    <input id="points" name="Shipping points given up" type="int" min="1" max="999"/>
    <inputs from="strategic-date"/>
    <output id="load" name="Load capacity of the MSUs" headline="true">shipping-point-loads(points)</output>
    <output id="arrives" name="They arrive">later(cycle, 1, 'cycle')</output>
  </procedure>

  <procedure id="strategic-subron-strength" name="Strength of each strategic subron" rule="57.7" keywords="submarine points 60.16">
    <input id="submarines" name="Submarine points in all" type="int" min="0" max="999"/>
    <input id="markers" name="Strategic subrons on the map" type="int" min="1" max="30"/>
    <inputs from="strategic-date"/>
    <output id="points" name="Points in each" rule="57.7.1">down(submarines / markers)</output>
    <output id="effective" name="Points that count in a search or attack" rule="57.7.4" headline="true">
      min(points, if(cycle >= turn('0/1/44'), 12, 6))
    </output>
    <output id="search-modifier" name="Modifier to its searches" rule="57.7.4">2</output>
  </procedure>

  <procedure id="captured-shipping-schedule" name="Shipping captured with a port" rule="60.3" keywords="msp japanese first capture">
    <input id="port" name="Port taken for the first time" type="one of minor major" default="'major'"/>
    <input id="captured" name="Turn of the capture" type="turn" default="turn('1/13/41')"/>
    <output id="arrivals" name="2 points arrive on each of" rule="60.3.2">[later(captured, n, 'cycle') for n in range(1, if(port = 'major', 3, 2))]</output>
    <output id="total" name="Shipping points in all" headline="true">2 * count(arrivals)</output>
  </procedure>

  <procedure id="fuel-shortage-movement" name="Movement in a fuel shortage" rule="60.13" keywords="japanese task force mp msp">
    <input id="shipping" name="Merchant shipping points" type="int" min="0" max="9999"/>
    <input id="speed-class" name="Speed class" type="int" min="1" max="3" default="2"/>
    <output id="schedule" name="Schedule">fuel-schedules(shipping)</output>
    <output id="movement-points" name="Movement points in an active phase" headline="true">fuel-allowances(schedule, speed-class)</output>
    <output id="submarine-modifier" name="Modifier to submarine points available">fuel-submarine-modifiers(schedule)</output>
  </procedure>

  <procedure id="fuel-reserve-movement" name="Buying back movement from the war reserve" rule="60.13" keywords="fuel shortage emergency ewr">
    <input id="reduced-mp" name="Movement points in the shortage" type="int" min="0" max="126"/>
    <input id="reserve-cp" name="CPs drawn from the reserve" type="int" min="0"/>
    <input id="activation-cost" name="Activation cost of the whole task force" type="int" min="1"/>
    <input id="speed-class" name="Speed class" type="int" min="1" max="3" default="2"/>
    <let id="bought" name="Points bought">down(reserve-cp / activation-cost)</let>
    <output id="movement-points" name="Movement points" headline="true">min(reduced-mp + bought, if(speed-class = 1, 84, 126))</output>
  </procedure>

  <procedure id="allied-shipping-removal" name="Allied shipping sent to other theaters" rule="60.11" keywords="msu apa withdrawal transfer"
             help="Count before this cycle's reinforcements. An APA pays off twice its load. Percentages round to the nearest point.">
    <input id="date" name="Withdrawal" type="removal-date" default="'first'"/>
    <input id="us-load" name="US load capacity in play" type="int" min="0" max="9999"/>
    <input id="commonwealth-load" name="Commonwealth load capacity in play" type="int" min="0" max="9999" default="0" when="date = 'fourth'"/>
    <output id="percent" name="Percent">allied-shipping-removals(date, roll(2, 6))</output>
    <output id="us-removed" name="US load removed" headline="true">nearest(us-load * percent / 100)</output>
    <output id="commonwealth-removed" name="Commonwealth load removed">
      <case when="date at-most 'second'">down(us-removed / 4)</case>
      <case when="date = 'third'">down(us-removed / 2)</case>
      <case>nearest(commonwealth-load * percent / 100)</case>
    </output>
  </procedure>

  <procedure id="us-convoy-escort-quota" name="US ships tied to convoy escort" rule="60.1.1" keywords="dd de cl allocation">
    <inputs from="strategic-date"/>
    <input id="full" name="Full-strength DDs and DEs, and CLs at D1 or better" type="int" min="0" max="99" default="0"/>
    <input id="halves" name="DDs and DEs at D2" type="int" min="0" max="99" default="0"/>
    <output id="required" name="Counters required" headline="true">us-escort-quotas(cycle)</output>
    <output id="short" name="Counters short">max(0, required - full - down(halves / 2))</output>
  </procedure>
</ruleset>
