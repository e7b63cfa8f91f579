#include "render/booklet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"

#define MARGIN 40.0
#define TEXT_SIZE 9.5
#define CELL_SIZE 8.5
#define CELL_PADDING 3.5
#define BLANK_ROW_HEIGHT 20.0
#define NARROWEST_COLUMN 34.0
#define WIDEST_COLUMN 230.0
#define MOST_CELL_LINES 30
#define ROWS_MEASURED 300

struct HlBooklet {
  char *title;
  HlPaper paper;
  GByteArray *bytes;
  cairo_surface_t *surface;
  cairo_t *cr;
  PangoLayout *layout;
  double width; /* of the present page */
  double height;
  double y;
  guint pages;
};

HlBooklet *
hl_booklet_new(const char *title, HlPaper paper)
{
  HlBooklet *self = g_new0(HlBooklet, 1);

  self->title = g_strdup(title);
  self->paper = paper == HL_PAPER_NONE ? HL_PAPER_A4 : paper;
  self->bytes = g_byte_array_new();
  hl_paper_get_size(self->paper, &self->width, &self->height);
  self->surface = cairo_pdf_surface_create_for_stream(hl_pen_append_bytes, self->bytes, self->width,
                                                      self->height);
  cairo_pdf_surface_set_metadata(self->surface, CAIRO_PDF_METADATA_TITLE, title);
  self->cr = cairo_create(self->surface);
  self->layout = hl_pen_layout(self->cr, "", TEXT_SIZE, HL_FONT_PLAIN);
  pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
  return self;
}

void
hl_booklet_free(HlBooklet *self)
{
  g_object_unref(self->layout);
  cairo_destroy(self->cr);
  cairo_surface_destroy(self->surface);
  g_byte_array_unref(self->bytes);
  g_free(self->title);
  g_free(self);
}

gboolean
hl_booklet_is_full(const HlBooklet *self)
{
  return self->pages > HL_MAX_PAGES;
}

gboolean
hl_booklet_save(HlBooklet *self, const char *path, GError **error)
{
  cairo_status_t status = cairo_status(self->cr);

  if (hl_booklet_is_full(self))
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: that takes more than %d pages"), path,
                   HL_MAX_PAGES);
  cairo_surface_finish(self->surface);
  if (status != CAIRO_STATUS_SUCCESS)
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", path, cairo_status_to_string(status));
  return hl_file_write(path, self->bytes->data, self->bytes->len, error);
}

/* Gives the text's size. A `most_lines` of 0 is no limit, and a negative width is none. */
static HlPoint
set_text(HlBooklet *self, const char *text, double size, HlFont font, double width, int most_lines)
{
  g_autoptr(PangoFontDescription) description =
      pango_font_description_copy(pango_layout_get_font_description(self->layout));
  HlPoint extent = {0};

  pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
  pango_font_description_set_weight(description,
                                    font == HL_FONT_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description(self->layout, description);
  pango_layout_set_width(self->layout, width < 0 ? -1 : (int)(width * PANGO_SCALE));
  pango_layout_set_ellipsize(self->layout,
                             most_lines > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  pango_layout_set_height(self->layout, -MAX(most_lines, 1));
  pango_layout_set_text(self->layout, text != NULL ? text : "", -1);
  hl_pen_measure(self->layout, &extent.x, &extent.y);
  return extent;
}

static void
show_text(HlBooklet *self, double x, double y)
{
  hl_pen_colour(self->cr, HL_PRINT_INK, 1);
  cairo_move_to(self->cr, x, y);
  pango_cairo_show_layout(self->cr, self->layout);
  cairo_new_path(self->cr);
}

void
hl_booklet_show_line(HlBooklet *self, const char *text, HlRect area, double size, HlFont font)
{
  HlPoint extent = set_text(self, text, size, font, area.width, 1);

  show_text(self, area.x, area.y + (area.height - extent.y) / 2);
}

static void
turn_page(HlBooklet *self)
{
  g_autofree char *foot = g_strdup_printf("%u · %s", self->pages + 1, self->title);

  if (self->pages++ > 0)
    cairo_show_page(self->cr);
  cairo_pdf_surface_set_size(self->surface, self->width, self->height);
  self->y = MARGIN;
  g_autoptr(PangoLayout) layout = hl_pen_layout(self->cr, foot, 7, HL_FONT_PLAIN);
  hl_pen_colour(self->cr, HL_PRINT_INK, 1);
  hl_pen_show_centred(self->cr, layout, self->width / 2, self->height - MARGIN * 0.65);
}

cairo_t *
hl_booklet_get_context(HlBooklet *self)
{
  return self->cr;
}

HlRect
hl_booklet_get_room(const HlBooklet *self)
{
  return (HlRect){MARGIN, self->y, self->width - 2 * MARGIN, self->height - MARGIN - self->y};
}

static gboolean
make_room(HlBooklet *self, double height)
{
  gboolean turns = self->pages == 0 || height > hl_booklet_get_room(self).height;

  if (turns)
    turn_page(self);
  return turns;
}

HlRect
hl_booklet_take(HlBooklet *self, double height)
{
  make_room(self, height);
  self->y += height;
  return (HlRect){MARGIN, self->y - height, self->width - 2 * MARGIN, height};
}

void
hl_booklet_start_part(HlBooklet *self, const char *title, const char *subtitle, gboolean landscape)
{
  hl_paper_get_size(self->paper, landscape ? &self->height : &self->width,
                    landscape ? &self->width : &self->height);
  turn_page(self);
  hl_booklet_show_line(self, title, hl_booklet_take(self, 24), 18, HL_FONT_BOLD);
  hl_booklet_show_line(self, subtitle, hl_booklet_take(self, 18), 10, HL_FONT_PLAIN);
  self->y += 6;
}

void
hl_booklet_finish_leaf(HlBooklet *self)
{
  if (self->pages % 2 == 1)
    turn_page(self);
}

void
hl_booklet_add_heading(HlBooklet *self, const char *text)
{
  const double kept_with_it = 80;

  if (!make_room(self, kept_with_it))
    self->y += 8;
  hl_booklet_show_line(self, text, hl_booklet_take(self, 20), 12, HL_FONT_BOLD);
}

void
hl_booklet_add_text(HlBooklet *self, const char *text)
{
  hl_booklet_add_indented(self, text, 0);
}

void
hl_booklet_add_indented(HlBooklet *self, const char *text, double indent)
{
  if (text == NULL)
    return;
  set_text(self, text, TEXT_SIZE, HL_FONT_PLAIN, hl_booklet_get_room(self).width - indent, 0);
  for (GSList *line = pango_layout_get_lines_readonly(self->layout); line; line = line->next) {
    HlRect strip = hl_booklet_take(self, TEXT_SIZE * 1.4);

    hl_pen_colour(self->cr, HL_PRINT_INK, 1);
    cairo_move_to(self->cr, strip.x + indent, strip.y + TEXT_SIZE);
    pango_cairo_show_layout_line(self->cr, line->data);
    cairo_new_path(self->cr);
  }
  self->y += 5;
}

/* The columns of a table that stand side by side. */
typedef struct {
  const GPtrArray *cells;
  guint n_columns;
  guint shown[HL_MAX_TABLE_COLUMNS];
  double widths[HL_MAX_TABLE_COLUMNS];
  guint n_shown;
} Band;

static double
measure_column(HlBooklet *self, const Band *band, guint column)
{
  g_auto(GStrv) words = g_strsplit(band->cells->pdata[column], " ", -1);
  guint rows = MIN(band->cells->len / band->n_columns, ROWS_MEASURED);
  double widest = NARROWEST_COLUMN;

  /* A heading may wrap. */
  for (guint i = 0; words[i] != NULL; i++) {
    double width = set_text(self, words[i], CELL_SIZE, HL_FONT_BOLD, -1, 0).x;

    widest = MAX(widest, width);
  }
  for (guint row = 1; row < rows; row++) {
    const char *text = band->cells->pdata[row * band->n_columns + column];
    double width = set_text(self, text, CELL_SIZE, HL_FONT_PLAIN, -1, 0).x;

    widest = MAX(widest, width);
  }
  /* In a table to fill in, the first column takes names. */
  if (rows == 1 && column == 0)
    widest = MAX(widest, NARROWEST_COLUMN * 3);
  return MIN(widest + 1, WIDEST_COLUMN) + 2 * CELL_PADDING;
}

static double
set_cell(HlBooklet *self, const Band *band, guint row, guint position)
{
  gsize index = (gsize)row * band->n_columns + band->shown[position];

  return set_text(self, index < band->cells->len ? band->cells->pdata[index] : "", CELL_SIZE,
                  row == 0 ? HL_FONT_BOLD : HL_FONT_PLAIN,
                  band->widths[position] - 2 * CELL_PADDING, MOST_CELL_LINES)
      .y;
}

static void
add_row(HlBooklet *self, const Band *band, guint row)
{
  double height = (gsize)row * band->n_columns >= band->cells->len ? BLANK_ROW_HEIGHT : 0;

  for (guint i = 0; i < band->n_shown; i++) {
    double needed = set_cell(self, band, row, i) + 2 * CELL_PADDING;

    height = MAX(height, needed);
  }
  if (make_room(self, row == 0 ? height + BLANK_ROW_HEIGHT : height) && row > 0)
    add_row(self, band, 0);
  HlRect cell = hl_booklet_take(self, height);
  for (guint i = 0; i < band->n_shown; i++) {
    cairo_rectangle(self->cr, cell.x, cell.y, band->widths[i], height);
    if (row == 0) {
      hl_pen_colour(self->cr, 0xe8e8e8, 1);
      cairo_fill_preserve(self->cr);
    }
    hl_pen_stroke(self->cr, HL_PRINT_RULE, 1, 0.4);
    cairo_new_path(self->cr);
    set_cell(self, band, row, i);
    show_text(self, cell.x + CELL_PADDING, cell.y + CELL_PADDING);
    cell.x += band->widths[i];
  }
}

/* Gives the first column that is left over. */
static guint
plan_band(HlBooklet *self, Band *band, guint first)
{
  const double most_squeeze = 1.12;
  double room = hl_booklet_get_room(self).width;
  double total = band->widths[0] = measure_column(self, band, 0);
  guint column = first;

  for (band->n_shown = 1; column < band->n_columns && band->n_shown < HL_MAX_TABLE_COLUMNS;
       column++) {
    double width = measure_column(self, band, column);

    if (total + width > room * most_squeeze && column > first)
      break;
    band->shown[band->n_shown] = column;
    band->widths[band->n_shown++] = width;
    total += width;
  }
  for (guint i = 0; i < band->n_shown; i++)
    band->widths[i] *= room / total;
  return column;
}

void
hl_booklet_add_table(HlBooklet *self, const GPtrArray *cells, guint n_columns, guint blank_rows)
{
  g_autofree Band *band = g_new0(Band, 1);
  guint next = 1;

  band->cells = cells;
  band->n_columns = n_columns;
  do {
    next = plan_band(self, band, next);
    for (guint row = 0; row < cells->len / n_columns + blank_rows && !hl_booklet_is_full(self);
         row++)
      add_row(self, band, row);
    self->y += 10;
  } while (next < n_columns);
}
