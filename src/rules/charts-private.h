/* What charts.c and charts-file.c share. */
#pragma once

#include "rules/chart-cells.h"

struct HlCharts {
  HlRuleset *ruleset;
  HlArena *arena;
  HlChartCells **layers; /* for each chart; NULL until its owner supplies something */
  GHashTable *headings;  /* "CHART@KEY" -> the owner's own headings, joined by commas */
  GPtrArray *misfits;    /* HlChartEntry: loaded, but of no use with this ruleset */
  GPtrArray *causes;     /* char *, NULL-terminated: why not */
};

void hl_chart_entries_add(GPtrArray *entries, const char *chart, const char *address,
                          const char *value);
