/* A canvas with the controls that float over it: go to a hex or place (Ctrl+G), zoom, layers, and
 * a line that describes the hex under the pointer. Going to a hex also emits "hex-clicked". */
#pragma once

#include <adwaita.h>

#include "app/canvas/map-canvas.h"

#define HL_TYPE_MAP_PANE (hl_map_pane_get_type())
G_DECLARE_FINAL_TYPE(HlMapPane, hl_map_pane, HL, MAP_PANE, AdwBin)

GtkWidget *hl_map_pane_new(void);
/* Transfer none. */
HlMapCanvas *hl_map_pane_get_canvas(HlMapPane *self);
/* Floats a widget of the caller's, such as a legend, by its own alignment. The top left and bottom
 * right corners are free. */
void hl_map_pane_add_control(HlMapPane *self, GtkWidget *widget);
