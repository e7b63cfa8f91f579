/* Previewing a map from a VASSAL module, a Tiled map, a recipe or plain geography. */
#pragma once

#include "app/map-editor/preview-dialog.h"

void hl_import_dialog_open(GtkWidget *parent, const char *path, HlMapTaker take);
/* Asks for the area and the scale. `folder` holds GeoJSON files. */
void hl_import_dialog_open_geography(GtkWidget *parent, const char *folder, HlMapTaker take);
