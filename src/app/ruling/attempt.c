#include "app/ruling/attempt.h"

#include "game/journal.h"
#include "game/logs.h"
#include "game/settings.h"

HlAttempt *
hl_attempt_new(const HlProcedure *procedure, const HlContext *context)
{
  HlAttempt *self = g_new(HlAttempt, 1);

  *self = (HlAttempt){.ruleset = hl_ruleset_ref((HlRuleset *)context->ruleset),
                      .procedure = procedure,
                      .context = *context,
                      .arguments = hl_arguments_new(procedure),
                      .typed = g_string_new(NULL)};
  return self;
}

static void
forget_result(HlAttempt *self)
{
  g_clear_pointer(&self->ruling, hl_ruling_free);
  g_clear_pointer(&self->report, hl_report_free);
}

void
hl_attempt_restart(HlAttempt *self)
{
  self->overrule = FALSE;
  g_clear_pointer(&self->settled, g_free);
  g_string_truncate(self->typed, 0);
  hl_fields_clear(&self->answers);
  g_clear_pointer(&self->task, hl_task_free);
}

void
hl_attempt_free(HlAttempt *self)
{
  hl_attempt_restart(self);
  forget_result(self);
  hl_arguments_free(self->arguments);
  g_clear_pointer(&self->rows, g_array_unref);
  g_string_free(self->typed, TRUE);
  g_clear_object(&self->game);
  hl_ruleset_unref(self->ruleset);
  g_free(self);
}

const HlContext *
hl_attempt_get_context(const HlAttempt *self)
{
  return self->game != NULL ? hl_game_get_context(self->game) : &self->context;
}

void
hl_attempt_ask(HlAttempt *self, const HlArguments *arguments, const HlInput *each,
               const GArray *rows)
{
  hl_arguments_free(self->arguments);
  g_clear_pointer(&self->rows, g_array_unref);
  self->arguments = hl_arguments_copy(arguments);
  self->each = each;
  self->rows = rows != NULL ? g_array_copy((GArray *)rows) : NULL;
}

void
hl_attempt_resume(HlAttempt *self, HlTask *task)
{
  hl_attempt_restart(self);
  hl_attempt_ask(self, task->arguments, NULL, NULL);
  self->task = task;
  self->settled = g_strdup(task->dice);
}

gboolean
hl_attempt_is_stopped(const HlAttempt *self)
{
  return self->settled != NULL;
}

static char *
join_dice(const HlAttempt *self)
{
  gboolean settled = self->settled != NULL && *self->settled != '\0';

  return g_strconcat(settled ? self->settled : "", settled && self->typed->len > 0 ? "," : "",
                     self->typed->str, NULL);
}

/* The text has been through hl_dice_add() before. */
static HlDice *
load_dice(const HlAttempt *self)
{
  g_autofree char *text = join_dice(self);
  HlDice *dice = hl_dice_new();

  if (*text != '\0')
    hl_dice_add(dice, text, NULL);
  return dice;
}

static HlRuling *
probe_bulk(const HlAttempt *self, char **subject)
{
  g_autoptr(HlArguments) arguments = hl_arguments_copy(self->arguments);
  g_autoptr(HlDice) dice = load_dice(self);

  for (guint i = 0;; i++) {
    gint64 row = g_array_index(self->rows, gint64, i);

    hl_arguments_set(arguments, self->each->label.id, hl_value_row(row));

    HlRuling *ruling = self->typed->len > 0
                           ? hl_ruling_run(arguments, hl_attempt_get_context(self), dice)
                           : hl_game_try(self->game, arguments, NULL);
    if (i + 1 == self->rows->len || !self->procedure->rolls ||
        g_error_matches(ruling->error, HL_ERROR, HL_ERROR_BAD_INPUT)) {
      *subject = hl_game_name_row(self->game, row);
      return ruling;
    }
    hl_ruling_free(ruling);
  }
}

HlRuling *
hl_attempt_probe(const HlAttempt *self, char **subject)
{
  *subject = NULL;
  if (self->rows != NULL)
    return probe_bulk(self, subject);
  if (self->game != NULL) {
    g_autofree char *text = join_dice(self);

    return hl_game_try(self->game, self->arguments, *text != '\0' ? text : NULL);
  }

  g_autoptr(HlDice) dice = load_dice(self);
  return hl_ruling_run(self->arguments, &self->context, dice);
}

static char *
spell_dice(const char *text, const HlChance *chance)
{
  g_auto(GStrv) words = g_strsplit_set(text, " ,+", -1);
  g_autoptr(GString) spelt = g_string_new(NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      g_string_append_printf(spelt, "%s%s", spelt->len > 0 ? "," : "", words[i]);
  if (chance->count > 1 && spelt->len > 0 && strspn(spelt->str, "0123456789") == spelt->len)
    g_string_append_c(spelt, chance->kind == HL_CHANCE_POOL ? 'h' : 't');
  return g_strdup(spelt->str);
}

gboolean
hl_attempt_add_dice(HlAttempt *self, const char *text, GError **error)
{
  g_autofree char *subject = NULL;
  g_autoptr(HlRuling) before = hl_attempt_probe(self, &subject);
  g_autofree char *spelt = spell_dice(text, &before->need.chance);
  g_autoptr(HlDice) trial = hl_dice_new();
  gsize length = self->typed->len;

  if (!hl_dice_add(trial, spelt, error))
    return FALSE;
  g_string_append_printf(self->typed, "%s%s", length > 0 ? "," : "", spelt);
  g_clear_pointer(&subject, g_free);

  g_autoptr(HlRuling) after = hl_attempt_probe(self, &subject);
  gboolean part_of_a_roll = self->rows == NULL && after->need.kind == HL_NEED_DICE &&
                            after->rolls->len == before->rolls->len;
  if (after->error == NULL || (after->need.kind != HL_NEED_NOTHING && !part_of_a_roll))
    return TRUE;
  g_string_truncate(self->typed, length);
  g_propagate_error(error, g_error_copy(after->error));
  return FALSE;
}

gboolean
hl_attempt_add_answer(HlAttempt *self, const char *id, const char *text, GError **error)
{
  if (!hl_arguments_parse(self->arguments, hl_attempt_get_context(self), id, text, error))
    return FALSE;
  hl_fields_set(&self->answers, id, text);
  return TRUE;
}

/* Goes on to whatever of the entry, or of the one that it answers, is still open. */
static void
take_report(HlAttempt *self, HlReport *report)
{
  gint64 origin = self->task != NULL ? self->task->entry : report->id;
  const gint64 entries[] = {report->id, origin};
  gboolean was_task = self->task != NULL;

  forget_result(self);
  hl_attempt_restart(self);
  self->report = report;
  for (gsize i = 0; i < 1 + (gsize)was_task && entries[i] != 0; i++) {
    g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, entries[i]);

    for (guint j = 0; j < tasks->len; j++) {
      if (hl_arguments_get_procedure(((HlTask *)tasks->pdata[j])->arguments) == self->procedure) {
        hl_attempt_resume(self, g_ptr_array_steal_index(tasks, j));
        return;
      }
    }
  }
}

static gboolean
run_in_game(HlAttempt *self, GError **error)
{
  const HlRoller dice = {self->typed->len > 0 ? self->typed->str : NULL};
  HlDeed deed = {self->arguments, dice, self->overrule};

  if (self->rows != NULL) {
    deed.each = self->each;
    deed.rows = (const gint64 *)self->rows->data;
    deed.n_rows = self->rows->len;
  }

  HlReport *report = self->task != NULL
                         ? hl_game_answer(self->game, (const char *const[]){self->task->id, NULL},
                                          &(HlAnswer){self->answers, .dice = dice}, error)
                         : hl_game_act(self->game, &deed, error);
  if (report != NULL)
    take_report(self, report);
  return report != NULL;
}

static gboolean
run_alone(HlAttempt *self, gboolean may_roll, GError **error)
{
  g_autoptr(HlDice) dice = load_dice(self);

  if (may_roll)
    hl_dice_use_generator(dice);

  g_autoptr(HlRuling) ruling = hl_ruling_run(self->arguments, &self->context, dice);
  if (ruling->error != NULL &&
      (ruling->need.kind == HL_NEED_NOTHING || ruling->need.kind == HL_NEED_INPUT)) {
    g_propagate_error(error, g_error_copy(ruling->error));
    return FALSE;
  }
  if (ruling->error == NULL && self->typed->len > 0 && !hl_dice_check_used_up(dice, error))
    return FALSE;
  forget_result(self);
  hl_attempt_restart(self);
  self->settled = ruling->error != NULL ? hl_ruling_format_dice(ruling) : NULL;
  self->ruling = g_steal_pointer(&ruling);
  return TRUE;
}

gboolean
hl_attempt_run(HlAttempt *self, GError **error)
{
  return self->game != NULL ? run_in_game(self, error)
                            : run_alone(self, self->typed->len == 0, error);
}

gboolean
hl_attempt_give_cell(HlAttempt *self, const HlChart *chart, const char *address, const char *value,
                     GError **error)
{
  if (self->game == NULL)
    return hl_charts_set(self->charts, chart, address, value, error) &&
           hl_charts_remember(self->ruleset, chart, address, value, error) &&
           run_alone(self, FALSE, error);

  /* Unlike an answer, this rolls nothing, so the next dice may still come from the table. */
  HlNamedText cell = {(char *)address, (char *)value};
  HlReport *report = hl_game_set_chart(self->game, chart, &(HlFields){&cell, 1}, error)
                         ? hl_game_get_report(self->game, hl_game_get_last_entry(self->game), error)
                         : NULL;
  if (report != NULL)
    take_report(self, report);
  return report != NULL;
}

gboolean
hl_attempt_replay(HlAttempt *self, const char *dice)
{
  hl_string_replace(&self->settled, dice);
  if (run_alone(self, FALSE, NULL))
    return TRUE;
  hl_attempt_restart(self);
  return FALSE;
}
