/* Finding the tables of a workbook, of which one sheet may hold several. */
#include "base/bounds.h"
#include "exchange/spreadsheet/records-private.h"

#define ROWS_TRIED 40U

/* Appends the first row, or column, of each table after the first. */
typedef void (*FindCuts)(const HlRecords *whole, guint names, GArray *cuts);

static int
find_names(const HlRecords *whole)
{
  for (guint column = 0; whole->header >= 0 && column < whole->n_columns; column++)
    if (whole->columns[column].target != NULL && whole->columns[column].target->holds_names)
      return (int)column;
  return -1;
}

static gboolean
is_header(const HlRecords *whole, guint row, guint names, GStrv spellings)
{
  const char *first = NULL;

  for (guint column = 0; column < hl_data_table_count_cells(whole->table, row); column++)
    if (hl_cell_looks_numeric(hl_data_table_get(whole->table, row, column)))
      return FALSE;
  g_autofree char *key = hl_heading_squash(hl_data_table_get(whole->table, row, names));
  return hl_records_count_filled(whole, row, &first) > 1 &&
         g_strv_contains((const char *const *)spellings, key);
}

/* A blank row, perhaps a title, and a header. */
static void
find_tables_below(const HlRecords *whole, guint names, GArray *cuts)
{
  g_auto(GStrv) spellings = hl_import_target_list_spellings(whole->columns[names].target);
  guint n_rows = hl_data_table_count_rows(whole->table);
  const char *first = NULL;

  for (guint row = whole->header_end + 2; row + 1 < n_rows; row++) {
    if (!hl_records_follows_gap(whole, row))
      continue;
    guint header = row + (hl_records_count_filled(whole, row, &first) == 1);

    if (is_header(whole, header, names, spellings)) {
      g_array_append_val(cuts, row);
      row = header;
    }
  }
}

static gboolean
is_blank_column(const HlRecords *whole, guint column)
{
  for (guint row = whole->header; row < whole->header + ROWS_TRIED; row++)
    if (*hl_data_table_get(whole->table, row, column) != '\0')
      return FALSE;
  return TRUE;
}

/* A blank column, and then the names' heading again. Over the same names it is their backs. */
static void
find_tables_beside(const HlRecords *whole, guint names, GArray *cuts)
{
  const char *name = hl_data_table_get(whole->table, whole->header_end + 1, names);
  guint start = 0;

  for (guint column = names + 1; column < whole->n_columns; column++)
    if (is_blank_column(whole, column)) {
      start = column + 1;
    } else if (start > 0 &&
               g_ascii_strcasecmp(whole->columns[column].written, whole->columns[names].written) ==
                   0 &&
               !g_str_equal(hl_data_table_get(whole->table, whole->header_end + 1, column), name)) {
      g_array_append_val(cuts, start);
      start = 0;
    }
}

/* The parts of a text file, which has no sheet to be named after, go by their numbers. */
static HlDataTable *
copy_part(const HlRecords *whole, HlBlock part, guint index)
{
  const char *name = hl_data_table_get_sheet(whole->table);
  g_autofree char *number = g_strdup_printf("%u", index + 1);

  return hl_data_table_copy_part(whole->table, part, name != NULL ? name : number);
}

/* Replaces each sheet that has cuts, and its table, by the parts between them. */
static void
divide(HlWorkbook *workbook, GPtrArray *sheets, FindCuts find_cuts, gboolean by_rows)
{
  for (guint i = sheets->len; i-- > 0;) {
    const HlRecords *whole = sheets->pdata[i];
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(int));
    int rows = (int)hl_data_table_count_rows(whole->table);
    int columns = (int)whole->n_columns;
    int names = find_names(whole);

    if (names >= 0)
      find_cuts(whole, names, cuts);
    if (cuts->len == 0 || sheets->len + cuts->len > HL_MAX_TABLE_SHEETS)
      continue;
    g_array_append_vals(cuts, by_rows ? &rows : &columns, 1);
    for (guint k = 0; k < cuts->len; k++) {
      int start = k > 0 ? g_array_index(cuts, int, k - 1) : 0;
      int length = g_array_index(cuts, int, k) - start;
      HlDataTable *part = copy_part(
          whole, by_rows ? (HlBlock){0, start, columns, length} : (HlBlock){start, 0, length, rows},
          k);

      g_ptr_array_insert(workbook->tables, (int)(i + 1 + k), part);
      g_ptr_array_insert(sheets, (int)(i + 1 + k),
                         hl_records_new(part, whole->targets, whole->n_targets));
    }
    g_ptr_array_remove_index(sheets, i);
    g_ptr_array_remove_index(workbook->tables, i);
  }
}

GPtrArray *
hl_records_list(HlWorkbook *workbook, const HlImportTarget *targets, guint n_targets)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func((GDestroyNotify)hl_records_free);

  for (guint i = 0; i < workbook->tables->len; i++)
    g_ptr_array_add(sheets, hl_records_new(workbook->tables->pdata[i], targets, n_targets));
  divide(workbook, sheets, find_tables_below, TRUE);
  divide(workbook, sheets, find_tables_beside, FALSE);
  for (guint i = 0; i < sheets->len; i++)
    ((HlRecords *)sheets->pdata[i])->separator = workbook->separator;
  return sheets;
}
