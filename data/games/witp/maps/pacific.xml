<?xml version="1.0" encoding="UTF-8"?>
<map format="1" name="The Pacific (approximation)">
  <note>An approximation compiled by a model from public geography and history. It is not the publisher's map. Places that the rules give a hex number lie in that hex; coasts, terrain, railways and map-edge areas are estimates, so check a distance that matters against your own map.</note>
  <credit>Coasts, ranges, rivers and borders: Natural Earth (public domain, naturalearthdata.com).</credit>
  <grid columns="152" rows="106" orientation="flat" stagger="odd"/>
  <sheet prefix="A" name="India and Burma" column="0" row="27" columns="38" rows="52">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <sheet prefix="B" name="China" column="38" row="0" columns="38" rows="52">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <sheet prefix="C" name="East Indies" column="38" row="52" columns="38" rows="54">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <sheet prefix="D" name="Central Pacific" column="76" row="0" columns="38" rows="52">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <sheet prefix="E" name="Coral Sea" column="76" row="52" columns="38" rows="54">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <sheet prefix="F" name="North Pacific" column="114" row="0" columns="38" rows="52">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <sheet prefix="G" name="South Pacific" column="114" row="52" columns="38" rows="54">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <terrain id="sea" name="Sea" symbol="." colour="#b5d4e8" surface="water"/>
  <terrain id="clear" name="Clear" symbol="c" colour="#ebe4c3" surface="land"/>
  <terrain id="jungle" name="Jungle" symbol="j" colour="#8fbc83" pattern="jungle" surface="land"/>
  <terrain id="rough" name="Rough" symbol="r" colour="#cdb891" pattern="hills" surface="land"/>
  <terrain id="atoll" name="Atoll" symbol="a" colour="#f3e6b3" surface="land"/>
  <rows>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ r~ c~ c~ c~ . . . . . . . . . . . . . . . . . . c~ c~ c r c c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ c~ c~ c~ . c~ . . c~ . . . . . . . . . . . . . . c~ r c c c~ . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ c~ c~ c c c~ c~ c~ c~ . . . . . . . . . . . . . c~ c c c~ . c~ . . . . . . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ c c c c~ c~ c c~ . . . . . . . . . . . . . . c~ c c~ . . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . . c~ c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ c~ c c~ . . . . . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . c~ c~ . . c~ . c~ . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ c~ c c~ . . . . . . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r c~ . c~ c c~ . . . . . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r c~ . c~ c c~ . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c r c r c c c c c c c c c c c r r r c~ . c~ c~ c~ c~ . . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c r r r r r c r c r r r r c c c c c c c c c r r r c~ . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c r r r r r c c c c c r r r c c c c c c c c r r r~ c~ . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c r r r r c c c c c c r r r r c c c c c c r r r . . . c~ c~ . . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c r r r r r r c c c c c c r r c c c c c c r r r r~ . . . c~ c~ c~ . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c r r r r r r c c c c c c c c c c c c c c r r c~ c~ . . c~ c~ c~ . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c r r r r r c c c c c c c c c c c c c r r r r~ . . . . . c~ c c~ c~ . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c r r r r c c c c c c c c c c c c c c r r r~ c~ . . . . c~ c~ c r~ c c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c~ r r~ r~ . . . . . . c~ c~ c~ r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r~ c~ . r~ . . . . . . . c~ c~ c~ c~ r~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c r c c c c c c c c~ c c c c c c c r r r~ . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c c c c r c c c c c c~ c~ . c~ c c c c c c r~ r~ . . . . . . . . . . . c~ r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c r r r r c c c c~ c~ . c~ c~ c~ c~ c~ c~ c c c~ . . . . . . . . . . . . . r~ r c c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c r r r c c c c~ . c~ . . c~ c~ . . c~ c~ c c~ r~ . . . . . . . . . . . . r~ c c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - c c c c c c c c r r r c c c c~ c~ c~ . . c~ . . . c~ c~ c~ r r~ . . . . . . . . . c~ r~ r~ r~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - r r r r r r r c r r r r c c c c c~ c~ c~ c~ c~ . . . . c~ c r c~ . . . . . . . c~ r~ r~ r r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - r r r r r r r r r r r r c c c c c c c~ . c~ . . . . c~ c r r~ . . . c~ c~ . c~ r~ r r r c c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - r c r r r r r r r r r c c c c c c c~ c~ . . . . . . c~ c c~ c~ . . c~ c~ r c~ c c c r c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - r c r r r r r r r r c c c c c c c c~ . . . . . . c~ c~ c~ . c~ . c~ r~ r~ c~ c~ c~ c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>r c r c r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r c r c r r r r r r r c c c c c c c c~ . . . . . . c~ . . c~ c~ c~ c~ c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c r c r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r c r r c r r c r c r r c c c c c c c~ c~ . . . . . . . c~ c~ c~ c c~ c~ . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c r r r r r r r r r r r r r r r r r r r r r r r r r r r r r r c c c r r r r r c c r r c c c c c c c~ c~ c~ . . . . . . . c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c r r r r r r r r r r r r r r r r r r r r r r r r r r r r r c c c c r r r r c c c c r r r c c c c c~ c~ . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c r r r r r r r r r r r r r r r r r r r c r r r r r r r r c c c r r r r r c c c c c c c r c c c~ c~ c~ c~ . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c r r r r r r r r r r r r r r r r r r r r r r r r r r c c r r r r r r c c c c c c c r r r c c c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c c c r r r r r r r r r r r r r r r j r j r r r r r r r r r r r r r r c c c c c r r r r r r c~ c~ . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c c c c c r r r r r r r r r r r j j r j j c r r r r r r r r c r r r r c c c c c r r r r r c~ . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c c c c c c c c c r c c c c r j r r r j j j c r r r r r r r r r c c c c c c c r r r r r c~ c~ . . . . . . . . c~ c~ . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c c c c c c c c c c c c c r c r j r j j j j c r r r r r r r r c c c r r r c c r r r r c c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c c c c c c c c c c c c c c c j r r j j j j j c c r r r r r c c c c r r r r r r r r c~ c~ . c~ r c~ . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c r r r c c c c c c c c c c c c~ c~ c r r j j j j j j j j c c r r r c c c c c r r r c c c c~ c~ . a~ c~ r~ r~ . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . .</row>
    <row>c~ c~ c c c r c r r c c r c c c c c c c c c c~ c c~ c~ j~ r r j j j j j j j r j r r c c c c c c c c c c~ c~ c~ . c~ . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c~ c~ c c~ c~ c r r r r r r c c c c c c c c c c~ c~ . c~ c~ r c j j j j j j j r r r r c c c c c~ c c~ c c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . . . . . .</row>
    <row>. c~ c~ . c~ r c c r c c c c c c c c c c c~ c~ . . . . . c~ c j j j j j j j r r r r c c c~ c~ . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . .</row>
    <row>. . . . r~ r c c c c c c c c c r r r~ r~ c~ . . . . . . c~ c~ j j j j j j j r r r r c c~ . . j~ j~ c~ . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . .</row>
    <row>. . . . r~ r c c c c c c c c r r r c~ c~ . . . . . . . c~ r~ j j j j j j j j j j r j c~ . . j~ j c~ . . . . . . . . . . . r~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . .</row>
    <row>. . . . c~ r c c c c c c c r r r~ r~ . . . . . . . . . . j~ j j j j j j j c j c j j j~ j~ . . j~ . . . . . . . . . . . r~ r j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . c~ r~ c c c c c c r c c~ . . . . . . . . . . . . j~ j j~ j~ j~ j j c c c c j j j j~ . . . . . . . . . . . . . . c~ r j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . r~ r c c c c r c c~ c~ . . . . . . . . . . . . j~ j~ . . j~ j c c c c c c j j j j~ j~ . . . . . . . . . . . c~ c~ c~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . r~ c c c c r r~ . . . . . . . . . . . . . . . . . . j~ j c c r c r c c j r r r~ . . . . . . . . . . . . c~ c~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . r~ r c c c r c~ . . . . . . . . . . . . . . . . . . j~ j c c c r c r c j j r j c~ . . . . . . . . . . . c~ c~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . c~ r~ c c c r c~ . . . . . . . . . . . . j~ j~ . . . . . j~ j~ c~ c~ c c c c j j r r c~ . . . . . . . . . . . c~ j~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . r~ r r r r c~ . . . . . . . . . . . . j~ j~ . . . . j~ j~ j~ c~ . c~ c~ c c j j r j~ c~ . . . . . . . . . . . j~ . j~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . r~ c c c~ c~ . . . . . . . . . . . . j~ . . . . . j~ j~ j~ . . . c~ c c c c~ c c~ . . . . . . . . . . . j~ j~ . j~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . r~ r r c~ c~ c~ . . . . . . . . . . . . . . . . . . j~ j~ . . . . c~ c~ c~ c~ c~ . . . . . . . . . . . j~ j~ j~ . j~ j~ j~ j~ j~ j~ . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . a~ a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . j~ c~ c~ . c~ c~ . . . . . . . . . . . . a~ . . . . . j~ j j~ . . . . c~ c~ . . . . . . . . . . . . j~ j~ . . . . j~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . c~ . c~ j j~ . . . . . . . . . . . j~ j~ . . . . j~ j~ j~ j~ . . . . . . . . . . . . . . . . j~ c~ . . . . j~ j~ j~ j~ j j~ . . . . . . . . . c~ . . . . . . . . . a~ . . . . . . . . a~ . . . . . . a~ . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . c~ j~ j~ . . . . . . . . . . . . . . j~ . . . . j~ j j~ c~ . . . . . . . . . . . . . . j~ j~ . . . j~ j~ . j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . c~ . j~ . . . . . . . . . . . . . j~ r~ r~ r~ . . j~ j j j . . . . . . . . . . . . . j~ r~ j j~ j~ . . . . . . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . r~ r~ j~ j~ j~ j~ j j j~ . . . . c~ . . . . . j~ r~ r r j~ j~ . c~ . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ . j~ r j j~ j~ j~ j~ j~ . c~ . . . . . . j~ j~ r r r j j~ . . . . . . . . c~ . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ r~ r~ j j j~ j~ j~ j~ . . . . j~ j~ j~ j j r r j j j~ j~ . . . . . . . . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r~ r j j j~ j~ j~ . . . . j~ j j j r r r j j j~ j~ c~ . j~ j~ j~ . j~ j~ . j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ j~ r~ r j j j~ j~ . . . . j~ j j j j j j j j j~ . . r~ . j~ j~ j~ . . . j~ j~ j~ j~ j~ j~ . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ j~ j~ r~ j j j j~ c~ c~ . . j~ j~ j j j j j j j~ j~ . j~ r~ r~ j~ j~ j~ j~ . . j~ j~ . . j~ j~ j~ j j~ j~ j~ j~ . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ j~ r r j j~ j~ c~ c~ c~ . j~ j j~ j j j j j~ . . j~ r r~ j~ . j~ j~ j~ j~ j~ . . j~ j~ . j~ j~ j~ j~ j~ j~ j~ j j~ j~ . . . . . . . j~ . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ r~ j j j~ . c~ . . . j~ j~ j~ j~ j~ j~ j~ . c~ j~ r~ j~ j~ j~ . . . j~ j~ j~ j~ j~ j~ . j~ j~ j~ j~ j~ r j r j j j~ j~ j~ j~ . . . . . . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r~ r~ j~ j~ . . . . . . . . . j~ . j~ . . j~ j~ j~ j~ j~ j~ . . . j~ . . . j~ . j~ j~ j~ j~ r r~ r r r r j r j j j~ j~ . . . . . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . j~ . j~ j~ j~ c~ . c~ . . . . . . . . . . . j~ j~ . j~ j~ . . . . . . . . . . . j~ . j~ j~ . j~ j~ j j r r r r j j~ j~ j~ . j~ . j~ j~ j~ j~ . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ . c~ . . . . j~ . . . . . . . . . . . . j~ j~ . j~ j~ . . . j~ j j j j r r r r j~ j~ j~ j~ j~ j~ j~ . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c c~ c~ c~ . c~ . c~ . . . . . c~ . c~ . c~ . c~ j~ c~ . j~ . . j~ . . . . j~ j j j j j j~ j j~ r j~ j~ . . . . . . . j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ c~ . . . c~ . . . . . . . j~ j~ j~ j~ j j j~ j~ j~ . r~ r r~ . . j~ . . . . . . j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ . . c~ c~ c~ . . . . . . . . . . . . . . . . . j~ j~ j~ . . . j~ j~ r~ r~ j~ j~ . j~ . . . . j~ . j~ j~ j~ . . . . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . c~ c~ c~ . . . . . . c~ . c~ . . . . . . . . . . . j~ . . . . . . j~ j~ j~ j~ j~ . . . . . . . . . j~ . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ . c~ c~ . . . . . . c~ j~ . . . . . . . . . . . j~ . . . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c~ c c~ c c~ . . . . . c~ c j~ . . . . . . . . . . . . . . . . . . . . . . . . . . j~ . . . . . . . . . . . . . . . . a~ . . . c~ c~ . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . c~ c~ . c~ c c c c c c c~ c~ . . . . . c~ c r~ j~ . . . . . . . . . . . . . . . . . . . . . . . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c~ c~ c~ c c c c c c c~ c~ . . . . . c~ c j~ j j~ . . . . . . . . . . . . . . . . . . . . . . . j~ j~ j~ . . . . . . . . . . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c c c c c c c c c c c c c~ c~ . c~ . c~ c c r r j~ . . . . . . . . . . . . . . . . . . . . . . . . . j~ . . . . . . . . c~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c c c c c c c c c c c c c c c c~ c~ . c~ c c r r r~ . . . . . . . . . . . . . . . . . . . . . . . . . j~ . . . . . . . c~ c~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c c c c c~ c c c r r r~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c c c c r r r~ c~ . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . c~ . . . . c~ . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . c~ c~ c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c r r r r r~ r~ . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . c~ c~ c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r r r r c~ . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . a~ . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r r r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r r r~ r~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r c r r r r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r r c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r c r r r r c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r c~ . . . . . . . . . . . . . . . . a~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c r r r r~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . c~ c c c c c c c c c c c c c c~ c~ c~ c~ c~ c c c c c c c c c c c c c c c c c c r r r r r~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . c~ c c c c c c c c c c~ c~ . c~ . . . . . c~ c~ c c c c~ c c c c c c c c c c c c r r r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . c~ c~ c c c c c c~ c c~ c~ . . . . . . . . . . . c~ c c c~ c c c c c c c c c c c c r c r~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . c~ c~ c c~ c c~ c~ . c~ . c~ . . . . . . . . . . . c~ c~ c~ c~ c c c c c c c c c c c c r r r~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . c~ . c~ . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ c c c c c c c c c r r c~ c~ . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c c c c c c c c c c r c~ . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c c c r c r r r r c~ . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c r r~ r r c c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c c c c~ . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . c~ c c c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
  </rows>
  <barred surface="land">
    <sides>B3401:se B3501:se,s B3601:ne,se,s,sw B3801:s F2401:ne</sides>
    <sides>B3602:ne,se B3702:se,s B3802:s,sw D0202:se F2202:ne</sides>
    <sides>B3703:se D0303:se D0403:ne,sw F0103:se F1903:se F2003:ne</sides>
    <sides>D0304:se D0404:sw F0604:ne,se F0704:se,s F0804:s,sw F1204:ne,sw F1304:se,s F1404:sw F1504:se F1604:ne</sides>
    <sides>D0305:se D0405:sw</sides>
    <sides>D0306:se D0406:se,sw D2006:ne,se D2106:s</sides>
    <sides>D0707:s D2007:ne,sw</sides>
    <sides>D1809:ne</sides>
    <sides>D0612:s D1612:sw</sides>
    <sides>D0513:s D0613:ne,s,sw D1413:sw</sides>
    <sides>B3814:ne D0414:ne,se D0614:se</sides>
    <sides>D0715:se D0815:se D1015:ne,se,sw D1115:s</sides>
    <sides>B3616:ne D0416:ne,se D0916:se D1016:ne,sw</sides>
    <sides>D0417:s</sides>
    <sides>B3018:s D0318:s D0418:ne,se,s D0518:se,s D0618:sw</sides>
    <sides>D0319:se,s D0419:ne</sides>
    <sides>D0320:s</sides>
    <sides>B1921:se B2021:s B2321:se B2421:se,s D0321:s</sides>
    <sides>B1722:s B2022:s B2422:ne,s</sides>
    <sides>B2023:se B3823:ne,se,s D0123:se,s D0523:s</sides>
    <sides>B3325:se,s B3625:sw</sides>
    <sides>B1826:ne,s B2626:sw B2926:s B3426:s D0226:se,s D0426:sw</sides>
    <sides>B2527:se B2627:s B2927:s B3227:se,s B3327:se,s B3427:ne B3527:s B3627:sw B3827:sw D0127:se D0227:ne</sides>
    <sides>B2928:se,s B3128:se,s B3228:s,sw B3528:se B3728:s</sides>
    <sides>B2029:se B2829:ne B2929:s B3029:ne,se,s,sw B3229:ne,se</sides>
    <sides>B2030:se,s,sw B2130:s B2930:se B3230:ne</sides>
    <sides>B2031:se,s B2131:s B3131:s</sides>
    <sides>B2032:ne B2132:s B2232:sw</sides>
    <sides>B2133:s</sides>
    <sides>B3034:sw</sides>
    <sides>B2935:s</sides>
    <sides>B1836:ne,se B1936:s</sides>
    <sides>B1837:ne,se B1937:se,s B2037:sw</sides>
    <sides>B1638:s B2138:s B2338:se B2438:ne</sides>
    <sides>A0212:s B1639:sw B1839:ne,se</sides>
    <sides>A0113:se,s A2413:ne,se A2513:se,s A2613:sw B1240:sw</sides>
    <sides>A0414:ne,se A2114:se A2214:ne,sw A2514:se B0641:se B1041:sw F3241:se</sides>
    <sides>A2015:ne B0742:s B0842:ne,s,sw F3342:se F3442:ne,se</sides>
    <sides>A1916:s A2016:sw A2716:se,s A2816:sw B0643:ne B2043:se,s F3543:se,s</sides>
    <sides>A1817:ne A2717:se A2817:s B2044:ne B2144:s</sides>
    <sides>A0518:s A2818:s</sides>
    <sides>A1420:ne,sw A2820:ne B2047:se B2147:s</sides>
    <sides>A3221:s B2048:ne,sw B2148:se,s B2248:se</sides>
    <sides>A3222:se B0749:s B1949:se,s B2049:se,s,sw B2149:s B2249:s,sw B2349:se B2449:s,sw</sides>
    <sides>A2623:s A2723:s A3523:s A3623:sw B1950:s B2050:ne,se,sw B2150:se,s B2250:ne,se,s,sw B2350:se,s B2450:s,sw</sides>
    <sides>A2624:s A3224:ne,se,s B1951:s B2151:se,s B2251:ne,se,s B2351:se,s B2451:ne,se,sw</sides>
    <sides>A3225:ne,se A3425:s A3825:se B0452:s B0652:sw B1852:ne,se B1952:s B2152:se B2252:se,sw B2352:se,s B2452:ne,s,sw B2552:s</sides>
    <sides>A1226:ne,se A1326:se,s C0101:se C0401:ne,sw C1801:ne,sw C2101:se C2201:ne,se,s C2301:se,s C2401:ne,se,s,sw C2501:se,s E3701:se</sides>
    <sides>A2727:s A3527:s C1602:s,sw C2302:se</sides>
    <sides>A2728:se A3328:se A3528:se C1503:se,s C1603:s,sw C2203:se C2303:s</sides>
    <sides>A3029:se C2004:ne C2504:se C2604:sw</sides>
    <sides>A3530:s C1805:se</sides>
    <sides>A3431:ne A3531:s A3631:s,sw C0106:s C1606:s</sides>
    <sides>A3232:s A3532:se A3632:ne A3732:s A3832:s,sw</sides>
    <sides>A3233:ne A3733:se A3833:ne,se C0108:se,s C0208:s,sw C0808:ne C1708:s C2808:ne,se C2908:s</sides>
    <sides>A3434:s,sw C0109:se,s C0209:s,sw C1809:se C2209:s C2709:s C2809:sw C2909:s</sides>
    <sides>A3335:se,s A3435:ne,se,s C0210:se C0710:s C2110:se,s C2210:ne,sw C2310:s C2710:se,s C2810:ne,s,sw C2910:se C3010:ne,se C3110:s C3210:se,s,sw C3410:se</sides>
    <sides>A3336:se A3436:ne,se A3536:s A3636:sw C0211:ne,se C0311:s C0411:se,sw C0711:se C1611:sw C2211:se C2311:se,s C2411:sw C2711:se,s C3111:se,s C3211:sw C3511:se C3611:ne,se,s,sw C3711:s C3811:se,s,sw E0211:se</sides>
    <sides>A3537:se C0312:se C0412:ne,se,sw C2012:ne C2112:s C2312:se C2512:se C2612:ne,se,s C2712:s C3012:se,s,sw C3112:s C3312:s C3412:se,s,sw C3512:se C3612:ne,se,s C3712:se,s E1512:se E1612:se</sides>
    <sides>C0913:se C1013:ne C1113:se C1213:se C1413:ne,se C1513:s C1813:s C1913:se C2013:s,sw C2113:se C2213:se,s C2713:se C2813:sw C3313:s C3413:se E0713:se E1713:se E1813:se,s</sides>
    <sides>A3839:se,sw C0214:s C1914:se C2014:sw C2114:se C2214:ne,sw C3414:ne,s C3614:se,s E1814:ne,se</sides>
    <sides>C0215:ne,se,s C0315:se,s C0615:se C1815:se C1915:s C2115:se C3415:se,sw C3615:ne,s E1115:se,s E1215:se,s,sw E1415:sw E1615:ne E1815:ne E2115:s</sides>
    <sides>C1016:ne C1116:s C1216:s,sw C1416:s C3216:ne,s C3516:se,s C3616:sw E0216:s E1216:ne E1316:se,s E1416:sw E2216:se,s</sides>
    <sides>C0617:ne C1217:se C1417:se,s C1617:s,sw C2217:se,sw C2417:se,s,sw C2617:se,s,sw C2817:ne,sw C2917:se C3017:se E0217:ne,se E0817:s E1217:ne E1317:s E2117:se E2217:ne,se E2317:se,s E2417:s,sw</sides>
    <sides>C1118:se C1218:ne C1318:se C1518:se C1618:se C1718:se,s C1818:ne C1918:s C2018:s,sw C2218:ne,se C2318:se,s E0118:se E0218:ne E0318:se E0718:se,s E0818:ne,sw E1618:s,sw E2318:se,s E2418:ne,se,sw E2518:se,s E2618:s,sw</sides>
    <sides>C1819:se C2019:se E0519:se E0619:s E1419:ne E1519:se,s E1619:se,s,sw E1819:sw E2619:ne,se E2719:s E3219:s</sides>
    <sides>C2120:se C2220:ne C3020:s C3220:s,sw E1620:ne E3120:se</sides>
    <sides>C3021:se,s C3121:se,s C3221:ne C3621:ne C3721:s E0721:s</sides>
    <sides>C3622:se C3722:s E3422:s,sw G1722:se G1822:se</sides>
    <sides>C2423:se,s C2923:s C3623:ne,se E0723:se E0823:se E3323:se E3423:se,s,sw</sides>
    <sides>C2824:ne C3624:ne C3724:s E3324:se E3424:ne,se E3524:s G0824:s</sides>
    <sides>C2225:ne,se C2325:s E0225:s,sw E3525:s G0625:ne,se G0725:se,s G0825:sw</sides>
    <sides>G0626:ne,s</sides>
    <sides>C2027:ne,s E0927:se E1027:s,sw</sides>
    <sides>E3228:se</sides>
    <sides>E1229:se E3329:se E3429:se,s,sw E3529:s</sides>
    <sides>C1230:ne,se C1330:se,s E3430:ne</sides>
    <sides>E1331:se</sides>
    <sides>E1532:s</sides>
    <sides>C1133:s E1633:se</sides>
    <sides>C1134:s C1234:sw E1634:ne E1734:s E1834:sw</sides>
    <sides>C1135:s</sides>
    <sides>C1136:se E1736:se E1836:s,sw</sides>
    <sides>E1837:s</sides>
    <sides>C1442:sw C3342:se C3842:s</sides>
    <sides>C3743:se C3843:sw</sides>
    <sides>C1844:ne,sw C3644:se C3744:se,s C3844:se,sw E1544:s</sides>
    <sides>C3645:ne,se C3745:s C3845:ne,se,s,sw G0145:s G0245:se</sides>
    <sides>C3846:ne E0146:se E0246:s</sides>
    <sides>G0247:ne,se G0347:se G0447:sw</sides>
    <sides>G0648:sw</sides>
    <sides>E0349:se E0749:se E0849:ne,se</sides>
    <sides>E0751:se E0851:se E1151:s E1251:s,sw G0351:s</sides>
    <sides>G0152:se G0252:ne,se</sides>
    <sides>E0853:s E1253:s G0253:ne</sides>
    <sides>E1154:se</sides>
  </barred>
  <barred surface="water">
    <sides>B3701:s F2201:s F2401:sw</sides>
    <sides>B3602:se D0502:s D0602:sw D2402:s,sw F2102:se F2302:se,s</sides>
    <sides>B3603:ne,se D0303:s D0503:se</sides>
    <sides>D0304:s D2104:s F1504:se,s</sides>
    <sides>D0305:s D2105:se</sides>
    <sides>D0606:sw</sides>
    <sides>D0708:s D0808:sw</sides>
    <sides>D0509:se D0609:sw D0709:se D0809:sw</sides>
    <sides>D0510:se D0610:sw</sides>
    <sides>D0511:se D0611:s,sw</sides>
    <sides>D0512:se D0612:ne,se,sw</sides>
    <sides>D0513:se D0613:ne</sides>
    <sides>D0614:sw D1214:se,s</sides>
    <sides>D1015:se,s</sides>
    <sides>D0916:s</sides>
    <sides>D0417:ne,se,s D0517:se,s D0617:se</sides>
    <sides>D0318:se D0418:s,sw</sides>
    <sides>B2019:sw D0419:se</sides>
    <sides>B1820:ne,sw</sides>
    <sides>B1621:ne B2021:se B2121:se,s</sides>
    <sides>B2422:se B2522:s</sides>
    <sides>B1523:se B1623:se B2023:s B2423:ne B2523:se D0323:se D0423:s</sides>
    <sides>B1824:ne,se B1924:se,s B2024:ne,sw B2624:s B3724:se B3824:sw</sides>
    <sides>B3625:ne D0425:sw</sides>
    <sides>B2626:se B2826:ne B3226:ne,se,s B3326:s B3526:s D0226:se,sw D0326:se,s</sides>
    <sides>B3127:se,s B3227:ne,sw B3427:s B3627:ne,se,s B3827:ne D0127:se</sides>
    <sides>B3028:s B3228:se B3328:se,s B3428:ne,se B3628:ne,se</sides>
    <sides>B1929:s B2029:s,sw B3229:ne,sw</sides>
    <sides>B2030:ne,s B3030:se B3130:se,s B3230:sw</sides>
    <sides>B2031:ne,sw B3131:se</sides>
    <sides>B2032:se</sides>
    <sides>B2037:se</sides>
    <sides>B1638:sw</sides>
    <sides>A2412:se,s A2512:s B1939:se B2039:sw</sides>
    <sides>A0213:s A2213:se A2413:ne,se B1140:s B1940:se</sides>
    <sides>A0214:se A0414:sw A2614:se B0841:sw</sides>
    <sides>A2015:sw A2615:ne B0742:se B0842:sw</sides>
    <sides>A1816:s A1916:se F3643:s,sw</sides>
    <sides>A1618:sw</sides>
    <sides>A1519:s A2819:se A3019:ne,sw B2146:se,s</sides>
    <sides>A0620:se A2920:se B1947:se,s B2047:s,sw</sides>
    <sides>B1948:se B2048:ne,se,s B2248:s</sides>
    <sides>B2049:ne,s B2149:se,s B2249:ne,sw B2349:s B2449:sw</sides>
    <sides>A2623:ne,se A3323:se A3423:s,sw A3523:se B2050:ne,se B2350:se,s B2450:se</sides>
    <sides>A3324:se A3424:sw B0651:ne,s B2251:s,sw B2451:ne</sides>
    <sides>A0925:s A1225:ne A3325:se A3425:sw B0452:sw B1852:ne,se,s B2152:se B2252:se B2352:s B2452:ne</sides>
    <sides>A1426:sw A3326:se A3426:sw C0201:ne,se C0301:s C1601:se C1701:se,s C2201:ne,se C2601:sw</sides>
    <sides>A1027:ne A1327:se A1427:sw A3327:s C2202:se,s C2302:s C2402:s,sw C2502:se C2602:s</sides>
    <sides>A3428:ne A3528:s A3628:sw C2103:se C2203:ne C2403:se,s C2603:sw</sides>
    <sides>A1329:se A1429:ne A3029:s C1504:se C1604:sw C2404:ne C2504:s</sides>
    <sides>A3030:ne,se A3130:s A3230:s,sw C1405:ne C1705:s</sides>
    <sides>A3131:se A3231:ne C1206:ne C1606:s</sides>
    <sides>A3832:ne C0107:s C0207:sw C1007:sw C1607:s</sides>
    <sides>C0808:sw C1608:s C2408:s</sides>
    <sides>A3834:ne,se C1609:ne C1709:s C1809:se C1909:s C2009:se,s,sw C2109:s C2209:se,s,sw C2309:se,s C2409:sw C2709:se C2809:ne,se,s,sw</sides>
    <sides>A3435:sw C1610:sw C1810:ne,se C2210:s C2710:se C2810:sw C3110:s C3210:s</sides>
    <sides>C0211:s C0311:s C0411:sw C1811:ne C2011:se,s C2111:se,s C3111:se C3211:ne C3311:s</sides>
    <sides>C0212:ne C0312:s C1012:se,s C1812:se,s C2012:ne,se C3012:s C3412:ne,se,s</sides>
    <sides>A3838:se C1313:se C1413:ne C1813:ne,se C2013:ne C2113:s C2213:sw C2813:ne C2913:se,s C3013:ne C3313:se C3413:ne,sw C3513:se,s C3613:s,sw E0513:se E1813:s,sw</sides>
    <sides>C0114:se C0214:ne,se,sw C1814:ne,se C2114:se,s E1014:s E1814:ne</sides>
    <sides>C0215:se C0315:s C0415:se,s,sw C3615:sw E0115:se E1215:s E1415:s E1615:se,s E1715:se,s</sides>
    <sides>C0416:ne C0516:se,s C0616:se,s,sw C0716:s C0816:ne,s,sw C1016:s C1116:s E1116:se E1216:ne E1416:ne E1516:se,s E2216:sw</sides>
    <sides>C1017:ne C1117:s C1217:s,sw C1317:s C1417:sw C1617:s C2017:s C2417:s C2617:s C3117:se E0217:se,s,sw E0817:sw E1217:sw</sides>
    <sides>C1518:se C1618:ne C1718:s C1818:s C1918:se,s C2018:ne C2118:se,s C2418:se,s C2518:se,s E0718:s E2618:ne</sides>
    <sides>C1819:ne C1919:s C2319:se,s E1219:ne E1319:se,s E1419:se,s,sw</sides>
    <sides>E0620:s E1420:ne E1520:s</sides>
    <sides>C3221:ne C3321:s C3421:sw C3821:sw E0521:se E0621:sw</sides>
    <sides>C3722:se,s</sides>
    <sides>C2623:se,sw E0523:s</sides>
    <sides>C2424:ne,s</sides>
    <sides>C2325:s C2425:sw G0625:ne G0725:se,s</sides>
    <sides>C2126:se C2226:sw G0526:se</sides>
    <sides>E0927:s</sides>
    <sides>E3228:s</sides>
    <sides>C1829:ne E3229:ne E3329:s E3429:sw</sides>
    <sides>C1430:ne</sides>
    <sides>C1131:se C1231:s,sw E1431:s,sw</sides>
    <sides>E1332:se</sides>
    <sides>C1135:se C1235:s,sw</sides>
    <sides>E1739:s</sides>
    <sides>C3442:se E1642:sw</sides>
    <sides>C1443:s,sw C2243:ne</sides>
    <sides>C1644:se,sw C3544:se C3644:sw C3844:se,s</sides>
    <sides>C3845:s E0145:se E0245:s G0245:s,sw</sides>
    <sides>G0246:ne,se</sides>
    <sides>E0347:s E1447:sw G0247:ne,se</sides>
    <sides>E0348:se E0448:se E0848:se,sw E1248:ne G0248:ne G0348:se,s G0448:sw</sides>
    <sides>E0649:ne E0949:se,s E1049:sw G0649:ne,se,s</sides>
    <sides>G0250:se G0350:s</sides>
    <sides>G0551:s</sides>
    <sides>E0852:ne E3852:se G0252:s G0352:se G0452:ne,sw</sides>
    <sides>E3853:ne G0153:se</sides>
    <sides>E0854:ne</sides>
  </barred>
  <feature id="river" name="River" kind="side" colour="#4a8fc7" pattern="river">
    <sides>B0101:se,s</sides>
    <sides>B0103:s B0203:se,s,sw B0303:s B0403:sw B2003:s D0203:s</sides>
    <sides>B1804:se,s B1904:se,s B2004:ne B2104:s B2204:se,s,sw B2304:s B2404:sw D0104:se D0204:ne,s,sw</sides>
    <sides>B0205:s B1705:se B1805:sw B2305:se B2405:s,sw D0205:ne,se,s</sides>
    <sides>B0106:se,s B0206:ne B0306:s B0406:sw B1706:se B1806:sw B2406:ne,se B3806:se D0106:se,s</sides>
    <sides>B0207:se B0307:se,s B1607:se B1707:se,s B2407:ne B2507:s B2607:sw B3807:ne,se,s</sides>
    <sides>B0208:ne,se,s B1608:ne,se,s B2508:se B2608:s,sw B3608:se B3708:se,s</sides>
    <sides>B0109:se,s B1509:se B1609:s,sw B1809:se,s B1909:se,s B2609:ne B2709:s B2809:s,sw B3609:ne,se,s</sides>
    <sides>B1610:ne B1710:se,s B2810:ne B2910:s B3010:sw B3410:se,s B3510:se,s</sides>
    <sides>B2911:se B3011:se,s,sw B3111:s B3211:se,s,sw B3311:se,s</sides>
    <sides>B0619:s</sides>
    <sides>B0420:se,s B0520:se,s B0620:ne B0720:s B0820:s,sw</sides>
    <sides>B0321:se B0421:sw B0821:ne,se</sides>
    <sides>B0322:se B0422:sw B0822:ne,se,s</sides>
    <sides>B0223:se,s B0323:se,s B0723:se B0823:sw B1623:se,s B1723:s</sides>
    <sides>B0124:se B0224:sw B0724:se B0824:sw B1424:se B1524:se,s</sides>
    <sides>B0125:se,s B0725:se B0825:sw B1425:ne,se,s</sides>
    <sides>B0726:se B0826:s,sw B1026:s B1226:se,s B1326:se,s</sides>
    <sides>B0827:ne B0927:se,s B1027:ne B1127:se,s</sides>
    <sides>A0401:se,s A0501:se,s A1001:ne,se A2901:s A3001:ne,s,sw A3101:s A3201:s,sw A3401:ne A3501:se,s A3601:ne A3701:se,s</sides>
    <sides>A0302:se A0402:sw A1002:ne A1102:s A1202:s,sw A1402:s A3002:ne A3102:s A3202:ne,s,sw A3302:s A3402:sw B1829:s</sides>
    <sides>A0303:se A0403:sw A1203:ne A1303:se,s A1403:ne,se A2603:ne A2703:s A2803:se,s,sw A2903:s A3003:s,sw A3203:ne,se A3303:se A3403:s,sw B0630:se,s B0730:s B0830:s,sw B1630:se B1730:se,s B1830:ne</sides>
    <sides>A0204:se A0304:se,s A1404:ne A1604:s A3004:ne,s A3104:s A3204:ne,s,sw A3304:s A3404:ne,se,sw B0431:se,s B0531:se,s B0831:ne B0931:s B1031:s,sw B1231:se,s B1331:s B1431:sw B1631:ne,se,s</sides>
    <sides>A0205:ne,se A1205:ne,se,s A1505:se A1605:ne A1705:s A1805:s,sw A2005:s A2205:s A2405:s A2605:se,s A2705:s A2805:se,s,sw A2905:se,s A3005:ne,se,s,sw A3205:ne A3305:se,s A3405:ne,se,sw B0232:se,s B0332:se,s B1032:ne B1132:se,s B1332:se B1432:se,s,sw B1532:se,s</sides>
    <sides>A0206:ne,se,s A1106:se A1206:sw A1806:ne A1906:se,s A2006:ne A2106:se,s A2206:ne A2306:se,s A2406:ne A2506:se,s A2906:se A3006:s,sw A3306:se A3406:ne,se,s,sw A3806:se B0133:se,s</sides>
    <sides>A0107:se,s A1107:se A1207:s,sw A3007:ne,se,s A3307:se A3407:ne,se,s,sw A3807:ne,se</sides>
    <sides>A1208:ne,se A2608:se,s A2708:s A2808:se,s,sw A2908:se,s A3308:se A3408:ne,se,sw A3508:s A3608:se,s,sw A3708:s A3808:ne,se,s,sw</sides>
    <sides>A1209:ne A1309:s A1409:s,sw A1809:s A2409:se,s A2509:se,s A3209:se A3309:se,s A3409:ne,se B0236:sw</sides>
    <sides>A1410:ne A1510:s A1610:se,s,sw A1710:se,s A1810:ne A1910:s A2010:se,s,sw A2110:s A2210:s,sw A2310:se A2410:sw A3210:ne,se,s A3410:ne,se,s A3510:s A3610:sw A3810:se B0137:se,s B0237:s B0437:s</sides>
    <sides>A2111:se A2211:ne,se,s,sw A2311:se,s A2411:s,sw A3011:se A3111:se,s A3311:se A3411:sw A3511:se A3611:sw A3811:ne B0138:se,s B0238:ne B0338:se,s B0438:ne,se B0638:s B0838:s</sides>
    <sides>A2212:ne,se,s A2312:se A2412:ne,se,sw A3012:ne,se A3312:se A3412:sw A3512:se A3612:s,sw B0439:ne B0539:se,s B0639:ne B0739:se,s B0839:ne B0939:s B1039:se,s,sw B1139:s B1239:sw</sides>
    <sides>A2113:se A2213:ne,se,sw A2313:s A2413:sw A3013:ne,se,s A3313:se A3413:sw A3613:ne,se,s B1040:ne B1140:s</sides>
    <sides>A2914:se A3014:sw A3314:se A3414:sw A3514:se A3614:sw</sides>
    <sides>A2915:se A3015:sw A3215:se,s A3315:se,s A3515:se A3615:se,s,sw A3715:s A3815:sw</sides>
    <sides>A2916:se A3016:sw A3116:se A3216:sw A3616:se A3716:se,s</sides>
    <sides>A2917:se A3017:sw A3117:se A3217:s,sw A3617:ne,se A3717:s A3817:se,s,sw B0144:s B0244:sw</sides>
    <sides>A2818:se A2918:se,s A3018:s,sw A3218:ne,se,s B0145:se B0245:sw</sides>
    <sides>A2819:ne,se A2919:se,s A3019:sw A3119:se B0146:se B0246:s,sw</sides>
    <sides>B0247:ne,se</sides>
    <sides>B0248:ne,se</sides>
    <sides>B0249:ne B0349:s B0449:sw</sides>
    <sides>B0350:se B0450:sw</sides>
    <sides>B0251:se,s B0351:se,s</sides>
    <sides>B0252:ne,se B0352:s B0452:sw</sides>
    <sides>C0201:ne</sides>
    <sides>E1437:s</sides>
    <sides>E1238:se,s E1338:se,s E1438:ne E1538:s</sides>
    <sides>E0839:se,s E0939:s E1039:se,s,sw E1139:se,s</sides>
    <sides>E0640:se E0740:se,s</sides>
    <sides>E0641:ne,se,s</sides>
    <sides>E0542:se E0642:sw</sides>
    <sides>E0443:se,s E0543:se,s</sides>
    <sides>E0244:se,s E0344:se,s E0444:ne E0544:s E0644:s,sw</sides>
    <sides>E0145:se E0245:sw E0645:ne E0745:s E0845:s,sw E1045:s</sides>
    <sides>E0846:ne E0946:se,s E1046:ne E1146:s E1246:sw</sides>
    <sides>E1147:se</sides>
  </feature>
  <feature id="mountain" name="Mountain hexside" kind="side" colour="#7a5c3e" pattern="ridge">
    <sides>B0327:s B0427:se,s,sw B0527:s B0627:se,s,sw B0727:s B0827:s,sw</sides>
    <sides>A0801:ne A0901:s A1001:s,sw</sides>
    <sides>A1002:ne,se</sides>
    <sides>A1003:ne A1103:s A1203:s,sw</sides>
    <sides>A1204:ne A1304:s A1404:sw</sides>
    <sides>A1305:se A1405:s,sw A2805:se,s A2905:s A3005:s,sw</sides>
    <sides>A1406:ne A1506:s A1606:s,sw A1806:s A2006:s A2206:s A2406:se,s A2506:s A2606:se,s,sw A2706:se,s A3006:ne A3106:s A3206:se,s,sw A3306:s A3406:sw</sides>
    <sides>A1607:ne A1707:se,s A1807:ne A1907:se,s A2007:ne A2107:se,s A2207:ne A2307:se,s A3307:se A3407:sw</sides>
    <sides>A3008:se A3308:se A3408:sw</sides>
    <sides>A3009:ne,se,s</sides>
    <sides>A2910:se A3010:sw</sides>
    <sides>A2811:se A2911:se,s</sides>
    <sides>A2812:ne,se</sides>
    <sides>A2813:ne,se</sides>
    <sides>A2814:ne,se</sides>
    <sides>A2815:ne,se</sides>
    <sides>A2816:ne,se B0143:s B0243:s,sw</sides>
    <sides>A2817:ne B0244:ne,se</sides>
    <sides>B0245:ne B0345:s B0445:sw</sides>
    <sides>B0346:se B0446:sw</sides>
    <sides>B0347:se B0447:s,sw</sides>
    <sides>C3713:s C3813:se,s,sw E0113:s E0213:s,sw</sides>
    <sides>E0214:ne E0314:s E0414:se,s,sw E0514:s E0614:s,sw</sides>
    <sides>E0615:ne E0715:s E0815:se,s,sw E0915:s E1015:s,sw</sides>
    <sides>E1016:ne E1116:s E1216:sw</sides>
    <sides>E1117:se E1217:s,sw</sides>
    <sides>E1218:ne,se</sides>
    <sides>E1219:ne E1319:s E1419:s,sw</sides>
  </feature>
  <feature id="pass" name="Pass" kind="side" colour="#7a5c3e" pattern="pass">
    <sides>A2910:se</sides>
    <sides>E1219:ne</sides>
  </feature>
  <feature id="rail" name="Railway" kind="link" colour="#333333" pattern="rail">
    <sides>B1006:se</sides>
    <sides>B1107:se B1207:se</sides>
    <sides>B1308:se B1408:se B2608:se</sides>
    <sides>B1509:se B1609:se B2709:se B2809:ne B2909:se B3009:se</sides>
    <sides>B1710:se B1810:se B3110:se B3210:ne B3310:se B3410:se</sides>
    <sides>B1911:se B2011:se B3511:s</sides>
    <sides>B2112:se B2212:se B3412:ne,s</sides>
    <sides>B2313:se B2413:se B3413:s</sides>
    <sides>B2514:se B2614:se,sw B3414:sw</sides>
    <sides>B2515:s B2715:se B2815:se B3315:s</sides>
    <sides>B2416:ne,se,s B2616:se,sw B2916:se B3016:se B3216:ne,s D0616:s</sides>
    <sides>B2417:sw B2717:se B2817:se B3117:se D0417:se,sw D0617:sw</sides>
    <sides>B2318:s B2918:se B3018:sw D0318:se</sides>
    <sides>B1619:se,sw B1819:se,sw B2019:ne,sw B2119:se B2219:ne,s B2319:s B2819:ne,sw D0419:se,s D0519:s</sides>
    <sides>B0920:se B1020:ne B1120:se B1220:ne B1320:se B1420:ne,s B1820:ne,sw B2220:sw B2320:se B2420:se B2720:s D0420:se</sides>
    <sides>B1421:se,sw B1621:ne,sw B2121:s B2521:s B2721:s D0521:se,s</sides>
    <sides>B1322:s B1522:s B2022:ne B2522:s B2722:s D0422:ne,s</sides>
    <sides>B1023:se,sw B1223:ne,s,sw B1523:s B2523:se B2623:ne,s D0223:s,sw D0423:s</sides>
    <sides>B0924:s B1224:s B1524:s B2624:s B3824:ne,sw D0224:se D0424:sw</sides>
    <sides>B0825:ne,sw B1225:sw B1525:se,s B1625:se B1825:se,sw B2625:se B3625:ne,s D0325:s</sides>
    <sides>B0726:s B1126:s B1526:s B2726:se B2826:se B3426:se,sw B3526:se B3626:se,s B3826:se,sw D0226:ne,sw</sides>
    <sides>B0627:ne B0727:se B0827:ne B0927:se B1027:ne B1127:se,s B1227:se B1427:se,sw B1527:s B3227:ne,sw B3527:se</sides>
    <sides>B1128:se B1228:s B1528:s B3028:ne,se,sw</sides>
    <sides>B1229:s B1529:se B1629:s B2929:se B3129:s</sides>
    <sides>B1230:se B1630:se B1830:se,sw B3130:s</sides>
    <sides>A0704:se A0804:s B1331:s B1931:se B2031:ne,sw</sides>
    <sides>A0805:se B1232:ne,s B1632:se,sw B1832:ne,sw</sides>
    <sides>A0906:s B1233:se,sw B1433:ne,sw</sides>
    <sides>A0907:se A1007:se,sw B1134:s</sides>
    <sides>A0908:s A1108:se A1208:se A3008:ne,sw B1035:ne,s,sw</sides>
    <sides>A0809:ne,s A1309:se A1409:se A2409:se,sw A2609:se,sw A2809:ne,sw B0936:s B1036:s</sides>
    <sides>A0810:sw A1510:se A1610:se A2310:s A2710:s A3310:s A3810:s B0837:ne,s B1037:se</sides>
    <sides>A0611:ne,s A1711:se A1811:se A2311:s A2611:ne,s A3211:ne,s A3811:se B0838:sw B1138:s B2038:ne,s</sides>
    <sides>A0612:sw A1912:se A2012:se A2212:ne,s A2612:s A3212:ne,sw B0139:s B1139:s B2039:sw</sides>
    <sides>A0513:s A1813:se,sw A2013:se,sw A2113:se A2213:sw A3113:s B0140:se B0240:s B1140:se</sides>
    <sides>A0514:s A1414:se,sw A1614:ne,sw A2014:ne,sw A3114:s B0241:se</sides>
    <sides>A0515:s A1015:se,sw A1215:ne,sw A1815:ne,sw A3115:s B0342:se,s</sides>
    <sides>A0516:s A0616:se,sw A0816:ne,sw A1616:ne,s A3116:s B0343:s</sides>
    <sides>A0517:se A0617:se A1617:s A3117:s A3317:s B0344:s</sides>
    <sides>A0718:se A0818:ne A0918:se A1018:se A1618:sw A3018:ne,s A3318:se A3418:s B0345:se B0445:s</sides>
    <sides>A1119:s A1419:ne,sw A3019:ne A3119:se A3219:s A3419:s B0446:se</sides>
    <sides>A1120:se A1220:s A1320:s A3420:s B0547:se B0647:s B1947:s</sides>
    <sides>A1221:se A1321:s A3421:se B0648:s B1948:se B2048:se</sides>
    <sides>A1322:s A3422:se,s A3522:s B0649:s B2149:se B2249:se</sides>
    <sides>A1023:ne,s A1123:se A1223:ne A3423:s A3523:se A3623:ne A3723:se A3823:se B0650:s</sides>
    <sides>A1024:sw A3424:s B0151:se B0651:sw</sides>
    <sides>A0925:s A3425:sw B0452:ne</sides>
    <sides>A3326:s</sides>
    <sides>A1427:s A3327:se A3427:se</sides>
    <sides>A1428:sw A3528:s A3628:se,sw</sides>
    <sides>A3529:s A3729:s</sides>
    <sides>A3530:se A3630:s A3730:s</sides>
    <sides>A3631:se A3731:se A3831:s</sides>
    <sides>A3732:se A3832:se</sides>
    <sides>C0212:s</sides>
    <sides>C0213:s</sides>
    <sides>C0415:se</sides>
    <sides>C0516:se,s C0616:ne,s C0716:se C0816:se C1016:sw</sides>
    <sides>C0517:se</sides>
    <sides>C3122:s</sides>
    <sides>C3123:se C3223:s</sides>
    <sides>C3224:se</sides>
    <sides>E0926:s</sides>
    <sides>E0927:s</sides>
    <sides>E0828:se,sw E0928:se E1028:se,sw</sides>
    <sides>E0429:se,sw E0629:ne,sw E1129:s</sides>
    <sides>E1130:se E1230:se</sides>
    <sides>E1331:s</sides>
    <sides>C3432:s E1332:se E1432:s</sides>
    <sides>C3433:se E1433:se</sides>
    <sides>C3534:s E1534:s</sides>
    <sides>C3535:s E1535:se E1635:s</sides>
    <sides>C3536:se C3636:s E1636:se</sides>
    <sides>C3637:s E1737:s</sides>
    <sides>C1338:s C3638:se E1638:ne,s</sides>
    <sides>C1339:s C3739:s E1639:s</sides>
    <sides>C1340:se C1440:s C1840:se,sw C2040:se,sw C2240:se,sw C2440:se,sw C2640:se,sw C2840:se,sw C3040:se,sw C3740:s E1640:s</sides>
    <sides>C1441:ne,s C1541:se C1641:ne C3141:se C3241:ne C3341:se C3441:se C3741:se C3841:s E1641:sw</sides>
    <sides>C1442:se C3542:se C3642:ne C3742:se C3842:se E1542:s</sides>
    <sides>C1543:s E0143:s E1543:s</sides>
    <sides>C1544:se E0144:s E1444:ne,s</sides>
    <sides>E0145:se E0245:se E1445:sw</sides>
    <sides>E0346:se E0446:se E1246:ne,sw</sides>
    <sides>E0547:se E0647:se E1047:ne,sw</sides>
    <sides>E0748:se E0848:ne G0348:s</sides>
    <sides>G0349:s</sides>
    <sides>G0350:s</sides>
    <sides>G0351:se G0451:s</sides>
    <sides>G0452:sw</sides>
  </feature>
  <feature id="road" name="Road" kind="link" colour="#a5603a" pattern="road">
    <sides>B0223:ne,s</sides>
    <sides>B0224:sw</sides>
    <sides>B0125:se B0225:se B0725:s</sides>
    <sides>B0326:se B0426:se B0626:ne,s</sides>
    <sides>B0527:se B0627:sw</sides>
    <sides>B0528:s</sides>
    <sides>B0429:ne,sw</sides>
    <sides>B0230:ne,s</sides>
    <sides>B0231:sw</sides>
    <sides>B0132:se B0232:ne B0332:s</sides>
    <sides>B0333:s</sides>
    <sides>B0334:se B0434:s</sides>
    <sides>B0435:s</sides>
    <sides>A2809:se B0436:se,sw</sides>
    <sides>A3410:ne,s A3510:se A3610:ne A3710:se A3810:ne B0137:se B0237:ne B0537:s</sides>
    <sides>A3411:sw B0538:se B0638:se</sides>
    <sides>B0739:s</sides>
    <sides>B0640:ne,sw</sides>
    <sides>B0441:ne,sw</sides>
    <sides>B2145:s</sides>
    <sides>B2146:s</sides>
    <sides>B2047:ne,s</sides>
    <sides>B1948:s</sides>
    <sides>B0251:se</sides>
    <sides>B0352:se</sides>
    <sides>A3331:s A3831:ne,sw</sides>
    <sides>A3332:se A3432:s</sides>
    <sides>A3433:se</sides>
    <sides>A3534:s</sides>
    <sides>A3535:se A3635:se</sides>
    <sides>A3736:se A3836:se</sides>
    <sides>C0112:se</sides>
    <sides>C3325:s</sides>
    <sides>C3326:s</sides>
    <sides>C3327:s</sides>
    <sides>C3328:s</sides>
    <sides>C3329:se C3429:s</sides>
    <sides>C3430:s</sides>
    <sides>C3431:s</sides>
  </feature>
  <layer id="country" name="Countries" outlined="true">
    <region id="japan" name="Japan" colour="#d9ce91">
      <hexes>D2006</hexes>
      <hexes>D2007..D2107</hexes>
      <hexes>D0608 D1908</hexes>
      <hexes>D0509..D0809 D1809..D1909</hexes>
      <hexes>D0510..D0610</hexes>
      <hexes>D0511..D0611</hexes>
      <hexes>D0512..D0612 D1612..D1712</hexes>
      <hexes>D0513..D0713 D1413..D1513</hexes>
      <hexes>D0414..D0614 D1214..D1314</hexes>
      <hexes>D0515..D0815 D1015..D1115</hexes>
      <hexes>D0416..D1116</hexes>
      <hexes>D0417..D0917</hexes>
      <hexes>D0318..D0718</hexes>
      <hexes>D0319..D0519</hexes>
      <hexes>D0320..D0620</hexes>
      <hexes>D0321..D0621</hexes>
      <hexes>D0322..D0522</hexes>
      <hexes>B3823..D0523</hexes>
      <hexes>B3724..D0524</hexes>
      <hexes>B3325..B3425 B3625..D0425</hexes>
      <hexes>B3226..D0426</hexes>
      <hexes>B2927 B3127..D0327</hexes>
      <hexes>B2928..B3728</hexes>
      <hexes>B2829..B3329 B3729</hexes>
      <hexes>B2930..B3330</hexes>
      <hexes>B3131</hexes>
      <hexes>B3132</hexes>
      <hexes>B3034</hexes>
      <hexes>B2935</hexes>
      <hexes>B2836..B2936 D0636</hexes>
      <hexes>B2338..B2538</hexes>
      <hexes>D0539 D1939</hexes>
    </region>
    <region id="china" name="China" colour="#85c2ce">
      <hexes>B1409</hexes>
      <hexes>B1410</hexes>
      <hexes>B1311..B1511 B3411</hexes>
      <hexes>B3412</hexes>
      <hexes>B1613</hexes>
      <hexes>B1414..B1614</hexes>
      <hexes>B1015 B1215..B1515</hexes>
      <hexes>B0916..B1516</hexes>
      <hexes>B0817..B1417</hexes>
      <hexes>B0418 B0618 B0818..B1418</hexes>
      <hexes>B0119..B1419</hexes>
      <hexes>B0120..B1420 B1620</hexes>
      <hexes>B0121..B1721</hexes>
      <hexes>B0122..B1522 B1722</hexes>
      <hexes>B0123..B1723 B2023</hexes>
      <hexes>B0124..B2124</hexes>
      <hexes>B0125..B1925 B2125</hexes>
      <hexes>B0126..B1926</hexes>
      <hexes>B0127..B1827</hexes>
      <hexes>A1201..B1928</hexes>
      <hexes>A1302..B2029</hexes>
      <hexes>A1203..B2130</hexes>
      <hexes>A1204..B2131</hexes>
      <hexes>A1405..B2232</hexes>
      <hexes>A1706..A2906 A3206..B2133</hexes>
      <hexes>A1907..A2307 A2507 A2707 A3407..B2134</hexes>
      <hexes>A2308 A3408..B1935</hexes>
      <hexes>A3409..B1936</hexes>
      <hexes>A3310..B1937</hexes>
      <hexes>A3311 A3511..B1738</hexes>
      <hexes>A3512..B1639</hexes>
      <hexes>A3513..A3713 B0140 B0440..B1140 B1340 B1540</hexes>
      <hexes>B0541..B1141</hexes>
      <hexes>B0742..B0942</hexes>
      <hexes>B0643..B0843</hexes>
      <hexes>B0644..B0844</hexes>
      <hexes>B0745</hexes>
    </region>
    <region id="korea" name="Korea" colour="#cb7da8">
      <hexes>B3018</hexes>
      <hexes>B2619 B2819..B3019</hexes>
      <hexes>B2620..B2920</hexes>
      <hexes>B2421..B2721</hexes>
      <hexes>B2422..B2822</hexes>
      <hexes>B2423..B2823</hexes>
      <hexes>B2624..B2924</hexes>
      <hexes>B2625..B2925</hexes>
      <hexes>B2626..B2926</hexes>
      <hexes>B2527..B2727</hexes>
      <hexes>B2628</hexes>
    </region>
    <region id="formosa" name="Formosa" colour="#b3e99d">
      <hexes>B2037</hexes>
      <hexes>B1938..B2138</hexes>
      <hexes>B1839..B2139</hexes>
      <hexes>B1940..B2040</hexes>
    </region>
    <region id="ussr" name="USSR" colour="#9c9ade">
      <hexes>B0101..B3801 D1901..D2501</hexes>
      <hexes>B0102..B3802 D0202 D0502 D2002..D2402</hexes>
      <hexes>B0103..D0603 D2003..D2303 D2503</hexes>
      <hexes>B0104..B1904 B2104..D0604 D2104..D2304</hexes>
      <hexes>B0105..B1705 B2405..D0605 D2105..D2305</hexes>
      <hexes>B0106..B1706 B2506..D0606 D2106</hexes>
      <hexes>B0107..B1707 B2507..D0307 D0507..D0707</hexes>
      <hexes>B0108..B1608 B2608..D0308 D0508 D0708</hexes>
      <hexes>B0509..B0909 B1309 B1509 B2709..D0309</hexes>
      <hexes>B0710 B2910..D0310</hexes>
      <hexes>B3011..B3311 B3511..D0311</hexes>
      <hexes>B3512..D0112</hexes>
      <hexes>B3413..D0113</hexes>
      <hexes>B3414..D0114</hexes>
      <hexes>B3215 B3415..B3715</hexes>
      <hexes>B3216..B3716</hexes>
      <hexes>B3217..B3517</hexes>
      <hexes>B3118 B3318</hexes>
    </region>
    <region id="mongolia" name="Mongolia" colour="#d09d83">
      <hexes>B0109..B0409 B1009..B1209</hexes>
      <hexes>B0110..B0610 B0810..B1310</hexes>
      <hexes>B0111..B1211</hexes>
      <hexes>B0112..B1612</hexes>
      <hexes>B0113..B1513 B1713</hexes>
      <hexes>B0114..B1314</hexes>
      <hexes>B0115..B0915 B1115</hexes>
      <hexes>B0116..B0816</hexes>
      <hexes>B0117..B0717</hexes>
      <hexes>B0118..B0318 B0518 B0718</hexes>
    </region>
    <region id="india" name="India" colour="#94e2c3">
      <hexes>A0101..A1101</hexes>
      <hexes>A0102..A1202</hexes>
      <hexes>A0103..A1103</hexes>
      <hexes>A0104..A1104</hexes>
      <hexes>A0105..A1305</hexes>
      <hexes>A0106..A1606 A3006..A3106</hexes>
      <hexes>A0107..A1807 A2407 A2607 A2807..A3207</hexes>
      <hexes>A0108..A2208 A2408..A3108</hexes>
      <hexes>A0109..A2909</hexes>
      <hexes>A0110..A2910</hexes>
      <hexes>A0111..A2711 A2911</hexes>
      <hexes>A0112..A2712</hexes>
      <hexes>A0113..A2713</hexes>
      <hexes>A0114..A2314 A2514..A2614</hexes>
      <hexes>A0215..A0315 A0515..A2115 A2715</hexes>
      <hexes>A0516..A2016</hexes>
      <hexes>A0517..A1917</hexes>
      <hexes>A0518..A1718</hexes>
      <hexes>A0519..A1519</hexes>
      <hexes>A0620..A1520</hexes>
      <hexes>A0721..A1321</hexes>
      <hexes>A0722..A1322</hexes>
      <hexes>A0723..A1323 A2623..A2723</hexes>
      <hexes>A0824..A1324 A2624..A2724</hexes>
      <hexes>A0925..A1325 A2625</hexes>
      <hexes>A0926..A1326</hexes>
      <hexes>A0927..A1127 A2727</hexes>
      <hexes>A1128 A2728..A2828</hexes>
    </region>
    <region id="ceylon" name="Ceylon" colour="#c485cc">
      <hexes>A1426</hexes>
      <hexes>A1327..A1427</hexes>
      <hexes>A1328..A1528</hexes>
      <hexes>A1329..A1529</hexes>
      <hexes>A1330 A1530</hexes>
    </region>
    <region id="burma" name="Burma" colour="#b4c379">
      <hexes>A3307</hexes>
      <hexes>A3208..A3308</hexes>
      <hexes>A3009..A3309</hexes>
      <hexes>A3010..A3210</hexes>
      <hexes>A2811 A3011..A3211 A3411</hexes>
      <hexes>A2812..A3412</hexes>
      <hexes>A2813..A3413</hexes>
      <hexes>A2714..A3514</hexes>
      <hexes>A2815..A3315 A3515</hexes>
      <hexes>A2716..A3216</hexes>
      <hexes>A2717..A3117</hexes>
      <hexes>A2818..A3218</hexes>
      <hexes>A2819..A3219</hexes>
      <hexes>A2820..A2920 A3220..A3320</hexes>
      <hexes>A3221</hexes>
      <hexes>A3222..A3322</hexes>
      <hexes>A3323</hexes>
      <hexes>A3224..A3424</hexes>
      <hexes>A3225..A3325</hexes>
    </region>
    <region id="thailand" name="Thailand" colour="#96bee4">
      <hexes>A3415</hexes>
      <hexes>A3316..A3616</hexes>
      <hexes>A3217..A3517</hexes>
      <hexes>A3318..A3518 A3718..B0145</hexes>
      <hexes>A3319..B0146</hexes>
      <hexes>A3420..B0247</hexes>
      <hexes>A3321..B0248</hexes>
      <hexes>A3422..A3722 B0149</hexes>
      <hexes>A3423..A3723</hexes>
      <hexes>A3524</hexes>
      <hexes>A3425</hexes>
      <hexes>A3326..A3426</hexes>
      <hexes>A3327..A3527</hexes>
      <hexes>A3328..A3628</hexes>
      <hexes>A3629..A3729</hexes>
    </region>
    <region id="indochina" name="Indo-China" colour="#dd93a5">
      <hexes>A3813 B0240..B0340</hexes>
      <hexes>A3614..B0441</hexes>
      <hexes>A3615..B0542</hexes>
      <hexes>A3716..B0343</hexes>
      <hexes>A3617..B0344</hexes>
      <hexes>A3618 B0245..B0445</hexes>
      <hexes>B0246..B0446</hexes>
      <hexes>B0347..B0647</hexes>
      <hexes>B0348..B0648</hexes>
      <hexes>A3822 B0249..B0749</hexes>
      <hexes>A3823..B0750</hexes>
      <hexes>A3724..B0751</hexes>
      <hexes>A3825..B0652</hexes>
      <hexes>C0101..C0501</hexes>
      <hexes>C0202..C0302</hexes>
    </region>
    <region id="malaya" name="Malaya" colour="#8cd292">
      <hexes>A3529 A3829</hexes>
      <hexes>A3530..A3830</hexes>
      <hexes>A3531..C0106</hexes>
      <hexes>A3732..C0107</hexes>
      <hexes>C0108</hexes>
    </region>
    <region id="east-indies" name="Netherlands East Indies" colour="#b79ae7">
      <hexes>A3029</hexes>
      <hexes>A2930..A3230</hexes>
      <hexes>A3131..A3431 C0606 C1606 C2706</hexes>
      <hexes>A3032 A3232..A3632 C0307 C1407..C1607 C2707</hexes>
      <hexes>A3233..A3833 C0208 C0708 C1408..C1708 C2808..C2908</hexes>
      <hexes>A3434..C0209 C0709..C1809 C2009..C2209 C2409..C2509 C2709..C2909</hexes>
      <hexes>A3335..C0210 C0710..C1610 C1910 C2110..C2310 C2710..C3210 C3410</hexes>
      <hexes>A3336..C0411 C0711..C1611 C1811..C2411 C2711..C2811 C3111..C3811 E0211</hexes>
      <hexes>A3537..C0612 C0812..C1512 C1812..C2112 C2312..C2712 C3012..C3112 C3312..E0412</hexes>
      <hexes>A3738..C0313 C0513 C0913..C1513 C1713..C2213 C2613..C3113 C3313..E0413</hexes>
      <hexes>A3839..C0314 C1314 C1514 C1814..C2314 C2714 C3114 C3314..E0414</hexes>
      <hexes>A3740 C0115..C0415 C0615 C1815..C1915 C2115..C2215 C3415 C3615..C3715 E0115..E0415</hexes>
      <hexes>C0216..C1216 C1416 C1916 C3216..C3316 C3516..C3616 E0216..E0416</hexes>
      <hexes>C0517..C1217 C1417 C1617 C2217 C2417 C2617 C2817..C3017 C3217 C3517 E0217..E0417</hexes>
      <hexes>C0918 C1118..C2718 C3118 E0118..E0418</hexes>
      <hexes>C1719..C2019 C2319..C2519</hexes>
      <hexes>C1920 C2120..C2320</hexes>
    </region>
    <region id="philippines" name="Philippines" colour="#d4b987">
      <hexes>B2043</hexes>
      <hexes>B2044..B2144</hexes>
      <hexes>B1945..B2145</hexes>
      <hexes>B1946..B2246</hexes>
      <hexes>B1847..B2147</hexes>
      <hexes>B1948..B2248</hexes>
      <hexes>B1949..B2449</hexes>
      <hexes>B1950..B2450</hexes>
      <hexes>B1951 B2151..B2551</hexes>
      <hexes>B1852..B1952 B2152..B2552</hexes>
      <hexes>C1701..C1901 C2101..C2601</hexes>
      <hexes>C1602..C1702 C2202..C2602</hexes>
      <hexes>C1503 C2103..C2603</hexes>
      <hexes>C2004..C2104 C2304..C2604</hexes>
      <hexes>C2505</hexes>
      <hexes>C1906</hexes>
    </region>
    <region id="australia" name="Australia" colour="#79beba">
      <hexes>C3020 C3220 E0620</hexes>
      <hexes>C3021..C3421 C3621..C3721 E0621..E0721</hexes>
      <hexes>C3022..C3722 E0522..E0722</hexes>
      <hexes>C2423 C2623..C2723 C2923..C3723 E0523..E0823</hexes>
      <hexes>C2424..C3724 E0524..E0924</hexes>
      <hexes>C2225..C3825 E0225 E0425..E0925</hexes>
      <hexes>C2126..E0226 E0426..E0926</hexes>
      <hexes>C2027..E1027</hexes>
      <hexes>C2028..E1028</hexes>
      <hexes>C1629..E1229</hexes>
      <hexes>C1230..E1330</hexes>
      <hexes>C1231..E1431</hexes>
      <hexes>C1232..E1532</hexes>
      <hexes>C1133..E1633</hexes>
      <hexes>C1134..E1834</hexes>
      <hexes>C1135..E1735</hexes>
      <hexes>C1136..E1836</hexes>
      <hexes>C1237..E1837</hexes>
      <hexes>C1338..E1838</hexes>
      <hexes>C1339..E1739</hexes>
      <hexes>C1340..E1740</hexes>
      <hexes>C1441..E1741</hexes>
      <hexes>C1442..C2542 C2742 C3342..E1742</hexes>
      <hexes>C1343..C2343 C3543..E1543</hexes>
      <hexes>C1344..C1944 C2144 C2344 C3544..E1544</hexes>
      <hexes>C1545 C1745 C3645..E1545</hexes>
      <hexes>C3746..E1446</hexes>
      <hexes>E0247..E1447</hexes>
      <hexes>E0348..E1348</hexes>
      <hexes>E0349..E1149</hexes>
      <hexes>E0950</hexes>
      <hexes>E0751..E0851 E1151..E1251</hexes>
      <hexes>E0852..E1252</hexes>
      <hexes>E0853..E1253</hexes>
      <hexes>E0854..E1254</hexes>
    </region>
    <region id="new-guinea" name="New Guinea" colour="#dd92ca">
      <hexes>E1212 E1512..E1612</hexes>
      <hexes>E0513..E0813 E1713..E1813</hexes>
      <hexes>E0514..E1014 E1814..E1914</hexes>
      <hexes>E0515..E1215 E1415 E1615..E1915 E2115</hexes>
      <hexes>E0516..E1716 E2116..E2216</hexes>
      <hexes>E0517..E1317 E2117</hexes>
      <hexes>E0518..E0918 E1118..E1318 E1618</hexes>
      <hexes>E0519..E0719 E1119..E1619 E1819</hexes>
      <hexes>E1320..E1720</hexes>
      <hexes>E1921</hexes>
    </region>
    <region id="solomons" name="Solomon Islands" colour="#b0d98b">
      <hexes>E2217..E2417</hexes>
      <hexes>E2318..E2618</hexes>
      <hexes>E2319 E2519..E2719</hexes>
      <hexes>E2720</hexes>
      <hexes>E2521..E2621</hexes>
    </region>
    <region id="new-zealand" name="New Zealand" colour="#8897d2">
      <hexes>G0145..G0245</hexes>
      <hexes>G0146..G0346</hexes>
      <hexes>G0247..G0447</hexes>
      <hexes>G0348..G0448 G0648</hexes>
      <hexes>G0349..G0749</hexes>
      <hexes>G0250..G0750</hexes>
      <hexes>G0351..G0551</hexes>
      <hexes>E3852..G0552</hexes>
      <hexes>E3853..G0453</hexes>
      <hexes>E3754..G0254</hexes>
    </region>
    <region id="us" name="United States" colour="#eaaca3">
      <hexes>F2401..F2501</hexes>
      <hexes>D3802 F2202..F2402</hexes>
      <hexes>F0103..F0203 F1903..F2103</hexes>
      <hexes>F0604..F0804 F1204..F1704</hexes>
      <hexes>F0705..F0805 F1105 F1305</hexes>
      <hexes>F1234</hexes>
      <hexes>F3141..F3241</hexes>
      <hexes>F3342..F3542</hexes>
      <hexes>F3543..F3643</hexes>
      <hexes>D3344 F3544..F3644</hexes>
      <hexes>F2046</hexes>
      <hexes>D0949</hexes>
      <hexes>G2804</hexes>
      <hexes>G1923</hexes>
    </region>
    <region id="manchukuo" name="Manchukuo" colour="#8ddbad">
      <hexes>B2004</hexes>
      <hexes>B1805..B2305</hexes>
      <hexes>B1806..B2406</hexes>
      <hexes>B1807..B2407</hexes>
      <hexes>B1708..B2508</hexes>
      <hexes>B1609..B2609</hexes>
      <hexes>B1510..B2810</hexes>
      <hexes>B1611..B2911</hexes>
      <hexes>B1712..B3312</hexes>
      <hexes>B1813..B3313</hexes>
      <hexes>B1714..B3314</hexes>
      <hexes>B1615..B3115 B3315</hexes>
      <hexes>B1616..B3116</hexes>
      <hexes>B1517..B3117</hexes>
      <hexes>B1518..B2918</hexes>
      <hexes>B1519..B2519 B2719</hexes>
      <hexes>B1520 B1720..B1920 B2120..B2520</hexes>
      <hexes>B1921..B2321</hexes>
      <hexes>B2022..B2122</hexes>
    </region>
    <region id="british-borneo" name="British Borneo" colour="#af7bc7">
      <hexes>C1603</hexes>
      <hexes>C1504..C1604</hexes>
      <hexes>C1405..C1805</hexes>
      <hexes>C1206..C1506 C1706</hexes>
      <hexes>C1007..C1307</hexes>
      <hexes>C0808..C1308</hexes>
    </region>
    <region id="mandates" name="South Seas Mandate" colour="#d5d391">
      <hexes>D1047</hexes>
      <hexes>D2851</hexes>
      <hexes>D0452</hexes>
      <hexes>E0201 E3401 E3701..E3801</hexes>
      <hexes>C3603 E0803 E1703 E2403 E3803</hexes>
      <hexes>E3604</hexes>
      <hexes>E2905</hexes>
    </region>
    <region id="south-pacific" name="South Pacific islands" colour="#86bcd2">
      <hexes>G0107</hexes>
      <hexes>G0109</hexes>
      <hexes>E3610 G1310</hexes>
      <hexes>E3311</hexes>
      <hexes>G1812</hexes>
      <hexes>G0817</hexes>
      <hexes>E3219</hexes>
      <hexes>E3120..E3220</hexes>
      <hexes>E3422 G1322 G1722..G1822</hexes>
      <hexes>E3323..E3423</hexes>
      <hexes>E3324..E3524 G0824</hexes>
      <hexes>E3525 G0625..G0825</hexes>
      <hexes>E3526 G0526..G0726</hexes>
      <hexes>E3627 G0627</hexes>
      <hexes>E3228 G1528 G2028</hexes>
      <hexes>E3129..E3529</hexes>
      <hexes>E3330..E3530 G1430 G3130</hexes>
    </region>
    <region id="hong-kong" name="Hong Kong" colour="#ce80a2">
      <hexes>B1240</hexes>
    </region>
  </layer>
  <box id="us-1" name="US 1" kind="edge" x="229.5" y="1" width="8" height="21.5"/>
  <box id="us-2" name="US 2" kind="edge" x="229.5" y="23.5" width="8" height="21.5"/>
  <box id="us-3" name="US 3" kind="edge" x="229.5" y="46" width="8" height="21.5"/>
  <box id="us-4" name="US 4" kind="edge" x="229.5" y="68.5" width="8" height="21.5"/>
  <box id="us-5" name="US 5" kind="edge" x="229.5" y="91.1" width="8" height="45.8"/>
  <box id="us-6" name="US 6" kind="edge" x="229.5" y="137.8" width="8" height="45.8"/>
  <box id="africa-5" name="Africa 5" kind="edge" x="-9" y="70.3" width="8" height="31.9"/>
  <box id="africa-6" name="Africa 6" kind="edge" x="-9" y="103.2" width="8" height="33.6"/>
  <box id="africa-7" name="Africa 7" kind="edge" x="48" y="139.6" width="8" height="21.5"/>
  <box id="africa-8" name="Africa 8" kind="edge" x="48" y="162.1" width="8" height="21.5"/>
  <connection from="us-1" to="F3801 F3802 F3803 F3804 F3805 F3806 F3807 F3808 F3809 F3810 F3811 F3812 F3813" cost="1" surface="water"/>
  <connection from="us-2" to="F3814 F3815 F3816 F3817 F3818 F3819 F3820 F3821 F3822 F3823 F3824 F3825 F3826" cost="1" surface="water"/>
  <connection from="us-3" to="F3827 F3828 F3829 F3830 F3831 F3832 F3833 F3834 F3835 F3836 F3837 F3838 F3839" cost="1" surface="water"/>
  <connection from="us-4" to="F3840 F3841 F3842 F3843 F3844 F3845 F3846 F3847 F3848 F3849 F3850 F3851 F3852" cost="1" surface="water"/>
  <connection from="us-5" to="G3801 G3802 G3803 G3804 G3805 G3806 G3807 G3808 G3809 G3810 G3811 G3812 G3813 G3814 G3815 G3816 G3817 G3818 G3819 G3820 G3821 G3822 G3823 G3824 G3825 G3826 G3827" cost="1" surface="water"/>
  <connection from="us-6" to="G3828 G3829 G3830 G3831 G3832 G3833 G3834 G3835 G3836 G3837 G3838 G3839 G3840 G3841 G3842 G3843 G3844 G3845 G3846 G3847 G3848 G3849 G3850 G3851 G3852 G3853 G3854" cost="1" surface="water"/>
  <connection from="africa-5" to="A0114 A0115 A0116 A0117 A0118 A0119 A0120 A0121 A0122 A0123 A0124 A0125 A0126 A0127 A0128 A0129 A0130 A0131 A0132" cost="1" surface="water"/>
  <connection from="africa-6" to="A0133 A0134 A0135 A0136 A0137 A0138 A0139 A0140 A0141 A0142 A0143 A0144 A0145 A0146 A0147 A0148 A0149 A0150 A0151 A0152" cost="1" surface="water"/>
  <connection from="africa-7" to="C0129 C0130 C0131 C0132 C0133 C0134 C0135 C0136 C0137 C0138 C0139 C0140 C0141" cost="1" surface="water"/>
  <connection from="africa-8" to="C0142 C0143 C0144 C0145 C0146 C0147 C0148 C0149 C0150 C0151 C0152 C0153 C0154" cost="1" surface="water"/>
  <place name="Bombay" hex="A0517">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Addu Atoll" hex="A0536">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="New Delhi" hex="A1007">
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Colombo" hex="A1329">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Calcutta" hex="A2213">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Rangoon" hex="A3019">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Lashio" hex="A3312"/>
  <place name="Bangkok" hex="A3523">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Kunming" hex="A3810">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Lanchow" hex="B0125"/>
  <place name="Chengtu" hex="B0132">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Ningsia" hex="B0323"/>
  <place name="Chungking" hex="B0332">
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Hanoi" hex="B0342">
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Kweiyang" hex="B0436"/>
  <place name="Sian" hex="B0627">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kweilin" hex="B0837"/>
  <place name="Kweihwating" hex="B0920">
    <attribute name="also" value="Kweisui"/>
  </place>
  <place name="Chita" hex="B1006"/>
  <place name="Yangku" hex="B1023">
    <attribute name="also" value="Taiyuan"/>
  </place>
  <place name="Changsha" hex="B1134">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Canton" hex="B1140">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kaifeng" hex="B1227"/>
  <place name="Hong Kong" hex="B1240">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Changkaikow" hex="B1320">
    <attribute name="also" value="Kalgan"/>
  </place>
  <place name="Wuchang" hex="B1332">
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Hankow"/>
  </place>
  <place name="Nanchang" hex="B1433"/>
  <place name="Tientsin" hex="B1522">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Tsinan" hex="B1525"/>
  <place name="Hwaining" hex="B1532">
    <attribute name="also" value="Anking"/>
  </place>
  <place name="Chengten" hex="B1619">
    <attribute name="also" value="Chengteh"/>
  </place>
  <place name="Chenchiang" hex="B1830">
    <attribute name="also" value="Chinkiang"/>
  </place>
  <place name="Minchow" hex="B1836">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Foochow"/>
  </place>
  <place name="Pescadores" hex="B1839">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Hangchow" hex="B1932"/>
  <place name="Takao" hex="B1940">
    <attribute name="port" value="major"/>
  </place>
  <place name="Bataan" hex="B1949">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Subic Bay" hex="B1949">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Corregidor" hex="B1949"/>
  <place name="Manila" hex="B2048">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Tsitihair" hex="B2212">
    <attribute name="also" value="Tsitsihar"/>
  </place>
  <place name="Mukden" hex="B2319">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Pyongyang" hex="B2522">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kirin" hex="B2616"/>
  <place name="Nagasaki" hex="B3029">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Vladivostok" hex="B3217">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Hiroshima" hex="B3227">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kobe" hex="B3527">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kyoto" hex="B3626">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Osaka" hex="B3627">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Nagoya" hex="B3727">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Singapore" hex="C0108">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Bintan" hex="C0208"/>
  <place name="Palembang" hex="C0212">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Batavia" hex="C0415">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Perth" hex="C1441">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Fremantle"/>
  </place>
  <place name="Yokohama" hex="D0226">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Tokyo" hex="D0326">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Adelaide" hex="E0145">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Melbourne" hex="E0848">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Townsville" hex="E1028">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Sydney" hex="E1544">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Brisbane" hex="E1737">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Attu" hex="F0103">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Dutch Harbor" hex="F2401">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Pearl Harbor" hex="F3342">
    <attribute name="port" value="major"/>
    <attribute name="also" value="Oahu; Honolulu"/>
  </place>
  <place name="Auckland" hex="G0348">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Viti Levu" hex="G0626">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Suva; Fiji"/>
  </place>
  <place name="Funafuti" hex="G0817">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Tongatabu" hex="G1430">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Canton Island" hex="G1812">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Samoa" hex="G1822">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Rarotonga" hex="G3130">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Truk" hex="E1703">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Jaluit" hex="E3604">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Wellington" hex="G0353">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Sasebo" hex="B2929">
    <attribute name="port" value="major"/>
  </place>
  <place name="Fukuoka" hex="B3028">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Kagoshima" hex="B3131">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Maizuru" hex="B3526">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Kamaishi" hex="D0621">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Ominato" hex="D0519">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Chitose" hex="D0518"/>
  <place name="Etorofu" hex="D1214">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Paramushiro" hex="D2107">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Chichi Jima" hex="D0636">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Iwo Jima" hex="D0539"/>
  <place name="Marcus" hex="D1939"/>
  <place name="Okinawa" hex="B2836">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Amami Oshima" hex="B3034">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Taihoku" hex="B2138">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Taipei"/>
  </place>
  <place name="Fusan" hex="B2927">
    <attribute name="port" value="major"/>
    <attribute name="also" value="Pusan"/>
  </place>
  <place name="Seoul" hex="B2623">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Dairen" hex="B2022">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Harbin" hex="B2614">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Tsingtao" hex="B1926">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Shanghai" hex="B2131">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Amoy" hex="B1638">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Samah" hex="B0745">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Haiphong" hex="B0442">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Camranh Bay" hex="B0651">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Saigon" hex="B0452">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Saipan" hex="D1047">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Palau" hex="C3603">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Yap" hex="E0201">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Ulithi" hex="D0452">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Woleai" hex="E0803">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Ponape" hex="E2403">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Kusaie" hex="E2905">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Eniwetok" hex="D2851">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Kwajalein" hex="E3401">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Wotje" hex="E3701">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Maloelap" hex="E3801">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Majuro" hex="E3803">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Lahaina" hex="F3442">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Hilo" hex="F3643">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Midway" hex="F1234">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Johnston" hex="F2046">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Palmyra" hex="G2804">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Christmas Island" hex="G3408">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Wake" hex="D3344"/>
  <place name="Guam" hex="D0949">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Adak" hex="F1204">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Kiska" hex="F0604">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Pago Pago" hex="G1923">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Tarawa" hex="G0109">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Makin" hex="G0107">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Noumea" hex="E3430">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Efate" hex="E3526">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Espiritu Santo" hex="E3324">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Tulagi" hex="E2618">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Shortland" hex="E2217">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Buka" hex="E2116"/>
  <place name="Rabaul" hex="E1814">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Kavieng" hex="E1713">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Manus" hex="E1212">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Lae" hex="E1216">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Madang" hex="E1015">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Wewak" hex="E0813">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Hollandia" hex="E0513">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Milne Bay" hex="E1520">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Port Moresby" hex="E1219">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Manokwari" hex="C3511">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Sorong" hex="C3211">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Cairns" hex="E0926">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Darwin" hex="C3122">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Broome" hex="C2127">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Clark Field" hex="B1948"/>
  <place name="Aparri" hex="B2145">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Legaspi" hex="B2350">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Cebu" hex="C2301">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Tacloban" hex="B2552">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Davao" hex="C2504">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Jolo" hex="C2004">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Kuala Lumpur" hex="A3732"/>
  <place name="Kota Bharu" hex="A3729"/>
  <place name="Kuantan" hex="C0106"/>
  <place name="Penang" hex="A3530">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Kuching" hex="C0808">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Miri" hex="C1206">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Brunei" hex="C1306">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Chinwangtao" hex="B1820"/>
  <place name="Bangka" hex="C0411"/>
  <place name="Yenangyuang" hex="A2915"/>
  <place name="Parepare" hex="C1813"/>
  <place name="Tarakan" hex="C1607">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Balikpapan" hex="C1511">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Menado" hex="C2509">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Kendari" hex="C2213">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Makassar" hex="C1814">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Ambon" hex="C2813">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Amboina"/>
  </place>
  <place name="Koepang" hex="C2320">
    <attribute name="port" value="anchorage"/>
    <attribute name="also" value="Kupang"/>
  </place>
  <place name="Bali" hex="C1318">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Soerabaja" hex="C1016">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Surabaya"/>
  </place>
  <place name="Tjilatjap" hex="C0617">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Medan" hex="A3331">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Sabang" hex="A3029">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Mandalay" hex="A3113">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Akyab" hex="A2716">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Port Blair" hex="A2624">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Chittagong" hex="A2613">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Madras" hex="A1323">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Trincomalee" hex="A1427">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Guadalcanal" hex="E2519"/>
  <place name="Munda" hex="E2318"/>
  <place name="Bougainville" hex="E2116"/>
  <place name="Gasmata" hex="E1616"/>
  <place name="Buna" hex="E1319"/>
  <place name="Biak" hex="C3711"/>
  <place name="Morotai" hex="C2808"/>
  <place name="Merauke" hex="E0418"/>
  <place name="Dili" hex="C2518">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Bandjermasin" hex="C1313">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Pontianak" hex="C0710"/>
  <place name="Sandakan" hex="C1705">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Padang" hex="A3535">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Oosthaven" hex="C0214">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Singora" hex="A3528">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Victoria Point" hex="A3326"/>
  <place name="Moulmein" hex="A3219">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Ye" hex="A3220"/>
  <place name="Myitkyina" hex="A3310"/>
  <place name="Imphal" hex="A2910"/>
  <place name="Dimapur" hex="A2809"/>
  <place name="Ledo" hex="A3108"/>
  <place name="Dacca" hex="A2512"/>
  <place name="Benares" hex="A1610"/>
  <place name="Nagpur" hex="A1215"/>
  <place name="Hyderabad" hex="A1119"/>
  <place name="Bangalore" hex="A1023"/>
  <place name="Cochin" hex="A0926">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Vizagapatam" hex="A1618">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Ahmedabad" hex="A0513"/>
  <place name="Lahore" hex="A0704">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Chiengmai" hex="A3317"/>
  <place name="Pnom Penh" hex="B0251"/>
  <place name="Tourane" hex="B0647">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Nanning" hex="B0640"/>
  <place name="Liuchow" hex="B0739"/>
  <place name="Hengyang" hex="B1035"/>
  <place name="Ichang" hex="B0931"/>
  <place name="Swatow" hex="B1539">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Nanking" hex="B1731">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Suchow" hex="B1528"/>
  <place name="Peiping" hex="B1420">
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Peking"/>
  </place>
  <place name="Yenan" hex="B0725"/>
  <place name="Hsinking" hex="B2416">
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Hailar" hex="B1710"/>
  <place name="Genzan" hex="B2722">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Rashin" hex="B3018">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Khabarovsk" hex="B3511"/>
  <place name="Blagoveshchensk" hex="B2608"/>
  <place name="Petropavlovsk" hex="D2303">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Toyohara" hex="D0612"/>
  <place name="Hakodate" hex="D0418">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Sendai" hex="D0422"/>
  <place name="Niigata" hex="D0223">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Shimonoseki" hex="B3128">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Kochi" hex="B3428"/>
  <place name="Lingayen" hex="B1947">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Iloilo" hex="B2252">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Zamboanga" hex="C2104">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Puerto Princesa" hex="C1801">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Tinian" hex="D1047"/>
  <place name="Nauru" hex="E3311"/>
  <place name="Ocean Island" hex="E3610"/>
  <place name="Baker" hex="G1310"/>
  <place name="Wallis" hex="G1322">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Ndeni" hex="E3120"/>
  <place name="Norfolk Island" hex="E3538"/>
  <place name="French Frigate Shoals" hex="F2439"/>
  <place name="Amchitka" hex="F0705"/>
  <place name="Cocos Islands" hex="A3146"/>
  <place name="Male" hex="A0631"/>
  <place name="Car Nicobar" hex="A2727"/>
  <place name="Newcastle" hex="E1543">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Canberra" hex="E1346">
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Rockhampton" hex="E1432"/>
  <place name="Cloncurry" hex="E0330"/>
  <place name="Alice Springs" hex="C3432"/>
  <place name="Birdum" hex="C3325"/>
  <place name="Port Augusta" hex="C3842"/>
  <place name="Kalgoorlie" hex="C2040"/>
  <place name="Geraldton" hex="C1338">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Exmouth" hex="C1230"/>
  <place name="Albany" hex="C1644">
    <attribute name="port" value="anchorage"/>
  </place>
  <place name="Horn Island" hex="E0620"/>
  <place name="Launceston" hex="E1153"/>
  <caption x="176.117898223" y="45.5457370898" size="3.2" colour="#5b8db3">NORTH PACIFIC OCEAN</caption>
  <caption x="201.728190153" y="160.377829825" size="2.4" colour="#5b8db3">SOUTH PACIFIC OCEAN</caption>
  <caption x="24.8729556732" y="121.327847985" size="2.8" colour="#5b8db3">INDIAN OCEAN</caption>
  <caption x="30.0209493585" y="84.4403324935" size="1.5" colour="#5b8db3">Bay of Bengal</caption>
  <caption x="74.820971838" y="86.4749878973" size="1.2" colour="#5b8db3">South China Sea</caption>
  <caption x="107.161780331" y="75.5755149101" size="1.7" colour="#5b8db3">Philippine Sea</caption>
  <caption x="143.499074914" y="133.000851399" size="1.7" colour="#5b8db3">Coral Sea</caption>
  <caption x="154.575349896" y="169.77704011" size="1.7" colour="#5b8db3">Tasman Sea</caption>
  <caption x="108.587850047" y="34.1375189176" size="1.2" colour="#5b8db3">Sea of Japan</caption>
  <caption x="133.095026339" y="9.39403710316" size="1.2" colour="#5b8db3">Sea of Okhotsk</caption>
  <caption x="94.4920498566" y="126.361353217" size="1" colour="#5b8db3">Timor Sea</caption>
  <caption x="70.3794062831" y="114.448928184" size="1" colour="#5b8db3">Java Sea</caption>
  <shore hex="B3401">27,47 -27,47 -54,0 -27,-47 27,-47 47,-13 40,-11 18,14 14,28 19,42 28,45</shore>
  <shore hex="B3501">-54,0 -27,-47 27,-47 37,-30 32,-25 19,-2 -17,25 -35,33</shore>
  <shore hex="B3601">54,0 42,21 44,11 52,-4; 34,-17 24,7 17,8 11,3 -1,6 -6,5 1,-3 18,-15 34,-17</shore>
  <shore hex="B3701">25,23 33,28 38,28 27,47 -27,47 -23,39 -18,36 -8,11 25,23</shore>
  <shore hex="B3801">-44,-17 -42,-15 -29,-17 -26,-13 -35,-7 -44,17 -54,0</shore>
  <shore hex="D1901">-27,-47 27,-47 54,0 45,15 44,10 36,-32 27,-47 -27,-47</shore>
  <shore hex="D2001">-27,-47 27,-47 54,0 27,47 -10,47 -31,-33 -32,-38</shore>
  <shore hex="D2401">-54,0 -27,-47 27,-47 45,-16 34,-7 23,18 18,47 -27,47</shore>
  <shore hex="D2501">-54,0 -27,-47 27,-47 42,-22 14,-13 -6,3 -24,23 -35,32</shore>
  <shore hex="F2401">41,-22 40,-22 36,-30 36,-31; -7,-2 -3,5 3,1 14,-15 26,-6 4,14 -1,23 -1,26 13,23 19,27 -11,47 -27,47 -39,26 -30,26 -23,33 -22,28 -17,24 -30,18 -41,16 -48,10 -49,2 -43,-8 -12,-16 -8,-15 -7,-2; 28,23 24,17 29,10 36,7 34,15 28,23</shore>
  <shore hex="F2501">-17,19 -23,22 -35,21 -39,13 -38,5 -28,0 -21,0 -5,13 -4,15 -8,18 -17,19; 7,10 2,10 -1,-6 7,-10 13,-1 19,2 7,10; 11,22 12,24 8,26 6,24 10,20 11,22</shore>
  <shore hex="B3502">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,-1 -2,15 31,9 49,8</shore>
  <shore hex="B3602">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -34,-35 5,-38 8,-30 9,-16 5,-2 5,36 3,47 27,47 38,28 36,25 40,18 46,13</shore>
  <shore hex="B3702">27,-47 34,-35 30,-23 10,-5 5,-3 -8,-25 -14,-31 -30,-20 -34,-19 -31,-33 -23,-47; -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -27,47 -8,47 9,46 9,47</shore>
  <shore hex="B3802">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -27,47 2,47 13,40 17,42 17,47 27,47 29,44 27,5 21,-5 24,-8 53,1</shore>
  <shore hex="D0202">-27,47 -54,0 -27,-47 27,-47 -27,-47 -53,-1 -38,-7 -30,-5 -24,1 6,20 12,26 22,47</shore>
  <shore hex="D0502">0,4 22,36 23,44 23,47 -14,47 -35,22 -16,21 -11,17 -6,2 0,4</shore>
  <shore hex="D2002">-27,-47 27,-47 54,0 27,47 8,47 -4,-17 -12,-47 -27,-47</shore>
  <shore hex="D2402">-54,0 -27,-47 19,-47 18,-38 21,-24 29,-8 25,6 26,15 35,28 36,32 28,45 16,35 1,34 -25,47 -27,47</shore>
  <shore hex="D3802">30,41 18,37 33,27 38,27</shore>
  <shore hex="F2202">30,-14 4,1 -16,27 -33,37 -40,24 -39,12 -32,2 -27,-2 -10,-2 -5,-6 -4,-8 -7,-11 -7,-23 2,-35 20,-43 28,-43 30,-41 40,-24 38,-19 30,-14; 52,-4 46,-7 43,-11 46,-13</shore>
  <shore hex="F2302">-54,1 -47,1 -34,8 -32,11 -37,24 -39,26; 54,0 44,17 23,22 11,30 0,33 -7,40 -20,42 -29,36 -32,33 -24,26 -8,24 25,6 28,-9 33,-12 35,-17 44,-17 39,-27 34,-27 27,-33 26,-42 28,-45</shore>
  <shore hex="F2402">-27,-47 -1,-47 -13,-38 -19,-30 -26,-27 -40,-24</shore>
  <shore hex="B3603">27,47 -27,47 -54,0 -27,-47 27,-47 4,-47 2,-33 7,-17 14,-15 21,-22 32,-24 41,-22 54,0</shore>
  <shore hex="B3703">-27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -43,19 -30,22 -24,-5 -31,-9 -39,-18 -35,-25 -16,-39 9,-41 -3,-24 -17,-15 9,0 28,2 24,8 12,14 2,35 -14,47</shore>
  <shore hex="B3803">54,0 27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -49,8 -34,3 -8,-15 1,-39 13,-46 17,-45 18,-28 -4,2 -7,11 11,9 16,4 27,-19 29,-36 28,-44</shore>
  <shore hex="D0303">-27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -49,9 -20,33 9,44 9,47</shore>
  <shore hex="D0403">27,47 11,47 10,42 6,16 8,10 17,1 32,-5 48,5 51,5; -54,0 -27,-47 27,-47 -27,-47 -54,0 -41,22 -32,25 -29,38 -30,41</shore>
  <shore hex="D0503">22,-47 23,-43 19,-15 22,-7 20,-5 37,29 27,47 -27,47 -17,47 -10,42 -6,30 -13,24 -10,16 1,12 1,5 -3,4 1,-17 -3,-26 -20,-47</shore>
  <shore hex="D0603">-41,-22 -23,15 -13,47 -27,47 -54,0</shore>
  <shore hex="D2003">-27,-47 27,-47 54,0 30,41 29,40 17,10 7,-47 -27,-47</shore>
  <shore hex="D2303">-54,0 -27,-47 27,-47 54,0 53,2 40,9 25,18 9,37 4,34 0,24 -7,19 -14,22 -17,32 -6,36 -2,42 -3,47 -27,47</shore>
  <shore hex="D2503">-43,-19 -40,-15 -37,4 -43,5 -52,-3</shore>
  <shore hex="F0103">-31,-17 -17,-13 -7,-15 22,4 15,7 -8,9 -20,18 -33,12 -38,0 -52,-4 -46,-13 -42,-16 -31,-17</shore>
  <shore hex="F0203">-27,25 -32,25 -36,21 -42,20 -46,14 -44,13 -33,6 -23,7 -27,25</shore>
  <shore hex="F1903">21,43 16,47 15,47 13,41 25,28 31,30 33,35 31,40 21,43; -12,44 -17,45 -16,43 -12,44</shore>
  <shore hex="F2003">34,-35 31,-27 18,-30 9,-29 8,-33 9,-35 23,-40 28,-40 34,-35; -46,-14 -44,-14 -42,-8 -44,-4 -54,0</shore>
  <shore hex="F2103">-41,9 -44,16 -45,16 -52,4 -47,4 -41,9; 48,-10 10,11 11,7 25,-5 35,-17 36,-31</shore>
  <shore hex="B3704">54,0 27,47 -27,47 -54,0 -27,-47 27,-47 -4,-47 -22,-34 -19,-30 23,-34 32,-37</shore>
  <shore hex="D0304">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -2,-47 9,-43 10,-37 29,-23 43,-19 46,-5 41,7 29,18 3,10 -1,10 2,16 22,33 32,37</shore>
  <shore hex="D0404">27,-47 54,0 27,47 7,47 13,29 15,-1 14,-32 10,-45 9,-47; -54,0 -27,-47 27,-47 -27,-47 -49,-9 -37,-4 -35,33</shore>
  <shore hex="D0604">-54,0 -27,-47 -15,-47 -10,-30 -7,14 -10,31 -15,36 -17,47 -27,47</shore>
  <shore hex="D2104">-27,-47 27,-47 54,0 27,47 -27,47 -34,11 -46,-3 -49,-10</shore>
  <shore hex="D2304">-54,0 -27,-47 -3,-47 -2,-44 -6,-20 -10,-12 -7,19 -15,47 -27,47</shore>
  <shore hex="F0604">-13,-1 -20,5 -27,-3 -16,-13 -8,-15 -4,-19 -1,-31 8,-30 2,-15 2,-9 -13,-1</shore>
  <shore hex="F0704">10,38 5,40 2,31 5,28 13,33 10,38</shore>
  <shore hex="F0804">-27,47 -34,35 -19,47; 34,-3 27,0 18,-2 14,-7 14,-13 24,-20 38,-12 34,-3</shore>
  <shore hex="F1204">47,3 48,8 50,8 36,32 33,34 27,28 16,37 23,13 35,7 34,-1 38,-12 46,-12 49,-9 50,-6 47,3; 0,22 -7,25 -20,24 -39,27 -42,21 -16,15 -9,11 1,-5 7,-2 1,11 0,22; -50,7 -42,8 -48,11</shore>
  <shore hex="F1304">6,47 6,44 10,47; -36,31 -29,31 -24,36 -28,46; 21,29 19,33 10,29 6,22 9,16 16,16 20,19 24,26 21,29; 12,34 15,34 14,36 11,36 12,34</shore>
  <shore hex="F1404">45,-16 14,-13 7,-16 39,-26; -34,-5 -33,-3 -42,-7 -37,-9 -34,-5; -12,-38 -10,-36 -11,-35 -13,-36 -12,-38</shore>
  <shore hex="F1504">-15,26 -38,28 -43,20 16,2 20,-5 8,-9 5,-11 28,-25 38,-18 41,-13 38,-2 29,1 27,4 32,13 14,20 -15,26</shore>
  <shore hex="F1604">6,-30 23,-25 40,-25 42,-21 14,-17 -4,-20 -18,-19 -26,-22 -32,-29 -27,-30 -15,-26 -3,-31 6,-30</shore>
  <shore hex="F1704">23,-4 17,-2 10,-4 13,-11 23,-19 30,-17 36,-11 23,-4; -43,19 -31,18 -24,21 -41,23</shore>
  <shore hex="D0305">27,47 -27,47 -54,0 -27,-47 27,-47 39,-26 40,-11 31,4 35,13 43,19</shore>
  <shore hex="D0405">27,-47 54,0 27,47 18,47 15,45 22,38 14,31 8,21 4,-21 5,-32 10,-47; -54,0 -27,-47 27,-47 -27,-47 -37,-29 -10,-9 -17,7 -17,24 -26,32 -31,40</shore>
  <shore hex="D0605">-54,0 -27,-47 -16,-47 -17,-39 -15,-6 -10,12 1,36 3,47 -27,47</shore>
  <shore hex="D2105">-27,-47 27,-47 54,0 27,47 -13,47 -18,0 -28,-46</shore>
  <shore hex="D2205">-54,0 -27,-47 27,-47 36,-31 19,-9 -4,8 -7,17 -29,43</shore>
  <shore hex="D2305">-54,0 -27,-47 -13,-47 -18,-29 -35,7 -44,18</shore>
  <shore hex="F0705">50,7 42,1 26,-6 18,-13 21,-15 40,-9 53,1</shore>
  <shore hex="F0805">12,-21 -3,-21 -31,-40 -27,-46 -11,-34 -2,-27 9,-25 12,-21</shore>
  <shore hex="F1105">44,-18 32,-16 31,-19 31,-22 40,-24; 13,-12 11,-8 9,-8 -2,-16 -4,-18 3,-21 4,-27 -11,-39 -15,-43 -12,-46 -2,-47 7,-47 19,-37 33,-35 22,-29 17,-17 13,-12</shore>
  <shore hex="F1305">22,-33 15,-30 5,-36 6,-42 22,-33; -2,-30 -7,-22 -11,-26 -13,-37 -10,-39 -2,-30; -28,-40 -27,-36 -18,-36 -14,-34 -16,-23 -21,-24 -42,-9 -46,-13 -27,-47 -26,-47 -28,-40</shore>
  <shore hex="D0306">-27,47 -54,0 -27,-47 27,-47 48,-10 39,5 23,20 18,45 17,47</shore>
  <shore hex="D0406">27,-47 54,0 50,-7 42,-17 15,-42 20,-47</shore>
  <shore hex="D0606">-54,0 -27,-47 2,-47 5,-31 18,-18 21,3 27,9 34,34 27,47 -27,47</shore>
  <shore hex="D2006">42,21 40,19 43,12 50,7; 27,47 11,47 17,26 26,16 34,14 37,27 37,30; -4,10 -11,11 -17,4 -19,-1 -11,-4 -5,-1 -4,10</shore>
  <shore hex="D2106">-21,47 -19,45 -13,47; -27,-47 27,-47 50,-6 46,-1 11,31 2,-1 -9,-11 -11,-20 -14,-47 -27,-47</shore>
  <shore hex="D0307">-27,47 -54,0 -27,-47 19,-47 18,-41 7,-18 7,4 -3,34 -3,47</shore>
  <shore hex="D0507">27,-47 54,0 27,47 -17,47 -16,29 -9,2 -12,-25 -23,-47</shore>
  <shore hex="D0707">-54,0 -43,-19 -23,47 -27,47</shore>
  <shore hex="D2007">23,-14 14,-1 -9,7 -18,20 -27,18 -31,14 -32,-1 -36,-7 -34,-11 -25,-11 -17,-20 3,-25 10,-35 13,-47 27,-47 33,-37 23,-14</shore>
  <shore hex="D2107">-15,-16 -18,-13 -21,-13 -35,-24 -32,-31 -19,-41 -10,-39 -9,-28 -15,-16; -54,0 -40,-24 -38,-17 -39,-3 -46,14</shore>
  <shore hex="D0308">-27,47 -54,0 -27,-47 -3,-47 -4,-22 6,27 14,33 6,47</shore>
  <shore hex="D0508">27,-47 54,0 27,47 -2,47 -5,9 -16,-26 -17,-39 -17,-47</shore>
  <shore hex="D0708">-54,0 -27,-47 -26,-47 -13,-7 11,38 14,47 -27,47</shore>
  <shore hex="D1908">4,47 14,26 20,28 19,36 14,47</shore>
  <shore hex="D0309">-27,47 -54,0 -27,-47 10,-47 2,-33 4,-23 8,-16 11,3 3,47</shore>
  <shore hex="D0509">27,-47 54,0 27,47 -3,47 1,-1 -3,-47</shore>
  <shore hex="D0609">-27,-47 27,-47 43,-19 35,-18 23,-14 13,-6 7,5 4,27 -1,47 -27,47 -54,0</shore>
  <shore hex="D0709">-54,0 -27,-47 11,-47 40,25 31,39 18,27 -2,21 -10,21 -39,25</shore>
  <shore hex="D0809">-39,-27 -32,-9 -22,5 1,25 5,47 2,47 -4,32 -12,23 -49,-9</shore>
  <shore hex="D1809">35,1 32,7 28,5 28,3 35,-4 38,-13 46,-11 44,-7 35,1</shore>
  <shore hex="D1909">15,-20 8,-15 -1,-17 -1,-28 7,-47 17,-47 13,-39 17,-25 15,-20; -36,31 -29,32 -31,36 -32,38</shore>
  <shore hex="D0310">-27,47 -54,0 -27,-47 4,-47 -1,-20 6,-10 -5,13 -7,42 -9,47</shore>
  <shore hex="D0510">27,-47 54,0 27,47 7,47 -10,19 -14,8 -4,-30 -2,-47</shore>
  <shore hex="D0610">-54,0 -27,-47 27,-47 1,-47 -21,38 -21,47 -27,47</shore>
  <shore hex="D0211">-27,47 -54,0 -27,-47 27,-47 31,-41 17,-24 5,-13 -22,45 -23,47</shore>
  <shore hex="D0311">-54,0 -27,-47 -7,-47 -7,-45 -11,-33 -20,-22 -39,-4 -49,9</shore>
  <shore hex="D0511">27,-47 54,0 27,47 9,47 20,16 21,4 14,-28 3,-47</shore>
  <shore hex="D0611">-27,-47 -21,-47 -21,-27 -19,-11 0,21 11,27 18,34 25,45 25,47 -27,47 -54,0</shore>
  <shore hex="D0512">27,-47 54,0 27,47 11,47 18,15 11,-8 7,-34 11,-47</shore>
  <shore hex="D0612">-27,-47 22,-47 25,-42 34,-17 47,5 52,4 37,29 15,27 3,16 -7,18 -15,24 -20,34 -23,47 -27,47 -54,0</shore>
  <shore hex="D1612">29,-33 15,-20 10,-20 7,-24 6,-27 18,-29 29,-43 33,-37 29,-33</shore>
  <shore hex="D1712">-46,11 -47,12 -50,6 -34,-14 -29,-18 -24,-18 -46,11</shore>
  <shore hex="D0113">-27,47 -54,0 -27,-47 20,-47 7,-13 4,9 -6,18 -13,42 -17,47</shore>
  <shore hex="D0513">27,-47 53,-2 51,5 27,47 20,47 6,4 7,-22 12,-47</shore>
  <shore hex="D0613">-27,-47 27,-47 -22,-47 -33,-1 -43,18 -45,16 -54,0</shore>
  <shore hex="D0713">-30,-42 -28,-38 -14,-40 -9,-39 -5,-35 7,8 -3,44 -6,24 -14,-4 -21,-13 -45,-15</shore>
  <shore hex="D1413">-2,28 -13,34 -21,34 -5,6 6,1 18,-15 37,-29 44,-18 41,-15 38,-6 27,4 13,11 -2,28</shore>
  <shore hex="D1513">-44,18 -26,6 -10,6 -34,28 -35,32</shore>
  <shore hex="B3814">-54,0 -27,-47 27,-47 30,-42 29,-40 8,-20 -14,7 -38,28</shore>
  <shore hex="D0114">-54,0 -27,-47 -13,-47 -13,-45 -40,-9 -46,3 -50,7</shore>
  <shore hex="D0414">26,-3 23,4 18,-6 16,-17 23,-15 26,-3; 43,19 41,20 33,16 32,10 37,6 42,7 47,13</shore>
  <shore hex="D0514">27,-47 36,-32 32,-25 22,-35 18,-47; 27,47 -4,47 1,31 15,27 24,19 37,30</shore>
  <shore hex="D0614">-27,47 -54,0 -44,-18 -7,15 20,47</shore>
  <shore hex="D1214">47,-13 34,-9 14,8 7,16 -4,20 -15,18 -21,34 -30,42 -39,26 -33,22 -24,9 -15,6 -7,-5 3,-9 1,-17 5,-27 8,-26 16,-14 38,-16 42,-20</shore>
  <shore hex="D1314">-14,22 -29,31 -35,32 -38,27 -37,27 -14,4 -7,0 2,1 2,11 5,17 2,21 -14,22</shore>
  <shore hex="B3715">-27,47 -54,0 -27,-47 27,-47 42,-20 33,-12 27,-2 5,26 -12,43 -13,47</shore>
  <shore hex="D0515">54,0 27,47 14,47 16,41 16,16 9,-7 -4,-29 -4,-40 -2,-47 27,-47; -29,-24 -34,-23 -39,-26 -33,-36 -26,-28 -29,-24</shore>
  <shore hex="D0715">-27,47 -49,9 -39,18 -1,47</shore>
  <shore hex="D0815">-30,31 -6,32 25,47 -27,47 -38,27 -36,30 -30,31</shore>
  <shore hex="D1015">18,-14 31,-6 48,-8 45,-1 38,-1 27,10 12,14 -4,29 -6,35 -15,47 -27,47 -29,44 -18,33 -16,27 -3,11 10,-14 18,-14</shore>
  <shore hex="D1115">50,-7 34,8 26,22 17,25 1,39 3,27 6,21 20,10 20,-1 27,-11 42,-21; -33,36 -27,35 -30,42</shore>
  <shore hex="B3616">-54,0 -27,-47 26,-47 4,-13 0,0 -18,16 -29,33 -34,35</shore>
  <shore hex="B3716">-54,0 -27,-47 -9,-47 -12,-44 -15,-33 -21,-25 -34,-20 -43,-12 -53,2</shore>
  <shore hex="D0416">27,47 -20,47 -21,36 -12,32 17,45 28,46</shore>
  <shore hex="D0516">54,0 27,47 -10,47 -10,42 -6,31 6,13 9,3 9,-23 16,-46 16,-47 27,-47</shore>
  <shore hex="D0716">45,-12 47,-12 54,0 27,47 -27,47 -54,0 -27,-47 -11,-47 -2,-40 30,-23 39,-13 45,-12</shore>
  <shore hex="D0916">-53,3 -48,5 -28,6 -21,5 -16,0 22,-38 24,-37 23,-27 7,12 5,23 9,34 16,43 17,47 -27,47; 54,0 46,13 45,14 45,15 38,29 34,26 32,18 35,11 51,-5</shore>
  <shore hex="D1016">-54,0 -36,30 -34,31 -20,19 -6,19 -23,29 -31,40; -10,-47 -15,-40 -30,-29 -31,-10 -41,-18 -42,-21 -30,-42 -25,-47; -3,11 2,12 3,15 -1,16 -3,11; 36,-7 29,-7 32,-10 36,-7; 11,17 10,15 12,14 16,13 11,17; 15,12 14,16 10,16 15,12; 2,13 3,15 -1,16 -4,12 2,12 2,13; 36,-8 35,-6 29,-7 33,-10 36,-8</shore>
  <shore hex="D1116">-10,23 -12,26 -19,24 -18,16 -1,11 4,14 5,17 -10,23</shore>
  <shore hex="B3217">-54,0 -27,-47 27,-47 54,0 44,18 32,20 35,-14 33,-22 9,-2 3,0 -4,1 -2,-7 8,-18 2,-20 -10,-15 -33,10 -41,23; -17,14 -16,10 -13,14 -16,16 -17,14</shore>
  <shore hex="B3417">-54,0 -27,-47 27,-47 49,-8 26,8 0,20 -10,21 -36,31</shore>
  <shore hex="B3517">-54,0 -27,-47 27,-47 47,-12 46,-11 -31,39</shore>
  <shore hex="D0417">54,0 30,42 10,25 -10,25 -21,37 -23,47 -27,47 -48,10 -42,8 -16,-15 -11,-25 -20,-37 -20,-47 5,-47 17,-41 31,-40</shore>
  <shore hex="D0517">27,-47 54,0 27,47 -27,47 -53,2 -30,4 -16,1 -10,-7 -7,-17 -10,-44 -9,-47</shore>
  <shore hex="D0617">-54,0 -27,-47 27,-47 54,0 27,47 6,47 -40,21 -42,21</shore>
  <shore hex="D0817">-54,0 -27,-47 27,-47 43,-20 36,-19 17,-23 9,-22 -10,-12 -42,17 -43,19</shore>
  <shore hex="D0917">-54,0 -27,-47 13,-47 16,-44 28,-15 41,-13 45,-16 49,-9 43,-1 29,-1 -6,17 -30,23 -39,24 -40,24</shore>
  <shore hex="B3018">-54,0 -27,-47 27,-47 48,-11 43,-8 28,-11 10,0 5,8 -9,18 -21,35 -29,43</shore>
  <shore hex="B3118">-54,0 -27,-47 27,-47 38,-28 31,-16 23,-12 12,2 -6,1 -22,-3 -26,-1 -15,12 -24,30 -32,35 -34,35; 37,1 33,1 37,-2 37,1</shore>
  <shore hex="B3318">-27,-47 27,-47 45,-15 29,-8 20,-10 15,-18 4,-17 -9,-24 -20,-23 -28,-26 -40,-24; -40,-11 -42,-12 -40,-13 -38,-9 -40,-11</shore>
  <shore hex="D0318">53,-2 51,4 32,39 29,31 15,19 9,11 8,-6 13,-27 33,-36; -22,31 -26,30 -28,23 -26,19 -15,15 -22,31</shore>
  <shore hex="D0418">-27,-47 27,-47 -21,-47 -24,-39 -22,-35 -4,-19 14,-18 48,11 44,18 39,20 22,18 8,13 -6,27 -15,43 -24,47 -27,47 -44,17 -41,3 -46,-12 -47,-13</shore>
  <shore hex="D0518">-27,-47 27,-47 44,-17 35,-22 -4,-19 -40,3 -50,-6</shore>
  <shore hex="D0618">-27,-47 27,-47 41,-23 18,-33 -6,-47 -27,-47</shore>
  <shore hex="D0718">-54,0 -27,-47 27,-47 37,-30 33,-26 21,-7 14,13 13,27 7,36 -4,34 -45,15</shore>
  <shore hex="B2019">-27,47 -54,0 -27,-47 27,-47 54,0 33,36 31,34 -4,30 -25,47</shore>
  <shore hex="B3019">-54,0 -27,-47 -26,-47 -29,-44 -37,-30 -38,-22 -32,-12 -32,-4 -37,13 -36,31</shore>
  <shore hex="D0319">54,0 52,3 39,9 33,8 29,4 25,-6 33,-36</shore>
  <shore hex="D0419">-27,-47 -14,-47 -15,-44 -34,-35; 54,0 27,47 -27,47 -36,32 -31,31 -23,23 -18,7 -21,-8 -18,-12 -15,-15 7,-11 12,19 18,25 23,25 30,15 35,14 44,18 54,0 47,-12 22,-6 22,-17 27,-35 31,-40</shore>
  <shore hex="D0519">-33,-37 -23,-30 -36,-23 -41,-23; -15,14 -12,16 4,11 0,42 1,47 -27,47 -13,47 -12,41 -14,31 -18,27 -29,32 -35,33 -48,10 -48,9 -41,1 -26,6 -15,14</shore>
  <shore hex="B1820">-27,47 -54,0 -27,-47 27,-47 54,0 44,18 -15,39 -26,47</shore>
  <shore hex="B1920">-27,47 -54,0 -27,-47 27,-47 54,0 45,7 30,16 2,47; 30,28 29,27 31,24 33,24 34,26 30,28</shore>
  <shore hex="B2120">-27,-47 27,-47 54,0 27,47 10,47 11,46 20,32 21,28 13,21 10,13 -14,-4 -15,-17 -18,-17 -27,-5 -39,-5 -44,-9 -48,-10</shore>
  <shore hex="B2820">-54,0 -27,-47 27,-47 49,-8 47,-7 38,0 27,4 19,15 10,22 -7,31 -23,32 -33,36</shore>
  <shore hex="B2920">-54,0 -27,-47 27,-47 38,-28 39,-12 36,-5 6,8 -3,14 -15,30 -28,36 -31,39</shore>
  <shore hex="D0320">54,0 27,47 25,47 28,33 20,11 19,5 29,-9 44,-13 46,-14</shore>
  <shore hex="D0520">1,-47 0,-45 4,-7 7,5 14,13 24,19 34,34 27,47 -27,47 -54,0 -38,-28 -24,-23 -15,-34 -12,-45 -12,-47</shore>
  <shore hex="D0620">-54,0 -45,-16 -38,-6 -20,46 -20,47 -27,47</shore>
  <shore hex="B1621">-54,0 -27,-47 27,-47 54,0 37,29 7,40 -5,26 -15,23 -30,27 -36,32</shore>
  <shore hex="B1721">-27,47 -54,0 -27,-47 27,-47 54,0 39,11 25,31 21,47</shore>
  <shore hex="B1921">-27,-47 27,-47 54,0 27,-47 8,-47 -2,-35 -42,-22</shore>
  <shore hex="B2021">-27,-47 27,-47 54,0 27,47 11,47 26,42 22,30 41,13 -10,12 -7,5 -9,-4 4,-12 15,-13 12,-26 17,-35 31,-40 27,-47 -27,-47</shore>
  <shore hex="B2121">-27,-47 27,-47 54,0 27,47 -27,47 -51,6 -30,-1 -22,-11 11,-41 15,-47 -27,-47</shore>
  <shore hex="B2221">-54,0 -27,-47 27,-47 41,-23 34,-23 23,-15 5,-14 -2,-9 -13,-7 -48,10</shore>
  <shore hex="B2321">-54,0 -27,-47 27,-47 54,0 50,8 47,6 50,-3 49,-4 41,5 26,13 -4,15 -13,9 -20,18 -41,21 -42,21</shore>
  <shore hex="B2421">15,-1 10,2 10,-3 18,-8 15,-1; -27,-47 27,-47 54,0 52,3 52,-1 31,-7 6,-23 3,-21 1,-12 -7,-9 -12,-26 -28,-37 -25,-46 -26,-47 -27,-47</shore>
  <shore hex="B2721">-54,0 -27,-47 27,-47 48,-10 41,-8 32,2 8,14 4,22 3,45 3,47 -27,47</shore>
  <shore hex="D0321">27,-47 54,0 27,47 24,47 30,38 32,16 32,4 26,-7 22,-10 9,-10 3,-14 4,-18 15,-20 24,-36 26,-47</shore>
  <shore hex="D0621">-54,0 -27,-47 -22,-47 -20,-41 -21,-3 -27,18 -27,30 -33,32 -34,34</shore>
  <shore hex="B1522">-27,47 -54,0 -27,-47 27,-47 45,-16 37,-10 23,21 18,39 19,47; 31,9 35,11 35,13 39,12 39,14 31,13 29,12 31,9; 31,8 45,10 45,12 31,8; 36,-1 38,-1 40,7 37,6 36,-1</shore>
  <shore hex="B1722">-27,-47 27,-47 23,-47 20,-39 -4,-15 -26,-13 -37,-15 -48,-11</shore>
  <shore hex="B2022">-27,-47 27,-47 35,-33 24,-34 20,-29 23,-22 21,-19 -10,-14 -25,-6 -29,-15 -29,-26 26,-45 25,-47 -27,-47</shore>
  <shore hex="B2122">-27,-47 27,-47 33,-36 14,-27 -8,-5 -22,5 -33,11 -48,10 -54,0 -49,-1 -51,-6 -39,-25 -34,-30 -37,-30; 45,8 46,6 49,9 45,8</shore>
  <shore hex="B2422">-27,-47 27,-47 54,0 27,47 -3,47 2,43 3,32 12,18 20,10 41,-2 52,-3 48,-10 40,-10 30,-16 29,-22 35,-33 27,-47 -27,-47; 13,3 14,-2 16,-1 13,3</shore>
  <shore hex="B2522">-27,-47 27,-47 54,0 27,47 -27,47 -30,41 -14,39 -25,33 -35,34 -44,18 -21,-21 -23,-45 -28,-46</shore>
  <shore hex="B2722">-54,0 -27,-47 3,-47 3,-42 1,-33 -4,-36 -7,-33 -11,-25 -11,-17 20,-5 33,13 42,20 27,47 -27,47</shore>
  <shore hex="B2822">-54,0 -38,-28 -15,-10 6,40 10,47 -27,47</shore>
  <shore hex="D0322">54,0 27,47 -21,47 -20,43 7,5 18,-30 28,-46</shore>
  <shore hex="D0522">-54,0 -27,-47 27,-47 46,-13 42,-12 37,-4 26,0 23,11 16,22 13,47 -27,47; 24,13 22,14 21,10 23,9 24,13</shore>
  <shore hex="B1523">27,47 -27,47 -54,0 -27,-47 27,-47 18,-47 18,-40 28,-18 38,-6 52,3</shore>
  <shore hex="B1623">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -29,-44 -15,-35 32,-26 38,-28 54,0</shore>
  <shore hex="B1723">-27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -44,17 -43,18 -32,14 -20,14 -7,23 2,39 3,47</shore>
  <shore hex="B2023">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -48,11 -38,15 -22,29 -7,31 16,43 29,44</shore>
  <shore hex="B2423">-27,-47 27,-47 54,0 52,4 48,7 41,7 37,-5 20,-8 10,-13 32,-26 29,-29 11,-28 4,-31 -7,-30 -14,-32 2,-43 2,-47 -27,-47; -10,-17 -9,-15 -14,-11 -20,-13 -19,-17 -10,-17</shore>
  <shore hex="B2523">-27,-47 27,-47 54,0 28,45 23,34 14,34 0,23 -6,25 -16,41 -23,47 -27,47 -44,18 -43,17 -45,15 -54,0 -27,-46 -22,-47 -27,-47</shore>
  <shore hex="B2623">-14,3 -14,17 -22,15 -26,0 -22,-5 -16,-2 -14,3; -27,-47 27,-47 54,0 27,47 7,47 -4,32 -3,22 -10,5 -5,1 -5,-3 -26,-11 -39,-5 -47,4 -51,-6; -29,25 -31,22 -25,24 -29,25</shore>
  <shore hex="B2823">-54,0 -27,-47 6,-47 38,2 45,16 27,47 -27,47</shore>
  <shore hex="B3823">-45,15 -16,8 -15,17 -35,33</shore>
  <shore hex="D0123">12,24 1,23 6,20 11,8 11,6 4,5 5,-3 11,-12 31,-27 31,-21 25,-2 37,-1 28,16 12,24</shore>
  <shore hex="D0223">54,0 27,47 -27,47 -41,23 -29,10 -16,-12 -9,-20 27,-36 31,-39</shore>
  <shore hex="D0323">27,-47 54,0 27,47 -27,47 -49,8 -48,8 -36,-2 -33,-6 -20,-43 -18,-47</shore>
  <shore hex="D0423">-54,0 -27,-47 27,-47 35,-33 35,-24 41,3 42,20 27,47 -27,47</shore>
  <shore hex="D0523">-54,0 -27,-47 14,-47 13,-37 9,-27 -10,-26 -23,-22 -37,-2 -40,8 -40,19 -38,27; 19,-17 18,-13 16,-16 19,-17</shore>
  <shore hex="B1724">27,47 -27,47 -54,0 -27,-47 27,-47 2,-47 4,-34 9,-25 1,-19 -1,-3 0,15 15,30 31,37 33,37</shore>
  <shore hex="B1824">54,0 27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -49,-9 -44,-7 -30,-5 -2,-9 9,-20 8,-30 29,-44</shore>
  <shore hex="B1924">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -52,3 -44,-3 -30,-17 -35,-23 10,-40 37,-28 38,-27 54,0</shore>
  <shore hex="B2024">-54,0 -27,-47 27,-47 -27,-47 10,-47 16,-43 29,-43 54,0 48,10 44,10 20,24 -26,44 -28,45</shore>
  <shore hex="B2124">-27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -29,1 -21,-8 -16,-7 -11,0 4,5 28,2 33,4 25,14 26,28 14,40 21,47</shore>
  <shore hex="B2624">-21,45 -22,47 -27,47 -28,44 -30,33 -24,37 -21,45; -27,-47 27,-47 54,0 27,47 -11,47 -16,24 -24,29 -39,26 -43,20 -43,17 -39,7 -28,-3 -21,-4 -17,-8 -9,-10 0,-4 7,-3 15,9 15,5 23,-3 14,-6 4,-28 8,-39 2,-47 -27,-47</shore>
  <shore hex="B2924">-54,0 -34,-35 -16,-2 -10,20 -6,47 -27,47</shore>
  <shore hex="B3724">27,47 -10,47 -8,45 -2,22 -2,-4 11,-23 37,-30 45,-15 40,-11 17,0 14,5 22,16 24,23 23,37 30,42</shore>
  <shore hex="B3824">54,0 27,47 -27,47 -54,0 -51,-5 -42,1 -26,5 -21,3 -3,-16 38,-28</shore>
  <shore hex="D0124">54,0 27,47 -27,47 -44,18 -6,7 5,2 29,-16 39,-26</shore>
  <shore hex="D0424">-54,0 -27,-47 27,-47 39,-27 38,-21 34,-9 17,8 11,20 -2,47 -27,47</shore>
  <shore hex="D0524">-54,0 -34,-35 -32,-16 -37,22 -38,27</shore>
  <shore hex="B1925">-27,47 -54,0 -27,-47 27,-47 53,-1 49,0 41,6 36,7 26,4 20,4 18,7 26,14 28,24 24,26 17,23 12,28 10,36 10,47</shore>
  <shore hex="B2125">-27,-47 27,-47 15,-47 14,-46 21,-40 21,-34 5,-21 -4,-23 -11,-34 -31,-34 -36,-31</shore>
  <shore hex="B2625">-21,-42 -22,-35 -28,-39 -29,-44 -27,-47 -23,-47 -21,-42; -27,-47 27,-47 54,0 27,47 -12,47 -12,46 6,32 8,22 -1,17 3,7 -10,-8 -11,-40 -12,-47 -27,-47; -18,-28 -24,-29 -20,-30 -18,-28</shore>
  <shore hex="B2925">-54,0 -27,-47 -7,-47 -5,-34 -8,-23 -7,-6 -11,10 -9,38 -4,43 4,38 4,47 -27,47</shore>
  <shore hex="B3325">-7,4 -10,9 -17,8 -21,2 -20,-4 -12,-10 -6,0 -7,4</shore>
  <shore hex="B3425">27,47 -27,47 -33,36 -11,31 10,22 43,20</shore>
  <shore hex="B3625">54,0 27,47 -27,47 -28,46 -25,46 -6,37 3,29 10,20 2,7 0,-7 6,-21 14,-32 29,-43</shore>
  <shore hex="B3725">54,0 27,47 -27,47 -51,4 -42,-2 -8,-42 -7,-47 26,-47 27,-46</shore>
  <shore hex="D0425">-54,0 -27,-47 1,-47 -1,-41 -10,-11 -8,9 -1,33 7,47 -27,47</shore>
  <shore hex="B1826">-27,47 -54,0 -27,-47 27,-47 32,-38 27,-27 18,-16 6,-10 -10,16 -17,22 -23,43 -27,47</shore>
  <shore hex="B1926">-54,0 -27,-47 27,-47 10,-47 11,-32 7,-28 -3,-25 -14,-19 -20,-25 -21,-38 -33,-34 -36,-31 -40,-24 -32,-14 -25,-13 -23,-11 -42,3 -47,13</shore>
  <shore hex="B2626">-27,-47 27,-47 54,0 27,47 -2,47 2,44 -12,44 -15,33 -25,11 -20,4 -11,-26 -4,-29 -1,-33 -12,-37 -12,-41 -4,-47 -27,-47; -34,27 -34,29 -36,31 -37,30 -36,27 -38,27 -39,26 -38,24 -34,27</shore>
  <shore hex="B2826">25,42 20,47 17,47 5,35 17,20 22,19 25,42; -28,42 -28,45 -35,33 -31,35 -28,42; -54,0 -27,-47 27,-47 54,0 52,4 41,10 27,11 14,8 4,11 -2,20 1,35 -27,29 -33,20 -37,20 -41,23; 4,46 4,41 7,45 4,46</shore>
  <shore hex="B2926">-54,0 -27,-47 -7,-47 -4,-43 1,-47 4,-47 4,-38 -4,10 -17,44 -22,47 -27,47</shore>
  <shore hex="B3226">54,0 27,47 -27,47 -32,37 -25,26 -12,11 13,-23 18,-36 29,-43</shore>
  <shore hex="B3326">54,0 27,47 -27,47 -52,4 -40,-4 -22,-11 -14,-11 -4,0 15,-7 35,-6 49,-9</shore>
  <shore hex="B3526">27,47 -27,47 -54,0 -41,-23 -27,-24 0,-31 8,-28 9,-20 6,-13 10,-8 16,-4 50,3 53,1</shore>
  <shore hex="D0226">-54,0 -27,-47 27,-47 54,0 37,29 40,18 39,10 50,5 54,-1 44,-18 41,-13 24,-3 23,8 25,13 30,16 20,28 17,29 11,17 4,11 -17,13 -26,21 -31,35 -31,39</shore>
  <shore hex="D0326">-54,0 -27,-47 27,-47 54,0 39,27 37,28 29,42 28,45 27,47 -25,47 -18,39 1,25 4,19 -3,9 -18,10 -26,16 -34,30 -36,31</shore>
  <shore hex="D0426">-54,0 -27,-47 3,-47 7,-40 -17,-33 -38,-15 -46,-2 -49,9</shore>
  <shore hex="B1827">27,47 -27,47 -54,0 -27,-47 27,-47 -22,-47 -23,-44 -34,-32 -37,-15 -34,-4 -21,-5 -14,-1 0,12 17,21 34,25 38,27</shore>
  <shore hex="B2527">43,11 42,14 38,13 32,1 28,-2 34,-7 42,1 43,11; 17,23 14,26 13,24 17,23; 41,23 40,23 39,20 42,17 43,19; 41,-16 41,-14 37,-11 39,-16 35,-16 37,-19 41,-16</shore>
  <shore hex="B2627">19,6 21,11 14,10 10,6 10,2 14,1 19,6; -24,4 -30,6 -35,2 -34,-3 -25,-15 -17,-14 -13,-9 -16,-1 -24,4; -32,-32 -33,-30 -37,-30 -33,-37 -32,-32; -27,-47 27,-47 41,-23 40,-22 30,-4 24,-5 18,-11 7,0 5,9 1,10 -5,-9 -18,-18 -24,-26 -21,-31 -3,-30 -7,-36 2,-43 -12,-42 -13,-47 -27,-47; 28,1 28,-1 33,1 34,-1 34,3 32,5 28,1; 42,-2 42,-6 45,-3 44,-1 42,-2; -42,-6 -41,-8 -39,-6 -41,-4 -42,-6; -30,-23 -35,-20 -36,-24 -33,-26 -30,-23</shore>
  <shore hex="B2727">47,-1 47,9 41,10 37,3 32,7 27,-8 34,-13 44,-8 47,-1; 27,19 27,23 22,18 26,12 27,19; -54,0 -27,-47 27,-47 41,-23 38,-23 30,-17 17,-16 12,-9 21,2 19,9 13,12 3,-3 -7,-1 -7,7 1,19 -10,36 -23,28 -22,22 -17,16 -19,6 -35,22 -38,27; 1,34 -1,30 0,28 4,33 1,34; 18,24 17,26 15,25 16,23 18,24</shore>
  <shore hex="B2927">6,45 5,47 1,47 -4,43 -1,27 -2,18 7,10 9,14 10,25 4,38 6,45; -50,-1 -53,2 -54,0 -51,-6 -50,-1; -27,-47 -15,-47 -17,-42 -35,-34; -28,-33 -25,-28 -29,-31 -28,-33</shore>
  <shore hex="B3127">54,0 27,47 -25,47 -22,41 -13,39 -3,41 3,38 20,16 37,3 47,-12</shore>
  <shore hex="B3227">-27,-47 27,-47 54,0 50,6 39,12 30,13 10,1 2,5 -2,16 -2,47 -20,47 -32,39 -54,0; 26,28 25,33 17,32 22,22 26,28</shore>
  <shore hex="B3327">-27,-47 27,-47 54,0 39,26 33,26 15,33 -4,47 -16,47 -18,46 -19,47 -27,47 -54,0; 24,41 22,39 23,37 25,40 24,41</shore>
  <shore hex="B3427">-27,-47 27,-47 14,-47 2,-44 -18,-22 -25,-18 -42,-17 -45,-16; 23,14 37,21 42,21 27,47 -27,47 -38,28 -38,26 -43,13 -34,14 -26,5 -16,0 -5,0 23,14; 17,-15 9,-8 1,-20 13,-22 17,-20 17,-15; -31,-4 -33,-3 -34,-6 -31,-6 -31,-4; -14,-13 -14,-11 -16,-12 -17,-16 -14,-13; 24,-35 23,-35 23,-37 25,-38 26,-35 24,-35</shore>
  <shore hex="B3527">-27,-47 27,-47 54,0 40,24 23,19 5,17 -8,11 -29,-5 -44,-7 -51,-5; -16,47 -12,35 -1,27 4,28 -2,46 -2,47</shore>
  <shore hex="B3627">-27,-47 27,-47 54,0 27,47 -27,47 -44,17 -36,14 -24,3 -22,-2 -22,-11 -31,-18 -42,-21</shore>
  <shore hex="B3727">-54,0 -27,-47 27,-47 54,0 38,27 29,27 22,18 21,21 23,32 21,34 17,31 11,-1 14,-8 10,-11 6,-10 -1,-3 -7,36 1,47 -27,47</shore>
  <shore hex="B3827">-27,-47 27,-47 48,-10 48,-9 43,7 27,2 -6,-2 -41,7 -40,2 -26,-7 -28,-16 -45,-16</shore>
  <shore hex="D0127">-54,0 -27,-47 27,-47 46,-14 44,-9 43,8 40,22 24,47 19,47 13,38 17,6 25,0 19,-9 11,-12 -1,-8 -5,-3 -27,34 -30,42</shore>
  <shore hex="D0227">-27,-47 27,-47 36,-31 34,-31 30,-36 32,-38 27,-47 -27,-47 -32,-39 -32,-35 -35,-22 -51,3 -52,4 -54,0; -3,-9 -4,-3 -9,-4 -11,-14 -6,-14 -3,-9</shore>
  <shore hex="D0327">-27,-47 27,-47 29,-44 25,-30 17,-20 -17,-3 -33,14 -41,12 -45,7 -40,1 -40,-6 -35,-25 -35,-32 -35,-33 -25,-39 -19,-47 -27,-47</shore>
  <shore hex="B1928">-27,47 -54,0 -27,-47 27,-47 -27,-47 -43,-19 -41,-18 -13,-1 7,47</shore>
  <shore hex="B2628">-7,33 -11,36 -15,34 -22,25 -19,19 -8,10 21,0 39,3 42,10 38,21 14,32 -7,33</shore>
  <shore hex="B2928">39,25 36,23 38,11 43,14 44,17; 0,-17 -4,-13 -7,-20 -7,-38 3,-34 0,-17; 6,-42 5,-37 -4,-43 -3,-47 5,-47 6,-42</shore>
  <shore hex="B3028">54,0 27,47 23,47 13,40 6,47 -21,47 -32,38 -39,27 -38,21 -35,19 -20,24 -19,18 -23,12 -5,3 1,-5 10,-5 16,-8 22,-29 33,-36; -29,-21 -34,-17 -39,-20 -38,-28 -36,-32 -32,-30 -29,-21; -26,12 -29,15 -31,14 -29,8 -26,12</shore>
  <shore hex="B3128">27,-47 54,0 53,2 38,-8 19,-5 1,3 -12,-5 -23,-1 -29,-32 -22,-46 -18,-47 -8,-47 -3,-46 -1,-47; 3,40 18,44 33,36 33,36 27,47 -27,47 -48,11 -37,4 -28,5 -18,11 -7,32 3,40</shore>
  <shore hex="B3228">-27,-47 27,-47 -2,-47 -2,-27 -28,-45; 54,0 35,33 27,29 26,19 16,20 2,28 -2,27 21,9 39,-10 41,-22; -54,0 -53,-2 -42,-8 -33,-2 -30,3 -30,9 -38,29 -35,34 -11,36 -12,47 -27,47; 5,-39 9,-35 19,-35 14,-28 2,-31 0,-39 5,-39</shore>
  <shore hex="B3328">-27,-47 27,-47 6,-47 -7,-37 -18,-40 -36,-31; 54,0 27,47 -27,47 -36,32 -30,-1 -20,-13 -16,-12 -1,7 16,1 26,2 35,-3 37,-10 37,-17 32,-31 37,-30; -37,7 -37,13 -39,10 -37,7; -28,-24 -28,-21 -32,-20 -31,-23 -28,-24; -7,-28 -8,-25 -13,-27 -12,-29 -7,-28</shore>
  <shore hex="B3428">-27,-47 27,-47 52,-3 39,8 30,27 29,44 27,47 27,47 5,23 -6,17 -25,14 -41,23 -54,0</shore>
  <shore hex="B3528">-27,-47 27,-47 54,0 37,29 31,14 28,-7 22,-22 25,-24 38,-28 27,-47 -27,-47; -40,-24 -38,-23 -25,-22 -20,1 -12,16 -12,26 -5,30 -22,39 -28,45 -54,0; 4,-25 -5,-16 -15,-19 -23,-31 -17,-39 -14,-47 0,-47 -2,-41 4,-25</shore>
  <shore hex="B3628">-27,-47 27,-47 51,-5 45,12 33,34 14,40 -8,30 -19,9 -38,-15 -41,-22; 26,43 28,43 26,45 23,44 26,43</shore>
  <shore hex="B3728">-54,0 -27,-47 27,-47 -4,-47 1,-39 23,-19 23,-5 2,2 -13,11 -27,47</shore>
  <shore hex="B1929">27,47 -27,47 -54,0 -27,-47 4,-47 10,-32 11,-25 22,-11 34,13 40,24</shore>
  <shore hex="B2029">-27,47 -54,0 -39,-26 -28,-10 -25,6 -28,14 -28,24 -15,31 17,42 22,46 22,47</shore>
  <shore hex="B2829">42,-9 46,-6 50,-7 54,0 48,10 46,9 42,3 42,-9</shore>
  <shore hex="B2929">54,0 46,14 46,7 49,10 53,3 36,-11 37,-22 40,-24; -33,34 -29,37 -18,37 -13,47 -27,47 -33,36 -33,34; 0,29 -2,30 -8,17 -5,16 0,-1 5,12 7,13 5,18 2,20 0,29; 29,-10 24,-5 20,-5 25,-21 33,-24 29,-10; -5,37 -8,39 -6,34 -5,37; 39,12 37,14 35,13 40,7 43,7 39,12; -3,-9 -3,-7 -6,-6 -8,-8 -6,-10 -3,-9</shore>
  <shore hex="B3029">-27,-47 27,-47 54,0 48,11 40,8 45,0 42,-10 32,-23 25,-38 13,-47 6,-40 10,-30 13,-13 21,-14 24,-13 28,-3 27,3 24,6 20,5 12,-2 4,-5 -3,0 -16,15 -13,-1 -26,-17 -29,-29 -29,-36 -20,-28 -15,-18 -9,-14 -2,-14 -11,-31 -28,-45; 4,47 7,44 3,39 5,26 4,21 16,19 19,24 21,40 15,47; 34,32 27,32 23,27 31,21 39,23 34,32</shore>
  <shore hex="B3229">54,0 48,-10 42,-11 40,-21 34,-27 36,-32; -54,0 -27,-47 -12,-47 -13,-36 -4,-28 -6,-20 3,-14 3,-10 -14,20 -17,33 -19,47 -27,47</shore>
  <shore hex="B3329">-27,-47 27,-47 40,-24 23,-14 17,17 14,23 8,27 7,42 3,47 -19,47 -16,34 -33,32 -35,22 -41,16 -39,9 -39,-9 -46,-13</shore>
  <shore hex="B3729">-27,-47 -24,-47 -30,-32 -42,-9 -50,-7; -49,-1 -47,0 -49,2 -52,0 -49,-1</shore>
  <shore hex="B1930">27,47 -27,47 -54,0 -27,-47 27,-47 54,0 34,35 21,32 -9,47 -16,46 -17,47 3,47 19,40 30,41</shore>
  <shore hex="B2030">36,31 20,24 8,11 31,14 33,19 41,23; 27,47 -27,47 -54,0 -27,-47 10,-47 17,-45 22,-40 23,-26 28,-21 46,-14 54,0 46,15 20,5 2,8 -13,6 -30,-6 -48,-10 -52,-3 -36,-2 -29,12 -5,19 8,26 22,37 30,41</shore>
  <shore hex="B2130">-39,25 -27,30 -13,43 -12,47 -27,47</shore>
  <shore hex="B2930">-27,-47 -17,-47 -13,-39 -21,-37 -24,-32 -29,-34 -32,-38</shore>
  <shore hex="B3030">54,0 27,47 37,30 37,29 25,12 26,4 22,-21 32,-26 36,-32; 12,-36 6,-32 3,-38 7,-42 4,-47 21,-47 12,-36; -12,21 -15,23 -14,15 -8,8 -7,13 -12,21</shore>
  <shore hex="B3130">-27,-47 27,-47 54,0 27,47 -27,47 -44,18 -43,17 -38,10 -28,-14 -23,-31 -34,-35; -41,-11 -48,-11 -42,-22 -36,-21 -41,-11</shore>
  <shore hex="B3230">-54,0 -27,-47 -18,-47 -26,6 -24,28 -28,45</shore>
  <shore hex="B3330">7,-47 7,-44 0,-35 -15,-38 -19,-37 -17,-47</shore>
  <shore hex="B2031">-54,0 -27,-47 27,-47 54,0 52,3 40,4 31,9 21,17 -6,29 -14,42 -21,45 -29,44</shore>
  <shore hex="B2131">-8,-9 -15,-6 -38,-12 -45,-15 -40,-24 -34,-20 -13,-14 -8,-9; -54,0 -27,-47 -16,-47 -13,-44 -9,-27 -18,-26 -25,-27 -36,-31 -51,-5 -25,7 -9,28 -4,41 -14,45 -27,47</shore>
  <shore hex="B3131">-27,-47 27,-47 49,-8 44,11 23,6 20,12 26,25 12,38 -5,47 -5,42 0,33 2,22 -8,-10 -1,-14 -3,-23 -13,-24 -19,-9 -19,7 -10,21 -14,30 -44,17 -49,8 -51,5 -39,1 -38,-14 -42,-20</shore>
  <shore hex="B1932">27,47 -27,47 -54,0 -27,-47 27,-47 54,0 53,2 37,-1 21,0 -2,12 4,10 13,11 25,7 38,21 42,20</shore>
  <shore hex="B2032">27,47 -27,47 -54,0 -27,-47 -13,-47 -14,-44 -21,-41 -29,-43 -39,-25 -37,-23 -13,-25 9,-37 18,-37 34,-30 41,-23 54,0</shore>
  <shore hex="B2132">32,38 23,34 11,32 7,28 6,21 19,21 34,28 37,30; -27,47 -54,0 -27,-47 -5,-47 -4,-46 -14,-42 -31,-39 -54,0 -48,10 -41,13 -19,35 17,45 13,47; 26,18 23,21 22,19 24,16 26,18</shore>
  <shore hex="B2232">-40,-6 -41,-4 -49,-8 -44,-17 -41,-15 -38,-12 -40,-6; -30,0 -31,4 -33,4 -36,-4 -30,-5 -30,0; -38,14 -43,14 -46,10 -44,9 -38,14; -31,-9 -31,-7 -33,-8 -31,-12 -29,-10 -31,-9</shore>
  <shore hex="B3132">8,-47 -5,-40 -5,-44 -4,-47; -5,34 -15,35 -20,33 -25,20 -17,13 -4,22 -2,24 -5,34; 21,23 14,23 14,17 19,5 18,-4 23,-16 27,-19 29,-16 28,-1 23,10 21,23</shore>
  <shore hex="B2133">25,-25 25,-23 14,-30 15,-33 20,-34 25,-25; -27,47 -54,0 -27,-47 -2,-47 17,-42 1,-34 -19,-17 -34,-9 -17,-11 0,-21 5,-19 7,-8 3,23 -2,24 -8,15 -15,12 -31,13 -38,23 -32,24 -19,34 -18,39 -21,43 -30,41 -22,47; 37,-30 32,-30 29,-33 31,-34 37,-30; 7,-35 12,-37 9,-33 7,-35</shore>
  <shore hex="B2034">19,-12 9,-10 9,-17 15,-23 19,-18 19,-12; -54,0 -27,-47 27,-47 37,-30 28,-25 21,-25 16,-36 10,-35 6,-32 -7,-8 -13,-6 -26,-6 -18,0 -18,5 -31,18 -33,28 -36,31; 0,7 4,8 -2,10 0,7</shore>
  <shore hex="B2134">-54,0 -27,-47 -18,-47 -21,-44 -28,-45 -28,-44 -19,-38 -22,-31 -32,-26 -36,-19 -25,6 -24,13 -33,10 -44,17; -23,-8 -24,-6 -25,-8 -24,-10 -23,-8</shore>
  <shore hex="B3034">-21,6 -28,13 -45,1 -38,-2 -38,-5 -32,-9 -16,-11 -9,-18 -2,-21 0,-13 -5,-12 -21,0 -21,6; -32,15 -31,17 -39,15 -43,6 -37,8 -32,15; -37,21 -37,24 -41,20 -37,21</shore>
  <shore hex="F1234">16,3 13,9 6,13 -3,13 -10,9 -12,3 -10,-3 -3,-6 6,-6 13,-3</shore>
  <shore hex="B1935">-27,47 -54,0 -27,-47 27,-47 43,-19 42,-15 35,-10 39,-1 37,6 17,30 8,35 0,47</shore>
  <shore hex="B2935">16,6 13,7 8,5 7,-6 9,-11 12,-12 18,1 16,6; 38,-28 36,-28 32,-37 33,-37; 38,-22 38,-19 34,-23 38,-22</shore>
  <shore hex="B1836">-27,47 -54,0 -27,-47 27,-47 42,-20 30,-14 9,4 -4,3 -19,-3 -8,11 -2,14 5,13 13,8 23,9 25,17 16,38 15,47</shore>
  <shore hex="B1936">-54,0 -27,-47 5,-47 -5,-32 -10,-12 -14,-8 -20,-4 -28,-6 -28,-13 -31,-14 -33,-18 -33,-29 -43,-18 -44,-18 -49,-8 -49,-7 -41,-6 -36,0 -28,20 -39,26; -21,34 -21,32 -18,30 -17,33 -20,32 -21,34; -46,-9 -47,-12 -39,-12 -46,-9</shore>
  <shore hex="B2836">29,-30 21,-26 18,-21 10,-20 3,-13 -4,-13 -1,-2 -6,-1 -11,4 -10,13 -16,18 -23,18 -22,9 -16,-1 -16,-13 -8,-15 3,-26 -2,-30 -1,-35 11,-30 16,-32 26,-43 27,-47 34,-36 29,-30</shore>
  <shore hex="B2936">-46,13 -46,14 -52,3 -49,0 -46,-8 -39,-1 -41,7 -46,13</shore>
  <shore hex="D0636">1,-15 -2,-9 -9,-6 -17,-6 -24,-9 -27,-15 -24,-21 -17,-25 -9,-25 -2,-21</shore>
  <shore hex="B1837">38,-25 32,-20 28,-22 30,-34 28,-38 30,-41 38,-28 38,-25; -54,0 -27,-47 16,-47 14,-38 21,-18 18,-16 3,-25 -18,-24 -21,-21 -19,-15 -13,-10 -10,-3 -14,-1 -37,-1 -43,7 -40,19 -42,22; -26,16 -26,12 -22,9 -26,16</shore>
  <shore hex="B1937">-37,19 -41,22 -46,14 -45,9 -47,6 -44,1 -39,0 -34,6 -37,14 -37,19; -48,1 -49,0 -45,-2 -45,1 -48,1</shore>
  <shore hex="B2037">27,47 -27,47 -27,47 -25,44 -5,14 24,2 32,-6 45,-9 53,0 54,0</shore>
  <shore hex="B1638">41,-20 38,-14 33,-16 32,-21 34,-26 41,-20; -27,47 -54,0 -27,-47 27,-47 35,-33 33,-33 27,-27 26,-19 12,-19 15,-11 27,-9 29,3 10,25 2,25 -5,31 -9,41 -13,39 -22,40 -25,45 -24,47</shore>
  <shore hex="B1738">-15,21 -11,28 -13,32 -25,29 -25,25 -21,26 -15,21; -34,23 -37,29 -37,29 -42,21 -41,18 -34,23; -54,0 -27,-47 27,-47 33,-37 32,-36 35,-25 31,-17 7,-9 13,0 7,12 -1,16 -14,14 -24,16 -32,11 -42,10 -46,14</shore>
  <shore hex="B1938">27,47 17,47 31,24 50,0 52,-3 54,0</shore>
  <shore hex="B2138">-27,47 -54,0 -27,-47 -25,-47 -22,-44 -8,-36 -3,-32 -1,-25 -12,-11 -12,16 -21,39 -25,47</shore>
  <shore hex="B2338">21,40 3,38 3,36 9,33 11,27 26,32 21,40</shore>
  <shore hex="B2438">-17,-24 -23,-10 -27,-8 -32,-9 -36,-17 -33,-20 -25,-19 -16,-31 -15,-29 -17,-24; 19,-37 20,-34 17,-34 19,-37</shore>
  <shore hex="B2538">9,2 2,4 -6,2 -4,-11 0,-4 9,2</shore>
  <shore hex="A2412">-54,0 -27,-47 27,-47 54,0 46,-14 22,-15 32,-8 44,-7 49,0 48,10 46,14 37,21 37,27 38,28 27,47 -27,47</shore>
  <shore hex="A2512">-54,0 -27,-47 27,-47 54,0 27,47 -21,47 -20,42 -23,13 -25,14 -28,29 -38,29 -33,36 -31,36 -26,43 -26,47 -27,47</shore>
  <shore hex="B1539">-54,0 -27,-47 27,-47 52,-3 50,1 51,5 43,19 41,9 37,8 32,15 20,21 15,16 5,14 1,32 -12,41 -19,41 -15,44 -14,47 -27,47; 6,24 10,19 9,23 6,24</shore>
  <shore hex="B1639">-27,-47 -8,-47 -9,-46 -11,-47 -19,-47 -22,-46 -25,-42 -23,-37 -27,-26 -31,-23 -34,-34</shore>
  <shore hex="B1839">22,-18 19,-13 12,-9 3,-9 -4,-13 -6,-18 -4,-24 3,-28 12,-28 19,-24</shore>
  <shore hex="B1939">27,47 -19,47 -16,36 -17,14 21,-47 27,-47 54,0</shore>
  <shore hex="B2039">-27,47 -54,0 -27,-47 27,-47 34,-34 29,-14 22,8 12,26 0,43 -3,47</shore>
  <shore hex="B2139">-54,0 -27,-47 -21,-47 -32,-27 -43,19</shore>
  <shore hex="D0539">7,-19 5,-13 -2,-9 -11,-9 -18,-13 -21,-19 -18,-25 -11,-28 -2,-28 5,-25</shore>
  <shore hex="D1939">9,-19 6,-13 -1,-10 -9,-10 -16,-13 -19,-19 -16,-25 -9,-29 -1,-29 6,-25</shore>
  <shore hex="F2439">24,-4 21,2 14,6 5,6 -2,2 -4,-4 -2,-9 5,-13 14,-13 21,-9</shore>
  <shore hex="A0113">-27,-47 27,-47 54,0 27,47 40,24 37,25 1,17 -34,0 -48,-11</shore>
  <shore hex="A0213">-27,-47 27,-47 54,0 27,47 -27,47 -47,11 -39,12 -33,7 -25,8 -10,0 5,-3 27,-36 32,-38 28,-45 27,-45 19,-34 11,-36 0,-34 -22,-26 -32,-20 -38,-18 -43,-19</shore>
  <shore hex="A2213">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="A2413">39,27 34,26 50,0 49,-8 54,0; -54,0 -27,-47 27,-47 32,-38 32,-37 36,-27 35,-22 43,-9 44,-2 41,8 20,29 10,47 -5,47 -3,34 8,20 -15,35 -17,27 -18,9 -9,-7 -18,2 -21,11 -23,29 -27,40 -30,42</shore>
  <shore hex="A2513">7,47 10,22 17,43 16,47; 40,25 39,23 44,9 46,15; -24,-16 -23,-12 -31,-16 -33,-20 -29,-22 -24,-16; -27,47 -25,44 -26,24 -33,17 -37,-2 -29,-6 -22,-2 -18,14 -8,27 -12,47; -54,0 -27,-47 27,-47 54,0 53,1 47,-8 48,-11 46,-14 23,9 17,12 0,16 -10,5 -22,-22 -24,-28 -20,-45 -21,-47 -27,-47 -28,-46 -26,-44 -27,-31 -38,-23 -38,-16 -32,-9 -40,-6 -43,6 -39,16 -40,21 -32,34 -31,41</shore>
  <shore hex="A2613">-2,36 -6,44 -7,39 -2,27 -2,36; -24,-13 -29,-10 -32,-12 -36,-21 -31,-34 -24,-13; -27,-47 27,-47 54,0 27,47 8,47 2,31 -2,-1 2,-13 -4,-7 -12,-26 -25,-47 -27,-47</shore>
  <shore hex="B1140">25,14 26,18 15,10 13,6 18,5 25,14; -54,0 -27,-47 27,-47 54,0 42,20 41,19 31,8 29,-6 32,-16 23,-13 17,-8 17,2 8,6 25,33 24,47 -27,47</shore>
  <shore hex="B1240">5,19 2,21 -3,13 1,12 6,15 5,19; -15,21 -25,22 -28,19 -11,9 -14,15 -15,21; -54,0 -27,-47 27,-47 38,-28 31,-19 32,-11 27,-10 21,-15 14,-16 8,-11 9,-3 13,-2 13,2 10,4 8,11 -11,6 -19,7 -22,5 -23,2 -13,-4 -13,-7 -20,-8 -28,-14 -34,-25 -38,-29 -50,-6 -51,6</shore>
  <shore hex="B1340">-54,0 -27,-47 27,-47 54,0 53,2 47,1 41,3 35,13 26,13 10,5 2,8 -5,15 -13,17 -18,24 -27,23 -30,13 -35,12 -42,21</shore>
  <shore hex="B1540">-27,-47 -11,-47 -12,-46 -19,-46 -15,-43 -13,-38 -16,-34 -23,-33 -27,-30 -29,-14 -33,-8 -44,-8 -48,-10</shore>
  <shore hex="B1940">28,46 26,41 14,30 -1,21 -22,-24 -23,-29 -17,-47 27,-47 54,0</shore>
  <shore hex="B2040">-13,-30 -24,-8 -29,33 -36,31 -43,20 -43,12 -49,-2 -52,-4 -27,-47 3,-47 0,-44 -13,-30</shore>
  <shore hex="A0114">54,0 33,36 -3,3 -18,-14 -22,-22 -20,-30 -15,-34 -8,-32 4,-21 27,-32 36,-32</shore>
  <shore hex="A0214">-27,-47 27,-47 54,0 27,47 16,47 -8,29 -32,1 -47,-12</shore>
  <shore hex="A0414">-54,0 -27,-47 27,-47 54,0 28,-45 27,-42 14,-33 10,-25 21,-21 24,-17 28,-11 27,0 7,31 -28,45</shore>
  <shore hex="A0514">-54,0 -27,-47 27,-47 54,0 27,47 -15,47 -1,36 24,26 1,30 -23,29 -19,14 -10,6 -25,6 -22,-10 -16,-13 -1,-16 -19,-20 -30,-17 -43,-18 -46,-14 -43,-12 -45,-4 -48,1 -52,4</shore>
  <shore hex="A2214">-27,-47 27,-47 48,-10 45,-10 41,-18 39,-10 31,-2 27,-9 27,-16 32,-38 27,-46 26,-46 26,-47 24,-47 17,-24 19,-13 18,-8 6,-3 -6,-16 -10,-3 -21,-4 -26,-9 -13,-47 -16,-47 -34,-20 -48,-10</shore>
  <shore hex="A2314">-54,0 -27,-47 27,-47 50,-7 48,-3 26,18 22,-28 21,5 8,24 -2,25 -13,12 -16,-8 -18,7 -25,7 -20,16 -18,33 -30,34 -34,25 -36,32 -45,15 -42,2 -45,-2 -49,-3 -50,-7 -53,2</shore>
  <shore hex="A2514">14,-33 4,-25 8,-47 16,-47 17,-43 14,-33; -19,-22 -34,-17 -41,-17 -25,-43 -26,-47 -10,-47 -14,-29 -19,-22</shore>
  <shore hex="A2614">-3,-47 -6,-42 -6,-47; 2,-20 -3,-19 -6,-22 -4,-39 3,-41 4,-30 2,-20; -27,-47 27,-47 54,0 27,47 26,46 8,11 9,-38 5,-47 -27,-47</shore>
  <shore hex="B0641">-54,0 -27,-47 27,-47 54,0 41,22 37,21 42,12 39,7 34,4 13,3 1,-9 -1,-14 1,-18 0,-21 -9,-22 -9,-7 -7,-1 -9,3 -13,5 -18,-2 -23,-3 -30,9 -38,8 -44,12 -47,12</shore>
  <shore hex="B0841">-54,0 -27,-47 27,-47 54,0 46,14 43,13 41,20 23,25 6,41 1,42 -3,39 -6,30 -10,45 -12,47 -27,47</shore>
  <shore hex="B1041">36,-2 34,0 30,-11 36,-18 40,-17 42,-16 37,-11 36,-2; 24,-5 14,-3 17,-8 25,-11 24,-5; -54,0 -27,-47 27,-47 36,-32 26,-25 20,-17 7,-26 7,-33 2,-34 4,-18 -3,-13 -32,-21 -33,-14 -38,-9 -46,-8 -54,0</shore>
  <shore hex="B1141">-39,26 -35,26 -33,27 -36,31; -54,0 -27,-47 27,-47 25,-47 24,-37 27,-32 24,-20 9,-14 0,-6 -9,-4 -14,-16 -20,-7 -23,9 -25,12 -29,15 -37,10 -45,16; -3,2 -7,6 -6,-1 -1,-1 -1,2 -3,2</shore>
  <shore hex="F3141">-33,36 -24,27 -20,28 -23,37 -30,42; 33,36 28,40 16,37 13,33 4,30 1,25 6,16 18,9 37,10 41,20 38,28</shore>
  <shore hex="F3241">-40,-8 -47,-4 -51,-5 -37,-30 -34,-24 -40,-8</shore>
  <shore hex="A0215">27,-47 40,-25 29,-29 7,-47</shore>
  <shore hex="A0315">-54,0 -27,-47 27,-47 54,-1 45,3 30,11 -1,22 -13,24 -26,22 -46,13</shore>
  <shore hex="A0515">-27,-47 27,-47 54,0 27,47 1,47 4,39 5,29 -1,-8 -11,-13 -17,-30 -7,-38 -18,-37 -6,-47 -27,-47</shore>
  <shore hex="A2015">-54,0 -27,-47 27,-47 24,-47 22,-37 29,-5 31,-1 13,25 12,34 -8,47 -27,47</shore>
  <shore hex="A2115">-54,0 -27,-47 27,-47 18,-47 -30,-30 -50,-7 -51,-5 -53,3</shore>
  <shore hex="A2715">-27,-47 27,-47 54,0 27,47 8,47 11,37 9,34 3,47 -8,47 -4,42 -7,35 -12,30 -15,21 -17,21 -16,32 -19,47 -27,31 -49,2 -52,-3</shore>
  <shore hex="B0442">20,-9 17,-8 11,-16 14,-20 23,-15 20,-9; 7,-16 6,-14 0,-21 2,-26 7,-16; -54,0 -27,-47 27,-47 37,-29 32,-26 25,-31 9,-28 -7,-33 -2,-9 -19,9 -17,22 -22,31 -31,39; -2,-28 -6,-32 -3,-30 -1,-32 0,-29 -2,-28</shore>
  <shore hex="B0542">-7,-5 -19,5 -24,5 -17,-11 -7,-5; -15,21 -25,22 -12,11 -15,21; -54,0 -27,-47 27,-47 35,-34 31,-32 10,-30 -4,-19 -23,-12 -28,8 -43,17 -45,16; -29,20 -31,19 -25,17 -29,20; -27,22 -20,17 -23,21 -29,22 -27,22</shore>
  <shore hex="B0742">-27,-47 27,-47 54,0 27,47 18,47 18,44 7,25 11,13 9,6 16,-3 18,-13 30,-17 31,-26 23,-26 17,-33 16,-30 11,-30 4,-43 -2,-45 0,-31 -16,-23 -32,-21 -38,-22 -33,-32 -34,-34</shore>
  <shore hex="B0842">-9,-35 -6,-31 2,-34 3,-28 0,-23 -6,-27 -18,-26 -19,-28 -15,-33 -9,-35; -27,-47 7,-47 6,-46 1,-45 -2,-47 -8,-47 -10,-42 -25,-29 -28,-21 -26,-13 -11,-11 -10,-7 -16,4 0,18 0,23 -6,33 -14,38 -30,41 -54,0</shore>
  <shore hex="B0942">-27,-47 25,-47 15,-36 -2,-34 -8,-29 -25,-28 -32,-31 -34,-23 -42,-21</shore>
  <shore hex="F3342">13,-10 20,-10 21,-3 27,3 13,7 5,0 0,2 -1,-3 -5,-2 -2,3 -12,2 -23,-13 -25,-21 -13,-22 -4,-30 0,-31 9,-18 11,-11 13,-10</shore>
  <shore hex="F3442">-14,-32 27,-27 24,-22 15,-18 2,-22 -20,-23 -17,-33 -14,-32; 46,-8 48,-6 50,-7 54,0 48,11 46,4 41,5 35,2 29,-5 28,-9 32,-16 38,-16 46,-8; 16,6 11,9 6,8 -1,-6 8,-7 13,-5 19,1 16,6</shore>
  <shore hex="F3542">-29,36 -27,37 -12,34 -1,40 7,47 -27,47 -38,27 -37,27 -29,36</shore>
  <shore hex="A0516">27,-47 54,0 27,47 -6,47 -7,46 -3,40 -9,35 -14,13 -10,-7 4,-47</shore>
  <shore hex="A1816">-54,0 -27,-47 27,-47 49,-8 39,-1 32,11 34,14 49,6 50,7 44,17 37,21 9,47 -27,47</shore>
  <shore hex="A1916">-54,0 -27,-47 27,-47 54,0 36,31 -6,47 -15,47 -11,43 -11,33 -15,31 -18,30 -31,39</shore>
  <shore hex="A2016">-27,-47 27,-47 3,-47 -9,-39 -19,-24 -26,-28 -30,-28 -25,-23 -27,-16 -49,-8</shore>
  <shore hex="A2716">42,-5 42,8 37,4 36,-10 42,-5; 2,-5 2,4 -2,1 -6,-12 -5,-20 -1,-17 2,-5; -27,-47 27,-47 54,0 51,6 54,0 50,-7 37,-19 23,-21 15,-18 17,-4 16,1 11,1 2,-20 12,-31 5,-31 10,-47 6,-47 4,-41 -7,-27 -14,-32 -4,-45 -5,-47 -18,-47 -19,-39 -22,-47 -27,-47</shore>
  <shore hex="A2816">-18,-17 -10,-9 -6,-10 0,-5 -5,5 -13,9 -17,6 -18,-3 -25,-10 -18,-17; -27,-47 27,-47 54,0 27,47 4,47 6,9 2,19 -4,23 -3,38 -7,47 -9,47 -25,36 -39,3 -31,0 -20,12 -13,15 0,5 4,-7 2,-10 -8,-15 -13,-22 -14,-31 -24,-38 -18,-47 -27,-47</shore>
  <shore hex="B0343">-54,0 -27,-47 27,-47 49,-9 24,13 16,13 10,17 -4,47 -27,47</shore>
  <shore hex="B0643">54,0 27,47 -2,47 -2,42 48,0 40,0 48,-11</shore>
  <shore hex="B0743">27,47 -27,47 -28,45 -27,44 -29,44 -32,39 -28,33 -23,31 -7,31 -1,25 4,24 25,26 39,23 43,20; -27,-47 27,-47 52,-4 43,-2 28,-5 24,-11 24,-15 32,-15 31,-19 22,-25 17,-34 18,-43 16,-47 -27,-47</shore>
  <shore hex="B0843">29,-21 36,-12 39,9 23,18 6,47 -27,47 -54,0 -43,-19 -36,-21 -29,-26 -15,-25 -11,-19 -11,-27 -9,-27 5,-20 6,-31 10,-34 23,-23 29,-21</shore>
  <shore hex="B2043">8,38 8,45 3,42 2,37 5,29 8,38; 32,11 33,20 28,20 19,12 20,8 32,11</shore>
  <shore hex="F3543">27,47 9,47 25,28 19,15 21,7 24,5 41,15 45,16; -27,-47 -1,-47 11,-36 2,-26 -15,-22 -23,-23 -25,-24 -29,-40 -31,-39</shore>
  <shore hex="F3643">-27,47 -54,0 -37,-30 -34,-28 1,-14 10,-4 12,7 18,8 21,16 33,26 29,32 13,43 -1,47</shore>
  <shore hex="A0517">27,-47 54,0 27,47 9,47 7,34 3,28 5,16 14,-4 11,-15 5,-4 0,-1 -3,-9 -2,-28 13,-26 -4,-33 -7,-41 -3,-47</shore>
  <shore hex="A1817">-54,0 -27,-47 27,-47 17,-47 0,-31 -7,-17 -40,24</shore>
  <shore hex="A1917">-27,-47 27,-47 13,-47 -10,-39 -16,-39 -11,-44 -11,-47 -27,-47 -35,-33 -26,-37 -21,-35 -20,-33 -38,-22 -45,-15</shore>
  <shore hex="A2717">40,24 36,19 30,9 42,7 49,8</shore>
  <shore hex="A2817">-30,-17 -31,-16 -39,-24 -39,-25 -33,-37 -23,-35 -30,-17; -27,-47 27,-47 54,0 27,46 27,28 16,-2 16,-12 11,-23 17,-25 5,-35 4,-39 4,-47 -4,-47 -8,-39 -19,-47 -27,-47</shore>
  <shore hex="B0344">-54,0 -27,-47 0,-47 -5,-37 -7,-10 -14,5 -20,12 -21,20 -9,47 -27,47</shore>
  <shore hex="B0644">27,-47 54,0 30,42 26,41 0,25 -5,-9 -2,-45 0,-47</shore>
  <shore hex="B0844">-54,0 -27,-47 10,-47 2,-33 -8,6 -12,11 -24,15 -39,27</shore>
  <shore hex="B2044">-5,-4 9,1 39,17 43,18 27,47 -27,47 -49,8 -31,-2 -21,0 -5,-4; 8,-47 8,-42 3,-45 3,-47</shore>
  <shore hex="B2144">-7,11 -13,18 -16,16 -10,2 -5,0 -1,5 -7,11; 14,40 13,45 10,47 11,41 14,40</shore>
  <shore hex="D3344">5,-18 2,-12 -5,-8 -14,-8 -21,-12 -23,-18 -21,-24 -14,-27 -5,-27 2,-24</shore>
  <shore hex="F3544">37,30 36,30 19,22 17,17 19,-5 6,-36 15,-47 27,-47 54,0</shore>
  <shore hex="F3644">-31,-17 -35,-13 -39,-13 -45,-16 -27,-47 18,-47 13,-43 -9,-38 -27,-25 -31,-17</shore>
  <shore hex="A0518">27,-47 54,0 28,45 27,38 27,30 13,-12 8,-47</shore>
  <shore hex="A1618">-54,0 -27,-47 27,-47 47,-12 23,14 6,26 -25,42 -28,45</shore>
  <shore hex="A1718">-54,0 -27,-47 27,-47 40,-25 21,-2 -15,17 -33,37</shore>
  <shore hex="A2818">-27,-47 27,-47 54,0 27,47 21,47 21,44 30,28 34,3 32,-10 28,-22 27,-47 -27,-47</shore>
  <shore hex="B0345">-54,0 -27,-47 -13,-47 -1,-22 13,-3 26,6 40,24 27,47 -27,47</shore>
  <shore hex="B0445">-54,0 -39,-25 -28,-11 -32,-4 -30,10 -40,6 -39,7 -27,16 -10,43 -6,47 -27,47</shore>
  <shore hex="B0745">-27,-47 27,-47 42,-21 34,-15 35,-10 32,-7 15,-5 6,8 -9,11 -24,4 -49,-2 -52,-4</shore>
  <shore hex="B1945">54,0 27,47 5,47 24,-22 25,-35 32,-38</shore>
  <shore hex="B2145">-38,-27 -36,-26 -13,-19 -4,-19 4,-23 14,-38 20,-40 24,-36 29,-23 27,-15 17,1 15,38 18,47 -27,47 -54,0; 14,-47 13,-42 10,-40 11,-46 14,-47</shore>
  <shore hex="A0519">54,0 40,24 34,-20 27,-47</shore>
  <shore hex="A0619">-27,-47 27,-47 54,0 27,47 -13,47 -20,36 -32,1 -36,-31</shore>
  <shore hex="A1519">-54,0 -27,-47 27,-47 52,-3 50,-2 32,13 26,27 31,39 27,47 -27,47</shore>
  <shore hex="A2819">27,47 24,47 27,43 28,46; -27,-47 27,-47 54,0 36,31 37,25 36,15 33,31 26,36 19,47 -4,47 2,15 9,4 14,-17 18,-25 21,-42 23,-47 -27,-47</shore>
  <shore hex="A3019">-54,0 -27,-47 27,-47 53,-1 47,6 30,12 24,11 18,5 15,-11 10,-11 14,8 21,18 4,28 -4,29 -6,36 -27,45 -28,46</shore>
  <shore hex="A3119">-54,0 -27,-47 27,-47 54,0 34,34 30,29 26,15 24,0 26,-4 -3,-31 2,-22 -4,-12 0,4 -15,35 -26,47 -27,47</shore>
  <shore hex="A3219">-19,29 -23,30 -28,25 -28,11 -22,6 -18,8 -17,13 -19,29; -27,-47 27,-47 54,0 27,47 -18,47 -14,29 -14,10 -5,0 -15,3 -36,5 -40,-8 -45,-14 -45,-15</shore>
  <shore hex="B0446">-54,0 -27,-47 -12,-47 -10,-43 21,-14 26,0 45,16 27,47 -27,47</shore>
  <shore hex="B1946">27,-47 54,0 27,47 1,47 2,44 9,25 11,-14 4,-39 7,-47</shore>
  <shore hex="B2146">-54,0 -27,-47 15,-47 23,-28 36,-17 38,-5 48,-1 42,20 27,47 -27,47</shore>
  <shore hex="B2246">-54,0 -28,-45 -27,-44 -35,-16 -48,11</shore>
  <shore hex="F2046">34,-3 31,2 24,6 15,6 8,2 6,-3 8,-9 15,-13 24,-13 31,-9</shore>
  <shore hex="A0620">27,-47 54,0 28,46 20,35 15,15 8,7 19,7 5,-8 10,-15 2,-15 -3,-20 -9,-34 -18,-47</shore>
  <shore hex="A1420">-27,-47 27,-47 19,-47 9,-21 1,-15 -2,-4 -12,-6 -15,-5 -19,-14 -29,-17 -49,-9</shore>
  <shore hex="A1520">-27,-47 27,-47 31,-41 29,-36 24,-27 15,-21 -15,-8 -44,-12 -48,-11</shore>
  <shore hex="A2820">43,-9 41,-7 37,-10 44,-18 45,-16 43,-9; 17,-20 11,-11 9,-24 27,-44 28,-38 24,-27 17,-20; -27,-47 27,-47 41,-22 32,-17 31,-31 32,-38 27,-47 23,-47 14,-33 2,-26 -4,-26 -4,-36 -3,-47 -27,-47</shore>
  <shore hex="A2920">-32,34 -33,36 -36,31 -30,24 -32,34; -52,4 -48,0 -47,6 -48,10; -27,-47 27,-47 54,-1 48,1 40,19 30,31 16,42 9,39 9,28 14,19 13,9 12,14 -1,33 -21,34 -25,20 -24,2 -28,15 -32,21 -40,25 -44,18 -44,12 -38,-18 -38,-27 -39,-26 -42,-12 -49,-8 -54,0</shore>
  <shore hex="A3220">-27,-47 27,-47 54,0 27,47 0,47 0,37 -5,26 -3,15 -8,-24 -19,-37 -16,-47 -27,-47</shore>
  <shore hex="B0547">-54,0 -36,-32 -20,-19 -20,-16 -5,-5 1,2 4,10 19,9 34,30 36,30 27,47 -27,47</shore>
  <shore hex="B0647">-54,0 -44,-17 -41,-13 -36,-13 -35,-4 -26,7 -11,32 6,47 -27,47; -14,-1 -14,2 -18,-2 -14,-1</shore>
  <shore hex="B1847">54,0 41,22 39,3 28,-12 28,-36 31,-40</shore>
  <shore hex="B1947">27,-47 54,0 27,47 -27,47 -47,13 -47,8 -42,1 -23,13 -12,25 4,22 7,18 8,7 2,-9 0,-32 2,-43 4,-47; -33,-5 -35,-6 -34,-9 -30,-6 -33,-5</shore>
  <shore hex="B2047">-27,-47 27,-47 43,-18 43,-18 40,-8 44,1 44,6 26,38 26,43 28,45 27,47 -27,47 -54,0</shore>
  <shore hex="B2147">-54,0 -27,-47 27,-47 31,-40 23,-23 22,-16 16,0 1,3 -15,11 -32,25 -35,33</shore>
  <shore hex="D1047">18,20 16,25 9,29 0,29 -7,25 -10,20 -7,14 0,10 9,10 16,14</shore>
  <shore hex="A0721">-27,-47 27,-47 54,0 27,47 -17,47 -18,43 -52,-4</shore>
  <shore hex="A1321">-54,0 -27,-47 27,-47 19,-47 17,-45 2,-12 -1,9 7,47 -27,47</shore>
  <shore hex="A3221">-27,-47 27,-47 54,0 27,47 25,47 26,45 17,28 9,-1 11,-5 19,-1 12,-12 6,-9 1,-20 0,-47 -27,-47</shore>
  <shore hex="B0648">-54,0 -27,-47 -2,-47 9,-37 20,-4 32,21 32,35 33,37 27,47 -27,47</shore>
  <shore hex="B1948">-27,-47 27,-47 54,0 29,43 28,42 26,47 -18,47 -22,25 -32,-3 -35,-33</shore>
  <shore hex="B2048">-54,0 -27,-47 26,-47 26,-44 51,-6 54,0 53,1 48,6 48,10 27,47 -27,47 -30,42 -15,28 -13,22 -14,15 -19,9 -36,6 -47,-2 -50,7</shore>
  <shore hex="B2148">-54,0 -31,-40 -31,-38 -49,-5 -49,0 -22,41 -21,44 -24,47 -27,47; 9,18 11,21 7,22 3,28 8,40 6,47 -1,47 1,42 -1,37 -10,23 -9,17 3,15 9,18</shore>
  <shore hex="B2248">-32,37 -24,32 -12,32 8,37 15,42 18,47 -27,47; 17,15 15,19 11,19 17,15</shore>
  <shore hex="A0722">27,-47 54,0 27,47 11,47 7,29 -7,-4 -18,-43 -20,-47</shore>
  <shore hex="A1322">-54,0 -27,-47 27,-47 6,-47 10,-26 10,-15 5,-4 20,47 15,47 10,39 4,47 -27,47</shore>
  <shore hex="A3222">-27,-47 27,-47 54,0 46,13 38,-1 37,-20 34,-24 30,6 26,0 23,-25 26,-42 23,-47 -27,-47</shore>
  <shore hex="B0749">-54,0 -43,-19 -43,-8 -25,47 -27,47</shore>
  <shore hex="B1949">27,-47 54,0 34,35 32,15 39,5 51,-6 28,-45 28,-45 25,-34 29,-10 26,-6 15,-6 11,-9 8,-18 1,-24 -3,-34 -13,-34 -18,-38 -19,-47</shore>
  <shore hex="B2049">-33,32 -8,29 -4,33 4,37 12,32 28,45 27,47 -27,47 -36,31 -33,32; -27,-47 27,-47 47,-12 38,-6 33,-1 33,6 24,12 11,14 2,11 -7,5 -13,5 -22,-4 -32,-5 -40,4 -42,-21; -15,14 -13,16 -18,17 -23,13 -15,14</shore>
  <shore hex="B2149">-54,0 -27,-47 -23,-47 -21,-43 -27,-37 -27,-29 -14,7 -1,19 14,24 26,25 28,20 33,19 25,6 48,-10 54,0 27,47 23,47 14,38 -12,27 -20,28 -34,35; 23,15 23,18 3,7 3,0 23,15; 8,-47 6,-38 0,-37 -2,-38 1,-44 0,-47; -11,-4 -7,-5 -9,-1 -11,-4; -12,29 -12,32 -13,30 -15,31 -16,29 -15,26 -12,29</shore>
  <shore hex="B2249">-54,0 -27,-47 12,-47 15,-45 27,-25 26,-10 30,-7 41,-8 46,-14 54,0 39,25 36,19 9,5 2,-5 -15,-19 -24,-20 -26,-16 -22,4 -14,12 -8,26 -7,38 -14,43 -21,38 -23,29 -34,16 -49,6 -52,3</shore>
  <shore hex="B2349">-33,36 -28,28 -27,19 -31,16 -26,8 -16,16 18,26 22,29 17,36 0,38 -5,43 -4,47 -27,47; 45,16 45,12 50,7; 17,16 19,13 19,21 17,16; 4,15 5,17 -1,20 -1,16 3,16 2,14 4,15</shore>
  <shore hex="B2449">-10,-2 -12,4 -19,3 -25,8 -36,2 -37,-3 -30,-15 -30,-31 -21,-40 -14,-29 -4,-23 -5,-6 -10,-2</shore>
  <shore hex="D0949">41,-23 38,-20 33,-24 39,-26; -7,47 -7,37 4,29 8,21 11,21 17,25 4,38 2,47</shore>
  <shore hex="A0723">27,-47 54,0 32,38 16,-7 9,-47</shore>
  <shore hex="A0823">-27,-47 27,-47 54,0 27,47 -12,47 -22,38 -43,-6 -46,-14</shore>
  <shore hex="A1323">-54,0 -27,-47 27,-47 18,-47 23,-28 11,-47 9,-47 3,-39 7,-32 22,-24 26,-17 18,39 16,47 -27,47</shore>
  <shore hex="A2623">28,-15 25,-9 25,-21 27,-23 29,-22 28,-15; 27,47 25,47 26,41 32,39 35,34 34,32 29,27 29,12 32,1 30,-8 35,-16 37,-26 35,-29 35,-32 41,-22 41,-21 43,-19 48,-10 50,7 42,20 41,21 41,23</shore>
  <shore hex="A2723">-27,47 -40,25 -38,17 -40,14 -37,-2 -37,-13 -32,-24 -21,-29 -20,-17 -24,-11 -19,-4 -20,-2 -25,10 -29,12 -34,22 -27,30 -25,47; -24,18 -26,23 -27,22 -28,19 -24,18</shore>
  <shore hex="A3323">-31,14 -32,29 -36,21 -36,5 -31,14; -27,-47 27,-47 54,0 27,47 -3,47 -9,11 -17,-2 -22,-20 -33,-37; -13,6 -16,10 -16,4 -13,6</shore>
  <shore hex="A3423">-54,0 -27,-47 27,-47 36,-31 34,-23 39,-17 42,-6 32,23 34,35 27,47 -27,47</shore>
  <shore hex="A3523">-54,0 -27,-47 27,-47 54,0 38,28 37,22 40,12 15,2 10,-2 5,2 -20,2 -30,4 -39,11 -41,20 -36,27 -33,37</shore>
  <shore hex="A3623">-27,-47 27,-47 54,0 34,34 28,31 5,37 -24,32 -34,35 -42,21 -36,-11 -38,-21 -35,-32 -36,-32</shore>
  <shore hex="B0750">-54,0 -27,-46 -24,-36 -25,-28 -29,-36 -28,-14 -24,-2 -25,12 -12,39 -11,47 -27,47</shore>
  <shore hex="B1950">42,-12 47,-12 54,0 42,21 40,18 24,8 19,-3 9,-3 10,-9 14,-13 42,-12; 2,-31 2,-26 -13,-33 -13,-38 -12,-39 -4,-37 2,-31; 6,-34 1,-36 3,-39 7,-37 6,-34</shore>
  <shore hex="B2050">-27,-47 22,-47 32,-39 40,-25 38,-22 37,-14 43,11 32,29 30,40 24,40 17,47 12,47 6,45 2,38 -12,25 -14,14 -24,6 -27,-12 -35,-25 -38,-27</shore>
  <shore hex="B2150">-54,0 -52,-3 -34,12 -33,15 -37,22 -38,27; -27,-47 27,-47 37,-30 26,-37 16,-47 -27,-47; 0,-26 7,-27 18,-21 19,-12 8,2 -7,-7 -9,-15 -4,-28 0,-26; 14,35 15,34 14,38 10,37 14,35; 14,23 17,24 14,28 11,24 14,23</shore>
  <shore hex="B2250">27,-47 -9,-47 -14,-43 -19,-47; -39,15 -43,18 -44,13 -42,10 -39,15; -8,32 -13,35 -29,21 -25,18 -13,17 -7,23 -8,32; 49,-9 26,-28 19,-31 17,-33 18,-37 25,-38 40,-21 43,-19; 45,16 43,6 49,9</shore>
  <shore hex="B2350">-27,-47 -2,-47 -5,-43 0,-33 19,-12 16,2 31,2 41,8 47,7 47,12 29,43 24,38 26,28 30,18 27,16 11,21 2,20 -18,10 -26,10 -27,-5 -39,-24 -40,-24; -28,26 -21,39 -42,21 -51,5 -50,5 -35,22 -28,26; 1,47 -1,44 2,40 9,45 10,47</shore>
  <shore hex="B2450">27,47 13,47 6,45 -1,39 -12,18 -14,3 9,6 53,1; -34,-36 -28,-36 -28,-15 -35,4 -43,2 -51,-5; -16,20 -18,18 -19,13 -16,20; 53,1 48,1 46,-5 53,1</shore>
  <shore hex="A0824">27,-47 54,0 32,37 24,12 6,-18 -12,-40 -19,-47</shore>
  <shore hex="A1324">-54,0 -27,-47 27,-47 18,-47 12,-27 0,-9 -10,12 -17,46 -17,47 -27,47</shore>
  <shore hex="A2624">30,20 26,22 22,20 25,17 25,10 29,14 30,20; 32,8 30,10 28,7 20,-7 16,-20 21,-26 26,-46 27,-46 35,-34 33,-30 37,-20 35,-1 32,8</shore>
  <shore hex="A2724">-21,10 -17,21 -26,13 -21,10; -51,6 -49,-3 -40,-5 -41,-12 -45,-16 -27,-47 -26,-47 -24,-31 -29,-24 -34,-23 -33,-6 -42,14 -38,23 -38,27; -19,4 -18,9 -21,6 -20,0 -19,4</shore>
  <shore hex="A3224">37,21 37,23 34,21 35,14 43,-3 42,12 37,21; 24,3 25,7 20,2 19,-11 25,0 24,3; 54,0 52,4 50,-3 52,-3; 29,-35 24,-36 21,-42 23,-47 24,-47 28,-46 29,-35; 31,26 31,29 27,26 31,26</shore>
  <shore hex="A3324">-14,32 -17,32 -18,16 -13,23 -6,28 -14,32; -10,45 -11,47 -23,47 -25,40 -13,40 -10,45; -46,9 -50,7 -54,0 -52,-4 -47,-2 -46,9; -23,-28 -18,-25 -19,-17 -26,-7 -31,-6 -30,-21 -32,-35 -24,-32 -23,-28; -27,-47 27,-47 54,0 27,47 14,47 11,44 4,47 -2,47 -3,46 -3,32 1,29 -2,14 1,6 -7,4 -5,-1 0,-4 -5,-12 -2,-21 -2,-31 -4,-47 -27,-47; -19,-9 -16,-6 -19,-5 -21,-6 -19,-9</shore>
  <shore hex="A3424">-27,-47 27,-47 35,-32 34,-22 30,-12 22,-4 19,10 13,17 5,31 0,47 -27,47 -54,0</shore>
  <shore hex="A3524">-54,0 -27,-47 27,-47 48,-11 39,-8 35,-11 32,-16 35,-33 27,-47 -27,-47 -43,-19 -39,7 -41,22 -41,23; 27,-16 25,-13 24,-16 27,-16</shore>
  <shore hex="A3724">13,43 13,45 2,44 0,31 3,31 13,43; -27,-47 27,-47 54,0 34,34 26,26 22,34 5,23 -2,12 -4,16 -21,1 -47,-12 -47,-12</shore>
  <shore hex="A3824">-13,47 -13,45 -11,45 -10,47; -27,-47 27,-47 54,0 27,47 -5,47 -4,39 -13,30 -14,20 -19,16 -22,21 -32,7 -34,-2 -46,-14</shore>
  <shore hex="B0651">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="B0751">-54,0 -27,-47 -12,-47 -10,-19 -19,-31 -28,-22 -21,-2 -29,-3 -27,24 -23,34 -24,37 -27,29 -28,30 -31,41</shore>
  <shore hex="B1951">-9,15 -1,14 2,10 5,16 12,21 10,26 -17,28 -30,13 -29,5 -26,3 -9,15; -25,47 -30,33 -25,31 -14,36 -11,40 -11,47</shore>
  <shore hex="B2151">27,47 18,47 15,41 0,37 2,31 6,27 12,27 33,36; -33,-36 -32,-33 -43,-14 -45,-3 -51,-3 -53,-1; 17,-12 10,10 5,3 7,-2 2,-9 8,-18 9,-32 21,-38 17,-12; 36,-28 32,-25 31,-30 33,-33 36,-28; -30,24 -28,29 -31,30 -31,25 -30,24; 1,12 4,11 5,16 2,15 1,12</shore>
  <shore hex="B2251">-22,5 -11,9 -2,5 8,5 17,11 13,18 32,9 37,9 33,30 24,45 21,47 -27,47 -54,0 -48,-10 -40,-7 -22,5; 39,-26 36,-24 37,-29; 43,13 41,15 39,13 43,10 43,13</shore>
  <shore hex="B2351">15,-28 16,-21 -1,-43 2,-46 9,-41 15,-28; 10,-14 27,-4 39,12 39,26 37,29 22,18 11,15 12,10 1,4 -6,-5 -11,-7 -16,-4 -27,9 -39,19 -29,-21 -32,-37 -4,-26 10,-14</shore>
  <shore hex="B2451">11,20 17,23 24,21 32,14 42,17 43,19 27,47 -2,47 -8,18 -13,9 -11,5 8,16 11,20; 27,-47 54,0 47,12 41,1 46,-6 47,-13 44,-17 38,-17 19,-38 6,-42 1,-47; -36,-31 -36,-13 -43,-18; 14,7 3,8 -2,5 -8,-6 -1,-9 5,-9 15,3 14,7; 35,-2 33,2 29,-1 24,-12 35,-2; 38,-9 37,-5 33,-5 32,-11 38,-9; -9,-18 -11,-14 -14,-17 -12,-19 -9,-18; 0,-28 0,-25 -4,-27 -2,-29 0,-28; -13,-26 -15,-28 -11,-31 -13,-26</shore>
  <shore hex="B2551">-7,-39 -1,-32 0,-22 14,-16 19,-11 16,-6 17,0 12,9 16,40 19,47 -27,47 -31,40 -29,37 -28,26 -37,26 -42,21 -54,0 -30,-41 -15,-43 -7,-39; -22,-43 -27,-42 -28,-45 -27,-47 -22,-43</shore>
  <shore hex="D2851">23,-18 20,-12 13,-9 4,-9 -3,-12 -5,-18 -3,-24 4,-28 13,-28 20,-24</shore>
  <shore hex="A0925">-27,-47 27,-47 54,0 27,47 -20,47 -34,18 -46,-15</shore>
  <shore hex="A1225">-54,0 -27,-47 27,-47 54,0 42,21 31,23 25,27 20,33 21,45 19,47 -27,47</shore>
  <shore hex="A1325">-54,0 -27,-47 27,-47 -16,-47 -17,-40 -14,-29 -22,-18 -13,-20 -9,-8 -8,47 -27,47</shore>
  <shore hex="A2625">17,0 15,3 7,1 5,-15 12,-25 17,-27 22,-12 17,0</shore>
  <shore hex="A3225">37,-24 44,-10 42,-7 32,-20 26,-19 33,-26 37,-24; 22,5 20,8 15,6 21,4 22,5</shore>
  <shore hex="A3325">-10,21 -16,19 -12,11 -10,21; -38,20 -31,34 -33,37 -34,35 -43,19 -42,17 -38,20; -38,-22 -38,-20 -41,-22 -41,-23 -32,-37 -33,-31 -38,-22; -10,-42 -12,-25 -20,-28 -25,-47 -13,-47 -10,-42; -27,-47 27,-47 54,0 27,47 -15,47 -16,42 -10,38 1,19 1,8 6,0 6,-28 10,-34 17,-37 11,-43 1,-39 -3,-41 -3,-47 -27,-47</shore>
  <shore hex="A3425">-27,-47 27,-47 2,-47 -4,-28 -6,-12 -22,11 -26,25 -32,29 -29,40 -29,43 -54,0</shore>
  <shore hex="A3825">-10,-34 -14,-34 -13,-41 -11,-42 -10,-34; 14,7 11,10 6,3 14,7; -27,-47 27,-47 54,0 42,21 37,19 32,15 33,11 44,4 47,-6 41,-18 31,-25 17,-8 0,-7 -6,-29 -4,-47 -27,-47</shore>
  <shore hex="B0452">34,26 27,30 27,26 36,22 34,26; -54,0 -27,-47 27,-47 54,0 40,24 36,20 27,18 23,14 20,6 16,26 12,27 5,23 -3,16 -13,21 -1,22 2,27 0,33 -24,34 -2,41 3,44 3,47 -27,47</shore>
  <shore hex="B0652">-54,0 -27,-47 27,-47 18,-46 8,-37 -4,-33 -27,-16 -41,-13 -48,1 -53,1</shore>
  <shore hex="B1852">-27,47 -30,41 -24,35 -7,25 -2,17 0,8 -5,-5 -1,-15 15,-46 20,-43 18,-26 21,-22 18,-14 33,22 25,29 6,36 -1,43 -3,47; 41,22 40,17 47,10 48,10; -10,17 -16,19 -16,16 -10,17; -4,-15 -5,-19 -2,-19 -1,-14 -4,-15</shore>
  <shore hex="B1952">-29,-18 -27,-14 -29,-8 -31,-6 -40,-10 -41,-14 -29,-18; -14,-34 -20,-30 -22,-32 -27,-46 -27,-47 -11,-47 -11,-40 -14,-34; -1,-38 -5,-40 -1,-41 -1,-38</shore>
  <shore hex="B2152">54,0 27,46 27,47 8,47 9,45 6,36 7,26 15,7 19,-39 15,-45 10,-47 27,-47</shore>
  <shore hex="B2252">-27,-47 27,-47 27,-46 24,-42 6,-30 3,-16 -6,-14 -19,-4 -47,3 -51,5 -54,0; 27,47 7,47 11,44 12,28 7,10 20,-7 22,-22 37,-29 54,0; -7,13 -17,18 -19,12 -17,2 -8,-8 -3,-9 0,-2 -7,13</shore>
  <shore hex="B2352">-54,0 -40,-24 -42,-13 -51,1 -53,3; -27,47 -44,17 -29,11 -7,16 -2,27 -9,44 -10,47; 27,47 12,47 12,45 21,31 29,11 29,4 33,-8 39,-16 40,14 38,27; 14,-15 19,-4 13,-4 10,-12 14,-15; -38,-11 -38,-16 -35,-14 -38,-11; -32,-31 -34,-28 -36,-30 -32,-33 -32,-31</shore>
  <shore hex="B2452">27,-47 54,0 34,34 29,31 30,18 25,9 31,-12 29,-20 19,-35 5,-29 0,-31 -3,-47; -54,0 -35,-33 -35,-30 -37,-16 -35,-1 -39,14 -42,20; -27,47 -30,42 -24,36 -10,33 11,44 11,47; -12,-4 -14,-3 -10,-12 -7,-11 -6,-6 -12,-4; -34,27 -37,27 -33,23 -34,27; 9,-18 4,-16 9,-22 9,-18</shore>
  <shore hex="B2552">-38,-28 -33,-27 -25,-13 -24,8 -26,22 -13,34 -10,47 -27,47 -54,0; -27,-47 16,-47 26,-24 23,-17 28,-17 34,-11 38,-4 37,-2 32,-8 28,-8 11,-6 -7,-8 -14,-18 -19,-20 -24,-24 -32,-38</shore>
  <shore hex="D0452">-2,12 -5,18 -12,21 -20,21 -27,18 -30,12 -27,6 -20,2 -12,2 -5,6</shore>
  <shore hex="A0926">27,-47 54,0 27,47 2,47 1,45 -6,5 -3,6 2,13 5,38 12,38 2,5 -8,-3 -10,-9 -10,-18 -24,-47</shore>
  <shore hex="A1226">-54,0 -27,-47 27,-47 20,-47 21,-41 0,-12 -5,-3 -6,7 2,17 23,21 30,24 35,29 18,24 -1,22 -36,32</shore>
  <shore hex="A1326">5,21 27,23 35,33 27,47 15,47 14,41 25,47 27,47 31,40 28,39 11,35 5,31 3,27 5,21; 5,37 0,38 -5,32 -5,28 -2,27 5,37; -27,-47 27,-47 -8,-47 -8,-21 -22,-20 -33,-22 -42,-21; -6,38 -4,42 -8,41 -8,37 -6,40 -6,38</shore>
  <shore hex="A1426">-45,-16 -37,-7 -10,16 6,40 8,47 -27,47 -53,2 -42,8 -33,6 -36,1 -47,-5 -51,-5</shore>
  <shore hex="A3326">-38,11 -43,15 -42,8 -35,3 -29,3 -30,6 -38,11; -27,-47 27,-47 45,-16 43,-14 46,-3 45,16 27,47 -15,47 -11,40 -6,20 5,-6 1,-5 -7,5 -12,-6 -11,-19 -16,-44 -13,-47 -27,-47; -14,18 -15,23 -17,20 -16,17 -14,18</shore>
  <shore hex="A3426">46,-9 41,-10 38,-16 43,-16 46,-9; 46,-1 44,8 37,11 34,7 35,1 46,-1; -27,-47 27,-47 -27,-47 -29,-43 -31,-14 -20,10 -22,20 -10,24 17,18 27,20 33,33 33,36 27,47 -27,47 -54,0; 26,-36 24,-36 24,-40 26,-39 26,-36</shore>
  <shore hex="C0101">2,-13 3,-1 0,7 1,11 -1,13 -7,-2 -16,-12 -5,-16 2,-13; -27,-47 27,-47 54,0 53,2 52,2 40,-10 18,-25 -9,-27 -15,-32 -17,-27 -32,-21 -38,-24 -39,-25 -31,-39 -31,-40 -30,-41</shore>
  <shore hex="C0201">-27,-47 27,-47 54,0 27,47 -6,47 -6,-1 -2,-16 14,-23 13,-29 8,-34 -5,-38 -11,-44 -23,-41 -28,-46</shore>
  <shore hex="C0301">-54,0 -27,-47 27,-47 54,0 46,13 24,-4 45,15 33,37 31,36 8,15 0,13 28,42 29,43 27,47 -27,47</shore>
  <shore hex="C0401">-54,0 -27,-47 -6,-47 -2,-45 3,-42 3,-40 -7,-31 -7,-24 -12,-21 -24,-27 -34,-34 -35,-33 -19,-18 -13,-5 -20,1 -29,1 -44,-7 -48,-11 -51,-5 -47,-1 -43,5 -46,13 -46,13</shore>
  <shore hex="C0501">-41,-18 -46,-15 -43,-20 -39,-21 -41,-18; -27,-47 27,-47 28,-45 27,-43 14,-41 -33,-18 -39,-23 -40,-24</shore>
  <shore hex="C1701">-1,47 50,-7 54,0 40,24 31,27 29,31 31,39 26,47</shore>
  <shore hex="C1801">-54,0 -27,-47 2,-47 -1,-44 -9,-29 -44,-16 -46,-12 -44,-4 -51,6</shore>
  <shore hex="C1901">-22,-21 -32,-18 -35,-26 -28,-33 -14,-28 -22,-21</shore>
  <shore hex="C2101">27,-47 30,-41 28,-41 7,-25 5,-29 9,-41 7,-47</shore>
  <shore hex="C2201">30,41 24,41 20,38 13,21 -14,8 -28,-9 -29,-19 -23,-31 -1,-34 11,-42 11,-47 27,-47 39,-27 38,-25 37,-4 48,11</shore>
  <shore hex="C2301">-54,0 -27,-47 -7,-47 -9,-42 -21,-20 -26,-4 -37,18 -38,29; -23,47 -16,15 -18,9 11,-34 12,-41 15,-47 27,-47 37,-30 36,-29 32,-22 18,-13 10,-5 -8,40 -14,47; 54,0 33,36 31,36 25,32 20,20 28,11 41,4 50,-6; 41,-16 38,-16 42,-20 41,-16</shore>
  <shore hex="C2401">13,-23 12,-20 3,-20 -7,-9 -28,-6 -44,-8 -48,-10 -27,-47 3,-47 11,-43 9,-31 13,-23; 32,30 29,35 19,31 17,27 18,23 26,21 32,30</shore>
  <shore hex="C2501">-27,-47 -12,-47 -10,-37 -3,-25 -5,-21 -14,-22 -14,-15 -28,-29 -24,-1 -46,-12 -46,-14; 27,47 14,47 9,28 14,20 19,20 36,31; 33,7 32,9 16,-10 19,-26 31,-37 33,-33 30,-21 34,-6 33,7; -2,2 -2,6 -13,-4 -15,-12 -7,-9 -2,2; 31,23 30,28 27,24 28,22 31,23; 35,15 38,18 36,20 34,19 35,15; 18,10 17,7 21,11 18,10</shore>
  <shore hex="C2601">-14,12 -7,17 2,15 2,28 12,42 13,47 -27,47 -54,0 -45,-16 -25,-4 -14,12; -10,-25 -15,-31 -15,-38 -10,-47 -7,-47 -4,-40 -4,-33 0,-28 -3,-25 -10,-25; -17,-11 -19,-8 -21,-13 -17,-24 -15,-18 -17,-11; -39,-27 -37,-26 -39,-23 -40,-24</shore>
  <shore hex="E0201">-1,-13 -4,-7 -11,-4 -19,-4 -26,-7 -29,-13 -26,-19 -19,-23 -11,-23 -4,-19</shore>
  <shore hex="E3401">14,20 11,26 4,30 -4,30 -11,26 -14,20 -11,14 -4,10 4,10 11,14</shore>
  <shore hex="E3701">-3,10 -6,16 -13,19 -22,19 -29,16 -31,10 -29,4 -22,0 -13,0 -6,4</shore>
  <shore hex="E3801">3,17 0,23 -7,26 -15,26 -22,23 -25,17 -22,11 -15,7 -7,7 0,11</shore>
  <shore hex="A0927">27,-47 54,0 39,26 20,5 13,-17 8,-23 1,-42 0,-47</shore>
  <shore hex="A1027">-27,-47 27,-47 54,0 39,26 33,28 27,32 9,26 -11,12 -41,-23</shore>
  <shore hex="A1127">-54,0 -27,-47 27,-47 46,-13 28,-8 9,9 4,41 0,47 -27,47</shore>
  <shore hex="A1327">54,0 27,47 -2,47 4,28 3,11 13,-5 16,-15 17,-24 14,-45 33,-36; -2,-2 1,5 -12,-6 -2,-2; -27,-47 27,-47 -27,-47 -44,-18 -40,-14 -45,-16; -5,-47 -4,-45 -8,-46 -8,-47</shore>
  <shore hex="A1427">-27,-47 6,-47 9,-38 16,-34 31,-12 33,1 42,4 45,7 46,13 27,47 -27,47 -54,0</shore>
  <shore hex="A2727">-3,-10 -6,-5 -13,-1 -21,-1 -28,-5 -31,-10 -28,-16 -21,-20 -13,-20 -6,-16</shore>
  <shore hex="A3327">-26,-9 -30,-9 -29,-15 -26,-16 -26,-9; -27,-47 27,-47 54,0 27,47 6,47 -1,42 -8,44 -9,47 -25,47 -30,36 -30,11 -24,-3 -21,-27 -11,-47 -27,-47; -28,-19 -29,-20 -26,-25 -28,-19</shore>
  <shore hex="A3527">-30,-42 -31,-35 -35,-34; -54,0 -27,-47 27,-47 -27,-47 -45,-16 -42,-11 -34,26 -22,38 -19,32 -13,38 -10,47 -27,47</shore>
  <shore hex="C0202">-27,-47 27,-47 36,-31 19,-19 1,-16 -9,-17 1,-27 -6,-31 -6,-47 -27,-47</shore>
  <shore hex="C0302">-27,-47 27,-47 26,-47 28,-45 32,-38 29,-30 -25,-8 -39,12 -45,16 -54,0</shore>
  <shore hex="C1602">-16,14 -24,20 -21,6 -14,-7 28,-46 42,-22 41,-20 32,-14 5,-2 1,6 -16,14; -12,31 -18,33 -18,24 -12,26 -12,31</shore>
  <shore hex="C1702">-53,2 -44,-5 -32,-8 -25,-14 6,-47 27,-47 29,-44 14,-20 3,-7 -23,5 -34,23 -39,26</shore>
  <shore hex="C2202">28,-45 24,-45 22,-47 27,-47; 54,0 27,47 -27,47 -31,40 -28,38 -4,31 17,28 24,23 25,12 33,2 51,-5</shore>
  <shore hex="C2302">-39,-3 -51,-2 -52,-3 -32,-38 -24,-27 -23,-20 -31,-8 -39,-3; -27,47 -31,41 -21,37 -13,26 9,32 18,38 23,47; -19,-35 -22,-33 -23,-38 -21,-47 -8,-47 -19,-35; 10,-18 11,-10 3,-7 -4,-9 -8,-14 -8,-16 6,-22 10,-18</shore>
  <shore hex="C2402">54,0 27,47 -27,47 -54,0 -54,0 -52,4 -51,5 -38,27 -21,19 -10,-4 -3,-11 1,-12 16,-6 25,-9 30,-35 32,-38</shore>
  <shore hex="C2502">54,0 27,47 -27,47 -46,14 -45,8 -38,0 -14,8 -8,-5 6,-3 17,-5 20,-15 12,-47 27,-47; -43,-14 -46,-9 -48,-10 -45,-16 -43,-14</shore>
  <shore hex="C2602">-27,-47 10,-47 12,-45 13,-36 -2,-15 17,-6 18,7 25,17 23,47 -27,47 -54,0</shore>
  <shore hex="A1128">-27,-47 27,-47 4,-47 4,-46 -2,-36 -26,-20 -42,-15 -48,-11</shore>
  <shore hex="A1328">27,-47 54,0 27,47 -7,47 -14,-16 -11,-26 -11,-5 -8,-3 -6,-5 -3,-35 1,-47</shore>
  <shore hex="A1528">-54,0 -32,-38 -30,-36 -25,-13 -6,17 -4,25 8,47 -27,47</shore>
  <shore hex="A2728">1,-36 3,-33 -1,-33 -6,-38 -3,-43 1,-36; 26,-8 20,-7 15,-14 17,-17 20,-18 25,-13 26,-8; 33,-21 29,-19 26,-30 29,-34 32,-34 31,-29 33,-21</shore>
  <shore hex="A2828">-10,28 -14,34 -25,16 -29,15 -29,5 -27,2 -16,-3 -13,0 -7,17 -10,28; -24,-11 -31,-4 -35,-8 -27,-16 -24,-11</shore>
  <shore hex="A3328">1,-15 0,-14 -5,-27 2,-24 1,-15; -14,-13 -15,-7 -23,-4 -27,-14 -22,-32 -20,-28 -13,-26 -15,-17 -14,-13; 42,9 45,16 44,17 39,12 40,6 42,9; -27,-47 27,-47 54,0 53,2 51,0 42,0 39,-3 39,-12 17,-24 9,-38 -1,-44 -8,-42 -14,-32 -24,-36 -28,-45; 35,-8 34,-4 30,-8 35,-8</shore>
  <shore hex="A3428">19,40 14,35 18,27 22,37 19,40; -33,-34 -30,-26 -36,-31 -36,-32 -34,-35 -33,-34; -27,-47 27,-47 54,0 39,27 36,24 21,15 22,0 18,-4 12,-4 8,-8 11,-18 -2,-16 -9,-19 -17,-36 -24,-43 -29,-43; -10,38 -9,40 -12,42 -14,38 -10,38</shore>
  <shore hex="A3528">-54,0 -27,-47 -13,-47 -9,-38 8,19 16,34 7,30 2,12 -7,12 -3,5 -4,1 -9,-4 -18,0 -17,9 6,37 12,39 20,37 29,44 27,47 -27,47</shore>
  <shore hex="A3628">-54,0 -52,-4 -37,6 -18,15 6,12 22,15 32,22 38,28 27,47 -27,47</shore>
  <shore hex="C1503">40,14 36,20 31,13 33,1 40,-1 40,14</shore>
  <shore hex="C1603">-29,43 -28,41 -20,43 -19,47 -27,47; -35,-30 -39,-24 -40,-25 -35,-33 -35,-30; -28,26 -33,30 -34,19 -28,13 -18,12 -17,22 -20,25 -28,26</shore>
  <shore hex="C2103">54,0 27,47 18,47 25,15 34,4 47,-5 51,-6</shore>
  <shore hex="C2203">-27,-47 27,-47 53,-2 41,-8 33,-22 24,-9 11,-8 7,-23 0,-27 -8,-26 -21,-16 -40,24 -54,0; 20,2 20,6 8,10 8,3 10,1 14,3 18,0 20,2</shore>
  <shore hex="C2303">54,0 38,27 34,22 16,16 8,11 -2,10 -7,12 -9,23 -16,44 -34,35 -54,0 -27,-47 19,-47 23,-40 26,-20 15,-9 19,-8 43,-19</shore>
  <shore hex="C2403">-27,-47 27,-47 54,0 27,47 -27,47 -37,29 -34,23 -22,11 -20,0 -41,-21 -42,-21</shore>
  <shore hex="C2603">-54,0 -27,-47 24,-47 23,-40 35,-27 37,-17 36,8 23,27 11,38 4,38 2,41 4,47 -10,47 -11,42 -23,20 -30,2 -42,8 -44,17; -33,33 -34,35 -42,22 -40,15 -34,19 -33,33</shore>
  <shore hex="C3603">-22,-13 -27,-11 -30,-17 -29,-25 -18,-40 -19,-23 -22,-13</shore>
  <shore hex="E0803">27,-15 25,-9 18,-5 9,-5 2,-9 -1,-15 2,-21 9,-24 18,-24 25,-21</shore>
  <shore hex="E1703">15,1 12,7 5,11 -3,11 -10,7 -13,1 -10,-5 -3,-8 5,-8 12,-5</shore>
  <shore hex="E2403">15,5 12,11 5,15 -4,15 -11,11 -13,5 -11,-1 -4,-4 5,-4 12,-1</shore>
  <shore hex="E3803">3,-9 1,-3 -6,1 -15,1 -22,-3 -25,-9 -22,-15 -15,-18 -6,-18 1,-15</shore>
  <shore hex="A1329">27,-47 54,0 27,47 11,47 -2,8 -8,-47</shore>
  <shore hex="A1429">-27,-47 27,-47 54,0 48,10 40,15 -7,34 -26,36 -34,34 -54,0</shore>
  <shore hex="A1529">-54,0 -27,-47 4,-47 8,-41 11,-29 10,2 3,25 -8,41 -17,47 -27,47</shore>
  <shore hex="A3029">-27,47 -37,29 -33,28 -14,28 3,35 23,47; -37,14 -38,16 -43,15 -49,9 -37,9 -37,14</shore>
  <shore hex="A3529">-40,0 -34,8 -38,12 -42,11 -46,13 -52,4 -48,4 -40,0; -27,-47 23,-47 29,-43 54,0 27,47 6,47 2,33 -5,19 -14,10 -17,2 -39,-19 -42,-21</shore>
  <shore hex="A3729">-54,0 -42,-21 -26,-3 0,13 20,17 34,34 27,47 -27,47</shore>
  <shore hex="A3829">-54,0 -46,-15 -38,-6 1,17 20,35 28,46 27,47 -27,47; 4,-1 2,1 1,-2 4,-1</shore>
  <shore hex="C1504">20,19 19,25 29,21 47,-2 54,0 27,47 -21,47 -6,31 17,-4 22,-1 23,8 20,19; 45,-16 42,-13 41,-23</shore>
  <shore hex="C1604">-28,-45 -20,-43 -14,-23 13,-10 21,3 21,9 14,15 17,30 15,34 5,39 32,35 35,33 27,47 -27,47 -54,0; 23,30 19,34 20,29 23,30</shore>
  <shore hex="C2004">17,24 22,30 37,30 32,38 29,40 22,34 10,38 5,36 -3,38 -7,34 -5,30 6,22 17,24; -26,8 -28,10 -29,9 -26,6 -26,8</shore>
  <shore hex="C2104">27,-47 38,-27 26,-3 22,0 16,-1 11,-4 5,-13 7,-23 18,-36 20,-47; 22,38 11,39 3,28 -2,24 0,20 19,14 40,23 40,25 36,26 31,34 22,38</shore>
  <shore hex="C2304">-27,-47 27,-47 54,0 42,21 41,16 36,1 36,-10 41,-20 42,-21 27,-47 -14,-47 -16,-42 -25,-47 -27,-47</shore>
  <shore hex="C2404">-27,-47 27,-47 54,0 35,33 17,26 -20,8 -31,-6 -34,-27 -36,-32</shore>
  <shore hex="C2504">-54,0 -27,-47 27,-47 54,0 34,-35 33,-35 29,-22 14,-6 8,3 7,12 11,19 24,30 29,43 27,47 -27,47; 42,-11 40,-6 33,-20 35,-29 39,-26 42,-22 42,-11; 36,-8 35,-6 32,-10 35,-11 36,-8</shore>
  <shore hex="C2604">-54,0 -27,-47 3,-47 2,-46 6,-36 1,-2 -5,-16 -11,-45 -12,-47 -27,-47 -49,-9 -43,6 -44,18</shore>
  <shore hex="E3604">14,0 11,6 4,9 -4,9 -11,6 -14,0 -11,-6 -4,-10 4,-10 11,-6</shore>
  <shore hex="G2804">33,7 30,13 23,16 14,16 7,13 5,7 7,1 14,-3 23,-3 30,1</shore>
  <shore hex="A1330">27,-47 50,-7 49,-7 30,-12 17,-23 9,-47</shore>
  <shore hex="A1530">-27,-47 -7,-47 -8,-46 -35,-28 -39,-26</shore>
  <shore hex="A2930">54,0 38,28 27,10 30,1 28,-10 42,-16 45,-16; 38,-28 37,-27 32,-28 26,-35 34,-34</shore>
  <shore hex="A3030">54,0 27,46 18,40 -16,12 -29,-2 -41,-22 -27,-47 12,-47 28,-37 33,-36</shore>
  <shore hex="A3130">-17,10 -7,10 12,6 41,9 49,8 27,47 -27,47 -52,4 -47,7 -17,10</shore>
  <shore hex="A3230">-54,0 -34,-34 -13,-37 -5,-35 26,-13 34,3 47,13 27,47 -27,47</shore>
  <shore hex="A3530">0,-7 -2,-5 -9,-5 -8,-17 -4,-18 4,-15 0,-7; 27,-47 54,0 29,44 28,37 16,10 4,-27 6,-40 4,-47</shore>
  <shore hex="C1405">54,0 27,47 -27,47 -41,22 -22,21 -18,18 -7,9 -5,1 -15,-4 -19,-10 -19,-16 -4,-30 -2,-26 8,-24 12,-24 19,-30 22,-38 28,-45</shore>
  <shore hex="C1505">27,-47 54,0 27,47 -27,47 -52,4 -41,-7 -35,-26 -14,-47</shore>
  <shore hex="C1705">-54,0 -50,-8 -43,-9 -28,-17 -18,-2 -33,3 -30,10 -15,6 -7,1 2,2 16,8 20,12 23,19 39,26 27,47 -27,47; -27,4 -27,7 -30,6 -35,3 -27,4</shore>
  <shore hex="C1805">-54,0 -42,-20 -21,-12 -2,-12 5,-7 4,6 -6,14 -41,23</shore>
  <shore hex="C2505">-27,-47 27,-47 30,-41 32,-37 31,-18 13,8 3,14 -2,11 -6,1 -3,-21 -6,-24 -11,-22 -24,-8 -33,-8 -46,-13; 16,22 14,30 13,24 16,22</shore>
  <shore hex="E2905">16,10 14,16 7,19 -2,19 -9,16 -12,10 -9,4 -2,0 7,0 14,4</shore>
  <shore hex="A0631">-6,1 -9,7 -16,10 -24,10 -31,7 -34,1 -31,-5 -24,-9 -16,-9 -9,-5</shore>
  <shore hex="A3131">-27,-47 27,-47 54,0 28,46 25,43 11,34 -12,31 -18,28 -37,10 -53,-1</shore>
  <shore hex="A3231">-27,-47 27,-47 54,0 27,47 -5,47 -14,42 -50,0 -53,-2</shore>
  <shore hex="A3331">-54,0 -34,-35 -20,-24 -17,-17 -20,-8 -14,-1 16,9 26,21 39,26 27,47 -27,47</shore>
  <shore hex="A3431">-54,0 -43,-20 -18,-11 32,15 41,23 27,47 -27,47</shore>
  <shore hex="A3531">54,0 49,9 38,-2 45,-7 33,-20 29,-30 29,-44</shore>
  <shore hex="A3631">16,22 11,23 12,19 15,16 16,22; -27,-47 27,-47 54,0 31,41 23,34 14,29 19,20 14,3 -10,-23 -25,-33 -31,-39</shore>
  <shore hex="C0106">-54,0 -31,-41 -30,-36 -33,-8 -38,6 -36,13 -29,23 -31,33 -31,41</shore>
  <shore hex="C0606">0,-6 -11,-4 -17,-9 -6,-15 -19,-19 -26,-30 -26,-34 -7,-45 -6,-40 6,-27 6,-16 0,-6; -18,-4 -15,-2 -19,0 -18,-4</shore>
  <shore hex="C1206">54,0 27,47 -27,47 -38,27 -30,18 8,-18 13,-31 13,-41 15,-43 29,-44</shore>
  <shore hex="C1306">54,0 27,47 -27,47 -54,0 -36,-1 -26,-5 21,-30 26,-30 24,-21 41,-22</shore>
  <shore hex="C1606">-54,0 -27,-47 27,-47 50,-8 40,-9 23,-16 16,-5 7,0 4,5 12,12 13,16 26,27 30,35 25,38 18,39 8,31 7,36 3,39 -30,39 -21,41 -15,47 -27,47; 43,7 27,11 17,1 20,-8 29,-8 39,-3 43,7</shore>
  <shore hex="C1706">-54,0 -27,-47 27,-47 41,-22 30,-19 6,-24 -5,-21 -11,-9 1,3 21,17 24,20 20,26 -25,35 -34,34; 4,-21 5,-20 -1,-19 1,-21 4,-21</shore>
  <shore hex="C1906">14,-41 10,-34 3,-38 2,-34 -6,-33 -10,-27 -22,-27 -22,-32 7,-47 11,-47 14,-41; 17,-35 14,-36 16,-41 19,-38 17,-35</shore>
  <shore hex="C2706">-27,47 -28,45 -21,33 -28,26 -25,10 -20,11 -16,15 -11,30 -18,39 -19,47</shore>
  <shore hex="A3032">54,0 50,7 50,7 23,-9 16,-8 6,-12 -2,-25 5,-32 12,-30 21,-23 30,-20 36,-14 49,-8</shore>
  <shore hex="A3232">27,-47 54,0 47,12 45,10 21,5 13,0 3,-36 -14,-44 -16,-47; -17,24 -18,25 -27,18 -36,14 -21,14 -18,18 -17,24</shore>
  <shore hex="A3532">-54,0 -40,-25 -28,-15 -9,9 25,41 30,42 27,47 -27,47</shore>
  <shore hex="A3632">-54,0 -52,-4 -50,-3 -37,2 -19,14 -21,6 -26,0 -25,-8 -16,-13 -6,-10 15,7 24,26 30,30 36,31 27,47 -27,47; 50,0 52,4 38,27 30,25 24,15 25,6 28,2 36,2 44,-3 50,0; -38,-5 -37,-2 -42,-6 -38,-5</shore>
  <shore hex="A3732">-25,43 -23,47 -27,47 -31,40 -25,43; -27,-47 27,-47 54,0 32,38 12,29 -10,15 -20,7 -42,0 -50,-8</shore>
  <shore hex="A3832">-27,-47 27,-47 54,0 35,34 1,18 -14,14 -29,0 -49,-8</shore>
  <shore hex="C0107">38,-6 31,-6 30,-8 34,-16 38,-6; -54,0 -30,-41 -29,-22 -21,-11 3,4 27,47 -27,47</shore>
  <shore hex="C0307">17,-6 14,-6 13,-8 11,-21 23,-14 17,-6</shore>
  <shore hex="C1007">54,0 27,47 -27,47 -44,18 -44,6 -38,-2 -21,-9 11,-12 44,-17; -54,0 -52,-4 -49,0 -49,9</shore>
  <shore hex="C1107">54,0 27,47 -27,47 -38,27 -13,23 7,17 42,-22</shore>
  <shore hex="C1607">-54,0 -27,-47 -21,-45 -6,-32 -2,-27 -8,-18 -5,-14 17,-4 19,5 13,7 24,10 19,15 32,21 36,31 27,47 -27,47; 21,-20 20,-18 12,-24 11,-32 19,-32 23,-30 21,-20</shore>
  <shore hex="C2507">29,14 27,16 16,12 17,4 12,-6 13,-10 19,-5 29,14</shore>
  <shore hex="C2707">-20,-35 -30,-34 -30,-38 -25,-47 -18,-47 -20,-35; -29,-22 -29,-19 -34,-27 -35,-33 -34,-34 -27,-26 -29,-22; -18,-14 -22,-15 -24,-20 -22,-21 -17,-18 -18,-14</shore>
  <shore hex="G0107">32,8 29,14 22,18 14,18 7,14 4,8 7,2 14,-1 22,-1 29,2</shore>
  <shore hex="A3233">-5,-17 13,3 21,6 33,18 29,44 27,47 12,47 6,31 -6,23 -11,23 -20,5 -38,-12 -25,-13 -15,-22 -5,-17</shore>
  <shore hex="A3333">-27,-47 27,-47 54,0 36,32 30,16 13,-11 -30,-33 -34,-34</shore>
  <shore hex="A3433">-27,-47 27,-47 54,0 27,47 -19,47 -43,-20</shore>
  <shore hex="A3733">-54,0 -46,-14 -45,-13 -18,-9 2,4 13,18 21,39 28,46 27,47 -27,47; -25,-43 -20,-33 -24,-21 -34,-15 -44,-18 -28,-45 -25,-43; 31,40 24,32 20,17 19,11 22,7 31,11 38,19 37,29; 42,1 42,11 23,2 7,0 1,-7 3,-10 40,-3 42,1</shore>
  <shore hex="A3833">-54,0 -53,-3 -42,7 -35,12 -27,14 -2,17 6,21 13,28 16,35 11,42 1,47 14,47 33,37 27,47 -27,47; -38,-5 -42,-2 -49,-9 -39,-26 -37,-24 -38,-5; -33,-37 -33,-32 -35,-33; 13,14 11,17 -33,6 -36,3 -32,-13 -28,-16 -13,-5 11,5 13,14; 25,4 22,6 18,6 1,-6 -15,-11 -13,-19 -8,-20 10,-12 16,-8 25,4; 35,31 23,30 27,18 31,18 36,25 35,31; 47,-11 47,-6 41,-7 37,-13 43,-18 47,-11; 44,17 40,11 43,4 48,10</shore>
  <shore hex="C0108">-28,33 -28,37 -33,36 -37,30 -32,26 -28,33; 23,24 29,28 34,26 27,40 18,37 15,32 17,27 21,27 23,24; 18,11 5,16 -9,11 -5,3 5,2 18,6 21,9 18,11; -27,-47 23,-47 40,-18 46,2 45,7 43,9 36,10 31,6 27,-4 19,-11 20,2 5,-1 -6,1 -18,10 -24,10 -35,-7 -47,-13; 4,39 5,41 0,36 2,33 4,34 4,39</shore>
  <shore hex="C0208">-45,-16 -41,-18 -48,-4 -51,-5; -3,-18 -2,-12 3,-9 4,-4 3,3 -4,13 -10,10 -12,4 -16,2 -13,-2 -15,-6 -32,-5 -32,-12 -22,-17 -10,-16 -3,-18; -33,10 -38,12 -45,4 -44,1 -34,6 -33,10; -29,-43 -29,-42 -30,-37 -32,-35 -34,-34; -13,8 -11,9 -13,10 -17,8 -13,8; -41,-1 -36,1 -40,1 -41,-1</shore>
  <shore hex="C0708">27,47 -14,47 -11,36 5,21 14,5 34,-2 41,12 45,15</shore>
  <shore hex="C0808">27,47 -27,47 -54,0 -35,-33 -34,-31 -22,-23 -2,-16 17,-17 44,-1 54,0</shore>
  <shore hex="C0908">54,0 27,47 -27,47 -30,42 -13,45 -10,47 -1,47 -2,43 -1,38 8,30 9,18 17,0 12,-5 12,-19 15,-23 24,-17 31,-18 31,-37 32,-38; 27,-21 25,-20 21,-23 20,-46 21,-47 23,-47 26,-43 27,-21</shore>
  <shore hex="C1608">-54,0 -27,-47 27,-47 44,-17 39,-12 32,-9 49,9 27,47 -27,47</shore>
  <shore hex="C1708">-54,0 -42,-20 -35,-6 -20,12 -22,20 -29,24 -36,32</shore>
  <shore hex="C2808">22,47 23,45 30,42 27,47 -27,47 -36,31 -27,10 -4,-14 8,-19 8,-12 -3,2 -5,11 5,21 5,47; 44,-7 30,-6 27,-9 24,-27 32,-38 49,-9 44,-7</shore>
  <shore hex="C2908">-31,36 -33,37 -47,12 -41,3 -29,-5 -18,-8 -10,2 -16,22 -23,33 -31,36</shore>
  <shore hex="G3408">-3,-11 -5,-5 -12,-2 -21,-2 -28,-5 -31,-11 -28,-17 -21,-21 -12,-21 -5,-17</shore>
  <shore hex="A3434">27,-47 54,0 42,20 29,-4 -8,-20 -14,-26 -22,-47</shore>
  <shore hex="A3834">-54,0 -27,-47 13,-47 11,-45 -8,-35 -28,-28 2,-34 27,-47 54,0 51,4 47,7 45,11 47,13 27,47 -27,47</shore>
  <shore hex="C0109">-54,0 -35,-10 -23,-7 -7,10 3,31 -22,47 -27,47; -40,-12 -47,-13 -42,-22 -39,-18 -40,-12; -26,-22 -28,-21 -35,-32 -31,-39 -22,-27 -26,-22; 7,-33 7,-30 -1,-35 0,-40 7,-33; -13,-10 -11,-9 -13,-7 -16,-13 -13,-10; 38,-14 41,-12 39,-9 38,-14; -1,-28 -1,-23 -5,-27 -1,-28</shore>
  <shore hex="C0209">5,-9 6,-7 -2,-12 -11,-24 -7,-23 5,-9; 12,12 14,13 17,9 30,22 26,22 23,25 5,14 -6,17 -16,11 -12,6 -8,-6 0,-2 1,3 12,12; -14,24 -5,36 -13,47 -16,47 -20,45 -21,47 -26,47 -27,41 -33,34 -29,27 -24,29 -14,24; -22,-31 -20,-29 -23,-29 -26,-33 -22,-31</shore>
  <shore hex="C0709">54,0 27,47 -13,47 -22,39 -25,3 -20,-23 -6,-31 -16,-31 -12,-47 27,-47</shore>
  <shore hex="C1609">-54,0 -27,-47 27,-47 47,-12 46,-7 42,-3 27,5 8,43 8,47 -27,47</shore>
  <shore hex="C1709">-54,0 -31,-40 -19,-27 28,4 43,19 30,42 19,43 -10,38 -18,33 -25,25 -33,20 -28,30 -29,36 -31,39</shore>
  <shore hex="C1809">-37,-29 -29,-21 -20,-17 -18,-12 -26,-5 -37,-2 -54,0</shore>
  <shore hex="C2009">54,0 37,30 3,33 -33,26 -39,26 -54,0 -51,-5 -47,0 -38,3 -31,0 -18,-14 -8,-31 0,-35 10,-36 21,-31 37,-30</shore>
  <shore hex="C2109">27,47 -27,47 -47,13 -38,14 -28,25 -22,28 2,26 22,31 36,32</shore>
  <shore hex="C2209">54,0 34,35 30,31 23,31 -36,31 -54,0 -47,-12 -25,-11 9,3 14,2 20,-3 29,-5 53,-2</shore>
  <shore hex="C2409">35,-8 19,5 -5,33 -23,40 -30,41 -52,4 -47,3 -17,-11 -5,-24 5,-27 11,-40 27,-46 44,-18 35,-8</shore>
  <shore hex="C2509">-54,0 -54,0 -48,-3 -34,-19 -30,-21 -20,-20 -15,-17 -9,-5 -20,4 -27,20 -36,31</shore>
  <shore hex="C2709">34,34 29,23 29,14 39,-3 39,-11 42,-20 54,0</shore>
  <shore hex="C2809">-20,3 -7,5 -4,1 0,-12 17,-22 17,-34 23,-41 29,-44 49,-9 29,1 25,7 25,12 37,20 42,22 32,38 1,33 -4,36 -7,47 -24,47 -35,33 -36,31 -37,22 -31,3 -38,-3 -44,-17 -27,-47 5,-47 5,-36 -6,-22 -27,-10 -28,-4 -20,3</shore>
  <shore hex="C2909">-54,0 -52,3 -52,2 -34,-7 -11,-12 -9,5 -11,26 -33,37 -54,0</shore>
  <shore hex="G0109">29,-13 27,-7 20,-3 11,-3 4,-7 1,-13 4,-19 11,-22 20,-22 27,-19</shore>
  <shore hex="A3335">27,47 17,47 20,39 34,35; 2,5 -3,9 -11,5 -1,-20 -9,-37 -2,-36 9,-18 2,5</shore>
  <shore hex="A3435">-27,47 -54,0 -51,-5 -39,-9 -34,-6 -32,2 -18,28 -18,33 -7,47</shore>
  <shore hex="A3535">-27,-47 27,-47 54,0 27,47 16,47 5,19 -31,-19 -37,-30</shore>
  <shore hex="C0110">-54,0 -27,-47 -11,-47 -28,-36 -30,-32 -27,-29 -30,-21 -23,-16 -22,-12 -28,-6 -28,-3 -20,13 -4,25 31,40 27,47 -27,47; 54,0 50,7 48,-3 42,-10 45,-15; -2,-22 -13,-19 -26,-22 -24,-27 -18,-33 -3,-28 0,-24 -2,-22</shore>
  <shore hex="C0210">-54,0 -50,-6 -40,-2 -26,-2 -17,47 -27,47; -27,-47 -8,-47 -12,-40 -14,-39 -20,-42 -25,-35 -27,-46</shore>
  <shore hex="C0710">27,-47 54,0 27,47 0,47 2,41 10,34 1,29 -9,17 -9,3 -3,-17 2,-20 -12,-39 -21,-47</shore>
  <shore hex="C1610">-54,0 -27,-47 10,-47 8,-44 3,0 10,18 10,35 -17,47 -27,47</shore>
  <shore hex="C1910">44,-17 42,-18 31,-16 22,-12 9,2 -1,20 -7,38 -6,47 -27,47 -30,42 -32,29 -30,27 -26,27 -22,24 -19,20 -24,4 -15,-12 -5,-21 -3,-31 12,-44 13,-47 25,-47 28,-43 29,-43</shore>
  <shore hex="C2110">47,-12 36,-12 -1,-9 -29,-14 -47,-13 -27,-47 27,-47</shore>
  <shore hex="C2210">-54,0 -27,-47 27,-47 -27,-47 -54,0 -30,42 12,43 7,35 36,28 38,29 27,47 -27,47; -12,21 -16,23 -19,22 -12,21</shore>
  <shore hex="C2310">52,-3 12,3 -30,1 -45,-12 -47,-12 -28,-46 21,-39 28,-40 30,-41</shore>
  <shore hex="C2710">24,-35 21,-33 18,-34 17,-40 22,-40 24,-35; 54,0 52,4 39,-11 38,-21 39,-26; 29,28 29,31 25,26 28,16 29,28; 28,-24 24,-23 25,-32 30,-31 28,-24</shore>
  <shore hex="C2810">-27,-47 27,-47 -5,-47 -8,-39 -5,-32 -8,-19 -1,4 8,23 22,43 26,47 18,47 4,41 -9,18 -25,4 -26,-18 -23,-39 -28,-45; -36,10 -27,22 -33,33 -29,40 -17,40 -14,42 -11,47 -27,47 -45,16 -40,9 -36,10</shore>
  <shore hex="C2910">-40,-25 -38,-23 -20,-16 -16,-13 -13,-1 -2,3 5,10 -34,-4 -50,-6</shore>
  <shore hex="C3010">54,0 51,5 44,1 49,-3 50,-7; -15,0 -19,0 -22,-5 -30,-10 -35,-19 -15,-4 -15,0; 34,-12 37,-12 37,-8 30,-9 34,-12; 17,-40 18,-38 15,-37 12,-41 17,-40</shore>
  <shore hex="C3110">20,28 36,31 27,47 20,47 19,46 8,34 3,35 4,39 11,47 -26,47 -27,46 -29,43 -26,40 -25,36 -19,34 -14,36 -8,33 20,28</shore>
  <shore hex="C3210">27,47 7,47 29,41 31,40; -46,-14 -37,-12 -15,-4 -10,8 -18,14 -31,11 -39,13 -50,6 -54,0</shore>
  <shore hex="C3410">24,43 29,43 27,47 -27,47 -46,14 -29,18 24,43</shore>
  <shore hex="E3610">1,15 -2,21 -9,25 -18,25 -25,21 -27,15 -25,9 -18,5 -9,5 -2,9</shore>
  <shore hex="G1310">4,-17 1,-11 -6,-8 -15,-8 -22,-11 -24,-17 -22,-23 -15,-27 -6,-27 1,-23</shore>
  <shore hex="A0536">15,0 12,6 5,9 -3,9 -10,6 -13,0 -10,-6 -3,-10 5,-10 12,-6</shore>
  <shore hex="A3336">46,14 32,4 31,-1 13,-28 20,-47 27,-47 54,0</shore>
  <shore hex="A3436">40,19 41,21 21,13 15,5 18,-7 23,-8 28,-4 40,19; -15,-26 -23,-25 -35,-33 -27,-47 -12,-47 -7,-39 -6,-30 -15,-26; -5,-23 -9,-21 -8,-26 -5,-23</shore>
  <shore hex="A3536">27,-47 54,0 45,16 21,-26 13,-47</shore>
  <shore hex="A3636">-27,-47 27,-47 54,0 27,47 7,47 -3,39 -17,18 -25,1 -24,-17 -34,-35</shore>
  <shore hex="C0211">54,0 49,9 34,2 35,-4 40,-9 47,-12; -54,0 -27,-47 -18,-47 -15,-30 -16,-20 -12,-11 10,5 8,18 -8,34 -9,44 -8,47 -2,47 12,34 19,30 37,30 27,47 -27,47</shore>
  <shore hex="C0311">36,17 40,24 27,47 -27,47 -34,34 -20,26 -19,13 -12,6 -1,3 8,21 12,15 10,4 26,2 35,10 36,17</shore>
  <shore hex="C0411">-39,-26 -30,-9 -28,19 -17,42 -2,47 -27,47 -54,0</shore>
  <shore hex="C0711">27,-47 54,0 44,-17 34,-26 3,-36 0,-39 2,-45 3,-47; -27,25 -37,28 -39,21 -33,19 -27,21 -27,25; 36,-7 19,1 15,0 13,-3 17,-24 29,-23 39,-18 40,-13 36,-7</shore>
  <shore hex="C0811">27,-47 54,0 27,47 -7,47 -10,18 -12,14 -21,6 -20,-3 -15,-11 -14,-20 -17,-41 -21,-47</shore>
  <shore hex="C1511">-54,0 -27,-47 27,-47 54,0 45,16 38,23 30,26 21,22 16,11 15,19 18,29 17,33 0,44 -1,47 -27,47</shore>
  <shore hex="C1611">-27,-47 -1,-47 -17,-40 -37,-20 -44,-18</shore>
  <shore hex="C1811">54,0 27,47 4,47 7,44 9,35 6,22 7,2 24,-37 30,-42</shore>
  <shore hex="C1911">-27,-47 -7,-47 -3,-20 -1,-12 14,7 27,13 35,19 38,27 27,47 -27,47 -50,6 -33,-11 -22,4 -29,-43</shore>
  <shore hex="C2011">-54,0 -40,-24 -28,2 3,5 13,0 24,-17 37,-30 54,0 27,47 -27,47</shore>
  <shore hex="C2111">-44,18 -38,12 -25,4 -20,5 -12,12 8,12 19,8 26,2 35,-1 54,-1 54,0 27,47 -27,47; 0,-29 3,-26 1,-22 -10,-23 -18,-20 -10,-29 0,-29</shore>
  <shore hex="C2211">-54,0 -28,-44 12,-44 10,-47 27,-47 40,-24 34,-32 25,-35 13,-32 4,-27 -22,3 -43,18; 39,-11 40,-6 37,-1 40,7 49,-4 52,-4 54,0 48,11 44,10 40,21 35,24 30,20 36,15 33,0 10,22 4,10 6,-2 13,-10 39,-11; 28,44 26,47 25,43 29,38 31,37 32,38; 47,-10 46,-2 44,-7 47,-10</shore>
  <shore hex="C2311">-54,0 -46,-13 -39,-15 -30,-13 -21,-9 -17,2 -22,19 -29,21 -35,19 -41,12 -49,9; -29,43 -26,39 -17,38 -10,42 -8,46 -8,47 -27,47; -28,33 -29,42 -31,36 -28,33</shore>
  <shore hex="C2411">27,47 -16,47 -17,45 -12,31 -9,29 12,27 35,32</shore>
  <shore hex="C2711">11,-19 0,-17 -1,-26 1,-37 6,-38 15,-36 12,-33 14,-28 11,-19; 15,4 14,5 3,2 7,-9 12,-9 15,4; 45,-16 42,-10 46,-4 52,-3 54,0 49,9 47,8 43,2 29,6 27,0 30,-7 22,-11 15,-19 18,-32 22,-32 29,-26 35,-33; 25,34 24,38 22,32 25,34</shore>
  <shore hex="C2811">20,-47 22,-43 36,-31 24,-32 20,-39 4,-46 4,-47; -27,-47 -17,-47 -14,-44 -10,-37 -14,-34 -21,-31 -28,-36 -31,-39; 12,31 4,35 -9,33 -34,36 -46,13 -31,4 -9,13 11,26 12,31; 27,26 29,30 25,31 27,26; 36,-14 38,-12 31,-13 29,-15 36,-14</shore>
  <shore hex="C3111">27,47 19,47 14,42 6,18 25,13 37,15 40,19 38,27; 26,4 20,11 -18,16 -10,8 18,7 18,3 26,4; 3,-16 -11,-20 2,-25 8,-21 3,-16; 27,-47 37,-30 36,-30 19,-41 13,-47 5,-47 15,-35 22,-35 26,-31 26,-25 13,-23 9,-27 8,-35 -4,-29 -8,-37 -22,-38 -30,-42 -29,-44 -26,-47</shore>
  <shore hex="C3211">54,0 38,28 38,24 21,22 -17,10 -32,15 -42,13 -38,1 -25,-8 -19,-21 -19,-33 28,-45; -42,4 -45,6 -51,5 -54,0 -38,-28 -35,-24 -42,4; -29,-21 -32,-15 -35,-15 -33,-21 -29,-21</shore>
  <shore hex="C3311">54,0 27,47 -27,47 -54,0 -46,-2 -17,-22 6,-30 26,-30 38,-27</shore>
  <shore hex="C3511">-51,0 -8,1 4,10 0,22 13,47 -27,47 -54,0 -53,-1 -51,0</shore>
  <shore hex="C3611">3,-12 -2,-10 -6,-12 -11,-18 -9,-23 -4,-26 1,-23 2,-19 5,-18 3,-12</shore>
  <shore hex="C3711">-35,-6 -10,-3 -3,1 9,0 32,21 40,25 31,40 18,36 10,37 4,32 -4,8 -13,13 -23,5 -27,6 -31,3 -35,-6</shore>
  <shore hex="C3811">-41,-22 -25,-13 -31,-7 -43,-3 -51,-5; -34,35 -25,38 12,41 19,44 9,47 -27,47</shore>
  <shore hex="E0211">-43,19 -41,19 -24,30 23,45 26,47 -27,47</shore>
  <shore hex="E3311">14,-20 11,-14 4,-10 -4,-10 -11,-14 -14,-20 -11,-26 -4,-30 4,-30 11,-26</shore>
  <shore hex="A3537">12,46 12,47 5,47 5,40 -6,30 -7,15 -6,13 -2,12 15,31 16,40 12,46; -5,9 -11,16 -21,16 -22,1 -25,-2 -23,-9 -21,-10 -5,4 -5,9; -35,-24 -34,-22 -40,-24 -37,-29 -35,-24</shore>
  <shore hex="A3637">27,-47 54,0 46,14 39,8 12,-36 -2,-47</shore>
  <shore hex="C0212">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="C0312">-27,-47 27,-47 54,0 36,32 26,29 22,22 20,13 23,0 13,-16 12,-27 -6,-37 -24,-33 -32,-37; -54,0 -46,-13 -29,-13 -20,-11 -6,-1 25,47 -27,47</shore>
  <shore hex="C0412">-27,-47 -18,-47 -17,-44 20,-34 10,-27 1,-7 5,8 -5,6 -28,-8 -46,-14; -54,0 -53,-1 -46,9 -46,14; 23,3 17,3 12,-4 16,-6 25,-3 23,3</shore>
  <shore hex="C0512">27,47 5,47 3,41 7,36 7,31 11,26 14,12 28,9 31,12 45,15; -4,39 -7,41 -9,39 -8,34 -1,35 -4,39; -5,41 -4,43 -7,46 -8,43 -5,41; -7,32 -11,33 -9,30 -7,32</shore>
  <shore hex="C0612">-19,6 -23,18 -33,25 -39,24 -42,16 -46,14 -54,0 -37,-30 -28,-27 -17,-19 -12,-7 -19,6</shore>
  <shore hex="C0812">27,-47 54,0 49,9 45,10 35,17 25,6 9,9 3,12 -1,11 -8,-47; -7,2 -6,6 -11,5 -7,2; -12,-9 -14,-7 -18,-8 -13,-14 -12,-9</shore>
  <shore hex="C1012">-54,0 -27,-47 27,-47 54,0 27,47 -23,47 -22,24 -27,14 -32,10 -38,16 -45,15</shore>
  <shore hex="C1512">-54,0 -27,-47 7,-47 0,-42 -3,-33 -19,-24 -24,-19 -12,-18 -9,-7 -12,3 -21,9 -4,15 -1,23 -4,39 -11,41 -19,40 -22,42 -23,46 -17,44 -18,47 -27,47</shore>
  <shore hex="C1812">27,-47 54,0 27,47 -27,47 -34,34 -40,18 -13,0 -10,-8 -6,-27 7,-43 8,-47</shore>
  <shore hex="C2012">-54,0 -27,-47 27,-47 29,-43 29,-38 34,-35 54,0 27,47 2,47 2,25 -3,18 -12,16 -32,18 -41,23</shore>
  <shore hex="C2112">-54,0 -27,-47 27,-47 37,-29 31,-25 -3,-14 -15,-1 -21,1 -27,2 -42,-4 -46,0 -46,5 -34,13 -27,22 -11,29 -5,36 1,47 -27,47</shore>
  <shore hex="C2312">-4,-11 -10,-11 -14,-13 -13,-25 -10,-27 -3,-18 -4,-11; 17,9 18,12 13,12 11,2 17,9; -29,-43 -26,-47 -14,-47 -10,-45 -8,-41 -11,-32 -17,-28 -24,-27 -27,-32 -31,-33 -35,-22 -40,-19 -42,-21; -42,-3 -49,3 -50,0 -46,-5 -44,-6 -42,-3</shore>
  <shore hex="C2412">27,-47 33,-37 26,-39 -1,-30 -10,-30 -17,-42 -15,-47</shore>
  <shore hex="C2512">40,24 39,20 44,12 47,13; 54,0 50,7 47,7 6,9 2,8 2,4 -1,1 10,-2 52,-3; -37,-10 -29,-7 -22,-11 -18,-10 -18,-4 -12,-5 -7,-2 -8,4 -23,4 -34,9 -49,5 -51,5 -54,0 -47,-12 -37,-10</shore>
  <shore hex="C2612">-20,6 -22,8 -27,4 -30,-9 -33,-12 -36,-23 -31,-32 -25,-29 -27,-16 -19,0 -20,6; -22,-46 5,-43 1,-41 -28,-36 -33,-36 -27,-46 -22,-46</shore>
  <shore hex="C2712">49,-9 36,-7 21,-14 27,-29 35,-34; 40,0 40,3 36,4 36,1 40,0</shore>
  <shore hex="C3012">-3,42 8,47 -27,47 -33,37 -26,35 -3,42; 27,-47 40,-24 31,-23 28,-26 10,-29 -2,-39 19,-47; 44,-13 43,-11 37,-12 44,-13</shore>
  <shore hex="C3112">37,-30 33,-31 34,-35; -24,-9 -23,-5 -18,0 -22,8 -19,13 -26,14 -34,19 -42,20 -54,0 -51,-5 -24,-9; 32,-38 30,-37 20,-39 14,-44 14,-47 27,-47; -31,31 -32,32 -36,32 -36,31 -31,31</shore>
  <shore hex="C3312">-27,-47 27,-47 54,0 27,47 33,36 11,34 -6,35 -30,15 -37,-7 -37,-20 -42,-20</shore>
  <shore hex="C3412">-27,-47 27,-47 54,0 27,47 -27,47 -37,30 -31,26 -19,12 -5,8 31,17 39,24 44,10 50,7 54,0 52,-3 48,-3 51,-6 46,-14 41,-12 21,-9 -1,-10 -24,-5 -49,-8; 42,-9 45,-8 38,-5 42,-9; 44,-12 46,-12 45,-10 38,-8 44,-12</shore>
  <shore hex="C3512">-54,0 -27,-47 10,-47 16,-35 12,-22 1,-6 5,32 8,41 10,47 -18,47 -18,41 -27,40 -17,31 -16,25 -34,32 -36,32; 24,27 21,28 20,24 24,19 28,21 24,27; -31,31 -29,31 -30,33 -34,34 -35,34 -31,31; -23,29 -23,32 -28,33 -23,29</shore>
  <shore hex="C3612">-54,0 -42,20 -36,15 -30,17 -25,47 -27,47; -11,30 -13,32 -16,31 -14,29 -11,30</shore>
  <shore hex="C3712">-29,-16 34,-11 51,-5 54,0 49,8 36,9 33,6 5,-3 -28,-10 -29,-16</shore>
  <shore hex="C3812">-41,22 -40,21 -26,-4 14,-10 34,-17 41,-23 54,0 27,47 -27,47; -27,-47 1,-47 12,-46 19,-42 -5,-36 -34,-35; 33,-37 25,-39 32,-39</shore>
  <shore hex="E0112">-40,25 -32,20 -32,15 -36,5 8,-18 25,-24 34,-24 44,-18 54,0 27,47 -27,47; -43,5 -42,7 -50,4 -43,5</shore>
  <shore hex="E0312">-54,1 -52,1 -39,12 -9,22 31,40 27,47 -27,47</shore>
  <shore hex="E0412">-54,0 -51,-6 -29,4 3,5 11,10 44,13 46,14 27,47 -27,47</shore>
  <shore hex="E1212">12,-20 41,-14 43,-16 45,-11 36,-11 24,-1 0,-1 -16,-5 -20,-2 -26,-3 -34,0 -35,-7 -28,-9 -29,-16 -24,-19 -6,-21 12,-20; 39,15 33,21 36,15 39,15</shore>
  <shore hex="E1512">22,-7 22,-4 14,-5 3,-14 6,-24 18,-18 22,-7</shore>
  <shore hex="E1612">6,44 -18,44 -28,31 -35,28 -23,22 -13,21 5,28 7,34 6,44</shore>
  <shore hex="G1812">15,-1 12,5 5,9 -4,9 -11,5 -13,-1 -11,-7 -4,-10 5,-10 12,-7</shore>
  <shore hex="A3738">-27,-47 27,-47 54,0 31,40 22,28 3,-4 -34,-34</shore>
  <shore hex="A3838">-27,-47 27,-47 54,0 27,47 15,47 7,40 -10,29 -40,1 -49,-9</shore>
  <shore hex="C0313">-54,0 -27,-47 20,-47 29,-34 29,-25 15,-9 9,8 9,18 15,27 8,47 -27,47</shore>
  <shore hex="C0513">43,-19 42,-19 36,-19 33,-27 27,-31 23,-25 6,-21 8,-28 3,-46 4,-47 27,-47; -5,-45 -4,-44 -7,-40 -8,-43 -5,-45</shore>
  <shore hex="C0913">-27,-47 27,-47 54,0 52,4 52,-4 38,-28 37,-27 16,-31 -12,-22 -21,-22 -26,-24 -29,-28 -23,-35 -30,-33 -38,-28</shore>
  <shore hex="C1013">27,-47 34,-34 15,-40 2,-36 -13,-24 -21,-23 -24,-24 -23,-47</shore>
  <shore hex="C1113">-54,0 -27,-47 27,-47 54,0 51,5 51,-2 44,-3 28,1 3,-25 -3,-5 -21,5 -34,11 -51,6</shore>
  <shore hex="C1213">-27,-47 27,-47 54,0 42,-21 36,-23 33,-26 33,-30 34,-34 33,-36 27,-30 22,-31 15,-37 4,-28 -10,-24 -17,-24 -23,-27 -24,-45 -28,-46</shore>
  <shore hex="C1313">-54,0 -27,-47 27,-47 54,0 27,47 -18,47 -18,42 -23,25 -24,15 -31,24 -39,20 -42,17 -42,14 -38,3 -47,12</shore>
  <shore hex="C1413">-54,0 -27,-47 27,-47 35,-33 30,-26 20,-6 -43,19; 41,23 31,31 28,27 30,12 25,2 30,-17 35,-26 38,-28 48,-10 50,6</shore>
  <shore hex="C1513">-54,0 -27,-47 -6,-47 -11,-45 -19,-47 -22,-45 -23,-41 -17,-42 -22,-17 -25,-12 -31,-11 -35,-15 -37,-11 -28,1 -36,5 -44,17; -15,28 -18,42 -23,34 -15,23 -15,28; -27,47 -42,21 -40,17 -27,11 -28,22 -25,47</shore>
  <shore hex="C1713">54,0 40,24 38,19 37,10 41,-8 35,-25 38,-27</shore>
  <shore hex="C1813">-27,-47 27,-47 54,0 28,45 29,38 17,13 19,-1 12,-7 -3,-8 -24,-3 -30,-8 -37,-24 -38,-29</shore>
  <shore hex="C1913">-54,0 -27,-47 27,-47 54,0 40,-24 10,-4 9,4 20,28 22,47 -27,47</shore>
  <shore hex="C2013">-54,0 -27,-47 27,-47 54,0 33,37 31,37 22,31 -13,-1 -12,-10 1,-29 2,-47 -27,-47 -53,-1 -53,1</shore>
  <shore hex="C2113">-54,0 -27,-47 -3,-47 15,-17 32,-4 33,7 41,19 34,25 30,42 27,47 -27,47</shore>
  <shore hex="C2213">-54,0 -37,-29 -34,-24 -41,-18 -48,9 -41,15 -32,19 -20,30 -18,34 -18,39 -11,47 -5,47 -2,44 2,45 3,47 -27,47; 27,47 13,47 12,43 17,39 31,40</shore>
  <shore hex="C2613">54,0 38,28 31,30 7,21 -12,10 -24,-8 -24,-23 -19,-28 -8,-24 0,-28 21,-31 37,-30</shore>
  <shore hex="C2713">-28,15 -14,21 -8,30 3,39 4,45 4,47 -27,47 -47,13 -28,15; 34,36 29,34 26,31 31,28 35,33</shore>
  <shore hex="C2813">52,-3 49,0 39,1 30,-2 19,-16 6,-23 2,-20 -8,0 -13,5 -14,4 -12,-8 -16,-17 13,-46 27,-46; 47,12 44,6 45,5 50,7; 42,12 27,16 33,6 40,8 42,12; 17,19 10,24 6,24 6,19 3,20 -8,27 -12,24 -13,21 -5,13 4,12 17,6 22,6 17,19; -6,-40 -10,-34 -19,-35 -6,-40; -39,-10 -37,-7 -46,-9 -48,-11 -46,-14 -44,-15 -39,-10</shore>
  <shore hex="C2913">54,0 30,41 3,35 2,28 -1,27 -16,33 -26,43 -29,44 -54,0 -52,-3 6,-5 12,-4 17,4 49,-8 49,-8</shore>
  <shore hex="C3013">-3,-45 16,-36 34,-36 54,0 45,16 18,4 12,-3 3,-8 -25,-8 -25,0 -29,2 -52,-4 -27,-47 -9,-47 -3,-45</shore>
  <shore hex="C3113">-50,8 -25,8 -9,20 -1,41 8,43 10,47 -27,47</shore>
  <shore hex="C3313">54,0 32,38 30,34 -4,8 -30,3 -37,-7 -14,-16 16,-12 29,-7 44,-17</shore>
  <shore hex="C3413">-27,-47 27,-47 54,0 43,18 38,14 34,6 37,-13 43,-20 39,-26 37,-26 34,-18 33,-3 28,1 21,1 22,9 19,17 11,26 9,40 2,47 -27,47 -43,19 -36,11 -39,0 -45,-9 -48,-11</shore>
  <shore hex="C3513">-27,-47 7,-47 8,-45 29,-3 32,-12 32,-23 38,-28 47,-12 50,6 51,6 27,47 -27,47 -37,29 -25,15 -32,14 -38,18 -40,24 -54,0 -41,-23 -36,-20 -31,-34 -18,-39 -18,-46 -27,-46</shore>
  <shore hex="C3613">-54,0 -27,-47 -27,-47 -25,-38 -19,-37 -13,-40 -12,-23 -10,-15 8,-4 32,-2 42,-4 48,-10 54,0 27,47 -27,47 -28,45 -12,44 -23,42 -29,44</shore>
  <shore hex="C3713">-32,38 -20,27 0,11 15,-10 35,-22 38,-28 54,0 27,47 -27,47; -6,7 -13,9 -10,6 -6,7</shore>
  <shore hex="E0513">-54,0 -36,-31 -31,-30 -22,-25 -20,-17 18,-15 53,1 27,47 -27,47</shore>
  <shore hex="E0613">-54,0 -28,-45 0,-33 13,-30 32,-20 45,-15 54,0 27,47 -27,47</shore>
  <shore hex="E0713">-40,25 -13,34 18,44 28,46 27,47 -27,47</shore>
  <shore hex="E0813">-53,1 -4,11 34,35 27,47 -27,47</shore>
  <shore hex="E1713">29,44 -15,16 -24,12 -34,12 -43,8 -36,6 -34,0 -36,-6 -6,13 -1,20 6,20 20,26 33,36</shore>
  <shore hex="E1813">27,47 20,47 13,38 6,31 -13,27 -21,22 -46,1 -52,-3 -47,-12 -27,3 -8,10 5,23 29,44; 46,0 44,8 35,-3 43,-7 46,0; -2,-16 -3,-12 -6,-12 -15,-22 -13,-25 -2,-16; -14,-26 -16,-26 -16,-36 -11,-34 -10,-28 -14,-26</shore>
  <shore hex="A3839">27,-47 44,-17 22,-32 7,-47</shore>
  <shore hex="C0114">-54,0 -27,-47 27,-47 54,0 27,47 -8,47 -13,39 -44,17</shore>
  <shore hex="C0214">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="C0314">-54,0 -27,-47 10,-47 5,-33 7,0 5,37 3,47 -27,47</shore>
  <shore hex="C1314">27,-47 38,-27 -12,-7 -17,-12 -18,-45 -18,-47</shore>
  <shore hex="C1514">-26,-27 -44,-13 -46,-15 -27,-47 -26,-47 -24,-35 -27,-31 -26,-27</shore>
  <shore hex="C1814">54,0 27,47 6,47 18,18 18,7 25,-10 28,-45</shore>
  <shore hex="C1914">-27,-47 27,-47 21,-47 23,-30 18,-19 16,0 20,42 18,47 -27,47 -48,11 -46,-6 -48,-10</shore>
  <shore hex="C2014">-27,-47 27,-47 54,0 47,13 44,12 37,6 35,-2 40,-24 27,-47 -27,-47; 32,-38 31,-37 32,-35 28,-36 27,-40 30,-42</shore>
  <shore hex="C2114">-27,-47 27,-47 29,-43 27,-34 34,-28 39,-26 54,0 35,32 14,39 8,45 9,47 -27,47 -37,29 -34,17 -28,7 -28,2 -34,-4 -44,-7 -49,-9; -43,3 -40,4 -44,6 -43,8 -47,8 -48,3 -45,1 -43,3</shore>
  <shore hex="C2214">-27,-47 -17,-47 -11,-40 -6,-39 -2,-42 2,-41 6,-28 3,-15 -9,-20 -9,-14 -31,-13 -49,-8; 29,-2 30,20 24,11 18,13 12,30 10,44 11,47 15,47 17,46 18,47 -7,47 1,20 1,3 10,-11 21,-15 20,-12 29,-2; -27,47 -43,19 -40,14 -12,3 -8,7 -7,28 -20,44 -20,47; 34,-35 27,-28 21,-28 14,-35 12,-44 16,-47 27,-47; 22,20 17,19 23,17 22,20; -8,-3 -8,-1 -12,-3 -10,-5 -8,-3</shore>
  <shore hex="C2314">-39,6 -46,14 -54,0 -52,-4 -42,-3 -39,1 -39,6</shore>
  <shore hex="C2714">-27,-47 3,-47 4,-41 3,-28 -10,-25 -22,-18 -44,-13 -46,-14</shore>
  <shore hex="C3114">-27,-47 -1,-47 -1,-46 8,-43 15,-31 10,-8 -37,-30</shore>
  <shore hex="C3314">54,0 47,12 46,12 35,0 29,-20 37,-29</shore>
  <shore hex="C3414">-27,-47 27,-47 9,-47 -5,-34 -29,-31 -33,-36; 23,-19 27,-14 2,-25 1,-30 23,-19</shore>
  <shore hex="C3514">-27,-47 27,-47 54,0 46,14 44,12 47,2 53,1 54,0 54,-1 52,-1 33,4 20,-2 9,1 -1,-11 -16,-10 -22,-18 -37,-29; 1,5 -6,3 -9,-2 -5,-2 4,6 1,5; -20,-9 -20,-5 -25,-18 -20,-9</shore>
  <shore hex="C3614">-27,-47 27,-47 54,0 53,1 35,-2 13,-1 -25,-22 -31,-32 -28,-42 -12,-43 -23,-44 -29,-43</shore>
  <shore hex="C3814">-54,0 -27,-47 27,-47 54,0 30,41 26,39 6,36 -15,30 -44,17</shore>
  <shore hex="E0914">-54,0 -47,-12 -31,-1 5,1 18,15 37,24 39,27 27,47 -27,47</shore>
  <shore hex="E1014">-54,0 -42,-21 -38,-19 -18,2 4,5 34,35 27,47 -27,47</shore>
  <shore hex="E1814">48,11 45,-2 40,-14 14,-47 24,-47 30,-42 54,0; -18,11 -14,12 -1,4 6,10 23,15 19,27 22,39 22,47 -27,47 -49,9 -46,2 -26,4 -18,11; -4,-5 -4,-3 -6,-3 -6,-6 -4,-5</shore>
  <shore hex="E1914">-27,47 -29,43 -30,41 -35,30 -42,21 -54,0 -52,-4 0,39 5,47; -29,-43 -31,-35 -33,-37</shore>
  <shore hex="A3740">15,-18 9,-18 -5,-32 -2,-35 2,-34 16,-27 19,-24 15,-18</shore>
  <shore hex="C0115">27,-47 50,-7 48,0 50,8 43,19 5,-22 -12,-47</shore>
  <shore hex="C0215">27,47 24,47 29,43; -27,-47 27,-47 28,-45 10,-33 -14,-47 -26,-47 -27,-43 -23,-22 -29,-21 -37,-29; 20,41 15,42 10,38 16,33 21,31 20,41; 39,-1 39,3 35,1 39,-1; 44,-17 42,-14 40,-15 42,-18 44,-17; 27,-28 26,-25 22,-26 27,-28</shore>
  <shore hex="C0315">27,47 -4,47 -3,42 3,34 15,26 22,30 35,32; -54,0 -27,-47 4,-47 -5,6 -11,17 -21,15 -28,5 -42,-6 -53,2; -31,27 -33,29 -35,28 -33,25 -31,27; -32,23 -31,20 -29,20 -29,23 -32,23</shore>
  <shore hex="C0415">46,-8 53,1 27,47 -27,47 -54,0 -47,-12 -12,-6 0,-1 9,-3 16,-8 19,-17 46,-8</shore>
  <shore hex="C0615">-44,17 -42,18 -32,15 -26,17 -11,33 -7,47 -27,47</shore>
  <shore hex="C1815">27,-47 48,-10 33,-3 20,-10 5,-25 3,-34 9,-47; -5,-17 -6,-20 -2,-21 -2,-18 -5,-17</shore>
  <shore hex="C1915">-27,-47 27,-47 20,-47 20,-45 7,-3 16,17 18,33 9,29 -22,31 -33,36 -54,0</shore>
  <shore hex="C2115">-27,-47 13,-47 8,-42 10,-28 7,-25 -4,-24 -31,-31 -34,-34; 43,20 36,16 34,20 28,19 26,15 31,0 36,-5 32,-23 35,-29 37,-30 54,0; 6,24 0,26 -10,16 -14,9 -8,0 -9,-4 -4,-6 0,-5 3,0 6,1 8,6 6,24</shore>
  <shore hex="C2215">11,-47 10,-42 11,-38 17,-41 25,-35 30,-31 28,-26 22,-22 16,-20 9,-21 -5,0 -11,-3 -19,-1 -24,-10 -23,-15 -7,-37 -5,-47; -18,-32 -25,-23 -33,-24 -39,-27 -27,-47 -17,-47 -20,-43 -18,-32; -27,-3 -27,1 -35,1 -30,-4 -27,-3; -28,-13 -32,-9 -32,-12 -28,-13</shore>
  <shore hex="C3415">-42,22 -37,10 -31,5 -21,-20 -19,-19 -16,-17 -21,2 -35,15 -39,27</shore>
  <shore hex="C3615">-31,14 -31,28 -35,33 -54,0 -53,-1 -52,-4 -49,-8 -41,-8 -38,0 -39,3 -35,5 -31,14</shore>
  <shore hex="C3715">-27,-47 27,-47 42,-22 6,-37 -29,-43</shore>
  <shore hex="E0115">-27,-47 27,-47 54,0 31,39 19,31 15,31 8,23 -31,3 -33,-3 -40,1 -49,-5 -51,-5</shore>
  <shore hex="E0215">-27,-47 27,-47 54,0 27,47 -20,47 -23,36 -22,32 -16,28 -31,25 -27,18 -18,14 -41,17 -42,14 -42,-3 -49,-8</shore>
  <shore hex="E1015">-54,0 -27,-47 27,-47 41,-22 42,-15 36,3 45,9 49,10 27,47 -27,47</shore>
  <shore hex="E1115">-54,0 -46,-13 -34,-1 -33,28 -35,33; -11,-9 -18,-6 -22,-8 -23,-14 -22,-19 -13,-24 -9,-21 -8,-16 -11,-9</shore>
  <shore hex="E1215">-36,32 -4,47 -27,47; 13,8 8,9 -1,-2 0,-6 10,-11 17,-6 17,4 13,8</shore>
  <shore hex="E1415">27,47 -4,47 -30,38 -35,30 -34,20 -26,14 -14,18 24,17 41,23</shore>
  <shore hex="E1615">27,47 -27,47 -44,17 -41,16 -36,-10 -32,-18 -28,-20 -21,-15 -30,-6 -31,5 -29,14 -22,22 -12,24 -3,19 7,18 16,23 26,22 30,19 41,17 45,16</shore>
  <shore hex="E1715">54,0 27,47 -27,47 -21,47 -12,34 4,21 14,19 26,20 34,16 34,-5 25,-33 29,-41 30,-41</shore>
  <shore hex="E1815">-27,-47 22,-47 22,-39 17,-32 9,-21 1,-18 -12,-17 -15,-11 -14,-5 -2,12 -8,20 -27,29 -38,28 -54,0</shore>
  <shore hex="E1915">-6,7 -12,13 -24,-3 -29,-15 -27,-33 -29,-43 -27,-47 0,-47 8,-35 9,-27 1,-16 -1,-1 -6,7</shore>
  <shore hex="E2115">-26,47 -28,36 -21,28 -17,31 -14,45 -14,47</shore>
  <shore hex="C0216">38,-28 20,-30 19,-35 22,-39 29,-43 30,-41 31,-37 33,-36; 20,-46 15,-44 12,-47 20,-47 20,-46</shore>
  <shore hex="C0316">54,0 37,29 21,23 -8,15 -27,16 -46,14 -52,4 -45,0 -44,7 -36,9 -28,0 -21,-16 -17,-14 -11,-17 -3,-45 -1,-47 27,-47</shore>
  <shore hex="C0416">-27,-47 27,-47 54,0 38,27 34,26 -20,20 -34,16 -38,11 -37,5 -28,-10 -44,-17</shore>
  <shore hex="C0516">-27,-47 -26,-47 -21,-41 -6,-33 12,-31 33,-26 39,-27 54,0 27,47 -27,47 -54,0</shore>
  <shore hex="C0616">-54,0 -27,-47 -9,-47 -4,-33 2,-27 42,-21 54,0 27,47 17,47 4,45 -6,47 -27,47</shore>
  <shore hex="C0716">-42,21 -22,23 -13,23 -5,19 22,28 38,28 27,47 -27,47</shore>
  <shore hex="C0816">-54,0 -45,-16 -22,-16 -3,-11 6,-15 11,-22 22,-45 24,-47 27,-47 54,0 27,47 -27,47</shore>
  <shore hex="C0916">-54,0 -53,-2 -42,-9 -30,-8 -13,13 0,15 17,11 33,21 41,23 27,47 -27,47</shore>
  <shore hex="C1016">-54,0 -41,-22 -21,-19 -13,-11 25,-7 33,17 42,22 27,47 -27,47; 54,0 47,12 43,11 40,5 50,-6</shore>
  <shore hex="C1116">27,47 -27,47 -30,42 -22,35 -6,33 34,34</shore>
  <shore hex="C1216">32,14 31,17 26,16 23,11 30,10 32,14; -16,10 -32,10 -44,17 -54,0 -49,-9 -4,-8 4,-1 5,1 -12,6 -16,10; -8,20 -13,18 -10,16 -8,20; 1,8 2,11 -8,8 1,8</shore>
  <shore hex="C1416">-36,3 -43,4 -50,1 -48,-6 -33,-7 -22,1 -32,1 -36,3; -13,5 -11,7 -16,6 -21,3 -19,1 -13,5</shore>
  <shore hex="C1916">25,3 21,17 18,-6 19,-31 22,-39 28,-23 25,3</shore>
  <shore hex="C3216">24,46 24,47 20,47 16,43 5,39 20,38 24,46; -14,47 -14,42 -4,38 1,40 3,45 1,47; 26,29 28,28 23,34 19,35 26,29</shore>
  <shore hex="C3316">36,-15 28,-8 37,-30 39,-26 36,-15; 26,-19 20,-12 15,-15 15,-29 11,-39 17,-39 20,-35 26,-24 26,-19</shore>
  <shore hex="C3516">32,37 31,33 35,31 36,32; 44,-17 44,-15 40,-10 43,-2 43,8 39,18 32,24 15,21 -9,-1 -9,-5 4,-5 9,-20 -3,-30 1,-32 9,-29 22,-45 23,-47 27,-47; 23,30 19,42 13,47 -18,47 -15,32 -7,31 -13,28 -13,9 -8,8 12,25 23,30; 5,-42 8,-39 1,-35 0,-38 5,-42</shore>
  <shore hex="C3616">-37,-5 -42,-4 -44,-11 -40,-12 -36,-8 -37,-5; -32,-38 -32,-35 -36,-25 -42,-21; -28,-14 -30,-13 -30,-17 -24,-23 -22,-23 -28,-14; -42,11 -43,13 -45,8 -39,1 -36,1 -42,11; -29,-9 -31,-4 -34,-5 -34,-7 -29,-9</shore>
  <shore hex="E0216">27,-47 54,0 27,47 19,47 8,41 -2,30 -2,28 22,24 10,14 8,5 -13,-18 -22,-47</shore>
  <shore hex="E1116">-54,0 -33,-37 -30,-34 1,-28 19,-21 51,-6 54,0 27,47 -27,47</shore>
  <shore hex="E1216">-54,0 -27,-47 -19,-47 -2,-39 32,-34 36,-32 54,0 38,28 21,29 1,27 -15,36 -15,43 -13,47 -27,47</shore>
  <shore hex="E1316">53,-2 45,-5 40,-13 41,-23; -49,8 -43,9 -31,17 -11,39 -10,47 -27,47; 11,-1 8,0 6,-4 -2,-7 -9,-18 -7,-29 -3,-29 15,-18 17,-15 11,-1</shore>
  <shore hex="E1416">27,-47 43,-19 29,-18 -3,-39 -26,-47</shore>
  <shore hex="E1516">54,0 31,40 2,40 -3,38 -12,27 -20,23 -40,25 -54,0 -41,-23 -30,-19 -20,-18 4,-23 22,-22 34,-28 35,-33</shore>
  <shore hex="E1616">-27,-47 27,-47 42,-21 29,-18 -1,-3 -52,-3</shore>
  <shore hex="E1716">27,-47 46,-15 18,-16 9,0 -8,13 -25,21 -40,24 -54,0 -40,-25 -34,-26 -30,-28 -17,-47</shore>
  <shore hex="E2116">27,47 16,47 16,46 2,38 -15,16 -17,2 -14,-15 -14,-23 -4,-17 6,-16 13,-9 19,7 31,18 36,30; -21,-24 -22,-23 -25,-34 -27,-46 -27,-47 -15,-47 -14,-42 -17,-28 -21,-24</shore>
  <shore hex="E2216">-6,30 -11,39 -12,36 -25,45 -28,44 -54,0 -42,-21 -38,-11 -26,-6 -14,6 -8,21 -6,30; 33,36 31,34 29,30 30,24 32,22 40,24</shore>
  <shore hex="C0517">-27,-47 27,-47 54,0 48,10 10,4 -8,-3 -20,-11 -41,-17 -44,-18</shore>
  <shore hex="C0617">-27,-47 27,-47 32,-38 25,-38 4,-42 -10,-39 -20,-32 -34,-34</shore>
  <shore hex="C0717">-54,0 -27,-47 27,-47 54,0 40,25 22,17 -26,6 -51,5</shore>
  <shore hex="C0817">-27,-47 27,-47 54,0 49,9 9,1 -42,-21</shore>
  <shore hex="C1017">-54,0 -27,-47 27,-47 54,0 39,26 33,27 -14,19 -44,17</shore>
  <shore hex="C1117">-54,0 -39,-25 -30,-19 -30,1 -12,10 8,15 29,16 46,14 27,47 -27,47; 37,-30 28,-25 -1,-25 -32,-33 -33,-36 -27,-47 27,-47</shore>
  <shore hex="C1217">41,23 37,19 34,11 35,7 37,7 49,9; -54,0 -38,-28 2,-33 30,-19 33,-11 33,-2 27,19 27,30 31,40 27,47 3,47 -11,43 -35,32</shore>
  <shore hex="C1417">27,47 18,47 18,37 32,25 42,21; -33,12 -25,17 -12,33 -24,42 -29,44 -50,7 -33,12</shore>
  <shore hex="C1617">27,47 -27,47 -34,35 -23,39 -5,39 0,42 1,47 27,47 30,42 16,33 10,21 12,17 26,12 42,15 44,18; -6,34 -11,32 -11,19 -6,17 4,17 4,20 -6,34</shore>
  <shore hex="C2217">-27,47 -28,46 -8,38 -1,32 -15,29 -7,21 -1,22 4,26 6,41 -3,47; 27,47 7,46 8,41 17,35 24,33 33,36</shore>
  <shore hex="C2417">-11,28 -9,32 4,29 30,31 35,33 28,46 20,47 -27,47 -28,45 -24,40 -26,36 -23,31 -16,27 -11,28</shore>
  <shore hex="C2617">30,-8 31,-2 20,-1 10,3 1,14 -36,9 -47,13 -52,3 -40,-9 -20,-6 14,-16 24,-9 30,-8</shore>
  <shore hex="C2817">-34,28 -11,31 -9,34 -18,41 -34,36 -37,29 -34,28</shore>
  <shore hex="C2917">-34,-2 -38,0 -46,-6 -37,-11 -34,-8 -34,-2</shore>
  <shore hex="C3017">-12,18 -17,25 -23,25 -33,15 -31,6 -14,7 -12,18; -7,30 -5,30 -6,32 -16,39 -13,34 -7,30; -37,12 -35,15 -37,18 -40,17 -40,9 -37,12</shore>
  <shore hex="C3217">24,-41 23,-37 16,-44 8,-47 21,-47 24,-41; -35,23 -41,23 -51,6 -50,5 -50,-3 -45,-4 -38,-20 -31,-23 -14,-40 -14,-44 -8,-47 -1,-47 1,-46 3,-41 -5,-36 -1,-22 -8,-7 -30,13 -35,23</shore>
  <shore hex="C3517">20,-47 19,-45 11,-38 3,-24 -8,-19 -17,-26 -20,-31 -16,-47; 33,-32 32,-31 30,-35 32,-38 34,-34 33,-32; 16,-7 20,-5 14,-5 16,-7; 30,-24 25,-20 24,-21 30,-24; 19,-32 18,-29 19,-31 15,-31 18,-39 19,-32</shore>
  <shore hex="E0217">-27,47 -54,0 -50,-6 -31,-16 -9,-20 10,-19 26,-3 28,6 8,35 -8,47; 27,-47 54,0 27,47 15,47 14,42 22,23 28,17 37,-3 34,-8 25,-12 21,-21 9,-31 20,-35 35,-32 34,-35 18,-40 8,-45 7,-47; -3,47 -2,46 8,44 10,47</shore>
  <shore hex="E0817">-54,0 -27,-47 27,-47 54,0 47,13 37,19 30,18 9,11 -11,-7 -4,1 11,33 2,33 5,39 0,40 -24,36 -27,37 -23,47 -27,47</shore>
  <shore hex="E1017">-54,0 -27,-47 27,-47 54,0 30,42 19,37 -4,35 -20,29 -40,25</shore>
  <shore hex="E1217">-54,0 -27,-47 -15,-47 -15,-43 -4,-24 2,-6 8,1 24,13 38,27 27,47 -27,47</shore>
  <shore hex="E1317">-27,-47 -11,-47 -8,-29 -10,-20 -13,-16 -46,-15</shore>
  <shore hex="E2117">54,-1 50,2 35,0 23,-8 15,-23 18,-33 16,-41 5,-47 27,-47</shore>
  <shore hex="E2217">-27,-47 -17,-47 -25,-42 -30,-42; 32,38 29,34 30,29 24,22 24,16 29,11 39,20 42,21; 24,47 26,41 26,47; -19,-24 -26,-21 -31,-24 -25,-33 -16,-28 -19,-24</shore>
  <shore hex="E2317">21,31 23,33 17,39 10,36 9,33 -6,32 -18,22 -31,1 -44,-9 -46,-13 -46,-14 -42,-21 -35,-19 -24,-10 -7,-2 -2,3 0,15 2,19 11,28 21,31</shore>
  <shore hex="E2417">36,30 20,15 19,7 12,-1 31,2 45,15</shore>
  <shore hex="G0817">11,-1 9,5 2,9 -7,9 -14,5 -17,-1 -14,-6 -7,-10 2,-10 9,-6</shore>
  <shore hex="C0918">-27,-47 27,-47 39,-26 10,-27 -33,-36</shore>
  <shore hex="C1118">-27,-47 27,-47 50,-6 7,-25 -3,-25 -42,-16 -44,-17</shore>
  <shore hex="C1218">27,-47 38,-28 26,-32 17,-39 7,-39 -11,-44 -18,-47</shore>
  <shore hex="C1318">52,-3 51,-1 31,6 21,23 15,25 10,23 15,18 15,12 8,2 -10,-10 -29,-15 -38,-24 -39,-26 -34,-35 -1,-29 17,-39 35,-33; -54,0 -47,-11 -40,4 -31,10 -32,17 -47,12</shore>
  <shore hex="C1418">48,-10 44,-9 32,-11 2,-19 0,-22 1,-26 15,-23 19,-25 18,-47 27,-47; -27,-47 -21,-47 -24,-45 -29,-43; -21,-24 -23,-21 -32,-29 -25,-32 -20,-29 -21,-24</shore>
  <shore hex="C1518">54,0 27,47 20,47 3,41 2,32 5,25 3,13 8,3 18,1 36,-10 51,-5; -8,9 -20,25 -13,31 -31,34 -35,33 -54,0 -44,-17 -43,-18 -28,-25 -7,-18 -1,-13 0,-9 -8,9</shore>
  <shore hex="C1618">27,-47 47,-13 37,-12 19,-6 8,-7 -21,1 -36,1 -49,6 -51,5 -54,0 -27,-47 -3,-47 0,-45 1,-39 7,-35 15,-24 29,-22 38,-28 27,-46 26,-47</shore>
  <shore hex="C1718">-23,-12 -18,-9 -15,-9 -1,-15 9,-14 14,-11 17,-3 20,-10 29,-13 35,-12 40,-9 45,1 45,9 47,12 40,24 32,21 19,23 20,26 27,29 26,31 17,28 -4,32 -8,32 -10,29 -12,17 -28,30 -36,31 -43,19 -35,15 -26,15 -24,10 -35,1 -45,-1 -51,-5 -37,-29 -33,-28 -23,-12</shore>
  <shore hex="C1818">48,-10 42,-8 34,-21 35,-32; 27,47 -27,47 -33,37 -11,32 16,31 32,34 36,32; -30,-41 -30,-34 -23,-25 -28,-20 -34,-19 -41,-22; 5,-19 -2,-19 0,-26 -2,-31 2,-35 4,-44 7,-40 12,-39 13,-36 11,-31 3,-24 5,-19; 15,-27 17,-26 13,-23 12,-25 15,-27; -6,-46 -6,-42 -8,-44 -10,-41 -11,-47 -6,-46</shore>
  <shore hex="C1918">54,0 34,35 22,32 2,33 -15,29 -33,35 -41,22 -40,12 -35,-1 -27,1 -4,-10 6,-13 28,-14 40,-7 51,-5</shore>
  <shore hex="C2018">52,-4 40,-2 34,-9 20,-9 12,-1 1,-3 -13,0 -48,-10 -27,-47 -17,-47 -14,-46 23,-28 32,-28 36,-32</shore>
  <shore hex="C2118">38,27 34,28 2,29 -19,38 -31,40 -45,15 -43,15 -38,11 -8,6 17,20 22,20 31,18 39,8 46,3 54,0</shore>
  <shore hex="C2218">-14,-24 -41,-15 -46,-15 -32,-39 -29,-41 -12,-47 6,-47 6,-46 -11,-34 -8,-28 -14,-24; 40,-25 39,-25 33,-29 24,-29 33,-36; 31,-41 30,-40 7,-41 8,-45 10,-47 27,-47; 3,-29 0,-24 -5,-25 -1,-33 6,-36 12,-37 18,-34 7,-33 3,-29</shore>
  <shore hex="C2318">54,0 50,7 47,6 45,4 51,-3 49,-7 49,-8; 39,-1 27,15 20,17 16,8 9,8 16,-2 21,-2 24,2 36,-11 41,-9 39,-1; 9,-6 -3,-4 -11,6 -17,6 -24,17 -29,14 -36,19 -42,14 -46,14 -48,11 -29,-3 -37,-6 -25,-7 -19,-5 -4,-13 9,-6; -43,0 -45,3 -52,3 -54,0 -49,-9 -41,-7 -43,0</shore>
  <shore hex="C2418">54,0 27,47 -27,47 -38,29 -13,23 14,8 26,-1 39,-17 43,-19; 27,-47 30,-41 -23,-35 -28,-37 -30,-40 -24,-47</shore>
  <shore hex="C2518">27,47 -27,47 -38,28 -36,26 -18,20 18,14 46,13; 35,-33 19,-27 23,-40 28,-45; 5,-15 -1,-1 -7,-4 5,-15; -54,0 -47,-12 -45,-12 -39,-10 -39,0 -42,2 -52,3; 14,-27 15,-24 13,-21 12,-27 14,-27</shore>
  <shore hex="C2618">45,-16 36,-10 15,-5 0,6 -28,12 -43,20 -54,0 -37,-30 12,-31 32,-38</shore>
  <shore hex="C2718">-5,10 -36,31 -50,7 -33,1 -12,6 -5,10; 41,-15 45,-15 51,-5 40,-8 37,-14 41,-15</shore>
  <shore hex="C3118">-1,5 -8,8 14,-13 27,-10 15,-3 3,-1 -1,5; 40,-20 22,-21 23,-27 20,-31 25,-38 25,-46 27,-46 41,-22 40,-20</shore>
  <shore hex="E0118">54,0 45,16 38,19 2,17 -14,19 -18,17 1,-20 18,-43 22,-47 27,-47</shore>
  <shore hex="E0218">-15,-35 -37,-24 -40,-24 -27,-47 1,-47 -15,-35; 27,-47 30,-41 19,-35 16,-37 14,-45 14,-47; 15,-25 -11,-27 -13,-32 -2,-40 8,-42 16,-29 15,-25</shore>
  <shore hex="E0318">-27,-47 27,-47 54,0 47,12 38,4 38,0 47,-13 46,-14 33,-4 8,-2 -16,3 -21,1 -24,-4 -26,-14 -32,-6 -51,6 -54,0</shore>
  <shore hex="E0418">-27,-47 27,-47 54,0 36,32 26,25 3,-4 -33,-36</shore>
  <shore hex="E0718">-54,0 -27,-47 27,-47 50,-7 48,-6 52,3 48,11 8,18 -8,18 -25,14 -42,18 -44,18 -42,20 -38,19 -18,20 9,31 24,47 -27,47; 37,29 31,27 28,23 40,24; 31,39 21,33 17,27 34,34; 37,18 43,20 27,19 37,18</shore>
  <shore hex="E0818">-54,0 -27,-47 27,-47 -26,-47 -20,-33 -36,-31 -54,0 -51,3 -45,12 -45,15; -25,-11 -44,-16 -44,-17 -43,-20 -25,-18 -25,-11; -26,2 -24,5 -37,0 -50,-8 -47,-12 -38,-8 -26,2; -18,-10 -17,-8 -20,-6 -24,-8 -22,-11 -18,-10; -9,-8 -13,-12 -12,-14 -8,-12 -9,-8; -38,-25 -32,-24 -40,-24 -40,-25 -38,-25</shore>
  <shore hex="E0918">-27,-47 27,-47 44,-17 28,-20 20,-26 19,-34 11,-33 -11,-40 -17,-37 -19,-31 -26,-32 -38,-24 -40,-24</shore>
  <shore hex="E1118">-27,-47 27,-47 54,0 27,47 -1,47 -10,35 -19,18 -31,4 -52,-4</shore>
  <shore hex="E1318">-54,0 -42,-21 -29,-9 -12,0 4,11 11,47 -27,47</shore>
  <shore hex="E1618">33,22 34,28 28,22 33,9 26,5 31,0 37,-3 37,9 33,22; 23,8 18,10 22,2 24,3 23,8</shore>
  <shore hex="E2318">33,14 38,28 31,39 29,36 23,35 19,31 18,17 3,19 -1,24 -5,23 -5,14 2,10 12,-4 16,-6 23,-3 23,9 25,13 33,14; -6,47 -9,42 4,30 6,34 -1,47; -41,-6 -42,-4 -46,-10 -45,-14 -45,-15 -39,-26 -36,-23 -30,-22 -41,-6; -52,4 -49,-2 -49,9; -8,7 -17,8 -22,0 -21,-6 -16,-11 -10,-13 -5,-6 -8,7</shore>
  <shore hex="E2418">-40,-24 -35,-9 -37,-4 -40,-4 -42,-1 -46,-7 -49,-8; -17,14 -20,11 -15,2 -13,11 -17,14; -22,3 -30,10 -34,8 -38,4 -35,-5 -28,-10 -19,-7 -24,-2 -22,3</shore>
  <shore hex="E2518">28,25 28,27 19,21 13,14 -7,7 -10,3 -33,-8 -44,-18 -35,-33 -21,-20 -15,-20 -9,-15 1,-12 27,9 23,15 28,25; 15,24 11,25 7,23 5,20 6,16 9,15 12,17 15,24</shore>
  <shore hex="E2618">16,-41 32,-19 27,-4 41,7 43,18 33,36 31,35 19,24 13,10 8,-16 12,-23 4,-35 5,-39 16,-41; -30,16 -24,16 -14,25 -17,29 -23,29 -25,25 -35,23 -35,19 -30,16</shore>
  <shore hex="C1719">54,0 45,15 36,0 42,-6 49,-8</shore>
  <shore hex="C1819">-27,-47 27,-47 54,0 50,6 42,-5 14,-21 -6,-22 -29,-28 -34,-35</shore>
  <shore hex="C1919">-25,-10 -8,1 -2,13 11,13 20,19 32,34 34,35 27,47 -27,47 -28,45 -54,0 -48,-10 -43,-10 -31,-16 -25,-10</shore>
  <shore hex="C2019">-54,0 -46,-13 -43,-9 -36,-4 -32,2 -35,8 -44,16 -45,16</shore>
  <shore hex="C2319">54,0 27,47 -23,47 -24,44 -13,16 10,-4 29,-13 45,-16</shore>
  <shore hex="C2419">-27,-47 27,-47 33,-37 21,-30 18,-22 -28,17 -44,18 -54,0</shore>
  <shore hex="C2519">-27,-47 27,-47 39,-27 28,-21 19,-21 -18,-10 -48,10 -54,0</shore>
  <shore hex="E0519">-27,-47 27,-47 54,0 54,0 22,2 4,-3 -20,2 -45,-16</shore>
  <shore hex="E0619">-27,-47 27,-47 36,-31 1,-44 -30,-42; 2,39 -4,44 -9,42 -10,39 -8,35 -1,35 2,39; -12,36 -15,38 -18,33 -13,27 -10,30 -12,36</shore>
  <shore hex="E0719">-54,0 -27,-47 27,-47 17,-47 24,-40 30,-32 29,-20 27,-16 -39,13 -49,9; 16,-5 16,-1 11,-2 16,-5; 13,-5 10,-6 11,-7 14,-6 13,-5; 32,-15 32,-10 28,-11 32,-15</shore>
  <shore hex="E1119">-27,-47 27,-47 54,0 42,20 38,13 43,-2 33,0 20,-5 15,-11 2,-36 -7,-47 -27,-47</shore>
  <shore hex="E1219">-27,-47 27,-47 54,0 32,38 29,37 12,24 1,5 -30,-19 -37,-30</shore>
  <shore hex="E1319">-54,0 -27,-47 10,-47 11,-40 27,-28 36,1 44,4 52,4 27,47 -27,47</shore>
  <shore hex="E1419">-54,0 -31,-39 -21,-39 6,-45 15,-43 19,-40 19,-31 11,-14 16,-6 33,1 52,3 27,47 -27,47</shore>
  <shore hex="E1519">31,39 28,38 16,27 19,19 26,15 35,20 37,29</shore>
  <shore hex="E1619">17,37 21,37 33,29 36,32 27,47 18,47 6,42 6,35 2,33 -5,12 16,30 14,34 17,37; -40,-5 -42,-3 -47,-5 -50,-8 -40,-24 -40,-23 -37,-13 -40,-5; -23,-17 -12,-10 -1,-11 5,-3 5,9 0,12 1,9 -2,8 -34,5 -27,-2 -32,-10 -31,-16 -23,-17</shore>
  <shore hex="E1819">9,-46 24,-46 27,-41 32,-39 36,-31 34,-27 26,-25 14,-30 9,-38 -1,-42 9,-46</shore>
  <shore hex="E2319">2,-34 -2,-35 -9,-45 -7,-47 3,-47 -1,-38 2,-34; 20,-32 19,-29 15,-29 7,-33 7,-35 16,-36 20,-32</shore>
  <shore hex="E2519">14,-4 28,8 51,5 33,36 18,36 11,32 3,17 5,0 9,-3 14,-4; -25,-12 -33,-12 -35,-15 -28,-22 -21,-19 -21,-14 -25,-12; 43,-20 40,-21 40,-24 40,-24</shore>
  <shore hex="E2619">-32,-37 -19,-39 -1,-28 3,-20 7,-19 10,-15 12,-8 -1,-2 -13,-3 -24,-8 -50,-7</shore>
  <shore hex="E2719">-34,-35 -31,-23 -28,-19 -29,-9 -22,3 -22,13 -26,11 -34,-3 -44,-9 -47,-12; -9,13 -9,24 -15,18 -17,21 -20,18 -18,5 -21,-7 -18,-6 -9,13</shore>
  <shore hex="E3219">-19,28 -32,30 -35,34 -39,25 -37,23 -28,21 -17,23 -19,28</shore>
  <shore hex="C1920">-27,-47 27,-47 36,-32 31,-28 9,-21 -6,-25 -16,-29 -23,-35 -29,-43</shore>
  <shore hex="C2120">-20,5 -24,6 -35,2 -21,-7 -10,-6 -11,1 -20,5</shore>
  <shore hex="C2220">-5,-10 -16,-11 -16,-19 -14,-22 5,-27 22,-42 29,-44 34,-35 35,-31 26,-27 18,-18 -5,-10</shore>
  <shore hex="C2320">27,-47 39,-26 25,-24 -2,-12 -11,-12 -23,-18 -22,-23 -13,-33 -23,-39 -24,-43 -22,-47; -39,-16 -46,-13 -38,-28 -35,-29 -32,-24 -40,-22 -39,-16; -53,2 -44,-2 -40,13 -45,15</shore>
  <shore hex="C3020">3,47 2,45 14,33 18,33 22,47; 27,47 25,42 21,23 26,21 36,31</shore>
  <shore hex="C3220">27,47 16,47 14,46 4,36 -6,32 -7,29 6,22 11,23 22,33 26,32 31,24 37,26 39,27</shore>
  <shore hex="E0620">27,47 -27,47 -27,46 -24,39 -19,13 -5,8 8,-6 16,-6 21,-3 15,8 28,19 34,36; -8,-6 -16,-2 -20,-4 -20,-12 -14,-16 -8,-6; 1,-47 -4,-43 -9,-44 -10,-47; -12,-21 -11,-18 -14,-17 -15,-19 -12,-21</shore>
  <shore hex="E1320">-27,-47 27,-47 54,0 49,8 31,2 11,4 -3,-1 -13,-3 -22,-1 -46,-6 -49,-9</shore>
  <shore hex="E1420">-27,-47 27,-47 39,-26 -21,-33 -32,-37</shore>
  <shore hex="E1520">-54,0 -30,-41 -8,-38 4,-34 1,-30 -19,-25 -20,-20 -11,-8 29,6 44,8 48,10 44,17 35,16 31,18 37,25 39,26 30,42 20,43 -5,37 -10,29 -26,19 -45,16</shore>
  <shore hex="E1620">-33,-36 -31,-35 -21,-31 -5,-33 -24,-25 -38,-27 -41,-22 -38,-18 -25,-11 -41,-2 -54,0; 27,-47 30,-41 28,-36 6,-44 6,-47; -4,-7 -6,-1 -14,-4 -13,-8 -4,-7; -19,-3 -17,-2 -23,-4 -21,-6 -19,-3</shore>
  <shore hex="E1720">-48,-10 -42,-14 -39,-11 -47,7 -51,6 -54,0</shore>
  <shore hex="E2720">1,-16 10,-12 16,-14 24,-11 31,-14 45,5 45,10 48,11 46,14 33,15 6,9 -13,-1 -16,-17 -30,-18 -29,-28 -17,-26 1,-16</shore>
  <shore hex="E3120">46,-13 43,-13 38,-7 31,-7 29,-11 28,-14 32,-13 38,-21 42,-21</shore>
  <shore hex="E3220">49,7 40,9 34,2 43,1 49,7</shore>
  <shore hex="A3146">11,20 8,26 1,29 -8,29 -15,26 -17,20 -15,14 -8,10 1,10 8,14</shore>
  <shore hex="C3021">27,-25 37,-21 39,-14 30,-12 15,-18 -6,-14 -9,-17 -6,-26 0,-24 5,-27 4,-37 2,-42 7,-47 20,-47 27,-25; 27,-47 43,-20 32,-30 25,-44 24,-47</shore>
  <shore hex="C3121">-42,21 -38,23 -36,29 -37,29 -54,0 -54,0 -53,1; -33,-7 -22,-6 -8,-12 1,-10 18,-17 22,-21 36,-11 44,-1 38,5 37,11 30,11 22,21 -8,39 -33,23 -43,13 -50,-1 -51,-5 -44,-17 -33,-7</shore>
  <shore hex="C3221">54,0 27,47 -27,47 -40,25 -19,25 -5,21 10,25 26,18 36,22 39,26 40,24 42,17 45,16 54,0 31,-41 19,-38 14,-40 8,-47 27,-47</shore>
  <shore hex="C3321">27,47 -16,47 -15,33 -11,18 -27,5 -43,2 -52,4 -54,0 -43,-19 -38,-17 -19,-6 -9,6 6,-3 15,-2 20,2 32,23 40,24; -16,-11 -18,-10 -24,-22 -22,-26 -24,-33 -19,-33 -16,-38 -12,-22 -16,-11</shore>
  <shore hex="C3421">27,47 -27,47 -54,0 -42,-21 -28,-19 -14,-11 18,-10 45,5 50,6</shore>
  <shore hex="C3621">27,47 -27,47 -43,19 -39,21 -23,23 -11,16 6,10 36,-9 39,-8 31,2 36,3 35,5 18,18 18,23 21,25 38,18 42,20</shore>
  <shore hex="C3721">-27,47 6,47 7,45 15,46 16,47; 24,-1 18,4 17,0 35,-19 37,-29 40,-25 37,-16 24,-1; 1,17 -13,23 -5,15 13,6 12,9 1,17</shore>
  <shore hex="E0621">27,47 -27,47 -47,13 -46,3 -25,-47 27,-47 35,-32 34,-2 43,6 50,7</shore>
  <shore hex="E0721">-54,0 -44,-17 -39,0 -40,24</shore>
  <shore hex="E1921">43,9 42,13 39,12 30,14 25,14 23,8 30,9 29,5 43,9; -18,19 -5,23 -1,27 -18,31 -21,28 -32,26 -33,21 -39,23 -36,19 -42,15 -44,8 -18,19</shore>
  <shore hex="E2521">50,7 46,5 26,0 24,-6 25,-8 31,-7 52,3</shore>
  <shore hex="E2621">-6,-30 -11,-27 -16,-28 -20,-30 -23,-35 -29,-38 -32,-39 -29,-43 -16,-37 -6,-30</shore>
  <shore hex="C3022">54,0 27,47 -27,47 -30,41 -24,37 -7,33 4,21 -6,8 -2,-8 10,-14 18,-29 23,-32 35,-33; -16,5 -15,8 -11,10 -16,11 -16,5</shore>
  <shore hex="C3122">54,0 27,47 -27,47 -48,11 -39,11 -37,-7 -33,-9 -28,-7 -24,-2 -17,4 -14,1 -16,-12 -3,-14 -3,-24 -1,-26 14,-27 21,-36 24,-24 32,-19 43,-19</shore>
  <shore hex="C3322">54,0 27,47 -27,47 -54,0 -41,-22 -39,-21 -36,-16 -33,-26 -27,-29 -20,-31 -10,-30 -16,-38 -16,-47 27,-47</shore>
  <shore hex="C3522">27,47 -27,47 -54,0 -31,-39 -30,-38 -15,-35 -5,-34 12,-40 22,-30 36,-22 42,-22 54,0</shore>
  <shore hex="C3722">-27,47 -54,0 -40,-24 -37,-25 -31,-22 -30,-10 -26,-3 -11,-2 -5,-12 -7,-21 -10,-23 7,-41 15,-40 20,-26 29,-18 39,-19 44,-17 48,-8 10,27 8,31 12,37 14,45 12,47</shore>
  <shore hex="E0522">54,0 27,47 -27,47 -9,47 -9,44 7,31 18,33 20,28 14,15 0,7 2,-4 21,-34 28,-28 29,-41 30,-42</shore>
  <shore hex="E0722">-16,-35 -24,-17 -25,-6 -13,1 -11,10 -3,21 -4,29 0,39 0,47 -27,47 -54,0 -32,-38 -32,-38 -16,-35</shore>
  <shore hex="E3422">-27,33 -30,37 -33,37 -39,27 -35,24 -27,27 -27,33; -39,6 -41,6 -47,-3 -46,-7 -41,-10 -34,-2 -35,3 -39,6</shore>
  <shore hex="G1322">-4,-4 -7,2 -14,6 -22,6 -29,2 -32,-4 -29,-10 -22,-13 -14,-13 -7,-10</shore>
  <shore hex="G1722">23,12 33,21 36,31 30,41 23,39 5,41 -16,17 -6,17 23,12</shore>
  <shore hex="G1822">-42,-21 -38,-12 -43,-2 -52,-4; 24,20 0,20 -16,16 -26,7 -27,3 -11,-1 11,5 14,11 23,14 24,20</shore>
  <shore hex="C2423">27,47 24,47 24,45 31,41 32,37 33,35 34,34; 26,34 21,39 17,35 19,27 23,24 26,25 26,34</shore>
  <shore hex="C2623">54,0 27,47 -27,47 -51,5 -47,2 -46,-3 -49,-9 -45,-16 -40,-12 -34,1 -31,-1 -29,-7 -22,-11 -8,1 1,-5 10,-16 10,-29 21,-33 29,-30 37,-23 42,-21</shore>
  <shore hex="C2723">-27,47 -47,13 -46,13 -38,21 -22,27 -8,35 7,47</shore>
  <shore hex="C2923">54,0 27,47 -27,47 14,47 23,38 30,33 43,-1 51,-6</shore>
  <shore hex="C3623">-27,47 -54,0 -27,-47 27,-47 29,-43 29,-35 33,-19 22,9 10,20 -12,47</shore>
  <shore hex="C3723">-54,0 -27,-47 13,-47 14,-42 1,-24 -3,-23 -13,-31 -44,-18 -45,-16 -46,9 -44,18; 19,24 22,28 26,27 30,20 35,26 24,36 20,46 20,47 -7,47 -6,29 15,14 19,14 19,24; -21,26 -31,25 -30,20 -22,12 -19,16 -18,23 -21,26; 3,19 2,22 -2,19 2,15 3,19</shore>
  <shore hex="E0523">27,-47 54,0 27,47 -27,47 -25,47 -29,37 -29,27 -9,-17 -9,-43 -4,-47</shore>
  <shore hex="E0723">-54,0 -27,-47 0,-47 2,-12 5,0 -1,24 5,42 6,47 -27,47</shore>
  <shore hex="E0823">-54,0 -35,34 -25,26 -2,21 7,31 11,42 18,47 -27,47; -21,14 -24,16 -22,12 -19,14 -21,14</shore>
  <shore hex="E3323">-10,38 -7,47 10,47 10,46 16,45 16,47 -24,47 -27,41 -27,25 -23,24 -10,38; 48,-10 45,-6 36,-7 34,-8 34,-15 40,-19 44,-18 48,-11 48,-10</shore>
  <shore hex="E3423">11,38 6,42 -7,41 3,29 16,26 11,38; 30,29 30,34 26,28 21,2 22,1 29,18 30,29</shore>
  <shore hex="G1923">28,-2 25,4 18,8 9,8 2,4 0,-2 2,-8 9,-11 18,-11 25,-8</shore>
  <shore hex="C2424">54,0 27,47 -27,47 -40,25 -39,22 -34,21 -29,23 -18,12 -18,4 5,16 9,21 13,19 14,8 0,8 -5,-5 1,-9 7,-9 10,-12 12,-18 38,-7 41,-16 29,-22 29,-28 24,-35 24,-41 28,-44; -26,15 -32,17 -35,10 -32,4 -29,4 -25,11 -26,15; -6,2 -5,5 -9,5 -8,1 -6,2</shore>
  <shore hex="C2524">54,0 27,47 -27,47 -36,32 -34,27 -40,24 -51,5 -51,2 -43,-3 -42,-9 -29,-11 -17,-17 -15,-34 -12,-35 -6,-32 -10,-13 -8,-13 -3,-20 3,-18 6,-7 9,-5 14,-13 20,-15 20,-25 24,-38 28,-41 28,-45; 21,-30 22,-29 19,-28 18,-32 21,-30</shore>
  <shore hex="C2724">27,47 -27,47 -54,0 -27,-47 -2,-47 9,-38 26,-14 50,5 51,6</shore>
  <shore hex="C2824">54,0 27,47 -27,47 -54,0 -30,-42 -25,-38 -23,-35 -34,-7 -36,13 -32,12 -28,4 -20,11 -20,6 -26,-6 -26,-11 -7,-25 -6,-28 0,-32 8,-33 40,-25</shore>
  <shore hex="C2924">54,0 27,47 -27,47 -45,16 -27,20 -18,29 -18,40 -15,43 -12,22 -9,19 6,25 20,42 22,38 19,24 22,18 39,17 32,13 20,1 28,-6 20,-6 1,-20 9,-35 21,-47 27,-47</shore>
  <shore hex="C3624">27,47 -27,47 -54,0 -27,-47 -6,-47 -21,-28 -18,-14 -12,-8 12,5 40,24</shore>
  <shore hex="C3724">23,-47 20,-40 23,-33 31,-30 36,-31 31,-22 11,-23 -15,-29 -7,-36 -7,-47</shore>
  <shore hex="E0524">-27,-47 27,-47 54,0 27,47 -27,47 -28,45 -27,43 -30,-5 -22,-31 -28,-46</shore>
  <shore hex="E0724">-54,0 -27,-47 4,-47 11,-14 27,-4 40,-10 46,-14 54,0 27,47 -27,47</shore>
  <shore hex="E0924">-48,10 -14,35 -18,47 -27,47</shore>
  <shore hex="E3324">-10,-47 -1,-22 7,-24 10,-31 10,-40 16,-41 15,-38 18,-30 23,-26 33,-1 33,2 26,10 14,11 7,16 1,16 1,10 -11,-2 -13,-17 -27,-45 -27,-47; 38,21 37,23 28,18 29,13 38,15 38,21</shore>
  <shore hex="E3424">40,24 30,22 22,16 32,11 38,3 45,15; 9,-47 6,-44 -7,-46 -6,-47; 40,-6 30,-29 30,-42 35,-33 43,-13 43,-8 40,-6; -18,7 -12,8 -10,12 13,25 19,34 14,39 3,39 -2,45 -8,44 -22,12 -25,9 -31,12 -37,7 -36,-9 -32,-10 -26,-7 -18,7; -37,-22 -38,-20 -41,-22 -37,-29 -37,-29 -37,-22</shore>
  <shore hex="E3524">-44,18 -45,14 -45,-4 -32,30 -32,36 -33,36; -45,-15 -45,-10 -47,-12 -45,-16 -45,-15</shore>
  <shore hex="G0824">0,13 -14,23 -23,35 -31,40 -27,47 -20,47 -16,44 -8,43 -9,47 -27,47 -43,20 -39,17 0,13; 5,42 -2,45 -1,41 8,36 5,42; 4,11 1,13 3,9 6,9 4,11</shore>
  <shore hex="C2225">54,0 27,47 -27,47 -32,38 -18,12 -13,13 0,47 27,47 38,28 30,18 38,16 41,12 43,6 40,-4 44,-8 50,-7; 6,10 2,12 3,9 6,10; 28,-3 28,-6 33,-2 31,-2 31,1 28,-3</shore>
  <shore hex="C2325">54,0 27,47 -27,47 -33,37 -31,35 -25,36 -18,47 -7,47 -5,45 2,43 9,44 13,47 27,47 31,40 30,38 33,32 34,30 37,30 50,6 49,7 40,19 31,1 36,-21 41,-22; -20,32 -20,34 -22,34 -28,30 -20,32</shore>
  <shore hex="C2425">54,0 27,47 -27,47 -48,10 -13,12 -21,7 -39,6 -43,3 -45,-5 -42,-11 -41,-13 -29,-12 -26,-27 -22,-33 -22,-38 -26,-37 -35,-24 -37,-29 -27,-47 27,-47; -27,-29 -28,-26 -32,-25 -27,-29</shore>
  <shore hex="C3725">27,47 -27,47 -54,0 -41,-23 -33,-18 -27,-4 -3,8 2,5 7,6 6,19 12,24 31,22 38,27; 39,14 35,18 31,14 30,10 27,8 33,-1 37,4 39,14; 20,1 19,-5 22,-9 23,-2 20,1; -2,1 -9,1 -7,-6 0,-6 -2,1; 15,-4 19,-5 19,-3 14,-2 15,-4</shore>
  <shore hex="C3825">27,47 -27,47 -54,0 -43,-20 -21,-5 12,9 28,29 34,35</shore>
  <shore hex="E0225">10,38 3,45 -1,44 -3,47 -20,47 -19,42 -8,29 17,23 26,33 14,34 10,38</shore>
  <shore hex="E0425">54,0 27,47 -27,47 -1,47 1,44 9,29 22,-4 22,-17 29,-43</shore>
  <shore hex="E0925">-54,0 -27,-47 -16,-47 -19,-39 -17,-20 -21,-8 -16,10 -16,25 -11,39 -12,47 -27,47</shore>
  <shore hex="E3525">-8,15 -6,17 -6,20 -17,17 -27,18 -32,9 -32,5 -28,1 -14,14 -8,15; -24,-20 -33,-19 -42,-21 -34,-35 -24,-20</shore>
  <shore hex="G0625">46,-14 44,-12 35,-11 28,-26 19,-28 27,-42 31,-40; -1,22 -1,26 22,47 -27,47 -41,23 -37,21 -27,22 -8,16 -3,18 -1,22</shore>
  <shore hex="G0725">50,-7 40,-1 35,8 35,17 50,7 43,19 21,22 15,18 14,13 3,12 -10,20 -14,28 -24,26 -31,31 -36,32 -51,6 -48,1 -40,6 -30,3 -24,-4 -16,-9 19,-16 36,-26 39,-26</shore>
  <shore hex="G0825">-38,-27 -16,-43 -8,-44 -12,-31 -9,-24 -28,-25 -41,-23; -1,-7 -3,-4 -3,-20 10,-27 13,-20 9,-13 -1,-7; 5,-44 -2,-41 -1,-46 1,-47 6,-47 5,-44; -3,-4 -10,-1 -13,-5 -3,-20 -3,-4</shore>
  <shore hex="C2126">54,0 27,47 -7,47 -7,42 2,27 16,13 24,11 40,-2 47,-13</shore>
  <shore hex="C2226">54,0 27,47 -27,47 -54,0 -27,-47 -3,-47 0,-38 11,-23 20,-2 35,18 39,-7 38,-23 40,-25</shore>
  <shore hex="C2326">54,0 27,47 -27,47 -36,31 -37,20 -35,18 -31,19 -20,28 -17,28 -17,17 -14,11 -15,6 -21,7 -42,-21 -39,-27 -37,-27 -34,-32 -32,-38 -32,-38 -27,-47 -22,-47 -14,-34 -9,-36 -5,-42 2,-44 9,-42 23,-33 35,-32</shore>
  <shore hex="E0126">27,47 -27,47 -54,0 -46,-13 -35,-2 -21,6 0,12 10,11 26,18 41,21 41,22</shore>
  <shore hex="E0226">27,47 -27,47 -54,0 -41,-23 -34,-22 -26,-12 -24,1 -17,14 -1,19 18,32 33,37; 8,-47 3,-42 -1,-43 -4,-39 -20,-35 -19,-45 -17,-47; 2,-4 -1,-2 -2,-6 6,-14 11,-10 11,-5 2,-4</shore>
  <shore hex="E0426">27,-47 54,0 27,47 -27,47 -40,24 -36,21 -22,-12 1,-42 3,-47</shore>
  <shore hex="E0926">-54,0 -27,-47 -11,-47 -17,-19 -9,-1 6,20 20,23 17,36 21,47 -27,47</shore>
  <shore hex="E3526">2,-8 11,4 14,4 11,13 -8,12 -5,9 -7,6 -16,7 -10,-7 2,-8</shore>
  <shore hex="G0526">-5,-45 -9,-43 -8,-47 -4,-47 -5,-45; 54,0 27,47 18,47 11,45 1,38 -3,28 -3,18 4,15 7,9 7,-2 14,-10 23,-16 38,-22 42,-22</shore>
  <shore hex="G0626">-27,-47 15,-47 24,-38 22,-30 30,1 15,2 13,5 3,4 -11,13 -26,14 -51,5 -54,0</shore>
  <shore hex="G0726">20,-15 17,-13 16,-25 21,-24 22,-20 20,-15; 8,47 4,44 9,36 13,47; -32,13 -36,15 -39,9 -35,4 -31,3 -30,9 -32,13</shore>
  <shore hex="C2027">27,47 20,47 40,10 51,4</shore>
  <shore hex="C2127">54,0 27,47 -21,47 -21,46 8,23 9,17 -1,11 -8,-25 -7,-45 -6,-47 27,-47</shore>
  <shore hex="E0327">54,0 27,47 -27,47 -54,0 -49,-9 -40,-5 -29,2 -15,2 11,-4 39,-22 40,-25</shore>
  <shore hex="E0927">-54,0 -27,-47 19,-47 27,-25 31,-4 17,41 17,47 -27,47</shore>
  <shore hex="E1027">-54,0 -38,27 -34,29 -35,33; -36,2 -32,16 -37,23 -42,20 -52,4 -36,2</shore>
  <shore hex="E3627">22,31 20,40 14,38 4,25 4,14 10,12 13,24 22,31; 5,-21 3,-17 0,-17 -19,-27 -19,-46 -19,-47 -11,-47 -8,-40 -2,-36 -5,-34 2,-28 5,-21</shore>
  <shore hex="G0627">20,-4 20,0 10,2 4,-3 -5,8 -16,10 -21,7 -14,1 -10,2 -3,-6 7,-9 20,-4</shore>
  <shore hex="C2028">27,-47 54,0 27,47 -27,47 -41,23 -30,18 -15,8 -1,-6 12,-24 24,-47</shore>
  <shore hex="E0928">-54,0 -27,-47 18,-47 17,-46 17,-38 32,-18 41,-14 35,10 42,21 27,47 -27,47; 40,-24 38,-20 33,-23 23,-40 31,-40</shore>
  <shore hex="E1028">-54,0 -37,-29 -34,-22 -26,-13 -9,-4 3,0 18,2 29,13 41,15 46,14 27,47 -27,47</shore>
  <shore hex="E3228">-41,23 -35,21 5,47 -27,47</shore>
  <shore hex="G1528">26,-30 23,-24 16,-30 25,-37 29,-35 26,-30</shore>
  <shore hex="G2028">10,-35 2,-30 -2,-36 1,-44 8,-46 11,-39 10,-35</shore>
  <shore hex="C1629">54,0 27,47 -27,47 -43,20 -38,22 -28,23 -5,16 37,-6 49,-8</shore>
  <shore hex="C1729">27,47 -27,47 -33,36 8,28 38,6 50,7</shore>
  <shore hex="C1829">54,0 27,47 -27,47 -54,0 -33,-37 3,-33 18,-40 30,-41</shore>
  <shore hex="C1929">54,0 27,47 -27,47 -52,3 -21,0 -2,-6 41,-23</shore>
  <shore hex="E1129">-54,0 -37,-29 -34,-28 -22,-31 -14,-23 -9,-10 4,2 14,4 19,11 33,13 43,20 27,47 -27,47</shore>
  <shore hex="E1229">-54,0 -38,-28 -18,-14 -3,-12 3,-9 16,4 26,20 19,21 13,19 8,29 16,42 21,47 -27,47; 42,4 32,3 37,-8 42,4; 33,-8 28,-9 36,-18 33,-8</shore>
  <shore hex="E3129">19,-24 30,-19 40,-22 42,-21 54,0 42,20 19,-4 17,-15 5,-24 6,-32 19,-24</shore>
  <shore hex="E3229">-27,-47 -6,-47 15,-34 39,-23 43,-19 54,0 35,32 23,23 16,20 -9,-5 -28,-18 -38,-28</shore>
  <shore hex="E3329">-44,17 -36,20 -25,30 -18,43 -13,47 -27,47</shore>
  <shore hex="E3429">-14,-37 -18,-36 -14,-44 -14,-47 -10,-47 -14,-37; 50,3 46,3 41,-3 31,-6 26,-12 23,-18 28,-20 32,-29 28,-32 22,-33 22,-36 31,-40 40,-24 40,-21 46,-13 51,-5 50,3</shore>
  <shore hex="E3529">-25,46 -27,46 -44,17 -43,14 -47,11 -48,11 -51,6 -43,3 -36,8 -35,22 -24,36 -25,46</shore>
  <shore hex="C1230">-18,47 -14,38 -9,33 -1,28 1,35 -1,47</shore>
  <shore hex="C1330">34,-17 29,-10 23,-12 22,-15 33,-27 34,-23 34,-17</shore>
  <shore hex="C1430">27,-47 54,0 27,47 -27,47 -51,6 -40,1 6,-39 20,-47</shore>
  <shore hex="C1530">54,0 27,47 -27,47 -54,0 -51,-6 -12,-27 24,-28 37,-21 42,-21; -28,-33 -26,-32 -25,-35 -24,-30 -32,-32 -28,-33</shore>
  <shore hex="E1330">-54,0 -50,6 -36,19 -24,33 -19,47 -27,47</shore>
  <shore hex="E3330">-27,-47 -20,-47 -18,-44 1,-28 10,-24 52,4 35,33 24,29 16,25 10,18 -24,1 -45,-15</shore>
  <shore hex="E3430">-29,-43 -24,-40 5,-11 23,1 28,17 25,23 12,28 -3,18 -11,17 -14,12 -32,2 -38,-10 -47,-13</shore>
  <shore hex="E3530">18,-17 27,-15 26,0 19,3 10,-3 5,-20 16,-25 18,-17; -25,-41 -29,-40 -30,-41 -27,-47 -24,-47 -25,-41</shore>
  <shore hex="G1430">0,-2 7,-6 1,7 -16,-4 -18,-9 -14,-12 -15,-9 0,-4 -3,-3 0,-2; 22,11 22,26 17,16 22,11</shore>
  <shore hex="G3130">14,1 12,7 5,10 -4,10 -11,7 -14,1 -11,-5 -4,-9 5,-9 12,-5</shore>
  <shore hex="C1231">54,0 27,47 -27,47 -27,46 -27,36 -37,12 -15,-47 0,-47 -3,-28 3,-15 1,-1 15,-6 21,-13 33,-36</shore>
  <shore hex="C1331">54,0 27,47 -27,47 -46,14 -36,-5 -27,-15 -15,-22 11,-31 31,-41</shore>
  <shore hex="E1331">-54,0 -27,-47 -22,-47 -14,-23 -4,-14 -4,3 1,26 6,47 -27,47; 32,39 31,37 32,30 35,28 36,32</shore>
  <shore hex="E1431">-54,0 -39,27 -36,29 -33,27 -38,7 -34,-4 -30,-5 -25,-5 -12,13 15,29 18,29 18,14 23,12 35,31 35,33 27,47 -27,47; 14,8 9,7 11,-2 14,0 17,7 14,8; -39,-3 -42,0 -44,-7 -43,-13 -40,-16 -39,-3; -30,-10 -35,-6 -38,-6 -30,-10</shore>
  <shore hex="C1232">-27,-47 27,-47 54,0 27,47 -27,47 -43,19 -30,-6 -27,-47</shore>
  <shore hex="E1332">-54,0 -27,-47 4,-47 6,-40 15,-24 26,-28 39,-14 42,-17 39,-25 54,0 27,47 -27,47</shore>
  <shore hex="E1432">-54,0 -27,-47 27,-47 34,-34 34,-2 38,24 39,25 27,47 -27,47; 51,-3 52,-1 48,0 48,-3 51,-3</shore>
  <shore hex="E1532">-54,0 -44,-18 -40,-13 -41,23; -24,40 -23,42 -27,43 -27,41 -24,40</shore>
  <shore hex="C1133">54,0 27,47 22,47 19,40 18,13 24,-10 36,-32</shore>
  <shore hex="E1533">-54,0 -38,-27 -37,-20 -10,10 20,30 36,32 27,47 -27,47; -10,-17 -1,-14 -3,-8 3,4 -3,9 -7,6 -20,-13 -17,-20 -10,-17; -24,-46 -23,-45 -27,-43 -27,-46 -24,-46</shore>
  <shore hex="E1633">-54,0 -47,-12 -37,-11 -25,-4 -19,3 0,39 12,47 -27,47</shore>
  <shore hex="C1134">27,-47 54,0 27,47 46,13 40,2 31,-24 19,-47</shore>
  <shore hex="C1234">-27,-47 27,-47 54,0 27,47 -27,47 -45,16 -30,35 -31,41 -27,47 12,47 12,37 -7,10 -32,-37</shore>
  <shore hex="E1634">-54,0 -27,-47 1,-47 29,-29 33,-14 46,8 49,9 27,47 -27,47</shore>
  <shore hex="E1734">27,47 10,47 21,38 25,32 27,24 22,16 18,14 22,9 29,6 31,7 32,23 37,29</shore>
  <shore hex="E1834">-54,0 -43,-20 -38,-15 -39,-7 -48,11</shore>
  <shore hex="C1135">27,47 17,47 14,44 2,23 4,22 13,28 16,14 30,42 42,22 35,16 29,-3 18,-19 19,-25 23,-29 30,-27 45,-8 43,11 45,16; 1,11 -1,15 -17,-13 -22,-33 -19,-36 -16,-37 1,11</shore>
  <shore hex="C1235">27,-47 54,0 27,47 -25,47 -29,40 -37,30 -54,0 -49,-9 -43,3 -40,14 -27,17 -19,9 -18,-7 -39,-27 -31,-40 -32,-32 -29,-25 -25,-22 -18,-35 -16,-34 -10,-13 -6,-7 2,-1 13,-10 12,-47</shore>
  <shore hex="E1735">-54,0 -31,-39 -29,-36 -17,-29 -6,-15 -7,9 2,26 14,34 11,47 -27,47; 7,15 5,17 1,13 -1,-4 8,-27 6,-37 18,-47 27,-47 31,-40 14,-8 7,15</shore>
  <shore hex="C1136">54,0 51,5 46,-3 14,-43 12,-47 27,-47 34,-35 35,-30 37,-29</shore>
  <shore hex="C1236">-27,-47 27,-47 54,0 27,47 7,47 5,17 -1,-1 -28,-45</shore>
  <shore hex="E1736">-54,0 -27,-47 13,-47 5,-20 10,43 9,47 -27,47</shore>
  <shore hex="E1836">-46,13 -45,5 -40,4 -37,4 -41,20 -41,23</shore>
  <shore hex="C1237">27,-47 54,0 42,21 11,-21 8,-30 7,-47</shore>
  <shore hex="E1737">-54,0 -27,-47 10,-47 10,-44 5,-24 12,-4 29,30 32,39 27,47 -27,47; 44,-2 36,24 33,24 30,20 31,5 34,-5 44,-2; 35,-13 33,-11 29,-20 29,-29 30,-38 32,-38 36,-31 34,-24 35,-13</shore>
  <shore hex="E1837">-54,0 -46,-14 -39,12 -28,30 -29,44; -35,-33 -39,-19 -42,-20 -42,-20</shore>
  <shore hex="C1338">-27,-47 27,-47 54,0 27,47 -1,47 -5,34 -24,9 -27,0 -27,-10 -32,-21 -38,-29</shore>
  <shore hex="E1838">-54,0 -29,-44 -29,-29 -24,-16 -25,0 -38,19 -40,24</shore>
  <shore hex="E3538">3,17 0,23 -7,26 -15,26 -22,23 -25,17 -22,11 -15,7 -7,7 0,11</shore>
  <shore hex="C1339">27,-47 54,0 27,47 9,47 6,31 3,1 5,-15 4,-25 -3,-47</shore>
  <shore hex="E1739">-54,0 -27,-47 27,-47 39,-27 37,-24 26,-2 27,18 22,47 -27,47</shore>
  <shore hex="C1340">27,-47 54,0 35,33 35,31 25,17 16,-7 8,-47</shore>
  <shore hex="C1440">-27,-47 27,-47 54,0 27,47 -12,47 -27,20 -40,-12 -44,-17</shore>
  <shore hex="E1740">-54,0 -27,-47 23,-47 21,-32 0,32 1,47 -27,47</shore>
  <shore hex="C1441">27,-47 54,0 27,47 -3,47 -3,38 -2,-11 -6,-29 -16,-47</shore>
  <shore hex="C2841">-54,0 -27,-47 27,-47 46,-15 35,-13 2,4 -36,21 -41,22</shore>
  <shore hex="C2941">-54,0 -27,-47 27,-47 54,0 42,22 -20,27 -37,30</shore>
  <shore hex="C3041">-27,-47 27,-47 41,-22 35,-20 -18,-23 -42,-21</shore>
  <shore hex="C3141">-54,0 -27,-47 27,-47 54,0 35,33 10,19 -11,14 -40,24</shore>
  <shore hex="C3241">-27,-47 27,-47 54,0 45,16 38,15 12,22 3,20 -38,-10 -46,-14</shore>
  <shore hex="E1741">-54,0 -27,-47 1,-47 2,-22 -6,28 -13,47 -27,47</shore>
  <shore hex="C1442">27,-47 54,0 27,47 -13,47 -5,28 -11,-23 -8,-30 -4,-32 -3,-47</shore>
  <shore hex="C2442">-54,0 -27,-47 27,-47 42,-20 34,-17 -7,8 -38,15 -44,18</shore>
  <shore hex="C2542">-54,0 -27,-47 27,-47 52,-4 30,-7 12,-3 -16,16 -39,26</shore>
  <shore hex="C2742">-27,-47 27,-47 41,-23 39,-22 7,-15 -23,-5 -53,-2</shore>
  <shore hex="C3342">-27,-47 27,-47 54,0 53,2 47,-2 38,-4 10,-5 -28,-27 -37,-28 -38,-28</shore>
  <shore hex="C3442">-27,-47 27,-47 54,0 27,47 26,47 16,29 9,7 19,6 21,-1 19,-12 -6,-25 -18,-39 -28,-45</shore>
  <shore hex="C3842">-54,0 -27,-47 27,-47 54,0 27,47 26,47 28,45 20,14 9,-5 10,19 2,33 -10,47 -27,47</shore>
  <shore hex="E1642">-54,0 -27,-47 27,-47 36,-31 36,-25 30,-6 11,10 8,17 2,16 1,19 6,21 4,24 -14,30 -26,38 -29,43</shore>
  <shore hex="E1742">-54,0 -27,-47 -10,-47 -19,-25 -38,-1 -39,18 -41,23</shore>
  <shore hex="C1343">27,47 12,47 13,15 29,28 38,28</shore>
  <shore hex="C1443">27,-47 54,0 27,47 -27,47 -54,0 -45,-16 -32,-16 -19,-26 -10,-47</shore>
  <shore hex="C2043">-54,0 -27,-47 27,-47 54,0 47,12 18,9 -30,12 -45,15</shore>
  <shore hex="C2243">-54,0 -27,-47 27,-47 54,0 43,19 42,20 30,19 17,27 5,18 -18,17 -42,21</shore>
  <shore hex="C2343">-54,0 -27,-47 27,-47 38,-29 26,-23 16,-12 -4,33 -15,47 -27,47</shore>
  <shore hex="C3543">-27,-47 27,-47 54,0 27,47 0,47 -3,32 -8,20 -14,13 -23,7 -48,4 -53,-3</shore>
  <shore hex="C3843">-54,0 -27,-47 27,-47 54,0 27,47 -4,47 2,32 12,17 24,5 17,-32 28,-42 26,-47 -4,-47 -17,-33 -23,-10 -32,9 -41,16 -44,17</shore>
  <shore hex="E1543">-54,0 -27,-47 27,-47 50,-6 49,-5 22,37 19,47 -27,47</shore>
  <shore hex="C1344">27,-47 54,0 48,11 37,6 30,6 25,9 15,1 12,-19 12,-47</shore>
  <shore hex="C1444">-27,-47 27,-47 54,0 42,20 21,11 -1,-16 -14,-25 -34,-35</shore>
  <shore hex="C1644">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="C1844">-27,-47 27,-47 19,-47 8,-27 -9,-19 -38,-17 -49,-8</shore>
  <shore hex="C1944">-27,-47 27,-47 37,-30 21,-27 12,-22 -5,-25 -34,-22 -46,-14</shore>
  <shore hex="C2144">-27,-47 27,-47 40,-24 5,-18 -3,-29 -35,-32</shore>
  <shore hex="C2344">-27,-47 27,-47 -10,-47 -22,-31 -33,-23 -40,-24</shore>
  <shore hex="C3544">-27,-47 27,-47 54,0 27,47 39,26 29,-4 1,-37 -1,-47 -27,-47</shore>
  <shore hex="C3644">-27,-47 27,-47 42,-21 29,-1 10,22 12,28 16,32 19,47 10,47 3,41 -6,47 -10,47 -23,31 -44,13 -47,13 -50,7 -45,4 -32,15 -26,13 -39,-26</shore>
  <shore hex="C3744">-54,0 -27,-47 27,-47 54,0 37,-29 34,-27 19,-23 -5,-9 -22,4 -37,29</shore>
  <shore hex="C3844">-27,-47 27,-47 54,0 53,1 39,-24 33,-8 26,4 23,30 17,47 -16,47 -9,17 -12,-4 -10,-25 -1,-47 -27,-47</shore>
  <shore hex="E1544">-54,0 -27,-47 21,-47 18,-32 6,-27 9,-15 5,7 2,12 -1,10 -8,14 1,17 -22,43 -23,47 -27,47</shore>
  <shore hex="C1545">-27,-47 27,-47 51,-6 43,-8 -9,-13 -39,-26</shore>
  <shore hex="C1745">-27,-47 27,-47 20,-47 -25,-11 -48,-5 -52,-4</shore>
  <shore hex="C3645">-27,-47 27,-47 17,-47 20,-37 18,-33 3,-45 -9,-38 -16,-47 -27,-47</shore>
  <shore hex="C3745">-27,-47 27,-47 54,0 33,37 25,38 18,36 28,5 51,5 54,0 27,-47 -27,-47</shore>
  <shore hex="C3845">-27,-47 27,-47 54,0 27,-47 20,-47 9,-16 -10,-17 -36,-7 -51,-5 -32,-39 -16,-38 -14,-47 -27,-47; 2,43 22,46 29,42 30,42 27,47 -27,47 -35,34 -20,28 1,31 5,35 2,43</shore>
  <shore hex="E0145">-27,-47 27,-47 54,0 27,47 -8,47 0,17 -2,-9 -24,-47 -27,-47</shore>
  <shore hex="E0245">-27,-47 27,-47 54,0 27,47 -23,47 -31,40 -37,29 -29,31 -25,25 -20,23 -15,31 -11,32 -11,20 -8,14 -12,9 -19,6 -41,20 -42,21 -54,0</shore>
  <shore hex="E1445">-54,0 -27,-47 27,-47 40,-25 41,-17 37,-18 32,-14 31,-11 34,-5 32,-1 27,-1 21,2 5,39 0,47 -27,47</shore>
  <shore hex="E1545">-54,0 -27,-47 -19,-47 -22,-44 -29,-24 -36,14 -34,26 -38,25 -39,26</shore>
  <shore hex="G0145">27,47 26,47 24,43 1,6 27,4 21,15 31,39</shore>
  <shore hex="G0245">-33,14 -32,19 -19,5 -20,14 -17,16 0,23 7,30 11,26 31,39 31,39 27,47 -27,47 -40,25 -39,22 -51,-1 -52,-3 -47,-12 -39,5 -33,14</shore>
  <shore hex="C3746">54,0 37,29 9,28 -9,14 -1,0 36,-8 47,-12</shore>
  <shore hex="C3846">2,-43 22,-41 29,-44 39,-27 36,-26 22,-30 8,-28 4,-24 2,-15 -10,-10 -15,-16 -29,-20 -34,-14 -46,-14 -27,-47 3,-47 2,-43</shore>
  <shore hex="E0146">27,-47 54,0 52,4 44,-4 38,-14 46,-13 47,-13 39,-27 34,-23 31,-19 22,-19 2,-9 -25,-12 -20,-24 -8,-40 -6,-47; -53,2 -46,-1 -36,2 -30,12 -34,17 -39,17 -45,15</shore>
  <shore hex="E0246">-27,-47 27,-47 54,0 32,38 26,22 4,-15 -28,-44</shore>
  <shore hex="E1446">-54,0 -27,-47 4,-47 -10,-23 -20,47 -27,47</shore>
  <shore hex="G0146">54,0 42,21 40,13 37,12 29,-2 35,-10 36,-21 24,-44 22,-47 27,-47</shore>
  <shore hex="G0246">-27,-47 27,-47 33,-37 33,-32 36,-31 54,0 27,47 19,47 13,30 12,41 15,47 8,47 -25,-9 -19,-18 -11,-24 -7,-32 -11,-32 -17,-28 -28,-14 -32,-20 -35,-31 -36,-31</shore>
  <shore hex="G0346">-54,0 -49,-8 -44,-5 -42,12 -37,13 -27,7 -12,42 -13,47 -27,47</shore>
  <shore hex="E0247">54,0 37,29 31,23 27,4 36,-32</shore>
  <shore hex="E0347">-27,-47 27,-47 54,0 27,47 -27,47 -42,21 -38,7 -46,-14</shore>
  <shore hex="E1447">-54,0 -27,-47 -19,-47 -20,-38 -29,-9 -30,15 -26,33 -28,45</shore>
  <shore hex="G0247">27,-47 54,0 42,21 32,4 36,3 46,14 52,3 52,0 45,-7 47,-13 38,-27 38,-26 40,-21 38,-21 21,-34 16,-47 12,-47 12,-45 31,-13 29,-8 25,-7 22,-10 14,-29 4,-47</shore>
  <shore hex="G0347">-54,0 -27,-47 -12,-47 -12,-45 -15,-36 -9,-24 -24,-26 -24,-23 6,30 2,47 -27,47 -23,47 -23,44 -30,36 -26,22 -36,14 -37,17 -35,22 -37,23 -44,17</shore>
  <shore hex="G0447">-27,47 -15,47 -16,44 -16,26 -23,13 -22,7 -17,5 0,32 7,31 7,38 12,47 -27,47; -10,-15 -10,-10 -16,-12 -26,-22 -26,-30 -22,-36 -20,-36 -12,-26 -10,-15</shore>
  <shore hex="E0348">-27,-47 27,-47 54,0 27,47 7,47 6,46 -9,20 -43,-20</shore>
  <shore hex="E0448">-54,0 -27,-47 27,-47 54,0 27,47 12,47 -2,31 -19,21 -44,17</shore>
  <shore hex="E0848">-54,0 -27,-47 27,-47 54,0 27,47 4,47 12,38 17,26 5,12 -3,6 -38,27 -35,32 -33,33 -27,32 -21,38 -29,44</shore>
  <shore hex="E1248">-54,0 -27,-47 27,-47 54,0 36,-1 -22,3 -48,11</shore>
  <shore hex="E1348">-54,0 -27,-47 27,-47 48,-10 44,17 34,19 6,41 -9,44 -29,43</shore>
  <shore hex="G0348">3,-47 1,-38 6,-26 3,-22 -2,-3 4,-2 11,4 16,-1 23,5 43,13 44,17 27,47 0,47 -5,45 -14,22 -12,20 -8,22 -2,34 -1,28 4,24 14,22 2,8 -12,11 -22,7 -29,-15 -37,-29 -34,-35 -27,-28 -22,-37 -23,-43 -26,-47</shore>
  <shore hex="G0448">-36,-32 -32,-30 -25,-9 -13,-9 -10,-13 -16,-43 -16,-47 8,-47 15,-33 23,14 33,24 34,29 28,27 27,30 32,35 34,35 27,47 -27,47 -54,0</shore>
  <shore hex="G0648">-27,47 9,47 13,41 36,26 39,26 27,47 -27,47</shore>
  <shore hex="E0349">27,-47 40,-25 25,-27 6,-41 3,-47</shore>
  <shore hex="E0449">27,-47 33,-37 29,-33 15,-36 6,-47</shore>
  <shore hex="E0549">-54,0 -27,-47 27,-47 54,0 41,22 24,11 15,9 2,12 -19,0 -35,-2 -46,10 -48,10</shore>
  <shore hex="E0649">-27,-47 27,-47 54,0 51,6 38,13 12,5 0,-5 -19,-12 -39,-25</shore>
  <shore hex="E0749">-54,0 -27,-47 27,-47 43,-20 32,-13 42,-10 48,-11 52,-4 44,2 27,8 9,20 -15,44 -20,47 -27,47</shore>
  <shore hex="E0849">-27,-47 27,-47 49,-8 40,-15 42,-20 29,-43 23,-31 4,-19 -16,-36 0,-35 10,-47 -23,-47 -30,-42; 38,-28 35,-27 30,-30 31,-37 33,-37; 33,-20 37,-13 30,-17 18,-16 25,-23 33,-20</shore>
  <shore hex="E0949">-27,-47 27,-47 54,0 27,47 0,47 -2,42 -17,41 -35,28 -30,16 -23,14 -29,-1 -44,-2 -49,8 -54,0; -28,10 -40,17 -45,13 -44,6 -33,6 -28,10</shore>
  <shore hex="E1049">-54,0 -27,-47 27,-47 38,-27 12,0 -23,4 -35,3 -42,6 -42,11 -31,23 -24,15 -21,17 -19,41 -24,47 -27,47</shore>
  <shore hex="E1149">-54,0 -27,-47 27,-47 34,-35 21,-31 1,-19 -19,-2 -42,21</shore>
  <shore hex="G0349">27,-47 54,0 27,47 -5,47 5,27 2,15 5,10 12,6 -3,-29 0,-40 -5,-41 -7,-47</shore>
  <shore hex="G0549">-54,0 -43,-20 -42,-19 -41,-14 -45,-16 -47,-12 -43,-8 -28,-5 11,16 40,25 27,47 -27,47</shore>
  <shore hex="G0649">-54,0 -42,-21 -33,-18 -24,-17 -9,-21 -1,-27 13,-46 15,-47 27,-47 54,0 27,47 -27,47</shore>
  <shore hex="G0749">-54,0 -47,-12 -39,-17 -17,-16 4,-4 -8,23 -11,47 -27,47</shore>
  <shore hex="E0950">-27,-47 27,-47 33,-36 33,-32 39,-25 54,0 49,6 44,3 37,-13 29,-23 21,-27 10,-20 -2,-44 -17,-46 -19,-47 -27,-47</shore>
  <shore hex="G0250">54,0 27,47 20,47 7,41 -3,33 -7,22 -5,12 0,5 18,-6 44,-12 46,-13</shore>
  <shore hex="G0350">27,-47 54,0 27,47 -27,47 -35,33 -31,32 -17,20 -15,15 -10,-20 -5,-40 -1,-47</shore>
  <shore hex="G0650">-54,0 -27,-47 27,-47 35,-33 33,-32 27,-2 32,10 27,19 17,6 -4,3 -22,7 -40,17 -42,20</shore>
  <shore hex="G0750">-54,0 -27,-47 -10,-47 -15,-16 -18,-6 -33,9 -42,11 -43,18</shore>
  <shore hex="E0751">-3,18 -6,18 -8,13 -7,4 -11,-4 -8,-26 -3,-30 -2,-38 2,-38 9,-32 12,-17 11,-7 14,1 12,8 -3,18</shore>
  <shore hex="E0851">14,47 28,45 27,47 -15,47 -13,34 14,47; -8,17 -10,25 -14,14 -8,9 -8,17</shore>
  <shore hex="E1151">33,-16 49,3 51,5 37,29 25,11 26,7 23,0 18,0 14,-4 20,-8 28,-19 33,-16; 22,40 26,42 23,43 20,42 22,40; 13,13 16,13 12,20 13,13; -20,-47 -23,-43 -24,-47 -20,-47</shore>
  <shore hex="E1251">-14,-1 -1,12 -7,18 -11,19 -14,12 -23,15 -32,14 -40,6 -36,4 -24,4 -14,-1; -29,-43 -26,-40 -16,-35 -17,-27 -20,-23 -14,-18 -15,-15 -32,-6 -42,-20; -21,21 -25,29 -31,21 -21,21; -52,-3 -49,-1 -52,0 -54,-1</shore>
  <shore hex="G0351">-27,-47 27,-47 54,0 27,47 21,47 18,43 2,34 -18,29 -35,12 -51,5 -54,0</shore>
  <shore hex="G0551">-54,0 -27,-47 27,-47 38,-28 35,-26 25,-12 24,6 26,11 37,18 24,47 -27,47</shore>
  <shore hex="E0852">14,-40 30,-41 54,0 27,47 3,47 -8,24 -18,-20 -14,-47 0,-47 14,-40</shore>
  <shore hex="E0952">-53,3 -41,2 -36,8 -29,11 -20,12 4,29 31,39 27,47 -27,47</shore>
  <shore hex="E1052">-54,0 -50,-6 -30,1 -9,-1 3,-8 14,2 15,-10 26,-16 44,-17 54,0 27,47 -27,47</shore>
  <shore hex="E1152">-39,26 -30,26 -22,23 -11,28 3,12 24,15 32,5 37,5 48,11 27,47 -27,47; 22,-46 26,-45 23,-43 20,-45 22,-46</shore>
  <shore hex="E1252">-54,0 -34,-36 -23,-30 -16,-20 -14,23 -15,47 -27,47</shore>
  <shore hex="E3852">54,0 27,47 4,47 7,35 11,9 22,-10 40,-24</shore>
  <shore hex="G0152">-27,47 -40,24 -23,10 -8,7 1,10 -16,12 -18,25 -13,36 5,43 6,47</shore>
  <shore hex="G0252">-35,33 -10,15 7,8 12,8 8,15 2,17 2,19 4,23 0,29 0,36 -5,44 3,40 8,26 13,23 11,15 21,17 29,15 29,19 36,18 28,33 14,41 22,41 36,31 27,47 -27,47; 5,2 -6,8 -4,-5 9,-13 5,2</shore>
  <shore hex="G0352">27,-47 54,0 27,47 17,47 30,23 38,-10 30,-27 18,-44 13,-47; 12,43 12,46 11,47 9,47 12,43</shore>
  <shore hex="G0452">-27,-47 27,-47 50,-7 21,40 14,47 -27,47 -54,0</shore>
  <shore hex="G0552">-54,0 -27,-47 27,-47 27,-46 16,-21 3,-7 -3,7 -21,30 -29,43</shore>
  <shore hex="E0853">27,-47 54,0 31,40 29,28 35,33 41,23 39,19 36,24 31,25 33,15 32,5 5,-35 -1,-47</shore>
  <shore hex="E1253">-54,0 -27,-47 -15,-47 -16,-14 -11,30 -12,35 -15,34 -17,21 -24,13 -20,9 -22,3 -36,31</shore>
  <shore hex="E3853">54,0 27,47 -27,47 -45,16 -43,10 -39,6 -23,2 -5,-17 0,-26 6,-47 27,-47</shore>
  <shore hex="G0153">15,1 24,1 46,-14 54,0 27,47 -27,47 -54,0 -27,-47 -3,-47 5,-43 9,-33 11,-9 15,1</shore>
  <shore hex="G0253">-27,-47 -3,-47 -5,-43 3,-46 3,-47 16,-47 14,-46 22,-45 25,-47 27,-47 31,-40 30,-39 19,-33 17,-27 19,-19 24,-13 18,-2 25,-3 34,6 28,17 9,41 2,46 2,47 -27,47 -54,0</shore>
  <shore hex="G0353">27,-47 54,0 35,33 30,17 21,14 7,17 7,2 9,-2 6,-4 3,0 4,3 -3,7 -10,7 -12,3 19,-41 21,-47; -54,0 -40,-25 -39,-25 -53,-2 -53,-2 -34,-16 -34,-8 -45,5 -50,7; 12,-44 12,-41 7,-37 12,-44</shore>
  <shore hex="G0453">-27,-47 22,-47 21,-46 -2,-26 -33,-7 -40,-11 -43,-20</shore>
  <shore hex="E0854">54,0 49,9 35,-24 32,-38</shore>
  <shore hex="E0954">-27,-47 27,-47 54,0 27,47 -27,47 -32,38 -40,19 -46,-14 -46,-14 -32,-3 -24,14 -19,2 -20,-1 -33,-15 -36,-24 -39,-19 -43,-19</shore>
  <shore hex="E1154">-54,0 -27,-47 27,-47 43,-20 37,-9 36,10 29,25 29,43 27,47 -27,47</shore>
  <shore hex="E1254">-54,0 -46,-14 -46,8 -45,16; -31,-3 -37,-3 -37,-11 -33,-16 -27,-14 -25,-10 -31,-7 -31,-3</shore>
  <shore hex="E3754">54,0 27,47 3,47 7,40 17,36 12,30 32,-34 34,-35</shore>
  <shore hex="G0254">-54,0 -27,-47 9,-47 9,-46 2,-41 2,-32 -2,-26 -27,0 -39,26</shore>
</map>
