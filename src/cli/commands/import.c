#include <glib/gi18n.h>

#include "base/errors.h"
#include "cli/importers/importers.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *kind = hl_invocation_value(call, "kind");

  if (hl_invocation_has(call, "into"))
    return kind == NULL && !hl_invocation_has(call, "output")
               ? hl_import_log(call, error)
               : hl_fail(error, HL_ERROR_BAD_INPUT, _("--into goes with neither --kind nor -o"));
  if (kind == NULL || !hl_invocation_has(call, "output"))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("give --kind and -o to make a document, or --into and --log to fill a log"));
  if (g_str_equal(kind, "map"))
    return hl_import_map(call, error);
  if (g_str_equal(kind, "oob"))
    return hl_import_oob(call, error);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("--kind must be map or oob, not “%s”"), kind);
}

static const HlFlag flags[] = {
    {"kind", "map|oob", N_("What to make: a map or an order of battle")},
    {"output", "FILE", N_("The document to write"), 'o'},
    {"into", "GAME", N_("The game whose log takes the rows")},
    {"log", "LOG", N_("The log that takes the rows")},
    {"preview", NULL, N_("Show what would change in the log, and change nothing")},
    {"as", "SIDE", N_("Take this side’s seat in the game")},
    {"board", "NAME", N_("The board of a VASSAL module to take")},
    {"image-size", "WxH", N_("The size in pixels of a VASSAL board whose image is missing")},
    {"geography", "FOLDER", N_("Where a recipe’s GeoJSON files are, if not beside it")},
    {"sheet", "NAME", N_("A sheet of a workbook to take, by name or number. May be repeated")},
    {"header", "ROW", N_("The row that holds the headings; 0 if none does")},
    {"column", "HEADING=TARGET", N_("What a column is; with no target, leave it out. Remembered")},
    {"dates", "day-first|month-first", N_("How to read a date such as 2/5/1942")},
    {"encoding", "NAME", N_("Of a text file, such as WINDOWS-1250")},
    {"ruleset", "RULESET", N_("Whose unit types the units have")},
    {"map", "MAP", N_("The map that the units’ hexes are on")},
    {"prune", NULL, N_("When updating forces, remove the units that no row matches")},
    {"replace", NULL, N_("Write new forces over the old, rather than update them")},
    {NULL},
};

const HlCommand hl_command_import = {
    .name = "import",
    .arguments = "FILE",
    .summary = N_("Make a map or an order of battle from another format, or fill a log"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
