<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Territory">
  <!-- Long lists that many formulas read. As columns they are kept until what they rest on changes. -->
  <log id="atlas" name="Lists of hexes" single="true" internal="true" core="true">
    <!-- A map does not list its hexes, so they are found from any one that is known. -->
    <column id="all-hexes" name="Every hex" type="list of hex">
      otherwise(within(otherwise(place('Berlin'), place('Tokyo'), first([c.hex for c in cities where c.hex != blank])), 120), [])
    </column>
    <column id="landmarks" name="Cities and ports" type="list of hex">[h for h in all-hexes where h.city != 'none' or h.port != 'none']</column>
    <column id="capitals" name="Capitals" type="list of hex">[h for h in landmarks where h.city = 'capital']</column>
    <column id="map-edge" name="Hexes on the edge of the map" type="list of hex">[h for h in all-hexes where count(neighbours(h)) under 6]</column>
    <column id="west-edge" name="Sea hexes on the west edge" rule="12.22" type="list of hex">
      [h for h in map-edge where not h.land and h.column = min(map-edge.column)]
    </column>
    <column id="has-jungle" name="The map has jungle">'jungle' in all-hexes.terrain</column>
    <column id="ice-edge" name="The southern edge of the ice" rule="22.41">[place(label) for label in ['1506', '1606', '1707', '1806', '1907', '2007']]</column>
    <column id="iced" name="Baltic hexes under ice" rule="22.41" type="list of hex">
      [h for h in all-hexes where weather-now in ['baltic-ice', 'russian-winter', 'severe', 'extreme'] and h.sea-zone = 'baltic-sea'
        and h.row at-most otherwise(last([e.row for e in ice-edge where e != blank and e.column at-most h.column]), ice-edge[1].row, -1)]
    </column>
    <column id="territory-regions" name="Regions of the map that have a territory" type="list of text">territories.region</column>
    <column id="fielded" name="Ground units on the map">[u for u in units where u.hex != blank]</column>
    <!-- These feed the map's fields. Traces read only fields, which lets them price like hexes once. -->
    <column id="fielded-hexes" name="Their hexes">fielded.hex</column>
    <column id="armored" name="Units with a zone of control" rule="8.5">[u for u in fielded where u.kind = 'arm' and not u.division]</column>
    <column id="armor-zones" name="Hexes in their zones" type="list of hex">flatten([otherwise(zone-of-control(u.hex), []) for u in armored])</column>
    <column id="armor-owners" name="Whose zone each is" type="list of nation">flatten([[u.nation for h in otherwise(zone-of-control(u.hex), [])] for u in armored])</column>
  </log>
</ruleset>
