/* Text and ink for small charts, in the font and colours of the widget that shows them. */
#pragma once

#include <gtk/gtk.h>

/* The widget's text colour, faded to `alpha`. */
void hl_use_ink(GtkWidget *widget, cairo_t *cr, double alpha);
void hl_use_accent(GtkWidget *widget, cairo_t *cr);
/* One line, centred on `y`; `align` runs from 0 (starts at x) to 1 (ends there). It is cut short at
 * `room` pixels, if that is above 0. Returns its width. */
int hl_draw_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y, double align,
                 int room);
/* On whole pixels, one pixel wide. */
void hl_draw_rule(cairo_t *cr, double x1, double y1, double x2, double y2);
int hl_measure_text(GtkWidget *widget, const char *text, int *height);
