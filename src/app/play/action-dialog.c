#include "app/play/action-dialog.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/play/dialogs.h"
#include "app/ruling/names.h"
#include "app/ruling/ruling-panel.h"
#include "game/play.h"

#define DONE_KEY "hl-done"

/* Dice, notes and results are to be read; a plain change needs only a toast. */
static gboolean
has_news(const HlReport *report)
{
  for (guint i = 0; i < report->runs->len; i++) {
    const HlReportRun *run = report->runs->pdata[i];

    if (run->throws->len + run->notes->len > 0 ||
        (report->kind != HL_ENTRY_ACTION && run->outputs.length > 0))
      return TRUE;
  }
  return report->notices->len > 0;
}

static void
on_ruled(HlRulingPanel *panel, gpointer ruling, GtkWindow *dialog)
{
  const HlReport *report = hl_ruling_panel_get_report(panel);
  GtkWidget *done = g_object_get_data(G_OBJECT(dialog), DONE_KEY);

  if (hl_ruling_panel_is_waiting(panel))
    return;
  if (has_news(report)) {
    gtk_widget_show(done);
    gtk_widget_grab_focus(done);
    return;
  }
  hl_announce(GTK_WIDGET(dialog), report);
  gtk_window_close(dialog);
}

static void
present(GtkWidget *parent, GtkWidget *panel)
{
  const HlProcedure *action = hl_ruling_panel_get_procedure(HL_RULING_PANEL(panel));
  GtkWindow *dialog = hl_dialog_new(parent, action->label.name, panel, 920, 600);
  GtkWidget *done =
      hl_button_new(_("D_one"), "suggested-action", G_CALLBACK(gtk_window_close), dialog);

  gtk_widget_hide(done);
  gtk_widget_hide(GTK_WIDGET(hl_dialog_get_header(dialog)));
  hl_ruling_panel_add_tool(HL_RULING_PANEL(panel), done);
  hl_ruling_panel_add_tool(HL_RULING_PANEL(panel),
                           hl_icon_button_new("window-close-symbolic", _("Close"), "window.close"));
  g_object_set_data(G_OBJECT(dialog), DONE_KEY, done);
  g_signal_connect(panel, "ruled", G_CALLBACK(on_ruled), dialog);
  g_signal_connect_swapped(panel, "postponed", G_CALLBACK(gtk_window_close), dialog);
  gtk_window_present(dialog);
  gtk_widget_grab_focus(panel);
}

void
hl_action_dialog_open(GtkWidget *parent, HlGame *game, const HlProcedure *action,
                      const GArray *rows)
{
  GtkWidget *panel = hl_ruling_panel_new();

  hl_ruling_panel_open_in_game(HL_RULING_PANEL(panel), game, action);
  if (rows != NULL)
    hl_ruling_panel_set_rows(HL_RULING_PANEL(panel), (const gint64 *)rows->data, rows->len);
  present(parent, panel);
}

void
hl_action_dialog_resume(GtkWidget *parent, HlGame *game, const char *task)
{
  g_autoptr(GtkWidget) panel = g_object_ref_sink(hl_ruling_panel_new());
  g_autoptr(GError) error = NULL;

  if (hl_ruling_panel_open_task(HL_RULING_PANEL(panel), game, task, &error))
    present(parent, panel);
  else
    hl_report_failure(parent, _("That Is No Longer Open"), error);
}

void
hl_action_do_or_open(GtkWidget *parent, HlGame *game, const HlProcedure *action, const GArray *rows)
{
  const HlInput *each = hl_action_find_row_input(action, NULL);
  g_autoptr(HlArguments) arguments = hl_arguments_new(action);
  g_autoptr(GArray) subjects = each != NULL ? hl_convert_rows(game, rows, each->type->log) : NULL;
  g_autoptr(HlReport) report = NULL;
  g_autoptr(GError) error = NULL;

  if (subjects != NULL && subjects->len > 0 && !action->rolls)
    report = hl_game_act(game,
                         &(HlDeed){arguments, .each = each, .rows = (const gint64 *)subjects->data,
                                   .n_rows = subjects->len},
                         &error);
  if (report != NULL)
    hl_announce(parent, report);
  else if (g_error_matches(error, HL_ERROR, HL_ERROR_STORAGE))
    hl_report_failure(parent, action->label.name, error);
  else
    hl_action_dialog_open(parent, game, action, rows);
}
