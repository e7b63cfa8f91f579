<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="The turn">
  <enum id="season" name="Season">spring summer fall winter</enum>

  <enum id="weather" name="Weather">
    <value id="clear" name="No effect"/>
    <value id="baltic-ice" name="Baltic Ice"/>
    <value id="russian-winter" name="Russian Winter"/>
    <value id="severe" name="Severe Russian Winter"/>
    <value id="extreme" name="Extreme Russian Winter"/>
    <value id="mud" name="Mud"/>
  </enum>

  <chart id="winter-table" name="Russian Winter Table" rule="22.4" type="weather" help="Printed on the game's chart, not in the rules.">
    <key id="roll" name="Two dice" type="int">2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12</key>
  </chart>

  <procedure id="russian-winter" name="Russian winter" rule="22.4" keywords="weather baltic ice snow">
    <let id="dice" name="Weather dice">roll(2, 6)</let>
    <output id="weather" name="Weather" type="weather" headline="true">winter-table(dice)</output>
    <let id="cold" name="One of the winter results" quiet="true">weather != 'clear' and weather != 'mud'</let>
    <output id="baltic-frozen" name="The northern Baltic is closed" rule="22.41">cold</output>
    <output id="slowed" name="ARM and CAV move 3, other units 2" rule="22.42">cold and weather >= 'russian-winter'</output>
    <output id="no-exploitation" name="No ZOC and no exploitation" rule="22.43">cold and weather >= 'severe'</output>
    <output id="grounded" name="No air missions but defensive support, at half" rule="22.44">weather = 'extreme'</output>
  </procedure>

  <procedure id="mud" name="Spring mud" rule="22.45" keywords="weather thaw">
    <input id="last-winter" name="Last Winter's weather" type="weather" default="'russian-winter'"/>
    <let id="die" name="Mud die">roll(1, 6)</let>
    <output id="total" name="Modified roll">
      <add name="Die">die</add>
      <add name="After Baltic Ice" when="last-winter = 'baltic-ice'">-1</add>
      <add name="After an Extreme Russian Winter" when="last-winter = 'extreme'">1</add>
    </output>
    <output id="mud" name="Mud: ARM moves 2 less and cannot exploit" headline="true">total >= 4</output>
  </procedure>

  <procedure id="order-of-play" name="Order of play" rule="1.2" keywords="sequence first initiative">
    <input id="stockpiles" name="Each nation's stockpile" type="list of int" min="-999" max="999" min-count="1" max-count="20"/>
    <input id="bases" name="Each one's BRP base" type="list of int" min="0" max="999" max-count="20" default="[]" help="Needed only to break ties."/>
    <require test="count(bases) in [0, count(stockpiles)]">Give a base for every nation, or for none</require>
    <let id="keys" name="Stockpile, then base" quiet="true">[1000 * stockpiles[i] + otherwise(bases[i], 0) for i in range(1, count(stockpiles))]</let>
    <repeat name="Next to act" for="place in range(1, count(keys))">
      <carry id="chosen" name="Order so far" type="list of int" start="[]">join(chosen, [poorest(keys, chosen)])</carry>
    </repeat>
    <output id="order" name="Nations in order, by their place in your list" headline="true">chosen</output>
  </procedure>

  <function id="poorest" name="Poorest nation yet to act" rule="1.2">
    <input id="keys" type="list of int"/>
    <input id="chosen" type="list of int"/>
    <let id="waiting" name="Yet to act" quiet="true">without(range(1, count(keys)), chosen)</let>
    <let id="tied" name="Lowest" quiet="true">[i for i in waiting where keys[i] = min([keys[j] for j in waiting])]</let>
    <output id="next" name="Roll-off between tied nations">if(count(tied) = 1, tied[1], draw(tied))</output>
  </function>

  <enum id="chit-verdict" name="Verdict">
    <value id="allowed" name="Allowed"/>
    <value id="not-alone" name="A General Offensive must be bought alone"/>
    <value id="too-soon" name="Too soon after the last General Offensive"/>
    <value id="at-peace" name="Too many chits, or a General Offensive, for a power at peace"/>
    <value id="cannot-pay" name="Too few BRPs"/>
  </enum>

  <procedure id="chit-purchase" name="Buying impulse chits" rule="4.21" keywords="4.22 cost general offensive attrition">
    <input id="attrition" name="Attrition chits" type="int" min="0" max="9" default="0"/>
    <input id="others" name="HQ, Naval and Air Effort chits" type="int" min="0" max="20" default="0"/>
    <input id="general-offensive" name="A General Offensive" type="bool"/>
    <input id="stockpile" name="Stockpile" type="int" min="-999" max="999" default="100"/>
    <input id="at-war" name="At war with a major power, or about to declare" rule="4.22" type="bool" default="true"/>
    <input id="limited-war" name="Japan, in Limited War with China" rule="5.45" type="bool" when="not at-war"/>
    <input id="recent-offensive" name="One was bought this year, or last turn" rule="4.22" type="bool" when="general-offensive"/>
    <output id="cost" name="BRPs" headline="true">2 * attrition + 5 * others + 15 * ones(general-offensive)</output>
    <output id="verdict" name="Verdict" rule="4.22" type="chit-verdict">
      <case when="not at-war and (general-offensive or attrition + others > if(limited-war, 2, 1))">'at-peace'</case>
      <case when="general-offensive and attrition + others > 0">'not-alone'</case>
      <case when="general-offensive and recent-offensive">'too-soon'</case>
      <case when="cost > 0 and cost > stockpile">'cannot-pay'</case>
      <case>'allowed'</case>
    </output>
  </procedure>

  <procedure id="impulse-draw" name="Draw an impulse chit" rule="3.71" keywords="5.44 cup surprise" help="Number the chits as you like.">
    <input id="cup" name="Chits in the cup" type="list of int" min="1" max="999" min-count="1" max-count="60" default="[1]" distinct="true"/>
    <input id="general-offensives" name="Which are General Offensives" type="list of int" min="1" max="999" default="[]"/>
    <input id="last-box" name="Box of the last chit on the track" type="int" min="0" max="99" default="0"/>
    <input id="surprised-chits" name="Chits that an unspent surprise would send back" rule="5.44" type="list of int" min="1" max="999" default="[]"
           rare="true"/>
    <let id="drawn" name="Draw">draw(cup)</let>
    <output id="surprise-used" name="Sent back by surprise" rule="5.44">drawn in surprised-chits and count(cup) > 1</output>
    <output id="chit" name="Chit played" headline="true">if(surprise-used, draw(without(cup, [drawn])), drawn)</output>
    <output id="box" name="Its box on the track">last-box + if(chit in general-offensives, 3, 1)</output>
    <output id="cup-left" name="Chits left in the cup">without(cup, [chit])</output>
  </procedure>

  <procedure id="operational-halt" name="Operational halt" rule="3.72" keywords="turn end impulse track">
    <input id="halt-number" name="Number in the chit's box" type="int" min="0" max="20" default="0" help="0 for a blank box."/>
    <input id="season" name="Season" type="season" default="'spring'" shared="true"/>
    <input id="power-without-impulse" name="Some major power has had no chit drawn" type="bool"/>
    <input id="powers-at-war" name="Major powers at war" type="int" min="0" max="7" default="2" shared="true"/>
    <input id="war-on-both-maps" name="Major powers are at war on both maps" type="bool" rare="true" shared="true"/>
    <input id="bought-modifier" name="Net modifier bought with BRPs" rule="28.2" type="int" min="-7" max="7" default="0" rare="true"/>
    <let id="modifier" name="Modifier">
      <add name="Summer" when="season = 'summer'">1</add>
      <add name="Winter" when="season = 'winter'">-2</add>
      <add name="A power has had no impulse" when="power-without-impulse">1</add>
      <add name="Five powers at war" when="powers-at-war = 5 or (powers-at-war > 5 and not exactly-five-powers)">1</add>
      <add name="War on both maps" when="war-on-both-maps">2</add>
      <add name="Bought" rule="28.2" when="bought-modifier != 0">bought-modifier</add>
    </let>
    <output id="total" name="Halt roll">if(halt-number = 0, 0, roll(2, 6) + modifier)</output>
    <output id="halt" name="Operations halt" headline="true">halt-number > 0 and total at-most halt-number</output>
  </procedure>

  <procedure id="pacific-draw" name="One draw from the Pacific cup" rule="24.22" internal="true">
    <input id="cup" type="list of int"/>
    <input id="void-chits" type="list of int"/>
    <input id="counting" name="Chits that would take effect" type="list of int"/>
    <repeat name="Draw until a chit stands" for="attempt in range(1, count(cup))" while="count(removed) = attempt - 1">
      <let id="drawn" name="Draw from the Pacific cup">draw(without(cup, removed))</let>
      <carry id="removed" name="Void embargoes" type="list of int" start="[]">if(drawn in void-chits, join(removed, [drawn]), removed)</carry>
      <carry id="standing" name="Chit that takes effect" start="0">if(drawn in counting and not drawn in void-chits, drawn, 0)</carry>
    </repeat>
    <output id="chit" name="Chit in effect, or 0 for none">standing</output>
    <output id="discarded" name="Discarded">removed</output>
  </procedure>

  <procedure id="political-draw" name="Draw political chits" rule="3.14" keywords="24.22 cup event embargo"
             help="Number the chits as you like. Leave a cup empty when its map is not in play.">
    <input id="europe-cup" name="Chits in the Europe cup" type="list of int" min="1" max="999" max-count="99" default="[]" distinct="true"/>
    <input id="pacific-cup" name="Chits in the Pacific cup" type="list of int" min="1" max="999" max-count="99" default="[]" distinct="true"/>
    <input id="embargo-chits" name="Which are embargoes" rule="24.2" type="list of int" min="1" max="999" default="[]" when="count(pacific-cup) > 0"/>
    <input id="embargoes-void" name="Japan fights the U.S., or holds Balikpapan and Tarakan" rule="24.22" type="bool" when="count(embargo-chits) > 0"/>
    <let id="void-chits" name="Void chits" quiet="true">[c for c in embargo-chits where embargoes-void]</let>
    <let id="europe" name="Draw from the Europe cup">if(count(europe-cup) = 0, 0, draw(europe-cup))</let>
    <let id="pacific" name="First Pacific draw">pacific-draw(pacific-cup, void-chits, pacific-cup)</let>
    <let id="again" name="Second Pacific draw, for embargoes only">
      pacific-draw(without(pacific-cup, join(pacific.discarded, [pacific.chit])), void-chits, embargo-chits)
    </let>
    <let id="from-pacific" name="Pacific chits that count" quiet="true">[c for c in [pacific.chit, again.chit] where c > 0]</let>
    <output id="in-effect" name="Chits that take effect" headline="true">join([c for c in [europe] where c > 0], from-pacific)</output>
    <output id="discarded" name="Embargoes removed from play" rule="24.22">join(pacific.discarded, again.discarded)</output>
    <output id="japan-brp-loss" name="BRPs that Japan loses" rule="24.2">10 * count([c for c in from-pacific where c in embargo-chits])</output>
  </procedure>

  <chart id="chit-effects" name="Political chits" rule="3.14" type="text" help="What each chit does, from the game's folder of political markers.">
    <key id="chit" name="Chit" type="text"/>
  </chart>

  <procedure id="political-effects" name="What a political chit does" rule="3.14" keywords="marker explanation event"
             help="Reads your own notes from the chart of political chits.">
    <input id="chit" name="Name of the chit" type="text"/>
    <output id="effect" name="Effect" headline="true">chit-effects(chit)</output>
  </procedure>

  <enum id="claimant" name="Claimant">
    <value id="axis" name="The Axis"/>
    <value id="allies" name="The Allies"/>
    <value id="germany"/>
    <value id="italy"/>
    <value id="japan"/>
    <value id="france"/>
    <value id="soviet-union" name="Soviet Union"/>
    <value id="anglo-american" name="Britain and the U.S."/>
  </enum>

  <chart id="victory-table" name="Victory tables" rule="27.1" type="text"
         help="The level of victory, from your scenario's Alliance and Individual Victory Tables.">
    <key id="claimant" name="Claimant" type="claimant"/>
    <key id="objectives" name="Objectives" type="int"/>
  </chart>

  <procedure id="victory" name="Level of victory" rule="27.0" keywords="objectives win end">
    <input id="claimant" name="Claimant" type="claimant" default="'germany'"/>
    <input id="objectives" name="Objectives held by it and its minor allies" rule="27.2" type="int" min="0" max="71" default="0"/>
    <input id="in-attacked-neutrals" name="Of those, in neutrals that Britain, France or the U.S. attacked" rule="27.54" type="int" min="0" max="71"
           default="0" when="claimant in ['allies', 'france', 'anglo-american']"/>
    <input id="slovenia" name="Germany holds Slovenia" rule="27.51" type="bool" when="claimant in ['axis', 'germany']"/>
    <input id="sudtirol" name="Germany holds Südtirol" rule="27.51" type="bool" when="claimant in ['axis', 'germany']"/>
    <input id="corsica" name="Italy holds Corsica" rule="27.52" type="bool" when="claimant in ['axis', 'italy']"/>
    <input id="straits" name="The Soviet Union holds the Turkish Straits" rule="27.53" type="bool" when="claimant in ['allies', 'soviet-union']"/>
    <require test="objectives >= in-attacked-neutrals">Only {objectives} objectives are held in all</require>
    <output id="counted" name="Objectives that count">
      <add name="Held">objectives</add>
      <add name="In neutrals attacked" rule="27.54" when="claimant in ['allies', 'france', 'anglo-american']">0 - in-attacked-neutrals</add>
      <add name="German goals" rule="27.51" when="claimant in ['axis', 'germany']">ones(slovenia, sudtirol)</add>
      <add name="Corsica" rule="27.52" when="corsica and claimant in ['axis', 'italy']">1</add>
      <add name="The Straits" rule="27.53" when="straits and claimant in ['allies', 'soviet-union']">1</add>
    </output>
    <output id="level" name="Level of victory" headline="true">victory-table(claimant, counted)</output>
  </procedure>
</ruleset>
