/* The cells of a game file in memory, as the text that is stored. */
#pragma once

#include "ledger/ledger.h"

/* The program's own logs and columns. No id in a ruleset can begin with "@". */
#define HL_LOG_GAME "@game"
#define HL_LOG_DOCUMENTS "@documents"
#define HL_LOG_RULES "@rules"
#define HL_LOG_OPTIONS "@options"
#define HL_LOG_CHARTS "@charts"
#define HL_LOG_MAP "@map"
#define HL_LOG_PLACES "@places"
#define HL_LOG_KEPT "@kept"
#define HL_LOG_BEGUN "@begun"
#define HL_LOG_TASKS "@tasks"
#define HL_LOG_TICKS "@ticks"
#define HL_LOG_EVENTS "@events"
#define HL_LOG_GROUPS "@groups"
#define HL_LOG_REVEALS "@reveals"
#define HL_LOG_CHECKPOINTS "@checkpoints"

#define HL_ROW_NOW "now"          /* of HL_LOG_GAME */
#define HL_ROW_ENTRIES "@entries" /* of HL_LOG_REVEALS */

#define HL_CELL_OPEN "@"         /* a row is open while it has this cell */
#define HL_CELL_UNIT "@unit"     /* the unit's id in the order of battle */
#define HL_CELL_SECRET "@secret" /* in the program's own logs, who alone may see the row */
#define HL_CELL_VALUE "value"
/* After a column's id: the table's value, and what the rules gave when it was typed. */
#define HL_SUFFIX_OVERRIDE "!"
#define HL_SUFFIX_BASIS "~"

typedef struct HlCells HlCells;

HlCells *hl_cells_new(void);
HlCells *hl_cells_copy(const HlCells *self);
void hl_cells_free(HlCells *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlCells, hl_cells_free)

/* NULL if there is no such cell. Valid until that cell changes. */
const char *hl_cells_get(const HlCells *self, const char *log, const char *row, const char *column);
gint64 hl_cells_get_int(const HlCells *self, const char *log, const char *row, const char *column);
/* A NULL value removes the cell. */
void hl_cells_put(HlCells *self, const char *log, const char *row, const char *column,
                  const char *value);

/* In order, with numbers by their size. Transfer full. */
GStrv hl_cells_list_rows(const HlCells *self, const char *log);
GStrv hl_cells_list_columns(const HlCells *self, const char *log, const char *row);

/* In that order. `visit` must not change the cells. */
void hl_cells_visit(const HlCells *self, HlCellFunc visit, gpointer data);
void hl_cells_visit_log(const HlCells *self, const char *log, HlCellFunc visit, gpointer data);
/* An HlCellFunc that puts each cell in the HlCells given as its data. */
void hl_cells_collect(const char *log, const char *row, const char *column, const char *value,
                      gpointer cells);
/* An entry that holds the changes which lead from one to the other. Transfer full. */
HlEntry *hl_cells_diff(const HlCells *before, const HlCells *after);

/* The number that a cell or a row's id spells; 0 for NULL or anything else. */
gint64 hl_stored_int(const char *text);

typedef struct {
  char text[24];
} HlDigits;

HlDigits hl_digits(gint64 number);
/* Lasts until the end of the statement. */
#define HL_DIGITS(number) ((const char *)hl_digits(number).text)
