/* Mending an old entry. Each shows what would change, and asks before it does. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* Asks for other values, dice or another turn. */
void hl_ask_amendment(GtkWidget *parent, HlGame *game, gint64 entry);
void hl_ask_to_void(GtkWidget *parent, HlGame *game, gint64 entry);
