#include "rules/trace.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "rules/run.h"

struct HlTraceRun {
  HlRun run;
  const HlTraceRules *rules;
  guint n_slots;
};

guint
hl_trace_count_legs(const HlProcedure *trace)
{
  return trace->trace->legs->len;
}

const HlLabel *
hl_trace_get_leg(const HlProcedure *trace, guint leg)
{
  return trace->trace->legs->pdata[leg];
}

const HlMoveReads *
hl_trace_get_reads(const HlProcedure *trace, guint leg)
{
  return &((const HlLeg *)trace->trace->legs->pdata[leg])->reads;
}

static gboolean
leads(const HlMoveRule *change, guint from_leg, guint to_leg)
{
  return (change->legs & 1U << from_leg) && (change->to_legs & 1U << to_leg);
}

gboolean
hl_trace_has_change(const HlProcedure *trace, guint from_leg, guint to_leg)
{
  for (guint i = 0; i < trace->trace->changes->len; i++)
    if (leads(trace->trace->changes->pdata[i], from_leg, to_leg))
      return TRUE;
  return FALSE;
}

/* Each question has its own budget, and an error does not spoil the run for the next. */
static gboolean
conclude(HlTraceRun *self, GError **error)
{
  HlMachine *machine = &self->run.machine;

  machine->budget = HL_MAX_OPERATIONS;
  if (machine->error == NULL)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&machine->error));
  return FALSE;
}

HlTraceRun *
hl_trace_run_new(const HlProcedure *trace, const HlContext *context, const HlValue *arguments,
                 GError **error)
{
  g_autoptr(HlTraceRun) self = g_new(HlTraceRun, 1);

  self->rules = trace->trace;
  self->n_slots = trace->n_slots;
  hl_run_init(&self->run, context, trace->n_slots);
  for (guint i = 0; i < trace->inputs->len; i++)
    self->run.machine.slots[i] = hl_value_copy(arguments[i]);
  hl_run_steps(&self->run, trace->steps);
  return conclude(self, error) ? g_steal_pointer(&self) : NULL;
}

void
hl_trace_run_free(HlTraceRun *self)
{
  hl_run_finish(&self->run, self->n_slots, NULL);
  g_free(self);
}

/* A blank closes the move, and does not stop the search. */
static gboolean
holds(HlMachine *machine, const HlExpr *condition)
{
  HlValue value = hl_value_bool(TRUE);

  return machine->error == NULL &&
         (condition == NULL || hl_machine_evaluate(machine, condition, &value)) &&
         hl_value_is_true(value);
}

static gboolean
evaluate_cost(HlMachine *machine, const HlExpr *formula, HlValue *cost)
{
  return hl_machine_evaluate(machine, formula, cost) &&
         (cost->integer >= 0 || hl_machine_fail(machine, formula, _("a cost is negative")));
}

static void
add_goal(HlMachine *machine, const HlGoalRule *rule, GArray *goals)
{
  HlGoal goal = {.cost = hl_value_int(0)};
  HlValue at = HL_BLANK;

  if (!holds(machine, rule->when) || !hl_machine_evaluate(machine, rule->at, &at) ||
      hl_value_is_blank(at) ||
      (rule->cost != NULL && !evaluate_cost(machine, rule->cost, &goal.cost)))
    return;
  goal.hex = at.integer;
  if (!hl_value_is_blank(goal.cost))
    g_array_append_val(goals, goal);
}

GArray *
hl_trace_run_list_goals(HlTraceRun *self, GError **error)
{
  HlMachine *machine = &self->run.machine;
  g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(HlGoal));

  for (guint i = 0; i < self->rules->goals->len && machine->error == NULL; i++) {
    const HlGoalRule *rule = self->rules->goals->pdata[i];
    g_auto(HlWalk) walk = {0};

    if (rule->loop == NULL)
      add_goal(machine, rule, goals);
    else if (hl_walk_start(&walk, machine, rule->loop))
      while (machine->error == NULL && hl_walk_next(&walk, machine))
        add_goal(machine, rule, goals);
  }
  return conclude(self, error) ? g_steal_pointer(&goals) : NULL;
}

gboolean
hl_trace_run_get_limit(HlTraceRun *self, int leg, HlValue *limit, GError **error)
{
  const HlExpr *formula =
      leg < 0 ? self->rules->limit : ((const HlLeg *)self->rules->legs->pdata[leg])->limit;

  *limit = HL_BLANK;
  if (formula != NULL)
    hl_machine_evaluate(&self->run.machine, formula, limit);
  return conclude(self, error);
}

HlValue
hl_trace_run_get_cost_key(const HlTraceRun *self, guint leg)
{
  const GArray *slots = ((const HlLeg *)self->rules->legs->pdata[leg])->key_slots;
  HlValue key = hl_value_list(slots->len);

  for (guint i = 0; i < slots->len; i++)
    key.list->items[i] = hl_value_copy(self->run.machine.slots[g_array_index(slots, guint, i)]);
  return key;
}

static HlMachine *
set_move(HlTraceRun *self, gint64 from, gint64 to)
{
  HlValue *slots = self->run.machine.slots;

  slots[self->rules->from_slot] = hl_value_hex(from);
  slots[self->rules->to_slot] = hl_value_hex(to);
  slots[self->rules->edge_slot] = hl_value_scalar(HL_VALUE_EDGE, from << HL_EDGE_SHIFT | to);
  return &self->run.machine;
}

gboolean
hl_trace_run_open_cost(HlTraceRun *self, guint leg, gint64 from, gint64 to, HlValue *cost,
                       GError **error)
{
  const HlLeg *rule = self->rules->legs->pdata[leg];
  HlMachine *machine = set_move(self, from, to);

  *cost = HL_BLANK;
  if (holds(machine, rule->when))
    evaluate_cost(machine, rule->cost, cost);
  return conclude(self, error);
}

gboolean
hl_trace_run_cost(HlTraceRun *self, guint leg, gint64 from, gint64 to, HlValue *cost,
                  const HlLabel **block, GError **error)
{
  if (block != NULL)
    *block = NULL;
  if (!hl_trace_run_open_cost(self, leg, from, to, cost, error))
    return FALSE;
  for (guint i = 0; i < self->rules->blocks->len && !hl_value_is_blank(*cost); i++) {
    const HlMoveRule *rule = self->rules->blocks->pdata[i];

    if ((rule->legs & 1U << leg) && holds(&self->run.machine, rule->when)) {
      *cost = HL_BLANK;
      if (block != NULL)
        *block = &rule->label;
    }
  }
  return conclude(self, error);
}

gboolean
hl_trace_run_may_start(HlTraceRun *self, guint leg, gint64 hex, gboolean *allowed, GError **error)
{
  *allowed =
      holds(set_move(self, hex, hex), ((const HlLeg *)self->rules->legs->pdata[leg])->starts);
  return conclude(self, error);
}

gboolean
hl_trace_run_may_change(HlTraceRun *self, guint from_leg, guint to_leg, gint64 hex,
                        gboolean *allowed, GError **error)
{
  HlMachine *machine = set_move(self, hex, hex);

  *allowed = FALSE;
  for (guint i = 0; i < self->rules->changes->len && !*allowed; i++) {
    const HlMoveRule *change = self->rules->changes->pdata[i];

    *allowed = leads(change, from_leg, to_leg) && holds(machine, change->when);
  }
  return conclude(self, error);
}
