#include "rules/ruling.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "rules/run.h"

typedef struct {
  HlRun run;
  HlDice *dice;
  guint n_thrown;
} Throwing;

static gboolean
throw_dice(HlMachine *machine, HlChance chance, gint64 *result)
{
  Throwing *self = (Throwing *)machine;
  HlRuling *ruling = self->run.ruling;
  const HlLabel *step = &self->run.step->label;
  gboolean ran_out = FALSE;

  self->n_thrown += chance.count;
  if (self->n_thrown > HL_MAX_LIST_LENGTH)
    return hl_fail(&machine->error, HL_ERROR_LIMIT, _("there are too many dice"));
  chance.name = *step->name != '\0' ? step->name : ruling->procedure->label.name;
  chance.rule = step->rule != NULL ? step->rule : self->run.rule;

  HlRoll *roll = hl_dice_take(self->dice, &chance, &ran_out, &machine->error);
  if (roll == NULL) {
    if (ran_out)
      ruling->need = (HlNeed){HL_NEED_DICE, chance};
    return FALSE;
  }
  g_ptr_array_add(ruling->rolls, roll);
  hl_run_explain_roll(&self->run, roll);
  *result = roll->result;
  return TRUE;
}

static void
cell_use_free(gpointer use)
{
  g_free(((HlCellUse *)use)->address);
  g_free(use);
}

static void
write_clear(gpointer write)
{
  hl_value_clear(&((HlWrite *)write)->value);
}

static HlRuling *
ruling_new(const HlProcedure *procedure)
{
  HlRuling *self = g_new(HlRuling, 1);

  *self = (HlRuling){
      .procedure = procedure,
      .inputs = hl_value_array_new(),
      .outputs = hl_value_array_new(),
      .rolls = g_ptr_array_new_with_free_func((GDestroyNotify)hl_roll_free),
      .lines = hl_line_array_new(),
      .warnings = hl_line_array_new(),
      .notes = hl_line_array_new(),
      .cells = g_ptr_array_new_with_free_func(cell_use_free),
      .writes = g_array_new(FALSE, FALSE, sizeof(HlWrite)),
  };
  g_array_set_clear_func(self->writes, write_clear);
  return self;
}

void
hl_ruling_free(HlRuling *self)
{
  g_clear_error(&self->error);
  g_free(self->need.address);
  g_array_unref(self->inputs);
  g_array_unref(self->outputs);
  g_ptr_array_unref(self->rolls);
  g_ptr_array_unref(self->lines);
  g_ptr_array_unref(self->warnings);
  g_ptr_array_unref(self->notes);
  g_ptr_array_unref(self->cells);
  g_array_unref(self->writes);
  g_free(self->title);
  g_free(self->secret_to);
  g_free(self);
}

/* Even a ruling that stopped halfway has a title and an owner. NULL if it gives no text. */
static char *
try_text(HlRun *run, const HlFormula *formula)
{
  g_auto(HlValue) value = HL_BLANK;

  run->machine.budget = HL_MAX_OPERATIONS;
  run->lines = NULL;
  if (formula != NULL && run->context->world != NULL)
    hl_machine_evaluate(&run->machine, formula->expr, &value);
  g_clear_error(&run->machine.error);
  return value.kind == HL_VALUE_TEXT ? g_strdup(value.text) : NULL;
}

static void
record_need(HlRuling *self, const HlInput *lacking)
{
  HlChartNeed cell = hl_need_from_error(self->error);

  if (lacking != NULL)
    self->need = (HlNeed){HL_NEED_INPUT, .id = lacking->label.id, .name = lacking->label.name,
                          .type = lacking->type};
  if (cell.chart != NULL) {
    self->need.kind = HL_NEED_CELL;
    self->need.chart = cell.chart;
    self->need.address = g_strdup(cell.address);
  }
}

HlRuling *
hl_ruling_run(const HlArguments *arguments, const HlContext *context, HlDice *dice)
{
  const HlProcedure *procedure = hl_arguments_get_procedure(arguments);
  HlRuling *self = ruling_new(procedure);
  Throwing throwing = {.dice = dice};
  HlRun *run = &throwing.run;
  const HlInput *lacking = NULL;

  hl_run_init(run, context, procedure->n_slots);
  run->machine.throw_dice = throw_dice;
  run->arguments = arguments;
  run->ruling = self;
  run->lines = self->lines;
  run->rule = procedure->label.rule;
  if (hl_run_take_inputs(run, &lacking))
    hl_run_steps(run, procedure->steps);
  self->error = g_steal_pointer(&run->machine.error);

  for (guint i = 0; i < procedure->inputs->len; i++)
    hl_value_array_add(self->inputs, hl_value_copy(run->machine.slots[i]));
  for (guint i = 0; i < procedure->outputs->len && self->error == NULL; i++) {
    const HlOutput *output = procedure->outputs->pdata[i];

    hl_value_array_add(self->outputs, hl_value_copy(run->machine.slots[output->slot]));
  }
  if (self->error != NULL) {
    g_array_set_size(self->writes, 0);
    record_need(self, lacking);
  }
  self->secret_to = try_text(run, procedure->secret_to);
  self->title = try_text(run, procedure->title);
  if (self->title == NULL)
    self->title = g_strdup(procedure->label.name);
  hl_run_finish(run, procedure->n_slots, NULL);
  return self;
}

char *
hl_ruling_format_dice(const HlRuling *self)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < self->rolls->len; i++) {
    g_autofree char *roll = hl_roll_format(self->rolls->pdata[i]);

    g_string_append_printf(text, "%s%s", i > 0 ? "," : "", roll);
  }
  return g_string_free(text, FALSE);
}

static void
append_line(GString *text, guint depth, const char *line, const char *rule)
{
  g_string_append_printf(text, "%*s%s", 2 * (int)depth, "", line);
  g_string_append_printf(text, rule != NULL ? "  [%s]\n" : "\n", rule);
}

static void
append_value(GString *text, const HlLabel *label, HlValue value, const HlType *type,
             HlNaming naming)
{
  g_autofree char *described = hl_value_describe(value, type, naming);

  g_string_append_printf(text, "  %s: %s\n", label->name, *described != '\0' ? described : "–");
}

static gboolean
is_worth_stating(const HlInput *input, HlValue value)
{
  gboolean is_nothing = hl_value_is_blank(value) ||
                        (value.kind == HL_VALUE_LIST && value.list->length == 0) ||
                        (value.kind <= HL_VALUE_NUMBER && value.integer == 0);
  const HlExpr *fallback = input->fallback != NULL ? input->fallback->expr : NULL;

  if (fallback != NULL && fallback->kind == HL_EXPR_CONSTANT)
    return !hl_value_equal(fallback->constant, value);
  return input->required || !is_nothing;
}

char *
hl_ruling_describe(const HlRuling *self, const HlContext *context)
{
  const HlProcedure *procedure = self->procedure;
  HlNaming naming = hl_context_get_naming(context);
  GString *text = g_string_new(NULL);

  append_line(text, 0, self->title, procedure->label.rule);
  for (guint i = 0; i < self->inputs->len; i++) {
    const HlInput *input = procedure->inputs->pdata[i];
    HlValue value = g_array_index(self->inputs, HlValue, i);

    if (is_worth_stating(input, value))
      append_value(text, &input->label, value, input->type, naming);
  }
  if (self->lines->len > 0)
    append_line(text, 0, _("Working"), NULL);
  for (guint i = 0; i < self->lines->len; i++) {
    const HlLine *line = self->lines->pdata[i];

    append_line(text, line->depth + 1, line->text, line->rule);
  }
  for (guint i = 0; i < self->warnings->len; i++) {
    const HlLine *line = self->warnings->pdata[i];
    g_autofree char *warning = g_strdup_printf(_("Warning: %s"), line->text);

    append_line(text, 0, warning, line->rule);
  }
  if (self->error != NULL || self->outputs->len > 0)
    append_line(text, 0, self->error != NULL ? self->error->message : _("Result"), NULL);
  for (guint i = 0; i < self->outputs->len; i++) {
    const HlOutput *output = procedure->outputs->pdata[i];

    append_value(text, &output->label, g_array_index(self->outputs, HlValue, i), output->type,
                 naming);
  }
  return g_strchomp(g_string_free(text, FALSE));
}
