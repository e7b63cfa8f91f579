/* What the parts of the odds calculation share. Private to this folder.
 *
 * Values are interned, and a spread is an HlTuples of their ids. Its first column is 0, or else the
 * id of a text that says why that share of the chance is unknown. */
#pragma once

#include <gio/gio.h>

#include "rules/odds/plan.h"
#include "rules/odds/tuples.h"
#include "rules/run.h"

typedef struct HlForks HlForks;

typedef struct {
  HlRun run;
  HlArena *arena;
  GCancellable *cancellable;
  GPtrArray *values;   /* HlValue, by id; 0 is blank */
  GHashTable *ids;     /* HlValue -> id */
  GHashTable *plans;   /* HlProcedure -> GPtrArray */
  HlTuples *questions; /* dice and calls met so far */
  GPtrArray *answers;  /* HlTuples: the spread of each */
  HlForks *forks;      /* of the innermost evaluation */
} HlOddsEngine;

/* forks.c */
void hl_odds_engine_init(HlOddsEngine *self, const HlContext *context, guint n_slots);
gboolean hl_odds_engine_finish(HlOddsEngine *self, guint n_slots, GError **error);
guint32 hl_odds_intern(HlOddsEngine *self, HlValue value);
/* Transfer none. */
HlValue hl_odds_get_value(const HlOddsEngine *self, guint32 id);
/* Pays for adding rows to a table, and refuses one that has grown too long. */
gboolean hl_odds_afford(HlOddsEngine *self, const HlTuples *table, guint n_rows);
/* Runs a step once for each way that its dice can fall, and adds the slots (guint) to `spread`. */
gboolean hl_odds_spread_step(HlOddsEngine *self, const HlStep *step, const GArray *slots,
                             HlTuples *spread);
/* If the error is an empty cell or an open question, clears it and adds `p` to the unknown. */
gboolean hl_odds_set_aside(HlOddsEngine *self, HlTuples *spread, double p);

/* states.c. Starts from the values now in the slots. */
gboolean hl_odds_spread_steps(HlOddsEngine *self, const GPtrArray *plans, const GArray *slots,
                              HlTuples *spread);
