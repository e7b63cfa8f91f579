/* Running steps: the one evaluator behind rulings, columns, traces and odds. Private to this
 * folder. */
#pragma once

#include "formula/machine.h"
#include "rules/program.h"

typedef struct HlRun HlRun;

struct HlRun {
  HlMachine machine;
  const HlContext *context;
  const HlArguments *arguments; /* nullable: answers and overrides */
  const HlStep *step;           /* the one running, whose name the dice take */
  guint depth;                  /* of calls */

  GPtrArray *lines; /* nullable: the explanation */
  const char *rule; /* for a line that has none of its own; nullable */
  guint muted;      /* above 0, only dice, notes and warnings are explained */

  HlRuling *ruling;   /* nullable; without it nothing is written */
  GHashTable *placed; /* see writes.c */
  gint64 n_inserted;

  /* Nullable. Takes over a call that rolls dice, once its inputs are in the slots. */
  gboolean (*call_rolling)(HlRun *self, const HlProcedure *callee, HlValue *result);
};

/* With blank slots. */
void hl_run_init(HlRun *self, const HlContext *context, guint n_slots);
/* Gives whether it ended without an error. `n_slots` is as for hl_run_init(). */
gboolean hl_run_finish(HlRun *self, guint n_slots, GError **error);

gboolean hl_run_step(HlRun *self, const HlStep *step);
gboolean hl_run_steps(HlRun *self, const GPtrArray *steps);
/* Evaluates a step's formula, and explains it. */
gboolean hl_run_evaluate_step(HlRun *self, const HlStep *step, const HlType *type, HlValue *value);
gboolean hl_run_start_carries(HlRun *self, const HlStep *repeat);
/* From the slots, after the steps have run. */
HlValue hl_run_gather_result(const HlRun *self, const HlProcedure *procedure);
/* What holds where nothing is said: false for a bool, and otherwise blank. */
HlValue hl_natural_default(const HlType *type);

/* writes.c */
gboolean hl_run_write(HlRun *self, const HlStep *step);
/* What this ruling has set the cell to; blank if nothing. Transfer none. */
HlValue hl_run_get_written(const HlRun *self, gint64 row, const HlColumn *column);

/* explanation.c */
HlLine *hl_line_new(guint depth, const char *rule, const char *text);
GPtrArray *hl_line_array_new(void);
gboolean hl_run_explains(const HlRun *self);
/* Adds a line, muted or not. */
void hl_run_say(HlRun *self, const char *rule, const char *format, ...) G_GNUC_PRINTF(3, 4);
void hl_run_explain_value(HlRun *self, GHashTable *seen, const HlStep *step, const HlType *type);
void hl_run_explain_roll(HlRun *self, const HlRoll *roll);
void hl_run_explain_pass(HlRun *self, const HlStep *repeat, guint number);

/* arguments.c. Fills the first slots; an error leaves `*lacking` as the input at fault. */
gboolean hl_run_take_inputs(HlRun *self, const HlInput **lacking);
/* The answer or override given for this step, or NULL. */
const HlValue *hl_arguments_get_typed(const HlArguments *self, const HlStep *step);
