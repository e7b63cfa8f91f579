/* Plane geometry on GArrays of HlPoint. A ring closes by itself. */
#pragma once

#include "map/grid.h"

HlRect hl_polygon_bounds(const GArray *points);
gboolean hl_polygon_contains(const GArray *ring, HlPoint point);
/* Never negative. */
double hl_polygon_area(const GArray *ring);

/* These change the array. Keeps the part where the dot product with `normal` is at most `limit`. */
void hl_polygon_cut(GArray *ring, HlPoint normal, double limit);
void hl_polygon_clip(GArray *ring, HlRect area);
/* Drops the points that lie within `tolerance` of the line without them. */
void hl_polygon_simplify(GArray *points, double tolerance);
