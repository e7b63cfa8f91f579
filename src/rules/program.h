/* What a ruleset is compiled into. Private to this folder. */
#pragma once

#include "formula/expression.h"
#include "rules/trace.h"

struct HlFormula {
  const HlExpr *expr;
  guint n_slots; /* a subject has the first */
};

typedef enum {
  HL_STEP_LET, /* also an output */
  HL_STEP_CARRY,
  HL_STEP_ASK,
  HL_STEP_REQUIRE,
  HL_STEP_WARN,
  HL_STEP_NOTE,
  HL_STEP_REPEAT,
  HL_STEP_WHEN,
  HL_STEP_SET,
  HL_STEP_ADJUST,
  HL_STEP_INSERT,
  HL_STEP_DELETE,
  HL_STEP_DO,
} HlStepKind;

typedef enum {
  HL_EXISTING_REFUSE,
  HL_EXISTING_UPDATE,
  HL_EXISTING_KEEP,
} HlExisting;

struct HlStep {
  HlLabel label;
  HlStepKind kind;
  gboolean quiet;
  const HlExpr *when;  /* nullable; also a `test`, and a repeat's `while` */
  const HlExpr *value; /* the formula or template */

  const HlType *type; /* NULL unless the step gives a name a value */
  guint slot;
  HlRange range;       /* ASK */
  const HlExpr *start; /* CARRY */

  const HlLoop *loop; /* REPEAT */
  GPtrArray *carries; /* REPEAT: HlStep */
  GPtrArray *steps;   /* REPEAT, WHEN, and INSERT's sets */

  const HlExpr *row; /* SET and ADJUST outside an INSERT; DELETE */
  const HlColumn *column;
  const HlLog *log;
  HlExisting existing;
};

/* The `target` of a call. Its operands stay as written, because that is the order of their dice. */
typedef struct {
  gconstpointer callee; /* HlProcedure or HlChart */
  const guint *places;  /* for each operand, the index of its input or key */
} HlCall;

typedef struct {
  const HlLoop *loop; /* nullable, as are `when` and `cost` */
  const HlExpr *when;
  const HlExpr *at;
  const HlExpr *cost;
} HlGoalRule;

/* A <block> or a <change>. Bit n of a set stands for leg n. */
typedef struct {
  HlLabel label;
  const HlExpr *when; /* nullable */
  guint legs;
  guint to_legs;
} HlMoveRule;

typedef struct {
  HlLabel label;
  const HlExpr *cost;
  const HlExpr *when; /* nullable, as are the next two */
  const HlExpr *starts;
  const HlExpr *limit;
  HlMoveReads reads;
  GArray *key_slots; /* guint: the inputs and steps that its moves read */
} HlLeg;

struct HlTraceRules {
  GPtrArray *goals;    /* HlGoalRule */
  GPtrArray *legs;     /* HlLeg */
  GPtrArray *blocks;   /* HlMoveRule */
  GPtrArray *changes;  /* HlMoveRule */
  const HlExpr *limit; /* nullable */
  guint from_slot;     /* after all the inputs and steps */
  guint to_slot;
  guint edge_slot;
};

/* One of the two ends of a move, packed into the `integer` of an edge value. */
#define HL_EDGE_SHIFT 32

/* What the names that a ruleset declares evaluate to: see references.c. */
#define HL_REFERENCE(function)                                                                     \
  gboolean function(HlMachine *machine, const HlExpr *expr, const HlValue *operands,               \
                    HlValue *result)
HL_REFERENCE(hl_apply_option);
HL_REFERENCE(hl_apply_log);
HL_REFERENCE(hl_apply_find);
HL_REFERENCE(hl_apply_cell);
HL_REFERENCE(hl_apply_hex_field);
HL_REFERENCE(hl_apply_edge_field);
HL_REFERENCE(hl_apply_chart);
HL_REFERENCE(hl_apply_chart_shift);
HL_REFERENCE(hl_apply_call);
