<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Strategic costs">
  <inputs id="cp-payer">
    <input id="payer" name="HQ that pays the CPs" type="hqs?" help="Leave it blank if you keep command points on paper."/>
  </inputs>

  <function id="spot" name="A hex's place name, or else its label">
    <input id="hex" type="hex"/>
    <output id="name" quiet="true">otherwise(hex.name, hex.label)</output>
  </function>

  <action id="bomb-railcap" name="Bomb a rail center" rule="55.7" log="railcap" title="The railways of {country} are bombed" keywords="strategic strike">
    <input id="country" name="Country" type="railcap"/>
    <input id="strength" name="Bombardment strength" type="int" min="1" max="176"/>
    <input id="modifier" name="Modifier from your chart" type="int" min="-12" max="12" default="0"/>
    <warn when="not strategic">Rail centers are bombed in a Strategic turn</warn>
    <output id="lost" name="Railcap lost for the cycle" headline="true">railcap-bombing-loss(railcap: country.capacity, ...).lost</output>
    <set cell="country.bombed">min(country.capacity, lost + if(country.bombed-in = this-cycle, country.bombed, 0))</set>
    <set cell="country.bombed-in" quiet="true">this-cycle</set>
  </action>
</ruleset>
