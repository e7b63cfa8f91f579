/* The catalog's scenarios, without loading any ruleset, map or forces. */
#pragma once

#include "scenario/scenario.h"

typedef struct {
  char *id;
  char *name;
  char *ruleset;    /* the ruleset's id */
  char *summary;    /* nullable */
  char *provenance; /* nullable */
  HlOffer offer;
} HlScenarioListing;

/* Of HlScenarioListing, by id. A file that cannot be read is listed under its id, so that opening
 * it says what is wrong. Transfer full. */
GPtrArray *hl_scenario_list(void);
