#include "render/pen.h"

#include <math.h>

static double
channel(HlColour colour, int shift)
{
  return (colour >> shift & 0xff) / 255.0;
}

HlColour
hl_colour_mix(HlColour a, HlColour b, double amount)
{
  HlColour mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    mixed |= (HlColour)lround(255 * (channel(a, shift) * (1 - amount) + channel(b, shift) * amount))
             << shift;
  return mixed;
}

double
hl_colour_luma(HlColour colour)
{
  return 0.299 * channel(colour, 16) + 0.587 * channel(colour, 8) + 0.114 * channel(colour, 0);
}

HlColour
hl_colour_ink_for(HlColour ground)
{
  return hl_colour_luma(ground) > 0.58 ? 0x1c1c1c : 0xffffff;
}

void
hl_pen_colour(cairo_t *cr, HlColour colour, double alpha)
{
  cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0), alpha);
}

HlRect
hl_pen_get_clip(cairo_t *cr)
{
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  return (HlRect){left, top, right - left, bottom - top};
}

void
hl_pen_line(cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to(cr, x1, y1);
  cairo_line_to(cr, x2, y2);
}

void
hl_pen_circle(cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path(cr);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path(cr);
}

void
hl_pen_rounded(cairo_t *cr, HlRect area, double radius)
{
  HlRect inner = hl_rect_grow(area, -radius);

  cairo_new_sub_path(cr);
  cairo_arc(cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc(cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc(cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc(cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

void
hl_pen_stroke(cairo_t *cr, HlColour colour, double alpha, double width)
{
  hl_pen_colour(cr, colour, alpha);
  cairo_set_line_width(cr, width);
  cairo_stroke_preserve(cr);
}

PangoLayout *
hl_pen_layout(cairo_t *cr, const char *text, double size, HlFont font)
{
  PangoLayout *layout = pango_cairo_create_layout(cr);
  PangoContext *context = pango_layout_get_context(layout);
  g_autoptr(PangoFontDescription) description = pango_font_description_new();
  cairo_font_options_t *options = cairo_font_options_create();

  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);

  pango_font_description_set_family_static(description, "Cantarell,sans-serif");
  pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
  if (font == HL_FONT_BOLD)
    pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
  if (font == HL_FONT_ITALIC)
    pango_font_description_set_style(description, PANGO_STYLE_ITALIC);
  pango_layout_set_font_description(layout, description);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

void
hl_pen_measure(PangoLayout *layout, double *width, double *height)
{
  PangoRectangle extents;

  pango_layout_get_extents(layout, NULL, &extents);
  *width = (double)extents.width / PANGO_SCALE;
  *height = (double)extents.height / PANGO_SCALE;
}

void
hl_pen_show_centred(cairo_t *cr, PangoLayout *layout, double x, double y)
{
  PangoRectangle extents;

  pango_layout_get_extents(layout, NULL, &extents);
  cairo_move_to(cr, x - (extents.x + extents.width / 2.0) / PANGO_SCALE,
                y - extents.height / 2.0 / PANGO_SCALE);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

void
hl_pen_show_outlined(cairo_t *cr, PangoLayout *layout, double x, double y, HlColour ink,
                     HlColour halo, double halo_width)
{
  cairo_new_path(cr);
  cairo_move_to(cr, x, y);
  pango_cairo_layout_path(cr, layout);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  hl_pen_stroke(cr, halo, 0.8, halo_width);
  cairo_new_path(cr);
  cairo_move_to(cr, x, y);
  hl_pen_colour(cr, ink, 1);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

cairo_status_t
hl_pen_append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}
