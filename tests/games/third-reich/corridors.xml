<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Corridors" ruleset="third-reich" map="strip.xml" first-turn="Summer 1941">
  <option id="game" value="great-pacific-war"/>
  <log id="nations">
    <row nation="japan" base="100" stockpile="100"/>
    <row nation="nationalist-china"/>
    <row nation="united-states" base="200" stockpile="50"/>
  </log>
  <log id="wars">
    <row a="japan" b="nationalist-china" state="limited-war"/>
  </log>
  <log id="sources">
    <row hex="Osaka" serves="japan"/>
    <row hex="Sasebo" serves="japan"/>
  </log>
</scenario>
