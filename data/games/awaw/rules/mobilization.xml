<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Mobilization">
  <enum id="us-reason" name="Reason">
    <value id="finished" name="All twelve are done"/>
    <value id="war" name="At war"/>
    <value id="automatic" name="Every turn after the third"/>
    <value id="tension" name="Tension is high enough"/>
    <value id="deadline" name="Its date has come"/>
    <value id="waiting" name="Not yet"/>
  </enum>

  <procedure id="us-mobilization" name="American mobilization" rule="36.11" keywords="usat usjt united states">
    <input id="theater" name="Theater" type="theater" default="'europe'"/>
    <input id="year" name="Year" type="int" min="1939" max="1946" default="1939" shared="true"/>
    <input id="season" name="Season" type="season" shared="true"/>
    <input id="effective-level" name="Effective tension level" type="int" min="-20" max="99" default="0" when="not at-war and done under 3"/>
    <input id="done" name="Mobilizations so far in this theater" type="int" min="0" max="12" default="0"/>
    <input id="at-war" name="At war in this theater" type="bool"/>
    <let id="by-tension" name="Mobilizations that tension calls for">clamp(down(effective-level / 10), 0, 3)</let>
    <!-- The dates fall every second turn, from Summer 1940 in Europe and Winter 1940 in the Pacific. -->
    <let id="by-date" name="Mobilizations whose date has come">clamp(down((4 * (year - 1940) + rank(season)) / 2) - ones(theater = 'pacific'), 0, 3)</let>
    <output id="reason" name="Reason" type="us-reason" headline="true">
      if(done >= 12, 'finished', at-war, 'war', done >= 3, 'automatic', by-tension > done, 'tension', by-date > done, 'deadline', 'waiting')
    </output>
    <let id="now" name="Mobilizations this turn">
      <case when="reason in ['finished', 'waiting']">0</case>
      <case when="reason = 'tension' and not one-mobilization-a-turn">by-tension - done</case>
      <case>1</case>
    </let>
    <output id="brps" name="BRPs of units">20 * now</output>
    <output id="done-after" name="Mobilizations afterwards">done + now</output>
  </procedure>

  <procedure id="russian-mobilization" name="Russian mobilization" rule="36.11" keywords="rgt ic industrial center">
    <input id="begun" name="Mobilizations begun" type="int" min="0" max="5" default="0"/>
    <input id="half-pending" name="The last one has its second half to come" type="bool"/>
    <input id="first-half-brps" name="BRPs used in its first half" type="int" min="0" max="10" default="10" when="half-pending"/>
    <input id="rgt-level" name="RGT level" type="int" min="-20" max="99" default="0" shared="true" when="begun = 0"/>
    <input id="at-war" name="At war with Germany" type="bool"/>
    <output id="new-ic" name="A new one begins, with an IC">not half-pending and begun under 5 and (begun > 0 or at-war or rgt-level >= 10)</output>
    <output id="begun-after" name="Mobilizations begun afterwards">begun + ones(new-ic)</output>
    <output id="half-pending-after" name="A second half follows next turn">new-ic and begun under 2 and not at-war</output>
    <output id="brps" name="BRPs of units" headline="true">if(half-pending, 20 - first-half-brps, half-pending-after, 10, new-ic, 20, 0)</output>
  </procedure>

  <enum id="japanese-reason" name="Reason">
    <value id="finished" name="All four are done"/>
    <value id="opening" name="The Fall 1939 mobilization"/>
    <value id="war" name="At war with the U.S."/>
    <value id="forced" name="Japan must match the U.S."/>
    <value id="chosen" name="By choice"/>
    <value id="waiting" name="Not yet"/>
  </enum>

  <procedure id="japanese-mobilization" name="Japanese mobilization" rule="36.11" keywords="usjt japan">
    <input id="done" name="Mobilizations so far, with that of Fall 1939" type="int" min="0" max="4" default="1"/>
    <input id="effective-level" name="Effective USJT level" type="int" min="-20" max="99" default="0"/>
    <input id="american-done" name="American mobilizations for the Pacific" type="int" min="0" max="12" default="0"/>
    <input id="at-war" name="At war with the U.S." type="bool"/>
    <input id="wishes" name="Japan chooses to mobilize" type="bool" when="not at-war"/>
    <let id="owed" name="Mobilizations that Japan must have made">1 + clamp(max(down(effective-level / 10), american-done), 0, 3)</let>
    <output id="reason" name="Reason" type="japanese-reason" headline="true">
      if(done >= 4, 'finished', done = 0, 'opening', at-war, 'war', owed > done, 'forced', wishes, 'chosen', 'waiting')
    </output>
    <output id="done-after" name="Mobilizations afterwards">if(reason in ['finished', 'waiting'], done, reason = 'forced', owed, done + 1)</output>
    <output id="brps" name="BRPs of units">20 * (done-after - done)</output>
  </procedure>

  <procedure id="russian-garrison" name="Russian garrison requirement" rule="RGT" keywords="rgt border deployment"
             help="Count only Russian units of the Fall 1939 force pool that began in Europe.">
    <input id="rgt-level" name="RGT level" type="int" min="-20" max="99" default="20" shared="true"/>
    <input id="at-war" name="At war with Germany" type="bool"/>
    <input id="light-infantry" name="2-3 infantry within four hexes of the front" type="int" min="0" max="30" default="0"
           help="The front is every Axis hex of East Prussia, Poland and the Baltic States, and every Axis or neutral Rumanian hex."/>
    <input id="heavy-infantry" name="3-3 infantry within four hexes" type="int" min="0" max="30" default="0"/>
    <input id="armor" name="3-5 armor within four hexes" type="int" min="0" max="30" default="0"/>
    <input id="air" name="Army air factors within three hexes" type="int" min="0" max="60" default="0" help="Rumanian hexes do not count for these."/>
    <output id="applies" name="The requirement applies">not at-war and rgt-level >= 20 and rgt-level under 50</output>
    <output id="short" name="Missing 2-3, 3-3, 3-5 and air">
      [if(applies, max(0, needed - present), 0) for needed in [10, 4, 6, 15] with present in [light-infantry, heavy-infantry, armor, air]]
    </output>
    <output id="met" name="Russia complies" headline="true">sum(short) = 0</output>
  </procedure>

  <procedure id="russian-unpreparedness" name="Russian unpreparedness" rule="RGT" keywords="barbarossa surprise invasion rgt">
    <input id="rgt-level" name="RGT level when Germany declares war" type="int" min="-20" max="99" default="0" shared="true"/>
    <output id="surprised" name="Russia is unprepared for the first turn" headline="true">rgt-level under 40</output>
    <output id="infantry-dm" name="DM of infantry that Axis armor attacks or overruns" help="Not in objectives or ICs, nor during exploitation.">
      0 - ones(surprised)
    </output>
    <output id="air-drm" name="Change to the Air Nationality DRM in the Axis turn">0 - ones(surprised)</output>
    <output id="zoc-cost" name="Extra cost to leave the ZoC of armor in the rear" help="Exploitation pays the usual 2.">if(surprised, 1, 2)</output>
    <output id="armor-movement" name="Movement of armor in the next Russian turn" type="int?">if(surprised, 2, blank)</output>
    <output id="infantry-movement" name="Movement of infantry in the next Russian turn" type="int?">if(surprised, 1, blank)</output>
    <note when="surprised">Armor that starts next to an Axis hex has no ZoC during Axis movement.</note>
  </procedure>
</ruleset>
