#include "formula/machine.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/fraction.h"
#include "formula/working.h"

#define FEW_OPERANDS 6

void
hl_machine_store(HlMachine *self, guint slot, HlValue value)
{
  hl_value_clear(&self->slots[slot]);
  self->slots[slot] = value;
}

gboolean
hl_machine_fail(HlMachine *self, const HlExpr *expr, const char *message)
{
  hl_fail_at(&self->error, expr->source, "%s", message);
  /* The ruleset was checked when it loaded, so it is the values given that are at fault. */
  self->error->code = HL_ERROR_BAD_INPUT;
  return FALSE;
}

gboolean
hl_machine_fail_overflow(HlMachine *self, const HlExpr *expr)
{
  return hl_machine_fail(self, expr, _("a number is too large to work with exactly"));
}

gboolean
hl_machine_spend(HlMachine *self, gint64 operations)
{
  self->budget -= operations;
  return self->budget >= 0 ||
         hl_fail(&self->error, HL_ERROR_LIMIT, _("this calculation is too long to finish"));
}

gboolean
hl_machine_reserve(HlMachine *self, const HlExpr *expr, gint64 length)
{
  if (length <= HL_MAX_LIST_LENGTH)
    return hl_machine_spend(self, length);
  hl_machine_fail(self, expr, _("the list is too long"));
  self->error->code = HL_ERROR_LIMIT;
  return FALSE;
}

gboolean
hl_machine_test(HlMachine *self, const HlExpr *condition, gboolean *holds)
{
  HlValue value = hl_value_bool(TRUE);

  if (condition != NULL && !hl_machine_evaluate(self, condition, &value))
    return FALSE;
  *holds = hl_value_is_true(value);
  return !hl_value_is_blank(value) ||
         hl_machine_fail(self, condition, _("a condition is blank; test first with “!= blank”"));
}

gboolean
hl_walk_start(HlWalk *self, HlMachine *machine, const HlLoop *loop)
{
  self->loop = loop;
  self->length = G_MAXUINT;
  for (guint i = 0; i < loop->n_lists; i++) {
    if (!hl_machine_evaluate(machine, loop->lists[i], &self->lists[i]))
      return FALSE;
    self->is_blank |= hl_value_is_blank(self->lists[i]);
    self->length = self->is_blank ? 0 : MIN(self->length, self->lists[i].list->length);
  }
  for (guint i = 0; i < loop->n_lists && !self->is_blank; i++)
    if (self->lists[i].list->length != self->length)
      return hl_machine_fail(machine, loop->lists[i],
                             _("lists that go together must have the same length"));
  return TRUE;
}

gboolean
hl_walk_next(HlWalk *self, HlMachine *machine)
{
  const HlLoop *loop = self->loop;
  gboolean passes = FALSE;

  for (; !passes && self->position < self->length; self->position++) {
    for (guint i = 0; i < loop->n_lists; i++)
      hl_machine_store(machine, loop->slots[i],
                       hl_value_copy(self->lists[i].list->items[self->position]));
    if (!hl_machine_spend(machine, 1) || !hl_machine_test(machine, loop->where, &passes))
      return FALSE;
  }
  return passes;
}

void
hl_walk_clear(HlWalk *self)
{
  hl_values_clear(self->lists, HL_MAX_LOOP_LISTS);
}

static gboolean
gather_items(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  g_autoptr(GArray) items = hl_value_array_new();
  g_auto(HlWalk) walk = {0};

  if (!hl_walk_start(&walk, self, expr->loop))
    return FALSE;
  while (hl_walk_next(&walk, self)) {
    HlValue item;

    if (!hl_machine_evaluate(self, expr->operands[0], &item))
      return FALSE;
    g_array_append_val(items, item);
    if (!hl_machine_spend(self, hl_value_weigh(item)))
      return FALSE;
  }
  if (self->error == NULL && !walk.is_blank)
    *result = hl_value_list_take(items);
  return self->error == NULL;
}

static gboolean
evaluate_each(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  GHashTable *seen = g_steal_pointer(&self->seen);
  gboolean done = gather_items(self, expr, result);

  self->seen = seen;
  return done;
}

static gboolean
evaluate_list(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  g_auto(HlValue) list = hl_value_list(expr->n_operands);

  for (guint i = 0; i < expr->n_operands; i++)
    if (!hl_machine_evaluate(self, expr->operands[i], &list.list->items[i]) ||
        !hl_machine_spend(self, hl_value_weigh(list.list->items[i])))
      return FALSE;
  *result = hl_value_steal(&list);
  return TRUE;
}

static gboolean
evaluate_logic(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  gboolean holds = FALSE;

  if (!hl_machine_test(self, expr->operands[0], &holds))
    return FALSE;
  if (expr->kind == HL_EXPR_NOT)
    holds = !holds;
  else if (holds == (expr->kind == HL_EXPR_AND) &&
           !hl_machine_test(self, expr->operands[1], &holds))
    return FALSE;
  *result = hl_value_bool(holds);
  return TRUE;
}

static gboolean
evaluate_if(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  for (guint i = 0; i + 1 < expr->n_operands; i += 2) {
    gboolean holds = FALSE;

    if (!hl_machine_test(self, expr->operands[i], &holds))
      return FALSE;
    if (holds)
      return hl_machine_evaluate(self, expr->operands[i + 1], result);
  }
  return hl_machine_evaluate(self, expr->operands[expr->n_operands - 1], result);
}

static gboolean
evaluate_tally(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  HlValue total = hl_value_int(0);

  for (guint i = 0; i < expr->n_operands; i += 2) {
    HlValue amount = hl_value_int(0);
    gboolean holds = FALSE;

    if (!hl_machine_test(self, expr->operands[i], &holds) ||
        (holds && !hl_machine_evaluate(self, expr->operands[i + 1], &amount)))
      return FALSE;
    if (hl_value_is_blank(amount) || hl_value_is_blank(total))
      total = HL_BLANK;
    else if (!hl_fraction_add(total, amount, &total))
      return hl_machine_fail_overflow(self, expr);
  }
  *result = total;
  return TRUE;
}

static gboolean
evaluate_otherwise(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  for (guint i = 0; i < expr->n_operands && hl_value_is_blank(*result); i++)
    if (!hl_machine_evaluate(self, expr->operands[i], result))
      return FALSE;
  return TRUE;
}

static gboolean
evaluate_known(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  if (!hl_machine_evaluate(self, expr->operands[0], result) &&
      g_error_matches(self->error, HL_ERROR, HL_ERROR_NEEDS_ANSWER))
    g_clear_error(&self->error);
  return self->error == NULL;
}

static gboolean
evaluate_apply(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  HlValue few[FEW_OPERANDS];
  HlValue *operands = expr->n_operands <= FEW_OPERANDS ? few : g_new(HlValue, expr->n_operands);
  gboolean done = TRUE;
  gboolean any_blank = FALSE;
  guint count = 0;

  for (; done && count < expr->n_operands; count++) {
    operands[count] = HL_BLANK;
    done = expr->operands[count] == NULL ||
           hl_machine_evaluate(self, expr->operands[count], &operands[count]);
    any_blank |= hl_value_is_blank(operands[count]);
  }
  if (done && (expr->takes_blanks || !any_blank))
    done = expr->apply(self, expr, operands, result);
  hl_values_clear(operands, count);
  if (operands != few)
    g_free(operands);
  return done;
}

static gboolean
is_member(HlValue item, const HlList *list)
{
  for (guint i = 0; i < list->length; i++)
    if (hl_value_equal(item, list->items[i]))
      return TRUE;
  return FALSE;
}

static gboolean
calculate(HlExprKind kind, HlValue a, HlValue b, HlValue *result)
{
  switch (kind) {
  case HL_EXPR_ADD:
    return hl_fraction_add(a, b, result);
  case HL_EXPR_SUBTRACT:
    return hl_fraction_subtract(a, b, result);
  case HL_EXPR_MULTIPLY:
    return hl_fraction_multiply(a, b, result);
  default:
    return hl_fraction_divide(a, b, result);
  }
}

static gboolean
is_in_order(HlExprKind kind, int order)
{
  return order == 0  ? kind == HL_EXPR_AT_LEAST || kind == HL_EXPR_AT_MOST
         : order > 0 ? kind == HL_EXPR_AT_LEAST || kind == HL_EXPR_GREATER
                     : kind == HL_EXPR_AT_MOST || kind == HL_EXPR_UNDER;
}

static gboolean
operate(HlMachine *self, const HlExpr *expr, HlValue a, HlValue b, HlValue *result)
{
  if (expr->kind == HL_EXPR_EQUAL || expr->kind == HL_EXPR_UNEQUAL) {
    *result = hl_value_bool(hl_value_equal(a, b) == (expr->kind == HL_EXPR_EQUAL));
    return hl_machine_spend(self, hl_value_weigh(a));
  }
  if (hl_value_is_blank(b) || (hl_value_is_blank(a) && expr->kind != HL_EXPR_IN))
    return TRUE;

  switch (expr->kind) {
  case HL_EXPR_IN:
    *result = hl_value_bool(is_member(a, b.list));
    return hl_machine_spend(self, b.list->length * (1 + hl_value_weigh(a)) / 8);
  case HL_EXPR_INDEX:
    if (b.integer >= 1 && b.integer <= a.list->length)
      *result = hl_value_copy(a.list->items[b.integer - 1]);
    return TRUE;
  case HL_EXPR_GREATER:
  case HL_EXPR_AT_LEAST:
  case HL_EXPR_UNDER:
  case HL_EXPR_AT_MOST:
    *result = hl_value_bool(is_in_order(expr->kind, hl_type_compare(expr->target, a, b)));
    return TRUE;
  default:
    if (expr->kind == HL_EXPR_DIVIDE && b.integer == 0)
      return hl_machine_fail(self, expr, _("a number is divided by zero"));
    return calculate(expr->kind, a, b, result) || hl_machine_fail_overflow(self, expr);
  }
}

static gboolean
evaluate_binary(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  g_auto(HlValue) left = HL_BLANK;
  g_auto(HlValue) right = HL_BLANK;

  return hl_machine_evaluate(self, expr->operands[0], &left) &&
         hl_machine_evaluate(self, expr->operands[1], &right) &&
         operate(self, expr, left, right, result);
}

static gboolean
dispatch(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  switch (expr->kind) {
  case HL_EXPR_CONSTANT:
    *result = hl_value_copy(expr->constant);
    return TRUE;
  case HL_EXPR_SLOT:
    *result = hl_value_copy(self->slots[expr->slot]);
    return TRUE;
  case HL_EXPR_LABELLED:
    return hl_machine_evaluate(self, expr->operands[0], result);
  case HL_EXPR_NEGATE:
    if (!hl_machine_evaluate(self, expr->operands[0], result))
      return FALSE;
    result->integer = -result->integer;
    return TRUE;
  case HL_EXPR_LIST:
    return evaluate_list(self, expr, result);
  case HL_EXPR_EACH:
    return evaluate_each(self, expr, result);
  case HL_EXPR_NOT:
  case HL_EXPR_AND:
  case HL_EXPR_OR:
    return evaluate_logic(self, expr, result);
  case HL_EXPR_IF:
    return evaluate_if(self, expr, result);
  case HL_EXPR_TALLY:
    return evaluate_tally(self, expr, result);
  case HL_EXPR_OTHERWISE:
    return evaluate_otherwise(self, expr, result);
  case HL_EXPR_KNOWN:
    return evaluate_known(self, expr, result);
  case HL_EXPR_APPLY:
    if (expr->sums_throws && self->sum_throws != NULL)
      return self->sum_throws(self, expr->operands[0], result);
    return evaluate_apply(self, expr, result);
  default:
    return evaluate_binary(self, expr, result);
  }
}

gboolean
hl_machine_evaluate(HlMachine *self, const HlExpr *expr, HlValue *result)
{
  *result = HL_BLANK;
  if (!hl_machine_spend(self, 1) || !dispatch(self, expr, result)) {
    hl_value_clear(result);
    return FALSE;
  }
  if (self->seen != NULL)
    hl_working_record(self->seen, expr, *result);
  return TRUE;
}
