#include "rules/chart-cells.h"

#include <glib/gi18n.h>

HlChartCells *
hl_chart_cells_new(HlArena *arena, const HlChart *chart)
{
  HlChartCells *self = hl_arena_new0(arena, HlChartCells, 1);

  self->cells = hl_arena_array_of(arena, sizeof(HlChartCell));
  for (guint key = 0; key < chart->keys->len; key++)
    self->headings[key] = hl_arena_array_of(arena, sizeof(HlHeading));
  return self;
}

const GArray *
hl_chart_get_stated_headings(const HlChartView *view, guint key)
{
  return view->owners != NULL && view->owners->listed[key] ? view->owners->headings[key]
                                                           : view->chart->printed->headings[key];
}

guint
hl_chart_count_cells(const HlChartView *view)
{
  return view->chart->printed->cells->len + (view->owners != NULL ? view->owners->cells->len : 0);
}

gboolean
hl_chart_parse_value(HlArena *arena, const HlChartView *view, const char *text, HlValue *value,
                     GError **error)
{
  const HlChart *chart = view->chart;
  gboolean is_dash = g_str_equal(text, "-") || g_str_equal(text, "–");

  if (is_dash && (chart->type->optional || chart->type->kind == HL_TYPE_LIST))
    text = "";
  if (!hl_value_parse(text, chart->type, (HlNaming){view->calendar}, value, error))
    return FALSE;
  return hl_range_check(&chart->range, hl_arena_keep_value(arena, *value), error);
}

static const HlChartCell *
find_in_layer(const HlChart *chart, const HlChartCells *layer, const HlHeading *at,
              gboolean (*test)(const HlChart *, const HlHeading *, const HlHeading *))
{
  for (guint i = 0; layer != NULL && i < layer->cells->len; i++) {
    const HlChartCell *cell = &g_array_index(layer->cells, HlChartCell, i);

    if (test(chart, cell->at, at))
      return cell;
  }
  return NULL;
}

const HlChartCell *
hl_chart_find_cell(const HlChartView *view, const HlHeading *at, gboolean *is_owners)
{
  const HlChartCell *cell = find_in_layer(view->chart, view->owners, at, hl_address_contains);

  if (is_owners != NULL)
    *is_owners = cell != NULL;
  return cell != NULL ? cell
                      : find_in_layer(view->chart, view->chart->printed, at, hl_address_contains);
}

static gboolean
need(const HlChartView *view, const char *address, const char *message, GError **error)
{
  hl_fail(error, HL_ERROR_NEEDS_ANSWER, "%s", message);
  if (error != NULL)
    hl_error_set_detail(*error, view->chart, address);
  return FALSE;
}

static gboolean
need_headings(const HlChartView *view, guint index, GError **error)
{
  const HlChartKey *key = view->chart->keys->pdata[index];
  g_autofree char *address = g_strconcat("@", key->label.id, NULL);
  g_autofree char *message = g_strdup_printf(_("the chart “%s” lacks its headings for “%s”"),
                                             view->chart->label.name, key->label.name);

  return need(view, address, message, error);
}

/* Asks for the whole band where that is known, so that one answer serves all of it. */
static gboolean
need_cell(const HlChartView *view, const HlHeading *points, GError **error)
{
  const HlChart *chart = view->chart;
  HlHeading bands[HL_MAX_CHART_KEYS];

  for (guint key = 0; key < chart->keys->len; key++) {
    const GArray *headings = hl_chart_get_stated_headings(view, key);
    int index = hl_headings_find_overlap(headings, &points[key]);

    bands[key] = index >= 0 ? g_array_index(headings, HlHeading, index) : points[key];
  }

  gboolean is_free = find_in_layer(chart, view->owners, bands, hl_address_overlaps) == NULL &&
                     find_in_layer(chart, chart->printed, bands, hl_address_overlaps) == NULL;
  g_autofree char *address = hl_chart_format_address(view, is_free ? bands : points);
  g_autofree char *place = hl_chart_describe_address(view, is_free ? bands : points);
  g_autofree char *message =
      g_strdup_printf(_("the chart “%s” is empty at %s"), chart->label.name, place);
  return need(view, address, message, error);
}

/* The index of the heading that serves a value, or -1. */
static int
match_heading(const HlChartKey *key, const GArray *headings, const HlHeading *point)
{
  int index = hl_headings_find_overlap(headings, point);
  int count = (int)headings->len;
  int n_below = 0;

  if (index >= 0 || count == 0)
    return index;
  while (n_below < count &&
         hl_value_compare(g_array_index(headings, HlHeading, n_below).low, point->low) < 0)
    n_below++;
  if (key->match == HL_KEY_MATCH_DOWN && n_below > 0)
    return n_below - 1;
  if (key->match == HL_KEY_MATCH_UP && n_below < count)
    return n_below;
  if (key->clamp && (n_below == 0 || n_below == count))
    return n_below == 0 ? 0 : count - 1;
  return -1;
}

static gboolean
refuse_point(const HlChartView *view, guint index, const HlHeading *point, GError **error)
{
  const HlChartKey *key = view->chart->keys->pdata[index];
  g_autofree char *value = hl_heading_format(point, view->calendar);

  return hl_fail(error, HL_ERROR_BAD_INPUT, _("the chart “%s” has no heading for %s = %s"),
                 view->chart->label.name, key->label.name, value);
}

const HlChartCell *
hl_chart_look_up(const HlChartView *view, HlHeading *points, GError **error)
{
  int lacking = -1;

  for (guint i = 0; i < view->chart->keys->len; i++) {
    const HlChartKey *key = view->chart->keys->pdata[i];
    const GArray *headings = hl_chart_get_stated_headings(view, i);

    if (key->match == HL_KEY_MATCH_EXACT && !key->clamp)
      continue;

    int index = match_heading(key, headings, &points[i]);
    const HlHeading *heading = index >= 0 ? &g_array_index(headings, HlHeading, index) : NULL;
    if (headings->len == 0 && lacking < 0)
      lacking = (int)i;
    if (heading == NULL)
      continue;
    if (hl_value_equal(heading->low, heading->high))
      points[i] = *heading;
    else if (hl_value_compare(points[i].low, heading->low) < 0)
      points[i] = (HlHeading){heading->low, heading->low};
    else if (!hl_heading_contains(heading, &points[i]))
      points[i] = (HlHeading){heading->high, heading->high};
  }

  const HlChartCell *cell = hl_chart_find_cell(view, points, NULL);
  if (cell == NULL && lacking >= 0)
    need_headings(view, (guint)lacking, error);
  else if (cell == NULL)
    need_cell(view, points, error);
  return cell;
}

const HlHeading *
hl_chart_shift(const HlChartView *view, guint key, HlValue value, gint64 steps, GError **error)
{
  const GArray *headings = hl_chart_get_stated_headings(view, key);
  HlHeading point = {value, value};
  gint64 index = match_heading(view->chart->keys->pdata[key], headings, &point);

  if (headings->len == 0)
    need_headings(view, key, error);
  else if (index < 0)
    refuse_point(view, key, &point, error);
  if (index < 0)
    return NULL;
  index += CLAMP(steps, -G_MAXINT32, G_MAXINT32);
  return &g_array_index(headings, HlHeading, CLAMP(index, 0, (gint64)headings->len - 1));
}
