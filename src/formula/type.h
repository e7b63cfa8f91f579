/* The types of formulas. All are owned by the ruleset that declares them. */
#pragma once

#include "formula/value.h"

typedef enum {
  HL_TYPE_NOTHING, /* of `blank`, and of the items of `[]` */
  HL_TYPE_BOOL,
  HL_TYPE_INT,
  HL_TYPE_NUMBER,
  HL_TYPE_TEXT,
  HL_TYPE_ENUM,
  HL_TYPE_TURN,
  HL_TYPE_HEX,
  HL_TYPE_EDGE,
  HL_TYPE_ROW,
  HL_TYPE_LIST,
  HL_TYPE_RECORD,
} HlTypeKind;

typedef struct HlType HlType;
typedef struct HlLog HlLog; /* defined in rules/ruleset.h, as are the next three */
typedef struct HlColumn HlColumn;
typedef struct HlMapField HlMapField;
typedef struct HlProcedure HlProcedure;

typedef struct {
  const char *id;
  const char *name;
  const char *colour;       /* "#rrggbb", or NULL */
  const char *written_name; /* untranslated; NULL unless a ruleset declares the value */
} HlChoice;

typedef struct {
  const char *id;
  const HlType *type;
} HlField;

struct HlType {
  HlTypeKind kind;
  gboolean optional; /* declared with "?"; an inferred type may hold a blank without it */
  const char *id;    /* of a declared enum, a row's log or a record's procedure; else NULL */

  const HlChoice *choices; /* ENUM */
  guint n_choices;
  gboolean ordered; /* ENUM: declared, rather than gathered from quoted values */

  const HlLog *log;      /* ROW */
  const HlType *item;    /* LIST */
  const HlField *fields; /* RECORD */
  guint n_fields;
};

/* The plain type of a kind that needs no detail: not ENUM, ROW, LIST or RECORD. */
const HlType *hl_type_simple(HlTypeKind kind);
/* As it is written in a ruleset. Transfer full. */
char *hl_type_describe(const HlType *self);
gboolean hl_type_is_numeric(const HlType *self);
/* Whether a value of type `given` may stand where `self` is wanted. */
gboolean hl_type_accepts(const HlType *self, const HlType *given);
/* The index of an enum's value, or -1. */
int hl_type_find_choice(const HlType *self, const char *id);
/* The name of an enum's value; any other text as it is. */
const char *hl_type_name_choice(const HlType *self, const char *id);
/* As hl_value_compare(), but with an enum's values in their declared order. */
int hl_type_compare(const HlType *self, HlValue a, HlValue b);
