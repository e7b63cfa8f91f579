<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="Guadalcanal, August 1942" ruleset="witp">
  <provenance>Model-compiled from public history, not the publisher's order of battle. It carries no counter values.</provenance>
  <formation id="south-pacific-force" name="South Pacific Force" side="allies">
    <formation id="task-force-11" name="Task Force 11">
      <unit id="saratoga" name="Saratoga" type="ship" navy="us" class="cv"/>
      <unit id="minneapolis" name="Minneapolis" type="ship" navy="us" class="ca"/>
      <unit id="new-orleans" name="New Orleans" type="ship" navy="us" class="ca"/>
      <unit id="phelps" name="Phelps" type="ship" navy="us" class="dd"/>
      <unit id="farragut" name="Farragut" type="ship" navy="us" class="dd"/>
      <unit id="worden" name="Worden" type="ship" navy="us" class="dd"/>
      <unit id="macdonough" name="Macdonough" type="ship" navy="us" class="dd"/>
      <unit id="dale" name="Dale" type="ship" navy="us" class="dd"/>
    </formation>
    <formation id="task-force-16" name="Task Force 16">
      <unit id="enterprise" name="Enterprise" type="ship" navy="us" class="cv"/>
      <unit id="north-carolina" name="North Carolina" type="ship" navy="us" class="bb"/>
      <unit id="portland" name="Portland" type="ship" navy="us" class="ca"/>
      <unit id="atlanta" name="Atlanta" type="ship" navy="us" class="cl"/>
      <unit id="balch" name="Balch" type="ship" navy="us" class="dd"/>
      <unit id="maury" name="Maury" type="ship" navy="us" class="dd"/>
      <unit id="gwin" name="Gwin" type="ship" navy="us" class="dd"/>
      <unit id="benham" name="Benham" type="ship" navy="us" class="dd"/>
      <unit id="grayson" name="Grayson" type="ship" navy="us" class="dd"/>
    </formation>
    <formation id="task-force-18" name="Task Force 18">
      <unit id="wasp" name="Wasp" type="ship" navy="us" class="cv"/>
      <unit id="san-francisco" name="San Francisco" type="ship" navy="us" class="ca"/>
      <unit id="salt-lake-city" name="Salt Lake City" type="ship" navy="us" class="ca"/>
      <unit id="lang" name="Lang" type="ship" navy="us" class="dd"/>
      <unit id="sterett" name="Sterett" type="ship" navy="us" class="dd"/>
      <unit id="aaron-ward" name="Aaron Ward" type="ship" navy="us" class="dd"/>
      <unit id="stack" name="Stack" type="ship" navy="us" class="dd"/>
      <unit id="laffey" name="Laffey" type="ship" navy="us" class="dd"/>
      <unit id="farenholt" name="Farenholt" type="ship" navy="us" class="dd"/>
    </formation>
    <formation id="task-force-62" name="Task Force 62">
      <unit id="australia" name="Australia" type="ship" navy="commonwealth" hex="Guadalcanal" class="ca"/>
      <unit id="canberra" name="Canberra" type="ship" navy="commonwealth" hex="Guadalcanal" class="ca"/>
      <unit id="hobart" name="Hobart" type="ship" navy="commonwealth" hex="Guadalcanal" class="cl"/>
      <unit id="chicago" name="Chicago" type="ship" navy="us" hex="Guadalcanal" class="ca"/>
      <unit id="astoria" name="Astoria" type="ship" navy="us" hex="Guadalcanal" class="ca"/>
      <unit id="quincy" name="Quincy" type="ship" navy="us" hex="Guadalcanal" class="ca"/>
      <unit id="vincennes" name="Vincennes" type="ship" navy="us" hex="Guadalcanal" class="ca"/>
      <unit id="san-juan" name="San Juan" type="ship" navy="us" hex="Guadalcanal" class="cl"/>
      <unit id="selfridge" name="Selfridge" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="patterson" name="Patterson" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="ralph-talbot" name="Ralph Talbot" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="mugford" name="Mugford" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="jarvis" name="Jarvis" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="blue" name="Blue" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="helm" name="Helm" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="henley" name="Henley" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="bagley" name="Bagley" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="hull" name="Hull" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="dewey" name="Dewey" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="ellet" name="Ellet" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="wilson" name="Wilson" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="monssen" name="Monssen" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
      <unit id="buchanan" name="Buchanan" type="ship" navy="us" hex="Guadalcanal" class="dd"/>
    </formation>
    <formation id="task-force-17" name="Task Force 17">
      <unit id="hornet" name="Hornet" type="ship" navy="us" hex="Noumea" arrives="3/9/42" class="cv"/>
      <unit id="northampton" name="Northampton" type="ship" navy="us" hex="Noumea" arrives="3/9/42" class="ca"/>
      <unit id="pensacola" name="Pensacola" type="ship" navy="us" hex="Noumea" arrives="3/9/42" class="ca"/>
      <unit id="san-diego" name="San Diego" type="ship" navy="us" hex="Noumea" arrives="3/9/42" class="cl"/>
    </formation>
    <formation id="later-arrivals" name="Later arrivals">
      <unit id="long-island" name="Long Island" type="ship" navy="us" hex="Viti Levu" arrives="1/9/42" class="cve"/>
      <unit id="juneau" name="Juneau" type="ship" navy="us" hex="Noumea" arrives="1/10/42" class="cl"/>
      <unit id="helena" name="Helena" type="ship" navy="us" hex="Noumea" arrives="1/10/42" class="cl"/>
      <unit id="boise" name="Boise" type="ship" navy="us" hex="Noumea" arrives="1/10/42" class="cl"/>
      <unit id="washington" name="Washington" type="ship" navy="us" hex="Tongatabu" arrives="1/10/42" class="bb"/>
      <unit id="south-dakota" name="South Dakota" type="ship" navy="us" hex="Noumea" arrives="3/11/42" class="bb"/>
      <unit id="indiana" name="Indiana" type="ship" navy="us" hex="Noumea" arrives="4/12/42" class="bb"/>
      <unit id="honolulu" name="Honolulu" type="ship" navy="us" hex="Noumea" arrives="4/12/42" class="cl"/>
      <unit id="suwannee" name="Suwannee" type="ship" navy="us" hex="Noumea" arrives="2/1/43" class="cve"/>
      <unit id="chenango" name="Chenango" type="ship" navy="us" hex="Noumea" arrives="2/1/43" class="cve"/>
      <unit id="wichita" name="Wichita" type="ship" navy="us" hex="Noumea" arrives="2/1/43" class="ca"/>
      <unit id="cleveland" name="Cleveland" type="ship" navy="us" hex="Noumea" arrives="2/1/43" class="cl"/>
      <unit id="montpelier" name="Montpelier" type="ship" navy="us" hex="Noumea" arrives="2/1/43" class="cl"/>
    </formation>
  </formation>
  <formation id="marine-corps" name="Marine Corps" side="allies">
    <formation id="1st-marine-division" name="1st Marine Division">
      <unit id="1st-marines" name="1st Marines" type="ground-unit" nation="US" symbol="marine" size="regiment" hex="Guadalcanal"/>
      <unit id="5th-marines" name="5th Marines" type="ground-unit" nation="US" symbol="marine" size="regiment" hex="Guadalcanal"/>
      <unit id="11th-marines" name="11th Marines" type="ground-unit" nation="US" symbol="artillery" size="regiment" hex="Guadalcanal"/>
      <unit id="1st-tank-bn" name="1st Tank Bn" type="ground-unit" nation="US" symbol="armour" size="battalion" hex="Guadalcanal"/>
      <unit id="1st-engineer-bn" name="1st Engineer Bn" type="ground-unit" nation="US" symbol="engineer" size="battalion" hex="Guadalcanal" engineer="true"/>
      <unit id="7th-marines" name="7th Marines" type="ground-unit" nation="US" symbol="marine" size="regiment" hex="Pago Pago"/>
    </formation>
    <formation id="2nd-marine-division" name="2nd Marine Division">
      <unit id="2nd-marines" name="2nd Marines" type="ground-unit" nation="US" symbol="marine" size="regiment" hex="Tulagi"/>
      <unit id="8th-marines" name="8th Marines" type="ground-unit" nation="US" symbol="marine" size="regiment" hex="Pago Pago"/>
      <unit id="6th-marines" name="6th Marines" type="ground-unit" nation="US" symbol="marine" size="regiment" hex="Noumea" arrives="4/13/42"/>
    </formation>
    <formation id="separate-battalions" name="Separate battalions">
      <unit id="1st-raider-bn" name="1st Raider Bn" type="ground-unit" nation="US" symbol="marine" size="battalion" hex="Tulagi"/>
      <unit id="1st-parachute-bn" name="1st Parachute Bn" type="ground-unit" nation="US" symbol="parachute" size="battalion" hex="Tulagi"/>
      <unit id="3rd-defense-bn" name="3rd Defense Bn" type="ground-unit" nation="US" symbol="anti-aircraft" size="battalion" hex="Guadalcanal"/>
      <unit id="6th-seabees" name="6th Seabees" type="ground-unit" nation="US" symbol="construction" size="battalion" hex="Espiritu Santo" arrives="1/9/42" engineer="true"/>
      <unit id="2nd-raider-bn" name="2nd Raider Bn" type="ground-unit" nation="US" symbol="marine" size="battalion" hex="Espiritu Santo" arrives="2/10/42"/>
    </formation>
  </formation>
  <formation id="us-army" name="US Army" side="allies">
    <formation id="americal-division" name="Americal Division">
      <unit id="132nd-infantry" name="132nd Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Noumea"/>
      <unit id="164th-infantry" name="164th Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Noumea"/>
      <unit id="182nd-infantry" name="182nd Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Noumea"/>
    </formation>
    <formation id="25th-infantry-division" name="25th Infantry Division">
      <unit id="27th-infantry" name="27th Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Noumea" arrives="3/13/42"/>
      <unit id="35th-infantry" name="35th Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Noumea" arrives="3/13/42"/>
      <unit id="161st-infantry" name="161st Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Noumea" arrives="3/13/42"/>
    </formation>
    <unit id="147th-infantry" name="147th Infantry" type="ground-unit" nation="US" symbol="infantry" size="regiment" hex="Tongatabu"/>
  </formation>
  <formation id="new-guinea-force" name="New Guinea Force" side="allies">
    <formation id="7th-division" name="7th Division">
      <unit id="18th-brigade" name="18th Brigade" type="ground-unit" nation="Australia" symbol="infantry" size="brigade" hex="Milne Bay" arrives="2/9/42"/>
      <unit id="21st-brigade" name="21st Brigade" type="ground-unit" nation="Australia" symbol="infantry" size="brigade" hex="Port Moresby" arrives="1/9/42"/>
      <unit id="25th-brigade" name="25th Brigade" type="ground-unit" nation="Australia" symbol="infantry" size="brigade" hex="Port Moresby" arrives="4/9/42"/>
    </formation>
    <unit id="14th-brigade" name="14th Brigade" type="ground-unit" nation="Australia" symbol="infantry" size="brigade" hex="Port Moresby"/>
    <unit id="30th-brigade" name="30th Brigade" type="ground-unit" nation="Australia" symbol="infantry" size="brigade" hex="Port Moresby"/>
    <unit id="7th-brigade" name="7th Brigade" type="ground-unit" nation="Australia" symbol="infantry" size="brigade" hex="Milne Bay"/>
  </formation>
  <formation id="allied-headquarters" name="Allied headquarters" side="allies">
    <unit id="south-pacific" name="South Pacific" type="hq" nation="us" hex="Noumea" kind="combined"/>
    <unit id="southwest-pacific" name="Southwest Pacific" type="hq" nation="us" hex="Brisbane" kind="combined"/>
  </formation>
  <formation id="combined-fleet" name="Combined Fleet" side="japan">
    <formation id="eighth-fleet" name="Eighth Fleet">
      <unit id="chokai" name="Chōkai" type="ship" navy="japan" hex="Rabaul" class="ca"/>
      <unit id="tenryu" name="Tenryū" type="ship" navy="japan" hex="Rabaul" class="cl"/>
      <unit id="tatsuta" name="Tatsuta" type="ship" navy="japan" hex="Rabaul" class="cl"/>
      <unit id="yubari" name="Yūbari" type="ship" navy="japan" hex="Rabaul" class="cl"/>
      <unit id="yunagi" name="Yūnagi" type="ship" navy="japan" hex="Rabaul" class="dd"/>
      <unit id="uzuki" name="Uzuki" type="ship" navy="japan" hex="Rabaul" class="dd"/>
      <unit id="yuzuki" name="Yūzuki" type="ship" navy="japan" hex="Rabaul" class="dd"/>
      <unit id="aoba" name="Aoba" type="ship" navy="japan" hex="Kavieng" class="ca"/>
      <unit id="kinugasa" name="Kinugasa" type="ship" navy="japan" hex="Kavieng" class="ca"/>
      <unit id="kako" name="Kako" type="ship" navy="japan" hex="Kavieng" class="ca"/>
      <unit id="furutaka" name="Furutaka" type="ship" navy="japan" hex="Kavieng" class="ca"/>
    </formation>
    <formation id="second-fleet" name="Second Fleet">
      <unit id="mutsu" name="Mutsu" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="bb"/>
      <unit id="atago" name="Atago" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="ca"/>
      <unit id="takao" name="Takao" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="ca"/>
      <unit id="maya" name="Maya" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="ca"/>
      <unit id="myoko" name="Myōkō" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="ca"/>
      <unit id="haguro" name="Haguro" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="ca"/>
      <unit id="chitose" name="Chitose" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="cvs"/>
      <unit id="yura" name="Yura" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="cl"/>
      <unit id="jintsu" name="Jintsū" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="cl"/>
      <unit id="kagero" name="Kagerō" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="kawakaze" name="Kawakaze" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="umikaze" name="Umikaze" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="suzukaze" name="Suzukaze" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="mutsuki" name="Mutsuki" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="yayoi" name="Yayoi" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="isokaze" name="Isokaze" type="ship" navy="japan" hex="Truk" arrives="1/9/42" class="dd"/>
      <unit id="kongo" name="Kongō" type="ship" navy="japan" hex="Truk" arrives="1/10/42" class="bc"/>
      <unit id="haruna" name="Haruna" type="ship" navy="japan" hex="Truk" arrives="1/10/42" class="bc"/>
      <unit id="isuzu" name="Isuzu" type="ship" navy="japan" hex="Truk" arrives="1/10/42" class="cl"/>
      <unit id="junyo" name="Junyō" type="ship" navy="japan" hex="Truk" arrives="1/11/42" class="cv"/>
      <unit id="hiyo" name="Hiyō" type="ship" navy="japan" hex="Truk" arrives="1/11/42" class="cv"/>
    </formation>
    <formation id="third-fleet" name="Third Fleet">
      <unit id="shokaku" name="Shōkaku" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="cv"/>
      <unit id="zuikaku" name="Zuikaku" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="cv"/>
      <unit id="ryujo" name="Ryūjō" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="cvl"/>
      <unit id="hiei" name="Hiei" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="bc"/>
      <unit id="kirishima" name="Kirishima" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="bc"/>
      <unit id="kumano" name="Kumano" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="ca"/>
      <unit id="suzuya" name="Suzuya" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="ca"/>
      <unit id="tone" name="Tone" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="ca"/>
      <unit id="chikuma" name="Chikuma" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="ca"/>
      <unit id="nagara" name="Nagara" type="ship" navy="japan" hex="Truk" arrives="2/9/42" class="cl"/>
      <unit id="zuiho" name="Zuihō" type="ship" navy="japan" hex="Truk" arrives="4/9/42" class="cvl"/>
    </formation>
    <formation id="main-body" name="Main Body">
      <unit id="yamato" name="Yamato" type="ship" navy="japan" hex="Truk" arrives="3/9/42" class="bb"/>
      <unit id="taiyo" name="Taiyō" type="ship" navy="japan" hex="Truk" arrives="3/9/42" class="cve"/>
      <unit id="sendai" name="Sendai" type="ship" navy="japan" hex="Truk" arrives="3/9/42" class="cl"/>
    </formation>
  </formation>
  <formation id="naval-land-forces" name="Naval land forces" side="japan">
    <unit id="11th-construction-unit" name="11th Construction Unit" type="ground-unit" nation="Japan" symbol="construction" size="battalion" hex="Guadalcanal" engineer="true"/>
    <unit id="13th-construction-unit" name="13th Construction Unit" type="ground-unit" nation="Japan" symbol="construction" size="battalion" hex="Guadalcanal" engineer="true"/>
    <unit id="3rd-kure-snlf" name="3rd Kure SNLF" type="ground-unit" nation="Japan" symbol="marine" size="company" hex="Tulagi"/>
    <unit id="5th-yokosuka-snlf" name="5th Yokosuka SNLF" type="ground-unit" nation="Japan" symbol="marine" size="battalion" hex="Guam"/>
    <unit id="5th-kure-snlf" name="5th Kure SNLF" type="ground-unit" nation="Japan" symbol="marine" size="battalion" hex="Kavieng"/>
    <unit id="5th-sasebo-snlf" name="5th Sasebo SNLF" type="ground-unit" nation="Japan" symbol="marine" size="battalion" hex="Buna"/>
  </formation>
  <formation id="seventeenth-army" name="Seventeenth Army" side="japan">
    <formation id="south-seas-detachment" name="South Seas Detachment">
      <unit id="144th-infantry" name="144th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul"/>
      <unit id="41st-infantry" name="41st Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="1/9/42"/>
      <unit id="15th-engineers" name="15th Engineers" type="ground-unit" nation="Japan" symbol="engineer" size="regiment" hex="Buna" engineer="true"/>
    </formation>
    <formation id="2nd-division" name="2nd Division">
      <unit id="4th-infantry" name="4th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="3/9/42"/>
      <unit id="16th-infantry" name="16th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="3/10/42"/>
      <unit id="29th-infantry" name="29th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="3/10/42"/>
    </formation>
    <formation id="38th-division" name="38th Division">
      <unit id="228th-infantry" name="228th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="1/11/42"/>
      <unit id="229th-infantry" name="229th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="1/11/42"/>
      <unit id="230th-infantry" name="230th Infantry" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Rabaul" arrives="1/11/42"/>
    </formation>
    <unit id="ichiki-detachment" name="Ichiki Detachment" type="ground-unit" nation="Japan" symbol="infantry" size="regiment" hex="Guam"/>
    <unit id="kawaguchi-detachment" name="Kawaguchi Detachment" type="ground-unit" nation="Japan" symbol="infantry" size="brigade" hex="Palau"/>
  </formation>
  <formation id="japanese-headquarters" name="Japanese headquarters" side="japan">
    <unit id="8th-fleet" name="8th Fleet" type="hq" nation="japan" hex="Rabaul" kind="fleet"/>
    <unit id="17th-army" name="17th Army" type="hq" nation="japan" hex="Rabaul" kind="army"/>
    <unit id="combined-fleet-hq" name="Combined Fleet HQ" type="hq" nation="japan" hex="Truk" arrives="3/9/42" kind="fleet"/>
    <unit id="8th-area-army" name="8th Area Army" type="hq" nation="japan" hex="Rabaul" arrives="3/12/42" kind="army"/>
  </formation>
</oob>
