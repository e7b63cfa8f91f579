#include "formula/working.h"

#include <glib/gi18n.h>

#define LONGEST_WORKING 160

typedef struct {
  GHashTable *seen;
  HlNaming naming;
  GString *text;
} Writer;

typedef enum {
  BINDS_COMPARISON,
  BINDS_SUM,
  BINDS_PRODUCT,
  BINDS_TIGHTEST,
} Binding;

static const struct {
  const char *sign;
  Binding binding;
} infixes[] = {
    [HL_EXPR_ADD] = {"+", BINDS_SUM},
    [HL_EXPR_SUBTRACT] = {"-", BINDS_SUM},
    [HL_EXPR_MULTIPLY] = {"×", BINDS_PRODUCT},
    [HL_EXPR_DIVIDE] = {"/", BINDS_PRODUCT},
    [HL_EXPR_GREATER] = {">", BINDS_COMPARISON},
    [HL_EXPR_AT_LEAST] = {"≥", BINDS_COMPARISON},
    [HL_EXPR_UNDER] = {"<", BINDS_COMPARISON},
    [HL_EXPR_AT_MOST] = {"≤", BINDS_COMPARISON},
};

static void write_expr(Writer *self, const HlExpr *expr, Binding around);

static void
free_value(gpointer value)
{
  hl_value_clear(value);
  g_free(value);
}

GHashTable *
hl_working_new(void)
{
  return g_hash_table_new_full(NULL, NULL, NULL, free_value);
}

void
hl_working_record(GHashTable *seen, const HlExpr *expr, HlValue value)
{
  HlValue copy = hl_value_copy(value);

  g_hash_table_replace(seen, (gpointer)expr, g_memdup2(&copy, sizeof copy));
}

const HlValue *
hl_working_get(GHashTable *seen, const HlExpr *expr)
{
  return g_hash_table_lookup(seen, expr);
}

const HlExpr *
hl_working_find_branch(GHashTable *seen, const HlExpr *expr)
{
  if (expr->kind != HL_EXPR_IF)
    return expr;
  for (guint i = 1; i < expr->n_operands; i += 2)
    if (hl_working_get(seen, expr->operands[i]) != NULL)
      return hl_working_find_branch(seen, expr->operands[i]);
  return hl_working_find_branch(seen, expr->operands[expr->n_operands - 1]);
}

static char *
describe_value(const HlValue *value, const HlType *type, HlNaming naming)
{
  if (value == NULL || hl_value_is_blank(*value))
    return g_strdup("–");
  if (value->kind == HL_VALUE_LIST && value->list->length == 0)
    return g_strdup(_("none"));
  return hl_value_describe(*value, type, naming);
}

static void
write_value(Writer *self, const HlExpr *expr, Binding around)
{
  const HlValue *value = hl_working_get(self->seen, expr);
  g_autofree char *text = describe_value(value, expr->type, self->naming);
  gboolean is_fraction = value != NULL && value->kind == HL_VALUE_NUMBER && strchr(text, '/');

  g_string_append_printf(self->text, is_fraction && around >= BINDS_PRODUCT ? "(%s)" : "%s", text);
}

/* Turns "7 + -2" into "7 - 2", for the term written from `start` on. */
static void
absorb_minus(Writer *self, gsize start)
{
  char *text = self->text->str;

  if (text[start] == '-' && start >= 2 && (text[start - 2] == '+' || text[start - 2] == '-')) {
    text[start - 2] = text[start - 2] == '+' ? '-' : '+';
    g_string_erase(self->text, (gssize)start, 1);
  }
}

static void
write_infix(Writer *self, const HlExpr *expr, Binding around)
{
  Binding binding = infixes[expr->kind].binding;

  if (binding < around)
    g_string_append_c(self->text, '(');
  write_expr(self, expr->operands[0], binding);
  g_string_append_printf(self->text, " %s ", infixes[expr->kind].sign);
  gsize start = self->text->len;
  write_expr(self, expr->operands[1], binding + 1);
  absorb_minus(self, start);
  if (binding < around)
    g_string_append_c(self->text, ')');
}

static void
write_tally(Writer *self, const HlExpr *expr)
{
  guint n_written = 0;

  for (guint i = 1; i < expr->n_operands; i += 2) {
    const HlValue *amount = hl_working_get(self->seen, expr->operands[i]);

    if (amount == NULL || hl_value_equal(*amount, hl_value_int(0)))
      continue;
    if (n_written++ > 0)
      g_string_append(self->text, " + ");
    gsize start = self->text->len;
    write_value(self, expr->operands[i], BINDS_SUM);
    absorb_minus(self, start);
  }
  if (n_written == 0)
    write_value(self, expr, BINDS_SUM);
}

static void
write_call(Writer *self, const HlExpr *expr)
{
  g_string_append_printf(self->text, "%s(", expr->name);
  for (guint i = 0; i < expr->n_operands; i++) {
    if (i > 0)
      g_string_append(self->text, ", ");
    write_expr(self, expr->operands[i], BINDS_COMPARISON);
  }
  g_string_append_c(self->text, ')');
}

static void
write_expr(Writer *self, const HlExpr *expr, Binding around)
{
  expr = hl_working_find_branch(self->seen, expr);
  if (expr->kind == HL_EXPR_LABELLED)
    write_expr(self, expr->operands[0], around);
  else if (expr->kind < G_N_ELEMENTS(infixes) && infixes[expr->kind].sign != NULL)
    write_infix(self, expr, around);
  else if (expr->kind == HL_EXPR_TALLY)
    write_tally(self, expr);
  else if (expr->shows_working)
    write_call(self, expr);
  else
    write_value(self, expr, around);
}

char *
hl_working_describe(GHashTable *seen, const HlExpr *expr, const HlType *type, HlNaming naming)
{
  g_autoptr(GString) working = g_string_new(NULL);
  Writer writer = {seen, naming, working};
  const HlValue *value = hl_working_get(seen, expr);
  g_autofree char *result = describe_value(value, type, naming);
  gboolean is_test = value != NULL && value->kind == HL_VALUE_BOOL;

  if (!is_test && (value == NULL || value->kind != HL_VALUE_NUMBER))
    return g_steal_pointer(&result);
  write_expr(&writer, expr, BINDS_COMPARISON);
  if (g_str_equal(working->str, result) || working->len > LONGEST_WORKING)
    return g_steal_pointer(&result);
  return is_test ? g_strdup_printf("%s (%s)", result, working->str)
                 : g_strdup_printf("%s = %s", working->str, result);
}
