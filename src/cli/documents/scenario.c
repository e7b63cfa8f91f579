/* Scenarios, on their own or in a package. */
#include "cli/documents/scenario-io.h"
#include "cli/output.h"
#include "exchange/forces/import.h"
#include "exchange/package.h"
#include "game/review.h"
#include "scenario/deployment.h"
#include "scenario/turns.h"

static gboolean
check(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(HlSetup) setup = hl_setup_load_any(path, error);

  if (setup == NULL)
    return FALSE;

  g_autoptr(GPtrArray) problems = hl_setup_review(setup);
  hl_findings_add_problems(findings, problems);
  return TRUE;
}

static void
add_unit_counts(JsonBuilder *json, const HlSetup *setup)
{
  g_autoptr(GArray) deployments = hl_deployment_list(setup->scenario, setup->forces);
  guint counts[HL_ORDER_OMIT + 1] = {0};

  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);

    counts[deployment->entry != NULL ? deployment->entry->kind : HL_ORDER_OMIT]++;
    counts[HL_ORDER_WITHDRAW] += deployment->withdrawal != NULL;
  }
  hl_json_add_int(json, "units", counts[HL_ORDER_PLACE] + counts[HL_ORDER_ARRIVE]);
  hl_json_add_int(json, "reinforcements", counts[HL_ORDER_ARRIVE]);
  hl_json_add_int(json, "withdrawals", counts[HL_ORDER_WITHDRAW]);
}

static gboolean
describe_setup(HlSetup *setup, JsonBuilder *json, GError **error)
{
  const HlScenario *scenario = setup->scenario;
  gint64 first = 0;
  gint64 last = 0;

  if (!hl_setup_get_turns(setup, &first, &last, error))
    return FALSE;
  hl_setup_translate(setup);

  g_autofree char *first_label = hl_calendar_describe(setup->ruleset->calendar, first);
  g_autofree char *last_label = hl_calendar_describe(setup->ruleset->calendar, last);
  hl_json_add_text(json, "name", scenario->name);
  hl_json_add_text(json, "summary", scenario->summary);
  hl_json_add_text(json, "provenance", scenario->provenance);
  hl_json_add_text(json, "ruleset", setup->ruleset->label.id);
  hl_json_add_text(json, "map", setup->map != NULL ? hl_map_get_about(setup->map)->name : NULL);
  hl_json_add_sides(json, setup->ruleset, scenario);
  hl_json_add_text(json, "first-turn", first_label);
  hl_json_add_text(json, "last-turn", last_label);
  add_unit_counts(json, setup);
  hl_json_add_int(json, "events", scenario->events->len);
  hl_json_add_int(json, "victory-conditions", scenario->victory->len);
  return TRUE;
}

static gboolean
describe_scenario(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlSetup) setup = hl_setup_load(path, error);

  return setup != NULL && describe_setup(setup, json, error);
}

static gboolean
describe_package(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlPackage) package = hl_package_open(path, error);

  if (package == NULL || !describe_setup(package->setup, json, error))
    return FALSE;
  hl_json_add_bool(json, "own-ruleset", package->has_ruleset);
  hl_json_add_bool(json, "scan", package->has_scan);
  hl_json_add_int(json, "chart-entries", package->chart_entries);
  return TRUE;
}

static gboolean
export_scenario(const HlExportRequest *request, GError **error)
{
  g_autoptr(HlSetup) setup = hl_setup_load_any(request->input, error);
  HlPackExtras extras = (hl_invocation_has(request->call, "with-scan") ? HL_PACK_SCAN : 0) |
                        (hl_invocation_has(request->call, "with-charts") ? HL_PACK_CHARTS : 0);
  HlKitOptions options;

  if (setup == NULL)
    return FALSE;
  if (g_str_equal(request->extension, "pdf")) {
    hl_setup_translate(setup);
    return hl_invocation_read_kit(request->call, &options, error) &&
           hl_kit_write(setup, &options, request->output, error);
  }
  if (g_str_equal(request->extension, "xml"))
    return hl_setup_relocate(setup, request->output, error) &&
           hl_scenario_save(setup->scenario, request->output, error);
  if (!hl_data_table_can_save(request->output))
    return hl_package_write(setup, extras, request->output, error);

  g_autoptr(HlDataTable) table = hl_setup_export_forces(setup);
  return hl_data_table_save(table, request->output, NULL, error);
}

const HlDocumentType hl_document_scenario = {"scenario", check, describe_scenario,
                                             "hexpack zip pdf csv tsv xlsx xml", export_scenario};
const HlDocumentType hl_document_package = {"package", check, describe_package, "pdf csv tsv xlsx",
                                            export_scenario};
