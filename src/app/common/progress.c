#include "app/common/progress.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/held-input.h"
#include "app/common/widgets.h"

#define PULSE_MILLISECONDS 50
/* Work that is over within this time is simply waited for. */
#define LONGEST_BLOCK (80 * G_TIME_SPAN_MILLISECOND)

/* A dialog that came sooner would only flash, and would swallow a part of what is typed ahead. */
static GTimeSpan longest_wait = 500 * G_TIME_SPAN_MILLISECOND;
static guint n_pending;

typedef struct {
  const HlWork *work;
  gpointer job;
  GCancellable *cancellable;
  GError *error;

  GMutex lock;
  GCond ended;
  gboolean is_over;   /* under the lock: the thread has done with the job */
  gboolean is_waited; /* under the lock: hl_progress_run() has not returned */

  GApplication *application; /* nullable; held, so that the program does not quit mid-write */
  GtkWidget *parent;         /* weak */
  GtkWindow *dialog;         /* weak */
  GtkWidget *cancel;         /* the dialog's */
  GThread *thread;

  /* While the dialog is pending. */
  char *title;
  HlHeldInput *input;
  guint timer;
} Run;

static gboolean
is_in_open_window(GtkWidget *widget)
{
  GtkRoot *root = widget != NULL ? gtk_widget_get_root(widget) : NULL;
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  return root != NULL && g_list_find(windows, root) != NULL;
}

static void
stop_pending(Run *run)
{
  g_clear_handle_id(&run->timer, g_source_remove);
  g_clear_pointer(&run->input, hl_held_input_free);
  g_clear_pointer(&run->title, g_free);
  n_pending--;
}

static gboolean
conclude(gpointer data)
{
  Run *run = data;
  gboolean cancelled = g_cancellable_is_cancelled(run->cancellable);
  GtkWindow *dialog = run->dialog;

  g_thread_join(run->thread);
  if (run->input != NULL) {
    if (is_in_open_window(run->parent))
      hl_held_input_replay(run->input);
    stop_pending(run);
  }
  g_clear_weak_pointer(&run->dialog);
  if (dialog != NULL) {
    g_signal_handlers_disconnect_by_data(dialog, run);
    g_signal_handlers_disconnect_by_data(dialog, run->cancellable);
    gtk_window_destroy(dialog);
  }
  if ((!cancelled || (run->work->lasts && run->error == NULL)) && is_in_open_window(run->parent))
    run->work->done(run->parent, run->job, run->error);

  run->work->clear(run->job);
  g_free(run->job);
  g_clear_weak_pointer(&run->parent);
  g_clear_pointer(&run->application, g_application_release);
  g_clear_error(&run->error);
  g_object_unref(run->cancellable);
  g_mutex_clear(&run->lock);
  g_cond_clear(&run->ended);
  g_free(run);
  return G_SOURCE_REMOVE;
}

static gpointer
work_apart(gpointer data)
{
  Run *run = data;

  run->work->work(run->job, run->cancellable, &run->error);

  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);
  run->is_over = TRUE;
  if (run->is_waited)
    g_cond_signal(&run->ended);
  else
    g_idle_add_full(G_PRIORITY_DEFAULT, conclude, run, NULL);
  return NULL;
}

static gboolean
wait_a_moment(Run *run)
{
  gint64 deadline = g_get_monotonic_time() + MIN(longest_wait, LONGEST_BLOCK);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);

  run->thread = g_thread_new("progress", work_apart, run);
  while (longest_wait > 0 && !run->is_over && g_cond_wait_until(&run->ended, &run->lock, deadline))
    continue;
  run->is_waited = FALSE;
  return run->is_over;
}

/* Lasting work keeps its dialog until it has stopped, for it may hold a file. */
static gboolean
on_close_request(Run *run)
{
  g_cancellable_cancel(run->cancellable);
  gtk_widget_set_sensitive(run->cancel, FALSE);
  return run->work->lasts;
}

static gboolean
pulse(gpointer bar)
{
  gtk_progress_bar_pulse(bar);
  return G_SOURCE_CONTINUE;
}

static void
stop_pulsing(gpointer source)
{
  g_source_remove(GPOINTER_TO_UINT(source));
}

GtkWidget *
hl_pulsing_bar_new(const char *label)
{
  GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "pulse-step", 0.04, NULL);

  hl_set_accessible_label(bar, label);
  g_object_set_data_full(G_OBJECT(bar), "hl-pulse",
                         GUINT_TO_POINTER(g_timeout_add(PULSE_MILLISECONDS, pulse, bar)),
                         stop_pulsing);
  return bar;
}

static void
show_dialog(Run *run, const char *title)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);
  GtkWindow *dialog = hl_dialog_new(run->parent, title, box, 380, -1);

  g_set_weak_pointer(&run->dialog, dialog);
  run->cancel = hl_button_new(_("_Cancel"), NULL, G_CALLBACK(gtk_window_close), dialog);
  gtk_widget_add_css_class(box, "page");
  gtk_box_append(GTK_BOX(box), hl_pulsing_bar_new(title));
  gtk_box_append(GTK_BOX(box), run->cancel);
  gtk_widget_set_name(GTK_WIDGET(dialog), HL_PROGRESS_NAME);
  gtk_window_set_deletable(dialog, FALSE);
  g_signal_connect_swapped(dialog, "close-request", G_CALLBACK(on_close_request), run);
  /* As when its window closes, or the curtain is drawn. */
  g_signal_connect_object(dialog, "unmap", G_CALLBACK(g_cancellable_cancel), run->cancellable,
                          G_CONNECT_SWAPPED);
  gtk_window_present(dialog);
  /* Enter, struck once too often, must not cancel. */
  gtk_window_set_focus(dialog, NULL);
}

/* The keys held so far are dropped, as are those that the dialog will get. */
static gboolean
lose_patience(gpointer data)
{
  Run *run = data;

  if (is_in_open_window(run->parent))
    show_dialog(run, run->title);
  else
    g_cancellable_cancel(run->cancellable);
  run->timer = 0;
  stop_pending(run);
  return G_SOURCE_REMOVE;
}

static void
start_pending(Run *run, const char *title)
{
  run->title = g_strdup(title);
  run->input = hl_held_input_new(GTK_WIDGET(gtk_widget_get_root(run->parent)));
  run->timer =
      g_timeout_add((longest_wait - LONGEST_BLOCK) / G_TIME_SPAN_MILLISECOND, lose_patience, run);
  n_pending++;
}

gboolean
hl_progress_is_pending(void)
{
  return n_pending > 0;
}

void
hl_progress_run(GtkWidget *parent, const char *title, const HlWork *work, gpointer job)
{
  Run *run = g_new(Run, 1);

  *run = (Run){work, job, g_cancellable_new(), .is_waited = TRUE,
               .application = g_application_get_default()};
  g_mutex_init(&run->lock);
  g_cond_init(&run->ended);
  g_set_weak_pointer(&run->parent, parent);
  if (run->application != NULL)
    g_application_hold(run->application);
  if (wait_a_moment(run))
    conclude(run);
  else if (longest_wait > LONGEST_BLOCK && is_in_open_window(parent))
    start_pending(run, title);
  else
    show_dialog(run, title);
}

void
hl_progress_set_patience(GTimeSpan patience)
{
  longest_wait = patience;
}
