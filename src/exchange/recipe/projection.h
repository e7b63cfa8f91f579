/* From longitude and latitude to map units. */
#pragma once

#include "exchange/recipe/geojson.h"

typedef enum {
  HL_PROJECTION_MERCATOR,
  HL_PROJECTION_EQUIRECTANGULAR,
  HL_PROJECTION_CONIC,
} HlProjectionKind;

/* In degrees. Across the 180th meridian, `west` is the greater. */
typedef struct {
  double west;
  double east;
  double south;
  double north;
} HlGeoArea;

typedef struct HlProjection HlProjection;

/* The area's bounding box starts at 0,0, and at its middle hexes lie `kilometres` apart. */
HlProjection *hl_projection_new(HlProjectionKind kind, HlGeoArea area, double kilometres);
void hl_projection_free(HlProjection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlProjection, hl_projection_free)

/* Of the area, in map units. */
HlPoint hl_projection_get_size(const HlProjection *self);
/* Changes the scale so that the area just fits. */
void hl_projection_fit(HlProjection *self, HlPoint size);
/* Bends the plane, as smoothly as it can, so that each of `places` falls in the hex whose centre is
 * the matching one of `centres`. */
void hl_projection_pin(HlProjection *self, const HlPoint *places, const HlPoint *centres,
                       guint count);

HlPoint hl_projection_apply(const HlProjection *self, HlPoint place);
/* Appends to `parts` what there is of a shape in and around the area, as GArrays of HlPoint. */
void hl_projection_add_shape(const HlProjection *self, const HlShape *shape, GPtrArray *parts);
