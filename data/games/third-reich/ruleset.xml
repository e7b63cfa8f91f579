<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" id="third-reich" name="Third Reich / Great Pacific War">
  <about>The third edition series rules of Third Reich, Great Pacific War and Second World War (Avalanche Press), model-compiled.
    The scenario books, display cards and counters were not available, so their figures are yours to enter. You need the game to play.</about>

  <include file="rules/readings.xml"/>
  <include file="rules/turn.xml"/>
  <include file="rules/ground-combat.xml"/>
  <include file="rules/air.xml"/>
  <include file="rules/naval.xml"/>
  <include file="rules/sealift.xml"/>
  <include file="rules/economy.xml"/>
  <include file="rules/building.xml"/>
  <include file="rules/diplomacy.xml"/>
  <include file="rules/surrender.xml"/>
  <include file="rules/france.xml"/>

  <!-- A log's page offers its actions in the order in which they are declared, so the commonest come first. -->
  <include file="logs/nations.xml"/>
  <include file="logs/cups.xml"/>
  <include file="logs/ranges.xml"/>
  <include file="logs/combat.xml"/>
  <include file="logs/units.xml"/>
  <include file="logs/supply.xml"/>
  <include file="logs/territory.xml"/>
  <include file="logs/atlas.xml"/>
  <include file="logs/influence.xml"/>
  <include file="logs/wars.xml"/>
  <include file="logs/sea-zones.xml"/>
  <include file="logs/redeployment.xml"/>
  <include file="logs/surrender.xml"/>

  <side id="germany" name="Germany" colour="#5e5c64"/>
  <side id="italy" name="Italy" colour="#c88800"/>
  <side id="britain" name="Britain" colour="#b5835a"/>
  <side id="france" name="France" colour="#3465a4"/>
  <side id="soviet-union" name="Soviet Union" colour="#a51d2d"/>
  <side id="united-states" name="United States" colour="#6b7a2a"/>
  <side id="japan" name="Japan" colour="#f6d32d"/>
  <side id="minors" name="Minor countries" colour="#9141ac"/>

  <calendar format="{season} {year}">
    <unit id="year" from="1938" to="1950"/>
    <unit id="season" type="season"/>
  </calendar>

  <sequence rule="3.0">
    <phase id="turn-start" name="Start of the turn"/>
    <phase id="production" name="Production" rule="3.1">
      <step rule="3.11" when="today.season = 'spring'">Income has been paid. Add this year's units to the force pools.</step>
      <step rule="3.12" when="today.season in ['winter', 'spring']">The Soviet player rolls for the weather.</step>
      <step rule="3.13">Build, place and scrap units, in this order: {order-now}.</step>
      <step rule="13.62" when="today = turn(1944, 'spring')">From now on garrisons may become fortresses, and American LSAC have double range.</step>
      <step rule="13.5" when="today = turn(1943, 'spring')">From now on British and American SAC have double range, and the South African unit is freed.</step>
      <step rule="3.14">Add the political chits that are due, and draw.</step>
      <step rule="3.15">Each power secretly buys its impulse chits.</step>
    </phase>
    <phase id="diplomacy" name="Diplomacy" rule="3.2" when="game != 'great-pacific-war'">
      <step rule="16.1">Bribe, counter-bribe and transfer territory, in this order: {order-now}.</step>
      <step rule="23.45" when="game = 'second-world-war' and not us-at-war">Britain may try propaganda in America.</step>
      <step rule="19.63" when="france.vichy-box != blank">A power may try to bring Vichy into the war.</step>
    </phase>
    <phase id="hostility" name="Hostility" rule="3.2" when="game != 'great-pacific-war'"/>
    <phase id="box-placement" name="Box placement" rule="3.3">
      <step rule="6.4">Fill the Sea Control boxes, then the Raiding boxes: Soviet Union, France, Germany, Italy, Britain, then the U.S. and Japan.</step>
    </phase>
    <phase id="declarations" name="Declarations" rule="3.4">
      <step rule="5.41">Declare war, in this order: {order-now}.</step>
    </phase>
    <phase id="sea-control" name="Sea control" rule="3.5">
      <step rule="6.51">Fight up to three rounds in each contested Sea Control box.</step>
      <step rule="6.6">Resolve one raid in each zone with raiders.</step>
    </phase>
    <phase id="redeployment" name="Redeployment" rule="3.6">
      <step rule="7.0">Redeploy units, transfer BRPs and take tribute, in this order: {order-now}.</step>
    </phase>
    <phase id="operations" name="Operations" rule="3.7">
      <step rule="3.71">Draw an impulse chit, play it, and roll for a halt if its box has a number. Repeat.</step>
      <step rule="5.59">Then each minor country with unused units may take an Attrition impulse.</step>
    </phase>
    <phase id="supply" name="Supply" rule="3.8">
      <step rule="3.81">Reduce or eliminate unsupplied units.</step>
      <step rule="3.82">Repair supplied units, and remove any that you wish.</step>
    </phase>
    <phase id="end" name="End of the turn" rule="3.9">
      <step rule="3.91">Check surrenders, changes of side and liberations.</step>
      <step rule="3.92" when="today.season = 'winter'">As the turn ends, deficits and growth are worked out and every stockpile is emptied.</step>
      <step rule="3.93">Return the units in sea zone boxes to their bases. On the last turn, count objectives.</step>
    </phase>
    <phase id="year-end" name="End of the year" rule="3.92" when="today.season = 'winter'"/>
  </sequence>
</ruleset>
