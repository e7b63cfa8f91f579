<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Intelligence Log">
  <log id="intelligence" name="Strategic intelligence" rule="42.0" single="true" group="Intelligence"
       help="Only the Allied player sees the levels until the cycle ends. The code changes are Japan's secret.">
    <column id="cycle" name="Drawn for" type="turn?"/>
    <column id="allied-level" name="Allied level" type="int?" min="1" max="4" secret-to="'allies'"/>
    <column id="japanese-level" name="Japanese level" type="int?" min="1" max="3" secret-to="'allies'"/>
    <column id="sigint" name="Sigint left" type="int" min="0" max="12" default="0" secret-to="'allies'" rule="42.3"/>
    <column id="ruses" name="Ruses left" type="int" min="0" max="2" default="0" secret-to="'allies'" rule="42.3.5"/>
    <column id="magic" name="Magic chits in hand" type="list of magic-chit" secret-to="'allies'" rule="42.4"/>
    <column id="bonus-chits" name="+1 chits in Japan's cup" type="int" min="0" max="999" default="0" rule="42.5.2"/>
    <column id="revealed" name="Levels last revealed" type="text" default="''" rule="42.1.3"/>
    <column id="doolittle-until" name="Doolittle bonus through" type="turn?" secret-to="'allies'" rule="42.6"/>
    <column id="code-counters" name="Code changes left" type="int?" min="0" max="6" secret-to="'japan'" rule="42.8"/>
    <column id="code-changes" name="Code changes arriving" type="list of turn" secret-to="'japan'" rule="42.8"/>
    <column id="codes-changed" name="A code change took effect on" type="turn?" hidden="true" rule="42.8"/>
    <column id="swing" name="Initiative markers spent for the Allies, less Japan's" type="int" min="-99" max="99" default="0" hidden="true" rule="34.2.7"/>
    <column id="swing-in" name="They count on" type="turn?" hidden="true" rule="34.2.7"/>
  </log>

  <function id="magic-hand" name="Drawing Magic chits" rule="42.4.1">
    <input id="draws" type="int"/>
    <repeat for="n in range(1, draws + 18)" while="n at-most allowed">
      <let id="chit" name="Magic chit">draw(without(magic-cup(), drawn))</let>
      <carry id="drawn" start="[]" type="list of magic-chit" quiet="true">join(drawn, [chit])</carry>
      <carry id="allowed" name="Chits to draw in all" start="draws">allowed + if(chit = 'draw-1d6', roll(1, 6), chit = 'draw-2d6', roll(2, 6), 0)</carry>
    </repeat>
    <output id="hand" name="Chits that can be played" type="list of magic-chit">sort([chit for chit in drawn where chit under 'nothing'])</output>
  </function>

  <action id="roll-code-counters" name="Roll for Japan's code changes" rule="42.8" log="intelligence" secret-to="'japan'"
          at="intelligence" when="intelligence.code-counters = blank and today = turn(41, 13, 0)" title="Japan has {counters} code changes for the war">
    <warn when="intelligence.code-counters != blank">Japan has already rolled for its code changes</warn>
    <output id="counters" name="Counters" headline="true">code-change(opening: true).counters</output>
    <set cell="intelligence.code-counters">counters</set>
  </action>

  <action id="play-code-change" name="Play a code change" rule="42.8" log="intelligence" secret-to="'japan'" keywords="jn-25" title="A code change is set for {arrives}">
    <input id="arrives" name="It arrives on" type="turn" default="later(today, 1, 'cycle')" help="The rule says the following cycle; its example waits two."/>
    <require test="otherwise(intelligence.code-counters, 0) > 0">Japan has no code change left</require>
    <require test="arrives.week = 0 and arrives > today">A code change arrives in a later Strategic turn</require>
    <warn when="not strategic">A code change is played in a Strategic turn</warn>
    <adjust cell="intelligence.code-counters">-1</adjust>
    <set cell="intelligence.code-changes">sort(join(intelligence.code-changes, [arrives]))</set>
  </action>

  <action id="roll-code-change" name="Roll for a code change" rule="42.8" log="intelligence" secret-to="blank" at="intelligence" when="this-cycle in intelligence.code-changes"
          title="Japan's code change {if(takes-effect, 'takes effect', 'has no effect')}">
    <require test="this-cycle in intelligence.code-changes">No code change arrives this cycle</require>
    <output id="takes-effect" name="The Allied level falls by 2" headline="true">code-change().takes-effect</output>
    <set cell="intelligence.code-changes" quiet="true">without(intelligence.code-changes, [this-cycle])</set>
    <set cell="intelligence.codes-changed" when="takes-effect">this-cycle</set>
  </action>

  <action id="draw-intelligence" name="Draw the intelligence levels" rule="42.1" log="intelligence" secret-to="'allies'" keywords="sigint magic chit cup"
          at="intelligence" when="intelligence.cycle != this-cycle" title="Intelligence: Allies {allied-level}, Japan {japanese-level}">
    <input id="allied-cup" name="Levels on the Allied chits" type="list of int" min="1" max="4" min-count="1" max-count="10"
           default="known(intelligence-cups(this-cycle, 'allies'))" help="If you draw at the table, give just the level drawn."/>
    <input id="japanese-cup" name="Levels on the Japanese chits" type="list of int" min="1" max="3" min-count="1" max-count="10"
           default="known(intelligence-cups(this-cycle, 'japan'))"/>
    <input id="method" name="Benefits" type="benefit-method" default="'fixed'" rule="42.2.3" shared="true"/>
    <warn when="intelligence.cycle = this-cycle">The levels have already been drawn for this cycle</warn>
    <let id="levels" name="The draw">intelligence-draw(bonus-chits: intelligence.bonus-chits, code-change: intelligence.codes-changed = this-cycle,
      doolittle: intelligence.doolittle-until != blank and today at-most intelligence.doolittle-until, ...)</let>
    <let id="swing" quiet="true" rule="34.2.7">if(intelligence.swing-in = this-cycle, intelligence.swing, 0)</let>
    <output id="allied-level" name="Allied level" headline="true">clamp(levels.allied-level + swing, 1, 4)</output>
    <output id="japanese-level" name="Japanese level">clamp(levels.japanese-level - swing, 1, 3)</output>
    <let id="benefits" name="Benefits">intelligence-benefits(max(0, allied-level - japanese-level), method)</let>
    <output id="magic" name="Magic chits" type="list of magic-chit">magic-hand(benefits.magic)</output>
    <set cell="intelligence.cycle" quiet="true">this-cycle</set>
    <set cell="intelligence.allied-level" quiet="true">allied-level</set>
    <set cell="intelligence.japanese-level" quiet="true">japanese-level</set>
    <set cell="intelligence.sigint">benefits.sigint</set>
    <set cell="intelligence.ruses" rule="42.3.5">up(allied-level / 2)</set>
    <set cell="intelligence.magic" quiet="true">magic</set>
    <set cell="intelligence.bonus-chits" rule="42.5.3">levels.bonus-chits-left</set>
  </action>

  <action id="use-sigint" name="Use Sigint" rule="42.3" log="intelligence" secret-to="'allies'" keywords="plot cards" title="Sigint: {use}">
    <inputs from="sigint-question"/>
    <let id="result" name="Sigint">sigint(...)</let>
    <require test="result.uses-spent at-most intelligence.sigint">That takes {result.uses-spent} uses of Sigint, and {intelligence.sigint} are left</require>
    <output id="cards-seen" name="Plot cards to look at" headline="true">result.cards-seen</output>
    <adjust cell="intelligence.sigint">-result.uses-spent</adjust>
  </action>

  <action id="feign-sigint" name="Pretend to use Sigint" rule="42.3.5" log="intelligence" secret-to="'allies'" keywords="ruse deception" title="A Sigint ruse">
    <require test="intelligence.ruses > 0">No ruse is left this cycle</require>
    <adjust cell="intelligence.ruses">-1</adjust>
  </action>

  <action id="play-magic" name="Play a Magic chit" rule="42.4" log="intelligence" secret-to="'allies'" title="Magic: {chit}"
          help="Each one played puts a +1 chit in Japan's cup.">
    <input id="chit" name="Chit" type="magic-chit" default="first(intelligence.magic)"/>
    <require test="chit in intelligence.magic">No {chit} chit is in hand</require>
    <set cell="intelligence.magic">without(intelligence.magic, [chit])</set>
    <adjust cell="intelligence.bonus-chits" rule="42.5.2">1</adjust>
  </action>

  <action id="record-doolittle" name="Roll for the Doolittle Raid's effect" rule="42.6" log="intelligence" secret-to="'allies'" title="The Doolittle Raid aids intelligence through {until}">
    <output id="until" name="The bonus lasts through" headline="true">later(today, roll(1, 6), 'cycle')</output>
    <set cell="intelligence.doolittle-until">until</set>
  </action>

  <action id="fly-yamamoto-mission" name="Fly the Yamamoto Mission" rule="42.7" log="intelligence" secret-to="blank" keywords="magic koga" title="Admiral Yamamoto is shot down">
    <input id="hit" name="His HQ, then each other non-army HQ in its radius" type="list of hqs" min-count="1" max-count="20" distinct="true"/>
    <let id="pool" quiet="true">pool-of('japan', 'reserve')</let>
    <warn when="today.year under 43">The mission cannot be flown before 1943</warn>
    <require test="'yamamoto' in intelligence.magic">No Yamamoto Mission chit is in hand</require>
    <let id="effects" name="The effects" quiet="true">yamamoto-mission([max(0, h.balance) for h in hit], otherwise(pool.available, 0))</let>
    <note>Koga takes over, for up to 10 CPs from the reserve or that HQ</note>
    <repeat for="n in range(1, count(hit))" quiet="true">
      <let id="hq">hit[n]</let>
      <adjust cell="hq.balance">-otherwise(effects.hq-losses[n], 0)</adjust>
    </repeat>
    <adjust cell="pool.available" when="pool != blank" quiet="true">-effects.reserve-delayed</adjust>
    <adjust cell="pool.arriving" when="pool != blank" quiet="true">effects.reserve-delayed</adjust>
    <adjust cell="intelligence.bonus-chits">effects.bonus-chits + 1</adjust>
    <set cell="intelligence.magic" quiet="true">without(intelligence.magic, ['yamamoto'])</set>
  </action>

  <action id="reveal-intelligence" name="Reveal the intelligence levels" rule="42.1.3" log="intelligence" internal="true" secret-to="blank" at="end-of-cycle" when="intelligence.cycle = this-cycle"
          title="The intelligence levels are revealed: {levels}">
    <output id="levels" name="Levels" headline="true">text('Allies ', intelligence.allied-level, ', Japan ', intelligence.japanese-level, ' for ', intelligence.cycle)</output>
    <set cell="intelligence.revealed">levels</set>
  </action>
</ruleset>
