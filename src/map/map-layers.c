/* What lies over the terrain: hexside features, and regions in their layers. */
#include "map/map-private.h"

static HlFeatureData *
feature_data(const HlMap *self, guint index)
{
  g_assert(index < self->features->len);
  return &g_array_index(self->features, HlFeatureData, index);
}

static HlLayerData *
layer_data(const HlMap *self, guint index)
{
  g_assert(index < self->layers->len);
  return &g_array_index(self->layers, HlLayerData, index);
}

guint
hl_map_count_features(const HlMap *self)
{
  return self->features->len;
}

const HlFeature *
hl_map_get_feature(const HlMap *self, guint index)
{
  return index < self->features->len ? &feature_data(self, index)->about : NULL;
}

int
hl_map_find_feature(const HlMap *self, const char *id)
{
  return hl_map_find_id(self->features->data, self->features->len, sizeof(HlFeatureData), id);
}

/* Keeps the connections that count as a feature in step with its id. */
static void
rename_in_connections(HlMap *self, const char *old_id, const char *new_id)
{
  for (guint i = 0; i < hl_map_count_connections(self); i++) {
    HlConnection connection = *hl_map_get_connection(self, i);

    if (connection.feature == old_id && old_id != new_id) {
      connection.feature = new_id;
      hl_map_set_connection(self, i, &connection);
    }
  }
}

void
hl_map_set_feature(HlMap *self, guint index, const HlFeature *feature)
{
  HlFeature kept = {hl_pool_text(self->pool, feature->id),
                    hl_pool_name(self->pool, feature->name, feature->id), feature->kind,
                    feature->colour, hl_pool_text(self->pool, feature->pattern)};

  hl_map_touch(self);
  if (index == self->features->len)
    g_array_append_vals(self->features, &(HlFeatureData){0}, 1);
  else
    rename_in_connections(self, feature_data(self, index)->about.id, kept.id);
  feature_data(self, index)->about = kept;
}

void
hl_map_remove_feature(HlMap *self, guint index)
{
  hl_map_touch(self);
  rename_in_connections(self, feature_data(self, index)->about.id, NULL);
  hl_shared_release(feature_data(self, index)->sides);
  g_array_remove_index(self->features, index);
}

guint
hl_map_get_sides(const HlMap *self, guint feature, HlNode node)
{
  const guint8 *sides = hl_shared_get(feature_data(self, feature)->sides, (guint)node);

  return sides != NULL ? *sides : 0;
}

gboolean
hl_map_has_side(const HlMap *self, guint feature, HlNode node, guint direction)
{
  return (hl_map_get_sides(self, feature, node) >> direction & 1) != 0;
}

void
hl_map_set_side(HlMap *self, guint feature, HlNode hex, guint direction, gboolean present)
{
  HlFeatureData *data = feature_data(self, feature);

  if (!hl_map_is_hex(self, hex) || hl_map_has_side(self, feature, hex, direction) == !!present)
    return;
  hl_map_touch(self);
  if (data->sides == NULL)
    data->sides = hl_shared_new(1, self->hexes->length);

  guint8 *sides = hl_shared_edit(&data->sides);
  HlNode next = hl_map_neighbour(self, hex, direction);
  guint far_bit = 1U << hl_direction_opposite(direction);
  sides[hex] ^= 1U << direction;
  if (next != HL_NO_NODE)
    sides[next] = present ? sides[next] | far_bit : sides[next] & ~far_bit;
}

guint
hl_map_count_layers(const HlMap *self)
{
  return self->layers->len;
}

const HlLayer *
hl_map_get_layer(const HlMap *self, guint index)
{
  return index < self->layers->len ? &layer_data(self, index)->about : NULL;
}

int
hl_map_find_layer(const HlMap *self, const char *id)
{
  return hl_map_find_id(self->layers->data, self->layers->len, sizeof(HlLayerData), id);
}

void
hl_map_set_layer(HlMap *self, guint index, const HlLayer *layer)
{
  HlLayer kept = {hl_pool_text(self->pool, layer->id),
                  hl_pool_name(self->pool, layer->name, layer->id), layer->outlined};

  hl_map_touch(self);
  if (index == self->layers->len)
    g_array_append_vals(self->layers, &(HlLayerData){0}, 1);
  layer_data(self, index)->about = kept;
}

void
hl_map_remove_layer(HlMap *self, guint index)
{
  hl_map_touch(self);
  hl_shared_release(layer_data(self, index)->regions);
  hl_shared_release(layer_data(self, index)->cells);
  g_array_remove_index(self->layers, index);
}

guint
hl_map_count_regions(const HlMap *self, guint layer)
{
  return hl_shared_length(layer_data(self, layer)->regions);
}

const HlRegion *
hl_map_get_region(const HlMap *self, guint layer, guint index)
{
  return hl_shared_get(layer_data(self, layer)->regions, index);
}

int
hl_map_find_region(const HlMap *self, guint layer, const char *id)
{
  return hl_map_find_id(hl_map_get_region(self, layer, 0), hl_map_count_regions(self, layer),
                        sizeof(HlRegion), id);
}

void
hl_map_set_region(HlMap *self, guint layer, guint index, const HlRegion *region)
{
  HlRegion kept = {hl_pool_text(self->pool, region->id),
                   hl_pool_name(self->pool, region->name, region->id), region->colour};

  hl_map_touch(self);
  hl_shared_set(&layer_data(self, layer)->regions, index, &kept, sizeof kept);
}

void
hl_map_remove_region(HlMap *self, guint layer, guint index)
{
  HlLayerData *data = layer_data(self, layer);
  guint16 *cells = hl_shared_edit(&data->cells);

  hl_map_touch(self);
  hl_shared_remove(&data->regions, index);
  for (guint i = 0; i < hl_shared_length(data->cells); i++)
    if (cells[i] > index)
      cells[i] = cells[i] == index + 1 ? 0 : cells[i] - 1;
}

int
hl_map_get_hex_region(const HlMap *self, guint layer, HlNode node)
{
  const guint16 *stored = hl_shared_get(layer_data(self, layer)->cells, (guint)node);

  return stored != NULL ? *stored - 1 : HL_NO_REGION;
}

void
hl_map_set_hex_region(HlMap *self, guint layer, HlNode hex, int region)
{
  HlLayerData *data = layer_data(self, layer);

  g_return_if_fail(region >= HL_NO_REGION && region < (int)hl_shared_length(data->regions));
  if (!hl_map_is_hex(self, hex) || hl_map_get_hex_region(self, layer, hex) == region)
    return;
  hl_map_touch(self);
  if (data->cells == NULL)
    data->cells = hl_shared_new(sizeof(guint16), self->hexes->length);
  ((guint16 *)hl_shared_edit(&data->cells))[hex] = (guint16)(region + 1);
}
