/* What the names that a ruleset declares evaluate to. */
#include <glib/gi18n.h>

#include "rules/chart-cells.h"
#include "rules/run.h"

/* A rough price, in operations, of asking the game for something. */
#define WORLD_COST 4

HL_REFERENCE(hl_apply_option)
{
  const HlValue *chosen = ((HlRun *)machine)->context->options;
  const HlOption *option = expr->target;

  *result = hl_value_copy(chosen != NULL ? chosen[option->index] : option->fallback);
  return TRUE;
}

HL_REFERENCE(hl_apply_log)
{
  HlWorld *world = machine->naming.world;
  const HlLog *log = expr->target;
  g_auto(HlValue) rows = world->rows(world, log);

  if (!log->single)
    *result = hl_value_steal(&rows);
  else if (rows.list->length > 0)
    *result = rows.list->items[0];
  return TRUE;
}

HL_REFERENCE(hl_apply_find)
{
  *result = machine->naming.world->find_row(machine->naming.world, expr->target, operands[0]);
  return hl_machine_spend(machine, WORLD_COST);
}

HL_REFERENCE(hl_apply_cell)
{
  HlWorld *world = machine->naming.world;

  if (operands[0].integer >= 0)
    return world->cell(world, operands[0].integer, expr->target, result, &machine->error);
  *result = hl_value_copy(hl_run_get_written((HlRun *)machine, operands[0].integer, expr->target));
  return TRUE;
}

HL_REFERENCE(hl_apply_hex_field)
{
  HlWorld *world = machine->naming.world;

  return world->hex_field(world, operands[0].integer, expr->target, result, &machine->error);
}

HL_REFERENCE(hl_apply_edge_field)
{
  HlWorld *world = machine->naming.world;
  gint64 ends = operands[0].integer;

  *result = world->edge_field(world, ends >> HL_EDGE_SHIFT, ends & G_MAXUINT32, expr->target);
  return TRUE;
}

static void
note_cell_use(HlRun *run, const HlChart *chart, const char *address)
{
  GPtrArray *cells = run->ruling->cells;

  for (guint i = 0; i < cells->len; i++) {
    const HlCellUse *use = cells->pdata[i];

    if (use->chart == chart && g_str_equal(use->address, address))
      return;
  }
  if (cells->len < HL_MAX_CHART_CELLS)
    g_ptr_array_add(cells, g_memdup2(&(HlCellUse){chart, g_strdup(address)}, sizeof(HlCellUse)));
}

static void
explain_cell(HlRun *run, const HlChartView *view, const HlChartCell *cell)
{
  const HlChart *chart = view->chart;
  g_autofree char *address = hl_chart_describe_address(view, cell->at);
  g_autofree char *value = hl_value_describe(cell->value, chart->type, run->machine.naming);

  hl_run_say(run, chart->label.rule, _("%s, at %s: %s"), chart->label.name, address,
             *value != '\0' ? value : "–");
}

HL_REFERENCE(hl_apply_chart)
{
  HlRun *run = (HlRun *)machine;
  const HlCall *call = expr->target;
  HlChartView view = hl_chart_view(run->context->ruleset, run->context->charts, call->callee);
  HlHeading points[HL_MAX_CHART_KEYS];

  for (guint i = 0; i < expr->n_operands; i++)
    points[call->places[i]] = (HlHeading){operands[i], operands[i]};

  const HlChartCell *cell = hl_chart_look_up(&view, points, &machine->error);
  if (cell == NULL)
    return FALSE;
  *result = hl_value_copy(cell->value);
  if (run->ruling != NULL) {
    g_autofree char *address = hl_chart_format_address(&view, points);

    note_cell_use(run, view.chart, address);
  }
  if (hl_run_explains(run))
    explain_cell(run, &view, cell);
  return hl_machine_spend(machine, hl_chart_count_cells(&view) / 4);
}

HL_REFERENCE(hl_apply_chart_shift)
{
  HlRun *run = (HlRun *)machine;
  HlChartView view = hl_chart_view(run->context->ruleset, run->context->charts, expr->target);
  const HlHeading *heading =
      hl_chart_shift(&view, expr->slot, operands[0], operands[1].integer, &machine->error);

  if (heading == NULL)
    return FALSE;
  *result = hl_value_copy(hl_value_is_blank(heading->low) ? heading->high : heading->low);
  if (run->ruling != NULL) {
    g_autofree char *address =
        g_strconcat("@", ((const HlLabel *)view.chart->keys->pdata[expr->slot])->id, NULL);

    note_cell_use(run, view.chart, address);
  }
  return hl_machine_spend(machine, WORLD_COST);
}

/* Calls */

/* Puts the operands and the defaults in the callee's slots. `*complete` is cleared if a blank goes
 * where none is admitted. */
static gboolean
pass_inputs(HlMachine *machine, const HlExpr *expr, const HlValue *operands, gboolean *complete)
{
  const HlCall *call = expr->target;
  const HlProcedure *callee = call->callee;
  guint first = callee->kind == HL_PROCEDURE_TRACE;
  HlValue *slots = machine->slots;

  /* An edge can never be an input, so it marks those not passed. */
  for (guint i = 0; i < callee->inputs->len; i++)
    slots[i].kind = HL_VALUE_EDGE;
  for (guint i = first; i < expr->n_operands; i++)
    slots[call->places[i]] = hl_value_copy(operands[i]);

  *complete = first == 0 || !hl_value_is_blank(operands[0]);
  for (guint i = 0; i < callee->inputs->len && *complete; i++) {
    const HlInput *input = callee->inputs->pdata[i];

    if (slots[i].kind == HL_VALUE_EDGE) {
      slots[i] = hl_natural_default(input->type);
      if (input->fallback != NULL &&
          !hl_machine_evaluate(machine, input->fallback->expr, &slots[i]))
        return FALSE;
    }
    *complete = input->type->optional || !hl_value_is_blank(slots[i]);
  }
  return TRUE;
}

static gboolean
run_body(HlRun *run, const HlProcedure *callee, HlValue *result)
{
  if (callee->rolls && run->call_rolling != NULL)
    return run->call_rolling(run, callee, result);
  if (callee->kind != HL_PROCEDURE_FUNCTION && hl_run_explains(run))
    hl_run_say(run, callee->label.rule, "%s", callee->label.name);

  const char *callers_rule = run->rule;
  run->rule = callee->label.rule != NULL ? callee->label.rule : callers_rule;
  run->depth++;
  gboolean done = hl_run_steps(run, callee->steps);
  run->depth--;
  run->rule = callers_rule;
  if (done)
    *result = hl_run_gather_result(run, callee);
  return done;
}

static void
explain_trace(HlRun *run, const HlProcedure *trace, HlValue start, const HlList *found)
{
  HlNaming naming = run->machine.naming;
  g_autofree char *from = hl_value_format(start, naming);
  g_autofree char *cost = hl_value_format(found->items[HL_TRACE_COST], naming);
  g_autofree char *route = hl_value_format(found->items[HL_TRACE_ROUTE], naming);
  g_autofree char *blocker = hl_value_format(found->items[HL_TRACE_BLOCKED_BY], naming);
  g_auto(GStrv) hexes = g_strsplit(route, ",", -1);
  g_autofree char *path = g_strjoinv(" → ", hexes);

  if (hl_value_is_true(found->items[HL_TRACE_REACHED]))
    hl_run_say(run, trace->label.rule, _("%s from %s: %s, by %s"), trace->label.name, from, cost,
               path);
  else
    hl_run_say(run, trace->label.rule, _("%s from %s: no route. %s"), trace->label.name, from,
               blocker);
}

static gboolean
run_trace(HlRun *run, const HlProcedure *trace, HlValue start, HlValue *result)
{
  HlMachine *machine = &run->machine;
  HlWorld *world = machine->naming.world;

  if (!world->trace(world, trace, start.integer, machine->slots, result, &machine->error))
    return FALSE;
  if (hl_run_explains(run) && result->kind == HL_VALUE_LIST)
    explain_trace(run, trace, start, result->list);
  return TRUE;
}

HL_REFERENCE(hl_apply_call)
{
  HlRun *run = (HlRun *)machine;
  const HlProcedure *callee = ((const HlCall *)expr->target)->callee;
  HlValue *callers_slots = machine->slots;
  GHashTable *seen = g_steal_pointer(&machine->seen);
  /* Calls in conditions and in list brackets would drown the explanation. */
  guint mutes = seen == NULL && !(callee->effects & (HL_EFFECT_ROLLS | HL_EFFECT_WRITES));
  gboolean complete = FALSE;

  machine->slots = g_new0(HlValue, callee->n_slots);
  run->muted += mutes;
  gboolean done = hl_machine_spend(machine, WORLD_COST + callee->n_slots / 4) &&
                  pass_inputs(machine, expr, operands, &complete);
  if (done && complete)
    done = callee->kind == HL_PROCEDURE_TRACE ? run_trace(run, callee, operands[0], result)
                                              : run_body(run, callee, result);
  run->muted -= mutes;
  hl_values_clear(machine->slots, callee->n_slots);
  g_free(machine->slots);
  machine->slots = callers_slots;
  machine->seen = seen;
  return done;
}
