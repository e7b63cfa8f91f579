#include "cli/documents/scenario-io.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "render/map-export.h"
#include "scenario/problems.h"

void
hl_findings_add_problems(HlFindings *self, const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const HlSetupProblem *problem = problems->pdata[i];

    g_ptr_array_add(problem->severity == HL_PROBLEM_ERROR ? self->errors : self->warnings,
                    hl_setup_problem_describe(problem));
  }
}

gboolean
hl_invocation_read_kit(const HlInvocation *call, HlKitOptions *options, GError **error)
{
  const char *paper = hl_invocation_value(call, "paper");
  const char *parts = hl_invocation_value(call, "parts");
  const char *size = hl_invocation_value(call, "counter-size");

  *options = HL_KIT_OPTIONS_DEFAULT;
  options->side = hl_invocation_value(call, hl_invocation_has(call, "side") ? "side" : "as");
  options->blank_logs = hl_invocation_has(call, "blank-logs");
  if (size != NULL && !hl_hex_size_parse(size, &options->counter_mm, NULL))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("--counter-size: “%s” is not a size such as 16mm or 0.5in"), size);
  return (paper == NULL || hl_paper_parse(paper, &options->paper, error)) &&
         (parts == NULL || hl_kit_parts_parse(parts, &options->parts, error));
}

void
hl_json_add_sides(JsonBuilder *json, const HlRuleset *ruleset, const HlScenario *scenario)
{
  hl_json_begin_array(json, "sides");
  for (guint i = 0; i < ruleset->sides->n_choices; i++)
    if (hl_scenario_has_side(scenario, ruleset->sides->choices[i].id))
      json_builder_add_string_value(json, ruleset->sides->choices[i].id);
  json_builder_end_array(json);
}
