<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Construction Log">
  <enum id="base-facility">
    <value id="airfield" name="Airfield"/>
    <value id="port" name="Port"/>
  </enum>

  <log id="construction" name="Construction Log" rule="39.1" key="name" group="Engineering" secret-to="side"
       help="Work is counted at the end of each turn, and a finished airfield or port goes into the Base Log. Supply bases have their own log.">
    <column id="name" name="Project" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'" hidden="true"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="project" name="Builds" type="project" default="'airfield'" hidden="true"/>
    <column id="engineers" name="Engineers" type="int" min="1" max="10" default="1"/>
    <column id="needed" name="Work needed" rule="32.2.4">listed + delay</column>
    <column id="work" name="Work done" type="int" min="0" max="400" default="0"/>
    <column id="turns" name="Turns worked" type="int" min="0" max="400" default="0" rule="39.1.9"/>
    <column id="halted" name="Halted" type="bool" rule="39.9"/>
    <column id="ready" name="Ready" type="turn?">
      <case when="halted or damaged">blank</case>
      <case>later(next-turn, ones(interrupted = next-turn) + max(1, up((needed - work) / engineers), up(needed / 2) - turns) - 1, 'week')</case>
    </column>
    <column id="begun" name="Begun" type="turn" default="this-week"/>
    <column id="hidden-site" name="The hidden US site" type="bool" rule="39.8"/>
    <column id="listed" name="Listed turns" type="int" min="1" max="400" default="1" hidden="true"/>
    <column id="worst-delay" name="Worst supply delay so far" type="int" min="0" max="5" default="0" hidden="true"/>
    <column id="delay" name="Supply delay" hidden="true" rule="32.2.4">max(worst-delay, supply-penalties('building', otherwise(known(category-at(hex, side)), 'a')))</column>
    <column id="damaged" name="Its site is damaged" hidden="true" rule="39.9.1">if(project in ['airfield', 'airfield-level'], otherwise(base-at(hex).airfield-damage, 'none') != 'none',
      project in ['minor-port', 'major-port'] and otherwise(base-at(hex).port-damage, 'none') != 'none')</column>
    <column id="interrupted" name="Last interrupted" type="turn?" hidden="true"/>
    <column id="worked" name="Last turn counted" type="turn?" hidden="true"/>
    <column id="next-turn" name="Next turn of work" hidden="true">turn-after(worked)</column>
    <warn when="damaged" rule="39.9.1">{name} waits until all its damage is repaired</warn>
    <due on="ready" lead="1">{name} is finished at the end of {ready}</due>
    <view kind="timeline" name="Timeline">
      <show id="label">name</show>
      <show id="from">begun</show>
      <show id="to">ready</show>
    </view>
  </log>
  <extend log="bases">
    <column id="expanded" name="Its port has been expanded" type="bool" hidden="true" rule="39.6.3"/>
  </extend>

  <action id="begin-construction" name="Begin construction" rule="39.1" log="construction" secret-to="side" keywords="build airfield port road rail anchorage engineers"
          title="{name} {if(possible, text('is begun, ready ', ready), 'proves impossible')}">
    <input id="hex" name="Hex or place" type="hex"/>
    <input id="project" name="Project" type="project" default="if(otherwise(base-at(hex).airfield, 0) > 0, 'airfield-level', 'airfield')"/>
    <input id="side" name="Side" type="side" default="hex.holder"/>
    <input id="engineers" name="Engineers" type="int" min="1" max="10" default="1" rule="39.1.9"/>
    <input id="timetable" name="Best engineers present" type="timetable" default="if(base-at(hex).nation = 'us', 'us', 'other')" rule="39.1.3"/>
    <input id="listed-turns" name="Listed turns" type="int" min="1" max="200"
           default="engineering-times(project, timetable, otherwise(as(hex.terrain, 'site-terrain'), 'clear'))"/>
    <input id="special-base-force" name="A Japanese special base force leads work on an airfield or road" type="bool" rule="39.1.8" rare="true"/>
    <input id="hidden-site" name="The one hidden US airfield site" type="bool" rule="39.8" rare="true"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(hex, side)" where="payer.side = side" rare="true"/>
    <input id="cp-cost" name="CPs to activate the engineers" type="int" min="0" max="200" default="0" when="payer != blank"/>
    <let id="base" quiet="true">base-at(hex)</let>
    <let id="airfield" quiet="true">otherwise(base.airfield, 0)</let>
    <let id="port" type="port" quiet="true">otherwise(base.port, 'none')</let>
    <let id="name" quiet="true">text(otherwise(base.name, name-of(hex)), ' ', if(project in ['airfield', 'airfield-level'], text('airfield ', airfield + 1),
      project = 'anchorage', 'anchorage', project = 'minor-port', 'minor port', project = 'major-port', 'major port', project = 'rail', 'railway', 'road'))</let>
    <require test="find(construction, name) = blank">{name} is already in the Construction Log</require>
    <require test="project != if(airfield = 0, 'airfield-level', 'airfield')">That hex has {if(airfield = 0, 'no airfield to enlarge', 'an airfield already')}</require>
    <require test="project != 'airfield-level' or airfield under 13" rule="39.2.1">No airfield exceeds level 13</require>
    <warn when="project = 'airfield-level' and hex.terrain = 'atoll' and airfield >= 4" rule="39.2.5">An atoll's airfield stops at level 4</warn>
    <warn when="project = 'anchorage' and port != 'none' or project = 'minor-port' and port != 'anchorage' or project = 'major-port' and port != 'minor'"
          rule="39.6">A port grows by one size at a time, and this hex has: {port}</warn>
    <warn when="project in ['minor-port', 'major-port'] and base.expanded = true" rule="39.6.3">A port may be expanded only once</warn>
    <warn when="hex.holder = enemy-of(side)">The enemy holds {hex}</warn>
    <warn when="hidden-site and (side != 'allies' or airfield >= 2 or not project in ['airfield', 'airfield-level'] or any(construction.hidden-site))"
          rule="39.8">Only one US airfield site, building to level 1 or 2, may be hidden</warn>
    <let id="site" name="Turns for the site" rule="39.6.4">if(project = 'anchorage', anchorage-site(listed-turns, timetable in ['us', 'us-specialist'] and today.year >= 43).turns, listed-turns)</let>
    <output id="possible" name="It can be built">site > 0</output>
    <let id="time" name="Time">construction-time(listed-turns: site, engineers: engineers, special-base-force: special-base-force, category: category-at(hex, side))</let>
    <output id="ready" name="Ready at the end of" headline="true">if(possible, later(this-week, time.turns - 1, 'week'), blank)</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <insert log="construction" when="possible">
      <set cell="name">name</set>
      <set cell="side">side</set>
      <set cell="hex">hex</set>
      <set cell="project">project</set>
      <set cell="engineers">engineers</set>
      <set cell="hidden-site">hidden-site</set>
      <set cell="listed">construction-time(listed-turns: site, special-base-force: special-base-force).work-needed</set>
    </insert>
  </action>

  <action id="interrupt-construction" name="Lose this turn's work" rule="39.1" log="construction" secret-to="work.side" keywords="attacked moved engineers"
          title="{work} gets no work this turn" help="Its engineers fought, moved or made repairs. For a longer stop, tick Halted.">
    <input id="work" name="Project" type="construction"/>
    <set cell="work.interrupted">this-week</set>
  </action>

  <action id="abandon-construction" name="Abandon construction" rule="39.9" log="construction" secret-to="work.side" title="{work} is abandoned"
          help="All its work is lost once no friendly unit or garrison stays in the hex.">
    <input id="work" name="Project" type="construction"/>
    <delete row="work"/>
  </action>

  <action id="take-over-project" name="Take over a captured project" rule="39.10" log="construction" title="{work} is captured, less a turn's work"
          help="It stays halted until the captor gives his own listed turns and engineers.">
    <input id="work" name="Project" type="construction"/>
    <set cell="work.side">enemy-of(work.side)</set>
    <set cell="work.work">max(0, work.work - 1)</set>
    <set cell="work.halted">true</set>
    <set cell="work.hidden-site" quiet="true">false</set>
    <set cell="work.worst-delay" quiet="true">0</set>
  </action>

  <action id="resume-construction" name="Resume construction" rule="39.9" log="construction" secret-to="work.side" title="Work resumes on {work}">
    <input id="work" name="Project" type="construction" where="work.halted"/>
    <input id="engineers" name="Engineers" type="int" min="1" max="10" default="work.engineers"/>
    <input id="listed-turns" name="Listed turns for these engineers" type="int" min="1" max="400" default="work.listed" rule="39.10"/>
    <set cell="work.halted">false</set>
    <set cell="work.engineers">engineers</set>
    <set cell="work.listed">listed-turns</set>
  </action>

  <action id="finish-construction" name="A project is finished" rule="39.1" internal="true">
    <input id="work" type="construction"/>
    <let id="base" quiet="true">base-at(work.hex)</let>
    <let id="airfield" quiet="true">work.project in ['airfield', 'airfield-level']</let>
    <let id="port" type="port?" quiet="true">if(work.project = 'anchorage', 'anchorage', work.project = 'minor-port', 'minor', work.project = 'major-port', 'major', blank)</let>
    <note>{work} is finished</note>
    <set cell="base.airfield" when="base != blank and airfield">min(13, base.airfield + 1)</set>
    <set cell="base.port" when="base != blank and port != blank">port</set>
    <set cell="base.expanded" when="base != blank and port in ['minor', 'major']" quiet="true">true</set>
    <insert log="bases" existing="keep" when="base = blank and work.hex != blank and (airfield or port != blank)">
      <set cell="name">name-of(work.hex)</set>
      <set cell="side">work.side</set>
      <set cell="hex">work.hex</set>
      <set cell="airfield">ones(airfield)</set>
      <set cell="port">otherwise(port, 'none')</set>
    </insert>
    <insert log="rail-hexes" existing="update" when="work.project = 'rail' and work.hex != blank">
      <set cell="hex">work.hex</set>
      <set cell="built">true</set>
    </insert>
    <delete row="work"/>
  </action>

  <action id="construction-progress" name="A turn of construction" rule="39.1" log="construction" internal="true" secret-to="side" at="end-of-turn"
          for="side in unique([w.side for w in construction where w.ready != blank])" title="{if(count(done) = 0, 'Construction goes on', text('Finished: ', done.name))}">
    <input id="side" type="side"/>
    <let id="projects" quiet="true">[w for w in construction where w.side = side and w.ready != blank]</let>
    <let id="done" quiet="true">[w for w in projects where today >= w.ready]</let>
    <repeat for="w in projects where not w in done" quiet="true">
      <set cell="w.work" when="w.interrupted != today">min(w.needed, w.work + w.engineers)</set>
      <adjust cell="w.turns" when="w.interrupted != today">1</adjust>
      <set cell="w.worst-delay">w.delay</set>
      <set cell="w.worked">today</set>
    </repeat>
    <repeat for="w in done">
      <do>finish-construction(work: w)</do>
    </repeat>
  </action>

  <action id="repair-airfield" name="Repair an airfield" rule="39.2.6" log="bases" secret-to="base.side" keywords="damage engineers" title="The airfield at {base} is now: {damage}">
    <input id="base" name="Base" type="bases" where="base.airfield-damage != 'none'"/>
    <input id="engineer-costs" name="Activation cost of each engineer" type="list of int" min="1" max="40" max-count="6" default="[]"/>
    <input id="other-costs" name="Activation cost of each other unit" type="list of int" min="1" max="40" max-count="6" default="[]"/>
    <input id="enemy-present" name="Enemy ground units are in the hex" type="bool"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(base.hex, base.side)" where="payer.side = base.side" rare="true"/>
    <require test="base.airfield-damage != 'none'">The airfield at {base} is undamaged</require>
    <let id="work" name="The repair">airfield-repair(damage-levels: levels-of(base.airfield-damage), isolated: base.link = 'isolated', category: otherwise(base.category, 'none'), ...)</let>
    <output id="cp-cost" name="CP cost" rule="31.5">work.cp-cost * if(base.link = 'emergency', 2, 1)</output>
    <output id="damage" name="Damage left" type="harm" headline="true">shift(base.airfield-damage, -work.levels-repaired)</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <set cell="base.airfield-damage">damage</set>
  </action>

  <action id="demolish-base" name="Demolish a port or airfield" rule="41.0" log="bases" secret-to="base.side" keywords="destroy scorched"
          title="Demolition leaves the {facility} at {base}: {damage}">
    <input id="base" name="Base" type="bases" where="not base.off-map"/>
    <input id="facility" name="Facility" type="base-facility"/>
    <input id="tq" name="The unit's effective troop quality" type="int" min="0" max="8"/>
    <input id="engineer" name="It is an engineer" type="bool" rule="41.1.7"/>
    <require test="if(facility = 'port', base.port != 'none', base.airfield > 0)">{base} has no {facility}</require>
    <warn when="base.link = 'isolated'" rule="41.1.1">Isolated units cannot demolish</warn>
    <note when="base.side = 'allies' and today under turn(42, 5, 1)" rule="41.2">Japanese troops must be {if(today under turn(42, 3, 0), 'adjacent', 'within 2 hexes')}</note>
    <let id="before" type="harm" quiet="true">if(facility = 'port', base.port-damage, base.airfield-damage)</let>
    <let id="levels" name="Levels of damage done">demolition(japanese: base.side = 'japan', ...).damage</let>
    <output id="damage" name="Damage now" type="harm" headline="true">shift(before, levels + ones(levels > 0 and before = 'none'))</output>
    <set cell="base.port-damage" when="facility = 'port'">damage</set>
    <set cell="base.airfield-damage" when="facility = 'airfield'">damage</set>
  </action>

  <action id="repair-harbour" name="Repair a port" rule="39.5" log="bases" secret-to="base.side" keywords="damage engineers supply base" title="The port at {base} is now: {damage}">
    <input id="base" name="Base" type="bases" where="base.port-damage != 'none'"/>
    <input id="engineers" name="Unbroken engineers" type="int" min="1" max="6" default="1"/>
    <input id="other-costs" name="Activation cost of each other unit" type="list of int" min="1" max="40" max-count="6" default="[]"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(base.hex, base.side)" where="payer.side = base.side" rare="true"/>
    <require test="base.port-damage != 'none'">The port at {base} is undamaged</require>
    <let id="work" name="The repair">port-repair(damage-levels: levels-of(base.port-damage), isolated: base.link = 'isolated', category: otherwise(base.category, 'none'), ...)</let>
    <output id="cp-cost" name="CP cost" rule="31.5">work.cp-cost * if(base.link = 'emergency', 2, 1)</output>
    <output id="damage" name="Damage left" type="harm" headline="true">shift(base.port-damage, -work.levels-repaired)</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <set cell="base.port-damage">damage</set>
  </action>
</ruleset>
