#include "exchange/tables/opening-rows.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "exchange/keywords.h"
#include "scenario/orders.h"

GArray *
hl_opening_rows_list_targets(const HlLog *log)
{
  GArray *targets = g_array_new(FALSE, FALSE, sizeof(HlImportTarget));

  for (guint i = 0; i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];
    HlImportTarget target = hl_import_target_for_column(column);

    if (column->kind == HL_COLUMN_STORED)
      g_array_append_val(targets, target);
  }
  return targets;
}

/* Gives what is worth saying about the cell, or NULL. */
static char *
tidy_cell(const HlSetup *setup, const HlColumn *column, char **cell)
{
  g_autoptr(GError) cause = NULL;
  const char *guess =
      setup->ruleset != NULL ? hl_keyword_guess(setup->ruleset, column, *cell) : NULL;
  gboolean inexact = guess != NULL;
  g_autofree char *written = g_strdup(*cell);
  g_autofree char *tidy = column->type->kind == HL_TYPE_HEX && setup->map != NULL
                              ? hl_location_tidy(setup->map, *cell, &inexact, &cause)
                              : hl_typed_text_tidy(guess != NULL ? guess : *cell, column->type,
                                                   &column->range, setup->ruleset, &cause);

  if (tidy == NULL)
    return g_strdup(cause->message);
  hl_string_replace(cell, tidy);
  return inexact ? g_strdup_printf(_("“%s” is taken as %s"), written, tidy) : NULL;
}

static void
read_column(const HlSetup *setup, const HlColumn *column, const HlRecords *sheet, HlFields *rows,
            GPtrArray *notices)
{
  int index = hl_records_find(sheet, column->label.id);
  g_auto(GStrv) cells = index >= 0 ? hl_records_read_column(sheet, (guint)index, notices) : NULL;

  for (guint i = 0; cells != NULL && cells[i] != NULL; i++) {
    if (*cells[i] == '\0')
      continue;
    g_autofree char *remark = tidy_cell(setup, column, &cells[i]);
    g_autofree char *place = remark != NULL ? hl_records_describe(sheet, i, index) : NULL;
    if (remark != NULL && notices->len < HL_MAX_PROBLEMS)
      g_ptr_array_add(notices, g_strdup_printf("%s: %s", place, remark));
    hl_fields_set(&rows[i], column->label.id, cells[i]);
  }
}

static const char *
get_key(const HlLog *log, const HlFields *values)
{
  return log->key != NULL ? hl_fields_get(values, log->key->label.id) : NULL;
}

guint
hl_opening_rows_import(HlSetup *setup, const HlLog *log, const GPtrArray *sheets,
                       GPtrArray *notices)
{
  const GPtrArray *existing = hl_scenario_ensure_log(setup->scenario, log->label.id)->rows;
  g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint count = 0;

  for (guint i = 0; i < existing->len; i++) {
    const char *key = get_key(log, &((HlScenarioRow *)existing->pdata[i])->values);

    if (key != NULL)
      g_hash_table_replace(by_key, g_strdup(key), existing->pdata[i]);
  }
  for (guint i = 0; i < sheets->len; i++) {
    const HlRecords *sheet = sheets->pdata[i];
    g_autofree HlFields *rows = g_new0(HlFields, sheet->rows->len);

    hl_records_check_rows(sheet, notices);
    for (guint j = 0; j < log->columns->len; j++)
      read_column(setup, log->columns->pdata[j], sheet, rows, notices);
    for (guint j = 0; j < sheet->rows->len; j++, count++) {
      const char *key = get_key(log, &rows[j]);
      HlScenarioRow *row = key != NULL ? g_hash_table_lookup(by_key, key) : NULL;

      hl_fields_set_all(
          &(row != NULL ? row : hl_scenario_add_row(setup->scenario, log->label.id))->values,
          &rows[j]);
      hl_fields_clear(&rows[j]);
    }
  }
  return count;
}
