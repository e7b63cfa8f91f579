/* Parsing JSON that a stranger may have written. */
#pragma once

#include <json-glib/json-glib.h>

/* The root, which is an object. `file` names it in messages, and is nullable. Transfer full. */
JsonNode *hl_json_parse_object(const char *text, const char *file, GError **error);
