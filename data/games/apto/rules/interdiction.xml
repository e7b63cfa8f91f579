<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Convoys and merchant routes">
  <enum id="convoy-route" name="Convoy route">
    <value id="indian-ocean" name="Indian Ocean"/>
    <value id="south-pacific" name="South Pacific"/>
    <value id="united-states" name="United States"/>
  </enum>
  <enum id="convoy-owner" name="Power">
    <value id="uk" name="UK"/>
    <value id="australia" name="Australia"/>
    <value id="us" name="US"/>
  </enum>

  <inputs id="convoy-attackers">
    <input id="raider-gunnery" name="Gunnery of each raiding ship" type="list of int" min="1" max="6" default="[]" rule="2.21"
           help="Undamaged cruisers, battleships and auxiliary cruisers that did not arrive in the last End Phase."/>
    <input id="carriers" name="Undamaged carriers with air aboard" type="int" min="0" max="20" default="0" rule="2.21"/>
    <input id="submarines" name="Submarines (optional rule)" type="int" min="0" max="20" default="0" rare="true"/>
    <input id="bombing-results" name="Numbers scored on the Bombing Table" type="list of int" min="0" max="30" default="[]" rule="2.13"/>
    <input id="area-mp" name="The sea area's printed MP cost" type="int" min="1" max="30" default="10" rule="2.13"
           when="count(bombing-results) > 0"/>
  </inputs>

  <procedure id="convoy-interdiction" name="Japanese attack on a convoy route" rule="2.23"
             keywords="2.12 2.13 2.21 2.22 2.25 raider auxiliary cruiser EP loss" help="One sea area in one month.">
    <input id="route" name="Route" type="convoy-route" default="'united-states'"/>
    <input id="route-open" name="The route is open" type="bool" default="true" rule="2.12" when="route = 'indian-ocean'"/>
    <inputs from="convoy-attackers"/>
    <let id="open" name="Convoys are sailing" rule="2.12">route != 'indian-ocean' or route-open</let>
    <output id="naval-loss" name="EP lost to ships">
      <add name="Gunnery" when="open">sum(raider-gunnery)</add>
      <add name="Carriers, 8 each" when="open and carriers > 0">8 * carriers</add>
      <add name="Submarines" when="open and submarines > 0">submarines</add>
    </output>
    <output id="air-loss" name="EP lost to bombers" rule="2.13">if(open, min(area-mp, sum(bombing-results)), 0)</output>
    <output id="ep-loss" name="EP lost" headline="true">naval-loss + air-loss</output>
    <output id="borne-by" name="Borne by" type="convoy-owner" rule="2.25">
      if(route = 'indian-ocean', 'uk', route = 'south-pacific', 'australia', 'us')
    </output>
  </procedure>

  <inputs id="merchant-attackers">
    <input id="submarines-per-route" name="Submarines on each route colour" type="list of int" min="0" max="20" default="[]"
           help="Only routes that serve a resource owned by Japan."/>
    <input id="bomber-routes" name="Route colours with a full-strength bomber" type="int" min="0" max="12" default="0"/>
    <input id="okinawa-held" name="Supplied Western Allies hold both Okinawa hexes" type="bool"/>
  </inputs>

  <procedure id="merchant-interdiction" name="Allied attack on merchant routes" rule="2.26"
             keywords="submarine shipping maru Okinawa EP loss">
    <input id="year" name="Year" type="int" min="1937" max="1945" shared="true"/>
    <input id="month" name="Month (1 to 12)" type="int" min="1" max="12" default="1" when="year = 1943"/>
    <inputs from="merchant-attackers"/>
    <let id="rate" name="EP for each submarine">if(year >= 1945, 5, year = 1944, 4, year = 1943 and month >= 7, 2, 1)</let>
    <let id="counted" name="Submarines, at most three a route">sum([min(3, n) for n in submarines-per-route])</let>
    <output id="submarine-loss" name="EP lost to submarines">rate * counted</output>
    <output id="ep-loss" name="EP lost" headline="true">
      <add name="Submarines">submarine-loss</add>
      <add name="Bombers" when="bomber-routes > 0">bomber-routes</add>
      <add name="Okinawa" when="okinawa-held">3</add>
    </output>
  </procedure>
</ruleset>
