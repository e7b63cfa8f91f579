#include "exchange/recipe/geojson.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/errors.h"

static const struct {
  const char *type;
  HlShapeKind kind;
  int depth; /* of arrays around a position */
} geometries[] = {
    {"Point", HL_SHAPE_POINTS, 0},     {"MultiPoint", HL_SHAPE_POINTS, 1},
    {"LineString", HL_SHAPE_LINES, 1}, {"MultiLineString", HL_SHAPE_LINES, 2},
    {"Polygon", HL_SHAPE_RINGS, 2},    {"MultiPolygon", HL_SHAPE_RINGS, 3},
};

static void
shape_free(gpointer data)
{
  HlShape *self = data;

  g_ptr_array_unref(self->parts);
  g_clear_pointer(&self->properties, json_node_unref);
  g_free(self);
}

GPtrArray *
hl_shapes_new(void)
{
  return g_ptr_array_new_with_free_func(shape_free);
}

HlShape *
hl_shapes_add(GPtrArray *shapes, HlShapeKind kind, JsonNode *properties)
{
  HlShape *shape = g_new(HlShape, 1);

  *shape = (HlShape){kind, g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                     properties != NULL ? json_node_ref(properties) : NULL};
  g_ptr_array_add(shapes, shape);
  return shape;
}

static gboolean
read_position(JsonArray *position, GArray *part)
{
  HlPoint point;

  if (json_array_get_length(position) < 2 ||
      !hl_json_to_number(json_array_get_element(position, 0), &point.x) ||
      !hl_json_to_number(json_array_get_element(position, 1), &point.y) || fabs(point.x) > 361 ||
      fabs(point.y) > 91)
    return FALSE;
  g_array_append_val(part, point);
  return TRUE;
}

static gboolean
read_coordinates(JsonNode *node, int depth, gboolean begins_part, HlShape *shape)
{
  if (node == NULL || !JSON_NODE_HOLDS_ARRAY(node))
    return FALSE;

  JsonArray *items = json_node_get_array(node);
  if (begins_part)
    g_ptr_array_add(shape->parts, g_array_new(FALSE, FALSE, sizeof(HlPoint)));
  if (depth == 0)
    return read_position(items, shape->parts->pdata[shape->parts->len - 1]);
  for (guint i = 0; i < json_array_get_length(items); i++)
    if (!read_coordinates(json_array_get_element(items, i), depth - 1, depth == 2, shape))
      return FALSE;
  return TRUE;
}

static gboolean
read_object(JsonNode *node, JsonNode *properties, GPtrArray *shapes)
{
  g_autofree char *type = hl_json_member_text(node, "type");
  JsonArray *members = hl_json_member_array(
      node, g_strcmp0(type, "FeatureCollection") == 0 ? "features" : "geometries");

  if (node == NULL || JSON_NODE_HOLDS_NULL(node))
    return TRUE;
  if (g_strcmp0(type, "Feature") == 0)
    return read_object(hl_json_member(node, "geometry"), hl_json_member(node, "properties"),
                       shapes);
  for (guint i = 0; i < G_N_ELEMENTS(geometries); i++)
    if (g_strcmp0(type, geometries[i].type) == 0)
      return read_coordinates(hl_json_member(node, "coordinates"), geometries[i].depth,
                              geometries[i].depth <= 1,
                              hl_shapes_add(shapes, geometries[i].kind, properties));
  for (guint i = 0; members != NULL && i < json_array_get_length(members); i++)
    if (!read_object(json_array_get_element(members, i), properties, shapes))
      return FALSE;
  return members != NULL;
}

GPtrArray *
hl_geojson_read(const char *path, GError **error)
{
  g_autoptr(JsonNode) root = hl_json_read_file(path, error);
  g_autoptr(GPtrArray) shapes = hl_shapes_new();

  if (root == NULL)
    return NULL;
  if (read_object(root, NULL, shapes))
    return g_steal_pointer(&shapes);
  hl_fail(error, HL_ERROR_BAD_FILE,
          _("%s: shape %u is not GeoJSON in degrees of longitude and latitude"), path,
          MAX(shapes->len, 1));
  return NULL;
}
