#include "base/errors.h"

typedef struct {
  gconstpointer subject;
  char *text;
} HlErrorPrivate;

static void
hl_error_private_init(HlErrorPrivate *detail)
{
  *detail = (HlErrorPrivate){0};
}

static void
hl_error_private_copy(const HlErrorPrivate *detail, HlErrorPrivate *copy)
{
  *copy = (HlErrorPrivate){detail->subject, g_strdup(detail->text)};
}

static void
hl_error_private_clear(HlErrorPrivate *detail)
{
  g_free(detail->text);
}

G_DEFINE_EXTENDED_ERROR(HlError, hl_error)

void
hl_error_set_detail(GError *error, gconstpointer subject, const char *text)
{
  HlErrorPrivate *detail = hl_error_get_private(error);

  g_free(detail->text);
  *detail = (HlErrorPrivate){subject, g_strdup(text)};
}

gconstpointer
hl_error_get_detail(const GError *error, const char **text)
{
  const HlErrorPrivate *detail =
      error != NULL && error->domain == HL_ERROR ? hl_error_get_private(error) : NULL;

  *text = detail != NULL ? detail->text : NULL;
  return detail != NULL ? detail->subject : NULL;
}

gboolean
hl_fail(GError **error, HlErrorCode code, const char *format, ...)
{
  va_list args;
  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  g_set_error_literal(error, HL_ERROR, code, message);
  return FALSE;
}

gboolean
hl_fail_at(GError **error, HlSource where, const char *format, ...)
{
  va_list args;
  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  if (where.file == NULL)
    return hl_fail(error, HL_ERROR_BAD_FILE, "%s", message);
  if (where.line == 0)
    return hl_fail(error, HL_ERROR_BAD_FILE, "%s: %s", where.file, message);
  return hl_fail(error, HL_ERROR_BAD_FILE, "%s:%u: %s", where.file, where.line, message);
}
