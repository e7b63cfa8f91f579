/* Every chart of a ruleset with how full it is, and the chosen one open for editing. */
#pragma once

#include "app/charts/chart-editor.h"
#include "app/common/index.h"

#define HL_TYPE_CHARTS_VIEW (hl_charts_view_get_type())
G_DECLARE_FINAL_TYPE(HlChartsView, hl_charts_view, HL, CHARTS_VIEW, GtkBox)

/* `commit` stores a change; the view then shows it. */
GtkWidget *hl_charts_view_new(HlChartsCommit commit, gpointer data);
/* Copies the charts. */
void hl_charts_view_set(HlChartsView *self, const HlRuleset *ruleset, const HlCharts *charts);
/* NULL if the ruleset has no charts. */
const HlChart *hl_charts_view_get_chart(HlChartsView *self);
/* Its ids are the charts'. */
HlIndex *hl_charts_view_get_index(HlChartsView *self);
/* Puts a widget below the editor. */
void hl_charts_view_add_to_editor(HlChartsView *self, GtkWidget *widget);
