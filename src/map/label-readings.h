/* The numberings that could have printed some labels. Private to this folder. */
#pragma once

#include "map/numbering.h"

/* Called with each candidate, plainest first. The sheet lasts only for the call. */
typedef void (*HlSheetVisitor)(const HlSheet *sheet, gpointer data);

/* Visits the sheets over `block` that print `labels[0]` on `cell`, and in whose style all the other
 * labels are written too. Where those others fall is for the visitor to judge. */
void hl_sheets_for_labels(const HlGrid *grid, HlBlock block, HlCell cell, const char *const *labels,
                          guint n_labels, HlSheetVisitor visit, gpointer data);
