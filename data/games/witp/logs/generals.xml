<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Generals Log">
  <enum id="general-state" name="State">
    <value id="available" name="Available"/>
    <value id="in-command" name="In command"/>
    <value id="away" name="Relieved or wounded"/>
    <value id="killed" name="Killed"/>
  </enum>

  <log id="generals" name="Generals" rule="26.3" key="name" group="Ground" help="Generals, and admirals who command an HQ. Copy their ratings from your chart.">
    <column id="name" name="Leader" type="text"/>
    <column id="side" name="Side" type="side" default="'allies'"/>
    <column id="state" name="State" type="general-state">
      <case when="killed">'killed'</case>
      <case when="returns != blank and today under returns">'away'</case>
      <case>if(hex = blank, 'available', 'in-command')</case>
    </column>
    <column id="post" name="HQ" type="hqs?"/>
    <column id="hex" name="Hex">otherwise(post.hex, on-site)</column>
    <column id="ratings" name="Ground ratings" type="text" default="''" rule="26.2"/>
    <column id="hq-dice" name="HQ rating: dice" type="rating-dice" default="'none'" rule="26.2.6"/>
    <column id="hq-bonus" name="HQ rating: fixed" type="int" min="-10" max="10" default="0" rule="26.2.6"/>
    <column id="promotions" name="Promotions" type="list of promotion" rule="26.7"/>
    <column id="returns" name="Returns" type="turn?"/>
    <column id="leaves" name="Leaves play" type="turn?" rule="26.3.2"/>
    <column id="on-site" name="With the units in" type="hex?" hidden="true"/>
    <column id="killed" name="Killed" type="bool" hidden="true"/>
    <due on="returns" when="returns = today and not killed">{name} is available again</due>
    <due on="leaves" when="state = 'in-command'" rule="26.3.2">Remove {name} from play</due>
  </log>

  <function id="commander-of" name="An HQ's commander">
    <input id="hq" type="hqs"/>
    <output id="general" type="generals?" quiet="true">first([g for g in generals where g.post = hq])</output>
  </function>

  <action id="stand-down" name="A general leaves his post" internal="true">
    <input id="general" type="generals"/>
    <input id="cycles" type="int"/>
    <set cell="general.post.leaderless" when="general.post != blank" rule="29.3.7">true</set>
    <set cell="general.post">blank</set>
    <set cell="general.on-site">blank</set>
    <set cell="general.returns" when="cycles > 0">later(today, cycles, 'cycle')</set>
  </action>

  <action id="place-general" name="Place a general" rule="26.3" log="generals" keywords="appoint command" title="{general} takes command at {if(hq = blank, text(hex), hq.name)}">
    <input id="general" name="General" type="generals" where="general.state = 'available'"/>
    <input id="hq" name="In command of" type="hqs?" where="hq.hex != blank"/>
    <input id="hex" name="Or with the units in" type="hex?" when="hq = blank"/>
    <require test="hq != blank or hex != blank">Give an HQ or a hex</require>
    <require test="hq = blank or hq.side = general.side">{hq} belongs to the other side</require>
    <require test="commander-of(hq) = blank">{commander-of(hq)} commands {hq}; relieve him first</require>
    <warn when="general.state != 'available'">{general} is not available</warn>
    <warn when="count([g for g in generals where g.side = general.side and g != general and hq = blank and g.on-site = hex]) > 0" rule="26.1.2">That hex already has a general with its units</warn>
    <set cell="general.post">hq</set>
    <set cell="general.on-site">if(hq = blank, hex, blank)</set>
    <set cell="hq.leaderless" when="hq != blank" quiet="true">false</set>
  </action>

  <action id="relieve-general" name="Relieve a general" rule="26.3.1" log="generals" title="{general} is relieved until {later(today, 2, 'cycle')}">
    <input id="general" name="General" type="generals" where="general.state = 'in-command'"/>
    <input id="payer" name="Paid by" type="hqs?" default="usual-payer(general.hex, general.side)" where="payer.side = general.side" rare="true"/>
    <input id="cp-cost" name="CP cost" type="int" min="0" max="99" when="payer != blank" default="if(payer = blank, 0, blank)" help="From your Activation Costs Summary."/>
    <warn when="not strategic">A general is relieved only in a Strategic turn</warn>
    <do>spend-cp(payer: payer, points: cp-cost)</do>
    <do>stand-down(general: general, cycles: 2)</do>
  </action>

  <action id="endanger-general" name="Roll for a general in danger" rule="26.4" log="generals" keywords="casualty killed wounded" title="{general} is {fate}">
    <input id="general" name="General" type="generals" where="general.state = 'in-command'"/>
    <inputs from="general-in-danger"/>
    <let id="rolled" name="His fate">general-casualty(...)</let>
    <output id="fate" name="His fate" type="general-fate" headline="true">rolled.fate</output>
    <set cell="general.killed" when="fate = 'killed'">true</set>
    <do when="fate != 'unharmed'">stand-down(general: general, cycles: rolled.cycles-out)</do>
  </action>

  <action id="promote-general" name="Roll for a promotion" rule="26.7" log="generals" title="{general}: {promotion}">
    <input id="general" name="General" type="generals" where="general.state = 'in-command'"/>
    <inputs from="general-victory"/>
    <let id="rolled" name="The promotion">general-promotion(...)</let>
    <require test="rolled.eligible">That result earns {general} no promotion roll</require>
    <output id="promotion" name="Promotion" type="promotion" headline="true">rolled.promotion</output>
    <set cell="general.promotions" when="promotion != 'none'">join(general.promotions, [promotion])</set>
    <adjust cell="general.hq-bonus" when="promotion = 'hq'">1</adjust>
  </action>
</ruleset>
