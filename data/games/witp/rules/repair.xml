<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval repair">
  <enum id="repair-port">
    <value id="us-west-coast" name="US West Coast"/>
    <value id="us-east-coast" name="US East Coast"/>
    <value id="african-coast" name="African Coast"/>
    <value id="middle-east" name="Middle East"/>
    <value id="england" name="England"/>
    <value id="soerabaja" name="Soerabaja"/>
    <value id="australian-major" name="Australian major port"/>
    <value id="japan-homeland-major" name="Japanese homeland major port"/>
    <value id="truk" name="Truk"/>
    <value id="other-major" name="Any other major port"/>
    <value id="minor" name="Minor port"/>
    <value id="anchorage" name="Anchorage"/>
  </enum>
  <enum id="repair-support">
    <value id="none" name="Neither"/>
    <value id="supply-base" name="Supply base"/>
    <value id="mobile-service-base" name="Mobile service base only"/>
  </enum>

  <chart id="repair-turns" name="Naval Damage Repair" type="int" min="1" max="200" rule="36.1"
         help="Turns to remove one level of damage. The text gives only the row of its example.">
    <key id="table" name="Table" type="int">1 | 2 | 3 | 4</key>
    <key id="roll" name="Modified 2D6" type="int"/>
    <key id="damage" name="Damage level" type="int">1 | 2 | 3 | 4</key>
    <row at="4 7">2 | 6 | 11 | ?</row>
  </chart>
  <chart id="repair-tables" name="Naval Damage Repair: table for each class" type="int" min="1" max="4" rule="36.1">
    <key id="class" name="Class" type="ship-class"/>
    <row at="cv">4</row>
    <row at="dd">1</row>
    <row at="de">1</row>
    <row at="apd">1</row>
  </chart>
  <chart id="effort-costs" name="Maximum Effort Repair" type="int" min="1" max="200" rule="36.4.2" help="CPs, before Japan doubles them.">
    <key id="roll" name="Modified 1D6" type="int">1 | 2 | 3 | 4 | 5 | 6 | 7</key>
  </chart>

  <function id="repair-levels" name="Turns for each level, worst first" rule="36.1">
    <input id="table" type="int"/>
    <input id="roll" type="int"/>
    <input id="worst" type="int"/>
    <input id="least" type="int" default="1"/>
    <output id="turns" quiet="true">[repair-turns(table, roll, level) for level in reverse(range(least, worst))]</output>
  </function>
  <function id="work-off" name="Turns left after the work">
    <input id="level-turns" type="list of int"/>
    <input id="turns" type="int"/>
    <output id="left" quiet="true">[min(own, total - turns) for own in level-turns with total in running(level-turns) where total > turns]</output>
  </function>

  <inputs id="repair-site">
    <input id="navy" name="Navy" type="navy"/>
    <input id="damage" name="Damage level" type="int" min="1" max="4"/>
    <input id="port" name="Port" type="repair-port" default="'other-major'" help="It is taken to be friendly."/>
    <input id="repair-table" name="Repair table" type="int" min="1" max="4" default="2" help="1 is for destroyer types and 4 for CVs."/>
    <input id="support" name="Working base at this linked port" type="repair-support" default="'none'" rule="36.1.1"
           when="navy = 'us' and port in ['minor', 'anchorage', 'truk']"/>
    <input id="capital-ship-in-repair" name="Another Allied capital ship is in repair there" type="bool" when="port = 'us-west-coast'" rule="36.1.2"/>
    <input id="truk-busy" name="Another ship is in repair there" type="bool" when="port = 'truk'" rule="36.1.1"/>
  </inputs>

  <procedure id="repair-terms" name="Terms of a repair" rule="36.1" internal="true">
    <inputs from="repair-site"/>
    <output id="eligible" name="The port may repair this ship" rule="36.1.1">
      <case when="port in ['us-west-coast', 'us-east-coast']" rule="36.3">navy = 'us'</case>
      <case when="port in ['african-coast', 'middle-east', 'england']" rule="36.3">navy = 'commonwealth'</case>
      <case when="port = 'japan-homeland-major'">true</case>
      <case when="port in ['soerabaja', 'australian-major', 'other-major']">navy != 'japan' or damage = 1</case>
      <case when="port = 'truk' and navy = 'japan'">damage = 1 and not truk-busy</case>
      <case when="port = 'anchorage'" rule="32.0">anchorage-repairs and navy = 'us' and damage = 1 and support = 'supply-base'</case>
      <case>navy = 'us' and damage = 1 and support != 'none'</case>
    </output>
    <let id="port-counts" quiet="true">navy != 'japan' and repair-table > 1</let>
    <output id="drm" name="Modifier to the repair roll" rule="36.1.2">
      <add name="US West Coast" when="port-counts and port = 'us-west-coast'">if(capital-ship-in-repair, 1, 2)</add>
      <add name="US East Coast" when="port-counts and port = 'us-east-coast'">3</add>
      <add name="African Coast" when="port-counts and port = 'african-coast'">1</add>
      <add name="Soerabaja" when="port-counts and port = 'soerabaja'">-2</add>
      <add name="Australian port" when="port-counts and port = 'australian-major'">-1</add>
      <add name="Japanese ship at D3 or worse" rule="36.2.2" when="navy = 'japan' and damage >= 3">-5</add>
    </output>
  </procedure>

  <procedure id="naval-repair-roll" name="Ship repair roll" rule="36.1" keywords="damage port eligible yard dock"
             help="Whether a port may repair a ship, and which row of the repair table applies.">
    <inputs from="repair-site"/>
    <let id="terms" name="Terms of the repair" quiet="true">repair-terms(...)</let>
    <output id="eligible" name="The port may repair this ship" rule="36.1.1">terms.eligible</output>
    <output id="drm" name="Modifier" rule="36.1.2">if(eligible, terms.drm, 0)</output>
    <output id="modified-roll" name="Modified repair roll" headline="true">if(eligible, roll(2, 6) + drm, 0)</output>
  </procedure>

  <inputs id="repair-work">
    <input id="repair-table" name="Repair table" type="int?" min="1" max="4" group="To read the turns from your chart" rare="true"/>
    <input id="modified-roll" name="Modified repair roll" type="int?" min="-3" max="15" group="To read the turns from your chart" rare="true"/>
    <input id="damage" name="Damage level" type="int?" min="1" max="4" group="To read the turns from your chart" rare="true"/>
    <input id="level-turns" name="Turns needed for each level, worst first" type="list of int" min="1" max="200" min-count="1" max-count="4"
           default="repair-levels(repair-table, modified-roll, damage)"/>
  </inputs>

  <procedure id="naval-repair-schedule" name="Ship repair dates" rule="36.1" keywords="due ready schedule turns">
    <inputs from="repair-work"/>
    <input id="start-week" name="Week" type="int" min="1" max="4" default="1" group="First turn in port"/>
    <input id="start-cycle" name="Cycle" type="int" min="1" max="13" default="1" group="First turn in port"/>
    <input id="start-year" name="Year" type="int" min="41" max="46" default="42" group="First turn in port"/>
    <input id="frozen-turns" name="Idle turns before work begins" type="int" min="0" max="52" default="0" rule="36.4.6" rare="true"/>
    <output id="level-done-after" name="Turns until each level is gone">[turns + frozen-turns for turns in running(level-turns)]</output>
    <output id="total-turns" name="Turns in all" headline="true">sum(level-turns) + frozen-turns</output>
    <let id="last-week" quiet="true">4 * (start-cycle - 1) + (start-week - 1) + total-turns - 1</let>
    <output id="done-week" name="Whole at the end of week" quiet="true">mod(last-week, 4) + 1</output>
    <output id="done-cycle" name="Of cycle" quiet="true">down(mod(last-week, 52) / 4) + 1</output>
    <output id="done-year" name="Of year" quiet="true">start-year + down(last-week / 52)</output>
    <note>Counting the first turn in port, the ship is whole at the end of {done-week}/{done-cycle}/{done-year}</note>
  </procedure>

  <procedure id="maximum-effort" name="Maximum effort repair" rule="36.4" keywords="rush cp port frozen blocked"
             help="CPs buy eight turns of repair, and the port's other repairs stand still.">
    <inputs from="repair-work"/>
    <input id="cost-roll" name="Cost roll" type="int?" min="1" max="7" rule="36.4.2"
           help="1D6, and 1 more for a US CV. Give this to read the cost from your chart."/>
    <input id="listed-cost" name="Listed CP cost" type="int" min="1" max="200" default="effort-costs(cost-roll)" rule="36.4.2"/>
    <input id="japanese" name="Japanese ship" type="bool"/>
    <input id="cp-available" name="CPs in the port's HQ and the reserve" type="int" min="0" max="2000" rule="36.4.3"/>
    <let id="cost" name="Cost, doubled for Japan" rule="36.4.2">listed-cost * if(japanese, 2, 1)</let>
    <output id="accepted" name="The effort goes ahead" rule="36.4.3" headline="true">cp-available >= cost</output>
    <output id="cp-spent" name="CPs spent" rule="36.4.3">if(accepted, cost, up(cost * 3/2))</output>
    <output id="turns-left" name="Turns left for each level" rule="36.4.4">work-off(level-turns, if(accepted, 8, 0))</output>
    <output id="port-blocked-turns" name="Turns for which the port is blocked" rule="36.4.6">if(accepted, clamp(sum(turns-left) - ones(effort-blocks-port = 'next-turn'), 0, 4), 0)</output>
  </procedure>

  <procedure id="salvage" name="Salvage" rule="36.2" keywords="sunk in port raise wreck">
    <input id="port" name="Sunk in" type="harbour" default="'minor'"/>
    <let id="modified" name="Salvage roll">
      <add name="Die">roll(1, 6)</add>
      <add name="Major port" when="port = 'major'">1</add>
      <add name="Anchorage" when="port = 'anchorage'">-1</add>
    </let>
    <output id="salvageable" name="Can be salvaged">modified >= 4</output>
    <output id="cycles" name="Cycles until it is raised" headline="true">if(modified >= 6, 2, modified = 5, 4, modified = 4, 6, 0)</output>
  </procedure>

  <procedure id="repair-capture" name="Capture of a ship in repair" rule="38.3.2" keywords="port falls">
    <input id="surrender" name="The country surrenders with the port" type="bool"/>
    <output id="captured" name="The ship is captured" headline="true">surrender or roll(1, 6) >= 5</output>
  </procedure>

  <procedure id="port-surprise" name="Surprise in port" rule="38.3.1" keywords="air attack wave speed class anchor">
    <input id="wave" name="Attack wave" type="int" min="1" max="10" default="1"/>
    <input id="located-carrier" name="Launched by a located carrier force" type="bool"/>
    <let id="modified" name="Surprise roll">
      <add name="Die">roll(1, 6)</add>
      <add name="Earlier waves" when="wave > 1">1 - wave</add>
      <add name="The carriers were located" when="located-carrier">-2</add>
    </let>
    <output id="speed-lost" name="Speed classes lost" headline="true">if(modified >= 5, 2, modified >= 3, 1, 0)</output>
  </procedure>
</ruleset>
