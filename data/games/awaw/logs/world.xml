<?xml version="1.0" encoding="UTF-8"?>
<!-- What the modifier lists read. Each thing is entered once, here, and DPs, diplomacy, tensions, research and
     production all take it from these four logs. The "at-start" columns tell an event from a standing state. -->
<ruleset format="1" name="The world">
  <enum id="fact" name="Fact">
    <value id="russo-german-war" name="Germany and Russia are at war"/>
    <value id="russia-began-war" name="It was Russia that declared war on Germany"/>
    <value id="italy-at-war" name="Italy has gone to war with the Western Allies"/>
    <value id="us-at-war" name="The U.S. is at war with Germany"/>
    <value id="japan-us-war" name="Japan is at war with the U.S."/>
    <value id="japan-britain-war" name="Japan is at war with Britain"/>
    <value id="japan-declared-on-russia" name="Japan declared war on Russia"/>
    <value id="russia-declared-on-japan" name="Russia declared war on Japan"/>
    <value id="poland-conquered" name="Poland is conquered"/>
    <value id="france-conquered" name="France is conquered"/>
    <value id="britain-surrendered" name="Britain has surrendered"/>
    <value id="italy-surrendered" name="Italy has surrendered"/>
    <value id="japan-surrendered" name="Japan has surrendered"/>
    <value id="australia-surrendered" name="Australia has surrendered"/>
    <value id="russia-surrendered" name="Russia has surrendered"/>
    <value id="eastern-poland-occupied" name="Russia has occupied eastern Poland"/>
    <value id="russia-entered-baltic-states" name="Russia has entered the Baltic States"/>
    <value id="russia-entered-bessarabia" name="Russia has entered Bessarabia"/>
    <value id="russia-entered-finnish-border" name="Russia has entered the Finnish border hexes"/>
    <value id="russia-entered-finland-proper" name="Russia entered or attacked Finland proper before it joined Germany"/>
    <value id="finnish-border-war" name="Russia and Finland fought over the border"/>
    <value id="bessarabia-fought" name="Russia and Rumania fought over Bessarabia"/>
    <value id="bessarabia-fighting" name="They are fighting over it now"/>
    <value id="germany-abandoned-balkan" name="Germany left a Balkan client to a Russian attack"/>
    <value id="axis-declared-on-baltic-states" name="The Axis declared war on the Baltic States"/>
    <value id="axis-finnish-border" name="The Axis hold a Finnish border hex"/>
    <value id="axis-bessarabia" name="The Axis hold a hex of Bessarabia"/>
    <value id="axis-persian-border" name="The Axis hold a Persian hex next to Russia"/>
    <value id="axis-in-russia" name="Axis ground units are in Russia"/>
    <value id="axis-declared-on-denmark" name="The Axis declared war on Denmark"/>
    <value id="norway-mined" name="The Allies mined Norway's waters without consent"/>
    <value id="west-declared-on-portugal" name="The Western Allies declared war on Portugal"/>
    <value id="axis-in-britain" name="Axis ground units are in Britain"/>
    <value id="axis-hex-in-britain" name="The Axis hold a hex in Britain"/>
    <value id="foothold-in-britain" name="The Axis hold two supplied hexes in Britain"/>
    <value id="france-invaded" name="The Axis hold two supplied hexes in France"/>
    <value id="germany-invaded" name="The Allies hold two supplied hexes in Germany"/>
    <value id="us-troops-fought" name="American ground forces have fought in Europe"/>
    <value id="americans-in-france" name="American armor or infantry is in France"/>
    <value id="foothold-in-france" name="British or U.S. troops hold a port or bridgehead in France"/>
    <value id="foothold-outside-france" name="They hold one elsewhere on the continent"/>
    <value id="post-election" name="A U.S. election has favored the Axis"/>
    <value id="allied-ground-in-balkans" name="An Allied ground unit is in the Balkans"/>
    <value id="italy-invaded" name="The Allies hold two supplied hexes in mainland Italy"/>
    <value id="sicily-lost" name="The Allies hold all Sicily"/>
    <value id="allies-two-libyan-cities" name="The Allies hold two Libyan cities"/>
    <value id="libya-lost" name="The Allies hold every Libyan city"/>
    <value id="north-africa-held" name="The Western Allies hold every city of Egypt, Libya and French North Africa"/>
    <value id="no-axis-in-africa" name="No Axis unit is in Africa"/>
    <value id="axis-in-egypt" name="The Axis hold a city of Egypt other than Alexandria and Suez"/>
    <value id="axis-all-egypt" name="The Axis hold every city of Egypt"/>
    <value id="axis-palestine" name="The Axis hold a city in Palestine or Transjordan"/>
    <value id="axis-middle-east" name="The Axis hold a hex in the Levant, Iraq or Persia"/>
    <value id="oil-embargo" name="An oil embargo on Japan is in force"/>
    <value id="southern-indochina" name="Japanese units are in southern Indochina"/>
  </enum>
  <enum id="topic" name="Topic">wars east west mediterranean pacific</enum>

  <log id="facts" name="Facts" key="fact" group="The world" core="true" help="Tick what is true now. Attacks on the minor countries with tables go in their own log.">
    <column id="fact" name="Fact" type="fact"/>
    <column id="holds" name="True now" type="bool"/>
    <column id="topic" name="Topic" type="topic?"/>
    <column id="first-held" name="First true in" type="turn?" hidden="true"/>
    <column id="since" name="Since">otherwise(first-held, if(holds, today, blank))</column>
    <column id="at-start" name="True at the start of the turn" type="bool" default="holds" hidden="true"/>
    <row fact="russo-german-war" topic="wars"/>
    <row fact="russia-began-war" topic="wars"/>
    <row fact="italy-at-war" topic="wars"/>
    <row fact="us-at-war" topic="wars"/>
    <row fact="japan-us-war" topic="wars"/>
    <row fact="japan-britain-war" topic="wars"/>
    <row fact="japan-declared-on-russia" topic="wars"/>
    <row fact="russia-declared-on-japan" topic="wars"/>
    <row fact="poland-conquered" topic="wars"/>
    <row fact="france-conquered" topic="wars"/>
    <row fact="britain-surrendered" topic="wars"/>
    <row fact="italy-surrendered" topic="wars"/>
    <row fact="japan-surrendered" topic="wars"/>
    <row fact="australia-surrendered" topic="wars"/>
    <row fact="russia-surrendered" topic="wars"/>
    <row fact="eastern-poland-occupied" topic="east"/>
    <row fact="russia-entered-baltic-states" topic="east"/>
    <row fact="russia-entered-bessarabia" topic="east"/>
    <row fact="russia-entered-finnish-border" topic="east"/>
    <row fact="russia-entered-finland-proper" topic="east"/>
    <row fact="finnish-border-war" topic="east"/>
    <row fact="bessarabia-fought" topic="east"/>
    <row fact="bessarabia-fighting" topic="east"/>
    <row fact="germany-abandoned-balkan" topic="east"/>
    <row fact="axis-declared-on-baltic-states" topic="east"/>
    <row fact="axis-finnish-border" topic="east"/>
    <row fact="axis-bessarabia" topic="east"/>
    <row fact="axis-persian-border" topic="east"/>
    <row fact="axis-in-russia" topic="east"/>
    <row fact="axis-declared-on-denmark" topic="west"/>
    <row fact="norway-mined" topic="west"/>
    <row fact="west-declared-on-portugal" topic="west"/>
    <row fact="axis-in-britain" topic="west"/>
    <row fact="axis-hex-in-britain" topic="west"/>
    <row fact="foothold-in-britain" topic="west"/>
    <row fact="france-invaded" topic="west"/>
    <row fact="germany-invaded" topic="west"/>
    <row fact="us-troops-fought" topic="west"/>
    <row fact="americans-in-france" topic="west"/>
    <row fact="foothold-in-france" topic="west"/>
    <row fact="foothold-outside-france" topic="west"/>
    <row fact="post-election" topic="west"/>
    <row fact="allied-ground-in-balkans" topic="mediterranean"/>
    <row fact="italy-invaded" topic="mediterranean"/>
    <row fact="sicily-lost" topic="mediterranean"/>
    <row fact="allies-two-libyan-cities" topic="mediterranean"/>
    <row fact="libya-lost" topic="mediterranean"/>
    <row fact="north-africa-held" topic="mediterranean"/>
    <row fact="no-axis-in-africa" topic="mediterranean"/>
    <row fact="axis-in-egypt" topic="mediterranean"/>
    <row fact="axis-all-egypt" topic="mediterranean"/>
    <row fact="axis-palestine" topic="mediterranean"/>
    <row fact="axis-middle-east" topic="mediterranean"/>
    <row fact="oil-embargo" topic="pacific"/>
    <row fact="southern-indochina" topic="pacific"/>
  </log>

  <function id="holds" name="True now">
    <input id="fact" type="fact"/>
    <output id="answer" quiet="true">find(facts, fact).holds = true</output>
  </function>
  <function id="held-at-start" name="True at the start of the turn">
    <input id="fact" type="fact"/>
    <output id="answer" quiet="true">find(facts, fact).at-start = true</output>
  </function>
  <function id="held-this-turn" name="True at the start of the turn, or now">
    <input id="fact" type="fact"/>
    <output id="answer" quiet="true">holds(fact) or held-at-start(fact)</output>
  </function>
  <function id="swing" name="1 if it became true this turn, -1 if false">
    <input id="fact" type="fact"/>
    <output id="answer" quiet="true">ones(holds(fact)) - ones(held-at-start(fact))</output>
  </function>

  <action id="record-fact" name="Record a fact" log="facts" title="{fact}: {value}" keywords="war conquered surrender">
    <input id="fact" name="Fact" type="facts"/>
    <input id="value" name="It is true" type="bool" default="true"/>
    <set cell="fact.holds">value</set>
  </action>

  <log id="cities" name="Cities" key="name" group="The world" core="true" help="The cities that some modifier names. A neutral one has no holder.">
    <column id="name" name="City" type="text"/>
    <column id="holder" name="Held by" type="side?"/>
    <column id="ic" name="Russian IC" type="bool"/>
    <column id="at-start" name="Holder at the start of the turn" type="side?" default="holder" hidden="true"/>
    <column id="first-axis" name="First held by the Axis in" type="turn?" hidden="true"/>
    <column id="axis-gain" name="Axis gain this turn" hidden="true">ones(holder = 'european-axis') - ones(at-start = 'european-axis')</column>
    <row name="Berlin" holder="european-axis"/>
    <row name="Breslau" holder="european-axis"/>
    <row name="Essen" holder="european-axis"/>
    <row name="Cologne" holder="european-axis"/>
    <row name="Leipzig" holder="european-axis"/>
    <row name="Rome" holder="european-axis"/>
    <row name="Genoa" holder="european-axis"/>
    <row name="Milan" holder="european-axis"/>
    <row name="London" holder="western-allies"/>
    <row name="Birmingham" holder="western-allies"/>
    <row name="Manchester" holder="western-allies"/>
    <row name="Paris" holder="western-allies"/>
    <row name="Lyon" holder="western-allies"/>
    <row name="Marseilles" holder="western-allies"/>
    <row name="Warsaw" holder="western-allies"/>
    <row name="Gibraltar" holder="western-allies"/>
    <row name="Malta" holder="western-allies"/>
    <row name="Alexandria" holder="western-allies"/>
    <row name="Suez" holder="western-allies"/>
    <row name="Baghdad" holder="western-allies"/>
    <row name="Calcutta" holder="western-allies"/>
    <row name="Colombo" holder="western-allies"/>
    <row name="Dacca" holder="western-allies"/>
    <row name="Rangoon" holder="western-allies"/>
    <row name="Moscow" holder="russia" ic="true"/>
    <row name="Leningrad" holder="russia" ic="true"/>
    <row name="Stalingrad" holder="russia" ic="true"/>
    <row name="Kharkov" holder="russia" ic="true"/>
    <row name="Dnepropetrovsk" holder="russia" ic="true"/>
    <row name="Rostov" holder="russia" ic="true"/>
    <row name="Gorki" holder="russia" ic="true"/>
    <row name="Kuibyshev" holder="russia"/>
    <row name="Magnitogorsk" holder="russia"/>
    <row name="Sverdlovsk" holder="russia"/>
    <row name="Kiev" holder="russia"/>
    <row name="Sevastopol" holder="russia"/>
    <row name="Maikop" holder="russia"/>
    <row name="Grozny" holder="russia"/>
    <row name="Baku" holder="russia"/>
    <row name="Vladivostok" holder="russia"/>
    <row name="Irkutsk" holder="russia"/>
    <row name="Peking" holder="japan"/>
    <row name="Nanking" holder="japan"/>
    <row name="Shanghai" holder="japan"/>
    <row name="Canton" holder="japan"/>
    <row name="Chungking"/>
    <row name="Brussels"/>
    <row name="Antwerp"/>
    <row name="The Hague"/>
    <row name="Luxembourg"/>
    <row name="Copenhagen"/>
    <row name="Oslo"/>
    <row name="Stockholm"/>
    <row name="Helsinki"/>
    <row name="Riga"/>
    <row name="Madrid"/>
    <row name="Budapest"/>
    <row name="Bucharest"/>
    <row name="Sofia"/>
    <row name="Belgrade"/>
    <row name="Athens"/>
    <row name="Ankara"/>
    <row name="Istanbul"/>
    <row name="Izmir"/>
  </log>

  <function id="held-by" name="How many of these cities a faction holds">
    <input id="side" type="side"/>
    <input id="names" type="list of text"/>
    <output id="number" quiet="true">count([name for name in names where find(cities, name).holder = side])</output>
  </function>
  <function id="axis-holds" name="The Axis hold this city">
    <input id="name" type="text"/>
    <output id="answer" quiet="true">find(cities, name).holder = 'european-axis'</output>
  </function>
  <function id="allies-hold" name="How many of these cities the West or Russia holds">
    <input id="names" type="list of text"/>
    <output id="number" quiet="true">held-by('western-allies', names) + held-by('russia', names)</output>
  </function>
  <function id="captured" name="Axis captures this turn, less losses">
    <input id="names" type="list of text"/>
    <output id="number" type="int" quiet="true">sum([otherwise(find(cities, name).axis-gain, 0) for name in names])</output>
  </function>

  <action id="take-cities" name="Take cities" log="cities" title="{side}: {taken} taken" keywords="capture control">
    <input id="taken" name="Cities" type="list of cities" min-count="1" distinct="true"/>
    <input id="side" name="Taken by" type="side" default="'european-axis'"/>
    <repeat for="city in taken">
      <set cell="city.holder">side</set>
    </repeat>
  </action>

  <enum id="figure" name="Figure">
    <value id="russian-balkan-hexes" name="Balkan hexes that Russia holds"/>
    <value id="russian-finnish-hexes" name="Finnish hexes that Russia holds"/>
    <value id="axis-russian-hexes" name="Russian hexes that the Axis hold"/>
    <value id="russian-factors-adjacent" name="Russian ground factors next to Rumania"/>
    <value id="western-objectives" name="Objectives in Germany and Italy that the Western Allies hold"/>
    <value id="russian-objectives" name="Objectives in Germany, Manchuria, China and Korea that Russia holds"/>
    <value id="allied-vichy-capitals" name="Vichy colonial capitals that the Allies hold"/>
    <value id="french-surrender-level" name="French surrender level"/>
    <value id="british-resistance" name="British resistance level"/>
    <value id="russian-resistance" name="Russian resistance level"/>
    <value id="chinese-resistance" name="Chinese resistance level"/>
  </enum>

  <log id="figures" name="Figures" key="figure" group="The world" core="true" help="Counts from the map, and levels from the main rules. Keep those that matter.">
    <column id="figure" name="Figure" type="figure"/>
    <column id="value" name="Value" type="int?" min="-20" max="300"/>
    <row figure="russian-balkan-hexes" value="0"/>
    <row figure="russian-finnish-hexes" value="0"/>
    <row figure="axis-russian-hexes" value="0"/>
    <row figure="russian-factors-adjacent" value="0"/>
    <row figure="western-objectives" value="0"/>
    <row figure="russian-objectives" value="0"/>
    <row figure="allied-vichy-capitals" value="0"/>
    <row figure="french-surrender-level" value="0"/>
    <row figure="british-resistance"/>
    <row figure="russian-resistance"/>
    <row figure="chinese-resistance"/>
  </log>

  <function id="figure-of" name="A figure, or 0">
    <input id="figure" type="figure"/>
    <output id="value" type="int" quiet="true">otherwise(find(figures, figure).value, 0)</output>
  </function>

  <enum id="happening" name="Event">
    <value id="axis-offensives" name="European Axis BRPs spent on offensives"/>
    <value id="japanese-offensives" name="Japanese BRPs spent on offensives"/>
    <value id="axis-declarations-minor" name="Axis declarations of war on minors"/>
    <value id="axis-declarations-major" name="Axis declarations of war on major powers"/>
    <value id="western-declarations" name="Western Allied declarations of war on neutrals"/>
    <value id="russian-declarations" name="Russian declarations of war on minors"/>
    <value id="allied-bombing-losses" name="Western Allied BRPs lost to bombing"/>
    <value id="axis-bombing-losses" name="Axis BRPs lost to bombing"/>
    <value id="far-east-factors" name="British ground and air factors sent to the Far East"/>
    <value id="far-east-naval-factors" name="Size of the British Far East fleet, when it passes 10"/>
    <value id="japanese-ships" name="Japanese named ships of three factors or more launched"/>
    <value id="japanese-bombing" name="Japanese bombing of China, India or Australia"/>
    <value id="japanese-fortifications" name="Japanese fortifications built"/>
    <value id="japanese-shipbuilding" name="Japanese shipbuilding increases"/>
    <value id="colonies-attacked" name="French colonies attacked by the Allies"/>
    <value id="invasions-repulsed" name="Western invasions repulsed"/>
    <value id="undefended-losses" name="Russian objectives and ICs lost undefended"/>
    <value id="german-firestorms" name="Firestorms by Germany alone"/>
    <value id="british-firestorms" name="Firestorms by Britain alone"/>
    <value id="american-firestorms" name="Firestorms by the U.S. alone"/>
    <value id="russian-firestorms" name="Firestorms by Russia alone"/>
    <value id="german-atomic-attacks" name="Successful German strategic atomic attacks"/>
    <value id="western-atomic-attacks" name="Successful Western strategic atomic attacks"/>
    <value id="russian-atomic-attacks" name="Successful Russian strategic atomic attacks"/>
    <value id="atomic-attacks-british" name="German atomic attacks on British hexes"/>
    <value id="atomic-attacks-russian" name="German atomic attacks on Russian hexes"/>
    <value id="subversions" name="Russian subversion attempts"/>
    <value id="allied-dps" name="Allied DPs triggered in the U.S."/>
    <value id="axis-dps" name="Axis DPs triggered in the U.S."/>
    <value id="rgt-shift" name="Other change to RGT"/>
    <value id="usat-shift" name="Other change to USAT"/>
  </enum>

  <log id="events" name="Events" title="{what}, {turn}" group="The world" core="true">
    <column id="turn" name="Turn" type="turn" default="today"/>
    <column id="what" name="Event" type="happening"/>
    <column id="amount" name="How many" type="int" min="-20" max="150" default="1"/>
    <column id="counted" name="Counted in an earlier turn" type="bool" default="turn under today" hidden="true"/>
  </log>

  <function id="this-turn" name="Total this turn">
    <input id="what" type="happening"/>
    <output id="total" type="int" quiet="true">sum([e.amount for e in events where e.what = what and not e.counted])</output>
  </function>
  <function id="so-far" name="Total in the game">
    <input id="what" type="happening"/>
    <output id="total" type="int" quiet="true">sum([e.amount for e in events where e.what = what])</output>
  </function>
  <function id="last-year" name="Total last year">
    <input id="what" type="happening"/>
    <output id="total" type="int" quiet="true">sum([e.amount for e in events where e.what = what and e.turn.year = today.year - 1])</output>
  </function>

  <action id="record-event" name="Record an event" log="events" title="{what}: {amount}" keywords="offensive declaration bombing firestorm tension">
    <input id="what" name="Event" type="happening"/>
    <input id="amount" name="How many" type="int" min="-20" max="150" default="1"/>
    <insert log="events">
      <set cell="what">what</set>
      <set cell="amount">amount</set>
    </insert>
  </action>
</ruleset>
