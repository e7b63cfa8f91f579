#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"
#include "game/settings.h"

static void
list_options(const HlInvocation *call, HlGame *game)
{
  const HlContext *context = hl_game_get_context(game);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  g_autoptr(HlTextTable) table = hl_text_table_new(3);

  for (guint i = 0; i < context->ruleset->options->len; i++) {
    const HlOption *option = context->ruleset->options->pdata[i];
    g_autofree char *value = hl_value_format(context->options[i], hl_game_get_naming(game));

    hl_cli_add_value(json, option->label.id, game, context->options[i]);
    hl_text_table_add(table, option->label.id);
    hl_text_table_add(table, value);
    hl_text_table_add(table, option->label.name);
  }
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_object(json));
  else
    hl_text_table_print(table);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gint64 since = game != NULL ? hl_game_get_last_entry(game) : 0;
  g_auto(HlFields) values = {0};

  if (game == NULL || !hl_cli_read_values(hl_invocation_arguments(call, 1), &values, error))
    return FALSE;
  if (values.length > 0)
    return hl_game_set_options(game, &values, error) && hl_cli_tell_since(call, game, since, error);
  list_options(call, game);
  return TRUE;
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_option = {
    .name = "option",
    .arguments = "GAME [ID=VALUE…]",
    .summary = N_("List a game’s optional rules and readings, or change them"),
    .least_arguments = 1,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
