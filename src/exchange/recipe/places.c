/* The steps that name things: places and captions. */
#include <glib/gi18n.h>

#include "exchange/recipe/recipe.h"
#include "map/map-xml.h"

/* Whatever XML attributes do not belong to the step itself become the place's. */
static void
add_place(HlRecipe *self, const xmlNode *step, const char *name, HlNode hex)
{
  static const char *const own[] = {"name",  "lat", "lon",     "hex",      "file",
                                    "where", "is",  "at-most", "named-by", NULL};
  g_autoptr(GPtrArray) attributes = g_ptr_array_new_null_terminated(2, NULL, TRUE);

  for (const xmlAttr *attribute = step->properties; attribute != NULL;
       attribute = attribute->next) {
    const char *key = (const char *)attribute->name;

    if (!g_strv_contains(own, key) && hl_xml_attr(step, key) != NULL) {
      g_ptr_array_add(attributes, (gpointer)key);
      g_ptr_array_add(attributes, (gpointer)hl_xml_attr(step, key));
    }
  }
  hl_map_set_place(self->map, hl_map_count_places(self->map),
                   &(HlPlace){name, hex, (HlAttributes)attributes->pdata});
}

gboolean
hl_recipe_add_place(HlRecipe *self, xmlNode *step, GError **error)
{
  const char *name = hl_xml_attr(step, "name");
  const char *label = hl_xml_attr(step, "hex");
  gboolean has_position = hl_xml_attr(step, "lat") != NULL;
  HlPoint point = hl_projection_apply(self->projection, hl_recipe_read_position(step));
  HlNode hex =
      label != NULL ? hl_map_find_label(self->map, label, NULL) : hl_map_node_at(self->map, point);

  if (has_position != (hl_xml_attr(step, "lon") != NULL) || (!has_position && label == NULL))
    return hl_fail_at(error, hl_xml_source(step), _("a place needs lat and lon, or a hex"));
  if (label != NULL && !hl_map_is_hex(self->map, hex))
    return hl_fail_at(error, hl_xml_source(step), _("the map has no hex “%s”"), label);
  if (!hl_map_is_hex(self->map, hex)) {
    hl_map_importer_note(self->importer, HL_NOTE_SKIPPED, _("%s, which lies off the map"), name);
    return TRUE;
  }
  hl_coastline_add_islet(self->coastline, hex,
                         has_position ? point : hl_map_get_centre(self->map, hex),
                         self->islet_terrain);
  add_place(self, step, name, hex);
  return TRUE;
}

gboolean
hl_recipe_add_places(HlRecipe *self, xmlNode *step, GError **error)
{
  g_autoptr(GPtrArray) shapes = hl_recipe_read_shapes(self, step, HL_SHAPE_POINTS, error);
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < hl_map_count_places(self->map); i++) {
    g_hash_table_add(taken, GINT_TO_POINTER(hl_map_get_place(self->map, i)->node));
    g_hash_table_add(names, g_strdup(hl_map_get_place(self->map, i)->name));
  }
  for (guint i = 0; shapes != NULL && i < shapes->len; i++) {
    const HlShape *shape = shapes->pdata[i];
    g_autofree char *name = hl_recipe_name_shape(step, shape);

    if (name == NULL || shape->parts->len == 0)
      continue;
    HlPoint point = g_array_index((GArray *)shape->parts->pdata[0], HlPoint, 0);
    HlNode hex = hl_map_node_at(self->map, point);
    if (!hl_map_is_hex(self->map, hex))
      continue;
    if (g_hash_table_contains(names, name) || !g_hash_table_add(taken, GINT_TO_POINTER(hex))) {
      hl_map_importer_note(self->importer, HL_NOTE_SKIPPED,
                           _("places in %s whose hex or name was taken already"),
                           hl_xml_attr(step, "file"));
      continue;
    }
    hl_coastline_add_islet(self->coastline, hex, point, self->islet_terrain);
    add_place(self, step, name, hex);
    g_hash_table_add(names, g_steal_pointer(&name));
  }
  return shapes != NULL;
}

gboolean
hl_recipe_add_caption(HlRecipe *self, xmlNode *step, GError **error)
{
  g_autofree char *text = hl_xml_text(step);
  HlCaption caption = hl_map_xml_caption(step, text);

  caption.centre = hl_projection_apply(self->projection, hl_recipe_read_position(step));
  hl_map_set_caption(self->map, hl_map_count_captions(self->map), &caption);
  return TRUE;
}
