/* The functions that every ruleset has. */
#pragma once

#include "formula/checker.h"
#include "formula/machine.h"

typedef enum {
  HL_BUILTIN_TAKES_BLANKS = 1 << 0,
  HL_BUILTIN_SHOWS_WORKING = 1 << 1,
} HlBuiltinFlags;

typedef struct {
  const char *name; /* NULL ends a table */
  /* A letter for each operand: a anything, b bool, i int, n number, t turn, h hex, s text,
   * q a quoted value, l list, B list of bool, N list of numbers. Those after "?" may be left out,
   * and a final "+" repeats the last. */
  const char *takes;
  HlApply apply;
  HlTypeKind gives;
  /* Nullable; takes the place of `gives`, and may check more. Fails with NULL. */
  const HlType *(*infer)(HlChecker *checker, HlExpr *call);
  HlBuiltinFlags flags;
  HlEffects effects;
} HlBuiltin;

extern const HlBuiltin hl_number_builtins[];
extern const HlBuiltin hl_list_builtins[];
extern const HlBuiltin hl_choice_builtins[];
extern const HlBuiltin hl_game_builtins[];

/* For a name or a call that the ruleset does not declare. */
HlResolution hl_builtins_resolve(HlChecker *checker, HlExpr *expr);
/* For a field of a record or a turn. */
HlResolution hl_builtins_resolve_field(HlChecker *checker, HlExpr *expr, HlNearest *nearest);
void hl_builtins_offer_names(HlNearest *nearest);

/* Gives `today`. */
gboolean hl_builtin_today(HlMachine *machine, const HlExpr *expr, const HlValue *operands,
                          HlValue *result);

/* Declares an HlApply whose parameters have the usual names. */
#define HL_APPLY(function)                                                                         \
  static gboolean function(HlMachine *machine, const HlExpr *expr, const HlValue *operands,        \
                           HlValue *result)
