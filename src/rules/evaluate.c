#include "rules/evaluate.h"

#include <glib/gi18n.h>

#include "rules/run.h"

HlNaming
hl_context_get_naming(const HlContext *self)
{
  return (HlNaming){self->ruleset->calendar, self->world};
}

GArray *
hl_options_new(const HlRuleset *ruleset)
{
  GArray *options = hl_value_array_new();

  for (guint i = 0; i < ruleset->options->len; i++)
    hl_value_array_add(options,
                       hl_value_copy(((const HlOption *)ruleset->options->pdata[i])->fallback));
  return options;
}

gboolean
hl_options_parse(GArray *options, const HlRuleset *ruleset, const char *id, const char *text,
                 GError **error)
{
  const HlOption *option = hl_declaration_require(ruleset->options, id, _("option"), error);
  g_auto(HlValue) value = HL_BLANK;

  if (option == NULL)
    return FALSE;
  if (!hl_value_parse(text, option->type, (HlNaming){ruleset->calendar}, &value, error) ||
      !hl_range_check(&option->range, value, error)) {
    g_prefix_error(error, "%s: ", option->label.id);
    return FALSE;
  }
  hl_value_clear(&g_array_index(options, HlValue, option->index));
  g_array_index(options, HlValue, option->index) = hl_value_steal(&value);
  return TRUE;
}

static gboolean
start(HlRun *run, const HlFormula *formula, const HlContext *context, HlValue subject)
{
  hl_run_init(run, context, formula->n_slots);
  if (formula->n_slots > 0)
    run->machine.slots[0] = hl_value_copy(subject);
  return context->world != NULL || !(formula->expr->effects & HL_EFFECT_READS_GAME) ||
         hl_fail(&run->machine.error, HL_ERROR_BAD_INPUT, _("this has a meaning only in a game"));
}

gboolean
hl_formula_evaluate(const HlFormula *self, const HlContext *context, HlValue subject,
                    HlValue *result, GError **error)
{
  GHashTable *endless = context->world != NULL ? context->world->endless : NULL;
  HlRun run;

  *result = HL_BLANK;
  if (start(&run, self, context, subject)) {
    if (endless != NULL && g_hash_table_size(endless) > 0 && g_hash_table_contains(endless, self))
      hl_machine_spend(&run.machine, run.machine.budget + 1);
    else
      hl_machine_evaluate(&run.machine, self->expr, result);
  }
  if (endless != NULL && run.machine.budget < 0)
    g_hash_table_add(endless, (gpointer)self);
  return hl_run_finish(&run, self->n_slots, error);
}

gboolean
hl_formula_test(const HlFormula *self, const HlContext *context, HlValue subject, gboolean *holds,
                GError **error)
{
  HlValue value = hl_value_bool(TRUE);
  gboolean done = self == NULL || hl_formula_evaluate(self, context, subject, &value, error);

  *holds = hl_value_is_true(value);
  return done;
}

const HlType *
hl_formula_get_type(const HlFormula *self)
{
  return self->expr->type;
}

GPtrArray *
hl_column_explain(const HlColumn *self, const HlContext *context, HlValue row)
{
  GPtrArray *lines = hl_line_array_new();
  g_autoptr(GError) error = NULL;
  g_auto(HlValue) value = HL_BLANK;
  HlRun run;

  if (self->kind == HL_COLUMN_STORED)
    return lines;
  HlStep step = {.label = self->label, .value = self->formula->expr};
  if (start(&run, self->formula, context, row)) {
    run.lines = lines;
    run.rule = self->label.rule;
    hl_run_evaluate_step(&run, &step, self->type, &value);
  }
  if (!hl_run_finish(&run, self->formula->n_slots, &error))
    g_ptr_array_add(lines, hl_line_new(0, NULL, error->message));
  return lines;
}

gboolean
hl_column_compute_default(const HlColumn *self, const HlContext *context, HlValue row,
                          HlValue *result, GError **error)
{
  if (self->formula != NULL)
    return hl_formula_evaluate(self->formula, context, row, result, error);
  *result = self->type->kind == HL_TYPE_LIST ? hl_value_list(0) : hl_natural_default(self->type);
  return TRUE;
}

HlChartNeed
hl_need_from_error(const GError *error)
{
  HlChartNeed need = {0};

  if (g_error_matches(error, HL_ERROR, HL_ERROR_NEEDS_ANSWER))
    need.chart = hl_error_get_detail(error, &need.address);
  return need;
}
