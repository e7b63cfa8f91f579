/* The ways into the map editor. */
#include "map-editor-driver.h"
#include "map/map-file.h"

#define PHOTO_WIDTH 900
#define PHOTO_HEIGHT 700

/* A map of 16 by 11 hexes, seen at a slant. */
static const HlGrid printed = {16, 11};
static const HlTransform camera = {{33, 2, 40, -1, 33, 45, 0.002, 0.003, 1}};

static GtkWidget *
start_from(const char *way, const char *path)
{
  hl_app_test_activate(hl_app_test_welcome(), "app.tool::maps");
  hl_choose_file_preset(path);
  hl_app_test_click(hl_app_test_top_window(), way);
  return hl_app_test_top_window();
}

static HlTestEditor
accept(GtkWidget *dialog, const char *button)
{
  hl_app_test_wait_until(gtk_widget_is_sensitive(hl_app_test_find(dialog, button)));
  hl_app_test_click(dialog, button);
  return hl_test_editor_find();
}

/* Sea to the east of column 10, and one hex of a colour halfway between. */
static char *
write_photograph(void)
{
  g_autoptr(GdkPixbuf) photo =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, PHOTO_WIDTH, PHOTO_HEIGHT);
  char *path = hl_test_write("photos/table.png", "");
  HlTransform to_map;

  hl_transform_invert(&camera, &to_map);
  for (int i = 0; i < PHOTO_WIDTH * PHOTO_HEIGHT; i++) {
    int y = i / PHOTO_WIDTH;
    HlCell cell =
        hl_grid_cell_at(&printed, hl_transform_apply(&to_map, (HlPoint){i % PHOTO_WIDTH, y}));
    HlColour colour = cell.column == 6 && cell.row == 5 ? 0x509078
                      : cell.column >= 10               ? 0x4070d0
                                                        : 0x60b020;
    guint8 *pixel =
        gdk_pixbuf_get_pixels(photo) + y * gdk_pixbuf_get_rowstride(photo) + i % PHOTO_WIDTH * 3;

    for (int channel = 0; channel < 3; channel++)
      pixel[channel] = colour >> (16 - 8 * channel);
  }
  g_assert_true(gdk_pixbuf_save(photo, path, "png", NULL, NULL));
  return path;
}

static HlPoint
pixel_of(int column, int row)
{
  return hl_transform_apply(&camera, hl_grid_centre(&printed, (HlCell){column - 1, row - 1}));
}

static void
mark(GtkWidget *dialog, int column, int row)
{
  HlMapCanvas *canvas = hl_test_find_canvas(dialog);
  g_autofree char *label = g_strdup_printf("%02d%02d", column, row);
  HlTransform to_map;

  hl_transform_invert(&hl_map_get_scan(hl_map_canvas_get_map(canvas))->to_pixels, &to_map);

  HlPoint point = hl_transform_apply(&to_map, pixel_of(column, row));
  hl_map_canvas_look_at(canvas, point, hl_map_canvas_get_scale(canvas));
  hl_test_drag_points(canvas, HL_LEFT_BUTTON, &point, 1);
  hl_app_test_type(label);
  hl_app_test_press("Return");
}

static void
assert_aligned(const HlMap *map)
{
  for (int column = 1; column <= printed.columns; column++) {
    for (int row = 1; row <= printed.rows; row++) {
      g_autofree char *expected = g_strdup_printf("%02d%02d", column, row);
      char label[HL_LABEL_SIZE];

      if (hl_map_find_label(map, expected, NULL) != HL_NO_NODE)
        g_assert_cmpstr(
            hl_map_format_label(map, hl_map_node_at_pixel(map, pixel_of(column, row)), label), ==,
            expected);
    }
  }
}

static void
test_a_photograph_becomes_a_painted_map(void)
{
  g_autofree char *photo = write_photograph();
  g_autofree char *path = hl_test_write("maps/table.xml", "");
  g_autofree char *copied = hl_test_scratch_path("maps/table.png");
  GtkWidget *dialog = start_from("Scan or Photograph", photo);

  hl_app_test_wait_until(hl_app_test_shows(dialog, "click the very centre"));
  mark(dialog, 1, 1);
  mark(dialog, 16, 1);
  mark(dialog, 2, 11);
  mark(dialog, 15, 10);
  mark(dialog, 8, 4);
  hl_app_test_screenshot(dialog, "map-align");

  HlTestEditor editor = accept(dialog, "Use This Grid");
  assert_aligned(hl_test_editor_map(editor));
  hl_app_test_wait_until(hl_map_canvas_get_scan(editor.canvas) != NULL);
  hl_app_test_click(editor.window, "Forest");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0303 0305");
  hl_app_test_click(editor.window, "Sea");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "1303 1305");
  hl_app_test_activate(editor.window, "win.propose-terrain");
  hl_app_test_wait_until(hl_app_test_shows(editor.window, "Hexes painted"));
  g_assert_cmpstr(hl_test_editor_terrain(editor, "1009"), ==, "forest");
  g_assert_cmpstr(hl_test_editor_terrain(editor, "1109"), ==, "sea");
  hl_app_test_screenshot(editor.window, "map-proposed");

  HlProblemList *problems = hl_test_problems(editor.window);
  guint doubts = hl_problem_list_get_count(problems);
  g_assert_cmpuint(doubts, >, 0);
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0706");
  g_assert_cmpuint(hl_problem_list_get_count(hl_test_problems(editor.window)), ==, doubts - 1);

  hl_choose_file_preset(path);
  hl_app_test_activate(editor.window, "win.save");
  g_autoptr(HlMap) saved = hl_map_load(path, NULL);
  assert_aligned(saved);
  g_assert_true(g_file_test(copied, G_FILE_TEST_IS_REGULAR));
}

static void
test_a_scan_goes_under_an_existing_map_and_overwrites_nothing(void)
{
  g_autofree char *photo = write_photograph();
  HlTestEditor editor = hl_test_editor_open_blank();

  g_free(hl_test_write("table.png", "another picture"));
  hl_choose_file_preset(photo);
  hl_app_test_activate(editor.window, "win.add-scan");

  GtkWidget *dialog = hl_app_test_top_window();
  hl_app_test_wait_until(hl_app_test_shows(dialog, "click the very centre"));
  mark(dialog, 1, 1);
  mark(dialog, 12, 1);
  mark(dialog, 1, 9);
  mark(dialog, 12, 9);
  accept(dialog, "Use This Grid");
  assert_aligned(hl_test_editor_map(editor));
  g_assert_cmpstr(hl_map_get_scan(hl_test_editor_map(editor))->image, ==, "table-2.png");
  hl_app_test_wait_until(hl_map_canvas_get_scan(editor.canvas) != NULL);
  hl_app_test_activate(editor.window, "win.remove-scan");
  g_assert_null(hl_map_canvas_get_scan(editor.canvas));
}

static void
test_what_is_no_picture_is_refused(void)
{
  g_autofree char *path = hl_test_write("notes.png", "not a picture");
  GtkWidget *dialog = start_from("Scan or Photograph", path);

  hl_app_test_wait_until(hl_app_test_shows(dialog, "notes.png cannot be read as an image"));
  hl_app_test_click(dialog, "Cancel");
}

#define BOARD(name, width, height)                                                                 \
  "<VASSAL.build.module.map.boardPicker.Board name='" name "' width='" width "' height='" height   \
  "'>"                                                                                             \
  "<VASSAL.build.module.map.boardPicker.board.HexGrid dx='60' dy='70' x0='40' y0='35'/>"           \
  "</VASSAL.build.module.map.boardPicker.Board>"

static void
test_a_module_offers_its_boards(void)
{
  g_autofree char *path = hl_test_write(
      "buildFile.xml",
      "<VASSAL.build.GameModule name='Two boards'><VASSAL.build.module.Map mapName='Main'><VASSAL.build.module.map.BoardPicker>" BOARD(
          "Large", "1220", "735")
          BOARD(
              "Small", "320",
              "245") "</VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map></VASSAL.build.GameModule>");

  hl_app_test_open(path);

  GtkWidget *dialog = hl_app_test_top_window();
  hl_app_test_wait_until(hl_app_test_lookup(dialog, "Board") != NULL);
  g_assert_cmpint(hl_map_get_grid(hl_map_canvas_get_map(hl_test_find_canvas(dialog)))->columns, ==,
                  20);
  hl_app_test_screenshot(dialog, "map-import");
  hl_app_test_fill(dialog, "Board", "Small");
  g_assert_cmpint(hl_map_get_grid(hl_test_editor_map(accept(dialog, "Edit This Map")))->columns, ==,
                  5);
}

#define TILED(orientation)                                                                               \
  "<map orientation='" orientation "' width='3' height='2' tilewidth='32' tileheight='28' "              \
  "hexsidelength='16' staggeraxis='x' staggerindex='odd'><tileset firstgid='1' name='t' tilecount='2'/>" \
  "<layer name='ground' width='3' height='2'><data encoding='csv'>1,1,2,0,2,2</data></layer></map>"

static void
test_a_tiled_map_is_previewed_and_a_square_one_refused(void)
{
  g_autofree char *square = hl_test_write("square.tmx", TILED("orthogonal"));
  g_autofree char *hexes = hl_test_write("hexes.tmx", TILED("hexagonal"));
  GtkWidget *dialog = start_from("Tiled Map", square);

  hl_app_test_wait_until(hl_app_test_shows(dialog, "orthogonal") ||
                         hl_app_test_shows(dialog, "squares"));
  g_assert_false(gtk_widget_is_sensitive(hl_app_test_find(dialog, "Edit This Map")));
  hl_app_test_click(dialog, "Cancel");

  HlTestEditor editor = accept(start_from("Tiled Map", hexes), "Edit This Map");
  g_assert_cmpint(hl_map_count_hexes(hl_test_editor_map(editor)), ==, 5);
  g_assert_true(hl_document_is_dirty(editor.document));
}

static void
test_geography_is_built_from_a_dialog(void)
{
  g_autofree char *land = hl_test_write(
      "geo/land.geojson",
      "{\"type\": \"FeatureCollection\", \"features\": [{\"type\": \"Feature\", \"properties\": {}, \"geometry\": "
      "{\"type\": \"Polygon\", \"coordinates\": [[[175, -5], [180, -5], [180, 5], [175, 5], [175, -5]]]}}]}");
  g_autofree char *folder = g_path_get_dirname(land);
  GtkWidget *dialog = start_from("Real Geography", folder);

  hl_app_test_fill(dialog, "Projection", "Mercator");
  hl_app_test_fill(dialog, "South edge, °N", "-10");
  hl_app_test_fill(dialog, "North edge, °N", "10");
  hl_app_test_fill(dialog, "West edge, °E", "170");
  hl_app_test_fill(dialog, "East edge, °E", "-175");
  hl_app_test_wait_until(gtk_widget_is_sensitive(hl_app_test_find(dialog, "Edit This Map")));
  hl_app_test_screenshot(dialog, "map-geography");

  const HlMap *map = hl_test_editor_map(accept(dialog, "Edit This Map"));
  HlRect bounds = hl_map_get_bounds(map);
  g_assert_cmpint(
      hl_map_get_surface(map, hl_map_node_at(map, (HlPoint){bounds.width / 2, bounds.height / 2})),
      ==, HL_SURFACE_LAND);
  g_assert_cmpint(hl_map_get_surface(map, 0), ==, HL_SURFACE_WATER);
}

static void
test_a_blank_map_closes_without_a_question(void)
{
  GtkWidget *dialog = start_from("Blank Map", NULL);

  hl_app_test_fill(dialog, "Columns", "10000");
  hl_app_test_fill(dialog, "Rows", "10000");
  hl_app_test_click(dialog, "Create");
  g_assert_true(hl_app_test_top_window() == dialog);
  hl_app_test_fill(dialog, "Columns", "7");
  hl_app_test_fill(dialog, "Rows", "4");

  HlTestEditor editor = accept(dialog, "Create");
  g_assert_cmpint(hl_map_count_hexes(hl_test_editor_map(editor)), ==, 28);
  hl_app_test_restart();
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/map-sources/photograph", test_a_photograph_becomes_a_painted_map);
  hl_app_test_add("/map-sources/scan-underneath",
                  test_a_scan_goes_under_an_existing_map_and_overwrites_nothing);
  hl_app_test_add("/map-sources/no-picture", test_what_is_no_picture_is_refused);
  hl_app_test_add("/map-sources/vassal", test_a_module_offers_its_boards);
  hl_app_test_add("/map-sources/tiled", test_a_tiled_map_is_previewed_and_a_square_one_refused);
  hl_app_test_add("/map-sources/geography", test_geography_is_built_from_a_dialog);
  hl_app_test_add("/map-sources/blank", test_a_blank_map_closes_without_a_question);
  return g_test_run();
}
