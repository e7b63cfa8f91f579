/* Plays a script through a real game file: see docs/formats/walk-through.md. */
#pragma once

#include "game/game.h"

/* `game_path` must not exist. An error names the script's line. */
gboolean hl_walk_through_play(const char *script, const char *game_path, GError **error);

/* Plays lines of a script on a game that is open, with fixed dice where none are given. */
gboolean hl_walk_through_continue(HlGame *game, const char *lines, GError **error);

/* Verifies the file, undoes every entry, and compares each cell with those of `start`. */
gboolean hl_walk_through_unwind(HlGame *game, const char *start, GError **error);
/* Every cell of every log, a line each. Transfer full. */
char *hl_walk_through_dump(HlGame *game);

/* What the files of the player share. */

#include "game/report.h"

typedef struct {
  const char *script;
  const char *game_path;
  HlGame *game;
  char *start;      /* the dump of the new game */
  HlReport *report; /* of the last action or answer */
  guint64 seed;

  /* The line being played: its plain words, NAME=VALUE words before and after "--", and flags. */
  GPtrArray *words;
  HlFields values, results, flags;
} HlPlayer;

typedef struct {
  const char *name;
  guint least_words;
  gboolean (*play)(HlPlayer *self, GError **error);
} HlVerb;

/* Ends with a NULL name. */
extern const HlVerb hl_walk_through_checks[];

/* NULL past the last. */
const char *hl_player_word(const HlPlayer *self, guint index);
const HlLog *hl_player_find_log(HlPlayer *self, guint word, GError **error);
HlArguments *hl_player_make_arguments(HlPlayer *self, const HlProcedure *procedure, GError **error);
