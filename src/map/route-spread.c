/* The search when no leg has a limit: Dial's algorithm, a whole bucket at a time.
 *
 * Whether a move improves a neighbour is as good as random, so a branch on it would be mispredicted
 * about once a hex. The loops over a bucket therefore always write, and only count conditionally.
 */
#include "map/route-private.h"

typedef struct {
  HlRoutes *routes;
  HlBucketQueue queue;
  HlBucket improved;
} Search;

static void
offer_track(Search *self, HlTrack track)
{
  if (track.cost >= self->routes->marks[track.state] >> HL_VIA_BITS)
    return;
  hl_routes_mark_track(self->routes, hl_routes_add_track(self->routes, track));
  hl_bucket_queue_push(&self->queue, track.cost, track.state);
}

static void
follow_jumps_and_changes(Search *self, guint32 state, guint cost)
{
  const HlRouteCosts *costs = self->routes->costs;
  const GArray *jumps = hl_route_costs_get_jumps(costs, state);
  guint slot = state % costs->n_slots;

  for (guint leg = 0; leg < costs->n_legs; leg++)
    if (costs->arrivals[state].changes >> leg & 1)
      offer_track(self, (HlTrack){leg * costs->n_slots + slot, cost, 0, HL_ONWARD_STATE, state});
  for (guint i = 0; jumps != NULL && i < jumps->len; i++) {
    HlJump jump = g_array_index(jumps, HlJump, i);

    offer_track(self, (HlTrack){jump.from, cost + jump.cost, 0, HL_ONWARD_STATE, state});
  }
}

/* Drops the states that have since been reached more cheaply. */
static void
keep_current(const Search *self, HlBucket *bucket, guint cost)
{
  const guint32 *marks = self->routes->marks;
  const HlArrivals *arrivals = self->routes->costs->arrivals;
  guint32 *states = bucket->items;
  guint length = bucket->length;
  guint kept = 0;

  for (guint i = 0; i < length; i++) {
    guint32 state = states[i];

    __builtin_prefetch(&arrivals[state]);
    states[kept] = state;
    kept += marks[state] >> HL_VIA_BITS == cost;
  }
  bucket->length = kept;
}

static void
settle(Search *self, const HlBucket *bucket, guint cost)
{
  const HlRouteCosts *costs = self->routes->costs;
  guint32 *marks = self->routes->marks;

  hl_bucket_reserve(&self->improved, bucket->length * HL_DIRECTIONS + 1);
  guint32 *improved = self->improved.items;
  guint32 *end = improved;
  for (guint i = 0; i < bucket->length; i++) {
    guint32 state = bucket->items[i];
    const HlArrivals *arrivals = &costs->arrivals[state];
    const int *offsets = costs->offsets[arrivals->shifted];

#pragma GCC unroll 6
    for (guint side = 0; side < HL_DIRECTIONS; side++) {
      gssize neighbour = (gssize)state + offsets[side];
      guint32 old = marks[neighbour];
      /* A closed move wraps round to a cost that beats nothing. */
      guint64 mark = ((guint64)cost + (guint32)(arrivals->moves[side] - 1U)) << HL_VIA_BITS;
      gboolean better = (mark | HL_VIA_MASK) < old;

      marks[neighbour] = old ^ ((old ^ ((guint32)mark | side)) & -(guint32)better);
      *end = (guint32)neighbour;
      end += better;
    }
    if (G_UNLIKELY(arrivals->changes | arrivals->has_jumps))
      follow_jumps_and_changes(self, state, cost);
  }
  /* A state improved twice is queued twice at its final cost; settling it again changes nothing. */
  for (const guint32 *state = improved; state < end; state++)
    hl_bucket_queue_push(&self->queue, marks[*state] >> HL_VIA_BITS, *state);
}

void
hl_routes_spread(HlRoutes *self, const GArray *seeds)
{
  Search search = {.routes = self};
  guint seeded = 0;

  hl_bucket_queue_init(&search.queue, self->costs->dearest_move);
  for (guint cost = 0; cost <= self->limit && (search.queue.length > 0 || seeded < seeds->len);
       cost++) {
    if (search.queue.length == 0)
      cost = g_array_index(seeds, HlTrack, seeded).cost;
    while (seeded < seeds->len && g_array_index(seeds, HlTrack, seeded).cost == cost)
      offer_track(&search, g_array_index(seeds, HlTrack, seeded++));
    for (HlBucket *bucket; (bucket = hl_bucket_queue_take(&search.queue, cost)) != NULL;) {
      keep_current(&search, bucket, cost);
      settle(&search, bucket, cost);
    }
  }
  hl_bucket_queue_clear(&search.queue);
  g_free(search.improved.items);
}
