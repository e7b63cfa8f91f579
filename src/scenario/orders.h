/* Changing where a scenario puts its units, and who controls its hexes. */
#pragma once

#include "scenario/setup.h"

/* Gives each unit or formation an order like `model`, whose `unit` is ignored. It takes the place
 * of the order that entered it, or for a withdrawal of the one that withdrew it, keeping that
 * order's values. The members of a formation lose their own such orders. */
void hl_scenario_give_orders(HlScenario *self, const GPtrArray *units, const HlUnitOrder *model);
/* Takes back the withdrawals, or else the other orders, of these units and all within them. */
void hl_scenario_cancel_orders(HlScenario *self, const GPtrArray *units, gboolean withdrawals);

/* A location in the form to store: a place's name stays, and 101 becomes 0101. `inexact` is
 * nullable. Fails with HL_ERROR_BAD_INPUT. Transfer full. */
char *hl_location_tidy(const HlMap *map, const char *text, gboolean *inexact, GError **error);

/* Places or brings in each unit that has no order, as its values `hex` and `arrives` say. Appends
 * messages to `notices`, and gives the number of orders made. */
guint hl_setup_place_from_values(HlSetup *self, GPtrArray *notices);

/* For each node of the map, the index of the side that controls it, or -1. Transfer full. */
int *hl_setup_map_control(const HlSetup *self);
/* Gives the HlNodes to a side, or to nobody if `side` is NULL. */
void hl_setup_paint_control(HlSetup *self, const GArray *nodes, const char *side);
