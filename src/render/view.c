#include "render/view.h"

/* Below this scale a hex is a few pixels, and a rectangle does as well. */
#define LEAST_SCALE_FOR_CORNERS 2.5
#define HALF_HEIGHT 0.8660254037844386
#define WIDEST_LINE 4

static void
list_hexes(HlView *self)
{
  HlBlock block = hl_grid_block_in(self->grid, self->area);
  gboolean flat = self->grid->orientation == HL_FLAT_TOP;
  int count = block.columns * block.rows;

  self->hexes = self->end = g_new(HlViewHex, count + 1);
  for (int i = 0; i < count; i++) {
    HlCell cell = {block.column + (flat ? i / block.rows : i % block.columns),
                   block.row + (flat ? i % block.rows : i / block.columns)};
    HlNode node = hl_map_node_of(self->map, cell);

    if (hl_map_is_hex(self->map, node))
      *self->end++ = (HlViewHex){cell, node, hl_grid_centre(self->grid, cell)};
  }
}

void
hl_view_open(HlView *self, cairo_t *cr, const HlMap *map, double scale)
{
  *self = (HlView){
      .cr = cr, .map = map, .grid = hl_map_get_grid(map), .scale = scale, .dot = 1 / scale};
  cairo_save(cr);
  cairo_scale(cr, scale, scale);
  cairo_new_path(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  self->area = hl_rect_grow(hl_pen_get_clip(cr), WIDEST_LINE * self->dot);

  HlPoint centre = hl_grid_centre(self->grid, (HlCell){0});
  for (guint i = 0; i <= HL_DIRECTIONS; i++) {
    HlPoint corner = hl_grid_corner(self->grid, (HlCell){0}, i);

    self->corners[i] = (HlPoint){corner.x - centre.x, corner.y - centre.y};
  }
  list_hexes(self);
}

void
hl_view_close(HlView *self)
{
  cairo_restore(self->cr);
  g_clear_pointer(&self->hexes, g_free);
}

double
hl_view_width(const HlView *self, double width, double least)
{
  return MAX(width, least * self->dot);
}

HlPoint
hl_view_corner(const HlView *self, HlPoint centre, guint corner)
{
  HlPoint offset = self->corners[corner % HL_DIRECTIONS];

  return (HlPoint){centre.x + offset.x, centre.y + offset.y};
}

HlPoint
hl_view_side_middle(const HlView *self, HlPoint centre, guint direction)
{
  return hl_point_between(hl_view_corner(self, centre, direction),
                          hl_view_corner(self, centre, direction + 1), 0.5);
}

void
hl_view_add_hex(const HlView *self, HlPoint centre, double radius)
{
  cairo_new_sub_path(self->cr);
  for (guint i = 0; i < HL_DIRECTIONS; i++)
    cairo_line_to(self->cr, centre.x + self->corners[i].x * radius,
                  centre.y + self->corners[i].y * radius);
  cairo_close_path(self->cr);
}

void
hl_view_add_side(const HlView *self, HlPoint centre, guint direction)
{
  HlPoint from = hl_view_corner(self, centre, direction);
  HlPoint to = hl_view_corner(self, centre, direction + 1);

  hl_pen_line(self->cr, from.x, from.y, to.x, to.y);
}

void
hl_view_add_bend(const HlView *self, HlPoint control, HlPoint to)
{
  HlPoint from = {0};

  cairo_get_current_point(self->cr, &from.x, &from.y);

  HlPoint first = hl_point_between(from, control, 2.0 / 3);
  HlPoint second = hl_point_between(to, control, 2.0 / 3);
  cairo_curve_to(self->cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

void
hl_view_stroke(const HlView *self, HlColour colour, double alpha, double width)
{
  hl_pen_stroke(self->cr, colour, alpha, width);
  cairo_new_path(self->cr);
}

static void
line_to_corner(const HlView *self, const HlViewHex *hex, guint corner)
{
  HlPoint point = hl_view_corner(self, hex->centre, corner);

  cairo_line_to(self->cr, point.x, point.y);
}

/* One outline around hexes that follow each other on a line. */
static void
add_run(const HlView *self, const HlViewHex *first, const HlViewHex *last)
{
  gboolean flat = self->grid->orientation == HL_FLAT_TOP;
  guint start = flat ? 1 : 5;

  if (self->scale < LEAST_SCALE_FOR_CORNERS) {
    HlPoint half = flat ? (HlPoint){0.75, HALF_HEIGHT} : (HlPoint){HALF_HEIGHT, 0.75};

    cairo_rectangle(self->cr, first->centre.x - half.x, first->centre.y - half.y,
                    last->centre.x - first->centre.x + 2 * half.x,
                    last->centre.y - first->centre.y + 2 * half.y);
    return;
  }
  for (const HlViewHex *hex = first; hex <= last; hex++)
    for (guint i = 0; i < (hex == last ? 3U : 2U); i++)
      line_to_corner(self, hex, start + i);
  for (gssize back = last - first; back >= 0; back--)
    for (guint i = 0; i < (back == 0 ? 3U : 2U); i++)
      line_to_corner(self, first + back, start + 3 + i);
  cairo_close_path(self->cr);
}

void
hl_view_fill(const HlView *self, HlHexColourFunc colour_of, gconstpointer data, double alpha)
{
  int step = self->grid->orientation == HL_FLAT_TOP ? 1 : 0;

  cairo_save(self->cr);
  cairo_set_antialias(self->cr, CAIRO_ANTIALIAS_NONE);
  for (const HlViewHex *first = self->hexes, *last = NULL; first < self->end; first = last + 1) {
    HlColour colour = colour_of(first->node, data);

    last = first;
    while (last + 1 < self->end && last[1].cell.row == last->cell.row + step &&
           last[1].cell.column == last->cell.column + 1 - step &&
           colour_of(last[1].node, data) == colour)
      last++;
    if (colour == HL_NO_COLOUR)
      continue;
    add_run(self, first, last);
    hl_pen_colour(self->cr, colour, alpha);
    cairo_fill(self->cr);
  }
  cairo_restore(self->cr);
}
