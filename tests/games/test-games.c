/* Plays every walk-through under this folder, or those named on the command line. */
#include "base/text.h"
#include "support/support.h"
#include "walk-through.h"

static void
test_walk_through(gconstpointer script)
{
  g_autofree char *path = hl_test_scratch_path("game" HL_GAME_SUFFIX);
  g_autoptr(GError) error = NULL;

  if (!hl_walk_through_play(script, path, &error)) {
    g_printerr("%s\n", error->message);
    g_test_fail();
  }
}

static void
add_script(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *game = g_path_get_basename(folder);
  g_autofree char *file = g_path_get_basename(path);
  g_autofree char *name = g_strdup_printf("/walk-through/%s/%s", game, file);

  g_test_add_data_func_full(name, g_strdup(path), test_walk_through, g_free);
}

static void
add_scripts(const char *path)
{
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  if (g_str_has_suffix(path, ".play"))
    add_script(path);
  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;)
    g_strv_builder_add(builder, name);

  g_auto(GStrv) names = g_strv_builder_end(builder);
  hl_text_sort(names);
  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *member = g_build_filename(path, names[i], NULL);

    add_scripts(member);
  }
}

int
main(int argc, char **argv)
{
  g_autofree char *here = g_get_current_dir();

  hl_test_init(&argc, &argv);
  g_test_set_nonfatal_assertions();

  g_autofree char *all = hl_test_source_path("tests/games");
  if (argc == 1)
    add_scripts(all);
  for (int i = 1; i < argc; i++) {
    g_autofree char *path = g_canonicalize_filename(argv[i], here);

    add_scripts(path);
  }
  return g_test_run();
}
