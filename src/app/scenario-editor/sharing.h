/* Packages in the window: making one, and opening one. */
#pragma once

#include <gtk/gtk.h>

#include "exchange/package.h"

/* Asks what to put in and where to save it. Takes the set-up. */
void hl_package_dialog_show(GtkWidget *parent, HlSetup *setup);
/* A window that says what the package holds, and installs it to play or to edit. Takes it. */
GtkWindow *hl_package_window_new(GtkApplication *application, const char *path, HlPackage *package);
