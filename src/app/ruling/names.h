/* The names that could be typed for a value in a game. */
#pragma once

#include "game/game.h"

/* Rows, places, an enum's labels, or yes and no; NULL for other types. Transfer full. */
GStrv hl_list_names(HlGame *game, const HlType *type);
/* Adds for each row (of gint64) its name or, where that would find another row, its #ID. */
void hl_add_row_names(GStrvBuilder *names, HlGame *game, const GArray *rows);
