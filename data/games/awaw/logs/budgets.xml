<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="The year start">
  <log id="budgets" name="RPs and DPs" rule="41.2" key="power" group="Research and production" core="true" secret-to="faction-of(power)">
    <column id="power" name="Power" type="power"/>
    <column id="year" name="Counted for" type="int?" min="1939" max="1946"/>
    <column id="brps" name="BRPs" type="int" min="0" max="999" default="0"/>
    <column id="growth" name="Growth" type="int" min="0" max="300" default="0" hidden="true"/>
    <column id="basic" name="Basic RPs" type="int" min="0" max="99" default="0" hidden="true"/>
    <column id="rps" name="RPs" type="int" min="0" max="99" default="0"/>
    <column id="rps-left" name="RPs to place">rps - sum([a.rps for a in allocations where a.power = power and a.year = year])</column>
    <column id="dps" name="DPs" type="int" min="0" max="99" default="0"/>
    <column id="dps-left" name="DPs to place">dps - sum([d.placed for d in dp-sheet where d.power = power and d.year = year])</column>
    <warn when="rps-left under 0">{power} has placed more RPs than it has</warn>
    <warn when="dps-left under 0">{power} has placed more DPs than it has</warn>
    <due on="today" when="year = today.year and (today.season = 'spring' or opening-turn) and (rps-left > 0 or dps-left > 0)">
      {power} has points to place: RPs {rps-left}, DPs {dps-left}
    </due>
    <view kind="plot" name="RPs and DPs">
      <show id="value" name="RPs">rps</show>
      <show id="value" name="DPs">dps</show>
    </view>
    <row power="germany"/>
    <row power="italy"/>
    <row power="japan"/>
    <row power="russia"/>
    <row power="britain"/>
    <row power="france"/>
    <row power="usa"/>
  </log>

  <log id="allocations" name="RPs placed" rule="41.3" title="{power} {year}: {project}" group="Research and production" core="true" secret-to="faction-of(power)">
    <column id="year" name="Year" type="int" min="1939" max="1946" default="today.year"/>
    <column id="power" name="Power" type="power"/>
    <column id="project" name="Project" type="text"/>
    <column id="rps" name="RPs" type="int" min="0" max="99" default="1"/>
  </log>

  <function id="dps-earned" name="DPs from the state of the world" rule="49.1">
    <input id="power" type="diplomat"/>
    <input id="brps" type="int"/>
    <let id="side" name="Faction" quiet="true">faction-of(power)</let>
    <let id="gains" name="Cities that earn it a DP" type="list of text" quiet="true">
      <case when="power = 'germany'">['London', 'Warsaw', 'Moscow', 'Leningrad', 'Stalingrad', 'Grozny']</case>
      <case when="power = 'italy'">['Malta', 'Gibraltar', 'Baghdad', 'Athens']</case>
      <case when="power = 'britain'">['Athens', 'Belgrade', 'Madrid', 'Oslo', 'Warsaw']</case>
      <case when="power = 'france'">['Brussels']</case>
      <case>['Helsinki', 'Riga', 'Stockholm', 'Copenhagen', 'Budapest', 'Bucharest', 'Sofia', 'Belgrade', 'Athens']</case>
    </let>
    <let id="cities-lost" name="Listed cities lost" quiet="true">
      <case when="power = 'germany'">allies-hold(['Breslau', 'Essen', 'Cologne', 'Leipzig'])</case>
      <case when="power = 'italy'">allies-hold(['Genoa', 'Milan'])</case>
      <case when="power = 'britain'">held-by('european-axis', ['Birmingham', 'Manchester', 'Baghdad', 'Gibraltar'])</case>
      <case when="power = 'france'">held-by('european-axis', ['Lyon', 'Marseilles'])</case>
      <case>held-by('european-axis', ['Leningrad', 'Stalingrad', 'Grozny']) + held-by('japan', ['Vladivostok', 'Irkutsk'])</case>
    </let>
    <output id="dps" name="DPs">dp-allotment(power, brps,
      usat-level: if(holds('us-at-war'), 50, otherwise(find(tensions, 'usat').opening, 0)),
      paris-held: held-by(side, ['Paris']) = 1 and (power = 'germany' or holds('france-conquered')),
      cities-held: held-by(side, gains), cities-lost: cities-lost,
      low-countries-held: held-by(side, ['Brussels', 'The Hague', 'Luxembourg']) = 3 and (power = 'germany' or held-by(side, ['Antwerp']) = 1),
      copenhagen-oslo-held: held-by(side, ['Copenhagen', 'Oslo']) = 2,
      madrid-held: axis-holds('Madrid'), belgrade-held: axis-holds('Belgrade'),
      balkan-capitals-held: held-by(side, ['Budapest', 'Bucharest', 'Sofia']) = 3,
      baltic-capitals-held: held-by(side, ['Riga', 'Helsinki', 'Stockholm']) = 3,
      turkey-held: held-by(side, ['Ankara', 'Istanbul', 'Izmir']) = 3,
      warsaw-held: held-by(side, ['Warsaw']) = 1,
      north-africa-held: holds('north-africa-held'),
      objectives-held: figure-of(if(power = 'russia', 'russian-objectives', 'western-objectives')),
      foothold-in-britain: holds('foothold-in-britain'),
      invasions-repulsed: so-far('invasions-repulsed'),
      atomic-attacks: so-far(if(power = 'germany', 'german-atomic-attacks', power = 'russia', 'russian-atomic-attacks', 'western-atomic-attacks')),
      firestorms: last-year(if(power = 'germany', 'german-firestorms', power = 'britain', 'british-firestorms', power = 'usa', 'american-firestorms',
        'russian-firestorms')),
      axis-suez-or-alexandria: axis-holds('Suez') or axis-holds('Alexandria'),
      capital-lost: if(power = 'germany', allies-hold(['Berlin']) = 1, power = 'italy', allies-hold(['Rome']) = 1,
        axis-holds(if(power = 'britain', 'London', 'Moscow'))),
      homeland-invaded: holds(if(power = 'germany', 'germany-invaded', power = 'italy', 'italy-invaded', power = 'france', 'france-invaded',
        'axis-hex-in-britain')),
      americans-in-france: holds('americans-in-france'),
      expelled-from-britain: find(facts, 'axis-hex-in-britain').since != blank and not holds('axis-hex-in-britain'),
      sicily-lost: holds('sicily-lost'), libya-lost: holds('libya-lost'),
      germany-declared-on-spain: find(minors, 'spain').attacked-by = 'european-axis',
      undefended-losses: last-year('undefended-losses')).dps</output>
  </function>

  <function id="in-the-game" name="The power has not been knocked out">
    <input id="power" type="power"/>
    <output id="answer" quiet="true">
      not ((power = 'france' and holds('france-conquered')) or (power = 'italy' and holds('italy-surrendered'))
        or (power = 'japan' and holds('japan-surrendered')))
    </output>
  </function>

  <action id="opening-points" name="Count the opening RPs and DPs" rule="41.21" log="budgets" at="year-start" when="opening-turn" internal="true">
    <repeat for="budget in budgets">
      <let id="rps" name="RPs">rp-allotment(budget.power).rps</let>
      <set cell="budget.year">1939</set>
      <set cell="budget.basic">rps</set>
      <set cell="budget.rps">rps</set>
      <set cell="budget.dps">otherwise(dp-allotment(as(budget.power, 'diplomat')).dps, 0)</set>
    </repeat>
  </action>

  <action id="count-points" name="Count RPs and DPs" rule="41.2" log="budgets" at="year-start" when="not opening-turn"
          for="budget in budgets where in-the-game(budget.power)" secret-to="faction-of(budget.power)" title="{budget} has {rps} RPs and {dps} DPs">
    <input id="budget" name="Power" type="budgets"/>
    <input id="brps" name="BRPs at the year start" type="int" min="0" max="999"/>
    <input id="growth" name="This year's BRP growth" type="int" min="0" max="300" default="0"/>
    <let id="allotment" name="RP allotment">rp-allotment(budget.power, brps, growth,
      usat-level: clamp(otherwise(find(tensions, 'usat').effective, find(tensions, 'usat').opening, 0), 0, 50),
      usjt-level: clamp(otherwise(find(tensions, 'usjt').effective, find(tensions, 'usjt').opening, 0), 0, 50),
      at-war-with-germany: holds('us-at-war'), at-war-with-japan: holds('japan-us-war'))</let>
    <output id="rps" name="RPs" headline="true">allotment.rps</output>
    <output id="dps" name="DPs" type="int">otherwise(dps-earned(as(budget.power, 'diplomat'), brps), 0)</output>
    <set cell="budget.year">today.year</set>
    <set cell="budget.brps">brps</set>
    <set cell="budget.growth">growth</set>
    <set cell="budget.basic">allotment.basic</set>
    <set cell="budget.rps">rps</set>
    <set cell="budget.dps">dps</set>
  </action>

  <function id="richest" name="The faction's power with most RPs to place">
    <input id="side" type="side"/>
    <let id="members" name="Its powers" quiet="true">[b for b in budgets where faction-of(b.power) = side]</let>
    <output id="budget" type="budgets?" quiet="true">first(sort(members, [0 - b.rps-left for b in members]))</output>
  </function>

  <action id="spend-rps" name="Take RPs from an allotment" rule="41.3" log="budgets" internal="true">
    <input id="budget" type="budgets"/>
    <input id="side" type="side"/>
    <input id="project" type="text"/>
    <input id="rps" type="int"/>
    <input id="in-project" name="RPs that the project will hold" type="int"/>
    <require test="faction-of(budget.power) = side">{budget} does not belong to this faction</require>
    <warn when="budget.year != today.year">The RPs of {budget} have not been counted this year</warn>
    <warn when="budget.year = today.year and rps > budget.rps-left">{budget} has only {budget.rps-left} RPs to place</warn>
    <let id="cap" name="Your limit for one project" quiet="true">known(rp-cap(budget.rps, 'project'))</let>
    <warn when="cap != blank and in-project > cap">Your chart allows {cap} RPs in one project</warn>
    <insert log="allocations">
      <set cell="power">budget.power</set>
      <set cell="project">project</set>
      <set cell="rps">rps</set>
    </insert>
  </action>
</ruleset>
