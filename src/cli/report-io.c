/* Journal entries, for people and for scripts. */
#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

void
hl_cli_add_turn(JsonBuilder *json, const char *name, HlGame *game, gint64 turn)
{
  g_autofree char *label = hl_game_describe_turn(game, turn);

  hl_json_add_text(json, name, label);
}

void
hl_cli_add_value(JsonBuilder *json, const char *name, HlGame *game, HlValue value)
{
  hl_json_add_value(json, name, value, hl_game_get_naming(game));
}

void
hl_cli_add_changes(JsonBuilder *json, const char *name, const GPtrArray *changes)
{
  static const char *const kinds[] = {[HL_CHANGE_CELL] = "cell",
                                      [HL_CHANGE_OVERRIDE] = "override",
                                      [HL_CHANGE_OPENED] = "added",
                                      [HL_CHANGE_CLOSED] = "removed"};

  hl_json_begin_array(json, name);
  for (guint i = 0; i < changes->len; i++) {
    const HlChange *change = changes->pdata[i];

    json_builder_begin_object(json);
    hl_json_add_text(json, "kind", kinds[change->kind]);
    hl_json_add_text(json, "log", change->log);
    hl_json_add_text(json, "row", change->row_name);
    hl_json_add_int(json, "row-id", change->row);
    hl_json_add_text(json, "column", change->column);
    hl_json_add_text(json, "before", *change->before != '\0' ? change->before : NULL);
    hl_json_add_text(json, "after", *change->after != '\0' ? change->after : NULL);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

static void
add_fields(JsonBuilder *json, const char *name, const HlFields *fields)
{
  hl_json_begin_object(json, name);
  for (guint i = 0; i < fields->length; i++)
    hl_json_add_text(json, fields->items[i].name, fields->items[i].text);
  json_builder_end_object(json);
}

static void
add_run(JsonBuilder *json, const HlReportRun *run)
{
  json_builder_begin_object(json);
  hl_json_add_int(json, "run", run->number);
  hl_json_add_text(json, "action", run->action);
  hl_json_add_text(json, "log", run->log);
  hl_json_add_text(json, "text", run->title);
  add_fields(json, "inputs", &run->inputs);
  hl_json_begin_array(json, "results");
  for (guint i = 0; i < run->outputs.length; i++) {
    hl_json_add_text(json_builder_begin_object(json), "name", run->outputs.items[i].name);
    hl_json_add_text(json, "text", run->outputs.items[i].text);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
  hl_json_begin_array(json, "throws");
  for (guint i = 0; i < run->throws->len; i++) {
    json_builder_begin_object(json);
    hl_cli_add_throw(json, run->throws->pdata[i]);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
  hl_cli_add_lines(json, "steps", run->lines);
  hl_cli_add_lines(json, "warnings", run->warnings);
  hl_json_add_text(json, "waits-for", run->waits_for);
  json_builder_end_object(json);
}

void
hl_cli_add_throw(JsonBuilder *json, const HlThrow *dice)
{
  hl_json_add_text(json, "name", dice->name);
  hl_json_add_text(json, "faces", dice->faces);
  hl_json_add_int(json, "sides", dice->sides);
  hl_json_add_int(json, "result", dice->result);
  hl_json_add_text(json, "rolled-by", dice->typed ? "table" : "program");
}

void
hl_cli_add_report(JsonBuilder *json, HlGame *game, const HlReport *report)
{
  hl_json_add_id(json, "id", report->id);
  hl_json_add_id(json, "entry", report->id);
  hl_json_add_text(json, "text", report->text);
  hl_json_add_text(json, "kind", hl_entry_kind_to_id(report->kind));
  hl_cli_add_turn(json, "turn", game, report->turn);
  hl_json_add_text(json, "phase-name", report->phase);
  hl_json_add_text(json, "side", report->actor);
  hl_json_add_text(json, "secret", report->secret);
  hl_json_add_id(json, "target", report->target);
  hl_json_add_bool(json, "undone", report->undone);
  hl_json_add_bool(json, "voided", report->voided);
  hl_json_add_bool(json, "amended", report->amended);
  hl_json_add_bool(json, "pending", report->pending);
  hl_json_add_bool(json, "overruled", report->overruled);
  hl_json_begin_array(json, "runs");
  for (guint i = 0; i < report->runs->len; i++)
    add_run(json, report->runs->pdata[i]);
  json_builder_end_array(json);
  hl_cli_add_changes(json, "changes", report->changes);
  hl_json_add_texts(json, "notices", report->notices);
}

void
hl_cli_print_lines(const GPtrArray *lines, const char *prefix)
{
  for (guint i = 0; i < lines->len; i++) {
    const HlLine *line = lines->pdata[i];

    hl_print("    %*s%s%s%s%s%s", (int)(2 * MIN(line->depth, 20)), "", prefix, line->text,
             line->rule ? " [" : "", line->rule ? line->rule : "", line->rule ? "]" : "");
  }
}

static void
print_run(const HlReportRun *run, gboolean is_numbered, gboolean working)
{
  if (is_numbered)
    hl_print("  %u. %s", run->number, run->title);
  for (guint i = 0; i < run->throws->len; i++) {
    const HlThrow *dice = run->throws->pdata[i];

    hl_print(dice->typed ? _("    %s: %s, rolled on the table") : _("    %s: %s, rolled here"),
             dice->name, dice->faces);
  }
  hl_cli_print_lines(working ? run->lines : run->notes, "");
  hl_cli_print_lines(run->warnings, _("Warning: "));
  for (guint i = 0; !working && i < run->outputs.length; i++)
    hl_print("    %s: %s", run->outputs.items[i].name, run->outputs.items[i].text);
  if (run->waits_for != NULL)
    hl_print(_("    Waits: %s"), run->waits_for);
  if (run->is_settled)
    hl_print("    %s", _("This is no longer open: see the later entries."));
}

void
hl_cli_print_report(HlGame *game, const HlReport *report, gboolean working)
{
  for (guint i = 0; i < report->runs->len; i++) {
    const HlReportRun *run = report->runs->pdata[i];

    if (run->action != NULL)
      print_run(run, !g_str_equal(run->title, report->text), working);
  }
  for (guint i = 0; i < report->changes->len; i++) {
    g_autofree char *text = hl_change_describe(report->changes->pdata[i]);

    hl_print("  %s", text);
  }
  for (guint i = 0; i < report->notices->len; i++)
    hl_print("  %s", (const char *)report->notices->pdata[i]);
}

/* The first run of an action or an answer, while its ruling is at hand. */
static const HlReportRun *
get_main_run(const HlReport *report)
{
  const HlReportRun *run = report->runs->len > 0 ? report->runs->pdata[0] : NULL;

  return run != NULL && run->ruling != NULL &&
                 (report->kind == HL_ENTRY_ACTION || report->kind == HL_ENTRY_ANSWER)
             ? run
             : NULL;
}

void
hl_cli_tell(const HlInvocation *call, HlGame *game, const HlReport *report)
{
  const HlReportRun *run = get_main_run(report);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  if (hl_invocation_wants_json(call)) {
    if (run != NULL)
      hl_cli_add_ruling(json, run->ruling, hl_game_get_naming(game));
    hl_cli_add_report(json, game, report);
    hl_print_json(json_builder_end_object(json));
    return;
  }
  if (report->id != 0)
    hl_print(_("Entry %ld: %s"), (long)report->id, report->text);
  else if (hl_cli_get_mode(call) == HL_PREVIEW)
    hl_print(_("Preview; nothing is changed: %s"), report->text);
  else
    hl_print("%s", _("Nothing has changed"));
  hl_cli_print_report(game, report, run != NULL && report->runs->len == 1);
}

gboolean
hl_cli_tell_since(const HlInvocation *call, HlGame *game, gint64 since, GError **error)
{
  gint64 last = hl_game_get_last_entry(game);
  g_autoptr(GPtrArray) none = g_ptr_array_new();
  HlReport nothing = {.kind = HL_ENTRY_SETTING,
                      .turn = hl_game_get_turn(game),
                      .runs = none,
                      .changes = none,
                      .notices = none};
  g_autoptr(HlReport) report = last != since ? hl_game_get_report(game, last, error) : NULL;

  if (last != since && report == NULL)
    return FALSE;
  hl_cli_tell(call, game, report != NULL ? report : &nothing);
  return TRUE;
}

static gboolean
fail_with_need(const HlInvocation *call, const HlTask *task, const HlRuling *ruling, GError **error)
{
  const HlNeed *need = &ruling->need;
  g_autoptr(GString) message = g_string_new(ruling->error != NULL ? ruling->error->message : "");
  g_autofree char *command = g_strdup_printf("hexledger-cli answer \"%s\" %ld",
                                             hl_invocation_argument(call, 0), (long)task->entry);

  g_string_append_printf(message, _("\nEntry %ld is pending, and keeps its dice."),
                         (long)task->entry);
  if (need->kind == HL_NEED_CELL)
    g_string_append_printf(message, _("\nGive it with: %s --cell %s"), command,
                           *need->address == '@' ? "A,B,C" : "VALUE");
  if (need->id != NULL)
    g_string_append_printf(message,
                           need->kind == HL_NEED_CELL ? _("\nOr type the result: %s %s=VALUE")
                                                      : _("\nAnswer with: %s %s=VALUE"),
                           command, need->id);
  return hl_fail(error, HL_ERROR_NEEDS_ANSWER, "%s", message->str);
}

/* NULL, without an error, if there is no terminal or the user gives up. */
static HlReport *
ask_on_terminal(HlGame *game, const HlTask *task, const HlRuling *ruling)
{
  gboolean is_cell = ruling->need.kind == HL_NEED_CELL;
  g_autofree char *prompt =
      g_strdup_printf(_("%s. Answer, or press Enter to leave it for later:"),
                      ruling->error != NULL ? ruling->error->message : task->title);

  while (is_cell || ruling->need.id != NULL) {
    g_autofree char *reply = hl_cli_ask(prompt);
    g_auto(HlFields) values = {0};
    g_autoptr(GError) error = NULL;

    if (reply == NULL)
      break;
    if (!is_cell)
      hl_fields_set(&values, ruling->need.id, reply);

    HlReport *report = hl_game_answer(game, (const char *[]){task->id, NULL},
                                      &(HlAnswer){values, is_cell ? reply : NULL}, &error);
    if (report != NULL)
      return report;
    hl_print_notice("%s", error->message);
  }
  return NULL;
}

static HlTask *
find_open_task(HlGame *game, const HlReport *report)
{
  HlTask *task = NULL;

  for (guint i = 0; task == NULL && i < report->runs->len; i++) {
    const HlReportRun *run = report->runs->pdata[i];

    /* Other tasks that an answer has moved on are not this command's concern. */
    if (run->task != NULL && (i == 0 || report->kind == HL_ENTRY_ACTION))
      task = hl_game_get_task(game, run->task, NULL);
  }
  return task;
}

gboolean
hl_cli_see_through(const HlInvocation *call, HlGame *game, HlReport *report, GError **error)
{
  g_autoptr(HlReport) taken = report;
  g_autoptr(HlTask) task = find_open_task(game, taken);

  hl_cli_tell(call, game, taken);
  if (task == NULL)
    return TRUE;

  g_autoptr(HlRuling) ruling = hl_game_try(game, task->arguments, task->dice);
  HlReport *next = hl_invocation_wants_json(call) ? NULL : ask_on_terminal(game, task, ruling);

  return next != NULL ? hl_cli_see_through(call, game, next, error)
                      : fail_with_need(call, task, ruling, error);
}
