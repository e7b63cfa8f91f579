/* The map widget of play and of the editors. It pans by dragging, zooms by wheel, pinch, + and -,
 * and has a cursor that the arrow keys move. Most callers want it inside an HlMapPane.
 *
 * Signals, with an HlNode passed as an int:
 *   "hex-clicked"    (int node, guint modifiers)  click or Space; HL_NO_NODE beside the map
 *   "hex-activated"  (int node)                   double click or Enter, after "hex-clicked"
 *   "hex-menu"       (int node)                   right click or the Menu key
 *   "hex-hovered"    (int node)                   the pointer or the cursor entered another node
 *   "stroke-begun"   (const HlPointer *) -> gboolean
 *       A press, Space, or Shift with an arrow. Return TRUE to take the drag; otherwise it pans.
 *   "stroke-moved", "stroke-ended"  (const HlPointer *)
 *   "stroke-cancelled"  ()                        Escape, in place of "stroke-ended"
 *   "dropped"        (int node, const GValue *) -> gboolean   see hl_map_canvas_accept_drops()
 *   "map-changed"    ()
 * A stroke that never moves is also a click. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/tile-cache.h"

typedef struct {
  HlPoint point;      /* in map units */
  HlCell cell;        /* perhaps beyond the grid */
  HlNode node;        /* a hex, a box or HL_NO_NODE */
  gboolean secondary; /* the right button */
  gboolean by_keyboard;
  GdkModifierType modifiers;
} HlPointer;

#define HL_TYPE_MAP_CANVAS (hl_map_canvas_get_type())
G_DECLARE_FINAL_TYPE(HlMapCanvas, hl_map_canvas, HL, MAP_CANVAS, GtkWidget)

GtkWidget *hl_map_canvas_new(void);

/* Keeps a copy, so call it again after every change: only the hexes that differ are redrawn. The
 * first map is fitted to the widget. `map` is nullable. */
void hl_map_canvas_set_map(HlMapCanvas *self, const HlMap *map);
/* Nullable. */
const HlMap *hl_map_canvas_get_map(HlMapCanvas *self);
/* Where the map's scan lies. It is loaded in a thread; see the "scan-status" property. */
void hl_map_canvas_set_folder(HlMapCanvas *self, const char *folder);
/* Instead of a folder, an image that is in memory already. Both nullable. */
void hl_map_canvas_set_scan(HlMapCanvas *self, HlScanImage *scan);
HlScanImage *hl_map_canvas_get_scan(HlMapCanvas *self);

/* Light or dark follows the application, whatever `style` says. Until this is called, a
 * scan shows without terrain or numbers over it. */
void hl_map_canvas_set_style(HlMapCanvas *self, const HlMapStyle *style);
const HlMapStyle *hl_map_canvas_get_style(HlMapCanvas *self);

/* Overlays lie in HL_OVERLAY_SLOTS numbered slots, 0 lowest. Keep what changes often
 * (a route, a selection) apart from what is large. Takes the overlay; NULL empties the slot. */
void hl_map_canvas_set_overlay(HlMapCanvas *self, guint slot, HlOverlay *overlay);

/* Pixels to a map unit. Zooming keeps the middle of the widget still. */
double hl_map_canvas_get_scale(HlMapCanvas *self);
void hl_map_canvas_set_scale(HlMapCanvas *self, double scale);
void hl_map_canvas_pan(HlMapCanvas *self, double dx, double dy);
void hl_map_canvas_look_at(HlMapCanvas *self, HlPoint middle, double scale);
/* These three may be called before the widget has a size. */
void hl_map_canvas_fit(HlMapCanvas *self);
/* Brings all the nodes into view, such as those of a route; does nothing if they are already. */
void hl_map_canvas_reveal(HlMapCanvas *self, const HlNode *nodes, guint count);
/* Puts the cursor on a node and centres it, zooming in if hexes are too small to read. */
void hl_map_canvas_go_to(HlMapCanvas *self, HlNode node);
/* HL_NO_NODE if the cursor is on none. */
HlNode hl_map_canvas_get_cursor(HlMapCanvas *self);

/* Between map units and the widget's pixels. */
HlPoint hl_map_canvas_to_widget(HlMapCanvas *self, HlPoint point);
HlPoint hl_map_canvas_to_map(HlMapCanvas *self, HlPoint pixel);

/* Makes the canvas a drop target for values of that type. */
void hl_map_canvas_accept_drops(HlMapCanvas *self, GType type);

/* For tests and benchmarks: whether painting has caught up with the last frame's view, and how many
 * tiles of the map itself have been painted so far. */
gboolean hl_map_canvas_is_painted(HlMapCanvas *self);
guint hl_map_canvas_count_tiles_painted(HlMapCanvas *self);
