#include <glib/gi18n.h>

#include "cli/documents/scenario-io.h"
#include "cli/game-io.h"
#include "exchange/tables/log-table.h"
#include "game/copies.h"
#include "game/journal.h"
#include "render/turn-sheet.h"

static gboolean
check(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(HlGame) game = hl_game_open(path, error);

  if (game == NULL || !hl_game_verify(game, error))
    return FALSE;
  g_ptr_array_extend_and_steal(findings->warnings, hl_game_list_misfits(game));
  return TRUE;
}

static gboolean
describe(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlGame) game = hl_game_open(path, error);

  if (game == NULL)
    return FALSE;
  hl_json_add_text(json, "name", hl_game_get_setup(game)->scenario->name);
  hl_json_add_text(json, "ruleset", hl_game_get_ruleset(game)->label.id);
  hl_json_add_sides(json, hl_game_get_ruleset(game), hl_game_get_setup(game)->scenario);
  hl_cli_add_position(json, game);
  hl_json_add_int(json, "entries", hl_game_get_last_entry(game));
  return TRUE;
}

static gboolean
export_log(const HlExportRequest *request, HlGame *game, GError **error)
{
  const HlLog *log = hl_cli_find_log(game, hl_invocation_value(request->call, "log"), error);
  g_autoptr(HlDataTable) table = log != NULL ? hl_log_export(game, log) : NULL;

  return table != NULL && hl_data_table_save(table, request->output, NULL, error);
}

static gboolean
export_game(const HlExportRequest *request, GError **error)
{
  const char *size = hl_invocation_value(request->call, "paper");
  g_autoptr(HlGame) game = hl_cli_open_game_at(request->input, request->call, error);
  HlPaper paper = HL_PAPER_NONE;

  if (game == NULL || (size != NULL && !hl_paper_parse(size, &paper, error)))
    return FALSE;
  if (g_str_equal(request->extension, "hexledger"))
    return hl_game_export(game, request->output, error);
  if (g_str_equal(request->extension, "xml"))
    return hl_game_save_as_scenario(game, request->output, NULL, error);
  if (g_str_equal(request->extension, "pdf"))
    return hl_turn_sheet_save(game, paper, request->output, error);
  return export_log(request, game, error);
}

const HlDocumentType hl_document_game = {
    .kind = "game",
    .check = check,
    .describe = describe,
    .extensions = "hexledger pdf csv tsv xlsx xml",
    .export = export_game,
};
