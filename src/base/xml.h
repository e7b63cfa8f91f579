/* Reading XML that a stranger may have written: no network, no entities, bounded size. */
#pragma once

#include <libxml/tree.h>

#include "base/errors.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Any well-formed document. `file` names it in messages. Transfer full. */
xmlDoc *hl_xml_parse(GBytes *bytes, const char *file, GError **error);

/* Reads no further than the root's tag. Transfer full. */
char *hl_xml_read_root_name(GBytes *bytes, const char *file, GError **error);

/* One of our documents: its root must be `kind`, its `format` at most `newest_format`, and it must
 * satisfy the compiled-in schemas/KIND.xsd. Transfer full. */
xmlDoc *hl_xml_load(GBytes *bytes, const char *file, const char *kind, guint newest_format,
                    GError **error);

/* The same checks, on a parsed document's root or on a document embedded in another. */
gboolean hl_xml_validate(xmlNode *root, const char *kind, guint newest_format, GError **error);

/* `enter` sees an element's attributes, and `leave` also the text of one without child elements.
 * Both see only what the schema has accepted so far, and end the walk by setting the error. */
typedef struct {
  gboolean (*enter)(const xmlNode *element, gpointer data, GError **error);
  gboolean (*leave)(const xmlNode *element, gpointer data, GError **error);
  gpointer data;
} HlXmlVisitor;

/* Checks what hl_xml_load() does, but frees each element once it is visited: for long documents. */
gboolean hl_xml_walk(GBytes *bytes, const char *file, const char *kind, guint newest_format,
                     const HlXmlVisitor *visitor, GError **error);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared
#define HL_XML_FOR_EACH(child, parent)                                                             \
  for (xmlNode *child = xmlFirstElementChild(parent); (child) != NULL;                             \
       (child) = xmlNextElementSibling(child))
// NOLINTEND(bugprone-macro-parentheses)

gboolean hl_xml_is(const xmlNode *node, const char *name);
/* The first child element of that name, or NULL. */
xmlNode *hl_xml_child(xmlNode *parent, const char *name);
HlSource hl_xml_source(const xmlNode *node);

/* NULL if absent. Owned by the document. */
const char *hl_xml_attr(const xmlNode *node, const char *name);
/* For attributes that the schema has vouched for; anything else gives the fallback. */
gint64 hl_xml_attr_int(const xmlNode *node, const char *name, gint64 fallback);
double hl_xml_attr_double(const xmlNode *node, const char *name, double fallback);
gboolean hl_xml_attr_bool(const xmlNode *node, const char *name, gboolean fallback);
/* The element's own text, without that of its children, trimmed. Transfer full. */
char *hl_xml_text(const xmlNode *node);
