/* The desk's sidebar: a search over every ruleset, which starts with favourites and recent ones.
 *
 * Signals: "chosen" (const HlDeskItem *) */
#pragma once

#include <gtk/gtk.h>

#include "app/desk/shelf.h"

#define HL_TYPE_FINDER (hl_finder_get_type())
G_DECLARE_FINAL_TYPE(HlFinder, hl_finder, HL, FINDER, GtkBox)

/* Borrows the shelf. gtk_widget_grab_focus() goes to the search. */
GtkWidget *hl_finder_new(const HlShelf *shelf);
/* A drop-down of the shelf's books, after `first` if that is not NULL. */
GtkWidget *hl_book_chooser_new(const HlShelf *shelf, const char *first);
