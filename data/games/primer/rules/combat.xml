<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Land combat">
  <enum id="combat-result" name="Combat result">
    <value id="al" name="Attacker takes a loss"/>
    <value id="ar" name="Attacker retreats"/>
    <value id="ex" name="Each side takes a loss"/>
    <value id="dr" name="Defender retreats"/>
    <value id="dl" name="Defender takes a loss and retreats"/>
  </enum>

  <!-- The last key runs across. match="down" rounds the odds in the defender's favour, and
       clamp="true" treats anything better than 4:1 as 4:1. Write ? for a cell that you lack. -->
  <chart id="crt" name="Combat results" rule="5.3" type="combat-result">
    <key id="die" name="Die" type="int" clamp="true"/>
    <key id="odds" name="Odds" type="number" match="down" clamp="true">1:2 | 1:1 | 3:2 | 2:1 | 3:1 | 4:1</key>
    <row at="1"> al | al | ar | ar | ex | dr </row>
    <row at="2"> al | ar | ar | ex | dr | dr </row>
    <row at="3"> al | ar | ex | dr | dr | dl </row>
    <row at="4"> ar | ex | dr | dr | dr | dl </row>
    <row at="5"> ar | dr | dr | dr | dl | dl </row>
    <row at="6"> ex | dr | dr | dl | dl | dl </row>
  </chart>

  <!-- A procedure needs no game. Its inputs become a form, its steps the explanation, and the
       same steps give the exact odds. -->
  <procedure id="attack" name="Land attack" rule="5.1" keywords="battle combat odds ratio crt">
    <input id="attack" name="Attacking strength" type="int" min="1" max="200"/>
    <input id="defence" name="Defending strength" type="int" min="1" max="200"/>
    <input id="terrain" name="Defender's terrain" rule="2.1" type="terrain" default="'clear'"/>
    <input id="river" name="Attacking across a river" rule="5.2" type="bool"/>
    <input id="artillery" name="Artillery takes part" rule="5.2" type="bool"/>
    <input id="armour" name="Armour takes part" rule="5.3" type="bool" when="terrain = 'clear'"/>
    <input id="defender-cut-off" name="The defender is cut off" rule="4.3" type="bool" rare="true"/>
    <require test="attack / defence >= 1/2">An attack needs odds of at least 1:2</require>
    <let id="shifts" name="Column shifts" rule="5.2">
      <add name="Terrain">terrain-shift(terrain)</add>
      <add name="Across a river" when="river">-1</add>
      <add name="Artillery" when="artillery">1</add>
      <add name="Defender cut off" rule="4.3" when="defender-cut-off">1</add>
    </let>
    <output id="column" name="Odds column, to 1">shift(attack / defence, shifts, crt.odds)</output>
    <let id="die" name="Combat die" rule="5.3">roll(1, 6)</let>
    <let id="modified-die" name="Modified die" rule="5.3">
      <add name="Die">die</add>
      <add name="Armour in the open" when="armour and terrain = 'clear'">1</add>
    </let>
    <output id="result" name="Result" rule="5.3" type="combat-result" headline="true">crt(modified-die, column)</output>
  </procedure>

  <!-- The action fills in the procedure from the logs and the map, and applies its result. -->
  <action id="attack-hex" name="Attack a hex" rule="5.1" log="units" title="Attack on {target}: {result}" keywords="battle combat">
    <input id="attackers" name="Attacking units" type="list of units" min-count="1" distinct="true" help="The first one takes any loss."/>
    <input id="target" name="Hex attacked" type="hex"/>
    <input id="river" name="Attacking across a river" rule="5.2" type="bool"/>
    <let id="lead" name="Leading unit" quiet="true">attackers[1]</let>
    <let id="defenders" name="Defenders">[u for u in units where u.hex = target and u.side != lead.side]</let>
    <require test="count(defenders) > 0">There is no enemy unit in {target}</require>
    <warn when="any([distance(u.hex, target) != 1 for u in attackers])">Every attacker must be next to {target}</warn>
    <let id="battle" name="Battle">attack(
      attack: sum([if(u.supply = 'cut-off', up(u.fights-with / 2), u.fights-with) for u in attackers]),
      defence: sum(defenders.fights-with), terrain: target.terrain, river: river,
      artillery: 'artillery' in attackers.arm, armour: 'armour' in attackers.arm,
      defender-cut-off: all([u.supply = 'cut-off' for u in defenders]))</let>
    <output id="result" name="Result" type="combat-result" headline="true">battle.result</output>
    <do when="result in ['al', 'ex']" rule="5.4">take-loss(unit: lead)</do>
    <do when="result in ['ex', 'dl']" rule="5.4">take-loss(unit: last(sort(defenders, defenders.fights-with)))</do>
    <note when="result = 'ar'" rule="5.5">Move the attackers back one hex.</note>
    <note when="result in ['dr', 'dl']" rule="5.5">Move the defenders back one hex; the attackers may follow.</note>
  </action>
</ruleset>
