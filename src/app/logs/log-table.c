#include "app/logs/log-table.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/ruling/names.h"
#include "app/ruling/result-view.h"
#include "game/copies.h"
#include "game/logs.h"
#include "game/status.h"

#define DETAILS_HEIGHT 104

struct _HlLogTable {
  HlPage parent_instance;
  const HlLog *log;
  gint64 only_row; /* of a single log, whose table has a line for each column */
  gboolean all_columns;
  HlTable *table;
  GtkWidget *empty;
  GtkWidget *strip;
  gboolean hides_strip;
  GtkBox *details;
  GtkWidget *revert, *locate;
};

G_DEFINE_FINAL_TYPE(HlLogTable, hl_log_table, HL_TYPE_PAGE)

static const HlColumn *
get_column(HlLogTable *self, guint index)
{
  return self->log->columns->pdata[index];
}

static gboolean
is_tickable(const HlColumn *column)
{
  return column->kind == HL_COLUMN_STORED && column->type->kind == HL_TYPE_BOOL;
}

static void
set_order(HlTableCell *cell, const HlType *type, HlValue value)
{
  int choice = value.kind == HL_VALUE_TEXT && type->kind == HL_TYPE_ENUM
                   ? hl_type_find_choice(type, value.text)
                   : -1;

  cell->has_key = choice >= 0 || value.kind == HL_VALUE_NUMBER || value.kind == HL_VALUE_TURN;
  if (choice >= 0) {
    cell->key = choice;
    cell->colour = type->choices[choice].colour;
  } else if (cell->has_key) {
    cell->key = value.kind == HL_VALUE_NUMBER ? hl_value_to_double(value) : (double)value.integer;
  }
}

static void
mark_pending(HlGame *game, gint64 row, const HlColumn *column, HlTableCell *cell)
{
  g_auto(HlValue) next = HL_BLANK;

  if (column->kind != HL_COLUMN_HELD || !hl_game_get_pending(game, row, column, &next))
    return;

  g_autofree char *text = hl_value_describe(next, column->type, hl_game_get_naming(game));
  cell->suffix = g_strdup_printf(" → %s", *text != '\0' ? text : "—");
  cell->tooltip = g_strdup_printf(_("It changes at the next %s"), column->refresh->label.name);
  cell->style = "accent";
}

static void
mark_warned(HlGame *game, gint64 row, HlTableCell *cell)
{
  g_autoptr(GPtrArray) warnings = hl_game_list_row_warnings(game, row);

  if (warnings->len > 0) {
    cell->mark = "⚠";
    cell->tooltip = g_strdup(((const HlItem *)warnings->pdata[0])->text);
  }
}

static void
read_cell(gint64 row, guint index, HlTableCell *cell, gpointer self)
{
  HlGame *game = hl_page_get_game(self);
  const HlColumn *column = get_column(self, index);

  if (hl_game_get_row_log(game, row) != column->log)
    return;

  g_auto(HlReading) reading = hl_game_read(game, row, column);
  cell->text = hl_game_describe_cell(game, row, column);
  set_order(cell, column->type, reading.value);
  if (reading.error != NULL) {
    cell->tooltip = g_strdup(reading.error->message);
    cell->style = "dim-label";
  } else if (reading.overridden) {
    cell->mark = reading.stale ? "⚠✎" : "✎";
    cell->style = reading.stale ? "warning" : NULL;
    cell->tooltip = g_strdup(reading.stale ? _("Typed in, and what it rests on has changed since")
                                           : _("Typed in, over what the rules give"));
  } else if (index == 0) {
    mark_warned(game, row, cell);
  } else {
    cell->style =
        column->type->kind == HL_TYPE_BOOL && !hl_value_is_true(reading.value) ? "dim-label" : NULL;
    mark_pending(game, row, column, cell);
  }
}

static gboolean
write_cell(gint64 row, guint index, const char *text, gpointer self, GError **error)
{
  if (hl_game_set_cell(hl_page_get_game(self), row, get_column(self, index), text, error))
    return TRUE;
  hl_offer_rescue(self, *error);
  return FALSE;
}

static GStrv
suggest(gint64 row, guint index, gpointer self)
{
  const HlType *type = get_column(self, index)->type;

  return type->kind != HL_TYPE_LIST ? hl_list_names(hl_page_get_game(self), type) : NULL;
}

static void
read_line(gint64 index, guint part, HlTableCell *cell, gpointer self)
{
  if (part == 0)
    cell->text = g_strdup(get_column(self, index)->label.name);
  else if (part == 1)
    read_cell(HL_LOG_TABLE(self)->only_row, index, cell, self);
  else
    cell->text = g_strdup(get_column(self, index)->label.rule);
}

static gboolean
write_line(gint64 index, guint part, const char *text, gpointer self, GError **error)
{
  return write_cell(HL_LOG_TABLE(self)->only_row, index, text, self, error);
}

static GStrv
suggest_for_line(gint64 index, guint part, gpointer self)
{
  return suggest(0, index, self);
}

static gboolean
get_cursor(HlLogTable *self, gint64 *row, guint *index)
{
  if (!hl_table_get_cursor(self->table, row, index))
    return FALSE;
  if (self->log->single) {
    *index = (guint)*row;
    *row = self->only_row;
  }
  return TRUE;
}

static void
explain(HlLogTable *self, gint64 row, const HlColumn *column)
{
  HlGame *game = hl_page_get_game(self);
  g_autofree char *name = hl_game_name_row(game, row);
  g_autofree char *value = hl_game_describe_cell(game, row, column);
  g_autofree char *heading =
      g_strdup_printf("%s · %s: %s", name, column->label.name, *value != '\0' ? value : "—");
  g_autoptr(GPtrArray) warnings = hl_game_list_row_warnings(game, row);

  gtk_box_append(self->details, hl_label_new(column == self->log->key ? name : heading, "heading"));
  if (is_tickable(column))
    gtk_box_append(self->details, hl_label_new(_("Space turns it on or off."), "dim-label"));
  for (guint i = 0; i < warnings->len; i++) {
    const HlItem *warning = warnings->pdata[i];

    gtk_box_append(self->details, hl_remark_new("dialog-warning-symbolic", "warning", warning->text,
                                                warning->rule));
  }
  if (column->label.help != NULL)
    gtk_box_append(self->details, hl_label_new(column->label.help, "dim-label"));
  if (column->kind != HL_COLUMN_STORED) {
    g_autoptr(GPtrArray) lines = hl_game_explain_cell(game, row, column);

    gtk_box_append(self->details, hl_working_view_new(lines));
  }
}

static void
show_details(HlLogTable *self)
{
  HlGame *game = hl_page_get_game(self);
  gint64 row = 0;
  guint index = 0;

  hl_remove_children(GTK_WIDGET(self->details));
  if (!get_cursor(self, &row, &index) || hl_game_get_row_log(game, row) != self->log)
    return;

  g_auto(HlReading) reading = hl_game_read(game, row, get_column(self, index));
  HlNode hex = hl_find_row_hex(game, row);

  explain(self, row, get_column(self, index));
  gtk_widget_set_visible(self->revert, reading.overridden && !hl_game_is_view(game));
  gtk_widget_set_visible(self->locate, hex != HL_NO_NODE);
  hl_set_action(self->locate, "win.show-hex", g_variant_new_int32(hex));
}

static void
write_at_cursor(HlLogTable *self, const char *text)
{
  g_autoptr(GError) error = NULL;
  gint64 row = 0;
  guint index = 0;

  if (get_cursor(self, &row, &index) && !write_cell(row, index, text, self, &error))
    hl_toast(GTK_WIDGET(self), "%s", error->message);
}

static void
revert(HlLogTable *self)
{
  write_at_cursor(self, "");
}

static gboolean
tick_on_space(HlLogTable *self, guint key, guint code, GdkModifierType state)
{
  gint64 row = 0;
  guint index = 0;

  if (key != GDK_KEY_space || (state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0 ||
      hl_table_is_editing(self->table) || !get_cursor(self, &row, &index) ||
      !is_tickable(get_column(self, index)))
    return GDK_EVENT_PROPAGATE;

  g_auto(HlReading) reading = hl_game_read(hl_page_get_game(self), row, get_column(self, index));
  write_at_cursor(self, hl_value_is_true(reading.value) ? "false" : "true");
  return GDK_EVENT_STOP;
}

static void
refresh(HlPage *page)
{
  HlLogTable *self = HL_LOG_TABLE(page);
  g_autoptr(GArray) rows = hl_game_list_rows(hl_page_get_game(page), self->log);

  if (self->log->single && rows->len > 0) {
    self->only_row = g_array_index(rows, gint64, 0);
    g_array_set_size(rows, 0);
    for (gint64 i = 0; i < self->log->columns->len; i++)
      if (self->all_columns || !get_column(self, i)->hidden)
        g_array_append_val(rows, i);
  }
  hl_table_set_rows(self->table, (const gint64 *)rows->data, rows->len);
  gtk_widget_set_visible(self->empty, rows->len == 0);
  gtk_widget_set_visible(self->strip, rows->len > 0 && !self->hides_strip);
  show_details(self);
}

static void
reveal(HlPage *page, GVariant *row)
{
  HlLogTable *self = HL_LOG_TABLE(page);

  hl_table_set_filter(self->table, "");
  if (!self->log->single)
    hl_table_set_cursor(self->table, g_variant_get_int64(row), 0);
}

static GtkWidget *
build_strip(HlLogTable *self)
{
  GtkBox *strip = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *buttons = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *scrolled = hl_scrolled_new(
      GTK_WIDGET(self->details = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3))), 0);

  self->revert = hl_button_new(_("Use the Rules’ Figure"), NULL, G_CALLBACK(revert), self);
  self->locate = hl_button_new(_("Show on the _Map"), NULL, NULL, NULL);
  g_object_set(scrolled, "hexpand", TRUE, "vexpand", FALSE, "height-request", DETAILS_HEIGHT, NULL);
  hl_set_margins(GTK_WIDGET(self->details), 10);
  hl_set_margins(GTK_WIDGET(buttons), 10);
  gtk_widget_add_css_class(GTK_WIDGET(strip), "ruling-controls");
  gtk_box_append(buttons, self->locate);
  gtk_box_append(buttons, self->revert);
  gtk_box_append(strip, scrolled);
  gtk_box_append(strip, GTK_WIDGET(buttons));
  return GTK_WIDGET(strip);
}

static void
hl_log_table_class_init(HlLogTableClass *klass)
{
  HL_PAGE_CLASS(klass)->refresh = refresh;
  HL_PAGE_CLASS(klass)->reveal = reveal;
}

static void
hl_log_table_init(HlLogTable *self)
{
}

static void
set_columns(HlLogTable *self)
{
  const HlTableColumn parts[] = {{_("Item")}, {_("Value"), 24, .editable = TRUE}, {_("Rule")}};
  guint count = self->log->columns->len;
  g_autofree HlTableColumn *columns = g_new(HlTableColumn, count);

  for (guint i = 0; i < count; i++) {
    const HlColumn *column = get_column(self, i);

    columns[i] = (HlTableColumn){column->label.name, 0, hl_type_is_numeric(column->type), TRUE,
                                 column->hidden};
  }
  hl_table_set_columns(self->table, self->log->single ? parts : columns,
                       self->log->single ? G_N_ELEMENTS(parts) : count);
}

HlLogTable *
hl_log_table_new(HlGame *game, const HlLog *log)
{
  HlTableSource source = log->single ? (HlTableSource){read_line, write_line, suggest_for_line}
                                     : (HlTableSource){read_cell, write_cell, suggest};
  HlLogTable *self = HL_LOG_TABLE(hl_page_new(HL_TYPE_LOG_TABLE, game));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  if (hl_game_is_view(game))
    source.write = NULL;
  self->log = log;
  self->table = HL_TABLE(hl_table_new(log->label.name, &source, self));
  self->empty = hl_status_page_new(
      "hl-table-symbolic", _("Nothing Here Yet"),
      _("Use one of the actions above, add a row with Insert, or paste a table with Ctrl+V."));
  self->strip = build_strip(self);
  set_columns(self);
  hl_capture_keys(GTK_WIDGET(self->table), G_CALLBACK(tick_on_space), self);
  g_signal_connect_object(self->table, "cursor-moved", G_CALLBACK(show_details), self,
                          G_CONNECT_SWAPPED);

  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->table, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
  gtk_box_append(box, overlay);
  gtk_box_append(box, self->strip);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  return self;
}

HlTable *
hl_log_table_get_table(HlLogTable *self)
{
  return self->table;
}

void
hl_log_table_show_all_columns(HlLogTable *self, gboolean all)
{
  self->all_columns = all;
  hl_page_queue_refresh(self);
  for (guint i = 0; !self->log->single && i < self->log->columns->len; i++)
    if (get_column(self, i)->hidden)
      hl_table_show_column(self->table, i, all);
}

void
hl_log_table_hide_working(HlLogTable *self)
{
  self->hides_strip = TRUE;
  gtk_widget_hide(self->strip);
}
