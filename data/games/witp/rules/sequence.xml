<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Sequence of play">
  <calendar format="{week}/{cycle}/{year}" name="Week, cycle and year"
            help="Week 0 is the Strategic turn. It comes before week 1 of its cycle and takes no time.">
    <unit id="year" name="Year" from="41" to="52"/>
    <unit id="cycle" name="Cycle" from="1" to="13"/>
    <unit id="week" name="Week" from="0" to="4" timeless="0"/>
  </calendar>

  <let id="strategic" name="This is a Strategic turn">today.week = 0</let>
  <let id="this-week" name="The present week, or week 1 in a Strategic turn">turn(today.year, today.cycle, max(1, today.week))</let>
  <let id="this-cycle" name="The Strategic turn of the present cycle">turn(today.year, today.cycle, 0)</let>

  <sequence>
    <phase id="turn-start" name="Start of the turn"/>
    <phase id="base-review" name="Base review" rule="32.1" when="strategic or review-bases = 'every-turn'">
      <step rule="32.1.3" when="today = turn(41, 13, 0)">Check the ports, airfields and supply bases in the logs against your own set-up</step>
      <step rule="32.1.3" when="strategic and today > turn(41, 13, 0)">Look over the bases whose supply category has changed</step>
    </phase>

    <phase id="merchant-shipping" name="Merchant Shipping Phase" rule="50.0 A" when="strategic">
      <step rule="57.1">Japan puts ships on convoy escort, or takes them off</step>
      <step rule="57.1.1" when="today >= turn('0/11/43')">Japan may add up to eight G4M or H8K air points to the escorts</step>
      <step rule="57.2">The Allies choose the submarine priority, and move points to or from the strategic subrons</step>
      <step rule="57.3">Roll for merchant shipping attrition, and take any escort losses (Submarine war log)</step>
      <step rule="57.5">Move shipping to or from the pools; Japan may turn ships into shipping points, or back</step>
      <step rule="32.4">Assign relief shipping to bases with a supply penalty</step>
      <step rule="28.7">Assign or release pairs of oilers as fleet tankers</step>
    </phase>
    <phase id="intelligence" name="Strategic Intelligence Phase" rule="50.0 B" when="strategic">
      <step rule="42.8">Japan may play a code change, and rolls for one that arrives now</step>
      <step rule="42.1">The Allied player draws both intelligence levels in secret, then any Magic chits</step>
    </phase>
    <phase id="strategic-bombing" name="Strategic Bombing Phase" rule="50.0 C" when="strategic">
      <step rule="56.0" when="today >= turn('0/4/43')">The Allies say whether any mines will be laid</step>
      <step rule="55.1">Plot strategic strikes and CAP in secret, then resolve them one at a time (Centers and Minefields logs)</step>
      <step rule="55.6" when="war-events.bombs > 0">Atomic bombs ready: {war-events.bombs}</step>
      <step rule="55.1">Give aircraft their strategic roles for the next Strategic turn</step>
    </phase>
    <phase id="command" name="Command Phase: carry-over" rule="50.0 D" when="strategic">
      <step rule="28.9">Each HQ keeps half its unspent CPs, and each reserve three quarters</step>
    </phase>
    <phase id="command-income" name="Command Phase: income" rule="50.0 D" when="strategic">
      <step rule="28.3">Each side rolls in secret for its CPs in China</step>
      <step rule="28.1">Each side finds its CPs for the cycle and pays its debts</step>
    </phase>
    <phase id="command-allocation" name="Command Phase: allocation" rule="50.0 D" when="strategic">
      <step rule="28.4">Share out the CPs among HQs, the reserve, China and a future operation</step>
      <step rule="53.2.3">Japan may stockpile resources, at 5 CPs a point</step>
      <step rule="31.4">Open emergency links, and pay 2 CPs for each one kept</step>
    </phase>
    <phase id="attrition" name="Attrition Phase" rule="50.0 E" when="strategic">
      <step rule="30.1">Isolated ground units check their troop quality</step>
      <step rule="37.1">Count the air points of each block and take the losses</step>
      <step rule="37.2.3">Roll for the week of this cycle's naval attrition</step>
    </phase>
    <phase id="attrition-losses" name="Attrition Phase: losses" rule="50.0 E" when="strategic"/>
    <phase id="submarine" name="Submarine Phase" rule="50.0 F" when="strategic">
      <step rule="50.0 F">Move submarine points between the pools and subrons, and place subrons and their bases</step>
      <step rule="50.0 F">Put aircraft on anti-submarine patrol for the cycle</step>
      <step rule="60.5.1">The US deploys and moves MTB squadrons (MTB squadrons log)</step>
    </phase>
    <phase id="reinforcement" name="Reinforcement and Replacement Phase" rule="50.0 G" when="strategic">
      <step rule="50.0 G">Deactivate ground units, except those at sea</step>
      <step rule="50.0 G">Place reinforcements and salvaged ships</step>
      <step rule="29.0">Move, disband or bring back HQs; relieve or place generals</step>
      <step rule="58.3">Place finished production, and take any air blocks early</step>
      <step rule="58.5">Take ground and air replacements (the Chinese provinces log pays China's)</step>
      <step rule="38.4" when="port-limits">Work out each port's activation limit</step>
    </phase>
    <phase id="production" name="Production Phase" rule="50.0 H" when="strategic">
      <step rule="53.1">Japan rolls for its economic multiple, and both sides take their production points (Production Record)</step>
      <step rule="52.4">Order new units (In production log); only a quarter of the new points can be saved</step>
      <step rule="55.4" when="any([c.damage != 'none' for c in centers])">Japan rolls to repair its damaged centers</step>
      <step rule="56.2.5" when="count(minefields) > 0">Roll to clear each minefield</step>
    </phase>
    <phase id="weather" name="Weather Phase" rule="50.0 I" when="strategic">
      <step rule="59.1">The weather this cycle is {season}</step>
      <step rule="50.0 I">Find the wind on each map sheet, and any squalls and storms</step>
    </phase>

    <phase id="naval" name="Naval and Air Phases" when="not strategic"
           help="There are three of each. Their order is in Rule Book I.">
      <step rule="36.1">Begin repairs and yard periods; withdraw any ship that is to sail</step>
      <step rule="36.6">Tick the refit of each carrier and capital ship that rests in port</step>
      <step rule="46.4.4" when="count(off-map) > 0">After the third phase, move along the global sea and air lanes</step>
      <step rule="37.1">Note the air points that fly strike transfers or paid transfers</step>
    </phase>
    <phase id="ground" name="Ground Phase" when="not strategic">
      <step rule="29.8.1">Settle which hexes are isolated; that holds for the whole phase</step>
    </phase>
    <phase id="engineering" name="Engineering Segment" rule="39.0" when="not strategic">
      <step rule="39.0">Build, repair, fortify and demolish; place or remove offensive support bases</step>
    </phase>
    <phase id="end-of-turn" name="End of the turn" when="not strategic"/>
    <phase id="end-of-cycle" name="End of the cycle" when="today.week = 4"/>
    <phase id="end-of-year" name="End of the year" when="today.week = 4 and today.cycle = 13">
      <step rule="36.5.5" when="today.year > 41">Either side may ask to see the other's yard periods</step>
    </phase>
  </sequence>
</ruleset>
