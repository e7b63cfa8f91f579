/* The optional rules and readings by which the desk rules on one game. */
#pragma once

#include <gtk/gtk.h>

#include "app/desk/shelf.h"

/* Each change takes effect at once, and calls `changed(parent)`. */
void hl_book_options_open(GtkWidget *parent, HlBook *book, GCallback changed);
