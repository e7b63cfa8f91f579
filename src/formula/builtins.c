#include "formula/builtins.h"

#include <glib/gi18n.h>

static const HlBuiltin *const tables[] = {hl_number_builtins, hl_list_builtins, hl_choice_builtins,
                                          hl_game_builtins};

/* These evaluate only some of their operands, so the machine runs them itself. */
static const struct {
  const char *name;
  HlExprKind kind;
  const char *takes;
} lazy_forms[] = {
    {"if", HL_EXPR_IF, "aaa+"},
    {"otherwise", HL_EXPR_OTHERWISE, "aa+"},
    {"known", HL_EXPR_KNOWN, "a"},
};

void
hl_builtins_offer_names(HlNearest *nearest)
{
  for (gsize t = 0; t < G_N_ELEMENTS(tables); t++)
    for (const HlBuiltin *builtin = tables[t]; builtin->name != NULL; builtin++)
      hl_nearest_offer(nearest, builtin->name);
  for (gsize i = 0; i < G_N_ELEMENTS(lazy_forms); i++)
    hl_nearest_offer(nearest, lazy_forms[i].name);
}

static const HlBuiltin *
find_builtin(const char *name)
{
  for (gsize t = 0; t < G_N_ELEMENTS(tables); t++)
    for (const HlBuiltin *builtin = tables[t]; builtin->name != NULL; builtin++)
      if (builtin->name[0] == name[0] && strcmp(builtin->name, name) == 0)
        return builtin;
  return NULL;
}

static gboolean
check_operand(HlChecker *checker, const char *function, HlExpr *operand, char letter)
{
  static const char letters[] = "binsth";
  static const HlTypeKind kinds[] = {HL_TYPE_BOOL, HL_TYPE_INT,  HL_TYPE_NUMBER,
                                     HL_TYPE_TEXT, HL_TYPE_TURN, HL_TYPE_HEX};
  const char *plain = strchr(letters, g_ascii_tolower(letter));

  if (operand->input != NULL)
    return hl_fail_at(checker->error, operand->source, _("%s() takes no named values"), function);
  if (!hl_checker_check(checker, operand))
    return FALSE;
  if (letter == 'q' &&
      (operand->kind != HL_EXPR_CONSTANT || operand->constant.kind != HL_VALUE_TEXT))
    return hl_fail_at(checker->error, operand->source, _("%s() needs a name in quotes here"),
                      function);
  if ((letter == 'l' || g_ascii_isupper(letter)) && operand->type->kind != HL_TYPE_LIST)
    return hl_fail_at(checker->error, operand->source, _("%s() needs a list here"), function);
  if (plain == NULL)
    return TRUE;

  const HlType *item = hl_type_simple(kinds[plain - letters]);
  HlType list = {.kind = HL_TYPE_LIST, .item = item};
  return hl_checker_expect(checker, operand, g_ascii_isupper(letter) ? &list : item, function);
}

static gboolean
check_operands(HlChecker *checker, HlExpr *call, const char *takes)
{
  guint least = strcspn(takes, "?+");
  guint most = strchr(takes, '+') != NULL ? G_MAXUINT : strlen(takes) - (takes[least] == '?');

  if (call->passes_rest)
    return hl_fail_at(checker->error, call->source, _("%s() takes no named values"), call->name);
  if (call->n_operands < least || call->n_operands > most)
    return hl_fail_at(checker->error, call->source,
                      call->n_operands < least ? _("%s() is given too few values")
                                               : _("%s() is given too many values"),
                      call->name);
  for (guint i = 0; i < call->n_operands; i++) {
    takes += *takes == '?';
    takes -= *takes == '+';
    if (!check_operand(checker, call->name, call->operands[i], *takes++))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_lazy_form(HlChecker *checker, HlExpr *call, HlExprKind kind, const char *takes)
{
  if (kind == HL_EXPR_IF && call->n_operands % 2 == 0)
    return hl_fail_at(checker->error, call->source,
                      _("if() needs a last value, for when no test holds"));
  if (!check_operands(checker, call, takes))
    return FALSE;
  if (kind == HL_EXPR_KNOWN && (call->operands[0]->effects & HL_EFFECT_ROLLS))
    return hl_fail_at(checker->error, call->source, _("roll the dice in a step before known()"));
  call->kind = kind;
  return hl_checker_check(checker, call);
}

static gboolean
check_call(HlChecker *checker, HlExpr *call, const HlBuiltin *builtin)
{
  if (!check_operands(checker, call, builtin->takes))
    return FALSE;

  const HlType *type =
      builtin->infer != NULL ? builtin->infer(checker, call) : hl_type_simple(builtin->gives);
  if (type == NULL)
    return FALSE;
  hl_expr_become_apply(call, builtin->apply, type, builtin->effects);
  call->takes_blanks = (builtin->flags & HL_BUILTIN_TAKES_BLANKS) != 0;
  call->shows_working = (builtin->flags & HL_BUILTIN_SHOWS_WORKING) != 0;
  return TRUE;
}

HlResolution
hl_builtins_resolve(HlChecker *checker, HlExpr *expr)
{
  if (expr->kind == HL_EXPR_NAME) {
    if (!g_str_equal(expr->name, "today"))
      return HL_RESOLVE_UNKNOWN;
    hl_expr_become_apply(expr, hl_builtin_today, hl_type_simple(HL_TYPE_TURN),
                         HL_EFFECT_READS_GAME);
    return HL_RESOLVE_DONE;
  }

  for (gsize i = 0; i < G_N_ELEMENTS(lazy_forms); i++)
    if (g_str_equal(lazy_forms[i].name, expr->name))
      return hl_resolved_if(
          check_lazy_form(checker, expr, lazy_forms[i].kind, lazy_forms[i].takes));

  const HlBuiltin *builtin = find_builtin(expr->name);
  return builtin != NULL ? hl_resolved_if(check_call(checker, expr, builtin)) : HL_RESOLVE_UNKNOWN;
}

HL_APPLY(apply_record_field)
{
  *result = hl_value_copy(operands[0].list->items[expr->slot]);
  return TRUE;
}

HL_APPLY(apply_turn_part)
{
  gint64 part = hl_calendar_get_part(machine->naming.calendar, operands[0].integer, expr->slot);

  *result = expr->type->kind == HL_TYPE_ENUM ? hl_value_text(expr->type->choices[part].id)
                                             : hl_value_int(part);
  return TRUE;
}

HlResolution
hl_builtins_resolve_field(HlChecker *checker, HlExpr *expr, HlNearest *nearest)
{
  const HlType *owner = expr->operands[0]->type;
  const HlCalendarUnit *units = checker->calendar->units;
  gboolean is_turn = owner->kind == HL_TYPE_TURN;
  guint count = is_turn ? checker->calendar->n_units : owner->n_fields;

  for (guint i = 0; i < count; i++)
    if (g_str_equal(is_turn ? units[i].id : owner->fields[i].id, expr->name)) {
      expr->slot = i;
      hl_expr_become_apply(expr, is_turn ? apply_turn_part : apply_record_field,
                           is_turn ? units[i].type : owner->fields[i].type, 0);
      return HL_RESOLVE_DONE;
    }
  for (guint i = 0; i < count; i++)
    hl_nearest_offer(nearest, is_turn ? units[i].id : owner->fields[i].id);
  return HL_RESOLVE_UNKNOWN;
}
