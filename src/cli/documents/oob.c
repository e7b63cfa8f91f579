#include "cli/documents/scenario-io.h"
#include "cli/output.h"
#include "exchange/forces/import.h"
#include "scenario/check.h"
#include "scenario/reference.h"

static gboolean
load_ruleset(const HlOob *forces, const char *path, HlRuleset **ruleset, GError **error)
{
  *ruleset = hl_oob_load_ruleset(forces, path, error);
  return *ruleset != NULL || forces->ruleset == NULL;
}

static gboolean
check(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(HlOob) forces = hl_oob_load(path, error);
  g_autoptr(GPtrArray) problems = hl_setup_problems_new();
  g_autoptr(HlRuleset) ruleset = NULL;

  if (forces == NULL || !load_ruleset(forces, path, &ruleset, error))
    return FALSE;
  if (ruleset != NULL)
    hl_oob_check(forces, ruleset, problems);
  hl_findings_add_problems(findings, problems);
  return TRUE;
}

static void
add_counts(JsonBuilder *json, const char *name, const GPtrArray *units,
           const char *(*get)(const HlUnit *))
{
  g_autoptr(JsonObject) counts = json_object_new();

  for (guint i = 0; i < units->len; i++) {
    const char *key = get(units->pdata[i]);

    if (key != NULL)
      json_object_set_int_member(counts, key,
                                 json_object_get_int_member_with_default(counts, key, 0) + 1);
  }
  json_builder_set_member_name(json, name);
  json_builder_add_value(json, json_node_init_object(json_node_alloc(), counts));
}

static gboolean
describe(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlOob) forces = hl_oob_load(path, error);

  if (forces == NULL)
    return FALSE;

  g_autoptr(GPtrArray) units = hl_unit_list_units(forces->root);
  g_auto(GStrv) attributes = hl_unit_list_value_names(forces->root);
  hl_json_add_text(json, "name", forces->name);
  hl_json_add_text(json, "ruleset", forces->ruleset);
  hl_json_add_text(json, "provenance", forces->provenance);
  hl_json_add_int(json, "units", units->len);
  hl_json_add_int(json, "formations", g_hash_table_size(forces->by_id) - units->len);
  add_counts(json, "sides", units, hl_unit_get_side);
  add_counts(json, "types", units, hl_unit_get_type);
  hl_json_begin_array(json, "attributes");
  for (guint i = 0; attributes[i] != NULL; i++)
    json_builder_add_string_value(json, attributes[i]);
  json_builder_end_array(json);
  return TRUE;
}

static gboolean
export_forces(const HlExportRequest *request, GError **error)
{
  g_autoptr(HlOob) forces = hl_oob_load(request->input, error);
  g_autoptr(HlRuleset) ruleset = NULL;
  HlKitOptions options;

  if (forces == NULL)
    return FALSE;
  if (g_str_equal(request->extension, "xml"))
    return hl_oob_save(forces, request->output, error);
  if (g_str_equal(request->extension, "pdf"))
    return hl_invocation_read_kit(request->call, &options, error) &&
           load_ruleset(forces, request->input, &ruleset, error) &&
           hl_kit_write_forces(forces, ruleset, &options, request->output, error);

  g_autoptr(HlDataTable) table = hl_oob_export(forces);
  return hl_data_table_save(table, request->output, NULL, error);
}

const HlDocumentType hl_document_oob = {"oob", check, describe, "csv tsv xlsx pdf xml",
                                        export_forces};
