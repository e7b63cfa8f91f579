/* What the commands on forces, scenarios and packages share. */
#pragma once

#include "cli/documents/document.h"
#include "render/kit/kit.h"

/* `problems` are HlSetupProblem. */
void hl_findings_add_problems(HlFindings *self, const GPtrArray *problems);
/* --side, --paper, --parts, --counter-size and --blank-logs. */
gboolean hl_invocation_read_kit(const HlInvocation *call, HlKitOptions *options, GError **error);
