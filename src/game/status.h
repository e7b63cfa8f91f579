/* Where a game stands: the checklist, what is due, warnings, arrivals and the score. */
#pragma once

#include "game/report.h"

typedef enum {
  HL_ITEM_STEP,    /* of the phase's checklist */
  HL_ITEM_TASK,    /* see play.h */
  HL_ITEM_CHART,   /* one for each chart whose empty cells hold something up */
  HL_ITEM_DATE,    /* a log's due item */
  HL_ITEM_ARRIVAL, /* or a withdrawal */
  HL_ITEM_EVENT,   /* or a set-up zone in which hexes are to be chosen */
  HL_ITEM_WARNING,
} HlItemKind;

typedef struct {
  HlItemKind kind;
  char *text;
  const char *rule;   /* nullable */
  gint64 turn;        /* when it is due; overdue if that is past */
  const HlLog *log;   /* nullable */
  gint64 row;         /* or 0 */
  const char *secret; /* who alone may see it; nullable */

  guint step; /* STEP */
  gboolean ticked;

  char *task;                /* TASK */
  gint64 entry;              /* TASK */
  const HlProcedure *action; /* TASK; `count` says how often it has fallen due for this subject */

  const HlChart *chart; /* CHART */
  char *address;        /* the first cell that is wanted */
  guint count;          /* how many cells and tasks wait for the chart */
} HlItem;

/* Its text, with its turn unless that is this one, and how often it has fallen due. Transfer full.
 */
char *hl_item_describe(const HlItem *self, HlGame *game);

/* Each is of HlItem. Logs on paper add nothing. */
typedef struct {
  GPtrArray *checklist;
  GPtrArray *due; /* by turn */
  GPtrArray *warnings;
} HlStatus;

/* Transfer full. */
HlStatus *hl_game_get_status(HlGame *self);
void hl_status_free(HlStatus *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlStatus, hl_status_free)

/* Of HlItem: one row's warnings. */
GPtrArray *hl_game_list_row_warnings(HlGame *self, gint64 row);
/* Of HlPhase, borrowed: those that take place this turn. */
GPtrArray *hl_game_list_phases(HlGame *self);
/* Of HlItem: any phase's checklist as it reads now. */
GPtrArray *hl_game_list_steps(HlGame *self, const HlPhase *phase);
/* Ticks last until the phase ends. */
gboolean hl_game_tick(HlGame *self, guint step, gboolean ticked, GError **error);

/* Of HlChange: all that has changed since the advance that began this turn, that one included.
 * The `watched` ones are what a review has changed. */
GPtrArray *hl_game_list_turn_changes(HlGame *self, GError **error);

typedef struct {
  const HlUnit *unit;
  gint64 turn;
  gboolean withdraws;
  const char *at; /* a location or a zone's name; nullable */
} HlArrival;

/* Of HlArrival, by turn: this turn's and all that are to come. They happen by themselves. */
GArray *hl_game_list_arrivals(HlGame *self);

typedef struct {
  const HlVictoryCondition *condition;
  gboolean holds;
  HlValue points; /* blank if it wins outright */
  char *problem;  /* why it cannot be scored; else NULL */
} HlScoreLine;

typedef struct {
  GPtrArray *lines;   /* HlScoreLine */
  GArray *totals;     /* double, for each of the ruleset's sides */
  const char *leader; /* a side's id; NULL for a tie */
  gboolean outright;  /* the leader has met a condition that wins */
} HlScore;

/* The scenario's victory conditions as they stand. Transfer full. */
HlScore *hl_game_get_score(HlGame *self);
void hl_score_free(HlScore *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlScore, hl_score_free)
