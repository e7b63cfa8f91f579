/* The members of a scenario's items as table cells: shown, checked and completed by their kind. */
#pragma once

#include "scenario/setup.h"

typedef enum {
  HL_CELL_TEXT,
  HL_CELL_NAME, /* may not be empty */
  HL_CELL_TURN,
  HL_CELL_SIDE,
  HL_CELL_CONDITION,
  HL_CELL_POINTS,
  HL_CELL_LOCATION,
  HL_CELL_REGION,
  HL_CELL_ACTION,
  HL_CELL_LOG,
  HL_CELL_OPTION,
  /* All those are strings; these are a guint, a GPtrArray of strings, and HlFields. */
  HL_CELL_RANGE,
  HL_CELL_LOCATIONS,
  HL_CELL_VALUES,
} HlScenarioCell;

/* Transfer full. */
char *hl_scenario_cell_read(HlScenarioCell kind, gconstpointer member);
/* Fails, changing nothing, for text that the ruleset or the map has no use for. */
gboolean hl_scenario_cell_write(HlScenarioCell kind, gpointer member, const HlSetup *setup,
                                const char *text, GError **error);
/* Nullable. Transfer full. */
GStrv hl_scenario_cell_suggest(HlScenarioCell kind, const HlSetup *setup);

/* The same for a value of one of the ruleset's types. Empty text stays empty. */
char *hl_scenario_value_tidy(const HlSetup *setup, const HlType *type, const HlRange *range,
                             const char *text, GError **error);
GStrv hl_scenario_value_suggest(const HlSetup *setup, const HlType *type);
