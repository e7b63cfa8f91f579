#include "base/xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/xmlschemas.h>
#include <math.h>

#include "base/bounds.h"
#include "base/text.h"
#include "base/xml-feed.h"
#include "schemas/schema-resources.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError *LibxmlError;
#else
typedef xmlError *LibxmlError;
#endif

/* A document that is validated and visited as it is parsed, and not kept. */
typedef struct {
  const char *kind;
  guint newest_format;
  const HlXmlVisitor *visitor;
  xmlSAXHandler *checks; /* the validator's handlers */
  void *checks_data;
  xmlParserCtxt *parser;
} Walk;

typedef struct {
  const char *file;
  Walk *walk; /* nullable */
  GError *first_error;
  guint depth;
  guint elements;
  guint attributes;
  gboolean wants_root_only;
  char *root_name;
} Reading;

static char *
describe_report(LibxmlError report)
{
  const char *message = report->message != NULL ? report->message : "";

  if (strstr(message, "not proper UTF-8") != NULL || report->code == XML_ERR_INVALID_ENCODING)
    return g_strdup(_("the text is not in the encoding that the file declares; save it as UTF-8, "
                      "with encoding=\"UTF-8\" in its first line"));
  if (g_str_has_prefix(message, "StartTag: invalid element name") ||
      report->code == XML_ERR_LT_IN_ATTRIBUTE)
    return g_strdup(_(
        "a “<” can only open an element; write &lt; in text, and “under” or “at-most” in a formula"));
  return g_utf8_make_valid(message, -1);
}

static void
keep_first_error(void *data, LibxmlError report)
{
  Reading *reading = data;

  if (reading->first_error != NULL || report->level < XML_ERR_ERROR)
    return;
  g_autofree char *cause = describe_report(report);
  g_strdelimit(g_strchomp(cause), "\n", ' ');
  hl_fail_at(&reading->first_error, (HlSource){reading->file, (guint)MAX(report->line, 0)}, "%s",
             cause);
}

static void
on_parse_error(void *data, LibxmlError report)
{
  const xmlParserCtxt *parser = data;

  keep_first_error(parser->_private, report);
}

/* A stopped parse claims to be well formed, so the error kept here is what counts. */
G_GNUC_PRINTF(3, 4)
static void
refuse(xmlParserCtxt *parser, HlErrorCode code, const char *format, ...)
{
  Reading *reading = parser->_private;
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (reading->first_error == NULL)
    hl_fail(&reading->first_error, code, "%s:%d: %s", reading->file, xmlSAX2GetLineNumber(parser),
            cause);
  xmlStopParser(parser);
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  xmlParserCtxt *parser = data;

  if (*parser->input->cur == '[')
    refuse(parser, HL_ERROR_BAD_FILE, _("a DOCTYPE that declares entities is not allowed"));
}

static void
on_element_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                 int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                 const xmlChar **attributes)
{
  xmlParserCtxt *parser = data;
  Reading *reading = parser->_private;

  reading->attributes += (guint)(n_attributes + n_namespaces);
  if (reading->wants_root_only) {
    reading->root_name = g_strdup((const char *)name);
    xmlStopParser(parser);
  } else if (++reading->depth > HL_MAX_XML_DEPTH)
    refuse(parser, HL_ERROR_LIMIT, _("the elements are nested too deeply (the limit is %d)"),
           HL_MAX_XML_DEPTH);
  else if (n_attributes > HL_MAX_XML_ATTRIBUTES)
    refuse(parser, HL_ERROR_LIMIT, _("an element has more than %d attributes"),
           HL_MAX_XML_ATTRIBUTES);
  else if (++reading->elements > HL_MAX_XML_ELEMENTS)
    refuse(parser, HL_ERROR_LIMIT, _("the document has more than %d elements"),
           HL_MAX_XML_ELEMENTS);
  else if (reading->elements + reading->attributes > HL_MAX_XML_NODES)
    refuse(parser, HL_ERROR_LIMIT, _("the document has more than %d elements and attributes"),
           HL_MAX_XML_NODES);
  else
    xmlSAX2StartElementNs(data, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                          n_defaulted, attributes);
  /* The element's own member for its line has only 16 bits. */
  if (reading->first_error == NULL && !reading->wants_root_only)
    parser->node->_private = GINT_TO_POINTER(xmlSAX2GetLineNumber(parser));
}

static void
on_element_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  const xmlParserCtxt *parser = data;
  Reading *reading = parser->_private;

  reading->depth--;
  xmlSAX2EndElementNs(data, name, prefix, uri);
}

/* Comments are kept for those who rewrite a document, so they count as elements do. */
static void
on_comment(void *data, const xmlChar *text)
{
  xmlParserCtxt *parser = data;
  Reading *reading = parser->_private;

  if (++reading->elements <= HL_MAX_XML_ELEMENTS)
    xmlSAX2Comment(data, text);
  else if (reading->first_error == NULL)
    hl_fail(&reading->first_error, HL_ERROR_LIMIT,
            _("%s: the document has more than %d comments and elements"), reading->file,
            HL_MAX_XML_ELEMENTS);
}

static gboolean
check_root(const xmlNode *root, const char *kind, guint newest_format, GError **error)
{
  HlSource where = hl_xml_source(root);

  if (!hl_xml_is(root, kind))
    return hl_fail_at(error, where, _("this is a <%s> document, where a <%s> is needed"),
                      (const char *)root->name, kind);
  if (hl_xml_attr_int(root, "format", 0) > newest_format)
    return hl_fail(error, HL_ERROR_NEWER_FORMAT,
                   _("%s: written by a newer Hexledger (format %s; this one reads up to %u)"),
                   where.file, hl_xml_attr(root, "format"), newest_format);
  return TRUE;
}

static void
on_walked_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                const xmlChar **attributes)
{
  const xmlParserCtxt *parser = data;
  Reading *reading = parser->_private;
  const Walk *walk = reading->walk;

  on_element_start(data, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                   attributes);
  if (reading->first_error == NULL && reading->depth == 1) {
    parser->myDoc->_private = (gpointer)reading->file;
    check_root(parser->node, walk->kind, walk->newest_format, &reading->first_error);
  }
  if (reading->first_error == NULL)
    walk->checks->startElementNs(walk->checks_data, name, prefix, uri, n_namespaces, namespaces,
                                 n_attributes, n_defaulted, attributes);
  if (reading->first_error == NULL)
    walk->visitor->enter(parser->node, walk->visitor->data, &reading->first_error);
}

static void
on_walked_text(void *data, const xmlChar *text, int length)
{
  const xmlParserCtxt *parser = data;
  const Reading *reading = parser->_private;

  xmlSAX2Characters(data, text, length);
  if (reading->first_error == NULL)
    reading->walk->checks->characters(reading->walk->checks_data, text, length);
}

static void
on_walked_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  const xmlParserCtxt *parser = data;
  Reading *reading = parser->_private;
  const Walk *walk = reading->walk;

  if (reading->first_error == NULL)
    walk->checks->endElementNs(walk->checks_data, name, prefix, uri);
  if (reading->first_error == NULL)
    walk->visitor->leave(parser->node, walk->visitor->data, &reading->first_error);
  on_element_end(data, name, prefix, uri);
  /* Earlier text goes too: the parser would append to it as if it were the last that it made. */
  if (parser->node != NULL)
    xmlNodeSetContent(parser->node, NULL);
}

static xmlDoc *
parse(Reading *reading, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size(bytes);

  if (size == 0 || size > HL_MAX_DOCUMENT_BYTES) {
    hl_fail_at(error, (HlSource){reading->file, 0}, "%s",
               size == 0 ? _("the file is empty") : _("the document is too large"));
    return NULL;
  }

  xmlParserCtxt *parser = xmlNewParserCtxt();
  parser->_private = reading;
  parser->sax->serror = on_parse_error;
  parser->sax->internalSubset = on_doctype;
  parser->sax->externalSubset = NULL;
  parser->sax->processingInstruction = NULL;
  parser->sax->comment = on_comment;
  parser->sax->startElementNs = on_element_start;
  parser->sax->endElementNs = on_element_end;
  if (reading->walk != NULL) {
    reading->walk->parser = parser;
    parser->sax->startElementNs = on_walked_start;
    parser->sax->characters = parser->sax->ignorableWhitespace = on_walked_text;
    parser->sax->endElementNs = on_walked_end;
  }
  g_autoptr(xmlDoc) document = hl_xml_feed(parser, bytes, reading->file, &reading->first_error);
  xmlFreeParserCtxt(parser);

  if (reading->first_error != NULL) {
    g_propagate_error(error, reading->first_error);
    return NULL;
  }
  if (reading->root_name != NULL)
    return NULL;
  if (document == NULL || xmlDocGetRootElement(document) == NULL) {
    hl_fail_at(error, (HlSource){reading->file, 0}, _("this is not an XML document"));
    return NULL;
  }
  document->_private = (gpointer)reading->file;
  return g_steal_pointer(&document);
}

xmlDoc *
hl_xml_parse(GBytes *bytes, const char *file, GError **error)
{
  return parse(&(Reading){.file = g_intern_string(file)}, bytes, error);
}

char *
hl_xml_read_root_name(GBytes *bytes, const char *file, GError **error)
{
  Reading reading = {.file = g_intern_string(file), .wants_root_only = TRUE};

  parse(&reading, bytes, error);
  if (reading.first_error != NULL)
    g_clear_pointer(&reading.root_name, g_free);
  return reading.root_name;
}

/* Compiled on first use and kept: a ruleset validates many files against one schema. */
static xmlSchema *
schema_for(const char *kind)
{
  static GMutex mutex;
  static GHashTable *schemas;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

  g_assert(locker != NULL);
  if (schemas == NULL) {
    hl_schemas_register_resource();
    schemas = g_hash_table_new(g_str_hash, g_str_equal);
  }
  xmlSchema *schema = g_hash_table_lookup(schemas, kind);
  if (schema != NULL)
    return schema;

  g_autofree char *path = g_strdup_printf("/org/hexledger/schemas/%s.xsd", kind);
  /* Not by hl_schemas_get_resource(), which is NULL while another thread is registering it. */
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
  g_assert(bytes != NULL);
  xmlSchemaParserCtxt *parser =
      xmlSchemaNewMemParserCtxt(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes));
  schema = xmlSchemaParse(parser);
  xmlSchemaFreeParserCtxt(parser);
  g_assert(schema != NULL);
  g_hash_table_insert(schemas, g_strdup(kind), schema);
  return schema;
}

gboolean
hl_xml_validate(xmlNode *root, const char *kind, guint newest_format, GError **error)
{
  HlSource where = hl_xml_source(root);
  Reading reading = {.file = where.file};

  if (!check_root(root, kind, newest_format, error))
    return FALSE;

  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema_for(kind));
  xmlSchemaSetValidStructuredErrors(validator, keep_first_error, &reading);
  int status = xmlSchemaValidateOneElement(validator, root);
  xmlSchemaFreeValidCtxt(validator);

  if (reading.first_error != NULL) {
    g_propagate_error(error, reading.first_error);
    return FALSE;
  }
  return status == 0 || hl_fail_at(error, where, _("the document could not be validated"));
}

xmlDoc *
hl_xml_load(GBytes *bytes, const char *file, const char *kind, guint newest_format, GError **error)
{
  g_autoptr(xmlDoc) document = hl_xml_parse(bytes, file, error);

  if (document == NULL ||
      !hl_xml_validate(xmlDocGetRootElement(document), kind, newest_format, error))
    return NULL;
  return g_steal_pointer(&document);
}

static int
locate(void *data, const char **file, unsigned long *line)
{
  const Walk *walk = data;

  *file = NULL;
  *line = (unsigned long)MAX(xmlSAX2GetLineNumber(walk->parser), 0);
  return 0;
}

gboolean
hl_xml_walk(GBytes *bytes, const char *file, const char *kind, guint newest_format,
            const HlXmlVisitor *visitor, GError **error)
{
  Walk walk = {kind, newest_format, visitor};
  Reading reading = {.file = g_intern_string(file), .walk = &walk};
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema_for(kind));

  xmlSchemaSetValidStructuredErrors(validator, keep_first_error, &reading);
  xmlSchemaValidateSetLocator(validator, locate, &walk);
  xmlSchemaSAXPlugStruct *plug = xmlSchemaSAXPlug(validator, &walk.checks, &walk.checks_data);
  g_autoptr(xmlDoc) root_alone = parse(&reading, bytes, error);

  xmlSchemaSAXUnplug(plug);
  xmlSchemaFreeValidCtxt(validator);
  return root_alone != NULL;
}

gboolean
hl_xml_is(const xmlNode *node, const char *name)
{
  return strcmp((const char *)node->name, name) == 0;
}

xmlNode *
hl_xml_child(xmlNode *parent, const char *name)
{
  HL_XML_FOR_EACH (child, parent)
    if (hl_xml_is(child, name))
      return child;
  return NULL;
}

HlSource
hl_xml_source(const xmlNode *node)
{
  long line = node->_private != NULL ? GPOINTER_TO_INT(node->_private) : xmlGetLineNo(node);

  return (HlSource){node->doc->_private, (guint)MAX(line, 0)};
}

const char *
hl_xml_attr(const xmlNode *node, const char *name)
{
  /* Without entities, a value is always a single text node. */
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (strcmp((const char *)attribute->name, name) == 0) {
      const xmlNode *value = attribute->children;
      return value != NULL && value->content != NULL ? (const char *)value->content : "";
    }
  return NULL;
}

gint64
hl_xml_attr_int(const xmlNode *node, const char *name, gint64 fallback)
{
  const char *text = hl_xml_attr(node, name);
  gint64 value = 0;

  return text != NULL && hl_text_parse_int(text, &value) ? value : fallback;
}

double
hl_xml_attr_double(const xmlNode *node, const char *name, double fallback)
{
  const char *text = hl_xml_attr(node, name);
  char *end = NULL;
  double value = text != NULL ? g_ascii_strtod(text, &end) : fallback;

  return end != text && isfinite(value) ? value : fallback;
}

gboolean
hl_xml_attr_bool(const xmlNode *node, const char *name, gboolean fallback)
{
  const char *text = hl_xml_attr(node, name);
  gboolean value = FALSE;

  return text != NULL && hl_text_parse_bool(text, &value) ? value : fallback;
}

char *
hl_xml_text(const xmlNode *node)
{
  GString *text = g_string_new(NULL);

  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_TEXT_NODE)
      g_string_append(text, (const char *)child->content);
  return g_strstrip(g_string_free(text, FALSE));
}
