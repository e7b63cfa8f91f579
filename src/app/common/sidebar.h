/* A searchable list down the side of a page. All text is plain. */
#pragma once

#include <gtk/gtk.h>

/* A GtkListBox with single selection. `when_empty` stands in for its rows. */
GtkWidget *hl_side_list_new(const char *label, const char *when_empty);
/* The list, scrolling, below a box that holds `top`. */
GtkWidget *hl_sidebar_new(GtkWidget *top, GtkWidget *list);
/* A row of two lines; the subtitle is nullable. */
GtkWidget *hl_list_row_new(const char *title, const char *subtitle);
void hl_list_row_set_subtitle(GtkWidget *row, const char *subtitle);
