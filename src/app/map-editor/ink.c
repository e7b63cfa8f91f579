#include "app/map-editor/ink.h"

#include <glib/gi18n.h>
#include <math.h>

#include "map/edit.h"

/* A drag shorter than this, in map units, means the one hexside that is nearest. */
#define DAB_LENGTH 0.4

static void
add(GArray *inks, HlInkKind kind, int index, guint layer)
{
  g_array_append_vals(inks, &(HlInk){kind, index, layer}, 1);
}

GArray *
hl_ink_list_page(const HlMap *map, guint page)
{
  GArray *inks = g_array_new(FALSE, FALSE, sizeof(HlInk));

  if (page == HL_PAGE_TERRAIN) {
    for (guint i = 0; i < hl_map_count_terrains(map); i++)
      add(inks, HL_INK_TERRAIN, (int)i, 0);
    add(inks, HL_INK_COAST, 0, 0);
    add(inks, HL_INK_TERRAIN, HL_TERRAIN_UNPAINTED, 0);
    add(inks, HL_INK_TERRAIN, HL_TERRAIN_NO_HEX, 0);
  } else if (page == HL_PAGE_HEXSIDES) {
    for (guint i = 0; i < hl_map_count_features(map); i++)
      add(inks, HL_INK_FEATURE, (int)i, 0);
    add(inks, HL_INK_BARRIER, HL_SURFACE_LAND, 0);
    add(inks, HL_INK_BARRIER, HL_SURFACE_WATER, 0);
  } else {
    guint layer = page - HL_PAGE_FIRST_LAYER;

    for (guint i = 0; i < hl_map_count_regions(map, layer); i++)
      add(inks, HL_INK_REGION, (int)i, layer);
    add(inks, HL_INK_REGION, HL_NO_REGION, layer);
  }
  return inks;
}

guint
hl_ink_get_page(HlInk self)
{
  if (self.kind == HL_INK_REGION)
    return HL_PAGE_FIRST_LAYER + self.layer;
  return hl_ink_is_for_hexes(self) ? HL_PAGE_TERRAIN : HL_PAGE_HEXSIDES;
}

gboolean
hl_ink_equal(HlInk a, HlInk b)
{
  return a.kind == b.kind && a.index == b.index && a.layer == b.layer;
}

gboolean
hl_ink_is_declared(HlInk self)
{
  return self.kind != HL_INK_COAST && self.kind != HL_INK_BARRIER && self.index >= 0;
}

gboolean
hl_ink_is_for_hexes(HlInk self)
{
  return self.kind != HL_INK_FEATURE && self.kind != HL_INK_BARRIER;
}

const char *
hl_ink_get_name(HlInk self, const HlMap *map)
{
  switch (self.kind) {
  case HL_INK_TERRAIN:
    if (self.index >= 0)
      return hl_map_get_terrain(map, self.index)->name;
    return self.index == HL_TERRAIN_NO_HEX ? _("No hex") : _("Unpainted");
  case HL_INK_COAST:
    return _("Coast (adds water)");
  case HL_INK_REGION:
    return self.index >= 0 ? hl_map_get_region(map, self.layer, self.index)->name : _("No region");
  case HL_INK_FEATURE:
    return hl_map_get_feature(map, self.index)->name;
  case HL_INK_BARRIER:
    return self.index == HL_SURFACE_LAND ? _("No land crossing") : _("No sea crossing");
  }
  g_assert_not_reached();
}

HlInk
hl_ink_pick(HlInk self, const HlMap *map, HlNode hex, HlPoint point)
{
  if (self.kind == HL_INK_REGION)
    return (HlInk){HL_INK_REGION, hl_map_get_hex_region(map, self.layer, hex), self.layer};
  if (hl_ink_is_for_hexes(self))
    return (HlInk){HL_INK_TERRAIN, hl_map_get_hex_terrain(map, hex)};

  guint nearest = 1U << hl_grid_side_at(hl_map_get_grid(map), hl_map_get_cell(map, hex), point);
  for (int anywhere = 0; anywhere <= 1; anywhere++)
    for (guint i = 0; i < hl_map_count_features(map); i++)
      if (hl_map_get_sides(map, i, hex) & (anywhere ? G_MAXUINT : nearest))
        return (HlInk){HL_INK_FEATURE, (int)i};
  return self;
}

void
hl_ink_paint_hexes(HlInk self, HlMap *map, const GArray *cells, gboolean erase)
{
  if (self.kind == HL_INK_TERRAIN)
    hl_map_paint_terrain(map, cells, erase ? HL_TERRAIN_UNPAINTED : self.index);
  else if (self.kind == HL_INK_REGION)
    hl_map_paint_region(map, cells, self.layer, erase ? HL_NO_REGION : self.index);
  else
    for (guint i = 0; i < cells->len; i++)
      hl_map_set_coastal(map, g_array_index(cells, HlNode, i), !erase);
}

gboolean
hl_ink_is_on_side(HlInk self, const HlMap *map, HlNode hex, guint side)
{
  if (self.kind == HL_INK_FEATURE)
    return (hl_map_get_sides(map, self.index, hex) >> side & 1) != 0;
  return (hl_map_get_barred(map, hex, side) & self.index) != 0;
}

void
hl_ink_paint_side(HlInk self, HlMap *map, HlNode hex, guint side, gboolean erase)
{
  if (!hl_map_is_hex(map, hex))
    return;

  HlSurface barred = hl_map_get_barred(map, hex, side);
  if (self.kind == HL_INK_FEATURE)
    hl_map_set_side(map, self.index, hex, side, !erase);
  else
    hl_map_set_barred(map, hex, side, erase ? barred & ~self.index : barred | self.index);
}

static gboolean
is_dab(const GArray *points)
{
  const HlPoint *first = &g_array_index(points, HlPoint, 0);

  for (guint i = 1; i < points->len; i++)
    if (hypot(first[i].x - first->x, first[i].y - first->y) > DAB_LENGTH)
      return FALSE;
  return TRUE;
}

/* A barrier follows a drag just as a river would, so a river on a blank map shows where. */
static void
bar_along(HlInk self, HlMap *map, const GArray *points, gboolean erase)
{
  g_autoptr(HlMap) blank = hl_map_new(hl_map_get_grid(map), NULL);

  hl_map_set_feature(blank, 0, &(HlFeature){.id = "barrier", .kind = HL_FEATURE_SIDE});
  hl_map_draw_feature(blank, 0, &g_array_index(points, HlPoint, 0), points->len, TRUE);
  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++) {
    guint sides = hl_map_get_sides(blank, 0, hex);

    for (int side = -1; sides != 0 && (side = g_bit_nth_lsf(sides, side)) >= 0;)
      hl_ink_paint_side(self, map, hex, side, erase);
  }
}

void
hl_ink_paint_along(HlInk self, HlMap *map, const GArray *points, gboolean erase)
{
  const HlGrid *grid = hl_map_get_grid(map);
  const HlPoint *first = &g_array_index(points, HlPoint, 0);
  HlCell cell = hl_grid_cell_at(grid, *first);
  HlPoint centre = hl_grid_centre(grid, cell);

  if (!is_dab(points) && self.kind == HL_INK_FEATURE)
    hl_map_draw_feature(map, self.index, first, points->len, !erase);
  else if (!is_dab(points))
    bar_along(self, map, points, erase);
  else if (hypot(first->x - centre.x, first->y - centre.y) > DAB_LENGTH)
    hl_ink_paint_side(self, map, hl_map_node_of(map, cell), hl_grid_side_at(grid, cell, *first),
                      erase);
}

void
hl_ink_paint_across(HlInk self, HlMap *map, const GArray *points, gboolean erase)
{
  const HlGrid *grid = hl_map_get_grid(map);

  for (guint i = 1; i < points->len; i++) {
    g_autoptr(GArray) cells =
        hl_grid_line(grid, hl_grid_cell_at(grid, g_array_index(points, HlPoint, i - 1)),
                     hl_grid_cell_at(grid, g_array_index(points, HlPoint, i)));

    for (guint k = 1; k < cells->len; k++) {
      HlCell from = g_array_index(cells, HlCell, k - 1);

      hl_ink_paint_side(self, map, hl_map_node_of(map, from),
                        hl_grid_direction_to(grid, from, g_array_index(cells, HlCell, k)), erase);
    }
  }
}
