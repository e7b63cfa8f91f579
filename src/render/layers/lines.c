/* What follows the grid: its lines and numbers, regions, sheets and barriers. */
#include "render/layers/layers.h"

#define LEAST_SCALE_FOR_GRID 4.5
#define LEAST_SCALE_FOR_NUMBERS 22
#define TINT_ALPHA 0.42
#define LAND_BORDER_COLOUR 0x9c2f3f
#define SEA_BORDER_COLOUR 0x2f5f9c

void
hl_paint_grid(const HlView *view, const HlMapStyle *style, gboolean over_scan)
{
  if (view->scale < LEAST_SCALE_FOR_GRID)
    return;
  for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
    cairo_new_sub_path(view->cr);
    for (guint corner = 0; corner <= HL_DIRECTIONS / 2; corner++)
      cairo_line_to(view->cr, hex->centre.x + view->corners[corner].x,
                    hex->centre.y + view->corners[corner].y);
    for (guint side = HL_DIRECTIONS / 2; side < HL_DIRECTIONS; side++)
      if (hl_map_neighbour(view->map, hex->node, side) == HL_NO_NODE)
        hl_view_add_side(view, hex->centre, side);
  }

  double strength = CLAMP(view->scale / 18, 0.35, 1);
  cairo_save(view->cr);
  cairo_set_line_cap(view->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(view->cr, CAIRO_LINE_JOIN_BEVEL);
  /* Whoever shows numbers over a scan is checking its alignment, and needs a grid that stands out.
   */
  if (over_scan && (style->shown & HL_SHOW_NUMBERS))
    hl_view_stroke(view, 0xc0168c, 0.6 * strength, view->dot);
  else
    hl_view_stroke(view, hl_map_style_get_ink(style), (style->dark ? 0.17 : 0.24) * strength,
                   hl_view_width(view, 0.018, 0.9));
  cairo_restore(view->cr);
}

void
hl_paint_numbers(const HlView *view, const HlMapStyle *style)
{
  double rise = view->grid->orientation == HL_FLAT_TOP ? 0.66 : 0.58;

  if (view->scale < LEAST_SCALE_FOR_NUMBERS)
    return;
  cairo_save(view->cr);
  cairo_scale(view->cr, view->dot, view->dot);

  g_autoptr(PangoLayout) layout =
      hl_pen_layout(view->cr, "", MAX(7.5, 0.25 * view->scale), HL_FONT_PLAIN);
  hl_pen_colour(view->cr, hl_map_style_get_ink(style), CLAMP(view->scale / 60, 0.42, 0.6));
  for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
    char label[HL_LABEL_SIZE];

    if (!hl_rect_overlaps(view->area, hl_rect_around(hex->centre, 1)) ||
        hl_map_sheet_of(view->map, hex->cell) < 0)
      continue;
    pango_layout_set_text(layout, hl_map_format_label(view->map, hex->node, label), -1);
    hl_pen_show_centred(view->cr, layout, hex->centre.x * view->scale,
                        (hex->centre.y - rise) * view->scale);
  }
  cairo_restore(view->cr);
}

typedef struct {
  const HlMap *map;
  guint layer;
} Tint;

static HlColour
tint_colour(HlNode hex, gconstpointer data)
{
  const Tint *tint = data;
  int region = hl_map_get_hex_region(tint->map, tint->layer, hex);

  return region != HL_NO_REGION ? hl_map_get_region(tint->map, tint->layer, region)->colour
                                : HL_NO_COLOUR;
}

/* A coast is border enough: a country is not outlined against the sea, nor a sea against land. */
static gboolean
is_border(const HlMap *map, guint layer, HlNode a, HlNode b)
{
  int here = hl_map_get_hex_region(map, layer, a);
  int there = hl_map_get_hex_region(map, layer, b);

  if (here == there)
    return FALSE;
  if (here != HL_NO_REGION && there != HL_NO_REGION)
    return TRUE;
  return hl_map_get_surface(map, a) == hl_map_get_surface(map, b) &&
         hl_map_get_surface(map, a) != HL_SURFACE_BOTH;
}

static void
paint_borders(const HlView *view, const HlMapStyle *style, guint layer)
{
  for (int at_sea = 0; at_sea <= 1; at_sea++) {
    for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
      for (guint side = 0; side < HL_DIRECTIONS / 2; side++) {
        HlNode across = hl_map_neighbour(view->map, hex->node, side);

        if (across != HL_NO_NODE && is_border(view->map, layer, hex->node, across) &&
            (hl_map_get_crossing(view->map, hex->node, side) == HL_SURFACE_WATER) == at_sea)
          hl_view_add_side(view, hex->centre, side);
      }
    }
    hl_view_stroke(view,
                   hl_map_style_adapt_line(style, at_sea ? SEA_BORDER_COLOUR : LAND_BORDER_COLOUR),
                   at_sea ? 0.4 : 0.6,
                   hl_view_width(view, 0.09, view->scale < LEAST_SCALE_FOR_GRID ? 0.8 : 1.2));
  }
}

void
hl_paint_regions(const HlView *view, const HlMapStyle *style)
{
  if (style->tinted_layer >= 0)
    hl_view_fill(view, tint_colour, &(Tint){view->map, style->tinted_layer}, TINT_ALPHA);
  for (guint layer = 0; layer < hl_map_count_layers(view->map); layer++)
    if ((int)layer == style->tinted_layer ||
        ((style->shown & HL_SHOW_BORDERS) && hl_map_get_layer(view->map, layer)->outlined))
      paint_borders(view, style, layer);
}

void
hl_paint_sheet_edges(const HlView *view, const HlMapStyle *style)
{
  for (const HlViewHex *hex = view->hexes; hl_map_count_sheets(view->map) > 1 && hex < view->end;
       hex++) {
    int sheet = hl_map_sheet_of(view->map, hex->cell);

    for (guint side = 0; side < HL_DIRECTIONS / 2; side++) {
      HlCell across = hl_grid_neighbour(view->grid, hex->cell, side);

      if (hl_map_sheet_of(view->map, across) != sheet &&
          hl_map_is_hex(view->map, hl_map_node_of(view->map, across)))
        hl_view_add_side(view, hex->centre, side);
    }
  }
  hl_view_stroke(view, hl_map_style_get_ink(style), 0.26, hl_view_width(view, 0.06, 1));
}

void
hl_paint_barriers(const HlView *view, const HlMapStyle *style)
{
  static const double dots[] = {0.001, 0.249};

  for (HlSurface barred = HL_SURFACE_LAND; barred <= HL_SURFACE_WATER; barred++) {
    for (const HlViewHex *hex = view->hexes; hex < view->end; hex++)
      for (guint side = 0; side < HL_DIRECTIONS / 2; side++)
        if (hl_map_get_barred(view->map, hex->node, side) & barred)
          hl_view_add_side(view, hex->centre, side);
    cairo_set_dash(view->cr, dots, barred == HL_SURFACE_WATER ? G_N_ELEMENTS(dots) : 0, 0);
    hl_view_stroke(view,
                   hl_map_style_adapt_line(style, barred == HL_SURFACE_WATER ? 0x5a3410 : 0x1747c9),
                   0.9, hl_view_width(view, 0.14, 1.5));
  }
  cairo_set_dash(view->cr, NULL, 0, 0);
}
