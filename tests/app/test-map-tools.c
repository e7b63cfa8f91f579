/* Each of the map editor's tools, worked as a user would. */
#include "map-editor-driver.h"

#define NORTH_EAST (1U << 1)
#define SOUTH_EAST (1U << 2)
#define SOUTH (1U << 3)

static void
use(HlTestEditor editor, const char *tool, const char *labels)
{
  hl_app_test_click(editor.window, tool);
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, labels);
}

static guint
sides(HlTestEditor editor, const char *feature, const char *label)
{
  const HlMap *map = hl_test_editor_map(editor);

  return hl_map_get_sides(map, hl_map_find_feature(map, feature),
                          hl_test_node(editor.canvas, label));
}

static void
test_rectangle_line_fill_picker_and_eraser(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  hl_app_test_click(editor.window, "Forest");
  use(editor, "Rectangle", "0202 0606 0403");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 3 * 2);
  hl_app_test_click(editor.window, "Mountain");
  use(editor, "Line", "0809 1105 0802");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0801");
  g_assert_cmpint(hl_test_editor_count(editor, "mountain"), ==, 9);
  hl_app_test_click(editor.window, "Sea");
  use(editor, "Fill", "1005");
  g_assert_cmpint(hl_test_editor_count(editor, "sea"), ==, 4 * 9);

  use(editor, "Picker", "0202");
  hl_app_test_fill(editor.window, "Brush size", "2");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0307");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 6 + 7);
  hl_test_drag(editor.canvas, HL_RIGHT_BUTTON, "0307");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 6);
}

static void
test_rivers_follow_hexsides_and_roads_cross_them(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();
  const HlGrid grid = *hl_map_get_grid(hl_test_editor_map(editor));
  HlCell cell = {2, 3};
  HlPoint corners[] = {hl_grid_corner(&grid, cell, 1), hl_grid_corner(&grid, cell, 2),
                       hl_grid_corner(&grid, cell, 3)};

  hl_app_test_fill(editor.window, "Palette page", "Rivers and roads");
  hl_app_test_click(editor.window, "River");
  hl_test_drag_points(editor.canvas, HL_LEFT_BUTTON, corners, G_N_ELEMENTS(corners));
  g_assert_cmpuint(sides(editor, "river", "0304"), ==, NORTH_EAST | SOUTH_EAST);
  hl_app_test_click(editor.window, "No land crossing");
  hl_test_drag_points(editor.canvas, HL_LEFT_BUTTON, corners, 2);
  g_assert_cmpint(
      hl_map_get_barred(hl_test_editor_map(editor), hl_test_node(editor.canvas, "0304"), 1), ==,
      HL_SURFACE_LAND);

  use(editor, "Railway", "0702 0705");
  g_assert_cmpuint(sides(editor, "rail", "0702"), ==, SOUTH);
  g_assert_cmpuint(sides(editor, "rail", "0704"), ==, SOUTH | 1);
  use(editor, "Pan and Inspect", "0705");
  hl_app_test_click(editor.window, "Road, S");
  g_assert_cmpuint(sides(editor, "road", "0706"), ==, 1);
  hl_app_test_screenshot(editor.window, "map-hexsides");
}

static void
test_the_keyboard_paints_too(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  hl_app_test_press("b ctrl+g");
  hl_app_test_type("0303");
  hl_app_test_press("Return");
  g_assert_cmpint(hl_test_editor_count(editor, "clear"), ==, 0);
  hl_app_test_press("space Right shift+Down");
  g_assert_cmpint(hl_test_editor_count(editor, "clear"), ==, 3);
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0404"), ==, "clear");
}

static void
test_the_palette_and_regions_can_be_edited(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  hl_app_test_click(editor.window, "Add to Palette");
  hl_test_apply("Name", "Forest", NULL);
  hl_assert_shows(hl_app_test_top_window(), "“forest” is taken");
  hl_app_test_screenshot(hl_app_test_top_window(), "map-terrain-dialog");
  hl_test_apply("Name", "Salt <Pan>", "Pattern", "Desert", NULL);
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0303");
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0303"), ==, "salt-pan");
  hl_app_test_click(editor.window, "Edit Palette Entry");
  hl_app_test_click(hl_app_test_top_window(), "Remove");
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0303"), ==, "-");

  hl_app_test_activate(editor.window, "win.add-layer");
  hl_test_apply("Name", "Country", NULL);
  hl_app_test_click(editor.window, "Add to Palette");
  hl_test_apply("Name", "Ruritania", NULL);
  use(editor, "Rectangle", "0202 0404");
  g_assert_cmpint(
      hl_map_get_hex_region(hl_test_editor_map(editor), 0, hl_test_node(editor.canvas, "0303")), ==,
      0);
  g_assert_cmpint(
      hl_map_get_hex_region(hl_test_editor_map(editor), 0, hl_test_node(editor.canvas, "0505")), ==,
      HL_NO_REGION);
  for (int i = 0; i < 3; i++)
    hl_app_test_activate(editor.window, "win.undo");
  g_assert_cmpuint(hl_map_count_layers(hl_test_editor_map(editor)), ==, 0);
  hl_assert_shows(editor.window, "Swamp");
}

static void
test_places_labels_boxes_links_and_the_ruler(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();
  HlPoint area[] = {{-6, 4}, {-1, 8}};

  use(editor, "Place", "0505");
  gtk_widget_grab_focus(hl_app_test_find_type(hl_app_test_top_window(), GTK_TYPE_TEXT_VIEW));
  hl_app_test_type("airfield = 2");
  hl_test_apply("Name", "Dry Harbour", "Port", "Major port", NULL);
  g_assert_cmpstr(hl_map_get_attribute(hl_test_editor_map(editor),
                                       hl_test_node(editor.canvas, "0505"), "airfield"),
                  ==, "2");
  use(editor, "Label", "0808");
  hl_test_apply("Text", "The Waste", NULL);
  g_assert_cmpstr(hl_map_get_caption(hl_test_editor_map(editor), 0)->text, ==, "The Waste");

  hl_map_canvas_set_scale(editor.canvas, 20);
  hl_app_test_click(editor.window, "Box or Sea Area");
  hl_test_drag_points(editor.canvas, HL_LEFT_BUTTON, area, 2);
  hl_test_apply("Name", "Home", NULL);
  use(editor, "Costed Link", "home 0105");
  hl_test_apply("Cost in hexes", "7", NULL);
  use(editor, "Ruler", "home 0505");
  hl_assert_shows(editor.window, "From Home to Dry Harbour (0505): 11 hexes");
  hl_app_test_screenshot(editor.window, "map-ruler");
}

static void
test_a_problem_leads_to_its_hex(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  use(editor, "Fill", "0505");
  use(editor, "Place", "0907");
  hl_test_apply("Name", "Dry Harbour", "Port", "Major port", NULL);
  use(editor, "Pan and Inspect", "0202");
  hl_app_test_press("F8");

  HlProblemList *problems = hl_test_problems(editor.window);
  g_assert_cmpuint(hl_problem_list_get_count(problems), ==, 1);
  hl_assert_contains(hl_problem_list_get_text(problems, 0), "Dry Harbour");
  hl_problem_list_choose(problems, 0);
  g_assert_cmpint(hl_map_canvas_get_cursor(editor.canvas), ==, hl_test_node(editor.canvas, "0907"));
  hl_app_test_screenshot(editor.window, "map-problems");
}

static void
test_pasting_at_an_odd_offset_keeps_distances(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  /* 0303 touches 0402; from 0806 the same step leads to 0906, not 0905. */
  use(editor, "Forest", "0303 0402");
  use(editor, "Select", "0302 0403");
  hl_app_test_press("ctrl+x");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 0);
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0805");
  hl_app_test_press("ctrl+v");
  hl_app_test_wait_until(hl_test_editor_count(editor, "forest") == 2);
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0806"), ==, "forest");
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0906"), ==, "forest");
}

static void
test_resizing_and_adding_a_sheet_keep_labels(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  use(editor, "Forest", "0505");
  hl_app_test_activate(editor.window, "win.resize");
  hl_test_apply("Add at the left", "-50", NULL);
  g_assert_true(hl_app_test_top_window() != editor.window);
  hl_test_apply("Add at the left", "-1", "Add at the bottom", "3", NULL);
  g_assert_cmpint(hl_map_count_cells(hl_test_editor_map(editor)), ==, 11 * 12);
  hl_app_test_activate(editor.window, "win.add-sheet");
  hl_app_test_screenshot(hl_app_test_top_window(), "map-sheet-dialog");
  hl_test_apply("Prefix", "E", "Columns", "4", "Left column", "1", NULL);
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0505"), ==, "forest");
  g_assert_cmpint(hl_map_distance(hl_test_editor_map(editor), hl_test_node(editor.canvas, "1205"),
                                  hl_test_node(editor.canvas, "E0105")),
                  ==, 1);
}

static void
test_numbering_is_inferred_from_named_hexes(void)
{
  static const struct {
    HlCell cell;
    const char *label;
  } named[] = {{{0, 1}, "C31"}, {{5, 7}, "H25"}, {{10, 3}, "M29"}, {{3, 2}, "F30"}};
  HlTestEditor editor = hl_test_editor_open_blank();
  const HlGrid grid = *hl_map_get_grid(hl_test_editor_map(editor));
  char label[HL_LABEL_SIZE];

  hl_app_test_click(editor.window, "Number as Printed");
  for (gsize i = 0; i < G_N_ELEMENTS(named); i++) {
    HlPoint centre = hl_grid_centre(&grid, named[i].cell);

    hl_test_drag_points(editor.canvas, HL_LEFT_BUTTON, &centre, 1);
    hl_test_apply("Printed label", named[i].label, NULL);
  }
  g_assert_cmpstr(hl_map_format_label(hl_test_editor_map(editor), 12 * 9 - 1, label), ==, "N24");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/map-tools/areas", test_rectangle_line_fill_picker_and_eraser);
  hl_app_test_add("/map-tools/hexsides", test_rivers_follow_hexsides_and_roads_cross_them);
  hl_app_test_add("/map-tools/keyboard", test_the_keyboard_paints_too);
  hl_app_test_add("/map-tools/palette", test_the_palette_and_regions_can_be_edited);
  hl_app_test_add("/map-tools/items", test_places_labels_boxes_links_and_the_ruler);
  hl_app_test_add("/map-tools/problems", test_a_problem_leads_to_its_hex);
  hl_app_test_add("/map-tools/paste", test_pasting_at_an_odd_offset_keeps_distances);
  hl_app_test_add("/map-tools/sheets", test_resizing_and_adding_a_sheet_keep_labels);
  hl_app_test_add("/map-tools/numbering", test_numbering_is_inferred_from_named_hexes);
  return g_test_run();
}
