/* Only a recipe's form is checked here; what it refers to shows when it is imported. */
#include "exchange/recipe/recipe.h"
#include "base/bounds.h"
#include "base/file.h"
#include "cli/documents/document.h"
#include "cli/output.h"

static xmlDoc *
load(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);

  return bytes != NULL ? hl_xml_load(bytes, path, "recipe", HL_RECIPE_FORMAT, error) : NULL;
}

static gboolean
check(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(xmlDoc) document = load(path, error);

  return document != NULL;
}

static gboolean
describe(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(xmlDoc) document = load(path, error);

  if (document != NULL)
    hl_json_add_text(json, "name",
                     hl_xml_attr(hl_xml_child(xmlDocGetRootElement(document), "map"), "name"));
  return document != NULL;
}

const HlDocumentType hl_document_recipe = {"recipe", check, describe};
