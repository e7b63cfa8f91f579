/* A formula as a tree. The parser builds it; the checker gives it types and resolves its names. */
#pragma once

#include "base/errors.h"
#include "formula/arena.h"
#include "formula/type.h"

typedef enum {
  HL_EXPR_CONSTANT,
  HL_EXPR_LIST,
  HL_EXPR_EACH,  /* [operand for loop] */
  HL_EXPR_INDEX, /* list, position */
  HL_EXPR_NEGATE,
  HL_EXPR_NOT,
  HL_EXPR_AND,
  HL_EXPR_OR,
  HL_EXPR_ADD,
  HL_EXPR_SUBTRACT,
  HL_EXPR_MULTIPLY,
  HL_EXPR_DIVIDE,
  HL_EXPR_EQUAL,
  HL_EXPR_UNEQUAL,
  HL_EXPR_GREATER, /* these four compare by the HlType in `target` */
  HL_EXPR_AT_LEAST,
  HL_EXPR_UNDER,
  HL_EXPR_AT_MOST,
  HL_EXPR_IN,
  HL_EXPR_IF,       /* test, result, ..., otherwise */
  HL_EXPR_TALLY,    /* test, amount, test, amount, ... */
  HL_EXPR_LABELLED, /* its operand, with a `name` and `rule` for the explanation */

  /* Only before checking. */
  HL_EXPR_NAME,
  HL_EXPR_FIELD,
  HL_EXPR_CALL,

  /* Only after it. */
  HL_EXPR_SLOT,
  HL_EXPR_OTHERWISE,
  HL_EXPR_KNOWN,
  HL_EXPR_APPLY, /* `apply` is given the operands' values */
} HlExprKind;

typedef enum {
  HL_EFFECT_ROLLS = 1 << 0,
  HL_EFFECT_READS_GAME = 1 << 1,
  HL_EFFECT_READS_SETTINGS = 1 << 2,
  HL_EFFECT_WRITES = 1 << 3,
} HlEffects;

typedef struct HlExpr HlExpr;
typedef struct HlMachine HlMachine;

/* `result` starts blank, and is transfer full. On failure the machine holds the error. */
typedef gboolean (*HlApply)(HlMachine *machine, const HlExpr *expr, const HlValue *operands,
                            HlValue *result);

/* The built-in that a template calls. No ruleset can spell it, and so none can hide it. */
#define HL_TEMPLATE_FUNCTION "{}"

#define HL_MAX_LOOP_LISTS 6

/* "a in xs with b in ys where test" */
typedef struct {
  guint n_lists;
  const char *names[HL_MAX_LOOP_LISTS];
  HlExpr *lists[HL_MAX_LOOP_LISTS];
  guint slots[HL_MAX_LOOP_LISTS];
  HlExpr *where; /* nullable */
} HlLoop;

struct HlExpr {
  HlExprKind kind;
  HlEffects effects;
  const HlType *type;
  HlExpr **operands;
  guint n_operands;
  guint slot; /* SLOT; for APPLY, whatever `apply` makes of it */
  HlValue constant;
  HlLoop *loop;

  HlApply apply;
  gconstpointer target;
  guint8 takes_blanks;  /* otherwise a blank operand gives a blank without `apply` */
  guint8 shows_working; /* the explanation writes name(operands), not only the value */
  guint8 passes_rest;   /* a call that ends in "..." */
  guint8 sums_throws;   /* see HlMachine */
  guint16 height;

  const char *name;
  const char *rule;
  const char *input; /* the name it was given as an operand of a call, or NULL */
  HlSource source;
};

/* With room for its operands. */
HlExpr *hl_expr_new(HlArena *arena, HlExprKind kind, guint n_operands, HlSource source);
/* The arena takes the value. */
HlExpr *hl_expr_new_constant(HlArena *arena, HlValue value, HlSource source);

HlExpr *hl_parse_formula(HlArena *arena, const char *text, HlSource source, GError **error);
HlLoop *hl_parse_loop(HlArena *arena, const char *text, HlSource source, GError **error);
/* Text with formulas in braces. */
HlExpr *hl_parse_template(HlArena *arena, const char *text, HlSource source, GError **error);

/* Calls `visit` on an expression and, where it returns TRUE, on everything inside. */
typedef gboolean (*HlExprVisit)(const HlExpr *expr, gpointer data);
void hl_expr_walk(const HlExpr *self, HlExprVisit visit, gpointer data);
void hl_loop_walk(const HlLoop *self, HlExprVisit visit, gpointer data);
