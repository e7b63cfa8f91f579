/* Resolving the names, fields and calls that a ruleset declares. */
#include <glib/gi18n.h>

#include "rules/load/loader.h"

static HlResolution
become(HlExpr *expr, HlApply apply, gconstpointer target, const HlType *type, HlEffects effects)
{
  hl_expr_become_apply(expr, apply, type, effects);
  expr->target = target;
  return HL_RESOLVE_DONE;
}

static void
offer_ids(HlNearest *nearest, const GPtrArray *declarations)
{
  for (guint i = 0; i < declarations->len; i++)
    hl_nearest_offer(nearest, ((const HlLabel *)declarations->pdata[i])->id);
}

static void
add_once(GPtrArray *array, gconstpointer item)
{
  if (!g_ptr_array_find(array, item, NULL))
    g_ptr_array_add(array, (gpointer)item);
}

static HlResolution
resolve_cell(HlScope *scope, HlExpr *expr, const HlColumn *column)
{
  /* Reading a stored or held cell runs no formula, so only its type need be known. */
  gboolean is_known = column->kind != HL_COLUMN_COMPUTED && column->type != NULL;

  if (!is_known &&
      !hl_loader_ensure(scope->loader, scope->loader->columns->pdata[column->serial], expr->source))
    return HL_RESOLVE_FAILED;
  return become(expr, hl_apply_cell, column, column->type, HL_EFFECT_READS_GAME);
}

static HlResolution
resolve_field(HlChecker *checker, HlExpr *expr, HlNearest *nearest)
{
  HlScope *scope = (HlScope *)checker;
  HlLoader *loader = scope->loader;
  const HlType *owner = expr->operands[0]->type;
  const GPtrArray *members = owner->kind == HL_TYPE_ROW    ? owner->log->columns
                             : owner->kind == HL_TYPE_HEX  ? loader->ruleset.hex_fields
                             : owner->kind == HL_TYPE_EDGE ? loader->ruleset.edge_fields
                                                           : NULL;
  gconstpointer member = members != NULL ? hl_declaration_find(members, expr->name) : NULL;

  if (member == NULL) {
    if (members != NULL)
      offer_ids(nearest, members);
    return HL_RESOLVE_UNKNOWN;
  }
  if (owner->kind == HL_TYPE_ROW)
    return resolve_cell(scope, expr, member);

  const HlMapField *field = member;
  if (owner->kind == HL_TYPE_EDGE)
    return become(expr, hl_apply_edge_field, field, field->type, HL_EFFECT_READS_GAME);
  if (!hl_loader_ensure(loader, loader->hex_fields->pdata[field->index], expr->source))
    return HL_RESOLVE_FAILED;
  return become(expr, hl_apply_hex_field, field, field->type, HL_EFFECT_READS_GAME);
}

static const HlColumn *
find_own_column(const HlScope *scope, const char *id)
{
  return scope->log != NULL ? hl_declaration_find(scope->log->columns, id) : NULL;
}

/* Calls. `parameters` are a procedure's inputs or a chart's keys. */

static gboolean
is_placed(const GArray *places, guint first, guint place)
{
  for (guint i = first; i < places->len; i++)
    if (g_array_index(places, guint, i) == place)
      return TRUE;
  return FALSE;
}

static gboolean
place_operand(HlScope *scope, const HlExpr *call, guint first, const GPtrArray *parameters,
              GArray *places)
{
  GError **error = &scope->loader->error;
  guint index = places->len;
  const HlExpr *operand = call->operands[index];
  guint place = index - first;

  if (operand->input != NULL) {
    if (!g_ptr_array_find((GPtrArray *)parameters, hl_declaration_find(parameters, operand->input),
                          &place)) {
      g_autofree char *hint = hl_declaration_hint(parameters, operand->input);

      return hl_fail_at(error, operand->source, _("%s() has no input “%s”%s"), call->name,
                        operand->input, hint);
    }
  } else if (index > first && call->operands[index - 1]->input != NULL) {
    return hl_fail_at(error, operand->source, _("values by position go before those by name"));
  } else if (place >= parameters->len) {
    return hl_fail_at(error, operand->source, _("%s() is given too many values"), call->name);
  }
  if (is_placed(places, first, place))
    return hl_fail_at(error, operand->source, _("%s() is given “%s” twice"), call->name,
                      ((const HlLabel *)parameters->pdata[place])->id);
  g_array_append_val(places, place);
  return TRUE;
}

static void
pass_the_rest(HlScope *scope, HlExpr *call, guint first, const GPtrArray *parameters,
              GArray *places)
{
  HlArena *arena = scope->checker.arena;
  HlExpr **operands = hl_arena_new0(arena, HlExpr *, first + parameters->len);

  for (guint i = 0; i < call->n_operands; i++)
    operands[i] = call->operands[i];
  call->operands = operands;
  for (guint place = 0; place < parameters->len; place++) {
    const char *id = ((const HlLabel *)parameters->pdata[place])->id;

    if (is_placed(places, first, place) ||
        (hl_checker_find_local(&scope->checker, id) == NULL && find_own_column(scope, id) == NULL))
      continue;
    operands[call->n_operands] = hl_expr_new(arena, HL_EXPR_NAME, 0, call->source);
    operands[call->n_operands++]->name = id;
    g_array_append_val(places, place);
  }
}

/* Matches the operands from `first` on with the callee's parameters, and checks them. */
static const HlCall *
bind(HlScope *scope, HlExpr *call, const HlSymbol *callee, guint first)
{
  HlChecker *checker = &scope->checker;
  gboolean is_chart = callee->kind == HL_SYMBOL_CHART;
  const GPtrArray *parameters = is_chart ? ((const HlChart *)callee->declaration)->keys
                                         : ((const HlProcedure *)callee->declaration)->inputs;
  g_autoptr(GArray) places = g_array_new(FALSE, TRUE, sizeof(guint));

  g_array_set_size(places, first);
  while (places->len < call->n_operands)
    if (!place_operand(scope, call, first, parameters, places))
      return NULL;
  if (call->passes_rest)
    pass_the_rest(scope, call, first, parameters, places);

  for (guint i = first; i < call->n_operands; i++) {
    const HlLabel *parameter = parameters->pdata[g_array_index(places, guint, i)];
    const HlType *type =
        is_chart ? ((const HlChartKey *)parameter)->type : ((const HlInput *)parameter)->type;

    if (!hl_checker_check(checker, call->operands[i]) ||
        !hl_checker_expect(checker, call->operands[i], type, parameter->id))
      return NULL;
  }
  for (guint place = 0; place < parameters->len; place++) {
    const HlLabel *parameter = parameters->pdata[place];

    if (!is_placed(places, first, place) && (is_chart || ((const HlInput *)parameter)->required)) {
      hl_fail_at(checker->error, call->source, _("%s() needs “%s”"), call->name, parameter->id);
      return NULL;
    }
  }

  HlCall bound = {callee->declaration,
                  hl_arena_memdup(checker->arena, places->data, places->len * sizeof(guint))};
  return hl_arena_memdup(checker->arena, &bound, sizeof bound);
}

static HlResolution
resolve_chart_call(HlScope *scope, HlExpr *expr, const HlSymbol *symbol)
{
  const HlChart *chart = symbol->declaration;
  const HlCall *call = bind(scope, expr, symbol, 0);

  if (call == NULL)
    return HL_RESOLVE_FAILED;
  if (scope->procedure != NULL)
    add_once(scope->procedure->charts, chart);
  return become(expr, hl_apply_chart, call, chart->type, HL_EFFECT_READS_SETTINGS);
}

/* The caller takes on the callee's charts and questions. */
static gboolean
inherit(HlScope *scope, const HlExpr *call, const HlProcedure *callee)
{
  for (guint i = 0; i < callee->charts->len; i++)
    add_once(scope->procedure->charts, callee->charts->pdata[i]);
  for (guint i = 0; i < callee->typable->len; i++) {
    const HlStep *step = callee->typable->pdata[i];

    if (step->kind == HL_STEP_ASK && scope->repeats > 0)
      return hl_fail_at(&scope->loader->error, call->source,
                        _("%s() asks a question, which cannot be done inside a repeat"),
                        call->name);
    if (step->kind == HL_STEP_ASK)
      add_once(scope->procedure->typable, step);
  }
  return TRUE;
}

static gboolean
check_trace_start(HlChecker *checker, HlExpr *call)
{
  if (call->n_operands == 0 || call->operands[0]->input != NULL)
    return hl_fail_at(checker->error, call->source, _("%s() needs the hex to start from first"),
                      call->name);
  return hl_checker_check(checker, call->operands[0]) &&
         hl_checker_expect(checker, call->operands[0], hl_type_simple(HL_TYPE_HEX), call->name);
}

static HlResolution
resolve_procedure_call(HlScope *scope, HlExpr *expr, HlSymbol *symbol)
{
  const HlProcedure *callee = symbol->declaration;
  gboolean is_trace = callee->kind == HL_PROCEDURE_TRACE;

  if (!hl_loader_ensure(scope->loader, symbol, expr->source) ||
      (is_trace && !check_trace_start(&scope->checker, expr)))
    return HL_RESOLVE_FAILED;

  const HlCall *call = bind(scope, expr, symbol, is_trace);
  if (call == NULL || (scope->procedure != NULL && !inherit(scope, expr, callee)))
    return HL_RESOLVE_FAILED;
  expr->takes_blanks = TRUE;
  return become(expr, hl_apply_call, call, callee->result, callee->effects);
}

static const HlSymbol *
find_named(GHashTable *table, const HlExpr *name, HlSymbolKind kind)
{
  const HlSymbol *symbol =
      name->kind == HL_EXPR_NAME ? g_hash_table_lookup(table, name->name) : NULL;

  return symbol != NULL && symbol->kind == kind ? symbol : NULL;
}

static HlResolution
resolve_find(HlScope *scope, HlExpr *expr)
{
  HlChecker *checker = &scope->checker;
  const HlSymbol *symbol = expr->n_operands == 2
                               ? find_named(scope->loader->values, expr->operands[0], HL_SYMBOL_LOG)
                               : NULL;
  const HlLog *log = symbol != NULL ? symbol->declaration : NULL;

  if (log == NULL || log->key == NULL)
    return hl_resolved_if(hl_fail_at(checker->error, expr->source,
                                     _("find() needs the id of a log that has a key, and a key")));
  expr->operands++;
  expr->n_operands = 1;
  if (!hl_checker_check(checker, expr->operands[0]) ||
      hl_checker_unify(checker, log->key->type, expr->operands[0]->type, expr->source) == NULL)
    return HL_RESOLVE_FAILED;
  return become(expr, hl_apply_find, log, log->row_type, HL_EFFECT_READS_GAME);
}

static HlResolution
resolve_chart_shift(HlScope *scope, HlExpr *expr)
{
  HlChecker *checker = &scope->checker;
  const HlExpr *along = expr->operands[2];
  const HlSymbol *symbol =
      along->kind == HL_EXPR_FIELD
          ? find_named(scope->loader->callables, along->operands[0], HL_SYMBOL_CHART)
          : NULL;
  const HlChart *chart = symbol != NULL ? symbol->declaration : NULL;
  const HlChartKey *key = chart != NULL ? hl_declaration_find(chart->keys, along->name) : NULL;

  if (key == NULL)
    return hl_resolved_if(hl_fail_at(checker->error, expr->source,
                                     _("the third value of shift() is a chart’s key: chart.key")));
  expr->n_operands = 2;
  g_ptr_array_find(chart->keys, key, &expr->slot);
  for (guint i = 0; i < 2; i++)
    if (!hl_checker_check(checker, expr->operands[i]) ||
        !hl_checker_expect(checker, expr->operands[i],
                           i == 0 ? key->type : hl_type_simple(HL_TYPE_INT), "shift"))
      return HL_RESOLVE_FAILED;
  if (scope->procedure != NULL)
    add_once(scope->procedure->charts, chart);
  return become(expr, hl_apply_chart_shift, chart, key->type, HL_EFFECT_READS_SETTINGS);
}

static HlResolution
resolve_call(HlChecker *checker, HlExpr *expr)
{
  HlScope *scope = (HlScope *)checker;
  HlSymbol *symbol = g_hash_table_lookup(scope->loader->callables, expr->name);

  if (symbol != NULL)
    return symbol->kind == HL_SYMBOL_CHART ? resolve_chart_call(scope, expr, symbol)
                                           : resolve_procedure_call(scope, expr, symbol);
  if (g_str_equal(expr->name, "find"))
    return resolve_find(scope, expr);
  if (g_str_equal(expr->name, "shift") && expr->n_operands == 3)
    return resolve_chart_shift(scope, expr);
  return HL_RESOLVE_UNKNOWN;
}

static HlResolution
resolve_own_column(HlScope *scope, HlExpr *expr, const HlColumn *column)
{
  HlArena *arena = scope->checker.arena;

  expr->n_operands = 1;
  expr->operands = hl_arena_new0(arena, HlExpr *, 1);
  expr->operands[0] = hl_expr_new(arena, HL_EXPR_SLOT, 0, expr->source);
  expr->operands[0]->type = scope->log->row_type;
  return resolve_cell(scope, expr, column);
}

static HlResolution
resolve_name(HlChecker *checker, HlExpr *expr)
{
  HlScope *scope = (HlScope *)checker;
  const HlColumn *column = find_own_column(scope, expr->name);
  HlSymbol *symbol = g_hash_table_lookup(scope->loader->values, expr->name);

  if (column != NULL)
    return resolve_own_column(scope, expr, column);
  if (symbol == NULL)
    return HL_RESOLVE_UNKNOWN;
  if (symbol->kind == HL_SYMBOL_PROCEDURE)
    return resolve_procedure_call(scope, expr, symbol);
  if (symbol->kind == HL_SYMBOL_OPTION) {
    const HlOption *option = symbol->declaration;

    return become(expr, hl_apply_option, option, option->type, HL_EFFECT_READS_SETTINGS);
  }

  const HlLog *log = symbol->declaration;
  const HlType *type =
      log->single ? log->row_type : hl_checker_list_of(checker, log->row_type, expr->source);
  return become(expr, hl_apply_log, log, type, HL_EFFECT_READS_GAME);
}

static const HlType *
find_enum(HlChecker *checker, const char *id)
{
  const HlType *type = g_hash_table_lookup(((HlScope *)checker)->loader->types, id);

  return type != NULL && type->kind == HL_TYPE_ENUM ? type : NULL;
}

static void
offer_names(HlChecker *checker, gboolean callable, HlNearest *nearest)
{
  const HlScope *scope = (HlScope *)checker;
  GHashTableIter symbols;
  gpointer id = NULL;

  if (!callable && scope->log != NULL)
    offer_ids(nearest, scope->log->columns);
  g_hash_table_iter_init(&symbols, callable ? scope->loader->callables : scope->loader->values);
  while (g_hash_table_iter_next(&symbols, &id, NULL))
    hl_nearest_offer(nearest, id);
}

const HlDeclarations hl_ruleset_declarations = {resolve_name, resolve_call, resolve_field,
                                                find_enum, offer_names};
