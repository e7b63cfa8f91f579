<oob format="1" name="Forces">
  <formation id="army" name="Army" type="land-unit" side="blue">
    <unit id="a" name="A"/>
    <unit id="b" name="B"/>
    <unit id="c" name="C"/>
    <unit id="garrison" name="Garrison"/>
    <unit id="late" name="Late"/>
  </formation>
  <unit id="raiders" name="Raiders" type="land-unit" side="red"/>
  <unit id="tern" name="Tern" type="ship" side="blue"/>
</oob>
