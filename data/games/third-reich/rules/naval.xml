<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Naval operations">
  <procedure id="naval-combat" name="Naval combat round" rule="6.31" keywords="sea battle fleet carrier submarine pre-landing"
             help="One round. During an impulse, side A is the moving force.">
    <input id="a-tac" name="TAC factors" type="int" min="0" max="99" default="0" group="Side A"/>
    <input id="a-cv" name="CV factors" type="int" min="0" max="99" default="0" group="Side A" help="Less any air hits earlier in the impulse."/>
    <input id="a-sub" name="SUB factors" type="int" min="0" max="99" default="0" group="Side A"/>
    <input id="a-surf" name="SURF factors" type="int" min="0" max="99" default="0" group="Side A"/>
    <input id="b-tac" name="TAC factors" type="int" min="0" max="99" default="0" group="Side B"/>
    <input id="b-cv" name="CV factors" type="int" min="0" max="99" default="0" group="Side B"/>
    <input id="b-sub" name="SUB factors" type="int" min="0" max="99" default="0" group="Side B"/>
    <input id="b-surf" name="SURF factors" type="int" min="0" max="99" default="0" group="Side B"/>
    <input id="a-surf-transporting" name="Of its SURF, those carrying units" rule="6.82" type="int" min="0" max="99" default="0" group="Side A"
           rare="true"/>
    <input id="b-coastal-defense" name="Defends its port against a landing" rule="6.83" type="bool" group="Side B" rare="true"/>
    <input id="a-air-target" name="Its aircraft shoot at" type="air-loss-order" default="'tac-first'" group="Side A" when="b-tac > 0 and b-cv > 0"/>
    <input id="b-air-target" name="Its aircraft shoot at" type="air-loss-order" default="'tac-first'" group="Side B" when="a-tac > 0 and a-cv > 0"/>
    <require test="a-surf >= a-surf-transporting">Side A has only {a-surf} SURF factors to carry units</require>
    <let id="air-phase" name="Both sides have aircraft">a-tac + a-cv > 0 and b-tac + b-cv > 0</let>
    <let id="bonus" name="Coastal defense bonus" rule="6.83">ones(b-coastal-defense)</let>
    <let id="a-dogfight" name="Side A's aircraft in the air battle">pool(if(air-phase, a-tac + a-cv, 0), 6)</let>
    <let id="b-lost" name="Hits on side B's TAC and CVs">fill(a-dogfight, [b-tac, b-cv], if(a-air-target = 'tac-first', [1, 2], [2, 1]))</let>
    <let id="b-dogfight" name="Side B's aircraft in the air battle">pool(if(air-phase, b-tac + b-cv, 0), 6 - bonus)</let>
    <let id="a-lost" name="Hits on side A's TAC and CVs">fill(b-dogfight, [a-tac, a-cv], if(b-air-target = 'tac-first', [1, 2], [2, 1]))</let>
    <output id="a-tac-lost" name="TAC that side A loses">a-lost[1]</output>
    <output id="a-brp-loss" name="BRPs that side A loses for CV planes">a-lost[2]</output>
    <output id="b-tac-lost" name="TAC that side B loses">b-lost[1]</output>
    <output id="b-brp-loss" name="BRPs that side B loses for CV planes">b-lost[2]</output>
    <output id="a-air-hits" name="Hits by side A's aircraft" help="Side A places them, not on TAC.">pool(a-tac + a-cv - sum(a-lost), 5)</output>
    <output id="a-sub-hits" name="Hits by side A's SUBs" help="Side A places them, not on SUB or TAC.">pool(a-sub, 6)</output>
    <output id="a-surf-hits" name="Hits by side A's SURF" headline="true" help="Side B places them, not on TAC.">pool(a-surf - a-surf-transporting, 6)</output>
    <output id="b-air-hits" name="Hits by side B's aircraft" help="Side B places them, not on TAC.">pool(b-tac + b-cv - sum(b-lost), 5 - bonus)</output>
    <output id="b-sub-hits" name="Hits by side B's SUBs" help="Side B places them, not on SUB or TAC.">pool(b-sub, 6 - bonus)</output>
    <output id="b-surf-hits" name="Hits by side B's SURF" help="Side A places them, not on TAC.">pool(b-surf, 6 - bonus)</output>
  </procedure>

  <enum id="zone-control" name="Control of the zone">
    <value id="none" name="Nobody"/>
    <value id="a" name="Side A"/>
    <value id="b" name="Side B"/>
    <value id="both" name="Both sides"/>
  </enum>

  <procedure id="sea-control" name="Who controls a sea zone" rule="6.54" keywords="6.52 box four to one">
    <input id="a-tac" name="TAC factors" type="int" min="0" max="199" default="0" group="Side A"/>
    <input id="a-cv" name="CV factors" type="int" min="0" max="199" default="0" group="Side A"/>
    <input id="a-sub" name="SUB factors" rule="6.55" type="int" min="0" max="199" default="0" group="Side A" rare="true" help="They do not count."/>
    <input id="a-surf" name="SURF factors" type="int" min="0" max="199" default="0" group="Side A"/>
    <input id="b-tac" name="TAC factors" type="int" min="0" max="199" default="0" group="Side B"/>
    <input id="b-cv" name="CV factors" type="int" min="0" max="199" default="0" group="Side B"/>
    <input id="b-sub" name="SUB factors" rule="6.55" type="int" min="0" max="199" default="0" group="Side B" rare="true" help="They do not count."/>
    <input id="b-surf" name="SURF factors" type="int" min="0" max="199" default="0" group="Side B"/>
    <output id="a-weight" name="Weight of side A">a-surf + 2 * (a-tac + a-cv)</output>
    <output id="b-weight" name="Weight of side B">b-surf + 2 * (b-tac + b-cv)</output>
    <let id="a-holds" name="Side A is outweighed by less than 4 to 1">4 * a-weight > b-weight</let>
    <let id="b-holds" name="Side B is outweighed by less than 4 to 1">4 * b-weight > a-weight</let>
    <output id="control" name="Controlled by" type="zone-control" headline="true">if(a-holds and b-holds, 'both', a-holds, 'a', b-holds, 'b', 'none')</output>
  </procedure>

  <enum id="escort-target" name="Order of targets">
    <value id="subs-first" name="SUBs first"/>
    <value id="ships-first" name="CV and SURF first"/>
    <value id="air-first" name="Aircraft first"/>
  </enum>

  <procedure id="raiding" name="Raiding" rule="6.61" keywords="convoy submarine escort u-boat commerce">
    <input id="escort-tac" name="TAC factors" type="int" min="0" max="99" default="0" group="Escorts in the Sea Control box"/>
    <input id="escort-cv" name="CV factors" type="int" min="0" max="99" default="0" group="Escorts in the Sea Control box"/>
    <input id="escort-sub" name="SUB factors" type="int" min="0" max="99" default="0" group="Escorts in the Sea Control box"/>
    <input id="escort-surf" name="SURF factors" type="int" min="0" max="99" default="0" group="Escorts in the Sea Control box"/>
    <input id="raider-tac" name="TAC factors" type="int" min="0" max="99" default="0" group="Raiders"/>
    <input id="raider-cv" name="CV factors" type="int" min="0" max="99" default="0" group="Raiders"/>
    <input id="raider-sub" name="SUB factors" type="int" min="0" max="99" default="0" group="Raiders"/>
    <input id="raider-surf" name="SURF factors" type="int" min="0" max="99" default="0" group="Raiders"/>
    <input id="escort-target" name="The escorts hunt" type="escort-target" default="'subs-first'" group="Escorts in the Sea Control box" rare="true"/>
    <input id="zone-limit" name="BRPs that can be sunk here this turn" rule="6.62" type="int" min="0" max="99" default="99"/>
    <require test="raider-tac + raider-cv + raider-sub + raider-surf > 0">Enter at least one raiding factor</require>
    <let id="order" name="Rank of TAC, CV, SUB and SURF as targets" quiet="true">
      if(escort-target = 'subs-first', [3, 2, 1, 4], escort-target = 'ships-first', [4, 1, 3, 2], [1, 2, 3, 4])
    </let>
    <let id="air-dice" name="Dice of escorting aircraft">escort-tac + escort-cv</let>
    <let id="sub-dice" name="Dice of escorting SUBs">down(escort-sub / 2)</let>
    <let id="surf-dice" name="Dice of escorting SURF">down((escort-sub + escort-surf) / 2) - sub-dice</let>
    <let id="air-hits" name="Escorting aircraft">pool(air-dice, 6)</let>
    <let id="sub-hits" name="Escorting SUBs">pool(sub-dice, 6)</let>
    <let id="by-subs" name="TAC, CV, SUB and SURF lost to SUBs" rule="6.62">fill(sub-hits, [0, raider-cv, 0, raider-surf], order)</let>
    <let id="surf-hits" name="Escorting SURF">pool(surf-dice, 6)</let>
    <let id="by-surf" name="Lost to SURF" rule="6.62">fill(surf-hits, [0, raider-cv - by-subs[2], raider-sub, raider-surf - by-subs[4]], order)</let>
    <let id="sunk" name="Lost so far" quiet="true">[a + b for a in by-subs with b in by-surf]</let>
    <let id="by-air" name="Lost to aircraft">fill(air-hits, [n - lost for n in [raider-tac, raider-cv, raider-sub, raider-surf] with lost in sunk], order)</let>
    <output id="raiders-lost" name="Raiding TAC, CV, SUB and SURF lost">[a + b for a in sunk with b in by-air]</output>
    <let id="surf-left" name="Raiding SURF left">raider-surf - raiders-lost[4]</let>
    <let id="others-left" name="Raiding TAC, CV and SUB left">raider-tac + raider-cv + raider-sub - sum(take(raiders-lost, 3))</let>
    <output id="raider-bonus" name="Too few escorts: raiders add 1">2 * (surf-left + others-left) > air-dice + sub-dice + surf-dice</output>
    <let id="other-hits" name="Raiding TAC, CV and SUB">pool(others-left, 5 - ones(raider-bonus))</let>
    <let id="ship-hits" name="Raiding SURF">pool(surf-left, 6 - ones(raider-bonus))</let>
    <output id="hits" name="Hits">other-hits + ship-hits</output>
    <output id="brp-loss" name="BRPs destroyed" rule="6.62" headline="true">min(hits, zone-limit)</output>
  </procedure>

  <procedure id="box-placement-cost" name="Cost of sea zone placement" rule="6.42" keywords="sea control raiding box">
    <input id="europe-factors" name="Factors placed on the Europe map" type="int" min="0" max="199" default="0"/>
    <input id="pacific-factors" name="Factors placed on the Pacific map" type="int" min="0" max="199" default="0"/>
    <input id="no-stockpile" name="A minor country with no stockpile" type="bool"/>
    <output id="cost" name="BRPs" headline="true">if(no-stockpile, 0, min(5, europe-factors) + min(5, pacific-factors))</output>
  </procedure>
</ruleset>
