<?xml version="1.0" encoding="UTF-8"?>
<map format="1" name="The Pacific theatre (approximation)">
  <note>An approximation compiled by a model from public geography and history. It is not the publisher's map. Places that the rules give a hex number lie in that hex. Coasts, terrain, ports, airbases, sea areas and the costs of off-map links are estimates, so check what matters against your own map.</note>
  <credit>Coasts, ranges, rivers and borders: Natural Earth (public domain, naturalearthdata.com).</credit>
  <grid columns="69" rows="60" orientation="pointy" stagger="even"/>
  <sheet prefix="W" name="Western map" column="0" row="0" columns="34" rows="60" row-first="true">
    <column-numbers style="digits" first="0" digits="2"/>
    <row-numbers style="digits" first="60" digits="2" descending="true"/>
  </sheet>
  <sheet prefix="E" name="Eastern map" column="34" row="0" columns="35" rows="60" row-first="true">
    <column-numbers style="digits" first="34" digits="2" descending="true"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <terrain id="sea" name="Sea" symbol="." colour="#b5d4e8" surface="water"/>
  <terrain id="clear" name="Clear" symbol="c" colour="#ebe4c3" surface="land"/>
  <terrain id="forest" name="Forest" symbol="f" colour="#a9c48d" pattern="forest" surface="land"/>
  <terrain id="jungle" name="Jungle" symbol="j" colour="#8fbc83" pattern="jungle" surface="land"/>
  <terrain id="swamp" name="Swamp" symbol="w" colour="#b1c9b0" pattern="swamp" surface="land"/>
  <terrain id="mountain" name="Mountain" symbol="m" colour="#c0aa8a" pattern="mountains" surface="land"/>
  <terrain id="jungle-mountain" name="Jungle mountain" symbol="n" colour="#8aa276" pattern="mountains" surface="land"/>
  <rows>
    <row>c c c m m m m m m m m f f f f f f f f f f f f f f f f f f f f f f f~ f~ . . . . . . . f~ f f~ . . . . . . . c~ . . . . . . c~ c~ . . . . . . . .</row>
    <row>m c c c c c c c c f f f f f f f f f f f f f f f f f f f f f f f f f~ f~ f~ . . . . . . . f~ f~ . . . . . . . . c~ . c~ c~ . c~ c~ c~ . . . . . . . .</row>
    <row>m m m m c c c c c c c c c c c c f f f f m m f m m f f f f f f m m~ f~ f~ . . . . . . . . f~ . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m c c c c c c c c c c c c c c c c c m m m c c m m f f f f m m m~ f~ f~ . . . . . . f~ f~ . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m c c m m m m c c c c c c c c c m m m c c c m m f f f m m f~ f~ f~ f~ . . . . . f~ . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m c c m m m c m m m c c c c c c c c c m m m c c c c c f f f m m~ f~ . f~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c m m m m m c c c c c c c c c c c m m c c c c c f f f m f~ . . f~ f~ . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c m m m c m c c c c c c c c c c m m c c c c c c c c m m~ . . . c~ . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m c c c c c c c c c c c c c c c c c c c c c~ c~ c~ c~ . . . c~ m c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m c c c c c c c c c c c c c c c c c c c c c m m~ . . . . . . c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c c c c c c c c c c m c c c c~ c~ c c c m~ m~ . . . . . c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c c m c c c c c c c c c m c c~ c~ c~ c~ c~ c c~ . . . . . . m~ m c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c m m m m m m c c c c c c m m c c~ c~ . c~ . c~ c m~ . . . . . m~ m~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c m m m c c m m m m c c c c c m m c c c~ c~ c~ . c~ c m~ . . . . c~ m~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m c c m m m c c c c m c c c c c~ . . . c~ m c~ . . . c~ m~ m c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m m m m m m m c c c c c c c c c~ . . . c~ c~ c~ . c~ m~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m m m m m m m m m m m c c c c c~ . . . c~ . c~ c~ c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m m m m m m m c c c c c m c c c c~ c~ . . . c~ c~ c~ c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m m m m m m c c c c c c c m c c c~ . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m m m m m m m c c c c c c c c c c~ c~ . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m m m m m m m m m m c m m m c c c c c c c c~ . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . .</row>
    <row>m m m m m m m j n j m m m m c c c c c m m c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c m n n j j m m m m c c m c c m c~ . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c c j n j j j c m m c c m m c c c~ c~ c~ . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c c c~ c n j j j j j c c c c c c~ c~ c~ . m~ . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~</row>
    <row>c c c c~ c~ c~ c~ c j j j j j c c~ c~ c~ c~ c~ . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>c c c~ c~ . c~ c~ j j j j j j c~ . j~ c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>m c~ c~ . . . . c~ j j j j j j~ . j~ j~ . . . . c~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . .</row>
    <row>c~ . . . . . . j~ j~ j c c j j~ . . . . . . . m~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . .</row>
    <row>. . . . . . . j~ j~ j~ c c c j n~ . . . . . . c~ m~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . j~ j m m m j j~ . . . . . . c~ j~ j~ . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . j~ . . j~ c~ c c j n c~ . . . . . c~ j~ j~ j~ . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . j~ . . j~ c~ c~ c~ c j j~ . . . . . j~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . j~ . . . j~ . . c~ c~ c~ . . . . . j~ j~ j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . j~ j~ . . c~ . . . . . . j~ . . j~ j~ j~ . . . . . . c~ . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . j~ . . j~ j~ . . . . . . . . j~ j~ . j~ j~ j~ j~ . . . . c~ . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . j~ j~ j~ j~ j~ c~ . . . . . j~ n~ j j~ c~ . j~ j~ . . . . . . . . . . . . . . c~ . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . j~ n~ j~ j~ j c~ . c~ . . j~ n~ n j~ . . . . c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . j~ j~ j~ j~ j~ . . . j~ j~ n n j j~ . . . . . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . j~ n~ j j~ j~ . . j~ j j j j j~ n~ j~ j~ j~ . j~ . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . j~ n~ j j~ j~ . . j~ j j j j~ . n~ j~ j~ . j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . j~ j~ j j~ c~ c~ . j~ j~ j j~ . n~ n~ j~ j~ j~ j~ . j~ j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . c~ . . . . . . . . .</row>
    <row>. . . . . . . . . . j~ n~ j . c~ . j~ j~ j~ j~ j~ j~ n~ . . j~ j~ j~ j~ j~ j~ j~ j~ . . . j~ . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . n~ j~ c~ . . . . . . j~ j~ j~ . j~ j~ j~ j~ j~ j~ n j j~ j~ j~ . . j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . c~ c~ c~ c~ c~ c~ c~ . . j~ j~ . . . . . j~ j~ j~ n~ n n j j~ . . . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . c~ c~ c~ c~ c~ c~ c~ c~ . c~ . c~ . . j~ j~ j~ . w~ w w n n~ j~ j~ j~ . j~ j~ . . . . . . . . . . . c~ . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c~ c~ c~ c~ j~ . . . w~ w~ w w~ n~ n~ . . . . j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . c~ . c~ c~ . . . . . . . w~ w~ w~ . j~ n~ j~ . j~ . j~ j~ j~ . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ . . . . j~ . . j~ n~ j~ . . . . j~ j~ . j~ . . . . . . . . . . . c~ c~ . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ . . c~ c~ . . . . . j~ . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c c c~ c~ . . c~ n~ . . . . . . . . . . . . j~ . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . . c~ c~ c c c~ c c c c~ . . c~ c~ j~ . . . . . . . . . . . j~ j~ . . . . c~ j~ . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . . . . c~ c~ c c c c c c c c~ c~ c~ c m n~ . . . . . . . . . . . j~ . . . . c~ c~ . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . . . c~ c~ c~ c~ c c c c c c c c c c c~ c m m~ . . . . . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . c~ c~ c c c c c c c c c c c c c c c c m c~ c~ . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c m m m~ . . . . . . . . c~ c~ . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c m m m c~ . . . . . . . . c~ . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c m m m m~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . c c c c c c c c c c c c c c c c c c c c m m m~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
    <row>. . . . . . . . . . . . . . . . c~ c c c c c c c c c c c c c c c c c c c c c m c~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</row>
  </rows>
  <barred surface="land">
    <sides>W6033:e,se E0116:se E0109:e,se,sw E0108:sw</sides>
    <sides>W5933:e,se E0234:sw E0213:e E0210:e E0209:e</sides>
    <sides>W5832:e W5833:se,sw E0325:sw</sides>
    <sides>W5733:e,se E0426:sw</sides>
    <sides>W5632:e,sw W5633:se E0534:e</sides>
    <sides>W5433:se E0734:sw</sides>
    <sides>E0830:e</sides>
    <sides>W5233:sw E0933:e E0932:e,se,sw E0931:sw</sides>
    <sides>W5133:sw E1034:sw E1032:e</sides>
    <sides>W5020:se W5032:e W5033:e,se,sw E1134:sw</sides>
    <sides>W4919:se W4920:e,sw W4923:se W4932:se,sw</sides>
    <sides>W4821:se,sw W4831:e,se,sw W4832:se</sides>
    <sides>W4724:e,se W4731:e,se</sides>
    <sides>W4524:se W4525:sw W4526:se W4528:sw W4533:sw</sides>
    <sides>W4426:e,se,sw W4427:e W4428:se,sw W4429:sw W4430:e W4431:e</sides>
    <sides>W4322:sw W4326:e W4328:e W4329:e</sides>
    <sides>W4221:se W4227:se,sw</sides>
    <sides>W4127:e,sw</sides>
    <sides>W3820:se</sides>
    <sides>W3720:e</sides>
    <sides>W3618:sw E2502:e E2501:e</sides>
    <sides>W3504:e W3505:e,se W3515:se W3516:se,sw W3517:e,sw</sides>
    <sides>W3402:e</sides>
    <sides>W3108:e,se W3122:se</sides>
    <sides>W3021:e,se,sw W3022:e,sw W3023:se,sw E3133:sw</sides>
    <sides>W2909:sw W2921:se,sw W2922:e,se,sw W2923:e,se,sw</sides>
    <sides>W2805:sw W2808:se W2809:e W2810:e W2820:e,sw W2821:e,se,sw W2822:e,se W2823:se,sw W2824:se,sw</sides>
    <sides>W2721:e W2722:e,se W2723:e,se,sw W2724:e,se,sw W2725:sw</sides>
    <sides>W2619:se,sw</sides>
    <sides>W2506:se W2509:se,sw W2522:e,sw W2523:e,se W2525:sw</sides>
    <sides>W2408:e,se W2409:sw W2417:sw W2420:e W2423:e W2424:se</sides>
    <sides>W2307:se W2308:sw W2309:e W2310:sw</sides>
    <sides>W2207:e,se W2208:sw W2209:e W2210:se,sw W2211:sw W2215:e W2220:se W2226:sw</sides>
    <sides>W2108:e,se W2109:sw W2111:e W2112:se,sw W2120:e W2122:se,sw W2123:se,sw W2124:sw</sides>
    <sides>W2008:e,se W2009:sw W2011:e W2012:se,sw W2021:e W2023:se W2025:se,sw W2026:e,sw W2027:se</sides>
    <sides>W1909:e W1912:e W1913:e,sw W1916:se W1919:se W1923:e,sw W1924:e W1925:e,se W1926:se,sw W1928:sw W1929:e W1930:se,sw W1931:se,sw</sides>
    <sides>W1814:sw W1816:e W1817:e W1818:e W1819:e W1820:se W1821:e,se W1822:se W1825:e,se W1826:sw W1827:e W1828:se,sw W1829:e W1830:sw E4330:se,sw</sides>
    <sides>W1712:se W1713:e,se,sw W1721:e,se W1722:e,se,sw W1723:sw W1725:e W1726:e W1728:e,se W1729:se,sw W1730:sw E4433:se E4430:e E4429:se</sides>
    <sides>W1617:e,se,sw W1618:se,sw W1621:e,sw W1622:se W1628:e,se,sw W1629:e,sw W1630:sw</sides>
    <sides>W1514:e W1515:e W1518:e W1519:e,se W1520:e,se W1521:sw W1523:se W1525:se,sw W1528:e W1532:sw E4632:se E4631:e E4627:e E4626:se,sw</sides>
    <sides>W1419:e W1420:e W1421:sw W1422:e,se W1425:e W1426:e W1431:se E4727:e,se E4726:e,se E4725:se,sw</sides>
    <sides>W1332:e W1333:se E4834:sw E4830:se E4826:e E4825:e,se E4824:se,sw</sides>
    <sides>W1226:se W1227:e,se,sw W1228:se W1233:sw E4925:e E4910:e</sides>
    <sides>W1130:se</sides>
    <sides>W1025:e,se W1029:e,se W1030:sw E5134:se E5121:se,sw</sides>
    <sides>W0922:e E5221:e,se E5220:sw E5215:e E5214:sw</sides>
    <sides>W0831:e E5321:se</sides>
    <sides>W0718:e</sides>
    <sides>E5631:se</sides>
    <sides>W0415:se</sides>
  </barred>
  <barred surface="water">
    <sides>W6033:e,sw E0134:sw</sides>
    <sides>E0234:e,se E0225:e,se</sides>
    <sides>W5833:e E0334:se,sw E0326:e</sides>
    <sides>E0434:e,se E0433:sw</sides>
    <sides>W5633:e E0534:sw</sides>
    <sides>W5531:sw E0634:e,se</sides>
    <sides>W5333:e E0834:sw</sides>
    <sides>W5226:sw W5233:se,sw E0933:se,sw E0932:sw</sides>
    <sides>W5126:sw W5133:e,se E1034:e E1033:sw</sides>
    <sides>W5021:se</sides>
    <sides>W4919:e W4921:e,se</sides>
    <sides>W4832:e,se W4833:sw</sides>
    <sides>W4720:e,se W4721:se,sw W4732:e</sides>
    <sides>W4624:se W4630:e,se W4631:se,sw</sides>
    <sides>W4520:se W4524:e W4528:se W4529:e,se,sw W4530:e,se,sw W4531:e,se W4532:e</sides>
    <sides>W4420:se W4427:sw W4428:se W4429:e</sides>
    <sides>W4321:se W4327:e</sides>
    <sides>W4121:se</sides>
    <sides>W3921:sw</sides>
    <sides>W3820:sw</sides>
    <sides>W3722:sw</sides>
    <sides>W3604:sw W3617:e,sw W3621:e,se</sides>
    <sides>W3503:e,sw W3506:se W3515:e</sides>
    <sides>W3415:se</sides>
    <sides>W3315:e W3322:sw</sides>
    <sides>W3207:e,se W3221:e,se</sides>
    <sides>W3114:se W3121:e,se W3122:sw</sides>
    <sides>W3021:e W3022:se,sw W3023:sw</sides>
    <sides>W2909:e,se W2923:e</sides>
    <sides>W2808:e W2809:sw W2811:se W2822:se W2823:e</sides>
    <sides>W2709:e,se W2712:e W2713:sw W2720:e,se W2722:e W2723:sw</sides>
    <sides>W2608:e W2609:sw W2622:se W2623:e,se,sw W2624:sw</sides>
    <sides>W2509:e W2510:se,sw W2524:e,se</sides>
    <sides>W2407:se,sw W2408:sw W2409:e W2410:sw W2418:sw</sides>
    <sides>W2308:e,se W2309:sw</sides>
    <sides>W2208:e W2209:sw W2210:e W2211:se,sw W2220:sw W2221:se W2222:sw</sides>
    <sides>W2111:se W2115:se W2120:sw W2121:e,se W2122:e W2123:se,sw W2124:se,sw W2126:se</sides>
    <sides>W2011:se W2012:se W2013:sw W2020:e W2021:se,sw W2022:se,sw W2025:e</sides>
    <sides>W1912:sw W1913:e W1916:e W1917:se W1919:sw W1921:e,se W1922:e,se W1928:e W1929:se,sw</sides>
    <sides>W1820:e W1821:e,sw W1822:sw W1825:sw W1826:se W1827:sw W1828:e W1829:sw</sides>
    <sides>W1713:se W1714:sw W1721:e W1722:e W1723:sw W1729:e W1730:se,sw E4428:sw</sides>
    <sides>W1613:e W1614:se,sw W1615:se,sw W1616:se,sw W1617:sw E4530:se E4529:e</sides>
    <sides>W1520:se,sw W1522:se,sw W1523:sw W1529:e W1532:se E4632:se,sw E4631:sw E4630:e,se,sw</sides>
    <sides>W1421:sw W1423:se W1424:se,sw W1431:e,se E4734:e,sw E4733:e E4732:sw</sides>
    <sides>E4832:e E4831:se,sw E4830:sw</sides>
    <sides>W1228:sw</sides>
    <sides>W1128:e W1129:se W1130:se,sw W1133:e E5034:sw</sides>
    <sides>W1026:sw W1033:e,se,sw E5115:se</sides>
    <sides>W0923:sw W0933:e</sides>
    <sides>W0821:e</sides>
    <sides>E5522:sw</sides>
    <sides>E5622:e</sides>
    <sides>E5930:e,se</sides>
  </barred>
  <feature id="river" name="River" kind="side" colour="#4a8fc7" pattern="river">
    <sides>W6012:e,se W6019:e,se W6023:e W6024:sw W6032:e,se</sides>
    <sides>W5911:se W5912:e,se,sw W5919:e,se W5921:se W5924:e W5925:sw W5931:se W5932:e,se,sw</sides>
    <sides>W5808:se W5809:se,sw W5810:e,se,sw W5818:e W5819:se,sw W5820:e,se,sw W5824:e W5825:se,sw W5826:sw W5829:se W5830:e,se,sw</sides>
    <sides>W5707:se W5708:e,se,sw W5726:e W5727:se,sw W5728:se,sw W5729:e,se,sw</sides>
    <sides>W5600:se,sw W5601:sw W5602:se</sides>
    <sides>W5501:e W5502:e,se,sw</sides>
    <sides>W5012:se W5013:se,sw W5014:se,sw W5015:sw</sides>
    <sides>W4912:e W4913:sw W4915:e,se</sides>
    <sides>W4811:se W4812:e,se,sw W4814:e,se W4819:se</sides>
    <sides>W4711:e,se W4714:e W4715:sw W4718:se W4719:e,se,sw</sides>
    <sides>W4609:se W4610:e,se,sw W4614:e,se W4615:se W4616:se,sw W4617:e,se,sw</sides>
    <sides>W4504:se W4505:se,sw W4506:se,sw W4507:e,sw W4508:e,se,sw W4509:e,se,sw W4510:se,sw W4511:sw W4514:e W4515:e,se,sw</sides>
    <sides>W4406:e,se W4407:se,sw W4408:sw W4409:e W4410:e,se,sw</sides>
    <sides>W4307:e W4308:e,sw W4309:sw W4314:se W4315:se,sw W4316:sw W4320:se</sides>
    <sides>W4207:e W4208:e,se,sw W4209:sw W4213:e,se W4215:e W4216:se,sw W4217:se,sw W4218:se,sw W4219:e,se,sw</sides>
    <sides>W4103:se W4104:se,sw W4105:se,sw W4106:se,sw W4107:se,sw W4108:sw W4109:e W4110:sw W4112:se W4113:e,se,sw W4117:e</sides>
    <sides>W4000:se,sw W4001:se,sw W4002:e,se,sw W4007:e,se W4008:e W4009:e,sw W4010:sw W4011:e,se</sides>
    <sides>W3905:se W3906:se,sw W3907:e,se,sw W3909:e,se W3910:e,se W3911:e,se,sw</sides>
    <sides>W3800:se,sw W3801:sw W3804:e,se W3808:e,se W3809:e W3810:sw</sides>
    <sides>W3701:e W3702:se,sw W3703:se,sw W3704:e,se,sw W3705:sw W3708:e,se W3710:e W3711:sw</sides>
    <sides>W3602:e,se W3603:e,sw W3604:e,sw W3607:e W3608:sw W3610:e W3611:sw</sides>
    <sides>W3502:e W3503:e,sw W3504:sw W3508:e,se W3511:e,se</sides>
    <sides>W3407:e,se W3410:e W3411:sw</sides>
    <sides>W3307:e W3308:sw W3311:e,se W3312:se,sw W3313:sw</sides>
    <sides>W3207:e,se W3212:e,se</sides>
    <sides>W3107:e W3112:e W3113:sw</sides>
    <sides>W3012:e,se</sides>
    <sides>W2912:e W2913:sw</sides>
    <sides>W2812:e,se,sw</sides>
    <sides>W2712:e</sides>
  </feature>
  <feature id="strait" name="Strait" kind="link" colour="#b03030" pattern="dashed">
    <sides>W5433:e</sides>
    <sides>W5032:e</sides>
    <sides>W4427:e W4428:sw W4429:se</sides>
  </feature>
  <feature id="rail" name="Railway" kind="link" colour="#333333" pattern="rail">
    <sides>W5729:sw</sides>
    <sides>W5628:sw</sides>
    <sides>W5524:se,sw W5528:se</sides>
    <sides>W5423:sw W5424:e W5425:se W5428:sw</sides>
    <sides>W5323:sw W5326:e W5327:se W5328:sw</sides>
    <sides>W5222:sw</sides>
    <sides>W5122:se,sw</sides>
    <sides>W5020:e,sw W5021:se W5022:se</sides>
    <sides>W4918:e,sw W4919:e,sw W4922:sw W4923:e W4924:sw</sides>
    <sides>W4817:se W4818:sw W4823:se W4824:se,sw</sides>
    <sides>W4718:se,sw W4725:se W4733:se</sides>
    <sides>W4617:se W4618:se W4625:se W4633:sw</sides>
    <sides>W4518:sw W4519:se W4530:e,sw W4531:e W4532:e</sides>
    <sides>W4417:se W4419:se W4427:se W4428:e</sides>
    <sides>W4318:sw W4320:se W4328:sw</sides>
    <sides>W4217:se W4220:e</sides>
    <sides>W4118:sw</sides>
    <sides>W4017:se</sides>
    <sides>W3907:e,sw W3918:sw</sides>
    <sides>W3804:e,sw W3805:e W3811:se W3817:se</sides>
    <sides>W3704:sw W3712:se W3718:sw</sides>
    <sides>W3603:sw W3609:sw W3612:e W3613:se</sides>
    <sides>W3509:sw W3514:sw</sides>
    <sides>W3408:se W3413:sw</sides>
    <sides>W3309:sw W3313:se</sides>
    <sides>W3208:sw W3213:se</sides>
    <sides>W3114:sw</sides>
    <sides>W3013:se</sides>
    <sides>W2910:sw W2914:sw</sides>
    <sides>W2809:sw W2813:sw</sides>
    <sides>W2709:se</sides>
    <sides>W2609:se</sides>
    <sides>W2510:se</sides>
    <sides>W2410:sw</sides>
    <sides>W2310:se</sides>
    <sides>W2210:e W2211:se</sides>
    <sides>W1613:e W1614:e W1615:e W1616:e</sides>
    <sides>E5533:se</sides>
    <sides>E5632:se</sides>
    <sides>E5732:se</sides>
    <sides>E5831:e E5830:se</sides>
    <sides>E5930:se</sides>
  </feature>
  <layer id="country" name="Countries" outlined="true">
    <region id="japan" name="Japan" colour="#d9ce91">
      <hexes>E0434..E0433 E0426..E0425</hexes>
      <hexes>W5633..E0533 E0527</hexes>
      <hexes>E0634</hexes>
      <hexes>W5433..E0734 E0728</hexes>
      <hexes>E0834 E0830..E0829</hexes>
      <hexes>W5233..E0931</hexes>
      <hexes>W5133..E1031</hexes>
      <hexes>W5032..E1134</hexes>
      <hexes>W4932..E1234</hexes>
      <hexes>W4831..W4833</hexes>
      <hexes>W4731..W4733</hexes>
      <hexes>W4630..W4633</hexes>
      <hexes>W4528..W4533</hexes>
      <hexes>W4426..W4432</hexes>
      <hexes>W4326..W4330</hexes>
      <hexes>W4227</hexes>
      <hexes>W4127..W4128</hexes>
      <hexes>W4026</hexes>
      <hexes>W3825</hexes>
      <hexes>W3733</hexes>
      <hexes>E2528</hexes>
    </region>
    <region id="china" name="China" colour="#85c2ce">
      <hexes>W5718</hexes>
      <hexes>W5600..W5601</hexes>
      <hexes>W5501..W5503 W5519</hexes>
      <hexes>W5400..W5402 W5417..W5418</hexes>
      <hexes>W5300..W5305 W5316..W5318</hexes>
      <hexes>W5200..W5205 W5215..W5217</hexes>
      <hexes>W5100..W5110 W5113..W5118</hexes>
      <hexes>W5000..W5017</hexes>
      <hexes>W4900..W4920</hexes>
      <hexes>W4800..W4819</hexes>
      <hexes>W4700..W4722</hexes>
      <hexes>W4600..W4620</hexes>
      <hexes>W4500..W4520</hexes>
      <hexes>W4400..W4420</hexes>
      <hexes>W4300..W4322</hexes>
      <hexes>W4200..W4221</hexes>
      <hexes>W4100..W4122</hexes>
      <hexes>W4000..W4005 W4009..W4021</hexes>
      <hexes>W3910..W3921</hexes>
      <hexes>W3810..W3820</hexes>
      <hexes>W3711..W3720</hexes>
      <hexes>W3610..W3612 W3614..W3619</hexes>
      <hexes>W3515..W3518</hexes>
      <hexes>W3415..W3416</hexes>
      <hexes>W3315..W3316</hexes>
    </region>
    <region id="korea" name="Korea" colour="#cb7da8">
      <hexes>W5126</hexes>
      <hexes>W5024..W5026</hexes>
      <hexes>W4923..W4925</hexes>
      <hexes>W4823..W4825</hexes>
      <hexes>W4724..W4726</hexes>
      <hexes>W4624..W4626</hexes>
      <hexes>W4524..W4526</hexes>
      <hexes>W4424</hexes>
    </region>
    <region id="formosa" name="Formosa" colour="#b3e99d">
      <hexes>W3721..W3722</hexes>
      <hexes>W3621</hexes>
      <hexes>W3522</hexes>
    </region>
    <region id="ussr" name="USSR" colour="#9c9ade">
      <hexes>W6000..W6019 W6024..E0134 E0126..E0124</hexes>
      <hexes>W5900..W5907 W5910..W5919 W5925..E0233 E0225..E0224</hexes>
      <hexes>W5800..W5802 W5805..W5806 W5813..W5815 W5825..E0334 E0325</hexes>
      <hexes>W5700..W5701 W5727..W5733</hexes>
      <hexes>W5629..W5632</hexes>
      <hexes>W5500 W5529..W5532</hexes>
      <hexes>W5428..W5430</hexes>
      <hexes>W5327..W5330</hexes>
      <hexes>W5227..W5229</hexes>
    </region>
    <region id="mongolia" name="Mongolia" colour="#d09d83">
      <hexes>W5908..W5909</hexes>
      <hexes>W5803..W5804 W5807..W5812 W5816..W5817</hexes>
      <hexes>W5702..W5717</hexes>
      <hexes>W5602..W5619</hexes>
      <hexes>W5504..W5518</hexes>
      <hexes>W5403..W5416</hexes>
      <hexes>W5306..W5315</hexes>
      <hexes>W5206..W5214</hexes>
      <hexes>W5111..W5112</hexes>
    </region>
    <region id="india" name="India" colour="#94e2c3">
      <hexes>W4006..W4008</hexes>
      <hexes>W3900..W3908</hexes>
      <hexes>W3800..W3807</hexes>
      <hexes>W3700..W3707</hexes>
      <hexes>W3600..W3606</hexes>
      <hexes>W3500..W3506</hexes>
      <hexes>W3400..W3403</hexes>
      <hexes>W3300..W3302</hexes>
      <hexes>W3200</hexes>
      <hexes>W2906</hexes>
      <hexes>W2805</hexes>
      <hexes>W2705</hexes>
      <hexes>W2506</hexes>
    </region>
    <region id="ceylon" name="Ceylon" colour="#c485cc"/>
    <region id="burma" name="Burma" colour="#b4c379">
      <hexes>W3909</hexes>
      <hexes>W3808..W3809</hexes>
      <hexes>W3708..W3710</hexes>
      <hexes>W3607..W3609</hexes>
      <hexes>W3507..W3511</hexes>
      <hexes>W3405..W3409</hexes>
      <hexes>W3307..W3309</hexes>
      <hexes>W3207..W3208</hexes>
      <hexes>W3107..W3109</hexes>
      <hexes>W3008</hexes>
      <hexes>W2909</hexes>
      <hexes>W2808</hexes>
    </region>
    <region id="siam" name="Siam" colour="#96bee4">
      <hexes>W3410</hexes>
      <hexes>W3310..W3311</hexes>
      <hexes>W3209..W3212</hexes>
      <hexes>W3110..W3112</hexes>
      <hexes>W3009..W3012</hexes>
      <hexes>W2910..W2911</hexes>
      <hexes>W2809..W2810</hexes>
      <hexes>W2709</hexes>
      <hexes>W2608..W2609</hexes>
      <hexes>W2509..W2510</hexes>
    </region>
    <region id="indochina" name="Indo-China" colour="#dd93a5">
      <hexes>W3613</hexes>
      <hexes>W3512..W3514</hexes>
      <hexes>W3411..W3413</hexes>
      <hexes>W3312..W3313</hexes>
      <hexes>W3213</hexes>
      <hexes>W3113..W3114</hexes>
      <hexes>W3013..W3014</hexes>
      <hexes>W2912..W2915</hexes>
      <hexes>W2811..W2814</hexes>
      <hexes>W2712..W2714</hexes>
      <hexes>W2612</hexes>
    </region>
    <region id="malaya" name="Malaya" colour="#8cd292">
      <hexes>W2409..W2411</hexes>
      <hexes>W2310..W2312</hexes>
      <hexes>W2210..W2211</hexes>
      <hexes>W2112</hexes>
    </region>
    <region id="east-indies" name="Netherlands East Indies" colour="#b79ae7">
      <hexes>W2406..W2408</hexes>
      <hexes>W2307..W2309 W2314 W2319..W2320 W2325</hexes>
      <hexes>W2207..W2209 W2218..W2220 W2226</hexes>
      <hexes>W2108..W2111 W2115..W2124 W2126</hexes>
      <hexes>W2008..W2012 W2015..W2019 W2021..W2023 W2025..W2027</hexes>
      <hexes>W1909..W1914 W1916..W1919 W1921..W1926 W1928..W1931</hexes>
      <hexes>W1810..W1812 W1814 W1816..W1822 W1825..W1832</hexes>
      <hexes>W1712..W1714 W1721..W1723 W1725..W1733</hexes>
      <hexes>W1612..W1618 W1621..W1622 W1628..W1632</hexes>
      <hexes>W1514..W1521 W1523 W1525 W1528..W1530 W1532..W1533</hexes>
      <hexes>W1419..W1427 W1431..W1432</hexes>
      <hexes>W1321 W1323..W1324 W1332..W1333</hexes>
    </region>
    <region id="philippines" name="Philippines" colour="#d4b987">
      <hexes>W3321..W3322</hexes>
      <hexes>W3221..W3222</hexes>
      <hexes>W3121..W3122</hexes>
      <hexes>W3021..W3023</hexes>
      <hexes>W2921..W2924</hexes>
      <hexes>W2820..W2824</hexes>
      <hexes>W2720..W2725</hexes>
      <hexes>W2619 W2622..W2624</hexes>
      <hexes>W2522..W2525</hexes>
      <hexes>W2421 W2423..W2424</hexes>
    </region>
    <region id="australia" name="Australia" colour="#79beba">
      <hexes>W1226..W1228 W1233</hexes>
      <hexes>W1127..W1130 W1133..E5034</hexes>
      <hexes>W1023..W1030 W1033..E5134</hexes>
      <hexes>W0922..W0930 W0933..E5233</hexes>
      <hexes>W0821..E5333</hexes>
      <hexes>W0718..E5433</hexes>
      <hexes>W0616..E5532</hexes>
      <hexes>W0516..E5631</hexes>
      <hexes>W0415..E5731</hexes>
      <hexes>W0316..E5830</hexes>
      <hexes>W0216..E5930</hexes>
      <hexes>W0116..E6029</hexes>
    </region>
    <region id="new-guinea" name="New Guinea" colour="#dd92ca">
      <hexes>E4332 E4330</hexes>
      <hexes>E4434..E4433 E4430..E4429</hexes>
      <hexes>W1633..E4533 E4529</hexes>
      <hexes>E4634..E4629 E4627</hexes>
      <hexes>W1433..E4732 E4727</hexes>
      <hexes>E4834 E4832..E4830</hexes>
      <hexes>E4932..E4930</hexes>
      <hexes>E5028</hexes>
    </region>
    <region id="solomons" name="Solomon Islands" colour="#b0d98b">
      <hexes>E4626</hexes>
      <hexes>E4726..E4725</hexes>
      <hexes>E4826..E4824</hexes>
      <hexes>E4925..E4924</hexes>
    </region>
    <region id="new-zealand" name="New Zealand" colour="#8897d2"/>
    <region id="us" name="United States" colour="#eaaca3">
      <hexes>E0116 E0109..E0108</hexes>
      <hexes>E0215 E0213..E0212 E0210..E0208</hexes>
      <hexes>E2112</hexes>
      <hexes>E2502..E2500</hexes>
      <hexes>E2820</hexes>
      <hexes>E2908</hexes>
      <hexes>E3233</hexes>
    </region>
    <region id="manchukuo" name="Manchukuo" colour="#8ddbad">
      <hexes>W6020..W6023</hexes>
      <hexes>W5920..W5924</hexes>
      <hexes>W5818..W5824</hexes>
      <hexes>W5719..W5726</hexes>
      <hexes>W5620..W5628</hexes>
      <hexes>W5520..W5528</hexes>
      <hexes>W5419..W5427</hexes>
      <hexes>W5319..W5326</hexes>
      <hexes>W5218..W5226</hexes>
      <hexes>W5119..W5125</hexes>
      <hexes>W5018..W5023</hexes>
      <hexes>W4921..W4922</hexes>
      <hexes>W4821</hexes>
    </region>
    <region id="british-borneo" name="British Borneo" colour="#af7bc7">
      <hexes>W2519..W2520</hexes>
      <hexes>W2417..W2420</hexes>
      <hexes>W2317..W2318</hexes>
      <hexes>W2215..W2217</hexes>
    </region>
    <region id="mandates" name="South Seas Mandate" colour="#d5d391">
      <hexes>E3133</hexes>
      <hexes>E3423</hexes>
      <hexes>W2631 E3520</hexes>
      <hexes>W2530 E3618</hexes>
      <hexes>E3729 E3726</hexes>
    </region>
    <region id="south-pacific" name="South Pacific islands" colour="#86bcd2">
      <hexes>E4017</hexes>
      <hexes>E4209</hexes>
      <hexes>E4614</hexes>
      <hexes>E4922 E4910..E4909</hexes>
      <hexes>E5121</hexes>
      <hexes>E5221..E5220 E5215..E5214</hexes>
      <hexes>E5321 E5316..E5315</hexes>
      <hexes>E5420</hexes>
      <hexes>E5523</hexes>
      <hexes>E5622..E5621</hexes>
      <hexes>E5722</hexes>
    </region>
  </layer>
  <layer id="weather" name="Weather zones">
    <region id="moderate" name="Moderate" colour="#d9ce91">
      <hexes>W3900..W3910 W3923..E2200</hexes>
      <hexes>W3800..W3810 W3823..E2300</hexes>
      <hexes>W3700..W3710 W3723..E2400</hexes>
      <hexes>W3600..W3610 W3621..E2500</hexes>
      <hexes>W3500..W3510 W3521..E2600</hexes>
      <hexes>W3400..E2700</hexes>
      <hexes>W3300..E2800</hexes>
      <hexes>W3200..E2900</hexes>
      <hexes>W3100..E3000</hexes>
      <hexes>W3000..E3100</hexes>
      <hexes>W2900..E3200</hexes>
      <hexes>W2800..E3300</hexes>
      <hexes>W2700..E3400</hexes>
      <hexes>W2600..E3500</hexes>
      <hexes>W2500..E3600</hexes>
      <hexes>W2400..E3700</hexes>
      <hexes>W2300..E3800</hexes>
      <hexes>W2200..E3900</hexes>
      <hexes>W2100..E4000</hexes>
      <hexes>W2000..E4100</hexes>
      <hexes>W1900..E4200</hexes>
      <hexes>W1800..E4300</hexes>
      <hexes>W1700..E4400</hexes>
      <hexes>W1600..E4500</hexes>
      <hexes>W1500..E4600</hexes>
      <hexes>W1415..E4700</hexes>
      <hexes>W1315..E4800</hexes>
      <hexes>W1215..E4900</hexes>
      <hexes>W1115..E5000</hexes>
      <hexes>W1015..E5100</hexes>
      <hexes>W0915..E5200</hexes>
    </region>
    <region id="severe" name="Severe" colour="#85c2ce">
      <hexes>W6000..E0100</hexes>
      <hexes>W5900..E0200</hexes>
      <hexes>W5800..E0300</hexes>
      <hexes>W5700..E0400</hexes>
      <hexes>W5600..E0500</hexes>
      <hexes>W5500..E0600</hexes>
      <hexes>W5400..E0700</hexes>
      <hexes>W5300..E0800</hexes>
      <hexes>W5200..E0900</hexes>
      <hexes>W5100..E1000</hexes>
      <hexes>W5000..E1100</hexes>
      <hexes>W4900..E1200</hexes>
      <hexes>W4800..E1300</hexes>
      <hexes>W4700..E1400</hexes>
      <hexes>W4600..E1500</hexes>
      <hexes>W4500..E1600</hexes>
      <hexes>W4400..E1700</hexes>
      <hexes>W4300..E1800</hexes>
      <hexes>W4200..E1900</hexes>
      <hexes>W4100..E2000</hexes>
      <hexes>W4000..E2100</hexes>
      <hexes>W3911..W3922</hexes>
      <hexes>W3811..W3822</hexes>
      <hexes>W3711..W3722</hexes>
      <hexes>W3611..W3620</hexes>
      <hexes>W3511..W3520</hexes>
    </region>
    <region id="mild" name="Mild" colour="#cb7da8">
      <hexes>W1400..W1414</hexes>
      <hexes>W1300..W1314</hexes>
      <hexes>W1200..W1214</hexes>
      <hexes>W1100..W1114</hexes>
      <hexes>W1000..W1014</hexes>
      <hexes>W0900..W0914</hexes>
      <hexes>W0800..E5300</hexes>
      <hexes>W0700..E5400</hexes>
      <hexes>W0600..E5500</hexes>
      <hexes>W0500..E5600</hexes>
      <hexes>W0400..E5700</hexes>
      <hexes>W0300..E5800</hexes>
      <hexes>W0200..E5900</hexes>
      <hexes>W0100..E6000</hexes>
    </region>
  </layer>
  <layer id="sea-area" name="Sea areas">
    <region id="bay-of-bengal" name="Bay of Bengal" colour="#d9ce91">
      <hexes>W3604</hexes>
      <hexes>W3503..W3506</hexes>
      <hexes>W3402..W3406</hexes>
      <hexes>W3301..W3307</hexes>
      <hexes>W3200..W3208</hexes>
      <hexes>W3100..W3109</hexes>
      <hexes>W3000..W3008</hexes>
      <hexes>W2900..W2909</hexes>
      <hexes>W2800..W2808</hexes>
      <hexes>W2700..W2709</hexes>
      <hexes>W2600..W2608</hexes>
      <hexes>W2500..W2509</hexes>
      <hexes>W2400..W2409</hexes>
      <hexes>W2300..W2310</hexes>
      <hexes>W2200..W2210</hexes>
      <hexes>W2100..W2109</hexes>
      <hexes>W2000..W2004</hexes>
      <hexes>W1900</hexes>
    </region>
    <region id="eastern-indian-ocean" name="Eastern Indian Ocean" colour="#85c2ce">
      <hexes>W2005..W2009</hexes>
      <hexes>W1901..W1910</hexes>
      <hexes>W1800..W1811</hexes>
      <hexes>W1700..W1711</hexes>
      <hexes>W1600..W1611 W1613</hexes>
      <hexes>W1500..W1515</hexes>
      <hexes>W1400..W1416</hexes>
      <hexes>W1300..W1317</hexes>
      <hexes>W1200..W1218</hexes>
      <hexes>W1100..W1119</hexes>
      <hexes>W1000..W1019</hexes>
      <hexes>W0900..W0919</hexes>
      <hexes>W0800..W0819</hexes>
      <hexes>W0700..W0719</hexes>
      <hexes>W0600..W0617</hexes>
      <hexes>W0500..W0516</hexes>
      <hexes>W0400..W0415</hexes>
      <hexes>W0300..W0316</hexes>
      <hexes>W0200..W0215</hexes>
      <hexes>W0100..W0116</hexes>
    </region>
    <region id="south-china-sea" name="South China Sea" colour="#cb7da8">
      <hexes>W3617..W3618</hexes>
      <hexes>W3514..W3520</hexes>
      <hexes>W3413..W3420</hexes>
      <hexes>W3313..W3321</hexes>
      <hexes>W3213..W3221</hexes>
      <hexes>W3114..W3121</hexes>
      <hexes>W3014..W3021</hexes>
      <hexes>W2910 W2915..W2920</hexes>
      <hexes>W2809..W2811 W2814..W2819</hexes>
      <hexes>W2710..W2719</hexes>
      <hexes>W2609..W2617</hexes>
      <hexes>W2510..W2517</hexes>
      <hexes>W2410..W2417</hexes>
      <hexes>W2312..W2318</hexes>
      <hexes>W2211..W2216</hexes>
      <hexes>W2111..W2115</hexes>
      <hexes>W2011..W2014</hexes>
      <hexes>W1912</hexes>
    </region>
    <region id="java-sea" name="Java Sea" colour="#b3e99d">
      <hexes>W2120..W2121</hexes>
      <hexes>W2015 W2019..W2020</hexes>
      <hexes>W1913..W1917 W1919..W1922</hexes>
      <hexes>W1813..W1821</hexes>
      <hexes>W1712..W1722</hexes>
      <hexes>W1612 W1614..W1621</hexes>
      <hexes>W1516..W1522</hexes>
      <hexes>W1417..W1420</hexes>
      <hexes>W1318..W1320</hexes>
      <hexes>W1219</hexes>
    </region>
    <region id="arafura-sea" name="Arafura Sea" colour="#9c9ade">
      <hexes>W2122</hexes>
      <hexes>W2021..W2023 W2026..W2028</hexes>
      <hexes>W1923..W1928</hexes>
      <hexes>W1822..W1828</hexes>
      <hexes>W1723..W1729</hexes>
      <hexes>W1622..W1631</hexes>
      <hexes>W1523..W1532</hexes>
      <hexes>W1421..W1432 E4734</hexes>
      <hexes>W1321..E4833</hexes>
      <hexes>W1220..E4934</hexes>
      <hexes>W1120..E5034</hexes>
      <hexes>W1020..W1026 W1029..E5134</hexes>
      <hexes>W0920..W0923 W0926 W0930..W0933</hexes>
      <hexes>W0820..W0822 W0830..W0832</hexes>
      <hexes>W0720..W0721 W0732</hexes>
    </region>
    <region id="sulu-sea" name="Sulu Sea" colour="#d09d83">
      <hexes>W2921..W2924</hexes>
      <hexes>W2820..W2824</hexes>
      <hexes>W2720..W2724</hexes>
      <hexes>W2618..W2623</hexes>
      <hexes>W2518..W2524</hexes>
      <hexes>W2418 W2420..W2424</hexes>
      <hexes>W2320..W2325</hexes>
      <hexes>W2220..W2225</hexes>
      <hexes>W2123..W2126</hexes>
      <hexes>W2024..W2025</hexes>
    </region>
    <region id="east-china-sea" name="East China Sea" colour="#94e2c3">
      <hexes>W5020..W5021</hexes>
      <hexes>W4919..W4923</hexes>
      <hexes>W4818..W4823</hexes>
      <hexes>W4720..W4724</hexes>
      <hexes>W4620..W4624</hexes>
      <hexes>W4520..W4525</hexes>
      <hexes>W4420..W4425</hexes>
      <hexes>W4321..W4327</hexes>
      <hexes>W4221..W4227</hexes>
      <hexes>W4121..W4127</hexes>
      <hexes>W4021..W4027</hexes>
      <hexes>W3921..W3927</hexes>
      <hexes>W3820..W3827</hexes>
      <hexes>W3720..W3727</hexes>
      <hexes>W3619..W3625</hexes>
      <hexes>W3521..W3524</hexes>
      <hexes>W3421..W3422</hexes>
    </region>
    <region id="sea-of-japan" name="Sea of Japan" colour="#c485cc">
      <hexes>W6033</hexes>
      <hexes>W5933..E0234</hexes>
      <hexes>W5832..W5833</hexes>
      <hexes>W5733</hexes>
      <hexes>W5632</hexes>
      <hexes>W5531..W5532</hexes>
      <hexes>W5430..W5432</hexes>
      <hexes>W5330..W5333</hexes>
      <hexes>W5226..W5233</hexes>
      <hexes>W5126..E1034</hexes>
      <hexes>W5025..E1134</hexes>
      <hexes>W4925..W4932 E1234</hexes>
      <hexes>W4825..W4832</hexes>
      <hexes>W4726..W4732</hexes>
      <hexes>W4626..W4631</hexes>
      <hexes>W4526..W4530</hexes>
      <hexes>W4426..W4427</hexes>
    </region>
    <region id="sea-of-okhotsk" name="Sea of Okhotsk" colour="#b4c379">
      <hexes>E0134..E0126 E0124..E0122</hexes>
      <hexes>E0233..E0222</hexes>
      <hexes>E0334..E0323</hexes>
      <hexes>E0434..E0423</hexes>
      <hexes>W5633..E0525</hexes>
      <hexes>W5533..E0625</hexes>
      <hexes>W5433..E0726</hexes>
      <hexes>E0834..E0826</hexes>
      <hexes>E0933..E0927</hexes>
      <hexes>E1032..E1027</hexes>
    </region>
    <region id="philippine-sea" name="Philippine Sea" colour="#96bee4">
      <hexes>W3626..W3628</hexes>
      <hexes>W3525..W3530</hexes>
      <hexes>W3423..W3431</hexes>
      <hexes>W3322..W3332</hexes>
      <hexes>W3222..W3231</hexes>
      <hexes>W3122..W3131</hexes>
      <hexes>W3022..W3031</hexes>
      <hexes>W2925..W2931</hexes>
      <hexes>W2825..W2831</hexes>
      <hexes>W2725..W2732</hexes>
      <hexes>W2624..W2632</hexes>
      <hexes>W2525..W2531</hexes>
      <hexes>W2425..W2430</hexes>
      <hexes>W2326..W2330</hexes>
      <hexes>W2226..W2229</hexes>
      <hexes>W2127..W2129</hexes>
    </region>
    <region id="home-waters" name="Home Waters" colour="#dd93a5">
      <hexes>E1033</hexes>
      <hexes>E1133..E1128</hexes>
      <hexes>E1233..E1227</hexes>
      <hexes>W4833..E1327</hexes>
      <hexes>W4733..E1426</hexes>
      <hexes>W4633..E1526</hexes>
      <hexes>W4531..E1625</hexes>
      <hexes>W4428..E1725</hexes>
      <hexes>W4328..E1825</hexes>
      <hexes>W4228..E1925</hexes>
      <hexes>W4128..E2026</hexes>
      <hexes>W4028..E2128</hexes>
      <hexes>W3928..E2230</hexes>
      <hexes>W3828..E2332</hexes>
      <hexes>W3728..E2432</hexes>
      <hexes>W3629..E2534</hexes>
      <hexes>W3531..W3533</hexes>
    </region>
    <region id="marianas" name="Marianas" colour="#8cd292">
      <hexes>E1924</hexes>
      <hexes>E2025..E2022</hexes>
      <hexes>E2127..E2123</hexes>
      <hexes>E2229..E2222</hexes>
      <hexes>E2331..E2323</hexes>
      <hexes>E2431..E2422</hexes>
      <hexes>E2533..E2522</hexes>
      <hexes>E2634..E2621</hexes>
      <hexes>W3432..E2722</hexes>
      <hexes>W3333..E2821</hexes>
      <hexes>W3232..E2923</hexes>
      <hexes>W3132..E3023</hexes>
      <hexes>W3032..E3124</hexes>
      <hexes>W2932..E3224</hexes>
      <hexes>W2832..E3329 E3326</hexes>
      <hexes>W2733..E3430</hexes>
      <hexes>W2633..E3534</hexes>
    </region>
    <region id="carolines" name="Carolines" colour="#b79ae7">
      <hexes>E3328..E3327</hexes>
      <hexes>E3429..E3426</hexes>
      <hexes>E3533..E3527</hexes>
      <hexes>W2532..E3626</hexes>
      <hexes>W2431..E3726</hexes>
      <hexes>W2331..E3825</hexes>
      <hexes>W2230..E3925</hexes>
      <hexes>W2130..E4026</hexes>
      <hexes>W2029..E4127</hexes>
      <hexes>W1929..E4227</hexes>
      <hexes>W1829..E4331</hexes>
      <hexes>W1730 W1733..E4431</hexes>
      <hexes>E4533..E4532</hexes>
    </region>
    <region id="marshalls" name="Marshalls" colour="#d4b987">
      <hexes>E2922..E2920</hexes>
      <hexes>E3022..E3017</hexes>
      <hexes>E3123..E3116</hexes>
      <hexes>E3223..E3214</hexes>
      <hexes>E3325..E3313</hexes>
      <hexes>E3425..E3411</hexes>
      <hexes>E3526..E3510</hexes>
      <hexes>E3625..E3610</hexes>
      <hexes>E3725..E3711</hexes>
      <hexes>E3824..E3810</hexes>
      <hexes>E3924..E3911</hexes>
      <hexes>E4022..E4010</hexes>
      <hexes>E4121..E4111</hexes>
      <hexes>E4220..E4211</hexes>
      <hexes>E4320..E4312</hexes>
      <hexes>E4419..E4413</hexes>
      <hexes>E4519..E4515</hexes>
    </region>
    <region id="north-pacific" name="North Pacific" colour="#79beba">
      <hexes>E0121..E0100</hexes>
      <hexes>E0221..E0200</hexes>
      <hexes>E0322..E0300</hexes>
      <hexes>E0422..E0400</hexes>
      <hexes>E0524..E0500</hexes>
      <hexes>E0624..E0600</hexes>
      <hexes>E0725..E0700</hexes>
      <hexes>E0825..E0800</hexes>
      <hexes>E0926..E0900</hexes>
      <hexes>E1026..E1000</hexes>
      <hexes>E1127..E1100</hexes>
      <hexes>E1226..E1200</hexes>
      <hexes>E1326..E1300</hexes>
      <hexes>E1425..E1400</hexes>
      <hexes>E1525..E1500</hexes>
      <hexes>E1624..E1615 E1612..E1600</hexes>
      <hexes>E1724..E1717 E1711..E1701</hexes>
      <hexes>E1824..E1819 E1810..E1802</hexes>
      <hexes>E1923..E1921 E1910..E1908</hexes>
    </region>
    <region id="central-pacific" name="Central Pacific" colour="#dd92ca">
      <hexes>E1614..E1613</hexes>
      <hexes>E1716..E1712</hexes>
      <hexes>E1818..E1811</hexes>
      <hexes>E1920..E1911</hexes>
      <hexes>E2021..E2009</hexes>
      <hexes>E2122..E2109</hexes>
      <hexes>E2221..E2209</hexes>
      <hexes>E2322..E2309</hexes>
      <hexes>E2421..E2409</hexes>
      <hexes>E2521..E2510</hexes>
      <hexes>E2620..E2610</hexes>
      <hexes>E2721..E2710</hexes>
      <hexes>E2820..E2810</hexes>
      <hexes>E2919..E2910</hexes>
      <hexes>E3016..E3010</hexes>
      <hexes>E3115..E3110</hexes>
      <hexes>E3213..E3210</hexes>
      <hexes>E3312..E3310</hexes>
      <hexes>E3410</hexes>
    </region>
    <region id="hawaiian-waters" name="Hawaiian Waters" colour="#b0d98b">
      <hexes>E1700</hexes>
      <hexes>E1801..E1800</hexes>
      <hexes>E1907..E1900</hexes>
      <hexes>E2008..E2000</hexes>
      <hexes>E2108..E2100</hexes>
      <hexes>E2208..E2200</hexes>
      <hexes>E2308..E2300</hexes>
      <hexes>E2408..E2400</hexes>
      <hexes>E2509..E2500</hexes>
      <hexes>E2609..E2600</hexes>
      <hexes>E2709..E2700</hexes>
      <hexes>E2809..E2800</hexes>
      <hexes>E2909..E2900</hexes>
      <hexes>E3009..E3000</hexes>
      <hexes>E3109..E3100</hexes>
      <hexes>E3209..E3200</hexes>
      <hexes>E3309..E3300</hexes>
      <hexes>E3409..E3400</hexes>
      <hexes>E3509..E3500</hexes>
      <hexes>E3600</hexes>
    </region>
    <region id="solomon-sea" name="Solomon Sea" colour="#8897d2">
      <hexes>E4025..E4023</hexes>
      <hexes>E4126..E4122</hexes>
      <hexes>E4226..E4221</hexes>
      <hexes>E4330..E4321</hexes>
      <hexes>E4430..E4420</hexes>
      <hexes>E4531..E4520</hexes>
      <hexes>E4632..E4619</hexes>
      <hexes>E4733..E4720</hexes>
      <hexes>E4832..E4820</hexes>
      <hexes>E4933..E4921</hexes>
      <hexes>E5033..E5021</hexes>
      <hexes>E5123..E5121</hexes>
      <hexes>E5221</hexes>
    </region>
    <region id="coral-sea" name="Coral Sea" colour="#eaaca3">
      <hexes>E5133..E5124</hexes>
      <hexes>E5234..E5222</hexes>
      <hexes>E5333..E5322</hexes>
      <hexes>E5433..E5421</hexes>
      <hexes>E5533..E5522</hexes>
      <hexes>E5631..E5621</hexes>
      <hexes>E5731..E5722</hexes>
      <hexes>E5830..E5821</hexes>
      <hexes>E5930..E5922</hexes>
      <hexes>E6029..E6021</hexes>
    </region>
    <region id="south-seas" name="South Seas" colour="#8ddbad">
      <hexes>E3609..E3601</hexes>
      <hexes>E3710..E3700</hexes>
      <hexes>E3809..E3800</hexes>
      <hexes>E3910..E3900</hexes>
      <hexes>E4009..E4000</hexes>
      <hexes>E4110..E4100</hexes>
      <hexes>E4210..E4200</hexes>
      <hexes>E4311..E4300</hexes>
      <hexes>E4412..E4400</hexes>
      <hexes>E4514..E4500</hexes>
      <hexes>E4618..E4600</hexes>
      <hexes>E4719..E4700</hexes>
      <hexes>E4819..E4800</hexes>
      <hexes>E4920..E4900</hexes>
      <hexes>E5020..E5000</hexes>
      <hexes>E5120..E5100</hexes>
      <hexes>E5220..E5200</hexes>
      <hexes>E5321..E5300</hexes>
      <hexes>E5420..E5400</hexes>
      <hexes>E5521..E5500</hexes>
      <hexes>E5620..E5600</hexes>
      <hexes>E5721..E5700</hexes>
      <hexes>E5820..E5800</hexes>
      <hexes>E5921..E5900</hexes>
      <hexes>E6020..E6000</hexes>
    </region>
  </layer>
  <box id="india" name="India" kind="off-map" x="-11" y="28" width="10" height="14">
    <attribute name="port" value="unlimited"/>
    <attribute name="airbase" value="large-airbase"/>
  </box>
  <box id="indian-ocean" name="Indian Ocean" kind="sea-area" x="-11" y="44" width="10" height="46"/>
  <box id="east-pacific" name="Eastern Pacific" kind="sea-area" x="121.5" y="16" width="10" height="38"/>
  <box id="us" name="United States" kind="off-map" x="121.5" y="1" width="10" height="13">
    <attribute name="port" value="unlimited"/>
    <attribute name="airbase" value="large-airbase"/>
  </box>
  <box id="panama" name="Panama Canal" kind="off-map" x="121.5" y="56" width="10" height="10">
    <attribute name="port" value="major"/>
  </box>
  <box id="south-pacific" name="South Pacific" kind="sea-area" x="121.5" y="68" width="10" height="22"/>
  <box id="southern-australia" name="Southern Australia" kind="off-map" x="62" y="93" width="22" height="6">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
  </box>
  <connection from="indian-ocean" to="W3000 W2900 W2800 W2700 W2600 W2500 W2400 W2300 W2200 W2100 W2000 W1900 W1800 W1700 W1600 W1500 W1400 W1300 W1200 W1100 W1000 W0900 W0800 W0700 W0600 W0500 W0400 W0300 W0200 W0100" cost="10" surface="water"/>
  <connection from="india" to="indian-ocean" cost="10" surface="water"/>
  <connection from="india" to="W3900 W3800 W3700 W3600 W3500 W3400 W3300 W3200" cost="3" surface="land"/>
  <connection from="east-pacific" to="E0100 E0200 E0300 E0400 E0500 E0600 E0700 E0800 E0900 E1000 E1100 E1200 E1300 E1400 E1500 E1600 E1700 E1800 E1900 E2000 E2100 E2200 E2300 E2400 E2500 E2600 E2700 E2800 E2900 E3000 E3100 E3200 E3300 E3400 E3500 E3600 E3700 E3800 us" cost="10" surface="water"/>
  <connection from="east-pacific" to="panama" cost="35" surface="water"/>
  <connection from="south-pacific" to="E3900 E4000 E4100 E4200 E4300 E4400 E4500 E4600 E4700 E4800 E4900 E5000 E5100 E5200 E5300 E5400 E5500 E5600 E5700 E5800 E5900 E6000" cost="10" surface="water"/>
  <connection from="south-pacific" to="panama" cost="45" surface="water"/>
  <connection from="southern-australia" to="E6029 E6028 E6027 E6026 E6025 E6024" cost="4" surface="water"/>
  <place name="Tokyo" hex="W4533">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="resource" value="true"/>
    <attribute name="capital" value="true"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Pearl Harbor" hex="E2501">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="also" value="Oahu; Honolulu"/>
  </place>
  <place name="Majuro" hex="E3618">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Majuro Atoll"/>
  </place>
  <place name="Manila" hex="W3021">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="capital" value="true"/>
    <attribute name="settlement" value="capital"/>
    <attribute name="also" value="Corregidor"/>
  </place>
  <place name="Okinawa" hex="W3825">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Kure" hex="W4428">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="resource" value="true"/>
  </place>
  <place name="Kyoto" hex="W4530">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Calcutta" hex="W3503">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="resource" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Iwo Jima" hex="W3733">
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Yawata" hex="W4427">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Yawato"/>
  </place>
  <place name="Fusan" hex="W4526">
    <attribute name="port" value="major"/>
    <attribute name="also" value="Pusan"/>
  </place>
  <place name="Osaka" hex="W4429">
    <attribute name="port" value="major"/>
    <attribute name="resource" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Hakodate" hex="W5033">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Singapore" hex="W2112">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Padang" hex="W2009">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Pedang"/>
  </place>
  <place name="Saigon" hex="W2713">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Chungking" hex="W4113">
    <attribute name="airbase" value="small-airbase"/>
    <attribute name="resource" value="true"/>
    <attribute name="capital" value="true"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Changsha" hex="W4017">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Wakkanai" hex="W5433">
    <attribute name="also" value="Soya Strait"/>
  </place>
  <place name="Otomari" hex="E0734">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Java oil field" hex="W1614">
    <attribute name="oil" value="true"/>
  </place>
  <place name="Palembang" hex="W1912">
    <attribute name="port" value="minor"/>
    <attribute name="oil" value="true"/>
  </place>
  <place name="Balikpapan" hex="W2019">
    <attribute name="port" value="minor"/>
    <attribute name="oil" value="true"/>
  </place>
  <place name="Brunei" hex="W2418">
    <attribute name="port" value="minor"/>
    <attribute name="oil" value="true"/>
  </place>
  <place name="Kagoshima" hex="W4227">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Shanghai" hex="W4221">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="small-airbase"/>
    <attribute name="resource" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Singora" hex="W2510">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Lautem" hex="W1425">
    <attribute name="also" value="Timor"/>
  </place>
  <place name="Darwin" hex="W1127">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Koepang" hex="W1323">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Kupang"/>
  </place>
  <place name="Rabaul" hex="E4529">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Exmouth" hex="W0616"/>
  <place name="Sasebo" hex="W4327">
    <attribute name="port" value="major"/>
  </place>
  <place name="Truk" hex="E3729">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
  </place>
  <place name="Saipan" hex="E3133">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Kwajalein" hex="E3520">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Palau" hex="W2530">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Takao" hex="W3621">
    <attribute name="port" value="major"/>
    <attribute name="airbase" value="large-airbase"/>
  </place>
  <place name="Batavia" hex="W1613">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Rangoon" hex="W3108">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Port Moresby" hex="E4932">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Midway" hex="E2112">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Wake" hex="E2820">
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Guam" hex="E3233">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Nagoya" hex="W4531">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Sendai" hex="W4733"/>
  <place name="Sapporo" hex="E1034"/>
  <place name="Paramushiro" hex="E0425">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Marcus" hex="E2528">
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Seoul" hex="W4724">
    <attribute name="port" value="minor"/>
    <attribute name="resource" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Dairen" hex="W4821">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Mukden" hex="W5122">
    <attribute name="resource" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Harbin" hex="W5524">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Vladivostok" hex="W5227">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Khabarovsk" hex="W5729"/>
  <place name="Peiping" hex="W4918">
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Peking"/>
  </place>
  <place name="Tientsin" hex="W4919">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Tsingtao" hex="W4620">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Nanking" hex="W4320">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Wuchang" hex="W4217">
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Hankow"/>
  </place>
  <place name="Canton" hex="W3617">
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Hong Kong" hex="W3518">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kunming" hex="W3811">
    <attribute name="airbase" value="small-airbase"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Sian" hex="W4514">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Yenan" hex="W4614"/>
  <place name="Lanchow" hex="W4611"/>
  <place name="Hanoi" hex="W3514">
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Camranh Bay" hex="W2814">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Bangkok" hex="W2910">
    <attribute name="port" value="minor"/>
    <attribute name="capital" value="true"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Kuala Lumpur" hex="W2210"/>
  <place name="Mandalay" hex="W3509">
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Lashio" hex="W3609"/>
  <place name="Imphal" hex="W3707"/>
  <place name="Ledo" hex="W3908"/>
  <place name="Chittagong" hex="W3506">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Port Blair" hex="W2805">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Medan" hex="W2309">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Soerabaja" hex="W1617">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
    <attribute name="also" value="Surabaya"/>
  </place>
  <place name="Makassar" hex="W1721">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Tarakan" hex="W2320">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Ambon" hex="W1726">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Amboina"/>
  </place>
  <place name="Davao" hex="W2524">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Legaspi" hex="W2923">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Cebu" hex="W2723">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Hollandia" hex="W1733">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Lae" hex="E4732">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Guadalcanal" hex="E4824"/>
  <place name="Espiritu Santo" hex="E5221">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Noumea" hex="E5722">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Viti Levu" hex="E5315">
    <attribute name="port" value="minor"/>
    <attribute name="also" value="Suva; Fiji"/>
  </place>
  <place name="Pago Pago" hex="E4909">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Tarawa" hex="E4017">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Eniwetok" hex="E3423">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Ponape" hex="E3726">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Yap" hex="W2631">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Johnston" hex="E2908">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Canton Island" hex="E4209">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Funafuti" hex="E4614">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Townsville" hex="E5533">
    <attribute name="port" value="minor"/>
    <attribute name="airbase" value="small-airbase"/>
  </place>
  <place name="Brisbane" hex="E6029">
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Broome" hex="W0821">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Samah" hex="W3315">
    <attribute name="port" value="minor"/>
  </place>
  <caption x="92.6322964734" y="26.5703742748" size="2.2" colour="#5b8db3">PACIFIC OCEAN</caption>
  <caption x="31.5176858253" y="47.5547203871" size="0.8" colour="#5b8db3">South China Sea</caption>
  <caption x="50.0637082418" y="41.7196139638" size="1" colour="#5b8db3">Philippine Sea</caption>
  <caption x="71.0290577942" y="78.6068091793" size="1.1" colour="#5b8db3">Coral Sea</caption>
  <caption x="6.56610237221" y="48.0703943929" size="0.8" colour="#5b8db3">Bay of Bengal</caption>
  <shore hex="W6033">47,-27 47,27 15,46 14,34 22,14 25,-4 26,-22 24,-40; -47,27 -47,-27 -9,-49 -2,-45 0,-36 -4,-30 -13,-25 -32,-33 -18,-17 -8,-11 -9,10 -15,18 -13,23 4,40 -1,48 -2,53</shore>
  <shore hex="E0134">0,-54 8,-49 15,-34 21,-7 21,19 18,29 14,32 13,47 0,54 -47,27 -47,-27</shore>
  <shore hex="E0126">0,-54 47,-27 47,27 19,43 9,-27 3,-52 0,-54</shore>
  <shore hex="E0124">-47,-27 0,-54 38,-32 37,-29 43,-11 40,3 46,11 47,22 47,22 43,23 34,15 24,14 -8,29 -19,40 -28,29 -33,30 -34,34 -47,27</shore>
  <shore hex="E0116">-4,13 4,15 10,14 26,24 9,28 1,33 -6,30 -9,23 -20,19 -11,14 -4,13</shore>
  <shore hex="E0109">0,52 -2,53 -10,48 19,38 21,33 13,30 26,22 32,25 31,34 25,38 26,39 7,50 0,52</shore>
  <shore hex="E0108">22,28 15,28 22,19 26,20 30,23 22,28; -20,42 -5,44 -15,46</shore>
  <shore hex="W5933">-47,27 -47,-27 0,-54 43,-29 42,-27 41,-17 35,-14 28,-5 16,1 11,15 2,27 1,40 -5,51</shore>
  <shore hex="E0234">0,-54 47,-27 47,27 2,53 2,40 -9,17 -25,-1 -21,-4 -29,-16 -29,-37; -47,-27 -43,-29 -44,-27 -46,-17 -47,-17</shore>
  <shore hex="E0233">-47,-27 -30,-37 -31,-17 -23,10 -23,18 -14,31 -13,44 -9,49 -47,27</shore>
  <shore hex="E0225">0,-54 47,-27 47,27 0,54 -4,52 -4,41 -11,-5 -19,-14 -25,-33 -26,-39</shore>
  <shore hex="E0224">-47,-27 0,-54 28,-38 25,-35 17,-44 14,-46 10,-45 8,-39 15,-36 18,-32 11,-13 12,6 4,28 -7,50 -47,27</shore>
  <shore hex="E0215">-3,-14 -19,-17 -18,-19 -6,-25 -1,-25 -3,-14</shore>
  <shore hex="E0213">4,12 0,16 -4,11 9,2 12,-5 17,-5 13,7 4,12</shore>
  <shore hex="E0212">-26,6 -29,8 -31,3 -29,1 -24,4 -26,6; 16,44 7,45 -23,27 -10,28 3,38 16,44; 30,4 22,5 20,-1 26,-5 33,-1 30,4</shore>
  <shore hex="E0210">37,-4 37,-2 44,-1 43,5 40,5 27,14 24,11 18,16 23,2 30,-2 32,-13 37,-13 39,-10 37,-4; 9,9 -16,13 -16,11 4,2 12,-7 14,-5 9,9; -27,16 -29,18 -35,15 -32,8 -39,2 -41,-1 -40,-2 -30,-4 -22,1 -15,2 -21,6 -27,16</shore>
  <shore hex="E0209">44,-23 18,-18 14,-20 42,-30 47,-27 47,-24 44,-23; -22,-2 -26,0 -31,-3 -30,-7 -22,-2; -35,0 -38,5 -41,-3 -40,-4 -35,0; -47,-2 -42,-1 -43,5 -46,5 -47,5; -22,-16 -23,-14 -28,-16 -30,-20 -28,-23 -22,-22 -19,-18 -22,-16</shore>
  <shore hex="E0208">12,-34 38,-31 16,-27 -2,-26 -9,-30 -7,-32 0,-31 7,-34 12,-34; -43,-23 -47,-22 -47,-27 -36,-33 -24,-37 -22,-41 -11,-47 -12,-41 -18,-37 -15,-32 -43,-23</shore>
  <shore hex="W5832">0,54 -47,27 -47,-27 0,-54 42,-30 36,-19 33,-1 36,27 40,31</shore>
  <shore hex="W5833">47,-27 47,27 41,30 37,6 45,-19 45,-28</shore>
  <shore hex="E0334">0,-54 30,-37 30,-31 34,-27 46,27 0,54 -46,28 -47,20 -47,-1 -41,-19 -41,-30</shore>
  <shore hex="E0325">-47,-27 0,-54 39,-31 36,-25 22,-10 7,0 5,5 -10,20 -31,36 -34,35 -37,18 -44,12 -45,7 -47,-21</shore>
  <shore hex="W5733">-47,27 -47,-27 -7,-50 -7,-48 -2,-43 -11,-33 -8,-12 -21,22 -17,28 -26,39</shore>
  <shore hex="E0434">0,-54 47,-27 47,27 0,54 -12,47 -8,38 -1,6 -1,-39 -3,-52</shore>
  <shore hex="E0433">-47,-27 0,-54 2,-53 7,-30 21,-1 32,36 18,44 8,39 -25,37 -28,38 -47,27</shore>
  <shore hex="E0426">47,19 34,22 28,30 20,26 18,11 24,11 29,6 42,4 47,-2; 40,-27 35,-26 30,-34 33,-35 40,-31 40,-27</shore>
  <shore hex="E0425">-7,-15 -11,-13 -20,-20 -9,-30 -3,-28 -3,-21 -7,-15; -32,11 -39,18 -47,21 -47,4 -45,4 -40,-2 -34,-17 -28,-22 -23,-23 -23,-7 -32,11; 0,-54 18,-44 10,-37 7,-50 0,-54</shore>
  <shore hex="W5632">-47,-27 0,-54 22,-42 17,-36 13,-21 10,-15 -34,10 -47,26</shore>
  <shore hex="W5633">47,-27 47,27 43,29 41,16 26,-17 34,-35</shore>
  <shore hex="E0534">0,-54 47,-27 29,-37 18,-38 11,-35 6,-29 3,-17 -20,35 -20,43 -43,29 -45,16 -47,13 -47,-27</shore>
  <shore hex="E0533">-13,-46 -9,-33 0,-13 16,5 17,17 11,4 -17,-27 -33,-35</shore>
  <shore hex="E0527">41,7 36,10 31,8 31,2 42,-17 46,-16 41,-4 41,7; 4,43 2,46 -1,44 4,40 6,35 11,36 4,43</shore>
  <shore hex="W5531">-47,27 -47,-27 0,-54 47,-27 47,-17 39,-4 36,8 28,12 23,25 0,51 -2,53</shore>
  <shore hex="W5532">-47,-27 0,-54 -13,-38 -37,-22 -47,-6</shore>
  <shore hex="E0634">0,-54 24,-40 23,-19 34,2 45,12 47,15 47,27 0,54 -23,41 -21,33 -9,11 -13,-17 1,-41 -1,-53</shore>
  <shore hex="W5430">-47,27 -47,-27 0,-54 46,-27 43,-24 -5,15 -23,38 -25,39</shore>
  <shore hex="W5433">47,-27 47,-14 41,-6 32,1 26,-6 19,-30 22,-41; 10,48 4,38 4,32 7,23 23,20 26,23 36,33; -26,22 -28,26 -33,13 -28,15 -26,22; -12,38 -21,35 -22,31 -19,29 -16,30 -11,36 -12,38</shore>
  <shore hex="E0734">-47,-27 0,-54 8,-49 18,-27 28,-26 34,-22 39,1 29,17 25,-8 21,-13 -5,-22 -13,-29 -20,-31 -31,-26 -46,-6 -47,-5</shore>
  <shore hex="E0728">-17,18 -27,25 -30,25 -32,20 -24,20 -8,4 -2,2 -17,18</shore>
  <shore hex="W5330">-47,27 -47,-27 0,-54 23,-41 20,-37 9,-28 3,-16 -12,-9 -31,16 -34,25 -41,31</shore>
  <shore hex="E0834">47,27 0,54 -22,41 -24,32 -21,16 -23,-2 -29,-20 -37,-33 -12,-47 11,-22 44,17 47,20</shore>
  <shore hex="E0830">20,33 2,37 -13,47 -28,38 -25,36 -19,34 -20,30 -17,25 -9,33 5,34 20,22 26,20 31,22 33,31 30,33 20,33</shore>
  <shore hex="E0829">-8,17 -21,19 -10,5 -3,3 6,-6 26,-17 37,-16 20,-4 18,1 2,9 -8,17</shore>
  <shore hex="W5226">-47,27 -47,-27 0,-54 47,-27 47,9 36,22 12,20 19,29 14,42 9,46 0,44 -8,49</shore>
  <shore hex="W5227">-47,-27 0,-54 47,-27 47,12 40,13 32,7 25,7 20,5 10,6 10,-23 -9,-8 -14,-8 -6,-21 -10,-22 -18,-19 -47,18</shore>
  <shore hex="W5228">-47,-27 0,-54 47,-27 47,-13 16,5 -1,12 -7,12 -30,20 -36,18 -39,12 -46,13 -47,12</shore>
  <shore hex="W5229">-47,-27 0,-54 9,-49 -3,-40 -10,-30 -47,-9</shore>
  <shore hex="W5233">47,-27 47,27 0,54 -41,30 -42,23 -37,21 -15,35 4,40 13,39 16,34 17,26 13,5 22,-23 20,-43</shore>
  <shore hex="E0933">-27,-7 -11,-2 12,12 25,16 34,14 47,4 47,27 0,54 -47,27 -47,-23 -27,-7</shore>
  <shore hex="E0932">-47,9 -41,4 -26,-4 -27,3 -38,24 -39,31 -47,27; 20,-7 28,-1 40,0 37,4 33,3 25,8 15,9 5,16 -3,25 -13,30 -14,42 -20,36 -20,27 -4,17 15,-8 20,-7</shore>
  <shore hex="E0931">37,-33 26,-25 19,-24 12,-26 7,-18 -6,-10 -12,-2 -18,-2 -28,5 -24,-5 -15,-10 -15,-16 -10,-21 0,-26 18,-39 24,-40</shore>
  <shore hex="W5126">-47,27 -47,-27 0,-54 41,-30 32,-23 8,8 4,16 5,23 9,30 10,36 8,48 8,49 0,54</shore>
  <shore hex="W5133">47,-27 47,26 43,27 26,9 11,6 3,14 1,23 14,37 24,40 0,54 -19,43 -19,34 -32,17 -29,-3 -27,-8 -13,-11 7,-24 9,-31 3,-41 1,-52 3,-52</shore>
  <shore hex="E1034">0,-54 47,-27 47,27 32,36 5,16 -19,16 -43,27 -47,24 -47,-27 -32,-36 -30,-36 -30,-37</shore>
  <shore hex="E1033">-47,-27 0,-54 47,-27 47,3 44,3 32,8 12,25 0,42 -2,53 -47,27</shore>
  <shore hex="E1032">-47,-27 0,-54 5,-51 4,-44 7,-37 19,-11 27,-8 37,-14 45,-12 34,-8 28,-1 19,-2 -3,6 -19,8 -43,3 -47,4; 30,-37 30,-33 23,-39 23,-41</shore>
  <shore hex="E1031">-47,-13 -41,-12 -47,-10; 6,-29 5,-27 0,-30 1,-34 12,-36 16,-31 6,-29</shore>
  <shore hex="W5020">-47,27 -47,-27 0,-54 47,-27 47,27 47,-9 36,-10 17,10 3,34 -18,44</shore>
  <shore hex="W5021">-47,-27 0,-54 47,-27 47,27 0,54 -11,48 4,26 8,16 8,13 3,9 0,4 -15,-6 -16,-15 -21,-7 -47,-10</shore>
  <shore hex="W5025">-47,27 -47,-27 0,-54 47,-27 47,-7 33,0 22,15 1,27 -8,40 -16,45</shore>
  <shore hex="W5026">-47,-27 -34,-34 -36,-27 -33,-14 -35,-9 -47,-4</shore>
  <shore hex="W5032">47,-27 47,-11 33,-6 14,-5 9,-9 9,-14 25,-31 24,-40; 0,54 -10,48 -12,38 -5,31 5,30 10,27 16,19 17,10 20,8 24,8 39,13 37,30 39,32</shore>
  <shore hex="W5033">-47,-27 0,-54 6,-51 0,-48 -4,-52 -28,-38 -16,-34 5,-11 -5,-8 -25,-16 -47,-8; -1,12 14,13 4,29 -1,49 0,54 -47,27 -38,32 -31,31 -19,36 -10,32 -6,27 -4,21 -6,19 -37,18 -33,13 -16,3 -7,7 -1,12</shore>
  <shore hex="E1134">0,-54 43,-29 40,-17 36,-12 -3,-33 -18,-44</shore>
  <shore hex="W4919">-47,27 -47,-27 0,-54 47,-27 47,27 43,27 26,34 18,26 13,24 4,26 0,30 -7,50; -3,40 3,44 -2,43 -3,40</shore>
  <shore hex="W4920">-47,27 -47,-27 0,-54 47,-27 33,-35 2,-20 -8,-10 -13,2 -15,12 -26,27 -44,27 -46,28</shore>
  <shore hex="W4921">0,-54 47,-27 47,27 0,54 -3,45 26,33 23,25 32,14 4,14 3,4 15,-2 13,-10 15,-16 29,-23 36,-33 0,-54</shore>
  <shore hex="W4922">0,-54 47,-27 47,-14 45,-14 39,-18 36,-12 24,-10 17,-5 7,-4 4,-1 -2,1 -28,16 -40,31 -47,27 -47,-27</shore>
  <shore hex="W4923">20,5 17,7 16,4 21,0 20,5; -47,-27 0,-54 47,-27 47,27 45,28 47,23 47,19 44,6 30,2 12,-10 10,-9 10,-3 5,0 0,-12 -11,-20 -12,-26 -16,-21 -24,-15 -42,-14 -47,-17</shore>
  <shore hex="W4925">-47,27 -47,-27 0,-54 34,-34 24,-29 7,-26 2,-19 -14,-11 -15,-6 -13,10 -14,16 -18,14 -19,16 -20,27 2,36 12,47 0,54</shore>
  <shore hex="W4932">47,-27 47,27 43,29 42,19 34,9 27,8 23,5 23,2 31,0 36,-15 31,-36</shore>
  <shore hex="E1234">-43,-29 -44,-26 -43,-19 -32,-9 -23,4 -12,37 -12,47 -47,27 -47,-27</shore>
  <shore hex="W4818">47,27 0,54 -47,27 -47,-27 0,-54 39,-32 34,-17 40,0 47,7</shore>
  <shore hex="W4819">0,54 -47,27 -47,-27 0,-54 10,-48 -1,-48 -17,-41 -19,-43 -47,-27 -47,-1 -46,0 -40,7 -27,15 0,21 13,19 20,25 26,39</shore>
  <shore hex="W4821">0,-54 47,-27 8,-50 -1,-39 -7,-35 -17,-36 -19,-32 -18,-27 -35,-23 -42,-18 -45,-28 -27,-38 -17,-42 -18,-44</shore>
  <shore hex="W4823">0,-54 47,-27 47,27 32,35 30,33 26,35 22,41 9,49 6,42 -12,36 1,28 -1,27 -12,27 -28,23 -19,16 -19,9 -11,-5 2,-12 15,-13 -6,-21 -7,-26 4,-52 0,-54; -25,33 -27,37 -31,35 -31,33 -25,33</shore>
  <shore hex="W4825">-47,-27 -36,-33 -31,-27 -10,-12 8,22 23,41 0,54 -47,27</shore>
  <shore hex="W4831">7,50 4,48 3,43 5,37 14,28 14,44 16,45</shore>
  <shore hex="W4832">0,-54 47,-27 47,27 0,54 -21,42 -19,23 -8,-1 -5,-23 0,-34 -1,-53</shore>
  <shore hex="W4833">-47,-27 0,-54 31,-36 31,-16 28,4 14,10 9,23 7,46 -12,47 -47,27</shore>
  <shore hex="W4720">0,54 -47,27 -47,-27 -20,-43 -14,-28 -19,-24 -19,-5 -10,4 -1,8 23,7 29,1 28,-5 41,-14 47,-20 47,-25 46,-26 47,-26 47,27</shore>
  <shore hex="W4721">-47,27 -47,-13 -45,-14 -38,-22 -41,-26 -16,-35 -1,-28 9,-20 18,-19 31,-11 47,-9 47,23 5,43 -8,41 -3,52</shore>
  <shore hex="W4722">-47,-27 0,-54 47,-27 0,-54 -47,-27 -47,-10 -38,-9 -34,-15 -19,-6 -2,-6 -6,-1 -5,8 -12,15 -7,20 -7,23 -16,30 -21,29 -26,22 -38,22 -47,26</shore>
  <shore hex="W4724">28,-25 28,-16 23,-17 20,-27 22,-31 28,-25; 0,-54 47,-27 47,27 17,44 16,44 14,38 17,32 30,23 35,23 46,27 47,27 47,18 43,11 45,5 37,-5 36,-12 30,-23 33,-28 19,-34 10,-31 6,-25 2,-34 -4,-34 -14,-42 -17,-40 -23,-31 -29,-25 -34,-25 -37,-33</shore>
  <shore hex="W4726">-47,-27 -25,-40 -9,-20 10,8 16,22 21,42 0,54 -47,27</shore>
  <shore hex="W4731">0,54 -27,39 -26,36 -30,19 -24,7 1,0 3,6 -6,16 -18,22 -19,26 -13,32 -11,46 3,53 11,47 16,40 31,36</shore>
  <shore hex="W4732">47,-27 47,27 0,54 -47,27 -39,31 -27,28 -12,12 -3,-12 15,-20 21,-26 23,-41; -32,-14 -39,-15 -36,-17 -35,-24 -40,-27 -40,-31 -29,-37 -29,-31 -22,-29 -25,-19 -32,-14</shore>
  <shore hex="W4733">-47,-27 0,-54 44,-29 30,-28 24,-16 24,-3 35,31 35,34 0,54 -47,27</shore>
  <shore hex="W4620">-47,27 -47,-27 0,-54 36,-33 41,-22 35,-23 32,-20 31,-5 29,-2 17,2 14,-1 13,-9 6,-7 2,-2 6,4 12,7 1,14 -2,21 -8,27 -15,30 -22,42</shore>
  <shore hex="W4624">-14,-18 -14,-14 -18,-17 -20,-26 -14,-18; 0,-54 47,-27 47,27 0,54 -4,51 -3,46 3,42 -4,39 -4,37 7,29 9,23 3,19 5,13 -5,3 -6,-17 -11,-31 -16,-28 -28,-31 -29,-37 -29,-37 -5,-51 3,-47 9,-39 14,-46 8,-49 8,-50 0,-54</shore>
  <shore hex="W4626">-47,-27 -25,-40 -22,-31 -24,-4 -21,15 -18,18 -12,15 -11,22 -15,46 -47,27</shore>
  <shore hex="W4630">47,27 0,54 -19,43 -17,42 -21,34 -22,26 -19,17 -14,10 -3,1 15,-24 17,-39 16,-45 31,-36 33,-29 46,-22 47,-22</shore>
  <shore hex="W4631">47,-27 47,27 0,54 -47,27 -47,-27 -47,-26 -41,-22 -35,-23 -27,-35 13,-47</shore>
  <shore hex="W4633">-47,-27 -10,-48 -8,-44 -7,-21 -8,-13 -16,-4 -18,4 -22,19 -23,37 -22,41 -47,27</shore>
  <shore hex="W4520">47,27 0,54 -47,27 -47,-27 0,-54 25,-39 20,-31 16,-27 13,-16 6,-10 5,0 7,7 15,7 27,17 47,26</shore>
  <shore hex="W4524">29,37 34,30 39,31; 28,19 25,20 18,11 22,8 27,13 28,19; 0,-54 47,-27 47,27 42,30 34,23 36,20 47,22 47,21 45,18 47,17 47,14 41,14 32,-7 35,-11 40,-29 42,-30 0,-54; 30,25 27,27 26,24 28,23 30,25</shore>
  <shore hex="W4525">46,18 46,24 42,25 39,21 36,22 32,13 36,11 43,14 46,18; 33,30 32,32 29,29 31,25 33,30; 0,-54 47,-27 47,10 46,10 42,4 25,8 21,12 28,19 27,23 23,25 15,15 9,16 9,21 15,28 8,38 -2,33 2,26 1,20 -10,29 -16,39 -24,34 -28,38 -47,27 -47,21 -39,22 -42,18 -36,14 -45,14 -47,11 -47,-27; -17,42 -13,41 -13,43 -15,44 -17,42</shore>
  <shore hex="W4526">31,36 31,33 37,28 38,32; -4,20 -8,24 -18,15 -10,7 -7,6 -4,20; -41,18 -41,24 -45,25 -47,21 -47,12 -43,14 -41,18; -47,-27 0,-54 30,-37 28,-24 24,-13 19,-4 12,0 -19,0 -23,6 -21,15 -40,10 -45,4 -47,5</shore>
  <shore hex="W4528">47,27 0,54 -21,42 -18,38 -7,32 24,-3 27,-11 36,-16 47,-17</shore>
  <shore hex="W4529">47,27 0,54 -47,27 -47,-17 -35,-18 -29,-10 -19,-13 -2,-12 9,-13 21,-20 43,-23 47,-25</shore>
  <shore hex="W4530">47,-27 47,27 0,54 -47,27 -47,-23 -43,-23 -27,-30 -22,-28 -25,-18 -20,-14 1,-13 14,-21 26,-33 22,-41</shore>
  <shore hex="W4531">0,-54 47,-27 47,27 0,54 -2,53 3,50 3,45 -12,45 -16,40 -17,44 -22,42 -21,28 -18,24 -23,23 -30,27 -34,34 -47,27 -47,-27</shore>
  <shore hex="W4532">-47,-27 0,-54 47,-27 47,19 35,19 28,27 26,39 6,51 8,38 14,35 10,29 4,27 -5,29 -18,44 -47,27</shore>
  <shore hex="W4533">-47,-27 0,-54 20,-42 20,-38 24,-26 38,-3 26,1 16,10 14,26 10,31 -6,40 -13,47 -20,43 -18,40 -18,21 -14,19 -3,3 -9,-3 -17,-3 -20,0 -21,8 -28,13 -27,19 -23,24 -27,30 -29,31 -38,19 -47,19</shore>
  <shore hex="W4420">0,54 -47,27 -47,-27 -4,-52 3,-49 20,-37 35,2 47,24 47,27</shore>
  <shore hex="W4424">20,-30 21,-27 17,-28 14,-33 20,-30; 4,38 -1,38 -5,32 3,23 26,19 35,21 37,26 34,32 26,36 4,38; -9,-33 -12,-32 -16,-35 -10,-45 -4,-44 -2,-41 -4,-36 -9,-33; 0,-54 28,-38 27,-36 19,-41 12,-34 11,-29 8,-29 4,-40 -7,-50 -1,-54 1,-53 0,-54; 26,-33 30,-34 30,-32 29,-31 26,-33</shore>
  <shore hex="W4426">47,27 16,45 15,44 16,37 18,36 27,39 28,38 27,32 40,27 44,23 47,23; 10,44 4,47 7,38 13,36 10,44; 22,13 19,15 16,13 17,6 21,8 22,13; -10,-12 -13,-9 -15,-13 -16,-24 -8,-22 -10,-12; -6,-26 -7,-23 -13,-27 -12,-42 -6,-47 -3,-38 -7,-30 -6,-26</shore>
  <shore hex="W4427">47,-27 47,9 36,1 11,5 2,-1 -5,2 -9,-17 -7,-22 -4,-25 14,-25 25,-37 28,-38; 11,27 20,30 31,26 36,29 37,33 0,54 -47,27 -42,23 -32,21 -27,9 -16,4 -3,8 4,22 11,27</shore>
  <shore hex="W4428">0,-54 47,-27 47,-21 40,-13 20,-12 9,-6 4,-9 -9,-6 -20,-15 -25,-14 -28,-8 -30,17 -47,4 -47,-27; 47,27 0,54 -23,41 -8,31 -3,12 2,6 11,19 13,20 27,18 29,11 27,3 31,4 39,-1 44,0 47,2; -12,2 -13,4 -17,3 -14,-2 -12,2; -25,11 -23,14 -17,14 -21,18 -27,15 -28,10 -25,11</shore>
  <shore hex="W4429">-47,-27 0,-54 47,-27 47,27 13,47 3,31 0,12 10,3 16,-7 17,-12 14,-15 -2,-14 -15,-26 -22,-27 -36,-25 -47,-13; -31,9 -26,13 -20,13 -17,39 -14,41 -17,44 -47,27 -47,-1 -42,0 -31,9; -32,-7 -36,-4 -38,-11 -33,-11 -32,-7; -8,11 -12,16 -16,15 -19,9 -12,-3 -6,-7 -4,-7 -9,3 -8,11</shore>
  <shore hex="W4430">-47,-27 0,-54 47,-27 47,-18 32,-16 33,-19 46,-25 46,-27 42,-30 31,-30 28,-35 26,-27 21,-28 22,-41 12,-47 0,-24 5,-17 19,-5 17,4 -2,9 -16,16 -28,38 -47,27</shore>
  <shore hex="W4431">0,-54 47,-27 30,-37 18,-23 13,-14 1,-18 -25,-21 -47,-17 -47,-22 -40,-25 -41,-30 -42,-30</shore>
  <shore hex="W4432">0,-54 35,-34 29,-27 25,-28 22,-31 25,-35 25,-40 16,-45 14,-44 12,-47 0,-54 -15,-45 -19,-27 -31,-13 -35,-13 -39,-19 -36,-33; 2,-18 1,-14 -2,-15 -3,-21 0,-21 2,-18</shore>
  <shore hex="W4321">0,54 -47,27 -47,-27 0,-54 3,-52 13,-35 15,-24 14,-13 39,2 43,5 43,15 46,19 47,19 47,27 33,35 23,35 14,24 0,19 -23,28 -15,30 -1,24 10,27 15,37 23,41</shore>
  <shore hex="W4322">-47,27 -47,3 -44,5 -43,15 -41,19 -29,25 -20,35 -18,44</shore>
  <shore hex="W4326">10,-6 20,-4 24,3 18,3 16,6 13,5 10,2 10,-6; 33,-8 28,-15 33,-26 38,-17 33,-8</shore>
  <shore hex="W4327">47,-27 47,27 12,47 12,41 21,34 32,10 25,7 28,3 26,-3 16,-20 8,-26 2,-22 7,-6 15,-5 16,4 11,5 1,-1 -14,10 -11,1 -20,-9 -22,-20 -12,-9 -3,-6 -10,-17 -29,-31 -28,-38 -25,-39 -15,-36 -17,-43 -4,-48 1,-52 3,-52; 5,32 1,34 -2,30 1,28 -1,24 0,14 8,13 11,25 5,32; 20,21 15,21 12,18 18,15 23,16 20,21; -33,-31 -40,-28 -38,-32 -31,-36 -33,-31</shore>
  <shore hex="W4328">47,-27 47,17 38,15 40,6 31,4 31,-2 28,-6 31,-17 26,-23 26,-29 10,-27 27,-39; -11,-48 -7,-46 -6,-39 -13,-26 4,-22 2,-14 7,-9 5,-4 10,2 -4,25 -10,48 -47,27 -47,-27</shore>
  <shore hex="W4329">0,-54 26,-39 27,-36 30,-34 16,-23 12,-13 10,-2 1,-16 -12,-23 -25,-17 -29,-1 -34,4 -35,12 -39,17 -47,15 -47,7 -47,6 -47,6 -47,-27</shore>
  <shore hex="W4330">0,-54 18,-43 3,-15 -9,-10 -22,-14 -34,-34</shore>
  <shore hex="W4221">27,-16 23,-15 9,-20 -1,-26 -8,-36 5,-33 12,-25 24,-20 27,-16; 0,54 -47,27 -47,-27 0,-54 23,-40 26,-29 17,-30 -1,-39 -20,-40 -21,-42 -28,-38 -15,-31 1,-17 18,-6 28,9 31,18 9,24 4,29 -11,37 -14,46 -2,53 -1,52 3,52</shore>
  <shore hex="W4227">0,-54 35,-34 31,-16 31,-3 26,12 13,9 12,12 15,20 5,27 -5,32 0,17 -4,-1 0,-4 -1,-9 -7,-10 -12,-1 -12,8 -7,17 -10,22 -30,13 -33,6 -25,4 -24,-5 -31,-15 -32,-34 -22,-41</shore>
  <shore hex="W4121">47,27 0,54 -47,27 -47,-27 0,-54 32,-36 29,-29 26,-27 7,-30 -4,-22 4,-22 10,-25 18,-14 31,-15 42,-23 47,-23</shore>
  <shore hex="W4122">16,-1 1,-4 -2,-12 5,-11 14,-7 17,-4 16,-1; 11,16 4,12 5,10 8,9 11,16; 22,4 20,6 19,0 21,0 22,4; -47,27 -47,-27 -47,-21 -44,-23 -39,-23 -30,-18 -16,-3 5,4 -21,25 -12,24 -3,18 0,19 2,26 1,46 -2,46 -9,39 -18,39 -20,42</shore>
  <shore hex="W4127">33,1 24,0 22,-7 27,-11 34,-6 36,-5 33,1; 47,-5 46,-5 46,-8 47,-12</shore>
  <shore hex="W4128">-37,-5 -41,-5 -41,-8 -37,-21 -31,-30 -31,-19 -37,-5</shore>
  <shore hex="W4021">18,29 12,30 12,26 15,22 18,29; -47,27 -47,-27 0,-54 44,-29 42,-29 38,-32 31,-36 25,-36 21,-30 33,-22 34,-19 32,-17 27,-18 34,-13 32,-9 27,-6 26,-2 34,19 29,16 18,22 15,14 11,15 4,31 -6,32 -2,39 -8,50</shore>
  <shore hex="W4026">10,41 6,45 -4,38 24,24 24,29 11,37 10,41; 3,46 -1,46 -3,41 3,46</shore>
  <shore hex="E2112">33,5 31,11 24,15 15,15 8,11 5,5 8,-1 15,-4 24,-4 31,-1</shore>
  <shore hex="W3921">-47,27 -47,-27 0,-54 39,-31 32,-19 33,-9 24,4 19,8 10,33 6,35 2,34 -1,20 -6,27 -12,23 -9,33 -2,37 3,49 -2,53</shore>
  <shore hex="W3820">46,23 42,25 40,24 41,13 43,12 46,15 46,23; -47,27 -47,-27 0,-54 46,-28 46,-26 28,-11 13,-16 22,-6 30,-9 35,-8 37,-3 32,15 36,26 35,27 27,22 16,22 16,27 21,34 7,35 4,39 6,46 4,50 -3,52</shore>
  <shore hex="W3825">31,-24 11,-13 13,-7 7,-3 7,2 -1,5 4,-13 9,-15 15,-22 13,-24 13,-27 21,-24 23,-26 31,-36 35,-34 36,-33 31,-24</shore>
  <shore hex="W3720">24,-4 25,2 19,1 19,-1 24,-4; 14,-3 12,0 10,0 10,-6 14,-3; -47,27 -47,-27 0,-54 47,-27 47,-25 35,-21 39,-15 36,-9 31,-7 19,-7 10,-10 6,-7 6,-2 -2,-2 0,2 7,3 8,11 -2,23 -7,23 -12,32 -19,32 -20,38 -22,41 -26,39</shore>
  <shore hex="W3721">47,27 21,42 41,4 47,-5; 2,-52 -1,-50 -3,-51 -3,-52 0,-54 2,-53 2,-52; -47,-27 -7,-50 -7,-49 -8,-48 -9,-49 -38,-32 -37,-29 -39,-25 -47,-22</shore>
  <shore hex="W3722">-47,27 -47,7 -26,-26 -11,-32 -7,-37 0,-38 15,-25 16,-20 11,-12 12,4 2,29 -4,52</shore>
  <shore hex="W3733">20,3 17,9 10,13 1,13 -6,9 -8,3 -6,-3 1,-6 10,-6 17,-3</shore>
  <shore hex="W3604">21,34 22,36 14,32 17,31 21,34; 13,46 12,42 18,40 21,42; -47,27 -47,-27 0,-54 47,-27 47,27 27,39 21,31 19,0 17,1 16,10 -2,10 5,14 13,14 18,18 18,25 10,30 15,38 9,40 7,47 9,49 0,54</shore>
  <shore hex="W3617">13,8 13,10 6,2 9,2 13,8; -47,27 -47,-27 0,-54 47,-27 47,22 45,23 47,27 35,34 28,31 33,25 25,19 16,5 15,-4 17,-10 12,-9 8,-6 8,0 2,1 12,19 13,33 10,40 -9,48 -11,40 -15,45</shore>
  <shore hex="W3618">-47,-27 0,-54 47,-27 47,7 34,11 24,8 20,9 17,15 12,15 3,9 -13,20 -18,19 -20,13 -22,12 -28,19 -28,24 -38,20 -41,23 -38,31 -39,32 -47,27</shore>
  <shore hex="W3619">-47,-27 0,-54 24,-40 24,-37 19,-29 18,-36 6,-29 -2,-34 -5,-23 -15,-18 -12,-14 -20,-8 -24,4 -34,2 -38,7 -47,9</shore>
  <shore hex="W3621">15,31 10,44 9,49 0,54 -3,53 -5,44 -18,33 -21,24 -29,0 -25,-13 -25,-27 -16,-45 0,-54 41,-30 34,2 29,13 15,31</shore>
  <shore hex="E2528">20,-19 18,-13 11,-9 2,-9 -5,-13 -8,-19 -5,-25 2,-29 11,-29 18,-25</shore>
  <shore hex="E2502">-19,-18 -22,-16 -21,-21 -15,-27 -12,-27 -14,-22 -19,-18; 20,-25 16,-22 9,-23 0,-29 4,-35 11,-39 22,-40 24,-34 20,-25</shore>
  <shore hex="E2501">36,5 47,6 47,12 32,11 34,5 36,5; 8,-5 12,-6 16,2 8,4 3,1 0,2 -1,-1 -2,0 -1,2 -7,2 -14,-11 -7,-12 1,-17 8,-5; 47,27 46,27 43,20 47,20</shore>
  <shore hex="E2500">-47,6 -26,7 -34,12 -47,11; -16,18 -6,16 8,25 2,31 -13,34 -16,24 -23,24 -26,17 -24,13 -21,13 -16,18; -34,27 -40,28 -44,20 -35,20 -32,24 -34,27</shore>
  <shore hex="W3503">-47,27 -47,-27 0,-54 47,-27 47,25 44,25 46,27 28,38 32,23 26,17 21,33 22,41 19,43 14,45 4,38 2,46 -6,46 -10,43 -1,19 -13,13 -16,7 -15,14 -3,20 -16,36 -23,41</shore>
  <shore hex="W3504">-47,-27 0,-54 47,-27 47,9 45,11 37,23 32,24 27,21 28,14 36,6 20,15 18,10 16,0 22,-9 16,-5 11,18 -4,31 -9,4 -8,23 -18,34 -25,35 -33,28 -36,16 -37,25 -42,25 -38,30 -38,32 -47,27</shore>
  <shore hex="W3505">8,-2 1,3 4,-20 10,-8 8,-2; 34,-16 28,-15 25,-20 28,-28 34,-16; -15,6 -32,9 -21,-7 -23,-18 -28,-22 -32,-33 -26,-35 -21,-33 -17,-24 -9,-16 -12,1 -15,6; -47,-27 0,-54 47,-27 47,-15 30,-36 26,-39 13,-27 -4,-23 -11,-29 -20,-42 -29,-37 -28,-37 -30,-36 -34,-34 -36,-28 -25,-8 -27,-2 -42,11 -47,19</shore>
  <shore hex="W3506">-34,12 -37,17 -36,7 -34,12; -31,29 -36,29 -36,19 -33,18 -30,20 -31,29; -47,-27 0,-54 47,-27 47,27 0,54 -25,39 -26,19 -32,9 -37,-9 -34,-16 -38,-13 -47,-24</shore>
  <shore hex="W3514">34,16 27,23 25,22 28,13 34,16; 29,32 24,33 31,26 29,32; 7,42 2,37 4,35 9,38 7,42; 0,38 -4,35 -3,31 0,38; -47,27 -47,-27 0,-54 47,-27 47,0 44,0 36,7 25,12 22,25 14,30 10,27 1,30 -7,27 -5,42 -10,48</shore>
  <shore hex="W3515">-47,-27 0,-54 47,-27 47,27 40,31 41,22 47,11 47,-1 46,-2 43,0 39,-8 36,-9 36,-1 27,4 15,4 17,-1 16,-4 13,-6 1,-6 -6,-14 -6,-22 -12,-22 -11,-7 -14,-5 -19,-10 -23,-3 -43,0 -47,4</shore>
  <shore hex="W3516">-13,25 -11,27 -6,26 -8,32 -18,30 -16,26 -13,25; -47,-27 0,-54 47,-27 47,-1 46,0 36,1 32,4 18,2 17,7 6,9 -4,18 -9,17 -11,11 -13,20 -22,28 -24,33 -23,38 -15,39 -14,42 -16,45 -46,27 -45,22 -40,11 -33,9 -33,3 -37,3 -40,-2 -44,0 -47,-6</shore>
  <shore hex="W3517">16,-1 12,-7 16,-11 19,-10 16,-1; 9,-4 3,-3 9,-8 9,-4; -47,-27 0,-54 41,-30 34,-27 32,-35 28,-30 25,-18 22,-17 18,-20 7,-11 -1,-17 0,-22 -3,-23 -2,-13 -7,-10 -23,-16 -27,-9 -32,-9 -41,0 -47,1; 38,-23 36,-21 36,-25 39,-25 38,-23</shore>
  <shore hex="W3518">-1,-34 -5,-38 0,-36 -1,-34; -12,-34 -19,-36 -9,-40 -12,-34; 0,-54 3,-52 2,-52 5,-44 1,-38 -16,-44 -14,-46 -33,-35</shore>
  <shore hex="W3522">-32,-36 -34,-31 -37,-7 -41,-9 -47,-25 -47,-27</shore>
  <shore hex="W3402">-47,27 -47,-27 0,-54 43,-29 37,-29 34,-32 34,-34 27,-38 11,-28 -23,-18 -37,-3 -38,4 -31,24 -37,32</shore>
  <shore hex="W3403">0,-54 24,-40 18,-40 10,-47 10,-49 6,-51 6,-50 1,-50 5,-45 7,-35 -2,-34 -5,-39 -6,-34 -12,-30 -15,-37 -13,-47 -22,-41 -21,-33 -30,-30 -35,-34 -41,-30 -41,-29 -43,-29</shore>
  <shore hex="W3405">13,-46 7,-46 7,-50 13,-47 13,-46; 0,-54 47,-27 47,4 32,-9 18,-28 18,-44 0,-54</shore>
  <shore hex="W3406">13,32 13,40 9,37 8,30 13,32; -16,33 -15,38 -21,30 -21,25 -16,33; -47,-27 0,-54 47,-27 47,27 24,40 19,38 25,30 18,31 9,25 -1,24 -6,26 -5,34 -5,36 -9,36 -15,25 -9,19 -14,19 -10,8 -12,7 -22,22 -27,19 -21,12 -29,0 -31,1 -31,15 -37,6 -47,-3</shore>
  <shore hex="W3413">-47,27 -47,-27 0,-54 38,-32 28,-21 29,-14 26,-8 9,8 1,11 -8,31 -11,48</shore>
  <shore hex="W3415">47,27 0,54 -38,32 -27,23 -31,23 -27,17 -15,15 -8,11 12,11 16,7 24,8 26,12 28,8 35,12 36,5 39,3 47,9; 0,-54 19,-43 19,-42 20,-37 29,-36 29,-33 25,-27 34,-18 30,-9 25,-6 15,-4 6,-6 5,-13 9,-12 8,-15 4,-18 1,-24 2,-29 -4,-41 -2,-53</shore>
  <shore hex="W3416">-37,11 -34,17 -33,30 -38,32 -47,27 -47,4 -37,11</shore>
  <shore hex="W3301">-47,27 -47,-27 0,-54 47,-27 47,-4 17,6 13,6 17,3 16,-3 14,-4 -1,4 -5,12 6,7 10,10 -3,17 -29,37</shore>
  <shore hex="W3302">-47,-27 0,-54 10,-48 0,-35 -1,-30 -15,-22 -23,-13 -30,-15 -26,-12 -28,-8 -47,-2</shore>
  <shore hex="W3307">-26,22 -37,13 -22,12 -26,22; -20,-26 -7,-20 -8,-16 -15,-12 -19,-13 -19,-18 -24,-22 -20,-26; 0,-54 47,-27 47,27 12,47 12,44 1,17 6,16 -3,9 -2,-13 -9,-4 -9,4 -11,9 -23,3 -34,-14 -28,-16 -21,-10 -15,-9 -7,-15 -4,-21 -12,-25 -17,-33 -24,-37 -20,-43</shore>
  <shore hex="W3313">-47,27 -47,-27 0,-54 33,-35 32,-28 23,-9 31,17 41,31 0,54</shore>
  <shore hex="W3315">47,-27 47,17 45,18 46,21 43,23 34,24 28,32 19,34 -3,25 -17,16 -18,-2 -14,-27 11,-47</shore>
  <shore hex="W3316">0,-54 10,-48 10,-45 1,-40 -9,-25 -21,5 -41,18 -41,21 -43,23 -47,23 -47,-27</shore>
  <shore hex="W3321">47,27 28,38 32,24 42,19 47,19</shore>
  <shore hex="W3322">-30,19 6,36 15,35 21,27 24,26 27,28 29,36 27,38 0,54 -47,27 -47,20 -44,19 -30,19; 10,5 7,9 6,8 9,0 12,-1 14,2 10,5; -22,-6 -22,-2 -25,-7 -24,-11 -22,-6; -8,-20 -8,-15 -11,-15 -15,-21 -8,-20</shore>
  <shore hex="E2820">-6,-4 -8,2 -15,5 -24,5 -31,2 -34,-4 -31,-10 -24,-14 -15,-14 -8,-10</shore>
  <shore hex="W3200">-47,-27 0,-54 20,-42 14,-38 10,-29 -24,6 -47,17</shore>
  <shore hex="W3207">0,-54 47,-27 47,27 0,54 -39,32 -37,26 -31,17 -28,-4 -31,-11 -31,-31 -33,-35</shore>
  <shore hex="W3208">-47,-27 0,-54 47,-27 47,27 21,42 18,32 20,21 5,5 7,10 3,16 4,25 -6,43 -11,48 -47,27</shore>
  <shore hex="W3213">-47,27 -47,-27 -7,-50 10,-27 7,-14 3,-16 9,-11 16,6 31,23 32,32 35,34 0,54</shore>
  <shore hex="W3221">0,-54 47,-27 47,27 0,54 -27,39 -23,29 -22,7 -25,-7 -13,-47</shore>
  <shore hex="W3222">-47,-27 -16,-45 -14,-39 -22,-26 -23,-6 -19,6 -12,13 -11,20 -6,22 -15,45 -47,27</shore>
  <shore hex="E2908">29,-13 27,-7 20,-3 11,-3 4,-7 1,-13 4,-19 11,-22 20,-22 27,-19</shore>
  <shore hex="W3107">14,20 11,20 17,14 14,20; -2,14 -6,19 -7,12 6,0 7,3 3,10 -2,14; 0,-54 47,-27 47,22 45,23 40,22 45,10 45,4 34,18 22,19 20,11 22,0 15,12 7,16 14,-16 11,-7 -3,6 -11,11 -15,11 -9,-15 -4,-22 6,-49 7,-50 0,-54</shore>
  <shore hex="W3108">-47,-27 0,-54 47,-27 37,-32 29,-24 19,-21 12,-25 11,-34 8,-34 9,-24 13,-17 -3,-11 -5,-6 -19,-1 -25,9 -42,23 -46,22 -41,10 -41,4 -47,11</shore>
  <shore hex="W3109">-13,-9 -15,-8 -17,-12 -16,-20 -12,-23 -10,-19 -13,-9; 0,-54 47,-27 47,27 0,54 -12,47 -10,11 -15,3 -8,-20 -3,-26 -20,-23 -24,-40</shore>
  <shore hex="W3114">-47,27 -47,-27 -12,-47 -11,-43 10,-21 14,-12 23,-12 30,1 32,1 32,6 44,29 0,54</shore>
  <shore hex="W3121">47,-27 47,27 1,54 -5,31 -7,10 -13,1 -12,-11 -9,-15 7,0 15,-1 17,-3 18,-9 14,-30 19,-43</shore>
  <shore hex="W3122">-47,-27 0,-54 31,-36 18,-5 1,0 -9,7 -11,13 -9,21 -19,38 -16,45 -47,27</shore>
  <shore hex="W3008">0,-54 47,-27 47,27 36,33 38,27 34,18 33,1 34,-1 38,1 35,-5 32,-3 30,-10 32,-36 0,-54</shore>
  <shore hex="W3014">-47,27 -47,-27 -3,-52 0,-47 10,-36 13,-16 18,-1 17,8 23,41 0,54</shore>
  <shore hex="W3021">0,-54 25,-39 24,-37 39,-9 36,-5 36,0 44,21 47,24 47,27 16,45 11,44 2,40 -2,34 -8,33 -12,38 -14,19 1,4 2,-4 -16,-16 -18,-10 -16,4 -17,6 -23,5 -33,-12 -41,-15 -44,-28</shore>
  <shore hex="W3022">-47,-27 -47,10 -43,21 -35,28 -20,33 -17,30 -21,22 -7,14 0,15 16,21 23,33 23,41 34,34 32,32 35,28 39,31 11,48 -1,35 -6,34 -7,36 -5,47 -1,54 -47,27; -22,27 -22,29 -33,22 -33,18 -22,27; -31,-21 -30,-19 -34,-15 -31,-8 -32,-3 -35,-3 -36,-10 -41,-19 -40,-22 -34,-23 -31,-21</shore>
  <shore hex="W3023">2,51 1,54 0,54 -13,47 -10,43 -11,34 -6,29 4,39 4,49 2,51</shore>
  <shore hex="E3133">31,0 28,6 21,10 12,10 5,6 3,0 5,-6 12,-9 21,-9 28,-6</shore>
  <shore hex="W2906">-31,36 -30,30 -23,19 -20,1 -16,-6 -8,-9 -8,-2 -12,2 -10,7 -21,22 -17,26 -18,42 -19,43</shore>
  <shore hex="W2909">-2,33 1,35 0,40 -5,46 -8,47 -6,29 -2,33; -3,7 -4,16 -6,12 -5,2 -3,7; 0,-54 47,-27 47,27 5,51 9,46 7,41 10,30 10,4 -2,-26 -2,-39 -7,-21 -8,-25 -8,-39 -5,-48 -6,-50</shore>
  <shore hex="W2910">-47,-27 0,-54 47,-27 47,27 38,32 34,31 28,34 26,32 25,29 34,-9 19,-16 16,-13 2,-12 -9,-5 -11,0 -8,11 -16,29 -17,44 -47,27</shore>
  <shore hex="W2915">-47,27 -47,-27 -22,-42 -20,-30 -21,-25 -22,-30 -24,0 -18,17 -18,35 -23,27 -30,33 -28,38</shore>
  <shore hex="W2921">35,-21 47,-21 47,22 41,15 39,4 35,-4 26,-11 23,-17 17,-18 20,-23 35,-21; 8,42 13,42 14,40 18,44 8,50 4,50 -4,40 -3,35 -2,34 8,42; 0,54 -3,52 -1,51 3,52; 13,-35 13,-32 5,-37 4,-40 10,-39 13,-35</shore>
  <shore hex="W2922">-47,-21 -38,-21 -31,-16 -27,-18 -10,-3 -12,6 -8,21 -14,31 -14,37 -18,37 -22,41 -24,40 -29,37 -45,15 -47,7; 0,-54 8,-47 19,-43 47,-27 37,-32 38,-28 47,-15 47,-7 44,-5 40,-8 39,-13 32,-21 16,-35 1,-43 -13,-38 -15,-32 -20,-29 -32,-31 -37,-33; 9,-23 13,-23 19,-19 20,-14 14,-6 5,-13 6,-24 9,-23; 21,36 19,43 16,45 12,36 15,32 16,24 23,21 21,36</shore>
  <shore hex="W2923">-47,-27 -20,-42 -21,-34 -18,-32 -12,-31 -9,-36 -8,-41 -11,-43 -8,-47 -2,-42 17,-35 20,-33 17,-29 7,-29 4,-26 19,-7 17,1 36,6 36,18 33,29 28,27 23,22 26,11 10,11 -6,4 -7,-5 -15,-16 -30,-25 -37,-33 -47,-27 -47,-26 -40,-15 -39,-8 -42,-5 -47,-8; -7,13 -3,21 -23,4 -24,0 -20,0 -7,13; 19,34 19,38 9,24 10,22 15,26 19,34; 16,42 19,43 9,49 4,45 -4,52 -9,49 -7,36 -9,26 8,34 16,42; 45,-24 44,-21 40,-22 36,-19 29,-26 33,-32 33,-35 47,-27 47,-25 45,-24</shore>
  <shore hex="W2924">6,33 9,37 10,43 14,46 0,54 -42,30 -42,29 -28,32 1,30 6,33; -42,-24 -43,-21 -47,-22 -47,-27 -39,-32 -39,-26 -42,-24</shore>
  <shore hex="E3233">24,17 22,23 15,27 6,27 -1,23 -4,17 -1,11 6,8 15,8 22,11</shore>
  <shore hex="W2805">4,25 -2,25 1,18 4,21 4,25; 24,-8 26,-2 21,-6 24,-8; 6,17 3,17 -2,1 2,-3 7,-15 13,-17 13,-21 10,-24 11,-33 14,-45 14,-46 26,-39 26,-33 18,-28 18,-18 10,-6 12,0 6,17</shore>
  <shore hex="W2808">16,45 21,40 22,41; 26,15 24,16 25,11 31,0 26,15; 42,-6 40,-6 41,-15 47,-9 42,-6; 20,4 20,7 17,4 18,-4 20,4; 43,2 41,12 36,11 35,-1 42,-1 43,2; 26,-19 23,-20 21,-23 23,-26 26,-25 26,-19; 24,-31 20,-25 18,-28 20,-31 24,-31; 40,-31 39,-29 35,-28 36,-33</shore>
  <shore hex="W2809">-44,-6 -46,-6 -46,-15 -40,-9 -44,-6; -43,2 -46,12 -47,12 -47,-1 -45,-1 -43,2; 0,-54 47,-27 27,-38 25,-19 5,17 -4,46 -7,50 -39,32 -37,28 -36,10 -28,3 -31,0 -37,3 -40,2 -34,-23 -38,-24 -34,-29 -36,-33</shore>
  <shore hex="W2810">46,-6 40,-6 40,-15 46,-6; 0,-54 47,-27 47,-17 43,-20 41,-28 39,-25 32,-35 27,-39 18,-44 6,-41 -9,-44 -15,-41 -17,-43 -18,-44</shore>
  <shore hex="W2811">-17,31 -20,30 -17,25 -17,31; -35,10 -36,15 -38,13 -36,9 -35,10; -41,-6 -46,-6 -47,-15 -41,-6; -47,-27 0,-54 47,-27 47,27 9,49 8,43 3,39 -5,50 -7,50 -15,46 -16,35 -13,22 -18,15 -18,9 -20,6 -21,9 -26,-7 -33,-17 -36,-13 -43,-20 -46,-28 -47,-26</shore>
  <shore hex="W2814">-47,27 -47,-27 0,-54 17,-45 14,-42 17,-29 12,-30 11,-12 13,-7 13,-4 10,-9 8,0 10,5 6,12 1,13 -2,26 -11,27 -27,39</shore>
  <shore hex="W2820">13,46 17,37 14,30 15,23 24,6 27,7 27,25 32,36; 41,-2 42,4 35,2 35,0 41,-2; 47,-10 45,-10 40,-23 43,-24 47,-22</shore>
  <shore hex="W2821">28,-38 26,-38 22,-34 15,-36 4,-52; -45,-2 -45,4 -47,3 -47,-2 -45,-2; -35,-33 -30,-33 -29,-35 -23,-28 -24,-25 -39,-25 -43,-29 -36,-33 -35,-33; -37,-11 -41,-10 -47,-23 -44,-24 -38,-21 -35,-15 -37,-11</shore>
  <shore hex="W2822">0,-3 6,0 17,-1 22,2 21,7 34,3 33,15 28,23 18,28 17,36 5,42 -11,45 -13,46 -24,40 -24,32 -20,22 -20,-5 -22,-9 -31,-12 -30,-15 -24,-17 0,-3; 27,39 27,34 40,29 42,30; 6,51 6,46 13,40 16,45 15,45; -22,-39 -26,-27 -30,-37 -22,-41 -22,-39; 6,-36 3,-35 -6,-44 3,-45 7,-42 6,-36; 47,-27 45,-28 32,-17 35,-34</shore>
  <shore hex="W2823">-39,31 -33,33 -32,36; 19,15 23,17 31,13 37,15 42,23 42,30 28,38 25,34 14,35 5,7 6,5 19,15; 47,-27 47,19 42,16 35,5 38,2 39,-5 33,-5 22,-18 10,-25 1,-46 15,-43 18,-44; -17,44 -12,32 -11,21 -8,17 -5,51; -22,16 -19,23 -23,23 -24,18 -22,16; -27,-33 -17,-27 -10,-17 -9,-6 -19,-15 -26,-17 -25,-19 -39,-30 -47,-23 -47,-27 -30,-36 -27,-33; 20,8 14,8 7,-1 15,-2 21,5 20,8; 32,3 31,6 29,4 26,-3 32,3; 33,-1 32,2 30,-2 33,-1</shore>
  <shore hex="W2824">-47,19 -44,23 -44,28 -47,27; -33,-35 -33,-32 -22,-25 -25,-13 -22,5 -16,19 -17,23 -10,27 -8,33 -14,28 -34,27 -38,20 -45,16 -47,13 -47,-27</shore>
  <shore hex="W2705">32,-10 31,-8 25,-9 25,-19 35,-26 37,-17 32,-10</shore>
  <shore hex="W2709">-5,-34 -8,-35 -5,-40 -5,-34; -21,-33 -18,-25 -19,-23 -24,-31 -27,-30 -23,-35 -21,-33; -27,17 -30,20 -28,15 -21,12 -27,17; 40,-31 39,-29 22,-1 20,28 24,40 0,54 -18,44 -1,5 -8,13 -10,5 -8,-3 -10,-19 2,-35 6,-47 6,-50</shore>
  <shore hex="W2712">-19,3 -22,21 -24,10 -29,3 -23,1 -19,3; 0,-54 47,-27 47,27 15,45 15,43 17,32 25,28 23,20 16,18 13,13 7,15 -10,-5 -24,-7 -27,-11 -29,-7 -36,-4 -40,-6 -41,-12 -35,-16 -33,-23 -35,-32 -37,-33</shore>
  <shore hex="W2713">34,3 30,6 30,4 35,0 34,3; -47,-27 0,-54 47,-27 47,-2 39,3 35,-1 30,-2 26,-10 23,3 17,2 13,-3 7,0 13,1 14,9 0,9 13,14 16,17 7,30 -15,13 3,32 7,41 3,45 -2,45 -28,24 -13,44 -10,48 -47,27</shore>
  <shore hex="W2714">-47,-27 0,-54 23,-41 4,-27 -6,-24 -10,-15 -18,-14 -47,2</shore>
  <shore hex="W2720">-20,43 -6,29 1,28 5,25 47,-22 47,-5 36,-2 37,5 22,29 7,36 1,46 -6,51</shore>
  <shore hex="W2721">-47,-14 -40,-22 -30,-28 -26,-38 -27,-39 -15,-46 -7,-29 -11,-24 -22,-21 -30,-8 -47,-3; 5,-28 -1,-26 -3,-31 1,-35 9,-31 5,-28</shore>
  <shore hex="W2722">39,-31 32,-30 20,-22 19,-43; 47,16 46,15 45,9 47,5</shore>
  <shore hex="W2723">-2,48 -9,48 -16,35 -32,26 -40,15 -42,9 -39,3 -26,2 -20,-3 -23,-23 -17,-32 -16,-41 -3,-46 10,-42 14,-35 -3,9 -3,22 7,38 3,45 -2,48; -31,-22 -37,-20 -38,-29 -30,-35 -28,-30 -31,-22; 8,30 7,31 6,28 7,5 22,-19 29,-37 38,-32 38,-24 37,-15 23,-2 14,23 8,30; 47,25 46,25 36,23 30,13 46,-1 47,-1; 17,44 16,43 23,39 24,40</shore>
  <shore hex="W2724">-2,-53 -1,-52 0,-31 8,-23 14,-7 13,-5 8,-5 8,-1 0,-11 3,6 -10,-1 -10,-9 -13,-15 -12,-32 -19,-41 -24,-40; 0,54 27,38 23,25 26,21 41,30; -18,17 -18,19 -24,18 -29,24 -41,25 -47,24 -47,4 -40,-1 -32,-2 -20,5 -20,12 -18,17; -5,49 -6,51 -13,47 -13,45 -9,44 -5,49; 36,14 36,15 26,3 27,-6 33,-12 35,-10 33,-3 37,6 36,14; -35,-24 -34,-29 -32,-25 -35,-24; 16,9 16,12 8,0 13,2 16,9</shore>
  <shore hex="W2725">-31,22 -35,18 -31,8 -26,21 -31,22; -35,31 -38,29 -36,22 -35,31</shore>
  <shore hex="E3423">17,-20 15,-14 8,-10 -1,-10 -8,-14 -11,-20 -8,-26 -1,-29 8,-29 15,-26</shore>
  <shore hex="W2608">29,37 27,32 31,34 31,36; 21,42 15,46 14,41 17,29 23,33 21,42; 20,-14 17,-14 19,-18 20,-14; 47,-27 47,27 39,32 36,25 31,21 27,22 22,28 17,26 14,16 15,0 20,-10 23,-26 29,-38</shore>
  <shore hex="W2609">19,-39 17,-33 13,-31 12,-38 19,-39; -22,-41 -19,-31 -21,-24 -14,-21 2,-26 7,-24 10,-16 11,6 19,18 21,14 24,18 28,38 0,54 -47,27 -47,-27</shore>
  <shore hex="W2612">0,-54 42,-30 41,-30 39,-32 24,-40 31,-31 33,-27 32,-22 2,-7 -5,7 -14,15 -30,17 -24,10 -28,7 -29,-32 -27,-38</shore>
  <shore hex="W2619">12,-8 7,-5 12,-21 29,-37 44,-29 12,-8; 15,2 11,3 11,-3 14,-1 15,2; 2,17 0,21 -3,17 -3,10 1,9 2,17; 5,51 4,46 8,43 14,42 15,46</shore>
  <shore hex="W2622">41,-27 35,-27 29,-37 44,-29 41,-27; 47,27 30,37 25,34 21,34 14,40 10,48 0,54 -6,50 -4,30 1,24 8,20 34,16 38,13 37,7 42,1 47,0</shore>
  <shore hex="W2623">47,27 7,50 2,44 -14,35 -22,35 -23,41 -47,27 -47,4 -45,1 -33,-2 -29,-9 -16,-4 -7,6 -5,18 -10,24 -8,25 11,17 20,0 31,4 37,3 38,-13 42,-17 47,-15; 0,-54 6,-51 2,-50 -4,-52; 38,-26 37,-23 31,-26 30,-30 34,-31 38,-26; -18,-34 -17,-29 -21,-28 -28,-32 -20,-36 -18,-34</shore>
  <shore hex="W2624">11,-31 15,-27 21,-28 21,-20 27,-11 28,-6 20,6 32,12 33,20 38,27 38,32 0,54 -47,27 -47,-14 -45,-17 -31,-11 -28,-19 -13,-17 -12,-23 -18,-44 -9,-49 4,-41 11,-31; 8,-44 6,-46 7,-50 8,-50 8,-44</shore>
  <shore hex="W2631">15,-5 12,1 5,4 -3,4 -10,1 -13,-5 -10,-11 -3,-15 5,-15 12,-11</shore>
  <shore hex="E3520">-6,4 -8,10 -15,14 -24,14 -31,10 -34,4 -31,-2 -24,-5 -15,-5 -8,-2</shore>
  <shore hex="W2506">2,18 -2,22 -7,10 -10,10 -8,2 0,-1 4,11 2,18; -4,-7 -10,-2 -12,-5 -6,-9 -4,-7; -17,-31 -21,-31 -24,-35 -22,-37 -20,-38 -17,-31; -11,-40 -15,-38 -15,-45 -11,-48 -11,-48 -11,-40</shore>
  <shore hex="W2509">36,33 34,31 36,25 38,32; -13,-35 -16,-43 -12,-41 -13,-35; -22,-33 -23,-30 -28,-27 -30,-34 -29,-37 -21,-42 -22,-33; 10,-18 11,-12 8,-16 8,-20 10,-18; 0,-54 47,-27 47,24 39,18 40,7 32,1 35,-6 27,-5 23,-7 19,-19 15,-24 10,-24 8,-26 9,-32 -3,-41 -7,-50</shore>
  <shore hex="W2510">-47,-27 -17,-44 -10,-9 -6,2 -11,-1 -14,-14 -18,-14 -16,-22 -19,-25 -24,-23 -24,-17 -12,3 -4,4 16,20 30,19 39,21 45,28 0,54 -29,37 -40,24 -47,18 -47,10 -46,7 -47,6</shore>
  <shore hex="W2519">37,-3 37,1 43,-1 47,-7 47,27 0,54 -8,49 -5,47 3,35 6,23 22,5 34,-16 37,-15 39,-9 37,-3</shore>
  <shore hex="W2520">-47,0 -44,-1 -34,-15 -29,-14 -25,-2 -8,6 -3,14 -3,18 -7,21 -4,30 -11,35 4,33 13,28 20,37 11,41 13,44 23,41 0,54 -47,27; -35,-25 -37,-22 -39,-29 -35,-32 -29,-33 -28,-27 -35,-25</shore>
  <shore hex="W2522">47,-27 47,-11 43,-3 38,-2 31,-10 31,-16 37,-23 38,-32; -3,36 0,39 9,40 10,43 5,46 1,42 -13,43 -16,41 -9,34 -3,36; 43,22 36,22 28,12 29,10 40,7 47,11 47,19 43,22</shore>
  <shore hex="W2523">0,-54 47,-27 25,-40 21,-40 17,-21 6,-27 2,-36 -3,-29 -11,-29 -14,-38 -18,-41 -23,-41 -29,-35 -43,-3 -47,-3 -47,-27; -44,22 -47,22 -47,7 -33,15 -44,22; -5,-22 -5,-20 -12,-18 -11,-24 -5,-22</shore>
  <shore hex="W2524">0,-54 47,-27 47,-5 46,-4 44,3 36,12 33,23 40,31 0,54 -25,40 -31,31 -38,2 -29,-11 -29,-17 -41,-30</shore>
  <shore hex="W2525">-47,-27 -7,-50 -6,-48 -6,-30 2,-22 4,0 -2,11 -9,17 -13,16 -14,18 -11,24 -12,45 -22,18 -34,-7 -41,-4 -43,3 -47,8; -35,11 -35,14 -40,5 -39,0 -36,3 -35,11</shore>
  <shore hex="W2530">-3,11 -6,17 -13,20 -21,20 -28,17 -31,11 -28,5 -21,1 -13,1 -6,5</shore>
  <shore hex="E3618">15,1 12,7 5,11 -4,11 -11,7 -13,1 -11,-5 -4,-8 5,-8 12,-5</shore>
  <shore hex="W2406">47,27 32,36 21,16 23,10 23,3 38,0 47,1; 31,-9 27,-8 24,-13 31,-12 31,-9</shore>
  <shore hex="W2407">1,19 19,17 37,20 47,20 47,27 0,54 -47,27 -47,0 -37,2 -18,15 1,19</shore>
  <shore hex="W2408">-47,27 -47,20 -31,20 -14,36 -10,46 -5,51</shore>
  <shore hex="W2409">22,20 17,20 18,12 20,11 25,14 22,20; 2,-37 6,-32 -3,-28 -8,-35 -3,-35 2,-37; -7,-40 -9,-44 -7,-50 -5,-43 -7,-40; 0,-54 47,-27 47,27 32,35 31,32 26,6 26,-13 16,-36 4,-51 0,-54</shore>
  <shore hex="W2410">-47,-27 -3,-52 10,-34 25,-23 37,-19 47,-3 47,27 0,54 -47,27</shore>
  <shore hex="W2411">-47,-14 -40,-4 -18,13 -7,26 5,46 6,51 0,54 -47,27</shore>
  <shore hex="W2417">47,27 28,38 32,24 47,20</shore>
  <shore hex="W2418">47,-27 47,27 0,54 -47,27 -47,22 -34,19 -5,1 -2,1 -3,6 17,3 23,-3 25,-8 18,-11 15,-18 24,-27 25,-25 31,-24 38,-28 40,-31</shore>
  <shore hex="W2420">-47,-27 -25,-40 -24,-38 -32,-34 -30,-31 -17,-36 -12,-35 -3,-31 1,-24 20,-15 31,-15 35,-12 35,-4 29,1 7,6 -8,3 -14,4 -17,11 3,28 4,30 2,33 -24,38 -31,36 -47,27</shore>
  <shore hex="W2421">38,-32 30,-32 27,-34 30,-37; -2,-3 -5,1 -8,-2 -16,4 -23,4 -23,1 -6,-7 -4,-7 -2,-3</shore>
  <shore hex="W2423">0,-54 47,-27 47,-19 19,-35 12,-44 11,-48 0,-54</shore>
  <shore hex="W2424">-47,-27 0,-54 31,-36 31,-30 28,-38 0,-54 -8,-49 0,-40 5,-28 6,-15 -3,-1 -9,2 -15,-6 -14,-20 -16,-22 -25,-13 -31,-14 -47,-23</shore>
  <shore hex="E3729">1,-15 -2,-9 -9,-6 -17,-6 -24,-9 -27,-15 -24,-21 -17,-25 -9,-25 -2,-21</shore>
  <shore hex="E3726">33,-7 30,-1 23,3 14,3 7,-1 5,-7 7,-13 14,-16 23,-16 30,-13</shore>
  <shore hex="W2307">0,-54 47,-27 47,13 36,10 26,-2 -6,-30 -15,-45; 0,54 -3,52 -2,51 3,52</shore>
  <shore hex="W2308">0,-54 30,-36 33,-29 45,-17 44,-7 47,-3 47,27 2,53 -5,49 -28,17 -47,11 -47,-27</shore>
  <shore hex="W2309">-47,-22 -41,-17 -42,-7 -39,-2 -22,6 -16,14 3,23 26,39 0,54 -47,27</shore>
  <shore hex="W2310">0,-54 47,-27 47,27 25,40 -2,8 3,6 -6,-11 -6,-24 -12,-43 -13,-47</shore>
  <shore hex="W2312">-47,-27 -40,-31 -39,-29 -36,-20 -35,-7 -39,22 -34,34 -47,27</shore>
  <shore hex="W2314">37,15 31,17 26,15 33,10 25,8 20,3 20,0 32,-9 40,1 41,8 37,15</shore>
  <shore hex="W2317">47,27 0,54 -31,36 -21,34 24,19 47,-9</shore>
  <shore hex="W2318">47,-27 47,27 0,54 -47,27 -47,0 -39,-10 -15,-35 -13,-47 -1,-54 0,-54</shore>
  <shore hex="W2320">-47,-27 0,-54 27,-38 19,-37 3,-42 -1,-35 -6,-32 -8,-30 8,-10 1,-8 -5,-13 -8,-8 -27,-9 -22,-7 -13,1 -11,4 -14,10 -12,12 1,19 2,25 -1,26 5,28 3,31 10,35 16,45 0,54 -47,27; 15,-28 6,-26 0,-31 2,-37 13,-34 15,-28; 3,9 2,10 -2,6 -3,1 4,3 3,9</shore>
  <shore hex="W2325">26,14 21,14 20,11 25,2 20,-2 22,-13 27,-9 30,1 26,14; 22,22 22,24 17,13 23,19 22,22; -38,32 -40,22 -31,36</shore>
  <shore hex="W2207">47,-27 47,-21 38,-26 31,-36; 32,15 20,9 30,10 32,15; -13,2 -19,1 -35,-9 -46,-12 -47,-14 -47,-22 -45,-24 -40,-23 -15,-5 -13,2</shore>
  <shore hex="W2208">-47,-27 0,-54 47,-27 47,27 19,43 10,26 -15,11 -30,6 -34,3 -38,-20 -47,-25</shore>
  <shore hex="W2209">-47,-27 -24,-40 -11,-32 27,15 46,26 43,18 44,13 47,12 47,27 0,54 -47,27</shore>
  <shore hex="W2210">-47,27 -47,23 -41,26 -44,18 -43,13 -37,11 -31,13 -18,24 -14,36 -10,39 6,43 12,47 0,54; -15,-20 -18,-19 -15,-24 -15,-20; 4,22 7,29 3,35 -3,38 -10,36 -13,30 -13,24 0,20 4,22; 0,-54 47,-27 47,25 27,16 9,0 -5,-5 -17,-15 -13,-21 -16,-32 -23,-41</shore>
  <shore hex="W2211">47,-5 45,-6 47,-10; -47,-27 0,-54 5,-51 9,-41 9,-14 14,-6 29,3 43,29 5,51 4,50 -29,35 -38,26 -47,22</shore>
  <shore hex="W2215">0,54 -40,31 -37,28 -32,17 -19,11 -14,19 -6,23 7,25 19,23 37,30 42,30</shore>
  <shore hex="W2216">47,-27 47,27 0,54 -42,30 -38,30 -28,35 -21,35 -30,31 -31,28 -25,19 -20,-1 -23,-3 -24,-12 -22,-15 -16,-12 -12,-13 -12,-25 -9,-30 2,-36 23,-41; -15,-14 -19,-15 -20,-29 -18,-31 -16,-28 -15,-14</shore>
  <shore hex="W2220">-47,-27 -31,-36 -19,-19 -20,-14 -33,-5 -18,12 10,32 20,43 0,54 -47,27</shore>
  <shore hex="W2226">-30,37 -30,36 -25,28 -18,23 -12,23 -7,30 -10,42 -12,47</shore>
  <shore hex="W2108">-7,-32 4,-19 8,-17 15,-9 10,6 7,9 0,8 -3,-3 -13,-8 -18,-19 -28,-30 -19,-30 -13,-35 -7,-32</shore>
  <shore hex="W2109">0,-54 47,-27 47,27 21,42 16,33 -6,23 -10,19 -24,-32 -27,-38</shore>
  <shore hex="W2111">-47,-27 -38,-32 -37,-32 -25,-24 -18,-15 -15,-3 -7,3 2,8 17,10 27,16 28,19 25,22 -1,30 18,28 43,19 47,19 47,27 0,54 -47,27; -4,-3 -7,-2 -12,-7 -14,-15 -12,-21 -3,-14 -4,-3; 1,-23 1,-18 -21,-26 -24,-30 -23,-32 0,-26 1,-23; 27,8 26,10 -3,1 3,-9 26,4 27,8; 35,3 31,4 20,-2 11,-5 12,-10 27,-5 35,3; 40,17 32,17 36,11 41,14 40,17; 47,-3 44,-5 47,-7; 47,10 44,8 47,4; 0,-54 47,-27 47,-26 14,-40 5,-49 -2,-53</shore>
  <shore hex="W2112">-47,27 -47,20 -44,19 -36,20 -27,28 -22,38 -25,40; -37,-4 -37,-1 -43,-5 -39,-8 -37,-4; -37,12 -42,8 -40,4 -34,10 -37,12; -5,-9 -1,-7 1,-9 -3,-1 -8,-2 -10,-5 -5,-9; 24,-12 28,-5 23,5 16,0 16,-4 7,-2 7,-6 13,-10 24,-12; 5,5 2,7 -1,2 0,1 5,5; 26,37 22,36 17,30 26,37; 12,47 18,39 22,41; -7,-16 -15,-13 -24,-16 -21,-20 -15,-21 -6,-17 -7,-16; -4,-52 6,-33 10,-23 8,-19 4,-17 1,-19 -1,-25 -6,-29 -6,-21 -21,-21 -33,-16 -39,-25 -45,-28</shore>
  <shore hex="W2115">47,-27 47,27 2,53 1,45 5,33 8,31 -9,16 -11,-4 -9,-20 0,-26 -7,-25 -4,-37 6,-47 7,-50</shore>
  <shore hex="W2120">-47,27 -47,-27 0,-54 47,-27 47,-18 31,-22 17,-34 20,-27 19,-24 8,-16 -3,8 -7,36 -2,47 -2,53</shore>
  <shore hex="W2121">47,16 46,18 40,31 23,41 22,33 29,28 26,17 31,7 38,2 39,-5 47,-12; -47,-27 -28,-38 -16,-24 -20,-20 -38,-18 -47,-20</shore>
  <shore hex="W2122">47,19 43,19 26,14 1,13 -21,7 -33,9 -41,18 -45,28 -47,27 -47,-6 -39,-12 -37,-18 -35,-18 -30,-11 -25,-9 -20,-10 -7,-29 4,-31 10,-27 20,-25 30,-15 44,-15 47,-14</shore>
  <shore hex="W2123">47,27 34,34 29,33 19,24 15,23 -44,19 -47,18 -47,-15 -43,-15 -14,-7 7,4 18,0 47,7</shore>
  <shore hex="W2124">23,9 14,17 1,33 -10,37 -29,38 -47,27 -47,5 -25,11 -8,4 -1,-4 5,-5 8,-13 18,-16 27,-27 36,-23 40,-15 23,9</shore>
  <shore hex="W2126">-25,35 -28,36 -29,32 -26,32 -25,35; -7,34 0,36 4,25 13,21 13,12 16,8 25,3 38,2 40,26 21,36 19,43 0,54 -16,45 -14,34 -18,29 -23,17 -24,11 -18,1 -14,-18 -2,-32 5,-35 -2,-16 5,-9 5,11 0,19 -12,25 -12,29 -7,34; 26,-25 18,-25 14,-39 17,-44 34,-34 34,-33 30,-26 26,-25; -25,40 -25,38 -22,39 -22,41</shore>
  <shore hex="E4017">-4,-9 -7,-3 -14,1 -22,1 -29,-3 -32,-9 -29,-14 -22,-18 -14,-18 -7,-14</shore>
  <shore hex="W2008">25,39 20,39 8,32 -3,13 2,3 13,1 16,2 24,24 31,32 31,36 27,39 25,39; -7,-17 -11,-15 -15,-17 -8,-30 -12,-40 -7,-40 -2,-29 -7,-17</shore>
  <shore hex="W2009">0,-54 47,-27 47,27 24,40 10,18 2,-4 -19,-26 -26,-39</shore>
  <shore hex="W2011">-47,-27 0,-54 18,-44 21,-37 1,-27 -1,-20 4,-16 -1,-11 3,-4 13,1 38,8 46,8 47,11 47,27 0,54 -47,27; 47,-11 44,-16 47,-19; 16,-21 2,-20 7,-26 16,-24 18,-22 16,-21</shore>
  <shore hex="W2012">3,52 -2,51 1,45 12,41 12,34 18,31 25,29 30,37 34,35 32,29 43,28 44,29; -47,27 -47,8 -40,8 -37,33; -17,-38 -22,-39 -23,-41 -22,-41 -17,-38; -14,-28 -10,-30 -2,-24 -7,-22 -18,-27 -25,-25 -31,-27 -25,-36 -14,-28; -31,-21 -25,-16 -30,-11 -35,-11 -38,-8 -43,-16 -40,-19 -31,-21</shore>
  <shore hex="W2015">0,-54 47,-27 47,27 8,49 5,46 8,29 5,17 -1,9 -11,1 -32,-3 -33,-8 -28,-13 -41,-21 -42,-30; -10,13 -23,18 -25,16 -22,4 -15,3 -8,6 -7,9 -10,13</shore>
  <shore hex="W2019">-47,27 -47,-27 0,-54 40,-31 41,-28 41,-16 25,-9 13,3 9,5 3,3 0,-4 0,10 -10,18 -11,24 -23,34 -16,34 -15,41 -16,45</shore>
  <shore hex="W2021">0,-54 1,-54 -7,-35 -4,-16 6,3 19,12 26,30 37,33 0,54 -43,29 -43,25 -33,-1 -22,-11 -16,-1 -22,-42</shore>
  <shore hex="W2022">-47,-27 -47,27 -37,33 -36,32 -29,21 -14,8 -5,14 7,16 22,9 47,12 47,26 45,28 0,54 -47,27; 1,-12 3,-10 2,-7 -10,-8 -5,-13 1,-12</shore>
  <shore hex="W2023">0,-54 28,-38 10,-37 -15,-42 -17,-44 -47,-27 -47,11 -33,13 -36,7 -19,5 -8,10 -5,17 -8,29 -16,28 -19,22 -25,20 -32,20 -37,23 -43,29 -47,27 -47,-27; -16,37 -15,45 -13,46 -10,42 -5,42 1,48 -1,53 -32,35 -32,35 -16,37</shore>
  <shore hex="W2025">18,-40 15,-39 14,-43 17,-43 18,-40; 47,-27 47,-18 46,-18 45,-11 45,2 47,8 47,27 46,28 36,17 36,-11 28,-23 27,-29 29,-37; 23,3 23,4 21,1 22,-5 23,3; 21,-32 19,-32 19,-37 22,-36 21,-32; 14,27 8,28 8,15 16,16 14,18 14,27; 17,43 10,41 12,34 15,34 17,43; 30,20 36,28 32,36 25,40 25,36 17,28 18,19 24,24 28,19 30,20</shore>
  <shore hex="W2026">-4,-52 -3,-49 -23,-39 -24,-32 -7,-20 -2,-9 8,-1 -15,-12 -38,-19 -40,-18 -42,-11 -42,2 -37,19 -26,39 -39,32 -41,27 -47,21 -47,-27; 40,24 31,17 28,11 40,24</shore>
  <shore hex="W2027">7,48 -1,45 6,42 9,46 7,48; 15,22 38,32 38,32 24,40 9,25 6,25 13,36 20,40 20,43 17,44 12,45 9,36 3,39 0,34 -13,29 -10,24 -7,23 -3,24 15,22</shore>
  <shore hex="W1909">44,28 44,28 41,30 40,30 39,25 33,19 33,10 36,9 46,19 44,28; 34,8 30,11 23,11 23,-2 34,5 34,8; 16,-10 3,-14 0,-19 2,-25 8,-23 16,-10; -18,-36 -23,-36 -27,-38 -15,-46 -13,-43 -13,-38 -18,-36</shore>
  <shore hex="W1910">0,-54 47,-27 47,27 32,35 19,26 9,10 -4,0 -15,-15 -17,-20 -16,-29 -23,-41; -42,28 -42,30 -47,27 -47,13 -40,19 -42,28</shore>
  <shore hex="W1912">47,-27 47,-22 41,-24 44,-29; -47,-27 0,-54 5,-51 8,-35 10,-30 25,-23 23,-16 13,-8 13,-1 31,-10 47,-9 47,27 0,54 -47,27</shore>
  <shore hex="W1913">7,-39 13,-30 15,-16 24,-3 47,3 47,5 43,7 38,19 41,27 3,13 -3,4 -1,-2 -8,-11 -9,-17 -22,-22 -34,-20 -46,-24 -42,-30 -31,-34 -31,-36 -17,-44 -13,-37 -10,-40 -11,-46 -1,-47 6,-43 7,-39; -47,27 -47,-10 -32,-9 -21,-3 5,27 6,32 -3,41 -6,51</shore>
  <shore hex="W1914">-47,1 -37,4 -43,7 -47,15 -47,23 -45,27 -47,27; 42,27 41,30 29,37 27,33 23,31 21,35 9,37 10,33 6,22 11,5 21,4 34,7 42,12 46,19 42,27; 1,21 -3,21 -3,18 2,18 1,21; -33,25 -37,25 -41,21 -38,19 -31,21 -33,25</shore>
  <shore hex="W1916">0,-54 47,-27 47,25 36,24 14,31 8,27 12,23 2,29 -5,22 -19,27 -21,26 -31,-22 -39,-29 -38,-32; -29,15 -33,15 -30,12 -29,15</shore>
  <shore hex="W1917">-47,-27 0,-54 47,-27 47,27 42,30 33,21 30,35 20,42 12,46 -4,42 -12,47 -27,38 -27,29 -34,21 -38,25 -47,24</shore>
  <shore hex="W1919">-47,27 -47,-27 0,-54 21,-42 20,-41 22,-41 28,-38 29,-34 27,-27 22,-22 32,-19 34,-14 32,-2 22,0 21,2 25,1 22,18 17,22 14,20 14,25 19,30 14,33 9,42 5,51 0,54; 9,49 12,42 19,37 19,43</shore>
  <shore hex="W1921">47,-27 47,27 0,54 -26,39 -24,28 -28,17 -12,5 -7,-12 0,-23 0,-50 1,-53</shore>
  <shore hex="W1922">-47,-27 -17,-44 2,-40 8,-43 11,-48 47,-27 47,-20 44,-20 33,-10 20,-15 18,-13 18,-10 29,3 39,9 47,23 47,27 1,53 2,31 -1,27 -7,25 -19,24 -34,34 -47,27</shore>
  <shore hex="W1923">-47,-27 0,-54 5,-51 -9,-34 -22,-25 -43,-20 -47,-16 -47,10 -34,35 -47,27; 47,-8 41,-10 41,-17 43,-19 47,-13 47,-8; 27,-38 28,-27 33,-33 36,-33 42,-30 44,-27 42,-22 35,-20 30,-24 28,-17 25,-15 22,-19 25,-22 24,-32 10,-19 6,-27 7,-35 11,-40 27,-38; 24,-5 20,-1 21,-6 24,-5</shore>
  <shore hex="W1924">-40,-8 -46,-10 -46,-17 -43,-19 -39,-11 -40,-8; 30,2 35,4 39,2 41,4 42,7 47,9 47,13 32,15 23,11 7,15 2,14 -2,6 2,-4 15,-4 30,2; -27,8 -26,10 -29,9 -30,3 -27,8; -47,-27 -44,-29 -43,-27 -44,-22 -47,-21</shore>
  <shore hex="W1925">-1,49 -5,46 -9,36 -11,28 -8,22 -4,25 -5,33 -1,44 -1,49; -3,13 13,17 -6,20 -30,18 -33,17 -35,12 -28,11 -3,13; -47,3 -45,4 -45,7 -39,10 -39,13 -47,14</shore>
  <shore hex="W1926">0,-54 11,-48 21,-29 29,-20 22,-22 20,-26 11,-32 2,-48 -2,-53; -26,-32 -34,-34 -33,-35 -28,-38 -26,-32; -9,-49 -8,-47 -11,-40 -9,-35 0,-32 2,-27 1,-25 -3,-24 -10,-31 -18,-30 -18,-39 -21,-42; 17,20 12,22 5,20 -13,20 -21,14 -21,11 -18,4 -9,-1 4,6 16,17 17,20</shore>
  <shore hex="W1928">47,27 27,38 27,35 17,33 -4,23 -12,25 -18,23 -16,16 -9,10 -6,-6 20,-11 36,-23 47,-26; -18,17 -26,16 -29,13 -34,-3 -23,-6 -17,-4 -15,-1 -18,17; -23,-12 -26,-8 -47,-7 -47,-7 -43,-11 -23,-12; -37,-27 -43,-29 -37,-33 -34,-29 -37,-27; -13,-47 -6,-43 -2,-36 -6,-32 -14,-35 -19,-34 -25,-40 -29,-38 -24,-35 -24,-31 -31,-30 -33,-35; -11,2 -14,6 -14,2 -11,2</shore>
  <shore hex="W1929">14,-2 38,1 44,7 42,15 47,25 47,27 0,54 -47,27 -47,-24 -38,-27 -16,-21 14,-2</shore>
  <shore hex="W1930">-47,3 -42,7 -44,15 -36,33 -47,27; 18,2 43,8 47,13 47,27 41,30 40,29 36,13 31,15 21,9 18,2; -2,25 -7,25 -9,20 -5,15 0,21 -2,25</shore>
  <shore hex="W1931">-47,8 -44,8 -32,23 -21,30 -25,34 -31,35 -34,35 -47,27</shore>
  <shore hex="E4209">26,-16 23,-10 16,-6 8,-6 1,-10 -2,-16 1,-22 8,-26 16,-26 23,-22</shore>
  <shore hex="W1810">0,-54 47,-27 47,13 26,-2 5,-29 -17,-44</shore>
  <shore hex="W1811">-47,-27 0,-54 47,-27 47,27 14,46 12,45 -39,13 -47,7</shore>
  <shore hex="W1814">-2,-48 -3,-40 -9,-36 -14,-37 -16,-42 -19,-43 -22,-41 -23,-40 -25,-40 0,-54 1,-53 -2,-48</shore>
  <shore hex="W1816">0,-54 38,-32 18,-20 16,-21 16,-45 6,-50 6,-50 -5,-51</shore>
  <shore hex="W1817">0,-54 47,-27 37,-32 36,-31 23,-27 20,-29 18,-41 5,-38 -7,-50 -12,-47 -13,-40 -24,-33 -32,-29 -40,-31</shore>
  <shore hex="W1818">0,-54 47,-27 47,-20 -15,10 -19,7 -19,-15 -23,-32 -27,-26 -32,-28 -34,-32 -34,-35</shore>
  <shore hex="W1819">-47,-27 -34,-35 -35,-33 -40,-20 -47,-16; -17,-26 -19,-17 -22,-22 -17,-30 -17,-26; -23,-4 -34,5 -37,-19 -32,-33 -24,-38 -23,-4</shore>
  <shore hex="W1820">47,-27 47,27 47,-14 25,-13 22,-16 17,-28 17,-35 18,-43</shore>
  <shore hex="W1821">-47,-27 0,-54 47,-27 47,10 36,-3 37,-9 44,-21 45,-28 16,-45 4,-38 4,-32 10,-16 12,4 7,24 9,49 0,54 -32,36 -30,17 -37,0 -36,-10 -40,-14 -47,-14</shore>
  <shore hex="W1822">0,-54 3,-52 11,-37 22,-27 23,-19 27,-10 23,-7 19,11 35,28 38,32 0,54 -18,44 -15,33 -30,21 -47,2 -47,-14 -42,-21 -42,-30; -24,32 -24,35 -27,35 -27,32 -24,32</shore>
  <shore hex="W1825">-4,13 4,18 14,32 15,36 14,45 0,50 -6,51 -41,30 -46,22 -46,12 -43,9 -36,12 -19,10 -4,13; 33,30 34,32 27,28 31,26 33,30</shore>
  <shore hex="W1826">47,27 22,42 14,38 12,33 3,36 -2,42 -8,42 -13,40 -20,30 -27,25 -34,34 -38,32 -40,26 -24,9 15,12 18,13 21,18 39,12 47,16; 2,49 1,52 -3,50 -5,46 2,49; -6,50 -7,50 -12,47 -12,46 -6,50; -34,12 -37,16 -42,15 -34,12</shore>
  <shore hex="W1827">-35,18 -24,25 -5,28 4,37 9,49 0,54 -47,27 -47,13 -35,18; -6,-41 -2,-35 -4,-30 -3,-26 -11,-23 -16,-23 -28,-28 -34,-34 -28,-38 -23,-40 -6,-41</shore>
  <shore hex="W1828">0,-54 47,-27 47,27 13,47 3,37 -11,32 -15,25 -3,21 21,29 36,14 43,12 47,14 47,1 45,1 33,3 11,-2 1,-2 -12,-17 -17,-40 -22,-41</shore>
  <shore hex="W1829">-47,-27 0,-54 2,-53 8,-40 1,-22 4,10 16,39 18,26 22,22 25,24 27,39 0,54 -47,27 -47,13 -43,12 -24,20 -19,25 -17,16 -9,13 -10,8 -15,7 -9,2 -8,-2 -19,2 -42,1 -47,1; 13,1 11,-1 13,-4 15,-3 13,1</shore>
  <shore hex="W1830">-47,27 -3,52 4,40 15,33 22,17 44,15 47,14 47,27 0,54 -47,27; 0,-54 20,-43 19,-41 12,-40 0,-43 -3,-46 -5,-51; -21,-23 14,-16 23,-12 43,-9 46,-6 34,-3 15,-4 -2,-13 -20,-19 -21,-23</shore>
  <shore hex="W1831">-47,15 -43,15 -32,11 -27,7 -29,-3 -5,-16 4,-19 9,-19 18,-11 44,0 47,3 47,27 0,54 -47,27; -47,-9 -44,-9 -40,-6 -47,-5</shore>
  <shore hex="W1832">-47,27 -47,-2 -43,0 -35,7 11,33 29,34 31,36 0,54</shore>
  <shore hex="E4332">16,29 32,33 33,32 34,35 33,35 29,35 22,41 0,39 -10,42 -10,37 -7,36 -7,32 -4,29 16,29</shore>
  <shore hex="E4330">-27,10 -27,12 -32,11 -37,5 -36,-1 -29,3 -27,10</shore>
  <shore hex="W1712">0,-54 47,-27 47,5 42,7 16,-6 15,0 19,14 15,14 -17,-14 -31,-30 -36,-33</shore>
  <shore hex="W1713">0,54 -10,48 -10,47 -7,49 -2,47 2,30 14,21 43,29; -47,-27 -1,-53 -1,-51 1,-27 -2,7 -5,14 -13,13 -29,-2 -45,7 -47,6</shore>
  <shore hex="W1714">3,31 9,37 19,43 0,54 -43,29 -28,34 -18,30 -16,24 3,31</shore>
  <shore hex="W1721">47,-27 47,-4 44,7 47,20 47,27 44,29 25,28 13,33 5,28 -3,17 -4,11 6,-12 6,-20 10,-31 12,-47; -9,22 -10,20 -8,19 -7,22 -9,22</shore>
  <shore hex="W1722">-47,-27 0,-54 47,-27 47,1 42,1 25,-6 21,-17 27,-38 0,-54 -35,-34 -34,-21 -43,7 -37,32 -43,28 -45,28 -47,27; 41,31 35,22 39,14 41,13 47,18 47,27; 19,-43 19,-40 17,-40 16,-43 19,-43</shore>
  <shore hex="W1723">-47,-27 -9,-49 -8,-47 -3,-36 6,-36 8,-26 6,-18 -2,-22 -2,-18 -15,-19 -34,-15 -37,-11 -36,-1 -38,1 -45,1 -47,0; 22,-7 22,8 18,2 15,3 9,23 10,26 13,25 18,29 21,32 20,35 16,38 8,38 -1,51 -5,49 -8,49 -10,48 -12,40 -2,26 5,-6 10,-15 17,-17 16,-14 22,-7; -8,28 -13,34 -22,30 -23,33 -26,32 -27,29 -24,19 -20,16 -23,3 -21,-1 -3,-7 -1,11 -9,21 -8,28; -47,27 -47,13 -45,13 -39,18 -40,31; 26,-30 21,-25 17,-25 13,-30 12,-37 15,-39 25,-37 26,-30</shore>
  <shore hex="W1725">0,-54 47,-27 47,-26 43,-25 30,-23 17,-31 5,-40 -2,-53</shore>
  <shore hex="W1726">37,-33 35,-33 30,-35 28,-38 13,-46 5,-34 6,-42 4,-49 6,-51; -47,-27 -28,-38 -29,-30 -43,-25 -47,-25; 45,-26 44,-23 40,-25 38,-29 45,-26; 37,-25 29,-23 32,-29 37,-25; 23,-22 19,-19 15,-22 8,-18 6,-23 10,-27 22,-31 26,-30 23,-22; -10,-45 -9,-43 -14,-46 -12,-47 -10,-45</shore>
  <shore hex="W1727">0,-54 47,-27 47,-6 21,-23 13,-32 -3,-33 -3,-28 -5,-27 -30,-37; -42,-26 -42,-23 -47,-25 -47,-27 -46,-28 -42,-26</shore>
  <shore hex="W1728">-47,-27 -37,-33 -34,-24 -29,-22 -25,-14 -28,1 -47,-11</shore>
  <shore hex="W1729">0,-54 47,-27 47,19 43,14 35,14 22,-5 23,-17 30,-27 23,-26 21,-11 18,-9 14,-9 15,-4 9,7 8,16 1,24 -13,24 -19,16 -22,3 -16,-5 -22,-19 -36,-33; 15,35 18,38 4,30 4,27 15,35</shore>
  <shore hex="W1730">-47,-27 -28,-38 -27,-36 -27,-39 -18,-44 -15,-30 -9,-30 -7,-14 2,-6 16,-4 21,-5 39,-22 43,-29 47,-27 47,27 4,52 -15,37 -19,31 -17,24 -8,24 -14,23 -25,25 -32,21 -38,22 -43,14 -47,14</shore>
  <shore hex="W1733">-47,27 -47,-27 -22,-41 -15,-41 -10,-37 8,-34 12,-31 13,-25 34,-23 47,-17 47,27 0,54</shore>
  <shore hex="E4434">-47,27 -47,-20 12,11 29,18 47,22 47,27 0,54</shore>
  <shore hex="E4433">-47,27 -47,20 -28,25 -2,46 12,47 0,54</shore>
  <shore hex="E4430">47,-7 35,-7 25,-16 38,-21 47,-17</shore>
  <shore hex="E4429">36,34 29,31 -9,2 -24,-3 -20,-4 -20,-11 -4,0 -1,4 11,8 26,20 37,23 43,29; 40,7 38,10 33,3 34,2 40,7; 34,1 33,-5 36,-4 36,0 34,1; -39,-7 -47,-7 -47,-20 -39,-17 -39,-7</shore>
  <shore hex="W1612">47,-27 47,-7 44,-7 10,-11 11,-16 17,-19 18,-14 24,-12 29,-18 33,-28 36,-26 41,-28 42,-30; 10,-21 6,-20 2,-23 10,-27 10,-21</shore>
  <shore hex="W1613">47,-27 47,27 40,31 -7,22 -9,15 -3,6 -21,-2 -42,-7 -47,-8 -47,-27 -9,-49 15,-41 19,-43</shore>
  <shore hex="W1614">-31,-36 -23,-32 3,-27 13,-27 23,-17 27,-4 31,0 47,2 47,27 9,49 -12,45 -32,35 -34,34 -47,27 -47,-27</shore>
  <shore hex="W1615">-47,1 -24,4 -14,1 2,6 21,5 32,8 40,1 47,-13 47,27 2,53 -4,52 -47,27</shore>
  <shore hex="W1616">-47,27 -47,1 -46,1 -38,-17 -33,-19 -26,-18 -16,-6 -9,-5 1,-8 11,-1 23,0 27,5 47,7 47,27 0,54</shore>
  <shore hex="W1617">-47,27 -47,6 -38,7 -33,22 -27,26 -27,38 -15,45 6,49 11,48 0,54; 25,17 15,17 6,22 -10,22 -28,18 -29,14 -22,5 32,4 36,11 27,14 25,17</shore>
  <shore hex="W1618">-35,19 -36,21 -38,20 -40,17 -36,16 -35,19; 12,11 4,10 6,5 14,4 20,10 12,11</shore>
  <shore hex="W1621">0,-54 4,-52 6,-43 1,-47 -13,-47; 9,-4 6,5 4,-11 8,-33 11,-22 9,-4; 17,42 10,41 10,35 18,39 17,42</shore>
  <shore hex="W1622">45,-28 42,-24 38,-26 34,-25 31,-35 32,-36; 3,-41 0,-40 -7,-50 0,-54 4,-52 3,-41; 28,-28 28,-24 24,-25 28,-28</shore>
  <shore hex="W1628">22,41 34,14 37,16 34,28 26,36 25,40; 18,41 15,45 14,46 12,44 10,28 15,31 18,41</shore>
  <shore hex="W1629">0,-54 47,-27 47,-24 28,-38 0,-54; 0,54 2,53 4,47 -2,39 4,40 12,31 13,26 16,26 18,27 19,35 23,41; 2,32 3,34 0,36 -1,35 2,32</shore>
  <shore hex="W1630">0,-54 47,-27 47,8 28,2 -1,-15 -26,-22 -38,-23 -45,-28</shore>
  <shore hex="W1631">-47,-27 0,-54 47,-27 47,27 8,49 8,41 -26,15 -27,11 -32,13 -37,9 -47,6</shore>
  <shore hex="E4533">-47,27 -47,-27 -43,-29 -25,-27 -19,-18 -8,-12 3,1 15,4 35,27 35,34 0,54; 47,23 44,24 41,19 47,13 47,13</shore>
  <shore hex="E4529">35,25 31,29 25,19 22,12 22,-7 5,-35 1,-38 -14,-44 -16,-45 -6,-51 39,-9 44,-1 44,4 39,10 35,25; -14,3 -11,4 -4,-2 0,2 9,5 7,12 8,25 6,29 1,36 -11,39 -12,43 -9,49 -31,36 -27,33 -26,21 -32,4 -29,-2 -18,-1 -14,3</shore>
  <shore hex="W1514">0,-54 46,-27 31,-30 11,-40 -3,-44 -13,-46</shore>
  <shore hex="W1515">0,-54 47,-27 47,-21 44,-22 16,-29 -12,-31 -21,-29 -27,-25 -45,-28</shore>
  <shore hex="W1516">-47,-27 0,-54 47,-27 47,3 37,2 -6,-6 -42,-22 -47,-23</shore>
  <shore hex="W1517">-47,-27 0,-54 16,-45 16,-36 26,-30 47,-27 47,9 35,3 7,8 -20,4 -47,3</shore>
  <shore hex="W1518">47,23 46,23 42,30 34,34 33,34 36,27 33,20 23,12 13,9 7,-2 9,-5 29,0 40,-6 47,-4; -47,-27 -46,-28 -38,-26 -10,-31 6,-22 6,-11 2,10 4,18 10,27 9,30 4,28 -4,21 -20,18 -47,5</shore>
  <shore hex="W1519">47,27 28,38 29,30 32,23 47,16; 22,27 15,37 18,41 1,41 -16,36 -16,34 -16,31 -6,32 -5,16 13,4 27,12 22,27; -33,-1 -28,2 -22,13 -41,23 -44,29 -47,27 -47,-6 -46,-6 -33,-1; -28,32 -30,34 -34,29 -30,27 -28,32</shore>
  <shore hex="W1520">15,18 19,20 27,16 33,17 37,25 39,21 47,20 47,27 19,43 19,37 9,45 -7,48 -11,48 -47,27 -47,20 -38,16 -29,20 -19,20 -9,36 -1,38 6,35 11,35 13,32 7,25 1,24 -6,17 -9,9 -8,6 0,4 10,7 15,18; -19,17 -22,16 -21,7 -13,6 -19,17</shore>
  <shore hex="W1521">6,51 3,42 8,31 12,33 33,26 45,26 47,27; -47,21 -38,20 -36,22 -34,34 -47,27; -18,44 -18,38 -14,30 -9,35 -15,42 -15,46; -31,17 -33,15 -29,12 -28,15 -31,17</shore>
  <shore hex="W1523">-16,45 -14,44 -10,40 -18,37 -13,33 -9,34 -6,37 -6,46 -10,48; 5,51 -5,50 -5,47 1,43 6,43 12,45 11,48</shore>
  <shore hex="W1525">26,34 27,38 14,40 8,47 -15,41 -19,43 -26,39 -25,37 -17,29 -4,33 17,28 26,34</shore>
  <shore hex="W1528">16,34 15,36 6,28 14,28 16,34; -18,44 -5,33 -3,29 1,28 5,33 0,36 1,45 -2,53</shore>
  <shore hex="W1529">47,-27 47,-5 37,-17 37,-19 44,-19 47,-27; 47,18 42,25 35,27 31,23 29,19 33,4 37,4 34,2 35,-11 37,-11 47,-2; -20,-31 -24,-26 -16,-45 -9,-49 -10,-47 -17,-39 -20,-31; -25,-34 -29,-29 -32,-31 -32,-36 -27,-39 -25,-34</shore>
  <shore hex="W1530">-25,10 -28,11 -29,6 -26,5 -25,10; -20,-33 -20,-24 -23,-21 -22,-9 -24,-3 -28,1 -37,-2 -47,-14 -47,-19 -42,-19 -40,-28 -41,-30 -24,-40 -20,-33; -33,4 -35,12 -45,25 -47,25 -47,-9 -33,4; -20,5 -21,3 -16,-1 -20,5; -28,21 -30,19 -24,14 -28,21; -36,20 -36,22 -38,21 -36,16 -36,20</shore>
  <shore hex="W1532">0,-54 47,-27 47,27 0,54 -11,48 -15,44 -2,41 -20,13 -26,-8 -21,-14 -30,-16 -27,-20 -23,-22 -35,-21 -35,-34</shore>
  <shore hex="E4632">-47,27 -47,-27 -9,-49 -8,-48 -8,-30 -11,-18 -6,-14 20,-6 47,9 47,27 0,54; 0,-54 3,-52 1,-51 -1,-54</shore>
  <shore hex="E4631">47,10 45,9 30,4 27,-1 28,-8 32,-11 39,-9 47,-10; -47,27 -47,5 -37,10 -18,13 -11,18 -1,31 1,43 -1,51 -5,51; 12,7 5,2 0,-4 1,-11 14,-4 12,7; -28,-15 -31,-14 -36,-21 -36,-24 -30,-27 -26,-24 -26,-17 -28,-15</shore>
  <shore hex="E4630">47,27 42,30 2,31 -10,20 -24,22 -41,9 -47,7 -47,-9 -27,-10 -10,-5 4,-8 13,-8 20,-12 23,-28 27,-34 31,-31 26,-25 25,-19 30,-8 36,-7 47,-11 47,-11</shore>
  <shore hex="E4629">32,-35 31,-32 38,-18 35,-13 24,-7 7,-7 2,3 -7,12 -28,20 -43,29 -47,27 -47,-9 -40,-11 -35,-8 -30,-9 -19,-13 -9,-29 0,-37 12,-39 17,-42 17,-44</shore>
  <shore hex="E4627">15,45 12,43 6,34 6,23 -2,18 -13,5 -15,-4 -13,-20 -1,-16 3,-12 8,-2 15,5 19,13 27,17 35,24 38,32; -17,-20 -22,-36 -17,-41 -13,-31 -17,-20</shore>
  <shore hex="E4626">0,54 -15,45 -21,41 -22,35 -15,34 4,46 6,50</shore>
  <shore hex="E4614">12,15 10,21 3,25 -6,25 -13,21 -16,15 -13,10 -6,6 3,6 10,10</shore>
  <shore hex="W1419">0,-54 44,-28 36,-27 30,-28 12,-23 4,-24 -4,-21 -16,-27 -15,-45 -14,-46; -28,-38 -25,-34 -35,-34</shore>
  <shore hex="W1420">47,27 37,33 29,27 17,25 4,20 -1,10 3,6 17,3 41,7 47,4; -6,-50 -6,-50 -6,-51 0,-54 8,-49 9,-41 13,-34 6,-31 1,-34 -6,-33 -3,-27 -8,-29 -20,-28 -24,-30 -24,-38 -34,-30 -46,-28; 29,-29 25,-29 26,-37 26,-39 31,-36 28,-33 29,-29</shore>
  <shore hex="W1421">47,-12 39,-13 34,-8 27,-10 19,-9 -4,-19 -16,-20 -26,-23 -37,-20 -40,-31 -8,-49 2,-49 9,-44 21,-40 42,-26 47,-26; -35,8 -26,16 -23,24 -13,27 -1,43 1,48 -4,52 -47,27 -47,7 -46,7 -38,4 -35,8</shore>
  <shore hex="W1422">24,-15 7,-11 -13,-12 -37,-7 -39,-12 -47,-13 -47,-27 -45,-26 -17,-29 0,-17 6,-18 16,-27 29,-31 33,-35 26,-38 26,-39 37,-33 37,-29 26,-22 27,-17 24,-15; 47,-27 47,-24 38,-25 39,-28 42,-30; 34,-17 32,-14 29,-16 37,-22 44,-20 34,-17</shore>
  <shore hex="W1423">47,27 0,54 -21,42 -7,33 6,28 27,25 47,16; 35,-29 36,-25 45,-27 47,-26 47,-15 26,-13 23,-15 22,-17 26,-21 25,-24 27,-27 35,-29; 18,-21 9,-11 5,-10 3,-16 -2,-16 4,-23 9,-20 17,-28 20,-26 18,-21; 0,-26 -8,-25 -14,-19 -17,-20 -22,-12 -26,-15 -30,-12 -39,-16 -25,-26 -29,-29 -18,-27 -8,-31 0,-26; -33,-25 -35,-23 -47,-25 -47,-27 -38,-32 -32,-30 -33,-25</shore>
  <shore hex="W1424">47,22 45,23 27,26 14,31 -16,36 -24,40 -47,27 -47,20 -41,17 -33,12 -23,2 12,-3 47,-1; 41,-30 29,-34 15,-30 19,-38 22,-41; 6,-22 1,-14 -2,-16 6,-22; -47,-26 -42,-27 -22,-22 -23,-16 -47,-14</shore>
  <shore hex="W1425">3,2 -18,15 -32,17 -42,23 -47,24 -47,-1 -31,0 -12,-6 3,2; 31,-13 44,-9 45,-8 40,-4 31,-8 29,-12 31,-13; 14,-40 11,-39 13,-46 15,-45 17,-44 14,-40; -17,-41 -17,-37 -29,-35 -35,-28 -42,-30 -20,-43 -17,-41</shore>
  <shore hex="W1426">41,-11 38,-6 35,-7 30,-14 32,-20 41,-18 41,-11; -47,-11 -42,-9 -41,-8 -47,-4</shore>
  <shore hex="W1427">0,13 -4,14 9,1 16,4 3,9 0,13; 24,-2 14,-3 14,-10 17,-19 20,-20 24,-30 31,-36 44,-29 40,-20 27,-9 24,-2; -45,-11 -47,-9 -47,-18 -46,-18 -45,-11</shore>
  <shore hex="W1431">19,37 7,43 -23,41 -24,40 -13,18 1,0 12,-6 24,-9 35,-7 43,3 44,9 32,27 19,37; 47,-27 47,27 36,33 35,32 47,8 47,1 34,-15 40,-17 47,-15 47,-17 39,-20 28,-31 36,-33; 21,42 20,39 26,34 32,33 33,35</shore>
  <shore hex="W1432">-47,-1 -44,3 -43,9 -47,15; 0,-54 47,-27 47,27 13,47 4,38 4,35 11,24 1,32 -26,35 -31,31 -32,24 -35,30 -38,32 -47,27 -47,23 -38,4 -47,-8 -47,-17 -37,-15 -31,-16 -38,-16 -47,-20 -47,-27</shore>
  <shore hex="E4734">-47,-27 0,-54 47,-27 47,21 44,20 37,25 33,25 22,20 11,9 23,34 18,33 20,37 17,38 2,36 6,46 -9,49 -47,27</shore>
  <shore hex="E4733">-47,-27 0,-54 47,-27 47,27 27,39 23,37 11,36 -13,28 -17,25 -18,20 -35,16 -38,17 -39,21 -43,20 -47,23</shore>
  <shore hex="E4732">-47,27 -47,-27 0,-54 44,-29 42,-24 8,-24 0,-18 0,-13 13,14 33,35 0,54</shore>
  <shore hex="E4727">-2,-36 -5,-30 -6,-32 -14,-26 -23,-27 -31,-32 -33,-35 -8,-50 -2,-36; 47,-10 40,-14 31,-27 22,-34 21,-40 24,-40 47,-27; 28,24 20,14 23,7 34,13 28,24; 23,37 21,32 22,26 23,37; 47,27 42,30 40,27 44,20 47,19; -9,-15 -17,-14 -14,-21 -8,-17 -9,-15</shore>
  <shore hex="E4726">47,21 31,8 30,3 25,-2 38,-1 47,7; -19,-9 -18,-7 -22,-4 -26,-5 -27,-8 -37,-8 -46,-14 -47,-15 -47,-27 -41,-30 -39,-29 -33,-17 -26,-11 -19,-9; -9,36 -4,49 -5,51 -18,43 -19,38 -26,39 -32,36 -21,23 -16,25 -14,35 -9,36; 0,54 -4,52 -3,51 1,48 7,50; -36,31 -39,32 -46,27 -43,20 -39,19 -35,23 -36,31</shore>
  <shore hex="E4725">2,41 -8,34 -40,21 -47,15 -47,1 -32,13 -17,18 1,31 -1,35 2,41; 43,26 45,28 38,32 36,30 36,28 43,26; -7,41 -12,40 -13,36 -9,36 -7,41</shore>
  <shore hex="W1321">0,-54 43,-29 44,-27 36,-19 23,-16 9,-23 0,-36 -13,-47</shore>
  <shore hex="W1323">47,-27 47,1 40,1 21,8 16,7 9,3 16,-7 11,-11 11,-13 20,-31 29,-37; -1,3 -6,4 -6,1 2,-5 4,-2 -1,-1 -1,3; -30,31 -36,30 -34,23 -23,21 -5,12 -4,21 -16,28 -30,31</shore>
  <shore hex="W1324">0,-54 27,-39 3,-26 0,-21 -33,1 -47,1 -47,-27</shore>
  <shore hex="W1332">-24,-38 -36,-32 -39,-32 -12,-47 -24,-38; 0,-54 47,-27 24,-40 17,-40 13,-44 12,-47 10,-48 9,-45 -5,-37 -8,-43 -4,-52; -7,-31 -22,-32 -23,-36 -17,-41 -11,-42 -7,-31</shore>
  <shore hex="W1333">0,-54 47,-27 47,18 34,18 24,15 11,18 -5,4 -18,-15 -36,-33</shore>
  <shore hex="E4834">-47,-27 0,-54 45,-28 24,-24 5,-27 -4,-25 -8,-25 -12,-33 -19,-32 -13,-32 -7,-23 9,-23 24,-16 35,-1 34,9 -3,26 -22,18 -47,18; 47,-15 34,-21 47,-19 47,-15; 46,-7 47,-5 40,-8 29,-18 46,-7</shore>
  <shore hex="E4832">0,-54 47,-27 47,27 35,34 33,29 35,19 30,21 20,14 -6,-31 -20,-38 -27,-39</shore>
  <shore hex="E4831">-47,-27 -15,-45 -10,-40 9,-28 13,-5 22,2 27,20 37,22 47,20 47,27 0,54 -47,27</shore>
  <shore hex="E4830">-47,27 -47,21 -29,19 -27,26 -30,37 -12,47 0,49 6,51 0,54; 21,42 21,42 13,35 15,30 19,27 24,30 26,37 25,40; 34,34 34,34 30,37 29,35 34,34</shore>
  <shore hex="E4828">-37,12 -29,12 -22,17 -21,19 -22,24 -27,25 -34,22 -37,17 -43,15 -37,12</shore>
  <shore hex="E4826">37,-33 40,-26 36,-21 33,-25 25,-28 24,-37 15,-36 12,-33 9,-33 9,-36 16,-45; 47,-17 44,-14 38,-18 40,-24 44,-27 47,-26; 15,-14 7,-21 16,-29 17,-26 13,-17 15,-14; 7,-44 1,-43 -3,-48 0,-54 8,-50 7,-44; 27,-13 24,-11 18,-15 24,-15 27,-13</shore>
  <shore hex="E4825">37,4 47,11 47,27 42,30 40,30 36,27 30,18 31,7 37,4; 11,-1 4,-3 9,-7 14,-6 11,-1; -34,-12 -36,-13 -33,-19 -31,-13 -34,-12; -38,-18 -43,-14 -47,-17 -47,-24 -42,-27 -36,-25 -39,-22 -38,-18</shore>
  <shore hex="E4824">-47,6 -40,11 -22,9 -9,16 -7,21 -2,24 -1,29 -9,33 -24,29 -42,30 -47,27; 0,-49 11,-35 8,-25 17,-18 21,-7 21,-1 26,8 25,14 18,4 3,-7 -1,-16 -5,-33 -2,-37 -7,-45 -7,-47 0,-49; 34,14 33,21 27,17 26,1 34,14; -29,-12 -25,-12 -18,-6 -20,-3 -24,-3 -25,-6 -32,-7 -32,-9 -29,-12</shore>
  <shore hex="W1226">28,38 18,39 16,37 19,32 25,32 25,22 33,16 35,16 37,33; 47,27 41,31 38,22 39,9 41,8 47,17</shore>
  <shore hex="W1227">47,27 0,54 40,31 31,30 26,23 20,20 28,14 36,22 43,17 46,18 47,19; -38,19 -32,20 -24,17 -19,18 -5,12 5,26 0,33 -4,32 -9,39 -19,43 -47,27 -47,9 -46,8 -38,19</shore>
  <shore hex="W1228">0,54 -34,35 -36,32 -39,32 -47,27 -47,19 -44,17 -41,18 -31,26 -26,33 -17,28 -12,29 -3,45 5,47 8,49; -29,23 -32,15 -32,9 -27,6 -26,16 -29,23</shore>
  <shore hex="W1233">0,54 4,52 6,48 9,32 17,29 24,21 31,23 28,29 34,35; 15,20 11,23 8,21 9,17 12,14 15,20; 21,-6 18,-3 14,-6 16,-8 19,-8 21,-6; 13,-8 12,-7 10,-10 13,-13 15,-11 13,-8</shore>
  <shore hex="E4932">0,-54 47,-27 47,-2 27,-5 17,-13 11,-24 -7,-39 -11,-46 -10,-48</shore>
  <shore hex="E4931">-47,-27 0,-54 15,-45 13,-37 15,-33 25,-28 44,-26 47,-25 47,-20 38,-18 43,-7 47,-6 47,20 35,10 -4,5 -17,0 -28,2 -36,-2 -47,-3</shore>
  <shore hex="E4930">-47,-27 -43,-26 -36,-24 -38,-21 -47,-18 -47,-13 -44,-7 -21,1 -7,4 2,3 -9,8 -18,7 -20,9 -16,13 -9,17 -18,23 -25,24 -40,21 -47,14; 14,-8 23,-13 25,-11 21,1 8,-4 8,-9 5,-10 1,-23 13,-12 14,-8; -19,-33 -23,-33 -28,-38 -19,-43 -18,-38 -19,-33; -10,-41 -3,-37 3,-38 6,-33 7,-25 4,-23 3,-26 -15,-27 -11,-31 -14,-40 -10,-41; 3,19 2,23 -3,21 -2,19 3,19</shore>
  <shore hex="E4925">0,-54 14,-46 -3,-45 -7,-48 -8,-49; 11,48 10,47 -2,44 -3,40 2,39 14,46</shore>
  <shore hex="E4924">-4,-24 1,-21 14,-22 21,-10 21,-7 25,-5 13,-4 -2,-7 -13,-14 -15,-24 -24,-25 -24,-27 -23,-31 -19,-31 -4,-24</shore>
  <shore hex="E4922">28,-27 20,-25 17,-21 13,-21 12,-24 18,-30 23,-31 29,-31 28,-27</shore>
  <shore hex="E4910">0,3 5,8 7,14 4,20 -10,21 -21,8 0,3; 41,29 19,29 13,22 22,19 34,21 36,24 41,26 41,29</shore>
  <shore hex="E4909">9,19 6,25 -1,29 -9,29 -16,25 -19,19 -16,13 -9,10 -1,10 6,13</shore>
  <shore hex="W1127">47,27 0,54 -34,35 -36,31 -32,22 -24,19 -19,9 -8,8 -5,-3 0,-2 5,5 7,-5 15,-6 16,-12 26,-13 31,-18 32,-11 36,-7 47,-8; -6,-41 -1,-38 0,-34 -5,-33 -14,-37 -26,-36 -27,-38 -26,-39 -7,-50 -6,-41; 0,-54 32,-35 15,-27 -3,-44 -5,-51</shore>
  <shore hex="W1128">47,27 0,54 -47,27 -47,-7 -28,-8 -20,-5 -10,-9 -3,-3 -1,-9 3,-10 13,-10 10,-15 15,-34 7,-43 -12,-45 -13,-46 0,-54 14,-46 17,-42 19,-43 39,-32 40,-30 43,-29 47,-27</shore>
  <shore hex="W1129">47,27 0,54 -47,27 -47,-27 -43,-29 -39,-28 -31,-23 -13,-21 2,-11 11,-8 17,-7 27,-10 40,1 47,3</shore>
  <shore hex="W1130">-47,27 -47,1 -38,3 0,-15 -5,-9 -3,-6 -13,1 -13,4 -12,6 -2,2 2,4 4,16 12,17 17,11 14,4 15,2 25,-7 29,-6 32,3 36,8 45,9 47,15 23,35 22,38 23,41 0,54; 22,-25 14,-21 19,-26 30,-31 22,-25</shore>
  <shore hex="W1133">47,27 0,54 27,38 19,33 21,26 32,8 36,12 36,4 47,-21</shore>
  <shore hex="E5034">10,9 4,27 11,32 17,44 0,54 -47,27 -47,-4 -38,-27 -36,-33 -15,-45 -8,-39 -5,-33 -4,-24 -5,2 0,7 10,9</shore>
  <shore hex="E5028">31,-22 31,-19 24,-19 21,-19 19,-22 24,-21 23,-24 31,-22; -5,-15 6,-10 -4,-7 -12,-10 -13,-13 -17,-12 -15,-15 -19,-17 -20,-22 -5,-15</shore>
  <shore hex="W1023">47,27 0,54 -24,40 -22,39 -21,34 -9,42 -7,46 -4,45 -3,38 -11,37 -13,30 -6,28 -2,23 13,31 15,26 9,21 8,10 14,4 30,0 34,-10 38,-8 34,3 38,-1 42,1 44,9 47,6; 10,3 6,6 4,3 9,-3 11,-2 10,3; -32,36 -30,33 -27,38 -27,39</shore>
  <shore hex="W1024">47,27 0,54 -47,27 -47,0 -44,1 -42,9 -39,4 -35,3 -34,-3 -27,-15 -28,-22 -25,-23 -22,-20 -20,-12 -11,-18 -4,-10 8,-19 10,-28 16,-29 41,-12 47,-7</shore>
  <shore hex="W1025">47,27 0,54 -47,27 -47,-13 -45,-12 -36,-3 -28,12 -15,27 -23,41 -19,43 -19,41 -5,32 3,30 26,38 27,39 47,27 47,15 46,15 47,14</shore>
  <shore hex="W1026">47,-27 47,27 0,54 -27,39 -21,38 -31,28 -26,24 -31,24 -40,15 -35,6 -21,-4 -11,-24 5,-29 12,-36 8,-44 9,-49; 2,-46 5,-43 2,-43 2,-46</shore>
  <shore hex="W1029">-47,27 -47,-27 0,-54 47,-27 47,-21 33,-15 31,0 32,10 24,27 -2,53; 44,11 39,11 44,3 47,10 44,11</shore>
  <shore hex="W1030">-47,-27 -10,-48 -20,-40 -21,-37 -19,-28 -27,-18 -29,-17 -34,-23 -47,-18; -18,12 -14,14 -11,10 -9,14 -16,19 -19,25 -17,30 -9,31 -13,37 -40,31 -35,27 -33,14 -20,5 -18,6 -18,12; -42,11 -47,11 -47,9 -42,3 -40,10 -42,11; -27,8 -28,10 -30,8 -28,6 -27,8</shore>
  <shore hex="W1033">0,-54 47,-27 47,27 0,54 -42,29 -42,23 -30,-3 -30,-19 -21,-27 -14,-26 -13,-29 -16,-37 -23,-41</shore>
  <shore hex="E5134">-29,-37 -27,-31 -22,9 -26,24 -22,41 -47,27 -47,-27</shore>
  <shore hex="E5121">1,54 -1,53 6,46 15,43 13,47; -43,26 -43,29 -33,35 -32,31 -28,30 -29,37 -28,38 -47,27 -47,20 -43,26; 21,42 22,27 23,41; -2,-7 -4,-4 -10,-5 -10,-9 -5,-12 -1,-11 -2,-7; -5,-24 -7,-24 -9,-30 -5,-34 -2,-29 -5,-24</shore>
  <shore hex="W0922">47,27 0,54 -29,37 -28,36 -3,22 10,6 13,6 18,28 23,41 47,27 38,12 46,9 46,0 47,-1</shore>
  <shore hex="W0923">47,-27 47,27 0,54 -47,27 -33,35 -33,33 -37,32 -47,15 -47,11 -41,9 -40,0 -38,-2 -34,-1 -29,9 -19,4 -7,12 16,15 12,11 -1,8 1,0 9,0 15,-12 15,-15 7,-7 2,-19 7,-31 13,-30 21,-36 22,-41 35,-33 36,-29 39,-30 39,-31; 16,-35 12,-34 11,-39 13,-42 17,-37 16,-35</shore>
  <shore hex="W0926">47,-27 47,27 0,54 -47,27 -47,-27 -25,-40 -17,-37 -13,-32 -12,-23 -7,-37 2,-33 9,-22 12,-36 22,-37 12,-47 12,-47</shore>
  <shore hex="W0930">0,54 -47,27 -47,-27 -31,-36 -47,-20 -47,-17 -46,-11 -12,15 -9,23 5,31 11,30 10,38 14,41 23,41; 30,36 27,38 23,32 27,27 30,36; 6,27 2,27 3,23 7,23 6,27; 26,-39 3,-44 8,-48 9,-49</shore>
  <shore hex="W0933">47,-27 47,27 0,54 -47,27 -14,46 -11,38 1,11 0,-18 5,-34 1,-46 1,-52 2,-53</shore>
  <shore hex="E5234">-47,-27 0,-54 19,-43 24,-21 34,-15 47,-23 47,27 0,54 -47,27</shore>
  <shore hex="E5233">-47,-18 -40,-23 -26,-26 -19,-13 10,10 7,18 6,37 8,49 0,54 -47,27</shore>
  <shore hex="E5221">47,-21 42,-22 47,-27; 0,-49 2,-32 8,-34 11,-44 15,-45 15,-38 17,-35 20,-20 14,-12 -2,-8 -2,-11 -7,-19 -6,-29 -10,-47 -10,-48 -2,-53 0,-49; 27,12 44,23 46,28 38,32 35,32 31,36 27,36 24,16 23,14 18,16 15,13 18,3 24,4 27,12; 19,-6 18,-4 14,-7 15,-10 20,-10 19,-6</shore>
  <shore hex="E5220">-13,42 -13,45 -19,43 -27,39 -27,36 -24,34 -17,42 -13,42; -18,20 -31,21 -35,17 -24,8 -18,20; -33,-24 -37,-21 -45,-22 -37,-29 -29,-32 -33,-24; -21,2 -24,-12 -22,-23 -18,-2 -21,2; -20,-30 -21,-27 -23,-31 -22,-41 -21,-42 -20,-30; -47,21 -43,23 -41,28 -42,30 -47,27</shore>
  <shore hex="E5215">47,-3 40,2 35,-7 30,-7 35,-16 40,-14 45,-16 47,-18; -31,18 -33,19 -32,15 -28,13 -31,18; 18,24 18,27 31,36 0,54 -23,41 -19,37 -4,27 2,27 14,22 18,24</shore>
  <shore hex="E5214">16,-45 -2,-26 -5,-20 -5,-14 13,-28 10,-20 12,-16 -13,-10 -17,-15 -23,-14 -33,-4 -38,-4 -47,2 -47,-14 -41,-16 -33,-25 -14,-32 -5,-40 15,-46; 16,-7 15,-5 15,-14 22,-20 24,-16 16,-7; 19,-29 16,-27 16,-30 21,-33 19,-29; 15,-5 11,-3 10,-5 15,-14 15,-5; -14,19 -16,20 -16,13 -13,14 -14,19</shore>
  <shore hex="W0821">47,-27 47,27 0,54 -28,38 -17,24 -8,21 11,10 12,6 7,2 6,-19 8,-31 15,-39 21,-42</shore>
  <shore hex="W0822">0,-54 47,-27 47,27 0,54 -47,27 -47,-27 -23,-41 -10,-12 -4,-36 -1,-36 7,-30 10,-40 10,-42 6,-43 0,-54</shore>
  <shore hex="W0830">47,27 0,54 -47,27 -47,-27 -32,-36 -30,-34 -19,-34 -5,-24 14,-15 23,-2 38,11 47,13; -13,-39 -16,-37 -20,-42 -15,-45 -13,-39</shore>
  <shore hex="W0831">0,54 -47,27 -47,11 -12,21 -8,27 -3,43 7,46 10,48; 15,6 11,11 -3,14 -2,8 5,1 21,-2 25,4 15,6; 9,33 7,34 7,32 12,27 15,32 9,33</shore>
  <shore hex="W0832">47,-27 47,27 0,54 -47,27 -10,49 -1,31 14,14 27,-14 27,-23 32,-36</shore>
  <shore hex="E5333">-47,-27 -36,-33 -32,-10 -36,8 -22,31 -15,33 -16,41 -15,46 -47,27</shore>
  <shore hex="E5321">30,-33 31,-30 24,-32 18,-30 16,-39 19,-41 27,-33 30,-33; 27,6 34,13 30,19 17,19 20,17 19,15 13,16 19,7 27,6; -2,-53 0,-52 3,-47 -1,-43 -8,-43 -12,-39 -16,-39 -17,-44</shore>
  <shore hex="E5316">47,-27 47,-3 43,-3 20,-6 14,-9 12,-20 19,-27 19,-33 24,-38 26,-39</shore>
  <shore hex="E5315">-19,-43 -11,-38 -12,-33 -9,-16 -25,-11 -34,-5 -43,-3 -47,-3 -47,-27; 23,-18 19,-21 22,-26 23,-18; 0,-35 -3,-34 -4,-37 0,-41 0,-35; -20,31 -20,34 -27,36 -30,34 -32,36 -34,34 -28,30 -20,31</shore>
  <shore hex="W0718">0,54 -23,41 12,27 34,28 40,31; 3,22 5,22 5,24 1,23 3,22</shore>
  <shore hex="W0719">47,27 0,54 -36,33 -26,31 2,21 31,19 47,10</shore>
  <shore hex="W0720">47,27 0,54 -47,27 -47,14 -36,8 -12,13 -3,10 31,8 47,4</shore>
  <shore hex="W0721">47,-27 47,27 0,54 -47,27 -47,6 -25,0 -6,-12 19,-43</shore>
  <shore hex="W0732">47,-27 47,27 0,54 -47,27 -47,-27 -41,-30 -37,-29 -9,-12 15,-14 33,-24 37,-33</shore>
  <shore hex="E5433">-47,-27 0,-54 28,-38 27,-34 35,-6 26,25 33,35 0,54 -47,27; 39,23 41,31 36,33 30,24 39,23</shore>
  <shore hex="E5420">26,29 23,34 19,34 13,27 15,20 20,18 20,25 26,29; 21,-2 17,1 5,-3 7,-15 13,-16 14,-12 18,-10 15,-8 21,-2</shore>
  <shore hex="W0616">47,27 0,54 -25,40 -26,37 -6,2 -2,0 3,-2 -2,15 1,23 -2,31 7,28 11,24 32,0 47,-5</shore>
  <shore hex="W0617">47,-27 47,27 0,54 -47,27 -47,-3 -14,-13 17,-33 28,-38; -8,-48 -12,-45 -15,-45 -8,-49 -8,-48</shore>
  <shore hex="E5533">-47,27 -47,-27 -14,-46 -9,-38 -4,-36 -7,-22 -4,-15 0,-10 10,-5 25,-1 31,6 45,5 47,8 47,27 0,54; -4,-52 -2,-44 -5,-39 -11,-48</shore>
  <shore hex="E5532">-47,27 -47,5 -42,5 -28,24 -23,26 -20,29 -12,31 1,40 12,43 15,46 0,54</shore>
  <shore hex="E5523">-12,13 -7,15 -1,13 23,32 33,35 6,51 -3,41 -15,25 -15,18 -19,15 -20,9 -18,8 -12,13</shore>
  <shore hex="W0516">47,-27 47,27 0,54 -9,49 -8,38 -2,24 15,2 21,-24 18,-38 20,-43</shore>
  <shore hex="E5631">-47,27 -47,-27 -36,-33 -31,-32 -24,-25 -19,-15 -27,-16 -30,-10 -26,-3 -7,17 -3,34 2,39 3,53 0,54; -10,-25 -15,-25 -13,-32 -10,-25; -15,-32 -17,-32 -13,-37 -15,-32</shore>
  <shore hex="E5622">-19,-43 -11,-40 -2,-32 0,-25 10,-16 39,0 47,7 47,27 42,30 31,24 27,17 15,13 11,10 -8,1 -26,-12 -42,-30</shore>
  <shore hex="E5621">-47,1 -31,15 -19,21 -17,29 -19,33 -29,36 -38,31 -39,31 -47,27; 35,-18 41,-17 39,-9 32,-7 28,-9 25,-19 34,-22 35,-18; 7,-29 4,-28 -8,-36 -10,-40 -2,-46 -9,-48 -8,-49 -4,-52 -1,-53 4,-50 3,-42 9,-34 7,-29; 7,46 5,48 2,47 3,42 7,46</shore>
  <shore hex="W0415">47,-27 47,27 47,20 41,8 33,-21 35,-34; 2,53 0,48 -1,36 3,34 6,50</shore>
  <shore hex="E5731">-47,27 -47,-27 -41,-30 -40,-14 -34,7 -28,4 -21,12 -20,11 -22,0 -17,-7 -14,-7 -8,3 6,12 8,12 9,4 12,3 17,13 15,43 15,45 0,54; 7,1 4,0 6,-5 8,0 7,1; -22,-6 -23,-4 -24,-8 -21,-13 -22,-6</shore>
  <shore hex="E5722">0,-54 22,-41 15,-39 5,-44 1,-44 -9,-49</shore>
  <shore hex="W0316">47,-27 47,27 0,54 -6,51 -14,32 -29,8 -35,-5 -29,-1 -26,-10 -18,16 -11,19 -5,14 -3,5 -14,-8 -21,-29 -17,-35 -13,-34 -6,-22 -9,-10 -8,-6 -6,-4 -1,-12 4,5 8,9 15,4 19,-19 5,-51; -34,-12 -36,-10 -43,-27 -43,-29 -38,-32 -34,-12</shore>
  <shore hex="E5830">-47,27 -47,-27 -28,-38 -29,-32 -27,-18 -14,-1 2,10 11,11 17,15 29,38 0,54; -13,-16 -8,-14 -7,-5 -10,-2 -18,-14 -17,-18 -13,-16</shore>
  <shore hex="E5930">-47,27 -47,-27 -18,-44 -14,-36 1,-26 2,-18 8,-6 14,-3 19,5 18,19 22,28 29,32 26,39 0,54; 26,22 24,23 22,20 22,11 27,-1 27,-7 37,-17 39,-21 34,-26 40,-31 41,-21 44,-18 43,-14 26,22</shore>
  <shore hex="W0116">47,-27 47,27 29,37 30,27 27,11 18,-5 15,-23 0,-50 0,-54</shore>
  <shore hex="E6029">-47,27 -47,-27 -17,-44 -15,-43 -21,-25 -21,10 -24,21 -17,45; -5,33 -12,47 -14,45 -10,31 -5,33; -9,27 -12,17 -11,13 -8,12 -6,12 -9,27</shore>
</map>
