/* Rivers and ridges along hexsides; roads and railways across them. */
#include "render/layers/layers.h"

#define LEAST_SCALE_FOR_DETAIL 7
#define LINK_SPACING 0.15

static gboolean
has_pattern(const HlFeature *feature, const char *pattern)
{
  return g_strcmp0(feature->pattern, pattern) == 0;
}

/* A point `along` a side from its first corner, and `out` from it towards the hex's centre. */
static HlPoint
beside(const HlView *view, const HlViewHex *hex, guint side, double along, double out)
{
  HlPoint from = hl_view_corner(view, hex->centre, side);
  HlPoint to = hl_view_corner(view, hex->centre, side + 1);
  HlPoint on = hl_point_between(from, to, along);

  return (HlPoint){on.x - (to.y - from.y) * out, on.y + (to.x - from.x) * out};
}

static void
add_meander(const HlView *view, const HlViewHex *hex, guint side)
{
  double sway = (hex->node + side) % 2 ? 0.26 : -0.2;
  HlPoint points[] = {beside(view, hex, side, 0, 0), beside(view, hex, side, 0.35, sway),
                      beside(view, hex, side, 0.65, -sway), beside(view, hex, side, 1, 0)};

  cairo_move_to(view->cr, points[0].x, points[0].y);
  cairo_curve_to(view->cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                 points[3].y);
}

static void
add_zigzag(const HlView *view, const HlViewHex *hex, guint side)
{
  cairo_new_sub_path(view->cr);
  for (int i = 0; i <= 7; i++) {
    HlPoint point = beside(view, hex, side, i / 7.0, i % 7 == 0 ? 0 : i % 2 * 0.2 - 0.1);

    cairo_line_to(view->cr, point.x, point.y);
  }
}

static void
add_pass(const HlView *view, const HlViewHex *hex, guint side)
{
  for (int end = 0; end < 2; end++) {
    double flank = end ? 0.85 : 0.15;
    HlPoint start = beside(view, hex, side, flank, -0.24);

    cairo_move_to(view->cr, start.x, start.y);
    hl_view_add_bend(view, beside(view, hex, side, 0.5, 0), beside(view, hex, side, flank, 0.24));
  }
}

static void
add_sides(const HlView *view, const HlFeature *feature, const HlViewHex *hex, guint sides)
{
  gboolean detailed = view->scale >= LEAST_SCALE_FOR_DETAIL;

  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    /* The hex across draws the other half, if there is one. */
    if (!(sides & 1U << side) ||
        (side >= HL_DIRECTIONS / 2 && hl_map_neighbour(view->map, hex->node, side) != HL_NO_NODE))
      continue;
    if (detailed && has_pattern(feature, "river"))
      add_meander(view, hex, side);
    else if (detailed && has_pattern(feature, "ridge"))
      add_zigzag(view, hex, side);
    else if (has_pattern(feature, "pass"))
      add_pass(view, hex, side);
    else
      hl_view_add_side(view, hex->centre, side);
  }
}

/* A line that only passes through curves; at a place or a junction, lines meet in the middle. */
static void
add_links(const HlView *view, const HlViewHex *hex, guint sides, double offset)
{
  HlPoint centre = {hex->centre.x + offset, hex->centre.y + offset * 0.7};
  int first = g_bit_nth_lsf(sides, -1);
  int second = g_bit_nth_lsf(sides, first);
  gboolean passes =
      second >= 0 && g_bit_nth_lsf(sides, second) < 0 && hl_map_place_at(view->map, hex->node) < 0;

  for (int side = first; side >= 0; side = g_bit_nth_lsf(sides, side)) {
    HlPoint edge = hl_view_side_middle(view, centre, side);

    cairo_move_to(view->cr, edge.x, edge.y);
    if (passes) {
      hl_view_add_bend(view, centre, hl_view_side_middle(view, centre, second));
      return;
    }
    cairo_line_to(view->cr, centre.x, centre.y);
  }
}

static void
stroke_feature(const HlView *view, const HlMapStyle *style, const HlFeature *feature)
{
  static const double sleepers[] = {0.04, 0.2487};
  static const double dashes[] = {0.2, 0.1333};
  HlColour colour = hl_map_style_adapt_line(style, feature->colour);
  gboolean detailed = view->scale >= LEAST_SCALE_FOR_DETAIL;
  cairo_t *cr = view->cr;
  double width = feature->kind == HL_FEATURE_SIDE ? 0.12 : 0.09;

  cairo_save(cr);
  if (has_pattern(feature, "rail")) {
    width = 0.05;
    if (detailed) {
      cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_dash(cr, sleepers, G_N_ELEMENTS(sleepers), 0.16);
      hl_pen_stroke(cr, colour, 1, 0.2);
      cairo_set_dash(cr, NULL, 0, 0);
    }
  } else if (detailed && has_pattern(feature, "road")) {
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    hl_pen_stroke(cr, hl_map_style_get_paper(style), 0.6, 0.17);
  } else if (detailed && has_pattern(feature, "dashed")) {
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0.1);
  } else if (has_pattern(feature, "ridge")) {
    hl_pen_stroke(cr, colour, 0.3, 0.34);
    width = 0.07;
  }
  hl_view_stroke(view, colour, 1, hl_view_width(view, width, detailed ? 1 : 0.7));
  cairo_restore(cr);
}

void
hl_paint_features(const HlView *view, const HlMapStyle *style, HlFeatureKind kind)
{
  /* Links of different kinds run side by side. */
  static const double lanes[] = {0, LINK_SPACING, -LINK_SPACING};
  guint lane = 0;

  for (guint i = 0; i < hl_map_count_features(view->map); i++) {
    const HlFeature *feature = hl_map_get_feature(view->map, i);

    if (feature->kind != kind)
      continue;
    for (const HlViewHex *hex = view->hexes; hex < view->end; hex++) {
      guint sides = hl_map_get_sides(view->map, i, hex->node);

      if (sides != 0 && kind == HL_FEATURE_SIDE)
        add_sides(view, feature, hex, sides);
      else if (sides != 0)
        add_links(view, hex, sides, lanes[lane % G_N_ELEMENTS(lanes)]);
    }
    stroke_feature(view, style, feature);
    lane++;
  }
}
