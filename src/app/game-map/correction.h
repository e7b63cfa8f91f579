/* Corrects a hex of a game's map, or the place in it, to match the printed one. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

void hl_ask_map_correction(GtkWidget *parent, HlGame *game, HlNode hex);
