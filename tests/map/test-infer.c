/* Each test prints a map, and must get it back from a few of its hexes. */
#include "map/colour-match.h"
#include "map/edit.h"
#include "map/infer.h"
#include "support/support.h"

#define DIGITS(first, width, descending)                                                           \
  {                                                                                                \
    HL_COUNT_DIGITS, (first), (width), (descending)                                                \
  }

static const struct {
  HlOrientation orientation;
  HlStagger stagger;
  const char *prefix;
  HlNumbering numbering;
} printings[] = {
    {HL_FLAT_TOP, HL_STAGGER_ODD, NULL, {DIGITS(1, 2, FALSE), DIGITS(1, 2, FALSE)}},
    {HL_FLAT_TOP, HL_STAGGER_EVEN, "B", {DIGITS(1, 2, FALSE), DIGITS(24, 2, TRUE)}},
    {HL_POINTY_TOP, HL_STAGGER_EVEN, "E", {DIGITS(34, 2, TRUE), DIGITS(1, 2, FALSE), TRUE}},
    {HL_FLAT_TOP, HL_STAGGER_ODD, NULL, {{HL_COUNT_DOUBLED_LETTERS, 1}, DIGITS(1, 1, FALSE)}},
    {HL_FLAT_TOP,
     HL_STAGGER_EVEN,
     NULL,
     {{HL_COUNT_SERIAL_LETTERS, 1}, DIGITS(1, 2, FALSE), FALSE, "-"}},
    {HL_POINTY_TOP,
     HL_STAGGER_ODD,
     NULL,
     {DIGITS(15, 1, FALSE), {HL_COUNT_DOUBLED_LETTERS, 1}, TRUE, NULL, -1, 0}},
    {HL_FLAT_TOP,
     HL_STAGGER_ODD,
     NULL,
     {DIGITS(90, 3, FALSE), DIGITS(1, 3, FALSE), FALSE, NULL, 1, 1}},
};

static const HlCell clicked[] = {{1, 2}, {28, 3}, {27, 21}, {2, 20}, {14, 11}};

static HlMap *
print_map(guint index)
{
  HlMap *map =
      hl_map_new(&(HlGrid){30, 24, printings[index].orientation, printings[index].stagger}, NULL);

  hl_map_set_sheet(
      map, 0,
      &(HlSheet){printings[index].prefix, NULL, {0, 0, 30, 24}, printings[index].numbering});
  return map;
}

static void
test_numbering_from_four_hexes(void)
{
  char labels[5][HL_LABEL_SIZE];

  for (guint index = 0; index < G_N_ELEMENTS(printings); index++) {
    g_autoptr(HlMap) printed = print_map(index);
    g_autoptr(HlMap) map = hl_map_new(hl_map_get_grid(printed), NULL);
    HlNamedCell cells[4];

    for (guint i = 0; i < 4; i++)
      cells[i] = (HlNamedCell){
          clicked[i], hl_map_format_label(printed, hl_map_node_of(printed, clicked[i]), labels[i])};
    g_assert_true(hl_map_infer_numbering(map, 0, cells, 4, NULL, NULL));
    for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
      g_assert_cmpstr(hl_map_format_label(map, hex, labels[0]), ==,
                      hl_map_format_label(printed, hex, labels[1]));
  }
}

static void
test_numbering_doubts_and_refusals(void)
{
  g_autoptr(HlMap) map = print_map(0);
  g_autoptr(GError) error = NULL;
  gboolean certain = TRUE;

  g_assert_true(hl_map_infer_numbering(map, 0, (HlNamedCell[]){{{0, 0}, "0101"}, {{0, 4}, "0105"}},
                                       2, &certain, NULL));
  g_assert_false(certain);
  g_assert_false(hl_map_infer_numbering(map, 0, (HlNamedCell[]){{{0, 0}, "0101"}, {{0, 4}, "0109"}},
                                        2, NULL, &error));
  g_assert_error(error, HL_ERROR, HL_ERROR_BAD_INPUT);
}

static gboolean
agrees(const HlMap *map, const HlMap *printed, const HlTransform *camera)
{
  char labels[2][HL_LABEL_SIZE];

  for (HlNode hex = 0; hex < hl_map_count_cells(printed); hex++) {
    HlNode found =
        hl_map_node_at_pixel(map, hl_transform_apply(camera, hl_map_get_centre(printed, hex)));

    if (!g_str_equal(hl_map_format_label(map, found, labels[0]),
                     hl_map_format_label(printed, hex, labels[1])))
      return FALSE;
  }
  return TRUE;
}

/* Where the true grid comes among the proposals, or -1. */
static int
rank_truth(guint index, HlTransform camera, guint n_marks)
{
  g_autoptr(HlMap) printed = print_map(index);
  char labels[5][HL_LABEL_SIZE];
  HlNamedPixel marks[5];

  for (guint i = 0; i < n_marks; i++) {
    HlNode hex = hl_map_node_of(printed, clicked[i]);
    HlPoint pixel = hl_transform_apply(&camera, hl_map_get_centre(printed, hex));

    /* Nobody clicks exactly. */
    marks[i] = (HlNamedPixel){{pixel.x + (i % 2 ? 2 : -2), pixel.y + (i % 3 ? -1 : 2)},
                              hl_map_format_label(printed, hex, labels[i])};
  }

  g_autoptr(GPtrArray) maps =
      hl_map_propose_grids(&(HlScan){"photo.jpg", 2600, 2200}, marks, n_marks, NULL);
  for (guint i = 0; i < maps->len; i++)
    if (agrees(maps->pdata[i], printed, &camera))
      return (int)i;
  return -1;
}

static void
test_grid_from_a_scan_or_photograph(void)
{
  const HlTransform scanner = {{40, -0.5, 90, 0.5, 40, 60, 0, 0, 1}};
  const HlTransform phone = {{36, -7, 380, 2, 30, 120, 0.0005, -0.004, 1}};

  for (guint index = 0; index < G_N_ELEMENTS(printings); index++) {
    g_assert_cmpint(rank_truth(index, scanner, 3), ==, 0);
    g_assert_cmpint(rank_truth(index, scanner, 4), ==, 0);
    /* Any four points fit some perspective, so either stagger is possible. */
    g_assert_cmpint(rank_truth(index, phone, 4), >=, 0);
    g_assert_cmpint(rank_truth(index, phone, 5), ==, 0);
  }
}

static void
test_marks_in_line_are_refused(void)
{
  HlNamedPixel marks[] = {{{50, 50}, "0101"}, {{50, 150}, "0102"}, {{50, 250}, "0103"}};
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_map_propose_grids(&(HlScan){"scan.png", 500, 500}, marks, 3, &error));
  hl_assert_contains(error->message, "not in line");
}

enum {
  WIDTH = 460,
  HEIGHT = 430,
  ODD_HEX = 100
};

static int
true_terrain(HlNode hex)
{
  return hex * 7 / 5 % 3;
}

/* Grainy, and a third darker on the right. One hex is in a colour that no example has. */
static guint8 *
photograph(const HlMap *map)
{
  static const guint8 inks[4][3] = {
      {235, 225, 190}, {140, 185, 120}, {150, 195, 235}, {220, 40, 160}};
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  guint8 *pixels = g_malloc(WIDTH * HEIGHT * 3);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) {
      HlNode hex = MAX(hl_map_node_at_pixel(map, (HlPoint){x, y}), 0);

      for (int channel = 0; channel < 3; channel++)
        pixels[(y * WIDTH + x) * 3 + channel] =
            (guint8)(inks[hex == ODD_HEX ? 3 : true_terrain(hex)][channel] *
                         (1 - 0.33 * x / WIDTH) +
                     g_rand_int_range(random, -15, 16));
    }
  return pixels;
}

static void
test_terrain_from_colours(void)
{
  g_autoptr(HlMap) map = print_map(0);

  hl_map_add_starter_palette(map);
  hl_map_set_scan(map, &(HlScan){"photo.jpg", WIDTH, HEIGHT, {{10, 0, 0, 0, 10, 0, 0, 0, 1}}});
  g_autofree guint8 *data = photograph(map);
  HlPixels pixels = {data, WIDTH, HEIGHT, WIDTH * 3, 3};
  g_assert_null(hl_map_propose_terrain(map, &pixels, NULL));
  for (HlNode hex = 42; hex < 48; hex++)
    hl_map_set_hex_terrain(map, hex, true_terrain(hex));

  g_autoptr(GArray) guesses = hl_map_propose_terrain(map, &pixels, NULL);
  g_assert_cmpuint(guesses->len, ==, 30 * 24 - 6);
  for (guint i = 0; i < guesses->len; i++) {
    HlTerrainGuess guess = g_array_index(guesses, HlTerrainGuess, i);

    g_assert_cmpint(guess.doubtful, ==, guess.hex == ODD_HEX);
    if (guess.hex != ODD_HEX)
      g_assert_cmpint(guess.terrain, ==, true_terrain(guess.hex));
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/infer/numbering-from-four-hexes", test_numbering_from_four_hexes);
  g_test_add_func("/infer/numbering-doubts-and-refusals", test_numbering_doubts_and_refusals);
  g_test_add_func("/infer/marks-in-line-are-refused", test_marks_in_line_are_refused);
  g_test_add_func("/infer/terrain-from-colours", test_terrain_from_colours);
  g_test_add_func("/infer/grid-from-a-scan-or-photograph", test_grid_from_a_scan_or_photograph);
  return g_test_run();
}
