/* The window's actions that move the game on, or back. */
#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/play/action-dialog.h"
#include "app/play/dialogs.h"
#include "app/play/finder.h"
#include "app/play/game-window-private.h"
#include "app/ruling/field-list.h"
#include "game/journal.h"
#include "game/play.h"
#include "game/settings.h"

static void
announce(HlGameWindow *self, HlReport *taken, const GError *error, const char *refusal)
{
  g_autoptr(HlReport) report = taken;

  if (report != NULL)
    hl_toast(GTK_WIDGET(self), "%s", report->text);
  else
    hl_report_failure(GTK_WIDGET(self), refusal, error);
}

static void
undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr(GError) error = NULL;
  HlReport *report = hl_game_undo(HL_GAME_WINDOW(window)->game, &error);

  announce(window, report, error, _("That Cannot Be Undone"));
}

static void
redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr(GError) error = NULL;
  HlReport *report = hl_game_redo(HL_GAME_WINDOW(window)->game, &error);

  announce(window, report, error, _("That Cannot Be Redone"));
}

typedef struct {
  HlGameWindow *window;
  HlAdvance advance;
  GtkWidget *automatic;
} Stride;

static gboolean
commit_stride(gpointer data, GError **error)
{
  Stride *stride = data;

  stride->advance.automatic =
      stride->automatic != NULL && gtk_check_button_get_active(GTK_CHECK_BUTTON(stride->automatic));

  g_autoptr(HlReport) report =
      hl_game_advance(stride->window->game, &stride->advance, HL_COMMIT, error);
  if (report != NULL) {
    g_action_group_activate_action(G_ACTION_GROUP(stride->window), "page",
                                   g_variant_new_string("today"));
    hl_announce(GTK_WIDGET(stride->window), report);
  }
  return report != NULL;
}

/* It asks first only if the stride would do something. */
static void
take_stride(HlGameWindow *self, HlStride length)
{
  Stride stride = {self, {length}};
  g_autoptr(GError) error = NULL;
  g_autoptr(HlReport) preview = hl_game_advance(self->game, &stride.advance, HL_PREVIEW, &error);
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);

  if (g_error_matches(error, HL_ERROR, HL_ERROR_WARNING)) {
    stride.advance.overrule = TRUE;
    hl_ask_question(GTK_WIDGET(self), hl_label_new(error->message, NULL),
                    &(HlQuestion){_("The Scenario Is Over"), _("_Play On"), commit_stride,
                                  g_memdup2(&stride, sizeof stride), g_free});
  } else if (preview != NULL &&
             preview->runs->len + preview->changes->len + preview->notices->len > 0) {
    gboolean waits = tasks->len > 0;

    for (guint i = 0; i < preview->runs->len; i++)
      waits |= ((const HlRun *)preview->runs->pdata[i])->waits_for != NULL;
    if (waits)
      stride.automatic =
          gtk_check_button_new_with_mnemonic(_("Let the program _roll for all that is due"));
    hl_confirm_report(GTK_WIDGET(self), preview, stride.automatic,
                      &(HlQuestion){_("Before You Advance"), _("_Advance"), commit_stride,
                                    g_memdup2(&stride, sizeof stride), g_free});
  } else if (preview == NULL || !commit_stride(&stride, &error)) {
    hl_report_failure(GTK_WIDGET(self), _("The Game Cannot Advance"), error);
  }
}

static void
advance(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_stride(self, HL_STRIDE_TURN);
}

static void
next_phase(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_stride(self, HL_STRIDE_PHASE);
}

static void
run(GSimpleAction *action, GVariant *id, gpointer window)
{
  HlGameWindow *self = window;
  const HlProcedure *found =
      hl_declaration_find(hl_game_get_ruleset(self->game)->actions, g_variant_get_string(id, NULL));

  if (found != NULL)
    hl_action_dialog_open(window, self->game, found, NULL);
  else
    g_action_group_activate_action(window, "show-ruling", id);
}

static void
resume_task(GSimpleAction *action, GVariant *id, gpointer window)
{
  hl_action_dialog_resume(window, HL_GAME_WINDOW(window)->game, g_variant_get_string(id, NULL));
}

static void
open_finder(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  hl_finder_open(window, HL_GAME_WINDOW(window)->shown);
}

static void
write_note(const char *text, gpointer window)
{
  g_autoptr(GError) error = NULL;

  if (hl_game_note(HL_GAME_WINDOW(window)->game, text, &error))
    hl_toast(window, "%s", _("Noted in the journal"));
  else
    hl_report_failure(window, _("The Note Was Not Kept"), error);
}

static void
ask_note(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  hl_ask_text(window, _("Note"), _("A note written in a side’s seat is that side’s secret."), NULL,
              _("_Keep"), write_note, window);
}

static gboolean
set_options(gpointer list, GError **error)
{
  g_auto(HlFields) changes = hl_field_list_get_changes(list);

  return changes.length == 0 ||
         hl_game_set_options(HL_GAME_WINDOW(hl_window_of(list))->game, &changes, error);
}

static void
edit_options(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const HlContext *context = hl_game_get_context(HL_GAME_WINDOW(window)->game);
  HlFieldList *list = hl_field_list_new();

  for (guint i = 0; i < context->ruleset->options->len; i++) {
    const HlOption *option = context->ruleset->options->pdata[i];
    g_autofree char *text =
        hl_value_format(context->options != NULL ? context->options[i] : option->fallback,
                        hl_context_get_naming(context));

    hl_field_list_add(list, &option->label, option->type, text);
  }
  if (context->ruleset->options->len == 0)
    hl_field_list_add_text(list, _("These rules have no options."), "dim-label");
  hl_ask_question(window, GTK_WIDGET(list),
                  &(HlQuestion){_("Optional Rules and Readings"), _("_Apply"), set_options, list});
}

void
hl_game_window_init_play(HlGameWindow *self)
{
  static const GActionEntry actions[] = {
      {"undo", undo},
      {"redo", redo},
      {"advance", advance},
      {"next-phase", next_phase},
      {"run", run, "s"},
      {"task", resume_task, "s"},
      {"finder", open_finder},
      {"note", ask_note},
      {"options", edit_options},
  };
  static const char *const shortcuts[][2] = {
      {"<Control>z", "win.undo"},    {"<Control><Shift>z|<Control>y", "win.redo"},
      {"<Control>t", "win.advance"}, {"<Control>n", "win.next-phase"},
      {"<Control>k", "win.finder"},  {"<Control>j", "win.note"},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    hl_window_add_shortcut(HL_WINDOW(self), shortcuts[i][0], shortcuts[i][1]);
}
