<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Strategic options">
  <option id="fixed-us-production" name="Fixed US production" type="bool" rule="52.3"
          help="Optional rule. The US reads the 7 column every cycle instead of rolling."/>
  <option id="us-carrier-gearing" name="US carrier gearing limit in 1942" type="bool" rule="52.4.1"
          help="Optional rule. From the fourth CV ordered in 1942, a roll each cycle may stop further orders that year."/>
  <option id="japanese-gearing" name="Japan is bound by gearing limits too" type="bool" rule="53.7"
          help="It is unclear whether 52.4.1 is among the US limits that bind Japan."/>
  <option id="training-percent" name="Percent of green crews trained for each pip" type="int" min="1" max="10" default="10" rule="58.1"
          help="The rule does not say whether the D10 is read as 1 to 10 or as 10 to 100 percent."/>
  <option id="ranger-modifies-roll" name="The Ranger modifier is added to the roll" type="bool" rule="60.9"
          help="Read literally, heavier US losses make her less likely. Otherwise it is added to the carriers sunk."/>
  <option id="any-island-raises-garrison" name="Any one lost island raises Australia's air garrison" type="bool" rule="44.1.4"
          help="Otherwise Java, Timor and New Britain must all be empty of Allied troops."/>

  <inputs id="strategic-date">
    <input id="cycle" name="Strategic turn" type="turn" default="turn('0/13/41')" shared="true"/>
  </inputs>
</ruleset>
