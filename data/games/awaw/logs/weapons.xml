<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Atomic bombs and harbor attacks">
  <log id="atomic" name="Atomic programs" rule="43.1" key="side" group="Secret weapons" core="true" secret-to="side">
    <column id="side" name="Faction" type="side"/>
    <column id="reaction" name="Controlled reaction">sheet-of(side, 'controlled-reaction').improved</column>
    <column id="design" name="Bomb design" help="1 allows uranium bombs, and 2 plutonium ones too.">level-in(side, 'atomic-bomb')</column>
    <column id="uranium" name="Uranium, in bombs" type="int" min="0" max="99" default="0"/>
    <column id="plutonium" name="Plutonium, in bombs" type="int" min="0" max="99" default="0"/>
    <column id="bombs" name="Bombs ready">if(design >= 1, uranium, 0) + if(design >= 2, plutonium, 0)</column>
    <column id="first-material" name="First plutonium" type="turn?" hidden="true"/>
    <column id="first-bomb" name="First plutonium bomb">
      if(design >= 2 and first-material != blank, max(first-material, sheet-of(side, 'atomic-bomb').improved), blank)
    </column>
    <column id="failures" name="Failures" type="int" min="0" max="99" default="0"/>
    <column id="proven" name="Proven" type="bool"/>
    <row side="european-axis"/>
    <row side="western-allies"/>
    <row side="russia"/>
  </log>

  <log id="plants" name="Atomic plants" rule="43.12" title="{side}: {material} {built}" group="Secret weapons" core="true" secret-to="side"
       help="Better research changes later deliveries. If you read it as hastening the next one, change that turn here.">
    <column id="side" name="Faction" type="side"/>
    <column id="material" name="Material" type="material"/>
    <column id="built" name="Built" type="turn" default="today"/>
    <column id="level" name="Research level">level-in(side, if(material = 'uranium', 'uranium-separation', 'plutonium-production'))</column>
    <column id="made" name="Bombs' worth made" type="int" min="0" max="99" default="0"/>
    <column id="clock" name="Clock started" type="turn?" hidden="true"/>
    <column id="wait" name="Turns from then" type="int" min="0" max="9" default="0" hidden="true"/>
    <column id="next" name="Next delivery">later(clock, wait, 'season')</column>
    <view kind="timeline" name="Deliveries">
      <show id="label">text(side, ': ', material)</show>
      <show id="from">clock</show>
      <show id="to">next</show>
    </view>
  </log>

  <action id="start-plant" name="Start a plant" rule="43.12" log="plants" at="axis-diplomacy" internal="true" secret-to="plant.side"
          for="plant in plants where plant.clock = blank and plant.level > 0" title="{plant} starts work">
    <input id="plant" name="Plant" type="plants"/>
    <set cell="plant.clock">today</set>
    <set cell="plant.wait">plant-timing(plant.material, 'first', plant.level)</set>
  </action>

  <action id="deliver-material" name="Deliver material" rule="43.12" log="plants" at="axis-diplomacy" internal="true" secret-to="plant.side"
          for="plant in plants where plant.next != blank and today >= plant.next" title="{plant} delivers material for a bomb">
    <input id="plant" name="Plant" type="plants"/>
    <adjust cell="plant.made">1</adjust>
    <set cell="plant.clock">today</set>
    <set cell="plant.wait">plant-timing(plant.material, 'next', plant.level)</set>
    <repeat for="program in atomic where program.side = plant.side">
      <adjust cell="program.uranium" when="plant.material = 'uranium'">1</adjust>
      <adjust cell="program.plutonium" when="plant.material = 'plutonium'">1</adjust>
      <set cell="program.first-material" when="plant.material = 'plutonium' and program.first-material = blank">today</set>
    </repeat>
  </action>

  <enum id="bomb-use" name="Use">strategic tactical test</enum>

  <action id="use-bombs" name="Use atomic bombs" rule="43.11" log="atomic" secret-to="blank" title="{program}: {detonated} of {bombs} atomic bombs go off" keywords="test nuclear">
    <input id="program" name="Faction" type="atomic" where="program.bombs > 0"/>
    <input id="material" name="Material" type="material" default="if(program.uranium > 0, 'uranium', 'plutonium')"/>
    <input id="bombs" name="Bombs" type="int" min="1" max="4" default="1"/>
    <input id="use" name="Use" type="bomb-use" default="'strategic'"/>
    <input id="victim" name="The hexes are held by" type="one of britain russia another" default="'another'"
           when="program.side = 'european-axis' and use != 'test'"/>
    <let id="stock" name="Material in hand">if(material = 'uranium', program.uranium, program.plutonium)</let>
    <warn when="program.design under rank(material)">{program} has no design for a {material} bomb</warn>
    <warn when="bombs > stock">{program} has material for only {stock} such bombs</warn>
    <let id="trial" name="Detonation">plutonium-detonation(bombs, otherwise(between(program.first-bomb, today, 'season'), 0), program.failures,
      program.proven or material = 'uranium' or use = 'test')</let>
    <output id="detonated" name="Bombs that go off" headline="true">trial.detonated</output>
    <set cell="program.uranium" when="material = 'uranium'">max(0, stock - bombs)</set>
    <when test="material = 'plutonium'">
      <set cell="program.plutonium">max(0, stock - bombs)</set>
      <adjust cell="program.failures">trial.wasted</adjust>
      <set cell="program.proven">trial.proven-after</set>
    </when>
    <do when="use = 'strategic' and detonated > 0">record-event(
      if(program.side = 'european-axis', 'german-atomic-attacks', program.side = 'russia', 'russian-atomic-attacks', 'western-atomic-attacks'), detonated)</do>
    <do when="program.side = 'european-axis' and use != 'test' and victim != 'another' and detonated > 0">
      record-event(if(victim = 'britain', 'atomic-attacks-british', 'atomic-attacks-russian'), detonated)
    </do>
  </action>

  <log id="harbor-attacks" name="Harbor attacks" rule="Harbor Attack" title="{side} attack of {gained}" group="Secret weapons" core="true"
       secret-to="if(made = blank and not opening, side, blank)">
    <column id="side" name="Faction" type="side"/>
    <column id="targets" name="Targets" type="int" min="1" max="3" default="1"/>
    <column id="gained" name="Gained" type="turn" default="today"/>
    <column id="opening" name="Germany's opening attack" type="bool"/>
    <column id="made" name="Made" type="turn?"/>
    <column id="results" name="Results" type="list of int"/>
    <row side="european-axis" opening="true"/>
  </log>

  <action id="attack-harbor" name="Make a harbor attack" rule="Harbor Attack" log="harbor-attacks" secret-to="blank" title="{held.side} attacks a harbor: {results}">
    <input id="held" name="Research result" type="harbor-attacks" where="held.made = blank"/>
    <input id="defender" name="Defender" type="capabilities" where="defender.side != held.side"/>
    <input id="method" name="Made by" type="harbor-method" default="'submarine'"/>
    <input id="targets" name="Targets" type="int" min="1" max="3" default="held.targets"/>
    <input id="attacker-drm" name="Attacker's Nationality DRM" type="int" min="0" max="9"
           default="rating-of(held.side, if(method = 'carrier', 'air-nationality-drm', 'naval-nationality-drm'))"/>
    <input id="defender-naval-drm" name="Defender's Naval Nationality DRM" type="int" min="0" max="9" default="defender.naval-drm"/>
    <input id="asw-level" name="Defender's ASW level" type="int" min="0" max="9" default="0" when="method != 'carrier'"/>
    <input id="air-defense-level" name="Air defense level of the hex" type="int" min="0" max="8" default="0" when="method = 'carrier'"/>
    <input id="defending-air" name="Uninverted army air factors in the hex" type="int" min="0" max="10" default="0" when="method = 'carrier'"/>
    <input id="counter-intelligence" name="The defender uses counter-intelligence" type="bool" rare="true"/>
    <input id="codebreaking" name="Tactical codebreaking advantage" type="advantage" default="'none'" rare="true"/>
    <require test="held.made = blank">That result has been used</require>
    <let id="earlier-attacks" name="Earlier harbor attacks">count([h for h in harbor-attacks where h.made != blank and not h.opening])</let>
    <warn when="held.opening and earlier-attacks > 0">Germany's opening attack lapsed with the first harbor attack by anyone else</warn>
    <warn when="targets > held.targets">That result allows only {held.targets} targets</warn>
    <let id="attack" name="Attack">harbor-attack(attacker-naval-drm: attacker-drm, attacker-air-drm: attacker-drm,
      torpedo-level: otherwise(find(capabilities, held.side).torpedoes, 0), ...)</let>
    <output id="results" name="Result against each target" headline="true">attack.results</output>
    <output id="carrier-lost" name="The carrier is lost">attack.carrier-lost</output>
    <set cell="held.made">today</set>
    <set cell="held.results">results</set>
    <repeat for="agency in intelligence where counter-intelligence and agency.side = defender.side" quiet="true">
      <set cell="agency.counter-intelligence">false</set>
    </repeat>
  </action>
</ruleset>
