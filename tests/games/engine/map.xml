<?xml version="1.0" encoding="UTF-8"?>
<map format="1" name="One road">
  <grid columns="1" rows="8" orientation="flat" stagger="odd"/>
  <sheet/>
  <terrain id="clear" name="Clear" symbol="c" colour="#e8e0c0"/>
  <terrain id="forest" name="Forest" symbol="f" colour="#9fbf84"/>
  <rows>
    <row>c</row>
    <row>c</row>
    <row>f</row>
    <row>c</row>
    <row>c</row>
    <row>c</row>
    <row>c</row>
    <row>c</row>
  </rows>
  <place name="Home" hex="0101"/>
  <place name="Ford" hex="0104"/>
  <place name="Fort" hex="0105"/>
  <place name="Lair" hex="0108"/>
</map>
