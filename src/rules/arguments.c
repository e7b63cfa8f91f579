/* The values given to a procedure, and the defaults that complete them. */
#include <glib/gi18n.h>

#include "rules/run.h"

typedef struct {
  gboolean given;
  HlValue value;
} Entry;

struct HlArguments {
  const HlProcedure *procedure;
  Entry *entries; /* for each input, and then for each typable step */
  guint n_entries;
};

/* An HlInput or an HlStep. */
static const HlLabel *
get_owner(const HlProcedure *procedure, guint index)
{
  guint n_inputs = procedure->inputs->len;

  return index < n_inputs ? procedure->inputs->pdata[index]
                          : procedure->typable->pdata[index - n_inputs];
}

static int
find_entry(const HlArguments *self, const char *id)
{
  for (guint i = 0; i < self->n_entries; i++)
    if (strcmp(get_owner(self->procedure, i)->id, id) == 0)
      return (int)i;
  return -1;
}

HlArguments *
hl_arguments_new(const HlProcedure *procedure)
{
  HlArguments *self = g_new(HlArguments, 1);
  guint count = procedure->inputs->len + procedure->typable->len;

  *self = (HlArguments){procedure, g_new0(Entry, count), count};
  return self;
}

HlArguments *
hl_arguments_copy(const HlArguments *self)
{
  HlArguments *copy = hl_arguments_new(self->procedure);

  for (guint i = 0; i < self->n_entries; i++)
    copy->entries[i] = (Entry){self->entries[i].given, hl_value_copy(self->entries[i].value)};
  return copy;
}

void
hl_arguments_free(HlArguments *self)
{
  for (guint i = 0; i < self->n_entries; i++)
    hl_value_clear(&self->entries[i].value);
  g_free(self->entries);
  g_free(self);
}

const HlProcedure *
hl_arguments_get_procedure(const HlArguments *self)
{
  return self->procedure;
}

const HlType *
hl_arguments_get_type(const HlArguments *self, const char *id)
{
  int index = find_entry(self, id);

  if (index < 0)
    return NULL;
  const HlLabel *owner = get_owner(self->procedure, (guint)index);
  return (guint)index < self->procedure->inputs->len ? ((const HlInput *)owner)->type
                                                     : ((const HlStep *)owner)->type;
}

static gboolean
refuse_name(const HlProcedure *procedure, const char *id, GError **error)
{
  g_autofree char *hint = hl_declaration_hint(procedure->inputs, id);

  return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s has no input called “%s”%s"), procedure->label.id,
                 id, hint);
}

gboolean
hl_arguments_parse(HlArguments *self, const HlContext *context, const char *id, const char *text,
                   GError **error)
{
  int index = find_entry(self, id);
  g_auto(HlValue) value = HL_BLANK;

  if (index < 0)
    return refuse_name(self->procedure, id, error);

  const HlLabel *owner = get_owner(self->procedure, (guint)index);
  const HlStep *step = (guint)index < self->procedure->inputs->len ? NULL : (const HlStep *)owner;
  const HlRange *range = step == NULL                ? &((const HlInput *)owner)->range
                         : step->kind == HL_STEP_ASK ? &step->range
                                                     : NULL;
  if (!hl_value_parse(text, hl_arguments_get_type(self, id), hl_context_get_naming(context), &value,
                      error) ||
      (range != NULL && !hl_range_check(range, value, error))) {
    g_prefix_error(error, "%s: ", id);
    return FALSE;
  }
  hl_arguments_set(self, id, value);
  return TRUE;
}

static void
replace_entry(HlArguments *self, const char *id, Entry entry)
{
  int index = find_entry(self, id);

  g_return_if_fail(index >= 0);
  hl_value_clear(&self->entries[index].value);
  self->entries[index] = entry;
}

void
hl_arguments_set(HlArguments *self, const char *id, HlValue value)
{
  replace_entry(self, id, (Entry){TRUE, hl_value_copy(value)});
}

void
hl_arguments_unset(HlArguments *self, const char *id)
{
  replace_entry(self, id, (Entry){0});
}

const HlValue *
hl_arguments_get(const HlArguments *self, const char *id)
{
  int index = find_entry(self, id);

  return index >= 0 && self->entries[index].given ? &self->entries[index].value : NULL;
}

const HlValue *
hl_arguments_get_typed(const HlArguments *self, const HlStep *step)
{
  for (guint i = self->procedure->inputs->len; i < self->n_entries; i++) {
    const HlStep *owner = (const HlStep *)get_owner(self->procedure, i);

    /* Steps in different <when> blocks may share an id, and then they share what was typed. */
    if (self->entries[i].given && g_str_equal(owner->label.id, step->label.id) &&
        owner->kind == step->kind && hl_type_accepts(step->type, owner->type))
      return &self->entries[i].value;
  }
  return NULL;
}

GStrv
hl_arguments_list(const HlArguments *self)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (guint i = 0; i < self->n_entries; i++)
    if (self->entries[i].given)
      g_strv_builder_add(ids, get_owner(self->procedure, i)->id);
  return g_strv_builder_end(ids);
}

/* Blank where it cannot be worked out; `error` (nullable) then says why. */
static HlValue
try_formula(HlRun *run, const HlFormula *formula, GError **error)
{
  HlValue value = HL_BLANK;

  if (run->context->world != NULL || !(formula->expr->effects & HL_EFFECT_READS_GAME))
    hl_machine_evaluate(&run->machine, formula->expr, &value);
  if (run->machine.error != NULL)
    g_propagate_error(error, g_steal_pointer(&run->machine.error));
  return value;
}

static gboolean
may_hold(HlRun *run, const HlFormula *condition)
{
  return condition == NULL ||
         !hl_value_equal(try_formula(run, condition, NULL), hl_value_bool(FALSE));
}

/* `errors` is nullable, and otherwise has a place for each input. */
static void
fill_slots(HlRun *run, GError **errors)
{
  const HlArguments *self = run->arguments;

  for (guint i = 0; i < self->procedure->inputs->len; i++) {
    const HlInput *input = self->procedure->inputs->pdata[i];

    run->machine.slots[i] = self->entries[i].given ? hl_value_copy(self->entries[i].value)
                            : input->fallback != NULL
                                ? try_formula(run, input->fallback, errors ? &errors[i] : NULL)
                            : input->required ? HL_BLANK
                                              : hl_natural_default(input->type);
  }
}

static gboolean
is_lacking(HlRun *run, const HlInput *input, const GError *cause)
{
  gboolean is_blank = hl_value_is_blank(run->machine.slots[input->index]);

  if (run->arguments->entries[input->index].given)
    return is_blank && !input->type->optional;
  return (input->required || cause != NULL || (is_blank && !input->type->optional)) &&
         may_hold(run, input->when);
}

gboolean
hl_run_take_inputs(HlRun *self, const HlInput **lacking)
{
  const HlProcedure *procedure = self->arguments->procedure;
  const GPtrArray *inputs = procedure->inputs;
  g_autofree GError **errors = g_new0(GError *, inputs->len + 1);
  GError **error = &self->machine.error;

  *lacking = NULL;
  if (self->context->world == NULL && (procedure->effects & HL_EFFECT_READS_GAME))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” has a meaning only in a game"),
                   procedure->label.name);
  fill_slots(self, errors);
  for (guint i = 0; i < inputs->len; i++) {
    const HlInput *input = inputs->pdata[i];

    if (*lacking == NULL && is_lacking(self, input, errors[i])) {
      *lacking = input;
      if (errors[i] != NULL)
        *error = g_steal_pointer(&errors[i]);
      else
        hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: a value is needed (%s)"), input->label.id,
                input->label.name);
    }
    g_clear_error(&errors[i]);
  }
  return *lacking == NULL;
}

static void
start_form(HlRun *run, const HlArguments *self, const HlContext *context)
{
  hl_run_init(run, context, self->procedure->n_slots);
  run->arguments = self;
  fill_slots(run, NULL);
}

HlValue
hl_arguments_get_effective(const HlArguments *self, const HlContext *context, const HlInput *input)
{
  HlRun run;

  start_form(&run, self, context);
  HlValue value = hl_value_steal(&run.machine.slots[input->index]);
  hl_run_finish(&run, self->procedure->n_slots, NULL);
  return value;
}

static gboolean
form_allows(const HlArguments *self, const HlContext *context, const HlFormula *condition,
            const HlInput *input, const HlValue *candidate)
{
  HlRun run;

  if (condition == NULL)
    return TRUE;
  start_form(&run, self, context);
  if (candidate != NULL)
    hl_machine_store(&run.machine, input->index, hl_value_copy(*candidate));
  gboolean allows = may_hold(&run, condition);
  hl_run_finish(&run, self->procedure->n_slots, NULL);
  return allows;
}

gboolean
hl_arguments_applies(const HlArguments *self, const HlContext *context, const HlInput *input)
{
  return form_allows(self, context, input->when, input, NULL);
}

gboolean
hl_arguments_offers(const HlArguments *self, const HlContext *context, const HlInput *input,
                    HlValue row)
{
  return form_allows(self, context, input->where, input, &row);
}
