#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "ledger/backup.h"

#define MOST_TURNS 10000

/* Each turn is an entry of its own. Those before a failure stand, and are told. */
static gboolean
take_strides(const HlInvocation *call, HlGame *game, gint64 turns, GPtrArray *reports,
             GError **error)
{
  g_auto(HlCliDice) dice = {0};

  if (!hl_cli_dice_read(&dice, call, error))
    return FALSE;

  HlAdvance advance = {
      .stride = hl_invocation_has(call, "phase") ? HL_STRIDE_PHASE : HL_STRIDE_TURN,
      .automatic = hl_invocation_has(call, "auto"),
      .dice = dice.roller,
      .overrule = hl_invocation_has(call, "overrule"),
  };

  for (gint64 left = turns; left > 0; left--, advance.dice.seed++) {
    advance.skip_backup = left > HL_BACKUPS_KEPT;

    HlReport *report = hl_game_advance(game, &advance, hl_cli_get_mode(call), error);
    if (report == NULL)
      return FALSE;
    g_ptr_array_add(reports, report);
  }
  return TRUE;
}

static void
tell(const HlInvocation *call, HlGame *game, const GPtrArray *reports)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  if (!hl_invocation_wants_json(call)) {
    for (guint i = 0; i < reports->len; i++)
      hl_cli_tell(call, game, reports->pdata[i]);
    if (hl_cli_get_mode(call) == HL_COMMIT)
      hl_cli_print_status(game, NULL);
    return;
  }
  hl_cli_add_position(json, game);
  hl_json_begin_array(json, "entries");
  for (guint i = 0; i < reports->len; i++) {
    hl_cli_add_report(json_builder_begin_object(json), game, reports->pdata[i]);
    json_builder_end_object(json);
  }
  hl_print_json(json_builder_end_object(json_builder_end_array(json)));
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)hl_report_free);
  gint64 turns = 1;

  if (!hl_invocation_int(call, "turns", 1, MOST_TURNS, &turns, error))
    return FALSE;
  if (turns > 1 && (hl_invocation_has(call, "phase") || hl_invocation_has(call, "preview") ||
                    hl_invocation_has(call, "dice")))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("--turns goes with none of --phase, --preview and --dice"));

  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gboolean arrived = game != NULL && take_strides(call, game, turns, reports, error);

  if (reports->len > 0)
    tell(call, game, reports);
  return arrived;
}

static const HlFlag flags[] = {
    {"turns", "N", N_("How many turns")},
    {"phase", NULL, N_("Only to the next phase with something to do")},
    {"auto", NULL, N_("Roll what can be rolled; open questions stay on the due list")},
    HL_DICE_FLAGS,
    {"overrule", NULL, N_("Play on after the scenario’s last turn")},
    HL_PREVIEW_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_advance = {
    .name = "advance",
    .arguments = "GAME",
    .summary = N_("Move on one turn, several, or to the next phase with something to do"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
