/* The encodings of a layer's tiles. */
#include <glib/gi18n.h>
#include <zstd.h>

#include "exchange/tiled/tiled.h"

#define TILE_MASK 0x0fffffffU
#define SPACES " \t\r\n"

static gboolean
read_number(const char **text, guint32 *tile)
{
  char *end = NULL;
  guint64 value = g_ascii_strtoull(*text, &end, 10);
  gboolean valid = g_ascii_isdigit(**text) && value <= G_MAXUINT32;

  *tile = (guint32)value;
  *text = end + strspn(end, SPACES);
  return valid;
}

static gboolean
read_elements(xmlNode *content, guint32 *tiles, gsize count)
{
  if (xmlChildElementCount(content) != count)
    return FALSE;
  HL_XML_FOR_EACH (child, content) {
    const char *text = hl_xml_attr(child, "gid");

    if (text != NULL && (!read_number(&text, tiles) || *text != '\0'))
      return FALSE;
    tiles++;
  }
  return TRUE;
}

static gboolean
read_csv(const char *text, guint32 *tiles, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    if (!read_number(&text, &tiles[i]))
      return FALSE;
    if (*text == ',')
      text += 1 + strspn(text + 1, SPACES);
  }
  return *text == '\0';
}

/* `tiles` has room for one more, so that too much data shows. */
static gboolean
read_base64(char *text, const char *compression, guint32 *tiles, gsize count)
{
  gsize size = 0;
  gsize wanted = count * sizeof *tiles;
  gsize written = 0;
  g_autofree guint8 *packed = g_base64_decode(text, &size);

  if (size == 0)
    return FALSE;
  if (g_str_equal(compression, "zstd")) {
    written = ZSTD_decompress(tiles, wanted, packed, size);
  } else if (*compression != '\0') {
    g_autoptr(GZlibDecompressor) zlib =
        g_zlib_decompressor_new(g_str_equal(compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                 : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

    if (g_converter_convert(G_CONVERTER(zlib), packed, size, tiles, wanted + sizeof *tiles,
                            G_CONVERTER_INPUT_AT_END, &size, &written,
                            NULL) != G_CONVERTER_FINISHED)
      return FALSE;
  } else if (size == wanted) {
    memcpy(tiles, packed, written = size);
  }
  for (gsize i = 0; i < count; i++)
    tiles[i] = GUINT32_FROM_LE(tiles[i]);
  return written == wanted;
}

guint32 *
hl_tiled_decode(const xmlNode *data, xmlNode *content, gsize count, GError **error)
{
  static const char *const encodings[] = {"", "csv", "base64", NULL};
  static const char *const compressions[] = {"", "zlib", "gzip", "zstd", NULL};
  const char *encoding = hl_xml_attr(data, "encoding") != NULL ? hl_xml_attr(data, "encoding") : "";
  const char *compression =
      hl_xml_attr(data, "compression") != NULL ? hl_xml_attr(data, "compression") : "";

  if (!g_strv_contains(encodings, encoding)) {
    hl_fail_at(error, hl_xml_source(data),
               _("unknown encoding “%s”; Tiled writes csv, base64 or none"), encoding);
    return NULL;
  }
  if (!g_strv_contains(compressions, compression)) {
    hl_fail_at(error, hl_xml_source(data),
               _("unknown compression “%s”; Tiled writes zlib, gzip, zstd or none"), compression);
    return NULL;
  }

  g_autofree guint32 *tiles = g_new0(guint32, count + 1);
  g_autofree char *text = hl_xml_text(content);
  gboolean valid = *encoding == '\0'              ? read_elements(content, tiles, count)
                   : g_str_equal(encoding, "csv") ? read_csv(text, tiles, count)
                                                  : read_base64(text, compression, tiles, count);
  if (!valid) {
    hl_fail_at(error, hl_xml_source(content),
               _("this layer is damaged: it should hold %u tile numbers"), (guint)count);
    return NULL;
  }
  for (gsize i = 0; i < count; i++)
    tiles[i] &= TILE_MASK;
  return g_steal_pointer(&tiles);
}
