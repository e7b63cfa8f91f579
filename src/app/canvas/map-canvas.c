#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/map-canvas-private.h"
#include "app/common/background.h"

#define MOST_SCALE 160.0
#define MOST_FITTED_SCALE 48.0
#define READABLE_SCALE 28.0
#define FIT_MARGIN 10
#define CONTROLS_HEIGHT 52 /* what floats over the top of the map */
#define REVEAL_MARGIN 56

G_DEFINE_FINAL_TYPE(HlMapCanvas, hl_map_canvas, GTK_TYPE_WIDGET)

guint hl_canvas_signals[HL_CANVAS_N_SIGNALS];

enum {
  PROP_SCAN_STATUS = 1
};

GtkWidget *
hl_map_canvas_new(void)
{
  return g_object_new(HL_TYPE_MAP_CANVAS, NULL);
}

static gboolean
has_node(HlMapCanvas *self, HlNode node)
{
  return self->scene.map != NULL && node >= 0 && node < hl_map_count_nodes(self->scene.map);
}

void
hl_map_canvas_set_map(HlMapCanvas *self, const HlMap *map)
{
  g_autoptr(HlMap) old = self->scene.map;
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(HlNode));

  self->scene.map = map != NULL ? hl_map_copy(map) : NULL;
  if (old != NULL && map != NULL && hl_map_diff_cells(old, map, cells))
    hl_tile_cache_forget_cells(self->tiles, cells);
  else
    hl_tile_cache_forget_all(self->tiles);
  if (!has_node(self, self->cursor))
    self->cursor = HL_NO_NODE;
  if (!has_node(self, self->hovered))
    hl_map_canvas_hover(self, HL_NO_NODE);
  if (old == NULL) {
    hl_tile_cache_start_afresh(self->tiles);
    hl_map_canvas_fit(self);
  }
  hl_map_canvas_follow_scan(self);
  g_signal_emit(self, hl_canvas_signals[HL_CANVAS_MAP_CHANGED], 0);
}

const HlMap *
hl_map_canvas_get_map(HlMapCanvas *self)
{
  return self->scene.map;
}

void
hl_map_canvas_restyle(HlMapCanvas *self, const HlMapStyle *style)
{
  HlMapStyle *own = &self->scene.style;
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

  if (own->shown == style->shown && own->tinted_layer == style->tinted_layer && own->dark == dark)
    return;
  *own = (HlMapStyle){style->shown, dark, style->tinted_layer};
  hl_tile_cache_forget_all(self->tiles);
}

void
hl_map_canvas_set_style(HlMapCanvas *self, const HlMapStyle *style)
{
  self->styled = TRUE;
  hl_map_canvas_restyle(self, style);
}

const HlMapStyle *
hl_map_canvas_get_style(HlMapCanvas *self)
{
  return &self->scene.style;
}

void
hl_map_canvas_set_overlay(HlMapCanvas *self, guint slot, HlOverlay *overlay)
{
  g_return_if_fail(slot < HL_OVERLAY_SLOTS);

  g_clear_pointer(&self->scene.overlays[slot], hl_overlay_free);
  self->scene.overlays[slot] = overlay;
  hl_tile_cache_forget_overlay(self->tiles, slot);
}

gboolean
hl_map_canvas_is_painted(HlMapCanvas *self)
{
  return hl_tile_cache_is_complete(self->tiles);
}

guint
hl_map_canvas_count_tiles_painted(HlMapCanvas *self)
{
  return hl_tile_cache_count_painted(self->tiles);
}

/* The view */

/* What the widget shows, in the map's pixels. Whole numbers keep the tiles sharp. */
static HlRect
get_view(HlMapCanvas *self)
{
  double width = gtk_widget_get_width(GTK_WIDGET(self));
  double height = gtk_widget_get_height(GTK_WIDGET(self));

  return (HlRect){round(self->middle.x * self->scene.scale - floor(width / 2)),
                  round(self->middle.y * self->scene.scale - floor(height / 2)), width, height};
}

HlPoint
hl_map_canvas_to_widget(HlMapCanvas *self, HlPoint point)
{
  HlRect view = get_view(self);

  return (HlPoint){point.x * self->scene.scale - view.x, point.y * self->scene.scale - view.y};
}

HlPoint
hl_map_canvas_to_map(HlMapCanvas *self, HlPoint pixel)
{
  HlRect view = get_view(self);

  return (HlPoint){(pixel.x + view.x) / self->scene.scale, (pixel.y + view.y) / self->scene.scale};
}

static double
scale_to_fit(HlMapCanvas *self, HlRect area, int margin)
{
  HlRect view = get_view(self);
  double across = MAX(view.width - 2 * margin, 32) / area.width;
  double down = MAX(view.height - 2 * margin - CONTROLS_HEIGHT, 32) / area.height;

  return MIN(across, down);
}

/* The map can never be lost: some of it is always in the middle. */
static void
look_at(HlMapCanvas *self, HlPoint middle, double scale)
{
  if (self->scene.map == NULL)
    return;

  HlRect bounds = hl_map_get_painted_bounds(self->scene.map);
  if (scale != self->scene.scale)
    hl_tile_cache_forget_all(self->tiles);
  self->scene.scale = scale;
  self->middle = (HlPoint){CLAMP(middle.x, bounds.x, bounds.x + bounds.width),
                           CLAMP(middle.y, bounds.y, bounds.y + bounds.height)};
  self->fitted = FALSE;
  self->wanted = (HlRect){0};
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static HlPoint
middle_of(HlRect area)
{
  return (HlPoint){area.x + area.width / 2, area.y + area.height / 2};
}

static double
fitted_scale(HlMapCanvas *self)
{
  double scale = scale_to_fit(self, hl_map_get_painted_bounds(self->scene.map), FIT_MARGIN);

  return MIN(scale, MOST_FITTED_SCALE);
}

void
hl_map_canvas_zoom_at(HlMapCanvas *self, double scale, HlPoint pixel)
{
  if (self->scene.map == NULL)
    return;

  HlRect view = get_view(self);
  HlPoint still = hl_map_canvas_to_map(self, pixel);
  double least = MIN(fitted_scale(self) * 0.7, 8);
  scale = CLAMP(scale, least, MOST_SCALE);
  look_at(self,
          (HlPoint){still.x - (pixel.x - floor(view.width / 2)) / scale,
                    still.y - (pixel.y - floor(view.height / 2)) / scale},
          scale);
}

double
hl_map_canvas_get_scale(HlMapCanvas *self)
{
  return self->scene.scale;
}

void
hl_map_canvas_set_scale(HlMapCanvas *self, double scale)
{
  HlRect view = get_view(self);

  hl_map_canvas_zoom_at(self, scale, (HlPoint){floor(view.width / 2), floor(view.height / 2)});
}

void
hl_map_canvas_pan(HlMapCanvas *self, double dx, double dy)
{
  double scale = self->scene.scale;

  look_at(self, (HlPoint){self->middle.x + dx / scale, self->middle.y + dy / scale}, scale);
}

void
hl_map_canvas_look_at(HlMapCanvas *self, HlPoint middle, double scale)
{
  look_at(self, middle, CLAMP(scale, 0.01, MOST_SCALE));
}

void
hl_map_canvas_fit(HlMapCanvas *self)
{
  if (self->scene.map != NULL) {
    HlPoint middle = middle_of(hl_map_get_painted_bounds(self->scene.map));
    double scale = fitted_scale(self);

    look_at(self, (HlPoint){middle.x, middle.y - CONTROLS_HEIGHT / 2.0 / scale}, scale);
  }
  self->fitted = TRUE;
}

static void
reveal_area(HlMapCanvas *self, HlRect area)
{
  HlRect view = get_view(self);
  HlRect wanted = hl_rect_scale(area, self->scene.scale);
  double scale = scale_to_fit(self, area, REVEAL_MARGIN);

  if (view.width == 0) {
    self->fitted = FALSE;
    self->wanted = area;
    self->scene.scale = READABLE_SCALE;
    hl_tile_cache_forget_all(self->tiles);
  } else if (self->wanted.width > 0 || wanted.x < view.x || wanted.y < view.y ||
             wanted.x + wanted.width > view.x + view.width ||
             wanted.y + wanted.height > view.y + view.height) {
    look_at(self, middle_of(area), MIN(scale, self->scene.scale));
  }
}

static HlRect
area_of(HlMapCanvas *self, HlNode node)
{
  const HlBox *box = hl_map_box_of(self->scene.map, node);

  return box != NULL ? box->area : hl_rect_around(hl_map_get_centre(self->scene.map, node), 1);
}

void
hl_map_canvas_reveal(HlMapCanvas *self, const HlNode *nodes, guint count)
{
  HlRect area = {0};

  for (guint i = 0; i < count; i++)
    if (has_node(self, nodes[i]))
      area =
          area.width > 0 ? hl_rect_union(area, area_of(self, nodes[i])) : area_of(self, nodes[i]);
  if (area.width > 0)
    reveal_area(self, area);
}

void
hl_map_canvas_hover(HlMapCanvas *self, HlNode node)
{
  if (node == self->hovered)
    return;
  self->hovered = node;
  g_signal_emit(self, hl_canvas_signals[HL_CANVAS_HEX_HOVERED], 0, node);
}

void
hl_map_canvas_move_cursor(HlMapCanvas *self, HlNode node)
{
  HlRect view = get_view(self);
  HlPoint at = hl_map_canvas_to_widget(self, hl_map_get_centre(self->scene.map, node));
  double margin = MIN(REVEAL_MARGIN + self->scene.scale, MIN(view.width, view.height) / 2);
  HlPoint beyond = {at.x - CLAMP(at.x, margin, view.width - margin),
                    at.y - CLAMP(at.y, margin, view.height - margin)};
  g_autofree char *description = hl_map_describe(self->scene.map, node);

  self->cursor = node;
  self->cursor_shows = TRUE;
  if (view.width > 0 && (beyond.x != 0 || beyond.y != 0))
    hl_map_canvas_pan(self, beyond.x, beyond.y);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  hl_map_canvas_hover(self, node);
}

void
hl_map_canvas_go_to(HlMapCanvas *self, HlNode node)
{
  if (!has_node(self, node))
    return;
  look_at(self, hl_map_get_centre(self->scene.map, node), MAX(self->scene.scale, READABLE_SCALE));
  hl_map_canvas_move_cursor(self, node);
}

HlNode
hl_map_canvas_get_cursor(HlMapCanvas *self)
{
  return self->cursor;
}

/* The widget */

static void
snapshot_cursor(HlMapCanvas *self, GtkSnapshot *snapshot)
{
  HlPoint at = hl_map_canvas_to_widget(self, hl_map_get_centre(self->scene.map, self->cursor));
  double radius = MAX(self->scene.scale, 6);
  HlRect area = hl_rect_around(at, radius + 4);
  double turn = hl_map_get_grid(self->scene.map)->orientation == HL_FLAT_TOP ? 0 : G_PI / 6;
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(area.x, area.y, area.width, area.height));

  for (int i = 0; i < HL_DIRECTIONS; i++)
    cairo_line_to(cr, at.x + radius * cos(turn + i * G_PI / 3),
                  at.y + radius * sin(turn + i * G_PI / 3));
  cairo_close_path(cr);
  /* Only the corners, so that the name of a place stays readable. */
  cairo_set_dash(cr, (double[]){radius * 0.4, radius * 0.6}, 2, radius * 0.2);
  hl_pen_stroke(cr, 0xffffff, 0.9, 4);
  hl_pen_stroke(cr, 0x000000, 1, 2);
}

static void
hl_map_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HlMapCanvas *self = HL_MAP_CANVAS(widget);

  if (self->scene.map == NULL)
    return;
  hl_tile_cache_snapshot(self->tiles, snapshot, get_view(self));
  if (self->cursor != HL_NO_NODE && self->cursor_shows && gtk_widget_is_focus(widget))
    snapshot_cursor(self, snapshot);
}

static void
hl_map_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HlMapCanvas *self = HL_MAP_CANVAS(widget);

  if (self->fitted)
    hl_map_canvas_fit(self);
  else if (self->wanted.width > 0)
    reveal_area(self, self->wanted);
}

/* Behind a curtain the seat may change, and the next player must not glimpse the last one's map. */
static void
hl_map_canvas_unmap(GtkWidget *widget)
{
  hl_tile_cache_start_afresh(HL_MAP_CANVAS(widget)->tiles);
  GTK_WIDGET_CLASS(hl_map_canvas_parent_class)->unmap(widget);
}

static void
on_theme_changed(HlMapCanvas *self)
{
  hl_map_canvas_restyle(self, &self->scene.style);
}

static void
hl_map_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string(value, HL_MAP_CANVAS(object)->scan_status);
}

static void
hl_map_canvas_dispose(GObject *object)
{
  hl_work_cancel(&HL_MAP_CANVAS(object)->scan_loading);
  G_OBJECT_CLASS(hl_map_canvas_parent_class)->dispose(object);
}

static void
hl_map_canvas_finalize(GObject *object)
{
  HlMapCanvas *self = HL_MAP_CANVAS(object);

  hl_tile_cache_free(self->tiles);
  for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
    g_clear_pointer(&self->scene.overlays[slot], hl_overlay_free);
  g_clear_pointer(&self->scene.map, hl_map_unref);
  g_clear_pointer(&self->scene.scan, hl_scan_image_unref);
  g_free(self->folder);
  g_free(self->scan_name);
  g_free(self->scan_status);
  G_OBJECT_CLASS(hl_map_canvas_parent_class)->finalize(object);
}

static void
add_signal(HlCanvasSignal signal, const char *name, GType result, GType first, GType second)
{
  hl_canvas_signals[signal] =
      g_signal_new(name, HL_TYPE_MAP_CANVAS, G_SIGNAL_RUN_LAST, 0,
                   result == G_TYPE_BOOLEAN ? g_signal_accumulator_true_handled : NULL, NULL, NULL,
                   result, (first != 0) + (second != 0), first, second);
}

static void
hl_map_canvas_class_init(HlMapCanvasClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = hl_map_canvas_get_property;
  object_class->dispose = hl_map_canvas_dispose;
  object_class->finalize = hl_map_canvas_finalize;
  widget_class->snapshot = hl_map_canvas_snapshot;
  widget_class->size_allocate = hl_map_canvas_size_allocate;
  widget_class->unmap = hl_map_canvas_unmap;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  /* A sentence while the scan is loading or if it could not be; otherwise NULL. */
  g_object_class_install_property(object_class, PROP_SCAN_STATUS,
                                  g_param_spec_string("scan-status", NULL, NULL, NULL,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  add_signal(HL_CANVAS_HEX_CLICKED, "hex-clicked", G_TYPE_NONE, G_TYPE_INT, G_TYPE_UINT);
  add_signal(HL_CANVAS_HEX_ACTIVATED, "hex-activated", G_TYPE_NONE, G_TYPE_INT, 0);
  add_signal(HL_CANVAS_HEX_MENU, "hex-menu", G_TYPE_NONE, G_TYPE_INT, 0);
  add_signal(HL_CANVAS_HEX_HOVERED, "hex-hovered", G_TYPE_NONE, G_TYPE_INT, 0);
  add_signal(HL_CANVAS_STROKE_BEGUN, "stroke-begun", G_TYPE_BOOLEAN, G_TYPE_POINTER, 0);
  add_signal(HL_CANVAS_STROKE_MOVED, "stroke-moved", G_TYPE_NONE, G_TYPE_POINTER, 0);
  add_signal(HL_CANVAS_STROKE_ENDED, "stroke-ended", G_TYPE_NONE, G_TYPE_POINTER, 0);
  add_signal(HL_CANVAS_STROKE_CANCELLED, "stroke-cancelled", G_TYPE_NONE, 0, 0);
  add_signal(HL_CANVAS_DROPPED, "dropped", G_TYPE_BOOLEAN, G_TYPE_INT, G_TYPE_POINTER);
  add_signal(HL_CANVAS_MAP_CHANGED, "map-changed", G_TYPE_NONE, 0, 0);
}

static void
hl_map_canvas_init(HlMapCanvas *self)
{
  self->scene.scale = READABLE_SCALE;
  self->tiles = hl_tile_cache_new(&self->scene, GTK_WIDGET(self));
  self->cursor = self->hovered = HL_NO_NODE;
  hl_map_canvas_restyle(self, &HL_MAP_STYLE_DEFAULT);
  g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
               GTK_OVERFLOW_HIDDEN, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Map"), -1);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(on_theme_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
  hl_map_canvas_add_controllers(self);
}
