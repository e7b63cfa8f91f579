<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Base Log">
  <enum id="base-nation" name="Nationality" rule="32.1.2">
    <value id="us" name="US"/>
    <value id="commonwealth" name="Commonwealth"/>
    <value id="japan" name="Japanese"/>
  </enum>
  <enum id="supply-target">
    <value id="supply-base" name="The nearest supply base (x)"/>
    <value id="ucs" name="The nearest ultimate command source (y)"/>
  </enum>

  <trace id="supply-line" name="Supply line" rule="32.3" keywords="distance ucs base sea rail overland"
         help="A coastal hex traces by sea. An inland hex goes overland, then by rail, and may take to the sea at a linked port or anchorage.">
    <input id="nation" name="Nationality of the base" type="base-nation"/>
    <input id="target" name="To" type="supply-target" default="'supply-base'"/>
    <let id="side" type="side">side-of(nation)</let>
    <goal for="s in supply where target = 'supply-base' and s.side = side and s.state = 'functioning' and s.base.hex != blank" at="s.base.hex"/>
    <goal for="s in open-sources where target = 'ucs' and s.side = side and (nation != 'us' or s.serves-us)" at="s.hex" cost="s.extra" rule="32.9"/>
    <block name="Enemy-held hex" when="to.holder = enemy-of(side)" legs="overland rail"/>
    <block name="Damaged railway" rule="35.3.3" when="to.rail-cut" legs="rail"/>
    <leg id="overland" name="Overland" starts="not from.water" when="edge.land and (edge.pass or not edge.mountain)">3 * march-cost(to.terrain, edge.road)</leg>
    <leg id="rail" name="By rail" starts="not from.water" when="edge.rail or edge.land and (from.new-rail or to.new-rail)">if(triple-rail, 3/2, 1/2)</leg>
    <leg id="sea" name="By sea" starts="from.water" when="edge.water">edge.cost</leg>
    <change from="overland" to="rail"/>
    <change from="overland rail" to="sea" when="from.linked-harbour and from.holder = side"/>
  </trace>

  <function id="nation-at" name="The nationality of a base" rule="32.1.2">
    <input id="hex" type="hex?"/>
    <input id="side" type="side"/>
    <output id="nation" type="base-nation" quiet="true">if(side = 'japan', 'japan', otherwise(nearest-hq(hex, side).nation, 'us') = 'us', 'us', 'commonwealth')</output>
  </function>
  <function id="changes-category" name="Two totals lie in different categories" rule="32.2.1">
    <input id="total" type="int"/>
    <input id="other" type="int"/>
    <output id="differ" quiet="true">(total >= 1500) != (other >= 1500)
      or count(unique([c for c in [known(supply-bands(total)), known(supply-bands(other))] where c != blank])) > 1</output>
  </function>

  <log id="bases" name="Base Log" rule="32.1.3" key="name" group="Supply" core="true" secret-to="side"
       help="Distances are traced afresh in each Strategic turn. One that you type from the gazetteer stays.">
    <column id="name" name="Base" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="hex" name="Hex" type="hex?" default="place(name)"/>
    <column id="port" name="Port" type="port" default="'none'"/>
    <column id="airfield" name="Airfield" type="int" min="0" max="13" default="0"/>
    <column id="ucs-distance" name="To source (y)" type="int?" min="0" max="999" refresh="base-review" watch="true" rule="32.3.2"
            help="Hexes to the nearest ultimate command source.">if(off-map, 0, up(supply-line(hex, nation, 'ucs').cost))</column>
    <column id="supply-distance" name="To supply (x)" type="int?" min="0" max="999" refresh="base-review" watch="true" rule="32.3.1"
            help="Hexes to the nearest functioning supply base.">if(off-map, 0, up(supply-line(hex, nation, 'supply-base').cost))</column>
    <column id="total" name="Total" rule="32.1.1" help="Twice y, times x.">2 * ucs-distance * supply-distance</column>
    <column id="category" name="Category" type="category?" watch="true" rule="32.2" help="The penalty in force, after any relief.">
      <case when="listed-category = blank or listed-category = 'none'">listed-category</case>
      <case when="relief-load = 0" rule="60.14">shift(listed-category, -ones(mobile-base and port-limits))</case>
      <case rule="32.4">supply-relief(category: listed-category, required-load: relief-loads(supply-distance), assigned-load: relief-load,
        isolated: if(strategic, link = 'isolated', began-isolated), mobile-service-base: mobile-base and port-limits).final-category</case>
    </column>
    <column id="link" name="Link" type="link-status" rule="28.10">
      <case when="not (cut-off or hex != blank and not off-map and link-broken(hex, side, false))">'linked'</case>
      <case when="any([e.kind = 'air-transport' and e.side = side and e.end = hex for e in emergency-links])" rule="31.3.3">'emergency'</case>
      <case>'isolated'</case>
    </column>
    <column id="borderline" name="Borderline" rule="32.2.1" help="One hex more or less would change its category.">total != blank
      and any([changes-category(total, other) for other in [total + 2 * max(ucs-distance, supply-distance), total - 2 * max(ucs-distance, supply-distance)]])</column>
    <column id="relief-load" name="Relief load" type="int" min="0" max="999" default="0" rule="32.4" help="Shipping tied to the base for this cycle."/>
    <column id="effects" name="Effects" rule="32.2">text(otherwise(category-effects(known(category)), ''),
      if(link = 'linked' or otherwise(known(category), 'none') = 'none', '', '; '), link-effects(link))</column>

    <column id="nation" name="Nationality" type="base-nation" refresh="base-review" hidden="true" rule="32.1.2"
            help="That of the nearest HQ able to activate ground units.">nation-at(hex, side)</column>
    <column id="listed-category" name="Before relief" type="category?" hidden="true" rule="32.2.1">supply-bands(total)</column>
    <column id="basing-level" name="Basing level" hidden="true" rule="32.2.2">supply-effects(category: category, airfield-level: airfield).basing-level</column>
    <column id="refits" name="Ships may refit" hidden="true" rule="32.2.3">link != 'isolated' and allows-refit(port, otherwise(known(category), 'a'))</column>
    <column id="port-damage" name="Port damage" type="harm" default="'none'" hidden="true"/>
    <column id="airfield-damage" name="Airfield damage" type="harm" default="'none'" hidden="true"/>
    <column id="cut-off" name="Declared isolated" type="bool" hidden="true" rule="28.10"/>
    <column id="began-isolated" name="Isolated as the cycle began" type="bool" refresh="weather" hidden="true" rule="32.4.1">link = 'isolated'</column>
    <column id="mobile-base" name="Mobile service base" type="bool" hidden="true" rule="60.14"/>
    <column id="ahistoric" name="An ahistoric gain for Japan" type="bool" hidden="true" rule="34.2.8"/>
    <column id="off-map" name="Off the map" type="bool" hidden="true" rule="36.3"/>
    <warn when="total = blank" rule="32.1">{name} has no supply line on the map: give its hex, or type its distances</warn>
    <warn when="category = listed-category and relief-load > 0" rule="32.4.1">The shipping assigned to {name} does not improve its category</warn>
    <view kind="map" name="Supply">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="side">side</show>
      <show id="shade">known(category)</show>
      <show id="route" name="To its supply base">supply-line(hex, nation, 'supply-base').route</show>
      <show id="route" name="To its command source">supply-line(hex, nation, 'ucs').route</show>
    </view>
  </log>

  <function id="category-effects" name="The effects of a category, in brief" rule="32.2">
    <input id="category" type="category"/>
    <output id="line" quiet="true">
      <case when="category = 'none'">''</case>
      <case>text('Airfield -', supply-penalties('basing', category), ', search ', supply-penalties('search', category),
        if(category = 'a', ', refit in ports only', category = 'b', ', refit in major ports only', ', no refit'),
        if(category = 'a', '', text(', air attrition x', supply-penalties('attrition', category))),
        if(category >= 'd', ', ground units cost double', category >= 'b', ', ground units cost 1 more', ''))</case>
    </output>
  </function>
  <function id="link-effects" name="The effects of a link status, in brief" rule="30.0">
    <input id="link" type="link-status"/>
    <output id="line" quiet="true">
      <case when="link = 'isolated'">'Isolated: units cost triple, air attrition x2, search halved, no rally, refit or fortifying'</case>
      <case when="link = 'emergency'" rule="31.5">'Emergency link: ground units and installations pay double'</case>
      <case>''</case>
    </output>
  </function>

  <action id="capture-base" name="Capture a base" rule="32.8" log="bases" keywords="take lose fall invade" secret-to="blank" title="{name} falls to {side}"
          help="Also settles its supply base, its construction, and the ships in repair or in the yard there. Typed distances give way to the captor's.">
    <input id="at" name="Place or hex" type="hex"/>
    <input id="side" name="Captured by" type="side" default="enemy-of(at.holder)"/>
    <input id="surrender" name="Its country surrenders with it" type="bool" rare="true" rule="38.3.2"/>
    <let id="base" quiet="true">base-at(at)</let>
    <let id="name" quiet="true">otherwise(base.name, name-of(at))</let>
    <require test="base.side != side">{name} already belongs to {side}</require>
    <insert log="bases" when="base = blank">
      <set cell="name">name</set>
      <set cell="hex">at</set>
      <set cell="side">side</set>
    </insert>
    <when test="base != blank">
      <let id="nation" quiet="true">nation-at(base.hex, side)</let>
      <note when="side = 'japan' and base.ahistoric and not name in initiative.awards" rule="34.2.8">Japan may roll for a special initiative award</note>
      <set cell="base.side">side</set>
      <set cell="base.nation" quiet="true">nation</set>
      <set cell="base.ucs-distance" rule="32.3.2">up(supply-line(base.hex, nation, 'ucs').cost)</set>
      <set cell="base.supply-distance" rule="32.3.1">up(supply-line(base.hex, nation, 'supply-base').cost)</set>
      <set cell="base.cut-off" quiet="true">false</set>
      <set cell="base.relief-load" quiet="true">0</set>
      <set cell="base.mobile-base" quiet="true">false</set>
      <set cell="base.effort-until" quiet="true">blank</set>
      <repeat for="depot in supply where depot.base = base">
        <set cell="depot.side" when="depot.state != 'building'">side</set>
        <set cell="depot.captured" when="depot.state != 'building'" rule="32.8">true</set>
        <delete row="depot" when="depot.state = 'building'"/>
      </repeat>
      <repeat for="job in repair where job.port = base">
        <do rule="38.3.2">lose-repair-port(job: job, surrender: surrender)</do>
      </repeat>
      <repeat for="stay in yard where stay.port = base" rule="36.5.4">
        <set cell="stay.port">blank</set>
        <set cell="stay.progress">0</set>
      </repeat>
      <repeat for="work in construction where work.hex = base.hex and work.side != side">
        <do rule="39.10">take-over-project(work: work)</do>
      </repeat>
    </when>
  </action>

  <action id="damage-base" name="Record damage to a base" rule="32.6" log="bases" keywords="bomb port airfield suppressed repaired"
          title="{base}: port {port}, airfield {airfield}" help="A supply base shares the damage of its port.">
    <input id="base" name="Base" type="bases"/>
    <input id="port" name="Damage now on the port" type="harm" default="base.port-damage"/>
    <input id="airfield" name="Damage now on the airfield" type="harm" default="base.airfield-damage"/>
    <set cell="base.port-damage">port</set>
    <set cell="base.airfield-damage">airfield</set>
  </action>

  <action id="assign-relief" name="Assign relief shipping" rule="32.4" log="bases" secret-to="base.side" keywords="merchant msu load penalty"
          title="A load of {load} is assigned to relieve {base}">
    <input id="base" name="Base" type="bases" where="base.total != blank and base.total >= 1500"/>
    <input id="load" name="Load capacity assigned" type="int" min="0" max="999"/>
    <warn when="not strategic" rule="32.4.1">Relief shipping is assigned in a Strategic turn</warn>
    <set cell="base.relief-load">load</set>
  </action>

  <action id="release-relief" name="Relief shipping lapses" rule="32.4.1" log="bases" internal="true" secret-to="side"
          at="turn-start" when="strategic" for="side in unique([b.side for b in bases where b.relief-load > 0])" title="Last cycle's relief shipping is released">
    <input id="side" type="side"/>
    <repeat for="base in bases where base.side = side and base.relief-load > 0" quiet="true">
      <set cell="base.relief-load">0</set>
    </repeat>
  </action>

  <action id="declare-link" name="Isolate or relink a base" rule="28.10" log="bases" keywords="cut off command link status"
          title="{base} is {if(isolated, 'isolated', 'linked again')}">
    <input id="base" name="Base" type="bases"/>
    <input id="isolated" name="It is isolated" type="bool" default="not base.cut-off"/>
    <set cell="base.cut-off">isolated</set>
  </action>
</ruleset>
