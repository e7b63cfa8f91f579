<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Production">
  <let id="by-the-brp" name="Items bought five BRPs at a time" type="list of item">
    ['air-units', 'strategic-bombers', 'strategic-bombers-pacific', 'ground-units']
  </let>
  <let id="one-a-turn" name="Items limited to one a turn" type="list of item">
    ['jets', 'airbases', 'advanced-submarines', 'naval-air-training', 'shipbuilding', 'ports', 'fortifications', 'railheads', 'rocket-bases',
     'synthetic-oil-plants', 'industrial-centers']
  </let>
  <let id="pool-items" name="Items that add one piece to a force pool" type="list of item">
    ['air-transports', 'jets', 'airbases', 'submarines', 'advanced-submarines', 'asw', 'transports', 'ports', 'specialized-units', 'rocket-bases']
  </let>
  <let id="indian-cities" name="The Indian objectives" type="list of text">['Calcutta', 'Colombo', 'Dacca', 'Rangoon']</let>

  <function id="producers" name="The faction's powers that may produce an item this year">
    <input id="side" type="side"/>
    <input id="item" type="item"/>
    <output id="powers" type="list of power" quiet="true">
      [p for p in choices('power') where faction-of(p) = side and otherwise(production-opens(item, p), 9999) at-most today.year]
    </output>
  </function>

  <log id="production" name="Production sheets" rule="42.2" title="{side}: {item}" group="Research and production" core="true" secret-to="side"
       help="An item appears in the year in which it opens to its faction.">
    <column id="side" name="Faction" type="side"/>
    <column id="item" name="Item" type="item"/>
    <column id="rps" name="RPs waiting" type="int" min="0" max="99" default="0"/>
    <column id="price" name="Next price">listed-price(item, otherwise(first(producers(side, item)), 'germany'), this-year, total - this-year,
      find(minors, 'ukraine').in-effect = 10, figure-of('chinese-resistance'), held-by('japan', indian-cities))</column>
    <column id="this-year" name="This year">count([r for r in produced where r.item = item and r.side = side and r.turn.year = today.year])</column>
    <column id="total" name="In all">bought(side, item)</column>
    <column id="year-limit" name="Most a year">production-terms(item, 'year')</column>
    <column id="remnant" name="BRPs to assign" rule="42.336" type="int" min="0" max="199" default="0"/>
    <column id="years" name="Years worked" type="list of int" hidden="true"/>
    <column id="placed" name="RPs placed this year" hidden="true">
      sum([a.rps for a in allocations where a.year = today.year and faction-of(a.power) = side and a.project = text(item, ' (production)')])
    </column>
    <column id="cap" name="High technology limit" rule="43.12" hidden="true">
      if(item in ['uranium-plants', 'plutonium-reactors'], count([y for y in years where y under today.year]) + 1, blank)
    </column>
    <due on="turn(otherwise(last(years), today.year), 'winter')" rule="42.23" when="rps > 0 and item in ['submarines', 'transports']">
      {side} must use its {rps} RPs in {item} by the end of the year
    </due>
  </log>

  <action id="open-items" name="Open the year's production projects" rule="42.2" log="production" at="turn-start" internal="true"
          when="today.season = 'spring' or count(production) = 0">
    <repeat for="side in choices('side')" quiet="true">
      <let id="open" name="Already open">[p.item for p in production where p.side = side]</let>
      <repeat for="item in choices('item') where not item in open and count(producers(side, item)) > 0">
        <insert log="production">
          <set cell="side">side</set>
          <set cell="item">item</set>
        </insert>
      </repeat>
    </repeat>
  </action>

  <log id="produced" name="Production results" rule="42.2" title="{power}: {item}, {turn}" group="Research and production" core="true"
       secret-to="if(item in ['uranium-plants', 'plutonium-reactors'], side, blank)">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="power" name="Power" type="power"/>
    <column id="side" name="Faction" hidden="true">faction-of(power)</column>
    <column id="item" name="Item" type="item"/>
    <column id="rps" name="RPs paid" type="int" min="0" default="0"/>
    <column id="brps" name="BRPs paid" type="int" min="0" default="0"/>
  </log>

  <function id="bought" name="A faction's production results for an item">
    <input id="side" type="side"/>
    <input id="item" type="item"/>
    <output id="results" quiet="true">count([r for r in produced where r.item = item and r.side = side])</output>
  </function>

  <action id="fund-production" name="Place RPs in production" rule="41.3" log="production" secret-to="line.side" title="RPs for {line}: {rps}">
    <input id="line" name="Item" type="production"/>
    <input id="rps" name="RPs" type="int" min="1" max="30" default="if(line.cap = blank, max(1, line.price - line.rps), 1)"/>
    <input id="budget" name="Taken from" type="budgets" default="richest(line.side)" where="faction-of(budget.power) = line.side"/>
    <warn when="line.cap != blank and line.placed + rps > line.cap" rule="43.12">{line} is high technology, and takes at most {line.cap} RPs this year</warn>
    <output id="left" name="RPs left to place" headline="true">budget.rps-left - rps</output>
    <do>spend-rps(budget, line.side, text(line.item, ' (production)'), rps, line.placed + rps)</do>
    <adjust cell="line.rps">rps</adjust>
    <set cell="line.years">unique(join(line.years, [today.year]))</set>
  </action>

  <action id="produce" name="Trigger production" rule="42.2" log="production" secret-to="line.side" title="{power} produces {line.item}">
    <input id="line" name="Item" type="production" where="line.rps >= line.price"/>
    <input id="power" name="For" type="power" default="first(producers(line.side, line.item))"/>
    <input id="yard" name="Shipyard" type="shipyards?" when="line.item = 'shipbuilding'"/>
    <input id="area" name="Partisan area" type="partisans?" when="line.item in ['moslem-unrest', 'western-allied-partisans', 'russian-partisans']"
           where="area.side = line.side"/>
    <let id="item" name="Item" quiet="true">line.item</let>
    <let id="side" name="Faction" quiet="true">line.side</let>
    <require test="faction-of(power) = side">{power} does not belong to this faction</require>
    <let id="earlier" name="Results that count" quiet="true">[r for r in produced where r.item = item and r.side = side and (item != 'jets' or r.power = power)]</let>
    <let id="this-year" name="Bought this year">count([r for r in earlier where r.turn.year = today.year])</let>
    <let id="terms" name="Terms">production-cost(item, power, today.year, this-year,
      count(earlier) - this-year + if(item = 'winter-preparation', otherwise(find(capabilities, side).winter-automatic, 0), 0),
      find(minors, 'ukraine').in-effect = 10, figure-of('chinese-resistance'), held-by('japan', indian-cities))</let>
    <output id="rps" name="RPs paid" headline="true">line.price</output>
    <output id="brps" name="BRPs to pay on the table">otherwise(production-terms(item, 'brps'), 0)</output>
    <let id="weapon" name="Research that it rests on" quiet="true" type="weapon?">if(item = 'rocket-bases', 'rockets', as(item, 'weapon'))</let>
    <warn when="terms.verdict != 'allowed'">{line}: {terms.verdict}</warn>
    <warn when="rps > line.rps">{line} costs {rps} RPs, and has {line.rps}</warn>
    <warn when="item in one-a-turn and any([r.turn = today for r in produced where r.item = item and r.side = side])">{item}: only one a turn</warn>
    <warn when="item in ['strategic-bombers', 'strategic-bombers-pacific'] and level-in(side, 'strategic-bombers') = 0" rule="42.331">
      Strategic bombers need a research result first
    </warn>
    <warn when="weapon != blank and line.total >= weapon-capability(weapon, level-in(side, weapon)).units">Research allows no more {item}</warn>
    <warn when="side = 'russia' and item in ['air-units', 'ground-units'] and this-year > 0 and tension('rgt') under 40 and not holds('russo-german-war')">
      Before war or RGT 40, Russia produces only five BRPs of {item} a year
    </warn>
    <warn when="yard != blank and yard.captured" rule="42.23">{yard} was captured, and cannot grow</warn>
    <warn when="yard != blank and yard.raised = today.year" rule="42.23">Production has already raised {yard} this year</warn>
    <warn when="item = 'shipbuilding' and power = 'usa' and not any([holds(t.war) or t.level > 50 for t in tensions
                where t.track = if(yard.theater = 'pacific', 'usjt', 'usat') or (yard = blank and t.track = 'usjt')])" rule="42.23">
      American shipbuilding needs war, or tension above 50, in that theater
    </warn>
    <warn when="area != blank and area.limit != blank and area.pool >= area.limit" rule="42.26">{area} has all the partisans that it may</warn>
    <set cell="line.rps">max(0, line.rps - rps)</set>
    <adjust cell="line.remnant" when="item in by-the-brp">5</adjust>
    <insert log="produced">
      <set cell="power">power</set>
      <set cell="item">item</set>
      <set cell="rps">rps</set>
      <set cell="brps">brps</set>
    </insert>
    <insert log="additions" when="item in pool-items">
      <set cell="power">power</set>
      <set cell="what">text(item)</set>
      <set cell="source">'production'</set>
    </insert>
    <insert log="plants" when="item in ['uranium-plants', 'plutonium-reactors']">
      <set cell="side">side</set>
      <set cell="material">if(item = 'uranium-plants', 'uranium', 'plutonium')</set>
    </insert>
    <adjust cell="yard.level" when="yard != blank">1</adjust>
    <set cell="yard.raised" when="yard != blank">today.year</set>
    <adjust cell="area.pool" when="area != blank">1</adjust>
    <do when="item = 'industrial-centers'">place-ic()</do>
    <do when="side = 'japan' and item = 'fortifications'">record-event('japanese-fortifications')</do>
    <do when="side = 'japan' and item = 'shipbuilding'">record-event('japanese-shipbuilding')</do>
  </action>

  <enum id="addition-source" name="Source">production mobilization</enum>

  <log id="additions" name="Force pool additions" rule="42.33" title="{power}: {what}" group="Forces" core="true">
    <column id="power" name="Power" type="power"/>
    <column id="what" name="Units" type="text"/>
    <column id="brps" name="BRPs" type="int?" min="0"/>
    <column id="source" name="Source" type="addition-source" default="'production'"/>
    <column id="ordered" name="Ordered" type="turn" default="today"/>
    <column id="turns" name="Turns to wait" type="int" min="0" max="12" default="0" hidden="true"/>
    <column id="due" name="Joins the pool">later(ordered, turns, 'season')</column>
    <due on="due" when="due = today">{power} adds to its force pool: {what}</due>
    <view kind="timeline" name="Additions">
      <show id="label">text(power, ': ', what)</show>
      <show id="from">ordered</show>
      <show id="to">due</show>
    </view>
  </log>

  <action id="assign-production" name="Turn produced BRPs into units" rule="42.336" log="production" secret-to="blank" title="{power} adds {what}">
    <input id="line" name="Item" type="production" where="line.remnant > 0"/>
    <input id="what" name="Units" type="text" help="Such as: one 3-3 infantry."/>
    <input id="brps" name="Their cost in BRPs" type="int" min="1" max="99" default="line.remnant"/>
    <input id="power" name="For" type="power" default="first(producers(line.side, line.item))"/>
    <require test="faction-of(power) = line.side">{power} does not belong to this faction</require>
    <warn when="brps > line.remnant">{line} has only {line.remnant} BRPs to assign</warn>
    <note when="line.item = 'ground-units'" rule="42.332">Some powers have limits on infantry and armor: see the ruling on force pool additions.</note>
    <note when="line.item = 'strategic-bombers' and line.side = 'western-allies'" rule="42.331">Keep the British and American pools level.</note>
    <set cell="line.remnant">max(0, line.remnant - brps)</set>
    <insert log="additions">
      <set cell="power">power</set>
      <set cell="what">what</set>
      <set cell="brps">brps</set>
    </insert>
  </action>

  <log id="shipyards" name="Shipyards" rule="42.23" key="name" group="Forces" help="The yards and their opening levels are in the main rules.">
    <column id="name" name="Shipyard" type="text"/>
    <column id="power" name="Power" type="power"/>
    <column id="theater" name="Theater" type="theater" default="if(power = 'japan', 'pacific', 'europe')"/>
    <column id="level" name="Level" type="int" min="0" max="30" default="1"/>
    <column id="raised" name="Last raised by production" type="int?" min="1939" max="1946"/>
    <column id="captured" name="Captured" type="bool"/>
  </log>

  <log id="partisans" name="Partisan pools" rule="42.26" key="area" group="Forces" help="The limits of other areas are in the Minor Country Forces Table.">
    <column id="area" name="Area" type="text"/>
    <column id="side" name="Faction" type="side"/>
    <column id="pool" name="Partisans" type="int" min="0" max="30" default="0"/>
    <column id="limit" name="Limit" type="int?" min="0" max="30"/>
    <column id="allowed" name="Allowed now">
      if(area = 'Russia', max(0, pool - min(3, bought('european-axis', 'russian-occupation-policies'))), pool)
    </column>
    <row area="Egypt" side="european-axis" limit="2"/>
    <row area="Iraq, Arabia and the Levant" side="european-axis" limit="2"/>
    <row area="Persia" side="european-axis" limit="2"/>
    <row area="Russia" side="russia"/>
  </log>

  <log id="auxiliaries" name="Auxiliary forces" rule="42.26" key="force" group="Forces">
    <column id="force" name="Force" type="auxiliary"/>
    <column id="results" name="Production results">
      <case when="force = 'vlasov'">bought('european-axis', 'russian-occupation-policies')</case>
      <case when="force = 'wang'">bought('japan', 'chinese-occupation-policies')</case>
      <case when="force = 'middle-east'">bought('european-axis', 'moslem-unrest')</case>
      <case>bought('japan', 'indian-subversion')</case>
    </column>
    <column id="cities" name="Listed cities held" hidden="true">
      held-by('japan', if(force = 'wang', ['Peking', 'Nanking', 'Shanghai', 'Canton', 'Chungking'], indian-cities))
    </column>
    <column id="built" name="In play" type="int" min="0" max="99" default="0"/>
    <column id="saved" name="Saved up" type="int" min="0" max="2" default="0"/>
    <column id="used" name="Built this turn" type="int" min="0" max="9" default="0"/>
    <column id="most" name="Most in play">auxiliary-limits(force, results, cities: cities).most</column>
    <column id="buildable" name="May be built now">
      max(0, auxiliary-limits(force, results, holds('russo-german-war'), cities, built - used, saved).buildable - used)
    </column>
    <row force="vlasov"/>
    <row force="wang"/>
    <row force="indian-army"/>
    <row force="indian-partisans"/>
  </log>

  <action id="build-auxiliaries" name="Build auxiliaries" rule="42.26" log="auxiliaries" title="{force}: {factors} built">
    <input id="force" name="Force" type="auxiliaries" where="force.buildable > 0"/>
    <input id="factors" name="Factors" type="int" min="1" max="5" default="1"/>
    <warn when="factors > force.buildable">Only {force.buildable} may be built now</warn>
    <adjust cell="force.built">factors</adjust>
    <adjust cell="force.used">factors</adjust>
  </action>

  <action id="save-auxiliaries" name="Save up unbuilt auxiliaries" rule="42.26" log="auxiliaries" at="turn-start" internal="true"
          for="force in auxiliaries where force.results > 0">
    <input id="force" name="Force" type="auxiliaries"/>
    <set cell="force.saved">min(force.buildable, auxiliary-limits(force.force, force.results).may-save)</set>
    <set cell="force.used">0</set>
  </action>
</ruleset>
