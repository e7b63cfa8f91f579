#include <glib/gi18n.h>

#include "base/errors.h"
#include "cli/documents/document.h"
#include "cli/game-io.h"

static gboolean
has_extension(const char *extensions, const char *extension)
{
  g_auto(GStrv) known = g_strsplit(extensions != NULL ? extensions : "", " ", -1);

  return g_strv_contains((const char *const *)known, extension);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *output = hl_invocation_value(call, "output");
  g_autoptr(GPtrArray) written = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  g_autofree char *path = NULL;

  if (output == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("say what to write, as in -o map.pdf"));

  const HlDocumentType *type = hl_document_identify(hl_invocation_argument(call, 0), &path, error);
  if (type == NULL)
    return FALSE;
  if (type->export == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: this kind of file (%s) cannot be exported"),
                   path, type->kind);

  const char *dot = strrchr(output, '.');
  g_autofree char *extension = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);
  if (!has_extension(type->extensions, extension))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("%s: this kind of file (%s) can be exported as: %s"), output, type->kind,
                   type->extensions);
  if (!type->export(&(HlExportRequest){call, path, output, extension, written}, error))
    return FALSE;
  if (written->len == 0)
    g_ptr_array_add(written, g_strdup(output));
  hl_cli_tell_written(call, (const char *const *)written->pdata);
  return TRUE;
}

static const HlFlag flags[] = {
    {"output", "OUT.EXT", N_("The file to write; its extension chooses the format"), 'o'},
    {"paper", "a4|letter", N_("The page size. A map is tiled over pages that overlap")},
    /* Maps */
    {"hex-size", "SIZE", N_("From side to side of a hex, as in 16mm (the default) or 0.625in")},
    {"dpi", "N", N_("Pixels to the inch in a PNG; 150 by default")},
    {"tint", "LAYER", N_("Colour and name the regions of this layer of a map")},
    {"no-scan", NULL, N_("Draw a map’s terrain in place of its scan")},
    /* Forces and scenarios */
    {"side", "SIDE", N_("Print only this side’s kit")},
    {"parts", "LIST", N_("Of a kit: setup, forces, reinforcements, counters, logs")},
    {"counter-size", "SIZE", N_("The side of a counter, as in 0.625in (the default) or 13mm")},
    {"blank-logs", NULL, N_("Print a kit’s logs without their opening rows")},
    {"with-scan", NULL, N_("Put the map’s scan in a package")},
    {"with-charts", NULL, N_("Put the chart cells that you have typed in a package")},

    /* Games */
    {"log", "LOG", N_("The log that a spreadsheet is to hold")},
    {"as", "SIDE", N_("Only what this side may see of a game")},
    {"at", "TURN", N_("The game as it stood at the end of that turn")},

    {NULL},
};

const HlCommand hl_command_export = {
    .name = "export",
    .arguments = "FILE -o OUT.EXT",
    .summary = N_("Write a map, forces, a scenario or a game in another format"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .keeps_language = TRUE,
    .run = run,
};
