#include "formula/expression.h"

HlExpr *
hl_expr_new(HlArena *arena, HlExprKind kind, guint n_operands, HlSource source)
{
  HlExpr *self = hl_arena_new0(arena, HlExpr, 1);

  self->kind = kind;
  self->source = source;
  self->n_operands = n_operands;
  if (n_operands > 0)
    self->operands = hl_arena_new0(arena, HlExpr *, n_operands);
  return self;
}

HlExpr *
hl_expr_new_constant(HlArena *arena, HlValue value, HlSource source)
{
  HlExpr *self = hl_expr_new(arena, HL_EXPR_CONSTANT, 0, source);
  gboolean is_counted = value.kind == HL_VALUE_TEXT || value.kind == HL_VALUE_LIST;

  self->constant = is_counted ? hl_arena_keep_value(arena, value) : value;
  return self;
}

void
hl_loop_walk(const HlLoop *self, HlExprVisit visit, gpointer data)
{
  if (self == NULL)
    return;
  for (guint i = 0; i < self->n_lists; i++)
    hl_expr_walk(self->lists[i], visit, data);
  hl_expr_walk(self->where, visit, data);
}

void
hl_expr_walk(const HlExpr *self, HlExprVisit visit, gpointer data)
{
  if (self == NULL || !visit(self, data))
    return;
  hl_loop_walk(self->loop, visit, data);
  for (guint i = 0; i < self->n_operands; i++)
    hl_expr_walk(self->operands[i], visit, data);
}
