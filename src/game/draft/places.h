/* What follows from the places of a game's map, which the players may move. */
#pragma once

#include "game/state/state.h"

/* After a place has left `from`, its units go with it, unless another place remains there. This is
 * no edit of its own, so that a rerun takes along whoever stands there by then. */
gboolean hl_places_carry_units(HlState *state, const char *place, HlNode from, GError **error);

/* An HlNode for each of the edition's services: where a unit of a set-up zone stands until its
 * owner chooses. NULL if no such unit has entered from `since` to the present. Transfer full. */
GArray *hl_places_list_stands(const HlState *state, gint64 since);
