/* The sheet that a side takes to the table: what is due, what has changed, and boxes to tick. */
#pragma once

#include "game/game.h"
#include "render/tiling.h"

/* A PDF of this turn, as the present seat sees it. */
gboolean hl_turn_sheet_save(HlGame *game, const char *path, GError **error);
gboolean hl_turn_sheet_save_on(HlGame *game, HlPaper paper, const char *path, GError **error);
