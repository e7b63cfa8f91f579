#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "exchange/package.h"
#include "scenario/check.h"

static void
tell_of_questions(const HlScenario *scenario, const HlFields *answers)
{
  for (guint i = 0; i < scenario->questions->len; i++) {
    const HlOpeningQuestion *question = scenario->questions->pdata[i];

    if (hl_fields_get(answers, question->id) == NULL)
      hl_print_notice(_("Not given: %s=%s (%s)"), question->id,
                      question->suggested != NULL ? question->suggested : "", question->prompt);
  }
}

static gboolean
tell(const HlInvocation *call, HlGame *game, GError **error)
{
  const HlScenario *scenario = hl_game_get_setup(game)->scenario;
  g_autofree char *path = g_filename_display_name(hl_invocation_argument(call, 0));
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  if (!hl_invocation_wants_json(call)) {
    hl_print(_("Wrote %s"), path);
    if (scenario->provenance != NULL)
      hl_print("%s", scenario->provenance);
    return hl_cli_print_status(game, error);
  }
  hl_json_add_text(json, "game", path);
  hl_json_add_text(json, "scenario", scenario->name);
  hl_cli_add_position(json, game);
  hl_print_json(json_builder_end_object(json));
  return TRUE;
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *name = hl_invocation_value(call, "scenario");
  g_auto(HlFields) answers = {0};
  g_auto(HlFields) options = {0};
  g_auto(HlCliDice) dice = {0};

  if (name == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("say which scenario, with --scenario; see “hexledger-cli list scenarios”"));
  if (!hl_cli_read_values(hl_invocation_arguments(call, 1), &answers, error) ||
      !hl_cli_read_values(hl_invocation_values(call, "option"), &options, error) ||
      !hl_cli_dice_read(&dice, call, error))
    return FALSE;

  HlGameStart start = {
      hl_invocation_value(call, "at"), answers, options, dice.roller.seeded, dice.roller.seed,
      hl_invocation_value(call, "as")};
  g_autoptr(HlSetup) setup = hl_setup_load_any(name, error);
  g_autoptr(HlGame) game = setup != NULL && hl_setup_require_sound(setup, error)
                               ? hl_game_new(hl_invocation_argument(call, 0), setup, &start, error)
                               : NULL;

  if (game == NULL)
    return FALSE;
  tell_of_questions(setup->scenario, &answers);
  return tell(call, game, error);
}

static const HlFlag flags[] = {
    {"scenario", "SCENARIO", N_("A bundled id, or a file")},
    {"at", "TURN", N_("Join a campaign that is under way")},
    HL_OPTION_FLAG,
    HL_SEED_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_new = {
    .name = "new",
    .arguments = "GAME --scenario SCENARIO [QUESTION=VALUE…]",
    .summary = N_("Start a game from a scenario; never overwrites"),
    .least_arguments = 1,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
