#include "render/image-probe.h"

#include "base/bounds.h"
#include "base/file.h"
#include "base/xml.h"

#define STEP_BYTES 4096

/* The BMP loader reserves as much memory as these two lengths claim. */
static gboolean
bmp_lengths_fit(GBytes *bytes)
{
  const gsize offset = 10;
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  guint32 lengths[2] = {0}; /* of all that comes before the pixels, and of the second header */

  if (size < offset + sizeof lengths)
    return FALSE;
  memcpy(lengths, data + offset, sizeof lengths);
  return GUINT32_FROM_LE(lengths[0]) <= size && GUINT32_FROM_LE(lengths[1]) <= size;
}

/* An SVG is first read by our own parser, which refuses entities. */
static const char *
identify(GBytes *bytes)
{
  static const char *const formats[][2] = {
      {"png", "\x89PNG"}, {"jpeg", "\xff\xd8\xff"}, {"gif", "GIF8"}, {"bmp", "BM"},
      {"tiff", "II*"},    {"tiff", "MM"},           {"webp", "RIFF"}};

  for (guint i = 0; i < G_N_ELEMENTS(formats) && g_bytes_get_size(bytes) >= 4; i++)
    if (strncmp(g_bytes_get_data(bytes, NULL), formats[i][1], strlen(formats[i][1])) == 0)
      return !g_str_equal(formats[i][0], "bmp") || bmp_lengths_fit(bytes) ? formats[i][0] : NULL;

  g_autofree char *root = hl_xml_read_root_name(bytes, "", NULL);
  return g_strcmp0(root, "svg") == 0 ? "svg" : NULL;
}

GdkPixbufLoader *
hl_image_loader_new(GBytes *bytes)
{
  const char *format = identify(bytes);

  return format != NULL ? gdk_pixbuf_loader_new_with_type(format, NULL) : NULL;
}

static void
on_size_prepared(GdkPixbufLoader *loader, int width, int height, int *size)
{
  size[0] = width;
  size[1] = height;
  /* An empty size tells the loader to stop. */
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

char *
hl_image_probe(GBytes *bytes, int *width, int *height)
{
  g_autoptr(GdkPixbufLoader) loader = hl_image_loader_new(bytes);
  gsize length = 0;
  const guint8 *data = g_bytes_get_data(bytes, &length);
  int size[2] = {0};

  if (loader == NULL)
    return NULL;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), size);
  for (gsize at = 0; at < length && size[0] == 0; at += STEP_BYTES)
    if (!gdk_pixbuf_loader_write(loader, data + at, MIN(STEP_BYTES, length - at), NULL))
      break;
  gdk_pixbuf_loader_close(loader, NULL);

  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
  if (format == NULL || size[0] <= 0 || size[1] <= 0)
    return NULL;
  g_auto(GStrv) extensions = gdk_pixbuf_format_get_extensions(format);
  *width = size[0];
  *height = size[1];
  return g_strdup(g_strcmp0(extensions[0], "jpeg") == 0 ? "jpg" : extensions[0]);
}

GdkPixbuf *
hl_image_load_small(const char *path, gint64 most_pixels)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, NULL);
  int width = 0;
  int height = 0;
  g_autofree char *extension = bytes != NULL ? hl_image_probe(bytes, &width, &height) : NULL;

  if (extension == NULL || (gint64)width * height > most_pixels)
    return NULL;

  g_autoptr(GdkPixbufLoader) loader = hl_image_loader_new(bytes);
  gboolean written = gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
  GdkPixbuf *picture = gdk_pixbuf_loader_close(loader, NULL) && written
                           ? gdk_pixbuf_loader_get_pixbuf(loader)
                           : NULL;
  return picture != NULL ? g_object_ref(picture) : NULL;
}
