/* What the parts of the canvas share. */
#pragma once

#include "app/canvas/map-canvas.h"

#define HL_ZOOM_STEP 1.3

typedef enum {
  HL_CANVAS_HEX_CLICKED,
  HL_CANVAS_HEX_ACTIVATED,
  HL_CANVAS_HEX_MENU,
  HL_CANVAS_HEX_HOVERED,
  HL_CANVAS_STROKE_BEGUN,
  HL_CANVAS_STROKE_MOVED,
  HL_CANVAS_STROKE_ENDED,
  HL_CANVAS_STROKE_CANCELLED,
  HL_CANVAS_DROPPED,
  HL_CANVAS_MAP_CHANGED,
  HL_CANVAS_N_SIGNALS
} HlCanvasSignal;

extern guint hl_canvas_signals[HL_CANVAS_N_SIGNALS];

typedef enum {
  HL_DRAG_NONE,
  HL_DRAG_PAN,
  HL_DRAG_STROKE,
  HL_DRAG_KEY_STROKE,
} HlDrag;

struct _HlMapCanvas {
  GtkWidget parent_instance;
  HlScene scene;
  HlTileCache *tiles;
  gboolean styled; /* somebody has chosen the layers */

  HlPoint middle;  /* the point of the map in the middle of the widget */
  HlRect wanted;   /* to be shown at the next allocation, if it has a width */
  gboolean fitted; /* the whole map is in view, and stays so when the widget is resized */

  char *folder;
  char *scan_name; /* the image that is loaded, or on its way */
  GCancellable *scan_loading;
  char *scan_status;

  HlNode cursor;
  gboolean cursor_shows; /* until the next click */
  HlNode hovered;
  HlPoint pointer;
  HlDrag drag;
  gboolean drag_moved;
  HlPoint drag_offset;
  HlPointer stroke; /* its latest position */
  double pinch_scale;
};

void hl_map_canvas_add_controllers(HlMapCanvas *self);
/* Keeps the point under `pixel` still. */
void hl_map_canvas_zoom_at(HlMapCanvas *self, double scale, HlPoint pixel);
void hl_map_canvas_hover(HlMapCanvas *self, HlNode node);
/* Pans just enough to keep it in view. */
void hl_map_canvas_move_cursor(HlMapCanvas *self, HlNode node);
/* Starts loading the map's scan if it is not the one in hand. */
void hl_map_canvas_follow_scan(HlMapCanvas *self);
void hl_map_canvas_restyle(HlMapCanvas *self, const HlMapStyle *style);
