/* A scan or photograph in memory, with copies at half, quarter... size. It never changes, so
 * threads may share it. */
#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "map/map.h"

typedef struct HlScanImage HlScanImage;

/* Slow for a large image: keep it off the main thread. */
HlScanImage *hl_scan_image_new(GdkPixbuf *pixels);
/* Decodes a PNG, JPEG, TIFF... and turns a photograph upright. `name` is for messages. */
HlScanImage *hl_scan_image_decode(GBytes *bytes, const char *name, GCancellable *cancellable,
                                  GError **error);
/* The image of a map that lies in `folder`. NULL without an error if the map names none. */
HlScanImage *hl_scan_image_load(const HlMap *map, const char *folder, GCancellable *cancellable,
                                GError **error);
HlScanImage *hl_scan_image_ref(HlScanImage *self);
void hl_scan_image_unref(HlScanImage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlScanImage, hl_scan_image_unref)

/* Around the picture, in map units. FALSE if it has no bounds. */
gboolean hl_scan_get_bounds(const HlScan *scan, HlRect *bounds);

/* At full size. Transfer none. */
GdkPixbuf *hl_scan_image_get_pixels(const HlScanImage *self);
/* Fills the clip with the image as `scan` places it, at `scale` user units to a map unit. */
void hl_scan_image_paint(const HlScanImage *self, cairo_t *cr, const HlScan *scan, double scale);
