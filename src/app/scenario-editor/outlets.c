#include "app/scenario-editor/outlets.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/design/kit-dialog.h"
#include "app/play/game-window.h"
#include "app/scenario-editor/package-dialog.h"
#include "app/scenario-editor/scenario-document.h"
#include "game/game.h"
#include "scenario/check.h"

typedef struct {
  HlScenarioSnapshot snapshot;
  HlSetup *setup; /* NULL if it has an error */
  HlGame *game;
} Job;

static void
clear_job(gpointer data)
{
  Job *job = data;

  hl_scenario_snapshot_clear(&job->snapshot);
  g_clear_pointer(&job->setup, hl_setup_free);
  g_clear_object(&job->game);
}

static gboolean
load(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  g_autoptr(HlSetup) setup = hl_scenario_snapshot_load(&job->snapshot, error);

  if (setup == NULL || !hl_setup_require_sound(setup, error))
    return FALSE;
  job->setup = g_steal_pointer(&setup);
  return TRUE;
}

static gboolean
start_game(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;

  if (!load(job, cancellable, error) || g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  job->game = hl_game_new(NULL, job->setup, NULL, error);
  return job->game != NULL;
}

static void
explain(GtkWidget *editor, const Job *job, const GError *error)
{
  hl_alert(editor, job->setup == NULL ? _("Mend This First") : _("The Game Could Not Start"),
           hl_scenario_snapshot_skip_place(&job->snapshot, error->message));
}

static void
show_game(gpointer editor, gpointer data, const GError *error)
{
  const Job *job = data;

  if (error != NULL)
    explain(editor, job, error);
  else
    hl_application_present(hl_application_get_default(),
                           hl_game_window_new(gtk_window_get_application(editor), job->game));
}

static void
offer_kit(gpointer editor, gpointer data, const GError *error)
{
  Job *job = data;

  if (error != NULL)
    explain(editor, job, error);
  else
    hl_kit_dialog_show(editor, g_steal_pointer(&job->setup));
}

static void
offer_package(gpointer editor, gpointer data, const GError *error)
{
  Job *job = data;

  if (error != NULL)
    explain(editor, job, error);
  else
    hl_package_dialog_show(editor, g_steal_pointer(&job->setup));
}

static void
run(HlEditorWindow *editor, const char *title, const HlWork *work)
{
  Job *job = g_new0(Job, 1);

  hl_editor_window_finish_typing(editor);
  job->snapshot =
      hl_scenario_document_snapshot(HL_SCENARIO_DOCUMENT(hl_editor_window_get_document(editor)));
  hl_progress_run(GTK_WIDGET(editor), title, work, job);
}

static void
test(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  static const HlWork work = {start_game, show_game, clear_job};

  run(editor, _("Starting the Game"), &work);
}

static void
print(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  static const HlWork work = {load, offer_kit, clear_job};

  run(editor, _("Checking the Scenario"), &work);
}

static void
share(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  static const HlWork work = {load, offer_package, clear_job};

  run(editor, _("Checking the Scenario"), &work);
}

void
hl_scenario_editor_add_outlets(HlEditorWindow *editor)
{
  static const GActionEntry actions[] = {{"test", test}, {"print", print}, {"share", share}};

  g_action_map_add_action_entries(G_ACTION_MAP(editor), actions, G_N_ELEMENTS(actions), editor);
  hl_window_add_shortcut(HL_WINDOW(editor), "F5", "win.test");
  hl_window_add_shortcut(HL_WINDOW(editor), "<Control>p", "win.print");
}
