/* A journal entry in the making. Its changes are those on the state's trail; its details say how
 * they came about, fully enough to do it all again. docs/formats/game.md lists them. */
#pragma once

#include "game/logs.h"
#include "game/play.h"
#include "game/state/state.h"

/* Of the entry, as run 0. */
#define HL_DETAIL_NAME "name"       /* a row's id -> what it was called */
#define HL_DETAIL_NOTICE "notice"   /* -> text */
#define HL_DETAIL_REACHED "reached" /* a phase -> a turn: where an advance ended */
#define HL_DETAIL_DISMISS "dismiss" /* a task */
#define HL_DETAIL_OVERRULED "overruled"
/* "LOG ROW COLUMN" -> a computed cell in words, before and then after. */
#define HL_DETAIL_WAS "was"
#define HL_DETAIL_BECOMES "becomes"
#define HL_DETAIL_WAS_VOID "was-void" /* in a side's copy: the entry had been undone or voided */
#define HL_DETAIL_AMEND_TURN "amend-turn"
#define HL_DETAIL_AMEND_VOID "amend-void"
/* Of an amendment, under the number of the run that they correct. */
#define HL_DETAIL_AMEND_VALUE "amend-value" /* an id -> text */
#define HL_DETAIL_AMEND_DICE "amend-dice"
/* Each run begins with one of these two. */
#define HL_DETAIL_ACTION "action" /* its id -> the title */
#define HL_DETAIL_EDIT "edit"     /* a log -> the title */
/* Of a run. */
#define HL_DETAIL_INPUT "input" /* an id -> text to parse, with rows as #ID */
#define HL_DETAIL_TYPED "typed" /* the same with rows by name, where that differs */
#define HL_DETAIL_DICE "dice"
#define HL_DETAIL_THROW "throw" /* a step's name -> see hl_throw_format() */
#define HL_DETAIL_SIDE "side"
#define HL_DETAIL_OUTPUT "output"
#define HL_DETAIL_LINE "line" /* a rule -> text, after a tab for each level of depth */
#define HL_DETAIL_WARNING "warning"
#define HL_DETAIL_NOTE "note"
#define HL_DETAIL_CELL "cell"       /* a chart -> the address that was read */
#define HL_DETAIL_TRIGGER "trigger" /* -> the task that it is, or would have been */
#define HL_DETAIL_WAITS "waits"     /* a task -> why */
#define HL_DETAIL_RESUMES "resumes" /* -> a task */
#define HL_DETAIL_ROW "row"         /* "open", "change" or "close" -> a row's id */

static inline gboolean
hl_detail_begins_run(const HlEntryDetail *detail)
{
  return g_str_equal(detail->kind, HL_DETAIL_ACTION) || g_str_equal(detail->kind, HL_DETAIL_EDIT);
}

typedef struct {
  HlState *state;
  HlEntry *entry; /* with the id that it will have */
  guint n_runs;
  GPtrArray *rulings; /* by run, from 0; NULL for an edit */
  const char *secret; /* that its runs share, if they all do */
  char *title;        /* of its first run */

  HlGame *game; /* whose transaction it holds; NULL in a rerun */
  HlCommitMode mode;
} HlDraft;

HlDraft *hl_draft_new(HlState *state, HlEntryKind kind, gint64 id);
/* Takes back whatever its game has not committed. */
void hl_draft_free(HlDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDraft, hl_draft_free)

void hl_draft_set_text(HlDraft *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A detail of the entry itself. */
void hl_draft_add(HlDraft *self, const char *kind, const char *name, const char *value,
                  const char *secret);
void hl_draft_notify(HlDraft *self, const char *secret, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Takes the ruling, which is nullable. */
void hl_draft_begin_run(HlDraft *self, const char *kind, const char *id, const char *title,
                        const char *secret, HlRuling *ruling);
/* A detail of the latest run. */
void hl_draft_add_to_run(HlDraft *self, const char *kind, const char *name, const char *value,
                         const char *secret);
void hl_draft_add_input(HlDraft *self, const char *id, HlValue value, const char *secret);
/* Gives the entry the secret that its runs share, and the title of its only run, or else `summary`.
 */
void hl_draft_sum_up(HlDraft *self, const char *summary);
/* Fills in the entry's changes, net, from the trail. */
void hl_draft_seal(HlDraft *self);

/* Transfer full. */
char *hl_throw_format(const HlRoll *roll);
gboolean hl_throw_parse(const HlEntryDetail *detail, HlThrow *parsed);
void hl_throw_clear(HlThrow *self);

/* Running actions: runs.c */

typedef enum {
  HL_RUN_FOR_PLAYER, /* only an empty cell or a question makes it a task; the rest are errors */
  HL_RUN_AGAIN,      /* in a rerun: so does a want of dice or inputs */
  HL_RUN_FOR_RULES,  /* whatever stops it makes it a task */
} HlRunMode;

typedef struct {
  const HlArguments *arguments;
  HlDice *dice;
  const char *typed; /* all the dice given, if it has them to itself; a task keeps the unused */
  HlRunMode mode;
  const char *task; /* what it resumes, or as a trigger would wait as; else NULL */
  gboolean resumes;
  gboolean overrule;
  gboolean defer;     /* it waits even if it could finish, as it did the first time */
  const char *secret; /* besides the action's own; nullable */
} HlRunRequest;

/* An action or a ruling, or NULL. `id` is nullable, and so are `values`. */
const HlProcedure *hl_state_find_action(const HlState *state, const char *id);
gboolean hl_state_parse_arguments(HlState *state, HlArguments *arguments, const HlFields *values,
                                  GError **error);
gboolean hl_draft_run(HlDraft *self, const HlRunRequest *request, GError **error);
/* Runs with the seat's filter on what comes out, and changes nothing. Transfer full. */
HlRuling *hl_state_try(HlState *state, const HlArguments *arguments, HlDice *dice);
/* Transfer full. */
HlDice *hl_roller_make_dice(const HlRoller *roller, gboolean may_roll, GError **error);

/* A finished ruling's writes, together: writes.c */
gboolean hl_state_write(HlState *state, const HlRuling *ruling, GError **error);

/* Editing rows: edits.c. Call hl_rows_complete() after the last. Gives the row's id, or 0. */
gint64 hl_draft_edit(HlDraft *self, const HlEdit *edit, GError **error);
