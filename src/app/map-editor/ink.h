/* What the painting tools put down: one entry of the palette. */
#pragma once

#include "map/map.h"

typedef enum {
  HL_INK_TERRAIN, /* `index` is a terrain, HL_TERRAIN_UNPAINTED or HL_TERRAIN_NO_HEX */
  HL_INK_COAST,
  HL_INK_REGION,
  HL_INK_FEATURE,
  HL_INK_BARRIER, /* `index` is the HlSurface that is barred */
} HlInkKind;

typedef struct {
  HlInkKind kind;
  int index;
  guint layer; /* of a region */
} HlInk;

/* The palette's pages: these two, then one for each layer of regions. */
enum {
  HL_PAGE_TERRAIN,
  HL_PAGE_HEXSIDES,
  HL_PAGE_FIRST_LAYER
};

/* Of HlInk. Transfer full. */
GArray *hl_ink_list_page(const HlMap *map, guint page);
guint hl_ink_get_page(HlInk self);
gboolean hl_ink_equal(HlInk a, HlInk b);
/* Whether the map defines it, so that it can be edited. */
gboolean hl_ink_is_declared(HlInk self);
gboolean hl_ink_is_for_hexes(HlInk self);
const char *hl_ink_get_name(HlInk self, const HlMap *map);
/* The ink of the same page that is at a point, or else `self`. */
HlInk hl_ink_pick(HlInk self, const HlMap *map, HlNode hex, HlPoint point);

void hl_ink_paint_hexes(HlInk self, HlMap *map, const GArray *cells, gboolean erase);
/* For the other inks. */
gboolean hl_ink_is_on_side(HlInk self, const HlMap *map, HlNode hex, guint side);
void hl_ink_paint_side(HlInk self, HlMap *map, HlNode hex, guint side, gboolean erase);
/* Along a drag through `points`, an array of HlPoint. */
void hl_ink_paint_along(HlInk self, HlMap *map, const GArray *points, gboolean erase);
/* On the hexsides between those points' hexes, which is how a keyboard draws. */
void hl_ink_paint_across(HlInk self, HlMap *map, const GArray *points, gboolean erase);
