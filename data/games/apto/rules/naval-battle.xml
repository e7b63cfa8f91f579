<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval battle">
  <enum id="combatant" name="Kind">
    <value id="named" name="Named ship"/>
    <value id="unnamed" name="CL, DD, DE or transport point"/>
    <value id="pt-boat" name="PT boat, in a coastal hex"/>
    <value id="battery" name="Coastal battery"/>
  </enum>
  <enum id="salvo" name="Fires in">
    <value id="guns-6" name="Gunnery 6"/>
    <value id="guns-5" name="Gunnery 5"/>
    <value id="guns-4" name="Gunnery 4"/>
    <value id="guns-3" name="Gunnery 3"/>
    <value id="guns-2" name="Gunnery 2"/>
    <value id="guns-1" name="Gunnery 1"/>
    <value id="guns-0" name="Gunnery 0"/>
    <value id="torpedoes" name="Torpedoes"/>
    <value id="round-2" name="Round 2"/>
  </enum>

  <log id="battle-ships" name="Naval battle" rule="3.17" key="name" group="Battles" core="true"
       help="One row for each surface ship and each transport point. Leave gunnery blank for a ship rated X.">
    <column id="name" name="Ship" type="text"/>
    <column id="side" name="Side" type="side"/>
    <column id="state" name="State" type="fate" default="'unharmed'"/>
    <column id="kind" name="Kind" type="combatant" default="'named'"/>
    <column id="gunnery" name="Gunnery" type="int?" min="0" max="6"/>
    <column id="torpedo" name="Torpedo" type="int" min="0" max="6" default="0"/>
    <column id="armor" name="Armor" type="int" min="1" max="16"/>
    <column id="back-gunnery" name="Gunnery on back" type="int?" min="0" max="6" help="Blank if the same as the front."/>
    <column id="back-torpedo" name="Torpedo on back" type="int?" min="0" max="6" help="Blank if the same as the front."/>
    <column id="back-armor" name="Armor on back" type="int?" min="1" max="16" help="Blank if the same as the front."/>
    <column id="one-step" name="Blank back" type="bool" help="The first hit sinks it."/>
    <column id="station" name="Station" type="one of engaged screened withdrawn" default="'engaged'"/>
    <column id="round" name="Round" type="int" min="1" max="2" default="1" hidden="true"/>
    <column id="guns-fired" name="Guns fired" type="bool" hidden="true"/>
    <column id="torpedoes-fired" name="Torpedoes fired" type="bool" hidden="true"/>
    <column id="shelled" name="Times shelled" type="int" min="0" default="0"/>
    <column id="torpedoed" name="Times torpedoed" type="int" min="0" default="0" hidden="true"/>
    <!-- Fire within a salvo is simultaneous: a ship that is hit before its turn keeps the shot it was due. -->
    <column id="owed-salvo" name="Salvo still owed" type="salvo?" hidden="true"/>
    <column id="owed-rating" name="Rating still owed" type="int?" hidden="true"/>
    <column id="in-action" name="In action" hidden="true">state != 'sunk' and station = 'engaged'</column>
    <column id="guns-now" name="Guns now" hidden="true">if(state = 'unharmed', gunnery, otherwise(back-gunnery, gunnery))</column>
    <column id="torpedo-now" name="Torpedo now" hidden="true">if(state = 'unharmed', torpedo, otherwise(back-torpedo, torpedo))</column>
    <column id="armor-now" name="Armor now" hidden="true">if(state = 'unharmed', armor, otherwise(back-armor, armor))</column>
    <column id="salvo" name="Fires next in" type="salvo?">
      <case when="count(targets-of(this, false)) = 0">blank</case>
      <case when="owed-salvo != blank">owed-salvo</case>
      <case when="not in-action">blank</case>
      <case when="not guns-fired and guns-now != blank">if(round = 2, 'round-2', choices('salvo')[7 - guns-now])</case>
      <case when="round = 1 and not torpedoes-fired and torpedo-now > 0 and count(targets-of(this, true)) > 0">'torpedoes'</case>
      <case>blank</case>
    </column>
    <column id="rating" name="With a rating of" type="int?">
      if(salvo = blank, blank, otherwise(owed-rating, if(salvo = 'torpedoes', torpedo-now, guns-now)))
    </column>
  </log>

  <function id="targets-of" name="Ships that it may attack" rule="3.17">
    <input id="ship" type="battle-ships"/>
    <input id="torpedoes" type="bool"/>
    <output id="targets" quiet="true">
      [t for t in battle-ships where t.side != ship.side and t.kind != 'battery' and t.state != 'sunk'
         and (t.station = 'engaged' or (t.station = 'screened' and ship.kind = 'battery'))
         and (not torpedoes or t.kind = 'named' or ship.kind = 'pt-boat')]
    </output>
  </function>

  <function id="fair-targets" name="Ships attacked least so far" rule="3.17">
    <input id="ship" type="battle-ships"/>
    <let id="torpedoes" quiet="true">ship.salvo = 'torpedoes'</let>
    <let id="targets" quiet="true">targets-of(ship, torpedoes)</let>
    <let id="times" quiet="true">if(torpedoes, targets.torpedoed, targets.shelled)</let>
    <output id="least" quiet="true">[t for t in targets with n in times where n = min(times)]</output>
  </function>

  <let id="next-ship">first([s for s in battle-ships where s.salvo != blank and s.salvo = min(battle-ships.salvo)])</let>
  <let id="ships-afloat">[s for s in battle-ships where s.state != 'sunk' and s.kind != 'battery']</let>

  <worksheet id="naval-battle" name="Naval battle" rule="3.17" log="battle-ships" action="fire"
             actions="screen-ships hold-fire naval-round-two clear-naval-battle"
             help="Enter both fleets once. It proposes each shooter in turn and keeps the damage."/>

  <action id="fire" name="Fire" rule="3.17" log="battle-ships" title="{shooter} fires at {target}: {result}">
    <input id="shooter" name="Shooter" type="battle-ships" where="shooter.salvo != blank" default="next-ship"/>
    <input id="target" name="Target" type="battle-ships" where="target in targets-of(shooter, shooter.salvo = 'torpedoes')"
           default="first(fair-targets(shooter))"/>
    <input id="admiral-gunnery" name="Firing admiral's S rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <input id="admiral-defense" name="Target admiral's D rating" type="int" min="0" max="3" default="0" rule="3.19" rare="true"/>
    <require test="shooter.salvo != blank">{shooter} has no shot left in this round</require>
    <let id="torpedoes" name="With torpedoes" quiet="true">shooter.salvo = 'torpedoes'</let>
    <require test="target in targets-of(shooter, torpedoes)">{shooter} cannot attack {target}</require>
    <warn when="shooter.salvo > next-ship.salvo">{next-ship} fires before {shooter}</warn>
    <warn when="shooter.kind != 'battery' and not target in fair-targets(shooter)">
      Fire must be spread evenly: attack {fair-targets(shooter)} before {target} again
    </warn>
    <let id="modifier">
      <add name="Rating">otherwise(shooter.rating, 0)</add>
      <add name="Firing admiral" rule="3.19" when="admiral-gunnery > 0 and not torpedoes">admiral-gunnery</add>
      <add name="Target's admiral" rule="3.19" when="admiral-defense > 0">-admiral-defense</add>
    </let>
    <let id="shot">naval-shot(modifier, target.armor-now, if(target.one-step or target.state = 'damaged', 1, 2))</let>
    <output id="result" name="Result" headline="true">shot.result</output>
    <do>hold-fire(shooter: shooter)</do>
    <adjust cell="target.torpedoed" when="torpedoes" quiet="true">1</adjust>
    <adjust cell="target.shelled" when="not torpedoes" quiet="true">1</adjust>
    <set cell="target.state" when="shot.hit">if(result = 'sunk', 'sunk', 'damaged')</set>
    <when test="shot.hit and target.salvo = shooter.salvo">
      <note>{target} fires at the same moment, so it keeps its shot</note>
      <set cell="target.owed-salvo" quiet="true">target.salvo</set>
      <set cell="target.owed-rating" quiet="true">target.rating</set>
    </when>
  </action>

  <action id="hold-fire" name="Hold fire" rule="3.17" log="battle-ships" title="{shooter} holds its fire">
    <input id="shooter" name="Shooter" type="battle-ships" where="shooter.salvo != blank" default="next-ship"/>
    <set cell="shooter.torpedoes-fired" when="shooter.salvo = 'torpedoes'" quiet="true">true</set>
    <set cell="shooter.guns-fired" when="shooter.salvo != 'torpedoes'" quiet="true">true</set>
    <set cell="shooter.owed-salvo" quiet="true">blank</set>
    <set cell="shooter.owed-rating" quiet="true">blank</set>
  </action>

  <action id="screen-ships" name="Screen ships" rule="3.17" log="battle-ships" title="Screened: {screened}"
          help="Before a round, the larger fleet may set aside as many ships as it has to spare.">
    <input id="screened" name="Ships screened" type="list of battle-ships" default="[]" distinct="true"/>
    <let id="present" name="Ships present" quiet="true">[s for s in ships-afloat where s.station != 'withdrawn']</let>
    <warn when="any(battle-ships.guns-fired)">Ships are screened before the round's first shot</warn>
    <repeat for="fleet in unique(screened.side)" quiet="true">
      <let id="own">[s for s in present where s.side = fleet]</let>
      <let id="spare">max(0, 2 * count(own) - count(present))</let>
      <let id="hidden">[s for s in screened where s.side = fleet]</let>
      <let id="armed">[s for s in own where s.guns-now != blank or s.torpedo-now > 0]</let>
      <warn when="count(hidden) > spare">{fleet} may screen only {spare} ships</warn>
      <warn when="any([s in armed for s in hidden]) and count(without(armed, hidden)) under count(present) - count(own)">
        Unarmed ships cannot screen warships
      </warn>
    </repeat>
    <repeat for="ship in present" quiet="true">
      <set cell="ship.station">if(ship in screened, 'screened', 'engaged')</set>
    </repeat>
  </action>

  <action id="naval-round-two" name="Begin Round 2" rule="3.17" log="battle-ships" title="Round 2 of the naval battle"
          help="Each side writes down its withdrawals in secret first. Screens are then chosen afresh.">
    <input id="withdrawn" name="Ships withdrawing" type="list of battle-ships" default="[]" distinct="true"/>
    <input id="pursuit" name="Pursue a fleet that leaves altogether" type="bool" when="count(withdrawn) > 0"/>
    <input id="in-port" name="The battle is inside a port" type="bool" rare="true"/>
    <require test="not 2 in battle-ships.round">A battle has only two rounds</require>
    <warn when="next-ship != blank">{next-ship} has not fired yet</warn>
    <let id="gone" name="Fleets leaving altogether">
      [fleet for fleet in unique(withdrawn.side) where all([s in withdrawn for s in ships-afloat where s.side = fleet])]
    </let>
    <repeat for="fleet in unique(withdrawn.side)" quiet="true">
      <warn when="not may-withdraw(count([s for s in withdrawn where s.side = fleet]), count([s for s in ships-afloat where s.side = fleet]), in-port)">
        {fleet} may withdraw up to half its ships or all of them, and none inside a port
      </warn>
    </repeat>
    <output id="fought" name="Round 2 is fought">count(gone) = 0 or (count(gone) = 1 and pursuit)</output>
    <repeat for="ship in battle-ships" quiet="true">
      <set cell="ship.station">if(ship in withdrawn and not (fought and ship.side in gone), 'withdrawn', 'engaged')</set>
      <set cell="ship.round">2</set>
      <set cell="ship.guns-fired">false</set>
      <set cell="ship.shelled">0</set>
      <set cell="ship.owed-salvo">blank</set>
      <set cell="ship.owed-rating">blank</set>
    </repeat>
  </action>

  <action id="clear-naval-battle" name="Clear the naval battle" rule="3.17" log="battle-ships" title="The naval battle is over">
    <repeat for="ship in battle-ships" quiet="true">
      <delete row="ship"/>
    </repeat>
  </action>
</ruleset>
