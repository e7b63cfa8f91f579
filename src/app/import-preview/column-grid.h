/* A sheet's columns side by side: each heading, what it is taken as, and its first cells.
 *
 * Signal: "changed" (), after the user has given a column another target. */
#pragma once

#include <adwaita.h>

#include "exchange/spreadsheet/records.h"

#define HL_TYPE_COLUMN_GRID (hl_column_grid_get_type())
G_DECLARE_FINAL_TYPE(HlColumnGrid, hl_column_grid, HL, COLUMN_GRID, AdwBin)

GtkWidget *hl_column_grid_new(gboolean keeps_unmatched);
/* Borrows the sheet. Call it again when the header has changed. The cells start empty. */
void hl_column_grid_show(HlColumnGrid *self, HlRecords *sheet);
/* Of GStrv: what hl_records_read_column() gives for each column. */
void hl_column_grid_fill(HlColumnGrid *self, const GPtrArray *columns);
