#include "exchange/tables/log-table.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "exchange/keywords.h"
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
  GArray *edits;       /* HlEdit, which own their values and origins */
  GHashTable *keys;    /* a folded key -> the index of the last edit that had it */
  GHashTable *guessed; /* the spellings that have had their notice */
  GArray *changes;     /* those of the edits that say something new; borrowed */
  GPtrArray *notices;  /* about the table itself */
} Import;

static void
clear_edit(gpointer data)
{
  HlEdit *edit = data;

  hl_fields_clear(&edit->values);
  g_free((char *)edit->origin);
}

static gboolean
repeats_cell(const Import *self, gint64 row, const HlColumn *column, const char *text)
{
  HlNaming naming = hl_game_get_naming(self->game);
  g_auto(HlReading) reading = hl_game_read(self->game, row, column);
  g_auto(HlValue) value = HL_BLANK;

  if (reading.hidden || reading.error != NULL)
    return FALSE;
  if (hl_value_parse(text, column->type, naming, &value, NULL) &&
      hl_value_equal(value, reading.value))
    return TRUE;

  g_autofree char *exported = hl_value_format(reading.value, naming);
  return g_str_equal(text, exported);
}

/* Gives whether the edit would change the row. A figure that the sheet only repeats is dropped: it
 * is no override, though other cells may now move it. */
static gboolean
sift_values(const Import *self, HlEdit *edit, gint64 row)
{
  gboolean differs = FALSE;

  for (guint i = 0; i < self->log->columns->len; i++) {
    const HlColumn *column = self->log->columns->pdata[i];
    const char *text = hl_fields_get(&edit->values, column->label.id);

    if (text != NULL && !repeats_cell(self, row, column, text))
      differs = TRUE;
    else if (text != NULL && column->kind != HL_COLUMN_STORED)
      hl_fields_set(&edit->values, column->label.id, NULL);
  }
  return differs;
}

/* A key of text is exact in the game, so "guards" would open a row beside "Guards". */
static void
respell_key(Import *self, HlEdit *edit, gint64 row, const HlEdit *earlier)
{
  const HlColumn *column = self->log->key;

  if (column == NULL || column->type->kind != HL_TYPE_TEXT || (row == 0 && earlier == NULL))
    return;

  const char *key = hl_fields_get(&edit->values, column->label.id);
  g_autofree char *known = row != 0 ? format_cell(self->game, row, column)
                                    : g_strdup(hl_fields_get(&earlier->values, column->label.id));
  if (key == NULL || known == NULL || g_str_equal(key, known) || !hl_text_equal_folded(key, known))
    return;
  g_ptr_array_add(self->notices,
                  g_strdup_printf(_("%s: “%s” is taken as %s"), edit->origin, key, known));
  hl_fields_set(&edit->values, column->label.id, known);
}

/* Gives whether it says anything new. */
static gboolean
check_record(Import *self, guint index)
{
  HlEdit *edit = &g_array_index(self->edits, HlEdit, index);
  const HlColumn *column = self->log->key;
  const char *key = column != NULL ? hl_fields_get(&edit->values, column->label.id) : NULL;

  if (key == NULL && !self->log->single)
    return TRUE;

  char *folded = hl_text_fold(key != NULL ? key : "");
  gint64 row = hl_game_find_row(self->game, self->log, key != NULL ? key : "", NULL);
  gpointer last = NULL;
  const HlEdit *earlier = g_hash_table_lookup_extended(self->keys, folded, NULL, &last)
                              ? &g_array_index(self->edits, HlEdit, GPOINTER_TO_UINT(last))
                              : NULL;

  if (earlier != NULL)
    g_ptr_array_add(self->notices, g_strdup_printf(_("%s: the same row as %s; the later one wins"),
                                                   edit->origin, earlier->origin));
  g_hash_table_replace(self->keys, folded, GUINT_TO_POINTER(index));
  respell_key(self, edit, row, earlier);
  return row == 0 || sift_values(self, edit, row) || earlier != NULL;
}

static const char *
respell_cell(Import *self, const HlEdit *edit, const HlColumn *column, const char *text)
{
  const char *guess = hl_keyword_guess(hl_game_get_ruleset(self->game), column, text);

  if (guess != NULL && g_hash_table_add(self->guessed, g_strdup(text)))
    g_ptr_array_add(self->notices,
                    g_strdup_printf(_("%s: “%s” is taken as %s"), edit->origin, text, guess));
  return guess != NULL ? guess : text;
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
    const HlColumn *column = log->columns->pdata[i];
    const char *id = column->label.id;
    int index = hl_records_find(sheet, id);
    g_auto(GStrv) cells = index >= 0 ? hl_records_read_column(sheet, index, self->notices) : NULL;

    n_matched += index >= 0;
    for (guint j = 0; cells != NULL && cells[j] != NULL; j++) {
      if (*cells[j] != '\0' && !g_str_equal(cells[j], HIDDEN) && !g_str_equal(cells[j], UNKNOWN))
        hl_fields_set(&edits[j].values, id, respell_cell(self, &edits[j], column, cells[j]));
    }
  }
  if (n_matched == 0 || (log->key != NULL && hl_records_find(sheet, log->key->label.id) < 0))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: no column is matched to “%s”"),
                   hl_data_table_get_file(sheet->table),
                   log->key != NULL ? log->key->label.name : log->label.name);
  for (guint i = 0; i < sheet->rows->len; i++)
    if (check_record(self, first + i))
      g_array_append_val(self->changes, edits[i]);
  return TRUE;
}

/* The game reports only on edits, so it is given one that changes nothing. */
static HlReport *
report_no_change(const Import *self, HlCommitMode mode, GError **error)
{
  HlReport *report = hl_game_edit(self->game, (const HlEdit *)self->edits->data,
                                  MIN(self->edits->len, 1), mode, error);

  if (report == NULL || report->changes->len > 0)
    return report;
  g_free(report->text);
  report->text = g_strdup_printf(_("%s: no row differs"), self->log->label.name);
  g_ptr_array_set_size(report->runs, 0);
  g_ptr_array_set_size(report->notices, 0);
  return report;
}

HlReport *
hl_log_import(HlGame *game, const HlLog *log, GPtrArray *sheets, HlCommitMode mode, GError **error)
{
  g_autoptr(GArray) edits = g_array_new(FALSE, TRUE, sizeof(HlEdit));
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) guessed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(HlEdit));
  Import import = {game, log, edits, keys, guessed, changes, notices};

  g_array_set_clear_func(edits, clear_edit);
  for (guint i = 0; i < sheets->len; i++) {
    if (!read_sheet(&import, sheets->pdata[i], error))
      return NULL;
  }

  HlReport *report = changes->len > 0 ? hl_game_edit(game, (const HlEdit *)changes->data,
                                                     changes->len, mode, error)
                                      : report_no_change(&import, mode, error);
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
