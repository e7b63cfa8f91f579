/* What the readers of map formats share. */
#pragma once

#include "base/xml.h"
#include "exchange/maps/import.h"
#include "exchange/zip.h"

typedef struct {
  const char *path;
  const HlMapImportOptions *options;
  HlMapImport *result;
} HlMapImporter;

/* The same sentence is noted only once. */
void hl_map_importer_note(HlMapImporter *self, HlMapNoteKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Reports progress, and fails if the import has been cancelled. */
gboolean hl_map_importer_advance(HlMapImporter *self, double fraction, GError **error);
/* Makes the result's map, named `name` or else after the file. Transfer none. */
HlMap *hl_map_importer_begin(HlMapImporter *self, const HlGrid *grid, const char *name,
                             GError **error);
/* Sets the scan so that cell 0,0 is centred on the pixel `first`, the lines of hexes lie `step.x`
 * pixels apart, and the hexes on a line `step.y`. */
void hl_map_importer_place_scan(HlMapImporter *self, HlScan scan, HlPoint first, HlPoint step);
/* An id from a name, numbered if `taken` has it already; it is added there. Transfer none. */
const char *hl_map_importer_make_id(GHashTable *taken, const char *name);
/* Pale colours, each well apart from those just before it. */
HlColour hl_map_importer_pick_colour(guint index);

gboolean hl_map_importer_read_recipe(HlMapImporter *self, xmlNode *root, GError **error);
gboolean hl_map_importer_read_tiled(HlMapImporter *self, xmlNode *root, GError **error);
/* `archive` is NULL for a bare build file. */
gboolean hl_map_importer_read_vassal(HlMapImporter *self, xmlNode *root, HlZip *archive,
                                     GError **error);
