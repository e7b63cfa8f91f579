/* Proposing terrain from the colours of a scan, given a few hexes of each kind. */
#pragma once

#include "map/map.h"

/* Eight bits a channel, red first, as in a GdkPixbuf. */
typedef struct {
  const guint8 *data;
  int width;
  int height;
  int row_bytes;
  int channels;
} HlPixels;

typedef struct {
  HlNode hex;
  int terrain;
  gboolean doubtful; /* it looks nearly as much like another terrain, or like none */
} HlTerrainGuess;

/* An HlTerrainGuess for each unpainted hex that lies on the picture. The examples are the painted
 * hexes, and must show two terrains or more. The map must have a scan. Transfer full. */
GArray *hl_map_propose_terrain(const HlMap *self, const HlPixels *pixels, GError **error);
