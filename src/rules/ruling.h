/* Running a procedure or an action once, with dice, and showing the work. */
#pragma once

#include "rules/dice.h"
#include "rules/evaluate.h"

/* The values given to a procedure: inputs, answers to its questions, and overridden steps. */
typedef struct HlArguments HlArguments;

HlArguments *hl_arguments_new(const HlProcedure *procedure);
HlArguments *hl_arguments_copy(const HlArguments *self);
void hl_arguments_free(HlArguments *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlArguments, hl_arguments_free)
const HlProcedure *hl_arguments_get_procedure(const HlArguments *self);

/* `id` names an input or, failing that, a question or a step whose result the table overrides.
 * The text is parsed and its range checked; an error is HL_ERROR_BAD_INPUT and names the field. */
gboolean hl_arguments_parse(HlArguments *self, const HlContext *context, const char *id,
                            const char *text, GError **error);
/* The type that `id` takes, or NULL if it names nothing. */
const HlType *hl_arguments_get_type(const HlArguments *self, const char *id);
/* Copies the value, unchecked. `id` must name something. */
void hl_arguments_set(HlArguments *self, const char *id, HlValue value);
void hl_arguments_unset(HlArguments *self, const char *id);
/* NULL if it was not given. Transfer none. */
const HlValue *hl_arguments_get(const HlArguments *self, const char *id);
/* The ids of all that was given, inputs first. Transfer full. */
GStrv hl_arguments_list(const HlArguments *self);

/* For forms. They never fail: what cannot be worked out yet is blank, applies and is offered. */
HlValue hl_arguments_get_effective(const HlArguments *self, const HlContext *context,
                                   const HlInput *input);
gboolean hl_arguments_applies(const HlArguments *self, const HlContext *context,
                              const HlInput *input);
gboolean hl_arguments_offers(const HlArguments *self, const HlContext *context,
                             const HlInput *input, HlValue row);

typedef enum {
  HL_WRITE_INSERT, /* opens `row`, a negative id that later writes and values use */
  HL_WRITE_SET,
  HL_WRITE_ADJUST,
  HL_WRITE_DELETE,
} HlWriteKind;

/* In the order of the steps. Keys are already resolved: an insert that met its key, in the game or
 * earlier in this ruling, has become sets on that row, or nothing, or an error. */
typedef struct {
  HlWriteKind kind;
  const HlLog *log;
  gint64 row;
  const HlColumn *column; /* SET and ADJUST */
  HlValue value;
  HlSource source;
} HlWrite;

typedef enum {
  HL_NEED_NOTHING,
  HL_NEED_INPUT,  /* a required input: `id`, `name`, `type` */
  HL_NEED_DICE,   /* the given dice ran out, with no generator: `chance` */
  HL_NEED_CELL,   /* an empty chart cell or headings: `chart`, `address`; perhaps also `id` */
  HL_NEED_ANSWER, /* an <ask>: `id`, `name`, `type` */
} HlNeedKind;

typedef struct {
  HlNeedKind kind;
  HlChance chance;
  const HlChart *chart;
  char *address;
  /* What to give hl_arguments_parse(). For a cell, the step whose result may be typed instead. */
  const char *id;
  const char *name;
  const HlType *type;
} HlNeed;

typedef struct {
  const HlChart *chart;
  char *address;
} HlCellUse;

typedef struct {
  const HlProcedure *procedure;
  /* NULL if it ran to the end. HL_ERROR_NEEDS_ANSWER for a cell or an answer, HL_ERROR_BAD_INPUT
   * for inputs, dice and <require>. What was rolled and explained before that is kept. */
  GError *error;
  HlNeed need;

  GArray *inputs;      /* HlValue for each input, defaults filled in */
  GArray *outputs;     /* HlValue for each output; empty after an error */
  GPtrArray *rolls;    /* HlRoll */
  GPtrArray *lines;    /* HlLine: the explanation */
  GPtrArray *warnings; /* HlLine: rules that object. They do not stop the ruling */
  GPtrArray *notes;    /* HlLine: the <note>s, which are among the lines too */
  GPtrArray *cells;    /* HlCellUse: the chart cells read */
  GArray *writes;      /* HlWrite; empty after an error */
  char *title;         /* for the journal; never NULL */
  char *secret_to;     /* a side's id, or NULL */
  gboolean overridden; /* the table typed some step's result */
} HlRuling;

/* Never NULL: look at its `error`. To resume, run it again with hl_ruling_format_dice(). */
HlRuling *hl_ruling_run(const HlArguments *arguments, const HlContext *context, HlDice *dice);
void hl_ruling_free(HlRuling *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlRuling, hl_ruling_free)

/* Every die so far, for hl_dice_add(). Transfer full. */
char *hl_ruling_format_dice(const HlRuling *self);
/* The question, its working and its result as plain text, for a forum post. Transfer full. */
char *hl_ruling_describe(const HlRuling *self, const HlContext *context);
