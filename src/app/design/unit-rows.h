/* Units as the rows of a table, which knows each by the quark of its id. That stays the same
 * through undo. */
#pragma once

#include "app/common/table.h"
#include "scenario/oob.h"

gint64 hl_unit_get_row(const HlUnit *unit);
/* NULL if it is gone. `forces` is nullable. */
HlUnit *hl_unit_from_row(const HlOob *forces, gint64 row);
/* The HlUnits for an array of rows, or for what was dragged. Both transfer container. */
GPtrArray *hl_units_from_rows(const HlOob *forces, const GArray *rows);
GPtrArray *hl_units_from_drop(const HlOob *forces, const GValue *dropped);
/* An HlTableSource's `drag`; the content is of type G_TYPE_ARRAY. */
GdkContentProvider *hl_units_drag(const GArray *rows, gpointer unused);
/* Of gint64. Transfer full. */
GArray *hl_units_to_rows(const GPtrArray *units);
/* The selected HlUnits if that row is among them, else its own. Transfer container. */
GPtrArray *hl_units_being_edited(const HlOob *forces, HlTable *table, gint64 row);
