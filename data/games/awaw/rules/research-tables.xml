<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Research">
  <enum id="project" name="Project">
    <value id="general-air"/>
    <value id="general-naval"/>
    <value id="general-military"/>
    <value id="general-atomic"/>
    <value id="general-intelligence"/>
    <value id="air-nationality-drm" name="Air Nationality DRM"/>
    <value id="jets"/>
    <value id="air-range"/>
    <value id="strategic-bombers"/>
    <value id="air-defense"/>
    <value id="naval-nationality-drm" name="Naval Nationality DRM"/>
    <value id="asw" name="ASW"/>
    <value id="torpedoes"/>
    <value id="advanced-submarines"/>
    <value id="harbor-attack"/>
    <value id="combat-training"/>
    <value id="rockets"/>
    <value id="radar"/>
    <value id="controlled-reaction"/>
    <value id="uranium-separation"/>
    <value id="plutonium-production"/>
    <value id="atomic-bomb"/>
    <value id="counter-intelligence" name="Counter-intelligence"/>
    <value id="covert-operations"/>
    <value id="espionage"/>
    <value id="subversion"/>
    <value id="anglo-french-cooperation" name="Anglo-French cooperation"/>
  </enum>

  <!-- The research projects, and the two production projects that count as high technology. -->
  <enum id="funded-project" name="Project">
    <value id="general-air"/>
    <value id="general-naval"/>
    <value id="general-military"/>
    <value id="general-atomic"/>
    <value id="general-intelligence"/>
    <value id="air-nationality-drm" name="Air Nationality DRM"/>
    <value id="jets"/>
    <value id="air-range"/>
    <value id="strategic-bombers"/>
    <value id="air-defense"/>
    <value id="naval-nationality-drm" name="Naval Nationality DRM"/>
    <value id="asw" name="ASW"/>
    <value id="torpedoes"/>
    <value id="advanced-submarines"/>
    <value id="harbor-attack"/>
    <value id="combat-training"/>
    <value id="rockets"/>
    <value id="radar"/>
    <value id="controlled-reaction"/>
    <value id="uranium-separation"/>
    <value id="plutonium-production"/>
    <value id="atomic-bomb"/>
    <value id="counter-intelligence" name="Counter-intelligence"/>
    <value id="covert-operations"/>
    <value id="espionage"/>
    <value id="subversion"/>
    <value id="anglo-french-cooperation" name="Anglo-French cooperation"/>
    <value id="uranium-plants"/>
    <value id="plutonium-reactors"/>
  </enum>

  <chart id="research-level" name="Research results: level reached" rule="41" type="int" min="0" max="6">
    <key id="project" name="Project" type="project"/>
    <key id="total" name="Modified roll" type="int" clamp="true">1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14</key>
    <row at="general-air">              0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="general-naval">            0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="general-military">         0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="general-atomic">           0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="general-intelligence">     0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="air-nationality-drm">      0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="jets">                     0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 4 | 4 </row>
    <row at="air-range">                0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="strategic-bombers">        0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="air-defense">              0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="naval-nationality-drm">    0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="asw">                      0 | 0 | 0 | 0 | 0 | 1 | 1 | 2 | 2 | 2 | 2 | 2 | 2 | 2 </row>
    <row at="torpedoes">                0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="advanced-submarines">      0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 5 | 6 </row>
    <row at="harbor-attack">            0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 3 | 3 | 3 | 3 | 3 | 3 </row>
    <row at="combat-training">          0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="rockets">                  0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 4 | 4 </row>
    <row at="radar">                    0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="controlled-reaction">      0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="uranium-separation">       0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 5 | 5 | 5 </row>
    <row at="plutonium-production">     0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 4 | 4 | 4 </row>
    <row at="atomic-bomb">              0 | 0 | 0 | 1 | 1 | 1 | 2 | 2 | 2 | 2 | 2 | 2 | 2 | 2 </row>
    <row at="counter-intelligence">     0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="covert-operations">        0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="espionage">                0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 </row>
    <row at="subversion">               0 | 0 | 1 | 2 | 3 | 4 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 </row>
    <row at="anglo-french-cooperation"> 0 | 0 | 0 | 1 | 1 | 2 | 3 | 3 | 3 | 3 | 3 | 3 | 3 | 3 </row>
  </chart>

  <chart id="research-carry" name="Research results: modifier carried" rule="41" type="int" min="-2" max="7" help="The number in brackets on each row.">
    <key id="project" name="Project" type="project"/>
    <key id="total" name="Modified roll" type="int" clamp="true">1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14</key>
    <row at="general-air">               0 |  1 |  2 |  3 |  4 |  5 |  6 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="general-naval">             0 |  1 |  2 |  3 |  4 |  5 |  6 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="general-military">          0 |  1 |  2 |  3 |  4 |  5 |  6 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="general-atomic">            0 |  1 |  2 |  3 |  4 |  5 |  6 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="general-intelligence">      0 |  1 |  2 |  3 |  4 |  5 |  6 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="air-nationality-drm">       0 |  0 |  1 |  2 |  3 |  4 |  5 |  6 |  7 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="jets">                      0 |  0 |  0 |  0 |  0 |  1 |  1 |  2 |  3 |  4 |  5 |  0 |  0 |  0 </row>
    <row at="air-range">                 0 |  0 |  1 |  2 |  3 |  4 |  5 |  6 |  7 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="strategic-bombers">         0 |  0 |  1 |  1 |  2 |  3 |  4 |  5 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="air-defense">               0 |  0 |  1 |  2 |  3 |  4 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="naval-nationality-drm">     0 |  0 |  1 |  2 |  3 |  4 |  5 |  6 |  7 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="asw">                       0 |  0 |  1 |  2 |  3 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="torpedoes">                 0 |  0 |  1 |  2 |  3 |  4 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="advanced-submarines">       0 |  0 |  0 |  0 |  0 |  1 |  1 |  2 |  3 |  4 |  5 |  6 |  7 |  0 </row>
    <row at="harbor-attack">             0 |  0 |  1 |  2 |  3 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="combat-training">           0 |  0 |  1 |  2 |  3 |  4 |  5 |  6 |  7 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="rockets">                   0 |  0 |  0 |  0 |  0 |  1 |  1 |  2 |  3 |  4 |  5 |  0 |  0 |  0 </row>
    <row at="radar">                     0 |  0 |  1 |  2 |  3 |  4 |  5 |  6 |  7 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="controlled-reaction">       0 |  0 |  0 |  1 |  2 |  3 |  4 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="uranium-separation">       -2 | -2 | -2 | -1 | -1 |  0 |  0 |  1 |  2 |  3 |  4 |  0 |  0 |  0 </row>
    <row at="plutonium-production">     -2 | -2 | -2 | -1 | -1 |  0 |  0 |  1 |  2 |  3 |  0 |  0 |  0 |  0 </row>
    <row at="atomic-bomb">               0 |  0 |  1 |  2 |  2 |  2 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="counter-intelligence">      0 |  0 |  1 |  2 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="covert-operations">         0 |  0 |  1 |  2 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="espionage">                 0 |  0 |  1 |  2 |  3 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="subversion">                0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
    <row at="anglo-french-cooperation">  0 |  0 |  1 |  2 |  2 |  3 |  0 |  0 |  0 |  0 |  0 |  0 |  0 |  0 </row>
  </chart>

  <chart id="research-opens" name="First year of each research project" rule="41" type="int?" help="Blank where the faction may never work on it.">
    <key id="project" name="Project" type="funded-project"/>
    <key id="faction" name="Faction" type="side">european-axis | western-allies | russia | japan</key>
    <row at="general-air">              1939 | 1939 | 1939 | 1939 </row>
    <row at="general-naval">            1939 | 1939 | 1939 | 1939 </row>
    <row at="general-military">         1939 | 1939 | 1939 | 1939 </row>
    <row at="general-atomic">           1939 | 1939 | 1939 | 1939 </row>
    <row at="general-intelligence">     1939 | 1939 | 1939 | 1939 </row>
    <row at="air-nationality-drm">      1939 | 1939 | 1939 | 1939 </row>
    <row at="jets">                     1943 | 1944 | 1944 | 1944 </row>
    <row at="air-range">                1939 | 1939 | 1939 | 1939 </row>
    <row at="strategic-bombers">        1939 | 1939 | 1939 | 1939 </row>
    <row at="air-defense">              1939 | 1939 | 1939 | 1939 </row>
    <row at="naval-nationality-drm">    1939 | 1939 |    - | 1939 </row>
    <row at="asw">                      1939 | 1940 |    - | 1943 </row>
    <row at="torpedoes">                1940 | 1943 |    - | 1939 </row>
    <row at="advanced-submarines">      1943 |    - |    - |    - </row>
    <row at="harbor-attack">            1939 | 1939 |    - | 1939 </row>
    <row at="combat-training">          1939 | 1939 | 1939 | 1939 </row>
    <row at="rockets">                  1943 | 1944 | 1944 | 1944 </row>
    <row at="radar">                    1939 | 1939 | 1939 | 1939 </row>
    <row at="controlled-reaction">      1941 | 1941 | 1941 |    - </row>
    <row at="uranium-separation">       1944 | 1944 | 1944 |    - </row>
    <row at="plutonium-production">     1944 | 1944 | 1944 |    - </row>
    <row at="atomic-bomb">              1944 | 1944 | 1944 |    - </row>
    <row at="counter-intelligence">     1939 | 1939 | 1939 | 1939 </row>
    <row at="covert-operations">        1939 | 1939 | 1939 |    - </row>
    <row at="espionage">                1939 | 1939 | 1939 | 1939 </row>
    <row at="subversion">                  - |    - | 1939 |    - </row>
    <row at="anglo-french-cooperation">    - | 1939 |    - |    - </row>
    <row at="uranium-plants">           1942 | 1942 | 1942 |    - </row>
    <row at="plutonium-reactors">       1943 | 1943 | 1943 |    - </row>
  </chart>
</ruleset>
