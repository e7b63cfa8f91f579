#include "app/map-editor/map-document.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "map/map-file.h"

struct _HlMapDocument {
  HlDocument parent_instance;
  HlMap *map;
};

G_DEFINE_FINAL_TYPE(HlMapDocument, hl_map_document, HL_TYPE_DOCUMENT)

static void
take_map(HlMapDocument *self, HlMap *map)
{
  g_clear_pointer(&self->map, hl_map_unref);
  self->map = map;
}

const HlMap *
hl_map_document_get_map(HlMapDocument *self)
{
  return self->map;
}

void
hl_map_document_replace(HlMapDocument *self, const HlMap *map, const char *label)
{
  take_map(self, hl_map_copy(map));
  hl_document_commit(HL_DOCUMENT(self), label);
}

gboolean
hl_map_document_try_replace(HlMapDocument *self, const HlMap *map, const char *label,
                            GError **error)
{
  g_autoptr(GBytes) bytes = hl_map_to_bytes(map);
  g_autoptr(HlMap) reread =
      hl_map_load_bytes(bytes, hl_document_get_title(HL_DOCUMENT(self)), error);

  if (reread != NULL)
    hl_map_document_replace(self, map, label);
  return reread != NULL;
}

/* Never overwrites: a different picture of the same name makes this one NAME-2. */
static gboolean
write_image(HlMap *map, GBytes *image, const char *folder, GError **error)
{
  HlScan scan = *hl_map_get_scan(map);
  g_autofree char *wanted = g_path_get_basename(scan.image != NULL ? scan.image : "scan");
  const char *dot = strrchr(wanted, '.');
  int stem = (int)(dot != NULL ? (gsize)(dot - wanted) : strlen(wanted));

  for (guint attempt = 1;; attempt++) {
    g_autofree char *name =
        attempt == 1 ? g_strdup(wanted)
                     : g_strdup_printf("%.*s-%u%s", stem, wanted, attempt, wanted + stem);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) existing = hl_file_read(path, HL_MAX_UNPACKED_BYTES, NULL);
    gboolean taken = g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);

    if (taken && (existing == NULL || !g_bytes_equal(existing, image)))
      continue;
    if (!taken &&
        !hl_file_write(path, g_bytes_get_data(image, NULL), g_bytes_get_size(image), error))
      return FALSE;
    if (g_strcmp0(name, scan.image) != 0) {
      scan.image = name;
      hl_map_set_scan(map, &scan);
    }
    return TRUE;
  }
}

gboolean
hl_map_document_store_image(HlMapDocument *self, HlMap *map, GBytes *image, GError **error)
{
  g_autofree char *folder = hl_document_get_folder(HL_DOCUMENT(self), error);

  return folder != NULL && write_image(map, image, folder, error);
}

HlMapDocument *
hl_map_document_new(const HlMap *map, GBytes *image, gboolean worth_saving, GError **error)
{
  g_autoptr(HlMapDocument) self = g_object_new(HL_TYPE_MAP_DOCUMENT, NULL);
  const char *name = hl_map_get_about(map)->name;

  self->map = hl_map_copy(map);
  if (image != NULL && !hl_map_document_store_image(self, self->map, image, error))
    return NULL;
  hl_document_begin(HL_DOCUMENT(self), name != NULL && *name != '\0' ? name : _("New Map"),
                    worth_saving);
  return g_steal_pointer(&self);
}

static GBytes *
serialize(HlDocument *document)
{
  return hl_map_to_bytes(HL_MAP_DOCUMENT(document)->map);
}

static gboolean
restore(HlDocument *document, GBytes *bytes, const char *path, GError **error)
{
  HlMap *map = hl_map_load_bytes(bytes, path, error);

  if (map != NULL)
    take_map(HL_MAP_DOCUMENT(document), map);
  return map != NULL;
}

static gboolean
move(HlDocument *document, const char *new_path, GError **error)
{
  HlMap *map = HL_MAP_DOCUMENT(document)->map;
  const HlScan *scan = hl_map_get_scan(map);

  if (scan == NULL || scan->image == NULL)
    return TRUE;

  g_autofree char *folder = hl_document_get_folder(document, NULL);
  g_autofree char *path = folder != NULL ? hl_file_confine(folder, scan->image, NULL) : NULL;
  if (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autofree char *new_folder = g_path_get_dirname(new_path);
  g_autoptr(GBytes) image = hl_file_read(path, HL_MAX_UNPACKED_BYTES, error);
  return image != NULL && write_image(map, image, new_folder, error);
}

static void
hl_map_document_finalize(GObject *object)
{
  take_map(HL_MAP_DOCUMENT(object), NULL);
  G_OBJECT_CLASS(hl_map_document_parent_class)->finalize(object);
}

static void
hl_map_document_class_init(HlMapDocumentClass *class)
{
  HlDocumentClass *document_class = HL_DOCUMENT_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = hl_map_document_finalize;
  document_class->kind = HL_DOCUMENT_MAP;
  document_class->serialize = serialize;
  document_class->restore = restore;
  document_class->move = move;
}

static void
hl_map_document_init(HlMapDocument *self)
{
}
