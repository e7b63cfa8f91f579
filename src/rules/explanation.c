/* The lines with which a ruling shows its work. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/working.h"
#include "rules/run.h"

HlLine *
hl_line_new(guint depth, const char *rule, const char *text)
{
  HlLine *self = g_new(HlLine, 1);

  *self = (HlLine){depth, rule, g_strdup(text)};
  return self;
}

static void
line_free(gpointer line)
{
  g_free(((HlLine *)line)->text);
  g_free(line);
}

GPtrArray *
hl_line_array_new(void)
{
  return g_ptr_array_new_with_free_func(line_free);
}

gboolean
hl_run_explains(const HlRun *self)
{
  return self->lines != NULL && self->muted == 0 && self->lines->len <= HL_MAX_EXPLANATION_LINES;
}

void
hl_run_say(HlRun *self, const char *rule, const char *format, ...)
{
  if (self->lines == NULL || self->lines->len > HL_MAX_EXPLANATION_LINES)
    return;

  va_list args;
  va_start(args, format);
  g_autofree char *text = g_strdup_vprintf(format, args);
  va_end(args);
  g_ptr_array_add(self->lines,
                  self->lines->len < HL_MAX_EXPLANATION_LINES
                      ? hl_line_new(self->depth, rule != NULL ? rule : self->rule, text)
                      : hl_line_new(0, NULL, _("The rest is too long to show.")));
}

static void
explain_modifiers(HlRun *self, GHashTable *seen, const HlStep *step)
{
  for (guint i = 1; i < step->value->n_operands; i += 2) {
    const HlExpr *line = step->value->operands[i];
    const HlValue *amount = hl_working_get(seen, line);

    if (amount == NULL || *line->name == '\0' || hl_value_equal(*amount, hl_value_int(0)))
      continue;
    g_autofree char *working = hl_working_describe(seen, line, line->type, self->machine.naming);
    gboolean is_bare_gain = amount->integer > 0 && strchr(working, '=') == NULL;
    self->depth++;
    hl_run_say(self, line->rule != NULL ? line->rule : step->label.rule, "%s: %s%s", line->name,
               is_bare_gain ? "+" : "", working);
    self->depth--;
  }
}

/* Whether the lines before have said it all: the dice, or each output of a call. */
static gboolean
is_said_already(const HlExpr *expr)
{
  gboolean is_throw = expr->kind == HL_EXPR_APPLY && expr->apply != hl_apply_call &&
                      (g_str_equal(expr->name, "roll") || g_str_equal(expr->name, "pool"));

  return is_throw || expr->type->kind == HL_TYPE_RECORD;
}

void
hl_run_explain_value(HlRun *self, GHashTable *seen, const HlStep *step, const HlType *type)
{
  const HlExpr *branch = hl_working_find_branch(seen, step->value);
  gboolean is_case = branch->kind == HL_EXPR_LABELLED;
  const char *rule = is_case && branch->rule != NULL ? branch->rule : step->label.rule;

  if (is_said_already(step->value))
    return;

  g_autofree char *working = hl_working_describe(seen, step->value, type, self->machine.naming);
  if (is_case && *branch->name != '\0')
    hl_run_say(self, rule, "%s: %s (%s)", step->label.name, working, branch->name);
  else
    hl_run_say(self, rule, "%s: %s", step->label.name, working);
  if (step->value->kind == HL_EXPR_TALLY)
    explain_modifiers(self, seen, step);
}

void
hl_run_explain_roll(HlRun *self, const HlRoll *roll)
{
  const HlChance *chance = &roll->chance;
  g_autofree char *dice = hl_chance_describe(chance);
  g_autoptr(GString) thrown = g_string_new(NULL);

  for (guint i = 0; roll->faces != NULL && i < chance->count; i++)
    g_string_append_printf(thrown, "%s%u",
                           i == 0                           ? ""
                           : chance->kind == HL_CHANCE_POOL ? " "
                                                            : " + ",
                           roll->faces[i]);
  if (thrown->len > 0 && (chance->kind == HL_CHANCE_POOL || chance->count > 1))
    g_string_append(thrown, " = ");
  if (chance->kind == HL_CHANCE_POOL)
    g_string_append_printf(thrown, ngettext("%d hit", "%d hits", roll->result), (int)roll->result);
  else if (roll->faces == NULL || chance->count > 1)
    g_string_append_printf(thrown, "%d", (int)roll->result);
  hl_run_say(self, chance->rule, "%s (%s): %s", chance->name, dice, thrown->str);
}

void
hl_run_explain_pass(HlRun *self, const HlStep *repeat, guint number)
{
  const HlLoop *loop = repeat->loop;
  HlValue item = self->machine.slots[loop->slots[0]];
  const char *name = *repeat->label.name != '\0' ? repeat->label.name : _("Round");
  g_autofree char *what = hl_value_describe(item, loop->lists[0]->type->item, self->machine.naming);

  if (hl_value_equal(item, hl_value_int(number)) || item.kind == HL_VALUE_LIST)
    hl_run_say(self, repeat->label.rule, "%s %u", name, number);
  else if (item.kind == HL_VALUE_ROW && *repeat->label.name == '\0')
    hl_run_say(self, repeat->label.rule, "%s", what);
  else
    hl_run_say(self, repeat->label.rule, "%s %u: %s", name, number, what);
}
