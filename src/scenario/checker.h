/* What the checks of forces, orders and the rest of a scenario share. */
#pragma once

#include "scenario/check.h"

typedef struct {
  const HlRuleset *ruleset;
  const HlSetup *setup; /* NULL when forces are checked alone */
  GPtrArray *problems;
  HlSource where;   /* of what is being checked */
  const char *unit; /* the id of the unit being checked; nullable */
  gint64 first_turn;
  gint64 last_turn;
} HlSetupChecker;

void hl_checker_report(HlSetupChecker *self, HlSeverity severity, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Each reports an error unless it succeeds. */
gconstpointer hl_checker_require(HlSetupChecker *self, const GPtrArray *declarations,
                                 const char *id, const char *what);
HlNode hl_checker_locate(HlSetupChecker *self, const char *location);
void hl_checker_check_side(HlSetupChecker *self, const char *side);
/* Rows are left to the game, which alone knows them all. */
void hl_checker_check_value(HlSetupChecker *self, const char *name, const char *text,
                            const HlType *type, const HlRange *range);
/* Also warns of a turn outside the scenario; `what` names the thing that happens then. */
void hl_checker_check_turn(HlSetupChecker *self, const char *text, const char *what);

void hl_checker_check_forces(HlSetupChecker *self, const HlOob *forces);
void hl_checker_check_orders(HlSetupChecker *self);
