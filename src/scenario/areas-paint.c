/* Changing zones and control a hex at a time. */
#include "scenario/areas.h"

static void
add_location(GPtrArray *locations, const HlMap *map, HlNode node)
{
  char label[HL_LABEL_SIZE];

  g_ptr_array_add(locations, g_strdup(hl_map_format_reference(map, node, label)));
}

/* No entry can say "nobody", so a region that loses a hex to nobody becomes a list of the rest. */
static void
spell_out_region(const HlSetup *self, HlOpeningControl *control, GHashTable *painted)
{
  g_autoptr(GArray) nodes = hl_setup_list_control(self, control);
  gboolean touched = FALSE;

  for (guint i = 0; i < nodes->len; i++)
    touched |= g_hash_table_contains(painted, GINT_TO_POINTER(g_array_index(nodes, HlNode, i)));
  if (!touched)
    return;
  g_clear_pointer(&control->region, g_free);
  g_ptr_array_set_size(control->hexes, 0);
  for (guint i = 0; i < nodes->len; i++)
    add_location(control->hexes, self->map, g_array_index(nodes, HlNode, i));
}

static void
release_nodes(HlSetup *self, GHashTable *painted, gboolean from_regions)
{
  GPtrArray *entries = self->scenario->control;

  for (guint i = entries->len; i-- > 0;) {
    HlOpeningControl *control = entries->pdata[i];

    if (from_regions && control->region != NULL)
      spell_out_region(self, control, painted);
    for (guint j = control->hexes->len; j-- > 0;)
      if (g_hash_table_contains(painted, GINT_TO_POINTER(hl_map_find(
                                             self->map, control->hexes->pdata[j], NULL, NULL))))
        g_ptr_array_remove_index(control->hexes, j);
    if (control->region == NULL && control->hexes->len == 0)
      g_ptr_array_remove_index(entries, i);
  }
}

/* The side's list of hexes that no later region overrules. */
static HlOpeningControl *
ensure_final_list(HlScenario *scenario, const char *side)
{
  for (guint i = scenario->control->len; i-- > 0;) {
    HlOpeningControl *control = scenario->control->pdata[i];

    if (control->region != NULL)
      break;
    if (g_strcmp0(control->side, side) == 0)
      return control;
  }
  return hl_scenario_add_control(scenario, side);
}

void
hl_setup_paint_control(HlSetup *self, const GArray *nodes, const char *side)
{
  g_autoptr(GHashTable) painted = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < nodes->len; i++)
    g_hash_table_add(painted, GINT_TO_POINTER(g_array_index(nodes, HlNode, i)));
  release_nodes(self, painted, side == NULL);
  if (side == NULL || nodes->len == 0)
    return;
  HlOpeningControl *control = ensure_final_list(self->scenario, side);
  for (guint i = 0; i < nodes->len; i++)
    if (g_hash_table_remove(painted, GINT_TO_POINTER(g_array_index(nodes, HlNode, i))))
      add_location(control->hexes, self->map, g_array_index(nodes, HlNode, i));
}

void
hl_setup_paint_zone(const HlSetup *self, HlSetupZone *zone, const GArray *nodes, gboolean inside)
{
  g_autoptr(GArray) present = hl_setup_list_zone(self, zone);
  g_autoptr(GHashTable) members = g_hash_table_new(NULL, NULL);
  gboolean shrunk = FALSE;

  for (guint i = 0; i < present->len; i++)
    g_hash_table_add(members, GINT_TO_POINTER(g_array_index(present, HlNode, i)));
  for (guint i = 0; i < nodes->len; i++) {
    HlNode node = g_array_index(nodes, HlNode, i);

    if (!inside)
      shrunk |= g_hash_table_remove(members, GINT_TO_POINTER(node));
    else if (g_hash_table_add(members, GINT_TO_POINTER(node)))
      add_location(zone->hexes, self->map, node);
  }
  if (!shrunk)
    return;
  /* A range or a region cannot have a hole, so what is left becomes a list. */
  g_clear_pointer(&zone->near, g_free);
  g_clear_pointer(&zone->region, g_free);
  zone->within = 0;
  g_ptr_array_set_size(zone->hexes, 0);
  for (guint i = 0; i < present->len; i++)
    if (g_hash_table_contains(members, GINT_TO_POINTER(g_array_index(present, HlNode, i))))
      add_location(zone->hexes, self->map, g_array_index(present, HlNode, i));
}
