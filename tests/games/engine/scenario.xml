<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Trial" ruleset="ruleset.xml" map="map.xml" forces="forces.xml" last-turn="4/30">
  <log id="depots">
    <row name="Home" side="blue"/>
    <row name="Smugglers Cove" side="red" hex="Lair"/>
  </log>
  <log id="posts">
    <row name="Fort" side="blue"/>
  </log>
  <ask id="coins" log="purse" column="coins" suggested="20">How many coins?</ask>
  <place unit="blue-fleet" at="Home"/>
  <place unit="red-fleet" at="Lair"/>
  <arrive unit="dido" turn="3/1" at="Ford"/>
  <withdraw unit="castor" turn="1/2"/>
  <control side="red">0107, 0108</control>
  <event id="plot" name="The plot" turn="2/1" side="red"><text>Bribe the harbour master.</text></event>
  <event id="ruin" name="Ruin" when="purse.coins under 0" action="begin-repair"><with ship="Boreas"/></event>
  <victory id="wealth" name="Wealth" side="blue" points="purse.coins / 2"/>
  <victory id="fleet" name="Fleet" side="red" points="count(ships)"/>
  <victory id="siege" name="Siege" side="red" when="'cut' in posts.state"/>
</scenario>
