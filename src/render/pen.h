/* Small things that every painter needs: colours, shapes and text on cairo. */
#pragma once

#include <pango/pangocairo.h>

#include "map/map.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_path_t, cairo_path_destroy)

typedef enum {
  HL_FONT_PLAIN,
  HL_FONT_BOLD,
  HL_FONT_ITALIC,
} HlFont;

/* From `a` at 0 to `b` at 1. */
HlColour hl_colour_mix(HlColour a, HlColour b, double amount);
/* Brightness, from 0 to 1. */
double hl_colour_luma(HlColour colour);
/* Near-black or white, whichever reads better on `ground`. */
HlColour hl_colour_ink_for(HlColour ground);

void hl_pen_colour(cairo_t *cr, HlColour colour, double alpha);
HlRect hl_pen_get_clip(cairo_t *cr);
/* These three add to the path. */
void hl_pen_line(cairo_t *cr, double x1, double y1, double x2, double y2);
void hl_pen_circle(cairo_t *cr, double x, double y, double radius);
void hl_pen_rounded(cairo_t *cr, HlRect area, double radius);
/* Strokes the path and keeps it. */
void hl_pen_stroke(cairo_t *cr, HlColour colour, double alpha, double width);

/* Plain text, `size` user units high, whose extents scale exactly with its size. Transfer full. */
PangoLayout *hl_pen_layout(cairo_t *cr, const char *text, double size, HlFont font);
void hl_pen_measure(PangoLayout *layout, double *width, double *height);
void hl_pen_show_centred(cairo_t *cr, PangoLayout *layout, double x, double y);
/* Text at the top left corner (x, y), outlined so that it reads on any ground. */
void hl_pen_show_outlined(cairo_t *cr, PangoLayout *layout, double x, double y, HlColour ink,
                          HlColour halo, double halo_width);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t hl_pen_append_bytes(void *bytes, const unsigned char *data, unsigned int length);
