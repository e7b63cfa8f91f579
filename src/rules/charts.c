#include "rules/charts.h"

#include <glib/gi18n.h>

#include "rules/charts-private.h"

static void
entry_free(gpointer data)
{
  HlChartEntry *entry = data;

  g_free(entry->chart);
  g_free(entry->address);
  g_free(entry->value);
  g_free(entry);
}

static GPtrArray *
entries_new(void)
{
  return g_ptr_array_new_with_free_func(entry_free);
}

void
hl_chart_entries_add(GPtrArray *entries, const char *chart, const char *address, const char *value)
{
  HlChartEntry entry = {g_strdup(chart), g_strdup(address), g_strdup(value)};

  g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
}

HlCharts *
hl_charts_new(HlRuleset *ruleset)
{
  HlCharts *self = g_new(HlCharts, 1);
  HlArena *arena = hl_arena_new();

  *self = (HlCharts){hl_ruleset_ref(ruleset),
                     arena,
                     g_new0(HlChartCells *, ruleset->charts->len),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     entries_new(),
                     g_ptr_array_new_null_terminated(1, g_free, TRUE)};
  return self;
}

HlCharts *
hl_charts_copy(const HlCharts *self)
{
  HlCharts *copy = hl_charts_new(self->ruleset);
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(self);

  for (guint i = 0; i < entries->len; i++) {
    const HlChartEntry *entry = entries->pdata[i];

    hl_charts_set(copy, hl_declaration_find(self->ruleset->charts, entry->chart), entry->address,
                  entry->value, NULL);
  }
  for (guint i = 0; i < self->misfits->len; i++) {
    const HlChartEntry *entry = self->misfits->pdata[i];

    hl_chart_entries_add(copy->misfits, entry->chart, entry->address, entry->value);
  }
  return copy;
}

void
hl_charts_assign(HlCharts *self, const HlCharts *other)
{
  g_autoptr(HlCharts) copy = hl_charts_copy(other);
  HlCharts before = *self;

  *self = *copy;
  *copy = before;
}

void
hl_charts_free(HlCharts *self)
{
  g_ptr_array_unref(self->causes);
  g_ptr_array_unref(self->misfits);
  g_hash_table_unref(self->headings);
  g_free(self->layers);
  hl_arena_free(self->arena);
  hl_ruleset_unref(self->ruleset);
  g_free(self);
}

HlChartView
hl_chart_view(const HlRuleset *ruleset, const HlCharts *charts, const HlChart *chart)
{
  return (HlChartView){chart, ruleset->calendar,
                       charts != NULL ? charts->layers[chart->index] : NULL};
}

static const HlChartKey *
get_key(const HlChart *chart, guint key)
{
  return chart->keys->pdata[key];
}

static gboolean
parse_address(HlArena *arena, const HlChartView *view, const char *address, HlHeading *at,
              GError **error)
{
  const HlChart *chart = view->chart;
  g_auto(GStrv) words = g_strsplit(address, ",", -1);

  if (g_strv_length(words) != chart->keys->len) {
    g_autoptr(GString) keys = g_string_new(NULL);

    for (guint key = 0; key < chart->keys->len; key++)
      g_string_append_printf(keys, "%s%s", key > 0 ? "," : "", get_key(chart, key)->label.id);
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("a cell of this chart is named by %s"), keys->str);
  }
  for (guint key = 0; key < chart->keys->len; key++) {
    const GArray *stated = hl_chart_get_stated_headings(view, key);

    if (!hl_heading_parse(arena, view, key, words[key], &at[key], error))
      return FALSE;

    int index = hl_headings_find_overlap(stated, &at[key]);
    const HlHeading *known = index >= 0 ? &g_array_index(stated, HlHeading, index) : NULL;
    if (known != NULL && known->text != NULL && hl_heading_contains(known, &at[key]))
      at[key] = *known;
  }
  return TRUE;
}

static gboolean
is_same_address(const HlChart *chart, const HlHeading *a, const HlHeading *b)
{
  return hl_address_contains(chart, a, b) && hl_address_contains(chart, b, a);
}

/* A cell may replace one at the same address, and share ground with one of its own value. */
static gboolean
check_room(const HlChartView *view, const HlChartCells *layer, const HlChartCell *cell,
           GError **error)
{
  for (guint i = 0; i < layer->cells->len; i++) {
    const HlChartCell *other = &g_array_index(layer->cells, HlChartCell, i);

    if (!hl_address_overlaps(view->chart, other->at, cell->at) ||
        is_same_address(view->chart, other->at, cell->at))
      continue;
    if (!hl_value_equal(other->value, cell->value) ||
        (layer == view->owners && !hl_address_contains(view->chart, cell->at, other->at) &&
         !hl_address_contains(view->chart, other->at, cell->at))) {
      g_autofree char *address = hl_chart_format_address(view, other->at);

      return hl_fail(error, HL_ERROR_BAD_INPUT, _("it overlaps the cell %s"), address);
    }
  }
  return TRUE;
}

static void
remove_inside(const HlChart *chart, HlChartCells *layer, const HlHeading *at)
{
  for (guint i = layer->cells->len; i-- > 0;)
    if (hl_address_contains(chart, at, g_array_index(layer->cells, HlChartCell, i).at))
      g_array_remove_index(layer->cells, i);
}

static gboolean
set_cell(HlCharts *self, const HlChartView *view, const char *address, const char *text,
         GError **error)
{
  const HlChart *chart = view->chart;
  HlChartCells *layer = self->layers[chart->index];
  HlHeading *at = hl_arena_new0(self->arena, HlHeading, chart->keys->len);
  HlChartCell cell = {at};
  gboolean is_owners = FALSE;

  if (!parse_address(self->arena, view, address, at, error))
    return FALSE;
  if (text == NULL) {
    remove_inside(chart, layer, at);
    return TRUE;
  }
  if (layer->cells->len >= HL_MAX_CHART_CELLS)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the chart has too many cells"));
  if (!hl_chart_parse_value(self->arena, view, text, &cell.value, error) ||
      !check_room(view, layer, &cell, error) || !check_room(view, chart->printed, &cell, error))
    return FALSE;

  const HlChartCell *covering = hl_chart_find_cell(view, at, &is_owners);
  if (covering == NULL || !hl_value_equal(covering->value, cell.value)) {
    remove_inside(chart, layer, at);
    g_array_append_val(layer->cells, cell);
  }
  return TRUE;
}

static char *
join_headings(const GArray *headings, const HlCalendar *calendar)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < headings->len; i++) {
    g_autofree char *heading = hl_heading_format(&g_array_index(headings, HlHeading, i), calendar);

    g_string_append_printf(text, "%s%s", i > 0 ? "," : "", heading);
  }
  return g_string_free(text, FALSE);
}

static gboolean
parse_headings(HlArena *arena, const HlChartView *view, guint key, const char *text,
               GArray *headings, GError **error)
{
  g_auto(GStrv) words = g_strsplit_set(text, ",|;\t\n", -1);

  for (char **word = words; *word != NULL; word++) {
    HlHeading heading;

    if (!hl_heading_parse(arena, view, key, *word, &heading, error))
      return FALSE;
    if (headings->len >= HL_MAX_ENUM_VALUES)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("there are too many headings"));

    int index = hl_headings_find_overlap(headings, &heading);
    const HlHeading *other = index >= 0 ? &g_array_index(headings, HlHeading, index) : &heading;
    if (!hl_value_equal(other->low, heading.low) || !hl_value_equal(other->high, heading.high))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("the heading %s overlaps another"),
                     g_strstrip(*word));
    hl_headings_add(headings, get_key(view->chart, key)->type, &heading);
  }
  return TRUE;
}

static gboolean
set_headings(HlCharts *self, const HlChartView *view, const char *id, const char *text,
             GError **error)
{
  const HlChart *chart = view->chart;
  const HlChartKey *named = hl_declaration_require(chart->keys, id, _("key"), error);
  HlChartCells *layer = self->layers[chart->index];
  g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(HlHeading));
  guint key = 0;

  if (!g_ptr_array_find(chart->keys, named, &key) ||
      !parse_headings(self->arena, view, key, text != NULL ? text : "", own, error))
    return FALSE;

  g_autofree char *name = g_strconcat(chart->label.id, "@", named->label.id, NULL);
  const GArray *printed = chart->printed->headings[key];
  g_hash_table_remove(self->headings, name);
  if (own->len > 0)
    g_hash_table_insert(self->headings, g_steal_pointer(&name), join_headings(own, view->calendar));
  layer->listed[key] = own->len > 0;
  g_array_set_size(layer->headings[key], 0);
  g_array_append_vals(layer->headings[key], own->data, own->len);
  for (guint i = 0; i < printed->len; i++)
    if (hl_headings_find_overlap(own, &g_array_index(printed, HlHeading, i)) < 0)
      hl_headings_add(layer->headings[key], named->type, &g_array_index(printed, HlHeading, i));
  return TRUE;
}

gboolean
hl_charts_set(HlCharts *self, const HlChart *chart, const char *address, const char *value,
              GError **error)
{
  g_autofree char *text = value != NULL ? g_strstrip(g_strdup(value)) : NULL;

  if (self->layers[chart->index] == NULL)
    self->layers[chart->index] = hl_chart_cells_new(self->arena, chart);
  if (g_strcmp0(text, "?") == 0)
    g_clear_pointer(&text, g_free);

  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  if (*address == '@' ? set_headings(self, &view, address + 1, text, error)
                      : set_cell(self, &view, address, text, error))
    return TRUE;
  g_prefix_error(error, _("%s, cell %s: "), chart->label.id, address);
  return FALSE;
}

static char *
format_cell(const HlChartView *view, const HlChartCell *cell)
{
  g_autofree char *text = hl_value_format(cell->value, (HlNaming){view->calendar});

  return *text != '\0' || view->chart->type->kind == HL_TYPE_TEXT ? g_steal_pointer(&text)
                                                                  : g_strdup("-");
}

static int
compare_cells(gconstpointer a, gconstpointer b, gpointer chart)
{
  int order = 0;

  for (guint key = 0; key < ((const HlChart *)chart)->keys->len && order == 0; key++)
    order = hl_type_compare(get_key(chart, key)->type, ((const HlChartCell *)a)->at[key].low,
                            ((const HlChartCell *)b)->at[key].low);
  return order;
}

static void
list_chart(const HlCharts *self, const HlChart *chart, GPtrArray *entries)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  g_autoptr(GArray) cells = g_array_copy(view.owners->cells);

  for (guint key = 0; key < chart->keys->len; key++) {
    g_autofree char *name = g_strconcat(chart->label.id, "@", get_key(chart, key)->label.id, NULL);
    const char *headings = g_hash_table_lookup(self->headings, name);

    if (headings != NULL)
      hl_chart_entries_add(entries, chart->label.id, strchr(name, '@'), headings);
  }
  g_array_sort_with_data(cells, compare_cells, (gpointer)chart);
  for (guint i = 0; i < cells->len; i++) {
    const HlChartCell *cell = &g_array_index(cells, HlChartCell, i);
    g_autofree char *address = hl_chart_format_address(&view, cell->at);
    g_autofree char *value = format_cell(&view, cell);

    hl_chart_entries_add(entries, chart->label.id, address, value);
  }
}

GPtrArray *
hl_charts_list_entries(const HlCharts *self)
{
  GPtrArray *entries = entries_new();

  for (guint i = 0; i < self->ruleset->charts->len; i++)
    if (self->layers[i] != NULL)
      list_chart(self, self->ruleset->charts->pdata[i], entries);
  return entries;
}

/* The stated headings, and those of the owner's cells. */
static GArray *
gather_headings(const HlChartView *view, guint key)
{
  GArray *headings = g_array_copy((GArray *)hl_chart_get_stated_headings(view, key));

  for (guint i = 0; view->owners != NULL && i < view->owners->cells->len; i++)
    hl_headings_add(headings, get_key(view->chart, key)->type,
                    &g_array_index(view->owners->cells, HlChartCell, i).at[key]);
  return headings;
}

GStrv
hl_charts_get_headings(const HlCharts *self, const HlChart *chart, guint key)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  g_autoptr(GArray) headings = gather_headings(&view, key);
  g_autofree char *joined = join_headings(headings, view.calendar);

  return g_strsplit(joined, ",", -1);
}

gboolean
hl_charts_is_heading(const HlCharts *self, const HlChart *chart, guint key, const char *text)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  g_autoptr(HlArena) arena = hl_arena_new();
  HlHeading heading;

  return hl_heading_parse(arena, &view, key, text, &heading, NULL);
}

char *
hl_charts_get(const HlCharts *self, const HlChart *chart, const char *address, gboolean *is_owners)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  g_autoptr(HlArena) arena = hl_arena_new();
  HlHeading at[HL_MAX_CHART_KEYS];

  if (is_owners != NULL)
    *is_owners = FALSE;
  const HlChartCell *cell = parse_address(arena, &view, address, at, NULL)
                                ? hl_chart_find_cell(&view, at, is_owners)
                                : NULL;
  return cell != NULL ? format_cell(&view, cell) : NULL;
}

gboolean
hl_charts_address_covers(const HlCharts *self, const HlChart *chart, const char *address,
                         const char *used)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  g_autoptr(HlArena) arena = hl_arena_new();
  HlHeading outer[HL_MAX_CHART_KEYS];
  HlHeading inner[HL_MAX_CHART_KEYS];

  if (*address == '@' || *used == '@')
    return g_str_equal(address, used);
  return parse_address(arena, &view, address, outer, NULL) &&
         parse_address(arena, &view, used, inner, NULL) && hl_address_contains(chart, outer, inner);
}

/* Calls `visit` on at most `most` combinations of headings, and gives how many there are. */
static guint
walk_grid(const HlChartView *view, guint most,
          void (*visit)(const HlChartView *, const HlHeading *, gpointer), gpointer data)
{
  guint n_keys = view->chart->keys->len;
  g_autoptr(GPtrArray) axes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  guint64 total = 1;

  for (guint key = 0; key < n_keys; key++) {
    GArray *headings = gather_headings(view, key);

    total = MIN(total * headings->len, G_MAXUINT);
    g_ptr_array_add(axes, headings);
  }
  for (guint number = 0; number < MIN(total, most); number++) {
    HlHeading at[HL_MAX_CHART_KEYS];

    for (guint key = n_keys, rest = number; key-- > 0;) {
      const GArray *headings = axes->pdata[key];

      at[key] = g_array_index(headings, HlHeading, rest % headings->len);
      rest /= headings->len;
    }
    visit(view, at, data);
  }
  return (guint)total;
}

static void
count_if_filled(const HlChartView *view, const HlHeading *at, gpointer filled)
{
  *(guint *)filled += hl_chart_find_cell(view, at, NULL) != NULL;
}

HlChartProgress
hl_charts_get_progress(const HlCharts *self, const HlChart *chart)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  HlChartProgress progress = {0};

  progress.total = walk_grid(&view, HL_MAX_CHART_CELLS, count_if_filled, &progress.filled);
  for (guint key = 0; key < chart->keys->len; key++)
    progress.open_ended |= hl_chart_get_stated_headings(&view, key)->len == 0;
  return progress;
}

char *
hl_chart_progress_describe(HlChartProgress progress)
{
  if (progress.filled == 0)
    return g_strdup(_("empty"));
  if (progress.open_ended)
    return g_strdup_printf(ngettext("%u cell so far", "%u cells so far", progress.filled),
                           progress.filled);
  return g_strdup_printf(_("%u of %u filled"), progress.filled, progress.total);
}

static void
add_address(const HlChartView *view, const HlHeading *at, gpointer addresses)
{
  g_autofree char *address = hl_chart_format_address(view, at);

  g_strv_builder_add(addresses, address);
}

GStrv
hl_charts_list_addresses(const HlCharts *self, const HlChart *chart, guint most)
{
  HlChartView view = hl_chart_view(self->ruleset, self, chart);
  g_autoptr(GStrvBuilder) addresses = g_strv_builder_new();

  walk_grid(&view, most, add_address, addresses);
  return g_strv_builder_end(addresses);
}
