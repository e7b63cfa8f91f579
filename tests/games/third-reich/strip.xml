<?xml version="1.0" encoding="UTF-8"?>
<!-- Corridors one hex wide, each in its own column, so that every route can be counted by eye. -->
<map format="1" name="Corridors">
  <grid columns="7" rows="12" orientation="flat" stagger="odd"/>
  <sheet/>
  <terrain id="clear" symbol="c"/>
  <terrain id="jungle" symbol="j"/>
  <terrain id="sea" symbol="s" surface="water"/>
  <rows>
    <row>c - c~ - c~ - c</row>
    <row>j - s  - s  - c</row>
    <row>j - c~ - c~ - c</row>
    <row>j - c  - c  - c</row>
    <row>j - c  - c  - c</row>
    <row>j - c  - c  - c</row>
    <row>j - c  - c  - c</row>
    <row>j - c  - c  - c</row>
    <row>j - c  - c  - c</row>
    <row>c - c  - c  - c</row>
    <row>c - c  - c  - c</row>
    <row>c - c  - c  - c</row>
  </rows>
  <layer id="country">
    <region id="japan"><hexes>0101..0112 0301 0501</hexes></region>
    <region id="china"><hexes>0303..0312 0503..0512 0701..0712</hexes></region>
  </layer>
  <layer id="sea-zone">
    <region id="yellow-sea"><hexes>0301..0303</hexes></region>
    <region id="south-china-sea"><hexes>0501..0503</hexes></region>
  </layer>
  <layer id="river-bank">
    <region id="yangtze"><hexes>0303..0306</hexes></region>
  </layer>
  <place name="Tokyo" hex="0101"><attribute name="city" value="capital"/></place>
  <place name="Osaka" hex="0301"><attribute name="port" value="major"/></place>
  <place name="Sasebo" hex="0501"><attribute name="port" value="major"/></place>
  <place name="Peking" hex="0701"><attribute name="city" value="provincial-capital"/></place>
</map>
