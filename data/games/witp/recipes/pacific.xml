<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds ../maps/pacific.xml from Natural Earth; see docs/formats/recipe.md. Model-compiled. -->
<recipe format="1">
  <projection kind="mercator" west="69" east="-154" south="-43" north="54.5"/>
  <map format="1" name="The Pacific (approximation)">
    <note>An approximation compiled by a model from public geography and history. It is not the publisher's map. Places that the rules give a hex number lie in that hex; coasts, terrain, railways and map-edge areas are estimates, so check a distance that matters against your own map.</note>
    <credit>Coasts, ranges, rivers and borders: Natural Earth (public domain, naturalearthdata.com).</credit>
    <grid columns="152" rows="106" orientation="flat" stagger="odd"/>
    <sheet prefix="A" name="India and Burma" column="0" row="27" columns="38" rows="52"/>
    <sheet prefix="B" name="China" column="38" row="0" columns="38" rows="52"/>
    <sheet prefix="C" name="East Indies" column="38" row="52" columns="38" rows="54"/>
    <sheet prefix="D" name="Central Pacific" column="76" row="0" columns="38" rows="52"/>
    <sheet prefix="E" name="Coral Sea" column="76" row="52" columns="38" rows="54"/>
    <sheet prefix="F" name="North Pacific" column="114" row="0" columns="38" rows="52"/>
    <sheet prefix="G" name="South Pacific" column="114" row="52" columns="38" rows="54"/>
    <terrain id="sea" name="Sea" symbol="." colour="#b5d4e8" surface="water"/>
    <terrain id="clear" name="Clear" symbol="c" colour="#ebe4c3"/>
    <terrain id="jungle" name="Jungle" symbol="j" colour="#8fbc83" pattern="jungle"/>
    <terrain id="rough" name="Rough" symbol="r" colour="#cdb891" pattern="hills"/>
    <terrain id="atoll" name="Atoll" symbol="a" colour="#f3e6b3"/>
    <feature id="river" name="River" kind="side" colour="#4a8fc7" pattern="river"/>
    <feature id="mountain" name="Mountain hexside" kind="side" colour="#7a5c3e" pattern="ridge"/>
    <feature id="pass" name="Pass" kind="side" colour="#7a5c3e" pattern="pass"/>
    <feature id="rail" name="Railway" kind="link" colour="#333333" pattern="rail"/>
    <feature id="road" name="Road" kind="link" colour="#a5603a" pattern="road"/>
    <layer id="country" name="Countries" outlined="true"/>
    <box id="us-1" name="US 1" kind="edge" x="229.5" y="1.0" width="8" height="21.5"/>
    <connection from="us-1" to="F3801..F3813" cost="1" surface="water"/>
    <box id="us-2" name="US 2" kind="edge" x="229.5" y="23.5" width="8" height="21.5"/>
    <connection from="us-2" to="F3814..F3826" cost="1" surface="water"/>
    <box id="us-3" name="US 3" kind="edge" x="229.5" y="46.0" width="8" height="21.5"/>
    <connection from="us-3" to="F3827..F3839" cost="1" surface="water"/>
    <box id="us-4" name="US 4" kind="edge" x="229.5" y="68.5" width="8" height="21.5"/>
    <connection from="us-4" to="F3840..F3852" cost="1" surface="water"/>
    <box id="us-5" name="US 5" kind="edge" x="229.5" y="91.1" width="8" height="45.8"/>
    <connection from="us-5" to="G3801..G3827" cost="1" surface="water"/>
    <box id="us-6" name="US 6" kind="edge" x="229.5" y="137.8" width="8" height="45.8"/>
    <connection from="us-6" to="G3828..G3854" cost="1" surface="water"/>
    <box id="africa-5" name="Africa 5" kind="edge" x="-9" y="70.3" width="8" height="31.9"/>
    <connection from="africa-5" to="A0114..A0132" cost="1" surface="water"/>
    <box id="africa-6" name="Africa 6" kind="edge" x="-9" y="103.2" width="8" height="33.6"/>
    <connection from="africa-6" to="A0133..A0152" cost="1" surface="water"/>
    <box id="africa-7" name="Africa 7" kind="edge" x="48" y="139.6" width="8" height="21.5"/>
    <connection from="africa-7" to="C0129..C0141" cost="1" surface="water"/>
    <box id="africa-8" name="Africa 8" kind="edge" x="48" y="162.1" width="8" height="21.5"/>
    <connection from="africa-8" to="C0142..C0154" cost="1" surface="water"/>
  </map>
  <land terrain="clear" water="sea" islets="atoll">
    <outline file="land.geojson"/>
    <outline file="minor-islands.geojson"/>
  </land>

  <!-- Places whose hex the rules print. Colombo is printed as A1339, which lies south of Addu Atoll. -->
  <place name="Bombay" hex="A0517" lat="18.95" lon="72.84" port="major" settlement="city"/>
  <place name="Addu Atoll" hex="A0536" lat="-0.63" lon="73.16" port="anchorage"/>
  <place name="New Delhi" hex="A1007" lat="28.61" lon="77.21" settlement="capital"/>
  <place name="Colombo" hex="A1329" lat="6.94" lon="79.85" port="major" settlement="capital"/>
  <place name="Calcutta" hex="A2213" lat="22.55" lon="88.33" port="major" settlement="city"/>
  <place name="Rangoon" hex="A3019" lat="16.77" lon="96.17" port="minor" settlement="capital"/>
  <place name="Lashio" hex="A3312" lat="22.94" lon="97.75"/>
  <place name="Bangkok" hex="A3523" lat="13.75" lon="100.5" port="minor" settlement="capital"/>
  <place name="Kunming" hex="A3810" lat="25.04" lon="102.7" settlement="city"/>
  <place name="Lanchow" hex="B0125" lat="36.06" lon="103.8"/>
  <place name="Chengtu" hex="B0132" lat="30.66" lon="104.07" settlement="city"/>
  <place name="Ningsia" hex="B0323" lat="38.47" lon="106.27"/>
  <place name="Chungking" hex="B0332" lat="29.56" lon="106.57" settlement="capital"/>
  <place name="Hanoi" hex="B0342" lat="21.03" lon="105.85" settlement="capital"/>
  <place name="Kweiyang" hex="B0436" lat="26.58" lon="106.72"/>
  <place name="Sian" hex="B0627" lat="34.26" lon="108.94" settlement="city"/>
  <place name="Kweilin" hex="B0837" lat="25.28" lon="110.29"/>
  <place name="Kweihwating" hex="B0920" lat="40.81" lon="111.65" also="Kweisui"/>
  <place name="Chita" hex="B1006" lat="52.03" lon="113.5"/>
  <place name="Yangku" hex="B1023" lat="37.87" lon="112.55" also="Taiyuan"/>
  <place name="Changsha" hex="B1134" lat="28.2" lon="112.97" settlement="city"/>
  <place name="Canton" hex="B1140" lat="23.12" lon="113.26" port="minor" settlement="city"/>
  <place name="Kaifeng" hex="B1227" lat="34.8" lon="114.35"/>
  <place name="Hong Kong" hex="B1240" lat="22.29" lon="114.17" port="major" settlement="city"/>
  <place name="Changkaikow" hex="B1320" lat="40.81" lon="114.88" also="Kalgan"/>
  <place name="Wuchang" hex="B1332" lat="30.55" lon="114.3" settlement="city" also="Hankow"/>
  <place name="Nanchang" hex="B1433" lat="28.68" lon="115.89"/>
  <place name="Tientsin" hex="B1522" lat="39.05" lon="117.6" port="minor" settlement="city"/>
  <place name="Tsinan" hex="B1525" lat="36.67" lon="117.0"/>
  <place name="Hwaining" hex="B1532" lat="30.51" lon="117.04" also="Anking"/>
  <place name="Chengten" hex="B1619" lat="40.97" lon="117.93" also="Chengteh"/>
  <place name="Chenchiang" hex="B1830" lat="32.2" lon="119.43" also="Chinkiang"/>
  <place name="Minchow" hex="B1836" lat="26.08" lon="119.3" port="minor" also="Foochow"/>
  <place name="Pescadores" hex="B1839" lat="23.57" lon="119.57" port="minor"/>
  <place name="Hangchow" hex="B1932" lat="30.26" lon="120.16"/>
  <place name="Takao" hex="B1940" lat="22.62" lon="120.28" port="major"/>
  <place name="Bataan" hex="B1949" lat="14.65" lon="120.4" port="minor"/>
  <place name="Subic Bay" hex="B1949" port="minor"/>
  <place name="Corregidor" hex="B1949"/>
  <place name="Manila" hex="B2048" lat="14.59" lon="120.97" port="major" settlement="capital"/>
  <place name="Tsitihair" hex="B2212" lat="47.35" lon="123.95" also="Tsitsihar"/>
  <place name="Mukden" hex="B2319" lat="41.8" lon="123.43" settlement="city"/>
  <place name="Pyongyang" hex="B2522" lat="39.03" lon="125.75" settlement="city"/>
  <place name="Kirin" hex="B2616" lat="43.85" lon="126.55"/>
  <place name="Nagasaki" hex="B3029" lat="32.75" lon="129.87" port="major" settlement="city"/>
  <place name="Vladivostok" hex="B3217" lat="43.12" lon="131.89" port="major" settlement="city"/>
  <place name="Hiroshima" hex="B3227" lat="34.35" lon="132.47" port="major" settlement="city"/>
  <place name="Kobe" hex="B3527" lat="34.69" lon="135.2" port="major" settlement="city"/>
  <place name="Kyoto" hex="B3626" lat="35.01" lon="135.77" settlement="city"/>
  <place name="Osaka" hex="B3627" lat="34.67" lon="135.45" port="major" settlement="city"/>
  <place name="Nagoya" hex="B3727" lat="35.1" lon="136.88" port="major" settlement="city"/>
  <place name="Singapore" hex="C0108" lat="1.29" lon="103.85" port="major" settlement="capital"/>
  <place name="Bintan" hex="C0208" lat="1.05" lon="104.5"/>
  <place name="Palembang" hex="C0212" lat="-2.98" lon="104.76" port="minor"/>
  <place name="Batavia" hex="C0415" lat="-6.12" lon="106.85" port="minor" settlement="capital"/>
  <place name="Perth" hex="C1441" lat="-32.0" lon="115.76" port="major" settlement="city" also="Fremantle"/>
  <place name="Yokohama" hex="D0226" lat="35.44" lon="139.64" port="major" settlement="city"/>
  <place name="Tokyo" hex="D0326" lat="35.68" lon="139.77" port="major" settlement="capital"/>
  <place name="Adelaide" hex="E0145" lat="-34.85" lon="138.5" port="minor" settlement="city"/>
  <place name="Melbourne" hex="E0848" lat="-37.84" lon="144.93" port="major" settlement="city"/>
  <place name="Townsville" hex="E1028" lat="-19.25" lon="146.82" port="minor"/>
  <place name="Sydney" hex="E1544" lat="-33.86" lon="151.21" port="major" settlement="city"/>
  <place name="Brisbane" hex="E1737" lat="-27.43" lon="153.1" port="major" settlement="city"/>
  <place name="Attu" hex="F0103" lat="52.88" lon="173.18" port="anchorage"/>
  <place name="Dutch Harbor" hex="F2401" lat="53.89" lon="-166.54" port="minor"/>
  <place name="Pearl Harbor" hex="F3342" lat="21.35" lon="-157.96" port="major" also="Oahu; Honolulu"/>
  <place name="Auckland" hex="G0348" lat="-36.84" lon="174.77" port="major" settlement="city"/>
  <place name="Viti Levu" hex="G0626" lat="-18.13" lon="178.42" port="minor" also="Suva; Fiji"/>
  <place name="Funafuti" hex="G0817" lat="-8.52" lon="179.2" port="anchorage"/>
  <place name="Tongatabu" hex="G1430" lat="-21.14" lon="-175.2" port="anchorage"/>
  <place name="Canton Island" hex="G1812" lat="-2.8" lon="-171.68" port="anchorage"/>
  <place name="Samoa" hex="G1822" lat="-13.85" lon="-171.75" port="minor"/>
  <place name="Rarotonga" hex="G3130" lat="-21.23" lon="-159.78" port="anchorage"/>

  <!-- Hexes that the rules print without a name, and estimates that keep the stated distances -->
  <pin hex="E2116" lat="-5.7" lon="154.85"/>
  <pin hex="E2720" lat="-10.6" lon="161.8"/>
  <pin hex="E3330" lat="-21.6" lon="165.5"/>
  <pin hex="A3321" lat="14.9" lon="98.6"/>
  <place name="Truk" hex="E1703" lat="7.42" lon="151.78" port="minor"/>
  <place name="Jaluit" hex="E3604" lat="5.92" lon="169.64" port="anchorage"/>
  <place name="Wellington" hex="G0353" lat="-41.28" lon="174.78" port="minor" settlement="capital"/>

  <!-- Other places -->
  <place name="Sasebo" lat="33.16" lon="129.72" port="major"/>
  <place name="Fukuoka" lat="33.6" lon="130.4" port="minor"/>
  <place name="Kagoshima" lat="31.58" lon="130.56" port="minor"/>
  <place name="Maizuru" lat="35.48" lon="135.38" port="minor"/>
  <place name="Kamaishi" lat="39.27" lon="141.88" port="minor"/>
  <place name="Ominato" lat="41.27" lon="141.15" port="minor"/>
  <place name="Chitose" lat="42.75" lon="141.65"/>
  <place name="Etorofu" lat="44.97" lon="147.65" port="anchorage"/>
  <place name="Paramushiro" lat="50.6" lon="156.05" port="anchorage"/>
  <place name="Chichi Jima" lat="27.08" lon="142.2" port="anchorage"/>
  <place name="Iwo Jima" lat="24.78" lon="141.32"/>
  <place name="Marcus" lat="24.29" lon="153.98"/>
  <place name="Okinawa" lat="26.21" lon="127.68" port="minor"/>
  <place name="Amami Oshima" lat="28.3" lon="129.4" port="anchorage"/>
  <place name="Taihoku" lat="25.13" lon="121.74" port="minor" settlement="city" also="Taipei"/>
  <place name="Fusan" lat="35.1" lon="129.04" port="major" also="Pusan"/>
  <place name="Seoul" lat="37.48" lon="126.62" port="minor" settlement="city"/>
  <place name="Dairen" lat="38.92" lon="121.64" port="major" settlement="city"/>
  <place name="Harbin" lat="45.75" lon="126.63" settlement="city"/>
  <place name="Tsingtao" lat="36.07" lon="120.32" port="minor"/>
  <place name="Shanghai" lat="31.23" lon="121.49" port="major" settlement="city"/>
  <place name="Amoy" lat="24.46" lon="118.08" port="anchorage"/>
  <place name="Samah" lat="18.24" lon="109.5" port="minor"/>
  <place name="Haiphong" lat="20.86" lon="106.68" port="minor"/>
  <place name="Camranh Bay" lat="11.92" lon="109.17" port="minor"/>
  <place name="Saigon" lat="10.6" lon="106.8" port="major" settlement="city"/>
  <place name="Saipan" lat="15.18" lon="145.75" port="minor"/>
  <place name="Palau" lat="7.34" lon="134.48" port="minor"/>
  <place name="Yap" lat="9.52" lon="138.12" port="anchorage"/>
  <place name="Ulithi" lat="10.02" lon="139.79" port="anchorage"/>
  <place name="Woleai" lat="7.37" lon="143.9" port="anchorage"/>
  <place name="Ponape" lat="6.92" lon="158.22" port="anchorage"/>
  <place name="Kusaie" lat="5.32" lon="162.98" port="anchorage"/>
  <place name="Eniwetok" lat="11.45" lon="162.25" port="anchorage"/>
  <place name="Kwajalein" lat="8.72" lon="167.73" port="anchorage"/>
  <place name="Wotje" lat="9.45" lon="170.23" port="anchorage"/>
  <place name="Maloelap" lat="8.7" lon="171.23" port="anchorage"/>
  <place name="Majuro" lat="7.09" lon="171.38" port="anchorage"/>
  <place name="Lahaina" lat="20.87" lon="-156.68" port="anchorage"/>
  <place name="Hilo" lat="19.72" lon="-155.08" port="minor"/>
  <place name="Midway" lat="28.21" lon="-177.37" port="anchorage"/>
  <place name="Johnston" lat="16.73" lon="-169.53" port="anchorage"/>
  <place name="Palmyra" lat="5.88" lon="-162.08" port="anchorage"/>
  <place name="Christmas Island" lat="1.87" lon="-157.43" port="anchorage"/>
  <place name="Wake" lat="19.29" lon="166.62"/>
  <place name="Guam" lat="13.45" lon="144.7" port="minor"/>
  <place name="Adak" lat="51.87" lon="-176.65" port="anchorage"/>
  <place name="Kiska" lat="51.97" lon="177.53" port="anchorage"/>
  <place name="Pago Pago" lat="-14.28" lon="-170.69" port="minor"/>
  <place name="Tarawa" lat="1.35" lon="172.93" port="anchorage"/>
  <place name="Makin" lat="3.07" lon="172.8" port="anchorage"/>
  <place name="Noumea" lat="-22.27" lon="166.44" port="minor"/>
  <place name="Efate" lat="-17.74" lon="168.31" port="anchorage"/>
  <place name="Espiritu Santo" lat="-15.51" lon="167.18" port="anchorage"/>
  <place name="Tulagi" lat="-9.1" lon="160.15" port="anchorage"/>
  <place name="Shortland" lat="-7.05" lon="155.8" port="anchorage"/>
  <place name="Buka" lat="-5.42" lon="154.67"/>
  <place name="Rabaul" lat="-4.2" lon="152.17" port="minor"/>
  <place name="Kavieng" lat="-2.57" lon="150.8" port="anchorage"/>
  <place name="Manus" lat="-2.03" lon="147.27" port="anchorage"/>
  <place name="Lae" lat="-6.73" lon="147.0" port="anchorage"/>
  <place name="Madang" lat="-5.22" lon="145.8" port="anchorage"/>
  <place name="Wewak" lat="-3.55" lon="143.63" port="anchorage"/>
  <place name="Hollandia" lat="-2.53" lon="140.72" port="anchorage"/>
  <place name="Milne Bay" lat="-10.32" lon="150.45" port="anchorage"/>
  <place name="Port Moresby" lat="-9.47" lon="147.16" port="minor"/>
  <place name="Manokwari" lat="-0.87" lon="134.07" port="anchorage"/>
  <place name="Sorong" lat="-0.88" lon="131.25" port="anchorage"/>
  <place name="Cairns" lat="-16.92" lon="145.78" port="anchorage"/>
  <place name="Darwin" lat="-12.46" lon="130.84" port="minor"/>
  <place name="Broome" lat="-17.96" lon="122.24" port="anchorage"/>
  <place name="Clark Field" lat="15.19" lon="120.56"/>
  <place name="Aparri" lat="18.35" lon="121.64" port="anchorage"/>
  <place name="Legaspi" lat="13.14" lon="123.75" port="anchorage"/>
  <place name="Cebu" lat="10.3" lon="123.9" port="minor"/>
  <place name="Tacloban" lat="11.24" lon="125.0" port="anchorage"/>
  <place name="Davao" lat="7.07" lon="125.61" port="minor"/>
  <place name="Jolo" lat="6.05" lon="121.0" port="anchorage"/>
  <place name="Kuala Lumpur" lat="3.14" lon="101.69"/>
  <place name="Kota Bharu" lat="6.13" lon="102.25"/>
  <place name="Kuantan" lat="3.82" lon="103.33"/>
  <place name="Penang" lat="5.41" lon="100.33" port="minor"/>
  <place name="Kuching" lat="1.6" lon="110.35" port="anchorage"/>
  <place name="Miri" lat="4.4" lon="113.99" port="anchorage"/>
  <place name="Brunei" lat="4.95" lon="114.95" port="minor"/>
  <place name="Chinwangtao" lat="39.93" lon="119.6"/>
  <place name="Bangka" lat="-2.1" lon="106.1"/>
  <place name="Yenangyuang" lat="20.46" lon="94.87"/>
  <place name="Parepare" lat="-4.0" lon="119.63"/>
  <place name="Tarakan" lat="3.3" lon="117.6" port="minor"/>
  <place name="Balikpapan" lat="-1.26" lon="116.83" port="minor"/>
  <place name="Menado" lat="1.49" lon="124.84" port="anchorage"/>
  <place name="Kendari" lat="-3.97" lon="122.58" port="anchorage"/>
  <place name="Makassar" lat="-5.13" lon="119.41" port="minor"/>
  <place name="Ambon" lat="-3.69" lon="128.18" port="minor" also="Amboina"/>
  <place name="Koepang" lat="-10.17" lon="123.58" port="anchorage" also="Kupang"/>
  <place name="Bali" lat="-8.74" lon="115.17" port="anchorage"/>
  <place name="Soerabaja" lat="-7.21" lon="112.73" port="major" settlement="city" also="Surabaya"/>
  <place name="Tjilatjap" lat="-7.73" lon="109.01" port="minor"/>
  <place name="Medan" lat="3.75" lon="98.68" port="minor"/>
  <place name="Sabang" lat="5.89" lon="95.32" port="anchorage"/>
  <place name="Mandalay" lat="21.97" lon="96.08" settlement="city"/>
  <place name="Akyab" lat="20.14" lon="92.9" port="anchorage"/>
  <place name="Port Blair" lat="11.67" lon="92.74" port="anchorage"/>
  <place name="Chittagong" lat="22.32" lon="91.81" port="minor"/>
  <place name="Madras" lat="13.08" lon="80.29" port="minor" settlement="city"/>
  <place name="Trincomalee" lat="8.57" lon="81.23" port="minor"/>
  <place name="Guadalcanal" lat="-9.45" lon="160.05"/>
  <place name="Munda" lat="-8.33" lon="157.27"/>
  <place name="Bougainville" lat="-6.2" lon="155.3"/>
  <place name="Gasmata" lat="-6.28" lon="150.33"/>
  <place name="Buna" lat="-8.67" lon="148.4"/>
  <place name="Biak" lat="-1.17" lon="136.08"/>
  <place name="Morotai" lat="2.05" lon="128.3"/>
  <place name="Merauke" lat="-8.49" lon="140.4"/>
  <place name="Dili" lat="-8.56" lon="125.57" port="anchorage"/>
  <place name="Bandjermasin" lat="-3.32" lon="114.59" port="anchorage"/>
  <place name="Pontianak" lat="-0.02" lon="109.33"/>
  <place name="Sandakan" lat="5.84" lon="118.12" port="anchorage"/>
  <place name="Padang" lat="-0.95" lon="100.35" port="minor"/>
  <place name="Oosthaven" lat="-5.46" lon="105.32" port="anchorage"/>
  <place name="Singora" lat="7.2" lon="100.6" port="anchorage"/>
  <place name="Victoria Point" lat="9.98" lon="98.55"/>
  <place name="Moulmein" lat="16.49" lon="97.63" port="anchorage"/>
  <place name="Ye" lat="15.25" lon="97.85"/>
  <place name="Myitkyina" lat="25.38" lon="97.4"/>
  <place name="Imphal" lat="24.82" lon="93.94"/>
  <place name="Dimapur" lat="25.9" lon="93.73"/>
  <place name="Ledo" lat="27.3" lon="95.73"/>
  <place name="Dacca" lat="23.72" lon="90.4"/>
  <place name="Benares" lat="25.32" lon="83.0"/>
  <place name="Nagpur" lat="21.15" lon="79.09"/>
  <place name="Hyderabad" lat="17.38" lon="78.48"/>
  <place name="Bangalore" lat="12.97" lon="77.59"/>
  <place name="Cochin" lat="9.96" lon="76.26" port="minor"/>
  <place name="Vizagapatam" lat="17.69" lon="83.29" port="minor"/>
  <place name="Ahmedabad" lat="23.03" lon="72.58"/>
  <place name="Lahore" lat="31.55" lon="74.34" settlement="city"/>
  <place name="Chiengmai" lat="18.79" lon="98.98"/>
  <place name="Pnom Penh" lat="11.56" lon="104.92"/>
  <place name="Tourane" lat="16.06" lon="108.21" port="anchorage"/>
  <place name="Nanning" lat="22.82" lon="108.32"/>
  <place name="Liuchow" lat="24.31" lon="109.41"/>
  <place name="Hengyang" lat="26.9" lon="112.6"/>
  <place name="Ichang" lat="30.7" lon="111.29"/>
  <place name="Swatow" lat="23.36" lon="116.68" port="anchorage"/>
  <place name="Nanking" lat="32.06" lon="118.79" settlement="city"/>
  <place name="Suchow" lat="34.26" lon="117.19"/>
  <place name="Peiping" lat="39.91" lon="116.39" settlement="city" also="Peking"/>
  <place name="Yenan" lat="36.6" lon="109.49"/>
  <place name="Hsinking" lat="43.88" lon="125.32" settlement="capital"/>
  <place name="Hailar" lat="49.21" lon="119.74"/>
  <place name="Genzan" lat="39.15" lon="127.44" port="minor"/>
  <place name="Rashin" lat="42.24" lon="130.3" port="minor"/>
  <place name="Khabarovsk" lat="48.48" lon="135.08"/>
  <place name="Blagoveshchensk" lat="50.28" lon="127.54"/>
  <place name="Petropavlovsk" lat="53.02" lon="158.65" port="minor"/>
  <place name="Toyohara" lat="46.96" lon="142.73"/>
  <place name="Hakodate" lat="41.8" lon="140.73" port="minor"/>
  <place name="Sendai" lat="38.27" lon="140.87"/>
  <place name="Niigata" lat="37.9" lon="139.04" port="minor"/>
  <place name="Shimonoseki" lat="33.98" lon="130.95" port="minor"/>
  <place name="Kochi" lat="33.56" lon="133.53"/>
  <place name="Lingayen" lat="16.02" lon="120.23" port="anchorage"/>
  <place name="Iloilo" lat="10.7" lon="122.56" port="anchorage"/>
  <place name="Zamboanga" lat="6.92" lon="122.08" port="anchorage"/>
  <place name="Puerto Princesa" lat="9.74" lon="118.74" port="anchorage"/>
  <place name="Tinian" lat="15.0" lon="145.63"/>
  <place name="Nauru" lat="-0.52" lon="166.93"/>
  <place name="Ocean Island" lat="-0.86" lon="169.54"/>
  <place name="Baker" lat="0.2" lon="-176.48"/>
  <place name="Wallis" lat="-13.3" lon="-176.2" port="anchorage"/>
  <place name="Ndeni" lat="-10.72" lon="165.9"/>
  <place name="Norfolk Island" lat="-29.03" lon="167.95"/>
  <place name="French Frigate Shoals" lat="23.75" lon="-166.15"/>
  <place name="Amchitka" lat="51.54" lon="179.0"/>
  <place name="Cocos Islands" lat="-12.17" lon="96.84"/>
  <place name="Male" lat="4.17" lon="73.51"/>
  <place name="Car Nicobar" lat="9.16" lon="92.77"/>
  <place name="Newcastle" lat="-32.93" lon="151.75" port="minor"/>
  <place name="Canberra" lat="-35.28" lon="149.13" settlement="capital"/>
  <place name="Rockhampton" lat="-23.38" lon="150.51"/>
  <place name="Cloncurry" lat="-20.7" lon="140.5"/>
  <place name="Alice Springs" lat="-23.7" lon="133.88"/>
  <place name="Birdum" lat="-15.65" lon="133.22"/>
  <place name="Port Augusta" lat="-32.49" lon="137.77"/>
  <place name="Kalgoorlie" lat="-30.75" lon="121.47"/>
  <place name="Geraldton" lat="-28.78" lon="114.62" port="anchorage"/>
  <place name="Exmouth" lat="-21.93" lon="114.12"/>
  <place name="Albany" lat="-35.0" lon="117.88" port="anchorage"/>
  <place name="Horn Island" lat="-10.6" lon="142.29"/>
  <place name="Launceston" lat="-41.43" lon="147.14"/>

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
  <paint terrain="rough" file="regions.geojson" where="featurecla" is="Range/mtn"/>
  <paint terrain="rough" file="regions.geojson" is="PLATEAU OF TIBET; YUNGUI PLATEAU; Loess Plateau"/>
  <paint terrain="rough">40.5,140.3 40.5,141 36.8,139.6 35.4,138.8 35.4,137.3 36.5,137</paint>
  <paint terrain="rough">35.3,134.8 34.9,134.8 34.4,131.8 34.8,132</paint>
  <paint terrain="rough">33,130.9 33,131.6 31.9,131.3 32,130.7</paint>
  <paint terrain="rough">44,142.5 44,144 42.3,143.2</paint>
  <paint terrain="rough">24.8,121.2 24.6,121.9 22.4,121 23,120.6</paint>
  <paint terrain="rough">39,127.3 38.5,128.7 36,129.3 36,128</paint>
  <paint terrain="rough">18.4,120.7 18.4,121.3 16.2,121.3 16.3,120.5</paint>
  <paint terrain="rough">5.3,95.7 5,97 -1,101.3 -5,104.5 -5.2,103.6 -1,100.5 3,97.7</paint>
  <paint terrain="rough">6.3,116.3 5.5,117 1,115 0,112.5 1.5,112.5</paint>
  <paint terrain="rough">1,120 0,121 -3.5,121.5 -3.3,119.3</paint>
  <paint terrain="rough">-7,146 -7.3,147 -10,149.8 -10.2,148.8</paint>
  <paint terrain="rough">30,117.5 29,121 24,117 24,114 27,115</paint>
  <paint terrain="rough">33,106 32,111 27,110.5 26,107.5 29,108</paint>
  <paint terrain="rough">22,100 23,104 19,104.5 19,101</paint>

  <!-- Straits -->
  <open surface="water">3.5,100.3; 2,102.2; Singapore; 1.6,105.3</open>
  <open surface="water">-5,106.6; -5.95,105.85; -6.8,104.6</open>
  <open surface="water">-7.6,116; -8.5,115.8; -9.6,115.7</open>
  <open surface="water">-10.3,140.8; -10.2,142.4; -9.8,144.2</open>
  <open surface="water">13,125.3; 12.6,124.1; 12.9,122.6; 13.55,120.9; 13.9,119.6</open>
  <open surface="water">10.6,126.3; 10.1,125.4; 9.3,124.3; 8.7,122.4</open>
  <open surface="water">41.2,139.3; 41.5,140.5; 41.6,142.3</open>
  <open surface="water">45.8,140.8; 45.7,142; 45.6,143.5</open>
  <open surface="water">B1949; B2048</open>

  <!-- Rivers and ridges -->
  <line feature="river" file="rivers.geojson" where="scalerank" at-most="4"/>
  <line feature="mountain">
    35.5,74.5 32.5,77.5 30.3,80.5 28.4,85 27.9,88.5 28.2,92 29.3,95.3 28.3,98 26.3,98.6
  </line>
  <line feature="mountain">26.8,95.6 25.3,94.6 23,93.7 20,94.2 18.3,94.8</line>
  <line feature="mountain">-3.8,135.8 -4.2,138.5 -5,141.5 -6,145 -8,146.9 -9.1,147.9 -10,149.5</line>
  <line feature="mountain">19.5,103.9 17.8,105.7 15.5,107.5</line>
  <line feature="mountain">34,105.5 33.8,108 33.8,111</line>
  <open surface="land" feature="pass">Port Moresby; Buna</open>
  <open surface="land" feature="pass">Imphal; 24.2,95.2</open>

  <!-- Railways and roads -->
  <line feature="rail">
    Shimonoseki; Hiroshima; Kobe; Osaka; Kyoto; Nagoya; Yokohama; Tokyo; Sendai; 39.7,141.15;
    40.8,140.75; Ominato
  </line>
  <line feature="rail">39.7,141.15; Kamaishi</line>
  <line feature="rail">Kyoto; Maizuru; 36.6,136.7; Niigata; Tokyo</line>
  <line feature="rail">Shimonoseki; Fukuoka; Sasebo; Nagasaki</line>
  <line feature="rail">Fukuoka; Kagoshima</line>
  <line feature="rail">Hakodate; Chitose; 43.77,142.36</line>
  <line feature="rail">Taihoku; 24.15,120.67; Takao</line>
  <line feature="rail">
    Fusan; Seoul; Pyongyang; 40.13,124.39; Mukden; Hsinking; Harbin; Tsitihair; Hailar; Chita
  </line>
  <line feature="rail">Seoul; Genzan; Rashin; Kirin; Hsinking</line>
  <line feature="rail">Harbin; 44.58,129.6; Vladivostok; Khabarovsk; Blagoveshchensk</line>
  <line feature="rail">
    Dairen; Mukden; 41.1,121.1; 40.0,119.7; Tientsin; Peiping; Changkaikow; Kweihwating
  </line>
  <line feature="rail">Peiping; Chengten; 41.1,121.1</line>
  <line feature="rail">
    Tientsin; Tsinan; Suchow; Nanking; Chenchiang; Shanghai; Hangchow; Nanchang; Changsha
  </line>
  <line feature="rail">Tsinan; Tsingtao</line>
  <line feature="rail">
    Peiping; 38.04,114.5; 34.75,113.65; Wuchang; Changsha; Hengyang; Canton; Hong Kong
  </line>
  <line feature="rail">38.04,114.5; Yangku; Sian; 34.75,113.65; Kaifeng; Suchow</line>
  <line feature="rail">Hengyang; Kweilin; Liuchow</line>
  <line feature="rail">Haiphong; Hanoi; Kunming</line>
  <line feature="rail">Hanoi; 18.67,105.68; Tourane; 13.8,109.1; Camranh Bay; Saigon</line>
  <line feature="rail">Pnom Penh; 13.1,103.2; Bangkok; Chiengmai</line>
  <line feature="rail">Bangkok; 13.5,99.8; 10.5,99.1; Singora; Penang; Kuala Lumpur; Singapore</line>
  <line feature="rail">Singora; Kota Bharu; 2.6,102.6; Singapore</line>
  <line feature="rail">Rangoon; 18.94,96.43; Mandalay; Myitkyina</line>
  <line feature="rail">Mandalay; Lashio</line>
  <line feature="rail">Rangoon; 17.4,96.9; Moulmein; Ye</line>
  <line feature="rail">Bombay; Nagpur; 22.3,84.9; Calcutta; Benares; New Delhi; Lahore</line>
  <line feature="rail">Bombay; Ahmedabad; New Delhi</line>
  <line feature="rail">Bombay; Hyderabad; Madras; Vizagapatam; Calcutta</line>
  <line feature="rail">Madras; Bangalore; Cochin</line>
  <line feature="rail">Calcutta; 25.65,88.9; 26.15,91.7; Dimapur; Ledo</line>
  <line feature="rail">Dimapur; 24.3,91.7; Chittagong</line>
  <line feature="rail">Colombo; Trincomalee</line>
  <line feature="rail">Lingayen; Clark Field; Manila; 13.9,122.1; Legaspi</line>
  <line feature="rail">Batavia; Tjilatjap; -7.6,110.8; Soerabaja</line>
  <line feature="rail">Batavia; -7.0,110.4; Soerabaja</line>
  <line feature="rail">Oosthaven; Palembang</line>
  <line feature="rail">
    Cairns; Townsville; Rockhampton; Brisbane; Newcastle; Sydney; Canberra; Melbourne; Adelaide;
    Port Augusta; -30.7,130.4; Kalgoorlie; Perth; Geraldton
  </line>
  <line feature="rail">Perth; Albany</line>
  <line feature="rail">Townsville; Cloncurry</line>
  <line feature="rail">Port Augusta; Alice Springs</line>
  <line feature="rail">Darwin; Birdum</line>
  <line feature="rail">Auckland; Wellington</line>
  <line feature="road">Lashio; 25.1,99.2; Kunming; Kweiyang; Chungking; Chengtu; Sian; Lanchow; Ningsia</line>
  <line feature="road">Kweiyang; Liuchow; Nanning; Hanoi</line>
  <line feature="road">Sian; Yenan</line>
  <line feature="road">Dimapur; Imphal</line>
  <line feature="road">Alice Springs; Birdum</line>
  <line feature="road">Pnom Penh; Saigon</line>
  <line feature="road">Manila; Aparri</line>
  <line feature="road">Clark Field; Bataan</line>
  <line feature="road">Kuala Lumpur; Kuantan</line>
  <line feature="road">Medan; Padang; Palembang</line>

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
  <region layer="country" id="thailand" name="Thailand" file="countries.geojson" is="Thailand"/>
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
  <region layer="country" id="hong-kong" name="Hong Kong" at="Hong Kong"/>
  <region layer="country" id="us" at="Palmyra; Pago Pago"/>

  <!-- Seas -->
  <caption lat="35" lon="175" size="3.2" colour="#5b8db3">NORTH PACIFIC OCEAN</caption>
  <caption lat="-31" lon="-169" size="2.4" colour="#5b8db3">SOUTH PACIFIC OCEAN</caption>
  <caption lat="-9" lon="84" size="2.8" colour="#5b8db3">INDIAN OCEAN</caption>
  <caption lat="14" lon="87" size="1.5" colour="#5b8db3">Bay of Bengal</caption>
  <caption lat="13" lon="114.3" size="1.2" colour="#5b8db3">South China Sea</caption>
  <caption lat="19" lon="133" size="1.7" colour="#5b8db3">Philippine Sea</caption>
  <caption lat="-16" lon="155" size="1.7" colour="#5b8db3">Coral Sea</caption>
  <caption lat="-36" lon="162" size="1.7" colour="#5b8db3">Tasman Sea</caption>
  <caption lat="40.5" lon="134.5" size="1.2" colour="#5b8db3">Sea of Japan</caption>
  <caption lat="51.5" lon="149.5" size="1.2" colour="#5b8db3">Sea of Okhotsk</caption>
  <caption lat="-12" lon="126" size="1" colour="#5b8db3">Timor Sea</caption>
  <caption lat="-5" lon="111.5" size="1" colour="#5b8db3">Java Sea</caption>
</recipe>
