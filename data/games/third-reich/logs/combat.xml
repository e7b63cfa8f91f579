<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Combat in a game">
  <let id="island-objectives" name="Countries whose objective cities give no bonus" rule="9.8" type="list of text">
    ['morocco', 'algeria', 'tunisia', 'libya', 'egypt', 'palestine', 'trans-jordan', 'syria', 'iraq', 'persia', 'arabia', 'cyprus', 'malta', 'ireland']
  </let>

  <function id="city-bonus" name="An objective city helps the defender" rule="9.8">
    <input id="hex" type="hex"/>
    <output id="answer" quiet="true">
      any([c.objective for c in cities where c.hex = hex]) and if(game = 'great-pacific-war', hex.country = 'japan', not hex.country in island-objectives)
    </output>
  </function>

  <function id="penniless" name="A side's stockpile is 0 or less" rule="9.36">
    <input id="side" type="list of units"/>
    <output id="answer" quiet="true">any([otherwise(purse-of(n).stockpile, 1) at-most 0 for n in unique(side.nation)])</output>
  </function>

  <action id="apply-hits" name="Apply a side's losses" rule="9.31" log="units" internal="true">
    <input id="in-order" name="Units, weakest first" type="list of units"/>
    <input id="flipped" type="int"/>
    <input id="brp-loss" type="int"/>
    <repeat for="unit in take(in-order, flipped)">
      <do>flip(unit)</do>
    </repeat>
    <do when="brp-loss > 0" rule="9.37">suffer(otherwise(in-order[flipped + 1], last(in-order)).nation, brp-loss, 'leftover hits')</do>
  </action>

  <action id="attack" name="Attack a hex" rule="9.2" log="units" title="Attack on {target}: {hits-on-defender} hits against {hits-on-attacker}" keywords="battle combat"
          help="Flips the units and charges the stockpiles. Of equal units, the one listed first is hit first.">
    <input id="attackers" name="Attacking units" type="list of units" min-count="1" distinct="true" where="attackers.hex != blank and attackers.kind != 'hq'"/>
    <input id="target" name="Hex attacked" type="hex"/>
    <input id="att-tac" name="Supporting TAC factors" rule="11.31" type="int" min="0" max="40" default="0"/>
    <input id="def-tac" name="TAC factors in defensive support" rule="11.41" type="int" min="0" max="40" default="0"/>
    <input id="across-river" name="Every attacker crosses a river, canal or strait" rule="9.8" type="bool"
           default="all([otherwise(dry-approach(u.hex, target).reached, true) = false and distance(u.hex, target) = 1 for u in attackers])"/>
    <input id="def-withdraws" name="The defender will retreat rather than lose BRPs" rule="9.42" type="bool"/>
    <input id="para" name="PARA dropped on the hex" rule="13.13" type="units?" rare="true" where="para.kind = 'para'"/>
    <input id="att-cv" name="Supporting CV factors" type="int" min="0" max="40" default="0" rare="true"/>
    <input id="att-sac" name="Supporting SAC factors" type="int" min="0" max="40" default="0" rare="true"/>
    <input id="mountain" name="Mountain" type="bool" default="target.terrain = 'mountain'" rare="true"/>
    <input id="swamp" name="Swamp" type="bool" default="target.terrain = 'swamp'" rare="true"/>
    <input id="fortress" name="Intact fortress" type="bool" default="target.fortified" rare="true"/>
    <input id="objective-city" name="Objective city" type="bool" default="city-bonus(target)" rare="true"/>
    <let id="nation" name="Attacker" quiet="true">attackers[1].nation</let>
    <let id="present" name="Units in the hex" quiet="true">[u for u in atlas.fielded where u.hex = target and not u.nation in friends-of(nation)]</let>
    <let id="defenders" name="Defenders">[u for u in present where u.now > 0]</let>
    <let id="line" name="Attackers on the ground" quiet="true">[u for u in attackers where u != para and u.now > 0]</let>
    <require test="count(defenders) > 0">There is no enemy combat unit in {target}</require>
    <warn when="not all([u.nation in enemies-of(nation) for u in defenders])" rule="5.46">{nation} is not at war with every defender</warn>
    <warn when="any([distance(u.hex, target) != 1 for u in line])">Every attacker must be next to {target}</warn>
    <let id="battle" name="Battle">ground-combat(
      att-infantry: [u.now for u in line where u.kind != 'arm'], att-armor: [u.now for u in line where u.kind = 'arm'],
      def-infantry: [u.now for u in defenders where not u.kind in ['arm', 'gar']], def-armor: [u.now for u in defenders where u.kind = 'arm'],
      def-garrisons: [u.now for u in defenders where u.kind = 'gar'],
      att-divisions-only: all(attackers.division), def-divisions-only: all(defenders.division),
      att-unsupplied: 'unsupplied' in line.supply, def-unsupplied: 'unsupplied' in defenders.supply,
      att-no-brps: penniless(attackers), def-no-brps: penniless(defenders),
      att-para-drop: otherwise(para.now, 0), att-any-two-step: any(line.two-step) or para.two-step = true,
      extreme-winter: target.wintry and weather-now = 'extreme', ...)</let>
    <output id="hits-on-defender" name="Hits on the defender" quiet="true">battle.hits-on-defender</output>
    <output id="hits-on-attacker" name="Hits on the attacker" quiet="true">battle.hits-on-attacker</output>
    <output id="def-units-hit" name="Defenders flipped" headline="true" quiet="true">battle.def-units-hit</output>
    <output id="att-units-hit" name="Attackers flipped" quiet="true">battle.att-units-hit</output>
    <output id="def-brp-loss" name="BRPs that the defender loses" quiet="true">battle.def-brp-loss</output>
    <output id="att-brp-loss" name="BRPs that the attacker loses" quiet="true">battle.att-brp-loss</output>
    <output id="retreat" name="Retreat" type="retreat" quiet="true">battle.retreat</output>
    <let id="para-hit" name="The PARA is hit" quiet="true">para != blank and hits-on-attacker > 0</let>
    <do>apply-hits(sort(defenders, [defense-strength(strength: u.now, garrison: u.kind = 'gar', ...).hits-needed for u in defenders]),
      battle.def-units-hit, battle.def-brp-loss)</do>
    <do when="count(line) > 0">apply-hits(sort(line, line.now), battle.att-units-hit - ones(para-hit), battle.att-brp-loss)</do>
    <do when="count(line) = 0">suffer(nation, battle.att-brp-loss, 'leftover hits')</do>
    <when test="para != blank" rule="13.13">
      <let id="para-lost" name="The PARA is lost">retreat = 'none' or (para-hit and not para.two-step)</let>
      <do when="para-lost">eliminate(para, false)</do>
      <set cell="para.reduced" when="para-hit and not para-lost">true</set>
      <set cell="para.hex" when="not para-lost">target</set>
      <set cell="para.supplied-in" quiet="true">today</set>
    </when>
    <do>activate(attackers)</do>
    <note when="retreat != 'none'" rule="9.43">Any surviving defenders retreat, and the attackers may advance.</note>
  </action>

  <action id="retreat-unit" name="Retreat a unit" rule="9.43" log="units" title="{unit} retreats">
    <input id="unit" name="Unit" type="units" where="unit.hex != blank"/>
    <input id="destination" name="To" type="hex?" default="retreat-path(unit.hex, unit).source" help="A nearest lawful hex is proposed. With none, the unit is eliminated."/>
    <let id="nearest" name="Hexes to the nearest lawful one">retreat-path(unit.hex, unit).cost</let>
    <warn when="destination != blank and (nearest = blank or distance(unit.hex, destination) > nearest)">{destination} is not one of the nearest lawful hexes</warn>
    <set cell="unit.hex" when="destination != blank">destination</set>
    <do when="destination = blank" rule="9.44">eliminate(unit)</do>
  </action>

  <action id="attack-by-numbers" name="Attack without counters" rule="9.2" log="nations" keywords="battle combat"
          title="{attacker} attacks {defender}: {def-units-hit} defenders and {att-units-hit} attackers flip"
          help="For units that are not in the log. It charges the stockpiles, and you flip the counters.">
    <input id="attacker" name="Attacker" type="nations"/>
    <input id="defender" name="Defender" type="nations"/>
    <inputs from="land-battle"/>
    <input id="mountain" name="Mountain" rule="9.8" type="bool" group="Terrain"/>
    <input id="across-river" name="Every attacker crosses a river, canal or strait" rule="9.8" type="bool" group="Terrain"/>
    <input id="att-unsupplied" name="An attacker is unsupplied" rule="12.31" type="bool" group="Attacker" rare="true"/>
    <let id="battle" name="Battle">ground-combat(att-no-brps: otherwise(purse-of(attacker.nation).stockpile, 1) at-most 0,
      def-no-brps: def-no-brps or otherwise(purse-of(defender.nation).stockpile, 1) at-most 0, ...)</let>
    <output id="def-units-hit" name="Defenders flipped, weakest first" headline="true">battle.def-units-hit</output>
    <output id="att-units-hit" name="Attackers flipped, weakest first">battle.att-units-hit</output>
    <output id="retreat" name="Retreat" type="retreat">battle.retreat</output>
    <do>suffer(defender.nation, battle.def-brp-loss, 'leftover hits')</do>
    <do>suffer(attacker.nation, battle.att-brp-loss, 'leftover hits')</do>
  </action>

  <action id="land" name="Make a landing" rule="10.25" log="units" title="Landing at {target}: {result}" keywords="amphibious invasion assault">
    <input id="landing" name="Units that come by sea" type="list of units" min-count="1" max-count="5" distinct="true" where="landing.hex != blank and landing.now > 0"/>
    <input id="target" name="Hex" type="hex"/>
    <input id="craft" name="LC unit" type="forces" where="craft.kind = 'lc'"/>
    <input id="lc-factors" name="LC factors that unload" type="int" min="1" max="20" default="max(1, craft.factors)"/>
    <input id="beach" name="A beach hex" type="bool" default="true"/>
    <input id="escort-surf" name="Escorting SURF factors" type="int" min="0" max="99" default="0"/>
    <input id="att-tac" name="Supporting TAC factors" type="int" min="0" max="40" default="0"/>
    <input id="att-cv" name="Supporting CV factors" type="int" min="0" max="40" default="0"/>
    <input id="def-tac" name="TAC factors in defensive support" type="int" min="0" max="40" default="0"/>
    <input id="def-withdraws" name="The defender will retreat rather than lose BRPs" rule="9.42" type="bool"/>
    <input id="adjacent" name="Units that join in by land" type="list of units" default="[]" distinct="true" rare="true"/>
    <let id="nation" name="Attacker" quiet="true">landing[1].nation</let>
    <let id="defenders" name="Defenders">[u for u in atlas.fielded where u.hex = target and u.now > 0 and not u.nation in friends-of(nation)]</let>
    <let id="fortress" name="Intact fortress" quiet="true">target.fortified</let>
    <let id="swamp" name="Swamp" quiet="true">target.terrain = 'swamp'</let>
    <let id="objective-city" name="Objective city" quiet="true">city-bonus(target)</let>
    <require test="craft.factors >= lc-factors">{craft} has only {craft.factors} factors</require>
    <warn when="not target.water or target.terrain = 'mountain'" rule="10.2">Nobody may land at {target}</warn>
    <warn rule="10.21" when="sealift-capacity(if(beach, 'beach', 'other-coast'), count([u for u in landing where not (u.reduced or u.division)]),
                             count([u for u in landing where u.reduced or u.division])).lc > lc-factors">The LC factors cannot carry them all</warn>
    <let id="assault" name="Landing">amphibious-assault(landing-strengths: landing.now, landing-backs: [if(u.two-step, u.weak-strength, 0) for u in landing],
      landing-kinds: [if(u.kind = 'arm', 2, u.kind = 'mar', 3, 1) for u in landing],
      friendly-hex: target.controller != blank and target.controller in friends-of(nation),
      att-infantry: [u.now for u in adjacent where u.kind != 'arm'], att-armor: [u.now for u in adjacent where u.kind = 'arm'],
      def-infantry: [u.now for u in defenders where not u.kind in ['arm', 'gar']], def-armor: [u.now for u in defenders where u.kind = 'arm'],
      def-garrisons: [u.now for u in defenders where u.kind = 'gar'],
      att-divisions-only: all(landing.division) and all(adjacent.division), def-divisions-only: count(defenders) > 0 and all(defenders.division),
      def-unsupplied: 'unsupplied' in defenders.supply, def-no-brps: penniless(defenders),
      extreme-winter: target.wintry and weather-now = 'extreme', ...)</let>
    <output id="result" name="Result" type="landing-result" headline="true">assault.result</output>
    <do when="count(defenders) > 0">apply-hits(sort(defenders, [defense-strength(strength: u.now, garrison: u.kind = 'gar', ...).hits-needed for u in defenders]),
      assault.def-units-hit, assault.def-brp-loss)</do>
    <do when="count(adjacent) > 0">apply-hits(sort(adjacent, adjacent.now), assault.att-units-hit, 0)</do>
    <repeat for="u in landing with after in assault.landing-after">
      <do when="after = 0">eliminate(u, false)</do>
      <set cell="u.reduced" when="after > 0 and after under u.now">true</set>
      <set cell="u.hex" when="after > 0 and result != 'repelled'">target</set>
      <set cell="u.supplied-in" rule="12.29" quiet="true">today</set>
    </repeat>
    <do when="assault.lc-lost > 0">lose-factors(craft, assault.lc-lost)</do>
    <do when="result != 'repelled'">take-hexes([target], nation)</do>
    <do>activate(join(landing, adjacent), [craft])</do>
  </action>

  <function id="factors-of" name="Factors of some types">
    <input id="group" type="list of forces"/>
    <input id="kinds" type="list of factor-type"/>
    <output id="factors" type="int" quiet="true">sum([max(0, f.factors - f.air-hits) for f in group where f.kind in kinds])</output>
  </function>

  <action id="share-losses" name="Take lost factors from units in turn" rule="11.91" log="forces" internal="true">
    <input id="group" type="list of forces"/>
    <input id="kinds" type="list of factor-type"/>
    <input id="lost" type="int"/>
    <let id="hit" name="Units of that type" quiet="true">[f for f in group where f.kind in kinds]</let>
    <repeat for="f in hit with share in fill(lost, hit.factors) where share > 0">
      <do>lose-factors(f, share)</do>
    </repeat>
  </action>

  <action id="hit-carriers" name="Air hits on carriers" rule="11.91" log="forces" internal="true">
    <input id="group" type="list of forces"/>
    <input id="hits" type="int"/>
    <let id="carriers" name="Carriers" quiet="true">[f for f in group where f.kind = 'cv']</let>
    <repeat for="f in carriers with share in fill(hits, [max(0, c.factors - c.air-hits) for c in carriers]) where share > 0">
      <adjust cell="f.air-hits">share</adjust>
      <do>suffer(f.nation, share, 'carrier aircraft')</do>
    </repeat>
  </action>

  <action id="fight-in-the-air" name="Fight an air battle" rule="11.9" log="forces" title="Air battle: {hits-on-active} hits on {active}, {hits-on-enemy} on {enemy}" keywords="intercept">
    <input id="active" name="Moving side" type="list of forces" min-count="1" distinct="true" where="active.air or active.kind = 'cv'"/>
    <input id="enemy" name="Other side" type="list of forces" min-count="1" distinct="true" where="enemy.kind in ['tac', 'cv']"/>
    <input id="interception" name="An interception, not defensive support" type="bool" default="true"/>
    <input id="active-losses" name="The moving side loses" type="active-loss-order" default="'tac-first'" rare="true"/>
    <input id="enemy-losses" name="The other side loses" type="air-loss-order" default="'tac-first'" rare="true"/>
    <require test="count(without(active, enemy)) = count(active)">A unit cannot be on both sides</require>
    <let id="battle" name="Air battle">air-battle(active-tac: factors-of(active, ['tac']), active-cv: factors-of(active, ['cv']),
      active-bombers: factors-of(active, ['sac', 'lsac']), enemy-tac: factors-of(enemy, ['tac']), enemy-cv: factors-of(enemy, ['cv']),
      us-bombers-1943: today.year >= 1943 and all([f.nation = 'united-states' for f in active where f.kind in ['sac', 'lsac']]), ...)</let>
    <output id="hits-on-active" name="Hits on the moving side" headline="true">battle.hits-on-active</output>
    <output id="hits-on-enemy" name="Hits on the other side">battle.hits-on-enemy</output>
    <do>share-losses(active, ['tac'], battle.active-tac-lost)</do>
    <do>share-losses(active, ['sac', 'lsac'], battle.bombers-lost)</do>
    <do>share-losses(enemy, ['tac'], battle.enemy-tac-lost)</do>
    <do>hit-carriers(active, battle.active-brp-loss)</do>
    <do>hit-carriers(enemy, battle.enemy-brp-loss)</do>
    <do>activate([], join(active, enemy))</do>
  </action>

  <action id="strike" name="Strike a port or airfield" rule="11.61" log="forces" title="Strike on {targets}: {destroyed} factors destroyed" keywords="counter-air">
    <input id="strikers" name="Striking units" type="list of forces" min-count="1" distinct="true" where="strikers.kind in ['tac', 'sac', 'cv']"/>
    <input id="targets" name="Targets, in the order that they are hit" type="list of forces" min-count="1" distinct="true"/>
    <input id="intercepted" name="The strike was intercepted" type="bool"/>
    <let id="far" name="Bombers beyond printed range" quiet="true">[f for f in strikers where beyond-range(f, targets[1].hex)]</let>
    <output id="destroyed" name="Factors destroyed" headline="true">air-strike(mission: if(targets[1].air, 'counter-air', 'naval-strike'),
      tac: factors-of(strikers, ['tac']), cv: factors-of(strikers, ['cv']), sac: factors-of(without(strikers, far), ['sac']),
      sac-far: factors-of(far, ['sac']), intercepted: intercepted, target-factors: sum(targets.factors)).factors-destroyed</output>
    <do>share-losses(targets, choices('factor-type'), destroyed)</do>
    <do>activate([], strikers)</do>
  </action>

  <function id="beyond-range" name="The target is beyond printed range" rule="13.5">
    <input id="force" type="forces"/>
    <input id="target" type="hex?"/>
    <output id="answer" quiet="true">force.kind in ['sac', 'lsac'] and otherwise(distance(force.hex, target) - force.range, 0) > 0</output>
  </function>

  <log id="bombing" name="Bombing damage" rule="11.72" key="hex" group="Economy">
    <column id="hex" name="Hex" type="hex"/>
    <column id="place" name="Place">hex.name</column>
    <column id="turn" name="Last bombed" type="turn" default="today"/>
    <column id="lost" name="BRPs lost then" type="int" min="0" max="5" default="0"/>
    <column id="total" name="BRPs lost in all" type="int" min="0" max="999" default="0"/>
  </log>

  <action id="bomb" name="Bomb a city" rule="11.71" log="forces" title="{target} is bombed for {brp-loss} BRPs" keywords="strategic">
    <input id="bombers" name="Units over the target" type="list of forces" min-count="1" distinct="true" where="bombers.air"/>
    <input id="target" name="Hex" type="hex"/>
    <input id="intercepted" name="The raid was intercepted" type="bool"/>
    <input id="victim" name="Nation that loses the BRPs" type="nation" default="target.controller" rare="true"/>
    <let id="far" name="Bombers beyond printed range" quiet="true">[f for f in bombers where beyond-range(f, target)]</let>
    <let id="near" name="The others" quiet="true">without(bombers, far)</let>
    <let id="record" name="Earlier damage" quiet="true">find(bombing, target)</let>
    <let id="already" name="BRPs already lost there this turn">if(record.turn = today, otherwise(record.lost, 0), 0)</let>
    <warn when="any([f.hex != blank and f.range != blank and not air-range(f.hex, target, f.range, doubled: long-ranged(f)).reached for f in bombers])" rule="11.21">
      {target} is out of range
    </warn>
    <let id="raid" name="Raid">strategic-bombing(factors-of(bombers, ['tac']), factors-of(near, ['sac']), factors-of(near, ['lsac']),
      factors-of(far, ['sac']), factors-of(far, ['lsac']), intercepted, today.year,
      if(target.home = blank or (target.territory.kind = 'colony' and target.home at-most 'japan'), 'elsewhere', target.home at-most 'japan', 'major-power', 'minor-country'),
      already, find(nations, target.home).surrendered != blank)</let>
    <output id="brp-loss" name="BRPs destroyed" headline="true">raid.brp-loss</output>
    <do>suffer(victim, brp-loss, 'bombing')</do>
    <insert log="bombing" existing="update">
      <set cell="hex">target</set>
      <set cell="turn">today</set>
      <set cell="lost">already + brp-loss</set>
      <set cell="total">sum(record.total, brp-loss)</set>
    </insert>
    <repeat for="marker in influence where raid.fallout and marker.power = bombers[1].nation and marker.box != blank and marker.box in range(2, 9)" rule="11.73">
      <adjust cell="marker.box">-1</adjust>
    </repeat>
    <do>activate([], bombers)</do>
  </action>

  <action id="activate" name="Mark units as activated" rule="3.0" log="units" title="Activated: {ground} {others}">
    <input id="ground" name="Ground units" type="list of units" default="[]"/>
    <input id="others" name="Air and naval units" type="list of forces" default="[]"/>
    <repeat for="u in ground" quiet="true">
      <set cell="u.activated-in">today</set>
    </repeat>
    <repeat for="f in others" quiet="true">
      <set cell="f.activated-in">today</set>
    </repeat>
  </action>
</ruleset>
