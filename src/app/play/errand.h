/* Work on a game that may take long, such as rerunning its journal. It is done in a thread, on a
 * second connection to the file, and the window takes in the result as it would another process's.
 * If it is not done in a moment, a progress bar appears. */
#pragma once

#include "app/common/progress.h"

#include "game/report.h"

typedef struct {
  const char *title;   /* over the progress bar */
  const char *refusal; /* the heading over a failure */
  gboolean commits;    /* so it cannot be cancelled */
  /* On another thread, in the same seat. It may leave a report. */
  gboolean (*work)(HlGame *game, gconstpointer data, HlReport **report, GError **error);
  /* On success, unless it was cancelled or `parent` has gone. The report is nullable. */
  void (*done)(GtkWidget *parent, const HlReport *report, gpointer data);
  gpointer data;
  GDestroyNotify destroy; /* nullable; on the main thread */
} HlErrand;

void hl_run_errand(GtkWidget *parent, HlGame *game, const HlErrand *errand);
/* A `done` that announces the report. */
void hl_errand_announce(GtkWidget *parent, const HlReport *report, gpointer data);
