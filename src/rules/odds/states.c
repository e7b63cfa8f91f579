/* Carrying every possible state through a list of steps. A slot that differs between states is a
 * column of their table; any other stays in the machine. A step is worked out once for each
 * combination of the columns that it reads. */
#include "rules/odds/engine.h"

typedef struct {
  GArray *columns; /* guint: slots */
  HlTuples *rows;
} States;

static void
states_clear(States *self)
{
  g_clear_pointer(&self->columns, g_array_unref);
  g_clear_pointer(&self->rows, hl_tuples_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(States, states_clear)

static States
states_new_certain(void)
{
  States self = {g_array_new(FALSE, FALSE, sizeof(guint)), hl_tuples_new(0)};

  hl_tuples_add(self.rows, (guint32[]){0}, 1);
  return self;
}

static guint
at(const GArray *numbers, guint index)
{
  return g_array_index(numbers, guint, index);
}

static int
find(const GArray *numbers, guint number)
{
  for (guint i = 0; i < numbers->len; i++)
    if (at(numbers, i) == number)
      return (int)i;
  return -1;
}

static void
store(HlOddsEngine *self, guint slot, guint32 id)
{
  hl_machine_store(&self->run.machine, slot, hl_value_copy(hl_odds_get_value(self, id)));
}

static void
load_state(HlOddsEngine *self, const States *states, guint index)
{
  for (guint i = 0; i < states->columns->len; i++)
    store(self, at(states->columns, i), hl_tuples_get(states->rows, index)[i]);
}

/* Adds the machine's present slots to a spread. */
static void
add_present(HlOddsEngine *self, const GArray *slots, HlTuples *spread, double p)
{
  g_autofree guint32 *row = g_new0(guint32, spread->width);

  for (guint i = 0; i < slots->len; i++)
    row[i + 1] = hl_odds_intern(self, self->run.machine.slots[at(slots, i)]);
  hl_tuples_add(spread, row, p);
}

static gboolean
add_states(HlOddsEngine *self, const States *states, const GArray *slots, HlTuples *spread)
{
  g_autofree guint32 *row = g_new0(guint32, spread->width);
  g_autofree int *columns = g_new(int, slots->len + 1);

  for (guint i = 0; i < slots->len; i++) {
    columns[i] = find(states->columns, at(slots, i));
    row[i + 1] = columns[i] < 0 ? hl_odds_intern(self, self->run.machine.slots[at(slots, i)]) : 0;
  }
  for (guint index = 0; index < states->rows->length; index++) {
    for (guint i = 0; i < slots->len; i++)
      if (columns[i] >= 0)
        row[i + 1] = hl_tuples_get(states->rows, index)[columns[i]];
    hl_tuples_add(spread, row, states->rows->p[index]);
  }
  return hl_odds_afford(self, spread, states->rows->length);
}

static gboolean take_step(HlOddsEngine *self, const HlPlanStep *plan, States *states,
                          HlTuples *spread);

/* What becomes unknown on the way goes straight into `spread`. */
static gboolean
take_steps(HlOddsEngine *self, const GPtrArray *plans, States *states, HlTuples *spread)
{
  for (guint i = 0; i < plans->len; i++)
    if (!take_step(self, plans->pdata[i], states, spread))
      return FALSE;
  return TRUE;
}

gboolean
hl_odds_spread_steps(HlOddsEngine *self, const GPtrArray *plans, const GArray *slots,
                     HlTuples *spread)
{
  g_auto(States) states = states_new_certain();

  return take_steps(self, plans, &states, spread) && add_states(self, &states, slots, spread);
}

static gboolean
spread_when(HlOddsEngine *self, const HlPlanStep *plan, HlTuples *spread)
{
  gboolean holds = FALSE;

  if (!hl_machine_test(&self->run.machine, plan->step->when, &holds))
    return hl_odds_set_aside(self, spread, 1);
  if (holds)
    return hl_odds_spread_steps(self, plan->inner, plan->sets, spread);
  add_present(self, plan->sets, spread, 1);
  return TRUE;
}

/* Moves the states in which the repeat's `while` fails into the spread. */
static gboolean
retire_finished(HlOddsEngine *self, const HlPlanStep *plan, States *states, HlTuples *spread)
{
  g_autoptr(HlTuples) going_on = hl_tuples_new(states->rows->width);

  for (guint i = 0; i < states->rows->length; i++) {
    double p = states->rows->p[i];
    gboolean holds = FALSE;

    load_state(self, states, i);
    if (!hl_machine_test(&self->run.machine, plan->step->when, &holds)) {
      if (!hl_odds_set_aside(self, spread, p))
        return FALSE;
    } else if (holds) {
      hl_tuples_add(going_on, hl_tuples_get(states->rows, i), p);
    } else {
      add_present(self, plan->sets, spread, p);
    }
  }
  hl_tuples_free(states->rows);
  states->rows = g_steal_pointer(&going_on);
  return hl_odds_afford(self, spread, states->rows->length);
}

static gboolean
spread_repeat(HlOddsEngine *self, const HlPlanStep *plan, HlTuples *spread)
{
  HlMachine *machine = &self->run.machine;
  g_auto(States) states = states_new_certain();
  g_auto(HlWalk) walk = {0};
  gboolean done = TRUE;

  if (!hl_run_start_carries(&self->run, plan->step) ||
      !hl_walk_start(&walk, machine, plan->step->loop))
    return hl_odds_set_aside(self, spread, 1);

  self->run.depth++;
  while (done && states.rows->length > 0 && hl_walk_next(&walk, machine))
    done = (plan->step->when == NULL || retire_finished(self, plan, &states, spread)) &&
           take_steps(self, plan->inner, &states, spread);
  self->run.depth--;
  if (machine->error == NULL)
    return add_states(self, &states, plan->sets, spread);

  double left = 0;
  for (guint i = 0; i < states.rows->length; i++)
    left += states.rows->p[i];
  return done && hl_odds_set_aside(self, spread, left);
}

/* The outcomes of one step from the machine's present slots, which it leaves as they were. */
static gboolean
spread_one(HlOddsEngine *self, const HlPlanStep *plan, HlTuples *spread)
{
  HlMachine *machine = &self->run.machine;
  g_auto(HlValue) before = hl_value_list(plan->sets->len);

  for (guint i = 0; i < plan->sets->len; i++)
    before.list->items[i] = hl_value_copy(machine->slots[at(plan->sets, i)]);
  gboolean done = plan->step->kind == HL_STEP_REPEAT ? spread_repeat(self, plan, spread)
                  : plan->step->kind == HL_STEP_WHEN
                      ? spread_when(self, plan, spread)
                      : hl_odds_spread_step(self, plan->step, plan->sets, spread);
  for (guint i = 0; i < plan->sets->len; i++)
    hl_machine_store(machine, at(plan->sets, i), hl_value_steal(&before.list->items[i]));
  return done;
}

/* A step's outcomes in every state. */
typedef struct {
  GPtrArray *spreads; /* HlTuples */
  guint *of_state;    /* indexes into them */
} Outcomes;

static void
outcomes_clear(Outcomes *self)
{
  g_ptr_array_unref(self->spreads);
  g_free(self->of_state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcomes, outcomes_clear)

static gboolean
find_outcomes(HlOddsEngine *self, const HlPlanStep *plan, const States *states, Outcomes *outcomes)
{
  g_autoptr(GArray) read = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < states->columns->len; i++)
    if (plan->reads[at(states->columns, i)])
      g_array_append_val(read, i);

  g_autoptr(HlTuples) keys = hl_tuples_new(read->len);
  g_autofree guint32 *key = g_new0(guint32, read->len + 1);
  for (guint index = 0; index < states->rows->length; index++) {
    for (guint i = 0; i < read->len; i++)
      key[i] = hl_tuples_get(states->rows, index)[at(read, i)];
    outcomes->of_state[index] = hl_tuples_add(keys, key, 0);
    if (outcomes->of_state[index] < outcomes->spreads->len)
      continue;

    HlTuples *spread = hl_tuples_new(1 + plan->sets->len);
    g_ptr_array_add(outcomes->spreads, spread);
    for (guint i = 0; i < read->len; i++)
      store(self, at(states->columns, at(read, i)), key[i]);
    if (!hl_odds_afford(self, spread, 8) || !spread_one(self, plan, spread))
      return FALSE;
  }
  return hl_odds_afford(self, keys, states->rows->length);
}

/* Whether the step's slot number `index` differs between outcomes. If not, it is stored. */
static gboolean
varies(HlOddsEngine *self, const HlPlanStep *plan, const Outcomes *outcomes, guint index)
{
  gint64 only = -1;

  for (guint i = 0; i < outcomes->spreads->len; i++) {
    const HlTuples *spread = outcomes->spreads->pdata[i];

    for (guint j = 0; j < spread->length; j++) {
      const guint32 *row = hl_tuples_get(spread, j);

      if (row[0] == 0 && only >= 0 && row[index + 1] != only)
        return TRUE;
      only = row[0] == 0 ? row[index + 1] : only;
    }
  }
  store(self, at(plan->sets, index), (guint32)MAX(only, 0));
  return FALSE;
}

/* `kept` lists the columns that stay, and `added` the columns of the outcomes that join them. */
static gboolean
combine(HlOddsEngine *self, const States *states, const Outcomes *outcomes, const GArray *kept,
        const GArray *added, HlTuples *next, HlTuples *lost)
{
  g_autofree guint32 *row = g_new0(guint32, next->width + 1);
  g_autofree guint32 *unknown = g_new0(guint32, lost->width);

  for (guint index = 0; index < states->rows->length; index++) {
    const HlTuples *spread = outcomes->spreads->pdata[outcomes->of_state[index]];

    for (guint i = 0; i < kept->len; i++)
      row[i] = hl_tuples_get(states->rows, index)[at(kept, i)];
    for (guint j = 0; j < spread->length; j++) {
      const guint32 *outcome = hl_tuples_get(spread, j);

      for (guint i = 0; i < added->len; i++)
        row[kept->len + i] = outcome[at(added, i) + 1];
      unknown[0] = outcome[0];
      hl_tuples_add(outcome[0] == 0 ? next : lost, outcome[0] == 0 ? row : unknown,
                    states->rows->p[index] * spread->p[j]);
    }
    if (!hl_odds_afford(self, next, spread->length))
      return FALSE;
  }
  return TRUE;
}

static gboolean
take_step(HlOddsEngine *self, const HlPlanStep *plan, States *states, HlTuples *spread)
{
  g_auto(Outcomes) outcomes = {g_ptr_array_new_with_free_func((GDestroyNotify)hl_tuples_free),
                               g_new(guint, states->rows->length + 1)};
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(guint));

  if (!find_outcomes(self, plan, states, &outcomes))
    return FALSE;

  g_auto(States) before = *states;
  states->columns = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < before.columns->len; i++) {
    guint slot = at(before.columns, i);

    if (plan->kept[slot] && find(plan->sets, slot) < 0) {
      g_array_append_val(kept, i);
      g_array_append_val(states->columns, slot);
    }
  }
  for (guint i = 0; i < plan->sets->len; i++)
    if (varies(self, plan, &outcomes, i)) {
      g_array_append_val(added, i);
      g_array_append_vals(states->columns, &g_array_index(plan->sets, guint, i), 1);
    }
  states->rows = hl_tuples_new(states->columns->len);
  return combine(self, &before, &outcomes, kept, added, states->rows, spread);
}
