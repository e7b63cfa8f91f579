<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Controlling HQs">
  <enum id="troops" name="Nationality" rule="29.2">
    <value id="us-army" name="US Army"/>
    <value id="us-marines" name="US Marines"/>
    <value id="british" name="British"/>
    <value id="australian" name="Australian"/>
    <value id="new-zealander" name="New Zealander"/>
    <value id="indian" name="Indian"/>
    <value id="burmese" name="Burmese"/>
    <value id="malayan" name="Malayan"/>
    <value id="african" name="African"/>
    <value id="dutch" name="Dutch"/>
    <value id="free-french" name="Free French"/>
    <value id="filipino" name="Filipino"/>
    <value id="japanese" name="Japanese"/>
  </enum>
  <enum id="hq-charter" name="Controls ground units as" rule="29.2">
    <value id="none" name="It controls none"/>
    <value id="us-army" name="US Army HQ"/>
    <value id="us-navy" name="US Combined or Fleet HQ"/>
    <value id="marine-corps" name="Marine Amphibious Corps"/>
    <value id="ncac" name="NCAC"/>
    <value id="commonwealth" name="Commonwealth HQ"/>
    <value id="australian" name="Australian Military District"/>
    <value id="dutch" name="KNIL"/>
    <value id="japanese" name="Japanese HQ"/>
  </enum>
  <enum id="hq-terms" name="It may control the unit" rule="29.2">
    <value id="freely" name="Freely"/>
    <value id="one-a-turn" name="One such unit a turn"/>
    <value id="one-a-cycle" name="One such unit a cycle"/>
    <value id="never" name="Never"/>
  </enum>

  <inputs id="troop-kind">
    <input id="troops" name="Its nationality" type="troops?" rule="29.2" help="Leave it blank to count every Army and Combined HQ."/>
    <input id="engineer" name="An engineer" type="bool" rare="true"/>
    <input id="division" name="A division" type="bool" rare="true"/>
  </inputs>

  <procedure id="hq-control" name="May an HQ control a ground unit?" rule="29.2.8" keywords="29.2.9 nationality restriction activate link marines">
    <input id="charter" name="The HQ" type="hq-charter"/>
    <input id="troops" name="The unit" type="troops"/>
    <input id="engineer" name="It is an engineer" type="bool"/>
    <input id="division" name="It is a division" type="bool"/>
    <input id="lifted" name="It is 0/7/45 or later, or an invasion of Japan has been planned" type="bool" when="charter = 'us-army'"/>
    <let id="american" quiet="true">troops in ['us-army', 'us-marines']</let>
    <output id="terms" name="It may activate and link the unit" type="hq-terms" headline="true">
      <case when="charter = 'none'" rule="29.2">'never'</case>
      <case when="charter = 'japanese' or troops = 'japanese'">if(charter = 'japanese' and troops = 'japanese', 'freely', 'never')</case>
      <case when="charter = 'australian'" rule="29.2.9">if(troops = 'australian', 'freely', 'never')</case>
      <case when="charter = 'dutch'" rule="29.2.9">if(troops = 'dutch', 'freely', 'never')</case>
      <case when="charter = 'ncac'" rule="47.3.2">if(american, 'freely', 'never')</case>
      <case when="charter = 'marine-corps'">if(troops = 'us-marines', 'freely', troops = 'us-army', 'one-a-turn', 'never')</case>
      <case when="american and engineer" name="A US engineer">'freely'</case>
      <case when="charter = 'commonwealth' and american" rule="29.2.9">if(division, 'never', 'one-a-cycle')</case>
      <case when="charter = 'commonwealth'" rule="29.2.9">if(troops in ['free-french', 'filipino'], 'never', 'freely')</case>
      <case when="troops = 'us-marines'">if(charter = 'us-navy' or lifted, 'freely', 'one-a-turn')</case>
      <case when="troops = 'us-army'">if(charter = 'us-army', 'freely', 'one-a-turn')</case>
      <case when="troops = 'british'">if(division, 'never', 'one-a-cycle')</case>
      <case when="troops = 'filipino'">if(charter = 'us-army', 'freely', 'never')</case>
      <case>if(troops in ['australian', 'new-zealander', 'free-french'], 'freely', 'never')</case>
    </output>
  </procedure>

  <extend log="hqs">
    <column id="charter" name="Controls ground units as" type="hq-charter" hidden="true" rule="29.2"
            default="if(kind = 'specialist' or kind = 'fleet' and nation != 'us', 'none', nation = 'japan', 'japanese', nation = 'netherlands', 'dutch',
                        nation = 'commonwealth', 'commonwealth', kind = 'army', 'us-army', 'us-navy')"/>
    <column id="unrestricted" name="An invasion of Japan has been planned" type="bool" hidden="true" secret-to="side" rule="29.2.8"
            help="Ticked on any US HQ, it frees them all."/>
  </extend>

  <function id="terms-of" name="The terms on which an HQ controls a ground unit" rule="29.2">
    <input id="hq" type="hqs"/>
    <inputs from="troop-kind"/>
    <output id="terms" type="hq-terms" quiet="true">
      <case when="troops = blank">if(hq.kind = 'fleet', 'never', 'freely')</case>
      <case>hq-control(charter: hq.charter, lifted: today >= turn('0/7/45') or any(hqs.unrestricted), ...).terms</case>
    </output>
  </function>

  <function id="controlling-hq" name="The nearest linked HQ able to activate a unit" rule="29.2.5">
    <input id="unit" type="ground-units"/>
    <let id="able" quiet="true">[h for h in hqs where h.side = unit.side and h.linked and terms-of(h, unit.troops, unit.engineer, unit.division) != 'never']</let>
    <output id="hq" type="hqs?" quiet="true">first(sort(able, [otherwise(distance(unit.hex, h.hex), 999) for h in able]))</output>
  </function>

  <function id="quota-holder" name="The unit that has used an HQ's allowance for such troops" rule="29.2.8">
    <input id="hq" type="hqs"/>
    <input id="unit" type="ground-units"/>
    <let id="terms" quiet="true">terms-of(hq, unit.troops, unit.engineer, unit.division)</let>
    <output id="holder" type="ground-units?" quiet="true">first([u for u in ground-units where u != unit and u.hq = hq and u.activated
      and (terms = 'one-a-cycle' or terms = 'one-a-turn' and u.activated-on = this-week) and terms-of(hq, u.troops, u.engineer, u.division) = terms])</output>
  </function>
</ruleset>
