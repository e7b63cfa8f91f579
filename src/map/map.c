/* The map as a whole: its life, its nodes and its sheets. */
#include "map/map-private.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"

HlMap *
hl_map_new(const HlGrid *grid, GError **error)
{
  if (grid->columns < 1 || grid->rows < 1) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("a map needs at least one column and one row"));
    return NULL;
  }
  if ((gint64)grid->columns * grid->rows > HL_MAX_HEXES ||
      MAX(grid->columns, grid->rows) > HL_MAX_MAP_SIDE) {
    hl_fail(error, HL_ERROR_LIMIT,
            _("a map of %d by %d hexes is too large; the limit is %d hexes, and %d along a side"),
            grid->columns, grid->rows, HL_MAX_HEXES, HL_MAX_MAP_SIDE);
    return NULL;
  }

  HlMap *self = g_atomic_rc_box_new0(HlMap);
  self->pool = hl_pool_new();
  self->about.name = hl_pool_text(self->pool, _("Untitled map"));
  self->grid = *grid;
  self->hexes = hl_shared_new(sizeof(HlHexData), grid->columns * grid->rows);
  self->features = g_array_new(FALSE, TRUE, sizeof(HlFeatureData));
  self->layers = g_array_new(FALSE, TRUE, sizeof(HlLayerData));
  hl_map_set_sheet(self, 0,
                   &(HlSheet){.block = {0, 0, grid->columns, grid->rows},
                              .numbering = hl_numbering_for_size(grid->columns, grid->rows)});
  return self;
}

static void
for_each_array(HlMap *self, void (*visit)(HlShared *array))
{
  visit(self->hexes);
  visit(self->shores);
  for (guint i = 0; i < HL_N_LISTS; i++)
    visit(self->lists[i]);
  for (guint i = 0; i < self->features->len; i++)
    visit(g_array_index(self->features, HlFeatureData, i).sides);
  for (guint i = 0; i < self->layers->len; i++) {
    visit(g_array_index(self->layers, HlLayerData, i).regions);
    visit(g_array_index(self->layers, HlLayerData, i).cells);
  }
}

HlMap *
hl_map_copy(const HlMap *self)
{
  HlMap *copy = g_atomic_rc_box_new(HlMap);

  *copy = (HlMap){
      .pool = hl_pool_ref(self->pool),
      .about = self->about,
      .grid = self->grid,
      .hexes = self->hexes,
      .shores = self->shores,
      .features = g_array_copy(self->features),
      .layers = g_array_copy(self->layers),
      .scan = self->scan,
      .source = self->source != NULL ? g_bytes_ref(self->source) : NULL,
  };
  memcpy(copy->lists, self->lists, sizeof copy->lists);
  for_each_array(copy, hl_shared_retain);
  return copy;
}

HlMap *
hl_map_ref(HlMap *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
map_clear(gpointer data)
{
  HlMap *self = data;

  hl_map_touch(self);
  hl_map_drop_place_index(self);
  for_each_array(self, hl_shared_release);
  g_array_unref(self->features);
  g_array_unref(self->layers);
  hl_pool_unref(self->pool);
}

void
hl_map_unref(HlMap *self)
{
  g_atomic_rc_box_release_full(self, map_clear);
}

void
hl_map_touch(HlMap *self)
{
  g_clear_pointer(&self->source, g_bytes_unref);
}

void
hl_map_list_set(HlMap *self, HlMapList list, guint index, const void *item, guint item_size)
{
  hl_map_touch(self);
  hl_shared_set(&self->lists[list], index, item, item_size);
}

void
hl_map_list_remove(HlMap *self, HlMapList list, guint index)
{
  hl_map_touch(self);
  hl_shared_remove(&self->lists[list], index);
}

int
hl_map_find_id(const void *items, guint length, gsize item_size, const char *id)
{
  for (guint i = 0; i < length; i++)
    if (g_strcmp0(*(const char *const *)((const char *)items + i * item_size), id) == 0)
      return (int)i;
  return -1;
}

const HlMapAbout *
hl_map_get_about(const HlMap *self)
{
  return &self->about;
}

void
hl_map_set_about(HlMap *self, const HlMapAbout *about)
{
  hl_map_touch(self);
  self->about =
      (HlMapAbout){hl_pool_text(self->pool, about->name != NULL ? about->name : ""),
                   hl_pool_text(self->pool, about->note), hl_pool_text(self->pool, about->credit)};
}

const HlGrid *
hl_map_get_grid(const HlMap *self)
{
  return &self->grid;
}

int
hl_map_count_cells(const HlMap *self)
{
  return (int)self->hexes->length;
}

int
hl_map_count_nodes(const HlMap *self)
{
  return hl_map_count_cells(self) + (int)hl_map_count_boxes(self);
}

int
hl_map_count_hexes(const HlMap *self)
{
  int count = 0;

  for (HlNode cell = 0; cell < hl_map_count_cells(self); cell++)
    count += hl_map_is_hex(self, cell);
  return count;
}

gboolean
hl_map_is_hex(const HlMap *self, HlNode node)
{
  return (guint)node < self->hexes->length &&
         hl_map_hex_data(self, node)->terrain != HL_STORED_NO_HEX;
}

HlCell
hl_map_get_cell(const HlMap *self, HlNode node)
{
  return (HlCell){node % self->grid.columns, node / self->grid.columns};
}

HlNode
hl_map_node_of(const HlMap *self, HlCell cell)
{
  return hl_grid_contains(&self->grid, cell) ? cell.row * self->grid.columns + cell.column
                                             : HL_NO_NODE;
}

HlNode
hl_map_neighbour(const HlMap *self, HlNode hex, guint direction)
{
  if (!hl_map_is_hex(self, hex))
    return HL_NO_NODE;

  HlNode next =
      hl_map_node_of(self, hl_grid_neighbour(&self->grid, hl_map_get_cell(self, hex), direction));
  return hl_map_is_hex(self, next) ? next : HL_NO_NODE;
}

int
hl_map_direction_to(const HlMap *self, HlNode from, HlNode to)
{
  if (!hl_map_is_hex(self, from) || !hl_map_is_hex(self, to))
    return -1;
  return hl_grid_direction_to(&self->grid, hl_map_get_cell(self, from), hl_map_get_cell(self, to));
}

HlPoint
hl_map_get_centre(const HlMap *self, HlNode node)
{
  const HlBox *box = hl_map_box_of(self, node);

  if (box != NULL)
    return (HlPoint){box->area.x + box->area.width / 2, box->area.y + box->area.height / 2};
  return hl_grid_centre(&self->grid, hl_map_get_cell(self, node));
}

HlNode
hl_map_node_at(const HlMap *self, HlPoint point)
{
  for (guint i = 0; i < hl_map_count_boxes(self); i++) {
    HlRect area = hl_map_get_box(self, i)->area;

    if (point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
        point.y < area.y + area.height)
      return hl_map_count_cells(self) + (int)i;
  }

  HlNode node = hl_map_node_of(self, hl_grid_cell_at(&self->grid, point));
  return hl_map_is_hex(self, node) ? node : HL_NO_NODE;
}

HlRect
hl_map_get_bounds(const HlMap *self)
{
  HlRect bounds = hl_grid_bounds(&self->grid);

  for (guint i = 0; i < hl_map_count_boxes(self); i++)
    bounds = hl_rect_union(bounds, hl_map_get_box(self, i)->area);
  return bounds;
}

guint
hl_map_count_sheets(const HlMap *self)
{
  return hl_shared_length(self->lists[HL_LIST_SHEETS]);
}

const HlSheet *
hl_map_get_sheet(const HlMap *self, guint index)
{
  return hl_shared_get(self->lists[HL_LIST_SHEETS], index);
}

/* Cut to size on a character boundary; NULL if nothing is left. */
static const char *
pool_affix(HlPool *pool, const char *text)
{
  const char *end = NULL;

  if (text == NULL || *text == '\0')
    return NULL;
  g_utf8_validate_len(text, MIN(strlen(text), HL_MAX_AFFIX_BYTES), &end);
  g_autofree char *cut = g_strndup(text, end - text);
  return hl_pool_text(pool, cut);
}

void
hl_map_set_sheet(HlMap *self, guint index, const HlSheet *sheet)
{
  HlSheet kept = *sheet;

  kept.prefix = pool_affix(self->pool, sheet->prefix);
  kept.name = hl_pool_text(self->pool, sheet->name);
  kept.numbering.separator = pool_affix(self->pool, sheet->numbering.separator);
  hl_map_list_set(self, HL_LIST_SHEETS, index, &kept, sizeof kept);
}

void
hl_map_remove_sheet(HlMap *self, guint index)
{
  hl_map_list_remove(self, HL_LIST_SHEETS, index);
}

int
hl_map_sheet_of(const HlMap *self, HlCell cell)
{
  for (guint i = 0; i < hl_map_count_sheets(self); i++)
    if (hl_block_contains(hl_map_get_sheet(self, i)->block, cell))
      return (int)i;
  return -1;
}

const HlScan *
hl_map_get_scan(const HlMap *self)
{
  return self->scan;
}

void
hl_map_set_scan(HlMap *self, const HlScan *scan)
{
  hl_map_touch(self);
  if (scan == NULL) {
    self->scan = NULL;
    return;
  }

  HlScan kept = *scan;
  kept.image = hl_pool_text(self->pool, scan->image);
  self->scan = hl_pool_data(self->pool, &kept, sizeof kept);
}

HlNode
hl_map_node_at_pixel(const HlMap *self, HlPoint pixel)
{
  HlTransform to_map;

  if (self->scan == NULL || !hl_transform_invert(&self->scan->to_pixels, &to_map))
    return HL_NO_NODE;
  return hl_map_node_at(self, hl_transform_apply(&to_map, pixel));
}
