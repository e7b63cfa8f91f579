#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/status.h"

static const char *
name_condition(const HlScoreLine *line)
{
  return line->condition->name != NULL ? line->condition->name : line->condition->id;
}

static void
print_json(HlGame *game, const HlScore *score)
{
  const HlType *sides = hl_game_get_ruleset(game)->sides;
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  hl_json_add_text(json, "leader", score->leader);
  hl_json_add_bool(json, "outright", score->outright);
  hl_json_begin_object(json, "totals");
  for (guint i = 0; i < sides->n_choices; i++)
    hl_json_add_double(json, sides->choices[i].id, g_array_index(score->totals, double, i));
  json_builder_end_object(json);
  hl_json_begin_array(json, "conditions");
  for (guint i = 0; i < score->lines->len; i++) {
    const HlScoreLine *line = score->lines->pdata[i];

    json_builder_begin_object(json);
    hl_json_add_text(json, "id", line->condition->id);
    hl_json_add_text(json, "name", name_condition(line));
    hl_json_add_text(json, "side", line->condition->side);
    hl_json_add_bool(json, "holds", line->holds);
    hl_cli_add_value(json, "points", game, line->points);
    hl_json_add_text(json, "problem", line->problem);
    json_builder_end_object(json);
  }
  hl_print_json(json_builder_end_object(json_builder_end_array(json)));
}

static void
print_score(HlGame *game, const HlScore *score)
{
  g_autoptr(HlTextTable) table = hl_text_table_new(3);

  for (guint i = 0; i < score->lines->len; i++) {
    const HlScoreLine *line = score->lines->pdata[i];
    g_autofree char *points = hl_value_format(line->points, hl_game_get_naming(game));

    hl_text_table_add(table, hl_game_describe_seat(game, line->condition->side));
    hl_text_table_add(table, name_condition(line));
    hl_text_table_add(table, line->problem != NULL ? line->problem
                             : !line->holds        ? _("not met")
                             : *points != '\0'     ? points
                                                   : _("met"));
  }
  hl_text_table_print(table);
  if (score->lines->len == 0)
    hl_print("%s", _("The scenario has no victory conditions"));
  else if (score->leader == NULL)
    hl_print("%s", _("Nobody leads"));
  else
    hl_print(score->outright ? _("Winner: %s") : _("In the lead: %s"),
             hl_game_describe_seat(game, score->leader));
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(HlScore) score = game != NULL ? hl_game_get_score(game) : NULL;

  if (score != NULL)
    (hl_invocation_wants_json(call) ? print_json : print_score)(game, score);
  return score != NULL;
}

static const HlFlag flags[] = {
    HL_PAST_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_score = {
    .name = "score",
    .arguments = "GAME",
    .summary = N_("Score the scenario’s victory conditions as they stand"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
