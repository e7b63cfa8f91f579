/* Small rulesets written inside a test. */
#pragma once

#include "rules/odds.h"
#include "support/support.h"

/* `body` is what stands inside <ruleset>, starting on line 1 of "rules.xml". */
HlRuleset *try_rules(const char *body, GError **error);
HlRuleset *load_rules(const char *body);
/* `values` are NAME=VALUE, between spaces. */
HlArguments *ask(const HlContext *context, const char *procedure, const char *values);
HlRuling *rule(const HlContext *context, const char *procedure, const char *values,
               const char *dice);
/* The outputs as they would be typed, between " | "; or the error's message. */
char *outcome_of(const HlRuling *ruling, const HlContext *context);

/* Feeds the procedure every possible sequence of dice, and asserts that the results fall exactly as
 * its odds say. FALSE if there are more than `most` sequences, or if some are refused. */
gboolean odds_match_every_throw(const HlArguments *arguments, const HlContext *context, guint most);
