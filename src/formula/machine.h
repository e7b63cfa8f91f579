/* Evaluates checked formulas. Chance is its owner's business, so that one evaluator serves the
 * program's dice, the table's dice and exact odds. */
#pragma once

#include "formula/chance.h"
#include "formula/expression.h"
#include "formula/value-text.h"

struct HlMachine {
  HlNaming naming;
  HlValue *slots;
  gint64 budget; /* operations left */
  GError *error;

  /* While not NULL, gathers the value of each expression outside list brackets: see working.h. */
  GHashTable *seen;

  /* Gives the sum, the hits or the face. */
  gboolean (*throw_dice)(HlMachine *self, HlChance chance, gint64 *result);
  /* Nullable. Takes over `sum([… for …])` where the items roll dice; `each` is the brackets. */
  gboolean (*sum_throws)(HlMachine *self, const HlExpr *each, HlValue *result);
};

/* `result` is transfer full, and blank on failure. */
gboolean hl_machine_evaluate(HlMachine *self, const HlExpr *expr, HlValue *result);
/* A NULL condition holds. A blank one is an error. */
gboolean hl_machine_test(HlMachine *self, const HlExpr *condition, gboolean *holds);
/* Takes the value. */
void hl_machine_store(HlMachine *self, guint slot, HlValue value);

/* These return FALSE when they set the error. */
gboolean hl_machine_fail(HlMachine *self, const HlExpr *expr, const char *message);
gboolean hl_machine_fail_overflow(HlMachine *self, const HlExpr *expr);
gboolean hl_machine_spend(HlMachine *self, gint64 operations);
/* Pays for a list of that length, before it is made. */
gboolean hl_machine_reserve(HlMachine *self, const HlExpr *expr, gint64 length);

/* One walk through a loop's lists. */
typedef struct {
  const HlLoop *loop;
  HlValue lists[HL_MAX_LOOP_LISTS];
  guint length;
  guint position;
  gboolean is_blank; /* some list was */
} HlWalk;

gboolean hl_walk_start(HlWalk *self, HlMachine *machine, const HlLoop *loop);
/* Stores the next items that pass `where` in the loop's slots. FALSE at the end, or on an error. */
gboolean hl_walk_next(HlWalk *self, HlMachine *machine);
void hl_walk_clear(HlWalk *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlWalk, hl_walk_clear)
