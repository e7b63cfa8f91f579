#include <glib/gi18n.h>

#include "game/game-private.h"
#include "game/state/searches.h"
#include "game/state/secrets.h"
#include "game/state/watch.h"
#include "rules/trace.h"

static gboolean
check_map(const HlState *state, GError **error)
{
  return state->board != NULL || hl_fail(error, HL_ERROR_BAD_INPUT, _("This game has no map"));
}

static HlNode
get_row_hex(HlGame *self, const HlRow *row)
{
  const HlColumn *column = hl_state_find_column(self->state, row->log, HL_UNIT_HEX);
  g_auto(HlReading) reading = column != NULL ? hl_game_read(self, row->id, column) : (HlReading){0};

  return reading.value.kind == HL_VALUE_HEX ? (HlNode)reading.value.integer : HL_NO_NODE;
}

/* How many of the inputs that are not yet given the row's columns could fill. With `fills`, they
 * do.
 */
static guint
match_inputs(HlGame *self, const HlRow *row, HlArguments *arguments, gboolean fills)
{
  const GPtrArray *inputs = hl_arguments_get_procedure(arguments)->inputs;
  guint count = 0;

  for (guint i = 0; i < inputs->len; i++) {
    const HlInput *input = inputs->pdata[i];
    const HlColumn *column = hl_state_find_column(self->state, row->log, input->label.id);

    if (column == NULL || hl_arguments_get(arguments, input->label.id) != NULL ||
        !hl_type_accepts(input->type, column->type))
      continue;

    g_auto(HlReading) reading = hl_game_read(self, row->id, column);
    if (hl_value_is_blank(reading.value))
      continue;
    count++;
    if (fills)
      hl_arguments_set(arguments, input->label.id, reading.value);
  }
  return count;
}

/* Of the rows on the map that have that name, or else stand in that hex, the most telling. */
static const HlRow *
find_starting_row(HlGame *self, const char *name, HlNode hex, HlArguments *arguments)
{
  HlState *state = self->state;
  const HlRow *best = NULL;
  guint best_merit = 0;

  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];

    if (log->single || hl_state_find_column(state, log, HL_UNIT_HEX) == NULL)
      continue;

    const HlRow *named = hl_state_look_up_row(state, log, name, NULL);
    g_autoptr(GArray) rows = hl_game_list_rows(self, log);

    for (guint j = 0; j < rows->len; j++) {
      const HlRow *row = hl_state_get_row(state, g_array_index(rows, gint64, j));
      HlNode stands = row == named || hex != HL_NO_NODE ? get_row_hex(self, row) : HL_NO_NODE;
      guint merit = stands != HL_NO_NODE && (hex == HL_NO_NODE || stands == hex)
                        ? 1 + 2 * match_inputs(self, row, arguments, FALSE) + (row == named)
                        : 0;

      if (merit > best_merit) {
        best = row;
        best_merit = merit;
      }
    }
  }
  return best;
}

HlNode
hl_game_find_trace_start(HlGame *self, const char *from, HlArguments *arguments, GError **error)
{
  g_autoptr(GError) cause = NULL;

  if (!check_map(self->state, error))
    return HL_NO_NODE;

  HlNode hex = hl_map_find(hl_game_get_map(self), from, NULL, &cause);
  const HlRow *row = find_starting_row(self, from, hex, arguments);

  if (row != NULL) {
    match_inputs(self, row, arguments, TRUE);
    return get_row_hex(self, row);
  }
  if (cause != NULL)
    g_propagate_error(error, g_steal_pointer(&cause));
  return hex;
}

/* One value for each input. Transfer full. */
static GArray *
list_inputs(HlState *state, const HlArguments *arguments, GError **error)
{
  const GPtrArray *inputs = hl_arguments_get_procedure(arguments)->inputs;
  g_autoptr(GArray) values = hl_value_array_new();

  if (!check_map(state, error))
    return NULL;
  for (guint i = 0; i < inputs->len; i++) {
    const HlInput *input = inputs->pdata[i];
    HlValue value = hl_arguments_get_effective(arguments, &state->context, input);

    hl_value_array_add(values, value);
    if (hl_value_is_blank(value) && (input->required || !input->type->optional)) {
      hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: a value is needed (%s)"), input->label.id,
              input->label.name);
      return NULL;
    }
  }
  return g_steal_pointer(&values);
}

static gboolean
check_goals_shown(HlState *state, const HlProcedure *trace, const GArray *values, GError **error)
{
  if (g_str_equal(state->seat, HL_SEAT_REFEREE))
    return TRUE;

  g_autoptr(HlWatch) watch = hl_watch_start(state);
  g_autoptr(HlTraceRun) run =
      hl_trace_run_new(trace, &state->context, (const HlValue *)values->data, error);
  g_autoptr(GArray) goals = run != NULL ? hl_trace_run_list_goals(run, error) : NULL;

  for (guint i = 0; goals != NULL && i < goals->len; i++) {
    if (hl_watch_hides_hex(watch, (HlNode)g_array_index(goals, HlGoal, i).hex))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: this is another seat’s secret"),
                     trace->label.name);
  }
  return goals != NULL;
}

HlTraced *
hl_game_trace(HlGame *self, const HlArguments *arguments, HlNode from, GError **error)
{
  const HlProcedure *trace = hl_arguments_get_procedure(arguments);
  g_autoptr(GArray) values = list_inputs(self->state, arguments, error);

  if (values == NULL || !check_goals_shown(self->state, trace, values, error))
    return NULL;
  return hl_searches_follow(self->state, trace, (const HlValue *)values->data, from, TRUE, error);
}

GArray *
hl_game_trace_all(HlGame *self, const HlArguments *arguments, GError **error)
{
  const HlProcedure *trace = hl_arguments_get_procedure(arguments);
  g_autoptr(GArray) values = list_inputs(self->state, arguments, error);

  if (values == NULL || !check_goals_shown(self->state, trace, values, error))
    return NULL;
  return hl_searches_list_costs(self->state, trace, (const HlValue *)values->data, error);
}

void
hl_game_set_trace_goal(HlGame *self, HlNode goal)
{
  HlState *state = self->state;

  state->only_goal = goal;
  for (guint i = 0; i < state->ruleset->traces->len; i++) {
    guint node = hl_state_node(state, HL_NODE_SEARCH, i);

    state->dependencies.nodes[node].generation++;
    hl_dependencies_touch(&state->dependencies, node);
  }
}
