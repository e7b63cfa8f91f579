/* What each move costs, stored by where it ends, since the search runs backwards. */
#include "map/route-private.h"

static int
first_slot_of_line(const HlRouteCosts *self, int line)
{
  return line * self->stride - (line + (self->grid.stagger == HL_STAGGER_EVEN)) / 2;
}

static int
slot_of_cell(const HlRouteCosts *self, HlCell cell)
{
  return self->grid.orientation == HL_FLAT_TOP ? first_slot_of_line(self, cell.column) + cell.row
                                               : first_slot_of_line(self, cell.row) + cell.column;
}

static HlCell
cell_of_slot(const HlRouteCosts *self, int slot)
{
  int line = (2 * slot + (self->grid.stagger == HL_STAGGER_EVEN)) / (2 * self->stride - 1);
  int along = slot - first_slot_of_line(self, line);

  return self->grid.orientation == HL_FLAT_TOP ? (HlCell){line, along} : (HlCell){along, line};
}

static void
lay_out_slots(HlRouteCosts *self)
{
  const HlGrid *grid = &self->grid;
  HlCell inner = {1, 1};

  self->stride = (grid->orientation == HL_FLAT_TOP ? grid->rows : grid->columns) + 1;
  self->n_cell_slots = slot_of_cell(self, (HlCell){grid->columns - 1, grid->rows - 1}) + 1;
  self->n_slots = self->n_cell_slots + 2 * hl_map_count_boxes(self->map);
  for (guint side = 0; side < HL_DIRECTIONS; side++)
    self->offsets[side] =
        slot_of_cell(self, hl_grid_neighbour(grid, inner, side)) - slot_of_cell(self, inner);

  self->n_nodes = hl_map_count_nodes(self->map);
  guint32 *slot = self->slots = g_new(guint32, self->n_nodes);
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      *slot++ = slot_of_cell(self, (HlCell){column, row});
  for (guint box = 0; box < hl_map_count_boxes(self->map); box++)
    *slot++ = self->n_cell_slots + box;
}

HlRouteCosts *
hl_route_costs_new(const HlMap *map, guint n_legs)
{
  g_return_val_if_fail(n_legs >= 1 && n_legs <= HL_MAX_LEGS, NULL);
  HlRouteCosts *self = g_atomic_rc_box_new0(HlRouteCosts);

  self->map = hl_map_copy(map);
  self->n_legs = n_legs;
  self->grid = *hl_map_get_grid(map);
  lay_out_slots(self);
  self->arrivals = g_new0(HlArrivals, (gsize)n_legs * self->n_slots);
  self->jumps = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  for (guint leg = 0; leg < HL_MAX_LEGS; leg++)
    self->leg_limits[leg] = HL_NO_LIMIT;
  return self;
}

HlRouteCosts *
hl_route_costs_ref(HlRouteCosts *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
costs_clear(gpointer data)
{
  HlRouteCosts *self = data;

  hl_map_unref(self->map);
  g_free(self->slots);
  g_free(self->arrivals);
  g_hash_table_unref(self->jumps);
}

void
hl_route_costs_unref(HlRouteCosts *self)
{
  g_atomic_rc_box_release_full(self, costs_clear);
}

guint
hl_route_costs_arrival_slot(const HlRouteCosts *self, HlNode node)
{
  const HlBox *box = hl_map_box_of(self->map, node);

  return self->slots[node] +
         (box != NULL && box->kind == HL_BOX_EDGE ? hl_map_count_boxes(self->map) : 0);
}

HlNode
hl_route_costs_node_of(const HlRouteCosts *self, guint32 state)
{
  guint slot = state % self->n_slots;

  if (slot < self->n_cell_slots)
    return hl_map_node_of(self->map, cell_of_slot(self, (int)slot));
  return hl_map_count_cells(self->map) +
         (int)((slot - self->n_cell_slots) % hl_map_count_boxes(self->map));
}

const GArray *
hl_route_costs_get_jumps(const HlRouteCosts *self, guint32 state)
{
  return self->arrivals[state].has_jumps ? g_hash_table_lookup(self->jumps, GUINT_TO_POINTER(state))
                                         : NULL;
}

static gboolean
is_node(const HlRouteCosts *self, HlNode node)
{
  return node >= 0 && node < self->n_nodes;
}

void
hl_route_costs_set_move(HlRouteCosts *self, guint leg, HlNode from, guint direction, guint cost)
{
  g_return_if_fail(leg < self->n_legs && direction < HL_DIRECTIONS && cost <= HL_MAX_MOVE_COST);
  HlNode to = hl_map_neighbour(self->map, from, direction);

  if (to == HL_NO_NODE)
    return;

  guint32 state = leg * self->n_slots + self->slots[to];
  self->arrivals[state].moves[hl_direction_opposite(direction)] = (guint16)(cost + 1);
  self->dearest_move = MAX(self->dearest_move, cost);
}

void
hl_route_costs_add_jump(HlRouteCosts *self, guint leg, HlNode from, HlNode to, guint cost)
{
  g_return_if_fail(leg < self->n_legs && is_node(self, from) && is_node(self, to) &&
                   cost <= HL_MAX_MOVE_COST);
  guint32 state = leg * self->n_slots + hl_route_costs_arrival_slot(self, to);
  GArray *jumps = g_hash_table_lookup(self->jumps, GUINT_TO_POINTER(state));
  HlJump jump = {leg * self->n_slots + self->slots[from], cost};

  if (jumps == NULL) {
    jumps = g_array_new(FALSE, FALSE, sizeof(HlJump));
    g_hash_table_insert(self->jumps, GUINT_TO_POINTER(state), jumps);
  }
  g_array_append_val(jumps, jump);
  self->arrivals[state].has_jumps = TRUE;
  self->dearest_move = MAX(self->dearest_move, cost);
}

void
hl_route_costs_allow_change(HlRouteCosts *self, guint from_leg, guint to_leg, HlNode node)
{
  g_return_if_fail(from_leg < self->n_legs && to_leg < self->n_legs &&
                   (node == HL_NO_NODE || is_node(self, node)));
  HlArrivals *arrivals = &self->arrivals[(gsize)to_leg * self->n_slots];

  if (node == HL_NO_NODE) {
    for (guint slot = 0; slot < self->n_slots; slot++)
      arrivals[slot].changes |= 1U << from_leg;
  } else {
    arrivals[self->slots[node]].changes |= 1U << from_leg;
    arrivals[hl_route_costs_arrival_slot(self, node)].changes |= 1U << from_leg;
  }
}

void
hl_route_costs_limit_leg(HlRouteCosts *self, guint leg, guint limit)
{
  g_return_if_fail(leg < self->n_legs);
  self->leg_limits[leg] = limit;
}
