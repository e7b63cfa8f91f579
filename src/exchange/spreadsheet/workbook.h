/* Tables of text as spreadsheets hold them: CSV, TSV, xlsx, ods or the clipboard, in and out.
 * This is the raw grid, which suits a chart; records.h finds a header and matches columns. */
#pragma once

#include <gio/gio.h>

#include "map/grid.h"

typedef struct HlDataTable HlDataTable;

/* `file` and `sheet` name it in messages; `sheet` is nullable. */
HlDataTable *hl_data_table_new(const char *file, const char *sheet);
void hl_data_table_free(HlDataTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDataTable, hl_data_table_free)

/* Starts a row. `number` is what its source calls it, or 0 for one more than the last. */
void hl_data_table_add_row(HlDataTable *self, guint number);
/* Copies the text to the end of the last row. NULL is an empty cell. */
void hl_data_table_add_cell(HlDataTable *self, const char *text);
/* Says that the last cell holds a formula whose result is unknown, and not text that looks so. */
void hl_data_table_mark_formula(HlDataTable *self);
/* How many cells, empty ones too, a text file gave the last row. */
void hl_data_table_set_fields(HlDataTable *self, guint count);
/* For a finished table, and one of its columns. */
void hl_data_table_copy_cell(HlDataTable *self, guint from_row, guint to_row, guint column);
/* Without its blank rows. Messages name the cells as they lay in the whole. Transfer full. */
HlDataTable *hl_data_table_copy_part(const HlDataTable *self, HlBlock part, const char *sheet);

const char *hl_data_table_get_file(const HlDataTable *self);
const char *hl_data_table_get_sheet(const HlDataTable *self);
guint hl_data_table_count_rows(const HlDataTable *self);
guint hl_data_table_count_columns(const HlDataTable *self);
/* The rest of the row is empty. */
guint hl_data_table_count_cells(const HlDataTable *self, guint row);
/* 0 unless it is from a text file. */
guint hl_data_table_count_fields(const HlDataTable *self, guint row);
gboolean hl_data_table_is_formula(const HlDataTable *self, guint row, guint column);
/* "" for an empty cell, and beyond the table. */
const char *hl_data_table_get(const HlDataTable *self, guint row, guint column);
/* As a spreadsheet shows it, from 1. */
guint hl_data_table_get_row_number(const HlDataTable *self, guint row);
/* The last row whose number is at most that, or -1. */
int hl_data_table_find_row(const HlDataTable *self, guint number);
/* "A" for 0, "AA" for 26. Transfer full. */
char *hl_data_table_name_column(guint column);
/* "units.xlsx, sheet Ships, row 5, column C"; a negative column is left out. Transfer full. */
char *hl_data_table_describe(const HlDataTable *self, guint row, int column);

/* As read, every cell is valid UTF-8 and trimmed, and there are no blank rows or empty sheets. */
typedef struct {
  GPtrArray *tables;    /* of HlDataTable; at least one */
  const char *encoding; /* of a text file that was not UTF-8; else NULL */
  char separator;       /* of a text file; else 0 */
} HlWorkbook;

/* Without tables, for the caller to add. */
HlWorkbook *hl_workbook_new(void);
/* The format is told from the contents. `encoding` overrides the guess; it is nullable. */
HlWorkbook *hl_workbook_load(const char *path, const char *encoding, GError **error);
HlWorkbook *hl_workbook_parse(GBytes *bytes, const char *file, const char *encoding,
                              GError **error);
/* Text from the clipboard. */
HlWorkbook *hl_workbook_parse_pasted(const char *text, GError **error);
void hl_workbook_free(HlWorkbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlWorkbook, hl_workbook_free)
/* Drops every sheet but those with these names or numbers. */
gboolean hl_workbook_choose_sheets(HlWorkbook *self, const char *const *sheets, GError **error);

/* Whether the path ends in an extension that hl_data_table_save() writes: csv, tsv or xlsx. */
gboolean hl_data_table_can_save(const char *path);
/* Atomically. The first row is the header. Text that looks like a formula stays text. */
gboolean hl_data_table_save(const HlDataTable *self, const char *path, GCancellable *cancellable,
                            GError **error);
/* Tab-separated, for the clipboard. Transfer full. */
char *hl_data_table_to_text(const HlDataTable *self);
