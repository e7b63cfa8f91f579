/* The lines of a walk-through that begin with "expect". */
#include "base/text.h"
#include "game/logs.h"
#include "game/play.h"
#include "game/status.h"
#include "game/traces.h"
#include "walk-through.h"

static gboolean
compare(HlPlayer *self, const HlNamedText *wanted, HlValue found, const HlType *type,
        GError **error)
{
  HlNaming naming = hl_game_get_naming(self->game);
  g_autofree char *text = hl_value_format(found, naming);
  g_auto(HlValue) parsed = HL_BLANK;

  if (g_str_equal(text, wanted->text) ||
      (hl_value_parse(wanted->text, type, naming, &parsed, NULL) && hl_value_equal(parsed, found)))
    return TRUE;
  return hl_fail(error, HL_ERROR_BAD_INPUT, "%s is “%s”, not “%s”", wanted->name, text,
                 wanted->text);
}

static gboolean
check_cell(HlPlayer *self, gint64 row, const HlColumn *column, const HlNamedText *wanted,
           GError **error)
{
  g_auto(HlReading) reading = hl_game_read(self->game, row, column);
  g_auto(HlValue) next = HL_BLANK;

  if (g_str_equal(hl_player_word(self, 0), "expect-next") &&
      hl_game_get_pending(self->game, row, column, &next))
    return compare(self, wanted, next, column->type, error);
  if (reading.error == NULL)
    return compare(self, wanted, reading.value, column->type, error);
  return (g_str_equal(wanted->text, "?") && hl_need_from_error(reading.error).chart != NULL) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, "%s: %s", wanted->name, reading.error->message);
}

static gboolean
check_row(HlPlayer *self, GError **error)
{
  const HlLog *log = hl_player_find_log(self, 1, error);
  gint64 row = log != NULL ? hl_game_find_row(self->game, log, hl_player_word(self, 2), error) : 0;

  for (guint i = 0; row != 0 && i < self->values.length; i++) {
    const HlNamedText *wanted = &self->values.items[i];
    const HlColumn *column = hl_declaration_require(log->columns, wanted->name, "column", error);

    if (column == NULL || !check_cell(self, row, column, wanted, error))
      return FALSE;
  }
  return row != 0;
}

static gboolean
check_no_row(HlPlayer *self, GError **error)
{
  const HlLog *log = hl_player_find_log(self, 1, error);

  return log != NULL && (hl_game_find_row(self->game, log, hl_player_word(self, 2), NULL) == 0 ||
                         hl_fail(error, HL_ERROR_BAD_INPUT, "the row is there"));
}

static gboolean
check_count(HlPlayer *self, guint count, const char *listed, GError **error)
{
  gint64 wanted = -1;

  hl_text_parse_int(hl_player_word(self, self->words->len - 1), &wanted);
  return wanted == count || hl_fail(error, HL_ERROR_BAD_INPUT, "there are %u%s", count, listed);
}

static gboolean
check_rows(HlPlayer *self, GError **error)
{
  const HlLog *log = hl_player_find_log(self, 1, error);
  g_autoptr(GArray) rows = log != NULL ? hl_game_list_rows(self->game, log) : NULL;

  return rows != NULL && check_count(self, rows->len, "", error);
}

static gboolean
check_tasks(HlPlayer *self, GError **error)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);
  g_autoptr(GString) listed = g_string_new(NULL);

  for (guint i = 0; i < tasks->len; i++) {
    const HlTask *task = tasks->pdata[i];
    g_autoptr(HlRuling) ruling = hl_game_try(self->game, task->arguments, task->dice);

    g_string_append_printf(listed, "\n    %s: %s", task->title,
                           ruling->error != NULL ? ruling->error->message : "ready");
  }
  return check_count(self, tasks->len, listed->str, error);
}

static gboolean
check_output(HlPlayer *self, GError **error)
{
  const HlReportRun *run =
      self->report != NULL && self->report->runs->len > 0 ? self->report->runs->pdata[0] : NULL;

  if (run == NULL || run->ruling == NULL || run->waits_for != NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, "there are no outputs: %s",
                   run != NULL && run->waits_for != NULL ? run->waits_for : "nothing has run");
  for (guint i = 0; i < self->values.length; i++) {
    const HlNamedText *wanted = &self->values.items[i];
    const HlOutput *output =
        hl_declaration_require(run->ruling->procedure->outputs, wanted->name, "output", error);

    if (output == NULL ||
        !compare(self, wanted, g_array_index(run->ruling->outputs, HlValue, output->index),
                 output->type, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_turn(HlPlayer *self, GError **error)
{
  const HlPhase *phase = hl_game_get_phase(self->game);
  const char *present = phase != NULL ? phase->label.id : "";
  const char *wanted = hl_player_word(self, 2);

  return compare(self, &(HlNamedText){(char *)"the turn", self->words->pdata[1]},
                 hl_value_turn(hl_game_get_turn(self->game)), hl_type_simple(HL_TYPE_TURN),
                 error) &&
         (wanted == NULL || g_str_equal(wanted, present) ||
          hl_fail(error, HL_ERROR_BAD_INPUT, "the phase is %s", present));
}

static gboolean
check_status(HlPlayer *self, GError **error)
{
  const char *verb = hl_player_word(self, 0);
  g_autoptr(HlStatus) status = hl_game_get_status(self->game);
  const GPtrArray *items = g_str_has_suffix(verb, "due")       ? status->due
                           : g_str_has_suffix(verb, "warning") ? status->warnings
                                                               : status->checklist;
  g_autoptr(GString) listed = g_string_new(NULL);

  for (guint i = 0; i < items->len; i++)
    g_string_append_printf(listed, "\n    %s", ((const HlItem *)items->pdata[i])->text);
  return (strstr(listed->str, hl_player_word(self, 1)) == NULL) ==
             g_str_has_prefix(verb, "expect-no-") ||
         hl_fail(error, HL_ERROR_BAD_INPUT, "the list holds:%s", listed->str);
}

static gboolean
check_traced(HlPlayer *self, const HlTraced *traced, const HlNamedText *wanted, GError **error)
{
  if (g_str_equal(wanted->name, "reached"))
    return compare(self, wanted, hl_value_bool(traced->reached), hl_type_simple(HL_TYPE_BOOL),
                   error);
  if (g_str_equal(wanted->name, "cost"))
    return compare(self, wanted, traced->cost, hl_type_simple(HL_TYPE_NUMBER), error);
  if (g_str_equal(wanted->name, "source"))
    return compare(self, wanted, traced->reached ? hl_value_hex(traced->source) : HL_BLANK,
                   hl_type_simple(HL_TYPE_HEX), error);

  const char *blocker = traced->reached ? "" : traced->blocked_by;
  return (g_str_equal(wanted->name, "blocked-by") && strstr(blocker, wanted->text) != NULL) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, "%s: it is blocked by “%s”", wanted->name, blocker);
}

static gboolean
check_trace(HlPlayer *self, GError **error)
{
  const HlProcedure *trace = hl_declaration_require(hl_game_get_ruleset(self->game)->traces,
                                                    hl_player_word(self, 1), "trace", error);
  g_autoptr(HlArguments) arguments = trace ? hl_player_make_arguments(self, trace, error) : NULL;
  HlNode from = arguments != NULL ? hl_game_find_trace_start(self->game, hl_player_word(self, 2),
                                                             arguments, error)
                                  : HL_NO_NODE;
  g_autoptr(HlTraced) traced =
      from != HL_NO_NODE ? hl_game_trace(self->game, arguments, from, error) : NULL;

  for (guint i = 0; traced != NULL && i < self->results.length; i++) {
    if (!check_traced(self, traced, &self->results.items[i], error))
      return FALSE;
  }
  return traced != NULL;
}

const HlVerb hl_walk_through_checks[] = {
    {"expect", 3, check_row},
    {"expect-next", 3, check_row},
    {"expect-no", 3, check_no_row},
    {"expect-rows", 3, check_rows},
    {"expect-output", 1, check_output},
    {"expect-turn", 2, check_turn},
    {"expect-due", 2, check_status},
    {"expect-no-due", 2, check_status},
    {"expect-warning", 2, check_status},
    {"expect-no-warning", 2, check_status},
    {"expect-step", 2, check_status},
    {"expect-tasks", 2, check_tasks},
    {"expect-trace", 3, check_trace},
    {NULL},
};
