<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Tensions">
  <enum id="track" name="Track">
    <value id="rgt" name="RGT"/>
    <value id="usat" name="USAT"/>
    <value id="usjt" name="USJT"/>
  </enum>

  <function id="offensive-tension" name="Tension from offensives" rule="Tensions">
    <input id="brps" type="int"/>
    <output id="rise" name="One for 15 BRPs, and for a remainder of 8 or more">down((brps + 7) / 15)</output>
  </function>

  <procedure id="rgt-turn" name="Russo-German tension for a turn" rule="RGT" keywords="rgt track" help="A negative count of captures is a recapture.">
    <input id="level" name="Level at the end of last turn" type="int" min="-20" max="99" default="0"/>
    <input id="majors-at-war" name="Major powers at war with the European Axis" type="int" min="0" max="4" default="2" group="Status"/>
    <input id="mobilized-ics" name="ICs that Russia has mobilized" type="int" min="0" max="5" default="0" group="Status"/>
    <input id="poland-unconquered" name="Poland stands after the Axis turn" type="bool" group="Status"/>
    <input id="axis-balkan-gain" name="The Axis have attacked, or reached 7, in the Balkans or Turkey" type="bool" group="Status"/>
    <input id="russian-balkan-gain" name="Russia has attacked, or reached 0, there" type="bool" group="Status" help="Occupying Bessarabia does not count."/>
    <input id="axis-in-britain" name="Axis ground units are in Britain" type="bool" group="Status"/>
    <input id="japan-surrendered" name="Japan has surrendered" type="bool" rare="true"/>
    <input id="capitals-captured" name="Of Paris and London, those captured" type="int" min="-2" max="2" default="0" group="Events"/>
    <input id="cities-captured" name="Of Birmingham and Manchester, those captured" type="int" min="-2" max="2" default="0" rare="true"/>
    <input id="axis-takes-finland" name="The Axis gain hexes in Finland" type="int" min="-1" max="1" default="0" group="Events"/>
    <input id="axis-takes-balkans" name="Of Hungary, Rumania and Bulgaria, those where the Axis gain hexes" type="int" min="-3" max="3" default="0" group="Events"/>
    <input id="axis-takes-turkey" name="The Axis gain hexes in Turkey" type="int" min="-1" max="1" default="0" rare="true"/>
    <input id="axis-declares-on-baltic-states" name="The Axis declare war on the Baltic States" type="bool" rare="true"/>
    <input id="axis-takes-borderlands" name="Of the Finnish border, Bessarabia and the Persian border, those the Axis enter" type="int" min="-3" max="3"
           default="0" rare="true"/>
    <input id="russian-declarations" name="Russian declarations of war on minors" type="int" min="0" max="5" default="0" group="Events"/>
    <input id="eastern-poland-occupied" name="Russia occupies eastern Poland" type="bool" group="Events"/>
    <input id="russia-takes-balkans" name="Of Hungary, Rumania and Bulgaria, those where Russia gains hexes" type="int" min="-3" max="3" default="0" rare="true"/>
    <input id="russia-takes-turkey" name="Russia gains hexes in Turkey" type="int" min="-1" max="1" default="0" rare="true"/>
    <input id="russia-takes-others" name="BRP value of each other minor where Russia gains hexes" type="list of int" min="0" max="50" max-count="4" default="[]"
           rare="true" help="West of the Pact line; never Finland."/>
    <input id="other-change" name="Other change" type="int" min="-20" max="20" default="0" rare="true" help="Covert operations, or other reversals."/>
    <input id="germany-declares-war" name="Germany declares war on Russia" type="bool" group="Events"/>
    <let id="modifiers" name="Modifiers">
      <add name="Automatic">1</add>
      <add name="Powers at war">max(1, 3 - majors-at-war)</add>
      <add name="Japan has surrendered" when="japan-surrendered">2</add>
      <add name="Mobilized ICs" when="mobilized-ics > 0">mobilized-ics</add>
      <add name="Poland stands" when="poland-unconquered">5</add>
      <add name="Axis gains in the Balkans" when="axis-balkan-gain">1</add>
      <add name="Russian gains in the Balkans" when="russian-balkan-gain">-1</add>
      <add name="The Axis are in Britain" when="axis-in-britain">1</add>
      <add name="Paris or London" when="capitals-captured != 0">2 * capitals-captured</add>
      <add name="Birmingham or Manchester" when="cities-captured != 0">cities-captured</add>
      <add name="Axis hexes in Finland" when="axis-takes-finland != 0">axis-takes-finland</add>
      <add name="Axis hexes in the Balkans" when="axis-takes-balkans != 0">2 * axis-takes-balkans</add>
      <add name="Axis hexes in Turkey" when="axis-takes-turkey != 0">6 * axis-takes-turkey</add>
      <add name="War on the Baltic States" when="axis-declares-on-baltic-states">6</add>
      <add name="Axis hexes on the borders" when="axis-takes-borderlands != 0">2 * axis-takes-borderlands</add>
      <add name="Russian declarations" when="russian-declarations > 0">0 - russian-declarations</add>
      <add name="Eastern Poland" when="eastern-poland-occupied">-1</add>
      <add name="Russian hexes in the Balkans" when="russia-takes-balkans != 0">-4 * russia-takes-balkans</add>
      <add name="Russian hexes in Turkey" when="russia-takes-turkey != 0">-12 * russia-takes-turkey</add>
      <add name="Russian hexes elsewhere" when="count(russia-takes-others) > 0">-2 * sum([down(value / 5) for value in russia-takes-others])</add>
      <add name="Other" when="other-change != 0">other-change</add>
    </let>
    <output id="level-after" name="New level" headline="true">if(germany-declares-war, max(50, level + modifiers), level + modifiers)</output>
    <output id="change" name="Change">level-after - level</output>
  </procedure>

  <procedure id="usat-turn" name="U.S.-Axis tension for a turn" rule="USAT" keywords="usat track america" help="A negative count of captures is a recapture.">
    <input id="level" name="Level at the end of last turn" type="int" min="-20" max="99" default="0"/>
    <input id="allied-dps" name="Allied DPs triggered" rule="49.82" type="int" min="0" max="5" default="0"/>
    <input id="axis-dps" name="Axis DPs triggered" rule="49.82" type="int" min="0" max="5" default="0"/>
    <input id="majors-at-war" name="Major powers at war with the European Axis" type="int" min="0" max="4" default="2" group="Status"/>
    <input id="japan-us-war" name="Japan and the U.S. are at war" type="bool" group="Status"/>
    <input id="axis-in-britain" name="Axis ground units are in Britain" type="bool" group="Status"/>
    <input id="axis-in-russia" name="Axis ground units are in Russia" type="bool" group="Status"/>
    <input id="axis-in-mediterranean" name="The Axis hold Madrid, Gibraltar, an Egyptian city, or a hex in the Middle East or Turkey" type="bool" group="Status"/>
    <input id="japan-surrendered" name="Japan has surrendered" type="bool" rare="true"/>
    <input id="offensive-brps" name="European Axis BRPs spent on offensives" type="int" min="0" max="150" default="0" group="Events"/>
    <input id="axis-declarations-minor" name="Axis declarations of war on minors" type="int" min="0" max="6" default="0" group="Events"/>
    <input id="axis-declarations-major" name="Axis declarations of war on major powers" type="int" min="0" max="4" default="0" group="Events"/>
    <input id="allied-bombing-losses" name="Western Allied BRPs lost to bombing" type="int" min="0" max="99" default="0" rare="true"/>
    <input id="axis-bombing-losses" name="Axis BRPs lost to bombing" type="int" min="0" max="99" default="0" rare="true"/>
    <input id="capitals-captured" name="Of Paris, London, Moscow and Baku, those captured" type="int" min="-4" max="4" default="0" group="Events"/>
    <input id="cities-captured" name="Other listed cities captured" type="int" min="-10" max="10" default="0" group="Events"
           help="Birmingham, Manchester, Gibraltar, Malta, Baghdad, Leningrad, Stalingrad, Maikop, Grozny, and Egypt once."/>
    <input id="ics-captured" name="Russian ICs captured" type="int" min="-12" max="12" default="0" group="Events"/>
    <input id="atomic-attacks-british" name="German atomic attacks on British hexes" type="int" min="0" max="4" default="0" rare="true"/>
    <input id="atomic-attacks-russian" name="German atomic attacks on Russian hexes" type="int" min="0" max="4" default="0" rare="true"/>
    <input id="far-east-factors" name="British ground and air factors sent to the Far East" type="int" min="0" max="30" default="0" rare="true"
           help="Only before Britain and Japan are at war."/>
    <input id="far-east-naval-factors" name="British naval factors in India and the Far East" type="int" min="0" max="60" default="0" rare="true"
           help="Only before Britain and Japan are at war."/>
    <input id="western-declarations" name="Western Allied declarations of war on neutrals" type="int" min="0" max="5" default="0" rare="true"/>
    <input id="norway-mined" name="Norway's waters are mined without consent" type="bool" rare="true"/>
    <input id="russia-declares-on-germany" name="Russia declares war on Germany" type="bool" rare="true"/>
    <input id="russian-declarations" name="Russian declarations of war on minors" type="int" min="0" max="5" default="0" group="Events"/>
    <input id="eastern-poland-occupied" name="Russia occupies eastern Poland" type="bool" group="Events"/>
    <input id="subversions" name="Russian subversion attempts" type="int" min="0" max="2" default="0" rare="true"/>
    <input id="other-change" name="Other change" type="int" min="-20" max="20" default="0" rare="true" help="Covert operations, or other reversals."/>
    <input id="post-election" name="A U.S. election has favored the Axis" type="bool" rare="true"/>
    <input id="british-resistance-gone" name="British resistance is 0 or less" type="bool" when="post-election"/>
    <input id="russian-resistance-gone" name="Russian resistance is 0 or less" type="bool" when="post-election"/>
    <output id="change" name="Change">
      <add name="Automatic">1</add>
      <add name="DPs" rule="49.82" when="allied-dps + axis-dps > 0">allied-dps - axis-dps</add>
      <add name="Powers at war">if(post-election, majors-at-war, max(1, 3 - majors-at-war))</add>
      <add name="Resistance gone" when="post-election">2 * ones(british-resistance-gone, russian-resistance-gone)</add>
      <add name="War with Japan" when="japan-us-war">1</add>
      <add name="The Axis are in Britain" when="axis-in-britain">1</add>
      <add name="The Axis are in Russia" when="axis-in-russia">1</add>
      <add name="The Axis are in the Mediterranean" when="axis-in-mediterranean">1</add>
      <add name="Japan has surrendered" when="japan-surrendered">2</add>
      <add name="Offensives" when="offensive-brps > 0">offensive-tension(offensive-brps)</add>
      <add name="Axis declarations" when="axis-declarations-minor + axis-declarations-major > 0">axis-declarations-minor + 2 * axis-declarations-major</add>
      <add name="Axis bombing" when="allied-bombing-losses >= 10">1</add>
      <add name="Allied bombing" when="axis-bombing-losses >= 10">-1</add>
      <add name="Paris, London, Moscow or Baku" when="capitals-captured != 0">2 * capitals-captured</add>
      <add name="Other cities" when="cities-captured != 0">cities-captured</add>
      <add name="ICs" when="ics-captured != 0">ics-captured</add>
      <add name="Atomic attacks" when="atomic-attacks-british + atomic-attacks-russian > 0">5 * atomic-attacks-british + 3 * atomic-attacks-russian</add>
      <add name="Troops sent to the Far East" when="far-east-factors > 0">0 - far-east-factors</add>
      <add name="A large Far East fleet" when="far-east-naval-factors > 10">0 - up((far-east-naval-factors - 10) / 5)</add>
      <add name="Western declarations" when="western-declarations > 0">-2 * western-declarations</add>
      <add name="Mines off Norway" when="norway-mined">-1</add>
      <add name="Russia declares war on Germany" when="russia-declares-on-germany">-2</add>
      <add name="Russian declarations" when="russian-declarations > 0">0 - russian-declarations</add>
      <add name="Eastern Poland" when="eastern-poland-occupied">-1</add>
      <add name="Subversion" when="subversions > 0">0 - subversions</add>
      <add name="Other" when="other-change != 0">other-change</add>
    </output>
    <output id="level-after" name="New level" headline="true">level + change</output>
  </procedure>

  <enum id="british-war" name="War with Britain">none this-turn earlier</enum>

  <procedure id="usjt-turn" name="U.S.-Japanese tension for a turn" rule="USJT" keywords="usjt track america pacific">
    <input id="level" name="Level at the end of last turn" type="int" min="-20" max="99" default="0"/>
    <input id="war-with-britain" name="Japan declared war on Britain but not the U.S." type="british-war" default="'none'"/>
    <input id="japanese-mobilizations" name="Japanese mobilizations since Fall 1939" type="int" min="0" max="3" default="0" group="Status"
           when="war-with-britain != 'earlier'"/>
    <input id="oil-embargo" name="An oil embargo is in force" type="bool" group="Status" when="war-with-britain != 'earlier'"/>
    <input id="southern-indochina" name="Japanese units are in southern Indochina" type="bool" group="Status" when="war-with-britain != 'earlier'"/>
    <input id="germany-us-war" name="Germany and the U.S. are at war" type="bool" group="Status" when="war-with-britain != 'earlier'"/>
    <input id="both-at-war-with-russia" name="Germany and Japan both fight Russia" type="bool" rare="true" when="war-with-britain != 'earlier'"/>
    <input id="post-election" name="A U.S. election has favored the Axis" type="bool" rare="true" when="war-with-britain != 'earlier'"/>
    <input id="majors-at-war-with-japan" name="Other major powers at war with Japan" type="int" min="0" max="4" default="0" when="post-election"/>
    <input id="australia-surrendered" name="Australia has surrendered" type="bool" when="post-election"/>
    <input id="shipbuilding-increases" name="Japanese shipbuilding increases" type="int" min="0" max="4" default="0" group="Events"
           when="war-with-britain != 'earlier'"/>
    <input id="shipbuilding-before" name="Increases in earlier turns" type="int" min="0" max="9" default="0" group="Events" when="shipbuilding-increases > 0"/>
    <input id="ships-launched" name="Named ships of three factors or more launched" type="int" min="0" max="6" default="0" group="Events"
           when="war-with-britain != 'earlier'"/>
    <input id="fortifications" name="Japanese fortifications built" type="int" min="0" max="2" default="0" group="Events" when="war-with-britain != 'earlier'"/>
    <input id="offensive-brps" name="Japanese BRPs spent on offensives" type="int" min="0" max="150" default="0" group="Events"
           when="war-with-britain != 'earlier'"/>
    <input id="japanese-bombing" name="Japan bombs China, India or Australia" type="bool" group="Events" when="war-with-britain != 'earlier'"/>
    <input id="paris-captured" name="The Axis capture Paris (-1 if they lose it)" type="int" min="-1" max="1" default="0" group="Events"
           when="war-with-britain != 'earlier'"/>
    <input id="japan-declares-on-russia" name="Japan declares war on Russia" type="bool" rare="true" when="war-with-britain != 'earlier'"/>
    <input id="russia-declares-on-japan" name="Russia declares war on Japan" type="bool" rare="true" when="war-with-britain != 'earlier'"/>
    <input id="britain-surrenders" name="Britain surrenders" type="bool" rare="true" when="war-with-britain != 'earlier'"/>
    <let id="standing" name="After the automatic and status modifiers">
      <add name="Last turn's level">level</add>
      <add name="Automatic">1</add>
      <add name="War with Germany" when="germany-us-war">1</add>
      <add name="Oil embargo" when="oil-embargo">1</add>
      <add name="Indochina" when="southern-indochina">1</add>
      <add name="Both fight Russia" when="both-at-war-with-russia">2</add>
      <add name="Japanese mobilizations" when="japanese-mobilizations > 0">japanese-mobilizations</add>
      <add name="After the election" when="post-election">majors-at-war-with-japan + ones(australia-surrendered)</add>
    </let>
    <let id="running" name="After events">
      <add name="Level so far">standing</add>
      <add name="War on Britain" when="war-with-britain = 'this-turn'">max(4, 20 - standing)</add>
      <add name="Shipbuilding" when="shipbuilding-increases > 0">sum(range(shipbuilding-before + 1, shipbuilding-before + shipbuilding-increases))</add>
      <add name="Ships launched" when="ships-launched > 0">ships-launched</add>
      <add name="Fortifications" when="fortifications > 0">fortifications</add>
      <add name="Offensives" when="offensive-brps > 0">offensive-tension(offensive-brps)</add>
      <add name="Bombing" when="japanese-bombing">1</add>
      <add name="Japan declares war on Russia" when="japan-declares-on-russia">2</add>
      <add name="Paris" when="paris-captured != 0">2 * paris-captured</add>
      <add name="Britain surrenders" when="britain-surrenders">5</add>
      <add name="Russia declares war on Japan" when="russia-declares-on-japan">-2</add>
    </let>
    <output id="level-after" name="New level" headline="true">
      <case name="At war with Britain alone: always 6" when="war-with-britain = 'earlier'">level + 6</case>
      <case>running</case>
    </output>
    <output id="change" name="Change">level-after - level</output>
  </procedure>

  <procedure id="effective-tension" name="Effective U.S. tension level" rule="49.851" keywords="49.852 usat usjt roll">
    <input id="level" name="Recorded level" type="int" min="-20" max="99" default="0"/>
    <let id="die" name="Tension die">roll(1, 6)</let>
    <output id="effective" name="Effective level" headline="true">level + if(die at-most 3, die - 3, die - 4)</output>
  </procedure>

  <chart id="threshold-effect" name="What each tension level brings" rule="Tensions" type="text">
    <key id="track" name="Track" type="track"/>
    <key id="level" name="Level" type="int"/>
    <row at="rgt 10">Russia starts to mobilize</row>
    <row at="rgt 15">Russia may use subversion</row>
    <row at="rgt 20">Russia must garrison its western border</row>
    <row at="rgt 25">Russia may attack minors in which the Axis have no stake</row>
    <row at="rgt 35">Russia may attack minors that the Axis do not control</row>
    <row at="rgt 40">Russia is alert and cannot be surprised</row>
    <row at="rgt 45">Germany loses 10 BRPs from Russia, and oil that passes through Russian hands</row>
    <row at="rgt 50">Russia may declare war on Germany</row>
    <row at="usat 10">First American mobilization for Europe</row>
    <row at="usat 20">Second American mobilization for Europe</row>
    <row at="usat 25">Grants to Britain and France begin; one ASW may go to the Atlantic</row>
    <row at="usat 28">The U.S. may build British escort carriers</row>
    <row at="usat 30">American mobilization for Europe every turn</row>
    <row at="usat 35">The U.S. may build its own escort carriers; a second ASW may go to the Atlantic</row>
    <row at="usat 50">The U.S. may declare war on the European Axis</row>
    <row at="usjt 3">5 BRPs a turn may go to China</row>
    <row at="usjt 8">The Pacific Fleet moves to Pearl Harbor, with 2 army air and 3 infantry factors</row>
    <row at="usjt 10">First American mobilization for the Pacific</row>
    <row at="usjt 14">10 BRPs a turn may go to China</row>
    <row at="usjt 20">Second mobilization; a Flying Tiger; an air transport to India; an oil embargo is allowed</row>
    <row at="usjt 26">2 army air factors may go to Lingayen</row>
    <row at="usjt 30">American mobilization for the Pacific every turn</row>
    <row at="usjt 35">A second Flying Tiger</row>
    <row at="usjt 37">3 more infantry factors may go to the Pacific</row>
    <row at="usjt 40">The Far East is alert: forts, airbases, faster shipbuilding, and the Pacific SW box</row>
    <row at="usjt 45">No deployment limits, and the Pacific Fleet may leave Pearl Harbor</row>
    <row at="usjt 50">The U.S. may declare war on Japan</row>
  </chart>

  <procedure id="tension-thresholds" name="What a tension level unlocks" rule="Tensions" keywords="rgt usat usjt results grants china">
    <input id="track" name="Track" type="track"/>
    <input id="level" name="Level now" type="int" min="-20" max="99" default="0" help="The effective level, for the American tracks."/>
    <input id="highest-before" name="Highest level before" type="int" min="0" max="99" default="0"/>
    <let id="steps" name="Thresholds" quiet="true">
      <case when="track = 'rgt'">[10, 15, 20, 25, 35, 40, 45, 50]</case>
      <case when="track = 'usat'">[10, 20, 25, 28, 30, 35, 50]</case>
      <case>[3, 8, 10, 14, 20, 26, 30, 35, 37, 40, 45, 50]</case>
    </let>
    <let id="peak" name="Highest level now">max(level, highest-before)</let>
    <output id="newly-reached" name="Thresholds just reached" headline="true">[step for step in steps where step > highest-before and step at-most level]</output>
    <output id="next-threshold" name="Next threshold, or 0 for none">otherwise(first([step for step in steps where step > peak]), 0)</output>
    <output id="grant-limit" name="BRPs that the neutral U.S. may grant each turn">
      <case when="track = 'usat'">max(0, level - 25)</case>
      <case when="track = 'usjt'">5 * ones(peak >= 3, peak >= 14)</case>
      <case>0</case>
    </output>
    <let id="effects" name="What they bring" quiet="true">[text(step, ': ', threshold-effect(track, step)) for step in newly-reached]</let>
    <note when="count(effects) > 0">{effects}.</note>
  </procedure>
</ruleset>
