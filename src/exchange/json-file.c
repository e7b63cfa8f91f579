#include "exchange/json-file.h"

#include <math.h>

#include "base/bounds.h"
#include "base/file.h"
#include "rules/json-text.h"

JsonNode *
hl_json_read_file(const char *path, GError **error)
{
  g_autofree char *text = hl_file_read_text(path, HL_MAX_DOCUMENT_BYTES, error);

  return text != NULL ? hl_json_parse_object(text, path, error) : NULL;
}

JsonNode *
hl_json_member(JsonNode *node, const char *name)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT(node)
             ? json_object_get_member(json_node_get_object(node), name)
             : NULL;
}

JsonArray *
hl_json_member_array(JsonNode *node, const char *name)
{
  JsonNode *member = hl_json_member(node, name);

  return member != NULL && JSON_NODE_HOLDS_ARRAY(member) ? json_node_get_array(member) : NULL;
}

char *
hl_json_member_text(JsonNode *node, const char *name)
{
  JsonNode *member = hl_json_member(node, name);

  if (member == NULL || !JSON_NODE_HOLDS_VALUE(member))
    return NULL;
  return json_node_get_value_type(member) == G_TYPE_STRING ? json_node_dup_string(member)
                                                           : json_to_string(member, FALSE);
}

gboolean
hl_json_to_number(JsonNode *node, double *number)
{
  GType type = node != NULL ? json_node_get_value_type(node) : G_TYPE_INVALID;

  if (type != G_TYPE_DOUBLE && type != G_TYPE_INT64)
    return FALSE;
  *number = json_node_get_double(node);
  return isfinite(*number);
}
