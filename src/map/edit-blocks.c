/* Moving hexes from one map to another: copy, paste and resize. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "map/edit.h"

/* The cell `from` of the source goes to `to` on the target. */
typedef struct {
  const HlMap *source;
  HlMap *target;
  HlCell from;
  HlCell to;
  gboolean whole_palettes; /* or else only what the hexes use */
} Transfer;

static HlNode
destination(const Transfer *self, HlNode node)
{
  const HlBox *box = hl_map_box_of(self->source, node);

  if (box != NULL) {
    int index = hl_map_find_box(self->target, box->id);

    return index >= 0 ? hl_map_count_cells(self->target) + index : HL_NO_NODE;
  }
  return hl_map_node_of(
      self->target, hl_grid_translate(hl_map_get_grid(self->target), hl_map_get_grid(self->source),
                                      hl_map_get_cell(self->source, node), self->from, self->to));
}

static int
adopt_terrain(const Transfer *self, int index)
{
  if (index < 0)
    return index;

  const HlTerrain *terrain = hl_map_get_terrain(self->source, index);
  int found = hl_map_find_terrain(self->target, terrain->id);
  if (found >= 0)
    return found;
  hl_map_set_terrain(self->target, hl_map_count_terrains(self->target), terrain);
  return (int)hl_map_count_terrains(self->target) - 1;
}

static int
adopt_region(const Transfer *self, guint layer, guint target_layer, int index)
{
  if (index < 0)
    return index;

  const HlRegion *region = hl_map_get_region(self->source, layer, index);
  int found = hl_map_find_region(self->target, target_layer, region->id);
  if (found >= 0)
    return found;
  hl_map_set_region(self->target, target_layer, hl_map_count_regions(self->target, target_layer),
                    region);
  return (int)hl_map_count_regions(self->target, target_layer) - 1;
}

static void
adopt_palettes(const Transfer *self)
{
  for (guint i = 0; self->whole_palettes && i < hl_map_count_terrains(self->source); i++)
    adopt_terrain(self, (int)i);
  for (guint i = 0; i < hl_map_count_features(self->source); i++)
    if (hl_map_find_feature(self->target, hl_map_get_feature(self->source, i)->id) < 0)
      hl_map_set_feature(self->target, hl_map_count_features(self->target),
                         hl_map_get_feature(self->source, i));
  for (guint i = 0; i < hl_map_count_layers(self->source); i++) {
    const HlLayer *layer = hl_map_get_layer(self->source, i);

    if (hl_map_find_layer(self->target, layer->id) < 0)
      hl_map_set_layer(self->target, hl_map_count_layers(self->target), layer);
    for (guint k = 0; self->whole_palettes && k < hl_map_count_regions(self->source, i); k++)
      adopt_region(self, i, hl_map_find_layer(self->target, layer->id), (int)k);
  }
}

static void
transfer_ground(const Transfer *self, HlNode hex, HlNode to)
{
  hl_map_set_hex_terrain(self->target, to,
                         adopt_terrain(self, hl_map_get_hex_terrain(self->source, hex)));
  hl_map_set_coastal(self->target, to, hl_map_is_coastal(self->source, hex));
  hl_map_set_shore(self->target, to, hl_map_get_shore(self->source, hex));
  for (guint layer = 0; layer < hl_map_count_layers(self->source); layer++) {
    guint own = hl_map_find_layer(self->target, hl_map_get_layer(self->source, layer)->id);

    hl_map_set_hex_region(
        self->target, own, to,
        adopt_region(self, layer, own, hl_map_get_hex_region(self->source, layer, hex)));
  }
}

/* On the rim of what is moved, the target keeps what it has and may gain. */
static void
transfer_sides(const Transfer *self, HlNode hex, HlNode to)
{
  guint inner = 0;

  for (guint side = 0; side < HL_DIRECTIONS; side++)
    if (hl_map_neighbour(self->source, hex, side) != HL_NO_NODE) {
      inner |= 1U << side;
      hl_map_set_barred(self->target, to, side, hl_map_get_barred(self->source, hex, side));
    }
  for (guint feature = 0; feature < hl_map_count_features(self->target); feature++) {
    int theirs = hl_map_find_feature(self->source, hl_map_get_feature(self->target, feature)->id);
    guint sides = theirs >= 0 ? hl_map_get_sides(self->source, theirs, hex) : 0;

    sides |= hl_map_get_sides(self->target, feature, to) & ~inner;
    for (guint side = 0; side < HL_DIRECTIONS; side++)
      hl_map_set_side(self->target, feature, to, side, (sides >> side & 1) != 0);
  }
}

static void
for_each_hex(const Transfer *self, void (*visit)(const Transfer *self, HlNode hex, HlNode to))
{
  for (HlNode hex = 0; hex < hl_map_count_cells(self->source); hex++) {
    HlNode to = hl_map_is_hex(self->source, hex) ? destination(self, hex) : HL_NO_NODE;

    if (to != HL_NO_NODE)
      visit(self, hex, to);
  }
}

static void
transfer(const Transfer *self)
{
  adopt_palettes(self);
  for_each_hex(self, transfer_ground);
  for_each_hex(self, transfer_sides);
  for (guint i = 0; i < hl_map_count_places(self->source); i++) {
    HlPlace place = *hl_map_get_place(self->source, i);

    place.node = destination(self, place.node);
    if (place.node != HL_NO_NODE)
      hl_map_set_place(self->target, hl_map_count_places(self->target), &place);
  }
}

/* An empty map in the shape of a block, with the holes that the source has there. */
static HlMap *
new_for_block(const HlMap *source, HlBlock block, GError **error)
{
  HlGrid grid = hl_grid_for_block(hl_map_get_grid(source), block);
  HlMap *map = hl_map_new(&grid, error);

  for (HlNode cell = 0; map != NULL && cell < hl_map_count_cells(map); cell++) {
    HlCell at = hl_map_get_cell(map, cell);
    HlNode old = hl_map_node_of(source, (HlCell){at.column + block.column, at.row + block.row});

    if (old != HL_NO_NODE && !hl_map_is_hex(source, old))
      hl_map_set_hex_terrain(map, cell, HL_TERRAIN_NO_HEX);
  }
  return map;
}

HlMap *
hl_map_extract(const HlMap *self, HlBlock block)
{
  const HlGrid *grid = hl_map_get_grid(self);

  block = hl_block_intersect(block, (HlBlock){0, 0, grid->columns, grid->rows});
  HlMap *clip = new_for_block(self, block, NULL);
  if (clip != NULL)
    transfer(&(Transfer){self, clip, {block.column, block.row}, {0, 0}, FALSE});
  return clip;
}

static gboolean
fits_limits(const HlMap *map)
{
  for (guint i = 0; i < hl_map_count_layers(map); i++)
    if (hl_map_count_regions(map, i) > HL_MAX_REGIONS)
      return FALSE;
  return hl_map_count_terrains(map) <= HL_MAX_TERRAINS &&
         hl_map_count_features(map) <= HL_MAX_FEATURES && hl_map_count_layers(map) <= HL_MAX_LAYERS;
}

static void
remove_places(const Transfer *self, HlNode hex, HlNode to)
{
  for (int place; (place = hl_map_place_at(self->target, to)) >= 0;)
    hl_map_remove_place(self->target, place);
}

gboolean
hl_map_paste(HlMap *self, const HlMap *clip, HlCell at, GError **error)
{
  g_autoptr(HlMap) trial = hl_map_copy(self);
  Transfer paste = {clip, self, {0, 0}, at, FALSE};

  if (hl_map_get_grid(self)->orientation != hl_map_get_grid(clip)->orientation)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("flat-topped and pointy-topped hexes cannot be pasted onto each other"));
  transfer(&(Transfer){clip, trial, {0, 0}, at, FALSE});
  if (!fits_limits(trial))
    return hl_fail(error, HL_ERROR_LIMIT,
                   _("the map would have too many terrains, features or regions"));
  for_each_hex(&paste, remove_places);
  transfer(&paste);
  return TRUE;
}

/* `shift` is what a point of the source gains on the target. */
static void
transfer_furniture(const Transfer *self, HlPoint shift)
{
  const HlScan *scan = hl_map_get_scan(self->source);

  hl_map_set_about(self->target, hl_map_get_about(self->source));
  for (guint i = 0; i < hl_map_count_boxes(self->source); i++) {
    HlBox box = *hl_map_get_box(self->source, i);

    box.area.x += shift.x;
    box.area.y += shift.y;
    hl_map_set_box(self->target, i, &box);
  }
  for (guint i = 0; i < hl_map_count_captions(self->source); i++) {
    HlCaption caption = *hl_map_get_caption(self->source, i);

    caption.centre = (HlPoint){caption.centre.x + shift.x, caption.centre.y + shift.y};
    hl_map_set_caption(self->target, i, &caption);
  }
  for (guint i = 0; i < hl_map_count_connections(self->source); i++) {
    HlConnection connection = *hl_map_get_connection(self->source, i);

    connection.from = destination(self, connection.from);
    connection.to = destination(self, connection.to);
    if (connection.from != HL_NO_NODE && connection.to != HL_NO_NODE)
      hl_map_set_connection(self->target, hl_map_count_connections(self->target), &connection);
  }
  if (scan != NULL) {
    HlScan moved = *scan;

    moved.to_pixels = hl_transform_then(&(HlTransform){{1, 0, -shift.x, 0, 1, -shift.y, 0, 0, 1}},
                                        &scan->to_pixels);
    hl_map_set_scan(self->target, &moved);
  }
}

/* Each side of `sheet` that lies on the grid's border moves out to that of `block`. */
static HlBlock
grow_to(HlBlock sheet, const HlGrid *grid, HlBlock block)
{
  int left = sheet.column <= 0 ? block.column : sheet.column;
  int top = sheet.row <= 0 ? block.row : sheet.row;
  int right = sheet.column + sheet.columns;
  int bottom = sheet.row + sheet.rows;

  if (right >= grid->columns)
    right = block.column + block.columns;
  if (bottom >= grid->rows)
    bottom = block.row + block.rows;
  return (HlBlock){left, top, right - left, bottom - top};
}

static HlMap *
reframe(const HlMap *source, HlBlock block, gboolean grow_sheets, GError **error)
{
  const HlGrid *grid = hl_map_get_grid(source);
  HlMap *map = new_for_block(source, block, error);
  guint n_sheets = 0;

  if (map == NULL)
    return NULL;

  Transfer move = {source, map, {block.column, block.row}, {0, 0}, TRUE};
  HlPoint before = hl_grid_centre(grid, move.from);
  HlPoint after = hl_grid_centre(hl_map_get_grid(map), move.to);
  transfer_furniture(&move, (HlPoint){after.x - before.x, after.y - before.y});
  transfer(&move);
  for (guint i = 0; i < hl_map_count_sheets(source); i++) {
    HlSheet sheet = *hl_map_get_sheet(source, i);
    HlBlock kept =
        hl_block_intersect(grow_sheets ? grow_to(sheet.block, grid, block) : sheet.block, block);

    if (kept.columns == 0)
      continue;
    hl_sheet_set_block(&sheet, grid->orientation, kept);
    sheet.block.column -= block.column;
    sheet.block.row -= block.row;
    hl_map_set_sheet(map, n_sheets++, &sheet);
  }
  return map;
}

HlMap *
hl_map_resize(const HlMap *self, HlBlock block, GError **error)
{
  return reframe(self, block, TRUE, error);
}

HlMap *
hl_map_add_sheet(const HlMap *self, const HlSheet *sheet, GError **error)
{
  const HlGrid *grid = hl_map_get_grid(self);
  HlSheet added = *sheet;
  HlBlock all =
      hl_block_between((HlCell){MIN(0, added.block.column), MIN(0, added.block.row)},
                       (HlCell){MAX(grid->columns, added.block.column + added.block.columns) - 1,
                                MAX(grid->rows, added.block.row + added.block.rows) - 1});
  HlBlock old = {-all.column, -all.row, grid->columns, grid->rows};

  if (added.block.columns < 1 || added.block.rows < 1 ||
      hl_map_count_sheets(self) >= HL_MAX_SHEETS) {
    hl_fail(error, HL_ERROR_BAD_INPUT,
            _("a sheet needs at least one hex, and a map holds at most %d sheets"), HL_MAX_SHEETS);
    return NULL;
  }

  HlMap *map = reframe(self, all, FALSE, error);
  if (map == NULL)
    return NULL;
  added.block.column -= all.column;
  added.block.row -= all.row;
  hl_map_set_sheet(map, hl_map_count_sheets(map), &added);
  for (HlNode node = 0; node < hl_map_count_cells(map); node++) {
    HlCell cell = hl_map_get_cell(map, node);

    if (hl_map_sheet_of(map, cell) < 0 && !hl_block_contains(old, cell))
      hl_map_set_hex_terrain(map, node, HL_TERRAIN_NO_HEX);
    else if (!hl_map_is_hex(map, node) &&
             hl_map_sheet_of(map, cell) == (int)hl_map_count_sheets(map) - 1)
      hl_map_set_hex_terrain(map, node, HL_TERRAIN_UNPAINTED);
  }
  return map;
}
