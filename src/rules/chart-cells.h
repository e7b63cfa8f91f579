/* The headings and cells of a chart, and looking things up in them. Private to this folder. */
#pragma once

#include "base/bounds.h"
#include "formula/arena.h"
#include "formula/value-text.h"
#include "rules/charts.h"

#define HL_MAX_CHART_KEYS 8

/* A band, open where an end is blank; or one value, at both ends. It borrows all that it holds. */
typedef struct {
  HlValue low;
  HlValue high;
  const char *text; /* as written, such as "3:2"; nullable */
} HlHeading;

typedef struct {
  const HlHeading *at; /* one for each key */
  HlValue value;
} HlChartCell;

/* One layer of a chart: the printed one, or the owner's. Whoever makes it keeps what it borrows. */
struct HlChartCells {
  GArray *headings[HL_MAX_CHART_KEYS]; /* HlHeading, in order: those stated outright */
  gboolean listed[HL_MAX_CHART_KEYS];  /* the ruleset gives all the key's headings */
  GArray *cells;                       /* HlChartCell */
};

HlChartCells *hl_chart_cells_new(HlArena *arena, const HlChart *chart);

/* A chart with the owner's layer over it. */
typedef struct {
  const HlChart *chart;
  const HlCalendar *calendar;
  const HlChartCells *owners; /* nullable; its headings include the printed ones */
} HlChartView;

/* `charts` is nullable. */
HlChartView hl_chart_view(const HlRuleset *ruleset, const HlCharts *charts, const HlChart *chart);

/* headings.c */
/* The arena keeps what the heading borrows. Fails with HL_ERROR_BAD_INPUT. */
gboolean hl_heading_parse(HlArena *arena, const HlChartView *view, guint key, const char *text,
                          HlHeading *heading, GError **error);
/* Transfer full. */
char *hl_heading_format(const HlHeading *self, const HlCalendar *calendar);
gboolean hl_heading_contains(const HlHeading *self, const HlHeading *inner);
/* The index of the first heading that overlaps this one, or -1. */
int hl_headings_find_overlap(const GArray *headings, const HlHeading *heading);
/* Adds a heading unless it is there, keeping numbers, turns and enums in order. */
void hl_headings_add(GArray *headings, const HlType *type, const HlHeading *heading);
/* An address is one heading for each of the chart's keys. */
gboolean hl_address_contains(const HlChart *chart, const HlHeading *outer, const HlHeading *inner);
gboolean hl_address_overlaps(const HlChart *chart, const HlHeading *a, const HlHeading *b);
/* "3,2:1", for hl_charts_set(); and "Die 3, Odds 2:1", for people. Transfer full. */
char *hl_chart_format_address(const HlChartView *view, const HlHeading *at);
char *hl_chart_describe_address(const HlChartView *view, const HlHeading *at);

/* chart-cells.c */
const GArray *hl_chart_get_stated_headings(const HlChartView *view, guint key);
guint hl_chart_count_cells(const HlChartView *view);
/* A cell's value from its text, in which "-" is blank. The arena keeps it. */
gboolean hl_chart_parse_value(HlArena *arena, const HlChartView *view, const char *text,
                              HlValue *value, GError **error);
/* The cell that contains the address, or NULL. `is_owners` is nullable. */
const HlChartCell *hl_chart_find_cell(const HlChartView *view, const HlHeading *at,
                                      gboolean *is_owners);
/* Moves each point onto its key's headings, as `match` and `clamp` say, and gives the cell there.
 * An empty one fails with HL_ERROR_NEEDS_ANSWER. */
const HlChartCell *hl_chart_look_up(const HlChartView *view, HlHeading *points, GError **error);
const HlHeading *hl_chart_shift(const HlChartView *view, guint key, HlValue value, gint64 steps,
                                GError **error);
