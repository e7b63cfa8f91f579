<?xml version="1.0" encoding="UTF-8"?>
<map format="1" name="The Narrow Sea">
  <note>An imaginary coast, drawn for the primer. Blue lives west of the river, and Red east of it.</note>
  <grid columns="14" rows="10" orientation="flat" stagger="odd"/>
  <sheet/>
  <terrain id="clear" name="Clear" symbol="c" colour="#e8e0c0"/>
  <terrain id="forest" name="Forest" symbol="f" colour="#9fbf84" pattern="forest"/>
  <terrain id="hills" name="Hills" symbol="h" colour="#cdb27f" pattern="hills"/>
  <terrain id="marsh" name="Marsh" symbol="m" colour="#b4cdb4" pattern="swamp"/>
  <terrain id="sea" name="Sea" symbol="s" colour="#b5d3e7" surface="water"/>
  <rows>
    <row>f  f  c  h  h  c  c  c  c  h  f  f  c  c</row>
    <row>f  c  c  c  h  c  c  c  c  c  c  f  c  c</row>
    <row>c  c  f  c  c  c  m  c  c  c  c  c  c  h</row>
    <row>c  c  c  c  f  c  m  m  f  c  h  c  c  h</row>
    <row>h  c  c  c  c  c  s  s  c  c  c  c  f  c</row>
    <row>h  c  f  c  c  s  s  s  s  c  c  c  c  c</row>
    <row>c  c  c  c~ s  s  s  s  s  s  c~ c  f  c</row>
    <row>f  c  c  s  s  s  h~ s  s  s  s  c  c  c</row>
    <row>c  s  s  s  s  s  s  s  s  s  s  s  s  f</row>
    <row>s  s  s  s  s  s  s  s  s  s  s  s  s  s</row>
  </rows>
  <feature id="river" name="River" kind="side" colour="#3f7fbf" pattern="river">
    <sides>0701:se 0702:ne,se 0703:ne,se 0704:ne,se</sides>
  </feature>
  <feature id="road" name="Road" kind="link" colour="#8a5a2b" pattern="road">
    <path>0203 0304 0403 0503 0602 0702 0802 0903 1003 1103 1203 1303</path>
    <path>0304 0305 0306 0406 0407</path>
    <path>1203 1204 1205 1106 1107</path>
  </feature>
  <layer id="homeland" name="Homelands">
    <region id="blue" name="Blue" colour="#3465a4">
      <hexes>0101 0102 0103 0104 0105 0106 0107 0108 0109</hexes>
      <hexes>0201 0202 0203 0204 0205 0206 0207 0208</hexes>
      <hexes>0301 0302 0303 0304 0305 0306 0307 0308</hexes>
      <hexes>0401 0402 0403 0404 0405 0406 0407</hexes>
      <hexes>0501 0502 0503 0504 0505 0506</hexes>
      <hexes>0601 0602 0603 0604 0605</hexes>
      <hexes>0701 0702 0703 0704 0708</hexes>
    </region>
    <region id="red" name="Red" colour="#c01c28">
      <hexes>0801 0802 0803 0804</hexes>
      <hexes>0901 0902 0903 0904 0905</hexes>
      <hexes>1001 1002 1003 1004 1005 1006</hexes>
      <hexes>1101 1102 1103 1104 1105 1106 1107</hexes>
      <hexes>1201 1202 1203 1204 1205 1206 1207 1208</hexes>
      <hexes>1301 1302 1303 1304 1305 1306 1307 1308</hexes>
      <hexes>1401 1402 1403 1404 1405 1406 1407 1408 1409</hexes>
    </region>
  </layer>
  <place name="Ashford" hex="0203"/>
  <place name="Birchby" hex="0602"/>
  <place name="Port Alder" hex="0407">
    <attribute name="port" value="true"/>
  </place>
  <place name="Gull Isle" hex="0708">
    <attribute name="port" value="true"/>
  </place>
  <place name="Cinder" hex="0903"/>
  <place name="Redmoor" hex="1303"/>
  <place name="Port Rowan" hex="1107">
    <attribute name="port" value="true"/>
  </place>
  <caption x="10.75" y="16.4" size="0.7" colour="#3f7fbf">The Narrow Sea</caption>
</map>
