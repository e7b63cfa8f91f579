#include "app/play/errand.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/play/dialogs.h"

#define PATIENCE (120 * G_TIME_SPAN_MILLISECOND)
#define POLL_MILLISECONDS 40

typedef struct {
  HlErrand errand;
  HlGame *game;
  char *path, *seat;
  GAsyncQueue *finished; /* the thread's last act is to push to it */
  HlReport *report;
  GError *error;
  GtkWidget *parent, *bar; /* weak; the bar goes when the user cancels */
} Run;

static gpointer
work_apart(gpointer data)
{
  Run *run = data;
  g_autoptr(GAsyncQueue) finished = g_async_queue_ref(run->finished);
  HlGame *twin = hl_game_open(run->path, &run->error);

  if (twin != NULL && hl_game_set_seat(twin, run->seat, &run->error))
    run->errand.work(twin, run->errand.data, &run->report, &run->error);
  g_clear_object(&twin);
  g_async_queue_push(finished, run);
  return NULL;
}

static void
conclude(Run *run, gboolean wanted)
{
  hl_game_refresh(run->game, NULL);
  if (wanted && run->error != NULL)
    hl_report_failure(run->parent, run->errand.refusal, run->error);
  else if (wanted)
    run->errand.done(run->parent, run->report, run->errand.data);
  if (run->errand.destroy != NULL)
    run->errand.destroy(run->errand.data);
  g_clear_weak_pointer(&run->parent);
  g_clear_pointer(&run->report, hl_report_free);
  g_clear_error(&run->error);
  g_async_queue_unref(run->finished);
  g_object_unref(run->game);
  g_free(run->path);
  g_free(run->seat);
  g_free(run);
}

static gboolean
poll_thread(gpointer data)
{
  Run *run = data;
  GtkWidget *bar = run->bar;
  gboolean wanted = bar != NULL && gtk_widget_is_visible(bar) && run->parent != NULL;

  if (g_async_queue_try_pop(run->finished) == NULL) {
    if (bar != NULL)
      gtk_progress_bar_pulse(GTK_PROGRESS_BAR(bar));
    return G_SOURCE_CONTINUE;
  }
  g_clear_weak_pointer(&run->bar);
  if (bar != NULL && gtk_widget_get_root(bar) != NULL)
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(bar)));
  conclude(run, wanted);
  return G_SOURCE_REMOVE;
}

static gboolean
refuse_to_close(GtkWindow *dialog)
{
  return GDK_EVENT_STOP;
}

static void
show_progress(Run *run)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);
  GtkWindow *dialog = hl_dialog_new(run->parent, run->errand.title, box, 380, -1);

  g_set_weak_pointer(&run->bar, g_object_new(GTK_TYPE_PROGRESS_BAR, "pulse-step", 0.03, NULL));
  hl_set_accessible_label(run->bar, run->errand.title);
  gtk_widget_add_css_class(box, "page");
  gtk_widget_set_name(GTK_WIDGET(dialog), HL_PROGRESS_NAME);
  gtk_window_set_deletable(dialog, FALSE);
  gtk_box_append(GTK_BOX(box), run->bar);
  if (run->errand.commits)
    g_signal_connect(dialog, "close-request", G_CALLBACK(refuse_to_close), NULL);
  else
    gtk_box_append(GTK_BOX(box),
                   hl_button_new(_("_Cancel"), NULL, G_CALLBACK(gtk_window_close), dialog));
  gtk_window_present(dialog);
  g_timeout_add(POLL_MILLISECONDS, poll_thread, run);
}

void
hl_run_errand(GtkWidget *parent, HlGame *game, const HlErrand *errand)
{
  Run *run = g_new(Run, 1);

  *run = (Run){*errand, g_object_ref(game), g_strdup(hl_game_get_path(game)),
               g_strdup(hl_game_get_seat(game)), g_async_queue_new()};
  g_set_weak_pointer(&run->parent, parent);
  /* A game in memory, or one whose file has gone, has no second connection. */
  if (run->path == NULL || !hl_game_refresh(game, NULL)) {
    errand->work(game, errand->data, &run->report, &run->error);
    conclude(run, TRUE);
    return;
  }
  g_thread_unref(g_thread_new("errand", work_apart, run));
  if (g_async_queue_timeout_pop(run->finished, PATIENCE) != NULL)
    conclude(run, TRUE);
  else
    show_progress(run);
}

void
hl_errand_announce(GtkWidget *parent, const HlReport *report, gpointer data)
{
  hl_announce(parent, report);
}
