/* Which steps a question about odds needs, and how long each value must be remembered. Forgetting
 * a value as soon as nothing reads it is what lets equal states merge. Private to this folder. */
#pragma once

#include "rules/program.h"

/* A set of slots: one byte for each. */
typedef guint8 *HlSlotSet;

typedef struct {
  const HlStep *step;
  HlSlotSet reads;
  GArray *sets;     /* guint: the slots that it sets and that are read later */
  HlSlotSet kept;   /* what is read later */
  GPtrArray *inner; /* HlPlanStep: of a <repeat> or a <when> */
} HlPlanStep;

/* The HlPlanSteps that lead to the slots in `wanted` (guint). The arena keeps it all. */
GPtrArray *hl_odds_plan(HlArena *arena, const HlProcedure *procedure, const GArray *wanted);
