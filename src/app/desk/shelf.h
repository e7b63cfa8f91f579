/* Every ruleset on the referee's desk. */
#pragma once

#include "rules/ruling.h"

typedef struct {
  char *id; /* in the catalog */
  HlRuleset *ruleset;
  HlCharts *charts; /* the owner's */
  GArray *options;  /* HlValue, as the table plays */
} HlBook;

/* A procedure or a worksheet. */
typedef struct {
  HlBook *book;
  const HlLabel *label;
  const HlProcedure *procedure; /* NULL for a worksheet */
  const HlWorksheet *worksheet;
  char *key; /* "RULESET/ID" */
} HlDeskItem;

typedef struct {
  GPtrArray *books;    /* HlBook */
  GPtrArray *items;    /* HlDeskItem */
  GPtrArray *problems; /* char: why a ruleset, or its charts, would not load */
} HlShelf;

HlShelf *hl_shelf_new(void);
void hl_shelf_free(HlShelf *self);

/* NULL if it is gone. */
const HlDeskItem *hl_shelf_find(const HlShelf *self, const char *key);

HlContext hl_book_get_context(const HlBook *self);
/* Keeps the choice for next time. */
gboolean hl_book_set_option(HlBook *self, const HlOption *option, const char *text, GError **error);
/* Takes in what another window, or the command line, has changed in the owner's charts. Gives
 * whether there was any. */
gboolean hl_book_reload_charts(HlBook *self);
gboolean hl_book_save_charts(HlBook *self, const HlCharts *changed, GError **error);
gboolean hl_charts_differ(const HlCharts *a, const HlCharts *b);
