#include "scenario/areas.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "map/edit.h"

typedef struct {
  const HlSetup *setup;
  GArray *nodes;
  GHashTable *seen;
} Area;

static void
add_node(Area *area, HlNode node)
{
  if (node != HL_NO_NODE && g_hash_table_add(area->seen, GINT_TO_POINTER(node)))
    g_array_append_val(area->nodes, node);
}

gboolean
hl_setup_find_region(const HlSetup *self, const char *name, guint *layer, int *region)
{
  g_auto(GStrv) parts = g_strsplit(name, "/", 2);
  gboolean qualified = g_strv_length(parts) == 2;

  for (*layer = 0; self->map != NULL && *layer < hl_map_count_layers(self->map); ++*layer) {
    if (qualified && !g_str_equal(hl_map_get_layer(self->map, *layer)->id, parts[0]))
      continue;
    *region = hl_map_find_region(self->map, *layer, qualified ? parts[1] : name);
    if (*region >= 0)
      return TRUE;
  }
  return FALSE;
}

static void
add_region(Area *area, const char *name)
{
  const HlMap *map = area->setup->map;
  guint layer = 0;
  int region = 0;

  if (name == NULL || !hl_setup_find_region(area->setup, name, &layer, &region))
    return;
  for (HlNode node = 0, cells = hl_map_count_cells(map); node < cells; node++)
    if (hl_map_get_hex_region(map, layer, node) == region && hl_map_is_hex(map, node))
      add_node(area, node);
}

typedef struct {
  const HlMap *map;
  HlNode centre;
} Origin;

static int
compare_distances(gconstpointer a, gconstpointer b, gpointer data)
{
  const Origin *origin = data;

  return hl_map_distance(origin->map, origin->centre, *(const HlNode *)a) -
         hl_map_distance(origin->map, origin->centre, *(const HlNode *)b);
}

static void
add_surroundings(Area *area, HlNode centre, int range)
{
  const HlMap *map = area->setup->map;

  add_node(area, centre);
  if (!hl_map_is_hex(map, centre))
    return;

  g_autoptr(GArray) disc = hl_map_select_disc(map, hl_map_get_cell(map, centre), range);
  for (guint i = 0; i < disc->len; i++)
    if (hl_map_is_hex(map, g_array_index(disc, HlNode, i)))
      add_node(area, g_array_index(disc, HlNode, i));
  g_array_sort_with_data(area->nodes, compare_distances, &(Origin){map, centre});
}

static GArray *
list_area(const HlSetup *self, const char *near, guint within, const GPtrArray *locations,
          const char *region)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Area area = {self, g_array_new(FALSE, FALSE, sizeof(HlNode)), seen};

  if (self->map == NULL)
    return area.nodes;
  if (near != NULL)
    add_surroundings(&area, hl_map_find(self->map, near, NULL, NULL), (int)within);
  for (guint i = 0; i < locations->len; i++)
    add_node(&area, hl_map_find(self->map, locations->pdata[i], NULL, NULL));
  add_region(&area, region);
  return area.nodes;
}

GArray *
hl_setup_list_zone(const HlSetup *self, const HlSetupZone *zone)
{
  return list_area(self, zone->near, zone->within, zone->hexes, zone->region);
}

GArray *
hl_setup_list_control(const HlSetup *self, const HlOpeningControl *control)
{
  return list_area(self, NULL, 0, control->hexes, control->region);
}

int *
hl_setup_map_control(const HlSetup *self)
{
  int count = self->map != NULL ? hl_map_count_nodes(self->map) : 0;
  int *sides = g_new(int, count + 1);

  for (int node = 0; node <= count; node++)
    sides[node] = -1;
  for (guint i = 0; i < self->scenario->control->len; i++) {
    const HlOpeningControl *control = self->scenario->control->pdata[i];
    g_autoptr(GArray) nodes = hl_setup_list_control(self, control);
    int side = hl_ruleset_find_side(self->ruleset, control->side);

    for (guint j = 0; j < nodes->len; j++)
      sides[g_array_index(nodes, HlNode, j)] = side;
  }
  return sides;
}

char *
hl_area_describe(const char *near, guint within, const char *region, const GPtrArray *locations)
{
  GString *text = g_string_new(NULL);

  if (near != NULL)
    g_string_printf(text, _("within %u of %s"), within, near);
  if (region != NULL)
    g_string_append_printf(text, "%s%s", text->len > 0 ? "; " : "", region);
  for (guint i = 0; i < locations->len; i++)
    g_string_append_printf(text, "%s%s",
                           i > 0           ? ", "
                           : text->len > 0 ? "; "
                                           : "",
                           (const char *)locations->pdata[i]);
  return g_string_free(text, FALSE);
}

const HlSetupZone *
hl_setup_ensure_zone(HlSetup *self, const char *text)
{
  g_autoptr(GRegex) form =
      g_regex_new("^\\D*(\\d{1,3})\\s+(?:hexe?s?\\s+)?\\S+\\s+(.+)$", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  if (self->map == NULL || g_ascii_isdigit(*text) || !g_regex_match(form, text, 0, &match))
    return NULL;

  g_autofree char *digits = g_match_info_fetch(match, 1);
  g_autofree char *near = g_match_info_fetch(match, 2);
  guint within = (guint)g_ascii_strtoull(digits, NULL, 10);

  if (hl_map_find(self->map, near, NULL, NULL) == HL_NO_NODE)
    return NULL;
  for (guint i = 0; i < self->scenario->zones->len; i++) {
    const HlSetupZone *zone = self->scenario->zones->pdata[i];

    if (zone->near != NULL && hl_text_equal_folded(zone->near, near) && zone->within == within &&
        zone->region == NULL && zone->hexes->len == 0)
      return zone;
  }

  HlSetupZone *zone = hl_scenario_add_zone(self->scenario, text);

  zone->near = g_steal_pointer(&near);
  zone->within = within;
  return zone;
}

gboolean
hl_log_holds_control(const HlLog *log)
{
  for (guint i = 0; i < log->views->len; i++)
    if (((const HlView *)log->views->pdata[i])->kind == HL_VIEW_CONTROL)
      return TRUE;
  return FALSE;
}
