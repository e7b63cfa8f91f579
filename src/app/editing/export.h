/* Files that the user asks for in a dialog, such as a PDF. They are made in a scratch folder under
 * a progress bar, and put in place only once all are whole, so Cancel leaves nothing behind. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;   /* of the progress bar */
  const char *failure; /* the heading over an error; both are static strings */
  /* On another thread. It may write several files in the folder of `path`, but at least one. */
  gboolean (*write)(gpointer data, const char *path, GCancellable *cancellable, GError **error);
  gpointer data;
  GDestroyNotify destroy; /* on the main thread, perhaps after the dialog has gone */
} HlExport;

/* On success the dialog goes, and its parent says what was saved. */
void hl_export_run(GtkWindow *dialog, const HlExport *export, const char *path);
