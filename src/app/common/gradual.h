/* Laying text out is slow, so a long list shows its first screen at once, and then a few more of
 * its lines with each frame. */
#pragma once

#include <gtk/gtk.h>

/* To be called for each line once it is in its list, with its place there. */
void hl_show_in_turn(GtkWidget *line, guint position);
/* Shows the lines that still wait. */
void hl_show_the_rest(GtkWidget *list);
gboolean hl_has_more_to_show(GtkWidget *list);
