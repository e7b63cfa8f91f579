#include "app/design/unit-rows.h"

gint64
hl_unit_get_row(const HlUnit *unit)
{
  return g_quark_from_string(unit->id);
}

HlUnit *
hl_unit_from_row(const HlOob *forces, gint64 row)
{
  return forces != NULL && row != 0 ? hl_oob_find(forces, g_quark_to_string((GQuark)row)) : NULL;
}

GPtrArray *
hl_units_from_rows(const HlOob *forces, const GArray *rows)
{
  GPtrArray *units = g_ptr_array_new();

  for (guint i = 0; i < rows->len; i++) {
    HlUnit *unit = hl_unit_from_row(forces, g_array_index(rows, gint64, i));

    if (unit != NULL)
      g_ptr_array_add(units, unit);
  }
  return units;
}

GPtrArray *
hl_units_from_drop(const HlOob *forces, const GValue *dropped)
{
  return hl_units_from_rows(forces, g_value_get_boxed(dropped));
}

GdkContentProvider *
hl_units_drag(const GArray *rows, gpointer unused)
{
  g_autoptr(GArray) copy = g_array_copy((GArray *)rows);

  return gdk_content_provider_new_typed(G_TYPE_ARRAY, copy);
}

GArray *
hl_units_to_rows(const GPtrArray *units)
{
  GArray *rows = g_array_sized_new(FALSE, FALSE, sizeof(gint64), units->len);

  for (guint i = 0; i < units->len; i++) {
    gint64 row = hl_unit_get_row(units->pdata[i]);

    g_array_append_val(rows, row);
  }
  return rows;
}

GPtrArray *
hl_units_being_edited(const HlOob *forces, HlTable *table, gint64 row)
{
  g_autoptr(GArray) rows = hl_table_get_selection(table);

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index(rows, gint64, i) == row)
      return hl_units_from_rows(forces, rows);
  return hl_units_from_rows(forces, g_array_append_val(g_array_set_size(rows, 0), row));
}
