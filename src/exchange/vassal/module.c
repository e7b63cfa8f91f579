#include "exchange/vassal/module.h"

#include <glib/gi18n.h>

#include "base/bounds.h"

xmlDoc *
hl_vassal_open(GBytes *bytes, const char *file, HlZip **archive, GError **error)
{
  *archive = NULL;
  if (!hl_zip_sniff(bytes))
    return hl_xml_parse(bytes, file, error);

  g_autoptr(HlZip) zip = hl_zip_open(bytes, file, error);
  if (zip == NULL)
    return NULL;

  const char *member = hl_zip_contains(zip, "buildFile.xml") ? "buildFile.xml" : "buildFile";
  if (!hl_zip_contains(zip, member)) {
    hl_fail(error, HL_ERROR_BAD_FILE,
            _("%s: this archive has no buildFile, so it is not a VASSAL module"), file);
    return NULL;
  }

  g_autoptr(GBytes) build_file = hl_zip_read(zip, member, HL_MAX_DOCUMENT_BYTES, error);
  g_autofree char *name = g_strdup_printf("%s/%s", file, member);
  xmlDoc *document = build_file != NULL ? hl_xml_parse(build_file, name, error) : NULL;
  if (document != NULL)
    *archive = g_steal_pointer(&zip);
  return document;
}

gboolean
hl_vassal_is_module(const xmlNode *root)
{
  return hl_vassal_is(root, "GameModule") || hl_vassal_is(root, "BasicModule");
}

const char *
hl_vassal_class(const xmlNode *node)
{
  const char *dot = strrchr((const char *)node->name, '.');

  return dot != NULL ? dot + 1 : (const char *)node->name;
}

gboolean
hl_vassal_is(const xmlNode *node, const char *name)
{
  return g_str_equal(hl_vassal_class(node), name);
}

xmlNode *
hl_vassal_child(xmlNode *parent, const char *name)
{
  HL_XML_FOR_EACH (child, parent)
    if (hl_vassal_is(child, name))
      return child;
  return NULL;
}
