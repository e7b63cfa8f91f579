<map format="1" name="M"><note>n</note><grid columns="4" rows="3" orientation="pointy" stagger="even"/>
<sheet prefix="W" separator="-" columns="2" row-first="true" slant="1"><column-numbers first="0" digits="1"/><row-numbers style="doubled-letters" first="27" descending="true"/></sheet><sheet column="2"/>
<terrain id="c" symbol="c" pattern="forest"/><rows><row>c c c~ c</row><row>c ? c -</row><row>c c c c</row></rows>
<shore hex="0101">0,0 20,0 20,20;1,1 2,2 3,1</shore><barred surface="land"><sides>0101:e</sides></barred>
<feature id="r" kind="side" pattern="river"><sides>@0,0:e,se</sides></feature>
<layer id="l" outlined="true"><region id="r" colour="#112233"><hexes>@0,0..@1,1 0103</hexes></region></layer>
<caption x="1" y="2" size="3" angle="4">T</caption><scan image="a.png" width="90" height="80" transform="20 0 0 0 20 0 0 0 1"/></map>
