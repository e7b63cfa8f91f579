/* Tasks as the players see them: listing, answering and dismissing. */
#include <glib/gi18n.h>

#include "game/draft/tasks.h"
#include "game/draft/turns.h"
#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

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
