/* The rows of an HlTable, filtered and sorted. As a list model its items are mere positions, so a
 * new order repaints the cells on screen and rebuilds none. */
#pragma once

#include "app/common/table.h"

#define HL_TYPE_TABLE_ROWS (hl_table_rows_get_type())
G_DECLARE_FINAL_TYPE(HlTableRows, hl_table_rows, HL, TABLE_ROWS, GObject)

void hl_table_cell_clear(HlTableCell *cell);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlTableCell, hl_table_cell_clear)

HlTableRows *hl_table_rows_new(const HlTableSource *source, gpointer data);
/* These three take effect at the next hl_table_rows_arrange(). A negative column is no order. */
void hl_table_rows_set(HlTableRows *self, const gint64 *rows, guint count, guint n_columns);
void hl_table_rows_set_filter(HlTableRows *self, const char *text);
void hl_table_rows_set_order(HlTableRows *self, int column, gboolean numeric, GtkSortType order);
void hl_table_rows_arrange(HlTableRows *self);
/* The list model grows by a screenful between frames. Have it whole before going by positions. */
void hl_table_rows_offer_all(HlTableRows *self);
/* For when the source has gone. */
void hl_table_rows_stop_offering(HlTableRows *self);
gboolean hl_table_rows_are_all_offered(HlTableRows *self);

/* Of gint64. */
const GArray *hl_table_rows_get_shown(HlTableRows *self);
/* Leaves the cell empty for a position past the end. */
void hl_table_rows_read(HlTableRows *self, guint position, guint column, HlTableCell *cell);
/* The positions of those rows that are shown. Transfer full. */
GtkBitset *hl_table_rows_locate(HlTableRows *self, const gint64 *rows, guint count);
