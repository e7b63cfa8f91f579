#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static void
print_json(HlGame *game, const HlDiceHistory *history)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  hl_json_begin_array(json, "throws");
  for (guint i = 0; i < history->records->len; i++) {
    const HlDiceRecord *record = history->records->pdata[i];

    json_builder_begin_object(json);
    hl_json_add_int(json, "entry", record->entry);
    hl_cli_add_turn(json, "turn", game, record->turn);
    hl_json_add_text(json, "side", record->side);
    hl_json_add_text(json, "text", record->title);
    hl_cli_add_throw(json, &record->dice);
    hl_json_add_double(json, "expected", record->expected);
    hl_json_add_bool(json, "voided", record->voided);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
  hl_json_begin_array(json, "sides");
  for (guint i = 0; i < history->luck->len; i++) {
    const HlLuck *luck = history->luck->pdata[i];

    json_builder_begin_object(json);
    hl_json_add_text(json, "side", luck->side);
    hl_json_add_int(json, "throws", luck->throws);
    hl_json_add_int(json, "voided", luck->voided);
    hl_json_add_int(json, "total", (gint64)luck->total);
    hl_json_add_double(json, "expected", luck->expected);
    hl_json_add_double(json, "deviations", luck->deviations);
    json_builder_end_object(json);
  }
  hl_print_json(json_builder_end_object(json_builder_end_array(json)));
}

static void
print_history(HlGame *game, const HlDiceHistory *history)
{
  g_autoptr(HlTextTable) table = hl_text_table_new(6);

  for (guint i = 0; i < history->records->len; i++) {
    const HlDiceRecord *record = history->records->pdata[i];
    g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, record->entry);
    g_autofree char *turn = hl_game_describe_turn(game, record->turn);
    g_autofree char *text = g_strdup_printf(record->voided ? _("%s: %s [void]") : "%s: %s",
                                            record->title, record->dice.name);

    hl_text_table_add(table, id);
    hl_text_table_add(table, turn);
    hl_text_table_add(table, hl_game_describe_seat(game, record->side));
    hl_text_table_add(table, record->dice.typed ? _("table") : _("program"));
    hl_text_table_add(table, record->dice.faces);
    hl_text_table_add(table, text);
  }
  hl_text_table_print(table);
  if (history->records->len == 0)
    hl_print("%s", _("No dice have been rolled"));
  for (guint i = 0; i < history->luck->len; i++) {
    const HlLuck *luck = history->luck->pdata[i];

    hl_print(_("%s: throws %u, total %.0f, expected %.1f (%+.1f standard deviations)"),
             hl_game_describe_seat(game, luck->side), luck->throws, luck->total, luck->expected,
             luck->deviations);
  }
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(HlDiceHistory) history = game != NULL ? hl_game_get_dice(game, error) : NULL;

  if (history != NULL)
    (hl_invocation_wants_json(call) ? print_json : print_history)(game, history);
  return history != NULL;
}

static const HlFlag flags[] = {
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_dice = {
    .name = "dice",
    .arguments = "GAME",
    .summary = N_("List every roll, and each side’s luck"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
