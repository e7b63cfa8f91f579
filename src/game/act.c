/* Doing an action, for one row or many. */
#include <glib/gi18n.h>

#include "game/game-private.h"
#include "game/state/secrets.h"

static gboolean
run_for_row(HlDraft *draft, const HlDeed *deed, HlRunRequest request, gint64 id, GError **error)
{
  const HlType *type = deed->each->type;
  gint64 row = hl_game_translate_row(draft->game, id, type->log);
  g_autofree char *name = hl_game_name_row(draft->game, id);
  g_autoptr(HlArguments) arguments = hl_arguments_copy(deed->arguments);

  if (hl_state_get_shown_row(draft->state, row) == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s has no row “%s”"), type->log->label.name, name);
  hl_arguments_set(arguments, deed->each->label.id, hl_value_row(row));
  request.arguments = arguments;
  if (hl_draft_run(draft, &request, error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static gboolean
last_run_waits(const HlDraft *draft)
{
  return hl_entry_find_detail(draft->entry, draft->n_runs, HL_DETAIL_WAITS) != NULL;
}

static gboolean
do_deed(HlDraft *draft, const HlDeed *deed, GError **error)
{
  const HlProcedure *action = hl_arguments_get_procedure(deed->arguments);
  const char *typed = deed->dice.typed;
  g_autoptr(HlDice) dice = hl_roller_make_dice(&deed->dice, typed == NULL, error);
  HlRunRequest request = {deed->arguments, dice, deed->each == NULL ? typed : NULL,
                          .overrule = deed->overrule};

  if (dice == NULL)
    return FALSE;
  if (action->kind != HL_PROCEDURE_ACTION && action->kind != HL_PROCEDURE_RULING)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not an action"), action->label.id);
  if (deed->each == NULL)
    return hl_draft_run(draft, &request, error) &&
           (last_run_waits(draft) || hl_dice_check_used_up(dice, error));
  for (guint i = 0; i < deed->n_rows; i++) {
    if (!run_for_row(draft, deed, request, deed->rows[i], error))
      return FALSE;
  }
  return hl_dice_check_used_up(dice, error);
}

HlReport *
hl_game_act_all(HlGame *self, const HlDeed *deeds, guint n_deeds, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_ACTION, HL_COMMIT, error);

  if (draft == NULL)
    return NULL;
  for (guint i = 0; i < n_deeds; i++) {
    if (!do_deed(draft, &deeds[i], error))
      return NULL;
  }
  if (draft->n_runs == 0) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("No rows are chosen"));
    return NULL;
  }

  g_autofree char *summary = g_strdup_printf(
      "%s × %u", hl_arguments_get_procedure(deeds[0].arguments)->label.name, draft->n_runs);
  hl_draft_sum_up(draft, summary);
  return hl_game_commit(draft, error);
}

HlReport *
hl_game_act(HlGame *self, const HlDeed *deed, GError **error)
{
  return hl_game_act_all(self, deed, 1, error);
}

HlRuling *
hl_game_try(HlGame *self, const HlArguments *arguments, const char *dice)
{
  g_autoptr(GError) cause = NULL;
  g_autoptr(HlDice) given = hl_roller_make_dice(&(HlRoller){dice}, FALSE, &cause);

  if (given == NULL)
    given = hl_dice_new();

  HlRuling *ruling = hl_state_try(self->state, arguments, given);
  if (cause == NULL && ruling->error == NULL)
    hl_dice_check_used_up(given, &cause);
  if (cause != NULL) {
    g_clear_error(&ruling->error);
    ruling->error = g_steal_pointer(&cause);
    ruling->need.kind = HL_NEED_NOTHING;
    g_array_set_size(ruling->outputs, 0);
  }
  return ruling;
}

const HlInput *
hl_action_find_row_input(const HlProcedure *action, const HlLog *log)
{
  const HlLog *keyed = log != NULL && log->key != NULL ? log->key->type->log : NULL;
  const HlInput *second_best = NULL;

  for (guint i = 0; i < action->inputs->len; i++) {
    const HlInput *input = action->inputs->pdata[i];

    if (input->type->kind != HL_TYPE_ROW)
      continue;
    if (log == NULL || input->type->log == log)
      return input;
    if (second_best == NULL && input->type->log == keyed)
      second_best = input;
  }
  return second_best;
}

GArray *
hl_game_list_offered(HlGame *self, const HlArguments *arguments, const HlInput *input,
                     const GArray *except)
{
  const HlType *type = input->type->kind == HL_TYPE_LIST ? input->type->item : input->type;
  g_autoptr(GArray) rows = hl_game_list_rows(self, type->log);
  g_autoptr(GHashTable) left_out = g_hash_table_new(g_int64_hash, g_int64_equal);
  GArray *offered = hl_ids_new();

  for (guint i = 0; except != NULL && i < except->len; i++)
    g_hash_table_add(left_out, &g_array_index(except, gint64, i));
  for (guint i = 0; i < rows->len; i++) {
    gint64 id = g_array_index(rows, gint64, i);

    if (!g_hash_table_contains(left_out, &id) &&
        hl_arguments_offers(arguments, &self->state->context, input, hl_value_row(id)))
      g_array_append_val(offered, id);
  }
  return offered;
}
