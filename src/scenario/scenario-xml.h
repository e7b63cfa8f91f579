/* The names that the scenario's reader and writer share. */
#pragma once

#include "scenario/scenario.h"

#define HL_SCENARIO_FORMAT 1

/* Indexed by their enums; NULL for a value that is not written. */
extern const char *const hl_offer_names[HL_OFFER_SAMPLE + 1];
extern const char *const hl_log_start_names[HL_LOG_START_PAPER + 1];
extern const char *const hl_order_kind_names[HL_ORDER_OMIT + 1];

/* NULL-terminated: the attributes that are not values. */
extern const char *const hl_order_attributes[];
extern const char *const hl_no_attributes[];
