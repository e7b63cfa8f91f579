<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Country logs">
  <log id="replacements" name="Ground replacements" rule="50.0 G" key="army" group="Countries" secret-to="side">
    <column id="army" name="Army" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'" hidden="true"/>
    <column id="steps" name="Steps in the pool" type="int?" min="0" max="999"/>
    <column id="exhausted" name="Has run too low" type="bool" rule="44.1" hidden="true"/>
    <column id="multiple" name="Activation multiple" rule="44.1">
      if(army = 'Australian', otherwise(australian-activation-penalty(1900 + today.year, steps, exhausted).multiple, 1), 1)
    </column>
    <warn when="multiple > 1" rule="44.1">{army} ground units cost {multiple} times as much to activate</warn>
    <row army="US"/>
    <row army="British"/>
    <row army="Indian"/>
    <row army="Australian"/>
    <row army="New Zealand"/>
    <row army="KMT"/>
    <row army="CCP"/>
    <row army="Japanese" side="japan"/>
  </log>

  <action id="gain-replacements" name="Gain replacements" rule="50.0 G" internal="true">
    <input id="army" type="text"/>
    <input id="steps" type="int"/>
    <let id="pool" quiet="true">find(replacements, army)</let>
    <set cell="pool.steps" when="pool != blank and steps != 0">max(0, otherwise(pool.steps, 0) + steps)</set>
  </action>

  <action id="use-replacements" name="Use replacements" rule="50.0 G" log="replacements" secret-to="pool.side" title="{pool} uses {steps} replacement steps">
    <input id="pool" name="Army" type="replacements"/>
    <input id="steps" name="Steps" type="int" min="1" max="999"/>
    <require test="steps at-most otherwise(pool.steps, 0)">{pool} has only {otherwise(pool.steps, 0)} steps</require>
    <adjust cell="pool.steps">-steps</adjust>
    <set cell="pool.exhausted" when="pool.army = 'Australian' and australian-activation-penalty(1900 + today.year, pool.steps - steps).exhausted">true</set>
  </action>

  <action id="note-australian-losses" name="Australia's pool is too low" rule="44.1" log="replacements" at="turn-start" internal="true" secret-to="'allies'"
          for="pool in replacements where pool.multiple = 5 and not pool.exhausted">
    <input id="pool" type="replacements"/>
    <set cell="pool.exhausted">true</set>
  </action>

  <log id="countries" name="Countries that may surrender" rule="44.0" key="name" group="Countries">
    <column id="name" name="Country" type="text"/>
    <column id="counts" name="What is counted" type="text" default="''"/>
    <column id="held" name="Taken by the enemy" type="int" min="0" max="999" default="0"/>
    <column id="needed" name="Needed" type="int" min="1" max="999" default="1"/>
    <column id="rail-centers" name="Rail centers among them" type="int?" min="0" max="3" rule="44.4.4"/>
    <column id="rolls" name="Surrender is rolled for" type="bool" hidden="true"/>
    <column id="at-risk" name="Conditions met">held >= needed and otherwise(rail-centers, 2) >= 2</column>
    <column id="gave-up" name="Surrendered on" type="turn?"/>
    <row name="Australia" counts="States" needed="4" rolls="true"/>
    <row name="India" counts="Cities" needed="12" rail-centers="0" rolls="true"/>
    <row name="Java" counts="Points: major port 3, minor port 2, airfield its level" needed="12"/>
    <row name="New Zealand" counts="Auckland and Wellington, with no linked US troops" needed="2"/>
    <row name="Thailand" counts="Bangkok, by the Allies"/>
  </log>

  <action id="roll-surrender" name="Roll for a surrender" rule="44.1.5" log="countries" at="command-allocation" title="Surrender roll for {nation}"
          for="nation in countries where nation.rolls and nation.at-risk and nation.gave-up = blank" keywords="australia india 44.4.4"
          help="Each side pays its CPs from the coming cycle's allotment.">
    <input id="nation" name="Country" type="countries" where="nation.rolls and nation.at-risk and nation.gave-up = blank"/>
    <inputs from="surrender-spending"/>
    <require test="nation.rolls and nation.at-risk and nation.gave-up = blank">{nation} is not open to a surrender roll</require>
    <output id="surrenders" name="Surrenders" headline="true">
      country-surrender-roll(country: if(nation.name = 'India', 'india', 'australia'), ...).surrenders
    </output>
    <set cell="nation.gave-up" when="surrenders">today</set>
  </action>

  <action id="note-surrender" name="A country surrenders" rule="44.5.5" log="countries" at="end-of-turn" internal="true" title="{nation} surrenders"
          for="nation in countries where not nation.rolls and nation.at-risk and nation.gave-up = blank">
    <input id="nation" type="countries"/>
    <note when="nation.name = 'Java'" rule="60.5">All Dutch MTB points leave play</note>
    <set cell="nation.gave-up">today</set>
  </action>

  <enum id="garrison-change" name="Changes with">
    <value id="never" name="Nothing"/>
    <value id="islands" name="The loss of Java, Timor and New Britain" rule="44.1.4"/>
    <value id="hawaii" name="A raid on Hawaii" rule="45.2.2"/>
    <value id="japan" name="A raid on Japan" rule="48.1.2"/>
  </enum>
  <log id="garrisons" name="Garrisons" rule="43.0" key="name" group="Countries" secret-to="side"
       help="Enter what is present in the garrisons that you want checked. Untick one when its country changes hands.">
    <column id="name" name="Garrison" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="applies" name="Applies" type="bool" default="true"/>
    <column id="required" name="Required">
      <case when="not applies or otherwise(today under begins, false) or otherwise(today >= ends, false)">0</case>
      <case when="change = 'islands' and war-events.australia-alarmed" rule="44.1.4">raised</case>
      <case when="change = 'hawaii' and otherwise(between(war-events.hawaii-raided, today, 'cycle') in [3, 4, 5], false)" rule="45.2.2">raised</case>
      <case when="change = 'japan' and otherwise(between(war-events.japan-raided, today, 'cycle') >= 3, false)" rule="48.1.2">raised</case>
      <case>usual</case>
    </column>
    <column id="present" name="Present" type="int?" min="0" max="999"/>
    <column id="instead" name="Or instead" type="text?"/>
    <column id="met-instead" name="Met that way" type="bool"/>
    <column id="usual" name="Usually" type="int" min="0" max="999" default="0" hidden="true"/>
    <column id="raised" name="When raised" type="int" min="0" max="999" default="usual" hidden="true"/>
    <column id="change" name="Changes with" type="garrison-change" default="'never'" hidden="true"/>
    <column id="begins" name="From" type="turn?" hidden="true"/>
    <column id="ends" name="Released" type="turn?" hidden="true"/>
    <warn when="not met-instead and otherwise(present under required, false)">{name}: {required} required, {present} present</warn>
    <row name="Australia, divisions" usual="5"/>
    <row name="Australia, bombers" usual="4" raised="6" change="islands"/>
    <row name="Australia, fighters" raised="6" change="islands"/>
    <row name="India, infantry divisions" usual="3" begins="0/3/42"/>
    <row name="India, air points west of column 18" usual="3" begins="0/3/42"/>
    <row name="Malaya, steps" usual="7"/>
    <row name="Hawaii, steps" usual="9" instead="A full division"/>
    <row name="Hawaii, bombers" usual="4"/>
    <row name="Hawaii, tactical air points" raised="2" change="hawaii"/>
    <row name="Hawaii, fighters" usual="4" raised="16" change="hawaii"/>
    <row name="Philippines, US steps" usual="10"/>
    <row name="Philippines, US air points" usual="5"/>
    <row name="Japan, steps" side="japan" usual="20"/>
    <row name="Japan, fighters" side="japan" usual="6" raised="20" change="japan"/>
    <row name="Formosa, steps" side="japan" usual="6"/>
    <row name="Indo-China, steps" side="japan" usual="3"/>
    <row name="Korea, steps" side="japan" usual="6" ends="0/1/45"/>
    <row name="Hainan, brigades or regiments" side="japan" usual="1"/>
    <row name="Manchuria, fighters" side="japan" usual="5"/>
    <row name="Manchuria, bombers" side="japan" usual="5"/>
    <row name="East Indies, Japanese steps" side="japan" usual="20" instead="Two full divisions" applies="false"/>
    <row name="Burma, Japanese steps" side="japan" usual="10" instead="A full division" applies="false"/>
    <row name="Luzon, Japanese steps" side="japan" usual="10" instead="A full division" applies="false"/>
  </log>

  <log id="cadres" name="Cadres" rule="44.4.5" key="name" group="Countries" secret-to="'allies'">
    <column id="name" name="Unit" type="text"/>
    <column id="army" name="Army" type="replacements" default="find(replacements, 'Indian')"/>
    <column id="quality" name="Printed TQ" type="int" min="1" max="9"/>
    <column id="steps" name="Printed steps" type="int" min="1" max="99"/>
    <column id="release" name="Release date" type="turn"/>
    <column id="called-up" name="Called up early" type="bool"/>
    <column id="quality-lost" name="TQ lost" type="int" min="0" max="9" default="0"/>
    <column id="steps-lost" name="Steps lost by it" type="int" min="0" max="99" default="0"/>
    <column id="steps-given" name="Steps given as replacements" type="int" min="0" max="99" default="0"/>
    <column id="steps-now" name="Steps now">max(0, steps - steps-given - if(today >= release, 0, steps-lost))</column>
    <column id="quality-now" name="TQ now">quality - if(today >= release, 0, quality-lost)</column>
    <due on="release" when="today at-most release" lead="1">{name} is released at its printed quality, with {steps - steps-given} steps</due>
  </log>

  <action id="call-up-cadre" name="Release a cadre early" rule="44.4.5" log="cadres" secret-to="'allies'" title="{cadre} is called up">
    <input id="cadre" name="Cadre" type="cadres" where="not cadre.called-up and cadre.release > today"/>
    <inputs from="cp-payer"/>
    <require test="not cadre.called-up and cadre.release > today">{cadre} has been released already</require>
    <let id="early" name="Release">cadre-early-release(cadre.quality, cadre.steps, min(3, cadre.release.year - today.year))</let>
    <output id="cp" name="Command points" headline="true">early.cp</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <set cell="cadre.called-up">true</set>
    <set cell="cadre.quality-lost">cadre.quality - early.quality-after</set>
    <set cell="cadre.steps-lost">cadre.steps - early.steps-after</set>
  </action>

  <action id="strip-cadre" name="Take replacements from a cadre" rule="44.4.5" log="cadres" secret-to="'allies'" title="{cadre} gives {steps} replacement steps">
    <input id="cadre" name="Cadre" type="cadres" where="cadre.release > today"/>
    <input id="steps" name="Replacement steps wanted" type="int" min="1" max="49" default="1"/>
    <inputs from="cp-payer"/>
    <require test="2 * steps at-most cadre.steps-now">{cadre} has only {cadre.steps-now} steps, and each replacement takes two</require>
    <warn when="cadre.army.army in ['Australian', 'New Zealand']">Australian and New Zealand cadres give no replacements</warn>
    <do>spend-cp(payer: payer, points: steps)</do>
    <do>gain-replacements(army: cadre.army.army, steps: steps)</do>
    <adjust cell="cadre.steps-given">2 * steps</adjust>
  </action>

  <log id="returning-units" name="Militia and returning units" rule="44.1.3" title="{name}" group="Countries" secret-to="'allies'"
       help="Delete a row once its unit is on the map.">
    <column id="name" name="Unit" type="text"/>
    <column id="arrives" name="Arrives" type="turn"/>
    <column id="steps" name="With steps" type="int?" min="0" max="99" help="Blank for full strength."/>
    <column id="militia" name="May be hurried" type="bool"/>
    <column id="penalty" name="Steps lost if taken now">if(militia, max(0, between(today, arrives, 'cycle')), blank)</column>
    <due on="arrives" lead="1">{name} arrives</due>
  </log>

  <action id="raise-militia" name="Japan invades Australia" rule="44.1.3" log="returning-units" title="Australia raises its militia">
    <warn when="war-events.australia-invaded != blank">The militia has been raised already</warn>
    <let id="divisions" name="Divisions">
      join(['10th Infantry', '1st Armoured'], if(today under turn('0/11/42'), ['1st Cavalry', '2nd Cavalry'], ['3rd Armoured']))
    </let>
    <repeat for="division in divisions">
      <let id="cycles" name="Cycles of delay">australian-militia-arrival().cycles</let>
      <insert log="returning-units" quiet="true">
        <set cell="name">division</set>
        <set cell="arrives">later(today, cycles, 'cycle')</set>
        <set cell="militia">true</set>
      </insert>
    </repeat>
    <set cell="war-events.australia-invaded">today</set>
  </action>

  <action id="return-vichy-regiment" name="The New Caledonia regiment is eliminated" rule="49.4" log="returning-units" title="The New Caledonia regiment will return">
    <output id="arrives" name="Arrives" headline="true">vichy-regiment-return(today).arrives</output>
    <insert log="returning-units" quiet="true">
      <set cell="name">'New Caledonia regiment'</set>
      <set cell="arrives">arrives</set>
    </insert>
  </action>
</ruleset>
