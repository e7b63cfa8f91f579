/* One action for many rows with different inputs: a line for each, applied as one entry. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* Whether the action takes a row and something more. */
gboolean hl_action_fits_grid(const HlProcedure *action);
/* With no `rows` (of gint64), it lists those for which the action is due, or else all it offers. */
void hl_action_grid_open(GtkWidget *parent, HlGame *game, const HlProcedure *action,
                         const GArray *rows);
