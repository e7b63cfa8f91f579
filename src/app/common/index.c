#include "app/common/index.h"

#include <glib/gi18n.h>

#include "app/common/gradual.h"
#include "app/common/keyboard.h"
#include "app/common/matching.h"
#include "app/common/widgets.h"

#define ITEM_KEY "hl-item"
#define MOST_FOUND 80
#define NOT_LISTED (-1)

typedef struct {
  HlTerms terms;
  char *id, *title, *group, *detail, *subtitle;
  gboolean spare, unlisted;
  int position;
  GtkListBoxRow *row; /* made when it is first listed, since most never are */
  GtkWidget *subtitle_label;
} Item;

struct _HlIndex {
  GtkBox parent_instance;
  GtkWidget *search;
  GtkListBox *list;
  GtkWidget *placeholder;
  GtkAdjustment *scroll;
  const char *advice;

  GPtrArray *items;    /* Item, group by group */
  GPtrArray *distinct; /* the first of each id */
  GPtrArray *listed;
  char *chosen;
  gboolean shows_spare;
  gboolean is_searching;
  gboolean is_relisting;
  guint frames_to_scroll;
};

G_DEFINE_FINAL_TYPE(HlIndex, hl_index, GTK_TYPE_BOX)

static void
free_item(gpointer data)
{
  Item *item = data;

  hl_terms_clear(&item->terms);
  g_free(item->id);
  g_free(item->title);
  g_free(item->group);
  g_free(item->detail);
  g_free(item->subtitle);
  g_free(item);
}

static Item *
item_new(const HlIndexItem *given)
{
  const char *const words[] = {given->id, given->group, given->detail, given->subtitle,
                               given->keywords};
  const Item item = {hl_terms_make(given->title, given->rule, words, G_N_ELEMENTS(words)),
                     g_strdup(given->id),
                     g_strdup(given->title),
                     g_strdup(given->group),
                     g_strdup(given->detail),
                     g_strdup(given->subtitle),
                     given->spare,
                     given->unlisted};

  return g_memdup2(&item, sizeof item);
}

static const Item *
get_item(GtkListBoxRow *row)
{
  return g_object_get_data(G_OBJECT(row), ITEM_KEY);
}

static Item *
find_item(const GPtrArray *items, const char *id)
{
  for (guint i = 0; i < items->len; i++)
    if (g_strcmp0(((const Item *)items->pdata[i])->id, id) == 0)
      return items->pdata[i];
  return NULL;
}

static void
add_row(HlIndex *self, Item *item)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *texts =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *title = hl_label_new(item->title, item->spare ? "dim-label" : NULL);

  item->subtitle_label = hl_line_label_new(NULL, "caption dim-label");
  hl_label_show(item->subtitle_label, item->subtitle);
  /* So that a long name does not widen the list. */
  gtk_label_set_max_width_chars(GTK_LABEL(title), 1);
  gtk_label_set_max_width_chars(GTK_LABEL(item->subtitle_label), 1);
  gtk_box_append(GTK_BOX(texts), title);
  gtk_box_append(GTK_BOX(texts), item->subtitle_label);
  gtk_box_append(GTK_BOX(line), texts);
  if (item->detail != NULL)
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", item->detail, "css-classes",
                                (const char *[]){"caption", "dim-label", NULL}, NULL));
  item->row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
  hl_set_accessible_label(GTK_WIDGET(item->row), item->title);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(item->row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                 item->subtitle_label, NULL, -1);
  g_object_set_data(G_OBJECT(item->row), ITEM_KEY, item);
  gtk_list_box_append(self->list, GTK_WIDGET(item->row));
  hl_show_in_turn(GTK_WIDGET(item->row), item->position);
}

static gboolean
is_listed(GtkListBoxRow *row, gpointer unused)
{
  return get_item(row)->position != NOT_LISTED;
}

static int
compare_positions(GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
  return get_item(a)->position - get_item(b)->position;
}

static void
put_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const HlIndex *self = data;
  const char *group = get_item(row)->group;

  if (group == NULL || self->is_searching ||
      (before != NULL && g_strcmp0(get_item(before)->group, group) == 0))
    gtk_list_box_row_set_header(row, NULL);
  else if (gtk_list_box_row_get_header(row) == NULL)
    gtk_list_box_row_set_header(
        row, hl_line_label_new(group, "caption-heading dim-label index-heading"));
}

static GPtrArray *
list_unsearched(HlIndex *self)
{
  GPtrArray *listed = g_ptr_array_new();

  for (guint i = 0; i < self->items->len; i++) {
    Item *item = self->items->pdata[i];

    if (!item->unlisted &&
        (!item->spare || self->shows_spare || g_strcmp0(item->id, self->chosen) == 0))
      g_ptr_array_add(listed, item);
  }
  return listed;
}

static gboolean
scroll_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  HlIndex *self = HL_INDEX(widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  graphene_rect_t bounds;

  if (hl_has_more_to_show(GTK_WIDGET(self->list)) || --self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
    gtk_adjustment_clamp_page(self->scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

/* A frame's callbacks run before its layout, so only in the second are the rows in place. */
static void
scroll_to_selection(HlIndex *self)
{
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_laid_out, NULL, NULL);
  self->frames_to_scroll = 2;
}

/* A search selects the best that it finds, but does not choose it until Enter. */
static void
relist(HlIndex *self)
{
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->search));
  gboolean searching = *typed != '\0';

  self->is_searching = searching;
  self->is_relisting = TRUE;
  g_ptr_array_unref(self->listed);
  self->listed = searching ? hl_search(self->distinct, typed, MOST_FOUND) : list_unsearched(self);
  for (guint i = 0; i < self->items->len; i++)
    ((Item *)self->items->pdata[i])->position = NOT_LISTED;
  for (guint i = 0; i < self->listed->len; i++) {
    Item *item = self->listed->pdata[i];

    item->position = (int)i;
    if (item->row == NULL)
      add_row(self, item);
  }
  gtk_list_box_invalidate_filter(self->list);
  gtk_list_box_invalidate_sort(self->list);
  hl_label_show(self->placeholder,
                searching ? _("Nothing is found. Try fewer letters.") : self->advice);

  const Item *selected = searching && self->listed->len > 0 ? self->listed->pdata[0]
                                                            : find_item(self->listed, self->chosen);
  gtk_list_box_select_row(self->list, selected != NULL ? selected->row : NULL);
  self->is_relisting = FALSE;
}

static void
set_chosen(HlIndex *self, const char *id)
{
  if (g_strcmp0(self->chosen, id) == 0)
    return;
  g_free(self->chosen);
  self->chosen = g_strdup(id);
  g_signal_emit_by_name(self, "chosen", self->chosen);
}

static void
on_selected(HlIndex *self, GtkListBoxRow *row)
{
  if (row != NULL && !self->is_relisting)
    set_chosen(self, get_item(row)->id);
}

static void
enter(HlIndex *self, GtkListBoxRow *row)
{
  set_chosen(self, get_item(row)->id);
  g_signal_emit_by_name(self, "entered");
}

/* Selects the row so many after the selected one, or else the first. NULL if none is listed. */
static GtkListBoxRow *
step_selection(HlIndex *self, int step)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);
  int position = selected != NULL ? get_item(selected)->position + step : 0;

  if (self->listed->len == 0)
    return NULL;

  const Item *item = self->listed->pdata[CLAMP(position, 0, (int)self->listed->len - 1)];
  gtk_list_box_select_row(self->list, item->row);
  scroll_to_selection(self);
  return gtk_list_box_get_selected_row(self->list);
}

static void
enter_selected(HlIndex *self)
{
  GtkListBoxRow *row = step_selection(self, 0);

  if (row != NULL)
    enter(self, row);
}

static gboolean
on_search_key(HlIndex *self, guint key)
{
  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return GDK_EVENT_PROPAGATE;
  step_selection(self, key == GDK_KEY_Down ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void
on_typed(HlIndex *self)
{
  hl_show_the_rest(GTK_WIDGET(self->list));
  relist(self);
  gtk_adjustment_set_value(self->scroll, 0);
  scroll_to_selection(self);
}

static gboolean
hl_index_grab_focus(GtkWidget *widget)
{
  GtkWidget *search = HL_INDEX(widget)->search;
  gboolean grabbed = gtk_widget_grab_focus(search);

  gtk_editable_select_region(GTK_EDITABLE(search), 0, -1);
  return grabbed;
}

static void
hl_index_finalize(GObject *object)
{
  HlIndex *self = HL_INDEX(object);

  g_ptr_array_unref(self->listed);
  g_ptr_array_unref(self->distinct);
  g_ptr_array_unref(self->items);
  g_free(self->chosen);
  G_OBJECT_CLASS(hl_index_parent_class)->finalize(object);
}

static void
hl_index_class_init(HlIndexClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_index_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_index_grab_focus;
  g_signal_new("chosen", HL_TYPE_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("entered", HL_TYPE_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hl_index_init(HlIndex *self)
{
  self->items = g_ptr_array_new_with_free_func(free_item);
  self->distinct = g_ptr_array_new();
  self->listed = g_ptr_array_new();
  self->list = GTK_LIST_BOX(gtk_list_box_new());
  self->placeholder = hl_label_new(NULL, "dim-label padded");
  g_object_set(self->placeholder, "valign", GTK_ALIGN_START, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "side-index");
  gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
  gtk_list_box_set_filter_func(self->list, is_listed, NULL, NULL);
  gtk_list_box_set_sort_func(self->list, compare_positions, NULL, NULL);
  gtk_list_box_set_header_func(self->list, put_heading, self, NULL);
  gtk_list_box_set_placeholder(self->list, self->placeholder);
  hl_tab_past(GTK_WIDGET(self->list));
  g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(enter), self);
}

HlIndex *
hl_index_new(const char *search_hint, int width)
{
  HlIndex *self = g_object_new(HL_TYPE_INDEX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "width-request", width, "hexpand", FALSE, NULL);
  GtkWidget *scrolled = hl_scrolled_new(GTK_WIDGET(self->list), 0);

  self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled));
  self->search = hl_search_entry_new(search_hint);
  hl_set_margins(self->search, 6);
  hl_set_accessible_label(GTK_WIDGET(self->list), search_hint);
  hl_capture_keys(self->search, G_CALLBACK(on_search_key), self);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_typed), self);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(enter_selected), self);
  gtk_box_append(GTK_BOX(self), self->search);
  gtk_box_append(GTK_BOX(self), scrolled);
  return self;
}

GtkWidget *
hl_index_get_search(HlIndex *self)
{
  return self->search;
}

void
hl_index_add_control(HlIndex *self, GtkWidget *control)
{
  g_object_set(control, "margin-start", 6, "margin-end", 6, "margin-bottom", 6, NULL);
  gtk_box_insert_child_after(GTK_BOX(self), control, self->search);
}

void
hl_index_set_advice(HlIndex *self, const char *advice)
{
  self->advice = advice;
}

void
hl_index_set_items(HlIndex *self, const HlIndexItem *items, guint count)
{
  g_autofree Item **made = g_new0(Item *, count + 1);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);

  hl_show_the_rest(GTK_WIDGET(self->list));
  hl_remove_children(GTK_WIDGET(self->list));
  g_ptr_array_set_size(self->distinct, 0);
  g_ptr_array_set_size(self->items, 0);
  for (guint first = 0; first < count; first++) {
    if (made[first] != NULL)
      continue;
    for (guint i = first; i < count; i++)
      if (g_strcmp0(items[i].group, items[first].group) == 0)
        g_ptr_array_add(self->items, made[i] = item_new(&items[i]));
  }
  for (guint i = 0; i < count; i++)
    if (g_hash_table_add(ids, (gpointer)items[i].id))
      g_ptr_array_add(self->distinct, made[i]);
  relist(self);
}

void
hl_index_set_subtitle(HlIndex *self, const char *id, const char *subtitle)
{
  Item *item = find_item(self->items, id);

  g_return_if_fail(item != NULL);
  g_free(item->subtitle);
  item->subtitle = g_strdup(subtitle);
  if (item->row != NULL)
    hl_label_show(item->subtitle_label, subtitle);
}

void
hl_index_show_spare(HlIndex *self, gboolean shown)
{
  self->shows_spare = shown;
  relist(self);
}

void
hl_index_choose(HlIndex *self, const char *id)
{
  if (find_item(self->items, id) == NULL)
    return;
  set_chosen(self, id);
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  relist(self);
  scroll_to_selection(self);
}

const char *
hl_index_get_chosen(HlIndex *self)
{
  return self->chosen;
}
