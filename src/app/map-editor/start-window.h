/* The ways to begin a map. It gives way to the editor once there is one. */
#pragma once

#include <gtk/gtk.h>

/* Both make a window, and leave presenting it to the caller. */
GtkWindow *hl_map_start_window_new(GtkApplication *application);
/* Goes straight to the preview of a VASSAL module, a Tiled map or a recipe. */
GtkWindow *hl_map_start_window_import(GtkApplication *application, const char *path,
                                      GError **error);
