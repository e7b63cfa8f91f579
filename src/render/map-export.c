#include "render/map-export.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/errors.h"

#define LEAST_HEX_MM 0.5
#define MOST_HEX_MM 200.0
#define COMFORTABLE_PIXELS 30e6
#define COMFORTABLE_SIDE 16000
#define MARGIN 0.6
#define FOOTER_MARGIN 6.0
#define FOOTER_MOST_LINES 8
#define FOOTER_TEXT_SIZE 7.0
/* The painter leaves out what a screen could not show. Paper gets the detail of this scale. */
#define FULL_DETAIL_SCALE 32.0

gboolean
hl_hex_size_parse(const char *text, double *millimetres, GError **error)
{
  static const struct {
    const char *name;
    double millimetres;
  } units[] = {{"", 1}, {"mm", 1}, {"cm", 10}, {"in", 25.4}};
  g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.');
  char *unit = NULL;
  double value = g_ascii_strtod(number, &unit);

  g_strstrip(unit);
  for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
    double size = value * units[i].millimetres;

    if (g_ascii_strcasecmp(unit, units[i].name) == 0 && size >= LEAST_HEX_MM &&
        size <= MOST_HEX_MM) {
      *millimetres = size;
      return TRUE;
    }
  }
  return hl_fail(
      error, HL_ERROR_BAD_INPUT,
      _("the hex size must be from 0.5 to 200 mm, written like 16mm or 0.625in, not “%s”"), text);
}

static double
points_per_unit(const HlMapExport *self)
{
  return self->hex_mm * HL_POINTS_PER_MM / sqrt(3);
}

static HlRect
get_area(const HlMapExport *self)
{
  return hl_rect_grow(self->scan != NULL ? hl_map_get_painted_bounds(self->map)
                                         : hl_map_get_bounds(self->map),
                      MARGIN);
}

/* The map's note and credit; empty if it has neither. */
static PangoLayout *
lay_out_footer(const HlMapExport *self, cairo_t *cr, double width)
{
  const HlMapAbout *about = hl_map_get_about(self->map);
  g_autofree char *text =
      g_strjoin(" ", about->note != NULL ? about->note : "", about->credit, NULL);
  PangoLayout *layout =
      hl_pen_layout(cr, g_strstrip(g_strdelimit(text, "\n", ' ')), FOOTER_TEXT_SIZE, HL_FONT_PLAIN);

  pango_layout_set_width(layout, (int)(CLAMP(width - 2 * FOOTER_MARGIN, 1, 1500) * PANGO_SCALE));
  pango_layout_set_height(layout, -FOOTER_MOST_LINES);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static double
measure_footer(const HlMapExport *self, double width)
{
  g_autoptr(cairo_surface_t) scratch = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
  g_autoptr(cairo_t) cr = cairo_create(scratch);
  g_autoptr(PangoLayout) layout = lay_out_footer(self, cr, width);
  double height = 0;

  hl_pen_measure(layout, &width, &height);
  return pango_layout_get_character_count(layout) > 0 ? height + FOOTER_MARGIN / 2 : 0;
}

static void
paint_footer(const HlMapExport *self, cairo_t *cr, HlRect map_area)
{
  g_autoptr(PangoLayout) layout = lay_out_footer(self, cr, map_area.width);

  hl_pen_colour(cr, 0x444444, 1);
  cairo_move_to(cr, FOOTER_MARGIN, map_area.height);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void
paint(cairo_t *cr, gpointer data)
{
  const HlMapExport *self = data;
  double points = points_per_unit(self);
  HlRect area = hl_rect_scale(get_area(self), points);
  gboolean raster = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  double scale = MIN(FULL_DETAIL_SCALE, raster ? points * self->dpi / 72 : INFINITY);
  g_autoptr(HlMapPainter) painter = hl_map_painter_new(self->map, self->scan, &self->style, scale);

  paint_footer(self, cr, area);
  cairo_save(cr);
  cairo_translate(cr, -area.x, -area.y);
  cairo_scale(cr, points / scale, points / scale);
  hl_map_painter_paint(painter, cr);
  cairo_restore(cr);
}

HlPicture
hl_map_export_get_picture(const HlMapExport *self)
{
  HlRect area = hl_rect_scale(get_area(self), points_per_unit(self));

  return (HlPicture){.title = hl_map_get_about(self->map)->name,
                     .width = area.width,
                     .height = area.height + measure_footer(self, area.width),
                     .paint = paint,
                     .data = (gpointer)self,
                     .paper = self->paper,
                     .dpi = self->dpi};
}

HlPicture
hl_map_export_fit_dpi(HlMapExport *self)
{
  HlPicture whole = hl_map_export_get_picture(self);
  double by_area = sqrt(COMFORTABLE_PIXELS / (whole.width * whole.height));
  double by_side = COMFORTABLE_SIDE / MAX(whole.width, whole.height);

  if (self->paper == HL_PAPER_NONE)
    self->dpi = CLAMP(floor(72 * MIN(by_area, by_side)), 1, self->dpi);
  return hl_map_export_get_picture(self);
}
