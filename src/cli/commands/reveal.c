#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"
#include "game/logs.h"
#include "game/settings.h"

static gboolean
reveal(const HlInvocation *call, HlGame *game, GError **error)
{
  gint64 entry = 0;

  if (hl_invocation_has(call, "entry"))
    return hl_invocation_int(call, "entry", 1, G_MAXINT, &entry, error) &&
           hl_game_reveal_entry(game, entry, error);
  if (hl_invocation_argument(call, 1) == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("name a log, or give --entry"));

  const HlLog *log = hl_cli_find_log(game, hl_invocation_argument(call, 1), error);
  g_autofree char *names = g_strjoinv(",", (GStrv)hl_invocation_arguments(call, 2));
  g_autoptr(GArray) rows = log != NULL ? hl_game_select_rows(game, log, names, error) : NULL;

  if (rows != NULL && rows->len == 0 && *names != '\0')
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("No rows are chosen"));
  return rows != NULL &&
         hl_game_reveal_rows(game, log, (const gint64 *)rows->data, rows->len, error);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gint64 since = game != NULL ? hl_game_get_last_entry(game) : 0;

  return game != NULL && reveal(call, game, error) && hl_cli_tell_since(call, game, since, error);
}

static const HlFlag flags[] = {
    {"entry", "N", N_("Reveal this journal entry instead")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_reveal = {
    .name = "reveal",
    .arguments = "GAME LOG [ROWS]",
    .summary = N_("Show everybody a side’s rows until the turn ends, or a secret entry for good"),
    .least_arguments = 1,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
