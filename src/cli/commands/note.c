#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gint64 since = game != NULL ? hl_game_get_last_entry(game) : 0;
  g_autofree char *text = g_strjoinv(" ", (GStrv)hl_invocation_arguments(call, 1));

  return game != NULL && hl_game_note(game, text, error) &&
         hl_cli_tell_since(call, game, since, error);
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_note = {
    .name = "note",
    .arguments = "GAME TEXT",
    .summary = N_("Write a note in the journal; with --as, that side’s secret"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
