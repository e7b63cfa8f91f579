/* What is in one hex of a game's map, the routes from it, and any trace that the player asks for.
 */
#pragma once

#include "app/canvas/map-canvas.h"
#include "app/game-map/layers.h"
#include "app/play/page.h"

/* The canvas's slots, from the lowest. */
enum {
  HL_SLOT_CONTROL,
  HL_SLOT_MARKERS,
  HL_SLOT_UNITS,
  HL_SLOT_ROUTES
};

#define HL_TYPE_HEX_DETAILS (hl_hex_details_get_type())
G_DECLARE_FINAL_TYPE(HlHexDetails, hl_hex_details, HL, HEX_DETAILS, HlPage)

HlHexDetails *hl_hex_details_new(HlGame *game, HlMapCanvas *canvas);
/* Brings the routes into view. `source` is the layer on show, and is nullable. */
void hl_hex_details_show(HlHexDetails *self, HlNode hex, const HlLayerSource *source);
HlNode hl_hex_details_get_hex(HlHexDetails *self);
