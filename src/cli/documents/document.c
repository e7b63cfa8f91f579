#include "cli/documents/document.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/catalog.h"
#include "base/file.h"
#include "base/text.h"
#include "base/xml.h"

#define DOCUMENT(name) extern const HlDocumentType hl_document_##name;
#include "cli/documents/documents.def"
#undef DOCUMENT

static const HlDocumentType *const types[] = {
#define DOCUMENT(name) &hl_document_##name,
#include "cli/documents/documents.def"
#undef DOCUMENT
    NULL,
};

static const HlDocumentKind bundled_kinds[] = {HL_DOCUMENT_RULESET, HL_DOCUMENT_SCENARIO,
                                               HL_DOCUMENT_MAP, HL_DOCUMENT_FORCES};

static void
refuse_unknown(const char *id, GError **error)
{
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  HlNearest nearest = HL_NEAREST_INIT(id);

  for (guint i = 0; i < G_N_ELEMENTS(bundled_kinds); i++) {
    g_ptr_array_add(lists, hl_catalog_list(bundled_kinds[i]));
    for (char **known = lists->pdata[i]; *known != NULL; known++)
      hl_nearest_offer(&nearest, *known);
  }

  g_autofree char *hint = hl_nearest_hint(&nearest);

  hl_fail(error, HL_ERROR_STORAGE, _("there is no file or bundled document called “%s”%s"), id,
          hint);
}

static char *
find_file(const char *id_or_path, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS(bundled_kinds); i++) {
    char *path = hl_catalog_find(bundled_kinds[i], id_or_path, NULL);

    if (path != NULL)
      return path;
  }
  if (g_file_test(id_or_path, G_FILE_TEST_EXISTS))
    return g_strdup(id_or_path);
  refuse_unknown(id_or_path, error);
  return NULL;
}

static gboolean
begins_with(const char *path, const char *magic)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_file_read(file, NULL, NULL) : NULL;
  char start[32] = "";

  return stream != NULL &&
         g_input_stream_read_all(G_INPUT_STREAM(stream), start, sizeof start - 1, NULL, NULL,
                                 NULL) &&
         g_str_has_prefix(start, magic);
}

static char *
read_kind(const char *path, GError **error)
{
  if (begins_with(path, "SQLite format 3"))
    return g_strdup("game");
  if (begins_with(path, "PK\3\4"))
    return g_strdup("package");

  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);
  return bytes != NULL ? hl_xml_read_root_name(bytes, path, error) : NULL;
}

const HlDocumentType *
hl_document_identify(const char *id_or_path, char **path, GError **error)
{
  g_autofree char *found = find_file(id_or_path, error);
  g_autofree char *kind = found != NULL ? read_kind(found, error) : NULL;

  if (kind == NULL)
    return NULL;
  for (guint i = 0; types[i] != NULL; i++)
    if (g_str_equal(types[i]->kind, kind)) {
      *path = g_steal_pointer(&found);
      return types[i];
    }
  hl_fail_at(error, (HlSource){g_intern_string(found), 1},
             _("<%s> is not a kind of Hexledger document"), kind);
  return NULL;
}
