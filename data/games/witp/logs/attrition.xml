<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Attrition logs">
  <log id="air-attrition" name="Air Attrition Log" rule="37.1" key="name" group="Attrition" core="true" secret-to="side"
       help="Keep each block's points up to date; its losses are taken as the Attrition Phase ends. Count each point once, at its highest weight. Add a row for any block that your sheet has besides.">
    <column id="name" name="Block" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'" hidden="true"/>
    <column id="deployed" name="Deployed" type="int" min="0" max="2000" default="0" rule="37.1.5" help="All its points in play, except crated ones."/>
    <column id="transferred" name="Transferred" type="int" min="0" max="2000" default="0"
            help="Those of them that flew a strike transfer or a paid transfer this cycle. They count twice."/>
    <column id="doubled" name="Count twice" type="int" min="0" max="2000" default="0" help="Those that are isolated, over capacity or at a category B to D base."/>
    <column id="tripled" name="Count thrice" type="int" min="0" max="2000" default="0" rule="32.2.2" help="Those at a category E or F base."/>
    <column id="counted" name="Counted">deployed + transferred + doubled + 2 * tripled</column>
    <column id="losses" name="Would lose">min(deployed, air-attrition(us: us, normal-points: counted).losses)</column>
    <column id="last-lost" name="Last lost" type="int" min="0" max="2000" default="0"/>
    <column id="to-replace" name="To replace" type="int" min="0" max="9999" default="0" rule="37.1.4" help="Losses of every kind that replacements may make good."/>
    <column id="us" name="US rate" type="bool" hidden="true" help="A US block loses 8%, and any other 10%."/>
    <column id="split" name="Army and navy share its losses as" type="shared-block?" hidden="true" rule="37.1.3"/>
    <column id="first-loss" name="First loss from 1943" type="text?" hidden="true" rule="37.1.3"/>
    <column id="taken" name="Last taken" type="turn?" hidden="true"/>
    <warn when="transferred + doubled + tripled > deployed">{name} has more points counting extra than it has deployed</warn>
    <row name="US fighter" us="true"/>
    <row name="US bomber" us="true" first-loss="B-17"/>
    <row name="US tactical" us="true" first-loss="B-26"/>
    <row name="US carrier CT" us="true"/>
    <row name="US carrier NCT" us="true"/>
    <row name="British fighter"/>
    <row name="British bomber"/>
    <row name="British carrier"/>
    <row name="ANZAC"/>
    <row name="Dutch"/>
    <row name="Japanese fighter" side="japan" split="fighter"/>
    <row name="Japanese bomber" side="japan" split="bomber"/>
    <row name="Japanese carrier CT" side="japan"/>
    <row name="Japanese carrier NCT" side="japan"/>
  </log>

  <action id="note-air-transfer" name="Note an air transfer" rule="37.1" log="air-attrition" secret-to="block.side" keywords="strike paid attrition"
          title="{points} points of {block} transfer, and will count twice">
    <input id="block" name="Block" type="air-attrition"/>
    <input id="points" name="Points that flew" type="int" min="1" max="2000" help="If a transfer cost any CPs, all its points count."/>
    <adjust cell="block.transferred">points</adjust>
  </action>

  <action id="take-air-attrition" name="Take air attrition" rule="37.1" log="air-attrition" secret-to="side" at="attrition-losses"
          for="side in unique([b.side for b in air-attrition where b.deployed > 0 and b.taken != this-cycle])" title="Air attrition costs {side} {lost} points">
    <input id="side" name="Side" type="side"/>
    <let id="blocks" quiet="true">[b for b in air-attrition where b.side = side and b.deployed > 0 and b.taken != this-cycle]</let>
    <require test="count(blocks) > 0">No block of {side} has points still to count this cycle</require>
    <output id="lost" name="Points lost" headline="true">sum(blocks.losses)</output>
    <repeat for="b in blocks">
      <note>{b}: {b.counted} counted, {b.losses} lost</note>
      <note when="b.split != blank and b.losses > 0" rule="37.1.3">At most {japanese-air-loss-split(b.split, b.losses).army-most} of them may be army points</note>
      <note when="b.first-loss != blank and b.losses > 0 and today.year >= 43" rule="37.1.3">The first must be a {b.first-loss}</note>
      <set cell="b.last-lost" quiet="true">b.losses</set>
      <set cell="b.deployed" quiet="true">b.deployed - b.losses</set>
      <set cell="b.transferred" quiet="true">0</set>
      <set cell="b.tripled" quiet="true">min(b.tripled, b.deployed - b.losses)</set>
      <set cell="b.doubled" quiet="true">clamp(b.deployed - b.losses - b.tripled, 0, b.doubled)</set>
      <set cell="b.taken" quiet="true">this-cycle</set>
      <adjust cell="b.to-replace" quiet="true">b.losses</adjust>
    </repeat>
    <note rule="37.1.1">Spread each block's losses evenly over its bases, penalised ones first, and take no more than 3 of a type before one of another</note>
  </action>

  <log id="attrition-cups" name="Naval attrition cups" rule="37.2" key="side" group="Attrition" core="true" secret-to="side"
       help="Chits are numbered as in the Naval Attrition Chits chart. The unstarred ones stay out until the year ends.">
    <column id="side" name="Cup" type="side"/>
    <column id="in-cup" name="In the cup">count(chits) - count(chits-out)</column>
    <column id="classes-out" name="Out this year">text([chits[n] for n in chits-out])</column>
    <column id="chits-out" name="Their numbers" type="list of int" min="16" max="44" distinct="true" rule="37.2.2"/>
    <column id="strikes" name="Strikes on" type="turn?" rule="37.2.3"/>
    <column id="phase" name="In Naval Phase" type="int?" min="1" max="3" rule="37.2.3"/>
    <column id="late" name="The week had begun before it was rolled" type="bool" hidden="true"/>
    <column id="chits" name="The full cup" hidden="true">join(attrition-chits(side, true), attrition-chits(side, false))</column>
    <row side="allies"/>
    <row side="japan"/>
  </log>

  <log id="naval-attrition" name="Naval Attrition Log" rule="37.2" key="nation" group="Attrition" core="true" secret-to="side-of(nation)">
    <column id="nation" name="Nation" type="nation"/>
    <column id="drawn" name="Last drawn on" type="turn?"/>
    <column id="chit" name="Chit" type="chit-class?"/>
    <column id="submarine-lost" name="Submarine point lost" type="bool" rule="37.2.5"/>
    <column id="unrolled" name="Damage still to roll" type="bool"/>
    <column id="struck" name="Ships struck" type="text" default="''"/>
    <column id="behind" name="Missed its draw" hidden="true">any([cup.late and cup.strikes >= this-cycle and otherwise(drawn, turn(41, 1, 0)) under this-cycle
      for cup in attrition-cups where cup.side = side-of(nation) and cup.strikes != blank])</column>
    <due on="today" when="behind and today in attrition-cups.strikes" rule="37.2.3">{nation}: draw for naval attrition</due>
    <due on="drawn" when="unrolled" rule="37.2.3">{nation}: roll naval attrition damage for the {chit} class</due>
    <row nation="us"/>
    <row nation="commonwealth"/>
    <row nation="netherlands"/>
    <row nation="japan"/>
  </log>

  <action id="roll-attrition-week" name="Roll for the week of naval attrition" rule="37.2.3" log="naval-attrition" secret-to="blank" at="attrition"
          title="Naval attrition strikes on {strikes}">
    <output id="strikes" name="It strikes on" headline="true">turn(today.year, today.cycle, attrition-week())</output>
    <note when="strikes at-most today">That week has already come, so draw for each nation now</note>
    <repeat for="cup in attrition-cups" quiet="true">
      <set cell="cup.strikes">strikes</set>
      <set cell="cup.phase">blank</set>
      <set cell="cup.late">strikes at-most today</set>
    </repeat>
  </action>

  <action id="roll-attrition-phase" name="Roll for the phase of naval attrition" rule="37.2.3" log="naval-attrition" secret-to="blank" at="naval"
          when="today in attrition-cups.strikes" title="Naval attrition strikes in Naval Phase {phase}">
    <output id="phase" name="Naval Phase" headline="true">attrition-phase()</output>
    <repeat for="cup in attrition-cups" quiet="true">
      <set cell="cup.phase">phase</set>
    </repeat>
  </action>

  <action id="draw-naval-attrition" name="Draw for naval attrition" rule="37.2.3" log="naval-attrition" secret-to="side-of(nation.nation)" keywords="cup chit submarine"
          at="naval" when="today in attrition-cups.strikes" for="nation in naval-attrition where nation.drawn != today"
          title="Naval attrition for {nation}: {if(ship-class = 'none', 'no ships', ship-class)}{if(submarine-lost, ', and a submarine point', '')}">
    <input id="nation" name="Nation" type="naval-attrition"/>
    <input id="drew" name="Chit drawn at the table" type="chit-class?" when="nation.nation != 'netherlands'" help="Leave blank to draw here."/>
    <input id="starred" name="It has a star" type="bool" when="drew != blank" rule="37.2.2"/>
    <let id="cup" quiet="true">find(attrition-cups, side-of(nation.nation))</let>
    <let id="stars" quiet="true">count(attrition-chits(cup.side, true))</let>
    <let id="in-cup" quiet="true">without(range(1, count(cup.chits)), cup.chits-out)</let>
    <let id="matching" quiet="true">[n for n in in-cup where cup.chits[n] = drew and (n at-most stars) = starred]</let>
    <require test="drew = blank or count(matching) > 0">The cup holds no such {drew} chit</require>
    <warn when="nation.drawn != blank and nation.drawn >= this-cycle" rule="37.2">{nation} has already drawn this cycle</warn>
    <output id="chit" name="Chit drawn">if(nation.nation = 'netherlands', 0, drew != blank, first(matching), draw(in-cup))</output>
    <output id="ship-class" name="Class struck" type="chit-class" headline="true">if(chit = 0, 'none', cup.chits[chit])</output>
    <output id="submarine-lost" name="A submarine point is lost" rule="37.2.5">roll(2, 6) = 7</output>
    <set cell="cup.chits-out" when="chit > stars" rule="37.2.2">sort(join(cup.chits-out, [chit]))</set>
    <set cell="nation.drawn" quiet="true">today</set>
    <set cell="nation.chit" quiet="true">ship-class</set>
    <set cell="nation.submarine-lost" quiet="true">submarine-lost</set>
    <set cell="nation.unrolled" quiet="true">ship-class != 'none'</set>
    <set cell="nation.struck" quiet="true">''</set>
  </action>

  <action id="draw-late-attrition" name="Draw for naval attrition" rule="37.2.3" log="naval-attrition" internal="true" secret-to="side-of(nation.nation)"
          at="ground" for="nation in naval-attrition where nation.behind" title="Naval attrition for {nation}, drawn late">
    <input id="nation" name="Nation" type="naval-attrition"/>
    <do when="nation.behind">draw-naval-attrition(nation: nation)</do>
  </action>

  <action id="roll-attrition-damage" name="Roll naval attrition damage" rule="37.2.3" log="naval-attrition" secret-to="side-of(nation.nation)" at="end-of-turn"
          for="nation in naval-attrition where nation.unrolled and nation.drawn = today and known(attrition-ships(as(nation.chit, 'ship-class'), 1)) != blank"
          title="Naval attrition strikes {if(count(picked) > 0, text(picked.name), text(number, ' ships of the ', class, ' class'))}">
    <input id="nation" name="Nation" type="naval-attrition" where="nation.unrolled"/>
    <input id="listed-ships" name="Ships struck" type="int?" min="0" max="9" help="Leave blank to roll on your chart."/>
    <input id="listed-damage" name="Damage to each; 5 is sunk" type="int?" min="0" max="5" help="Leave blank to roll on your chart."/>
    <let id="class" quiet="true">as(nation.chit, 'ship-class')</let>
    <require test="nation.unrolled and class != blank">{nation} has no attrition damage to roll</require>
    <let id="exposed" quiet="true" rule="37.2.4">[s for s in ships where s.class = class and s.navy = as(nation.nation, 'navy') and s.at-large]</let>
    <output id="number" name="Ships struck" headline="true">otherwise(listed-ships, attrition-ships(class, roll(1, 6)))</output>
    <output id="levels" name="Damage to each">if(number = 0, 0, otherwise(listed-damage, attrition-damage(class, roll(1, 6))))</output>
    <repeat for="n in range(1, min(number, count(exposed))) where levels > 0">
      <carry id="picked" name="Picked at random" start="[]" type="list of ships">join(picked, [draw(without(exposed, picked))])</carry>
    </repeat>
    <note when="number > 0 and count(exposed) = 0" rule="37.2.4">The Ships log has none of that class in service. If the table has some, pick among them at random</note>
    <repeat for="ship in picked">
      <do when="ship.damage + levels under 5">damage-ship(ship: ship, damage: ship.damage + levels)</do>
      <do when="ship.damage + levels >= 5">sink-ship(ship: ship)</do>
    </repeat>
    <set cell="nation.unrolled" quiet="true">false</set>
    <set cell="nation.struck" quiet="true">text(picked.name)</set>
  </action>

  <action id="refill-attrition-cups" name="Refill the attrition cups" rule="37.2.2" log="naval-attrition" internal="true" at="end-of-year"
          title="Every chit goes back into the naval attrition cups">
    <repeat for="cup in attrition-cups" quiet="true">
      <set cell="cup.chits-out">[]</set>
    </repeat>
  </action>
</ruleset>
