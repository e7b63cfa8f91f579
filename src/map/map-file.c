#include "map/map-file.h"

#include "base/bounds.h"
#include "base/catalog.h"
#include "base/file.h"
#include "map/map-private.h"
#include "map/map-xml.h"

HlMap *
hl_map_load_bytes(GBytes *bytes, const char *file, GError **error)
{
  g_autoptr(xmlDoc) document = hl_xml_load(bytes, file, "map", HL_MAP_FORMAT, error);
  HlMap *map = document != NULL ? hl_map_read_element(xmlDocGetRootElement(document), error) : NULL;

  if (map != NULL)
    map->source = g_bytes_ref(bytes);
  return map;
}

HlMap *
hl_map_load_bundle(HlBundle *bundle, const char *name, GError **error)
{
  GBytes *bytes = hl_bundle_read(bundle, name, error);
  g_autofree char *file = hl_bundle_describe(bundle, name);

  return bytes != NULL ? hl_map_load_bytes(bytes, file, error) : NULL;
}

HlMap *
hl_map_load(const char *id_or_path, GError **error)
{
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_MAP, id_or_path, error);
  g_autoptr(GBytes) bytes = path != NULL ? hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error) : NULL;

  return bytes != NULL ? hl_map_load_bytes(bytes, path, error) : NULL;
}

GBytes *
hl_map_to_bytes(const HlMap *self)
{
  return self->source != NULL ? g_bytes_ref(self->source) : hl_map_write_document(self);
}

gboolean
hl_map_save(const HlMap *self, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_map_to_bytes(self);
  /* Better to refuse now than to leave a file that will not open. */
  g_autoptr(HlMap) reread = hl_map_load_bytes(bytes, path, error);

  return reread != NULL &&
         hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
