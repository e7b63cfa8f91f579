<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables give plain hex distances only: nothing costs more than 1, and nothing blocks. -->
<ruleset format="1" name="Ranges and the garrison">
  <map>
    <field id="country" name="Country" type="text?" from="region"/>
    <field id="controller" name="Held by" type="side?">
      <case when="find(control, hex) != blank">find(control, hex).side</case>
      <case when="hex.country = 'germany' or hex.country = 'danzig'">'european-axis'</case>
      <case when="hex.country = 'east-poland' and holds('eastern-poland-occupied')">'russia'</case>
      <case when="(hex.country = 'poland' or hex.country = 'east-poland') and holds('poland-conquered')">'european-axis'</case>
      <case when="hex.country = 'soviet-union'">'russia'</case>
      <case>blank</case>
    </field>
    <field id="axis-front" name="An Axis hex of East Prussia, Poland or the Baltic States">
      hex.controller = 'european-axis' and otherwise(hex.country, '') in ['germany', 'danzig', 'poland', 'east-poland', 'lithuania', 'latvia', 'estonia']
    </field>
    <field id="rumanian-front" name="An Axis or neutral Rumanian hex">hex.country = 'romania' and (hex.controller = blank or hex.controller = 'european-axis')</field>
  </map>

  <log id="control" name="Captured hexes" key="hex" group="Forces" help="Only the garrison reads this. List the hexes of the eastern borderlands that have changed hands.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="side" name="Held by" type="side"/>
    <view kind="control">
      <show id="hex">hex</show>
      <show id="side">side</show>
    </view>
  </log>

  <let id="borderlands" name="Hexes that may lie on the front" type="list of hex">otherwise(within(place('Warsaw'), 14), [])</let>

  <trace id="garrison-ground" name="Garrison distance of ground units" limit="4" keywords="russia border front">
    <goal for="h in borderlands where h.axis-front or h.rumanian-front" at="h"/>
    <leg id="direct" name="Direct">1</leg>
  </trace>

  <trace id="garrison-air" name="Garrison distance of air units" limit="3" keywords="russia border front">
    <goal for="h in borderlands where h.axis-front" at="h"/>
    <leg id="direct" name="Direct">1</leg>
  </trace>

  <trace id="harbor-submarine" name="Reach of a submarine harbor attack" limit="if(theater = 'europe', 20, 10)"
         help="From the submarine's port. One in the matching strategic warfare box needs no range.">
    <input id="target" name="Port attacked" type="hex"/>
    <input id="theater" name="Theater" type="theater" default="'europe'"/>
    <goal at="target"/>
    <leg id="direct" name="Direct">1</leg>
  </trace>

  <trace id="harbor-carrier" name="Reach of a carrier harbor attack" help="From the carrier's port.">
    <input id="target" name="Port attacked" type="hex"/>
    <input id="air-range" name="Range of naval air, from the main rules" type="int" min="0" max="12"/>
    <input id="theater" name="Theater" type="theater" default="'europe'"/>
    <goal at="target"/>
    <leg id="sailing" name="Sailing" limit="if(theater = 'europe', 20, 10)">1</leg>
    <leg id="flying" name="Flying" limit="air-range">1</leg>
    <change from="sailing" to="flying"/>
  </trace>

  <trace id="jet-range" name="Jet range" rule="42.22" limit="weapon-capability('jets', level-in(side, 'jets'), theater).range">
    <input id="side" name="Faction" type="side"/>
    <input id="target" name="Target" type="hex"/>
    <input id="theater" name="Theater" type="theater" default="'europe'"/>
    <goal at="target"/>
    <leg id="direct" name="Direct">1</leg>
  </trace>

  <trace id="rocket-range" name="Rocket range" rule="42.24" limit="reach" keywords="flying bomb">
    <input id="side" name="Faction" type="side"/>
    <input id="target" name="Target" type="hex"/>
    <input id="missile" name="Missile" type="one of rocket flying-bomb atomic" default="'rocket'"/>
    <input id="theater" name="Theater" type="theater" default="'europe'"/>
    <let id="able" name="What research allows">weapon-capability('rockets', level-in(side, 'rockets'), theater)</let>
    <let id="reach" name="Range">if(missile = 'rocket', able.range, missile = 'atomic', able.atomic-range, able.flying-bomb-range)</let>
    <goal at="target"/>
    <leg id="direct" name="Direct">1</leg>
  </trace>

  <enum id="unit-kind" name="Type">
    <value id="infantry"/>
    <value id="armor"/>
    <value id="air" name="Army air"/>
  </enum>

  <log id="units" name="Garrison units" key="name" group="Forces" help="Russian units of the Fall 1939 force pool that began in Europe.">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Faction" type="side" default="'russia'" hidden="true"/>
    <column id="formation" name="Formation" type="text?"/>
    <column id="kind" name="Type" type="unit-kind" default="'infantry'"/>
    <column id="factors" name="Factors" type="int" min="1" max="9" default="2"/>
    <column id="movement" name="Movement" type="int" min="0" max="9" default="3"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="distance" name="Hexes from the front">if(kind = 'air', garrison-air(hex).cost, garrison-ground(hex).cost)</column>
    <column id="counts" name="In range">side = 'russia' and distance != blank</column>
  </log>
  <unit-type id="unit" name="Ground or air unit" log="units" domain="land" symbol="{kind}" front="{factors}-{movement}"/>

  <let id="garrison-applies" name="Russia must keep its garrison">russian-garrison(tension('rgt'), holds('russo-german-war')).applies</let>

  <log id="garrison" name="Russian garrison" single="true" group="Forces" help="Counts the garrison units in range. Override a count to use the table's.">
    <column id="light-infantry" name="2-3 infantry, of 10">count([u for u in units where u.kind = 'infantry' and u.factors = 2 and u.counts])</column>
    <column id="heavy-infantry" name="3-3 infantry, of 4">count([u for u in units where u.kind = 'infantry' and u.factors = 3 and u.counts])</column>
    <column id="armor" name="3-5 armor, of 6">count([u for u in units where u.kind = 'armor' and u.factors = 3 and u.counts])</column>
    <column id="air" name="Army air factors, of 15">sum([u.factors for u in units where u.kind = 'air' and u.counts])</column>
    <column id="applies" name="Required now">garrison-applies</column>
    <column id="met" name="Russia complies">russian-garrison(tension('rgt'), holds('russo-german-war'), light-infantry, heavy-infantry, armor, air).met</column>
    <warn when="applies and not met">The Russian garrison is short, and must be in place at the end of the Russian turn</warn>
  </log>

  <log id="fleet" name="Pacific Fleet" key="name" group="Forces">
    <column id="name" name="Ship" type="text"/>
    <column id="side" name="Faction" type="side" default="'western-allies'" hidden="true"/>
    <column id="class" name="Class" type="one of carrier battleship cruiser destroyer" default="'battleship'"/>
    <column id="factors" name="Factors" type="int?" min="1" max="30"/>
    <column id="held" name="Must stay in Pearl Harbor">
      not holds('japan-us-war') and any([t.peak >= 8 and t.peak under 45 for t in tensions where t.track = 'usjt'])
    </column>
  </log>
  <unit-type id="ship" name="Ship" log="fleet" domain="sea" symbol="{class}" front="{factors}"/>
</ruleset>
