<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Generals">
  <enum id="commander">
    <value id="none" name="No general"/>
    <value id="on-site" name="The general on the spot"/>
    <value id="hq" name="The HQ's commander"/>
  </enum>
  <enum id="general-danger">
    <value id="japanese-attack" name="Japanese, attacking"/>
    <value id="japanese-retreat" name="Japanese, defending and forced to retreat"/>
    <value id="allied-natural-one" name="Allied, with a natural 1 in combat"/>
    <value id="wiped-out" name="All the units with him are eliminated"/>
  </enum>
  <enum id="general-fate">
    <value id="unharmed" name="Unharmed"/>
    <value id="wounded" name="Wounded"/>
    <value id="killed" name="Killed"/>
  </enum>
  <enum id="promotion">
    <value id="none" name="No promotion"/>
    <value id="hq" name="HQ activation +1"/>
    <value id="tq" name="Troop quality +1"/>
    <value id="retreat" name="Retreat modifier +1"/>
    <value id="column-shift" name="Column shift +1"/>
  </enum>

  <procedure id="general-in-command" name="Which general commands" rule="26.1.2" keywords="on-site hq leader controlling">
    <input id="on-site" name="A general is with the units" type="bool"/>
    <input id="isolated" name="The hex is isolated" type="bool"/>
    <input id="admiral" name="The HQ's commander is an admiral" type="bool"/>
    <let id="local" name="The roll is 3 or less">isolated and not on-site or roll(1, 6) - ones(admiral) at-most 3</let>
    <output id="commander" name="Whose ratings apply" type="commander" headline="true">if(local and on-site, 'on-site', local or isolated, 'none', 'hq')</output>
  </procedure>

  <procedure id="general-rating" name="A general's rating" rule="26.2.1" keywords="random bracket column shift 26.2.5"
             help="For +2 (5)/+1 (2), enter 2 needing 5, then 1 needing 2.">
    <input id="first-rating" name="First rating" type="int" min="-2" max="2"/>
    <input id="first-needs" name="It needs a roll of" type="int" min="1" max="6" default="1" help="1 if there is no number in brackets."/>
    <input id="second-rating" name="Second rating" type="int" min="-2" max="2" default="0" when="first-needs > 1"/>
    <input id="second-needs" name="It needs a roll of" type="int" min="1" max="6" default="1" when="first-needs > 1"/>
    <input id="enemy-shift" name="The enemy general's column shift" type="int" min="-2" max="2" default="0" rule="26.2.5"
           help="Only column shifts offset each other."/>
    <let id="die" name="Rating roll">if(first-needs = 1, 1, roll(1, 6))</let>
    <output id="rating" name="Rating that applies" headline="true">if(die >= first-needs, first-rating, die >= second-needs, second-rating, 0)</output>
    <output id="net-shift" name="As a net column shift" rule="26.2.5">clamp(rating - enemy-shift, -2, 2)</output>
  </procedure>

  <inputs id="general-in-danger">
    <input id="danger" name="What happened" type="general-danger"/>
    <input id="own-losses" name="Steps his side lost" type="int" min="0" max="99" default="0" when="danger in ['japanese-attack', 'japanese-retreat']"/>
    <input id="enemy-losses" name="Steps the enemy lost" type="int" min="0" max="99" default="0" when="danger in ['japanese-attack', 'japanese-retreat']"/>
  </inputs>
  <procedure id="general-casualty" name="A general in danger" rule="26.4" keywords="elimination killed wounded leader">
    <inputs from="general-in-danger"/>
    <let id="triple" quiet="true">own-losses > 0 and own-losses >= 3 * enemy-losses</let>
    <let id="quadruple" quiet="true">own-losses > 0 and own-losses >= 4 * enemy-losses</let>
    <output id="rolls" name="He must roll">
      <case when="danger = 'japanese-attack'">own-losses > 2 * enemy-losses</case>
      <case when="danger = 'japanese-retreat'">triple</case>
      <case>danger = 'allied-natural-one'</case>
    </output>
    <let id="drm" name="Modifier">
      <add name="Attacked at a loss of 3:1 or worse" when="danger = 'japanese-attack' and triple">-1</add>
      <add name="Losses of 4:1 or worse" when="danger in ['japanese-attack', 'japanese-retreat'] and quadruple">-1</add>
      <add name="Allied general" when="danger = 'allied-natural-one'">2</add>
    </let>
    <let id="modified" name="Casualty roll">if(rolls, roll(2, 6) + drm, blank)</let>
    <output id="fate" name="His fate" type="general-fate" headline="true">
      <case when="danger = 'wiped-out'">'killed'</case>
      <case when="not rolls or modified >= 7">'unharmed'</case>
      <case when="modified >= 5">'wounded'</case>
      <case>'killed'</case>
    </output>
    <output id="cycles-out" name="Cycles until he returns">if(fate = 'wounded', roll(1, 6), 0)</output>
  </procedure>

  <inputs id="general-victory">
    <input id="enemy-retreated" name="The enemy was forced to retreat" type="bool"/>
    <input id="own-losses" name="Steps his side lost" type="int" min="0" max="99" default="0" when="enemy-retreated"/>
    <input id="enemy-losses" name="Steps the enemy lost" type="int" min="0" max="99" default="0" when="enemy-retreated"/>
    <input id="general-killed" name="An enemy general was eliminated" type="bool"/>
  </inputs>
  <procedure id="general-promotion" name="Promotion of a general" rule="26.7" keywords="rating upgrade leader"
             help="Only for a general who commanded the combat on the spot.">
    <inputs from="general-victory"/>
    <output id="eligible" name="He may roll">general-killed or enemy-retreated and enemy-losses >= own-losses + 3</output>
    <let id="rolled" name="Promotion roll">if(eligible, roll(2, 6), 0)</let>
    <output id="promotion" name="Promotion" type="promotion" headline="true">if(rolled = 12, 'column-shift', rolled = 11, 'retreat', rolled = 10, 'tq', rolled = 9, 'hq', 'none')</output>
  </procedure>
</ruleset>
