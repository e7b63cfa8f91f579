#include "scenario/folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/errors.h"
#include "base/file.h"

#define FOLDER_MODE 0777

char *
hl_folder_pick_unused(const char *parent, const char *name)
{
  char *path = g_build_filename(parent, name, NULL);

  for (guint suffix = 2; g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); suffix++) {
    g_free(path);
    path = g_strdup_printf("%s/%s-%u", parent, name, suffix);
  }
  return path;
}

static gboolean
fail_with_errno(const char *path, GError **error)
{
  return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", path, g_strerror(errno));
}

gboolean
hl_folder_is_plain_name(const char *name)
{
  g_auto(GStrv) parts = g_strsplit(name, "/", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    if (*parts[i] == '\0' || g_str_equal(parts[i], ".."))
      return FALSE;
  return parts[0] != NULL;
}

static gboolean
write_member(const char *folder, HlBundle *bundle, const char *name, GError **error)
{
  if (!hl_folder_is_plain_name(name))
    return hl_fail(error, HL_ERROR_BAD_FILE, _("“%s” would lie outside its folder"), name);

  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);
  GBytes *bytes = hl_bundle_read(bundle, name, error);
  if (g_mkdir_with_parents(parent, FOLDER_MODE) != 0)
    return fail_with_errno(parent, error);
  return hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* Only for a folder made here, which holds no links. */
static void
remove_tree(const char *path)
{
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  g_remove(path);
}

gboolean
hl_folder_write_bundle(const char *folder, HlBundle *bundle, GError **error)
{
  g_autofree char *parent = g_path_get_dirname(folder);
  g_autofree char *draft = g_build_filename(parent, ".unfinished-XXXXXX", NULL);
  g_auto(GStrv) names = hl_bundle_list(bundle);
  gboolean written = TRUE;

  if (g_file_test(folder, G_FILE_TEST_EXISTS))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s already exists"), folder);
  if (g_mkdir_with_parents(parent, FOLDER_MODE) != 0 || g_mkdtemp_full(draft, FOLDER_MODE) == NULL)
    return fail_with_errno(parent, error);
  for (guint i = 0; written && names[i] != NULL; i++)
    written = write_member(draft, bundle, names[i], error);
  if (written && g_rename(draft, folder) != 0)
    written = fail_with_errno(folder, error);
  if (!written)
    remove_tree(draft);
  return written;
}
