/* The course of a build: the frame, the projection, the coasts, then the steps. */
#include "exchange/recipe/recipe.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "map/map-file.h"
#include "map/map-xml.h"

#define COAST_SHARE 0.6 /* of the progress bar */

static const char *const projection_names[] = {"mercator", "equirectangular", "conic", NULL};

/* Places come first, so that every other step can name them. */
static const struct {
  const char *element;
  HlRecipeStep *run;
  guint pass;
} steps[] = {
    {"place", hl_recipe_add_place, 0},
    {"places", hl_recipe_add_places, 0},
    {"paint", hl_recipe_paint, 1},
    {"cut", hl_recipe_cut, 1},
    {"region", hl_recipe_add_region, 1},
    {"spread", hl_recipe_spread, 1},
    {"line", hl_recipe_add_line, 1},
    {"open", hl_recipe_change_crossings, 1},
    {"close", hl_recipe_change_crossings, 1},
    {"caption", hl_recipe_add_caption, 1},
};

static void
recipe_clear(HlRecipe *self)
{
  g_clear_pointer(&self->projection, hl_projection_free);
  g_clear_pointer(&self->coastline, hl_coastline_free);
  g_clear_pointer(&self->overland, hl_route_costs_unref);
  g_hash_table_unref(self->files);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlRecipe, recipe_clear)

static gboolean
read_projection(HlRecipe *self, const xmlNode *node, GError **error)
{
  HlGeoArea area = {hl_xml_attr_double(node, "west", 0), hl_xml_attr_double(node, "east", 0),
                    hl_xml_attr_double(node, "south", 0), hl_xml_attr_double(node, "north", 0)};

  if (area.north - area.south < 0.001 || fabs(area.east - area.west) < 0.001 ||
      area.west - area.east > 359.999)
    return hl_fail_at(
        error, hl_xml_source(node),
        _("the area is empty: north must lie above south, and east differ from west"));
  self->projection = hl_projection_new(hl_map_xml_choice(node, "kind", projection_names, 0), area,
                                       hl_xml_attr_double(node, "kilometres", 1));
  return TRUE;
}

static void
set_count(xmlNode *grid, const char *name, double count)
{
  g_autofree char *text = g_strdup_printf("%d", (int)CLAMP(ceil(count), 1, 1000000));

  if (hl_xml_attr(grid, name) == NULL)
    xmlSetProp(grid, (const xmlChar *)name, (const xmlChar *)text);
}

/* The scale gives the grid its size, or the grid gives the scale. */
static gboolean
read_frame(HlRecipe *self, xmlNode *root, GError **error)
{
  xmlNode *frame = hl_xml_child(root, "map");
  xmlNode *grid = hl_xml_child(frame, "grid");
  gboolean has_scale = hl_xml_attr(hl_xml_child(root, "projection"), "kilometres") != NULL;
  HlPoint size = hl_projection_get_size(self->projection);

  if (grid != NULL && has_scale) {
    gboolean flat =
        hl_map_xml_choice(grid, "orientation", hl_orientation_names, HL_FLAT_TOP) == HL_FLAT_TOP;

    set_count(grid, "columns", size.x / (flat ? 1.5 : sqrt(3)));
    set_count(grid, "rows", size.y / (flat ? sqrt(3) : 1.5));
  }
  if (!hl_xml_validate(frame, "map", HL_MAP_FORMAT, error))
    return FALSE;
  self->map = self->importer->result->map = hl_map_read_element(frame, error);
  if (self->map == NULL)
    return FALSE;

  HlRect bounds = hl_grid_bounds(hl_map_get_grid(self->map));
  if (!has_scale)
    hl_projection_fit(self->projection, (HlPoint){bounds.width, bounds.height});
  size = hl_projection_get_size(self->projection);
  if (MAX(size.x, size.y) > 2 * HL_MAX_MAP_SIDE)
    return hl_fail_at(error, hl_xml_source(hl_xml_child(root, "projection")),
                      _("at this scale the area is larger than any map"));
  for (HlNode cell = 0; cell < hl_map_count_cells(self->map); cell++)
    if (hl_map_sheet_of(self->map, hl_map_get_cell(self->map, cell)) < 0)
      hl_map_set_hex_terrain(self->map, cell, HL_TERRAIN_NO_HEX);
  return TRUE;
}

static gboolean
read_pins(HlRecipe *self, xmlNode *root, GError **error)
{
  HlPoint places[HL_MAX_PINS];
  HlPoint centres[HL_MAX_PINS];
  guint count = 0;

  HL_XML_FOR_EACH (child, root) {
    const char *label = hl_xml_attr(child, "hex");

    if (label == NULL || hl_xml_attr(child, "lat") == NULL)
      continue;
    HlNode hex = hl_map_find_label(self->map, label, NULL);
    if (!hl_map_is_hex(self->map, hex))
      return hl_fail_at(error, hl_xml_source(child), _("the map has no hex “%s”"), label);
    if (count == HL_MAX_PINS)
      return hl_fail_at(error, hl_xml_source(child), _("at most %d places may be pinned to hexes"),
                        HL_MAX_PINS);
    places[count] = hl_recipe_read_position(child);
    centres[count++] = hl_map_get_centre(self->map, hex);
  }
  if (count > 0)
    hl_projection_pin(self->projection, places, centres, count);
  return TRUE;
}

static GPtrArray *
read_outlines(HlRecipe *self, xmlNode *land, GError **error)
{
  g_autoptr(GPtrArray) rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

  HL_XML_FOR_EACH (child, land) {
    g_autoptr(GPtrArray) shapes = hl_recipe_read_shapes(self, child, HL_SHAPE_RINGS, error);

    if (shapes == NULL)
      return NULL;
    for (guint i = 0; i < shapes->len; i++) {
      const HlShape *shape = shapes->pdata[i];

      for (guint k = 0; k < shape->parts->len; k++)
        g_ptr_array_add(rings, g_array_ref(shape->parts->pdata[k]));
    }
  }
  return g_steal_pointer(&rings);
}

static gboolean
trace_coasts(HlRecipe *self, xmlNode *node, GError **error)
{
  int land = hl_recipe_read_terrain(self, node, "terrain", error);
  int water = land >= 0 ? hl_recipe_read_terrain(self, node, "water", error) : -1;
  int rows = hl_map_get_grid(self->map)->rows;

  if (water < 0)
    return FALSE;
  self->islet_terrain = hl_xml_attr(node, "islets") != NULL
                            ? hl_recipe_read_terrain(self, node, "islets", error)
                            : land;
  if (self->islet_terrain < 0)
    return FALSE;

  g_autoptr(GPtrArray) rings = read_outlines(self, node, error);
  if (rings == NULL)
    return FALSE;
  if (rings->len == 0)
    hl_map_importer_note(self->importer, HL_NOTE_WARNING, _("there is no land in the area"));
  self->coastline = hl_coastline_new(self->map, rings, land, water);
  for (int row = 0; row < rows; row++) {
    if (!hl_map_importer_advance(self->importer, COAST_SHARE * row / rows, error))
      return FALSE;
    hl_coastline_trace_row(self->coastline, row);
  }
  return TRUE;
}

static gboolean
run_pass(HlRecipe *self, xmlNode *root, guint pass, GError **error)
{
  double total = (double)xmlChildElementCount(root);
  guint done = 0;

  HL_XML_FOR_EACH (child, root) {
    if (!hl_map_importer_advance(self->importer,
                                 COAST_SHARE + (1 - COAST_SHARE) * pass * done++ / total, error))
      return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++)
      if (steps[i].pass == pass && hl_xml_is(child, steps[i].element) &&
          !steps[i].run(self, child, error))
        return FALSE;
  }
  return TRUE;
}

static void
dredge_ports(HlRecipe *self)
{
  g_autoptr(GArray) ports = g_array_new(FALSE, FALSE, sizeof(HlNode));

  for (guint i = 0; i < hl_map_count_places(self->map); i++)
    if (hl_attributes_get(hl_map_get_place(self->map, i)->attributes, "port") != NULL)
      g_array_append_vals(ports, &hl_map_get_place(self->map, i)->node, 1);
  if (ports->len > 0)
    hl_coastline_dredge(self->coastline, ports);
}

/* A recipe may join a box to a whole edge by sea, not knowing where the coast will fall. */
static void
drop_dry_connections(HlMap *map)
{
  for (guint i = hl_map_count_connections(map); i-- > 0;) {
    const HlConnection *link = hl_map_get_connection(map, i);

    if (!(link->surface & hl_map_get_surface(map, link->from) & hl_map_get_surface(map, link->to)))
      hl_map_remove_connection(map, i);
  }
}

gboolean
hl_map_importer_read_recipe(HlMapImporter *self, xmlNode *root, GError **error)
{
  g_auto(HlRecipe) recipe = {.importer = self,
                             .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                            (GDestroyNotify)g_ptr_array_unref)};

  if (!hl_xml_validate(root, "recipe", HL_RECIPE_FORMAT, error) ||
      !read_projection(&recipe, hl_xml_child(root, "projection"), error) ||
      !read_frame(&recipe, root, error) || !read_pins(&recipe, root, error) ||
      !trace_coasts(&recipe, hl_xml_child(root, "land"), error) ||
      !run_pass(&recipe, root, 0, error))
    return FALSE;
  dredge_ports(&recipe);
  if (!run_pass(&recipe, root, 1, error))
    return FALSE;
  drop_dry_connections(recipe.map);
  return TRUE;
}
