#include <glib/gi18n.h>

#include "cli/ruling-io.h"

static void
add_label(JsonBuilder *json, const HlProcedure *procedure)
{
  hl_json_add_text(json, "id", procedure->label.id);
  hl_json_add_text(json, "name", procedure->label.name);
  hl_json_add_text(json, "rule", procedure->label.rule);
  hl_json_add_text(json, "topic", procedure->topic);
}

static void
list_all(const HlInvocation *call, const HlRuleset *ruleset)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());
  g_autoptr(HlTextTable) table = hl_text_table_new(3);

  for (guint i = 0; i < ruleset->procedures->len; i++) {
    const HlProcedure *procedure = ruleset->procedures->pdata[i];

    if (procedure->internal)
      continue;
    add_label(json_builder_begin_object(json), procedure);
    json_builder_end_object(json);
    hl_text_table_add(table, procedure->label.id);
    hl_text_table_add(table, procedure->label.name);
    hl_text_table_add(table, procedure->label.rule);
  }
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_array(json));
  else
    hl_text_table_print(table);
}

static void
show_one(const HlInvocation *call, const HlProcedure *procedure, const HlContext *context)
{
  const HlLabel *label = &procedure->label;

  if (!hl_invocation_wants_json(call)) {
    hl_print(label->rule != NULL ? "%s  [%s]" : "%s", label->name, label->rule);
    if (label->help != NULL)
      hl_print("%s", label->help);
    hl_cli_print_signature(procedure, context);
    return;
  }

  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  add_label(json, procedure);
  hl_json_add_text(json, "help", label->help);
  hl_cli_add_signature(json, procedure, context);
  hl_print_json(json_builder_end_object(json));
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(hl_invocation_argument(call, 0), error);
  const char *id = hl_invocation_argument(call, 1);

  if (ruleset == NULL)
    return FALSE;
  if (id == NULL) {
    list_all(call, ruleset);
    return TRUE;
  }

  const HlProcedure *procedure =
      hl_cli_find_procedure(ruleset->procedures, NULL, id, _("procedure"), error);

  if (procedure == NULL)
    return hl_cli_point_to(error, "procedures", hl_invocation_argument(call, 0), NULL);
  show_one(call, procedure, &(HlContext){ruleset});
  return TRUE;
}

const HlCommand hl_command_procedures = {
    .name = "procedures",
    .arguments = "RULESET [PROCEDURE]",
    .summary = N_("List a ruleset’s procedures, or one’s inputs and outputs"),
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
