<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Refit and yard periods">
  <enum id="refit-class">
    <value id="cv" name="CV"/>
    <value id="cvl" name="CVL"/>
    <value id="cve" name="CVE"/>
    <value id="bb" name="BB"/>
    <value id="bc" name="BC"/>
    <value id="ca" name="CA"/>
    <value id="other" name="Any other"/>
  </enum>
  <enum id="resting-place">
    <value id="none" name="Nowhere"/>
    <value id="anchorage" name="Anchorage"/>
    <value id="minor" name="Minor port"/>
    <value id="major" name="Major port"/>
    <value id="off-map-holding-area" name="Phase or Global Holding Area"/>
  </enum>
  <enum id="yard-event">
    <value id="in-yard" name="A whole turn idle in a major port"/>
    <value id="away" name="Any other turn"/>
    <value id="year-end" name="The year ends"/>
  </enum>

  <chart id="naval-crt" name="Naval Combat Results" type="text" rule="36.6.3">
    <key id="roll" name="Roll" type="int"/>
    <key id="odds" name="Odds" type="number" match="down" clamp="true"/>
  </chart>

  <procedure id="refit-cycle-end" name="Refit at the end of a cycle" rule="36.6" keywords="missed yard period penalty">
    <input id="ship-class" name="Class" type="refit-class" default="'cv'"/>
    <input id="rested-in" name="Best place where it rested for a Naval Phase" type="resting-place" default="'none'"
           help="Sea lanes and map-edge areas do not count (46.2.3)."/>
    <input id="linked" name="That place was linked" type="bool" default="true" when="rested-in in ['anchorage', 'minor', 'major']"/>
    <input id="category" name="Its supply category" type="category" default="'none'" when="rested-in in ['anchorage', 'minor', 'major']" rule="32.2.3"/>
    <input id="missed-streak" name="Refits missed in a row so far" type="int" min="0" max="99" default="0"/>
    <input id="periods-owed" name="Yard periods still owed this year" type="int" min="0" max="14" default="1"/>
    <output id="refit-met" name="Refit met" rule="36.6.1" headline="true">
      <case when="ship-class = 'other' or rested-in = 'off-map-holding-area'">true</case>
      <case>linked and allows-refit(otherwise(as(rested-in, 'port'), 'none'), category)</case>
    </output>
    <output id="new-missed-streak" name="Refits missed in a row">if(refit-met, 0, missed-streak + 1)</output>
    <output id="new-periods-owed" name="Yard periods owed" rule="36.6.3">
      <case when="refit-met">periods-owed</case>
      <case when="missed-refit-adds-period = 'first-in-a-row' and missed-streak > 0">periods-owed</case>
      <case when="missed-refit-adds-period = 'up-to-two' and periods-owed >= 2">periods-owed</case>
      <case>periods-owed + 1</case>
    </output>
    <output id="damage-roll" name="Must roll for damage" rule="36.6.3">new-missed-streak >= 2</output>
  </procedure>

  <procedure id="refit-damage" name="Damage from missed refits" rule="36.6.3" keywords="naval crt critical hit"
             help="A roll on the 2:1 column of the naval combat table. Critical hits apply as in Rule Book I.">
    <inputs from="unstated-dice"/>
    <output id="result" name="Result" headline="true">naval-crt(table-roll(dice), 2)</output>
  </procedure>

  <procedure id="yard-period-step" name="Yard period" rule="36.5" keywords="overdue extended unsupplied audit">
    <input id="event" name="What happens" type="yard-event" default="'in-yard'"/>
    <input id="periods-owed" name="Periods still owed this year" type="int" min="0" max="14" default="1"/>
    <input id="progress" name="Turns in a row in the yard so far" type="int" min="0" max="7" default="0"/>
    <input id="overdue" name="Overdue from an earlier year" type="bool" rule="36.5.4"/>
    <input id="activation-cost" name="The ship's activation cost" type="int" min="0" max="50" default="0" when="overdue"/>
    <require test="overdue or progress at-most 3">An ordinary yard period lasts 4 turns, so its progress is at most 3</require>
    <let id="working" quiet="true">event = 'in-yard' and (overdue or periods-owed > 0)</let>
    <let id="finished" name="A period is completed">working and progress + 1 >= if(overdue, 8, 4)</let>
    <output id="new-periods-owed" name="Periods owed" rule="36.5.1" headline="true">if(event = 'year-end', 1, max(0, periods-owed - ones(finished and (extended-period-counts or not overdue))))</output>
    <output id="new-progress" name="Turns in a row in the yard" rule="36.5.2">
      <case when="working and not finished">progress + 1</case>
      <case when="event = 'year-end' and overdue">progress</case>
      <case>0</case>
    </output>
    <output id="new-overdue" name="Overdue, and so unsupplied" rule="36.5.4">if(event = 'year-end', overdue or periods-owed > 0, overdue and not finished)</output>
    <output id="cp-due" name="CPs to pay" rule="36.5.4">if(working and overdue and progress = 0, 2 * activation-cost, 0)</output>
  </procedure>
</ruleset>
