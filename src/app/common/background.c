#include "app/common/background.h"

typedef struct {
  const HlWork *work;
  gpointer job;
  gpointer owner;
} Errand;

static void
errand_free(gpointer data)
{
  Errand *errand = data;

  errand->work->clear(errand->job);
  g_free(errand->job);
  g_free(errand);
}

static void
run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  GError *error = NULL;

  if (errand->work->work(errand->job, cancellable, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
finish(GObject *source, GAsyncResult *result, gpointer data)
{
  const Errand *errand = data;
  g_autoptr(GError) error = NULL;

  g_task_propagate_boolean(G_TASK(result), &error);
  if (!g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    errand->work->done(errand->owner, errand->job, error);
}

void
hl_work_start(const HlWork *work, gpointer job, gpointer owner, GCancellable **running)
{
  Errand *errand = g_new(Errand, 1);

  *errand = (Errand){work, job, owner};
  hl_work_cancel(running);
  *running = g_cancellable_new();

  /* The task holds no reference to the owner, lest a widget be finalized on the other thread. */
  g_autoptr(GTask) task = g_task_new(NULL, *running, finish, errand);
  g_task_set_task_data(task, errand, errand_free);
  g_task_run_in_thread(task, run);
}

void
hl_work_cancel(GCancellable **running)
{
  g_cancellable_cancel(*running);
  g_clear_object(running);
}
