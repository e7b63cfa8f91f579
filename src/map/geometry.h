/* Points and rectangles. */
#pragma once

#include <glib.h>

typedef struct {
  double x;
  double y;
} HlPoint;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} HlRect;

/* From `a` at 0 to `b` at 1. */
HlPoint hl_point_between(HlPoint a, HlPoint b, double part);

gboolean hl_rect_overlaps(HlRect a, HlRect b);
HlRect hl_rect_grow(HlRect area, double margin);
HlRect hl_rect_union(HlRect a, HlRect b);
HlRect hl_rect_intersect(HlRect a, HlRect b);
HlRect hl_rect_scale(HlRect area, double factor);
HlRect hl_rect_around(HlPoint centre, double radius);
