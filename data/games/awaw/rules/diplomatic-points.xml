<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy">
  <enum id="diplomat" name="Power">
    <value id="germany"/>
    <value id="italy"/>
    <value id="britain"/>
    <value id="france"/>
    <value id="usa" name="United States"/>
    <value id="russia"/>
  </enum>

  <procedure id="dp-allotment" name="DPs for the year" rule="49.1" keywords="diplomatic points year start">
    <input id="power" name="Power" type="diplomat"/>
    <input id="brps" name="BRPs at the year start" type="int" min="0" max="999" default="0"/>
    <input id="usat-level" name="USAT level" type="int" min="-20" max="99" default="0" when="power = 'usa'"/>
    <input id="paris-held" name="Holds Paris" type="bool" group="Gains" when="power in ['germany', 'britain', 'usa']"
           help="For Britain and the U.S., only after France was conquered."/>
    <input id="cities-held" name="Listed cities held" type="int" min="0" max="9" default="0" group="Gains" when="power != 'usa'"
           help="Germany: London, Warsaw, Moscow, Leningrad, Stalingrad, Grozny. Italy: Malta, Gibraltar, Baghdad, Athens. Britain: Athens, Belgrade, Madrid, Oslo, Warsaw. France: Brussels. Russia: Helsinki, Riga, Stockholm, Copenhagen, Budapest, Bucharest, Sofia, Belgrade, Athens."/>
    <input id="low-countries-held" name="Holds Brussels, The Hague and Luxembourg" type="bool" group="Gains" when="power in ['germany', 'britain']"
           help="Britain needs Antwerp too."/>
    <input id="copenhagen-oslo-held" name="Holds Copenhagen and Oslo" type="bool" group="Gains" when="power = 'germany'"/>
    <input id="madrid-held" name="Holds Madrid" type="bool" group="Gains" when="power = 'germany'"/>
    <input id="balkan-capitals-held" name="Holds Budapest, Bucharest and Sofia" type="bool" group="Gains" when="power = 'germany'"/>
    <input id="belgrade-held" name="Holds Belgrade" type="bool" group="Gains" when="power = 'germany'"/>
    <input id="baltic-capitals-held" name="Holds Riga, Helsinki and Stockholm" type="bool" group="Gains" when="power = 'germany'"/>
    <input id="turkey-held" name="Holds Ankara, Istanbul and Izmir" type="bool" group="Gains" when="power in ['germany', 'russia']"/>
    <input id="warsaw-held" name="Holds Warsaw" type="bool" group="Gains" when="power = 'russia'"/>
    <input id="north-africa-held" name="Holds every city of Egypt, Libya and French North Africa" type="bool" group="Gains" when="power = 'britain'"/>
    <input id="objectives-held" name="Enemy objectives held" type="int" min="0" max="20" default="0" group="Gains" when="power in ['britain', 'russia']"
           help="Britain: in Germany and Italy. Russia: in Germany, Manchuria, China and Korea."/>
    <input id="foothold-in-britain" name="Holds two supplied hexes in Britain" type="bool" group="Gains" when="power = 'germany'"/>
    <input id="invasions-repulsed" name="Western invasions repulsed so far" type="int" min="0" max="9" default="0" group="Gains" when="power = 'germany'"/>
    <input id="atomic-attacks" name="Successful strategic atomic attacks" type="int" min="0" max="9" default="0" group="Gains" rare="true"
           when="power in ['germany', 'usa', 'russia']"/>
    <input id="firestorms" name="Firestorms that it alone caused last year" type="int" min="0" max="9" default="0" group="Gains" rare="true"
           when="not power in ['italy', 'france']"/>
    <input id="axis-suez-or-alexandria" name="The Axis hold Suez or Alexandria" type="bool" when="power in ['italy', 'britain']"/>
    <input id="capital-lost" name="Its capital is lost" type="bool" group="Losses" when="not power in ['france', 'usa']"/>
    <input id="cities-lost" name="Listed cities lost" type="int" min="0" max="5" default="0" group="Losses" when="power != 'usa'"
           help="Germany: Breslau, Essen, Cologne, Leipzig. Italy: Genoa, Milan. Britain: Birmingham, Manchester, Baghdad, Gibraltar. France: Lyon, Marseilles. Russia: Leningrad, Stalingrad, Grozny, Vladivostok, Irkutsk."/>
    <input id="homeland-invaded" name="The enemy holds two supplied hexes of its homeland" type="bool" group="Losses" when="not power in ['usa', 'russia']"
           help="In Britain, any one hex is enough."/>
    <input id="americans-in-france" name="American armor or infantry is in France" type="bool" group="Losses" when="power = 'germany'"/>
    <input id="expelled-from-britain" name="The Axis have been thrown out of Britain" type="bool" group="Losses" when="power = 'germany'"/>
    <input id="sicily-lost" name="All Sicily is lost" type="bool" group="Losses" when="power = 'italy'"/>
    <input id="libya-lost" name="Every Libyan city is lost" type="bool" group="Losses" when="power = 'italy'"/>
    <input id="germany-declared-on-spain" name="Germany declared war on Spain" type="bool" group="Losses" when="power = 'italy'"/>
    <input id="undefended-losses" name="Objectives and ICs lost undefended last year" rule="49.154" type="int" min="0" max="9" default="0" group="Losses"
           when="power = 'russia'"/>
    <output id="net" name="Net total">
      <add name="Basic allotment">if(power = 'usa', clamp(down(usat-level / 10), 0, 5), power in ['italy', 'france'], 2, 3)</add>
      <add name="One for 100 BRPs" when="brps >= 100">down(brps / 100)</add>
      <add name="Paris" when="paris-held and power in ['germany', 'britain', 'usa']">if(power = 'britain', 1, 2)</add>
      <add name="Cities held" when="cities-held > 0 and power != 'usa'">cities-held</add>
      <add name="The Low Countries" when="low-countries-held and power in ['germany', 'britain']">1</add>
      <add name="Copenhagen and Oslo" when="copenhagen-oslo-held and power = 'germany'">1</add>
      <add name="Madrid" when="madrid-held and power = 'germany'">1</add>
      <add name="Balkan capitals" when="balkan-capitals-held and power = 'germany'">1</add>
      <add name="Belgrade" when="belgrade-held and power = 'germany'">1</add>
      <add name="Baltic capitals" when="baltic-capitals-held and power = 'germany'">1</add>
      <add name="Turkey" when="turkey-held and power in ['germany', 'russia']">if(power = 'russia', 2, 1)</add>
      <add name="Warsaw" when="warsaw-held and power = 'russia'">2</add>
      <add name="North Africa" when="north-africa-held and power = 'britain'">1</add>
      <add name="Enemy objectives" when="objectives-held > 0 and power in ['britain', 'russia']">objectives-held</add>
      <add name="A foothold in Britain" when="foothold-in-britain and power = 'germany'">1</add>
      <add name="Invasions repulsed" when="invasions-repulsed > 0 and power = 'germany'">invasions-repulsed</add>
      <add name="Atomic attacks" when="atomic-attacks > 0 and power in ['germany', 'usa', 'russia']">atomic-attacks</add>
      <add name="Firestorms" when="firestorms > 0 and not power in ['italy', 'france']">firestorms</add>
      <add name="Suez or Alexandria" when="axis-suez-or-alexandria and power in ['italy', 'britain']">if(power = 'italy', 1, -1)</add>
      <add name="Capital lost" when="capital-lost and not power in ['france', 'usa']">-2</add>
      <add name="Cities lost" when="cities-lost > 0 and power != 'usa'">0 - cities-lost</add>
      <add name="Homeland invaded" when="homeland-invaded and not power in ['usa', 'russia']">-1</add>
      <add name="Americans in France" when="americans-in-france and power = 'germany'">-1</add>
      <add name="Thrown out of Britain" when="expelled-from-britain and power = 'germany'">-1</add>
      <add name="Sicily lost" when="sicily-lost and power = 'italy'">-1</add>
      <add name="Libya lost" when="libya-lost and power = 'italy'">-1</add>
      <add name="War declared on Spain" when="germany-declared-on-spain and power = 'italy'">-1</add>
      <add name="Undefended losses" rule="49.154" when="undefended-losses > 0 and power = 'russia'">0 - undefended-losses</add>
    </output>
    <output id="dps" name="DPs" headline="true">max(0, net)</output>
  </procedure>

  <!-- What follows is in the main rules, not the tables, so the owner supplies every number. -->
  <chart id="dp-bonus" name="What DPs add to a diplomatic roll" rule="49.4" type="int" min="0" max="15" help="From the main rules.">
    <key id="dps" name="DPs that one side has in the target" type="int"/>
  </chart>

  <chart id="dp-cap" name="Most DPs in one target" rule="49.2" type="int?" min="0" help="From the main rules, if they set a limit. Blank for none.">
    <key id="allotment" name="DPs for the year" type="int"/>
  </chart>

  <procedure id="dp-limits" name="Limit on placing DPs" rule="49.2" keywords="cap target" help="Reads the limit that you enter from the main rules.">
    <input id="allotment" name="DPs for the year" type="int" min="0" max="99"/>
    <input id="placed" name="DPs to be placed in one target" type="int" min="0" max="99" default="1"/>
    <output id="limit" name="Limit">dp-cap(allotment)</output>
    <output id="allowed" name="Allowed" headline="true">placed at-most min(allotment, limit)</output>
  </procedure>

  <chart id="surrender-effect" name="Effects of surrender levels" rule="56.31" type="text" help="From the main rules: 56 for Italy, 58 for France.">
    <key id="power" name="Power" type="one of italy france"/>
    <key id="level" name="Surrender level" type="int"/>
  </chart>

  <procedure id="surrender-level" name="Italian or French surrender level" rule="56.31" keywords="56.12 58.21 italy france"
             help="The tables give only the modifiers below. Enter the total of the rest from the main rules.">
    <input id="power" name="Power" type="one of italy france" default="'italy'"/>
    <input id="other-modifiers" name="Total from the main rules, DPs placed there included" type="int" min="-50" max="50" default="0"/>
    <input id="declared-on" name="The Western Allies declared war on Italy" rule="56.12" type="bool" when="power = 'italy'"/>
    <input id="entry-year" name="Year in which Italy declared war on them" rule="56.12" type="int" min="1939" max="1946" default="1940"
           when="power = 'italy' and not declared-on"/>
    <input id="full-cooperation" name="Anglo-French cooperation reached 7 or more" type="bool" when="power = 'france'"/>
    <output id="level" name="Surrender level">
      <add name="From the main rules">other-modifiers</add>
      <add name="Italy was attacked" rule="56.12" when="power = 'italy' and declared-on">2</add>
      <add name="Italy came in late" rule="56.12" when="power = 'italy' and not declared-on">min(0, 1940 - entry-year)</add>
      <add name="Anglo-French cooperation" when="power = 'france' and full-cooperation">-1</add>
    </output>
    <output id="effect" name="Effect" headline="true">surrender-effect(power, level)</output>
  </procedure>
</ruleset>
