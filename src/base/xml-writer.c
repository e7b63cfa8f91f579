#include "base/xml-writer.h"

#include <libxml/xmlwriter.h>

#include "base/text.h"

struct HlXmlWriter {
  xmlBuffer *buffer;
  xmlTextWriter *writer;
};

HlXmlWriter *
hl_xml_writer_new(const char *kind, guint format)
{
  HlXmlWriter *self = g_new0(HlXmlWriter, 1);

  self->buffer = xmlBufferCreate();
  xmlBufferSetAllocationScheme(self->buffer, XML_BUFFER_ALLOC_DOUBLEIT);
  self->writer = xmlNewTextWriterMemory(self->buffer, 0);
  xmlTextWriterSetIndent(self->writer, 1);
  xmlTextWriterSetIndentString(self->writer, BAD_CAST "  ");
  xmlTextWriterStartDocument(self->writer, NULL, "UTF-8", NULL);
  hl_xml_writer_open(self, kind);
  hl_xml_writer_attr_int(self, "format", format);
  return self;
}

GBytes *
hl_xml_writer_finish(HlXmlWriter *self)
{
  xmlTextWriterEndDocument(self->writer);
  xmlFreeTextWriter(self->writer);
  GBytes *bytes = g_bytes_new(xmlBufferContent(self->buffer), (gsize)xmlBufferLength(self->buffer));
  xmlBufferFree(self->buffer);
  g_free(self);
  return bytes;
}

void
hl_xml_writer_open(HlXmlWriter *self, const char *name)
{
  xmlTextWriterStartElement(self->writer, BAD_CAST name);
}

void
hl_xml_writer_close(HlXmlWriter *self)
{
  xmlTextWriterEndElement(self->writer);
}

/* XML cannot hold control characters or U+FFFE and U+FFFF: a file with one would not open again. */
static char *
storable(const char *text)
{
  g_autofree char *printable = hl_text_for_terminal(text);

  if (g_str_is_ascii(printable))
    return g_steal_pointer(&printable);

  GString *result = g_string_new(printable);

  g_string_replace(result, "\xef\xbf\xbe", "\xef\xbf\xbd", 0);
  g_string_replace(result, "\xef\xbf\xbf", "\xef\xbf\xbd", 0);
  return g_string_free(result, FALSE);
}

void
hl_xml_writer_attr(HlXmlWriter *self, const char *name, const char *value)
{
  if (value == NULL)
    return;
  g_autofree char *safe = storable(value);
  xmlTextWriterWriteAttribute(self->writer, BAD_CAST name, BAD_CAST safe);
}

void
hl_xml_writer_attr_int(HlXmlWriter *self, const char *name, gint64 value)
{
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, value);

  hl_xml_writer_attr(self, name, text);
}

void
hl_xml_writer_attr_double(HlXmlWriter *self, const char *name, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  hl_xml_writer_attr(self, name, g_ascii_formatd(text, sizeof text, "%.12g", value));
}

void
hl_xml_writer_text(HlXmlWriter *self, const char *text)
{
  g_autofree char *safe = storable(text);

  xmlTextWriterWriteString(self->writer, BAD_CAST safe);
}

void
hl_xml_writer_element(HlXmlWriter *self, const char *name, const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  hl_xml_writer_open(self, name);
  hl_xml_writer_text(self, text);
  hl_xml_writer_close(self);
}
