/* Work in a thread, whose result is dropped if nobody wants it any more. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  /* On another thread. */
  gboolean (*work)(gpointer job, GCancellable *cancellable, GError **error);
  /* On the main thread, unless cancelled first. `error` is NULL on success. */
  void (*done)(gpointer owner, gpointer job, const GError *error);
  /* Frees what the job holds, on either thread; g_free() follows. */
  GDestroyNotify clear;
  /* It writes something; see hl_progress_run(). */
  gboolean lasts;
} HlWork;

/* Cancels whatever `*running` stood for, and puts the new work's cancellable there. The owner must
 * call hl_work_cancel() before it goes away. */
void hl_work_start(const HlWork *work, gpointer job, gpointer owner, GCancellable **running);
void hl_work_cancel(GCancellable **running);
