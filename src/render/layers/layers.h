/* The layers of a map, as map-painter.c stacks them. */
#pragma once

#include "render/map-painter.h"
#include "render/view.h"

/* The map's own colours are chosen for paper. These adapt one for an area, and for a line. */
HlColour hl_map_style_adapt_area(const HlMapStyle *self, HlColour colour);
HlColour hl_map_style_adapt_line(const HlMapStyle *self, HlColour colour);
HlColour hl_map_style_get_ink(const HlMapStyle *self);
HlColour hl_map_style_get_paper(const HlMapStyle *self);

void hl_paint_terrain(const HlView *view, const HlMapStyle *style);
/* A wash that leaves a scan readable. */
void hl_paint_terrain_over_scan(const HlView *view);
/* The symbols of one terrain pattern in one hex. `seed` varies them. */
void hl_paint_pattern(cairo_t *cr, const char *pattern, HlPoint centre, guint seed, HlColour ground,
                      gboolean dark);

void hl_paint_grid(const HlView *view, const HlMapStyle *style, gboolean over_scan);
void hl_paint_regions(const HlView *view, const HlMapStyle *style);
void hl_paint_sheet_edges(const HlView *view, const HlMapStyle *style);
void hl_paint_barriers(const HlView *view, const HlMapStyle *style);
void hl_paint_features(const HlView *view, const HlMapStyle *style, HlFeatureKind kind);
void hl_paint_boxes(const HlView *view, const HlMapStyle *style);
void hl_paint_numbers(const HlView *view, const HlMapStyle *style);

/* Places, captions and other names, laid out once for the whole map so that none collide. */
typedef struct HlLettering HlLettering;

/* Both work in the caller's user units. The lettering borrows the map's strings. */
HlLettering *hl_lettering_new(cairo_t *cr, const HlMap *map, const HlMapStyle *style, double scale);
void hl_lettering_paint(const HlLettering *self, cairo_t *cr);
void hl_lettering_free(HlLettering *self);
