<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Special naval logs">
  <log id="mtb-pool" name="MTB pool" rule="60.5.9" single="true" group="Light forces and transit" secret-to="'allies'">
    <column id="points" name="Points in the pool" type="int" min="0" max="999" default="0"/>
    <column id="deployed" name="Points on the map">sum(mtb-squadrons.points)</column>
  </log>

  <log id="mtb-squadrons" name="MTB squadrons" rule="60.5" key="name" group="Light forces and transit">
    <column id="name" name="Squadron" type="text"/>
    <column id="hex" name="Hex" type="hex"/>
    <column id="points" name="Points" type="int" min="0" max="12" default="0" secret-to="'allies'"/>
    <warn when="count([m for m in mtb-squadrons where m.hex = hex]) > 4" rule="60.5.1">{name} shares a hex with more than three other squadrons</warn>
    <view kind="map" name="MTB squadrons">
      <show id="hex">hex</show>
      <show id="label">name</show>
    </view>
  </log>

  <action id="deploy-mtb" name="Deploy, move or reinforce an MTB squadron" rule="60.5.1" log="mtb-squadrons" secret-to="'allies'" title="{name} is at {spot(hex)}">
    <input id="name" name="Squadron" type="text"/>
    <input id="hex" name="Hex" type="hex" default="find(mtb-squadrons, name).hex"/>
    <input id="added" name="Points from the pool" type="int" min="0" max="12" default="0"/>
    <inputs from="cp-payer"/>
    <let id="squadron" quiet="true">find(mtb-squadrons, name)</let>
    <let id="moved" quiet="true">squadron != blank and squadron.hex != hex</let>
    <let id="returned" name="Points sent back to the pool">if(moved, up(squadron.points / 2), 0)</let>
    <output id="points" name="Points in the squadron">otherwise(squadron.points, 0) - returned + added</output>
    <require test="points at-most 12" rule="60.5.2">A squadron holds 12 points at most</require>
    <require test="added at-most mtb-pool.points">The pool has only {mtb-pool.points} points</require>
    <warn when="not strategic">Squadrons are deployed in a Strategic turn</warn>
    <warn when="not (hex.land and hex.water) or hex.holder = 'japan'">{spot(hex)} is not a friendly coastal hex</warn>
    <warn when="squadron = blank and count(mtb-squadrons) >= 20">There are only 20 squadrons</warn>
    <output id="cp" name="Command points" headline="true">if(moved, 2, squadron != blank, 0, hex.linked-harbour, 3, 4)</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <adjust cell="mtb-pool.points">returned - added</adjust>
    <insert log="mtb-squadrons" existing="update" quiet="true">
      <set cell="name">name</set>
      <set cell="hex">hex</set>
      <set cell="points">points</set>
    </insert>
  </action>

  <action id="mtb-search" name="An MTB squadron searches" rule="60.5.3" log="mtb-squadrons" title="{squadron} searches {spot(target)}">
    <input id="squadron" name="Squadron" type="mtb-squadrons"/>
    <input id="target" name="The task force's hex" type="hex"/>
    <input id="night" name="Night" type="bool"/>
    <input id="already-located" name="The task force is already located" type="bool"/>
    <let id="hexes" name="Hexes away">otherwise(distance(squadron.hex, target), 99)</let>
    <warn when="hexes > 6 or not (target.land and target.water)">A squadron searches coastal hexes within 6</warn>
    <output id="available" name="Points that attack" headline="true">mtb-contact(squadron.points, hexes, night, already-located).available</output>
  </action>

  <action id="wear-mtbs" name="MTB attrition" rule="60.5.8" log="mtb-squadrons" secret-to="'allies'" title="Attrition costs {lost} MTB points"
          help="Roll it with the US naval attrition. The squadron of each lost point is drawn at random.">
    <output id="lost" name="Points lost" headline="true">mtb-attrition(sum(mtb-squadrons.points)).lost</output>
    <repeat for="point in range(1, lost)" name="Lost point">
      <carry id="afloat" start="flatten([[m for n in range(1, m.points)] for m in mtb-squadrons])" quiet="true">without(afloat, [draw(afloat)])</carry>
    </repeat>
    <repeat for="squadron in mtb-squadrons" quiet="true">
      <set cell="squadron.points">count([m for m in afloat where m = squadron])</set>
    </repeat>
  </action>

  <action id="overrun-mtb" name="An MTB squadron is overrun" rule="60.5.7" log="mtb-squadrons" at="end-of-turn" internal="true" secret-to="'allies'"
          for="squadron in mtb-squadrons where squadron.hex.holder = 'japan'" title="{squadron} returns to the pool">
    <input id="squadron" type="mtb-squadrons"/>
    <adjust cell="mtb-pool.points">squadron.points</adjust>
    <delete row="squadron"/>
  </action>

  <log id="naval-works" name="Seaplane and mobile service bases" rule="60.8" key="name" group="Light forces and transit" secret-to="side">
    <column id="name" name="Base" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="kind" name="Kind" type="one of seaplane-base service-base" default="'seaplane-base'"/>
    <column id="hex" name="Hex" type="hex"/>
    <column id="level" name="Level" type="int" min="1" max="2" default="1"/>
    <column id="finished" name="Finished at the end of" type="turn?"/>
    <column id="damage" name="Damage" type="harm" default="'none'"/>
    <column id="working" name="Working">finished = blank and (kind = 'seaplane-base' or damage = 'none')</column>
    <column id="seaplanes" name="Seaplanes" rule="60.8.6">
      if(kind = 'seaplane-base' and working, seaplane-capacity(otherwise(base-at(hex).port, 'none'), level, base-at(hex).link = 'isolated').capacity, blank)
    </column>
    <due on="finished" lead="1">{name} is finished</due>
  </log>

  <action id="build-seaplane-base" name="Build a seaplane base" rule="60.8" log="naval-works" secret-to="side" title="Work begins on a seaplane base at {spot(hex)}">
    <input id="hex" name="Hex" type="hex"/>
    <input id="side" name="Side" type="side" default="otherwise(hex.holder, 'allies')"/>
    <inputs from="seaplane-work"/>
    <inputs from="cp-payer"/>
    <let id="work" name="Work">seaplane-base-build-time(us-engineers: us-engineers and side = 'allies', ...)</let>
    <require test="work.allowed">Those builders cannot make that base there</require>
    <output id="finished" name="Finished at the end of" headline="true">later(this-week, work.turns - 1, 'week')</output>
    <do>spend-cp(payer: payer, points: work.cp)</do>
    <insert log="naval-works" quiet="true">
      <set cell="name">text(spot(hex), ' seaplane base')</set>
      <set cell="side">side</set>
      <set cell="hex">hex</set>
      <set cell="level">level</set>
      <set cell="finished">finished</set>
    </insert>
  </action>

  <action id="build-service-base" name="Build a mobile service base" rule="60.14" log="naval-works" secret-to="'allies'"
          title="Work begins on a mobile service base at {spot(hex)}">
    <input id="hex" name="Hex" type="hex"/>
    <input id="engineers" name="US engineer units activated" type="int" min="1" max="20" default="1"/>
    <input id="cp" name="CPs spent in all" type="int" min="0" max="999"/>
    <inputs from="cp-payer"/>
    <warn when="today.year under 44">Mobile service bases may be built from cycle 1/44</warn>
    <warn when="count([w for w in naval-works where w.kind = 'service-base']) >= 5">All five mobile service bases are in use</warn>
    <warn when="not hex.linked-harbour">{spot(hex)} has no linked port or anchorage</warn>
    <output id="finished" name="Finished at the end of" headline="true">later(this-week, max(0, service-base-build-time(engineers, cp).turns - 1), 'week')</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <insert log="naval-works" quiet="true">
      <set cell="name">text(spot(hex), ' service base')</set>
      <set cell="kind">'service-base'</set>
      <set cell="hex">hex</set>
      <set cell="finished">finished</set>
    </insert>
  </action>

  <action id="finish-naval-work" name="A base is finished" rule="60.8" log="naval-works" at="end-of-turn" internal="true" secret-to="work.side"
          for="work in naval-works where work.finished != blank and today >= work.finished" title="{work} is finished">
    <input id="work" type="naval-works"/>
    <let id="base" quiet="true">base-at(work.hex)</let>
    <set cell="work.finished">blank</set>
    <set cell="base.mobile-base" when="base != blank and work.kind = 'service-base'" rule="60.14">true</set>
  </action>

  <enum id="off-map-lane" name="Lane">
    <value id="phase" name="Phase sea lane" rule="46.2"/>
    <value id="global" name="Global sea lane" rule="46.4"/>
    <value id="cargo" name="Loose cargo" rule="46.6"/>
    <value id="air" name="Global air lane" rule="46.7"/>
  </enum>
  <log id="off-map" name="Off-map transit" rule="46.0" key="name" group="Light forces and transit" secret-to="'allies'"
       help="Count the boxes, circles or areas on your display. Ships in a lane earn no refit or yard credit. Delete a row when it has arrived.">
    <column id="name" name="Force or cargo" type="text"/>
    <column id="lane" name="Lane" type="off-map-lane" default="'global'"/>
    <column id="bound-for" name="Bound for" type="text"/>
    <column id="left" name="Set out" type="turn" default="today"/>
    <column id="length" name="Boxes, circles or areas" type="int" min="1" max="99"/>
    <column id="speed-class" name="Speed class" type="int" min="1" max="3" default="2" help="It is also the number of active Naval Phases in a week."/>
    <column id="pace" name="Moves each week" hidden="true">if(lane = 'air', 1, speed-class)</column>
    <column id="arrives" name="Arrives">
      <case when="lane = 'cargo'" rule="46.6">later(left, length - ones(left.week = 0), 'cycle')</case>
      <case>later(turn(left.year, left.cycle, max(1, left.week)), up(length / pace) - 1, 'week')</case>
    </column>
    <due on="arrives" lead="1">{name} reaches {bound-for}</due>
    <view kind="timeline" name="In transit">
      <show id="label">name</show>
      <show id="from">left</show>
      <show id="to">arrives</show>
    </view>
  </log>
</ruleset>
