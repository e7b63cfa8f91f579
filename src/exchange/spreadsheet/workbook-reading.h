/* What the readers of each spreadsheet format share. */
#pragma once

#include "exchange/spreadsheet/workbook.h"
#include "exchange/zip.h"

/* Collects cells, trims them, drops blank rows and empty sheets, and keeps to the limits. */
typedef struct {
  HlWorkbook *workbook;
  const char *file;
  HlDataTable *table;
  guint row;         /* the number of the table's last row */
  guint next_column; /* in that row */
  gsize cells;
  gsize merged_cells; /* in the rows that merging has touched */
  gsize bytes;
  GString *scratch;
} HlCellSink;

gboolean hl_cell_sink_begin_sheet(HlCellSink *self, const char *name, GError **error);
/* Beginning the next does this too. */
void hl_cell_sink_end_sheet(HlCellSink *self);
/* `row` counts from 1 and `column` from 0. Cells come in reading order. */
gboolean hl_cell_sink_put(HlCellSink *self, guint row, guint column, const char *text,
                          GError **error);
/* Likewise, for a formula that was saved without its result. It begins with "=". */
gboolean hl_cell_sink_put_formula(HlCellSink *self, guint row, guint column, const char *formula,
                                  GError **error);

/* Once a sheet's cells are in: a cell that is merged downwards stands for each of those rows. */
gboolean hl_cell_sink_merge(HlCellSink *self, guint first_row, guint last_row, guint column,
                            GError **error);

/* UTF-8 with "\n" for every line break. `used` is set unless the bytes were UTF-8 already.
 * Transfer full. */
char *hl_delimited_decode(GBytes *bytes, const char *file, const char *encoding, const char **used,
                          GError **error);
/* `separator` is 0 to guess. */
gboolean hl_delimited_read(HlCellSink *sink, const char *text, char separator, GError **error);
gboolean hl_xlsx_read(HlCellSink *sink, HlZip *zip, GError **error);
gboolean hl_ods_read(HlCellSink *sink, HlZip *zip, GError **error);

/* Whether a spreadsheet would take the text for a formula, or drop its leading apostrophe. */
gboolean hl_cell_needs_guard(const char *text);
/* A number as a spreadsheet shows it: 0.3 for 0.30000000000000004. Transfer full. */
char *hl_cell_format_number(const char *stored);
/* Whether a number's format adds zeros that may be part of a label, as in the hexes 0101 and 12.10,
 * and changes nothing else. Both have a point as their decimal mark. */
gboolean hl_cell_is_padded(const char *stored, const char *shown);
