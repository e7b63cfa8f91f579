<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Refit Log">
  <log id="refit" name="Refit Log" rule="36.6" key="ship" group="Ships" core="true" secret-to="ship.side"
       help="Tick a ship once it has rested for a Naval Phase in port. Ships in repair or in the yard are ticked for you.">
    <column id="ship" name="Ship" type="ships"/>
    <column id="class" name="Class">ship.class</column>
    <column id="formation" name="Formation">ship.formation</column>
    <column id="met" name="Met this cycle">today.cycle in ticked</column>
    <column id="ticked" name="Cycles met" type="list of int" min="1" max="13" distinct="true"/>
    <column id="missed" name="Cycles missed" type="list of int" min="1" max="13" distinct="true"/>
    <column id="streak" name="Missed in a row" type="int" min="0" max="999" default="0" rule="36.6.3"/>
    <column id="damage-rolls" name="Damage rolls owed" type="int" min="0" max="999" default="0" rule="36.6.3"/>
    <column id="since" name="Logged since" type="turn" default="today" hidden="true" help="A cycle that was already under way cannot be missed."/>
    <column id="open" name="Still to refit" hidden="true">not met and not today.cycle in missed and since at-most turn(today.year, today.cycle, 1)</column>
    <!-- The first ship of each side speaks for the rest, so that the due list has one line a side. -->
    <due on="turn(today.year, today.cycle, 4)" lead="1" when="this = first(find(fronts, ship.side).open-refits)" rule="36.6.1">Still to refit this cycle: {some-of(find(fronts, ship.side).open-refits.ship.name)}</due>
    <due on="today" when="this = first(find(fronts, ship.side).worn-ships)" rule="36.6.3">Roll for damage from missed refits: {some-of(find(fronts, ship.side).worn-ships.ship.name)}</due>
    <view kind="grid" name="This year" action="tick-refit" undo-action="untick-refit">
      <show id="columns">range(1, 13)</show>
      <show id="ticked">ticked</show>
      <show id="missed">missed</show>
      <show id="current">today.cycle</show>
    </view>
  </log>
  <extend log="fronts">
    <column id="open-refits" name="Still to refit">[r for r in refit where r.ship.side = side and r.open]</column>
    <column id="worn-ships" name="Owing a damage roll">[r for r in refit where r.ship.side = side and r.damage-rolls > 0]</column>
  </extend>

  <action id="tick-refit" name="Tick a refit" rule="36.6.2" log="refit" secret-to="ship.ship.side" keywords="rest port deactivated" title="{ship} refits">
    <input id="ship" name="Ship" type="refit" where="not ship.met"/>
    <input id="port" name="Rested at" type="bases?" where="port.port != 'none'" help="Give the port to have its link and supply category checked."/>
    <warn when="port != blank and port.side != ship.ship.side" rule="36.6.1">{port} is not a friendly port</warn>
    <warn when="port != blank and not port.refits" rule="32.2.3">No ship can refit at {port}: {if(port.effects = '', 'it has no port', port.effects)}</warn>
    <set cell="ship.ticked">sort(unique(join(ship.ticked, [today.cycle])))</set>
    <set cell="ship.ship.hex" when="port != blank" quiet="true">port.hex</set>
  </action>

  <action id="refit-fleet" name="Refit the whole fleet" rule="36.6.2" log="refit" secret-to="side" keywords="all except tick bulk"
          title="{count(resting)} ships refit{if(count(at-sea) = 0, '', text(', all but ', some-of(at-sea.ship.name)))}">
    <input id="side" name="Side" type="side"/>
    <input id="at-sea" name="Except" type="list of refit" default="[]" help="The ships that have not rested in port this cycle."/>
    <let id="resting" quiet="true">[r for r in refit where r.ship.side = side and not r.met and not r in at-sea]</let>
    <repeat for="r in resting" quiet="true">
      <set cell="r.ticked">sort(join(r.ticked, [today.cycle]))</set>
    </repeat>
  </action>

  <action id="untick-refit" name="Untick a refit" rule="36.6.2" log="refit" secret-to="ship.ship.side" title="{ship} has not refitted after all">
    <input id="ship" name="Ship" type="refit" where="ship.met"/>
    <set cell="ship.ticked">without(ship.ticked, [today.cycle])</set>
  </action>

  <!-- A repair typed in without its port is taken to be in one that allows a refit. -->
  <let id="refits-in-dock" name="Ships that refit by lying in repair or in the yard">[r for r in refit
    where not r.met and otherwise(otherwise(find(repair, r.ship).port, find(yard, r.ship).port).refits, find(repair, r.ship).withdrawn = false)]</let>

  <action id="refit-in-dock" name="Ships in dock refit" rule="36.6.1" log="refit" internal="true" secret-to="side"
          at="ground" for="side in unique(refits-in-dock.ship.side)" title="Refitted in dock: {some-of(resting.ship.name)}">
    <input id="side" type="side"/>
    <let id="resting" quiet="true">[r for r in refits-in-dock where r.ship.side = side]</let>
    <repeat for="r in resting" quiet="true">
      <set cell="r.ticked">sort(join(r.ticked, [today.cycle]))</set>
    </repeat>
  </action>

  <action id="check-refits" name="Refit check" rule="36.6.3" log="refit" internal="true" secret-to="side"
          at="end-of-cycle" for="side in unique([r.ship.side for r in refit where r.open or r.met and r.streak > 0])"
          title="{if(count(missing) = 0, 'Every refit is met', text('Refit missed by ', some-of(missing.ship.name)))}">
    <input id="side" type="side"/>
    <let id="missing" quiet="true">[r for r in refit where r.ship.side = side and r.open]</let>
    <note when="count(missing) > 0 and today.year > 41">Each of them owes another yard period this year</note>
    <repeat for="r in refit where r.ship.side = side and r.met and r.streak > 0" quiet="true">
      <set cell="r.streak">0</set>
    </repeat>
    <repeat for="r in missing" quiet="true">
      <let id="stay">find(yard, r.ship)</let>
      <let id="penalty">refit-cycle-end(missed-streak: r.streak, periods-owed: otherwise(stay.owed, 0))</let>
      <set cell="r.missed">join(r.missed, [today.cycle])</set>
      <set cell="r.streak">penalty.new-missed-streak</set>
      <adjust cell="r.damage-rolls" when="penalty.damage-roll">1</adjust>
      <set cell="stay.owed" when="stay != blank and today.year > 41">penalty.new-periods-owed</set>
    </repeat>
  </action>

  <action id="roll-refit-damage" name="Roll for damage from missed refits" rule="36.6.3" log="refit" secret-to="ship.ship.side" keywords="naval crt"
          title="Missed refits leave {ship} {if(damage = 5, 'sunk', damage > ship.ship.damage, text('at D', damage), 'no worse')}">
    <input id="ship" name="Ship" type="refit" where="ship.damage-rolls > 0"/>
    <input id="levels" name="Levels of damage taken" type="int?" min="0" max="5"
           help="From the 2:1 column of the naval combat table, with any critical hit. Leave blank to roll on your chart."/>
    <inputs from="unstated-dice"/>
    <require test="ship.damage-rolls > 0">{ship} owes no damage roll</require>
    <let id="result" name="Result on the table">if(levels = blank, refit-damage(dice).result, blank)</let>
    <ask id="taken" name="Levels of damage taken, with any critical hit" type="int" min="0" max="5" when="levels = blank"/>
    <output id="damage" name="Damage now; 5 is sunk" headline="true">min(5, ship.ship.damage + otherwise(levels, taken, 0))</output>
    <adjust cell="ship.damage-rolls">-1</adjust>
    <do when="damage > ship.ship.damage and damage under 5">damage-ship(ship: ship.ship, damage: damage)</do>
    <do when="damage = 5">sink-ship(ship: ship.ship)</do>
  </action>

  <action id="new-refit-year" name="A new refit year" rule="36.6.2" log="refit" internal="true" secret-to="side"
          at="turn-start" when="strategic and today.cycle = 1" for="side in unique([r.ship.side for r in refit where count(r.ticked) + count(r.missed) > 0])"
          title="{side}: the Refit Log is cleared for 19{today.year}">
    <input id="side" type="side"/>
    <repeat for="r in refit where r.ship.side = side" quiet="true">
      <set cell="r.ticked">[]</set>
      <set cell="r.missed">[]</set>
    </repeat>
  </action>
</ruleset>
