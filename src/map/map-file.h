/* Maps as XML documents; docs/formats/map.md describes them. */
#pragma once

#include "base/bundle.h"
#include "map/map.h"

#define HL_MAP_FORMAT 1

/* All transfer full. `file` names the document in messages. */
HlMap *hl_map_load_bytes(GBytes *bytes, const char *file, GError **error);
HlMap *hl_map_load_bundle(HlBundle *bundle, const char *name, GError **error);
/* By bundled id, or by path. */
HlMap *hl_map_load(const char *id_or_path, GError **error);

/* A map that has not changed since it was loaded gives back the very bytes it came from. */
GBytes *hl_map_to_bytes(const HlMap *self);
/* Atomically. */
gboolean hl_map_save(const HlMap *self, const char *path, GError **error);
