#include "map/route.h"
#include "support/support.h"

enum {
  COLUMNS = 6,
  ROWS = 5,
  NODES = COLUMNS * ROWS,
  LEGS = 2,
  MOST_STRETCH = 8,
  N_GOALS = 2,
  NONE = 1000000
};

/* A random problem, held plainly for a slow solver. */
typedef struct {
  int moves[LEGS][NODES][NODES];
  gboolean changes[LEGS][LEGS][NODES];
  gboolean limited[LEGS];
  HlRouteGoal goals[N_GOALS];
  int best[LEGS][NODES][MOST_STRETCH + 1]; /* by what the leg has cost already */
} Problem;

static void
draw_moves(Problem *problem, const HlMap *map, HlRouteCosts *costs, guint leg, GRand *random)
{
  for (HlNode from = 0; from < NODES; from++)
    for (HlNode to = 0; to < NODES; to++) {
      int side = hl_map_direction_to(map, from, to);
      int cost = g_rand_int_range(random, 0, 10) == 0 ? 300 : g_rand_int_range(random, 0, 5);
      gboolean open = from != to && g_rand_int_range(random, 0, 200) < (side >= 0 ? 110 : 1);

      problem->moves[leg][from][to] = open ? cost : NONE;
      if (open && side >= 0)
        hl_route_costs_set_move(costs, leg, from, side, cost);
      else if (open)
        hl_route_costs_add_jump(costs, leg, from, to, cost);
    }
}

static void
draw_problem(Problem *problem, const HlMap *map, HlRouteCosts *costs, GRand *random)
{
  for (guint leg = 0; leg < LEGS; leg++) {
    draw_moves(problem, map, costs, leg, random);
    problem->limited[leg] = g_rand_int_range(random, 0, 3) == 0;
    if (problem->limited[leg])
      hl_route_costs_limit_leg(costs, leg, MOST_STRETCH);
    for (guint i = 0; i < 4; i++) {
      int next = g_rand_int_range(random, 0, LEGS);
      HlNode node = g_rand_int_range(random, 0, NODES);

      problem->changes[leg][next][node] = TRUE;
      hl_route_costs_allow_change(costs, leg, next, node);
    }
  }
  for (guint i = 0; i < N_GOALS; i++) {
    problem->goals[i].node = g_rand_int_range(random, 0, NODES);
    problem->goals[i].cost = g_rand_int_range(random, 0, 6);
    problem->goals[i].legs = g_rand_int_range(random, 1, 4);
  }
}

static int
best_choice(const Problem *problem, int leg, HlNode node, int used)
{
  int best = NONE;

  for (guint i = 0; i < N_GOALS; i++)
    if (problem->goals[i].node == node && problem->goals[i].legs >> leg & 1)
      best = MIN(best, (int)problem->goals[i].cost);
  for (int next = 0; next < LEGS; next++)
    if (problem->changes[leg][next][node])
      best = MIN(best, problem->best[next][node][0]);
  for (HlNode to = 0; to < NODES; to++) {
    int cost = problem->moves[leg][node][to];
    int stretch = problem->limited[leg] ? used + cost : 0;

    if (cost != NONE && stretch <= MOST_STRETCH)
      best = MIN(best, cost + problem->best[leg][to][stretch]);
  }
  return best;
}

static void
solve_slowly(Problem *problem)
{
  for (int round = 0, changed = TRUE; changed; round++) {
    changed = FALSE;
    for (int i = 0; i < LEGS * NODES * (MOST_STRETCH + 1); i++) {
      int *best = &problem->best[i % LEGS][i / LEGS % NODES][i / LEGS / NODES];
      int found =
          round == 0 ? NONE : best_choice(problem, i % LEGS, i / LEGS % NODES, i / LEGS / NODES);

      changed |= found != *best;
      *best = found;
    }
  }
}

static void
check_route(const Problem *problem, const HlRoutes *routes, HlNode from, int leg, guint limit)
{
  guint expected = problem->best[leg][from][0];
  guint goal = 0;
  g_autoptr(GArray) steps = hl_routes_get_steps(routes, from, 1U << leg, &goal);

  if (expected == NONE || expected > limit) {
    g_assert_cmpuint(hl_routes_get_cost(routes, from, 1U << leg), ==, HL_UNREACHED);
    g_assert_null(steps);
    return;
  }
  g_assert_cmpuint(hl_routes_get_cost(routes, from, 1U << leg), ==, expected);

  const HlRouteStep *step = &g_array_index(steps, HlRouteStep, 0);
  g_assert_cmpint(step->node, ==, from);
  for (guint i = 1; i < steps->len; i++, step++)
    g_assert_cmpint(step[1].cost - step->cost, ==,
                    problem->moves[step[1].leg][step->node][step[1].node]);
  g_assert_cmpint(step->node, ==, problem->goals[goal].node);
  g_assert_cmpuint(step->cost + problem->goals[goal].cost, ==, expected);
}

static void
test_agrees_with_slow_solver(void)
{
  for (guint seed = 0; seed < 300; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HlMap) map = hl_map_new(&(HlGrid){COLUMNS, ROWS, seed % 2, seed / 2 % 2}, NULL);
    g_autoptr(HlRouteCosts) costs = hl_route_costs_new(map, LEGS);
    g_autofree Problem *problem = g_new0(Problem, 1);
    guint limit = seed % 3 == 0 ? 7 : HL_NO_LIMIT;

    draw_problem(problem, map, costs, random);
    solve_slowly(problem);
    g_autoptr(HlRoutes) routes = hl_routes_search(costs, problem->goals, N_GOALS, limit);
    for (int i = 0; i < LEGS * NODES; i++)
      check_route(problem, routes, i / LEGS, i % LEGS, limit);
  }
}

static void
check_open_grid(const HlGrid *grid)
{
  g_autoptr(HlMap) map = hl_map_new(grid, NULL);
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(map, 1);
  HlRouteGoal goal = {hl_map_count_cells(map) - 1, 0, HL_ALL_LEGS};

  for (HlNode hex = 0; hex <= goal.node; hex++)
    for (guint side = 0; side < HL_DIRECTIONS; side++)
      hl_route_costs_set_move(costs, 0, hex, side, 1);
  g_autoptr(HlRoutes) routes = hl_routes_search(costs, &goal, 1, HL_NO_LIMIT);
  for (HlNode hex = 0; hex <= goal.node; hex++) {
    g_autoptr(GArray) steps = hl_routes_get_steps(routes, hex, HL_ALL_LEGS, NULL);
    const HlRouteStep *step = &g_array_index(steps, HlRouteStep, 0);

    g_assert_cmpint(
        steps->len - 1, ==,
        hl_grid_distance(grid, hl_map_get_cell(map, hex), hl_map_get_cell(map, goal.node)));
    for (guint i = 1; i < steps->len; i++)
      g_assert_cmpint(hl_map_direction_to(map, step[i - 1].node, step[i].node), >=, 0);
  }
}

static void
test_open_routes_are_straight_on_any_grid(void)
{
  for (int columns = 1; columns <= 5; columns++)
    for (int rows = 1; rows <= 5; rows++)
      for (guint kind = 0; kind < 4; kind++)
        check_open_grid(&(HlGrid){columns, rows, kind % 2, kind / 2});
}

static void
test_edge_box_is_no_short_cut(void)
{
  g_autoptr(HlMap) map = hl_map_new(&(HlGrid){1, 10}, NULL);
  HlNode box = hl_map_count_cells(map);

  for (guint kind = HL_BOX_SEA_AREA; kind <= HL_BOX_EDGE; kind++) {
    hl_map_set_box(map, 0, &(HlBox){"east", NULL, kind});
    hl_map_set_box(map, 1, &(HlBox){"home", NULL, HL_BOX_EDGE});
    hl_map_set_connection(map, 0, &(HlConnection){box, 0, 1, HL_SURFACE_BOTH});
    hl_map_set_connection(map, 1, &(HlConnection){box, 9, 2, HL_SURFACE_BOTH});
    hl_map_set_connection(map, 2, &(HlConnection){box + 1, 9, 5, HL_SURFACE_BOTH});
    g_assert_cmpint(hl_map_distance(map, box, 1), ==, 2);
    g_assert_cmpint(hl_map_distance(map, 8, box), ==, 3);
    g_assert_cmpint(hl_map_distance(map, 0, box + 1), ==, kind == HL_BOX_EDGE ? 9 + 5 : 1 + 2 + 5);
  }
}

static void
test_blocker_is_the_closed_move(void)
{
  g_autoptr(HlMap) map = hl_map_new(&(HlGrid){1, 6}, NULL);
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(map, 1);
  HlNode last_open = HL_NO_NODE;
  HlNode blocked = HL_NO_NODE;

  for (HlNode hex = 0; hex < 5; hex++)
    if (hex != 2)
      hl_route_costs_set_move(costs, 0, hex, hl_map_direction_to(map, hex, hex + 1), 1);

  g_autoptr(HlRoutes) routes = hl_routes_search(costs, &(HlRouteGoal){5, 0, HL_ALL_LEGS}, 1, 1);
  g_assert_true(hl_routes_find_blocker(routes, 0, HL_ALL_LEGS, &last_open, &blocked));
  g_assert_true(last_open == 2 && blocked == 3);
  /* From here only the limit is in the way. */
  g_assert_cmpuint(hl_routes_get_cost(routes, 3, HL_ALL_LEGS), ==, HL_UNREACHED);
  g_assert_false(hl_routes_find_blocker(routes, 3, HL_ALL_LEGS, &last_open, &blocked));
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/route/agrees-with-slow-solver", test_agrees_with_slow_solver);
  g_test_add_func("/route/any-grid", test_open_routes_are_straight_on_any_grid);
  g_test_add_func("/route/edge-box-is-no-short-cut", test_edge_box_is_no_short_cut);
  g_test_add_func("/route/blocker-is-the-closed-move", test_blocker_is_the_closed_move);
  return g_test_run();
}
