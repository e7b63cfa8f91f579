<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Europe, Fall 1939" ruleset="third-reich" map="third-reich/europe" forces="third-reich/sample-1939"
          first-turn="Fall 1939" last-turn="Winter 1945">
  <summary>A frame for the 1939 campaign of Third Reich. Have your scenario book at hand for the opening BRPs and influence.</summary>
  <provenance>Model-compiled. The rules give no set-up: the BRP values are those that they mention, while the forces, the last turn and the map are samples from public history and geography, not the publisher's.</provenance>
  <side id="germany"/>
  <side id="italy"/>
  <side id="britain"/>
  <side id="france"/>
  <side id="soviet-union"/>
  <side id="united-states"/>
  <side id="minors"/>
  <log id="nations">
    <row nation="germany"/>
    <row nation="italy"/>
    <row nation="britain"/>
    <row nation="france" base="85"/>
    <row nation="soviet-union" rate="30"/>
    <row nation="united-states"/>
    <row nation="poland" has-track="true" base="20"/>
    <row nation="belgium" has-track="true" base="15"/>
    <row nation="netherlands" has-track="true" base="12"/>
    <row nation="turkey" has-track="true"/>
    <row nation="bulgaria"/>
    <row nation="finland"/>
    <row nation="greece"/>
    <row nation="hungary"/>
    <row nation="romania"/>
    <row nation="spain"/>
    <row nation="sweden"/>
    <row nation="yugoslavia"/>
  </log>
  <log id="wars">
    <row a="germany" b="poland" on-neutral="true"/>
    <row a="britain" b="germany"/>
    <row a="france" b="germany"/>
    <row a="britain" b="france" state="alliance"/>
  </log>
  <log id="territories">
    <row name="Danzig" region="danzig" kind="minor" value="3"/>
    <row name="East Poland" region="east-poland" owner="poland" value="5"/>
    <row name="Morocco" region="morocco" owner="france"/>
    <row name="Algeria" region="algeria" owner="france"/>
    <row name="Tunisia" region="tunisia" owner="france"/>
    <row name="Syria" region="syria" owner="france"/>
    <row name="Egypt" region="egypt" owner="britain"/>
    <row name="Palestine" region="palestine" owner="britain"/>
    <row name="Trans-Jordan" region="trans-jordan" owner="britain"/>
    <row name="Cyprus" region="cyprus" owner="britain"/>
    <row name="Malta" region="malta" owner="britain"/>
    <row name="Gibraltar" region="gibraltar" owner="britain"/>
    <row name="Libya" region="libya" owner="italy"/>
    <row name="Albania" region="albania" owner="italy"/>
  </log>
  <log id="cities">
    <row name="Paris" objective="true"/>
    <row name="Moscow"/>
    <row name="Leningrad" objective="true"/>
    <row name="Sedan" home="france"/>
    <row name="Lyons"/>
    <row name="Marseilles"/>
    <row name="Bordeaux"/>
    <row name="Metz"/>
    <row name="Strasbourg"/>
    <row name="Vichy"/>
    <row name="Minsk"/>
    <row name="Smolensk"/>
    <row name="Kiev"/>
    <row name="Kharkov"/>
    <row name="Dnepropetrovsk"/>
    <row name="Odessa"/>
    <row name="Sevastopol"/>
    <row name="Rostov"/>
    <row name="Voronezh"/>
    <row name="Stalingrad"/>
    <row name="Astrakhan"/>
    <row name="Maikop"/>
    <row name="Grozny"/>
    <row name="Baku"/>
    <row name="Gorki"/>
    <row name="Ankara"/>
    <row name="Istanbul"/>
    <row name="Izmir"/>
  </log>
  <log id="zones">
    <row name="North Atlantic" region="north-atlantic"/>
    <row name="Western Approaches" region="western-approaches"/>
    <row name="Eastern Atlantic" region="eastern-atlantic"/>
    <row name="Norwegian Sea" region="norwegian-sea"/>
    <row name="North Sea" region="north-sea"/>
    <row name="Baltic Sea" region="baltic-sea"/>
    <row name="Western Med" region="western-med"/>
    <row name="Central Med" region="central-med"/>
    <row name="Eastern Med" region="eastern-med"/>
    <row name="Aegean Sea" region="aegean-sea"/>
    <row name="Black Sea" region="black-sea"/>
  </log>
  <log id="shipping">
    <row zone="North Atlantic" victim="britain" value="5" with-convoys="20"/>
    <row zone="Norwegian Sea" victim="soviet-union" value="1" with-convoys="3"/>
    <row zone="Western Approaches" victim="france" value="3" with-convoys="5"/>
  </log>
  <log id="pools">
    <row nation="germany" tac="5" surf="3" sub="4"/>
    <row nation="italy" tac="2" surf="3"/>
    <row nation="britain" tac="5" sac="2" surf="6" lc="1"/>
    <row nation="france" tac="2"/>
    <row nation="soviet-union" tac="4"/>
    <row nation="united-states"/>
    <row nation="poland"/>
  </log>
  <ask id="germany-base" log="nations" row="germany" column="base">Germany: BRP base</ask>
  <ask id="germany-stockpile" log="nations" row="germany" column="stockpile">Germany: opening stockpile</ask>
  <ask id="germany-rate" log="nations" row="germany" column="rate">Germany: growth rate, per cent</ask>
  <ask id="italy-base" log="nations" row="italy" column="base">Italy: BRP base</ask>
  <ask id="italy-stockpile" log="nations" row="italy" column="stockpile">Italy: opening stockpile</ask>
  <ask id="italy-rate" log="nations" row="italy" column="rate">Italy: growth rate, per cent</ask>
  <ask id="britain-base" log="nations" row="britain" column="base">Britain: BRP base</ask>
  <ask id="britain-stockpile" log="nations" row="britain" column="stockpile">Britain: opening stockpile</ask>
  <ask id="britain-rate" log="nations" row="britain" column="rate">Britain: growth rate, per cent</ask>
  <ask id="france-base" log="nations" row="france" column="base" suggested="85">France: BRP base</ask>
  <ask id="france-stockpile" log="nations" row="france" column="stockpile">France: opening stockpile</ask>
  <ask id="france-rate" log="nations" row="france" column="rate">France: growth rate, per cent</ask>
  <ask id="soviet-union-base" log="nations" row="soviet-union" column="base">Soviet Union: BRP base</ask>
  <ask id="soviet-union-stockpile" log="nations" row="soviet-union" column="stockpile">Soviet Union: opening stockpile</ask>
  <ask id="soviet-union-rate" log="nations" row="soviet-union" column="rate" suggested="30">Soviet Union: growth rate, per cent</ask>
  <ask id="united-states-base" log="nations" row="united-states" column="base">United States: BRP base</ask>
  <ask id="united-states-stockpile" log="nations" row="united-states" column="stockpile">United States: opening stockpile</ask>
  <ask id="united-states-rate" log="nations" row="united-states" column="rate">United States: growth rate, per cent</ask>
  <ask id="poland-stockpile" log="nations" row="poland" column="stockpile">Poland: opening stockpile</ask>
  <place unit="3rd-army" at="1911"/>
  <place unit="4th-army" at="1712"/>
  <place unit="8th-army" at="1813"/>
  <place unit="10th-army" at="1914"/>
  <place unit="14th-army" at="2014"/>
  <place unit="xvi-panzer" at="1914"/>
  <place unit="xix-panzer" at="1711"/>
  <place unit="army-group-south" at="1814"/>
  <place unit="1st-army" at="1417"/>
  <place unit="7th-army" at="1618"/>
  <place unit="6th-army"/>
  <place unit="xiv-panzer"/>
  <place unit="7th-flieger"/>
  <place unit="luftflotte-1" at="Berlin"/>
  <place unit="luftflotte-4" at="Breslau"/>
  <place unit="kriegsmarine" at="Kiel"/>
  <place unit="u-boats" at="Hamburg"/>
  <place unit="army-lodz" at="1913"/>
  <place unit="army-poznan" at="1812"/>
  <place unit="army-krakow" at="Cracow"/>
  <place unit="army-modlin" at="2011"/>
  <place unit="army-warsaw" at="Warsaw"/>
  <place unit="polish-air-force" at="Warsaw"/>
  <place unit="ire-armee" at="1117"/>
  <place unit="iiie-armee" at="Metz"/>
  <place unit="ve-armee" at="Strasbourg"/>
  <place unit="armee-des-alpes" at="Lyons"/>
  <place unit="corps-de-cavalerie" at="Paris"/>
  <place unit="viie-armee"/>
  <place unit="armee-de-l-air" at="Paris"/>
  <place unit="marine-nationale" at="Marseilles"/>
  <place unit="bef" at="London"/>
  <place unit="western-desert-force" at="Alexandria"/>
  <place unit="malta-garrison" at="Malta"/>
  <place unit="1st-armoured"/>
  <place unit="fighter-command" at="London"/>
  <place unit="bomber-command" at="Birmingham"/>
  <place unit="home-fleet" at="Scapa Flow"/>
  <place unit="channel-fleet" at="Plymouth"/>
  <place unit="alpini" at="Milan"/>
  <place unit="corpo-corazzato" at="Rome"/>
  <place unit="armata-libica" at="Tobruk"/>
  <place unit="regia-aeronautica" at="Rome"/>
  <place unit="regia-marina" at="Taranto"/>
  <place unit="landing-flotilla" at="Naples"/>
  <place unit="belorussian-front" at="Minsk"/>
  <place unit="ukrainian-front" at="Kiev"/>
  <place unit="leningrad-front" at="Leningrad"/>
  <place unit="tank-corps" at="Moscow"/>
  <place unit="reserve-front"/>
  <place unit="red-air-force" at="Moscow"/>
  <place unit="baltic-fleet" at="Leningrad"/>
  <event id="set-up" name="Finish the set-up from your scenario book" turn="Fall 1939">
    <text>Place the influence markers, list the political chits and tick the objectives. Replace the sample forces with yours, or leave the units on paper.</text>
  </event>
  <event id="south-africa" name="Roll for South Africa" turn="Fall 1939" action="roll-south-africa"/>
  <victory id="germany" name="Objectives" side="germany" points="find(nations, 'germany').objectives"/>
  <victory id="italy" name="Objectives" side="italy" points="find(nations, 'italy').objectives"/>
  <victory id="britain" name="Objectives, with those of the U.S." side="britain"
           points="sum(find(nations, 'britain').objectives, find(nations, 'united-states').objectives)"/>
  <victory id="france" name="Objectives" side="france" points="find(nations, 'france').objectives"/>
  <victory id="soviet-union" name="Objectives" side="soviet-union" points="find(nations, 'soviet-union').objectives"/>
</scenario>
