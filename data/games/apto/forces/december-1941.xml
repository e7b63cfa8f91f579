<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="Sample forces, December 1941" ruleset="apto">
  <provenance>Model-compiled from public history. It is not the publisher's order of battle, and has only the three ratings that Booklet 1 prints.</provenance>
  <formation id="striking-force" name="Striking Force" type="ship" side="japan">
    <unit id="akagi" name="Akagi" class="cv"/>
    <unit id="kaga" name="Kaga" class="cv"/>
    <unit id="hiryu" name="Hiryu" class="cv"/>
    <unit id="soryu" name="Soryu" class="cv"/>
    <unit id="shokaku" name="Shokaku" class="cv"/>
    <unit id="zuikaku" name="Zuikaku" class="cv"/>
    <unit id="hiei" name="Hiei" class="bb"/>
    <unit id="kirishima" name="Kirishima" class="bb"/>
    <unit id="tone" name="Tone" class="ca"/>
    <unit id="chikuma" name="Chikuma" class="ca"/>
    <unit id="japanese-dd-1" name="Japanese DD 1" class="dd"/>
  </formation>
  <formation id="main-body" name="Main Body" type="ship" side="japan">
    <unit id="nagato" name="Nagato" class="bb"/>
    <unit id="mutsu" name="Mutsu" class="bb" gunnery="4"/>
    <unit id="ise" name="Ise" class="bb"/>
    <unit id="hyuga" name="Hyuga" class="bb"/>
    <unit id="zuiho" name="Zuiho" class="cvl"/>
  </formation>
  <formation id="southern-force" name="Southern Force" type="ship" side="japan">
    <unit id="kongo" name="Kongo" class="bb"/>
    <unit id="haruna" name="Haruna" class="bb"/>
    <unit id="atago" name="Atago" class="ca"/>
    <unit id="chokai" name="Chokai" class="ca"/>
    <unit id="japanese-dd-2" name="Japanese DD 2" class="dd"/>
    <unit id="japanese-stp-1" name="Japanese STP 1" class="stp"/>
    <unit id="japanese-stp-2" name="Japanese STP 2" class="stp"/>
  </formation>
  <formation id="fourth-fleet" name="Fourth Fleet" type="ship" side="japan">
    <unit id="aoba" name="Aoba" class="ca"/>
    <unit id="kinugasa" name="Kinugasa" class="ca" gunnery="2"/>
    <unit id="japanese-cl-1" name="Japanese CL 1" class="cl"/>
    <unit id="japanese-ss-1" name="Japanese SS 1" class="ss"/>
  </formation>
  <formation id="battle-force" name="Battle Force" type="ship" side="allies">
    <unit id="arizona" name="Arizona" class="bb"/>
    <unit id="california" name="California" class="bb"/>
    <unit id="maryland" name="Maryland" class="bb"/>
    <unit id="nevada" name="Nevada" class="bb"/>
    <unit id="oklahoma" name="Oklahoma" class="bb"/>
    <unit id="pennsylvania" name="Pennsylvania" class="bb"/>
    <unit id="tennessee" name="Tennessee" class="bb"/>
    <unit id="west-virginia" name="West Virginia" class="bb"/>
  </formation>
  <formation id="carrier-force" name="Carrier Force" type="ship" side="allies">
    <unit id="enterprise" name="Enterprise" class="cv"/>
    <unit id="lexington" name="Lexington" class="cv"/>
    <unit id="northampton" name="Northampton" class="ca"/>
    <unit id="chicago" name="Chicago" class="ca"/>
    <unit id="us-dd-1" name="US DD 1" class="dd"/>
  </formation>
  <formation id="asiatic-fleet" name="Asiatic Fleet" type="ship" side="allies">
    <unit id="houston" name="Houston" class="ca"/>
    <unit id="us-ss-1" name="US SS 1" class="ss"/>
  </formation>
  <formation id="force-z" name="Force Z" type="ship" side="allies">
    <unit id="prince-of-wales" name="Prince of Wales" class="bb"/>
    <unit id="repulse" name="Repulse" class="bb"/>
    <unit id="british-dd-1" name="British DD 1" class="dd"/>
  </formation>
  <formation id="21st-air-flotilla" name="21st Air Flotilla" type="air-unit" side="japan">
    <unit id="a6m-formosa" name="A6M Formosa" kind="fighter" range="10"/>
    <unit id="g4m-formosa" name="G4M Formosa" kind="bomber"/>
  </formation>
  <formation id="22nd-air-flotilla" name="22nd Air Flotilla" type="air-unit" side="japan">
    <unit id="g3m-indochina" name="G3M Indochina" kind="bomber"/>
  </formation>
  <formation id="far-east-air-force" name="Far East Air Force" type="air-unit" side="allies">
    <unit id="p-40-luzon" name="P-40 Luzon" kind="fighter"/>
    <unit id="b-17-luzon" name="B-17 Luzon" kind="bomber"/>
  </formation>
  <formation id="hawaiian-air-force" name="Hawaiian Air Force" type="air-unit" side="allies">
    <unit id="p-40-hawaii" name="P-40 Hawaii" kind="fighter"/>
  </formation>
  <formation id="raf-far-east" name="RAF Far East" type="air-unit" side="allies">
    <unit id="buffalo-malaya" name="Buffalo Malaya" kind="fighter"/>
  </formation>
  <unit id="14th-army" name="14th Army" type="land-unit" side="japan"/>
  <unit id="25th-army" name="25th Army" type="land-unit" side="japan"/>
  <unit id="13th-army" name="13th Army" type="land-unit" side="japan"/>
  <unit id="philippine-division" name="Philippine Division" type="land-unit" side="allies"/>
  <unit id="iii-indian-corps" name="III Indian Corps" type="land-unit" side="allies"/>
  <unit id="chungking-garrison" name="Chungking Garrison" type="land-unit" side="allies"/>
</oob>
