/* Evaluating one of a ruleset's dice-free formulas: a column, a warning, a condition. */
#pragma once

#include "formula/value-text.h"
#include "rules/charts.h"

/* What an evaluation may read. All of it is borrowed. */
typedef struct {
  const HlRuleset *ruleset;
  const HlCharts *charts; /* NULL for the printed cells only */
  const HlValue *options; /* one for each option by index; NULL for the defaults */
  HlWorld *world;         /* NULL with no game */
} HlContext;

HlNaming hl_context_get_naming(const HlContext *self);

/* The defaults, for an HlContext. Transfer full, of HlValue. */
GArray *hl_options_new(const HlRuleset *ruleset);
/* Fails with HL_ERROR_BAD_INPUT, naming the option. */
gboolean hl_options_parse(GArray *options, const HlRuleset *ruleset, const char *id,
                          const char *text, GError **error);

/* Fails with HL_ERROR_NEEDS_ANSWER at an empty chart cell; see hl_need_from_error(). `subject` is
 * the row or hex that the formula is about, or blank. A template gives text. */
gboolean hl_formula_evaluate(const HlFormula *self, const HlContext *context, HlValue subject,
                             HlValue *result, GError **error);
/* A NULL condition holds; one that comes out blank does not. */
gboolean hl_formula_test(const HlFormula *self, const HlContext *context, HlValue subject,
                         gboolean *holds, GError **error);
const HlType *hl_formula_get_type(const HlFormula *self);

typedef struct {
  guint depth;      /* 0, and one more inside each call */
  const char *rule; /* nullable; owned by the ruleset */
  char *text;       /* "Modified roll: 7 + 2 = 9" */
} HlLine;

/* How a column comes by its value. Transfer full, of HlLine; if it fails, the last line says why.
 */
GPtrArray *hl_column_explain(const HlColumn *self, const HlContext *context, HlValue row);
/* What a stored column holds when a row opens without it; blank if it is required. */
gboolean hl_column_compute_default(const HlColumn *self, const HlContext *context, HlValue row,
                                   HlValue *result, GError **error);

/* An empty chart cell, or headings, that an evaluation stopped at. It travels inside the GError,
 * and so through g_error_copy() and an HlWorld's callbacks. */
typedef struct {
  const HlChart *chart; /* NULL if the error is not about a chart */
  const char *address;  /* for hl_charts_set(): the cell's, or "@KEY"; lives as long as the error */
} HlChartNeed;

HlChartNeed hl_need_from_error(const GError *error);
