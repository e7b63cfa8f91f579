<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Options">
  <option id="port-limits" name="Port activation limits" type="bool" rule="38.4"
          help="Optional rule. Supply penalties cut a port's limit instead of raising ship costs, and a mobile service base improves the category by one."/>

  <enum id="review-timing">
    <value id="strategic-turn" name="Each Strategic turn"/>
    <value id="every-turn" name="At the start of every turn"/>
  </enum>
  <option id="review-bases" name="Supply categories change" type="review-timing" default="'strategic-turn'" rule="32.1.1"
          help="A category is found for a whole cycle, yet a damaged supply base stops working at once (32.6)."/>

  <enum id="effort-timing">
    <value id="this-turn" name="From this turn"/>
    <value id="next-turn" name="From the next turn"/>
  </enum>
  <option id="effort-blocks-port" name="Maximum effort blocks the port" type="effort-timing" default="'this-turn'" rule="36.4.6"
          help="Whether the turn of the effort is the first of the four in which other repairs stand still."/>

  <enum id="miss-penalty">
    <value id="every-miss" name="For every miss"/>
    <value id="first-in-a-row" name="For the first miss of a run"/>
    <value id="up-to-two" name="Until two are owed"/>
  </enum>
  <option id="missed-refit-adds-period" name="A missed refit adds a yard period" type="miss-penalty" default="'every-miss'" rule="36.6.3"
          help="The rule spells out only the first miss."/>

  <option id="triple-rail" name="Rail is tripled on a supply line" type="bool" rule="32.3.1"
          help="The rule triples overland MPs, then counts each rail hex as half an MP without saying whether that is tripled too."/>
  <option id="weak-bombers-block" name="Weak bombers alone can block a link" type="bool" default="true" rule="29.8.1"
          help="Any bomber is said to block, yet only those with an anti-ship rating of 3 or more are counted."/>
  <option id="anchorage-repairs" name="US ships repair D1 at an anchorage with a supply base" type="bool" default="true" rule="32.0"
          help="One rule allows it; 36.1.1 names only major and minor ports."/>
  <option id="extended-period-counts" name="An extended yard period also serves for the new year" type="bool" rule="36.5.4"
          help="The rule does not say whether it clears more than the arrears."/>
  <option id="double-every-engineer" name="Every engineer pays double at an isolated port" type="bool" rule="39.5.1"
          help="Costs are said to double, yet further engineers are quoted at 5 CPs."/>

  <enum id="link-source">
    <value id="declared" name="Declared by the players"/>
    <value id="traced" name="Traced from the map"/>
  </enum>
  <option id="command-links" name="Command links are" type="link-source" default="'declared'" rule="28.10"
          help="Tracing needs each HQ's radius from its counter, and the Ground Movement costs."/>
</ruleset>
