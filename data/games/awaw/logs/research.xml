<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Research">
  <log id="research" name="Research sheets" rule="41" title="{side}: {project}" group="Research and production" core="true" secret-to="side"
       help="A project appears in the year in which it opens to its faction.">
    <column id="side" name="Faction" type="side"/>
    <column id="project" name="Project" type="project"/>
    <column id="rps" name="RPs waiting" type="int" min="0" max="99" default="0"/>
    <column id="carry" name="Carried" type="int" min="-2" max="7" default="0"/>
    <column id="level" name="Best level" type="int" min="0" max="6" default="0"/>
    <column id="results" name="Results won" type="int" min="0" max="30" default="0"/>
    <column id="closed" name="Over" type="bool"/>
    <column id="years" name="Years worked" type="list of int" hidden="true"/>
    <column id="placed" name="RPs placed this year" hidden="true">
      sum([a.rps for a in allocations where a.year = today.year and faction-of(a.power) = side and a.project = text(project)])
    </column>
    <column id="cap" name="RP limit" rule="41.31" help="This year, for a high technology project.">if(project in high-technology, count([y for y in years where y under today.year]) + 1, blank)</column>
    <column id="last-rolled" name="Last rolled" type="turn?"/>
    <column id="improved" name="Level reached in" type="turn?" hidden="true"/>
    <due on="improved" when="project = 'anglo-french-cooperation' and improved = today">
      Reveal the Anglo-French cooperation result at the start of the Allied turn
    </due>
    <row side="european-axis" project="torpedoes" carry="2"/>
    <row side="western-allies" project="air-range" carry="3"/>
    <row side="western-allies" project="strategic-bombers" level="1"/>
    <row side="western-allies" project="asw" carry="1"/>
    <row side="western-allies" project="radar" carry="5"/>
    <row side="japan" project="air-range" carry="5"/>
    <row side="japan" project="torpedoes" level="1"/>
  </log>

  <function id="sheet-of" name="A faction's line for a project">
    <input id="side" type="side"/>
    <input id="project" type="project"/>
    <output id="line" type="research?" quiet="true">first([r for r in research where r.project = project and r.side = side])</output>
  </function>
  <function id="results-in" name="Results won in play">
    <input id="side" type="side"/>
    <input id="project" type="project"/>
    <output id="results" type="int" quiet="true">otherwise(sheet-of(side, project).results, 0)</output>
  </function>
  <function id="level-in" name="Best level reached">
    <input id="side" type="side"/>
    <input id="project" type="project"/>
    <output id="level" type="int" quiet="true">otherwise(sheet-of(side, project).level, 0)</output>
  </function>

  <action id="open-projects" name="Open the year's research projects" rule="41" log="research" at="turn-start" internal="true"
          when="today.season = 'spring' or count(research) under 20">
    <repeat for="side in choices('side')" quiet="true">
      <let id="open" name="Already open">[r.project for r in research where r.side = side]</let>
      <repeat for="project in choices('project') where not project in open and otherwise(research-opens(project, side), 9999) at-most today.year">
        <insert log="research">
          <set cell="side">side</set>
          <set cell="project">project</set>
        </insert>
      </repeat>
    </repeat>
  </action>

  <log id="research-rolls" name="Research rolls" rule="41" title="{side}: {project}, {turn}" group="Research and production" core="true" secret-to="side">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="side" name="Faction" type="side"/>
    <column id="project" name="Project" type="project"/>
    <column id="rps" name="RPs used" type="int" default="0"/>
    <column id="die" name="Roll" type="int" default="1"/>
    <column id="total" name="Modified" type="int" default="1"/>
    <column id="outcome" name="Outcome" type="research-outcome" default="'no-effect'"/>
  </log>

  <action id="fund-research" name="Place RPs in research" rule="41.3" log="research" secret-to="line.side" title="RPs for {line}: {rps}">
    <input id="line" name="Project" type="research" where="not line.closed"/>
    <input id="rps" name="RPs" type="int" min="1" max="30" default="1"/>
    <input id="budget" name="Taken from" type="budgets" default="richest(line.side)" where="faction-of(budget.power) = line.side"/>
    <let id="leave" name="Restrictions" quiet="true">research-allocation(line.project, line.side, today.year)</let>
    <warn when="leave.verdict = 'not-eligible'">{line.side} may not work on {line.project}</warn>
    <warn when="leave.verdict = 'too-early'">{line} takes no RPs before {leave.first-year}</warn>
    <warn when="line.closed">{line} is over</warn>
    <warn when="line.cap != blank and line.placed + rps > line.cap" rule="41.31">{line} is high technology, and takes at most {line.cap} RPs this year</warn>
    <output id="left" name="RPs left to place" headline="true">budget.rps-left - rps</output>
    <do>spend-rps(budget, line.side, text(line.project), rps, line.placed + rps)</do>
    <adjust cell="line.rps">rps</adjust>
    <set cell="line.years">unique(join(line.years, [today.year]))</set>
  </action>

  <action id="roll-research" name="Roll for research" rule="41" log="research" secret-to="line.side" title="{line}: {outcome}">
    <input id="line" name="Project" type="research" where="line.rps > 0 and not line.closed"/>
    <input id="die" name="Unmodified result of the roll" type="int?" min="1" max="6" help="Leave blank to throw the dice as your chart of research dice says."/>
    <input id="rp-modifier" name="Modifier for its RPs" type="int" min="0" max="12" default="known(rp-bonus(line.rps))"
           help="From the main rules. Fill in the chart of what RPs add, and it is entered for you."/>
    <input id="other-modifier" name="Other modifiers" type="int" min="-9" max="9" default="0" help="Whatever the main rules add."/>
    <input id="rating" name="Senior partner's present DRM or CTL" type="int" min="0" max="5" when="line.project in rated-projects"
           default="rating-of(line.side, line.project)"/>
    <let id="side" name="Faction" quiet="true">line.side</let>
    <let id="project" name="Project" quiet="true">line.project</let>
    <let id="program" name="Atomic program" quiet="true">find(atomic, side)</let>
    <let id="leave" name="Restrictions" quiet="true">research-allocation(project, side, today.year,
      reaction-achieved: level-in(side, 'controlled-reaction') > 0, material-available: sum(program.uranium, program.plutonium) > 0,
      us-combat-year: otherwise(find(facts, 'us-troops-fought').since.year, 1946))</let>
    <warn when="line.closed">{line} is over</warn>
    <warn when="line.rps = 0">{line} has no RPs waiting</warn>
    <warn when="not leave.may-activate" rule="43.11">{line} may not be rolled for yet</warn>
    <let id="thrown" name="Unmodified result" type="int">otherwise(die, research-die())</let>
    <let id="finnish-war" name="Turn of the Finnish border war" quiet="true">find(facts, 'finnish-border-war').since</let>
    <let id="row" name="Research roll">research-roll(project, thrown, side, today.year, rp-modifier, line.carry, other-modifier, rating,
      prior-results: line.results, radar-results: results-in(side, 'radar'), first-western-roll: line.last-rolled = blank,
      first-roll-after-finnish-war: finnish-war != blank and (line.last-rolled = blank or line.last-rolled at-most finnish-war),
      heavy-water-denied: allies-hold(['Oslo']) = 1 or otherwise(find(minors, 'norway').in-effect, 3) at-most 2,
      reaction-year: otherwise(sheet-of(side, 'controlled-reaction').improved.year, 1942))</let>
    <output id="total" name="Modified roll">row.total</output>
    <output id="outcome" name="Outcome" type="research-outcome" headline="true">row.outcome</output>
    <set cell="line.rps">0</set>
    <set cell="line.carry">row.carry-after</set>
    <set cell="line.closed">row.closed</set>
    <set cell="line.last-rolled">today</set>
    <insert log="research-rolls">
      <set cell="side">side</set>
      <set cell="project">project</set>
      <set cell="rps">line.rps</set>
      <set cell="die">thrown</set>
      <set cell="total">total</set>
      <set cell="outcome">outcome</set>
    </insert>
    <when test="row.level > 0">
      <adjust cell="line.results">if(project = 'asw' and asw-counts-twice, row.level, 1)</adjust>
      <set cell="line.level" when="row.level > line.level">row.level</set>
      <set cell="line.improved" when="row.level > line.level">today</set>
      <repeat for="c in capabilities where c.side = side" quiet="true">
        <set cell="c.air-drm" when="project = 'air-nationality-drm'">rating + 1</set>
        <set cell="c.naval-drm" when="project = 'naval-nationality-drm'">rating + 1</set>
        <set cell="c.ctl" when="project = 'combat-training'">rating + 1</set>
        <adjust cell="c.asw" when="project = 'asw'">row.level</adjust>
      </repeat>
      <repeat for="spies in intelligence where spies.side = side" quiet="true">
        <set cell="spies.counter-intelligence" when="project = 'counter-intelligence'">true</set>
        <set cell="spies.covert" when="project = 'covert-operations'">true</set>
        <set cell="spies.subversion" when="project = 'subversion'">max(spies.subversion, row.level)</set>
      </repeat>
      <insert log="spy-rings" when="project = 'espionage'">
        <set cell="side">side</set>
      </insert>
      <insert log="harbor-attacks" when="project = 'harbor-attack'">
        <set cell="side">side</set>
        <set cell="targets">row.level</set>
      </insert>
      <note when="project = 'asw'" rule="41.84">ASW results take effect gradually: see the main rules.</note>
    </when>
  </action>

  <log id="capabilities" name="Capabilities" rule="41" key="side" group="Research and production" core="true"
       help="The DRMs and CTL are the senior partner's. Their opening values are in the main rules.">
    <column id="side" name="Faction" type="side"/>
    <column id="air-drm" name="Air DRM" type="int?" min="0" max="9"/>
    <column id="naval-drm" name="Naval DRM" type="int?" min="0" max="9"/>
    <column id="ctl" name="CTL" type="int?" min="0" max="9"/>
    <column id="air-range" name="Air range" secret-to="side">results-in(side, 'air-range')</column>
    <column id="air-defense" name="Air defense" secret-to="side">results-in(side, 'air-defense')</column>
    <column id="bombers" name="Bombers" secret-to="side">results-in(side, 'strategic-bombers') + ones(side = 'western-allies')</column>
    <column id="torpedoes" name="Torpedoes" secret-to="side">results-in(side, 'torpedoes') + ones(side = 'japan')</column>
    <column id="asw" name="ASW" type="int" min="0" max="20" default="0" secret-to="side"/>
    <column id="radar" name="Radar" secret-to="side">results-in(side, 'radar')</column>
    <column id="winter-automatic" name="Automatic winter results" rule="34.442" type="int" min="0" max="6" default="0" hidden="true"/>
    <column id="winter" name="Winter level" rule="42.24" secret-to="side">min(6, winter-automatic + bought(side, 'winter-preparation'))</column>
    <column id="shock-armies" name="Shock armies" rule="42.24" secret-to="side" hidden="true">bought(side, 'shock-armies')</column>
    <column id="naval-air" name="Naval air training gained" rule="42.23" secret-to="side" hidden="true">bought(side, 'naval-air-training')</column>
    <row side="european-axis"/>
    <row side="western-allies"/>
    <row side="russia"/>
    <row side="japan"/>
  </log>

  <function id="rating-of" name="The DRM or CTL that modifies a project">
    <input id="side" type="side"/>
    <input id="project" type="project"/>
    <let id="own" name="Capabilities" quiet="true">find(capabilities, side)</let>
    <output id="rating" type="int?" quiet="true">
      if(project = 'air-nationality-drm', own.air-drm, project = 'naval-nationality-drm', own.naval-drm, project = 'combat-training', own.ctl, 0)
    </output>
  </function>

  <log id="intelligence" name="Intelligence" rule="46" key="side" group="Secret weapons" core="true" secret-to="side"
       help="Counter-intelligence, covert operations and subversion cannot be saved up: a faction holds one of each at most.">
    <column id="side" name="Faction" type="side"/>
    <column id="counter-intelligence" name="Counter-intelligence" type="bool"/>
    <column id="covert" name="Covert operation" type="bool"/>
    <column id="subversion" name="Subversion level" type="int" min="0" max="5" default="0"/>
    <column id="rings" name="Spy rings">count([ring for ring in spy-rings where ring.side = side])</column>
    <column id="ultra" name="Ultra results">bought(side, 'ultra')</column>
    <column id="magic" name="Magic results">bought(side, 'magic')</column>
    <row side="european-axis"/>
    <row side="western-allies"/>
    <row side="russia"/>
    <row side="japan"/>
  </log>

  <log id="spy-rings" name="Spy rings" rule="46.4" title="{side} ring of {founded}" group="Secret weapons" secret-to="side">
    <column id="side" name="Faction" type="side"/>
    <column id="founded" name="Founded" type="turn" default="today"/>
    <column id="site" name="Placed in" type="text?" help="A minor country or an enemy major power; for Japan, only the latter."/>
    <warn when="site = blank">{side} has a spy ring to place</warn>
  </log>

  <action id="use-counter-intelligence" name="Use counter-intelligence" rule="46" log="intelligence" secret-to="blank" title="{agency} uses counter-intelligence">
    <input id="agency" name="Faction" type="intelligence" where="agency.counter-intelligence"/>
    <warn when="not agency.counter-intelligence">{agency} holds no counter-intelligence result</warn>
    <set cell="agency.counter-intelligence">false</set>
    <note>The enemy removes a spy ring, or gives up a covert operation.</note>
  </action>

  <action id="covert-tension" name="Use a covert operation on a tension" rule="47.22" log="intelligence" secret-to="blank" title="{agency} moves {track} by {change}">
    <input id="agency" name="Faction" type="intelligence" where="agency.covert"/>
    <input id="track" name="Track" type="one of usat rgt" default="'usat'"/>
    <input id="change" name="Change" type="int" min="-1" max="1" help="The tables leave its sign open to doubt. Enter 0 if it was negated."/>
    <warn when="not agency.covert">{agency} holds no covert operation</warn>
    <set cell="agency.covert">false</set>
    <do when="change != 0">record-event(if(track = 'usat', 'usat-shift', 'rgt-shift'), change)</do>
  </action>
</ruleset>
