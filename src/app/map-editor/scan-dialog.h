/* Fitting a grid to a scan or photograph by the hexes that the user clicks and names. */
#pragma once

#include "app/map-editor/preview-dialog.h"

/* With a `map`, lays the picture under a copy of it; with NULL, makes a map to fit the picture. */
void hl_scan_dialog_open(GtkWidget *parent, const char *path, const HlMap *map, HlMapTaker take);
/* Asks for the picture first. */
void hl_scan_dialog_choose(GtkWidget *parent, const HlMap *map, HlMapTaker take);
