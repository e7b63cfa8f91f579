<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Submarines">
  <inputs id="submarine-hull">
    <input id="sub-armor" name="Submarine's armor" type="int" min="3" max="12" group="Submarine"/>
    <input id="sub-steps" name="Its steps left" type="int" min="1" max="2" default="2" group="Submarine"/>
    <input id="sub-armor-damaged" name="Armor on its back (0 if the same)" type="int" min="0" max="12" default="0"
           when="sub-steps = 2" group="Submarine"/>
  </inputs>
  <inputs id="submarine-target">
    <input id="target-armor" name="Target's armor" type="int" min="1" max="16" group="Target"/>
    <input id="target-steps" name="Its steps left" type="int" min="1" max="2" default="2" group="Target"/>
    <input id="target-armor-damaged" name="Armor on its back (0 if the same)" type="int" min="0" max="16" default="0"
           when="target-steps = 2" group="Target"/>
    <input id="target-named" name="It is a named ship" type="bool" default="true" group="Target"/>
    <input id="press-attack" name="Fire again if it stays afloat" type="bool" group="Target"
           help="A second shot lets the escorts reply."/>
  </inputs>

  <function id="counter-attack" name="Attacks on the submarine" rule="3.29">
    <input id="attacks" type="int"/>
    <inputs from="submarine-hull"/>
    <repeat for="attack in range(1, attacks)" while="steps-left > 0" name="Attack on the submarine">
      <carry id="steps-left" name="Submarine's steps" start="sub-steps">
        naval-shot(0, armor-showing(sub-armor, sub-armor-damaged, steps-left under sub-steps), steps-left).steps-after
      </carry>
    </repeat>
    <output id="steps" name="Submarine's steps left">steps-left</output>
  </function>

  <procedure id="attack-run" name="The submarine's attack" rule="3.29" internal="true">
    <input id="sub-gunnery" type="int"/>
    <input id="replies" type="int"/>
    <inputs from="submarine-hull"/>
    <inputs from="submarine-target"/>
    <let id="modifier" name="Gunnery, against named ships only">if(target-named, sub-gunnery, 0)</let>
    <let id="after-first" name="Target's steps after the first shot">naval-shot(modifier, target-armor, target-steps).steps-after</let>
    <let id="pressed" name="Second shot">press-attack and after-first > 0</let>
    <output id="target-left" name="Target's steps left">
      <case when="pressed">
        naval-shot(modifier, armor-showing(target-armor, target-armor-damaged, after-first under target-steps), after-first).steps-after
      </case>
      <case>after-first</case>
    </output>
    <output id="sub-left" name="Submarine's steps left">if(pressed, counter-attack(attacks: replies, ...), sub-steps)</output>
  </procedure>

  <procedure id="submarine-attack" name="Submarine attack" rule="3.29" keywords="screen escort ASW torpedo depth charge"
             help="The encounter after a submarine has intercepted. Defective torpedoes (10.37) are not applied.">
    <input id="sub-gunnery" name="Submarine's gunnery" type="int" min="0" max="6" group="Submarine"/>
    <inputs from="submarine-hull"/>
    <inputs from="submarine-target"/>
    <input id="escorts" name="DD and DE chits, besides the target" type="int" min="0" max="30" default="0" group="Screen"/>
    <input id="ready-carriers" name="Undamaged carriers able to fly" type="int" min="0" max="20" default="0"
           when="escorts = 0" group="Screen"/>
    <require test="not sub-armor-damaged in [1, 2]">The armor on a submarine's back is 3 to 12, or 0 if it is the same</require>
    <let id="replies" name="Escorts that can attack" quiet="true">min(escorts, 4)</let>
    <output id="screen" name="Screening value">if(escorts > 0, replies, min(ready-carriers, 1))</output>
    <let id="die" name="Screening die">if(screen > 0, roll(1, 6), 0)</let>
    <output id="approach" name="The submarine is" type="one of undetected screened detected">
      <case when="screen = 0 or die > screen">'undetected'</case>
      <case when="die = 1">'detected'</case>
      <case>'screened'</case>
    </output>
    <let id="hunted" name="Steps left after the approach">if(approach = 'detected', counter-attack(attacks: replies, ...), sub-steps)</let>
    <let id="run" name="Attack">if(approach = 'undetected', attack-run(...), blank)</let>
    <output id="target" name="Target" headline="true">fate-of(target-steps, otherwise(run.target-left, target-steps))</output>
    <output id="submarine" name="Submarine">fate-of(sub-steps, otherwise(run.sub-left, hunted))</output>
  </procedure>

  <procedure id="harbor-infiltration" name="Submarine raid into a port" rule="3.30" keywords="harbour infiltrate midget"
             help="Never at Panama or Addu Atoll.">
    <input id="sub-gunnery" name="Submarine's gunnery" type="int" min="0" max="6" group="Submarine"/>
    <inputs from="submarine-hull"/>
    <inputs from="submarine-target"/>
    <input id="escorts" name="DD and DE chits docked there" type="int" min="0" max="30" default="0" group="Port"/>
    <input id="major-or-fortified" name="Major or fortified port" type="bool" group="Port"/>
    <require test="not sub-armor-damaged in [1, 2]">The armor on a submarine's back is 3 to 12, or 0 if it is the same</require>
    <output id="screen" name="Screening value">min(4, escorts + if(major-or-fortified, 2, 1))</output>
    <output id="detected" name="Detected (on all but a 1)">roll(1, 6) != 1</output>
    <let id="hunted" name="Steps left after entering">if(detected, counter-attack(attacks: screen, ...), sub-steps)</let>
    <let id="run" name="Attack">if(hunted = sub-steps, attack-run(replies: screen, ...), blank)</let>
    <output id="target" name="Target" headline="true">fate-of(target-steps, otherwise(run.target-left, target-steps))</output>
    <output id="submarine" name="Submarine">fate-of(sub-steps, otherwise(run.sub-left, hunted))</output>
  </procedure>

  <procedure id="strait-infiltration" name="Submarine through a strait" rule="3.3" keywords="3.30 mines Tsugaru Korea Bungo Soya Naruto">
    <inputs from="submarine-hull"/>
    <input id="escorts" name="Enemy DD and DE chits in the hex" type="int" min="0" max="30" default="0"/>
    <require test="not sub-armor-damaged in [1, 2]">The armor on a submarine's back is 3 to 12, or 0 if it is the same</require>
    <let id="die" name="Infiltration die">roll(1, 6)</let>
    <output id="through" name="Gets through" headline="true">die = 6 or die - escorts >= 4</output>
    <output id="attacks" name="Attacks drawn by a natural 1">if(die = 1, 1 + min(escorts, 4), 0)</output>
    <output id="submarine" name="Submarine">fate-of(sub-steps, counter-attack(...))</output>
  </procedure>

  <procedure id="submarine-hunt" name="Escorts hunting a submarine" rule="3.29" keywords="ASW destroyer depth charge"
             help="After a successful active interception of the submarine.">
    <inputs from="submarine-hull"/>
    <input id="escorts" name="DD and DE chits" type="int" min="1" max="30" default="1"/>
    <require test="not sub-armor-damaged in [1, 2]">The armor on a submarine's back is 3 to 12, or 0 if it is the same</require>
    <output id="detected" name="Detected (on a 1)">roll(1, 6) = 1</output>
    <output id="submarine" name="Submarine" headline="true">fate-of(sub-steps, counter-attack(attacks: if(detected, min(escorts, 4), 0), ...))</output>
  </procedure>

  <procedure id="submarine-air-search" name="Air search for a submarine" rule="3.29" keywords="ASW locate patrol">
    <input id="full-units" name="Full-strength bombers and fighter-bombers" type="int" min="0" max="20" default="1"/>
    <input id="half-units" name="Half-strength ones" type="int" min="0" max="20" default="0"/>
    <input id="coastal-hex" name="In a coastal hex" type="bool"/>
    <input id="japanese" name="The searchers are Japanese" type="bool"/>
    <inputs from="weather-here"/>
    <output id="modifier" name="Modifier">
      <add name="Aircraft">full-units + down(half-units / 2)</add>
      <add name="Coastal hex" when="coastal-hex">1</add>
      <add name="Monsoon, severe zone" when="weather = 'monsoon' and zone = 'severe'">-2</add>
      <add name="Japanese searchers" when="japanese">-1</add>
    </output>
    <output id="located" name="Located (on 7 or more)" headline="true">roll(1, 6) + modifier >= 7</output>
  </procedure>
</ruleset>
