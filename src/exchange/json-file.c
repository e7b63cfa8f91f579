#include "exchange/json-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"

/* json-glib recurses without a limit of its own. It also takes comments and single quotes, behind
 * which brackets could hide from this count. */
static gboolean
is_shallow(const char *text, gsize size)
{
  gboolean quoted = FALSE;
  int depth = 0;

  for (gsize i = 0; i < size && depth <= HL_MAX_XML_DEPTH; i++)
    if (quoted && text[i] == '\\')
      i++;
    else if (text[i] == '"')
      quoted = !quoted;
    else if (quoted)
      continue;
    else if (text[i] == '\'' || text[i] == '/' || text[i] == '#')
      return FALSE;
    else
      depth +=
          (text[i] == '[' || text[i] == '{') - (depth > 0 && (text[i] == ']' || text[i] == '}'));
  return depth <= HL_MAX_XML_DEPTH;
}

JsonNode *
hl_json_read_file(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);
  g_autoptr(JsonParser) parser = json_parser_new_immutable();
  gsize size = 0;

  if (bytes == NULL)
    return NULL;

  const char *text = g_bytes_get_data(bytes, &size);
  if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
    text += 3;
    size -= 3;
  }
  if (size > 0 && is_shallow(text, size) &&
      json_parser_load_from_data(parser, text, (gssize)size, NULL) &&
      json_parser_get_root(parser) != NULL && JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser)))
    return json_node_ref(json_parser_get_root(parser));
  hl_fail_at(error, (HlSource){g_intern_string(path), json_parser_get_current_line(parser)},
             _("this is not a JSON object in UTF-8"));
  return NULL;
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
