/* What a user typed stays text, wherever it is sent. */
#include "base/file.h"
#include "base/xml.h"
#include "exchange/zip.h"
#include "support/support.h"

#define MARKUP "<b>x</b>&amp;<script/>"
#define PDF_OPERATORS ") Tj /JS (\\"
#define SQL "');DROP TABLE cells;--%s%n"
#define TERMINAL_CODES                                                                             \
  "\033]0;title\007\xc2\x9b"                                                                       \
  "2J\r"

static char *
run(const char *command)
{
  g_autoptr(HlTestRun) result = hl_test_cli("%s", command);

  if (result->status != 0)
    g_error("%s: %s%s", command, result->out, result->err);
  return g_strconcat(result->out, result->err, NULL);
}

static void
add_town(const char *name)
{
  g_autofree char *quoted = g_shell_quote(name);
  g_autofree char *command = g_strdup_printf("set g.hexledger towns %s value=1 hex=0101", quoted);

  g_free(run(command));
}

static void
start_game(void)
{
  g_free(run("new g.hexledger --scenario primer/narrow-sea"));
}

static GBytes *
read_scratch(const char *name)
{
  g_autofree char *path = hl_test_scratch_path(name);

  return hl_file_read(path, G_MAXSIZE, NULL);
}

static char *
read_pdf(const char *name)
{
  g_autofree char *path = hl_test_scratch_path(name);
  const char *argv[] = {"pdftotext", "-raw", path, "-", NULL};
  char *text = NULL;

  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                             NULL, NULL, NULL));
  return text;
}

static void
write_map(const char *text)
{
  g_autofree char *map = g_markup_printf_escaped(
      "<map format='1' name='%s'><grid columns='9' rows='5'/><place name='%s' hex='0303'/>"
      "<caption x='6' y='7' size='0.4'>%s</caption></map>",
      text, text, text);

  g_free(hl_test_write("map.xml", map));
}

static gboolean
has_element(xmlNode *parent, const char *name)
{
  HL_XML_FOR_EACH (child, parent)
    if (hl_xml_is(child, name) || has_element(child, name))
      return TRUE;
  return FALSE;
}

static void
test_svg(void)
{
  g_autoptr(GError) error = NULL;

  write_map(MARKUP);
  g_free(run("export map.xml -o map.svg"));

  g_autoptr(GBytes) bytes = read_scratch("map.svg");
  g_autoptr(xmlDoc) picture = hl_xml_parse(bytes, "map.svg", &error);
  g_assert_no_error(error);
  g_assert_true(has_element(xmlDocGetRootElement(picture), "path"));
  g_assert_false(has_element(xmlDocGetRootElement(picture), "script"));
  g_assert_false(has_element(xmlDocGetRootElement(picture), "b"));
}

/* Markup that Pango had obeyed would be missing from the page. */
static void
test_pdf(void)
{
  write_map(MARKUP PDF_OPERATORS);
  g_free(run("export map.xml -o map.pdf"));
  start_game();
  add_town(MARKUP);
  g_free(run("export g.hexledger -o sheet.pdf"));

  g_autofree char *map = read_pdf("map.pdf");
  g_autofree char *sheet = read_pdf("sheet.pdf");
  hl_assert_contains(map, MARKUP PDF_OPERATORS);
  hl_assert_contains(sheet, MARKUP);
}

static void
test_spreadsheets(void)
{
  start_game();
  add_town("=1+1");
  add_town("@SUM(A1)");
  add_town("+cmd|x");
  g_free(run("export g.hexledger --log towns -o towns.csv"));
  g_free(run("export g.hexledger --log towns -o towns.xlsx"));

  g_autoptr(GBytes) csv = read_scratch("towns.csv");
  hl_assert_contains(g_bytes_get_data(csv, NULL), "\n'=1+1,");
  hl_assert_contains(g_bytes_get_data(csv, NULL), "\n'@SUM(A1),");
  hl_assert_contains(g_bytes_get_data(csv, NULL), "\n'+cmd|x,");

  g_autoptr(GBytes) xlsx = read_scratch("towns.xlsx");
  g_autoptr(HlZip) parts = hl_zip_open(xlsx, "towns.xlsx", NULL);
  g_autoptr(GBytes) sheet = hl_zip_read(parts, "xl/worksheets/sheet1.xml", G_MAXSIZE, NULL);
  g_autoptr(GBytes) texts = hl_zip_read(parts, "xl/sharedStrings.xml", G_MAXSIZE, NULL);
  g_autoptr(xmlDoc) cells = hl_xml_parse(sheet, "sheet1.xml", NULL);
  g_assert_false(has_element(xmlDocGetRootElement(cells), "f"));
  g_assert_nonnull(
      g_strstr_len(g_bytes_get_data(texts, NULL), (gssize)g_bytes_get_size(texts), "<t>=1+1</t>"));
}

static void
test_sql(void)
{
  start_game();
  add_town(SQL);

  g_autofree char *towns = run("show g.hexledger towns");
  hl_assert_contains(towns, SQL);
  g_free(run("verify g.hexledger"));
}

static void
test_terminal(void)
{
  static const char *const commands[] = {
      "show g.hexledger towns",
      "journal g.hexledger",
      "show g.hexledger 'x" TERMINAL_CODES "'",
      "import units.csv --kind oob -o units.xml",
      "info map.xml",
      "check 'x" TERMINAL_CODES "'",
      "'x" TERMINAL_CODES "'",
      "status '--x" TERMINAL_CODES "'",
  };

  start_game();
  add_town("x" TERMINAL_CODES "y");
  g_free(run("note g.hexledger 'x" TERMINAL_CODES "y'"));
  g_free(hl_test_write("units.csv", "name,x\033[2J\nA\033[2J,1\n"));
  g_free(hl_test_write("map.xml",
                       "<map format='1' name='x&#x9b;2J&#13;'><grid columns='1' rows='1'/></map>"));
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(commands); i++) {
    g_autoptr(HlTestRun) result = hl_test_cli("%s%s", commands[i / 2], i % 2 ? " --json" : "");
    g_autofree char *said = g_strconcat(result->out, result->err, NULL);

    g_assert_cmpstr(said, !=, "");
    g_assert_null(strpbrk(said, "\033\007\r"));
    g_assert_null(strstr(said, "\xc2\x9b"));
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/text/svg", test_svg);
  g_test_add_func("/text/pdf", test_pdf);
  g_test_add_func("/text/spreadsheets", test_spreadsheets);
  g_test_add_func("/text/sql", test_sql);
  g_test_add_func("/text/terminal", test_terminal);
  return g_test_run();
}
