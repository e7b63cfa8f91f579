/* What the tools of a map editor do. For undo, keep an hl_map_copy() from before the stroke. */
#pragma once

#include "map/map.h"

/* Each gives HlNodes of the grid, with the cells that are no hexes. Transfer full. */
GArray *hl_map_select_disc(const HlMap *self, HlCell centre, int radius);
GArray *hl_map_select_line(const HlMap *self, HlCell from, HlCell to);
GArray *hl_map_select_block(const HlMap *self, HlBlock block);
/* The connected cells that have the start's region in `layer`, or with -1 its terrain. */
GArray *hl_map_select_alike(const HlMap *self, HlNode start, int layer);

void hl_map_paint_terrain(HlMap *self, const GArray *nodes, int terrain);
void hl_map_paint_region(HlMap *self, const GArray *nodes, guint layer, int region);
/* Draws or erases a feature along a drag, without gaps: a link through the hexes of the points, any
 * other along the hexsides between the corners nearest to them. */
void hl_map_draw_feature(HlMap *self, guint feature, const HlPoint *points, guint n_points,
                         gboolean present);

/* Gives a new map the usual terrains and features. */
void hl_map_add_starter_palette(HlMap *self);

/* A block as a map of its own, without boxes, connections or scan: the clipboard. NULL if the block
 * misses the grid. Transfer full. */
HlMap *hl_map_extract(const HlMap *self, HlBlock block);
/* Lays the hexes of `clip` with its top left cell on `at`, keeping their distances, and adds to the
 * palettes what they lack. What falls outside is lost. Fails, changing nothing, if the orientations
 * differ or a palette would overflow. */
gboolean hl_map_paste(HlMap *self, const HlMap *clip, HlCell at, GError **error);

/* The map cut or grown to `block`, which is counted in the present cells and may reach beyond them.
 * Every hex keeps its label, and sheets at the border grow with the map. Transfer full. */
HlMap *hl_map_resize(const HlMap *self, HlBlock block, GError **error);
/* The map with one more sheet, grown if the sheet's block reaches beyond it. New cells off every
 * sheet are no hexes. Transfer full. */
HlMap *hl_map_add_sheet(const HlMap *self, const HlSheet *sheet, GError **error);
