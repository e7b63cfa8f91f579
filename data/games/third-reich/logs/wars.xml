<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Diplomacy and war">
  <enum id="relation" name="State">
    <value id="war"/>
    <value id="limited-war" name="Limited War"/>
    <value id="alliance"/>
  </enum>

  <log id="wars" name="Wars and alliances" rule="5.0" title="{a} and {b}: {state}" group="Diplomacy and war" core="true"
       help="A minor ally shares the wars of its major power, and needs no row.">
    <column id="a" name="Declared by" type="nation"/>
    <column id="b" name="With" type="nation"/>
    <column id="state" name="State" type="relation" default="'war'"/>
    <column id="map" name="Map" type="theater" default="if('japan' in [a, b], 'pacific', 'europe')"/>
    <column id="since" name="Since" type="turn" default="today"/>
    <column id="ended" name="Ended" rule="5.47" type="turn?"/>
    <column id="on-neutral" name="Declared on a country at peace" rule="27.54" type="bool" hidden="true"/>
    <column id="surprise" name="Unspent surprise" rule="5.44" type="bool"/>
  </log>

  <extend log="nations">
    <column id="foes" name="Declared enemies" type="list of nation" hidden="true">
      [if(w.a = nation, w.b, w.a) for w in wars where w.ended = blank and w.state != 'alliance' and nation in [w.a, w.b]]
    </column>
    <column id="partners" name="Major allies" rule="5.2" type="list of nation" hidden="true">
      [if(w.a = nation, w.b, w.a) for w in wars where w.ended = blank and w.state = 'alliance' and nation in [w.a, w.b]]
    </column>
    <column id="leader" name="The power whose wars it shares" type="nation" hidden="true">if(surrendered = blank, otherwise(ally-of, nation), nation)</column>
    <column id="leader-foes" name="Its own and that power's declared enemies" type="list of nation" hidden="true">join(foes, otherwise(find(nations, leader).foes, []))</column>
    <column id="enemies" name="At war with" rule="5.4" type="list of nation">
      unique(join(leader-foes, [n.nation for n in nations where n.leader != n.nation and n.leader in leader-foes]))
    </column>
    <column id="bloc" name="That power and its allies" type="list of nation" hidden="true">join([leader], otherwise(find(nations, leader).partners, []))</column>
    <column id="friends" name="Allied with" rule="5.3" type="list of nation" hidden="true">unique(join([nation], bloc, [n.nation for n in nations where n.leader in bloc]))</column>
    <column id="at-war" name="At war with a major power" hidden="true">any([e at-most 'japan' for e in enemies])</column>
  </extend>

  <function id="enemies-of" name="Enemies">
    <input id="nation" type="nation"/>
    <output id="enemies" type="list of nation" quiet="true">otherwise(find(nations, nation).enemies, [])</output>
  </function>
  <function id="friends-of" name="A nation and its allies">
    <input id="nation" type="nation"/>
    <output id="friends" type="list of nation" quiet="true">otherwise(find(nations, nation).friends, [nation])</output>
  </function>
  <let id="us-at-war" name="The U.S. is at war with a major power">find(nations, 'united-states').at-war = true</let>

  <let id="axis-powers" name="The Axis" type="list of nation">['germany', 'italy', 'japan']</let>

  <function id="drawn-in" name="Major powers that come to a nation's aid" rule="5.3">
    <input id="attacker" type="nation"/>
    <input id="victim" type="nation"/>
    <let id="patrons" name="The victim, or the powers whose ally or client it is" rule="5.42" type="list of nation" quiet="true">
      <case when="victim at-most 'japan'">[victim]</case>
      <case>[n for n in unique(join([otherwise(find(nations, victim).ally-of, attacker)], [m.power for m in markers where m.minor = victim and m.box >= 8]))
        where not n in friends-of(attacker)]</case>
    </let>
    <let id="allies" name="Their allies" type="list of nation" quiet="true">flatten([[p for p in otherwise(find(nations, n).partners, [])
      where not (n in ['britain', 'france'] and p in ['britain', 'france']) and not p in ['japan', 'united-states'] and not attacker in ['japan', 'united-states']]
      for n in patrons])</let>
    <output id="powers" type="list of nation" quiet="true">[n for n in unique(join(patrons, allies)) where n != attacker and not n in enemies-of(attacker)]</output>
  </function>

  <action id="declare-war" name="Declare war" rule="5.41" log="wars" title="{attacker} declares war on {victim}" keywords="surprise">
    <input id="attacker" name="Declared by" type="nations"/>
    <input id="victim" name="On" type="nation"/>
    <input id="surprise" name="Buy a surprise attack" rule="5.44" type="bool" when="attacker.nation in ['germany', 'japan']"/>
    <input id="free" name="Caused by a political chit, so free" rule="5.43" type="bool" rare="true"/>
    <let id="mine" name="Declared by" quiet="true">attacker.nation</let>
    <let id="limited" name="Limited War that it ends" quiet="true">[w for w in wars where w.state = 'limited-war' and w.ended = blank and w.a = mine and w.b = victim]</let>
    <require test="victim != mine and (count(limited) > 0 or not victim in attacker.enemies)">{attacker} is already at war with {victim}</require>
    <warn when="victim in attacker.friends">{victim} is an ally of {attacker}</warn>
    <warn rule="24.31" when="mine = 'japan' and victim at-most 'japan' and not attacker.at-war and not free
                             and otherwise(find(entry, if(victim = 'soviet-union', 'japan-soviet', 'japan-west')).level, 5) under 5">
      Japan's war status bars that declaration
    </warn>
    <warn rule="23.41" when="mine = 'united-states' and not free and not us-at-war and not today in entry.approved">Congress has not approved a war this turn</warn>
    <let id="powers" name="Major powers drawn in" rule="5.3">drawn-in(mine, victim)</let>
    <let id="minor" name="A minor country" quiet="true">victim > 'communist-china'</let>
    <let id="at-peace" name="It was at peace" quiet="true">count(enemies-of(victim)) = 0</let>
    <let id="targets" name="New enemies" type="list of nation">unique(join([victim], powers))</let>
    <output id="cost" name="BRPs" headline="true">war-cost(count(powers), ones(minor and count(powers) = 0), mine = 'germany' and victim = 'luxembourg',
      victim in ['nationalist-china', 'communist-china'] and not any([w.a = mine and w.state = 'war' and w.since = today and w.b in ['nationalist-china', 'communist-china'] for w in wars]),
      surprise, free: free or not attacker.major).cost</output>
    <do>pay(mine, cost, text('war on ', victim))</do>
    <repeat for="w in limited" quiet="true">
      <set cell="w.ended">today</set>
    </repeat>
    <repeat for="chit in political where count(limited) > 0 and chit.embargo and chit.added = blank" rule="24.21">
      <set cell="chit.added">today</set>
    </repeat>
    <repeat for="target in targets">
      <insert log="wars">
        <set cell="a">mine</set>
        <set cell="b">target</set>
        <set cell="on-neutral">count(enemies-of(target)) = 0</set>
        <set cell="surprise">surprise and target = first(powers)</set>
      </insert>
    </repeat>
    <insert log="nations" existing="update" when="minor and as(victim, 'courted') = blank and find(nations, victim).ally-of = blank" rule="5.56">
      <set cell="nation">victim</set>
      <set cell="patron">if(mine in ['britain', 'france', 'soviet-union', 'united-states'], 'germany', 'britain')</set>
    </insert>
    <insert log="nations" existing="keep" when="find(nations, victim) = blank and not (minor and as(victim, 'courted') = blank)" quiet="true">
      <set cell="nation">victim</set>
    </insert>
    <let id="us-joins" name="The U.S. enters the war" quiet="true">not us-at-war and count(powers) > 0 and 'united-states' in join([mine], powers)</let>
    <repeat for="m in markers" name="Influence" rule="16.22">
      <let id="removed" name="At war with the country" quiet="true">(m.power = mine and m.minor = victim) or (m.minor = mine and m.power in targets)</let>
      <let id="opposes" name="Powers on which this marker's owner declares" type="list of nation" quiet="true">
        if(m.power = mine, powers, m.power in powers and attacker.major, [mine], [])
      </let>
      <let id="change" name="Boxes" quiet="true">world-opinion(otherwise(m.box, 5), count(enemies-of(m.minor)) > 0,
        declared-on-its-enemy: count([n for n in opposes where n in enemies-of(m.minor)]),
        us-enters: us-joins and ('germany' in enemies-of(m.power) or 'italy' in enemies-of(m.power)),
        us-declares-on-it: m.power in ['germany', 'italy'] and 'united-states' in opposes,
        neutrals-attacked: ones(m.power = mine and mine in ['britain', 'france', 'soviet-union'] and minor and at-peace and not free)).change</let>
      <set cell="m.box" when="removed" rule="16.14">blank</set>
      <do when="not removed and change != 0">shift-marker(m, change)</do>
    </repeat>
    <repeat for="track in entry where 'united-states' in powers and track.track = if(mine = 'japan', 'us-pacific', 'us-europe')" rule="23.43">
      <set cell="track.level">11</set>
    </repeat>
    <let id="fights" name="Everyone it now fights" quiet="true">join(attacker.enemies, targets)</let>
    <repeat for="pair in [['germany', 'italy'], ['germany', 'japan'], ['italy', 'japan'], ['britain', 'soviet-union'], ['britain', 'united-states']]" quiet="true">
      <let id="one" name="Power" type="nation?">as(pair[1], 'nation')</let>
      <let id="other" name="Power" type="nation?">as(pair[2], 'nation')</let>
      <let id="first-foes" name="Its enemies" type="list of nation">if(one = mine, fights, join(otherwise(enemies-of(one), []), [n for n in [mine] where one in targets]))</let>
      <let id="second-foes" name="Its enemies" type="list of nation">if(other = mine, fights, join(otherwise(enemies-of(other), []), [n for n in [mine] where other in targets]))</let>
      <insert log="wars" name="An alliance follows" rule="5.2"
              when="any([n at-most 'japan' and n in second-foes for n in first-foes]) and not other in first-foes and not other in otherwise(friends-of(one), [])">
        <set cell="a">one</set>
        <set cell="b">other</set>
        <set cell="state">'alliance'</set>
      </insert>
    </repeat>
  </action>

  <action id="ally" name="Form an alliance" rule="5.2" log="wars" title="{a} allies with {b}">
    <input id="a" name="Power" type="nations" where="a.major"/>
    <input id="b" name="With" type="nations" where="b.major"/>
    <require test="a != b and not b.nation in a.partners">Choose two powers that are not yet allied</require>
    <warn when="b.nation in a.enemies">{a} and {b} are at war</warn>
    <warn when="(a.nation in axis-powers) != (b.nation in axis-powers)">The rules allow no such alliance</warn>
    <insert log="wars">
      <set cell="a">a.nation</set>
      <set cell="b">b.nation</set>
      <set cell="state">'alliance'</set>
    </insert>
  </action>

  <enum id="entry-track" name="Track">
    <value id="us-europe" name="U.S. Entry: Europe"/>
    <value id="us-pacific" name="U.S. Entry: Pacific"/>
    <value id="japan-west" name="Japan: U.S., Britain and France"/>
    <value id="japan-soviet" name="Japan: Soviet Union"/>
  </enum>

  <log id="entry" name="Entry tracks" rule="23.4" key="track" group="Diplomacy and war" help="For Great Pacific War and Second World War. The scenario books say what moves them.">
    <column id="track" name="Track" type="entry-track"/>
    <column id="level" name="Box" type="int?" min="1" max="11"/>
    <column id="tried" name="Congress last asked" rule="23.41" type="turn?"/>
    <column id="approved" name="Congress approved in" rule="23.41" type="turn?"/>
    <column id="reached-ten" name="First in box 10 at a declaration segment" rule="24.31" type="turn?"/>
    <column id="stance" name="Japan" rule="24.31" type="japan-stance?">
      if(track under 'japan-west' or level = blank or find(nations, 'japan').at-war = true, blank,
         japan-war-status('west', min(10, level), turns-since-ten: between(reached-ten, today, 'season')).stance)
    </column>
    <due on="later(reached-ten, 1, 'season')" lead="1" when="stance = 'must'" rule="24.31">Japan must declare war, or lose 25 BRPs: {track}</due>
    <view kind="plot" name="Entry tracks">
      <show id="value" name="Box">level</show>
    </view>
    <row track="us-europe"/>
    <row track="us-pacific"/>
    <row track="japan-west"/>
    <row track="japan-soviet"/>
  </log>

  <action id="ask-congress" name="Ask Congress for war" rule="23.41" log="entry" title="{track}: approved, {approved}">
    <input id="track" name="Track" type="entry" where="track.track under 'japan-west'"/>
    <require test="track.track under 'japan-west' and track.level != blank">Choose an American track whose box is filled in</require>
    <warn when="track.tried = today">Congress has already been asked this turn</warn>
    <let id="vote" name="Vote">us-declaration(if(track.track = 'us-europe', 'europe', 'pacific'), otherwise(track.level, 1), today in entry.tried)</let>
    <output id="approved" name="Approved" headline="true">vote.approved</output>
    <do>pay('united-states', vote.cost, 'asking Congress')</do>
    <set cell="track.level">vote.new-level</set>
    <set cell="track.tried">today</set>
    <set cell="track.approved" when="approved">today</set>
  </action>

  <action id="propaganda" name="British propaganda in America" rule="23.45" log="entry" title="Propaganda moves U.S. entry by {change}">
    <let id="track" name="Track" quiet="true">find(entry, 'us-europe')</let>
    <require test="track.level != blank">Fill in the box of the Europe track first</require>
    <output id="change" name="Boxes moved" headline="true">british-propaganda(find(nations, 'france').surrendered != blank,
      find(nations, 'soviet-union').surrendered != blank, any([u.hex.country = 'britain' and u.nation in enemies-of('britain') for u in atlas.fielded])).entry-change</output>
    <do>pay('britain', 10, 'propaganda')</do>
    <set cell="track.level">min(11, track.level + change)</set>
  </action>

  <!-- Once the declarations are over, Japan has or has not done what box 10 demands. -->
  <action id="press-japan" name="Japan's generals demand war" rule="24.31" log="entry" at="sea-control" internal="true" for="track in entry where track.stance = 'must'">
    <input id="track" name="Track" type="entry"/>
    <set cell="track.reached-ten" when="track.reached-ten = blank">today</set>
    <do>suffer('japan', japan-war-status('west', 10, turns-since-ten: between(track.reached-ten, today, 'season'), season: today.season).penalty, 'no declaration of war')</do>
  </action>
</ruleset>
