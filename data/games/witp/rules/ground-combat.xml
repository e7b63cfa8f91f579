<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Ground combat">
  <enum id="hq-penalty">
    <value id="none" name="No penalty"/>
    <value id="unrated-admiral" name="An admiral with no ground ratings"/>
    <value id="no-commander" name="No commander"/>
  </enum>
  <enum id="stance">
    <value id="normal" name="Normal"/>
    <value id="last-man" name="Defending to the last man"/>
    <value id="banzai-lead" name="Leading a banzai charge"/>
    <value id="banzai-follower" name="Following a banzai charge"/>
  </enum>
  <enum id="check-purpose">
    <value id="plain" name="An ordinary check"/>
    <value id="landing" name="Staying active after an assault landing"/>
    <value id="pursuit" name="Pursuit on a tactical map"/>
    <value id="locked" name="Attacking again while locked in combat"/>
  </enum>
  <enum id="tactical-terrain">
    <value id="clear" name="Clear"/>
    <value id="jungle" name="Jungle"/>
    <value id="rough" name="Rough"/>
    <value id="mixed" name="Mixed"/>
    <value id="city" name="City"/>
  </enum>

  <chart id="ground-crt" name="Ground Combat Results" type="text" rule="23.2"
         help="This table is not in Rule Book II. Enter its odds columns, then each cell as it is printed.">
    <key id="roll" name="Modified roll" type="int"/>
    <key id="odds" name="Odds" type="number" match="down" clamp="true"/>
  </chart>

  <procedure id="ground-combat" name="Ground combat" rule="23.2" keywords="attack battle odds crt land"
             help="Reads your own copy of the combat table. Rule Book II gives neither the table, its dice, how strengths are counted, nor the shifts and modifiers for terrain and forts: take those from Rule Book I and the charts.">
    <input id="attack" name="Attacking strength" type="int" min="1" max="999"/>
    <input id="defense" name="Defending strength" type="int" min="1" max="999"/>
    <input id="shifts" name="Column shifts" type="int" min="-12" max="12" default="0" help="Positive to the right, in the attacker's favour."/>
    <input id="drm" name="Die modifiers" type="int" min="-12" max="12" default="0"/>
    <inputs from="unstated-dice"/>
    <output id="column" name="Odds column, to 1">shift(attack / defense, shifts, ground-crt.odds)</output>
    <output id="modified-roll" name="Modified roll">table-roll(dice) + drm</output>
    <output id="result" name="Result" headline="true">ground-crt(modified-roll, column)</output>
  </procedure>

  <procedure id="effective-tq" name="Effective troop quality" rule="26.2.2" keywords="tq broken halved general 27.2">
    <input id="printed-tq" name="Printed troop quality" type="int" min="1" max="9"/>
    <input id="general-modifier" name="The general's TQ rating" type="int" min="-2" max="2" default="0"/>
    <input id="hq-penalty" name="Its HQ has" type="hq-penalty" default="'none'" rule="26.8"
           help="US marines and SNLF ignore an admiral's lack of ratings (29.2.6)."/>
    <input id="foreign-lead" name="Lead unit of another nation than the general on the spot" type="bool" rule="26.6" rare="true"/>
    <input id="stance" name="Stance" type="stance" default="'normal'" rule="27.8"/>
    <input id="broken" name="Broken" type="bool"/>
    <input id="halved" name="Halved by its situation" type="bool"
           help="In an assault landing, entrained, or pursuing or locked in combat outside clear terrain."/>
    <let id="modified" name="Modified troop quality">
      <add name="Printed">printed-tq</add>
      <add name="General" rule="26.2.2" when="general-modifier != 0">general-modifier</add>
      <add name="Admiral with no ground ratings" rule="26.8" when="hq-penalty = 'unrated-admiral'">-1</add>
      <add name="HQ with no commander" rule="29.3.7" when="hq-penalty = 'no-commander'">-2</add>
      <add name="Foreign lead unit" rule="26.6" when="foreign-lead">-1</add>
      <add name="To the last man" rule="27.8.4" when="stance = 'last-man'">1</add>
      <add name="Leads the charge" rule="27.9.2" when="stance = 'banzai-lead'">2</add>
      <add name="Follows the charge" rule="27.9.2" when="stance = 'banzai-follower'">1</add>
    </let>
    <let id="after-halving" name="After halving">up(max(0, modified) / power(2, ones(broken, halved)))</let>
    <output id="tq" name="Troop quality, at most 8" rule="27.2" headline="true">min(8, after-halving)</output>
  </procedure>

  <procedure id="tq-check" name="Troop quality check" rule="27.1.9" keywords="tq landing pursuit locked deactivation 27.3 27.4 27.7 27.10"
             help="The check is defined in Rule Book I. It is taken here as a D10, read 0 to 9, that passes at or under the troop quality.">
    <input id="tq" name="Troop quality, before any halving" type="int" min="0" max="13"/>
    <input id="purpose" name="Purpose" type="check-purpose" default="'plain'"/>
    <input id="terrain" name="Terrain" type="tactical-terrain" default="'clear'" when="purpose != 'plain'"/>
    <input id="opposed" name="Enemy in the hex, or an active one next to it" type="bool" when="purpose = 'landing'"/>
    <input id="marines" name="US marines or Japanese" type="bool" when="purpose = 'landing' and opposed"/>
    <input id="broken" name="Broken" type="bool"/>
    <input id="fortified" name="In an intact fort" type="bool" rule="27.4"/>
    <input id="other-drm" name="Other modifiers" type="int" min="-5" max="5" default="0" rare="true"/>
    <let id="halved" quiet="true">purpose = 'landing' or purpose != 'plain' and terrain != 'clear'</let>
    <output id="pass-number" name="Highest roll that passes">effective-tq(printed-tq: tq, broken: broken, halved: halved).tq</output>
    <output id="drm" name="Modifier">
      <add name="Opposed landing" rule="27.1.9" when="purpose = 'landing' and opposed">if(marines, 1, 2)</add>
      <add name="Locked in a city or mixed terrain" rule="27.10" when="purpose = 'locked' and terrain in ['city', 'mixed']">1</add>
      <add name="Broken while locked in combat" rule="27.10" when="purpose = 'locked' and broken">1</add>
      <add name="Intact fort" rule="27.4" when="fortified">-1</add>
      <add name="Other modifiers" when="other-drm != 0">other-drm</add>
    </output>
    <let id="stopped" quiet="true">purpose = 'landing' and terrain = 'jungle'</let>
    <note when="stopped" rule="27.1.9">A unit that lands in jungle deactivates with no roll</note>
    <let id="die" name="Troop quality check">if(stopped, blank, d10())</let>
    <output id="passed" name="Passes" headline="true">not stopped and (die = 0 or die + drm at-most pass-number)</output>
  </procedure>
</ruleset>
