/* Work that the user asked for and waits on. It runs in a thread. For half a second the window's
 * keys are held back, to be delivered afterwards; then a modal progress bar with Cancel appears. */
#pragma once

#include "app/common/background.h"

/* The widget name of that dialog. */
#define HL_PROGRESS_NAME "progress-dialog"

/* Takes the job. `done` gets `parent` as its owner, perhaps before this returns, and is not called
 * once `parent` has left its window. `clear` is called on the main thread.
 *
 * Cancel drops the result at once, unless the work `lasts`. That must leave nothing behind when its
 * cancellable stops it, and if it succeeds all the same `done` is called. */
void hl_progress_run(GtkWidget *parent, const char *title, const HlWork *work, gpointer job);

/* Whether some work is under way whose dialog has yet to appear. */
gboolean hl_progress_is_pending(void);

/* For work of unknown length. */
GtkWidget *hl_pulsing_bar_new(const char *label);

/* How long the window waits before it shows the bar. Tests set 0, to see it every time. */
void hl_progress_set_patience(GTimeSpan patience);
