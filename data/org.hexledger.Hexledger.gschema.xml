<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="hexledger">
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.hexledger.Hexledger.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.hexledger.Hexledger" path="/org/hexledger/Hexledger/">
    <key name="color-scheme" enum="org.hexledger.Hexledger.ColorScheme">
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="window-sizes" type="a{sv}">
      <default>{}</default>
      <summary>The width, height and maximized state of each kind of window</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files opened lately, newest first</summary>
    </key>
    <key name="seated-games" type="as">
      <default>[]</default>
      <summary>The games that open behind the curtain, because a side had the seat last</summary>
    </key>
    <key name="tour-taken" type="b">
      <default>false</default>
      <summary>Whether the tour has been started, so that it moves down the welcome page</summary>
    </key>
    <key name="desk-game" type="s">
      <default>''</default>
      <summary>The ruleset that the referee’s desk searches; empty for all</summary>
    </key>
    <key name="desk-favourites" type="as">
      <default>[]</default>
      <summary>Starred procedures, as RULESET/PROCEDURE</summary>
    </key>
    <key name="desk-recent" type="as">
      <default>[]</default>
      <summary>The procedures opened lately, newest first</summary>
    </key>
    <key name="desk-options" type="a{sv}">
      <default>{}</default>
      <summary>The value chosen for each RULESET/OPTION on the desk</summary>
    </key>
    <key name="desk-history" type="a(xssa{ss}ssb)">
      <default>[]</default>
      <summary>Past rulings: time, procedure, title, values, dice, text, and whether it waits</summary>
    </key>
  </schema>
</schemalist>
