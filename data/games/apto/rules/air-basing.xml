<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air basing">
  <enum id="base-kind" name="Kind of base">
    <value id="airstrip" name="Dirt airstrip"/>
    <value id="small-airbase" name="Small airbase"/>
    <value id="large-airbase" name="Large airbase"/>
    <value id="city" name="City"/>
    <value id="minor-port" name="Minor port"/>
    <value id="major-port" name="Major port"/>
    <value id="resource" name="Resource"/>
    <value id="nation-box" name="Nation box"/>
  </enum>

  <chart id="base-capacities" name="Airbase capacities (Player Aid I)" rule="4.2" type="int" min="0"
         help="Air chits that each kind of base holds. Enter 99 for no limit.">
    <key id="base" name="Base" type="base-kind"/>
    <row at="airstrip">1</row>
  </chart>

  <procedure id="airbase-capacity" name="Room at an airbase" rule="4.2" keywords="4.3 4.5 4.8 stacking over-stack airstrip">
    <input id="bases" name="Working bases in the hex" type="list of base-kind" min-count="1"/>
    <input id="land-air" name="Air chits other than naval air" type="int" min="0" max="99" default="0"
           help="All transport points count as one. Leave out small units, and floatplanes at a port."/>
    <input id="naval-air" name="Naval air chits" type="int" min="0" max="99" default="0"/>
    <input id="small-units" name="Small units, marked o" type="int" min="0" max="20" default="0"/>
    <input id="carrier-docked" name="An undamaged carrier is in the port" type="bool" rule="4.5"/>
    <output id="capacity" name="Capacity">sum([base-capacities(b) for b in bases])</output>
    <let id="port-room" name="Room that a carrier adds for naval air" rule="4.5">
      if(carrier-docked, sum([base-capacities(b) for b in bases where b in ['city', 'minor-port', 'major-port']]), 0)
    </let>
    <let id="extra" name="Naval air using that room" rule="4.5">clamp(land-air + naval-air - capacity, 0, min(naval-air, port-room))</let>
    <output id="over-stacked" name="Chits that cannot operate" rule="4.8" headline="true">max(0, land-air + naval-air - capacity - extra)</output>
    <output id="eliminated" name="Chits beyond any limit" rule="4.8">
      <add name="No over-stacking here" when="'airstrip' in bases or extra > 0">over-stacked</add>
      <add name="Beyond double capacity" when="not 'airstrip' in bases and extra = 0">max(0, over-stacked - capacity)</add>
      <add name="Small units beyond four" when="small-units > 4">small-units - 4</add>
    </output>
  </procedure>

  <procedure id="carrier-capacity" name="Room on a carrier" rule="4.4" keywords="4.6 air group ferry naval air">
    <input id="capacity" name="Circled aircraft capacity" type="int" min="0" max="12"/>
    <input id="strengths" name="Strength showing on each naval air unit" type="list of int" min="0" max="10" default="[]"/>
    <input id="ferried" name="Half-step or small fighters ferried" type="int" min="0" max="4" default="0" rule="4.6"/>
    <input id="named" name="A named carrier" type="bool" default="true" rule="4.6" when="ferried > 0"/>
    <input id="damaged" name="The carrier is damaged" type="bool"/>
    <output id="used" name="Capacity used">sum(strengths) + ferried</output>
    <output id="spare" name="Capacity spare">capacity - used</output>
    <output id="fits" name="The group fits" headline="true">
      <case when="ferried > 1 or (ferried = 1 and (damaged or not named))" rule="4.6">false</case>
      <case when="capacity = 0" name="Room for one floatplane of strength 0">used = 0 and count(strengths) at-most 1</case>
      <case>spare >= 0</case>
    </output>
    <output id="may-operate" name="Can launch and recover">fits and not damaged</output>
  </procedure>

  <procedure id="air-evacuation" name="Evacuating before a raid" rule="4.14" keywords="strafing warning scramble 4.26">
    <input id="land-hexes" name="Friendly land hexes overflown, with the target" type="int" min="1" max="30"/>
    <input id="units" name="Air units trying to leave" type="int" min="1" max="20" default="1"/>
    <input id="sneak-attack" name="The raider has the sneak attack bonus" type="bool" rare="true"/>
    <output id="needed" name="Highest die that escapes">if(sneak-attack, 0, min(land-hexes, 5))</output>
    <output id="escaped" name="Units that escape" headline="true">
      if(sneak-attack, 0, sum([ones(roll(1, 6) at-most needed) for unit in range(1, units)]))
    </output>
  </procedure>
</ruleset>
