<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy">
  <function id="table-row" name="Row of the country's table" rule="49">
    <input id="target" type="minor"/>
    <input id="total" type="int"/>
    <output id="row" quiet="true">if(target = 'ireland', clamp(total, 2, 8), target = 'ukraine', clamp(total, 0, 10), clamp(total, -3, 10))</output>
  </function>

  <function id="policy-after" name="Result in force after a roll" rule="49.51">
    <input id="target" type="minor"/>
    <input id="row" type="int"/>
    <input id="in-effect" type="int"/>
    <let id="continues" name="The old policy continues">
      <case when="target = 'belgium-luxembourg'">false</case>
      <case when="target = 'ukraine'">row in [1, 2, 3, 4]</case>
      <case when="row in [5, 6]">in-effect >= 7</case>
      <case>target != 'ireland' and (row in [3, 4] or (row in [1, 2] and in-effect at-most 0))</case>
    </let>
    <output id="after" quiet="true">if(continues, table-row(target, in-effect), row)</output>
  </function>

  <enum id="status" name="Status">
    <value id="allied-ally" name="Allied minor ally" colour="#1a5fb4"/>
    <value id="allied-associate" name="Associated with the Allies" colour="#3584e4"/>
    <value id="allied-hexes" name="The Allies control its hexes" colour="#62a0ea"/>
    <value id="allied-brps" name="Pays the Allies" colour="#99c1f1"/>
    <value id="none" name="Neutral" colour="#deddda"/>
    <value id="axis-brps" name="Pays the Axis" colour="#ffbe6f"/>
    <value id="axis-hexes" name="The Axis control its hexes" colour="#ffa348"/>
    <value id="axis-associate" name="Associated with the Axis" colour="#ff7800"/>
    <value id="axis-ally" name="Axis minor ally" colour="#c64600"/>
  </enum>

  <enum id="side-effect" name="Side effect">
    <value id="none"/>
    <value id="defensive-cooperation" name="Allied units may enter, but not attack from it"/>
    <value id="tranquil" name="No more Irish partisans"/>
    <value id="ira-active" name="The IRA is active, and helps U-boats"/>
    <value id="mining-allowed" name="The Allies may mine its waters; no heavy water"/>
    <value id="heavy-water-denied" name="No heavy water for Germany"/>
    <value id="iron-ore-denied" name="No iron ore for Germany"/>
    <value id="awaits-finland" name="Waits for Finland"/>
    <value id="pacified" name="Pacified; one more Russian partisan"/>
    <value id="partisans-barred" name="No Russian partisans there"/>
    <value id="colonies-free-french" name="Its colonies become Free French"/>
    <value id="deactivated" name="Its forces leave play"/>
    <value id="may-reinforce-colonies" name="May reinforce its colonies"/>
    <value id="bessarabia-annexed" name="Russia annexes Bessarabia"/>
    <value id="may-resist" name="Germany decides whether it resists"/>
    <value id="resists" name="It resists: a border war"/>
    <value id="demands-dropped" name="Russia drops its demands"/>
  </enum>

  <procedure id="diplomacy-result" name="What a diplomatic result means" rule="49.51" keywords="49.52 status brps volunteers permanent">
    <input id="target" name="Minor country" type="minor"/>
    <input id="result" name="Result rolled or chosen" type="int" min="-3" max="10"/>
    <input id="in-effect" name="Result in force before" type="int" min="-3" max="10" default="3"/>
    <input id="country-brps" name="Its BRP value, or 0 if not known" type="int" min="0" max="99" default="0" when="not target in ['ireland', 'ukraine']"/>
    <input id="russia-demanding" name="Russia is making demands of it" type="bool" when="target = 'rumania'"/>
    <input id="finland-committed" name="Finland has joined the Axis, or fallen to the Allies" type="bool" when="target = 'sweden'"/>
    <let id="row" name="Row" quiet="true">table-row(target, result)</let>
    <output id="in-effect-after" name="Result in force afterwards">policy-after(target, row, in-effect)</output>
    <let id="now" name="In force" quiet="true">in-effect-after</let>
    <let id="waits" name="Sweden waits for Finland" quiet="true">target = 'sweden' and now >= 9 and not finland-committed</let>
    <let id="neutral" name="The middle of the scale" type="status" quiet="true">'none'</let>
    <output id="status" name="Status" type="status" headline="true">
      <case when="target = 'ireland' or (target = 'ukraine' and now under 9) or (target = 'vichy-france' and now = 0)">'none'</case>
      <case when="waits">'axis-hexes'</case>
      <case>shift(neutral, if(now at-most 0, now - 1, now >= 7, now - 6, 0))</case>
    </output>
    <let id="shares" name="Shares of its wealth paid" quiet="true">
      <case when="target in ['ireland', 'ukraine'] or (target = 'vichy-france' and now at-most 0)">0</case>
      <case when="now in [0, 7]">1</case>
      <case when="now in [-1, 8] or (target = 'sweden' and now >= 9)">2</case>
      <case>0</case>
    </let>
    <output id="all-brps" name="It pays its whole value">shares = 2 and target in ['finland', 'greece', 'norway']</output>
    <let id="printed" name="BRPs on that row" quiet="true">shares * if(target in ['spain', 'turkey', 'vichy-france'], 10, 5)</let>
    <output id="brps" name="BRPs paid">if(all-brps, country-brps, country-brps > 0, min(printed, country-brps), printed)</output>
    <output id="units" name="Volunteers, partisans or militia units">
      <case when="target in ['spain', 'vichy-france'] and now in [5, 6, 7, 8, 9]">clamp(now - 5, 1, 3)</case>
      <case when="target = 'ireland' and now >= 7">now - 6</case>
      <case when="target = 'ukraine' and now in [5, 6, 7, 8]">now - 4</case>
      <case>0</case>
    </output>
    <output id="permanent" name="It may never be named again" rule="49.52">
      target = 'belgium-luxembourg' or (target = 'ireland' and now = 2) or (target = 'ukraine' and now = 0)
    </output>
    <output id="note" name="Side effect" type="side-effect">
      <case when="target = 'belgium-luxembourg' and now = -1">'defensive-cooperation'</case>
      <case when="target = 'ireland'">if(now = 2, 'tranquil', now >= 7, 'ira-active', 'none')</case>
      <case when="target = 'norway'">if(now at-most 0, 'mining-allowed', now at-most 2, 'heavy-water-denied', 'none')</case>
      <case when="target = 'sweden'">if(now at-most 0, 'iron-ore-denied', waits, 'awaits-finland', 'none')</case>
      <case when="target = 'ukraine'">if(now = 0, 'pacified', now >= 6, 'partisans-barred', 'none')</case>
      <case when="target = 'vichy-france'">
        if(now at-most -2, 'colonies-free-french', now at-most 0, 'deactivated', now in [5, 6], 'may-reinforce-colonies', 'none')
      </case>
      <case rule="66.12" when="target = 'rumania' and russia-demanding and row >= 0">
        if(row at-most 2, 'bessarabia-annexed', row at-most 6, 'may-resist', row = 7, 'resists', 'demands-dropped')
      </case>
      <case>'none'</case>
    </output>
  </procedure>

  <enum id="courtier" name="Faction">
    <value id="european-axis" name="European Axis"/>
    <value id="western-allies" name="Western Allies"/>
    <value id="russia"/>
  </enum>

  <enum id="naming-verdict" name="Verdict">
    <value id="allowed"/>
    <value id="conquered" name="It has been conquered"/>
    <value id="permanent" name="Its result is permanent"/>
    <value id="aggressor" name="An attacker may not name its victim"/>
    <value id="partner-benefits" name="It already favors the other Allied faction"/>
    <value id="attacked" name="It has been attacked"/>
    <value id="france-stands" name="France has not been conquered"/>
    <value id="same-year" name="France fell this year"/>
    <value id="needs-kiev" name="The Axis do not hold Kiev"/>
    <value id="needs-demands" name="Russia must make territorial demands"/>
    <value id="needs-war" name="Russia needs war with Germany, or RGT 50"/>
  </enum>

  <procedure id="diplomacy-eligibility" name="May this country be named?" rule="49.433" keywords="49.434 target eligible"
             help="Any limits in the main rules on rolls a turn or a year are not checked.">
    <input id="target" name="Minor country" type="minor"/>
    <input id="faction" name="Named by" type="courtier" default="'european-axis'"/>
    <input id="conquered" name="It has been conquered" type="bool" rare="true"/>
    <input id="permanent" name="It has had a starred result" rule="49.52" type="bool" when="target in ['belgium-luxembourg', 'ireland', 'ukraine']"/>
    <input id="aggressor" name="This faction drove it to the enemy by declaring war" type="bool" rare="true"/>
    <input id="partner-benefits" name="It stands at 0 or less for the other Allied faction" type="bool" when="faction != 'european-axis'"/>
    <input id="attacked" name="War has been declared on it" type="bool" when="target in ['norway', 'belgium-luxembourg']" help="On both Belgium and Luxembourg."/>
    <input id="france-conquered" name="France has been conquered" type="bool" when="target in ['spain', 'vichy-france']"/>
    <input id="france-fell-this-year" name="France fell this year" type="bool" when="target = 'vichy-france' and france-conquered"/>
    <input id="reaction" name="A reaction roll" type="bool" when="target in ['spain', 'vichy-france']"/>
    <input id="axis-kiev" name="The Axis hold Kiev" type="bool" when="target = 'ukraine'"/>
    <input id="russo-german-war" name="Germany and Russia are at war" type="bool" shared="true" when="faction = 'russia'"/>
    <input id="rgt-level" name="RGT level" type="int" min="-20" max="99" default="0" shared="true"
           when="faction = 'russia' and target in ['yugoslavia', 'finland', 'sweden']"/>
    <input id="russia-demanding" name="Russia is making demands of it" type="bool" when="faction = 'russia' and target = 'rumania'"/>
    <let id="russia-at-peace" name="Russia, before the war" quiet="true">faction = 'russia' and not russo-german-war</let>
    <output id="verdict" name="Verdict" type="naming-verdict" headline="true">
      <case when="conquered">'conquered'</case>
      <case rule="49.52" when="permanent">'permanent'</case>
      <case when="aggressor">'aggressor'</case>
      <case when="partner-benefits and faction != 'european-axis'">'partner-benefits'</case>
      <case when="attacked and target in ['norway', 'belgium-luxembourg']">'attacked'</case>
      <case when="not france-conquered and (target = 'vichy-france' or (target = 'spain' and not reaction))">'france-stands'</case>
      <case when="target = 'vichy-france' and france-fell-this-year and not reaction">'same-year'</case>
      <case when="target = 'ukraine' and not axis-kiev">'needs-kiev'</case>
      <case when="russia-at-peace and target = 'rumania' and not russia-demanding">'needs-demands'</case>
      <case rule="49.434" when="russia-at-peace and target in ['yugoslavia', 'finland', 'sweden'] and rgt-level under 50">'needs-war'</case>
      <case>'allowed'</case>
    </output>
    <output id="free" name="It needs no DPs, and comes on top of other rolls">
      verdict = 'allowed' and faction = 'european-axis' and (target in balkans or target = 'finland')
    </output>
  </procedure>

  <procedure id="diplomacy-beneficiary" name="Who benefits from a diplomatic result" rule="49.51" keywords="senior partner">
    <input id="target" name="Minor country" type="minor"/>
    <input id="in-effect" name="Result in force" type="int" min="-3" max="10"/>
    <input id="western-dps" name="Western Allied DPs in it" type="int" min="0" max="30" default="1" when="in-effect at-most 0"/>
    <input id="russian-dps" name="Russian DPs in it" type="int" min="0" max="30" default="0" when="in-effect at-most 0"/>
    <input id="us-at-war" name="The U.S. is at war" type="bool" when="in-effect at-most 0"/>
    <input id="already" name="Power that already benefits" type="diplomat?" when="in-effect at-most 0"/>
    <let id="status" name="Status" quiet="true">diplomacy-result(target, in-effect, in-effect).status</let>
    <output id="power" name="Power that benefits" type="diplomat?" headline="true">
      <case when="status = 'none'">blank</case>
      <case when="in-effect >= 7">'germany'</case>
      <case when="target = 'belgium-luxembourg'">'france'</case>
      <case when="russian-dps > western-dps or (russian-dps = western-dps and russian-dps > 0 and draw([false, true]))">'russia'</case>
      <case when="already = 'russia' and western-dps = 0">'russia'</case>
      <case rule="77.95" when="target = 'vichy-france'">'britain'</case>
      <case when="already = 'britain' or already = 'france'">already</case>
      <case>if(us-at-war, 'usa', 'britain')</case>
    </output>
  </procedure>

  <procedure id="lesser-result" name="Choosing a lesser result" rule="49.53" keywords="lower row">
    <input id="target" name="Minor country" type="minor"/>
    <input id="result" name="Result rolled" type="int" min="-3" max="10"/>
    <input id="chosen" name="Result wanted instead" type="int" min="-3" max="10"/>
    <input id="in-effect" name="Result in force before the roll" type="int" min="-3" max="10" default="3"/>
    <let id="row" name="Row rolled" quiet="true">table-row(target, result)</let>
    <output id="chooser" name="Side that may choose" type="camp?">if(row >= 5, 'axis', row at-most 2, 'allies', blank)</output>
    <output id="in-effect-after" name="Result that would be in force">policy-after(target, table-row(target, chosen), in-effect)</output>
    <let id="lesser" name="It lies between the roll and no change">
      (chooser = 'axis' and chosen >= 3 and chosen under row) or (chooser = 'allies' and chosen at-most 4 and chosen > row)
    </let>
    <let id="breaks" name="It would cost the chooser an ally or associate">
      (chooser = 'axis' and in-effect >= 9 and in-effect-after under min(row, in-effect))
        or (chooser = 'allies' and in-effect at-most -2 and in-effect-after > max(row, in-effect))
    </let>
    <output id="allowed" name="Allowed" headline="true">lesser and not breaks</output>
  </procedure>

  <enum id="minor-figure" name="Figure">
    <value id="brps" name="BRP value"/>
    <value id="ground" name="Ground factors"/>
    <value id="air" name="Air factors"/>
    <value id="naval" name="Naval factors"/>
    <value id="partisans" name="Most partisans"/>
  </enum>

  <chart id="minor-table" name="Minor Country Forces Table" rule="42.26" type="int" min="0" help="The table is not in the booklet.">
    <key id="target" name="Minor country" type="minor"/>
    <key id="figure" name="Figure" type="minor-figure">brps | ground | air | naval | partisans</key>
  </chart>

  <procedure id="minor-forces" name="A minor country's forces and value" rule="42.26" keywords="partisans limit">
    <input id="target" name="Minor country" type="minor"/>
    <input id="figure" name="Figure wanted" type="minor-figure" default="'brps'"/>
    <output id="value" name="From the table" headline="true">minor-table(target, figure)</output>
  </procedure>
</ruleset>
