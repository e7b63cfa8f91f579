<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air battle">
  <enum id="air-role" name="Flying as">
    <value id="fighter" name="Fighter"/>
    <value id="naval-half-step" name="Fighter: naval air with a blank back"/>
    <value id="bomber" name="Bomber"/>
    <value id="heavy-bomber" name="Heavy bomber"/>
    <value id="kamikaze" name="Kamikaze"/>
    <value id="transport" name="Transport point"/>
  </enum>

  <log id="battle-aircraft" name="Air battle" rule="4.16" key="name" group="Battles" core="true"
       help="One row for each air unit. Enter first the side that was in the hex first: it fires first.">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="state" name="State" type="one of flying aborted eliminated">if(steps = 0, 'eliminated', out, 'aborted', 'flying')</column>
    <column id="role" name="Flying as" type="air-role" default="'fighter'" help="Change it to fighter when the unit dumps its ordnance."/>
    <column id="strength" name="Strength" type="int" min="0" max="20" default="0"/>
    <column id="quality" name="Quality" type="int" min="0" max="6" default="0"/>
    <column id="steps" name="Steps" type="int" min="0" max="2" default="if(role in ['naval-half-step', 'transport'], 1, 2)"/>
    <column id="own-base" name="Own base" help="It is over its own airbase." type="bool" rule="4.18"/>
    <column id="elite" name="Elite pilots" type="bool" rule="4.18" hidden="true"/>
    <column id="after-bombers" name="On a bomber" type="bool" rule="4.18"
            help="Ticked when it fires at one. Tick it beforehand if the escorts fire first."/>
    <column id="round" name="Round" type="int" min="1" max="2" default="1" hidden="true"/>
    <column id="fired" name="Fired" type="bool" hidden="true"/>
    <column id="attacked" name="Attacked" type="int" min="0" default="0"/>
    <!-- Results are noted as they are rolled and take effect when the round ends. -->
    <column id="hits" name="Hits" type="int" min="0" default="0"/>
    <column id="abort-noted" name="Abort noted" type="bool"/>
    <column id="out" name="Out of the fight" type="bool" hidden="true"/>
    <column id="to-fire" name="Still to fire">
      state = 'flying' and not fired and (role = 'fighter' or (role = 'naval-half-step' and round = 1)) and count(enemy-aircraft(side)) > 0
    </column>
  </log>

  <function id="enemy-aircraft" name="Enemy units still flying" rule="4.16">
    <input id="side" type="side"/>
    <output id="units" quiet="true">[u for u in battle-aircraft where u.side != side and u.state = 'flying']</output>
  </function>

  <function id="fair-air-targets" name="Units attacked least so far" rule="4.16">
    <input id="side" type="side"/>
    <let id="enemies" quiet="true">enemy-aircraft(side)</let>
    <let id="escort-free" quiet="true">any([u.role under 'bomber' and u.attacked = 0 for u in enemies])</let>
    <output id="least" quiet="true">
      [u for u in enemies where u.attacked = min(enemies.attacked) and not (u.role = 'transport' and escort-free)]
    </output>
  </function>

  <let id="next-fighter">
    otherwise(first([u for u in battle-aircraft where u.to-fire and u.side = first(battle-aircraft).side]),
              first([u for u in battle-aircraft where u.to-fire]))
  </let>

  <worksheet id="air-battle" name="Air battle" rule="4.16" log="battle-aircraft" action="attack-aircraft"
             actions="end-air-round clear-air-battle"
             help="Enter both sides' air units once. It proposes each fighter in turn and applies the results when the round ends."/>

  <action id="attack-aircraft" name="Attack" rule="4.16" log="battle-aircraft" title="{fighter} attacks {target}: {result}">
    <input id="fighter" name="Fighter" type="battle-aircraft" where="fighter.to-fire" default="next-fighter"/>
    <input id="target" name="Target" type="battle-aircraft" where="target in enemy-aircraft(fighter.side)" default="first(fair-air-targets(fighter.side))"/>
    <input id="free-escort" name="Untargeted, and firing at one that attacks a bomber" type="bool" rule="4.18"
           default="fighter.attacked = 0 and target.after-bombers" rare="true"/>
    <input id="weather-halved" name="Halved by weather" type="bool" rule="1.5" shared="true" rare="true"/>
    <input id="sneak-attack" name="Japan has the sneak attack bonus" type="bool" rule="4.18" shared="true" rare="true"/>
    <require test="fighter.to-fire">{fighter} has no attack left in this round</require>
    <require test="target in enemy-aircraft(fighter.side)">{fighter} cannot attack {target}</require>
    <warn when="not target in fair-air-targets(fighter.side)">
      Attacks must be spread evenly, and escorts come before transports: attack {fair-air-targets(fighter.side)} first
    </warn>
    <output id="result" name="Result" headline="true">
      air-combat(strength: fighter.strength, quality: fighter.quality, target-quality: target.quality,
                 target-steps: max(1, target.steps - target.hits), weather-halved: weather-halved,
                 over-own-base: fighter.own-base, elite-pilots: fighter.elite, free-escort: free-escort,
                 sneak-attack: sneak-attack and fighter.side = 'japan', target-kamikaze: target.role = 'kamikaze').result
    </output>
    <output id="return-fire" name="Return fire" rule="4.19">
      if(result >= 'depleted' and target.role = 'heavy-bomber', bomber-return-fire(target.quality, fighter.quality).result, blank)
    </output>
    <set cell="fighter.fired" quiet="true">true</set>
    <set cell="fighter.after-bombers" quiet="true">target.role in ['bomber', 'heavy-bomber', 'kamikaze']</set>
    <adjust cell="target.attacked" quiet="true">1</adjust>
    <adjust cell="target.hits" when="result >= 'depleted'">1</adjust>
    <set cell="target.abort-noted" when="result = 'abort'">true</set>
    <adjust cell="fighter.hits" when="return-fire = 'hit'">1</adjust>
    <set cell="fighter.abort-noted" when="return-fire = 'abort'">true</set>
  </action>

  <action id="end-air-round" name="End the round" rule="4.16" log="battle-aircraft" title="A round of air combat ends">
    <input id="leaving" name="Units that break off" type="list of battle-aircraft" default="[]" distinct="true"/>
    <warn when="next-fighter != blank">{next-fighter} has not attacked yet</warn>
    <repeat for="unit in battle-aircraft" quiet="true">
      <set cell="unit.steps">max(0, unit.steps - unit.hits)</set>
      <set cell="unit.out" rule="4.17">
        unit.out or unit in leaving or unit.abort-noted or (unit.hits > 0 and not unit.role in ['kamikaze', 'transport'])
      </set>
      <set cell="unit.hits">0</set>
      <set cell="unit.abort-noted">false</set>
      <set cell="unit.attacked">0</set>
      <set cell="unit.after-bombers">false</set>
      <set cell="unit.fired">unit.round = 2</set>
      <set cell="unit.round">2</set>
    </repeat>
  </action>

  <action id="clear-air-battle" name="Clear the air battle" rule="4.16" log="battle-aircraft" title="The air battle is over">
    <repeat for="unit in battle-aircraft" quiet="true">
      <delete row="unit"/>
    </repeat>
  </action>
</ruleset>
