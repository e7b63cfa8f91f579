<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="France and Vichy">
  <enum id="terms" name="Terms">
    <value id="complete" name="Complete Surrender"/>
    <value id="honor" name="Peace with Honor"/>
  </enum>

  <procedure id="french-acceptance" name="France answers the terms" rule="19.3" keywords="armistice surrender vichy">
    <input id="terms" name="Terms offered" rule="19.2" type="terms" default="'honor'"/>
    <input id="invaders-in-britain" name="Enemy INF, ARM and PARA strength in Britain" type="int" min="0" max="99" default="0"/>
    <input id="britain-surrendered" name="Britain has surrendered" type="bool"/>
    <input id="soviets-fight-germany" name="The Soviet Union is at war with Germany" type="bool"/>
    <input id="italy-at-war" name="Italy is at war with France" type="bool"/>
    <input id="french-surf" name="French SURF factors on the board" type="int" min="0" max="199" default="10"/>
    <output id="modifier" name="Modifier">
      <add name="Britain invaded" when="invaders-in-britain >= 10">-1</add>
      <add name="Britain has surrendered" when="britain-surrendered">-3</add>
      <add name="The Soviets fight Germany" when="soviets-fight-germany">2</add>
      <add name="At war with Italy" when="italy-at-war">-1</add>
      <add name="A weak fleet" when="french-surf at-most 9">-1</add>
      <add name="Peace with Honor" when="terms = 'honor'">-3</add>
    </output>
    <let id="die" name="Acceptance die">roll(1, 6)</let>
    <output id="total" name="Modified roll">die + modifier</output>
    <output id="accepts" name="France accepts" headline="true">total at-most 1</output>
  </procedure>

  <procedure id="french-fleet" name="The French fleet after a complete surrender" rule="19.21" keywords="navy scuttle seize">
    <input id="ports" name="Naval factors in each port in France" type="list of int" min="1" max="99" min-count="1" max-count="8"/>
    <repeat name="Each port" for="factors in ports">
      <let id="die" name="Die for one port">roll(1, 6)</let>
      <carry id="taken" name="Seized so far" start="0" quiet="true">taken + if(die at-most 4, factors, 0)</carry>
      <carry id="sunk" name="Scuttled so far" start="0" quiet="true">sunk + if(die = 5, factors, 0)</carry>
    </repeat>
    <output id="seized" name="Factors seized" headline="true">taken</output>
    <output id="scuttled" name="Factors scuttled">sunk</output>
    <output id="escaped" name="Factors that escape">sum(ports) - taken - sunk</output>
  </procedure>

  <procedure id="french-disarmament" name="French disarmament under Peace with Honor" rule="19.22" keywords="vichy army">
    <input id="home-units" name="INF and CAV units outside the colonies" type="int" min="0" max="40" default="0"/>
    <input id="colonial-units" name="INF and CAV units in colonies" type="int" min="0" max="40" default="0"/>
    <let id="home-kept" name="Units kept from outside the colonies">pool(home-units, 5)</let>
    <let id="colonial-kept" name="Units kept from the colonies">pool(colonial-units, 4)</let>
    <output id="kept" name="Units kept" headline="true">home-kept + colonial-kept</output>
    <output id="removed" name="Units removed for good">home-units + colonial-units - kept</output>
    <output id="in-vichy" name="Units placed in Vichy France" help="Two thirds, to the nearest unit; the book gives no rounding.">nearest(kept * 2 / 3)</output>
    <output id="in-colonies" name="Units placed in the colonies">kept - in-vichy</output>
  </procedure>

  <enum id="vichy-side" name="Leaning">
    <value id="american" name="A box"/>
    <value id="neither" name="Plain box"/>
    <value id="german" name="G box"/>
  </enum>

  <chart id="vichy-leaning" name="Vichy track: letters" rule="19.61" type="vichy-side" help="Which boxes are marked A or G on Vichy's display card.">
    <key id="box" name="Box" type="int"/>
  </chart>

  <chart id="vichy-number" name="Vichy track: numbers" rule="19.63" type="int" min="0" max="6" help="The number after the A or G in each box.">
    <key id="box" name="Box" type="int"/>
  </chart>

  <enum id="vichy-briber" name="Bribe">
    <value id="none" name="No bribe"/>
    <value id="allies" name="By Britain or the U.S."/>
    <value id="neutral-us" name="By the neutral U.S."/>
    <value id="axis" name="By Germany or Italy"/>
  </enum>

  <inputs id="vichy-events">
    <input id="briber" name="Bribe" rule="19.61" type="vichy-briber" default="'none'"/>
    <input id="brps" name="BRPs spent" type="int" min="1" max="4" default="1" when="briber != 'none'"/>
    <input id="given-by-allies" name="Britain or the U.S. gives French territory away" type="bool" group="Events"/>
    <input id="given-by-axis" name="Germany or Italy gives French territory away" type="bool" group="Events"/>
    <input id="britain-conquered" name="Britain is conquered" type="bool" group="Events"/>
    <input id="british-entries" name="Colonies that British units enter for the first time" type="int" min="0" max="4" default="0" group="Events"
           help="Only Syria, Tunisia, Morocco and Algeria count."/>
    <input id="axis-entries" name="Colonies that German or Italian units enter for the first time" type="int" min="0" max="4" default="0"
           group="Events"/>
    <input id="american-entries" name="Colonies with no Axis unit that Americans enter for the first time" type="int" min="0" max="4" default="0"
           group="Events"/>
    <input id="hexes-attacked" name="Hexes where Britain or the U.S. attacks Vichy ships or aircraft" type="int" min="0" max="9" default="0"
           group="Events"/>
    <input id="moscow-and-leningrad" name="Moscow and Leningrad have both fallen" type="bool" group="Events"/>
    <input id="us-enters" name="The U.S. enters the war" type="bool" group="Events"/>
    <input id="landing-in-italy" name="British or American troops enter mainland Italy" type="bool" group="Events"/>
    <input id="landing-in-france" name="British or American troops enter mainland France" type="bool" group="Events"
           help="From the second turn after Vichy is set up."/>
  </inputs>

  <procedure id="vichy-attitude" name="Vichy's attitude" rule="19.62" keywords="19.61 bribe marker">
    <input id="box" name="Box of the attitude marker" type="int" min="1" max="10" default="5"/>
    <inputs from="vichy-events"/>
    <require test="briber != 'neutral-us' or brps at-most 2">The neutral U.S. may spend only 2 BRPs</require>
    <let id="bribed" name="Box after the bribe" rule="16.11">
      <case when="briber = 'none'">box</case>
      <case when="briber = 'axis'">influence-roll('bribe', box, brps).new-box</case>
      <case>11 - influence-roll('bribe', 11 - box, brps).new-box</case>
    </let>
    <output id="change" name="Boxes moved by events">
      <add name="Territory given away by the Allies" when="given-by-allies">3</add>
      <add name="Territory given away by the Axis" when="given-by-axis">-3</add>
      <add name="Britain conquered" when="britain-conquered">2</add>
      <add name="Colonies entered" when="british-entries + axis-entries + american-entries > 0">british-entries - axis-entries - american-entries</add>
      <add name="Vichy forces attacked" when="hexes-attacked > 0">hexes-attacked</add>
      <add name="Moscow and Leningrad" when="moscow-and-leningrad">1</add>
      <add name="The U.S. enters the war" when="us-enters">-1</add>
      <add name="Landing in Italy" when="landing-in-italy">-1</add>
      <add name="Landing in France" when="landing-in-france">-2</add>
    </output>
    <output id="new-box" name="Box afterwards" headline="true">clamp(bribed + change, 1, 10)</output>
  </procedure>

  <procedure id="vichy-joins" name="Bringing Vichy into the war" rule="19.63" keywords="ally attempt">
    <input id="box" name="Box of the attitude marker" type="int" min="1" max="10" default="5"/>
    <output id="leaning" name="Kind of box" type="vichy-side">vichy-leaning(box)</output>
    <require test="leaning != 'neither'">The marker must be in an A or G box</require>
    <let id="die" name="Vichy's die">roll(1, 6)</let>
    <output id="joins" name="Vichy joins that side" headline="true">die at-most vichy-number(box)</output>
    <output id="new-box" name="Box afterwards">box + if(joins, 0, leaning = 'american', 1, -1)</output>
  </procedure>

  <procedure id="vichy-defection" name="A Vichy unit defects" rule="19.71" keywords="free french">
    <input id="box" name="Box of the attitude marker" type="int" min="1" max="10" default="5"/>
    <input id="germans-near" name="A German ground unit is within two hexes" type="bool"/>
    <input id="american-strength" name="American strength within three hexes" type="int" min="0" max="199" default="0"
           help="Halve SURF and CV; leave out SUBs."/>
    <input id="free-french-adjacent" name="A Free French unit is adjacent" type="bool"/>
    <require test="vichy-leaning(box) = 'american'">The marker must be in an A box</require>
    <let id="die" name="Defection die">roll(1, 6)</let>
    <output id="total" name="Modified roll">
      <add name="Die">die</add>
      <add name="Germans near" when="germans-near">1</add>
      <add name="Americans in strength" when="american-strength >= 20">-1</add>
      <add name="Free French adjacent" when="free-french-adjacent">-1</add>
    </output>
    <output id="defects" name="The unit defects" headline="true">total at-most vichy-number(box)</output>
  </procedure>
</ruleset>
