<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Sea and air transport">
  <enum id="cargo-kind" name="Cargo">
    <value id="flak" name="Flak"/>
    <value id="sea-supply" name="Sea supply"/>
    <value id="infantry" name="Infantry"/>
    <value id="cavalry" name="Cavalry"/>
    <value id="marine" name="Marine"/>
    <value id="snlf" name="SNLF"/>
    <value id="artillery" name="Artillery"/>
    <value id="paratrooper" name="Paratrooper"/>
    <value id="commando" name="Commando"/>
    <value id="armor" name="Armor"/>
    <value id="motorized" name="Motorized"/>
    <value id="mechanized" name="Mechanized"/>
    <value id="fighter" name="Fighter-type air unit"/>
  </enum>
  <enum id="lift-mission" name="Mission">
    <value id="port-to-port" name="Port to port"/>
    <value id="to-beach" name="To a friendly hex without a port"/>
    <value id="assault" name="Amphibious assault"/>
    <value id="evacuation" name="Evacuation"/>
  </enum>

  <chart id="lift-costs" name="Sea transport points for one load" rule="3.23" type="int?">
    <key id="cargo" name="Cargo" type="cargo-kind"/>
    <key id="voyage" name="Voyage" type="one of normal near-assault far-assault">normal | near-assault | far-assault</key>
    <row at="flak">        1 | - | -</row>
    <row at="sea-supply">  1 | - | -</row>
    <row at="infantry">    1 | 2 | 3</row>
    <row at="cavalry">     1 | 1 | 1</row>
    <row at="marine">      1 | 1 | 2</row>
    <row at="snlf">        1 | 1 | 1</row>
    <row at="artillery">   2 | - | -</row>
    <row at="paratrooper"> 1 | 2 | 3</row>
    <row at="commando">    1 | 2 | 3</row>
    <row at="armor">       2 | 4 | 6</row>
    <row at="motorized">   2 | 4 | 6</row>
    <row at="mechanized">  2 | 4 | 6</row>
    <row at="fighter">     2 | - | -</row>
  </chart>

  <procedure id="sea-lift" name="Transport points needed" rule="3.23" keywords="3.24 3.26 STP amphibious invasion evacuation ship"
             help="HQs, generals, admirals, coastwatchers and small fighters travel free.">
    <input id="cargo" name="Cargo" type="cargo-kind"/>
    <input id="full-units" name="Full-strength units" type="int" min="0" max="20" default="1"/>
    <input id="half-units" name="Half-step units" type="int" min="0" max="20" default="0"/>
    <input id="mission" name="Mission" type="lift-mission" default="'port-to-port'"/>
    <input id="distance" name="Hexes from the port of embarkation" type="int" min="1" max="99" default="1" when="mission = 'assault'"/>
    <let id="loads">full-units + if(cargo in ['flak', 'sea-supply', 'paratrooper', 'commando'], half-units, up(half-units / 2))</let>
    <let id="each" name="Points for each load" type="int?">
      <case when="mission = 'port-to-port'">lift-costs(cargo, 'normal')</case>
      <case when="mission = 'assault' and distance at-most 4">lift-costs(cargo, 'near-assault')</case>
      <case when="mission = 'assault'">lift-costs(cargo, 'far-assault')</case>
      <case when="mission = 'to-beach' and cargo = 'fighter'" rule="3.24">blank</case>
      <case when="mission = 'evacuation' and not cargo in ['infantry', 'marine', 'snlf', 'paratrooper', 'commando']" rule="3.26">blank</case>
      <case>2 * lift-costs(cargo, 'normal')</case>
    </let>
    <note when="cargo = 'sea-supply' and mission = 'to-beach'" rule="7.5">Booklet 2 has its own rule for landing supply without a port</note>
    <output id="allowed" name="Allowed">each != blank</output>
    <output id="transport-points" name="Transport points" headline="true">loads * otherwise(each, 0)</output>
  </procedure>

  <procedure id="cargo-loss" name="Cargo lost with its transports" rule="3.18" keywords="3.26 3.27 STP sunk CL DD Tokyo Express">
    <input id="carrier" name="Carried by" type="one of transports cruiser-and-destroyer" default="'transports'"/>
    <input id="loads" name="Points that each load needs, the dearest to keep first" type="list of int" min="1" max="12" default="[]"
           when="carrier = 'transports'"/>
    <input id="points-left" name="Transport points still afloat" type="int" min="0" max="99" default="0" when="carrier = 'transports'"/>
    <input id="ship-fate" name="Worst that befell either ship" type="fate" default="'damaged'" rule="3.27" when="carrier != 'transports'"/>
    <input id="full-infantry" name="The load is full-strength infantry" type="bool" default="true" rule="3.27" when="carrier != 'transports'"/>
    <repeat for="load in loads" name="Load">
      <carry id="kept" name="Loads kept" type="list of int" start="[]">
        if(sum(kept) + load at-most points-left, join(kept, [load]), kept)
      </carry>
    </repeat>
    <output id="shortfall" name="Points short">if(carrier = 'transports', max(0, sum(loads) - points-left), 0)</output>
    <output id="loads-lost" name="Loads lost" headline="true">
      <case when="carrier = 'transports'">count(loads) - count(kept)</case>
      <case when="ship-fate = 'sunk' or (ship-fate = 'damaged' and not full-infantry)" rule="3.27">1</case>
      <case>0</case>
    </output>
    <output id="depleted" name="The infantry is depleted" rule="3.27">carrier != 'transports' and ship-fate = 'damaged' and full-infantry</output>
  </procedure>

  <procedure id="air-lift" name="Air transport points needed" rule="4.23" keywords="ATP airlift supply"
             help="Infantry types only, and no Siberians. Generals travel free.">
    <input id="infantry" name="Strength of each infantry unit" type="list of number" min="0.25" max="20" default="[]" max-count="40"/>
    <input id="headquarters" name="HQs" type="int" min="0" max="10" default="0"/>
    <input id="supply" name="Air supply chits" type="int" min="0" max="20" default="0"/>
    <output id="allowed" name="No unit is over 2 points">all([s at-most 2 for s in infantry])</output>
    <repeat for="unit in reverse(sort(infantry))" name="Unit, largest first" quiet="true">
      <let id="slot" name="First aircraft with room">position(true, [held + unit at-most 2 for held in aircraft])</let>
      <carry id="aircraft" name="Strength in each aircraft" type="list of number" start="[]">
        <case when="slot = blank">join(aircraft, [unit])</case>
        <case>[held + if(n = slot, unit, 0) for held in aircraft with n in range(1, count(aircraft))]</case>
      </carry>
    </repeat>
    <output id="transport-points" name="Air transport points" headline="true">if(allowed, count(aircraft) + headquarters + supply, 0)</output>
  </procedure>
</ruleset>
