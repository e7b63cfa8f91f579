#include "game/state/searches.h"

#include <glib/gi18n.h>

#include "formula/fraction.h"
#include "game/state/leg-costs.h"
#include "map/route.h"

/* The kept searches of one trace cover at most this many nodes, so a small map keeps many. */
#define NODES_KEPT 2000000
#define FEWEST_KEPT 12

typedef struct {
  const HlProcedure *trace;
  HlValue arguments;
  gboolean ignores_blocks; /* to find which of them is in the way */
  GError *error;           /* a failure is kept too, or every row would search again */
  HlTraceRun *run;
  GPtrArray *legs; /* HlLegCosts */
  gint64 scale;    /* makes every cost whole */
  HlRoutes *routes;
} Search;

struct HlSearches {
  guint legs_node, search_node;
  guint legs_generation, search_generation;
  GPtrArray *legs;
  GPtrArray *searches;
};

static void
clear_search(gpointer data)
{
  Search *self = data;

  hl_value_clear(&self->arguments);
  g_clear_error(&self->error);
  g_clear_pointer(&self->routes, hl_routes_free);
  g_clear_pointer(&self->run, hl_trace_run_free);
  g_ptr_array_unref(self->legs);
}

static void
release_search(Search *self)
{
  g_rc_box_release_full(self, clear_search);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, release_search)

void
hl_searches_free(HlSearches *self)
{
  g_ptr_array_unref(self->legs);
  g_ptr_array_unref(self->searches);
  g_free(self);
}

void
hl_traced_free(HlTraced *self)
{
  g_array_unref(self->steps);
  g_free(self->blocked_by);
  g_free(self);
}

static HlSearches *
get_searches(HlState *state, const HlProcedure *trace)
{
  HlSearches *self = g_hash_table_lookup(state->searches, trace);
  guint index = 0;

  if (self != NULL)
    return self;
  g_ptr_array_find(state->ruleset->traces, trace, &index);
  self = g_new0(HlSearches, 1);
  self->legs_node = hl_state_node(state, HL_NODE_LEGS, index);
  self->search_node = hl_state_node(state, HL_NODE_SEARCH, index);
  self->legs = g_ptr_array_new_with_free_func((GDestroyNotify)hl_leg_costs_unref);
  self->searches = g_ptr_array_new_with_free_func((GDestroyNotify)release_search);
  g_hash_table_insert(state->searches, (gpointer)trace, self);
  return self;
}

/* Drops what is out of date, and the oldest of too many. */
static void
prune(HlState *state, GPtrArray *kept, guint node, guint *stamp)
{
  guint generation = hl_dependencies_read(&state->dependencies, node);
  guint most = MAX(FEWEST_KEPT, NODES_KEPT / hl_map_count_nodes(hl_state_get_map(state)));

  if (*stamp != generation)
    g_ptr_array_set_size(kept, 0);
  else if (kept->len > MIN(most, 256))
    g_ptr_array_remove_index(kept, 0);
  *stamp = generation;
}

static HlLegCosts *
get_leg(HlState *state, HlSearches *cache, const Search *search, guint leg, GError **error)
{
  g_auto(HlValue) key = hl_trace_run_get_cost_key(search->run, leg);

  prune(state, cache->legs, cache->legs_node, &cache->legs_generation);
  for (guint i = 0; i < cache->legs->len; i++) {
    HlLegCosts *known = cache->legs->pdata[i];

    if (known->leg == leg && known->ignores_blocks == search->ignores_blocks &&
        hl_value_equal(known->key, key))
      return hl_leg_costs_ref(known);
  }

  guint outer = hl_dependencies_enter(&state->dependencies, cache->legs_node);
  HlLegCosts *costs =
      hl_leg_costs_new(state, search->trace, search->run, leg, search->ignores_blocks, error);

  hl_dependencies_leave(&state->dependencies, outer);
  if (costs != NULL)
    g_ptr_array_add(cache->legs, hl_leg_costs_ref(costs));
  return costs;
}

static void
widen_scale(Search *self, HlValue cost)
{
  HlValue scaled;

  if (self->scale <= HL_MAX_MOVE_COST &&
      hl_fraction_multiply(cost, hl_value_int(self->scale), &scaled))
    self->scale *= scaled.denominator;
}

/* Rounds down. HL_NO_LIMIT for a blank, or for what is too large. */
static guint
scale_cost(const Search *self, HlValue cost)
{
  HlValue scaled;

  if (hl_value_is_blank(cost) || !hl_fraction_multiply(cost, hl_value_int(self->scale), &scaled))
    return HL_NO_LIMIT;
  return (guint)CLAMP(hl_fraction_floor(scaled), 0, (gint64)HL_NO_LIMIT);
}

static gboolean
fail_too_costly(const Search *self, GError **error)
{
  return hl_fail(error, HL_ERROR_LIMIT, _("%s: a cost is too large, or too fine a fraction"),
                 self->trace->label.name);
}

static gboolean
lay_leg(const Search *self, const HlMap *map, HlRouteCosts *network, guint leg, GError **error)
{
  const HlLegCosts *costs = self->legs->pdata[leg];
  g_autofree guint *scaled = g_new(guint, costs->palette->len + 1);
  int n_moves = hl_map_count_cells(map) * HL_DIRECTIONS;
  HlValue limit = HL_BLANK;

  for (guint i = 0; i < costs->palette->len; i++) {
    scaled[i + 1] = scale_cost(self, g_array_index(costs->palette, HlValue, i));
    if (scaled[i + 1] > HL_MAX_MOVE_COST)
      return fail_too_costly(self, error);
  }
  for (int i = 0; i < n_moves; i++) {
    if (costs->moves[i] != 0)
      hl_route_costs_set_move(network, leg, i / HL_DIRECTIONS, i % HL_DIRECTIONS,
                              scaled[costs->moves[i]]);
  }
  for (guint i = 0; i < costs->jumps->len; i++) {
    const HlJump *jump = &g_array_index(costs->jumps, HlJump, i);

    hl_route_costs_add_jump(network, leg, jump->from, jump->to, scaled[jump->cost]);
  }
  if (!hl_trace_run_get_limit(self->run, (int)leg, &limit, error))
    return FALSE;
  if (!hl_value_is_blank(limit))
    hl_route_costs_limit_leg(network, leg, scale_cost(self, limit));
  return TRUE;
}

/* A change is asked about only where the new leg leads on, and where a route can be on the old one:
 * by arriving on it, or by setting out from land, as from an island's port. */
static gboolean
lay_change(const Search *self, const HlMap *map, HlRouteCosts *network, guint from_leg,
           guint to_leg, GError **error)
{
  const HlLegCosts *from = self->legs->pdata[from_leg];
  const HlLegCosts *to = self->legs->pdata[to_leg];
  int n_nodes = hl_map_count_nodes(map);

  for (HlNode node = 0; node < n_nodes; node++) {
    gboolean allowed = FALSE;

    if (!(to->ends[node] & HL_LEG_LEAVES) ||
        (from->ends[node] == 0 && hl_map_get_surface(map, node) == HL_SURFACE_WATER))
      continue;
    if (!hl_trace_run_may_change(self->run, from_leg, to_leg, node, &allowed, error))
      return FALSE;
    if (allowed)
      hl_route_costs_allow_change(network, from_leg, to_leg, node);
  }
  return TRUE;
}

static HlRouteCosts *
lay_network(const Search *self, const HlMap *map, GError **error)
{
  g_autoptr(HlRouteCosts) network = hl_route_costs_new(map, self->legs->len);

  for (guint leg = 0; leg < self->legs->len; leg++) {
    if (!lay_leg(self, map, network, leg, error))
      return NULL;
    for (guint next = 0; next < self->legs->len; next++) {
      if (hl_trace_has_change(self->trace, leg, next) &&
          !lay_change(self, map, network, leg, next, error))
        return NULL;
    }
  }
  return g_steal_pointer(&network);
}

static gboolean
price_legs(HlState *state, HlSearches *cache, Search *self, GError **error)
{
  guint n_legs = hl_trace_count_legs(self->trace);

  if (n_legs > HL_MAX_LEGS)
    return hl_fail(error, HL_ERROR_LIMIT, _("A trace may have at most %d legs"), HL_MAX_LEGS);
  for (guint leg = 0; leg < n_legs; leg++) {
    HlLegCosts *costs = get_leg(state, cache, self, leg, error);

    if (costs == NULL)
      return FALSE;
    g_ptr_array_add(self->legs, costs);
    for (guint i = 0; i < costs->palette->len; i++)
      widen_scale(self, g_array_index(costs->palette, HlValue, i));
  }
  return TRUE;
}

static GArray *
list_goals(const HlState *state, HlTraceRun *run, GError **error)
{
  HlGoal only = {state->only_goal, hl_value_int(0)};

  if (only.hex == HL_NO_NODE)
    return hl_trace_run_list_goals(run, error);
  return g_array_append_val(g_array_new(FALSE, FALSE, sizeof only), only);
}

static gboolean
make_search(HlState *state, HlSearches *cache, Search *self, GError **error)
{
  self->run = hl_trace_run_new(self->trace, &state->context, self->arguments.list->items, error);

  g_autoptr(GArray) wanted = self->run != NULL ? list_goals(state, self->run, error) : NULL;
  HlValue limit = HL_BLANK;

  if (wanted == NULL || !price_legs(state, cache, self, error) ||
      !hl_trace_run_get_limit(self->run, -1, &limit, error))
    return FALSE;
  for (guint i = 0; i < wanted->len; i++)
    widen_scale(self, g_array_index(wanted, HlGoal, i).cost);

  g_autofree HlRouteGoal *goals = g_new(HlRouteGoal, wanted->len);
  for (guint i = 0; i < wanted->len; i++) {
    const HlGoal *goal = &g_array_index(wanted, HlGoal, i);

    goals[i] = (HlRouteGoal){(HlNode)goal->hex, scale_cost(self, goal->cost), HL_ALL_LEGS};
    if (goals[i].cost > HL_MAX_MOVE_COST)
      return fail_too_costly(self, error);
  }

  g_autoptr(HlRouteCosts) network = lay_network(self, hl_state_get_map(state), error);
  if (network != NULL)
    self->routes = hl_routes_search(network, goals, wanted->len, scale_cost(self, limit));
  return network != NULL;
}

static Search *
get_search(HlState *state, const HlProcedure *trace, const HlValue *arguments,
           gboolean ignores_blocks, GError **error)
{
  HlSearches *cache = get_searches(state, trace);
  g_auto(HlValue) key = hl_value_list(trace->inputs->len);
  Search *search = NULL;

  for (guint i = 0; i < trace->inputs->len; i++)
    key.list->items[i] = hl_value_copy(arguments[i]);
  prune(state, cache->searches, cache->search_node, &cache->search_generation);
  for (guint i = 0; i < cache->searches->len && search == NULL; i++) {
    Search *known = cache->searches->pdata[i];

    if (known->ignores_blocks == ignores_blocks && hl_value_equal(known->arguments, key))
      search = known;
  }
  if (search == NULL) {
    guint outer = hl_dependencies_enter(&state->dependencies, cache->search_node);

    search = g_rc_box_new0(Search);
    *search = (Search){trace, hl_value_steal(&key), ignores_blocks, .scale = 1};
    search->legs = g_ptr_array_new_with_free_func((GDestroyNotify)hl_leg_costs_unref);
    make_search(state, cache, search, &search->error);
    hl_dependencies_leave(&state->dependencies, outer);
    g_ptr_array_add(cache->searches, search);
  }
  if (search->error == NULL)
    return g_rc_box_acquire(search);
  g_propagate_error(error, g_error_copy(search->error));
  return NULL;
}

static gboolean
find_first_legs(const Search *self, HlNode from, HlLegSet *legs, GError **error)
{
  *legs = 0;
  for (guint leg = 0; leg < self->legs->len; leg++) {
    gboolean allowed = FALSE;

    if (!hl_trace_run_may_start(self->run, leg, from, &allowed, error))
      return FALSE;
    *legs |= (HlLegSet)(allowed != FALSE) << leg;
  }
  return TRUE;
}

static HlValue
unscale(const Search *self, guint cost)
{
  HlValue value = HL_BLANK;

  hl_fraction_make(cost, self->scale, &value);
  return value;
}

/* The first <block> on the route that there would be without any. */
static const HlLabel *
find_block(HlState *state, const Search *self, HlNode from, HlLegSet legs, HlNode *blocked)
{
  g_autoptr(Search) open = get_search(state, self->trace, self->arguments.list->items, TRUE, NULL);
  g_autoptr(GArray) steps =
      open != NULL ? hl_routes_get_steps(open->routes, from, legs, NULL) : NULL;

  for (guint i = 1; steps != NULL && i < steps->len; i++) {
    const HlRouteStep *step = &g_array_index(steps, HlRouteStep, i);
    const HlLabel *block = NULL;
    HlValue cost = HL_BLANK;

    *blocked = step->node;
    if (hl_trace_run_cost(self->run, step->leg, step[-1].node, step->node, &cost, &block, NULL) &&
        block != NULL)
      return block;
  }
  return NULL;
}

static void
blame(HlState *state, const Search *self, HlNode from, HlLegSet legs, HlTraced *traced)
{
  const HlLabel *block = find_block(state, self, from, legs, &traced->blocked);
  HlNode last_open = HL_NO_NODE;

  if (block == NULL &&
      !hl_routes_find_blocker(self->routes, from, legs, &last_open, &traced->blocked)) {
    traced->blocked = HL_NO_NODE;
    return;
  }

  g_autofree char *place = hl_map_describe(hl_state_get_map(state), traced->blocked);

  /* Translators: what blocks a route, and the hex where it does. */
  traced->blocked_by = block != NULL ? g_strdup_printf(_("%s at %s"), block->name, place)
                                     : g_strdup_printf(_("No way into %s"), place);
}

static HlTraced *
follow(HlState *state, const Search *search, HlNode from, gboolean blames, GError **error)
{
  HlLegSet legs = 0;

  if (!find_first_legs(search, from, &legs, error))
    return NULL;

  g_autoptr(GArray) steps = hl_routes_get_steps(search->routes, from, legs, NULL);
  HlTraced *traced = g_new0(HlTraced, 1);

  traced->steps = g_array_new(FALSE, FALSE, sizeof(HlTraceStep));
  traced->source = traced->blocked = HL_NO_NODE;
  if (steps == NULL) {
    if (blames)
      blame(state, search, from, legs, traced);
    if (traced->blocked_by == NULL)
      traced->blocked_by = g_strdup(_("No source within reach"));
    return traced;
  }
  for (guint i = 0; i < steps->len; i++) {
    const HlRouteStep *step = &g_array_index(steps, HlRouteStep, i);
    HlTraceStep named = {step->node, hl_trace_get_leg(search->trace, step->leg),
                         unscale(search, step->cost)};

    g_array_append_val(traced->steps, named);
    traced->source = step->node;
  }
  traced->reached = TRUE;
  traced->cost = unscale(search, hl_routes_get_cost(search->routes, from, legs));
  return traced;
}

HlTraced *
hl_searches_follow(HlState *state, const HlProcedure *trace, const HlValue *arguments, HlNode from,
                   gboolean blames, GError **error)
{
  g_autoptr(Search) search = get_search(state, trace, arguments, FALSE, error);

  if (search == NULL)
    return NULL;

  guint outer =
      hl_dependencies_enter(&state->dependencies, get_searches(state, trace)->search_node);
  HlTraced *traced = follow(state, search, from, blames, error);

  hl_dependencies_leave(&state->dependencies, outer);
  return traced;
}

gboolean
hl_searches_answer(HlState *state, const HlProcedure *trace, const HlValue *arguments, HlNode from,
                   HlValue *record, GError **error)
{
  g_autoptr(HlTraced) traced =
      hl_searches_follow(state, trace, arguments, from, state->edition->asks_for_blockers, error);

  if (traced == NULL)
    return FALSE;

  HlValue route = hl_value_list(traced->steps->len);
  for (guint i = 0; i < traced->steps->len; i++)
    route.list->items[i] = hl_value_hex(g_array_index(traced->steps, HlTraceStep, i).node);

  *record = hl_value_list(HL_TRACE_N_FIELDS);

  HlValue *fields = record->list->items;
  fields[HL_TRACE_REACHED] = hl_value_bool(traced->reached);
  fields[HL_TRACE_COST] = traced->cost;
  fields[HL_TRACE_SOURCE] = traced->reached ? hl_value_hex(traced->source) : HL_BLANK;
  fields[HL_TRACE_ROUTE] = route;
  fields[HL_TRACE_BLOCKED_BY] = traced->reached ? HL_BLANK : hl_value_text(traced->blocked_by);
  return TRUE;
}

GArray *
hl_searches_list_costs(HlState *state, const HlProcedure *trace, const HlValue *arguments,
                       GError **error)
{
  g_autoptr(Search) search = get_search(state, trace, arguments, FALSE, error);
  g_autoptr(GArray) costs = g_array_new(FALSE, FALSE, sizeof(double));
  int n_nodes = hl_map_count_nodes(hl_state_get_map(state));

  if (search == NULL)
    return NULL;
  for (HlNode node = 0; node < n_nodes; node++) {
    HlLegSet legs = 0;

    if (hl_routes_get_cost(search->routes, node, HL_ALL_LEGS) != HL_UNREACHED &&
        !find_first_legs(search, node, &legs, error))
      return NULL;

    guint scaled = hl_routes_get_cost(search->routes, node, legs);
    double cost = scaled != HL_UNREACHED ? (double)scaled / (double)search->scale : -1;

    g_array_append_val(costs, cost);
  }
  return g_steal_pointer(&costs);
}
