<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Attrition">
  <enum id="shared-block">
    <value id="fighter" name="Fighter"/>
    <value id="bomber" name="Bomber"/>
  </enum>
  <enum id="chit-class">
    <value id="none" name="Blank"/>
    <value id="cv" name="CV"/>
    <value id="cvl" name="CVL"/>
    <value id="cve" name="CVE"/>
    <value id="cvs" name="CVS"/>
    <value id="bb" name="BB"/>
    <value id="bc" name="BC"/>
    <value id="ca" name="CA"/>
    <value id="cl" name="CL"/>
    <value id="dd" name="DD"/>
    <value id="de" name="DE"/>
    <value id="cd" name="CD"/>
    <value id="apd" name="APD"/>
    <value id="av" name="AV"/>
    <value id="ao" name="AO"/>
  </enum>

  <chart id="attrition-chits" name="Naval Attrition Chits" type="list of chit-class" rule="37.2.1"
         help="Chits are numbered in this order, the starred ones first.">
    <key id="side" name="Cup" type="side"/>
    <key id="starred" name="Starred" type="bool"/>
    <row at="allies true">none,none,none,none,cv,cvl,cve,bb,bc,ca,cl,dd,de,av,ao</row>
    <row at="allies false">none,none,none,none,cv,cvl,cve,bb,bc,ca,cl,dd,dd,de,de,av,ao</row>
    <row at="japan true">none,none,none,none,none,none,cv,cvl,cve,cvs,bb,bc,ca,cl,dd,de,cd,apd,av,ao</row>
    <row at="japan false">none,none,none,none,none,none,cv,cvl,cve,cvs,bb,bb,bc,ca,cl,dd,dd,de,de,cd,cd,apd,av,ao</row>
  </chart>
  <chart id="attrition-ships" name="Naval Attrition" type="int" min="0" max="9" rule="37.2.3" help="How many ships of the class are struck.">
    <key id="class" name="Class" type="ship-class"/>
    <key id="roll" name="1D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>
  <chart id="attrition-damage" name="Naval Attrition Damage" type="int" min="0" max="5" rule="37.2.3" help="Damage levels. Enter 5 for sunk.">
    <key id="class" name="Class" type="ship-class"/>
    <key id="roll" name="1D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>

  <procedure id="air-attrition" name="Air attrition" rule="37.1" keywords="block losses air points"
             help="For one air block, or one carrier sub-block. Enter each point once, at its highest weight, and leave out crated points.">
    <input id="us" name="A US block" type="bool"/>
    <input id="normal-points" name="Points that count once" type="int" min="0" max="2000" default="0"/>
    <input id="double-points" name="Points that count twice" type="int" min="0" max="2000" default="0"
           help="Isolated, over capacity, at a category B to D base, or flew a strike transfer or a paid transfer."/>
    <input id="triple-points" name="Points that count three times" type="int" min="0" max="2000" default="0" rule="32.2.2"
           help="At a category E or F base."/>
    <output id="counted" name="Points counted">normal-points + 2 * double-points + 3 * triple-points</output>
    <output id="losses" name="Points lost" headline="true">nearest(counted * if(us, 8, 10) / 100)</output>
  </procedure>

  <procedure id="japanese-air-loss-split" name="Japanese army and navy air losses" rule="37.1.3" keywords="attrition ratio ijaaf ijnaf">
    <input id="block" name="Block" type="shared-block" default="'fighter'"/>
    <input id="losses" name="Points lost" type="int" min="0" max="200"/>
    <let id="ratio" name="Army losses must stay under this multiple of the navy's">if(block = 'fighter', 4, 3)</let>
    <output id="navy-least" name="Navy points, at least">min(losses, down(losses / (ratio + 1)) + 1)</output>
    <output id="army-most" name="Army points, at most" headline="true">losses - navy-least</output>
  </procedure>

  <procedure id="elite-air-loss" name="Attrition of elite or green air points" rule="37.1.7" keywords="random veteran untrained 37.1.8"
             help="Picks one loss at a base. The less skilled points count twice.">
    <input id="elite" name="Elite points" type="int" min="1" max="50" help="Against green points, enter the trained ones here."/>
    <input id="others" name="Other points of the block" type="int" min="0" max="50"/>
    <output id="elite-lost" name="An elite point is lost" headline="true">others = 0 or roll(1, elite + 2 * others) at-most elite</output>
  </procedure>

  <function id="attrition-week" name="Week of naval attrition" rule="37.2.3">
    <output id="week" name="Week (a D6, rolling again on 5 or 6)">roll(1, 4)</output>
  </function>
  <function id="attrition-phase" name="Phase of naval attrition" rule="37.2.3">
    <output id="phase" name="Naval Phase">up(roll(1, 6) / 2)</output>
  </function>

  <procedure id="naval-attrition-timing" name="When naval attrition strikes" rule="37.2.3" keywords="week phase"
             help="In play the second die waits until that week comes.">
    <output id="week" name="Week" headline="true" quiet="true">attrition-week()</output>
    <output id="naval-phase" name="Naval Phase" quiet="true">attrition-phase()</output>
  </procedure>

  <procedure id="naval-attrition-draw" name="Naval attrition draw" rule="37.2" keywords="cup chit submarine class">
    <input id="nation" name="Nation" type="nation"/>
    <input id="removed" name="Unstarred chits already out this year" type="list of int" min="16" max="44" distinct="true" default="[]" rule="37.2.2"
           help="By number: 16 to 32 in the Allied cup, 21 to 44 in the Japanese."/>
    <let id="starred" quiet="true">count(attrition-chits(side-of(nation), true))</let>
    <let id="chits" quiet="true">join(attrition-chits(side-of(nation), true), attrition-chits(side-of(nation), false))</let>
    <require test="all([number > starred and number at-most count(chits) for number in removed])">Only chits {starred + 1} to {count(chits)} can be out of this cup</require>
    <output id="chit" name="Chit drawn" rule="37.2.3">if(nation = 'netherlands', 0, draw(without(range(1, count(chits)), removed)))</output>
    <output id="ship-class" name="Class struck" type="chit-class" headline="true">if(chit = 0, 'none', chits[chit])</output>
    <output id="new-removed" name="Chits now out" rule="37.2.2">sort(if(chit > starred, join(removed, [chit]), removed))</output>
    <output id="submarine-lost" name="A submarine point is lost" rule="37.2.5">roll(2, 6) = 7</output>
  </procedure>

  <procedure id="naval-attrition-damage" name="Naval attrition damage" rule="37.2.3" keywords="ships struck">
    <input id="class" name="Class drawn" type="ship-class"/>
    <input id="in-play" name="Ships of the class in play" type="int" min="0" max="999" default="999" rule="37.2.4" rare="true"
           help="Leave out those in repair, in a yard period or still building."/>
    <output id="ships" name="Ships struck" headline="true">if(in-play = 0, 0, min(in-play, attrition-ships(class, roll(1, 6))))</output>
    <output id="damage" name="Damage to each">if(ships = 0, 0, attrition-damage(class, roll(1, 6)))</output>
  </procedure>
</ruleset>
