<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexledger/schemas">
    <file>charts.xsd</file>
    <file>map.xsd</file>
    <file>oob.xsd</file>
    <file>recipe.xsd</file>
    <file>ruleset.xsd</file>
    <file>scenario.xsd</file>
  </gresource>
</gresources>
