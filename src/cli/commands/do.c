#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/logs.h"

/* A ruling is only journalled. */
static const HlProcedure *
find_action(const HlInvocation *call, HlGame *game, GError **error)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  const HlProcedure *action = hl_cli_find_procedure(
      ruleset->actions, ruleset->procedures, hl_invocation_argument(call, 1), _("action"), error);

  if (action == NULL)
    hl_cli_point_to(error, "actions", hl_invocation_argument(call, 0), NULL);
  else if (!action->internal)
    return action;
  else
    hl_fail(error, HL_ERROR_BAD_INPUT, _("only the rules themselves run “%s”"), action->label.id);
  return NULL;
}

/* The input's log, if a name is enough to add a row to it; otherwise NULL. */
static const HlLog *
find_addable_log(const HlArguments *arguments, const char *id)
{
  const HlType *type = hl_arguments_get_type(arguments, id);
  const HlLog *log = type != NULL ? type->log : NULL;

  return log != NULL && log->key != NULL && log->key->type->kind == HL_TYPE_TEXT ? log : NULL;
}

/* `except` lists ids, and is NULL-terminated. */
static gboolean
parse_values(HlGame *game, HlArguments *arguments, const HlFields *values,
             const char *const *except, GError **error)
{
  for (guint i = 0; i < values->length; i++) {
    const HlNamedText *given = &values->items[i];
    g_autoptr(GError) cause = NULL;

    if (g_strv_contains(except, given->name) ||
        hl_arguments_parse(arguments, hl_game_get_context(game), given->name, given->text, &cause))
      continue;
    if (*given->text == '\0' || find_addable_log(arguments, given->name) == NULL)
      return hl_fail(error, cause->code, "%s", cause->message);
    return hl_fail(error, cause->code, _("%s\nIf it is new, give: --add %s"), cause->message,
                   given->name);
  }
  return TRUE;
}

/* The rows that --add names, as an entry of their own. Those that exist are left alone. */
static gboolean
add_rows(const HlInvocation *call, HlGame *game, const HlArguments *arguments,
         const HlFields *values, GError **error)
{
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(HlEdit));

  for (const char *const *id = hl_invocation_values(call, "add"); *id != NULL; id++) {
    HlEdit edit = {find_addable_log(arguments, *id), .name = hl_fields_get(values, *id)};

    if (edit.log == NULL || edit.name == NULL || *edit.name == '\0')
      return hl_fail(error, HL_ERROR_BAD_INPUT,
                     _("--add: “%s” is not an input that is given the name of a row"), *id);
    g_array_append_val(edits, edit);
  }

  g_autoptr(HlReport) report =
      hl_game_edit(game, (const HlEdit *)edits->data, edits->len, HL_COMMIT, error);

  if (report != NULL && report->id != 0 && !hl_invocation_wants_json(call))
    hl_cli_tell(call, game, report);
  return report != NULL;
}

/* No row is added until every other value has been read. */
static HlArguments *
read_arguments(const HlInvocation *call, HlGame *game, GError **error)
{
  const HlProcedure *action = find_action(call, game, error);
  g_autoptr(HlArguments) arguments = action != NULL ? hl_arguments_new(action) : NULL;
  g_auto(HlFields) values = {0};

  if (action == NULL || !hl_cli_read_values(hl_invocation_arguments(call, 2), &values, error) ||
      !parse_values(game, arguments, &values, hl_invocation_values(call, "add"), error))
    return NULL;
  if (hl_invocation_has(call, "add") &&
      (!add_rows(call, game, arguments, &values, error) ||
       !parse_values(game, arguments, &values, (const char *[]){NULL}, error)))
    return NULL;
  return g_steal_pointer(&arguments);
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

/* Passes the cause on, with a way forward if there is one. */
static gboolean
refuse(const HlInvocation *call, HlGame *game, const HlDeed *deed, const GError *cause,
       GError **error)
{
  if (cause->code == HL_ERROR_WARNING)
    return hl_fail(error, cause->code, _("%s\nTo do it anyway, add --overrule"), cause->message);

  g_autoptr(HlRuling) tried = deed->each == NULL ? hl_game_try(game, deed->arguments, NULL) : NULL;

  hl_fail(error, cause->code, "%s", cause->message);
  return tried != NULL && tried->need.kind == HL_NEED_INPUT &&
         hl_cli_point_to(error, "actions", hl_invocation_argument(call, 0),
                         tried->procedure->label.id, NULL);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_auto(HlCliDice) dice = {0};
  g_autoptr(HlArguments) arguments = game != NULL && hl_cli_dice_read(&dice, call, error)
                                         ? read_arguments(call, game, error)
                                         : NULL;
  g_autoptr(GArray) rows = NULL;
  g_autoptr(GError) cause = NULL;

  if (arguments == NULL)
    return FALSE;

  HlDeed deed = {arguments, dice.roller, hl_invocation_has(call, "overrule")};
  if ((hl_invocation_has(call, "each") || hl_invocation_has(call, "all") ||
       hl_invocation_has(call, "except")) &&
      (rows = choose_rows(call, game, arguments, &deed, error)) == NULL)
    return FALSE;

  HlReport *report = hl_game_act(game, &deed, &cause);
  if (report != NULL)
    return hl_cli_see_through(call, game, report, error);
  return refuse(call, game, &deed, cause, error);
}

static const HlFlag flags[] = {
    HL_DICE_FLAGS,
    {"overrule", NULL, N_("Do it although a rule objects")},
    {"add", "INPUT", N_("First add the row that this input names, if the game lacks it")},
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
