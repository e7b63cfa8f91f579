#include "parts.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define DIVIDER "\n====\n"

static char *folder;

HlBundle *
hl_fuzz_split(const guint8 *data, size_t size, const char *const *names)
{
  HlBundle *parts = hl_bundle_new_in_memory("fuzz");
  gsize start = 0;

  for (; *names != NULL && start < size; names++) {
    const char *text = (const char *)data + start;
    const char *end = g_strstr_len(text, (gssize)(size - start), DIVIDER);
    g_autoptr(GBytes) part = g_bytes_new(text, end != NULL ? (gsize)(end - text) : size - start);

    hl_bundle_add(parts, *names, part);
    start += g_bytes_get_size(part) + strlen(DIVIDER);
  }
  return parts;
}

static void
remove_folder(void)
{
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name(files)) != NULL;)
    g_free(hl_fuzz_write(name, NULL));
  g_rmdir(folder);
}

char *
hl_fuzz_write(const char *name, GBytes *bytes)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp("hexledger-fuzz-XXXXXX", NULL);
    g_assert_cmpint(atexit(remove_folder), ==, 0);
  }

  char *path = g_build_filename(folder, name, NULL);
  g_unlink(path);
  if (bytes != NULL)
    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}
