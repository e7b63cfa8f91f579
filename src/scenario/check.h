/* Checks across documents. Each appends HlSetupProblem items, in document order. */
#pragma once

#include "scenario/problems.h"
#include "scenario/setup.h"

/* Types, sides and values against the ruleset. */
void hl_oob_check(const HlOob *forces, const HlRuleset *ruleset, GPtrArray *problems);
/* Everything that can be told without starting a game, the forces included. */
void hl_setup_check(const HlSetup *setup, GPtrArray *problems);
/* Fails with the first error that hl_setup_check() finds. */
gboolean hl_setup_require_sound(const HlSetup *setup, GError **error);
