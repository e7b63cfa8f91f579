<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Dates and events">
  <log id="war-calendar" name="Dated rules" rule="50.0" key="name" group="Calendar"
       help="Each shows on the Today page when its time comes. Add the dates from your reinforcement schedules.">
    <column id="date" name="From" type="turn"/>
    <column id="name" name="What" type="text"/>
    <column id="rule" name="Rule" type="text?"/>
    <column id="until" name="Remind until" type="turn" default="date"/>
    <column id="done" name="Done" type="bool"/>
    <due on="max(date, min(today, until))" when="not done and today at-most until">{name}</due>
    <row date="0/13/41" rule="44.9.3" name="Each step that reinforces Malaya this cycle earns an Indian replacement, up to 6"/>
    <row date="0/1/42" rule="44.9.3" name="If Malaya is reinforced by the end of this cycle, India and Australia gain 2 replacements each"/>
    <row date="0/1/42" rule="44.5.4" name="Dutch aircraft begin to suffer attrition"/>
    <row date="0/1/42" rule="44.2.4" name="The Burma Independence Army appears once Japan holds a city or installation in Burma"/>
    <row date="0/1/42" rule="60.10" name="The African Coast needs 6 fast ships"/>
    <row date="0/2/42" rule="44.9.3" name="The Commonwealth gives up 25 load points of shipping, less what has been sunk"/>
    <row date="0/3/42" rule="44.4.2" name="India needs its garrison from now on"/>
    <row date="0/4/42" rule="47.3.2" name="The NCAC HQ is available"/>
    <row date="0/5/42" rule="60.10" name="The African Coast needs 8 fast ships"/>
    <row date="0/5/42" rule="60.15" name="Operation Ironclad may begin, and must be carried out this year"/>
    <row date="0/6/42" rule="47.21" name="The China Air Task Force HQ is available"/>
    <row date="0/7/42" rule="60.6" name="Ise and Hyuga may be converted, for 2 production points and 7 cycles each"/>
    <row date="0/7/42" rule="60.11" name="The first Allied shipping withdrawal is due"/>
    <row date="0/8/42" rule="44.2.4" name="The Burma Independence Army is disbanded"/>
    <row date="0/8/42" rule="60.9" name="This is the last roll for USS Ranger"/>
    <row date="0/13/42" rule="60.7.5" name="Chitose and Chiyoda must be withdrawn if they are to become CVLs"/>
    <row date="0/1/43" rule="60.10" name="The African Coast garrison is released"/>
    <row date="0/1/43" rule="55.2.2" name="Japan may fly strategic CAP"/>
    <row date="0/2/43" rule="47.21" name="The 14th Air Force HQ is available"/>
    <row date="0/3/43" rule="60.11" name="The second Allied shipping withdrawal is due"/>
    <row date="0/4/43" rule="56.0" name="Strategic mining is allowed"/>
    <row date="0/4/43" rule="60.12" name="APB 11 joins the 7th Fleet"/>
    <row date="0/6/43" rule="60.11" name="The third Allied shipping withdrawal is due"/>
    <row date="0/7/43" rule="47.9.6" name="The Chinese Mobile Construction Force arrives"/>
    <row date="0/8/43" rule="44.2.5" name="The Burma National Army arrives"/>
    <row date="0/10/43" rule="60.7.5" name="Chitose and Chiyoda return as CVLs, if they were withdrawn"/>
    <row date="0/10/43" rule="60.12" name="APB 12 joins the 7th Fleet"/>
    <row date="0/11/43" rule="57.1.1" name="Japanese aircraft may escort convoys"/>
    <row date="0/1/44" rule="52.4.2" name="The US air and ship shares of production are lifted"/>
    <row date="0/1/44" rule="60.16" name="Allied subrons may hold 12 points"/>
    <row date="0/1/44" rule="60.14" name="Mobile service bases may be built"/>
    <row date="0/1/44" rule="47.19" name="Japan may declare a truce with the CCP"/>
    <row date="0/1/44" rule="47.10" name="Chinese labour may build airfields to level 7"/>
    <row date="0/5/44" rule="60.12" name="APB 13 joins the 7th Fleet"/>
    <row date="0/7/44" rule="44.2.5" name="The Burma National Army is disbanded"/>
    <row date="0/10/44" rule="52.3" name="US production is now 30 points a cycle"/>
    <row date="0/1/45" rule="48.4.2" name="The Korea garrison is released"/>
    <row date="0/3/45" rule="55.5" name="Fire-bombing is allowed"/>
    <row date="0/8/45" rule="55.6" name="The US has two atomic bombs"/>
    <row date="0/9/45" rule="49.1.2" name="The USSR may enter the war"/>
  </log>

  <log id="war-events" name="One-time events" rule="50.0" single="true" group="Calendar" help="Enter the turn of each event when it happens.">
    <column id="hawaii-raided" name="Hawaii raided" type="turn?" rule="45.2.2"/>
    <column id="islands-lost" name="Islands lost" help="How many of Java, Timor and New Britain have no Allied troops." type="int" min="0" max="3" default="0" rule="44.1.4"/>
    <column id="australia-alarmed" name="Australia's air garrison is raised" type="bool" rule="44.1.4" hidden="true"/>
    <column id="australia-invaded" name="Australia invaded" type="turn?" rule="44.1.3"/>
    <column id="ceylon-threatened" name="Ceylon threatened" type="turn?" rule="44.3.3"
            help="The first Strategic turn that begins with a linked Japanese ground unit west of column 24 on map A."/>
    <column id="ironclad" name="Ironclad began" type="turn?" rule="60.15"/>
    <column id="us-carriers-sunk" name="US CVs sunk" type="int" min="0" max="20" default="0" rule="60.9"/>
    <column id="japanese-carriers-sunk" name="Japanese CVs sunk" type="int" min="0" max="20" default="0" rule="60.9"/>
    <column id="ranger" name="Ranger arrived" type="turn?" rule="60.9" help="She leaves for good when the first Essex reaches a Pacific port."/>
    <column id="doolittle" name="Doolittle Raid" type="turn?" rule="60.21"/>
    <column id="first-strike" name="First strategic strike" type="turn?" rule="55.2.2"/>
    <column id="japan-raided" name="First raid on Japan's industry" type="turn?" rule="48.1.2"/>
    <column id="bombs-dropped" name="Atomic bombs dropped" type="list of turn" rule="55.6"/>
    <column id="first-dud" name="The first was a dud" type="bool" rule="55.6.1" hidden="true"/>
    <column id="extra-bombs" name="Further bombs made ready" type="int" min="0" max="2" default="0" rule="55.6.3" hidden="true"/>
    <column id="bombs-ended" name="No more may be used" type="bool" rule="55.6.4" hidden="true"/>
    <column id="bombs" name="Atomic bombs ready" rule="55.6">if(bombs-ended or today under turn('0/8/45'), 0, max(0, 2 + extra-bombs - count(bombs-dropped)))</column>
    <column id="surrender-modifier" name="Later bombs' modifier to surrender" type="int" default="0" rule="55.6.4" hidden="true"/>
    <column id="soviet-entry" name="The USSR declared war" type="turn?" rule="49.1.2"/>
    <due on="later(ceylon-threatened, 1, 'cycle')" when="ceylon-threatened != blank and today at-most later(ceylon-threatened, 1, 'cycle')" rule="44.3.3">
      Relief for Ceylon: two British air blocks and a carrier block arrive
    </due>
    <due on="later(ceylon-threatened, 2, 'cycle')" when="ceylon-threatened != blank and today at-most later(ceylon-threatened, 2, 'cycle')" rule="44.3.3">
      Relief for Ceylon: 2 BB, 2 CV, 4 cruisers, 8 DD, 35 load of MSUs, two infantry divisions and two brigades reach the African Coast
    </due>
    <due on="turn('2/13/42')" when="ironclad = blank and today.year = 42" lead="4" rule="60.15">Operation Ironclad must begin: two CVs, Ramillies, a CA and a DD leave for three weeks</due>
    <due on="later(ironclad, 3, 'week')" when="ironclad != blank and today at-most later(ironclad, 3, 'week')" rule="60.15">Announce the end of Operation Ironclad, and bring its ships back</due>
  </log>

  <action id="alarm-australia" name="Australia's air garrison is raised" rule="44.1.4" log="war-events" at="merchant-shipping" internal="true"
          when="not war-events.australia-alarmed and war-events.islands-lost >= if(any-island-raises-garrison, 1, 3)">
    <set cell="war-events.australia-alarmed">true</set>
  </action>

  <action id="roll-ranger" name="Roll for USS Ranger" rule="60.9" log="war-events" at="reinforcement" title="Roll for USS Ranger"
          when="war-events.ranger = blank and war-events.us-carriers-sunk > 0 and today at-most turn('0/8/42')">
    <warn when="war-events.ranger != blank or today > turn('0/8/42')">Ranger can no longer be rolled for</warn>
    <output id="arrives" name="She arrives on the East Coast" headline="true">
      ranger-transfer-roll(war-events.us-carriers-sunk, war-events.japanese-carriers-sunk).arrives
    </output>
    <set cell="war-events.ranger" when="arrives">today</set>
  </action>

  <action id="fly-doolittle" name="The Doolittle Raid" rule="60.21" log="war-events" title="The Doolittle Raid strikes {center}">
    <input id="center" name="Target" type="centers" where="center.kind != 'co-prosperity-resource'"/>
    <input id="strength" name="Bombardment strength" type="int" min="1" max="176"/>
    <input id="modifier" name="Other modifiers" type="int" min="-12" max="12" default="0" rare="true"/>
    <warn when="war-events.doolittle != blank">The raid has been flown</warn>
    <let id="raid" name="Raid">doolittle-raid-result(red-center: center.red, ...)</let>
    <output id="success" name="Success" headline="true">raid.success</output>
    <do when="raid.initiative-boxes > 0">shift-initiative(towards: 'allies', boxes: raid.initiative-boxes)</do>
    <set cell="intelligence.doolittle-until" when="success" quiet="true">later(today, raid.intelligence-cycles, 'cycle')</set>
    <set cell="war-events.doolittle">today</set>
    <set cell="war-events.first-strike" when="war-events.first-strike = blank">today</set>
    <set cell="war-events.japan-raided" when="war-events.japan-raided = blank">today</set>
  </action>

  <action id="drop-atomic-bomb" name="Drop an atomic bomb" rule="55.6" log="war-events" title="An atomic bomb is dropped on {spot(city)}">
    <input id="city" name="City in Japan" type="hex"/>
    <warn when="war-events.bombs = 0">The US has no atomic bomb ready</warn>
    <let id="number" name="Bomb number">count(war-events.bombs-dropped) + 1</let>
    <let id="drop" name="Drop">atomic-bomb-drop(first-bomb: number = 1)</let>
    <output id="dud" name="A dud" headline="true">drop.dud</output>
    <output id="reserve-lost" name="CPs that Japan takes off its reserve" rule="55.6.2">drop.reserve-lost</output>
    <let id="later-effect" name="Later bomb" rule="55.6.4">if(number >= 3, atomic-bomb-later-effects(), blank)</let>
    <do>gain-replacements(army: 'Japanese', steps: -drop.replacements-lost)</do>
    <set cell="war-events.bombs-dropped">join(war-events.bombs-dropped, [today])</set>
    <set cell="war-events.first-dud" when="dud">true</set>
    <adjust cell="war-events.surrender-modifier" when="number >= 3">later-effect.surrender-modifier</adjust>
    <set cell="war-events.bombs-ended" when="number >= 3 and later-effect.backlash">true</set>
  </action>

  <action id="roll-atomic-bomb" name="Roll for another atomic bomb" rule="55.6.3" log="war-events" at="strategic-bombing" title="Roll for another atomic bomb"
          when="today >= turn('0/9/45') and war-events.bombs-dropped[2] = turn('0/8/45') and war-events.extra-bombs under 2 and not war-events.bombs-ended">
    <require test="war-events.extra-bombs under 2">There are only four bombs</require>
    <output id="available" name="A bomb is ready" headline="true">atomic-bomb-availability(this-cycle).available</output>
    <adjust cell="war-events.extra-bombs" when="available">1</adjust>
  </action>

  <action id="roll-soviet-entry" name="Soviet entry" rule="49.1.2" log="war-events" at="reinforcement" title="Does the USSR declare war?"
          when="today >= turn('0/9/45') and war-events.soviet-entry = blank">
    <output id="declares" name="The USSR declares war" headline="true">soviet-entry-roll(this-cycle, count(war-events.bombs-dropped) > 0).declares</output>
    <set cell="war-events.soviet-entry" when="declares">later(this-week, ones(not strategic), 'week')</set>
  </action>

  <log id="winds" name="Weather and winds" rule="59.0" key="sheet" group="Calendar">
    <column id="sheet" name="Map sheet" type="text"/>
    <column id="weather" name="Weather" rule="59.1">
      <case when="season = 'winter' and sheet in ['A', 'B', 'D', 'F']">'Winter, outside the tropics'</case>
      <case when="season = 'monsoon' and sheet in ['A', 'B']">'Monsoon, outside the arctic'</case>
      <case when="season = 'monsoon' and sheet = 'C'">'Monsoon; winter in the southern temperate zone'</case>
      <case when="season = 'monsoon' and sheet in ['E', 'G']">'Winter in the southern temperate zone'</case>
      <case>'Clear'</case>
    </column>
    <column id="wind" name="Wind direction" type="int?" min="1" max="6" rule="50.0 I"/>
    <row sheet="A"/>
    <row sheet="B"/>
    <row sheet="C"/>
    <row sheet="D"/>
    <row sheet="E"/>
    <row sheet="F"/>
    <row sheet="G"/>
  </log>
</ruleset>
