/* The fields from which a first recipe is written. */
#pragma once

#include "app/map-editor/field-grid.h"

/* FALSE, adding nothing, if the folder holds no GeoJSON. */
gboolean hl_recipe_fields_add(HlFieldGrid *fields, const char *folder, GError **error);
/* Transfer full. */
GBytes *hl_recipe_fields_write(HlFieldGrid *fields);
