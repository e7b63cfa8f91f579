/* A stranger's file reaches nothing but its own folder. Its bait is a sound file one folder up. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "base/file.h"
#include "exchange/zip.h"
#include "support/support.h"

#define SECRET "swordfish"
#define MAP_START "<map format='1' name='m'><grid columns='2' rows='2'/>"
#define TILED_MAP                                                                                  \
  "<map orientation='hexagonal' width='1' height='1' tilewidth='60' tileheight='52' "              \
  "hexsidelength='30' staggeraxis='x' staggerindex='odd'><tileset firstgid='1' source='%s'/>"      \
  "<layer><data encoding='csv'>1</data></layer></map>"
#define RED_SQUARE                                                                                 \
  "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"                                  \
  "<rect width='9' height='9' fill='red'/></svg>"

G_GNUC_PRINTF(2, 3) static void put(const char *name, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_free(hl_test_write(name, text));
}

static gboolean
exists(const char *name)
{
  g_autofree char *path = hl_test_scratch_path(name);

  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void
expect(const char *command, int status, const char *message)
{
  g_autoptr(HlTestRun) run = hl_test_cli("%s", command);
  g_autofree char *said = g_strconcat(run->out, run->err, NULL);

  hl_assert_contains(said, message);
  g_assert_cmpint(run->status, ==, status);
  g_assert_null(strstr(said, SECRET));
}

static GBytes *
zip(const char *name, const char *text)
{
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory("zip");
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  hl_bundle_add(members, name, bytes);
  return hl_zip_pack(members, NULL, NULL);
}

/* Takes the bytes. */
static void
put_bytes(const char *name, GBytes *bytes)
{
  g_autofree char *path = hl_test_scratch_path(name);

  g_assert_true(hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
  g_bytes_unref(bytes);
}

static void
test_entities(void)
{
  static const char *const declarations[] = {
      "<!ENTITY a 'ha'><!ENTITY b '&a;&a;&a;&a;'><!ENTITY e '&b;&b;&b;&b;'>",
      "<!ENTITY e SYSTEM 'secret.txt'>",
      "<!ENTITY % p SYSTEM 'secret.dtd'> %p;",
  };

  put("secret.txt", SECRET);
  put("secret.dtd", "<!ENTITY e '" SECRET "'>");
  for (gsize i = 0; i < G_N_ELEMENTS(declarations); i++) {
    g_autofree char *text =
        g_strdup_printf("<!DOCTYPE map [%s]>" MAP_START "<note>&e;</note></map>", declarations[i]);
    gsize size = 0;
    char *wide = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

    put("plain.xml", "%s", text);
    put_bytes("wide.xml", g_bytes_new_take(wide, size));
    put_bytes("game.vmod", zip("buildFile.xml", text));
    put_bytes("units.ods", zip("content.xml", text));
    put_bytes("game.hexpack", zip("scenarios/scenario.xml", text));
    expect("check plain.xml", 1, "DOCTYPE");
    expect("check wide.xml", 1, "DOCTYPE");
    expect("procedures plain.xml", 1, "DOCTYPE");
    expect("check game.hexpack", 1, "DOCTYPE");
    expect("import plain.xml --kind map -o out.xml", 1, "DOCTYPE");
    expect("import game.vmod --kind map -o out.xml", 1, "DOCTYPE");
    expect("import units.ods --kind oob -o out.xml", 1, "damaged");
  }
  g_assert_false(exists("out.xml"));
}

static void
test_external_references(void)
{
  put("secret.txt", SECRET);
  put("secret.dtd", "<!ENTITY e '" SECRET "'><!ATTLIST map name CDATA '" SECRET "'>");
  put("named.xml", "<!DOCTYPE map SYSTEM 'secret.dtd'>" MAP_START "</map>");
  put("entity.xml",
      "<!DOCTYPE map SYSTEM 'secret.dtd'><map format='1' name='&e;'><grid columns='2' rows='2'/></map>");
  put("included.xml",
      "<map format='1' name='m'><note><include xmlns='http://www.w3.org/2001/XInclude' "
      "href='secret.txt' parse='text'/></note><grid columns='2' rows='2'/></map>");
  expect("info named.xml --json", 0, "\"hexes\":4");
  expect("info entity.xml", 1, "'e' not defined");
  expect("info included.xml", 1, "included.xml:1");
}

static void
check_way_out(const char *way)
{
  put("game/rules.xml", "<ruleset format='1' id='r'><include file='%s/part.xml'/></ruleset>", way);
  put("game/raid.xml", "<scenario format='1' name='s' ruleset='primer' map='%s/map.xml'/>", way);
  put("game/units.xml", "<oob format='1' name='f' ruleset='%s/rules.xml'/>", way);
  put("game/scanned.xml",
      MAP_START
      "<scan image='%s/scan.svg' width='9' height='9' transform='1 0 0 0 1 0 0 0 1'/></map>",
      way);
  put("game/scanned-raid.xml",
      "<scenario format='1' name='s' ruleset='primer' map='scanned.xml'/>");
  put("game/recipe.xml",
      "<recipe format='1'><projection kind='mercator' west='0' east='9' south='0' north='9'/>" MAP_START
      "<terrain id='t' symbol='t'/></map><land terrain='t' water='t'><outline file='%s/land.json'/></land></recipe>",
      way);
  put("game/buildFile",
      "<a.GameModule><a.Map><a.BoardPicker><a.Board name='b' image='../%s/scan.svg'>"
      "<a.HexGrid dx='52' dy='60'/></a.Board></a.BoardPicker></a.Map></a.GameModule>",
      way);

  expect("check game/rules.xml", 1, "folder");
  expect("check game/raid.xml", 1, "folder");
  expect("check game/units.xml", 1, "folder");
  expect("export game/scanned.xml -o out.png", 0, "outside the document’s folder");
  expect("export game/scanned-raid.xml --with-scan -o out.hexpack", 1,
         "outside the document’s folder");
  expect("import game/recipe.xml --kind map -o out.xml", 1, "outside the document’s folder");
  expect("import game/buildFile --kind map --image-size 200x200 -o board.xml", 0, "missing");
  g_assert_false(exists("board.svg") || exists("out.hexpack") || exists("out.xml"));
}

static void
test_paths(void)
{
  g_autofree char *outside = hl_test_scratch_path("outside");
  g_autofree char *link = hl_test_scratch_path("game/link");

  put("outside/part.xml", "<ruleset format='1'/>");
  put("outside/rules.xml", "<ruleset format='1' id='r'/>");
  put("outside/map.xml", MAP_START "</map>");
  put("outside/scan.svg", RED_SQUARE);
  put("outside/land.json", "{\"type\":\"Polygon\",\"coordinates\":[[[1,1],[8,1],[8,8]]]}");
  g_assert_no_errno(symlink(outside, link));
  check_way_out("../outside");
  check_way_out(outside);
  check_way_out("link");
}

static void
test_tilesets(void)
{
  const char *tileset = "<tileset><tile id='0' class='" SECRET "'/></tileset>";
  g_autofree char *absolute = hl_test_write("tiles.tsx", tileset);

  put("notes.txt", "%s", tileset);
  put("maps/absolute.tmx", TILED_MAP, absolute);
  put("maps/other-kind.tmx", TILED_MAP, "../notes.txt");
  expect("import maps/absolute.tmx --kind map -o a.xml", 0, "go by their numbers");
  expect("import maps/other-kind.tmx --kind map -o b.xml", 0, "go by their numbers");
  expect("info a.xml --json", 0, "tile-1");
  expect("info b.xml --json", 0, "tile-1");
}

static void
test_svg_scan_with_entities(void)
{
  put("scan.svg", "<!DOCTYPE svg [<!ENTITY a 'b'>]>" RED_SQUARE);
  put("map.xml", MAP_START
      "<scan image='scan.svg' width='9' height='9' transform='1 0 0 0 1 0 0 0 1'/></map>");
  expect("export map.xml -o out.png", 0, "cannot be read as an image");
}

static void
test_escaping_members(void)
{
  g_autofree char *absolute = hl_test_scratch_path("planted.xml");
  const char *names[] = {"../planted.xml", "rules/../../planted.xml", absolute};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    put_bytes("mail/raid.hexpack", zip(names[i], "<x/>"));
    expect("check mail/raid.hexpack", 1, "outside its folder");
    expect("new mail/raid.hexledger --scenario mail/raid.hexpack", 1, "outside its folder");
  }
  g_assert_false(exists("planted.xml") || exists("mail/raid.hexledger"));
}

static void
test_member_larger_than_it_claims(void)
{
  const guint32 size = 1 << 20;
  g_autofree char *spaces = g_strnfill(size, ' ');
  GByteArray *archive = g_bytes_unref_to_array(zip("buildFile.xml", spaces));

  for (gsize i = 0; i + sizeof size < archive->len; i++)
    if (memcmp(archive->data + i, &(guint32){GUINT32_TO_LE(size)}, sizeof size) == 0)
      memcpy(archive->data + i, &(guint32){GUINT32_TO_LE(9)}, sizeof size);
  put_bytes("game.vmod", g_byte_array_free_to_bytes(archive));
  expect("import game.vmod --kind map -o out.xml", 1, "damaged");
}

static void
start_game(void)
{
  g_autofree char *path = hl_test_scratch_path("g.hexledger");

  g_unlink(path);
  expect("new g.hexledger --scenario primer/narrow-sea", 0, "");
}

static void
test_game_with_its_own_sql(void)
{
  static const char *const additions[] = {
      "CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM cells; END",
      "ALTER TABLE cells RENAME TO kept; CREATE VIEW cells AS WITH RECURSIVE r(n) AS"
      " (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT n log, n row, n col, n value FROM r",
      "CREATE INDEX i ON entries (hex(zeroblob(id)))",
  };
  g_autofree char *path = hl_test_scratch_path("g.hexledger");

  for (gsize i = 0; i < G_N_ELEMENTS(additions); i++) {
    sqlite3 *db = NULL;

    start_game();
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_exec(db, additions[i], NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(db);

    g_autoptr(GBytes) before = hl_file_read(path, G_MAXSIZE, NULL);
    expect("note g.hexledger hello", 1, "not those of a game file");
    g_autoptr(GBytes) after = hl_file_read(path, G_MAXSIZE, NULL);
    g_assert_true(g_bytes_equal(before, after));
  }
}

/* The trailer is the name, its length, the sum of its bytes, and the journal's magic number. */
static void
test_journal_that_names_a_file(void)
{
  static const guint8 magic[] = {0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7};
  g_autofree char *diary = hl_test_write("diary.txt", "Dear diary");
  GByteArray *journal = g_byte_array_new();
  guint32 sum = 0;

  for (const char *at = diary; *at != '\0'; at++)
    sum += (guint32)*at;
  g_byte_array_append(journal, (guint8[512]){1}, 512);
  g_byte_array_append(journal, (const guint8 *)diary, (guint)strlen(diary));
  g_byte_array_append(journal, (const guint8 *)(guint32[]){g_htonl(strlen(diary)), g_htonl(sum)},
                      8);
  g_byte_array_append(journal, magic, sizeof magic);
  start_game();
  put_bytes("g.hexledger-journal", g_byte_array_free_to_bytes(journal));
  expect("status g.hexledger", 1, "was not written by Hexledger");
  g_assert_true(exists("diary.txt"));
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/confinement/entities", test_entities);
  g_test_add_func("/confinement/external-references", test_external_references);
  g_test_add_func("/confinement/paths", test_paths);
  g_test_add_func("/confinement/tilesets", test_tilesets);
  g_test_add_func("/confinement/svg-scan", test_svg_scan_with_entities);
  g_test_add_func("/confinement/escaping-members", test_escaping_members);
  g_test_add_func("/confinement/false-size", test_member_larger_than_it_claims);
  g_test_add_func("/confinement/own-sql", test_game_with_its_own_sql);
  g_test_add_func("/confinement/journal", test_journal_that_names_a_file);
  return g_test_run();
}
