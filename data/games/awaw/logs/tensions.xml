<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Tensions">
  <let id="majors-at-war" name="Major powers at war with the European Axis at the start of the turn">
    ones(not held-at-start('britain-surrendered'), not held-at-start('france-conquered'),
         held-at-start('russo-german-war') and not held-at-start('russia-surrendered'))
  </let>
  <let id="pact-minors" name="The Balkans and Turkey">[m for m in minors where m.country in balkans or m.country = 'turkey']</let>
  <let id="buffer-minors" name="Hungary, Rumania and Bulgaria">[m for m in minors where m.country in ['hungary', 'rumania', 'bulgaria']]</let>

  <function id="rgt-change" name="Change to RGT this turn" rule="RGT">
    <output id="change" name="Change" type="int">rgt-turn(
      level: otherwise(find(tensions, 'rgt').opening, 0),
      majors-at-war: majors-at-war + ones(held-at-start('us-at-war')),
      japan-surrendered: held-at-start('japan-surrendered'),
      mobilized-ics: mobilized('russia'),
      poland-unconquered: not holds('poland-conquered'),
      axis-balkan-gain: any([m.axis-gain-turn != blank or m.attacked-by = 'european-axis' for m in pact-minors]),
      russian-balkan-gain: any([m.russian-gain-turn != blank or m.attacked-by = 'russia' for m in pact-minors]),
      axis-in-britain: held-this-turn('axis-in-britain'),
      capitals-captured: captured(['Paris', 'London']),
      cities-captured: captured(['Birmingham', 'Manchester']),
      axis-takes-finland: otherwise(find(minors, 'finland').axis-swing, 0),
      axis-takes-balkans: sum(buffer-minors.axis-swing),
      axis-takes-turkey: otherwise(find(minors, 'turkey').axis-swing, 0),
      axis-declares-on-baltic-states: swing('axis-declared-on-baltic-states') = 1,
      axis-takes-borderlands: swing('axis-finnish-border') + swing('axis-bessarabia') + swing('axis-persian-border'),
      russian-declarations: this-turn('russian-declarations'),
      eastern-poland-occupied: swing('eastern-poland-occupied') = 1,
      russia-takes-balkans: sum(buffer-minors.russian-swing),
      russia-takes-turkey: otherwise(find(minors, 'turkey').russian-swing, 0),
      other-change: this-turn('rgt-shift') - 2 * sum([m.russian-swing * down(otherwise(m.value, 0) / 5) for m in minors
        where m.russian-swing != 0 and not m.country in ['hungary', 'rumania', 'bulgaria', 'turkey', 'finland', 'ukraine']]),
      germany-declares-war: swing('russo-german-war') = 1 and not holds('russia-began-war')).change</output>
  </function>

  <let id="axis-egypt-swing" name="The Axis enter or leave Egypt this turn">
    ones(holds('axis-in-egypt') or axis-holds('Alexandria') or axis-holds('Suez'))
      - ones(held-at-start('axis-in-egypt') or 'european-axis' in [find(cities, name).at-start for name in ['Alexandria', 'Suez']])
  </let>

  <function id="usat-change" name="Change to USAT this turn" rule="USAT">
    <output id="change" name="Change" type="int">usat-turn(
      level: otherwise(find(tensions, 'usat').opening, 0),
      allied-dps: this-turn('allied-dps'), axis-dps: this-turn('axis-dps'),
      majors-at-war: majors-at-war + ones(held-at-start('us-at-war') and not held-at-start('post-election')),
      japan-us-war: held-at-start('japan-us-war'),
      axis-in-britain: held-this-turn('axis-in-britain'),
      axis-in-russia: held-this-turn('axis-in-russia'),
      axis-in-mediterranean: held-this-turn('axis-in-egypt') or held-this-turn('axis-palestine') or held-this-turn('axis-middle-east')
        or any([c.holder = 'european-axis' or c.at-start = 'european-axis' for c in cities where c.name in ['Madrid', 'Gibraltar', 'Alexandria', 'Suez', 'Baghdad']])
        or any([m.axis-control or m.axis-at-start for m in minors where m.country = 'turkey']),
      japan-surrendered: held-at-start('japan-surrendered'),
      offensive-brps: this-turn('axis-offensives'),
      axis-declarations-minor: this-turn('axis-declarations-minor'), axis-declarations-major: this-turn('axis-declarations-major'),
      allied-bombing-losses: this-turn('allied-bombing-losses'), axis-bombing-losses: this-turn('axis-bombing-losses'),
      capitals-captured: captured(['Paris', 'London', 'Moscow', 'Baku']),
      cities-captured: axis-egypt-swing
        + captured(['Birmingham', 'Manchester', 'Gibraltar', 'Malta', 'Baghdad', 'Leningrad', 'Stalingrad', 'Maikop', 'Grozny']),
      ics-captured: sum([c.axis-gain for c in cities where c.ic]),
      atomic-attacks-british: this-turn('atomic-attacks-british'), atomic-attacks-russian: this-turn('atomic-attacks-russian'),
      far-east-factors: if(holds('japan-britain-war'), 0, this-turn('far-east-factors')),
      far-east-naval-factors: if(holds('japan-britain-war'), 0, this-turn('far-east-naval-factors')),
      western-declarations: this-turn('western-declarations'),
      norway-mined: swing('norway-mined') = 1,
      russia-declares-on-germany: swing('russia-began-war') = 1,
      russian-declarations: this-turn('russian-declarations'),
      eastern-poland-occupied: swing('eastern-poland-occupied') = 1,
      subversions: this-turn('subversions'),
      other-change: this-turn('usat-shift'),
      post-election: held-at-start('post-election'),
      british-resistance-gone: otherwise(find(figures, 'british-resistance').value, 1) at-most 0,
      russian-resistance-gone: otherwise(find(figures, 'russian-resistance').value, 1) at-most 0).change</output>
  </function>

  <let id="japan-fights-russia" name="Japan and Russia were at war at the start of the turn">
    held-at-start('japan-declared-on-russia') or held-at-start('russia-declared-on-japan')
  </let>

  <function id="usjt-change" name="Change to USJT this turn" rule="USJT">
    <output id="change" name="Change" type="int">usjt-turn(
      level: otherwise(find(tensions, 'usjt').opening, 0),
      war-with-britain: if(holds('japan-us-war') or not holds('japan-britain-war'), 'none', held-at-start('japan-britain-war'), 'earlier', 'this-turn'),
      japanese-mobilizations: count([m for m in mobilizations where m.program = 'japan' and m.number > 1 and not m.wartime]),
      oil-embargo: held-this-turn('oil-embargo'),
      southern-indochina: held-this-turn('southern-indochina'),
      germany-us-war: held-at-start('us-at-war'),
      both-at-war-with-russia: japan-fights-russia and held-at-start('russo-german-war'),
      post-election: held-at-start('post-election'),
      majors-at-war-with-japan: 1 + ones(japan-fights-russia, held-at-start('japan-britain-war')),
      australia-surrendered: held-at-start('australia-surrendered'),
      shipbuilding-increases: this-turn('japanese-shipbuilding'),
      shipbuilding-before: so-far('japanese-shipbuilding') - this-turn('japanese-shipbuilding'),
      ships-launched: this-turn('japanese-ships'),
      fortifications: this-turn('japanese-fortifications'),
      offensive-brps: this-turn('japanese-offensives'),
      japanese-bombing: this-turn('japanese-bombing') > 0,
      paris-captured: captured(['Paris']),
      japan-declares-on-russia: swing('japan-declared-on-russia') = 1,
      russia-declares-on-japan: swing('russia-declared-on-japan') = 1,
      britain-surrenders: swing('britain-surrendered') = 1).change</output>
  </function>

  <log id="tensions" name="Tensions" rule="Tensions" key="track" group="Tensions" core="true"
       help="The level follows the world's logs as you fill them in. A track stops once its war has begun.">
    <column id="track" name="Track" type="track"/>
    <column id="opening" name="Last turn" type="int" min="-99" max="199" default="0"/>
    <column id="war" name="War that ends it" type="fact" hidden="true">if(track = 'rgt', 'russo-german-war', track = 'usat', 'us-at-war', 'japan-us-war')</column>
    <column id="change" name="Change" type="int">
      <case name="The war has begun" when="held-at-start(war)">0</case>
      <case when="track = 'rgt'">rgt-change()</case>
      <case when="track = 'usat'">usat-change()</case>
      <case>usjt-change()</case>
    </column>
    <column id="level" name="Level" type="int">opening + change</column>
    <column id="effective" name="Effective" rule="49.851" help="At the last roll." type="int?" min="-99" max="199"/>
    <column id="peak" name="Highest level acted on" type="int" min="0" max="199" default="0" hidden="true"/>
    <column id="next" name="Next at">
      first([n for n in [tension-thresholds(track, 0, peak).next-threshold] where n > 0])
    </column>
    <column id="next-effect" name="It brings">threshold-effect(track, next)</column>
    <column id="grants" name="U.S. grants a turn">if(track = 'rgt', blank, tension-thresholds(track, otherwise(effective, 0), peak).grant-limit)</column>
    <column id="turn" name="Turn being counted" type="turn" default="today" hidden="true"/>
    <column id="roll-due" name="Last roll fell due in" type="turn" refresh="tension-rolls" hidden="true">today</column>
    <column id="rolled" name="Last rolled for" type="turn?" hidden="true"/>
    <view kind="plot" name="Tension levels">
      <show id="value" name="Level">level</show>
    </view>
    <row track="rgt"/>
    <row track="usat"/>
    <row track="usjt"/>
  </log>

  <function id="tension" name="A tension level now">
    <input id="track" type="track"/>
    <output id="level" type="int" quiet="true">otherwise(find(tensions, track).level, 0)</output>
  </function>

  <log id="tension-record" name="Tension record" rule="Tensions" title="{track}, {turn}" group="Tensions" core="true">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="track" name="Track" type="track"/>
    <column id="change" name="Change" type="int" default="0"/>
    <column id="level" name="Level" type="int" default="0"/>
    <column id="effective" name="Effective level" type="int?"/>
  </log>

  <log id="thresholds" name="Thresholds passed" rule="Tensions" title="{track} {level}" group="Tensions" core="true">
    <column id="track" name="Track" type="track"/>
    <column id="level" name="Level" type="int"/>
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="effect" name="It brings">threshold-effect(track, level)</column>
    <due on="turn" when="turn = today">{track} has reached {level}: {effect}</due>
  </log>

  <action id="pass-thresholds" name="Pass thresholds" rule="Tensions" log="tensions" internal="true">
    <input id="track" type="tensions"/>
    <input id="level" type="int"/>
    <set cell="track.peak" when="level > track.peak">level</set>
    <repeat for="step in tension-thresholds(track.track, level, track.peak).newly-reached">
      <insert log="thresholds">
        <set cell="track">track.track</set>
        <set cell="level">step</set>
      </insert>
    </repeat>
  </action>

  <!-- The old turn is closed as the new one opens, so that whatever was entered in its last phase still counts. -->
  <action id="close-turn" name="Carry the tensions forward" rule="Tensions" log="tensions" at="turn-start" internal="true"
          when="any([t.turn under today for t in tensions])">
    <repeat for="t in tensions">
      <let id="modifiers" name="The turn's modifiers">
        if(held-at-start(t.war), 0, t.track = 'rgt', rgt-change(), t.track = 'usat', usat-change(), usjt-change())
      </let>
      <insert log="tension-record" when="not held-at-start(t.war)">
        <set cell="turn">t.turn</set>
        <set cell="track">t.track</set>
        <set cell="change">t.change</set>
        <set cell="level">t.level</set>
        <set cell="effective">if(t.rolled = t.turn, t.effective, blank)</set>
      </insert>
      <do when="t.track = 'rgt'">pass-thresholds(t, t.level)</do>
      <set cell="t.opening">t.level</set>
      <set cell="t.turn">today</set>
    </repeat>
    <let id="last-turn" name="The turn that has ended" quiet="true">min(tensions.turn)</let>
    <repeat for="f in facts where f.holds != f.at-start or (f.holds and f.first-held = blank)" quiet="true">
      <set cell="f.at-start">f.holds</set>
      <set cell="f.first-held" when="f.first-held = blank">last-turn</set>
    </repeat>
    <repeat for="c in cities where c.holder != c.at-start" quiet="true">
      <set cell="c.at-start">c.holder</set>
      <set cell="c.first-axis" when="c.first-axis = blank and c.holder = 'european-axis'">last-turn</set>
    </repeat>
    <repeat for="m in minors where m.axis-swing != 0 or m.russian-swing != 0" quiet="true">
      <set cell="m.axis-at-start">m.axis-control</set>
      <set cell="m.russian-at-start">m.russian-control</set>
    </repeat>
    <repeat for="e in events where not e.counted" quiet="true">
      <set cell="e.counted">true</set>
    </repeat>
  </action>

  <action id="roll-tension" name="Roll for effective tension" rule="49.851" log="tensions" at="tension-rolls"
          for="track in tensions where track.track != 'rgt' and not held-at-start(track.war)" title="Effective {track}: {effective}">
    <input id="track" name="Track" type="tensions" where="track.track != 'rgt'"/>
    <require test="track.track != 'rgt'">There is no roll for RGT</require>
    <let id="late" name="It is last turn's roll" quiet="true">track.roll-due under today and track.rolled != track.roll-due</let>
    <let id="turn" name="Turn rolled for" quiet="true">if(late, track.roll-due, today)</let>
    <note when="late">This is the roll for {turn}, so it uses that turn's level.</note>
    <output id="effective" name="Effective level" headline="true">effective-tension(if(late, track.opening, track.level)).effective</output>
    <set cell="track.rolled" quiet="true">turn</set>
    <repeat for="r in tension-record where late and r.track = track.track and r.turn = turn" quiet="true">
      <set cell="r.effective">effective</set>
    </repeat>
    <set cell="track.effective">effective</set>
    <do>pass-thresholds(track, effective)</do>
    <do when="not holds(track.war)">mobilize-america(track, effective, turn)</do>
  </action>
</ruleset>
