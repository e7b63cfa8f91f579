#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  g_autoptr(GError) cause = NULL;

  if (game == NULL)
    return FALSE;
  if (!hl_game_verify(game, &cause))
    return hl_cli_fail_with_backup(hl_invocation_argument(call, 0), cause, error);

  long count = (long)hl_game_get_last_entry(game);
  hl_json_add_bool(json, "ok", TRUE);
  hl_json_add_int(json, "entries", count);
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_object(json));
  else
    hl_print(ngettext("The logs agree with the journal’s %ld entry",
                      "The logs agree with the journal’s %ld entries", count),
             count);
  return TRUE;
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_verify = {
    .name = "verify",
    .arguments = "GAME",
    .summary = N_("Replay the journal, and compare the result with the logs"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
