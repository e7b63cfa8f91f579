/* What `import` hands its work to. Each reads its own flags, and prints its own report. */
#pragma once

#include "cli/command.h"

gboolean hl_import_map(const HlInvocation *call, GError **error);
