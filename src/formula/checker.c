#include "formula/checker.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/builtins.h"

guint
hl_checker_declare(HlChecker *self, const char *name, const HlType *type)
{
  HlLocal local = {name, type, self->n_slots++};

  g_array_append_val(self->locals, local);
  return local.slot;
}

const HlLocal *
hl_checker_find_local(const HlChecker *self, const char *name)
{
  for (guint i = self->locals->len; i-- > 0;) {
    const HlLocal *local = &g_array_index(self->locals, HlLocal, i);

    if (local->name[0] == name[0] && strcmp(local->name, name) == 0)
      return local;
  }
  return NULL;
}

static void
gather_effects(HlExpr *expr)
{
  for (guint i = 0; i < expr->n_operands; i++)
    if (expr->operands[i] != NULL)
      expr->effects |= expr->operands[i]->effects;
}

void
hl_expr_become_apply(HlExpr *expr, HlApply apply, const HlType *type, HlEffects effects)
{
  expr->kind = HL_EXPR_APPLY;
  expr->apply = apply;
  expr->type = type;
  expr->effects = effects;
  gather_effects(expr);
}

const HlType *
hl_checker_list_of(HlChecker *self, const HlType *item, HlSource where)
{
  HlType *list = hl_arena_new0(self->arena, HlType, 1);
  guint depth = 1;

  for (const HlType *inner = item; inner->kind == HL_TYPE_LIST; inner = inner->item)
    depth++;
  if (depth > HL_MAX_TYPE_DEPTH) {
    hl_fail_at(self->error, where, _("the lists are nested too deeply"));
    return NULL;
  }
  list->kind = HL_TYPE_LIST;
  list->item = item;
  return list;
}

static const HlType *
join_enums(HlChecker *self, const HlType *a, const HlType *b)
{
  HlType *joined = hl_arena_new0(self->arena, HlType, 1);
  HlChoice *choices = hl_arena_new0(self->arena, HlChoice, a->n_choices + b->n_choices);

  *joined = (HlType){.kind = HL_TYPE_ENUM, .choices = choices};
  for (guint i = 0; i < a->n_choices; i++)
    choices[joined->n_choices++] = a->choices[i];
  for (guint i = 0; i < b->n_choices; i++)
    if (hl_type_find_choice(a, b->choices[i].id) < 0)
      choices[joined->n_choices++] = b->choices[i];
  return joined;
}

const HlType *
hl_checker_unify(HlChecker *self, const HlType *a, const HlType *b, HlSource where)
{
  if (b->ordered && hl_type_accepts(b, a))
    return b;
  if (hl_type_accepts(a, b))
    return a;
  if (hl_type_accepts(b, a))
    return b;
  if (a->kind == HL_TYPE_ENUM && b->kind == HL_TYPE_ENUM)
    return a->n_choices + b->n_choices <= HL_MAX_ENUM_VALUES ? join_enums(self, a, b)
                                                             : hl_type_simple(HL_TYPE_TEXT);
  if (a->kind == HL_TYPE_LIST && b->kind == HL_TYPE_LIST) {
    const HlType *item = hl_checker_unify(self, a->item, b->item, where);

    return item != NULL ? hl_checker_list_of(self, item, where) : NULL;
  }

  g_autofree char *one = hl_type_describe(a);
  g_autofree char *other = hl_type_describe(b);
  hl_fail_at(self->error, where, _("“%s” and “%s” are different types"), one, other);
  return NULL;
}

/* Names the first value of `given` that `wanted` lacks. */
static gboolean
refuse_choice(HlChecker *self, const HlType *wanted, const HlType *given, HlSource where)
{
  guint index = 0;

  while (index + 1 < given->n_choices && hl_type_find_choice(wanted, given->choices[index].id) >= 0)
    index++;

  const char *stray = index < given->n_choices ? given->choices[index].id : "";
  HlNearest nearest = HL_NEAREST_INIT(stray);
  for (guint i = 0; i < wanted->n_choices; i++)
    hl_nearest_offer(&nearest, wanted->choices[i].id);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  g_autofree char *name = hl_type_describe(wanted);
  return hl_fail_at(self->error, where, _("'%s' is not a value of “%s”%s"), stray, name, hint);
}

const HlType *
hl_checker_order(HlChecker *self, const HlType *a, const HlType *b, HlSource where)
{
  const HlType *common = hl_checker_unify(self, a, b, where);

  if (common == NULL || hl_type_is_numeric(common) || common->kind == HL_TYPE_TURN ||
      common->kind == HL_TYPE_NOTHING || common->ordered)
    return common;
  if (common->kind == HL_TYPE_ENUM && (a->ordered || b->ordered)) {
    refuse_choice(self, a->ordered ? a : b, a->ordered ? b : a, where);
    return NULL;
  }
  g_autofree char *name = hl_type_describe(common);
  hl_fail_at(self->error, where,
             _("values of “%s” have no order; only numbers, turns and declared enums do"), name);
  return NULL;
}

gboolean
hl_checker_expect(HlChecker *self, const HlExpr *expr, const HlType *wanted, const char *what)
{
  const HlType *wanted_item = wanted;
  const HlType *given_item = expr->type;

  if (hl_type_accepts(wanted, expr->type))
    return TRUE;
  while (wanted_item->kind == HL_TYPE_LIST && given_item->kind == HL_TYPE_LIST) {
    wanted_item = wanted_item->item;
    given_item = given_item->item;
  }
  if (wanted_item->kind == HL_TYPE_ENUM && given_item->kind == HL_TYPE_ENUM)
    return refuse_choice(self, wanted_item, given_item, expr->source);
  if (wanted_item->kind == HL_TYPE_INT && given_item->kind == HL_TYPE_NUMBER)
    return hl_fail_at(self->error, expr->source,
                      _("“%s” needs a whole number; round with down(), up() or nearest()"), what);

  g_autofree char *wanted_name = hl_type_describe(wanted);
  g_autofree char *given_name = hl_type_describe(expr->type);
  return hl_fail_at(self->error, expr->source, _("“%s” needs “%s”, not “%s”"), what, wanted_name,
                    given_name);
}

static gboolean
expect_kind(HlChecker *self, const HlExpr *expr, HlTypeKind kind, const char *what)
{
  return hl_checker_expect(self, expr, hl_type_simple(kind), what);
}

static gboolean
expect_list(HlChecker *self, const HlExpr *expr, const char *what)
{
  if (expr->type->kind == HL_TYPE_LIST)
    return TRUE;
  g_autofree char *name = hl_type_describe(expr->type);
  return hl_fail_at(self->error, expr->source, _("“%s” needs a list, not “%s”"), what, name);
}

gboolean
hl_checker_check_loop(HlChecker *self, HlLoop *loop)
{
  for (guint i = 0; i < loop->n_lists; i++)
    if (!hl_checker_check(self, loop->lists[i]) || !expect_list(self, loop->lists[i], "for"))
      return FALSE;
  for (guint i = 0; i < loop->n_lists; i++)
    loop->slots[i] = hl_checker_declare(self, loop->names[i], loop->lists[i]->type->item);
  return loop->where == NULL || (hl_checker_check(self, loop->where) &&
                                 expect_kind(self, loop->where, HL_TYPE_BOOL, "where"));
}

static gboolean
check_each(HlChecker *self, HlExpr *expr)
{
  guint n_visible = self->locals->len;
  const HlLoop *loop = expr->loop;

  if (!hl_checker_check_loop(self, expr->loop) || !hl_checker_check(self, expr->operands[0]))
    return FALSE;
  g_array_set_size(self->locals, n_visible);
  gather_effects(expr);
  for (guint i = 0; i < loop->n_lists; i++)
    expr->effects |= loop->lists[i]->effects;
  if (loop->where != NULL)
    expr->effects |= loop->where->effects;
  expr->type = hl_checker_list_of(self, expr->operands[0]->type, expr->source);
  return expr->type != NULL;
}

static const HlType *
constant_type(HlChecker *self, HlValue value)
{
  if (value.kind == HL_VALUE_NUMBER)
    return hl_type_simple(value.denominator == 1 ? HL_TYPE_INT : HL_TYPE_NUMBER);
  if (value.kind != HL_VALUE_TEXT)
    return hl_type_simple(value.kind == HL_VALUE_BOOL ? HL_TYPE_BOOL : HL_TYPE_NOTHING);

  /* A quoted value is an enum of one, which fits text and any enum that has it. */
  HlType *type = hl_arena_new0(self->arena, HlType, 1);
  HlChoice *choice = hl_arena_new0(self->arena, HlChoice, 1);
  *choice = (HlChoice){.id = value.text, .name = value.text};
  *type = (HlType){.kind = HL_TYPE_ENUM, .choices = choice, .n_choices = 1};
  return type;
}

static gboolean
refuse_name(HlChecker *self, const HlExpr *expr)
{
  gboolean is_call = expr->kind == HL_EXPR_CALL;
  HlNearest nearest = HL_NEAREST_INIT(expr->name);
  g_auto(GStrv) halves = g_strsplit(expr->name, "-", 2);

  if (!is_call && halves[1] != NULL && hl_checker_find_local(self, halves[0]) != NULL &&
      (g_ascii_isdigit(*halves[1]) || hl_checker_find_local(self, halves[1]) != NULL))
    return hl_fail_at(self->error, expr->source,
                      _("nothing is called “%s”; to subtract, write “%s - %s”"), expr->name,
                      halves[0], halves[1]);

  if (is_call && g_ascii_strncasecmp(expr->name, "round", strlen("round")) == 0 &&
      strchr(expr->name, '-') == NULL)
    return hl_fail_at(self->error, expr->source,
                      _("there is no %s(); round with down(), up() or nearest()"), expr->name);
  for (guint i = 0; !is_call && i < self->locals->len; i++)
    hl_nearest_offer(&nearest, g_array_index(self->locals, HlLocal, i).name);
  if (is_call)
    hl_builtins_offer_names(&nearest);
  self->declarations->offer_names(self, is_call, &nearest);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail_at(self->error, expr->source,
                    is_call ? _("there is no function, procedure or chart called “%s”%s")
                            : _("nothing above this line is called “%s”%s"),
                    expr->name, hint);
}

static gboolean
check_name(HlChecker *self, HlExpr *expr)
{
  gboolean is_call = expr->kind == HL_EXPR_CALL;
  const HlLocal *local = is_call ? NULL : hl_checker_find_local(self, expr->name);

  if (local != NULL) {
    expr->kind = HL_EXPR_SLOT;
    expr->slot = local->slot;
    expr->type = local->type;
    return TRUE;
  }

  HlResolution found = (is_call ? self->declarations->call : self->declarations->name)(self, expr);
  if (found == HL_RESOLVE_UNKNOWN)
    found = hl_builtins_resolve(self, expr);
  return found == HL_RESOLVE_UNKNOWN ? refuse_name(self, expr) : found == HL_RESOLVE_DONE;
}

static gboolean resolve_field(HlChecker *self, HlExpr *expr);

/* `rows.field` is `[row.field for row in rows]`. */
static gboolean
resolve_field_of_items(HlChecker *self, HlExpr *expr)
{
  HlExpr *list = expr->operands[0];
  HlExpr *item = hl_expr_new(self->arena, HL_EXPR_SLOT, 0, expr->source);
  HlExpr *field = hl_expr_new(self->arena, HL_EXPR_FIELD, 1, expr->source);

  item->slot = self->n_slots++;
  item->type = list->type->item;
  field->name = expr->name;
  field->operands[0] = item;
  if (!resolve_field(self, field))
    return FALSE;

  expr->kind = HL_EXPR_EACH;
  expr->operands[0] = field;
  expr->loop = hl_arena_new0(self->arena, HlLoop, 1);
  *expr->loop = (HlLoop){.n_lists = 1, .lists = {list}, .slots = {item->slot}};
  expr->effects = list->effects | field->effects;
  expr->type = hl_checker_list_of(self, field->type, expr->source);
  return expr->type != NULL;
}

static gboolean
resolve_field(HlChecker *self, HlExpr *expr)
{
  const HlType *owner = expr->operands[0]->type;
  HlNearest nearest = HL_NEAREST_INIT(expr->name);

  if (owner->kind == HL_TYPE_LIST)
    return resolve_field_of_items(self, expr);
  HlResolution found = hl_builtins_resolve_field(self, expr, &nearest);
  if (found == HL_RESOLVE_UNKNOWN)
    found = self->declarations->field(self, expr, &nearest);
  if (found != HL_RESOLVE_UNKNOWN)
    return found == HL_RESOLVE_DONE;

  g_autofree char *name = hl_type_describe(owner);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail_at(self->error, expr->source, _("“%s” has nothing called “%s”%s"), name,
                    expr->name, hint);
}

/* Two enums may be compared if they have any value in common. */
static gboolean
check_comparable(HlChecker *self, const HlType *a, const HlType *b, HlSource where)
{
  if (a->kind != HL_TYPE_ENUM || b->kind != HL_TYPE_ENUM)
    return hl_checker_unify(self, a, b, where) != NULL;
  for (guint i = 0; i < b->n_choices; i++)
    if (hl_type_find_choice(a, b->choices[i].id) >= 0)
      return TRUE;
  return a->n_choices >= b->n_choices ? refuse_choice(self, a, b, where)
                                      : refuse_choice(self, b, a, where);
}

static gboolean
check_membership(HlChecker *self, const HlExpr *item, const HlExpr *list)
{
  if (!expect_list(self, list, "in"))
    return FALSE;
  if (list->kind != HL_EXPR_LIST || item->kind == HL_EXPR_CONSTANT)
    return check_comparable(self, item->type, list->type->item, list->source);
  for (guint i = 0; i < list->n_operands; i++)
    if (!check_comparable(self, item->type, list->operands[i]->type, list->source))
      return FALSE;
  return TRUE;
}

/* The common type of the operands from `first` on, `stride` apart. */
static const HlType *
unify_operands(HlChecker *self, const HlExpr *expr, guint first, guint stride)
{
  const HlType *type = hl_type_simple(HL_TYPE_NOTHING);

  for (guint i = first; i < expr->n_operands && type != NULL; i += stride)
    type = hl_checker_unify(self, type, expr->operands[i]->type, expr->operands[i]->source);
  return type;
}

static gboolean
expect_operands(HlChecker *self, const HlExpr *expr, HlTypeKind kind, const char *what)
{
  for (guint i = 0; i < expr->n_operands; i++)
    if (!expect_kind(self, expr->operands[i], kind, what))
      return FALSE;
  return TRUE;
}

static const HlType *
type_arithmetic(HlChecker *self, const HlExpr *expr)
{
  if (expr->operands[0]->type->kind == HL_TYPE_TURN) {
    hl_fail_at(self->error, expr->source, _("turns take no arithmetic; use later() or between()"));
    return NULL;
  }
  if (!expect_operands(self, expr, HL_TYPE_NUMBER, expr->name != NULL ? expr->name : "-"))
    return NULL;
  return expr->kind == HL_EXPR_DIVIDE ? hl_type_simple(HL_TYPE_NUMBER)
                                      : unify_operands(self, expr, 0, 1);
}

static const HlType *
type_branches(HlChecker *self, const HlExpr *expr)
{
  gboolean is_tally = expr->kind == HL_EXPR_TALLY;

  for (guint i = 0; i + 1 < expr->n_operands; i += 2)
    if (!expect_kind(self, expr->operands[i], HL_TYPE_BOOL, is_tally ? "when" : "if") ||
        (is_tally && !expect_kind(self, expr->operands[i + 1], HL_TYPE_NUMBER, "add")))
      return NULL;

  const HlType *type = unify_operands(self, expr, 1, 2);
  const HlExpr *last = expr->operands[expr->n_operands - 1];
  return type != NULL ? hl_checker_unify(self, type, last->type, last->source) : NULL;
}

static gboolean
check_test(HlChecker *self, HlExpr *expr)
{
  const HlExpr *left = expr->operands[0];
  const HlExpr *right = expr->operands[expr->n_operands - 1];

  switch (expr->kind) {
  case HL_EXPR_NOT:
  case HL_EXPR_AND:
  case HL_EXPR_OR:
    return expect_operands(self, expr, HL_TYPE_BOOL, expr->name != NULL ? expr->name : "not");
  case HL_EXPR_EQUAL:
  case HL_EXPR_UNEQUAL:
    return check_comparable(self, left->type, right->type, expr->source);
  case HL_EXPR_IN:
    return check_membership(self, left, right);
  default:
    expr->target = hl_checker_order(self, left->type, right->type, expr->source);
    return expr->target != NULL;
  }
}

/* The type of an expression whose operands are checked, or NULL. */
static const HlType *
infer(HlChecker *self, HlExpr *expr)
{
  const HlType *item = NULL;

  switch (expr->kind) {
  case HL_EXPR_CONSTANT:
    return constant_type(self, expr->constant);
  case HL_EXPR_LABELLED:
  case HL_EXPR_KNOWN:
  case HL_EXPR_OTHERWISE:
    return unify_operands(self, expr, 0, 1);
  case HL_EXPR_LIST:
    item = unify_operands(self, expr, 0, 1);
    return item != NULL ? hl_checker_list_of(self, item, expr->source) : NULL;
  case HL_EXPR_INDEX:
    if (!expect_list(self, expr->operands[0], "[]") ||
        !expect_kind(self, expr->operands[1], HL_TYPE_INT, "[]"))
      return NULL;
    return expr->operands[0]->type->item;
  case HL_EXPR_NEGATE:
  case HL_EXPR_ADD:
  case HL_EXPR_SUBTRACT:
  case HL_EXPR_MULTIPLY:
  case HL_EXPR_DIVIDE:
    return type_arithmetic(self, expr);
  case HL_EXPR_IF:
  case HL_EXPR_TALLY:
    return type_branches(self, expr);
  default:
    return check_test(self, expr) ? hl_type_simple(HL_TYPE_BOOL) : NULL;
  }
}

gboolean
hl_checker_check(HlChecker *self, HlExpr *expr)
{
  if (expr->type != NULL)
    return TRUE;
  if (expr->kind == HL_EXPR_NAME || expr->kind == HL_EXPR_CALL)
    return check_name(self, expr);
  if (expr->kind == HL_EXPR_EACH)
    return check_each(self, expr);

  for (guint i = 0; i < expr->n_operands; i++)
    if (!hl_checker_check(self, expr->operands[i]))
      return FALSE;
  if (expr->kind == HL_EXPR_FIELD)
    return resolve_field(self, expr);
  gather_effects(expr);
  expr->type = infer(self, expr);
  return expr->type != NULL;
}
