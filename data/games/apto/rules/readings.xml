<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Readings of unclear rules">
  <option id="doubles-sink" name="Doubles sink when the armor is reached by" rule="3.17" type="one of natural modified"
          default="'natural'"
          help="Natural: the bare dice must reach the armor. Modified: any hit made with doubles sinks, if its total reaches the armor."/>
  <option id="heavy-armor-needs-twelve" name="Only a natural 12 hits armor 13 or more" rule="3.17" type="bool"
          help="Takes the footnote on battleships literally, for guns and torpedoes. Otherwise any total that reaches the armor hits."/>
  <option id="five-always-aborts" name="A rolled 5 always aborts" rule="4.16" type="bool"
          help="Otherwise a 5 aborts only when the target number is 5 or more."/>
  <option id="return-fire-quality-once" name="Count the fighter's quality once in return fire" rule="4.19" type="bool"
          help="The printed example subtracts it from the roll and also uses it as the number to beat."/>
  <option id="search-groups-once" name="Search groups give +1 in all" rule="3.6" type="bool"
          help="Otherwise every group's roll gets +1 for each group in the attempt."/>
  <option id="submarine-not-single-ship" name="A hunted submarine is not also a single ship" rule="3.6" type="bool"
          help="Makes the search for a submarine -1 instead of -2."/>
  <option id="halve-bomber-total" name="Halve the raid's total, not each bomber" rule="2.4" type="bool"/>
  <option id="halve-attacks-once" name="Weather and an underscore halve attacks on ships only once" rule="4.20" type="bool"/>
  <option id="entry-on-equal-guns" name="Equal strength may enter a sea area in the End Phase" rule="3.14" type="bool"/>
  <option id="losses-fall" name="Strategic warfare losses fall" rule="Part 2" type="one of at-once on-next-income" default="'at-once'"
          help="At once: they come off the EP track, and what it cannot pay comes off the next income."/>

  <option id="dummy-task-forces" name="Dummy task forces" rule="11.3" type="bool" help="Optional rule: three for each Western Allied power."/>
  <option id="hidden-force-pools" name="Force pools are secret" rule="vi" type="bool"/>
</ruleset>
