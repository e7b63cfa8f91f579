<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Options">
  <enum id="edition" name="Game">
    <value id="third-reich" name="Third Reich"/>
    <value id="great-pacific-war" name="Great Pacific War"/>
    <value id="second-world-war" name="Second World War"/>
  </enum>

  <option id="game" name="Game being played" rule="1.0" type="edition" default="'third-reich'"/>
  <option id="oil-rules" name="Oil changes SR limits" rule="28.3" type="bool"/>
  <option id="turn-end-play" name="BRPs may sway the operational halt" rule="28.2" type="bool"/>

  <!-- Places where the book can be read in two ways. -->
  <enum id="fortress-reading">
    <value id="quadruple" name="Double for each"/>
    <value id="double" name="Double once"/>
  </enum>

  <option id="mountain-fortress" name="A fortress in the mountains" rule="9.8" type="fortress-reading" default="'quadruple'"
          help="The two share one entry, but terrain effects are said to add up."/>

  <enum id="retreat-reading">
    <value id="all-flipped" name="Every defender has flipped"/>
    <value id="total-strength" name="Hits reach the defenders' total strength"/>
  </enum>

  <option id="forced-retreat" name="What forces a retreat" rule="9.41" type="retreat-reading" default="'all-flipped'"
          help="9.2 and 9.41 differ for garrisons and under no quarter. By total strength, such hits also flip every defender."/>

  <enum id="quarter-reading">
    <value id="weakest-first" name="Fill the weakest unit first"/>
    <value id="one-each" name="One hit to each unit"/>
  </enum>

  <option id="no-quarter-hits" name="Sharing out hits under no quarter" rule="9.36" type="quarter-reading" default="'weakest-first'"/>
  <option id="surplus-costs-attacker" name="Attackers who all flip still pay for surplus hits" rule="9.35" type="bool" default="true"
          help="A side that is wiped out never pays."/>
  <option id="detour-adds-up" name="The Cape detour costs BRPs on top of losing Suez or Gibraltar" rule="18.2" type="bool" default="true"/>
  <option id="exactly-five-powers" name="The halt modifier needs exactly five powers at war" rule="3.72" type="bool" help="Otherwise five or more."/>
</ruleset>
