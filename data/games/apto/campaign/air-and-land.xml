<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air and land units">
  <enum id="air-kind" name="Type">
    <value id="fighter" name="Fighter"/>
    <value id="fighter-bomber" name="Fighter-bomber"/>
    <value id="bomber" name="Bomber"/>
    <value id="transport" name="Transport point"/>
    <value id="naval" name="Naval air"/>
    <value id="floatplane" name="Floatplane"/>
  </enum>
  <enum id="commitment" name="Commitment" rule="4.27">
    <value id="free" name="Free" colour="#2ec27e"/>
    <value id="aloft" name="Aloft" colour="#3584e4"/>
    <value id="current" name="Currently committed" colour="#f6d32d"/>
    <value id="previous" name="Previously committed" colour="#e01b24"/>
  </enum>
  <enum id="air-mission" name="Mission">
    <value id="naval-phase" name="Any in the Naval and Air or End Phase"/>
    <value id="strategic" name="Strategic warfare"/>
    <value id="offensive" name="In its own side's Offensive"/>
    <value id="small-target" name="A strike on one or two chits at sea"/>
    <value id="interception" name="Interception in an enemy Air Offensive"/>
    <value id="defense" name="Defending units that were not activated"/>
    <value id="active-defense" name="Defending activated or allied units"/>
  </enum>

  <log id="air-units" name="Air units" rule="4.27" key="name" group="Air and land" core="true" secret-to="if(carrier = blank, blank, side)">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="kind" name="Type" type="air-kind" default="'fighter'"/>
    <column id="hex" name="Base" type="hex?"/>
    <column id="carrier" name="Carrier" type="ships?" rule="4.4"/>
    <column id="commitment" name="Commitment" type="commitment" default="'free'"/>
    <column id="strength" name="Strength" type="int?" min="0" max="20"/>
    <column id="range" name="Range" type="int?" min="1" max="30"/>
    <column id="quality" name="Quality" type="int" min="0" max="6" default="0"/>
    <column id="depleted" name="Depleted" type="bool"/>
    <column id="back-strength" name="Strength on back" type="int?" min="0" max="20" hidden="true"/>
    <column id="small" name="Marked o" type="bool" rule="4.2" hidden="true"/>
    <column id="strength-now" name="Strength now" hidden="true">if(depleted, otherwise(back-strength, strength), strength)</column>
    <column id="location" name="Flies from" hidden="true">otherwise(carrier.hex, hex)</column>
    <column id="interception" name="Interception range" rule="4.13">
      <case when="kind in ['bomber', 'transport'] or range = blank or location = blank">blank</case>
      <case when="air-effect-in(location.weather) = 'grounded'">0</case>
      <case>max(2, down(range-in-weather(range, air-effect-in(location.weather)) / 2))</case>
    </column>
    <warn when="carrier != blank and not carrier.afloat" rule="4.7">{name} has lost its carrier</warn>
    <warn when="kind in ['bomber', 'transport'] and any([i.hex = hex and i.kind = 'airstrip' for i in installations])" rule="4.3">
      {name} cannot use a dirt airstrip
    </warn>
    <view kind="map" name="Air commitment">
      <show id="hex">location</show>
      <show id="label">name</show>
      <show id="side">side</show>
      <show id="shade">commitment</show>
    </view>
  </log>
  <unit-type id="air-unit" name="Air unit" log="air-units" domain="air" symbol="{kind}" front="{strength} {range}" back="depleted" flipped="depleted"/>

  <action id="fly-mission" name="Fly a mission" rule="4.27" log="air-units" title="{unit} flies to {spot(target)}" keywords="commit range 4.12"
          secret-to="if(unit.carrier = blank, blank, unit.side)">
    <input id="unit" name="Air unit" type="air-units" where="unit.commitment != 'previous' and unit.location != blank"/>
    <input id="target" name="Target hex" type="hex"/>
    <input id="mission" name="Mission" type="air-mission" default="'naval-phase'"/>
    <require test="unit.location != blank">{unit} has no base</require>
    <let id="flight" quiet="true">air-range(unit.location, destination: target)</let>
    <output id="hexes" name="Range needed" rule="4.12">flight.cost</output>
    <output id="weather" name="Worst weather on the way" rule="1.7">max([air-effect-in(h.weather) for h in join([unit.location, target], flight.route)])</output>
    <output id="warning" name="Enemy land hexes overflown" rule="4.14">count([h for h in flight.route where h.land and otherwise(h.controller, unit.side) != unit.side])</output>
    <let id="reach" name="Range in that weather">range-in-weather(unit.range, weather)</let>
    <warn when="unit.commitment != 'free' and not (unit.commitment = 'current' and mission in ['interception', 'active-defense'])">{unit} is committed</warn>
    <warn when="unit.carrier != blank and unit.carrier.state != 'full'" rule="4.4">{unit.carrier} cannot launch aircraft</warn>
    <warn when="unit.carrier != blank and unit.location.off-map and target != unit.location" rule="4.12">Carrier air cannot leave a large sea area</warn>
    <warn when="weather = 'grounded'" rule="1.5">The weather grounds this flight</warn>
    <warn when="weather != 'grounded' and otherwise(hexes > reach, false)" rule="4.12">{spot(target)} is {hexes} away, and {unit} reaches {reach}</warn>
    <output id="commitment" name="Commitment" type="commitment" headline="true">
      <case when="mission = 'strategic'">'previous'</case>
      <case when="mission in ['interception', 'defense']">unit.commitment</case>
      <case when="mission = 'small-target' and unit.kind != 'naval'" rule="4.29">unit.commitment</case>
      <case when="mission = 'naval-phase'">'aloft'</case>
      <case>'current'</case>
    </output>
    <set cell="unit.commitment">commitment</set>
  </action>

  <action id="change-base" name="Change base" rule="4.1" log="air-units" title="{unit} changes base" keywords="transfer forced rebase 4.7 carrier"
          secret-to="if(unit.carrier = blank and carrier = blank, blank, unit.side)">
    <input id="unit" name="Air unit" type="air-units"/>
    <input id="carrier" name="To a carrier" type="ships?" where="carrier.side = unit.side and carrier.state = 'full' and carrier.class under 'raider'"/>
    <input id="destination" name="New base" type="hex" default="carrier.hex"/>
    <input id="forced" name="A forced rebase" type="bool" rule="4.7"/>
    <let id="weather" name="Worst weather at either end">max([air-effect-in(h.weather) for h in [destination, otherwise(unit.location, destination)]])</let>
    <let id="reach" quiet="true">range-in-weather(unit.range, weather)</let>
    <let id="in-range" name="Within range">
      <case when="reach = blank or unit.location = blank">true</case>
      <case when="unit.location.off-map and unit.location.land or destination.off-map and destination.land" name="A fixed transfer">not forced</case>
      <case>air-transfer(unit.location, side: unit.side, destination: destination, range: reach, hops: if(forced, 1, 3)).reached</case>
    </let>
    <warn when="not forced and unit.commitment != 'free'">{unit} is committed</warn>
    <warn when="weather = 'grounded'" rule="1.5">The weather grounds this flight</warn>
    <warn when="weather != 'grounded' and not in-range">{spot(destination)} is beyond the reach of {unit}</warn>
    <set cell="unit.hex">if(carrier = blank, destination, blank)</set>
    <set cell="unit.carrier">carrier</set>
    <set cell="unit.commitment" rule="4.27">if(forced or weather != 'none', 'previous', 'current')</set>
  </action>

  <action id="land-aircraft" name="Return aircraft to base" rule="4.27" log="air-units" at="offensive" title="Aircraft return to base"
          when="any([a.commitment in ['aloft', 'current'] for a in air-units])" help="At the end of each Air Movement Step.">
    <repeat for="unit in air-units where unit.commitment in ['aloft', 'current']" quiet="true">
      <set cell="unit.commitment">'free'</set>
    </repeat>
  </action>
  <action id="end-offensive-commitment" name="Aircraft are free after the Offensives" rule="4.27" log="air-units" at="movement" internal="true"
          when="any([a.commitment in ['aloft', 'current'] for a in air-units])">
    <do>land-aircraft()</do>
  </action>
  <action id="clear-commitments" name="Air commitments are cleared" rule="viii" log="air-units" at="end-of-turn" internal="true"
          when="any([a.commitment != 'free' for a in air-units])">
    <repeat for="unit in air-units where unit.commitment != 'free'" quiet="true">
      <set cell="unit.commitment">'free'</set>
    </repeat>
  </action>

  <log id="land-units" name="Land units and supply" rule="viii" key="name" group="Air and land" core="true">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="kind" name="Type" type="cargo-kind" default="'infantry'"/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="strength" name="Strength" type="number?" min="0" max="99"/>
    <column id="movement" name="Movement" type="int?" min="0" max="20"/>
    <column id="depleted" name="Depleted" type="bool"/>
    <column id="cut-off" name="Out of supply" type="bool"/>
    <column id="months" name="Months out of supply" type="int" min="0" default="0"/>
    <column id="movement-now" name="Movement in this weather" rule="1.3">
      weather-land-effect(otherwise(situation.weather, 'fair'), hex.weather, movement).net-movement
    </column>
    <warn when="cut-off and months >= 2">{name} has been out of supply for {months} months: check it for depletion</warn>
  </log>
  <unit-type id="land-unit" name="Land unit" log="land-units" domain="land" symbol="{kind}" front="{strength} {movement}" back="depleted" flipped="depleted"/>

  <action id="count-supply" name="Months out of supply are counted" rule="viii" log="land-units" at="supply" internal="true"
          when="any([u.cut-off or u.months > 0 for u in land-units])">
    <repeat for="unit in land-units where unit.cut-off or unit.months > 0" quiet="true">
      <set cell="unit.months">if(unit.cut-off, unit.months + 1, 0)</set>
    </repeat>
  </action>
</ruleset>
