#include "render/map-export.h"
#include "support/support.h"

#define MAP                                                                                        \
  "<map format='1' name='Strip &lt;b&gt;'><grid columns='20' rows='10'/><sheet/>"                  \
  "<place name='Ville &amp; &lt;Port&gt;' hex='1909'/></map>"
#define RED_HEX                                                                                    \
  "<map format='1' name='One'><grid columns='1' rows='1'/>"                                        \
  "<terrain id='red' symbol='r' colour='#ff0000'/><rows><row>r</row></rows></map>"

static char *
run_tool(const char *tool, const char *name, const char *rest)
{
  g_autofree char *path = hl_test_scratch_path(name);
  char *output = NULL;

  g_assert_true(g_spawn_sync(NULL, (char **)(const char *[]){tool, path, rest, NULL}, NULL,
                             G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, NULL, NULL));
  return output;
}

static void
test_a_hex_has_the_size_that_was_asked_for(void)
{
  g_autofree char *map = hl_test_write("one.xml", RED_HEX);
  g_autoptr(JsonNode) result =
      hl_test_cli_json("export one.xml -o one.png --hex-size 0.5in --dpi 200");
  g_autofree char *path = hl_test_scratch_path("one.png");
  g_autoptr(cairo_surface_t) picture = cairo_image_surface_create_from_png(path);
  const guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  int width = cairo_image_surface_get_width(picture);
  int red = 0;

  for (int y = 0; y < cairo_image_surface_get_height(picture); y++)
    red += (pixels[y * width + width / 2] & 0xffff00) >> 8 > 0xc000 &&
           (pixels[y * width + width / 2] & 0xff) < 0x40;
  g_assert_cmpfloat_with_epsilon(red, 100, 2);
}

static void
test_a_pdf_is_tiled_over_pages_that_name_their_neighbours(void)
{
  g_autofree char *map = hl_test_write("strip.xml", MAP);
  /* 366 by 224 mm with its margin; an upright A4 holds 186 by 273, and 176 more with each page. */
  g_autoptr(JsonNode) result =
      hl_test_cli_json("export strip.xml -o strip.PDF --hex-size 20 --paper a4");
  g_autofree char *info = run_tool("pdfinfo", "strip.PDF", NULL);
  g_autofree char *text = run_tool("pdftotext", "strip.PDF", "-");

  g_assert_true(g_regex_match_simple("Pages: +3\n", info, 0, 0));
  hl_assert_contains(info, "(A4)");
  hl_assert_contains(text, "Strip <b> · page A3");
  hl_assert_contains(text, "Ville & <Port>");
  hl_assert_contains(text, "2010");
}

static void
test_each_page_of_an_svg_is_a_file(void)
{
  g_autofree char *map = hl_test_write("strip.xml", MAP);
  g_autoptr(JsonNode) result =
      hl_test_cli_json("export strip.xml -o s.svg --hex-size 18mm --paper Letter");
  JsonArray *files = json_object_get_array_member(json_node_get_object(result), "files");
  g_autofree char *path = hl_test_scratch_path("s-A2.svg");
  g_autofree char *svg = NULL;

  g_assert_cmpuint(json_array_get_length(files), ==, 2);
  g_assert_cmpstr(json_array_get_string_element(files, 1), ==, "s-A2.svg");
  g_assert_true(g_file_get_contents(path, &svg, NULL, NULL));
  hl_assert_contains(svg, "width=\"612pt\" height=\"792pt\"");
}

static void
test_pages_cover_the_drawing_and_overlap(void)
{
  for (int width = 100; width < 4000; width += 137) {
    HlTiling tiling = hl_tiling_plan(HL_PAPER_A4, width, 1500);
    HlRect last = hl_tiling_get_area(&tiling, tiling.columns * tiling.rows - 1);

    g_assert_cmpfloat_with_epsilon(last.x + last.width, width, 1e-6);
    g_assert_cmpfloat_with_epsilon(last.y + last.height, 1500, 1e-6);
    for (guint page = 1; page < tiling.columns; page++) {
      HlRect left = hl_tiling_get_area(&tiling, page - 1);

      g_assert_cmpfloat_with_epsilon(left.x + left.width - hl_tiling_get_area(&tiling, page).x,
                                     10 * 72 / 25.4, 1e-6);
    }
  }
}

static void
test_a_bad_request_writes_nothing(void)
{
  static const struct {
    const char *arguments;
    const char *message;
  } cases[] = {
      {"", "say what to write"},
      {"-o out.docx", "can be exported as: pdf png svg xml"},
      {"-o out.png --hex-size nan", "hex size must be"},
      {"-o out.png --hex-size 3ft", "hex size must be"},
      {"-o out.png --paper a0", "a4 or letter"},
      {"-o out.png --tint country", "no layer"},
      {"-o out.png --hex-size 200 --dpi 2400", "too large for one PNG"},
  };
  g_autofree char *map = hl_test_write("strip.xml", MAP);
  g_autofree char *output = hl_test_scratch_path("out.png");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HlTestRun) run = hl_test_cli("export strip.xml %s", cases[i].arguments);

    g_assert_cmpint(run->status, !=, 0);
    hl_assert_contains(run->err, cases[i].message);
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/map-export/size", test_a_hex_has_the_size_that_was_asked_for);
  g_test_add_func("/map-export/pdf", test_a_pdf_is_tiled_over_pages_that_name_their_neighbours);
  g_test_add_func("/map-export/svg", test_each_page_of_an_svg_is_a_file);
  g_test_add_func("/map-export/tiling", test_pages_cover_the_drawing_and_overlap);
  g_test_add_func("/map-export/bad-request", test_a_bad_request_writes_nothing);
  return g_test_run();
}
