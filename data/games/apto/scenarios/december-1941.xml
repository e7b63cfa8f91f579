<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Advanced PTO, December 1941" ruleset="apto" map="apto/pacific" forces="apto/december-1941"
          first-turn="december 1941" last-turn="december 1945">
  <summary>A frame for your own campaign, from Pearl Harbor on. Give the opening figures from your scenario sheets, and correct the sample forces.</summary>
  <provenance>Booklet 1 has no set-up. The straits, fortresses and colonies are from its text; the bases and sample forces are model-compiled from public history.</provenance>

  <log id="bases" start="on">
    <row name="Tokyo"/>
    <row name="Kure"/>
    <row name="Osaka"/>
    <row name="Sasebo"/>
    <row name="Truk"/>
    <row name="Saipan"/>
    <row name="Kwajalein"/>
    <row name="Palau"/>
    <row name="Takao"/>
    <row name="Okinawa"/>
    <row name="Iwo Jima"/>
    <row name="Shanghai"/>
    <row name="Saigon"/>
    <row name="Manila"/>
    <row name="Singapore"/>
    <row name="Batavia"/>
    <row name="Rangoon"/>
    <row name="Calcutta"/>
    <row name="Chungking"/>
    <row name="Darwin"/>
    <row name="Rabaul"/>
    <row name="Port Moresby"/>
    <row name="Midway"/>
    <row name="Wake"/>
    <row name="Guam"/>
    <row name="Pearl Harbor"/>
    <row name="United States"/>
  </log>
  <log id="installations" start="on">
    <row name="Corregidor" hex="Manila" kind="permanent-fort" battery="3"/>
    <row name="Singapore fortress" hex="Singapore" kind="permanent-fort" battery="4"/>
    <row name="Pearl Harbor" kind="major-port"/>
    <row name="Tokyo" kind="major-port"/>
  </log>
  <log id="straits" start="paper">
    <row name="Bungo Channel" hexes="W4427,W4428,W4328" guard="W4427"/>
    <row name="Naruto Strait" hexes="W4330,W4429" guard="W4429"/>
    <row name="Soya Strait" hexes="W5433,E0734" guard="W5433"/>
    <row name="Tsugaru Strait" hexes="W5032,W5033" guard="W5033"/>
    <row name="Korea Strait" guard="W4526"/>
  </log>
  <log id="sea-areas" start="on">
    <row hex="Indian Ocean" mp="10"/>
    <row hex="Eastern Pacific"/>
    <row hex="South Pacific"/>
  </log>
  <log id="task-forces" start="on">
    <row name="Japanese TF 1" side="japan" hex="Kure" in-port="true"/>
    <row name="Japanese TF 2" side="japan" hex="Saigon" in-port="true"/>
    <row name="US TF 8" side="allies" hex="Pearl Harbor" in-port="true"/>
    <row name="UK TF 10" side="allies" hex="Singapore" in-port="true"/>
  </log>

  <ask id="japan-ep" log="treasury" row="japan" column="ep">How many EP does Japan start with?</ask>
  <ask id="japan-income" log="treasury" row="japan" column="income">What is the seasonal income of Japan?</ask>
  <ask id="us-ep" log="treasury" row="us" column="ep">How many EP does the United States start with?</ask>
  <ask id="us-income" log="treasury" row="us" column="income">What is the seasonal income of the United States?</ask>
  <ask id="uk-ep" log="treasury" row="uk" column="ep">How many EP does the United Kingdom start with?</ask>
  <ask id="uk-income" log="treasury" row="uk" column="income">What is the seasonal income of the United Kingdom?</ask>
  <ask id="australia-ep" log="treasury" row="australia" column="ep">How many EP does Australia start with?</ask>
  <ask id="australia-income" log="treasury" row="australia" column="income">What is the seasonal income of Australia?</ask>
  <ask id="china-ep" log="treasury" row="china" column="ep">How many EP does China start with?</ask>
  <ask id="china-income" log="treasury" row="china" column="income">What is the seasonal income of China?</ask>
  <ask id="japanese-army-offensives" log="offensives" row="japanese-army" column="left">How many Offensives does the Japanese Army have?</ask>
  <ask id="japanese-navy-offensives" log="offensives" row="japanese-navy" column="left">How many Offensives does the Japanese Navy have?</ask>
  <ask id="us-offensives" log="offensives" row="us" column="left">How many Offensives does the United States have?</ask>
  <ask id="uk-offensives" log="offensives" row="uk" column="left">How many Offensives does the United Kingdom have?</ask>
  <ask id="initiative" log="situation" column="initiative">Which side has the Initiative?</ask>

  <place unit="striking-force" at="Kure" force="Japanese TF 1"/>
  <place unit="main-body" at="Kure"/>
  <place unit="southern-force" at="Saigon" force="Japanese TF 2"/>
  <place unit="fourth-fleet" at="Truk"/>
  <place unit="battle-force" at="Pearl Harbor"/>
  <place unit="carrier-force" at="Pearl Harbor" force="US TF 8"/>
  <place unit="asiatic-fleet" at="Manila"/>
  <place unit="force-z" at="Singapore" force="UK TF 10"/>
  <place unit="21st-air-flotilla" at="Takao"/>
  <place unit="22nd-air-flotilla" at="Saigon"/>
  <place unit="far-east-air-force" at="Manila"/>
  <place unit="hawaiian-air-force" at="Pearl Harbor"/>
  <place unit="raf-far-east" at="Singapore"/>
  <place unit="14th-army" at="Takao"/>
  <place unit="25th-army" at="Saigon"/>
  <place unit="13th-army" at="Shanghai"/>
  <place unit="philippine-division" at="Manila"/>
  <place unit="iii-indian-corps" at="Singapore"/>
  <place unit="chungking-garrison" at="Chungking"/>

  <control side="japan" region="indochina"/>
  <control side="japan">Shanghai, Nanking, Wuchang, Peiping, Tientsin, Tsingtao, Canton, Samah</control>

  <special-rule name="Korea Strait">Booklet 1 misprints its hexes. Enter them in the Straits log from your map.</special-rule>
  <notes>Victory conditions are in Booklet 2. To join a game under way, choose a later first turn and correct the logs.</notes>
</scenario>
