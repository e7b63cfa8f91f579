<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Intelligence">
  <enum id="benefit-method">
    <value id="fixed" name="The fixed amounts"/>
    <value id="dice" name="Dice; one die for both at a lead of 2"/>
    <value id="favour-sigint" name="Dice; the higher for Sigint at a lead of 2"/>
    <value id="favour-magic" name="Dice; the higher for Magic at a lead of 2"/>
  </enum>
  <enum id="sigint-use">
    <value id="plot-cards" name="Task force plots, or damage to ships"/>
    <value id="hex" name="What is in one hex"/>
    <value id="invasion-plans" name="All invasion plans"/>
  </enum>
  <enum id="magic-chit">
    <value id="yamamoto" name="Yamamoto Mission"/>
    <value id="report-false" name="Report False"/>
    <value id="strike-2" name="Strike Sequence (2)"/>
    <value id="strike-1" name="Strike Sequence (1)"/>
    <value id="reveal-1" name="Reveal 1 TF"/>
    <value id="reveal-2" name="Reveal 2 TF"/>
    <value id="reveal-dummy" name="Reveal Dummy TF"/>
    <value id="attack-subron" name="Attack Subron"/>
    <value id="nothing" name="Blank"/>
    <value id="draw-1d6" name="Draw 1D6"/>
    <value id="draw-2d6" name="Draw 2D6"/>
  </enum>

  <chart id="intelligence-cups" name="Intelligence Chit Cups" type="list of int" rule="42.1.2" help="The levels on a cup's ten chits, such as 1,1,2.">
    <key id="cycle" name="Strategic turn" type="turn"/>
    <key id="side" name="Cup" type="side"/>
  </chart>
  <chart id="magic-mix" name="Magic Chits" type="int" min="0" rule="42.4.1" help="The blanks make the cup up to 62.">
    <key id="chit" name="Chit" type="magic-chit"/>
    <row at="yamamoto">2</row>
    <row at="report-false">8</row>
    <row at="strike-2">6</row>
    <row at="strike-1">6</row>
    <row at="reveal-1">6</row>
    <row at="reveal-2">2</row>
    <row at="reveal-dummy">6</row>
    <row at="attack-subron">4</row>
    <row at="nothing">20</row>
    <row at="draw-1d6">1</row>
    <row at="draw-2d6">1</row>
  </chart>
  <function id="magic-cup" name="The Magic cup" rule="42.4.1">
    <output id="chits" quiet="true">flatten([[chit for copy in range(1, magic-mix(chit))] for chit in choices('magic-chit')])</output>
  </function>

  <procedure id="intelligence-draw" name="Intelligence levels" rule="42.1" keywords="si chit cup doolittle 42.5 42.6"
             help="No level is taken below 1.">
    <input id="cycle" name="Strategic turn" type="turn?" help="Give this to fill the cups from your chart."/>
    <input id="allied-cup" name="Levels on the Allied chits" type="list of int" min="1" max="4" min-count="1" max-count="10" default="intelligence-cups(cycle, 'allies')"/>
    <input id="japanese-cup" name="Levels on the Japanese chits" type="list of int" min="1" max="3" min-count="1" max-count="10" default="intelligence-cups(cycle, 'japan')"/>
    <input id="bonus-chits" name="+1 chits in the Japanese cup" type="int" min="0" max="60" default="0" rule="42.5.2"/>
    <input id="doolittle" name="A Doolittle counter is on this cycle" type="bool" rule="42.6" rare="true"/>
    <input id="code-change" name="A code change takes effect" type="bool" rule="42.8" rare="true"/>
    <let id="allied-chit" name="Allied chit">draw(allied-cup)</let>
    <output id="allied-level" name="Allied level">max(1, min(4, allied-chit + ones(doolittle)) - 2 * ones(code-change))</output>
    <let id="first-chit" name="Japanese chit (0 is a +1 chit)">draw(join(japanese-cup, [0 for n in range(1, bonus-chits)]))</let>
    <let id="second-chit" name="Second Japanese chit">if(first-chit > 0, first-chit, draw(join(japanese-cup, [0 for n in range(2, bonus-chits)])))</let>
    <let id="japanese-chit" name="Japanese level chit">if(second-chit > 0, second-chit, draw(japanese-cup))</let>
    <output id="japanese-level" name="Japanese level" rule="42.5.3">min(3, japanese-chit + ones(first-chit = 0, second-chit = 0))</output>
    <output id="bonus-chits-left" name="+1 chits left in the cup" rule="42.5.3">if(first-chit = 0, 0, bonus-chits)</output>
    <output id="lead" name="Allied lead" headline="true">max(0, allied-level - japanese-level)</output>
  </procedure>

  <procedure id="intelligence-benefits" name="Sigint and Magic for the cycle" rule="42.2" keywords="si lead difference">
    <input id="lead" name="Allied lead in intelligence" type="int" min="0" max="3"/>
    <input id="method" name="Method" type="benefit-method" default="'fixed'" rule="42.2.3" shared="true"/>
    <let id="rolls" quiet="true">method != 'fixed' and lead > 0</let>
    <let id="first-die" name="First die">if(rolls, roll(1, 6), 0)</let>
    <let id="second-die" name="Second die">if(rolls and (lead != 2 or method != 'dice'), roll(1, 6), first-die)</let>
    <output id="sigint" name="Uses of Sigint" headline="true">
      <case when="not rolls" rule="42.2.2">[0, 2, 3, 5][lead + 1]</case>
      <case when="lead = 3">first-die + second-die</case>
      <case when="lead = 2 and method = 'favour-sigint'">max(first-die, second-die)</case>
      <case>min(first-die, second-die)</case>
    </output>
    <output id="magic" name="Magic chits to draw">
      <case when="not rolls" rule="42.2.2">[0, 2, 5, 8][lead + 1]</case>
      <case when="lead = 2">first-die + second-die - sigint</case>
      <case>sigint</case>
    </output>
  </procedure>

  <inputs id="sigint-question">
    <input id="use" name="To learn" type="sigint-use" default="'plot-cards'"/>
    <input id="cards" name="Japanese plot cards" type="int" min="0" max="200" default="0" when="use = 'plot-cards'"/>
  </inputs>
  <procedure id="sigint" name="Sigint" rule="42.3" keywords="signals plot cards">
    <inputs from="sigint-question"/>
    <output id="uses-spent" name="Uses spent">if(use = 'invasion-plans', 4, use = 'hex', 2, 1)</output>
    <output id="cards-seen" name="Plot cards to look at" rule="42.3.1" headline="true">if(use = 'plot-cards', up(cards * roll(1, 6) / 10), 0)</output>
    <output id="ships-asked" name="Or ships whose damage may be asked" rule="42.3.4">down(cards-seen / 3)</output>
  </procedure>

  <procedure id="magic-draw" name="Drawing Magic chits" rule="42.4" keywords="cup code breaking yamamoto">
    <input id="draws" name="Chits to draw" type="int" min="1" max="12"/>
    <let id="cup" quiet="true">magic-cup()</let>
    <let id="playable" quiet="true">count([chit for chit in cup where chit under 'nothing'])</let>
    <!-- The cup is in the enum's order, so the counts follow from the place drawn. They never read
         the hand, which keeps the odds quick. -->
    <repeat for="n in range(1, draws + 18)" while="n at-most allowed">
      <let id="place" name="Place in the cup">roll(1, count(cup) - n + 1)</let>
      <let id="from-end" quiet="true">count(cup) - n + 2 - place</let>
      <let id="extra-dice" quiet="true">otherwise(draw-chits[from-end], 0)</let>
      <carry id="hand" start="[]" type="list of magic-chit" quiet="true">join(hand, [without(cup, hand)[place]])</carry>
      <carry id="missions" start="0" quiet="true">missions + ones(place at-most magic-mix('yamamoto') - missions)</carry>
      <carry id="found" start="0" quiet="true">found + ones(place at-most playable - found)</carry>
      <carry id="allowed" name="Chits to draw in all" start="draws">allowed + if(extra-dice > 0, roll(extra-dice, 6), 0)</carry>
      <carry id="draw-chits" start="[2, 1]" quiet="true">without(draw-chits, [extra-dice])</carry>
    </repeat>
    <note>Drawn: {hand}</note>
    <output id="drawn" name="Chits drawn">allowed</output>
    <output id="useful" name="Chits that can be played" headline="true">found</output>
    <output id="yamamoto" name="A Yamamoto Mission chit is among them">missions > 0</output>
  </procedure>

  <procedure id="yamamoto-mission" name="The Yamamoto Mission" rule="42.7" keywords="magic admiral koga"
             help="From 1943, while he is ashore. Koga takes over for up to 10 CPs.">
    <input id="hq-points" name="CPs of his HQ, and of each other non-army HQ in its radius" type="list of int" min="0" max="2000" min-count="1" max-count="20"/>
    <input id="reserve" name="CPs in the Japanese reserve" type="int" min="0" max="2000" default="0"/>
    <output id="hq-losses" name="CPs each HQ loses">[up(points * 3/4) for points in hq-points]</output>
    <output id="reserve-delayed" name="Reserve CPs delayed a cycle">if(reserve = 0, 0, nearest(reserve * air-point-bombardment(roll(2, 6), reserve) / 100))</output>
    <output id="bonus-chits" name="+1 intelligence chits for Japan" headline="true">roll(2, 6)</output>
  </procedure>

  <procedure id="code-change" name="Japanese code changes" rule="42.8" keywords="jn-25 jn25">
    <input id="opening" name="Roll for the counters at the start of the war" type="bool" help="Otherwise, roll for a counter that arrives now."/>
    <output id="counters" name="Counters received">if(opening, min(6, roll(1, 6) + 1), 0)</output>
    <let id="first-die" name="First die">if(opening, 0, roll(1, 6))</let>
    <let id="second-die" name="Second die">if(opening, 0, roll(1, 6))</let>
    <output id="takes-effect" name="The Allied level falls by 2" headline="true">not opening and (first-die = second-die or first-die + second-die = 7)</output>
  </procedure>
</ruleset>
