/* The journal: reading it, notes, undo and redo, amendments, and the dice that it records. */
#pragma once

#include "game/report.h"

typedef struct {
  gint64 before;      /* only older entries, to fetch the next page; 0 for the newest */
  guint most;         /* 0 for all */
  const char *search; /* nullable; each word must be somewhere in the entry */
  gboolean whole;     /* with runs and changes, rather than headings alone */
} HlJournalQuery;

/* Of HlReport, newest first. Another side's secret entries are left out. */
GPtrArray *hl_game_list_journal(HlGame *self, const HlJournalQuery *query, GError **error);
/* Whole. Transfer full. */
HlReport *hl_game_get_report(HlGame *self, gint64 entry, GError **error);
gint64 hl_game_get_last_entry(HlGame *self);
/* Of gint64: the live entries that read that cell of a chart, so that they can be amended. */
GArray *hl_game_list_cell_uses(HlGame *self, const HlChart *chart, const char *address,
                               GError **error);

/* In a side's seat, the note is its secret. */
gboolean hl_game_note(HlGame *self, const char *text, GError **error);

/* Both refuse an entry that is another side's secret. Transfer full. */
HlReport *hl_game_undo(HlGame *self, GError **error);
HlReport *hl_game_redo(HlGame *self, GError **error);
/* The text of the entry that they would take, or NULL if they cannot. Transfer full. */
char *hl_game_describe_undo(HlGame *self);
char *hl_game_describe_redo(HlGame *self);

/* With nothing but `entry`, it is rerun under the charts as they are now. */
typedef struct {
  gint64 entry;
  guint run;        /* the HlReportRun that `values` and `dice` are for; 0 for all that take them */
  HlFields values;  /* inputs or columns by id, as typed; `text` for a note */
  const char *dice; /* nullable */
  const char *turn; /* moves the entry to that turn; nullable */
  gboolean is_void;
} HlAmendment;

/* Reruns all that followed with its recorded dice and answers, and appends the difference. The
 * report's changes include computed cells. What now needs more dice becomes a task; an entry that
 * can no longer happen refuses the amendment, by name. Transfer full. */
HlReport *hl_game_amend(HlGame *self, const HlAmendment *amendment, HlCommitMode mode,
                        GError **error);

typedef struct {
  gint64 entry;
  gint64 turn;
  char *side; /* whose roll it was; NULL for the referee's */
  char *title;
  HlThrow dice;
  double expected;
  gboolean voided; /* undone, voided, or replaced by an amendment */
} HlDiceRecord;

/* Draws from a cup count as throws, but not towards the totals. */
typedef struct {
  char *side; /* nullable, as above */
  guint throws, typed, voided;
  double total, expected;
  double deviations; /* how far the total lies from what was expected, in standard deviations */
  guint faces[6];    /* how often each face of a six-sided die came up */
} HlLuck;

typedef struct {
  GPtrArray *records; /* HlDiceRecord, oldest first */
  GPtrArray *luck;    /* HlLuck, for each side that has rolled */
} HlDiceHistory;

/* Transfer full. */
HlDiceHistory *hl_game_get_dice(HlGame *self, GError **error);
void hl_dice_history_free(HlDiceHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDiceHistory, hl_dice_history_free)
