/* What every move on the map costs on one leg of a trace. */
#pragma once

#include "game/state/state.h"
#include "rules/trace.h"

/* A cost is kept as its place in the palette, counted from 1; 0 is a closed move. */
typedef struct {
  HlNode from, to;
  guint16 cost;
} HlJump;

enum {
  HL_LEG_LEAVES = 1 << 0,
  HL_LEG_ARRIVES = 1 << 1,
};

typedef struct {
  guint leg;
  gboolean ignores_blocks;
  HlValue key;     /* runs that have the same one share the table */
  GArray *palette; /* HlValue: the different costs */
  guint16 *moves;  /* HL_DIRECTIONS for each cell */
  GArray *jumps;   /* HlJump, over the map's connections */
  guint8 *ends;    /* for each node, whether some move leaves it or arrives there */
} HlLegCosts;

/* Call it within the trace's HL_NODE_LEGS. */
HlLegCosts *hl_leg_costs_new(HlState *state, const HlProcedure *trace, HlTraceRun *run, guint leg,
                             gboolean ignores_blocks, GError **error);
HlLegCosts *hl_leg_costs_ref(HlLegCosts *self);
void hl_leg_costs_unref(HlLegCosts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlLegCosts, hl_leg_costs_unref)
