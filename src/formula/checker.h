/* Gives a parsed formula its types and resolves its names, or says what is wrong with it. */
#pragma once

#include "base/text.h"
#include "formula/calendar.h"
#include "formula/expression.h"

typedef struct HlChecker HlChecker;

typedef enum {
  HL_RESOLVE_FAILED, /* the error is set */
  HL_RESOLVE_DONE,
  HL_RESOLVE_UNKNOWN,
} HlResolution;

static inline HlResolution
hl_resolved_if(gboolean checked)
{
  return checked ? HL_RESOLVE_DONE : HL_RESOLVE_FAILED;
}

/* The names that a ruleset declares. Each turns the expression into a checked one. */
typedef struct {
  HlResolution (*name)(HlChecker *checker, HlExpr *expr);
  /* The operands are not checked yet. */
  HlResolution (*call)(HlChecker *checker, HlExpr *expr);
  /* The operand is a checked row, hex or edge. What it does not know it offers to `nearest`. */
  HlResolution (*field)(HlChecker *checker, HlExpr *expr, HlNearest *nearest);
  const HlType *(*find_enum)(HlChecker *checker, const char *id);
  void (*offer_names)(HlChecker *checker, gboolean callable, HlNearest *nearest);
} HlDeclarations;

typedef struct {
  const char *name;
  const HlType *type;
  guint slot;
} HlLocal;

struct HlChecker {
  HlArena *arena;
  const HlCalendar *calendar;
  const HlDeclarations *declarations;
  GArray *locals; /* HlLocal: those now visible, innermost last */
  guint n_slots;  /* a slot is never used for two names */
  GError **error;
};

gboolean hl_checker_check(HlChecker *self, HlExpr *expr);
/* Declares the loop's names; the caller hides them again by shortening `locals`. */
gboolean hl_checker_check_loop(HlChecker *self, HlLoop *loop);
/* Of a checked expression. `what` names it in the message. */
gboolean hl_checker_expect(HlChecker *self, const HlExpr *expr, const HlType *wanted,
                           const char *what);

/* Gives the new slot. */
guint hl_checker_declare(HlChecker *self, const char *name, const HlType *type);
/* NULL if no such name is visible. */
const HlLocal *hl_checker_find_local(const HlChecker *self, const char *name);

/* These fail with NULL. */
const HlType *hl_checker_list_of(HlChecker *self, const HlType *item, HlSource where);
/* The narrowest type that holds both. */
const HlType *hl_checker_unify(HlChecker *self, const HlType *a, const HlType *b, HlSource where);
/* The same for values that are to be ranked against each other. */
const HlType *hl_checker_order(HlChecker *self, const HlType *a, const HlType *b, HlSource where);

/* Makes `expr` a checked call of `apply`, adding its checked operands' effects to `effects`. */
void hl_expr_become_apply(HlExpr *expr, HlApply apply, const HlType *type, HlEffects effects);
