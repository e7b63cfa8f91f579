#include "rules/odds.h"

#include <glib/gi18n.h>

#include "rules/odds/engine.h"

static void
outcome_clear(gpointer outcome)
{
  hl_value_clear(&((HlOutcome *)outcome)->values);
}

static void
unknown_clear(gpointer unknown)
{
  g_free(((HlUnknown *)unknown)->cause);
}

static HlOdds *
odds_new(void)
{
  HlOdds *self = g_new(HlOdds, 1);

  *self = (HlOdds){g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(HlOutcome)),
                   g_array_new(FALSE, FALSE, sizeof(HlUnknown))};
  g_array_set_clear_func(self->outcomes, outcome_clear);
  g_array_set_clear_func(self->unknowns, unknown_clear);
  return self;
}

void
hl_odds_free(HlOdds *self)
{
  g_ptr_array_unref(self->outputs);
  g_array_unref(self->outcomes);
  g_array_unref(self->unknowns);
  g_free(self);
}

static gboolean
choose_outputs(HlOdds *self, const HlProcedure *procedure, const char *const *ids, GError **error)
{
  if (ids == NULL || ids[0] == NULL)
    g_ptr_array_extend(self->outputs, procedure->outputs, NULL, NULL);
  for (; ids != NULL && *ids != NULL; ids++) {
    gconstpointer output = hl_declaration_require(procedure->outputs, *ids, _("output"), error);

    if (output == NULL)
      return FALSE;
    if (!g_ptr_array_find(self->outputs, output, NULL))
      g_ptr_array_add(self->outputs, (gpointer)output);
  }
  return TRUE;
}

static int
compare_outcomes(gconstpointer a, gconstpointer b, gpointer data)
{
  const GPtrArray *outputs = data;
  const HlValue *one = ((const HlOutcome *)a)->values.list->items;
  const HlValue *other = ((const HlOutcome *)b)->values.list->items;
  int order = 0;

  for (guint i = 0; i < outputs->len && order == 0; i++)
    order = hl_type_compare(((const HlOutput *)outputs->pdata[i])->type, one[i], other[i]);
  return order;
}

static void
read_spread(HlOdds *self, const HlOddsEngine *engine, const HlTuples *spread)
{
  for (guint index = 0; index < spread->length; index++) {
    const guint32 *row = hl_tuples_get(spread, index);

    if (row[0] != 0) {
      HlUnknown unknown = {g_strdup(hl_odds_get_value(engine, row[0]).text), spread->p[index]};

      self->unknown += unknown.p;
      g_array_append_val(self->unknowns, unknown);
      continue;
    }

    HlOutcome outcome = {hl_value_list(self->outputs->len), spread->p[index]};
    for (guint i = 0; i < self->outputs->len; i++)
      outcome.values.list->items[i] = hl_value_copy(hl_odds_get_value(engine, row[i + 1]));
    g_array_append_val(self->outcomes, outcome);
  }
  g_array_sort_with_data(self->outcomes, compare_outcomes, self->outputs);
}

static void
give_advice(HlMachine *machine, const HlOdds *odds)
{
  if (machine->budget >= 0)
    return;
  g_clear_error(&machine->error);
  hl_fail(&machine->error, HL_ERROR_LIMIT, "%s",
          odds->outputs->len > 1
              ? _("there are too many outcomes to work out exactly; ask about one output at a "
                  "time, or with fewer dice")
              : _("there are too many outcomes to work out exactly; ask with fewer dice"));
}

HlOdds *
hl_odds_compute(const HlArguments *arguments, const HlContext *context,
                const char *const *output_ids, GCancellable *cancellable, GError **error)
{
  const HlProcedure *procedure = hl_arguments_get_procedure(arguments);
  g_autoptr(HlOdds) self = odds_new();
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(guint));
  const HlInput *lacking = NULL;
  HlOddsEngine engine;

  if (!choose_outputs(self, procedure, output_ids, error))
    return NULL;
  for (guint i = 0; i < self->outputs->len; i++)
    g_array_append_val(slots, ((const HlOutput *)self->outputs->pdata[i])->slot);

  g_autoptr(HlTuples) spread = hl_tuples_new(1 + slots->len);
  hl_odds_engine_init(&engine, context, procedure->n_slots);
  engine.cancellable = cancellable;
  engine.run.arguments = arguments;
  if (hl_run_take_inputs(&engine.run, &lacking)
          ? hl_odds_spread_steps(&engine, hl_odds_plan(engine.arena, procedure, slots), slots,
                                 spread)
          : hl_odds_set_aside(&engine, spread, 1))
    read_spread(self, &engine, spread);
  else
    give_advice(&engine.run.machine, self);
  return hl_odds_engine_finish(&engine, procedure->n_slots, error) ? g_steal_pointer(&self) : NULL;
}
