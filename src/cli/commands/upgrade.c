#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/settings.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  HlUpgrade upgrade = {hl_invocation_value(call, "ruleset"), hl_invocation_value(call, "map")};
  g_autoptr(HlReport) report =
      game != NULL ? hl_game_upgrade(game, &upgrade, hl_cli_get_mode(call), error) : NULL;

  if (report != NULL)
    hl_cli_tell(call, game, report);
  return report != NULL;
}

static const HlFlag flags[] = {
    {"ruleset", "RULESET", N_("These rules, rather than the installed ones")},
    {"map", "MAP", N_("This map, rather than the installed one")},
    HL_PREVIEW_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_upgrade = {
    .name = "upgrade",
    .arguments = "GAME",
    .summary = N_("Take a newer ruleset, map or chart cells into a running game"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
