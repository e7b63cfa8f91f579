/* All that is wrong with a scenario: the same list for `check` and for the editor. */
#pragma once

#include "scenario/check.h"

/* The checks across documents and then, if they find no error, what a game started from it would
 * refuse or warn of, such as a base out of supply. Of HlSetupProblem. Transfer full. */
GPtrArray *hl_setup_review(const HlSetup *setup);
