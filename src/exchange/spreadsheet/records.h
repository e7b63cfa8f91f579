/* A table read as records: its header found, its columns matched to what an importer wants, and
 * its numbers and dates spelt one way. */
#pragma once

#include "exchange/spreadsheet/workbook.h"
#include "rules/ruleset.h"

typedef enum {
  HL_CELLS_ANY,     /* numbers and dates are tidied if the column consists of them */
  HL_CELLS_TEXT,    /* left as written: names, hexes, lists, turns */
  HL_CELLS_INTEGER, /* so 1,785 and 1.785 are both 1785 */
  HL_CELLS_NUMBER,
} HlCellKind;

/* Something that a column can be taken as. The strings are borrowed. */
typedef struct {
  const char *id;
  const char *label;
  const char *aliases; /* other headings, between "|", the likeliest first; nullable */
  HlCellKind kind;
  gboolean holds_names;     /* if no heading fits, an early column of varied words is taken */
  const char *last_resorts; /* headings that are tried before that, if their words vary */
} HlImportTarget;

/* Borrows from the column. */
HlImportTarget hl_import_target_for_column(const HlColumn *column);

typedef enum {
  HL_DATES_GUESS,
  HL_DATES_DAY_FIRST,
  HL_DATES_MONTH_FIRST,
} HlDateOrder;

typedef struct {
  char *heading;                /* unique and never empty: "Column C", "attack (2)" */
  char *written;                /* the heading as it stands in the table */
  guint repeat;                 /* how many columns to its left have the same heading */
  const HlImportTarget *target; /* nullable */
  gboolean ignored;             /* the user has left it out */
  gboolean is_guessed_by_cells; /* its heading says nothing of its target */
} HlRecordColumn;

/* Borrows the table and the targets. */
typedef struct {
  const HlDataTable *table;
  const HlImportTarget *targets;
  guint n_targets;
  int header;     /* a row of the table; -1 if it has none */
  int header_end; /* the same, or the next if the header has two rows */
  HlRecordColumn *columns;
  guint n_columns;
  GArray *rows;       /* of guint: the table's rows that are records */
  GPtrArray *skipped; /* a message for each row that is not, such as a title or a total */
  HlDateOrder date_order;
  char separator; /* of the text file that it came from, which hints at the decimal mark; or 0 */
} HlRecords;

/* Finds the header, and guesses a target for each column. No two columns get the same one. */
HlRecords *hl_records_new(const HlDataTable *table, const HlImportTarget *targets, guint n_targets);
void hl_records_free(HlRecords *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlRecords, hl_records_free)
/* One HlRecords for each table of the workbook. A sheet with several tables of names, below or
 * beside each other, is first replaced by those. Transfer full. */
GPtrArray *hl_records_list(HlWorkbook *workbook, const HlImportTarget *targets, guint n_targets);

/* Takes another row of the table as the header, or none for -1, and guesses again. */
void hl_records_set_header(HlRecords *self, int header);
/* Takes the target, which is nullable, from any other column. */
void hl_records_set_target(HlRecords *self, guint column, const HlImportTarget *target);
/* Applies "HEADING=TARGET" to every sheet with that heading; an empty target ignores the column. */
gboolean hl_records_assign(GPtrArray *sheets, const char *assignment, GError **error);
/* Of a row of the table. Sets `first` to the first cell that is not empty, if there is one. */
guint hl_records_count_filled(const HlRecords *self, guint row, const char **first);
/* What stands alone just above the header, or NULL. */
const char *hl_records_get_title(const HlRecords *self);
/* NULL if there is none. */
const HlImportTarget *hl_records_find_target(const HlRecords *self, const char *id);
/* The column taken as that target, or -1. */
int hl_records_find(const HlRecords *self, const char *target_id);

/* The column's cell for each record, NULL-terminated, with numbers as 1785.5 and dates as
 * 1942-08-07. What is ambiguous or faulty stays as written, and a message naming row, column and
 * cause is appended to `notices`. Transfer full. */
GStrv hl_records_read_column(const HlRecords *self, guint column, GPtrArray *notices);
/* Appends a message for each row of a text file that is longer than the header. */
void hl_records_check_rows(const HlRecords *self, GPtrArray *notices);
/* "units.csv, row 5, column C (Hex)"; a negative column is left out. Transfer full. */
char *hl_records_describe(const HlRecords *self, guint record, int column);

/* The user's choices of targets, kept by heading. `scope` tells one kind of import from another. */
void hl_records_recall(HlRecords *self, const char *scope);
gboolean hl_records_remember(const HlRecords *self, const char *scope, GError **error);
