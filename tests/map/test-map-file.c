#include "map/map-file.h"
#include "support/support.h"

#define HEAD                                                                                       \
  "<map format='1' name='Bay'>\n<grid columns='3' rows='2'/>\n<terrain id='clear' symbol='c'/><terrain id='sea' symbol='.' surface='water'/>\n"
#define BAY                                                                                        \
  HEAD "<!-- kept -->\n<rows><row>c c~ .</row><row>? - .</row></rows>\n"                           \
       "<place name='São Tomé' hex='0201'><attribute name='also' value='Old Town'/></place>\n"   \
       "<box id='home' name='Home port' x='9' y='0' width='3' height='3'/>\n"                      \
       "<connection from='home' to='0301..0302' cost='7'/>\n</map>\n"

static HlMap *
load_text(const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return hl_map_load_bytes(bytes, "bay.xml", error);
}

static GStrv
write_lines(const HlMap *map)
{
  g_autoptr(GBytes) bytes = hl_map_to_bytes(map);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  return g_strsplit(text, "\n", -1);
}

static void
test_load_then_save_changes_no_byte(void)
{
  g_autoptr(HlMap) map = load_text(BAY, NULL);
  g_autoptr(GBytes) bytes = hl_map_to_bytes(map);

  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), BAY, strlen(BAY));
}

/* The edit makes the writer do its work, so this also shows that nothing else is lost or moved. */
static void
test_one_edit_is_one_line(void)
{
  static const char *const ids[] = {"witp/pacific", "apto/pacific", "third-reich/europe"};

  for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_autoptr(HlMap) map = hl_map_load(ids[i], NULL);
    g_auto(GStrv) before = write_lines(map);
    guint differing = 0;

    hl_map_set_hex_terrain(map, hl_map_count_cells(map) - 2, HL_TERRAIN_UNPAINTED);
    g_auto(GStrv) after = write_lines(map);
    g_assert_cmpuint(g_strv_length(after), ==, g_strv_length(before));
    for (guint line = 0; before[line] != NULL; line++)
      differing += !g_str_equal(before[line], after[line]);
    g_assert_cmpuint(differing, ==, 1);
  }
}

static void
test_errors_name_line_and_cause(void)
{
  static const char *const cases[][2] = {
      {"<rows><row>c c x</row><row>c c c</row></rows>", "no terrain has the symbol “x”"},
      {"<rows><row>c c</row><row>c c c</row></rows>", "this row has 2"},
      {"<rows><row>c c c</row></rows>", "the grid has 2 rows"},
      {"<terrain id='clear' symbol='d'/>", "already a <terrain>"},
      {"<place name='Far' hex='0909'/>", "no hex “0909”"},
      {"<feature id='rail' kind='link'><path>0101 0301</path></feature>", "does not touch"},
      {"<feature id='river' kind='side'><sides>0101:e</sides></feature>", "no side “e”"},
      {"<scan width='1' height='1' transform='1 2 3'/>", "nine numbers"},
      {"<tunnel/>", "tunnel"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strconcat(HEAD, cases[i][0], "</map>", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(load_text(text, &error));
    hl_assert_contains(error->message, "bay.xml:4:");
    hl_assert_contains(error->message, cases[i][1]);
  }
}

static gint64
cli_distance(const char *arguments)
{
  g_autoptr(JsonNode) answer = hl_test_cli_json("distance %s", arguments);

  return json_object_get_int_member(json_node_get_object(answer), "hexes");
}

static void
test_distance_command(void)
{
  g_free(hl_test_write("bay.xml", BAY));
  g_free(hl_test_write("blank.xml",
                       "<map format='1' name='Blank'><grid columns='9' rows='9'/></map>"));
  g_assert_cmpint(cli_distance("blank.xml 0101 0909"), ==, 12);
  g_assert_cmpint(cli_distance("bay.xml 'sao tome' 0101"), ==, 1);
  g_assert_cmpint(cli_distance("bay.xml 'Old Town' 'Home port'"), ==, 8);

  g_autoptr(HlTestRun) misspelt = hl_test_cli("distance bay.xml 'Home prot' 0101");
  g_assert_cmpint(misspelt->status, ==, 2);
  hl_assert_contains(misspelt->err, "Home port");
}

static void
test_info_and_check_commands(void)
{
  g_free(hl_test_write("bay.xml", BAY));
  g_free(hl_test_write("bad.xml", HEAD "<place name='Far' hex='0909'/></map>"));
  g_free(hl_test_write("other.xml", "<html/>"));

  g_autoptr(JsonNode) info = hl_test_cli_json("info bay.xml");
  JsonObject *facts = json_node_get_object(info);
  g_assert_cmpstr(json_object_get_string_member(facts, "kind"), ==, "map");
  g_assert_cmpint(json_object_get_int_member(facts, "hexes"), ==, 5);
  g_assert_cmpint(
      json_object_get_int_member(json_object_get_object_member(facts, "terrain"), "sea"), ==, 2);

  g_autoptr(HlTestRun) run = hl_test_cli("check bad.xml bay.xml other.xml absent.xml");
  g_assert_cmpint(run->status, ==, 1);
  hl_assert_contains(run->out, "bay.xml: no errors");
  hl_assert_contains(run->err, "bad.xml:4:");
  hl_assert_contains(run->err, "<html>");
  hl_assert_contains(run->err, "3 files failed");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/map-file/load-then-save-changes-no-byte", test_load_then_save_changes_no_byte);
  g_test_add_func("/map-file/one-edit-is-one-line", test_one_edit_is_one_line);
  g_test_add_func("/map-file/errors-name-line-and-cause", test_errors_name_line_and_cause);
  g_test_add_func("/map-file/distance-command", test_distance_command);
  g_test_add_func("/map-file/info-and-check-commands", test_info_and_check_commands);
  return g_test_run();
}
