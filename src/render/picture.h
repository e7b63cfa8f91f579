/* Writing a drawing of a known size as PNG, SVG or PDF: whole, or tiled over sheets of paper. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "render/tiling.h"

typedef enum {
  HL_PICTURE_PNG,
  HL_PICTURE_SVG,
  HL_PICTURE_PDF,
} HlPictureFormat;

typedef struct {
  const char *title;
  double width; /* in points */
  double height;
  /* Paints in points; only what lies inside the clip matters. */
  void (*paint)(cairo_t *cr, gpointer data);
  gpointer data;

  HlPaper paper;
  double dpi; /* of a PNG */
} HlPicture;

/* By extension, in any letter case. */
gboolean hl_picture_format_from_path(const char *path, HlPictureFormat *format, GError **error);

/* Says whether the picture is within the limits of the format that `path` names. */
gboolean hl_picture_check(const HlPicture *self, const char *path, GError **error);

/* A PDF holds all its pages; each page of a PNG or SVG is a file, as in NAME-B2.png.
 * Gives the paths written, transfer full. */
GStrv hl_picture_write(const HlPicture *self, const char *path, GCancellable *cancellable,
                       GError **error);
