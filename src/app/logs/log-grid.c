#include "app/logs/log-grid.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/play/action-dialog.h"
#include "game/copies.h"
#include "game/logs.h"

#define MOST_PERIODS 60
#define MOST_DETAILS 2

/* The table's columns are the row's name, a few of its own columns to search by, and the periods.
 */
struct _HlLogGrid {
  HlPage parent_instance;
  const HlLog *log;
  const HlView *view;
  HlTable *table;
  const HlColumn *details[MOST_DETAILS];
  guint n_details;
  HlValue periods;
  HlValue current;
};

G_DEFINE_FINAL_TYPE(HlLogGrid, hl_log_grid, HL_TYPE_PAGE)

static HlValue
evaluate(HlLogGrid *self, const char *role, gint64 row)
{
  return hl_game_evaluate_view(hl_page_get_game(self), self->view, role, row);
}

static gboolean
holds(HlLogGrid *self, const char *role, gint64 row, HlValue period)
{
  g_auto(HlValue) list = evaluate(self, role, row);

  for (guint i = 0; list.kind == HL_VALUE_LIST && i < list.list->length; i++)
    if (hl_value_equal(list.list->items[i], period))
      return TRUE;
  return FALSE;
}

static void
read_period(HlLogGrid *self, gint64 row, HlValue period, HlTableCell *cell)
{
  if (holds(self, "ticked", row, period)) {
    cell->text = g_strdup("✓");
    cell->style = "success";
  } else if (holds(self, "missed", row, period)) {
    cell->text = g_strdup("✗");
    cell->tooltip = g_strdup(_("Missed"));
    cell->style = "error";
  } else if (hl_value_equal(period, self->current)) {
    cell->text = g_strdup("☐");
  }
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  HlLogGrid *self = data;
  HlGame *game = hl_page_get_game(self);

  if (hl_game_get_row_log(game, row) != self->log)
    return;
  if (column == 0)
    cell->text = hl_game_name_row(game, row);
  else if (column <= self->n_details)
    cell->text = hl_game_describe_cell(game, row, self->details[column - 1]);
  else
    read_period(self, row, self->periods.list->items[column - 1 - self->n_details], cell);
}

static void
set_columns(HlLogGrid *self)
{
  guint count =
      self->periods.kind == HL_VALUE_LIST ? MIN(self->periods.list->length, MOST_PERIODS) : 0;
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
  HlTableColumn columns[1 + MOST_DETAILS + MOST_PERIODS] = {
      {self->log->key != NULL ? self->log->key->label.name : _("Name")}};

  for (guint i = 0; i < self->n_details; i++)
    columns[1 + i].title = self->details[i]->label.name;
  for (guint i = 0; i < count; i++) {
    HlValue period = self->periods.list->items[i];
    g_autofree char *name =
        hl_value_describe(period, hl_formula_get_type(hl_view_find(self->view, "columns"))->item,
                          hl_game_get_naming(hl_page_get_game(self)));

    g_ptr_array_add(titles,
                    g_strconcat(hl_value_equal(period, self->current) ? "▸" : "", name, NULL));
    columns[1 + self->n_details + i] = (HlTableColumn){titles->pdata[i], 2};
  }
  hl_table_set_columns(self->table, columns, 1 + self->n_details + count);
}

static void
refresh(HlPage *page)
{
  HlLogGrid *self = HL_LOG_GRID(page);
  g_autoptr(GArray) rows = hl_game_list_rows(hl_page_get_game(page), self->log);

  if (rows->len > 0) {
    g_auto(HlValue) periods = hl_value_steal(&self->periods);
    g_auto(HlValue) current = hl_value_steal(&self->current);

    self->periods = evaluate(self, "columns", g_array_index(rows, gint64, 0));
    self->current = evaluate(self, "current", g_array_index(rows, gint64, 0));
    if (!hl_value_equal(periods, self->periods) || !hl_value_equal(current, self->current))
      set_columns(self);
  }
  hl_table_set_rows(self->table, (const gint64 *)rows->data, rows->len);
}

static GArray *
keep_rows(HlLogGrid *self, const GArray *rows, gboolean ticked, const GArray *except)
{
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_autoptr(GHashTable) left_out = g_hash_table_new(g_int64_hash, g_int64_equal);

  for (guint i = 0; except != NULL && i < except->len; i++)
    g_hash_table_add(left_out, &g_array_index(except, gint64, i));
  for (guint i = 0; i < rows->len; i++) {
    gint64 row = g_array_index(rows, gint64, i);

    if (!g_hash_table_contains(left_out, &row) &&
        holds(self, "ticked", row, self->current) == ticked)
      g_array_append_val(kept, row);
  }
  return kept;
}

static void
run(HlLogGrid *self, const HlProcedure *action, const GArray *rows)
{
  if (action != NULL && rows->len > 0)
    hl_action_do_or_open(GTK_WIDGET(self), hl_page_get_game(self), action, rows);
  else
    hl_toast(GTK_WIDGET(self), "%s", _("Nothing has changed"));
}

/* Ticks those of the selection that are not; if all are, unticks them. */
static void
toggle_selection(HlLogGrid *self)
{
  g_autoptr(GArray) selected = hl_table_get_selection(self->table);
  g_autoptr(GArray) open = keep_rows(self, selected, FALSE, NULL);

  run(self, open->len > 0 ? self->view->action : self->view->undo_action,
      open->len > 0 ? open : selected);
}

static void
tick_all(HlLogGrid *self)
{
  g_autoptr(GArray) rows = keep_rows(self, hl_table_get_shown(self->table), FALSE, NULL);

  run(self, self->view->action, rows);
}

static void
tick_the_rest(HlLogGrid *self)
{
  g_autoptr(GArray) selected = hl_table_get_selection(self->table);
  g_autoptr(GArray) rows = keep_rows(self, hl_table_get_shown(self->table), FALSE, selected);

  run(self, self->view->action, rows);
}

static gboolean
on_key(HlLogGrid *self, guint key, guint code, GdkModifierType state)
{
  if (key != GDK_KEY_space || (state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  toggle_selection(self);
  return GDK_EVENT_STOP;
}

static GtkWidget *
build_buttons(HlLogGrid *self)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *advice =
      hl_label_new(_("Space ticks the selected rows. Ctrl+click adds a row to them."), "dim-label");

  gtk_widget_set_hexpand(advice, TRUE);
  hl_add_css_classes(GTK_WIDGET(box), "ruling-controls padded");
  gtk_box_append(box, advice);
  gtk_box_append(box, hl_button_new(_("Tick A_ll"), NULL, G_CALLBACK(tick_all), self));
  gtk_box_append(box, hl_button_new(_("Tick All E_xcept the Selected"), "suggested-action",
                                    G_CALLBACK(tick_the_rest), self));
  hl_capture_keys(GTK_WIDGET(self->table), G_CALLBACK(on_key), self);
  g_signal_connect_swapped(self->table, "row-activated", G_CALLBACK(toggle_selection), self);
  return GTK_WIDGET(box);
}

static void
hl_log_grid_finalize(GObject *object)
{
  hl_value_clear(&HL_LOG_GRID(object)->periods);
  hl_value_clear(&HL_LOG_GRID(object)->current);
  G_OBJECT_CLASS(hl_log_grid_parent_class)->finalize(object);
}

static void
hl_log_grid_class_init(HlLogGridClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_log_grid_finalize;
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_log_grid_init(HlLogGrid *self)
{
}

HlLogGrid *
hl_log_grid_new(HlGame *game, const HlLog *log, const HlView *view)
{
  HlLogGrid *self = HL_LOG_GRID(hl_page_new(HL_TYPE_LOG_GRID, game));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  self->log = log;
  self->view = view;
  self->table = HL_TABLE(hl_table_new(view->label.name, &(HlTableSource){read_cell}, self));
  for (guint i = 0; i < log->columns->len && self->n_details < MOST_DETAILS; i++) {
    const HlColumn *column = log->columns->pdata[i];

    if (column != log->key && !column->hidden &&
        (column->type->kind == HL_TYPE_TEXT || column->type->kind == HL_TYPE_ENUM))
      self->details[self->n_details++] = column;
  }
  set_columns(self);
  gtk_box_append(box, GTK_WIDGET(self->table));
  if (view->action != NULL && !hl_game_is_view(game))
    gtk_box_append(box, build_buttons(self));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  return self;
}

HlTable *
hl_log_grid_get_table(HlLogGrid *self)
{
  return self->table;
}
