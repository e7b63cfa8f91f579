/* An order of battle as one table. */
#include "exchange/forces/import.h"
#include "scenario/deployment.h"

HlDataTable *
hl_oob_export(const HlOob *forces)
{
  static const char *const headings[] = {"id", "name", "type", "side", "parent"};
  HlDataTable *table = hl_data_table_new(forces->name, forces->name);
  g_autoptr(GPtrArray) units = hl_unit_list_units(forces->root);
  g_auto(GStrv) names = hl_unit_list_value_names(forces->root);

  hl_data_table_add_row(table, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(headings); i++)
    hl_data_table_add_cell(table, headings[i]);
  for (guint i = 0; names[i] != NULL; i++)
    hl_data_table_add_cell(table, names[i]);
  for (guint i = 0; i < units->len; i++) {
    const HlUnit *unit = units->pdata[i];
    g_autofree char *path = hl_unit_describe_path(unit->parent);

    hl_data_table_add_row(table, 0);
    hl_data_table_add_cell(table, unit->id);
    hl_data_table_add_cell(table, unit->name);
    hl_data_table_add_cell(table, hl_unit_get_type(unit));
    hl_data_table_add_cell(table, hl_unit_get_side(unit));
    hl_data_table_add_cell(table, path);
    for (guint j = 0; names[j] != NULL; j++)
      hl_data_table_add_cell(table, hl_unit_get_value(unit, names[j]));
  }
  return table;
}

HlDataTable *
hl_setup_export_forces(const HlSetup *setup)
{
  g_autoptr(HlOob) forces =
      setup->forces != NULL ? hl_oob_copy(setup->forces) : hl_oob_new(setup->scenario->name);
  g_autoptr(GArray) deployments = hl_deployment_list(setup->scenario, setup->forces);

  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);
    HlUnit *unit = hl_oob_find(forces, deployment->unit->id);

    if (!hl_deployment_takes_part(deployment)) {
      hl_oob_remove(forces, unit);
      continue;
    }
    hl_fields_set(&unit->values, HL_UNIT_HEX, deployment->entry->at);
    hl_fields_set(&unit->values, HL_UNIT_ARRIVES, deployment->entry->turn);
    hl_fields_set_all(&unit->values, &deployment->entry->values);
  }
  return hl_oob_export(forces);
}
