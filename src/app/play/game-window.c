#include <glib/gi18n.h>

#include "app/charts/charts-page.h"
#include "app/common/builder.h"
#include "app/common/widgets.h"
#include "app/dice/dice-page.h"
#include "app/forces/forces-page.h"
#include "app/game-map/map-page.h"
#include "app/journal/journal-page.h"
#include "app/logs/logs-page.h"
#include "app/play/errand.h"
#include "app/play/game-window-private.h"
#include "app/resolve/resolve-page.h"
#include "app/today/today-page.h"
#include "game/journal.h"

#define WATCH_MILLISECONDS 700

G_DEFINE_FINAL_TYPE(HlGameWindow, hl_game_window, HL_TYPE_WINDOW)

const HlPageInfo *
hl_list_pages(void)
{
  static const HlPageInfo pages[] = {
      {"today", N_("Today"), "x-office-calendar-symbolic", hl_today_page_get_type},
      {"logs", N_("Logs"), "hl-table-symbolic", hl_logs_page_get_type},
      {"resolve", N_("Resolve"), "hl-dice-symbolic", hl_resolve_page_get_type},
      {"map", N_("Map"), "hl-hex-symbolic", hl_map_page_get_type},
      {"forces", N_("Forces"), "hl-counter-symbolic", hl_forces_page_get_type},
      {"charts", N_("Charts"), "view-grid-symbolic", hl_charts_page_get_type},
      {"journal", N_("Journal"), "document-open-recent-symbolic", hl_journal_page_get_type},
      {"dice", N_("Dice"), "hl-bars-symbolic", hl_dice_page_get_type},
      {NULL},
  };

  return pages;
}

static HlPage *
get_page(HlGameWindow *self)
{
  return HL_PAGE(gtk_stack_get_visible_child(self->pages));
}

static void
return_to_place(HlGameWindow *self, const char *id)
{
  GVariant *place = g_hash_table_lookup(self->places, id);
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  gboolean in_sidebar = focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->sidebar));

  if (place == NULL)
    return;
  hl_page_reveal(get_page(self), place);
  g_hash_table_remove(self->places, id);
  /* The arrow keys must be able to go on down the sidebar. */
  if (in_sidebar)
    gtk_widget_grab_focus(focus);
}

static void
note_places(HlGameWindow *self)
{
  for (const HlPageInfo *info = hl_list_pages(); info->id != NULL; info++) {
    HlPage *page = HL_PAGE(gtk_stack_get_child_by_name(self->pages, info->id));
    GVariant *place = page != NULL && HL_PAGE_GET_CLASS(page)->get_place != NULL
                          ? HL_PAGE_GET_CLASS(page)->get_place(page)
                          : NULL;

    if (place != NULL)
      g_hash_table_insert(self->places, (gpointer)info->id, g_variant_ref_sink(place));
  }
}

/* Pages are made when they are first wanted, which keeps opening a game quick. */
static HlPage *
show_page(HlGameWindow *self, const char *id)
{
  for (const HlPageInfo *info = hl_list_pages(); info->id != NULL; info++) {
    if (!g_str_equal(info->id, id))
      continue;
    if (gtk_stack_get_child_by_name(self->pages, id) == NULL)
      gtk_stack_add_named(self->pages, GTK_WIDGET(hl_page_new(info->get_type(), self->shown)), id);
    gtk_stack_set_visible_child_name(self->pages, id);
    gtk_list_box_select_row(self->sidebar,
                            gtk_list_box_get_row_at_index(self->sidebar, info - hl_list_pages()));
    return_to_place(self, id);
  }
  return get_page(self);
}

static gboolean
drop_a_retired_page(gpointer window)
{
  HlGameWindow *self = window;
  GtkWidget *oldest = gtk_widget_get_first_child(GTK_WIDGET(self->pages));

  if (gtk_widget_get_visible(oldest)) {
    self->retiring = 0;
    return G_SOURCE_REMOVE;
  }
  gtk_stack_remove(self->pages, oldest);
  return G_SOURCE_CONTINUE;
}

/* Taking a page apart is slow, so they are hidden at once and then dropped one at a time. */
static void
retire_pages(HlGameWindow *self)
{
  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)); page != NULL;
       page = gtk_widget_get_next_sibling(page)) {
    g_autofree char *name = g_strdup_printf("retired-%p", (void *)page);

    gtk_stack_page_set_name(gtk_stack_get_page(self->pages, page), name);
    if (page != GTK_WIDGET(get_page(self)))
      gtk_widget_hide(page);
  }
  if (get_page(self) != NULL)
    gtk_widget_hide(GTK_WIDGET(get_page(self)));
  if (self->retiring == 0)
    self->retiring = g_idle_add(drop_a_retired_page, self);
}

void
hl_game_window_rebuild(HlGameWindow *self)
{
  g_autofree char *id =
      g_strdup(get_page(self) != NULL ? gtk_stack_get_visible_child_name(self->pages) : "today");

  g_clear_handle_id(&self->rebuilding, g_source_remove);
  note_places(self);
  retire_pages(self);
  show_page(self, id);
  hl_game_window_update(self);
}

static gboolean
rebuild_now(gpointer window)
{
  HL_GAME_WINDOW(window)->rebuilding = 0;
  hl_game_window_rebuild(window);
  return G_SOURCE_REMOVE;
}

/* Ahead of the pages' own refresh, which would read the new game by the old ruleset. */
static void
on_reloaded(HlGameWindow *self)
{
  if (self->rebuilding == 0 && self->watch != 0)
    self->rebuilding = g_idle_add_full(G_PRIORITY_HIGH, rebuild_now, self, NULL);
}

static void
show_titles(HlGameWindow *self)
{
  const char *path = hl_game_get_path(self->game);
  const HlPhase *phase = hl_game_get_phase(self->shown);
  g_autofree char *name =
      path != NULL
          ? g_filename_display_basename(path)
          : g_strdup_printf(_("%s (not saved)"), hl_game_get_setup(self->game)->scenario->name);
  g_autofree char *turn = hl_game_describe_turn(self->shown, hl_game_get_turn(self->shown));
  g_autofree char *subtitle = g_strconcat(turn, phase != NULL ? " · " : NULL,
                                          phase != NULL ? phase->label.name : NULL, NULL);
  g_autofree char *past =
      g_strdup_printf(_("This is turn %s as it ended. Nothing can be changed here."), turn);

  if (g_str_has_suffix(name, HL_GAME_SUFFIX))
    name[strlen(name) - strlen(HL_GAME_SUFFIX)] = '\0';
  hl_window_set_titles(HL_WINDOW(self), name, subtitle);
  gtk_label_set_text(GTK_LABEL(self->past_label), past);
  gtk_widget_set_visible(self->past_banner, self->shown != self->game);
}

static void
enable(HlGameWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

static void
offer_step(HlGameWindow *self, const char *action, GtkWidget *button, const char *verb,
           const char *entry)
{
  g_autofree char *tooltip =
      entry != NULL ? g_strdup_printf(_("%s: %s"), verb, entry) : g_strdup(verb);

  enable(self, action, entry != NULL);
  gtk_widget_set_tooltip_text(button, tooltip);
}

/* Behind the curtain no action works but taking a seat, and in the past only those that look. */
void
hl_game_window_update(HlGameWindow *self)
{
  static const char *const changing[] = {"advance",     "next-phase", "run",     "task", "note",
                                         "checkpoints", "options",    "upgrade", NULL};
  g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(self));
  gboolean open = !hl_game_window_is_curtained(self);
  gboolean live = open && self->shown == self->game;
  g_autofree char *undo = live ? hl_game_describe_undo(self->game) : NULL;
  g_autofree char *redo = live ? hl_game_describe_redo(self->game) : NULL;

  for (guint i = 0; actions[i] != NULL; i++)
    enable(self, actions[i],
           g_strv_contains(changing, actions[i]) ? live : open || g_str_equal(actions[i], "seat"));
  offer_step(self, "undo", self->undo_button, _("Undo"), undo);
  offer_step(self, "redo", self->redo_button, _("Redo"), redo);
  gtk_widget_set_visible(self->tools_start, open);
  gtk_widget_set_visible(self->tools_end, open);
  gtk_menu_button_set_label(GTK_MENU_BUTTON(self->seat_button),
                            hl_game_describe_seat(self->game, hl_game_get_seat(self->game)));
  show_titles(self);
}

void
hl_game_window_show_view(HlGameWindow *self, HlGame *view)
{
  HlGame *shown = view != NULL ? view : self->game;

  g_set_object(&self->shown, shown);
  hl_game_window_rebuild(self);
}

static gboolean
watch_file(gpointer window)
{
  HlGameWindow *self = window;
  g_autoptr(GError) error = NULL;

  if (hl_errand_is_out(self->game))
    return G_SOURCE_CONTINUE;
  if (!hl_game_refresh(self->game, &error))
    gtk_label_set_text(GTK_LABEL(self->storage_label), error->message);
  gtk_widget_set_visible(self->storage_banner, error != NULL);
  return G_SOURCE_CONTINUE;
}

static void
go_to_page(GSimpleAction *action, GVariant *id, gpointer self)
{
  GtkWidget *page = GTK_WIDGET(show_page(self, g_variant_get_string(id, NULL)));
  GtkWidget *focus = gtk_window_get_focus(self);

  /* The stack may have moved the focus into the page already. */
  if (!gtk_widget_grab_focus(page) && (focus == NULL || !gtk_widget_is_ancestor(focus, page)))
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static void
on_sidebar_selected(HlGameWindow *self, GtkListBoxRow *row)
{
  if (row != NULL && self->watch != 0)
    show_page(self, hl_list_pages()[gtk_list_box_row_get_index(row)].id);
}

static void
reveal(GSimpleAction *action, GVariant *target, gpointer self)
{
  static const char *const homes[][2] = {
      {"show-log", "logs"},      {"show-row", "logs"},     {"show-hex", "map"},
      {"show-entry", "journal"}, {"show-chart", "charts"}, {"show-ruling", "resolve"},
  };

  if (HL_GAME_WINDOW(self)->rebuilding != 0)
    hl_game_window_rebuild(self);
  for (gsize i = 0; i < G_N_ELEMENTS(homes); i++)
    if (g_str_equal(homes[i][0], g_action_get_name(G_ACTION(action))))
      hl_page_reveal(show_page(self, homes[i][1]), target);
}

static void
find(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!hl_page_focus_search(get_page(self)))
    g_action_group_activate_action(self, "finder", NULL);
}

static void
build_sidebar(HlGameWindow *self)
{
  for (const HlPageInfo *info = hl_list_pages(); info->id != NULL; info++) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    g_autofree char *keys = g_strdup_printf("<Alt>%d", (int)(info - hl_list_pages()) + 1);
    g_autofree char *action = g_strconcat("win.page::", info->id, NULL);

    gtk_box_append(GTK_BOX(line), gtk_image_new_from_icon_name(info->icon));
    gtk_box_append(GTK_BOX(line), gtk_label_new(_(info->title)));
    gtk_list_box_append(self->sidebar, line);
    hl_set_accessible_label(gtk_widget_get_parent(line), _(info->title));
    hl_window_add_shortcut(HL_WINDOW(self), keys, action);
  }
  hl_set_accessible_label(GTK_WIDGET(self->sidebar), _("Pages"));
  g_signal_connect_swapped(self->sidebar, "row-selected", G_CALLBACK(on_sidebar_selected), self);
}

static void
build_tools(HlGameWindow *self)
{
  GtkBox *start = GTK_BOX(self->tools_start = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *end = GTK_BOX(self->tools_end = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

  self->seat_button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "tooltip-text", _("Whose Seat It Is"), NULL);
  self->undo_button = hl_icon_button_new("edit-undo-symbolic", _("Undo"), "win.undo");
  self->redo_button = hl_icon_button_new("edit-redo-symbolic", _("Redo"), "win.redo");
  gtk_box_append(start, self->seat_button);
  gtk_box_append(start, hl_icon_button_new("view-conceal-symbolic", _("Draw the Curtain (F12)"),
                                           "win.curtain"));
  gtk_box_append(start, self->undo_button);
  gtk_box_append(start, self->redo_button);
  gtk_box_append(
      end, hl_icon_button_new("system-search-symbolic", _("Find Anything (Ctrl+K)"), "win.finder"));
  adw_header_bar_pack_start(hl_window_get_header(HL_WINDOW(self)), self->tools_start);
  adw_header_bar_pack_end(hl_window_get_header(HL_WINDOW(self)), self->tools_end);
}

static void
stop_watching(HlGameWindow *self)
{
  g_clear_handle_id(&self->watch, g_source_remove);
  g_clear_handle_id(&self->retiring, g_source_remove);
  g_clear_handle_id(&self->rebuilding, g_source_remove);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data(self->game, self);
}

static void
hl_game_window_dispose(GObject *object)
{
  HlGameWindow *self = HL_GAME_WINDOW(object);

  stop_watching(self);
  G_OBJECT_CLASS(hl_game_window_parent_class)->dispose(object);
  g_clear_object(&self->shown);
  g_clear_object(&self->game);
}

static void
hl_game_window_finalize(GObject *object)
{
  g_hash_table_unref(HL_GAME_WINDOW(object)->places);
  G_OBJECT_CLASS(hl_game_window_parent_class)->finalize(object);
}

static void
hl_game_window_class_init(HlGameWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_game_window_finalize;
  G_OBJECT_CLASS(klass)->dispose = hl_game_window_dispose;
}

static void
hl_game_window_init(HlGameWindow *self)
{
  static const GActionEntry actions[] = {
      {"page", go_to_page, "s"},   {"find", find},
      {"show-log", reveal, "s"},   {"show-row", reveal, "x"},
      {"show-hex", reveal, "i"},   {"show-entry", reveal, "x"},
      {"show-chart", reveal, "s"}, {"show-ruling", reveal, "s"},
  };
  g_autoptr(GtkBuilder) builder = hl_builder_new("game-window.ui");
  const HlBinding parts[] = {{"curtain-stack", &self->curtain_stack},
                             {"curtain-seats", &self->curtain_seats},
                             {"column", &self->column},
                             {"sidebar", &self->sidebar},
                             {"pages", &self->pages},
                             {"past-banner", &self->past_banner},
                             {"past-label", &self->past_label},
                             {"storage-banner", &self->storage_banner},
                             {"storage-label", &self->storage_label},
                             {NULL}};

  self->places =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_variant_unref);
  hl_builder_bind(builder, parts);
  hl_window_set_body(HL_WINDOW(self), GTK_WIDGET(self->curtain_stack));
  g_menu_append_section(hl_window_get_menu(HL_WINDOW(self)), NULL,
                        G_MENU_MODEL(gtk_builder_get_object(builder, "game-menu")));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>f", "win.find");
  build_sidebar(self);
  build_tools(self);
}

GtkWindow *
hl_game_window_new(GtkApplication *application, HlGame *game)
{
  HlGameWindow *self = g_object_new(HL_TYPE_GAME_WINDOW, "application", application, NULL);

  self->game = g_object_ref(game);
  self->shown = g_object_ref(game);
  self->watch = g_timeout_add(WATCH_MILLISECONDS, watch_file, self);
  hl_window_set_path(HL_WINDOW(self), hl_game_get_path(game));
  hl_game_window_init_play(self);
  hl_game_window_init_advance(self);
  hl_game_window_init_files(self);
  hl_game_window_init_history(self);
  hl_game_window_init_seats(self);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(hl_game_window_update), self);
  g_signal_connect_swapped(game, "reloaded", G_CALLBACK(on_reloaded), self);
  hl_game_window_rebuild(self);
  return GTK_WINDOW(self);
}

HlGame *
hl_game_window_get_game(HlGameWindow *self)
{
  return self->game;
}

void
hl_game_window_add_strip(HlGameWindow *self, GtkWidget *strip)
{
  gtk_box_append(self->column, strip);
}
