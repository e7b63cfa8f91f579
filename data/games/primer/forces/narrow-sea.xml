<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="Forces of the Narrow Sea" ruleset="primer">
  <provenance>Invented for the primer.</provenance>
  <formation id="blue-army" name="Blue Army" type="land-unit" side="blue">
    <unit id="blue-guards" name="Guards" arm="infantry" strength="6" movement="4"/>
    <unit id="blue-fusiliers" name="Fusiliers" arm="infantry" strength="4" movement="4"/>
    <unit id="blue-lancers" name="Lancers" arm="armour" strength="6" movement="6"/>
    <unit id="blue-guns" name="Field Guns" arm="artillery" strength="2" movement="3"/>
    <unit id="blue-islanders" name="Islanders" arm="infantry" strength="2" movement="3"/>
    <unit id="blue-reserve" name="Yeomanry" arm="cavalry" strength="3" movement="6"/>
  </formation>
  <formation id="blue-fleet" name="Blue Fleet" type="ship" side="blue">
    <unit id="albatross" name="Albatross" class="battleship" guns="6" hull="4"/>
    <unit id="petrel" name="Petrel" class="cruiser" guns="4" hull="3"/>
    <unit id="tern" name="Tern" class="destroyer" guns="2" hull="2"/>
  </formation>
  <formation id="red-army" name="Red Army" type="land-unit" side="red">
    <unit id="red-grenadiers" name="Grenadiers" arm="infantry" strength="6" movement="4"/>
    <unit id="red-pickets" name="Pickets" arm="infantry" strength="4" movement="4"/>
    <unit id="red-dragoons" name="Dragoons" arm="armour" strength="5" movement="6"/>
    <unit id="red-howitzers" name="Howitzers" arm="artillery" strength="2" movement="3"/>
    <unit id="red-raiders" name="Raiders" arm="cavalry" strength="3" movement="6"/>
    <unit id="red-reserve" name="Militia" arm="infantry" strength="4" movement="3"/>
  </formation>
  <formation id="red-fleet" name="Red Fleet" type="ship" side="red">
    <unit id="leviathan" name="Leviathan" class="battleship" guns="6" hull="4"/>
    <unit id="marlin" name="Marlin" class="cruiser" guns="4" hull="3"/>
    <unit id="pike" name="Pike" class="destroyer" guns="2" hull="2"/>
  </formation>
</oob>
