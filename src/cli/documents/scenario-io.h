/* What the commands on forces, scenarios and packages share. */
#pragma once

#include "cli/documents/document.h"
#include "render/kit/kit.h"

/* `problems` are HlSetupProblem. */
void hl_findings_add_problems(HlFindings *self, const GPtrArray *problems);
/* "sides": the ids of those that play. */
void hl_json_add_sides(JsonBuilder *json, const HlRuleset *ruleset, const HlScenario *scenario);
/* --side, --paper, --parts, --counter-size and --blank-logs. */
gboolean hl_invocation_read_kit(const HlInvocation *call, HlKitOptions *options, GError **error);
