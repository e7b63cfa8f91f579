/* The names that could be typed for a value in a game, and the rows that they stand for. */
#pragma once

#include "game/game.h"

/* Rows, places, an enum's labels, or yes and no; NULL for other types. Transfer full. */
GStrv hl_list_names(HlGame *game, const HlType *type);
/* Adds for each row (of gint64) its name or, where that would find another row, its #ID. */
void hl_add_row_names(GStrvBuilder *names, HlGame *game, const GArray *rows);
/* Of gint64: the rows of `wanted` that stand for the same things. Transfer full. */
GArray *hl_convert_rows(HlGame *game, const GArray *rows, const HlLog *wanted);
/* Where a row stands, by its own hex or that of its key; HL_NO_NODE if it has none. */
HlNode hl_find_row_hex(HlGame *game, gint64 row);
