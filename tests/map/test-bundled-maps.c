/* The bundled maps against what their rulebooks state. */
#include "map/map-file.h"
#include "map/problems.h"
#include "map/route.h"
#include "support/support.h"

static HlMap *
load(const char *id)
{
  g_autoptr(GError) error = NULL;
  HlMap *map = hl_map_load(id, &error);

  g_assert_no_error(error);
  hl_assert_contains(hl_map_get_about(map)->note, "approximation");
  hl_assert_contains(hl_map_get_about(map)->credit, "Natural Earth");

  g_autoptr(GPtrArray) problems = hl_map_list_problems(map);
  if (problems->len > 0)
    g_error("%s", ((HlMapProblem *)problems->pdata[0])->message);
  return map;
}

static HlNode
at(const HlMap *map, const char *name)
{
  g_autoptr(GError) error = NULL;
  HlNode node = hl_map_find(map, name, NULL, &error);

  g_assert_no_error(error);
  return node;
}

static int
distance(const HlMap *map, const char *from, const char *to)
{
  return hl_map_distance(map, at(map, from), at(map, to));
}

/* "name=hex; name=hex" */
static void
check_places(const HlMap *map, const char *list)
{
  g_auto(GStrv) words = g_strsplit_set(list, "=;", -1);
  char label[HL_LABEL_SIZE];

  for (guint i = 0; words[i] != NULL; i += 2)
    g_assert_cmpstr(hl_map_format_label(map, at(map, g_strstrip(words[i])), label), ==,
                    g_strstrip(words[i + 1]));
}

static HlRoutes *
search(const HlMap *map, const char *goal, HlSurface surface)
{
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(map, 1);

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    for (guint side = 0; side < HL_DIRECTIONS; side++)
      if (hl_map_get_crossing(map, hex, side) & surface)
        hl_route_costs_set_move(costs, 0, hex, side, 1);
  return hl_routes_search(costs, &(HlRouteGoal){at(map, goal), 0, HL_ALL_LEGS}, 1, HL_NO_LIMIT);
}

static guint
travel(const HlMap *map, const char *from, const char *to, HlSurface surface)
{
  g_autoptr(HlRoutes) routes = search(map, to, surface);

  return hl_routes_get_cost(routes, at(map, from), HL_ALL_LEGS);
}

static void
check_ports_reach(const HlMap *map, const char *goal)
{
  g_autoptr(HlRoutes) routes = search(map, goal, HL_SURFACE_WATER);

  for (guint i = 0; i < hl_map_count_places(map); i++) {
    const HlPlace *place = hl_map_get_place(map, i);

    if (hl_attributes_get(place->attributes, "port") != NULL &&
        hl_routes_get_cost(routes, place->node, HL_ALL_LEGS) == HL_UNREACHED)
      g_error("no ship can sail from %s to %s", place->name, goal);
  }
}

static const char *
region_at(const HlMap *map, const char *layer_id, const char *name)
{
  int layer = hl_map_find_layer(map, layer_id);

  return hl_map_get_region(map, layer, hl_map_get_hex_region(map, layer, at(map, name)))->id;
}

static void
test_witp(void)
{
  g_autoptr(HlMap) map = load("witp/pacific");

  check_places(
      map, "Bombay=A0517; Addu Atoll=A0536; New Delhi=A1007; Colombo=A1329; Calcutta=A2213; "
           "Rangoon=A3019; Lashio=A3312; Bangkok=A3523; Kunming=A3810; Lanchow=B0125; "
           "Chengtu=B0132; Ningsia=B0323; Chungking=B0332; Hanoi=B0342; Kweiyang=B0436; "
           "Sian=B0627; Kweilin=B0837; Kweihwating=B0920; Chita=B1006; Yangku=B1023; "
           "Changsha=B1134; Canton=B1140; Kaifeng=B1227; Hong Kong=B1240; Changkaikow=B1320; "
           "Wuchang=B1332; Nanchang=B1433; Tientsin=B1522; Tsinan=B1525; Hwaining=B1532; "
           "Chengten=B1619; Chenchiang=B1830; Minchow=B1836; Pescadores=B1839; Hangchow=B1932; "
           "Takao=B1940; Bataan=B1949; Subic Bay=B1949; Corregidor=B1949; Manila=B2048; "
           "Tsitihair=B2212; Mukden=B2319; Pyongyang=B2522; Kirin=B2616; Nagasaki=B3029; "
           "Vladivostok=B3217; Hiroshima=B3227; Kobe=B3527; Kyoto=B3626; Osaka=B3627; "
           "Nagoya=B3727; Singapore=C0108; Bintan=C0208; Palembang=C0212; Batavia=C0415; "
           "Perth=C1441; Yokohama=D0226; Tokyo=D0326; Adelaide=E0145; Melbourne=E0848; "
           "Townsville=E1028; Sydney=E1544; Brisbane=E1737; Attu=F0103; Dutch Harbor=F2401; "
           "Pearl Harbor=F3342; Auckland=G0348; Viti Levu=G0626; Funafuti=G0817; Tongatabu=G1430; "
           "Canton Island=G1812; Samoa=G1822; Rarotonga=G3130 ");
  g_assert_cmpuint(hl_map_count_sheets(map), ==, 7);
  g_assert_cmpuint(hl_map_count_boxes(map), ==, 10);
  g_assert_cmpint(distance(map, "Bataan", "Manila"), ==, 1);
  g_assert_cmpuint(travel(map, "Jaluit", "Truk", HL_SURFACE_WATER), ==, 19);
  g_assert_cmpuint(travel(map, "Jaluit", "Yokohama", HL_SURFACE_WATER), ==, 47);
  check_ports_reach(map, "Pearl Harbor");
  /* Ships pass the Malacca and Sunda straits, but not the Kra isthmus. */
  g_assert_cmpuint(travel(map, "Penang", "Singapore", HL_SURFACE_WATER), <=, 8);
  g_assert_cmpuint(travel(map, "Batavia", "Tjilatjap", HL_SURFACE_WATER), <=, 9);
  g_assert_cmpuint(travel(map, "Bangkok", "Rangoon", HL_SURFACE_WATER), >, 25);
  g_assert_cmpuint(travel(map, "Singapore", "Mukden", HL_SURFACE_LAND), !=, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Tokyo", "Fusan", HL_SURFACE_LAND), ==, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Singapore", "Palembang", HL_SURFACE_LAND), ==, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Batavia", "Palembang", HL_SURFACE_LAND), ==, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Colombo", "Madras", HL_SURFACE_LAND), ==, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Lae", "Rabaul", HL_SURFACE_LAND), ==, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Cairns", "Port Moresby", HL_SURFACE_LAND), ==, HL_UNREACHED);
}

static int
distance_to_landmass(const HlMap *map, const char *from, const char *place)
{
  g_autoptr(HlRoutes) routes = search(map, place, HL_SURFACE_LAND);
  int least = G_MAXINT;

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    if (hl_routes_get_cost(routes, hex, HL_ALL_LEGS) != HL_UNREACHED)
      least = MIN(least, hl_map_distance(map, at(map, from), hex));
  return least;
}

static void
test_apto(void)
{
  static const struct {
    const char *from;
    const char *to;
    int hexes;
  } pairs[] = {
      {"W 4733", "W 4832", 1},  {"E 4632", "E 4732", 1}, {"W 3710", "W 3711", 1},
      {"W 4427", "W 4428", 1},  {"W 4428", "W 4328", 1}, {"W 5032", "W 5033", 1},
      {"W 5433", "E 0734", 1},  {"W 4330", "W 4429", 1}, {"W 3825", "W 3826", 1},
      {"Manila", "Okinawa", 8}, {"W 3826", "Kure", 6},   {"Kyoto", "Kure", 2},
      {"Tokyo", "Iwo Jima", 8}, {"Pedang", "W 2000", 9}, {"Kagoshima", "Shanghai", 6},
      {"Saigon", "Singora", 4},
  };
  g_autoptr(HlMap) map = load("apto/pacific");

  check_places(
      map,
      "Tokyo=W4533; Pearl Harbor=E2501; Majuro Atoll=E3618; Manila=W3021; Calcutta=W3503; "
      "Fusan=W4526; Osaka=W4429; Hakodate=W5033; Singapore=W2112; Chungking=W4113; Changsha=W4017");
  for (guint i = 0; i < G_N_ELEMENTS(pairs); i++)
    g_assert_cmpint(distance(map, pairs[i].from, pairs[i].to), ==, pairs[i].hexes);
  g_assert_cmpint(distance_to_landmass(map, "Darwin", "Koepang"), ==, 3);
  g_assert_cmpuint(travel(map, "W 4733", "W 4832", HL_SURFACE_LAND), >, 1);
  g_assert_cmpuint(travel(map, "E 4632", "E 4732", HL_SURFACE_LAND), >, 1);
  g_assert_true(hl_map_has_side(map, hl_map_find_feature(map, "river"), at(map, "W3710"),
                                hl_map_direction_to(map, at(map, "W3710"), at(map, "W3711"))));
  g_assert_cmpstr(region_at(map, "weather", "W3710"), ==, "moderate");
  g_assert_cmpstr(region_at(map, "weather", "W3711"), ==, "severe");
  g_assert_cmpint(hl_map_get_surface(map, at(map, "W3826")), ==, HL_SURFACE_WATER);
  g_assert_cmpint(hl_map_get_surface(map, at(map, "W3917")), ==, HL_SURFACE_LAND);
  g_assert_true(hl_map_is_coastal(map, at(map, "W2805")));
  check_ports_reach(map, "Pearl Harbor");
}

static void
test_third_reich(void)
{
  static const char *const around_kiev[] = {"2610", "2611", "2710", "2712", "2810", "2811"};
  g_autoptr(HlMap) map = load("third-reich/europe");

  check_places(
      map, "Belfast=0314; Scapa Flow=0409; Narvik=1301; Danzig=1810; Leningrad=2103; Malta=2530; "
           "Kiev=2711; Ploesti=2817; Maikop=3712; Grozny=4110; Gorki=2901; Athens=3024; Suez=4227");
  for (guint i = 0; i < G_N_ELEMENTS(around_kiev); i++)
    g_assert_cmpint(distance(map, "Kiev", around_kiev[i]), ==, 1);
  g_assert_cmpstr(region_at(map, "country", "Lvov"), ==, "east-poland");
  g_assert_cmpstr(region_at(map, "country", "Prague"), ==, "germany");
  g_assert_cmpstr(region_at(map, "sea-zone", "Malta"), ==, "central-med");
  g_assert_cmpint(hl_map_get_hex_region(map, hl_map_find_layer(map, "sea-zone"), at(map, "4328")),
                  ==, HL_NO_REGION);
  g_assert_cmpuint(travel(map, "London", "Paris", HL_SURFACE_LAND), ==, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Lisbon", "Moscow", HL_SURFACE_LAND), !=, HL_UNREACHED);
  g_assert_cmpuint(travel(map, "Gibraltar", "Casablanca", HL_SURFACE_LAND), >, 50);
  check_ports_reach(map, "Scapa Flow");
}

static void
test_recipes_are_valid(void)
{
  g_autofree char *games = hl_test_source_path("data/games");
  g_autoptr(HlTestRun) run = hl_test_cli(
      "check '%s/witp/recipes/pacific.xml' '%s/apto/recipes/pacific.xml' '%s/third-reich/recipes/europe.xml'",
      games, games, games);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpint(run->status, ==, 0);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/bundled-maps/witp", test_witp);
  g_test_add_func("/bundled-maps/apto", test_apto);
  g_test_add_func("/bundled-maps/third-reich", test_third_reich);
  g_test_add_func("/bundled-maps/recipes-are-valid", test_recipes_are_valid);
  return g_test_run();
}
