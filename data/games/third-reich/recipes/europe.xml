<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds ../maps/europe.xml from Natural Earth; see docs/formats/recipe.md. Model-compiled. -->
<recipe format="1">
  <projection kind="conic" west="-15" east="55" south="24" north="71"/>
  <map format="1" name="Europe, 1939 (approximation)">
    <note>An approximation compiled by a model from public geography and history. It is not the publisher's map. It is bent to fit the hexes that the rules name. Coasts, terrain, cities, ports, sea zones and the borders of 1939 are estimates, so check what matters against your own map.</note>
    <credit>Coasts, ranges, rivers and borders: Natural Earth (public domain, naturalearthdata.com).</credit>
    <grid columns="47" rows="38" orientation="flat" stagger="odd"/>
    <terrain id="sea" name="Sea" symbol="." colour="#b5d4e8" surface="water"/>
    <terrain id="clear" name="Clear" symbol="c" colour="#ebe4c3"/>
    <terrain id="desert" name="Desert" symbol="d" colour="#f1dc9f" pattern="desert"/>
    <terrain id="mountain" name="Mountain" symbol="m" colour="#c0aa8a" pattern="mountains"/>
    <terrain id="swamp" name="Swamp" symbol="w" colour="#b1c9b0" pattern="swamp"/>
    <terrain id="qattara" name="Qattara Depression" symbol="q" colour="#c9b27c" pattern="swamp"/>
    <feature id="river" name="River" kind="side" colour="#4a8fc7" pattern="river"/>
    <feature id="strait" name="Strait" kind="link" colour="#b03030" pattern="dashed"/>
    <layer id="country" name="Countries" outlined="true"/>
    <layer id="sea-zone" name="Sea zones"/>
  </map>
  <land terrain="clear" water="sea">
    <outline file="land.geojson"/>
    <outline file="minor-islands.geojson"/>
  </land>

  <!-- Places whose hex the rules print -->
  <place name="Belfast" hex="0314" lat="54.6" lon="-5.93" city="city" port="minor" settlement="town"/>
  <place name="Scapa Flow" hex="0409" lat="58.95" lon="-3.05" port="major"/>
  <place name="Narvik" hex="1301" lat="68.44" lon="17.43" port="minor"/>
  <place name="Danzig" hex="1810" lat="54.35" lon="18.65" city="city" port="minor" settlement="town"/>
  <place name="Leningrad" hex="2103" lat="59.94" lon="30.31" city="objective" port="shipyard" fortress="true" settlement="city"/>
  <place name="Malta" hex="2530" lat="35.9" lon="14.45" city="objective" port="major" fortress="true" settlement="city"/>
  <place name="Kiev" hex="2711" lat="50.45" lon="30.52" city="objective" settlement="city"/>
  <place name="Ploesti" hex="2817" lat="44.94" lon="26.03" city="objective" settlement="city"/>
  <place name="Maikop" hex="3712" lat="44.61" lon="40.1" city="city" settlement="town"/>
  <place name="Grozny" hex="4110" lat="43.32" lon="45.69" city="city" settlement="town"/>
  <place name="Gorki" hex="2901" lat="56.33" lon="44.0" city="city" settlement="town"/>
  <place name="Athens" hex="3024" lat="37.98" lon="23.73" city="capital" port="major" settlement="capital"/>
  <place name="Suez" hex="4227" lat="29.97" lon="32.53" city="objective" port="major" settlement="city"/>

  <!-- Estimates, mostly of hexes that the rules print without a name -->
  <place name="Baku" hex="4510" lat="40.41" lon="49.8" city="objective" settlement="city"/>
  <place name="Mosul" hex="4320" lat="36.34" lon="43.13" city="city" settlement="town"/>
  <place name="Kiel" hex="1412" lat="54.32" lon="10.13" city="city" port="shipyard" narrows="true" settlement="town"/>
  <place name="Istanbul" hex="3219" lat="41.03" lon="28.95" city="objective" port="major" narrows="true" settlement="city"/>
  <place name="Gallipoli" hex="3120" lat="40.3" lon="26.55" narrows="true"/>
  <place name="Port Said" hex="4127" lat="31.24" lon="32.3" port="minor"/>
  <place name="Stockholm" hex="1506" lat="59.33" lon="18.0" city="capital" port="major" settlement="capital"/>
  <place name="Gibraltar" hex="0932" lat="36.16" lon="-5.35" city="objective" port="major" fortress="true" narrows="true" settlement="city"/>
  <pin hex="1313" lat="53.9" lon="8.9"/>

  <!-- Other places -->
  <place name="London" lat="51.51" lon="-0.1" city="capital" port="major" settlement="capital"/>
  <place name="Portsmouth" lat="50.85" lon="-1.09" port="shipyard"/>
  <place name="Plymouth" lat="50.4" lon="-4.14" port="major"/>
  <place name="Liverpool" lat="53.41" lon="-2.95" city="objective" port="shipyard" settlement="city"/>
  <place name="Birmingham" lat="52.48" lon="-1.9" city="objective" settlement="city"/>
  <place name="Glasgow" lat="55.86" lon="-4.25" city="city" port="shipyard" settlement="town"/>
  <place name="Newcastle" lat="54.97" lon="-1.6" city="city" port="minor" settlement="town"/>
  <place name="Dublin" lat="53.35" lon="-6.3" city="capital" port="minor" settlement="capital"/>
  <place name="Paris" lat="48.86" lon="2.35" city="capital" settlement="capital"/>
  <place name="Calais" lat="50.9" lon="1.86" port="minor"/>
  <place name="Cherbourg" lat="49.6" lon="-1.62" port="minor"/>
  <place name="Brest" lat="48.4" lon="-4.45" port="shipyard"/>
  <place name="Bordeaux" lat="44.84" lon="-0.58" city="city" port="minor" settlement="town"/>
  <place name="Lyons" lat="45.76" lon="4.84" city="objective" settlement="city"/>
  <place name="Marseilles" lat="43.33" lon="5.4" city="objective" port="shipyard" settlement="city"/>
  <place name="Vichy" lat="46.13" lon="3.42" city="city" settlement="town"/>
  <place name="Metz" lat="49.12" lon="6.18" city="city" fortress="true" settlement="town"/>
  <place name="Strasbourg" lat="48.58" lon="7.6" city="city" fortress="true" settlement="town"/>
  <place name="Ajaccio" lat="42" lon="8.85" port="minor"/>
  <place name="Brussels" lat="50.85" lon="4.35" city="capital" settlement="capital"/>
  <place name="Amsterdam" lat="52.37" lon="4.9" city="capital" port="major" settlement="capital"/>
  <place name="Luxembourg" hex="1317" lat="49.75" lon="6.1" city="capital" settlement="capital"/>
  <place name="Berlin" lat="52.52" lon="13.4" city="capital" settlement="capital"/>
  <place name="Hamburg" lat="53.55" lon="10" city="city" port="major" settlement="town"/>
  <place name="Essen" lat="51.46" lon="7.01" city="objective" settlement="city"/>
  <place name="Frankfurt" lat="50.11" lon="8.68" city="city" settlement="town"/>
  <place name="Munich" lat="48.14" lon="11.58" city="city" settlement="town"/>
  <place name="Leipzig" lat="51.34" lon="12.37" city="objective" settlement="city"/>
  <place name="Breslau" lat="51.11" lon="17.03" city="objective" settlement="city"/>
  <place name="Königsberg" lat="54.7" lon="20.6" city="city" port="minor" settlement="town"/>
  <place name="Vienna" lat="48.21" lon="16.37" city="city" settlement="town"/>
  <place name="Prague" lat="50.08" lon="14.44" city="city" settlement="town"/>
  <place name="Bratislava" lat="48.4" lon="17.6" city="capital" settlement="capital"/>
  <place name="Berne" lat="46.95" lon="7.45" city="capital" settlement="capital"/>
  <place name="Copenhagen" lat="55.65" lon="12.4" city="capital" port="major" narrows="true" settlement="capital"/>
  <place name="Oslo" lat="59.95" lon="10.75" city="capital" port="major" settlement="capital"/>
  <place name="Bergen" lat="60.39" lon="5.45" city="city" port="minor" settlement="town"/>
  <place name="Trondheim" lat="63.4" lon="10.4" city="city" port="minor" settlement="town"/>
  <place name="Helsinki" lat="60.25" lon="24.94" city="capital" port="major" settlement="capital"/>
  <place name="Tallinn" lat="59.35" lon="24.75" city="capital" port="minor" settlement="capital"/>
  <place name="Riga" lat="56.92" lon="24.15" city="capital" port="minor" settlement="capital"/>
  <place name="Kaunas" lat="54.9" lon="23.9" city="capital" settlement="capital"/>
  <place name="Warsaw" lat="52.23" lon="21.01" city="capital" settlement="capital"/>
  <place name="Cracow" lat="50.06" lon="19.94" city="objective" settlement="city"/>
  <place name="Lvov" lat="49.84" lon="24.03" city="objective" settlement="city"/>
  <place name="Brest-Litovsk" lat="52.1" lon="23.8" city="city" settlement="town"/>
  <place name="Vilna" lat="54.69" lon="25.4" city="city" settlement="town"/>
  <place name="Budapest" lat="47.5" lon="19.04" city="capital" settlement="capital"/>
  <place name="Belgrade" lat="44.8" lon="20.46" city="capital" settlement="capital"/>
  <place name="Zagreb" lat="45.81" lon="15.98" city="city" settlement="town"/>
  <place name="Bucharest" hex="2818" lat="44.2" lon="26.1" city="capital" settlement="capital"/>
  <place name="Constanta" lat="44.18" lon="28.55" port="minor"/>
  <place name="Sofia" lat="42.7" lon="23.32" city="capital" settlement="capital"/>
  <place name="Tirana" lat="41.33" lon="19.7" city="capital" port="minor" settlement="capital"/>
  <place name="Salonika" lat="40.68" lon="22.94" city="city" port="minor" settlement="town"/>
  <place name="Heraklion" lat="35.25" lon="25.13" port="minor"/>
  <place name="Rome" lat="41.9" lon="12.5" city="capital" settlement="capital"/>
  <place name="Milan" lat="45.46" lon="9.19" city="objective" settlement="city"/>
  <place name="Genoa" lat="44.45" lon="8.93" city="objective" port="shipyard" settlement="city"/>
  <place name="Venice" lat="45.5" lon="12.25" city="city" port="minor" settlement="town"/>
  <place name="Naples" lat="40.87" lon="14.3" city="city" port="major" settlement="town"/>
  <place name="Taranto" lat="40.5" lon="17.25" port="shipyard"/>
  <place name="Palermo" lat="38.05" lon="13.36" city="city" port="minor" settlement="town"/>
  <place name="Messina" lat="38.1" lon="15.4" port="minor" narrows="true"/>
  <place name="Cagliari" lat="39.3" lon="9.1" port="minor"/>
  <place name="Madrid" lat="40.42" lon="-3.7" city="capital" settlement="capital"/>
  <place name="Barcelona" lat="41.42" lon="2.12" city="city" port="minor" settlement="town"/>
  <place name="Cartagena" lat="37.67" lon="-1" port="major"/>
  <place name="Corunna" lat="43.3" lon="-8.4" port="minor"/>
  <place name="Lisbon" lat="38.8" lon="-9.14" city="capital" port="major" settlement="capital"/>
  <place name="Moscow" lat="55.76" lon="37.62" city="capital" settlement="capital"/>
  <place name="Minsk" lat="53.9" lon="27.57" city="city" settlement="town"/>
  <place name="Smolensk" lat="54.78" lon="32.05" city="objective" settlement="city"/>
  <place name="Kharkov" lat="49.99" lon="36.23" city="objective" settlement="city"/>
  <place name="Dnepropetrovsk" lat="48.46" lon="35.05" city="objective" settlement="city"/>
  <place name="Odessa" lat="46.52" lon="30.7" city="city" port="minor" settlement="town"/>
  <place name="Sevastopol" lat="44.6" lon="33.65" city="city" port="major" fortress="true" settlement="town"/>
  <place name="Rostov" lat="47.23" lon="39.7" city="city" port="minor" settlement="town"/>
  <place name="Stalingrad" lat="48.71" lon="44.5" city="objective" settlement="city"/>
  <place name="Astrakhan" lat="46.35" lon="48.04" city="objective" settlement="city"/>
  <place name="Voronezh" lat="51.67" lon="39.2" city="city" settlement="town"/>
  <place name="Batum" lat="41.65" lon="41.72" port="minor"/>
  <place name="Ankara" lat="39.93" lon="32.86" city="capital" settlement="capital"/>
  <place name="Izmir" lat="38.42" lon="27.2" city="city" port="minor" settlement="town"/>
  <place name="Nicosia" lat="35.1" lon="33.36" city="capital" port="minor" settlement="capital"/>
  <place name="Damascus" lat="33.51" lon="36.3" city="capital" settlement="capital"/>
  <place name="Beirut" lat="33.89" lon="35.6" city="city" port="minor" settlement="town"/>
  <place name="Jerusalem" lat="31.77" lon="35.1" city="capital" settlement="capital"/>
  <place name="Haifa" lat="32.75" lon="35.05" port="minor"/>
  <place name="Amman" lat="31.95" lon="36.1" city="capital" settlement="capital"/>
  <place name="Baghdad" lat="33.3" lon="44.37" city="capital" settlement="capital"/>
  <place name="Tabriz" lat="38.08" lon="46.29" city="city" settlement="town"/>
  <place name="Cairo" lat="30.04" lon="31.24" city="capital" settlement="capital"/>
  <place name="Alexandria" lat="31.1" lon="29.92" city="objective" port="major" settlement="city"/>
  <place name="Tobruk" lat="32.0" lon="23.95" port="minor"/>
  <place name="Benghazi" lat="32.1" lon="20.15" city="city" port="minor" settlement="town"/>
  <place name="Tripoli" lat="32.8" lon="13.19" city="capital" port="major" settlement="capital"/>
  <place name="Tunis" lat="36.8" lon="10.15" city="capital" port="major" settlement="capital"/>
  <place name="Algiers" lat="36.7" lon="3.06" city="capital" port="major" settlement="capital"/>
  <place name="Oran" lat="35.65" lon="-0.63" city="city" port="major" settlement="town"/>
  <place name="Casablanca" lat="33.55" lon="-7.55" city="capital" port="minor" settlement="capital"/>

  <!-- Terrain -->
  <paint terrain="desert">
    32,-12 33.6,0 34,9.5 32.3,11.5 31,20 32,23 31.4,29.5 30,30.3 30,32 31,33.5 31,35.7 35.5,38 35,42
    31,46 20,50 20,-12
  </paint>
  <paint terrain="mountain" file="regions.geojson" where="featurecla" is="Range/mtn"/>
  <paint terrain="mountain">58.5,-5.8 58,-3.8 56.6,-3.5 56.4,-5.8</paint>
  <paint terrain="mountain">42.3,20 41.5,22.3 38.5,22.6 38.5,21 40.5,20</paint>
  <paint terrain="mountain">37.8,29.5 38,35 39.5,38 40,44 37.3,44.5 37.5,37 36.3,33 36.5,29.5</paint>
  <paint terrain="mountain">59,6 62,6.5 63,11 61.5,10 59,8</paint>
  <paint terrain="swamp">52.8,25.3 52.9,30 51.2,30 51.3,25.3</paint>
  <paint terrain="swamp" file="regions.geojson" is="Volga Delta; Danube Delta"/>
  <paint terrain="qattara" at="29.8,27.2 30,28.3"/>

  <!-- Straits and canals -->
  <open surface="water">0932; 35.95,-5.9 35.8,-7.5</open>
  <open surface="water">0932; 36,-4</open>
  <open surface="water">51.6,2.3 51,1.5 50.3,0</open>
  <open surface="water">57.5,11.2 56.2,12.2; Copenhagen; 55.1,13.5</open>
  <open surface="water">39.6,25.3; 3120; 3220; 3219; 41.8,29.6</open>
  <open surface="water">38.8,15.2; Messina; 37.4,15.9</open>
  <open surface="water">44.6,36.6 45.3,36.55 46,36.8</open>
  <open surface="water">31.9,32; 4127; 4227; 4328</open>
  <open surface="water">54.2,7.6; 1313; 1412; 54.6,11.6</open>
  <open surface="land" feature="strait">3219; 3319</open>
  <open surface="land" feature="strait">3120; 3220</open>
  <open surface="land" feature="strait">Messina; 38.5,16.1</open>
  <open surface="land" feature="strait">Copenhagen; 55.7,13.6</open>
  <open surface="land" feature="strait">Copenhagen; 55.5,9.4</open>
  <close surface="land">51.2,0.9; Calais</close>
  <close surface="land">0932; 35.5,-5.5</close>

  <!-- Rivers -->
  <line feature="river" file="rivers.geojson" where="scalerank" at-most="5"/>

  <!-- Countries: today's, then the borders of 1939 -->
  <region layer="country" id="britain" name="Britain" file="countries.geojson" is="United Kingdom; Isle of Man"/>
  <region layer="country" id="ireland" name="Ireland" file="countries.geojson" is="Ireland"/>
  <region layer="country" id="france" name="France" file="countries.geojson" is="France"/>
  <region layer="country" id="germany" name="Germany" file="countries.geojson" is="Germany; Austria; Czechia"/>
  <region layer="country" id="italy" name="Italy" file="countries.geojson" is="Italy"/>
  <region layer="country" id="soviet-union" name="Soviet Union" file="countries.geojson" is="Russia; Ukraine; Belarus; Georgia; Armenia; Azerbaijan; Kazakhstan; Turkmenistan"/>
  <region layer="country" id="poland" name="Poland" file="countries.geojson" is="Poland"/>
  <region layer="country" id="belgium" name="Belgium" file="countries.geojson" is="Belgium"/>
  <region layer="country" id="netherlands" name="Netherlands" file="countries.geojson" is="Netherlands"/>
  <region layer="country" id="denmark" name="Denmark" file="countries.geojson" is="Denmark; Faeroe Is."/>
  <region layer="country" id="norway" name="Norway" file="countries.geojson" is="Norway"/>
  <region layer="country" id="sweden" name="Sweden" file="countries.geojson" is="Sweden"/>
  <region layer="country" id="finland" name="Finland" file="countries.geojson" is="Finland; Åland"/>
  <region layer="country" id="estonia" name="Estonia" file="countries.geojson" is="Estonia"/>
  <region layer="country" id="latvia" name="Latvia" file="countries.geojson" is="Latvia"/>
  <region layer="country" id="lithuania" name="Lithuania" file="countries.geojson" is="Lithuania"/>
  <region layer="country" id="hungary" name="Hungary" file="countries.geojson" is="Hungary"/>
  <region layer="country" id="romania" name="Romania" file="countries.geojson" is="Romania; Moldova"/>
  <region layer="country" id="bulgaria" name="Bulgaria" file="countries.geojson" is="Bulgaria"/>
  <region layer="country" id="yugoslavia" name="Yugoslavia" file="countries.geojson" is="Serbia; Croatia; Slovenia; Bosnia and Herz.; Montenegro; Macedonia; Kosovo"/>
  <region layer="country" id="greece" name="Greece" file="countries.geojson" is="Greece"/>
  <region layer="country" id="albania" name="Albania" file="countries.geojson" is="Albania"/>
  <region layer="country" id="turkey" name="Turkey" file="countries.geojson" is="Turkey"/>
  <region layer="country" id="spain" name="Spain" file="countries.geojson" is="Spain"/>
  <region layer="country" id="portugal" name="Portugal" file="countries.geojson" is="Portugal"/>
  <region layer="country" id="switzerland" name="Switzerland" file="countries.geojson" is="Switzerland"/>
  <region layer="country" id="slovakia" name="Slovakia" file="countries.geojson" is="Slovakia"/>
  <region layer="country" id="morocco" name="Morocco" file="countries.geojson" is="Morocco"/>
  <region layer="country" id="algeria" name="Algeria" file="countries.geojson" is="Algeria"/>
  <region layer="country" id="tunisia" name="Tunisia" file="countries.geojson" is="Tunisia"/>
  <region layer="country" id="libya" name="Libya" file="countries.geojson" is="Libya"/>
  <region layer="country" id="egypt" name="Egypt" file="countries.geojson" is="Egypt"/>
  <region layer="country" id="palestine" name="Palestine" file="countries.geojson" is="Israel; Palestine"/>
  <region layer="country" id="trans-jordan" name="Trans-Jordan" file="countries.geojson" is="Jordan"/>
  <region layer="country" id="syria" name="Syria" file="countries.geojson" is="Syria; Lebanon"/>
  <region layer="country" id="iraq" name="Iraq" file="countries.geojson" is="Iraq"/>
  <region layer="country" id="persia" name="Persia" file="countries.geojson" is="Iran"/>
  <region layer="country" id="arabia" name="Arabia" file="countries.geojson" is="Saudi Arabia"/>
  <region layer="country" id="cyprus" name="Cyprus" file="countries.geojson" is="Cyprus; N. Cyprus"/>
  <region layer="country" id="germany" over="poland">
    55,14 55,17.9 53.6,17.4 52.8,15.9 51.8,16.2 51.3,17.8 50.3,18.9 49.9,18 50,14
  </region>
  <region layer="country" id="germany">54.5,19.1 55.8,20.9 55,22.8 53.9,22.8 53.2,20.4 53.6,18.9</region>
  <region layer="country" id="east-poland" name="Eastern Poland" over="soviet-union">
    55.9,26.5 55.6,28.2 54,27.1 52.1,27.7 50.3,26.2 48.5,26.3 47.8,24.9 49,22.6 51.5,23.3 53.9,23.3
    54.3,24.7
  </region>
  <region layer="country" id="east-poland" over="lithuania">
    55.9,26.5 55.6,28.2 54,27.1 52.1,27.7 50.3,26.2 48.5,26.3 47.8,24.9 49,22.6 51.5,23.3 53.9,23.3
    54.3,24.7
  </region>
  <region layer="country" id="romania" over="soviet-union">
    48.5,25.3 48.5,27.5 46.3,30.3 45.2,29.8 45.2,28 47.7,24.9
  </region>
  <region layer="country" id="hungary" over="soviet-union">49,22.2 48,24.6 47.9,22.5</region>
  <region layer="country" id="finland" over="soviet-union">
    60.2,29 60.3,30.3 61.5,31.8 62.5,32.5 63,30 60.6,27.5
  </region>
  <spread layer="country"/>
  <region layer="country" id="danzig" name="Danzig" at="Danzig"/>
  <region layer="country" id="luxembourg" name="Luxembourg" at="Luxembourg"/>
  <region layer="country" id="malta" name="Malta" at="Malta"/>
  <region layer="country" id="gibraltar" name="Gibraltar" at="Gibraltar"/>
  <region layer="country" id="britain" at="Belfast; Scapa Flow"/>
  <region layer="country" id="germany" at="Königsberg; Breslau; Essen; Kiel; Vienna"/>
  <region layer="country" id="france" at="Metz; Strasbourg; Calais"/>
  <region layer="country" id="belgium" at="Brussels"/>
  <region layer="country" id="netherlands" at="Amsterdam"/>
  <region layer="country" id="denmark" at="Copenhagen"/>
  <region layer="country" id="switzerland" at="Berne"/>
  <region layer="country" id="slovakia" at="Bratislava"/>
  <region layer="country" id="lithuania" at="Kaunas"/>
  <region layer="country" id="east-poland" at="Vilna; Brest-Litovsk"/>
  <region layer="country" id="soviet-union" at="Leningrad; Minsk; Odessa; Batum"/>
  <region layer="country" id="palestine" at="Jerusalem; Haifa"/>
  <region layer="country" id="trans-jordan" at="Amman"/>
  <region layer="country" id="syria" at="Damascus; Beirut"/>
  <region layer="country" id="albania" at="Tirana"/>
  <region layer="country" id="norway" at="Narvik; Oslo"/>
  <region layer="country" id="italy" at="Milan; Venice"/>
  <region layer="country" id="bulgaria" at="Sofia"/>
  <region layer="country" id="romania" at="Bucharest; Constanta"/>
  <region layer="country" id="greece" at="Salonika"/>
  <region layer="country" id="turkey" at="Gallipoli; Izmir"/>
  <region layer="country" id="poland" at="Cracow"/>
  <region layer="country" id="yugoslavia" at="Zagreb"/>

  <!-- Sea zones, each grown from a few points -->
  <region layer="sea-zone" id="north-atlantic" name="North Atlantic" on="water" at="58.5,-8 56.5,-9"/>
  <region layer="sea-zone" id="western-approaches" name="Western Approaches" on="water" at="50,-7 53.7,-5 50,-2 46,-5"/>
  <region layer="sea-zone" id="eastern-atlantic" name="Eastern Atlantic" on="water" at="41,-11 35.5,-8"/>
  <region layer="sea-zone" id="norwegian-sea" name="Norwegian Sea" on="water" at="63,2 65,8"/>
  <region layer="sea-zone" id="north-sea" name="North Sea" on="water" at="56,3 52.5,3 57.7,8.5"/>
  <region layer="sea-zone" id="baltic-sea" name="Baltic Sea" on="water" at="55.3,15 58,20 55,12.5"/>
  <region layer="sea-zone" id="western-med" name="Western Mediterranean" on="water" at="36.3,-3 40,5"/>
  <region layer="sea-zone" id="central-med" name="Central Mediterranean" on="water" at="40,12 35,16 42.5,16"/>
  <region layer="sea-zone" id="eastern-med" name="Eastern Mediterranean" on="water" at="33.5,25 33.5,32"/>
  <region layer="sea-zone" id="aegean-sea" name="Aegean Sea" on="water" at="39,25 36.3,25"/>
  <region layer="sea-zone" id="black-sea" name="Black Sea" on="water" at="42.3,29.7 43,35"/>
  <spread layer="sea-zone" on="water"/>
  <!-- The coasts beyond Suez lie in no sea zone. -->
  <cut layer="sea-zone" hexes="4327..4738 4228..4238"/>

  <!-- Seas -->
  <caption lat="56.3" lon="3" size="0.8" colour="#5b8db3">North Sea</caption>
  <caption lat="46" lon="-9.5" size="1" colour="#5b8db3">ATLANTIC</caption>
  <caption lat="34.3" lon="20.5" size="1" colour="#5b8db3">Mediterranean Sea</caption>
  <caption lat="43" lon="34.5" size="0.8" colour="#5b8db3">Black Sea</caption>
</recipe>
