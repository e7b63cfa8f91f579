<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Options">
  <!-- Places where the booklet can be read in two ways. -->
  <option id="prices-restart" name="Rising production prices start again each year" rule="42.2" type="bool" default="true"
          help="Otherwise they rise over the whole game. Russian occupation policies always do."/>
  <option id="advanced-submarine-adds" name="An advanced submarine's +1 in harbor is added to the other modifiers" rule="42.23" type="bool"
          help="Otherwise it replaces them."/>
  <option id="status-adds-up" name="A minor country's status modifiers add up" rule="49.433" type="bool"
          help="An ally then counts 3 + 2 + 1. Otherwise only the present status counts."/>
  <option id="one-mobilization-a-turn" name="The U.S. mobilizes at most once a turn in a theater" rule="36.11" type="bool" default="true"
          help="Otherwise a jump past two tension thresholds brings two mobilizations."/>
  <option id="asw-counts-twice" name="An ASW roll of 8 or more counts as two results" rule="41" type="bool"
          help="It changes the modifier on later ASW rolls in a game."/>
</ruleset>
