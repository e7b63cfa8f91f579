/* The marks on counters: military map symbols, and the outlines of ships and aircraft. */
#pragma once

#include "render/pen.h"
#include "rules/ruleset.h"

typedef struct {
  HlDomain domain;
  guint marks;         /* on land: the strokes inside the frame, as flags */
  guint outline;       /* at sea and in the air: which one */
  char letters[8];     /* shown where the marks alone would not tell: "HQ", "CA" */
  const char *echelon; /* static: "XX"; or NULL */
} HlSymbol;

/* From words such as "mechanised infantry" or "cv", and a size such as "division". All three are
 * nullable; without a type, the words decide the domain. */
HlSymbol hl_symbol_read(const char *words, const char *size, const HlUnitType *type);
/* In the current colour, on a counter 100 units square. */
void hl_symbol_paint(const HlSymbol *self, cairo_t *cr);

/* One line of text, centred, and narrowed to `width` if need be. */
void hl_counter_show_text(cairo_t *cr, const char *text, HlPoint centre, double size, double width);
