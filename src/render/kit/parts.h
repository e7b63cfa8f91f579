/* The parts of one side's kit. */
#pragma once

#include "render/counter.h"
#include "render/kit/kit.h"
#include "scenario/deployment.h"

typedef struct {
  HlBooklet *booklet;
  const HlKitOptions *options;
  const HlSetup *setup;     /* NULL for forces alone */
  const HlRuleset *ruleset; /* nullable */
  const char *side;         /* an id; NULL for everybody */
  const char *subtitle;
  GArray *deployments; /* of HlDeployment: the side's units that take part */
} HlKitSide;

/* Whether what belongs to `side`, given by id or name, or to nobody if it is NULL, is printed. */
gboolean hl_kit_concerns(const HlKitSide *self, const char *side);
/* Transfer full. */
HlCounter *hl_kit_make_counter(const HlKitSide *self, const HlDeployment *deployment);
/* Where an order puts its units, in words. Transfer full. */
char *hl_kit_describe_destination(const HlKitSide *self, const HlUnitOrder *order);

void hl_kit_add_setup(const HlKitSide *self);
void hl_kit_add_forces(const HlKitSide *self);
void hl_kit_add_reinforcements(const HlKitSide *self);
void hl_kit_add_counters(const HlKitSide *self);
gboolean hl_kit_add_logs(const HlKitSide *self, GError **error);
