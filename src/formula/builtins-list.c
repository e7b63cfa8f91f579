/* Making and rearranging lists. */
#include <glib/gi18n.h>

#include "formula/builtins.h"
#include "formula/fraction.h"

static const HlType *
infer_same(HlChecker *checker, HlExpr *call)
{
  return call->operands[0]->type;
}

static const HlType *
infer_item(HlChecker *checker, HlExpr *call)
{
  return call->operands[0]->type->item;
}

static const HlType *
infer_joined(HlChecker *checker, HlExpr *call)
{
  const HlType *type = call->operands[0]->type;

  for (guint i = 1; i < call->n_operands && type != NULL; i++)
    type = hl_checker_unify(checker, type, call->operands[i]->type, call->operands[i]->source);
  return type;
}

static gboolean
make_list(HlMachine *machine, const HlExpr *expr, gint64 length, HlValue *result)
{
  if (!hl_machine_reserve(machine, expr, length))
    return FALSE;
  *result = hl_value_list((guint)length);
  return TRUE;
}

HL_APPLY(apply_count)
{
  *result = hl_value_int(operands[0].list->length);
  return TRUE;
}

static guint
count_true(const HlList *list)
{
  guint count = 0;

  for (guint i = 0; i < list->length; i++)
    count += hl_value_is_true(list->items[i]);
  return count;
}

HL_APPLY(apply_any)
{
  *result = hl_value_bool(count_true(operands[0].list) > 0);
  return hl_machine_spend(machine, operands[0].list->length);
}

HL_APPLY(apply_all)
{
  *result = hl_value_bool(count_true(operands[0].list) == operands[0].list->length);
  return hl_machine_spend(machine, operands[0].list->length);
}

static const HlType *
infer_ints(HlChecker *checker, HlExpr *call)
{
  return hl_checker_list_of(checker, hl_type_simple(HL_TYPE_INT), call->source);
}

HL_APPLY(apply_range)
{
  HlValue span;

  if (!hl_fraction_subtract(operands[1], operands[0], &span))
    return hl_machine_fail_overflow(machine, expr);
  if (!make_list(machine, expr, CLAMP(span.integer, -1, G_MAXINT32) + 1, result))
    return FALSE;
  for (guint i = 0; i < result->list->length; i++)
    result->list->items[i] = hl_value_int(operands[0].integer + i);
  return TRUE;
}

static gboolean
concatenate(HlMachine *machine, const HlExpr *expr, const HlValue *lists, guint count,
            HlValue *result)
{
  gint64 length = 0;
  guint filled = 0;

  for (guint i = 0; i < count; i++)
    length += lists[i].kind == HL_VALUE_LIST ? lists[i].list->length : 0;
  if (!make_list(machine, expr, length, result))
    return FALSE;
  for (guint i = 0; i < count; i++)
    for (guint j = 0; lists[i].kind == HL_VALUE_LIST && j < lists[i].list->length; j++)
      result->list->items[filled++] = hl_value_copy(lists[i].list->items[j]);
  return hl_machine_spend(machine, count + hl_value_weigh(*result));
}

HL_APPLY(apply_join)
{
  return concatenate(machine, expr, operands, expr->n_operands, result);
}

static const HlType *
infer_flattened(HlChecker *checker, HlExpr *call)
{
  const HlType *item = call->operands[0]->type->item;

  if (item->kind == HL_TYPE_LIST)
    return item;
  hl_fail_at(checker->error, call->source, _("flatten() needs a list of lists"));
  return NULL;
}

HL_APPLY(apply_flatten)
{
  return concatenate(machine, expr, operands[0].list->items, operands[0].list->length, result);
}

HL_APPLY(apply_running)
{
  const HlList *list = operands[0].list;
  HlValue total = hl_value_int(0);

  if (!make_list(machine, expr, list->length, result))
    return FALSE;
  for (guint i = 0; i < list->length && !hl_value_is_blank(list->items[i]); i++) {
    if (!hl_fraction_add(total, list->items[i], &total))
      return hl_machine_fail_overflow(machine, expr);
    result->list->items[i] = total;
  }
  return TRUE;
}

typedef struct {
  const HlList *keys;
  const HlType *type;
} SortKeys;

static int
compare_by_key(gconstpointer a, gconstpointer b, gpointer data)
{
  const SortKeys *sort = data;

  return hl_type_compare(sort->type, sort->keys->items[*(const guint *)a],
                         sort->keys->items[*(const guint *)b]);
}

/* The positions 0..length-1, stably ordered by the operand at `keys` if there is one. */
static guint *
order_by(HlMachine *machine, const HlExpr *expr, const HlValue *operands, guint keys, guint length)
{
  gboolean has_keys = keys < expr->n_operands;

  if (has_keys && operands[keys].list->length != length) {
    hl_machine_fail(machine, expr, _("lists that go together must have the same length"));
    return NULL;
  }
  if (has_keys &&
      !hl_machine_spend(machine, hl_value_weigh(operands[keys]) * g_bit_storage(length)))
    return NULL;

  guint *order = g_new(guint, length + 1);
  for (guint i = 0; i < length; i++)
    order[i] = i;
  if (has_keys) {
    SortKeys sort = {operands[keys].list, expr->operands[keys]->type->item};

    g_qsort_with_data(order, (int)length, sizeof *order, compare_by_key, &sort);
  }
  return order;
}

HL_APPLY(apply_sort)
{
  const HlList *list = operands[0].list;
  g_autofree guint *order = order_by(machine, expr, operands, expr->n_operands - 1, list->length);

  if (order == NULL || !make_list(machine, expr, list->length, result))
    return FALSE;
  for (guint i = 0; i < list->length; i++)
    result->list->items[i] = hl_value_copy(list->items[order[i]]);
  return TRUE;
}

static const HlType *
infer_filled(HlChecker *checker, HlExpr *call)
{
  const HlType *item = hl_checker_unify(checker, call->operands[0]->type,
                                        call->operands[1]->type->item, call->source);

  return item != NULL ? hl_checker_list_of(checker, item, call->source) : NULL;
}

HL_APPLY(apply_fill)
{
  const HlList *sizes = operands[1].list;
  HlValue left = operands[0].integer > 0 ? operands[0] : hl_value_int(0);
  g_autofree guint *order = order_by(machine, expr, operands, 2, sizes->length);

  if (order == NULL || !make_list(machine, expr, sizes->length, result))
    return FALSE;
  for (guint i = 0; i < sizes->length; i++) {
    HlValue size = sizes->items[order[i]];
    HlValue poured = hl_value_int(0);

    if (size.integer > 0)
      poured = hl_fraction_compare(size, left) < 0 ? size : left;
    result->list->items[order[i]] = poured;
    if (!hl_fraction_subtract(left, poured, &left))
      return hl_machine_fail_overflow(machine, expr);
  }
  return TRUE;
}

HL_APPLY(apply_reverse)
{
  const HlList *list = operands[0].list;

  if (!make_list(machine, expr, list->length, result))
    return FALSE;
  for (guint i = 0; i < list->length; i++)
    result->list->items[i] = hl_value_copy(list->items[list->length - 1 - i]);
  return TRUE;
}

static gboolean
slice(HlMachine *machine, const HlExpr *expr, const HlList *list, guint start, guint end,
      HlValue *result)
{
  if (!make_list(machine, expr, end - start, result))
    return FALSE;
  for (guint i = start; i < end; i++)
    result->list->items[i - start] = hl_value_copy(list->items[i]);
  return TRUE;
}

HL_APPLY(apply_take)
{
  const HlList *list = operands[0].list;

  return slice(machine, expr, list, 0, CLAMP(operands[1].integer, 0, list->length), result);
}

HL_APPLY(apply_drop)
{
  const HlList *list = operands[0].list;

  return slice(machine, expr, list, CLAMP(operands[1].integer, 0, list->length), list->length,
               result);
}

HL_APPLY(apply_first)
{
  if (operands[0].list->length > 0)
    *result = hl_value_copy(operands[0].list->items[0]);
  return TRUE;
}

HL_APPLY(apply_last)
{
  if (operands[0].list->length > 0)
    *result = hl_value_copy(operands[0].list->items[operands[0].list->length - 1]);
  return TRUE;
}

static const HlType *
infer_position(HlChecker *checker, HlExpr *call)
{
  if (!hl_checker_unify(checker, call->operands[0]->type, call->operands[1]->type->item,
                        call->source))
    return NULL;
  return hl_type_simple(HL_TYPE_INT);
}

HL_APPLY(apply_position)
{
  const HlList *list = operands[1].list;

  for (guint i = 0; i < list->length && hl_value_is_blank(*result); i++)
    if (hl_value_equal(operands[0], list->items[i]))
      *result = hl_value_int(i + 1);
  return hl_machine_spend(machine, hl_value_weigh(operands[1]));
}

HL_APPLY(apply_unique)
{
  HlList *list = operands[0].list;
  g_autoptr(GHashTable) met = g_hash_table_new(hl_value_pointer_hash, hl_value_pointer_equal);
  g_autoptr(GArray) items = hl_value_array_new();

  for (guint i = 0; i < list->length; i++)
    if (g_hash_table_add(met, &list->items[i]))
      hl_value_array_add(items, hl_value_copy(list->items[i]));
  *result = hl_value_list_take(items);
  return hl_machine_spend(machine, 4 * hl_value_weigh(operands[0]));
}

static const HlType *
infer_without(HlChecker *checker, HlExpr *call)
{
  return infer_joined(checker, call) != NULL ? call->operands[0]->type : NULL;
}

HL_APPLY(apply_without)
{
  HlList *list = operands[0].list;
  HlList *unwanted = operands[1].list;
  g_autoptr(GHashTable) owed = g_hash_table_new(hl_value_pointer_hash, hl_value_pointer_equal);
  g_autoptr(GArray) items = hl_value_array_new();

  for (guint i = 0; i < unwanted->length; i++) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(owed, &unwanted->items[i]));

    g_hash_table_insert(owed, &unwanted->items[i], GUINT_TO_POINTER(count + 1));
  }
  for (guint i = 0; i < list->length; i++) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(owed, &list->items[i]));

    if (count > 0)
      g_hash_table_insert(owed, &list->items[i], GUINT_TO_POINTER(count - 1));
    else
      hl_value_array_add(items, hl_value_copy(list->items[i]));
  }
  *result = hl_value_list_take(items);
  return hl_machine_spend(machine, 4 * (hl_value_weigh(operands[0]) + hl_value_weigh(operands[1])));
}

HL_APPLY(apply_draw)
{
  const HlList *cup = operands[0].list;
  gint64 face = 0;

  if (cup->length == 0)
    return hl_machine_fail(machine, expr, _("there is nothing to draw from"));
  if (!machine->throw_dice(machine, (HlChance){HL_CHANCE_DRAW, 1, cup->length}, &face))
    return FALSE;
  *result = hl_value_copy(cup->items[face - 1]);
  return TRUE;
}

const HlBuiltin hl_list_builtins[] = {
    {"count", "l", apply_count, HL_TYPE_INT},
    {"any", "B", apply_any, HL_TYPE_BOOL},
    {"all", "B", apply_all, HL_TYPE_BOOL},
    {"range", "ii", apply_range, .infer = infer_ints},
    {"join", "l+", apply_join, .infer = infer_joined},
    {"flatten", "l", apply_flatten, .infer = infer_flattened},
    {"running", "N", apply_running, .infer = infer_same},
    {"sort", "l?l", apply_sort, .infer = infer_same},
    {"fill", "nN?l", apply_fill, .infer = infer_filled},
    {"reverse", "l", apply_reverse, .infer = infer_same},
    {"take", "li", apply_take, .infer = infer_same},
    {"drop", "li", apply_drop, .infer = infer_same},
    {"first", "l", apply_first, .infer = infer_item},
    {"last", "l", apply_last, .infer = infer_item},
    {"position", "al", apply_position, .infer = infer_position},
    {"unique", "l", apply_unique, .infer = infer_same},
    {"without", "ll", apply_without, .infer = infer_without},
    {"draw", "l", apply_draw, .infer = infer_item, .effects = HL_EFFECT_ROLLS},
    {NULL},
};
