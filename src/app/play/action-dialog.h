/* An action's ruling panel, in a dialog over whatever page the player is on. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* `rows` (of gint64) become its subject, and are nullable. */
void hl_action_dialog_open(GtkWidget *parent, HlGame *game, const HlProcedure *action,
                           const GArray *rows);
void hl_action_dialog_resume(GtkWidget *parent, HlGame *game, const char *task);
/* Does it for each row at once if it needs nothing more and no rule objects; else opens it. */
void hl_action_do_or_open(GtkWidget *parent, HlGame *game, const HlProcedure *action,
                          const GArray *rows);
