<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="The Pacific Fleet and a Russian garrison" ruleset="awaw">
  <provenance>The Pacific Fleet is as the tables list it. The garrison has the units that they require, with model-compiled names.</provenance>
  <formation id="pacific-fleet" name="Pacific Fleet" type="ship" side="western-allies">
    <unit id="enterprise" name="Enterprise" class="carrier"/>
    <unit id="saratoga" name="Saratoga" class="carrier"/>
    <unit id="lexington" name="Lexington" class="carrier"/>
    <unit id="arizona" name="Arizona" class="battleship" factors="3"/>
    <unit id="california" name="California" class="battleship" factors="3"/>
    <unit id="maryland" name="Maryland" class="battleship" factors="3"/>
    <unit id="nevada" name="Nevada" class="battleship" factors="3"/>
    <unit id="oklahoma" name="Oklahoma" class="battleship" factors="3"/>
    <unit id="pennsylvania" name="Pennsylvania" class="battleship" factors="3"/>
    <unit id="tennessee" name="Tennessee" class="battleship" factors="3"/>
    <unit id="west-virginia" name="West Virginia" class="battleship" factors="3"/>
    <unit id="cruisers" name="Cruisers" class="cruiser" factors="14"/>
    <unit id="destroyers" name="Destroyers" class="destroyer" factors="12"/>
  </formation>
  <formation id="garrison" name="Western garrison" type="unit" side="russia">
    <unit id="rifle-corps-1" name="Rifle Corps 1" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-2" name="Rifle Corps 2" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-3" name="Rifle Corps 3" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-4" name="Rifle Corps 4" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-5" name="Rifle Corps 5" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-6" name="Rifle Corps 6" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-7" name="Rifle Corps 7" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-8" name="Rifle Corps 8" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-9" name="Rifle Corps 9" kind="infantry" factors="2" movement="3"/>
    <unit id="rifle-corps-10" name="Rifle Corps 10" kind="infantry" factors="2" movement="3"/>
    <unit id="army-1" name="Army 1" kind="infantry" factors="3" movement="3"/>
    <unit id="army-2" name="Army 2" kind="infantry" factors="3" movement="3"/>
    <unit id="army-3" name="Army 3" kind="infantry" factors="3" movement="3"/>
    <unit id="army-4" name="Army 4" kind="infantry" factors="3" movement="3"/>
    <unit id="tank-corps-1" name="Tank Corps 1" kind="armor" factors="3" movement="5"/>
    <unit id="tank-corps-2" name="Tank Corps 2" kind="armor" factors="3" movement="5"/>
    <unit id="tank-corps-3" name="Tank Corps 3" kind="armor" factors="3" movement="5"/>
    <unit id="tank-corps-4" name="Tank Corps 4" kind="armor" factors="3" movement="5"/>
    <unit id="tank-corps-5" name="Tank Corps 5" kind="armor" factors="3" movement="5"/>
    <unit id="tank-corps-6" name="Tank Corps 6" kind="armor" factors="3" movement="5"/>
    <unit id="air-army-1" name="Air Army 1" kind="air" factors="5" movement="4"/>
    <unit id="air-army-2" name="Air Army 2" kind="air" factors="5" movement="4"/>
    <unit id="air-army-3" name="Air Army 3" kind="air" factors="5" movement="4"/>
  </formation>
</oob>
