/* The one filter for secrets. A secret is NULL for what everybody may see, or else the only seat,
 * besides the referee's, that may see it. Those that these functions give are interned. */
#pragma once

#include "game/game.h"
#include "game/state/state.h"

#define HL_HIDDEN_TEXT "•••"

/* Who may see something that is made from both. */
const char *hl_secret_combine(const char *a, const char *b);
gboolean hl_state_shows(const HlState *self, const char *secret);
/* The same for a part of a journal entry, which may have been revealed. */
gboolean hl_state_shows_in_entry(const HlState *self, gint64 entry, const char *secret);
/* The side in the seat; NULL for the referee and the public. */
const char *hl_state_get_side(const HlState *self);

const char *hl_state_get_row_secret(HlState *self, HlRow *row);
/* The row's is included. */
const char *hl_state_get_cell_secret(HlState *self, HlRow *row, const HlColumn *column);
/* That of the rows in a value. */
const char *hl_state_get_value_secret(HlState *self, HlValue value);
/* Of any stored cell, in the program's own logs too. */
const char *hl_state_get_stored_secret(HlState *self, const char *log, const char *row,
                                       const char *column);
gboolean hl_state_shows_row(HlState *self, HlRow *row);
/* One that is not in play has no row to ask, so it is its side's secret if its log has any. */
gboolean hl_state_shows_unit(HlState *self, const HlUnit *unit);
/* NULL unless the row is open and the seat may see it. */
HlRow *hl_state_get_shown_row(HlState *self, gint64 id);
/* Hidden if it names a hidden row. Transfer full. */
char *hl_state_describe(HlState *self, HlValue value, const HlType *type);

/* Evaluates a formula about a row, or with 0 about nothing, and adds to `*secret` who may see the
 * result or the error. */
gboolean hl_state_evaluate(HlState *self, const HlFormula *formula, gint64 row, HlValue *value,
                           const char **secret, GError **error);
