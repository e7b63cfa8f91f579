<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="Sample forces of 1939" ruleset="third-reich">
  <provenance>Model-compiled samples, with names from public history. They are not the game's counters or force pools.</provenance>
  <formation id="germany" name="Germany" type="ground" side="germany" nation="germany">
    <unit id="3rd-army" name="3rd Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="4th-army" name="4th Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="8th-army" name="8th Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="10th-army" name="10th Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="14th-army" name="14th Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="xvi-panzer" name="XVI Panzer" kind="arm" strength="4" weak-strength="2" movement="5"/>
    <unit id="xix-panzer" name="XIX Panzer" kind="arm" strength="4" weak-strength="2" movement="5"/>
    <unit id="army-group-south" name="Army Group South" kind="hq" strength="0" weak-strength="0" movement="4"/>
    <unit id="1st-army" name="1st Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="7th-army" name="7th Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="6th-army" name="6th Army" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="xiv-panzer" name="XIV Panzer" kind="arm" strength="4" weak-strength="2" movement="5"/>
    <unit id="7th-flieger" name="7th Flieger" kind="para" strength="2" weak-strength="1" movement="3"/>
    <unit id="luftflotte-1" name="Luftflotte 1" type="air" kind="tac" factors="5" range="4"/>
    <unit id="luftflotte-4" name="Luftflotte 4" type="air" kind="tac" factors="5" range="4"/>
    <unit id="kriegsmarine" name="Kriegsmarine" type="naval" kind="surf" factors="4"/>
    <unit id="u-boats" name="U-boats" type="naval" kind="sub" factors="3"/>
  </formation>
  <formation id="poland" name="Poland" type="ground" side="minors" nation="poland">
    <unit id="army-lodz" name="Army Lodz" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="army-poznan" name="Army Poznan" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="army-krakow" name="Army Krakow" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="army-modlin" name="Army Modlin" kind="inf" strength="1" weak-strength="0" movement="3"/>
    <unit id="army-warsaw" name="Army Warsaw" kind="inf" strength="1" weak-strength="0" movement="3"/>
    <unit id="polish-air-force" name="Polish Air Force" type="air" kind="tac" factors="1" range="4"/>
  </formation>
  <formation id="france" name="France" type="ground" side="france" nation="france">
    <unit id="ire-armee" name="Ire Armee" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="iiie-armee" name="IIIe Armee" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="ve-armee" name="Ve Armee" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="armee-des-alpes" name="Armee des Alpes" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="corps-de-cavalerie" name="Corps de Cavalerie" kind="arm" strength="3" weak-strength="1" movement="5"/>
    <unit id="viie-armee" name="VIIe Armee" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="armee-de-l-air" name="Armee de l'Air" type="air" kind="tac" factors="3" range="4"/>
    <unit id="marine-nationale" name="Marine Nationale" type="naval" kind="surf" factors="9"/>
  </formation>
  <formation id="britain" name="Britain" type="ground" side="britain" nation="britain">
    <unit id="bef" name="BEF" kind="inf" strength="3" weak-strength="1" movement="4"/>
    <unit id="western-desert-force" name="Western Desert Force" kind="inf" strength="3" weak-strength="1" movement="4"/>
    <unit id="malta-garrison" name="Malta Garrison" kind="gar" strength="1" weak-strength="0" movement="0"/>
    <unit id="1st-armoured" name="1st Armoured" kind="arm" strength="4" weak-strength="2" movement="5"/>
    <unit id="fighter-command" name="Fighter Command" type="air" kind="tac" factors="3" range="4"/>
    <unit id="bomber-command" name="Bomber Command" type="air" kind="sac" factors="2"/>
    <unit id="home-fleet" name="Home Fleet" type="naval" kind="surf" factors="9"/>
    <unit id="channel-fleet" name="Channel Fleet" type="naval" kind="surf" factors="9"/>
  </formation>
  <formation id="italy" name="Italy" type="ground" side="italy" nation="italy">
    <unit id="alpini" name="Alpini" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="corpo-corazzato" name="Corpo Corazzato" kind="arm" strength="4" weak-strength="2" movement="5"/>
    <unit id="armata-libica" name="Armata Libica" kind="inf" strength="2" weak-strength="1" movement="3"/>
    <unit id="regia-aeronautica" name="Regia Aeronautica" type="air" kind="tac" factors="3" range="4"/>
    <unit id="regia-marina" name="Regia Marina" type="naval" kind="surf" factors="9"/>
    <unit id="landing-flotilla" name="Landing Flotilla" type="naval" kind="lc" factors="1"/>
  </formation>
  <formation id="soviet-union" name="Soviet Union" type="ground" side="soviet-union" nation="soviet-union">
    <unit id="belorussian-front" name="Belorussian Front" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="ukrainian-front" name="Ukrainian Front" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="leningrad-front" name="Leningrad Front" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="tank-corps" name="Tank Corps" kind="arm" strength="3" weak-strength="1" movement="5"/>
    <unit id="reserve-front" name="Reserve Front" kind="inf" strength="3" weak-strength="1" movement="3"/>
    <unit id="red-air-force" name="Red Air Force" type="air" kind="tac" factors="4" range="4"/>
    <unit id="baltic-fleet" name="Baltic Fleet" type="naval" kind="surf" factors="3"/>
  </formation>
</oob>
