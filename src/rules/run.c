#include "rules/run.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/working.h"

void
hl_run_init(HlRun *self, const HlContext *context, guint n_slots)
{
  *self = (HlRun){
      .machine = {hl_context_get_naming(context), g_new0(HlValue, n_slots), HL_MAX_OPERATIONS},
      .context = context,
  };
}

gboolean
hl_run_finish(HlRun *self, guint n_slots, GError **error)
{
  hl_values_clear(self->machine.slots, n_slots);
  g_clear_pointer(&self->machine.slots, g_free);
  g_clear_pointer(&self->placed, g_hash_table_unref);
  if (self->machine.error == NULL)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&self->machine.error));
  return FALSE;
}

HlValue
hl_natural_default(const HlType *type)
{
  return type->kind == HL_TYPE_BOOL && !type->optional ? hl_value_bool(FALSE) : HL_BLANK;
}

HlValue
hl_run_gather_result(const HlRun *self, const HlProcedure *procedure)
{
  const HlOutput *const *outputs = (const HlOutput *const *)procedure->outputs->pdata;

  if (procedure->kind == HL_PROCEDURE_FUNCTION)
    return hl_value_copy(self->machine.slots[outputs[0]->slot]);

  HlValue record = hl_value_list(procedure->outputs->len);
  for (guint i = 0; i < procedure->outputs->len; i++)
    record.list->items[i] = hl_value_copy(self->machine.slots[outputs[i]->slot]);
  return record;
}

gboolean
hl_run_evaluate_step(HlRun *self, const HlStep *step, const HlType *type, HlValue *value)
{
  g_autoptr(GHashTable) seen = hl_run_explains(self) ? hl_working_new() : NULL;

  self->machine.seen = seen;
  gboolean done = hl_machine_evaluate(&self->machine, step->value, value);
  self->machine.seen = NULL;
  if (done && seen != NULL)
    hl_run_explain_value(self, seen, step, type);
  return done;
}

static void
say_typed(HlRun *self, const HlStep *step, HlValue value, const char *format)
{
  g_autofree char *text = hl_value_describe(value, step->type, self->machine.naming);

  hl_run_say(self, step->label.rule, format, step->label.name, text);
}

static void
offer_to_type(HlRun *self, const HlStep *step)
{
  if (self->ruling != NULL) {
    self->ruling->need.id = step->label.id;
    self->ruling->need.name = step->label.name;
    self->ruling->need.type = step->type;
  }
}

/* An overridden step still runs, so that it takes the same dice as it did before. */
static gboolean
run_let(HlRun *self, const HlStep *step)
{
  HlMachine *machine = &self->machine;
  gboolean is_typable = self->arguments != NULL && self->depth == 0;
  const HlValue *typed = is_typable ? hl_arguments_get_typed(self->arguments, step) : NULL;
  HlValue value;

  if (!hl_run_evaluate_step(self, step, step->type, &value)) {
    if (!is_typable || !g_error_matches(machine->error, HL_ERROR, HL_ERROR_NEEDS_ANSWER))
      return FALSE;
    if (typed == NULL) {
      if (self->ruling != NULL && self->ruling->need.kind == HL_NEED_NOTHING &&
          hl_arguments_get_type(self->arguments, step->label.id) == step->type &&
          step->type->kind != HL_TYPE_RECORD)
        offer_to_type(self, step);
      return FALSE;
    }
    g_clear_error(&machine->error);
  }
  hl_machine_store(machine, step->slot, value);
  if (typed != NULL) {
    hl_machine_store(machine, step->slot, hl_value_copy(*typed));
    say_typed(self, step, *typed, _("%s: %s, as the table says"));
    if (self->ruling != NULL)
      self->ruling->overridden = TRUE;
  }
  return TRUE;
}

static gboolean
run_ask(HlRun *self, const HlStep *step)
{
  const HlValue *answer =
      self->arguments != NULL ? hl_arguments_get_typed(self->arguments, step) : NULL;

  if (answer == NULL) {
    offer_to_type(self, step);
    if (self->ruling != NULL)
      self->ruling->need.kind = HL_NEED_ANSWER;
    return hl_fail(&self->machine.error, HL_ERROR_NEEDS_ANSWER, _("an answer is needed: %s"),
                   step->label.name);
  }
  hl_machine_store(&self->machine, step->slot, hl_value_copy(*answer));
  say_typed(self, step, *answer, "%s: %s");
  return TRUE;
}

static gboolean
run_message(HlRun *self, const HlStep *step)
{
  g_auto(HlValue) message = HL_BLANK;
  const char *rule = step->label.rule;

  if (!hl_machine_evaluate(&self->machine, step->value, &message))
    return FALSE;
  if (step->kind == HL_STEP_REQUIRE)
    return rule != NULL ? hl_fail(&self->machine.error, HL_ERROR_BAD_INPUT, _("%s (rule %s)"),
                                  message.text, rule)
                        : hl_fail(&self->machine.error, HL_ERROR_BAD_INPUT, "%s", message.text);
  if (step->kind == HL_STEP_NOTE)
    hl_run_say(self, rule, "%s", message.text);
  if (self->ruling != NULL) {
    GPtrArray *kept = step->kind == HL_STEP_NOTE ? self->ruling->notes : self->ruling->warnings;

    if (kept->len < HL_MAX_EXPLANATION_LINES)
      g_ptr_array_add(kept, hl_line_new(self->depth, rule, message.text));
  }
  return TRUE;
}

gboolean
hl_run_start_carries(HlRun *self, const HlStep *repeat)
{
  for (guint i = 0; i < repeat->carries->len; i++) {
    const HlStep *carry = repeat->carries->pdata[i];
    HlValue start;

    if (!hl_machine_evaluate(&self->machine, carry->start, &start))
      return FALSE;
    hl_machine_store(&self->machine, carry->slot, start);
  }
  return TRUE;
}

static gboolean
run_repeat(HlRun *self, const HlStep *step)
{
  HlMachine *machine = &self->machine;
  g_auto(HlWalk) walk = {0};
  gboolean goes_on = hl_run_start_carries(self, step) && hl_walk_start(&walk, machine, step->loop);

  for (guint pass = 1; goes_on && hl_walk_next(&walk, machine); pass++) {
    if (!hl_machine_test(machine, step->when, &goes_on) || !goes_on)
      break;
    if (hl_run_explains(self))
      hl_run_explain_pass(self, step, pass);
    self->depth++;
    goes_on = hl_run_steps(self, step->steps);
    self->depth--;
  }
  return machine->error == NULL;
}

static gboolean
dispatch(HlRun *self, const HlStep *step)
{
  g_auto(HlValue) unused = HL_BLANK;
  gboolean holds = TRUE;

  if (step->kind == HL_STEP_REPEAT)
    return run_repeat(self, step);
  if (!hl_machine_test(&self->machine, step->when, &holds))
    return FALSE;
  if (holds == (step->kind == HL_STEP_REQUIRE))
    return TRUE;

  switch (step->kind) {
  case HL_STEP_LET:
  case HL_STEP_CARRY:
    return run_let(self, step);
  case HL_STEP_ASK:
    return run_ask(self, step);
  case HL_STEP_REQUIRE:
  case HL_STEP_WARN:
  case HL_STEP_NOTE:
    return run_message(self, step);
  case HL_STEP_WHEN:
    return hl_run_steps(self, step->steps);
  case HL_STEP_DO:
    return hl_machine_evaluate(&self->machine, step->value, &unused);
  default:
    return self->ruling == NULL || hl_run_write(self, step);
  }
}

gboolean
hl_run_step(HlRun *self, const HlStep *step)
{
  const HlStep *outer = self->step;
  guint mutes = step->quiet && step->kind != HL_STEP_INSERT;

  self->step = step;
  self->muted += mutes;
  gboolean done = dispatch(self, step);
  self->muted -= mutes;
  self->step = outer;
  return done;
}

gboolean
hl_run_steps(HlRun *self, const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    if (!hl_run_step(self, steps->pdata[i]))
      return FALSE;
  return TRUE;
}
