#include <glib/gi18n.h>

#include "game/game-private.h"
#include "game/rows.h"
#include "game/secrets.h"
#include "game/tasks.h"
#include "game/turns.h"
#include "ledger/backup.h"

/* Acting */

static gboolean
run_for_row(HlDraft *draft, const HlDeed *deed, HlAttempt attempt, gint64 id, GError **error)
{
  const HlType *type = deed->each->type;
  gint64 row = hl_game_translate_row(draft->game, id, type->log);
  g_autofree char *name = hl_game_name_row(draft->game, id);
  g_autoptr(HlArguments) arguments = hl_arguments_copy(deed->arguments);

  if (hl_state_get_shown_row(draft->state, row) == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s has no row “%s”"), type->log->label.name, name);
  hl_arguments_set(arguments, deed->each->label.id, hl_value_row(row));
  attempt.arguments = arguments;
  if (hl_draft_run(draft, &attempt, error))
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
  HlAttempt attempt = {deed->arguments, dice, deed->each == NULL ? typed : NULL,
                       .overrule = deed->overrule};

  if (dice == NULL)
    return FALSE;
  if (action->kind != HL_PROCEDURE_ACTION && action->kind != HL_PROCEDURE_RULING)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not an action"), action->label.id);
  if (deed->each == NULL)
    return hl_draft_run(draft, &attempt, error) &&
           (last_run_waits(draft) || hl_dice_check_used_up(dice, error));
  for (guint i = 0; i < deed->n_rows; i++) {
    if (!run_for_row(draft, deed, attempt, deed->rows[i], error))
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

/* Tasks */

void
hl_task_free(HlTask *self)
{
  g_free(self->id);
  g_free(self->title);
  hl_arguments_free(self->arguments);
  g_free(self->dice);
  g_free(self);
}

static gboolean
check_task(const HlState *state, const char *id, GError **error)
{
  return (hl_tasks_get(state, id, "action") != NULL && hl_tasks_is_shown(state, id)) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("That task is no longer open"));
}

HlTask *
hl_game_get_task(HlGame *self, const char *id, GError **error)
{
  HlState *state = self->state;
  HlArguments *arguments = check_task(state, id, NULL) ? hl_tasks_load_arguments(state, id) : NULL;

  if (arguments == NULL) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("That task is no longer open"));
    return NULL;
  }

  const char *title = hl_tasks_get(state, id, "title");
  const char *dice = hl_tasks_get(state, id, "dice");
  HlTask *task = g_new0(HlTask, 1);

  *task = (HlTask){
      .id = g_strdup(id),
      .entry = hl_stored_int(hl_tasks_get(state, id, "entry")),
      .turn = hl_stored_int(hl_tasks_get(state, id, "turn")),
      .title = g_strdup(title != NULL ? title : id),
      .arguments = arguments,
      .dice = g_strdup(dice != NULL ? dice : ""),
  };
  return task;
}

GPtrArray *
hl_game_list_tasks(HlGame *self, gint64 entry)
{
  GPtrArray *tasks = g_ptr_array_new_with_free_func((GDestroyNotify)hl_task_free);
  g_auto(GStrv) ids = hl_tasks_list(self->state);

  for (guint i = 0; ids[i] != NULL; i++) {
    HlTask *task = entry == 0 || hl_stored_int(hl_tasks_get(self->state, ids[i], "entry")) == entry
                       ? hl_game_get_task(self, ids[i], NULL)
                       : NULL;

    if (task != NULL)
      g_ptr_array_add(tasks, task);
  }
  return tasks;
}

/* Gives the chart and address through `filled`, to be remembered once the entry is safe. */
static gboolean
fill_cell(HlState *state, const char *task, const HlAnswer *answer, HlChartEntry *filled,
          GError **error)
{
  const char *id = hl_tasks_get(state, task, "chart");
  const char *wanted = hl_tasks_get(state, task, "address");
  const HlChart *chart = id != NULL ? hl_declaration_find(state->ruleset->charts, id) : NULL;

  if (chart == NULL || wanted == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This entry is not waiting for a chart cell"));

  g_autoptr(HlCharts) charts = hl_charts_copy(state->charts);

  filled->chart = g_strdup(id);
  filled->address = g_strdup(answer->address != NULL ? answer->address : wanted);
  if (!hl_charts_set(charts, chart, filled->address, answer->cell, error))
    return FALSE;
  if (answer->address != NULL && *wanted != '@' &&
      !hl_charts_address_covers(charts, chart, answer->address, wanted))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s does not cover the cell that is wanted, %s"),
                   answer->address, wanted);
  hl_opening_take_charts(state, charts, TRUE);
  return TRUE;
}

static gboolean
answer_tasks(HlDraft *draft, const char *const *tasks, const HlAnswer *answer, HlChartEntry *filled,
             GError **error)
{
  HlState *state = draft->state;
  guint count = g_strv_length((GStrv)tasks);

  if (count == 0 || (count > 1 && answer->dice.typed != NULL))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   count == 0 ? _("Nothing is waiting for an answer")
                              : _("Dice from the table go to one task at a time"));
  for (guint i = 0; i < count; i++) {
    if (!check_task(state, tasks[i], error))
      return FALSE;
  }
  draft->entry->target =
      CLAMP(hl_stored_int(hl_tasks_get(state, tasks[0], "entry")), 0, draft->entry->id - 1);
  if (answer->cell != NULL && !fill_cell(state, tasks[0], answer, filled, error))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (!hl_tasks_resume(draft, tasks[i], &answer->values, &answer->dice,
                         answer->dice.typed == NULL, HL_RUN_FOR_PLAYER, error))
      return FALSE;
  }

  g_autofree char *summary =
      g_strdup_printf(ngettext("Went on with %u task", "Went on with %u tasks", count), count);
  hl_draft_sum_up(draft, summary);
  if (answer->cell == NULL)
    return TRUE;
  hl_rows_complete_all(state);
  return hl_tasks_retry(draft, NULL, error);
}

HlReport *
hl_game_answer(HlGame *self, const char *const *tasks, const HlAnswer *answer, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_ANSWER, HL_COMMIT, error);
  HlChartEntry filled = {0};
  HlReport *report = draft != NULL && answer_tasks(draft, tasks, answer, &filled, error)
                         ? hl_game_commit(draft, error)
                         : NULL;

  if (report != NULL && filled.chart != NULL && hl_game_get_path(self) != NULL) {
    HlRuleset *ruleset = self->state->ruleset;

    hl_charts_remember(ruleset, hl_declaration_find(ruleset->charts, filled.chart), filled.address,
                       answer->cell, NULL);
  }
  g_free(filled.chart);
  g_free(filled.address);
  return report;
}

gboolean
hl_game_dismiss(HlGame *self, const char *const *tasks, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  guint count = g_strv_length((GStrv)tasks);

  if (draft == NULL)
    return FALSE;
  hl_draft_set_text(draft, ngettext("Dismissed %u task", "Dismissed %u tasks", count), count);
  for (guint i = 0; i < count; i++) {
    const char *secret = g_intern_string(hl_tasks_get(state, tasks[i], HL_CELL_SECRET));
    const char *title = hl_tasks_get(state, tasks[i], "title");

    if (!check_task(state, tasks[i], error))
      return FALSE;
    if (count == 1 && title != NULL) {
      hl_draft_set_text(draft, _("Dismissed: %s"), title);
      draft->entry->secret = secret;
    }
    hl_draft_add(draft, HL_DETAIL_DISMISS, NULL, tasks[i], secret);
    hl_rows_erase(state, HL_LOG_TASKS, tasks[i]);
  }
  return hl_game_finish(draft, error);
}

/* Advancing */

static gboolean
travel(HlDraft *draft, const HlAdvance *advance, GError **error)
{
  HlState *state = draft->state;
  gboolean may_roll = draft->mode == HL_COMMIT;
  gboolean has_typed = advance->dice.typed != NULL;
  g_autoptr(HlDice) table =
      hl_roller_make_dice(&advance->dice, may_roll && advance->automatic, error);
  g_autoptr(HlDice) own = may_roll && !advance->automatic && !has_typed
                              ? hl_roller_make_dice(&advance->dice, TRUE, NULL)
                              : NULL;
  HlJourney journey = {advance->stride, advance->turn, advance->phase, table, own};

  if (advance->stride != HL_STRIDE_TO)
    journey.turn = advance->overrule ? HL_NEVER : state->edition->last_turn;
  return table != NULL &&
         (!advance->automatic || !may_roll || hl_tasks_retry(draft, &advance->dice, error)) &&
         hl_turns_travel(draft, &journey, error) &&
         (!may_roll || hl_dice_check_used_up(table, error));
}

static void
back_up(HlGame *self, HlReport *report)
{
  g_autofree char *turn = hl_game_format_turn(self, self->state->turn);
  g_autoptr(GError) cause = NULL;

  if (!hl_backup_make(self->state->archive->ledger, turn, &cause))
    g_ptr_array_add(report->notices,
                    g_strdup_printf(_("The game is saved, but not backed up: %s"), cause->message));
}

HlReport *
hl_game_advance(HlGame *self, const HlAdvance *advance, HlCommitMode mode, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_ADVANCE, mode, error);
  const HlPhase *from = draft != NULL ? hl_state_get_phase(state) : NULL;

  if (draft == NULL || !travel(draft, advance, error))
    return NULL;

  const HlPhase *phase = hl_state_get_phase(state);
  gboolean has_crossed = state->turn != draft->entry->turn;
  g_autofree char *position = hl_turns_describe_position(state);

  if (!has_crossed && phase == from) {
    hl_fail(error, HL_ERROR_WARNING, _("The scenario ends with this turn"));
    return NULL;
  }
  hl_draft_set_text(draft, _("Advanced to %s"), position);
  hl_draft_add(draft, HL_DETAIL_REACHED, phase != NULL ? phase->label.id : NULL,
               HL_DIGITS(state->turn), NULL);

  HlReport *report = hl_game_commit(draft, error);
  if (report != NULL && has_crossed && mode == HL_COMMIT && !advance->skip_backup)
    back_up(self, report);
  return report;
}
