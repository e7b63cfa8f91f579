/* GeoJSON files as plain shapes. A point's x is its longitude, and its y its latitude. */
#pragma once

#include "exchange/json-file.h"
#include "map/grid.h"

typedef enum {
  HL_SHAPE_POINTS,
  HL_SHAPE_LINES,
  HL_SHAPE_RINGS, /* filled even-odd */
} HlShapeKind;

typedef struct {
  HlShapeKind kind;
  GPtrArray *parts;     /* each a GArray of HlPoint */
  JsonNode *properties; /* nullable */
} HlShape;

/* An empty array of HlShape, and a new shape at its end (transfer none). */
GPtrArray *hl_shapes_new(void);
HlShape *hl_shapes_add(GPtrArray *shapes, HlShapeKind kind, JsonNode *properties);

/* Of HlShape. Transfer full. */
GPtrArray *hl_geojson_read(const char *path, GError **error);
