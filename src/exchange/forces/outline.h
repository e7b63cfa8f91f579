/* Sheets that are laid out for reading, and so name each formation only once. */
#pragma once

#include "exchange/forces/rows.h"

/* Where sides and formations stand only beside their first unit, copies them into the empty cells
 * below. `cells` has a GStrv for each column. */
void hl_outline_fill_down(const HlRecords *records, GPtrArray *cells, GPtrArray *notices);

/* Formations as headings between the rows of their units. */
typedef struct HlOutline HlOutline;

/* NULL unless the sheet has no column of formations, begins with a heading and has another. */
HlOutline *hl_outline_find(const HlRecords *records);
void hl_outline_free(HlOutline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlOutline, hl_outline_free)
/* Takes every row in turn. Gives it its path, and makes a heading a formation. */
void hl_outline_place(HlOutline *self, HlUnitRow *row);
