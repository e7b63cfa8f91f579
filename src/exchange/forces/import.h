/* Units from a spreadsheet into an order of battle, and back. See docs/formats/spreadsheets.md. */
#pragma once

#include "exchange/spreadsheet/records.h"
#include "scenario/setup.h"

/* For hl_records_recall(). */
#define HL_OOB_IMPORT_SCOPE "forces"

typedef struct {
  HlRuleset *ruleset; /* nullable, as is the map */
  HlMap *map;
  GArray *targets; /* of HlImportTarget */
  GStringChunk *strings;
  gboolean prune;      /* remove the units that no row matches */
  gboolean trusts_ids; /* the rows were made from these very units */
} HlOobImporter;

/* Takes its own references. */
HlOobImporter *hl_oob_importer_new(HlRuleset *ruleset, HlMap *map);
void hl_oob_importer_free(HlOobImporter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlOobImporter, hl_oob_importer_free)

/* A spreadsheet, or the pieces of a VASSAL module as one. `encoding` is nullable. */
HlWorkbook *hl_oob_load_workbook(const char *path, const char *encoding, GError **error);

typedef struct {
  guint added;
  guint updated;
  guint absent; /* units that no row matched */
} HlOobImportCounts;

/* Adds the rows of each HlRecords, or updates the units that they match, whose ids stay. Appends
 * messages to `notices`. A failure changes nothing. */
gboolean hl_oob_import(HlOob *into, const HlOobImporter *importer, const GPtrArray *sheets,
                       HlOobImportCounts *counts, GPtrArray *notices, GError **error);
/* Respells the units as importing them under that ruleset would have. */
void hl_oob_fit_ruleset(HlOob *forces, HlRuleset *ruleset);
/* "12 new units, 3 updated". Transfer full. */
char *hl_oob_import_counts_describe(const HlOobImportCounts *self);

/* A header and one row for each unit, which hl_oob_import() reads back. Transfer full. */
HlDataTable *hl_oob_export(const HlOob *forces);
/* The same for the units that a scenario uses, with its hexes and arrivals. Transfer full. */
HlDataTable *hl_setup_export_forces(const HlSetup *setup);
