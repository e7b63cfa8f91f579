/* Fitting a grid to a scan or photograph by the hexes that the user clicks and names. */
#pragma once

#include "app/map-editor/preview-dialog.h"

/* Asks for the picture. With a `map`, lays it under a copy of that; with NULL, makes a map to fit.
 */
void hl_scan_dialog_choose(GtkWidget *parent, const HlMap *map, HlMapTaker take);
