#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/import-preview/import-window.h"
#include "app/scenario-editor/cells.h"
#include "app/scenario-editor/pages.h"
#include "exchange/tables/opening-rows.h"
#include "scenario/areas.h"
#include "scenario/unit-types.h"

struct _HlRowsPanel {
  HlScenarioPanel parent_instance;
  GtkWidget *log_choice, *start_choice, *tools;
  HlTable *table;
  HlRuleset *ruleset; /* that the next three come from */
  GPtrArray *logs;
  const HlLog *log; /* nullable */
  GPtrArray *columns;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(HlRowsPanel, hl_rows_panel, HL_TYPE_SCENARIO_PANEL)

static HlScenarioLog *
get_opening(HlRowsPanel *self)
{
  return self->log != NULL ? hl_scenario_find_log(hl_scenario_panel_get_setup(self)->scenario,
                                                  self->log->label.id)
                           : NULL;
}

static HlScenarioRow *
get_row(HlRowsPanel *self, gint64 row)
{
  const HlScenarioLog *opening = get_opening(self);

  return opening != NULL && row < opening->rows->len ? opening->rows->pdata[row] : NULL;
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  HlRowsPanel *self = data;
  const HlScenarioRow *found = get_row(self, row);

  if (found != NULL && column < self->columns->len)
    cell->text = g_strdup(
        hl_fields_get(&found->values, ((const HlColumn *)self->columns->pdata[column])->label.id));
}

static gboolean
write_cell(gint64 row, guint index, const char *text, gpointer data, GError **error)
{
  HlRowsPanel *self = data;
  const HlColumn *column = self->columns->pdata[index];
  g_autofree char *tidy = hl_scenario_value_tidy(hl_scenario_panel_get_setup(self), column->type,
                                                 &column->range, text, error);

  if (tidy == NULL)
    return FALSE;
  hl_fields_set(&get_row(self, row)->values, column->label.id, *tidy != '\0' ? tidy : NULL);
  hl_scenario_panel_commit(self, _("Edit an opening row"));
  return TRUE;
}

static GStrv
suggest(gint64 row, guint column, gpointer data)
{
  HlRowsPanel *self = data;

  return hl_scenario_value_suggest(hl_scenario_panel_get_setup(self),
                                   ((const HlColumn *)self->columns->pdata[column])->type);
}

static void
show_columns(HlRowsPanel *self, const HlLog *log)
{
  g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(HlTableColumn));

  self->log = log;
  g_ptr_array_set_size(self->columns, 0);
  for (guint i = 0; log != NULL && i < log->columns->len; i++) {
    HlColumn *column = log->columns->pdata[i];
    HlTableColumn heading = {column->label.name, column == log->key ? 18 : 0,
                             hl_type_is_numeric(column->type), TRUE};

    if (column->kind == HL_COLUMN_STORED) {
      g_ptr_array_add(self->columns, column);
      g_array_append_val(shown, heading);
    }
  }
  hl_table_set_columns(self->table, (const HlTableColumn *)shown->data, shown->len);
}

static void
show_log(HlRowsPanel *self)
{
  guint position = hl_choice_get(self->log_choice);
  const HlLog *log = position < self->logs->len ? self->logs->pdata[position] : NULL;

  if (self->updating)
    return;
  if (log != self->log)
    show_columns(self, log);
  const HlScenarioLog *opening = get_opening(self);
  self->updating = TRUE;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->start_choice),
                             opening != NULL ? opening->start : HL_LOG_START_DEFAULT);
  self->updating = FALSE;
  gtk_widget_set_sensitive(self->tools, log != NULL);
  hl_table_set_count(self->table, opening != NULL ? opening->rows->len : 0);
}

/* Whether every game keeps the log, and no other page fills it. */
static gboolean
leads(const HlRuleset *ruleset, const HlLog *log)
{
  return log->core && hl_log_find_unit_type(ruleset, log) == NULL && !hl_log_holds_control(log);
}

static void
list_logs(HlRowsPanel *self, HlRuleset *ruleset)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  show_columns(self, NULL);
  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
  self->ruleset = hl_ruleset_ref(ruleset);
  g_ptr_array_set_size(self->logs, 0);
  for (int leading = 1; leading >= 0; leading--)
    for (guint i = 0; i < ruleset->logs->len; i++) {
      HlLog *log = ruleset->logs->pdata[i];

      if (!log->internal && leads(ruleset, log) == leading) {
        g_ptr_array_add(self->logs, log);
        g_ptr_array_add(names, (gpointer)log->label.name);
      }
    }
  self->updating = TRUE;
  hl_choice_set_items(self->log_choice, (const char *const *)names->pdata);
  self->updating = FALSE;
}

static void
refresh(HlScenarioPanel *panel)
{
  HlRowsPanel *self = HL_ROWS_PANEL(panel);
  HlRuleset *ruleset = hl_scenario_panel_get_setup(self)->ruleset;

  if (ruleset != self->ruleset)
    list_logs(self, ruleset);
  show_log(self);
}

static void
on_start_chosen(HlRowsPanel *self)
{
  if (self->updating || self->log == NULL)
    return;
  hl_scenario_ensure_log(hl_scenario_panel_get_setup(self)->scenario, self->log->label.id)->start =
      hl_choice_get(self->start_choice);
  hl_scenario_panel_commit(self, _("Choose how a log starts"));
}

static void
add_row(HlRowsPanel *self)
{
  hl_scenario_add_row(hl_scenario_panel_get_setup(self)->scenario, self->log->label.id);
  hl_scenario_panel_commit(self, _("Add an opening row"));
  hl_table_set_cursor(self->table, get_opening(self)->rows->len - 1, 0);
  hl_table_edit(self->table);
}

static void
remove_rows(HlRowsPanel *self)
{
  if (get_opening(self) == NULL)
    return;
  hl_table_remove_selected(self->table, get_opening(self)->rows);
  hl_scenario_panel_commit(self, _("Remove opening rows"));
}

typedef struct {
  HlRowsPanel *panel;
  HlRuleset *ruleset; /* keeps the log and the targets' strings alive */
  const HlLog *log;
  GArray *targets;
} Import;

static void
import_free(gpointer data)
{
  Import *self = data;

  hl_ruleset_unref(self->ruleset);
  g_array_unref(self->targets);
  g_free(self);
}

typedef struct {
  const HlLog *log;
  HlSetup *setup; /* with an empty scenario */
} Trial;

static gpointer
trial_new(gpointer data)
{
  const Import *import = data;
  const HlMap *map = hl_scenario_panel_get_setup(import->panel)->map;
  Trial *self = g_new(Trial, 1);

  *self = (Trial){import->log, g_new(HlSetup, 1)};
  *self->setup = (HlSetup){hl_scenario_new("", ""), hl_ruleset_ref(import->ruleset),
                           map != NULL ? hl_map_copy(map) : NULL};
  return self;
}

static void
trial_free(gpointer self)
{
  hl_setup_free(((Trial *)self)->setup);
  g_free(self);
}

static char *
preview_rows(GPtrArray *sheets, GPtrArray *notices, gpointer data, GError **error)
{
  const Trial *trial = data;
  guint count = hl_opening_rows_import(trial->setup, trial->log, sheets, notices);

  return g_strdup_printf(ngettext("%u row", "%u rows", count), count);
}

static gboolean
import_rows(GPtrArray *sheets, gpointer data, GError **error)
{
  Import *self = data;
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);

  hl_opening_rows_import(hl_scenario_panel_get_setup(self->panel), self->log, sheets, notices);
  hl_scenario_panel_commit(self->panel, _("Import opening rows"));
  return TRUE;
}

static void
start_import(HlRowsPanel *self)
{
  Import *import = g_new(Import, 1);

  *import = (Import){self, hl_ruleset_ref(self->ruleset), self->log,
                     hl_opening_rows_list_targets(self->log)};
  HlImporter importer = {
      .title = self->log->label.name,
      .scope = self->log->label.id,
      .targets = (const HlImportTarget *)import->targets->data,
      .n_targets = import->targets->len,
      .preview = preview_rows,
      .import = import_rows,
      .data = import,
      .destroy = import_free,
      .trial_new = trial_new,
      .trial_free = trial_free,
  };
  hl_import_window_choose_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &importer);
}

gboolean
hl_rows_panel_reveal(HlRowsPanel *self, const HlScenario *saved, guint line)
{
  for (guint i = 0; i < self->logs->len; i++) {
    const HlScenarioLog *opening =
        hl_scenario_find_log(saved, ((const HlLog *)self->logs->pdata[i])->label.id);

    for (guint row = 0; opening != NULL && row < opening->rows->len; row++)
      if (((const HlScenarioRow *)opening->rows->pdata[row])->source.line == line) {
        hl_scenario_panel_raise(self);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->log_choice), i);
        hl_table_set_cursor(self->table, row, 0);
        return TRUE;
      }
  }
  return FALSE;
}

static void
build(HlScenarioPanel *panel)
{
  HlRowsPanel *self = HL_ROWS_PANEL(panel);
  const char *const starts[] = {_("Starts as the ruleset says"), _("Kept by the program"),
                                _("Left on paper"), NULL};
  GtkBox *strip = GTK_BOX(hl_strip_new());
  GtkWidget *gap = g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL);

  self->tools = GTK_WIDGET(strip);
  self->log_choice = hl_drop_down_new(_("Log"), NULL);
  self->start_choice = hl_drop_down_new(_("How the log starts"), starts);
  self->table = HL_TABLE(
      hl_table_new(_("Opening rows"), &(HlTableSource){read_cell, write_cell, suggest}, self));
  g_signal_connect_swapped(self->log_choice, "notify::selected", G_CALLBACK(show_log), self);
  g_signal_connect_swapped(self->start_choice, "notify::selected", G_CALLBACK(on_start_chosen),
                           self);
  gtk_box_append(strip, hl_line_label_new(_("Opening rows of"), "heading"));
  gtk_box_append(strip, self->log_choice);
  gtk_box_append(strip, self->start_choice);
  gtk_box_append(strip, gap);
  gtk_box_append(strip, hl_button_new(_("_Import Rows…"), NULL, G_CALLBACK(start_import), self));
  gtk_box_append(strip, hl_button_new(_("_Add Row"), NULL, G_CALLBACK(add_row), self));
  gtk_box_append(strip, hl_button_new(_("Remove"), NULL, G_CALLBACK(remove_rows), self));
  gtk_box_append(GTK_BOX(self), self->tools);
  hl_scenario_panel_add_table(
      self, self->table,
      _("This log starts with no rows. Add some, or import them from a spreadsheet."));
}

static void
hl_rows_panel_dispose(GObject *object)
{
  HL_ROWS_PANEL(object)->updating = TRUE;
  G_OBJECT_CLASS(hl_rows_panel_parent_class)->dispose(object);
}

static void
hl_rows_panel_finalize(GObject *object)
{
  HlRowsPanel *self = HL_ROWS_PANEL(object);

  hl_ruleset_unref(self->ruleset);
  g_ptr_array_unref(self->logs);
  g_ptr_array_unref(self->columns);
  G_OBJECT_CLASS(hl_rows_panel_parent_class)->finalize(object);
}

static void
hl_rows_panel_class_init(HlRowsPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_rows_panel_dispose;
  G_OBJECT_CLASS(klass)->finalize = hl_rows_panel_finalize;
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_rows_panel_init(HlRowsPanel *self)
{
  self->logs = g_ptr_array_new();
  self->columns = g_ptr_array_new();
}
