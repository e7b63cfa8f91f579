/* From tiles to terrains: their names, and the colour of their pictures. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "exchange/json-file.h"
#include "exchange/tiled/tiled.h"
#include "render/image-probe.h"

#define MOST_SHEET_PIXELS 20000000
#define MOST_TILESETS 256

typedef struct {
  char *kind;  /* a terrain's name, which several tiles may share; nullable */
  char *hint;  /* another name for this one tile; nullable */
  char *image; /* nullable */
} Tile;

typedef struct {
  gint64 first;
  char *folder;
  char *image; /* nullable; the sheet that holds all the tiles */
  gint64 width, height, margin, spacing;
  GHashTable *tiles; /* local id -> Tile */
} Tileset;

struct HlTilesets {
  HlMapImporter *importer;
  GPtrArray *sets;
  GHashTable *by_tile; /* -> the terrain's index */
  GHashTable *by_kind;
  GHashTable *ids;
  char *picture_path; /* the last picture asked for, which is the only one kept */
  GdkPixbuf *picture;
};

static void
tile_free(gpointer data)
{
  Tile *self = data;

  g_free(self->kind);
  g_free(self->hint);
  g_free(self->image);
  g_free(self);
}

static void
tileset_free(gpointer data)
{
  Tileset *self = data;

  g_free(self->folder);
  g_free(self->image);
  g_hash_table_unref(self->tiles);
  g_free(self);
}

static Tile *
add_tile(Tileset *set, gint64 id)
{
  Tile *tile = g_new0(Tile, 1);

  g_hash_table_replace(set->tiles, GUINT_TO_POINTER((guint)id), tile);
  return tile;
}

/* The first name offered stays. */
static void
offer_name(Tile *tile, const char *key, const char *value)
{
  static const char *const kinds[] = {"type", "class", "terrain", NULL};
  static const char *const hints[] = {"name", "biome", ":variant", NULL};
  g_autofree char *lower = g_ascii_strdown(key != NULL ? key : "", -1);
  char **slot = g_strv_contains(kinds, lower)   ? &tile->kind
                : g_strv_contains(hints, lower) ? &tile->hint
                                                : NULL;

  if (slot != NULL && *slot == NULL && value != NULL && *value != '\0')
    *slot = g_strdup(value);
}

static void
read_properties(Tile *tile, xmlNode *owner)
{
  HL_XML_FOR_EACH (property, hl_xml_child(owner, "properties")) {
    offer_name(tile, hl_xml_attr(property, "name"), hl_xml_attr(property, "value"));
    read_properties(tile, property);
  }
}

static char *
image_of(xmlNode *owner)
{
  const xmlNode *image = hl_xml_child(owner, "image");

  return image != NULL ? g_strdup(hl_xml_attr(image, "source")) : NULL;
}

static void
read_xml(Tileset *set, xmlNode *node)
{
  set->image = image_of(node);
  set->width = hl_xml_attr_int(node, "tilewidth", 0);
  set->height = hl_xml_attr_int(node, "tileheight", 0);
  set->margin = hl_xml_attr_int(node, "margin", 0);
  set->spacing = hl_xml_attr_int(node, "spacing", 0);
  HL_XML_FOR_EACH (child, node)
    if (hl_xml_is(child, "tile")) {
      Tile *tile = add_tile(set, hl_xml_attr_int(child, "id", 0));

      offer_name(tile, "type", hl_xml_attr(child, "type"));
      offer_name(tile, "class", hl_xml_attr(child, "class"));
      read_properties(tile, child);
      tile->image = image_of(child);
    }
}

static gint64
json_count(JsonNode *node, const char *name)
{
  double value = 0;

  return hl_json_to_number(hl_json_member(node, name), &value) ? (gint64)CLAMP(value, 0, G_MAXINT)
                                                               : 0;
}

static void
read_json_tile(Tileset *set, JsonNode *node)
{
  Tile *tile = add_tile(set, json_count(node, "id"));
  JsonArray *properties = hl_json_member_array(node, "properties");
  g_autofree char *type =
      hl_json_member_text(node, hl_json_member(node, "type") != NULL ? "type" : "class");

  offer_name(tile, "type", type);
  for (guint i = 0; properties != NULL && i < json_array_get_length(properties); i++) {
    g_autofree char *key = hl_json_member_text(json_array_get_element(properties, i), "name");
    g_autofree char *value = hl_json_member_text(json_array_get_element(properties, i), "value");

    offer_name(tile, key, value);
  }
  tile->image = hl_json_member_text(node, "image");
}

static void
read_json(Tileset *set, JsonNode *root)
{
  JsonArray *tiles = hl_json_member_array(root, "tiles");

  set->image = hl_json_member_text(root, "image");
  set->width = json_count(root, "tilewidth");
  set->height = json_count(root, "tileheight");
  set->margin = json_count(root, "margin");
  set->spacing = json_count(root, "spacing");
  for (guint i = 0; tiles != NULL && i < json_array_get_length(tiles); i++)
    read_json_tile(set, json_array_get_element(tiles, i));
}

/* Tiled projects keep tilesets in sibling folders, so a path may leave the map's folder. It must be
 * relative, and name a file of the kind wanted. NULL otherwise. */
static char *
find_file(const Tileset *set, const char *source, const char *const *extensions)
{
  const char *dot = strrchr(source, '.');
  g_autofree char *extension = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);
  g_autofree char *relative = g_strdelimit(g_strdup(source), "\\", '/');

  return !g_path_is_absolute(relative) && g_strv_contains(extensions, extension)
             ? g_canonicalize_filename(relative, set->folder)
             : NULL;
}

static gboolean
read_external(Tileset *set, const char *source)
{
  static const char *const extensions[] = {"tsx", "tsj", "json", "xml", NULL};
  g_autofree char *path = find_file(set, source, extensions);

  if (path == NULL)
    return FALSE;

  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, NULL);
  g_autoptr(xmlDoc) document = bytes != NULL ? hl_xml_parse(bytes, path, NULL) : NULL;
  g_autoptr(JsonNode) json =
      bytes != NULL && document == NULL ? hl_json_read_file(path, NULL) : NULL;

  g_free(set->folder);
  set->folder = g_path_get_dirname(path);
  if (document != NULL && hl_xml_is(xmlDocGetRootElement(document), "tileset"))
    read_xml(set, xmlDocGetRootElement(document));
  else if (hl_json_member(json, "tilewidth") != NULL)
    read_json(set, json);
  else
    return FALSE;
  return TRUE;
}

HlTilesets *
hl_tilesets_read(HlMapImporter *importer, xmlNode *map)
{
  HlTilesets *self = g_new(HlTilesets, 1);
  g_autofree char *path = g_canonicalize_filename(importer->path, NULL);

  *self = (HlTilesets){importer, g_ptr_array_new_with_free_func(tileset_free),
                       g_hash_table_new(NULL, NULL), g_hash_table_new(g_str_hash, g_str_equal),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  HL_XML_FOR_EACH (child, map) {
    if (!hl_xml_is(child, "tileset") || self->sets->len == MOST_TILESETS)
      continue;

    Tileset *set = g_new(Tileset, 1);
    const char *source = hl_xml_attr(child, "source");
    *set = (Tileset){.first = MAX(hl_xml_attr_int(child, "firstgid", 1), 1),
                     .folder = g_path_get_dirname(path),
                     .tiles = g_hash_table_new_full(NULL, NULL, NULL, tile_free)};
    g_ptr_array_add(self->sets, set);
    if (source == NULL)
      read_xml(set, child);
    else if (!read_external(set, source))
      hl_map_importer_note(
          importer, HL_NOTE_WARNING,
          _("the tileset “%s” is missing or damaged, so its tiles go by their numbers"), source);
  }
  return self;
}

void
hl_tilesets_free(HlTilesets *self)
{
  g_ptr_array_unref(self->sets);
  g_hash_table_unref(self->by_tile);
  g_hash_table_unref(self->by_kind);
  g_hash_table_unref(self->ids);
  g_free(self->picture_path);
  g_clear_object(&self->picture);
  g_free(self);
}

static GdkPixbuf *
get_picture(HlTilesets *self, const Tileset *set, const char *name)
{
  static const char *const extensions[] = {"png", "jpg", "jpeg", "gif", "bmp", "webp", NULL};
  g_autofree char *path = find_file(set, name, extensions);

  if (path == NULL)
    return NULL;
  if (g_strcmp0(path, self->picture_path) != 0) {
    g_clear_object(&self->picture);
    self->picture = hl_image_load_small(path, MOST_SHEET_PIXELS);
    g_free(self->picture_path);
    self->picture_path = g_steal_pointer(&path);
  }
  return self->picture;
}

/* Where a tile lies on its tileset's sheet; empty if it does not. */
static HlBlock
find_on_sheet(const Tileset *set, gint64 id, HlBlock sheet)
{
  if (MIN(set->width, set->height) < 1 || MIN(set->margin, set->spacing) < 0 ||
      MAX(MAX(set->width, set->height), MAX(set->margin, set->spacing)) > HL_MAX_BOARD_SIDE)
    return (HlBlock){0};

  gint64 across =
      MAX((sheet.columns - set->margin + set->spacing) / (set->width + set->spacing), 1);
  gint64 top = set->margin + id / across * (set->height + set->spacing);
  return hl_block_intersect(
      sheet, (HlBlock){(int)(set->margin + id % across * (set->width + set->spacing)),
                       (int)MIN(top, sheet.rows), (int)set->width, (int)set->height});
}

static HlColour
average_colour(GdkPixbuf *picture, HlBlock area, HlColour fallback)
{
  int channels = gdk_pixbuf_get_n_channels(picture);
  guint64 sums[4] = {0};

  for (int y = area.row; y < area.row + area.rows; y += 1 + area.rows / 64)
    for (int x = area.column; x < area.column + area.columns; x += 1 + area.columns / 64) {
      const guint8 *pixel = gdk_pixbuf_read_pixels(picture) +
                            (gsize)y * gdk_pixbuf_get_rowstride(picture) + (gsize)x * channels;
      guint64 weight = channels == 4 ? pixel[3] : 255;

      for (int i = 0; i < 4; i++)
        sums[i] += weight * (i < 3 ? pixel[i] : 1);
    }
  return sums[3] > 0
             ? (HlColour)(sums[0] / sums[3] << 16 | sums[1] / sums[3] << 8 | sums[2] / sums[3])
             : fallback;
}

static HlColour
find_colour(HlTilesets *self, const Tileset *set, const Tile *tile, guint32 number,
            HlColour fallback)
{
  const char *name = tile->image != NULL ? tile->image : set != NULL ? set->image : NULL;
  GdkPixbuf *picture = set != NULL && name != NULL ? get_picture(self, set, name) : NULL;

  if (picture == NULL)
    return fallback;

  HlBlock whole = {0, 0, gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)};
  return average_colour(
      picture, tile->image != NULL ? whole : find_on_sheet(set, number - set->first, whole),
      fallback);
}

static char *
name_tile(const Tile *tile, guint32 number)
{
  if (tile->kind != NULL || tile->hint != NULL)
    return g_strdup(tile->kind != NULL ? tile->kind : tile->hint);
  if (tile->image == NULL)
    return g_strdup_printf("tile %u", number);

  char *name = g_path_get_basename(tile->image);
  char *dot = strrchr(name, '.');
  if (dot != NULL)
    *dot = '\0';
  return name;
}

static gboolean
sounds_like_water(const char *id)
{
  static const char *const waters[] = {"sea", "ocean", "water", NULL};
  g_auto(GStrv) words = g_strsplit(id, "-", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (g_strv_contains(waters, words[i]))
      return TRUE;
  return FALSE;
}

static int
add_terrain(HlTilesets *self, const Tileset *set, const Tile *tile, guint32 number, GError **error)
{
  HlMap *map = self->importer->result->map;
  guint index = hl_map_count_terrains(map);
  g_autofree char *name = name_tile(tile, number);

  if (index == HL_MAX_TERRAINS) {
    hl_fail(error, HL_ERROR_LIMIT, _("%s: the map uses more than %d different tiles"),
            self->importer->path, HL_MAX_TERRAINS);
    return -1;
  }

  HlTerrain terrain = {
      .id = hl_map_importer_make_id(self->ids, name),
      .surface = HL_SURFACE_LAND,
      .colour = find_colour(self, set, tile, number, hl_map_importer_pick_colour(index))};
  g_autofree char *symbol = g_strdup_printf("%u", number);
  terrain.symbol = symbol;
  if (sounds_like_water(terrain.id)) {
    terrain.surface = HL_SURFACE_WATER;
    hl_map_importer_note(self->importer, HL_NOTE_GUESSED, _("that “%s” is water"), name);
  }
  hl_map_set_terrain(map, index, &terrain);
  if (tile->kind != NULL)
    g_hash_table_insert(self->by_kind, tile->kind, GUINT_TO_POINTER(index));
  return (int)index;
}

int
hl_tilesets_get_terrain(HlTilesets *self, guint32 number, GError **error)
{
  static const Tile plain = {0};
  const Tileset *set = NULL;
  gpointer known = NULL;

  if (g_hash_table_lookup_extended(self->by_tile, GUINT_TO_POINTER(number), NULL, &known))
    return GPOINTER_TO_INT(known);
  for (guint i = 0; i < self->sets->len; i++) {
    const Tileset *other = self->sets->pdata[i];

    if (other->first <= number && (set == NULL || other->first > set->first))
      set = other;
  }

  const Tile *tile =
      set != NULL ? g_hash_table_lookup(set->tiles, GUINT_TO_POINTER(number - set->first)) : NULL;
  if (tile == NULL || tile->kind == NULL ||
      !g_hash_table_lookup_extended(self->by_kind, tile->kind, NULL, &known))
    known = GINT_TO_POINTER(add_terrain(self, set, tile != NULL ? tile : &plain, number, error));
  g_hash_table_insert(self->by_tile, GUINT_TO_POINTER(number), known);
  return GPOINTER_TO_INT(known);
}
