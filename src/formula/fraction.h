/* Exact arithmetic on number values. Each returns FALSE on overflow or division by zero. */
#pragma once

#include "formula/value.h"

gboolean hl_fraction_make(gint64 numerator, gint64 denominator, HlValue *result);
gboolean hl_fraction_add(HlValue a, HlValue b, HlValue *result);
gboolean hl_fraction_subtract(HlValue a, HlValue b, HlValue *result);
gboolean hl_fraction_multiply(HlValue a, HlValue b, HlValue *result);
gboolean hl_fraction_divide(HlValue a, HlValue b, HlValue *result);
int hl_fraction_compare(HlValue a, HlValue b);

gint64 hl_fraction_floor(HlValue number);
gint64 hl_fraction_ceiling(HlValue number);
/* Halves round up. */
gint64 hl_fraction_nearest(HlValue number);

/* Accepts 3, 1.5, 1,5, 3/2, 3:2 and 1 1/2. */
gboolean hl_fraction_parse(const char *text, HlValue *result);
/* A decimal if that is exact and short, otherwise a/b. Transfer full. */
char *hl_fraction_format(HlValue number);
