/* A map on paper, or in a picture file, by the painter that draws it on screen. */
#pragma once

#include "render/map-painter.h"
#include "render/picture.h"

#define HL_DEFAULT_HEX_MM 16.0
#define HL_DEFAULT_DPI 150
#define HL_LEAST_DPI 5
#define HL_MOST_DPI 2400

typedef struct {
  const HlMap *map;
  HlScanImage *scan; /* nullable */
  HlMapStyle style;
  double hex_mm; /* from a side to the opposite side */
  HlPaper paper;
  double dpi;
} HlMapExport;

/* "16", "16mm", "1.6cm" or "0.625in", as millimetres. */
gboolean hl_hex_size_parse(const char *text, double *millimetres, GError **error);

/* For hl_picture_write(). It borrows `self`. */
HlPicture hl_map_export_get_picture(const HlMapExport *self);
/* The same, after lowering `dpi` until one PNG of the whole map is of a size that viewers open. */
HlPicture hl_map_export_fit_dpi(HlMapExport *self);
