/* What a game's logs put on its map. Every overlay is transfer full. */
#pragma once

#include "game/game.h"
#include "render/overlay.h"

typedef struct {
  const HlLog *log;
  const HlView *view;
} HlLayerSource;

/* Of HlLayerSource: the views of that kind. Those of kept logs come first. */
GArray *hl_list_layer_sources(HlGame *game, HlViewKind kind);
/* The enum that the view shades by, or NULL. */
const HlType *hl_layer_get_shades(const HlView *view);
/* The one or two characters on a marker of that shade. Transfer full. */
char *hl_layer_abbreviate(const HlType *shades, guint choice);

HlOverlay *hl_control_overlay_new(HlGame *game);
HlOverlay *hl_marker_overlay_new(HlGame *game, const HlLayerSource *source);
/* It keeps a reference to the game. */
HlOverlay *hl_unit_overlay_new(HlGame *game);
/* Of gint64: the units that stand in a hex. */
GArray *hl_list_units_at(HlGame *game, HlNode hex);
