#include "render/tiling.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/errors.h"

#define MARGIN (12 * HL_POINTS_PER_MM)
#define OVERLAP (10 * HL_POINTS_PER_MM)
#define CROSS_RADIUS (2 * HL_POINTS_PER_MM)
#define TICK_LENGTH (5 * HL_POINTS_PER_MM)
#define CAPTION_SIZE 8.0
#define MOST_PAGES_ALONG 1000000.0

gboolean
hl_paper_parse(const char *name, HlPaper *paper, GError **error)
{
  if (g_ascii_strcasecmp(name, "a4") == 0)
    *paper = HL_PAPER_A4;
  else if (g_ascii_strcasecmp(name, "letter") == 0)
    *paper = HL_PAPER_LETTER;
  else
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the paper must be a4 or letter, not “%s”"), name);
  return TRUE;
}

void
hl_paper_get_size(HlPaper paper, double *width, double *height)
{
  *width = (paper == HL_PAPER_LETTER ? 215.9 : 210) * HL_POINTS_PER_MM;
  *height = (paper == HL_PAPER_LETTER ? 279.4 : 297) * HL_POINTS_PER_MM;
}

static guint
count_pages(double length, double page_length)
{
  double count = ceil((length - OVERLAP) / (page_length - 2 * MARGIN - OVERLAP));

  return (guint)CLAMP(count, 1, MOST_PAGES_ALONG);
}

static HlTiling
lay_out(double width, double height, double page_width, double page_height)
{
  return (HlTiling){.width = width,
                    .height = height,
                    .page_width = page_width,
                    .page_height = page_height,
                    .margin = MARGIN,
                    .overlap = OVERLAP,
                    .columns = count_pages(width, page_width),
                    .rows = count_pages(height, page_height)};
}

HlTiling
hl_tiling_plan(HlPaper paper, double width, double height)
{
  double short_side = 0;
  double long_side = 0;

  if (paper == HL_PAPER_NONE)
    return (HlTiling){width, height, width, height, .columns = 1, .rows = 1};
  hl_paper_get_size(paper, &short_side, &long_side);

  HlTiling upright = lay_out(width, height, short_side, long_side);
  HlTiling turned = lay_out(width, height, long_side, short_side);
  return (guint64)turned.columns * turned.rows < (guint64)upright.columns * upright.rows ? turned
                                                                                         : upright;
}

HlRect
hl_tiling_get_area(const HlTiling *self, guint page)
{
  guint row = page / self->columns;
  double width = self->page_width - 2 * self->margin;
  double height = self->page_height - 2 * self->margin;
  double x = (page % self->columns) * (width - self->overlap);
  double y = row * (height - self->overlap);

  return (HlRect){x, y, MIN(width, self->width - x), MIN(height, self->height - y)};
}

char *
hl_tiling_name_page(const HlTiling *self, guint page)
{
  GString *name = g_string_new(NULL);

  for (guint row = page / self->columns + 1; row > 0; row = (row - 1) / 26)
    g_string_prepend_c(name, (char)('A' + (row - 1) % 26));
  g_string_append_printf(name, "%u", page % self->columns + 1);
  return g_string_free(name, FALSE);
}

static void
add_cross(cairo_t *cr, double x, double y)
{
  hl_pen_line(cr, x - 1.6 * CROSS_RADIUS, y, x + 1.6 * CROSS_RADIUS, y);
  hl_pen_line(cr, x, y - 1.6 * CROSS_RADIUS, x, y + 1.6 * CROSS_RADIUS);
  hl_pen_circle(cr, x, y, CROSS_RADIUS);
}

/* The seam with a neighbour runs down the middle of the overlap, here at `x` in a drawing that is
 * `length` tall. Ticks in the margins show where to cut; crosses, how to line the pages up. */
static void
add_seam(cairo_t *cr, double x, double length)
{
  hl_pen_line(cr, x, -TICK_LENGTH, x, 0);
  hl_pen_line(cr, x, length, x, length + TICK_LENGTH);
  add_cross(cr, x, length / 5);
  add_cross(cr, x, length * 4 / 5);
}

static void
show_caption(cairo_t *cr, const char *text, double x, double y)
{
  g_autoptr(PangoLayout) layout = hl_pen_layout(cr, text, CAPTION_SIZE, HL_FONT_PLAIN);

  hl_pen_show_centred(cr, layout, x, y);
}

static void
name_neighbour(const HlTiling *self, cairo_t *cr, guint page, double x, double y)
{
  g_autofree char *name = hl_tiling_name_page(self, page);

  show_caption(cr, name, x, y);
}

void
hl_tiling_paint_marks(const HlTiling *self, cairo_t *cr, guint page, const char *title)
{
  static const cairo_matrix_t transpose = {.xy = 1, .yx = 1};
  HlRect area = hl_tiling_get_area(self, page);
  guint column = page % self->columns;
  guint row = page / self->columns;
  double gap = self->margin / 3;
  g_autofree char *name = hl_tiling_name_page(self, page);
  g_autofree char *caption = g_strdup_printf(_("%s · page %s · print at 100%%"), title, name);

  cairo_save(cr);
  cairo_set_source_rgb(cr, 0, 0, 0);
  show_caption(cr, caption, self->page_width / 2, self->page_height - self->margin / 2 + 2);
  cairo_translate(cr, self->margin, self->margin);
  if (column > 0)
    name_neighbour(self, cr, page - 1, -gap, area.height / 2);
  if (column + 1 < self->columns)
    name_neighbour(self, cr, page + 1, area.width + gap, area.height / 2);
  if (row > 0)
    name_neighbour(self, cr, page - self->columns, area.width / 2, -gap / 1.5);
  if (row + 1 < self->rows)
    name_neighbour(self, cr, page + self->columns, area.width / 2, area.height + gap / 1.5);

  cairo_new_path(cr);
  if (column > 0)
    add_seam(cr, self->overlap / 2, area.height);
  if (column + 1 < self->columns)
    add_seam(cr, area.width - self->overlap / 2, area.height);
  cairo_transform(cr, &transpose);
  if (row > 0)
    add_seam(cr, self->overlap / 2, area.width);
  if (row + 1 < self->rows)
    add_seam(cr, area.height - self->overlap / 2, area.width);
  cairo_set_line_width(cr, 0.4);
  cairo_stroke(cr);
  cairo_restore(cr);
}
