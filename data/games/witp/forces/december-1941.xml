<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="The Pacific fleets, 1941 and 1942" ruleset="witp">
  <provenance>An approximation compiled by a model from public history, not the publisher's order of battle. It carries no counter values.</provenance>
  <formation id="us-pacific-fleet" name="US Pacific Fleet" type="ship" side="allies" navy="us">
    <formation id="battle-force" name="Battle Force">
      <unit id="arizona" name="Arizona" class="bb"/>
      <unit id="california" name="California" class="bb"/>
      <unit id="maryland" name="Maryland" class="bb"/>
      <unit id="nevada" name="Nevada" class="bb"/>
      <unit id="oklahoma" name="Oklahoma" class="bb"/>
      <unit id="pennsylvania" name="Pennsylvania" class="bb"/>
      <unit id="tennessee" name="Tennessee" class="bb"/>
      <unit id="west-virginia" name="West Virginia" class="bb"/>
      <unit id="minneapolis" name="Minneapolis" class="ca"/>
      <unit id="new-orleans" name="New Orleans" class="ca"/>
      <unit id="san-francisco" name="San Francisco" class="ca"/>
      <unit id="detroit" name="Detroit" class="cl"/>
      <unit id="helena" name="Helena" class="cl"/>
      <unit id="honolulu" name="Honolulu" class="cl"/>
      <unit id="phoenix" name="Phoenix" class="cl"/>
      <unit id="raleigh" name="Raleigh" class="cl"/>
      <unit id="st-louis" name="St. Louis" class="cl"/>
    </formation>
    <formation id="task-force-8" name="Task Force 8">
      <unit id="enterprise" name="Enterprise" class="cv"/>
      <unit id="chester" name="Chester" class="ca"/>
      <unit id="northampton" name="Northampton" class="ca"/>
      <unit id="salt-lake-city" name="Salt Lake City" class="ca"/>
    </formation>
    <formation id="task-force-12" name="Task Force 12">
      <unit id="lexington" name="Lexington" class="cv"/>
      <unit id="astoria" name="Astoria" class="ca"/>
      <unit id="chicago" name="Chicago" class="ca"/>
      <unit id="portland" name="Portland" class="ca"/>
    </formation>
    <formation id="detached-cruisers" name="Detached cruisers">
      <unit id="indianapolis" name="Indianapolis" class="ca"/>
    </formation>
    <formation id="convoy-escorts" name="Convoy escorts">
      <unit id="louisville" name="Louisville" class="ca"/>
      <unit id="pensacola" name="Pensacola" class="ca"/>
    </formation>
    <formation id="west-coast" name="West Coast">
      <unit id="saratoga" name="Saratoga" class="cv"/>
      <unit id="colorado" name="Colorado" class="bb"/>
      <unit id="concord" name="Concord" class="cl"/>
      <unit id="richmond" name="Richmond" class="cl"/>
      <unit id="trenton" name="Trenton" class="cl"/>
    </formation>
    <formation id="us-reinforcements" name="US reinforcements">
      <unit id="yorktown" name="Yorktown" class="cv" arrived="0/1/42"/>
      <unit id="hornet" name="Hornet" class="cv" arrived="0/3/42"/>
      <unit id="wasp" name="Wasp" class="cv" arrived="0/6/42"/>
      <unit id="long-island" name="Long Island" class="cve" arrived="0/6/42"/>
      <unit id="copahee" name="Copahee" class="cve" arrived="0/9/42"/>
      <unit id="nassau" name="Nassau" class="cve" arrived="0/11/42"/>
      <unit id="altamaha" name="Altamaha" class="cve" arrived="0/12/42"/>
      <unit id="chenango" name="Chenango" class="cve" arrived="0/13/42"/>
      <unit id="sangamon" name="Sangamon" class="cve" arrived="0/13/42"/>
      <unit id="suwannee" name="Suwannee" class="cve" arrived="0/13/42"/>
      <unit id="idaho" name="Idaho" class="bb" arrived="0/2/42"/>
      <unit id="mississippi" name="Mississippi" class="bb" arrived="0/1/42"/>
      <unit id="new-mexico" name="New Mexico" class="bb" arrived="0/1/42"/>
      <unit id="north-carolina" name="North Carolina" class="bb" arrived="0/6/42"/>
      <unit id="south-dakota" name="South Dakota" class="bb" arrived="0/9/42"/>
      <unit id="washington" name="Washington" class="bb" arrived="0/9/42"/>
      <unit id="indiana" name="Indiana" class="bb" arrived="0/12/42"/>
      <unit id="vincennes" name="Vincennes" class="ca" arrived="0/3/42"/>
      <unit id="quincy" name="Quincy" class="ca" arrived="0/6/42"/>
      <unit id="wichita" name="Wichita" class="ca" arrived="0/13/42"/>
      <unit id="nashville" name="Nashville" class="cl" arrived="0/3/42"/>
      <unit id="atlanta" name="Atlanta" class="cl" arrived="0/4/42"/>
      <unit id="san-diego" name="San Diego" class="cl" arrived="0/6/42"/>
      <unit id="san-juan" name="San Juan" class="cl" arrived="0/6/42"/>
      <unit id="juneau" name="Juneau" class="cl" arrived="0/9/42"/>
      <unit id="columbia" name="Columbia" class="cl" arrived="0/12/42"/>
      <unit id="cleveland" name="Cleveland" class="cl" arrived="0/13/42"/>
      <unit id="montpelier" name="Montpelier" class="cl" arrived="0/13/42"/>
    </formation>
  </formation>
  <formation id="us-asiatic-fleet" name="US Asiatic Fleet" type="ship" side="allies" navy="us">
    <formation id="task-force-5" name="Task Force 5">
      <unit id="houston" name="Houston" class="ca"/>
      <unit id="boise" name="Boise" class="cl"/>
      <unit id="marblehead" name="Marblehead" class="cl"/>
      <unit id="langley" name="Langley" class="av"/>
    </formation>
  </formation>
  <formation id="commonwealth-navies" name="Commonwealth navies" type="ship" side="allies" navy="commonwealth">
    <formation id="force-z" name="Force Z">
      <unit id="prince-of-wales" name="Prince of Wales" class="bb"/>
      <unit id="repulse" name="Repulse" class="bc"/>
    </formation>
    <formation id="china-station" name="China Station">
      <unit id="danae" name="Danae" class="cl"/>
      <unit id="dragon" name="Dragon" class="cl"/>
      <unit id="durban" name="Durban" class="cl"/>
      <unit id="mauritius" name="Mauritius" class="cl"/>
    </formation>
    <formation id="east-indies-station" name="East Indies Station">
      <unit id="revenge" name="Revenge" class="bb"/>
      <unit id="cornwall" name="Cornwall" class="ca"/>
      <unit id="exeter" name="Exeter" class="ca"/>
      <unit id="hms-enterprise" name="HMS Enterprise" class="cl"/>
      <unit id="capetown" name="Capetown" class="cl"/>
      <unit id="glasgow" name="Glasgow" class="cl"/>
    </formation>
    <formation id="african-coast" name="African Coast">
      <unit id="hermes" name="Hermes" class="cvl"/>
      <unit id="ceres" name="Ceres" class="cl"/>
      <unit id="hms-colombo" name="HMS Colombo" class="cl"/>
    </formation>
    <formation id="australia-station" name="Australia Station">
      <unit id="australia" name="Australia" class="ca"/>
      <unit id="canberra" name="Canberra" class="ca"/>
      <unit id="adelaide" name="Adelaide" class="cl"/>
      <unit id="perth" name="Perth" class="cl"/>
    </formation>
    <formation id="new-zealand-station" name="New Zealand Station">
      <unit id="achilles" name="Achilles" class="cl"/>
      <unit id="leander" name="Leander" class="cl"/>
    </formation>
    <formation id="commonwealth-reinforcements" name="Commonwealth reinforcements">
      <unit id="indomitable" name="Indomitable" class="cv" arrived="0/1/42"/>
      <unit id="formidable" name="Formidable" class="cv" arrived="0/3/42"/>
      <unit id="illustrious" name="Illustrious" class="cv" arrived="0/5/42"/>
      <unit id="royal-sovereign" name="Royal Sovereign" class="bb" arrived="0/1/42"/>
      <unit id="ramillies" name="Ramillies" class="bb" arrived="0/2/42"/>
      <unit id="resolution" name="Resolution" class="bb" arrived="0/3/42"/>
      <unit id="warspite" name="Warspite" class="bb" arrived="0/3/42"/>
      <unit id="valiant" name="Valiant" class="bb" arrived="0/7/42"/>
      <unit id="dorsetshire" name="Dorsetshire" class="ca" arrived="0/1/42"/>
      <unit id="frobisher" name="Frobisher" class="ca" arrived="0/4/42"/>
      <unit id="devonshire" name="Devonshire" class="ca" arrived="0/5/42"/>
      <unit id="hawkins" name="Hawkins" class="ca" arrived="0/8/42"/>
      <unit id="caradoc" name="Caradoc" class="cl" arrived="0/5/42"/>
      <unit id="emerald" name="Emerald" class="cl" arrived="0/1/42"/>
      <unit id="hobart" name="Hobart" class="cl" arrived="0/1/42"/>
      <unit id="caledon" name="Caledon" class="cl" arrived="0/3/42"/>
      <unit id="dauntless" name="Dauntless" class="cl" arrived="0/3/42"/>
      <unit id="newcastle" name="Newcastle" class="cl" arrived="0/4/42"/>
      <unit id="birmingham" name="Birmingham" class="cl" arrived="0/5/42"/>
      <unit id="gambia" name="Gambia" class="cl" arrived="0/5/42"/>
    </formation>
  </formation>
  <formation id="royal-netherlands-navy" name="Royal Netherlands Navy" type="ship" side="allies" navy="dutch">
    <formation id="east-indies-squadron" name="East Indies Squadron">
      <unit id="de-ruyter" name="De Ruyter" class="cl"/>
      <unit id="java" name="Java" class="cl"/>
      <unit id="sumatra" name="Sumatra" class="cl"/>
      <unit id="tromp" name="Tromp" class="cl"/>
      <unit id="jacob-van-heemskerck" name="Jacob van Heemskerck" class="cl" arrived="0/2/42"/>
    </formation>
  </formation>
  <formation id="imperial-japanese-navy" name="Imperial Japanese Navy" type="ship" side="japan" navy="japan">
    <formation id="kido-butai" name="Kido Butai">
      <unit id="akagi" name="Akagi" class="cv"/>
      <unit id="hiryu" name="Hiryu" class="cv"/>
      <unit id="kaga" name="Kaga" class="cv"/>
      <unit id="shokaku" name="Shokaku" class="cv"/>
      <unit id="soryu" name="Soryu" class="cv"/>
      <unit id="zuikaku" name="Zuikaku" class="cv"/>
      <unit id="hiei" name="Hiei" class="bc"/>
      <unit id="kirishima" name="Kirishima" class="bc"/>
      <unit id="chikuma" name="Chikuma" class="ca"/>
      <unit id="tone" name="Tone" class="ca"/>
      <unit id="abukuma" name="Abukuma" class="cl"/>
    </formation>
    <formation id="main-body" name="Main Body">
      <unit id="hosho" name="Hosho" class="cvl"/>
      <unit id="zuiho" name="Zuiho" class="cvl"/>
      <unit id="taiyo" name="Taiyo" class="cve"/>
      <unit id="chiyoda" name="Chiyoda" class="cvs"/>
      <unit id="fuso" name="Fuso" class="bb"/>
      <unit id="hyuga" name="Hyuga" class="bb"/>
      <unit id="ise" name="Ise" class="bb"/>
      <unit id="mutsu" name="Mutsu" class="bb"/>
      <unit id="nagato" name="Nagato" class="bb"/>
      <unit id="yamashiro" name="Yamashiro" class="bb"/>
      <unit id="kitakami" name="Kitakami" class="cl"/>
      <unit id="oi" name="Oi" class="cl"/>
      <unit id="iwate" name="Iwate" class="other"/>
      <unit id="yakumo" name="Yakumo" class="other"/>
    </formation>
    <formation id="southern-force" name="Southern Force">
      <unit id="haruna" name="Haruna" class="bc"/>
      <unit id="kongo" name="Kongo" class="bc"/>
      <unit id="atago" name="Atago" class="ca"/>
      <unit id="takao" name="Takao" class="ca"/>
    </formation>
    <formation id="malaya-force" name="Malaya Force">
      <unit id="chokai" name="Chokai" class="ca"/>
      <unit id="kumano" name="Kumano" class="ca"/>
      <unit id="mikuma" name="Mikuma" class="ca"/>
      <unit id="mogami" name="Mogami" class="ca"/>
      <unit id="suzuya" name="Suzuya" class="ca"/>
      <unit id="kashii" name="Kashii" class="cl"/>
      <unit id="kinu" name="Kinu" class="cl"/>
      <unit id="sendai" name="Sendai" class="cl"/>
      <unit id="yura" name="Yura" class="cl"/>
    </formation>
    <formation id="philippines-force" name="Philippines Force">
      <unit id="ashigara" name="Ashigara" class="ca"/>
      <unit id="maya" name="Maya" class="ca"/>
      <unit id="kuma" name="Kuma" class="cl"/>
      <unit id="naka" name="Naka" class="cl"/>
      <unit id="natori" name="Natori" class="cl"/>
    </formation>
    <formation id="southern-philippines-force" name="Southern Philippines Force">
      <unit id="ryujo" name="Ryujo" class="cvl"/>
      <unit id="chitose" name="Chitose" class="cvs"/>
      <unit id="mizuho" name="Mizuho" class="cvs"/>
      <unit id="haguro" name="Haguro" class="ca"/>
      <unit id="myoko" name="Myoko" class="ca"/>
      <unit id="nachi" name="Nachi" class="ca"/>
      <unit id="jintsu" name="Jintsu" class="cl"/>
      <unit id="nagara" name="Nagara" class="cl"/>
    </formation>
    <formation id="hong-kong-force" name="Hong Kong Force">
      <unit id="isuzu" name="Isuzu" class="cl"/>
    </formation>
    <formation id="china-area-fleet" name="China Area Fleet">
      <unit id="izumo" name="Izumo" class="other"/>
    </formation>
    <formation id="south-seas-force" name="South Seas Force">
      <unit id="aoba" name="Aoba" class="ca"/>
      <unit id="furutaka" name="Furutaka" class="ca"/>
      <unit id="kako" name="Kako" class="ca"/>
      <unit id="kinugasa" name="Kinugasa" class="ca"/>
      <unit id="kashima" name="Kashima" class="cl"/>
    </formation>
    <formation id="marshalls-force" name="Marshalls Force">
      <unit id="katori" name="Katori" class="cl"/>
      <unit id="tatsuta" name="Tatsuta" class="cl"/>
      <unit id="tenryu" name="Tenryu" class="cl"/>
      <unit id="yubari" name="Yubari" class="cl"/>
    </formation>
    <formation id="northern-force" name="Northern Force">
      <unit id="kiso" name="Kiso" class="cl"/>
      <unit id="tama" name="Tama" class="cl"/>
    </formation>
    <formation id="japanese-reinforcements" name="Japanese reinforcements">
      <unit id="junyo" name="Junyo" class="cv" arrived="0/5/42"/>
      <unit id="hiyo" name="Hiyo" class="cv" arrived="0/8/42"/>
      <unit id="shoho" name="Shoho" class="cvl" arrived="0/1/42"/>
      <unit id="ryuho" name="Ryuho" class="cvl" arrived="0/12/42"/>
      <unit id="unyo" name="Unyo" class="cve" arrived="0/6/42"/>
      <unit id="chuyo" name="Chuyo" class="cve" arrived="0/12/42"/>
      <unit id="nisshin" name="Nisshin" class="cvs" arrived="0/3/42"/>
      <unit id="yamato" name="Yamato" class="bb" arrived="0/2/42"/>
      <unit id="musashi" name="Musashi" class="bb" arrived="0/8/42"/>
      <unit id="agano" name="Agano" class="cl" arrived="0/11/42"/>
    </formation>
  </formation>
  <formation id="allied-headquarters" name="Allied headquarters" type="hq" side="allies">
    <unit id="hq-cincpac" name="CinCPac" nation="us" kind="combined"/>
    <unit id="hq-usaffe" name="USAFFE" nation="us" kind="army"/>
    <unit id="hq-asiatic-fleet" name="Asiatic Fleet" nation="us" kind="fleet"/>
    <unit id="hq-far-east" name="Far East" nation="commonwealth" kind="army"/>
    <unit id="hq-malaya-army-group" name="Malaya Army Group" nation="commonwealth" kind="army"/>
    <unit id="hq-eastern-fleet" name="Eastern Fleet" nation="commonwealth" kind="fleet"/>
    <unit id="hq-southern-military-district" name="Southern Military District" nation="commonwealth" kind="army" charter="australian"/>
    <unit id="hq-northern-military-district" name="Northern Military District" nation="commonwealth" kind="army" charter="australian"/>
    <unit id="hq-darwin-military-district" name="Darwin Military District" nation="commonwealth" kind="army" charter="australian"/>
    <unit id="hq-knil" name="KNIL" nation="netherlands" kind="army"/>
    <unit id="hq-dutch-naval-forces" name="Dutch Naval Forces" nation="netherlands" kind="fleet"/>
    <unit id="hq-abda" name="ABDA" nation="commonwealth" kind="combined"/>
    <unit id="hq-anzac" name="ANZAC" nation="commonwealth" kind="combined"/>
    <unit id="hq-southwest-pacific" name="Southwest Pacific" nation="us" kind="combined"/>
    <unit id="hq-south-pacific" name="South Pacific" nation="us" kind="combined"/>
  </formation>
  <formation id="japanese-headquarters" name="Japanese headquarters" type="hq" side="japan">
    <unit id="hq-imperial-ghq" name="Imperial GHQ" nation="japan" kind="army"/>
    <unit id="hq-combined-fleet" name="Combined Fleet" nation="japan" kind="combined"/>
    <unit id="hq-china-expeditionary-force" name="China Expeditionary Force" nation="japan" kind="army" in-china="true"/>
    <unit id="hq-southern-army" name="Southern Army" nation="japan" kind="army"/>
    <unit id="hq-14th-army" name="14th Army" nation="japan" kind="army"/>
    <unit id="hq-15th-army" name="15th Army" nation="japan" kind="army"/>
    <unit id="hq-16th-army" name="16th Army" nation="japan" kind="army"/>
    <unit id="hq-25th-army" name="25th Army" nation="japan" kind="army"/>
    <unit id="hq-2nd-fleet" name="2nd Fleet" nation="japan" kind="fleet"/>
    <unit id="hq-3rd-fleet" name="3rd Fleet" nation="japan" kind="fleet"/>
    <unit id="hq-4th-fleet" name="4th Fleet" nation="japan" kind="fleet"/>
    <unit id="hq-north-seas-fleet" name="North Seas Fleet" nation="japan" kind="fleet" move-cost="10"/>
    <unit id="hq-17th-army" name="17th Army" nation="japan" kind="army"/>
    <unit id="hq-8th-fleet" name="8th Fleet" nation="japan" kind="fleet"/>
    <unit id="hq-southeast-area-fleet" name="Southeast Area Fleet" nation="japan" kind="combined"/>
  </formation>
</oob>
