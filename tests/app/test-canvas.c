#include <math.h>

#include "app/canvas/map-pane.h"
#include "map-driver.h"
#include "map/edit.h"

#define SEA 6

static HlMap *
map_new(int columns, int rows)
{
  HlMap *map = hl_map_new(&(HlGrid){columns, rows}, NULL);

  hl_map_add_starter_palette(map);
  return map;
}

static void
record(HlNode *slot, HlNode node)
{
  *slot = node;
}

static HlMapCanvas *
show(const HlMap *map)
{
  GtkWidget *pane = hl_map_pane_new();
  HlMapCanvas *canvas = hl_map_pane_get_canvas(HL_MAP_PANE(pane));

  hl_map_canvas_set_map(canvas, map);
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", pane, "default-width", 1000,
                                  "default-height", 700, NULL));
  hl_app_test_settle();
  return canvas;
}

static void
test_points_inside_each_corner_pick_their_hex_at_any_zoom(void)
{
  static const double scales[] = {9, 23.7, 160};
  g_autoptr(HlMap) map = map_new(40, 30);
  HlMapCanvas *canvas = show(map);
  HlNode hex = hl_test_node(canvas, "2016");
  HlNode clicked = HL_NO_NODE;
  HlPoint centre = hl_map_get_centre(map, hex);

  g_signal_connect_swapped(canvas, "hex-clicked", G_CALLBACK(record), &clicked);
  for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
    hl_map_canvas_look_at(canvas, centre, scales[i]);
    for (int corner = 0; corner < HL_DIRECTIONS; corner++) {
      double reach = 1 - 2 / scales[i];
      HlPoint inside = {centre.x + reach * cos(corner * G_PI / 3),
                        centre.y + reach * sin(corner * G_PI / 3)};

      clicked = HL_NO_NODE;
      hl_test_drag_points(canvas, HL_LEFT_BUTTON, &inside, 1);
      g_assert_cmpint(clicked, ==, hex);
    }
  }
}

static void
test_dragging_pans_and_the_wheel_zooms_about_the_pointer(void)
{
  g_autoptr(HlMap) map = map_new(40, 30);
  HlMapCanvas *canvas = show(map);
  HlPoint held = hl_map_get_centre(map, hl_test_node(canvas, "1010"));
  HlPoint target =
      hl_map_canvas_to_widget(canvas, hl_map_get_centre(map, hl_test_node(canvas, "2012")));
  double scale = hl_map_canvas_get_scale(canvas);
  HlNode clicked = HL_NO_NODE;

  g_signal_connect_swapped(canvas, "hex-clicked", G_CALLBACK(record), &clicked);
  hl_test_drag(canvas, HL_LEFT_BUTTON, "1010 2012");
  g_assert_cmpint(clicked, ==, HL_NO_NODE);
  hl_test_drag(canvas, HL_WHEEL_UP, "1010");
  g_assert_cmpfloat(hl_map_canvas_get_scale(canvas), >, scale);
  g_assert_cmpfloat_with_epsilon(hl_map_canvas_to_widget(canvas, held).x, target.x, 3);
  g_assert_cmpfloat_with_epsilon(hl_map_canvas_to_widget(canvas, held).y, target.y, 3);
}

static void
test_the_keyboard_goes_to_a_place_and_moves_on(void)
{
  g_autoptr(HlMap) map = map_new(90, 90);
  HlNode activated = HL_NO_NODE;

  hl_map_set_place(map, 0, &(HlPlace){"Far <Point>", hl_map_find_label(map, "8085", NULL)});

  HlMapCanvas *canvas = show(map);
  g_signal_connect_swapped(canvas, "hex-activated", G_CALLBACK(record), &activated);
  hl_app_test_press("ctrl+g");
  hl_app_test_type("far <pint>");
  hl_app_test_press("Return");
  hl_assert_shows(hl_app_test_top_window(), "did you mean “Far <Point>”?");
  hl_app_test_press("ctrl+a");
  hl_app_test_type("far <point>");
  hl_app_test_press("Return");
  hl_assert_shows(hl_app_test_top_window(), "Far <Point> (8085)");
  hl_app_test_press("Right Down Return");
  g_assert_cmpint(activated, ==, hl_test_node(canvas, "8186"));
}

static void
test_a_change_repaints_only_its_tiles(void)
{
  g_autoptr(HlMap) map = map_new(90, 90);
  HlMapCanvas *canvas = show(map);
  HlNode hex = hl_test_node(canvas, "4040");
  HlPoint centre = hl_map_get_centre(map, hex);
  HlOverlay *overlay = hl_overlay_new();

  hl_map_canvas_look_at(canvas, centre, 20);
  hl_app_test_settle();

  guint before = hl_map_canvas_count_tiles_painted(canvas);
  hl_map_set_hex_terrain(map, hex, SEA);
  hl_map_canvas_set_map(canvas, map);
  g_assert_cmphex(hl_test_colour_at(canvas, centre), ==, hl_map_get_terrain(map, SEA)->colour);
  g_assert_cmpuint(hl_map_canvas_count_tiles_painted(canvas) - before, <=, 4);

  before = hl_map_canvas_count_tiles_painted(canvas);
  hl_overlay_add_marker(overlay, hex, 0x123456, "", NULL);
  hl_map_canvas_set_overlay(canvas, 3, overlay);
  g_assert_cmphex(hl_test_colour_at(canvas, centre), ==, 0x123456);
  hl_map_canvas_set_overlay(canvas, 3, NULL);
  g_assert_cmphex(hl_test_colour_at(canvas, centre), ==, hl_map_get_terrain(map, SEA)->colour);
  g_assert_cmpuint(hl_map_canvas_count_tiles_painted(canvas), ==, before);
}

static void
paint_slowly(cairo_t *cr, double size, gpointer counter)
{
  g_usleep(30 * G_TIME_SPAN_MILLISECOND);
}

/* All sea, with a counter in the middle that outlasts what a frame may spend on painting. */
static HlMapCanvas *
show_slow_map(void)
{
  g_autoptr(HlMap) map = map_new(90, 90);
  HlOverlay *overlay = hl_overlay_new();

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    hl_map_set_hex_terrain(map, hex, SEA);

  HlMapCanvas *canvas = show(map);
  HlNode middle = hl_test_node(canvas, "4040");
  hl_overlay_add_counter(overlay, middle, paint_slowly, NULL, NULL);
  hl_map_canvas_set_overlay(canvas, 0, overlay);
  hl_map_canvas_look_at(canvas, hl_map_get_centre(map, middle), 20);
  return canvas;
}

static void
test_a_new_zoom_shows_the_old_picture_until_it_is_painted(void)
{
  HlMapCanvas *canvas = show_slow_map();
  const HlMap *map = hl_map_canvas_get_map(canvas);
  HlPoint outer = hl_map_get_centre(map, hl_test_node(canvas, "3036"));
  HlColour sea = hl_map_get_terrain(map, SEA)->colour;

  g_assert_cmphex(hl_test_colour_at(canvas, outer), ==, sea);

  guint before = hl_map_canvas_count_tiles_painted(canvas);
  hl_map_canvas_set_scale(canvas, 30);
  g_assert_cmphex(hl_test_glimpse_at(canvas, outer), ==, sea);
  g_assert_cmpuint(hl_map_canvas_count_tiles_painted(canvas) - before, <=, 1);
  hl_app_test_wait_until(hl_map_canvas_is_painted(canvas));

  hl_map_canvas_set_scale(canvas, 25);
  hl_test_glimpse_at(canvas, outer);
  g_assert_false(hl_map_canvas_is_painted(canvas));
  gtk_window_destroy(GTK_WINDOW(hl_app_test_top_window()));
  hl_app_test_settle();
}

static void
test_what_was_removed_out_of_sight_is_never_glimpsed(void)
{
  HlMapCanvas *canvas = show_slow_map();
  HlNode hex = hl_test_node(canvas, "2834");
  HlPoint secret = hl_map_get_centre(hl_map_canvas_get_map(canvas), hex);
  HlOverlay *overlay = hl_overlay_new();

  hl_overlay_add_marker(overlay, hex, 0x123456, "", NULL);
  hl_overlay_add_marker(overlay, hl_test_node(canvas, "5246"), 0x123456, "", NULL);
  hl_map_canvas_set_overlay(canvas, 1, overlay);
  g_assert_cmphex(hl_test_colour_at(canvas, secret), ==, 0x123456);
  gtk_widget_set_child_visible(GTK_WIDGET(canvas), FALSE);
  hl_map_canvas_set_overlay(canvas, 1, NULL);
  gtk_widget_set_child_visible(GTK_WIDGET(canvas), TRUE);
  g_assert_cmphex(hl_test_glimpse_at(canvas, secret), !=, 0x123456);
}

static void
test_layers_can_be_hidden_and_follow_the_theme(void)
{
  g_autoptr(HlMap) map = map_new(10, 10);
  HlNode hex = hl_map_find_label(map, "0505", NULL);
  HlPoint centre = hl_map_get_centre(map, hex);

  hl_map_set_hex_terrain(map, hex, SEA);

  HlMapCanvas *canvas = show(map);
  GtkWidget *window = hl_app_test_top_window();
  hl_app_test_set_dark(TRUE);
  g_assert_cmpfloat(hl_colour_luma(hl_test_colour_at(canvas, centre)), <, 0.3);
  hl_app_test_set_dark(FALSE);
  gtk_menu_button_popup(GTK_MENU_BUTTON(hl_app_test_find_type(window, GTK_TYPE_MENU_BUTTON)));
  hl_app_test_settle();
  hl_app_test_click(window, "Terrain");
  g_assert_cmphex(hl_test_colour_at(canvas, centre), ==,
                  hl_test_colour_at(canvas, hl_map_get_centre(map, hex + 2)));
}

static void
test_a_missing_scan_is_reported_and_the_map_still_shows(void)
{
  g_autoptr(HlMap) map = map_new(10, 10);
  g_autofree char *folder = hl_test_scratch_path(".");

  hl_map_set_hex_terrain(map, 0, SEA);
  hl_map_set_scan(map, &(HlScan){"lost.png", 160, 180, {{10, 0, 0, 0, 10, 0, 0, 0, 1}}});

  HlMapCanvas *canvas = show(map);
  hl_map_canvas_set_folder(canvas, folder);
  hl_app_test_wait_until(hl_app_test_shows(hl_app_test_top_window(), "lost.png"));
  g_assert_cmphex(hl_test_colour_at(canvas, hl_map_get_centre(map, 0)), ==,
                  hl_map_get_terrain(map, SEA)->colour);
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/canvas/corners", test_points_inside_each_corner_pick_their_hex_at_any_zoom);
  hl_app_test_add("/canvas/pan-and-zoom", test_dragging_pans_and_the_wheel_zooms_about_the_pointer);
  hl_app_test_add("/canvas/keyboard", test_the_keyboard_goes_to_a_place_and_moves_on);
  hl_app_test_add("/canvas/tiles", test_a_change_repaints_only_its_tiles);
  hl_app_test_add("/canvas/stand-ins", test_a_new_zoom_shows_the_old_picture_until_it_is_painted);
  hl_app_test_add("/canvas/curtain", test_what_was_removed_out_of_sight_is_never_glimpsed);
  hl_app_test_add("/canvas/layers", test_layers_can_be_hidden_and_follow_the_theme);
  hl_app_test_add("/canvas/missing-scan", test_a_missing_scan_is_reported_and_the_map_still_shows);
  return g_test_run();
}
