/* Documents that each released format version wrote still open, whole. */
#include "support/support.h"

static void
expect(const char *part, const char *command, const char *file, const char *more)
{
  g_autofree char *relative = g_build_filename("tests/compatibility/version-1", file, NULL);
  g_autofree char *path = hl_test_source_path(relative);
  g_autoptr(HlTestRun) run = hl_test_cli("%s '%s' %s", command, path, more);

  g_test_message("%s %s: %s", command, file, run->err);
  g_assert_cmpint(run->status, ==, 0);
  hl_assert_contains(run->out, part);
}

static void
test_version_1_documents(void)
{
  expect("\"entries\":2", "info", "charts.xml", "--json");
  expect("\"kind\":\"map\"", "info", "map.xml", "--json");
  expect("\"kind\":\"oob\"", "info", "forces.xml", "--json");
  expect("", "check", "charts.xml", "");
  expect("", "check", "map.xml", "");
  expect("", "check", "forces.xml", "");
}

/* It holds a ruleset, a map, forces and a scenario of its own. */
static void
test_version_1_package(void)
{
  expect("", "check", "scenario.hexpack", "");
  expect("April week 1", "new game.hexledger --scenario", "scenario.hexpack", "");

  g_autoptr(HlTestRun) units = hl_test_cli("show game.hexledger units");
  hl_assert_contains(units->out, "Field Guns");
}

static void
test_newer_documents_are_refused(void)
{
  static const char *const kinds[] = {"ruleset", "charts", "map", "recipe", "oob", "scenario"};

  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autofree char *text = g_strdup_printf("<%s format='2'><novelty/></%s>", kinds[i], kinds[i]);
    g_autofree char *path = hl_test_write("newer.xml", text);
    g_autoptr(HlTestRun) run = hl_test_cli("info '%s'", path);

    g_assert_cmpint(run->status, ==, 1);
    hl_assert_contains(run->err, "written by a newer Hexledger");
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/kept-files/version-1-documents", test_version_1_documents);
  g_test_add_func("/kept-files/version-1-package", test_version_1_package);
  g_test_add_func("/kept-files/newer-documents-are-refused", test_newer_documents_are_refused);
  return g_test_run();
}
