#include "scenario/stands.h"

#include "scenario/areas.h"
#include "scenario/unit-types.h"

/* Of all zones together, so that a stranger's scenario cannot take all the memory. */
#define MOST_NODES_LISTED 4000000

typedef struct {
  const HlSetup *setup;
  GHashTable *zones;   /* HlSetupZone -> its nodes */
  GHashTable *holders; /* node -> the side that starts there, interned */
  GHashTable *stacks;  /* a key of make_key() for a node -> how many stand there */
  GHashTable *tried;   /* the same for a zone -> how many of its nodes are used up */
  guint listed;
} Board;

typedef struct {
  const HlDeployment *deployment;
  const HlUnitType *type; /* nullable */
  const char *side;       /* interned */
} Piece;

const HlSetupZone *
hl_setup_find_open_zone(const HlSetup *self, const HlDeployment *deployment)
{
  const HlUnitOrder *order = deployment->entry;

  return order != NULL && order->at == NULL && order->zone != NULL
             ? hl_scenario_find_zone(self->scenario, order->zone)
             : NULL;
}

static Piece
make_piece(const Board *self, const HlDeployment *deployment)
{
  return (Piece){deployment, hl_unit_find_type(deployment->unit, self->setup->ruleset),
                 g_intern_string(hl_unit_get_side(deployment->unit))};
}

/* Only units of one side and type that enter on one turn crowd each other. */
static char *
make_key(const Piece *piece, gconstpointer place)
{
  const char *turn = piece->deployment->entry->turn;

  return g_strdup_printf("%p %p %p %s", place, (const void *)piece->side, (const void *)piece->type,
                         turn != NULL ? turn : "");
}

static guint
get_count(GHashTable *counts, const Piece *piece, gconstpointer place)
{
  g_autofree char *key = make_key(piece, place);

  return GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
}

static void
put(Board *self, const Piece *piece, HlNode node)
{
  gpointer place = GINT_TO_POINTER(node);

  g_hash_table_replace(self->stacks, make_key(piece, place),
                       GUINT_TO_POINTER(get_count(self->stacks, piece, place) + 1));
  if (piece->deployment->entry->kind == HL_ORDER_PLACE && piece->side != NULL) {
    const char *holder = g_hash_table_lookup(self->holders, place);

    /* A hex that two sides share is an enemy's to both. */
    g_hash_table_replace(self->holders, place,
                         (gpointer)(holder == NULL || holder == piece->side ? piece->side : ""));
  }
}

static gboolean
suits(const Board *self, const Piece *piece, HlNode node)
{
  HlSurface unfit = piece->type == NULL                    ? HL_SURFACE_NONE
                    : piece->type->domain == HL_DOMAIN_SEA ? HL_SURFACE_LAND
                                                           : HL_SURFACE_WATER;

  return unfit == HL_SURFACE_NONE || hl_map_get_surface(self->setup->map, node) != unfit;
}

static gboolean
has_room(const Board *self, const Piece *piece, HlNode node)
{
  const char *holder = g_hash_table_lookup(self->holders, GINT_TO_POINTER(node));

  return (holder == NULL || holder == piece->side) &&
         (piece->type == NULL || piece->type->stacking == 0 ||
          get_count(self->stacks, piece, GINT_TO_POINTER(node)) < piece->type->stacking);
}

static const GArray *
get_nodes(Board *self, const HlSetupZone *zone)
{
  GArray *nodes = g_hash_table_lookup(self->zones, zone);

  if (nodes == NULL) {
    nodes = self->listed < MOST_NODES_LISTED ? hl_setup_list_zone(self->setup, zone)
                                             : g_array_new(FALSE, FALSE, sizeof(HlNode));
    self->listed += nodes->len;
    g_hash_table_insert(self->zones, (gpointer)zone, nodes);
  }
  return nodes;
}

static HlNode
choose(Board *self, const Piece *piece, const HlSetupZone *zone)
{
  const GArray *zone_nodes = get_nodes(self, zone);
  const HlNode *nodes = (const HlNode *)zone_nodes->data;
  guint count = zone_nodes->len;
  guint i = get_count(self->tried, piece, zone);

  /* A second pass over the nodes asks less of them. */
  while (i < 2 * count &&
         !(suits(self, piece, nodes[i % count]) && (i >= count || has_room(self, piece, nodes[i]))))
    i++;
  g_hash_table_replace(self->tried, make_key(piece, zone), GUINT_TO_POINTER(i));
  return count > 0 ? nodes[i % count] : HL_NO_NODE;
}

GArray *
hl_setup_list_stands(const HlSetup *self, const GArray *deployments)
{
  g_autoptr(GHashTable) zones =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) holders = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) stacks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Board board = {self, zones, holders, stacks, tried};
  GArray *stands = g_array_sized_new(FALSE, FALSE, sizeof(HlNode), deployments->len);
  gboolean has_zones = self->map != NULL && self->scenario->zones->len > 0;

  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);
    const char *at = deployment->entry != NULL ? deployment->entry->at : NULL;
    HlNode node =
        at != NULL && self->map != NULL ? hl_map_find(self->map, at, NULL, NULL) : HL_NO_NODE;

    g_array_append_val(stands, node);
    if (has_zones && node != HL_NO_NODE) {
      Piece piece = make_piece(&board, deployment);

      put(&board, &piece, node);
    }
  }
  for (guint i = 0; has_zones && i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);
    const HlSetupZone *zone = hl_setup_find_open_zone(self, deployment);

    if (zone == NULL)
      continue;

    Piece piece = make_piece(&board, deployment);
    HlNode node = choose(&board, &piece, zone);

    g_array_index(stands, HlNode, i) = node;
    put(&board, &piece, node);
  }
  return stands;
}
