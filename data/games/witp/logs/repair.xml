<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Ship Repair Log">
  <enum id="repair-state" name="State">
    <value id="in-repair" name="In repair" colour="#62a0ea"/>
    <value id="frozen" name="Frozen" colour="#f6d32d"/>
    <value id="withdrawn" name="Withdrawn" colour="#77767b"/>
    <value id="salvage" name="Awaiting salvage" colour="#e01b24"/>
  </enum>

  <extend log="bases">
    <column id="special-yard" name="Special repair port" type="repair-port?" hidden="true" rule="36.1.2" help="Blank where only the size of the port matters."/>
    <column id="effort-navy" name="Allows maximum effort for" type="navy?" hidden="true" rule="36.4"/>
    <column id="repair-class" name="Repairs as" type="repair-port?" hidden="true" rule="36.1.1">otherwise(special-yard, if(port = 'major', 'other-major', as(port, 'repair-port')))</column>
    <column id="effort-ship" name="Last maximum effort" type="ships?" hidden="true" rule="36.4.6"/>
    <column id="effort-from" name="Repairs frozen from" type="turn?" hidden="true" rule="36.4.6"/>
    <column id="effort-until" name="Repairs frozen through" type="turn?" hidden="true" rule="36.4.6"/>
  </extend>

  <log id="repair" name="Ship Repair Log" rule="36.1" key="ship" group="Ships" core="true" secret-to="ship.side"
       help="A ship is whole at the end of the turn on which it is ready. For a repair already under way, type its port, damage and turns left.">
    <column id="ship" name="Ship" type="ships"/>
    <column id="port" name="Port" type="bases?" help="Blank while it is withdrawn."/>
    <column id="damage" name="Damage" type="int" min="1" max="4" default="max(1, ship.damage)"/>
    <column id="state" name="State" type="repair-state">
      <case when="raised != blank" rule="36.2">'salvage'</case>
      <case when="withdrawn" rule="36.1.3">'withdrawn'</case>
      <case when="frozen > 0 and not last-free-turn" rule="36.4.6">'frozen'</case>
      <case>'in-repair'</case>
    </column>
    <column id="turns-left" name="Turns left" type="list of int" min="1" max="200" max-count="4" help="For each level of damage, worst first."/>
    <column id="level-due" name="Each level done">[later(next-turn, if(last-free-turn and t = 1, 0, frozen) + t - 1, 'week') for t in running(turns-left) where not withdrawn]</column>
    <column id="ready" name="Ready" type="turn?">last(level-due)</column>
    <column id="begun" name="Begun" type="turn" default="this-week"/>
    <column id="roll" name="Roll" type="int?" min="-3" max="15" help="The modified roll. Further damage uses it again."/>
    <column id="effort-used" name="Maximum effort" type="bool" rule="36.4.7"/>
    <column id="raised" name="Raised on" type="turn?" hidden="true" rule="36.2"/>
    <column id="withdrawn" name="Withdrawn" type="bool" hidden="true" rule="36.1.3"/>
    <column id="worked" name="Last turn counted" type="turn?" hidden="true"/>
    <column id="next-turn" name="Next turn of work" hidden="true">turn-after(worked)</column>
    <column id="frozen" name="Turns frozen" hidden="true" rule="36.4.6">
      <case when="port.effort-until = blank or port.effort-ship = ship or port.effort-until under next-turn">0</case>
      <case>between(max(next-turn, port.effort-from), port.effort-until, 'week') + 1</case>
    </column>
    <column id="last-free-turn" name="The port is blocked only from next turn" hidden="true">frozen > 0 and port.effort-from != blank and port.effort-from > next-turn</column>
    <column id="floor" name="Least damage it can be repaired to" hidden="true" rule="36.2.4">if(ship.paired and damage >= 2, 2, 0)</column>
    <warn when="ready = blank and state = 'in-repair'">The repair of {ship} needs its turns left</warn>
    <due on="ready" lead="1">{ship} is repaired at the end of {ready}</due>
    <due on="raised" lead="1" rule="36.2">{ship} is raised, at D4</due>
    <view kind="timeline" name="Timeline">
      <show id="label">ship.name</show>
      <show id="from">begun</show>
      <show id="to">otherwise(ready, raised)</show>
      <show id="marks">level-due</show>
    </view>
  </log>

  <function id="turn-after" name="The next turn of work">
    <input id="worked" type="turn?"/>
    <output id="next" type="turn" quiet="true">if(worked = today, later(today, 1, 'week'), this-week)</output>
  </function>

  <action id="enter-dock" name="Enter a repair port" rule="36.1.1" internal="true">
    <input id="ship" type="ships"/>
    <input id="port" type="bases"/>
    <input id="damage" type="int"/>
    <let id="stay" quiet="true">find(yard, ship)</let>
    <warn when="port.side != ship.side">{port} is not a friendly port</warn>
    <warn when="not may-repair(ship, port, damage)">{port} may not repair {ship} at D{damage}</warn>
    <warn when="stay.port != blank" rule="36.5.2">{ship} would break off its yard period</warn>
    <set cell="stay.port" when="stay.port != blank">blank</set>
    <set cell="stay.progress" when="stay.port != blank">0</set>
    <set cell="ship.hex" quiet="true">port.hex</set>
  </action>

  <function id="may-repair" name="The port may repair the ship" rule="36.1.1">
    <input id="ship" type="ships"/>
    <input id="port" type="bases"/>
    <input id="damage" type="int"/>
    <let id="support" type="repair-support" quiet="true">
      <case when="port.link = 'isolated' or port.nation != 'us'">'none'</case>
      <case when="find(supply, port).state = 'functioning'">'supply-base'</case>
      <case>if(port.mobile-base, 'mobile-service-base', 'none')</case>
    </let>
    <output id="eligible" quiet="true">repair-terms(navy: ship.navy, damage: damage, port: port.repair-class, support: support,
      truk-busy: any([job.port = port and job.ship != ship for job in repair])).eligible = true</output>
  </function>

  <action id="begin-repair" name="Begin a repair" rule="36.1" log="repair" secret-to="ship.side" keywords="dock damaged ship port"
          title="{ship} begins repairs at {port}: D{damage}, ready {ready}">
    <input id="ship" name="Ship" type="ships" where="ship.fate = 'afloat'"/>
    <input id="port" name="Port" type="bases" where="port.port != 'none' and (ship = blank or port.side = ship.side)"/>
    <input id="damage" name="Damage level" type="int" min="1" max="4" default="if(ship.damage > 0, ship.damage, blank)"/>
    <input id="turns" name="Turns for each level, worst first" type="list of int" min="1" max="200" max-count="4" default="[]" rare="true"
           help="Type these from the printed table, or leave this empty to read your chart."/>
    <let id="floor" quiet="true">if(ship.paired and damage >= 2, 2, 0)</let>
    <require test="ship.fate = 'afloat'">{ship} has been sunk</require>
    <require test="find(repair, ship) = blank" rule="36.1.4">{ship} is already in the Ship Repair Log: resume its repair, or record further damage</require>
    <require test="damage > floor" rule="36.2.4">At D2 one of the two ships of {ship} is sunk, and the other is whole</require>
    <require test="count(turns) at-most damage - floor">{ship} has only {damage - floor} levels to repair</require>
    <do>enter-dock(...)</do>
    <let id="table" name="Repair table">if(count(turns) > 0, otherwise(known(repair-tables(ship.class)), 2), repair-tables(ship.class))</let>
    <let id="drm" name="Modifier" rule="36.1.2">otherwise(repair-terms(navy: ship.navy, damage: damage, port: port.repair-class, repair-table: table,
      capital-ship-in-repair: any([job.port = port and job.ship.class in ['cv', 'cvl', 'cve', 'bb', 'bc', 'ca'] for job in repair])).drm, 0)</let>
    <output id="modified-roll" name="Repair roll">roll(2, 6) + drm</output>
    <output id="level-turns" name="Turns for each level, worst first">if(count(turns) > 0, turns, repair-levels(table, modified-roll, damage, floor + 1))</output>
    <let id="wait" quiet="true">if(port.effort-until = blank or port.effort-until under this-week, 0, between(max(this-week, port.effort-from), port.effort-until, 'week') + 1)</let>
    <note when="wait > 0" rule="36.4.6">A maximum effort holds up the port for {wait} turns</note>
    <output id="ready" name="Whole at the end of" headline="true">later(this-week, wait + sum(level-turns) - 1, 'week')</output>
    <set cell="ship.damage">damage</set>
    <insert log="repair">
      <set cell="ship">ship</set>
      <set cell="port">port</set>
      <set cell="damage">damage</set>
      <set cell="roll">modified-roll</set>
      <set cell="turns-left">level-turns</set>
    </insert>
  </action>

  <action id="withdraw-from-repair" name="Withdraw from repair" rule="36.1.3" log="repair" secret-to="ship.ship.side" keywords="leave sail"
          title="{ship} is withdrawn from repair at D{ship.damage}" help="At the start of a Naval Phase. The work done is kept.">
    <input id="ship" name="Ship" type="repair" where="ship.state in ['in-repair', 'frozen']"/>
    <require test="ship.state in ['in-repair', 'frozen']">{ship} is not in a repair port</require>
    <set cell="ship.withdrawn">true</set>
    <set cell="ship.port">blank</set>
  </action>

  <action id="resume-repair" name="Resume a repair" rule="36.1.3" log="repair" secret-to="ship.ship.side" title="{ship} resumes repairs at {port}">
    <input id="ship" name="Ship" type="repair" where="ship.withdrawn"/>
    <input id="port" name="Port" type="bases" where="port.port != 'none' and (ship = blank or port.side = ship.ship.side)"/>
    <require test="ship.state = 'withdrawn'">{ship} has not been withdrawn from repair</require>
    <do>enter-dock(ship: ship.ship, port: port, damage: ship.damage)</do>
    <set cell="ship.withdrawn">false</set>
    <set cell="ship.port">port</set>
  </action>

  <action id="declare-maximum-effort" name="Declare a maximum effort" rule="36.4" log="repair" secret-to="ship.ship.side" keywords="rush repair"
          title="Maximum effort for {ship} {if(accepted, 'costs', 'fails, and wastes')} {cp-spent} CPs">
    <input id="ship" name="Ship" type="repair" where="ship.port != blank and not ship.effort-used"/>
    <input id="listed-cost" name="Listed CP cost" type="int?" min="1" max="200" rule="36.4.2" help="Leave blank to roll on your chart."/>
    <input id="payer" name="HQ controlling the port" type="hqs?" default="usual-payer(ship.port.hex, ship.ship.side)" where="payer.side = ship.ship.side" rare="true"/>
    <input id="cp-available" name="CPs in that HQ and the reserve" type="int?" min="0" max="2000" default="cp-at-hand(payer)" rule="36.4.3"
           help="Leave blank if there are enough."/>
    <let id="port" quiet="true">ship.port</let>
    <require test="port != blank and count(ship.turns-left) > 0">{ship} is not in a repair port</require>
    <warn when="port.effort-navy != ship.ship.navy">{port} cannot make a maximum effort for {ship}</warn>
    <warn when="ship.effort-used" rule="36.4.7">{ship} has already had a maximum effort for this damage</warn>
    <warn when="ship.frozen > 0" rule="36.4.5">{port} is taken up by the maximum effort for {port.effort-ship}</warn>
    <warn when="not strategic and ship.worked != blank" rule="36.4.1">A maximum effort is declared as the ship enters repair, or in a Strategic turn</warn>
    <let id="cost" name="Listed cost" rule="36.4.2">otherwise(listed-cost, effort-costs(roll(1, 6) + ones(ship.ship.navy = 'us' and ship.ship.class = 'cv')))</let>
    <let id="effort" name="The effort">maximum-effort(level-turns: ship.turns-left, listed-cost: cost, japanese: ship.ship.side = 'japan', cp-available: otherwise(cp-available, 2 * cost))</let>
    <output id="accepted" name="The effort goes ahead" headline="true">effort.accepted</output>
    <output id="cp-spent" name="CPs spent">effort.cp-spent</output>
    <do>spend-cp(payer: payer, points: cp-spent, source: if(accepted, 'hq-then-reserve', 'overdraft'))</do>
    <when test="accepted">
      <let id="first-blocked" quiet="true">later(ship.next-turn, ones(effort-blocks-port = 'next-turn'), 'week')</let>
      <do>record-repair-work(job: ship, left: effort.turns-left, finished: count(effort.turns-left) = 0)</do>
      <set cell="ship.effort-used">true</set>
      <set cell="port.effort-ship" quiet="true">ship.ship</set>
      <set cell="port.effort-from" quiet="true">first-blocked</set>
      <set cell="port.effort-until" rule="36.4.6">if(effort.port-blocked-turns = 0, blank, later(first-blocked, effort.port-blocked-turns - 1, 'week'))</set>
    </when>
  </action>

  <action id="record-repair-work" name="Take work off a repair" rule="36.1" internal="true">
    <input id="job" type="repair"/>
    <input id="left" type="list of int"/>
    <input id="finished" type="bool"/>
    <let id="damage" quiet="true">if(finished, job.floor, max(job.floor + 1, job.damage - count(job.turns-left) + count(left)))</let>
    <note when="finished">{job} is repaired, and may sail next turn</note>
    <note when="not finished and damage under job.damage">{job} is down to D{damage}</note>
    <set cell="job.ship.damage" quiet="true">damage</set>
    <set cell="job.damage" when="not finished" quiet="true">damage</set>
    <set cell="job.turns-left" when="not finished" quiet="true">left</set>
    <delete row="job" when="finished" quiet="true"/>
  </action>

  <action id="repair-progress" name="A turn of repairs" rule="36.1" log="repair" internal="true" secret-to="side" at="end-of-turn"
          for="side in unique([job.ship.side for job in repair where job.ready != blank])"
          title="{if(count(done) = 0, 'Repairs go on', text('Repaired: ', done.ship.name))}">
    <input id="side" type="side"/>
    <let id="jobs" quiet="true">[job for job in repair where job.ship.side = side and job.ready != blank]</let>
    <let id="done" quiet="true">[job for job in jobs where today >= job.ready]</let>
    <repeat for="job in jobs">
      <do>record-repair-work(job: job, left: work-off(job.turns-left, ones(job.state = 'in-repair')), finished: job in done)</do>
      <set cell="job.worked" quiet="true">today</set>
    </repeat>
  </action>

  <action id="raise-wreck" name="A wreck is raised" rule="36.2" log="repair" internal="true" secret-to="job.ship.side" at="reinforcement"
          for="job in repair where job.raised != blank and today >= job.raised" title="{job} is raised at D4, and may be towed to a repair port">
    <input id="job" type="repair"/>
    <set cell="job.ship.fate">'afloat'</set>
    <set cell="job.ship.damage">4</set>
    <delete row="job"/>
  </action>

  <action id="lose-repair-port" name="A ship in repair as its port falls" rule="38.3.2" internal="true">
    <input id="job" type="repair"/>
    <input id="surrender" type="bool"/>
    <let id="captured" name="Captured">repair-capture(surrender).captured</let>
    <note>{job} {if(captured, 'is captured', 'escapes capture')}</note>
    <set cell="job.withdrawn">true</set>
    <set cell="job.port">blank</set>
    <set cell="job.ship.side" when="captured">enemy-of(job.ship.side)</set>
    <set cell="job.ship.navy" when="captured">if(job.ship.side = 'japan', 'us', 'japan')</set>
  </action>
</ruleset>
