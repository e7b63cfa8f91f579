<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Sealift and landings">
  <enum id="landing-result" name="Result of a landing">unopposed landed repelled</enum>

  <procedure id="amphibious-assault" name="Amphibious landing" rule="10.25" keywords="invasion assault beach lc marines"
             help="After any naval combat. The attacking units listed are those that join in by land.">
    <input id="landing-strengths" name="Strength of each unit landing or dropping" type="list of int" min="1" max="9" min-count="1" max-count="5"
           default="[3]" group="Landing force"/>
    <input id="landing-backs" name="Strength of each one's weaker side" type="list of int" min="0" max="8" max-count="5" default="[]"
           group="Landing force" help="0 for a unit with none left. Leave empty if no unit has one."/>
    <input id="landing-kinds" name="Kind of each: 1 INF or CAV, 2 ARM, 3 MAR, 4 dropped PARA" type="list of int" min="1" max="4" max-count="5"
           default="[]" group="Landing force" help="Leave empty if all are INF."/>
    <input id="escort-surf" name="Escorting SURF factors" type="int" min="0" max="99" default="0" group="Landing force"/>
    <input id="lc-factors" name="LC factors that unload" rule="10.26" type="int" min="1" max="20" default="1" group="Landing force"/>
    <input id="beach" name="A beach hex" type="bool" default="true" group="Landing force"/>
    <input id="friendly-hex" name="The hex is already friendly" rule="10.26" type="bool" group="Landing force"
           when="count(def-infantry) + count(def-armor) + count(def-garrisons) = 0"/>
    <inputs from="land-battle"/>
    <let id="places" name="Landing units" quiet="true">range(1, count(landing-strengths))</let>
    <require test="count(landing-backs) in [0, count(places)]">Give a weaker side for every landing unit, or for none</require>
    <require test="count(landing-kinds) in [0, count(places)]">Give a kind for every landing unit, or for none</require>
    <let id="backs" name="Weaker sides" quiet="true">[otherwise(landing-backs[i], 0) for i in places]</let>
    <let id="kinds" name="Kinds" quiet="true">[otherwise(landing-kinds[i], 1) for i in places]</let>
    <let id="by-sea" name="Strength arriving by sea">sum([s for s in landing-strengths with kind in kinds where kind != 4])</let>
    <require test="by-sea > 0">At least one unit must come by sea</require>
    <let id="opposed" name="Opposed" rule="10.24">sum(def-infantry, def-armor, def-garrisons) > 0</let>
    <let id="dice" name="Dice">battle-dice(extra-armor: sum([s for s in landing-strengths with kind in kinds where kind = 2]),
        extra-marines: sum([s for s in landing-strengths with kind in kinds where kind = 3]), extra-infantry: sum([s for s in landing-strengths
        with kind in kinds where kind in [1, 4]]), ...)</let>
    <let id="fire-support" name="Dice of naval fire support">min(down(escort-surf / 2), 2 * by-sea)</let>
    <let id="att-strong-hits" name="Attacking ARM, MAR and blitzkrieg TAC">pool(if(opposed, dice.att-strong, 0), dice.att-needs - 1)</let>
    <let id="att-plain-hits" name="Other attack dice and fire support">pool(if(opposed, dice.att-plain + fire-support, 0), dice.att-needs)</let>
    <output id="hits-on-defender" name="Hits on the defender">att-strong-hits + att-plain-hits</output>
    <let id="def-strong-hits" name="Defending ARM and blitzkrieg TAC">pool(dice.def-strong, dice.def-needs - 1)</let>
    <let id="def-plain-hits" name="Other defense dice">pool(dice.def-plain, dice.def-needs)</let>
    <output id="hits-on-attacker" name="Hits on the attacker">def-strong-hits + def-plain-hits</output>
    <let id="def-loss" name="Damage to the defender">defender-loss(dice.hits-needed, dice.defense, hits-on-defender, ...)</let>
    <output id="def-units-hit" name="Defenders flipped, weakest first" rule="9.31">def-loss.units-hit</output>
    <output id="def-brp-loss" name="BRPs that the defender loses" rule="9.35">def-loss.brp-loss</output>
    <output id="retreat" name="Retreat" rule="9.4" type="retreat">if(opposed, def-loss.retreat, 'none')</output>
    <!-- Hits pass over the landing units twice: a dropped PARA first, then the weakest. -->
    <let id="first-hits" name="Hits that take a first step" rule="9.38">
      fill(hits-on-attacker, landing-strengths, [s - 10 * ones(kind = 4) for s in landing-strengths with kind in kinds])
    </let>
    <let id="reduced" name="Strengths after the first step">[if(first-hits[i] > 0, backs[i], landing-strengths[i]) for i in places]</let>
    <let id="second-hits" name="Hits that take a second step">
      fill(hits-on-attacker - sum(first-hits), reduced, [s - 10 * ones(kind = 4) for s in reduced with kind in kinds])
    </let>
    <let id="survivors" name="Strengths after all hits">[if(taken > 0, 0, s) for s in reduced with taken in second-hits]</let>
    <output id="att-units-hit" name="Adjacent attackers flipped" rule="9.36">
      allocate-hits(join(att-infantry, att-armor), hits-on-attacker - sum(first-hits, second-hits), true).units-hit
    </output>
    <output id="result" name="Result" rule="10.27" type="landing-result" headline="true">
      <case when="not opposed">'unopposed'</case>
      <case when="retreat != 'none' and any([s > 0 and kind != 4 for s in survivors with kind in kinds])">'landed'</case>
      <case>'repelled'</case>
    </output>
    <output id="landing-after" name="Strength of each landing unit afterwards" rule="10.27">
      <case when="result = 'repelled'">[if(kinds[i] != 4 and first-hits[i] = 0, backs[i], 0) for i in places]</case>
      <case>survivors</case>
    </output>
    <let id="lc-at-risk" name="LC factors that must roll" rule="10.26">if(result = 'repelled' or (not opposed and friendly-hex), 0, lc-factors)</let>
    <let id="lc-safe" name="LC factors that survive" rule="10.26">pool(lc-at-risk, 3 + ones(not beach) - ones(not opposed))</let>
    <output id="lc-lost" name="LC factors lost" rule="10.26">lc-at-risk - lc-safe</output>
  </procedure>

  <enum id="lift" name="Kind of lift">
    <value id="transport" name="Transport between ports"/>
    <value id="beach" name="Landing on a beach"/>
    <value id="other-coast" name="Landing on another coast"/>
  </enum>

  <procedure id="sealift-capacity" name="Ships needed for a sealift" rule="10.11" keywords="transport landing craft lc capacity">
    <input id="lift" name="Kind of lift" type="lift" default="'transport'"/>
    <input id="full-units" name="Full-strength ground units" type="int" min="0" max="30" default="1"/>
    <input id="small-units" name="Reduced units and divisions" type="int" min="0" max="30" default="0"/>
    <input id="air-units" name="Air units" type="int" min="0" max="30" default="0" when="lift = 'transport'"/>
    <output id="lc" name="LC factors needed" rule="10.21" headline="true">
      <case when="lift = 'transport'">full-units + small-units + air-units</case>
      <case when="lift = 'beach'">full-units + up(small-units / 2)</case>
      <case>2 * full-units + small-units</case>
    </output>
    <output id="surf" name="Or SURF factors, which cannot make a landing" type="int?">
      if(lift = 'transport', 9 * (full-units + air-units) + 5 * small-units, blank)
    </output>
  </procedure>

  <enum id="cargo" name="Cargo">
    <value id="two-step" name="Full-strength unit with a weaker side"/>
    <value id="one-step" name="Full-strength unit with one side"/>
    <value id="small" name="Reduced unit or division"/>
    <value id="air" name="Air unit"/>
  </enum>

  <enum id="carrier" name="Carried by">
    <value id="surf" name="SURF"/>
    <value id="one-lc" name="One LC factor"/>
    <value id="two-lc" name="Two LC factors"/>
  </enum>

  <enum id="fate" name="Fate">unharmed reduced eliminated</enum>

  <procedure id="cargo-loss" name="Cargo lost at sea" rule="10.13" keywords="transport sunk sealift">
    <input id="cargo" name="Cargo" type="cargo" default="'two-step'"/>
    <input id="carrier" name="Carried by" type="carrier" default="'surf'"/>
    <input id="factors-left" name="Factors still carrying it" type="int" min="0" max="99" default="9"/>
    <output id="fate" name="Fate of the cargo" type="fate" headline="true">
      <case when="factors-left = 0">'eliminated'</case>
      <case when="carrier != 'surf'">if(carrier = 'two-lc' and factors-left = 1 and cargo = 'two-step', 'reduced', 'unharmed')</case>
      <case when="factors-left >= if(cargo = 'small', 5, 9)">'unharmed'</case>
      <case when="cargo = 'two-step' and factors-left >= 5">'reduced'</case>
      <case>'eliminated'</case>
    </output>
  </procedure>
</ruleset>
