/* Running one of a ruleset's traces over a game's map. */
#pragma once

#include "game/game.h"

typedef struct {
  HlNode node;
  const HlLabel *leg; /* on which the node is entered; for the first, on which it is left */
  HlValue cost;       /* spent so far */
} HlTraceStep;

typedef struct {
  gboolean reached;
  HlValue cost;     /* blank if it is not */
  HlNode source;    /* or HL_NO_NODE */
  GArray *steps;    /* HlTraceStep, from the start to the source */
  char *blocked_by; /* in words; NULL if it is reached */
  HlNode blocked;   /* the first hex in the way, or HL_NO_NODE */
} HlTraced;

void hl_traced_free(HlTraced *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTraced, hl_traced_free)

/* A hex by label or place name, or where the row of that name stands. Inputs that `arguments` lacks
 * are taken from the columns of the same name, in that row or one in that hex. */
HlNode hl_game_find_trace_start(HlGame *self, const char *from, HlArguments *arguments,
                                GError **error);
/* `arguments` are those of a trace. A side may not trace to goals that it cannot see. Transfer
 * full. */
HlTraced *hl_game_trace(HlGame *self, const HlArguments *arguments, HlNode from, GError **error);
/* For previews: every trace leads to this node in place of its own goals, until it is HL_NO_NODE.
 */
void hl_game_set_trace_goal(HlGame *self, HlNode goal);
/* Of double, for each node of the map: its cost, or -1 if it is not reached. */
GArray *hl_game_trace_all(HlGame *self, const HlArguments *arguments, GError **error);
