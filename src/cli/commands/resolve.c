#include <glib/gi18n.h>

#include "cli/question.h"

/* FALSE if there is no terminal, or the user gives up. */
static gboolean
ask_for_cell(HlQuestion *question, const HlRuling *ruling)
{
  const HlNeed *need = &ruling->need;
  g_autofree char *prompt = g_strdup_printf(
      *need->address == '@' ? _("%s. Type them, with commas between:") : _("%s. What does it say?"),
      ruling->error->message);

  for (;;) {
    g_autofree char *reply = hl_cli_ask(prompt);
    g_autoptr(GError) error = NULL;

    if (reply == NULL)
      return FALSE;
    gboolean fits = hl_charts_set(question->charts, need->chart, need->address, reply, &error);
    if (!fits || !hl_charts_remember(question->ruleset, need->chart, need->address, reply, &error))
      hl_print_notice("%s", error->message);
    if (fits)
      return TRUE;
  }
}

static gboolean
explain_need(const HlInvocation *call, const HlRuling *ruling, GError **error)
{
  const HlNeed *need = &ruling->need;
  g_autoptr(GString) message = g_string_new(ruling->error->message);
  g_autofree char *dice = hl_ruling_format_dice(ruling);
  g_autofree char *ruleset = hl_cli_quote(hl_invocation_argument(call, 0));

  g_string_append_printf(message, _("\nGive it with: hexledger-cli chart %s %s --set \"%s=%s\""),
                         ruleset, need->chart->label.id, need->address,
                         *need->address == '@' ? "A,B,C" : "VALUE");
  if (need->id != NULL)
    g_string_append_printf(message, _("\nOr type the result, by adding: %s=VALUE"), need->id);
  if (*dice != '\0')
    g_string_append_printf(message, _("\nThe dice so far were: %s"), dice);
  return hl_fail(error, HL_ERROR_NEEDS_ANSWER, "%s", message->str);
}

/* Those of --dice, or else a generator. */
static HlDice *
read_dice(const HlInvocation *call, GError **error)
{
  g_autoptr(HlDice) dice = hl_dice_new();
  gint64 seed = 0;

  if (!hl_invocation_int(call, "seed", -G_MAXINT64, G_MAXINT64, &seed, error))
    return NULL;
  for (const char *const *given = hl_invocation_values(call, "dice"); *given != NULL; given++)
    if (!hl_dice_add(dice, *given, error))
      return NULL;
  if (hl_invocation_has(call, "dice"))
    return g_steal_pointer(&dice);
  if (hl_invocation_has(call, "seed"))
    hl_dice_use_seed(dice, (guint64)seed);
  else
    hl_dice_use_generator(dice);
  return g_steal_pointer(&dice);
}

/* The dice already thrown stand while cells are asked for. */
static HlRuling *
rule(HlQuestion *question, const HlInvocation *call, GError **error)
{
  g_autofree char *thrown = g_strdup("");

  for (;;) {
    g_autoptr(HlDice) dice = read_dice(call, error);

    if (dice == NULL)
      return NULL;
    if (!hl_invocation_has(call, "dice") && !hl_invocation_has(call, "seed"))
      hl_dice_add(dice, thrown, NULL);

    g_autoptr(HlRuling) ruling = hl_ruling_run(question->arguments, &question->context, dice);
    if (ruling->error == NULL)
      return hl_dice_check_used_up(dice, error) ? g_steal_pointer(&ruling) : NULL;
    if (ruling->need.kind != HL_NEED_CELL) {
      g_propagate_error(error, g_steal_pointer(&ruling->error));
      return NULL;
    }
    if (!ask_for_cell(question, ruling)) {
      explain_need(call, ruling, error);
      return NULL;
    }
    g_free(thrown);
    thrown = hl_ruling_format_dice(ruling);
  }
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_auto(HlQuestion) question = {0};
  g_autoptr(HlRuling) ruling =
      hl_question_read(&question, call, error) ? rule(&question, call, error) : NULL;

  if (ruling == NULL)
    return hl_question_advise(&question, call, error);
  if (!hl_invocation_wants_json(call)) {
    g_autofree char *text = hl_ruling_describe(ruling, &question.context);

    hl_print("%s", text);
    return TRUE;
  }

  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  hl_cli_add_ruling(json, ruling, hl_context_get_naming(&question.context));
  hl_print_json(json_builder_end_object(json));
  return TRUE;
}

static const HlFlag flags[] = {HL_DICE_FLAGS, HL_OPTION_FLAG, {NULL}};

const HlCommand hl_command_resolve = {
    .name = "resolve",
    .arguments = "RULESET PROCEDURE [NAME=VALUE…]",
    .summary = N_("Make one ruling, and show its working"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
