/* A game in play. See docs/formats/game.md for what its file holds.
 *
 * In this folder's headers:
 *  - A call that changes the game appends one journal entry, durably, or fails and changes nothing.
 *  - What a call gives has passed the secrets filter for the present seat.
 *  - A row is named by its id, which is positive and unique in the game.
 *  - A GPtrArray or GArray that is returned is transfer full, and frees its items.
 *
 * Signals, without parameters:
 *  "reloaded"  the ruleset was replaced. The old one's pointers stay valid, but name nothing here.
 *  "changed"   anything may look different: after each entry, a change of seat, or "reloaded". */
#pragma once

#include <gio/gio.h>

#include "rules/ruling.h"
#include "scenario/setup.h"

#define HL_GAME_SUFFIX ".hexledger"

#define HL_TYPE_GAME (hl_game_get_type())
G_DECLARE_FINAL_TYPE(HlGame, hl_game, HL, GAME, GObject)

typedef struct {
  const char *at;   /* the turn at which to join; NULL for the scenario's first */
  HlFields answers; /* to the scenario's opening questions, by id; the suggestion if left out */
  HlFields options; /* by id, over the scenario's */
  gboolean seeded;  /* for the dice that the rules roll as the first turn begins */
  guint64 seed;
  const char *seat;          /* to take at once; NULL for the referee's */
  GCancellable *cancellable; /* nullable; it leaves no file */
} HlGameStart;

/* Never overwrites. With a NULL path the game lives in memory only. `start` is nullable. */
HlGame *hl_game_new(const char *path, const HlSetup *setup, const HlGameStart *start,
                    GError **error);
/* A game in memory with no scenario or map, and every log on: for a worksheet. */
HlGame *hl_game_new_for_ruleset(const char *id_or_path, GError **error);
/* The same on a map that need not be saved: for previewing traces. */
HlGame *hl_game_new_for_map(const char *ruleset, const HlMap *map, GError **error);
/* What those two start from, for hl_game_new() alone. `map` is nullable. Transfer full. */
HlSetup *hl_game_make_bare_setup(const char *ruleset, const HlMap *map, GError **error);
/* A damaged file fails with HL_ERROR_BAD_FILE and is left untouched; see ledger/backup.h. */
HlGame *hl_game_open(const char *path, GError **error);
/* Whether the file begins as a game file does. */
gboolean hl_game_sniff(const char *path);

/* Takes in what another process has done, and emits "changed" if it did anything. Cheap enough
 * for a timer. Fails with HL_ERROR_STORAGE once the file has been moved or deleted. */
gboolean hl_game_refresh(HlGame *self, GError **error);
/* Replays the journal and compares the result with the file's logs and with those in memory. */
gboolean hl_game_verify(HlGame *self, GError **error);

/* NULL in memory. */
const char *hl_game_get_path(HlGame *self);
/* These are valid until "changed". */
const HlSetup *hl_game_get_setup(HlGame *self);
HlRuleset *hl_game_get_ruleset(HlGame *self);
/* Nullable. It has the players' corrections, and its words in the user's language. */
HlMap *hl_game_get_map(HlGame *self);
/* For forms, parsing and odds. It finds only the rows that the seat may see, but what formulas
 * compute through it is unfiltered: show values by way of logs.h. */
const HlContext *hl_game_get_context(HlGame *self);
HlNaming hl_game_get_naming(HlGame *self);

gint64 hl_game_get_turn(HlGame *self);
/* The turn at which this file began, and the scenario's last. */
gint64 hl_game_get_first_turn(HlGame *self);
gint64 hl_game_get_last_turn(HlGame *self);
/* A turn's label to store, and to show. Transfer full. Either can be parsed. */
char *hl_game_format_turn(HlGame *self, gint64 turn);
char *hl_game_describe_turn(HlGame *self, gint64 turn);
gboolean hl_game_parse_turn(HlGame *self, const char *text, gint64 *turn, GError **error);
/* NULL if the ruleset has no sequence. */
const HlPhase *hl_game_get_phase(HlGame *self);

#define HL_SEAT_REFEREE "referee" /* sees all; a game opens in this seat */
#define HL_SEAT_PUBLIC "public"   /* sees nobody's secrets */

/* One of those two, or a side by id or name. The seat is not stored in the file. */
gboolean hl_game_set_seat(HlGame *self, const char *seat, GError **error);
const char *hl_game_get_seat(HlGame *self);
/* "Referee", "Public view" or the side's name. */
const char *hl_game_describe_seat(HlGame *self, const char *seat);
