<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Seaplanes and special naval rules">
  <enum id="seaplane-site" name="Site">
    <value id="port" name="A port or anchorage"/>
    <value id="coastal-hex" name="A bare coast"/>
  </enum>

  <chart id="service-base-times" name="Engineering Tasks: mobile service base" type="int" min="0" max="99" rule="60.14" help="Turns to complete.">
    <key id="engineers" name="Engineers" type="int"/>
    <key id="cp" name="CPs spent" type="int"/>
  </chart>
  <chart id="critical-hits" name="Critical Hit, for CD units" type="text" rule="60.4">
    <key id="roll" name="Roll" type="int"/>
  </chart>
  <chart id="ferry-capacities" name="Carrier ferry capacity" type="int" min="0" max="20" rule="60.18"
         help="The figure in brackets is for a carrier with no air group aboard.">
    <key id="capacity" name="Air capacity" type="int"/>
    <key id="bombers" name="Twin-engined bombers" type="bool"/>
    <key id="empty" name="No air group aboard" type="bool"/>
  </chart>

  <inputs id="seaplane-work">
    <input id="site" name="Site" type="seaplane-site" default="'port'"/>
    <input id="level" name="Level, built from nothing" type="int" min="1" max="2" default="1"/>
    <input id="engineers" name="Active engineer units" type="int" min="0" default="1"/>
    <input id="us-engineers" name="They are American" type="bool" default="true" when="site = 'coastal-hex' and level = 2"/>
    <input id="troop-quality" name="Troop quality of the builder" type="int" min="1" max="9" default="4" when="engineers = 0"/>
  </inputs>
  <procedure id="seaplane-base-build-time" name="Building a seaplane base" rule="60.8" keywords="construction 60.8.1 60.8.2"
             help="Unit activation and supply penalties come on top.">
    <inputs from="seaplane-work"/>
    <output id="allowed" name="Allowed">if(site = 'port', engineers > 0 or level = 1, engineers > 0 and (level = 1 or us-engineers))</output>
    <output id="turns" name="Turns" headline="true">
      <case when="not allowed">0</case>
      <case when="site = 'coastal-hex'" rule="60.8.1">level * if(engineers = 1, 2, 1)</case>
      <case when="engineers = 0" rule="60.8.2">up(14 / troop-quality)</case>
      <case rule="60.8.2">up(level / engineers)</case>
    </output>
    <output id="cp" name="Command points in all">turns * if(site = 'coastal-hex', engineers, ones(engineers = 0))</output>
  </procedure>

  <procedure id="seaplane-capacity" name="Seaplanes at a base or tender" rule="60.8" keywords="av cvs aa 60.7 60.8.5 60.8.6">
    <input id="port" name="Port" type="port" default="'none'"/>
    <input id="level" name="Seaplane base level" type="int" min="0" max="2" default="0"/>
    <input id="isolated" name="Isolated" type="bool"/>
    <input id="tender-capacity" name="Printed air capacity of undamaged tenders" type="int" min="0" max="99" default="0" rule="60.7.8"/>
    <input id="port-aa" name="AA of the port" type="int" min="0" max="99" default="0" when="level > 0"/>
    <let id="ashore" name="Room ashore">5 * (level + ones(port = 'minor'))</let>
    <let id="afloat" name="Room on tenders" rule="60.7.2">
      <case when="port = 'none'">if(isolated, 0, tender-capacity)</case>
      <case>tender-capacity * if(isolated, 1, 3)</case>
    </let>
    <output id="unlimited" name="A major port has no limit">port = 'major'</output>
    <output id="capacity" name="Seaplane air points" rule="60.8.6" headline="true">if(unlimited, blank, afloat + if(isolated, down(ashore / 2), ashore))</output>
    <output id="aa" name="AA of the seaplane base" rule="60.8.5">if(level = 0, 0, 5 * level + down(port-aa / 2))</output>
  </procedure>

  <procedure id="service-base-build-time" name="Building a mobile service base" rule="60.14" keywords="msb construction">
    <input id="engineers" name="US engineer units activated" type="int" min="1" max="20" default="1"/>
    <input id="cp" name="CPs spent in all" type="int" min="0" max="999"/>
    <output id="turns" name="Turns" headline="true">service-base-times(engineers, cp)</output>
  </procedure>

  <inputs id="carriers-sunk">
    <input id="us-sunk" name="US CVs sunk or bottomed" type="int" min="0" max="20"/>
    <input id="japanese-sunk" name="Japanese CVs sunk or bottomed" type="int" min="0" max="20" default="0"/>
  </inputs>
  <procedure id="ranger-transfer-roll" name="USS Ranger comes to the Pacific" rule="60.9" keywords="cv4 carrier"
             help="Once in each Strategic turn up to 0/8/42.">
    <inputs from="carriers-sunk"/>
    <let id="excess" name="US losses beyond Japan's">us-sunk - japanese-sunk</let>
    <output id="needed" name="Highest roll that brings her">us-sunk + if(ranger-modifies-roll, -excess, excess)</output>
    <output id="arrives" name="She arrives on the East Coast" headline="true">roll(2, 6) at-most needed</output>
  </procedure>

  <procedure id="coastal-vessel-hazard" name="A CD unit caught at sea" rule="60.4" keywords="critical hit coastal defense">
    <input id="safe" name="In a friendly port's hex, or on convoy escort" type="bool"/>
    <inputs from="unstated-dice"/>
    <output id="result" name="Critical hit" headline="true">if(safe, blank, critical-hits(table-roll(dice)))</output>
  </procedure>

  <procedure id="carrier-ferry-capacity" name="Land planes ferried by a carrier" rule="60.18" keywords="transport deck load">
    <input id="capacity" name="The carrier's air capacity" type="int" min="0" max="30"/>
    <input id="bombers" name="They are B-25s, B-26s, A-20s or B-18s" type="bool"/>
    <input id="empty" name="No carrier-trained air points are aboard" type="bool"/>
    <input id="british" name="A British CV or CVL" type="bool" when="not empty"/>
    <output id="air-points" name="Air points carried" headline="true">
      if(capacity under 3 or (british and not empty), 0, ferry-capacities(capacity, bombers, empty))
    </output>
  </procedure>
</ruleset>
