/* Plain distance, which knows nothing of terrain. */
#include "map/map.h"
#include "map/route.h"

static int
distance_over_connections(const HlMap *map, HlNode from, HlNode to)
{
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(map, 1);

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    for (guint direction = 0; direction < HL_DIRECTIONS; direction++)
      hl_route_costs_set_move(costs, 0, hex, direction, 1);
  for (guint i = 0; i < hl_map_count_connections(map); i++) {
    const HlConnection *connection = hl_map_get_connection(map, i);

    hl_route_costs_add_jump(costs, 0, connection->from, connection->to, connection->cost);
    hl_route_costs_add_jump(costs, 0, connection->to, connection->from, connection->cost);
  }

  g_autoptr(HlRoutes) routes =
      hl_routes_search(costs, &(HlRouteGoal){to, 0, HL_ALL_LEGS}, 1, HL_NO_LIMIT);
  guint cost = hl_routes_get_cost(routes, from, HL_ALL_LEGS);
  return cost != HL_UNREACHED ? (int)cost : -1;
}

int
hl_map_distance(const HlMap *self, HlNode a, HlNode b)
{
  if (a == HL_NO_NODE || b == HL_NO_NODE)
    return -1;
  if (hl_map_box_of(self, a) != NULL || hl_map_box_of(self, b) != NULL)
    return distance_over_connections(self, a, b);
  return hl_grid_distance(hl_map_get_grid(self), hl_map_get_cell(self, a),
                          hl_map_get_cell(self, b));
}
