#include "base/bundle.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"
#include "base/text.h"

struct HlBundle {
  char *origin;
  gboolean is_folder;
  GHashTable *members; /* name -> GBytes */
};

HlBundle *
hl_bundle_new_in_memory(const char *origin)
{
  HlBundle *self = g_atomic_rc_box_new0(HlBundle);

  self->origin = g_strdup(origin);
  self->members =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  return self;
}

HlBundle *
hl_bundle_new_for_folder(const char *folder)
{
  HlBundle *self = hl_bundle_new_in_memory(folder);

  self->is_folder = TRUE;
  return self;
}

HlBundle *
hl_bundle_ref(HlBundle *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
bundle_clear(gpointer data)
{
  HlBundle *self = data;

  g_free(self->origin);
  g_hash_table_unref(self->members);
}

void
hl_bundle_unref(HlBundle *self)
{
  g_atomic_rc_box_release_full(self, bundle_clear);
}

void
hl_bundle_add(HlBundle *self, const char *name, GBytes *bytes)
{
  g_hash_table_replace(self->members, g_strdup(name), g_bytes_ref(bytes));
}

GBytes *
hl_bundle_read(HlBundle *self, const char *name, GError **error)
{
  GBytes *known = g_hash_table_lookup(self->members, name);

  if (known != NULL)
    return known;
  if (!self->is_folder) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s does not contain “%s”"), self->origin, name);
    return NULL;
  }

  g_autofree char *path = hl_file_confine(self->origin, name, error);
  GBytes *bytes = path != NULL ? hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error) : NULL;
  if (bytes != NULL)
    g_hash_table_insert(self->members, g_strdup(name), bytes);
  return bytes;
}

GStrv
hl_bundle_list(const HlBundle *self)
{
  g_autofree gpointer *keys = g_hash_table_get_keys_as_array(self->members, NULL);
  GStrv names = g_strdupv((GStrv)keys);

  hl_text_sort(names);
  return names;
}

char *
hl_bundle_describe(const HlBundle *self, const char *name)
{
  if (self->is_folder && g_str_equal(self->origin, "."))
    return g_strdup(name);
  return g_build_filename(self->origin, name, NULL);
}

const char *
hl_bundle_get_folder(const HlBundle *self)
{
  return self->is_folder ? self->origin : NULL;
}
