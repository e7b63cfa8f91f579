/* Land, water and the coast between them. */
#include "render/layers/layers.h"

#define UNPAINTED_COLOUR 0xf4efdf
#define WATER_COLOUR 0xb5d5e8
#define COAST_COLOUR 0x4d7791
#define LEAST_SCALE_FOR_SHORES 1.8
#define LEAST_SCALE_FOR_PATTERNS 8
#define WASH_ALPHA 0.35

typedef struct {
  const HlView *view;
  const HlMapStyle *style;
  HlColour *colours; /* of each terrain, adapted */
  HlColour unpainted;
  HlColour water;
} Palette;

static HlColour
find_water_colour(const HlMap *map)
{
  for (guint i = 0; i < hl_map_count_terrains(map); i++)
    if (hl_map_get_terrain(map, i)->surface == HL_SURFACE_WATER)
      return hl_map_get_terrain(map, i)->colour;
  return WATER_COLOUR;
}

static HlColour
land_colour(const Palette *self, HlNode hex)
{
  int terrain = hl_map_get_hex_terrain(self->view->map, hex);

  return terrain >= 0 ? self->colours[terrain] : self->unpainted;
}

static HlColour
base_colour(HlNode hex, gconstpointer data)
{
  const Palette *self = data;

  if (!(self->style->shown & HL_SHOW_TERRAIN))
    return self->unpainted;
  if (self->view->scale >= LEAST_SCALE_FOR_SHORES && hl_map_is_coastal(self->view->map, hex))
    return self->water;
  return land_colour(self, hex);
}

static void
add_shore(cairo_t *cr, const HlShore *shore, HlPoint centre)
{
  cairo_new_sub_path(cr);
  for (guint i = 0; i < shore->length;) {
    if (shore->values[i] == HL_SHORE_END || i + 1 == shore->length) {
      cairo_close_path(cr);
      cairo_new_sub_path(cr);
      i++;
    } else {
      cairo_line_to(cr, centre.x + (double)shore->values[i] / HL_SHORE_SCALE,
                    centre.y + (double)shore->values[i + 1] / HL_SHORE_SCALE);
      i += 2;
    }
  }
}

static gboolean
is_land_side(const HlView *view, const HlViewHex *hex, guint direction)
{
  return (hl_map_get_crossing(view->map, hex->node, direction % HL_DIRECTIONS) & HL_SURFACE_LAND) !=
         0;
}

/* Where the land on a side ends, near its first corner (`end` 0) or its second. Both hexes of the
 * side work out the same point. */
static HlPoint
land_edge(const HlView *view, const HlViewHex *hex, guint side, guint end)
{
  HlNode across = hl_map_neighbour(view->map, hex->node, side % HL_DIRECTIONS);
  gboolean reaches_corner =
      is_land_side(view, hex, side + (end ? 1 : 5)) || !hl_map_is_coastal(view->map, across);

  return hl_point_between(hl_view_corner(view, hex->centre, side + end),
                          hl_view_corner(view, hex->centre, side + 1 - end),
                          reaches_corner ? 0 : 0.2);
}

static HlPoint
inner_point(const HlView *view, const HlViewHex *hex, guint side)
{
  double reach = 0.62 + 0.06 * ((hex->node * 7 + side % HL_DIRECTIONS * 3) % 5);

  return hl_point_between(hex->centre, hl_view_side_middle(view, hex->centre, side), reach);
}

/* Where the coast passes from one side's stretch to the next. */
static HlPoint
joint_before(const HlView *view, const HlViewHex *hex, guint side)
{
  if (is_land_side(view, hex, side))
    return land_edge(view, hex, side, 0);
  if (is_land_side(view, hex, side + 5))
    return land_edge(view, hex, side + 5, 1);
  return hl_point_between(inner_point(view, hex, side + 5), inner_point(view, hex, side), 0.5);
}

/* A plausible coast for a hex that has no surveyed one: land that joins the land next door. */
static void
add_invented_shore(const HlView *view, const HlViewHex *hex)
{
  HlPoint start = joint_before(view, hex, 0);

  cairo_move_to(view->cr, start.x, start.y);
  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    HlPoint next = joint_before(view, hex, side + 1);

    if (!is_land_side(view, hex, side)) {
      hl_view_add_bend(view, inner_point(view, hex, side), next);
      continue;
    }
    /* Out beyond the hex, where the clip hides the coastline. */
    for (guint end = 0; end < 2; end++) {
      HlPoint outside = hl_point_between(hex->centre, land_edge(view, hex, side, end), 1.4);

      cairo_line_to(view->cr, outside.x, outside.y);
    }
    if (is_land_side(view, hex, side + 1))
      next = hl_point_between(hex->centre, next, 1.4);
    cairo_line_to(view->cr, next.x, next.y);
  }
}

static void
paint_pattern(const Palette *self, const HlViewHex *hex)
{
  int terrain = hl_map_get_hex_terrain(self->view->map, hex->node);

  if (terrain >= 0 && self->view->scale >= LEAST_SCALE_FOR_PATTERNS)
    hl_paint_pattern(self->view->cr, hl_map_get_terrain(self->view->map, terrain)->pattern,
                     hex->centre, hex->node, self->colours[terrain], self->style->dark);
}

static void
stroke_coast(const Palette *self)
{
  hl_pen_stroke(self->view->cr, self->style->dark ? 0x6d8fa6 : COAST_COLOUR, 0.9,
                hl_view_width(self->view, 0.035, 0.7));
}

static void
paint_coastal_hex(const Palette *self, const HlViewHex *hex)
{
  const HlShore *shore = hl_map_get_shore(self->view->map, hex->node);
  cairo_t *cr = self->view->cr;

  cairo_save(cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  hl_view_add_hex(self->view, hex->centre, 1);
  cairo_clip(cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_fill_rule(cr, shore != NULL ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
  if (shore != NULL)
    add_shore(cr, shore, hex->centre);
  else
    add_invented_shore(self->view, hex);
  hl_pen_colour(cr, land_colour(self, hex->node), 1);
  cairo_fill_preserve(cr);
  stroke_coast(self);
  if (self->view->scale >= LEAST_SCALE_FOR_PATTERNS) {
    cairo_clip(cr);
    paint_pattern(self, hex);
  }
  cairo_new_path(cr);
  cairo_restore(cr);
}

/* Where a hex of all land meets one of all water. */
static void
paint_sheer_coasts(const Palette *self)
{
  const HlView *view = self->view;

  for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
    if (hl_map_get_surface(view->map, hex->node) != HL_SURFACE_LAND)
      continue;
    for (guint side = 0; side < HL_DIRECTIONS; side++) {
      HlNode across = hl_map_neighbour(view->map, hex->node, side);

      if (across != HL_NO_NODE && hl_map_get_surface(view->map, across) == HL_SURFACE_WATER)
        hl_view_add_side(view, hex->centre, side);
    }
  }
  stroke_coast(self);
  cairo_new_path(view->cr);
}

void
hl_paint_terrain(const HlView *view, const HlMapStyle *style)
{
  g_autofree HlColour *colours = g_new(HlColour, hl_map_count_terrains(view->map));
  Palette palette = {view, style, colours, hl_map_style_adapt_area(style, UNPAINTED_COLOUR),
                     hl_map_style_adapt_area(style, find_water_colour(view->map))};

  for (guint i = 0; i < hl_map_count_terrains(view->map); i++)
    colours[i] = hl_map_style_adapt_area(style, hl_map_get_terrain(view->map, i)->colour);
  hl_view_fill(view, base_colour, &palette, 1);
  if (!(style->shown & HL_SHOW_TERRAIN) || view->scale < LEAST_SCALE_FOR_SHORES)
    return;
  for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
    if (!hl_rect_overlaps(view->area, hl_rect_around(hex->centre, 1)))
      continue;
    if (hl_map_is_coastal(view->map, hex->node))
      paint_coastal_hex(&palette, hex);
    else
      paint_pattern(&palette, hex);
  }
  if (view->scale >= 2 * LEAST_SCALE_FOR_SHORES)
    paint_sheer_coasts(&palette);
}

static HlColour
wash_colour(HlNode hex, gconstpointer map)
{
  int terrain = hl_map_get_hex_terrain(map, hex);

  return terrain >= 0 ? hl_map_get_terrain(map, terrain)->colour : HL_NO_COLOUR;
}

void
hl_paint_terrain_over_scan(const HlView *view)
{
  hl_view_fill(view, wash_colour, view->map, WASH_ALPHA);
  if (view->scale < LEAST_SCALE_FOR_PATTERNS)
    return;
  /* On a scan of the same colours a wash hardly shows, so a chip says what each hex was given. */
  for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
    HlColour colour = wash_colour(hex->node, view->map);

    if (colour == HL_NO_COLOUR)
      continue;
    hl_view_add_hex(view, (HlPoint){hex->centre.x, hex->centre.y + 0.55}, 0.17);
    hl_pen_colour(view->cr, colour, 1);
    cairo_fill_preserve(view->cr);
    if (hl_map_is_coastal(view->map, hex->node))
      hl_view_stroke(view, COAST_COLOUR, 1, 0.1);
    else
      hl_view_stroke(view, 0x000000, 0.5, view->dot * 0.7);
  }
}
