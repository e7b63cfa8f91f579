/* Cheapest routes over a map, at costs that the caller gives.
 *
 * A route is made of legs (overland, rail, sea), each with its own costs, and may change leg only
 * where that is allowed. One search runs backwards from all goals at once, and then answers for
 * every node. Costs are whole numbers: scale fractions first. Small ones search fastest. */
#pragma once

#include "map/map.h"

#define HL_MAX_LEGS 16
#define HL_MAX_MOVE_COST 32000
#define HL_NO_LIMIT G_MAXUINT
#define HL_UNREACHED G_MAXUINT

/* Bit n stands for leg n. */
typedef guint HlLegSet;
#define HL_ALL_LEGS G_MAXUINT

/* What every move costs, travelling towards the goal. It may serve many searches. */
typedef struct HlRouteCosts HlRouteCosts;

/* At first no move is possible. It keeps its own copy of the map. */
HlRouteCosts *hl_route_costs_new(const HlMap *map, guint n_legs);
HlRouteCosts *hl_route_costs_ref(HlRouteCosts *self);
void hl_route_costs_unref(HlRouteCosts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlRouteCosts, hl_route_costs_unref)

/* Allows the move from a hex to its neighbour, one way. Ignored if there is no such neighbour. */
void hl_route_costs_set_move(HlRouteCosts *self, guint leg, HlNode from, guint direction,
                             guint cost);
/* Allows a move between any two nodes, one way; use it for the map's connections. */
void hl_route_costs_add_jump(HlRouteCosts *self, guint leg, HlNode from, HlNode to, guint cost);
/* Lets a route that arrives at `node` on `from_leg` leave on `to_leg`; with HL_NO_NODE, anywhere.
 * A change from a leg to itself starts its limit afresh. */
void hl_route_costs_allow_change(HlRouteCosts *self, guint from_leg, guint to_leg, HlNode node);
/* The most that one unbroken stretch of the leg may cost. */
void hl_route_costs_limit_leg(HlRouteCosts *self, guint leg, guint limit);

typedef struct {
  HlNode node;
  guint cost;    /* added to every route that ends here; it counts against no leg's limit */
  HlLegSet legs; /* those that may arrive here */
} HlRouteGoal;

/* The outcome of one search. */
typedef struct HlRoutes HlRoutes;

/* `limit` bounds a route's whole cost. The costs must not change while the result lives. */
HlRoutes *hl_routes_search(HlRouteCosts *costs, const HlRouteGoal *goals, guint n_goals,
                           guint limit);
void hl_routes_free(HlRoutes *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlRoutes, hl_routes_free)

/* Of the cheapest route that sets out on one of `first_legs`; or HL_UNREACHED. */
guint hl_routes_get_cost(const HlRoutes *self, HlNode from, HlLegSet first_legs);

typedef struct {
  HlNode node;
  guint leg;  /* on which the node was entered; for the first step, on which it is left */
  guint cost; /* spent so far, without the goal's own */
} HlRouteStep;

/* The HlRouteSteps of that route, one for each node from `from` to the goal; NULL if there is no
 * route. `goal` (nullable) is set to the goal's index. Transfer full. */
GArray *hl_routes_get_steps(const HlRoutes *self, HlNode from, HlLegSet first_legs, guint *goal);

/* Why a node has no route: of the ways to a goal that need the fewest forbidden moves, the first
 * such move, from `last_open` into `blocked`. FALSE if no move is to blame: there is no goal, or
 * only a limit stands in the way. */
gboolean hl_routes_find_blocker(const HlRoutes *self, HlNode from, HlLegSet first_legs,
                                HlNode *last_open, HlNode *blocked);
