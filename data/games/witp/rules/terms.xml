<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Terms">
  <enum id="nation">
    <value id="us" name="United States"/>
    <value id="commonwealth" name="Commonwealth"/>
    <value id="netherlands" name="Netherlands"/>
    <value id="japan" name="Japan"/>
  </enum>
  <enum id="navy">
    <value id="us" name="US"/>
    <value id="commonwealth" name="Commonwealth"/>
    <value id="dutch" name="Dutch"/>
    <value id="japan" name="Japanese"/>
  </enum>
  <enum id="ship-class">
    <value id="cv" name="CV"/>
    <value id="cvl" name="CVL"/>
    <value id="cve" name="CVE"/>
    <value id="cvs" name="CVS"/>
    <value id="bb" name="BB"/>
    <value id="bc" name="BC"/>
    <value id="ca" name="CA"/>
    <value id="cl" name="CL"/>
    <value id="dd" name="DD"/>
    <value id="de" name="DE"/>
    <value id="cd" name="CD"/>
    <value id="apd" name="APD"/>
    <value id="av" name="AV"/>
    <value id="ao" name="AO"/>
    <value id="other" name="Other"/>
  </enum>
  <enum id="port" rule="38.1.1">
    <value id="none" name="No port"/>
    <value id="anchorage" name="Anchorage"/>
    <value id="minor" name="Minor port"/>
    <value id="major" name="Major port"/>
  </enum>
  <enum id="harbour" rule="38.1.1">
    <value id="anchorage" name="Anchorage"/>
    <value id="minor" name="Minor port"/>
    <value id="major" name="Major port"/>
  </enum>
  <enum id="category" name="Supply category" rule="32.2">
    <value id="none" name="No penalty" colour="#2ec27e"/>
    <value id="a" name="A" colour="#c4d82e"/>
    <value id="b" name="B" colour="#f6d32d"/>
    <value id="c" name="C" colour="#ffa348"/>
    <value id="d" name="D" colour="#ff7800"/>
    <value id="e" name="E" colour="#e01b24"/>
    <value id="f" name="F" colour="#813d9c"/>
  </enum>
  <enum id="link-status" name="Command link" rule="28.10">
    <value id="linked" name="Linked" colour="#2ec27e"/>
    <value id="emergency" name="Emergency link" colour="#f6d32d"/>
    <value id="isolated" name="Isolated" colour="#e01b24"/>
  </enum>
  <enum id="harm" name="Damage to an installation" rule="39.2.6">
    <value id="none" name="Undamaged"/>
    <value id="suppressed" name="Suppressed"/>
    <value id="d1" name="D1"/>
    <value id="d2" name="D2"/>
    <value id="d3" name="D3"/>
    <value id="d4" name="D4"/>
    <value id="d5" name="D5"/>
    <value id="d6" name="D6"/>
    <value id="d7" name="D7"/>
    <value id="d8" name="D8"/>
    <value id="d9" name="D9"/>
    <value id="d10" name="D10"/>
    <value id="d11" name="D11"/>
    <value id="d12" name="D12"/>
    <value id="d13" name="D13"/>
    <value id="d14" name="D14"/>
  </enum>
  <enum id="table-dice">
    <value id="d10" name="One D10, read 0 to 9"/>
    <value id="d10-high" name="One D10, read 1 to 10"/>
    <value id="d6" name="One D6"/>
    <value id="2d6" name="2D6"/>
  </enum>

  <function id="side-of" name="Side">
    <input id="nation" type="nation"/>
    <output id="side" type="side" quiet="true">if(nation = 'japan', 'japan', 'allies')</output>
  </function>
  <function id="enemy-of" name="Enemy">
    <input id="side" type="side"/>
    <output id="enemy" type="side" quiet="true">if(side = 'japan', 'allies', 'japan')</output>
  </function>
  <function id="levels-of" name="Damage levels, counting suppression as one" rule="39.2.6">
    <input id="harm" type="harm"/>
    <output id="levels" quiet="true">rank(harm) - 1</output>
  </function>
  <function id="d10" name="D10">
    <output id="face" name="D10, with 10 read as 0">mod(roll(1, 10), 10)</output>
  </function>
  <function id="difference-of-dice" name="Difference of two dice">
    <let id="first-die" name="First die">roll(1, 6)</let>
    <let id="second-die" name="Second die">roll(1, 6)</let>
    <output id="difference" name="Difference of the dice">abs(first-die - second-die)</output>
  </function>
  <function id="table-roll" name="Roll on a table">
    <input id="dice" type="table-dice"/>
    <output id="result" name="Roll">
      <case when="dice = 'd10'">d10()</case>
      <case when="dice = 'd10-high'">roll(1, 10)</case>
      <case when="dice = 'd6'">roll(1, 6)</case>
      <case>roll(2, 6)</case>
    </output>
  </function>

  <inputs id="supply-penalty">
    <input id="category" name="Supply category" type="category" default="'none'" rule="32.2"
           help="The penalty in force at the base this cycle."/>
  </inputs>
  <inputs id="unstated-dice">
    <input id="dice" name="Dice for this table" type="table-dice" default="'d10'" shared="true"
           help="Rule Book II does not say what is rolled on this table. Choose what yours says."/>
  </inputs>
</ruleset>
