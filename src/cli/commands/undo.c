/* `undo` and `redo`. */
#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static gboolean
retrace(const HlInvocation *call, HlReport *(*step)(HlGame *, GError **), GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(HlReport) report = game != NULL ? step(game, error) : NULL;

  if (report != NULL)
    hl_cli_tell(call, game, report);
  return report != NULL;
}

static gboolean
undo(const HlInvocation *call, GError **error)
{
  return retrace(call, hl_game_undo, error);
}

static gboolean
redo(const HlInvocation *call, GError **error)
{
  return retrace(call, hl_game_redo, error);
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
    .run = undo,
};

const HlCommand hl_command_redo = {
    .name = "redo",
    .arguments = "GAME",
    .summary = N_("Do again what was last undone"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = redo,
};
