/* An HlTable's keys, clicks and drags, and the entry in which a cell is edited. */
#include "app/common/keyboard.h"
#include "app/common/suggestions.h"
#include "app/common/table-private.h"
#include "app/common/widgets.h"
#include "app/common/window.h"

#define NARROWEST_EDITOR 130

static const HlTableColumn *
get_column(HlTable *self, guint column)
{
  return &g_array_index(self->columns, HlTableColumn, column);
}

static void
step_column(HlTable *self, int step)
{
  for (guint column = self->cursor_column + step; column < self->columns->len; column += step) {
    if (!get_column(self, column)->hidden) {
      hl_table_move_to_column(self, column);
      return;
    }
  }
}

static GtkWidget *
find_edited_cell(HlTable *self)
{
  g_autoptr(GtkBitset) at = hl_table_rows_locate(self->rows, &self->edited_row, 1);

  return hl_table_find_cell(self, gtk_bitset_get_minimum(at), self->cursor_column);
}

static gboolean
place_editor(HlTable *self, GtkWidget *child, GdkRectangle *place)
{
  GtkWidget *cell = child == self->editor ? find_edited_cell(self) : NULL;
  graphene_rect_t bounds;
  int height = 0;

  if (cell == NULL ||
      !gtk_widget_compute_bounds(gtk_widget_get_parent(cell), GTK_WIDGET(self->overlay), &bounds))
    return FALSE;
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  place->width = MAX((int)bounds.size.width, NARROWEST_EDITOR);
  place->height = height;
  place->x =
      MAX(MIN((int)bounds.origin.x, gtk_widget_get_width(GTK_WIDGET(self)) - place->width), 0);
  place->y = (int)(bounds.origin.y + (bounds.size.height - height) / 2);
  return TRUE;
}

static void
go_to_only_editable(HlTable *self)
{
  guint count = 0;
  guint only = 0;

  for (guint i = 0; i < self->columns->len; i++)
    if (get_column(self, i)->editable && !get_column(self, i)->hidden && count++ == 0)
      only = i;
  if (count == 1)
    hl_table_move_to_column(self, only);
}

gboolean
hl_table_edit(HlTable *self)
{
  g_auto(HlTableCell) cell = {0};
  guint column = 0;

  go_to_only_editable(self);
  if (self->source.write == NULL || !hl_table_get_cursor(self, &self->edited_row, &column) ||
      !get_column(self, column)->editable)
    return FALSE;
  self->source.read(self->edited_row, column, &cell, self->data);
  g_free(self->text_before);
  self->text_before = g_strdup(cell.text != NULL ? cell.text : "");
  self->editing = TRUE;
  hl_set_accessible_label(self->editor, get_column(self, column)->title);
  gtk_editable_set_text(GTK_EDITABLE(self->editor), self->text_before);
  gtk_widget_show(self->editor);
  gtk_widget_grab_focus(self->editor);
  return TRUE;
}

gboolean
hl_table_is_editing(HlTable *self)
{
  return self->editing;
}

void
hl_table_close_editor(HlTable *self)
{
  if (!self->editing)
    return;

  g_autoptr(GtkBitset) at = hl_table_rows_locate(self->rows, &self->edited_row, 1);

  self->editing = FALSE;
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->overlay)) == self->editor)
    hl_table_focus_position(self, gtk_bitset_is_empty(at) ? 0 : gtk_bitset_get_minimum(at));
  gtk_widget_remove_css_class(self->editor, "error");
  gtk_widget_hide(self->editor);
  gtk_widget_hide(self->refusal);
}

static gboolean
commit(HlTable *self)
{
  g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->editor)));
  g_autoptr(GError) error = NULL;

  if (!g_str_equal(text, self->text_before) &&
      !self->source.write(self->edited_row, self->cursor_column, text, self->data, &error)) {
    gtk_widget_add_css_class(self->editor, "error");
    hl_label_show(self->refusal, error != NULL ? error->message : NULL);
    return FALSE;
  }
  hl_table_close_editor(self);
  hl_table_repaint(self);
  return TRUE;
}

static void
commit_and_go_down(HlTable *self)
{
  const GArray *shown = hl_table_get_shown(self);

  if (!commit(self))
    return;

  guint next = hl_table_get_cursor_position(self) + 1;
  if (next < shown->len) {
    hl_table_set_cursor(self, g_array_index(shown, gint64, next), self->cursor_column);
    self->self_selected = TRUE;
  }
}

static gboolean
on_editor_key(HlTable *self, guint key)
{
  if (key == GDK_KEY_Escape)
    hl_table_close_editor(self);
  else if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;
  else if ((self->filling_row = commit(self)))
    step_column(self, key == GDK_KEY_Tab ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void
activate_cursor(HlTable *self)
{
  gint64 row = 0;
  guint column = 0;

  if (!hl_table_edit(self) && hl_table_get_cursor(self, &row, &column))
    g_signal_emit_by_name(self, "row-activated", row);
}

static void
append_line(HlTable *self, GString *text, const gint64 *row)
{
  const char *separator = "";

  for (guint i = 0; i < self->columns->len; i++) {
    g_auto(HlTableCell) cell = {0};

    if (get_column(self, i)->hidden)
      continue;
    if (row != NULL)
      self->source.read(*row, i, &cell, self->data);
    else
      cell.text = g_strdup(get_column(self, i)->title);
    g_string_append_printf(text, "%s%s", separator,
                           cell.text != NULL ? g_strdelimit(cell.text, "\t\n", ' ') : "");
    separator = "\t";
  }
  g_string_append_c(text, '\n');
}

static void
copy_selection(HlTable *self)
{
  g_autoptr(GArray) rows = hl_table_get_selection(self);
  g_autoptr(GString) text = g_string_new(NULL);

  append_line(self, text, NULL);
  for (guint i = 0; i < rows->len; i++)
    append_line(self, text, &g_array_index(rows, gint64, i));
  hl_copy_text(GTK_WIDGET(self), text->str);
}

static void
sort_by_cursor(HlTable *self)
{
  GtkSorter *sorter = gtk_column_view_get_sorter(self->view);
  gboolean ascending = gtk_sorter_compare(sorter, self, self->view) == GTK_ORDERING_SMALLER;

  hl_table_sort(self, self->cursor_column,
                ascending && self->asked_column == (int)self->cursor_column ? GTK_SORT_DESCENDING
                                                                            : GTK_SORT_ASCENDING);
}

static gboolean
edit_by_typing(HlTable *self, gunichar typed)
{
  char text[8] = "";

  if (!g_unichar_isgraph(typed) || !hl_table_edit(self))
    return GDK_EVENT_PROPAGATE;
  g_unichar_to_utf8(typed, text);
  gtk_editable_set_text(GTK_EDITABLE(self->editor), text);
  gtk_editable_set_position(GTK_EDITABLE(self->editor), -1);
  return GDK_EVENT_STOP;
}

/* FALSE at the row's end, from where Tab leaves the table. */
static gboolean
skip_cell(HlTable *self, int step)
{
  guint before = self->cursor_column;

  step_column(self, step);
  return self->filling_row = self->cursor_column != before;
}

/* A row that the table selected by itself gives way to the first that the user picks. */
static void
toggle_row(HlTable *self, guint position)
{
  gboolean adds = !self->self_selected;

  self->self_selected = FALSE;
  gtk_widget_activate_action(gtk_widget_get_last_child(GTK_WIDGET(self->view)), "list.select-item",
                             "(ubb)", position, adds, FALSE);
}

static gboolean
on_view_key(HlTable *self, guint key, guint code, GdkModifierType state)
{
  GdkModifierType held = state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK);

  if (self->columns->len == 0 || key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return GDK_EVENT_PROPAGATE;
  if (self->filling_row && held == 0 && (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab))
    return skip_cell(self, key == GDK_KEY_Tab ? 1 : -1);
  self->filling_row = FALSE;
  /* End and Ctrl+A mean every row. */
  hl_table_rows_offer_all(self->rows);
  if (held == GDK_CONTROL_MASK && key == GDK_KEY_c)
    copy_selection(self);
  else if (held == GDK_CONTROL_MASK && key == GDK_KEY_space && self->self_selected)
    toggle_row(self, hl_table_get_cursor_position(self));
  else if (held == GDK_ALT_MASK && key == GDK_KEY_s)
    sort_by_cursor(self);
  else if (held != 0)
    return GDK_EVENT_PROPAGATE;
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    step_column(self, key == GDK_KEY_Left ? -1 : 1);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    activate_cursor(self);
  else if (key == GDK_KEY_F2)
    return hl_table_edit(self);
  else
    return edit_by_typing(self, gdk_keyval_to_unicode(key));
  return GDK_EVENT_STOP;
}

static gboolean
identify_point(HlTable *self, double x, double y, guint *position, guint *column)
{
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self->view), x, y, GTK_PICK_DEFAULT);

  return hl_table_identify(self, picked, position, column);
}

static void
on_pressed(HlTable *self, int presses, double x, double y, GtkGesture *gesture)
{
  guint position = 0;
  guint column = 0;

  if (self->editing && !commit(self)) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    return;
  }
  self->filling_row = FALSE;
  if (!identify_point(self, x, y, &position, &column))
    return;
  hl_table_focus_position(self, position);
  hl_table_move_to_column(self, column);
  if ((gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
       GDK_CONTROL_MASK) != 0) {
    /* Left to GTK 4.8, the row is toggled twice. */
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    toggle_row(self, position);
    return;
  }
  self->self_selected = FALSE;
  if (presses == 2) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    activate_cursor(self);
  }
}

static GdkContentProvider *
prepare_drag(HlTable *self, double x, double y)
{
  guint position = 0;
  guint column = 0;

  if (self->source.drag == NULL || !identify_point(self, x, y, &position, &column))
    return NULL;
  if (!gtk_selection_model_is_selected(self->selection, position))
    gtk_selection_model_select_item(self->selection, position, TRUE);

  g_autoptr(GArray) rows = hl_table_get_selection(self);
  return self->source.drag(rows, self->data);
}

static GStrv
list_suggestions(gpointer table)
{
  HlTable *self = table;

  return self->source.suggest != NULL
             ? self->source.suggest(self->edited_row, self->cursor_column, self->data)
             : NULL;
}

static void
capture(HlTable *self, gpointer widget, gpointer controller, const char *signal, GCallback handler)
{
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(controller, signal, handler, self);
  gtk_widget_add_controller(widget, controller);
}

void
hl_table_init_input(HlTable *self)
{
  self->editor = g_object_new(GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 3, NULL);
  self->refusal = hl_label_new(NULL, "table-refusal");
  g_object_set(self->refusal, "visible", FALSE, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class(self->editor, "table-editor");
  gtk_overlay_add_overlay(self->overlay, self->editor);
  gtk_overlay_add_overlay(self->overlay, self->refusal);
  g_signal_connect_swapped(self->overlay, "get-child-position", G_CALLBACK(place_editor), self);
  g_signal_connect_swapped(self->editor, "activate", G_CALLBACK(commit_and_go_down), self);

  /* The controller added last goes first, and a suggestion must be taken before Tab commits. */
  capture(self, self->editor, gtk_event_controller_key_new(), "key-pressed",
          G_CALLBACK(on_editor_key));
  hl_entry_suggest(GTK_ENTRY(self->editor), FALSE, list_suggestions, self);
  hl_tab_past(GTK_WIDGET(self->view));
  capture(self, self->view, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_view_key));
  capture(self, self->view, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
  capture(self, self->view,
          g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_COPY | GDK_ACTION_MOVE, NULL),
          "prepare", G_CALLBACK(prepare_drag));
}
