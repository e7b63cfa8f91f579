#include "app/desk/worksheet.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/logs/log-dialogs.h"
#include "app/logs/log-table.h"
#include "app/play/action-dialog.h"
#include "app/ruling/ruling-panel.h"
#include "app/ruling/value-entry.h"
#include "game/journal.h"
#include "game/settings.h"
#include "game/status.h"

#define MOST_WARNINGS 3

struct _HlWorksheetView {
  GtkBox parent_instance;
  HlBook *book;
  HlGame *game;
  const HlWorksheet *sheet; /* of the game's own copy of the ruleset */
  HlCharts *known_charts;   /* the game's, when they last agreed with the owner's */

  GtkWidget *add;
  GtkWidget *warnings;
  HlLogTable *table;
  HlRulingPanel *panel;
};

G_DEFINE_FINAL_TYPE(HlWorksheetView, hl_worksheet_view, GTK_TYPE_BOX)

static gboolean
is_same_entry(gconstpointer first, gconstpointer second)
{
  const HlChartEntry *a = first;
  const HlChartEntry *b = second;

  return g_str_equal(a->chart, b->chart) && g_str_equal(a->address, b->address) &&
         g_str_equal(a->value, b->value);
}

/* A game in memory does not remember the cells that it is given, so the desk does. The others must
 * not be written back, for they may have been corrected elsewhere since. */
static void
remember_cells(HlWorksheetView *self)
{
  const HlContext *context = hl_game_get_context(self->game);
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(context->charts);
  g_autoptr(GPtrArray) known = hl_charts_list_entries(self->known_charts);
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < entries->len && error == NULL; i++) {
    const HlChartEntry *entry = entries->pdata[i];
    const HlChart *chart = hl_declaration_find(self->book->ruleset->charts, entry->chart);

    if (chart != NULL && !g_ptr_array_find_with_equal_func(known, entry, is_same_entry, NULL))
      hl_charts_remember(self->book->ruleset, chart, entry->address, entry->value, &error);
  }
  if (error != NULL)
    hl_toast(GTK_WIDGET(self), "%s", error->message);
  else
    hl_charts_assign(self->known_charts, context->charts);
}

static void
show_state(HlWorksheetView *self)
{
  g_autoptr(HlStatus) status = hl_game_get_status(self->game);
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = 0;

  for (guint i = 0; i < status->warnings->len; i++) {
    const HlItem *item = status->warnings->pdata[i];

    if (item->log == self->sheet->log && count++ < MOST_WARNINGS)
      g_string_append_printf(text, "%s⚠ %s", text->len > 0 ? "\n" : "", item->text);
  }
  hl_label_show(self->warnings, text->str);
}

void
hl_worksheet_view_refresh(HlWorksheetView *self)
{
  const HlRuleset *ruleset = self->book->ruleset;
  const HlContext *context = hl_game_get_context(self->game);
  g_autoptr(HlCharts) saved = hl_charts_open_owners(hl_game_get_ruleset(self->game), NULL);
  g_auto(HlFields) options = {0};

  for (guint i = 0; i < MIN(ruleset->options->len, context->ruleset->options->len); i++) {
    HlValue value = g_array_index(self->book->options, HlValue, i);
    g_autofree char *text = hl_value_format(value, (HlNaming){ruleset->calendar});

    if (!hl_value_equal(value, context->options[i]))
      hl_fields_set(&options, ((const HlLabel *)ruleset->options->pdata[i])->id, text);
  }
  if (saved != NULL && hl_charts_differ(saved, context->charts) &&
      hl_game_replace_charts(self->game, saved, NULL))
    hl_charts_assign(self->known_charts, saved);
  if (options.length > 0)
    hl_game_set_options(self->game, &options, NULL);
}

static void
add_row(GtkWidget *widget, const char *action, GVariant *unused)
{
  const HlWorksheetView *self = HL_WORKSHEET_VIEW(widget);

  hl_ask_new_row(widget, self->game, self->sheet->log);
}

static void
paste_rows(GtkWidget *widget, const char *action, GVariant *unused)
{
  const HlWorksheetView *self = HL_WORKSHEET_VIEW(widget);

  hl_import_into_log(widget, self->game, self->sheet->log, TRUE);
}

static void
remove_rows(HlWorksheetView *self)
{
  g_autoptr(GArray) rows = hl_table_get_selection(hl_log_table_get_table(self->table));
  g_autoptr(GError) error = NULL;

  if (rows->len == 0)
    hl_toast(GTK_WIDGET(self), "%s", _("Select the rows to remove first"));
  else if (!hl_edit_rows(GTK_WIDGET(self), self->game, rows,
                         &(HlEdit){self->sheet->log, .close = TRUE}, &error))
    hl_toast(GTK_WIDGET(self), "%s", error->message);
}

void
hl_worksheet_view_undo(HlWorksheetView *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlReport) report = hl_game_undo(self->game, &error);

  hl_toast(GTK_WIDGET(self), "%s", report != NULL ? report->text : error->message);
}

static void
run_other(GtkWidget *button, HlWorksheetView *self)
{
  const HlProcedure *action = g_object_get_data(G_OBJECT(button), "action");
  const HlInput *first = action->inputs->len > 0 ? action->inputs->pdata[0] : NULL;
  g_autoptr(GArray) rows = hl_table_get_selection(hl_log_table_get_table(self->table));
  gboolean takes_rows =
      first != NULL && rows->len > 0 && hl_type_get_element(first->type)->log == self->sheet->log;

  hl_action_do_or_open(GTK_WIDGET(self), self->game, action, takes_rows ? rows : NULL);
}

static GtkWidget *
toolbar_new(HlWorksheetView *self)
{
  GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *others =
      g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);

  self->add = hl_button_for_action(_("_Add…"), NULL, "sheet.add", NULL);
  gtk_box_append(GTK_BOX(bar), self->add);
  gtk_box_append(GTK_BOX(bar), hl_button_for_action(_("_Paste…"), NULL, "sheet.paste", NULL));
  gtk_box_append(GTK_BOX(bar), hl_button_new(_("Remove"), NULL, G_CALLBACK(remove_rows), self));
  gtk_box_append(GTK_BOX(bar), hl_icon_button_new("edit-undo-symbolic", _("Undo"), "win.undo"));
  for (guint i = 0; i < self->sheet->other_actions->len; i++) {
    const HlProcedure *action = self->sheet->other_actions->pdata[i];
    GtkWidget *button = gtk_button_new_with_label(action->label.name);

    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    gtk_widget_set_tooltip_text(button, action->label.help);
    g_object_set_data(G_OBJECT(button), "action", (gpointer)action);
    g_signal_connect(button, "clicked", G_CALLBACK(run_other), self);
    gtk_box_append(GTK_BOX(others), button);
  }
  gtk_box_append(GTK_BOX(bar), others);
  gtk_widget_add_css_class(bar, "toolbar-strip");
  return bar;
}

static void
build(HlWorksheetView *self)
{
  self->table = hl_log_table_new(self->game, self->sheet->log);
  self->panel = HL_RULING_PANEL(hl_ruling_panel_new());
  self->warnings = hl_label_new(NULL, "warning worksheet-warnings");
  gtk_widget_set_size_request(GTK_WIDGET(self->table), -1, 120);
  gtk_box_append(GTK_BOX(self), toolbar_new(self));
  gtk_box_append(GTK_BOX(self), self->warnings);
  gtk_box_append(GTK_BOX(self),
                 g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                              "start-child", self->table, "end-child", self->panel,
                              "shrink-start-child", FALSE, "shrink-end-child", FALSE, "position",
                              340, "vexpand", TRUE, NULL));
  hl_log_table_hide_working(self->table);
  hl_ruling_panel_make_compact(self->panel);
  hl_ruling_panel_open_in_game(self->panel, self->game, self->sheet->action);
  g_signal_connect_swapped(self->panel, "ruled", G_CALLBACK(remember_cells), self);
  g_signal_connect_object(self->game, "changed", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
  show_state(self);
}

static gboolean
hl_worksheet_view_grab_focus(GtkWidget *widget)
{
  HlWorksheetView *self = HL_WORKSHEET_VIEW(widget);
  g_autoptr(GArray) rows = hl_game_list_rows(self->game, self->sheet->log);

  return gtk_widget_grab_focus(rows->len > 0 ? GTK_WIDGET(self->panel) : self->add);
}

static void
hl_worksheet_view_finalize(GObject *object)
{
  hl_charts_free(HL_WORKSHEET_VIEW(object)->known_charts);
  g_object_unref(HL_WORKSHEET_VIEW(object)->game);
  G_OBJECT_CLASS(hl_worksheet_view_parent_class)->finalize(object);
}

static void
hl_worksheet_view_class_init(HlWorksheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hl_worksheet_view_finalize;
  widget_class->grab_focus = hl_worksheet_view_grab_focus;
  gtk_widget_class_install_action(widget_class, "sheet.add", NULL, add_row);
  gtk_widget_class_install_action(widget_class, "sheet.paste", NULL, paste_rows);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Insert, 0, "sheet.add", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "sheet.paste",
                                      NULL);
}

static void
hl_worksheet_view_init(HlWorksheetView *self)
{
}

typedef struct {
  char *ruleset_id, *worksheet_id; /* copies, for the thread may outlive the desk */
  const HlDeskItem *item;
  HlWorksheetMade made;
  HlGame *game;
  const HlWorksheet *sheet;
} Making;

static gboolean
start_game(gpointer data, GCancellable *cancellable, GError **error)
{
  Making *making = data;

  making->game = hl_game_new_for_ruleset(making->ruleset_id, error);
  if (making->game != NULL)
    making->sheet = hl_declaration_require(hl_game_get_ruleset(making->game)->worksheets,
                                           making->worksheet_id, _("worksheet"), error);
  return making->sheet != NULL;
}

static void
make_view(gpointer parent, gpointer data, const GError *error)
{
  Making *making = data;

  if (error != NULL) {
    hl_alert(parent, _("The Worksheet Could Not Be Opened"), error->message);
    return;
  }

  HlWorksheetView *self =
      g_object_new(HL_TYPE_WORKSHEET_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->book = making->item->book;
  self->game = g_steal_pointer(&making->game);
  self->sheet = making->sheet;
  self->known_charts = hl_charts_copy(hl_game_get_context(self->game)->charts);
  build(self);
  making->made(parent, making->item, GTK_WIDGET(self));
}

static void
making_clear(gpointer data)
{
  Making *making = data;

  g_clear_object(&making->game);
  g_free(making->ruleset_id);
  g_free(making->worksheet_id);
}

void
hl_worksheet_view_make(GtkWidget *parent, const HlDeskItem *item, HlWorksheetMade made)
{
  static const HlWork work = {start_game, make_view, making_clear};
  const Making making = {g_strdup(item->book->id), g_strdup(item->label->id), item, made};

  hl_progress_run(parent, item->label->name, &work, g_memdup2(&making, sizeof making));
}
