<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="China logs">
  <log id="provinces" name="Chinese provinces" rule="47.5" key="name" group="China">
    <column id="name" name="Province" type="text"/>
    <column id="capital" name="Capital" type="text" default="name"/>
    <column id="value" name="Points" type="int" min="0" max="20"/>
    <column id="holder" name="Held by" type="china-power" default="'japan'" help="Whoever last occupied its capital."/>
    <column id="used" name="Points used for building" type="int" min="0" max="20" default="0" rule="47.9.2"/>
    <column id="railcap" name="Railcap" rule="47.1.1">value * if(manchurian, 2, 1)</column>
    <column id="required" name="Garrison required" rule="47.1.2">if(holder = 'ccp' or manchurian or name = 'Chungking', 0, value)</column>
    <column id="garrison" name="Steps present" type="int?" min="0" max="999" help="Leave it blank to keep the count on the table."/>
    <column id="manchurian" name="In Manchukuo" type="bool" rule="48.5" hidden="true"/>
    <column id="hex" name="Hex" hidden="true">place(capital)</column>
    <warn when="otherwise(garrison under required, false)" rule="47.1.2">{name} needs a garrison of {required} steps</warn>
    <view kind="map" name="Provinces">
      <show id="hex">hex</show>
      <show id="label">name</show>
      <show id="shade">holder</show>
    </view>
    <row name="Kwangtung" capital="Canton" value="10"/>
    <row name="Fukien" capital="Minchow" value="5"/>
    <row name="Shansi" capital="Yangku" value="5"/>
    <row name="Chekiang" capital="Hangchow" value="10"/>
    <row name="Kiangsu" capital="Chenchiang" value="15"/>
    <row name="Shantung" capital="Tsinan" value="15"/>
    <row name="Hopei" capital="Tientsin" value="15"/>
    <row name="Chahar" capital="Changkaikow" value="5"/>
    <row name="Suiyuan" capital="Kweihwating" value="5"/>
    <row name="Honan" capital="Kaifeng" value="15"/>
    <row name="Anhwei" capital="Hwaining" value="10"/>
    <row name="Kiangsi" capital="Nanchang" value="5"/>
    <row name="Hupeh" capital="Wuchang" value="10"/>
    <row name="Jehol" capital="Chengten" value="10" manchurian="true"/>
    <row name="Kirin" capital="Kirin" value="15" manchurian="true"/>
    <row name="Heilungkiang" capital="Tsitihair" value="10" manchurian="true"/>
    <row name="Liaoning" capital="Mukden" value="15" manchurian="true"/>
    <row name="Shensi" capital="Sian" value="5" holder="ccp"/>
    <row name="Ningsia" capital="Ningsia" value="1" holder="ccp"/>
    <row name="Kansu" capital="Lanchow" value="5" holder="ccp"/>
    <row name="Kwangsi" capital="Kweilin" value="5" holder="kmt"/>
    <row name="Yunnan" capital="Kunming" value="5" holder="kmt"/>
    <row name="Kweichow" capital="Kweiyang" value="5" holder="kmt"/>
    <row name="Szechwan" capital="Chengtu" value="5" holder="kmt"/>
    <row name="Hunan" capital="Changsha" value="10" holder="kmt"/>
    <row name="Chungking" capital="Chungking" value="20" holder="kmt"/>
  </log>

  <action id="chinese-airfield-work" name="Chinese airfield work" rule="47.10" log="provinces" title="{weeks} weeks of airfield work in {province}">
    <input id="province" name="Province" type="provinces" where="province.holder = 'kmt'"/>
    <input id="points" name="The province's points" type="int" min="0" max="20" default="min(2, province.value - province.used)"/>
    <input id="lent" name="Points lent by Chungking" type="int" min="0" max="20" default="0" rule="47.9.4"/>
    <input id="cp" name="China CPs" type="int" min="0" max="999" default="1"/>
    <inputs from="cp-payer"/>
    <let id="chungking" quiet="true">find(provinces, 'Chungking')</let>
    <require test="points at-most province.value - province.used">{province} has only {province.value - province.used} points left</require>
    <require test="lent = 0 or (province != chungking and chungking.holder = 'kmt' and lent at-most chungking.value - chungking.used)">Chungking cannot lend that many</require>
    <warn when="province.holder != 'kmt'">Airfields are built only in KMT provinces</warn>
    <output id="weeks" name="Weeks of work" headline="true">chinese-construction-points('kmt', points, lent, cp).airfield-weeks</output>
    <note>Chinese labour builds to level {if(today.year >= 44, 7, 2)} at most</note>
    <do>spend-cp(payer: payer, points: cp)</do>
    <adjust cell="province.used">points</adjust>
    <adjust cell="chungking.used" when="lent > 0">lent</adjust>
  </action>

  <action id="chinese-replacements" name="Chinese replacements" rule="47.6" log="provinces" at="reinforcement" internal="true"
          when="any([p.holder != 'japan' for p in provinces])" title="The KMT gains {kmt} replacement steps and the CCP {ccp}">
    <output id="kmt" name="KMT steps">chinese-replacement-steps([p.value for p in provinces where p.holder = 'kmt'], china-war.corps-planned).steps</output>
    <output id="ccp" name="CCP steps">chinese-replacement-steps([p.value for p in provinces where p.holder = 'ccp']).steps</output>
    <do>gain-replacements(army: 'KMT', steps: kmt)</do>
    <do>gain-replacements(army: 'CCP', steps: ccp)</do>
    <set cell="china-war.corps-planned" quiet="true">0</set>
    <repeat for="province in provinces where province.used > 0" quiet="true">
      <set cell="province.used">0</set>
    </repeat>
  </action>

  <trace id="road-to-china" name="Road to China" rule="47.2.2" keywords="burma road ledo kunming lashio">
    <goal at="place('Lashio')" when="place('Lashio') != blank and place('Lashio').holder != 'japan'"/>
    <goal for="base in bases where base.side = 'allies' and base.hex.country in ['burma', 'india']" at="base.hex"/>
    <block name="Japanese ground" when="to.closed-to = 'allies'"/>
    <leg id="road" name="Road or railway" when="edge.road or edge.rail">1</leg>
  </trace>

  <trace id="chinese-line" name="Chinese line of communication" rule="47.3" keywords="loc kmt ccp"
         help="The map has no provincial borders: check that the capital reached is in the unit's province or the next.">
    <input id="faction" name="Faction" type="chinese-faction" default="'kmt'"/>
    <let id="rival-capitals">[p.hex for p in provinces where p.holder != faction and p.hex != blank]</let>
    <goal for="province in provinces where province.holder = faction and province.hex != blank" at="province.hex"/>
    <block name="Japanese ground" when="to.closed-to = 'allies'"/>
    <block name="A capital held by others" rule="47.15" when="to in rival-capitals"/>
    <leg id="overland" name="Overland" when="edge.land">1</leg>
  </trace>

  <trace id="ncac-link" name="Link to the NCAC HQ" rule="47.3.2" limit="16" keywords="stilwell" help="Chinese units inside China have no limit.">
    <input id="hq" name="Where the HQ is" type="hex"/>
    <goal at="hq"/>
    <block name="Japanese ground" when="to.closed-to = 'allies'"/>
    <leg id="overland" name="Overland" when="edge.land and (edge.pass or not edge.mountain)">march-cost(to.terrain, edge.road or edge.along-river)</leg>
  </trace>

  <trace id="provincial-rail" name="Rail link to a provincial capital" rule="47.1.1" keywords="railcap china manchuria 48.5.1">
    <input id="province" name="Province that lends its railcap" type="provinces"/>
    <goal at="province.hex" when="province.hex != blank"/>
    <block name="Enemy ground" when="to.closed-to = if(province.holder = 'japan', 'japan', 'allies')"/>
    <block name="A damaged railway" when="to.rail-cut"/>
    <leg id="rail" name="Railway" when="edge.rail">1</leg>
  </trace>

  <log id="china-war" name="China theater" rule="47.0" single="true" group="China">
    <column id="kmt-points" name="KMT provincial points" rule="47.5.2">sum([p.value for p in provinces where p.holder = 'kmt'])</column>
    <column id="ccp-points" name="CCP provincial points" rule="47.5.2">sum([p.value for p in provinces where p.holder = 'ccp'])</column>
    <column id="corps-planned" name="KMT corps to order this cycle" type="int" min="0" max="9" default="0" rule="47.7.2"
            help="Set it before the Reinforcement Phase. Each costs 5 provincial points, and 1 US production point."/>
    <column id="road-open" name="Road to China open" rule="47.2.2">
      find(provinces, 'Yunnan').holder != 'japan' and otherwise(road-to-china(place('Kunming')).reached, false)
    </column>
    <column id="cargo-aircraft" name="Cargo air points in range of Kunming" type="int" min="0" max="999" default="0" rule="47.2.2"/>
    <column id="air-hq" name="Air HQ" type="china-air-hq" default="'none'" rule="47.21"/>
    <column id="air-hq-hex" name="Its hex" type="hex?" rule="47.21"/>
    <column id="air-points" name="Allied air points in China" type="int" min="0" max="999" default="0" rule="47.21" help="Not the AVG."/>
    <column id="truce" name="CCP truce" type="one of not-declared in-force ended" default="'not-declared'" rule="47.19"/>
    <column id="surrendered" name="China has surrendered" rule="47.17">all([p.holder = 'japan' for p in provinces where p.name != 'Chungking'])</column>
    <column id="occupation" name="Japanese garrison points" type="int?" min="0" max="9999" rule="47.17" hidden="true"/>
    <warn when="air-points > cargo-aircraft and not road-open" rule="47.21">With the road closed, only {cargo-aircraft} air points may be based in China</warn>
    <warn when="surrendered and otherwise(occupation, 0) under 216" rule="47.17">China has surrendered, and needs a garrison of 216 points</warn>
  </log>

  <action id="deploy-china-air-hq" name="Deploy an air HQ in China" rule="47.21" log="china-war" title="{hq} is deployed at {spot(hex)}" keywords="catf 14th">
    <input id="hq" name="HQ" type="china-air-hq" default="if(today >= turn('0/2/43'), 'fourteenth', 'catf')"/>
    <input id="hex" name="Airbase" type="hex"/>
    <require test="hq > china-war.air-hq">{china-war.air-hq} is already there</require>
    <warn when="today under if(hq = 'catf', turn('0/6/42'), turn('0/2/43'))">{hq} is not available yet</warn>
    <output id="cp" name="CPs to pay" headline="true">china-air-basing-cost(hq: hq, replaces-catf: china-war.air-hq = 'catf').cp</output>
    <note>Share the cost between the Allied and China pools, at least 1 CP from each</note>
    <note when="china-war.air-hq = 'none'" rule="47.4">The AVG is disbanded</note>
    <set cell="china-war.air-hq">hq</set>
    <set cell="china-war.air-hq-hex">hex</set>
  </action>

  <action id="base-air-in-china" name="Base aircraft in China" rule="47.21" log="china-war" title="{air-points} air points move to {spot(base)}">
    <input id="base" name="Airbase" type="hex"/>
    <input id="air-points" name="Air points" type="int" min="1" max="99"/>
    <input id="engines" name="Engines on each" type="int" min="1" max="4" default="1"/>
    <inputs from="cp-payer"/>
    <let id="radius" name="The HQ's radius">if(china-war.air-hq = 'fourteenth', 12, 8)</let>
    <warn when="china-war.air-hq = 'none'">Only the AVG may base in China until an air HQ is there</warn>
    <warn when="otherwise(distance(base, china-war.air-hq-hex) > radius, false)">{spot(base)} is more than {radius} hexes from the HQ</warn>
    <warn when="china-war.air-points + air-points > china-war.cargo-aircraft and not china-war.road-open">With the road closed, only {china-war.cargo-aircraft} air points may be based in China</warn>
    <output id="cp" name="CPs, besides the usual cost of rebasing" headline="true">china-air-basing-cost(air-points, engines).cp</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <adjust cell="china-war.air-points">air-points</adjust>
  </action>

  <action id="declare-truce" name="Declare a truce with the CCP" rule="47.19" log="china-war" title="Japan declares a truce with the CCP">
    <require test="china-war.truce = 'not-declared'">The truce can be declared only once</require>
    <warn when="today.year under 44">The truce may be declared from cycle 1/44</warn>
    <set cell="china-war.truce">'in-force'</set>
  </action>

  <action id="test-truce" name="Test the CCP truce" rule="47.19" log="china-war" title="Japan presses on the CCP">
    <input id="hexes" name="Hexes newly taken in CCP provinces" type="int" min="0" max="30" default="1"/>
    <input id="attacked" name="Japan attacked a CCP unit" type="bool"/>
    <require test="china-war.truce = 'in-force'">No truce is in force</require>
    <output id="ended" name="The truce ends for good" headline="true">ccp-truce-check(...).ended</output>
    <set cell="china-war.truce" when="ended">'ended'</set>
  </action>

  <action id="chinese-corps-returns" name="Roll for a returning Chinese corps" rule="47.7" log="returning-units" title="A Chinese loss is made good"
          keywords="army eliminated city lost 47.8">
    <input id="loss" name="Loss" type="chinese-loss" default="'corps'"/>
    <input id="name" name="Corps" type="text" default="'Chinese corps'"/>
    <input id="printed-steps" name="Its printed steps" type="int" min="1" max="20" default="6" when="loss != 'corps'"/>
    <let id="rolled" name="Return">chinese-unit-return(...)</let>
    <let id="cycle" quiet="true">later(today, rolled.cycles, 'cycle')</let>
    <output id="arrives" name="Arrives" headline="true">if(rolled.returns, turn(cycle.year, cycle.cycle, rolled.week), blank)</output>
    <insert log="returning-units" when="rolled.returns" quiet="true">
      <set cell="name">name</set>
      <set cell="arrives">arrives</set>
      <set cell="steps">rolled.steps</set>
    </insert>
  </action>

  <log id="kwantung-army" name="Kwantung Army" rule="48.5" single="true" group="China" secret-to="'japan'">
    <column id="steps" name="Ground steps" type="int?" min="0" max="999"/>
    <column id="led" name="Japan has had the initiative" type="bool" rule="48.5.2" hidden="true"/>
    <column id="released" name="The initiative has been back to neutral" type="bool" rule="48.5.2"/>
    <column id="last-unit" name="A unit last left in" type="turn?" rule="48.5.2"/>
    <warn when="otherwise(steps under 60, false)" rule="48.5.3">Manchuria needs 60 ground steps</warn>
  </log>

  <action id="release-kwantung" name="The Kwantung Army follows the initiative" rule="48.5.2" log="kwantung-army" at="end-of-turn" internal="true" secret-to="'japan'"
          when="not kwantung-army.released and kwantung-army.led = (initiative.level at-most 0)">
    <set cell="kwantung-army.led">true</set>
    <set cell="kwantung-army.released" when="kwantung-army.led">true</set>
  </action>

  <action id="draw-on-kwantung" name="Draw on the Kwantung Army" rule="48.5.2" log="kwantung-army" secret-to="'japan'" title="Forces leave Manchuria">
    <input id="steps" name="Steps turned into replacements" type="int" min="0" max="999" default="0"/>
    <input id="unit-steps" name="Steps of a whole unit that leaves by Dairen" type="int" min="0" max="99" default="0"/>
    <input id="air-points" name="Air points flown out" type="int" min="0" max="99" default="0"/>
    <inputs from="cp-payer"/>
    <let id="drawn" name="Withdrawal">manchuria-withdrawal-cost(1900 + today.year, air-points, steps, unit-steps > 0)</let>
    <warn when="steps > 0 and not kwantung-army.released">The Kwantung Army stays whole until the initiative is back to neutral</warn>
    <warn when="mod(steps, 3) != 0">Steps are exchanged in threes</warn>
    <warn when="unit-steps > 0 and initiative.level >= 0">A unit may leave only while the initiative favours the Allies</warn>
    <warn when="unit-steps > 0 and kwantung-army.last-unit = this-cycle">Only one unit may leave in a cycle</warn>
    <warn when="otherwise(kwantung-army.steps - steps - unit-steps under 60, false)" rule="48.5.3">That would leave fewer than 60 steps</warn>
    <output id="cp" name="Command points" headline="true">drawn.cp</output>
    <do>spend-cp(payer: payer, points: cp)</do>
    <do>gain-replacements(army: 'Japanese', steps: drawn.replacements)</do>
    <adjust cell="kwantung-army.steps" when="kwantung-army.steps != blank">-min(steps + unit-steps, kwantung-army.steps)</adjust>
    <set cell="kwantung-army.last-unit" when="unit-steps > 0">this-cycle</set>
  </action>
</ruleset>
