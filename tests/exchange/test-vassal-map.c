#include <gdk-pixbuf/gdk-pixbuf.h>

#include "exchange/maps/import.h"
#include "exchange/zip.h"
#include "map/map-file.h"
#include "support/support.h"

#define MODULE(maps) "<VASSAL.build.GameModule name='Test'>" maps "</VASSAL.build.GameModule>"
#define MAP(kind, boards) "<a." kind "><a.BoardPicker>" boards "</a.BoardPicker></a." kind ">"
#define GRID(numbering)                                                                            \
  "<a.HexGrid dx='52' dy='60' x0='30' y0='20'><a.HexGridNumbering " numbering "/></a.HexGrid>"

enum {
  WIDTH = 900,
  HEIGHT = 700,
  DX = 52,
  DY = 60,
  X0 = 30,
  Y0 = 20
};
enum {
  SIDEWAYS = 1,
  H_DESCEND = 2,
  V_DESCEND = 4,
  STAGGER = 8,
  V_FIRST = 16,
  LETTERS = 32,
  N_FLAGS = 64
};
static const char *const classes[] = {"a.HexGridNumbering", "ThirdReich.ObliqueHexGridNumbering",
                                      "VASSAL.a.ObliqueHexGridNumbering"};

static HlMapImport *
import_text(const char *text, const char *board)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GError) error = NULL;
  HlMapImport *import =
      hl_map_import_bytes(bytes, "buildFile", &(HlMapImportOptions){board, WIDTH, HEIGHT}, &error);

  g_assert_no_error(error);
  return import;
}

static void
expect_label(const HlMap *map, double x, double y, const char *expected)
{
  char label[HL_LABEL_SIZE];

  g_assert_cmpstr(hl_map_format_label(map, hl_map_node_at_pixel(map, (HlPoint){x, y}), label), ==,
                  expected);
}

/* VASSAL's rule, step by step. 900 / 60 rounds to 15, and 700 / 52 to 13. */
static char *
vassal_label(guint flags, guint class, int c, int r)
{
  gboolean sideways = (flags & SIDEWAYS) != 0;
  gboolean row_reversed = (flags & (sideways ? H_DESCEND : V_DESCEND)) != 0;
  int column = flags & (sideways ? V_DESCEND : H_DESCEND) ? (sideways ? 13 : 15) - c : c;
  int row = row_reversed ? (sideways ? 15 : 13) - r : r;

  if (flags & STAGGER && c % 2 != 0)
    row += row_reversed ? -1 : 1;
  if (class == 1 && sideways)
    row -= (column - 1) / 2;
  if (class == 2)
    row += flags & STAGGER ? column / 2 : 1 - column / 2;
  column += 20;
  g_autofree char *h = flags & LETTERS ? g_strnfill(column / 26 + 1, (char)('A' + column % 26))
                                       : g_strdup_printf("%03d", column);
  g_autofree char *v = g_strdup_printf("%s%02d", row + 1 < 0 ? "-" : "", ABS(row + 1));
  return flags & V_FIRST ? g_strconcat(v, ".", h, NULL) : g_strconcat(h, ".", v, NULL);
}

static const char *
truth(guint value)
{
  return value != 0 ? "true" : "false";
}

static void
test_every_numbering(void)
{
  for (guint n = 0; n < N_FLAGS * G_N_ELEMENTS(classes); n++) {
    g_autofree char *text = g_strdup_printf(
        MODULE(MAP(
            "Map",
            "<a.Board><a.HexGrid dx='52' dy='60' x0='30' y0='20' sideways='%s'><%s hDescend='%s' vDescend='%s' stagger='%s' "
            "first='%s' hType='%s' sep='.' hOff='20' hLeading='2'/></a.HexGrid></a.Board>")),
        truth(n & SIDEWAYS), classes[n / N_FLAGS], truth(n & H_DESCEND), truth(n & V_DESCEND),
        truth(n & STAGGER), n & V_FIRST ? "V" : "H", n & LETTERS ? "A" : "N");
    g_autoptr(HlMapImport) import = import_text(text, NULL);
    g_autoptr(GBytes) saved = hl_map_to_bytes(import->map);
    g_autoptr(HlMap) map = hl_map_load_bytes(saved, "saved.xml", NULL);

    for (int i = 0; i < 20 * 20; i++) {
      int u = X0 + i / 20 * DX;
      int v = Y0 + i % 20 * DY + i / 20 % 2 * DY / 2;
      HlPoint pixel = n & SIDEWAYS ? (HlPoint){v, u} : (HlPoint){u, v};
      g_autofree char *expected = vassal_label(n % N_FLAGS, n / N_FLAGS, i / 20, i % 20);

      if (pixel.x < WIDTH && pixel.y < HEIGHT)
        expect_label(map, pixel.x + 9, pixel.y - 9, expected);
    }
  }
}

static void
test_zones(void)
{
  g_autoptr(HlMapImport) import = import_text(
      MODULE(MAP(
          "Map",
          "<a.Board><a.ZonedGrid>"
          "<a.Zone name='Dead Pile' path='0,0;110,0;110,100;0,100'/>"
          "<a.Zone name='E' locationFormat='$name$$gridLocation$' path='500,0;900,0;900,700;700,700;700,300;500,300'>" GRID(
              "hOff='-9'") "</a.Zone>"
                           "<a.Zone name='Gaul' locationFormat='{name()}' useParentGrid='true' path='0,400;300,400;300,700;0,700'/>" GRID(
                               "") "</a.ZonedGrid></a.Board>")),
      NULL);
  const HlMap *map = import->map;

  expect_label(map, 50, 50, "dead-pile");
  expect_label(map, X0 + 4 * DX, Y0, "0501");
  expect_label(map, X0 + 10 * DX, Y0, "E0101");
  expect_label(map, X0 + 14 * DX, Y0 + 9 * DY, "E0510");
  /* In the zone's bounding box, but not in the zone. */
  expect_label(map, X0 + 10 * DX, Y0 + 9 * DY, "1110");
  expect_label(map, X0, Y0 + 9 * DY, "0110");
  g_assert_cmpstr(
      hl_map_get_region(map, 0, hl_map_get_hex_region(map, 0, hl_map_find_label(map, "0110", NULL)))
          ->name,
      ==, "Gaul");
  hl_assert_contains(import->notes[HL_NOTE_SKIPPED]->pdata[0], "{name()}");
}

static void
test_choice_of_boards(void)
{
  const char *text =
      MODULE(MAP("PrivateMap", "<a.Board name='Hand'>" GRID("hOff='50'") "</a.Board>")
                 MAP("Map", "<a.Board name='Chart'/><a.Board name='Front'>" GRID("") "</a.Board>"));
  g_autoptr(HlMapImport) usual = import_text(text, NULL);
  g_autoptr(HlMapImport) chosen = import_text(text, "Hand");

  g_assert_cmpuint(usual->boards->len, ==, 2);
  g_assert_cmpstr(usual->board, ==, "Front");
  expect_label(chosen->map, X0, Y0, "5001");
}

static void
write_module(const char *name, gsize lost_bytes)
{
  static const char text[] = MODULE(MAP("Map", "<a.Board image='board'>" GRID("") "</a.Board>"));
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory(name);
  g_autoptr(GBytes) build_file = g_bytes_new_static(text, strlen(text));
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 200, 130);
  g_autofree char *path = hl_test_write(name, "");
  char *png = NULL;
  gsize size = 0;

  gdk_pixbuf_fill(picture, 0xffeeddff);
  g_assert_true(gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", NULL, NULL));
  g_autoptr(GBytes) image = g_bytes_new_take(png, size);
  hl_bundle_add(members, "buildFile.xml", build_file);
  hl_bundle_add(members, "images/board", image);
  g_autoptr(GBytes) zip = hl_zip_pack(members, NULL, NULL);
  g_assert_true(g_file_set_contents(path, g_bytes_get_data(zip, NULL),
                                    (gssize)(g_bytes_get_size(zip) - lost_bytes), NULL));
}

static void
test_module_on_the_command_line(void)
{
  g_autofree char *image = hl_test_scratch_path("front-2.png");

  write_module("game.vmod", 0);
  g_free(hl_test_write("front.png", "somebody's own picture"));
  g_autoptr(JsonNode) report = hl_test_cli_json("import game.vmod --kind map -o front.xml");
  g_autoptr(JsonNode) located = hl_test_cli_json("locate front.xml --pixel 134,80");
  g_assert_cmpint(json_object_get_int_member(json_node_get_object(report), "hexes"), ==, 4 * 2);
  g_assert_cmpstr(json_object_get_string_member(json_node_get_object(located), "hex"), ==, "0302");
  g_assert_true(g_file_test(image, G_FILE_TEST_EXISTS));

  g_autoptr(HlTestRun) outside = hl_test_cli("locate front.xml --pixel 5000,5000");
  g_assert_cmpint(outside->status, ==, 2);
}

static void
test_refusals_write_nothing(void)
{
  static const char *const cases[][2] = {
      {"cut.vmod", "cut.vmod"},
      {"plain", "no board"},
      {"tiny", "absurd"},
      {"bare --image-size 100000x100000", "too large"},
      {"bare --image-size 12", "--image-size"},
      {"bare --board Other", "choose from “Only”"},
  };
  g_autofree char *output = hl_test_scratch_path("out.xml");

  write_module("cut.vmod", 300);
  g_free(hl_test_write("plain", MODULE(MAP("Map", "<a.Board><a.SquareGrid/></a.Board>"))));
  g_free(
      hl_test_write("tiny", MODULE(MAP("Map", "<a.Board><a.HexGrid dx='0' dy='0'/></a.Board>"))));
  g_free(hl_test_write(
      "bare", MODULE(MAP("Map", "<a.Board name='Only' image='gone.png'>" GRID("") "</a.Board>"))));
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HlTestRun) run = hl_test_cli("import %s --kind map -o out.xml", cases[i][0]);

    g_assert_cmpint(run->status, >, 0);
    hl_assert_contains(run->err, cases[i][1]);
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));
  }

  g_autoptr(HlTestRun) missing = hl_test_cli("import bare --kind map -o out.xml");
  g_assert_cmpint(missing->status, ==, 0);
  hl_assert_contains(missing->err, "“gone.png” is missing");
}

static void
test_real_modules(void)
{
  static const struct {
    const char *file;
    HlPoint pixel;
    const char *label;
  } facts[] = {
      {"a3r-awaw/buildFile", {2543, 533}, "H47"},
      {"a3r-awaw/buildFile", {2039, 1406}, "V33"},
      {"a3r-awaw/buildFile", {100, 100}, "us-box"},
      {"ragnarok/buildFile.xml", {136, 216}, "1601"},
      {"ragnarok/buildFile.xml", {248, 412}, "1402"},
      {"hex-n-counters-template.vmod", {265, 325}, "0304"},
  };

  if (g_getenv("HEXLEDGER_SAMPLES") == NULL) {
    g_test_skip("HEXLEDGER_SAMPLES is not set");
    return;
  }
  for (guint i = 0; i < G_N_ELEMENTS(facts); i++) {
    g_autofree char *path =
        g_build_filename(g_getenv("HEXLEDGER_SAMPLES"), "vassal", facts[i].file, NULL);
    g_autoptr(HlMapImport) import = hl_map_import(path, &(HlMapImportOptions){0}, NULL);

    expect_label(import->map, facts[i].pixel.x, facts[i].pixel.y, facts[i].label);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/vassal-map/every-numbering", test_every_numbering);
  g_test_add_func("/vassal-map/zones", test_zones);
  g_test_add_func("/vassal-map/choice-of-boards", test_choice_of_boards);
  g_test_add_func("/vassal-map/module-on-the-command-line", test_module_on_the_command_line);
  g_test_add_func("/vassal-map/refusals-write-nothing", test_refusals_write_nothing);
  g_test_add_func("/vassal-map/real-modules", test_real_modules);
  return g_test_run();
}
