<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Territory">
  <enum id="terrain" name="Terrain">clear beach desert jungle mountain swamp qattara sea</enum>
  <enum id="port" name="Port">none minor major shipyard</enum>
  <enum id="town" name="City">none city provincial-capital objective capital</enum>

  <map>
    <field id="terrain" name="Terrain" type="terrain" from="terrain" default="'clear'"/>
    <field id="country" name="Country" type="text" from="region" default="''"/>
    <field id="sea-zone" name="Sea zone" type="text" from="region" default="''"/>
    <field id="river-bank" name="Beside a Chinese river" type="text?" from="region"/>
    <field id="city" name="City" type="town" from="place" default="'none'"/>
    <field id="port" name="Port" type="port" from="place" default="'none'"/>
    <field id="fortress" name="Printed fortress" type="bool" from="place" default="false"/>
    <field id="narrows" name="Narrow Seas" type="bool" from="place" default="false"/>
    <field id="island" name="One-hex island">hex.land and not any(neighbours(hex).land)</field>
    <field id="wintry" name="Russian weather applies" rule="22.4">hex.country in ['finland', 'estonia', 'latvia', 'lithuania', 'east-poland', 'soviet-union', 'ukraine']</field>
    <field id="african" name="In North Africa">hex.country in ['morocco', 'spanish-morocco', 'algeria', 'tunisia', 'libya', 'egypt']</field>
    <field id="territory" name="Territory" type="territories?">if(hex.country = '', blank, territories[position(hex.country, atlas.territory-regions)])</field>
    <field id="home" name="First owner" type="nation?">otherwise(hex.territory.owner, as(hex.country, 'nation'))</field>
    <field id="controller" name="Held by" type="nation?">otherwise(find(control, hex).nation, hex.territory.holder, hex.home)</field>
    <field id="harbor" name="Port or beachhead">hex.port != 'none' or find(bases, hex).beachhead = true or find(bases, hex).train-port = true</field>
    <field id="air-capacity" name="Air factors that may base here" rule="11.1">5 * ones(hex.city != 'none', hex.port != 'none', find(bases, hex).airbase = true)</field>
    <field id="fortified" name="Intact fortress" rule="9.9">otherwise(find(fortresses, hex).intact, hex.fortress)</field>
    <field id="occupant" name="Nation whose ground units are here" type="nation?">atlas.fielded[position(hex, atlas.fielded-hexes)].nation</field>
    <field id="zoc-of" name="Nations with a zone of control here" rule="8.5" type="list of nation">
      <case when="not hex in atlas.armor-zones or (hex.wintry and weather-now in ['severe', 'extreme'])">[]</case>
      <case>unique([n for n in atlas.armor-owners with h in atlas.armor-zones where h = hex])</case>
    </field>
    <field id="shore-of" name="Nations with a coast within two hexes of these Narrow Seas" rule="13.4" type="list of nation?">
      if(hex.narrows, unique([c.controller for c in within(hex, 2) where c.land and c.water]), [])
    </field>
    <edge id="river" name="River or canal"/>
    <edge id="strait" name="Strait"/>
  </map>

  <log id="control" name="Captured hexes" rule="1.2" key="hex" group="Territory" core="true"
       help="Only hexes that have changed hands need a row. The rest belong to whoever holds their country.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="side" name="Seat" type="side" default="'minors'" hidden="true"/>
    <column id="nation" name="Held by" type="nation?" default="as(side, 'nation')"/>
    <view kind="control">
      <show id="hex">hex</show>
      <show id="side">otherwise(as(nation, 'side'), side)</show>
    </view>
  </log>

  <action id="take-hexes" name="Take hexes" rule="1.2" log="control" title="{nation} takes {hexes}" keywords="capture control advance">
    <input id="hexes" name="Hexes" type="list of hex" min-count="1"/>
    <input id="nation" name="Taken by" type="nation"/>
    <let id="enemies" name="Its enemies" quiet="true">enemies-of(nation)</let>
    <repeat for="h in unique(hexes) where h.land and h.controller != nation" quiet="true">
      <insert log="control" existing="update">
        <set cell="hex">h</set>
        <set cell="side">otherwise(as(nation, 'side'), 'minors')</set>
        <set cell="nation">nation</set>
      </insert>
      <insert log="fortresses" existing="update" when="h.fortified and h.controller != blank and h.controller in enemies" rule="9.9">
        <set cell="hex">h</set>
        <set cell="intact">false</set>
      </insert>
      <repeat for="base in bases where base.hex = h and base.airbase" rule="11.12">
        <set cell="base.airbase">false</set>
      </repeat>
    </repeat>
  </action>

  <log id="fortresses" name="Fortresses" rule="9.9" key="hex" group="Territory" help="Fortress markers, and printed fortresses that have fallen.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="place" name="Place">hex.name</column>
    <column id="intact" name="Intact" type="bool" default="true"/>
  </log>

  <enum id="territory-kind" name="Kind">
    <value id="colony" name="Colony or province"/>
    <value id="minor" name="Minor country or free city"/>
    <value id="major" name="Homeland of a major power"/>
  </enum>

  <log id="territories" name="Territories" rule="14.6" key="name" group="Territory" core="true"
       help="Colonies, provinces and conquered countries. Whoever holds one in Spring is paid for it.">
    <column id="name" name="Territory" type="text"/>
    <column id="region" name="Its country on the map" type="text" default="''" hidden="true"/>
    <column id="kind" name="Kind" type="territory-kind" default="'colony'"/>
    <column id="owner" name="First owner" type="nation?"/>
    <column id="holder" name="Held by" type="nation?" default="owner"/>
    <column id="value" name="BRPs" type="int?" min="0" max="999" help="What a conqueror earns each year."/>
    <column id="short-garrison" name="Garrison too small" rule="14.83" type="bool" hidden="true"/>
    <column id="liberated" name="Liberated in" rule="26.31" type="turn?"/>
    <column id="yield" name="Yields" type="int">if(liberated != blank and kind = 'minor', 0, up(otherwise(value, 0) / if(short-garrison, 2, 1)))</column>
    <column id="base-loss" name="Its first owner loses" type="int">
      <case when="kind = 'major'">if(owner = 'britain' and holder != owner, 65, 0)</case>
      <case when="kind = 'minor'">0</case>
      <case>otherwise(value, 0) - if(holder = owner, yield, 0)</case>
    </column>
    <warn when="value = blank and holder != owner">Enter the BRP value of {name}, from your map</warn>
    <due on="later(liberated, 4, 'season')" when="kind = 'minor' and holder != owner" rule="26.31">{name} becomes a minor ally of {holder} at the end of the turn</due>
  </log>

  <action id="transfer-territory" name="Take or transfer a territory" rule="17.1" log="territories" title="{territory} goes to {nation}" keywords="conquer liberate colony">
    <input id="territory" name="Territory" type="territories"/>
    <input id="nation" name="New holder" type="nation"/>
    <input id="value" name="Its BRP value" type="int" min="0" max="999" default="territory.value"/>
    <let id="freed" name="Liberated" rule="26.31">
      territory.kind != 'colony' and nation != 'soviet-union' and (territory.holder = 'germany' or territory.holder = 'italy')
        and (nation in ['britain', 'france'] or 'britain' in friends-of(nation) or 'france' in friends-of(nation))
    </let>
    <set cell="territory.holder">nation</set>
    <set cell="territory.value">if(freed and territory.owner = 'france', 33, value)</set>
    <set cell="territory.liberated">if(freed, today, blank)</set>
    <repeat for="c in control where c.hex.territory = territory and c.nation = territory.holder" quiet="true">
      <delete row="c"/>
    </repeat>
  </action>

  <action id="restore-minor" name="A liberated country becomes an ally" rule="26.31" log="territories" at="end" internal="true" title="{t} becomes an ally of {t.holder}"
          for="t in territories where t.kind = 'minor' and t.holder != t.owner and t.liberated != blank and between(t.liberated, today, 'season') >= 4">
    <input id="t" name="Territory" type="territories"/>
    <set cell="t.holder">t.owner</set>
    <set cell="t.liberated">blank</set>
    <repeat for="n in nations where n.nation = t.owner">
      <set cell="n.patron">t.holder</set>
      <set cell="n.surrendered">blank</set>
      <adjust cell="n.base">0 - n.grown</adjust>
      <set cell="n.grown">0</set>
    </repeat>
    <repeat for="u in units where u.nation = t.owner and u.set-aside" quiet="true">
      <set cell="u.set-aside">false</set>
    </repeat>
  </action>

  <log id="cities" name="Cities and objectives" rule="27.2" key="name" group="Territory" core="true"
       help="List every objective, and each French, Soviet or Turkish city that falls. The rules do not list the objectives: tick them from your map.">
    <column id="name" name="City" type="text"/>
    <column id="hex" name="Hex" type="hex?" default="place(name)"/>
    <column id="home" name="Nation" type="nation?" default="hex.home"/>
    <column id="holder" name="Held by" type="nation?">otherwise(hex.controller, home)</column>
    <column id="objective" name="Objective" type="bool"/>
    <column id="key" name="Worth 10 BRPs" rule="14.63" type="bool" default="name in ['Paris', 'Moscow', 'Leningrad']" hidden="true"/>
    <column id="occupied" name="Costs its nation BRPs" rule="14.63">
      home != blank and holder != blank and home in ['france', 'soviet-union', 'turkey'] and holder in enemies-of(home)
        and (hex = blank or hex.territory = blank) and find(nations, home).surrendered = blank
    </column>
    <column id="counts-for" name="Counts for" rule="27.54" type="nation?">
      <case when="not objective or holder = blank">blank</case>
      <case when="holder in ['britain', 'france', 'united-states'] and any([w.a = holder and w.b = home and w.on-neutral for w in wars])">blank</case>
      <case when="holder at-most 'japan'">holder</case>
      <case>find(nations, holder).ally-of</case>
    </column>
  </log>

  <function id="holder-of" name="Who holds a city">
    <input id="name" type="text"/>
    <output id="holder" type="nation?" quiet="true">otherwise(find(cities, name).holder, place(name).controller)</output>
  </function>

  <extend log="nations">
    <column id="objectives" name="Objectives" rule="27.2">if(major, count([c for c in cities where c.counts-for = nation]), blank)</column>
  </extend>
</ruleset>
