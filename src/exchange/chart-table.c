#include "exchange/chart-table.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"

static const HlChartKey *
get_key(const HlChart *chart, guint key)
{
  return chart->keys->pdata[key];
}

guint
hl_chart_table_count_keys(const HlChart *chart)
{
  return MAX(chart->keys->len - 1, 1);
}

/* The first `n_down` cells of a row, and then `across` if it is not NULL. */
static char *
join_address(const HlDataTable *table, guint row, guint n_down, const char *across)
{
  GString *address = g_string_new(NULL);

  for (guint i = 0; i < n_down + (across != NULL); i++) {
    g_autofree char *heading = g_strdup(i < n_down ? hl_data_table_get(table, row, i) : across);

    /* A decimal comma would split the address. */
    g_string_append_printf(address, "%s%s", i > 0 ? "," : "", g_strdelimit(heading, ",", '.'));
  }
  return g_string_free(address, FALSE);
}

char *
hl_chart_table_get_address(const HlDataTable *table, const HlChart *chart, guint row, guint column)
{
  return join_address(table, row, hl_chart_table_count_keys(chart),
                      chart->keys->len > 1 ? hl_data_table_get(table, 0, column) : NULL);
}

HlDataTable *
hl_chart_table_new(const HlCharts *charts, const HlChart *chart)
{
  HlDataTable *table = hl_data_table_new(chart->label.id, NULL);
  guint n_down = hl_chart_table_count_keys(chart);
  g_auto(GStrv) across = chart->keys->len > 1 ? hl_charts_get_headings(charts, chart, n_down)
                                              : g_strsplit(chart->label.name, "\n", 1);
  g_autoptr(GPtrArray) down = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  guint n_rows = 1;

  hl_data_table_add_row(table, 0);
  for (guint key = 0; key < n_down; key++) {
    g_ptr_array_add(down, hl_charts_get_headings(charts, chart, key));
    n_rows = MIN(n_rows * g_strv_length(down->pdata[key]), HL_MAX_CHART_CELLS);
    hl_data_table_add_cell(table, get_key(chart, key)->label.name);
  }
  for (char **heading = across; *heading != NULL; heading++)
    hl_data_table_add_cell(table, *heading);

  guint n_across = g_strv_length(across);
  g_autofree const char **headings = g_new(const char *, n_down);
  for (guint row = 0; row < n_rows && row * n_across <= HL_MAX_CHART_CELLS; row++) {
    for (guint key = n_down, rest = row; key-- > 0;) {
      guint count = g_strv_length(down->pdata[key]);

      headings[key] = ((char **)down->pdata[key])[rest % count];
      rest /= count;
    }
    hl_data_table_add_row(table, 0);
    for (guint key = 0; key < n_down; key++)
      hl_data_table_add_cell(table, headings[key]);
    for (guint i = 0; i < n_across; i++) {
      g_autofree char *address = hl_chart_table_get_address(table, chart, row + 1, n_down + i);
      g_autofree char *value = hl_charts_get(charts, chart, address, NULL);

      hl_data_table_add_cell(table, value);
    }
  }
  return table;
}

gboolean
hl_chart_add_headings(HlCharts *charts, const HlChart *chart, guint key,
                      const char *const *headings, GError **error)
{
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(charts);
  g_autofree char *address = g_strconcat("@", get_key(chart, key)->label.id, NULL);
  g_autoptr(GString) all = g_string_new(NULL);

  for (guint i = 0; i < entries->len; i++) {
    const HlChartEntry *entry = entries->pdata[i];

    if (g_str_equal(entry->chart, chart->label.id) && g_str_equal(entry->address, address))
      g_string_assign(all, entry->value);
  }
  for (; *headings != NULL; headings++) {
    g_autofree char *heading = g_strdelimit(g_strdup(*headings), ",", '.');

    g_string_append_printf(all, "%s%s", all->len > 0 ? "," : "", heading);
  }
  return hl_charts_set(charts, chart, address, all->str, error);
}

typedef struct {
  HlCharts *charts;
  const HlChart *chart;
  const HlDataTable *table;
  guint n_down;    /* every key, if there is one cell a row */
  guint first_row; /* the headings across are in the row before */
} Layout;

static gboolean
names_key(const char *text, const HlChartKey *key)
{
  return hl_text_equal_folded(text, key->label.id) || hl_text_equal_folded(text, key->label.name);
}

static gboolean
is_heading(const Layout *self, guint key, const char *text)
{
  g_autofree char *heading = g_strdelimit(g_strdup(text), ",", '.');

  return hl_charts_is_heading(self->charts, self->chart, key, heading);
}

static void
find_layout(Layout *self)
{
  const HlDataTable *table = self->table;
  guint last = self->chart->keys->len - 1;

  for (guint row = 0; row < hl_data_table_count_rows(table); row++) {
    const char *cell = hl_data_table_get(table, row, last);
    gboolean is_header = names_key(cell, get_key(self->chart, last)) &&
                         (last == 0 || hl_data_table_count_columns(table) == last + 2);

    if (is_header || is_heading(self, last, cell)) {
      self->n_down = last + (is_header || last == 0);
      self->first_row = row + (is_header || last > 0);
      return;
    }
  }
}

static gboolean
blame(const HlDataTable *table, guint row, int column, GError **error)
{
  g_autofree char *place = hl_data_table_describe(table, row, column);

  g_prefix_error(error, "%s: ", place);
  return FALSE;
}

/* A key that rounds, clamps or is shifted along must know all its headings, and a whole table is
 * where it learns them. */
static gboolean
state_headings(const Layout *self, guint key, GError **error)
{
  gboolean is_across = key >= self->n_down;
  guint end =
      is_across ? hl_data_table_count_columns(self->table) : hl_data_table_count_rows(self->table);
  g_autoptr(GPtrArray) headings = g_ptr_array_new();

  for (guint i = is_across ? self->n_down : self->first_row; i < end; i++) {
    const char *text =
        hl_data_table_get(self->table, is_across ? self->first_row - 1 : i, is_across ? i : key);

    if (*text != '\0')
      g_ptr_array_add(headings, (gpointer)text);
  }
  g_ptr_array_add(headings, NULL);

  const HlChartKey *declared = get_key(self->chart, key);
  gboolean must = declared->clamp || declared->match != HL_KEY_MATCH_EXACT;
  if (declared->type->kind == HL_TYPE_ENUM || declared->type->kind == HL_TYPE_BOOL)
    return TRUE;
  return hl_chart_add_headings(self->charts, self->chart, key, (const char *const *)headings->pdata,
                               must ? error : NULL) ||
         !must || blame(self->table, self->first_row - is_across, -1, error);
}

gboolean
hl_chart_table_import(HlCharts *charts, const HlChart *chart, const HlDataTable *table,
                      guint *n_cells, GError **error)
{
  Layout layout = {charts, chart, table};
  guint count = 0;

  find_layout(&layout);
  gboolean runs_across = layout.n_down < chart->keys->len;
  guint n_columns = runs_across ? hl_data_table_count_columns(table) : layout.n_down + 1;
  if (layout.n_down > 0 &&
      (gsize)(hl_data_table_count_rows(table) - layout.first_row) * (n_columns - layout.n_down) >
          HL_MAX_CHART_CELLS)
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: a chart holds at most %d cells"),
                   hl_data_table_get_file(table), HL_MAX_CHART_CELLS);
  for (guint row = layout.first_row; layout.n_down > 0 && row < hl_data_table_count_rows(table);
       row++)
    for (guint column = layout.n_down; column < n_columns; column++) {
      const char *value = hl_data_table_get(table, row, column);
      g_autofree char *address =
          join_address(table, row, layout.n_down,
                       runs_across ? hl_data_table_get(table, layout.first_row - 1, column) : NULL);

      if (*value != '\0' && !hl_charts_set(charts, chart, address, value, error))
        return blame(table, row, (int)column, error);
      count += *value != '\0';
    }
  if (count == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   chart->keys->len > 1
                       ? _("%s: no cells were found; the first row must hold the headings of “%s”")
                       : _("%s: no cells were found; each row must hold “%s” and then the value"),
                   hl_data_table_get_file(table), get_key(chart, chart->keys->len - 1)->label.name);
  for (guint key = 0; key < chart->keys->len; key++)
    if (!state_headings(&layout, key, error))
      return FALSE;
  if (n_cells != NULL)
    *n_cells = count;
  return TRUE;
}
