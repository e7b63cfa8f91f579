/* The window's actions that move time on. They ask first only if the stride would do something. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/play/dialogs.h"
#include "app/play/errand.h"
#include "app/play/game-window-private.h"
#include "game/play.h"

typedef struct {
  HlGameWindow *window;
  HlAdvance advance;
  char *objection;      /* to going past the scenario's end; nullable */
  GtkWidget *automatic; /* in the preview; nullable */
} Stride;

static void
clear_stride(gpointer stride)
{
  g_free(((Stride *)stride)->objection);
}

static void
release_stride(gpointer stride)
{
  g_rc_box_release_full(stride, clear_stride);
}

static gboolean
advance_for_good(HlGame *game, gpointer stride, HlReport **report, GError **error)
{
  return (*report = hl_game_advance(game, &((Stride *)stride)->advance, HL_COMMIT, error)) != NULL;
}

static void
show_new_day(GtkWidget *window, const HlReport *report, gpointer stride)
{
  g_action_group_activate_action(G_ACTION_GROUP(window), "page", g_variant_new_string("today"));
  hl_announce_text(window, report->backup_fault != NULL ? report->backup_fault : report->text);
}

static gboolean
accept_stride(gpointer data, GError **error)
{
  Stride *stride = data;

  stride->advance.overrule = stride->objection != NULL;
  stride->advance.automatic =
      stride->automatic != NULL && gtk_check_button_get_active(GTK_CHECK_BUTTON(stride->automatic));
  hl_run_errand(GTK_WIDGET(stride->window), stride->window->game,
                &(HlErrand){_("Advancing"), _("The Game Cannot Advance"), HL_ERRAND_CHANGES,
                            advance_for_good, show_new_day, g_rc_box_acquire(stride),
                            release_stride});
  return TRUE;
}

/* Leaves an objection, a preview, or the report of a stride that was not worth asking about. */
static gboolean
try_stride(HlGame *game, gpointer data, HlReport **report, GError **error)
{
  Stride *stride = data;
  g_autoptr(GError) cause = NULL;
  g_autoptr(HlReport) preview = hl_game_advance(game, &stride->advance, HL_PREVIEW, &cause);

  if (g_error_matches(cause, HL_ERROR, HL_ERROR_WARNING)) {
    stride->objection = g_strdup(cause->message);
    return TRUE;
  }
  if (preview == NULL) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  if (preview->runs->len + preview->changes->len + preview->notices->len == 0)
    return advance_for_good(game, stride, report, error);
  *report = g_steal_pointer(&preview);
  return TRUE;
}

static gboolean
leaves_tasks(HlGame *game, const HlReport *preview)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(game, 0);
  gboolean waits = tasks->len > 0;

  for (guint i = 0; i < preview->runs->len; i++)
    waits |= ((const HlReportRun *)preview->runs->pdata[i])->waits_for != NULL;
  return waits;
}

static void
ask_if_need_be(GtkWidget *window, const HlReport *report, gpointer data)
{
  Stride *stride = data;

  if (stride->objection != NULL) {
    hl_ask_question(window, hl_label_new(stride->objection, NULL),
                    &(HlQuestion){_("The Scenario Is Over"), _("_Play On"), accept_stride,
                                  g_rc_box_acquire(stride), release_stride});
  } else if (report->id == 0) {
    if (leaves_tasks(stride->window->game, report))
      stride->automatic =
          gtk_check_button_new_with_mnemonic(_("Let the program _roll for all that is due"));
    hl_confirm_report(window, report, stride->automatic,
                      &(HlQuestion){_("Before You Advance"), _("_Advance"), accept_stride,
                                    g_rc_box_acquire(stride), release_stride});
  } else {
    show_new_day(window, report, stride);
  }
}

static void
take_stride(HlGameWindow *self, HlStride length)
{
  Stride *stride = g_rc_box_new(Stride);

  *stride = (Stride){self, {length}};
  hl_run_errand(GTK_WIDGET(self), self->game,
                &(HlErrand){_("Advancing"), _("The Game Cannot Advance"), HL_ERRAND_CHANGES,
                            try_stride, ask_if_need_be, stride, release_stride});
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

void
hl_game_window_init_advance(HlGameWindow *self)
{
  static const GActionEntry actions[] = {{"advance", advance}, {"next-phase", next_phase}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>t", "win.advance");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>n", "win.next-phase");
}
