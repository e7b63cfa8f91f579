#include "map/map-xml.h"

#include <glib/gi18n.h>

const char *const hl_orientation_names[] = {"flat", "pointy", NULL};
const char *const hl_stagger_names[] = {"odd", "even", NULL};
const char *const hl_count_style_names[] = {"digits", "doubled-letters", "serial-letters", NULL};
const char *const hl_surface_names[] = {"none", "land", "water", "both", NULL};
const char *const hl_feature_kind_names[] = {"side", "link", NULL};
const char *const hl_box_kind_names[] = {"off-map", "sea-area", "edge", NULL};

guint
hl_map_xml_choice(const xmlNode *node, const char *name, const char *const *names, guint fallback)
{
  const char *value = hl_xml_attr(node, name);

  for (guint i = 0; value != NULL && names[i] != NULL; i++)
    if (g_str_equal(names[i], value))
      return i;
  return fallback;
}

gboolean
hl_colour_parse(const char *text, HlColour *colour)
{
  guint64 number = 0;

  if (text == NULL || text[0] != '#' || strlen(text) != strlen("#rrggbb") ||
      !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &number, NULL))
    return FALSE;
  *colour = (HlColour)number;
  return TRUE;
}

HlColour
hl_map_xml_colour(const xmlNode *node, const char *name, HlColour fallback)
{
  hl_colour_parse(hl_xml_attr(node, name), &fallback);
  return fallback;
}

GPtrArray *
hl_map_xml_attributes(xmlNode *node)
{
  GPtrArray *attributes = g_ptr_array_new_null_terminated(2, NULL, TRUE);

  HL_XML_FOR_EACH (child, node) {
    g_ptr_array_add(attributes, (gpointer)hl_xml_attr(child, "name"));
    g_ptr_array_add(attributes, (gpointer)hl_xml_attr(child, "value"));
  }
  return attributes;
}

HlNode
hl_map_xml_node(const HlMap *map, const xmlNode *node, const char *label, GError **error)
{
  HlNode found = hl_map_find_label(map, label, NULL);

  if (found == HL_NO_NODE)
    hl_fail_at(error, hl_xml_source(node), _("the map has no hex “%s”"), label);
  return found;
}

static gboolean
add_range(const HlMap *map, const xmlNode *node, const char *from, const char *to, GArray *nodes,
          GError **error)
{
  HlNode first = hl_map_xml_node(map, node, from, error);
  HlNode last = first != HL_NO_NODE ? hl_map_xml_node(map, node, to, error) : HL_NO_NODE;

  if (last == HL_NO_NODE)
    return FALSE;
  if (!hl_map_is_hex(map, first) || !hl_map_is_hex(map, last))
    return hl_fail_at(error, hl_xml_source(node), _("a range must run from one hex to another"));
  if (nodes->len > (guint)hl_map_count_cells(map))
    return hl_fail_at(error, hl_xml_source(node), _("this lists more hexes than the map has"));

  HlBlock block = hl_block_between(hl_map_get_cell(map, first), hl_map_get_cell(map, last));
  for (int row = block.row; row < block.row + block.rows; row++)
    for (int column = block.column; column < block.column + block.columns; column++) {
      HlNode hex = hl_map_node_of(map, (HlCell){column, row});

      if (hl_map_is_hex(map, hex))
        g_array_append_val(nodes, hex);
    }
  return TRUE;
}

GArray *
hl_map_xml_nodes(const HlMap *map, const xmlNode *node, const char *list, GError **error)
{
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(HlNode));
  g_autofree char *text = g_strdup(list);
  char *rest = NULL;

  for (char *word = strtok_r(text, HL_XML_SPACES, &rest); word != NULL;
       word = strtok_r(NULL, HL_XML_SPACES, &rest)) {
    char *dots = strstr(word, "..");

    if (dots != NULL) {
      *dots = '\0';
      if (!add_range(map, node, word, dots + 2, nodes, error))
        return NULL;
    } else {
      HlNode found = hl_map_xml_node(map, node, word, error);

      if (found == HL_NO_NODE)
        return NULL;
      g_array_append_val(nodes, found);
    }
  }
  return g_steal_pointer(&nodes);
}

HlCaption
hl_map_xml_caption(const xmlNode *node, const char *text)
{
  return (HlCaption){
      .text = text,
      .centre = {hl_xml_attr_double(node, "x", 0), hl_xml_attr_double(node, "y", 0)},
      .size = hl_xml_attr_double(node, "size", 1),
      .angle = hl_xml_attr_double(node, "angle", 0),
      .colour = hl_map_xml_colour(node, "colour", 0x333333),
  };
}
