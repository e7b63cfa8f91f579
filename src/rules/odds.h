/* The exact odds of a procedure's outputs, from the evaluator that makes its rulings. */
#pragma once

#include <gio/gio.h>

#include "rules/ruling.h"

typedef struct {
  HlValue values; /* a list, with one item for each wanted output */
  double p;
} HlOutcome;

typedef struct {
  char *cause; /* names the empty chart cell, or the open question */
  double p;
} HlUnknown;

typedef struct {
  GPtrArray *outputs; /* HlOutput: the wanted ones */
  GArray *outcomes;   /* HlOutcome, in the order of their values */
  GArray *unknowns;   /* HlUnknown */
  double unknown;     /* with the outcomes, this sums to 1 */
} HlOdds;

/* Jointly over the outputs named, or over all for NULL or none. A question past the budget fails
 * with HL_ERROR_LIMIT and advice. With no world in the context, and charts and arguments that
 * nothing else changes, it may run in any thread. */
HlOdds *hl_odds_compute(const HlArguments *arguments, const HlContext *context,
                        const char *const *output_ids, GCancellable *cancellable, GError **error);
void hl_odds_free(HlOdds *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlOdds, hl_odds_free)
