<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air attacks on ships">
  <inputs id="strike-target">
    <input id="target-kind" name="Target" type="one of named unnamed transport submarine" default="'named'" group="Target"/>
    <input id="target-armor" name="Its armor" type="int" min="1" max="16" group="Target"/>
    <input id="target-steps" name="Its steps left" type="int" min="1" max="2" default="2" when="target-kind != 'transport'" group="Target"/>
    <input id="target-armor-damaged" name="Armor on its back (0 if the same)" type="int" min="0" max="16" default="0"
           when="target-steps = 2 and target-kind != 'transport'" group="Target"/>
    <input id="flak-hits-on" name="Flak hits on a natural roll up to" type="int" min="0" max="4" default="0" rule="4.21" group="Target"
           help="0, 2, 3 or 4, from the anti-aircraft value."/>
  </inputs>

  <procedure id="anti-aircraft-value" name="A force's anti-aircraft value" rule="4.21" keywords="AA flak">
    <input id="gunnery" name="Gunnery of every chit there" type="list of int" min="0" max="6" min-count="1"
           help="Enter 0 for submarines, transports and ships rated X."/>
    <input id="destroyers" name="DDs and anti-aircraft cruisers among them" type="int" min="0" default="0"/>
    <input id="named-carrier" name="An undamaged named carrier is present" type="bool"/>
    <input id="port" name="Docked in" type="one of none coastal-city minor major-or-fortified" default="'none'"/>
    <input id="year" name="Year" type="int" min="1937" max="1945" default="1942" shared="true"/>
    <input id="us-chits" name="US chits among them" type="int" min="0" default="0" when="year >= 1944"/>
    <require test="max(destroyers, us-chits) at-most count(gunnery)">
      Gunnery is listed for only {count(gunnery)} of the chits; enter it for every one, with 0 for those that have none
    </require>
    <let id="uncapped" name="Value before the limit of 4">
      <add name="A tenth of the gunnery">down(sum(gunnery) / 10)</add>
      <add name="Port" when="port >= 'minor'">if(port = 'minor', 1, 2)</add>
      <add name="Destroyers or a carrier" when="named-carrier or 2 * destroyers >= count(gunnery)">1</add>
      <add name="Late-war US force" when="year >= 1944 and 2 * us-chits >= count(gunnery)">1</add>
    </let>
    <output id="value" name="Anti-aircraft value">min(4, uncapped)</output>
    <output id="flak-hits-on" name="Hits on a natural roll up to" headline="true">if(value >= 1 or destroyers > 0, max(value, 2), 0)</output>
  </procedure>

  <procedure id="air-naval-attack" name="One air attack on a ship" rule="4.20" internal="true">
    <input id="modifier" type="int"/>
    <input id="armor" type="int"/>
    <input id="steps" type="int"/>
    <input id="flak-hits-on" type="int"/>
    <let id="first-die" name="Attack, first die">roll(1, 6)</let>
    <let id="second-die" name="Attack, second die">roll(1, 6)</let>
    <let id="hit" name="Reaches the armor, or 12">first-die + second-die + modifier >= min(armor, 12)</let>
    <output id="steps-after" name="Ship's steps left">
      if(not hit, steps, sinks-outright(first-die, second-die, modifier, armor), 0, steps - 1)
    </output>
    <output id="flak" name="Flak hits the aircraft" rule="4.21">first-die + second-die at-most flak-hits-on</output>
  </procedure>

  <procedure id="air-naval-strike" name="Air strike on a ship" rule="4.20" keywords="4.21 4.28 3.29 carrier bomb torpedo flak"
             help="One air unit against one ship. A submarine docked in a fortified port cannot be attacked.">
    <input id="strength" name="Air unit's strength" type="int" min="0" max="20" group="Aircraft"/>
    <input id="naval-air" name="Naval air (type N)" type="bool" group="Aircraft"/>
    <input id="underscored" name="Underscored strength" type="bool" group="Aircraft"/>
    <input id="air-steps" name="Its steps left" type="int" min="1" max="2" default="2" group="Aircraft"/>
    <input id="weather-halved" name="Halved by weather" type="bool" rule="1.5" group="Aircraft"/>
    <input id="japanese" name="Japanese" type="bool" group="Aircraft"/>
    <input id="sneak-attack" name="Sneak attack bonus" type="bool" when="japanese and naval-air" group="Aircraft"/>
    <input id="heavy-penalty" name="Heavy bomber's penalty" type="int" min="0" max="3" default="0" when="not naval-air" group="Aircraft"
           help="For a circled quality, copy the figure from the modifiers in 4.20, without its sign."/>
    <input id="max-attacks" name="Most attacks to spend on this ship" type="int" min="1" max="4" default="4" rare="true"
           help="Split the strike when damage to the ship would lower the anti-aircraft value."/>
    <inputs from="strike-target"/>
    <input id="in-port" name="It is in port" type="bool" group="Target"/>
    <require test="flak-hits-on != 1">Flak hits on a roll up to 2, 3 or 4; enter 0 for no flak</require>
    <let id="halvings" name="Times halved">min(ones(weather-halved, underscored), if(halve-attacks-once, 1, 2))</let>
    <output id="attacks-allowed" name="Attacks allowed">
      min(down(strength / power(2, halvings)), if(target-kind = 'submarine' and not in-port, 1, 4))
    </output>
    <output id="modifier" name="Modifier">
      <add name="Named ship" when="target-kind = 'named'">if(naval-air, 3, underscored, 1, 2)</add>
      <add name="In port" when="in-port">2</add>
      <add name="Sneak attack" when="naval-air and japanese and sneak-attack">1</add>
      <add name="Heavy bomber" when="heavy-penalty > 0 and not naval-air and target-kind != 'transport'">-heavy-penalty</add>
      <add name="Japanese against a submarine" when="japanese and target-kind = 'submarine'">-1</add>
    </output>
    <let id="steps" name="Ship's steps" quiet="true">if(target-kind = 'transport', 1, target-steps)</let>
    <repeat for="number in range(1, min(attacks-allowed, max-attacks))" while="steps-left > 0" name="Attack">
      <let id="attack">
        air-naval-attack(modifier, armor-showing(target-armor, target-armor-damaged, steps-left under steps), steps-left, flak-hits-on)
      </let>
      <carry id="steps-left" start="steps" quiet="true">attack.steps-after</carry>
      <carry id="flak-hits" start="0" quiet="true">flak-hits + ones(attack.flak)</carry>
      <carry id="made" start="0" quiet="true">number</carry>
    </repeat>
    <output id="attacks-made" name="Attacks made">made</output>
    <output id="target" name="Target" headline="true">fate-of(steps, steps-left)</output>
    <output id="air-steps-lost" name="Air steps lost to flak" rule="4.21">min(air-steps, flak-hits)</output>
  </procedure>

  <procedure id="kamikaze-strike" name="Kamikaze strike" rule="4.20" keywords="4.21 10.7 suicide"
             help="The attack as Booklet 1 gives it. Who may fly, and what becomes of the unit, is rule 10.7 in Booklet 2.">
    <input id="strength" name="Air unit's strength, after weather" type="int" min="0" max="20" group="Aircraft"/>
    <input id="air-steps" name="Its steps left" type="int" min="1" max="2" default="2" group="Aircraft"/>
    <input id="depleted-strength" name="Strength on its back, after weather" type="int" min="0" max="20" default="strength"
           when="air-steps = 2" group="Aircraft" help="Flak depletes a kamikaze at once, which can cut its attacks short."/>
    <inputs from="strike-target"/>
    <require test="flak-hits-on != 1">Flak hits on a roll up to 2, 3 or 4; enter 0 for no flak</require>
    <let id="steps" name="Ship's steps" quiet="true">if(target-kind = 'transport', 1, target-steps)</let>
    <repeat for="number in range(1, min(strength, 4))" name="Attack"
            while="steps-left > 0 and flak-hits under air-steps and (flak-hits = 0 or made under depleted-strength)">
      <let id="attack">
        air-naval-attack(2, armor-showing(target-armor, target-armor-damaged, steps-left under steps), steps-left, flak-hits-on)
      </let>
      <carry id="steps-left" start="steps" quiet="true">attack.steps-after</carry>
      <carry id="flak-hits" start="0" quiet="true">flak-hits + ones(attack.flak)</carry>
      <carry id="made" start="0" quiet="true">number</carry>
    </repeat>
    <output id="attacks-made" name="Attacks made">made</output>
    <output id="target" name="Target" headline="true">fate-of(steps, steps-left)</output>
    <output id="air-steps-lost" name="Air steps lost to flak" rule="4.21">flak-hits</output>
  </procedure>
</ruleset>
