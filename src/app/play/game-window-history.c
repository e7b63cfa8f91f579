/* The window's actions on earlier times: past turns, checkpoints and what-if copies. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/play/dialogs.h"
#include "app/play/errand.h"
#include "app/play/game-window-private.h"
#include "game/copies.h"
#include "game/twin.h"

#define CHECKPOINT_KEY "hl-checkpoint"

typedef struct {
  gint64 turn;
  HlGame *view;
} Rewind;

static void
free_rewind(gpointer rewind)
{
  g_clear_object(&((Rewind *)rewind)->view);
  g_free(rewind);
}

static gboolean
make_view(HlGame *game, gpointer data, HlReport **report, GError **error)
{
  Rewind *rewind = data;

  if ((rewind->view = hl_game_view_turn(game, rewind->turn, error)) != NULL)
    hl_game_prepare(rewind->view);
  return rewind->view != NULL;
}

static void
show_view(GtkWidget *window, const HlReport *report, gpointer rewind)
{
  hl_game_window_show_view(HL_GAME_WINDOW(window), ((Rewind *)rewind)->view);
}

static void
view_turn(HlGameWindow *self, gint64 turn)
{
  if (turn == hl_game_get_turn(self->game))
    hl_game_window_show_view(self, NULL);
  else
    hl_run_errand(GTK_WIDGET(self), self->game,
                  &(HlErrand){_("Going Back"), _("That Turn Cannot Be Shown"), HL_ERRAND_LOOKS,
                              make_view, show_view, g_memdup2(&(Rewind){turn}, sizeof(Rewind)),
                              free_rewind});
}

static void
view_typed_turn(const char *text, gpointer window)
{
  g_autoptr(GError) error = NULL;
  gint64 turn = 0;

  if (hl_game_parse_turn(HL_GAME_WINDOW(window)->game, text, &turn, &error))
    view_turn(window, turn);
  else
    hl_alert(window, _("That Turn Cannot Be Shown"), error->message);
}

static void
ask_turn(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  HlGame *game = HL_GAME_WINDOW(window)->game;
  gint64 first = hl_game_get_first_turn(game);
  g_autofree char *earliest = hl_game_describe_turn(game, first);
  g_autofree char *last = hl_game_describe_turn(game, MAX(first, hl_game_get_turn(game) - 1));
  g_autofree char *body = g_strdup_printf(
      _("Every page will show the game as that turn ended. This file begins at %s."), earliest);

  hl_ask_text(window, _("View a Past Turn"), body, last, _("_View"), view_typed_turn, window);
}

static void
step_turn(GSimpleAction *action, GVariant *step, gpointer window)
{
  HlGameWindow *self = window;
  gint64 turn = hl_game_get_turn(self->shown) + g_variant_get_int32(step);

  view_turn(self, CLAMP(turn, hl_game_get_first_turn(self->game), hl_game_get_turn(self->game)));
}

static void
return_to_present(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_game_window_show_view(self, NULL);
}

/* The data of these three is the copy's path and the checkpoint's name. */
static gboolean
write_what_if(HlGame *game, gpointer data, HlReport **report, GError **error)
{
  return hl_game_save_copy(game, ((GStrv)data)[0], ((GStrv)data)[1], error);
}

static void
open_what_if(GtkWidget *button, const HlReport *report, gpointer data)
{
  hl_game_window_veil_copy(HL_GAME_WINDOW(hl_window_of(button)), ((GStrv)data)[0]);
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
  hl_application_open_or_alert(hl_application_get_default(), ((GStrv)data)[0]);
}

static void
save_what_if(const char *path, gpointer button)
{
  g_autofree char *target = hl_game_path_complete(path);
  GStrv data = g_strdupv((char *[]){target, g_object_get_data(button, CHECKPOINT_KEY), NULL});

  hl_run_errand(button, HL_GAME_WINDOW(hl_window_of(button))->game,
                &(HlErrand){_("Saving"), _("The File Was Not Saved"), HL_ERRAND_SAVES,
                            write_what_if, open_what_if, data, (GDestroyNotify)g_strfreev});
}

static void
ask_what_if(GtkWidget *button)
{
  g_autofree char *name = g_strdup_printf(
      _("What if %s%s"), (const char *)g_object_get_data(G_OBJECT(button), CHECKPOINT_KEY),
      HL_GAME_SUFFIX);

  hl_choose_file(button, &(HlFileRequest){_("Save a What-If Copy"), g_strdelimit(name, "/", '-')},
                 save_what_if, button);
}

static GtkWidget *
checkpoint_row_new(HlGame *game, const HlCheckpoint *checkpoint)
{
  g_autofree char *turn = hl_game_describe_turn(game, checkpoint->turn);
  GtkWidget *row = hl_row_new(checkpoint->name, turn, NULL);
  GtkWidget *button = hl_button_new(_("What-If Copy…"), NULL, NULL, NULL);

  g_object_set_data_full(G_OBJECT(button), CHECKPOINT_KEY, g_strdup(checkpoint->name), g_free);
  g_signal_connect(button, "clicked", G_CALLBACK(ask_what_if), NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
  return row;
}

static gboolean
add_checkpoint(gpointer entry, GError **error)
{
  if (!hl_game_add_checkpoint(HL_GAME_WINDOW(hl_window_of(entry))->game,
                              gtk_editable_get_text(entry), error))
    return FALSE;
  hl_toast(entry, "%s", _("Checkpoint added"));
  return TRUE;
}

static void
show_checkpoints(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  HlGame *game = HL_GAME_WINDOW(window)->game;
  g_autoptr(GPtrArray) checkpoints = hl_game_list_checkpoints(game);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  GtkWidget *list = hl_boxed_list_new();
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("A name for this moment"),
                                  "activates-default", TRUE, NULL);

  hl_set_accessible_label(entry, _("A name for this moment"));
  for (guint i = checkpoints->len; i-- > 0;)
    gtk_list_box_append(GTK_LIST_BOX(list), checkpoint_row_new(game, checkpoints->pdata[i]));
  gtk_widget_set_visible(list, checkpoints->len > 0);
  gtk_box_append(
      box,
      hl_label_new(
          _("A checkpoint names a moment of the game. A what-if copy of it is a separate file, in which you can try another way."),
          "dim-label"));
  gtk_box_append(box, entry);
  gtk_box_append(box, list);
  hl_ask_question(window, GTK_WIDGET(box),
                  &(HlQuestion){_("Checkpoints"), _("_Add"), add_checkpoint, entry});
}

void
hl_game_window_init_history(HlGameWindow *self)
{
  static const GActionEntry actions[] = {
      {"past-turn", ask_turn},
      {"step-turn", step_turn, "i"},
      {"present", return_to_present},
      {"checkpoints", show_checkpoints},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "<Alt>Left", "win.step-turn(-1)");
  hl_window_add_shortcut(HL_WINDOW(self), "<Alt>Right", "win.step-turn(1)");
}
