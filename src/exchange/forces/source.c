/* Telling a VASSAL module from a spreadsheet of units. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "exchange/forces/import.h"
#include "exchange/vassal/pieces.h"

HlWorkbook *
hl_oob_load_workbook(const char *path, const char *encoding, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_map(path, HL_MAX_MODULE_BYTES, error);
  g_autoptr(HlZip) archive = NULL;
  g_autoptr(GError) cause = NULL;
  g_autoptr(xmlDoc) document = bytes != NULL ? hl_vassal_open(bytes, path, &archive, &cause) : NULL;
  g_autofree char *name = g_path_get_basename(path);

  if (document != NULL && hl_vassal_is_module(xmlDocGetRootElement(document)))
    return hl_vassal_read_pieces(bytes, path, xmlDocGetRootElement(document), error);
  if (document != NULL)
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s is XML, but neither a spreadsheet nor a VASSAL module"),
            path);
  else if (cause != NULL &&
           (g_str_has_suffix(name, ".vmod") || g_str_has_prefix(name, "buildFile")))
    g_propagate_error(error, g_steal_pointer(&cause));
  else if (bytes != NULL)
    return hl_workbook_load(path, encoding, error);
  return NULL;
}
