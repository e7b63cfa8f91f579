#include "exchange/spreadsheet/workbook.h"
#include "exchange/zip.h"
#include "support/support.h"

#define CLEAN "name\thex\nBéarn\t0101\nHood, HMS\t0203\n"

static char *
read_bytes(GBytes *bytes, GError **error)
{
  g_autoptr(HlWorkbook) workbook = hl_workbook_parse(bytes, "t", NULL, error);
  GString *all = g_string_new(NULL);

  for (guint i = 0; workbook != NULL && i < workbook->tables->len; i++) {
    g_autofree char *text = hl_data_table_to_text(workbook->tables->pdata[i]);

    g_string_append(all, text);
  }
  return g_string_free(all, workbook == NULL);
}

static char *
read_text(const char *text, const char *encoding, GError **error)
{
  gsize size = 0;
  char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);

  return read_bytes(bytes, error);
}

/* Takes names and contents in turn. */
static char *
read_archive(const char *const *parts, GError **error)
{
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory("t");

  for (; *parts != NULL; parts += 2) {
    g_autoptr(GBytes) part = g_bytes_new(parts[1], strlen(parts[1]));

    hl_bundle_add(members, parts[0], part);
  }
  g_autoptr(GBytes) bytes = hl_zip_pack(members, NULL, NULL);
  return read_bytes(bytes, error);
}

static void
test_saved_forms_read_alike(void)
{
  static const char *const forms[][2] = {
      {"name,hex\nBéarn,0101\n\"Hood, HMS\",0203", "UTF-8"},
      {"\ufeffname,hex\r\nBéarn,0101\r\n\r\n,\r\n\"Hood, HMS\",0203\r\n", "UTF-8"},
      {"name;hex\rBéarn;0101\rHood, HMS;0203\r", "WINDOWS-1252"},
      {"sep=;\nname;hex;;\nBéarn;=\"0101\"\nHood, HMS;0203\n", "UTF-8"},
      {" name , hex\n Béarn\u00a0, 0101\n \"Hood, HMS\" ,0203\n", "UTF-8"},
      {"name|hex\nBéarn|0101\nHood, HMS|0203\n", "UTF-8"},
      {CLEAN, "UTF-16"},
      {CLEAN, "UTF-16LE"},
      {CLEAN, "UTF-16BE"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autofree char *read = read_text(forms[i][0], forms[i][1], NULL);

    g_assert_cmpstr(read, ==, CLEAN);
  }
}

static void
test_quotes_inside_cells(void)
{
  g_autoptr(HlWorkbook) workbook =
      hl_workbook_parse_pasted("a,b\n\"Big E\" II,5\" gun\n\"two\nlines\",\"5.5\"\"\"\n", NULL);
  const HlDataTable *table = workbook->tables->pdata[0];

  g_assert_cmpstr(hl_data_table_get(table, 1, 0), ==, "\"Big E\" II");
  g_assert_cmpstr(hl_data_table_get(table, 1, 1), ==, "5\" gun");
  g_assert_cmpstr(hl_data_table_get(table, 2, 0), ==, "two\nlines");
  g_assert_cmpstr(hl_data_table_get(table, 2, 1), ==, "5.5\"");
}

static void
test_unclosed_quote_names_its_cell(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(read_text("a,b\n1,2\n3,\"open\n4,5\n", "UTF-8", &error));
  g_assert_cmpstr(error->message, ==, "t, row 3, column B: a quotation mark is never closed");
}

static void
test_xlsx_cells(void)
{
  static const char *const parts[] = {
      "xl/workbook.xml",
      "<workbook xmlns:r='r'><sheet name='A' r:id='1'/><sheet name='B' r:id='2'/></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<R><Relationship Id='2' Target='/xl/b.xml'/><Relationship Id='1' Target='a.xml'/></R>",
      "xl/styles.xml",
      ("<s><numFmt numFmtId='164' formatCode='0000'/><cellStyleXfs><xf/></cellStyleXfs>"
       "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='20'/></cellXfs></s>"),
      "xl/sharedStrings.xml",
      "<sst><si><r><t>翔</t></r><r><t>鶴</t></r><rPh><t>ショウカク</t></rPh></si></sst>",
      "xl/a.xml",
      ("<w><row r='3'><c r='A3' t='s'><v>0</v></c><c r='C3' s='1'><v>15560</v></c>"
       "<c s='2'><v>101</v></c><c><f>0.1+0.2</f><v>0.30000000000000004</v></c>"
       "<c s='3'><v>0.12638888888888888</v></c></row></w>"),
      "xl/b.xml",
      "<w><row><c t='inlineStr'><is><t>A &amp; B</t></is></c><c t='b'><v>1</v></c></row></w>",
      NULL};
  g_autofree char *read = read_archive(parts, NULL);

  g_assert_cmpstr(read, ==, "翔鶴\t\t1942-08-07\t0101\t0.3\t3:02\nA & B\ttrue\n");
}

static void
test_ods_repeats(void)
{
  static const char *const parts[] = {
      "content.xml",
      "<d><table name='A'><table-row number-rows-repeated='2'>"
      "<table-cell><annotation><p>no</p></annotation><p>a<s/>b</p></table-cell>"
      "<table-cell value='1.5' number-columns-repeated='2'><p>1,50 €</p></table-cell>"
      "<table-cell date-value='1942-08-07'><p>07.08.42</p></table-cell>"
      "<table-cell number-columns-repeated='16000'/></table-row>"
      "<table-row number-rows-repeated='1048000'><table-cell/></table-row></table></d>",
      NULL};
  g_autofree char *read = read_archive(parts, NULL);

  g_assert_cmpstr(read, ==, "a b\t1.5\t1.5\t1942-08-07\na b\t1.5\t1.5\t1942-08-07\n");
}

static void
test_ods_truths(void)
{
  static const char *const parts[] = {
      "content.xml",
      "<d><table><table-row><table-cell boolean-value='true'><p>TRUE</p></table-cell>"
      "<table-cell formula='of:=TRUE()' value-type='float' value='1'><p>TRUE</p></table-cell>"
      "<table-cell value='0'><p>FALSCH</p></table-cell>"
      "<table-cell value='1'><p>1</p></table-cell></table-row></table></d>",
      NULL};
  g_autofree char *read = read_archive(parts, NULL);

  g_assert_cmpstr(read, ==, "true\ttrue\tfalse\t1\n");
}

static void
test_cells_merged_downwards_fill_their_rows(void)
{
  static const char *const xlsx[] = {
      "xl/workbook.xml",
      "<workbook xmlns:r='r'><sheet name='A' r:id='1'/></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<R><Relationship Id='1' Target='a.xml'/></R>",
      "xl/a.xml",
      ("<w><row r='1'><c><v>1</v></c><c><v>2</v></c><c><v>3</v></c></row>"
       "<row r='2'><c r='B2'><v>4</v></c></row><row r='4'><c><v>5</v></c></row>"
       "<mergeCell ref='A1:A2'/><mergeCell ref='C1:C3'/><mergeCell ref='A4:C4'/></w>"),
      NULL};
  static const char *const ods[] = {
      "content.xml",
      "<d><table><table-row><table-cell value='1' number-rows-spanned='2'/><table-cell value='2'/>"
      "<table-cell value='3' number-rows-spanned='3'/></table-row>"
      "<table-row><covered-table-cell/><table-cell value='4'/></table-row><table-row/>"
      "<table-row><table-cell value='5' number-columns-spanned='3'/></table-row></table></d>",
      NULL};
  g_autofree char *from_xlsx = read_archive(xlsx, NULL);
  g_autofree char *from_ods = read_archive(ods, NULL);

  g_assert_cmpstr(from_xlsx, ==, "1\t2\t3\n1\t4\t3\n5\t\t\n");
  g_assert_cmpstr(from_ods, ==, "1\t2\t3\n1\t4\t3\n5\t\t\n");
}

static void
test_unsound_workbooks_are_refused(void)
{
  static const char *const contents[][2] = {
      {"<d><table><table-row><table-cell number-columns-repeated='999999999'><p>x</p>"
       "</table-cell></table-row></table></d>",
       "more than 512 columns"},
      {"<!DOCTYPE d [<!ENTITY e 'x'>]><d>&e;</d>", "damaged"},
      {"<d><table>", "damaged"},
      {"<d/>", "no rows"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(contents); i++) {
    const char *const parts[] = {"content.xml", contents[i][0], NULL};
    g_autoptr(GError) error = NULL;

    g_assert_null(read_archive(parts, &error));
    hl_assert_contains(error->message, contents[i][1]);
  }
}

static void
test_export_keeps_text(gconstpointer name)
{
  static const char *const cells[] = {"Name", "Shōkaku", "翔鶴",    "0101",   "=1+1",
                                      "-2",   "'=x",     "a,\"b\"", "@SUM(1)"};
  g_autoptr(HlDataTable) table = hl_data_table_new("t", "Units");
  g_autofree char *path = hl_test_scratch_path(name);

  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    hl_data_table_add_row(table, 0);
    hl_data_table_add_cell(table, cells[i]);
    hl_data_table_add_cell(table, "1.5");
  }
  g_assert_true(hl_data_table_save(table, path, NULL, NULL));

  g_autoptr(HlWorkbook) workbook = hl_workbook_load(path, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_assert_cmpstr(hl_data_table_get(workbook->tables->pdata[0], i, 0), ==, cells[i]);
    g_assert_cmpstr(hl_data_table_get(workbook->tables->pdata[0], i, 1), ==, "1.5");
  }
  g_autofree char *text = hl_data_table_to_text(table);
  hl_assert_contains(text, "\n'=1+1\t1.5\n-2\t");
}

static void
test_what_formats_and_formulas_show(void)
{
  static const char *const xlsx[] = {
      "xl/workbook.xml",
      "<workbook xmlns:r='r'><sheet name='A' r:id='1'/></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<R><Relationship Id='1' Target='a.xml'/></R>",
      "xl/styles.xml",
      ("<s><numFmt numFmtId='164' formatCode='00.00'/><numFmt numFmtId='165' formatCode='0.000'/>"
       "<cellXfs><xf numFmtId='164'/><xf numFmtId='2'/><xf numFmtId='165'/><xf numFmtId='14'/>"
       "</cellXfs></s>"),
      "xl/a.xml",
      ("<w><row><c><v>3.1</v></c><c s='1'><v>12.1</v></c><c s='1'><v>0.125</v></c>"
       "<c s='1'><v>4</v></c><c s='2'><v>1.5</v></c><c s='3'><v>-365</v></c>"
       "<c><f>A1-2</f><v></v></c><c t='str'><f>T(1)</f><v></v></c></row></w>"),
      NULL};
  static const char *const ods[] = {
      "content.xml",
      "<d><table><table-row><table-cell value='12.1'><p>12,10</p></table-cell>"
      "<table-cell value='1200'><p>1,200</p></table-cell>"
      "<table-cell formula='of:=T(1)'><p/></table-cell></table-row></table></d>",
      NULL};
  g_autofree char *from_xlsx = read_archive(xlsx, NULL);
  g_autofree char *from_ods = read_archive(ods, NULL);

  /* Day 0 is 30 December 1899, and that year had 365 days. */
  g_assert_cmpstr(from_xlsx, ==, "03.10\t12.10\t0.125\t4\t1.5\t1898-12-30\t'=A1-2\n");
  g_assert_cmpstr(from_ods, ==, "12.10\t1200\n");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/workbook/saved-forms", test_saved_forms_read_alike);
  g_test_add_func("/workbook/quotes", test_quotes_inside_cells);
  g_test_add_func("/workbook/unclosed-quote", test_unclosed_quote_names_its_cell);
  g_test_add_func("/workbook/xlsx", test_xlsx_cells);
  g_test_add_func("/workbook/ods", test_ods_repeats);
  g_test_add_func("/workbook/ods-truths", test_ods_truths);
  g_test_add_func("/workbook/merged", test_cells_merged_downwards_fill_their_rows);
  g_test_add_func("/workbook/unsound", test_unsound_workbooks_are_refused);
  g_test_add_data_func("/workbook/export-csv", "out.csv", test_export_keeps_text);
  g_test_add_data_func("/workbook/export-xlsx", "out.xlsx", test_export_keeps_text);
  g_test_add_func("/workbook/formats-and-formulas", test_what_formats_and_formulas_show);
  return g_test_run();
}
