<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Mobilization">
  <enum id="program" name="Mobilizing">
    <value id="russia"/>
    <value id="us-europe" name="U.S. in Europe"/>
    <value id="us-pacific" name="U.S. in the Pacific"/>
    <value id="japan"/>
  </enum>

  <log id="mobilizations" name="Mobilizations" rule="36.11" title="{program} {number}" group="Tensions" core="true"
       help="To join a game under way, add the latest one of each kind with its number.">
    <column id="program" name="Mobilizing" type="program"/>
    <column id="number" name="Number" type="int" min="1" max="12" default="1"/>
    <column id="turn" name="Begun" type="turn" default="today"/>
    <column id="brps" name="BRPs so far" type="int" min="0" max="20" default="20"/>
    <column id="assigned" name="Assigned" type="int" min="0" max="40" default="0"/>
    <column id="left" name="To assign">brps - assigned</column>
    <column id="half-pending" name="Second half to come" type="bool"/>
    <column id="last-turn" name="Last step" type="turn" default="turn" hidden="true"/>
    <column id="wartime" name="In wartime" type="bool" hidden="true"/>
    <column id="ic" name="New IC" type="text?"/>
    <due on="last-turn" when="left > 0 and between(last-turn, today, 'season') at-most 1">{program} has {left} BRPs of mobilization {number} to assign</due>
  </log>

  <function id="mobilized" name="Mobilizations begun">
    <input id="program" type="program"/>
    <output id="number" type="int" quiet="true">otherwise(max([m.number for m in mobilizations where m.program = program]), 0)</output>
  </function>
  <function id="mobilized-in" name="It has mobilized in a turn">
    <input id="program" type="program"/>
    <input id="turn" type="turn" default="today"/>
    <output id="answer" quiet="true">any([m.last-turn = turn for m in mobilizations where m.program = program])</output>
  </function>

  <let id="next-ic-site" name="Where the next IC goes" type="cities?">
    first([c for c in cities where c.name in ['Kuibyshev', 'Magnitogorsk', 'Sverdlovsk'] and not c.ic and c.holder = 'russia'])
  </let>

  <action id="place-ic" name="Place a Russian IC" rule="42.24" log="cities" internal="true">
    <let id="site" name="Site">next-ic-site</let>
    <set cell="site.ic" when="site != blank">true</set>
    <note when="site = blank">Put the new IC in any supplied city of European Russia that has none, and tick it in the log of cities.</note>
  </action>

  <action id="open-mobilizations" name="Open mobilizations" rule="36.11" log="mobilizations" internal="true">
    <input id="program" type="program"/>
    <input id="done-after" type="int"/>
    <input id="wartime" type="bool"/>
    <input id="turn" type="turn" default="today"/>
    <repeat for="number in range(mobilized(program) + 1, done-after)">
      <insert log="mobilizations">
        <set cell="program">program</set>
        <set cell="number">number</set>
        <set cell="turn">turn</set>
        <set cell="wartime">wartime</set>
      </insert>
    </repeat>
  </action>

  <action id="mobilize-america" name="American mobilization" rule="36.11" log="mobilizations" internal="true">
    <input id="track" type="tensions"/>
    <input id="effective" type="int"/>
    <input id="turn" type="turn" default="today"/>
    <let id="program" name="Theater" type="program" quiet="true">if(track.track = 'usat', 'us-europe', 'us-pacific')</let>
    <let id="done" name="American mobilizations afterwards">
      <case when="mobilized-in(program, turn)">mobilized(program)</case>
      <case>us-mobilization(if(track.track = 'usat', 'europe', 'pacific'), turn.year, turn.season, effective, mobilized(program), holds(track.war)).done-after</case>
    </let>
    <do>open-mobilizations(program, done, holds(track.war), turn)</do>
    <do when="track.track = 'usjt' and not holds(track.war)">open-mobilizations('japan', japanese-mobilization(mobilized('japan'), effective, done).done-after, false, turn)</do>
  </action>

  <action id="mobilize-america-at-war" name="American mobilization" rule="36.11" log="mobilizations" at="tension-rolls" internal="true"
          for="track in tensions where holds(track.war) and ((track.track = 'usat' and mobilized('us-europe') under 12)
               or (track.track = 'usjt' and mobilized('us-pacific') under 12))">
    <input id="track" name="Track" type="tensions"/>
    <do>mobilize-america(track, 50)</do>
  </action>

  <action id="mobilize-japan" name="Mobilize Japan" rule="36.11" log="mobilizations" at="axis-turn"
          when="(opening-turn and mobilized('japan') = 0) or (holds('japan-us-war') and mobilized('japan') under 4 and not mobilized-in('japan'))">
    <let id="step" name="Japanese mobilization">japanese-mobilization(mobilized('japan'), at-war: holds('japan-us-war'), wishes: true)</let>
    <require test="step.reason != 'finished'">Japan has made all four of its mobilizations</require>
    <do>open-mobilizations('japan', step.done-after, holds('japan-us-war'))</do>
  </action>

  <action id="pass-rgt" name="Act on the RGT level" rule="Tensions" log="tensions" at="tension-rolls" internal="true"
          for="track in tensions where track.track = 'rgt' and track.level > track.peak">
    <input id="track" name="Track" type="tensions"/>
    <do>pass-thresholds(track, track.level)</do>
  </action>

  <let id="russian-half" name="The Russian mobilization that is half done">first([m for m in mobilizations where m.program = 'russia' and m.half-pending])</let>
  <let id="russian-step" name="Russia's next step">russian-mobilization(mobilized('russia'), russian-half != blank,
    rgt-level: max(tension('rgt'), find(tensions, 'rgt').peak, 0), at-war: holds('russo-german-war'))</let>

  <action id="mobilize-russia" name="Russian mobilization" rule="36.11" log="mobilizations" at="tension-rolls"
          when="russian-step.brps > 0 and not mobilized-in('russia')" help="It runs by itself. Use it if RGT reaches 10 later in the turn.">
    <require test="russian-step.brps > 0">No Russian mobilization is due</require>
    <warn when="mobilized-in('russia')">Russia has already mobilized this turn</warn>
    <let id="half" name="Half done" quiet="true">russian-half</let>
    <when test="half != blank">
      <set cell="half.brps">20</set>
      <set cell="half.half-pending">false</set>
      <set cell="half.last-turn">today</set>
    </when>
    <when test="russian-step.new-ic">
      <insert log="mobilizations">
        <set cell="program">'russia'</set>
        <set cell="number">russian-step.begun-after</set>
        <set cell="brps">russian-step.brps</set>
        <set cell="half-pending">russian-step.half-pending-after</set>
        <set cell="wartime">holds('russo-german-war')</set>
        <set cell="ic">next-ic-site.name</set>
      </insert>
      <do>place-ic()</do>
      <note rule="36.32">Each Russian mobilization includes one army air factor, and one 4-5 or 5-6 armor unit.</note>
    </when>
  </action>

  <enum id="arm" name="Arm">infantry air armor shipbuilding</enum>

  <action id="assign-mobilization" name="Turn mobilized BRPs into units" rule="36.11" log="mobilizations" title="{mobilization}: {what}">
    <input id="mobilization" name="Mobilization" type="mobilizations" where="mobilization.left > 0"/>
    <input id="arm" name="Arm" type="arm" default="'infantry'"/>
    <input id="brps" name="BRPs" type="int" min="1" max="20" default="if(arm = 'shipbuilding', 5, max(1, mobilization.left))" when="arm != 'shipbuilding'"/>
    <input id="what" name="Units" type="text" default="text(arm)" help="Such as: one 4-5 armor."/>
    <input id="yard" name="Shipyard" type="shipyards?" when="arm = 'shipbuilding'"/>
    <input id="turns" name="Turns until they join the pool" type="int" min="0" max="12" when="arm != 'shipbuilding'"
           default="if(arm = 'shipbuilding', 0, mobilization.program = 'russia', 2 * rank(arm), blank)" help="The tables give these only for Russia."/>
    <warn when="brps > mobilization.left">{mobilization} has only {mobilization.left} BRPs to assign</warn>
    <warn when="arm = 'shipbuilding' and mobilization.program = 'russia'">Russia mobilizes no shipbuilding</warn>
    <adjust cell="mobilization.assigned">brps</adjust>
    <adjust cell="yard.level" when="yard != blank">1</adjust>
    <do when="arm = 'shipbuilding' and mobilization.program = 'japan'">record-event('japanese-shipbuilding')</do>
    <insert log="additions" when="arm != 'shipbuilding'">
      <set cell="power">otherwise(as(mobilization.program, 'power'), 'usa')</set>
      <set cell="what">what</set>
      <set cell="brps">brps</set>
      <set cell="source">'mobilization'</set>
      <set cell="turns">turns</set>
    </insert>
  </action>
</ruleset>
