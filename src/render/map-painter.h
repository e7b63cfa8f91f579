/* The one painter of maps, for the screen and for paper.
 *
 * It paints in the context's user units (pixels or points), with the map's origin at 0,0 and
 * `scale` of them to a map unit. Only what lies inside the clip is worked out, and areas painted
 * apart join without a seam. A painter belongs to one thread at a time. */
#pragma once

#include "render/pen.h"
#include "render/scan-image.h"

typedef enum {
  HL_SHOW_SCAN = 1 << 0,
  HL_SHOW_TERRAIN = 1 << 1,
  HL_SHOW_GRID = 1 << 2,
  HL_SHOW_NUMBERS = 1 << 3,
  HL_SHOW_HEXSIDES = 1 << 4, /* rivers, ridges */
  HL_SHOW_LINKS = 1 << 5,    /* roads, railways */
  HL_SHOW_BORDERS = 1 << 6,
  HL_SHOW_PLACES = 1 << 7,
  HL_SHOW_CAPTIONS = 1 << 8,
  HL_SHOW_SHEETS = 1 << 9,
  HL_SHOW_BOXES = 1 << 10,
  HL_SHOW_BARRIERS = 1 << 11, /* hexsides that land or water may not cross */
  /* What a scan shows already. */
  HL_SHOW_OVER_SCAN = HL_SHOW_TERRAIN | HL_SHOW_NUMBERS,
  HL_SHOW_USUAL = HL_SHOW_BARRIERS - 1,
} HlShown;

typedef struct {
  HlShown shown;
  gboolean dark;
  int tinted_layer; /* the layer whose regions are coloured and named, or -1 */
} HlMapStyle;

#define HL_MAP_STYLE_DEFAULT ((HlMapStyle){.shown = HL_SHOW_USUAL, .tinted_layer = -1})

/* How far from its centre, in map units, a change to a hex can show. */
#define HL_HEX_REACH 2.4

typedef struct HlMapPainter HlMapPainter;

/* Keeps its own copy of the map. `scan` is nullable. */
HlMapPainter *hl_map_painter_new(const HlMap *map, HlScanImage *scan, const HlMapStyle *style,
                                 double scale);
void hl_map_painter_free(HlMapPainter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlMapPainter, hl_map_painter_free)

/* Takes a map that differs only in its cells, as hl_map_diff_cells() tells. Names stay put. */
void hl_map_painter_update_cells(HlMapPainter *self, const HlMap *map);
/* Leaves the ground around the map as it finds it. */
void hl_map_painter_paint(HlMapPainter *self, cairo_t *cr);
/* The same in two halves, so that something can go between them. */
void hl_map_painter_paint_ground(HlMapPainter *self, cairo_t *cr);
void hl_map_painter_paint_names(HlMapPainter *self, cairo_t *cr);

/* The colour of the table that the map lies on. */
HlColour hl_map_style_get_ground(const HlMapStyle *self);
/* Around the grid, the boxes and the scan, in map units. */
HlRect hl_map_get_painted_bounds(const HlMap *map);
