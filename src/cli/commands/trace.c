#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "formula/fraction.h"
#include "game/traces.h"

static void
print_json(HlGame *game, const HlTraced *traced)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  const HlTraceStep *steps = (const HlTraceStep *)traced->steps->data;
  const HlMap *map = hl_game_get_map(game);
  g_autofree char *source = traced->reached ? hl_map_describe(map, traced->source) : NULL;
  char label[HL_LABEL_SIZE];

  hl_json_add_bool(json, "reached", traced->reached);
  hl_cli_add_value(json, "cost", game, traced->cost);
  hl_cli_add_value(json, "source", game, traced->reached ? hl_value_hex(traced->source) : HL_BLANK);
  hl_json_add_text(json, "source-name", source);
  hl_json_begin_array(json, "route");
  for (guint i = 0; i < traced->steps->len; i++)
    json_builder_add_string_value(json, hl_map_format_label(map, steps[i].node, label));
  json_builder_end_array(json);
  hl_json_begin_array(json, "legs");
  for (guint i = 1; i < traced->steps->len; i++)
    json_builder_add_string_value(json, steps[i].leg->id);
  json_builder_end_array(json);
  hl_json_add_text(json, "blocked-by", traced->blocked_by);
  hl_print_json(json_builder_end_object(json));
}

static void
print_route(const HlMap *map, HlNode from, const HlTraced *traced)
{
  const HlTraceStep *steps = (const HlTraceStep *)traced->steps->data;
  g_autofree char *start = hl_map_describe(map, from);
  g_autoptr(GString) stretch = g_string_new(NULL);
  char label[HL_LABEL_SIZE];

  if (!traced->reached) {
    hl_print(_("No route from %s: %s"), start, traced->blocked_by);
    return;
  }

  g_autofree char *source = hl_map_describe(map, traced->source);
  g_autofree char *cost = hl_fraction_format(traced->cost);

  hl_print(_("From %s to %s: %s"), start, source, cost);
  for (guint i = 1; i < traced->steps->len; i++) {
    g_string_append_printf(stretch, " %s", hl_map_format_label(map, steps[i].node, label));
    if (i + 1 < traced->steps->len && steps[i + 1].leg == steps[i].leg)
      continue;

    g_autofree char *spent = hl_fraction_format(steps[i].cost);
    hl_print(_("  %s, %s so far:%s"), steps[i].leg->name, spent, stretch->str);
    g_string_truncate(stretch, 0);
  }
}

static HlArguments *
read_arguments(const HlInvocation *call, HlGame *game, GError **error)
{
  const HlProcedure *trace = hl_cli_find_procedure(
      hl_game_get_ruleset(game)->traces, NULL, hl_invocation_argument(call, 1), _("trace"), error);
  g_autoptr(HlArguments) arguments = trace != NULL ? hl_arguments_new(trace) : NULL;
  g_auto(HlFields) values = {0};

  if (trace == NULL || !hl_cli_read_values(hl_invocation_arguments(call, 3), &values, error))
    return NULL;
  for (guint i = 0; i < values.length; i++)
    if (!hl_arguments_parse(arguments, hl_game_get_context(game), values.items[i].name,
                            values.items[i].text, error))
      return NULL;
  return g_steal_pointer(&arguments);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(HlArguments) arguments = game != NULL ? read_arguments(call, game, error) : NULL;

  if (arguments == NULL)
    return FALSE;

  HlNode from = hl_game_find_trace_start(game, hl_invocation_argument(call, 2), arguments, error);
  g_autoptr(HlTraced) traced =
      from != HL_NO_NODE ? hl_game_trace(game, arguments, from, error) : NULL;

  if (traced != NULL && hl_invocation_wants_json(call))
    print_json(game, traced);
  else if (traced != NULL)
    print_route(hl_game_get_map(game), from, traced);
  return traced != NULL;
}

static const HlFlag flags[] = {
    HL_PAST_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_trace = {
    .name = "trace",
    .arguments = "GAME TRACE FROM [NAME=VALUE…]",
    .summary = N_("Find the cheapest route from a hex, a place or a row"),
    .least_arguments = 3,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
