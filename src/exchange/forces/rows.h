/* A spreadsheet's rows as units, before they join an order of battle. */
#pragma once

#include "exchange/forces/import.h"

/* A string is NULL if the sheet has no such column, and empty if the cell is. */
typedef struct {
  const HlRecords *sheet;
  guint record;
  char *id;
  char *name;
  char *type;
  char *side;
  char *path;
  HlFields values;
  gboolean type_is_guessed; /* no cell names it */
  gboolean is_formation;    /* its type says so */
} HlUnitRow;

static inline gboolean
is_given(const char *text)
{
  return text != NULL && *text != '\0';
}

static inline const char *
or_empty(const char *text)
{
  return text != NULL ? text : "";
}

/* The targets that name formations, from the top of the chain of command down. */
extern const char *const hl_path_targets[];

/* What people write for nothing: a dash, or "n/a". */
gboolean hl_cell_is_placeholder(const char *text);

/* The HlUnitRow of every record. Transfer full. */
GPtrArray *hl_unit_rows_read(const HlOobImporter *importer, const GPtrArray *sheets,
                             GPtrArray *notices);
/* Names the row, and the column taken as `target` if that is not NULL. */
void hl_unit_row_notify(const HlUnitRow *self, const char *target, GPtrArray *notices,
                        const char *format, ...) G_GNUC_PRINTF(4, 5);

/* A spreadsheet takes 6-4 for a day and a month, and saves 04-Jun or a whole date. */
gboolean hl_unit_row_face_is_date(const HlUnitRow *self, const char *face);
/* Spells a row's type, side and values as the ruleset does. `synonyms` owns as keys the unknown
 * types and sides met so far, so that each is looked up, and mentioned, once. */
void hl_unit_row_fit_ruleset(HlUnitRow *self, const HlRuleset *ruleset, GHashTable *synonyms,
                             GPtrArray *notices);

/* Where a row's formation is another row, makes its path the whole chain of command. A row that
 * only names a formation becomes one; any other row that others name leads its formation. */
void hl_unit_rows_link(GPtrArray *rows, GPtrArray *notices);
