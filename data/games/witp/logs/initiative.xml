<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Initiative logs">
  <enum id="marker-use">
    <value id="intelligence" name="Intelligence"/>
    <value id="production" name="Production"/>
  </enum>

  <log id="initiative" name="Strategic initiative" rule="34.0" single="true" group="Intelligence" help="Positive figures favour Japan, and negative ones the Allies.">
    <column id="position" name="Position" type="int" min="-99" max="99" default="0" help="The level, with any excess markers added."/>
    <column id="level" name="Level">clamp(position, -5, 5)</column>
    <column id="holder" name="Held by" type="side?">if(position > 0, 'japan', position under 0, 'allies', blank)</column>
    <column id="excess" name="Excess markers" rule="34.2.7">abs(position - level)</column>
    <column id="awards" name="One-time awards made" type="list of text" rule="34.2"/>
    <column id="aleutians-since" name="Japan in the Aleutians since" type="turn?" rule="34.2.3"/>
    <column id="african-ships" name="Ships at the African Coast" type="int?" min="0" max="99" rule="34.2.4" help="Leave blank to check this garrison yourself."/>
    <column id="australia-cut-off" name="Australia is cut off" type="bool" rule="34.2.6"/>
    <column id="african-need" name="Ships needed there" rule="34.2.4">if(today.year != 42, 0, today.cycle at-most 4, 6, 8)</column>
    <warn when="african-ships != blank and african-ships under african-need" rule="34.2.4">The African Coast needs {african-need} ships, or Japan gains initiative this turn</warn>
    <view kind="plot" name="Over time">
      <show id="value" name="Initiative">position</show>
    </view>
  </log>

  <action id="shift-initiative" name="Move the initiative" rule="34.1" log="initiative" keywords="track event" title="The initiative moves {boxes} towards {towards}">
    <input id="towards" name="In favour of" type="side"/>
    <input id="event" name="Event" type="text?" help="Give this to read the boxes from your chart."/>
    <input id="boxes" name="Boxes" type="int" min="0" max="20" default="initiative-shifts(event)"/>
    <output id="position" name="New position" headline="true">initiative-events(position: initiative.position, towards: towards, boxes: boxes).new-position</output>
    <set cell="initiative.position">position</set>
  </action>

  <action id="award-initiative" name="Give Japan a special award" rule="34.2" log="initiative" keywords="india aleutians australia ahistoric pearl harbor"
          title="{event}: Japan gains {boxes} initiative and {markers} intelligence markers">
    <inputs from="special-award"/>
    <input id="place" name="Place captured" type="text" default="if(event = 'capture', blank, '')" when="event = 'capture'"/>
    <let id="once" quiet="true">if(event = 'india', 'India', place)</let>
    <warn when="once in initiative.awards">The award for {once} is made only once</warn>
    <let id="award" name="The award">initiative-special(...)</let>
    <output id="boxes" name="Initiative" headline="true">award.boxes</output>
    <output id="markers" name="Intelligence +1 markers">award.intelligence-markers</output>
    <adjust cell="initiative.position" rule="34.2.1">boxes</adjust>
    <adjust cell="intelligence.bonus-chits" when="markers > 0" rule="42.5.2">markers</adjust>
    <set cell="initiative.awards" when="once != ''">unique(join(initiative.awards, [once]))</set>
  </action>

  <action id="check-african-coast" name="The African Coast garrison is short" rule="34.2.4" log="initiative" internal="true"
          at="end-of-turn" when="initiative.african-ships != blank and initiative.african-ships under initiative.african-need">
    <do>award-initiative(event: 'raiders')</do>
  </action>
  <action id="check-australia" name="Roll for Australia being cut off" rule="34.2.6" log="initiative" internal="true"
          at="end-of-turn" when="initiative.australia-cut-off and today >= turn(42, 4, 1)">
    <do>award-initiative(event: 'australia')</do>
  </action>
  <action id="check-aleutians" name="Roll for the occupation of the Aleutians" rule="34.2.3" log="initiative" internal="true"
          at="weather" when="initiative.aleutians-since != blank and between(initiative.aleutians-since, today, 'week') >= 18 * 4">
    <do>award-initiative(event: 'aleutians')</do>
  </action>

  <log id="production-cuts" name="Production cuts" rule="34.2.7" title="{side} until {until}" group="Intelligence">
    <column id="side" name="Suffered by" type="side"/>
    <column id="percent" name="Percent" type="int" min="0" max="100"/>
    <column id="from" name="From" type="turn" default="this-cycle"/>
    <column id="until" name="Through" type="turn"/>
  </log>
  <function id="production-cut" name="Percent of production lost this cycle" rule="34.2.7">
    <input id="side" type="side"/>
    <output id="percent" quiet="true">min(100, sum([c.percent for c in production-cuts where c.side = side and c.from at-most today and c.until >= this-cycle]))</output>
  </function>

  <action id="spend-initiative" name="Spend an excess initiative marker" rule="34.2.7" log="initiative" keywords="production intelligence disruption"
          title="{side} spends an excess marker on {use}">
    <input id="use" name="Spent on" type="marker-use"/>
    <require test="initiative.excess > 0">Neither side has an excess marker</require>
    <warn when="not strategic">An excess marker is spent in a Strategic turn</warn>
    <let id="side" type="side" quiet="true">if(initiative.position > 0, 'japan', 'allies')</let>
    <adjust cell="initiative.position">if(side = 'japan', -1, 1)</adjust>
    <when test="use = 'intelligence'">
      <set cell="intelligence.swing">if(intelligence.swing-in = later(today, 1, 'cycle'), intelligence.swing, 0) + if(side = 'japan', -1, 1)</set>
      <set cell="intelligence.swing-in">later(today, 1, 'cycle')</set>
    </when>
    <when test="use = 'production'">
      <let id="cut" name="The disruption">production-disruption()</let>
      <insert log="production-cuts" when="cut.percent > 0">
        <set cell="side">enemy-of(side)</set>
        <set cell="percent">cut.percent</set>
        <set cell="until">later(this-cycle, cut.further-cycles, 'cycle')</set>
      </insert>
    </when>
  </action>
</ruleset>
