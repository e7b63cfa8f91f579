/* How strong each side is as a scenario's units come and go. */
#pragma once

#include "scenario/setup.h"

typedef struct {
  guint n_sides;     /* those of the ruleset, in its order */
  GArray *turns;     /* of gint64: the first turn, and each later one with a change */
  GArray *strengths; /* of double: for each of those turns, one for each side */
  gint64 last_turn;
} HlBalance;

/* The numeric columns that strength can be measured by, those on counters first. Transfer
 * container. */
GPtrArray *hl_balance_list_measures(const HlRuleset *ruleset);
/* Sums the value `measure` over the units in play, or counts them if it is NULL. Orders with a
 * turn that cannot be read are left out. */
HlBalance *hl_balance_new(const HlSetup *setup, const char *measure);
void hl_balance_free(HlBalance *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlBalance, hl_balance_free)

double hl_balance_get(const HlBalance *self, guint step, guint side);
