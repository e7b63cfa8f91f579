/* Evaluating one formula for every way that its dice can fall. The evaluator runs again and again;
 * each time it meets a chance it is given the next outcome, as on an odometer. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/fraction.h"
#include "rules/odds/engine.h"

#define ROW_COST 3
#define VALUE_COST 30
#define QUESTION_WIDTH 2

typedef struct {
  const HlTuples *spread;
  guint chosen;
} Fork;

struct HlForks {
  GArray *met; /* Fork */
  guint n_passed;
  double p;
};

guint32
hl_odds_intern(HlOddsEngine *self, HlValue value)
{
  gpointer id = NULL;

  if (g_hash_table_lookup_extended(self->ids, &value, NULL, &id))
    return GPOINTER_TO_UINT(id);

  HlValue *kept = hl_arena_memdup(self->arena, &value, sizeof value);
  hl_arena_keep_value(self->arena, hl_value_copy(value));
  g_hash_table_insert(self->ids, kept, GUINT_TO_POINTER(self->values->len));
  g_ptr_array_add(self->values, kept);
  self->run.machine.budget -= VALUE_COST + 4 * hl_value_weigh(value);
  return self->values->len - 1;
}

HlValue
hl_odds_get_value(const HlOddsEngine *self, guint32 id)
{
  return *(const HlValue *)self->values->pdata[id];
}

gboolean
hl_odds_afford(HlOddsEngine *self, const HlTuples *table, guint n_rows)
{
  HlMachine *machine = &self->run.machine;

  if (table->length > HL_MAX_ODDS_STATES)
    machine->budget = 0;
  return hl_machine_spend(machine, 1 + (gint64)n_rows * (ROW_COST + table->width / 4));
}

gboolean
hl_odds_set_aside(HlOddsEngine *self, HlTuples *spread, double p)
{
  GError **error = &self->run.machine.error;

  if (!g_error_matches(*error, HL_ERROR, HL_ERROR_NEEDS_ANSWER))
    return FALSE;

  g_autofree guint32 *row = g_new0(guint32, spread->width);
  g_auto(HlValue) cause = hl_value_text((*error)->message);
  g_clear_error(error);
  row[0] = hl_odds_intern(self, cause);
  hl_tuples_add(spread, row, p);
  return hl_machine_spend(&self->run.machine, VALUE_COST);
}

static gboolean
advance(HlForks *forks)
{
  for (guint i = forks->met->len; i-- > 0;) {
    Fork *last = &g_array_index(forks->met, Fork, i);

    if (++last->chosen < last->spread->length)
      return TRUE;
    g_array_set_size(forks->met, i);
  }
  return FALSE;
}

/* Fills a row of the spread, from its second column on. */
typedef gboolean (*Attempt)(HlOddsEngine *self, gconstpointer subject, guint32 *row);

static gboolean
try_every_way(HlOddsEngine *self, Attempt attempt, gconstpointer subject, HlTuples *spread)
{
  HlForks *outer = self->forks;
  g_autoptr(GArray) met = g_array_new(FALSE, FALSE, sizeof(Fork));
  g_autofree guint32 *row = g_new0(guint32, spread->width);
  HlForks forks = {met};
  gboolean done = TRUE;

  self->forks = &forks;
  do {
    forks.n_passed = 0;
    forks.p = 1;
    if (attempt(self, subject, row + 1))
      hl_tuples_add(spread, row, forks.p);
    else
      done = hl_odds_set_aside(self, spread, forks.p);
    done = done && hl_odds_afford(self, spread, 2) &&
           !g_cancellable_set_error_if_cancelled(self->cancellable, &self->run.machine.error);
  } while (done && advance(&forks));
  self->forks = outer;
  return done;
}

static gboolean
is_new_fork(const HlOddsEngine *self)
{
  return self->forks->n_passed == self->forks->met->len;
}

/* `spread` is read only at a new fork. Gives the ids chosen, or NULL with the error set. */
static const guint32 *
choose(HlOddsEngine *self, const HlTuples *spread)
{
  HlForks *forks = self->forks;

  if (is_new_fork(self))
    g_array_append_vals(forks->met, &(Fork){spread}, 1);

  const Fork *fork = &g_array_index(forks->met, Fork, forks->n_passed++);
  const guint32 *row = hl_tuples_get(fork->spread, fork->chosen);
  forks->p *= fork->spread->p[fork->chosen];
  if (row[0] == 0)
    return row + 1;
  hl_fail(&self->run.machine.error, HL_ERROR_NEEDS_ANSWER, "%s",
          hl_odds_get_value(self, row[0]).text);
  return NULL;
}

/* The spread for this question, which `*is_new` says is still to be filled. */
static HlTuples *
recall(HlOddsEngine *self, gconstpointer subject, HlValue details, guint width, gboolean *is_new)
{
  guint32 question[QUESTION_WIDTH] = {hl_odds_intern(self, hl_value_row((gintptr)subject)),
                                      hl_odds_intern(self, details)};
  guint index = hl_tuples_add(self->questions, question, 0);

  *is_new = index == self->answers->len;
  if (*is_new)
    g_ptr_array_add(self->answers, hl_tuples_new(width));
  return self->answers->pdata[index];
}

/* Adds the dice one at a time. A pool's die counts 0 or 1, and any other from 0 to sides - 1. */
static gboolean
spread_dice(HlOddsEngine *self, const HlChance *chance, HlTuples *spread)
{
  gboolean is_pool = chance->kind == HL_CHANCE_POOL;
  HlChance one_die = {chance->kind, 1, chance->sides, chance->target};
  double hit = hl_chance_mean(&one_die);
  guint step = is_pool ? 1 : chance->sides - 1;
  gint64 widest = (gint64)chance->count * step + 1;

  if (!hl_machine_spend(&self->run.machine, widest * chance->count * (step + 1) / 16))
    return FALSE;

  g_autofree double *p = g_new0(double, widest);
  p[0] = 1;
  for (gint64 die = 1; die <= chance->count; die++)
    for (gint64 total = die * step; total >= 0; total--) {
      double sum = 0;

      for (gint64 face = MAX(0, total - (die - 1) * step); face <= MIN(step, total); face++)
        sum += p[total - face] * (!is_pool ? 1.0 / chance->sides : face == 1 ? hit : 1 - hit);
      p[total] = sum;
    }
  for (gint64 total = 0; total < widest; total++) {
    guint32 row[] = {0, hl_odds_intern(self, hl_value_int(total + (is_pool ? 0 : chance->count)))};

    if (p[total] > 0)
      hl_tuples_add(spread, row, p[total]);
  }
  return TRUE;
}

static gboolean
throw_dice(HlMachine *machine, HlChance chance, gint64 *result)
{
  HlOddsEngine *self = (HlOddsEngine *)machine;
  HlTuples *spread = NULL;

  if (is_new_fork(self)) {
    g_auto(HlValue) details = hl_value_list(3);
    gboolean is_new = FALSE;

    details.list->items[0] = hl_value_int(chance.count);
    details.list->items[1] = hl_value_int(chance.sides);
    details.list->items[2] = chance.kind == HL_CHANCE_POOL ? hl_value_int(chance.target) : HL_BLANK;
    spread = recall(self, NULL, details, 2, &is_new);
    if (is_new && !spread_dice(self, &chance, spread))
      return FALSE;
  }
  *result = hl_odds_get_value(self, *choose(self, spread)).integer;
  return TRUE;
}

static gboolean
spread_call(HlOddsEngine *self, const HlProcedure *callee, HlTuples *spread)
{
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(guint));
  GPtrArray *plans = g_hash_table_lookup(self->plans, callee);

  for (guint i = 0; i < callee->outputs->len; i++)
    g_array_append_val(slots, ((const HlOutput *)callee->outputs->pdata[i])->slot);
  if (plans == NULL) {
    plans = hl_odds_plan(self->arena, callee, slots);
    g_hash_table_insert(self->plans, (gpointer)callee, plans);
  }
  self->run.depth++;
  gboolean done = hl_odds_spread_steps(self, plans, slots, spread);
  self->run.depth--;
  return done;
}

/* A whole call is one chance, worked out once for each set of inputs. */
static gboolean
call_rolling(HlRun *run, const HlProcedure *callee, HlValue *result)
{
  HlOddsEngine *self = (HlOddsEngine *)run;
  HlTuples *spread = NULL;

  if (is_new_fork(self)) {
    g_auto(HlValue) inputs = hl_value_list(callee->inputs->len);
    gboolean is_new = FALSE;

    for (guint i = 0; i < callee->inputs->len; i++)
      inputs.list->items[i] = hl_value_copy(run->machine.slots[i]);
    spread = recall(self, callee, inputs, 1 + callee->outputs->len, &is_new);
    if (is_new && !spread_call(self, callee, spread))
      return FALSE;
  }

  const guint32 *ids = choose(self, spread);
  if (ids == NULL)
    return FALSE;
  for (guint i = 0; i < callee->outputs->len; i++)
    hl_machine_store(&run->machine, ((const HlOutput *)callee->outputs->pdata[i])->slot,
                     hl_value_copy(hl_odds_get_value(self, ids[i])));
  *result = hl_run_gather_result(run, callee);
  return TRUE;
}

static gboolean
attempt_formula(HlOddsEngine *self, gconstpointer formula, guint32 *row)
{
  g_auto(HlValue) value = HL_BLANK;

  if (!hl_machine_evaluate(&self->run.machine, formula, &value))
    return FALSE;
  *row = hl_odds_intern(self, hl_value_is_blank(value) ? hl_value_int(0) : value);
  return TRUE;
}

static gboolean
convolve(HlOddsEngine *self, const HlExpr *each, const HlTuples *totals, const HlTuples *items,
         HlTuples *sums)
{
  for (guint i = 0; i < totals->length; i++) {
    const guint32 *total = hl_tuples_get(totals, i);

    for (guint j = 0; j < items->length; j++) {
      const guint32 *item = hl_tuples_get(items, j);
      guint32 row[] = {total[0] != 0 ? total[0] : item[0], 0};
      HlValue sum;

      if (row[0] == 0 && !hl_fraction_add(hl_odds_get_value(self, total[1]),
                                          hl_odds_get_value(self, item[1]), &sum))
        return hl_machine_fail_overflow(&self->run.machine, each);
      row[1] = row[0] == 0 ? hl_odds_intern(self, sum) : 0;
      hl_tuples_add(sums, row, totals->p[i] * items->p[j]);
    }
    if (!hl_odds_afford(self, sums, 2 * items->length))
      return FALSE;
  }
  return TRUE;
}

static HlTuples *
spread_sum(HlOddsEngine *self, const HlExpr *each)
{
  HlMachine *machine = &self->run.machine;
  g_autoptr(HlTuples) totals = hl_tuples_new(2);
  g_auto(HlWalk) walk = {0};
  gboolean done = hl_walk_start(&walk, machine, each->loop);

  hl_tuples_add(totals, (guint32[]){0, hl_odds_intern(self, hl_value_int(0))}, 1);
  while (done && hl_walk_next(&walk, machine)) {
    g_autoptr(HlTuples) items = hl_tuples_new(2);
    g_autoptr(HlTuples) before = g_steal_pointer(&totals);

    totals = hl_tuples_new(2);
    done = try_every_way(self, attempt_formula, each->operands[0], items) &&
           convolve(self, each, before, items, totals);
  }
  return machine->error == NULL ? g_steal_pointer(&totals) : NULL;
}

/* The items' dice are independent, so their sum is one chance. */
static gboolean
sum_throws(HlMachine *machine, const HlExpr *each, HlValue *result)
{
  HlOddsEngine *self = (HlOddsEngine *)machine;
  HlTuples *spread = NULL;

  if (is_new_fork(self)) {
    spread = spread_sum(self, each);
    if (spread == NULL)
      return FALSE;
    hl_arena_keep(self->arena, spread, (GDestroyNotify)hl_tuples_free);
  }

  const guint32 *id = choose(self, spread);
  if (id != NULL)
    *result = hl_odds_get_value(self, *id);
  return id != NULL;
}

typedef struct {
  const HlStep *step;
  const GArray *slots;
  HlValue before; /* a carry reads its own slot, so each attempt starts from this */
} StepAttempt;

static gboolean
attempt_step(HlOddsEngine *self, gconstpointer subject, guint32 *row)
{
  const StepAttempt *attempt = subject;
  HlMachine *machine = &self->run.machine;

  if (attempt->step->type != NULL)
    hl_machine_store(machine, attempt->step->slot, hl_value_copy(attempt->before));
  if (!hl_run_step(&self->run, attempt->step))
    return FALSE;
  for (guint i = 0; i < attempt->slots->len; i++)
    row[i] = hl_odds_intern(self, machine->slots[g_array_index(attempt->slots, guint, i)]);
  return TRUE;
}

gboolean
hl_odds_spread_step(HlOddsEngine *self, const HlStep *step, const GArray *slots, HlTuples *spread)
{
  g_auto(HlValue) before =
      step->kind == HL_STEP_CARRY ? hl_value_copy(self->run.machine.slots[step->slot]) : HL_BLANK;

  return try_every_way(self, attempt_step, &(StepAttempt){step, slots, before}, spread);
}

void
hl_odds_engine_init(HlOddsEngine *self, const HlContext *context, guint n_slots)
{
  *self = (HlOddsEngine){
      .arena = hl_arena_new(),
      .values = g_ptr_array_new(),
      .ids = g_hash_table_new(hl_value_pointer_hash, hl_value_pointer_equal),
      .plans = g_hash_table_new(NULL, NULL),
      .questions = hl_tuples_new(QUESTION_WIDTH),
      .answers = g_ptr_array_new_with_free_func((GDestroyNotify)hl_tuples_free),
  };
  hl_run_init(&self->run, context, n_slots);
  self->run.machine.budget = HL_MAX_ODDS_OPERATIONS;
  self->run.machine.throw_dice = throw_dice;
  self->run.machine.sum_throws = sum_throws;
  self->run.call_rolling = call_rolling;
  hl_odds_intern(self, HL_BLANK);
}

gboolean
hl_odds_engine_finish(HlOddsEngine *self, guint n_slots, GError **error)
{
  g_ptr_array_unref(self->answers);
  hl_tuples_free(self->questions);
  g_hash_table_unref(self->plans);
  g_hash_table_unref(self->ids);
  g_ptr_array_unref(self->values);
  hl_arena_free(self->arena);
  return hl_run_finish(&self->run, n_slots, error);
}
