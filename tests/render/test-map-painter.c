#include <math.h>

#include "map/edit.h"
#include "map/map-file.h"
#include "render/overlay.h"
#include "support/support.h"

#define SIDE 384
#define TILE 96
/* Cairo's anti-aliasing differs a little where a path is clipped. */
#define TOLERANCE 40

static cairo_surface_t *
paint(const HlMap *map, HlScanImage *scan, HlShown shown, double scale, HlRect area)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)area.width, (int)area.height);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  g_autoptr(HlMapPainter) painter =
      hl_map_painter_new(map, scan, &(HlMapStyle){shown, .tinted_layer = -1}, scale);

  cairo_translate(cr, -area.x, -area.y);
  hl_map_painter_paint(painter, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(surface);
  return surface;
}

static guint32
pixel(cairo_surface_t *surface, int x, int y)
{
  return ((guint32 *)cairo_image_surface_get_data(
      surface))[y * cairo_image_surface_get_width(surface) + x];
}

static gboolean
alike(guint32 a, guint32 b)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > TOLERANCE)
      return FALSE;
  return TRUE;
}

static HlMap *
striped_map_new(HlOrientation orientation, HlStagger stagger)
{
  HlMap *map = hl_map_new(&(HlGrid){9, 8, orientation, stagger}, NULL);

  hl_map_add_starter_palette(map);
  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    hl_map_set_hex_terrain(map, hex, hex / 2 % 9 == 4 ? HL_TERRAIN_NO_HEX : hex / 20 * 2);
  for (guint i = 0; i < hl_map_count_terrains(map); i++) {
    HlTerrain terrain = *hl_map_get_terrain(map, i);

    terrain.pattern = NULL;
    terrain.surface = HL_SURFACE_LAND;
    hl_map_set_terrain(map, i, &terrain);
  }
  return map;
}

/* The terrain at a pixel, unless a hexside passes through it. */
static gboolean
find_terrain(const HlMap *map, double scale, int x, int y, int *terrain)
{
  for (int corner = 0; corner < 4; corner++) {
    HlNode node =
        hl_map_node_at(map, (HlPoint){(x + (corner & 1)) / scale, (y + (corner >> 1)) / scale});
    int here = node != HL_NO_NODE ? hl_map_get_hex_terrain(map, node) : HL_TERRAIN_NO_HEX;

    if (corner > 0 && here != *terrain)
      return FALSE;
    *terrain = here;
  }
  return TRUE;
}

static void
test_every_pixel_has_the_colour_of_the_hex_that_a_click_there_picks(void)
{
  const double scale = 11.3;

  for (int kind = 0; kind < 4; kind++) {
    g_autoptr(HlMap) map = striped_map_new(kind / 2, kind % 2);
    g_autoptr(cairo_surface_t) surface =
        paint(map, NULL, HL_SHOW_TERRAIN, scale, (HlRect){0, 0, 200, 200});

    for (int i = 0; i < 200 * 200; i++) {
      int terrain = 0;

      if (find_terrain(map, scale, i % 200, i / 200, &terrain))
        g_assert_cmphex(pixel(surface, i % 200, i / 200), ==,
                        terrain >= 0 ? 0xff000000 | hl_map_get_terrain(map, terrain)->colour : 0);
    }
  }
}

static void
test_areas_painted_apart_join_without_a_seam(void)
{
  static const double scales[] = {2, 6.5, 27};
  g_autoptr(HlMap) map = hl_map_load("witp/pacific", NULL);
  HlPoint middle = hl_map_get_centre(map, hl_map_find(map, "Rangoon", NULL, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
    HlRect area = hl_rect_around(
        (HlPoint){round(middle.x * scales[i]), round(middle.y * scales[i])}, SIDE / 2.0);
    g_autoptr(cairo_surface_t) whole = paint(map, NULL, HL_SHOW_USUAL, scales[i], area);
    guint unlike = 0;

    for (int top = 0; top < SIDE; top += TILE) {
      for (int left = 0; left < SIDE; left += TILE) {
        g_autoptr(cairo_surface_t) tile = paint(map, NULL, HL_SHOW_USUAL, scales[i],
                                                (HlRect){area.x + left, area.y + top, TILE, TILE});

        for (int at = 0; at < TILE * TILE; at++)
          unlike += !alike(pixel(tile, at % TILE, at / TILE),
                           pixel(whole, left + at % TILE, top + at / TILE));
      }
    }
    g_assert_cmpuint(unlike, <, TILE / 4);
  }
}

static void
test_a_change_to_a_hex_stays_within_its_reach(void)
{
  const double scale = 20;
  g_autoptr(HlMap) map = striped_map_new(HL_FLAT_TOP, HL_STAGGER_ODD);
  HlNode hex = hl_map_find_label(map, "0505", NULL);
  HlPoint centre = hl_map_get_centre(map, hex);
  guint changed = 0;

  for (HlNode other = 0; other < hl_map_count_cells(map); other++)
    hl_map_set_coastal(map, other, other % 3 != 0);

  g_autoptr(cairo_surface_t) before =
      paint(map, NULL, HL_SHOW_USUAL, scale, (HlRect){0, 0, SIDE, SIDE});
  hl_map_set_hex_terrain(map, hex, HL_TERRAIN_NO_HEX);
  g_autoptr(cairo_surface_t) after =
      paint(map, NULL, HL_SHOW_USUAL, scale, (HlRect){0, 0, SIDE, SIDE});
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      if (alike(pixel(before, x, y), pixel(after, x, y)))
        continue;
      changed++;
      g_assert_cmpfloat(MAX(fabs(x / scale - centre.x), fabs(y / scale - centre.y)), <,
                        HL_HEX_REACH + 0.2);
    }
  }
  g_assert_cmpuint(changed, >, 0);
}

static void
test_a_photograph_is_straightened_at_any_zoom(void)
{
  static const double scales[] = {3, 40, 150};
  const HlScan scan = {"photo", 1200, 1000, {{70, 6, 30, -4, 66, 60, 0.004, 0.007, 1}}};
  g_autoptr(HlMap) map = hl_map_new(&(HlGrid){9, 8}, NULL);
  g_autoptr(GdkPixbuf) photo =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, scan.width, scan.height);
  HlPoint centre = hl_map_get_centre(map, hl_map_find_label(map, "0706", NULL));
  HlPoint spot = hl_transform_apply(&scan.to_pixels, centre);
  g_autoptr(GdkPixbuf) patch =
      gdk_pixbuf_new_subpixbuf(photo, (int)spot.x - 45, (int)spot.y - 45, 90, 90);

  gdk_pixbuf_fill(photo, 0x0000ffff);
  gdk_pixbuf_fill(patch, 0xff0000ff);
  hl_map_set_scan(map, &scan);

  g_autoptr(HlScanImage) image = hl_scan_image_new(photo);
  for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
    g_autoptr(cairo_surface_t) row =
        paint(map, image, HL_SHOW_SCAN, scales[i],
              (HlRect){floor(centre.x * scales[i]), floor(centre.y * scales[i]), 400, 1});

    g_assert_cmphex(pixel(row, 0, 0), ==, 0xffff0000);
    g_assert_cmphex(pixel(row, (int)(2 * scales[i]), 0), ==, 0xff0000ff);
  }
}

static void
test_an_absurd_or_damaged_picture_is_refused(void)
{
  /* The header of a GIF of 60,000 by 60,000 pixels. */
  static const char huge[] = "GIF89a\x60\xea\x60\xea\0\0\0,\0\0\0\0\x60\xea\x60\xea\0\2\0;";
  g_autoptr(GBytes) absurd = g_bytes_new_static(huge, sizeof huge);
  g_autoptr(GBytes) damaged = g_bytes_new_static("\x89PNG\r\n\x1a\n\0\0", 10);
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_scan_image_decode(absurd, "huge.gif", NULL, &error));
  g_assert_error(error, HL_ERROR, HL_ERROR_LIMIT);
  g_clear_error(&error);
  g_assert_null(hl_scan_image_decode(damaged, "cut.png", NULL, &error));
  hl_assert_contains(error->message, "cut.png cannot be read");
}

static void
paint_square(cairo_t *cr, double size, gpointer colour)
{
  hl_pen_colour(cr, GPOINTER_TO_UINT(colour), 1);
  cairo_rectangle(cr, 0, 0, size, size);
  cairo_fill(cr);
}

static void
test_an_overlay_stays_within_its_extent(void)
{
  const double scale = 20;
  const int side = 900;
  g_autoptr(HlMap) map = hl_map_new(&(HlGrid){30, 26}, NULL);
  g_autoptr(HlOverlay) overlay = hl_overlay_new();
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  g_autofree char *long_text = g_strnfill(300, 'W');
  HlNode hex = hl_map_find_label(map, "1512", NULL);
  HlPoint stack = hl_map_get_centre(map, hex + 60);
  HlRect extent;

  g_assert_false(hl_overlay_get_extent(overlay, map, scale, &extent));
  hl_overlay_shade(overlay, hex, 0);
  hl_overlay_add_move(overlay, hex, hex + 1, 1);
  hl_overlay_add_blocker(overlay, hex + 1, hex + 2);
  hl_overlay_add_marker(overlay, hex, 0x00ff00, "A", long_text);
  hl_overlay_add_note(overlay, hex, long_text);
  hl_overlay_add_note(overlay, hl_map_count_nodes(map), "no such node");
  hl_overlay_add_counter(overlay, hex + 60, paint_square, GUINT_TO_POINTER(0x111111), NULL);
  hl_overlay_add_counter(overlay, hex + 60, paint_square, GUINT_TO_POINTER(0x222222), NULL);
  hl_overlay_paint(overlay, cr, map, scale);
  cairo_surface_flush(surface);

  g_assert_cmphex(pixel(surface, (int)(stack.x * scale), (int)(stack.y * scale)), ==, 0xff222222);
  g_assert_true(hl_overlay_get_extent(overlay, map, scale, &extent));
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      g_assert_true(pixel(surface, x, y) == 0 || hl_rect_overlaps(extent, (HlRect){x, y, 1, 1}));
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/map-painter/colours",
                  test_every_pixel_has_the_colour_of_the_hex_that_a_click_there_picks);
  g_test_add_func("/map-painter/seams", test_areas_painted_apart_join_without_a_seam);
  g_test_add_func("/map-painter/reach", test_a_change_to_a_hex_stays_within_its_reach);
  g_test_add_func("/map-painter/photograph", test_a_photograph_is_straightened_at_any_zoom);
  g_test_add_func("/map-painter/bad-picture", test_an_absurd_or_damaged_picture_is_refused);
  g_test_add_func("/map-painter/overlay", test_an_overlay_stays_within_its_extent);
  return g_test_run();
}
