#include "map-driver.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

HlMapCanvas *
hl_test_find_canvas(GtkWidget *window)
{
  return HL_MAP_CANVAS(hl_app_test_find_type(window, HL_TYPE_MAP_CANVAS));
}

HlNode
hl_test_node(HlMapCanvas *canvas, const char *label)
{
  HlNode node = hl_map_find_label(hl_map_canvas_get_map(canvas), label, NULL);

  if (node == HL_NO_NODE)
    g_error("The map has no hex %s", label);
  return node;
}

static void G_GNUC_PRINTF(1, 2) xdotool(const char *format, ...)
{
  va_list arguments;
  int status = 0;

  va_start(arguments, format);
  g_autofree char *words = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *command = g_strconcat("xdotool ", words, NULL);
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  hl_app_test_settle();
}

static void
move_to(HlMapCanvas *canvas, HlPoint point)
{
  GtkNative *window = gtk_widget_get_native(GTK_WIDGET(canvas));
  gulong id = gdk_x11_surface_get_xid(gtk_native_get_surface(window));
  HlPoint at = hl_map_canvas_to_widget(canvas, point);
  HlPoint frame = {0};

  g_assert_true(gtk_widget_contains(GTK_WIDGET(canvas), at.x, at.y));
  gtk_widget_translate_coordinates(GTK_WIDGET(canvas), GTK_WIDGET(window), at.x, at.y, &at.x,
                                   &at.y);
  gtk_native_get_surface_transform(window, &frame.x, &frame.y);
  xdotool("windowraise %lu mousemove --window %lu %ld %ld", id, id, lround(at.x + frame.x),
          lround(at.y + frame.y));
}

void
hl_test_drag_points(HlMapCanvas *canvas, int button, const HlPoint *points, guint count)
{
  for (guint i = 0; i < count; i++) {
    move_to(canvas, points[i]);
    if (button != 0 && i == 0)
      xdotool(count == 1 ? "click --delay 0 %d" : "mousedown %d", button);
  }
  if (button != 0 && count > 1)
    xdotool("mouseup %d", button);
}

void
hl_test_drag(HlMapCanvas *canvas, int button, const char *labels)
{
  g_auto(GStrv) names = g_strsplit(labels, " ", -1);
  g_autofree HlPoint *points = g_new(HlPoint, g_strv_length(names));

  for (guint i = 0; names[i] != NULL; i++)
    points[i] = hl_map_get_centre(hl_map_canvas_get_map(canvas), hl_test_node(canvas, names[i]));
  hl_test_drag_points(canvas, button, points, g_strv_length(names));
}

HlColour
hl_test_glimpse_at(HlMapCanvas *canvas, HlPoint point)
{
  GtkSnapshot *snapshot = gtk_snapshot_new();
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  HlPoint at = hl_map_canvas_to_widget(canvas, point);

  GTK_WIDGET_GET_CLASS(canvas)->snapshot(GTK_WIDGET(canvas), snapshot);

  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  cairo_translate(cr, -floor(at.x), -floor(at.y));
  gsk_render_node_draw(node, cr);
  cairo_surface_flush(surface);
  return *(guint32 *)cairo_image_surface_get_data(surface) & 0xffffff;
}

HlColour
hl_test_colour_at(HlMapCanvas *canvas, HlPoint point)
{
  hl_app_test_settle();
  hl_app_test_wait_until(hl_map_canvas_is_painted(canvas));
  return hl_test_glimpse_at(canvas, point);
}
