#include "exchange/spreadsheet/records.h"
#include "support/support.h"

static const HlImportTarget targets[] = {
    {"name", "Name", "unit|ship", HL_CELLS_TEXT},
    {"tons", "Tonnage", NULL, HL_CELLS_INTEGER},
};

typedef struct {
  HlWorkbook *workbook;
  GPtrArray *sheets;
  HlRecords *records;
  GPtrArray *notices;
} Table;

static Table
table_read(const char *text)
{
  Table table = {hl_workbook_parse_pasted(text, NULL)};

  table.sheets = hl_records_list(table.workbook, targets, G_N_ELEMENTS(targets));
  table.records = table.sheets->pdata[0];
  table.notices = g_ptr_array_new_with_free_func(g_free);
  return table;
}

static void
table_clear(Table *self)
{
  g_ptr_array_unref(self->notices);
  g_ptr_array_unref(self->sheets);
  hl_workbook_free(self->workbook);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static void
assert_column(Table *table, guint column, const char *expected)
{
  g_auto(GStrv) cells = hl_records_read_column(table->records, column, table->notices);
  g_autofree char *joined = g_strjoinv("|", cells);

  g_assert_cmpstr(joined, ==, expected);
}

static void
test_titles_and_totals_are_reported(void)
{
  g_auto(Table) table = table_read("Fleet list,,\nPrinted:,1942-01-01,\n\nUNIT,Tonnage (t),x\n"
                                   "Hood,42100,a\nUNIT,Tonnage (t),x\nAjax,7270,b\nTotal,49370,\n");

  g_assert_cmpint(hl_records_find(table.records, "tons"), ==, 1);
  assert_column(&table, 0, "Hood|Ajax");
  g_assert_cmpuint(table.records->skipped->len, ==, 4);
  hl_assert_contains(table.records->skipped->pdata[2], "row 6: it repeats the header");
}

static void
test_headings_become_unique(void)
{
  g_auto(Table) table = table_read("Ship,Name,a,,A\nx,y,1,2,3\n");

  g_assert_cmpint(hl_records_find(table.records, "name"), ==, 1);
  g_assert_cmpstr(table.records->columns[3].heading, ==, "Column D");
  g_assert_cmpstr(table.records->columns[4].heading, ==, "A (2)");
}

static void
test_table_without_header_keeps_first_row(void)
{
  g_auto(Table) table = table_read("Hood,42100\nAjax,7270\n");

  g_assert_cmpint(table.records->header, ==, -1);
  assert_column(&table, 0, "Hood|Ajax");
}

static void
test_numbers_follow_their_column(void)
{
  g_auto(Table) table = table_read("name;tons;speed;hex;gaps\n1,5;42.100;1,5;0101;3.0\n"
                                   "b;7 270;1.234,25;0102;\nc;630;1,250;0103;4.0\n");

  assert_column(&table, 0, "1,5|b|c");
  assert_column(&table, 1, "42100|7270|630");
  assert_column(&table, 2, "1.5|1234.25|1.250");
  assert_column(&table, 3, "0101|0102|0103");
  assert_column(&table, 4, "3||4");
  g_assert_cmpuint(table.notices->len, ==, 0);
}

static void
test_ambiguous_number_is_named(void)
{
  g_auto(Table) table = table_read("name;range\na;12\nb;1.785\n");

  assert_column(&table, 1, "12|1.785");
  hl_assert_contains(table.notices->pdata[0], "row 3, column B (range): “1.785” could be");
}

static void
test_date_spellings(void)
{
  g_auto(Table) table = table_read("name\tsunk\tus\tturn\n"
                                   "a\t7 Aug 1942\t8/7/1942\t2/5/42\n"
                                   "b\tAugust 7th, 1942\t8/24/1942\t1/13/41\n"
                                   "c\t07.08.1942\t1942/8/7\t\n"
                                   "d\t1942-08-07T00:00:00\tunknown\t\n");

  assert_column(&table, 1, "1942-08-07|1942-08-07|1942-08-07|1942-08-07");
  assert_column(&table, 2, "1942-08-07|1942-08-24|1942-08-07|unknown");
  assert_column(&table, 3, "2/5/42|1/13/41||");
  g_assert_cmpuint(table.notices->len, ==, 0);
}

static void
test_ambiguous_date_waits_for_an_order(void)
{
  g_auto(Table) table = table_read("name,sunk\na,1/2/1942\n");

  assert_column(&table, 1, "1/2/1942");
  hl_assert_contains(table.notices->pdata[0], "row 2, column B (sunk): “1/2/1942” could have");
  table.records->date_order = HL_DATES_DAY_FIRST;
  assert_column(&table, 1, "1942-02-01");
}

static void
test_choices_are_remembered(void)
{
  g_auto(Table) first = table_read("Vessel,Name,Weight\na,b,1\n");
  g_auto(Table) second = table_read("WEIGHT,Name,vessel\n1,b,a\n");

  g_assert_true(hl_records_assign(first.sheets, "vessel=name", NULL));
  g_assert_true(hl_records_assign(first.sheets, "Weight=", NULL));
  g_assert_true(hl_records_remember(first.records, "forces", NULL));
  hl_records_recall(second.records, "forces");
  g_assert_cmpint(hl_records_find(second.records, "name"), ==, 2);
  g_assert_true(second.records->columns[0].ignored);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/records/titles-and-totals", test_titles_and_totals_are_reported);
  g_test_add_func("/records/headings", test_headings_become_unique);
  g_test_add_func("/records/no-header", test_table_without_header_keeps_first_row);
  g_test_add_func("/records/numbers", test_numbers_follow_their_column);
  g_test_add_func("/records/ambiguous-number", test_ambiguous_number_is_named);
  g_test_add_func("/records/dates", test_date_spellings);
  g_test_add_func("/records/ambiguous-date", test_ambiguous_date_waits_for_an_order);
  g_test_add_func("/records/memory", test_choices_are_remembered);
  return g_test_run();
}
