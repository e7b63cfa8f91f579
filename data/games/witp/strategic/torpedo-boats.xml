<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Motor torpedo boats">
  <chart id="mtb-screens" name="MTB Screen" type="int" min="0" max="12" rule="60.5.4" help="The MTB points stopped.">
    <key id="night" name="Night" type="bool"/>
    <key id="die" name="D6" type="int"/>
    <key id="screen" name="Screening value" type="int"/>
  </chart>
  <chart id="mtb-hits" name="MTB Hit" type="bool" rule="60.5.4" help="Whether the cell is an H.">
    <key id="night" name="Night" type="bool"/>
    <key id="die" name="D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>
  <chart id="mtb-damage" name="MTB Damage" type="int" min="0" max="9" rule="60.5.4" help="Damage levels; 0 for a dash.">
    <key id="die" name="D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>
  <chart id="mtb-damage-brackets" name="MTB Damage: results in brackets" type="bool" rule="60.5.4">
    <key id="die" name="D6" type="int">1 | 2 | 3 | 4 | 5 | 6</key>
  </chart>
  <chart id="air-surface-damage" name="Air/Surface Damage, against speed class 3" type="int" min="0" max="99" rule="60.5.6">
    <key id="roll" name="Modified roll" type="int"/>
    <key id="strength" name="Anti-ship strength" type="int"/>
  </chart>

  <procedure id="mtb-contact" name="MTB search and boats present" rule="60.5.3" keywords="pt boat squadron 60.5.4">
    <input id="mtb-points" name="Points in the squadron" type="int" min="1" max="12"/>
    <input id="distance" name="Hexes to the task force" type="int" min="0" max="6" default="0"/>
    <input id="night" name="Night" type="bool"/>
    <input id="already-located" name="The task force is already located" type="bool"/>
    <output id="search-number" name="Highest roll that finds it">up(mtb-points / 2) - distance</output>
    <output id="contact" name="Contact">roll(1, 6) - ones(night) at-most search-number</output>
    <output id="available" name="Points that attack" rule="60.5.4" headline="true">
      if(contact, min(mtb-points, roll(2, 6) + ones(night, already-located)), 0)
    </output>
  </procedure>

  <procedure id="mtb-counterattack" name="Counter-attack on screened MTBs" rule="60.5.4" keywords="pt boat">
    <input id="screened" name="Points stopped by the screen" type="int" min="0" max="12"/>
    <output id="sunk" name="Points sunk" headline="true">if(screened = 0, 0, max(0, screened - roll(2, 6)))</output>
  </procedure>

  <procedure id="mtb-screen-and-attack" name="MTB attack on a task force" rule="60.5.4" keywords="pt boat screen hit damage 60.5.5"
             help="After each hit, the same ship may be attacked again only on a separate roll of 6.">
    <input id="available" name="Points that attack" type="int" min="1" max="12"/>
    <input id="screen" name="The task force's screening value" type="int" min="0" max="999" default="0"/>
    <input id="night" name="Night" type="bool"/>
    <output id="screened" name="Points screened">if(screen = 0, 0, min(available, mtb-screens(night, roll(1, 6), screen)))</output>
    <let id="countered" name="Sunk by the screen">mtb-counterattack(screened).sunk</let>
    <repeat for="boat in range(1, available - screened)" name="Attack">
      <let id="hit" name="Hit roll">mtb-hits(night, roll(1, 6))</let>
      <let id="die" name="Damage roll">if(hit, roll(1, 6), 0)</let>
      <carry id="scored" start="0" quiet="true">scored + ones(hit)</carry>
      <carry id="levels" name="Damage so far" start="0">levels + if(hit, mtb-damage(die), 0)</carry>
      <carry id="shot-up" name="Points lost in the attack" start="0">if(hit and shot-up = 0 and mtb-damage-brackets(die), roll(1, 6), shot-up)</carry>
    </repeat>
    <output id="hits" name="Hits" headline="true">scored</output>
    <output id="damage" name="Damage levels in all">levels</output>
    <output id="sunk" name="MTB points sunk">min(available, countered + shot-up)</output>
  </procedure>

  <procedure id="mtb-air-attack-strength" name="Strength of an air attack on MTBs" rule="60.5.6" keywords="pt boat strafing">
    <input id="air-combat-values" name="Low-altitude air combat value of each air point" type="list of int" min="1" min-count="1"/>
    <output id="anti-ship" name="Anti-ship strength" headline="true">nearest(sum(air-combat-values) / 2)</output>
  </procedure>

  <procedure id="mtb-air-attack-loss" name="MTBs sunk from the air" rule="60.5.6" keywords="pt boat strafing">
    <input id="anti-ship" name="Anti-ship strength" type="int" min="1" max="999"/>
    <input id="mtb-points" name="Points in the squadron" type="int" min="1" max="12"/>
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0"/>
    <inputs from="unstated-dice"/>
    <output id="result" name="Result on the table">air-surface-damage(table-roll(dice) + modifier, anti-ship)</output>
    <output id="sunk" name="Points sunk" headline="true">clamp(result - mtb-points, 0, mtb-points)</output>
  </procedure>

  <procedure id="mtb-attrition" name="MTB attrition" rule="60.5.8" keywords="pt boat wear">
    <input id="mtb-points" name="US points on the map" type="int" min="0"/>
    <output id="percent" name="Percent">roll(1, 10)</output>
    <output id="lost" name="Points lost" headline="true">down(mtb-points * percent / 100)</output>
  </procedure>
</ruleset>
