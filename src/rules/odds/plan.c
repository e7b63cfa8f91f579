#include "rules/odds/plan.h"

typedef struct {
  HlArena *arena;
  guint n_slots;
} Planner;

static GPtrArray *plan_steps(const Planner *self, const GPtrArray *steps, HlSlotSet live);

static gboolean
mark_read(const HlExpr *expr, gpointer set)
{
  if (expr->kind == HL_EXPR_SLOT)
    ((HlSlotSet)set)[expr->slot] = TRUE;
  return TRUE;
}

static void
mark_all(const Planner *self, HlSlotSet set, const guint8 *more)
{
  for (guint slot = 0; slot < self->n_slots; slot++)
    set[slot] |= more[slot];
}

static void
list_slots_set(const HlStep *step, const guint8 *live, GArray *slots)
{
  if (step->type != NULL && live[step->slot])
    g_array_append_val(slots, step->slot);
  if (step->kind == HL_STEP_REPEAT || step->kind == HL_STEP_WHEN) {
    const GPtrArray *inner = step->kind == HL_STEP_REPEAT ? step->carries : step->steps;

    for (guint i = 0; i < inner->len; i++)
      list_slots_set(inner->pdata[i], live, slots);
  }
}

static void
plan_repeat(const Planner *self, HlPlanStep *plan)
{
  const HlStep *step = plan->step;
  g_autofree guint8 *at_end = g_new0(guint8, self->n_slots);
  gboolean grew = TRUE;

  for (guint i = 0; i < plan->sets->len; i++)
    at_end[g_array_index(plan->sets, guint, i)] = TRUE;
  hl_expr_walk(step->when, mark_read, at_end);

  /* What one pass reads, the pass before must keep. */
  while (grew) {
    memcpy(plan->reads, at_end, self->n_slots);
    plan->inner = plan_steps(self, step->steps, plan->reads);
    grew = FALSE;
    for (guint i = 0; i < step->carries->len; i++) {
      guint slot = ((const HlStep *)step->carries->pdata[i])->slot;

      grew |= plan->reads[slot] && !at_end[slot];
      at_end[slot] |= plan->reads[slot];
    }
  }
  hl_loop_walk(step->loop, mark_read, plan->reads);
  for (guint i = 0; i < step->carries->len; i++)
    hl_expr_walk(((const HlStep *)step->carries->pdata[i])->start, mark_read, plan->reads);
  for (guint i = 0; i < step->carries->len; i++)
    plan->reads[((const HlStep *)step->carries->pdata[i])->slot] = FALSE;
}

static void
plan_when(const Planner *self, HlPlanStep *plan)
{
  for (guint i = 0; i < plan->sets->len; i++)
    plan->reads[g_array_index(plan->sets, guint, i)] = TRUE;
  plan->inner = plan_steps(self, plan->step->steps, plan->reads);
  /* If the block does not run, they keep the values they had. */
  for (guint i = 0; i < plan->sets->len; i++)
    plan->reads[g_array_index(plan->sets, guint, i)] = TRUE;
}

/* NULL if nothing depends on the step. Turns `live` into what is read from the step on. */
static HlPlanStep *
plan_step(const Planner *self, const HlStep *step, HlSlotSet live)
{
  gboolean is_block = step->kind == HL_STEP_REPEAT || step->kind == HL_STEP_WHEN;

  if (!is_block && step->kind != HL_STEP_REQUIRE && (step->type == NULL || !live[step->slot]))
    return NULL;

  HlPlanStep *plan = hl_arena_new0(self->arena, HlPlanStep, 1);
  *plan = (HlPlanStep){step, hl_arena_alloc(self->arena, self->n_slots),
                       hl_arena_array_of(self->arena, sizeof(guint)),
                       hl_arena_memdup(self->arena, live, self->n_slots)};
  list_slots_set(step, live, plan->sets);
  if (step->kind == HL_STEP_REPEAT)
    plan_repeat(self, plan);
  else if (step->kind == HL_STEP_WHEN)
    plan_when(self, plan);
  if (is_block && plan->inner->len == 0 && plan->sets->len == 0)
    return NULL;

  if (step->kind != HL_STEP_REPEAT)
    hl_expr_walk(step->when, mark_read, plan->reads);
  hl_expr_walk(step->value, mark_read, plan->reads);
  for (guint i = 0; i < plan->sets->len; i++)
    live[g_array_index(plan->sets, guint, i)] = FALSE;
  mark_all(self, live, plan->reads);
  return plan;
}

static GPtrArray *
plan_steps(const Planner *self, const GPtrArray *steps, HlSlotSet live)
{
  GPtrArray *plans = hl_arena_array(self->arena);

  for (guint i = steps->len; i-- > 0;) {
    HlPlanStep *plan = plan_step(self, steps->pdata[i], live);

    if (plan != NULL)
      g_ptr_array_insert(plans, 0, plan);
  }
  return plans;
}

GPtrArray *
hl_odds_plan(HlArena *arena, const HlProcedure *procedure, const GArray *wanted)
{
  Planner planner = {arena, procedure->n_slots + 1};
  g_autofree guint8 *live = g_new0(guint8, planner.n_slots);

  for (guint i = 0; i < wanted->len; i++)
    live[g_array_index(wanted, guint, i)] = TRUE;
  return plan_steps(&planner, procedure->steps, live);
}
