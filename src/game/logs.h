/* Reading and editing a game's logs. */
#pragma once

#include "game/report.h"

/* FALSE while the log is left on paper, which silences its warnings, due items and triggers. */
gboolean hl_game_keeps_log(HlGame *self, const HlLog *log);
gboolean hl_game_keep_log(HlGame *self, const HlLog *log, gboolean kept, GError **error);

/* Of gint64, oldest first. */
GArray *hl_game_list_rows(HlGame *self, const HlLog *log);
/* By name in any case, by a unit's id, or as #ID. Gives 0 and the nearest name if there is none. */
gint64 hl_game_find_row(HlGame *self, const HlLog *log, const char *name, GError **error);
/* NULL if the row is closed or hidden. */
const HlLog *hl_game_get_row_log(HlGame *self, gint64 row);
/* Transfer full. */
char *hl_game_name_row(HlGame *self, gint64 row);
/* The unit of the order of battle that the row stands for, or NULL. */
const HlUnit *hl_game_get_row_unit(HlGame *self, gint64 row);

/* One cell. */
typedef struct {
  HlValue value;   /* in force; blank if hidden or in error */
  gboolean hidden; /* another side's secret */
  gboolean overridden;
  gboolean stale; /* overridden, and what the rules give has changed since */
  GError *error;  /* why there is no value; see hl_need_from_error() */
} HlReading;

void hl_reading_clear(HlReading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlReading, hl_reading_clear)

/* Computed cells are cached, so a table may call these for each cell that it draws. */
HlReading hl_game_read(HlGame *self, gint64 row, const HlColumn *column);
/* For display: "" if blank, "?" if in error, "•••" if hidden. Transfer full. */
char *hl_game_describe_cell(HlGame *self, gint64 row, const HlColumn *column);
/* Whether a held cell would change if it were refreshed now; `next` is then its new value. */
gboolean hl_game_get_pending(HlGame *self, gint64 row, const HlColumn *column, HlValue *next);
/* Of HlLine: how the cell comes by its value. */
GPtrArray *hl_game_explain_cell(HlGame *self, gint64 row, const HlColumn *column);
/* A formula about a row, such as a view's. Blank if it fails, or reads what the seat may not see.
 * Transfer full. */
HlValue hl_game_evaluate(HlGame *self, const HlFormula *formula, gint64 row);
/* The same for the formula that has that role in the view; blank if none has. */
HlValue hl_game_evaluate_view(HlGame *self, const HlView *view, const char *role, gint64 row);

/* A row to add, change or close. Everything is borrowed. */
typedef struct {
  const HlLog *log;
  gint64 row;       /* 0 to go by `name` */
  const char *name; /* the row's; if none has it, or it is NULL, a row is added */
  /* By column id, as typed. On a computed or held column a value overrides the rules, and empty
   * text takes the override away. */
  HlFields values;
  gboolean close;
  /* For a copied table: a computed or held value is an override only where the rules, once all the
   * edits are made, give another. */
  gboolean only_differences;
  const char *origin; /* names the edit in messages, such as "ships.csv, row 5"; nullable */
} HlEdit;

/* All the edits as one entry. A key that names a row of another log adds that row if need be.
 * Transfer full. */
HlReport *hl_game_edit(HlGame *self, const HlEdit *edits, guint n_edits, HlCommitMode mode,
                       GError **error);
gboolean hl_game_set_cell(HlGame *self, gint64 row, const HlColumn *column, const char *text,
                          GError **error);
/* Adds a row by its name alone. Gives its id, or 0. */
gint64 hl_game_add_row(HlGame *self, const HlLog *log, const char *name, GError **error);

/* A saved selection, such as a task force. One that a side saves is its secret. */
typedef struct {
  char *name;
  const HlLog *log;
  GArray *rows; /* gint64 */
} HlGroup;

/* Of HlGroup, by name. */
GPtrArray *hl_game_list_groups(HlGame *self);
/* Replaces any group of that name; with no rows, removes it. */
gboolean hl_game_save_group(HlGame *self, const char *name, const gint64 *rows, guint n_rows,
                            GError **error);
/* Of gint64: the rows that `names` lists between commas, each a row or a group. For a group of
 * another log's rows, it takes the rows whose keys they are. */
GArray *hl_game_select_rows(HlGame *self, const HlLog *log, const char *names, GError **error);

/* The row of `log` that stands for the same thing: the row itself, its key, or one that it or its
 * key is the key of. 0 if there is none. */
gint64 hl_game_translate_row(HlGame *self, gint64 row, const HlLog *log);

/* Of char: what the file holds that the present rules have no place for. Nothing is dropped. */
GPtrArray *hl_game_list_misfits(HlGame *self);
