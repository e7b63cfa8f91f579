/* The units that an event's inputs name. */
#pragma once

#include "scenario/setup.h"

/* Whether the input takes a unit, and neither the forces nor an opening row has the one named. */
gboolean hl_setup_lacks_unit(const HlSetup *self, const HlInput *input, const char *text);
/* Replaces each name that just one unit has by its id, which survives renaming. */
void hl_setup_pin_event_units(const HlSetup *self, HlScenarioEvent *event);
