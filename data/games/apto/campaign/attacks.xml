<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Landings and strafing">
  <log id="attacked-hexes" name="Hexes assaulted or strafed" rule="3.25" key="hex" group="Air and land" core="true"
       help="A hex may be assaulted from the sea once a month, and strafed once a phase.">
    <column id="hex" name="Hex" type="hex"/>
    <column id="assaulted" name="Assaulted this month" type="bool" rule="3.25"/>
    <column id="strafed" name="Strafed in this phase" type="bool" rule="4.14"/>
  </log>

  <action id="declare-assault" name="Declare an amphibious assault" rule="3.25" log="attacked-hexes" keywords="landing invade beach"
          title="Amphibious assault on {spot(hex)}" help="All who land attack as one group. Resolve it as a land combat.">
    <input id="hex" name="Hex" type="hex"/>
    <require test="not seasonal">An assault is made in a monthly turn</require>
    <warn when="not (hex.land and hex.water)">{spot(hex)} is not a coastal hex</warn>
    <warn when="hex.terrain != 'clear' and not (hex.terrain = 'mountain' and hex in port-hexes)">Only a clear hex, or a mountain hex with a port, may be assaulted</warn>
    <warn when="find(attacked-hexes, hex).assaulted = true">{spot(hex)} has been assaulted this month already</warn>
    <insert log="attacked-hexes" existing="update" quiet="true">
      <set cell="hex">hex</set>
      <set cell="assaulted">true</set>
    </insert>
  </action>

  <action id="declare-strafing" name="Declare a strafing attack" rule="4.14" log="attacked-hexes" keywords="strafe airbase airstrip fighters"
          title="Fighters strafe {spot(hex)}" help="Declare it once for all the fighters. Each then attacks as in air combat.">
    <input id="hex" name="Airbase or airstrip" type="hex"/>
    <require test="not seasonal">Strafing is flown in a monthly turn</require>
    <warn when="air-effect-in(hex.weather) = 'grounded'" rule="1.5">Aircraft are grounded over {spot(hex)}</warn>
    <warn when="find(attacked-hexes, hex).strafed = true">{spot(hex)} has been strafed in this phase already</warn>
    <output id="targets" name="Air units that must evacuate or ride it out" headline="true">[a for a in air-units where a.hex = hex and a.carrier = blank]</output>
    <insert log="attacked-hexes" existing="update" quiet="true">
      <set cell="hex">hex</set>
      <set cell="strafed">true</set>
    </insert>
  </action>

  <action id="clear-strafing" name="Strafed hexes may be strafed again" rule="4.14" log="attacked-hexes" at="offensive" internal="true"
          when="any(attacked-hexes.strafed)">
    <repeat for="target in attacked-hexes where target.strafed" quiet="true">
      <set cell="target.strafed">false</set>
      <delete row="target" when="not target.assaulted"/>
    </repeat>
  </action>
  <action id="clear-offensive-strafing" name="Strafed hexes may be strafed again" rule="4.14" log="attacked-hexes" at="movement" internal="true"
          when="any(attacked-hexes.strafed)">
    <do>clear-strafing()</do>
  </action>
  <action id="clear-attacked-hexes" name="The month's assaults are cleared" rule="3.25" log="attacked-hexes" at="end-of-turn" internal="true"
          when="count(attacked-hexes) > 0">
    <repeat for="target in attacked-hexes" quiet="true">
      <delete row="target"/>
    </repeat>
  </action>
</ruleset>
