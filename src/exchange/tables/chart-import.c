/* Filling a chart from a table, however its owner laid it out. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "exchange/spreadsheet/cell-numbers.h"
#include "exchange/tables/chart-table.h"

typedef struct {
  HlCharts *charts;
  const HlChart *chart;
  const HlDataTable *table;
  guint n_down;          /* every key, if there is one cell a row */
  guint *key_columns;    /* of those keys */
  GArray *value_columns; /* of guint */
  guint first_row;       /* the headings across are in the row before */
  HlDecimalMark mark;
  gboolean *has_dashed_odds; /* for each key: whether 1-2 is 1:2, and no band */
} Layout;

static const HlChartKey *
get_key(const Layout *self, guint key)
{
  return self->chart->keys->pdata[key];
}

static guint
get_value_column(const Layout *self, guint index)
{
  return g_array_index(self->value_columns, guint, index);
}

static gboolean
read_dashed_pair(const char *text, gint64 *first, gint64 *second)
{
  g_auto(GStrv) parts = g_strsplit(text, strstr(text, "–") != NULL ? "–" : "-", 2);

  return g_strv_length(parts) == 2 && hl_text_parse_int(parts[0], first) &&
         hl_text_parse_int(parts[1], second) && *first > 0 && *second > 0;
}

/* A spreadsheet takes the odds 3:2 for a time of day, and saves 03:02 or 3:02:00. */
static char *
read_heading(const Layout *self, guint key, guint row, guint column)
{
  const char *text = hl_data_table_get(self->table, row, column);
  g_auto(GStrv) parts = g_strsplit(text, ":", 3);
  gint64 attack = 0;
  gint64 defence = 0;

  if (self->has_dashed_odds[key] && read_dashed_pair(text, &attack, &defence))
    return g_strdup_printf("%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT, attack, defence);
  if (hl_type_is_numeric(get_key(self, key)->type) && g_strv_length(parts) >= 2 &&
      hl_text_parse_int(parts[0], &attack) && hl_text_parse_int(parts[1], &defence) &&
      (parts[2] == NULL || g_str_equal(parts[2], "00") || g_str_equal(parts[2], "00 AM")))
    return g_strdup_printf("%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT, attack, defence);
  /* A decimal comma would split the address. */
  return g_strdelimit(g_strdup(text), ",", '.');
}

static gboolean
is_last_heading(const Layout *self, guint row, guint column)
{
  guint last = self->chart->keys->len - 1;
  g_autofree char *heading = read_heading(self, last, row, column);
  gint64 attack = 0;
  gint64 defence = 0;

  return hl_charts_is_heading(self->charts, self->chart, last, heading) ||
         (get_key(self, last)->type->kind == HL_TYPE_NUMBER &&
          read_dashed_pair(heading, &attack, &defence));
}

static int
find_key_name(const Layout *self, guint key, guint row)
{
  const HlLabel *label = &get_key(self, key)->label;

  for (guint column = 0; column < hl_data_table_count_columns(self->table); column++) {
    const char *text = hl_data_table_get(self->table, row, column);

    if (*text != '\0' &&
        (hl_text_equal_folded(text, label->id) || hl_text_equal_folded(text, label->name)))
      return (int)column;
  }
  return -1;
}

/* The first `n_down` keys lie where the row names them, or else in order from the left. Gives
 * whether it names them all. */
static gboolean
choose_columns(Layout *self, guint n_down, guint row)
{
  gboolean all_named = TRUE;

  for (guint key = 0; key < n_down && all_named; key++) {
    int column = find_key_name(self, key, row);

    all_named = column >= 0;
    self->key_columns[key] = (guint)column;
  }
  for (guint key = 0; key < n_down && !all_named; key++)
    self->key_columns[key] = key;
  self->n_down = n_down;
  g_array_set_size(self->value_columns, 0);
  for (guint column = 0; column < hl_data_table_count_columns(self->table); column++) {
    gboolean is_key = FALSE;

    for (guint key = 0; key < n_down; key++)
      is_key |= self->key_columns[key] == column;
    if (!is_key)
      g_array_append_val(self->value_columns, column);
  }
  return all_named;
}

static gboolean
begins_at(Layout *self, guint row)
{
  guint last = self->chart->keys->len - 1;
  gboolean is_header = choose_columns(self, last + 1, row);

  self->first_row = row + (is_header || last > 0);
  if (last == 0 || (is_header && self->value_columns->len == 1)) {
    g_array_set_size(self->value_columns, MIN(self->value_columns->len, 1));
    return is_header || is_last_heading(self, row, 0);
  }
  choose_columns(self, last, row);
  return self->value_columns->len > 0 && is_last_heading(self, row, get_value_column(self, 0));
}

static void
find_layout(Layout *self)
{
  const guint most_title_rows = 100;

  for (guint row = 0; row < MIN(hl_data_table_count_rows(self->table), most_title_rows); row++)
    if (begins_at(self, row))
      return;
  g_array_set_size(self->value_columns, 0);
}

static gboolean
is_headed_by_odds(const Layout *self, guint key)
{
  g_auto(GStrv) known = hl_charts_get_headings(self->charts, self->chart, key);

  for (guint i = 0; known[i] != NULL; i++)
    if (strchr(known[i], ':') != NULL)
      return TRUE;
  return FALSE;
}

/* They are odds if the chart's headings are, or if one would run backwards as a band. A table that
 * writes odds with colons means a band by a dash. */
static gboolean
find_dashed_odds(const Layout *self, guint key)
{
  gboolean is_across = key >= self->n_down;
  guint end = is_across ? self->value_columns->len : hl_data_table_count_rows(self->table);
  gboolean has_colon = FALSE;

  if (get_key(self, key)->type->kind != HL_TYPE_NUMBER)
    return FALSE;
  for (guint i = is_across ? 0 : self->first_row; i < end; i++) {
    const char *text =
        is_across ? hl_data_table_get(self->table, self->first_row - 1, get_value_column(self, i))
                  : hl_data_table_get(self->table, i, self->key_columns[key]);
    gint64 attack = 0;
    gint64 defence = 0;

    if (read_dashed_pair(text, &attack, &defence) && attack > defence)
      return TRUE;
    has_colon |= g_ascii_isdigit(*text) && strchr(text, ':') != NULL;
  }
  return !has_colon && is_headed_by_odds(self, key);
}

/* The one that all the numbers allow; 1.200 beside 1,5 is twelve hundred. */
static HlDecimalMark
find_decimal_mark(const Layout *self)
{
  HlDecimalMark allowed = HL_MARK_EITHER;

  for (guint row = self->first_row; row < hl_data_table_count_rows(self->table); row++)
    for (guint i = 0; i < self->value_columns->len; i++) {
      HlDecimalMark marks =
          hl_cell_number_list_marks(hl_data_table_get(self->table, row, get_value_column(self, i)));

      allowed &= marks != HL_MARK_NEITHER ? marks : HL_MARK_EITHER;
    }
  return allowed;
}

static char *
read_value(const Layout *self, const char *text)
{
  const HlType *type = self->chart->type;
  HlDecimalMark mark = self->mark;
  char *number = NULL;

  /* A whole number has no decimals, so a comma in it groups thousands. */
  if (mark == HL_MARK_EITHER && type->kind == HL_TYPE_INT && strchr(text, ',') != NULL)
    mark = HL_MARK_POINT;
  if (hl_type_is_numeric(type) && (mark == HL_MARK_POINT || mark == HL_MARK_COMMA))
    number = hl_cell_number_read(text, mark);
  return number != NULL ? number : g_strdup(text);
}

static gboolean
blame(const HlDataTable *table, guint row, int column, GError **error)
{
  g_autofree char *place = hl_data_table_describe(table, row, column);

  g_prefix_error(error, "%s: ", place);
  return FALSE;
}

static gboolean
take_cell(const Layout *self, guint row, guint column, GError **error)
{
  g_autofree char *value = read_value(self, hl_data_table_get(self->table, row, column));
  g_autoptr(GString) address = g_string_new(NULL);

  for (guint key = 0; key < self->chart->keys->len; key++) {
    g_autofree char *heading = key < self->n_down
                                   ? read_heading(self, key, row, self->key_columns[key])
                                   : read_heading(self, key, self->first_row - 1, column);

    g_string_append_printf(address, "%s%s", key > 0 ? "," : "", heading);
  }
  return hl_charts_set(self->charts, self->chart, address->str, value, error) ||
         blame(self->table, row, (int)column, error);
}

/* A row with no values may be a note under the table, and counts only if it is a heading. */
static GPtrArray *
list_headings(const Layout *self, guint key)
{
  gboolean is_across = key >= self->n_down;
  guint end = is_across ? self->value_columns->len : hl_data_table_count_rows(self->table);
  GPtrArray *headings = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (guint i = is_across ? 0 : self->first_row; i < end; i++) {
    g_autofree char *heading =
        is_across ? read_heading(self, key, self->first_row - 1, get_value_column(self, i))
                  : read_heading(self, key, i, self->key_columns[key]);

    if (hl_charts_is_heading(self->charts, self->chart, key, heading) &&
        !g_ptr_array_find_with_equal_func(headings, heading, g_str_equal, NULL))
      g_ptr_array_add(headings, g_steal_pointer(&heading));
  }
  return headings;
}

/* A key that rounds, clamps or is shifted along must know all its headings, and a whole table is
 * where it learns them. */
static gboolean
state_headings(const Layout *self, guint key, GError **error)
{
  const HlChartKey *declared = get_key(self, key);
  gboolean must = declared->clamp || declared->match != HL_KEY_MATCH_EXACT;

  if (declared->type->kind == HL_TYPE_ENUM || declared->type->kind == HL_TYPE_BOOL)
    return TRUE;

  g_autoptr(GPtrArray) headings = list_headings(self, key);
  return hl_chart_add_headings(self->charts, self->chart, key, (const char *const *)headings->pdata,
                               must ? error : NULL) ||
         !must || blame(self->table, self->first_row - (key >= self->n_down), -1, error);
}

static gboolean
take_cells(Layout *self, guint *count, GError **error)
{
  guint n_rows = hl_data_table_count_rows(self->table);

  if ((gsize)(n_rows - self->first_row) * self->value_columns->len > HL_MAX_CHART_CELLS)
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: a chart holds at most %d cells"),
                   hl_data_table_get_file(self->table), HL_MAX_CHART_CELLS);
  self->mark = find_decimal_mark(self);
  for (guint row = self->first_row; row < n_rows; row++)
    for (guint i = 0; i < self->value_columns->len; i++) {
      if (*hl_data_table_get(self->table, row, get_value_column(self, i)) == '\0')
        continue;
      if (!take_cell(self, row, get_value_column(self, i), error))
        return FALSE;
      ++*count;
    }
  return TRUE;
}

gboolean
hl_chart_table_import(HlCharts *charts, const HlChart *chart, const HlDataTable *table,
                      guint *n_cells, GError **error)
{
  g_autofree guint *key_columns = g_new0(guint, chart->keys->len);
  g_autofree gboolean *has_dashed_odds = g_new0(gboolean, chart->keys->len);
  g_autoptr(GArray) value_columns = g_array_new(FALSE, FALSE, sizeof(guint));
  Layout layout = {charts,
                   chart,
                   table,
                   .key_columns = key_columns,
                   .value_columns = value_columns,
                   .has_dashed_odds = has_dashed_odds};
  guint count = 0;

  find_layout(&layout);
  for (guint key = 0; key < chart->keys->len; key++)
    layout.has_dashed_odds[key] = find_dashed_odds(&layout, key);
  if (!take_cells(&layout, &count, error))
    return FALSE;
  if (count == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   chart->keys->len > 1
                       ? _("%s: no cells were found; the first row must hold the headings of “%s”")
                       : _("%s: no cells were found; each row must hold “%s” and then the value"),
                   hl_data_table_get_file(table),
                   get_key(&layout, chart->keys->len - 1)->label.name);
  for (guint key = 0; key < chart->keys->len; key++)
    if (!state_headings(&layout, key, error))
      return FALSE;
  if (n_cells != NULL)
    *n_cells = count;
  return TRUE;
}
