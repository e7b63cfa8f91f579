/* Two sides at one laptop: whose seat it is, and the curtain between them. */
#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/play/game-window-private.h"

gboolean
hl_game_window_is_curtained(HlGameWindow *self)
{
  return g_str_equal(gtk_stack_get_visible_child_name(self->curtain_stack), "curtain");
}

static void
close_dialogs(HlGameWindow *self)
{
  GListModel *windows = gtk_window_get_toplevels();

  for (guint n = g_list_model_get_n_items(windows); n > 0; n--) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, n - 1);

    if (window != NULL && gtk_window_get_transient_for(window) == GTK_WINDOW(self))
      gtk_window_destroy(window);
  }
}

static void
change_seat(HlGameWindow *self, const char *seat, const char *view)
{
  if (!hl_game_set_seat(self->game, seat, NULL))
    return;
  close_dialogs(self);
  hl_window_dismiss_toast(HL_WINDOW(self));
  gtk_stack_set_visible_child_name(self->curtain_stack, view);
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "seat")),
                            g_variant_new_string(hl_game_get_seat(self->game)));
  hl_game_window_show_view(self, NULL);
  /* What one side had been looking up is not for the next to find. */
  g_hash_table_remove_all(self->places);
}

void
hl_game_window_veil_copy(HlGameWindow *self, const char *path)
{
  hl_set_opens_curtained(path, !g_str_equal(hl_game_get_seat(self->game), HL_SEAT_REFEREE));
}

/* A game last left in any seat but the referee's opens behind the curtain. */
static void
take_seat(GSimpleAction *action, GVariant *seat, gpointer window)
{
  HlGameWindow *self = window;

  change_seat(self, g_variant_get_string(seat, NULL), "game");
  hl_game_window_veil_copy(self, hl_game_get_path(self->game));
}

static void
draw_curtain(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  change_seat(self, HL_SEAT_PUBLIC, "curtain");
  /* So that a stray key takes nobody's seat. */
  gtk_window_set_focus(self, NULL);
}

static void
offer_seat(HlGameWindow *self, GMenu *menu, const char *seat, gboolean is_side)
{
  const char *name = hl_game_describe_seat(self->game, seat);
  GtkWidget *button = gtk_button_new_with_label(name);

  hl_menu_add(menu, name, "win.seat", g_variant_new_string(seat));
  hl_add_css_classes(button, is_side ? "pill suggested-action" : "pill");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", seat);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.seat");
  gtk_flow_box_append(self->curtain_seats, button);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

void
hl_game_window_init_seats(HlGameWindow *self)
{
  static const GActionEntry actions[] = {{"seat", take_seat, "s", "'" HL_SEAT_REFEREE "'"},
                                         {"curtain", draw_curtain}};
  const HlType *sides = hl_game_get_ruleset(self->game)->sides;
  g_autoptr(GMenu) menu = g_menu_new();

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "F12", "win.curtain");
  for (guint i = 0; i < sides->n_choices; i++)
    if (hl_scenario_has_side(hl_game_get_setup(self->game)->scenario, sides->choices[i].id))
      offer_seat(self, menu, sides->choices[i].id, TRUE);
  offer_seat(self, menu, HL_SEAT_PUBLIC, FALSE);
  offer_seat(self, menu, HL_SEAT_REFEREE, FALSE);
  gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->seat_button), G_MENU_MODEL(menu));
  if (hl_opens_curtained(hl_game_get_path(self->game)))
    draw_curtain(NULL, NULL, self);
}
