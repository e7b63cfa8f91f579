/* From XML to a map. The schema has checked the shape; this checks what the parts refer to. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "map/map-xml.h"

#define BARRED (-1)

static gboolean
has_room(const xmlNode *node, guint count, guint limit, GError **error)
{
  HlSource where = hl_xml_source(node);

  return count < limit ||
         hl_fail(error, HL_ERROR_LIMIT, _("%s:%u: too many <%s> elements; the limit is %u"),
                 where.file, where.line, (const char *)node->name, limit);
}

/* `existing` is what a search for the element's id gave. */
static gboolean
may_add(const xmlNode *node, int existing, guint count, guint limit, GError **error)
{
  if (existing >= 0)
    return hl_fail_at(error, hl_xml_source(node), _("there is already a <%s> with the id “%s”"),
                      (const char *)node->name, hl_xml_attr(node, "id"));
  return has_room(node, count, limit, error);
}

static HlCount
read_count(const xmlNode *node)
{
  if (node == NULL)
    return HL_NUMBERING_DEFAULT.column;
  return (HlCount){hl_map_xml_choice(node, "style", hl_count_style_names, HL_COUNT_DIGITS),
                   (int)hl_xml_attr_int(node, "first", 1), (int)hl_xml_attr_int(node, "digits", 2),
                   hl_xml_attr_bool(node, "descending", FALSE)};
}

static gboolean
read_sheet(HlMap *map, xmlNode *node, GError **error)
{
  const HlGrid *grid = hl_map_get_grid(map);
  int column = (int)hl_xml_attr_int(node, "column", 0);
  int row = (int)hl_xml_attr_int(node, "row", 0);
  HlSheet sheet = {
      .prefix = hl_xml_attr(node, "prefix"),
      .name = hl_xml_attr(node, "name"),
      .block = {column, row, (int)hl_xml_attr_int(node, "columns", MAX(grid->columns - column, 1)),
                (int)hl_xml_attr_int(node, "rows", MAX(grid->rows - row, 1))},
      .numbering = {read_count(hl_xml_child(node, "column-numbers")),
                    read_count(hl_xml_child(node, "row-numbers")),
                    hl_xml_attr_bool(node, "row-first", FALSE), hl_xml_attr(node, "separator"),
                    (int)hl_xml_attr_int(node, "slant", 0),
                    (int)hl_xml_attr_int(node, "odd-step", 0)},
  };

  if (!has_room(node, hl_map_count_sheets(map), HL_MAX_SHEETS, error))
    return FALSE;
  hl_map_set_sheet(map, hl_map_count_sheets(map), &sheet);
  return TRUE;
}

static gboolean
read_scan(HlMap *map, xmlNode *node, GError **error)
{
  HlScan scan = {hl_xml_attr(node, "image"), (int)hl_xml_attr_int(node, "width", 0),
                 (int)hl_xml_attr_int(node, "height", 0)};
  const char *text = hl_xml_attr(node, "transform");
  gboolean valid = TRUE;
  HlTransform inverse;

  for (guint i = 0; valid && i < G_N_ELEMENTS(scan.to_pixels.m); i++) {
    char *end = NULL;

    scan.to_pixels.m[i] = g_ascii_strtod(text, &end);
    valid = end != text && isfinite(scan.to_pixels.m[i]);
    text = end;
  }
  if (!valid || text[strspn(text, HL_XML_SPACES)] != '\0' ||
      !hl_transform_invert(&scan.to_pixels, &inverse))
    return hl_fail_at(error, hl_xml_source(node),
                      _("the transform must be nine numbers that do not flatten the grid"));
  hl_map_set_scan(map, &scan);
  return TRUE;
}

static gboolean
read_terrain(HlMap *map, xmlNode *node, GError **error)
{
  guint index = hl_map_count_terrains(map);
  HlTerrain terrain = {hl_xml_attr(node, "id"),
                       hl_xml_attr(node, "name"),
                       hl_xml_attr(node, "symbol"),
                       hl_map_xml_colour(node, "colour", 0xe8e0c0),
                       hl_xml_attr(node, "pattern"),
                       hl_map_xml_choice(node, "surface", hl_surface_names, HL_SURFACE_LAND)};

  if (!may_add(node, hl_map_find_terrain(map, terrain.id), index, HL_MAX_TERRAINS, error))
    return FALSE;
  hl_map_set_terrain(map, index, &terrain);
  return g_str_equal(hl_map_get_terrain(map, index)->symbol, terrain.symbol) ||
         hl_fail_at(error, hl_xml_source(node), _("another terrain has the symbol “%s”"),
                    terrain.symbol);
}

static gboolean
read_row(HlMap *map, const xmlNode *node, int row, GHashTable *terrains, GError **error)
{
  int columns = hl_map_get_grid(map)->columns;
  g_autofree char *text = hl_xml_text(node);
  char *rest = NULL;
  int count = 0;

  for (char *word = strtok_r(text, HL_XML_SPACES, &rest); word != NULL;
       word = strtok_r(NULL, HL_XML_SPACES, &rest), count++) {
    char *last = word + strlen(word) - 1;
    gboolean coastal = *last == HL_ROW_COASTAL && last > word;
    gpointer terrain = NULL;

    if (coastal)
      *last = '\0';
    if (!g_hash_table_lookup_extended(terrains, word, NULL, &terrain))
      return hl_fail_at(error, hl_xml_source(node),
                        _("hex %d of this row: no terrain has the symbol “%s”"), count + 1, word);
    if (count < columns) {
      hl_map_set_hex_terrain(map, row * columns + count, GPOINTER_TO_INT(terrain));
      hl_map_set_coastal(map, row * columns + count, coastal);
    }
  }
  return count == columns ||
         hl_fail_at(error, hl_xml_source(node), _("the grid has %d columns, but this row has %d"),
                    columns, count);
}

static gboolean
read_rows(HlMap *map, xmlNode *node, GError **error)
{
  g_autoptr(GHashTable) terrains = g_hash_table_new(g_str_hash, g_str_equal);
  int given = (int)xmlChildElementCount(node);
  int row = 0;

  if (given != hl_map_get_grid(map)->rows)
    return hl_fail_at(error, hl_xml_source(node), _("the grid has %d rows, but the terrain has %d"),
                      hl_map_get_grid(map)->rows, given);
  g_hash_table_insert(terrains, (gpointer)HL_ROW_NO_HEX, GINT_TO_POINTER(HL_TERRAIN_NO_HEX));
  g_hash_table_insert(terrains, (gpointer)HL_ROW_UNPAINTED, GINT_TO_POINTER(HL_TERRAIN_UNPAINTED));
  for (guint i = 0; i < hl_map_count_terrains(map); i++)
    g_hash_table_insert(terrains, (gpointer)hl_map_get_terrain(map, i)->symbol,
                        GUINT_TO_POINTER(i));
  HL_XML_FOR_EACH (child, node)
    if (!read_row(map, child, row++, terrains, error))
      return FALSE;
  return TRUE;
}

/* What a list of hexsides puts on them: a feature, or with BARRED a bar to some surface. */
typedef struct {
  int feature;
  HlSurface barred;
} Mark;

static void
mark_side(HlMap *map, Mark mark, HlNode hex, guint direction)
{
  if (mark.feature == BARRED)
    hl_map_set_barred(map, hex, direction, hl_map_get_barred(map, hex, direction) | mark.barred);
  else
    hl_map_set_side(map, mark.feature, hex, direction, TRUE);
}

static int
find_direction(const HlGrid *grid, const char *name)
{
  for (int direction = 0; direction < HL_DIRECTIONS; direction++)
    if (g_ascii_strcasecmp(hl_grid_direction_name(grid, direction), name) == 0)
      return direction;
  return -1;
}

/* One word of <sides>, such as 0203:n,ne. */
static gboolean
read_sides_of_hex(HlMap *map, const xmlNode *node, char *word, Mark mark, GError **error)
{
  char *colon = strrchr(word, ':');
  char *rest = NULL;

  if (colon == NULL)
    return hl_fail_at(error, hl_xml_source(node),
                      _("“%s” should be a hex and its sides, such as 0203:ne,se"), word);
  *colon = '\0';
  HlNode hex = hl_map_xml_node(map, node, word, error);
  if (hex == HL_NO_NODE)
    return FALSE;
  for (char *name = strtok_r(colon + 1, ",", &rest); name != NULL;
       name = strtok_r(NULL, ",", &rest)) {
    int direction = find_direction(hl_map_get_grid(map), name);

    if (direction < 0 || !hl_map_is_hex(map, hex))
      return hl_fail_at(error, hl_xml_source(node), _("%s has no side “%s”"), word, name);
    mark_side(map, mark, hex, direction);
  }
  return TRUE;
}

static gboolean
read_hexsides(HlMap *map, const xmlNode *node, Mark mark, GError **error)
{
  g_autofree char *text = hl_xml_text(node);
  HlNode previous = HL_NO_NODE;
  char *rest = NULL;

  for (char *word = strtok_r(text, HL_XML_SPACES, &rest); word != NULL;
       word = strtok_r(NULL, HL_XML_SPACES, &rest)) {
    if (hl_xml_is(node, "sides")) {
      if (!read_sides_of_hex(map, node, word, mark, error))
        return FALSE;
      continue;
    }
    HlNode hex = hl_map_xml_node(map, node, word, error);
    int direction = hl_map_direction_to(map, previous, hex);
    if (hex == HL_NO_NODE)
      return FALSE;
    if (direction >= 0)
      mark_side(map, mark, previous, direction);
    else if (previous != HL_NO_NODE)
      return hl_fail_at(error, hl_xml_source(node), _("%s does not touch the hex before it"), word);
    previous = hex;
  }
  return TRUE;
}

static gboolean
read_marks(HlMap *map, xmlNode *node, Mark mark, GError **error)
{
  HL_XML_FOR_EACH (child, node)
    if (!read_hexsides(map, child, mark, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_barred(HlMap *map, xmlNode *node, GError **error)
{
  return read_marks(map, node,
                    (Mark){BARRED, hl_map_xml_choice(node, "surface", hl_surface_names, 0)}, error);
}

static gboolean
read_feature(HlMap *map, xmlNode *node, GError **error)
{
  guint index = hl_map_count_features(map);
  HlFeature feature = {hl_xml_attr(node, "id"), hl_xml_attr(node, "name"),
                       hl_map_xml_choice(node, "kind", hl_feature_kind_names, 0),
                       hl_map_xml_colour(node, "colour", 0x333333), hl_xml_attr(node, "pattern")};

  if (!may_add(node, hl_map_find_feature(map, feature.id), index, HL_MAX_FEATURES, error))
    return FALSE;
  hl_map_set_feature(map, index, &feature);
  return read_marks(map, node, (Mark){.feature = (int)index}, error);
}

/* `budget` stops a short file from covering a large map over and over. */
static gboolean
read_region(HlMap *map, xmlNode *node, guint layer, gint64 *budget, GError **error)
{
  guint index = hl_map_count_regions(map, layer);
  HlRegion region = {hl_xml_attr(node, "id"), hl_xml_attr(node, "name"),
                     hl_map_xml_colour(node, "colour", 0x888888)};

  if (!may_add(node, hl_map_find_region(map, layer, region.id), index, HL_MAX_REGIONS, error))
    return FALSE;
  hl_map_set_region(map, layer, index, &region);
  HL_XML_FOR_EACH (child, node) {
    g_autofree char *text = hl_xml_text(child);
    g_autoptr(GArray) hexes = hl_map_xml_nodes(map, child, text, error);

    if (hexes == NULL)
      return FALSE;
    *budget -= hexes->len;
    if (*budget < 0)
      return hl_fail_at(error, hl_xml_source(child),
                        _("this layer lists far more hexes than the map has"));
    for (guint i = 0; i < hexes->len; i++)
      hl_map_set_hex_region(map, layer, g_array_index(hexes, HlNode, i), (int)index);
  }
  return TRUE;
}

static gboolean
read_layer(HlMap *map, xmlNode *node, GError **error)
{
  guint index = hl_map_count_layers(map);
  HlLayer layer = {hl_xml_attr(node, "id"), hl_xml_attr(node, "name"),
                   hl_xml_attr_bool(node, "outlined", FALSE)};
  gint64 budget = (gint64)4 * hl_map_count_cells(map) + 10000;

  if (!may_add(node, hl_map_find_layer(map, layer.id), index, HL_MAX_LAYERS, error))
    return FALSE;
  hl_map_set_layer(map, index, &layer);
  HL_XML_FOR_EACH (child, node)
    if (!read_region(map, child, index, &budget, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_box(HlMap *map, xmlNode *node, GError **error)
{
  g_autoptr(GPtrArray) attributes = hl_map_xml_attributes(node);
  HlBox box = {hl_xml_attr(node, "id"),
               hl_xml_attr(node, "name"),
               hl_map_xml_choice(node, "kind", hl_box_kind_names, HL_BOX_OFF_MAP),
               {hl_xml_attr_double(node, "x", 0), hl_xml_attr_double(node, "y", 0),
                hl_xml_attr_double(node, "width", 0), hl_xml_attr_double(node, "height", 0)},
               (HlAttributes)attributes->pdata};

  if (strlen(box.id) >= HL_LABEL_SIZE)
    return hl_fail_at(error, hl_xml_source(node), _("the id of this box is too long"));
  if (!may_add(node, hl_map_find_box(map, box.id), hl_map_count_boxes(map), HL_MAX_BOXES, error))
    return FALSE;
  hl_map_set_box(map, hl_map_count_boxes(map), &box);
  return TRUE;
}

static gboolean
read_place(HlMap *map, xmlNode *node, GError **error)
{
  g_autoptr(GPtrArray) attributes = hl_map_xml_attributes(node);
  HlPlace place = {hl_xml_attr(node, "name"),
                   hl_map_xml_node(map, node, hl_xml_attr(node, "hex"), error),
                   (HlAttributes)attributes->pdata};

  if (place.node == HL_NO_NODE)
    return FALSE;
  hl_map_set_place(map, hl_map_count_places(map), &place);
  return TRUE;
}

static gboolean
read_connection(HlMap *map, xmlNode *node, GError **error)
{
  HlConnection connection = {
      .from = hl_map_xml_node(map, node, hl_xml_attr(node, "from"), error),
      .cost = (int)hl_xml_attr_int(node, "cost", 0),
      .surface = hl_map_xml_choice(node, "surface", hl_surface_names, HL_SURFACE_BOTH),
      .feature = hl_xml_attr(node, "feature"),
  };

  if (connection.from == HL_NO_NODE)
    return FALSE;
  if (connection.feature != NULL && hl_map_find_feature(map, connection.feature) < 0)
    return hl_fail_at(error, hl_xml_source(node), _("the map has no feature “%s”"),
                      connection.feature);

  g_autoptr(GArray) ends = hl_map_xml_nodes(map, node, hl_xml_attr(node, "to"), error);
  for (guint i = 0; ends != NULL && i < ends->len; i++) {
    if (!has_room(node, hl_map_count_connections(map), HL_MAX_CONNECTIONS, error))
      return FALSE;
    connection.to = g_array_index(ends, HlNode, i);
    hl_map_set_connection(map, hl_map_count_connections(map), &connection);
  }
  return ends != NULL;
}

static gboolean
read_caption(HlMap *map, xmlNode *node, GError **error)
{
  g_autofree char *text = hl_xml_text(node);
  HlCaption caption = hl_map_xml_caption(node, text);

  hl_map_set_caption(map, hl_map_count_captions(map), &caption);
  return TRUE;
}

/* Appends the points of one ring, and its end mark. */
static gboolean
parse_ring(const char *text, GByteArray *values)
{
  guint count = 0;

  for (char *end = NULL; *(text += strspn(text, "," HL_XML_SPACES)) != '\0'; text = end, count++) {
    long value = strtol(text, &end, 10);

    if (end == text || value <= HL_SHORE_END || value > G_MAXINT8)
      return FALSE;
    g_byte_array_append(values, &(guint8){(guint8)value}, 1);
  }
  g_byte_array_append(values, &(guint8){(guint8)HL_SHORE_END}, 1);
  return count >= 6 && count % 2 == 0;
}

static gboolean
read_shore(HlMap *map, xmlNode *node, GError **error)
{
  HlNode hex = hl_map_xml_node(map, node, hl_xml_attr(node, "hex"), error);
  g_autofree char *text = hl_xml_text(node);
  g_autoptr(GByteArray) values = g_byte_array_new();
  char *rest = NULL;

  if (hex == HL_NO_NODE)
    return FALSE;
  for (char *ring = strtok_r(text, ";", &rest); ring != NULL; ring = strtok_r(NULL, ";", &rest))
    if (!parse_ring(ring, values))
      return hl_fail_at(error, hl_xml_source(node),
                        _("each ring of a shore needs three or more points x,y from -127 to 127"));
  hl_map_set_shore(map, hex, &(HlShore){(const gint8 *)values->data, values->len});
  return TRUE;
}

/* In an order in which each part finds those that it refers to. */
static const struct {
  const char *element;
  gboolean (*read)(HlMap *map, xmlNode *node, GError **error);
} parts[] = {
    {"sheet", read_sheet},     {"scan", read_scan},
    {"terrain", read_terrain}, {"rows", read_rows},
    {"box", read_box},         {"barred", read_barred},
    {"feature", read_feature}, {"layer", read_layer},
    {"place", read_place},     {"connection", read_connection},
    {"caption", read_caption}, {"shore", read_shore},
};

static char *
child_text(xmlNode *parent, const char *name)
{
  const xmlNode *child = hl_xml_child(parent, name);

  return child != NULL ? hl_xml_text(child) : NULL;
}

HlMap *
hl_map_read_element(xmlNode *root, GError **error)
{
  const xmlNode *size = hl_xml_child(root, "grid");
  HlGrid grid = {(int)hl_xml_attr_int(size, "columns", 0), (int)hl_xml_attr_int(size, "rows", 0),
                 hl_map_xml_choice(size, "orientation", hl_orientation_names, HL_FLAT_TOP),
                 hl_map_xml_choice(size, "stagger", hl_stagger_names, HL_STAGGER_ODD)};
  g_autoptr(HlMap) map = hl_map_new(&grid, error);
  g_autofree char *note = child_text(root, "note");
  g_autofree char *credit = child_text(root, "credit");

  if (map == NULL) {
    g_prefix_error(error, "%s:%u: ", hl_xml_source(size).file, hl_xml_source(size).line);
    return NULL;
  }
  hl_map_set_about(map, &(HlMapAbout){hl_xml_attr(root, "name"), note, credit});
  if (hl_xml_child(root, "sheet") != NULL)
    hl_map_remove_sheet(map, 0);
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    HL_XML_FOR_EACH (child, root)
      if (hl_xml_is(child, parts[i].element) && !parts[i].read(map, child, error))
        return NULL;
  return g_steal_pointer(&map);
}
