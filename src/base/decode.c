#include "base/decode.h"

#define SNIFFED_BYTES 4096
#define END_OF_FILE_MARK '\x1a'

static const char *
guess_encoding(const char *data, gsize size)
{
  gsize zeroes[2] = {0, 0};
  gsize sniffed = MIN(size, SNIFFED_BYTES);

  if (size >= 4 && (memcmp(data, "\xff\xfe\0\0", 4) == 0 || memcmp(data, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0))
    return "UTF-16";
  for (gsize i = 0; i < sniffed; i++)
    zeroes[i % 2] += data[i] == '\0';
  if (zeroes[1] > sniffed / 8 && zeroes[0] < zeroes[1] / 4)
    return "UTF-16LE";
  if (zeroes[0] > sniffed / 8 && zeroes[1] < zeroes[0] / 4)
    return "UTF-16BE";
  return g_utf8_validate_len(data, size, NULL) ? NULL : "WINDOWS-1252";
}

/* Also drops a byte order mark, and the mark that ends a DOS file. */
static void
unify_line_breaks(char *text)
{
  const char *from = g_str_has_prefix(text, "\ufeff") ? text + strlen("\ufeff") : text;

  for (; *from != '\0'; from++) {
    if (from[0] == '\r' && (from[1] == '\n' || (from[1] == '\r' && from[2] == '\n')))
      continue;
    if (from[0] != END_OF_FILE_MARK)
      *text++ = *from == '\r' ? '\n' : *from;
  }
  *text = '\0';
}

char *
hl_decode_text(GBytes *bytes, const char *encoding, const char **used)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  gsize length = size;

  *used = NULL;
  if (size == 0)
    return g_strdup("");
  *used = encoding != NULL ? g_intern_string(encoding) : guess_encoding(data, size);
  g_autofree char *text = *used == NULL
                              ? g_strndup(data, size)
                              : g_convert(data, (gssize)size, "UTF-8", *used, NULL, &length, NULL);
  if (text == NULL || !g_utf8_validate_len(text, length, NULL))
    return NULL;
  unify_line_breaks(text);
  return g_steal_pointer(&text);
}
