/* Changing where a scenario puts its units. */
#pragma once

#include "scenario/setup.h"

/* For each of the units, in the same order, an order that is its alone and may be changed: its
 * withdrawal, or else the order that enters it. A formation's order that covers one of them is
 * first handed down to its units, and a unit with no order gets a new one. Transfer container. */
GPtrArray *hl_setup_claim_orders(HlSetup *self, const GPtrArray *units, gboolean withdrawals);
/* Takes back the withdrawals, or else the other orders, of these units. */
void hl_setup_cancel_orders(HlSetup *self, const GPtrArray *units, gboolean withdrawals);

/* A location in the form to store: a place's name stays, and 101 becomes 0101. `inexact` is
 * nullable. Fails with HL_ERROR_BAD_INPUT. Transfer full. */
char *hl_location_tidy(const HlMap *map, const char *text, gboolean *inexact, GError **error);

/* Places or brings in each unit that has no order, as its values `hex` and `arrives` say. Appends
 * messages to `notices`, and gives the number of orders made. */
guint hl_setup_place_from_values(HlSetup *self, GPtrArray *notices);
