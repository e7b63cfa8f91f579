/* What a side needs on paper to play a scenario. */
#pragma once

#include "render/booklet.h"
#include "scenario/setup.h"

typedef enum {
  HL_KIT_SETUP = 1 << 0,
  HL_KIT_FORCES = 1 << 1,
  HL_KIT_REINFORCEMENTS = 1 << 2,
  HL_KIT_COUNTERS = 1 << 3,
  HL_KIT_LOGS = 1 << 4,
  HL_KIT_EVERYTHING = (1 << 5) - 1,
} HlKitParts;

#define HL_COUNTER_MM_DEFAULT 15.875 /* five eighths of an inch */
#define HL_COUNTER_MM_LEAST 8.0
#define HL_COUNTER_MM_MOST 40.0

typedef struct {
  const char *side; /* by id or name; NULL for each side that plays, one after another */
  HlKitParts parts;
  HlPaper paper;
  double counter_mm;
  gboolean blank_logs;
} HlKitOptions;

#define HL_KIT_OPTIONS_DEFAULT                                                                     \
  ((HlKitOptions){.parts = HL_KIT_EVERYTHING, .counter_mm = HL_COUNTER_MM_DEFAULT})

/* "setup,counters". Fails with HL_ERROR_BAD_INPUT. */
gboolean hl_kit_parts_parse(const char *text, HlKitParts *parts, GError **error);
gboolean hl_kit_write(const HlSetup *setup, const HlKitOptions *options, const char *path,
                      GError **error);
/* The chart and the counters of an order of battle alone. `ruleset` is nullable. */
gboolean hl_kit_write_forces(const HlOob *forces, const HlRuleset *ruleset,
                             const HlKitOptions *options, const char *path, GError **error);
