#include "scenario/document-io.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"

GBytes *
hl_xml_document_read(HlDocumentKind kind, const char *id_or_path, char **path, GError **error)
{
  *path = hl_catalog_find(kind, id_or_path, error);
  return *path != NULL ? hl_file_read(*path, HL_MAX_DOCUMENT_BYTES, error) : NULL;
}

static gboolean
add_field(HlFields *self, const xmlNode *node, const char *name, const char *text, GError **error)
{
  if (self->length >= HL_MAX_TABLE_COLUMNS)
    return hl_fail_at(error, hl_xml_source(node), _("there are more than %d values here"),
                      HL_MAX_TABLE_COLUMNS);
  if (hl_fields_get(self, name) != NULL)
    return hl_fail_at(error, hl_xml_source(node), _("the value “%s” is given twice"), name);
  hl_fields_set(self, name, text);
  return TRUE;
}

gboolean
hl_fields_read_attributes(HlFields *self, const xmlNode *node, const char *const *reserved,
                          GError **error)
{
  for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
    const char *name = (const char *)attribute->name;

    if (!g_strv_contains(reserved, name) &&
        !add_field(self, node, name, hl_xml_attr(node, name), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
hl_fields_read_value(HlFields *self, const xmlNode *value, GError **error)
{
  g_autofree char *text = hl_xml_text(value);

  return add_field(self, value, hl_xml_attr(value, "name"), text, error);
}

gboolean
hl_fields_read(HlFields *self, xmlNode *node, const char *const *reserved, GError **error)
{
  if (!hl_fields_read_attributes(self, node, reserved, error))
    return FALSE;
  HL_XML_FOR_EACH (child, node)
    if (hl_xml_is(child, "value") && !hl_fields_read_value(self, child, error))
      return FALSE;
  return TRUE;
}

static gboolean
fits_attribute(const char *name, const char *const *reserved)
{
  return xmlValidateNCName(BAD_CAST name, 0) == 0 && g_ascii_strncasecmp(name, "xml", 3) != 0 &&
         !g_strv_contains(reserved, name);
}

void
hl_fields_write(const HlFields *self, HlXmlWriter *writer, const char *const *reserved)
{
  guint written = 0;

  for (guint i = 0; i < self->length; i++)
    if (fits_attribute(self->items[i].name, reserved)) {
      hl_xml_writer_attr(writer, self->items[i].name, self->items[i].text);
      written++;
    }
  for (guint i = 0; written < self->length; i++)
    if (!fits_attribute(self->items[i].name, reserved)) {
      hl_xml_writer_open(writer, "value");
      hl_xml_writer_attr(writer, "name", self->items[i].name);
      hl_xml_writer_text(writer, self->items[i].text);
      hl_xml_writer_close(writer);
      written++;
    }
}

char *
hl_xml_dup_attr(const xmlNode *node, const char *name)
{
  const char *text = hl_xml_attr(node, name);

  return text != NULL && *text != '\0' ? g_strdup(text) : NULL;
}

char *
hl_xml_dup_text(const xmlNode *node)
{
  g_autofree char *text = node != NULL ? hl_xml_text(node) : NULL;

  return text != NULL && *text != '\0' ? g_steal_pointer(&text) : NULL;
}
