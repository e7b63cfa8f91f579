/* One log: its views, its actions, and all that can be done to its rows. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_LOG_PANE (hl_log_pane_get_type())
G_DECLARE_FINAL_TYPE(HlLogPane, hl_log_pane, HL, LOG_PANE, HlPage)

/* It reveals a row. */
HlLogPane *hl_log_pane_new(HlGame *game, const HlLog *log);
GtkWidget *hl_log_pane_get_search(HlLogPane *self);
