/* A chart as a table of text: its last key runs across, and the others down the first columns. A
 * chart with one key has two columns. */
#pragma once

#include "exchange/spreadsheet/workbook.h"
#include "rules/charts.h"

/* With a header row, and "" for an empty cell. Transfer full. */
HlDataTable *hl_chart_table_new(const HlCharts *charts, const HlChart *chart);
/* How many columns hold keys. */
guint hl_chart_table_count_keys(const HlChart *chart);
/* The address of one of that table's cells. Transfer full. */
char *hl_chart_table_get_address(const HlDataTable *table, const HlChart *chart, guint row,
                                 guint column);

/* Takes that layout under any title rows, or one cell a row under the keys' names. Named columns
 * may be in any order. Empty cells are skipped. It may fail halfway, so give it a copy. `n_cells`
 * is nullable. */
gboolean hl_chart_table_import(HlCharts *charts, const HlChart *chart, const HlDataTable *table,
                               guint *n_cells, GError **error);
/* States more of a key's headings, keeping those known. */
gboolean hl_chart_add_headings(HlCharts *charts, const HlChart *chart, guint key,
                               const char *const *headings, GError **error);
