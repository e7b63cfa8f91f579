/* The little that importers need to know of a picture. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Reads only the header. Gives the format's usual extension, or NULL if it is no picture.
 * Transfer full. */
char *hl_image_probe(GBytes *bytes, int *width, int *height);
/* NULL if the file is missing, damaged, or larger than `most_pixels`. Transfer full. */
GdkPixbuf *hl_image_load_small(const char *path, gint64 most_pixels);
