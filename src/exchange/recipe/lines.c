/* The steps that follow a line: rivers and railways, channels and bridges. */
#include <glib/gi18n.h>

#include "exchange/recipe/recipe.h"
#include "map/edit.h"
#include "map/map-xml.h"
#include "map/route.h"

#define OVERLAND_COST 2
#define BRIDGE_COST 7

static int
read_feature(const HlRecipe *self, const xmlNode *step, GError **error)
{
  int feature = hl_map_find_feature(self->map, hl_xml_attr(step, "feature"));

  if (feature < 0)
    hl_fail_at(error, hl_xml_source(step), _("the map has no feature “%s”"),
               hl_xml_attr(step, "feature"));
  return feature;
}

/* The GArrays of HlPoint of all the step's lines. Transfer full. */
static GPtrArray *
read_paths(HlRecipe *self, const xmlNode *step, GError **error)
{
  g_autoptr(GPtrArray) shapes = hl_recipe_read_shapes(self, step, HL_SHAPE_LINES, error);
  GPtrArray *paths =
      shapes != NULL ? g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref) : NULL;

  for (guint i = 0; shapes != NULL && i < shapes->len; i++) {
    const HlShape *shape = shapes->pdata[i];

    for (guint k = 0; k < shape->parts->len; k++)
      g_ptr_array_add(paths, g_array_ref(shape->parts->pdata[k]));
  }
  return paths;
}

static gboolean
has_land(const HlMap *map, HlNode hex)
{
  return hl_map_is_hex(map, hex) && hl_map_get_surface(map, hex) & HL_SURFACE_LAND;
}

/* Transfer none. */
static HlRouteCosts *
get_overland_costs(HlRecipe *self)
{
  if (self->overland != NULL)
    return self->overland;
  self->overland = hl_route_costs_new(self->map, 1);
  for (HlNode hex = 0; hex < hl_map_count_cells(self->map); hex++)
    for (guint side = 0; has_land(self->map, hex) && side < HL_DIRECTIONS; side++)
      if (has_land(self->map, hl_map_neighbour(self->map, hex, side)))
        hl_route_costs_set_move(self->overland, 0, hex, side,
                                hl_map_get_crossing(self->map, hex, side) & HL_SURFACE_LAND
                                    ? OVERLAND_COST
                                    : BRIDGE_COST);
  return self->overland;
}

static gboolean
lay_straight(HlMap *map, guint feature, HlNode from, HlNode to)
{
  g_autoptr(GArray) line =
      hl_map_select_line(map, hl_map_get_cell(map, from), hl_map_get_cell(map, to));

  for (guint i = 1; i < line->len; i++) {
    HlNode hex = g_array_index(line, HlNode, i - 1);
    int side = hl_map_direction_to(map, hex, g_array_index(line, HlNode, i));

    if (side < 0 || !(hl_map_get_crossing(map, hex, side) & HL_SURFACE_LAND))
      return FALSE;
  }
  hl_map_draw_feature(
      map, feature, (HlPoint[]){hl_map_get_centre(map, from), hl_map_get_centre(map, to)}, 2, TRUE);
  return TRUE;
}

static gboolean
lay_around_water(HlRecipe *self, guint feature, HlNode from, HlNode to)
{
  guint limit = BRIDGE_COST * (hl_map_distance(self->map, from, to) + 1);
  g_autoptr(HlRoutes) routes =
      hl_routes_search(get_overland_costs(self), &(HlRouteGoal){to, 0, HL_ALL_LEGS}, 1, limit);
  g_autoptr(GArray) steps = hl_routes_get_steps(routes, from, HL_ALL_LEGS, NULL);

  for (guint i = 1; steps != NULL && i < steps->len; i++) {
    HlNode hex = g_array_index(steps, HlRouteStep, i - 1).node;
    int side = hl_map_direction_to(self->map, hex, g_array_index(steps, HlRouteStep, i).node);

    if (side < 0)
      return FALSE;
    hl_coastline_open_side(self->coastline, hex, side, HL_SURFACE_LAND);
    hl_map_set_side(self->map, feature, hex, side, TRUE);
  }
  return steps != NULL;
}

static void
lay_link(HlRecipe *self, const xmlNode *step, guint feature, const GArray *path)
{
  HlNode from = HL_NO_NODE;

  for (guint i = 0; i < path->len; i++) {
    HlNode to = hl_map_node_at(self->map, g_array_index(path, HlPoint, i));

    if (to == HL_NO_NODE)
      from = HL_NO_NODE;
    if (!has_land(self->map, to) || to == from)
      continue;
    if (from != HL_NO_NODE && !lay_straight(self->map, feature, from, to) &&
        !lay_around_water(self, feature, from, to)) {
      g_autofree char *where = hl_map_describe(self->map, to);

      hl_map_importer_note(self->importer, HL_NOTE_WARNING,
                           _("line %u: no way leads over land to %s"), hl_xml_source(step).line,
                           where);
    }
    from = to;
  }
}

/* A river ends at the sea. */
static void
draw_on_land(HlMap *map, guint feature, const GPtrArray *paths)
{
  g_autoptr(HlMap) before = hl_map_copy(map);
  g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(HlNode));

  for (guint i = 0; i < paths->len; i++) {
    const GArray *path = paths->pdata[i];

    hl_map_draw_feature(map, feature, (const HlPoint *)(const void *)path->data, path->len, TRUE);
  }
  hl_map_diff_cells(before, map, changed);
  for (guint i = 0; i < changed->len; i++)
    for (guint side = 0; side < HL_DIRECTIONS; side++) {
      HlNode hex = g_array_index(changed, HlNode, i);

      if (!(hl_map_get_crossing(map, hex, side) & HL_SURFACE_LAND) &&
          !hl_map_has_side(before, feature, hex, side))
        hl_map_set_side(map, feature, hex, side, FALSE);
    }
}

gboolean
hl_recipe_add_line(HlRecipe *self, xmlNode *step, GError **error)
{
  int feature = read_feature(self, step, error);
  g_autoptr(GPtrArray) paths = feature >= 0 ? read_paths(self, step, error) : NULL;

  if (paths == NULL)
    return FALSE;
  if (hl_map_get_feature(self->map, feature)->kind == HL_FEATURE_SIDE)
    draw_on_land(self->map, feature, paths);
  else
    for (guint i = 0; i < paths->len; i++)
      lay_link(self, step, feature, paths->pdata[i]);
  return TRUE;
}

static void
change_sides(HlRecipe *self, const xmlNode *step, int feature, HlPoint from, HlPoint to)
{
  const HlGrid *grid = hl_map_get_grid(self->map);
  HlSurface surface = hl_map_xml_choice(step, "surface", hl_surface_names, HL_SURFACE_WATER);
  g_autoptr(GArray) line =
      hl_map_select_line(self->map, hl_grid_cell_at(grid, from), hl_grid_cell_at(grid, to));

  for (guint i = 1; i < line->len; i++) {
    HlNode hex = g_array_index(line, HlNode, i - 1);
    int side = hl_map_direction_to(self->map, hex, g_array_index(line, HlNode, i));

    if (side < 0)
      continue;
    if (hl_xml_is(step, "open"))
      hl_coastline_open_side(self->coastline, hex, side, surface);
    else
      hl_map_set_barred(self->map, hex, side, hl_map_get_barred(self->map, hex, side) | surface);
    if (feature >= 0)
      hl_map_set_side(self->map, feature, hex, side, TRUE);
  }
}

gboolean
hl_recipe_change_crossings(HlRecipe *self, xmlNode *step, GError **error)
{
  gboolean marks = hl_xml_attr(step, "feature") != NULL;
  int feature = marks ? read_feature(self, step, error) : -1;
  g_autoptr(GPtrArray) paths = !marks || feature >= 0 ? read_paths(self, step, error) : NULL;

  g_clear_pointer(&self->overland, hl_route_costs_unref);
  for (guint i = 0; paths != NULL && i < paths->len; i++) {
    const GArray *path = paths->pdata[i];

    for (guint k = 1; k < path->len; k++)
      change_sides(self, step, feature, g_array_index(path, HlPoint, k - 1),
                   g_array_index(path, HlPoint, k));
  }
  return paths != NULL;
}
