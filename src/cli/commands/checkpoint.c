#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/copies.h"
#include "game/journal.h"

static void
list_checkpoints(const HlInvocation *call, HlGame *game)
{
  g_autoptr(GPtrArray) checkpoints = hl_game_list_checkpoints(game);
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());

  for (guint i = 0; i < checkpoints->len; i++) {
    const HlCheckpoint *checkpoint = checkpoints->pdata[i];
    g_autofree char *turn = hl_game_describe_turn(game, checkpoint->turn);

    json_builder_begin_object(json);
    hl_json_add_text(json, "name", checkpoint->name);
    hl_json_add_text(json, "turn", turn);
    hl_json_add_int(json, "entry", checkpoint->entry);
    json_builder_end_object(json);
    if (!hl_invocation_wants_json(call))
      hl_print("%s  %s", turn, checkpoint->name);
  }
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_array(json));
  else if (checkpoints->len == 0)
    hl_print("%s", _("No checkpoints have been made"));
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gint64 since = game != NULL ? hl_game_get_last_entry(game) : 0;
  const char *name = hl_invocation_argument(call, 1);
  const char *output = hl_invocation_value(call, "output");

  if (game == NULL)
    return FALSE;
  if (output != NULL) {
    if (!hl_game_save_copy(game, output, name, error))
      return FALSE;
    hl_cli_tell_written(call, (const char *[]){output, NULL});
  } else if (name != NULL) {
    return hl_game_add_checkpoint(game, name, error) && hl_cli_tell_since(call, game, since, error);
  } else {
    list_checkpoints(call, game);
  }
  return TRUE;
}

static const HlFlag flags[] = {
    {"output", "FILE", N_("Write a what-if copy from that checkpoint"), 'o'},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_checkpoint = {
    .name = "checkpoint",
    .arguments = "GAME [NAME]",
    .summary = N_("List the checkpoints, make one, or copy the game as it was at one"),
    .least_arguments = 1,
    .most_arguments = 2,
    .flags = flags,
    .run = run,
};
