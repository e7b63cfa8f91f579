#include "app/desk/finder.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/sidebar.h"
#include "app/common/widgets.h"

#define MOST_FOUND 80

struct _HlFinder {
  GtkBox parent_instance;
  const HlShelf *shelf;
  GtkWidget *search;
  GtkDropDown *books;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(HlFinder, hl_finder, GTK_TYPE_BOX)

static void
add_row(HlFinder *self, const HlDeskItem *item, const char *heading)
{
  const char *game = item->book->ruleset->label.name;
  g_autofree char *place =
      item->label->rule != NULL ? g_strjoin(" · ", item->label->rule, game, NULL) : g_strdup(game);
  g_autofree char *title = item->worksheet != NULL
                               ? g_strdup_printf(_("%s (worksheet)"), item->label->name)
                               : g_strdup(item->label->name);
  GtkWidget *row = hl_list_row_new(title, place);

  g_object_set_data(G_OBJECT(row), "item", (gpointer)item);
  g_object_set_data(G_OBJECT(row), "heading", (gpointer)heading);
  gtk_list_box_append(self->list, row);
}

static void
update_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *heading = g_object_get_data(G_OBJECT(row), "heading");
  gboolean is_new = before == NULL || g_object_get_data(G_OBJECT(before), "heading") != heading;

  gtk_list_box_row_set_header(
      row, is_new && heading != NULL ? hl_label_new(heading, "heading list-heading") : NULL);
}

static void
add_remembered(HlFinder *self, const HlBook *book, const char *setting, const char *heading)
{
  g_auto(GStrv) keys = g_settings_get_strv(hl_settings(), setting);

  for (char **key = keys; *key != NULL; key++) {
    const HlDeskItem *item = hl_shelf_find(self->shelf, *key);

    if (item != NULL && (book == NULL || item->book == book))
      add_row(self, item, heading);
  }
}

static void
fill(HlFinder *self)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->search));
  guint chosen = gtk_drop_down_get_selected(self->books);
  const HlBook *book = chosen > 0 ? self->shelf->books->pdata[chosen - 1] : NULL;
  g_autoptr(GPtrArray) found = hl_shelf_search(self->shelf, book, text);

  hl_remove_children(GTK_WIDGET(self->list));
  if (*text != '\0') {
    for (guint i = 0; i < MIN(found->len, MOST_FOUND); i++)
      add_row(self, found->pdata[i], NULL);
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    return;
  }
  add_remembered(self, book, "desk-favourites", _("Favourites"));
  add_remembered(self, book, "desk-recent", _("Recent"));
  for (guint i = 0; book != NULL && i < found->len; i++) {
    const HlDeskItem *item = found->pdata[i];

    add_row(self, item, item->procedure != NULL ? item->procedure->topic : _("Worksheets"));
  }
}

static void
choose(HlFinder *self, GtkListBoxRow *row)
{
  if (row != NULL)
    g_signal_emit_by_name(self, "chosen", g_object_get_data(G_OBJECT(row), "item"));
}

static void
choose_selected(HlFinder *self)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);

  choose(self, selected != NULL ? selected : gtk_list_box_get_row_at_index(self->list, 0));
}

/* The arrows move through the list while the typing stays in the search. */
static gboolean
on_search_key(HlFinder *self, guint key)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);
  int index = selected != NULL ? gtk_list_box_row_get_index(selected) : -1;

  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return FALSE;

  GtkListBoxRow *next =
      gtk_list_box_get_row_at_index(self->list, MAX(index + (key == GDK_KEY_Down ? 1 : -1), 0));
  if (next != NULL) {
    gtk_list_box_select_row(self->list, next);
    gtk_widget_grab_focus(GTK_WIDGET(next));
    gtk_widget_grab_focus(self->search);
    gtk_editable_set_position(GTK_EDITABLE(self->search), -1);
  }
  return TRUE;
}

static void
on_book_chosen(HlFinder *self)
{
  guint chosen = gtk_drop_down_get_selected(self->books);

  g_settings_set_string(hl_settings(), "desk-game",
                        chosen > 0 ? ((HlBook *)self->shelf->books->pdata[chosen - 1])->id : "");
  fill(self);
}

static gboolean
hl_finder_grab_focus(GtkWidget *widget)
{
  GtkWidget *search = HL_FINDER(widget)->search;
  gboolean grabbed = gtk_widget_grab_focus(search);

  gtk_editable_select_region(GTK_EDITABLE(search), 0, -1);
  return grabbed;
}

static void
hl_finder_class_init(HlFinderClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_finder_grab_focus;
  g_signal_new("chosen", HL_TYPE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
}

static void
hl_finder_init(HlFinder *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  self->search = hl_search_entry_new(_("A name, a word or a rule number"));
  self->list = GTK_LIST_BOX(hl_side_list_new(
      _("Procedures"), _("Type a few letters, or pick a game to see all its rulings.")));
  gtk_list_box_set_header_func(self->list, update_header, NULL, NULL);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(self->search, keys);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_search_key), self);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(fill), self);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(choose_selected), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
  g_signal_connect_object(hl_settings(), "changed::desk-favourites", G_CALLBACK(fill), self,
                          G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(self), hl_sidebar_new(self->search, GTK_WIDGET(self->list)));
}

GtkWidget *
hl_book_chooser_new(const HlShelf *shelf, const char *first)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_autofree char *last = g_settings_get_string(hl_settings(), "desk-game");
  guint selected = 0;

  if (first != NULL)
    g_ptr_array_add(names, (gpointer)first);
  for (guint i = 0; i < shelf->books->len; i++) {
    const HlBook *book = shelf->books->pdata[i];

    if (g_str_equal(book->id, last))
      selected = names->len;
    g_ptr_array_add(names, (gpointer)book->ruleset->label.name);
  }

  GtkWidget *chooser = hl_drop_down_new(_("Game"), (const char *const *)names->pdata);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), selected);
  return chooser;
}

GtkWidget *
hl_finder_new(const HlShelf *shelf)
{
  HlFinder *self = g_object_new(HL_TYPE_FINDER, "hexpand", FALSE, NULL);

  self->shelf = shelf;
  self->books = GTK_DROP_DOWN(hl_book_chooser_new(shelf, _("All games")));
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->search)), GTK_WIDGET(self->books));
  g_signal_connect_swapped(self->books, "notify::selected", G_CALLBACK(on_book_chosen), self);
  fill(self);
  return GTK_WIDGET(self);
}
