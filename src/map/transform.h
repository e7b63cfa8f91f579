/* A perspective transform of the plane, such as from map units to the pixels of a photograph. */
#pragma once

#include "map/grid.h"

/* Row by row: x' = (m0 x + m1 y + m2) / w and y' = (m3 x + m4 y + m5) / w,
 * where w = m6 x + m7 y + m8. */
typedef struct {
  double m[9];
} HlTransform;

HlPoint hl_transform_apply(const HlTransform *self, HlPoint point);
/* FALSE if the transform flattens the plane. */
gboolean hl_transform_invert(const HlTransform *self, HlTransform *inverse);
/* First `self`, then `next`. */
HlTransform hl_transform_then(const HlTransform *self, const HlTransform *next);

typedef enum {
  HL_TRANSFORM_SIMILAR,
  HL_TRANSFORM_AFFINE,
  HL_TRANSFORM_PERSPECTIVE,
} HlTransformKind;

/* A least-squares fit of one kind. FALSE if the points are too few for it, or in line. */
gboolean hl_transform_fit_as(HlTransformKind kind, const HlPoint *from, const HlPoint *to,
                             guint count, HlTransform *result);
/* The least-squares transform that takes each of `from` to its `to`. Two pairs fix scale, turn and
 * position; three add shear; four or more add perspective, unless too many are in line. */
gboolean hl_transform_fit(const HlPoint *from, const HlPoint *to, guint count, HlTransform *result,
                          GError **error);
