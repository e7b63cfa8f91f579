<?xml version="1.0" encoding="UTF-8"?>
<charts format="1" ruleset="primer">
  <chart id="crt">
    <headings key="odds">5:1</headings>
    <cell at="1..6,5:1">dl</cell>
  </chart>
</charts>
