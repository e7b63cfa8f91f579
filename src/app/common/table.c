#include "app/common/keyboard.h"
#include "app/common/table-private.h"
#include "app/common/widgets.h"

G_DEFINE_FINAL_TYPE(HlTable, hl_table, ADW_TYPE_BIN)

typedef struct {
  HlTable *table;
  int column;
} ColumnTag;

GtkColumnViewColumn *
hl_table_get_view_column(HlTable *self, guint column)
{
  g_autoptr(GtkColumnViewColumn) found =
      g_list_model_get_item(gtk_column_view_get_columns(self->view), column);

  return found;
}

static GtkWidget *
get_list_view(HlTable *self)
{
  return gtk_widget_get_last_child(GTK_WIDGET(self->view));
}

static gboolean
scroll_when_sized(GtkWidget *table, GdkFrameClock *clock, gpointer unused)
{
  HlTable *self = HL_TABLE(table);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
  guint count = hl_table_get_shown(self)->len;

  if (gtk_widget_get_height(table) == 0)
    return G_SOURCE_CONTINUE;
  if (count > 0)
    gtk_adjustment_set_value(down, gtk_adjustment_get_upper(down) *
                                           hl_table_get_cursor_position(self) / count -
                                       gtk_adjustment_get_page_size(down) / 3);
  return G_SOURCE_REMOVE;
}

static void
reach(HlTable *self, guint position)
{
  if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
    hl_table_rows_offer_all(self->rows);
}

static void
scroll_to(HlTable *self, guint position)
{
  reach(self, position);
  if (position > 0 && gtk_widget_get_height(GTK_WIDGET(self)) == 0) {
    /* So that its first layout gives the scroll bar its whole length. */
    hl_table_rows_offer_all(self->rows);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_sized, NULL, NULL);
  }
  if (position < hl_table_get_shown(self)->len)
    gtk_widget_activate_action(get_list_view(self), "list.scroll-to-item", "u", position);
}

static gboolean
select_rows(HlTable *self, const gint64 *rows, guint count, guint *first)
{
  g_autoptr(GtkBitset) wanted = hl_table_rows_locate(self->rows, rows, count);
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, hl_table_get_shown(self)->len);

  if (!gtk_bitset_is_empty(wanted))
    reach(self, gtk_bitset_get_maximum(wanted));
  gtk_selection_model_set_selection(self->selection, wanted, all);
  *first = gtk_bitset_get_minimum(wanted);
  return !gtk_bitset_is_empty(wanted);
}

/* Positions change their meaning, so the selection is carried over by id. */
static void
arrange(HlTable *self)
{
  g_autoptr(GArray) selected = hl_table_get_selection(self);
  guint first = 0;
  gboolean had_cells = g_hash_table_size(self->cells) > 0;

  self->arranging = TRUE;
  hl_table_rows_arrange(self->rows);
  select_rows(self, (const gint64 *)selected->data, selected->len, &first);
  self->arranging = FALSE;
  if (had_cells)
    hl_table_repaint(self);

  g_autoptr(GtkBitset) kept = gtk_selection_model_get_selection(self->selection);
  if (gtk_bitset_get_size(kept) != selected->len)
    g_signal_emit_by_name(self, "selection-changed");
}

/* A new order or filter may bring another row under the cursor. */
static void
rearrange(HlTable *self)
{
  arrange(self);
  g_signal_emit_by_name(self, "cursor-moved");
}

static void
on_selection_changed(HlTable *self)
{
  if (self->arranging)
    return;
  self->self_selected = FALSE;
  g_signal_emit_by_name(self, "selection-changed");
  g_signal_emit_by_name(self, "cursor-moved");
}

/* GTK 4.8 does not say which heading was clicked. So each column's sorter only notes that it was
 * asked, and the sign of the view's answer gives the direction. */
static int
note_asked(gconstpointer a, gconstpointer b, gpointer data)
{
  const ColumnTag *tag = data;

  tag->table->asked_column = tag->column;
  return -1;
}

static void
on_sorter_changed(HlTable *self, GtkSorterChange change, GtkSorter *sorter)
{
  self->asked_column = -1;

  gboolean descending = gtk_sorter_compare(sorter, self, self->view) == GTK_ORDERING_LARGER;
  int column = self->asked_column;

  hl_table_close_editor(self);
  hl_table_rows_set_order(self->rows, column,
                          column >= 0 &&
                              g_array_index(self->columns, HlTableColumn, column).numeric,
                          descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  rearrange(self);
}

static void
hl_table_dispose(GObject *object)
{
  HlTable *self = HL_TABLE(object);

  self->editing = FALSE;
  hl_table_rows_stop_offering(self->rows);
  G_OBJECT_CLASS(hl_table_parent_class)->dispose(object);
}

static void
hl_table_finalize(GObject *object)
{
  HlTable *self = HL_TABLE(object);

  g_object_unref(self->selection);
  g_array_unref(self->columns);
  g_hash_table_unref(self->cells);
  g_free(self->text_before);
  G_OBJECT_CLASS(hl_table_parent_class)->finalize(object);
}

static gboolean
hl_table_grab_focus(GtkWidget *widget)
{
  HlTable *self = HL_TABLE(widget);
  gint64 row = 0;
  guint column = 0;

  if (!hl_table_get_cursor(self, &row, &column))
    return FALSE;

  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  if (gtk_bitset_is_empty(selected)) {
    hl_table_set_cursor(self, row, column);
    self->self_selected = TRUE;
  } else {
    hl_table_focus_position(self, hl_table_get_cursor_position(self));
  }
  return TRUE;
}

static void
hl_table_class_init(HlTableClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_table_dispose;
  G_OBJECT_CLASS(klass)->finalize = hl_table_finalize;
  GTK_WIDGET_CLASS(klass)->focus = hl_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_table_grab_focus;
  g_signal_new("selection-changed", HL_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("cursor-moved", HL_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("row-activated", HL_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_INT64);
}

static void
hl_table_init(HlTable *self)
{
  self->columns = g_array_new(FALSE, FALSE, sizeof(HlTableColumn));
  self->cells = g_hash_table_new(NULL, NULL);
  self->view = g_object_new(GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, "show-row-separators", TRUE,
                            "show-column-separators", TRUE, NULL);
  self->overlay = g_object_new(GTK_TYPE_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  hl_add_css_classes(GTK_WIDGET(self->view), "data-table hl-table");
  gtk_overlay_set_child(self->overlay,
                        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));
  g_object_set(self, "child", self->overlay, "hexpand", TRUE, "vexpand", TRUE, NULL);
  g_signal_connect_object(gtk_column_view_get_sorter(self->view), "changed",
                          G_CALLBACK(on_sorter_changed), self, G_CONNECT_SWAPPED);
  hl_table_init_input(self);
}

GtkWidget *
hl_table_new(const char *label, const HlTableSource *source, gpointer data)
{
  HlTable *self = g_object_new(HL_TYPE_TABLE, NULL);

  self->source = *source;
  self->data = data;
  self->rows = hl_table_rows_new(source, data);
  self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->rows)));
  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_selection_changed),
                          self, G_CONNECT_SWAPPED);
  gtk_column_view_set_model(self->view, self->selection);
  hl_set_accessible_label(GTK_WIDGET(self->view), label);
  hl_set_accessible_label(get_list_view(self), label);
  hl_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->view)), label); /* headings */
  return GTK_WIDGET(self);
}

static void
add_column(HlTable *self, HlTableColumn column)
{
  const ColumnTag tag = {self, self->columns->len};
  g_autoptr(GtkColumnViewColumn) shown =
      gtk_column_view_column_new(column.title, hl_table_make_factory(self, tag.column));
  g_autoptr(GtkSorter) sorter =
      GTK_SORTER(gtk_custom_sorter_new(note_asked, g_memdup2(&tag, sizeof tag), g_free));

  g_object_set(shown, "sorter", sorter, "resizable", TRUE, "visible", !column.hidden, NULL);
  column.title = gtk_column_view_column_get_title(shown);
  g_array_append_val(self->columns, column);
  gtk_column_view_append_column(self->view, shown);
}

void
hl_table_set_columns(HlTable *self, const HlTableColumn *columns, guint count)
{
  hl_table_close_editor(self);
  hl_table_rows_set(self->rows, NULL, 0, 0);
  gtk_column_view_sort_by_column(self->view, NULL, GTK_SORT_ASCENDING);
  arrange(self);
  for (GtkColumnViewColumn *old; (old = hl_table_get_view_column(self, 0)) != NULL;)
    gtk_column_view_remove_column(self->view, old);
  g_array_set_size(self->columns, 0);
  for (guint i = 0; i < count; i++)
    add_column(self, columns[i]);
  for (self->cursor_column = 0;
       self->cursor_column + 1 < count && columns[self->cursor_column].hidden;)
    self->cursor_column++;

  /* An empty column takes up the slack, so that figures stay near their names. */
  g_autoptr(GtkColumnViewColumn) slack = gtk_column_view_column_new(NULL, NULL);
  gtk_column_view_column_set_expand(slack, TRUE);
  gtk_column_view_append_column(self->view, slack);
  hl_table_fit_columns(self);
}

void
hl_table_show_column(HlTable *self, guint column, gboolean shown)
{
  g_array_index(self->columns, HlTableColumn, column).hidden = !shown;
  gtk_column_view_column_set_visible(hl_table_get_view_column(self, column), shown);
  hl_table_fit_columns(self);
}

void
hl_table_set_rows(HlTable *self, const gint64 *rows, guint count)
{
  hl_table_rows_set(self->rows, rows, count, self->columns->len);
  arrange(self);
  hl_table_fit_columns(self);

  g_autoptr(GtkBitset) edited = hl_table_rows_locate(self->rows, &self->edited_row, self->editing);
  if (gtk_bitset_is_empty(edited))
    hl_table_close_editor(self);
}

void
hl_table_set_filter(HlTable *self, const char *text)
{
  hl_table_close_editor(self);
  hl_table_rows_set_filter(self->rows, text);
  rearrange(self);
  scroll_to(self, 0);
}

static void
filter_by_entry(HlTable *self, GtkEditable *entry)
{
  hl_table_set_filter(self, gtk_editable_get_text(entry));
}

/* The entry reports changes late, so a quick typist's last letters are taken here. */
static gboolean
on_search_key(HlTable *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  if (key != GDK_KEY_Down && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return GDK_EVENT_PROPAGATE;
  filter_by_entry(self, GTK_EDITABLE(gtk_event_controller_get_widget(keys)));
  return gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
hl_table_follow_search(HlTable *self, GtkSearchEntry *entry)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_search_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(entry), keys);
  g_signal_connect_object(entry, "search-changed", G_CALLBACK(filter_by_entry), self,
                          G_CONNECT_SWAPPED);
}

void
hl_table_sort(HlTable *self, guint column, GtkSortType order)
{
  gtk_column_view_sort_by_column(self->view, hl_table_get_view_column(self, column), order);
}

gboolean
hl_table_is_filling(HlTable *self)
{
  return !hl_table_rows_are_all_offered(self->rows);
}

const GArray *
hl_table_get_shown(HlTable *self)
{
  return hl_table_rows_get_shown(self->rows);
}

GArray *
hl_table_get_selection(HlTable *self)
{
  g_autoptr(GtkBitset) positions = gtk_selection_model_get_selection(self->selection);
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(gint64));
  GtkBitsetIter selected;
  guint position = 0;

  for (gboolean more = gtk_bitset_iter_init_first(&selected, positions, &position); more;
       more = gtk_bitset_iter_next(&selected, &position))
    g_array_append_val(rows, g_array_index(hl_table_get_shown(self), gint64, position));
  return rows;
}

void
hl_table_select(HlTable *self, const gint64 *rows, guint count)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  /* Not the list's focus child, which it lacks while a dialog is up. */
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  guint first = 0;

  self->self_selected = FALSE;
  if (!select_rows(self, rows, count, &first))
    return;
  /* The cursor is on the row that has the focus, so that must not stay behind. */
  if (focus != NULL && gtk_widget_is_ancestor(focus, get_list_view(self)))
    hl_table_focus_position(self, first);
  else
    scroll_to(self, first);
}

void
hl_table_invert_selection(HlTable *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, hl_table_get_shown(self)->len);
  g_autoptr(GtkBitset) others = gtk_bitset_copy(all);

  hl_table_rows_offer_all(self->rows);
  gtk_bitset_subtract(others, selected);
  gtk_selection_model_set_selection(self->selection, others, all);
}

guint
hl_table_get_cursor_position(HlTable *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  GtkWidget *focused = gtk_widget_get_focus_child(get_list_view(self));
  guint position = 0;
  guint column = 0;

  if (hl_table_identify(self, focused, &position, &column))
    return position;
  return gtk_bitset_is_empty(selected) ? 0 : gtk_bitset_get_minimum(selected);
}

gboolean
hl_table_get_cursor(HlTable *self, gint64 *row, guint *column)
{
  guint position = hl_table_get_cursor_position(self);

  if (position >= hl_table_get_shown(self)->len || self->cursor_column >= self->columns->len)
    return FALSE;
  *row = g_array_index(hl_table_get_shown(self), gint64, position);
  *column = self->cursor_column;
  return TRUE;
}

void
hl_table_focus_position(HlTable *self, guint position)
{
  scroll_to(self, position);

  GtkWidget *cell = hl_table_find_cell(self, position, self->cursor_column);
  if (cell != NULL)
    gtk_widget_grab_focus(gtk_widget_get_parent(gtk_widget_get_parent(cell)));
}

static void
reveal_cursor_column(HlTable *self)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->view));
  int left = 0;
  int right = 0;

  for (guint i = 0; i <= self->cursor_column; i++) {
    left = right;
    if (!g_array_index(self->columns, HlTableColumn, i).hidden)
      right += gtk_column_view_column_get_fixed_width(hl_table_get_view_column(self, i));
  }
  if (gtk_adjustment_get_page_size(across) > 0)
    gtk_adjustment_clamp_page(across, left, right);
}

void
hl_table_move_to_column(HlTable *self, guint column)
{
  if (column == self->cursor_column || column >= self->columns->len)
    return;
  self->cursor_column = column;
  reveal_cursor_column(self);
  hl_table_repaint(self);
  g_signal_emit_by_name(self, "cursor-moved");
}

void
hl_table_set_cursor(HlTable *self, gint64 row, guint column)
{
  g_autoptr(GtkBitset) at = hl_table_rows_locate(self->rows, &row, 1);

  if (gtk_bitset_is_empty(at))
    return;
  self->self_selected = FALSE;
  hl_table_close_editor(self);
  hl_table_focus_position(self, gtk_bitset_get_minimum(at));
  gtk_widget_activate_action(get_list_view(self), "list.select-item", "(ubb)",
                             gtk_bitset_get_minimum(at), FALSE, FALSE);
  hl_table_move_to_column(self, column);
}
