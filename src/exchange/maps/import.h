/* Making a map from a VASSAL module, a Tiled map or a geography recipe. Importing writes nothing,
 * and may run on any thread. */
#pragma once

#include <gio/gio.h>

#include "map/map.h"

/* All zeros gives the defaults. */
typedef struct {
  const char *board; /* VASSAL: one of HlMapImport's `boards` */
  int image_width;   /* VASSAL: the size of a board whose image is missing */
  int image_height;
  const char *geography; /* the folder of a recipe's GeoJSON files; by default the recipe's own */
  GCancellable *cancellable;
  void (*progress)(double fraction, gpointer data); /* called on the importing thread */
  gpointer progress_data;
} HlMapImportOptions;

typedef enum {
  HL_NOTE_TAKEN,
  HL_NOTE_GUESSED,
  HL_NOTE_SKIPPED,
  HL_NOTE_WARNING,
  HL_N_NOTE_KINDS,
} HlMapNoteKind;

typedef struct {
  HlMap *map;
  GPtrArray *notes[HL_N_NOTE_KINDS]; /* of sentences for the user */
  GPtrArray *boards;                 /* the names of a module's boards with hexes; else empty */
  char *board;                       /* the one taken; nullable */
  GBytes *image;                     /* the picture that the map's scan names; nullable */
} HlMapImport;

void hl_map_import_free(HlMapImport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlMapImport, hl_map_import_free)

/* Tells the format by the content. All three transfer full. */
HlMapImport *hl_map_import(const char *path, const HlMapImportOptions *options, GError **error);
/* `path` names the bytes in messages, and is where files that they refer to are looked for. */
HlMapImport *hl_map_import_bytes(GBytes *bytes, const char *path, const HlMapImportOptions *options,
                                 GError **error);
/* Writes the map, and beside it its picture, named after the map. */
gboolean hl_map_import_save(HlMapImport *self, const char *path, GError **error);

/* What a dialog asks in order to write a first recipe. Degrees are east and north; an area across
 * the 180th meridian has `west` greater than `east`. */
typedef struct {
  const char *name;
  const char *projection; /* "mercator", "equirectangular" or "conic" */
  double west;
  double east;
  double south;
  double north;
  double kilometres; /* from a hex to the next */
  HlOrientation orientation;
  /* GeoJSON files in the geography folder; all but the first are nullable. */
  const char *land;
  const char
      *mountains; /* polygons whose `featurecla` is Range/mtn or Desert, as in Natural Earth */
  const char *rivers;
  const char *countries;
  const char *places;
} HlRecipeDraft;

/* A recipe for hl_map_import_bytes(), or to save and refine. */
GBytes *hl_recipe_draft_write(const HlRecipeDraft *draft);
