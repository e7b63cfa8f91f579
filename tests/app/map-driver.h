/* Working a map canvas with the real pointer, through the X server. Each call settles. */
#pragma once

#include "app/canvas/map-canvas.h"
#include "harness.h"

#define HL_LEFT_BUTTON 1
#define HL_MIDDLE_BUTTON 2
#define HL_RIGHT_BUTTON 3
#define HL_WHEEL_UP 4

HlMapCanvas *hl_test_find_canvas(GtkWidget *window);
/* The node of that label on the canvas's map, which must have it. */
HlNode hl_test_node(HlMapCanvas *canvas, const char *label);

/* Presses at the first of the points, in map units, and lets go at the last. Button 0 only moves.
 */
void hl_test_drag_points(HlMapCanvas *canvas, int button, const HlPoint *points, guint count);
/* The same through the centres of hexes, given as "0101 0104". One hex makes a click. */
void hl_test_drag(HlMapCanvas *canvas, int button, const char *labels);
/* What the canvas shows at a point in map units: in the very next frame, and once it is painted. */
HlColour hl_test_glimpse_at(HlMapCanvas *canvas, HlPoint point);
HlColour hl_test_colour_at(HlMapCanvas *canvas, HlPoint point);
