/* The commands shown in the README and the guides work, and every link leads somewhere. */
#include "support/support.h"

/* Stands for the reader's own VASSAL module. */
static const char module[] =
    "<VASSAL.build.GameModule name='Game'><VASSAL.build.module.Map mapName='Main'>"
    "<VASSAL.build.module.map.BoardPicker>"
    "<VASSAL.build.module.map.boardPicker.Board name='Board' width='2000' height='1200'>"
    "<VASSAL.build.module.map.boardPicker.board.HexGrid dx='52' dy='60' x0='30' y0='30'/>"
    "</VASSAL.build.module.map.boardPicker.Board></VASSAL.build.module.map.BoardPicker>"
    "</VASSAL.build.module.Map></VASSAL.build.GameModule>";

static char *
read_page(const char *path)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

/* A page's `sh` blocks run in order, in one scratch folder. */
static guint
run_commands(const char *text)
{
  g_autoptr(GString) joined = g_string_new(text);
  gboolean in_block = FALSE;
  guint count = 0;

  g_string_replace(joined, "\\\n", " ", 0);
  g_auto(GStrv) lines = g_strsplit(joined->str, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    if (g_str_has_prefix(g_strstrip(*line), "```"))
      in_block = g_str_equal(*line, "```sh");

    const char *command = *line + (g_str_has_prefix(*line, "build/") ? strlen("build/") : 0);
    if (!in_block || !g_str_has_prefix(command, "hexledger-cli "))
      continue;
    g_autoptr(HlTestRun) run = hl_test_cli("%s", command + strlen("hexledger-cli "));
    if (run->status != 0)
      g_test_fail_printf("%s: %s", *line, run->err);
    count++;
  }
  return count;
}

static void
check_links(const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GRegex) link = g_regex_new("\\]\\(([^)#:]+)[)#]", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  for (g_regex_match(link, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *target = g_match_info_fetch(match, 1);
    g_autofree char *file = g_build_filename(folder, target, NULL);

    if (!g_file_test(file, G_FILE_TEST_EXISTS))
      g_test_fail_printf("%s links to %s, which does not exist", path, target);
  }
}

static void
copy_primer(const char *from, const char *to)
{
  g_autoptr(GDir) folder = g_dir_open(from, 0, NULL);

  g_assert_cmpint(g_mkdir_with_parents(to, 0700), ==, 0);
  for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *target = g_build_filename(to, name, NULL);

    if (g_file_test(source, G_FILE_TEST_IS_DIR)) {
      copy_primer(source, target);
      continue;
    }
    g_autofree char *contents = read_page(source);
    g_autoptr(GString) text = g_string_new(contents);
    g_string_replace(text, "\"primer", "\"mine", 0);
    g_string_replace(text, "<include ", "<include file=\"rules/barrage.xml\"/><include ", 1);
    g_assert_true(g_file_set_contents(target, text->str, -1, NULL));
  }
}

/* Does what the guide to rulesets tells its reader to, with the XML that it shows. */
static void
follow_ruleset_guide(const char *text)
{
  g_autofree char *primer = hl_test_source_path("data/games/primer");
  g_autofree char *mine = g_build_filename(g_get_user_data_dir(), "hexledger/games/mine", NULL);
  g_autofree char *path = g_build_filename(mine, "rules/barrage.xml", NULL);
  g_auto(GStrv) blocks = g_strsplit(text, "```", -1);
  g_autoptr(GString) rules = g_string_new(NULL);

  copy_primer(primer, mine);
  for (char **block = blocks; *block != NULL; block++)
    if (g_str_has_prefix(*block, "xml\n") && strstr(*block, "<include") == NULL)
      g_string_append(rules, *block + strlen("xml\n"));
  g_string_replace(rules, "</ruleset>", "", 0);
  g_assert_true(g_file_set_contents(path, g_string_append(rules, "</ruleset>")->str, -1, NULL));
}

static void
test_page(gconstpointer name)
{
  g_autofree char *path = hl_test_source_path(name);
  g_autofree char *text = read_page(path);

  check_links(path, text);
  if (g_str_equal(name, "docs/guides/rulesets.md"))
    follow_ruleset_guide(text);
  if (g_str_equal(name, "docs/guides/maps.md"))
    g_free(hl_test_write("game.vmod", module));
  if (strstr(text, "```sh") != NULL &&
      (g_str_equal(name, "README.md") || g_str_has_prefix(name, "docs/guides/") ||
       g_str_has_prefix(name, "docs/games/")))
    g_assert_cmpuint(run_commands(text), >, 0);
}

static void
add_page(char *name)
{
  g_autofree char *path = g_strconcat("/manual/", name, NULL);

  g_test_add_data_func_full(path, name, test_page, g_free);
}

static void
add_folder(const char *name)
{
  g_autofree char *path = hl_test_source_path(name);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

  for (const char *entry; folder != NULL && (entry = g_dir_read_name(folder)) != NULL;) {
    g_autofree char *child = g_build_filename(name, entry, NULL);

    if (g_str_has_suffix(entry, ".md"))
      add_page(g_steal_pointer(&child));
    else
      add_folder(child);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  add_page(g_strdup("README.md"));
  add_folder("docs");
  return g_test_run();
}
