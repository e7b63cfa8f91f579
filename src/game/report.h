/* A journal entry, or the preview of one, as the present seat may see it. */
#pragma once

#include "game/game.h"
#include "ledger/entry.h"

typedef enum {
  HL_CHANGE_CELL,
  HL_CHANGE_OVERRIDE, /* an empty `after` takes the override away */
  HL_CHANGE_OPENED,   /* a row; it has no column, and `after` sums up its values */
  HL_CHANGE_CLOSED,
} HlChangeKind;

/* All in words, since the row or even the log may be gone. */
typedef struct {
  HlChangeKind kind;
  char *log, *log_name;
  gint64 row;
  char *row_name;
  char *column, *column_name; /* NULL for a whole row */
  char *before, *after;       /* "" for blank */
  gboolean watched;           /* of a column that is listed after a refresh */
} HlChange;

/* "Repairs, Saratoga: Damage 2 → 3". Transfer full. */
char *hl_change_describe(const HlChange *self);

typedef struct {
  char *name; /* of the step */
  HlChanceKind kind;
  guint count, sides;
  gint64 target;
  char *faces; /* as hl_dice_add() reads them */
  gint64 result;
  gboolean typed; /* rolled on the table, not by the program */
} HlThrow;

/* One run of an action, or one edited row. */
typedef struct {
  guint number; /* within the entry, from 1 */
  char *action; /* its id; NULL for an edit */
  char *log;    /* of an edit; else NULL */
  char *title;
  HlFields inputs;     /* what was given, by id, as it would be typed */
  HlFields outputs;    /* by name, for display */
  GPtrArray *throws;   /* HlThrow */
  GPtrArray *lines;    /* HlLine: the explanation */
  GPtrArray *warnings; /* HlLine: the rules that were overruled */
  GPtrArray *notes;    /* HlLine */
  char *waits_for;     /* why it could not finish; else NULL */
  char *task;          /* then also the task that it became: see play.h */
  gboolean is_settled; /* that task is no longer open */
  HlRuling *ruling;    /* only in the report of the call that ran it; else NULL */
} HlReportRun;

typedef struct {
  gint64 id; /* 0 for a preview, or if there was nothing to change */
  HlEntryKind kind;
  gint64 time; /* seconds since 1970 */
  gint64 turn;
  char *phase;  /* its name; nullable */
  char *actor;  /* a side's id; NULL for the referee */
  char *secret; /* the side that alone may see it; nullable */
  char *text;
  gint64 target; /* the entry that it answers, amends, undoes or redoes; or 0 */
  gboolean undone;
  gboolean voided;
  gboolean amended;
  gboolean pending;         /* one of its tasks is still open */
  gboolean overruled;       /* a rule's warning, or a computed figure */
  GPtrArray *runs;          /* HlReportRun */
  GPtrArray *changes;       /* HlChange */
  GPtrArray *notices;       /* char: what else the player should know */
  const char *backup_fault; /* nullable: the notice that an advance could not be backed up */
} HlReport;

void hl_report_free(HlReport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlReport, hl_report_free)

typedef enum {
  HL_COMMIT,
  HL_PREVIEW, /* reports what would happen, and changes nothing. It rolls no dice */
} HlCommitMode;
