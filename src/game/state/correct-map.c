/* What a player may change about one hex of a running game's map. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "game/state/board.h"

static gboolean
set_terrain(HlMap *map, HlNode hex, const char *text, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(text);

  for (guint i = 0; i < hl_map_count_terrains(map); i++) {
    const HlTerrain *terrain = hl_map_get_terrain(map, i);

    if (hl_text_equal_folded(terrain->id, text) || hl_text_equal_folded(terrain->name, text)) {
      hl_map_set_hex_terrain(map, hex, (int)i);
      return TRUE;
    }
    hl_nearest_offer(&nearest, terrain->id);
  }

  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("the map has no terrain “%s”%s"), text, hint);
}

static gboolean
set_coastal(HlMap *map, HlNode hex, const char *text, GError **error)
{
  gboolean coastal = FALSE;

  if (!hl_text_parse_bool(text, &coastal))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is neither true nor false"), text);
  hl_map_set_coastal(map, hex, coastal);
  return TRUE;
}

static gboolean
set_region(HlMap *map, HlNode hex, guint layer, const char *text, GError **error)
{
  int found = HL_NO_REGION;

  for (guint i = 0; i < hl_map_count_regions(map, layer); i++) {
    const HlRegion *region = hl_map_get_region(map, layer, i);

    if (hl_text_equal_folded(region->id, text) || hl_text_equal_folded(region->name, text))
      found = (int)i;
  }
  if (found == HL_NO_REGION && *text != '\0')
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the map has no region “%s”"), text);
  hl_map_set_hex_region(map, layer, hex, found);
  return TRUE;
}

static gboolean
set_sides(HlMap *map, HlNode hex, guint feature, const char *text, GError **error)
{
  g_auto(GStrv) names = g_strsplit(text, ",", -1);

  for (guint i = 0; i < HL_DIRECTIONS; i++)
    hl_map_set_side(map, feature, hex, i, FALSE);
  for (guint i = 0; names[i] != NULL; i++) {
    HlNode other = hl_map_find(map, g_strstrip(names[i]), NULL, error);
    guint direction = 0;

    if (other == HL_NO_NODE)
      return FALSE;
    while (direction < HL_DIRECTIONS && hl_map_neighbour(map, hex, direction) != other)
      direction++;
    if (direction == HL_DIRECTIONS)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s is not next to this hex"), names[i]);
    hl_map_set_side(map, feature, hex, direction, TRUE);
  }
  return TRUE;
}

static gboolean
put_place(HlMap *map, HlNode hex, const char *name, GError **error)
{
  HlPlace place = {name, hex};
  guint index = 0;

  if (*name == '\0')
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("a place needs a name"));
  while (index < hl_map_count_places(map) &&
         !hl_text_equal_folded(hl_map_get_place(map, index)->name, name))
    index++;
  if (index < hl_map_count_places(map))
    place = *hl_map_get_place(map, index);
  place.node = hex;
  hl_map_set_place(map, index, &place);
  return TRUE;
}

static gboolean
set_attribute(HlMap *map, HlNode hex, const char *key, const char *text, GError **error)
{
  int index = hl_map_place_at(map, hex);

  if (index < 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("this hex has no place yet; name one with “%s”"),
                   HL_CORRECT_PLACE);

  HlPlace place = *hl_map_get_place(map, index);
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();

  for (HlAttributes pair = place.attributes; pair != NULL && pair[0] != NULL; pair += 2) {
    if (!g_str_equal(pair[0], key))
      g_strv_builder_add_many(kept, pair[0], pair[1], NULL);
  }
  if (*text != '\0')
    g_strv_builder_add_many(kept, key, text, NULL);

  g_auto(GStrv) attributes = g_strv_builder_end(kept);
  place.attributes = (HlAttributes)attributes;
  hl_map_set_place(map, index, &place);
  return TRUE;
}

gboolean
hl_map_correct(HlMap *map, HlNode hex, const char *key, const char *text, GError **error)
{
  int layer = hl_map_find_layer(map, key);
  int feature = hl_map_find_feature(map, key);

  if (!hl_map_is_hex(map, hex))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("only a hex can be corrected"));
  if (g_str_equal(key, "terrain"))
    return set_terrain(map, hex, text, error);
  if (g_str_equal(key, "coastal"))
    return set_coastal(map, hex, text, error);
  if (g_str_equal(key, HL_CORRECT_PLACE))
    return put_place(map, hex, text, error);
  if (layer >= 0)
    return set_region(map, hex, layer, text, error);
  if (feature >= 0)
    return set_sides(map, hex, feature, text, error);
  return set_attribute(map, hex, key, text, error);
}
