/* Values in JSON: whole numbers as integers, fractions as decimals, a blank as null, and turns,
 * rows and hexes by name. */
#pragma once

#include <json-glib/json-glib.h>

#include "formula/value-text.h"

/* Transfer full. */
JsonNode *hl_value_to_json(HlValue value, HlNaming naming);
/* A JSON value as the text that a person would type for it. Transfer full. */
char *hl_json_to_typed_text(JsonNode *node);
