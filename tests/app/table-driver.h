/* Working a table by its headings, and by the text in a row's first cell. Each call settles. */
#pragma once

#include "app/common/table.h"
#include "harness.h"

/* The table on screen with that accessible name. */
HlTable *hl_test_find_table(GtkWidget *window, const char *name);
/* Transfer full. */
char *hl_test_read_cell(HlTable *table, const char *row, const char *column);
#define hl_assert_table_cell(table, row, column, expected)                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *cell_text = hl_test_read_cell(table, row, column);                            \
    g_assert_cmpstr(cell_text, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END

/* `rows` are separated by "|". */
void hl_test_select_rows(HlTable *table, const char *rows);
/* Selects the rows, and types into that cell of the first. */
void hl_test_edit_cells(HlTable *table, const char *rows, const char *column, const char *text);
/* The same for every row that the search has left. */
void hl_test_edit_shown(HlTable *table, const char *column, const char *text);
/* Types into the cell that is already open, as it is after Add. */
void hl_test_finish_cell(HlTable *table, const char *text);
/* Drags a row with the real pointer to a point of another widget in the same window. */
void hl_test_drag_row(HlTable *table, const char *row, GtkWidget *target, double x, double y);
