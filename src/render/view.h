/* The part of a map that one call paints, and the shapes that its layers share.
 * While a view is open, the context's user units are map units. */
#pragma once

#include "render/pen.h"

typedef struct {
  HlCell cell;
  HlNode node;
  HlPoint centre;
} HlViewHex;

typedef struct {
  cairo_t *cr;
  const HlMap *map;
  const HlGrid *grid;
  double scale;
  double dot;       /* one of the caller's user units, in map units */
  HlRect area;      /* the clip, with room for the width of lines */
  HlViewHex *hexes; /* those that may show, along each straight column or row in turn */
  HlViewHex *end;
  HlPoint corners[HL_DIRECTIONS + 1]; /* from a hex's centre */
} HlView;

void hl_view_open(HlView *self, cairo_t *cr, const HlMap *map, double scale);
void hl_view_close(HlView *self);

/* A width in map units that never shrinks below `least` of the caller's units. */
double hl_view_width(const HlView *self, double width, double least);
HlPoint hl_view_corner(const HlView *self, HlPoint centre, guint corner);
HlPoint hl_view_side_middle(const HlView *self, HlPoint centre, guint direction);

/* These add to the path. */
void hl_view_add_hex(const HlView *self, HlPoint centre, double radius);
void hl_view_add_side(const HlView *self, HlPoint centre, guint direction);
/* From the current point to `to`, bent towards `control`. */
void hl_view_add_bend(const HlView *self, HlPoint control, HlPoint to);
/* Strokes the path and drops it. */
void hl_view_stroke(const HlView *self, HlColour colour, double alpha, double width);

#define HL_NO_COLOUR G_MAXUINT32
typedef HlColour (*HlHexColourFunc)(HlNode hex, gconstpointer data);
/* Fills every hex that has a colour, leaving no seam between neighbours. */
void hl_view_fill(const HlView *self, HlHexColourFunc colour_of, gconstpointer data, double alpha);
