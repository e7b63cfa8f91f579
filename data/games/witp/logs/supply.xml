<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Supply bases">
  <enum id="supply-state" name="State" rule="32.5">
    <value id="functioning" name="Functioning" colour="#2ec27e"/>
    <value id="building" name="Building" colour="#62a0ea"/>
    <value id="damaged" name="Damaged" colour="#ff7800"/>
    <value id="cut-off" name="Cut off" colour="#e01b24"/>
    <value id="captured" name="Captured" colour="#77767b"/>
  </enum>

  <log id="supply" name="Supply Status Log" rule="32.5" key="base" group="Supply" core="true" secret-to="side"
       help="Only a functioning supply base shortens supply lines. The link of every other base is in the Base Log.">
    <column id="base" name="Supply base" type="bases"/>
    <column id="side" name="Side" type="side" default="base.side"/>
    <column id="state" name="State" type="supply-state" watch="true">
      <case when="captured or side != base.side" rule="32.8">'captured'</case>
      <case when="owing > 0 or due != blank and today under due" rule="32.5.2">'building'</case>
      <case when="base.port-damage >= 'd1'" rule="32.6">'damaged'</case>
      <case when="base.link = 'isolated'" rule="32.7">'cut-off'</case>
      <case>'functioning'</case>
    </column>
    <column id="link" name="Link" type="link-status" rule="28.10">base.link</column>
    <column id="damage" name="Damage" type="harm" rule="32.6">base.port-damage</column>
    <column id="due" name="Due" type="turn?" help="Blank for a pre-war supply base."/>
    <column id="cost" name="CP cost" type="int" min="0" max="9999" default="0"/>
    <column id="paid" name="Paid" type="int" min="0" max="9999" default="0"/>
    <column id="owing" name="Still to pay">max(0, cost - paid)</column>
    <column id="halted" name="Engineers away" type="bool" rule="32.5.1" help="A cycle that ends without its engineers does not count."/>
    <column id="effects" name="Effects of its link" rule="30.0">link-effects(link)</column>
    <column id="engineers" name="Engineers" type="int" min="0" max="10" default="0" hidden="true"/>
    <column id="begun" name="Begun" type="turn?" hidden="true"/>
    <column id="captured" name="Captured" type="bool" hidden="true" rule="32.8"/>
    <warn when="state = 'damaged'" rule="32.6">The supply base at {base} does not function until its damage is under D1</warn>
    <warn when="state = 'cut-off'" rule="32.7">The supply base at {base} does not function while it is isolated</warn>
    <due on="due" lead="4" when="state = 'building' and owing > 0" rule="32.5.2">Pay the last {owing} CPs for the supply base at {base}</due>
    <due on="due" when="due = today and state = 'functioning'" rule="32.5">The supply base at {base} opens</due>
    <view kind="timeline" name="Under construction">
      <show id="label">base.name</show>
      <show id="from">if(state = 'building', otherwise(begun, today), blank)</show>
      <show id="to">due</show>
    </view>
  </log>

  <action id="build-supply-base" name="Begin a supply base" rule="32.5" log="supply" secret-to="base.side" keywords="construct"
          title="A supply base is begun at {base}, due {due}">
    <input id="base" name="Base" type="bases" where="not base.off-map"/>
    <input id="engineers" name="Engineer units" type="int" min="0" max="10" default="1" help="For a US base, count US engineers."/>
    <input id="builder" name="Builder" type="builder" default="if(base.nation = 'us', 'us', base.side = 'japan', 'japan', 'other-allied')"/>
    <input id="listed-cost" name="Listed CP cost" type="int" min="1" max="999" default="supply-base-costs(base.ucs-distance)" rule="32.5.1"/>
    <input id="listed-delay" name="Listed delay in cycles" type="int" min="1" max="30" default="supply-base-delays(base.ucs-distance)" rule="32.5.1"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(base.hex, base.side)" where="payer.side = base.side" rare="true"/>
    <let id="old" quiet="true">find(supply, base)</let>
    <require test="old = blank or old.state = 'captured'">{base} already has a supply base</require>
    <warn when="base.hex != blank and not base.hex.water">{base} is not a coastal hex</warn>
    <let id="terms" name="Cost and delay">supply-base-construction(port: base.port, airfield-level: base.airfield, captured-supply-base: old != blank,
      isolated: base.link = 'isolated', mobile-service-base: base.mobile-base, ...)</let>
    <output id="cp-cost" name="CP cost">terms.cp-cost</output>
    <output id="down-payment" name="Paid now" rule="32.5.2">terms.down-payment</output>
    <output id="due" name="Due" headline="true">later(today, terms.cycles, 'cycle')</output>
    <do>spend-cp(payer: payer, points: down-payment)</do>
    <insert log="supply" existing="update">
      <set cell="base">base</set>
      <set cell="side">base.side</set>
      <set cell="captured">false</set>
      <set cell="begun">today</set>
      <set cell="due">due</set>
      <set cell="cost">cp-cost</set>
      <set cell="paid">down-payment</set>
      <set cell="engineers">engineers</set>
    </insert>
  </action>

  <action id="pay-supply-base" name="Pay towards a supply base" rule="32.5.2" log="supply" secret-to="base.side" keywords="instalment"
          title="{points} CPs are paid towards the supply base at {base}">
    <input id="base" name="Supply base" type="supply" where="base.owing > 0"/>
    <input id="points" name="CPs" type="int" min="1" max="9999" default="base.owing"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(base.base.hex, base.side)" where="payer.side = base.side" rare="true"/>
    <require test="points at-most base.owing">Only {base.owing} CPs are still to pay at {base}</require>
    <do>spend-cp(payer: payer, points: points)</do>
    <adjust cell="base.paid">points</adjust>
  </action>

  <action id="abandon-supply-base" name="Abandon an unfinished supply base" rule="39.9" log="supply" secret-to="base.side" title="Work on the supply base at {base} is lost">
    <input id="base" name="Supply base" type="supply" where="base.state = 'building'"/>
    <require test="base.state = 'building'" rule="32.8">A finished supply base cannot be demolished</require>
    <delete row="base"/>
  </action>

  <action id="delay-supply-base" name="A supply base waits for its engineers" rule="32.5.1" log="supply" internal="true" secret-to="base.side"
          at="end-of-cycle" for="base in supply where base.halted and base.due != blank and base.due > today" title="The supply base at {base} slips a cycle">
    <input id="base" type="supply"/>
    <set cell="base.due">later(base.due, 1, 'cycle')</set>
  </action>
</ruleset>
