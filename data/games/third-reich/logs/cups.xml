<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="The turn">
  <log id="climate" name="Weather" rule="22.4" key="turn" group="The turn" core="true">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="weather" name="Weather" type="weather" default="'clear'"/>
  </log>
  <let id="weather-now" name="This turn's weather" type="weather">otherwise(find(climate, today).weather, 'clear')</let>

  <action id="roll-weather" name="Roll for the weather" rule="3.12" log="climate" at="production" title="Weather: {weather}"
          when="today.season in ['winter', 'spring'] and find(climate, today) = blank" for="rolled-for in [today]">
    <input id="rolled-for" name="For the turn" type="turn" default="today" rare="true"/>
    <require test="rolled-for.season in ['winter', 'spring']">Weather is rolled only in Winter and Spring</require>
    <output id="weather" name="Weather" type="weather" headline="true">
      <case when="rolled-for.season = 'winter'">russian-winter().weather</case>
      <case>if(mud(otherwise(find(climate, later(rolled-for, -1, 'season')).weather, 'russian-winter')).mud, 'mud', 'clear')</case>
    </output>
    <insert log="climate" existing="update">
      <set cell="turn">rolled-for</set>
      <set cell="weather">weather</set>
    </insert>
  </action>

  <enum id="chit-kind" name="Chit">
    <value id="attrition"/>
    <value id="hq" name="HQ Offensive"/>
    <value id="naval"/>
    <value id="air-effort" name="Air Effort"/>
    <value id="general-offensive" name="General Offensive"/>
  </enum>

  <log id="chits" name="Impulse chits and track" rule="4.2" title="{nation} {kind}{if(hq = blank, '', text(' ', hq))}" group="The turn" core="true"
       secret-to="if(box = blank, as(nation, 'side'), blank)" help="A chit is secret until it is drawn.">
    <column id="nation" name="Nation" type="nation"/>
    <column id="kind" name="Chit" type="chit-kind"/>
    <column id="hq" name="HQ" type="text?"/>
    <column id="cup" name="Cup" type="theater" default="if(game = 'great-pacific-war', 'pacific', 'europe')"/>
    <column id="box" name="Box on the track" rule="3.71" type="int?" min="1" max="99"/>
  </log>

  <extend log="nations">
    <column id="chits-bought" name="Chits" help="Impulse chits in the cup." rule="4.2" type="int" min="0" max="30" default="0"/>
    <column id="last-offensive" name="Last General Offensive" rule="4.22" type="turn?" hidden="true" secret-to="side"/>
  </extend>

  <log id="impulses" name="Operations" rule="3.71" single="true" group="The turn" core="true">
    <column id="box" name="Last box used">otherwise(max([c.box for c in chits where c.box != blank]), 0)</column>
    <column id="in-cup" name="Chits in the cup">sum(nations.chits-bought)</column>
    <column id="waiting" name="Powers with no impulse yet" rule="3.72" type="list of nation">
      without([n.nation for n in nations where n.major and (n.surrendered = blank or n.nation = 'britain')
                and (n.nation != 'united-states' or game != 'third-reich' or n.at-war)],
              unique([c.nation for c in chits where c.box != blank]))
    </column>
    <column id="halted" name="Operations have halted" rule="3.72" type="bool"/>
    <column id="minors-done" name="Minors that have had an impulse" rule="5.59" type="list of nation"/>
  </log>

  <action id="buy-chits" name="Buy impulse chits" rule="4.21" log="chits" secret-to="nation.side" title="Impulse chits for {nation}: {number}" keywords="cup">
    <input id="nation" name="Power" type="nations" where="nation.major"/>
    <input id="hqs" name="HQ Offensives, by the name of each HQ" type="list of text" default="[]" distinct="true"/>
    <input id="attrition" name="Attrition chits" type="int" min="0" max="9" default="0"/>
    <input id="naval" name="Naval chits" type="int" min="0" max="9" default="0"/>
    <input id="air-effort" name="Air Effort chits" type="int" min="0" max="9" default="0"/>
    <input id="general-offensive" name="A General Offensive" type="bool" when="nation.nation in ['germany', 'soviet-union', 'japan', 'united-states']"/>
    <input id="will-declare" name="It will declare war on a major power this turn" rule="4.22" type="bool" when="not nation.at-war"/>
    <input id="cup" name="Cup" type="theater" default="if(game = 'great-pacific-war', 'pacific', 'europe')" when="game = 'second-world-war'"/>
    <let id="held" name="Chits already bought" quiet="true">[c.kind for c in chits where c.nation = nation.nation]</let>
    <let id="kinds" name="Chits" type="list of chit-kind" quiet="true">join(['attrition' for i in range(1, attrition)], ['naval' for i in range(1, naval)],
      ['air-effort' for i in range(1, air-effort)], ['general-offensive' for i in range(1, ones(general-offensive))])</let>
    <output id="number" name="Chits">count(kinds) + count(hqs)</output>
    <require test="number > 0">Choose at least one chit</require>
    <let id="last" name="Last General Offensive" quiet="true">nation.last-offensive</let>
    <let id="verdict" name="Verdict" rule="4.22" quiet="true">chit-purchase(attrition + count([k for k in held where k = 'attrition']),
      count(hqs) + naval + air-effort + count([k for k in held where k in ['hq', 'naval', 'air-effort']]),
      general-offensive or 'general-offensive' in held, 9999, nation.at-war or will-declare,
      any([w.state = 'limited-war' and w.ended = blank and nation.nation in [w.a, w.b] for w in wars]),
      general-offensive and last != blank and (last.year = today.year or between(last, today, 'season') = 1)).verdict</let>
    <warn when="verdict != 'allowed'" rule="4.22">{verdict}</warn>
    <warn when="general-offensive and not nation.nation in ['germany', 'soviet-union', 'japan', 'united-states']" rule="4.35">{nation} has no General Offensive chit</warn>
    <let id="price" name="Price" quiet="true">chit-purchase(attrition, count(hqs) + naval + air-effort, general-offensive).cost</let>
    <output id="cost" name="BRPs" headline="true">price</output>
    <do>pay(nation.nation, cost, 'impulse chits')</do>
    <adjust cell="nation.chits-bought">number</adjust>
    <set cell="nation.last-offensive" when="general-offensive">today</set>
    <repeat for="kind in join(kinds, ['hq' for name in hqs]) with name in join(['' for k in kinds], hqs)" quiet="true">
      <insert log="chits">
        <set cell="nation">nation.nation</set>
        <set cell="kind">kind</set>
        <set cell="hq">if(name = '', blank, name)</set>
        <set cell="cup">cup</set>
      </insert>
    </repeat>
  </action>

  <action id="draw-impulse" name="Draw an impulse chit" rule="3.71" log="chits" secret-to="blank" title="Impulse {box}: {chit}" keywords="cup">
    <input id="cup" name="Cup" type="theater" default="if(game = 'great-pacific-war', 'pacific', 'europe')" when="game = 'second-world-war'"/>
    <input id="use-surprise" name="A surprise attacker sends back its victim's chit" rule="5.44" type="bool" default="true" when="any(wars.surprise)"/>
    <let id="in-cup" name="Chits in the cup" quiet="true">[c for c in chits where c.box = blank and c.cup = cup]</let>
    <let id="places" name="Their places" quiet="true">range(1, count(in-cup))</let>
    <require test="count(in-cup) > 0">The cup is empty</require>
    <warn when="impulses.halted" rule="3.72">Operations have halted</warn>
    <let id="surprises" name="Unspent surprises" quiet="true">[w for w in wars where w.surprise and use-surprise]</let>
    <let id="pulled" name="Draw">draw(places)</let>
    <let id="surprise" name="Surprise spent" rule="5.44" quiet="true">first([w for w in surprises where w.b = in-cup[pulled].nation and count(places) > 1])</let>
    <let id="standing" name="Draw that stands" quiet="true">if(surprise = blank, pulled, draw(without(places, [pulled])))</let>
    <note when="surprise != blank" rule="5.44">A chit of {surprise.b} goes back into the cup.</note>
    <set cell="surprise.surprise" when="surprise != blank">false</set>
    <!-- Only the nation is an output: odds of anything else would show what is in the cup. -->
    <output id="nation" name="Nation" headline="true">in-cup[standing].nation</output>
    <let id="chit" name="Chit" quiet="true">text(in-cup[standing])</let>
    <let id="box" name="Box on the track">impulses.box + if(in-cup[standing].kind = 'general-offensive', 3, 1)</let>
    <do>play-chit(in-cup[standing])</do>
  </action>

  <action id="play-chit" name="Play a chit drawn at the table" rule="3.71" log="chits" secret-to="blank" title="Impulse: {chit}">
    <input id="chit" name="Chit" type="chits" where="chit.box = blank"/>
    <require test="chit.box = blank">{chit} has already been played</require>
    <set cell="chit.box">impulses.box + if(chit.kind = 'general-offensive', 3, 1)</set>
    <repeat for="n in nations where n.nation = chit.nation and n.chits-bought > 0" quiet="true">
      <adjust cell="n.chits-bought">-1</adjust>
    </repeat>
    <repeat for="f in forces where f.air-hits > 0" quiet="true">
      <set cell="f.air-hits">0</set>
    </repeat>
  </action>

  <chart id="impulse-track" name="Impulse track" rule="3.72" type="int" min="0" max="20" help="The number printed in each box; 0 for a blank one.">
    <key id="box" name="Box" type="int"/>
  </chart>

  <action id="roll-halt" name="Roll for an operational halt" rule="3.72" log="chits" title="Halt roll after box {impulses.box}: {halt}">
    <input id="bought-modifier" name="Net modifier bought with BRPs" rule="28.2" type="int" min="-7" max="7" default="0" when="turn-end-play"/>
    <require test="impulses.box > 0">No chit has been played</require>
    <let id="fronts" name="Maps on which major powers fight" quiet="true">
      unique([w.map for w in wars where w.ended = blank and w.state = 'war' and max(w.a, w.b) at-most 'japan'])
    </let>
    <output id="halt" name="Operations halt" headline="true">operational-halt(impulse-track(impulses.box), today.season, count(impulses.waiting) > 0,
      count([n for n in nations where n.major and count(n.enemies) > 0]), game = 'second-world-war' and count(fronts) = 2, bought-modifier).halt</output>
    <set cell="impulses.halted" when="halt">true</set>
  </action>

  <action id="minor-impulse" name="Take a minor country's Attrition impulse" rule="5.59" log="chits" title="Attrition impulse of {minor}">
    <input id="minor" name="Minor country" type="nations" where="not minor.major and count(minor.enemies) > 0"/>
    <warn when="minor.nation in impulses.minors-done">{minor} has had its impulse</warn>
    <do when="minor.has-track">pay(minor.nation, 2, 'Attrition impulse')</do>
    <set cell="impulses.minors-done">unique(join(impulses.minors-done, [minor.nation]))</set>
  </action>

  <action id="clear-track" name="Clear the impulse track" rule="3.72" log="chits" at="turn-start" internal="true"
          when="count(chits) > 0 or impulses.halted or count(impulses.minors-done) > 0 or any(wars.surprise)">
    <repeat for="c in chits" quiet="true">
      <delete row="c"/>
    </repeat>
    <repeat for="n in nations where n.chits-bought > 0" quiet="true">
      <set cell="n.chits-bought">0</set>
    </repeat>
    <repeat for="w in wars where w.surprise" quiet="true">
      <set cell="w.surprise">false</set>
    </repeat>
    <repeat for="f in forces where f.air-hits > 0" quiet="true">
      <set cell="f.air-hits">0</set>
    </repeat>
    <set cell="impulses.halted">false</set>
    <set cell="impulses.minors-done">[]</set>
  </action>

  <log id="political" name="Political chits" rule="3.14" key="name" group="The turn" core="true"
       help="List your game's chits, each with the turn in which it enters its cup. Leave that blank for embargoes not yet provoked.">
    <column id="name" name="Chit" type="text"/>
    <column id="cup" name="Cup" type="theater" default="if(game = 'great-pacific-war', 'pacific', 'europe')"/>
    <column id="added" name="Enters the cup" type="turn?"/>
    <column id="drawn" name="Drawn" type="turn?"/>
    <column id="in-cup" name="In the cup">added != blank and today >= added and drawn = blank</column>
    <column id="in-force" name="In force" type="bool"/>
    <column id="embargo" name="Embargo" rule="24.2" type="bool"/>
    <column id="void" name="Discarded" rule="24.22" type="bool" hidden="true"/>
    <column id="effect" name="Effect">known(chit-effects(name))</column>
  </log>

  <function id="in-force" name="A political chit is in force">
    <input id="name" type="text"/>
    <output id="answer" quiet="true">find(political, name).in-force = true</output>
  </function>

  <action id="draw-political" name="Draw political chits" rule="3.14" log="political" at="production" when="any(political.in-cup)" title="Political chits: {drawn}">
    <let id="places" name="Chits" quiet="true">[i for i in range(1, count(political)) where political[i].in-cup = true]</let>
    <require test="count(places) > 0">No political chit is in a cup</require>
    <let id="result" name="Draw">political-draw([i for i in places where political[i].cup = 'europe'], [i for i in places where political[i].cup = 'pacific'],
      [i for i in places where political[i].embargo = true],
      'united-states' in enemies-of('japan') or (holder-of('Balikpapan') = 'japan' and holder-of('Tarakan') = 'japan'))</let>
    <output id="drawn" name="Chits that take effect" headline="true">[political[i].name for i in result.in-effect]</output>
    <repeat for="chit in political with i in range(1, count(political)) where i in result.in-effect or i in result.discarded">
      <set cell="chit.drawn">today</set>
      <set cell="chit.in-force">i in result.in-effect</set>
      <set cell="chit.void" when="i in result.discarded">true</set>
      <note when="chit.effect != blank and i in result.in-effect">{chit}: {chit.effect}</note>
    </repeat>
    <do rule="24.2">suffer('japan', result.japan-brp-loss, 'embargo')</do>
  </action>

  <action id="provoke-embargo" name="Roll for an embargo after attacks in China" rule="24.2" log="political" title="{added} embargo chits enter the cup">
    <input id="attacks" name="Japanese attacks in China" type="int" min="1" max="20" default="1"/>
    <let id="waiting" name="Embargo chits not yet in the cup">[c for c in political where c.embargo and c.added = blank]</let>
    <output id="added" name="Chits added" headline="true">embargo-provocation(attacks, count(waiting)).chits-added</output>
    <repeat for="chit in take(waiting, added)">
      <set cell="chit.added">today</set>
    </repeat>
  </action>

  <log id="timers" name="Reminders" key="what" group="The turn" core="true" help="Anything that falls due in a later turn. Delete a row when it is done.">
    <column id="what" name="What" type="text"/>
    <column id="set" name="Set in" type="turn" default="today"/>
    <column id="due" name="Due" type="turn?"/>
    <due on="due" lead="1">{what}</due>
    <view kind="timeline" name="Reminders">
      <show id="label">what</show>
      <show id="from">set</show>
      <show id="to">due</show>
    </view>
  </log>

  <action id="remind" name="Set a reminder" log="timers" title="Reminder: {what}">
    <input id="what" name="What" type="text"/>
    <input id="turns" name="Turns from now" type="int" min="0" max="50" default="1"/>
    <insert log="timers" existing="update">
      <set cell="what">what</set>
      <set cell="set">today</set>
      <set cell="due">later(today, turns, 'season')</set>
    </insert>
  </action>
</ruleset>
