/* The unsaved work that a crash left behind, to recover or discard. Hidden if there is none. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *hl_draft_list_new(void);
