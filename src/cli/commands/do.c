#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/logs.h"

/* A ruling is only journalled. */
static const HlProcedure *
find_action(HlGame *game, const char *id, GError **error)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  const HlProcedure *action = hl_declaration_find(ruleset->procedures, id);

  if (action == NULL)
    action = hl_declaration_require(ruleset->actions, id, _("action"), error);
  if (action == NULL || !action->internal)
    return action;
  hl_fail(error, HL_ERROR_BAD_INPUT, _("only the rules themselves run “%s”"), action->label.id);
  return NULL;
}

/* The first input of a row, or of a list of rows, that has not been given. */
static const HlInput *
find_open_input(const HlArguments *arguments)
{
  const GPtrArray *inputs = hl_arguments_get_procedure(arguments)->inputs;

  for (guint i = 0; i < inputs->len; i++) {
    const HlInput *input = inputs->pdata[i];
    const HlType *type = input->type->kind == HL_TYPE_LIST ? input->type->item : input->type;

    if (type->kind == HL_TYPE_ROW && hl_arguments_get(arguments, input->label.id) == NULL)
      return input;
  }
  return NULL;
}

static GArray *
select_rows(const HlInvocation *call, HlGame *game, const HlArguments *arguments,
            const HlInput *input, GError **error)
{
  const HlLog *log = input->type->kind == HL_TYPE_LIST ? input->type->item->log : input->type->log;
  g_autofree char *each = g_strjoinv(",", (GStrv)hl_invocation_values(call, "each"));
  g_autofree char *except = g_strjoinv(",", (GStrv)hl_invocation_values(call, "except"));
  g_autoptr(GArray) left_out = hl_game_select_rows(game, log, except, error);

  if (left_out == NULL)
    return NULL;
  if (!hl_invocation_has(call, "each"))
    return hl_game_list_offered(game, arguments, input, left_out);

  GArray *rows = hl_game_select_rows(game, log, each, error);
  for (guint i = rows != NULL ? rows->len : 0; i-- > 0;) {
    for (guint j = 0; j < left_out->len; j++) {
      if (g_array_index(left_out, gint64, j) == g_array_index(rows, gint64, i)) {
        g_array_remove_index(rows, i);
        break;
      }
    }
  }
  return rows;
}

/* Gives the rows, which the deed borrows. */
static GArray *
choose_rows(const HlInvocation *call, HlGame *game, HlArguments *arguments, HlDeed *deed,
            GError **error)
{
  const HlInput *input = find_open_input(arguments);

  if (input == NULL) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” has no input left for the rows to go to"),
            hl_arguments_get_procedure(arguments)->label.id);
    return NULL;
  }

  GArray *rows = select_rows(call, game, arguments, input, error);
  if (rows != NULL && input->type->kind == HL_TYPE_LIST) {
    g_auto(HlValue) list = hl_value_list(rows->len);

    for (guint i = 0; i < rows->len; i++)
      list.list->items[i] = hl_value_row(g_array_index(rows, gint64, i));
    hl_arguments_set(arguments, input->label.id, list);
  } else if (rows != NULL) {
    deed->each = input;
    deed->rows = (const gint64 *)rows->data;
    deed->n_rows = rows->len;
  }
  return rows;
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  const HlProcedure *action =
      game != NULL ? find_action(game, hl_invocation_argument(call, 1), error) : NULL;
  g_autoptr(HlArguments) arguments =
      action != NULL ? hl_cli_read_arguments(game, action, hl_invocation_arguments(call, 2), error)
                     : NULL;
  g_auto(HlCliDice) dice = {0};
  g_autoptr(GArray) rows = NULL;
  g_autoptr(GError) cause = NULL;

  if (arguments == NULL || !hl_cli_dice_read(&dice, call, error))
    return FALSE;

  HlDeed deed = {arguments, dice.roller, hl_invocation_has(call, "overrule")};
  if ((hl_invocation_has(call, "each") || hl_invocation_has(call, "all") ||
       hl_invocation_has(call, "except")) &&
      (rows = choose_rows(call, game, arguments, &deed, error)) == NULL)
    return FALSE;

  HlReport *report = hl_game_act(game, &deed, &cause);
  if (report != NULL)
    return hl_cli_see_through(call, game, report, error);
  return hl_fail(error, cause->code,
                 cause->code == HL_ERROR_WARNING ? _("%s\nTo do it anyway, add --overrule") : "%s",
                 cause->message);
}

static const HlFlag flags[] = {
    HL_DICE_FLAGS,
    {"overrule", NULL, N_("Do it although a rule objects")},
    {"each", "ROWS", N_("Do it for each of these rows and groups, between commas")},
    {"all", NULL, N_("Do it for every row that it is offered for")},
    {"except", "ROWS", N_("Do it for all but these rows and groups")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_do = {
    .name = "do",
    .arguments = "GAME ACTION [NAME=VALUE…]",
    .summary = N_("Do an action, for one row or many"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
