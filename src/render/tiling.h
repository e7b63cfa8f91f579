/* Cutting a large drawing into pages that overlap, with marks to join them by. All in points. */
#pragma once

#include "render/pen.h"

#define HL_POINTS_PER_MM (72.0 / 25.4)

typedef enum {
  HL_PAPER_NONE, /* one page, as large as the drawing */
  HL_PAPER_A4,
  HL_PAPER_LETTER,
} HlPaper;

typedef struct {
  double width; /* of the drawing */
  double height;
  double page_width;
  double page_height;
  double margin;  /* left blank on each side of a page */
  double overlap; /* printed on both of two neighbouring pages */
  guint columns;
  guint rows;
} HlTiling;

/* "a4" or "letter", in any letter case. */
gboolean hl_paper_parse(const char *name, HlPaper *paper, GError **error);
/* Upright; not for HL_PAPER_NONE. */
void hl_paper_get_size(HlPaper paper, double *width, double *height);

/* Turns the paper whichever way takes fewer pages. */
HlTiling hl_tiling_plan(HlPaper paper, double width, double height);
/* The part of the drawing on a page. Pages count along each row in turn. */
HlRect hl_tiling_get_area(const HlTiling *self, guint page);
/* "B3": the row's letter and the column's number. Transfer full. */
char *hl_tiling_name_page(const HlTiling *self, guint page);
/* Cutting lines, crosses that coincide on neighbouring pages, and the pages' names. */
void hl_tiling_paint_marks(const HlTiling *self, cairo_t *cr, guint page, const char *title);
