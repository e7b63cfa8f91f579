<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Bases and installations">
  <let id="port-hexes" name="Hexes with a port">[b.hex for b in bases where b.port != 'none']</let>

  <log id="bases" name="Ports and airbases" rule="3.15" key="name" group="Bases" core="true"
       help="Enter the bases that matter to you. Air capacities are on Player Aid I.">
    <column id="name" name="Base" type="text"/>
    <column id="hex" name="Hex" type="hex" default="place(name)"/>
    <column id="side" name="Held by">hex.controller</column>
    <column id="port" name="Port" type="port-kind" default="hex.port"/>
    <column id="supplied" name="In supply" type="bool" default="true"/>
    <column id="moored" name="Ships in the port" hidden="true" secret-to="side">[s for s in ships where s.hex = hex and s.afloat and s.docked]</column>
    <column id="wrecks" name="Wrecks">count([s for s in ships where s.hex = hex and s.state = 'sunk-in-port'])</column>
    <column id="berths" name="Berths">port-capacity(port).capacity</column>
    <column id="berths-taken" name="Berths taken" secret-to="side">
      port-capacity(port, count([s for s in moored where s.class != 'stp']) + sum([f.others for f in task-forces where f.hex = hex and f.in-port]),
                    count([s for s in moored where s.class = 'stp']), wrecks).used
    </column>
    <column id="air-capacity" name="Air capacity" type="int?" min="0" max="99" rule="4.2"/>
    <column id="based" name="Air units" rule="4.2" secret-to="side" hidden="true">
      [a for a in air-units where a.hex = hex and a.carrier = blank and not (a.kind = 'floatplane' and port != 'none')]
    </column>
    <column id="air-chits" name="Air capacity used" rule="4.2" secret-to="side">
      count([a for a in based where not a.small and a.kind != 'transport']) + ones('transport' in based.kind) + max(0, count([a for a in based where a.small]) - 4)
    </column>
    <column id="carrier-room" name="Room added by a carrier" rule="4.5" secret-to="side" hidden="true">
      if(any([s.class at-most 'cve' and s.state = 'full' for s in moored]), min(air-capacity, count([a for a in based where a.kind = 'naval'])), 0)
    </column>
    <warn when="berths != blank and berths-taken > berths">{name} has {berths} berths, and {berths-taken} are taken</warn>
    <warn when="air-capacity != blank and air-chits > air-capacity + carrier-room" rule="4.8">{name} is over-stacked with aircraft</warn>
    <view kind="map" name="Bases">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="side">side</show>
    </view>
  </log>

  <enum id="installation-state" name="State">
    <value id="building" name="Under construction" colour="#f6d32d"/>
    <value id="working" name="Working" colour="#2ec27e"/>
    <value id="reduced" name="Reduced to a minor port" colour="#ff7800"/>
    <value id="destroyed" name="Destroyed" colour="#e01b24"/>
  </enum>
  <log id="installations" name="Installations" rule="4.26" key="name" group="Bases" core="true"
       help="The rules ask for an open written record of damage to ports, airbases and forts.">
    <column id="name" name="Installation" type="text"/>
    <column id="hex" name="Hex" type="hex" default="place(name)"/>
    <column id="kind" name="Kind" type="installation-kind"/>
    <column id="state" name="State" type="installation-state" default="'working'"/>
    <column id="side" name="Held by">hex.controller</column>
    <column id="finishes" name="Finishes" type="turn?"/>
    <column id="battery" name="Coastal battery" type="int?" min="0" max="6" rule="3.16" help="Its gunnery. Once lost it never comes back."/>
    <due on="finishes" when="state = 'building'" lead="1">{name} is finished</due>
    <view kind="map" name="Installations">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="shade">state</show>
    </view>
  </log>

  <action id="build-installation" name="Begin an installation" rule="viii" log="installations" title="{payer} begins {name}">
    <input id="name" name="Name" type="text"/>
    <input id="hex" name="Hex" type="hex" default="place(name)"/>
    <input id="kind" name="Kind" type="installation-kind" default="'small-airbase'"/>
    <input id="payer" name="Paid for by" type="treasury"/>
    <input id="points" name="Price in EP, from Booklet 2" type="int" min="0" max="999"/>
    <require test="kind != 'airstrip'" rule="4.3">An airstrip takes an Offensive: use Build a dirt airstrip</require>
    <warn when="not seasonal">Installations are begun in a Seasonal Turn</warn>
    <do>spend(payer: payer, points: points, purpose: name)</do>
    <insert log="installations">
      <set cell="name">name</set>
      <set cell="hex">hex</set>
      <set cell="kind">kind</set>
      <set cell="state">'building'</set>
      <set cell="finishes">next-season</set>
    </insert>
  </action>

  <action id="build-airstrip" name="Build a dirt airstrip" rule="4.3" log="installations" title="{buyer} builds an airstrip at {spot(hex)}">
    <input id="hex" name="Hex" type="hex"/>
    <input id="buyer" name="Whose Offensive" type="offensives" where="buyer.left > 0"/>
    <input id="name" name="Name" type="text" default="text(spot(hex), ' airstrip')" rare="true"/>
    <warn when="seasonal">Airstrips are never built in a Seasonal Turn</warn>
    <warn when="hex.terrain != 'clear'">An airstrip needs clear terrain</warn>
    <warn when="hex.resource or any([i.hex = hex and i.kind at-most 'large-airbase' for i in installations])">{spot(hex)} has a resource or an airbase</warn>
    <do>launch-offensive(buyer: buyer, extra: ep-costs('airstrip'))</do>
    <insert log="installations">
      <set cell="name">name</set>
      <set cell="hex">hex</set>
      <set cell="kind">'airstrip'</set>
      <set cell="state">'building'</set>
      <set cell="finishes">today</set>
    </insert>
  </action>

  <action id="finish-installation" name="An installation is finished" rule="viii" log="installations" at="construction" internal="true"
          for="site in installations where site.state = 'building' and otherwise(today >= site.finishes, true)" title="{site} is finished">
    <input id="site" type="installations"/>
    <set cell="site.state">'working'</set>
    <set cell="site.finishes">blank</set>
  </action>
  <action id="finish-airstrip" name="An airstrip is finished" rule="4.3" log="installations" at="supply" internal="true"
          for="site in installations where site.state = 'building' and site.kind = 'airstrip'" title="{site} is finished">
    <input id="site" type="installations"/>
    <do>finish-installation(site: site)</do>
  </action>

  <action id="attack-installation" name="Bomb or shell an installation" rule="4.26" log="installations" title="Attack on {site}" keywords="3.28 bombard">
    <input id="site" name="Installation" type="installations" where="site.state != 'destroyed'"/>
    <input id="strengths" name="Strength of each bomber, or gunnery of each ship" type="list of int" min="1" max="20" min-count="1"/>
    <input id="weather-halved" name="Bombers halved by weather" type="bool" rule="1.5"/>
    <input id="airbase-capacity" name="Airbase capacity of the hex" type="int" min="0" max="12"
           default="min(12, sum([b.air-capacity for b in bases where b.hex = site.hex]))"/>
    <input id="saver" name="Power that pays 1 EP of reserve to save a building site" type="treasury?" when="site.state = 'building'"/>
    <require test="site.state != 'destroyed'">{site} is destroyed already</require>
    <require test="saver = blank or saver.reserve > 0">{saver} has nothing in reserve</require>
    <let id="fortified" name="Fortified hex">
      any([i.hex = site.hex and i.state = 'working' and i.kind in ['coastal-fort', 'fort', 'permanent-fort'] for i in installations])
    </let>
    <let id="raid" name="Bombing Table">bombing-table(strengths: strengths, target: 'installation', weather-halved: weather-halved)</let>
    <let id="attack" name="Effect">
      installation-attack(installation: if(site.state = 'reduced', 'port', site.kind), table-result: raid.result, table-roll: max(2, raid.table-roll),
                          under-construction: site.state = 'building', pay-to-save: saver != blank, ...)
    </let>
    <output id="result" name="Result" headline="true">attack.result</output>
    <output id="air-steps-lost" name="Air steps lost on the ground">attack.air-steps-lost</output>
    <output id="bomber-hit" name="Flak takes a bomber step">raid.bomber-hit</output>
    <set cell="site.state" when="result = 'reduced'">'reduced'</set>
    <set cell="site.state" when="result = 'destroyed'">'destroyed'</set>
    <set cell="site.battery" when="result = 'destroyed'" rule="3.16">blank</set>
    <delete row="site" when="result = 'removed'"/>
    <adjust cell="saver.reserve" when="saver != blank and site.state = 'building' and site.kind != 'airstrip' and raid.result >= attack.needed">-1</adjust>
    <repeat for="base in bases where base.hex = site.hex and site.kind in ['port', 'major-port'] and result in ['reduced', 'destroyed']" quiet="true">
      <set cell="base.port">if(result = 'reduced', 'minor', 'none')</set>
    </repeat>
  </action>

  <action id="repair-installation" name="Repair an installation" rule="4.26" log="installations" title="{site} is repaired">
    <input id="site" name="Installation" type="installations" where="site.state >= 'reduced'"/>
    <input id="payer" name="Paid for by" type="treasury"/>
    <require test="site.state >= 'reduced'">{site} is not damaged</require>
    <let id="port" quiet="true">site.kind in ['port', 'major-port']</let>
    <output id="cost" name="EP" headline="true">
      ep-costs(if(port, 'port-repair', site.kind at-most 'large-airbase', 'airbase-repair', site.kind = 'burma-railway', 'railway-repair', 'fort-repair'))
    </output>
    <do>spend(payer: payer, points: cost, purpose: site.name)</do>
    <set cell="site.state">'working'</set>
    <repeat for="base in bases where base.hex = site.hex and port" quiet="true">
      <set cell="base.port">if(site.kind = 'major-port', 'major', site.hex.port = 'coastal-city', 'coastal-city', 'minor')</set>
    </repeat>
  </action>

  <action id="demolish-airstrip" name="Demolish an airstrip" rule="4.3" log="installations" title="{site} is demolished">
    <input id="site" name="Airstrip" type="installations" where="site.kind = 'airstrip'"/>
    <input id="payer" name="Paid for by" type="treasury"/>
    <require test="site.kind = 'airstrip'">{site} is not an airstrip</require>
    <do>spend(payer: payer, points: ep-costs('airstrip-demolition'), purpose: 'demolition')</do>
    <delete row="site"/>
  </action>
</ruleset>
