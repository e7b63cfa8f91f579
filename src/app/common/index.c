#include "app/common/index.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/matching.h"
#include "app/common/widgets.h"
#include "base/text.h"

#define ITEM_KEY "hl-item"

typedef struct {
  char *id;
  char *group;
  char *folded;
  gboolean spare;
} Item;

struct _HlIndex {
  GtkBox parent_instance;
  GtkWidget *search;
  GtkListBox *list;
  char *typed;
  char *chosen;
  gboolean shows_spare;
};

G_DEFINE_FINAL_TYPE(HlIndex, hl_index, GTK_TYPE_BOX)

static const Item *
get_item(GtkListBoxRow *row)
{
  return g_object_get_data(G_OBJECT(row), ITEM_KEY);
}

static void
free_item(gpointer data)
{
  Item *item = data;

  g_free(item->id);
  g_free(item->group);
  g_free(item->folded);
  g_free(item);
}

static gboolean
is_listed(GtkListBoxRow *row, gpointer data)
{
  const HlIndex *self = data;
  const Item *item = get_item(row);

  if (*self->typed != '\0')
    return hl_fit(self->typed, item->folded) != HL_FIT_NONE;
  return !item->spare || self->shows_spare || g_strcmp0(item->id, self->chosen) == 0;
}

static void
put_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *group = get_item(row)->group;

  if (group == NULL || (before != NULL && g_strcmp0(get_item(before)->group, group) == 0))
    gtk_list_box_row_set_header(row, NULL);
  else if (gtk_list_box_row_get_header(row) == NULL)
    gtk_list_box_row_set_header(
        row, hl_line_label_new(group, "caption-heading dim-label index-heading"));
}

static void
on_selected(HlIndex *self, GtkListBoxRow *row)
{
  if (row == NULL || g_strcmp0(self->chosen, get_item(row)->id) == 0)
    return;
  g_free(self->chosen);
  self->chosen = g_strdup(get_item(row)->id);
  g_signal_emit_by_name(self, "chosen", self->chosen);
}

static void
on_entered(HlIndex *self)
{
  g_signal_emit_by_name(self, "entered");
}

static void
on_typed(HlIndex *self)
{
  g_free(self->typed);
  self->typed = hl_text_fold(gtk_editable_get_text(GTK_EDITABLE(self->search)));
  gtk_list_box_invalidate_filter(self->list);
}

static void
enter_best(HlIndex *self)
{
  GtkListBoxRow *best = NULL;
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) != NULL; i++)
    if (is_listed(row, self) && (best == NULL || hl_fit(self->typed, get_item(row)->folded) >
                                                     hl_fit(self->typed, get_item(best)->folded)))
      best = row;
  if (best != NULL) {
    gtk_list_box_select_row(self->list, best);
    on_entered(self);
  }
}

static void
hl_index_finalize(GObject *object)
{
  g_free(HL_INDEX(object)->typed);
  g_free(HL_INDEX(object)->chosen);
  G_OBJECT_CLASS(hl_index_parent_class)->finalize(object);
}

static void
hl_index_class_init(HlIndexClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_index_finalize;
  g_signal_new("chosen", HL_TYPE_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("entered", HL_TYPE_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hl_index_init(HlIndex *self)
{
  self->typed = g_strdup("");
  self->list = GTK_LIST_BOX(gtk_list_box_new());
  hl_add_css_classes(GTK_WIDGET(self->list), "navigation-sidebar index");
  gtk_list_box_set_filter_func(self->list, is_listed, self, NULL);
  gtk_list_box_set_header_func(self->list, put_heading, NULL, NULL);
  gtk_list_box_set_placeholder(
      self->list, hl_label_new(_("Nothing is found. Try fewer letters."), "dim-label padded"));
  hl_tab_past(GTK_WIDGET(self->list));
  g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_entered), self);
}

HlIndex *
hl_index_new(const char *search_hint, int width)
{
  HlIndex *self = g_object_new(HL_TYPE_INDEX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "width-request", width, "hexpand", FALSE, NULL);

  self->search = hl_search_entry_new(search_hint);
  hl_set_margins(self->search, 6);
  hl_set_accessible_label(GTK_WIDGET(self->list), search_hint);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_typed), self);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(enter_best), self);
  gtk_box_append(GTK_BOX(self), self->search);
  gtk_box_append(GTK_BOX(self), hl_scrolled_new(GTK_WIDGET(self->list), 0));
  return self;
}

GtkWidget *
hl_index_get_search(HlIndex *self)
{
  return self->search;
}

static void
append(HlIndex *self, const HlIndexItem *given)
{
  g_autofree char *words =
      g_strjoin(" ", given->title, given->id, given->detail != NULL ? given->detail : "",
                given->keywords, NULL);
  const Item item = {g_strdup(given->id), g_strdup(given->group), hl_text_fold(words),
                     given->spare};
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *title = hl_label_new(given->title, given->spare ? "dim-label" : NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

  g_object_set(title, "hexpand", TRUE, "max-width-chars", 1, NULL);
  gtk_box_append(GTK_BOX(line), title);
  gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", given->detail, "css-classes",
                                             (const char *[]){"caption", "dim-label", NULL}, NULL));
  hl_set_accessible_label(row, given->title);
  g_object_set_data_full(G_OBJECT(row), ITEM_KEY, g_memdup2(&item, sizeof item), free_item);
  gtk_list_box_append(self->list, row);
  if (g_strcmp0(given->id, self->chosen) == 0)
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
}

void
hl_index_set_items(HlIndex *self, const HlIndexItem *items, guint count)
{
  g_autofree gboolean *listed = g_new0(gboolean, count);

  hl_remove_children(GTK_WIDGET(self->list));
  for (guint first = 0; first < count; first++) {
    for (guint i = first; i < count; i++) {
      if (!listed[i] && g_strcmp0(items[i].group, items[first].group) == 0) {
        listed[i] = TRUE;
        append(self, &items[i]);
      }
    }
  }
}

void
hl_index_show_spare(HlIndex *self, gboolean shown)
{
  self->shows_spare = shown;
  gtk_list_box_invalidate_filter(self->list);
}

void
hl_index_choose(HlIndex *self, const char *id)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) != NULL; i++)
    if (g_str_equal(get_item(row)->id, id))
      gtk_list_box_select_row(self->list, row);
  gtk_list_box_invalidate_filter(self->list);
}

const char *
hl_index_get_chosen(HlIndex *self)
{
  return self->chosen;
}
