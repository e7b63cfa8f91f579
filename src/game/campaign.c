/* What the scenario has in store, and who is winning it. */
#include "game/game-private.h"
#include "game/state/secrets.h"

static int
compare_arrivals(gconstpointer a, gconstpointer b)
{
  gint64 first = ((const HlArrival *)a)->turn;
  gint64 second = ((const HlArrival *)b)->turn;

  return (first > second) - (first < second);
}

GArray *
hl_game_list_arrivals(HlGame *self)
{
  HlState *state = self->state;
  const GArray *services = state->edition->services;
  GArray *arrivals = g_array_new(FALSE, FALSE, sizeof(HlArrival));

  for (guint i = 0; i < services->len; i++) {
    const HlService *service = &g_array_index(services, HlService, i);
    const HlUnitOrder *order = service->deployment.entry;
    const HlUnit *unit = service->deployment.unit;
    gboolean arrives = service->arrives >= state->turn;
    gboolean withdraws = service->withdraws >= state->turn && service->withdraws != HL_NEVER;

    if (!(arrives || withdraws) || !hl_state_shows_unit(state, unit))
      continue;

    const HlSetupZone *zone =
        order->zone != NULL ? hl_scenario_find_zone(state->edition->setup->scenario, order->zone)
                            : NULL;
    const char *at = order->at != NULL || zone == NULL ? order->at : zone->name;

    if (arrives)
      g_array_append_val(arrivals, ((HlArrival){unit, service->arrives, FALSE, at}));
    if (withdraws)
      g_array_append_val(arrivals, ((HlArrival){unit, service->withdraws, TRUE}));
  }
  g_array_sort(arrivals, compare_arrivals);
  return arrivals;
}

static void
free_score_line(gpointer data)
{
  g_free(((HlScoreLine *)data)->problem);
  g_free(data);
}

static gboolean
evaluate(HlState *state, const char *text, HlTypeKind type, HlSource where, HlValue *value,
         const char **secret, GError **error)
{
  const HlFormula *formula = hl_edition_compile(state->edition, text, type, where, error);

  return formula != NULL && hl_state_evaluate(state, formula, 0, value, secret, error);
}

/* NULL if it rests on what the seat may not see. */
static HlScoreLine *
score_condition(HlState *state, const HlVictoryCondition *condition)
{
  g_autoptr(GError) error = NULL;
  HlValue holds = hl_value_bool(TRUE);
  HlValue points = HL_BLANK;
  const char *secret = NULL;

  if ((condition->when == NULL || evaluate(state, condition->when, HL_TYPE_BOOL, condition->source,
                                           &holds, &secret, &error)) &&
      condition->points != NULL)
    evaluate(state, condition->points, HL_TYPE_NUMBER, condition->source, &points, &secret, &error);
  if (!hl_state_shows(state, secret))
    return NULL;

  HlScoreLine *line = g_new0(HlScoreLine, 1);

  line->condition = condition;
  line->holds = error == NULL && hl_value_is_true(holds);
  line->points = condition->points != NULL && hl_value_is_blank(points) ? hl_value_int(0) : points;
  line->problem = error != NULL ? g_strdup(error->message) : NULL;
  return line;
}

static const char *
find_leader(const HlType *sides, const GArray *totals)
{
  const char *leader = NULL;
  double best = -G_MAXDOUBLE;

  for (guint i = 0; i < totals->len; i++) {
    double total = g_array_index(totals, double, i);

    if (total >= best)
      leader = total > best ? sides->choices[i].id : NULL;
    best = MAX(best, total);
  }
  return leader;
}

HlScore *
hl_game_get_score(HlGame *self)
{
  const HlType *sides = self->state->ruleset->sides;
  const GPtrArray *conditions = self->state->edition->setup->scenario->victory;
  HlScore *score = g_new0(HlScore, 1);

  score->lines = g_ptr_array_new_with_free_func(free_score_line);
  score->totals = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(double)), sides->n_choices);
  for (guint i = 0; i < conditions->len; i++) {
    const HlVictoryCondition *condition = conditions->pdata[i];
    HlScoreLine *line = score_condition(self->state, condition);
    int side = condition->side != NULL ? hl_type_find_choice(sides, condition->side) : -1;

    if (line != NULL)
      g_ptr_array_add(score->lines, line);
    if (line == NULL || !line->holds || side < 0)
      continue;
    if (condition->points != NULL) {
      g_array_index(score->totals, double, side) += hl_value_to_double(line->points);
    } else if (!score->outright) {
      score->outright = TRUE;
      score->leader = sides->choices[side].id;
    }
  }
  if (!score->outright)
    score->leader = find_leader(sides, score->totals);
  return score;
}

void
hl_score_free(HlScore *self)
{
  g_ptr_array_unref(self->lines);
  g_array_unref(self->totals);
  g_free(self);
}
