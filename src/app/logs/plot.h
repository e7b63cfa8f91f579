/* A line chart, over the turns so far, of one of a log's figures. */
#pragma once

#include "app/common/table.h"
#include "app/play/page.h"

#define HL_TYPE_PLOT (hl_plot_get_type())
G_DECLARE_FINAL_TYPE(HlPlot, hl_plot, HL, PLOT, HlPage)

/* Whether the log has a plot view, or a column of numbers. */
gboolean hl_plot_suits(const HlLog *log);
/* It draws the rows that are selected in `table`, if there are several, or else the first few. */
GtkWidget *hl_plot_new(HlGame *game, const HlLog *log, HlTable *table);
