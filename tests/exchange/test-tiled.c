#include <zstd.h>

#include "exchange/maps/import.h"
#include "support/support.h"

#define HEXAGONAL "<map orientation='hexagonal' tilewidth='60' tileheight='52' hexsidelength='30' "
#define SMALL HEXAGONAL "width='3' height='2' staggeraxis='x'>"

/* A hole, and a flipped and turned tile. */
static const guint32 tiles[] = {1, 2, 0, 2, 0xb0000001, 3};

static HlMapImport *
import_text(const char *text, GError **error)
{
  g_autofree char *path = hl_test_write("maps/map.tmx", text);

  return hl_map_import(path, &(HlMapImportOptions){0}, error);
}

static void
expect_terrains(const char *text, const char *expected)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlMapImport) import = import_text(text, &error);
  g_autoptr(GString) found = g_string_new(NULL);

  g_assert_no_error(error);
  for (HlNode cell = 0; cell < hl_map_count_cells(import->map); cell++) {
    int terrain = hl_map_get_hex_terrain(import->map, cell);

    g_string_append_printf(found, "%s%s", cell > 0 ? " " : "",
                           terrain >= 0 ? hl_map_get_terrain(import->map, terrain)->id : "-");
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static char *
pack(const char *compression)
{
  guint32 plain[G_N_ELEMENTS(tiles)];
  guint8 packed[256];
  gsize size = sizeof plain;
  gsize read = 0;

  for (guint i = 0; i < G_N_ELEMENTS(tiles); i++)
    plain[i] = GUINT32_TO_LE(tiles[i]);
  memcpy(packed, plain, size);
  if (g_str_equal(compression, "zstd")) {
    size = ZSTD_compress(packed, sizeof packed, plain, size, 3);
  } else if (*compression != '\0') {
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(
        *compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);

    g_converter_convert(G_CONVERTER(zlib), plain, size, packed, sizeof packed,
                        G_CONVERTER_INPUT_AT_END, &read, &size, NULL);
  }
  return g_base64_encode(packed, size);
}

static void
test_every_encoding(void)
{
  static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
  const char *expected = "tile-1 tile-2 - tile-2 tile-1 tile-3";

  expect_terrains(SMALL
                  "<layer><data encoding='csv'>\n1,2,0,\n2,2952790017,3\n</data></layer></map>",
                  expected);
  expect_terrains(
      SMALL
      "<layer><data><tile gid='1'/><tile gid='2'/><tile/><tile gid='2'/><tile gid='2952790017'/><tile gid='3'/></data></layer></map>",
      expected);
  for (guint i = 0; i < G_N_ELEMENTS(compressions); i++) {
    g_autofree char *data = pack(compressions[i]);
    g_autofree char *text = g_strdup_printf(
        SMALL "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer></map>",
        compressions[i], data);

    expect_terrains(text, expected);
  }
}

static void
test_layers_and_tilesets(void)
{
  g_free(hl_test_write(
      "tiles/land.tsx",
      "<tileset><tile id='0' class='Open Sea'/><tile id='4'><image source='art/Forest.png'/></tile></tileset>"));
  g_free(hl_test_write(
      "tiles/more.json",
      "{\"tilewidth\": 8, \"tiles\": [{\"id\": 1, \"properties\": [{\"name\": \"terrain\", \"value\": \"Open Sea\"}]}]}"));
  expect_terrains(
      SMALL
      "<tileset firstgid='1' source='../tiles/land.tsx'/><tileset firstgid='10' source='../tiles/more.json'/>"
      "<tileset firstgid='20' source='absent.tsx'/>"
      "<layer><data encoding='csv'>1,1,1,11,0,0</data></layer>"
      "<group><layer><data encoding='csv'>0,5,0,0,0,0</data></layer></group>"
      "<group visible='0'><layer><data encoding='csv'>0,0,21,0,21,0</data></layer></group></map>",
      "open-sea forest open-sea open-sea tile-21 -");
}

/* Cells -1,-1 and 0,0 touch exactly if line -1 is a shifted one, and likewise 0,-1 and -1,0. */
static void
test_staggers_survive_cropping(void)
{
  for (guint kind = 0; kind < 4; kind++) {
    gboolean odd = kind % 2 == 0;
    g_autofree char *text = g_strdup_printf(
        HEXAGONAL "infinite='1' staggeraxis='%s' staggerindex='%s'><layer><data encoding='csv'>"
                  "<chunk x='-2' y='-1' width='2' height='2'>0,1,0,1</chunk>"
                  "<chunk x='0' y='-1' width='2' height='2'>1,0,1,0</chunk></data></layer></map>",
        kind < 2 ? "x" : "y", odd ? "odd" : "even");
    g_autoptr(HlMapImport) import = import_text(text, NULL);

    g_assert_cmpint(hl_map_count_cells(import->map), ==, 4);
    g_assert_cmpint(hl_map_get_grid(import->map)->orientation, ==,
                    kind < 2 ? HL_FLAT_TOP : HL_POINTY_TOP);
    g_assert_cmpint(hl_map_distance(import->map, 0, 3), ==, odd ? 1 : 2);
    g_assert_cmpint(hl_map_distance(import->map, 1, 2), ==, odd ? 2 : 1);
  }
}

static void
test_objects_become_places(void)
{
  /* Cell 1,1 is centred on 45 + 30, 52 + 52. */
  g_autoptr(HlMapImport) import =
      import_text(SMALL "<layer><data encoding='csv'>1,1,1,1,1,1</data></layer>"
                        "<objectgroup><object name='Camp' x='75' y='104'/></objectgroup></map>",
                  NULL);

  g_assert_cmpint(hl_map_find(import->map, "Camp", NULL, NULL), ==,
                  hl_map_find_label(import->map, "0202", NULL));
}

static void
test_refusals_write_nothing(void)
{
  static const char *const cases[][2] = {
      {"<map orientation='orthogonal' width='1' height='1'/>", "square grid"},
      {"{\"orientation\": \"hexagonal\"}", "as .tmx"},
      {"<map orientation='staggered' width='1' height='1'/>", "staggered"},
      {HEXAGONAL "width='2000000000' height='2000000000'/>", "absurd"},
      {SMALL "<layer><data encoding='rot13'/></layer></map>", "unknown encoding “rot13”"},
      {SMALL "<layer><data encoding='base64' compression='lzma'/></layer></map>",
       "unknown compression"},
      {SMALL "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer></map>",
       "damaged"},
      {SMALL "<layer><data encoding='csv'>1,2,3</data></layer></map>", "6 tile numbers"},
      {SMALL "<layer><data encoding='csv'>0,0,0,0,0,0</data></layer></map>", "no hexes"},
      {HEXAGONAL
       "infinite='1'><layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
       "<chunk x='900000' y='900000' width='1' height='1'>1</chunk></data></layer></map>",
       "too large"},
  };
  g_autofree char *output = hl_test_scratch_path("out.xml");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_free(hl_test_write("bad.tmx", cases[i][0]));
    g_autoptr(HlTestRun) run = hl_test_cli("import bad.tmx --kind map -o out.xml");

    g_assert_cmpint(run->status, ==, 1);
    hl_assert_contains(run->err, cases[i][1]);
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/tiled/every-encoding", test_every_encoding);
  g_test_add_func("/tiled/layers-and-tilesets", test_layers_and_tilesets);
  g_test_add_func("/tiled/staggers-survive-cropping", test_staggers_survive_cropping);
  g_test_add_func("/tiled/objects-become-places", test_objects_become_places);
  g_test_add_func("/tiled/refusals-write-nothing", test_refusals_write_nothing);
  return g_test_run();
}
