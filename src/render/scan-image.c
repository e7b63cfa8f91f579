#include "render/scan-image.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"
#include "render/image-probe.h"
#include "render/pen.h"

#define MOST_LEVELS 12
#define SMALLEST_LEVEL 256
#define CHUNK_BYTES 65536
#define PATCH 1024
/* On paper there are no pixels to match; this many to a point is 300 to the inch. */
#define PRINT_DENSITY (300.0 / 72)

typedef struct {
  const guint8 *data;
  int width;
  int height;
  int channels;
  gsize stride;
} Level;

struct HlScanImage {
  GdkPixbuf *pixels[MOST_LEVELS];
  Level levels[MOST_LEVELS];
  guint n_levels;
};

static void
add_level(HlScanImage *self, GdkPixbuf *pixels)
{
  self->pixels[self->n_levels] = pixels;
  self->levels[self->n_levels++] = (Level){
      gdk_pixbuf_read_pixels(pixels), gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels),
      gdk_pixbuf_get_n_channels(pixels), gdk_pixbuf_get_rowstride(pixels)};
}

/* NULL if memory runs out. */
static GdkPixbuf *
halve(const Level *level)
{
  int width = level->width / 2;
  int channels = level->channels;
  GdkPixbuf *half = gdk_pixbuf_new(GDK_COLORSPACE_RGB, channels == 4, 8, width, level->height / 2);

  for (gsize y = 0; half != NULL && y < (gsize)level->height / 2; y++) {
    const guint8 *upper = level->data + 2 * y * level->stride;
    const guint8 *lower = upper + level->stride;
    guint8 *out = gdk_pixbuf_get_pixels(half) + y * gdk_pixbuf_get_rowstride(half);

    for (int x = 0; x < width; x++, upper += 2 * channels, lower += 2 * channels)
      for (int c = 0; c < channels; c++)
        *out++ = (upper[c] + upper[c + channels] + lower[c] + lower[c + channels] + 2) / 4;
  }
  return half;
}

HlScanImage *
hl_scan_image_new(GdkPixbuf *pixels)
{
  HlScanImage *self = g_atomic_rc_box_new0(HlScanImage);

  for (GdkPixbuf *next = g_object_ref(pixels); next != NULL;) {
    const Level *level = &self->levels[self->n_levels];

    add_level(self, next);
    next = self->n_levels < MOST_LEVELS && MIN(level->width, level->height) > SMALLEST_LEVEL
               ? halve(level)
               : NULL;
  }
  return self;
}

static void
on_size_known(GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
  *too_large = (gint64)width * height > HL_MAX_IMAGE_PIXELS;
  /* Asking for no pixels stops the loader before it allocates any. */
  if (*too_large)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

HlScanImage *
hl_scan_image_decode(GBytes *bytes, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr(GdkPixbufLoader) loader = hl_image_loader_new(bytes);
  g_autoptr(GError) cause = NULL;
  gboolean too_large = FALSE;
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);

  if (loader == NULL) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s cannot be read as an image: %s"), name,
            _("it is not a PNG, JPEG, GIF, BMP, TIFF or plain SVG file"));
    return NULL;
  }
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &too_large);
  for (gsize done = 0;
       done < size && cause == NULL && !too_large && !g_cancellable_is_cancelled(cancellable);
       done += CHUNK_BYTES)
    gdk_pixbuf_loader_write(loader, data + done, MIN(CHUNK_BYTES, size - done), &cause);
  gdk_pixbuf_loader_close(loader, cause == NULL ? &cause : NULL);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (too_large) {
    hl_fail(error, HL_ERROR_LIMIT, _("%s has more than %d million pixels"), name,
            HL_MAX_IMAGE_PIXELS / 1000000);
    return NULL;
  }

  GdkPixbuf *decoded = cause == NULL ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  g_autoptr(GdkPixbuf) upright =
      decoded != NULL ? gdk_pixbuf_apply_embedded_orientation(decoded) : NULL;
  if (upright == NULL) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s cannot be read as an image: %s"), name,
            cause != NULL ? cause->message : _("out of memory"));
    return NULL;
  }
  g_clear_object(&loader);
  return hl_scan_image_new(upright);
}

HlScanImage *
hl_scan_image_load(const HlMap *map, const char *folder, GCancellable *cancellable, GError **error)
{
  const HlScan *scan = hl_map_get_scan(map);

  if (scan == NULL || scan->image == NULL)
    return NULL;

  g_autofree char *path = hl_file_confine(folder, scan->image, error);
  g_autoptr(GBytes) bytes = path != NULL ? hl_file_read(path, HL_MAX_UNPACKED_BYTES, error) : NULL;
  return bytes != NULL ? hl_scan_image_decode(bytes, scan->image, cancellable, error) : NULL;
}

HlScanImage *
hl_scan_image_ref(HlScanImage *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear_image(gpointer data)
{
  HlScanImage *self = data;

  for (guint i = 0; i < self->n_levels; i++)
    g_object_unref(self->pixels[i]);
}

void
hl_scan_image_unref(HlScanImage *self)
{
  g_atomic_rc_box_release_full(self, clear_image);
}

GdkPixbuf *
hl_scan_image_get_pixels(const HlScanImage *self)
{
  return self->pixels[0];
}

gboolean
hl_scan_get_bounds(const HlScan *scan, HlRect *bounds)
{
  HlTransform to_map;

  if (!hl_transform_invert(&scan->to_pixels, &to_map))
    return FALSE;
  for (int corner = 0; corner < 4; corner++) {
    HlPoint pixel = {corner & 1 ? scan->width : 0, corner & 2 ? scan->height : 0};
    HlRect point = hl_rect_around(hl_transform_apply(&to_map, pixel), 0);

    *bounds = corner == 0 ? point : hl_rect_union(*bounds, point);
  }
  return isfinite(bounds->width) && isfinite(bounds->height);
}

/* Blends the four nearest pixels, as premultiplied ARGB. */
static inline guint32
sample(const Level *level, double x, double y)
{
  if (!(x >= 0 && y >= 0 && x < level->width && y < level->height))
    return 0;

  gint64 fixed_x = MAX(0, (gint64)(x * 256) - 128);
  gint64 fixed_y = MAX(0, (gint64)(y * 256) - 128);
  guint across = fixed_x & 255;
  guint down = fixed_y & 255;
  const guint8 *p = level->data + (fixed_y >> 8) * level->stride + (fixed_x >> 8) * level->channels;
  gsize right = (fixed_x >> 8) + 1 < level->width ? level->channels : 0;
  gsize below = (fixed_y >> 8) + 1 < level->height ? level->stride : 0;
  guint value[4] = {[3] = 255};

  for (int c = 0; c < level->channels; c++, p++)
    value[c] = ((p[0] * (256 - across) + p[right] * across) * (256 - down) +
                (p[below] * (256 - across) + p[below + right] * across) * down) >>
               16;
  for (int c = 0; value[3] < 255 && c < 3; c++)
    value[c] = value[c] * value[3] / 255;
  return value[3] << 24 | value[0] << 16 | value[1] << 8 | value[2];
}

/* Samples `patch`, whose pixels are `step` map units apart. */
static cairo_surface_t *
resample(const Level *level, const HlScan *scan, HlRect patch, double step)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)patch.width, (int)patch.height);
  guint32 *out = (guint32 *)cairo_image_surface_get_data(surface);
  const double *m = scan->to_pixels.m;
  double shrink_x = (double)level->width / scan->width;
  double shrink_y = (double)level->height / scan->height;

  for (int row = 0; out != NULL && row < (int)patch.height; row++) {
    double y = (patch.y + row + 0.5) * step;

    for (int column = 0; column < (int)patch.width; column++) {
      double x = (patch.x + column + 0.5) * step;
      double w = 1 / (m[6] * x + m[7] * y + m[8]);

      *out++ = sample(level, (m[0] * x + m[1] * y + m[2]) * w * shrink_x,
                      (m[3] * x + m[4] * y + m[5]) * w * shrink_y);
    }
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

/* Pixels of the full image to a map unit. One figure for the whole map keeps tiles alike. */
static double
measure_resolution(const HlScanImage *self, const HlScan *scan, HlRect bounds)
{
  HlPoint middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
  HlPoint a = hl_transform_apply(&scan->to_pixels, middle);
  HlPoint b = hl_transform_apply(&scan->to_pixels, (HlPoint){middle.x + 1, middle.y});

  return hypot(b.x - a.x, b.y - a.y) * self->levels[0].width / scan->width;
}

/* Output pixels to a map unit. */
static double
choose_density(cairo_t *cr, double scale, double resolution)
{
  cairo_surface_t *target = cairo_get_target(cr);
  HlPoint unit = {scale, 0};
  HlPoint device = {1, 1};

  cairo_user_to_device_distance(cr, &unit.x, &unit.y);
  cairo_surface_get_device_scale(target, &device.x, &device.y);
  if (cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE)
    return hypot(unit.x, unit.y) * device.x;
  return MIN(resolution, hypot(unit.x, unit.y) * PRINT_DENSITY);
}

void
hl_scan_image_paint(const HlScanImage *self, cairo_t *cr, const HlScan *scan, double scale)
{
  HlRect bounds;

  if (scan->width <= 0 || scan->height <= 0 || !hl_scan_get_bounds(scan, &bounds))
    return;

  double resolution = measure_resolution(self, scan, bounds);
  double density = choose_density(cr, scale, resolution);
  if (!(density > 0) || !isfinite(resolution))
    return;

  guint level = 0;
  while (level + 1 < self->n_levels && resolution / (1 << level) > 1.5 * density)
    level++;
  cairo_save(cr);
  cairo_scale(cr, scale / density, scale / density);

  HlRect area = hl_rect_intersect(hl_pen_get_clip(cr), hl_rect_scale(bounds, density));
  for (int y = 0; area.width > 0 && y < area.height; y += PATCH) {
    for (int x = 0; x < area.width; x += PATCH) {
      HlRect patch = {floor(area.x) + x, floor(area.y) + y, MIN(PATCH, ceil(area.width) - x) + 1,
                      MIN(PATCH, ceil(area.height) - y) + 1};
      g_autoptr(cairo_surface_t) surface = resample(&self->levels[level], scan, patch, 1 / density);

      cairo_set_source_surface(cr, surface, patch.x, patch.y);
      cairo_paint(cr);
    }
  }
  cairo_restore(cr);
}
