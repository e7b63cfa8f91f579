/* Actions, the tasks that wait for dice or answers, and moving time on. */
#pragma once

#include "game/report.h"

/* All zeroes lets the program roll. */
typedef struct {
  const char *typed; /* dice from the table, as hl_dice_add() reads them; nullable */
  gboolean seeded;
  guint64 seed;
} HlRoller;

typedef struct {
  const HlArguments *arguments; /* of an action, or of a ruling that is only to be journalled */
  HlRoller dice;
  gboolean overrule;
  /* In bulk: it runs for each of `rows` in turn, given as the input `each`. */
  const HlInput *each;
  const gint64 *rows;
  guint n_rows;
} HlDeed;

/* Fails with HL_ERROR_WARNING if a rule objects and is not overruled. A run that reaches an empty
 * chart cell or a question succeeds as a task, keeping its dice. It settles the task, if any, that
 * was due for the same action and subject. Transfer full. */
HlReport *hl_game_act(HlGame *self, const HlDeed *deed, GError **error);
/* Several deeds, such as the lines of a grid, as one entry. Transfer full. */
HlReport *hl_game_act_all(HlGame *self, const HlDeed *deeds, guint n_deeds, GError **error);
/* How far a run gets with the typed dice (nullable) alone: what it needs next, and which rules
 * object. Changes nothing. Never NULL; transfer full. */
HlRuling *hl_game_try(HlGame *self, const HlArguments *arguments, const char *dice);

/* The first input that takes one row of the log, or of the log that its key names; any one row if
 * `log` is NULL. NULL if there is none. */
const HlInput *hl_action_find_row_input(const HlProcedure *action, const HlLog *log);
/* Of gint64: the rows that `where` offers for an input of rows, less those in `except`, which is
 * nullable. */
GArray *hl_game_list_offered(HlGame *self, const HlArguments *arguments, const HlInput *input,
                             const GArray *except);

/* A run that has fallen due or is pending. */
typedef struct {
  char *id;
  gint64 entry; /* that made it */
  gint64 turn;
  char *title;
  HlArguments *arguments; /* so far */
  char *dice;             /* so far; "" if none. Pass both to hl_game_try() */
} HlTask;

void hl_task_free(HlTask *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTask, hl_task_free)

/* Of HlTask, oldest first: those of one entry, or with 0 all. */
GPtrArray *hl_game_list_tasks(HlGame *self, gint64 entry);
/* Transfer full. */
HlTask *hl_game_get_task(HlGame *self, const char *id, GError **error);

/* All zeroes just tries again, rolling what is still to be rolled. */
typedef struct {
  HlFields values;     /* inputs, answers and overridden steps, by id, as typed */
  const char *cell;    /* for the chart cell, or the headings, that it stopped at; nullable */
  const char *address; /* where to put it, such as a band; NULL for that very cell */
  HlRoller dice;       /* those that follow the task's own */
} HlAnswer;

/* Resumes the tasks, a NULL-terminated list of ids, as one entry. Transfer full. */
HlReport *hl_game_answer(HlGame *self, const char *const *tasks, const HlAnswer *answer,
                         GError **error);
/* Drops them, for what was settled on the table. */
gboolean hl_game_dismiss(HlGame *self, const char *const *tasks, GError **error);

typedef enum {
  HL_STRIDE_TURN,  /* through what is left of this turn, to the next one's first stop */
  HL_STRIDE_PHASE, /* to the next phase that has a checklist, a task or a watched change */
  HL_STRIDE_TO,    /* until `phase` of `turn` has been entered, or passed */
} HlStride;

typedef struct {
  HlStride stride;
  gboolean automatic; /* rolls for the open tasks, and for those that fall due */
  HlRoller dice;
  gint64 turn; /* both for HL_STRIDE_TO */
  const HlPhase *phase;
  gboolean overrule;    /* to play on after the scenario's last turn */
  gboolean skip_backup; /* for all but the last of several turns */
} HlAdvance;

/* Each phase, as it is entered, refreshes its held columns and runs its actions. What cannot finish
 * becomes a task and never blocks. A new turn is backed up. At the end of the scenario it fails
 * with HL_ERROR_WARNING. Transfer full. */
HlReport *hl_game_advance(HlGame *self, const HlAdvance *advance, HlCommitMode mode,
                          GError **error);
