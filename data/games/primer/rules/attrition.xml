<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Wear and tear">
  <enum id="chit" name="Chit">
    <value id="calm" name="Calm seas"/>
    <value id="destroyer" name="Destroyer"/>
    <value id="cruiser" name="Cruiser"/>
    <value id="battleship" name="Battleship"/>
  </enum>

  <!-- A cup is only a list, draw(), and a column that remembers what is left in it. -->
  <let id="full-cup" name="A full cup" rule="8.1" type="list of chit">['calm', 'calm', 'calm', 'destroyer', 'destroyer', 'cruiser', 'cruiser', 'battleship']</let>

  <procedure id="attrition-draw" name="Draw for wear and tear" rule="8.1" keywords="cup chit attrition">
    <input id="cup" name="Chits in the cup" type="list of chit" min-count="1" max-count="20" default="full-cup"/>
    <output id="chit" name="Chit drawn" type="chit" headline="true">draw(cup)</output>
    <output id="left" name="Chits left in the cup" rule="8.2" type="list of chit">if(chit = 'calm', cup, without(cup, [chit]))</output>
  </procedure>

  <log id="cups" name="Attrition cups" rule="8.1" key="side" group="Campaign" core="true">
    <column id="side" name="Side" type="side"/>
    <column id="chits" name="Chits in the cup" type="list of chit" default="full-cup"/>
    <column id="last-drawn" name="Last drawn" type="chit?"/>
    <row side="blue"/>
    <row side="red"/>
  </log>

  <!-- This one rolls, so it falls due and waits for your draw or the program's. -->
  <action id="draw-attrition" name="Draw for wear and tear" rule="8.1" log="cups" at="wear" for="cup in cups" title="{cup} draws {chit}">
    <input id="cup" name="Cup" type="cups"/>
    <let id="drawn" name="Draw">attrition-draw(cup: cup.chits)</let>
    <output id="chit" name="Chit drawn" type="chit" headline="true">drawn.chit</output>
    <let id="exposed" name="Ships of that class in service">[s for s in ships
      where s.side = cup.side and s.class = as(chit, 'ship-class') and s.hex != blank and find(repair, s) = blank]</let>
    <set cell="cup.chits">drawn.left</set>
    <set cell="cup.last-drawn">chit</set>
    <do when="count(exposed) > 0" rule="8.2">damage-ship(ship: first(sort(exposed, exposed.damage)), hits: 1)</do>
  </action>
</ruleset>
