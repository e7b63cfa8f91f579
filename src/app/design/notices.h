/* What an import has to say, as messages of the form "PLACE: CAUSE". */
#pragma once

#include <gtk/gtk.h>

/* One a line, but only the first of many with the same cause. Transfer full. */
char *hl_notices_join(const GPtrArray *notices);
/* The same in a dialog. */
void hl_show_notices(GtkWidget *parent, const char *heading, const GPtrArray *notices);
