<scenario format="1" name="Zones" ruleset="primer" map="primer/coast" forces="forces.xml" first-turn="April week 2">
  <zone id="camp" name="Camp">Ashford, 0101, 0102</zone>
  <zone id="harbour" name="Harbour">Ashford, Port Alder</zone>
  <place unit="army" zone="camp"/>
  <place unit="garrison" at="Ashford"/>
  <place unit="raiders" at="0101"/>
  <place unit="tern" zone="harbour"/>
  <arrive unit="late" turn="3" zone="camp"/>
</scenario>
