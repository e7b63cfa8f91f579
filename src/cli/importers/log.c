#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "cli/importers/importers.h"
#include "exchange/tables/log-table.h"

static void
note_columns(const HlRecords *sheet, GPtrArray *guessed, GPtrArray *skipped)
{
  for (guint i = 0; i < sheet->n_columns; i++) {
    const HlRecordColumn *column = &sheet->columns[i];

    if (column->target != NULL && !column->ignored)
      g_ptr_array_add(guessed,
                      g_strdup_printf(_("“%s” is %s"), column->heading, column->target->id));
    else
      g_ptr_array_add(skipped, g_strdup_printf(_("the column “%s”"), column->heading));
  }
  for (guint i = 0; i < sheet->skipped->len; i++)
    g_ptr_array_add(skipped, g_strdup(sheet->skipped->pdata[i]));
}

static void
tell(const HlInvocation *call, HlGame *game, const GPtrArray *sheets, const HlReport *report)
{
  g_autoptr(GPtrArray) taken = g_ptr_array_new();
  g_autoptr(GPtrArray) guessed = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  guint n_rows = 0;

  for (guint i = 0; i < sheets->len; i++) {
    note_columns(sheets->pdata[i], guessed, skipped);
    n_rows += ((const HlRecords *)sheets->pdata[i])->rows->len;
  }
  if (hl_invocation_wants_json(call)) {
    g_ptr_array_add(taken, report->text);
    hl_cli_add_report(json, game, report);
    hl_json_add_int(json, "rows", n_rows);
    hl_json_add_texts(json, "taken", taken);
    hl_json_add_texts(json, "guessed", guessed);
    hl_json_add_texts(json, "skipped", skipped);
    hl_json_add_texts(json, "warnings", report->notices);
    hl_print_json(json_builder_end_object(json));
    return;
  }
  hl_cli_tell(call, game, report);
  for (guint i = 0; i < guessed->len; i++)
    hl_print(_("Guessed: %s"), (const char *)guessed->pdata[i]);
  for (guint i = 0; i < skipped->len; i++)
    hl_print(_("Skipped: %s"), (const char *)skipped->pdata[i]);
}

gboolean
hl_import_log(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game_at(hl_invocation_value(call, "into"), call, error);
  const HlLog *log =
      game != NULL ? hl_cli_find_log(game, hl_invocation_value(call, "log"), error) : NULL;

  if (log == NULL)
    return FALSE;

  g_autoptr(GArray) targets = hl_log_list_targets(log);
  g_autofree char *scope = hl_log_get_import_scope(game, log);
  g_autoptr(HlWorkbook) workbook = hl_workbook_load(hl_invocation_argument(call, 0),
                                                    hl_invocation_value(call, "encoding"), error);
  g_autoptr(GPtrArray) sheets =
      workbook != NULL ? hl_invocation_read_sheets(call, workbook, targets, scope, error) : NULL;
  g_autoptr(HlReport) report =
      sheets != NULL ? hl_log_import(game, log, sheets, hl_cli_get_mode(call), error) : NULL;

  if (report == NULL)
    return FALSE;
  for (guint i = 0; report->id != 0 && hl_invocation_has(call, "column") && i < sheets->len; i++)
    hl_records_remember(sheets->pdata[i], scope, NULL);
  tell(call, game, sheets, report);
  return TRUE;
}
