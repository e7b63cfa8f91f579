/* One chart as a grid to type or paste into, with its headings above it. */
#pragma once

#include <adwaita.h>

#include "rules/charts.h"

/* Stores changed charts, and then shows them by way of hl_chart_editor_show(). */
typedef gboolean (*HlChartsCommit)(const HlCharts *changed, gpointer data, GError **error);

#define HL_TYPE_CHART_EDITOR (hl_chart_editor_get_type())
G_DECLARE_FINAL_TYPE(HlChartEditor, hl_chart_editor, HL, CHART_EDITOR, GtkBox)

GtkWidget *hl_chart_editor_new(HlChartsCommit commit, gpointer data);
/* It borrows the charts until the next call. A NULL chart shows nothing. */
void hl_chart_editor_show(HlChartEditor *self, const HlCharts *charts, const HlChart *chart);
/* Cells that fit are put in from the cursor on; a table with headings goes where they say. */
void hl_chart_editor_paste(HlChartEditor *self, const char *text);
