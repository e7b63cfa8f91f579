/* A log as an editable table, over the working of the cell under the cursor. It reveals a row. */
#pragma once

#include "app/common/table.h"
#include "app/play/page.h"

#define HL_TYPE_LOG_TABLE (hl_log_table_get_type())
G_DECLARE_FINAL_TYPE(HlLogTable, hl_log_table, HL, LOG_TABLE, HlPage)

HlLogTable *hl_log_table_new(HlGame *game, const HlLog *log);
HlTable *hl_log_table_get_table(HlLogTable *self);
void hl_log_table_show_all_columns(HlLogTable *self, gboolean all);
/* Gives the room of the working to the rows. */
void hl_log_table_hide_working(HlLogTable *self);
