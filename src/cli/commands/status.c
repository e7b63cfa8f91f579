#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/logs.h"
#include "game/status.h"

void
hl_cli_add_position(JsonBuilder *json, HlGame *game)
{
  const HlPhase *phase = hl_game_get_phase(game);

  hl_cli_add_turn(json, "turn", game, hl_game_get_turn(game));
  hl_json_add_text(json, "phase", phase != NULL ? phase->label.id : NULL);
  hl_json_add_text(json, "phase-name", phase != NULL ? phase->label.name : NULL);
}

/* Of HlChange: what this turn's review has changed. */
static GPtrArray *
list_reviewed(HlGame *game, GError **error)
{
  GPtrArray *changes = hl_game_list_turn_changes(game, error);

  for (guint i = changes != NULL ? changes->len : 0; i-- > 0;) {
    if (!((const HlChange *)changes->pdata[i])->watched)
      g_ptr_array_remove_index(changes, i);
  }
  return changes;
}

static void
print_items(HlGame *game, const char *heading, const GPtrArray *items)
{
  if (items->len > 0)
    hl_print("%s", heading);
  for (guint i = 0; i < items->len; i++) {
    const HlItem *item = items->pdata[i];
    g_autofree char *text = hl_item_describe(item, game);
    g_autoptr(GString) line = g_string_new(text);

    if (item->kind == HL_ITEM_STEP)
      g_string_printf(line, "[%c] %u. %s", item->ticked ? 'x' : ' ', i + 1, text);
    if (item->rule != NULL)
      g_string_append_printf(line, " [%s]", item->rule);
    if (item->kind == HL_ITEM_TASK)
      g_string_append_printf(line, _(" (answer entry %ld)"), (long)item->entry);
    if (item->kind == HL_ITEM_CHART)
      g_string_append_printf(line, _(" (chart %s, cell %s)"), item->chart->label.id, item->address);
    hl_print("  %s", line->str);
  }
}

gboolean
hl_cli_print_status(HlGame *game, GError **error)
{
  g_autoptr(HlStatus) status = hl_game_get_status(game);
  g_autoptr(GPtrArray) reviewed = list_reviewed(game, error);
  g_autofree char *turn = hl_game_format_turn(game, hl_game_get_turn(game));
  const HlPhase *phase = hl_game_get_phase(game);

  if (reviewed == NULL)
    return FALSE;
  hl_print("%s: %s%s%s", hl_game_get_setup(game)->scenario->name, turn, phase != NULL ? ", " : "",
           phase != NULL ? phase->label.name : "");
  print_items(game, _("Checklist"), status->checklist);
  print_items(game, _("Due"), status->due);
  print_items(game, _("Warnings"), status->warnings);
  if (reviewed->len > 0)
    hl_print("%s", _("Changed by review"));
  for (guint i = 0; i < reviewed->len; i++) {
    g_autofree char *text = hl_change_describe(reviewed->pdata[i]);

    hl_print("  %s", text);
  }
  return TRUE;
}

static void
add_item(JsonBuilder *json, HlGame *game, const HlItem *item)
{
  static const char *const kinds[] = {
      [HL_ITEM_STEP] = "step",       [HL_ITEM_TASK] = "task",       [HL_ITEM_CHART] = "chart",
      [HL_ITEM_DATE] = "date",       [HL_ITEM_ARRIVAL] = "arrival", [HL_ITEM_EVENT] = "event",
      [HL_ITEM_WARNING] = "warning",
  };
  g_autofree char *row = item->row != 0 ? hl_game_name_row(game, item->row) : NULL;

  json_builder_begin_object(json);
  hl_json_add_text(json, "kind", kinds[item->kind]);
  hl_json_add_text(json, "text", item->text);
  hl_json_add_text(json, "rule", item->rule);
  hl_cli_add_turn(json, "turn", game, item->turn);
  hl_json_add_bool(json, "overdue", item->turn < hl_game_get_turn(game));
  hl_json_add_text(json, "log", item->log != NULL ? item->log->label.id : NULL);
  hl_json_add_text(json, "row", row);
  if (item->kind == HL_ITEM_STEP)
    hl_json_add_bool(json, "ticked", item->ticked);
  if (item->kind == HL_ITEM_TASK) {
    hl_json_add_int(json, "entry", item->entry);
    hl_json_add_text(json, "action", item->action->label.id);
  }
  if (item->kind == HL_ITEM_CHART) {
    hl_json_add_text(json, "chart", item->chart->label.id);
    hl_json_add_text(json, "address", item->address);
  }
  if (item->count > 0)
    hl_json_add_int(json, "count", item->count);
  json_builder_end_object(json);
}

static void
add_items(JsonBuilder *json, const char *name, HlGame *game, const GPtrArray *items)
{
  hl_json_begin_array(json, name);
  for (guint i = 0; i < items->len; i++)
    add_item(json, game, items->pdata[i]);
  json_builder_end_array(json);
}

static gboolean
tick(const HlInvocation *call, HlGame *game, GError **error)
{
  g_autoptr(HlStatus) status = hl_game_get_status(game);
  gint64 line = 0;

  if (!hl_invocation_int(call, "tick", 1, status->checklist->len, &line, error))
    return FALSE;

  const HlItem *item = status->checklist->pdata[line - 1];
  return hl_game_tick(game, item->step, !item->ticked, error);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);

  if (game == NULL || (hl_invocation_has(call, "tick") && !tick(call, game, error)))
    return FALSE;
  if (!hl_invocation_wants_json(call))
    return hl_cli_print_status(game, error);

  g_autoptr(HlStatus) status = hl_game_get_status(game);
  g_autoptr(GPtrArray) reviewed = list_reviewed(game, error);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  if (reviewed == NULL)
    return FALSE;
  hl_cli_add_position(json, game);
  hl_json_add_text(json, "seat", hl_game_get_seat(game));
  add_items(json, "checklist", game, status->checklist);
  add_items(json, "due", game, status->due);
  add_items(json, "warnings", game, status->warnings);
  hl_cli_add_changes(json, "reviewed", reviewed);
  hl_print_json(json_builder_end_object(json));
  return TRUE;
}

static const HlFlag flags[] = {
    {"tick", "N", N_("Tick that line of the checklist, or untick it")},
    {"at", "TURN", N_("As it stood at the end of that turn")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_status = {
    .name = "status",
    .arguments = "GAME",
    .summary = N_("Show the turn, its checklist, what is due and any warnings"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
