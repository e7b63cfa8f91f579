#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"
#include "game/settings.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gint64 since = game != NULL ? hl_game_get_last_entry(game) : 0;
  g_auto(HlFields) values = {0};
  HlValue hex = HL_BLANK;

  return game != NULL &&
         hl_value_parse(hl_invocation_argument(call, 1), hl_type_simple(HL_TYPE_HEX),
                        hl_game_get_naming(game), &hex, error) &&
         hl_cli_read_values(hl_invocation_arguments(call, 2), &values, error) &&
         hl_game_correct_map(game, (HlNode)hex.integer, &values, error) &&
         hl_cli_tell_since(call, game, since, error);
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_correct = {
    .name = "correct",
    .arguments = "GAME HEX NAME=VALUE…",
    .summary =
        N_("Correct a hex of the game’s map: terrain, coastal, place, port, a region or a feature"),
    .least_arguments = 3,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
