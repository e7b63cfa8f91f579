#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/logs.h"

static void
add_label(JsonBuilder *json, HlGame *game, const HlProcedure *action)
{
  hl_json_add_text(json, "id", action->label.id);
  hl_json_add_text(json, "name", action->label.name);
  hl_json_add_text(json, "rule", action->label.rule);
  hl_json_add_text(json, "log", action->log != NULL ? action->log->label.id : NULL);
  hl_json_add_bool(json, "on-paper", action->log != NULL && !hl_game_keeps_log(game, action->log));
}

static void
print_list(const char *heading, const GPtrArray *procedures)
{
  g_autoptr(HlTextTable) table = hl_text_table_new(5);

  for (guint i = 0; i < procedures->len; i++) {
    const HlProcedure *action = procedures->pdata[i];

    if (action->internal)
      continue;
    hl_text_table_add(table, NULL);
    hl_text_table_add(table, action->label.id);
    hl_text_table_add(table, action->log != NULL ? action->log->label.id : NULL);
    hl_text_table_add(table, action->label.rule);
    hl_text_table_add(table, action->label.name);
  }
  if (procedures->len > 0)
    hl_print("%s", heading);
  hl_text_table_print(table);
}

static void
list(const HlInvocation *call, HlGame *game)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());

  if (!hl_invocation_wants_json(call)) {
    print_list(_("Actions, for “do”"), ruleset->actions);
    print_list(_("Traces, for “trace”"), ruleset->traces);
    return;
  }
  for (guint i = 0; i < ruleset->actions->len; i++) {
    const HlProcedure *action = ruleset->actions->pdata[i];

    if (action->internal)
      continue;
    add_label(json_builder_begin_object(json), game, action);
    json_builder_end_object(json);
  }
  hl_print_json(json_builder_end_array(json));
}

static gboolean
describe(const HlInvocation *call, HlGame *game, const char *id, GError **error)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  const HlProcedure *action =
      hl_cli_find_procedure(ruleset->actions, ruleset->traces, id, _("action"), error);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  const HlContext *context = hl_game_get_context(game);

  if (action == NULL)
    return hl_cli_point_to(error, "actions", hl_invocation_argument(call, 0), NULL);
  if (hl_invocation_wants_json(call)) {
    add_label(json, game, action);
    hl_cli_add_signature(json, action, context);
    hl_print_json(json_builder_end_object(json));
    return TRUE;
  }
  hl_print("%s", action->label.name);
  if (action->label.help != NULL)
    hl_print("%s", action->label.help);
  hl_cli_print_signature(action, context);
  return TRUE;
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  const char *id = hl_invocation_argument(call, 1);

  if (game != NULL && id == NULL)
    list(call, game);
  return game != NULL && (id == NULL || describe(call, game, id, error));
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_actions = {
    .name = "actions",
    .arguments = "GAME [ACTION]",
    .summary = N_("List the actions and traces, or show what one takes"),
    .least_arguments = 1,
    .most_arguments = 2,
    .flags = flags,
    .run = run,
};
