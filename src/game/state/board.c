#include "game/state/board.h"

#include "formula/value-text.h"

/* An edge field named "along-river" follows the feature "river" instead of crossing it. */
#define ALONG_PREFIX "along-"

struct HlBoard {
  HlMap *map;
  HlMap *translated;
  const HlRuleset *ruleset;
  HlNode *neighbours; /* made when first wanted */
  guint8 *crossings;  /* likewise: for each hexside, its HlSurface plus 1, or 0 if not yet known */
  int *features;      /* for each edge field, the map's feature or -1 */
  gboolean *follows;  /* for each edge field, whether it runs along its feature */
  GPtrArray *parsed;  /* for each hex field: one of the map's strings -> HlValue */
};

static void
correct_hex(const char *log, const char *row, const char *column, const char *value, gpointer map)
{
  gboolean is_place = g_str_equal(log, HL_LOG_PLACES);
  HlNode hex = hl_map_find_label(map, is_place ? value : row, NULL);

  if (hex != HL_NO_NODE)
    hl_map_correct(map, hex, is_place ? HL_CORRECT_PLACE : column, is_place ? row : value, NULL);
}

static HlMap *
correct_map(HlMap *printed, const HlCells *cells)
{
  g_auto(GStrv) places = hl_cells_list_rows(cells, HL_LOG_PLACES);
  g_auto(GStrv) hexes = hl_cells_list_rows(cells, HL_LOG_MAP);

  if (places[0] == NULL && hexes[0] == NULL)
    return hl_map_ref(printed);

  HlMap *map = hl_map_copy(printed);

  hl_cells_visit_log(cells, HL_LOG_PLACES, correct_hex, map);
  hl_cells_visit_log(cells, HL_LOG_MAP, correct_hex, map);
  return map;
}

static void
free_boxed_value(gpointer value)
{
  hl_value_clear(value);
  g_free(value);
}

HlBoard *
hl_board_new(HlMap *printed, const HlRuleset *ruleset, const HlCells *cells)
{
  HlBoard *self = g_new0(HlBoard, 1);

  self->map = correct_map(printed, cells);
  self->translated = hl_map_translate(self->map, ruleset->label.id);
  self->ruleset = ruleset;
  self->features = g_new(int, ruleset->edge_fields->len);
  self->follows = g_new(gboolean, ruleset->edge_fields->len);
  for (guint i = 0; i < ruleset->edge_fields->len; i++) {
    const HlMapField *field = ruleset->edge_fields->pdata[i];
    const char *id = field->label.id;

    self->follows[i] = g_str_has_prefix(id, ALONG_PREFIX);
    self->features[i] =
        hl_map_find_feature(self->map, self->follows[i] ? id + strlen(ALONG_PREFIX) : id);
  }
  self->parsed = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
  for (guint i = 0; i < ruleset->hex_fields->len; i++)
    g_ptr_array_add(self->parsed, g_hash_table_new_full(NULL, NULL, NULL, free_boxed_value));
  return self;
}

void
hl_board_free(HlBoard *self)
{
  hl_map_unref(self->map);
  hl_map_unref(self->translated);
  g_ptr_array_unref(self->parsed);
  g_free(self->neighbours);
  g_free(self->crossings);
  g_free(self->features);
  g_free(self->follows);
  g_free(self);
}

HlMap *
hl_board_get_map(const HlBoard *self)
{
  return self->map;
}

HlMap *
hl_board_get_translated_map(const HlBoard *self)
{
  return self->translated;
}

const HlNode *
hl_board_get_neighbours(HlBoard *self)
{
  if (self->neighbours != NULL)
    return self->neighbours;

  int n_cells = hl_map_count_cells(self->map);

  self->neighbours = g_new(HlNode, (gsize)n_cells * HL_DIRECTIONS);
  for (HlNode node = 0; node < n_cells; node++) {
    gboolean is_hex = hl_map_is_hex(self->map, node);

    for (guint i = 0; i < HL_DIRECTIONS; i++)
      self->neighbours[node * HL_DIRECTIONS + i] =
          is_hex ? hl_map_neighbour(self->map, node, i) : HL_NO_NODE;
  }
  return self->neighbours;
}

/* `text` is nullable, and must be one of the map's own strings. */
static HlValue
parse_field(HlBoard *self, const HlMapField *field, const char *text)
{
  GHashTable *parsed = self->parsed->pdata[field->index];
  HlValue *value = g_hash_table_lookup(parsed, text);

  if (value == NULL) {
    HlNaming naming = {self->ruleset->calendar};

    value = g_new0(HlValue, 1);
    if (text == NULL || !hl_value_parse(text, field->type, naming, value, NULL))
      *value = hl_value_copy(field->fallback);
    g_hash_table_insert(parsed, (gpointer)text, value);
  }
  return hl_value_copy(*value);
}

static const char *
find_terrain(const HlMap *map, HlNode node)
{
  int terrain = hl_map_get_hex_terrain(map, node);

  return terrain >= 0 ? hl_map_get_terrain(map, terrain)->id
                      : hl_map_get_attribute(map, node, "terrain");
}

static const char *
find_region(const HlMap *map, HlNode node, const char *layer_id)
{
  int layer = hl_map_find_layer(map, layer_id);
  int region = layer >= 0 ? hl_map_get_hex_region(map, layer, node) : HL_NO_REGION;

  return region != HL_NO_REGION ? hl_map_get_region(map, layer, region)->id
                                : hl_map_get_attribute(map, node, layer_id);
}

static HlValue
get_name(const HlMap *map, HlNode node)
{
  char label[HL_LABEL_SIZE];
  int place = hl_map_place_at(map, node);
  const HlBox *box = hl_map_box_of(map, node);

  if (place >= 0)
    return hl_value_text(hl_map_get_place(map, place)->name);
  return hl_value_text(box != NULL ? box->name : hl_map_format_label(map, node, label));
}

static HlValue
get_position(HlBoard *self, HlNode node, const HlMapField *field)
{
  if (!hl_map_is_hex(self->map, node))
    return hl_value_copy(field->fallback);

  HlCell cell = hl_map_get_cell(self->map, node);
  int index = hl_map_sheet_of(self->map, cell);

  if (index < 0)
    return hl_value_copy(field->fallback);

  const HlSheet *sheet = hl_map_get_sheet(self->map, index);
  if (field->from == HL_FIELD_SHEET)
    return parse_field(self, field, sheet->prefix);

  HlCell printed = hl_sheet_number(sheet, hl_map_get_grid(self->map)->orientation, cell);
  return hl_value_int(field->from == HL_FIELD_COLUMN ? printed.column : printed.row);
}

HlValue
hl_board_get_hex_field(HlBoard *self, HlNode node, const HlMapField *field)
{
  const HlMap *map = self->map;
  char label[HL_LABEL_SIZE];

  switch (field->from) {
  case HL_FIELD_LABEL:
    return hl_value_text(hl_map_format_label(map, node, label));
  case HL_FIELD_NAME:
    return get_name(map, node);
  case HL_FIELD_LAND:
    return hl_value_bool(hl_map_get_surface(map, node) & HL_SURFACE_LAND);
  case HL_FIELD_WATER:
    return hl_value_bool(hl_map_get_surface(map, node) & HL_SURFACE_WATER);
  case HL_FIELD_OFF_MAP:
    return hl_value_bool(hl_map_box_of(map, node) != NULL);
  case HL_FIELD_TERRAIN:
    return parse_field(self, field, find_terrain(map, node));
  case HL_FIELD_REGION:
    return parse_field(self, field, find_region(map, node, field->label.id));
  case HL_FIELD_PLACE:
    return parse_field(self, field, hl_map_get_attribute(map, node, field->label.id));
  default:
    return get_position(self, node, field);
  }
}

static HlSurface
get_crossing(HlBoard *self, HlNode hex, guint direction)
{
  if (self->crossings == NULL)
    self->crossings = g_malloc0_n(hl_map_count_cells(self->map), HL_DIRECTIONS);

  guint8 *known = &self->crossings[hex * HL_DIRECTIONS + direction];
  if (*known == 0)
    *known = hl_map_get_crossing(self->map, hex, direction) + 1;
  return *known - 1;
}

/* Whether the feature parts both ends of a move from one of the two hexes beside it. */
static gboolean
runs_along(const HlMap *map, guint feature, HlNode hex, guint direction)
{
  guint near_sides = hl_map_get_sides(map, feature, hex);
  HlNode next = near_sides != 0 ? hl_map_neighbour(map, hex, direction) : HL_NO_NODE;

  if (next == HL_NO_NODE)
    return FALSE;

  static const guint turns[] = {1, HL_DIRECTIONS - 1};
  guint far_sides = hl_map_get_sides(map, feature, next);

  for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
    if ((near_sides & (1U << ((direction + turns[i]) % HL_DIRECTIONS))) &&
        (far_sides & (1U << ((direction + 2 * turns[i]) % HL_DIRECTIONS))))
      return TRUE;
  }
  return FALSE;
}

HlValue
hl_board_get_side_field(HlBoard *self, HlNode hex, guint direction, const HlMapField *field)
{
  int feature = self->features[field->index];

  switch (field->from) {
  case HL_FIELD_LAND:
    return hl_value_bool(get_crossing(self, hex, direction) & HL_SURFACE_LAND);
  case HL_FIELD_WATER:
    return hl_value_bool(get_crossing(self, hex, direction) & HL_SURFACE_WATER);
  case HL_FIELD_COST:
    return hl_value_int(1);
  case HL_FIELD_FEATURE:
    if (self->follows[field->index])
      return hl_value_bool(feature >= 0 && runs_along(self->map, feature, hex, direction));
    return hl_value_bool(feature >= 0 &&
                         (hl_map_get_sides(self->map, feature, hex) & (1U << direction)));
  default:
    return hl_value_bool(FALSE);
  }
}

/* Several connections may join two nodes, such as a railway and a sea lane. */
static HlValue
get_connection_field(const HlMap *map, HlNode from, HlNode to, const HlMapField *field)
{
  HlSurface surface = HL_SURFACE_NONE;
  gboolean has_feature = FALSE;
  int cost = G_MAXINT;

  for (guint i = 0; i < hl_map_count_connections(map); i++) {
    const HlConnection *link = hl_map_get_connection(map, i);

    if ((link->from == from && link->to == to) || (link->from == to && link->to == from)) {
      surface |= link->surface;
      has_feature |= g_strcmp0(link->feature, field->label.id) == 0;
      cost = MIN(cost, link->cost);
    }
  }
  switch (field->from) {
  case HL_FIELD_LAND:
    return hl_value_bool(surface & HL_SURFACE_LAND);
  case HL_FIELD_WATER:
    return hl_value_bool(surface & HL_SURFACE_WATER);
  case HL_FIELD_COST:
    return cost != G_MAXINT ? hl_value_int(cost) : HL_BLANK;
  case HL_FIELD_FEATURE:
    return hl_value_bool(has_feature);
  default:
    return hl_value_bool(TRUE);
  }
}

HlValue
hl_board_get_edge_field(HlBoard *self, HlNode from, HlNode to, const HlMapField *field)
{
  if (hl_map_is_hex(self->map, from)) {
    for (guint i = 0; i < HL_DIRECTIONS; i++) {
      if (hl_map_neighbour(self->map, from, i) == to)
        return hl_board_get_side_field(self, from, i, field);
    }
  }
  return get_connection_field(self->map, from, to, field);
}

typedef struct {
  int distance;
  HlNode node;
} Nearby;

static int
compare_nearby(gconstpointer a, gconstpointer b)
{
  return ((const Nearby *)a)->distance - ((const Nearby *)b)->distance;
}

static void
gather_around(const HlMap *map, HlNode hex, int least, int most, GArray *found)
{
  const HlGrid *grid = hl_map_get_grid(map);
  HlCell centre = hl_map_get_cell(map, hex);

  for (int row = MAX(0, centre.row - most); row <= MIN(grid->rows - 1, centre.row + most); row++) {
    for (int column = MAX(0, centre.column - most);
         column <= MIN(grid->columns - 1, centre.column + most); column++) {
      Nearby nearby = {.node = hl_map_node_of(map, (HlCell){column, row})};

      nearby.distance =
          hl_map_is_hex(map, nearby.node) ? hl_map_distance(map, hex, nearby.node) : -1;
      if (nearby.distance >= least && nearby.distance <= most)
        g_array_append_val(found, nearby);
    }
  }
}

HlValue
hl_board_list_around(HlBoard *self, HlNode hex, gint64 least, gint64 most)
{
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Nearby));

  if (hl_map_is_hex(self->map, hex))
    gather_around(self->map, hex, MAX(least, 0), most, found);
  else if (least <= 0 && most >= 0)
    g_array_append_val(found, ((Nearby){0, hex}));
  g_array_sort(found, compare_nearby);

  HlValue hexes = hl_value_list(found->len);
  for (guint i = 0; i < found->len; i++)
    hexes.list->items[i] = hl_value_hex(g_array_index(found, Nearby, i).node);
  return hexes;
}
