/* The sheet that a side takes to the table: what is due, what has changed, and boxes to tick. */
#pragma once

#include "game/game.h"
#include "render/tiling.h"

/* A PDF of this turn, as the present seat sees it. HL_PAPER_NONE means A4. */
gboolean hl_turn_sheet_save(HlGame *game, HlPaper paper, const char *path, GError **error);
