<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Victory">
  <log id="towns" name="Towns" rule="9.1" key="name" group="Campaign" core="true">
    <column id="name" name="Town" type="text"/>
    <column id="hex" name="Hex" type="hex" default="place(name)"/>
    <column id="value" name="Points a turn" type="int" min="0" max="9" default="1"/>
    <column id="depot" name="Depot of" rule="4.1" type="side?"/>
    <column id="holder" name="Held by" rule="2.3">hex.controller</column>
  </log>

  <log id="score" name="Score" rule="9.1" key="side" group="Campaign" core="true">
    <column id="side" name="Side" type="side"/>
    <column id="points" name="Victory points" type="int" default="0"/>
    <column id="income" name="Points a turn">sum([town.value for town in towns where town.holder = side])</column>
    <!-- One secret column in a public log. -->
    <column id="objective" name="Secret objective" rule="9.2" type="towns?" secret-to="side"/>
    <column id="total" name="Total if the game ended now" rule="9.3" secret-to="side">
      <add name="Victory points">points</add>
      <add name="Objective held" rule="9.2" when="objective.holder = side">10</add>
    </column>
    <view kind="plot" name="Victory points">
      <show id="value" name="Victory points">points</show>
    </view>
    <row side="blue"/>
    <row side="red"/>
  </log>

  <action id="choose-objective" name="Choose a secret objective" rule="9.2" log="score" secret-to="player.side" title="{player} aims for {town}">
    <input id="player" name="Side" type="score"/>
    <input id="town" name="Town" type="towns"/>
    <warn when="player.objective != blank">{player} has already chosen an objective</warn>
    <warn when="town.holder = player.side">{player} already holds {town}</warn>
    <set cell="player.objective">town</set>
  </action>

  <action id="score-towns" name="Score the towns" rule="9.1" log="score" at="end-of-turn" internal="true">
    <repeat for="player in score">
      <adjust cell="player.points">player.income</adjust>
    </repeat>
  </action>
</ruleset>
