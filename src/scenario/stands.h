/* Where a scenario's units first stand. */
#pragma once

#include "scenario/deployment.h"
#include "scenario/setup.h"

/* An HlNode for each HlDeployment, or HL_NO_NODE. Until its owner chooses, a unit of a zone stands
 * on the zone's first hex that suits it, has room and holds no enemy; failing that, on the first
 * that suits it. Transfer full. */
GArray *hl_setup_list_stands(const HlSetup *self, const GArray *deployments);
/* The zone in which the unit's owner chooses its hex, or NULL. */
const HlSetupZone *hl_setup_find_open_zone(const HlSetup *self, const HlDeployment *deployment);
