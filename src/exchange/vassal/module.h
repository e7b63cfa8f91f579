/* What the readers of a VASSAL module's maps and of its pieces share. */
#pragma once

#include "base/xml.h"
#include "exchange/zip.h"

/* The build file of a .vmod, or else `bytes` themselves as XML. `*archive` is NULL in that case.
 * Both transfer full. */
xmlDoc *hl_vassal_open(GBytes *bytes, const char *file, HlZip **archive, GError **error);
gboolean hl_vassal_is_module(const xmlNode *root);

/* Elements are named after Java classes; these go by the last part of the name. */
const char *hl_vassal_class(const xmlNode *node);
gboolean hl_vassal_is(const xmlNode *node, const char *name);
/* The first such child of `parent`, which is nullable; or NULL. */
xmlNode *hl_vassal_child(xmlNode *parent, const char *name);
