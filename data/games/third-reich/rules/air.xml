<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Air operations">
  <enum id="active-loss-order" name="Order of losses">
    <value id="tac-first" name="TAC first"/>
    <value id="cv-first" name="CV first"/>
    <value id="bombers-first" name="Bombers first"/>
  </enum>

  <enum id="air-loss-order" name="Order of losses">
    <value id="tac-first" name="TAC first"/>
    <value id="cv-first" name="CV first"/>
  </enum>

  <procedure id="air-battle" name="Air battle" rule="11.9" keywords="interception dogfight escort bombers">
    <input id="active-tac" name="TAC factors" type="int" min="0" max="40" default="0" group="Moving side"/>
    <input id="active-cv" name="CV factors" type="int" min="0" max="40" default="0" group="Moving side" help="Less any hits earlier in the impulse."/>
    <input id="active-bombers" name="SAC and LSAC factors" type="int" min="0" max="40" default="0" group="Moving side"/>
    <input id="para-steps" name="PARA steps in the air" type="int" min="0" max="2" default="0" group="Moving side" rare="true"
           help="2 at full strength, 1 if reduced."/>
    <input id="enemy-tac" name="TAC factors" type="int" min="0" max="40" default="0" group="Other side"/>
    <input id="enemy-cv" name="CV factors" type="int" min="0" max="40" default="0" group="Other side"/>
    <input id="interception" name="An interception, not defensive support" rule="11.8" type="bool" default="true" when="active-bombers > 0"/>
    <input id="us-bombers-1943" name="American bombers, from Spring 1943" rule="11.94" type="bool" when="active-bombers > 0 and interception"/>
    <input id="active-losses" name="Takes its losses" type="active-loss-order" default="'tac-first'" group="Moving side"
           when="active-cv + active-bombers > 0"/>
    <input id="enemy-losses" name="Takes its losses" type="air-loss-order" default="'tac-first'" group="Other side" when="enemy-cv > 0"/>
    <let id="exposed" name="Bombers are exposed" rule="11.92">active-bombers > 0 and interception and not us-bombers-1943</let>
    <let id="gunners" name="Dice of bomber gunners" rule="11.94">if(interception and us-bombers-1943, down(active-bombers / 2), 0)</let>
    <output id="hits-on-enemy" name="Hits by the moving side">pool(active-tac + active-cv + gunners, 6)</output>
    <let id="tac-hits" name="Hits by the other side's TAC" rule="11.92">pool(enemy-tac, if(exposed and active-tac = 0, 5, 6))</let>
    <let id="cv-hits" name="Hits by the other side's CVs">pool(enemy-cv, 6)</let>
    <let id="first-volley" name="Hits on the moving side">tac-hits + cv-hits</let>
    <let id="active-lost" name="Hits on its TAC, CVs, bombers and PARA">
      fill(first-volley, [active-tac, active-cv, active-bombers, para-steps], if(active-losses = 'tac-first', [1, 2, 3, 4],
        active-losses = 'cv-first', [2, 1, 3, 4], [3, 2, 1, 4]))
    </let>
    <let id="enemy-lost" name="Hits on the other side's TAC and CVs">
      fill(hits-on-enemy, [enemy-tac, enemy-cv], if(enemy-losses = 'tac-first', [1, 2], [2, 1]))
    </let>
    <let id="escorts-beaten" name="The escorts are gone and bombers remain" rule="11.93">
      exposed and active-tac > 0 and active-lost[1] = active-tac and active-bombers > active-lost[3]
    </let>
    <let id="second-volley" name="Second volley at the bombers" rule="11.93">pool(if(escorts-beaten, enemy-tac + enemy-cv - sum(enemy-lost), 0), 6)</let>
    <output id="hits-on-active" name="All hits on the moving side" headline="true">first-volley + second-volley</output>
    <output id="active-tac-lost" name="Moving TAC lost">active-lost[1]</output>
    <output id="active-brp-loss" name="BRPs that the moving side loses for CV planes" rule="11.91">active-lost[2]</output>
    <output id="bombers-lost" name="Bomber factors lost">min(active-bombers, active-lost[3] + second-volley)</output>
    <output id="para-steps-lost" name="PARA steps lost">active-lost[4]</output>
    <output id="enemy-tac-lost" name="The other side's TAC lost">enemy-lost[1]</output>
    <output id="enemy-brp-loss" name="BRPs that the other side loses for CV planes" rule="11.91">enemy-lost[2]</output>
  </procedure>

  <enum id="strike-mission" name="Mission">
    <value id="naval-strike" name="Strike on ships in port"/>
    <value id="counter-air" name="Counter-air"/>
  </enum>

  <procedure id="air-strike" name="Air strike on a port or airfield" rule="11.61" keywords="11.51 counter-air naval strike strafing">
    <input id="mission" name="Mission" type="strike-mission" default="'naval-strike'"/>
    <input id="tac" name="TAC factors that got through" type="int" min="0" max="40" default="0"/>
    <input id="cv" name="CV factors" type="int" min="0" max="40" default="0" when="mission = 'naval-strike'"/>
    <input id="cv-hits" name="Air battle hits on those CVs" rule="11.62" type="int" min="0" max="40" default="0"
           when="mission = 'naval-strike' and cv > 0"/>
    <input id="sac" name="SAC factors" type="int" min="0" max="40" default="0" when="mission = 'naval-strike'"/>
    <input id="sac-far" name="SAC beyond printed range" rule="13.5" type="int" min="0" max="40" default="0" rare="true" when="mission = 'naval-strike'"/>
    <input id="intercepted" name="The strike was intercepted" rule="11.51" type="bool" when="mission = 'counter-air'"/>
    <input id="target-factors" name="Factors in the port or on the ground" type="int" min="0" max="99" default="99"/>
    <let id="naval" name="Against ships" quiet="true">mission = 'naval-strike'</let>
    <let id="light-hits" name="TAC and CV">pool(tac + if(naval, max(0, cv - cv-hits), 0), if(intercepted and not naval, 6, 5))</let>
    <let id="heavy-hits" name="SAC">pool(if(naval, down(sac / 2) + down(sac-far / 3), 0), 6)</let>
    <output id="hits" name="Hits">light-hits + heavy-hits</output>
    <output id="factors-destroyed" name="Factors destroyed" headline="true">min(hits, target-factors)</output>
  </procedure>

  <enum id="bombing-target" name="Where the hex lies">
    <value id="major-power" name="In a major power"/>
    <value id="minor-country" name="In a minor country"/>
    <value id="elsewhere" name="Elsewhere"/>
  </enum>

  <procedure id="strategic-bombing" name="Strategic bombing" rule="11.71" keywords="sac lsac city shipyard fallout">
    <input id="tac" name="TAC factors" type="int" min="0" max="40" default="0"/>
    <input id="sac" name="SAC factors" type="int" min="0" max="40" default="0"/>
    <input id="lsac" name="LSAC factors" type="int" min="0" max="40" default="0"/>
    <input id="sac-far" name="SAC beyond printed range" rule="13.5" type="int" min="0" max="40" default="0" when="year >= 1943"/>
    <input id="lsac-far" name="LSAC beyond printed range" rule="13.5" type="int" min="0" max="40" default="0" when="year >= 1944"/>
    <input id="intercepted" name="The raid was intercepted" type="bool"/>
    <input id="year" name="Year" type="int" min="1938" max="1950" default="1939" shared="true"/>
    <input id="target" name="Where the hex lies" rule="11.72" type="bombing-target" default="'major-power'"/>
    <input id="already-lost" name="BRPs already bombed here this turn" rule="11.72" type="int" min="0" max="5" default="0" rare="true"/>
    <input id="conquered-country" name="The hex is in a conquered country" rule="11.73" type="bool"/>
    <let id="needed" name="Roll needed">
      <add name="Basic">5</add>
      <add name="Intercepted" when="intercepted">1</add>
      <add name="From 1942" when="year >= 1942">-1</add>
    </let>
    <output id="hits" name="Hits">pool(tac + sac + 2 * lsac + down(sac-far / 2) + lsac-far, needed)</output>
    <let id="limit" name="Most that this hex can lose in a turn" rule="11.72">if(target = 'major-power', 5, target = 'minor-country', 3, 2)</let>
    <output id="brp-loss" name="BRPs destroyed" rule="11.72" headline="true">min(hits, max(0, limit - already-lost))</output>
    <output id="fallout" name="Political fallout" rule="11.73">conquered-country and roll(1, 6) = 1</output>
  </procedure>

  <procedure id="airfield-overrun" name="Airfield overrun" rule="11.52" keywords="land attack escape">
    <input id="factors" name="Air factors in the hex" type="int" min="1" max="15" default="5"/>
    <input id="room" name="Room at friendly airbases within twice their range" type="int" min="0" max="99" default="99"/>
    <let id="airborne" name="Factors that get away">pool(factors, 4)</let>
    <output id="escaped" name="Factors that escape">min(airborne, room)</output>
    <output id="lost" name="Factors lost" headline="true">factors - escaped</output>
  </procedure>
</ruleset>
