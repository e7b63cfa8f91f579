<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Surrender">
  <enum id="wavering" name="Nation">britain france italy germany japan</enum>

  <inputs id="surrender-facts">
    <input id="capital-lost" name="The enemy holds the capital" type="bool"/>
    <input id="other-cities-lost" name="Other home cities that the enemy holds" type="int" min="0" max="30" default="0" when="nation != 'italy'"
           help="For France, only Sedan, Lyons and Marseille."/>
    <input id="us-in-war" name="The U.S. is in the war, and not against Britain" type="bool" when="nation = 'britain'"/>
    <input id="india-lost" name="The enemy holds every objective in India" type="bool" when="nation = 'britain'"/>
    <input id="enemy-next-to-paris" name="Enemy INF or ARM is next to Paris" type="bool" when="nation = 'france'"/>
    <input id="low-countries-lost" name="Belgium and the Netherlands are conquered or at war with France" type="bool" when="nation = 'france'"/>
    <input id="fortress-lost" name="The enemy holds a printed fortress in France" type="bool" when="nation = 'france'"/>
    <input id="fights-germany-and-italy" name="At war with both Germany and Italy" type="bool" when="nation = 'france'"/>
    <input id="soviets-fight-germany" name="The Soviet Union is at war with Germany" type="bool" when="nation = 'france'"/>
    <input id="strength-removed" name="Full strength of ground units lost for good" rule="12.33" type="int" min="0" max="99" default="0"
           when="nation in ['france', 'italy']"/>
    <input id="ally-strength" name="Allied ground strength helping" type="int" min="0" max="99" default="0" when="nation in ['france', 'italy']"
           help="France: British units in France and the Low Countries. Italy: major allies on the mainland."/>
    <input id="british-tac" name="British TAC based in France" type="int" min="0" max="99" default="0" when="nation = 'france'"/>
    <input id="tripoli-lost" name="The enemy holds Tripoli" type="bool" when="nation = 'italy'"/>
    <input id="albania-lost" name="The enemy holds Albania" type="bool" when="nation = 'italy'"/>
    <input id="greece-lost" name="The enemy holds Greece" type="bool" when="nation = 'italy'"/>
    <input id="sicily-lost" name="The enemy holds all Sicily" type="bool" when="nation = 'italy'"/>
    <input id="sardinia-lost" name="The enemy holds all Sardinia" type="bool" when="nation = 'italy'"/>
    <input id="enemy-strength" name="Enemy ground strength on the mainland" type="int" min="0" max="99" default="0" when="nation = 'italy'"/>
    <input id="fleet-factors" name="Fleet on the board" type="int" min="0" max="199" default="20" when="nation in ['italy', 'japan']"
           help="Italy: SURF factors. Japan: SURF and CV."/>
    <input id="holds-moscow-and-leningrad" name="Italy or an ally holds Moscow and Leningrad" type="bool" when="nation = 'italy'"/>
    <input id="britain-surrendered" name="Britain has surrendered" type="bool" when="nation = 'italy'"/>
    <input id="holds-alexandria-and-suez" name="Italy or an ally holds Alexandria and Suez" type="bool" when="nation = 'italy'"/>
    <input id="france-surrendered" name="France has surrendered" type="bool" when="nation = 'italy'"/>
    <input id="italy-surrendered" name="Italy has surrendered to an enemy of Germany" type="bool" when="nation = 'germany'"/>
    <input id="invaded-east-and-west" name="Soviet units and British or American ones are in Germany" type="bool" when="nation = 'germany'"/>
    <input id="japan-surrendered" name="Japan has surrendered" type="bool" when="nation = 'germany'"/>
    <input id="hitler-killed" name="Hitler Killed has been drawn" type="bool" when="nation = 'germany'"/>
    <input id="nuked-cities" name="Home cities hit by atomic bombs" type="int" min="0" max="9" default="0" when="nation = 'japan'"/>
    <input id="okinawa-lost" name="The enemy holds Okinawa" type="bool" when="nation = 'japan'"/>
    <input id="manchukuo-provinces-lost" name="Provinces of Manchukuo lost" type="int" min="0" max="9" default="0" when="nation = 'japan'"/>
    <input id="stockpile" name="Stockpile" type="int" min="-999" max="999" default="15" when="nation = 'japan'"/>
  </inputs>

  <procedure id="surrender-check" name="Surrender of a major power" rule="3.91" keywords="18.4 19.1 20.2 21.3 24.1 armistice collapse">
    <input id="nation" name="Nation" type="wavering" default="'germany'"/>
    <inputs from="surrender-facts"/>
    <output id="modifier" name="Modifier">
      <add name="Capital lost" when="capital-lost">if(nation = 'britain', -6, nation = 'germany', -3, nation = 'japan', -1, -4)</add>
      <add name="Other cities lost" when="nation != 'italy' and other-cities-lost > 0">
        0 - if(nation = 'france', min(3, other-cities-lost), other-cities-lost)
      </add>
      <add name="The U.S. is in the war" rule="18.4" when="nation = 'britain' and us-in-war">3</add>
      <add name="India lost" rule="18.4" when="nation = 'britain' and india-lost">-1</add>
      <add name="Enemy next to Paris" rule="19.1" when="nation = 'france' and enemy-next-to-paris">-5</add>
      <add name="Low Countries lost" rule="19.1" when="nation = 'france' and low-countries-lost">-1</add>
      <add name="Fortress lost" rule="19.1" when="nation = 'france' and fortress-lost">-3</add>
      <add name="Fighting Germany and Italy" rule="19.1" when="nation = 'france' and fights-germany-and-italy">-1</add>
      <add name="The Soviets fight Germany" rule="19.1" when="nation = 'france' and soviets-fight-germany">2</add>
      <add name="Armies lost for good" rule="19.1" when="nation = 'france' and strength-removed >= 12">-1</add>
      <add name="British army" rule="19.1" when="nation = 'france' and ally-strength >= 10">1</add>
      <add name="British aircraft" rule="19.1" when="nation = 'france' and british-tac >= 10">2</add>
      <add name="Invaded" rule="20.2" when="nation = 'italy'">-2</add>
      <add name="Tripoli, Albania or Greece lost" rule="20.2" when="nation = 'italy' and (tripoli-lost or albania-lost or greece-lost)">
        0 - ones(tripoli-lost, albania-lost, greece-lost)
      </add>
      <add name="Sicily or Sardinia lost" rule="20.2" when="nation = 'italy' and (sicily-lost or sardinia-lost)">-2 * ones(sicily-lost, sardinia-lost)</add>
      <add name="A strong invader" rule="20.2" when="nation = 'italy' and enemy-strength >= 12">-2</add>
      <add name="Armies lost for good" rule="20.2" when="nation = 'italy' and strength-removed >= 5">-2</add>
      <add name="A weak fleet" rule="20.2" when="nation = 'italy' and fleet-factors under 9">-3</add>
      <add name="Allied troops" rule="20.2" when="nation = 'italy' and ally-strength >= 15">2</add>
      <add name="Moscow and Leningrad held" rule="20.2" when="nation = 'italy' and holds-moscow-and-leningrad">2</add>
      <add name="Britain has surrendered" rule="20.2" when="nation = 'italy' and britain-surrendered">2</add>
      <add name="Alexandria and Suez held" rule="20.2" when="nation = 'italy' and holds-alexandria-and-suez">1</add>
      <add name="France has surrendered" rule="20.2" when="nation = 'italy' and france-surrendered">1</add>
      <add name="Italy has surrendered" rule="21.3" when="nation = 'germany' and italy-surrendered">-1</add>
      <add name="Invaded from east and west" rule="21.3" when="nation = 'germany' and invaded-east-and-west">-1</add>
      <add name="Japan has surrendered" rule="21.3" when="nation = 'germany' and japan-surrendered">-1</add>
      <add name="Hitler killed" rule="21.3" when="nation = 'germany' and hitler-killed">-2</add>
      <add name="Atomic bombs" rule="24.1" when="nation = 'japan' and nuked-cities > 0">if(nuked-cities = 1, -4, -6)</add>
      <add name="Okinawa lost" rule="24.1" when="nation = 'japan' and okinawa-lost">-1</add>
      <add name="Manchukuo lost" rule="24.1" when="nation = 'japan' and manchukuo-provinces-lost >= 2">-1</add>
      <add name="A weak fleet" rule="24.1" when="nation = 'japan' and fleet-factors under 20">-2</add>
      <add name="An empty treasury" rule="24.1" when="nation = 'japan' and stockpile under 15">-2</add>
    </output>
    <let id="dice" name="Surrender dice">roll(2, 6)</let>
    <output id="total" name="Modified roll">dice + modifier</output>
    <output id="collapses" name="It surrenders, or France asks for terms" headline="true">total at-most 0</output>
  </procedure>

  <procedure id="italian-fleet" name="The Italian fleet at surrender" rule="20.2" keywords="navy seize">
    <input id="factors" name="Italian naval factors on the board" type="int" min="1" max="199" default="20"/>
    <let id="die" name="Fleet die">roll(1, 6)</let>
    <output id="seized" name="Factors that Germany may take" headline="true">min(factors, die + 2)</output>
    <output id="removed" name="Factors removed from play">factors - seized</output>
  </procedure>

  <procedure id="salo-republic" name="Republic of Saló" rule="20.3" keywords="italy fascist">
    <input id="cities" name="Italian cities not held by Germany's enemies" type="int" min="0" max="30" default="5"/>
    <input id="at-war" name="Germany is at war with a power that had invaded the mainland" type="bool" default="true"/>
    <output id="formed" name="The republic is formed" headline="true">at-war and cities >= 5 and roll(1, 6) >= 4</output>
    <note when="formed">Add one 2-3 INF, two 1-3 INF and one TAC factor of Italy to the German force pool.</note>
  </procedure>

  <procedure id="minor-fleet" name="A minor country's fleet at surrender" rule="26.21" keywords="navy scuttle capture">
    <input id="factors" name="Naval factors in play" type="int" min="1" max="40" default="1"/>
    <input id="has-ally" name="It has an ally" type="bool" default="true"/>
    <repeat name="Each factor" for="factor in range(1, factors)">
      <let id="die" name="Die for one factor">roll(1, 6)</let>
      <carry id="taken" name="Captured so far" start="0" quiet="true">taken + ones(die = 1)</carry>
      <carry id="fled" name="Escaped so far" start="0" quiet="true">fled + ones(die = 6 and has-ally)</carry>
    </repeat>
    <output id="captured" name="Factors captured" headline="true">taken</output>
    <output id="escaped" name="Factors that reach an ally">fled</output>
    <output id="scuttled" name="Factors scuttled">factors - taken - fled</output>
  </procedure>

  <procedure id="switch-sides" name="A minor country switches sides" rule="26.41" keywords="26.42 defect">
    <input id="units" name="Its units on the board" type="int" min="0" max="40" default="1"/>
    <input id="never-switches" name="Belgium, Finland, the Netherlands, Poland, Spain, Sweden or Turkey" rule="26.42" type="bool"/>
    <input id="stacked" name="A unit is stacked with its controlling power's" rule="26.42" type="bool"/>
    <let id="possible" name="It may switch" rule="26.42">not never-switches and not stacked</let>
    <output id="lost" name="Units eliminated">pool(if(possible, units, 0), 4)</output>
    <output id="switches" name="It switches sides instead of surrendering" headline="true">possible and units > lost</output>
  </procedure>

  <procedure id="dutch-escape" name="Dutch ships and aircraft escape" rule="26.9" keywords="netherlands surrender">
    <input id="factors" name="TAC, SURF and SUB factors on that map" type="int" min="1" max="40" default="1"/>
    <input id="declared-this-turn" name="War was declared on the Netherlands this turn" type="bool"/>
    <output id="escaped" name="Factors that stay in play" headline="true">pool(factors, if(declared-this-turn, 5, 3))</output>
    <output id="lost" name="Factors sent to the force pool">factors - escaped</output>
  </procedure>
</ruleset>
