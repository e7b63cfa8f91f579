/* A sample of an ink, drawn by the map's own painter on a map of three hexes. */
#include "app/map-editor/editor-private.h"
#include "render/map-painter.h"

#define WIDTH 34
#define HEIGHT 26
#define SCALE 15.0

static HlMap *
sample_map_new(HlInk ink, const HlMap *map)
{
  HlMap *sample =
      hl_map_new(&(HlGrid){.columns = 3, .rows = 1, .orientation = HL_POINTY_TOP}, NULL);
  const HlNode middle = 1;

  if (ink.kind == HL_INK_COAST) {
    hl_map_set_coastal(sample, middle, TRUE);
    hl_map_set_barred(sample, middle, 1, HL_SURFACE_LAND);
    hl_map_set_hex_terrain(sample, middle + 1, HL_TERRAIN_NO_HEX);
  } else if (ink.kind == HL_INK_BARRIER) {
    hl_map_set_barred(sample, middle, 1, ink.index);
  } else if (ink.kind == HL_INK_FEATURE) {
    hl_map_set_feature(sample, 0, hl_map_get_feature(map, ink.index));
    hl_map_set_side(sample, 0, middle, 1, TRUE);
  } else if (ink.index >= 0) {
    HlTerrain terrain = {.id = "sample", .surface = HL_SURFACE_LAND};

    terrain.colour = ink.kind == HL_INK_REGION
                         ? hl_map_get_region(map, ink.layer, ink.index)->colour
                         : hl_map_get_terrain(map, ink.index)->colour;
    terrain.pattern =
        ink.kind == HL_INK_TERRAIN ? hl_map_get_terrain(map, ink.index)->pattern : NULL;
    hl_map_set_terrain(sample, 0, &terrain);
    for (HlNode hex = 0; hex < hl_map_count_cells(sample); hex++)
      hl_map_set_hex_terrain(sample, hex, 0);
  } else if (ink.kind == HL_INK_TERRAIN && ink.index == HL_TERRAIN_NO_HEX) {
    hl_map_set_hex_terrain(sample, middle, HL_TERRAIN_NO_HEX);
  }
  return sample;
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sample)
{
  HlInkKind kind = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(area), "kind"));
  gboolean on_side = !hl_ink_is_for_hexes((HlInk){kind});
  HlMapStyle style = {
      HL_SHOW_TERRAIN |
          (on_side ? HL_SHOW_GRID | HL_SHOW_HEXSIDES | HL_SHOW_LINKS | HL_SHOW_BARRIERS : 0),
      adw_style_manager_get_dark(adw_style_manager_get_default()) && kind != HL_INK_REGION, -1};
  double scale = SCALE * (on_side || kind == HL_INK_COAST ? 1.7 : 1.45);
  g_autoptr(HlMapPainter) painter = hl_map_painter_new(sample, NULL, &style, scale);
  HlPoint centre = hl_map_get_centre(sample, 1);

  hl_pen_rounded(cr, (HlRect){0.5, 0.5, width - 1, height - 1}, 4);
  hl_pen_stroke(cr, 0x808080, 0.6, 1);
  cairo_clip(cr);
  cairo_translate(cr, width / 2.0 - (centre.x + (on_side ? 0.866 : 0)) * scale,
                  height / 2.0 - centre.y * scale);
  hl_map_painter_paint(painter, cr);
}

GtkWidget *
hl_swatch_new(HlInk ink, const HlMap *map)
{
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height",
                                 HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data(G_OBJECT(area), "kind", GINT_TO_POINTER(ink.kind));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, sample_map_new(ink, map),
                                 (GDestroyNotify)hl_map_unref);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}
