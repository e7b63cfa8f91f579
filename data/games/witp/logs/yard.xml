<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Yard Period Log">
  <enum id="yard-state" name="State">
    <value id="clear" name="Nothing owed" colour="#2ec27e"/>
    <value id="owing" name="Owing" colour="#f6d32d"/>
    <value id="in-yard" name="In the yard" colour="#62a0ea"/>
    <value id="overdue" name="Overdue: unsupplied" colour="#e01b24"/>
    <value id="extended" name="Extended period" colour="#ff7800"/>
  </enum>

  <log id="yard" name="Yard Period Log" rule="36.5" key="ship" group="Ships" core="true" secret-to="ship.side"
       help="A ship stays in the yard until it owes nothing, or you take it out. For a period already done, type 0 owed.">
    <column id="ship" name="Ship" type="ships"/>
    <column id="class" name="Class">ship.class</column>
    <column id="state" name="State" type="yard-state">
      <case when="overdue" rule="36.5.4">if(port = blank, 'overdue', 'extended')</case>
      <case when="owed = 0">'clear'</case>
      <case>if(port = blank, 'owing', 'in-yard')</case>
    </column>
    <column id="owed" name="Periods owed" type="int" min="0" max="14" rule="36.5.1"
            default="ones(today.year > 41 and ship.arrived.year != today.year and today at-most turn(today.year, 13, 1))"/>
    <column id="port" name="In the yard at" type="bases?"/>
    <column id="progress" name="Turns done" type="int" min="0" max="7" default="0"/>
    <column id="ready" name="Period ends" type="turn?">if(state in ['in-yard', 'extended'], later(turn-after(worked), if(overdue, 7, 3) - progress, 'week'), blank)</column>
    <column id="start-by" name="Start by" type="turn?" help="The last start that finishes this year's periods in time.">
      <case when="port != blank or owed = 0">blank</case>
      <case>turn(if(audited = today, today.year + 1, today.year), max(1, 14 - owed - 2 * ones(overdue)), 1)</case>
    </column>
    <column id="overdue" name="Overdue" type="bool" rule="36.5.4"/>
    <column id="last-done" name="Last period done" type="turn?" rule="60.20"/>
    <column id="worked" name="Last turn counted" type="turn?" hidden="true"/>
    <column id="audited" name="Last audit" type="turn?" hidden="true"/>
    <column id="pressing" name="Its last start is near" hidden="true">start-by != blank and not overdue and later(this-week, 4, 'week') >= start-by</column>
    <!-- The first ship of each side speaks for the rest, so that the lists have one line a side. -->
    <warn when="this = first(find(fronts, ship.side).pressing-yards)" rule="36.5.1">To finish this year, yard periods must start by {min(find(fronts, ship.side).pressing-yards.start-by)}: {some-of(find(fronts, ship.side).pressing-yards.ship.name)}</warn>
    <warn when="this = first(find(fronts, ship.side).late-yards)" rule="36.5.1">Too late to finish this year's yard periods: {some-of(find(fronts, ship.side).late-yards.ship.name)}</warn>
    <warn when="this = first(find(fronts, ship.side).overdue-yards)" rule="36.5.4">Unsupplied until an extended yard period: {some-of(find(fronts, ship.side).overdue-yards.ship.name)}</warn>
    <due on="ready" lead="1">{ship} ends a yard period at {port} at the end of {ready}</due>
    <view kind="timeline" name="Timeline">
      <show id="label">ship.name</show>
      <show id="from">later(ready, if(overdue, -7, -3), 'week')</show>
      <show id="to">ready</show>
    </view>
  </log>
  <extend log="fronts">
    <column id="pressing-yards" name="Near their last start">[y for y in yard where y.ship.side = side and y.pressing and y.start-by >= today]</column>
    <column id="late-yards" name="Past their last start">[y for y in yard where y.ship.side = side and y.pressing and y.start-by under today]</column>
    <column id="overdue-yards" name="Overdue">[y for y in yard where y.ship.side = side and y.state = 'overdue']</column>
  </extend>

  <action id="begin-yard-period" name="Begin a yard period" rule="36.5" log="yard" secret-to="ship.ship.side" keywords="extended overhaul dock"
          title="{ship} enters the yard at {port} until {ready}">
    <input id="ship" name="Ship" type="yard" where="ship.state in ['owing', 'overdue']"/>
    <input id="port" name="Port" type="bases" where="port.port = 'major' and (ship = blank or port.side = ship.ship.side)"/>
    <input id="activation-cost" name="The ship's activation cost" type="int" min="0" max="50" when="ship.overdue = true"
           default="if(ship.overdue, ship.ship.activation-cost, 0)" rule="36.5.4"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(port.hex, port.side)" when="ship.overdue = true" where="payer.side = ship.ship.side"/>
    <require test="ship.port = blank">{ship} is already in the yard at {ship.port}</require>
    <require test="ship.state != 'clear'">{ship} owes no yard period this year</require>
    <warn when="port.side != ship.ship.side or port.port != 'major'" rule="36.5.1">{port} is not a friendly major port</warn>
    <warn when="find(repair, ship.ship).port != blank">{ship} is in repair, and that time does not count as a yard period</warn>
    <note when="not ship.overdue and today > turn(today.year, 13, 1)" rule="36.5.4">The year ends first, and the work will be lost</note>
    <output id="cp-cost" name="CP cost" rule="36.5.4">yard-period-step(periods-owed: ship.owed, overdue: ship.overdue, activation-cost: activation-cost).cp-due</output>
    <output id="ready" name="Ends with" headline="true">later(turn-after(ship.worked), if(ship.overdue, 7, 3), 'week')</output>
    <do when="cp-cost > 0">spend-cp(payer: payer, points: cp-cost)</do>
    <set cell="ship.port">port</set>
    <set cell="ship.progress" quiet="true">0</set>
    <set cell="ship.ship.hex" quiet="true">port.hex</set>
    <set cell="ship.ship.activation-cost" when="ship.overdue" quiet="true">activation-cost</set>
  </action>

  <action id="credit-yard-period" name="Record a yard period already done" rule="36.5" log="yard" secret-to="ship.ship.side" keywords="join opening balance paper"
          title="{ship} has already done a yard period" help="For a campaign that you join under way. Apply it to all the ships that have had theirs.">
    <input id="ship" name="Ship" type="yard" where="ship.state = 'owing'"/>
    <input id="ended" name="It ended on" type="turn?" rare="true"/>
    <require test="ship.port = blank">{ship} is in the yard now</require>
    <set cell="ship.owed">max(0, ship.owed - 1)</set>
    <set cell="ship.last-done" when="ended != blank">ended</set>
  </action>

  <action id="leave-yard" name="Break off a yard period" rule="36.5.2" log="yard" secret-to="ship.ship.side" keywords="sortie withdraw sail"
          title="{ship} leaves the yard, losing {ship.progress} turns of work">
    <input id="ship" name="Ship" type="yard" where="ship.port != blank"/>
    <input id="emergency" name="For an emergency sortie" type="bool" when="ship.overdue = true" rule="33.1"/>
    <require test="ship.port != blank">{ship} is not in the yard</require>
    <warn when="ship.overdue and not emergency" rule="36.5.4">Only an emergency sortie may break an extended yard period</warn>
    <set cell="ship.port">blank</set>
    <set cell="ship.progress">0</set>
  </action>

  <action id="yard-progress" name="A turn in the yard" rule="36.5" log="yard" internal="true" secret-to="side" at="end-of-turn"
          for="side in unique([y.ship.side for y in yard where y.port != blank])"
          title="{if(count(done) = 0, 'Yard periods go on', text('Yard period done: ', some-of(done.ship.name)))}">
    <input id="side" type="side"/>
    <let id="docked" quiet="true">[y for y in yard where y.ship.side = side and y.port != blank]</let>
    <let id="done" quiet="true">[y for y in docked where y.ready != blank and today >= y.ready]</let>
    <note when="count(done) > 0" rule="60.20">A finished period also brings any AA upgrade that is due</note>
    <repeat for="y in docked" quiet="true">
      <let id="last">if(y.overdue, 7, 3)</let>
      <let id="step">yard-period-step(periods-owed: y.owed, progress: if(y in done, last, min(y.progress, last - 1)), overdue: y.overdue)</let>
      <set cell="y.owed">step.new-periods-owed</set>
      <set cell="y.progress">step.new-progress</set>
      <set cell="y.overdue">step.new-overdue</set>
      <set cell="y.worked">today</set>
      <set cell="y.last-done" when="y in done">today</set>
      <set cell="y.port" when="step.new-periods-owed = 0 and not step.new-overdue">blank</set>
    </repeat>
  </action>

  <action id="audit-yards" name="Yard audit" rule="36.5.4" log="yard" internal="true" secret-to="side" at="end-of-year" for="side in unique(yard.ship.side)"
          title="{side}: the yard audit finds {if(count(failed) = 0, 'nothing outstanding', text('these overdue: ', some-of(failed.ship.name)))}">
    <input id="side" type="side"/>
    <let id="failed" quiet="true">[y for y in yard where y.ship.side = side and (y.owed > 0 or y.overdue)]</let>
    <repeat for="y in yard where y.ship.side = side" quiet="true">
      <let id="step">yard-period-step(event: 'year-end', periods-owed: y.owed, progress: if(y.overdue, y.progress, 0), overdue: y.overdue)</let>
      <set cell="y.owed">step.new-periods-owed</set>
      <set cell="y.progress">step.new-progress</set>
      <set cell="y.overdue">step.new-overdue</set>
      <set cell="y.port" when="not y.overdue">blank</set>
      <set cell="y.audited">today</set>
    </repeat>
  </action>

  <log id="yard-audits" name="Yard audits shown" rule="36.5.5" title="{side}, {shown}" group="Ships" help="What each side has shown the other at a year's end.">
    <column id="side" name="Side" type="side"/>
    <column id="shown" name="Shown on" type="turn" default="today"/>
    <column id="done" name="Periods done" type="text" default="''"/>
    <column id="overdue" name="Overdue" type="text" default="''"/>
  </log>

  <action id="reveal-yard-log" name="Show the yard log to the opponent" rule="36.5.5" log="yard" secret-to="blank" keywords="audit reveal year end"
          title="The yard log of {side} is shown. Overdue: {if(overdue = '', 'none', overdue)}">
    <input id="side" name="Side" type="side"/>
    <let id="rows" quiet="true">[y for y in yard where y.ship.side = side]</let>
    <require test="today in rows.audited or today.cycle = 1 and today.week at-most 1">The yard log is opened only as one year turns into the next</require>
    <output id="done" name="Last period done">text([text(y.ship.name, ' ', y.last-done) for y in rows where y.last-done != blank])</output>
    <output id="overdue" name="Overdue" headline="true">text([y.ship.name for y in rows where y.overdue])</output>
    <insert log="yard-audits">
      <set cell="side">side</set>
      <set cell="done">done</set>
      <set cell="overdue">overdue</set>
    </insert>
  </action>
</ruleset>
