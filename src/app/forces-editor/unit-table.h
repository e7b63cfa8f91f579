/* The units of a formation in a table, with a column for each value that the unit types in use
 * have or that any unit has been given. Editing a cell of a selected row edits all selected rows.
 */
#pragma once

#include "app/common/table.h"
#include "app/forces-editor/forces-document.h"

#define HL_TYPE_UNIT_TABLE (hl_unit_table_get_type())
G_DECLARE_FINAL_TYPE(HlUnitTable, hl_unit_table, HL, UNIT_TABLE, AdwBin)

GtkWidget *hl_unit_table_new(HlForcesDocument *document);
HlTable *hl_unit_table_get_table(HlUnitTable *self);
/* Call it after every change to the document. */
void hl_unit_table_show(HlUnitTable *self, const HlUnit *formation);
/* A column for a value that no unit has yet; it shows with the next hl_unit_table_show(). */
void hl_unit_table_add_column(HlUnitTable *self, const char *title);

/* Of HlUnit. Transfer container. */
GPtrArray *hl_unit_table_list_selected(HlUnitTable *self);
void hl_unit_table_select(HlUnitTable *self, const GPtrArray *units);
/* The headings of the columns that can be set, in order. Transfer full. */
GStrv hl_unit_table_list_titles(HlUnitTable *self);
/* Sets a column for all the units and commits, or fails and sets none. */
gboolean hl_unit_table_set(HlUnitTable *self, const GPtrArray *units, guint column,
                           const char *text, GError **error);
/* "12 units · Strength 48". Transfer full. */
char *hl_unit_table_describe_totals(HlUnitTable *self, const GPtrArray *units);
