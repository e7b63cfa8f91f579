<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy and war">
  <enum id="influence-action" name="What is tried">
    <value id="bribe" name="Bribe"/>
    <value id="counter-bribe" name="Counter-bribe"/>
    <value id="hostility-check" name="Hostility check"/>
  </enum>

  <procedure id="influence-roll" name="Bribe, counter-bribe or hostility roll" rule="16.11" keywords="16.12 16.31 diplomacy minor influence">
    <input id="action" name="What is tried" type="influence-action" default="'bribe'"/>
    <input id="box" name="Box of the marker affected" type="int" min="1" max="10" default="5"/>
    <input id="brps" name="BRPs spent" type="int" min="1" max="4" default="1" when="action != 'hostility-check'"/>
    <input id="minor-at-war" name="The minor country is at war" rule="16.15" type="bool" when="action = 'counter-bribe' and box = 10"/>
    <let id="die" name="Influence die">roll(1, 6)</let>
    <output id="total" name="Modified roll">
      <add name="Die">die</add>
      <add name="BRPs" when="action = 'bribe'">brps</add>
      <add name="Half the BRPs" rule="16.12" when="action = 'counter-bribe'">down(brps / 2)</add>
    </output>
    <output id="new-box" name="Box afterwards" headline="true">
      <case when="action = 'bribe' and total >= 7 + ones(box in [1, 9])">min(10, box + 1)</case>
      <case rule="16.15" when="box = 10 and minor-at-war">box</case>
      <case rule="16.12" when="action = 'counter-bribe' and total >= 7 + ones(box in [2, 10])">max(1, box - 1)</case>
      <case>box</case>
    </output>
    <output id="war" name="The minor country declares war" rule="16.31">action = 'hostility-check' and box = 1 and die = 1</output>
  </procedure>

  <procedure id="world-opinion" name="World opinion" rule="16.22" keywords="influence fallout shift"
             help="How general events move one major power's marker on one track.">
    <input id="box" name="Box of the marker" type="int" min="1" max="10" default="5"/>
    <input id="minor-at-war" name="The minor country is at war" rule="16.15" type="bool"/>
    <input id="declared-on-its-enemy" name="Declarations by this power on major powers that the minor fights" type="int" min="0" max="6" default="0"
           when="minor-at-war"/>
    <input id="common-enemy" name="Diplomacy Segment: they have an enemy in common" type="bool" when="minor-at-war"/>
    <input id="us-enters" name="The U.S. enters the war, and this power fights Germany or Italy" type="bool"/>
    <input id="us-declares-on-it" name="The U.S. declares war on this power, Germany or Italy" type="bool"/>
    <input id="italy-surrenders" name="Italy surrenders, and this power was" type="one of unaffected its-german-ally its-enemy" default="'unaffected'"/>
    <input id="neutrals-attacked" name="Britain, France or the Soviet Union: neutrals that it declares war on" type="int" min="0" max="9" default="0"/>
    <input id="bombing-fallout" name="Political fallout from its bombing" rule="11.73" type="int" min="0" max="9" default="0"/>
    <output id="change" name="Boxes moved">
      <add name="Declares on the minor's enemy" when="minor-at-war and declared-on-its-enemy > 0">2 * declared-on-its-enemy</add>
      <add name="A common enemy" when="minor-at-war and common-enemy">1</add>
      <add name="The U.S. enters the war" when="us-enters">1</add>
      <add name="The U.S. declares war on it" when="us-declares-on-it">-1</add>
      <add name="Its ally Italy surrenders" when="italy-surrenders = 'its-german-ally'">-1</add>
      <add name="Its enemy Italy surrenders" when="italy-surrenders = 'its-enemy'">1</add>
      <add name="Attacks on neutrals" when="neutrals-attacked > 0">0 - neutrals-attacked</add>
      <add name="Bombing a conquered country" when="bombing-fallout > 0 and box under 10">0 - bombing-fallout</add>
    </output>
    <output id="new-box" name="Box afterwards" headline="true">shifted-box(box, change, minor-at-war)</output>
  </procedure>

  <function id="shifted-box" name="Box after a shift" rule="16.15">
    <input id="box" type="int"/>
    <input id="change" type="int"/>
    <input id="minor-at-war" type="bool"/>
    <output id="new-box" name="Box afterwards">if(box = 10 and minor-at-war, 10, clamp(box + change, 1, 10))</output>
  </function>

  <enum id="courted" name="Minor country">bulgaria finland greece hungary poland romania spain sweden turkey yugoslavia</enum>

  <chart id="reaction-shift" name="Minor country reactions" rule="16.21" type="int" min="-9" max="9"
         help="Boxes that each event moves a marker, from the scenario book.">
    <key id="event" name="Event" type="text"/>
    <key id="minor" name="Minor country" type="courted"/>
  </chart>

  <procedure id="minor-reactions" name="A minor country's reaction" rule="16.21" keywords="influence event scenario">
    <input id="event" name="Event" type="text" help="As you name it in the chart of reactions."/>
    <input id="minor" name="Minor country" type="courted"/>
    <input id="box" name="Box of the marker" type="int" min="1" max="10" default="5"/>
    <input id="minor-at-war" name="The minor country is at war" rule="16.15" type="bool" when="box = 10"/>
    <output id="change" name="Boxes moved">reaction-shift(event, minor)</output>
    <output id="new-box" name="Box afterwards" headline="true">shifted-box(box, change, minor-at-war)</output>
  </procedure>

  <procedure id="minor-control" name="Who controls a minor country" rule="5.53" keywords="5.54 influence">
    <input id="boxes" name="Each power's box, or 0 if it has no marker" type="list of int" min="0" max="10" min-count="1" max-count="7"/>
    <input id="rivals" name="Places in that list of powers at war with each other" rule="5.54" type="list of int" min="1" max="7" max-count="7"
           default="[]" rare="true" distinct="true" help="Two or more of these in boxes 8 to 10 cancel out, if anyone else can take control."/>
    <input id="distances" name="If all fight it: hexes from each power's nearest unit to its capital" type="list of int" min="0" max="199"
           max-count="7" default="[]" when="max(boxes) = 0"/>
    <require test="max(boxes) > 0 or count(distances) = count(boxes)">No power has a marker, so give each one's distance</require>
    <let id="claims" name="Claims" quiet="true">if(max(boxes) > 0, boxes, [d + 1 for d in distances])</let>
    <let id="eligible" name="Powers with a claim">[i for i in range(1, count(claims)) where claims[i] > 0]</let>
    <let id="patrons" name="Rival patrons" rule="5.54">[i for i in eligible where i in rivals and boxes[i] >= 8]</let>
    <let id="field" name="Powers in the running">if(count(patrons) > 1 and count(eligible) > count(patrons), without(eligible, patrons), eligible)</let>
    <let id="tied" name="Powers with the best claim">[i for i in field where claims[i] = max([claims[j] for j in field])]</let>
    <output id="controller" name="Controlling power, by its place in your list" headline="true">if(count(tied) = 1, tied[1], draw(tied))</output>
  </procedure>

  <procedure id="war-cost" name="Cost of declaring war" rule="5.42" keywords="declaration surprise china luxembourg reykjavik">
    <input id="major-powers" name="Major powers declared on, each with its minor allies" type="int" min="0" max="6" default="0"/>
    <input id="minors" name="Unallied minor countries declared on" type="int" min="0" max="20" default="0"/>
    <input id="luxembourg" name="Germany declares, and one of them is Luxembourg" rule="21.1" type="bool" when="minors > 0"/>
    <input id="china" name="Both Chinese factions" rule="25.32" type="bool" rare="true"/>
    <input id="surprise" name="Germany or Japan buys a surprise attack" rule="5.44" type="bool" when="major-powers > 0"/>
    <input id="reykjavik" name="Britain or the U.S. justifies taking Reykjavik" rule="5.49" type="bool" rare="true"/>
    <input id="free" name="A reply to a declaration, or caused by a chit" rule="5.43" type="bool"/>
    <output id="cost" name="BRPs" headline="true">
      <add name="Major powers" when="not free">15 * major-powers</add>
      <add name="Minor countries" when="not free">5 * max(0, minors - ones(luxembourg))</add>
      <add name="China" rule="25.32" when="china and not free">10</add>
      <add name="Surprise attack" rule="5.44" when="surprise and major-powers > 0">5</add>
      <add name="Reykjavik" rule="5.49" when="reykjavik">3</add>
    </output>
  </procedure>

  <procedure id="south-africa" name="South Africa's loyalty" rule="18.31" keywords="britain commonwealth neutrality">
    <let id="die" name="South Africa's die">roll(1, 6)</let>
    <output id="neutral" name="South Africa stays neutral and its INF leaves play" headline="true">die at-most 2</output>
    <output id="base-change" name="Change to Britain's BRP base">if(neutral, -5, 0)</output>
  </procedure>

  <procedure id="british-propaganda" name="British propaganda in America" rule="23.45" keywords="us entry">
    <input id="france-conquered" name="Germany or Italy has conquered France" type="bool"/>
    <input id="soviets-conquered" name="Germany or Italy has conquered the Soviet Union" type="bool"/>
    <input id="britain-invaded" name="Enemy ground units are in Britain" type="bool"/>
    <let id="die" name="Propaganda die">roll(1, 6)</let>
    <output id="total" name="Modified roll">die + ones(france-conquered, soviets-conquered, britain-invaded)</output>
    <output id="entry-change" name="Boxes that U.S. entry in Europe moves" headline="true">ones(total >= 6)</output>
    <output id="cost" name="BRPs">10</output>
  </procedure>

  <enum id="theater" name="Map">europe pacific</enum>

  <chart id="us-entry-number" name="U.S. Entry tracks" rule="23.41" type="int" min="0" max="18" help="The number in each box of the two tracks.">
    <key id="map" name="Track" type="theater"/>
    <key id="level" name="Entry level" type="int">1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11</key>
  </chart>

  <procedure id="us-declaration" name="Asking Congress for war" rule="23.41" keywords="united states entry declare">
    <input id="map" name="Track" type="theater" default="'europe'"/>
    <input id="level" name="Entry level" type="int" min="1" max="11" default="1"/>
    <input id="already-paid" name="The other track was tried this turn" rule="23.42" type="bool"/>
    <let id="dice" name="Congress dice">roll(3, 6)</let>
    <output id="approved" name="The U.S. may declare war" headline="true">dice at-most us-entry-number(map, level)</output>
    <output id="new-level" name="Entry level afterwards">if(approved, level, max(1, level - 1))</output>
    <output id="cost" name="BRPs for the attempt" rule="23.42">if(already-paid, 0, 10)</output>
  </procedure>

  <procedure id="embargo-provocation" name="Provoking an embargo" rule="24.2" keywords="japan china oil steel limited war">
    <input id="attacks" name="Japanese attacks in China during Limited War" type="int" min="1" max="20" default="1"/>
    <input id="chits-left" name="Embargo chits not yet in the cup" type="int" min="0" max="20" default="20"/>
    <let id="unnoticed" name="Attacks that draw no reaction">pool(attacks, 5)</let>
    <output id="chits-added" name="Embargo chits put in the cup" headline="true">min(chits-left, attacks - unnoticed)</output>
  </procedure>

  <enum id="japan-track" name="Track">
    <value id="west" name="U.S., Britain and France"/>
    <value id="soviet" name="Soviet Union"/>
  </enum>

  <enum id="japan-stance" name="What Japan may do">
    <value id="barred" name="May not declare war"/>
    <value id="free" name="May declare war"/>
    <value id="must" name="Must declare by next turn"/>
  </enum>

  <chart id="japan-status-shift" name="Japanese War Status events" rule="24.31" type="int" min="-9" max="9"
         help="Boxes that each event moves a marker, from the tracks and the scenario book.">
    <key id="event" name="Event" type="text"/>
    <key id="track" name="Track" type="japan-track"/>
  </chart>

  <procedure id="japan-war-status" name="Japanese war status" rule="24.31" keywords="entry track declare">
    <input id="track" name="Track" type="japan-track" default="'west'"/>
    <input id="box" name="Box of the marker" type="int" min="1" max="10" default="1"/>
    <input id="event" name="Event that moves it" type="text?" help="As you name it in the chart of events. Leave blank for none."/>
    <input id="turns-since-ten" name="Turns since it was first in box 10 at a Declaration of War Segment" type="int?" min="0" max="60"
           help="Blank if it never was."/>
    <input id="season" name="Season" type="season" default="'spring'" shared="true"/>
    <output id="new-box" name="Box afterwards">clamp(box + if(event = blank, 0, japan-status-shift(event, track)), 1, 10)</output>
    <output id="stance" name="Japan" type="japan-stance" headline="true">
      if(new-box = 10 or turns-since-ten != blank, 'must', new-box >= 5, 'free', 'barred')
    </output>
    <output id="penalty" name="BRPs lost if it does not declare now">
      if(turns-since-ten != blank and (turns-since-ten = 1 or (turns-since-ten > 1 and season = 'spring')), 25, 0)
    </output>
  </procedure>

  <enum id="east-west-event" name="Question">
    <value id="french-stance" name="The French stance"/>
    <value id="german-units" name="German units after surrender"/>
    <value id="weariness" name="War weariness"/>
  </enum>

  <enum id="french-stance" name="French stance">
    <value id="stays-home" name="May not leave France, Germany or Italy, or attack Soviets"/>
    <value id="half" name="Half may leave, and all may attack"/>
    <value id="full" name="Acts normally"/>
  </enum>

  <procedure id="east-west-war" name="East-West war" rule="28.1" keywords="28.11 28.12 28.14 optional weariness">
    <input id="question" name="Question" type="east-west-event" default="'french-stance'"/>
    <input id="units" name="German units neither next to Soviets nor unsupplied" rule="28.12" type="int" min="0" max="60" default="0"
           when="question = 'german-units'"/>
    <input id="pressed-units" name="Those that are one or the other" rule="28.12" type="int" min="0" max="60" default="0"
           when="question = 'german-units'"/>
    <input id="trapped-units" name="Those that are both" rule="28.12" type="int" min="0" max="60" default="0" when="question = 'german-units'"/>
    <input id="base" name="BRP base" rule="28.14" type="int" min="0" max="999" default="100" when="question = 'weariness'"/>
    <let id="die" name="Die">if(question = 'german-units', 0, roll(1, 6))</let>
    <output id="stance" name="French stance" rule="28.11" type="french-stance?">
      if(question != 'french-stance', blank, die at-most 2, 'stays-home', die at-most 4, 'half', 'full')
    </output>
    <let id="german" name="About German units" quiet="true">ones(question = 'german-units')</let>
    <let id="calm-lost" name="Units under no pressure" rule="28.12">pool(german * units, 4)</let>
    <let id="pressed-lost" name="Units next to Soviets, or unsupplied" rule="28.12">pool(german * pressed-units, 3)</let>
    <let id="trapped-lost" name="Units that are both" rule="28.12">pool(german * trapped-units, 2)</let>
    <output id="disbanded" name="German units disbanded" rule="28.12">calm-lost + pressed-lost + trapped-lost</output>
    <output id="base-lost" name="BRP base lost" rule="28.14">if(question = 'weariness' and die at-most 2, up(base / 10), 0)</output>
  </procedure>
</ruleset>
