/* A map being edited. An edit is made on a copy, which then takes the map's place. */
#pragma once

#include "app/editing/document.h"
#include "map/map.h"

#define HL_TYPE_MAP_DOCUMENT (hl_map_document_get_type())
G_DECLARE_FINAL_TYPE(HlMapDocument, hl_map_document, HL, MAP_DOCUMENT, HlDocument)

/* A document with no file yet. `image` (nullable) is the picture that the map's scan names.
 * Transfer full. */
HlMapDocument *hl_map_document_new(const HlMap *map, GBytes *image, gboolean worth_saving,
                                   GError **error);
/* Valid until "changed". */
const HlMap *hl_map_document_get_map(HlMapDocument *self);
/* Makes a copy of `map` the document's, as one step to undo. */
void hl_map_document_replace(HlMapDocument *self, const HlMap *map, const char *label);
/* The same, but first makes sure that the map would load again. */
gboolean hl_map_document_try_replace(HlMapDocument *self, const HlMap *map, const char *label,
                                     GError **error);
/* Stores `image` beside the document, and makes the scan of `map` name it. */
gboolean hl_map_document_store_image(HlMapDocument *self, HlMap *map, GBytes *image,
                                     GError **error);
