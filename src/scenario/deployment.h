/* What a scenario's orders come to for each unit, once formations are expanded. */
#pragma once

#include "scenario/oob.h"
#include "scenario/scenario.h"

/* Borrows from both documents. */
typedef struct {
  const HlUnit *unit;
  const HlUnitOrder *entry;      /* places it, brings it in or omits it; NULL if nothing does */
  const HlUnitOrder *withdrawal; /* nullable */
} HlDeployment;

/* One HlDeployment for each unit of `forces`, which may be NULL, in its order. Transfer full. */
GArray *hl_deployment_list(const HlScenario *scenario, const HlOob *forces);

/* Whether it is placed or arrives. */
gboolean hl_deployment_takes_part(const HlDeployment *self);
/* Adds what the unit's log row starts with: its attributes, its order's values, and `name`,
 * `side`, `formation` (the formation's name) and `hex` (the order's location, as written).
 * Attributes that the log has no column for are included; skip them. */
void hl_deployment_collect_values(const HlDeployment *self, HlFields *into);
