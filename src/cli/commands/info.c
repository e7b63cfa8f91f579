#include <glib/gi18n.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/documents/document.h"
#include "cli/output.h"

/* The label of every member that a document's describe() adds, and the values of "kind" and
 * "orientation". */
static const char *const words[] = {
    NC_("info", "About"),
    NC_("info", "Actions"),
    NC_("info", "Attributes"),
    NC_("info", "Boxes"),
    NC_("info", "Chart entries"),
    NC_("info", "Charts"),
    NC_("info", "Columns"),
    NC_("info", "Credit"),
    NC_("info", "Entries"),
    NC_("info", "Events"),
    NC_("info", "First turn"),
    NC_("info", "Formations"),
    NC_("info", "Hexes"),
    NC_("info", "Id"),
    NC_("info", "Kind"),
    NC_("info", "Last turn"),
    NC_("info", "Logs"),
    NC_("info", "Map"),
    NC_("info", "Name"),
    NC_("info", "Note"),
    NC_("info", "Options"),
    NC_("info", "Orientation"),
    NC_("info", "Own ruleset"),
    NC_("info", "Phase"),
    NC_("info", "Phase name"),
    NC_("info", "Places"),
    NC_("info", "Procedures"),
    NC_("info", "Provenance"),
    NC_("info", "Reinforcements"),
    NC_("info", "Rows"),
    NC_("info", "Ruleset"),
    NC_("info", "Scan"),
    NC_("info", "Sheets"),
    NC_("info", "Sides"),
    NC_("info", "Summary"),
    NC_("info", "Terrain"),
    NC_("info", "Traces"),
    NC_("info", "Turn"),
    NC_("info", "Types"),
    NC_("info", "Units"),
    NC_("info", "Unpainted"),
    NC_("info", "Victory conditions"),
    NC_("info", "Withdrawals"),
    NC_("info", "charts"),
    NC_("info", "game"),
    NC_("info", "map"),
    NC_("info", "oob"),
    NC_("info", "package"),
    NC_("info", "recipe"),
    NC_("info", "ruleset"),
    NC_("info", "scenario"),
    NC_("info", "flat"),
    NC_("info", "pointy"),
};

static const char *
translate(const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_str_equal(words[i], word))
      return g_dpgettext2(NULL, "info", words[i]);
  return word;
}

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
  } else if (json_node_get_value_type(value) == G_TYPE_BOOLEAN) {
    g_string_append(text, json_node_get_boolean(value) ? _("yes") : _("no"));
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
  gboolean is_keyword = g_str_equal(name, "kind") || g_str_equal(name, "orientation");

  append_value(text, value);
  if (text->len == 0)
    return;
  hl_text_table_add(table, translate(label));
  hl_text_table_add(table, is_keyword ? translate(text->str) : text->str);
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
