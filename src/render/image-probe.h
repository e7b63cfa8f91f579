/* Telling what a picture is, without trusting its name or its size. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A loader for these bytes, or NULL unless they are in one of the usual formats. It needs no MIME
 * database. Transfer full. */
GdkPixbufLoader *hl_image_loader_new(GBytes *bytes);
/* Reads only the header. Gives the format's usual extension, or NULL if it is no picture.
 * Transfer full. */
char *hl_image_probe(GBytes *bytes, int *width, int *height);
/* NULL if the file is missing, damaged, or larger than `most_pixels`. Transfer full. */
GdkPixbuf *hl_image_load_small(const char *path, gint64 most_pixels);
