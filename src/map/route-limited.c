/* The search when a leg has a limit. The cheapest way on from a state may have used up too much of
 * its leg, so a dearer way is followed as well whenever it has used less. */
#include <string.h>

#include "map/route-private.h"

typedef struct {
  HlRoutes *routes;
  HlBucketQueue queue;
  guint *least_stretch; /* for each state, among the tracks that have been followed */
} Search;

static const HlTrack *
track_at(const HlRoutes *routes, guint index)
{
  return &g_array_index(routes->tracks, HlTrack, index);
}

static void
offer(Search *self, HlTrack track)
{
  HlRoutes *routes = self->routes;
  gboolean cheapest = track.cost < routes->marks[track.state] >> HL_VIA_BITS;

  if (track.cost > routes->limit || track.stretch >= self->least_stretch[track.state] ||
      (!cheapest && track.stretch >= track_at(routes, routes->track_of[track.state])->stretch))
    return;

  guint index = hl_routes_add_track(routes, track);
  if (cheapest)
    hl_routes_mark_track(routes, index);
  hl_bucket_queue_push(&self->queue, track.cost, index);
}

static void
offer_move(Search *self, guint index, guint leg_limit, guint32 from, guint cost)
{
  const HlTrack *track = track_at(self->routes, index);
  guint stretch = leg_limit != HL_NO_LIMIT ? track->stretch + cost : 0;

  if (stretch <= leg_limit)
    offer(self, (HlTrack){from, track->cost + cost, stretch, HL_ONWARD_TRACK, index});
}

static void
follow(Search *self, guint index)
{
  const HlRouteCosts *costs = self->routes->costs;
  HlTrack track = *track_at(self->routes, index);
  const HlArrivals *arrivals = &costs->arrivals[track.state];
  const GArray *jumps = hl_route_costs_get_jumps(costs, track.state);
  guint leg_limit = costs->leg_limits[track.state / costs->n_slots];

  if (track.stretch >= self->least_stretch[track.state])
    return;
  self->least_stretch[track.state] = track.stretch;
  for (guint side = 0; side < HL_DIRECTIONS; side++)
    if (arrivals->moves[side] != 0)
      offer_move(self, index, leg_limit, track.state + costs->offsets[side],
                 arrivals->moves[side] - 1U);
  for (guint i = 0; jumps != NULL && i < jumps->len; i++)
    offer_move(self, index, leg_limit, g_array_index(jumps, HlJump, i).from,
               g_array_index(jumps, HlJump, i).cost);
  for (guint leg = 0; arrivals->changes >> leg != 0; leg++)
    if (arrivals->changes >> leg & 1)
      offer(self, (HlTrack){leg * costs->n_slots + track.state % costs->n_slots, track.cost, 0,
                            HL_ONWARD_TRACK, index});
}

void
hl_routes_spread_within_limits(HlRoutes *self, const GArray *seeds)
{
  gsize n_states = (gsize)self->costs->n_legs * self->costs->n_slots;
  g_autofree guint *least_stretch = g_new(guint, n_states);
  Search search = {.routes = self, .least_stretch = least_stretch};
  guint seeded = 0;

  memset(least_stretch, 0xff, n_states * sizeof *least_stretch);
  hl_bucket_queue_init(&search.queue, self->costs->dearest_move);
  for (guint cost = 0; search.queue.length > 0 || seeded < seeds->len; cost++) {
    if (search.queue.length == 0)
      cost = g_array_index(seeds, HlTrack, seeded).cost;
    while (seeded < seeds->len && g_array_index(seeds, HlTrack, seeded).cost == cost)
      offer(&search, g_array_index(seeds, HlTrack, seeded++));
    for (const HlBucket *bucket; (bucket = hl_bucket_queue_take(&search.queue, cost)) != NULL;)
      for (guint i = 0; i < bucket->length; i++)
        follow(&search, bucket->items[i]);
  }
  hl_bucket_queue_clear(&search.queue);
}
