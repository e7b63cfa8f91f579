/* Arithmetic and dice. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/builtins.h"
#include "formula/fraction.h"

/* A list's items, or a lone value as a list of one. */
static const HlValue *
spread(const HlValue *operand, guint *count)
{
  *count = operand->kind == HL_VALUE_LIST ? operand->list->length : 1;
  return operand->kind == HL_VALUE_LIST ? operand->list->items : operand;
}

static const HlType *
unify_items(HlChecker *checker, HlExpr *call)
{
  const HlType *common = hl_type_simple(HL_TYPE_NOTHING);

  for (guint i = 0; i < call->n_operands && common != NULL; i++) {
    const HlType *type = call->operands[i]->type;

    common = hl_checker_unify(checker, common, type->kind == HL_TYPE_LIST ? type->item : type,
                              call->operands[i]->source);
  }
  return common;
}

static gboolean
rolls(const HlExpr *expr, gpointer found)
{
  *(gboolean *)found |= (expr->effects & HL_EFFECT_ROLLS) != 0;
  return FALSE;
}

static const HlType *
infer_sum(HlChecker *checker, HlExpr *call)
{
  const HlExpr *first = call->operands[0];
  const HlType *items = unify_items(checker, call);
  gboolean loop_rolls = FALSE;

  hl_loop_walk(first->loop, rolls, &loop_rolls);
  call->sums_throws = call->n_operands == 1 && first->kind == HL_EXPR_EACH &&
                      (first->effects & HL_EFFECT_ROLLS) && !loop_rolls;
  return items != NULL ? hl_checker_unify(checker, hl_type_simple(HL_TYPE_INT), items, call->source)
                       : NULL;
}

HL_APPLY(apply_sum)
{
  *result = hl_value_int(0);
  for (guint i = 0; i < expr->n_operands; i++) {
    guint count = 0;
    const HlValue *items = spread(&operands[i], &count);

    for (guint j = 0; j < count; j++)
      if (!hl_value_is_blank(items[j]) && !hl_fraction_add(*result, items[j], result))
        return hl_machine_fail_overflow(machine, expr);
    if (!hl_machine_spend(machine, count))
      return FALSE;
  }
  return TRUE;
}

static const HlType *
infer_extreme(HlChecker *checker, HlExpr *call)
{
  const HlType *items = unify_items(checker, call);

  return items != NULL ? hl_checker_order(checker, items, items, call->source) : NULL;
}

static gboolean
find_extreme(HlMachine *machine, const HlExpr *expr, const HlValue *operands, int direction,
             HlValue *result)
{
  HlValue best = HL_BLANK;

  for (guint i = 0; i < expr->n_operands; i++) {
    guint count = 0;
    const HlValue *items = spread(&operands[i], &count);

    for (guint j = 0; j < count; j++)
      if (!hl_value_is_blank(items[j]) &&
          (hl_value_is_blank(best) || hl_type_compare(expr->type, items[j], best) * direction > 0))
        best = items[j];
    if (!hl_machine_spend(machine, count))
      return FALSE;
  }
  *result = hl_value_copy(best);
  return TRUE;
}

HL_APPLY(apply_min)
{
  return find_extreme(machine, expr, operands, -1, result);
}

HL_APPLY(apply_max)
{
  return find_extreme(machine, expr, operands, 1, result);
}

HL_APPLY(apply_clamp)
{
  *result = hl_fraction_compare(operands[0], operands[2]) > 0 ? operands[2] : operands[0];
  if (hl_fraction_compare(*result, operands[1]) < 0)
    *result = operands[1];
  return TRUE;
}

HL_APPLY(apply_down)
{
  *result = hl_value_int(hl_fraction_floor(operands[0]));
  return TRUE;
}

HL_APPLY(apply_up)
{
  *result = hl_value_int(hl_fraction_ceiling(operands[0]));
  return TRUE;
}

HL_APPLY(apply_nearest)
{
  *result = hl_value_int(hl_fraction_nearest(operands[0]));
  return TRUE;
}

HL_APPLY(apply_abs)
{
  *result = operands[0];
  result->integer = ABS(result->integer);
  return TRUE;
}

/* The remainder has the sign of the divisor, as in a spreadsheet. */
HL_APPLY(apply_mod)
{
  HlValue part;

  if (operands[1].integer == 0)
    return hl_machine_fail(machine, expr, _("a number is divided by zero"));
  return (hl_fraction_divide(operands[0], operands[1], &part) &&
          hl_fraction_multiply(hl_value_int(hl_fraction_floor(part)), operands[1], &part) &&
          hl_fraction_subtract(operands[0], part, result)) ||
         hl_machine_fail_overflow(machine, expr);
}

HL_APPLY(apply_power)
{
  if (operands[1].integer < 0)
    return hl_machine_fail(machine, expr, _("the power may not be negative"));
  if (!hl_machine_spend(machine, MIN(operands[1].integer, G_MAXINT32)))
    return FALSE;
  *result = hl_value_int(1);
  for (gint64 i = 0; i < operands[1].integer; i++)
    if (!hl_fraction_multiply(*result, operands[0], result))
      return hl_machine_fail_overflow(machine, expr);
  return TRUE;
}

static const HlType *
infer_ones(HlChecker *checker, HlExpr *call)
{
  const HlType *items = unify_items(checker, call);

  if (items == NULL ||
      !hl_checker_unify(checker, hl_type_simple(HL_TYPE_BOOL), items, call->source))
    return NULL;
  return hl_type_simple(HL_TYPE_INT);
}

HL_APPLY(apply_ones)
{
  *result = hl_value_int(0);
  for (guint i = 0; i < expr->n_operands; i++) {
    guint count = 0;
    const HlValue *items = spread(&operands[i], &count);

    for (guint j = 0; j < count; j++)
      result->integer += hl_value_is_true(items[j]);
    if (!hl_machine_spend(machine, count))
      return FALSE;
  }
  return TRUE;
}

static gboolean
throw_dice(HlMachine *machine, const HlExpr *expr, HlChance chance, gint64 count, gint64 sides,
           HlValue *result)
{
  *result = hl_value_int(0);
  if (count <= 0)
    return TRUE;
  if (count > HL_MAX_DICE)
    return hl_machine_fail(machine, expr, _("there are too many dice"));
  if (sides < 1 || sides > HL_MAX_DIE_SIDES)
    return hl_machine_fail(machine, expr, _("no die has that number of sides"));
  chance.count = (guint)count;
  chance.sides = (guint)sides;
  return hl_machine_spend(machine, count) && machine->throw_dice(machine, chance, &result->integer);
}

HL_APPLY(apply_roll)
{
  gint64 sides = expr->n_operands > 1 ? operands[1].integer : 6;

  return throw_dice(machine, expr, (HlChance){HL_CHANCE_ROLL}, operands[0].integer, sides, result);
}

HL_APPLY(apply_pool)
{
  HlChance chance = {HL_CHANCE_POOL, .target = operands[1].integer};
  gint64 sides = expr->n_operands > 2 ? operands[2].integer : 6;

  return throw_dice(machine, expr, chance, operands[0].integer, sides, result);
}

#define GATHERS (HL_BUILTIN_TAKES_BLANKS | HL_BUILTIN_SHOWS_WORKING)

const HlBuiltin hl_number_builtins[] = {
    {"sum", "a+", apply_sum, .infer = infer_sum, .flags = GATHERS},
    {"min", "a+", apply_min, .infer = infer_extreme, .flags = GATHERS},
    {"max", "a+", apply_max, .infer = infer_extreme, .flags = GATHERS},
    {"clamp", "nnn", apply_clamp, .infer = unify_items, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"down", "n", apply_down, HL_TYPE_INT, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"up", "n", apply_up, HL_TYPE_INT, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"nearest", "n", apply_nearest, HL_TYPE_INT, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"abs", "n", apply_abs, .infer = unify_items, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"mod", "nn", apply_mod, .infer = unify_items, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"power", "ni", apply_power, .infer = unify_items, .flags = HL_BUILTIN_SHOWS_WORKING},
    {"ones", "a+", apply_ones, .infer = infer_ones, .flags = HL_BUILTIN_TAKES_BLANKS},
    {"roll", "i?i", apply_roll, HL_TYPE_INT, .effects = HL_EFFECT_ROLLS},
    {"pool", "ii?i", apply_pool, HL_TYPE_INT, .effects = HL_EFFECT_ROLLS},
    {NULL},
};
