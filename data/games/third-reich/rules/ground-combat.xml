<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Ground combat">
  <enum id="retreat" name="Retreat">
    <value id="none" name="No retreat"/>
    <value id="voluntary" name="Voluntary retreat"/>
    <value id="forced" name="Forced retreat"/>
  </enum>

  <procedure id="defense-strength" name="Strength of one defender" rule="9.8" keywords="terrain mountain fortress swamp river garrison">
    <input id="strength" name="Strength on the counter" type="int" min="0" max="9" default="3"/>
    <input id="garrison" name="A garrison" rule="13.61" type="bool"/>
    <input id="mountain" name="In a mountain hex" type="bool"/>
    <input id="fortress" name="In an intact fortress" type="bool"/>
    <input id="swamp" name="In a swamp" type="bool"/>
    <input id="objective-city" name="In an objective city" type="bool" help="Only those of mainland Europe, Britain and Japan count."/>
    <input id="across-river" name="Attacked only across a river, canal or strait" type="bool"/>
    <let id="doublings" name="Times doubled" quiet="true">if(mountain-fortress = 'double', ones(mountain or fortress), ones(mountain, fortress))</let>
    <let id="modified" name="Strength with terrain" rule="9.82">
      <add name="Counter, doubled for mountain or fortress">strength * if(doublings = 2, 4, doublings + 1)</add>
      <add name="Swamp" when="swamp">1</add>
      <add name="Objective city" when="objective-city">1</add>
      <add name="River, canal or strait" when="across-river">1</add>
    </let>
    <output id="dice" name="Dice it rolls" headline="true">
      <case rule="9.33" when="strength = 0">0</case>
      <case rule="13.61" when="garrison">min(modified, 2 * strength)</case>
      <case>modified</case>
    </output>
    <output id="hits-needed" name="Hits needed to flip it" rule="9.81">if(garrison, 2 * dice, dice)</output>
  </procedure>

  <procedure id="allocate-hits" name="Share out hits" rule="9.31" keywords="losses leftover reduce flip no quarter">
    <input id="hits-needed" name="Hits that each unit needs to flip" type="list of int" min="1" max="40" min-count="1" max-count="30" default="[3]"
           help="Leave out HQs. Of equal units, list first the one that loses the roll-off."/>
    <input id="hits" name="Hits taken" type="int" min="0" max="99" default="0"/>
    <input id="no-quarter" name="No quarter" rule="9.36" type="bool" help="The side is unsupplied, is landing under fire, or has no BRPs."/>
    <let id="spread" name="One hit to each unit first" quiet="true">
      fill(if(no-quarter and no-quarter-hits = 'one-each', hits, 0), [1 for needed in hits-needed], hits-needed)
    </let>
    <let id="poured" name="The rest, weakest first" quiet="true">
      fill(hits - sum(spread), [needed - one for needed in hits-needed with one in spread], hits-needed)
    </let>
    <output id="hits-taken" name="Hits on each unit" rule="9.37">[one + rest for one in spread with rest in poured]</output>
    <let id="flipped" name="Hits on the units that flip" quiet="true">
      [taken for taken in hits-taken with needed in hits-needed where taken = needed or (no-quarter and taken > 0)]
    </let>
    <let id="absorbed" name="Their total" quiet="true">sum(flipped)</let>
    <output id="units-hit" name="Units flipped" headline="true">count(flipped)</output>
    <output id="leftover" name="Leftover hits" rule="9.35">if(no-quarter, 0, hits - absorbed)</output>
  </procedure>

  <inputs id="land-battle">
    <input id="att-infantry" name="Attacking units other than ARM" type="list of int" min="1" max="9" max-count="30" default="[]" group="Attacker"
           help="The strength of each unit that attacks by land."/>
    <input id="att-armor" name="Attacking ARM units" type="list of int" min="1" max="9" max-count="30" default="[]" group="Attacker"/>
    <input id="att-tac" name="Supporting TAC factors" rule="11.31" type="int" min="0" max="40" default="0" group="Attacker"/>
    <input id="att-cv" name="Supporting CV factors" rule="11.31" type="int" min="0" max="40" default="0" group="Attacker" rare="true"/>
    <input id="att-sac" name="Supporting SAC factors" rule="11.31" type="int" min="0" max="40" default="0" group="Attacker" rare="true"/>
    <input id="att-sac-far" name="Supporting SAC beyond printed range" rule="13.5" type="int" min="0" max="40" default="0" group="Attacker" rare="true"/>
    <input id="att-cv-hits" name="Air battle hits on those CVs" rule="11.91" type="int" min="0" max="40" default="0" group="Attacker" rare="true"
           when="att-cv > 0"/>
    <input id="def-infantry" name="Defending units other than ARM and GAR" type="list of int" min="1" max="40" max-count="30" default="[]"
           group="Defender" help="The strength of each unit. Leave out HQs."/>
    <input id="def-armor" name="Defending ARM units" type="list of int" min="1" max="40" max-count="30" default="[]" group="Defender"/>
    <input id="def-garrisons" name="Defending garrisons" rule="13.61" type="list of int" min="1" max="40" max-count="30" default="[]" group="Defender"
           rare="true"/>
    <input id="def-tac" name="TAC factors in defensive support" rule="11.41" type="int" min="0" max="40" default="0" group="Defender"/>
    <input id="fortress" name="Intact fortress" rule="9.8" type="bool" group="Terrain"/>
    <input id="swamp" name="Swamp" rule="9.8" type="bool" group="Terrain"/>
    <input id="objective-city" name="Objective city" rule="9.8" type="bool" group="Terrain"
           help="Only those of mainland Europe, Britain and Japan count."/>
    <input id="att-divisions-only" name="The attackers are all divisions" rule="13.73" type="bool" group="Attacker" rare="true"/>
    <input id="def-divisions-only" name="The defenders are all divisions" rule="13.73" type="bool" group="Defender" rare="true"/>
    <input id="def-unsupplied" name="A defender is unsupplied" rule="12.31" type="bool" group="Defender"/>
    <input id="def-no-brps" name="The defender has no BRPs" rule="9.36" type="bool" group="Defender" rare="true"/>
    <input id="def-withdraws" name="Retreat rather than lose BRPs" rule="9.42" type="bool" group="Defender" when="not def-unsupplied"/>
    <input id="extreme-winter" name="Extreme Russian Winter" rule="22.44" type="bool" group="Terrain" rare="true" shared="true"/>
  </inputs>

  <procedure id="battle-dice" name="Dice of a ground battle" rule="9.2" internal="true">
    <inputs from="land-battle"/>
    <input id="mountain" type="bool"/>
    <input id="across-river" type="bool"/>
    <input id="att-blitz-limit" type="int" min="0" max="99" default="99"/>
    <input id="def-blitz-limit" type="int" min="0" max="99" default="99"/>
    <input id="extra-armor" name="ARM strength landing" type="int" min="0" max="99" default="0"/>
    <input id="extra-marines" name="MAR strength landing" type="int" min="0" max="99" default="0"/>
    <input id="extra-infantry" name="Other strength landing or dropping" type="int" min="0" max="99" default="0"/>
    <let id="infantry" name="Defending infantry" quiet="true">[defense-strength(strength: s, ...) for s in def-infantry]</let>
    <let id="armor" name="Defending ARM" quiet="true">[defense-strength(strength: s, ...) for s in def-armor]</let>
    <let id="garrisons" name="Defending garrisons" quiet="true">[defense-strength(strength: s, garrison: true, ...) for s in def-garrisons]</let>
    <output id="hits-needed" name="Hits that each defender needs to flip" rule="9.81">
      join(infantry.hits-needed, armor.hits-needed, garrisons.hits-needed)
    </output>
    <output id="defense" name="Defending strength with terrain" rule="9.8">sum(join(infantry.dice, armor.dice, garrisons.dice))</output>
    <let id="tanks" name="Attacking ARM strength" quiet="true">sum(att-armor, extra-armor)</let>
    <let id="ground" name="Attacking ground strength" quiet="true">sum(att-infantry, tanks, extra-marines, extra-infantry)</let>
    <let id="air" name="TAC, CV, SAC and distant SAC taking part" rule="11.32" quiet="true">
      fill(if(extreme-winter, 0, ground), [att-tac, att-cv, att-sac, att-sac-far])
    </let>
    <let id="attack" name="Attack dice" rule="11.31">
      <add name="Ground units">ground</add>
      <add name="TAC, up to the ground strength" rule="11.32" when="att-tac > 0">air[1]</add>
      <add name="Carriers" when="att-cv > 0">max(0, down(air[2] / 2) - att-cv-hits)</add>
      <add name="SAC" when="att-sac + att-sac-far > 0">down(air[3] / 2) + down(air[4] / 3)</add>
    </let>
    <let id="def-air" name="Dice of defensive support" rule="11.42" quiet="true">down(min(def-tac, defense) / if(extreme-winter, 2, 1))</let>
    <note rule="11.42" when="def-tac > 0">Defensive support adds {def-air} dice.</note>
    <output id="att-strong" name="Attack dice that hit more easily" rule="9.7">
      <add name="ARM" when="tanks > 0">tanks</add>
      <add name="Landing MAR" rule="10.25" when="extra-marines > 0">extra-marines</add>
      <add name="Blitzkrieg TAC" when="tanks > 0 and att-tac > 0">min(air[1], tanks, att-blitz-limit)</add>
    </output>
    <output id="att-plain" name="Other attack dice">attack - att-strong</output>
    <output id="def-strong" name="Defense dice that hit more easily" rule="9.7">
      <add name="ARM" when="count(def-armor) > 0">sum(armor.dice)</add>
      <add name="Blitzkrieg TAC" when="count(def-armor) > 0 and def-air > 0">min(def-air, sum(def-armor), def-blitz-limit)</add>
    </output>
    <output id="def-plain" name="Other defense dice">defense + def-air - def-strong</output>
    <output id="att-needs" name="Roll that an ordinary attack die needs" rule="13.73" quiet="true">if(def-divisions-only, 5, 6)</output>
    <output id="def-needs" name="Roll that an ordinary defense die needs" rule="13.73" quiet="true">if(att-divisions-only, 4, 5)</output>
    <note rule="13.73" when="att-divisions-only or def-divisions-only">Every die rolled against a side of divisions alone gains 1.</note>
  </procedure>

  <procedure id="defender-loss" name="Damage to the defender" rule="9.4" internal="true">
    <input id="hits-needed" type="list of int"/>
    <input id="defense" type="int"/>
    <input id="hits" type="int"/>
    <input id="def-unsupplied" type="bool"/>
    <input id="def-no-brps" type="bool"/>
    <input id="def-withdraws" type="bool"/>
    <let id="routed" name="Hits reach the total strength" rule="9.2" quiet="true">forced-retreat = 'total-strength' and hits >= defense</let>
    <let id="trial" name="If leftover hits were allowed" quiet="true">allocate-hits(hits-needed, hits)</let>
    <let id="withdraws" name="Retreats to spare leftover hits" rule="9.42">
      def-withdraws and not def-unsupplied and not routed and trial.leftover > 0 and trial.units-hit under count(hits-needed)
    </let>
    <let id="loss" name="Hits shared out">if(not withdraws and (def-unsupplied or def-no-brps), allocate-hits(hits-needed, hits, true), trial)</let>
    <output id="units-hit" name="Defenders flipped" rule="9.31">if(routed, count(hits-needed), loss.units-hit)</output>
    <output id="retreat" name="Retreat" rule="9.41" type="retreat">
      <case when="withdraws">'voluntary'</case>
      <case when="routed or (forced-retreat = 'all-flipped' and units-hit = count(hits-needed))">'forced'</case>
      <case>'none'</case>
    </output>
    <output id="brp-loss" name="BRPs lost to leftover hits" rule="9.35">if(retreat = 'none', loss.leftover, 0)</output>
  </procedure>

  <procedure id="ground-combat" name="Ground combat" rule="9.2" keywords="attack battle land blitzkrieg exploitation retreat"
             help="One attack, after any air battle. For defenders in unlike hexes, leave terrain off and enter their modified strengths.">
    <inputs from="land-battle"/>
    <input id="mountain" name="Mountain" rule="9.8" type="bool" group="Terrain"/>
    <input id="across-river" name="Every attacker crosses a river, canal or strait" rule="9.8" type="bool" group="Terrain"/>
    <input id="att-para-drop" name="Strength of a PARA dropped on the hex" rule="13.13" type="int" min="0" max="9" default="0" group="Attacker"
           rare="true"/>
    <input id="att-any-two-step" name="Some attacker has a weaker side left" rule="9.35" type="bool" default="true" group="Attacker" rare="true"/>
    <input id="att-unsupplied" name="An attacker is unsupplied" rule="12.31" type="bool" group="Attacker" rare="true"/>
    <input id="att-no-brps" name="The attacker has no BRPs" rule="9.36" type="bool" group="Attacker" rare="true"/>
    <input id="att-blitz-limit" name="Line attack: attacking TAC next to attacking ARM" rule="9.7" type="int" min="0" max="99" default="99"
           group="Attacker" rare="true" when="att-tac > 0"/>
    <input id="def-blitz-limit" name="Line attack: defending TAC stacked with ARM" rule="9.7" type="int" min="0" max="99" default="99" group="Defender"
           rare="true" when="def-tac > 0"/>
    <require test="sum(att-infantry, att-armor, att-para-drop) > 0">Enter at least one attacking unit</require>
    <require test="sum(def-infantry, def-armor, def-garrisons) > 0">Enter at least one defending unit; an HQ alone is simply eliminated</require>
    <let id="dice" name="Dice">battle-dice(extra-infantry: att-para-drop, ...)</let>
    <let id="att-strong-hits" name="Attacking ARM and blitzkrieg TAC" rule="9.7">pool(dice.att-strong, dice.att-needs - 1)</let>
    <let id="att-plain-hits" name="Other attack dice">pool(dice.att-plain, dice.att-needs)</let>
    <output id="hits-on-defender" name="Hits on the defender">att-strong-hits + att-plain-hits</output>
    <let id="def-strong-hits" name="Defending ARM and blitzkrieg TAC" rule="9.7">pool(dice.def-strong, dice.def-needs - 1)</let>
    <let id="def-plain-hits" name="Other defense dice">pool(dice.def-plain, dice.def-needs)</let>
    <output id="hits-on-attacker" name="Hits on the attacker">def-strong-hits + def-plain-hits</output>
    <let id="def-loss" name="Damage to the defender">defender-loss(dice.hits-needed, dice.defense, hits-on-defender, ...)</let>
    <output id="def-units-hit" name="Defenders flipped, weakest first" rule="9.31" headline="true">def-loss.units-hit</output>
    <output id="def-brp-loss" name="BRPs that the defender loses" rule="9.35">def-loss.brp-loss</output>
    <output id="retreat" name="Retreat" rule="9.4" type="retreat">def-loss.retreat</output>
    <let id="others" name="Attackers on the ground" quiet="true">join(att-infantry, att-armor)</let>
    <let id="paras" name="Dropped PARA units" quiet="true">ones(att-para-drop > 0)</let>
    <let id="att-loss" name="Damage to the attacker">allocate-hits(others, max(0, hits-on-attacker - att-para-drop), att-unsupplied or att-no-brps)</let>
    <output id="att-units-hit" name="Attackers flipped, any PARA first" rule="9.38">min(paras, hits-on-attacker) + att-loss.units-hit</output>
    <output id="att-brp-loss" name="BRPs that the attacker loses" rule="9.35">
      <case when="att-units-hit = paras + count(others) and not (att-any-two-step and surplus-costs-attacker)">0</case>
      <case>att-loss.leftover</case>
    </output>
    <note rule="13.13" when="paras > 0 and retreat = 'none'">The hex is not cleared, so the dropped PARA is eliminated.</note>
  </procedure>

  <procedure id="allied-hit-tie" name="Which ally is hit first" rule="9.37" keywords="roll-off tie friends">
    <input id="nations" name="Nations whose units tie for weakest" type="int" min="2" max="6" default="2"/>
    <output id="first-hit" name="Nation that takes hits first, by its place in your list" headline="true">draw(range(1, nations))</output>
  </procedure>
</ruleset>
