<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="December 1941" ruleset="witp" map="witp/pacific" forces="witp/december-1941"
          first-turn="0/13/41" last-turn="4/13/46" offer="featured">
  <summary>The whole Pacific war, from the eve of Pearl Harbor. A model-compiled approximation: correct it from your own set-up.</summary>
  <provenance>An approximation compiled by a model from public geography and history. It is not the publisher's map or set-up: ports, airfield levels, supply bases, positions and arrival dates will differ from yours.</provenance>

  <ask id="initiative" log="initiative" column="position">Where does the strategic initiative start? Positive favours Japan.</ask>
  <ask id="shipping" log="japan-economy" column="shipping">How many merchant shipping points does Japan start with?</ask>

  <log id="bases" start="on">
    <row name="Tokyo" side="japan" hex="Tokyo" port="major" airfield="8" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Yokohama" side="japan" hex="Yokohama" port="major" airfield="6" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Nagoya" side="japan" hex="Nagoya" port="major" airfield="6" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Osaka" side="japan" hex="Osaka" port="major" airfield="6" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Kobe" side="japan" hex="Kobe" port="major" airfield="4" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Hiroshima" side="japan" hex="Hiroshima" port="major" airfield="6" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Nagasaki" side="japan" hex="Nagasaki" port="major" airfield="4" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Sasebo" side="japan" hex="Sasebo" port="major" airfield="4" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Fukuoka" side="japan" hex="Fukuoka" port="minor" airfield="4"/>
    <row name="Kagoshima" side="japan" hex="Kagoshima" port="minor" airfield="5"/>
    <row name="Maizuru" side="japan" hex="Maizuru" port="minor" airfield="2"/>
    <row name="Kamaishi" side="japan" hex="Kamaishi" port="minor" airfield="1"/>
    <row name="Ominato" side="japan" hex="Ominato" port="minor" airfield="3"/>
    <row name="Chitose" side="japan" hex="Chitose" port="none" airfield="4"/>
    <row name="Etorofu" side="japan" hex="Etorofu" port="anchorage" airfield="1"/>
    <row name="Paramushiro" side="japan" hex="Paramushiro" port="anchorage" airfield="2"/>
    <row name="Chichi Jima" side="japan" hex="Chichi Jima" port="anchorage" airfield="1"/>
    <row name="Iwo Jima" side="japan" hex="Iwo Jima" port="none" airfield="2"/>
    <row name="Marcus" side="japan" hex="Marcus" port="none" airfield="1"/>
    <row name="Okinawa" side="japan" hex="Okinawa" port="minor" airfield="3"/>
    <row name="Amami Oshima" side="japan" hex="Amami Oshima" port="anchorage" airfield="0"/>
    <row name="Taihoku" side="japan" hex="Taihoku" port="minor" airfield="4"/>
    <row name="Takao" side="japan" hex="Takao" port="major" airfield="7"/>
    <row name="Pescadores" side="japan" hex="Pescadores" port="minor" airfield="1"/>
    <row name="Fusan" side="japan" hex="Fusan" port="major" airfield="2"/>
    <row name="Seoul" side="japan" hex="Seoul" port="minor" airfield="3"/>
    <row name="Dairen" side="japan" hex="Dairen" port="major" airfield="3"/>
    <row name="Mukden" side="japan" hex="Mukden" port="none" airfield="4"/>
    <row name="Harbin" side="japan" hex="Harbin" port="none" airfield="3"/>
    <row name="Tientsin" side="japan" hex="Tientsin" port="minor" airfield="2"/>
    <row name="Tsingtao" side="japan" hex="Tsingtao" port="minor" airfield="2"/>
    <row name="Shanghai" side="japan" hex="Shanghai" port="major" airfield="4"/>
    <row name="Wuchang" side="japan" hex="Wuchang" port="none" airfield="3"/>
    <row name="Amoy" side="japan" hex="Amoy" port="anchorage" airfield="1"/>
    <row name="Canton" side="japan" hex="Canton" port="minor" airfield="3"/>
    <row name="Samah" side="japan" hex="Samah" port="minor" airfield="3"/>
    <row name="Hanoi" side="japan" hex="Hanoi" port="none" airfield="3"/>
    <row name="Haiphong" side="japan" hex="Haiphong" port="minor" airfield="1"/>
    <row name="Camranh Bay" side="japan" hex="Camranh Bay" port="minor" airfield="1"/>
    <row name="Saigon" side="japan" hex="Saigon" port="major" airfield="5"/>
    <row name="Saipan" side="japan" hex="Saipan" port="minor" airfield="3"/>
    <row name="Palau" side="japan" hex="Palau" port="minor" airfield="3"/>
    <row name="Yap" side="japan" hex="Yap" port="anchorage" airfield="1"/>
    <row name="Ulithi" side="japan" hex="Ulithi" port="anchorage" airfield="0"/>
    <row name="Woleai" side="japan" hex="Woleai" port="anchorage" airfield="0"/>
    <row name="Truk" side="japan" hex="Truk" port="minor" airfield="4" special-yard="truk"/>
    <row name="Ponape" side="japan" hex="Ponape" port="anchorage" airfield="1"/>
    <row name="Kusaie" side="japan" hex="Kusaie" port="anchorage" airfield="0"/>
    <row name="Eniwetok" side="japan" hex="Eniwetok" port="anchorage" airfield="0"/>
    <row name="Kwajalein" side="japan" hex="Kwajalein" port="anchorage" airfield="3"/>
    <row name="Wotje" side="japan" hex="Wotje" port="anchorage" airfield="2"/>
    <row name="Maloelap" side="japan" hex="Maloelap" port="anchorage" airfield="2"/>
    <row name="Majuro" side="japan" hex="Majuro" port="anchorage" airfield="0"/>
    <row name="Jaluit" side="japan" hex="Jaluit" port="anchorage" airfield="1"/>
    <row name="Pearl Harbor" side="allies" hex="Pearl Harbor" port="major" airfield="10" effort-navy="us" ahistoric="true"/>
    <row name="Lahaina" side="allies" hex="Lahaina" port="anchorage" airfield="1" ahistoric="true"/>
    <row name="Hilo" side="allies" hex="Hilo" port="minor" airfield="1" ahistoric="true"/>
    <row name="Midway" side="allies" hex="Midway" port="anchorage" airfield="2" ahistoric="true"/>
    <row name="Johnston" side="allies" hex="Johnston" port="anchorage" airfield="1"/>
    <row name="Palmyra" side="allies" hex="Palmyra" port="anchorage" airfield="1"/>
    <row name="Christmas Island" side="allies" hex="Christmas Island" port="anchorage" airfield="1"/>
    <row name="Canton Island" side="allies" hex="Canton Island" port="anchorage" airfield="1" ahistoric="true"/>
    <row name="Wake" side="allies" hex="Wake" port="none" airfield="1"/>
    <row name="Guam" side="allies" hex="Guam" port="minor" airfield="0"/>
    <row name="Dutch Harbor" side="allies" hex="Dutch Harbor" port="minor" airfield="1" ahistoric="true"/>
    <row name="Adak" side="allies" hex="Adak" port="anchorage" airfield="0"/>
    <row name="Kiska" side="allies" hex="Kiska" port="anchorage" airfield="0"/>
    <row name="Attu" side="allies" hex="Attu" port="anchorage" airfield="0"/>
    <row name="Pago Pago" side="allies" hex="Pago Pago" port="minor" airfield="1" ahistoric="true"/>
    <row name="Funafuti" side="allies" hex="Funafuti" port="anchorage" airfield="0" ahistoric="true"/>
    <row name="Viti Levu" side="allies" hex="Viti Levu" port="minor" airfield="2" ahistoric="true"/>
    <row name="Tongatabu" side="allies" hex="Tongatabu" port="anchorage" airfield="1" ahistoric="true"/>
    <row name="Rarotonga" side="allies" hex="Rarotonga" port="anchorage" airfield="0" ahistoric="true"/>
    <row name="Tarawa" side="allies" hex="Tarawa" port="anchorage" airfield="0"/>
    <row name="Makin" side="allies" hex="Makin" port="anchorage" airfield="0"/>
    <row name="Auckland" side="allies" hex="Auckland" port="major" airfield="3" ahistoric="true"/>
    <row name="Noumea" side="allies" hex="Noumea" port="minor" airfield="2" ahistoric="true"/>
    <row name="Efate" side="allies" hex="Efate" port="anchorage" airfield="0"/>
    <row name="Espiritu Santo" side="allies" hex="Espiritu Santo" port="anchorage" airfield="0" ahistoric="true"/>
    <row name="Tulagi" side="allies" hex="Tulagi" port="anchorage" airfield="0"/>
    <row name="Shortland" side="allies" hex="Shortland" port="anchorage" airfield="0"/>
    <row name="Buka" side="allies" hex="Buka" port="none" airfield="1"/>
    <row name="Rabaul" side="allies" hex="Rabaul" port="minor" airfield="2"/>
    <row name="Kavieng" side="allies" hex="Kavieng" port="anchorage" airfield="1"/>
    <row name="Manus" side="allies" hex="Manus" port="anchorage" airfield="0"/>
    <row name="Lae" side="allies" hex="Lae" port="anchorage" airfield="1"/>
    <row name="Madang" side="allies" hex="Madang" port="anchorage" airfield="1"/>
    <row name="Wewak" side="allies" hex="Wewak" port="anchorage" airfield="1"/>
    <row name="Hollandia" side="allies" hex="Hollandia" port="anchorage" airfield="0"/>
    <row name="Milne Bay" side="allies" hex="Milne Bay" port="anchorage" airfield="0"/>
    <row name="Port Moresby" side="allies" hex="Port Moresby" port="minor" airfield="2"/>
    <row name="Manokwari" side="allies" hex="Manokwari" port="anchorage" airfield="0"/>
    <row name="Sorong" side="allies" hex="Sorong" port="anchorage" airfield="0"/>
    <row name="Sydney" side="allies" hex="Sydney" port="major" airfield="5" special-yard="australian-major"/>
    <row name="Melbourne" side="allies" hex="Melbourne" port="major" airfield="5" special-yard="australian-major"/>
    <row name="Adelaide" side="allies" hex="Adelaide" port="minor" airfield="3"/>
    <row name="Brisbane" side="allies" hex="Brisbane" port="major" airfield="4" special-yard="australian-major"/>
    <row name="Townsville" side="allies" hex="Townsville" port="minor" airfield="3"/>
    <row name="Cairns" side="allies" hex="Cairns" port="anchorage" airfield="1"/>
    <row name="Darwin" side="allies" hex="Darwin" port="minor" airfield="3"/>
    <row name="Broome" side="allies" hex="Broome" port="anchorage" airfield="1"/>
    <row name="Perth" side="allies" hex="Perth" port="major" airfield="3" special-yard="australian-major"/>
    <row name="Manila" side="allies" hex="Manila" port="major" airfield="4"/>
    <row name="Clark Field" side="allies" hex="Clark Field" port="none" airfield="5"/>
    <row name="Bataan" side="allies" hex="Bataan" port="minor" airfield="1"/>
    <row name="Aparri" side="allies" hex="Aparri" port="anchorage" airfield="1"/>
    <row name="Legaspi" side="allies" hex="Legaspi" port="anchorage" airfield="1"/>
    <row name="Cebu" side="allies" hex="Cebu" port="minor" airfield="1"/>
    <row name="Tacloban" side="allies" hex="Tacloban" port="anchorage" airfield="1"/>
    <row name="Davao" side="allies" hex="Davao" port="minor" airfield="1"/>
    <row name="Jolo" side="allies" hex="Jolo" port="anchorage" airfield="1"/>
    <row name="Hong Kong" side="allies" hex="Hong Kong" port="major" airfield="1"/>
    <row name="Singapore" side="allies" hex="Singapore" port="major" airfield="5"/>
    <row name="Kuala Lumpur" side="allies" hex="Kuala Lumpur" port="none" airfield="2"/>
    <row name="Kota Bharu" side="allies" hex="Kota Bharu" port="none" airfield="2"/>
    <row name="Kuantan" side="allies" hex="Kuantan" port="none" airfield="1"/>
    <row name="Penang" side="allies" hex="Penang" port="minor" airfield="2"/>
    <row name="Kuching" side="allies" hex="Kuching" port="anchorage" airfield="1"/>
    <row name="Miri" side="allies" hex="Miri" port="anchorage" airfield="1"/>
    <row name="Brunei" side="allies" hex="Brunei" port="minor" airfield="0"/>
    <row name="Tarakan" side="allies" hex="Tarakan" port="minor" airfield="1"/>
    <row name="Balikpapan" side="allies" hex="Balikpapan" port="minor" airfield="2"/>
    <row name="Menado" side="allies" hex="Menado" port="anchorage" airfield="1"/>
    <row name="Kendari" side="allies" hex="Kendari" port="anchorage" airfield="3"/>
    <row name="Makassar" side="allies" hex="Makassar" port="minor" airfield="1"/>
    <row name="Ambon" side="allies" hex="Ambon" port="minor" airfield="2"/>
    <row name="Koepang" side="allies" hex="Koepang" port="anchorage" airfield="2"/>
    <row name="Bali" side="allies" hex="Bali" port="anchorage" airfield="1"/>
    <row name="Soerabaja" side="allies" hex="Soerabaja" port="major" airfield="4" special-yard="soerabaja"/>
    <row name="Tjilatjap" side="allies" hex="Tjilatjap" port="minor" airfield="1"/>
    <row name="Batavia" side="allies" hex="Batavia" port="minor" airfield="4"/>
    <row name="Palembang" side="allies" hex="Palembang" port="minor" airfield="3"/>
    <row name="Medan" side="allies" hex="Medan" port="minor" airfield="2"/>
    <row name="Sabang" side="allies" hex="Sabang" port="anchorage" airfield="1"/>
    <row name="Rangoon" side="allies" hex="Rangoon" port="minor" airfield="3"/>
    <row name="Mandalay" side="allies" hex="Mandalay" port="none" airfield="1"/>
    <row name="Lashio" side="allies" hex="Lashio" port="none" airfield="1"/>
    <row name="Akyab" side="allies" hex="Akyab" port="anchorage" airfield="1"/>
    <row name="Port Blair" side="allies" hex="Port Blair" port="anchorage" airfield="1"/>
    <row name="Chittagong" side="allies" hex="Chittagong" port="minor" airfield="1"/>
    <row name="Calcutta" side="allies" hex="Calcutta" port="major" airfield="4"/>
    <row name="Madras" side="allies" hex="Madras" port="minor" airfield="2"/>
    <row name="Bombay" side="allies" hex="Bombay" port="major" airfield="4" effort-navy="commonwealth"/>
    <row name="New Delhi" side="allies" hex="New Delhi" port="none" airfield="3"/>
    <row name="Colombo" side="allies" hex="Colombo" port="major" airfield="3"/>
    <row name="Trincomalee" side="allies" hex="Trincomalee" port="minor" airfield="2"/>
    <row name="Addu Atoll" side="allies" hex="Addu Atoll" port="anchorage" airfield="0"/>
    <row name="Wellington" side="allies" hex="Wellington" port="minor" airfield="2" ahistoric="true"/>
    <row name="US West Coast" side="allies" off-map="true" port="major" special-yard="us-west-coast" effort-navy="us"/>
    <row name="US East Coast" side="allies" off-map="true" port="major" special-yard="us-east-coast" effort-navy="us"/>
    <row name="African Coast" side="allies" off-map="true" port="major" special-yard="african-coast"/>
    <row name="Middle East" side="allies" off-map="true" port="major" special-yard="middle-east"/>
    <row name="England" side="allies" off-map="true" port="major" special-yard="england" effort-navy="commonwealth"/>
  </log>

  <log id="supply" start="on">
    <row base="Yokohama"/>
    <row base="Hiroshima"/>
    <row base="Sasebo"/>
    <row base="Ominato"/>
    <row base="Dairen"/>
    <row base="Shanghai"/>
    <row base="Takao"/>
    <row base="Saigon"/>
    <row base="Palau"/>
    <row base="Truk"/>
    <row base="Pearl Harbor"/>
    <row base="Dutch Harbor"/>
    <row base="Manila"/>
    <row base="Singapore"/>
    <row base="Soerabaja"/>
    <row base="Rangoon"/>
    <row base="Calcutta"/>
    <row base="Colombo"/>
    <row base="Bombay"/>
    <row base="Perth"/>
    <row base="Melbourne"/>
    <row base="Sydney"/>
    <row base="Brisbane"/>
    <row base="Auckland"/>
  </log>

  <log id="generals" start="paper">
    <row name="Kimmel" post="CinCPac"/>
    <row name="Nimitz" hq-dice="two-dice" returns="0/1/42"/>
    <row name="MacArthur" post="USAFFE"/>
    <row name="Percival" post="Malaya Army Group"/>
    <row name="Wavell" post="Far East"/>
    <row name="ter Poorten" post="KNIL"/>
    <row name="Yamamoto" side="japan" post="Combined Fleet"/>
    <row name="Kondo" side="japan" post="2nd Fleet"/>
    <row name="Terauchi" side="japan" post="Southern Army"/>
    <row name="Homma" side="japan" post="14th Army"/>
    <row name="Imamura" side="japan" post="16th Army"/>
    <row name="Yamashita" side="japan" post="25th Army"/>
  </log>

  <place unit="battle-force" at="Pearl Harbor"/>
  <place unit="task-force-8" at="Pearl Harbor"/>
  <place unit="task-force-12" at="Midway"/>
  <place unit="detached-cruisers" at="Johnston"/>
  <place unit="convoy-escorts" at="Canton Island"/>
  <place unit="west-coast"/>
  <place unit="task-force-5" at="Manila"/>
  <place unit="force-z" at="Singapore"/>
  <place unit="china-station" at="Singapore"/>
  <place unit="east-indies-station" at="Colombo"/>
  <place unit="african-coast"/>
  <place unit="australia-station" at="Sydney"/>
  <place unit="new-zealand-station" at="Auckland"/>
  <place unit="east-indies-squadron" at="Soerabaja"/>
  <place unit="kido-butai" at="Etorofu"/>
  <place unit="main-body" at="Hiroshima"/>
  <place unit="southern-force" at="Camranh Bay"/>
  <place unit="malaya-force" at="Samah"/>
  <place unit="philippines-force" at="Takao"/>
  <place unit="southern-philippines-force" at="Palau"/>
  <place unit="hong-kong-force" at="Canton"/>
  <place unit="china-area-fleet" at="Shanghai"/>
  <place unit="south-seas-force" at="Truk"/>
  <place unit="marshalls-force" at="Kwajalein"/>
  <place unit="northern-force" at="Ominato"/>
  <place unit="hq-cincpac" at="Pearl Harbor"/>
  <place unit="hq-usaffe" at="Manila"/>
  <place unit="hq-asiatic-fleet" at="Manila"/>
  <place unit="hq-far-east" at="New Delhi"/>
  <place unit="hq-malaya-army-group" at="Singapore"/>
  <place unit="hq-eastern-fleet" at="Colombo"/>
  <place unit="hq-southern-military-district" at="Melbourne"/>
  <place unit="hq-northern-military-district" at="Brisbane"/>
  <place unit="hq-darwin-military-district" at="Darwin"/>
  <place unit="hq-knil" at="Batavia"/>
  <place unit="hq-dutch-naval-forces" at="Soerabaja"/>
  <place unit="hq-imperial-ghq" at="Tokyo"/>
  <place unit="hq-combined-fleet" at="Hiroshima"/>
  <place unit="hq-china-expeditionary-force" at="Shanghai"/>
  <place unit="hq-southern-army" at="Saigon"/>
  <place unit="hq-14th-army" at="Takao"/>
  <place unit="hq-15th-army" at="Saigon"/>
  <place unit="hq-16th-army" at="Palau"/>
  <place unit="hq-25th-army" at="Samah"/>
  <place unit="hq-2nd-fleet" at="Camranh Bay"/>
  <place unit="hq-3rd-fleet" at="Takao"/>
  <place unit="hq-4th-fleet" at="Truk"/>
  <place unit="hq-north-seas-fleet" at="Ominato"/>

  <arrive unit="yorktown" turn="0/1/42"/>
  <arrive unit="mississippi" turn="0/1/42"/>
  <arrive unit="new-mexico" turn="0/1/42"/>
  <arrive unit="indomitable" turn="0/1/42"/>
  <arrive unit="royal-sovereign" turn="0/1/42"/>
  <arrive unit="dorsetshire" turn="0/1/42"/>
  <arrive unit="emerald" turn="0/1/42"/>
  <arrive unit="hobart" turn="0/1/42"/>
  <arrive unit="shoho" turn="0/1/42" at="Hiroshima"/>
  <arrive unit="hq-abda" turn="0/1/42"/>
  <arrive unit="idaho" turn="0/2/42"/>
  <arrive unit="ramillies" turn="0/2/42"/>
  <arrive unit="jacob-van-heemskerck" turn="0/2/42" at="Soerabaja"/>
  <arrive unit="yamato" turn="0/2/42" at="Hiroshima"/>
  <arrive unit="hq-anzac" turn="0/2/42"/>
  <arrive unit="hornet" turn="0/3/42"/>
  <arrive unit="vincennes" turn="0/3/42"/>
  <arrive unit="nashville" turn="0/3/42"/>
  <arrive unit="formidable" turn="0/3/42"/>
  <arrive unit="resolution" turn="0/3/42"/>
  <arrive unit="warspite" turn="0/3/42"/>
  <arrive unit="caledon" turn="0/3/42"/>
  <arrive unit="dauntless" turn="0/3/42"/>
  <arrive unit="nisshin" turn="0/3/42" at="Hiroshima"/>
  <arrive unit="atlanta" turn="0/4/42"/>
  <arrive unit="frobisher" turn="0/4/42"/>
  <arrive unit="newcastle" turn="0/4/42"/>
  <arrive unit="hq-southwest-pacific" turn="0/4/42"/>
  <arrive unit="illustrious" turn="0/5/42"/>
  <arrive unit="devonshire" turn="0/5/42"/>
  <arrive unit="birmingham" turn="0/5/42"/>
  <arrive unit="caradoc" turn="0/5/42"/>
  <arrive unit="gambia" turn="0/5/42"/>
  <arrive unit="junyo" turn="0/5/42" at="Hiroshima"/>
  <arrive unit="hq-south-pacific" turn="0/5/42"/>
  <arrive unit="hq-17th-army" turn="0/5/42"/>
  <arrive unit="wasp" turn="0/6/42"/>
  <arrive unit="long-island" turn="0/6/42"/>
  <arrive unit="north-carolina" turn="0/6/42"/>
  <arrive unit="quincy" turn="0/6/42"/>
  <arrive unit="san-diego" turn="0/6/42"/>
  <arrive unit="san-juan" turn="0/6/42"/>
  <arrive unit="unyo" turn="0/6/42" at="Hiroshima"/>
  <arrive unit="valiant" turn="0/7/42"/>
  <arrive unit="hawkins" turn="0/8/42"/>
  <arrive unit="hiyo" turn="0/8/42" at="Hiroshima"/>
  <arrive unit="musashi" turn="0/8/42" at="Hiroshima"/>
  <arrive unit="hq-8th-fleet" turn="0/8/42"/>
  <arrive unit="copahee" turn="0/9/42"/>
  <arrive unit="south-dakota" turn="0/9/42"/>
  <arrive unit="washington" turn="0/9/42"/>
  <arrive unit="juneau" turn="0/9/42"/>
  <arrive unit="nassau" turn="0/11/42"/>
  <arrive unit="agano" turn="0/11/42" at="Hiroshima"/>
  <arrive unit="altamaha" turn="0/12/42"/>
  <arrive unit="indiana" turn="0/12/42"/>
  <arrive unit="columbia" turn="0/12/42"/>
  <arrive unit="ryuho" turn="0/12/42" at="Hiroshima"/>
  <arrive unit="chuyo" turn="0/12/42" at="Hiroshima"/>
  <arrive unit="chenango" turn="0/13/42"/>
  <arrive unit="sangamon" turn="0/13/42"/>
  <arrive unit="suwannee" turn="0/13/42"/>
  <arrive unit="wichita" turn="0/13/42"/>
  <arrive unit="cleveland" turn="0/13/42"/>
  <arrive unit="montpelier" turn="0/13/42"/>
  <arrive unit="hq-southeast-area-fleet" turn="0/13/42"/>

  <event id="pacific-ocean-area" name="The Pacific Ocean Area HQ replaces CinCPac" turn="0/3/42" side="allies">
    <text>Swap the counters (29.2.3). Rename CinCPac in the Headquarters log, and it keeps its CPs.</text>
  </event>
  <event id="singapore-falls" name="Singapore has fallen" when="find(bases, 'Singapore').side = 'japan'">
    <text>Roll for its guns (40.4.1). Once Malaya is cleared, the Malaya Army Group is lost for good, and the 25th Army disbands and gives Japan one free move of an Army HQ or OSB (29.4).</text>
  </event>

  <notes>The raid on Pearl Harbor has not yet been flown. HQs arrive without a hex, since you choose where they deploy. Add arrivals after 1942 from your own schedule.</notes>
</scenario>
