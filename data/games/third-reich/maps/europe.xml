<?xml version="1.0" encoding="UTF-8"?>
<map format="1" name="Europe, 1939 (approximation)">
  <note>An approximation compiled by a model from public geography and history. It is not the publisher's map. It is bent to fit the hexes that the rules name. Coasts, terrain, cities, ports, sea zones and the borders of 1939 are estimates, so check what matters against your own map.</note>
  <credit>Coasts, ranges, rivers and borders: Natural Earth (public domain, naturalearthdata.com).</credit>
  <grid columns="47" rows="38" orientation="flat" stagger="odd"/>
  <sheet column="0" row="0" columns="47" rows="38">
    <column-numbers style="digits" first="1" digits="2"/>
    <row-numbers style="digits" first="1" digits="2"/>
  </sheet>
  <terrain id="sea" name="Sea" symbol="." colour="#b5d4e8" surface="water"/>
  <terrain id="clear" name="Clear" symbol="c" colour="#ebe4c3" surface="land"/>
  <terrain id="desert" name="Desert" symbol="d" colour="#f1dc9f" pattern="desert" surface="land"/>
  <terrain id="mountain" name="Mountain" symbol="m" colour="#c0aa8a" pattern="mountains" surface="land"/>
  <terrain id="swamp" name="Swamp" symbol="w" colour="#b1c9b0" pattern="swamp" surface="land"/>
  <terrain id="qattara" name="Qattara Depression" symbol="q" colour="#c9b27c" pattern="swamp" surface="land"/>
  <rows>
    <row>c~ . . . . . . . . . c~ m~ m~ c c c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c</row>
    <row>. . . . . . . . . . c~ m~ m c c~ c~ c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c</row>
    <row>. . . . . . . . . . m~ m c c~ c~ c~ c c c c~ c~ c c c c c c c c c c c c c c c c c c c c~ c~ c c c c c</row>
    <row>. . . . . . . . . m~ m~ c c c~ . c~ c c~ c~ c~ c c c c c c c c c c c c c c c c c c c c~ c~ c~ c~ c c c c</row>
    <row>. . . . . . . . c~ m~ m~ c c c~ c~ c~ c~ c~ c~ c c c c c c c c c c c c c c c c c c c c c~ . c~ c c c c c</row>
    <row>. . . . . . . c~ c~ m m c c c c~ . . c~ c~ c c c c c c c c c c c c c c c c c c c c c~ . c~ c~ c~ c~ c~ c</row>
    <row>. c~ . . . . . c~ m~ m c c~ c c c~ c~ . c~ c~ c c c c c c c c c c c c c c c c c c c c c~ . . . . c~ c~ c~</row>
    <row>. . . . c~ . . . m~ m c~ c~ c c c~ c~ c~ c~ c c c c c c c c c c c c c c c c c c c c c c c~ c~ . . . c~ c~</row>
    <row>. . . c~ . . . . m~ c~ c~ c~ c~ c~ c c~ . c~ c~ c c c c c w c c c c c c c c c c c c c c c c c~ . c~ . . c~</row>
    <row>. c~ c~ c~ . . . . . . c~ c~ c~ c~ c~ c~ c~ c~ c~ c c c c w w w c c c c c c c c~ c~ c c c c c c c c~ c c~ . .</row>
    <row>. c~ m~ m c~ . . . . . . c~ c~ c~ c~ c~ c~ c c c c c w w w c c c c c c c c c~ c c c c c c c c c c c~ . .</row>
    <row>. . m~ c~ c~ c~ . . . . . . c~ c~ c~ c~ c c c c c c c c c c c c c c c c c~ c~ c~ c c c c c c m c c c~ . .</row>
    <row>. c~ c~ c~ c c~ . . . . . c~ c~ c~ c c c c c c c c c c c c c c c c~ c c~ c~ c~ c~ c~ c~ c~ c~ m m m m m c~ c~ c~</row>
    <row>c~ c~ c~ c~ c~ c c~ c~ . . c~ c c c c c c c c c c m m m c c c c c c~ c~ c~ c c~ . . . . c~ c~ c c m c c m m</row>
    <row>c~ c c~ c~ c~ c c c c~ . c~ c c c c c c c c c m m m c m m c c c c~ . . c~ . . . . . c~ c c m c c c c c</row>
    <row>c~ c~ c~ c~ c~ c~ c c~ c~ c~ c~ c c c c c c c c c m c c c m m m m c c~ . . . . . c~ . c~ c~ c m m c c c c c</row>
    <row>c~ . . . c~ c~ c~ . c~ c~ c c c c c c c c c m c c c c m m m c c c~ . . . c~ c~ c c~ c c m m m c c c m c</row>
    <row>. . . . c~ . c~ c~ c~ c c c c c c c c m m m c c c c m m c c c c~ . . . c~ c c c c m m m m m c c m m</row>
    <row>. . . . . c~ c~ c~ c c c c c c c m m m m c c c c c c c c m m c c~ c~ c~ c c c c c m m m c c c c c m</row>
    <row>. . . . . c~ c~ c~ c c c c c c m m m m m~ c~ c c c c c c m c c c~ c~ c~ c c c c c m m c c c c c c c c</row>
    <row>. . . . . . . c~ c~ c c c c c m c c c c~ . c~ c~ c c c c c c~ c~ c~ c~ c~ c c c m m m~ c c c c c c c c c</row>
    <row>. . . . . . . . c~ c~ c c c c m m c~ m~ m c~ c~ . c~ . c~ m~ m m~ c~ c~ c~ c~ c~ c m m~ m m~ c~ c~ c d d d d d d</row>
    <row>. . . . . . . . c~ c~ c c c c~ m c~ c~ c~ c~ c m~ m~ c~ c~ c~ m~ m m c~ c~ . c~ c~ c~ c~ c~ m~ c~ c~ c~ c d d d d d d</row>
    <row>. . . c~ . c~ . m~ . c~ c c c c~ c~ . . c~ c~ c~ m c~ m~ c~ c~ c~ m~ m~ c~ c~ c~ c~ c~ c~ c~ . . . c~ . c~ c d d d d d</row>
    <row>. . . c~ c~ m m~ c m c c c m c~ . . . c~ c~ . c~ . m~ c~ c~ . . c~ c~ c~ c~ . . c~ . . . . . . c~ c~ d d d d d</row>
    <row>. . . c~ c c c c c c c c c~ . . . . c~ c~ c~ . . . c~ c~ . . . c~ c~ c~ c~ c~ . . . . . . c~ . d~ d d d d d</row>
    <row>. . . . c~ c c c c c c c~ c~ c~ c~ c~ . . c~ c~ . . . c~ c~ . . . . . . . c~ . . . . . . c~ c~ d~ d d~ d d d</row>
    <row>. . . . c~ c c c c c c c~ . c~ c~ . . . c~ . . c~ c~ c~ c~ . . . . . . . . . . . . d~ d~ d c d~ d~ d~ m m d</row>
    <row>. . . . c~ c c c c m c c~ c~ . . . . . . c~ . c~ c~ . c~ . . . . . . c~ . c~ c~ d~ d~ d q d d d d~ d~ d~ d~ m~</row>
    <row>. . . . c~ c~ c m m m c c~ . . . c~ . c~ c~ c~ c~ c~ . . c~ . . . . . . c~ c~ d d d d q d d d d d d d~ d~ d~</row>
    <row>. . . . c~ c~ c~ c~ c m~ m~ . . c~ c~ c c~ c c c c c c~ . . . . . . . c~ c d d d d d d d d d d d d d d d~</row>
    <row>. . . . . . . c~ c~ m~ . c~ c~ c c c m c c c c c~ c~ . . . . . . . c~ d~ d d d d d d d d d d d d d d d</row>
    <row>. . . . . . . c~ c~ c c~ c c c c m m c c d c d c~ c~ c~ c~ c~ d~ . d~ d~ d~ d d d d d d d d d d d d d d d</row>
    <row>. . . . . . . c~ c c c c c d c d d d d d d d d d d d d d d~ d d d d d d d d d d d d d d d d d d</row>
    <row>. . . . . c~ c~ c c m c d d m d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d</row>
    <row>. . . . . d~ d d m m m d m d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d</row>
    <row>. . . . . d~ d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d</row>
    <row>. . . . . d~ d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d c c</row>
  </rows>
  <barred surface="land">
    <sides>1101:se,s 1201:sw 1601:ne,se,s,sw</sides>
    <sides>1102:se,s 1502:se 1602:sw 2002:s</sides>
    <sides>1103:s 1503:se 1903:se 2003:sw 4103:se 4203:s,sw</sides>
    <sides>1004:se,s,sw 1404:se 1604:se,s,sw 1804:se,s 1904:se,s 4004:ne 4104:se</sides>
    <sides>1505:se 1605:ne,sw 1705:se 1805:s 4205:se,s</sides>
    <sides>0806:s 1806:ne 1906:s 4406:se 4606:se,s</sides>
    <sides>0807:se 1507:se 1607:s,sw 1807:sw 4007:se 4507:se 4607:s</sides>
    <sides>0908:s 1108:se 1208:s,sw 1608:ne,s 1708:se 1808:s 4108:se 4608:se 4708:s</sides>
    <sides>0409:s,sw 1009:se 1109:se,s 1209:ne 1309:s 1409:s,sw 1609:se,s 1809:ne,s,sw 4409:se</sides>
    <sides>0210:ne,se,s 1110:se 1310:se 1410:se 1510:se 1610:ne,se,s,sw 3410:se,s</sides>
    <sides>0211:ne,se 1311:se 1411:ne,se,s,sw 1511:se,s 1611:sw 3311:se 3411:se,s,sw</sides>
    <sides>0412:sw 0512:se,s 3312:se 3412:ne,s,sw</sides>
    <sides>0213:ne 0313:se,s 0413:se,s,sw 1213:ne 3313:se 3413:ne,s 3813:se 4613:ne</sides>
    <sides>0114:s 0314:se 0414:ne,se,s,sw 0714:se 0814:sw 3014:ne 3114:se 3414:sw 3914:s</sides>
    <sides>0115:s 0315:se 0415:se,s,sw</sides>
    <sides>0316:se 0416:se 0516:s 0916:se,s 1016:sw 3616:se,sw</sides>
    <sides>0617:se 0717:s 0917:se,s</sides>
    <sides>0718:s 0818:sw</sides>
    <sides>3219:se,s</sides>
    <sides>1920:se 2020:se,sw 3020:se,s 3120:s</sides>
    <sides>0821:se 2121:s 2221:sw 2921:se 3021:ne,se,s,sw 3121:se,s 3221:s,sw 3821:se</sides>
    <sides>0922:s 1822:s,sw 2322:s 2522:s 2822:ne 2922:se,s 3022:ne,s,sw 3122:se 3222:se,s 3822:ne,se,s 3922:s 4022:sw</sides>
    <sides>1423:s 1723:se 1823:ne,se 2323:se 2423:ne 2523:se,s 2623:s,sw 2923:se 3023:s,sw 3223:ne,se,s,sw 3323:s 3423:se,s,sw 3523:s 3623:ne,sw 3723:se 3923:se 4023:se,sw</sides>
    <sides>0424:s 1424:ne,s 1824:ne 1924:se,s 2024:se,sw 2424:se 2624:ne 2824:se,s 2924:s 3024:ne,se 3124:se,s 3224:ne,sw 3324:se 3424:s</sides>
    <sides>0425:s 1825:se,s 1925:s 2425:ne,s 2525:s 2825:ne,se 3025:ne 3125:s</sides>
    <sides>1326:s 2026:s 2426:se,s 3026:ne 3126:se</sides>
    <sides>1327:se 1427:ne,s 1527:s 1627:sw 2527:s</sides>
    <sides>1428:ne,sw 2228:s 4228:ne 4328:s 4428:ne,se,s,sw</sides>
    <sides>2029:sw 2229:ne 2529:s 4429:ne 4529:se,s 4629:se,s,sw</sides>
    <sides>0530:s 4630:ne 4730:s</sides>
    <sides>0831:s 1031:s 1431:sw</sides>
    <sides>0832:ne,s 0932:se,s 1032:se 1232:ne 2332:s 3132:se,s 3232:sw</sides>
    <sides>0635:s</sides>
    <sides>0637:s</sides>
  </barred>
  <barred surface="water">
    <sides>1202:sw 1502:s</sides>
    <sides>1004:s 1104:s 1804:se 1904:s 2004:sw 4004:s</sides>
    <sides>1005:ne,sw 1405:se 1505:s 1905:s 4005:s 4205:se</sides>
    <sides>0806:se 0906:s 1506:s 4506:se 4606:sw</sides>
    <sides>0807:ne 0907:s 1207:sw 1607:se 1807:ne 4607:se 4707:s</sides>
    <sides>4608:ne</sides>
    <sides>1209:s 1409:se 1909:s 4209:se</sides>
    <sides>0310:se 0410:sw 1210:ne,se,s 1410:ne,s 1810:sw</sides>
    <sides>0311:s 1211:ne,se 1611:s,sw</sides>
    <sides>0312:se 0412:ne,s 1212:ne 1312:s 1412:s 1512:se 3412:se 3512:s 4512:s</sides>
    <sides>0213:se,s 0613:sw 3013:se,s 3213:ne 3313:se</sides>
    <sides>0114:s 0214:ne,se,sw</sides>
    <sides>0315:s 0415:ne 0515:s 1115:s</sides>
    <sides>0116:se 0216:sw 0516:se,s 0616:se,s 0816:ne,se,sw 1016:ne,s</sides>
    <sides>0417:se 0517:se,s</sides>
    <sides>0818:s,sw</sides>
    <sides>0619:se 0719:s 0819:s,sw 3119:se,s 3219:ne</sides>
    <sides>0820:se 3020:ne 3220:s,sw</sides>
    <sides>2821:ne,s 2921:s 3221:se</sides>
    <sides>1022:s,sw 2022:se,sw 2522:se 2622:s 3322:s 3622:sw</sides>
    <sides>1623:sw 2223:se,s 2423:s 2623:se 2923:s 3023:s,sw 3523:se 3823:se</sides>
    <sides>0424:se 1824:ne,se 2224:ne,se 2324:se,s 2424:ne,s,sw 2524:s 2624:ne 2724:se 2824:ne,se,s 2924:se,s 3024:s,sw</sides>
    <sides>0425:ne 1825:se 2425:ne,se 2925:se,s 3025:s,sw</sides>
    <sides>1826:ne 1926:s 2026:sw 2426:ne,se 3226:se 3326:se,s 4226:s</sides>
    <sides>1927:se 2427:ne,s 4027:ne,sw 4427:sw</sides>
    <sides>1228:s 2328:se,s 2428:ne 4228:se 4328:se 4428:s,sw</sides>
    <sides>0529:s 1229:s 2029:se 3629:ne 4329:se</sides>
    <sides>0630:se,s 1230:sw 2030:ne 2130:se 3230:ne</sides>
    <sides>0831:se</sides>
    <sides>0932:s 1032:sw</sides>
    <sides>2333:se 2533:se 2633:ne 3033:sw</sides>
  </barred>
  <feature id="river" name="River" kind="side" colour="#4a8fc7" pattern="river">
    <sides>2201:ne,se,s 2601:se,s 2701:se,s 2801:ne 2901:se,s 3401:ne,se 3601:ne 3701:s 3801:se,s,sw 3901:s 4001:sw 4601:ne,se,s</sides>
    <sides>2002:se 2102:se,s 2502:se 2602:sw 3402:ne,se 3902:se 4002:s,sw 4602:ne 4702:s</sides>
    <sides>2003:ne 2403:s 2503:se 2603:sw 3403:ne,se 4003:ne</sides>
    <sides>2304:se 2404:ne 2504:se,s 3404:ne 3504:s 3604:sw</sides>
    <sides>2305:se 2405:sw 2505:s 2605:sw 3505:se 3605:se,s,sw 3705:s 3805:se,s,sw 3905:s 4005:s,sw</sides>
    <sides>2006:se,s,sw 2106:s 2206:se,s,sw 2306:se,s 2406:se 2506:se,s 3906:se 4006:s,sw</sides>
    <sides>2407:ne,se</sides>
    <sides>2408:ne 2508:s 2608:s,sw</sides>
    <sides>2609:ne,se</sides>
    <sides>1810:se 2610:ne 2710:s 2810:s,sw 3010:se,s 3110:s 3210:sw</sides>
    <sides>1811:ne 1911:s 2011:s,sw 2811:ne 2911:se,s 3111:se 3211:sw</sides>
    <sides>1612:ne,se 2012:ne 2112:s 2212:sw 3112:se 3212:sw</sides>
    <sides>1413:ne 1513:s 1613:ne,s,sw 1713:s 1813:se,s,sw 1913:s 2013:s,sw 2113:se 2213:sw 3113:se,s</sides>
    <sides>1214:s 1614:ne 1714:s 1814:s,sw 2014:ne,se 2114:se,s</sides>
    <sides>1115:se,s 1215:ne 1315:s 1415:sw 3015:s</sides>
    <sides>1316:se 1416:s,sw 1816:s 2016:s 2216:s 2816:se 2916:se,s 4016:ne,se,s</sides>
    <sides>1017:s 1417:ne,se 1617:se,s 1717:se,s 1817:ne 1917:se,s 2017:ne 2117:se,s 2217:ne,se 2817:ne,se 2917:s 3817:se 3917:se,s</sides>
    <sides>0918:se 1018:ne 1118:s 1218:s,sw 1418:ne,se 1518:se 1618:s 2218:ne 2318:s 2418:se,s,sw 2518:s 2618:s,sw 2818:ne,se,s 3818:ne 3918:s 4018:s,sw 4218:s</sides>
    <sides>1019:se,s 1119:s 1219:ne,s,sw 1419:ne 1519:se,s 1619:ne,se,s 2619:ne 2719:se,s 4019:ne,se,s 4119:se,s 4219:ne 4319:s 4419:sw</sides>
    <sides>0920:se,s 1220:ne,se 3920:se 4020:s,sw 4320:se 4420:s,sw 4620:s</sides>
    <sides>1221:ne 1321:s 1421:sw 4021:ne 4121:s 4221:s,sw 4421:ne,s 4521:se,s 4621:ne,s 4721:s</sides>
    <sides>1322:se 4222:ne 4322:se,s 4422:ne 4522:se,s 4622:ne 4722:s</sides>
    <sides>0824:s</sides>
    <sides>0825:ne 0925:s 1025:s,sw 1225:s</sides>
    <sides>1026:ne,s 1126:se,s 1226:ne,se</sides>
    <sides>0827:s 0927:se 1027:ne,sw 4027:ne,se,s,sw</sides>
    <sides>0628:se,s 0728:se,s 0828:ne 0928:se,s 4028:ne 4128:s 4228:sw</sides>
    <sides>0529:se 4129:se 4229:s,sw</sides>
    <sides>4230:ne 4330:s 4430:s,sw</sides>
    <sides>4431:ne 4531:s 4631:s,sw</sides>
    <sides>4632:ne,se</sides>
    <sides>4633:ne,se</sides>
    <sides>4634:ne,se</sides>
    <sides>4635:ne,se</sides>
    <sides>4636:ne 4736:s</sides>
  </feature>
  <feature id="strait" name="Strait" kind="link" colour="#b03030" pattern="dashed">
    <sides>1410:ne,sw</sides>
    <sides>3219:ne</sides>
    <sides>3120:se</sides>
    <sides>2427:ne</sides>
  </feature>
  <layer id="country" name="Countries" outlined="true">
    <region id="britain" name="Britain" colour="#d9ce91">
      <hexes>0508</hexes>
      <hexes>0409</hexes>
      <hexes>0210..0410</hexes>
      <hexes>0211..0511</hexes>
      <hexes>0312..0612</hexes>
      <hexes>0213..0613</hexes>
      <hexes>0314..0814</hexes>
      <hexes>0415..0915</hexes>
      <hexes>0416..0916</hexes>
      <hexes>0517..0717 0917</hexes>
      <hexes>0518</hexes>
    </region>
    <region id="ireland" name="Ireland" colour="#85c2ce">
      <hexes>0114..0214</hexes>
      <hexes>0115..0315</hexes>
      <hexes>0116..0316</hexes>
      <hexes>0117</hexes>
    </region>
    <region id="france" name="France" colour="#cb7da8">
      <hexes>1016</hexes>
      <hexes>1017..1217</hexes>
      <hexes>0718..1518</hexes>
      <hexes>0619..1419</hexes>
      <hexes>0620..1420</hexes>
      <hexes>0821..1521</hexes>
      <hexes>0922..1522</hexes>
      <hexes>0923..1623 1823</hexes>
      <hexes>1024..1524 1824</hexes>
      <hexes>1325 1825..1925</hexes>
    </region>
    <region id="germany" name="Germany" colour="#b3e99d">
      <hexes>1809..2009</hexes>
      <hexes>1710 1910..2010</hexes>
      <hexes>1611..1711 1911</hexes>
      <hexes>1312..1712</hexes>
      <hexes>1213..1813</hexes>
      <hexes>1314..2014</hexes>
      <hexes>1315..2015</hexes>
      <hexes>1316..2016</hexes>
      <hexes>1417..2017</hexes>
      <hexes>1618..2018</hexes>
      <hexes>1519 1719 1919</hexes>
    </region>
    <region id="italy" name="Italy" colour="#9c9ade">
      <hexes>1819</hexes>
      <hexes>1620 1820..1920</hexes>
      <hexes>1621..1921</hexes>
      <hexes>1622..2122</hexes>
      <hexes>1723 1923..2423</hexes>
      <hexes>1924..2624</hexes>
      <hexes>2125 2325..2525</hexes>
      <hexes>1826..2026 2426..2526</hexes>
      <hexes>1927..2027 2427..2527</hexes>
      <hexes>1928 2228..2528</hexes>
      <hexes>2329 2529</hexes>
    </region>
    <region id="soviet-union" name="Soviet Union" colour="#d09d83">
      <hexes>2101..4701</hexes>
      <hexes>2102..4702</hexes>
      <hexes>2003..4703</hexes>
      <hexes>2004..4704</hexes>
      <hexes>2105..4005 4205..4705</hexes>
      <hexes>2206..4006 4206..4706</hexes>
      <hexes>2307..4007 4507..4707</hexes>
      <hexes>2308..4208 4608..4708</hexes>
      <hexes>2309..4209 4409 4709</hexes>
      <hexes>2510..4510</hexes>
      <hexes>2511..4511</hexes>
      <hexes>2512..4512</hexes>
      <hexes>2613..4413</hexes>
      <hexes>2914..3414 3914..4314</hexes>
      <hexes>3315 4315</hexes>
    </region>
    <region id="poland" name="Poland" colour="#94e2c3">
      <hexes>2110</hexes>
      <hexes>1811 2011..2111</hexes>
      <hexes>1812..2212</hexes>
      <hexes>1913..2313</hexes>
      <hexes>2114..2314</hexes>
      <hexes>2115</hexes>
    </region>
    <region id="belgium" name="Belgium" colour="#c485cc">
      <hexes>1116..1216</hexes>
    </region>
    <region id="netherlands" name="Netherlands" colour="#b4c379">
      <hexes>1114..1214</hexes>
      <hexes>1115..1215</hexes>
    </region>
    <region id="denmark" name="Denmark" colour="#96bee4">
      <hexes>0207</hexes>
      <hexes>1209</hexes>
      <hexes>1110..1410 1610</hexes>
      <hexes>1211..1411</hexes>
    </region>
    <region id="norway" name="Norway" colour="#dd93a5">
      <hexes>0101 1101..1301</hexes>
      <hexes>1102..1202</hexes>
      <hexes>1103</hexes>
      <hexes>1004..1104</hexes>
      <hexes>0905..1105</hexes>
      <hexes>0806..1206</hexes>
      <hexes>0807..1207</hexes>
      <hexes>0908..1108</hexes>
      <hexes>0909..1109</hexes>
    </region>
    <region id="sweden" name="Sweden" colour="#8cd292">
      <hexes>1401..1601</hexes>
      <hexes>1302..1502</hexes>
      <hexes>1203..1503</hexes>
      <hexes>1204..1404</hexes>
      <hexes>1205..1505</hexes>
      <hexes>1306..1506</hexes>
      <hexes>1307..1607</hexes>
      <hexes>1208..1708</hexes>
      <hexes>1309..1609</hexes>
      <hexes>1510</hexes>
      <hexes>1511</hexes>
    </region>
    <region id="finland" name="Finland" colour="#b79ae7">
      <hexes>1701..2001</hexes>
      <hexes>1602..2002</hexes>
      <hexes>1603..1903</hexes>
      <hexes>1604..1904</hexes>
      <hexes>1605..1705</hexes>
    </region>
    <region id="estonia" name="Estonia" colour="#d4b987">
      <hexes>1805..2005</hexes>
    </region>
    <region id="latvia" name="Latvia" colour="#79beba">
      <hexes>1806..2106</hexes>
      <hexes>1807..1907 2107</hexes>
    </region>
    <region id="lithuania" name="Lithuania" colour="#dd92ca">
      <hexes>2007</hexes>
      <hexes>1808..2108</hexes>
      <hexes>2109</hexes>
    </region>
    <region id="hungary" name="Hungary" colour="#b0d98b">
      <hexes>2415</hexes>
      <hexes>2216..2316</hexes>
      <hexes>2217..2317</hexes>
      <hexes>2118..2318</hexes>
    </region>
    <region id="romania" name="Romania" colour="#8897d2">
      <hexes>2614..2814</hexes>
      <hexes>2615..3015</hexes>
      <hexes>2416..3016</hexes>
      <hexes>2417..3017</hexes>
      <hexes>2518..2818</hexes>
      <hexes>2719</hexes>
    </region>
    <region id="bulgaria" name="Bulgaria" colour="#eaaca3">
      <hexes>2918..3018</hexes>
      <hexes>2819..2919</hexes>
      <hexes>2720..2920</hexes>
    </region>
    <region id="yugoslavia" name="Yugoslavia" colour="#8ddbad">
      <hexes>2418</hexes>
      <hexes>2019..2619</hexes>
      <hexes>2020..2620</hexes>
      <hexes>2121..2721</hexes>
      <hexes>2322 2522 2722</hexes>
    </region>
    <region id="greece" name="Greece" colour="#af7bc7">
      <hexes>3020</hexes>
      <hexes>2821..3021</hexes>
      <hexes>2822..3122</hexes>
      <hexes>2723..3023</hexes>
      <hexes>2724..3224 3424..3524</hexes>
      <hexes>2825..3125 3425</hexes>
      <hexes>2926..3326</hexes>
      <hexes>3327</hexes>
    </region>
    <region id="albania" name="Albania" colour="#d5d391">
      <hexes>2622</hexes>
      <hexes>2523..2623</hexes>
    </region>
    <region id="turkey" name="Turkey" colour="#86bcd2">
      <hexes>3915..4215</hexes>
      <hexes>3616 3816..4216</hexes>
      <hexes>3417..4217</hexes>
      <hexes>3418..4318</hexes>
      <hexes>3019..4119</hexes>
      <hexes>3120..4120</hexes>
      <hexes>3121..3921</hexes>
      <hexes>3222..3922</hexes>
      <hexes>3223..3723</hexes>
      <hexes>3324</hexes>
    </region>
    <region id="spain" name="Spain" colour="#ce80a2">
      <hexes>0424 0624 0824</hexes>
      <hexes>0425..1225 1425</hexes>
      <hexes>0526 0726..1326</hexes>
      <hexes>0727..1627</hexes>
      <hexes>0728..1228 1428..1528</hexes>
      <hexes>0729..1329</hexes>
      <hexes>0730..1230</hexes>
      <hexes>0831..1131</hexes>
    </region>
    <region id="portugal" name="Portugal" colour="#adeaa2">
      <hexes>0426 0626</hexes>
      <hexes>0527..0627</hexes>
      <hexes>0528..0628</hexes>
      <hexes>0529..0629</hexes>
      <hexes>0530..0630</hexes>
      <hexes>0531..0731</hexes>
    </region>
    <region id="switzerland" name="Switzerland" colour="#a295de">
      <hexes>1619</hexes>
      <hexes>1520 1720</hexes>
    </region>
    <region id="slovakia" name="Slovakia" colour="#cea380">
      <hexes>2215..2315</hexes>
      <hexes>2116</hexes>
      <hexes>2117</hexes>
    </region>
    <region id="morocco" name="Morocco" colour="#92dec9">
      <hexes>0832 1032</hexes>
      <hexes>0833..1233</hexes>
      <hexes>0834..1234</hexes>
      <hexes>0635..1335</hexes>
      <hexes>0636..1136</hexes>
      <hexes>0637..1137</hexes>
      <hexes>0638..0938</hexes>
    </region>
    <region id="algeria" name="Algeria" colour="#c985c7">
      <hexes>1630 1830..2030</hexes>
      <hexes>1431..2031</hexes>
      <hexes>1232..2032</hexes>
      <hexes>1333..2033</hexes>
      <hexes>1334..2234</hexes>
      <hexes>1435..2235</hexes>
      <hexes>1236..2336</hexes>
      <hexes>1237..2437</hexes>
      <hexes>1038..2438</hexes>
    </region>
    <region id="tunisia" name="Tunisia" colour="#aec87b">
      <hexes>2029 2229</hexes>
      <hexes>2130..2230</hexes>
      <hexes>2131..2331</hexes>
      <hexes>2132..2332</hexes>
      <hexes>2133..2333</hexes>
      <hexes>2334</hexes>
      <hexes>2335..2435</hexes>
    </region>
    <region id="libya" name="Libya" colour="#99b8e7">
      <hexes>3229 3429..3529</hexes>
      <hexes>3230..3530</hexes>
      <hexes>3131..3631</hexes>
      <hexes>3132..3732</hexes>
      <hexes>2433..2833 3033..3833</hexes>
      <hexes>2434..3834</hexes>
      <hexes>2535..3935</hexes>
      <hexes>2436..4036</hexes>
      <hexes>2537..4037</hexes>
      <hexes>2538..4138</hexes>
    </region>
    <region id="egypt" name="Egypt" colour="#de979f">
      <hexes>4026 4226</hexes>
      <hexes>4027..4427</hexes>
      <hexes>3828..4428</hexes>
      <hexes>3629..4429</hexes>
      <hexes>3630..4630</hexes>
      <hexes>3731..4731</hexes>
      <hexes>3832..4732</hexes>
      <hexes>3933..4733</hexes>
      <hexes>3934..4734</hexes>
      <hexes>4035..4735</hexes>
      <hexes>4136..4736</hexes>
      <hexes>4137..4737</hexes>
      <hexes>4238..4738</hexes>
    </region>
    <region id="palestine" name="Palestine" colour="#87d297">
      <hexes>4125</hexes>
    </region>
    <region id="trans-jordan" name="Trans-Jordan" colour="#bd97e5">
      <hexes>4324..4424</hexes>
      <hexes>4225..4325</hexes>
      <hexes>4326..4426</hexes>
    </region>
    <region id="syria" name="Syria" colour="#d0bf86">
      <hexes>4219</hexes>
      <hexes>4220</hexes>
      <hexes>4021..4221</hexes>
      <hexes>4022..4322</hexes>
      <hexes>4023..4323</hexes>
      <hexes>4124..4224</hexes>
    </region>
    <region id="iraq" name="Iraq" colour="#79b9bf">
      <hexes>4418</hexes>
      <hexes>4319..4519</hexes>
      <hexes>4320..4620</hexes>
      <hexes>4321..4721</hexes>
      <hexes>4422..4722</hexes>
      <hexes>4423..4723</hexes>
      <hexes>4524 4724</hexes>
    </region>
    <region id="persia" name="Persia" colour="#e194c4">
      <hexes>4513..4713</hexes>
      <hexes>4414..4714</hexes>
      <hexes>4415..4715</hexes>
      <hexes>4316..4716</hexes>
      <hexes>4317..4717</hexes>
      <hexes>4518..4718</hexes>
      <hexes>4619..4719</hexes>
      <hexes>4720</hexes>
    </region>
    <region id="arabia" name="Arabia" colour="#aadc8f">
      <hexes>4624</hexes>
      <hexes>4425..4725</hexes>
      <hexes>4526..4726</hexes>
      <hexes>4527..4727</hexes>
      <hexes>4528..4728</hexes>
      <hexes>4529..4729</hexes>
      <hexes>4730</hexes>
    </region>
    <region id="cyprus" name="Cyprus" colour="#8d91d2">
      <hexes>3823..3923</hexes>
      <hexes>3924</hexes>
    </region>
    <region id="east-poland" name="Eastern Poland" colour="#e9b19e">
      <hexes>2207</hexes>
      <hexes>2208</hexes>
      <hexes>2209</hexes>
      <hexes>2210..2410</hexes>
      <hexes>2211..2411</hexes>
      <hexes>2312..2412</hexes>
      <hexes>2413..2513</hexes>
      <hexes>2414..2514</hexes>
      <hexes>2515</hexes>
    </region>
    <region id="danzig" name="Danzig" colour="#8ad8b3">
      <hexes>1810</hexes>
    </region>
    <region id="luxembourg" name="Luxembourg" colour="#b479c3">
      <hexes>1317</hexes>
    </region>
    <region id="malta" name="Malta" colour="#cfd991">
      <hexes>2530</hexes>
    </region>
    <region id="gibraltar" name="Gibraltar" colour="#89b6d6">
      <hexes>0932</hexes>
    </region>
  </layer>
  <layer id="sea-zone" name="Sea zones">
    <region id="north-atlantic" name="North Atlantic" colour="#d9ce91">
      <hexes>0105</hexes>
      <hexes>0106..0206</hexes>
      <hexes>0107..0207</hexes>
      <hexes>0108..0408</hexes>
      <hexes>0109..0409</hexes>
      <hexes>0110..0510</hexes>
      <hexes>0111..0311</hexes>
      <hexes>0112..0412</hexes>
      <hexes>0113..0313</hexes>
      <hexes>0114..0214</hexes>
    </region>
    <region id="western-approaches" name="Western Approaches" colour="#85c2ce">
      <hexes>0413</hexes>
      <hexes>0314..0514</hexes>
      <hexes>0115 0315..0515</hexes>
      <hexes>0116..0616 0816</hexes>
      <hexes>0117..1017</hexes>
      <hexes>0118..0918</hexes>
      <hexes>0119..0819</hexes>
      <hexes>0120..0820</hexes>
      <hexes>0121..0921</hexes>
      <hexes>0122..1022</hexes>
      <hexes>0123..1023</hexes>
      <hexes>0324..1024</hexes>
      <hexes>0525 0725</hexes>
    </region>
    <region id="eastern-atlantic" name="Eastern Atlantic" colour="#cb7da8">
      <hexes>0124..0224</hexes>
      <hexes>0125..0425</hexes>
      <hexes>0126..0426</hexes>
      <hexes>0127..0527</hexes>
      <hexes>0128..0528</hexes>
      <hexes>0129..0529</hexes>
      <hexes>0130..0630</hexes>
      <hexes>0131..0831</hexes>
      <hexes>0132..0832</hexes>
      <hexes>0133..0933</hexes>
      <hexes>0134..0834</hexes>
      <hexes>0135..0735</hexes>
      <hexes>0136..0636</hexes>
      <hexes>0137..0637</hexes>
      <hexes>0138..0638</hexes>
    </region>
    <region id="norwegian-sea" name="Norwegian Sea" colour="#b3e99d">
      <hexes>0101..1301</hexes>
      <hexes>0102..1202</hexes>
      <hexes>0103..1103</hexes>
      <hexes>0104..1104</hexes>
      <hexes>0205..1105</hexes>
      <hexes>0306..0906</hexes>
      <hexes>0307..0907</hexes>
      <hexes>0508..0908</hexes>
      <hexes>0509..0709</hexes>
    </region>
    <region id="north-sea" name="North Sea" colour="#9c9ade">
      <hexes>1207</hexes>
      <hexes>1108..1208</hexes>
      <hexes>0809..1309</hexes>
      <hexes>0610..1310</hexes>
      <hexes>0511..1211</hexes>
      <hexes>0512..1212</hexes>
      <hexes>0613..1213</hexes>
      <hexes>0714..1114</hexes>
      <hexes>0915..1115</hexes>
      <hexes>0916..1116</hexes>
    </region>
    <region id="baltic-sea" name="Baltic Sea" colour="#d09d83">
      <hexes>1601..1701</hexes>
      <hexes>1502..1602</hexes>
      <hexes>1403..1603 2003..2103</hexes>
      <hexes>1404..1604 1804..2004</hexes>
      <hexes>1405..1905</hexes>
      <hexes>1506..1906</hexes>
      <hexes>1507..1907</hexes>
      <hexes>1508..1808</hexes>
      <hexes>1409 1609..1909</hexes>
      <hexes>1410..1910</hexes>
      <hexes>1311..1711</hexes>
      <hexes>1312..1612</hexes>
      <hexes>1313..1413</hexes>
    </region>
    <region id="western-med" name="Western Mediterranean" colour="#94e2c3">
      <hexes>1423 1623</hexes>
      <hexes>1424..1724</hexes>
      <hexes>1425..1725</hexes>
      <hexes>1326..1826</hexes>
      <hexes>1227..1927</hexes>
      <hexes>1228..1828</hexes>
      <hexes>1229..1929</hexes>
      <hexes>1230..1930</hexes>
      <hexes>1031..1531 1731</hexes>
      <hexes>0932..1332</hexes>
      <hexes>1133</hexes>
    </region>
    <region id="central-med" name="Central Mediterranean" colour="#c485cc">
      <hexes>1920..2020</hexes>
      <hexes>1921..2221</hexes>
      <hexes>1722..1822 2022..2622</hexes>
      <hexes>1723..1923 2123..2623</hexes>
      <hexes>1824..2024 2224..2824</hexes>
      <hexes>1825..2725</hexes>
      <hexes>1926..2726</hexes>
      <hexes>2027..2827</hexes>
      <hexes>1928..3028</hexes>
      <hexes>2029..3029</hexes>
      <hexes>2030..3030</hexes>
      <hexes>2331..3131</hexes>
      <hexes>2232..3232</hexes>
      <hexes>2333..3233</hexes>
      <hexes>2934</hexes>
    </region>
    <region id="eastern-med" name="Eastern Mediterranean" colour="#b4c379">
      <hexes>3821</hexes>
      <hexes>3622 3822..4022</hexes>
      <hexes>3623..4023</hexes>
      <hexes>3624..4124</hexes>
      <hexes>3625..4225</hexes>
      <hexes>3426..4226</hexes>
      <hexes>3327..4227</hexes>
      <hexes>3228..3928</hexes>
      <hexes>3129..3729</hexes>
      <hexes>3130..3330</hexes>
    </region>
    <region id="aegean-sea" name="Aegean Sea" colour="#96bee4">
      <hexes>3020</hexes>
      <hexes>2821..3221</hexes>
      <hexes>2822..3322</hexes>
      <hexes>2923..3523</hexes>
      <hexes>2924..3524</hexes>
      <hexes>2825..3525</hexes>
      <hexes>2826..3326</hexes>
      <hexes>2927..3227</hexes>
      <hexes>3128</hexes>
    </region>
    <region id="black-sea" name="Black Sea" colour="#dd93a5">
      <hexes>3410..3510</hexes>
      <hexes>3411</hexes>
      <hexes>3312..3512</hexes>
      <hexes>3013 3213..3913</hexes>
      <hexes>3014..3214 3414..4014</hexes>
      <hexes>3015..3915</hexes>
      <hexes>3016..3916</hexes>
      <hexes>3017..3517 3717</hexes>
      <hexes>3018..3418</hexes>
      <hexes>3119..3319</hexes>
      <hexes>3120..3220</hexes>
    </region>
  </layer>
  <place name="Belfast" hex="0314">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Scapa Flow" hex="0409">
    <attribute name="port" value="major"/>
  </place>
  <place name="Narvik" hex="1301">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Danzig" hex="1810">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Leningrad" hex="2103">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="shipyard"/>
    <attribute name="fortress" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Malta" hex="2530">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="major"/>
    <attribute name="fortress" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kiev" hex="2711">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Ploesti" hex="2817">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Maikop" hex="3712">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Grozny" hex="4110">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Gorki" hex="2901">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Athens" hex="3024">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Suez" hex="4227">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Baku" hex="4510">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Mosul" hex="4320">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Kiel" hex="1412">
    <attribute name="city" value="city"/>
    <attribute name="port" value="shipyard"/>
    <attribute name="narrows" value="true"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Istanbul" hex="3219">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="major"/>
    <attribute name="narrows" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Gallipoli" hex="3120">
    <attribute name="narrows" value="true"/>
  </place>
  <place name="Port Said" hex="4127">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Stockholm" hex="1506">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Gibraltar" hex="0932">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="major"/>
    <attribute name="fortress" value="true"/>
    <attribute name="narrows" value="true"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="London" hex="0816">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Portsmouth" hex="0717">
    <attribute name="port" value="shipyard"/>
  </place>
  <place name="Plymouth" hex="0518">
    <attribute name="port" value="major"/>
  </place>
  <place name="Liverpool" hex="0515">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="shipyard"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Birmingham" hex="0615">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Glasgow" hex="0412">
    <attribute name="city" value="city"/>
    <attribute name="port" value="shipyard"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Newcastle" hex="0613">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Dublin" hex="0315">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Paris" hex="1119">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Calais" hex="1016">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Cherbourg" hex="0818">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Brest" hex="0619">
    <attribute name="port" value="shipyard"/>
  </place>
  <place name="Bordeaux" hex="1022">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Lyons" hex="1421">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Marseilles" hex="1524">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="shipyard"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Vichy" hex="1321">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Metz" hex="1318">
    <attribute name="city" value="city"/>
    <attribute name="fortress" value="true"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Strasbourg" hex="1518">
    <attribute name="city" value="city"/>
    <attribute name="fortress" value="true"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Ajaccio" hex="1824">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Brussels" hex="1116">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Amsterdam" hex="1115">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Luxembourg" hex="1317">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Berlin" hex="1613">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Hamburg" hex="1413">
    <attribute name="city" value="city"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Essen" hex="1315">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Frankfurt" hex="1416">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Munich" hex="1718">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Leipzig" hex="1614">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Breslau" hex="1914">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Königsberg" hex="1910">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Vienna" hex="2016">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Prague" hex="1815">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Bratislava" hex="2117">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Berne" hex="1520">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Copenhagen" hex="1410">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="narrows" value="true"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Oslo" hex="1207">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Bergen" hex="0908">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Trondheim" hex="1105">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Helsinki" hex="1804">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Tallinn" hex="1905">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Riga" hex="1907">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Kaunas" hex="2008">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Warsaw" hex="2112">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Cracow" hex="2114">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Lvov" hex="2413">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Brest-Litovsk" hex="2211">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Vilna" hex="2208">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Budapest" hex="2217">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Belgrade" hex="2419">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Zagreb" hex="2119">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Bucharest" hex="2818">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Constanta" hex="3017">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Sofia" hex="2720">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Tirana" hex="2622">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Salonika" hex="2821">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Heraklion" hex="3326">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Rome" hex="2124">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Milan" hex="1721">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Genoa" hex="1722">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="shipyard"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Venice" hex="1921">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Naples" hex="2224">
    <attribute name="city" value="city"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Taranto" hex="2424">
    <attribute name="port" value="shipyard"/>
  </place>
  <place name="Palermo" hex="2328">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Messina" hex="2427">
    <attribute name="port" value="minor"/>
    <attribute name="narrows" value="true"/>
  </place>
  <place name="Cagliari" hex="2027">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Madrid" hex="0928">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Barcelona" hex="1326">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Cartagena" hex="1230">
    <attribute name="port" value="major"/>
  </place>
  <place name="Corunna" hex="0525">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Lisbon" hex="0529">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Moscow" hex="2704">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Minsk" hex="2309">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Smolensk" hex="2507">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Kharkov" hex="3109">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Dnepropetrovsk" hex="3111">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Odessa" hex="3014">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Sevastopol" hex="3315">
    <attribute name="city" value="city"/>
    <attribute name="port" value="major"/>
    <attribute name="fortress" value="true"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Rostov" hex="3510">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Stalingrad" hex="3606">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Astrakhan" hex="4006">
    <attribute name="city" value="objective"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Voronezh" hex="3106">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Batum" hex="4014">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Ankara" hex="3519">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Izmir" hex="3322">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Nicosia" hex="3924">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Damascus" hex="4224">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Beirut" hex="4124">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Jerusalem" hex="4225">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Haifa" hex="4125">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Amman" hex="4225">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Baghdad" hex="4621">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Tabriz" hex="4415">
    <attribute name="city" value="city"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Cairo" hex="4128">
    <attribute name="city" value="capital"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Alexandria" hex="3928">
    <attribute name="city" value="objective"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="city"/>
  </place>
  <place name="Tobruk" hex="3429">
    <attribute name="port" value="minor"/>
  </place>
  <place name="Benghazi" hex="3131">
    <attribute name="city" value="city"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Tripoli" hex="2633">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Tunis" hex="2130">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Algiers" hex="1630">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <place name="Oran" hex="1332">
    <attribute name="city" value="city"/>
    <attribute name="port" value="major"/>
    <attribute name="settlement" value="town"/>
  </place>
  <place name="Casablanca" hex="0834">
    <attribute name="city" value="capital"/>
    <attribute name="port" value="minor"/>
    <attribute name="settlement" value="capital"/>
  </place>
  <caption x="12.1435223166" y="18.9783101129" size="0.8" colour="#5b8db3">North Sea</caption>
  <caption x="3.73157116385" y="37.8701349067" size="1" colour="#5b8db3">ATLANTIC</caption>
  <caption x="44.7598222336" y="49.7834921709" size="1" colour="#5b8db3">Mediterranean Sea</caption>
  <caption x="51.0897775452" y="27.1292816136" size="0.8" colour="#5b8db3">Black Sea</caption>
  <shore hex="0101">22,-4 17,-5 36,-18 40,-24 45,-16 32,-11 22,-4</shore>
  <shore hex="1101">29,35 35,34 28,45 25,47 12,47 12,46 16,45 19,39 29,35; 54,0 52,3 50,2 44,7 39,7 38,4 41,-4 50,-5 50,-8</shore>
  <shore hex="1201">-46,-9 -38,-10 -47,1 -51,5 -54,0 -50,-7 -46,-9; 9,-46 9,-47 21,-47 18,-40 11,-37 3,-28 -3,-30 -5,-25 -13,-22 -21,-13 -32,-9 -34,-12 -25,-24 -10,-32 -3,-45 -3,-47 9,-47 9,-46; -27,-47 -7,-47 -9,-43 -19,-39 -25,-41 -31,-36 -33,-36; 54,0 27,47 -17,47 -15,45 19,30 19,28 -13,38 -6,23 -1,17 15,17 23,21 21,16 23,11 17,14 8,12 6,9 9,4 7,3 0,10 -8,14 -9,6 -4,-4 3,-7 8,-7 15,-11 14,-13 5,-11 3,-14 22,-30 29,-21 37,-16 34,-21 36,-28 31,-29 27,-38 30,-42</shore>
  <shore hex="1301">54,0 27,47 -27,47 -38,27 -38,28 -41,22 -39,16 -44,14 -48,6 -44,-1 -37,-4 -26,-6 -10,-18 -14,-19 -39,-7 -43,-10 -40,-17 -27,-27 -22,-36 -21,-47 27,-47</shore>
  <shore hex="1601">44,-17 39,-13 37,-16 42,-21; -54,0 -27,-47 27,-47 54,0 29,43 40,15 42,-4 48,-11 27,-47 15,-47 10,-45 1,-37 -6,-36 -19,-25 -22,-20 -35,-20 -40,-13 -45,-14 -46,-6 -44,2 -50,4 -47,6 -50,8</shore>
  <shore hex="1701">-28,25 -36,31 -38,28 -33,22 -25,20 -28,25; -27,-47 27,-47 54,0 27,47 -27,47 -32,38 -23,28 -12,23 -16,19 -13,14 -20,10 -25,-8 -29,-9 -49,-4 -51,-5</shore>
  <shore hex="1102">27,-47 29,-43 28,-42 20,-36 17,-37 17,-33 12,-30 10,-35 12,-40 16,-42 18,-47; 6,-21 1,-17 3,-29 6,-33 8,-32 9,-27 6,-21</shore>
  <shore hex="1202">54,0 27,47 -27,47 -40,24 -25,17 -14,6 -43,20 -48,10 -48,5 -45,4 -46,-2 -34,-14 -23,-18 -32,-18 -34,-20 -28,-26 -22,-36 -15,-41 -2,-47 27,-47</shore>
  <shore hex="1502">-27,47 -54,0 -27,-47 27,-47 54,0 30,-41 25,-39 28,-38 22,-33 24,-30 23,-27 13,-19 17,-14 10,-13 19,-7 11,15 29,25 29,30 19,47</shore>
  <shore hex="1602">-29,44 -26,42 -25,45 -27,47; -27,-47 27,-47 54,0 27,47 -16,47 -21,42 -13,36 -9,36 3,23 -3,18 1,16 -1,14 1,13 4,6 3,3 9,-3 26,-34 29,-36 28,-41 29,-43 27,-47 -27,-47 -51,-6</shore>
  <shore hex="1103">14,1 11,2 11,0 14,-5 22,-7 14,1; 9,-5 6,-4 9,-13 11,-15 15,-15 14,-9 9,-5; -2,21 -4,24 -9,23 -6,18 -1,18 -2,21; 54,0 27,47 5,47 10,42 16,45 23,42 34,25 19,39 8,37 7,33 10,21 19,5 20,-1 24,-5 31,-8 21,-12 41,-22 39,-27 31,-23 27,-33 27,-39 30,-39 29,-43</shore>
  <shore hex="1403">-27,47 -54,0 -27,-47 27,-47 47,-11 44,-3 37,0 39,1 31,7 30,14 24,21 30,18 31,24 23,34 19,35 19,33 14,35 12,33 17,41 16,45 21,46 20,47</shore>
  <shore hex="1503">42,3 49,-1 50,1 45,6 37,3 42,1 42,3; -54,0 -27,-47 27,-47 54,0 27,-47 23,-47 18,-39 16,-20 1,0 -8,7 -12,18 -20,19 -19,23 -24,23 -31,40</shore>
  <shore hex="1603">-30,-42 -26,-44 -25,-42 -30,-37 -32,-38; -27,-47 27,-47 54,0 27,47 15,47 14,45 16,44 12,41 15,37 0,24 -6,22 -7,8 -11,3 -18,2 -24,-8 -25,-14 -19,-30 -20,-35 -14,-38 -21,-45 -18,-47 -27,-47</shore>
  <shore hex="2003">-27,-47 27,-47 54,0 27,47 1,47 7,44 8,32 0,22 -1,18 2,16 12,17 13,4 23,2 29,-4 30,-19 40,-24 33,-37 20,-28 7,-31 -1,-30 -12,-36 -6,-36 -9,-44 -16,-45 -24,-31 -45,-10 -48,-10</shore>
  <shore hex="2103">-54,0 -27,-47 27,-47 54,0 27,47 -27,47 -41,23 -25,16 -7,10 -8,4 -17,5 -32,0 -48,11</shore>
  <shore hex="4103">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 50,-1 37,-6 29,-4 21,7 13,14 15,26 12,40 4,41 -2,47</shore>
  <shore hex="4203">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 27,47 34,35 22,7 11,-11 -4,-24 -10,-25 -19,-42 -25,-45 -28,-46; -9,-21 -7,-17 -7,-14 -9,-21</shore>
  <shore hex="1004">-30,36 -33,36 -34,35 -21,26 -18,26 -18,30 -30,36; 54,0 27,47 -27,47 -29,43 -25,39 -16,33 -4,33 -6,39 -5,41 -2,40 3,32 15,25 30,34 35,28 38,27 48,11 30,27 25,28 17,20 10,22 11,16 18,6 21,-4 28,-12 37,-29</shore>
  <shore hex="1104">-19,-17 -20,-15 -36,-12 -28,-21 -24,-22 -19,-20 -19,-17; 54,0 27,47 -12,47 -2,38 -5,35 -10,35 -1,26 -7,25 -20,37 -14,40 -17,45 -19,47 -27,47 -42,22 -37,14 -4,-19 -15,-12 -15,-21 -11,-26 10,-44 16,-41 23,-44 24,-47 27,-47; -8,39 -14,46 -13,42 -8,39</shore>
  <shore hex="1404">-27,47 -54,0 -27,-47 27,-47 16,-47 17,-46 16,-42 21,-41 10,-27 1,-26 1,-23 5,-17 14,-15 11,-9 11,9 18,17 8,19 10,23 8,29 16,47</shore>
  <shore hex="1604">36,13 37,16 32,19 25,12 26,10 36,13; -27,-47 27,-47 54,0 50,6 47,3 42,10 34,9 22,-11 19,-31 14,-42 16,-43 12,-45 14,-47 -27,-47</shore>
  <shore hex="1804">-54,0 -27,-47 27,-47 54,0 27,47 13,47 21,42 17,37 21,35 26,25 34,22 43,12 49,8 54,0 33,-37 31,-35 13,-19 11,-11 6,-10 -14,6 -25,10 -31,24 -36,28 -38,29 -38,28 -34,16 -35,12 -45,11 -50,8</shore>
  <shore hex="1904">-54,0 -27,-47 27,-47 54,0 27,47 -16,47 -11,44 -10,40 -13,36 31,19 44,18 54,0 27,-47 13,-47 -1,-32 -5,-44 -7,-45 -7,-29 -13,-25 -24,-24 -17,-18 -20,-16 -24,-8 -30,-10 -44,8 -47,11</shore>
  <shore hex="2004">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -40,-25 -28,-26 7,-42 7,-47 -27,-47</shore>
  <shore hex="4004">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 33,-28 33,-20 28,-12 29,-2 28,31 21,47 27,47 54,0 34,-35 33,-28</shore>
  <shore hex="4104">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -42,15 -42,21 -27,47 27,47 54,0 27,-47 12,-47 4,-45 -7,-35 -18,-35 -37,-19 -42,15</shore>
  <shore hex="4204">40,-25 37,-25 36,-31; -54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 10,47 7,37 12,32 15,19 38,-15 43,-19 27,-47 -27,-47</shore>
  <shore hex="4304">-30,16 -33,19 -38,18 -39,12 -37,10 -30,16; -54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -38,29 -16,10 -10,3 -8,-4 -16,-3 -30,3 -37,1 -44,-17</shore>
  <shore hex="0905">36,15 28,17 24,14 33,8 36,10 36,15; 45,-7 39,-7 47,-13 49,-9 45,-7; 54,0 27,47 5,47 13,42 19,35 36,30 40,24 42,17 45,15 51,5 45,6 43,3 50,-5 51,-5</shore>
  <shore hex="1005">54,0 27,47 -27,47 -46,14 -32,8 -35,6 -47,12 -54,0 -48,-10 -36,-13 -31,-9 -14,-5 -35,-18 -33,-27 -20,-34 -22,-38 -30,-37 -31,-39 -30,-42 -26,-47 -5,-47 -5,-46 -2,-47 27,-47</shore>
  <shore hex="1105">54,0 27,47 -27,47 -54,0 -48,-11 -45,-9 -40,-15 -19,-22 -24,-27 -23,-31 -4,-47 -14,-47 -17,-42 -43,-18 -27,-47 27,-47; -8,-47 -14,-41 -13,-44 -9,-47</shore>
  <shore hex="1405">54,0 27,47 -27,47 -54,0 -27,-47 27,-47 13,-47 23,-24 29,-17 30,-10 36,-9 44,-12 49,-8 49,-8</shore>
  <shore hex="1505">27,47 -27,47 -54,0 -27,-47 27,-47 -27,-47 -54,0 -35,33 -31,31 -26,35 -17,27 -6,34 12,36 14,43 25,43 28,45</shore>
  <shore hex="1605">-21,-22 -24,-18 -26,-24 -24,-25 -21,-22; -13,-38 -10,-39 -2,-38 -1,-32 -7,-28 -5,-23 -16,-18 -22,-28 -19,-30 -17,-26 -15,-27 -16,-33 -21,-34 -20,-37 -18,-39 -13,-38; 18,-30 15,-26 10,-26 13,-30 18,-30; -54,0 -27,-47 27,-47 -27,-47 -54,-1 -50,-1 -36,11 -35,16 -40,25</shore>
  <shore hex="1705">-14,-28 -22,-28 -24,-33 -14,-28; -8,-34 -1,-36 2,-34 0,-30 4,-25 1,-23 -10,-27 -8,-34; -14,-14 -19,-10 -19,-16 -15,-18 -14,-14; -21,-8 -27,-7 -23,-12 -21,-8; -27,-47 27,-47 43,-19 39,-15 37,-15 40,-25 36,-31 30,-32 23,-37 22,-37 22,-25 12,-18 8,-26 7,-29 11,-32 7,-34 6,-42 -6,-37 -24,-36 -28,-40 -33,-33 -35,-33</shore>
  <shore hex="1805">-12,27 -8,28 -4,23 2,22 21,26 14,30 8,47 -27,47 -27,46 -25,43 -21,41 -22,35 -12,27; -7,8 -9,12 -13,11 -13,20 -17,24 -21,24 -28,14 -39,17 -44,15 -30,6 -29,-3 -27,-5 -21,-1 -14,-3 -4,5 -7,8; 18,18 15,21 5,20 5,15 7,13 14,12 18,18; -27,-47 27,-47 54,0 41,23 33,15 26,13 21,8 19,4 23,-4 16,-1 9,-8 9,-15 6,-16 5,-22 2,-28 10,-38 21,-45 19,-47 -27,-47</shore>
  <shore hex="1905">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="4005">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 24,-47 15,-25 22,-19 18,-17 18,-10 26,-5 22,1 26,10 19,36 30,42 27,47</shore>
  <shore hex="4205">-4,46 -4,47 -17,47 -21,41 -20,34 -14,46 -13,47 -6,47 -4,46; -6,31 -7,34 -11,31 -13,25 -12,22 -6,31; -54,0 -27,-47 27,-47 54,0 27,47 -27,47; -27,-47 -54,0 -27,47 20,47 33,27 39,26 54,0 49,5 29,5 20,0 18,-6 16,-25 11,-35 8,-47; 12,27 14,27 15,33 10,27 12,27</shore>
  <shore hex="0806">54,0 27,47 21,47 20,46 17,38 17,35 29,28 13,21 8,11 10,5 29,0 51,2 54,1 54,0 52,-4 28,-3 20,0 16,0 12,-4 13,-13 16,-16 21,-15 26,-26 32,-32 35,-34; 6,27 7,23 10,25 6,27</shore>
  <shore hex="0906">54,0 27,47 -27,47 -28,45 -24,45 -6,39 3,32 -20,40 -31,40 -46,14 -43,11 -36,7 -28,9 -24,8 -10,1 -7,-4 -27,5 -28,3 -21,-10 -7,-15 26,-19 30,-22 23,-22 23,-26 36,-32 34,-34 17,-27 11,-27 -8,-20 -3,-35 13,-45 15,-47 27,-47; -29,-5 -29,-2 -33,-2 -32,-5 -29,-5</shore>
  <shore hex="1506">34,-2 34,0 32,-5 36,-8 34,-2; 16,18 22,16 33,3 39,7 33,13 34,27 22,47 -27,47 -54,0 -27,-47 27,-47 13,-47 14,-44 25,-44 32,-37 39,-26 23,6 14,16 16,18</shore>
  <shore hex="1806">11,-47 6,-34 -7,-27 -9,-21 -6,-5 -11,1 -14,-4 -12,-19 -27,-21 -30,-23 -28,-25 -28,-32 -34,-35 -31,-40 -27,-40 -25,-44 -21,-45 -21,-47; -27,-47 27,-47 54,0 27,47 -8,47 -8,32 18,5 27,13 43,19 54,0 27,-47 -27,-47</shore>
  <shore hex="1906">-27,-47 27,-47 54,0 27,47 29,43 16,19 8,10 2,-16 -3,-27 -2,-31 -5,-34 -13,-32 -14,-24 -17,-20 -34,-20 -39,-26</shore>
  <shore hex="4006">31,25 32,27 24,23 20,16 31,25; -54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 25,-47 28,-45 31,-39 21,-31 22,-1 15,20 9,25 9,30 13,36 3,35 1,37 8,40 12,45 13,47; 35,-23 39,-21 41,-16 35,-23</shore>
  <shore hex="4206">-4,-41 -5,-35 -15,-37 -21,-46 -21,-47 -17,-47 -14,-40 -8,-39 -4,-41; -54,0 -27,-47 27,-47 54,0 27,47 -27,47; -27,-47 -54,0 -27,47 27,47 54,0 42,-20 33,-11 29,-11 25,-13 16,-28 18,-36 25,-47</shore>
  <shore hex="4306">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 27,47 31,39 16,35 -17,16 -27,18 -38,28 -53,1 -42,-16 -30,-19 -24,-23 -19,-36 -13,-44 -21,-43 -26,-38 -32,-38</shore>
  <shore hex="4406">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 27,47 54,0 45,-16 44,-16 37,-3 30,-4 26,1 24,9 20,11 0,5 -6,5 -18,21 -35,-2 -50,-6</shore>
  <shore hex="4506">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -27,47 -6,47 -11,39 -24,26 -31,27 -35,34</shore>
  <shore hex="4606">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -27,47 27,47 54,0 50,-7 38,-4 22,-6 -18,-34 -24,-32 -29,-26 -37,-4 -42,1 -42,21</shore>
  <shore hex="0207">-4,10 -6,13 -13,9 -15,5 -6,6 -4,10; -7,35 -6,37 -15,30 -17,23 -9,26 -7,35; -26,-9 -21,-6 -26,-3 -34,-4 -35,-8 -26,-9; -4,-18 -5,-9 -13,-10 -8,1 -19,-7 -25,-19 -17,-22 -4,-18; 4,-22 3,-17 -1,-17 -1,-27 4,-22</shore>
  <shore hex="0807">20,-29 13,-27 13,-34 16,-36 19,-33 20,-29; 37,22 39,27 36,31 36,31 32,26 30,14 37,22; 54,0 42,21 37,12 51,-6 50,-7 39,3 33,0 29,-5 23,-26 25,-29 36,-31 34,-34 20,-40 17,-47 27,-47; 26,-14 24,-14 22,-19 26,-14</shore>
  <shore hex="0907">54,0 27,47 15,47 19,43 22,46 22,47 26,47 26,40 36,31 12,44 9,47 -27,47 -29,44 -21,34 -30,41 -46,13 -33,11 -15,2 3,-1 16,-9 25,-5 29,1 31,0 27,-8 43,-20 42,-21 39,-21 35,-25 36,-31 35,-32 34,-30 35,-17 31,-15 22,-12 10,-11 7,-16 5,-6 1,-4 -12,-2 -41,9 -51,5 -54,0 -30,-42 -24,-42 -9,-47 -27,-47 27,-47</shore>
  <shore hex="1207">54,0 27,47 13,47 7,36 7,29 10,27 15,29 14,27 12,24 -10,27 -23,15 -34,-10 -35,-4 -31,3 -35,10 -32,15 -28,26 -29,43 -54,0 -27,-47 27,-47</shore>
  <shore hex="1507">27,-47 26,-47 22,-40 19,-40 2,-2 -22,10 -25,14 -3,6 5,10 -3,20 9,34 9,39 12,47 -27,47 -54,0 -27,-47 27,-47; 28,-29 26,-28 25,-37 28,-29</shore>
  <shore hex="1607">32,-25 30,-21 31,-15 27,-10 35,8 42,12 39,17 40,25 28,46 17,37 16,31 8,14 12,-14 18,-20 22,-19 21,-25 22,-27 32,-25; 32,-33 33,-28 31,-27 28,-30 29,-37 32,-38 34,-35 32,-33</shore>
  <shore hex="1807">-27,-47 27,-47 54,0 27,47 11,47 2,30 -4,15 -1,-6 -9,-31 -8,-47</shore>
  <shore hex="1907">27,-47 -27,-47 27,-47 54,0 27,47 -27,47 -54,0 -38,-27 -19,-20 -4,-6 15,-4 24,-12 32,-39</shore>
  <shore hex="4007">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 54,0 27,-47 8,-47 12,-42 15,-35 15,-28 24,-11 37,29 35,33 32,32 33,36</shore>
  <shore hex="4507">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 27,47 54,0 33,-37 33,-23 42,5 47,6 49,9 39,26 20,10 8,-5 -5,-38 -10,-47 -27,-47</shore>
  <shore hex="4607">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 25,47 8,6 27,12 36,5 40,-9 44,-14 47,-13 27,-47 -27,-47 -32,-38 -28,-38 -13,-11 -4,-1 -31,-13 -41,-22</shore>
  <shore hex="4707">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -35,33 -31,30 -17,33 -13,29 -5,5 3,-3 -7,-10 -7,-16 1,-22 4,-30 1,-41 -5,-47 -27,-47</shore>
  <shore hex="0508">3,16 -3,11 -1,3 3,2 4,4 2,7 3,16; -8,16 -7,21 -5,20 -1,24 3,21 1,47 -4,47 -4,43 -6,41 -12,43 -14,39 -20,39 -21,36 -9,31 -14,22 -19,21 -11,12 -8,12 -8,16; 12,-6 11,3 7,3 6,-5 12,-6</shore>
  <shore hex="0908">-38,-21 -35,-13 -39,-13 -43,-17 -43,-19 -40,-24 -38,-21; 54,0 27,47 21,47 18,41 32,18 26,20 12,38 2,45 1,47 -16,47 -17,29 -16,23 -12,21 -11,16 3,17 5,10 18,1 3,7 0,6 -3,3 7,-16 7,-27 13,-38 19,-43 22,-41 24,-26 26,-46 27,-47 20,-47 12,-42 5,-35 -1,-19 -1,-13 -7,-7 -12,8 -23,25 -26,19 -26,0 -29,-4 -29,-7 -16,-9 -10,-15 -11,-17 -21,-14 -28,-16 -33,-22 -37,-29 -31,-40 -26,-47 -27,-47 27,-47</shore>
  <shore hex="1108">54,0 47,-13 45,6 41,6 38,13 33,15 30,11 21,7 18,8 26,14 26,17 15,30 20,33 19,38 16,40 13,47 -27,47 -54,0 -27,-47 27,-47 54,0</shore>
  <shore hex="1208">27,47 47,11 45,9 37,-7 32,-9 29,-6 27,-15 9,-47 -27,-47 -30,-42 -30,-37 -33,-37 -27,-47 27,-47 54,0 27,47</shore>
  <shore hex="1508">27,47 54,0 27,-47 9,-47 17,-29 14,-27 16,-18 31,4 33,26 36,31 27,47 -27,47 -54,0 -27,-47 27,-47 54,0 27,47</shore>
  <shore hex="1608">27,-47 37,-30 32,-23 31,-38 21,-47; -13,47 -17,39 -21,10 -19,6 -25,-34 -21,-34 -22,-30 -19,-24 -13,13 -5,47; 27,47 54,0 27,-47 -27,-47 -42,-21 -42,-17 -32,-3 -25,29 -23,47 -27,47 -54,0 -27,-47 27,-47 54,0 27,47</shore>
  <shore hex="1708">-35,-33 -33,-31 -36,-26 -35,-15 -40,-5 -38,12 -42,20 -43,19 -44,5 -53,-2</shore>
  <shore hex="1808">-27,-47 27,-47 54,0 27,47 44,17 37,8 7,-47</shore>
  <shore hex="4108">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 54,0 27,-47 -27,-47 -41,-23 -37,-11 -43,-11 -40,-2 -40,18 -33,33 -27,37 -12,29 4,29 12,32 28,46; -2,-8 1,-3 -2,-3 -2,-8</shore>
  <shore hex="4208">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 -27,-47 -53,-2 -41,8 -28,24 -39,-4 -39,-12 -24,25 -10,47</shore>
  <shore hex="4608">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -27,-47 -54,0 -27,47 27,47 52,3 44,-4 34,-18 22,-47</shore>
  <shore hex="4708">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 27,47 30,41 25,42 20,37 13,22 7,23 -10,44 -9,47 -23,47 -31,39 -33,37 -45,16 -53,-3</shore>
  <shore hex="0409">8,45 8,47 -27,47 -27,46 0,36 9,35 8,45; 2,24 -2,26 -9,17 -3,17 2,24; 25,-13 20,-12 22,-17 31,-19 25,-13; 13,26 8,21 14,20 13,26; 5,6 4,8 18,9 18,13 15,15 8,12 1,15 -3,9 -5,12 -7,11 -7,0 -5,-1 4,1 6,3 5,6; 18,-8 14,-6 11,-12 4,-14 3,-17 5,-18 13,-12 17,-11 18,-8</shore>
  <shore hex="0909">54,0 43,19 25,14 13,1 9,-18 10,-22 34,-16 39,-25 38,-28 32,-22 21,-28 20,-31 21,-38 18,-46 18,-47 10,-47 2,-41 -4,-30 -12,-28 -15,-32 -16,-47 27,-47; 17,-37 17,-33 14,-33 15,-37 17,-37</shore>
  <shore hex="1009">45,-16 38,-12 26,-11 19,-7 13,-9 10,-15 7,-14 6,-7 -1,-8 -3,-9 0,-18 -2,-21 -14,-18 -39,-26 -27,-47 27,-47; -3,-18 -2,-15 -8,-18 -3,-18</shore>
  <shore hex="1109">54,0 27,-47 16,-47 -1,-4 -11,13 -16,14 -21,21 -36,31 -54,0 -27,-47 27,-47 54,0</shore>
  <shore hex="1209">54,0 27,-47 -27,-47 27,-47 54,0 27,47 -4,47 -6,43 -13,42 -17,46 -17,47 -27,47 -30,41 -3,27 0,21 5,-13 15,-20 22,-33 25,-35 23,-26 24,-18 32,-11 38,5 38,28</shore>
  <shore hex="1309">-16,39 -17,42 -23,42 -23,37 -14,32 -16,39; -27,47 27,47 36,32 27,23 15,7 13,11 1,-8 -6,-8 -16,-27 -22,-27 -30,-34 -32,-38 -27,-47 27,-47 54,0 27,47 -27,47; -15,-17 -17,-16 -18,-19 -16,-20 -15,-17</shore>
  <shore hex="1409">-27,47 12,47 12,46 0,34 7,29 7,23 2,16 -6,15 -17,5 -26,1 -44,-17 -27,-47 27,-47 54,0 27,47 -27,47</shore>
  <shore hex="1609">-2,-27 -2,-22 -4,-22 -17,-47 -7,-47 -2,-27; -27,47 27,47 54,0 27,-47 -24,-47 -20,-5 -21,0 -31,-1 -40,7 -48,11 -54,0 -27,-47 27,-47 54,0 27,47 -27,47</shore>
  <shore hex="1809">27,-47 -27,-47 27,-47 54,0 27,47 -27,47 27,47 38,29 32,15 36,9 47,4 50,-7</shore>
  <shore hex="1909">-27,-47 27,-47 54,0 27,47 -27,47 -28,46 -23,29 -23,-2 -28,-21 -20,2 -22,41 -7,41 4,32 -16,-11 -35,-32</shore>
  <shore hex="4209">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 54,0 27,-47 -14,-47 -8,-38 -1,-20 12,-19 20,-15 27,-5 53,1</shore>
  <shore hex="4409">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 -27,-47 -54,0 -45,16 -42,16 -28,19 -1,30 17,47 18,47</shore>
  <shore hex="4709">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; -54,0 -27,47 27,47 54,0 45,-15 44,-15 37,-10 33,0 34,7 24,-5 19,-26 24,-26 29,-29 33,-36 28,-45 25,-45 23,-47 -7,-47 -10,-42 -7,-33 3,-28 -9,-31 -20,-37 -28,-45</shore>
  <shore hex="0210">25,-6 21,9 11,18 18,18 18,22 -3,47 -6,47 -9,43 0,33 -10,28 -7,24 -11,23 -12,15 -9,10 -4,13 3,12 0,3 22,-16 25,-6</shore>
  <shore hex="0310">27,47 -13,47 -12,41 2,36 -3,27 -1,13 8,11 13,15 22,8 25,12 54,1</shore>
  <shore hex="0410">8,-42 9,-33 6,-26 -25,9 -26,17 -17,19 -25,32 -27,40 -15,36 5,24 22,24 43,19 27,47 -27,47 -54,0 -32,-38 -10,-47 8,-47 8,-42</shore>
  <shore hex="1110">54,0 36,32 34,25 40,0 51,-6</shore>
  <shore hex="1210">27,47 -21,47 -25,41 -39,3 -34,1 -20,2 -13,5 -15,-6 -12,-17 -6,-24 2,-18 -6,-44 -13,-45 -17,-41 -16,-14 -23,-11 -27,-6 -39,-10 -41,-18 -40,-24 -27,-47 27,-47 54,0</shore>
  <shore hex="1310">-16,-47 -17,-45 -23,-45 -23,-47; -27,47 -54,0 -37,-30 -37,-15 -25,16 -13,20 2,15 8,20 10,27 10,33 4,44 1,46 -6,41 -8,44 -8,47</shore>
  <shore hex="1410">22,2 26,13 20,23 20,35 25,38 30,38 31,40 27,47 -24,47 -28,42 -30,42 -35,33 -26,27 -25,14 -27,8 -21,5 -17,8 -10,22 -4,23 -7,4 -12,0 -4,-19 4,-21 11,-21 14,-19 15,-8 22,2; 33,16 30,22 26,17 27,10 33,16; -54,0 -27,47 27,47 45,15 38,-2 -1,-37 10,-37 12,-41 6,-47 27,-47 54,0 27,47 -27,47 -54,0</shore>
  <shore hex="1510">-27,47 27,47 54,0 34,-35 14,-26 13,-23 18,-15 15,-12 11,-13 6,11 10,20 23,34 22,47 -27,47 -54,0 -27,-47 27,-47 54,0 27,47 -27,47</shore>
  <shore hex="1610">-5,18 -6,20 -13,21 -23,19 -28,1 -8,7 -5,18</shore>
  <shore hex="1710">54,0 27,-47 -27,-47 27,-47 54,0 27,47 -27,47 10,47 12,42 30,23 47,12</shore>
  <shore hex="1810">27,-47 -27,-47 27,-47 54,0 27,47 -27,47 -54,0 -41,-23 -28,-31 -5,-28 -1,-24 -20,-26 2,-5 11,-3 17,-4 32,-16 37,-26 37,-29</shore>
  <shore hex="1910">-27,-47 27,-47 54,0 27,47 -27,47 -41,23 -38,17 -35,-2 -37,-14 -41,-23 -33,-37 -28,-39 -26,-47 -21,-47 -22,-46 -7,-46 -6,-47</shore>
  <shore hex="3410">-54,0 -27,-47 27,-47 54,0 27,47 17,47 18,45 32,36 21,27 31,4 39,-19 41,-22 32,-37 27,-40 20,-33 21,-22 12,-8 6,-4 9,-21 2,-12 2,-3 -6,18 -22,31 -30,41</shore>
  <shore hex="3510">-54,0 -27,-47 27,-47 54,0 27,47 -27,47 -37,29 -36,25 -31,17 -34,11 -48,3 -51,6</shore>
  <shore hex="4310">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,-47 -27,-47 -29,-44 -18,-41 14,-25 33,-28 39,-26</shore>
  <shore hex="4510">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 -27,-47 -54,0 -51,5 -38,9 -14,8 -5,-5 6,-10 15,-9 24,-1 13,8 4,23 -3,47</shore>
  <shore hex="0211">23,47 24,45 28,44 26,47; 3,-47 -3,-39 -6,-40 -9,-43 -6,-47; 34,19 31,20 26,16 31,12 34,15 34,19; 34,-25 37,-10 40,-8 49,-9 54,0 48,10 45,10 42,-2 37,0 29,0 23,-9 12,-10 8,-16 10,-21 15,-22 13,-27 23,-32 24,-37 29,-36 34,-25; -14,-32 -8,-28 -11,-20 -17,-19 -26,-24 -25,-28 -14,-32; -11,13 -17,13 -20,-7 -14,-7 -11,13; -17,27 -22,28 -22,24 -17,24 -17,27</shore>
  <shore hex="0311">27,-47 49,-9 48,-3 51,-4 54,0 27,47 -12,47 -12,46 -12,35 -17,28 -24,25 -25,18 -16,10 -21,9 -25,2 -21,-16 -9,-18 -7,-20 -1,-19 -14,-32 -12,-46 -10,-47; -41,18 -39,25 -34,35 -17,34 -17,39 -23,47 -27,47 -50,7 -46,7 -41,18</shore>
  <shore hex="0511">-54,0 -41,-22 -10,-29 -4,-28 1,-24 7,-13 0,6 -5,39 -8,47 -27,47</shore>
  <shore hex="1211">23,47 23,39 26,39 27,47; 54,0 33,36 29,31 32,28 21,7 -7,-2 -17,-34 -25,-45 -26,-47 27,-47</shore>
  <shore hex="1311">54,0 51,5 47,-1 41,-3 37,-9 46,-14; 27,6 41,22 27,47 11,47 3,39 -2,25 12,11 23,12 27,6; 19,-8 19,-6 16,-7 9,-24 18,-16 19,-8; -27,47 -54,0 -27,-47 7,-47 4,-42 1,-41 -6,-45 -8,-43 -8,-39 -1,-8 -9,-6 -12,-2 -4,3 -13,31 -3,47; 9,0 5,0 7,-4 9,0</shore>
  <shore hex="1411">-27,-47 27,-47 33,-36 33,-35 26,-27 39,5 33,11 23,2 9,-19 -6,-14 -16,-23 -20,-34 -28,-44 -28,-44; -39,-27 -30,-16 -24,0 -28,9 -35,12 -48,11 -54,0; 46,-13 45,-13 41,-4 38,-5 38,-20 43,-19; 8,10 18,12 27,11 32,21 22,30 0,25 -6,11 2,7 8,10; -26,28 -33,29 -40,24 -41,23 -26,28; -12,32 -14,33 -20,26 -18,-5 -12,32; 9,47 10,44 17,44 19,47</shore>
  <shore hex="1511">-51,-6 -50,-5 -45,-5 -40,3 -42,9 -46,14 -54,0; 27,47 17,47 17,35 21,33 26,38 31,39; -23,27 -30,31 -33,37 -37,29 -37,24 -28,24 -23,27; -27,47 27,47 54,0 27,-47 22,-47 22,-39 7,-34 -8,-19 -27,-16 -28,-23 -33,-36 -27,-47 27,-47 54,0 27,47 -27,47</shore>
  <shore hex="1611">-32,10 -28,18 -34,16 -39,18 -38,26 -39,27 -54,0 -50,-7 -49,-5 -40,-3 -40,6 -32,10; 54,0 27,47 -27,47 -34,34 -33,35 -22,29 -9,47 25,47 22,40 13,41 -3,47 -5,47 -9,38 -15,34 -17,29 6,37 11,35 37,0 48,-11</shore>
  <shore hex="1711">27,-47 -27,-47 27,-47 54,0 27,47 -27,47 -32,37 -10,13 -7,-16 3,-26 12,-44 14,-47 27,-47</shore>
  <shore hex="3411">-54,0 -27,-47 27,-47 54,0 50,-8 29,-11 25,-6 20,-5 1,-17 11,-24 18,-42 26,-47 -27,-47 -34,-35 -34,-21 -39,-16 -45,-6 -47,13</shore>
  <shore hex="4511">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 -1,-47 -5,-30 -4,-15 12,39 16,47</shore>
  <shore hex="0312">27,-47 54,0 28,45 25,47 19,47 18,41 26,26 23,29 11,47 0,47 0,45 4,6 11,-16 -8,6 -18,5 -22,2 -24,-4 -32,-6 -28,-10 -21,-12 -15,-19 -22,-23 -17,-28 -12,-41 -12,-47; -52,4 -51,2 -47,1 -50,6; -11,22 -35,30 -35,26 -30,24 -30,13 -38,9 -38,4 -30,0 -21,8 -12,10 -11,22; -13,47 -6,40 -8,47; -27,-47 -18,-47 -27,-33 -30,-33 -31,-39</shore>
  <shore hex="0412">-27,-47 27,-47 30,-42 29,-42 30,-42 41,-22 39,-20 32,-14 10,-16 20,-11 48,-10 54,0 27,47 -24,47 -23,40 -27,32 -36,25 -38,11 -36,5 -25,3 -39,-4 -38,-13 -43,-1 -50,3 -51,5 -54,0</shore>
  <shore hex="0512">-54,0 -27,-47 -5,-47 -16,-20 -23,-12 -35,-7 -46,2 -27,-5 -15,0 -14,6 -18,10 -28,13 -36,24 -39,26 -35,33 -27,33 -18,25 -7,23 17,30 31,40 27,47 -27,47</shore>
  <shore hex="0612">-54,0 -50,-7 -28,9 -8,47 -27,47</shore>
  <shore hex="1312">27,-47 36,-32 16,-34 4,-47; 46,-15 42,-14 32,-21 44,-17; 29,-12 25,-10 17,-10 10,-23 23,-20 29,-12; -52,4 -52,-4 -51,-4 -49,-5 -48,9 -36,6 -36,9 -47,13; -32,21 -33,24 -41,23 -37,19 -32,21; 27,47 -19,47 -19,46 -7,37 -9,31 -30,14 -37,-2 -46,-13 -43,-16 -44,-18 -27,-47 -7,-47 -2,-38 -3,-16 2,-18 9,-16 12,-14 18,-1 26,-1 35,6 39,13 35,24 42,22</shore>
  <shore hex="1412">22,-36 16,-34 10,-36 9,-40 10,-42 17,-42 22,-36; 54,0 27,47 -27,47 -54,0 -36,-30 -36,-30 -40,-19 -28,-24 -22,-19 -17,-23 3,-19 13,-29 18,-22 19,-13 15,-1 19,4 29,0 43,0 48,-11</shore>
  <shore hex="1512">39,-26 36,-25 37,-17 35,-16 26,-19 17,-37 17,-47 27,-47; 54,0 27,47 -27,47 -31,41 -22,21 -11,13 -3,-19 5,-21 16,-23 26,-15 42,-9 47,-12</shore>
  <shore hex="1612">27,-47 54,0 27,47 -27,47 -54,0 -27,-47 -14,-47 -6,-36 -1,-33 30,-32 22,-47 13,-46 -4,-39 -8,-47</shore>
  <shore hex="3312">-54,0 -27,-47 27,-47 54,0 30,-42 28,-26 20,-26 14,-20 7,-1 4,4 -5,9 -11,20 -16,47 -27,47</shore>
  <shore hex="3412">-54,0 -27,-47 27,-47 54,0 31,39 21,41 25,30 36,31 54,0 27,-47 -27,-47 -54,0 -27,47 8,47 13,45 13,47 -27,47</shore>
  <shore hex="3512">-27,-47 27,-47 54,0 27,47 -12,47 -11,45 -16,35 -19,37 -23,32 -25,3 -31,-17 -30,-24 -26,-24 -21,-18 -25,-35 -13,-47 -27,-47</shore>
  <shore hex="4512">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,47 54,0 27,-47 12,-47 25,-25 24,-13 30,12 30,24 26,17 19,19 23,47</shore>
  <shore hex="0213">16,7 19,8 22,5 25,-4 36,-7 46,-12 47,-12 54,0 27,47 -27,47 -38,28 -40,17 -36,6 -24,1 -13,0 -14,-5 -10,-6 -3,4 -6,17 2,10 -3,-6 0,-9 7,-12 3,-16 5,-17 23,-9 15,1 13,5 16,7</shore>
  <shore hex="0313">27,-47 54,0 50,7 52,-3 47,-12 39,-18 38,-28 29,-43 25,-40 20,-31 18,-46 19,-47 16,-47 10,-38 15,-20 12,13 10,18 5,18 2,14 3,-6 9,-22 3,-22 0,-42 1,-47; -34,34 -29,31 -13,31 -1,47 -27,47; 33,4 27,5 21,3 16,-7 19,-16 22,-17 27,-13 33,4; -22,-28 -16,-9 -17,-6 -26,0 -27,-14 -36,-6 -36,-15 -33,-21 -30,-20 -22,-28; -13,-19 -17,-18 -19,-25 -13,-33 -16,-34 -15,-39 -6,-46 -13,-19</shore>
  <shore hex="0413">-27,-47 27,-47 54,0 48,10 49,3 52,-3 47,-11 41,-10 24,7 16,8 9,4 -3,13 -19,8 -21,22 -34,10 -38,0 -36,-3 -33,-1 -23,-47 -27,-47; 5,47 8,41 11,42 13,47</shore>
  <shore hex="0613">-54,0 -27,-47 -11,-47 -5,-35 12,-10 17,-7 44,1 51,6 27,47 -27,47</shore>
  <shore hex="1213">-11,2 -15,4 -14,1 -9,-2 -11,2; 54,0 27,47 -27,47 -40,25 -38,23 -2,13 8,20 21,21 11,15 9,7 10,-8 13,-11 43,-19</shore>
  <shore hex="1313">54,0 27,47 -27,47 -39,26 -27,23 -15,33 -16,40 -10,41 -9,40 -9,26 1,32 5,41 -6,10 -4,2 10,1 24,-4 31,-2 48,10 49,9 29,-6 11,-7 5,-12 -3,-33 -10,-35 -16,-32 -19,-41 -11,-47 27,-47</shore>
  <shore hex="1413">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="3013">-54,0 -27,-47 27,-47 54,0 27,47 37,29 27,23 17,7 3,-3 -3,-5 18,12 30,36 27,40 14,46 10,36 9,47 -27,47</shore>
  <shore hex="3213">-54,0 -27,-47 27,-47 54,0 27,47 -8,47 -2,27 -12,18 -18,27 -35,26 -37,29</shore>
  <shore hex="3313">-54,0 -27,-47 27,-47 -15,-47 -18,-30 -16,-6 -17,1 -22,7 -18,-17 -23,-25 -29,-28 -28,-8 -34,6 -23,22 0,39 17,47 -27,47</shore>
  <shore hex="3413">-54,0 -27,-47 27,-47 39,-27 30,-23 28,-24 26,-26 31,-39 27,-47 21,-46 21,-47 -27,-47 -54,0 -50,7 -36,9 -31,6 -22,-12 -12,-17 -9,-30 -4,-35 13,-42 15,-23 21,-8 15,2 0,18 -14,18 -20,21 -24,26 -23,40 -26,47 -27,47</shore>
  <shore hex="3513">-27,-47 27,-47 54,0 48,11 33,6 28,15 17,21 5,19 -4,13 -11,10 -28,13 -43,20 -47,12 -39,-5 -53,-3 -47,-13 -33,-13 -26,-15 -25,-20 -11,-41 -14,-47 -27,-47</shore>
  <shore hex="3613">-27,-47 27,-47 33,-37 19,-39 -13,-28 -34,-35</shore>
  <shore hex="3713">-54,0 -27,-47 27,-47 54,0 39,26 35,25 -10,11 -51,5</shore>
  <shore hex="3813">-27,-47 27,-47 45,-15 44,-15 36,-21 21,-23 1,-14 -40,-18 -43,-19</shore>
  <shore hex="3913">-54,0 -27,-47 27,-47 54,0 27,47 6,47 -8,28 -14,24 -31,29 -39,22 -42,22</shore>
  <shore hex="4513">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 54,0 27,-47 22,-47 25,-29 47,13</shore>
  <shore hex="4613">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 27,-47 -27,-47 -32,-38 -17,-8 -3,12 5,18 13,24 20,24 33,17 52,-4</shore>
  <shore hex="4713">-54,0 -27,-47 27,-47 54,0 27,47 -27,47; 54,0 27,-47 -27,-47 -54,0 -28,45 -11,25 -2,18 5,18 20,27 35,25 40,24</shore>
  <shore hex="0114">54,0 27,47 -27,47 -30,42 -22,42 -10,38 1,37 10,44 16,37 32,38 35,33 33,30 39,22 43,19 52,4 37,8 22,4 37,-15 35,-26 37,-30</shore>
  <shore hex="0214">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -51,-6 -37,-5 -42,-13 -36,-22 -26,-28 -23,-40 -33,-37</shore>
  <shore hex="0314">-27,-47 -6,-47 4,-33 13,-26 14,-21 7,-14 8,-10 14,-14 22,-14 30,-2 31,3 20,-4 23,9 28,10 28,18 18,23 15,35 12,39 1,37 5,43 -3,46 -3,47 -27,47 -54,0</shore>
  <shore hex="0414">13,-27 6,-15 -3,-15 -2,-28 8,-45 11,-45 15,-35 13,-27; 27,47 24,47 21,39 26,35 34,34 34,35</shore>
  <shore hex="0514">-27,-47 27,-47 54,0 27,47 20,47 22,40 16,38 13,27 19,22 16,4 2,10 -14,-2 -25,-14 -28,-22 -26,-40 -22,-47 -27,-47</shore>
  <shore hex="0714">-54,0 -30,-42 -10,-27 8,-17 4,-8 30,23 20,22 8,16 -12,21 7,20 34,34 27,47 -27,47</shore>
  <shore hex="0814">-54,0 -47,-13 -40,-9 -30,0 -21,14 -22,21 -30,37 -16,43 -11,40 -5,27 20,23 39,25 27,47 -27,47</shore>
  <shore hex="1114">29,-23 19,-19 15,-20 29,-23; -8,-2 -16,5 -12,-1 -8,-2; 1,-11 -6,-10 12,-17 1,-11; -12,19 -15,26 -20,23 -20,19 -15,10 -12,19; 54,0 27,47 -14,47 -15,42 -14,30 -7,32 0,26 11,12 15,-3 37,-20 42,-21</shore>
  <shore hex="3014">47,-12 43,-11 35,-9 27,-17 38,-13 45,-16; -54,0 -27,-47 27,-47 35,-33 31,-31 20,-33 32,-39 27,-47 14,-41 11,-47 10,-47 9,-33 -3,-24 -15,-7 -8,20 -7,38 -8,47 -27,47</shore>
  <shore hex="3114">-17,23 -8,22 -32,33 -35,33 -37,30 -17,23; -27,-47 27,-47 54,0 44,-17 40,-17 31,-4 24,1 11,16 -18,17 -29,23 -33,21 -25,11 -28,5 -44,12 -47,11 -49,8 -14,-11 -11,-30 -19,-18 -31,-12 -37,-13 -44,-18 -47,-12 -45,-8 -48,-3 -54,-1</shore>
  <shore hex="3214">-27,-47 27,-47 54,0 43,20 35,11 23,10 17,16 13,17 -7,15 -15,19 -21,27 -30,25 -16,-25 -11,-31 -6,-47 -27,-47</shore>
  <shore hex="3414">-54,0 -27,-47 27,-47 -23,-47 -29,-32 -28,-22 -38,-16 -45,-8 -52,4</shore>
  <shore hex="3914">-27,-47 27,-47 54,0 41,23 39,10 33,-5 21,-18 1,-47 -27,-47</shore>
  <shore hex="4014">-27,-47 27,-47 54,0 27,47 -27,47 -38,28 -36,21 -34,-20 -36,-31</shore>
  <shore hex="0115">27,-47 54,0 27,47 23,47 29,44 33,37 24,35 7,38 0,31 -9,33 -12,31 -9,26 -23,26 -22,21 -26,15 -8,9 -18,6 -18,0 -4,-8 -5,-14 -13,-14 -21,-11 -21,-30 -24,-28 -28,-37 -33,-34 -33,-36 -28,-44 -22,-44 -16,-47 5,-47 10,-43 14,-47; -23,-15 -23,-13 -29,-18 -39,-19 -35,-22 -26,-22 -23,-15</shore>
  <shore hex="0315">-54,0 -27,-47 3,-47 5,-44 -3,-40 14,-8 18,9 31,40 27,47 -27,47</shore>
  <shore hex="0415">54,0 48,-11 43,-9 28,1 28,-7 38,-19 40,-25; -54,0 -48,-11 -43,0 -45,15; 37,-29 37,-29 25,-37 22,-47 27,-47</shore>
  <shore hex="0515">27,-47 54,0 27,47 -12,47 -19,38 -20,30 -32,34 -34,35 -39,26 -37,25 -33,13 -13,-4 -5,-5 5,-10 10,-11 24,-6 17,-17 22,-20 32,-11 41,-13 31,-15 20,-27 19,-33 22,-46 21,-47; -33,-2 -26,-2 -27,2 -38,15 -50,6 -53,-2 -50,-7 -49,-8 -41,-9 -33,-2</shore>
  <shore hex="0915">-54,0 -43,-19 -36,-18 -18,-10 -13,-4 -6,12 -4,42 -7,47 -27,47</shore>
  <shore hex="1115">27,-47 54,0 27,47 -17,47 -23,42 -21,26 -17,20 -10,-3 -15,-45 -15,-47</shore>
  <shore hex="3015">-54,0 -27,-47 27,-47 -7,-47 -9,-21 -22,3 -29,5 -30,10 -26,20 -20,23 -9,36 -5,47 -27,47</shore>
  <shore hex="3315">-27,-47 27,-47 22,-36 22,-14 17,3 11,11 -3,17 -19,15 -28,-19 -37,-29</shore>
  <shore hex="3915">-27,-47 27,-47 54,0 27,47 18,47 20,42 22,28 31,9 39,-22 39,-26 27,-47 -27,-47</shore>
  <shore hex="0116">54,0 27,47 4,47 5,44 -19,45 -19,39 -9,32 1,35 9,33 0,21 12,8 50,-6 50,-7 39,-12 32,-1 22,1 13,-1 5,6 -3,8 15,-15 18,-21 14,-25 19,-38 29,-43</shore>
  <shore hex="0216">-27,-47 27,-47 49,-9 45,0 34,6 27,16 23,17 14,12 8,13 12,16 14,25 3,33 -4,35 -7,40 -24,47 -27,47 -54,0</shore>
  <shore hex="0316">-54,0 -27,-47 27,-47 32,-39 29,-26 31,-10 27,2 22,7 31,15 20,21 9,21 4,25 -1,18 -2,25 -27,34 -29,43</shore>
  <shore hex="0416">54,0 52,3 42,12 29,7 22,-5 18,-6 25,-17 39,-27</shore>
  <shore hex="0516">-27,-47 27,-47 54,0 27,47 8,47 9,46 -1,46 -8,42 -20,44 -23,47 -27,47 -42,21 -18,5 -9,-8 -5,-27 -9,-28 -12,-31 -12,-40 -17,-47 -27,-47</shore>
  <shore hex="0616">-54,0 -27,-47 27,-47 54,0 27,47 -27,47 -34,35 -5,32 -1,28 19,-18 6,-2 -5,3 -18,18 -33,19 -48,10</shore>
  <shore hex="0816">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="0916">-54,0 -27,-47 -4,-47 -4,-44 -10,-33 -14,-28 -19,-29 -14,-19 -17,-15 -21,-12 -29,-13 -38,-4 -29,-2 -26,1 -26,7 -44,18 -43,19 -39,19 -32,24 -21,24 7,19 11,34 -2,47 -27,47</shore>
  <shore hex="1016">54,0 27,47 -27,47 -42,21 -41,12 -38,7 -32,1 -5,-11 16,-33 29,-43</shore>
  <shore hex="1116">-21,-39 -12,-33 -18,-30 -27,-34 -31,-31 -34,-35 -21,-39; 27,-47 54,0 27,47 -27,47 -51,4 -38,-5 -30,-8 -14,-7 -8,-12 -2,-10 3,-13 -10,-16 -18,-11 -32,-12 -41,-17 -38,-22 -28,-25 -20,-25 -3,-18 3,-21 -14,-28 -5,-31 -23,-44 -23,-47</shore>
  <shore hex="3016">-54,0 -27,-47 27,-47 -7,-47 3,-20 5,-7 -16,16 -16,12 -23,3 -23,-2 -29,0 -30,4 -30,9 -24,16 -23,25 -19,38 -15,35 -15,47 -27,47</shore>
  <shore hex="3616">-27,-47 27,-47 54,0 27,47 -27,47 -8,47 5,30 12,28 28,45 54,0 27,-47 -27,-47</shore>
  <shore hex="3816">-27,-47 27,-47 54,0 27,47 -27,47 -38,27 -34,25 -24,27 0,18 8,11 17,-7 35,-32 27,-47 -27,-47</shore>
  <shore hex="3916">-27,-47 27,-47 54,0 27,47 -27,47 -44,17 -36,6 -14,3 -5,-4 2,-6 7,-13 20,-45 20,-47 -27,-47</shore>
  <shore hex="0117">27,-47 54,0 52,3 45,6 36,4 24,10 19,9 23,-1 31,-8 2,1 17,-19 24,-24 1,-13 -7,-16 -12,-14 -15,-20 -9,-29 3,-39 5,-43 -19,-42 -19,-47</shore>
  <shore hex="0517">-27,-47 27,-47 54,0 27,47 -2,47 3,36 2,19 13,13 15,-1 32,-7 49,-9 39,-27 21,-37 3,-32 9,-41 -1,-41 -8,-45 -20,-43 -33,-31 -35,-32</shore>
  <shore hex="0617">-27,-47 27,-47 48,-11 47,-11 26,-16 14,-15 -6,-5 -8,3 -8,22 -11,30 -17,32 -42,22 -54,0</shore>
  <shore hex="0717">-27,-47 27,-47 54,0 52,3 19,-1 25,4 17,12 -10,19 -4,26 -7,29 -25,29 -28,33 -36,30 -54,0; 43,13 36,23 17,19 27,8 43,13</shore>
  <shore hex="0917">-27,-47 5,-47 -4,-38 -5,-27 -16,-26 -19,-21 -41,-6 -50,-6; 54,0 27,47 43,18 33,-19 34,-32 35,-33</shore>
  <shore hex="1017">-27,-47 27,-47 54,0 27,47 -27,47 -49,9 -40,3 -34,-6 -28,-22 -31,-25 -34,-34</shore>
  <shore hex="3017">-54,0 -27,-47 27,-47 -15,-47 -15,-24 -1,-2 3,12 15,32 15,42 6,44 4,47 -27,47</shore>
  <shore hex="3417">-27,-47 27,-47 54,0 27,47 -17,47 21,-4 45,-16 27,-47 -27,-47</shore>
  <shore hex="3517">-27,-47 27,-47 54,0 27,47 -27,47 -36,31 -13,19 14,3 21,-14 30,-15 35,-3 43,2 50,5 51,5 54,0 27,-47 -27,-47</shore>
  <shore hex="3717">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -52,-4 -46,3 -37,7 -29,8 -23,6 -21,-6 -15,-11 -2,-10 5,-5 25,-10 41,-18 44,-18 27,-47 -27,-47</shore>
  <shore hex="0518">27,-47 44,-17 33,-22 7,-9 -5,4 -8,15 -14,17 -20,12 -27,11 -35,17 -39,11 -36,5 -25,-1 -13,-24 -8,-28 1,-47</shore>
  <shore hex="0718">-5,39 -5,45 -10,44 -7,38 -5,39; 27,47 34,34 28,25 26,17 41,16 46,13</shore>
  <shore hex="0818">54,0 27,47 -9,47 -10,45 -22,12 -42,-10 -45,-15 -38,-27 -34,-27 -23,-33 -16,-31 -10,-16 -2,-8 32,-11 48,-10</shore>
  <shore hex="0918">54,0 27,47 -27,47 -35,32 -22,33 -15,29 -8,21 5,15 6,12 -2,15 -12,13 -14,9 -14,-4 5,-22 20,-29 32,-38</shore>
  <shore hex="3018">-54,0 -27,-47 27,-47 15,-47 15,-44 6,-42 -2,-35 -2,-17 16,8 12,13 10,32 27,32 34,34 27,47 -27,47</shore>
  <shore hex="3418">-27,-47 27,-47 54,0 27,47 -27,47 -38,27 -37,24 -39,10 -22,-24 -18,-40 -12,-47 -27,-47</shore>
  <shore hex="0619">54,0 27,47 -12,47 -11,45 2,39 3,35 -8,32 -13,27 -11,25 5,23 -5,19 -23,22 -27,15 -27,7 -18,-1 5,-12 24,-15 35,-26 39,-27</shore>
  <shore hex="0719">-5,-47 -5,-42 -10,-43 -8,-47; 29,-30 31,-26 18,-23 17,-31 29,-30; 27,47 -27,47 -42,20 -40,18 -28,13 -14,16 10,35 20,23 40,20 42,21</shore>
  <shore hex="0819">27,-47 54,0 27,47 -27,47 -54,0 -41,-22 -35,-23 -29,-19 -26,-29 -20,-24 4,-30 -3,-33 -10,-42 -12,-47</shore>
  <shore hex="3119">-54,0 -27,-47 27,-47 54,0 27,-47 -27,-47 -48,-11 -20,-3 -10,7 15,18 42,20 27,47 -27,47</shore>
  <shore hex="3219">-54,0 -27,-47 27,-47 54,0 27,47 -27,47 -24,47 -22,46 -19,42 -29,37 -29,35 -24,34 -17,34 -15,41 -13,41 1,36 19,34 36,29 37,27 19,23 22,16 54,-1 52,-4 33,-1 15,-4 8,-7 2,-18 3,-21 37,-30 27,-47 -27,-47 -40,-24 -2,-20 4,-6 -3,-2 -38,-1 -45,7 -50,7</shore>
  <shore hex="3319">-27,-47 27,-47 54,0 27,47 -27,47 -28,46 -15,39 -16,38 -31,40 -45,15 -31,12 -13,0 15,-2 36,-14 38,-19 36,-32 27,-47 -27,-47</shore>
  <shore hex="0620">27,-47 39,-26 35,-26 13,-22 3,-33 -13,-38 -11,-42 0,-47</shore>
  <shore hex="0720">-54,0 -27,-47 27,-47 54,0 34,35 31,36 29,34 31,28 27,26 18,30 12,29 5,23 -11,24 -16,21 -40,17 -44,18</shore>
  <shore hex="0820">-27,-47 27,-47 54,0 27,47 14,47 10,43 10,27 5,21 -3,18 -2,12 -1,8 3,7 21,9 5,3 -15,9 -24,8 -27,2 -24,-7 -32,-10 -44,-8 -46,-9 -44,-15 -45,-16</shore>
  <shore hex="1920">-54,0 -27,-47 27,-47 54,0 52,4 43,-2 40,-1 38,6 23,5 19,19 9,32 -1,44 -4,44 -2,36 -4,36 -10,47 -27,47</shore>
  <shore hex="2020">52,3 48,7 42,2 36,3 32,1 32,-14 53,3; 38,27 32,19 29,8 22,-2 23,-5 36,10 42,21; -27,-47 27,-47 54,0 49,-8 29,-20 16,-20 19,-3 17,31 12,32 -9,13 -27,-18 -19,-36 -29,-43</shore>
  <shore hex="3020">19,8 14,15 3,15 8,7 19,8; 41,23 36,28 31,29 32,21 40,10 46,12 46,13; -54,0 -27,-47 27,-47 54,0 39,-26 33,-22 20,-27 8,-24 -25,-7 -28,-4 -39,-1 -46,14</shore>
  <shore hex="3120">-54,0 -27,-47 27,-47 54,0 27,47 -3,47 1,14 15,8 17,3 25,1 31,5 41,6 52,3 54,0 52,-4 46,-6 46,-9 49,-9 32,-38 30,-36 20,-35 10,-30 13,-22 13,-12 -2,7 -8,45 -9,47 -14,47 -15,42 -20,34 -16,19 -7,6 -8,0 -42,21</shore>
  <shore hex="3220">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="0821">27,-47 47,-12 36,-16 10,-44 10,-47</shore>
  <shore hex="0921">-27,-47 27,-47 54,0 27,47 6,47 3,39 -12,38 -38,27 -54,0</shore>
  <shore hex="1921">-54,0 -27,-47 27,-47 3,-47 -1,-43 -4,-42 -3,-47 -6,-47 -11,-38 -6,-19 9,-4 17,0 19,12 16,18 10,16 12,27 22,47 -27,47</shore>
  <shore hex="2121">30,31 32,34 19,26 30,31; -22,-41 -27,-36 -31,-39 -28,-45 -22,-41; -14,-22 -11,-19 -21,-20 -23,-27 -20,-28 -14,-22; 19,8 18,11 0,0 -16,-15 21,6 19,8; 28,44 9,29 30,42; -27,-7 -26,-3 -41,-22 -37,-30 -27,-7; -27,-47 27,-47 54,0 36,31 24,22 18,16 25,10 34,8 21,2 -1,-11 -9,-19 -17,-42 -21,-47 -27,-47; 15,14 12,15 11,12 18,13 15,14</shore>
  <shore hex="2221">39,25 38,20 43,19; -42,1 -40,3 -44,3 -52,-3 -51,-5 -42,1; -35,-7 -29,-2 -32,-2 -41,-9 -35,-7; -27,-47 27,-47 54,0 48,10 43,10 30,8 19,17 11,19 4,8 -26,-4 -44,-17</shore>
  <shore hex="2821">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="2921">36,-5 30,4 20,5 19,2 20,-10 25,-14 32,-12 36,-5; -54,0 -27,-47 27,-47 33,-37 26,-22 19,-17 5,-13 -6,21 -24,34 -22,40 -9,43 -9,47 4,47 5,46 18,43 25,47 -27,47</shore>
  <shore hex="3021">25,-34 28,-16 22,-13 18,-18 17,-9 10,-5 3,-17 13,-26 18,-25 23,-39 25,-34; -54,0 -27,-47 27,-47 -27,-47 -54,0 -53,2 -42,8 -50,7</shore>
  <shore hex="3121">31,25 32,31 35,33 29,44 29,43 24,47 7,47 14,40 17,34 16,30 25,22 31,25; -28,-28 -39,-15 -44,-14 -43,-18 -35,-33 -29,-31 -28,-28; -27,-47 27,-47 54,0 47,11 49,-8 47,-10 43,-10 27,5 9,24 6,19 3,4 -10,-25 -4,-33 -3,-47 -7,-47 -8,-41 -12,-33 -15,-45 -16,-47 -27,-47</shore>
  <shore hex="3221">-44,-17 -43,-12 -26,-3 -22,4 -29,3 -23,9 -30,16 -43,20 -48,10 -46,-1 -51,3 -51,5 -54,0; -27,-47 27,-47 54,0 27,47 -13,47 -9,45 -6,47 27,47 29,43 24,47 19,46 1,29 6,18 7,4 0,2 -3,5 -7,3 -12,-13 -28,-24 -26,-47 -27,-47</shore>
  <shore hex="3821">-54,0 -27,-47 27,-47 54,0 39,26 26,24 19,47 -27,47</shore>
  <shore hex="0922">12,-11 12,-3 -1,-15 -4,-22 12,-11; 27,-47 54,0 29,43 27,21 38,27 42,22 16,6 13,1 24,2 15,-14 3,-47</shore>
  <shore hex="1022">-27,-47 27,-47 54,0 27,47 -27,47 -42,21 -44,11 -47,-12 -43,-20 -30,-12 -14,13 -4,20 -11,12 -30,-20 -39,-25</shore>
  <shore hex="1722">-54,0 -27,-47 27,-47 54,0 39,26 27,20 22,21 5,17 -4,18 -12,27 -18,47 -27,47</shore>
  <shore hex="1822">-27,-47 27,-47 54,0 33,37 31,35 10,-2 0,-7 -19,-10 -42,-20</shore>
  <shore hex="2022">-54,0 -27,-47 27,-47 -18,-47 -16,-46 -3,-43 24,-29 40,-24 54,0 27,47 -27,47</shore>
  <shore hex="2122">31,-41 23,-47 26,-47 27,-46; -54,0 -27,-47 27,-47 -27,-47 -54,0 -44,17 -33,20 -11,47 -27,47</shore>
  <shore hex="2322">-13,6 10,-2 16,0 6,4 1,10 -8,10 -13,6; 9,-18 -16,-6 -23,-4 -34,-6 -27,-11 -20,-13 -17,-10 9,-18; -16,-21 -31,-15 -35,-16 -37,-23 -17,-29 -13,-27 -16,-21; 42,2 51,4 28,7 32,4 42,2; -27,-47 27,-47 51,-6 38,-3 18,-6 6,-5 14,-10 44,-8 16,-20 3,-24 -15,-34 -32,-33 -35,-33</shore>
  <shore hex="2522">-54,0 -27,-47 27,-47 54,0 30,42 30,41 24,28 16,26 10,29 -1,27 -8,20 -27,11 -44,8 -46,2 -51,6</shore>
  <shore hex="2622">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="2822">-54,0 -27,-47 27,-47 36,-31 20,-29 14,-34 14,-45 8,-39 2,-25 8,-15 15,9 19,15 40,24 27,47 -27,47</shore>
  <shore hex="2922">-54,0 -27,-47 27,-47 -22,-47 -22,-46 -9,-43 -9,-36 -4,-33 5,-40 18,-43 33,-36 17,-37 1,-31 -5,-27 -8,-19 -7,-16 14,-14 19,-8 19,-1 10,0 -7,-8 -21,0 -22,6 -15,12 -11,14 4,13 3,19 -12,24 -19,19 -25,10 -47,13</shore>
  <shore hex="3022">-26,31 -29,35 -29,25 -26,17 -26,31; 31,25 25,34 24,28 16,28 14,18 20,18 23,23 31,25</shore>
  <shore hex="3122">33,37 32,34 40,24; 27,-47 39,-26 30,-23 25,-26 29,-44 24,-40 22,-26 11,-23 7,-25 5,-38 14,-47</shore>
  <shore hex="3222">-14,15 -17,25 -29,20 -26,6 -30,2 -40,-3 -43,-9 -35,-19 -27,-17 -24,-19 -14,4 -16,8 -14,15; -27,-47 27,-47 54,0 52,-3 39,-2 36,1 28,-5 19,-6 16,2 -2,3 -6,1 -7,-10 -3,-12 -5,-20 -14,-30 -16,-36 -13,-40 -9,-41 -2,-37 5,-24 13,-19 12,-29 15,-27 21,-29 31,-40 29,-43 24,-40 19,-41 13,-47 -27,-47; -18,-21 -20,-19 -23,-20 -18,-21; 10,-33 7,-34 5,-40 10,-35 10,-33</shore>
  <shore hex="3322">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="3622">-54,0 -27,-47 27,-47 54,0 52,4 24,-1 3,3 -13,8 -13,15 0,37 3,47 -27,47</shore>
  <shore hex="3822">-54,0 -27,-47 27,-47 21,-47 19,-39 20,-10 14,3 8,9 -16,24 -19,31 -34,31 -37,30</shore>
  <shore hex="3922">-27,-47 27,-47 54,0 43,19 23,0 21,-34 10,-47 1,-47 -4,-29 -3,-17 -8,-13 -43,-19</shore>
  <shore hex="4022">-27,-47 27,-47 54,0 27,47 16,47 9,35 -3,21 -17,12 -28,-9 -30,-23 -37,-29</shore>
  <shore hex="0923">54,0 44,18 45,11 49,8 43,2 40,11 31,-33 30,-42</shore>
  <shore hex="1023">-27,-47 27,-47 54,0 27,47 -21,47 -23,26 -32,-22 -30,-32 -26,-35 -31,-40 -33,-36 -35,-32 -35,-33</shore>
  <shore hex="1423">-54,0 -27,-47 27,-47 54,0 37,30 7,25 -6,17 -13,21 -17,31 -28,46</shore>
  <shore hex="1623">-54,0 -27,-47 27,-47 31,-40 15,-28 2,1 -4,8 -4,19 -6,26 -27,42 -30,41</shore>
  <shore hex="1723">-54,0 -27,-47 27,-47 -16,-47 -26,-10 -49,8</shore>
  <shore hex="1823">11,25 14,39 21,47 -11,47 -7,44 -5,36 4,38 5,36 -2,7 0,6 4,9 11,25</shore>
  <shore hex="1923">-27,-47 27,-47 54,0 27,47 2,47 -5,39 -16,39 -24,17 -33,3 -44,-8 -47,-13</shore>
  <shore hex="2123">-54,0 -27,-47 27,-47 -17,-47 -8,-36 20,3 35,16 42,21 27,47 -27,47</shore>
  <shore hex="2223">-54,0 -27,-47 27,-47 -27,-47 -39,-26 -13,-11 10,-1 29,3 42,0 51,-6 54,0 27,47 -27,47</shore>
  <shore hex="2323">-54,0 -27,-47 27,-47 -27,-47 -54,0 -30,41 -7,28 4,27 9,33 9,39 6,47 -27,47</shore>
  <shore hex="2423">-54,0 -27,-47 27,-47 -27,-47 -54,0 -36,31 -27,32 7,32 31,41 27,47 -27,47</shore>
  <shore hex="2523">-27,-47 27,-47 54,0 49,9 41,-9 32,-24 29,-37 30,-42 27,-47 -27,-47</shore>
  <shore hex="2623">-27,-47 27,-47 54,0 32,37 31,36 6,34 -10,23 -2,21 -3,18 -19,0 -23,-27 -30,-42</shore>
  <shore hex="2923">31,30 35,34 27,47 13,47 20,31 23,28 31,30; 44,-2 43,3 39,5 31,-2 44,-2; -54,0 -27,-47 27,-47 -27,-47 -41,-22 -34,-19 -16,-5 -7,-4 5,2 18,14 15,26 11,29 8,28 6,14 -6,15 -9,21 -12,29 -6,35 4,44 9,39 7,47 -27,47</shore>
  <shore hex="3023">-44,-13 -37,-5 -32,-4 -8,-9 5,-19 7,-18 16,-11 18,-3 33,16 41,17 47,13 37,29 34,29 29,22 13,11 -3,24 -10,25 -17,16 -46,10 -48,10 -54,0 -46,-14 -44,-13; -54,0 -27,-47 27,-47 -27,-47 -54,0 -41,23 -29,30 -17,25 -5,33 14,26 23,36 28,45 27,47 -27,47</shore>
  <shore hex="3223">13,-2 10,0 11,-15 24,-30 21,-14 13,-2; -34,26 -33,34 -34,34 -39,26 -37,25 -34,26; -18,36 -23,41 -26,34 -25,30 -16,28 -18,36; 33,-26 35,-23 31,-22 33,-26; 37,-29 37,-26 39,-22 34,-28 36,-27 37,-29 34,-34 35,-33</shore>
  <shore hex="3323">-31,-17 -17,-21 -14,-16 -22,-3 -32,-4 -40,0 -40,-8 -31,-17; -27,-47 27,-47 54,0 30,42 26,35 26,29 30,27 37,18 32,11 20,7 15,9 10,8 -4,-9 -11,-12 -12,-15 -5,-23 -11,-39 -16,-47 -27,-46; -10,34 -14,34 -15,32 -10,31 -10,34; -6,9 -7,12 -10,10 -6,9; -38,13 -38,17 -36,22 -41,15 -39,16 -38,14 -41,9 -38,13</shore>
  <shore hex="3423">27,47 21,47 22,35 35,17 38,28; 9,19 8,21 2,16 5,11 9,19; -45,16 -43,10 -40,7 -34,8 -41,23; -27,-47 27,-47 42,-21 30,-22 20,-18 20,-3 14,7 11,-6 -3,4 -8,15 -21,18 -22,15 -15,6 3,-10 6,-35 -41,-6 -44,1 -49,-8 -49,-9 -45,-16 -38,-25 -39,-27; -50,7 -48,6 -46,9 -48,10</shore>
  <shore hex="3523">-54,0 -27,-47 27,-47 54,0 29,44 27,44 17,42 9,38 -11,16 -15,16 -17,21 -21,23 -42,22</shore>
  <shore hex="3623">-27,-47 27,-47 0,-47 7,-27 5,-23 -6,-25 -26,1 -48,1 -54,0</shore>
  <shore hex="3723">-27,-47 27,-47 47,-13 41,-13 29,-16 -5,-36 -31,-41</shore>
  <shore hex="3823">54,0 29,44 16,35 8,25 14,26 16,15 19,11 26,10 30,6 21,-10 41,-14 45,-16</shore>
  <shore hex="3923">3,-10 -4,22 -1,29 17,42 8,47 -27,47 -37,30 -34,30 -22,23 -8,6 -6,-1 3,-16 3,-10</shore>
  <shore hex="4023">-27,-47 27,-47 54,0 47,13 45,6 46,-5 21,-31 12,-47 -27,-47</shore>
  <shore hex="0424">27,47 -6,47 0,40 13,41 21,39 36,29 31,21 32,17 45,6 51,5</shore>
  <shore hex="0624">27,47 -27,47 -46,14 -38,11 11,6 23,1 35,5 51,6</shore>
  <shore hex="0824">27,47 -27,47 -46,13 -43,14 -31,12 -8,3 -1,4 8,-1 45,8 49,2 53,0 54,0</shore>
  <shore hex="1024">27,-47 54,0 27,47 -27,47 -51,5 -43,4 -25,-7 -19,-19 -22,-47</shore>
  <shore hex="1424">-54,0 -27,-47 27,-47 -23,-47 -38,-26 -42,1 -40,8 -30,30 -16,47 -27,47</shore>
  <shore hex="1524">-27,-47 27,-47 52,-4 48,-1 43,-3 31,0 21,-6 5,-8 -4,-17 -18,-17 -21,-23 -38,-13 -46,-15</shore>
  <shore hex="1824">15,-47 21,-39 37,-1 36,20 38,27 27,47 15,47 5,44 1,29 -6,30 -7,14 -15,9 -18,4 -15,-3 -19,-8 -23,-9 -21,-28 -18,-35 -7,-43 -6,-47</shore>
  <shore hex="1924">-19,-36 -12,-23 -18,-27 -28,-22 -31,-28 -19,-32 -19,-36; -27,-47 27,-47 48,-10 42,-11 36,-5 33,-7 36,-12 32,-19 13,-34 4,-37 -4,-47 -27,-47</shore>
  <shore hex="2024">-27,-47 27,-47 53,-2 24,-23 5,-31 -10,-47 -27,-47</shore>
  <shore hex="2224">-54,0 -27,-47 27,-47 54,0 32,37 27,35 16,38 16,42 14,41 12,36 -7,16 -17,9 -21,9 -26,13 -43,14 -45,16</shore>
  <shore hex="2324">-54,0 -27,-47 27,-47 -27,-47 9,-47 2,-30 6,-20 14,-16 47,-11 54,0 27,47 -27,47</shore>
  <shore hex="2424">-54,0 -27,-47 27,-47 54,-1 49,1 39,0 32,-7 24,-4 21,3 21,39 22,47 -27,47</shore>
  <shore hex="2524">-54,0 -27,-47 27,-47 -27,-47 -51,-5 -42,-2 -11,1 -4,6 18,14 30,23 36,32 27,47 10,47 -1,36 -26,44 -29,44</shore>
  <shore hex="2624">51,-6 47,-9 33,-16 32,-20 33,-24 37,-29; -54,0 -27,-47 27,-47 -27,-47 -43,-18 -39,-11 -35,18 -42,19 -43,19</shore>
  <shore hex="2724">-9,38 -5,42 -19,42 -28,34 -37,29 -42,21 -42,19 -36,12 -30,13 -28,15 -29,25 -25,28 -16,39 -9,38; -27,-47 27,-47 54,0 28,44 18,39 7,39 -7,24 -23,16 -32,4 -44,-7 -50,-8</shore>
  <shore hex="2824">-20,45 -21,47 -27,47 -31,35 -29,24 -26,27 -20,45; -27,-47 27,-47 54,0 31,41 18,32 21,43 18,47 9,47 -6,30 -17,23 -23,24 -26,19 -28,13 -23,8 -12,6 -10,4 -9,0 -15,-8 -25,-2 -31,6 -36,6 -53,-2</shore>
  <shore hex="2924">27,-47 35,-32 29,-34 14,-30 10,-23 7,-21 6,-23 16,-47; -54,0 -27,-47 27,-47 -1,-47 4,-42 9,-47 9,-47 1,-23 -9,-13 -10,-9 19,-18 28,-16 34,-20 46,-13 47,-13 54,0 27,47 33,37 30,38 0,36 -1,47 -27,47</shore>
  <shore hex="3024">6,-8 3,-2 -1,-2 0,-11 3,-11 6,-8; -27,-47 27,-47 25,-47 41,-18 43,-7 40,-5 4,-17 -1,-16 -4,-8 -14,5 -19,19 -10,22 -6,29 1,35 13,30 25,38 20,47 -27,47 -44,17 -43,17 -36,19 -29,17 -34,9 -32,4 -23,-2 -22,-11 -26,-13 -45,-5 -51,-6</shore>
  <shore hex="3124">-39,-27 -34,-26 -22,-35 -20,-34 -16,-24 -17,-18 -18,-15 -25,-15 -28,-12 -41,-14 -44,-18; -9,29 -10,36 -14,30 -15,21 -12,18 -10,20 -9,29; 6,46 6,47 3,47 2,44 -1,42 0,34 6,38 6,46; 28,8 33,17 31,18 25,8 28,8; 19,-20 20,-12 -3,-19 -7,-24 -3,-31 4,-27 10,-32 19,-20; 41,-17 42,-9 38,-7 23,-12 38,-19 41,-17; -54,0 -27,-47 27,-47 -27,-47 -51,-5 -34,25 -32,36 -33,37; -34,-7 -31,-5 -34,-2 -34,-7</shore>
  <shore hex="3224">11,-16 8,-8 2,-11 -4,-17 0,-36 5,-35 11,-16; -8,-13 -9,-2 -13,0 -17,-2 -18,-10 -15,-18 -12,-19 -8,-13; 31,40 27,34 33,37; 16,18 16,20 5,16 6,11 15,13 16,18; 37,-14 31,-9 37,-29 41,-23 37,-14; -33,26 -39,22 -38,17 -32,22 -33,26</shore>
  <shore hex="3324">19,-32 14,-27 11,-35 6,-39 18,-37 19,-32; 26,-9 24,-7 24,-13 32,-34 34,-35 38,-28 35,-20 29,-16 26,-9; -41,23 -37,10 -31,11 -37,29; 6,23 3,28 2,35 -3,34 -5,30 -1,28 0,24 -2,22 6,23; 26,-33 24,-35 27,-37 29,-34 26,-33</shore>
  <shore hex="3424">39,-13 34,-8 30,-11 27,-22 20,-30 22,-47 27,-47 39,-26 39,-13; 17,47 13,42 11,28 8,23 10,18 16,36 27,46 27,47</shore>
  <shore hex="3524">-36,30 -37,30 -54,0 -54,0 -40,-24 -34,-4 -34,5 -30,10 -36,16 -36,30; -27,-47 27,-47 30,-42 27,-42 17,-45 13,-47 -27,-47</shore>
  <shore hex="3924">-27,-47 14,-47 17,-45 3,-37 2,-16 -10,-4 -7,5 -10,6 -18,1 -25,6 -41,5 -52,-3</shore>
  <shore hex="4124">-27,-47 27,-47 54,0 27,47 7,47 -16,-6 -26,-21 -30,-37 -29,-43</shore>
  <shore hex="0425">27,-47 54,0 29,44 25,44 24,40 28,33 22,28 18,13 9,18 6,18 4,12 8,0 1,-1 -14,-14 -14,-32 0,-46 13,-46 18,-47</shore>
  <shore hex="0525">54,0 27,47 -27,47 -54,0 -50,-7 -39,-14 -42,-20 -35,-33 -30,-37 -22,-39 -14,-44 -7,-42 -2,-43 16,-32 29,-29 36,-32</shore>
  <shore hex="0725">54,0 27,47 -27,47 -54,0 -32,-38 -18,-37 32,-30 37,-30</shore>
  <shore hex="1425">-54,0 -27,-47 27,-47 -22,-47 -9,-31 -16,-27 -14,-18 -9,-14 -3,1 -11,19 -31,40</shore>
  <shore hex="1825">27,47 7,47 6,45 6,41 12,45 22,45 32,36 37,30 41,13 46,8 49,-4 54,1; 27,-47 42,-21 42,-15 22,-23 15,-28 16,-40 5,-43 4,-47; 5,28 5,33 2,33 2,23 4,21 6,22 5,28</shore>
  <shore hex="1925">-27,47 -28,45 -26,40 -22,44 -11,46 -10,47; -54,0 -39,-25 -39,-24 -33,-6 -33,28 -39,26</shore>
  <shore hex="2125">-27,-47 27,-47 37,-29 32,-29 25,-22 7,-32 -6,-34 -24,-47 -27,-47</shore>
  <shore hex="2325">-27,-47 27,-47 54,0 34,35 30,36 6,29 2,23 3,16 -3,9 -14,-3 -19,-5 -38,11 -37,-4 -48,-8 -50,-7</shore>
  <shore hex="2425">-27,-47 27,-47 21,-47 24,-20 28,-10 36,-2 50,-3 53,-1 54,0 27,47 24,47 19,38 0,19 -22,-10 -30,-13 -45,-7 -49,-8</shore>
  <shore hex="2525">-54,0 -27,-47 27,-47 40,-25 33,-24 23,-27 3,-47 -13,-47 -26,-42 -29,-43 -54,0 -54,0 -30,41 -25,41 -10,47 -27,47</shore>
  <shore hex="2825">-14,-19 -9,-9 -4,-10 5,-4 7,3 -3,5 -7,9 -16,0 -19,8 -22,-7 -22,-10 -18,-8 -17,-11 -20,-25 -14,-19; 24,22 34,27 28,28 27,37 18,34 9,27 9,18 16,22 20,21 24,22; -20,-42 -25,-34 -28,-44 -27,-47 -21,-47 -20,-42; -4,-19 -7,-17 -17,-28 -12,-28 -4,-19; -27,-47 27,-47 54,0 47,12 46,10 35,9 32,6 36,-13 34,-32 35,-33 27,-47 20,-47 21,-44 16,-37 11,-37 3,-47 -27,-47</shore>
  <shore hex="2925">-27,-47 27,-47 54,0 27,47 -27,47 -40,25 -41,12 -39,9 -33,9 -28,4 -26,-16 -19,-21 2,-20 21,-26 32,-26 39,-24 40,-24 27,-47 0,-47 -2,-39 -6,-34 -22,-29 -43,-2 -50,-7</shore>
  <shore hex="3025">-54,0 -27,-47 27,-47 24,-47 12,-25 7,-25 4,-32 -2,-32 -13,-29 -20,-31 -20,-25 -12,-14 -2,-9 29,20 35,32 28,45 25,43 17,37 14,39 9,44 9,47 -27,47</shore>
  <shore hex="3125">6,-41 5,-36 2,-43 -1,-44 -1,-47 6,-47 6,-41; 39,5 43,12 33,24 30,15 35,15 39,5; 42,-17 36,-22 37,-26 41,-23 43,-20 42,-17; 21,-26 20,-23 16,-22 15,-31 19,-32 21,-26</shore>
  <shore hex="3425">-27,47 -31,39 -26,28 -18,23 -15,8 -6,34 -9,39 -20,47; 25,-37 26,-31 13,-44 13,-47 20,-47 28,-40 25,-37</shore>
  <shore hex="4125">-27,-47 27,-47 54,0 40,24 16,-20 4,-47 -27,-47</shore>
  <shore hex="4225">-27,-47 27,-47 54,0 27,47 -2,47 -11,23 -39,-27</shore>
  <shore hex="0426">27,-47 54,0 41,22 40,20 38,12 40,8 35,7 31,2 30,-4 34,-13 30,-12 28,-14 24,-27 31,-40 29,-43 25,-43 24,-47</shore>
  <shore hex="1326">-54,0 -27,-47 27,-47 49,-9 33,8 25,27 -3,39 -16,47 -27,47</shore>
  <shore hex="1826">54,0 43,18 40,7 26,-10 12,-22 6,-42 6,-46 12,-42 22,-42 27,-46</shore>
  <shore hex="1926">8,-19 30,14 29,37 31,40 27,47 -27,47 -53,1 -43,-7 -38,-14 -34,-31 -29,-35 -26,-47 -22,-43 -11,-40 2,-31 2,-22 8,-19</shore>
  <shore hex="2026">-54,0 -46,-14 -46,-6 -34,16 -26,47 -27,47</shore>
  <shore hex="2426">-27,-47 27,-47 54,0 41,23 40,21 41,10 50,0 44,-16 36,-21 19,-47 -27,-47</shore>
  <shore hex="2526">-27,-47 27,-47 -27,-47 -28,-46 -25,-46 -3,-37 7,-15 15,-5 14,4 6,7 -2,17 -5,28 -5,38 -1,47 -27,47 -27,46 -25,43 -31,27 -39,22 -54,-1</shore>
  <shore hex="2926">-44,-18 -41,-17 -45,-16 -47,-12 -48,-7 -50,-7; -27,-47 27,-47 54,0 51,6 44,1 40,9 44,18 37,29 34,28 16,15 11,5 12,-8 8,-14 -5,-24 -23,-26 -29,-33 -34,-34</shore>
  <shore hex="3026">-27,-47 27,-47 30,-41 25,-44 21,-47 13,-47 9,-42 12,-20 18,-10 13,-10 9,-11 0,-27 -16,-36 -20,-35 -30,-42 -35,-33 -28,-18 -27,-11 -41,-15 -44,-18</shore>
  <shore hex="3126">-15,31 -13,35 -20,37 -24,35 -29,27 -29,20 -15,25 -15,31; -27,-47 27,-47 -27,-47 -43,-18 -37,-5 -21,6 -24,8 -35,7 -50,0 -53,-2; -32,10 -31,12 -35,14 -35,9 -32,10</shore>
  <shore hex="3226">-14,8 -5,1 -3,-7 1,-11 5,-7 2,0 8,0 12,-4 17,2 23,0 40,-21 42,-22 54,0 49,9 39,12 2,30 -11,41 -14,41 -25,30 -29,20 -29,15 -23,17 -22,12 -26,3 -18,8 -14,8</shore>
  <shore hex="3326">-38,27 -35,23 -18,12 -10,13 13,0 25,-14 28,-13 37,3 40,2 47,-12 54,0 50,7 47,9 7,47 -27,47; -8,-2 -6,0 -10,1 -8,-2</shore>
  <shore hex="4026">-27,-47 27,-47 54,0 27,47 -12,47 -12,44 -6,41 18,41 22,38 32,25 39,27 37,29 35,29 36,31 54,0 27,-47 -27,-47</shore>
  <shore hex="4226">-27,-47 27,-47 54,0 27,47 -27,47 -42,20 -39,17 -31,21 -25,13 -12,7 -5,-2 0,-16 -2,-41 -5,-47 -27,-47</shore>
  <shore hex="0527">-27,-47 27,-47 54,0 27,47 -12,47 -11,46 -15,22 -35,-24 -37,-30</shore>
  <shore hex="1227">-54,0 -27,-47 27,-47 35,-33 32,-32 26,-4 12,39 10,47 -27,47</shore>
  <shore hex="1327">-54,0 -27,-47 27,-47 -4,-47 -30,-32 -42,-8 -37,-7 -29,0 -36,9 -43,12 -44,17</shore>
  <shore hex="1427">27,47 15,47 14,45 31,19 50,6 51,6</shore>
  <shore hex="1527">27,47 16,44 12,35 24,32 34,34</shore>
  <shore hex="1627">-31,7 -53,2 -54,0 -48,-11 -40,-9 -31,2 -31,7</shore>
  <shore hex="1927">-27,-47 27,-47 43,-19 50,7 27,47 -9,47 -13,38 -13,30 -18,16 -17,13 -13,14 -16,4 -21,0 -27,-1 -30,-12 -30,-21 -35,-34</shore>
  <shore hex="2027">-54,0 -27,-46 -13,8 -16,11 -31,7 -37,11 -43,8 -39,27</shore>
  <shore hex="2427">40,-23 40,25 27,47 -27,47 -35,33 -32,29 -18,26 -8,19 2,1 19,-5 22,-13 25,-16 28,-16 33,-27 37,-29 37,-29 40,-24 40,-23</shore>
  <shore hex="2527">-35,21 -35,33 -43,19 -42,16 -38,14 -34,15 -35,21; -27,-47 27,-47 -4,-47 7,-22 0,0 1,33 -16,42 -24,35 -30,23 -30,14 -26,7 -28,-11 -35,-22 -34,-33 -25,-43 -26,-47 -27,-47</shore>
  <shore hex="3327">-27,-47 15,-47 -6,-27 -10,-26 -19,-36 -36,-32</shore>
  <shore hex="4027">-27,-47 27,-47 54,0 27,47 -27,47 -47,12 -39,8 -41,-12 -32,-18 -19,-36 -18,-31 -30,-14 -22,-18 -9,-31 -12,-43 -6,-45 18,-46 20,-47 27,-47 -27,-47</shore>
  <shore hex="4127">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -43,-19 -20,-12 -23,-11 -40,-15 -37,-10 -36,1 -20,-1 -8,5 -5,1 -5,-7 -14,-11 17,-7 36,-26 40,-25 27,-47 -27,-47</shore>
  <shore hex="4227">-27,-47 27,-47 54,0 27,47 -1,22 -3,28 1,32 5,47 -27,47 -54,0</shore>
  <shore hex="4427">-54,0 -27,-47 27,-47 54,0 27,47 15,47 -20,-7 -15,17 3,47 -27,47</shore>
  <shore hex="0528">27,-47 54,0 27,47 -14,47 -8,14 -13,9 -13,2 -14,-28 -11,-41 -12,-47</shore>
  <shore hex="1228">-54,0 -27,-47 27,-47 12,-47 6,-14 9,-5 26,25 35,34 27,47 -27,47</shore>
  <shore hex="1428">27,-47 31,-39 31,-39 26,-31 15,-38 14,-42 17,-47; -17,47 -18,40 -12,45 -6,45 -6,47; -21,27 -22,33 -34,30 -31,13 -20,8 -14,15 -21,27</shore>
  <shore hex="1528">-21,-21 -14,-19 -9,-22 -6,-22 -2,-21 0,-15 -3,14 -11,23 -29,18 -39,5 -44,4 -48,10 -54,0 -38,-28 -25,-37 -23,-37 -24,-33 -20,-30 -21,-21; 32,-39 16,-43 14,-47 27,-47</shore>
  <shore hex="1928">27,-47 34,-34 32,-35 36,-17 36,-9 33,-3 29,-2 20,-1 15,-4 -2,-24 -12,-47; 5,-12 6,-2 0,-8 -2,-15 5,-12</shore>
  <shore hex="2228">54,0 51,6 43,-1 41,-5 38,-27</shore>
  <shore hex="2328">54,0 27,47 -27,47 -35,33 -37,16 -33,8 -32,0 -17,10 -11,3 -13,-1 -9,-9 -2,-11 1,-12 5,-7 11,-7 25,-2 32,-3 43,-14 46,-14</shore>
  <shore hex="2428">-27,-47 27,-47 54,0 33,36 26,30 18,26 9,23 -3,29 -10,28 -42,19 -44,18 -54,0</shore>
  <shore hex="2528">-35,-33 -35,-19 -29,13 -24,23 -14,29 -16,33 -3,43 -2,47 -27,47 -54,0; -27,-47 27,-47 -13,-47 -16,-45 -18,-47 -27,-47</shore>
  <shore hex="3828">-27,-47 27,-47 54,0 27,47 -27,47 -42,21 -36,21 -19,12 -6,14 28,-3 51,-6 27,-47 -27,-47</shore>
  <shore hex="3928">-27,-47 27,-47 54,0 27,47 -27,47 -32,38 -5,35 5,25 10,16 21,-23 26,-30 34,-34 27,-47 -27,-47</shore>
  <shore hex="4228">-54,0 -27,-47 27,-47 34,-35 29,-38 19,-47 3,-47 6,-35 13,-29 34,-20 52,3 27,47 -27,47</shore>
  <shore hex="4328">-54,0 -27,-47 27,-47 54,0 27,47 16,47 2,33 -46,6 -53,-1 -54,0 -39,26 -23,46 -21,47 -27,47</shore>
  <shore hex="4428">-54,0 -27,-47 27,-47 54,0 50,7 45,8 44,15 39,10 28,-19 10,-47 -1,-47 7,-32 21,0 36,24 37,29 27,46 5,39 -14,29 -45,16 -29,43 -20,47 -27,47</shore>
  <shore hex="0529">27,-47 54,0 27,47 6,47 8,42 5,33 7,25 15,17 5,23 -1,47 -23,47 -24,43 -24,4 -28,-4 -17,-22 -13,-47</shore>
  <shore hex="1229">-54,0 -27,-47 27,-47 44,-17 32,-5 26,7 27,17 23,22 25,36 24,47 -27,47</shore>
  <shore hex="1329">47,-12 41,-13 42,-21; -54,0 -27,-47 27,-47 -27,-47 -46,-15 -34,-4 -21,1 -17,6 -27,23 -36,31</shore>
  <shore hex="2029">-27,-47 27,-47 54,0 27,47 6,47 7,46 19,38 30,16 53,-2 27,-47 -27,-47</shore>
  <shore hex="2229">-27,-47 27,-47 54,0 27,47 -27,47 -32,38 -28,32 -28,23 -19,16 -13,1 -8,-2 3,15 -1,29 -1,47 27,47 54,0 27,-47 -27,-47</shore>
  <shore hex="2329">-27,-47 27,-47 41,-22 33,-25 18,-32 10,-32 1,-35 -8,-32 -15,-32 -24,-37 -30,-42</shore>
  <shore hex="2529">-27,-47 -8,-47 -3,-43 -2,-40 -5,-25 2,-7 -11,-4 -17,0 -35,-2 -47,-12</shore>
  <shore hex="3229">-27,-47 27,-47 54,0 27,47 -27,47 -12,47 -10,40 -5,37 3,34 22,20 45,16 54,0 27,-47 -27,-47</shore>
  <shore hex="3429">-27,-47 27,-47 54,0 27,47 -27,47 -37,29 -31,30 1,13 28,11 51,-6 27,-47 -27,-47</shore>
  <shore hex="3529">-27,-47 27,-47 54,0 27,47 -27,47 -30,42 -16,31 -3,26 11,28 31,40 54,0 27,-47 -27,-47</shore>
  <shore hex="3629">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -50,-7 -35,3 -25,-2 -1,-31 29,-43 27,-47 -27,-47</shore>
  <shore hex="3729">-27,-47 27,-47 54,0 27,47 -27,47 -52,3 -18,-11 14,-23 39,-22 41,-23 27,-47 -27,-47</shore>
  <shore hex="4329">-54,0 -27,-47 27,-47 41,-23 29,-28 9,-47 -27,-47 -27,-46 -23,-41 12,-18 45,0 53,3 27,47 -27,47</shore>
  <shore hex="4429">-54,0 -27,-47 27,-47 31,-40 30,-40 7,-47 -27,-47 -29,-43 2,-31 17,-10 38,5 47,7 49,8 27,47 -27,47</shore>
  <shore hex="4529">-54,0 -27,-47 27,-47 49,-9 47,-10 23,-26 -4,-40 -11,-41 -30,-35 -31,-28 -35,-33 -41,-23 -39,-19 -34,3 -45,4 -53,1</shore>
  <shore hex="4629">-27,-47 27,-47 44,-17 3,-36 -11,-46 -12,-47 -27,-47</shore>
  <shore hex="4729">-54,0 -27,-47 27,-47 54,0 27,47 2,47 -28,28 -42,21</shore>
  <shore hex="0530">27,-47 54,0 34,35 30,28 31,8 28,-2 21,-14 35,-13 25,-21 -1,-14 -2,-22 -7,-32 3,-36 6,-40 8,-45 7,-47 1,-47 -1,-39 -14,-35 -23,-38 -24,-44 -24,-47</shore>
  <shore hex="0630">-27,-47 27,-47 54,0 27,47 -27,47 -32,39 -31,30 -35,4 -45,-15 -45,-16</shore>
  <shore hex="1230">-54,0 -27,-47 27,-47 24,-47 22,-30 23,-25 32,-18 27,-13 -4,-9 -19,8 -25,23 -27,47 -27,47</shore>
  <shore hex="1630">-27,-47 27,-47 54,0 27,47 -27,47 -30,42 -19,31 14,26 26,15 47,12 54,0 27,-47 -27,-47</shore>
  <shore hex="1830">-27,-47 27,-47 54,0 27,47 -27,47 -46,14 -26,23 -19,19 -5,5 13,-4 22,-13 23,-23 31,-28 39,-22 42,-22 27,-47 -27,-47</shore>
  <shore hex="1930">-27,-47 27,-47 54,0 27,47 -27,47 -45,16 -44,15 -36,21 -13,25 4,17 -2,6 12,7 24,10 39,18 43,18 54,0 27,-47 -27,-47</shore>
  <shore hex="2030">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -39,-27 -36,-25 -29,-25 -18,-32 7,-40 16,-47 27,-47 -27,-47</shore>
  <shore hex="2130">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -33,-36 -20,-47 -9,-47 -9,-38 -4,-32 -1,-37 -5,-43 7,-45 15,-43 20,-28 34,-15 35,-7 43,-5 47,-12 54,0 27,-47 -27,-47</shore>
  <shore hex="2230">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -27,-47 -1,-47 -2,-33 -8,-25 -11,-14 -9,-1 -2,11 8,22 17,28 34,35 54,0 27,-47 -27,-47</shore>
  <shore hex="2530">12,-10 9,-4 2,0 -7,0 -14,-4 -16,-10 -14,-16 -7,-19 2,-19 9,-16</shore>
  <shore hex="3230">-27,-47 27,-47 54,0 27,47 -27,47 -47,13 -35,-12 -15,-28 -10,-46 -9,-47 -27,-47</shore>
  <shore hex="3330">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -39,-26 13,-36 23,-25 28,-15 44,-13 46,-14 27,-47 -27,-47</shore>
  <shore hex="4530">-54,0 -27,-47 27,-47 -27,-47 -32,-38 -28,-36 -22,-32 11,3 21,8 41,22 27,47 -27,47</shore>
  <shore hex="4630">-54,0 -27,-47 27,-47 -27,-47 -40,-25 -13,-6 15,10 39,26 27,47 -27,47</shore>
  <shore hex="4730">53,-2 52,-2 39,-1 35,-3 34,-7 41,-4 51,-5; 36,-10 32,-10 28,-19 36,-10; -27,-47 27,-47 44,-17 42,-18 22,-34 11,-34 -9,-47 -27,-47</shore>
  <shore hex="0531">54,0 41,22 40,22 44,-13 44,-18</shore>
  <shore hex="0631">-27,-47 27,-47 41,-22 35,-21 21,-27 -11,-30 -19,-26 -26,-26 -31,-20 -35,-22 -33,-36</shore>
  <shore hex="0731">-54,0 -27,-47 27,-47 54,0 45,15 26,3 25,-5 20,3 6,2 -14,7 -33,22 -40,22 -42,21</shore>
  <shore hex="0831">-27,-47 27,-47 54,0 28,44 27,44 10,24 3,9 -5,6 -9,-2 -6,-12 0,-18 -7,-17 -10,-11 -19,-21 -36,-32</shore>
  <shore hex="1031">-54,0 -27,-47 27,-47 45,-15 44,-15 34,-10 8,-13 -26,-8 -30,-6 -41,12 -47,13</shore>
  <shore hex="1131">-54,0 -27,-47 27,-47 49,-8 48,5 41,21 37,24 28,18 19,18 10,21 7,26 0,30 -24,27 -31,28 -36,31</shore>
  <shore hex="1431">-27,-47 27,-47 54,0 27,47 -27,47 -28,46 -26,43 -23,28 -16,18 18,-11 33,-19 42,-21 27,-47 -27,-47</shore>
  <shore hex="1531">-27,-47 27,-47 54,0 27,47 -27,47 -40,24 22,8 38,7 50,-6 27,-47 -27,-47</shore>
  <shore hex="1731">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -36,-30 10,-37 40,-25 27,-47 -27,-47</shore>
  <shore hex="2331">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -48,-11 -34,-6 -22,19 -14,25 -16,47 27,47 54,0 27,-47 -27,-47</shore>
  <shore hex="3131">-27,-47 27,-47 54,0 27,47 -27,47 16,47 15,44 13,22 18,-3 25,-24 32,-38 27,-47 -27,-47</shore>
  <shore hex="4731">-54,0 -42,-21 35,32 27,47 -27,47</shore>
  <shore hex="0832">27,-47 54,0 39,25 43,-8 49,-9 30,-42 27,-42 23,-47</shore>
  <shore hex="0932">-27,-47 27,-47 54,0 27,47 -27,47 -33,37 -32,36 -13,31 0,22 8,24 5,28 7,37 14,47 27,47 54,0 35,-33 34,-31 17,-30 4,-22 -3,-5 -2,4 -8,2 -8,9 -17,14 -31,9 -43,1 -48,1 -52,-3</shore>
  <shore hex="1032">-27,-47 27,-47 54,0 27,47 -27,47 -42,21 -25,33 -10,39 11,42 32,33 35,33 54,0 27,-47 -27,-47</shore>
  <shore hex="1232">-27,-47 27,-47 54,0 27,47 -27,47 -32,39 19,37 33,28 45,16 54,0 27,-47 -27,-47</shore>
  <shore hex="1332">-27,-47 27,-47 54,0 27,47 -27,47 -22,47 -20,42 -6,25 20,6 36,8 45,6 49,-1 50,-7 27,-47 -27,-47</shore>
  <shore hex="2232">-27,-47 27,-47 54,0 27,47 -27,47 -54,0 -27,-47 27,-47 42,-20 39,-14 36,-1 40,12 44,17 54,0 27,-47 -27,-47</shore>
  <shore hex="2332">12,-23 6,-15 6,-20 9,-28 12,-23; -27,-47 27,-47 54,0 27,47 -27,47 -54,0 -27,-47 -15,-47 -19,-7 -23,7 -36,29 -36,31 -27,47 27,47 54,0 27,-47 -27,-47</shore>
  <shore hex="3132">-27,-47 27,-47 54,0 27,47 -27,47 27,47 52,4 34,-8 20,-27 15,-42 15,-47 -27,-47</shore>
  <shore hex="3232">-27,-47 27,-47 54,0 27,47 -27,47 -10,47 -7,38 -3,3 -8,-23 -21,-38 -29,-43</shore>
  <shore hex="0833">54,0 27,47 20,47 34,-5 36,-31</shore>
  <shore hex="0933">54,0 27,47 -27,47 -40,25 -34,-35 -27,-47 9,-47 16,-38 28,-26 47,-12</shore>
  <shore hex="1133">54,0 27,47 -27,47 -54,0 -50,-7 -43,-10 -31,-11 -25,-14 -17,-10 -4,-10 7,-13 15,-20 19,-28 34,-5 51,-5</shore>
  <shore hex="2333">30,-19 26,-14 16,-16 12,-29 22,-32 30,-28 33,-25 30,-19; 27,47 -27,47 -54,0 -35,-32 -35,-31 -21,-16 -9,-8 3,-5 17,-12 24,3 33,-2 34,-11 43,-8 52,4</shore>
  <shore hex="2433">54,0 27,47 -27,47 -54,0 -28,-46 -21,-36 -13,-34 -11,-32 -14,-28 -4,-27 -1,-29 18,-26 28,-27 41,-23</shore>
  <shore hex="2533">27,47 -27,47 -44,17 -11,26 19,21 45,0 54,1</shore>
  <shore hex="2633">-60,-60 60,-60 60,60 -60,60</shore>
  <shore hex="2733">27,47 -27,47 -54,0 -52,-4 -46,-4 -18,2 25,-6 45,7 47,12</shore>
  <shore hex="2833">27,47 -27,47 -54,0 -32,-38 -30,-36 -23,-22 -2,-1 19,11 29,12 48,11</shore>
  <shore hex="3033">54,0 27,47 -27,47 -54,0 -50,-6 14,-17 24,-15 41,-17 45,-16</shore>
  <shore hex="3133">27,47 -27,47 -39,27 -34,26 10,37 31,37 33,37</shore>
  <shore hex="3233">27,-47 54,0 27,47 -27,47 -54,0 -51,-6 -44,-6 -32,-11 -23,-18 -11,-39 -8,-47</shore>
  <shore hex="0834">27,-47 54,0 27,47 -27,47 -43,18 -28,10 12,-20 19,-34 22,-47</shore>
  <shore hex="2934">27,-47 54,0 27,47 -27,47 -54,0 -36,-32 -25,-32 12,-47</shore>
  <shore hex="0635">54,0 27,47 24,47 22,19 46,-13</shore>
  <shore hex="0735">54,0 27,47 -27,47 -33,36 -29,32 -12,2 1,-9 38,-28</shore>
  <shore hex="0636">27,-47 54,0 27,47 2,47 -1,32 5,7 23,-26 24,-39 24,-47</shore>
  <shore hex="0637">27,-47 54,0 29,44 28,38 25,29 14,16 8,12 5,6 6,-5 1,-47</shore>
  <shore hex="0638">54,0 27,47 -8,47 0,35 25,-15 29,-28 28,-44</shore>
</map>
