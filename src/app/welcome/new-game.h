/* Starting a game: its file, the turn at which to join, opening figures and options. */
#pragma once

#include <gtk/gtk.h>

/* `scenario` is a bundled id or a path. The window of `parent` gives way to the game. */
void hl_new_game_open(GtkWidget *parent, const char *scenario);
