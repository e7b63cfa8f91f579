/* Painting an overlay. Areas are drawn in map units, and the rest in the caller's. */
#include <math.h>

#include "render/overlay-private.h"
#include "render/view.h"

#define SHADE_ALPHA 0.36
#define DARK 0x16181c
#define LIGHT 0xffffff
#define LEAST_SCALE_FOR_OUTLINES 3
#define LEAST_SCALE_FOR_LABELS 7
#define DEEPEST_STACK 3
/* How far text may stand from its node, in user units. */
#define TEXT_WIDTH 320
#define TEXT_HEIGHT 48

typedef struct {
  cairo_t *cr;
  const HlMap *map;
  double scale;
  HlRect clip;
} Sheet;

static HlColour
get_tint(HlNode node, gconstpointer data)
{
  const Tints *tints = data;

  return node >= 0 && (guint)node < tints->colours->len
             ? g_array_index(tints->colours, HlColour, node) - 1
             : HL_NO_COLOUR;
}

/* An overlay may outlive a change to its map, so every node is checked. */
static gboolean
locate(const Sheet *sheet, HlNode node, HlPoint *at)
{
  if (node < 0 || node >= hl_map_count_nodes(sheet->map))
    return FALSE;
  *at = hl_map_get_centre(sheet->map, node);
  *at = (HlPoint){at->x * sheet->scale, at->y * sheet->scale};
  return TRUE;
}

static HlRect
reach_of(const Sheet *sheet, HlPoint at, gboolean has_text)
{
  HlRect area = hl_rect_around(at, sheet->scale * 1.1 + 22);

  return has_text ? (HlRect){area.x - TEXT_WIDTH / 2.0, area.y - TEXT_HEIGHT,
                             area.width + TEXT_WIDTH, area.height + 2 * TEXT_HEIGHT}
                  : area;
}

static gboolean
shows(const Sheet *sheet, HlNode node, gboolean has_text, HlPoint *at)
{
  return locate(sheet, node, at) && hl_rect_overlaps(sheet->clip, reach_of(sheet, *at, has_text));
}

static void
stroke_outline(const HlView *view, HlColour colour, gboolean strong)
{
  if (strong)
    hl_pen_stroke(view->cr, LIGHT, 0.9, CLAMP(view->scale * 0.16, 3, 7) * view->dot);
  hl_view_stroke(view, colour, strong ? 1 : 0.8,
                 (strong ? CLAMP(view->scale * 0.09, 1.8, 4) : 1.2) * view->dot);
}

static void
paint_tints(const HlView *view, const Tints *tints, gboolean strong)
{
  double alpha = strong ? SHADE_ALPHA / 3 : SHADE_ALPHA;
  HlColour pending = HL_NO_COLOUR;

  hl_view_fill(view, get_tint, tints, alpha);
  for (const HlViewHex *hex = view->hexes;
       (strong || view->scale >= LEAST_SCALE_FOR_OUTLINES) && hex < view->end; hex++) {
    HlColour colour = get_tint(hex->node, tints);

    for (guint side = 0; colour != HL_NO_COLOUR && side < HL_DIRECTIONS; side++) {
      if (get_tint(hl_map_neighbour(view->map, hex->node, side), tints) == colour)
        continue;
      if (colour != pending)
        stroke_outline(view, pending, strong);
      pending = colour;
      hl_view_add_side(view, hex->centre, side);
    }
  }
  stroke_outline(view, pending, strong);
  for (guint i = 0; i < hl_map_count_boxes(view->map); i++) {
    HlColour colour = get_tint(hl_map_count_cells(view->map) + i, tints);
    HlRect area = hl_map_get_box(view->map, i)->area;

    if (colour == HL_NO_COLOUR)
      continue;
    hl_pen_rounded(view->cr, area, MIN(0.4, MIN(area.width, area.height) / 2));
    hl_pen_colour(view->cr, colour, alpha);
    cairo_fill_preserve(view->cr);
    stroke_outline(view, colour, strong);
  }
}

static HlColour
leg_colour(guint leg)
{
  static const HlColour colours[] = {0xd9480f, 0x862e9c, 0x0b57d0, 0x087f5b, 0xc2255c};

  return colours[leg % G_N_ELEMENTS(colours)];
}

static void
stroke_leg(cairo_t *cr, guint leg, double width)
{
  static const double rhythms[][4] = {
      {0}, {0.6, 1.7, 0.6, 1.7}, {2.6, 1.9, 2.6, 1.9}, {2.6, 1.7, 0, 1.7}, {5, 2, 1, 2}};
  guint rhythm = leg % G_N_ELEMENTS(rhythms);
  double dashes[4];

  for (gsize i = 0; i < G_N_ELEMENTS(dashes); i++)
    dashes[i] = rhythms[rhythm][i] * width;
  hl_pen_stroke(cr, LIGHT, 0.9, width + 3);
  cairo_set_dash(cr, dashes, rhythm > 0 ? G_N_ELEMENTS(dashes) : 0, 0);
  hl_pen_stroke(cr, leg_colour(leg), 1, width);
  cairo_set_dash(cr, NULL, 0, 0);
  cairo_new_path(cr);
}

void
hl_overlay_paint_leg_sample(cairo_t *cr, guint leg, HlRect area)
{
  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  hl_pen_line(cr, area.x + 3, area.y + area.height / 2, area.x + area.width - 3,
              area.y + area.height / 2);
  stroke_leg(cr, leg, 3);
  cairo_restore(cr);
}

static double
marker_radius(const Sheet *sheet)
{
  return CLAMP(sheet->scale * 0.44, MIN(6.5, 2.5 + sheet->scale), 30);
}

/* It stops short of the node, where a marker would hide it. */
static void
paint_arrowhead(const Sheet *sheet, HlPoint from, HlPoint to, guint leg, double width)
{
  cairo_t *cr = sheet->cr;

  cairo_save(cr);
  cairo_translate(cr, to.x, to.y);
  cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
  cairo_move_to(cr, -marker_radius(sheet), 0);
  cairo_rel_line_to(cr, -2.8 * width, -1.7 * width);
  cairo_rel_line_to(cr, 0, 3.4 * width);
  cairo_close_path(cr);
  hl_pen_stroke(cr, LIGHT, 0.9, 2.5);
  hl_pen_colour(cr, leg_colour(leg), 1);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void
paint_routes(const Sheet *sheet, const GArray *moves)
{
  double width = CLAMP(sheet->scale * 0.16, 2.5, 6);

  for (guint i = 0; i < moves->len; i++) {
    const Move *move = &g_array_index(moves, Move, i);
    gboolean goes_on = i + 1 < moves->len && move[1].from == move->to;
    HlPoint from;
    HlPoint to;

    if (!locate(sheet, move->from, &from) || !locate(sheet, move->to, &to))
      continue;
    if (!cairo_has_current_point(sheet->cr))
      cairo_move_to(sheet->cr, from.x, from.y);
    cairo_line_to(sheet->cr, to.x, to.y);
    if (!goes_on || move[1].leg != move->leg)
      stroke_leg(sheet->cr, move->leg, width);
    if (!goes_on)
      paint_arrowhead(sheet, from, to, move->leg, width);
  }
  cairo_new_path(sheet->cr);
}

static void
paint_blocker(const Sheet *sheet, const Move *blocker)
{
  double arm = MAX(6, sheet->scale * 0.5);
  HlPoint at;
  HlPoint open;

  if (!locate(sheet, blocker->to, &at))
    return;
  hl_pen_line(sheet->cr, at.x - arm, at.y - arm, at.x + arm, at.y + arm);
  hl_pen_line(sheet->cr, at.x - arm, at.y + arm, at.x + arm, at.y - arm);
  if (locate(sheet, blocker->from, &open) && sheet->scale >= LEAST_SCALE_FOR_LABELS) {
    HlPoint middle = hl_point_between(open, at, 0.5);
    double angle = atan2(at.y - open.y, at.x - open.x);

    hl_pen_line(sheet->cr, middle.x - arm * sin(angle), middle.y + arm * cos(angle),
                middle.x + arm * sin(angle), middle.y - arm * cos(angle));
  }
  hl_pen_stroke(sheet->cr, LIGHT, 0.95, arm * 0.3 + 4);
  hl_pen_stroke(sheet->cr, HL_COLOUR_BLOCKED, 1, arm * 0.3 + 1);
  cairo_new_path(sheet->cr);
}

static void
paint_disc(cairo_t *cr, HlPoint at, double radius, HlColour colour, const char *text)
{
  hl_pen_circle(cr, at.x, at.y, radius);
  hl_pen_stroke(cr, DARK, 0.6, 3);
  hl_pen_colour(cr, colour, 1);
  cairo_fill_preserve(cr);
  hl_pen_stroke(cr, LIGHT, 1, 1.2);
  cairo_new_path(cr);
  if (radius < 5)
    return;

  g_autoptr(PangoLayout) layout =
      hl_pen_layout(cr, text, radius * (g_utf8_strlen(text, -1) > 1 ? 1.05 : 1.35), HL_FONT_BOLD);
  hl_pen_colour(cr, hl_colour_ink_for(colour), 1);
  hl_pen_show_centred(cr, layout, at.x, at.y);
}

/* `side` is 1 for a plate below the point, and -1 for one above. */
static void
paint_plate(cairo_t *cr, const char *text, double size, HlPoint at, int side)
{
  g_autoptr(PangoLayout) layout = hl_pen_layout(cr, text, size, HL_FONT_BOLD);
  double width = 0;
  double height = 0;

  pango_layout_set_width(layout, TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_height(layout, 0);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  hl_pen_measure(layout, &width, &height);
  at.y += side * (height / 2 + 3);
  hl_pen_rounded(cr, (HlRect){at.x - width / 2 - 5, at.y - height / 2 - 1, width + 10, height + 2},
                 4);
  hl_pen_colour(cr, DARK, 0.86);
  cairo_fill(cr);
  hl_pen_colour(cr, LIGHT, 1);
  hl_pen_show_centred(cr, layout, at.x, at.y);
}

static void
paint_marker(const Sheet *sheet, const Marker *marker)
{
  double radius = marker_radius(sheet);
  HlPoint at;

  if (!shows(sheet, marker->node, marker->text != NULL, &at))
    return;
  if (marker->letter == NULL) {
    paint_plate(sheet->cr, marker->text, 12, (HlPoint){at.x, at.y - radius - 3}, -1);
    return;
  }
  paint_disc(sheet->cr, at, radius, marker->colour, marker->letter);
  if (marker->text != NULL && sheet->scale >= LEAST_SCALE_FOR_LABELS)
    paint_plate(sheet->cr, marker->text, 10, (HlPoint){at.x, at.y + radius}, 1);
}

static HlPoint
locate_pin(const Sheet *sheet, const Marker *pin)
{
  return (HlPoint){pin->point.x * sheet->scale, pin->point.y * sheet->scale};
}

static void
paint_pin(const Sheet *sheet, const Marker *pin)
{
  HlPoint at = locate_pin(sheet, pin);

  if (!hl_rect_overlaps(sheet->clip, reach_of(sheet, at, TRUE)))
    return;
  hl_pen_line(sheet->cr, at.x - 9, at.y, at.x + 9, at.y);
  hl_pen_line(sheet->cr, at.x, at.y - 9, at.x, at.y + 9);
  hl_pen_stroke(sheet->cr, LIGHT, 1, 4);
  hl_pen_stroke(sheet->cr, HL_COLOUR_BLOCKED, 1, 2);
  cairo_new_path(sheet->cr);
  paint_plate(sheet->cr, pin->text, 12, (HlPoint){at.x, at.y - 10}, -1);
}

static void
paint_counter(const Sheet *sheet, const Counter *counter, guint height)
{
  guint depth = height - counter->position;
  double size = MAX(sheet->scale * 1.1, 11);
  double shift = depth * size * 0.07;
  HlPoint at;

  if (depth >= DEEPEST_STACK || !shows(sheet, counter->node, FALSE, &at))
    return;
  cairo_save(sheet->cr);
  cairo_translate(sheet->cr, at.x - size / 2 - shift, at.y - size / 2 + shift);
  hl_pen_rounded(sheet->cr, (HlRect){1, 1, size, size}, size / 12);
  hl_pen_colour(sheet->cr, DARK, 0.45);
  cairo_fill(sheet->cr);
  counter->paint(sheet->cr, size, counter->data);
  cairo_restore(sheet->cr);
  cairo_new_path(sheet->cr);
  if (depth == 0 && height > 1 && sheet->scale >= LEAST_SCALE_FOR_LABELS) {
    g_autofree char *count = g_strdup_printf("%u", height);

    paint_disc(sheet->cr, (HlPoint){at.x + size / 2, at.y - size / 2}, CLAMP(size * 0.17, 6, 12),
               DARK, count);
  }
}

static void
begin_lines(cairo_t *cr)
{
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

void
hl_overlay_paint_ground(HlOverlay *self, cairo_t *cr, const HlMap *map, double scale)
{
  Sheet sheet = {cr, map, scale, hl_pen_get_clip(cr)};

  if (self->shaded.nodes->len > 0 || self->selected.nodes->len > 0) {
    HlView view;

    hl_view_open(&view, cr, map, scale);
    if (self->shaded.nodes->len > 0)
      paint_tints(&view, &self->shaded, FALSE);
    if (self->selected.nodes->len > 0)
      paint_tints(&view, &self->selected, TRUE);
    hl_view_close(&view);
  }
  begin_lines(cr);
  paint_routes(&sheet, self->moves);
  cairo_restore(cr);
}

void
hl_overlay_paint_pieces(HlOverlay *self, cairo_t *cr, const HlMap *map, double scale)
{
  Sheet sheet = {cr, map, scale, hl_pen_get_clip(cr)};

  begin_lines(cr);
  for (guint i = 0; i < self->blockers->len; i++)
    paint_blocker(&sheet, &g_array_index(self->blockers, Move, i));
  for (guint i = 0; i < self->markers->len; i++)
    paint_marker(&sheet, &g_array_index(self->markers, Marker, i));
  for (guint i = 0; i < self->counters->len; i++) {
    const Counter *counter = &g_array_index(self->counters, Counter, i);

    paint_counter(&sheet, counter, hl_overlay_count_stack(self, counter->node));
  }
  for (guint i = 0; i < self->notes->len; i++)
    paint_marker(&sheet, &g_array_index(self->notes, Marker, i));
  for (guint i = 0; i < self->pins->len; i++)
    paint_pin(&sheet, &g_array_index(self->pins, Marker, i));
  cairo_restore(cr);
}

void
hl_overlay_paint(HlOverlay *self, cairo_t *cr, const HlMap *map, double scale)
{
  hl_overlay_paint_ground(self, cr, map, scale);
  hl_overlay_paint_pieces(self, cr, map, scale);
}

/* Takes in the node that lies at `offset` in each item. An extent of no width is empty. */
static void
extend(const Sheet *sheet, GArray *items, gsize offset, gboolean has_text, HlRect *extent)
{
  for (gsize i = 0; i < items->len; i++) {
    HlNode node =
        G_STRUCT_MEMBER(HlNode, items->data, i * g_array_get_element_size(items) + offset);
    HlPoint at;

    if (!locate(sheet, node, &at))
      continue;

    const HlBox *box = hl_map_box_of(sheet->map, node);
    HlRect area = reach_of(sheet, at, has_text);
    if (box != NULL)
      area = hl_rect_union(area, hl_rect_grow(hl_rect_scale(box->area, sheet->scale), 4));
    *extent = extent->width > 0 ? hl_rect_union(*extent, area) : area;
  }
}

gboolean
hl_overlay_get_extent(const HlOverlay *self, const HlMap *map, double scale, HlRect *extent)
{
  Sheet sheet = {.map = map, .scale = scale};

  *extent = (HlRect){0};
  extend(&sheet, self->shaded.nodes, 0, FALSE, extent);
  extend(&sheet, self->selected.nodes, 0, FALSE, extent);
  extend(&sheet, self->moves, offsetof(Move, from), FALSE, extent);
  extend(&sheet, self->moves, offsetof(Move, to), FALSE, extent);
  extend(&sheet, self->blockers, offsetof(Move, from), FALSE, extent);
  extend(&sheet, self->blockers, offsetof(Move, to), FALSE, extent);
  extend(&sheet, self->markers, offsetof(Marker, node), TRUE, extent);
  extend(&sheet, self->counters, offsetof(Counter, node), FALSE, extent);
  extend(&sheet, self->notes, offsetof(Marker, node), TRUE, extent);
  for (guint i = 0; i < self->pins->len; i++) {
    HlRect area = reach_of(&sheet, locate_pin(&sheet, &g_array_index(self->pins, Marker, i)), TRUE);

    *extent = extent->width > 0 ? hl_rect_union(*extent, area) : area;
  }
  return extent->width > 0;
}
