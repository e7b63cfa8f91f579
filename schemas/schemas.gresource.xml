<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexledger/schemas">
    <file>ruleset.xsd</file>
  </gresource>
</gresources>
