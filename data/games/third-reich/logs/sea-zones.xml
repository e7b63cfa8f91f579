<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval operations">
  <log id="zones" name="Sea zones" rule="6.5" key="name" group="At sea" core="true">
    <column id="name" name="Sea zone" type="text"/>
    <column id="region" name="Its zone on the map" type="text" default="''" hidden="true"/>
    <column id="map" name="Map" type="theater" default="if(game = 'great-pacific-war', 'pacific', 'europe')" hidden="true"/>
    <column id="controllers" name="Controlled by" rule="6.54" type="list of nation">[b.nation for b in boxes where b.zone = this and b.holds]</column>
    <column id="raiders" name="Raided by" rule="6.6" type="list of nation">[b.nation for b in boxes where b.zone = this and b.box = 'raiding' and b.factors > 0]</column>
  </log>

  <enum id="sea-box" name="Box">
    <value id="control" name="Sea Control"/>
    <value id="raiding"/>
  </enum>

  <log id="boxes" name="Sea zone boxes" rule="6.4" title="{nation} {box}: {zone}" group="At sea" core="true" help="They are emptied as each turn begins.">
    <column id="zone" name="Sea zone" type="zones"/>
    <column id="nation" name="Nation" type="nation"/>
    <column id="box" name="Box" type="sea-box" default="'control'"/>
    <column id="group" name="Units" type="list of forces"/>
    <column id="tac" name="TAC" type="int">factors-of(group, ['tac'])</column>
    <column id="cv" name="CV" type="int">factors-of(group, ['cv'])</column>
    <column id="sub" name="SUB" type="int">factors-of(group, ['sub'])</column>
    <column id="surf" name="SURF" type="int">factors-of(group, ['surf'])</column>
    <column id="factors" name="Factors" hidden="true">tac + cv + sub + surf</column>
    <column id="placed" name="Factors placed" type="int" min="0" max="999" default="0" hidden="true"/>
    <column id="holds" name="Controls the zone" rule="6.54">
      box = 'control' and zone-held([b for b in boxes where b.zone = zone and b.box = 'control' and b.nation in friends-of(nation)],
        [b for b in boxes where b.zone = zone and b.box = 'control' and b.nation in enemies-of(nation)])
    </column>
  </log>

  <function id="zone-held" name="A side controls a zone" rule="6.54">
    <input id="own" type="list of boxes"/>
    <input id="enemy" type="list of boxes"/>
    <output id="answer" quiet="true">
      sea-control(sum(own.tac), sum(own.cv), sum(own.sub), sum(own.surf), sum(enemy.tac), sum(enemy.cv), sum(enemy.sub), sum(enemy.surf)).control in ['a', 'both']
    </output>
  </function>

  <action id="place-in-box" name="Place units in a sea zone box" rule="6.4" log="boxes" title="{group} to the {box} box of {zone}" keywords="sea control raiding">
    <input id="group" name="Units" type="list of forces" min-count="1" distinct="true" where="group.kind in ['tac', 'cv', 'sub', 'surf'] and group.factors > 0"/>
    <input id="zone" name="Sea zone" type="zones"/>
    <input id="box" name="Box" type="sea-box" default="'control'"/>
    <let id="nation" name="Nation" quiet="true">group[1].nation</let>
    <require test="all([f.nation = nation for f in group])">Place one nation's units at a time</require>
    <warn when="not all([f.kind in ['tac', 'cv', 'sub', 'surf'] for f in group])" rule="6.43">Only TAC, CV, SUB and SURF go in a box</warn>
    <warn when="any(group.activated)">Some of them have already been activated this turn</warn>
    <let id="open-sea" name="A hex of the zone" quiet="true">first([h for h in atlas.all-hexes where h.sea-zone = zone.region and zone.region != '' and not h.land])</let>
    <repeat for="f in group where f.hex != blank and open-sea != blank and f.hex.sea-zone != zone.region" quiet="true">
      <warn rule="6.41" when="not sea-route(f.hex, open-sea, f.nation, otherwise(as(f.kind, 'ship-type'), 'surf'), 'box',
                              if(f.air, 0, otherwise(find(bases, f.hex).trains, 0))).reached = true">{zone} is too far from the base of {f}</warn>
    </repeat>
    <let id="before" name="Factors placed so far on this map">sum([b.placed for b in boxes where b.nation = nation and b.zone.map = zone.map])</let>
    <let id="free" name="It has no stockpile" quiet="true">find(nations, nation).has-track != true</let>
    <output id="cost" name="BRPs" headline="true">box-placement-cost(before + sum(group.factors), 0, free).cost - box-placement-cost(before, 0, free).cost</output>
    <do>pay(nation, cost, 'sea zone boxes')</do>
    <do>activate([], group)</do>
    <let id="there" name="Its units already there" quiet="true">first([b for b in boxes where b.zone = zone and b.nation = nation and b.box = box])</let>
    <set cell="there.group" when="there != blank">unique(join(there.group, group))</set>
    <adjust cell="there.placed" when="there != blank" quiet="true">sum(group.factors)</adjust>
    <insert log="boxes" when="there = blank">
      <set cell="zone">zone</set>
      <set cell="nation">nation</set>
      <set cell="box">box</set>
      <set cell="group">group</set>
      <set cell="placed">sum(group.factors)</set>
    </insert>
  </action>

  <action id="fight-at-sea" name="Fight a round of naval combat" rule="6.31" log="forces" title="Naval combat: {a} against {b}" keywords="sea battle control"
          help="Air losses are applied. The players share out the other hits, and enter them as lost factors.">
    <input id="a" name="Side A, the moving force" type="list of forces" min-count="1" distinct="true" where="a.factors > 0"/>
    <input id="b" name="Side B" type="list of forces" min-count="1" distinct="true" where="b.factors > 0"/>
    <input id="a-surf-transporting" name="SURF of side A that carry units" rule="6.82" type="int" min="0" max="99" default="0" rare="true"/>
    <input id="b-coastal-defense" name="Side B defends its port against a landing" rule="6.83" type="bool" rare="true"/>
    <input id="a-air-target" name="Side A's aircraft shoot at" type="air-loss-order" default="'tac-first'" rare="true"/>
    <input id="b-air-target" name="Side B's aircraft shoot at" type="air-loss-order" default="'tac-first'" rare="true"/>
    <require test="count(without(a, b)) = count(a)">A unit cannot be on both sides</require>
    <let id="round" name="Round">naval-combat(a-tac: factors-of(a, ['tac']), a-cv: factors-of(a, ['cv']), a-sub: factors-of(a, ['sub']), a-surf: factors-of(a, ['surf']),
      b-tac: factors-of(b, ['tac']), b-cv: factors-of(b, ['cv']), b-sub: factors-of(b, ['sub']), b-surf: factors-of(b, ['surf']), ...)</let>
    <output id="a-places" name="Hits that side A places on B">round.a-air-hits + round.a-sub-hits</output>
    <output id="b-takes" name="Hits that side B places on itself" headline="true">round.a-surf-hits</output>
    <output id="b-places" name="Hits that side B places on A">round.b-air-hits + round.b-sub-hits</output>
    <output id="a-takes" name="Hits that side A places on itself">round.b-surf-hits</output>
    <do>share-losses(a, ['tac'], round.a-tac-lost)</do>
    <do>share-losses(b, ['tac'], round.b-tac-lost)</do>
    <do>hit-carriers(a, round.a-brp-loss)</do>
    <do>hit-carriers(b, round.b-brp-loss)</do>
  </action>

  <log id="shipping" name="Shipping at risk" rule="14.4" title="{victim} in {zone}" group="At sea" core="true"
       help="The BRPs that raiders can sink in a turn. The rules give three of the figures; add the rest from your table.">
    <column id="zone" name="Sea zone" type="zones"/>
    <column id="victim" name="Nation" type="nation"/>
    <column id="value" name="BRPs at first" type="int" min="0" max="99" default="0"/>
    <column id="with-convoys" name="Once a convoy has reached it" rule="14.42" type="int?" min="0" max="99"/>
    <column id="barred" name="Safe from raids" rule="18.2">
      find(nations, victim).surrendered != blank or (victim = 'britain' and trade.cape-detour and zone.region in ['western-med', 'central-med', 'eastern-med'])
    </column>
    <column id="limit" name="Limit" type="int">
      <case when="barred">0</case>
      <case when="with-convoys != blank and any([t.receiver = victim and t.route = 'convoy' for t in transfers])">otherwise(with-convoys, value)</case>
      <case>value</case>
    </column>
    <column id="raided" name="Last raided" type="turn?"/>
    <column id="lost" name="BRPs lost then" type="int" min="0" max="99" default="0"/>
  </log>

  <action id="raid" name="Raid" rule="6.61" log="boxes" title="Raid in {raiders.zone}: {brp-loss} BRPs sunk" keywords="convoy submarine">
    <input id="raiders" name="Raiders" type="boxes" where="raiders.box = 'raiding'"/>
    <input id="victims" name="Shipping attacked, in order" type="list of shipping" min-count="1" distinct="true" where="victims.zone = raiders.zone"
           default="[s for s in shipping where s.zone = raiders.zone and s.victim in enemies-of(raiders.nation)]"/>
    <input id="escort-target" name="The escorts hunt" type="escort-target" default="'subs-first'" rare="true"/>
    <require test="count(victims) > 0">List the enemy's shipping in {raiders.zone} first, in the log of shipping at risk</require>
    <warn when="today in victims.raided">That shipping has already been raided this turn</warn>
    <let id="pack" name="Raiding side" quiet="true">[b for b in boxes where b.zone = raiders.zone and b.box = 'raiding' and b.nation in friends-of(raiders.nation)]</let>
    <let id="escorts" name="Escorts" quiet="true">[b for b in boxes where b.zone = raiders.zone and b.box = 'control' and b.nation in enemies-of(raiders.nation)]</let>
    <let id="result" name="Raid">raiding(sum(escorts.tac), sum(escorts.cv), sum(escorts.sub), sum(escorts.surf),
      sum(pack.tac), sum(pack.cv), sum(pack.sub), sum(pack.surf), escort-target, sum(victims.limit))</let>
    <output id="brp-loss" name="BRPs destroyed" headline="true">result.brp-loss</output>
    <repeat for="kind in ['tac', 'cv', 'sub', 'surf'] with lost in result.raiders-lost where lost > 0">
      <do>share-losses(flatten(pack.group), [otherwise(as(kind, 'factor-type'), 'sub')], lost)</do>
    </repeat>
    <repeat for="s in victims with share in fill(brp-loss, victims.limit)">
      <do>suffer(s.victim, share, text('raid in ', s.zone))</do>
      <set cell="s.raided" quiet="true">today</set>
      <set cell="s.lost" quiet="true">share</set>
    </repeat>
  </action>

  <action id="empty-boxes" name="Empty the sea zone boxes" rule="6.9" log="boxes" at="turn-start" internal="true" when="count(boxes) > 0">
    <repeat for="b in boxes" quiet="true">
      <delete row="b"/>
    </repeat>
  </action>

  <action id="rebase" name="Move an air or naval unit" rule="6.7" log="forces" title="{force} to {destination}" keywords="fly sail port">
    <input id="force" name="Unit" type="forces"/>
    <input id="destination" name="New base" type="hex"/>
    <let id="in-range" name="In range">
      <case when="force.hex = blank or (force.air and force.range = blank)">true</case>
      <case rule="11.21" when="force.air">air-range(force.hex, destination, force.range, 'rebase', long-ranged(force), force.nation).reached = true</case>
      <case rule="6.72">sea-route(force.hex, destination, force.nation, as(force.kind, 'ship-type'), 'move', otherwise(find(bases, force.hex).trains, 0)).reached = true</case>
    </let>
    <warn when="not in-range">{destination} is out of reach of {force}</warn>
    <warn when="not destination.off-map and not among([destination.controller], hosts-of(force.nation))">
      {destination} is not a friendly base
    </warn>
    <set cell="force.hex">destination</set>
    <do>activate([], [force])</do>
  </action>
</ruleset>
