#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_auto(HlFields) values = {0};
  g_auto(HlCliDice) dice = {0};
  gint64 entry = 0;
  gint64 number = 0;

  if (game == NULL || !hl_cli_read_entry(call, 1, &entry, error) ||
      !hl_invocation_int(call, "run", 1, G_MAXINT, &number, error) ||
      !hl_cli_dice_read(&dice, call, error) ||
      !hl_cli_read_values(hl_invocation_arguments(call, 2), &values, error))
    return FALSE;

  HlAmendment amendment = {entry,
                           (guint)number,
                           values,
                           dice.typed,
                           hl_invocation_value(call, "turn"),
                           hl_invocation_has(call, "void")};
  g_autoptr(HlReport) report = hl_game_amend(game, &amendment, hl_cli_get_mode(call), error);

  if (report != NULL)
    hl_cli_tell(call, game, report);
  return report != NULL;
}

static const HlFlag flags[] = {
    {"void", NULL, N_("As if it had never happened")},
    {"turn", "TURN", N_("Move it to that turn")},
    {"dice", "LIST", N_("The dice that it really had")},
    {"run", "N", N_("Which of the entry’s runs the values and dice are for")},
    HL_PREVIEW_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_amend = {
    .name = "amend",
    .arguments = "GAME ENTRY [NAME=VALUE…]",
    .summary = N_("Correct, void or backdate an entry, and rerun what followed"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
