#include "map/edit.h"
#include "map/problems.h"
#include "support/support.h"

enum {
  CLEAR,
  FOREST
};
enum {
  RIVER,
  RIDGE,
  ROAD,
  RAIL
};

static HlMap *
new_map(guint kind)
{
  HlMap *map = hl_map_new(&(HlGrid){12, 12, kind / 2, kind % 2}, NULL);

  hl_map_add_starter_palette(map);
  return map;
}

static HlNode
at(const HlMap *map, const char *name)
{
  return hl_map_find(map, name, NULL, NULL);
}

static void
add_place(HlMap *map, const char *name, const char *label, HlAttributes attributes)
{
  hl_map_set_place(map, hl_map_count_places(map), &(HlPlace){name, at(map, label), attributes});
}

static void
drag(HlMap *map, guint feature, const char *from, const char *to, gboolean present)
{
  hl_map_draw_feature(
      map, feature,
      (HlPoint[]){hl_map_get_centre(map, at(map, from)), hl_map_get_centre(map, at(map, to))}, 2,
      present);
}

static int
count_sides(const HlMap *map, guint feature)
{
  int halves = 0;

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    halves += __builtin_popcount(hl_map_get_sides(map, feature, hex));
  return halves / 2;
}

static void
test_fill_stops_at_a_line(void)
{
  g_autoptr(HlMap) map = new_map(0);
  g_autoptr(HlMap) before = hl_map_copy(map);
  g_autoptr(GArray) wall = hl_map_select_line(map, (HlCell){4, 0}, (HlCell){4, 11});
  g_autoptr(GArray) disc = hl_map_select_disc(map, (HlCell){6, 6}, 2);
  g_autoptr(GArray) corner = hl_map_select_block(map, (HlBlock){10, 9, 5, 5});
  g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(HlNode));

  hl_map_paint_terrain(map, wall, FOREST);
  g_autoptr(GArray) west = hl_map_select_alike(map, 0, -1);
  g_assert_cmpuint(west->len, ==, 4 * 12);
  g_assert_cmpuint(disc->len, ==, 19);
  g_assert_cmpuint(corner->len, ==, 2 * 3);
  g_assert_cmpint(hl_map_get_hex_terrain(before, 4), ==, HL_TERRAIN_UNPAINTED);
  g_assert_true(hl_map_diff_cells(before, map, changed));
  g_assert_cmpuint(changed->len, ==, 12);
}

static void
test_drags_leave_no_gaps(void)
{
  for (guint kind = 0; kind < 4; kind++) {
    g_autoptr(HlMap) map = new_map(kind);
    HlPoint corners[4];

    drag(map, RAIL, "0203", "1108", TRUE);
    g_assert_cmpint(count_sides(map, RAIL), ==,
                    hl_map_distance(map, at(map, "0203"), at(map, "1108")));
    drag(map, RAIL, "0203", "1108", FALSE);
    g_assert_cmpint(count_sides(map, RAIL), ==, 0);
    for (guint i = 0; i < 4; i++)
      corners[i] = hl_grid_corner(hl_map_get_grid(map), (HlCell){4, 4}, 2 * i);
    hl_map_draw_feature(map, RIVER, corners, 4, TRUE);
    g_assert_cmpuint(hl_map_get_sides(map, RIVER, at(map, "0505")), ==, 0x3f);
    g_assert_cmpint(count_sides(map, RIVER), ==, 6);
  }
}

static void
test_paste_keeps_distances(void)
{
  static const char *const labels[] = {"0202", "0302", "0203", "0504", "0405"};

  for (guint n = 0; n < 16; n++) {
    g_autoptr(HlMap) source = new_map(n % 4);
    g_autoptr(HlMap) target = hl_map_new(hl_map_get_grid(source), NULL);
    char names[G_N_ELEMENTS(labels)][2] = {"a", "b", "c", "d", "e"};

    for (guint i = 0; i < G_N_ELEMENTS(labels); i++)
      add_place(source, names[i], labels[i], NULL);
    drag(source, ROAD, "a", "b", TRUE);
    hl_map_set_hex_terrain(source, at(source, "d"), FOREST);
    g_autoptr(HlMap) clip = hl_map_extract(source, (HlBlock){1, 1, 4, 4});
    g_assert_true(hl_map_paste(target, clip, (HlCell){4 + (int)n / 4 % 2, 4 + (int)n / 8}, NULL));
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++)
      for (guint k = 0; k < i; k++)
        g_assert_cmpint(hl_map_distance(target, at(target, names[i]), at(target, names[k])), ==,
                        hl_map_distance(source, at(source, names[i]), at(source, names[k])));
    g_assert_cmpstr(hl_map_get_terrain(target, hl_map_get_hex_terrain(target, at(target, "d")))->id,
                    ==, "forest");
    g_assert_true(hl_map_has_side(target, ROAD, at(target, "a"),
                                  hl_map_direction_to(target, at(target, "a"), at(target, "b"))));
  }
}

static void
test_paste_refuses_other_orientation(void)
{
  g_autoptr(HlMap) flat = new_map(0);
  g_autoptr(HlMap) pointy = new_map(2);
  g_autoptr(GError) error = NULL;

  g_assert_false(hl_map_paste(flat, pointy, (HlCell){0, 0}, &error));
  g_assert_error(error, HL_ERROR, HL_ERROR_BAD_INPUT);
}

static void
test_resize_keeps_labels(void)
{
  for (guint kind = 0; kind < 4; kind++) {
    g_autoptr(HlMap) map = new_map(kind);

    add_place(map, "Kept", "0507", NULL);
    add_place(map, "Lost", "0101", NULL);
    hl_map_set_box(map, 0, &(HlBox){"home", NULL, HL_BOX_OFF_MAP, {-9, 0, 4, 4}});
    hl_map_set_connection(map, 0,
                          &(HlConnection){at(map, "home"), at(map, "0507"), 3, HL_SURFACE_BOTH});
    hl_map_set_scan(map, &(HlScan){.to_pixels = {{10, 0, 0, 0, 10, 0, 0, 0, 1}}});
    HlPoint centre = hl_map_get_centre(map, at(map, "0507"));
    g_autoptr(HlMap) resized = hl_map_resize(map, (HlBlock){1, 3, 20, 20}, NULL);
    g_assert_cmpint(at(resized, "Kept"), ==, at(resized, "0507"));
    g_assert_cmpint(at(resized, "Lost"), ==, HL_NO_NODE);
    g_assert_cmpint(at(resized, "2123"), ==, 20 * 20 - 1);
    g_assert_cmpint(hl_map_distance(resized, at(resized, "home"), at(resized, "0810")), ==,
                    3 + hl_map_distance(map, at(map, "0507"), at(map, "0810")));
    g_assert_cmpint(hl_map_node_at_pixel(resized, (HlPoint){10 * centre.x, 10 * centre.y}), ==,
                    at(resized, "0507"));
  }
}

static void
test_sheet_grows_the_map(void)
{
  g_autoptr(HlMap) map = new_map(0);
  g_autoptr(HlMap) grown =
      hl_map_add_sheet(map, &(HlSheet){"W", NULL, {-5, 0, 5, 4}, HL_NUMBERING_DEFAULT}, NULL);

  g_assert_cmpint(hl_map_count_hexes(grown), ==, 12 * 12 + 5 * 4);
  g_assert_cmpint(hl_map_distance(grown, at(grown, "W0502"), at(grown, "0102")), ==, 1);
  g_assert_cmpint(hl_map_distance(grown, at(grown, "0101"), at(grown, "0202")), ==, 2);
}

static void
expect_problem(const HlMap *map, HlMapProblemKind kind, HlNode node)
{
  g_autoptr(GPtrArray) problems = hl_map_list_problems(map);

  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpint(((HlMapProblem *)problems->pdata[0])->kind, ==, kind);
  g_assert_cmpint(((HlMapProblem *)problems->pdata[0])->node, ==, node);
}

static void
test_problems_lead_to_their_hex(void)
{
  g_autoptr(HlMap) map = new_map(0);

  add_place(map, "Dryport", "0303", (const char *[]){"port", "minor", NULL});
  expect_problem(map, HL_MAP_PORT_INLAND, at(map, "0303"));
  hl_map_set_coastal(map, at(map, "0303"), TRUE);

  drag(map, RAIL, "0601", "0611", TRUE);
  drag(map, RAIL, "0605", "0606", FALSE);
  expect_problem(map, HL_MAP_LINK_BROKEN, at(map, "0605"));
  drag(map, RAIL, "0605", "0606", TRUE);

  g_autoptr(HlMap) grown =
      hl_map_add_sheet(map, &(HlSheet){NULL, NULL, {12, 0, 1, 1}, HL_NUMBERING_DEFAULT}, NULL);
  expect_problem(grown, HL_MAP_LABEL_TWICE, 12);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/edit/fill-stops-at-a-line", test_fill_stops_at_a_line);
  g_test_add_func("/edit/drags-leave-no-gaps", test_drags_leave_no_gaps);
  g_test_add_func("/edit/paste-keeps-distances", test_paste_keeps_distances);
  g_test_add_func("/edit/paste-refuses-other-orientation", test_paste_refuses_other_orientation);
  g_test_add_func("/edit/resize-keeps-labels", test_resize_keeps_labels);
  g_test_add_func("/edit/sheet-grows-the-map", test_sheet_grows_the_map);
  g_test_add_func("/edit/problems-lead-to-their-hex", test_problems_lead_to_their_hex);
  return g_test_run();
}
