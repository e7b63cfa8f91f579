#include "exchange/tables/chart-table.h"

#include "base/bounds.h"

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
