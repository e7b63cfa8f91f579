<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Research">
  <enum id="research-outcome" name="Outcome">success cancelled progress setback no-effect</enum>

  <let id="rated-projects" name="Projects modified by a DRM or CTL" type="list of project">
    ['air-nationality-drm', 'naval-nationality-drm', 'combat-training']
  </let>
  <let id="repeated-projects" name="Projects that each result makes harder" type="list of project">
    ['air-range', 'strategic-bombers', 'air-defense', 'asw', 'torpedoes', 'radar']
  </let>
  <let id="risky-projects" name="Projects that a roll of 3 or less cancels" type="list of project">
    ['jets', 'advanced-submarines', 'rockets', 'controlled-reaction']
  </let>
  <let id="finite-projects" name="Projects that end at their highest level" type="list of project">
    join(risky-projects, ['uranium-separation', 'plutonium-production', 'atomic-bomb', 'anglo-french-cooperation'])
  </let>
  <let id="high-technology" name="High technology projects" rule="41.31" type="list of funded-project">
    ['jets', 'air-range', 'asw', 'advanced-submarines', 'rockets', 'radar', 'controlled-reaction', 'uranium-separation',
     'plutonium-production', 'atomic-bomb', 'uranium-plants', 'plutonium-reactors']
  </let>

  <procedure id="research-roll" name="Research roll" rule="41" keywords="project breakthrough carry jets radar asw torpedoes rockets atomic espionage"
             help="The tables do not say how the dice are thrown, or what RPs and breakthroughs add, so you enter those numbers.">
    <input id="project" name="Project" type="project"/>
    <input id="die" name="Unmodified result of the roll" type="int" min="1" max="6"/>
    <input id="faction" name="Faction" type="side" default="'european-axis'" when="project in ['combat-training', 'controlled-reaction']"/>
    <input id="year" name="Year" type="int" min="1939" max="1946" default="1939" shared="true" when="project = 'combat-training' and first-western-roll"/>
    <input id="rp-modifier" name="Modifier for RPs" type="int" min="0" max="12" default="0"/>
    <input id="carry" name="Bracketed number from the last roll" type="int" min="-2" max="7" default="0"/>
    <input id="other-modifier" name="Other modifiers" type="int" min="-9" max="9" default="0" help="Whatever the main rules add."/>
    <input id="rating" name="Senior partner's present DRM or CTL" type="int" min="0" max="5" default="0" when="project in rated-projects"/>
    <input id="prior-results" name="Results already won in play" type="int" min="0" max="6" default="0" when="project in repeated-projects"
           help="Leave out the Western Allied bomber and Japanese torpedo results held at the start."/>
    <input id="radar-results" name="Radar results" type="int" min="0" max="4" default="0" when="project = 'asw'"/>
    <input id="first-western-roll" name="The first Western Allied roll for it" type="bool"
           when="project = 'combat-training' and faction = 'western-allies'"/>
    <input id="first-roll-after-finnish-war" name="The first roll since the border war with Finland" type="bool"
           when="project = 'combat-training' and faction = 'russia'"/>
    <input id="heavy-water-denied" name="The Allies hold Oslo, or Norway stands at 2 or less" type="bool"
           when="project = 'controlled-reaction' and faction = 'european-axis'"/>
    <input id="reaction-year" name="Year of the controlled reaction" type="int" min="1941" max="1946" default="1942" when="project = 'plutonium-production'"/>
    <output id="total" name="Modified roll">
      <add name="Roll">die</add>
      <add name="RPs" when="rp-modifier != 0">rp-modifier</add>
      <add name="Carried from the last roll" when="carry != 0">carry</add>
      <add name="Other" when="other-modifier != 0">other-modifier</add>
      <add name="Present rating" when="project in rated-projects">0 - rating</add>
      <add name="Earlier results" when="project in repeated-projects and prior-results > 0">0 - prior-results</add>
      <add name="Radar" when="project = 'asw' and radar-results > 0">radar-results</add>
      <add name="Years of preparation" when="project = 'combat-training' and faction = 'western-allies' and first-western-roll">max(0, year - 1940)</add>
      <add name="Lessons from Finland" when="project = 'combat-training' and faction = 'russia' and first-roll-after-finnish-war">1</add>
      <add name="No heavy water" when="project = 'controlled-reaction' and faction = 'european-axis' and heavy-water-denied">-2</add>
      <add name="Year of the reaction" when="project = 'plutonium-production'">clamp(1942 - reaction-year, -1, 1)</add>
    </output>
    <output id="level" name="Level reached">research-level(project, total)</output>
    <output id="carry-after" name="Modifier carried to the next roll">research-carry(project, total)</output>
    <output id="closed" name="The project is over">
      (project in risky-projects and total at-most 3) or (project in finite-projects and level = research-level(project, 14))
    </output>
    <output id="outcome" name="Outcome" type="research-outcome" headline="true">
      if(level > 0, 'success', closed, 'cancelled', carry-after > 0, 'progress', carry-after under 0, 'setback', 'no-effect')
    </output>
  </procedure>

  <enum id="allocation-verdict" name="Verdict">
    <value id="not-eligible" name="Not open to this faction"/>
    <value id="too-early"/>
    <value id="allowed"/>
  </enum>

  <procedure id="research-allocation" name="May RPs go to this project?" rule="41.31" keywords="43.11 43.12 high technology eligible first year">
    <input id="project" name="Project" type="funded-project"/>
    <input id="faction" name="Faction" type="side" default="'european-axis'"/>
    <input id="year" name="Year" type="int" min="1939" max="1946" default="1939" shared="true"/>
    <input id="years-researched" name="Earlier years in which it was worked on" type="int" min="0" max="7" default="0" when="project in high-technology"/>
    <input id="reaction-achieved" name="A controlled reaction has been achieved" rule="43.11" type="bool"
           when="project in ['plutonium-production', 'atomic-bomb']"/>
    <input id="material-available" name="There is material for a bomb" rule="43.11" type="bool" when="project = 'atomic-bomb'"/>
    <input id="us-combat-year" name="Year of the first American ground fighting in Europe" type="int" min="1939" max="1946" default="1946"
           when="project = 'combat-training' and faction = 'western-allies'"/>
    <output id="first-year" name="First year, or 0 for never">otherwise(research-opens(project, faction), 0)</output>
    <output id="verdict" name="Verdict" type="allocation-verdict" headline="true">
      if(first-year = 0, 'not-eligible', year under first-year, 'too-early', 'allowed')
    </output>
    <output id="high-tech-cap" name="High technology limit on RPs, or 0 for none">
      if(verdict = 'allowed' and project in high-technology, years-researched + 1, 0)
    </output>
    <output id="may-activate" name="The RPs may be used now">
      <case when="verdict != 'allowed'">false</case>
      <case rule="43.11" when="project = 'plutonium-production'">reaction-achieved</case>
      <case rule="43.11" when="project = 'atomic-bomb'">reaction-achieved and material-available</case>
      <case when="project = 'combat-training' and faction = 'western-allies'">year >= min(us-combat-year + 1, 1943)</case>
      <case>true</case>
    </output>
  </procedure>

  <enum id="weapon" name="Weapon">jets advanced-submarines rockets</enum>

  <procedure id="weapon-capability" name="Jets, advanced submarines and rockets" rule="42.22" keywords="42.23 42.24 range flying bomb bases">
    <input id="project" name="Weapon" type="weapon"/>
    <input id="level" name="Research level" type="int" min="0" max="6" default="1" help="1 for a roll of 9, 2 for a 10, and so on."/>
    <input id="theater" name="Theater" type="theater" default="'europe'" when="project != 'advanced-submarines'"/>
    <let id="row" name="Level that counts" quiet="true">min(level, if(project = 'advanced-submarines', 6, 4))</let>
    <let id="pacific" name="Hexes less in the Pacific" quiet="true">ones(theater = 'pacific')</let>
    <output id="units" name="Factors, or rocket bases" headline="true">if(project = 'rockets', min(6, 2 * row), row)</output>
    <output id="range" name="Range of jets or rockets">
      <case when="row = 0 or project = 'advanced-submarines'">0</case>
      <case when="project = 'jets'">max(2, row) - pacific</case>
      <case when="row = 4">6 - 2 * pacific</case>
      <case>4 - pacific</case>
    </output>
    <output id="flying-bomb-range" name="Range of flying bombs">if(project = 'rockets' and row > 0, 3 - pacific, 0)</output>
    <output id="atomic-range" name="Range with an atomic warhead">if(project = 'rockets' and row = 4, 3 - pacific, 0)</output>
  </procedure>

  <procedure id="rp-allotment" name="RPs for the year" rule="41.2" keywords="research points year start"
             help="Not in the tables: from the publisher's public page of rule 41, a later printing.">
    <input id="power" name="Power" type="power"/>
    <input id="brps" name="BRPs at the year start" type="int" min="0" max="999" default="0" help="0 at the 1939 set-up."/>
    <input id="growth" name="This year's BRP growth" type="int" min="0" max="300" default="0"/>
    <input id="usat-level" name="Last winter's effective USAT level" type="int" min="0" max="50" default="0" when="power = 'usa' and not at-war-with-germany"/>
    <input id="usjt-level" name="Last winter's effective USJT level" type="int" min="0" max="50" default="0" when="power = 'usa' and not at-war-with-japan"/>
    <input id="at-war-with-germany" name="At war with Germany" type="bool" when="power = 'usa'"/>
    <input id="at-war-with-japan" name="At war with Japan" type="bool" when="power = 'usa'"/>
    <output id="basic" name="Basic allotment" rule="41.21">
      <case when="power = 'usa'">down((if(at-war-with-germany, 50, usat-level) + if(at-war-with-japan, 50, usjt-level)) / 10)</case>
      <case>if(power = 'germany', 8, power = 'italy', 2, power = 'france', 3, 6)</case>
    </output>
    <output id="rps" name="RPs" headline="true">
      <add name="Basic">basic</add>
      <add name="One for 50 BRPs" rule="41.22">down(brps / 50)</add>
      <add name="One for 25 BRPs of growth" rule="41.23">down(growth / 25)</add>
    </output>
  </procedure>

  <!-- What follows is in the main rules, not the tables, so the owner supplies every number. -->
  <enum id="throw-part" name="Question">
    <value id="thrown" name="Dice thrown"/>
    <value id="kept" name="Which one counts, from the lowest"/>
  </enum>

  <chart id="research-throw" name="How research dice are thrown" rule="41.7" type="int" min="1" max="5" help="From the main rules.">
    <key id="part" name="Question" type="throw-part"/>
  </chart>

  <procedure id="research-dice" name="Roll for research, with odds" rule="41.7" keywords="throw chance"
             help="Throws the dice as you enter in its chart from the main rules, and reads the project's table.">
    <input id="project" name="Project" type="project"/>
    <input id="modifier" name="All modifiers together" type="int" min="-20" max="30" default="0"/>
    <output id="die" name="Unmodified result">research-die()</output>
    <let id="result" name="Row of the table">research-roll(project, die, other-modifier: modifier)</let>
    <output id="level" name="Level reached">result.level</output>
    <output id="carry-after" name="Modifier carried to the next roll">result.carry-after</output>
    <output id="outcome" name="Outcome" type="research-outcome" headline="true">result.outcome</output>
  </procedure>

  <function id="research-die" name="Research dice" rule="41.7">
    <let id="thrown" name="Dice thrown" quiet="true">research-throw('thrown')</let>
    <let id="kept" name="Which one counts" quiet="true">min(thrown, research-throw('kept'))</let>
    <let id="faces" name="Research dice">sort([roll(1, 6) for n in range(1, thrown)])</let>
    <output id="die" name="Unmodified result" type="int">otherwise(faces[kept], 1)</output>
  </function>

  <chart id="rp-bonus" name="What RPs add to a research roll" rule="41.7" type="int" min="0" max="12" help="From the main rules.">
    <key id="rps" name="RPs in the project" type="int"/>
  </chart>

  <enum id="rp-scope" name="Limit on">
    <value id="project" name="One project"/>
    <value id="category" name="One category"/>
  </enum>

  <chart id="rp-cap" name="Limits on placing RPs" rule="41.3" type="int?" min="0" help="From the main rules, if they set any. Blank for no limit.">
    <key id="allotment" name="RPs for the year" type="int"/>
    <key id="scope" name="Limit on" type="rp-scope">project | category</key>
  </chart>

  <procedure id="rp-limits" name="Limits on placing RPs" rule="41.3" keywords="cap category" help="Reads the limits that you enter from the main rules.">
    <input id="allotment" name="RPs for the year" type="int" min="0" max="99"/>
    <input id="scope" name="Limit on" type="rp-scope" default="'project'"/>
    <input id="placed" name="RPs to be placed there" type="int" min="0" max="99" default="1"/>
    <output id="limit" name="Limit">rp-cap(allotment, scope)</output>
    <output id="allowed" name="Allowed" headline="true">placed at-most min(allotment, limit)</output>
  </procedure>

  <enum id="long-range-air" name="Aircraft">
    <value id="bombers" name="Strategic bombers"/>
    <value id="escorts" name="Escorting interceptors"/>
  </enum>

  <chart id="air-range-table" name="Air Range Effects Table" rule="41" type="int" min="0" help="Ranges in hexes. The table is not in the booklet.">
    <key id="aircraft" name="Aircraft" type="long-range-air"/>
    <key id="theater" name="Theater" type="theater"/>
    <key id="results" name="Air range results" type="int">0 | 1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>

  <procedure id="air-range-effect" name="Range of bombers and escorts" rule="41" keywords="air range">
    <input id="aircraft" name="Aircraft" type="long-range-air" default="'bombers'"/>
    <input id="theater" name="Theater" type="theater" default="'europe'"/>
    <input id="results" name="Air range results" type="int" min="0" max="6" default="0"/>
    <output id="range" name="Range in hexes" headline="true">air-range-table(aircraft, theater, results)</output>
  </procedure>
</ruleset>
