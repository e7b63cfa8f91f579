/* How costs and routes are held. Private to this folder.
 *
 * A state is a slot on a leg: leg * n_slots + slot. The cells' slots run along the grid's straight
 * lines, which start half a slot less than `stride` apart. That takes up the stagger, so every hex
 * finds its neighbours at the same six offsets. Then come a slot for each box, and a second for
 * each. Moves into an edge box end in its second slot, which nothing leaves, and that keeps routes
 * from passing through it. */
#pragma once

#include "map/bucket-queue.h"
#include "map/route.h"

/* Every way into one state. */
typedef struct {
  guint16 moves[HL_DIRECTIONS]; /* from the neighbour on that side: the cost plus 1, or 0 */
  guint16 changes;              /* the legs that may change to this one here */
  guint16 has_jumps;
} HlArrivals;

typedef struct {
  guint32 from; /* a state */
  guint cost;
} HlJump;

struct HlRouteCosts {
  HlMap *map;
  HlGrid grid;
  guint n_legs;
  int n_nodes;
  guint32 *slots; /* of each node */
  guint n_slots;
  guint n_cell_slots;
  int stride;
  int offsets[HL_DIRECTIONS]; /* from a hex's slot to its neighbours' */
  HlArrivals *arrivals;       /* for each state */
  GHashTable *jumps;          /* state -> GArray of the HlJumps into it */
  guint dearest_move;
  guint leg_limits[HL_MAX_LEGS];
};

/* The slot in which a move to the node ends. */
guint hl_route_costs_arrival_slot(const HlRouteCosts *self, HlNode node);
/* HL_NO_NODE for the spare slot between two lines. */
HlNode hl_route_costs_node_of(const HlRouteCosts *self, guint32 state);
/* Of the HlJumps into a state; NULL if there is none. */
const GArray *hl_route_costs_get_jumps(const HlRouteCosts *self, guint32 state);

/* A mark is a state's cost, shifted up, and under it the side by which the route came in searching
 * (so it leaves by the opposite one), or HL_VIA_TRACK. */
#define HL_VIA_BITS 3
#define HL_VIA_MASK 7U
#define HL_VIA_TRACK 6U
#define HL_NO_MARK G_MAXUINT32
#define HL_DEAREST_ROUTE ((HL_NO_MARK >> HL_VIA_BITS) - 2 * HL_MAX_MOVE_COST)

typedef enum {
  HL_ONWARD_GOAL,  /* the route ends here, at the goal of that index */
  HL_ONWARD_STATE, /* it goes on by the best route from that state */
  HL_ONWARD_TRACK, /* it goes on by that track, which need not be its state's best */
} HlOnwardKind;

/* One step of a route, written out because a side cannot tell it. */
typedef struct {
  guint32 state;
  guint cost;    /* from here to the end, with the goal's own */
  guint stretch; /* what this unbroken stretch of a limited leg costs from here on */
  HlOnwardKind kind;
  guint32 onward;
} HlTrack;

struct HlRoutes {
  HlRouteCosts *costs;
  GArray *goals; /* HlRouteGoal */
  guint limit;
  guint32 *marks;       /* for each state, with a margin that neighbours of border hexes fall in */
  guint32 *mark_memory; /* what `marks` points into */
  GArray *tracks;       /* HlTrack */
  guint32 *track_of;    /* for each state; meaningful where its mark says HL_VIA_TRACK */
  HlRoutes *forced;     /* the search that finds blockers, made on first use */
};

/* `seeds` are the HlTracks at the goals, cheapest first. The second search heeds legs' limits. */
void hl_routes_spread(HlRoutes *self, const GArray *seeds);
void hl_routes_spread_within_limits(HlRoutes *self, const GArray *seeds);

static inline guint
hl_routes_add_track(HlRoutes *self, HlTrack track)
{
  g_array_append_val(self->tracks, track);
  return self->tracks->len - 1;
}

/* Makes a track the best route from its state. */
static inline void
hl_routes_mark_track(HlRoutes *self, guint index)
{
  const HlTrack *track = &g_array_index(self->tracks, HlTrack, index);

  self->marks[track->state] = track->cost << HL_VIA_BITS | HL_VIA_TRACK;
  self->track_of[track->state] = index;
}
