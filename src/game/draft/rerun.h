/* History done again: the game as it would stand had its entries been as their amendments say. */
#pragma once

#include "game/draft/draft.h"

/* Reruns from as far back as `amendment`, which is not yet journalled, and those before it reach.
 * It gains the runs of its target as they now come out. Transfer full. */
HlState *hl_rerun(HlState *present, HlDraft *amendment, GError **error);
