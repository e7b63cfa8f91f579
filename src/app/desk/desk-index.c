#include "app/desk/desk-index.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"

typedef struct {
  const HlShelf *shelf;
  HlIndex *index;
  GtkDropDown *books;
} Finder;

/* The items for the index, and the text that they borrow. */
typedef struct {
  GArray *items;
  GPtrArray *texts;
} Listing;

static const char *
keep(Listing *listing, char *text)
{
  g_ptr_array_add(listing->texts, text);
  return text;
}

static void
list_item(Listing *listing, const HlDeskItem *item, const char *group, gboolean unlisted)
{
  const HlLabel *label = item->label;
  const char *game = item->book->ruleset->label.name;
  const HlProcedure *procedure =
      item->procedure != NULL ? item->procedure : item->worksheet->action;
  const HlIndexItem listed = {
      .id = item->key,
      .title = item->worksheet != NULL
                   ? keep(listing, g_strdup_printf(_("%s (worksheet)"), label->name))
                   : label->name,
      .group = group,
      .subtitle =
          label->rule != NULL ? keep(listing, g_strjoin(" · ", label->rule, game, NULL)) : game,
      .rule = label->rule,
      .keywords = keep(listing, g_strjoin(" ", procedure->topic,
                                          procedure->keywords != NULL ? procedure->keywords : "",
                                          label->help, NULL)),
      .unlisted = unlisted,
  };

  g_array_append_val(listing->items, listed);
}

static void
list_remembered(Listing *listing, const Finder *self, const HlBook *book, const char *setting,
                const char *group)
{
  g_auto(GStrv) keys = g_settings_get_strv(hl_settings(), setting);

  for (char **key = keys; *key != NULL; key++) {
    const HlDeskItem *item = hl_shelf_find(self->shelf, *key);

    if (item != NULL && (book == NULL || item->book == book))
      list_item(listing, item, group, FALSE);
  }
}

/* NULL for all of them. */
static const HlBook *
get_book(const Finder *self)
{
  guint chosen = gtk_drop_down_get_selected(self->books);

  return chosen > 0 ? self->shelf->books->pdata[chosen - 1] : NULL;
}

static void
fill(HlIndex *index)
{
  const Finder *self = g_object_get_data(G_OBJECT(index), "hl-finder");
  const HlBook *book = get_book(self);
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(HlIndexItem));
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  Listing listing = {items, texts};

  list_remembered(&listing, self, book, "desk-favourites", _("Favourites"));
  list_remembered(&listing, self, book, "desk-recent", _("Recent"));
  for (guint i = 0; i < self->shelf->items->len; i++) {
    const HlDeskItem *item = self->shelf->items->pdata[i];

    if (book == NULL || item->book == book)
      list_item(&listing, item, item->procedure != NULL ? item->procedure->topic : _("Worksheets"),
                book == NULL);
  }
  hl_index_set_items(index, (const HlIndexItem *)items->data, items->len);
}

/* The recent ones are taken in between searches, so that the list does not shift under a click. */
static void
on_typed(const Finder *self, GtkEditable *search)
{
  if (*gtk_editable_get_text(search) == '\0')
    fill(self->index);
}

static void
on_book_chosen(const Finder *self)
{
  const HlBook *book = get_book(self);

  g_settings_set_string(hl_settings(), "desk-game", book != NULL ? book->id : "");
  fill(self->index);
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

HlIndex *
hl_desk_index_new(const HlShelf *shelf)
{
  Finder *self = g_new(Finder, 1);

  *self = (Finder){shelf, hl_index_new(_("A name, a word or a rule number"), 290),
                   GTK_DROP_DOWN(hl_book_chooser_new(shelf, _("All games")))};
  g_object_set_data_full(G_OBJECT(self->index), "hl-finder", self, g_free);
  hl_index_add_control(self->index, GTK_WIDGET(self->books));
  hl_index_set_advice(self->index, _("Type a few letters, or pick a game to see all its rulings."));
  g_signal_connect_swapped(self->books, "notify::selected", G_CALLBACK(on_book_chosen), self);
  g_signal_connect_swapped(hl_index_get_search(self->index), "search-changed", G_CALLBACK(on_typed),
                           self);
  g_signal_connect_object(hl_settings(), "changed::desk-favourites", G_CALLBACK(fill), self->index,
                          G_CONNECT_SWAPPED);
  fill(self->index);
  return self->index;
}
