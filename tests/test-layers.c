/* The architecture, checked against the source tree. */
#include "base/catalog.h"
#include "support/support.h"

static const char *const layers[] = {"base", "map",    "formula",  "rules", "scenario", "ledger",
                                     "game", "render", "exchange", "cli",   "app"};

typedef void (*SourceCheck)(const char *path, const char *text, guint layer);

static guint
visit(const char *folder, guint layer, SourceCheck check)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  guint visited = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;

    if (g_str_has_suffix(name, ".c") || g_str_has_suffix(name, ".h")) {
      g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
      check(path, text, layer);
      visited++;
    } else {
      visited += visit(path, layer, check);
    }
  }
  return visited;
}

static void
check_every_source(gconstpointer check)
{
  g_autofree char *sources = hl_test_source_path("src");
  guint visited = 0;

  for (guint layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
    g_autofree char *folder = g_build_filename(sources, layers[layer], NULL);

    visited += visit(folder, layer, (SourceCheck)check);
  }
  g_assert_cmpuint(visited, >, 0);
}

static void
forbid(const char *path, const char *text, const char *part)
{
  if (strstr(text, part) != NULL)
    g_test_fail_printf("%s has %s", path, part);
}

static void
uses_only_folders_above(const char *path, const char *text, guint layer)
{
  for (guint below = layer + 1; below < G_N_ELEMENTS(layers); below++) {
    g_autofree char *include = g_strdup_printf("#include \"%s/", layers[below]);

    forbid(path, text, include);
  }
}

static void
only_the_app_includes_gtk(const char *path, const char *text, guint layer)
{
  if (g_str_equal(layers[layer], "app"))
    return;
  forbid(path, text, "<gtk/");
  forbid(path, text, "<gdk/");
  forbid(path, text, "<adwaita.h>");
}

static void
names_no_game(const char *path, const char *text, guint layer)
{
  g_auto(GStrv) games = hl_catalog_list(HL_DOCUMENT_RULESET);

  for (guint i = 0; games[i] != NULL; i++) {
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", games[i]);

    if (g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0))
      g_test_fail_printf("%s names the game %s", path, games[i]);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_data_func("/layers/order", uses_only_folders_above, check_every_source);
  g_test_add_data_func("/layers/gtk", only_the_app_includes_gtk, check_every_source);
  g_test_add_data_func("/layers/no-game", names_no_game, check_every_source);
  return g_test_run();
}
