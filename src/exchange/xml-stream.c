#include "exchange/xml-stream.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/text.h"

#define CHUNK_BYTES 65536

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
  xmlParserCtxt *parser;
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

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  Stream *self = data;
  HlXmlAttributes list = {(const Attribute *)attributes, n_attributes};

  if (self->failure == NULL)
    self->events->start(self->data, (const char *)name, &list, &self->failure);
}

static void
on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Stream *self = data;

  if (self->failure == NULL && self->events->end != NULL)
    self->events->end(self->data, (const char *)name, &self->failure);
}

static void
on_text(void *data, const xmlChar *text, int length)
{
  const Stream *self = data;

  if (self->events->text != NULL)
    self->events->text(self->data, (const char *)text, (gsize)length);
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Stream *self = data;

  self->has_doctype = TRUE;
  xmlStopParser(self->parser);
}

static gboolean
feed(Stream *self, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  for (gsize done = 0; done < size && self->failure == NULL; done += CHUNK_BYTES) {
    gsize length = MIN(CHUNK_BYTES, size - done);

    xmlParseChunk(self->parser, data + done, (int)length, done + length == size);
    if (!self->parser->wellFormed || self->has_doctype)
      return FALSE;
  }
  return size > 0;
}

gboolean
hl_xml_stream_member(HlZip *zip, const char *file, const char *member, const HlXmlEvents *events,
                     gpointer data, GError **error)
{
  g_autoptr(GBytes) bytes = hl_zip_read(zip, member, HL_MAX_UNPACKED_BYTES, error);
  xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                           .startElementNs = on_start,
                           .endElementNs = on_end,
                           .characters = on_text,
                           .ignorableWhitespace = on_text,
                           .internalSubset = on_doctype};
  Stream self = {.events = events, .data = data};

  if (bytes == NULL)
    return FALSE;
  self.parser = xmlCreatePushParserCtxt(&handler, &self, NULL, 0, NULL);
  xmlCtxtUseOptions(self.parser,
                    XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  gboolean is_sound = feed(&self, bytes);
  xmlFreeParserCtxt(self.parser);
  if (self.failure != NULL) {
    g_propagate_error(error, self.failure);
    return FALSE;
  }
  return is_sound ||
         hl_fail(error, HL_ERROR_BAD_FILE, _("%s: its part %s is damaged"), file, member);
}
