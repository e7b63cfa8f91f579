/* A map's colours as GTK has them. */
#pragma once

#include <gtk/gtk.h>
#include <math.h>

#include "map/map.h"

static inline GdkRGBA
hl_colour_to_rgba(HlColour colour)
{
  return (GdkRGBA){(colour >> 16 & 0xff) / 255.0F, (colour >> 8 & 0xff) / 255.0F,
                   (colour & 0xff) / 255.0F, 1};
}

static inline HlColour
hl_colour_from_rgba(const GdkRGBA *rgba)
{
  return (HlColour)(lroundf(rgba->red * 255) << 16 | lroundf(rgba->green * 255) << 8 |
                    lroundf(rgba->blue * 255));
}
