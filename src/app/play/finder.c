#include "app/play/finder.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/keyboard.h"
#include "app/common/matching.h"
#include "app/common/widgets.h"
#include "app/play/game-window-private.h"
#include "game/logs.h"

#define MOST_SHOWN 11

typedef struct {
  HlTerms terms;
  char *title;
  char *kind;
  const char *action;
  GVariant *target;
} Item;

typedef struct {
  GtkWidget *window;
  HlGame *game;
  GtkWindow *dialog;
  GtkWidget *entry;
  GtkListBox *list;
  GPtrArray *items; /* in the order that settles ties */
  GPtrArray *shown;
  Item *hex; /* the one typed; nullable */
} Finder;

static void
free_item(gpointer data)
{
  Item *item = data;

  g_free(item->title);
  g_free(item->kind);
  hl_terms_clear(&item->terms);
  g_clear_pointer(&item->target, g_variant_unref);
  g_free(item);
}

static void
free_finder(gpointer data)
{
  Finder *self = data;

  g_clear_pointer(&self->hex, free_item);
  g_ptr_array_unref(self->shown);
  g_ptr_array_unref(self->items);
  g_object_unref(self->game);
  g_free(self);
}

/* `kind` is shown beside the label's name. */
static Item *
item_new(const HlLabel *label, const char *kind, const char *keywords, const char *action,
         GVariant *target)
{
  const char *const words[] = {kind, label->id, keywords};
  const Item item = {hl_terms_make(label->name, label->rule, words, G_N_ELEMENTS(words)),
                     g_strdup(label->name), g_strjoin(" · ", kind, label->rule, NULL), action,
                     target != NULL ? g_variant_ref_sink(target) : NULL};

  return g_memdup2(&item, sizeof item);
}

static void
add(Finder *self, const char *title, const char *kind, const char *keywords, const char *action,
    GVariant *target)
{
  g_ptr_array_add(self->items, item_new(&(HlLabel){.name = title}, kind, keywords, action, target));
}

static void
add_declared(Finder *self, const HlLabel *label, const char *kind, const char *keywords,
             const char *action)
{
  g_ptr_array_add(self->items,
                  item_new(label, kind, keywords, action, g_variant_new_string(label->id)));
}

static void
add_procedures(Finder *self, const GPtrArray *procedures, const char *kind, gboolean on_paper)
{
  for (guint i = 0; i < procedures->len; i++) {
    const HlProcedure *procedure = procedures->pdata[i];
    gboolean silent = procedure->log != NULL && !hl_game_keeps_log(self->game, procedure->log);

    if (!procedure->internal && silent == on_paper)
      add_declared(self, &procedure->label, kind, procedure->keywords, "win.run");
  }
}

/* A row keyed by another is found through that one, which keeps each ship to one line. */
static void
add_rows(Finder *self, const HlLog *log)
{
  if (log->internal || log->key == NULL || log->key->type->kind != HL_TYPE_TEXT)
    return;

  g_autoptr(GArray) rows = hl_game_list_rows(self->game, log);
  for (guint i = 0; i < rows->len; i++) {
    g_autofree char *name = hl_game_name_row(self->game, g_array_index(rows, gint64, i));

    add(self, name, log->label.name, NULL, "win.show-row",
        g_variant_new_int64(g_array_index(rows, gint64, i)));
  }
}

static void
add_places(Finder *self, const HlMap *map)
{
  for (guint i = 0; map != NULL && i < hl_map_count_places(map); i++) {
    const HlPlace *place = hl_map_get_place(map, i);
    char label[HL_LABEL_SIZE];
    g_autofree char *kind =
        g_strdup_printf(_("Place · %s"), hl_map_format_label(map, place->node, label));

    add(self, place->name, kind, hl_attributes_get(place->attributes, "also"), "win.show-hex",
        g_variant_new_int32(place->node));
  }
  for (guint i = 0; map != NULL && i < hl_map_count_boxes(map); i++)
    add(self, hl_map_get_box(map, i)->name, _("Place"), NULL, "win.show-hex",
        g_variant_new_int32(hl_map_count_cells(map) + i));
}

static void
add_commands(Finder *self)
{
  static const char *const commands[][2] = {
      {N_("Advance the turn"), "win.advance"},
      {N_("Next phase"), "win.next-phase"},
      {N_("Write a note"), "win.note"},
      {N_("View a past turn"), "win.past-turn"},
      {N_("Checkpoints"), "win.checkpoints"},
      {N_("Optional rules and readings"), "win.options"},
      {N_("Print this turn’s sheet"), "win.turn-sheet"},
      {N_("Save a copy"), "win.save-copy"},
      {N_("Draw the curtain"), "win.curtain"},
      {N_("Keyboard shortcuts"), "app.shortcuts"},
  };

  for (const HlPageInfo *page = hl_list_pages(); page->id != NULL; page++)
    add(self, _(page->title), _("Page"), NULL, "win.page", g_variant_new_string(page->id));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    add(self, _(commands[i][0]), _("Command"), NULL, commands[i][1], NULL);
}

static void
collect(Finder *self)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(self->game);

  add_procedures(self, ruleset->actions, _("Action"), FALSE);
  for (guint i = 0; i < ruleset->logs->len; i++)
    if (!((const HlLog *)ruleset->logs->pdata[i])->internal)
      add_declared(self, ruleset->logs->pdata[i], _("Log"), NULL, "win.show-log");
  add_procedures(self, ruleset->procedures, _("Ruling"), FALSE);
  add_commands(self);
  for (guint i = 0; i < ruleset->logs->len; i++)
    add_rows(self, ruleset->logs->pdata[i]);
  add_places(self, hl_game_get_map(self->game));
  for (guint i = 0; i < ruleset->charts->len; i++)
    add_declared(self, ruleset->charts->pdata[i], _("Chart"), NULL, "win.show-chart");
  add_procedures(self, ruleset->actions, _("Action, for a log on paper"), TRUE);
}

static Item *
find_hex(const HlMap *map, const char *text)
{
  HlNode node = map != NULL && *text != '\0' ? hl_map_find_label(map, text, NULL) : HL_NO_NODE;

  if (node == HL_NO_NODE)
    return NULL;

  g_autofree char *name = hl_map_describe(map, node);
  return item_new(&(HlLabel){.name = name}, _("Hex"), NULL, "win.show-hex",
                  g_variant_new_int32(node));
}

static GtkWidget *
line_new(const Item *item)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = hl_line_label_new(item->title, NULL);

  gtk_widget_set_hexpand(title, TRUE);
  gtk_box_append(GTK_BOX(line), title);
  gtk_box_append(GTK_BOX(line), hl_line_label_new(item->kind, "dim-label"));
  return line;
}

static void
search(Finder *self)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));

  g_clear_pointer(&self->hex, free_item);
  g_ptr_array_unref(self->shown);
  self->hex = find_hex(hl_game_get_map(self->game), text);
  self->shown = hl_search(self->items, text, MOST_SHOWN - (self->hex != NULL));
  if (self->hex != NULL)
    g_ptr_array_insert(self->shown, 0, self->hex);
  hl_remove_children(GTK_WIDGET(self->list));
  for (guint i = 0; i < self->shown->len; i++)
    gtk_list_box_append(self->list, line_new(self->shown->pdata[i]));
  gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

static gboolean
destroy_dialog(gpointer dialog)
{
  gtk_window_destroy(dialog);
  return G_SOURCE_REMOVE;
}

static void
choose(Finder *self, GtkListBoxRow *row)
{
  if (row == NULL || !gtk_window_get_modal(self->dialog))
    return;

  const Item *item = self->shown->pdata[gtk_list_box_row_get_index(row)];
  GtkWindow *dialog = g_object_ref(self->dialog);

  /* Keys already sent to this dialog reach the next one, but only while this one is on screen. */
  gtk_window_set_modal(dialog, FALSE);
  g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, destroy_dialog, dialog, g_object_unref);
  gtk_widget_activate_action_variant(self->window, item->action, item->target);
}

static void
choose_marked(Finder *self)
{
  choose(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean
on_key(Finder *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

  if (row == NULL || (key != GDK_KEY_Down && key != GDK_KEY_Up))
    return GDK_EVENT_PROPAGATE;

  int next = (gtk_list_box_row_get_index(row) + (key == GDK_KEY_Down ? 1 : self->shown->len - 1)) %
             self->shown->len;
  gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, next));
  return GDK_EVENT_STOP;
}

void
hl_finder_open(GtkWidget *window, HlGame *game)
{
  Finder *self = g_new(Finder, 1);
  const char *hint = _("An action, a rule number, a unit, a place, a hex…");

  *self = (Finder){window, g_object_ref(game), .items = g_ptr_array_new_with_free_func(free_item),
                   .shown = g_ptr_array_new()};
  self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", hint, "primary-icon-name",
                             "system-search-symbolic", "width-chars", 48, NULL);
  self->list = GTK_LIST_BOX(gtk_list_box_new());
  self->dialog = hl_dialog_new(window, _("Find Anything"),
                               hl_scrolled_new(GTK_WIDGET(self->list), 0), 640, 490);
  g_object_set_data_full(G_OBJECT(self->dialog), "hl-finder", self, free_finder);
  adw_header_bar_set_title_widget(hl_dialog_get_header(self->dialog), self->entry);
  hl_set_accessible_label(self->entry, _("Find Anything"));
  hl_set_accessible_label(GTK_WIDGET(self->list), _("What was found"));
  gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
  gtk_list_box_set_placeholder(
      self->list,
      hl_status_page_new("system-search-symbolic", _("Nothing Found"), _("Try fewer letters.")));
  hl_capture_keys(self->entry, G_CALLBACK(on_key), self);
  g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(search), self);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(choose_marked), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
  collect(self);
  search(self);
  gtk_window_present(self->dialog);
  gtk_widget_grab_focus(self->entry);
}
