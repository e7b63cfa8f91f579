/* The palette, and what each hex is made of. */
#include "map/map-private.h"

static HlHexData *
edit_hex(HlMap *self, HlNode cell)
{
  hl_map_touch(self);
  return (HlHexData *)hl_shared_edit(&self->hexes) + cell;
}

guint
hl_map_count_terrains(const HlMap *self)
{
  return hl_shared_length(self->lists[HL_LIST_TERRAINS]);
}

const HlTerrain *
hl_map_get_terrain(const HlMap *self, guint index)
{
  return hl_shared_get(self->lists[HL_LIST_TERRAINS], index);
}

int
hl_map_find_terrain(const HlMap *self, const char *id)
{
  return hl_map_find_id(hl_map_get_terrain(self, 0), hl_map_count_terrains(self), sizeof(HlTerrain),
                        id);
}

static gboolean
symbol_is_free(const HlMap *self, guint index, const char *symbol)
{
  if (symbol == NULL || *symbol == '\0')
    return FALSE;
  for (const char *at = symbol; *at != '\0'; at++)
    if (!g_ascii_isalnum(*at) && !(*at == '.' && at == symbol))
      return FALSE;
  for (guint i = 0; i < hl_map_count_terrains(self); i++)
    if (i != index && g_str_equal(hl_map_get_terrain(self, i)->symbol, symbol))
      return FALSE;
  return TRUE;
}

/* The one it asks for, or a letter of its id, or a number. */
static const char *
choose_symbol(HlMap *self, guint index, const HlTerrain *terrain)
{
  char symbol[16] = "";

  if (symbol_is_free(self, index, terrain->symbol))
    return hl_pool_text(self->pool, terrain->symbol);
  for (const char *at = terrain->id; *at != '\0' && !symbol_is_free(self, index, symbol); at++)
    symbol[0] = *at;
  for (guint number = index; !symbol_is_free(self, index, symbol); number++)
    g_snprintf(symbol, sizeof symbol, "%u", number);
  return hl_pool_text(self->pool, symbol);
}

void
hl_map_set_terrain(HlMap *self, guint index, const HlTerrain *terrain)
{
  const HlTerrain *old = hl_map_get_terrain(self, index);
  gboolean loses_coasts =
      old != NULL && old->surface == HL_SURFACE_LAND && terrain->surface != HL_SURFACE_LAND;
  HlTerrain kept = {
      .id = hl_pool_text(self->pool, terrain->id),
      .name = hl_pool_name(self->pool, terrain->name, terrain->id),
      .symbol = choose_symbol(self, index, terrain),
      .colour = terrain->colour,
      .pattern = hl_pool_text(self->pool, terrain->pattern),
      .surface = terrain->surface,
  };

  hl_map_list_set(self, HL_LIST_TERRAINS, index, &kept, sizeof kept);
  for (HlNode cell = 0; loses_coasts && cell < hl_map_count_cells(self); cell++)
    if (hl_map_get_hex_terrain(self, cell) == (int)index)
      hl_map_set_coastal(self, cell, FALSE);
}

void
hl_map_remove_terrain(HlMap *self, guint index)
{
  HlHexData *hexes = edit_hex(self, 0);

  hl_map_list_remove(self, HL_LIST_TERRAINS, index);
  for (HlNode cell = 0; cell < hl_map_count_cells(self); cell++)
    if (hexes[cell].terrain == index + 1)
      hexes[cell].terrain = 0;
    else if (hexes[cell].terrain > index + 1 && hexes[cell].terrain != HL_STORED_NO_HEX)
      hexes[cell].terrain--;
}

int
hl_map_get_hex_terrain(const HlMap *self, HlNode node)
{
  return hl_map_is_hex(self, node) ? hl_map_hex_data(self, node)->terrain - 1 : HL_TERRAIN_NO_HEX;
}

static HlSurface
terrain_surface(const HlMap *self, HlNode hex)
{
  guint stored = hl_map_hex_data(self, hex)->terrain;

  return stored == 0
             ? HL_SURFACE_LAND
             : HL_SHARED_ITEMS(HlTerrain, self->lists[HL_LIST_TERRAINS])[stored - 1].surface;
}

static void
remove_hex(HlMap *self, HlNode hex)
{
  for (guint direction = 0; direction < HL_DIRECTIONS; direction++) {
    hl_map_set_barred(self, hex, direction, HL_SURFACE_NONE);
    for (guint feature = 0; feature < hl_map_count_features(self); feature++)
      hl_map_set_side(self, feature, hex, direction, FALSE);
  }
  for (guint layer = 0; layer < hl_map_count_layers(self); layer++)
    hl_map_set_hex_region(self, layer, hex, HL_NO_REGION);
  hl_map_set_coastal(self, hex, FALSE);
  hl_map_vacate(self, hex);
  edit_hex(self, hex)->terrain = HL_STORED_NO_HEX;
}

/* A new hex takes on the features that its neighbours have on the sides they now share. */
static void
adopt_sides(HlMap *self, HlNode hex)
{
  for (guint feature = 0; feature < hl_map_count_features(self); feature++)
    for (guint direction = 0; direction < HL_DIRECTIONS; direction++)
      if (hl_map_has_side(self, feature, hl_map_neighbour(self, hex, direction),
                          hl_direction_opposite(direction)))
        hl_map_set_side(self, feature, hex, direction, TRUE);
}

void
hl_map_set_hex_terrain(HlMap *self, HlNode cell, int terrain)
{
  g_return_if_fail(cell >= 0 && cell < hl_map_count_cells(self));
  g_return_if_fail(terrain >= HL_TERRAIN_NO_HEX && terrain < (int)hl_map_count_terrains(self));
  int old = hl_map_get_hex_terrain(self, cell);

  if (terrain == old)
    return;
  if (terrain == HL_TERRAIN_NO_HEX) {
    remove_hex(self, cell);
    return;
  }
  edit_hex(self, cell)->terrain = (guint16)(terrain + 1);
  if (old == HL_TERRAIN_NO_HEX)
    adopt_sides(self, cell);
  if (terrain_surface(self, cell) != HL_SURFACE_LAND)
    hl_map_set_coastal(self, cell, FALSE);
}

HlSurface
hl_map_get_surface(const HlMap *self, HlNode node)
{
  if (hl_map_is_hex(self, node))
    return hl_map_hex_data(self, node)->coastal ? HL_SURFACE_BOTH : terrain_surface(self, node);

  const HlBox *box = hl_map_box_of(self, node);
  if (box == NULL)
    return HL_SURFACE_NONE;
  return box->kind == HL_BOX_SEA_AREA ? HL_SURFACE_WATER : HL_SURFACE_BOTH;
}

gboolean
hl_map_is_coastal(const HlMap *self, HlNode hex)
{
  return hl_map_is_hex(self, hex) && hl_map_get_surface(self, hex) == HL_SURFACE_BOTH;
}

void
hl_map_set_coastal(HlMap *self, HlNode hex, gboolean coastal)
{
  if (!hl_map_is_hex(self, hex))
    return;
  coastal = coastal && terrain_surface(self, hex) == HL_SURFACE_LAND;
  if (coastal == hl_map_hex_data(self, hex)->coastal)
    return;
  hl_map_set_shore(self, hex, NULL);
  edit_hex(self, hex)->coastal = coastal;
}

HlSurface
hl_map_get_crossing(const HlMap *self, HlNode hex, guint direction)
{
  HlNode next = hl_map_neighbour(self, hex, direction);

  if (next == HL_NO_NODE)
    return HL_SURFACE_NONE;
  return hl_map_get_surface(self, hex) & hl_map_get_surface(self, next) &
         ~hl_map_get_barred(self, hex, direction);
}

HlSurface
hl_map_get_barred(const HlMap *self, HlNode hex, guint direction)
{
  if (!hl_map_is_hex(self, hex))
    return HL_SURFACE_NONE;

  const HlHexData *data = hl_map_hex_data(self, hex);
  return (data->land_barred >> direction & 1 ? HL_SURFACE_LAND : 0) |
         (data->water_barred >> direction & 1 ? HL_SURFACE_WATER : 0);
}

static void
bar_half(HlMap *self, HlNode hex, guint direction, HlSurface barred)
{
  HlHexData *data = edit_hex(self, hex);
  guint bit = 1U << direction;

  data->land_barred = (data->land_barred & ~bit) | (barred & HL_SURFACE_LAND ? bit : 0);
  data->water_barred = (data->water_barred & ~bit) | (barred & HL_SURFACE_WATER ? bit : 0);
}

void
hl_map_set_barred(HlMap *self, HlNode hex, guint direction, HlSurface barred)
{
  if (hl_map_get_barred(self, hex, direction) == barred)
    return;

  HlNode next = hl_map_neighbour(self, hex, direction);
  if (next == HL_NO_NODE)
    return;
  bar_half(self, hex, direction, barred);
  bar_half(self, next, hl_direction_opposite(direction), barred);
}

const HlShore *
hl_map_get_shore(const HlMap *self, HlNode hex)
{
  const HlShore *const *shore = hl_shared_get(self->shores, (guint)hex);

  return shore != NULL ? *shore : NULL;
}

void
hl_map_set_shore(HlMap *self, HlNode hex, const HlShore *shore)
{
  HlShore kept;

  if (!hl_map_is_hex(self, hex) || !hl_map_hex_data(self, hex)->coastal ||
      shore == hl_map_get_shore(self, hex))
    return;
  if (shore != NULL && shore->length > 0) {
    memset(&kept, 0, sizeof kept);
    kept.values = hl_pool_data(self->pool, shore->values, shore->length);
    kept.length = shore->length;
    shore = hl_pool_data(self->pool, &kept, sizeof kept);
  } else {
    shore = NULL;
  }
  if (self->shores == NULL)
    self->shores = hl_shared_new(sizeof shore, self->hexes->length);
  hl_map_touch(self);
  hl_shared_set(&self->shores, hex, &shore, sizeof shore);
}
