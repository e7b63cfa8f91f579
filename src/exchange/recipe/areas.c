/* The steps that cover hexes: terrain, holes and regions. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "exchange/maps/polygon.h"
#include "exchange/recipe/recipe.h"
#include "map/map-xml.h"

static void
toggle_ring(const HlRecipe *self, GArray *ring, GHashTable *inside)
{
  const HlGrid *grid = hl_map_get_grid(self->map);
  HlBlock block = hl_grid_block_in(grid, hl_polygon_bounds(ring));

  for (int row = block.row; row < block.row + block.rows; row++) {
    g_autoptr(GArray) strip = g_array_copy(ring);

    hl_polygon_clip(strip, (HlRect){-1, hl_grid_centre(grid, (HlCell){0, row}).y - 2,
                                    hl_grid_bounds(grid).width + 2, 4});
    for (int column = block.column; column < block.column + block.columns; column++) {
      HlNode hex = hl_map_node_of(self->map, (HlCell){column, row});

      if (hl_map_is_hex(self->map, hex) &&
          hl_polygon_contains(strip, hl_coastline_get_anchor(self->coastline, hex)) &&
          !g_hash_table_remove(inside, GINT_TO_POINTER(hex)))
        g_hash_table_add(inside, GINT_TO_POINTER(hex));
    }
  }
}

static void
add_hexes_in(const HlRecipe *self, const HlShape *shape, GArray *hexes)
{
  g_autoptr(GHashTable) inside = g_hash_table_new(NULL, NULL);
  GHashTableIter iter;

  for (guint i = 0; i < shape->parts->len; i++)
    toggle_ring(self, shape->parts->pdata[i], inside);
  g_hash_table_iter_init(&iter, inside);
  for (gpointer key; g_hash_table_iter_next(&iter, &key, NULL);)
    g_array_append_vals(hexes, &(HlNode){GPOINTER_TO_INT(key)}, 1);
}

/* Those in the step's shapes, at its points and in its list of hexes. Transfer full. */
static GArray *
read_hexes(HlRecipe *self, const xmlNode *step, GError **error)
{
  const char *listed = hl_xml_attr(step, "hexes");
  const char *at = hl_xml_attr(step, "at");
  g_autoptr(GArray) hexes = hl_map_xml_nodes(self->map, step, listed != NULL ? listed : "", error);
  g_autoptr(GArray) points =
      hexes != NULL ? hl_recipe_read_points(self, step, at != NULL ? at : "", error) : NULL;
  g_autoptr(GPtrArray) shapes =
      points != NULL ? hl_recipe_read_shapes(self, step, HL_SHAPE_RINGS, error) : NULL;

  if (shapes == NULL)
    return NULL;
  for (guint i = 0; i < points->len; i++)
    g_array_append_vals(hexes,
                        &(HlNode){hl_map_node_at(self->map, g_array_index(points, HlPoint, i))}, 1);
  for (guint i = 0; i < shapes->len; i++)
    add_hexes_in(self, shapes->pdata[i], hexes);
  return g_steal_pointer(&hexes);
}

static gboolean
lies_on(const HlRecipe *self, const xmlNode *step, HlNode hex, HlSurface fallback)
{
  return hl_map_is_hex(self->map, hex) &&
         hl_map_get_surface(self->map, hex) &
             hl_map_xml_choice(step, "on", hl_surface_names, fallback);
}

gboolean
hl_recipe_paint(HlRecipe *self, xmlNode *step, GError **error)
{
  int terrain = hl_recipe_read_terrain(self, step, "terrain", error);
  gboolean anywhere = hl_xml_attr(step, "over") == NULL;
  int over = anywhere || terrain < 0 ? terrain : hl_recipe_read_terrain(self, step, "over", error);
  g_autoptr(GArray) hexes = over >= 0 ? read_hexes(self, step, error) : NULL;

  for (guint i = 0; hexes != NULL && i < hexes->len; i++) {
    HlNode hex = g_array_index(hexes, HlNode, i);

    if (lies_on(self, step, hex, HL_SURFACE_LAND) &&
        (anywhere || hl_map_get_hex_terrain(self->map, hex) == over))
      hl_map_set_hex_terrain(self->map, hex, terrain);
  }
  return hexes != NULL;
}

static int
read_layer(const HlRecipe *self, const xmlNode *step, GError **error)
{
  int layer = hl_map_find_layer(self->map, hl_xml_attr(step, "layer"));

  if (layer < 0)
    hl_fail_at(error, hl_xml_source(step), _("the map has no layer “%s”"),
               hl_xml_attr(step, "layer"));
  return layer;
}

gboolean
hl_recipe_cut(HlRecipe *self, xmlNode *step, GError **error)
{
  gboolean from_layer = hl_xml_attr(step, "layer") != NULL;
  int layer = from_layer ? read_layer(self, step, error) : 0;
  g_autoptr(GArray) hexes = layer >= 0 ? read_hexes(self, step, error) : NULL;

  for (guint i = 0; hexes != NULL && i < hexes->len; i++) {
    HlNode hex = g_array_index(hexes, HlNode, i);

    if (!lies_on(self, step, hex, HL_SURFACE_BOTH))
      continue;
    if (from_layer)
      hl_map_set_hex_region(self->map, layer, hex, HL_NO_REGION);
    else
      hl_map_set_hex_terrain(self->map, hex, HL_TERRAIN_NO_HEX);
  }
  return hexes != NULL;
}

static gboolean
fill_region(HlRecipe *self, const xmlNode *step, guint layer, const char *id, const char *name,
            const GArray *hexes, GError **error)
{
  int region = hl_map_find_region(self->map, layer, id);
  const char *over = hl_xml_attr(step, "over");
  int under = hl_map_find_region(self->map, layer, over);

  if (over != NULL && under < 0)
    return hl_fail_at(error, hl_xml_source(step), _("no earlier step makes the region “%s”"), over);
  if (region < 0) {
    region = (int)hl_map_count_regions(self->map, layer);
    if (region == HL_MAX_REGIONS)
      return hl_fail_at(error, hl_xml_source(step), _("a layer holds at most %d regions"),
                        HL_MAX_REGIONS);
    hl_map_set_region(
        self->map, layer, region,
        &(HlRegion){id, name,
                    hl_map_xml_colour(step, "colour", hl_map_importer_pick_colour(region))});
  }
  for (guint i = 0; i < hexes->len; i++) {
    HlNode hex = g_array_index(hexes, HlNode, i);

    if (lies_on(self, step, hex, HL_SURFACE_LAND) &&
        (over == NULL || hl_map_get_hex_region(self->map, layer, hex) == under))
      hl_map_set_hex_region(self->map, layer, hex, region);
  }
  return TRUE;
}

static gboolean
add_region_for_each_shape(HlRecipe *self, const xmlNode *step, guint layer, GError **error)
{
  g_autoptr(GPtrArray) shapes = hl_recipe_read_shapes(self, step, HL_SHAPE_RINGS, error);

  for (guint i = 0; shapes != NULL && i < shapes->len; i++) {
    g_autofree char *name = hl_recipe_name_shape(step, shapes->pdata[i]);
    g_autofree char *id = name != NULL ? hl_text_to_id(name) : NULL;
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(HlNode));

    add_hexes_in(self, shapes->pdata[i], hexes);
    if (id != NULL && hexes->len > 0 && !fill_region(self, step, layer, id, name, hexes, error))
      return FALSE;
  }
  return shapes != NULL;
}

gboolean
hl_recipe_add_region(HlRecipe *self, xmlNode *step, GError **error)
{
  int layer = read_layer(self, step, error);

  if (layer < 0)
    return FALSE;
  if (hl_xml_attr(step, "id") == NULL)
    return add_region_for_each_shape(self, step, layer, error);

  g_autoptr(GArray) hexes = read_hexes(self, step, error);
  return hexes != NULL && fill_region(self, step, layer, hl_xml_attr(step, "id"),
                                      hl_xml_attr(step, "name"), hexes, error);
}

/* Breadth first, so that each hex joins the nearest region. */
static void
grow_regions(HlRecipe *self, const xmlNode *step, guint layer, gboolean heed_bars)
{
  HlSurface surface = hl_map_xml_choice(step, "on", hl_surface_names, HL_SURFACE_LAND);
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(HlNode));

  for (HlNode hex = 0; hex < hl_map_count_cells(self->map); hex++)
    if (hl_map_get_hex_region(self->map, layer, hex) != HL_NO_REGION)
      g_array_append_val(pending, hex);
  for (guint i = 0; i < pending->len; i++)
    for (guint side = 0; side < HL_DIRECTIONS; side++) {
      HlNode hex = g_array_index(pending, HlNode, i);
      HlNode next = hl_map_neighbour(self->map, hex, side);

      if (next != HL_NO_NODE && hl_map_get_hex_region(self->map, layer, next) == HL_NO_REGION &&
          (heed_bars ? hl_map_get_crossing(self->map, hex, side)
                     : hl_map_get_surface(self->map, next)) &
              surface) {
        hl_map_set_hex_region(self->map, layer, next, hl_map_get_hex_region(self->map, layer, hex));
        g_array_append_val(pending, next);
      }
    }
}

gboolean
hl_recipe_spread(HlRecipe *self, xmlNode *step, GError **error)
{
  int layer = read_layer(self, step, error);

  if (layer < 0)
    return FALSE;
  grow_regions(self, step, layer, TRUE);
  grow_regions(self, step, layer, FALSE);
  return TRUE;
}
