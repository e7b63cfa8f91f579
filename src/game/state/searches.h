/* A trace's searches, each made once from all its goals and kept until what it read changes. */
#pragma once

#include "game/state/state.h"
#include "game/traces.h"

typedef struct HlSearches HlSearches;

void hl_searches_free(HlSearches *self);

/* In all three, `arguments` holds one value for each input, and the state has a map. Naming what
 * blocks a route takes further searches, and is done only with `blames`. */
HlTraced *hl_searches_follow(HlState *state, const HlProcedure *trace, const HlValue *arguments,
                             HlNode from, gboolean blames, GError **error);
/* The same as the record that formulas get. */
gboolean hl_searches_answer(HlState *state, const HlProcedure *trace, const HlValue *arguments,
                            HlNode from, HlValue *record, GError **error);
/* See hl_game_trace_all(). */
GArray *hl_searches_list_costs(HlState *state, const HlProcedure *trace, const HlValue *arguments,
                               GError **error);
