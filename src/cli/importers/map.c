#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/text.h"
#include "cli/importers/importers.h"
#include "cli/output.h"
#include "exchange/maps/import.h"

static gboolean
parse_size(const char *text, HlMapImportOptions *options, GError **error)
{
  g_auto(GStrv) parts = g_strsplit_set(text, "xX", 2);
  gint64 width = 0;
  gint64 height = 0;

  if (g_strv_length(parts) != 2 || !hl_text_parse_int(parts[0], &width) ||
      !hl_text_parse_int(parts[1], &height) || MIN(width, height) < 1 ||
      MAX(width, height) > HL_MAX_BOARD_SIDE)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("--image-size needs a width and a height from 1 to %d, such as 3300x2457"),
                   HL_MAX_BOARD_SIDE);
  options->image_width = (int)width;
  options->image_height = (int)height;
  return TRUE;
}

static void
print_json(const HlMapImport *import, const char *output)
{
  static const char *const names[HL_N_NOTE_KINDS] = {"taken", "guessed", "skipped", "warnings"};
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  hl_json_add_text(json, "kind", "map");
  hl_json_add_text(json, "output", output);
  hl_json_add_int(json, "hexes", hl_map_count_hexes(import->map));
  hl_json_add_text(json, "board", import->board);
  hl_json_add_texts(json, "boards", import->boards);
  for (guint kind = 0; kind < HL_N_NOTE_KINDS; kind++)
    hl_json_add_texts(json, names[kind], import->notes[kind]);
  hl_print_json(json_builder_end_object(json));
}

static void
print_report(const HlMapImport *import, const char *output)
{
  const char *const formats[] = {_("Taken: %s"), _("Guessed: %s"), _("Skipped: %s")};

  for (guint kind = 0; kind < G_N_ELEMENTS(formats); kind++)
    for (guint i = 0; i < import->notes[kind]->len; i++)
      hl_print(formats[kind], (const char *)import->notes[kind]->pdata[i]);
  for (guint i = 0; i < import->boards->len; i++)
    if (g_strcmp0(import->boards->pdata[i], import->board) != 0)
      hl_print(_("Another board, for --board: %s"), (const char *)import->boards->pdata[i]);
  hl_print(_("Wrote %s"), output);
}

gboolean
hl_import_map(const HlInvocation *call, GError **error)
{
  const char *size = hl_invocation_value(call, "image-size");
  const char *output = hl_invocation_value(call, "output");
  HlMapImportOptions options = {.board = hl_invocation_value(call, "board"),
                                .geography = hl_invocation_value(call, "geography")};

  if (size != NULL && !parse_size(size, &options, error))
    return FALSE;

  g_autoptr(HlMapImport) import = hl_map_import(hl_invocation_argument(call, 0), &options, error);
  if (import == NULL || !hl_map_import_save(import, output, error))
    return FALSE;
  for (guint i = 0; i < import->notes[HL_NOTE_WARNING]->len; i++)
    hl_print_notice(_("Warning: %s"), (const char *)import->notes[HL_NOTE_WARNING]->pdata[i]);
  if (hl_invocation_wants_json(call))
    print_json(import, output);
  else
    print_report(import, output);
  return TRUE;
}
