#include "app/charts/chart-editor.h"

#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/table.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "exchange/tables/chart-table.h"

struct _HlChartEditor {
  GtkBox parent_instance;
  HlChartsCommit commit;
  gpointer data;
  const HlCharts *charts;
  const HlChart *chart;
  HlDataTable *cells; /* the table's rows are its rows, after the header */
  char *header;       /* as last shown, to tell when the columns must be made anew */

  GtkWidget *title;
  GtkWidget *rule;
  GtkWidget *help;
  GtkWidget *legend;
  GtkWidget *problem;
  GtkGrid *headings;
  GtkStack *stack;
  AdwBin *table_slot;
  HlTable *table;
};

G_DEFINE_FINAL_TYPE(HlChartEditor, hl_chart_editor, GTK_TYPE_BOX)

static gboolean
is_key_column(HlChartEditor *self, guint column)
{
  return column < hl_chart_table_count_keys(self->chart);
}

static const char *
name_heading(HlChartEditor *self, guint row, guint column)
{
  const GPtrArray *keys = self->chart->keys;
  const HlChartKey *key = keys->pdata[MIN(column, keys->len - 1)];

  return hl_type_name_choice(key->type, hl_data_table_get(self->cells, row, column));
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  HlChartEditor *self = data;
  gboolean is_owners = FALSE;

  if (self->cells == NULL)
    return;
  if (is_key_column(self, column)) {
    cell->text = g_strdup(name_heading(self, (guint)row, column));
    cell->style = "heading";
    return;
  }

  g_autofree char *address =
      hl_chart_table_get_address(self->cells, self->chart, (guint)row, column);
  g_autofree char *value = hl_charts_get(self->charts, self->chart, address, &is_owners);
  const char *meaning = value != NULL ? hl_type_name_choice(self->chart->type, value) : NULL;
  const char *source = value == NULL ? _("Empty: type what your chart says")
                       : is_owners   ? _("From your own chart")
                                     : _("From the ruleset");

  cell->text = g_strdup(hl_data_table_get(self->cells, (guint)row, column));
  cell->mark = value == NULL ? "?" : NULL;
  cell->style = value == NULL ? "dim-label" : is_owners ? "owners-cell" : NULL;
  cell->tooltip = meaning != value ? g_strjoin("\n", meaning, source, NULL) : g_strdup(source);
}

static gboolean
write_cell(gint64 row, guint column, const char *text, gpointer data, GError **error)
{
  HlChartEditor *self = data;
  g_autoptr(HlCharts) changed = hl_charts_copy(self->charts);
  g_autofree char *address =
      hl_chart_table_get_address(self->cells, self->chart, (guint)row, column);

  return hl_charts_set(changed, self->chart, address, *text != '\0' ? text : NULL, error) &&
         self->commit(changed, self->data, error);
}

static GStrv
suggest_cell(gint64 row, guint column, gpointer data)
{
  const HlType *type = HL_CHART_EDITOR(data)->chart->type;
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (guint i = 0; i < type->n_choices; i++)
    g_strv_builder_add(ids, type->choices[i].id);
  return type->n_choices > 0 ? g_strv_builder_end(ids) : NULL;
}

/* Commits the change, if it could be made; otherwise says why not. */
static gboolean
conclude(HlChartEditor *self, const HlCharts *changed, GError **error)
{
  gboolean done = *error == NULL && self->commit(changed, self->data, error);

  hl_label_show(self->problem, done ? NULL : (*error)->message);
  return done;
}

static void
set_headings(GtkEditable *entry, HlChartEditor *self)
{
  g_autoptr(HlCharts) changed = hl_charts_copy(self->charts);
  g_autofree char *address = g_strconcat("@", gtk_widget_get_name(GTK_WIDGET(entry)), NULL);
  g_autoptr(GError) error = NULL;

  hl_charts_set(changed, self->chart, address, gtk_editable_get_text(entry), &error);
  if (conclude(self, changed, &error))
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), GTK_DIR_TAB_FORWARD);
}

static gboolean
takes_headings(const HlChartKey *key)
{
  return key->type->kind != HL_TYPE_ENUM && key->type->kind != HL_TYPE_BOOL;
}

static void
build_heading_rows(HlChartEditor *self)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->headings))) != NULL;)
    gtk_grid_remove(self->headings, old);
  for (guint i = 0; i < self->chart->keys->len; i++) {
    const HlChartKey *key = self->chart->keys->pdata[i];

    if (!takes_headings(key))
      continue;

    g_autofree char *label = g_strdup_printf(_("Headings: %s"), key->label.name);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "name", key->label.id, "hexpand", TRUE, "placeholder-text",
                     key->type->kind == HL_TYPE_NUMBER ? _("Such as 1:2, 1:1, 3:2; then Enter")
                     : key->type->kind == HL_TYPE_INT  ? _("Such as ..1, 2, 3..5, 6..; then Enter")
                                                       : _("With commas between; then Enter"),
                     NULL);
    hl_set_accessible_label(entry, label);
    g_signal_connect(entry, "activate", G_CALLBACK(set_headings), self);
    gtk_grid_attach(self->headings, hl_line_label_new(key->label.name, NULL), 0, (int)i, 1, 1);
    gtk_grid_attach(self->headings, entry, 1, (int)i, 1, 1);
  }
}

static void
fill_heading_rows(HlChartEditor *self)
{
  for (guint i = 0; i < self->chart->keys->len; i++) {
    GtkWidget *entry = gtk_grid_get_child_at(self->headings, 1, (int)i);
    g_auto(GStrv) headings = hl_charts_get_headings(self->charts, self->chart, i);
    g_autofree char *text = g_strjoinv(", ", headings);

    if (entry != NULL)
      gtk_editable_set_text(GTK_EDITABLE(entry), text);
  }
}

static void
fill_table(HlChartEditor *self)
{
  guint n_columns = hl_data_table_count_columns(self->cells);
  guint n_rows = hl_data_table_count_rows(self->cells) - 1;
  g_autofree HlTableColumn *columns = g_new0(HlTableColumn, n_columns);
  g_autofree gint64 *rows = g_new(gint64, n_rows + 1);
  g_autoptr(GString) header = g_string_new(self->chart->label.id);

  for (guint i = 0; i < n_columns; i++) {
    columns[i] = (HlTableColumn){name_heading(self, 0, i), .editable = !is_key_column(self, i)};
    g_string_append_printf(header, "\t%s", columns[i].title);
  }
  for (guint i = 0; i < n_rows; i++)
    rows[i] = i + 1;
  if (g_strcmp0(self->header, header->str) != 0) {
    g_free(self->header);
    self->header = g_strdup(header->str);
    hl_table_set_columns(self->table, columns, n_columns);
  }
  hl_table_set_rows(self->table, rows, n_rows);
  gtk_stack_set_visible_child_name(
      self->stack, n_rows > 0 && !is_key_column(self, n_columns - 1) ? "grid" : "no-headings");
}

static char *
describe_type(const HlType *type)
{
  g_autoptr(GString) values = g_string_new(NULL);

  if (type->kind == HL_TYPE_LIST) {
    g_autofree char *item = describe_type(type->item);

    return g_strdup_printf(_("a list, with commas between; each item: %s"), item);
  }
  for (guint i = 0; i < type->n_choices; i++)
    g_string_append_printf(values, "%s%s", i > 0 ? ", " : "", type->choices[i].id);
  return g_strconcat(type->kind == HL_TYPE_INT      ? _("a whole number")
                     : type->kind == HL_TYPE_NUMBER ? _("a number")
                     : type->kind == HL_TYPE_BOOL   ? _("yes or no")
                     : type->kind == HL_TYPE_TURN   ? _("a turn")
                     : type->kind == HL_TYPE_TEXT   ? _("any text")
                                                    : values->str,
                     type->optional ? _(", or - for nothing") : NULL, NULL);
}

static char *
describe_cells(HlChartEditor *self)
{
  const HlChart *chart = self->chart;
  const HlLabel *across = chart->keys->pdata[chart->keys->len - 1];
  g_autofree char *progress =
      hl_chart_progress_describe(hl_charts_get_progress(self->charts, chart));

  g_autofree char *type = describe_type(chart->type);
  return chart->keys->len > 1 ? g_strdup_printf(_("%s · “%s” runs across · each cell: %s"),
                                                progress, across->name, type)
                              : g_strdup_printf(_("%s · each cell: %s"), progress, type);
}

void
hl_chart_editor_show(HlChartEditor *self, const HlCharts *charts, const HlChart *chart)
{
  gboolean is_other = chart != self->chart;

  self->charts = charts;
  self->chart = chart;
  g_clear_pointer(&self->cells, hl_data_table_free);
  gtk_widget_set_visible(GTK_WIDGET(self), chart != NULL);
  if (chart == NULL)
    return;

  g_autofree char *rule =
      chart->label.rule != NULL ? g_strdup_printf(_("Rule %s"), chart->label.rule) : NULL;
  g_autofree char *legend = describe_cells(self);
  self->cells = hl_chart_table_new(charts, chart);
  gtk_label_set_text(GTK_LABEL(self->title), chart->label.name);
  hl_label_show(self->rule, rule);
  hl_label_show(self->help, chart->label.help);
  hl_label_show(self->legend, legend);
  hl_label_show(self->problem, NULL);
  if (is_other)
    build_heading_rows(self);
  fill_heading_rows(self);
  fill_table(self);
}

/* Whether the block is only cells, and fits from the cursor on. */
static gboolean
fits_at(HlChartEditor *self, const HlDataTable *block, guint row, guint column)
{
  g_autoptr(HlCharts) trial = hl_charts_copy(self->charts);
  g_autofree char *address = hl_chart_table_get_address(self->cells, self->chart, row, column);
  const char *corner = hl_data_table_get(block, 0, 0);

  return row + hl_data_table_count_rows(block) <= hl_data_table_count_rows(self->cells) &&
         column + hl_data_table_count_columns(block) <= hl_data_table_count_columns(self->cells) &&
         *corner != '\0' &&
         (hl_data_table_count_rows(block) == 1 ||
          hl_charts_set(trial, self->chart, address, corner, NULL));
}

static guint
put_block(HlChartEditor *self, HlCharts *changed, const HlDataTable *block, guint top, guint left,
          GError **error)
{
  guint count = 0;

  for (guint row = 0; row < hl_data_table_count_rows(block); row++)
    for (guint column = 0; column < hl_data_table_count_columns(block); column++) {
      const char *value = hl_data_table_get(block, row, column);
      g_autofree char *address =
          hl_chart_table_get_address(self->cells, self->chart, top + row, left + column);

      if (*value != '\0' && !hl_charts_set(changed, self->chart, address, value, error))
        return 0;
      count += *value != '\0';
    }
  return count;
}

/* A NULL workbook comes with why it could not be read. */
static void
take_workbook(HlChartEditor *self, const HlWorkbook *workbook, gboolean at_cursor,
              const GError *unread)
{
  if (workbook == NULL) {
    hl_label_show(self->problem, unread->message);
    return;
  }

  g_autoptr(HlCharts) changed = hl_charts_copy(self->charts);
  g_autoptr(GError) error = NULL;
  const HlDataTable *block = workbook->tables->pdata[0];
  gint64 row = 1;
  guint column = 0;
  guint count = 0;

  hl_table_get_cursor(self->table, &row, &column);
  column = MAX(column, hl_chart_table_count_keys(self->chart));
  if (at_cursor && fits_at(self, block, (guint)row, column))
    count = put_block(self, changed, block, (guint)row, column, &error);
  else
    hl_chart_table_import(changed, self->chart, block, &count, &error);
  if (conclude(self, changed, &error))
    hl_toast(GTK_WIDGET(self), ngettext("%u cell filled in", "%u cells filled in", count), count);
}

void
hl_chart_editor_paste(HlChartEditor *self, const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlWorkbook) workbook = hl_workbook_parse_pasted(text, &error);

  take_workbook(self, workbook, TRUE, error);
}

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(HlChartEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (self->chart != NULL && gtk_widget_get_mapped(GTK_WIDGET(self)))
    hl_chart_editor_paste(self, text != NULL ? text : "");
}

static void
paste(GtkWidget *widget, const char *action, GVariant *unused)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_clipboard_read,
                                g_object_ref(widget));
}

typedef struct {
  char *path;
  HlWorkbook *workbook;
} Reading;

static gboolean
read_workbook(gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;

  reading->workbook = hl_workbook_load(reading->path, NULL, error);
  return reading->workbook != NULL;
}

static void
on_workbook_read(gpointer editor, gpointer data, const GError *error)
{
  take_workbook(editor, ((const Reading *)data)->workbook, FALSE, error);
}

static void
reading_clear(gpointer data)
{
  Reading *reading = data;

  g_clear_pointer(&reading->workbook, hl_workbook_free);
  g_free(reading->path);
}

static void
import_path(const char *path, gpointer editor)
{
  static const HlWork work = {read_workbook, on_workbook_read, reading_clear};
  const Reading reading = {g_strdup(path)};

  hl_progress_run(editor, _("Import a Chart"), &work, g_memdup2(&reading, sizeof reading));
}

static void
import(GtkWidget *widget, const char *action, GVariant *unused)
{
  HlFileRequest request = {_("Import a Chart"), .filter_name = _("Spreadsheets"),
                           .patterns = "*.csv *.tsv *.txt *.xlsx *.ods"};

  hl_choose_file(widget, &request, import_path, widget);
}

static void
copy(GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autofree char *text = hl_data_table_to_text(HL_CHART_EDITOR(widget)->cells);

  hl_copy_text(widget, text);
}

/* The cells or, while there are none, the first headings that are still to be typed. */
static gboolean
hl_chart_editor_grab_focus(GtkWidget *widget)
{
  HlChartEditor *self = HL_CHART_EDITOR(widget);

  if (self->chart == NULL)
    return FALSE;
  if (g_str_equal(gtk_stack_get_visible_child_name(self->stack), "grid"))
    return gtk_widget_grab_focus(GTK_WIDGET(self->table));
  for (guint i = 0; i < self->chart->keys->len; i++) {
    GtkWidget *entry = gtk_grid_get_child_at(self->headings, 1, (int)i);

    if (entry != NULL && *gtk_editable_get_text(GTK_EDITABLE(entry)) == '\0')
      return gtk_widget_grab_focus(entry);
  }
  return FALSE;
}

static void
hl_chart_editor_finalize(GObject *object)
{
  HlChartEditor *self = HL_CHART_EDITOR(object);

  g_clear_pointer(&self->cells, hl_data_table_free);
  g_free(self->header);
  G_OBJECT_CLASS(hl_chart_editor_parent_class)->finalize(object);
}

static void
hl_chart_editor_class_init(HlChartEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hl_chart_editor_finalize;
  widget_class->grab_focus = hl_chart_editor_grab_focus;
  gtk_widget_class_install_action(widget_class, "chart.paste", NULL, paste);
  gtk_widget_class_install_action(widget_class, "chart.import", NULL, import);
  gtk_widget_class_install_action(widget_class, "chart.copy", NULL, copy);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "chart.paste",
                                      NULL);
}

static void
hl_chart_editor_init(HlChartEditor *self)
{
  g_autoptr(GtkBuilder) builder = hl_builder_new("chart-editor.ui");
  const HlBinding parts[] = {
      {"title", &self->title},   {"rule", &self->rule},        {"help", &self->help},
      {"legend", &self->legend}, {"problem", &self->problem},  {"headings", &self->headings},
      {"stack", &self->stack},   {"table", &self->table_slot}, {NULL}};
  const HlTableSource source = {read_cell, write_cell, suggest_cell};

  hl_builder_bind(builder, parts);
  self->table = HL_TABLE(hl_table_new(_("Cells"), &source, self));
  adw_bin_set_child(self->table_slot, GTK_WIDGET(self->table));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "top")));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}

GtkWidget *
hl_chart_editor_new(HlChartsCommit commit, gpointer data)
{
  HlChartEditor *self = g_object_new(HL_TYPE_CHART_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "hexpand", TRUE, "vexpand", TRUE, "visible", FALSE, NULL);

  self->commit = commit;
  self->data = data;
  return GTK_WIDGET(self);
}
