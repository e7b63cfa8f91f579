/* A whole-map search by hl_routes_search(), which every trace in a game calls, beside Boost Graph's
 * Dijkstra. Both start with their costs ready, and both record the routes. The two take turns on
 * the same sources, every distance is compared, and the median processor times count. */
#include <stdlib.h>
#include <time.h>

#include "boost-graph.h"
#include "map/route.h"
#include "mixed-map.h"

#define SEARCHES 21

/* In the order of the starter palette; the sea is closed. */
static const guint entry_costs[] = {1, 2, 3, 6, 4, 2, 0};
#define RIVER_COST 2

static HlBoostGraph *
set_costs(const HlMap *map, HlRouteCosts *costs)
{
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(HlBoostEdge));
  int river = hl_map_find_feature(map, "river");

  for (HlNode to = 0; to < hl_map_count_cells(map); to++)
    for (guint side = 0; side < HL_DIRECTIONS; side++) {
      HlNode from = hl_map_neighbour(map, to, side);
      guint cost = entry_costs[hl_map_get_hex_terrain(map, to)] +
                   RIVER_COST * hl_map_has_side(map, river, to, side);

      if (!(hl_map_get_crossing(map, to, side) & HL_SURFACE_LAND))
        continue;
      hl_route_costs_set_move(costs, 0, from, hl_direction_opposite(side), cost);
      /* The search runs backwards from the goal. */
      g_array_append_vals(edges, &(HlBoostEdge){to, from, cost}, 1);
    }
  return hl_boost_graph_new((const HlBoostEdge *)(void *)edges->data, edges->len,
                            hl_map_count_cells(map));
}

/* Gives the number of hexes reached. */
static int
compare_distances(const HlMap *map, const HlRoutes *routes, const guint32 *expected)
{
  int reached = 0;

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++) {
    if (hl_routes_get_cost(routes, hex, HL_ALL_LEGS) != expected[hex]) {
      g_printerr("The two searches disagree about hex %d.\n", hex);
      exit(EXIT_FAILURE);
    }
    reached += expected[hex] != HL_UNREACHED;
  }
  return reached;
}

/* In microseconds. By the wall clock, a busy machine would interrupt the longer search more. */
static gint64
read_clock(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static int
compare_times(const void *a, const void *b)
{
  return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static double
median_ms(gint64 *times)
{
  qsort(times, SEARCHES, sizeof *times, compare_times);
  return (double)times[SEARCHES >> 1] / 1000;
}

static double
measure(int columns, int rows)
{
  g_autoptr(HlMap) map = hl_bench_make_map(columns, rows);
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(map, 1);
  g_autoptr(GRand) random = g_rand_new_with_seed(1942);
  HlBoostGraph *graph = set_costs(map, costs);
  gint64 ours[SEARCHES];
  gint64 theirs[SEARCHES];
  int reached = 0;

  for (guint done = 0; done < SEARCHES;) {
    HlRouteGoal goal = {g_rand_int_range(random, 0, columns * rows), 0, HL_ALL_LEGS};
    gint64 start = read_clock();
    g_autoptr(HlRoutes) routes = hl_routes_search(costs, &goal, 1, HL_NO_LIMIT);
    gint64 middle = read_clock();
    const guint32 *expected = hl_boost_graph_search(graph, goal.node);

    theirs[done] = read_clock() - middle;
    ours[done] = middle - start;
    reached = compare_distances(map, routes, expected);
    /* A goal at sea, or on an island, makes no whole-map search. */
    done += reached > columns * rows / 2;
  }
  hl_boost_graph_free(graph);

  double ratio = median_ms(theirs) / median_ms(ours);
  g_print(
      "%d hexes, %d reached: Hexledger %.2f ms, Boost Graph %.2f ms, same distances, %.1f times as fast\n",
      columns * rows, reached, median_ms(ours), median_ms(theirs), ratio);
  return ratio;
}

int
main(void)
{
  double small = measure(300, 200);
  double large = measure(1000, 600);

  g_print("ratio %.1f\n", MIN(small, large));
  return EXIT_SUCCESS;
}
