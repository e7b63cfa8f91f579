#include <glib/gi18n.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/documents/document.h"
#include "cli/output.h"

static void
append_value(GString *text, JsonNode *value)
{
  if (JSON_NODE_HOLDS_ARRAY(value)) {
    JsonArray *items = json_node_get_array(value);

    for (guint i = 0; i < json_array_get_length(items); i++)
      append_value(g_string_append(text, i > 0 ? ", " : ""), json_array_get_element(items, i));
  } else if (JSON_NODE_HOLDS_OBJECT(value)) {
    g_autoptr(GList) names = json_object_get_members(json_node_get_object(value));

    for (const GList *name = names; name != NULL; name = name->next) {
      g_string_append_printf(text, "%s%s ", name != names ? ", " : "", (const char *)name->data);
      append_value(text, json_object_get_member(json_node_get_object(value), name->data));
    }
  } else if (json_node_get_value_type(value) == G_TYPE_STRING) {
    g_string_append(text, json_node_get_string(value));
  } else if (!JSON_NODE_HOLDS_NULL(value)) {
    g_autofree char *plain = json_to_string(value, FALSE);

    g_string_append(text, plain);
  }
}

static void
add_row(JsonObject *object, const char *name, JsonNode *value, gpointer table)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *label = hl_text_from_id(name);

  append_value(text, value);
  if (text->len == 0)
    return;
  hl_text_table_add(table, label);
  hl_text_table_add(table, text->str);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autofree char *path = NULL;
  const HlDocumentType *type = hl_document_identify(hl_invocation_argument(call, 0), &path, error);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  if (type == NULL)
    return FALSE;
  hl_json_add_text(json, "kind", type->kind);
  if (!type->describe(path, json, error))
    return FALSE;
  json_builder_end_object(json);
  if (hl_invocation_wants_json(call)) {
    hl_print_json(json);
    return TRUE;
  }

  g_autoptr(JsonNode) root = json_builder_get_root(json);
  g_autoptr(HlTextTable) table = hl_text_table_new(2);
  json_object_foreach_member(json_node_get_object(root), add_row, table);
  hl_text_table_print(table);
  return TRUE;
}

const HlCommand hl_command_info = {
    .name = "info",
    .arguments = "FILE",
    .summary = N_("Say what a file holds"),
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
