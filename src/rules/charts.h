/* A ruleset's charts with their owner's cells and headings laid over the printed ones.
 *
 * Everything goes in and out as text. A cell's address is its headings joined by commas, such as
 * "4,7..8,2", and a heading is a value or a band. */
#pragma once

#include "rules/ruleset.h"

#define HL_CHARTS_FORMAT 1

typedef struct HlCharts HlCharts;

/* With the printed cells only. Keeps a reference to the ruleset. */
HlCharts *hl_charts_new(HlRuleset *ruleset);
/* With what the owner has saved under $XDG_DATA_HOME/hexledger/charts, if anything. */
HlCharts *hl_charts_open_owners(HlRuleset *ruleset, GError **error);
/* For another thread, or to try a change. */
HlCharts *hl_charts_copy(const HlCharts *self);
/* Makes `self` a copy of `other`, for those that borrow it. */
void hl_charts_assign(HlCharts *self, const HlCharts *other);
void hl_charts_free(HlCharts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlCharts, hl_charts_free)

/* One thing that the owner has supplied. A game journals these, and replays them in any order. */
typedef struct {
  char *chart;
  char *address; /* a cell's, or "@KEY" for that key's headings */
  char *value;   /* the cell's, or the headings joined by commas */
} HlChartEntry;

/* Sets a cell or, for "@KEY", a key's headings; a NULL or "?" value takes the owner's back. A band
 * absorbs the owner's cells inside it that have its value. A wrong type or any other overlap is
 * refused with HL_ERROR_BAD_INPUT, naming the cell, and changes nothing. */
gboolean hl_charts_set(HlCharts *self, const HlChart *chart, const char *address, const char *value,
                       GError **error);
/* All that the owner has supplied, spelt canonically and in a stable order. Compare two lists to
 * learn what hl_charts_set() changed. Transfer full, of HlChartEntry. */
GPtrArray *hl_charts_list_entries(const HlCharts *self);
/* Makes the same change to the owner's saved charts, which serve all their games. */
gboolean hl_charts_remember(HlRuleset *ruleset, const HlChart *chart, const char *address,
                            const char *value, GError **error);

/* The <charts> document. Entries that do not fit this ruleset are kept, unused. */
gboolean hl_charts_load(HlCharts *self, GBytes *bytes, const char *file, GError **error);
/* Why each did not fit. Transfer none. */
const char *const *hl_charts_get_misfits(const HlCharts *self);
GBytes *hl_charts_save(const HlCharts *self);
gboolean hl_charts_save_owners(const HlCharts *self, GError **error);

/* A key's headings so far, in order; empty if none is known. Transfer full. */
GStrv hl_charts_get_headings(const HlCharts *self, const HlChart *chart, guint key);
gboolean hl_charts_is_heading(const HlCharts *self, const HlChart *chart, guint key,
                              const char *text);
/* The cell that covers an address, or NULL if it is empty. `is_owners` is nullable. Transfer full.
 */
char *hl_charts_get(const HlCharts *self, const HlChart *chart, const char *address,
                    gboolean *is_owners);
/* Whether a cell at `address` would serve a look-up of `used`, an address from a ruling. */
gboolean hl_charts_address_covers(const HlCharts *self, const HlChart *chart, const char *address,
                                  const char *used);

typedef struct {
  guint filled;
  guint total;         /* every combination of the headings known so far */
  gboolean open_ended; /* some key has no headings of its own, so there may be more */
} HlChartProgress;

HlChartProgress hl_charts_get_progress(const HlCharts *self, const HlChart *chart);
/* "12 of 36 filled". Transfer full. */
char *hl_chart_progress_describe(HlChartProgress progress);
/* The addresses of the combinations that `total` counts, the last key running fastest; at most
 * `most`. Transfer full. */
GStrv hl_charts_list_addresses(const HlCharts *self, const HlChart *chart, guint most);
