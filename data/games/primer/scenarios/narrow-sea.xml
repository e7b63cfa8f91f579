<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Narrow Sea" ruleset="primer" map="primer/coast" forces="primer/narrow-sea"
          first-turn="April week 1" last-turn="May week 4" offer="sample">
  <summary>Eight weeks of war over one bridge and one strait. Every chart is filled in, so you need own no game to try it.</summary>
  <provenance>Invented for the primer.</provenance>
  <log id="towns">
    <row name="Ashford" value="2" depot="blue"/>
    <row name="Birchby" value="2"/>
    <row name="Port Alder" value="1" depot="blue"/>
    <row name="Gull Isle" value="1"/>
    <row name="Cinder" value="3"/>
    <row name="Redmoor" value="2" depot="red"/>
    <row name="Port Rowan" value="1" depot="red"/>
  </log>
  <place unit="blue-guards" at="0702"/>
  <place unit="blue-fusiliers" at="0701"/>
  <place unit="blue-lancers" at="Birchby"/>
  <place unit="blue-guns" at="0702"/>
  <place unit="blue-islanders" at="Gull Isle"/>
  <place unit="blue-fleet" at="Port Alder"/>
  <place unit="red-pickets" at="0802"/>
  <place unit="red-grenadiers" at="Cinder"/>
  <place unit="red-howitzers" at="Cinder"/>
  <place unit="red-dragoons" at="1103"/>
  <place unit="red-raiders" at="0603"/>
  <place unit="red-fleet" at="Port Rowan"/>
  <place unit="marlin" at="Port Rowan" damage="2"/>
  <arrive unit="red-reserve" turn="April week 3" at="Redmoor"/>
  <arrive unit="blue-reserve" turn="May week 1" at="Ashford"/>
  <control side="red">0603</control>
  <event id="objectives" name="Choose secret objectives" turn="April week 1">
    <text>Each side chooses a town that it does not hold. Holding it at the end is worth 10 points.</text>
  </event>
  <victory id="blue-points" name="Towns held" side="blue" points="find(score, 'blue').points"/>
  <victory id="red-points" name="Towns held" side="red" points="find(score, 'red').points"/>
  <victory id="blue-objective" name="Secret objective" side="blue" points="10" when="find(score, 'blue').objective.holder = 'blue'"/>
  <victory id="red-objective" name="Secret objective" side="red" points="10" when="find(score, 'red').objective.holder = 'red'"/>
  <notes>Things to try in the first week: attack the Pickets at the bridge, see why Red's Raiders are cut off, and dock the damaged Marlin.</notes>
</scenario>
