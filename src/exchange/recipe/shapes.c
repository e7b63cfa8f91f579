/* Where a step applies: to shapes from a GeoJSON file, or to points listed in the recipe. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/file.h"
#include "exchange/recipe/recipe.h"
#include "map/map-xml.h"

HlPoint
hl_recipe_read_position(const xmlNode *node)
{
  return (HlPoint){hl_xml_attr_double(node, "lon", 0), hl_xml_attr_double(node, "lat", 0)};
}

int
hl_recipe_read_terrain(const HlRecipe *self, const xmlNode *step, const char *attribute,
                       GError **error)
{
  int terrain = hl_map_find_terrain(self->map, hl_xml_attr(step, attribute));

  if (terrain < 0)
    hl_fail_at(error, hl_xml_source(step), _("the map has no terrain “%s”"),
               hl_xml_attr(step, attribute));
  return terrain;
}

/* Pairs such as "35.7,139.8 -6.1,106.8", latitude first. FALSE, adding nothing, for anything else.
 */
static gboolean
parse_positions(const char *text, GArray *places)
{
  guint length = places->len;

  for (char *end = NULL; *(text += strspn(text, HL_XML_SPACES)) != '\0'; text = end) {
    double latitude = g_ascii_strtod(text, &end);
    const char *second = end != text && *end == ',' ? end + 1 : NULL;
    HlPoint place = {second != NULL ? g_ascii_strtod(second, &end) : NAN, latitude};

    if (end == second || !(fabs(place.x) <= 360 && fabs(place.y) <= 90)) {
      g_array_set_size(places, length);
      return FALSE;
    }
    g_array_append_val(places, place);
  }
  return TRUE;
}

GArray *
hl_recipe_read_points(const HlRecipe *self, const xmlNode *step, const char *list, GError **error)
{
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(HlPoint));
  g_auto(GStrv) items = g_strsplit(list, ";", -1);

  for (guint i = 0; items[i] != NULL; i++) {
    guint first = points->len;
    g_autoptr(GError) cause = NULL;

    if (parse_positions(items[i], points)) {
      for (guint k = first; k < points->len; k++)
        g_array_index(points, HlPoint, k) =
            hl_projection_apply(self->projection, g_array_index(points, HlPoint, k));
      continue;
    }
    HlNode node = hl_map_find(self->map, g_strstrip(items[i]), NULL, &cause);
    if (node == HL_NO_NODE) {
      hl_fail_at(error, hl_xml_source(step), "%s", cause->message);
      return NULL;
    }
    HlPoint centre = hl_map_get_centre(self->map, node);
    g_array_append_val(points, centre);
  }
  return g_steal_pointer(&points);
}

/* Transfer none. */
static GPtrArray *
load_file(HlRecipe *self, const xmlNode *step, const char *name, GError **error)
{
  GPtrArray *shapes = g_hash_table_lookup(self->files, name);

  if (shapes != NULL)
    return shapes;

  const char *chosen = self->importer->options->geography;
  g_autofree char *folder =
      chosen != NULL ? g_strdup(chosen) : g_path_get_dirname(self->importer->path);
  g_autofree char *path = hl_file_confine(folder, name, error);
  shapes = path != NULL ? hl_geojson_read(path, error) : NULL;
  if (shapes != NULL)
    g_hash_table_insert(self->files, g_strdup(name), shapes);
  else
    g_prefix_error(error, "%s:%u: ", hl_xml_source(step).file, hl_xml_source(step).line);
  return shapes;
}

static gboolean
is_wanted(const xmlNode *step, const HlShape *shape)
{
  const char *property = hl_xml_attr(step, "where");
  const char *choices = hl_xml_attr(step, "is");
  g_autofree char *value =
      hl_json_member_text(shape->properties, property != NULL ? property : "name");

  if (choices != NULL) {
    g_auto(GStrv) names = g_strsplit(choices, ";", -1);

    for (guint i = 0; value != NULL && names[i] != NULL; i++)
      if (g_str_equal(g_strstrip(names[i]), value))
        return TRUE;
    return FALSE;
  }
  return hl_xml_attr(step, "at-most") == NULL ||
         (value != NULL && g_ascii_strtod(value, NULL) <= hl_xml_attr_double(step, "at-most", 0));
}

static gboolean
add_from_file(HlRecipe *self, const xmlNode *step, HlShapeKind kind, GPtrArray *shapes,
              GError **error)
{
  const char *name = hl_xml_attr(step, "file");
  const GPtrArray *all = load_file(self, step, name, error);

  if (all == NULL)
    return FALSE;
  for (guint i = 0; i < all->len; i++) {
    const HlShape *shape = all->pdata[i];

    if (shape->kind == kind && is_wanted(step, shape))
      hl_projection_add_shape(self->projection, shape,
                              hl_shapes_add(shapes, kind, shape->properties)->parts);
  }
  if (shapes->len == 0)
    hl_map_importer_note(self->importer, HL_NOTE_WARNING,
                         _("line %u: nothing in %s suits this step"), hl_xml_source(step).line,
                         name);
  return TRUE;
}

static gboolean
add_from_text(const HlRecipe *self, const xmlNode *step, HlShapeKind kind, GPtrArray *shapes,
              GError **error)
{
  g_autofree char *text = hl_xml_text(step);
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(HlPoint));

  if (*text == '\0')
    return TRUE;
  if (kind == HL_SHAPE_RINGS && parse_positions(text, places)) {
    g_autoptr(GPtrArray) ring = g_ptr_array_new();

    g_ptr_array_add(ring, places);
    hl_projection_add_shape(self->projection, &(HlShape){kind, ring},
                            hl_shapes_add(shapes, kind, NULL)->parts);
    return TRUE;
  }

  GArray *points = hl_recipe_read_points(self, step, text, error);
  if (points != NULL)
    g_ptr_array_add(hl_shapes_add(shapes, kind, NULL)->parts, points);
  return points != NULL;
}

GPtrArray *
hl_recipe_read_shapes(HlRecipe *self, const xmlNode *step, HlShapeKind kind, GError **error)
{
  g_autoptr(GPtrArray) shapes = hl_shapes_new();

  if ((hl_xml_attr(step, "file") != NULL && !add_from_file(self, step, kind, shapes, error)) ||
      !add_from_text(self, step, kind, shapes, error))
    return NULL;
  return g_steal_pointer(&shapes);
}

char *
hl_recipe_name_shape(const xmlNode *step, const HlShape *shape)
{
  const char *property = hl_xml_attr(step, "named-by");
  char *name = hl_json_member_text(shape->properties, property != NULL ? property : "name");

  return name != NULL || property != NULL ? name : hl_json_member_text(shape->properties, "NAME");
}
