/* The words of the map format, shared by its reader and writer and by recipes, which embed a map.
 */
#pragma once

#include "base/xml.h"
#include "map/map.h"

/* Each is indexed by its enum, and ends with NULL. */
extern const char *const hl_orientation_names[];
extern const char *const hl_stagger_names[];
extern const char *const hl_count_style_names[];
extern const char *const hl_surface_names[];
extern const char *const hl_feature_kind_names[];
extern const char *const hl_box_kind_names[];

#define HL_XML_SPACES " \t\r\n"
#define HL_ROW_NO_HEX "-"
#define HL_ROW_UNPAINTED "?"
#define HL_ROW_COASTAL '~'

/* The index in `names` of an attribute's value. */
guint hl_map_xml_choice(const xmlNode *node, const char *name, const char *const *names,
                        guint fallback);
HlColour hl_map_xml_colour(const xmlNode *node, const char *name, HlColour fallback);
/* The <attribute> children, as a list that HlAttributes can point to. The document owns the
 * strings. Transfer container. */
GPtrArray *hl_map_xml_attributes(xmlNode *node);
/* The node that a label names, or HL_NO_NODE with an error that points at `node`. */
HlNode hl_map_xml_node(const HlMap *map, const xmlNode *node, const char *label, GError **error);
/* The HlNodes that a list of labels and ranges names; errors point at `node`. Transfer full. */
GArray *hl_map_xml_nodes(const HlMap *map, const xmlNode *node, const char *list, GError **error);
/* It borrows `text`. */
HlCaption hl_map_xml_caption(const xmlNode *node, const char *text);

/* From a <map> element that the schema has vouched for. Transfer full. */
HlMap *hl_map_read_element(xmlNode *root, GError **error);
GBytes *hl_map_write_document(const HlMap *map);
