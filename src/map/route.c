/* Starting a search, and reading routes out of it. */
#include <string.h>

#include "map/route-private.h"

static int
compare_costs(gconstpointer a, gconstpointer b)
{
  guint first = ((const HlTrack *)a)->cost;
  guint second = ((const HlTrack *)b)->cost;

  return (first > second) - (first < second);
}

static GArray *
list_seeds(const HlRoutes *self)
{
  const HlRouteCosts *costs = self->costs;
  GArray *seeds = g_array_new(FALSE, FALSE, sizeof(HlTrack));

  for (guint i = 0; i < self->goals->len; i++) {
    HlRouteGoal goal = g_array_index(self->goals, HlRouteGoal, i);

    if (goal.cost > self->limit || goal.node < 0 || goal.node >= costs->n_nodes)
      continue;
    guint slots[] = {costs->slots[goal.node], hl_route_costs_arrival_slot(costs, goal.node)};
    for (guint leg = 0; leg < costs->n_legs; leg++)
      for (guint k = 0; goal.legs >> leg & 1 && k < G_N_ELEMENTS(slots); k++)
        g_array_append_vals(
            seeds, &(HlTrack){leg * costs->n_slots + slots[k], goal.cost, 0, HL_ONWARD_GOAL, i}, 1);
  }
  g_array_sort(seeds, compare_costs);
  return seeds;
}

static gboolean
limits_a_leg(const HlRouteCosts *costs)
{
  for (guint leg = 0; leg < costs->n_legs; leg++)
    if (costs->leg_limits[leg] != HL_NO_LIMIT)
      return TRUE;
  return FALSE;
}

HlRoutes *
hl_routes_search(HlRouteCosts *costs, const HlRouteGoal *goals, guint n_goals, guint limit)
{
  HlRoutes *self = g_new0(HlRoutes, 1);
  gsize n_states = (gsize)costs->n_legs * costs->n_slots;
  gsize margin = costs->stride;

  self->costs = hl_route_costs_ref(costs);
  self->goals = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HlRouteGoal)), goals, n_goals);
  self->limit = MIN(limit, HL_DEAREST_ROUTE);
  self->mark_memory = g_new(guint32, n_states + 2 * margin);
  memset(self->mark_memory, 0xff, (n_states + 2 * margin) * sizeof(guint32));
  self->marks = self->mark_memory + margin;
  self->tracks = g_array_new(FALSE, FALSE, sizeof(HlTrack));
  self->track_of = g_new(guint32, n_states);

  g_autoptr(GArray) seeds = list_seeds(self);
  if (limits_a_leg(costs))
    hl_routes_spread_within_limits(self, seeds);
  else
    hl_routes_spread(self, seeds);
  return self;
}

void
hl_routes_free(HlRoutes *self)
{
  g_clear_pointer(&self->forced, hl_routes_free);
  hl_route_costs_unref(self->costs);
  g_array_unref(self->goals);
  g_free(self->mark_memory);
  g_array_unref(self->tracks);
  g_free(self->track_of);
  g_free(self);
}

static guint
find_best_start(const HlRoutes *self, HlNode from, HlLegSet first_legs, guint32 *state)
{
  const HlRouteCosts *costs = self->costs;
  guint least = HL_UNREACHED;

  if (from < 0 || from >= costs->n_nodes)
    return HL_UNREACHED;

  guint32 start = costs->slots[from];
  for (guint leg = 0; leg < costs->n_legs; leg++, start += costs->n_slots) {
    guint cost = self->marks[start] >> HL_VIA_BITS;

    if (first_legs >> leg & 1 && cost <= self->limit && cost < least) {
      least = cost;
      *state = start;
    }
  }
  return least;
}

guint
hl_routes_get_cost(const HlRoutes *self, HlNode from, HlLegSet first_legs)
{
  guint32 state = 0;

  return find_best_start(self, from, first_legs, &state);
}

/* The first step of the best route from a state that was reached. */
static HlTrack
best_track(const HlRoutes *self, guint32 state)
{
  guint via = self->marks[state] & HL_VIA_MASK;

  if (via == HL_VIA_TRACK)
    return g_array_index(self->tracks, HlTrack, self->track_of[state]);
  return (HlTrack){state, self->marks[state] >> HL_VIA_BITS, 0, HL_ONWARD_STATE,
                   state - self->costs->offsets[via]};
}

GArray *
hl_routes_get_steps(const HlRoutes *self, HlNode from, HlLegSet first_legs, guint *goal)
{
  guint32 start = 0;
  guint total = find_best_start(self, from, first_legs, &start);

  if (total == HL_UNREACHED)
    return NULL;

  GArray *steps = g_array_new(FALSE, FALSE, sizeof(HlRouteStep));
  HlTrack track = best_track(self, start);
  HlRouteStep step = {from, start / self->costs->n_slots, 0};
  g_array_append_val(steps, step);
  while (track.kind != HL_ONWARD_GOAL) {
    track = track.kind == HL_ONWARD_STATE ? best_track(self, track.onward)
                                          : g_array_index(self->tracks, HlTrack, track.onward);
    HlNode node = hl_route_costs_node_of(self->costs, track.state);

    if (node == step.node)
      continue;
    step = (HlRouteStep){node, track.state / self->costs->n_slots, total - track.cost};
    if (steps->len == 1)
      g_array_index(steps, HlRouteStep, 0).leg = step.leg;
    g_array_append_val(steps, step);
  }
  if (goal != NULL)
    *goal = track.onward;
  return steps;
}
