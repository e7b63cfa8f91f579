/* A game at other times, and in other files. No call here overwrites a file. */
#pragma once

#include "game/game.h"

/* A view that cannot be changed, in the same seat, of the game as it stood just before it left that
 * turn. Transfer full. */
HlGame *hl_game_view_turn(HlGame *self, gint64 turn, GError **error);
gboolean hl_game_is_view(HlGame *self);

/* For each turn from hl_game_get_first_turn() to this one, a list with the formula's value for each
 * of the rows; blank where the row was not open. An array of HlValue. */
GArray *hl_game_get_history(HlGame *self, const HlFormula *formula, const gint64 *rows,
                            guint n_rows, GError **error);
/* The same for any column. */
GArray *hl_game_get_column_history(HlGame *self, const HlColumn *column, const gint64 *rows,
                                   guint n_rows, GError **error);

typedef struct {
  char *name;
  gint64 entry;
  gint64 turn;
} HlCheckpoint;

/* Of HlCheckpoint, oldest first. */
GPtrArray *hl_game_list_checkpoints(HlGame *self);
gboolean hl_game_add_checkpoint(HlGame *self, const char *name, GError **error);

/* The whole file, everybody's secrets included; with a checkpoint's name, as it was then. It works
 * even when the open file can no longer be written. */
gboolean hl_game_save_copy(HlGame *self, const char *path, const char *checkpoint, GError **error);
/* A playable file built afresh from what the seat may see. For the referee, a whole copy. */
gboolean hl_game_export(HlGame *self, const char *path, GError **error);

/* The position as the seat sees it, as a scenario that starts now. Its map, forces and ruleset go
 * in a new folder beside it. */
gboolean hl_game_save_as_scenario(HlGame *self, const char *path, const char *name, GError **error);
