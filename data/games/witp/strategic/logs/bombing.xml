<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Strategic air logs">
  <enum id="strategic-role" name="Role">
    <value id="bombing" name="Bombing"/>
    <value id="mining" name="Mining"/>
    <value id="escort" name="Escort"/>
    <value id="cap" name="Strategic CAP"/>
    <value id="asw" name="Anti-submarine patrol"/>
  </enum>

  <log id="strategic-air" name="Strategic air plots" rule="55.1" key="name" group="Strategic air" secret-to="side"
       help="A role is given in one Strategic turn, lasts the cycle, and is flown in the next.">
    <column id="name" name="Group" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="role" name="Role" type="strategic-role" default="if(side = 'japan', 'cap', 'bombing')"/>
    <column id="air-points" name="Air points" type="int" min="1" max="999" default="1"/>
    <column id="base" name="Base" type="hex?"/>
    <column id="center" name="Center attacked" type="centers?" rule="55.1.5"/>
    <column id="target" name="Or the hex mined or covered" type="hex?"/>
    <column id="reach" name="Longest range allowed" type="int?" min="1" max="99" help="Extreme range for bombing, and extended for mining."/>
    <column id="hexes" name="Hexes to fly">distance(base, otherwise(center.hex, target))</column>
    <column id="aborted" name="Aborted" type="bool" rule="55.2.3"/>
    <warn when="otherwise(hexes > reach, false)" rule="55.1.2">{name} is {hexes} hexes from its target</warn>
    <warn when="role = 'mining' and today under turn('0/3/43')" rule="56.0">{name} cannot lay mines before cycle 4/43</warn>
    <warn when="role = 'cap' and today.year under 43 and war-events.first-strike = blank" rule="55.2.2">
      {name} cannot fly strategic CAP before 1943 or the first strategic strike
    </warn>
  </log>

  <action id="clear-plots" name="Strategic plots are cleared" rule="55.1" log="strategic-air" at="command" internal="true" secret-to="side"
          for="side in unique([p.side for p in strategic-air where p.aborted])">
    <input id="side" type="side"/>
    <repeat for="plot in strategic-air where plot.side = side" quiet="true">
      <set cell="plot.aborted">false</set>
    </repeat>
  </action>

  <action id="strike-center" name="Strike a center" rule="55.3" log="centers" keywords="strategic bombing fire raid b-29" title="Strike on {center}">
    <input id="center" name="Center" type="centers" where="center.holder = 'japan'"/>
    <inputs from="strategic-strike"/>
    <input id="incendiary" name="Fire-bombing" type="bool" rule="55.5" when="center.kind = 'industrial-center'"
           default="today >= turn('0/3/45') and center.kind = 'industrial-center' and not carrier-raid"/>
    <warn when="not (strategic or carrier-raid)" rule="55.3.4">Outside a Strategic turn only carriers may strike a center</warn>
    <warn when="incendiary and today under turn('0/3/45')" rule="55.5">Fire-bombing begins in 0/3/45</warn>
    <let id="strike" name="Strike">strategic-strike-damage(red-center: center.red, damage: center.damage, ...)</let>
    <output id="damage" name="Damage" headline="true">strike.damage-after</output>
    <let id="burnt" quiet="true">incendiary and strike.levels-added > 0</let>
    <output id="shift" name="The Allies gain a box of initiative" rule="55.5.4">burnt and fire-bombing-initiative(strike.levels-added, max(0, -initiative.level)).shift</output>
    <set cell="center.damage">damage</set>
    <set cell="center.fire" when="burnt" rule="55.5.2">true</set>
    <do when="shift">shift-initiative(towards: 'allies', boxes: 1)</do>
    <set cell="war-events.first-strike" when="war-events.first-strike = blank and not carrier-raid" rule="55.2.2">today</set>
    <set cell="war-events.japan-raided" when="war-events.japan-raided = blank and not carrier-raid and center.kind = 'industrial-center'" rule="48.1.2">today</set>
  </action>

  <log id="minefields" name="Minefields" rule="56.2" key="hex" group="Strategic air" secret-to="if(marked, blank, 'allies')">
    <column id="hex" name="Hex" type="hex"/>
    <column id="laid" name="Laid" type="turn" default="today"/>
    <column id="night" name="At night" type="bool" rule="56.3"/>
    <column id="marked" name="Marked on the map" type="bool" rule="56.2.3"/>
    <column id="against" name="Laid against the shipping of" type="text?" rule="56.4"/>
    <view kind="map" name="Minefields">
      <show id="hex">hex</show>
      <show id="label">'Mines'</show>
    </view>
  </log>

  <action id="lay-mines" name="Lay mines" rule="56.2" log="minefields" keywords="mining shipping 56.4" title="Mines are laid at {spot(hex)}"
          secret-to="if(night or hex.holder != 'japan', 'allies', blank)">
    <input id="hex" name="Hex" type="hex"/>
    <inputs from="mining-flight"/>
    <input id="center" name="Next to this Co-Prosperity resource" type="centers?" where="center.kind = 'co-prosperity-resource' and center.holder = 'japan'" rule="56.4.2"/>
    <input id="port" name="Or next to this port in Japan" type="text?" rule="56.4.3" when="center = blank"/>
    <input id="major" name="It is a major port" type="bool" default="port != blank and find(bases, port).port = 'major'" when="port != blank"/>
    <input id="air-points" name="Air points left after fighters and AA" type="int" min="1" max="999" default="1" when="center != blank or port != blank"/>
    <let id="against" quiet="true">otherwise(center.name, port)</let>
    <require test="center = blank or center.value != blank">Enter the value of {center} in the Centers log first</require>
    <warn when="today under turn('0/4/43')" rule="56.0">Mining begins in cycle 4/43</warn>
    <warn when="not (hex.land and hex.water)" rule="56.0">Mines are laid in a coastal hex</warn>
    <warn when="otherwise(distance(hex, otherwise(center.hex, place(port))) > 1, false)" rule="56.4">{spot(hex)} is not next to {against}</warn>
    <warn when="against != blank and any([m.against = against and m.laid = today for m in minefields])" rule="56.4.4">{against} has been mined in this turn already</warn>
    <output id="shipping-lost" name="Shipping points lost" headline="true">
      <case when="against = blank">0</case>
      <case>mine-shipping-loss(target: if(center != blank, 'co-prosperity-resource', major, 'major-port', 'minor-port'),
                               resource-value: otherwise(center.value, 1), japanese-initiative: max(0, initiative.level), ...).shipping-lost</case>
    </output>
    <do>sink-shipping(points: shipping-lost)</do>
    <set cell="war-events.first-strike" when="war-events.first-strike = blank and not night" rule="55.2.2">today</set>
    <insert log="minefields" existing="update" quiet="true">
      <set cell="hex">hex</set>
      <set cell="laid">today</set>
      <set cell="night">night</set>
      <set cell="marked">not night and hex.holder = 'japan'</set>
      <set cell="against">against</set>
    </insert>
  </action>

  <action id="enter-minefield" name="A task force enters a minefield" rule="56.2.4" log="minefields" title="A task force enters the mines at {field}">
    <input id="field" name="Minefield" type="minefields"/>
    <input id="ships" name="Ships in the task force" type="int" min="1" max="99" default="1"/>
    <output id="hit" name="A ship strikes a mine (on a 6)" headline="true">roll(1, 6) = 6</output>
    <output id="ship" name="Which ship, counting down the list">if(hit, draw(range(1, ships)), blank)</output>
    <note when="hit">Roll for that ship on the Submarine Damage Table</note>
    <set cell="field.marked" when="hit">true</set>
  </action>

  <action id="sweep-minefield" name="Roll to clear a minefield" rule="56.2.5" log="minefields" at="production" title="The mines at {field} are swept"
          for="field in minefields where not field.night or today > field.laid" secret-to="if(field.marked, blank, 'allies')">
    <input id="field" name="Minefield" type="minefields"/>
    <output id="removed" name="Removed" headline="true">minefield-removal(field.night).removed</output>
    <delete row="field" when="removed"/>
  </action>
</ruleset>
