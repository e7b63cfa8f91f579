#include "base/file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "base/decode.h"
#include "base/errors.h"

static gboolean
check_readable(const char *path, gsize limit, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", path, g_strerror(errno));
  if (!S_ISREG(status.st_mode))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s: this is not a file"), path);
  if ((guint64)status.st_size > limit) {
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: the file is larger than the limit of %s"), path,
                   most);
  }
  return TRUE;
}

GBytes *
hl_file_read(const char *path, gsize limit, GError **error)
{
  g_autoptr(GError) cause = NULL;
  char *contents = NULL;
  gsize size = 0;

  if (!check_readable(path, limit, error))
    return NULL;
  if (!g_file_get_contents(path, &contents, &size, &cause)) {
    hl_fail(error, HL_ERROR_STORAGE, "%s", cause->message);
    return NULL;
  }
  return g_bytes_new_take(contents, size);
}

GBytes *
hl_file_map(const char *path, gsize limit, GError **error)
{
  if (!check_readable(path, limit, error))
    return NULL;

  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  return file != NULL ? g_mapped_file_get_bytes(file) : hl_file_read(path, limit, error);
}

char *
hl_file_read_text(const char *path, gsize limit, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, limit, error);
  const char *encoding = NULL;
  char *text = bytes != NULL ? hl_decode_text(bytes, NULL, &encoding) : NULL;

  if (bytes != NULL && text == NULL)
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s: this is not a text file"), path);
  return text;
}

gboolean
hl_file_write(const char *path, const void *data, gsize size, GError **error)
{
  g_autoptr(GError) cause = NULL;
  g_autofree char *resolved = realpath(path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  GStatBuf status;
  int mode = 0666;

  if (g_stat(target, &status) == 0) {
    if (!S_ISREG(status.st_mode))
      return hl_fail(error, HL_ERROR_STORAGE, _("%s: this is not a file"), path);
    mode = (int)(status.st_mode & 0777);
  }
  if (!g_file_set_contents_full(target, size > 0 ? data : "", (gssize)size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &cause))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s was not saved: %s"), path, cause->message);
  return TRUE;
}

static gboolean
lies_within(const char *path, const char *folder)
{
  gsize length = strlen(folder);

  return g_str_has_prefix(path, folder) && (length == 1 || path[length] == G_DIR_SEPARATOR);
}

char *
hl_file_confine(const char *folder, const char *name, GError **error)
{
  g_autofree char *real_folder = realpath(folder, NULL);
  g_autofree char *base = g_canonicalize_filename(real_folder != NULL ? real_folder : folder, NULL);
  g_autofree char *path = g_canonicalize_filename(name, base);
  g_autofree char *real_path = realpath(path, NULL);

  if (g_path_is_absolute(name) || !lies_within(path, base) ||
      (real_path != NULL && !lies_within(real_path, base))) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("“%s” lies outside the document’s folder"), name);
    return NULL;
  }
  return g_steal_pointer(&path);
}
