<map format="1" name="The bay">
  <grid columns="4" rows="2"/>
  <terrain id="clear" symbol="c" colour="#e9e2c0"/>
  <terrain id="sea" symbol="." colour="#b5d4e8" surface="water"/>
  <rows>
    <row>c c c~ .</row>
    <row>c ? c~ -</row>
  </rows>
  <feature id="rail" kind="link" pattern="rail"><path>0101 0201 0301</path></feature>
  <place name="Eastport" hex="0301"><attribute name="port" value="major"/></place>
  <box id="home" name="Home waters" kind="sea-area" x="8" y="0" width="4" height="3"/>
  <connection from="home" to="0401" cost="10" surface="water"/>
</map>
