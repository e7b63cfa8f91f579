/* Work on a game that the player waits for, such as advancing or rerunning its journal. It is done
 * on a twin, under hl_progress_run(), and the game then takes over whatever the twin has done. */
#pragma once

#include <gtk/gtk.h>

#include "game/report.h"

/* On another thread. It may leave a report, and other results in `data`. Cancel stops the twin's
 * own calls; other slow calls should be given g_cancellable_get_current(). */
typedef gboolean (*HlErrandWork)(HlGame *twin, gpointer data, HlReport **report, GError **error);
/* On success, unless it was cancelled or `parent` has gone. The report is nullable. */
typedef void (*HlErrandDone)(GtkWidget *parent, const HlReport *report, gpointer data);

typedef enum {
  HL_ERRAND_LOOKS,
  HL_ERRAND_SAVES,   /* it writes some other file */
  HL_ERRAND_CHANGES, /* it may change the game; if it has, that is told even after Cancel */
} HlErrandKind;

typedef struct {
  const char *title;   /* over the progress bar */
  const char *refusal; /* the heading over a failure */
  HlErrandKind kind;
  HlErrandWork work;
  HlErrandDone done;
  gpointer data;
  GDestroyNotify destroy; /* nullable; on the main thread */
} HlErrand;

void hl_run_errand(GtkWidget *parent, HlGame *game, const HlErrand *errand);
/* One that writes a file. It takes the path, which is its data. */
void hl_save_errand(GtkWidget *parent, HlGame *game, HlErrandWork write, HlErrandDone written,
                    char *path);
/* Whether one is under way. Catching up with the file meanwhile would do its work over again. */
gboolean hl_errand_is_out(HlGame *game);
/* A `done` that announces the report. */
void hl_errand_announce(GtkWidget *parent, const HlReport *report, gpointer data);
