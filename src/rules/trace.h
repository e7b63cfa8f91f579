/* A trace's rules with its inputs filled in: what a path search needs to ask of them. */
#pragma once

#include "rules/ruling.h"

/* The items of the record that a trace gives. */
typedef enum {
  HL_TRACE_REACHED,    /* bool */
  HL_TRACE_COST,       /* number, or blank */
  HL_TRACE_SOURCE,     /* hex, or blank */
  HL_TRACE_ROUTE,      /* list of hex, from the start to the source; empty if not reached */
  HL_TRACE_BLOCKED_BY, /* text, or blank */
  HL_TRACE_N_FIELDS,
} HlTraceField;

typedef struct {
  gint64 hex;
  HlValue cost; /* a number, never negative */
} HlGoal;

/* What the legs' conditions and costs read of a move, blocks included. Two moves that agree in
 * these cost the same, unless `whole_hex` says that a hex itself is compared or passed on. */
typedef struct {
  GPtrArray *from_fields; /* HlMapField */
  GPtrArray *to_fields;
  GPtrArray *edge_fields;
  gboolean whole_from;
  gboolean whole_to;
} HlMoveReads;

guint hl_trace_count_legs(const HlProcedure *trace);
const HlLabel *hl_trace_get_leg(const HlProcedure *trace, guint leg);
const HlMoveReads *hl_trace_get_reads(const HlProcedure *trace, guint leg);
/* Whether any <change> leads from one leg to the other, wherever it may apply. */
gboolean hl_trace_has_change(const HlProcedure *trace, guint from_leg, guint to_leg);

typedef struct HlTraceRun HlTraceRun;

/* Runs the trace's own steps. `arguments` holds one value for each input. The context must outlive
 * the run. */
HlTraceRun *hl_trace_run_new(const HlProcedure *trace, const HlContext *context,
                             const HlValue *arguments, GError **error);
void hl_trace_run_free(HlTraceRun *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTraceRun, hl_trace_run_free)

/* Transfer full, of HlGoal. */
GArray *hl_trace_run_list_goals(HlTraceRun *self, GError **error);
/* A leg's limit or, for -1, the whole route's; blank if there is none. */
gboolean hl_trace_run_get_limit(HlTraceRun *self, int leg, HlValue *limit, GError **error);
/* The values of the trace's inputs and steps that a leg's costs read, as a list. Runs that agree
 * in it may share that leg's cost table. */
HlValue hl_trace_run_get_cost_key(const HlTraceRun *self, guint leg);
/* The cost of a move towards the goal; blank if it is closed. If a <block> closed it, `*block`
 * (nullable) is its label, and otherwise NULL. */
gboolean hl_trace_run_cost(HlTraceRun *self, guint leg, gint64 from, gint64 to, HlValue *cost,
                           const HlLabel **block, GError **error);
/* The same as if there were no blocks, to find which of them is in the way. */
gboolean hl_trace_run_open_cost(HlTraceRun *self, guint leg, gint64 from, gint64 to, HlValue *cost,
                                GError **error);
gboolean hl_trace_run_may_start(HlTraceRun *self, guint leg, gint64 hex, gboolean *allowed,
                                GError **error);
gboolean hl_trace_run_may_change(HlTraceRun *self, guint from_leg, guint to_leg, gint64 hex,
                                 gboolean *allowed, GError **error);
