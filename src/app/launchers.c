#include "app/launchers.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "base/xml.h"

static const HlTool tools[] = {
    /* The referee's desk */

    /* The map editor */

    /* The editors of forces and scenarios */

    {NULL},
};

static const HlOpener openers[] = {
    /* Games */

    /* Maps */

    /* Forces and scenarios */

    {NULL},
};

const HlTool *
hl_tools(void)
{
  return tools;
}

static char *
read_xml_root(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);
  g_autoptr(xmlDoc) document = bytes != NULL ? hl_xml_parse(bytes, path, error) : NULL;

  return document != NULL ? g_strdup((const char *)xmlDocGetRootElement(document)->name) : NULL;
}

const HlOpener *
hl_opener_for_path(const char *path, GError **error)
{
  g_autofree char *name = g_ascii_strdown(path, -1);
  g_autofree char *root = NULL;

  if (g_str_has_suffix(name, ".xml") && (root = read_xml_root(path, error)) == NULL)
    return NULL;
  for (const HlOpener *opener = openers; opener->suffix != NULL; opener++)
    if (g_str_has_suffix(name, opener->suffix) && g_strcmp0(opener->xml_root, root) == 0)
      return opener;

  g_autofree char *shown = g_filename_display_name(path);
  hl_fail(error, HL_ERROR_BAD_FILE, _("%s is not a game, a map, an order of battle or a scenario"),
          shown);
  return NULL;
}

const char *
hl_opener_patterns(void)
{
  static GString *patterns;

  if (patterns == NULL) {
    patterns = g_string_new(NULL);
    for (const HlOpener *opener = openers; opener->suffix != NULL; opener++)
      g_string_append_printf(patterns, "*%s ", opener->suffix);
  }
  return patterns->str;
}
