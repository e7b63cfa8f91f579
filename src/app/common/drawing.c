#include "app/common/drawing.h"

#include "app/common/compat.h"

void
hl_use_ink(GtkWidget *widget, cairo_t *cr, double alpha)
{
  GdkRGBA ink = hl_widget_get_color(widget);

  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}

void
hl_use_accent(GtkWidget *widget, cairo_t *cr)
{
  GdkRGBA accent = hl_widget_get_named_color(widget, "accent_bg_color");

  gdk_cairo_set_source_rgba(cr, &accent);
}

int
hl_draw_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y, double align,
             int room)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  int width = 0;
  int height = 0;

  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, room > 0 ? room * PANGO_SCALE : -1);
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cr, (int)(x - align * width), (int)(y - height / 2.0));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  return width;
}

void
hl_draw_rule(cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_set_line_width(cr, 1);
  cairo_move_to(cr, (int)x1 + 0.5, (int)y1 + 0.5);
  cairo_line_to(cr, (int)x2 + 0.5, (int)y2 + 0.5);
  cairo_stroke(cr);
}

int
hl_measure_text(GtkWidget *widget, const char *text, int *height)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  int width = 0;

  pango_layout_get_pixel_size(layout, &width, height);
  return width;
}
