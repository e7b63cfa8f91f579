#include "render/map-painter.h"

#include "render/layers/layers.h"

struct HlMapPainter {
  HlMap *map;
  HlScanImage *scan;
  HlMapStyle style;
  double scale;
  HlLettering *lettering;
};

HlColour
hl_map_style_get_ground(const HlMapStyle *self)
{
  return self->dark ? 0x17191c : 0xdedad1;
}

HlColour
hl_map_style_get_ink(const HlMapStyle *self)
{
  return self->dark ? 0xece7db : 0x24211c;
}

HlColour
hl_map_style_get_paper(const HlMapStyle *self)
{
  return self->dark ? 0x1b2026 : 0xfbf8ee;
}

HlColour
hl_map_style_adapt_area(const HlMapStyle *self, HlColour colour)
{
  /* Water darkens most, so that land still stands out from it. */
  gboolean bluish = (colour & 0xff) > (colour >> 16 & 0xff) + 12;

  if (!self->dark)
    return colour;
  return bluish ? hl_colour_mix(colour, 0x04101f, 0.80) : hl_colour_mix(colour, 0x12140f, 0.62);
}

HlColour
hl_map_style_adapt_line(const HlMapStyle *self, HlColour colour)
{
  return self->dark ? hl_colour_mix(colour, 0xffffff, hl_colour_luma(colour) < 0.3 ? 0.68 : 0.25)
                    : colour;
}

HlMapPainter *
hl_map_painter_new(const HlMap *map, HlScanImage *scan, const HlMapStyle *style, double scale)
{
  HlMapPainter *self = g_new0(HlMapPainter, 1);

  self->map = hl_map_copy(map);
  if (scan != NULL && hl_map_get_scan(map) != NULL && (style->shown & HL_SHOW_SCAN))
    self->scan = hl_scan_image_ref(scan);
  self->style = *style;
  /* A scan is as bright as it is, whatever the theme. */
  self->style.dark = style->dark && self->scan == NULL;
  if (style->tinted_layer >= (int)hl_map_count_layers(map))
    self->style.tinted_layer = -1;
  self->scale = scale;
  return self;
}

void
hl_map_painter_free(HlMapPainter *self)
{
  g_clear_pointer(&self->lettering, hl_lettering_free);
  g_clear_pointer(&self->scan, hl_scan_image_unref);
  hl_map_unref(self->map);
  g_free(self);
}

void
hl_map_painter_update_cells(HlMapPainter *self, const HlMap *map)
{
  g_autoptr(HlMap) old = self->map;

  self->map = hl_map_copy(map);
}

static void
paint_layers(const HlMapPainter *self, const HlView *view)
{
  const HlMapStyle *style = &self->style;

  if (self->scan == NULL)
    hl_paint_terrain(view, style);
  else if (style->shown & HL_SHOW_TERRAIN)
    hl_paint_terrain_over_scan(view);
  if (style->shown & HL_SHOW_GRID)
    hl_paint_grid(view, style, self->scan != NULL);
  hl_paint_regions(view, style);
  if (style->shown & HL_SHOW_SHEETS)
    hl_paint_sheet_edges(view, style);
  if (style->shown & HL_SHOW_HEXSIDES)
    hl_paint_features(view, style, HL_FEATURE_SIDE);
  if (style->shown & HL_SHOW_LINKS)
    hl_paint_features(view, style, HL_FEATURE_LINK);
  if (style->shown & HL_SHOW_BARRIERS)
    hl_paint_barriers(view, style);
  if (style->shown & HL_SHOW_NUMBERS)
    hl_paint_numbers(view, style);
  if (style->shown & HL_SHOW_BOXES)
    hl_paint_boxes(view, style);
}

void
hl_map_painter_paint_ground(HlMapPainter *self, cairo_t *cr)
{
  HlView view;

  if (self->scan != NULL)
    hl_scan_image_paint(self->scan, cr, hl_map_get_scan(self->map), self->scale);
  hl_view_open(&view, cr, self->map, self->scale);
  paint_layers(self, &view);
  hl_view_close(&view);
}

void
hl_map_painter_paint_names(HlMapPainter *self, cairo_t *cr)
{
  if (self->lettering == NULL)
    self->lettering = hl_lettering_new(cr, self->map, &self->style, self->scale);
  hl_lettering_paint(self->lettering, cr);
}

void
hl_map_painter_paint(HlMapPainter *self, cairo_t *cr)
{
  hl_map_painter_paint_ground(self, cr);
  hl_map_painter_paint_names(self, cr);
}

HlRect
hl_map_get_painted_bounds(const HlMap *map)
{
  const HlScan *scan = hl_map_get_scan(map);
  HlRect bounds = hl_map_get_bounds(map);
  HlRect picture;

  /* A steep photograph reaches to the horizon, so take only what lies near the grid. */
  if (scan != NULL && scan->image != NULL && hl_scan_get_bounds(scan, &picture))
    return hl_rect_union(
        bounds,
        hl_rect_intersect(picture, hl_rect_grow(bounds, MAX(bounds.width, bounds.height) / 2)));
  return bounds;
}
