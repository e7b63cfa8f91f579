<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Surrender">
  <extend log="nations">
    <column id="surrendered" name="Surrendered" rule="3.91" type="turn?"/>
    <column id="conqueror" name="To" type="nation?" hidden="true"/>
    <column id="kept" name="Yearly BRPs kept after conquest" rule="14.62" type="int" min="0" max="999" default="0" hidden="true"/>
    <column id="plundered" name="Has been plundered" rule="14.61" type="bool" hidden="true"/>
    <column id="strength-lost" name="Strength lost for good" rule="12.33" hidden="true">sum([l.strength for l in losses where l.nation = nation])</column>
    <column id="homeland" name="Cities of its homeland" type="list of hex" hidden="true">[h for h in atlas.landmarks where h.city != 'none' and as(h.country, 'nation') = nation]</column>
    <column id="cities-lost" name="Of those, the enemy's" type="list of hex" hidden="true">[h for h in homeland where h.controller != blank and h.controller in enemies]</column>
    <column id="capital-lost" name="The enemy holds its capital" hidden="true">'capital' in cities-lost.city</column>
    <column id="invaders" name="Enemy ground strength in its homeland" hidden="true">
      sum([u.now for u in atlas.fielded where u.nation in enemies and as(u.hex.country, 'nation') = nation])
    </column>
    <due on="today" rule="26.2" when="not major and surrendered = blank and capital-lost and not nation in ['turkey', 'switzerland']">
      {nation} surrenders at the end of the turn, unless it retakes its capital
    </due>
  </extend>

  <function id="ground-in" name="Ground strength of some nations in some countries">
    <input id="owners" type="list of nation"/>
    <input id="countries" type="list of text"/>
    <output id="strength" type="int" quiet="true">sum([u.now for u in atlas.fielded where u.nation in owners and u.hex.country in countries])</output>
  </function>

  <function id="lost-to" name="A nation's enemy holds a place or country">
    <input id="n" type="nations"/>
    <input id="holder" type="nation?"/>
    <output id="answer" quiet="true">holder != blank and holder in n.enemies</output>
  </function>

  <function id="has-fallen" name="A nation has surrendered">
    <input id="nation" type="nation"/>
    <output id="answer" quiet="true">find(nations, nation).surrendered != blank</output>
  </function>

  <action id="check-surrender" name="Roll for surrender" rule="3.91" log="nations" at="end" title="{n}: modified roll {total}"
          for="n in nations where as(n.nation, 'wavering') != blank and n.surrendered = blank and (n.nation != 'france' or france.refusals under 2)
               and if(n.nation = 'italy', n.invaders > 0, count(n.cities-lost) > 0)"
          help="The logs fill in what they know. Check it against the table.">
    <input id="n" name="Nation" type="nations" where="as(n.nation, 'wavering') != blank"/>
    <input id="capital-lost" name="The enemy holds the capital" type="bool" default="n.capital-lost"/>
    <input id="other-cities-lost" name="Other home cities that the enemy holds" type="int" min="0" max="30" when="n.nation != 'italy'"
           default="if(n.nation = 'france', count([c for c in ['Sedan', 'Lyons', 'Marseilles'] where lost-to(n, holder-of(c))]), count(n.cities-lost) - ones(n.capital-lost))"
           help="For France, only Sedan, Lyons and Marseille."/>
    <input id="enemy-next-to-paris" name="Enemy INF or ARM is next to Paris" type="bool" when="n.nation = 'france'"
           default="any([distance(u.hex, place('Paris')) = 1 for u in atlas.fielded where u.nation in n.enemies and u.kind in ['inf', 'arm']])"/>
    <input id="fortress-lost" name="The enemy holds a printed fortress in France" type="bool" when="n.nation = 'france'"
           default="any([c.hex.fortress and c.hex.country = 'france' and lost-to(n, c.nation) for c in control])"/>
    <input id="ally-strength" name="Allied ground strength helping" type="int" min="0" max="999" when="n.nation in ['france', 'italy']"
           default="if(n.nation = 'france', ground-in(['britain'], ['france', 'belgium', 'netherlands']), ground-in(n.partners, ['italy']))"/>
    <input id="enemy-strength" name="Enemy ground strength on the mainland" type="int" min="0" max="999" default="n.invaders" when="n.nation = 'italy'"/>
    <input id="sicily-lost" name="The enemy holds all Sicily" type="bool" when="n.nation = 'italy'"/>
    <input id="sardinia-lost" name="The enemy holds all Sardinia" type="bool" when="n.nation = 'italy'"/>
    <input id="fleet-factors" name="Fleet on the board" type="int" min="0" max="999" when="n.nation in ['italy', 'japan']"
           default="sum([f.factors for f in forces where f.nation = n.nation and (f.kind = 'surf' or (f.kind = 'cv' and n.nation = 'japan'))])"/>
    <input id="india-lost" name="The enemy holds every objective in India" type="bool" when="n.nation = 'britain' and game = 'second-world-war'"/>
    <input id="nuked-cities" name="Home cities hit by atomic bombs" type="int" min="0" max="9" default="0" when="n.nation = 'japan'"/>
    <input id="okinawa-lost" name="The enemy holds Okinawa" type="bool" when="n.nation = 'japan'"/>
    <input id="manchukuo-provinces-lost" name="Provinces of Manchukuo lost" type="int" min="0" max="9" default="0" when="n.nation = 'japan'"/>
    <require test="as(n.nation, 'wavering') != blank">{n} makes no surrender roll</require>
    <let id="check" name="Surrender roll">surrender-check(nation: otherwise(as(n.nation, 'wavering'), 'germany'),
      us-in-war: us-at-war and not 'united-states' in n.enemies,
      low-countries-lost: all([has-fallen(c) or c in n.enemies for c in low-countries]),
      fights-germany-and-italy: 'germany' in n.enemies and 'italy' in n.enemies, soviets-fight-germany: 'germany' in enemies-of('soviet-union'),
      strength-removed: n.strength-lost,
      british-tac: sum([f.factors for f in forces where f.nation = 'britain' and f.kind = 'tac' and f.hex.country = 'france']),
      tripoli-lost: lost-to(n, holder-of('Tripoli')), albania-lost: lost-to(n, find(territories, 'Albania').holder),
      greece-lost: lost-to(n, holder-of('Athens')),
      holds-moscow-and-leningrad: all([holder-of(c) != blank and holder-of(c) in n.friends for c in ['Moscow', 'Leningrad']]),
      holds-alexandria-and-suez: all([holder-of(c) != blank and holder-of(c) in n.friends for c in ['Alexandria', 'Suez']]),
      britain-surrendered: has-fallen('britain'), france-surrendered: has-fallen('france'), japan-surrendered: has-fallen('japan'),
      italy-surrendered: lost-to(n, find(nations, 'italy').conqueror),
      invaded-east-and-west: ground-in(['soviet-union'], ['germany']) > 0 and ground-in(['britain', 'united-states'], ['germany']) > 0,
      hitler-killed: in-force('Hitler Killed'), stockpile: n.stockpile, ...)</let>
    <output id="total" name="Modified roll">check.total</output>
    <output id="collapses" name="It surrenders, or France asks for terms" headline="true">check.collapses</output>
    <do when="collapses">remind(text(n, if(n.nation = 'france', ' asks for terms: offer them', ' has collapsed: enter its surrender')), 0)</do>
  </action>
  <let id="low-countries" name="Belgium and the Netherlands" type="list of nation">['belgium', 'netherlands']</let>

  <action id="surrender" name="Surrender a nation" rule="14.61" log="nations" title="{n} surrenders to {conqueror}" keywords="conquer 14.62 26.2 plunder">
    <input id="n" name="Nation" type="nations" where="n.surrendered = blank"/>
    <input id="conqueror" name="Conquered by" type="nations" where="conqueror.major"
           default="find(nations, first([h.controller for h in n.cities-lost where h.city = 'capital']))"/>
    <input id="value" name="Its starting base, or its value on the map" type="int" min="0" max="999" default="if(n.base > 0, n.base - n.grown, blank)"/>
    <input id="deductions" name="Its colonies, overseas and sea zone values, and mainland Vichy" rule="14.62" type="int" min="0" max="999" when="n.major"
           default="if(n.nation = 'france', 18 + 2 + 9 + 10 * ones(france.vichy-box != blank), n.major and n.nation != 'britain', blank, 0)"/>
    <require test="n != conqueror and n.surrendered = blank">{n} cannot surrender to {conqueror}</require>
    <let id="fallen" name="Nation" quiet="true">n.nation</let>
    <let id="provinces" name="Its provinces that are listed apart" quiet="true">[t for t in territories where not n.major and t.owner = fallen and t.kind = 'colony']</let>
    <let id="spoils" name="Conquest">conquest-income(if(fallen = 'britain', 'britain', n.major, 'major-power', n.has-track, 'minor-with-track', 'minor-without-track'),
      max(0, value - sum(provinces.value)), n.grown, [deductions], if(n.plundered, 0, n.stockpile))</let>
    <output id="plunder" name="BRPs taken at once" headline="true">spoils.plunder</output>
    <output id="yearly" name="BRPs each Spring">spoils.yearly</output>
    <do>book-brps(conqueror, plunder, text('plunder from ', n))</do>
    <do when="n.has-track">book-brps(n, if(n.major, 0 - plunder, 0 - n.stockpile), 'surrender')</do>
    <set cell="n.surrendered">today</set>
    <set cell="n.conqueror">conqueror.nation</set>
    <set cell="n.kept" when="n.major">max(0, value + n.grown - deductions - yearly)</set>
    <set cell="n.plundered" quiet="true">true</set>
    <insert log="territories" existing="update">
      <set cell="name">text(fallen)</set>
      <set cell="region">otherwise(first([h.country for h in atlas.all-hexes where as(h.country, 'nation') = fallen]), '')</set>
      <set cell="kind">if(n.major, 'major', 'minor')</set>
      <set cell="owner">fallen</set>
      <set cell="holder">conqueror.nation</set>
      <set cell="value">yearly</set>
      <set cell="liberated">blank</set>
    </insert>
    <repeat for="t in provinces where t.holder = fallen" quiet="true">
      <set cell="t.holder">conqueror.nation</set>
    </repeat>
    <repeat for="h in atlas.landmarks where h.fortified and as(h.country, 'nation') = fallen" rule="9.9" quiet="true">
      <insert log="fortresses" existing="update">
        <set cell="hex">h</set>
        <set cell="intact">false</set>
      </insert>
    </repeat>
    <repeat for="ships in arrivals where ships.nation = fallen" rule="18.41" quiet="true">
      <do>add-to-pool(fallen, ships.type, ships.factors)</do>
      <delete row="ships"/>
    </repeat>
    <when test="fallen != 'britain'">
      <repeat for="w in wars where w.ended = blank and fallen in [w.a, w.b]" rule="5.47" quiet="true">
        <set cell="w.ended">today</set>
      </repeat>
      <repeat for="u in units where u.nation = fallen and not u.gone" quiet="true">
        <set cell="u.hex">blank</set>
        <set cell="u.set-aside">true</set>
      </repeat>
      <repeat for="f in forces where f.nation = fallen" quiet="true">
        <set cell="f.hex">blank</set>
      </repeat>
    </when>
    <repeat for="m in markers" rule="16.22" quiet="true">
      <let id="removed" name="The marker leaves play">m.minor = fallen or (m.power = fallen and fallen != 'britain')</let>
      <set cell="m.box" when="removed">blank</set>
      <do when="fallen = 'italy' and not removed">shift-marker(m, ones(m.power in n.enemies) - ones(m.power = 'germany' and 'germany' in n.partners))</do>
    </repeat>
    <do when="fallen = 'britain'" rule="18.42">remind('British units still in Britain or Belfast at the end of the turn are lost', 1)</do>
    <do when="fallen = 'italy'" rule="20.4">remind('Italy may become a co-belligerent of the U.S.', 4)</do>
    <repeat for="t in timers where t.what = text(n, ' has collapsed: enter its surrender')" quiet="true">
      <delete row="t"/>
    </repeat>
    <note when="any([f.nation = fallen and not f.air and f.factors > 0 for f in forces])" rule="26.21">Roll for the fate of its fleet.</note>
  </action>

  <log id="france" name="France and Vichy" rule="19" single="true" group="Diplomacy and war">
    <column id="refusals" name="Terms refused" rule="19.4" type="int" min="0" max="2" default="0"/>
    <column id="terms" name="Terms accepted" rule="19.2" type="terms?"/>
    <column id="vichy-box" name="Vichy's attitude" rule="19.61" type="int?" min="1" max="10"/>
    <column id="events" name="One-time events used" rule="19.62" type="list of text"/>
    <column id="vichy-side" name="Vichy has joined" rule="19.63" type="vichy-side?"/>
    <column id="defections" name="Defections" rule="19.71" type="int" min="0" max="99" default="0"/>
    <column id="scuttled" name="The fleet has been scuttled" rule="19.72">defections >= 3</column>
    <column id="free-french" name="Free French strength" rule="19.74" type="int" min="0" max="15" default="0"/>
    <column id="upgrades" name="2-3 INF upgraded" rule="19.8" type="int" min="0" max="8" default="0"/>
    <column id="upgraded-in" name="Last upgrade" rule="19.8" type="turn?"/>
    <due on="today" rule="19.8" when="today.year >= 1941 and upgrades under 8 and upgraded-in != today and find(nations, 'france') != blank and not has-fallen('france')">
      France may upgrade one 2-3 INF
    </due>
    <view kind="plot" name="Vichy's attitude">
      <show id="value" name="Box">vichy-box</show>
    </view>
  </log>

  <action id="offer-terms" name="Offer terms to France" rule="19.3" log="nations" title="{terms}: France accepts, {accepts}" keywords="armistice vichy">
    <input id="terms" name="Terms offered" type="terms" default="'honor'"/>
    <warn when="france.refusals >= 2" rule="19.4">France has refused twice, and fights to the end</warn>
    <output id="accepts" name="France accepts" headline="true">french-acceptance(terms,
      sum([u.now for u in atlas.fielded where u.hex.country = 'britain' and u.nation in enemies-of('britain') and u.kind in ['inf', 'arm', 'para']]),
      has-fallen('britain'), 'germany' in enemies-of('soviet-union'), 'italy' in enemies-of('france'),
      sum([f.factors for f in forces where f.nation = 'france' and f.kind = 'surf'])).accepts</output>
    <set cell="france.refusals" when="not accepts">min(2, france.refusals + 1)</set>
    <set cell="france.terms" when="accepts">terms</set>
    <set cell="france.vichy-box" when="accepts and terms = 'honor'" rule="19.61">5</set>
    <repeat for="t in timers where t.what = 'France asks for terms: offer them'" quiet="true">
      <delete row="t"/>
    </repeat>
    <do when="accepts">remind('France has collapsed: enter its surrender', 0)</do>
  </action>

  <action id="sway-vichy" name="Move Vichy's attitude" rule="19.62" log="france" title="Vichy's attitude: box {box}" keywords="bribe">
    <inputs from="vichy-events"/>
    <input id="payer" name="The bribe is paid by" type="nation" default="if(briber = 'axis', 'germany', briber = 'neutral-us', 'united-states', 'britain')" when="briber != 'none'"/>
    <require test="france.vichy-box != blank">Vichy has not been set up</require>
    <let id="once" name="One-time events" type="list of text">[name for name in ['Britain conquered', 'Moscow and Leningrad', 'U.S. entry', 'Landing in Italy', 'Landing in France']
      with happens in [britain-conquered, moscow-and-leningrad, us-enters, landing-in-italy, landing-in-france] where happens]</let>
    <warn when="any([name in france.events for name in once])">One of those events has already been counted</warn>
    <output id="box" name="Box afterwards" headline="true">vichy-attitude(box: otherwise(france.vichy-box, 5), ...).new-box</output>
    <do when="briber != 'none'">pay(payer, brps, 'bribe to Vichy')</do>
    <set cell="france.vichy-box">box</set>
    <set cell="france.events">unique(join(france.events, once))</set>
  </action>

  <action id="call-on-vichy" name="Try to bring Vichy into the war" rule="19.63" log="france" title="Vichy joins: {joins}">
    <require test="france.vichy-box != blank">Vichy has not been set up</require>
    <let id="attempt" name="Attempt">vichy-joins(otherwise(france.vichy-box, 5))</let>
    <output id="joins" name="Vichy joins" headline="true">attempt.joins</output>
    <set cell="france.vichy-box">clamp(attempt.new-box, 1, 10)</set>
    <set cell="france.vichy-side" when="joins">attempt.leaning</set>
    <insert log="nations" existing="update" when="joins">
      <set cell="nation">'vichy'</set>
      <set cell="patron">if(attempt.leaning = 'german', 'germany', 'united-states')</set>
    </insert>
  </action>

  <action id="roll-defection" name="Roll for a Vichy unit's defection" rule="19.71" log="france" title="A Vichy unit defects: {defects}">
    <input id="germans-near" name="A German ground unit is within two hexes" type="bool"/>
    <input id="american-strength" name="American strength within three hexes" type="int" min="0" max="199" default="0"/>
    <input id="free-french-adjacent" name="A Free French unit is adjacent" type="bool"/>
    <require test="france.vichy-box != blank">Vichy has not been set up</require>
    <output id="defects" name="It defects" headline="true">vichy-defection(box: otherwise(france.vichy-box, 5), ...).defects</output>
    <adjust cell="france.defections" when="defects">1</adjust>
    <do when="defects and france.defections = 2" rule="19.72">remind('Vichy ships that escaped the scuttle may move again', 2)</do>
    <note when="defects and france.defections = 2" rule="19.72">The third defection: Vichy's ships in France are scuttled, and the rest sail to the Allies.</note>
  </action>

  <action id="upgrade-french" name="Upgrade a French 2-3 INF" rule="19.8" log="france" title="{unit} becomes a 3-3">
    <input id="unit" name="Unit" type="units" where="unit.nation = 'france' and unit.kind = 'inf' and unit.strength = 2"/>
    <warn when="today.year under 1941 or has-fallen('france')">Only a France that still fights in 1941 may upgrade</warn>
    <warn when="france.upgraded-in = today">France has had this turn's upgrade</warn>
    <require test="france.upgrades under 8">All eight upgrades have been used</require>
    <set cell="unit.strength">3</set>
    <adjust cell="france.upgrades">1</adjust>
    <set cell="france.upgraded-in">today</set>
  </action>

  <action id="roll-south-africa" name="Roll for South Africa" rule="18.31" log="nations" title="South Africa stays neutral: {neutral}">
    <let id="loyalty" name="Loyalty">south-africa()</let>
    <output id="neutral" name="South Africa stays neutral, and its INF leaves play" headline="true">loyalty.neutral</output>
    <repeat for="n in nations where n.nation = 'britain' and neutral">
      <set cell="n.base">max(0, n.base + loyalty.base-change)</set>
    </repeat>
  </action>
</ruleset>
