/* Counter sheets at true size. Each front page is followed by its backs, mirrored about the middle
 * of the paper, so that they line up when it is turned on its long edge. */
#include <glib/gi18n.h>

#include "render/kit/parts.h"

#define MARK 9.0
#define MARK_GAP 3.0
#define RULER_MM 50

typedef struct {
  HlPoint corner;
  double size;
  guint columns;
  guint rows;
} Layout;

static Layout
plan(const HlKitSide *self)
{
  const double ruler_height = 24;
  HlRect room = hl_rect_grow(hl_booklet_get_room(self->booklet), -(MARK + MARK_GAP));
  Layout layout = {.size = self->options->counter_mm * HL_POINTS_PER_MM};

  layout.columns = (guint)(room.width / layout.size);
  layout.rows = (guint)((room.height - ruler_height) / layout.size);
  layout.corner =
      (HlPoint){room.x + (room.width - layout.columns * layout.size) / 2, room.y + ruler_height};
  return layout;
}

/* So that a page shrunk by the printer shows itself. */
static void
paint_ruler(const HlKitSide *self)
{
  HlRect room = hl_booklet_get_room(self->booklet);
  cairo_t *cr = hl_booklet_get_context(self->booklet);
  double length = RULER_MM * HL_POINTS_PER_MM;

  hl_pen_line(cr, room.x, room.y + 8, room.x + length, room.y + 8);
  for (int mm = 0; mm <= RULER_MM; mm += 10)
    hl_pen_line(cr, room.x + mm * HL_POINTS_PER_MM, room.y + 3, room.x + mm * HL_POINTS_PER_MM,
                room.y + 8);
  hl_pen_stroke(cr, HL_PRINT_INK, 1, 0.5);
  cairo_new_path(cr);
  hl_booklet_show_line(
      self->booklet, _("50 mm. Print at actual size, on both sides, turning on the long edge."),
      (HlRect){room.x + length + 8, room.y, room.width - length - 8, 12}, 8, HL_FONT_PLAIN);
}

static void
paint_cutting_marks(cairo_t *cr, const Layout *layout, guint rows)
{
  HlRect block = {layout->corner.x, layout->corner.y, layout->columns * layout->size,
                  rows * layout->size};
  HlRect inner = hl_rect_grow(block, MARK_GAP);

  for (guint i = 0; i <= layout->columns; i++) {
    double x = block.x + i * layout->size;

    hl_pen_line(cr, x, inner.y, x, inner.y - MARK);
    hl_pen_line(cr, x, inner.y + inner.height, x, inner.y + inner.height + MARK);
  }
  for (guint i = 0; i <= rows; i++) {
    double y = block.y + i * layout->size;

    hl_pen_line(cr, inner.x, y, inner.x - MARK, y);
    hl_pen_line(cr, inner.x + inner.width, y, inner.x + inner.width + MARK, y);
  }
  hl_pen_stroke(cr, HL_PRINT_INK, 1, 0.3);
  cairo_new_path(cr);
}

/* Gives the number of counters on the page. */
static guint
add_page(const HlKitSide *self, guint first, gboolean backs)
{
  cairo_t *cr = hl_booklet_get_context(self->booklet);

  hl_booklet_start_part(self->booklet, backs ? _("Counters: backs") : _("Counters: fronts"),
                        self->subtitle, FALSE);
  Layout layout = plan(self);
  guint count = MIN(layout.columns * layout.rows, self->deployments->len - first);
  paint_ruler(self);
  paint_cutting_marks(cr, &layout, (count + layout.columns - 1) / layout.columns);
  for (guint i = 0; i < count; i++) {
    g_autoptr(HlCounter) counter =
        hl_kit_make_counter(self, &g_array_index(self->deployments, HlDeployment, first + i));
    guint column = backs ? layout.columns - 1 - i % layout.columns : i % layout.columns;
    guint row = i / layout.columns;

    cairo_save(cr);
    cairo_translate(cr, layout.corner.x + column * layout.size,
                    layout.corner.y + row * layout.size);
    /* Square corners, so that a cut a little off shows no white. */
    cairo_rectangle(cr, 0, 0, layout.size, layout.size);
    hl_pen_colour(cr, hl_counter_get_colour(counter), 1);
    cairo_fill(cr);
    (backs ? hl_counter_paint_back : hl_counter_paint)(cr, layout.size, counter);
    cairo_restore(cr);
  }
  return count;
}

void
hl_kit_add_counters(const HlKitSide *self)
{
  for (guint first = 0; first < self->deployments->len && !hl_booklet_is_full(self->booklet);) {
    hl_booklet_finish_leaf(self->booklet);
    add_page(self, first, FALSE);
    first += add_page(self, first, TRUE);
  }
}
