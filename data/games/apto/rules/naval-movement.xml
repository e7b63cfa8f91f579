<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval movement and ports">
  <enum id="port-kind" name="Port">
    <value id="none" name="No port"/>
    <value id="coastal-city" name="Coastal city"/>
    <value id="minor" name="Minor port or capital"/>
    <value id="major" name="Major port"/>
    <value id="unlimited" name="Unlimited"/>
  </enum>

  <procedure id="refuel-at-sea" name="Keeping ships at sea" rule="3.14" keywords="refuel End Phase supply EP">
    <input id="units-per-area" name="Units in each sea area" type="list of int" min="0" max="200" min-count="1"
           help="Each transport point is one. Leave out this month's raiders, auxiliary cruisers and ships already out of supply."/>
    <output id="ep-cost" name="EP to pay">sum([if(n >= 9, 2, min(n, 1)) for n in units-per-area])</output>
  </procedure>

  <procedure id="naval-allowance" name="A force's movement allowance" rule="3.2"
             keywords="3.4 3.12 3.17 speed standby MP sea offensive embark damage">
    <input id="speed" name="Movement now showing on the slowest ship" type="int" min="1" max="60"/>
    <input id="spent" name="MP spent so far" type="int" min="0" max="60" default="0"/>
    <input id="embarking" name="Loads units in a port other than where it began" type="bool"/>
    <let id="used" name="MP used">spent + if(embarking, speed / 2, 0)</let>
    <output id="left" name="MP left" headline="true">max(0, down(speed - used))</output>
    <output id="may-stand-by" name="May go on Standby" rule="3.4">used at-most speed / 2</output>
    <output id="offensive-mp" name="MP in a Sea Offensive" rule="3.12">if(speed >= 30, 6, 3)</output>
  </procedure>

  <procedure id="end-phase-entry" name="Entering a watched sea area in the End Phase" rule="3.14" keywords="outgun second naval movement"
             help="For a hexed sea area within reaction range of enemy surface ships. Count only ships in supply.">
    <input id="own-strength" name="Mover's gunnery, torpedoes and ready naval air" type="int" min="0" max="999"/>
    <input id="enemy-strength" name="The enemy's" type="int" min="0" max="999"/>
    <input id="submarine" name="The mover is a submarine" type="bool"/>
    <output id="may-enter" name="May enter">
      submarine or own-strength > enemy-strength or (entry-on-equal-guns and own-strength = enemy-strength)
    </output>
  </procedure>

  <procedure id="port-capacity" name="Berths in a port" rule="3.15" keywords="dock stacking harbor">
    <input id="port" name="Port" type="port-kind" default="'minor'" help="Tokyo is a major port."/>
    <input id="ships" name="Ship and submarine chits" type="int" min="0" max="200" default="0"/>
    <input id="transport-points" name="Sea transport points" type="int" min="0" max="99" default="0"/>
    <input id="wrecks" name="Ships sunk in the port" type="int" min="0" max="30" default="0"/>
    <output id="capacity" name="Berths" type="int?">
      if(port = 'none', 0, port = 'coastal-city', 5, port = 'minor', 15, port = 'major', 30, blank)
    </output>
    <output id="used" name="Berths taken">
      <add name="Ships">ships</add>
      <add name="Transports" when="transport-points > 0">if(port at-most 'coastal-city', transport-points, 1)</add>
      <add name="Wrecks" when="wrecks > 0">wrecks</add>
    </output>
    <output id="fits" name="They fit" headline="true">capacity = blank or used at-most capacity</output>
  </procedure>

  <procedure id="port-mine-attack" name="Port mines" rule="3.15" keywords="enter enemy harbor minefield"
             help="Roll once for each surface ship and transport point that enters an enemy port.">
    <input id="target-armor" name="Armor" type="int" min="1" max="16"/>
    <input id="target-steps" name="Steps left" type="int" min="1" max="2" default="2"/>
    <input id="fortified" name="Fortified port" type="bool"/>
    <input id="major" name="Major port" type="bool"/>
    <input id="escorts" name="DDs and DEs entering" type="int" min="0" max="30" default="0"/>
    <output id="modifier" name="Modifier">
      <add name="Fortified" when="fortified">2</add>
      <add name="Major port" when="major">1</add>
      <add name="Escorts sweeping" when="escorts > 0">-escorts</add>
    </output>
    <let id="natural" name="Mine attack">roll(2, 6)</let>
    <output id="result" name="Result" type="shot-result" headline="true">
      <case when="natural = 2" name="A natural 2 misses" rule="3.17">'miss'</case>
      <case when="natural != 12 and natural + modifier under target-armor">'miss'</case>
      <case when="target-steps = 1">'sunk'</case>
      <case>'damaged'</case>
    </output>
  </procedure>
</ruleset>
