/* Enums and text. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "formula/builtins.h"

static const HlType *
infer_declared_enum(HlChecker *checker, HlExpr *call)
{
  if (call->operands[0]->type->ordered)
    return call->operands[0]->type;
  hl_fail_at(checker->error, call->source,
             _("%s() needs a value of a declared enum; give the step a type"), call->name);
  return NULL;
}

HL_APPLY(apply_shift)
{
  const HlType *type = expr->type;
  gint64 steps = CLAMP(operands[1].integer, -G_MAXINT32, G_MAXINT32);
  gint64 place = hl_type_find_choice(type, operands[0].text) + steps;

  *result = hl_value_text(type->choices[CLAMP(place, 0, (gint64)type->n_choices - 1)].id);
  return TRUE;
}

static const HlType *
infer_rank(HlChecker *checker, HlExpr *call)
{
  return infer_declared_enum(checker, call) != NULL ? hl_type_simple(HL_TYPE_INT) : NULL;
}

HL_APPLY(apply_rank)
{
  *result = hl_value_int(hl_type_find_choice(expr->operands[0]->type, operands[0].text) + 1);
  return TRUE;
}

/* The enum whose id is the last operand. */
static const HlType *
infer_named_enum(HlChecker *checker, HlExpr *call)
{
  const char *id = call->operands[call->n_operands - 1]->constant.text;
  const HlType *type = checker->declarations->find_enum(checker, id);

  if (type == NULL)
    hl_fail_at(checker->error, call->source, _("there is no enum called “%s”"), id);
  return type;
}

static const HlType *
infer_choices(HlChecker *checker, HlExpr *call)
{
  const HlType *type = infer_named_enum(checker, call);

  return type != NULL ? hl_checker_list_of(checker, type, call->source) : NULL;
}

HL_APPLY(apply_choices)
{
  const HlType *type = expr->type->item;

  *result = hl_value_list(type->n_choices);
  for (guint i = 0; i < type->n_choices; i++)
    result->list->items[i] = hl_value_text(type->choices[i].id);
  return hl_machine_spend(machine, type->n_choices);
}

HL_APPLY(apply_as)
{
  if (hl_type_find_choice(expr->type, operands[0].text) >= 0)
    *result = hl_value_copy(operands[0]);
  return TRUE;
}

static gboolean
join_words(HlMachine *machine, const HlExpr *expr, const HlValue *operands, HlNaming naming,
           HlValue *result)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < expr->n_operands && text->len <= HL_MAX_TEXT_BYTES; i++) {
    g_autofree char *part = hl_value_describe(operands[i], expr->operands[i]->type, naming);

    g_string_append(text, part);
  }
  if (text->len > HL_MAX_TEXT_BYTES)
    return hl_machine_fail(machine, expr, _("the text is too long"));
  *result = hl_value_text(text->str);
  return hl_machine_spend(machine, (gint64)text->len / 4);
}

/* Formulas compare and store this text, so it may not depend on who is playing. */
HL_APPLY(apply_text)
{
  HlNaming naming = machine->naming;

  naming.untranslated = TRUE;
  return join_words(machine, expr, operands, naming, result);
}

HL_APPLY(apply_template)
{
  return join_words(machine, expr, operands, machine->naming, result);
}

const HlBuiltin hl_choice_builtins[] = {
    {"shift", "ai", apply_shift, .infer = infer_declared_enum},
    {"rank", "a", apply_rank, .infer = infer_rank},
    {"choices", "q", apply_choices, .infer = infer_choices},
    {"as", "sq", apply_as, .infer = infer_named_enum},
    {"text", "a+", apply_text, HL_TYPE_TEXT, .flags = HL_BUILTIN_TAKES_BLANKS},
    {HL_TEMPLATE_FUNCTION, "a+", apply_template, HL_TYPE_TEXT, .flags = HL_BUILTIN_TAKES_BLANKS},
    {NULL},
};
