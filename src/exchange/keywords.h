/* A ruleset's sides and choices, as people spell them in a spreadsheet. */
#pragma once

#include "rules/ruleset.h"

/* Each gives an id that the ruleset owns, or NULL unless exactly one fits. */

/* The side that differs only in its ending: Prussia for "Prussian". */
const char *hl_keyword_guess_side(const HlRuleset *ruleset, const char *text);
/* The value that has the same symbol on a counter: armour for "Panzer" or "Armor". */
const char *hl_keyword_guess_symbol(const HlRuleset *ruleset, const char *text);
/* Whichever of those suits the column; NULL too if the text needs no guess. */
const char *hl_keyword_guess(const HlRuleset *ruleset, const HlColumn *column, const char *text);
