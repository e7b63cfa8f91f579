<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Headquarters">
  <enum id="hq-kind" name="Type" rule="29.2">
    <value id="army" name="Army"/>
    <value id="fleet" name="Fleet"/>
    <value id="combined" name="Combined"/>
    <value id="specialist" name="Specialist"/>
  </enum>

  <log id="hqs" name="Headquarters" rule="29.0" key="name" group="Command" help="Copy each HQ's cost and radius from its counter.">
    <column id="name" name="HQ" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="nation" name="Nation" type="nation" default="if(side = 'japan', 'japan', 'us')"/>
    <column id="kind" name="Type" type="hq-kind" default="'army'"/>
    <column id="hex" name="Hex" type="hex?" help="Blank while it is disbanded."/>
    <column id="cost" name="Cost" type="int?" min="1" max="30" rule="29.3.1"/>
    <column id="radius" name="Radius" type="int?" min="0" max="100" rule="29.1"/>
    <column id="linked" name="Linked" rule="29.0">
      <case when="hex = blank or cut-off">false</case>
      <case when="hex-blockaded(hex, side)" rule="29.8.1">false</case>
      <case>command-links = 'declared' or not hex.water or hq-link(hex, side).reached</case>
    </column>
    <column id="balance" name="CPs" type="int" min="-999" max="9999" default="0" secret-to="side" rule="28.4.1"/>
    <column id="allocated" name="New this cycle" type="int" min="0" max="9999" default="0" secret-to="side" rule="28.4"/>
    <column id="previous" name="New last cycle" type="int?" min="0" max="9999" secret-to="side" rule="28.4" help="Blank for a newly deployed HQ."/>
    <column id="limit" name="Gearing limit" secret-to="side" rule="28.4">hq-cp-rollover(newly-deployed: previous = blank,
      previous-allocation: otherwise(previous, 0), side-allotment: otherwise(find(treasury, side).income, 0)).allocation-limit</column>
    <column id="activated" name="Activated" rule="29.3.2">activated-in = this-cycle</column>
    <column id="activated-in" name="Last activated" type="turn?" hidden="true"/>
    <column id="leaderless" name="Has no commander" type="bool" hidden="true" rule="29.3.7"/>
    <column id="cut-off" name="Declared isolated" type="bool" hidden="true"/>
    <column id="overrun" name="Was overrun" type="bool" hidden="true"/>
    <column id="in-china" name="In China" type="bool" hidden="true" rule="28.3" help="It spends from its side's China pool."/>
    <column id="move-cost" name="CPs to move" type="int" min="0" max="20" hidden="true" rule="29.2.2" default="if(side = 'japan' and kind = 'fleet', 2, 10)"/>
    <column id="osb-allowance" name="OSBs allowed" type="int" min="0" max="9" default="1" hidden="true" rule="29.5"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <warn when="command-links = 'traced' and hex != blank and radius = blank" rule="29.1">{name} links nothing by sea until you give its radius</warn>
    <view kind="plot" name="Command points">
      <show id="value" name="CPs">balance</show>
    </view>
  </log>
  <unit-type id="hq" name="Headquarters" log="hqs" domain="land" symbol="hq" front="{cost}-{radius}"/>

  <extend log="fronts">
    <column id="ground-hqs" name="HQs able to activate ground units" rule="29.2">[h for h in hqs where h.side = side and h.hex != blank and h.kind in ['army', 'combined']]</column>
  </extend>

  <function id="nearest-hq" name="The nearest HQ able to activate ground units" rule="29.2.5">
    <input id="hex" type="hex"/>
    <input id="side" type="side"/>
    <let id="able" quiet="true">find(fronts, side).ground-hqs</let>
    <output id="hq" type="hqs?" quiet="true">first(sort(able, [otherwise(distance(hex, h.hex), 999) for h in able]))</output>
  </function>
  <function id="category-at" name="The supply category in a hex" rule="32.1" help="A hex with no base takes that of its HQ.">
    <input id="hex" type="hex?"/>
    <input id="side" type="side"/>
    <let id="base" quiet="true">first([b for b in [base-at(hex), base-at(nearest-hq(hex, side).hex)] where b.side = side])</let>
    <output id="category" type="category" quiet="true">otherwise(base.category, 'none')</output>
  </function>

  <action id="activate-hq" name="Activate an HQ" rule="29.3" log="hqs" secret-to="hq.side" keywords="rebate commander" title="{hq} is activated for a net {net-cost} CPs">
    <input id="hq" name="HQ" type="hqs" where="hq.hex != blank and not hq.activated"/>
    <input id="printed-cost" name="Printed cost" type="int" min="1" max="30" default="hq.cost"/>
    <input id="from-reserve" name="Paid from the reserve" type="bool" rule="29.3.2"/>
    <input id="borrowed" name="Paid with borrowed CPs" type="bool" rule="29.3.3" rare="true"/>
    <input id="rating-dice" name="Dice in its commander's HQ rating" type="rating-dice" default="otherwise(commander-of(hq).hq-dice, 'none')" rule="26.2.6"/>
    <input id="rating-bonus" name="Fixed part of that rating" type="int" min="-10" max="10" default="otherwise(commander-of(hq).hq-bonus, 0)" rule="26.2.6"/>
    <warn when="hq.activated" rule="29.3.2">{hq} is already activated for this cycle</warn>
    <let id="terms" name="Cost and rebate">hq-activation-cost(category: category-at(hq.hex, hq.side), has-commander: not hq.leaderless, from-reserve: from-reserve or borrowed, ...)</let>
    <output id="net-cost" name="Net cost" headline="true">terms.net-cost</output>
    <do when="keeps-cps(hq.side)">spend-cp(payer: hq, points: terms.cp-cost, source: if(from-reserve, 'reserve', 'hq'))</do>
    <adjust cell="hq.balance" when="keeps-cps(hq.side) and terms.rebate != 0" rule="26.2.6">terms.rebate</adjust>
    <set cell="hq.cost" quiet="true">printed-cost</set>
    <set cell="hq.activated-in">this-cycle</set>
  </action>

  <action id="move-hq" name="Move or bring back an HQ" rule="29.0" log="hqs" keywords="redeploy" title="{hq} moves to {to}">
    <input id="hq" name="HQ" type="hqs"/>
    <input id="to" name="To" type="hex"/>
    <input id="payer" name="Paid by" type="hqs?" default="if(keeps-cps(hq.side), hq, blank)" where="payer.side = hq.side" rare="true"/>
    <let id="base" quiet="true">base-at(to)</let>
    <warn when="not strategic">An HQ moves only in a Strategic turn</warn>
    <warn when="not (base.side = hq.side and base.port != 'none' or any([o.hex = to and o.side = hq.side for o in osbs]))">An HQ needs a friendly port, anchorage or OSB</warn>
    <warn when="hq.nation = 'us' and hq.kind != 'specialist' and to.water and not us-tether(to).reached" rule="29.2.8">{to} is over 100 sea hexes from the US West Coast</warn>
    <output id="cp-cost" name="CP cost" headline="true">if(hq.overrun, 20, hq.move-cost)</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <set cell="hq.hex">to</set>
    <set cell="hq.overrun" quiet="true">false</set>
  </action>

  <action id="disband-hq" name="Disband an HQ" rule="29.0" log="hqs" title="{hq} is {if(overrun, 'overrun', 'disbanded')}">
    <input id="hq" name="HQ" type="hqs" where="hq.hex != blank"/>
    <input id="overrun" name="Enemy troops hold its hex" type="bool" help="It then costs 20 CPs to bring back."/>
    <set cell="hq.hex">blank</set>
    <set cell="hq.overrun">overrun</set>
  </action>

  <log id="osbs" name="Offensive support bases" rule="29.5" key="hex" group="Command">
    <column id="hex" name="Hex" type="hex"/>
    <column id="hq" name="HQ" type="hqs?"/>
    <column id="side" name="Side" type="side" default="otherwise(hq.side, 'allies')"/>
    <column id="beachhead" name="Beachhead" type="bool"/>
    <column id="damage" name="Damage" type="harm" default="'none'"/>
    <column id="linked" name="Linked">
      <case when="hq.linked != true or hex-blockaded(hex, side)">false</case>
      <case when="command-links = 'declared'">true</case>
      <case>otherwise(sea-route(hex, side, hq.hex).cost, 999) at-most otherwise(hq.radius, 0) or march-route(hex, side, hq.hex).reached</case>
    </column>
    <column id="sea-range" name="Range by sea">if(beachhead or otherwise(base-at(hex).port, 'none') = 'none' or base-at(hex).port-damage >= 'd1', 0, osb-range(damage).sea-hexes)</column>
    <column id="land-range" name="Range overland">if(beachhead, 0, osb-range(damage).overland-mp)</column>
    <column id="placed" name="Placed" type="turn" default="today" hidden="true"/>
  </log>

  <action id="build-osb" name="Place an offensive support base" rule="29.5" log="osbs" keywords="beachhead"
          title="{hq} places {if(beachhead, 'a beachhead', 'an OSB')} at {hex}">
    <input id="hq" name="HQ" type="hqs" where="hq.hex != blank"/>
    <input id="hex" name="Hex" type="hex"/>
    <input id="beachhead" name="A beachhead, after an assault landing" type="bool"/>
    <warn when="not hq.linked">{hq} is not linked</warn>
    <warn when="not beachhead and count([o for o in osbs where o.hq = hq and not o.beachhead]) >= hq.osb-allowance">{hq} already has all the OSBs it is allowed</warn>
    <output id="cp-cost" name="CP cost" headline="true">if(beachhead, 2, 10)</output>
    <do when="keeps-cps(hq.side)">spend-cp(payer: hq, points: cp-cost)</do>
    <insert log="osbs">
      <set cell="hex">hex</set>
      <set cell="hq">hq</set>
      <set cell="beachhead">beachhead</set>
    </insert>
  </action>

  <action id="remove-osb" name="Remove an offensive support base" rule="29.5" log="osbs" title="The OSB at {osb} is removed">
    <input id="osb" name="OSB" type="osbs"/>
    <delete row="osb"/>
  </action>

  <action id="keep-beachhead" name="Pay for a beachhead" rule="29.5" log="osbs" at="ground" for="osb in osbs where osb.beachhead and osb.placed under today"
          title="The beachhead at {osb} {if(kept, text('costs ', cp-cost, ' CPs'), 'is lost for want of CPs')}">
    <input id="osb" name="Beachhead" type="osbs" where="osb.beachhead"/>
    <output id="cp-cost" name="CP cost" headline="true">beachhead-upkeep(blocked: not osb.linked).cp-cost</output>
    <output id="kept" name="It stays">not keeps-cps(osb.side) or otherwise(cp-at-hand(osb.hq), 0) >= cp-cost</output>
    <do when="kept and keeps-cps(osb.side)">spend-cp(payer: osb.hq, points: cp-cost, source: 'hq-then-reserve')</do>
    <delete row="osb" when="not kept"/>
  </action>

  <action id="clear-osb" name="Engineers clear an OSB's damage" rule="29.5" log="osbs" internal="true" at="engineering" title="The OSB at {osb} is repaired"
          for="osb in osbs where osb-range(osb.damage, osb.linked, any([u.hex = osb.hex and u.side = osb.side and u.engineer and not u.broken for u in ground-units])).cleared">
    <input id="osb" type="osbs"/>
    <set cell="osb.damage">'none'</set>
  </action>
</ruleset>
