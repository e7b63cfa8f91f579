/* Shortcuts, and where Tab goes. */
#pragma once

#include <adwaita.h>

/* Keys that work while the focus is inside `widget`. */
void hl_add_shortcut(GtkWidget *widget, const char *trigger, const char *detailed_action);
/* Calls `pressed(data, key, code, modifiers)` before anything inside `widget` sees the key. */
void hl_capture_keys(GtkWidget *widget, GCallback pressed, gpointer data);
/* The `focus` method of an AdwBin that overrides `grab_focus`, which Tab would otherwise call. */
gboolean hl_bin_focus(GtkWidget *bin, GtkDirectionType direction);
/* Makes Tab leave a long list at once; the arrow keys move within it. */
void hl_tab_past(GtkWidget *list);
