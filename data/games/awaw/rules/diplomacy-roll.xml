<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy">
  <enum id="minor" name="Minor country">
    <value id="bulgaria"/>
    <value id="hungary"/>
    <value id="rumania"/>
    <value id="yugoslavia"/>
    <value id="belgium-luxembourg" name="Belgium/Luxembourg"/>
    <value id="finland"/>
    <value id="greece"/>
    <value id="ireland"/>
    <value id="norway"/>
    <value id="spain"/>
    <value id="sweden"/>
    <value id="turkey"/>
    <value id="ukraine"/>
    <value id="vichy-france" name="Vichy France"/>
  </enum>
  <enum id="camp" name="Side">axis allies</enum>
  <enum id="border-war" name="Border war">none over ongoing</enum>
  <enum id="demands" name="Demands">none past current</enum>
  <enum id="city-holder" name="Held by">neither allies axis</enum>

  <let id="balkans" name="The Balkan countries" type="list of minor">['bulgaria', 'hungary', 'rumania', 'yugoslavia']</let>

  <chart id="alignment" name="Basic alignments" rule="49" type="int">
    <key id="target" name="Minor country" type="minor"/>
    <row at="bulgaria">3</row>
    <row at="hungary">5</row>
    <row at="rumania">4</row>
    <row at="yugoslavia">1</row>
    <row at="belgium-luxembourg">0</row>
    <row at="finland">1</row>
    <row at="greece">1</row>
    <row at="ireland">0</row>
    <row at="norway">0</row>
    <row at="spain">0</row>
    <row at="sweden">0</row>
    <row at="turkey">0</row>
    <row at="ukraine">1</row>
    <row at="vichy-france">0</row>
  </chart>

  <inputs id="diplomatic-facts">
    <input id="target" name="Minor country" type="minor"/>
    <input id="roller" name="Who rolls" type="camp" default="'axis'"/>
    <input id="in-effect" name="Result now in force" type="int" min="-3" max="10" default="3" help="Give 9 or -2 for association through an attack."/>
    <input id="dp-modifier" name="Net modifier for DPs" type="int" min="-15" max="15" default="0" help="Positive favors the Axis."/>
    <input id="other-modifier" name="Other modifiers" type="int" min="-9" max="9" default="0" rare="true" help="Whatever the main rules add."/>
    <input id="axis-covert" name="Axis covert operations" type="int" min="0" max="1" default="0" rare="true"/>
    <input id="allied-covert" name="Allied covert operations" type="int" min="0" max="2" default="0" rare="true"/>
    <input id="subversion" name="Level of Russian subversion used on this roll" type="int" min="0" max="5" default="0" rare="true"
           when="target in balkans or target = 'greece'"/>
    <input id="earlier-subversions" name="Other uses of subversion" type="int" min="0" max="6" default="0" rare="true"
           when="target in balkans or target = 'greece'"/>
    <input id="unbuilt-units" name="Its unbuilt units" type="int" min="0" max="12" default="0" group="Forces" when="target != 'belgium-luxembourg'"/>
    <input id="axis-factors" name="Axis ground and air factors in it" type="int" min="0" max="60" default="0" group="Forces"
           when="not target in ['belgium-luxembourg', 'ireland', 'ukraine']"/>
    <input id="allied-factors" name="Allied ground and air factors in it" type="int" min="0" max="60" default="0" group="Forces"
           when="not target in ['belgium-luxembourg', 'ireland', 'ukraine']"/>

    <input id="russo-german-war" name="Germany and Russia are at war" type="bool" group="The east" shared="true"
           when="target in balkans or target in ['finland', 'turkey']"/>
    <input id="germany-declares-this-turn" name="Germany will declare war on Russia this turn" type="bool" group="The east"
           when="target = 'finland' and not russo-german-war" help="Claiming this binds Germany to declare."/>
    <input id="russian-balkan-hexes" name="Balkan hexes that Russia holds" type="int" min="0" max="99" default="0" group="The east"
           when="target in balkans and russo-german-war"/>
    <input id="russian-finnish-hexes" name="Finnish hexes that Russia holds" type="int" min="0" max="30" default="0" group="The east"
           when="target = 'finland' and russo-german-war"/>
    <input id="axis-russian-hexes" name="Russian hexes that the Axis hold" type="int" min="0" max="300" default="0" group="The east"
           when="(target in balkans or target = 'finland') and russo-german-war"/>
    <input id="russia-entered-baltic-states" name="Russia has entered the Baltic States" type="bool" group="The east" shared="true"
           when="target in balkans or target = 'finland'"/>
    <input id="russia-entered-bessarabia" name="Russia has entered Bessarabia" type="bool" group="The east" shared="true" when="target in balkans"/>
    <input id="russia-entered-finnish-border" name="Russia has entered the Finnish border hexes" type="bool" group="The east" shared="true"
           when="target in balkans"/>
    <input id="russia-entered-finland-proper" name="Russia entered or attacked Finland proper before it joined Germany" type="bool" group="The east"
           when="target = 'sweden'"/>
    <input id="bessarabia-war" name="War over Bessarabia" rule="66.2" type="border-war" default="'none'" group="The east" when="target in balkans"/>
    <input id="finnish-border-war" name="Russia and Finland fought over the border" type="bool" group="The east" shared="true"
           when="target in ['finland', 'norway', 'sweden']"/>
    <input id="russian-demands" name="Russian demands on it" type="demands" default="'none'" group="The east" when="target in ['rumania', 'finland']"/>
    <input id="russian-factors-adjacent" name="Russian ground factors next to it" type="int" min="0" max="99" default="0" group="The east"
           when="target = 'rumania' and russian-demands = 'current'"/>
    <input id="rgt-level" name="RGT level" type="int" min="-20" max="99" default="0" group="The east" shared="true" when="target = 'rumania'"/>
    <input id="russia-at-war-in-balkans" name="Russia fights a Balkan country that is not a German minor ally" type="bool" rare="true" when="target in balkans"/>
    <input id="russia-declared-on-finland" name="Russia declared war on Finland" type="bool" group="The east" when="target = 'norway'"/>
    <input id="russia-declared-on-sweden" name="Russia declared war on Sweden" type="bool" group="The east" when="target = 'norway'"/>
    <input id="axis-moscow" name="The Axis hold Moscow" type="bool" group="The east" when="target in ['turkey', 'ukraine']"/>
    <input id="axis-leningrad" name="The Axis hold Leningrad" type="bool" group="The east" when="target = 'turkey' and russo-german-war"/>
    <input id="axis-sevastopol" name="The Axis hold Sevastopol" type="bool" group="The east" when="target in ['turkey', 'ukraine']"/>
    <input id="axis-rostov" name="The Axis hold Rostov" type="bool" group="The east" when="target = 'turkey'"/>
    <input id="turns-since-kiev" name="Turns since the Axis first took Kiev" type="int" min="0" max="30" default="0" group="The east" when="target = 'ukraine'"/>
    <input id="occupation-policies" name="Russian occupation policies results" rule="42.26" type="int" min="0" max="3" default="0" group="The east"
           when="target = 'ukraine'"/>

    <input id="france-unconquered" name="France has not fallen" type="bool" group="The west" shared="true" when="target in balkans and roller = 'axis'"/>
    <input id="italy-neutral" name="Italy has yet to fight the Western Allies" type="bool" group="The west" when="target = 'yugoslavia'"/>
    <input id="italy-surrendered" name="Italy has surrendered" type="bool" rare="true" when="target in balkans"/>
    <input id="germany-declared-on-spain" name="Germany declared war on Spain" type="bool" rare="true" when="target in balkans"/>
    <input id="germany-abandoned-balkan" name="Germany left a Balkan client to a Russian attack" type="bool" rare="true" when="target in balkans"/>
    <input id="west-declared-on-balkan" name="The Western Allies declared war on a Balkan country" type="bool" rare="true" when="target in balkans"/>
    <input id="allied-ground-in-balkans" name="An Allied ground unit is in the Balkans" type="bool" group="The west" when="target = 'yugoslavia'"/>
    <input id="west-attacked-neutral" name="The Western Allies attacked another minor neutral" type="bool" group="The west" when="target = 'belgium-luxembourg'"/>
    <input id="axis-declared-on-sweden" name="The Axis declared war on Sweden" type="bool" group="The west" when="target = 'norway'"/>
    <input id="axis-declared-on-denmark" name="The Axis declared war on Denmark" type="bool" group="The west" when="target = 'norway'"/>
    <input id="norway-mined" name="The Allies mined its waters without consent" type="bool" group="The west" when="target = 'norway'"/>
    <input id="sweden-result" name="Result in force in Sweden" type="int" min="-3" max="10" default="3" group="The west" when="target = 'norway'"/>
    <input id="oslo" name="Oslo is held by" type="city-holder" default="'neither'" group="The west" when="target = 'sweden'"/>
    <input id="allies-attacked-sweden" name="The Allies attacked neutral Sweden" type="bool" group="The west" when="target = 'sweden'"/>
    <input id="vichy-axis-ally" name="Vichy is a German minor ally" type="bool" group="The west" when="target = 'spain'"/>
    <input id="axis-hex-in-britain" name="The Axis hold a hex in Britain" type="bool" group="The west" when="target = 'spain'"/>
    <input id="west-declared-on-portugal" name="The Western Allies declared war on Portugal" type="bool" group="The west" when="target = 'spain'"/>
    <input id="britain-collapsed" name="Britain surrendered earlier, and its resistance is negative" type="bool" group="The west" when="target = 'spain'"/>
    <input id="spain-axis-ally" name="Spain is an Axis minor ally" type="bool" group="The west" when="target = 'vichy-france'"/>
    <input id="foothold-in-france" name="British or U.S. troops hold a port or bridgehead in France" type="bool" group="The west" when="target = 'vichy-france'"/>
    <input id="foothold-outside-france" name="They hold one elsewhere on the continent" type="bool" group="The west" when="target = 'vichy-france'"
           help="Not Gibraltar, Norway or an island."/>
    <input id="us-at-war" name="The U.S. is at war with the Axis" type="bool" group="The west" when="target = 'vichy-france'"/>
    <input id="usat-level" name="USAT level" type="int" min="-20" max="99" default="0" group="The west" shared="true" when="target = 'vichy-france'"/>
    <input id="french-surrender-level" name="French surrender level" type="int" min="-20" max="20" default="0" group="The west" when="target = 'vichy-france'"/>

    <input id="turkey-result" name="Result in force in Turkey" type="int" min="-3" max="10" default="3" group="The Mediterranean" when="target = 'greece'"/>
    <input id="greece-result" name="Result in force in Greece" type="int" min="-3" max="10" default="3" group="The Mediterranean" when="target = 'turkey'"/>
    <input id="no-axis-in-africa" name="No Axis unit is in Africa" type="bool" group="The Mediterranean" when="target in ['spain', 'vichy-france']"/>
    <input id="axis-suez-or-alexandria" name="The Axis hold Suez or Alexandria" type="bool" group="The Mediterranean" when="target in ['spain', 'vichy-france']"/>
    <input id="axis-gibraltar" name="The Axis hold Gibraltar" type="bool" group="The Mediterranean" when="target in ['spain', 'vichy-france']"/>
    <input id="axis-malta" name="The Axis hold Malta" type="bool" group="The Mediterranean" when="target = 'vichy-france'"/>
    <input id="allies-two-libyan-cities" name="The Allies hold two Libyan cities" type="bool" group="The Mediterranean" when="target = 'turkey'"/>
    <input id="axis-all-egypt" name="The Axis hold every city of Egypt" type="bool" group="The Mediterranean" when="target = 'turkey'"/>
    <input id="axis-palestine" name="The Axis hold a city in Palestine or Transjordan" type="bool" group="The Mediterranean" when="target = 'turkey'"/>
    <input id="allied-vichy-capitals" name="Vichy colonial capitals that the Allies hold" type="int" min="0" max="6" default="0" group="The Mediterranean"
           when="target = 'vichy-france'"/>
    <input id="colonies-attacked" name="French colonies that the Allies attacked last turn" type="int" min="0" max="6" default="0" group="The Mediterranean"
           when="target = 'vichy-france'"/>
  </inputs>

  <function id="diplomatic-modifier" name="Diplomatic modifier" rule="49">
    <inputs from="diplomatic-facts"/>
    <let id="balkan" name="A Balkan country" quiet="true">target in balkans</let>
    <let id="lean" name="Status" quiet="true">
      <case when="target = 'belgium-luxembourg'">0</case>
      <case when="target = 'ireland'">ones(in-effect >= 8)</case>
      <case when="in-effect >= 8">in-effect - 7</case>
      <case when="target = 'ukraine' or (target = 'vichy-france' and in-effect = -1)">0</case>
      <case>min(0, in-effect)</case>
    </let>
    <let id="axis-aligned" name="Counts as aligned with the Axis" quiet="true">
      in-effect >= 7 or target = 'vichy-france' or (target = 'spain' and in-effect in [5, 6]) or (target = 'finland' and finnish-border-war)
        or (target = 'rumania' and bessarabia-war != 'none')
    </let>
    <let id="net" name="Modifiers, positive for the Axis">
      <add name="Basic alignment">alignment(target)</add>
      <add name="DPs" when="dp-modifier != 0">dp-modifier</add>
      <add name="Other" when="other-modifier != 0">other-modifier</add>
      <add name="Covert operations" when="axis-covert + allied-covert > 0">axis-covert - allied-covert</add>
      <add name="Present status" when="lean != 0">if(status-adds-up, down(lean * (abs(lean) + 1) / 2), lean)</add>
      <add name="Forces in the country" when="axis-factors + allied-factors > 0 and not target in ['belgium-luxembourg', 'ireland', 'ukraine']">
        down(axis-factors / 5) - down(allied-factors / 5)
      </add>
      <add name="Unbuilt units" when="unbuilt-units > 0 and target != 'belgium-luxembourg'">
        unbuilt-units * if(target in ['ireland', 'ukraine'], -1, in-effect at-most 0, 1, axis-aligned or roller = 'axis', -1, 1)
      </add>
      <add name="Subversion" when="subversion > 0 and (balkan or target = 'greece')">0 - subversion</add>
      <add name="Resentment of subversion" when="earlier-subversions > 0 and (balkan or target = 'greece')">2 * earlier-subversions</add>

      <add name="Russia is winning in the Balkans" when="balkan and russo-german-war and russian-balkan-hexes > axis-russian-hexes">-3</add>
      <add name="Italy has surrendered" when="balkan and italy-surrendered">-2</add>
      <add name="France has not fallen" when="balkan and france-unconquered and roller = 'axis'">-2</add>
      <add name="Germany declared war on Spain" when="balkan and germany-declared-on-spain">-2</add>
      <add name="Germany abandoned a client" when="balkan and germany-abandoned-balkan">-2</add>
      <add name="Russian expansion" when="balkan and (russia-entered-baltic-states or russia-entered-bessarabia or russia-entered-finnish-border)">1</add>
      <add name="Fighting over Bessarabia" when="balkan and bessarabia-war != 'none'">1</add>
      <add name="Russia is at war in the Balkans" when="balkan and (russia-at-war-in-balkans or bessarabia-war = 'ongoing')">3</add>
      <add name="The West declared war in the Balkans" when="balkan and west-declared-on-balkan">2</add>

      <add name="Russians on the border" when="target = 'rumania' and russian-demands = 'current'">0 - down(russian-factors-adjacent / 10)</add>
      <add name="RGT is low" when="target = 'rumania' and rgt-level at-most 5">-1</add>
      <add name="RGT is high" when="target = 'rumania' and rgt-level >= 10 and not russo-german-war">1</add>
      <add name="Russian demands" when="target in ['rumania', 'finland'] and russian-demands != 'none'">if(target = 'rumania', 2, 1)</add>
      <add name="Bessarabia entered" when="target = 'rumania' and russia-entered-bessarabia">1</add>
      <add name="Its own border war" when="target = 'rumania' and bessarabia-war = 'ongoing'">1</add>
      <add name="Allied troops in the Balkans" when="target = 'yugoslavia' and allied-ground-in-balkans">-2</add>
      <add name="Italy is neutral" when="target = 'yugoslavia' and italy-neutral">2</add>
      <add name="The West attacked a neutral" when="target = 'belgium-luxembourg' and west-attacked-neutral">2</add>

      <add name="Russia is winning in Finland" when="target = 'finland' and russo-german-war and russian-finnish-hexes > axis-russian-hexes">
        -3 * russian-finnish-hexes
      </add>
      <add name="The Baltic States" when="target = 'finland' and russia-entered-baltic-states">2</add>
      <add name="Germany fights Russia" when="target = 'finland' and (russo-german-war or germany-declares-this-turn)">2</add>
      <add name="Turkey's stand" when="target = 'greece' and (turkey-result >= 8 or turkey-result under 0)">
        if(turkey-result >= 8, 7 - turkey-result, 0 - turkey-result)
      </add>

      <add name="The Axis declared war on Sweden" when="target = 'norway' and axis-declared-on-sweden">-2</add>
      <add name="Sweden leans to the Allies" when="target = 'norway' and sweden-result at-most 0">-1</add>
      <add name="The Axis declared war on Denmark" when="target = 'norway' and axis-declared-on-denmark">-1</add>
      <add name="Mines in its waters" when="target = 'norway' and norway-mined">1</add>
      <add name="The Finnish border war" when="target in ['norway', 'sweden'] and finnish-border-war">1</add>
      <add name="Russia declared war on Finland" when="target = 'norway' and russia-declared-on-finland">2</add>
      <add name="Russia declared war on Sweden" when="target = 'norway' and russia-declared-on-sweden">2</add>
      <add name="Oslo" when="target = 'sweden' and oslo != 'neither'">if(oslo = 'axis', 1, -1)</add>
      <add name="Russians in Finland" when="target = 'sweden' and russia-entered-finland-proper">2</add>
      <add name="Attacked by the Allies" when="target = 'sweden' and allies-attacked-sweden">2</add>

      <add name="No Axis unit in Africa" when="target in ['spain', 'vichy-france'] and no-axis-in-africa">-1</add>
      <add name="Suez or Alexandria" when="target in ['spain', 'vichy-france'] and axis-suez-or-alexandria">1</add>
      <add name="Gibraltar" when="target in ['spain', 'vichy-france'] and axis-gibraltar">if(target = 'spain', 2, 1)</add>
      <add name="Vichy is a German ally" when="target = 'spain' and vichy-axis-ally">-1</add>
      <add name="The Axis are in Britain" when="target = 'spain' and axis-hex-in-britain">1</add>
      <add name="War declared on Portugal" when="target = 'spain' and west-declared-on-portugal">1</add>
      <add name="Britain has collapsed" when="target = 'spain' and britain-collapsed">3</add>

      <add name="Greece's stand" when="target = 'turkey' and (greece-result >= 9 or greece-result at-most -2)">
        if(greece-result >= 9, 8 - greece-result, -1 - greece-result)
      </add>
      <add name="The Allies are in Libya" when="target = 'turkey' and allies-two-libyan-cities">-1</add>
      <add name="The Axis are stalled in Russia"
           when="target = 'turkey' and russo-german-war and not (axis-moscow or axis-leningrad or axis-sevastopol or axis-rostov)">-1</add>
      <add name="Sevastopol and Rostov" when="target = 'turkey' and axis-sevastopol and axis-rostov">1</add>
      <add name="Egypt" when="target = 'turkey' and axis-all-egypt">1</add>
      <add name="Palestine or Transjordan" when="target = 'turkey' and axis-palestine">1</add>

      <add name="Sevastopol" when="target = 'ukraine' and axis-sevastopol">1</add>
      <add name="Moscow" when="target = 'ukraine' and axis-moscow">2</add>
      <add name="Kiev has just fallen" when="target = 'ukraine' and turns-since-kiev in [1, 2]">3 - turns-since-kiev</add>
      <add name="Occupation policies" when="target = 'ukraine' and occupation-policies > 0">occupation-policies</add>

      <add name="Colonial capitals lost" when="target = 'vichy-france' and allied-vichy-capitals > 0">0 - allied-vichy-capitals</add>
      <add name="Allied foothold outside France" when="target = 'vichy-france' and foothold-outside-france">-1</add>
      <add name="Allied foothold in France" when="target = 'vichy-france' and foothold-in-france">-2</add>
      <add name="The U.S. is at war" when="target = 'vichy-france' and us-at-war">-1</add>
      <add name="Spain is an Axis ally" when="target = 'vichy-france' and spain-axis-ally">-1</add>
      <add name="French surrender level" when="target = 'vichy-france' and french-surrender-level != 0">clamp(french-surrender-level, -1, 1)</add>
      <add name="USAT is low" when="target = 'vichy-france' and usat-level under 25">1</add>
      <add name="Malta" when="target = 'vichy-france' and axis-malta">1</add>
      <add name="Colonies attacked" when="target = 'vichy-france' and colonies-attacked > 0">2 * colonies-attacked</add>
    </let>
    <output id="modifier" name="After any inertia">if(target in ['spain', 'turkey'], net - clamp(net, -1, 1), net)</output>
  </function>

  <procedure id="diplomacy-roll" name="Diplomatic roll" rule="49" keywords="minor country balkans spain turkey vichy finland ukraine modifier"
             help="High rolls favor the Axis. Whether the country may be named is not checked here.">
    <inputs from="diplomatic-facts"/>
    <output id="modifier" name="Modifier">diplomatic-modifier(...)</output>
    <let id="die" name="Diplomatic die">roll(1, 6)</let>
    <output id="result" name="Result" headline="true">table-row(target, die + modifier)</output>
    <output id="in-effect-after" name="Result in force afterwards">policy-after(target, result, in-effect)</output>
  </procedure>
</ruleset>
