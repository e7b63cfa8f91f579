/* What lies on top of a map: shading, routes, markers and counters. Fill one, then hand it to the
 * canvas or paint it; to change what is shown, make another. Nodes may be hexes or boxes.
 * Whatever the order of the calls, it paints in the order of this file. */
#pragma once

#include "render/map-painter.h"

typedef struct HlOverlay HlOverlay;

HlOverlay *hl_overlay_new(void);
void hl_overlay_free(HlOverlay *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlOverlay, hl_overlay_free)

#define HL_COLOUR_SELECTION 0x1c71d8
#define HL_COLOUR_BLOCKED 0xe01b24

/* A see-through tint. Neighbours of one colour are outlined as one area. Cheap for a whole map. */
void hl_overlay_shade(HlOverlay *self, HlNode node, HlColour colour);
/* A strong outline around all the nodes selected. */
void hl_overlay_select(HlOverlay *self, HlNode node);

/* One move of a route. Each `leg` number has its own colour and dashes; moves that follow on from
 * each other on one leg are joined, and the last gets an arrowhead. */
void hl_overlay_add_move(HlOverlay *self, HlNode from, HlNode to, guint leg);
/* A cross in `blocked`, and a bar on the way in from `last_open`, which may be HL_NO_NODE. */
void hl_overlay_add_blocker(HlOverlay *self, HlNode last_open, HlNode blocked);

/* A disc bearing one or two characters, so that the colour is never all that tells. `label` is
 * nullable, and shows beneath when there is room; the map already shows the names of places. */
void hl_overlay_add_marker(HlOverlay *self, HlNode node, HlColour colour, const char *letter,
                           const char *label);

/* Paints one counter in the square from 0,0 to `size`,`size`. */
typedef void (*HlCounterFunc)(cairo_t *cr, double size, gpointer counter);
/* Counters at one node make a stack with the last on top, and a count if there are several.
 * `destroy` is nullable. */
void hl_overlay_add_counter(HlOverlay *self, HlNode node, HlCounterFunc paint, gpointer counter,
                            GDestroyNotify destroy);

/* A few words on a plate above the node, at any zoom: "12 hexes". */
void hl_overlay_add_note(HlOverlay *self, HlNode node, const char *text);
/* A crosshair with such a plate, at any point in map units. */
void hl_overlay_add_pin(HlOverlay *self, HlPoint point, const char *text);

/* In the same space as hl_map_painter_paint(). */
void hl_overlay_paint(HlOverlay *self, cairo_t *cr, const HlMap *map, double scale);
/* The same in two halves: areas and routes, which go under the map's names, and the rest. */
void hl_overlay_paint_ground(HlOverlay *self, cairo_t *cr, const HlMap *map, double scale);
void hl_overlay_paint_pieces(HlOverlay *self, cairo_t *cr, const HlMap *map, double scale);
/* Around all that it would paint, in user units. FALSE if it is empty. */
gboolean hl_overlay_get_extent(const HlOverlay *self, const HlMap *map, double scale,
                               HlRect *extent);
/* A sample of a leg's line across `area`, for a legend. */
void hl_overlay_paint_leg_sample(cairo_t *cr, guint leg, HlRect area);
