#include "base/errors.h"

GQuark
hl_error_quark(void)
{
  return g_quark_from_static_string("hl-error");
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
