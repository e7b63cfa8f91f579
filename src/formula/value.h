/* The values that formulas compute. They are immutable, and safe to share between threads. */
#pragma once

#include <glib.h>

typedef enum {
  HL_VALUE_BLANK,
  HL_VALUE_BOOL,
  HL_VALUE_NUMBER, /* integer / denominator, in lowest terms */
  HL_VALUE_TURN,   /* an ordinal in the calendar */
  HL_VALUE_HEX,    /* a node of the map */
  HL_VALUE_EDGE,   /* a move between two nodes */
  HL_VALUE_ROW,    /* a row's id, unique in the game; negative for a row being inserted */
  HL_VALUE_TEXT,   /* also an enum's value, by its id */
  HL_VALUE_LIST,   /* also a record, in the order of its type's fields */
} HlValueKind;

typedef struct HlList HlList;

/* Passed by value. Text and lists are counted references: whoever is handed a value as a result,
 * or through an out parameter, clears it; a value passed as an argument is borrowed. */
typedef struct {
  HlValueKind kind;
  guint32 denominator;
  union {
    gint64 integer;
    GRefString *text;
    HlList *list;
  };
} HlValue;

struct HlList {
  gint references;
  guint length;
  HlValue items[];
};

#define HL_BLANK ((HlValue){.kind = HL_VALUE_BLANK})

static inline HlValue
hl_value_scalar(HlValueKind kind, gint64 integer)
{
  return (HlValue){.kind = kind, .denominator = 1, .integer = integer};
}

#define hl_value_bool(truth) hl_value_scalar(HL_VALUE_BOOL, (truth) != 0)
#define hl_value_int(integer) hl_value_scalar(HL_VALUE_NUMBER, integer)
#define hl_value_turn(ordinal) hl_value_scalar(HL_VALUE_TURN, ordinal)
#define hl_value_hex(node) hl_value_scalar(HL_VALUE_HEX, node)
#define hl_value_row(id) hl_value_scalar(HL_VALUE_ROW, id)

HlValue hl_value_text(const char *text);
/* A list of blanks; store owned values in its items before sharing it. */
HlValue hl_value_list(guint length);
/* Takes the items of an array from hl_value_array_new(), and empties it. */
HlValue hl_value_list_take(GArray *items);
/* An array of HlValue that clears its items. */
GArray *hl_value_array_new(void);
/* Takes the value. */
void hl_value_array_add(GArray *items, HlValue value);

HlValue hl_value_copy(HlValue value);
/* Leaves a blank. */
void hl_value_clear(HlValue *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlValue, hl_value_clear)
void hl_values_clear(HlValue *values, guint count);

static inline HlValue
hl_value_steal(HlValue *value)
{
  HlValue stolen = *value;

  *value = HL_BLANK;
  return stolen;
}

static inline gboolean
hl_value_is_blank(HlValue value)
{
  return value.kind == HL_VALUE_BLANK;
}

static inline gboolean
hl_value_is_true(HlValue value)
{
  return value.kind == HL_VALUE_BOOL && value.integer != 0;
}

gboolean hl_value_equal(HlValue a, HlValue b);
guint hl_value_hash(HlValue value);
/* For hash tables whose keys point to values. */
gboolean hl_value_pointer_equal(gconstpointer a, gconstpointer b);
guint hl_value_pointer_hash(gconstpointer value);
/* How many values lie inside, at any depth. Nested lists share their items, so a short one can
 * stand for a great many; an evaluation pays for them, which bounds comparing and printing. */
gint64 hl_value_weigh(HlValue value);
/* A total order, blanks first. Enum values sort as text here; see hl_type_compare(). */
int hl_value_compare(HlValue a, HlValue b);
double hl_value_to_double(HlValue number);
