<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Production">
  <enum id="item" name="Item">
    <value id="air-units"/>
    <value id="strategic-bombers"/>
    <value id="strategic-bombers-pacific" name="Strategic bombers (U.S., Pacific)"/>
    <value id="air-transports"/>
    <value id="jets"/>
    <value id="airbases"/>
    <value id="submarines"/>
    <value id="advanced-submarines"/>
    <value id="asw" name="ASW"/>
    <value id="transports"/>
    <value id="naval-air-training"/>
    <value id="shipbuilding"/>
    <value id="ports"/>
    <value id="ground-units"/>
    <value id="specialized-units"/>
    <value id="fortifications"/>
    <value id="railheads"/>
    <value id="rocket-bases"/>
    <value id="synthetic-oil-plants"/>
    <value id="industrial-centers"/>
    <value id="winter-preparation"/>
    <value id="shock-armies"/>
    <value id="uranium-plants"/>
    <value id="plutonium-reactors"/>
    <value id="ultra"/>
    <value id="magic"/>
    <value id="russian-occupation-policies"/>
    <value id="chinese-occupation-policies"/>
    <value id="indian-subversion"/>
    <value id="moslem-unrest"/>
    <value id="western-allied-partisans" name="Western Allied partisans"/>
    <value id="russian-partisans"/>
  </enum>

  <chart id="production-opens" name="First year of each production project" rule="42.2" type="int?" help="Blank where the power may never produce it.">
    <key id="item" name="Item" type="item"/>
    <key id="power" name="Power" type="power">germany | italy | japan | russia | britain | france | usa</key>
    <row at="air-units">                   1939 | 1939 | 1939 | 1939 | 1939 | 1939 | 1939 </row>
    <row at="strategic-bombers">           1939 |    - | 1939 | 1939 | 1940 |    - | 1940 </row>
    <row at="strategic-bombers-pacific">      - |    - |    - |    - |    - |    - | 1944 </row>
    <row at="air-transports">              1939 |    - | 1939 | 1939 | 1939 |    - | 1939 </row>
    <row at="jets">                        1943 |    - | 1944 | 1944 | 1944 |    - | 1944 </row>
    <row at="airbases">                    1939 | 1939 | 1939 | 1939 | 1939 |    - | 1939 </row>
    <row at="submarines">                  1939 | 1939 | 1942 |    - | 1942 |    - | 1942 </row>
    <row at="advanced-submarines">         1943 |    - |    - |    - |    - |    - |    - </row>
    <row at="asw">                            - |    - | 1943 |    - | 1939 |    - | 1939 </row>
    <row at="transports">                     - |    - | 1943 |    - | 1939 |    - | 1939 </row>
    <row at="naval-air-training">          1939 | 1939 | 1939 |    - | 1939 |    - | 1939 </row>
    <row at="shipbuilding">                1939 | 1939 | 1939 |    - | 1939 | 1939 | 1939 </row>
    <row at="ports">                          - |    - | 1942 |    - |    - |    - | 1942 </row>
    <row at="ground-units">                1939 | 1939 | 1939 | 1939 | 1939 | 1939 | 1939 </row>
    <row at="specialized-units">           1939 | 1939 | 1939 | 1939 | 1939 | 1939 | 1939 </row>
    <row at="fortifications">              1939 |    - | 1939 | 1939 | 1939 |    - | 1939 </row>
    <row at="railheads">                   1939 | 1939 | 1939 | 1939 | 1939 |    - | 1939 </row>
    <row at="rocket-bases">                1943 |    - | 1944 | 1944 |    - |    - | 1944 </row>
    <row at="synthetic-oil-plants">        1939 |    - |    - |    - |    - |    - |    - </row>
    <row at="industrial-centers">             - |    - |    - | 1939 |    - |    - |    - </row>
    <row at="winter-preparation">          1939 |    - | 1939 |    - | 1939 | 1939 | 1939 </row>
    <row at="shock-armies">                   - |    - |    - | 1939 |    - |    - |    - </row>
    <row at="uranium-plants">              1942 |    - |    - | 1942 |    - |    - | 1942 </row>
    <row at="plutonium-reactors">          1943 |    - |    - | 1943 |    - |    - | 1943 </row>
    <row at="ultra">                       1939 |    - |    - |    - | 1939 |    - |    - </row>
    <row at="magic">                          - |    - | 1939 |    - |    - |    - | 1939 </row>
    <row at="russian-occupation-policies"> 1939 |    - |    - |    - |    - |    - |    - </row>
    <row at="chinese-occupation-policies">    - |    - | 1939 |    - |    - |    - |    - </row>
    <row at="indian-subversion">              - |    - | 1939 |    - |    - |    - |    - </row>
    <row at="moslem-unrest">               1939 |    - |    - |    - |    - |    - |    - </row>
    <row at="western-allied-partisans">       - |    - |    - |    - | 1939 | 1939 | 1939 </row>
    <row at="russian-partisans">              - |    - |    - | 1939 |    - |    - |    - </row>
  </chart>

  <enum id="term" name="Term">
    <value id="rps" name="RPs for the first"/>
    <value id="rise" name="Rise for each further one"/>
    <value id="brps" name="BRPs"/>
    <value id="year" name="Most in a year"/>
    <value id="game" name="Most in a game"/>
  </enum>

  <chart id="production-terms" name="Production prices and limits" rule="42.2" type="int?" help="A blank limit is none.">
    <key id="item" name="Item" type="item"/>
    <key id="term" name="Term" type="term">rps | rise | brps | year | game</key>
    <row at="air-units">                   2 | 1 | 0 | - | - </row>
    <row at="strategic-bombers">           2 | 1 | 0 | - | - </row>
    <row at="strategic-bombers-pacific">   2 | 1 | 0 | - | - </row>
    <row at="air-transports">              3 | 1 | 0 | - | - </row>
    <row at="jets">                        0 | 0 | 0 | - | 4 </row>
    <row at="airbases">                    1 | 0 | 0 | 2 | - </row>
    <row at="submarines">                  1 | 0 | 0 | - | - </row>
    <row at="advanced-submarines">         0 | 0 | 0 | - | 6 </row>
    <row at="asw">                         2 | 1 | 0 | - | - </row>
    <row at="transports">                  1 | 0 | 0 | - | - </row>
    <row at="naval-air-training">          3 | 1 | 0 | 4 | - </row>
    <row at="shipbuilding">                2 | 1 | 0 | 4 | - </row>
    <row at="ports">                       3 | 0 | 0 | 2 | - </row>
    <row at="ground-units">                2 | 1 | 0 | - | - </row>
    <row at="specialized-units">           2 | 1 | 0 | - | - </row>
    <row at="fortifications">              1 | 0 | 5 | 4 | - </row>
    <row at="railheads">                   2 | 0 | 5 | 4 | - </row>
    <row at="rocket-bases">                0 | 0 | 0 | - | 6 </row>
    <row at="synthetic-oil-plants">        5 | 0 | 0 | 2 | - </row>
    <row at="industrial-centers">          5 | 0 | 0 | 2 | - </row>
    <row at="winter-preparation">          3 | 0 | 0 | 1 | 6 </row>
    <row at="shock-armies">                2 | 1 | 0 | 2 | 6 </row>
    <row at="uranium-plants">              8 | 0 | 0 | 1 | - </row>
    <row at="plutonium-reactors">          6 | 0 | 0 | 1 | - </row>
    <row at="ultra">                       3 | 0 | 0 | 1 | - </row>
    <row at="magic">                       3 | 0 | 0 | 1 | - </row>
    <row at="russian-occupation-policies"> 4 | 1 | 0 | - | 3 </row>
    <row at="chinese-occupation-policies"> 4 | 0 | 0 | - | 1 </row>
    <row at="indian-subversion">           4 | 0 | 0 | - | 1 </row>
    <row at="moslem-unrest">               2 | 1 | 0 | 2 | 6 </row>
    <row at="western-allied-partisans">    2 | 1 | 0 | 2 | - </row>
    <row at="russian-partisans">           2 | 1 | 0 | 2 | - </row>
  </chart>
</ruleset>
