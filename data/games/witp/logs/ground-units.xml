<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Ground unit logs">
  <log id="ground-units" name="Ground units" rule="30.0" key="name" group="Ground" secret-to="side"
       help="Enter only the units that you want tracked, such as those that may be cut off.">
    <column id="name" name="Unit" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="troops" name="Nationality" type="troops?" rule="29.2" help="Give it to have the limits on which HQs may control the unit checked."/>
    <column id="hex" name="Hex" type="hex?"/>
    <column id="steps" name="Steps" type="int" min="1" max="30" default="1"/>
    <column id="tq" name="TQ" type="int?" min="1" max="9" help="Its printed troop quality."/>
    <column id="cost" name="Printed cost" type="int?" min="1" max="20"/>
    <column id="broken" name="Broken" type="bool"/>
    <column id="link" name="Link" type="link-status" rule="28.10">
      <case when="not unlinked">'linked'</case>
      <case when="by-submarine = this-cycle" rule="31.2.5">'emergency'</case>
      <case when="any([this in e.covered for e in emergency-links])" rule="31.0">'emergency'</case>
      <case>'isolated'</case>
    </column>
    <column id="activation-cost" name="Cost to activate" rule="30.0">ground-activation-cost(printed-cost: cost, category: category-at(hex, side), link: link).cp-cost</column>
    <column id="activated" name="Activated" rule="50.0 G">activated-in = this-cycle</column>
    <column id="formation" name="Formation" type="text?" hidden="true"/>
    <column id="engineer" name="Engineer" type="bool" hidden="true"/>
    <column id="division" name="Division" type="bool" hidden="true" rule="29.2.8"/>
    <column id="hq" name="Last activated by" type="hqs?" hidden="true" rule="29.2.5"/>
    <column id="activated-on" name="Week of that activation" type="turn?" hidden="true"/>
    <column id="failures" name="Failed activations" type="int" min="0" max="12" default="0" hidden="true" rule="27.11"/>
    <column id="first-in-line" name="First in line for an emergency link" type="bool" hidden="true" rule="31.1.5"/>
    <column id="cut-off" name="Declared isolated" type="bool" hidden="true"/>
    <column id="unlinked" name="Has no ordinary link" hidden="true">cut-off or hex != blank
      and (base-at(hex).side = side and base-at(hex).cut-off = true or link-broken(hex, side, true, troops, engineer, division))</column>
    <column id="by-submarine" name="Last linked by submarine" type="turn?" hidden="true" rule="31.2.5"/>
    <column id="activated-in" name="Last activated" type="turn?" hidden="true"/>
    <column id="checked-in" name="Last isolation check" type="turn?" hidden="true"/>
  </log>
  <unit-type id="ground-unit" name="Ground unit" log="ground-units" domain="land" symbol="infantry" front="{tq}-{steps}" back="broken" flipped="broken"/>

  <action id="activate-unit" name="Activate a ground unit" rule="30.0" log="ground-units" secret-to="unit.side" title="{unit} is activated for {cp-cost} CPs">
    <input id="unit" name="Unit" type="ground-units" where="not unit.activated"/>
    <input id="printed-cost" name="Printed cost" type="int" min="1" max="20" default="unit.cost"/>
    <input id="bad-weather" name="Arctic winter, or monsoon jungle" type="bool" default="in-monsoon(unit.hex) and unit.hex.terrain = 'jungle'" rule="59.1"/>
    <input id="tactical-map" name="On a tactical map" type="bool" rule="27.1.9"/>
    <input id="army-under-admiral" name="Japanese army unit under an admiral's Combined HQ" type="bool" rule="29.2.2" rare="true"/>
    <input id="hq" name="Activated by" type="hqs?" default="controlling-hq(unit)" where="hq.side = unit.side" rule="29.2.5"/>
    <input id="payer" name="Paid by" type="hqs?" default="if(keeps-cps(unit.side), hq, blank)" where="payer.side = unit.side" rare="true"/>
    <let id="terms" quiet="true">terms-of(hq, unit.troops, unit.engineer, unit.division)</let>
    <let id="rival" quiet="true">quota-holder(hq, unit)</let>
    <warn when="hq = blank and unit.troops != blank and count(hqs) > 0" rule="29.2.5">No linked HQ may activate {unit}</warn>
    <warn when="terms = 'never'" rule="29.2">{hq} may not activate {unit}</warn>
    <warn when="rival != blank" rule="29.2.8">{hq} may activate one such unit a {if(terms = 'one-a-turn', 'turn', 'cycle')}, and has activated {rival}</warn>
    <output id="cp-cost" name="CP cost" headline="true">ground-activation-cost(category: category-at(unit.hex, unit.side), link: unit.link, ...).cp-cost</output>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <set cell="unit.cost" quiet="true">printed-cost</set>
    <set cell="unit.activated-in">this-cycle</set>
    <set cell="unit.activated-on" quiet="true">this-week</set>
    <set cell="unit.hq" quiet="true">hq</set>
  </action>

  <action id="check-isolation" name="Isolation check" rule="30.1" log="ground-units" secret-to="unit.side" keywords="attrition tq"
          at="attrition" for="unit in ground-units where unit.link = 'isolated' and unit.checked-in != this-cycle"
          title="{unit} {if(passed, 'holds out', steps-left = 0, 'is eliminated', unit.broken, 'loses a step', 'is broken')} in isolation">
    <input id="unit" name="Unit" type="ground-units" where="unit.link = 'isolated'"/>
    <input id="pass-number" name="Highest roll that passes" type="int" min="0" max="9" default="effective-tq(printed-tq: unit.tq, broken: unit.broken).tq"/>
    <input id="followers" name="Unbroken units in its hex that share its result" type="list of ground-units" default="[]" rule="30.1.2" rare="true"/>
    <warn when="unit.link != 'isolated'">{unit} is not isolated</warn>
    <warn when="unit.checked-in = this-cycle">{unit} has already checked this cycle</warn>
    <require test="all([u.hex = unit.hex and not u.broken and not unit.broken for u in followers])" rule="30.1.2">Only unbroken units in one hex may share a check</require>
    <let id="check" name="The check">isolation-attrition(pass-number: pass-number, steps: unit.steps, broken: unit.broken)</let>
    <output id="passed" name="Passes" headline="true">check.passed</output>
    <output id="steps-left" name="Steps left">check.steps-left</output>
    <repeat for="u in unique(join([unit], followers))">
      <set cell="u.broken">check.now-broken</set>
      <set cell="u.checked-in" quiet="true">this-cycle</set>
    </repeat>
    <set cell="unit.steps" when="steps-left > 0">steps-left</set>
    <delete row="unit" when="steps-left = 0"/>
  </action>

  <action id="rally-unit" name="Record a rally" rule="30.1.1" log="ground-units" secret-to="unit.side" title="{unit} rallies">
    <input id="unit" name="Unit" type="ground-units" where="unit.broken"/>
    <warn when="unit.link = 'isolated'">{unit} is isolated, and cannot rally</warn>
    <set cell="unit.broken">false</set>
  </action>

  <action id="supply-by-submarine" name="Link a unit by submarine" rule="31.2" log="ground-units" secret-to="unit.side" keywords="transport i-boat emergency"
          title="Submarines {if(linked, 'link', 'fail to link')} {unit}">
    <input id="unit" name="Unit" type="ground-units" where="unit.side = 'japan' and unit.link = 'isolated'"/>
    <input id="squadron" name="Hex of the squadron" type="hex?" rule="31.2.1"/>
    <input id="points" name="Submarine points" type="int" min="1" max="99"/>
    <input id="needed" name="Roll needed" type="int" min="2" max="13" rule="31.2.5"
           default="submarine-transport-rolls(otherwise(base-at(unit.hex).port, 'none') != 'none', count([u for u in ground-units where u.hex = unit.hex and u.side = unit.side]), unit.steps, points)"/>
    <warn when="unit.side != 'japan' or not strategic">Only Japan links units by submarine, and in a Strategic turn</warn>
    <warn when="unit.hex.water = false" rule="31.2.4">{unit} is not in a coastal hex</warn>
    <warn when="otherwise(distance(squadron, unit.hex), 0) > 5" rule="31.2.1">The squadron is over 5 hexes from {unit}</warn>
    <output id="linked" name="Linked for the cycle" headline="true">roll(2, 6) >= needed</output>
    <set cell="unit.by-submarine" when="linked">this-cycle</set>
  </action>

  <action id="activate-division" name="Roll to activate a worn division" rule="27.11" log="ground-units" secret-to="unit.side" keywords="tactical casualties"
          title="{unit} {if(activates, 'may be', 'cannot be')} activated">
    <input id="unit" name="Division" type="ground-units"/>
    <input id="army" name="Its army" type="division-army" default="if(unit.side = 'japan', 'japan', 'army')"/>
    <input id="steps" name="Steps present (Japanese: steps lost)" type="int" min="0" max="30" default="if(army = 'japan', blank, unit.steps)"/>
    <input id="general" name="The general's activation rating" type="int" min="-1" max="2" default="0" rule="27.13"/>
    <let id="attempt" name="The attempt">division-activation(failures: unit.failures, ...)</let>
    <output id="activates" name="May be activated" headline="true">attempt.activates</output>
    <set cell="unit.failures">min(12, attempt.new-failures)</set>
  </action>

  <log id="tactical-plans" name="Tactical deployments" rule="27.14" title="{island} {hex}" group="Ground" secret-to="if(revealed, blank, side)"
       help="Hidden units, forts and landing plans on an island's tactical map. A revealed row is open to both sides.">
    <column id="island" name="Island" type="text"/>
    <column id="hex" name="Tactical hex" type="text"/>
    <column id="side" name="Side" type="side" default="'japan'"/>
    <column id="units" name="Units hidden or landing there" type="text" default="''"/>
    <column id="fort" name="Fort level" type="int" min="0" max="14" default="0"/>
    <column id="landing" name="Landing turn" type="turn?"/>
    <column id="revealed" name="Revealed" type="bool"/>
    <due on="landing" when="not revealed">{units} to land at {island} {hex}</due>
  </log>

  <action id="reveal-deployment" name="Reveal a tactical hex" rule="27.14" log="tactical-plans" secret-to="blank" title="{plan} is revealed: {plan.units}, fort level {plan.fort}">
    <input id="plan" name="Hex" type="tactical-plans" where="not plan.revealed"/>
    <set cell="plan.revealed">true</set>
  </action>
</ruleset>
