<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="forces">
  <formation id="blue-army" name="Blue Army" side="blue">
    <unit id="blue-guards" name="Guards" type="land-unit" arm="infantry" strength="6" movement="4"/>
    <unit id="blue-fusiliers" name="Fusiliers" type="land-unit" arm="infantry" strength="4" movement="4"/>
    <unit id="blue-lancers" name="Lancers" type="land-unit" arm="armour" strength="6" movement="6"/>
    <unit id="blue-guns" name="Field Guns" type="land-unit" arm="artillery" strength="2" movement="3"/>
    <unit id="blue-islanders" name="Islanders" type="land-unit" arm="infantry" strength="2" movement="3"/>
    <unit id="blue-reserve" name="Yeomanry" type="land-unit" arm="cavalry" strength="3" movement="6"/>
  </formation>
  <formation id="blue-fleet" name="Blue Fleet" side="blue">
    <unit id="albatross" name="Albatross" type="ship" class="battleship" guns="6" hull="4"/>
    <unit id="petrel" name="Petrel" type="ship" class="cruiser" guns="4" hull="3"/>
    <unit id="tern" name="Tern" type="ship" class="destroyer" guns="2" hull="2"/>
  </formation>
  <formation id="red-army" name="Red Army" side="red">
    <unit id="red-grenadiers" name="Grenadiers" type="land-unit" arm="infantry" strength="6" movement="4"/>
    <unit id="red-pickets" name="Pickets" type="land-unit" arm="infantry" strength="4" movement="4"/>
    <unit id="red-dragoons" name="Dragoons" type="land-unit" arm="armour" strength="5" movement="6"/>
    <unit id="red-howitzers" name="Howitzers" type="land-unit" arm="artillery" strength="2" movement="3"/>
    <unit id="red-raiders" name="Raiders" type="land-unit" arm="cavalry" strength="3" movement="6"/>
    <unit id="red-reserve" name="Militia" type="land-unit" arm="infantry" strength="4" movement="3"/>
  </formation>
  <formation id="red-fleet" name="Red Fleet" side="red">
    <unit id="leviathan" name="Leviathan" type="ship" class="battleship" guns="6" hull="4"/>
    <unit id="marlin" name="Marlin" type="ship" class="cruiser" guns="4" hull="3"/>
    <unit id="pike" name="Pike" type="ship" class="destroyer" guns="2" hull="2"/>
  </formation>
</oob>
