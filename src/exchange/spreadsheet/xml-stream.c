#include "exchange/spreadsheet/xml-stream.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/text.h"
#include "base/xml-feed.h"

/* libxml2 gives five pointers for each attribute. */
typedef struct {
  const char *name;
  const char *prefix;
  const char *uri;
  const char *value;
  const char *value_end;
} Attribute;

struct HlXmlAttributes {
  const Attribute *items;
  int length;
};

typedef struct {
  const HlXmlEvents *events;
  gpointer data;
  GError *failure;
  gboolean has_doctype;
} Stream;

char *
hl_xml_attributes_dup(const HlXmlAttributes *self, const char *name)
{
  for (int i = 0; i < self->length; i++)
    if (strcmp(self->items[i].name, name) == 0) {
      const Attribute *found = &self->items[i];
      GString *value = g_string_new_len(found->value, found->value_end - found->value);

      /* The one reference that the parser leaves when it does not substitute entities. */
      g_string_replace(value, "&#38;", "&", 0);
      return g_string_free(value, FALSE);
    }
  return NULL;
}

guint
hl_xml_attributes_get_count(const HlXmlAttributes *self, const char *name, guint fallback)
{
  g_autofree char *text = hl_xml_attributes_dup(self, name);
  gint64 count = 0;

  return text != NULL && hl_text_parse_int(text, &count) ? (guint)CLAMP(count, 0, G_MAXINT)
                                                         : fallback;
}

static Stream *
get_stream(const xmlParserCtxt *parser)
{
  return parser->_private;
}

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  Stream *self = get_stream(data);
  HlXmlAttributes list = {(const Attribute *)attributes, n_attributes};

  if (self->failure == NULL)
    self->events->start(self->data, (const char *)name, &list, &self->failure);
}

static void
on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Stream *self = get_stream(data);

  if (self->failure == NULL && self->events->end != NULL)
    self->events->end(self->data, (const char *)name, &self->failure);
}

static void
on_text(void *data, const xmlChar *text, int length)
{
  const Stream *self = get_stream(data);

  if (self->events->text != NULL)
    self->events->text(self->data, (const char *)text, (gsize)length);
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Stream *self = get_stream(data);

  self->has_doctype = TRUE;
  xmlStopParser(data);
}

gboolean
hl_xml_stream_member(HlZip *zip, const char *file, const char *member, const HlXmlEvents *events,
                     gpointer data, GError **error)
{
  g_autoptr(GBytes) bytes = hl_zip_read(zip, member, HL_MAX_WORKBOOK_BYTES, error);
  xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                           .startElementNs = on_start,
                           .endElementNs = on_end,
                           .characters = on_text,
                           .ignorableWhitespace = on_text,
                           .internalSubset = on_doctype};
  Stream self = {.events = events, .data = data};

  if (bytes == NULL)
    return FALSE;

  g_autofree char *name = g_strdup_printf("%s/%s", file, member);
  xmlParserCtxt *parser = xmlNewParserCtxt();
  *parser->sax = handler;
  parser->_private = &self;
  xmlFreeDoc(hl_xml_feed(parser, bytes, name, &self.failure));
  gboolean is_sound = parser->wellFormed && !self.has_doctype;
  xmlFreeParserCtxt(parser);
  if (self.failure != NULL) {
    g_propagate_error(error, self.failure);
    return FALSE;
  }
  return is_sound ||
         hl_fail(error, HL_ERROR_BAD_FILE, _("%s: its part %s is damaged"), file, member);
}
