#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(HlReport) report = game != NULL ? hl_game_undo(game, error) : NULL;

  if (report != NULL)
    hl_cli_tell(call, game, report);
  return report != NULL;
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_undo = {
    .name = "undo",
    .arguments = "GAME",
    .summary = N_("Take back the latest entry; the journal keeps it"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
