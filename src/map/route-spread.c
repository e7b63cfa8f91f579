/* The search when no leg has a limit: Dial's algorithm, a whole bucket at a time.
 *
 * Whether a move improves a neighbour is as good as random, so a branch on it would be mispredicted
 * about once a hex. Each bucket therefore passes through three loops that have no such branch: drop
 * what is out of date, list the moves that gain, and make them.
 *
 * An item in the queue is a state, shifted up, over the low bits of the mark it was queued with. */
#include "map/route-private.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define N_SIDE_SETS (1U << HL_DIRECTIONS)

/* Padded, so that it can be copied whole without a branch. */
typedef struct {
  guint32 sides[8];
} SideList;

typedef struct {
  HlRoutes *routes;
  HlBucketQueue queue;
  HlBucket gains; /* each a settled state, shifted up, over a side whose neighbour gains */
  SideList side_lists[N_SIDE_SETS];
  guint8 side_counts[N_SIDE_SETS];
} Search;

static void
offer_track(Search *self, HlTrack track)
{
  if (track.cost >= self->routes->marks[track.state] >> HL_VIA_BITS)
    return;
  hl_routes_mark_track(self->routes, hl_routes_add_track(self->routes, track));
  hl_bucket_queue_push(&self->queue, track.cost, track.state << HL_VIA_BITS | HL_VIA_TRACK);
}

static void
follow_jumps_and_changes(Search *self, guint32 state, guint cost)
{
  const HlRouteCosts *costs = self->routes->costs;
  const GArray *jumps = hl_route_costs_get_jumps(costs, state);
  guint changes = costs->arrivals[state].changes;

  for (guint leg = 0; changes >> leg != 0; leg++)
    if (changes >> leg & 1)
      offer_track(self, (HlTrack){leg * costs->n_slots + state % costs->n_slots, cost, 0,
                                  HL_ONWARD_STATE, state});
  for (guint i = 0; jumps != NULL && i < jumps->len; i++) {
    HlJump jump = g_array_index(jumps, HlJump, i);

    offer_track(self, (HlTrack){jump.from, cost + jump.cost, 0, HL_ONWARD_STATE, state});
  }
}

/* Leaves the plain states of the items whose marks still stand. */
static void
keep_current(const Search *self, HlBucket *bucket, guint cost)
{
  const guint32 *marks = self->routes->marks;
  int stride = self->routes->costs->stride;
  guint32 *items = bucket->items;
  guint length = bucket->length;
  guint kept = 0;

  for (guint i = 0; i < length; i++) {
    guint32 item = items[i];
    guint32 state = item >> HL_VIA_BITS;

    __builtin_prefetch(marks + state - stride);
    __builtin_prefetch(marks + state + stride);
    items[kept] = state;
    kept += marks[state] == (cost << HL_VIA_BITS | (item & HL_VIA_MASK));
  }
  bucket->length = kept;
}

/* A bit for each side whose neighbour would gain by moving to the state that `mark` points at. */
static inline guint
find_gaining_sides(const guint32 *mark, const HlArrivals *arrivals, const int *offsets, guint cost)
{
#ifdef __SSE2__
  G_STATIC_ASSERT(HL_MAX_MOVE_COST < G_MAXINT16 && sizeof(HlArrivals) == sizeof(__m128i));
  __m128i first =
      _mm_setr_epi32(mark[offsets[0]], mark[offsets[1]], mark[offsets[2]], mark[offsets[3]]);
  __m128i last = _mm_setr_epi32(mark[offsets[4]], mark[offsets[5]], 0, 0);
  __m128i margins =
      _mm_packs_epi32(_mm_sub_epi32(_mm_srli_epi32(first, HL_VIA_BITS), _mm_set1_epi32(cost)),
                      _mm_sub_epi32(_mm_srli_epi32(last, HL_VIA_BITS), _mm_set1_epi32(cost)));
  __m128i stored = _mm_loadu_si128((const void *)arrivals);
  /* A closed move wraps round to G_MAXINT16, at which the margins are capped. */
  __m128i moves =
      _mm_and_si128(_mm_sub_epi16(stored, _mm_set1_epi16(1)), _mm_set1_epi16(G_MAXINT16));
  __m128i gains = _mm_cmpgt_epi16(margins, moves);

  return _mm_movemask_epi8(_mm_packs_epi16(gains, gains)) & (N_SIDE_SETS - 1);
#else
  guint sides = 0;

  /* A closed move wraps round to a cost that beats nothing. */
  for (guint side = 0; side < HL_DIRECTIONS; side++)
    sides |=
        ((guint64)cost + (guint32)(arrivals->moves[side] - 1U) < mark[offsets[side]] >> HL_VIA_BITS)
        << side;
  return sides;
#endif
}

/* TRUE if a jump or a change of leg leads into any of the states too. */
static gboolean
list_gains(Search *self, const HlBucket *settled, guint cost)
{
  const HlRouteCosts *costs = self->routes->costs;
  const HlArrivals *all = costs->arrivals;
  const guint32 *marks = self->routes->marks;
  int offsets[HL_DIRECTIONS]; /* a copy can stay in registers */
  guint other_ways = 0;

  memcpy(offsets, costs->offsets, sizeof offsets);
  hl_bucket_reserve(&self->gains,
                    settled->length * HL_DIRECTIONS + G_N_ELEMENTS(self->side_lists[0].sides));
  guint32 *end = self->gains.items;
  for (const guint32 *at = settled->items, *last = at + settled->length; at < last; at++) {
    guint32 state = *at;
    const HlArrivals *arrivals = &all[state];
    guint sides = find_gaining_sides(marks + state, arrivals, offsets, cost);
    SideList list = self->side_lists[sides];

    for (guint i = 0; i < G_N_ELEMENTS(list.sides); i++)
      end[i] = state << HL_VIA_BITS | list.sides[i];
    end += self->side_counts[sides];
    other_ways |= arrivals->changes | arrivals->has_jumps;
  }
  self->gains.length = end - self->gains.items;
  return other_ways != 0;
}

/* Two moves may vie for one neighbour. Both are queued, and keep_current() drops the loser. */
static void
make_moves(Search *self, guint cost)
{
  const HlRouteCosts *costs = self->routes->costs;
  const HlArrivals *all = costs->arrivals;
  guint32 *marks = self->routes->marks;
  HlBucketQueue queue = self->queue; /* a copy can stay in registers */

  for (const guint32 *at = self->gains.items, *last = at + self->gains.length; at < last; at++) {
    guint32 state = *at >> HL_VIA_BITS;
    guint side = *at & HL_VIA_MASK;
    guint32 from = state + costs->offsets[side];
    guint total = cost + all[state].moves[side] - 1;

    marks[from] = MIN(marks[from], total << HL_VIA_BITS | side);
    hl_bucket_queue_push(&queue, total, from << HL_VIA_BITS | side);
    __builtin_prefetch(&all[from]);
  }
  self->queue.length = queue.length;
}

void
hl_routes_spread(HlRoutes *self, const GArray *seeds)
{
  Search search = {.routes = self};
  guint seeded = 0;

  for (guint set = 0; set < N_SIDE_SETS; set++)
    for (guint side = 0; side < HL_DIRECTIONS; side++)
      if (set >> side & 1)
        search.side_lists[set].sides[search.side_counts[set]++] = side;
  hl_bucket_queue_init(&search.queue, self->costs->dearest_move);
  for (guint cost = 0; cost <= self->limit && (search.queue.length > 0 || seeded < seeds->len);
       cost++) {
    if (search.queue.length == 0)
      cost = g_array_index(seeds, HlTrack, seeded).cost;
    while (seeded < seeds->len && g_array_index(seeds, HlTrack, seeded).cost == cost)
      offer_track(&search, g_array_index(seeds, HlTrack, seeded++));
    for (HlBucket *bucket; (bucket = hl_bucket_queue_take(&search.queue, cost)) != NULL;) {
      keep_current(&search, bucket, cost);
      if (list_gains(&search, bucket, cost))
        for (guint i = 0; i < bucket->length; i++)
          follow_jumps_and_changes(&search, bucket->items[i], cost);
      make_moves(&search, cost);
    }
  }
  hl_bucket_queue_clear(&search.queue);
  g_free(search.gains.items);
}
