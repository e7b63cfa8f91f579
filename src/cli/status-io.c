/* Where a game stands, for people and for scripts. */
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
  g_autofree char *turn = hl_game_describe_turn(game, hl_game_get_turn(game));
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
  hl_json_add_id(json, "row-id", item->row);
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

gboolean
hl_cli_add_status(JsonBuilder *json, HlGame *game, GError **error)
{
  g_autoptr(HlStatus) status = hl_game_get_status(game);
  g_autoptr(GPtrArray) reviewed = list_reviewed(game, error);

  if (reviewed == NULL)
    return FALSE;
  hl_cli_add_position(json, game);
  hl_json_add_text(json, "seat", hl_game_get_seat(game));
  add_items(json, "checklist", game, status->checklist);
  add_items(json, "due", game, status->due);
  add_items(json, "warnings", game, status->warnings);
  hl_cli_add_changes(json, "reviewed", reviewed);
  return TRUE;
}
