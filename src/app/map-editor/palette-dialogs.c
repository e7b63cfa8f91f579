/* Editing terrains, hexside features, regions and their layers. */
#include "app/map-editor/editor-private.h"
#include "base/bounds.h"

static const HlWord terrain_patterns[] = {
    {NULL, N_("None")},
    {"forest", N_("Forest")},
    {"jungle", N_("Jungle")},
    {"hills", N_("Hills")},
    {"mountains", N_("Mountains")},
    {"swamp", N_("Swamp")},
    {"desert", N_("Desert")},
    {"city", N_("City")},
    {"waves", N_("Waves")},
    {NULL},
};

static const HlWord feature_patterns[] = {
    {NULL, N_("Plain line")}, {"river", N_("River")},
    {"ridge", N_("Ridge")},   {"pass", N_("Pass")},
    {"road", N_("Road")},     {"rail", N_("Railway")},
    {"dashed", N_("Dashed")}, {NULL},
};

static gboolean
has_room(guint index, guint limit, GError **error)
{
  return index < limit ||
         hl_fail(error, HL_ERROR_LIMIT, _("A map holds at most %u of these"), limit);
}

static int
find_terrain(const HlMap *map, guint layer, const char *id)
{
  return hl_map_find_terrain(map, id);
}

static gboolean
apply_terrain(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  g_autofree char *id = hl_require_id(fields, *map, target, find_terrain, error);
  gboolean exists = target->index < hl_map_count_terrains(*map);

  if (id == NULL || !has_room(target->index, HL_MAX_TERRAINS, error))
    return FALSE;
  hl_map_set_terrain(
      *map, target->index,
      &(HlTerrain){.id = id,
                   .name = hl_field_grid_get_text(fields, "name"),
                   .symbol = exists ? hl_map_get_terrain(*map, target->index)->symbol : NULL,
                   .colour = hl_field_grid_get_int(fields, "colour"),
                   .pattern = hl_get_word_field(fields, "pattern", terrain_patterns),
                   .surface = hl_field_grid_get_int(fields, "surface")});
  return TRUE;
}

static void
remove_terrain(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_terrain(map, target->index);
}

static void
use_terrain(HlMapEditor *self, const HlEditTarget *target)
{
  hl_map_editor_set_ink(self, (HlInk){HL_INK_TERRAIN, (int)target->index});
}

void
hl_map_editor_edit_terrain(HlMapEditor *self, guint index)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_terrains(map);
  HlTerrain terrain = exists ? *hl_map_get_terrain(map, index)
                             : (HlTerrain){.colour = 0xcfd9a6, .surface = HL_SURFACE_LAND};
  const char *surfaces[] = {_("Impassable"), _("Land"), _("Water"), _("Land and water"), NULL};
  HlFieldGrid *fields = hl_named_fields_new(terrain.name, terrain.id);

  hl_field_grid_add_colour(fields, "colour", _("Colour"), terrain.colour);
  hl_add_word_field(fields, "pattern", _("Pattern"), terrain_patterns, terrain.pattern);
  hl_field_grid_add_choice(fields, "surface", _("Surface"), surfaces, terrain.surface);
  hl_map_editor_ask(
      self, exists ? _("Edit Terrain") : _("Add Terrain"), fields,
      &(HlMapEdit){apply_terrain, exists ? remove_terrain : NULL, use_terrain, {index}});
}

static int
find_feature(const HlMap *map, guint layer, const char *id)
{
  return hl_map_find_feature(map, id);
}

/* Links that count as the feature follow it to its new id. */
static void
rename_in_connections(HlMap *map, const char *old_id, const char *id)
{
  for (guint i = 0; i < hl_map_count_connections(map); i++) {
    HlConnection connection = *hl_map_get_connection(map, i);

    if (g_strcmp0(connection.feature, old_id) == 0) {
      connection.feature = id;
      hl_map_set_connection(map, i, &connection);
    }
  }
}

static gboolean
apply_feature(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  g_autofree char *id = hl_require_id(fields, *map, target, find_feature, error);

  if (id == NULL || !has_room(target->index, HL_MAX_FEATURES, error))
    return FALSE;
  if (target->index < hl_map_count_features(*map))
    rename_in_connections(*map, hl_map_get_feature(*map, target->index)->id, id);
  hl_map_set_feature(
      *map, target->index,
      &(HlFeature){.id = id,
                   .name = hl_field_grid_get_text(fields, "name"),
                   .kind = hl_field_grid_get_int(fields, "kind"),
                   .colour = hl_field_grid_get_int(fields, "colour"),
                   .pattern = hl_get_word_field(fields, "pattern", feature_patterns)});
  return TRUE;
}

static void
remove_feature(HlMap *map, const HlEditTarget *target)
{
  rename_in_connections(map, hl_map_get_feature(map, target->index)->id, NULL);
  hl_map_remove_feature(map, target->index);
}

static void
use_feature(HlMapEditor *self, const HlEditTarget *target)
{
  hl_map_editor_set_ink(self, (HlInk){HL_INK_FEATURE, (int)target->index});
}

void
hl_map_editor_edit_feature(HlMapEditor *self, guint index)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_features(map);
  HlFeature feature = exists ? *hl_map_get_feature(map, index) : (HlFeature){.colour = 0x7a5c3e};
  const char *kinds[] = {_("Along hexsides"), _("From hex to hex"), NULL};
  HlFieldGrid *fields = hl_named_fields_new(feature.name, feature.id);

  hl_field_grid_add_choice(fields, "kind", _("Runs"), kinds, feature.kind);
  hl_field_grid_add_colour(fields, "colour", _("Colour"), feature.colour);
  hl_add_word_field(fields, "pattern", _("Drawn as"), feature_patterns, feature.pattern);
  hl_map_editor_ask(
      self, exists ? _("Edit Feature") : _("Add Feature"), fields,
      &(HlMapEdit){apply_feature, exists ? remove_feature : NULL, use_feature, {index}});
}

static gboolean
apply_region(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  g_autofree char *id = hl_require_id(fields, *map, target, hl_map_find_region, error);

  if (id == NULL || !has_room(target->index, HL_MAX_REGIONS, error))
    return FALSE;
  hl_map_set_region(*map, target->layer, target->index,
                    &(HlRegion){id, hl_field_grid_get_text(fields, "name"),
                                hl_field_grid_get_int(fields, "colour")});
  return TRUE;
}

static void
remove_region(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_region(map, target->layer, target->index);
}

static void
use_region(HlMapEditor *self, const HlEditTarget *target)
{
  hl_map_editor_set_ink(self, (HlInk){HL_INK_REGION, (int)target->index, target->layer});
}

void
hl_map_editor_edit_region(HlMapEditor *self, guint layer, guint index)
{
  static const HlColour colours[] = {0xe66100, 0x3584e4, 0x2ec27e, 0x9141ac,
                                     0xf5c211, 0xe01b24, 0x33c7de, 0x986a44};
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_regions(map, layer);
  HlRegion region = exists ? *hl_map_get_region(map, layer, index)
                           : (HlRegion){.colour = colours[index % G_N_ELEMENTS(colours)]};
  HlFieldGrid *fields = hl_named_fields_new(region.name, region.id);

  hl_field_grid_add_colour(fields, "colour", _("Colour"), region.colour);
  hl_map_editor_ask(
      self, exists ? _("Edit Region") : _("Add Region"), fields,
      &(HlMapEdit){apply_region, exists ? remove_region : NULL, use_region, {index, layer}});
}

static int
find_layer(const HlMap *map, guint layer, const char *id)
{
  return hl_map_find_layer(map, id);
}

static gboolean
apply_layer(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  g_autofree char *id = hl_require_id(fields, *map, target, find_layer, error);

  if (id == NULL || !has_room(target->index, HL_MAX_LAYERS, error))
    return FALSE;
  hl_map_set_layer(*map, target->index,
                   &(HlLayer){id, hl_field_grid_get_text(fields, "name"),
                              hl_field_grid_get_int(fields, "outlined")});
  return TRUE;
}

static void
remove_layer(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_layer(map, target->index);
}

static void
use_layer(HlMapEditor *self, const HlEditTarget *target)
{
  hl_map_editor_set_ink(self, (HlInk){HL_INK_REGION, HL_NO_REGION, target->index});
}

void
hl_map_editor_edit_layer(HlMapEditor *self, guint index)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_layers(map);
  HlLayer layer = exists ? *hl_map_get_layer(map, index) : (HlLayer){.outlined = TRUE};
  HlFieldGrid *fields = hl_named_fields_new(layer.name, layer.id);

  hl_field_grid_add_check(fields, "outlined", _("Draw the borders between its regions"),
                          layer.outlined);
  hl_field_grid_remark(
      fields,
      _("A layer holds regions of one kind, such as countries, sea zones or weather zones."),
      FALSE);
  hl_map_editor_ask(self, exists ? _("Edit Region Layer") : _("Add Region Layer"), fields,
                    &(HlMapEdit){apply_layer, exists ? remove_layer : NULL, use_layer, {index}});
}
