/* The counter of a unit in play, as its log has it now. */
#pragma once

#include "game/game.h"
#include "render/counter.h"

/* Of gint64: the rows of every log that holds units. Transfer full. */
GArray *hl_list_unit_rows(HlGame *game);
/* Transfer full. */
HlCounter *hl_row_counter_new(HlGame *game, gint64 row);
