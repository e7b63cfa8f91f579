/* Properties of the geometry and the numbering, on every kind of grid. */
#include <math.h>

#include "map/map.h"
#include "support/support.h"

#define N_KINDS 4

static HlMap *
new_map(guint kind, int columns, int rows)
{
  return hl_map_new(&(HlGrid){columns, rows, kind / 2, kind % 2}, NULL);
}

/* Neighbours are taken from the centres' positions, not from the code under test. */
static void
check_distances_from(const HlMap *map, HlNode start)
{
  int count = hl_map_count_cells(map);
  g_autofree int *steps = g_new0(int, count);
  g_autofree HlNode *queue = g_new(HlNode, count);
  int length = 1;

  queue[0] = start;
  steps[start] = 1;
  for (int i = 0; i < length; i++)
    for (HlNode other = 0; other < count; other++) {
      HlPoint a = hl_map_get_centre(map, queue[i]);
      HlPoint b = hl_map_get_centre(map, other);
      gboolean touches = fabs(hypot(a.x - b.x, a.y - b.y) - sqrt(3)) < 1e-6;

      g_assert_cmpint(hl_map_direction_to(map, queue[i], other) >= 0, ==, touches);
      if (touches && steps[other] == 0) {
        steps[other] = steps[queue[i]] + 1;
        queue[length++] = other;
      }
    }
  for (HlNode other = 0; other < count; other++)
    g_assert_cmpint(hl_map_distance(map, start, other), ==, steps[other] - 1);
}

static void
test_distance_is_breadth_first_search(void)
{
  for (guint kind = 0; kind < N_KINDS; kind++) {
    g_autoptr(HlMap) map = new_map(kind, 9, 8);

    for (HlNode start = 0; start < hl_map_count_cells(map); start++)
      check_distances_from(map, start);
  }
}

static void
test_corners_pick_their_hex_at_any_zoom(void)
{
  static const double zooms[] = {0.01, 1, 7.3, 40, 5000};

  for (guint kind = 0; kind < N_KINDS; kind++) {
    g_autoptr(HlMap) map = new_map(kind, 7, 6);

    for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
      for (guint i = 0; i < HL_DIRECTIONS * G_N_ELEMENTS(zooms); i++) {
        double zoom = zooms[i / HL_DIRECTIONS];
        HlPoint centre = hl_map_get_centre(map, hex);
        HlPoint corner =
            hl_grid_corner(hl_map_get_grid(map), hl_map_get_cell(map, hex), i % HL_DIRECTIONS);
        HlPoint inside = {corner.x + (centre.x - corner.x) * 1e-4,
                          corner.y + (centre.y - corner.y) * 1e-4};

        hl_map_set_scan(map, &(HlScan){.to_pixels = {{zoom, 0, -31, 0, zoom, 17, 0, 0, 1}}});
        g_assert_cmpint(
            hl_map_node_at_pixel(map, (HlPoint){inside.x * zoom - 31, inside.y * zoom + 17}), ==,
            hex);
      }
  }
}

static HlNumbering
nth_numbering(guint n)
{
  HlNumbering numbering = {.column = {n % 3, 1, 2, n / 9 % 2 != 0},
                           .row = {n / 3 % 3, 1, 2, n / 18 % 2 != 0},
                           .row_first = n / 36 % 2 != 0,
                           .slant = (int)(n / 72 % 3) - 1};

  numbering.column.first = numbering.column.descending ? 50 : 20;
  numbering.row.first = numbering.row.descending ? 50 : 20;
  /* Two runs of letters need something between them. */
  numbering.separator = n % 5 == 0 || (numbering.column.style != HL_COUNT_DIGITS &&
                                       numbering.row.style != HL_COUNT_DIGITS)
                            ? "."
                            : NULL;
  return numbering;
}

static void
test_every_label_leads_back(void)
{
  char label[HL_LABEL_SIZE];

  for (guint n = 0; n < 216 * N_KINDS; n++) {
    g_autoptr(HlMap) map = new_map(n / 216, 20, 10);

    hl_map_set_sheet(map, 0, &(HlSheet){"W", NULL, {0, 0, 9, 10}, nth_numbering(n)});
    hl_map_set_sheet(map, 1, &(HlSheet){"E", NULL, {9, 0, 11, 10}, nth_numbering(n)});
    for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
      g_assert_cmpint(hl_map_find_label(map, hl_map_format_label(map, hex, label), NULL), ==, hex);
  }
}

static void
test_labels_are_as_printed(void)
{
  HlSheet sheet = {.block = {0, 0, 60, 60}, .numbering = HL_NUMBERING_DEFAULT};
  char label[HL_LABEL_SIZE];
  HlCell cell = {0};

  g_assert_cmpstr(hl_sheet_format(&sheet, HL_FLAT_TOP, (HlCell){0, 0}, label), ==, "0101");
  g_assert_cmpint(hl_sheet_parse(&sheet, HL_FLAT_TOP, "203", &cell), ==, HL_MATCH_INEXACT);
  g_assert_true(cell.column == 1 && cell.row == 2);
  g_assert_cmpint(hl_sheet_parse(&sheet, HL_FLAT_TOP, "6101", &cell), ==, HL_MATCH_NONE);
  sheet.numbering.column.style = HL_COUNT_DOUBLED_LETTERS;
  g_assert_cmpstr(hl_sheet_format(&sheet, HL_FLAT_TOP, (HlCell){27, 4}, label), ==, "BB05");
  sheet.numbering.column.style = HL_COUNT_SERIAL_LETTERS;
  g_assert_cmpstr(hl_sheet_format(&sheet, HL_FLAT_TOP, (HlCell){27, 4}, label), ==, "AB05");
  sheet.numbering.slant = 1;
  g_assert_cmpstr(hl_sheet_format(&sheet, HL_FLAT_TOP, (HlCell){4, 4}, label), ==, "E07");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/grid/distance-is-breadth-first-search", test_distance_is_breadth_first_search);
  g_test_add_func("/grid/corners-pick-their-hex-at-any-zoom",
                  test_corners_pick_their_hex_at_any_zoom);
  g_test_add_func("/grid/every-label-leads-back", test_every_label_leads_back);
  g_test_add_func("/grid/labels-are-as-printed", test_labels_are_as_printed);
  return g_test_run();
}
