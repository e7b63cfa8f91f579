#include "rules/value-json.h"

JsonNode *
hl_value_to_json(HlValue value, HlNaming naming)
{
  JsonNode *node = json_node_alloc();

  if (hl_value_is_blank(value))
    return json_node_init_null(node);
  if (value.kind == HL_VALUE_BOOL)
    return json_node_init_boolean(node, value.integer != 0);
  if (value.kind == HL_VALUE_NUMBER)
    return value.denominator == 1 ? json_node_init_int(node, value.integer)
                                  : json_node_init_double(node, hl_value_to_double(value));
  if (value.kind != HL_VALUE_LIST) {
    g_autofree char *text = hl_value_format(value, naming);

    return json_node_init_string(node, text);
  }

  g_autoptr(JsonArray) items = json_array_sized_new(value.list->length);
  for (guint i = 0; i < value.list->length; i++)
    json_array_add_element(items, hl_value_to_json(value.list->items[i], naming));
  return json_node_init_array(node, items);
}

static char *
join_items(JsonArray *items)
{
  g_autoptr(GArray) texts = hl_value_array_new();
  GString *joined = g_string_new(NULL);

  for (guint i = 0; i < json_array_get_length(items); i++) {
    JsonNode *item = json_array_get_element(items, i);
    g_autofree char *text = hl_json_to_typed_text(item);

    /* A list of one text comes out quoted, if it has to be. */
    hl_value_array_add(texts, hl_value_text(text));
    g_auto(HlValue) alone = hl_value_list_take(texts);
    g_autofree char *quoted = hl_value_format(alone, (HlNaming){0});
    g_string_append_printf(joined, JSON_NODE_HOLDS_ARRAY(item) ? "%s[%s]" : "%s%s",
                           i > 0 ? "," : "", JSON_NODE_HOLDS_ARRAY(item) ? text : quoted);
  }
  return g_string_free(joined, FALSE);
}

char *
hl_json_to_typed_text(JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (JSON_NODE_HOLDS_ARRAY(node))
    return join_items(json_node_get_array(node));
  if (JSON_NODE_HOLDS_NULL(node))
    return g_strdup("");
  if (json_node_get_value_type(node) == G_TYPE_STRING)
    return json_node_dup_string(node);
  if (json_node_get_value_type(node) == G_TYPE_DOUBLE)
    return g_strdup(g_ascii_formatd(number, sizeof number, "%.12g", json_node_get_double(node)));
  return json_to_string(node, FALSE);
}
