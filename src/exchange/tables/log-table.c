#include "exchange/tables/log-table.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "exchange/tables/opening-rows.h"

#define HIDDEN "•••"
#define UNKNOWN "?"

GArray *
hl_log_list_targets(const HlLog *log)
{
  GArray *targets = hl_opening_rows_list_targets(log);

  for (guint i = 0; i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];
    HlImportTarget target = hl_import_target_for_column(column);

    if (column->kind != HL_COLUMN_STORED)
      g_array_append_val(targets, target);
  }
  for (guint i = 0; log->key != NULL && i < targets->len; i++) {
    HlImportTarget *target = &g_array_index(targets, HlImportTarget, i);

    if (target->id == log->key->label.id && hl_declaration_find(log->columns, "name") == NULL)
      target->aliases = "name";
  }
  return targets;
}

char *
hl_log_get_import_scope(HlGame *game, const HlLog *log)
{
  return g_strjoin("/", "log", hl_game_get_ruleset(game)->label.id, log->label.id, NULL);
}

/* Transfer full. */
static char *
format_cell(HlGame *game, gint64 row, const HlColumn *column)
{
  g_auto(HlReading) reading = hl_game_read(game, row, column);

  if (reading.hidden || reading.error != NULL)
    return g_strdup(reading.hidden ? HIDDEN : UNKNOWN);
  return hl_value_format(reading.value, hl_game_get_naming(game));
}

typedef struct {
  HlGame *game;
  const HlLog *log;
  GArray *edits;      /* HlEdit, which own their values and origins */
  GHashTable *keys;   /* a folded key -> the origin of the record that had it first */
  GPtrArray *notices; /* about the table itself */
} Import;

static void
clear_edit(gpointer data)
{
  HlEdit *edit = data;

  hl_fields_clear(&edit->values);
  g_free((char *)edit->origin);
}

/* A figure that the sheet only repeats is no override, though other cells may now move it. */
static void
drop_repeated_figures(Import *self, HlEdit *edit, const char *key)
{
  gint64 row = hl_game_find_row(self->game, self->log, key, NULL);

  for (guint i = 0; row != 0 && i < self->log->columns->len; i++) {
    const HlColumn *column = self->log->columns->pdata[i];
    const char *text = hl_fields_get(&edit->values, column->label.id);

    if (column->kind == HL_COLUMN_STORED || text == NULL)
      continue;

    g_auto(HlReading) reading = hl_game_read(self->game, row, column);
    g_auto(HlValue) value = HL_BLANK;

    if (hl_value_parse(text, column->type, hl_game_get_naming(self->game), &value, NULL) &&
        hl_value_equal(value, reading.value))
      hl_fields_set(&edit->values, column->label.id, NULL);
  }
}

static void
check_record(Import *self, HlEdit *edit)
{
  const HlColumn *column = self->log->key;
  const char *key = column != NULL ? hl_fields_get(&edit->values, column->label.id) : NULL;

  if (key == NULL && !self->log->single)
    return;

  char *folded = hl_text_fold(key != NULL ? key : "");
  const char *first = g_hash_table_lookup(self->keys, folded);

  if (first != NULL)
    g_ptr_array_add(self->notices, g_strdup_printf(_("%s: the same row as %s; the later one wins"),
                                                   edit->origin, first));
  g_hash_table_replace(self->keys, folded, (gpointer)edit->origin);
  drop_repeated_figures(self, edit, key != NULL ? key : "");
}

static gboolean
read_sheet(Import *self, const HlRecords *sheet, GError **error)
{
  const HlLog *log = self->log;
  guint first = self->edits->len;
  guint n_matched = 0;

  hl_records_check_rows(sheet, self->notices);
  for (guint i = 0; i < sheet->rows->len; i++)
    g_array_append_val(self->edits, ((HlEdit){log, .only_differences = TRUE,
                                              .origin = hl_records_describe(sheet, i, -1)}));

  HlEdit *edits = &g_array_index(self->edits, HlEdit, first);
  for (guint i = 0; i < log->columns->len; i++) {
    const char *id = ((const HlColumn *)log->columns->pdata[i])->label.id;
    int index = hl_records_find(sheet, id);
    g_auto(GStrv) cells = index >= 0 ? hl_records_read_column(sheet, index, self->notices) : NULL;

    n_matched += index >= 0;
    for (guint j = 0; cells != NULL && cells[j] != NULL; j++) {
      if (*cells[j] != '\0' && !g_str_equal(cells[j], HIDDEN) && !g_str_equal(cells[j], UNKNOWN))
        hl_fields_set(&edits[j].values, id, cells[j]);
    }
  }
  if (n_matched == 0 || (log->key != NULL && hl_records_find(sheet, log->key->label.id) < 0))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: no column is matched to “%s”"),
                   hl_data_table_get_file(sheet->table),
                   log->key != NULL ? log->key->label.name : log->label.name);
  for (guint i = 0; i < sheet->rows->len; i++)
    check_record(self, &edits[i]);
  return TRUE;
}

HlReport *
hl_log_import(HlGame *game, const HlLog *log, GPtrArray *sheets, HlCommitMode mode, GError **error)
{
  g_autoptr(GArray) edits = g_array_new(FALSE, TRUE, sizeof(HlEdit));
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  Import import = {game, log, edits, keys, notices};

  g_array_set_clear_func(edits, clear_edit);
  for (guint i = 0; i < sheets->len; i++) {
    if (!read_sheet(&import, sheets->pdata[i], error))
      return NULL;
  }

  HlReport *report = hl_game_edit(game, (const HlEdit *)edits->data, edits->len, mode, error);
  if (report != NULL)
    g_ptr_array_extend_and_steal(report->notices, g_steal_pointer(&notices));
  return report;
}

HlDataTable *
hl_log_export(HlGame *game, const HlLog *log)
{
  HlDataTable *table = hl_data_table_new(log->label.name, log->label.name);
  g_autoptr(GArray) rows = hl_game_list_rows(game, log);

  hl_data_table_add_row(table, 0);
  for (guint i = 0; i < log->columns->len; i++)
    hl_data_table_add_cell(table, ((const HlColumn *)log->columns->pdata[i])->label.name);
  for (guint i = 0; i < rows->len; i++) {
    hl_data_table_add_row(table, 0);
    for (guint j = 0; j < log->columns->len; j++) {
      g_autofree char *text =
          format_cell(game, g_array_index(rows, gint64, i), log->columns->pdata[j]);

      hl_data_table_add_cell(table, text);
    }
  }
  return table;
}
