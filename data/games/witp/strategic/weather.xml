<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Weather">
  <enum id="weather-season" name="Season" rule="59.0">
    <value id="clear" name="Clear"/>
    <value id="winter" name="Winter"/>
    <value id="monsoon" name="Monsoon"/>
  </enum>
  <enum id="movement-area" name="Movement area">
    <value id="arctic" name="Arctic"/>
    <value id="temperate" name="Northern temperate"/>
    <value id="tropical" name="Tropical"/>
    <value id="southern" name="Southern temperate"/>
  </enum>

  <function id="season-in" name="Season on the turn track" rule="59.2">
    <input id="cycle" type="int"/>
    <output id="season" type="weather-season" quiet="true">if(cycle in [12, 13, 1, 2, 3], 'winter', cycle in range(6, 9), 'monsoon', 'clear')</output>
  </function>
  <let id="season" name="The present season">season-in(today.cycle)</let>
  <function id="in-monsoon" name="The monsoon is on at a hex" rule="59.1.2">
    <input id="hex" type="hex?"/>
    <output id="wet" quiet="true">hex != blank and season = 'monsoon' and hex.sheet in ['A', 'B', 'C']</output>
  </function>

  <procedure id="weather-effects" name="Weather in a hex" rule="59.1" keywords="winter monsoon arctic jungle search 59.2">
    <input id="cycle-number" name="Cycle of the year" type="int" min="1" max="13"/>
    <input id="area" name="Movement area" type="movement-area" default="'tropical'"/>
    <input id="sheet" name="Map sheet" type="one of a b c d e f g" default="'a'"/>
    <input id="terrain" name="Terrain" type="one of other rough jungle" default="'other'"/>
    <input id="island" name="An island" type="bool" when="terrain = 'rough'"/>
    <input id="honshu" name="On Honshu" type="bool" when="sheet = 'd' and area = 'temperate'"/>
    <input id="aleutians" name="In the Aleutians or Alaska" type="bool" when="area = 'arctic'"/>
    <let id="track" name="Season on the turn track">season-in(cycle-number)</let>
    <output id="weather" name="Weather here" type="weather-season" headline="true">
      <case when="area = 'southern'" rule="59.2">if(track = 'monsoon', 'winter', 'clear')</case>
      <case when="track = 'winter' and area != 'tropical'" rule="59.1.1">'winter'</case>
      <case when="track = 'monsoon' and area != 'arctic' and sheet at-most 'c'" rule="59.1.2">'monsoon'</case>
      <case>'clear'</case>
    </output>
    <let id="frozen" quiet="true">weather = 'winter' and area = 'arctic'</let>
    <let id="cold" quiet="true">weather = 'winter' and area != 'arctic'</let>
    <let id="flooded" quiet="true">weather = 'monsoon' and terrain = 'jungle'</let>
    <output id="assault-allowed" name="Amphibious assaults allowed">not frozen</output>
    <output id="assault-mp" name="Raised MP cost a step to load or land an assault">if(cold and (sheet = 'b' or (sheet = 'd' and honshu)), 10, blank)</output>
    <output id="extra-mp" name="Extra ground MP">ones(frozen or flooded)</output>
    <output id="activation-multiple" name="Ground activation multiple">if(frozen or flooded, 2, 1)</output>
    <output id="columns-left" name="Ground attacks shift left">ones(flooded or (cold and terrain = 'rough' and not island))</output>
    <output id="fortify-modifier" name="Modifier to fortify">if(flooded, -1, 0)</output>
    <output id="airbase-damage" name="Airbase damage that cannot be repaired">if(frozen and aleutians, 2, ones(frozen or flooded))</output>
    <output id="search-modifier" name="Modifier to air searches">if(frozen, -15, weather = 'monsoon', -10, 0)</output>
    <note when="frozen" rule="59.1.1">Every strike and CAP from or into the area rolls for availability</note>
    <note when="flooded" rule="59.1.2">Strikes on this airbase from outside the jungle roll for availability</note>
    <note when="weather = 'monsoon'" rule="59.1.2">Searches use cup 3, carriers fly as if D1, and both sides roll for availability in strikes on carriers</note>
  </procedure>
</ruleset>
