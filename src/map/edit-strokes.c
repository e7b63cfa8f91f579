/* Choosing hexes, and painting them. */
#include <glib/gi18n.h>
#include <math.h>

#include "map/edit.h"

static GArray *
new_nodes(void)
{
  return g_array_new(FALSE, FALSE, sizeof(HlNode));
}

static void
add_cell(GArray *nodes, const HlMap *map, HlCell cell)
{
  HlNode node = hl_map_node_of(map, cell);

  if (node != HL_NO_NODE)
    g_array_append_val(nodes, node);
}

GArray *
hl_map_select_block(const HlMap *self, HlBlock block)
{
  const HlGrid *grid = hl_map_get_grid(self);
  GArray *nodes = new_nodes();

  block = hl_block_intersect(block, (HlBlock){0, 0, grid->columns, grid->rows});
  for (int row = 0; row < block.rows; row++)
    for (int column = 0; column < block.columns; column++)
      add_cell(nodes, self, (HlCell){block.column + column, block.row + row});
  return nodes;
}

GArray *
hl_map_select_disc(const HlMap *self, HlCell centre, int radius)
{
  GArray *nodes = hl_map_select_block(
      self, (HlBlock){centre.column - radius, centre.row - radius, 2 * radius + 1, 2 * radius + 1});
  guint kept = 0;

  for (guint i = 0; i < nodes->len; i++) {
    HlNode node = g_array_index(nodes, HlNode, i);

    if (hl_grid_distance(hl_map_get_grid(self), centre, hl_map_get_cell(self, node)) <= radius)
      g_array_index(nodes, HlNode, kept++) = node;
  }
  return g_array_set_size(nodes, kept);
}

GArray *
hl_map_select_line(const HlMap *self, HlCell from, HlCell to)
{
  g_autoptr(GArray) cells = hl_grid_line(hl_map_get_grid(self), from, to);
  GArray *nodes = new_nodes();

  for (guint i = 0; i < cells->len; i++)
    add_cell(nodes, self, g_array_index(cells, HlCell, i));
  return nodes;
}

static int
likeness(const HlMap *map, HlNode node, int layer)
{
  return layer < 0 || !hl_map_is_hex(map, node) ? hl_map_get_hex_terrain(map, node)
                                                : hl_map_get_hex_region(map, layer, node);
}

GArray *
hl_map_select_alike(const HlMap *self, HlNode start, int layer)
{
  GArray *nodes = new_nodes();

  if (start < 0 || start >= hl_map_count_cells(self))
    return nodes;

  g_autofree guint8 *seen = g_new0(guint8, hl_map_count_cells(self));
  int wanted = likeness(self, start, layer);
  seen[start] = TRUE;
  g_array_append_val(nodes, start);
  for (guint i = 0; i < nodes->len; i++) {
    HlCell cell = hl_map_get_cell(self, g_array_index(nodes, HlNode, i));

    for (guint direction = 0; direction < HL_DIRECTIONS; direction++) {
      HlNode next = hl_map_node_of(self, hl_grid_neighbour(hl_map_get_grid(self), cell, direction));

      if (next != HL_NO_NODE && !seen[next] && likeness(self, next, layer) == wanted) {
        seen[next] = TRUE;
        g_array_append_val(nodes, next);
      }
    }
  }
  return nodes;
}

void
hl_map_paint_terrain(HlMap *self, const GArray *nodes, int terrain)
{
  for (guint i = 0; i < nodes->len; i++)
    hl_map_set_hex_terrain(self, g_array_index(nodes, HlNode, i), terrain);
}

void
hl_map_paint_region(HlMap *self, const GArray *nodes, guint layer, int region)
{
  for (guint i = 0; i < nodes->len; i++)
    hl_map_set_hex_region(self, layer, g_array_index(nodes, HlNode, i), region);
}

static void
draw_link(HlMap *map, guint feature, HlPoint from, HlPoint to, gboolean present)
{
  const HlGrid *grid = hl_map_get_grid(map);
  g_autoptr(GArray) cells =
      hl_grid_line(grid, hl_grid_cell_at(grid, from), hl_grid_cell_at(grid, to));

  for (guint i = 1; i < cells->len; i++) {
    HlNode hex = hl_map_node_of(map, g_array_index(cells, HlCell, i - 1));
    int direction =
        hl_map_direction_to(map, hex, hl_map_node_of(map, g_array_index(cells, HlCell, i)));

    if (direction >= 0)
      hl_map_set_side(map, feature, hex, direction, present);
  }
}

static double
distance(HlPoint a, HlPoint b)
{
  return hypot(a.x - b.x, a.y - b.y);
}

static HlPoint
nearest_corner(const HlGrid *grid, HlPoint point)
{
  HlCell cell = hl_grid_cell_at(grid, point);
  HlPoint best = hl_grid_corner(grid, cell, 0);

  for (guint i = 1; i < HL_DIRECTIONS; i++)
    if (distance(hl_grid_corner(grid, cell, i), point) < distance(best, point))
      best = hl_grid_corner(grid, cell, i);
  return best;
}

/* Of the three corners that a hexside joins to `corner`, the nearest to the target. */
static HlPoint
step_towards(const HlGrid *grid, HlPoint corner, HlPoint target)
{
  HlCell cell = hl_grid_cell_at(grid, corner);
  HlPoint centre = hl_grid_centre(grid, cell);
  /* Two are corners of this hex; the third lies straight out from its centre. */
  HlPoint best = {2 * corner.x - centre.x, 2 * corner.y - centre.y};

  for (guint i = 0; i < HL_DIRECTIONS; i++) {
    HlPoint next = hl_grid_corner(grid, cell, i);

    if (fabs(distance(next, corner) - 1) < 0.1 && distance(next, target) < distance(best, target))
      best = next;
  }
  return nearest_corner(grid, best);
}

/* A step straight back takes the last one away, so that a wavering line leaves no spurs. */
static GArray *
list_corners(const HlGrid *grid, const HlPoint *points, guint n_points)
{
  GArray *corners = g_array_new(FALSE, FALSE, sizeof(HlPoint));
  HlPoint at = nearest_corner(grid, points[0]);

  g_array_append_val(corners, at);
  for (guint i = 1; i < n_points; i++)
    for (HlPoint target = nearest_corner(grid, points[i]); distance(at, target) > 0.1;) {
      at = step_towards(grid, at, target);
      if (corners->len >= 2 &&
          distance(at, g_array_index(corners, HlPoint, corners->len - 2)) < 0.1)
        g_array_set_size(corners, corners->len - 1);
      else
        g_array_append_val(corners, at);
    }
  return corners;
}

static void
draw_side(HlMap *map, guint feature, HlPoint from, HlPoint to, gboolean present)
{
  const HlGrid *grid = hl_map_get_grid(map);
  HlPoint middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
  HlCell cell = hl_grid_cell_at(grid, middle);
  guint side = hl_grid_side_at(grid, cell, middle);

  /* At the map's edge only one of the two is a hex. */
  hl_map_set_side(map, feature, hl_map_node_of(map, cell), side, present);
  hl_map_set_side(map, feature, hl_map_node_of(map, hl_grid_neighbour(grid, cell, side)),
                  hl_direction_opposite(side), present);
}

void
hl_map_draw_feature(HlMap *self, guint feature, const HlPoint *points, guint n_points,
                    gboolean present)
{
  if (n_points < 2)
    return;
  if (hl_map_get_feature(self, feature)->kind == HL_FEATURE_LINK) {
    for (guint i = 1; i < n_points; i++)
      draw_link(self, feature, points[i - 1], points[i], present);
    return;
  }

  g_autoptr(GArray) corners = list_corners(hl_map_get_grid(self), points, n_points);
  for (guint i = 1; i < corners->len; i++)
    draw_side(self, feature, g_array_index(corners, HlPoint, i - 1),
              g_array_index(corners, HlPoint, i), present);
}

void
hl_map_add_starter_palette(HlMap *self)
{
  const HlTerrain terrains[] = {
      {"clear", _("Clear"), "c", 0xe9e2c0, NULL, HL_SURFACE_LAND},
      {"forest", _("Forest"), "f", 0x9fbf84, "forest", HL_SURFACE_LAND},
      {"rough", _("Rough"), "r", 0xd3bf94, "hills", HL_SURFACE_LAND},
      {"mountain", _("Mountain"), "m", 0xb49f84, "mountains", HL_SURFACE_LAND},
      {"swamp", _("Swamp"), "w", 0xb1c9b0, "swamp", HL_SURFACE_LAND},
      {"desert", _("Desert"), "d", 0xf1dc9f, "desert", HL_SURFACE_LAND},
      {"sea", _("Sea"), ".", 0xb5d4e8, NULL, HL_SURFACE_WATER},
  };
  const HlFeature features[] = {
      {"river", _("River"), HL_FEATURE_SIDE, 0x4a8fc7, "river"},
      {"mountain", _("Mountain hexside"), HL_FEATURE_SIDE, 0x7a5c3e, "ridge"},
      {"road", _("Road"), HL_FEATURE_LINK, 0xa5603a, "road"},
      {"rail", _("Railway"), HL_FEATURE_LINK, 0x333333, "rail"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(terrains); i++)
    if (hl_map_find_terrain(self, terrains[i].id) < 0)
      hl_map_set_terrain(self, hl_map_count_terrains(self), &terrains[i]);
  for (guint i = 0; i < G_N_ELEMENTS(features); i++)
    if (hl_map_find_feature(self, features[i].id) < 0)
      hl_map_set_feature(self, hl_map_count_features(self), &features[i]);
}
