<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Fortification logs">
  <enum id="fortress">
    <value id="singapore" name="Singapore"/>
    <value id="corregidor" name="Corregidor"/>
  </enum>

  <log id="forts" name="Forts and batteries" rule="39.7" key="hex" group="Engineering">
    <column id="hex" name="Hex" type="hex"/>
    <column id="side" name="Side" type="side" default="otherwise(hex.holder, 'allies')"/>
    <column id="strength" name="Strength" type="int" min="0" max="14" default="0"/>
    <column id="size" name="Size" type="int" min="0" max="99" default="1" rule="39.7.3"/>
    <column id="damage" name="Damage" type="int" min="0" max="30" default="0"/>
    <column id="battery" name="Battery" type="int" min="0" max="12" default="0" rule="40.1"/>
    <column id="battery-damage" name="Battery damage" type="int" min="0" max="30" default="0" rule="40.1.2"/>
    <column id="tried" name="Last attempt" type="turn?" hidden="true"/>
    <warn when="mod(battery, 2) = 1" rule="40.1">A battery's strength is an even number, and {hex} has {battery}</warn>
  </log>

  <action id="fortify" name="Fortify a hex" rule="39.7.2" log="forts" keywords="dig in upgrade" title="Fortifying {hex} {if(upgraded, text('makes it ', strength, '/', size), 'fails')}">
    <input id="hex" name="Hex or place" type="hex"/>
    <input id="side" name="Side" type="side" default="otherwise(find(forts, hex).side, hex.holder)"/>
    <input id="steps" name="Steps that dig in" type="int" min="1" max="99" default="1" rule="39.7.3" help="A new fort takes this size."/>
    <input id="enlarge" name="Raise its size, not its strength" type="bool" rule="39.7.3"/>
    <inputs from="fortifying"/>
    <let id="fort" quiet="true">find(forts, hex)</let>
    <let id="level" quiet="true">otherwise(fort.strength, 0)</let>
    <require test="enlarge or level under 14">No fort exceeds strength 14</require>
    <warn when="fort.tried = today" rule="39.7.3">{hex} has already been fortified this turn</warn>
    <warn when="base-at(hex).link = 'isolated' or link-broken(hex, side, true)" rule="39.7.1">Isolated units cannot fortify</warn>
    <output id="upgraded" name="It succeeds" headline="true">fort-upgrade(strength: level, japanese: side = 'japan', ...).upgraded</output>
    <output id="strength" name="Strength">level + ones(upgraded and (level = 0 or not enlarge))</output>
    <output id="size" name="Size">if(level = 0, steps, otherwise(fort.size, 1) + ones(upgraded and enlarge))</output>
    <insert log="forts" existing="update">
      <set cell="hex">hex</set>
      <set cell="side">side</set>
      <set cell="strength">strength</set>
      <set cell="size">size</set>
      <set cell="tried">today</set>
    </insert>
  </action>

  <action id="vacate-fort" name="Leave a fort empty" rule="39.7.4" log="forts" title="The empty fort at {fort} is halved">
    <input id="fort" name="Fort" type="forts" where="fort.strength > 0"/>
    <set cell="fort.strength">down(fort.strength / 2)</set>
    <set cell="fort.size">down(fort.size / 2)</set>
  </action>

  <action id="capture-fort" name="Capture a fort" rule="39.7.4" log="forts" title="The fort at {fort} is captured at strength {strength}">
    <input id="fort" name="Fort" type="forts"/>
    <output id="strength" name="Strength for the captor" headline="true">if(fort.strength = 0, 0, fort-capture(fort.strength, fort.damage).strength-kept)</output>
    <set cell="fort.side">enemy-of(fort.side)</set>
    <set cell="fort.strength">strength</set>
    <set cell="fort.damage">0</set>
  </action>

  <action id="repair-fort" name="Repair a fort or battery" rule="39.7.8" log="forts" title="{levels-repaired} levels are repaired at {fort}">
    <input id="fort" name="Fort" type="forts" where="fort.damage + fort.battery-damage > 0"/>
    <input id="battery" name="Repair the battery" type="bool" default="fort.damage = 0" rule="40.1.3"/>
    <input id="unit-cost" name="Activation cost of the largest unit" type="int" min="1" max="40"/>
    <input id="engineers" name="Unbroken engineers present" type="int" min="0" max="10" default="0"/>
    <input id="enemy-present" name="Enemy ground units are in the hex" type="bool"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(fort.hex, fort.side)" where="payer.side = fort.side" rare="true"/>
    <let id="damage-levels" quiet="true">if(battery, fort.battery-damage, fort.damage)</let>
    <require test="damage-levels > 0">There is nothing to repair at {fort}</require>
    <let id="work" name="The repair">fort-repair(isolated: base-at(fort.hex).link = 'isolated' or link-broken(fort.hex, fort.side, true), category: category-at(fort.hex, fort.side), ...)</let>
    <output id="levels-repaired" name="Levels repaired" headline="true">work.levels-repaired</output>
    <do>spend-cp(payer: payer, points: work.cp-cost)</do>
    <set cell="fort.damage" when="not battery">work.levels-left</set>
    <set cell="fort.battery-damage" when="battery">work.levels-left</set>
  </action>

  <log id="guns" name="Captured guns" rule="40.4.1" key="source" group="Engineering">
    <column id="source" name="Taken at" type="fortress"/>
    <column id="points" name="Points still to place" type="int" min="0" max="12" default="0"/>
    <column id="next" name="Next 2 points" type="turn" default="later(today, 1, 'cycle')"/>
    <due on="next" when="points > 0">Place 2 battery points from {source} on a linked island or atoll</due>
  </log>

  <action id="capture-guns" name="Roll for captured guns" rule="40.4.1" log="guns" keywords="singapore corregidor battery" title="Japan takes {points} battery points at {source}">
    <input id="source" name="Taken at" type="fortress"/>
    <require test="find(guns, source) = blank">The guns of {source} have already been taken</require>
    <output id="points" name="Battery points" headline="true">captured-guns().points</output>
    <insert log="guns">
      <set cell="source">source</set>
      <set cell="points">points</set>
    </insert>
  </action>

  <action id="place-guns" name="Place captured guns" rule="40.4.1" log="guns" title="2 battery points from {batch} go to {hex}">
    <input id="batch" name="Guns from" type="guns" where="batch.points > 0"/>
    <input id="hex" name="Island or atoll" type="hex"/>
    <let id="battery" quiet="true">otherwise(find(forts, hex).battery, 0) + 2</let>
    <require test="batch.points >= 2">No guns are left from {batch}</require>
    <require test="battery at-most 12" rule="40.1">No battery exceeds strength 12</require>
    <warn when="today under batch.next">The next guns arrive on {batch.next}</warn>
    <adjust cell="batch.points">-2</adjust>
    <set cell="batch.next">later(batch.next, 1, 'cycle')</set>
    <insert log="forts" existing="update">
      <set cell="hex">hex</set>
      <set cell="side">'japan'</set>
      <set cell="battery">battery</set>
    </insert>
  </action>
</ruleset>
