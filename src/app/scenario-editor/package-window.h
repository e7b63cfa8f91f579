/* A window that says what a package holds, and installs it to play or to edit. */
#pragma once

#include <gtk/gtk.h>

#include "exchange/package.h"

/* Takes the package. */
GtkWindow *hl_package_window_new(GtkApplication *application, const char *path, HlPackage *package);
