/* The parts of a Tiled map: its layers' data, and its tilesets. */
#pragma once

#include "exchange/maps/importer.h"

/* Decodes `count` tile numbers from `content`, which is `data` itself or one of its chunks, without
 * their flags for flipping and turning. Transfer full. */
guint32 *hl_tiled_decode(const xmlNode *data, xmlNode *content, gsize count, GError **error);

typedef struct HlTilesets HlTilesets;

/* A tileset that cannot be read is a warning. */
HlTilesets *hl_tilesets_read(HlMapImporter *importer, xmlNode *map);
void hl_tilesets_free(HlTilesets *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTilesets, hl_tilesets_free)
/* The terrain of a tile in the importer's map, to which it is added if new; -1 with an error. */
int hl_tilesets_get_terrain(HlTilesets *self, guint32 number, GError **error);
