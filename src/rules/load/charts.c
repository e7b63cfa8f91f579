/* Charts, with the headings and cells that the ruleset prints. */
#include <glib/gi18n.h>

#include "rules/chart-cells.h"
#include "rules/load/loader.h"

typedef struct {
  HlLoader *loader;
  HlChartView view;
  HlChartCells *layer;
  GArray *across;  /* HlHeading: the last key's, as written; empty if it lists none */
  GPtrArray *rows; /* the address of each row so far */
} Reading;

static void
read_key(HlLoader *self, HlChart *chart, const xmlNode *node)
{
  static const char *const matches[] = {"exact", "down", "up", NULL};
  HlChartKey *key = hl_loader_add(self, chart->keys, sizeof *key, node);

  key->type = hl_loader_type(self, node);
  key->match = hl_loader_keyword(node, "match", matches);
  key->clamp = hl_xml_attr_bool(node, "clamp", FALSE);
  if (key->type->kind > HL_TYPE_TURN)
    hl_loader_fail(self, node, _("a key cannot be a hex, a row or a list"));
  if ((key->clamp || key->match != HL_KEY_MATCH_EXACT) && !hl_type_is_numeric(key->type) &&
      key->type->kind != HL_TYPE_TURN)
    hl_loader_fail(self, node, _("“match” and “clamp” go only with numbers and turns"));
}

static gboolean
read_heading(Reading *self, const xmlNode *node, guint key, const char *text, HlHeading *heading)
{
  GError *cause = NULL;

  if (!hl_heading_parse(self->loader->arena, &self->view, key, text, heading, &cause)) {
    hl_loader_fail_with(self->loader, node, cause);
    return FALSE;
  }
  hl_headings_add(self->layer->headings[key],
                  ((const HlChartKey *)self->view.chart->keys->pdata[key])->type, heading);
  return TRUE;
}

static void
add_every_value(Reading *self, guint key, const HlType *type)
{
  guint count = type->kind == HL_TYPE_BOOL ? 2 : type->n_choices;

  for (guint i = 0; i < count; i++) {
    HlValue value =
        type->kind == HL_TYPE_BOOL ? hl_value_bool(i) : hl_value_text(type->choices[i].id);
    HlHeading heading = {hl_arena_keep_value(self->loader->arena, value), value};

    g_array_append_val(self->layer->headings[key], heading);
  }
  self->layer->listed[key] = count > 0;
}

static void
read_headings(Reading *self, const xmlNode *node, guint key)
{
  g_autofree char *text = hl_xml_text(node);
  g_auto(GStrv) words = g_strsplit(text, "|", -1);

  g_array_set_size(self->across, 0);
  if (words[0] == NULL)
    add_every_value(self, key, ((const HlChartKey *)self->view.chart->keys->pdata[key])->type);
  for (char **word = words; *word != NULL; word++) {
    HlHeading heading;

    if (!read_heading(self, node, key, *word, &heading))
      return;
    if (hl_headings_find_overlap(self->across, &heading) >= 0 ||
        self->across->len >= HL_MAX_ENUM_VALUES) {
      hl_loader_fail(self->loader, node, _("the heading “%s” overlaps another, or is one too many"),
                     g_strstrip(*word));
      return;
    }
    g_array_append_val(self->across, heading);
    self->layer->listed[key] = TRUE;
  }
}

/* The row's address, with its place along the last key left open if it runs across. */
static HlHeading *
read_row_address(Reading *self, const xmlNode *row)
{
  const HlChart *chart = self->view.chart;
  guint n_given = chart->keys->len - (self->across->len > 0);
  const char *at = hl_xml_attr(row, "at") != NULL ? hl_xml_attr(row, "at") : "";
  g_auto(GStrv) words =
      n_given == 1 || strchr(at, ',') != NULL ? g_strsplit(at, ",", -1) : hl_loader_split(at);
  HlHeading *address = hl_arena_new0(self->loader->arena, HlHeading, chart->keys->len);

  if (g_strv_length(words) != n_given)
    hl_loader_fail(self->loader, row,
                   ngettext("“at” needs %u heading", "“at” needs %u headings", n_given), n_given);
  for (guint key = 0; key < n_given && self->loader->error == NULL; key++)
    read_heading(self, row, key, words[key], &address[key]);
  for (guint i = 0; i < self->rows->len && self->loader->error == NULL; i++)
    if (hl_address_overlaps(chart, self->rows->pdata[i], address))
      hl_loader_fail(self->loader, row, _("the row at “%s” overlaps an earlier one"), at);
  g_ptr_array_add(self->rows, address);
  return address;
}

static void
read_row(Reading *self, const xmlNode *row)
{
  HlLoader *loader = self->loader;
  guint n_keys = self->view.chart->keys->len;
  guint n_cells = MAX(self->across->len, 1);
  HlHeading *address = read_row_address(self, row);
  g_autofree char *text = hl_xml_text(row);
  g_auto(GStrv) cells = g_strsplit(text, "|", -1);

  if (g_strv_length(cells) != n_cells)
    hl_loader_fail(loader, row,
                   ngettext("the row needs %u cell", "the row needs %u cells", n_cells), n_cells);
  for (guint i = 0; i < n_cells && loader->error == NULL; i++) {
    HlHeading *at = hl_arena_memdup(loader->arena, address, n_keys * sizeof *at);
    HlChartCell cell = {at};
    GError *cause = NULL;

    if (self->across->len > 0)
      at[n_keys - 1] = g_array_index(self->across, HlHeading, i);
    if (g_str_equal(g_strstrip(cells[i]), "?"))
      continue;
    if (hl_chart_parse_value(loader->arena, &self->view, cells[i], &cell.value, &cause))
      g_array_append_val(self->layer->cells, cell);
    else
      hl_loader_fail_with(loader, row, cause);
  }
}

void
hl_loader_read_chart(HlLoader *self, xmlNode *node, const char *topic)
{
  HlChart *chart = hl_loader_add(self, self->ruleset.charts, sizeof *chart, node);
  g_autoptr(GArray) across = g_array_new(FALSE, FALSE, sizeof(HlHeading));
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  guint n_keys_read = 0;

  chart->index = self->ruleset.charts->len - 1;
  chart->topic = topic;
  chart->type = hl_loader_type(self, node);
  chart->range = hl_loader_range(self, node, chart->type);
  chart->keys = hl_arena_array(self->arena);
  HL_XML_FOR_EACH (child, node)
    if (hl_xml_is(child, "key"))
      read_key(self, chart, child);
  chart->printed = hl_chart_cells_new(self->arena, chart);
  hl_loader_declare(self, self->callables, HL_SYMBOL_CHART, chart, node);

  Reading reading = {self, {chart, self->ruleset.calendar}, chart->printed, across, rows};
  gsize n_rows = xmlChildElementCount(node) - chart->keys->len;
  HL_XML_FOR_EACH (child, node) {
    if (n_rows * MAX(across->len, 1) > HL_MAX_CHART_CELLS)
      hl_loader_fail(self, node, _("the chart has too many cells"));
    if (self->error != NULL)
      return;
    if (hl_xml_is(child, "key"))
      read_headings(&reading, child, n_keys_read++);
    else
      read_row(&reading, child);
  }
}
