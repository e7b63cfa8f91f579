/* The frame of the dialogs that make a map: settings on the left, and what they give on the right.
 */
#pragma once

#include "app/canvas/map-pane.h"
#include "app/map-editor/field-grid.h"

/* Takes the map that a dialog made. `image` is the picture that its scan names, or NULL. */
typedef gboolean (*HlMapTaker)(HlMap *map, GBytes *image, GtkWidget *parent, GError **error);

typedef struct {
  GtkWindow *window;
  GtkWidget *parent;
  HlMapTaker take;
  HlFieldGrid *fields;
  GtkBox *below; /* for more under the fields */
  HlMapCanvas *canvas;
  GtkWidget *accept;
  GtkWidget *progress;
  GCancellable *running; /* for hl_work_start() */
  guint ticker;
  int *thousandths; /* of the work done, in an atomic rc box that a thread may write; or -1 */

  HlMap *map; /* what Accept would give; nullable */
  GBytes *image;
} HlPreviewDialog;

/* `self` is the first member of a struct that `destroy` frees once the window has closed. */
void hl_preview_dialog_init(HlPreviewDialog *self, GtkWidget *parent, const char *title,
                            const char *accept_label, HlMapTaker take, GDestroyNotify destroy);
/* Shows the progress bar, and withdraws the map. */
void hl_preview_dialog_set_busy(HlPreviewDialog *self);
/* Hides the bar. Takes references to both; without a map there is nothing to accept. */
void hl_preview_dialog_offer(HlPreviewDialog *self, HlMap *map, GBytes *image);
