#include "base/file.h"
#include "exchange/package.h"
#include "exchange/zip.h"
#include "map/map-file.h"
#include "rules/charts.h"
#include "support/support.h"

static void
write_own_game(void)
{
  g_autoptr(HlMap) map = hl_map_load("primer/coast", NULL);
  g_autofree char *map_path = hl_test_scratch_path("mine/coast.xml");

  g_free(hl_test_write("mine/ruleset.xml",
                       "<ruleset format='1' id='mine' name='Mine'><include file='more/charts.xml'/>"
                       "<side id='blue'/></ruleset>"));
  g_free(hl_test_write("mine/more/charts.xml",
                       "<ruleset format='1' name='Charts'><chart id='luck' type='int'>"
                       "<key id='die' type='int'>1 | 2</key></chart></ruleset>"));
  g_free(hl_test_write("mine/scan.png", "pixels"));
  g_free(hl_test_write(
      "mine/raid.xml",
      "<scenario format='1' name='The Raid' ruleset='ruleset.xml' map='coast.xml'/>"));
  hl_map_set_scan(map, &(HlScan){"scan.png", 100, 100, {{20, 0, 0, 0, 20, 0, 0, 0, 1}}});
  g_assert_true(hl_map_save(map, map_path, NULL));
}

static HlPackage *
pack(const char *arguments)
{
  g_autoptr(HlTestRun) run = hl_test_cli("export %s -o out.hexpack", arguments);
  g_autofree char *path = hl_test_scratch_path("out.hexpack");
  g_autoptr(GError) error = NULL;

  g_assert_cmpstr(run->err, ==, "");
  HlPackage *package = hl_package_open(path, &error);
  g_assert_no_error(error);
  return package;
}

static void
test_bundled_ruleset_is_named(void)
{
  g_autoptr(HlPackage) package = pack("primer/narrow-sea");
  g_auto(GStrv) names = hl_bundle_list(package->members);
  g_autofree char *joined = g_strjoinv(" ", names);
  g_autofree char *first = hl_package_install(package, TRUE, NULL);
  g_autofree char *again = hl_package_install(package, TRUE, NULL);
  g_autoptr(HlSetup) installed = hl_setup_load("the-narrow-sea/scenario", NULL);

  g_assert_cmpstr(joined, ==, "forces/forces.xml maps/map.xml scenarios/scenario.xml");
  g_assert_cmpstr(first, ==, again);
  g_assert_cmpstr(installed->ruleset->label.id, ==, "primer");
  g_assert_nonnull(hl_oob_find(installed->forces, "marlin"));
  g_assert_cmpint(installed->scenario->offer, ==, HL_OFFER_LISTED);
}

static void
test_extras_are_optional(void)
{
  write_own_game();

  g_autoptr(HlTestRun) typed = hl_test_cli("chart mine/ruleset.xml luck --set 1=5");
  g_autoptr(HlPackage) package = pack("mine/raid.xml");
  g_assert_cmpint(typed->status, ==, 0);
  g_assert_true(package->has_ruleset);
  g_assert_false(package->has_scan);
  g_assert_cmpuint(package->chart_entries, ==, 0);
}

static void
test_own_game_travels_whole(void)
{
  write_own_game();

  g_autoptr(HlTestRun) typed = hl_test_cli("chart mine/ruleset.xml luck --set 1=5 --set 2=6");
  g_autoptr(HlPackage) package = pack("mine/raid.xml --with-scan --with-charts");
  const HlChart *chart = package->setup->ruleset->charts->pdata[0];
  g_assert_true(hl_charts_remember(package->setup->ruleset, chart, "1", "9", NULL));
  g_assert_true(hl_charts_remember(package->setup->ruleset, chart, "2", NULL, NULL));

  g_autofree char *path = hl_package_install(package, TRUE, NULL);
  g_autoptr(HlSetup) installed = hl_setup_load(path, NULL);
  g_autofree char *scan = hl_catalog_build_user_path("games/the-raid/maps/scan.png", NULL);
  g_autoptr(HlCharts) charts = hl_charts_open_owners(package->setup->ruleset, NULL);
  g_autofree char *own_cell = hl_charts_get(charts, chart, "1", NULL);
  g_autofree char *taken_cell = hl_charts_get(charts, chart, "2", NULL);
  g_assert_cmpuint(installed->ruleset->charts->len, ==, 1);
  g_assert_true(g_file_test(scan, G_FILE_TEST_IS_REGULAR));
  g_assert_cmpstr(own_cell, ==, "9");
  g_assert_cmpstr(taken_cell, ==, "6");
}

static HlPackage *
repack_with(const char *name, GError **error)
{
  g_autoptr(HlPackage) package = pack("primer/narrow-sea");
  g_autoptr(GBytes) extra = g_bytes_new_static("x", 1);
  g_autofree char *path = hl_test_scratch_path("odd.hexpack");

  hl_bundle_add(package->members, name, extra);
  g_autoptr(GBytes) archive = hl_zip_pack(package->members, NULL, NULL);
  g_assert_true(
      hl_file_write(path, g_bytes_get_data(archive, NULL), g_bytes_get_size(archive), NULL));
  return hl_package_open(path, error);
}

static void
test_stays_in_its_folder(void)
{
  static const char *const names[] = {"../escaped", "rules/../../escaped", "/escaped"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(repack_with(names[i], &error));
    hl_assert_contains(error->message, "would lie outside its folder");
  }

  g_autoptr(HlPackage) package = repack_with("ruleset.xml", NULL);
  g_autofree char *path = hl_package_install(package, FALSE, NULL);
  g_autofree char *stray = hl_catalog_build_user_path("games/the-narrow-sea/ruleset.xml", NULL);
  g_assert_nonnull(path);
  g_assert_false(g_file_test(stray, G_FILE_TEST_EXISTS));
}

static void
test_damaged(void)
{
  g_autoptr(HlPackage) whole = pack("primer/narrow-sea");
  g_autofree char *path = hl_test_scratch_path("out.hexpack");
  g_autoptr(GBytes) bytes = hl_file_read(path, G_MAXINT, NULL);

  g_assert_true(
      hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) / 2, NULL));
  g_autoptr(HlTestRun) run = hl_test_cli("check out.hexpack");
  g_assert_cmpint(run->status, ==, 1);
  hl_assert_contains(run->err, "out.hexpack");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/package/bundled-ruleset", test_bundled_ruleset_is_named);
  g_test_add_func("/package/extras-optional", test_extras_are_optional);
  g_test_add_func("/package/own-game", test_own_game_travels_whole);
  g_test_add_func("/package/confined", test_stays_in_its_folder);
  g_test_add_func("/package/damaged", test_damaged);
  return g_test_run();
}
