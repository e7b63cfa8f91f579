/* What a ruleset's unit types mean for units whose values are still text. */
#pragma once

#include "rules/ruleset.h"
#include "scenario/oob.h"

/* The unit's type, or the ruleset's only one if the unit names none. NULL if there is none, or
 * `ruleset` is NULL. */
const HlUnitType *hl_unit_find_type(const HlUnit *unit, const HlRuleset *ruleset);

/* The first unit type that keeps its units in the log, or NULL. */
const HlUnitType *hl_log_find_unit_type(const HlRuleset *ruleset, const HlLog *log);

/* The index of a side, by its id or name in any letter case; -1 if `text` is NULL or names none. */
int hl_ruleset_find_side(const HlRuleset *ruleset, const char *text);

/* Whether a unit's value fills the column, rather than the tree or the scenario. */
gboolean hl_column_is_unit_value(const HlColumn *column);
/* Those columns of every unit type, each id once. `ruleset` is nullable. Transfer container. */
GPtrArray *hl_unit_types_list_columns(const HlRuleset *ruleset);
/* Adds each default that needs no game, where `values` has nothing. */
void hl_unit_type_add_defaults(const HlUnitType *self, const HlRuleset *ruleset, HlFields *values);
/* Text in the form that files hold: "cv" for "Carrier". Rows and hexes stay as they are. Fails with
 * HL_ERROR_BAD_INPUT, giving the cause. Transfer full. */
char *hl_typed_text_tidy(const char *text, const HlType *type, const HlRange *range,
                         const HlRuleset *ruleset, GError **error);

/* A cell as typed for a unit's value, tidied if the unit's type has such a column. `ruleset` is
 * nullable. Transfer full. */
char *hl_unit_value_tidy(const HlUnit *unit, const HlRuleset *ruleset, const char *name,
                         const char *text, GError **error);

/* The names in braces in a counter text, which is nullable. Transfer full. */
GStrv hl_counter_text_list_names(const char *text);
/* With `back`, a value back-NAME stands for NAME. A missing value is "?", unless all are, which
 * gives empty text. Transfer full. */
char *hl_counter_text_fill(const char *text, const HlFields *values, gboolean back);
