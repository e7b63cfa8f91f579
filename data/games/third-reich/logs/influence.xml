<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy and war">
  <enum id="standing" name="Status">hostile neutral friendly client ally</enum>

  <chart id="influence-track" name="Influence track" rule="16.3" type="standing" help="The rules do not say where Neutral ends and Friendly begins: see a display card.">
    <key id="box" name="Box" type="int"/>
    <row at="1">hostile</row>
    <row at="2">?</row>
    <row at="3">?</row>
    <row at="4">?</row>
    <row at="5">?</row>
    <row at="6">?</row>
    <row at="7">?</row>
    <row at="8..9">client</row>
    <row at="10">ally</row>
  </chart>

  <log id="influence" name="Influence" rule="16.1" title="{power} in {minor}" group="Diplomacy and war" core="true"
       help="One row for each marker that your scenario places. A blank box is a marker that has been removed.">
    <column id="minor" name="Minor country" type="courted"/>
    <column id="power" name="Power" type="nation"/>
    <column id="box" name="Box" type="int?" min="1" max="10"/>
    <column id="status" name="Status" type="standing?">known(influence-track(box))</column>
    <column id="spent" name="BRPs spent this turn" rule="16.13" type="int" min="0" max="99" default="0"/>
    <column id="bribed" name="Has bribed" rule="16.13" type="bool"/>
    <column id="countered" name="Has counter-bribed" rule="16.13" type="bool"/>
    <column id="was-client" name="Was a client or ally last turn" rule="16.34" type="bool" default="box != blank and box >= 8" hidden="true"/>
    <view kind="plot" name="Influence">
      <show id="value" name="Box">box</show>
    </view>
  </log>

  <let id="markers" name="Markers in play">[m for m in influence where m.box != blank]</let>

  <extend log="nations">
    <column id="patron" name="Allied by rule or chit to" rule="5.56" type="nation?" hidden="true"/>
    <column id="ally-of" name="Minor ally of" rule="16.35" type="nation?">
      if(major, blank, otherwise(patron, first([m.power for m in markers where m.minor = nation and m.box = 10])))
    </column>
    <column id="controller" name="Controlled by" rule="5.53" type="nation?" hidden="true"/>
    <column id="clients" name="Clients" rule="16.34" type="list of nation" hidden="true">
      [m.minor for m in markers where m.power = nation and m.box >= 8
        and not any([r.minor = m.minor and r.box >= 8 and not r.power in friends for r in markers])]
    </column>
    <column id="supply-through" name="May trace supply through" rule="12.1" type="list of nation" hidden="true">
      unique(join(friends, enemies, clients, [m.minor for m in markers where m.power = nation and m.status = 'friendly']))
    </column>
  </extend>

  <action id="bribe" name="Bribe" rule="16.11" log="influence" title="{marker}: bribe of {brps}, box {box}">
    <input id="marker" name="Marker" type="influence" where="marker.box != blank"/>
    <input id="brps" name="BRPs" type="int" min="1" max="4" default="clamp(4 - marker.spent, 1, 4)"/>
    <require test="marker.box != blank">That marker has been removed</require>
    <warn when="marker.bribed" rule="16.13">{marker.power} has already bribed {marker.minor} this turn</warn>
    <warn when="marker.spent + brps > 4" rule="16.13">A power may spend only 4 BRPs a turn on one country</warn>
    <output id="box" name="Box afterwards" headline="true">influence-roll('bribe', marker.box, brps).new-box</output>
    <do>pay(marker.power, brps, text('bribe to ', marker.minor))</do>
    <set cell="marker.box">box</set>
    <set cell="marker.bribed" quiet="true">true</set>
    <adjust cell="marker.spent" quiet="true">brps</adjust>
  </action>

  <action id="place-marker" name="Place an influence marker" rule="16.1" log="influence" title="{power} in {minor}: box {box}">
    <input id="minor" name="Minor country" type="courted"/>
    <input id="power" name="Power" type="nations" where="power.major"/>
    <input id="box" name="Box" type="int" min="1" max="10" default="5"/>
    <let id="marker" name="Its marker" quiet="true">first([m for m in influence where m.minor = minor and m.power = power.nation])</let>
    <set cell="marker.box" when="marker != blank">box</set>
    <insert log="influence" when="marker = blank">
      <set cell="minor">minor</set>
      <set cell="power">power.nation</set>
      <set cell="box">box</set>
    </insert>
  </action>

  <action id="counter-bribe" name="Counter-bribe" rule="16.12" log="influence" title="{marker.power} defames {rival}: box {box}">
    <input id="marker" name="Own marker" type="influence" where="marker.box != blank"/>
    <input id="rival" name="Rival's marker" type="influence" where="rival.minor = marker.minor and rival != marker and rival.box != blank"/>
    <input id="brps" name="BRPs" type="int" min="1" max="4" default="clamp(4 - marker.spent, 1, 4)"/>
    <require test="marker.box != blank and rival.box != blank and rival.minor = marker.minor and rival != marker">Choose two markers on one track</require>
    <warn when="marker.countered" rule="16.13">{marker.power} has already counter-bribed in {marker.minor} this turn</warn>
    <warn when="marker.spent + brps > 4" rule="16.13">A power may spend only 4 BRPs a turn on one country</warn>
    <output id="box" name="Rival's box afterwards" headline="true">influence-roll('counter-bribe', rival.box, brps, count(enemies-of(rival.minor)) > 0).new-box</output>
    <do>pay(marker.power, brps, text('counter-bribe in ', marker.minor))</do>
    <set cell="rival.box">box</set>
    <set cell="marker.countered" quiet="true">true</set>
    <adjust cell="marker.spent" quiet="true">brps</adjust>
  </action>

  <action id="shift-marker" name="Move an influence marker" rule="16.21" log="influence" title="{marker} moves by {change}" keywords="reaction event">
    <input id="marker" name="Marker" type="influence" where="marker.box != blank"/>
    <input id="change" name="Boxes" type="int" min="-9" max="9"/>
    <set cell="marker.box" when="change != 0">shifted-box(marker.box, change, count(enemies-of(marker.minor)) > 0)</set>
  </action>

  <action id="drift" name="Minors at war warm to their enemies' enemies" rule="16.22" log="influence" at="hostility" internal="true"
          when="count(drifting) > 0">
    <repeat for="m in drifting">
      <adjust cell="m.box">1</adjust>
    </repeat>
  </action>
  <let id="drifting" name="Markers that a common enemy moves">
    [m for m in markers where m.box under 10 and any([e in enemies-of(m.power) for e in enemies-of(m.minor)])]
  </let>

  <action id="check-hostility" name="Roll for a hostile country" rule="16.31" log="influence" at="hostility" for="marker in markers where marker.box = 1"
          title="{marker}: war, {war}">
    <input id="marker" name="Marker" type="influence" where="marker.box = 1"/>
    <let id="restrained" name="It is a client of that power's ally" rule="5.52">
      any([m.minor = marker.minor and m.box >= 8 and m.power in friends-of(marker.power) for m in markers])
    </let>
    <output id="war" name="It declares war" headline="true">influence-roll('hostility-check', otherwise(marker.box, 2)).war and not restrained</output>
    <do when="war">declare-war(find(nations, marker.minor), marker.power, free: true)</do>
  </action>

  <action id="drop-outbid" name="Remove outbid markers" rule="16.5" log="influence" at="hostility" internal="true" when="count(outbid) > 0">
    <repeat for="m in outbid">
      <set cell="m.box">blank</set>
    </repeat>
  </action>
  <let id="outbid" name="Markers under 8 where a rival is at 10">[m for m in markers where m.box under 8 and any([r.minor = m.minor and r.box = 10 for r in markers])]</let>

  <action id="settle-control" name="Who controls a minor at war" rule="5.53" log="influence" at="hostility" automatic="true" title="{minor} is controlled by {power}"
          for="minor in nations where not minor.major and count(minor.enemies) > 0 and any([m.minor = minor.nation for m in markers])">
    <input id="minor" name="Minor country" type="nations" where="not minor.major"/>
    <let id="claims" name="Markers" quiet="true">[m for m in markers where m.minor = minor.nation]</let>
    <require test="count(claims) > 0">No power has a marker in {minor}</require>
    <output id="power" name="Controlled by" headline="true">claims[minor-control([otherwise(m.box, 0) for m in claims],
      [i for i in range(1, count(claims)) where any([r.box >= 8 and claims[i].power in enemies-of(r.power) for r in claims])]).controller].power</output>
    <set cell="minor.controller">power</set>
  </action>

  <action id="reset-bribes" name="Start a new turn of diplomacy" rule="16.13" log="influence" at="turn-start" internal="true"
          when="any([m.spent > 0 or m.was-client != (otherwise(m.box, 0) >= 8) for m in influence])">
    <repeat for="m in influence" quiet="true">
      <let id="client" name="A client or ally now">otherwise(m.box, 0) >= 8</let>
      <do when="m.was-client and not client and not m.minor in enemies-of(m.power)" rule="16.34">
        remind(text('Units of ', m.power, ' must leave ', m.minor, ', no longer a client'), 0)
      </do>
      <set cell="m.was-client">client</set>
      <set cell="m.spent">0</set>
      <set cell="m.bribed">false</set>
      <set cell="m.countered">false</set>
    </repeat>
  </action>
</ruleset>
