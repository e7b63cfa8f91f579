/* Ctrl+K: finds any action, ruling, rule number, log, chart, row, place or hex, and goes there. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

void hl_finder_open(GtkWidget *window, HlGame *game);
