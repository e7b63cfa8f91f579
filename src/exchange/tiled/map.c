/* From a hexagonal Tiled map to a map. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "exchange/tiled/tiled.h"

#define FARTHEST_CELL 1000000
#define MOST_DECODED_TILES (8 * HL_MAX_HEXES)

typedef struct {
  HlCell cell;
  guint32 number : 31;
  guint32 hidden : 1;
} Tile;

typedef struct {
  HlMapImporter *importer;
  HlGrid plane;  /* with the size that the file states */
  GArray *tiles; /* from the lowest layer up */
  GPtrArray *objects;
  gint64 n_decoded;
} Import;

static gboolean
read_block(const xmlNode *node, HlBlock *block, GError **error)
{
  gboolean is_chunk = hl_xml_is(node, "chunk");
  gint64 x = is_chunk ? hl_xml_attr_int(node, "x", 0) : 0;
  gint64 y = is_chunk ? hl_xml_attr_int(node, "y", 0) : 0;
  gint64 width = hl_xml_attr_int(node, "width", block->columns);
  gint64 height = hl_xml_attr_int(node, "height", block->rows);

  if (MIN(width, height) < 1 || MAX(width, height) > HL_MAX_MAP_SIDE ||
      width * height > HL_MAX_HEXES || MIN(x, y) < -FARTHEST_CELL || MAX(x, y) > FARTHEST_CELL)
    return hl_fail_at(
        error, hl_xml_source(node),
        _("this size or position is absurd; a map holds from 1 to %d hexes, and at most %d along a side"),
        HL_MAX_HEXES, HL_MAX_MAP_SIDE);
  *block = (HlBlock){(int)x, (int)y, (int)width, (int)height};
  return TRUE;
}

static gboolean
read_tiles(Import *self, const xmlNode *data, xmlNode *content, gboolean hidden, GError **error)
{
  HlBlock block = {0, 0, self->plane.columns, self->plane.rows};

  if (!read_block(content == data ? data->parent : content, &block, error) ||
      !hl_map_importer_advance(self->importer, 0.3, error))
    return FALSE;
  int count = block.columns * block.rows;
  self->n_decoded += count;
  if (self->n_decoded > (gint64)MOST_DECODED_TILES)
    return hl_fail_at(error, hl_xml_source(content), _("the layers together are too large"));

  g_autofree guint32 *numbers = hl_tiled_decode(data, content, count, error);
  for (int i = 0; numbers != NULL && i < count; i++)
    if (numbers[i] != 0)
      g_array_append_vals(self->tiles,
                          &(Tile){{block.column + i % block.columns, block.row + i / block.columns},
                                  numbers[i],
                                  hidden},
                          1);
  return numbers != NULL;
}

static const char *
name_of(const xmlNode *node)
{
  return hl_xml_attr(node, "name") != NULL ? hl_xml_attr(node, "name") : "";
}

static gboolean
read_layer(Import *self, xmlNode *layer, gboolean hidden, GError **error)
{
  xmlNode *data = hl_xml_child(layer, "data");

  if (data == NULL)
    return hl_fail_at(error, hl_xml_source(layer), _("this layer has no data"));
  hl_map_importer_note(self->importer, HL_NOTE_TAKEN, _("the layer “%s”"), name_of(layer));
  if (self->plane.columns > 0 && hl_xml_child(data, "chunk") == NULL)
    return read_tiles(self, data, data, hidden, error);
  HL_XML_FOR_EACH (chunk, data)
    if (!read_tiles(self, data, chunk, hidden, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_layers(Import *self, xmlNode *parent, gboolean parent_hidden, GError **error)
{
  HL_XML_FOR_EACH (child, parent) {
    gboolean hidden = parent_hidden || !hl_xml_attr_bool(child, "visible", TRUE);

    if (hl_xml_is(child, "layer") && !read_layer(self, child, hidden, error))
      return FALSE;
    if ((hl_xml_is(child, "group") || hl_xml_is(child, "objectgroup")) &&
        !read_layers(self, child, hidden, error))
      return FALSE;
    if (hl_xml_is(child, "object"))
      g_ptr_array_add(self->objects, child);
    if (hl_xml_is(child, "imagelayer"))
      hl_map_importer_note(self->importer, HL_NOTE_SKIPPED, _("the image layer “%s”"),
                           name_of(child));
  }
  return TRUE;
}

/* An infinite map keeps a size of 0. */
static gboolean
read_plane(const xmlNode *root, HlGrid *plane, GError **error)
{
  const char *orientation = hl_xml_attr(root, "orientation");
  HlBlock block = {0};

  if (orientation == NULL || g_str_equal(orientation, "orthogonal"))
    return hl_fail_at(
        error, hl_xml_source(root),
        _("this Tiled map has a square grid (it is orthogonal); only a hexagonal one can be imported"));
  if (!g_str_equal(orientation, "hexagonal"))
    return hl_fail_at(
        error, hl_xml_source(root),
        _("this Tiled map's orientation is “%s”, a grid of tilted squares; only a hexagonal one can be imported"),
        orientation);
  if (!hl_xml_attr_bool(root, "infinite", FALSE) && !read_block(root, &block, error))
    return FALSE;
  *plane = (HlGrid){
      block.columns, block.rows,
      g_strcmp0(hl_xml_attr(root, "staggeraxis"), "x") == 0 ? HL_FLAT_TOP : HL_POINTY_TOP,
      g_strcmp0(hl_xml_attr(root, "staggerindex"), "even") == 0 ? HL_STAGGER_EVEN : HL_STAGGER_ODD};
  return TRUE;
}

static HlBlock
find_extent(const Import *self)
{
  gboolean finite = self->plane.columns > 0;
  HlCell low = finite ? (HlCell){0, 0} : g_array_index(self->tiles, Tile, 0).cell;
  HlCell high = finite ? (HlCell){self->plane.columns - 1, self->plane.rows - 1} : low;

  for (guint i = 0; i < self->tiles->len; i++) {
    HlCell cell = g_array_index(self->tiles, Tile, i).cell;

    low = (HlCell){MIN(low.column, cell.column), MIN(low.row, cell.row)};
    high = (HlCell){MAX(high.column, cell.column), MAX(high.row, cell.row)};
  }
  return hl_block_between(low, high);
}

/* The top tile that shows gives the terrain. */
static gboolean
paint(const Import *self, xmlNode *root, HlBlock block, GError **error)
{
  HlMap *map = self->importer->result->map;
  g_autoptr(HlTilesets) tilesets = hl_tilesets_read(self->importer, root);
  g_autofree guint32 *tops = g_new0(guint32, hl_map_count_cells(map));
  gboolean overlap = FALSE;

  for (guint i = 0; i < self->tiles->len; i++) {
    Tile tile = g_array_index(self->tiles, Tile, i);
    guint32 *top = &tops[hl_map_node_of(
        map, (HlCell){tile.cell.column - block.column, tile.cell.row - block.row})];

    overlap |= *top != 0;
    if (*top == 0 || !tile.hidden)
      *top = tile.number;
  }
  if (overlap)
    hl_map_importer_note(self->importer, HL_NOTE_GUESSED,
                         _("that where layers overlap, the top tile is the terrain"));
  for (HlNode cell = 0; cell < hl_map_count_cells(map); cell++) {
    int terrain =
        tops[cell] != 0 ? hl_tilesets_get_terrain(tilesets, tops[cell], error) : HL_TERRAIN_NO_HEX;

    if (terrain == -1)
      return FALSE;
    hl_map_set_hex_terrain(map, cell, terrain);
  }
  return TRUE;
}

static double
read_pixels(const xmlNode *root, const char *name, double least)
{
  return fmin(fmax(hl_xml_attr_double(root, name, 0), least), 1000);
}

/* There is no image, but the map keeps Tiled's pixels. */
static void
place_pixels(const Import *self, const xmlNode *root, HlBlock block)
{
  gboolean flat = self->plane.orientation == HL_FLAT_TOP;
  double across = read_pixels(root, flat ? "tilewidth" : "tileheight", 2);
  HlPoint step = {(across + read_pixels(root, "hexsidelength", 0)) / 2,
                  read_pixels(root, flat ? "tileheight" : "tilewidth", 2)};
  double shift = hl_grid_is_shifted(&self->plane, (HlCell){block.column, block.row}) ? 1 : 0.5;
  double line = (flat ? block.column : block.row) * step.x + across / 2;
  double along = ((flat ? block.row : block.column) + shift) * step.y;
  HlPoint size = {(block.columns + 1) * (flat ? step.x : step.y),
                  (block.rows + 1) * (flat ? step.y : step.x)};

  hl_map_importer_place_scan(
      self->importer,
      (HlScan){NULL, (int)fmin(size.x, HL_MAX_BOARD_SIDE), (int)fmin(size.y, HL_MAX_BOARD_SIDE)},
      flat ? (HlPoint){line, along} : (HlPoint){along, line}, step);
}

static void
add_place(const Import *self, const xmlNode *object)
{
  HlMap *map = self->importer->result->map;
  /* An object that shows a tile stands on its position; any other hangs from it. */
  double rise =
      hl_xml_attr_double(object, "height", 0) / (hl_xml_attr(object, "gid") != NULL ? -2 : 2);
  HlNode hex = hl_map_node_at_pixel(map, (HlPoint){hl_xml_attr_double(object, "x", 0) +
                                                       hl_xml_attr_double(object, "width", 0) / 2,
                                                   hl_xml_attr_double(object, "y", 0) + rise});

  if (*name_of(object) == '\0')
    hl_map_importer_note(self->importer, HL_NOTE_SKIPPED, _("objects without a name"));
  else if (hex == HL_NO_NODE)
    hl_map_importer_note(self->importer, HL_NOTE_SKIPPED, _("%s, which lies off the map"),
                         name_of(object));
  else
    hl_map_set_place(map, hl_map_count_places(map), &(HlPlace){name_of(object), hex});
}

gboolean
hl_map_importer_read_tiled(HlMapImporter *self, xmlNode *root, GError **error)
{
  g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  g_autoptr(GPtrArray) objects = g_ptr_array_new();
  Import import = {.importer = self, .tiles = tiles, .objects = objects};

  if (!read_plane(root, &import.plane, error) || !read_layers(&import, root, FALSE, error))
    return FALSE;
  if (tiles->len == 0)
    return hl_fail_at(error, hl_xml_source(root),
                      _("every cell of this map is empty, so it has no hexes"));

  HlBlock block = find_extent(&import);
  HlGrid grid = hl_grid_for_block(&import.plane, block);
  if (hl_map_importer_begin(self, &grid, NULL, error) == NULL ||
      !paint(&import, root, block, error))
    return FALSE;
  place_pixels(&import, root, block);
  for (guint i = 0; i < objects->len; i++)
    add_place(&import, objects->pdata[i]);
  hl_map_importer_note(self, HL_NOTE_GUESSED,
                       _("the numbering, which starts at Tiled's cell %d,%d"), block.column,
                       block.row);
  return TRUE;
}
