<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" name="Trial fleets">
  <formation id="blue-fleet" name="Blue Fleet" type="ship" side="blue">
    <unit id="ajax" name="Ajax"/>
    <unit id="boreas" name="Boreas"/>
    <unit id="castor" name="Castor"/>
    <unit id="dido" name="Dido"/>
  </formation>
  <formation id="red-fleet" name="Red Fleet" type="ship" side="red">
    <unit id="shokaku" name="Shōkaku" orders="Operation Heron"/>
    <unit id="tender-1" name="Tender"/>
    <unit id="tender-2" name="Tender"/>
  </formation>
</oob>
