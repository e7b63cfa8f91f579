#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/expression.h"
#include "formula/fraction.h"
#include "formula/lexer.h"

typedef struct {
  HlArena *arena;
  const char *file;
  HlToken token;
  guint depth;
  GError **error;
} Parser;

typedef enum {
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_NOT,
  LEVEL_COMPARISON,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_NEGATION,
} Level;

typedef struct {
  const char *text;
  Level level;
  HlExprKind kind;
} Operator;

static const Operator operators[] = {
    {"or", LEVEL_OR, HL_EXPR_OR},
    {"and", LEVEL_AND, HL_EXPR_AND},
    {"=", LEVEL_COMPARISON, HL_EXPR_EQUAL},
    {"!=", LEVEL_COMPARISON, HL_EXPR_UNEQUAL},
    {">", LEVEL_COMPARISON, HL_EXPR_GREATER},
    {">=", LEVEL_COMPARISON, HL_EXPR_AT_LEAST},
    {"under", LEVEL_COMPARISON, HL_EXPR_UNDER},
    {"at-most", LEVEL_COMPARISON, HL_EXPR_AT_MOST},
    {"in", LEVEL_COMPARISON, HL_EXPR_IN},
    {"+", LEVEL_SUM, HL_EXPR_ADD},
    {"-", LEVEL_SUM, HL_EXPR_SUBTRACT},
    {"*", LEVEL_PRODUCT, HL_EXPR_MULTIPLY},
    {"/", LEVEL_PRODUCT, HL_EXPR_DIVIDE},
};

static HlExpr *parse_level(Parser *self, Level level);

static Parser
parser_start(HlArena *arena, const char *text, HlSource source, GError **error)
{
  HlToken start = {.start = text, .line = source.line};

  return (Parser){arena, source.file, hl_token_next(start), 0, error};
}

static HlSource
here(const Parser *self)
{
  return (HlSource){self->file, self->token.line};
}

static void
advance(Parser *self)
{
  self->token = hl_token_next(self->token);
}

static gboolean
accept(Parser *self, const char *text)
{
  if (!hl_token_is(self->token, text))
    return FALSE;
  advance(self);
  return TRUE;
}

static gboolean
refuse(Parser *self, const char *wanted)
{
  if (self->token.kind == HL_TOKEN_END)
    return hl_fail_at(self->error, here(self), _("the formula ends where %s is needed"), wanted);
  if (*self->token.start == '<')
    return hl_fail_at(self->error, here(self), _("write “under” for < and “at-most” for <="));
  if (hl_token_is(self->token, "=="))
    return hl_fail_at(self->error, here(self), _("write “=” for =="));
  return hl_fail_at(self->error, here(self), _("the formula has “%.*s” where %s is needed"),
                    (int)self->token.length, self->token.start, wanted);
}

static gboolean
expect(Parser *self, const char *text)
{
  if (accept(self, text))
    return TRUE;
  g_autofree char *quoted = g_strdup_printf("“%s”", text);
  return refuse(self, quoted);
}

static const char *
take_word(Parser *self)
{
  HlToken word = self->token;

  if (word.kind != HL_TOKEN_WORD) {
    refuse(self, _("a name"));
    return NULL;
  }
  advance(self);
  return hl_arena_strndup(self->arena, word.start, word.length);
}

static HlExpr *
refuse_depth(Parser *self)
{
  hl_fail_at(self->error, here(self), _("the formula is nested too deeply; split it into steps"));
  return NULL;
}

/* NULL if an operand is. The height is bounded because everything that follows recurses. */
static HlExpr *
combine(Parser *self, HlExprKind kind, HlSource source, HlExpr *const *operands, guint count)
{
  HlExpr *expr = hl_expr_new(self->arena, kind, count, source);

  for (guint i = 0; i < count; i++) {
    if (operands[i] == NULL)
      return NULL;
    expr->operands[i] = operands[i];
    expr->height = MAX(expr->height, operands[i]->height + 1);
  }
  return expr->height <= HL_MAX_FORMULA_DEPTH ? expr : refuse_depth(self);
}

static HlLoop *
parse_loop(Parser *self)
{
  HlLoop *loop = hl_arena_new0(self->arena, HlLoop, 1);

  do {
    guint index = loop->n_lists++;

    loop->names[index] = take_word(self);
    if (loop->names[index] == NULL || !expect(self, "in"))
      return NULL;
    loop->lists[index] = parse_level(self, LEVEL_OR);
    if (loop->lists[index] == NULL)
      return NULL;
  } while (loop->n_lists < HL_MAX_LOOP_LISTS && accept(self, "with"));

  if (!accept(self, "where"))
    return loop;
  loop->where = parse_level(self, LEVEL_OR);
  return loop->where != NULL ? loop : NULL;
}

static HlExpr *
parse_each(Parser *self, HlExpr *item)
{
  HlLoop *loop = parse_loop(self);

  if (loop == NULL || !expect(self, "]"))
    return NULL;
  for (guint i = 0; i < loop->n_lists; i++)
    item->height = MAX(item->height, loop->lists[i]->height);
  if (loop->where != NULL)
    item->height = MAX(item->height, loop->where->height);

  HlExpr *each = combine(self, HL_EXPR_EACH, item->source, &item, 1);
  if (each != NULL)
    each->loop = loop;
  return each;
}

static HlExpr *
parse_list(Parser *self)
{
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  HlSource source = here(self);

  while (!accept(self, "]")) {
    if (items->len > 0 && !expect(self, ","))
      return NULL;
    HlExpr *item = parse_level(self, LEVEL_OR);
    if (item == NULL)
      return NULL;
    if (items->len == 0 && accept(self, "for"))
      return parse_each(self, item);
    g_ptr_array_add(items, item);
  }
  return combine(self, HL_EXPR_LIST, source, (HlExpr **)items->pdata, items->len);
}

static HlExpr *
parse_argument(Parser *self)
{
  const char *input = NULL;

  if (self->token.kind == HL_TOKEN_WORD && hl_token_is(hl_token_next(self->token), ":")) {
    input = take_word(self);
    advance(self);
  }
  HlExpr *argument = parse_level(self, LEVEL_OR);
  if (argument != NULL)
    argument->input = input;
  return argument;
}

static HlExpr *
parse_call(Parser *self, const char *name, HlSource source)
{
  g_autoptr(GPtrArray) arguments = g_ptr_array_new();
  gboolean passes_rest = FALSE;

  while (!accept(self, ")")) {
    if (passes_rest || (arguments->len > 0 && !accept(self, ","))) {
      refuse(self, passes_rest ? "“)”" : _("“,” or “)”"));
      return NULL;
    }
    passes_rest = accept(self, "...");
    if (passes_rest)
      continue;
    HlExpr *argument = parse_argument(self);
    if (argument == NULL)
      return NULL;
    g_ptr_array_add(arguments, argument);
  }

  HlExpr *call = combine(self, HL_EXPR_CALL, source, (HlExpr **)arguments->pdata, arguments->len);
  if (call != NULL) {
    call->name = name;
    call->passes_rest = passes_rest;
  }
  return call;
}

static HlExpr *
parse_word(Parser *self)
{
  HlSource source = here(self);

  if (accept(self, "true"))
    return hl_expr_new_constant(self->arena, hl_value_bool(TRUE), source);
  if (accept(self, "false"))
    return hl_expr_new_constant(self->arena, hl_value_bool(FALSE), source);
  if (accept(self, "blank"))
    return hl_expr_new_constant(self->arena, HL_BLANK, source);

  const char *name = take_word(self);
  if (accept(self, "("))
    return parse_call(self, name, source);
  HlExpr *expr = hl_expr_new(self->arena, HL_EXPR_NAME, 0, source);
  expr->name = name;
  return expr;
}

static HlExpr *
parse_literal(Parser *self)
{
  HlToken token = self->token;
  HlSource source = here(self);
  guint quote = token.kind == HL_TOKEN_QUOTED;
  g_autofree char *text = g_strndup(token.start + quote, token.length - 2 * quote);
  HlValue value;

  if (quote) {
    value = hl_value_text(text);
  } else if (!hl_fraction_parse(text, &value)) {
    hl_fail_at(self->error, source, _("the number %s has too many digits"), text);
    return NULL;
  }
  advance(self);
  return hl_expr_new_constant(self->arena, value, source);
}

static HlExpr *
parse_primary(Parser *self)
{
  if (self->token.kind == HL_TOKEN_WORD)
    return parse_word(self);
  if (self->token.kind == HL_TOKEN_NUMBER || self->token.kind == HL_TOKEN_QUOTED)
    return parse_literal(self);
  if (accept(self, "["))
    return parse_list(self);
  if (!accept(self, "(")) {
    refuse(self, _("a value"));
    return NULL;
  }
  HlExpr *inner = parse_level(self, LEVEL_OR);
  return inner != NULL && expect(self, ")") ? inner : NULL;
}

static HlExpr *
parse_postfix(Parser *self)
{
  HlExpr *expr = parse_primary(self);

  while (expr != NULL) {
    HlSource source = here(self);

    if (accept(self, ".")) {
      const char *field = take_word(self);

      expr = field != NULL ? combine(self, HL_EXPR_FIELD, source, &expr, 1) : NULL;
      if (expr != NULL)
        expr->name = field;
    } else if (accept(self, "[")) {
      HlExpr *operands[] = {expr, parse_level(self, LEVEL_OR)};

      if (operands[1] == NULL || !expect(self, "]"))
        return NULL;
      expr = combine(self, HL_EXPR_INDEX, source, operands, 2);
    } else {
      break;
    }
  }
  return expr;
}

static HlExpr *
parse_prefix(Parser *self, Level level)
{
  HlSource source = here(self);
  gboolean is_not = level <= LEVEL_NOT && accept(self, "not");

  if (!is_not && accept(self, "+"))
    return parse_level(self, LEVEL_NEGATION);
  if (!is_not && !accept(self, "-"))
    return parse_postfix(self);
  HlExpr *operand = parse_level(self, is_not ? LEVEL_NOT : LEVEL_NEGATION);
  return combine(self, is_not ? HL_EXPR_NOT : HL_EXPR_NEGATE, source, &operand, 1);
}

static const Operator *
accept_operator(Parser *self, Level loosest)
{
  for (gsize i = 0; i < G_N_ELEMENTS(operators); i++)
    if (operators[i].level >= loosest && accept(self, operators[i].text))
      return &operators[i];
  return NULL;
}

static HlExpr *
parse_level(Parser *self, Level level)
{
  if (++self->depth > HL_MAX_FORMULA_DEPTH)
    return refuse_depth(self);

  HlExpr *left = parse_prefix(self, level);
  while (left != NULL) {
    HlSource source = here(self);
    const Operator *found = accept_operator(self, level);

    if (found == NULL)
      break;
    HlExpr *operands[] = {left, parse_level(self, found->level + 1)};
    left = combine(self, found->kind, source, operands, 2);
    if (left != NULL)
      left->name = found->text;
  }
  self->depth--;
  return left;
}

static gboolean
expect_end(Parser *self)
{
  return self->token.kind == HL_TOKEN_END || refuse(self, _("an operator"));
}

HlExpr *
hl_parse_formula(HlArena *arena, const char *text, HlSource source, GError **error)
{
  Parser parser = parser_start(arena, text, source, error);
  HlExpr *expr = parse_level(&parser, LEVEL_OR);

  return expr != NULL && expect_end(&parser) ? expr : NULL;
}

HlLoop *
hl_parse_loop(HlArena *arena, const char *text, HlSource source, GError **error)
{
  Parser parser = parser_start(arena, text, source, error);
  HlLoop *loop = parse_loop(&parser);

  return loop != NULL && expect_end(&parser) ? loop : NULL;
}

/* Line breaks and indentation in the file are not part of the message. */
static HlExpr *
plain_words(HlArena *arena, const char *text, gsize length, HlSource source)
{
  g_autoptr(GString) words = g_string_sized_new(length);

  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace(text[i]))
      g_string_append_c(words, text[i]);
    else if (i == 0 || !g_ascii_isspace(text[i - 1]))
      g_string_append_c(words, ' ');

  HlExpr *expr = hl_expr_new_constant(arena, hl_value_text(words->str), source);
  expr->type = hl_type_simple(HL_TYPE_TEXT);
  return expr;
}

HlExpr *
hl_parse_template(HlArena *arena, const char *text, HlSource source, GError **error)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new();
  Parser parser = parser_start(arena, "", source, error);

  while (*text != '\0' || parts->len == 0) {
    gsize length = strcspn(text, "{");

    g_ptr_array_add(parts, plain_words(arena, text, length, source));
    if (text[length] == '\0')
      break;
    parser = parser_start(arena, text + length + 1, source, error);
    HlExpr *formula = parse_level(&parser, LEVEL_OR);
    text = parser.token.start + 1;
    if (formula == NULL || !expect(&parser, "}"))
      return NULL;
    g_ptr_array_add(parts, formula);
  }

  HlExpr *call = combine(&parser, HL_EXPR_CALL, source, (HlExpr **)parts->pdata, parts->len);
  if (call != NULL)
    call->name = HL_TEMPLATE_FUNCTION;
  return call;
}
