/* Why there is no route: search again with forbidden moves allowed, but at a great price. */
#include "map/route-private.h"

#define OPEN_COST 1
#define FORBIDDEN_COST 4000

static void
force_leg(HlRouteCosts *forced, const HlRouteCosts *costs, guint leg)
{
  const HlMap *map = costs->map;

  for (guint slot = 0; slot < costs->n_slots; slot++) {
    guint32 state = leg * costs->n_slots + slot;
    HlNode node = hl_route_costs_node_of(costs, state);
    const GArray *jumps = hl_route_costs_get_jumps(costs, state);

    forced->arrivals[state].changes = costs->arrivals[state].changes;
    for (guint side = 0; side < HL_DIRECTIONS; side++)
      hl_route_costs_set_move(forced, leg, hl_map_neighbour(map, node, side),
                              hl_direction_opposite(side),
                              costs->arrivals[state].moves[side] != 0 ? OPEN_COST : FORBIDDEN_COST);
    for (guint i = 0; jumps != NULL && i < jumps->len; i++)
      hl_route_costs_add_jump(forced, leg,
                              hl_route_costs_node_of(costs, g_array_index(jumps, HlJump, i).from),
                              node, OPEN_COST);
  }
  for (guint i = 0; i < hl_map_count_connections(map); i++) {
    const HlConnection *connection = hl_map_get_connection(map, i);

    hl_route_costs_add_jump(forced, leg, connection->from, connection->to, FORBIDDEN_COST);
    hl_route_costs_add_jump(forced, leg, connection->to, connection->from, FORBIDDEN_COST);
  }
}

static HlRoutes *
search_forced(const HlRoutes *self)
{
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(self->costs->map, self->costs->n_legs);
  g_autoptr(GArray) goals = g_array_copy(self->goals);

  for (guint leg = 0; leg < costs->n_legs; leg++)
    force_leg(costs, self->costs, leg);
  for (guint i = 0; i < goals->len; i++)
    g_array_index(goals, HlRouteGoal, i).cost = 0;
  return hl_routes_search(costs, (const HlRouteGoal *)(void *)goals->data, goals->len, HL_NO_LIMIT);
}

gboolean
hl_routes_find_blocker(const HlRoutes *self, HlNode from, HlLegSet first_legs, HlNode *last_open,
                       HlNode *blocked)
{
  HlRoutes **forced = (HlRoutes **)&self->forced;

  if (self->goals->len == 0)
    return FALSE;
  if (g_once_init_enter(forced))
    g_once_init_leave(forced, search_forced(self));

  g_autoptr(GArray) steps = hl_routes_get_steps(*forced, from, first_legs, NULL);
  for (guint i = 1; steps != NULL && i < steps->len; i++) {
    const HlRouteStep *step = &g_array_index(steps, HlRouteStep, i);

    if (step[0].cost - step[-1].cost == FORBIDDEN_COST) {
      *last_open = step[-1].node;
      *blocked = step->node;
      return TRUE;
    }
  }
  return FALSE;
}
