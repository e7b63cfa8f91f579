<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Strategic initiative">
  <enum id="special-event">
    <value id="india" name="Three cities of India and Ceylon held" rule="34.2.2"/>
    <value id="aleutians" name="The Aleutians held for 18 cycles" rule="34.2.3"/>
    <value id="raiders" name="The African Coast garrison is short" rule="34.2.4"/>
    <value id="pearl-harbor" name="Land-based bombers damage Pearl Harbor" rule="34.2.5"/>
    <value id="australia" name="Australia cut off for a whole turn" rule="34.2.6"/>
    <value id="capture" name="A place captured beyond history's reach" rule="34.2.8"/>
  </enum>

  <chart id="initiative-shifts" name="Strategic Initiative Events" type="int" min="0" max="20" rule="34.1"
         help="The boxes that each event is worth. Name the events as you like.">
    <key id="event" name="Event" type="text"/>
  </chart>

  <procedure id="ship-victory-points" name="Points for ships sunk" rule="34.1.1" keywords="vp initiative">
    <input id="carriers" name="CVs" type="int" min="0" max="99" default="0"/>
    <input id="capital-ships" name="BBs, BCs and CVLs" type="int" min="0" max="99" default="0"/>
    <input id="cruisers" name="CAs and CLs" type="int" min="0" max="99" default="0"/>
    <input id="others" name="Other ships" type="int" min="0" max="999" default="0"
           help="Each D2 on a destroyer type is one ship. Submarines, MTBs, merchant ships, barges and suicide boats score nothing."/>
    <output id="points" name="Victory points" headline="true">2 * carriers + capital-ships + cruisers / 2 + others / 3</output>
  </procedure>

  <procedure id="initiative-events" name="Moving the initiative" rule="34.1" keywords="track shift excess si 34.2.1 34.2.9">
    <input id="position" name="Present position" type="int" min="-99" max="99" default="0"
           help="Positive for Japan and negative for the Allies. Add any excess markers to the 5."/>
    <input id="towards" name="In favour of" type="side"/>
    <input id="event" name="Event" type="text?" help="Give this to read the boxes from your chart."/>
    <input id="boxes" name="Boxes" type="int" min="0" max="20" default="initiative-shifts(event)"/>
    <input id="special" name="One of Japan's special events" type="bool" when="towards = 'japan'" rule="34.2.1"
           help="Only these carry Japan past 5."/>
    <output id="new-position" name="New position">
      <case when="towards = 'allies'" rule="34.2.9">position - boxes</case>
      <case when="special" rule="34.2.1">position + boxes</case>
      <case>max(position, min(5, position + boxes))</case>
    </output>
    <output id="level" name="Level" headline="true">clamp(new-position, -5, 5)</output>
    <output id="excess" name="Excess markers">abs(new-position - level)</output>
  </procedure>

  <inputs id="special-award">
    <input id="event" name="Event" type="special-event"/>
    <input id="airfield" name="It has an airfield" type="bool" when="event = 'capture'"/>
    <input id="port" name="Its port" type="port" default="'none'" when="event = 'capture'"/>
    <input id="hawaiian" name="It is a Hawaiian island" type="bool" when="event = 'capture'"/>
  </inputs>
  <procedure id="initiative-special" name="Japan's special initiative awards" rule="34.2" keywords="aleutians india australia ahistoric gains raiders">
    <inputs from="special-award"/>
    <let id="first-die" name="First die">if(event in ['aleutians', 'australia', 'capture'], roll(1, 6), 0)</let>
    <let id="second-die" name="Second die">if(event in ['aleutians', 'capture'], roll(1, 6), 0)</let>
    <let id="drm" name="Modifier to the first die" rule="34.2.8">
      <add name="Airfield" when="airfield">1</add>
      <add name="Minor port" when="port = 'minor'">2</add>
      <add name="Major port" when="port = 'major'">3</add>
      <add name="Hawaii" when="hawaiian">2</add>
    </let>
    <output id="boxes" name="Shift in Japan's favour" headline="true">
      <case when="event = 'aleutians'" rule="34.2.3">ones((first-die + second-die) in [7, 11])</case>
      <case when="event = 'australia'" rule="34.2.6">first-die</case>
      <case when="event = 'capture'" rule="34.2.8">if(first-die + drm >= 6, abs(first-die - second-die), 0)</case>
      <case>1</case>
    </output>
    <output id="intelligence-markers" name="Intelligence +1 markers for Japan">if(event = 'india', 3, event = 'aleutians', 2 * boxes, event in ['raiders', 'pearl-harbor'], 1, 0)</output>
  </procedure>

  <procedure id="production-disruption" name="Disrupting enemy production" rule="34.2.7" keywords="excess initiative marker cut">
    <let id="rolled" name="Disruption roll">roll(2, 6)</let>
    <output id="further-cycles" name="Further cycles that it lasts">if(rolled at-most 6, 0, roll(if(rolled >= 11, 2, 1), 6))</output>
    <output id="percent" name="Percent of production lost" headline="true">min(100, further-cycles * if(rolled = 10, 30, rolled in [9, 12], 20, 10))</output>
  </procedure>
</ruleset>
