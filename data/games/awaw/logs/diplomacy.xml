<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy">
  <log id="minors" name="Minor countries" rule="49.5" key="country" group="Diplomacy" core="true">
    <column id="country" name="Country" type="minor"/>
    <column id="in-effect" name="Result in force" type="int" min="-3" max="10" default="3"/>
    <column id="status" name="Status" type="status">if(conquered, 'none', diplomacy-result(country, in-effect, in-effect, finland-committed: finland-committed).status)</column>
    <column id="beneficiary" name="Benefits" rule="49.51" type="diplomat?"/>
    <column id="value" name="BRP value" type="int?" min="0" max="99" default="known(minor-table(country, 'brps'))"/>
    <column id="pays" name="BRPs paid">if(conquered, 0, diplomacy-result(country, in-effect, in-effect, otherwise(value, 0)).brps)</column>
    <column id="units" name="Units lent">diplomacy-result(country, in-effect, in-effect).units</column>
    <column id="effect" name="Side effect" type="side-effect">diplomacy-result(country, in-effect, in-effect, finland-committed: finland-committed).note</column>
    <column id="foreign-limit" name="Most foreign factors" hidden="true">
      if(status = 'axis-hexes' and country = 'finland', 5, status in ['axis-hexes', 'allied-hexes'], 10, blank)
    </column>
    <column id="named-by" name="Named by" type="courtier?"/>
    <column id="replied" name="The other factions have revealed their DPs" type="bool" hidden="true"/>
    <column id="permanent" name="Permanent" rule="49.52" type="bool" hidden="true"/>
    <column id="attacked-by" name="Attacked by" type="courtier?"/>
    <column id="conquered" name="Conquered" type="bool"/>
    <column id="demands" name="Russian demands" type="demands" default="'none'" hidden="true"/>
    <column id="unbuilt" name="Unbuilt units" type="int" min="0" max="12" default="0" hidden="true"/>
    <column id="axis-factors" name="Axis factors in it" type="int" min="0" max="199" default="0" hidden="true"/>
    <column id="allied-factors" name="Allied factors in it" type="int" min="0" max="199" default="0" hidden="true"/>
    <column id="axis-hexes" name="The Axis took hexes by force" type="bool" hidden="true"/>
    <column id="russian-hexes" name="Russia took hexes by force" type="bool" hidden="true"/>
    <column id="axis-control" name="The Axis hold hexes" hidden="true">axis-hexes or (in-effect >= 8 and not conquered)</column>
    <column id="russian-control" name="Russia holds hexes" hidden="true">russian-hexes or (in-effect under 0 and beneficiary = 'russia' and not conquered)</column>
    <column id="axis-at-start" name="The Axis held hexes at the start of the turn" type="bool" default="in-effect >= 8" hidden="true"/>
    <column id="russian-at-start" name="Russia held hexes at the start of the turn" type="bool" hidden="true"/>
    <column id="axis-swing" name="Axis gain this turn" hidden="true">ones(axis-control) - ones(axis-at-start)</column>
    <column id="russian-swing" name="Russian gain this turn" hidden="true">ones(russian-control) - ones(russian-at-start)</column>
    <column id="axis-gain-turn" name="First at 7 or more in" type="turn?" hidden="true"/>
    <column id="russian-gain-turn" name="First at 0 or less for Russia in" type="turn?" hidden="true"/>
    <column id="before" name="Result before the last roll" type="int" min="-3" max="10" default="3" hidden="true"/>
    <column id="rolled" name="Last result rolled" type="int?" min="-3" max="10" hidden="true"/>
    <column id="changed" name="Last changed" type="turn?" hidden="true"/>
    <warn when="foreign-limit != blank and max(axis-factors, allied-factors) > foreign-limit">{country} admits only {foreign-limit} foreign factors</warn>
    <warn when="russian-swing != 0 and value = blank and not country in ['hungary', 'rumania', 'bulgaria', 'turkey', 'finland', 'ukraine']">
      Enter the BRP value of {country}: RGT depends on it
    </warn>
    <due on="changed" when="changed = today and ((before >= 8 and in-effect under 8) or (before under 0 and in-effect >= 0))">
      Foreign units must leave {country} by the end of their next redeployment
    </due>
    <due on="today" when="named-by != blank and not replied">{country} has been named: reveal the reply, on the page of DPs placed</due>
    <due on="today" when="named-by != blank and replied">Roll for {country}</due>
    <view kind="plot" name="Results in force">
      <show id="value" name="Result">in-effect</show>
    </view>
    <row country="bulgaria"/>
    <row country="hungary"/>
    <row country="rumania"/>
    <row country="yugoslavia"/>
    <row country="belgium-luxembourg"/>
    <row country="finland"/>
    <row country="greece"/>
    <row country="ireland"/>
    <row country="norway"/>
    <row country="spain"/>
    <row country="sweden"/>
    <row country="turkey"/>
    <row country="ukraine"/>
    <row country="vichy-france"/>
  </log>

  <let id="finland-committed" name="Finland joined the Axis, or fell to the Allies, before this turn or before Sweden's roll">
    any([(f.in-effect >= 9 or (f.conquered and f.attacked-by != 'european-axis'))
      and (f.changed != today or find(minors, 'sweden').changed = today) for f in minors where f.country = 'finland'])
  </let>

  <function id="result-in" name="The result in force in a country">
    <input id="country" type="minor"/>
    <output id="result" type="int" quiet="true">otherwise(find(minors, country).in-effect, 3)</output>
  </function>
  <function id="attacked" name="A faction declared war on a country">
    <input id="country" type="minor"/>
    <input id="faction" type="courtier"/>
    <output id="answer" quiet="true">find(minors, country).attacked-by = faction</output>
  </function>

  <enum id="dp-target" name="Target">
    <value id="bulgaria"/>
    <value id="hungary"/>
    <value id="rumania"/>
    <value id="yugoslavia"/>
    <value id="belgium-luxembourg" name="Belgium/Luxembourg"/>
    <value id="finland"/>
    <value id="greece"/>
    <value id="ireland"/>
    <value id="norway"/>
    <value id="spain"/>
    <value id="sweden"/>
    <value id="turkey"/>
    <value id="ukraine"/>
    <value id="vichy-france" name="Vichy France"/>
    <value id="usat" name="The U.S. (USAT)"/>
    <value id="italy" name="Italy's surrender level"/>
    <value id="france" name="France's surrender level"/>
    <value id="intelligence" name="Intelligence projects"/>
  </enum>

  <log id="dp-sheet" name="DPs placed" rule="49.2" title="{power} {year}: {target}" group="Diplomacy" core="true"
       secret-to="if(revealed, blank, faction-of(power))" help="A line is secret until its target is named.">
    <column id="year" name="Year" type="int" min="1939" max="1946" default="today.year"/>
    <column id="power" name="Power" type="power"/>
    <column id="target" name="Target" type="dp-target"/>
    <column id="placed" name="DPs placed" type="int" min="0" max="30" default="1"/>
    <column id="used" name="DPs used" type="int" min="0" max="30" default="0"/>
    <column id="revealed" name="Revealed" type="bool"/>
    <due on="turn(year, 'winter')" rule="49.82" when="target = 'usat' and placed > used and year = today.year">
      {power} must trigger its DPs in the U.S. by the end of the year
    </due>
  </log>

  <function id="dps-in" name="This year's revealed, unused DPs in a country">
    <input id="country" type="minor"/>
    <input id="side" type="side"/>
    <output id="dps" type="int" quiet="true">
      sum([d.placed - d.used for d in dp-sheet where d.revealed and d.target = country and d.year = today.year and faction-of(d.power) = side])
    </output>
  </function>

  <action id="place-dps" name="Place DPs" rule="49.2" log="dp-sheet" secret-to="faction-of(budget.power)" title="DPs of {budget} in {target}: {dps}">
    <input id="budget" name="Power" type="budgets" where="budget.dps-left > 0"/>
    <input id="target" name="Target" type="dp-target"/>
    <input id="dps" name="DPs" type="int" min="1" max="30" default="1"/>
    <let id="line" name="Its line for this target" quiet="true">
      first([d for d in dp-sheet where d.power = budget.power and d.target = target and d.year = today.year and not d.revealed])
    </let>
    <let id="cap" name="Your limit for one target" quiet="true">known(dp-cap(budget.dps))</let>
    <warn when="budget.year != today.year">The DPs of {budget} have not been counted this year</warn>
    <warn when="budget.year = today.year and dps > budget.dps-left">{budget} has only {budget.dps-left} DPs to place</warn>
    <warn when="budget.power = 'russia' and target = 'usat'" rule="49.82">Russia may not place DPs in the U.S.</warn>
    <warn when="cap != blank and sum(dps, line.placed) > cap">Your chart allows {cap} DPs in one target</warn>
    <output id="left" name="DPs left to place" headline="true">budget.dps-left - dps</output>
    <adjust cell="line.placed" when="line != blank">dps</adjust>
    <insert log="dp-sheet" when="line = blank">
      <set cell="power">budget.power</set>
      <set cell="target">target</set>
      <set cell="placed">dps</set>
    </insert>
  </action>

  <action id="reveal-dps" name="Reveal the reply" rule="49.4" log="dp-sheet" title="DPs in {minor} revealed: {dps}" keywords="dps diplomacy">
    <input id="minor" name="Named target" type="minors" where="minor.named-by != blank" default="first([m for m in minors where m.named-by != blank and not m.replied])"/>
    <input id="faction" name="Only the DPs of" type="courtier?" rare="true" help="Leave blank for every faction."/>
    <require test="minor.named-by != blank">{minor} has not been named</require>
    <let id="lines" name="Lines" quiet="true">
      [d for d in dp-sheet where d.target = minor.country and d.year = today.year and not d.revealed and (faction = blank or faction-of(d.power) = faction)]
    </let>
    <output id="dps" name="DPs revealed" headline="true">sum(lines.placed)</output>
    <repeat for="d in lines" quiet="true">
      <set cell="d.revealed">true</set>
    </repeat>
    <set cell="minor.replied" when="faction = blank or (minor.named-by != blank and faction != minor.named-by)" quiet="true">true</set>
  </action>

  <action id="trigger-usat" name="Trigger a DP in the U.S." rule="49.82" log="dp-sheet" secret-to="blank" title="{line.power} triggers a DP in the U.S.">
    <input id="line" name="DPs" type="dp-sheet" where="line.target = 'usat' and line.placed > line.used and line.year = today.year"/>
    <require test="line.target = 'usat' and line.placed > line.used">{line} has no DP waiting in the U.S.</require>
    <let id="what" name="Event" type="happening" quiet="true">if(faction-of(line.power) = 'european-axis', 'axis-dps', 'allied-dps')</let>
    <warn when="this-turn(what) > 0">That side has already triggered a DP in the U.S. this turn</warn>
    <adjust cell="line.used" quiet="true">1</adjust>
    <do>record-event(what)</do>
  </action>

  <action id="name-target" name="Name a target" rule="49.4" log="minors" title="{faction}: {minor} named" keywords="diplomacy reaction">
    <input id="minor" name="Minor country" type="minors" where="not minor.conquered and not minor.permanent"/>
    <input id="faction" name="Named by" type="courtier" default="'european-axis'"/>
    <input id="reaction" name="A reaction roll" type="bool" when="minor.country in ['norway', 'spain', 'vichy-france']"/>
    <let id="leave" name="May it be named?">diplomacy-eligibility(minor.country, faction, minor.conquered, minor.permanent,
      aggressor: minor.attacked-by = faction,
      partner-benefits: minor.in-effect at-most 0 and minor.beneficiary != blank and faction-of(minor.beneficiary) != faction,
      attacked: minor.attacked-by != blank, france-conquered: holds('france-conquered'),
      france-fell-this-year: find(facts, 'france-conquered').since.year = today.year, reaction: reaction, axis-kiev: axis-holds('Kiev'),
      russo-german-war: holds('russo-german-war'), rgt-level: tension('rgt'), russia-demanding: minor.demands = 'current')</let>
    <warn when="leave.verdict != 'allowed'" rule="49.433">{minor} may not be named: {leave.verdict}</warn>
    <set cell="minor.named-by">faction</set>
    <set cell="minor.replied" quiet="true">not any([d.year = today.year and faction-of(d.power) != faction for d in dp-sheet])</set>
    <repeat for="d in dp-sheet where d.target = minor.country and d.year = today.year and faction-of(d.power) = faction" quiet="true">
      <set cell="d.revealed">true</set>
    </repeat>
  </action>

  <function id="world-modifier" name="Modifier, from the state of the world" rule="49">
    <input id="minor" type="minors"/>
    <input id="roller" type="camp"/>
    <input id="dp-modifier" type="int"/>
    <input id="other-modifier" type="int"/>
    <input id="axis-covert" type="int"/>
    <input id="allied-covert" type="int"/>
    <input id="subversion" type="int"/>
    <input id="unbuilt-units" type="int"/>
    <input id="axis-factors" type="int"/>
    <input id="allied-factors" type="int"/>
    <input id="germany-declares-this-turn" type="bool"/>
    <let id="kiev" name="Turn in which Kiev fell" quiet="true">find(cities, 'Kiev').first-axis</let>
    <output id="modifier" name="Modifier">diplomatic-modifier(target: minor.country, in-effect: minor.in-effect,
      earlier-subversions: so-far('subversions'),
      russo-german-war: holds('russo-german-war'),
      russian-balkan-hexes: figure-of('russian-balkan-hexes'), russian-finnish-hexes: figure-of('russian-finnish-hexes'),
      axis-russian-hexes: figure-of('axis-russian-hexes'),
      russia-entered-baltic-states: holds('russia-entered-baltic-states'), russia-entered-bessarabia: holds('russia-entered-bessarabia'),
      russia-entered-finnish-border: holds('russia-entered-finnish-border'), russia-entered-finland-proper: holds('russia-entered-finland-proper'),
      bessarabia-war: if(holds('bessarabia-fighting'), 'ongoing',
        holds('bessarabia-fought') or find(facts, 'bessarabia-fighting').since != blank, 'over', 'none'),
      finnish-border-war: holds('finnish-border-war'), russian-demands: minor.demands,
      russian-factors-adjacent: figure-of('russian-factors-adjacent'), rgt-level: tension('rgt'),
      russia-at-war-in-balkans: any([m.attacked-by = 'russia' and not m.conquered and m.in-effect under 10 for m in minors where m.country in balkans]),
      russia-declared-on-finland: attacked('finland', 'russia'), russia-declared-on-sweden: attacked('sweden', 'russia'),
      axis-moscow: axis-holds('Moscow'), axis-leningrad: axis-holds('Leningrad'),
      axis-sevastopol: axis-holds('Sevastopol'), axis-rostov: axis-holds('Rostov'),
      turns-since-kiev: otherwise(between(kiev, today, 'season'), 0),
      occupation-policies: min(3, bought('european-axis', 'russian-occupation-policies')),
      france-unconquered: not holds('france-conquered'), italy-neutral: not holds('italy-at-war'), italy-surrendered: holds('italy-surrendered'),
      germany-declared-on-spain: attacked('spain', 'european-axis'), germany-abandoned-balkan: holds('germany-abandoned-balkan'),
      west-declared-on-balkan: any([attacked(country, 'western-allies') for country in balkans]),
      allied-ground-in-balkans: holds('allied-ground-in-balkans'),
      west-attacked-neutral: so-far('western-declarations') > ones(attacked('belgium-luxembourg', 'western-allies')),
      axis-declared-on-sweden: attacked('sweden', 'european-axis'), axis-declared-on-denmark: holds('axis-declared-on-denmark'),
      norway-mined: holds('norway-mined'), sweden-result: result-in('sweden'),
      oslo: if(axis-holds('Oslo'), 'axis', allies-hold(['Oslo']) = 1, 'allies', 'neither'),
      allies-attacked-sweden: attacked('sweden', 'western-allies') or attacked('sweden', 'russia'),
      vichy-axis-ally: result-in('vichy-france') = 10, axis-hex-in-britain: holds('axis-hex-in-britain'),
      west-declared-on-portugal: holds('west-declared-on-portugal'),
      britain-collapsed: find(facts, 'britain-surrendered').since != blank and figure-of('british-resistance') under 0,
      spain-axis-ally: result-in('spain') = 10,
      foothold-in-france: holds('foothold-in-france'), foothold-outside-france: holds('foothold-outside-france'),
      us-at-war: holds('us-at-war'), usat-level: tension('usat'), french-surrender-level: figure-of('french-surrender-level'),
      turkey-result: if(find(minors, 'turkey').attacked-by = blank or result-in('turkey') in [-3, 10], result-in('turkey'), 3),
      greece-result: if(find(minors, 'greece').attacked-by = blank or result-in('greece') in [-3, 10], result-in('greece'), 3),
      no-axis-in-africa: holds('no-axis-in-africa'), axis-suez-or-alexandria: axis-holds('Suez') or axis-holds('Alexandria'),
      axis-gibraltar: axis-holds('Gibraltar'), axis-malta: axis-holds('Malta'),
      allies-two-libyan-cities: holds('allies-two-libyan-cities') or holds('libya-lost'),
      axis-all-egypt: holds('axis-all-egypt'), axis-palestine: holds('axis-palestine'),
      allied-vichy-capitals: figure-of('allied-vichy-capitals'),
      colonies-attacked: sum([e.amount for e in events where e.what = 'colonies-attacked' and between(e.turn, today, 'season') = 1]), ...)</output>
  </function>

  <function id="dp-effect" name="Net modifier for the DPs revealed, if your chart gives it" rule="49.4">
    <input id="country" type="minor"/>
    <let id="axis" name="Axis DPs" quiet="true">dps-in(country, 'european-axis')</let>
    <let id="allied" name="Allied DPs" quiet="true">dps-in(country, 'western-allies') + dps-in(country, 'russia')</let>
    <output id="modifier" type="int?" quiet="true">if(axis = 0, 0, known(dp-bonus(axis))) - if(allied = 0, 0, known(dp-bonus(allied)))</output>
  </function>

  <action id="roll-diplomacy" name="Roll for a named target" rule="49" log="minors" title="{minor}: {result}, {status}" keywords="diplomacy">
    <input id="minor" name="Minor country" type="minors" where="minor.named-by != blank" default="first([m for m in minors where m.named-by != blank])"/>
    <input id="dp-modifier" name="Net modifier for the DPs revealed" type="int" min="-15" max="15" default="dp-effect(minor.country)"
           help="Positive favors the Axis. Fill in the chart of what DPs add, and it is entered for you."/>
    <input id="other-modifier" name="Other modifiers" type="int" min="-9" max="9" default="0" rare="true" help="Whatever the main rules add."/>
    <input id="covert" name="Factions whose covert operation takes effect" type="list of courtier" default="[]" distinct="true" rare="true"/>
    <input id="subversion" name="Level of Russian subversion used" type="int" min="0" max="5" default="0" rare="true"
           when="minor.country in balkans or minor.country = 'greece'"/>
    <input id="unbuilt-units" name="Its unbuilt units" type="int" min="0" max="12" default="minor.unbuilt" group="Forces"/>
    <input id="axis-factors" name="Axis ground and air factors in it" type="int" min="0" max="199" default="minor.axis-factors" group="Forces"/>
    <input id="allied-factors" name="Allied ground and air factors in it" type="int" min="0" max="199" default="minor.allied-factors" group="Forces"/>
    <input id="germany-declares-this-turn" name="Germany will declare war on Russia this turn" type="bool" when="minor.country = 'finland'"/>
    <require test="minor.named-by != blank">Name {minor} as a target first</require>
    <warn when="not minor.replied">The other factions have not revealed their DPs in {minor}</warn>
    <warn when="subversion > 0 and tension('rgt') under 15">Subversion needs RGT 15</warn>
    <output id="modifier" name="Modifier">world-modifier(roller: if(minor.named-by = 'european-axis', 'axis', 'allies'),
      axis-covert: ones('european-axis' in covert), allied-covert: ones('western-allies' in covert, 'russia' in covert), ...)</output>
    <let id="die" name="Diplomatic die">roll(1, 6)</let>
    <output id="result" name="Result" headline="true">table-row(minor.country, die + modifier)</output>
    <let id="meaning" name="What it means" quiet="true">
      diplomacy-result(minor.country, result, minor.in-effect, otherwise(minor.value, 0), minor.demands = 'current', finland-committed)
    </let>
    <output id="status" name="Status" type="status">meaning.status</output>
    <note when="meaning.note != 'none'">{meaning.note}.</note>
    <note when="minor.pays > 0 and (meaning.brps under minor.pays or (minor.in-effect >= 7) != (meaning.in-effect-after >= 7))">
      {minor.beneficiary} gives back what it no longer earns of {minor.pays} BRPs.
    </note>
    <set cell="minor.named-by">blank</set>
    <set cell="minor.before">minor.in-effect</set>
    <set cell="minor.rolled">result</set>
    <set cell="minor.unbuilt" quiet="true">unbuilt-units</set>
    <set cell="minor.axis-factors" quiet="true">axis-factors</set>
    <set cell="minor.allied-factors" quiet="true">allied-factors</set>
    <set cell="minor.demands" when="minor.demands = 'current' and minor.country = 'rumania'">'past'</set>
    <let id="western" name="Western DPs" quiet="true">dps-in(minor.country, 'western-allies')</let>
    <let id="russian" name="Russian DPs, or its naming of the target" quiet="true">max(dps-in(minor.country, 'russia'), ones(minor.named-by = 'russia' and western = 0))</let>
    <let id="gainer" name="Who benefits" rule="49.51" type="diplomat?">
      <case when="meaning.status = 'none'">blank</case>
      <case when="meaning.in-effect-after = minor.in-effect and minor.beneficiary != blank">minor.beneficiary</case>
      <case>diplomacy-beneficiary(minor.country, meaning.in-effect-after, western, russian, holds('us-at-war'), minor.beneficiary).power</case>
    </let>
    <note when="meaning.brps > 0">{gainer} receives {meaning.brps} BRPs from {minor}.</note>
    <do>put-in-force(minor, meaning.in-effect-after, gainer)</do>
    <repeat for="d in dp-sheet where d.revealed and d.target = minor.country and d.year = today.year" quiet="true">
      <set cell="d.used">d.placed</set>
    </repeat>
    <repeat for="agency in intelligence where agency.side in covert or (agency.side = 'russia' and subversion > 0)" quiet="true">
      <set cell="agency.covert" when="agency.side in covert">false</set>
      <set cell="agency.subversion" when="subversion > 0">0</set>
    </repeat>
    <do when="subversion > 0">record-event('subversions')</do>
  </action>

  <action id="put-in-force" name="Put a result in force" rule="49.51" log="minors" internal="true">
    <input id="minor" type="minors"/>
    <input id="result" type="int"/>
    <input id="beneficiary" type="diplomat?"/>
    <set cell="minor.in-effect">result</set>
    <set cell="minor.beneficiary">beneficiary</set>
    <set cell="minor.changed" when="result != minor.in-effect">today</set>
    <set cell="minor.permanent">diplomacy-result(minor.country, result, result).permanent</set>
    <set cell="minor.axis-gain-turn" when="minor.axis-gain-turn = blank or minor.axis-gain-turn = today">if(result >= 7, today, blank)</set>
    <set cell="minor.russian-gain-turn" when="minor.russian-gain-turn = blank or minor.russian-gain-turn = today">
      if(result at-most 0 and beneficiary = 'russia', today, blank)
    </set>
  </action>

  <action id="take-lesser-result" name="Take a lesser result" rule="49.53" log="minors" title="{minor}: {chosen} instead">
    <input id="minor" name="Minor country" type="minors" where="minor.rolled != blank"/>
    <input id="chosen" name="Result wanted instead" type="int" min="-3" max="10"/>
    <require test="minor.rolled != blank">There has been no roll for {minor}</require>
    <let id="choice" name="Choice">lesser-result(minor.country, otherwise(minor.rolled, 3), chosen, minor.before)</let>
    <warn when="not choice.allowed">{chosen} may not be taken in place of {minor.rolled}</warn>
    <do>put-in-force(minor, choice.in-effect-after, if(choice.in-effect-after in [1, 2, 3, 4, 5, 6], blank, minor.beneficiary))</do>
  </action>

  <action id="attack-minor" name="Declare war on a minor country" rule="Tensions" log="minors" title="{faction}: war on {minor}">
    <input id="minor" name="Minor country" type="minors" where="minor.attacked-by = blank"/>
    <input id="faction" name="Declared by" type="courtier" default="'european-axis'"/>
    <input id="declarations" name="Declarations of war" type="int" min="1" max="2" default="1" when="minor.country = 'belgium-luxembourg'"/>
    <input id="hexes" name="The attacker takes hexes this turn" type="bool" default="true"/>
    <warn when="faction = 'russia' and not holds('russo-german-war') and tension('rgt') under if(minor.in-effect >= 7, 35, 25)">
      RGT is too low for Russia to attack {minor}
    </warn>
    <set cell="minor.attacked-by">faction</set>
    <set cell="minor.in-effect">if(faction = 'european-axis', min(-2, minor.in-effect), max(9, minor.in-effect))</set>
    <set cell="minor.beneficiary">if(faction != 'european-axis', 'germany', minor.in-effect at-most 0, minor.beneficiary, blank)</set>
    <set cell="minor.changed">today</set>
    <set cell="minor.axis-hexes" when="hexes and faction = 'european-axis'">true</set>
    <set cell="minor.russian-hexes" when="hexes and faction = 'russia'">true</set>
    <do>record-event(if(faction = 'european-axis', 'axis-declarations-minor', faction = 'russia', 'russian-declarations', 'western-declarations'), declarations)</do>
  </action>
</ruleset>
