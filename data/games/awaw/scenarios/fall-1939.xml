<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Global War, Fall 1939" ruleset="awaw" map="third-reich/europe" forces="awaw/fall-1939"
          first-turn="Fall 1939" last-turn="Winter 1946">
  <summary>The secret research and production sheets, diplomacy, tensions and mobilizations of a whole campaign of A World at War.</summary>
  <provenance>Model-compiled. The opening research, tensions, ICs and Pacific Fleet are from the tables. The garrison's hexes are samples, and the map is an approximation from public geography that has neither the publisher's hexes nor their numbers.</provenance>
  <ask id="european-axis-air-drm" log="capabilities" row="european-axis" column="air-drm">Germany: Air Nationality DRM</ask>
  <ask id="european-axis-naval-drm" log="capabilities" row="european-axis" column="naval-drm">Germany: Naval Nationality DRM</ask>
  <ask id="european-axis-ctl" log="capabilities" row="european-axis" column="ctl">Germany: CTL</ask>
  <ask id="western-allies-air-drm" log="capabilities" row="western-allies" column="air-drm">Western Allied senior partner: Air Nationality DRM</ask>
  <ask id="western-allies-naval-drm" log="capabilities" row="western-allies" column="naval-drm">Western Allied senior partner: Naval Nationality DRM</ask>
  <ask id="western-allies-ctl" log="capabilities" row="western-allies" column="ctl">Western Allied senior partner: CTL</ask>
  <ask id="russia-air-drm" log="capabilities" row="russia" column="air-drm">Russia: Air Nationality DRM</ask>
  <ask id="russia-naval-drm" log="capabilities" row="russia" column="naval-drm">Russia: Naval Nationality DRM</ask>
  <ask id="russia-ctl" log="capabilities" row="russia" column="ctl">Russia: CTL</ask>
  <ask id="japan-air-drm" log="capabilities" row="japan" column="air-drm">Japan: Air Nationality DRM</ask>
  <ask id="japan-naval-drm" log="capabilities" row="japan" column="naval-drm">Japan: Naval Nationality DRM</ask>
  <ask id="japan-ctl" log="capabilities" row="japan" column="ctl">Japan: CTL</ask>
  <place unit="pacific-fleet"/>
  <place unit="rifle-corps-1" at="2307"/>
  <place unit="rifle-corps-2" at="2307"/>
  <place unit="rifle-corps-3" at="2308"/>
  <place unit="rifle-corps-4" at="2308"/>
  <place unit="rifle-corps-5" at="2309"/>
  <place unit="rifle-corps-6" at="2309"/>
  <place unit="rifle-corps-7" at="2408"/>
  <place unit="rifle-corps-8" at="2408"/>
  <place unit="rifle-corps-9" at="2512"/>
  <place unit="rifle-corps-10" at="2512"/>
  <place unit="army-1" at="2513"/>
  <place unit="army-2" at="2513"/>
  <place unit="army-3" at="2612"/>
  <place unit="army-4" at="2612"/>
  <place unit="tank-corps-1" at="2613"/>
  <place unit="tank-corps-2" at="2613"/>
  <place unit="tank-corps-3" at="2713"/>
  <place unit="tank-corps-4" at="2713"/>
  <place unit="tank-corps-5" at="2409"/>
  <place unit="tank-corps-6" at="2409"/>
  <place unit="air-army-1" at="Minsk"/>
  <place unit="air-army-2" at="Kiev"/>
  <place unit="air-army-3" at="Smolensk"/>
</scenario>
