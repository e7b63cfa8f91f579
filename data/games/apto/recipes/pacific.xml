<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds ../maps/pacific.xml from Natural Earth; see docs/formats/recipe.md. Model-compiled. -->
<recipe format="1">
  <projection kind="mercator" west="80" east="-154" south="-28" north="55"/>
  <map format="1" name="The Pacific theatre (approximation)">
    <note>An approximation compiled by a model from public geography and history. It is not the publisher's map. Places that the rules give a hex number lie in that hex. Coasts, terrain, ports, airbases, sea areas and the costs of off-map links are estimates, so check what matters against your own map.</note>
    <credit>Coasts, ranges, rivers and borders: Natural Earth (public domain, naturalearthdata.com).</credit>
    <grid columns="69" rows="60" orientation="pointy" stagger="even"/>
    <sheet prefix="W" name="Western map" columns="34" row-first="true">
      <column-numbers first="0"/>
      <row-numbers first="60" descending="true"/>
    </sheet>
    <sheet prefix="E" name="Eastern map" column="34" columns="35" row-first="true">
      <column-numbers first="34" descending="true"/>
      <row-numbers first="1"/>
    </sheet>
    <terrain id="sea" name="Sea" symbol="." colour="#b5d4e8" surface="water"/>
    <terrain id="clear" name="Clear" symbol="c" colour="#ebe4c3"/>
    <terrain id="forest" name="Forest" symbol="f" colour="#a9c48d" pattern="forest"/>
    <terrain id="jungle" name="Jungle" symbol="j" colour="#8fbc83" pattern="jungle"/>
    <terrain id="swamp" name="Swamp" symbol="w" colour="#b1c9b0" pattern="swamp"/>
    <terrain id="mountain" name="Mountain" symbol="m" colour="#c0aa8a" pattern="mountains"/>
    <terrain id="jungle-mountain" name="Jungle mountain" symbol="n" colour="#8aa276" pattern="mountains"/>
    <feature id="river" name="River" kind="side" colour="#4a8fc7" pattern="river"/>
    <feature id="strait" name="Strait" kind="link" colour="#b03030" pattern="dashed"/>
    <feature id="rail" name="Railway" kind="link" colour="#333333" pattern="rail"/>
    <layer id="country" name="Countries" outlined="true"/>
    <layer id="weather" name="Weather zones"/>
    <layer id="sea-area" name="Sea areas"/>
    <box id="india" name="India" kind="off-map" x="-11" y="28" width="10" height="14">
      <attribute name="port" value="unlimited"/>
      <attribute name="airbase" value="large-airbase"/>
    </box>
    <box id="indian-ocean" name="Indian Ocean" kind="sea-area" x="-11" y="44" width="10" height="46"/>
    <box id="east-pacific" name="Eastern Pacific" kind="sea-area" x="121.5" y="16" width="10" height="38"/>
    <box id="us" name="United States" kind="off-map" x="121.5" y="1" width="10" height="13">
      <attribute name="port" value="unlimited"/>
      <attribute name="airbase" value="large-airbase"/>
    </box>
    <box id="panama" name="Panama Canal" kind="off-map" x="121.5" y="56" width="10" height="10">
      <attribute name="port" value="major"/>
    </box>
    <box id="south-pacific" name="South Pacific" kind="sea-area" x="121.5" y="68" width="10" height="22"/>
    <box id="southern-australia" name="Southern Australia" kind="off-map" x="62" y="93" width="22" height="6">
      <attribute name="port" value="major"/>
      <attribute name="airbase" value="large-airbase"/>
    </box>
    <connection from="indian-ocean" to="W0100..W3000" cost="10" surface="water"/>
    <connection from="india" to="indian-ocean" cost="10" surface="water"/>
    <connection from="india" to="W3000..W3900" cost="3" surface="land"/>
    <connection from="east-pacific" to="E0100..E3800" cost="10" surface="water"/>
    <connection from="east-pacific" to="us" cost="10" surface="water"/>
    <connection from="east-pacific" to="panama" cost="35" surface="water"/>
    <connection from="south-pacific" to="E3900..E6000" cost="10" surface="water"/>
    <connection from="south-pacific" to="panama" cost="45" surface="water"/>
    <connection from="southern-australia" to="E6030..E6024" cost="4" surface="water"/>
  </map>
  <land terrain="clear" water="sea">
    <outline file="land.geojson"/>
    <outline file="minor-islands.geojson"/>
  </land>

  <!-- Places whose hex the rules print -->
  <place name="Tokyo" hex="W4533" lat="35.68" lon="139.77" port="major" airbase="large-airbase" resource="true" capital="true" settlement="capital"/>
  <place name="Pearl Harbor" hex="E2501" lat="21.35" lon="-157.96" port="major" airbase="large-airbase" also="Oahu; Honolulu"/>
  <place name="Majuro" hex="E3618" lat="7.09" lon="171.38" port="minor" also="Majuro Atoll"/>
  <place name="Manila" hex="W3021" lat="14.59" lon="120.97" port="major" airbase="large-airbase" capital="true" settlement="capital" also="Corregidor"/>
  <place name="Okinawa" hex="W3825" lat="26.21" lon="127.68" port="minor" airbase="small-airbase"/>
  <place name="Kure" hex="W4428" lat="34.24" lon="132.56" port="major" airbase="large-airbase" resource="true"/>
  <place name="Kyoto" hex="W4530" lat="35.01" lon="135.77" settlement="city"/>
  <place name="Calcutta" hex="W3503" lat="22.55" lon="88.33" port="major" airbase="large-airbase" resource="true" settlement="city"/>
  <place name="Iwo Jima" hex="W3733" lat="24.78" lon="141.32" airbase="small-airbase"/>
  <place name="Yawata" hex="W4427" lat="33.87" lon="130.8" port="minor" also="Yawato"/>
  <place name="Fusan" hex="W4526" lat="35.1" lon="129.04" port="major" also="Pusan"/>
  <place name="Osaka" hex="W4429" lat="34.67" lon="135.45" port="major" resource="true" settlement="city"/>
  <place name="Hakodate" hex="W5033" lat="41.8" lon="140.73" port="minor"/>
  <place name="Singapore" hex="W2112" lat="1.29" lon="103.85" port="major" airbase="large-airbase" settlement="capital"/>
  <place name="Padang" hex="W2009" lat="-0.95" lon="100.35" port="minor" also="Pedang"/>
  <place name="Saigon" hex="W2713" lat="10.6" lon="106.8" port="major" airbase="large-airbase" settlement="city"/>
  <place name="Chungking" hex="W4113" lat="29.56" lon="106.57" airbase="small-airbase" resource="true" capital="true" settlement="capital"/>
  <place name="Changsha" hex="W4017" lat="28.2" lon="112.97" settlement="city"/>
  <place name="Wakkanai" hex="W5433" lat="45.4" lon="141.7" also="Soya Strait"/>
  <place name="Otomari" hex="E0734" lat="46.63" lon="142.78" port="minor"/>
  <place name="Java oil field" hex="W1614" oil="true"/>

  <!-- Estimates that keep the stated distances and oil hexes -->
  <place name="Palembang" hex="W1912" lat="-2.98" lon="104.76" port="minor" oil="true"/>
  <place name="Balikpapan" hex="W2019" lat="-1.26" lon="116.83" port="minor" oil="true"/>
  <place name="Brunei" hex="W2418" lat="4.95" lon="114.95" port="minor" oil="true"/>
  <place name="Kagoshima" hex="W4227" lat="31.58" lon="130.56" port="minor"/>
  <place name="Shanghai" hex="W4221" lat="31.23" lon="121.49" port="major" airbase="small-airbase" resource="true" settlement="city"/>
  <place name="Singora" hex="W2510" lat="7.2" lon="100.6" port="minor"/>
  <place name="Lautem" hex="W1425" lat="-8.4" lon="126.95" also="Timor"/>
  <place name="Darwin" hex="W1127" lat="-12.46" lon="130.84" port="minor" airbase="small-airbase"/>
  <place name="Koepang" hex="W1323" lat="-10.17" lon="123.58" port="minor" also="Kupang"/>
  <place name="Rabaul" hex="E4529" lat="-4.2" lon="152.17" port="minor" airbase="small-airbase"/>
  <place name="Exmouth" hex="W0616" lat="-21.93" lon="114.12"/>
  <pin hex="W1614" lat="-6.6" lon="107.8"/>
  <pin hex="W3710" lat="24" lon="98"/>
  <pin hex="W5032" lat="41.15" lon="140.4"/>

  <!-- Other places -->
  <place name="Sasebo" lat="33.16" lon="129.72" port="major"/>
  <place name="Truk" lat="7.42" lon="151.78" port="major" airbase="large-airbase"/>
  <place name="Saipan" lat="15.18" lon="145.75" port="minor" airbase="small-airbase"/>
  <place name="Kwajalein" lat="8.72" lon="167.73" port="minor" airbase="small-airbase"/>
  <place name="Palau" lat="7.34" lon="134.48" port="minor" airbase="small-airbase"/>
  <place name="Takao" lat="22.62" lon="120.28" port="major" airbase="large-airbase"/>
  <place name="Batavia" lat="-6.12" lon="106.85" port="minor" airbase="small-airbase" settlement="capital"/>
  <place name="Rangoon" lat="16.77" lon="96.17" port="minor" airbase="small-airbase" settlement="capital"/>
  <place name="Port Moresby" lat="-9.47" lon="147.16" port="minor" airbase="small-airbase"/>
  <place name="Midway" lat="28.21" lon="-177.37" port="minor" airbase="small-airbase"/>
  <place name="Wake" lat="19.29" lon="166.62" airbase="small-airbase"/>
  <place name="Guam" lat="13.45" lon="144.7" port="minor"/>
  <place name="Nagoya" lat="35.1" lon="136.88" port="major" settlement="city"/>
  <place name="Sendai" lat="38.27" lon="140.87"/>
  <place name="Sapporo" lat="43.06" lon="141.35"/>
  <place name="Paramushiro" lat="50.6" lon="156.05" port="minor"/>
  <place name="Marcus" lat="24.29" lon="153.98" airbase="small-airbase"/>
  <place name="Seoul" lat="37.48" lon="126.62" port="minor" resource="true" settlement="city"/>
  <place name="Dairen" lat="38.92" lon="121.64" port="major" settlement="city"/>
  <place name="Mukden" lat="41.8" lon="123.43" resource="true" settlement="city"/>
  <place name="Harbin" lat="45.75" lon="126.63" settlement="city"/>
  <place name="Vladivostok" lat="43.12" lon="131.89" port="major" settlement="city"/>
  <place name="Khabarovsk" lat="48.48" lon="135.08"/>
  <place name="Peiping" lat="39.91" lon="116.39" settlement="city" also="Peking"/>
  <place name="Tientsin" lat="39.05" lon="117.6" port="minor" settlement="city"/>
  <place name="Tsingtao" lat="36.07" lon="120.32" port="minor"/>
  <place name="Nanking" lat="32.06" lon="118.79" settlement="city"/>
  <place name="Wuchang" lat="30.55" lon="114.3" settlement="city" also="Hankow"/>
  <place name="Canton" lat="23.12" lon="113.26" port="minor" settlement="city"/>
  <place name="Hong Kong" lat="22.29" lon="114.17" port="major" settlement="city"/>
  <place name="Kunming" lat="25.04" lon="102.7" airbase="small-airbase" settlement="city"/>
  <place name="Sian" lat="34.26" lon="108.94" settlement="city"/>
  <place name="Yenan" lat="36.6" lon="109.49"/>
  <place name="Lanchow" lat="36.06" lon="103.8"/>
  <place name="Hanoi" lat="21.03" lon="105.85" settlement="capital"/>
  <place name="Camranh Bay" lat="11.92" lon="109.17" port="minor"/>
  <place name="Bangkok" lat="13.75" lon="100.5" port="minor" capital="true" settlement="capital"/>
  <place name="Kuala Lumpur" lat="3.14" lon="101.69"/>
  <place name="Mandalay" lat="21.97" lon="96.08" settlement="city"/>
  <place name="Lashio" lat="22.94" lon="97.75"/>
  <place name="Imphal" lat="24.82" lon="93.94"/>
  <place name="Ledo" lat="27.3" lon="95.73"/>
  <place name="Chittagong" lat="22.32" lon="91.81" port="minor"/>
  <place name="Port Blair" lat="11.67" lon="92.74" port="minor"/>
  <place name="Medan" lat="3.75" lon="98.68" port="minor"/>
  <place name="Soerabaja" lat="-7.21" lon="112.73" port="major" settlement="city" also="Surabaya"/>
  <place name="Makassar" lat="-5.13" lon="119.41" port="minor"/>
  <place name="Tarakan" lat="3.3" lon="117.6" port="minor"/>
  <place name="Ambon" lat="-3.69" lon="128.18" port="minor" also="Amboina"/>
  <place name="Davao" lat="7.07" lon="125.61" port="minor"/>
  <place name="Legaspi" lat="13.14" lon="123.75" port="minor"/>
  <place name="Cebu" lat="10.3" lon="123.9" port="minor"/>
  <place name="Hollandia" lat="-2.53" lon="140.72" port="minor"/>
  <place name="Lae" lat="-6.73" lon="147.0" port="minor"/>
  <place name="Guadalcanal" lat="-9.45" lon="160.05"/>
  <place name="Espiritu Santo" lat="-15.51" lon="167.18" port="minor"/>
  <place name="Noumea" lat="-22.27" lon="166.44" port="minor"/>
  <place name="Viti Levu" lat="-18.13" lon="178.42" port="minor" also="Suva; Fiji"/>
  <place name="Pago Pago" lat="-14.28" lon="-170.69" port="minor"/>
  <place name="Tarawa" lat="1.35" lon="172.93" port="minor"/>
  <place name="Eniwetok" lat="11.45" lon="162.25" port="minor"/>
  <place name="Ponape" lat="6.92" lon="158.22" port="minor"/>
  <place name="Yap" lat="9.52" lon="138.12" port="minor"/>
  <place name="Johnston" lat="16.73" lon="-169.53" port="minor"/>
  <place name="Canton Island" lat="-2.8" lon="-171.68" port="minor"/>
  <place name="Funafuti" lat="-8.52" lon="179.2" port="minor"/>
  <place name="Townsville" lat="-19.25" lon="146.82" port="minor" airbase="small-airbase"/>
  <place name="Brisbane" lat="-27.43" lon="153.1" port="major" settlement="city"/>
  <place name="Broome" lat="-17.96" lon="122.24" port="minor"/>
  <place name="Samah" lat="18.24" lon="109.5" port="minor"/>

  <!-- Terrain -->
  <paint terrain="jungle" over="clear">
    27.5,92 28,97.5 23.5,99 22.5,103.5 19,105 16,108.5 11.5,109 11.8,106 14.5,105.5 18,103.5 18,101
    17,99 13.5,99.4 7,101.5 1,105 -6.2,106 -6,102 6,93 14,91.5 18,94.5 22,94.4 22,92
  </paint>
  <paint terrain="jungle" over="clear">24,94.5 24,97 22.5,97 19,97 16,98 16,99.5 23,100</paint>
  <paint terrain="jungle" over="clear">7.5,116.5 5,120 -4.5,117 -3.5,109 2,108</paint>
  <paint terrain="jungle" over="clear">
    3,119 3,131 0,141 0,152 -5,157 -9,163 -10,168 -18,170 -18,165 -12,154 -10,143 -8,132 -6,119
  </paint>
  <paint terrain="jungle" over="clear">19,121.2 19,123 13,126.5 5,127 5,121 8,116.8 12,119 14,121.6</paint>
  <paint terrain="jungle" over="clear">-10.5,142 -10.5,143.5 -17,146.3 -17,144.8</paint>
  <paint terrain="jungle" over="clear">8.5,80.3 9,81.2 6.2,82 6.2,80.4</paint>
  <paint terrain="jungle" over="clear">20,109 20,110.5 18.3,110 18.5,108.8</paint>
  <paint terrain="jungle" over="clear">15,74.3 15,75.3 9,77.5 9,76.6</paint>
  <paint terrain="jungle" over="clear">-16,177 -16,-179.5 -18,179</paint>
  <paint terrain="forest">60,100 60,165 50,160 45,142 44,130 48.5,131 49,120 51,100</paint>
  <paint terrain="swamp" file="regions.geojson" where="featurecla" is="Delta; Wetlands"/>
  <paint terrain="swamp">-5,137 -6,143.5 -9.5,143.5 -8.7,137</paint>
  <paint terrain="jungle-mountain" over="jungle" file="regions.geojson" where="featurecla" is="Range/mtn"/>
  <paint terrain="jungle-mountain" over="jungle">
    5.3,95.7 5,97 -1,101.3 -5,104.5 -5.2,103.6 -1,100.5 3,97.7
  </paint>
  <paint terrain="jungle-mountain" over="jungle">6.3,116.3 5.5,117 1,115 0,112.5 1.5,112.5</paint>
  <paint terrain="jungle-mountain" over="jungle">1,120 0,121 -3.5,121.5 -3.3,119.3</paint>
  <paint terrain="jungle-mountain" over="jungle">-7,146 -7.3,147 -10,149.8 -10.2,148.8</paint>
  <paint terrain="mountain" over="clear" file="regions.geojson" where="featurecla" is="Range/mtn"/>
  <paint terrain="mountain" over="forest" file="regions.geojson" where="featurecla" is="Range/mtn"/>
  <paint terrain="mountain" file="regions.geojson" is="PLATEAU OF TIBET; YUNGUI PLATEAU"/>
  <paint terrain="mountain" over="clear">40.5,140.3 40.5,141 36.8,139.6 35.4,138.8 35.4,137.3 36.5,137</paint>
  <paint terrain="mountain" over="clear">35.3,134.8 34.9,134.8 34.4,131.8 34.8,132</paint>
  <paint terrain="mountain" over="clear">33,130.9 33,131.6 31.9,131.3 32,130.7</paint>
  <paint terrain="mountain" over="clear">44,142.5 44,144 42.3,143.2</paint>
  <paint terrain="mountain" over="clear">24.8,121.2 24.6,121.9 22.4,121 23,120.6</paint>
  <paint terrain="mountain" over="clear">39,127.3 38.5,128.7 36,129.3 36,128</paint>
  <paint terrain="mountain" over="clear">18.4,120.7 18.4,121.3 16.2,121.3 16.3,120.5</paint>

  <!-- Straits -->
  <open surface="water">3.5,100.3; 2,102.2; Singapore; 1.6,105.3</open>
  <open surface="water">-5,106.6; -5.95,105.85; -6.8,104.6</open>
  <open surface="water">-7.6,116; -8.5,115.8; -9.6,115.7</open>
  <open surface="water">-10.3,140.8; -10.2,142.4; -9.8,144.2</open>
  <open surface="water" feature="strait">W4427; W4428; W4328</open>
  <open surface="water" feature="strait">W5032; W5033</open>
  <open surface="water" feature="strait">W5433; E0734</open>
  <open surface="water" feature="strait">W4330; W4429</open>
  <close surface="land">W4733; W4832</close>
  <close surface="land">E4632; E4732</close>

  <!-- Rivers and railways -->
  <line feature="river" file="rivers.geojson" where="scalerank" at-most="3"/>
  <open surface="land" feature="river">W3710; W3711</open>
  <line feature="rail">Kure; Osaka; Kyoto; Nagoya; Tokyo; Sendai</line>
  <line feature="rail">Yawata; Kagoshima</line>
  <line feature="rail">Fusan; Seoul; Mukden; Harbin; Vladivostok; Khabarovsk</line>
  <line feature="rail">Dairen; Mukden; Tientsin; Peiping; Wuchang; Changsha; Canton</line>
  <line feature="rail">Tientsin; Nanking; Shanghai</line>
  <line feature="rail">Kunming; Hanoi; 16.06,108; Saigon</line>
  <line feature="rail">Bangkok; Singora; Kuala Lumpur; Singapore</line>
  <line feature="rail">Rangoon; Mandalay; Lashio</line>
  <line feature="rail">Calcutta; 26,90; Ledo</line>
  <line feature="rail">Batavia; Soerabaja</line>
  <line feature="rail">Townsville; Brisbane</line>

  <!-- Countries in 1941 -->
  <region layer="country" id="japan" name="Japan" file="countries.geojson" is="Japan"/>
  <region layer="country" id="china" name="China" file="countries.geojson" is="China; Macao"/>
  <region layer="country" id="korea" name="Korea" file="countries.geojson" is="North Korea; South Korea"/>
  <region layer="country" id="formosa" name="Formosa" file="countries.geojson" is="Taiwan"/>
  <region layer="country" id="ussr" name="USSR" file="countries.geojson" is="Russia; Kazakhstan; Kyrgyzstan; Tajikistan"/>
  <region layer="country" id="mongolia" name="Mongolia" file="countries.geojson" is="Mongolia"/>
  <region layer="country" id="india" name="India" file="countries.geojson" is="India; Pakistan; Bangladesh; Nepal; Bhutan; Maldives; Siachen Glacier"/>
  <region layer="country" id="ceylon" name="Ceylon" file="countries.geojson" is="Sri Lanka"/>
  <region layer="country" id="burma" name="Burma" file="countries.geojson" is="Myanmar"/>
  <region layer="country" id="siam" name="Siam" file="countries.geojson" is="Thailand"/>
  <region layer="country" id="indochina" name="Indo-China" file="countries.geojson" is="Vietnam; Laos; Cambodia"/>
  <region layer="country" id="malaya" name="Malaya" file="countries.geojson" is="Malaysia; Singapore; Brunei"/>
  <region layer="country" id="east-indies" name="Netherlands East Indies" file="countries.geojson" is="Indonesia; Timor-Leste"/>
  <region layer="country" id="philippines" name="Philippines" file="countries.geojson" is="Philippines"/>
  <region layer="country" id="australia" name="Australia" file="countries.geojson" is="Australia"/>
  <region layer="country" id="new-guinea" name="New Guinea" file="countries.geojson" is="Papua New Guinea"/>
  <region layer="country" id="solomons" name="Solomon Islands" file="countries.geojson" is="Solomon Is."/>
  <region layer="country" id="new-zealand" name="New Zealand" file="countries.geojson" is="New Zealand"/>
  <region layer="country" id="us" name="United States" file="countries.geojson" is="United States of America"/>
  <region layer="country" id="manchukuo" name="Manchukuo" over="china">
    54,115 54,136 42,132 38.5,122 38.5,120.7 40.1,119.7 40.6,117 42.5,116.3 46.5,119
  </region>
  <region layer="country" id="british-borneo" name="British Borneo" over="malaya">
    8,108 8,120 0,120 0,108
  </region>
  <spread layer="country"/>
  <region layer="country" id="japan">50,141 50,145.5 51,156.5 50.4,157.5 43,148 43,145 45.8,141</region>
  <region layer="country" id="japan">32,127 32,155 22,155 23.8,140 23.8,122.8</region>
  <region layer="country" id="mandates" name="South Seas Mandate">
    21,143 21,164 15,173 4.3,173 3,150 6,133 12,133
  </region>
  <region layer="country" id="us" at="Guam; Wake; Midway; Johnston"/>
  <region layer="country" id="south-pacific" name="South Pacific islands">
    4,165 4,174 3,-168 -5,-156 -24,-156 -24,162 -13,164
  </region>

  <!-- Weather zones -->
  <region layer="weather" id="moderate" name="Moderate" on="both" hexes="W6000..E6000"/>
  <region layer="weather" id="severe" name="Severe" on="both" hexes="W6000..E2100 W3911..W3722 W3611..W3520"/>
  <region layer="weather" id="mild" name="Mild" on="both" hexes="W1400..W0114 W0815..E6000"/>

  <!-- Sea areas, each grown from a few points -->
  <region layer="sea-area" id="bay-of-bengal" name="Bay of Bengal" on="water" at="14,89 8,96"/>
  <region layer="sea-area" id="eastern-indian-ocean" name="Eastern Indian Ocean" on="water" at="-8,98 -14,110"/>
  <region layer="sea-area" id="south-china-sea" name="South China Sea" on="water" at="14,114 6,107"/>
  <region layer="sea-area" id="java-sea" name="Java Sea" on="water" at="-5,112 -2,118.5"/>
  <region layer="sea-area" id="arafura-sea" name="Arafura Sea" on="water" at="-9,134 -12,126 -5,127"/>
  <region layer="sea-area" id="sulu-sea" name="Sulu Sea" on="water" at="8,120 4,123"/>
  <region layer="sea-area" id="east-china-sea" name="East China Sea" on="water" at="29,125 36,123"/>
  <region layer="sea-area" id="sea-of-japan" name="Sea of Japan" on="water" at="40,134"/>
  <region layer="sea-area" id="sea-of-okhotsk" name="Sea of Okhotsk" on="water" at="50,149"/>
  <region layer="sea-area" id="philippine-sea" name="Philippine Sea" on="water" at="18,131 9,131"/>
  <region layer="sea-area" id="home-waters" name="Home Waters" on="water" at="30,138 35,147"/>
  <region layer="sea-area" id="marianas" name="Marianas" on="water" at="17,147 22,155"/>
  <region layer="sea-area" id="carolines" name="Carolines" on="water" at="6,150 2,142"/>
  <region layer="sea-area" id="marshalls" name="Marshalls" on="water" at="9,168 1,174"/>
  <region layer="sea-area" id="north-pacific" name="North Pacific" on="water" at="42,165 42,-170"/>
  <region layer="sea-area" id="central-pacific" name="Central Pacific" on="water" at="24,176"/>
  <region layer="sea-area" id="hawaiian-waters" name="Hawaiian Waters" on="water" at="20,-163"/>
  <region layer="sea-area" id="solomon-sea" name="Solomon Sea" on="water" at="-7,154 -5,161"/>
  <region layer="sea-area" id="coral-sea" name="Coral Sea" on="water" at="-16,155"/>
  <region layer="sea-area" id="south-seas" name="South Seas" on="water" at="-14,177 -8,-166"/>
  <spread layer="sea-area" on="water"/>

  <!-- Seas -->
  <caption lat="33" lon="175" size="2.2" colour="#5b8db3">PACIFIC OCEAN</caption>
  <caption lat="13" lon="114.3" size="0.8" colour="#5b8db3">South China Sea</caption>
  <caption lat="19" lon="133" size="1" colour="#5b8db3">Philippine Sea</caption>
  <caption lat="-16" lon="155" size="1.1" colour="#5b8db3">Coral Sea</caption>
  <caption lat="13" lon="89" size="0.8" colour="#5b8db3">Bay of Bengal</caption>
</recipe>
