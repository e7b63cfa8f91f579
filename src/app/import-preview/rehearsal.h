/* An import tried out on copies of the sheets, so that the user may go on changing the originals.
 */
#pragma once

#include "app/import-preview/import-window.h"

typedef struct {
  const HlImporter *importer;
  gpointer trial; /* nullable */
  HlRecords *shown;
  GPtrArray *ticked;
  /* The results. */
  GPtrArray *cells; /* for each column of the sheet shown, a GStrv */
  GPtrArray *notices;
  char *summary;   /* NULL on failure */
  GError *failure; /* nullable */
} HlRehearsal;

/* Borrows the importer and the sheets' tables. An importer that has no trials is asked at once. */
HlRehearsal *hl_rehearsal_new(const HlImporter *importer, const HlRecords *shown,
                              const GPtrArray *ticked);
/* The rest of the work, on any thread. */
void hl_rehearsal_run(HlRehearsal *self, GCancellable *cancellable);
/* On the main thread. */
void hl_rehearsal_free(HlRehearsal *self);
