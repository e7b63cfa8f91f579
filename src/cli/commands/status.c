#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/status.h"

static gboolean
tick(const HlInvocation *call, HlGame *game, GError **error)
{
  g_autoptr(HlStatus) status = hl_game_get_status(game);
  gint64 line = 0;

  if (status->checklist->len == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("this phase has no checklist"));
  if (!hl_invocation_int(call, "tick", 1, status->checklist->len, &line, error))
    return FALSE;

  const HlItem *item = status->checklist->pdata[line - 1];
  return hl_game_tick(game, item->step, !item->ticked, error);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);

  if (game == NULL || (hl_invocation_has(call, "tick") && !tick(call, game, error)))
    return FALSE;
  if (!hl_invocation_wants_json(call))
    return hl_cli_print_status(game, error);

  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  if (!hl_cli_add_status(json, game, error))
    return FALSE;
  hl_print_json(json_builder_end_object(json));
  return TRUE;
}

static const HlFlag flags[] = {
    {"tick", "N", N_("Tick that line of the checklist, or untick it")},
    HL_PAST_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_status = {
    .name = "status",
    .arguments = "GAME",
    .summary = N_("Show the turn, its checklist, what is due and any warnings"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
