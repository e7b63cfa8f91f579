/* The frame of every dialog that is more than a question. */
#pragma once

#include <adwaita.h>

/* A modal window with a header bar, which Escape closes. The caller presents it. */
GtkWindow *hl_dialog_new(GtkWidget *parent, const char *title, GtkWidget *body, int width,
                         int height);
/* Makes any transient window go when its parent does. */
void hl_dialog_tie_to_parent(GtkWindow *dialog);
AdwHeaderBar *hl_dialog_get_header(GtkWindow *dialog);
/* Adds Cancel and the default button, which calls `accept(data)` and leaves closing to it. */
GtkWidget *hl_dialog_add_accept(GtkWindow *dialog, const char *label, GCallback accept,
                                gpointer data);
