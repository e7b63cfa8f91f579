/* From a board of a VASSAL module to a map. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/file.h"
#include "exchange/vassal/sheets.h"
#include "map/edit.h"
#include "render/image-probe.h"

#define DEFAULT_SIDE_IN_HEXES 30

typedef struct {
  HlMapImporter *importer;
  xmlNode *node;
  HlVassalBoard *board;
  const HlVassalGrid *grid; /* the one that the map follows */
  HlPoint size;
  char *image_name;
} Import;

static void
import_clear(Import *self)
{
  g_clear_pointer(&self->board, hl_vassal_board_free);
  g_free(self->image_name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

/* Modules may put classes of their own in place of Board, so anything with a grid counts. */
static void
collect_boards(xmlNode *parent, GPtrArray *boards)
{
  HL_XML_FOR_EACH (child, parent)
    if (!hl_vassal_is(child, "Board") && hl_vassal_child(child, "ZonedGrid") == NULL &&
        hl_vassal_child(child, "HexGrid") == NULL)
      collect_boards(child, boards);
    else if (hl_vassal_board_has_hexes(child))
      g_ptr_array_add(boards, child);
}

/* The main map is the one called so, or else the first that is open to all. */
static int
rank_board(const xmlNode *board)
{
  const xmlNode *window = board->parent->parent;

  if (window == NULL || window->type != XML_ELEMENT_NODE)
    return 0;

  const char *name = hl_xml_attr(window, "mapName");
  return 4 * hl_vassal_is(window, "Map") +
         2 * (name != NULL && g_str_match_string("main", name, FALSE)) +
         !hl_xml_attr_bool(window, "launch", FALSE);
}

static void
list_board(HlMapImport *result, const xmlNode *board)
{
  const char *name = hl_xml_attr(board, "name");
  gboolean usable = name != NULL && *name != '\0' &&
                    !g_ptr_array_find_with_equal_func(result->boards, name, g_str_equal, NULL);

  g_ptr_array_add(result->boards, usable ? g_strdup(name)
                                         : g_strdup_printf("%s #%u", name != NULL ? name : "",
                                                           result->boards->len + 1));
}

static xmlNode *
choose_board(HlMapImporter *importer, xmlNode *root, GError **error)
{
  HlMapImport *result = importer->result;
  const char *wanted = importer->options->board;
  g_autoptr(GPtrArray) boards = g_ptr_array_new();
  g_autoptr(GString) names = g_string_new(NULL);
  guint chosen = 0;

  collect_boards(root, boards);
  for (guint i = 0; i < MIN(boards->len, HL_MAX_SHEETS); i++) {
    list_board(result, boards->pdata[i]);
    g_string_append_printf(names, "%s“%s”", i > 0 ? ", " : "",
                           (const char *)result->boards->pdata[i]);
    if (rank_board(boards->pdata[i]) > rank_board(boards->pdata[chosen]))
      chosen = i;
  }
  if (boards->len == 0) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s: no board of this module has a hex grid"),
            importer->path);
    return NULL;
  }
  if (wanted != NULL &&
      !g_ptr_array_find_with_equal_func(result->boards, wanted, g_str_equal, &chosen)) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("there is no board “%s” with hexes; choose from %s"),
            wanted, names->str);
    return NULL;
  }
  result->board = g_strdup(result->boards->pdata[chosen]);
  hl_map_importer_note(importer,
                       wanted == NULL && boards->len > 1 ? HL_NOTE_GUESSED : HL_NOTE_TAKEN,
                       _("the board “%s”"), result->board);
  return boards->pdata[chosen];
}

/* A missing image is no error, and leaves `*bytes` NULL. */
static gboolean
read_image(const Import *self, HlZip *archive, const char *name, GBytes **bytes, GError **error)
{
  g_autofree char *member = g_strconcat("images/", name, NULL);

  if (archive != NULL && hl_zip_contains(archive, member))
    return (*bytes = hl_zip_read(archive, member, HL_MAX_UNPACKED_BYTES, error)) != NULL;
  if (archive == NULL) {
    g_autofree char *folder = g_path_get_dirname(self->importer->path);
    g_autofree char *path = hl_file_confine(folder, member, NULL);

    *bytes = path != NULL ? hl_file_read(path, HL_MAX_UNPACKED_BYTES, NULL) : NULL;
  }
  return TRUE;
}

static gboolean
take_image(Import *self, HlZip *archive, GError **error)
{
  const char *name = hl_xml_attr(self->node, "image");
  g_autoptr(GBytes) bytes = NULL;
  int width = 0;
  int height = 0;

  if (name == NULL || *name == '\0')
    return TRUE;
  if (!read_image(self, archive, name, &bytes, error))
    return FALSE;

  g_autofree char *extension = bytes != NULL ? hl_image_probe(bytes, &width, &height) : NULL;
  self->size = (HlPoint){width, height};
  if (bytes == NULL) {
    hl_map_importer_note(self->importer, HL_NOTE_WARNING, _("the board's image “%s” is missing"),
                         name);
  } else if (extension == NULL || (gint64)width * height > HL_MAX_IMAGE_PIXELS) {
    hl_map_importer_note(self->importer, HL_NOTE_WARNING,
                         _("the board's image “%s” is damaged or too large, and is left out"),
                         name);
  } else {
    self->image_name = g_strconcat("board.", extension, NULL);
    self->importer->result->image = g_steal_pointer(&bytes);
    hl_map_importer_note(self->importer, HL_NOTE_TAKEN, _("the image “%s”, %d by %d pixels"), name,
                         width, height);
  }
  return TRUE;
}

/* Around every zone and set-up stack. */
static HlPoint
guess_size(const Import *self, const HlVassalBoard *board)
{
  const HlVassalGrid *grid = board->grids->pdata[0];
  HlPoint size = {0};

  for (guint i = 0; i < board->zones->len; i++) {
    HlRect bounds = g_array_index(board->zones, HlVassalZone, i).bounds;

    size = (HlPoint){fmax(size.x, bounds.x + bounds.width), fmax(size.y, bounds.y + bounds.height)};
  }
  HL_XML_FOR_EACH (child, self->node->parent->parent)
    if (hl_vassal_is(child, "SetupStack"))
      size = (HlPoint){fmax(size.x, hl_xml_attr_double(child, "x", 0) + 2 * grid->step.y),
                       fmax(size.y, hl_xml_attr_double(child, "y", 0) + 2 * grid->step.y)};
  if (MIN(size.x, size.y) < 6 * grid->step.y)
    size = (HlPoint){fmax(size.x, DEFAULT_SIDE_IN_HEXES * grid->step.y),
                     fmax(size.y, DEFAULT_SIDE_IN_HEXES * grid->step.y)};
  return (HlPoint){ceil(fmin(size.x, HL_MAX_BOARD_SIDE)), ceil(fmin(size.y, HL_MAX_BOARD_SIDE))};
}

static gboolean
read_board(Import *self, GError **error)
{
  const HlMapImportOptions *options = self->importer->options;

  if (self->size.x == 0)
    self->size = (HlPoint){options->image_width, options->image_height};
  if (self->size.x == 0)
    self->size = (HlPoint){floor(hl_xml_attr_double(self->node, "width", 0)),
                           floor(hl_xml_attr_double(self->node, "height", 0))};
  if (self->size.x == 0 && self->size.y == 0) {
    g_autoptr(HlVassalBoard) unsized = hl_vassal_board_read(self->node, self->size, error);

    if (unsized == NULL)
      return FALSE;
    self->size = guess_size(self, unsized);
    hl_map_importer_note(
        self->importer, HL_NOTE_GUESSED,
        _("the board's size, as %d by %d pixels; give the image's size if the edges, or descending numbers, come out wrong"),
        (int)self->size.x, (int)self->size.y);
  }
  if (MIN(self->size.x, self->size.y) < 1 || MAX(self->size.x, self->size.y) > HL_MAX_BOARD_SIDE)
    return hl_fail_at(error, hl_xml_source(self->node),
                      _("the board's size is absurd; each side must be from 1 to %d pixels"),
                      HL_MAX_BOARD_SIDE);
  self->board = hl_vassal_board_read(self->node, self->size, error);
  return self->board != NULL;
}

static const HlVassalZone *
zone_at(const Import *self, guint index)
{
  return &g_array_index(self->board->zones, HlVassalZone, index);
}

static gboolean
has_hexes(const Import *self, const HlVassalZone *zone)
{
  return zone->grid != NULL && zone->grid->sideways == self->grid->sideways &&
         fabs(zone->grid->step.x / self->grid->step.x - 1) < 0.03 &&
         fabs(zone->grid->step.y / self->grid->step.y - 1) < 0.03;
}

static const HlVassalGrid *
choose_grid(const Import *self)
{
  const HlVassalGrid *best = self->board->grids->pdata[0];

  for (guint i = 1; i < self->board->grids->len; i++) {
    const HlVassalGrid *grid = self->board->grids->pdata[i];

    if (grid->extent.x * grid->extent.y > best->extent.x * best->extent.y)
      best = grid;
  }
  return best;
}

/* NULL unless the cell of the main grid is a hex of the board. */
static const HlVassalZone *
zone_of_cell(const Import *self, HlCell cell)
{
  HlPoint pixel = hl_vassal_grid_centre(self->grid, cell);

  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= self->size.x || pixel.y >= self->size.y)
    return NULL;

  const HlVassalZone *zone = hl_vassal_board_zone_at(self->board, pixel);
  return has_hexes(self, zone) ? zone : NULL;
}

static gboolean
find_block(const Import *self, HlBlock *block, GError **error)
{
  HlCell first = hl_vassal_grid_cell_at(self->grid, (HlPoint){0, 0});
  HlCell last = hl_vassal_grid_cell_at(self->grid, self->size);
  HlCell low = {G_MAXINT, G_MAXINT};
  HlCell high = {G_MININT, G_MININT};

  if ((gint64)(last.column - first.column) * (last.row - first.row) > HL_MAX_HEXES)
    return hl_fail(error, HL_ERROR_LIMIT,
                   _("%s: the board is too large: it would have more than %d hexes"),
                   self->importer->path, HL_MAX_HEXES);
  for (int row = first.row - 1; row <= last.row + 1; row++)
    for (int column = first.column - 1; column <= last.column + 1; column++)
      if (zone_of_cell(self, (HlCell){column, row}) != NULL) {
        low = (HlCell){MIN(low.column, column), MIN(low.row, row)};
        high = (HlCell){MAX(high.column, column), MAX(high.row, row)};
      }
  if (low.column > high.column)
    return hl_fail_at(error, hl_xml_source(self->node), _("no hex of the grid lies on the board"));
  *block = hl_block_between(low, high);
  return TRUE;
}

static void
add_hexes(const Import *self, HlMap *map, HlBlock block)
{
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) regions = g_hash_table_new(g_str_hash, g_str_equal);

  for (HlNode node = 0; node < hl_map_count_cells(map); node++) {
    HlCell cell = hl_map_get_cell(map, node);
    const HlVassalZone *zone =
        zone_of_cell(self, (HlCell){block.column + cell.column, block.row + cell.row});

    if (zone == NULL)
      hl_map_set_hex_terrain(map, node, HL_TERRAIN_NO_HEX);
    if (zone == NULL || zone->name == NULL)
      continue;
    if (!g_hash_table_contains(regions, zone->name)) {
      guint index = g_hash_table_size(regions);

      hl_map_set_layer(map, 0, &(HlLayer){"zone", _("Zones"), TRUE});
      hl_map_set_region(map, 0, index,
                        &(HlRegion){hl_map_importer_make_id(ids, zone->name), zone->name,
                                    hl_map_importer_pick_colour(index)});
      g_hash_table_insert(regions, (gpointer)zone->name, GUINT_TO_POINTER(index));
      hl_map_importer_note(self->importer, HL_NOTE_TAKEN, _("the zone “%s”, as a region"),
                           zone->name);
    }
    hl_map_set_hex_region(map, 0, node, GPOINTER_TO_INT(g_hash_table_lookup(regions, zone->name)));
  }
}

static gboolean
hides_hexes(const HlMap *map, HlRect area)
{
  g_autoptr(GArray) near = hl_map_select_block(map, hl_grid_block_in(hl_map_get_grid(map), area));

  for (guint i = 0; i < near->len; i++) {
    HlNode hex = g_array_index(near, HlNode, i);
    HlPoint centre = hl_map_get_centre(map, hex);

    if (hl_map_is_hex(map, hex) && fabs(2 * (centre.x - area.x) - area.width) < area.width - 0.2 &&
        fabs(2 * (centre.y - area.y) - area.height) < area.height - 0.2)
      return TRUE;
  }
  return FALSE;
}

/* A box is a rectangle, so that of an odd-shaped zone shrinks, or else moves beside the map. */
static HlRect
place_box(const HlMap *map, const HlVassalZone *zone, guint *n_moved)
{
  HlTransform to_map;

  hl_transform_invert(&hl_map_get_scan(map)->to_pixels, &to_map);
  HlPoint corner = hl_transform_apply(&to_map, (HlPoint){zone->bounds.x, zone->bounds.y});
  HlPoint size = {zone->bounds.width * to_map.m[0], zone->bounds.height * to_map.m[4]};
  for (int tenths = 0;
       tenths < 4 && fabs(corner.x) + fabs(corner.y) + size.x + size.y < 4 * HL_MAX_MAP_SIDE;
       tenths++) {
    double inset = tenths / 10.0;
    HlRect area = {corner.x + size.x * inset, corner.y + size.y * inset, size.x * (1 - 2 * inset),
                   size.y * (1 - 2 * inset)};

    if (!hides_hexes(map, area))
      return area;
  }
  return (HlRect){hl_grid_bounds(hl_map_get_grid(map)).width + 1, 4.0 * (*n_moved)++, 6, 3};
}

static void
add_boxes(const Import *self, HlMap *map)
{
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint n_moved = 0;

  for (guint i = 0; zone_at(self, i)->outline != NULL; i++) {
    const HlVassalZone *zone = zone_at(self, i);

    if (has_hexes(self, zone) || zone->outline->len < 3)
      continue;
    if (zone->grid != NULL)
      hl_map_importer_note(
          self->importer, HL_NOTE_SKIPPED,
          _("the hexes of zone “%s”, which differ in size or direction; it becomes a box"),
          zone->name);
    /* A box's id would hide the hex of that label. */
    g_autofree char *name = g_strconcat(
        hl_map_find_label(map, zone->name, NULL) != HL_NO_NODE ? "box " : "", zone->name, NULL);
    hl_map_set_box(map, hl_map_count_boxes(map),
                   &(HlBox){hl_map_importer_make_id(ids, name), zone->name, HL_BOX_OFF_MAP,
                            place_box(map, zone, &n_moved)});
  }
}

static void
report_unknown(const Import *self, xmlNode *parent)
{
  static const char *const known[] = {
      "ZonedGrid", "Zone", "HexGrid", "HexGridNumbering", "ObliqueHexGridNumbering", NULL};

  HL_XML_FOR_EACH (child, parent)
    if (g_strv_contains(known, hl_vassal_class(child)))
      report_unknown(self, child);
    else if (hl_vassal_is(parent, "HexGrid") &&
             g_str_has_suffix(hl_vassal_class(child), "Numbering"))
      hl_map_importer_note(self->importer, HL_NOTE_GUESSED,
                           _("that %s numbers hexes in the usual way"), (const char *)child->name);
    else
      hl_map_importer_note(self->importer, HL_NOTE_SKIPPED, _("the board's %s"),
                           hl_vassal_class(child));
}

gboolean
hl_map_importer_read_vassal(HlMapImporter *self, xmlNode *root, HlZip *archive, GError **error)
{
  g_auto(Import) import = {.importer = self, .node = choose_board(self, root, error)};
  HlBlock block = {0};

  if (import.node == NULL || !take_image(&import, archive, error) || !read_board(&import, error))
    return FALSE;
  import.grid = choose_grid(&import);
  if (!hl_map_importer_advance(self, 0.4, error) || !find_block(&import, &block, error))
    return FALSE;

  HlGrid plane = hl_vassal_grid_get_plane(import.grid);
  HlGrid grid = hl_grid_for_block(&plane, block);
  HlMap *map = hl_map_importer_begin(self, &grid, hl_xml_attr(root, "name"), error);
  if (map == NULL || !hl_map_importer_advance(self, 0.6, error))
    return FALSE;
  hl_map_importer_place_scan(
      self, (HlScan){import.image_name, (int)import.size.x, (int)import.size.y},
      hl_vassal_grid_centre(import.grid, (HlCell){block.column, block.row}), import.grid->step);
  hl_map_add_starter_palette(map);
  add_hexes(&import, map, block);
  hl_vassal_number_hexes(self, import.board);
  add_boxes(&import, map);
  report_unknown(&import, import.node);
  hl_map_importer_note(self, HL_NOTE_SKIPPED,
                       _("terrain, which a module does not store: the hexes are unpainted"));
  return TRUE;
}
