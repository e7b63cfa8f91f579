/* Reading JSON that a stranger may have written. */
#pragma once

#include <json-glib/json-glib.h>

/* The root, which is an object. Transfer full. */
JsonNode *hl_json_read_file(const char *path, GError **error);
/* Each gives NULL unless `node`, which is nullable, is an object with such a member. */
JsonNode *hl_json_member(JsonNode *node, const char *name);
JsonArray *hl_json_member_array(JsonNode *node, const char *name);
/* A number or a boolean is given as text too. Transfer full. */
char *hl_json_member_text(JsonNode *node, const char *name);
/* FALSE unless `node`, which is nullable, is a finite number. */
gboolean hl_json_to_number(JsonNode *node, double *number);
