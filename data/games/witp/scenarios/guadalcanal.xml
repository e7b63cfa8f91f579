<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Guadalcanal" ruleset="witp" map="witp/pacific" forces="witp/guadalcanal" first-turn="4/8/42" last-turn="2/2/43">
  <summary>Six months in the Solomons and Papua, from the Marines' landing on 7 August 1942. Model-compiled.</summary>
  <provenance>Model-compiled from public history. It is not one of the publisher's scenarios: positions, arrival dates and airfield levels are approximate, and the victory points are invented for it.</provenance>
  <log id="bases">
    <row name="Yokohama" side="japan" port="major" airfield="6" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Hiroshima" side="japan" port="major" airfield="6" special-yard="japan-homeland-major" effort-navy="japan"/>
    <row name="Saipan" side="japan" port="minor" airfield="3"/>
    <row name="Guam" side="japan" port="minor" airfield="1"/>
    <row name="Palau" side="japan" port="minor" airfield="3"/>
    <row name="Truk" side="japan" port="minor" airfield="4" special-yard="truk"/>
    <row name="Kwajalein" side="japan" port="anchorage" airfield="3"/>
    <row name="Rabaul" side="japan" port="minor" airfield="4"/>
    <row name="Kavieng" side="japan" port="anchorage" airfield="2"/>
    <row name="Buka" side="japan" port="none" airfield="1"/>
    <row name="Shortland" side="japan" port="anchorage" airfield="0"/>
    <row name="Gasmata" side="japan" port="none" airfield="1"/>
    <row name="Lae" side="japan" port="anchorage" airfield="2"/>
    <row name="Buna" side="japan" port="none" airfield="1"/>
    <row name="Guadalcanal" side="allies" port="anchorage" airfield="1"/>
    <row name="Tulagi" side="allies" port="anchorage" airfield="0"/>
    <row name="Espiritu Santo" side="allies" port="anchorage" airfield="2"/>
    <row name="Efate" side="allies" port="anchorage" airfield="2"/>
    <row name="Noumea" side="allies" port="minor" airfield="3"/>
    <row name="Viti Levu" side="allies" port="minor" airfield="3"/>
    <row name="Tongatabu" side="allies" port="anchorage" airfield="1"/>
    <row name="Pago Pago" side="allies" port="minor" airfield="2"/>
    <row name="Auckland" side="allies" port="major" airfield="3"/>
    <row name="Pearl Harbor" side="allies" port="major" airfield="10" effort-navy="us"/>
    <row name="Port Moresby" side="allies" port="minor" airfield="4"/>
    <row name="Milne Bay" side="allies" port="anchorage" airfield="1"/>
    <row name="Townsville" side="allies" port="minor" airfield="4"/>
    <row name="Brisbane" side="allies" port="major" airfield="4" special-yard="australian-major"/>
    <row name="Sydney" side="allies" port="major" airfield="5" special-yard="australian-major"/>
    <row name="US West Coast" side="allies" port="major" off-map="true" special-yard="us-west-coast" effort-navy="us"/>
  </log>
  <log id="supply">
    <row base="Yokohama"/>
    <row base="Hiroshima"/>
    <row base="Palau"/>
    <row base="Truk"/>
    <row base="Rabaul"/>
    <row base="Pearl Harbor"/>
    <row base="Noumea"/>
    <row base="Auckland"/>
    <row base="Brisbane"/>
    <row base="Sydney"/>
  </log>
  <log id="ground-units" start="on"/>
  <zone id="carrier-station" name="Carrier station" near="Guadalcanal" within="2"/>
  <place unit="australia" at="Guadalcanal"/>
  <place unit="canberra" at="Guadalcanal"/>
  <place unit="hobart" at="Guadalcanal"/>
  <place unit="chicago" at="Guadalcanal"/>
  <place unit="astoria" at="Guadalcanal"/>
  <place unit="quincy" at="Guadalcanal"/>
  <place unit="vincennes" at="Guadalcanal"/>
  <place unit="san-juan" at="Guadalcanal"/>
  <place unit="selfridge" at="Guadalcanal"/>
  <place unit="patterson" at="Guadalcanal"/>
  <place unit="ralph-talbot" at="Guadalcanal"/>
  <place unit="mugford" at="Guadalcanal"/>
  <place unit="jarvis" at="Guadalcanal"/>
  <place unit="blue" at="Guadalcanal"/>
  <place unit="helm" at="Guadalcanal"/>
  <place unit="henley" at="Guadalcanal"/>
  <place unit="bagley" at="Guadalcanal"/>
  <place unit="hull" at="Guadalcanal"/>
  <place unit="dewey" at="Guadalcanal"/>
  <place unit="ellet" at="Guadalcanal"/>
  <place unit="wilson" at="Guadalcanal"/>
  <place unit="monssen" at="Guadalcanal"/>
  <place unit="buchanan" at="Guadalcanal"/>
  <arrive unit="hornet" turn="3/9/42" at="Noumea"/>
  <arrive unit="northampton" turn="3/9/42" at="Noumea"/>
  <arrive unit="pensacola" turn="3/9/42" at="Noumea"/>
  <arrive unit="san-diego" turn="3/9/42" at="Noumea"/>
  <arrive unit="long-island" turn="1/9/42" at="Viti Levu"/>
  <arrive unit="juneau" turn="1/10/42" at="Noumea"/>
  <arrive unit="helena" turn="1/10/42" at="Noumea"/>
  <arrive unit="boise" turn="1/10/42" at="Noumea"/>
  <arrive unit="washington" turn="1/10/42" at="Tongatabu"/>
  <arrive unit="south-dakota" turn="3/11/42" at="Noumea"/>
  <arrive unit="indiana" turn="4/12/42" at="Noumea"/>
  <arrive unit="honolulu" turn="4/12/42" at="Noumea"/>
  <arrive unit="suwannee" turn="2/1/43" at="Noumea"/>
  <arrive unit="chenango" turn="2/1/43" at="Noumea"/>
  <arrive unit="wichita" turn="2/1/43" at="Noumea"/>
  <arrive unit="cleveland" turn="2/1/43" at="Noumea"/>
  <arrive unit="montpelier" turn="2/1/43" at="Noumea"/>
  <place unit="1st-marines" at="Guadalcanal"/>
  <place unit="5th-marines" at="Guadalcanal"/>
  <place unit="11th-marines" at="Guadalcanal"/>
  <place unit="1st-tank-bn" at="Guadalcanal"/>
  <place unit="1st-engineer-bn" at="Guadalcanal"/>
  <place unit="7th-marines" at="Pago Pago"/>
  <place unit="2nd-marines" at="Tulagi"/>
  <place unit="8th-marines" at="Pago Pago"/>
  <arrive unit="6th-marines" turn="4/13/42" at="Noumea"/>
  <place unit="1st-raider-bn" at="Tulagi"/>
  <place unit="1st-parachute-bn" at="Tulagi"/>
  <place unit="3rd-defense-bn" at="Guadalcanal"/>
  <arrive unit="6th-seabees" turn="1/9/42" at="Espiritu Santo"/>
  <arrive unit="2nd-raider-bn" turn="2/10/42" at="Espiritu Santo"/>
  <place unit="132nd-infantry" at="Noumea"/>
  <place unit="164th-infantry" at="Noumea"/>
  <place unit="182nd-infantry" at="Noumea"/>
  <arrive unit="27th-infantry" turn="3/13/42" at="Noumea"/>
  <arrive unit="35th-infantry" turn="3/13/42" at="Noumea"/>
  <arrive unit="161st-infantry" turn="3/13/42" at="Noumea"/>
  <place unit="147th-infantry" at="Tongatabu"/>
  <arrive unit="18th-brigade" turn="2/9/42" at="Milne Bay"/>
  <arrive unit="21st-brigade" turn="1/9/42" at="Port Moresby"/>
  <arrive unit="25th-brigade" turn="4/9/42" at="Port Moresby"/>
  <place unit="14th-brigade" at="Port Moresby"/>
  <place unit="30th-brigade" at="Port Moresby"/>
  <place unit="7th-brigade" at="Milne Bay"/>
  <place unit="south-pacific" at="Noumea"/>
  <place unit="southwest-pacific" at="Brisbane"/>
  <place unit="chokai" at="Rabaul"/>
  <place unit="tenryu" at="Rabaul"/>
  <place unit="tatsuta" at="Rabaul"/>
  <place unit="yubari" at="Rabaul"/>
  <place unit="yunagi" at="Rabaul"/>
  <place unit="uzuki" at="Rabaul"/>
  <place unit="yuzuki" at="Rabaul"/>
  <place unit="aoba" at="Kavieng"/>
  <place unit="kinugasa" at="Kavieng"/>
  <place unit="kako" at="Kavieng"/>
  <place unit="furutaka" at="Kavieng"/>
  <arrive unit="mutsu" turn="1/9/42" at="Truk"/>
  <arrive unit="atago" turn="1/9/42" at="Truk"/>
  <arrive unit="takao" turn="1/9/42" at="Truk"/>
  <arrive unit="maya" turn="1/9/42" at="Truk"/>
  <arrive unit="myoko" turn="1/9/42" at="Truk"/>
  <arrive unit="haguro" turn="1/9/42" at="Truk"/>
  <arrive unit="chitose" turn="1/9/42" at="Truk"/>
  <arrive unit="yura" turn="1/9/42" at="Truk"/>
  <arrive unit="jintsu" turn="1/9/42" at="Truk"/>
  <arrive unit="kagero" turn="1/9/42" at="Truk"/>
  <arrive unit="kawakaze" turn="1/9/42" at="Truk"/>
  <arrive unit="umikaze" turn="1/9/42" at="Truk"/>
  <arrive unit="suzukaze" turn="1/9/42" at="Truk"/>
  <arrive unit="mutsuki" turn="1/9/42" at="Truk"/>
  <arrive unit="yayoi" turn="1/9/42" at="Truk"/>
  <arrive unit="isokaze" turn="1/9/42" at="Truk"/>
  <arrive unit="kongo" turn="1/10/42" at="Truk"/>
  <arrive unit="haruna" turn="1/10/42" at="Truk"/>
  <arrive unit="isuzu" turn="1/10/42" at="Truk"/>
  <arrive unit="junyo" turn="1/11/42" at="Truk"/>
  <arrive unit="hiyo" turn="1/11/42" at="Truk"/>
  <arrive unit="shokaku" turn="2/9/42" at="Truk"/>
  <arrive unit="zuikaku" turn="2/9/42" at="Truk"/>
  <arrive unit="ryujo" turn="2/9/42" at="Truk"/>
  <arrive unit="hiei" turn="2/9/42" at="Truk"/>
  <arrive unit="kirishima" turn="2/9/42" at="Truk"/>
  <arrive unit="kumano" turn="2/9/42" at="Truk"/>
  <arrive unit="suzuya" turn="2/9/42" at="Truk"/>
  <arrive unit="tone" turn="2/9/42" at="Truk"/>
  <arrive unit="chikuma" turn="2/9/42" at="Truk"/>
  <arrive unit="nagara" turn="2/9/42" at="Truk"/>
  <arrive unit="zuiho" turn="4/9/42" at="Truk"/>
  <arrive unit="yamato" turn="3/9/42" at="Truk"/>
  <arrive unit="taiyo" turn="3/9/42" at="Truk"/>
  <arrive unit="sendai" turn="3/9/42" at="Truk"/>
  <place unit="11th-construction-unit" at="Guadalcanal"/>
  <place unit="13th-construction-unit" at="Guadalcanal"/>
  <place unit="3rd-kure-snlf" at="Tulagi"/>
  <place unit="5th-yokosuka-snlf" at="Guam"/>
  <place unit="5th-kure-snlf" at="Kavieng"/>
  <place unit="5th-sasebo-snlf" at="Buna"/>
  <place unit="144th-infantry" at="Rabaul"/>
  <arrive unit="41st-infantry" turn="1/9/42" at="Rabaul"/>
  <place unit="15th-engineers" at="Buna"/>
  <arrive unit="4th-infantry" turn="3/9/42" at="Rabaul"/>
  <arrive unit="16th-infantry" turn="3/10/42" at="Rabaul"/>
  <arrive unit="29th-infantry" turn="3/10/42" at="Rabaul"/>
  <arrive unit="228th-infantry" turn="1/11/42" at="Rabaul"/>
  <arrive unit="229th-infantry" turn="1/11/42" at="Rabaul"/>
  <arrive unit="230th-infantry" turn="1/11/42" at="Rabaul"/>
  <place unit="ichiki-detachment" at="Guam"/>
  <place unit="kawaguchi-detachment" at="Palau"/>
  <place unit="8th-fleet" at="Rabaul"/>
  <place unit="17th-army" at="Rabaul"/>
  <arrive unit="combined-fleet-hq" turn="3/9/42" at="Truk"/>
  <arrive unit="8th-area-army" turn="3/12/42" at="Rabaul"/>
  <place unit="saratoga" zone="carrier-station"/>
  <place unit="minneapolis" zone="carrier-station"/>
  <place unit="new-orleans" zone="carrier-station"/>
  <place unit="phelps" zone="carrier-station"/>
  <place unit="farragut" zone="carrier-station"/>
  <place unit="worden" zone="carrier-station"/>
  <place unit="macdonough" zone="carrier-station"/>
  <place unit="dale" zone="carrier-station"/>
  <place unit="enterprise" zone="carrier-station"/>
  <place unit="north-carolina" zone="carrier-station"/>
  <place unit="portland" zone="carrier-station"/>
  <place unit="atlanta" zone="carrier-station"/>
  <place unit="balch" zone="carrier-station"/>
  <place unit="maury" zone="carrier-station"/>
  <place unit="gwin" zone="carrier-station"/>
  <place unit="benham" zone="carrier-station"/>
  <place unit="grayson" zone="carrier-station"/>
  <place unit="wasp" zone="carrier-station"/>
  <place unit="san-francisco" zone="carrier-station"/>
  <place unit="salt-lake-city" zone="carrier-station"/>
  <place unit="lang" zone="carrier-station"/>
  <place unit="sterett" zone="carrier-station"/>
  <place unit="aaron-ward" zone="carrier-station"/>
  <place unit="stack" zone="carrier-station"/>
  <place unit="laffey" zone="carrier-station"/>
  <place unit="farenholt" zone="carrier-station"/>
  <withdraw unit="1st-marines" turn="2/13/42"/>
  <withdraw unit="5th-marines" turn="2/13/42"/>
  <withdraw unit="11th-marines" turn="2/13/42"/>
  <withdraw unit="1st-tank-bn" turn="2/13/42"/>
  <withdraw unit="1st-engineer-bn" turn="2/13/42"/>
  <withdraw unit="7th-marines" turn="2/13/42"/>
  <control side="allies">Guadalcanal, Tulagi, Milne Bay, Port Moresby</control>
  <control side="japan">Rabaul, Kavieng, Gasmata, Buka, Bougainville, Shortland, Lae, Buna, Guam</control>
  <event id="henderson-field-opens" name="Henderson Field opens" turn="2/9/42">
    <text>The first Marine squadrons fly in from Long Island.</text>
  </event>
  <event id="halsey-takes-command" name="Halsey takes command" turn="2/11/42" side="allies">
    <text>He relieves Ghormley at South Pacific headquarters.</text>
  </event>
  <event id="evacuation-is-allowed" name="Evacuation is allowed" turn="1/1/43" side="japan">
    <text>Japanese ground units may now leave Guadalcanal.</text>
  </event>
  <victory id="henderson-field-held" name="Henderson Field held" side="allies" when="find(bases, 'Guadalcanal').side = 'allies'" points="20"/>
  <victory id="henderson-field-retaken" name="Henderson Field retaken" side="japan" when="find(bases, 'Guadalcanal').side = 'japan'" points="30"/>
  <victory id="buna-taken" name="Buna taken" side="allies" when="find(bases, 'Buna').side = 'allies'" points="10"/>
  <victory id="japanese-carriers-sunk" name="Japanese carriers sunk" side="allies" points="5 * count([s for s in ships where s.side = 'japan' and s.class = 'cv' and s.fate = 'sunk'])"/>
  <victory id="allied-carriers-sunk" name="Allied carriers sunk" side="japan" points="5 * count([s for s in ships where s.side = 'allies' and s.class = 'cv' and s.fate = 'sunk'])"/>
  <victory id="port-moresby-taken" name="Port Moresby taken" side="japan" when="find(bases, 'Port Moresby').side = 'japan'"/>
  <victory id="rabaul-taken" name="Rabaul taken" side="allies" when="find(bases, 'Rabaul').side = 'allies'"/>
  <special-rule name="Theatre">Bases north of Truk, and Pearl Harbor, are there for supply and repair. They may not be attacked.</special-rule>
  <special-rule name="No retreat">Japanese ground units may not leave Guadalcanal before 1/1/43.</special-rule>
  <notes>The landings have just been made. Copy steps and troop quality from your own counters. Air units, submarines, transports and most destroyers are left to the table.</notes>
</scenario>
