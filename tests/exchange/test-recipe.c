#include "exchange/maps/import.h"
#include "map/problems.h"
#include "support/support.h"

/* One degree on the equator is 111.2 km, so hexes lie a degree apart. */
#define PROJECTION                                                                                 \
  "<projection kind='mercator' west='170' east='-170' south='-10' north='10' kilometres='111.2'/>"
#define FRAME                                                                                                             \
  "<map format='1' name='Dateline'><grid/><terrain id='sea' symbol='.' surface='water'/><terrain id='clear' symbol='c'/>" \
  "<terrain id='rough' symbol='r'/><feature id='rail' kind='link'/><feature id='river' kind='side'/><layer id='country'/></map>"
#define HEAD                                                                                       \
  "<recipe format='1'>" PROJECTION FRAME                                                           \
  "<land terrain='clear' water='sea'><outline file='land.geojson'/></land>\n"

/* An island that is split at the 180th meridian, as GeoJSON asks. */
static void
write_geography(void)
{
  g_free(hl_test_write(
      "land.geojson",
      "{\"type\": \"FeatureCollection\", \"features\": [{\"type\": \"Feature\", \"properties\": {\"name\": \"Twin Isle\"},"
      "\"geometry\": {\"type\": \"MultiPolygon\", \"coordinates\": [[[[175,-4],[180,-4],[180,4],[175,4],[175,-4]]],"
      "[[[-180,-4],[-175,-4],[-175,4],[-180,4],[-180,-4]]]]}}]}"));
  g_free(hl_test_write(
      "towns.geojson",
      "{\"type\": \"Feature\", \"properties\": {\"name\": \"Middle\"}, \"geometry\": {\"type\": \"Point\", \"coordinates\": [179.9, 0]}}"));
}

static HlMapImport *
build(const char *steps, GError **error)
{
  g_autofree char *text = g_strconcat(HEAD, steps, "</recipe>", NULL);
  g_autofree char *path = hl_test_write("recipe.xml", text);

  write_geography();
  return hl_map_import(path, &(HlMapImportOptions){0}, error);
}

static HlNode
at(const HlMap *map, const char *name)
{
  HlNode node = hl_map_find(map, name, NULL, NULL);

  g_assert_cmpint(node, !=, HL_NO_NODE);
  return node;
}

static void
test_across_the_180th_meridian(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlMapImport) import = build(
      "<place name='West' lat='0' lon='176.6'/><place name='East' lat='0' lon='-176.6'/>"
      "<place name='Atoll' lat='8' lon='-172' port='anchorage'/><place name='Under' lat='-8' lon='-172'/>"
      "<place name='Far' lat='0' lon='0'/><place name='Dock' lat='2.2' lon='178' port='minor'/>"
      "<places file='towns.geojson' settlement='town'/>"
      "<paint terrain='rough'>5,-178 5,-170 -5,-170 -5,-178</paint><line feature='rail'>West; East</line>"
      "<line feature='river'>6,179 -6,179</line><region layer='country' file='land.geojson'/>",
      &error);

  g_assert_no_error(error);
  const HlMap *map = import->map;
  g_assert_cmpint(hl_map_distance(map, at(map, "Atoll"), at(map, "Under")), ==, 16);
  /* 6.8 degrees, at 0.87 a column. */
  g_assert_cmpint(hl_map_distance(map, at(map, "West"), at(map, "East")), ==, 8);
  g_assert_cmpint(hl_map_get_surface(map, at(map, "Middle")), ==, HL_SURFACE_LAND);
  g_assert_cmpint(hl_map_get_surface(map, 0), ==, HL_SURFACE_WATER);
  g_assert_true(hl_map_is_coastal(map, at(map, "Atoll")) &&
                hl_map_is_coastal(map, at(map, "Dock")));
  g_assert_cmpint(hl_map_get_hex_terrain(map, at(map, "East")), ==,
                  hl_map_find_terrain(map, "rough"));
  g_assert_cmpint(hl_map_get_hex_terrain(map, at(map, "West")), ==,
                  hl_map_find_terrain(map, "clear"));
  g_assert_cmpuint(hl_map_get_sides(map, hl_map_find_feature(map, "rail"), at(map, "East")), !=, 0);
  g_assert_cmpstr(hl_map_get_region(map, 0, hl_map_get_hex_region(map, 0, at(map, "East")))->id, ==,
                  "twin-isle");
  g_assert_cmpstr(hl_map_get_attribute(map, at(map, "Middle"), "settlement"), ==, "town");
  hl_assert_contains(import->notes[HL_NOTE_SKIPPED]->pdata[0], "Far");

  g_autoptr(GPtrArray) problems = hl_map_list_problems(map);
  g_assert_cmpuint(problems->len, ==, 0);
}

static void
test_pins_move_the_land(void)
{
  g_autoptr(HlMapImport) import = build(
      "<pin hex='0202' lat='4' lon='175'/><pin hex='1002' lat='4' lon='-175'/><pin hex='0210' lat='-4' lon='175'/>"
      "<place name='Corner' hex='1212' lat='-4' lon='-175'/>",
      NULL);

  g_assert_cmpint(at(import->map, "Corner"), ==, at(import->map, "1212"));
  g_assert_cmpint(hl_map_get_surface(import->map, at(import->map, "0404")), ==, HL_SURFACE_LAND);
  g_assert_cmpint(hl_map_get_surface(import->map, at(import->map, "1610")), ==, HL_SURFACE_WATER);
}

static void
test_cut_removes_hexes_or_regions(void)
{
  g_autoptr(HlMapImport) import =
      build("<region layer='country' id='all' on='both' hexes='0101..0303'/>"
            "<cut hexes='0101'/><cut layer='country' hexes='0202'/>",
            NULL);

  g_assert_false(hl_map_is_hex(import->map, 0));
  g_assert_cmpint(hl_map_get_hex_region(import->map, 0, at(import->map, "0202")), ==, HL_NO_REGION);
  g_assert_cmpint(hl_map_get_hex_region(import->map, 0, at(import->map, "0303")), ==, 0);
}

static void
test_errors_name_line_and_cause(void)
{
  static const char *const cases[][2] = {
      {"<paint terrain='lava'/>", "no terrain “lava”"},
      {"<line feature='rail'>Nowhere</line>", "Nowhere"},
      {"<place name='A' lat='95' lon='0'/>", "lat"},
      {"<place name='A'/>", "needs lat and lon"},
      {"<places file='absent.geojson'/>", "absent.geojson"},
      {"<places file='../towns.geojson'/>", "outside"},
      {"<places file='recipe.xml'/>", "not a JSON object"},
      {"<places file='metres.geojson'/>", "degrees"},
      {"<places file='deep.geojson'/>", "not a JSON object"},
  };
  g_autofree char *deep = g_strnfill(200000, '[');

  g_free(hl_test_write("deep.geojson", deep));
  g_free(
      hl_test_write("metres.geojson", "{\"type\": \"Point\", \"coordinates\": [500000, 4649776]}"));
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(build(cases[i][0], &error));
    hl_assert_contains(error->message, "recipe.xml:2:");
    hl_assert_contains(error->message, cases[i][1]);
  }
}

static void
test_draft_builds_and_cancels(void)
{
  static const char *const projections[] = {"mercator", "equirectangular", "conic"};
  g_autofree char *path = hl_test_scratch_path("draft.xml");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  write_geography();
  for (guint i = 0; i < G_N_ELEMENTS(projections); i++) {
    g_autoptr(GBytes) recipe = hl_recipe_draft_write(
        &(HlRecipeDraft){"Draft", projections[i], 170, -170, -10, 30, 200, HL_POINTY_TOP,
                         "land.geojson", .countries = "land.geojson", .places = "towns.geojson"});
    g_autoptr(GError) error = NULL;
    g_autoptr(HlMapImport) import = hl_map_import_bytes(
        recipe, path, &(HlMapImportOptions){.cancellable = cancellable}, &error);

    g_assert_no_error(error);
    g_assert_cmpint(hl_map_get_surface(import->map, at(import->map, "Middle")), ==,
                    HL_SURFACE_LAND);
    g_cancellable_cancel(cancellable);
    g_assert_null(hl_map_import_bytes(recipe, path,
                                      &(HlMapImportOptions){.cancellable = cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_cancellable_reset(cancellable);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/recipe/across-the-180th-meridian", test_across_the_180th_meridian);
  g_test_add_func("/recipe/pins-move-the-land", test_pins_move_the_land);
  g_test_add_func("/recipe/errors-name-line-and-cause", test_errors_name_line_and_cause);
  g_test_add_func("/recipe/draft-builds-and-cancels", test_draft_builds_and_cancels);
  g_test_add_func("/recipe/cut-removes-hexes-or-regions", test_cut_removes_hexes_or_regions);
  return g_test_run();
}
