/* From outlines of land to hexes of land, coast and water. */
#pragma once

#include "map/map.h"

typedef struct HlCoastline HlCoastline;

/* `rings` are GArrays of HlPoint in map units, filled even-odd; it simplifies and keeps them. */
HlCoastline *hl_coastline_new(HlMap *map, GPtrArray *rings, int land_terrain, int water_terrain);
void hl_coastline_free(HlCoastline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlCoastline, hl_coastline_free)

/* Paints a row and draws its shores. Do the rows from the top down. Where a hex holds several
 * bodies of land or of water only the largest counts, so that no ship crosses an isthmus. */
void hl_coastline_trace_row(HlCoastline *self, int row);
/* A point of a traced hex that lies on its land, or else its centre. */
HlPoint hl_coastline_get_anchor(const HlCoastline *self, HlNode hex);
/* Gives a hex with little or no land a small island at `point`. FALSE if it had enough. */
gboolean hl_coastline_add_islet(HlCoastline *self, HlNode hex, HlPoint point, int terrain);

/* Lets a hexside be crossed on one surface, giving that surface to both hexes if need be. */
void hl_coastline_open_side(HlCoastline *self, HlNode hex, guint direction, HlSurface surface);
/* Opens the shortest way by water from each of the HlNodes to a hex that is all water. */
void hl_coastline_dredge(HlCoastline *self, const GArray *ports);
