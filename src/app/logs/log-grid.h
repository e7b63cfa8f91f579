/* A log's grid view: rows by periods, of which the present one is ticked with the space bar. */
#pragma once

#include "app/common/table.h"
#include "app/play/page.h"

#define HL_TYPE_LOG_GRID (hl_log_grid_get_type())
G_DECLARE_FINAL_TYPE(HlLogGrid, hl_log_grid, HL, LOG_GRID, HlPage)

HlLogGrid *hl_log_grid_new(HlGame *game, const HlLog *log, const HlView *view);
HlTable *hl_log_grid_get_table(HlLogGrid *self);
