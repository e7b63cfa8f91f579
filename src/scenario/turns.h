/* The turns that a scenario names: by the calendar's label, or counted from its first turn. */
#pragma once

#include "scenario/setup.h"

/* The scenario's first and last turn, as ordinals. */
gboolean hl_setup_get_turns(const HlSetup *self, gint64 *first, gint64 *last, GError **error);
/* The turn of an order or an event. `text` is nullable. Fails with HL_ERROR_BAD_INPUT. */
gboolean hl_setup_parse_turn(const HlSetup *self, const char *text, gint64 *turn, GError **error);
/* Such a turn as it was typed, in the form to store: "Turn 3" gives "3". Transfer full. */
char *hl_scenario_turn_tidy(const HlRuleset *ruleset, const char *text, GError **error);
