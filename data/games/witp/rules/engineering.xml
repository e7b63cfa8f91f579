<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Engineering">
  <enum id="project">
    <value id="airfield" name="New airfield"/>
    <value id="airfield-level" name="Airfield, one level more"/>
    <value id="anchorage" name="New anchorage"/>
    <value id="minor-port" name="Anchorage to minor port"/>
    <value id="major-port" name="Minor port to major port"/>
    <value id="minor-road" name="Minor road"/>
    <value id="major-road" name="Major road"/>
    <value id="rail" name="Railway"/>
  </enum>
  <enum id="site-terrain">
    <value id="clear" name="Clear"/>
    <value id="jungle" name="Jungle"/>
    <value id="rough" name="Rough"/>
    <value id="atoll" name="Atoll"/>
  </enum>
  <enum id="timetable" rule="39.1.3">
    <value id="us" name="US engineers"/>
    <value id="us-specialist" name="US Seabees or aviation engineers"/>
    <value id="other" name="Other engineers"/>
    <value id="labour" name="Labour units"/>
  </enum>

  <chart id="engineering-times" name="Engineering Tasks: turns" type="int" min="1" max="200" rule="39.2.3"
         help="The text gives only the time in its road example.">
    <key id="project" name="Project" type="project"/>
    <key id="timetable" name="Engineers" type="timetable"/>
    <key id="terrain" name="Terrain" type="site-terrain"/>
    <row at="minor-road us jungle">10</row>
  </chart>
  <chart id="port-bombardment" name="Bombardment of Ports and Airbases" type="harm" rule="41.1.4"
         help="Enter each cell as none, suppressed, D1, D2 and so on.">
    <key id="roll" name="Modified roll" type="int"/>
    <key id="strength" name="Strength" type="int"/>
  </chart>

  <function id="repair-dice" name="Levels repaired">
    <input id="dice" type="int"/>
    <input id="drm" type="int"/>
    <output id="levels" name="Repair dice">sum([max(0, roll(1, 6) + drm) for die in range(1, dice)])</output>
  </function>

  <inputs id="damaged-installation">
    <input id="damage-levels" name="Levels of damage" type="int" min="1" max="30" help="Suppressed is 1, D1 is 2, D2 is 3, and so on."/>
    <input id="isolated" name="The hex is isolated" type="bool" help="On an emergency link leave this off, and pay twice the cost (31.5)."/>
  </inputs>

  <procedure id="construction-time" name="Construction time" rule="39.1" keywords="build airfield road rail port engineers" help="Not for supply bases.">
    <input id="project" name="Project" type="project?" help="Give this to read the time from your chart."/>
    <input id="timetable" name="Best engineers present" type="timetable" default="'us'" when="project != blank"/>
    <input id="terrain" name="Terrain" type="site-terrain" default="'clear'" when="project != blank"/>
    <input id="listed-turns" name="Listed turns" type="int" min="1" max="200" default="engineering-times(project, timetable, terrain)"/>
    <input id="engineers" name="Engineers working every turn" type="int" min="1" max="10" default="1" rule="39.1.9"/>
    <input id="special-base-force" name="A Japanese special base force leads work on an airfield or road" type="bool" rule="39.1.8" rare="true"/>
    <inputs from="supply-penalty"/>
    <output id="work-needed" name="Engineer turns needed">
      <add name="Listed">listed-turns</add>
      <add name="Special base force" rule="39.1.8" when="special-base-force">nearest(listed-turns / 5)</add>
      <add name="Supply penalty" rule="32.2.4" when="category >= 'b'">supply-penalties('building', category)</add>
    </output>
    <output id="turns" name="Turns, never under half the work" rule="39.1.9" headline="true">up(work-needed / min(2, engineers))</output>
  </procedure>

  <procedure id="anchorage-site" name="Site for a new anchorage" rule="39.6.4" keywords="construction atoll island" help="A half turn is rounded up.">
    <input id="listed-turns" name="Listed turns" type="int" min="1" max="200"/>
    <input id="us-from-1943" name="US builders, in 1943 or later" type="bool"/>
    <let id="modified" name="Site roll">roll(1, 6) + ones(us-from-1943)</let>
    <output id="possible" name="An anchorage can be built">modified > 1</output>
    <output id="turns" name="Turns it takes" headline="true">if(modified = 1, 0, modified at-most 3, 2 * listed-turns, modified = 4, up(listed-turns * 3/2), listed-turns)</output>
  </procedure>

  <procedure id="airfield-repair" name="Airfield repair" rule="39.2.6" keywords="damage engineers osb">
    <inputs from="damaged-installation"/>
    <input id="engineer-costs" name="Activation cost of each engineer" type="list of int" min="1" max="40" max-count="6" default="[]"
           help="Unbroken units that take part, at what they would cost here if linked."/>
    <input id="other-costs" name="Activation cost of each other unit" type="list of int" min="1" max="40" max-count="6" default="[]"/>
    <input id="enemy-present" name="Enemy ground units are in the hex" type="bool"/>
    <inputs from="supply-penalty"/>
    <let id="units" quiet="true">count(engineer-costs) + count(other-costs)</let>
    <output id="cp-cost" name="CP cost">
      <case name="No unit takes part" when="units = 0">if(isolated, 15, 5)</case>
      <case name="Isolated, every unit pays triple" when="isolated">3 * sum(join(engineer-costs, other-costs))</case>
      <case name="Engineers work free">sum(other-costs)</case>
    </output>
    <let id="drm" name="Modifier to each die">
      <add name="Isolated" when="isolated">-1</add>
      <add name="Enemy in the hex" when="enemy-present">-1</add>
      <add name="Supply penalty" rule="32.2.4" when="category >= 'b'">supply-penalties('repair', category)</add>
    </let>
    <output id="levels-repaired" name="Levels repaired" headline="true">min(damage-levels, repair-dice(max(1, units), drm))</output>
    <output id="levels-left" name="Levels left">damage-levels - levels-repaired</output>
  </procedure>

  <procedure id="port-repair" name="Port repair" rule="39.5" keywords="damage engineers harbour">
    <inputs from="damaged-installation"/>
    <input id="engineers" name="Unbroken engineers" type="int" min="1" max="6" default="1"/>
    <input id="other-costs" name="Activation cost of each other unit" type="list of int" min="1" max="40" max-count="6" default="[]"
           help="Unbroken units that help, at what they would cost here if linked."/>
    <inputs from="supply-penalty"/>
    <output id="cp-cost" name="CP cost">
      <add name="Engineers">5 * engineers</add>
      <add name="Doubled when isolated" when="isolated">5 * if(double-every-engineer, engineers, 1)</add>
      <add name="Other units" when="count(other-costs) > 0">sum(other-costs) * if(isolated, 3, 1)</add>
    </output>
    <let id="drm" name="Modifier to each die">
      <add name="Other units helping" when="count(other-costs) > 0">count(other-costs)</add>
      <add name="Isolated" when="isolated">-1</add>
      <add name="Supply penalty" rule="32.2.4" when="category >= 'b'">supply-penalties('repair', category)</add>
    </let>
    <output id="levels-repaired" name="Levels repaired" headline="true">min(damage-levels, repair-dice(engineers, drm))</output>
    <output id="levels-left" name="Levels left">damage-levels - levels-repaired</output>
  </procedure>

  <procedure id="demolition" name="Demolition" rule="41.0" keywords="destroy port airfield resource scorched"
             help="For a linked, unbroken, activated unit that has not moved. Until cycle 5/42 the Allies need Japanese troops close by (41.2).">
    <input id="tq" name="Effective troop quality" type="int" min="0" max="8"/>
    <input id="japanese" name="Japanese unit" type="bool" rule="41.1.3"/>
    <input id="engineer" name="Engineer unit" type="bool" rule="41.1.7"/>
    <output id="passed" name="Passes its check" rule="41.1.3">tq-check(tq: tq, other-drm: ones(japanese)).passed</output>
    <output id="damage" name="Damage levels" rule="41.1.4" headline="true">if(passed, max(0, rank(port-bombardment(roll(1, 6) + 2 * ones(engineer), 176)) - 2), 0)</output>
  </procedure>
</ruleset>
